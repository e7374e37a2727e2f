# Builds Echo Starcore's bundle on each system, tries it, and keeps the zip. This file has never been run.
name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library as new as its builder's, so the older Ubuntu builds it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sh scripts/system-packages.sh binutils xvfb xdotool
      - run: python -m pip install ".[bundle]"
      - run: starcore bundle base --out dist
      - run: python scripts/check_bundle.py base dist/*.zip
      - uses: actions/upload-artifact@v4
        with:
          name: echo-starcore-${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error
