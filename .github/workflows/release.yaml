name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

env:
  DENO_VERSION: 2.9.6

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/ci.yaml

  compile:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno run -A deploy/build/set-version.ts "$GITHUB_REF_NAME"
      - run: deno task compile
      - run: deno task package
      - name: Add the npm package to the release
        working-directory: dist
        run: sha256sum ./*.tgz >> release/SHA256SUMS && mv ./*.tgz release/
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release
          if-no-files-found: error

  smoke:
    needs: compile
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, binary: talent-mcp-linux-x64 }
          - { runner: ubuntu-24.04-arm, binary: talent-mcp-linux-arm64 }
          - { runner: macos-15-intel, binary: talent-mcp-macos-x64 }
          - { runner: macos-15, binary: talent-mcp-macos-arm64 }
          - { runner: windows-2025, binary: talent-mcp-windows-x64.exe }
          - { runner: windows-11-arm, binary: talent-mcp-windows-arm64.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist/release
      - run: deno run -A deploy/build/set-version.ts "$GITHUB_REF_NAME"
      - name: Run the smoke test on the real binary
        env:
          TALENT_TEST_BINARY: dist/release/${{ matrix.binary }}
        run: |
          chmod +x "$TALENT_TEST_BINARY"
          deno test -A --no-check tests/build/smoke.test.ts

  publish:
    needs: [test, smoke]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist/release
      - run: sha256sum --check SHA256SUMS
        working-directory: dist/release
      - run: deno run -A deploy/build/set-version.ts "$GITHUB_REF_NAME"
      - name: Bring up the Compose stack on the image
        run: |
          docker compose --file deploy/compose.yaml up --build --detach --wait --wait-timeout 300 talent
          curl --fail http://localhost:5000/readyz
          docker compose --file deploy/compose.yaml down --volumes
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Publish the image
        run: >-
          docker buildx build --file deploy/Dockerfile --platform linux/amd64,linux/arm64 --push
          --tag "ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}" .
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$GITHUB_REF_NAME" dist/release/* --verify-tag --generate-notes --prerelease="$PRERELEASE"
