# Builds and tries all four packages. A tag such as v1.0.0 also gets a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  on-debian:
    name: ${{ matrix.target }}
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    container:
      image: debian:12 # the deb names Debian 12's packages, and the archive takes its libraries
      options: --init --privileged # verify.py mounts and enters a root of its own
    strategy:
      fail-fast: false
      matrix:
        target: [deb, portable, windows]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v7
      - run: python3 packaging/build.py ${{ matrix.target }}
      - run: python3 packaging/verify.py ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.target }}
          path: dist/*.*
          if-no-files-found: error
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: screenshots-${{ matrix.target }}
          path: dist/screenshots

  on-macos:
    name: macos
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python packaging/build.py
      - run: python packaging/verify.py macos
      - uses: actions/upload-artifact@v7
        with:
          name: package-macos
          path: dist/*.dmg
          if-no-files-found: error

  on-windows:
    name: windows, on Windows
    needs: on-debian
    runs-on: windows-2025
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: package-windows
      - name: Install, let the computer play in the window, and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Ringstar"
          $data = "$env:LOCALAPPDATA\ringstar"
          Start-Process (Get-Item *-setup.exe).FullName /S -Wait
          foreach ($game in 'ludo', 'saturn') {
            $seats = 'red', 'green' | ForEach-Object { @{colour = $_; computer = 'expert'} }
            @{format = 'ringstar-game'; version = 1; game = $game; players = $seats} |
              ConvertTo-Json | Set-Content "$game.ringstar"
            & "$folder\ringstar.com" export "$game.ringstar" "$game.png"
            if ($LASTEXITCODE) { throw "Could not export $game" }
            Start-Process "$game.ringstar" # as a double click would
            Start-Sleep 45
            Get-Process Ringstar | Stop-Process -Force -ErrorAction Ignore
            if (Test-Path "$data\errors.log") { throw (Get-Content -Raw "$data\errors.log") }
            $saved = Get-ChildItem "$data\games" -Recurse -Filter *.ringstar |
              ForEach-Object { Get-Content -Raw $_.FullName | ConvertFrom-Json } |
              Where-Object { $_.game -eq $game -and $_.actions.Count -gt 1 }
            if (-not $saved) { throw "Nobody moved in $game" }
          }
          Start-Sleep 5
          Start-Process "$folder\Uninstall.exe" /S -Wait
          if (Test-Path $folder) { throw "The uninstaller left $folder" }

  built-on-windows:
    name: windows, built on Windows
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python packaging/build.py

  release:
    needs: [on-debian, on-macos, on-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: sha256sum -- [Rr]ingstar* > SHA256SUMS
      - uses: actions/upload-artifact@v7
        with:
          name: checksums
          path: SHA256SUMS
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          test -f "ringstar_${GITHUB_REF_NAME#v}_amd64.deb" # the tag is pyproject.toml's version
          gh release create "$GITHUB_REF_NAME" --draft --title "Ringstar ${GITHUB_REF_NAME#v}" -- *
