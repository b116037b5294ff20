# Each target does all its own set-up. Stamp files make the second run quick.
export PYTHON ?= python3
# The tests start hundreds of processes, and each would compile Omino again.
unexport PYTHONDONTWRITEBYTECODE
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
PACKAGE := $(PIP) --no-build-isolation --editable

KERNEL_SOURCES := $(shell find src -name '*.pyx' -o -name '*.pxd' -o -name '*.pxi' -o -name '*.h')
CLIENT_SOURCES := $(shell find web/src web/public ! -name schema.ts) $(wildcard web/*.mjs) LICENSE
CLIENT := src/omino/server/static/index.html

.PHONY: play site test test-install test-site test-webkit wheel lint bench bench-site sanitize setup clean

play: .venv/.package $(CLIENT)
	@$(BIN)/omino serve $(if $(LAN),--lan)

# The page with no server, as static files in dist/site/.
site: .venv/.package .venv/.zig web/node_modules/.tools
	@echo "Compiling the engine for browsers"
	@$(BIN)/python -m scripts.site
	@cd web && node engine.mjs && node site.mjs
	@echo "The site is in dist/site/"

# One worker more than there are processors, since each often waits for a browser or a server.
test: lint
	@scripts/need chromium postgresql
	$(BIN)/pytest --numprocesses $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --maxprocesses 5 --dist worksteal

# Builds Omino twice, and installs it in new environments. It needs the package registries.
test-install: .venv/.tools
	@scripts/need git node compiler postgresql
	$(BIN)/pytest --numprocesses 2 --dist loadgroup --timeout 900 tests/install

# Plays a game of each in Safari's engine. It needs Linux.
test-webkit: .venv/.tools $(CLIENT)
	@scripts/need webkit
	xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" $(BIN)/pytest tests/webkit

# Plays on the static site, offline, in Chromium and in Safari's engine. It needs Linux.
test-site: site .venv/.tools
	@scripts/need chromium webkit
	xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" \
		$(BIN)/pytest --numprocesses 3 --dist loadfile --timeout 900 tests/site

# A source package, and a wheel built from it, in dist/.
wheel: .venv/.created
	@scripts/need node compiler
	@$(PIP) build
	$(BIN)/python -m build

lint: .venv/.package
	@$(MAKE) --no-print-directory --jobs 2 .venv/.tools web/node_modules/.tools
	@$(MAKE) --no-print-directory --jobs 2 lint-python lint-page

.PHONY: lint-python lint-page
lint-python:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: $(CLIENT)
	$(BIN)/python scripts/openapi.py | (cd web && npm run --silent types)
	cd web && npm run --silent check

# For one part only: make bench ARGS="levels --only kokagne"
bench: .venv/.package .venv/.rivals
	$(BIN)/python -m benchmarks $(ARGS)

bench-site: site .venv/.tools
	@scripts/need chromium
	$(BIN)/python -m benchmarks.site

sanitize: .venv/.package .venv/.tools
	scripts/sanitize $(ARGS)

setup: .venv/.tools web/node_modules/.tools $(CLIENT)

clean:
	rm -rf .venv build dist web/node_modules src/*.egg-info $(dir $(CLIENT))
	find src -name '*.so' -delete

.venv/.created: constraints.txt
	@scripts/need python
	@echo "Making a virtual environment"
	@$(PYTHON) -m venv .venv
	@$(PIP) setuptools Cython
	@touch $@

.venv/.package: .venv/.created pyproject.toml setup.py $(KERNEL_SOURCES) | web/node_modules/.bundler
	@scripts/need compiler
	@echo "Installing Omino and compiling its engine"
	@$(PACKAGE) .
	@touch $@

# Python compiles the few of their modules that the tests import.
.venv/.tools: .venv/.created pyproject.toml | .venv/.package
	@echo "Installing the test tools"
	@$(BIN)/python scripts/requirements.py dev postgres lab pettingzoo openspiel | $(PIP) --no-compile --requirement /dev/stdin
	@touch $@

.venv/.zig: .venv/.created pyproject.toml | .venv/.package
	@echo "Installing a compiler for WebAssembly"
	@$(BIN)/python scripts/requirements.py site | $(PIP) --requirement /dev/stdin
	@touch $@

.venv/.rivals: .venv/.created pyproject.toml | .venv/.package
	@echo "Installing what the benchmarks measure against"
	@$(BIN)/python scripts/requirements.py bench lab openspiel pettingzoo | $(PIP) --requirement /dev/stdin
	@touch $@

web/node_modules/.bundler: web/package-lock.json
	@scripts/need node
	@echo "Installing the page's libraries"
	@cd web && npm ci --omit=dev --no-audit --no-fund --loglevel=error
	@touch $@

web/node_modules/.tools: web/node_modules/.bundler
	@cd web && npm ci --include=dev --no-audit --no-fund --loglevel=error
	@touch $< $@

$(CLIENT): $(CLIENT_SOURCES) web/node_modules/.bundler
	@cd web && npm run --silent build
