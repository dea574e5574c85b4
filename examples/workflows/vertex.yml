# Claude through Google Vertex AI, with no stored key. See docs/networks.md.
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
      - uses: google-github-actions/auth@v3
        with:
          project_id: ${{ vars.GCP_PROJECT_ID }}
          workload_identity_provider: ${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GCP_SERVICE_ACCOUNT }}
      - uses: your-org/dualgrade@v1
        env:
          CLOUD_ML_REGION: global
        with:
          provider: vertex
          max-regression: 0.5
          max-broken: 0
          allow-accept: true
          max-cost: 5
