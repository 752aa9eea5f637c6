SHELL := bash
READY := .venv/ros.bash
INPUTS := pyproject.toml scripts/setup.sh $(wildcard requirements/* src/*/setup.cfg src/*/package.xml src/robomp2_msgs/*/*)
DEMO := put the red block in the green bowl, then stack the star on the blue block and turn the letter R a quarter turn

.PHONY: setup models demo test test-models lint clean

setup: $(READY)

$(READY): $(INPUTS)
	scripts/setup.sh

models: .venv/models

.venv/models: $(READY) requirements/torch.txt
	.venv/bin/python -m pip install -q -r requirements/torch.txt -e '.[models]' 'transformers[serving]'
	touch $@

demo: setup
	.venv/bin/robomp2 up --run "$(DEMO)"

test: setup lint
	source $(READY) && python -m pytest

test-models: models
	.venv/bin/python -m pytest test/models

lint: setup
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache

clean:
	rm -rf .venv build install log
