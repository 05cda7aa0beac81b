PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run demo test lint docs soak bench

run: $(READY)
	$(BIN)/repeater

demo: $(READY)
	$(BIN)/repeater demo $(GAME)

test: $(READY)
	$(BIN)/pytest -q -n auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: $(READY)
	$(BIN)/python -m tests.wire.soak

bench: $(READY)
	$(BIN)/python -m benchmarks

docs: $(READY)
	$(BIN)/repeater commands > docs/commands.md

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

$(READY): pyproject.toml uv.lock | $(BIN)/uv
	$(BIN)/uv sync --quiet --frozen --inexact --python $(BIN)/python
	touch $@
