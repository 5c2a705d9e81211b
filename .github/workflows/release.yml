name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  binaries:
    needs: checks
    strategy:
      matrix:
        include:
          # Built in Debian 12, the binaries need no newer C library than it has.
          - { name: linux-amd64, os: ubuntu-24.04, container: "rust:1.95-bookworm", binary: parbot }
          - { name: linux-arm64, os: ubuntu-24.04-arm, container: "rust:1.95-bookworm", binary: parbot }
          - { name: macos-arm64, os: macos-latest, binary: parbot }
          - { name: windows-amd64, os: windows-latest, binary: parbot.exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      BINARY: ${{ matrix.binary }}
      PACKAGE: parbot-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --release --locked
      - name: Try the binary, and pack it
        run: |
          "target/release/$BINARY" solve 702424253
          mkdir "$PACKAGE"
          cp "target/release/$BINARY" README.md LICENSE .env.example "$PACKAGE"
          tar -czf "$PACKAGE.tar.gz" "$PACKAGE"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: parbot-*.tar.gz

  images:
    needs: checks
    strategy:
      matrix:
        include:
          - { arch: amd64, os: ubuntu-24.04 }
          - { arch: arm64, os: ubuntu-24.04-arm }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: read
      packages: write
    env:
      ARCH: ${{ matrix.arch }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v6
      - name: Build the image, try it, and push it
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME-$ARCH"
          docker build --tag "$image" .
          docker run --rm "$image" solve 702424253
          echo "$GH_TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          docker push "$image"

  publish:
    needs: [binaries, images]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - name: Join the two images under one name
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          echo "$GH_TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          docker buildx imagetools create --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" \
            "$image:$GITHUB_REF_NAME-amd64" "$image:$GITHUB_REF_NAME-arm64"
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Publish the binaries
        run: |
          sha256sum parbot-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes parbot-*.tar.gz SHA256SUMS
