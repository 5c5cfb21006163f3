"""Cuts text in any language into tokens and sentences."""

from kg.algorithms.text.tokenizer import tokenize
from kg.algorithms.text.tokens import Tokens

__all__ = ["Tokens", "tokenize"]
