"""Proposes a property for each key that no mapping reads.

The editors' mappings are the `precedents`. A key's candidates come from its name and a sample of its values,
and a classifier scores them. It is trained on the mapped keys, each with its own template's mapping hidden.
"""
