name: Test and build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: sudo apt-get update && sudo apt-get install -y xvfb fonts-noto-cjk
      - run: npm ci
      # The end-to-end specs then run in Electron 45 as well as in Chrome. Its installer needs Node 22.
      - if: matrix.node >= 22
        run: npx install-electron
      - run: npm test
      - run: npm run test:install

  package:
    needs: test
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npx install-electron
      - run: node e2e/run.js --project electron e2e/balance.spec.ts
      # A .deb must name a home page.
      - run: npm run package -- "--config.extraMetadata.homepage=${{ github.server_url }}/${{ github.repository }}"
        shell: bash
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - if: runner.os == 'macOS'
        run: codesign --verify --deep --strict dist/mac-arm64/Playgauge.app
      - uses: actions/upload-artifact@v4
        with:
          name: playgauge-${{ matrix.os }}
          path: dist/playgauge-*
          if-no-files-found: error
