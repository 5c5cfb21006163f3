"""The measures of how related two pages, words or texts are. `measure.py` says what each one offers."""
