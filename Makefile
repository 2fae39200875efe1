PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: setup demo lint test test-full lock

setup: .venv/.installed
	@$(BIN)/playproof setup --no-agents --no-godot

demo: setup
	$(BIN)/playproof run --game ember-crypt --solver oracle --solver noop --solver partial

lint: .venv/.installed node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy -p playproof
	@# Every checks.py would be the same module to mypy, so it gets links with distinct names.
	@rm -rf build/checks && mkdir -p build/checks && for file in $$(find data/games data/logic data/chains -name checks.py); \
		do ln -s ../../$$file build/checks/$$(echo $$file | tr /- __); done
	$(BIN)/mypy build/checks
	$(BIN)/gdlint judge data/games data/logic playproof/template/logic-task tests/implementations
	npx eslint judge data/games playproof/report tests/implementations
	npx prettier --print-width 120 --check 'judge/*/driver/*.js' judge/engines/web/driver

test: setup lint
	$(PYTEST) -m "not full"

test-full: setup lint
	$(PYTEST)

lock: .venv/.installed
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --extra dev --no-header --no-annotate \
		pyproject.toml -o requirements.lock

.venv/.installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Playproof needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check "$$(grep '^uv==' requirements.lock)"
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements.lock -e .
	touch $@

node_modules/.installed: package-lock.json
	@command -v npm >/dev/null || { echo "the tests need Node.js 20 or later, with npm"; exit 1; }
	npm ci --silent --ignore-scripts
	touch $@
