PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint notebooks bench setup

demo: setup
	$(BIN)/pysearch compare viaje a_estrella

test: setup .venv/with-test .venv/with-notebooks
	$(BIN)/pytest -n auto

lint: .venv/with-lint .venv/with-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

notebooks: setup .venv/with-notebooks
	$(BIN)/jupyter lab notebooks

setup: .venv/with-swipl
	$(BIN)/pysearch setup

$(BIN)/python:
	$(PYTHON) -m venv .venv

# One stamp for each extra of pyproject.toml.
.venv/with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
