# Runs the linters and the tests, and the tests again at both ends of the declared versions.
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
    strategy:
      fail-fast: false
      matrix:
        versions: [usual, lowest, highest]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # .ci/run installs Debian's packages, as root.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - if: matrix.versions == 'usual'
        run: .ci/run
      - if: matrix.versions != 'usual'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - if: matrix.versions != 'usual'
        run: .ci/run scripts/test-versions ${{ matrix.versions }}
