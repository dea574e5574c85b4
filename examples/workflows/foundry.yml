# Claude through Microsoft Foundry, with no stored key. See docs/networks.md.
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
      # Keep this just before Dualgrade: its sign-in expires in five minutes.
      - uses: azure/login@v3
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      - uses: your-org/dualgrade@v1
        env:
          ANTHROPIC_FOUNDRY_RESOURCE: ${{ vars.FOUNDRY_RESOURCE }}
        with:
          provider: foundry
          max-regression: 0.5
          max-broken: 0
          allow-accept: true
          max-cost: 5
