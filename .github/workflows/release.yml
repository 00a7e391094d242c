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
  linux:
    runs-on: ubuntu-24.04
    # The build needs the glibc of the system that made it, so that system is old.
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install git and Python
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git python3 python3-venv
          git config --global --add safe.directory '*' # the runner's user owns the checkout
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # pip clones this checkout
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        working-directory: packaging
        run: test "$GITHUB_REF_NAME" = "$(python3 -c 'import project; print("v" + project.VERSION)')"
      - name: Build and try
        run: bash .ci/binary
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.whl

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Run the tests
        run: python run.py test -q
      - name: Build, install and try
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          choco install nsis --yes --no-progress
          python run.py build
          $setup = (Get-Item dist/*-setup.exe).FullName
          Start-Process $setup -Wait -ArgumentList '/S'
          .venv/Scripts/python.exe packaging/smoke.py "$env:LOCALAPPDATA\Programs\GritDesk\gritdesk-cli.exe"
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.zip

  macos:
    runs-on: macos-15 # Apple silicon
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build and try
        run: |
          python run.py build
          .venv/bin/python packaging/smoke.py dist/GritDesk.app/Contents/MacOS/gritdesk
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          if-no-files-found: error
          path: |
            dist/*.dmg
            dist/*.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- gritdesk* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes gritdesk* SHA256SUMS
