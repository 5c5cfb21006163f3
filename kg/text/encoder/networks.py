"""Runs a transformer: token ids in, a vector for each token out. The texts of a batch are equally long."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from kg.arrays import Array
from kg.runtime.machine import cores

_ONLY_FATAL_MESSAGES = 4


class OnnxNetwork:
    def __init__(self, weights: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = cores(), _ONLY_FATAL_MESSAGES
        # Idle threads would keep their cores busy between requests.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])

    def __call__(self, ids: Array) -> Array:
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        wanted = {each.name: given[each.name] for each in self._session.get_inputs()}
        return self._session.run(None, wanted)[0]


class BertNetwork:
    """BERT (Devlin et al., 2019) and RoBERTa in NumPy, for the models that are published without ONNX."""

    def __init__(self, weights: Path, config: dict[str, Any]) -> None:
        from safetensors.numpy import load_file
        from threadpoolctl import ThreadpoolController

        kind = config.get("model_type")
        if kind not in ("bert", "roberta", "xlm-roberta") or config.get("hidden_act") != "gelu":
            raise ValueError(f"a model of the type {kind} needs its ONNX file, onnx/model.onnx")
        self._config, self._threads = config, ThreadpoolController()
        # RoBERTa counts positions from after its padding token.
        self._first_position = 0 if kind == "bert" else config["pad_token_id"] + 1
        self._weights = {
            name.removeprefix("bert.").removeprefix("roberta."): values.astype(np.float32, copy=False)
            for name, values in load_file(weights).items()
        }

    def __call__(self, ids: Array) -> Array:
        # The matrices are small, and on a busy machine threads would mostly wait for each other.
        with self._threads.limit(limits=1, user_api="blas"):
            return self._states(ids)

    def _states(self, ids: Array) -> Array:
        positions = self._first_position + np.arange(ids.shape[1])
        words, places, types = (
            self._weights[f"embeddings.{kind}_embeddings.weight"]
            for kind in ("word", "position", "token_type")
        )
        states = self._normalised("embeddings", words[ids] + places[positions] + types[0])
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            attended = self._attended(f"{layer}.attention.self", states)
            states = self._added(f"{layer}.attention.output", attended, states)
            widened = _gelu(self._linear(f"{layer}.intermediate.dense", states))
            states = self._added(f"{layer}.output", widened, states)
        return states

    def _attended(self, name: str, states: Array) -> Array:
        from scipy.special import softmax

        by_head = (*states.shape[:2], self._config["num_attention_heads"], -1)
        queries, keys, values = (
            self._linear(f"{name}.{part}", states).reshape(by_head).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        attention = softmax(queries @ keys.swapaxes(2, 3) / keys.shape[3] ** 0.5, axis=3)
        return (attention @ values).swapaxes(1, 2).reshape(states.shape)

    def _added(self, name: str, inputs: Array, residual: Array) -> Array:
        return self._normalised(name, self._linear(f"{name}.dense", inputs) + residual)

    def _linear(self, name: str, inputs: Array) -> Array:
        # One product of two matrices is quicker than one for each text.
        outputs = inputs.reshape(-1, inputs.shape[2]) @ self._weights[f"{name}.weight"].T
        return (outputs + self._weights[f"{name}.bias"]).reshape(*inputs.shape[:2], -1)

    def _normalised(self, name: str, states: Array) -> Array:
        spread = np.sqrt(states.var(axis=2, keepdims=True) + self._config["layer_norm_eps"])
        standard = (states - states.mean(axis=2, keepdims=True)) / spread
        return standard * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def _gelu(inputs: Array) -> Array:
    """By the approximation that BERT was trained with, which is quicker than the error function."""
    return 0.5 * inputs * (1 + np.tanh(inputs * (0.79788456 + 0.03567741 * inputs * inputs)))
