PYTHON ?= python3
VENV ?= .venv
BENCH ?= screens strength exploits balance waits routes pictures presses load growth startup club replay fairness
BIN = $(VENV)/bin

.PHONY: demo run test lint bench docs

demo: $(VENV)/.demo
	$(BIN)/spielleiter demo $(ARGS)

run: $(VENV)/.bot
	$(BIN)/spielleiter run

test: $(VENV)/.test $(VENV)/.bench
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

lint: $(VENV)/.test $(VENV)/.bench $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

bench: $(VENV)/.test $(VENV)/.bench
	for name in $(BENCH); do $(BIN)/python -m benchmarks.$$name || exit 1; done

docs: $(VENV)/.bot
	$(BIN)/python docs/build.py

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# One stamp for each extra; `bot` is the package alone.
$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e ".$(if $(filter bot,$*),,[$*])"
	touch $@
