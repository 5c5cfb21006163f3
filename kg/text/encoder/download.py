"""Finds a model's files: in a folder, in Hugging Face's cache, or else on its hub."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from kg import progress
from kg.errors import KgError

# The quickest first.
_WEIGHTS = ("onnx/model.onnx", "model.onnx", "model.safetensors")
_SETTINGS = [
    "config.json",
    "config_sentence_transformers.json",
    "modules.json",
    "sentence_bert_config.json",
    "tokenizer.json",
    "*Pooling/config.json",
]


def model_folder(model: str) -> Path:
    """The network is used only for a name that is not in the cache yet."""
    from huggingface_hub import snapshot_download

    if (folder := Path(model).expanduser()).is_dir():
        return folder
    for weights in _WEIGHTS:
        with suppress(OSError, ValueError):
            folder = Path(snapshot_download(model, allow_patterns=_needed(weights), local_files_only=True))
            if (folder / weights).is_file():
                return folder
    return _download(model)


def weights_in(folder: Path) -> Path:
    for name in _WEIGHTS:
        if (folder / name).is_file():
            return folder / name
    raise ValueError(f"it has none of {', '.join(_WEIGHTS)}")


def _download(model: str) -> Path:
    from huggingface_hub import list_repo_files, snapshot_download

    try:
        offered = list_repo_files(model)
        weights = next((name for name in _WEIGHTS if name in offered), _WEIGHTS[0])
        progress.say(f"Downloading {model} from Hugging Face.")
        return Path(snapshot_download(model, allow_patterns=_needed(weights)))
    except Exception as error:  # The hub passes on those of its HTTP client, which have no other root.
        cause = str(error).strip().partition("\n")[0]
        raise KgError(
            f"The model {model!r} is no folder, and Hugging Face did not give it ({cause}). "
            "Check the network and the name, which is like Xenova/all-MiniLM-L6-v2."
        ) from None


def _needed(weights: str) -> list[str]:
    # ONNX keeps the weights of a large model in a second file.
    return [*_SETTINGS, weights, f"{weights}_data"]
