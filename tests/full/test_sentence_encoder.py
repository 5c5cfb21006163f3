"""Real sentence encoders, downloaded by name."""

import json
import shutil
import sys

import huggingface_hub
import numpy as np
import pytest
from models import ENGLISH_MODEL, MULTILINGUAL_MODEL

import kg
from kg.text.encoder import load_encoder
from kg.text.encoder.download import model_folder

TEXTS = [
    "A tiger hunts deer.",
    "Big cats kill their prey.",
    "Interest rates rose.",
    "",
    "tide " * 900,
    "\ud800",
]


@pytest.fixture
def saved(tmp_path):
    """A folder with the English model, and with these settings."""

    def save(name, files):
        folder = shutil.copytree(model_folder(ENGLISH_MODEL), tmp_path / name, copy_function=link)
        for path, content in files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).unlink(missing_ok=True)
            (folder / path).write_text(json.dumps(content))
        return str(folder)

    def link(source, target):
        (tmp_path / target).symlink_to(source)

    return save


def test_texts_of_like_meaning_are_near():
    vectors = load_encoder(ENGLISH_MODEL).encode(TEXTS)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1)
    assert vectors[0] @ vectors[1] > 0.2 + vectors[0] @ vectors[2]
    assert load_encoder(ENGLISH_MODEL).encode([]).shape == (0, 384)


def test_a_vector_depends_on_no_other_text(saved):
    together = load_encoder(saved("one", {})).encode([*TEXTS, *TEXTS])
    alone = load_encoder(saved("other", {}))
    assert together == pytest.approx(np.concatenate([alone.encode([text]) for text in TEXTS * 2]), abs=1e-5)


def test_safetensors_give_the_vectors_that_onnx_does():
    files = ["*.json", "model.safetensors"]
    folder = huggingface_hub.snapshot_download("sentence-transformers/all-MiniLM-L6-v2", allow_patterns=files)
    short = TEXTS[:4]
    assert load_encoder(folder).encode(short) == pytest.approx(
        load_encoder(ENGLISH_MODEL).encode(short), abs=2e-3
    )


def test_a_multilingual_model_knows_translations():
    texts = ["The tiger hunts at night.", "トラは夜に狩りをする。", "Die Zinsen sind gestiegen."]
    english, japanese, german = load_encoder(MULTILINGUAL_MODEL).encode(texts)
    assert english @ japanese > 0.6 > 0.2 > english @ german


def test_the_models_own_prefixes_are_used(saved):
    plain = load_encoder(ENGLISH_MODEL)
    prompts = {"config_sentence_transformers.json": {"prompts": {"query": "ask: ", "document": "read: "}}}
    for folder, prefixes in [
        (saved("prompted", prompts), ["", "ask: ", "read: "]),
        (saved("e5-small-v2", {}), ["query: ", "query: ", "passage: "]),
    ]:
        for role, prefix in zip(["text", "query", "passage"], prefixes, strict=True):
            assert load_encoder(folder).encode(["cat"], role) == pytest.approx(plain.encode([f"{prefix}cat"]))


def test_the_models_own_pooling_is_used(saved):
    flagged = {"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}
    old, new, mean = (
        load_encoder(saved(name, {"1_Pooling/config.json": pooling})).encode(TEXTS[:1])[0]
        for name, pooling in [("old", flagged), ("new", {"pooling_mode": "cls"}), ("mean", {})]
    )
    assert old == pytest.approx(new)
    assert old @ mean < 0.9


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"onnx/model.onnx": "damaged"}, "(?i)protobuf"),
        ({"modules.json": [{"type": "sentence_transformers.models.Dense", "path": "2"}]}, "Dense module"),
        ({"config.json": {"architectures": ["BertForSequenceClassification"]}}, "classifier"),
        ({"1_Pooling/config.json": {"pooling_mode_weightedmean_tokens": True}}, "pool by weightedmean"),
    ],
)
def test_a_model_that_would_give_wrong_vectors_is_refused(saved, files, cause):
    with pytest.raises(kg.KgError, match=cause):
        load_encoder(saved("odd", files))


def test_what_is_missing_is_named(tmp_path, monkeypatch):
    with pytest.raises(kg.KgError, match=r"has none of onnx/model\.onnx"):
        load_encoder(str(tmp_path))
    with pytest.raises(kg.KgError, match="is no folder"):
        load_encoder(str(tmp_path / "absent"))
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(kg.KgError, match=r"pip install '\.\[models\]'"):
        load_encoder("any/model")


def test_a_model_is_downloaded_once(monkeypatch):
    folder = model_folder(ENGLISH_MODEL)
    monkeypatch.delattr("kg.text.encoder.download._download")
    assert model_folder(ENGLISH_MODEL) == folder
