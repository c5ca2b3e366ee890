PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
API_TYPES := $(BIN)/python -m tools.openapi | npm exec --workspace tools/types -- openapi-typescript
QUICK := tests/rules tests/bots tests/coach tests/words tests/tables tests/web tests/guides/test_text.py \
	tests/api/test_play.py tests/api/test_secrecy.py
LOWEST := .venv/lowest
# Every command, the routes, both databases, and Hard and the coach.
LOWEST_TESTS := tests/cli tests/tables/test_format_1.py tests/tables/test_peers.py tests/web/test_pages.py \
	$(addprefix tests/api/test_,coach.py invitations.py limits.py live.py play.py proxies.py reports.py) \
	tests/bots/test_protocol.py tests/bots/test_arena.py::test_outside_programs_play_house_rules
NOT_INTEL_MAC := sys_platform != "darwin" or platform_machine != "x86_64"

# Tests start Python hundreds of times. Without kept bytecode, each start compiles every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test check quick-test test-lowest lint wheel-test prepare firefox words types constraints

play: .venv/.game
	@$(BIN)/scopa

test: prepare
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder -rfEs $(ARGS)

# The linters, and beside them the tests that need no browser, no PostgreSQL and no compiled search.
check:
	@$(MAKE) --no-print-directory --jobs 2 --output-sync=target lint quick-test

quick-test: .venv/.dev
	$(BIN)/pytest --quiet -m "not slow" -k "not postgres" $(QUICK) $(ARGS)

# Each `name>=version` of pyproject.toml is installed as `name==version`.
test-lowest: | $(BIN)/python
	$(BIN)/python -m venv --clear $(LOWEST)
	sed -nE 's/.*"([a-z0-9-]+)(\[.*\])?>=([0-9.]+).*/\1==\3/p' pyproject.toml > $(LOWEST)/pins.txt
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile \
		--constraint $(LOWEST)/pins.txt --editable '.[postgres,site]' httpx hypothesis psutil pytest pytest-timeout
	NUMBA_CACHE_DIR=$(abspath $(LOWEST))/kernel $(LOWEST)/bin/python -c 'from scopa.bots import hard; hard.warm_up()'
	NUMBA_CACHE_DIR=$(abspath $(LOWEST))/kernel $(LOWEST)/bin/pytest --quiet $(LOWEST_TESTS) $(ARGS)

# The search is compiled once here, not by every test process at the same time.
prepare: .venv/.dev
	$(BIN)/python -m tools.chromium
	$(BIN)/python -c 'from scopa.bots import hard; hard.warm_up()'
	$(BIN)/python -c 'from scopa.site.device_files import device_files; device_files()'

# The oldest Firefox that we support, and its driver. Debian has neither.
firefox: .venv/firefox/bin/geckodriver

.venv/firefox/bin/geckodriver: | $(BIN)/python
	@command -v micromamba >/dev/null || { echo "Install micromamba, which fetches Firefox from conda-forge."; exit 1; }
	micromamba create --yes --quiet --prefix $(abspath .venv/firefox) --override-channels --channel conda-forge \
		firefox=128 geckodriver=0.37

lint: .venv/.dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc
	node --test --test-reporter=dot tools/compat/check.test.js
	node tools/compat/check.js src/scopa/web/static types
	$(API_TYPES) | diff types/api.d.ts - || { echo "The API has changed: run make types"; exit 1; }

wheel-test: .venv/.dev
	$(BIN)/python -m tools.chromium
	$(BIN)/pytest tests/installed.py

words: .venv/.dev
	$(BIN)/python -m tools.words

types: .venv/.dev node_modules
	$(API_TYPES) --output $(CURDIR)/types/api.d.ts

# An Intel Mac needs an older Numba, and the llvmlite and NumPy that go with that.
constraints: .venv/.dev
	$(BIN)/python -m pip freeze --exclude-editable \
		| sed -E 's/^(llvmlite|numba|numpy)==.*/&; $(NOT_INTEL_MAC)/' > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Scopa needs Python 3.11 or newer: try make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.game: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Scopa. This happens once."
	$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --no-compile --editable '.[dev,postgres,site]'
	@touch $@ .venv/.game

node_modules: package.json $(wildcard tools/*/package.json)
	npm install --no-audit --no-fund
	@touch $@
