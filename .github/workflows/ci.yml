# Checks every change. A tag such as v1.0.0 is also published: the packages as a release, and the page on GitHub Pages.
name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12  # The oldest system that the packages are to run on.
      options: --privileged  # For the Debian 13 inside it, and the tests that trace a process.
    defaults:
      run:
        shell: bash
    steps:
      - name: Install what a checkout needs
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git curl bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Check
        run: HOME=/root bash .ci/run  # Firefox and Wine refuse a home folder that is another user's.
      - name: Check the benchmarks, and the other browsers
        if: github.ref_type == 'tag'
        run: HOME=/root bash .ci/run benchmarks browsers

      - name: Pack
        if: github.ref_type == 'tag'
        run: |
          ./run.sh package
          version=$(build/roomfall --version)
          [[ v${version#roomfall } == "$GITHUB_REF_NAME" ]] || { echo "The tag is not that of $version."; exit 1; }
          mkdir release
          cp build/roomfall_*.deb build/roomfall-server_*.deb build/roomfall-*.tar.gz build-windows/roomfall-*-windows* release
          (cd build-web && cmake -E tar cf "../release/roomfall-${version#roomfall }-web.zip" --format=zip -- *)
          (cd release && sha256sum roomfall* >SHA256SUMS)
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: release
          path: release
      - uses: actions/upload-pages-artifact@v3
        if: github.ref_type == 'tag'
        with:
          path: build-web

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Publish the packages
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes

  page:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
