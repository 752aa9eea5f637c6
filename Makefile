SHELL := bash
READY := .venv/ros.bash
INPUTS := pyproject.toml scripts/setup.sh $(wildcard requirements/* src/*/setup.cfg src/*/package.xml src/robomp2_msgs/*/*)
DEMO := put the red block in the green bowl, then stack the star on the blue block and turn the letter R a quarter turn

.PHONY: setup demo test lint clean

setup: $(READY)

$(READY): $(INPUTS)
	scripts/setup.sh

demo: setup
	.venv/bin/robomp2 up --run "$(DEMO)"

test: setup lint
	source $(READY) && python -m pytest

lint: setup
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache

clean:
	rm -rf .venv build install log
