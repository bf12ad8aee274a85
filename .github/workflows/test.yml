name: Test

on:
  push:
    branches: [main]
    # A save in the editor costs no minutes. The host's build checks the content.
    paths-ignore: ['src/data/**']
  pull_request:
    paths-ignore: ['src/data/**']

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm test
      # An owner's site keeps this file, and has no such script.
      - run: npm run test:editor --if-present
        env:
          SKIP_BUILD: '1'
