name: Goldgate

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  checks: write

jobs:
  goldgate:
    strategy:
      fail-fast: false
      matrix:
        suite: [booking, coding, retrieval, support]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./
        with:
          config: golden/${{ matrix.suite }}/goldgate.yml
          comment: on-change
