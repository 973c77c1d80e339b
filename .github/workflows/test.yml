name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the tests build the released commit
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          package-manager-cache: false
      - run: sudo apt-get update && sudo apt-get install -y redis-server
      - run: .ci/run
