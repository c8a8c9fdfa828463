# Each target installs what it needs into .venv first.
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site test lint pins

serve: $(INSTALLED)
	$(BIN)/python -m mkdocs serve --livereload

site: $(INSTALLED)
	$(BIN)/python -m mkdocs build --strict

test: $(INSTALLED)
	$(BIN)/python -m pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy

$(INSTALLED): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

# Rewrites requirements.txt from pyproject.toml. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-annotate \
		--custom-compile-command "make pins" pyproject.toml --output-file requirements.txt
