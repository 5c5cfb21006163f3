PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
BENCHMARKS ?= load mediawiki.rendering scaling everything scanner sql_tables rdf_loading neo4j_server dictionary tagger enrichment relatedness matching terms_and_facts serving tasks_and_protocols linking ontologies unmapped.growth

.PHONY: demo test test-full lint docs results benchmark spacy-model

demo: $(VENV)/.installed
	PATH="$(abspath $(BIN)):$$PATH" kg demo
	@echo "To type these commands yourself, first run: . $(BIN)/activate"

test: $(VENV)/.installed-dev
	$(PYTEST) kg tests --ignore tests/full $(PYTEST_OPTIONS)

test-full: spacy-model
	$(PYTEST) tests/full $(PYTEST_OPTIONS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/.installed
	$(BIN)/python -m docs.generate

results: spacy-model
	$(BIN)/python -m benchmarks.accuracy

benchmark: spacy-model
	for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name || exit; done

spacy-model: $(VENV)/.installed-dev
	.ci/spacy-model $(BIN)/python

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q kg
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q kg
	touch $@ $(VENV)/.installed
