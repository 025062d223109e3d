# Runs the tests on each system that Ringstar is meant for, on the oldest Python and the newest.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    name: ${{ matrix.os }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-26]
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        name: Lint and test, as root so that run.py can install what Qt lacks
        run: |
          sudo "$(command -v python)" run.py --lint
          sudo "$(command -v python)" run.py --test --all
      - if: runner.os != 'Linux'
        run: python run.py --test --all
