# Each target does all its own set-up. Stamp files make the second run quick.
export PYTHON ?= python3
# The tests start hundreds of processes, and each would compile Omino again.
unexport PYTHONDONTWRITEBYTECODE
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
PACKAGE := $(PIP) --no-build-isolation --editable

KERNEL_SOURCES := $(shell find src -name '*.pyx' -o -name '*.pxd' -o -name '*.pxi' -o -name '*.h')
CLIENT_SOURCES := $(shell find web/src web/public ! -name schema.ts) web/build.mjs LICENSE
CLIENT := src/omino/server/static/index.html

.PHONY: play test test-install test-webkit wheel lint bench sanitize setup clean

play: .venv/.package $(CLIENT)
	@$(BIN)/omino serve $(if $(LAN),--lan)

test: lint
	@scripts/need chromium postgresql
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# Builds Omino twice, and installs it in new environments. It needs the package registries.
test-install: .venv/.tools
	@scripts/need git node compiler postgresql
	$(BIN)/pytest --numprocesses 2 --dist loadgroup --timeout 900 tests/install

# Plays a game of each in Safari's engine. It needs Linux.
test-webkit: .venv/.tools $(CLIENT)
	@scripts/need webkit
	xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" $(BIN)/pytest tests/webkit

# A source package, and a wheel built from it, in dist/.
wheel: .venv/.created
	@scripts/need node compiler
	@$(PIP) build
	$(BIN)/python -m build

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/openapi.py | (cd web && npm run --silent types)
	cd web && npm run --silent check

# For one part only: make bench ARGS="levels --only kokagne"
bench: .venv/.package .venv/.rivals
	$(BIN)/python -m benchmarks $(ARGS)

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

.venv/.tools: .venv/.created pyproject.toml | .venv/.package
	@echo "Installing the test tools"
	@$(BIN)/python scripts/requirements.py dev postgres lab pettingzoo openspiel | $(PIP) --requirement /dev/stdin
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
