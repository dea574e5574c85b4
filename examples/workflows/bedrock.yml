# Claude through Amazon Bedrock, with no stored key. See docs/networks.md.
name: Dualgrade

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  id-token: write

jobs:
  dualgrade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: us-east-1
      - uses: your-org/dualgrade@v1
        with:
          provider: bedrock
          max-regression: 0.5
          max-broken: 0
          allow-accept: true
          max-cost: 5
