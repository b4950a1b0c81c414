name: Release

# A tag such as v0.1.0 makes a draft release. Started by hand, it only keeps the archives.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/web
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist/web

  package:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a C library no older than its builder's. This one has glibc 2.35.
          - os: ubuntu-latest
            container: buildpack-deps:jammy
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 180
    defaults:
      run:
        shell: bash
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install rustup in the container
        if: matrix.container
        run: |
          curl --proto '=https' --silent --show-error --fail https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: dist/web
      - run: WITCH_ONE_WEB=dist/web scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: archives-${{ matrix.os }}
          path: dist/witch-one-*
          if-no-files-found: error

  # One platform's failure leaves the others' archives in the draft. With none at all, `sha256sum` fails.
  publish:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archives-*
          merge-multiple: true
      - run: sha256sum witch-one-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes witch-one-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
