# Fresh outputs every night, compared with the last run that passed, and a badge for the README.
name: Dualgrade nightly

on:
  schedule:
    - cron: '17 3 * * *'
  # Starting it by hand accepts a drop: that run is not compared, and becomes the last that passed.
  workflow_dispatch:

permissions:
  contents: write

# One at a time, so that a run never starts a batch beside one that is still open.
concurrency: dualgrade-nightly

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
          badge-branch: dualgrade-badge
          cache: false
          batch: true
          min-score: 8
          max-regression: 0.5
          max-cost: 10
