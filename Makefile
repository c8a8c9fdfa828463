# Each target installs what it needs into .venv first.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
NODE := src/web/node_modules
INSTALLED := .venv/installed
# Many tests wait on a browser or a server, so three at a time suit even two cores.
PYTEST := $(BIN)/python -m pytest --numprocesses=3 --dist=loadgroup
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site pdf check test versions lint format runtime lesson bench picture pins

serve: runtime
	$(BIN)/python -m mkdocs serve --livereload --dev-addr 127.0.0.1:$(PORT)

site: runtime
	$(BIN)/python -m mkdocs build --strict

# The site, with the book printed to site/book/decision-boundaries.pdf.
pdf: runtime
	PDF=true $(BIN)/python -m mkdocs build --strict

# What a change to a lesson can break.
check: runtime
	$(PYTEST) tests/course -m "not slow"

test: runtime $(if $(shell command -v npm),$(NODE)/.installed)
	$(PYTEST)

# The code that readers paste, on Colab's scikit-learn and on the newest, which needs Python 3.12.
versions: $(INSTALLED)
	mkdir -p .cache/versions
	$(BIN)/python tests/versions.py > .cache/versions/pinned.txt
	for wanted in "scikit-learn==1.6.1 scipy<1.17" "scikit-learn>=1.10,<1.11"; do \
		$(PYTHON) -m venv --clear .cache/versions/env && \
		.cache/versions/env/bin/pip install --quiet $$wanted matplotlib pandas && \
		.cache/versions/env/bin/python tests/versions.py > .cache/versions/other.txt && \
		diff .cache/versions/pinned.txt .cache/versions/other.txt || exit 1; \
	done

lint: $(INSTALLED) $(NODE)/.installed
	$(BIN)/validate-pyproject pyproject.toml
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy
	$(NODE)/.bin/biome ci --error-on-warnings
	$(NODE)/.bin/tsc

format: $(INSTALLED) $(NODE)/.installed
	$(BIN)/ruff check --quiet --fix-only .
	$(BIN)/ruff format .
	$(NODE)/.bin/biome check --write

# The names go through the environment, so that no shell reads them.
lesson: export LESSON := $(value NAME)
lesson: export PREVIOUS := $(value AFTER)
lesson: $(INSTALLED)
	@$(BIN)/python -m lessonkit.scaffold "$$LESSON" "$$PREVIOUS"

bench: runtime
	$(BIN)/python -m benchmarks $(ONLY)

# Redraws the README's picture, the one generated file in the repository.
picture: $(INSTALLED)
	MPLBACKEND=agg $(BIN)/python -W ignore -c "import runpy, matplotlib.pyplot as plt; \
		runpy.run_path('snippets/explorers/bill/data.py'); plt.savefig('.github/penguins.png', dpi=130)"

# The Python that runs in the reader's browser. Without npm, this says so and carries on.
runtime: $(INSTALLED)
	@$(BIN)/python -m lessonkit.runtime

$(NODE)/.installed: src/web/package-lock.json
	npm ci --prefix src/web
	touch $@

$(INSTALLED): requirements.txt pyproject.toml
	@$(PYTHON) $(NEW_ENOUGH) || { echo "The course needs Python 3.11 or newer. Install it, and" \
		"name it if it is not python3, as in: make serve PYTHON=python3.12" >&2; exit 1; }
	$(BIN)/python $(NEW_ENOUGH) 2>/dev/null || $(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

# Rewrites requirements.txt from pyproject.toml. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-annotate \
		--custom-compile-command "make pins" pyproject.toml --output-file requirements.txt
