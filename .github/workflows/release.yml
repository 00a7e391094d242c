name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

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
        # The Linux build needs the glibc of the system that made it, so that one is old.
        os: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # pip clones this checkout
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        working-directory: packaging
        run: test "$GITHUB_REF_NAME" = "$(python -c 'import project; print("v" + project.VERSION, end="")')"

      - name: Build and try on Linux
        if: runner.os == 'Linux'
        run: bash .ci/binary

      - name: Build, install and try on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          python run.py build
          $setup = (Get-Item dist/*-setup.exe).FullName
          Start-Process $setup -Wait -ArgumentList '/VERYSILENT', '/SUPPRESSMSGBOXES', "/DIR=$env:RUNNER_TEMP\app"
          .venv/Scripts/python.exe packaging/smoke.py "$env:RUNNER_TEMP\app\gritdesk-cli.exe"

      - name: Build and try on macOS
        if: runner.os == 'macOS'
        run: |
          python run.py build
          .venv/bin/python packaging/smoke.py dist/GritDesk.app/Contents/MacOS/gritdesk

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*.exe
            dist/*.tar.gz
            dist/*.whl
            dist/*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- gritdesk* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes gritdesk* SHA256SUMS
