# Several suites, each with its own comment, report and cache. Make each job a required check.
name: Dualgrade suites

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write

jobs:
  dualgrade:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        suite: [text-to-sql, extraction]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: your-org/dualgrade@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          name: ${{ matrix.suite }}
          config: evals/${{ matrix.suite }}/dualgrade.yml
          min-score: 8
          min-syntax-rate: 1
          max-regression: 0.5
          max-broken: 0
          allow-accept: true
          max-cost: 10
