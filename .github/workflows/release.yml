# Builds and tries all four packages. A tag such as v2.0.0 publishes those that pass.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The archive takes libraries from the system that builds it, and so needs that one's glibc.
  on-old-ubuntu:
    name: portable, built on Ubuntu 22.04
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    container: ubuntu:22.04
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3.11
      - uses: actions/checkout@v7
      - run: python3.11 packaging/build.py portable
      - name: See that it draws here
        run: |
          tar -xf dist/*.tar.gz -C /tmp
          /tmp/Ringstar/ringstar new --game saturn --players red,green > /tmp/game.ringstar
          /tmp/Ringstar/ringstar export /tmp/game.ringstar /tmp/game.png
      - uses: actions/upload-artifact@v7
        with:
          name: built-portable
          path: dist/*.*
          if-no-files-found: error

  on-debian:
    name: ${{ matrix.target }}
    needs: on-old-ubuntu
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    container:
      image: debian:12 # the deb names Debian 12's packages, and takes no library from it
      options: --init --privileged # verify.py mounts and enters a root of its own
    strategy:
      fail-fast: false
      matrix:
        include: # only an artifact named package-* is published
          - {target: deb, artifact: package-deb}
          - {target: portable, artifact: package-portable}
          - {target: windows, artifact: built-windows}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v7
      - if: matrix.target != 'portable'
        run: python3 packaging/build.py ${{ matrix.target }}
      - if: matrix.target == 'portable'
        uses: actions/download-artifact@v8
        with:
          name: built-portable
          path: dist
      - run: python3 packaging/verify.py ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.artifact }}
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
    if: ${{ !cancelled() }}
    runs-on: windows-2025
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: built-windows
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
      - uses: actions/upload-artifact@v7
        with:
          name: package-windows
          path: "*-setup.exe"
          if-no-files-found: error

  built-on-windows:
    name: windows, built on Windows
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - run: python packaging/build.py

  release:
    needs: [on-debian, on-macos, on-windows]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: sha256sum -- [Rr]ingstar* > SHA256SUMS # fails if nothing has passed
      - uses: actions/upload-artifact@v7
        with:
          name: checksums
          path: SHA256SUMS
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          version=${GITHUB_REF_NAME#v}
          grep -qF -e "_${version}_" -e "-$version-" SHA256SUMS # the tag is pyproject.toml's version
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then # a failed job has been run again
            gh release upload "$GITHUB_REF_NAME" --clobber -- *
          else
            notes="[Which file, and how to install it]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/installing.md)"
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Ringstar $version" --notes "$notes" -- *
          fi
