PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP_OPTIONS := --quiet --disable-pip-version-check --constraint constraints.txt
INSTALL := $(BIN)/python -m pip install $(PIP_OPTIONS)
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
KAGGLE := kaggle-environments==1.33.2

# Without npm, the tests that need its packages are skipped.
NODE_PACKAGES := $(if $(shell command -v npm),tests/node/node_modules)

ARM := .venv/arm
ARM_CPU := generic
ARM_TESTS := \
	tests/engine/test_table.py \
	tests/engine/test_network.py \
	tests/engine/test_budgets.py::test_the_search_signature \
	tests/engine/test_budgets.py::test_a_deadline_stops_a_search_that_would_never_end \
	tests/engine/test_budgets.py::test_another_thread_can_cancel_a_running_kernel \
	tests/engine/test_scores.py::test_every_known_column_score \
	tests/engine/test_scores.py::test_threads_and_boards_can_share_the_smallest_table \
	tests/engine/test_kernel_cache.py::test_boards_keep_their_own_kernels_across_restarts \
	tests/variants/test_searches.py::test_popout_values \
	tests/partners/test_advice.py::test_a_shared_entry_stays_valid

WINDOWS := .venv/windows
WINDOWS_TESTS := \
	tests/engine/test_scores.py::test_every_known_column_score \
	tests/variants/test_searches.py::test_popout_values \
	tests/partners/test_advice.py::test_a_shared_entry_stays_valid \
	$(patsubst %,tests/engine/test_%.py,budgets threads table books) \
	$(patsubst %,tests/service/test_%.py,portability cli match assistant bot_limits answers coaching) \
	$(patsubst %,tests/service/test_%.py,batch_command batch_parquet book_commands book_proofs)

PYTHONS := 3.12 3.13 3.14

# The tests start many processes, and without bytecode on disk each would compile it anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-arm test-windows test-pythons test-image kernels lint bench fuzz openapi

run: $(VENV)/has-run
	exec $(BIN)/stribe serve

test: kernels $(NODE_PACKAGES)
	$(PYTEST) $(TESTS)

test-slow: kernels
	$(PYTEST) -m slow

# Emulated, one test may compile for longer than the usual limit on a test that hangs.
test-arm: $(ARM)/has-test
	NUMBA_CPU_NAME=$(ARM_CPU) NUMBA_CPU_FEATURES= NUMBA_CACHE_DIR=$(abspath $(ARM))/kernels \
		$(ARM)/bin/python -m pytest --verbose -o faulthandler_timeout=3600 $(ARM_TESTS)

# The project is installed as a user would install it, and so again for each run.
test-windows: $(WINDOWS)/created
	$(WINDOWS)/bin/python -m pip install $(PIP_OPTIONS) '.[mcp,parquet]' \
		httpx hypothesis pygame-ce pytest requests
	$(WINDOWS)/bin/python -m pip install $(PIP_OPTIONS) --no-deps $(KAGGLE)
	$(WINDOWS)/bin/wine $(WINDOWS)/venv/Scripts/stribe.exe compile
	$(WINDOWS)/bin/python -m pytest --verbose -m 'not slow and not unix' $(WINDOWS_TESTS)

test-pythons: $(addprefix test-python-,$(PYTHONS))

# Each Python is conda-forge's, with a virtual environment of its own.
test-python-%:
	test -d .venv/$*/python || \
		micromamba create --quiet --yes --prefix "$(CURDIR)/.venv/$*/python" --channel conda-forge python=$*
	$(MAKE) test VENV=.venv/$* PYTHON=.venv/$*/python/bin/python

test-image: $(VENV)/has-test
	$(BIN)/python -m tests.check_image

# Without this step, each worker of a first test run would compile the same kernels.
kernels: $(VENV)/has-test
	$(BIN)/stribe compile

lint: $(VENV)/has-lint tests/node/node_modules
	tests/node/node_modules/.bin/biome ci --error-on-warnings
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/stribe openapi | diff -u openapi.yaml -

# PART names one benchmark, and OTHER the `stribe` command of an installation to compare with.
bench: $(VENV)/has-test
	$(INSTALL) --editable '.[bench]'
	$(BIN)/python -m benchmarks$(if $(PART),.$(PART)) $(if $(OTHER),--other $(OTHER))

# Each of FUZZ_TARGETS runs for FUZZ_SECONDS. Any file in .fuzz/faults fails the run.
FUZZ_TARGETS ?= positions books journals cache_entries batch_input
FUZZ_SECONDS ?= 600
fuzz: $(VENV)/has-run
	$(INSTALL) --editable '.[fuzz]'
	for target in $(FUZZ_TARGETS); do \
		$(BIN)/python -m tests.fuzz $$target .fuzz -max_total_time=$(FUZZ_SECONDS) || exit; \
	done
	@! ls .fuzz/faults | grep .

openapi: $(VENV)/has-run
	$(BIN)/stribe openapi > openapi.yaml

tests/node/node_modules: tests/node/package-lock.json
	cd tests/node && npm ci --silent --no-audit --no-fund --ignore-scripts
	@touch $@

$(VENV)/created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "stribe needs Python 3.11 or later. Name one: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/has-run: $(VENV)/created pyproject.toml constraints.txt
	$(INSTALL) --editable .
	@touch $@

# Kaggle's runner is tested without the hundred packages that its other games need.
$(VENV)/has-test: $(VENV)/has-run
	$(INSTALL) --editable '.[test]'
	$(INSTALL) --no-deps $(KAGGLE)
	@touch $@

$(VENV)/has-lint: $(VENV)/has-test
	$(INSTALL) --editable '.[lint]'
	@touch $@

$(ARM)/created: tests/make_arm_venv.sh
	tests/make_arm_venv.sh $(ARM)
	@touch $@

$(ARM)/has-test: $(VENV)/created $(ARM)/created pyproject.toml constraints.txt
	$(BIN)/python -m pip --python $(ARM)/bin/python install $(PIP_OPTIONS) \
		--no-compile --only-binary :all: --editable . httpx hypothesis pytest
	@touch $@

$(WINDOWS)/created: tests/make_windows_python.sh
	tests/make_windows_python.sh $(WINDOWS)
	@touch $@
