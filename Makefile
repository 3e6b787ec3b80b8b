PYTHON ?= python3
BIN := .venv/bin
LOCALE := cards/language/locale
MESSAGES := .venv/messages.pot

# Tests start the command hundreds of times, and each start would otherwise compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: build test test-lowest lint bench pictures catalogues clean

build: .venv/.play
	$(BIN)/cards build

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal

# The same tests, with every dependency at the lowest version that we allow.
test-lowest: .venv-lowest/.dev
	.venv-lowest/bin/pytest -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks

pictures: .venv/.dev
	$(BIN)/python -m docs.pictures

# Brings every catalogue up to date with the code. `make catalogues NEW=it` also starts one for Italian.
catalogues: .venv/.dev
	$(BIN)/pybabel -q extract -F pyproject.toml --add-location=file --width=120 --project=Meldwright \
		-o $(MESSAGES) cards generator scorer templates
	$(if $(NEW),$(BIN)/pybabel -q init -i $(MESSAGES) -l $(NEW) -o $(LOCALE)/$(NEW).po)
	for po in $(LOCALE)/*.po; do \
		$(BIN)/pybabel -q update -i $(MESSAGES) -l $$(basename $$po .po) -o $$po --width=120 \
			--no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date || exit 1; \
	done

clean:
	rm -rf .venv .venv-lowest output/*/

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ .venv/.play

.venv-lowest/.dev: pyproject.toml
	$(PYTHON) -m venv .venv-lowest
	$(PYTHON) tests/lowest.py > .venv-lowest/constraints.txt
	.venv-lowest/bin/python -m pip install --quiet --disable-pip-version-check \
		--constraint .venv-lowest/constraints.txt --editable ".[dev]"
	touch $@
