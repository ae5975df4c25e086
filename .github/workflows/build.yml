name: Build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./run test
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/*.deb

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-2022, triplet: x64-windows-static-md }
          - { system: macos-14, triplet: arm64-osx, modules: qtmultimedia }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build/vcpkg
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: ${{ matrix.modules }}
          cache: true
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: |
          choco install --no-progress nsis
          echo 'QT_QPA_FONTDIR=C:/Windows/Fonts' >>"$GITHUB_ENV"
      - name: Libraries for phones
        run: |
          build/vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build/vcpkg/vcpkg install --triplet ${{ matrix.triplet }} boost-beast nayuki-qr-code-generator
      - name: Licences for the packages
        run: |
          mkdir build/licences
          cp build/vcpkg/installed/${{ matrix.triplet }}/share/boost-beast/copyright build/licences/Boost.txt
          cp build/vcpkg/installed/${{ matrix.triplet }}/share/nayuki-qr-code-generator/copyright build/licences/QR-Code-generator.txt
          for licence in GPL-3.0-only LGPL-3.0-only; do
            gh api -H 'Accept: application/vnd.github.raw' "repos/qt/qtbase/contents/LICENSES/$licence.txt" >"build/licences/$licence.txt"
          done
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Build
        run: |
          cmake --preset release -DTABLEMATE_LICENCES="$PWD/build/licences" -DCMAKE_PREFIX_PATH="$PWD/build/vcpkg/installed/${{ matrix.triplet }}"
          cmake --build build/release
      - run: ctest --test-dir build/release --output-on-failure --no-tests=error
      - name: Package with windeployqt
        if: runner.os == 'Windows'
        run: cmake --build build/release --target package
      - name: Package with macdeployqt
        if: runner.os == 'macOS'
        working-directory: build/release
        run: |
          cp -r ../licences tablemate.app/Contents/Resources/
          cp ../../LICENSE tablemate.app/Contents/Resources/licences/Tablemate.txt
          mkdir tablemate.app/Contents/Resources/translations
          cp "$QT_ROOT_DIR/translations/qtbase_ja.qm" tablemate.app/Contents/Resources/translations/
          cp tablemate-cli tablemate.app/Contents/MacOS/
          others=()
          for file in tablemate.app/Contents/MacOS/{*.so,tablemate-cli}; do others+=("-executable=$file"); done
          macdeployqt tablemate.app "${others[@]}" -codesign=- -dmg
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            build/release/tablemate-*-win64.*
            build/release/*.dmg
