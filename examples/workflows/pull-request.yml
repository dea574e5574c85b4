# A check that can be made required. It has no path filter, because a required check that never
# starts blocks the merge, and an unchanged suite is answered from the cache at no cost.
name: Dualgrade

on:
  pull_request:
  merge_group:
  # A run on the default branch fills the cache that pull requests start from.
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write

jobs:
  dualgrade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: your-org/dualgrade@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          min-score: 8
          max-regression: 0.5
          max-broken: 0
          allow-accept: true
          max-cost: 10 # above the worst case that `dualgrade run --dry-run` gives
