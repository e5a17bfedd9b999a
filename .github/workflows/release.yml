# On a tag: tests and packages Fireside for each system, and drafts a release that holds the packages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # A program needs a C library as new as the one that it was built with, so Linux is an old one.
        system: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      CARGO_INCREMENTAL: "0"
      # So that Windows needs no Visual C++ Redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install --profile minimal ${{ env.RUSTUP_TOOLCHAIN }}
      - run: cargo test --locked --workspace
      - run: cargo run --locked --package xtask -- dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - run: sha256sum -- * > SHA256SUMS
        working-directory: packages
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Fireside $GITHUB_REF_NAME" packages/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
