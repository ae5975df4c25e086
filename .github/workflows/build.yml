name: Build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: ./run test
      - run: ./run package
      - name: Install the package and start it
        run: |
          sudo apt-get install -y ./build/release/tablemate_*.deb xvfb xauth
          xvfb-run -a resources/packaging/try-package /usr/bin
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: build/release/*.deb
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows
            system: windows-2022
            preset: release
            boost: x64-windows-static-md
            qr: x64-windows-static-md
          # Qt 6.8 links AGL, which Xcode 26 lacks. Of Boost only headers are used, so one processor's will do.
          - name: macos
            system: macos-15
            preset: macos
            boost: arm64-osx
            qr: universal-osx
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: microsoft/vcpkg
          ref: 2026.07.29
          path: build/vcpkg
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          modules: qtmultimedia qtspeech
          source: true
          src-archives: qtbase qtmultimedia qtspeech qtsvg
          cache: true
      - name: Make MSVC available to the later steps
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $studio = vswhere -latest -products * -property installationPath
          & "$studio/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -HostArch amd64 -SkipAutomaticLocation
          foreach ($name in 'PATH', 'INCLUDE', 'LIB', 'LIBPATH', 'VCINSTALLDIR', 'VCToolsRedistDir') {
            "$name=$([Environment]::GetEnvironmentVariable($name))" >> $env:GITHUB_ENV
          }
      - if: runner.os == 'Windows'
        run: |
          choco install --no-progress nsis
          printf '%s\n' CXX=cl QT_QPA_FONTDIR=C:/Windows/Fonts >>"$GITHUB_ENV"
      - if: runner.os == 'macOS'
        run: sudo xcode-select --switch /Applications/Xcode_16.4.app
      - name: Libraries for phones
        run: |
          build/vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build/vcpkg/vcpkg install --overlay-triplets=resources/packaging/macos \
            boost-beast:${{ matrix.boost }} nayuki-qr-code-generator:${{ matrix.qr }}
      - name: Licences for the packages
        run: |
          resources/packaging/collect-qt-notices build/licences/Qt "$(cd "$QT_ROOT_DIR/../Src" && pwd)"/qt{base,multimedia,speech,svg}
          cp build/vcpkg/installed/${{ matrix.boost }}/share/boost-beast/copyright build/licences/Boost.txt
          cp build/vcpkg/installed/${{ matrix.qr }}/share/nayuki-qr-code-generator/copyright build/licences/QR-Code-generator.txt
      - name: Build
        run: |
          libraries=${GITHUB_WORKSPACE//\\//}/build/vcpkg/installed
          cmake --preset ${{ matrix.preset }} -DTABLEMATE_LICENCES=build/licences \
            -DCMAKE_PREFIX_PATH="$libraries/${{ matrix.boost }};$libraries/${{ matrix.qr }}"
          # A part whose library was not found has no target or test, and would be left out in silence.
          cmake --build build/${{ matrix.preset }} --target all tablemate_speaker tablemate_sockets
          ctest --test-dir build/${{ matrix.preset }} --tests-regex ui/sound/caller --no-tests=error
      - run: ctest --test-dir build/${{ matrix.preset }} --output-on-failure --no-tests=error

      - name: Package for Windows, and start it
        if: runner.os == 'Windows'
        run: |
          cmake --build build/release --target package
          installer=(build/release/tablemate-*-win64.exe)
          MSYS_NO_PATHCONV=1 "${installer[0]}" /S '/D=C:\Tablemate'
          7z x -obuild/unzipped build/release/tablemate-*-win64.zip
          for folder in /c/Tablemate build/unzipped/*; do
            # This machine has the C++ runtime anyway, so starting does not show that it is there.
            ls "$folder"/{vcruntime140.dll,msvcp140.dll,Qt6TextToSpeech.dll,licences/Qt/parts.txt}
            resources/packaging/try-package "$folder"
          done
      - name: Package for macOS, and start it
        if: runner.os == 'macOS'
        run: |
          rm "$QT_ROOT_DIR"/plugins/multimedia/*ffmpeg*.dylib
          resources/packaging/macos/make-image build/macos
          hdiutil attach -nobrowse -readonly -mountpoint build/mounted build/macos/Tablemate.dmg
          codesign --verify --deep --strict build/mounted/tablemate.app
          lipo build/mounted/tablemate.app/Contents/MacOS/tablemate -verify_arch arm64 x86_64
          mv "$QT_ROOT_DIR" "$QT_ROOT_DIR.away"
          resources/packaging/try-package build/mounted/tablemate.app/Contents/MacOS
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: |
            build/release/tablemate-*-win64.*
            build/macos/Tablemate.dmg
          if-no-files-found: error
