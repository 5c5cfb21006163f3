PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test test-full lint benchmark

demo: $(VENV)/.installed
	PATH="$(abspath $(BIN)):$$PATH" kg demo
	@echo "To type these commands yourself, first run: . $(BIN)/activate"

test: $(VENV)/.installed-dev
	$(BIN)/pytest kg tests --ignore tests/full $(PYTEST_OPTIONS)

test-full: $(VENV)/.installed-dev
	.ci/spacy-model $(BIN)/python
	$(BIN)/pytest tests/full $(PYTEST_OPTIONS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.commands
	$(BIN)/python -m benchmarks.tagger

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ $(VENV)/.installed
