PYTHON ?= python$(shell cat .python-version)
PARITY_PYTHON ?= python3.10
VENV := .venv
PARITY_VENV := .venv-parity

# DVC starts each stage with the `python` on PATH.
export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)
export DVC_NO_ANALYTICS := 1

# An experiment is a git commit, and a fresh machine has no git identity.
ifeq ($(shell git config user.email),)
export GIT_AUTHOR_NAME ?= hgcn
export GIT_AUTHOR_EMAIL ?= hgcn@localhost
export GIT_COMMITTER_NAME ?= hgcn
export GIT_COMMITTER_EMAIL ?= hgcn@localhost
endif

.PHONY: install demo paper best model bench test repro package-model tables parity

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt .python-version
	$(PYTHON) -m venv --clear $(VENV)
	$(VENV)/bin/pip install --constraint constraints.txt --editable '.[dev]'
	touch $@

# A preset runs as an experiment in a scratch copy, so the working tree stays as it is.
RUN_PRESET = $(VENV)/bin/dvc exp run --temp --force --name $@ \
	$(addprefix -S ,$(shell cat presets/$@.txt) $(SET))
LATEST_RUN = $$(git for-each-ref --format='%(objectname)' --sort=-committerdate --count=1 \
	'refs/exps/**/$@')

paper: install
	$(RUN_PRESET)

best: install
	$(RUN_PRESET)
	git show $(LATEST_RUN):metrics/test.json > metrics/best.json.new
	mv metrics/best.json.new metrics/best.json

demo: install
	$(RUN_PRESET)
	$(VENV)/bin/hgcn resolve corpora/articles -o demo/articles.jsonl --html demo/report.html
	@echo "Open the report: $(CURDIR)/demo/report.html"

test: install
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/pytest

repro: install
	$(VENV)/bin/dvc repro
	$(VENV)/bin/dvc metrics show

# The packaged model, into data/model. Each commit of the weights adds their whole size to the
# history, so `package-model` is a step of its own.
model: install
	$(RUN_PRESET)
	$(VENV)/bin/dvc get --force --rev $(LATEST_RUN) . data/export --out data/model

package-model: model
	cp data/model/* hgcn/packaged/

# ARTICLES is a JSONL file of whole articles. docs/speed.md lists the SECTIONS and OPTIONS.
bench: install
	$(VENV)/bin/python -m benchmarks.speed \
		"$(or $(ARTICLES),$(error Name some articles: make bench ARTICLES=FILE.jsonl))" $(SECTIONS) $(OPTIONS)

tables: install
	$(VENV)/bin/hgcn tables

$(PARITY_VENV)/installed: parity/requirements.txt
	$(PARITY_PYTHON) -m venv $(PARITY_VENV)
	$(PARITY_VENV)/bin/pip install --requirement parity/requirements.txt
	FORCE_ONLY_CPU=1 $(PARITY_VENV)/bin/pip install --no-build-isolation torch-scatter==2.1.2
	touch $@

parity: install $(PARITY_VENV)/installed
	$(VENV)/bin/dvc repro annotate
	$(VENV)/bin/python -m parity.check $(PARITY_VENV)/bin/python
