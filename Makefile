PYTHON ?= python3
BIN := .venv/bin
LOCALE := cards/language/locale
MESSAGES := .venv/messages.pot

.PHONY: build test lint bench pictures catalogues clean

build: .venv/.play
	$(BIN)/cards build

test: .venv/.dev
	$(BIN)/pytest -n auto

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
	rm -rf .venv output/*/

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ .venv/.play
