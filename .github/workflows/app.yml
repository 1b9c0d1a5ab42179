name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux app needs a C library as new as the one it was built with, so it is built on Debian 12.
          - os: ubuntu-latest
            container: python:3.11-bookworm
            program: arrooow
          - os: windows-latest
            program: arrooow.exe
          - os: macos-latest # Apple silicon
            program: Arrooow.app/Contents/MacOS/arrooow
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - name: Keep line endings as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux' # the container has its own
        with:
          python-version: "3.11"
      - name: Install what the real-window tests need
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y xvfb xdotool x11-xkb-utils
      - run: python -m pip install -e ".[dev,app]"
      - run: python -m pytest
      - name: Check style and types
        if: runner.os == 'Linux'
        run: ruff check . && ruff format --check . && mypy
      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'from tools.bundle import VERSION; print(VERSION, end="")')"
      - run: python -m tools.bundle
      - name: Check that the app runs
        run: dist/arrooow/${{ matrix.program }} analyze rudullllrululluldruduuuul | grep 'Board 1'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the three zips, making the release if there is none
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.zip --clobber
