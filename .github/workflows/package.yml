name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since a build needs at least the glibc that it was made with.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-14 }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install software OpenGL (Linux)
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libgl1-mesa-dri libfontconfig1 libfreetype6
      - name: Install software OpenGL (Windows)
        if: matrix.system == 'windows'
        id: msys2
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: mingw-w64-ucrt-x86_64-mesa
      - name: Build
        run: pip install uv && uv run --python 3.11 nox -s package
      # A tar file keeps permissions and links, which an artifact loses.
      - name: Archive
        run: tar -czf FourSeals-${{ matrix.system }}.tar.gz -C dist ${{ matrix.system }}
      # The runner has only OpenGL 1.1. This comes after the archive, so that Mesa is not shipped.
      - name: Lend the build Mesa (Windows)
        if: matrix.system == 'windows'
        env:
          MSYS2: ${{ steps.msys2.outputs.msys2-location }}
        run: |
          cp -n "$(cygpath "$MSYS2")"/ucrt64/bin/*.dll dist/windows/FourSeals/
          echo GALLIUM_DRIVER=llvmpipe >> "$GITHUB_ENV"
      - name: Smoke
        run: |
          dist/${{ matrix.system }}/FourSeals/fourseals sim desk --games 4 --jobs 2
          dist/${{ matrix.system }}/FourSeals/fourseals smoke --shots shots
      - uses: actions/upload-artifact@v4
        with:
          name: FourSeals-${{ matrix.system }}
          path: FourSeals-${{ matrix.system }}.tar.gz
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shots-${{ matrix.system }}
          path: shots
