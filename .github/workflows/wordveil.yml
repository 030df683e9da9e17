name: Wordveil

on: push

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  linux-and-windows:
    if: github.ref_type == 'tag'
    needs: checks
    runs-on: ubuntu-latest
    # The Linux downloads need a C library at least as new as this system's.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: packaging/tools
      - run: packaging/debian
      - run: packaging/linux
      - run: packaging/windows
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: target/*/wordveil[-_][0-9]*
          if-no-files-found: error

  macos:
    if: github.ref_type == 'tag'
    needs: checks
    runs-on: macos-latest
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
      - run: packaging/tools
      - run: packaging/macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/*/wordveil[-_][0-9]*
          if-no-files-found: error

  release:
    needs: [linux-and-windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: target
          merge-multiple: true
      - run: packaging/release "$GITHUB_REF_NAME" --publish
        env:
          GH_TOKEN: ${{ github.token }}
