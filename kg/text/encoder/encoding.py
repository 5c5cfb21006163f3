"""Encodes batches of texts, and remembers the latest."""

from __future__ import annotations

import itertools
import threading
from collections import OrderedDict
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kg.errors import KgError
from kg.text.encoder.download import model_folder, weights_in
from kg.text.encoder.networks import BertNetwork, OnnxNetwork
from kg.text.encoder.settings import EncoderSettings, Role

Vectors = NDArray[np.float32]

_LIBRARIES = ("huggingface_hub", "onnxruntime", "safetensors", "tokenizers")
_REMEMBERED_TEXTS = 20_000
_TOKENS_AT_ONCE = 2048
# A text is cut to the model's tokens anyway, and this spares reading the rest of a book.
_CHARACTERS_OF_A_TOKEN = 10
_loading = threading.Lock()


class SentenceEncoder:
    """Threads may share one. A small model reads a few thousand tokens a second, so give it few texts."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._settings = settings = EncoderSettings.read(folder)
        weights = weights_in(folder)
        is_onnx = weights.suffix == ".onnx"
        self._network = OnnxNetwork(weights) if is_onnx else BertNetwork(weights, settings.network)
        self._tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8")).compile()
        self._remembered: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = threading.Lock()
        _, self.dimensions = self._run([""]).shape

    def encode(self, texts: Iterable[str], role: Role = "text") -> Vectors:
        """A row of length 1 for each text, so that a product of rows is their cosine."""
        longest = self._settings.most_tokens * _CHARACTERS_OF_A_TOKEN
        asked = [self._settings.prefixes[role] + text[:longest] for text in texts]
        with self._lock:
            known = {text: self._remembered[text] for text in asked if text in self._remembered}
        if new := [text for text in dict.fromkeys(asked) if text not in known]:
            known |= zip(new, map(np.copy, self._run(new)), strict=True)
        self._remember(known)
        return np.array([known[text] for text in asked], np.float32).reshape(len(asked), self.dimensions)

    def _remember(self, vectors: dict[str, Vectors]) -> None:
        with self._lock:
            for text, vector in vectors.items():
                self._remembered[text] = vector
                self._remembered.move_to_end(text)
            while len(self._remembered) > _REMEMBERED_TEXTS:
                self._remembered.popitem(last=False)

    def _run(self, texts: list[str]) -> Vectors:
        """Texts of one length go together, so none is padded and no vector depends on the other texts."""
        from tokenizers import Truncation

        sound = [text.encode(errors="replace").decode() for text in texts]
        cut = Truncation(self._settings.most_tokens)
        ids = [each.ids for each in self._tokenizer.encode_batch(sound, padding=None, truncation=cut)]
        order = np.argsort([len(each) for each in ids], kind="stable")
        pooled = []
        for length, places in itertools.groupby(order, lambda place: len(ids[place])):
            alike = np.array([ids[place] for place in places], np.int64)
            for batch in np.array_split(alike, len(alike) * length // _TOKENS_AT_ONCE + 1):
                pooled.append(self._settings.pool(self._network(batch)))
        vectors = np.concatenate(pooled)[np.argsort(order)]
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def load_encoder(model: str) -> SentenceEncoder:
    """By its Hugging Face name or its folder. A process loads each once."""
    with _loading:
        return _load(model)


@cache
def _load(model: str) -> SentenceEncoder:
    if not all(map(find_spec, _LIBRARIES)):
        raise KgError("A model needs more libraries. In kg's folder, run `pip install '.[models]'`.")
    folder = model_folder(model)
    try:
        return SentenceEncoder(folder)
    except Exception as error:  # ONNX Runtime's and safetensors' errors have no other root.
        raise KgError(
            f"Cannot use {model!r} as a sentence encoder: {error}. "
            "Give one that was saved by Sentence Transformers, or exported to ONNX."
        ) from error
