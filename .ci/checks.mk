# .ci/run makes these side by side, so that downloads overlap with compiling. If one fails, make
# waits for those that are running and then fails too.
.DEFAULT_GOAL := checks
include Makefile

# Python compiles the few modules that it imports sooner than pip compiles them all.
INSTALL += --no-compile

.PHONY: checks programs check-install

checks: lint check-install test-image

programs:
	.ci/install-programs "$(CURDIR)/.venv/programs"

# Biome needs Node.js, which is among the programs.
export PATH := $(CURDIR)/.venv/programs/bin:$(PATH)
tests/node/node_modules: | programs

# Nothing may run from .venv while pip changes it, and has-lint is the last change.
kernels: | .venv/has-lint

check-install: kernels
	MAKEFLAGS= $(BIN)/python -m tests.check_install

test-image: programs | .venv/has-lint
