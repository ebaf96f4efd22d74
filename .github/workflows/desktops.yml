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
      - uses: actions/checkout@v6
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
        include:
          - os: windows-latest
          - os: macos-latest
          # The game needs a glibc as new as its builder's. Debian 11 has 2.31, as Ubuntu 20.04 has.
          - os: ubuntu-latest
            container: python:3.11-bullseye
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[build]"
      - run: python -m tools.build
      - name: Pack it, since an artifact loses links and the right to execute
        if: runner.os != 'Windows'
        working-directory: dist
        run: tar -czf warehouse-wars.tar.gz licences.txt warehouse-wars${{ runner.os == 'macOS' && '.app' || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: warehouse-wars-${{ runner.os }}
          path: |
            dist/*.exe
            dist/licences.txt
            dist/*.tar.gz
          if-no-files-found: error
