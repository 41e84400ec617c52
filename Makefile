PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: demo run test lint docs

demo: $(VENV)/.demo
	$(BIN)/spielleiter demo $(ARGS)

run: $(VENV)/.bot
	$(BIN)/spielleiter run

test: $(VENV)/.test
	$(BIN)/pytest -q -n auto $(ARGS)

lint: $(VENV)/.test $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

docs: $(VENV)/.bot
	$(BIN)/python docs/build.py

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# One stamp for each extra; `bot` is the package alone.
$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e ".$(if $(filter bot,$*),,[$*])"
	touch $@
