"""How a model is meant to be used, read from the files that Sentence Transformers saves."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from kg.arrays import Array

Role = Literal["text", "query", "passage"]
"""A `text` is compared with others like it, and a `query` with the `passage` that may answer it."""

_MOST_TOKENS = 512
_POOLINGS: dict[str, Callable[[Array], Array]] = {
    "mean": lambda states: states.mean(axis=1),
    "max": lambda states: states.max(axis=1),
    "cls": lambda states: states[:, 0],
    "lasttoken": lambda states: states[:, -1],
}
_MODULES = ("Transformer", "Pooling", "Normalize")
# The E5 models need these, and say so only in their READMEs.
_E5 = re.compile(r"\be5-(small|base|large)", re.IGNORECASE)
_E5_PREFIXES: dict[Role, str] = {"text": "query: ", "query": "query: ", "passage": "passage: "}


@dataclass(frozen=True)
class EncoderSettings:
    network: dict[str, Any]
    """What `config.json` holds."""
    pool: Callable[[Array], Array]
    """From a vector for each token to one for each text."""
    prefixes: dict[Role, str]
    most_tokens: int

    @classmethod
    def read(cls, folder: Path) -> EncoderSettings:
        """A model that says nothing of itself is pooled by the mean, as Sentence Transformers does."""
        network = _read(folder / "config.json")
        if any(name.endswith("Classification") for name in network.get("architectures", ())):
            raise ValueError("it is a classifier")
        modules = {each["type"].rpartition(".")[2]: each["path"] for each in _read(folder / "modules.json")}
        if unknown := sorted(modules.keys() - _MODULES):
            raise ValueError(f"kg cannot run its {unknown[0]} module")
        pooling = _read(folder / modules.get("Pooling", "1_Pooling") / "config.json")
        is_e5 = _E5.search(f"{folder} {network.get('_name_or_path')}")
        stated = _read(folder / "sentence_bert_config.json").get("max_seq_length")
        return cls(
            network,
            _pooling(pooling),
            _E5_PREFIXES if is_e5 else _prefixes(_read(folder / "config_sentence_transformers.json")),
            min(stated or network.get("max_position_embeddings", _MOST_TOKENS), _MOST_TOKENS),
        )


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.is_file() else {}


def _pooling(stated: dict[str, Any]) -> Callable[[Array], Array]:
    flagged = [
        key.split("_")[2] for key, is_on in stated.items() if key.startswith("pooling_mode_") and is_on
    ]
    mode = str(stated.get("pooling_mode") or " and ".join(flagged) or "mean")
    if mode not in _POOLINGS:
        raise ValueError(f"kg cannot pool by {mode}")
    return _POOLINGS[mode]


def _prefixes(stated: dict[str, Any]) -> dict[Role, str]:
    prompts = stated.get("prompts") or {}
    default = prompts.get(stated.get("default_prompt_name"), "")
    passage = prompts.get("document") or prompts.get("passage") or default
    return {"text": default, "query": prompts.get("query") or default, "passage": passage}
