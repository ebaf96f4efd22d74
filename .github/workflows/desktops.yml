# The tests and the stand-alone game, on real Windows, macOS and Linux.
name: Desktops

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.14"] # The first gets pygame, and the second pygame-ce.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends openbox wmctrl x11-utils xclip xdotool xvfb
      - run: python -m pip install -e ".[dev]"
      - run: python -m pytest

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[build]"
      - run: python -m tools.build
      - name: Pack it, since an artifact loses links and the right to execute
        if: runner.os != 'Windows'
        working-directory: dist
        run: tar -czf warehouse-wars.tar.gz warehouse-wars${{ runner.os == 'macOS' && '.app' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: warehouse-wars-${{ runner.os }}
          path: |
            dist/*.exe
            dist/*.tar.gz
          if-no-files-found: error
