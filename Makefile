PYTHON ?= python3
BIN := .venv/bin
CATALOGUES := $(patsubst %.po,%.mo,$(wildcard pysearch/messages/translations/*/*/*.po))

.PHONY: demo test lint notebooks lessons translations bench verdicts site test-site bench-site setup

demo: setup
	$(BIN)/pysearch compare viaje a_estrella

test: setup .venv/with-test .venv/with-notebooks .venv/aima
	$(BIN)/pytest -n auto --ignore tests/playground

lint: .venv/with-lint .venv/with-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

notebooks: setup .venv/with-notebooks
	$(BIN)/jupyter lab notebooks

# Runs the lessons again and saves their outputs.
lessons: setup .venv/with-notebooks
	PYSEARCH_LANG=en $(BIN)/jupyter nbconvert --to notebook --execute --inplace --coalesce-streams \
		--ExecutePreprocessor.record_timing=False notebooks/*.ipynb

# Brings the .po files up to date with the English, and compiles them.
translations: .venv/with-swipl | $(BIN)/pybabel
	$(BIN)/python translate.py

%.mo: %.po | $(BIN)/pybabel
	$(BIN)/python translate.py --compile

$(BIN)/pybabel: | $(BIN)/python
	$(BIN)/python -m pip install --quiet babel

# `make bench ROWS="nographs startup"` measures only the rows whose names contain those words.
bench: setup .venv/with-bench .venv/peers
	$(BIN)/python -m benchmarks $(ROWS)

# Judges a hundred sound and unsound searches, on each of 20 seeds.
verdicts: setup
	$(BIN)/python -m tests.checks.strategy.verdicts

# The playground. Only these targets need Node.js.
site: site/runtime/index.js
	node playground/build/page.js

test-site: site .venv/with-test
	$(BIN)/pytest -n auto --dist loadfile tests/playground

bench-site: site .venv/with-test
	$(BIN)/python -m benchmarks.playground

site/runtime/index.js: playground/node_modules/.package-lock.json playground/wheels $(CATALOGUES) \
		$(shell find pysearch prolog playground/build playground/src/runtime -name __pycache__ -prune -o -print)
	node playground/build/runtime.js

playground/wheels: playground/requirements.txt
	rm -rf $@
	$(or $(wildcard $(BIN)/python),$(PYTHON)) -m pip install --quiet --no-deps --no-compile \
		--only-binary :all: --platform any --python-version 3.14 --target $@ --requirement $<

playground/node_modules/.package-lock.json: playground/package-lock.json
	cd playground && npm ci --ignore-scripts

# aima3 pins old packages that its search does not use.
.venv/aima: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-deps aima3
	touch $@

# janus-swi builds against only some swipls.
.venv/peers: .venv/aima
	$(BIN)/python -m pip install --quiet janus-swi 2>/dev/null || echo "janus-swi does not build here"
	touch $@

setup: .venv/with-swipl $(CATALOGUES)
	$(BIN)/pysearch setup

$(BIN)/python:
	$(PYTHON) -m venv .venv

# One stamp for each extra of pyproject.toml.
.venv/with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
