PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-postgres chaos lint bench

run: .venv/ready
	@$(BIN)/coach $(ARGS)

# Each worker, and each process that a test starts, would otherwise compile the package again.
test test-postgres: export PYTHONDONTWRITEBYTECODE =
test: .venv/ready
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -q $(ARGS)

test-postgres: export FSYNC = off
test-postgres: .venv/ready
	scripts/with-postgres $(BIN)/pytest -n auto --maxprocesses 4 -q $(ARGS) \
		tests/memory --ignore tests/memory/test_state_machine.py tests/cli/test_doctor.py tests/platforms/test_serve.py \
		$(patsubst %,tests/core/test_%.py,delivery failures sharing limits forgetting) \
		tests/features/account/test_erasing.py tests/features/reminders
	scripts/with-postgres $(BIN)/pytest -q tests/core/test_failures.py -k database_restart

bench: .venv/ready
	@$(BIN)/python -m benchmarks $(ARGS)

chaos: .venv/ready
	scripts/with-postgres $(BIN)/python -m tests.chaos $(ARGS)

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/ready: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Coach needs Python 3.11 or newer: try make PYTHON=python3.12")'
	@echo "Installing into .venv. This takes a couple of minutes, once." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]' >&2
	@touch $@
