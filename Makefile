BIN := .venv/bin

.PHONY: play dev test check install-check bundle bundle-check test-windows bench system system-dev

play: .venv/.game
	@$(BIN)/starcore play

dev: .venv/.dev

# A file stays in one process, which builds its fixtures once. Bytecode is kept for the programs that tests start.
test: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install-check: .venv/.dev
	$(BIN)/python scripts/check_install.py

bundle: .venv/.bundle
	$(BIN)/starcore bundle base --out dist

bundle-check: .venv/.bundle | system-dev
	$(BIN)/python scripts/check_bundle.py base

# TESTS=tests runs them all; by default, those in scripts/windows/selection.txt.
test-windows: .venv/.dev
	@sh scripts/system-packages.sh wine wine64 binutils-mingw-w64-x86-64 xvfb xauth
	@sh scripts/make-venv.sh '.[wine]'
	xvfb-run -a sh -c 'sh scripts/windows/set-up.sh && sh scripts/windows/test.sh $(TESTS) && sh scripts/windows/screenshots.sh'

bench: .venv/.dev .venv/.bundle
	@sh scripts/make-venv.sh '.[dev,bench]'
	$(BIN)/python tests/benchmarks/run.py

system:
	@sh scripts/system-packages.sh

# The tests of a real window need a display of their own, and those of text need fonts for Thai and Tamil.
system-dev:
	@sh scripts/system-packages.sh xvfb xdotool fonts-noto-core

.venv/.game: pyproject.toml | system
	@sh scripts/make-venv.sh .
	@touch $@

.venv/.bundle: pyproject.toml | system
	@sh scripts/system-packages.sh binutils
	@sh scripts/make-venv.sh '.[bundle]'
	@touch $@ .venv/.game

.venv/.dev: pyproject.toml | system-dev
	@sh scripts/make-venv.sh '.[dev]'
	@touch $@ .venv/.game
