"""A pretrained sentence encoder, which is optional: texts in, unit vectors out."""

from kg.text.encoder.encoding import SentenceEncoder, load_encoder

__all__ = ["SentenceEncoder", "load_encoder"]
