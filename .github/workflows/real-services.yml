# Tries what the stand-ins can only assume. It needs the secret ANTHROPIC_API_KEY, and spends real money:
# each step has a cap. What no program can check is left in the job summaries, under "Check by eye".
name: Real services

on:
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of an open pull request, to try a refused comment on
        type: number
        required: true

permissions:
  contents: read

env:
  ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}

jobs:
  judge:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        judge: [claude-haiku-5-5, claude-sonnet-5-6]
    steps:
      - uses: actions/checkout@v7
      - id: dualgrade
        uses: ./
        with:
          name: ${{ matrix.judge }}
          config: examples/snippets/dualgrade.yml
          judge-model: ${{ matrix.judge }}
          cache: false
          report-only: true
          max-cost: 1
      - name: No verdict was refused, cut off or malformed, and no output was cut off
        env:
          RESULTS: ${{ steps.dualgrade.outputs.results-path }}
        run: jq --exit-status '.usage.judge.calls == .summary.cases and all(.results[]; .problem.kind != "truncated")' "$RESULTS"

  prices:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        model: [claude-opus-5-6, claude-fable-5-2, claude-sonnet-5-5, claude-sonnet-5-6]
        words: [10]
        # Over 100,000 tokens, where this model has a price of its own.
        include:
          - { model: claude-haiku-5-5, words: 120000 }
    steps:
      - uses: actions/checkout@v7
      - env:
          WORDS: ${{ matrix.words }}
        run: |
          jq --null-input --argjson words "$WORDS" '[{text: ("apple " * $words), criteria: "Names the apple."}]' > cases.json
          echo 'Which fruit is this? {{text}}' > prompt.md
      - id: dualgrade
        uses: ./
        with:
          name: price-${{ matrix.model }}
          dataset: cases.json
          prompt: prompt.md
          model: ${{ matrix.model }}
          judge-model: claude-haiku-5-5
          cache: false
          report-only: true
          max-cost: 1
      - run: echo '**Check by eye:** the cost above is what the Claude Console bills for these tokens.' >> "$GITHUB_STEP_SUMMARY"

  report-and-badge:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - id: dualgrade
        uses: ./
        with:
          config: examples/extraction/dualgrade.yml
          badge-branch: real-services-badge
          report-only: true
          max-cost: 1
      - env:
          REPORT_URL: ${{ steps.dualgrade.outputs.report-url }}
        run: |
          test -n "$REPORT_URL"
          git ls-remote --exit-code origin real-services-badge
          cat >> "$GITHUB_STEP_SUMMARY" <<END
          **Check by eye:**
          - [The report]($REPORT_URL) opens in the browser. It has a search box only if inline JavaScript runs.
          - This badge shows, also in a private repository: ![evals]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/raw/real-services-badge/badge.svg)
          - Run this job again. It passes only if the report can be uploaded on a second attempt.
          END

  # As on a pull request from a fork: no key, and a token that cannot comment.
  fork:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
      - env:
          NUMBER: ${{ inputs.pull-request }}
          TOKEN: ${{ github.token }}
        shell: bash
        run: |
          jq --null-input --argjson number "$NUMBER" '{pull_request: {number: $number, head: {repo: null}}}' > event.json
          env ANTHROPIC_API_KEY= GITHUB_EVENT_NAME=pull_request GITHUB_EVENT_PATH=event.json "INPUT_GITHUB-TOKEN=$TOKEN" \
            INPUT_CONFIG=examples/snippets/dualgrade.yml INPUT_ON-MISSING-KEY=skip node dist/index.js | tee log
          grep --quiet 'The job needs the permission "pull-requests: write"' log
          grep --quiet 'not evaluated' "$GITHUB_STEP_SUMMARY"

  bedrock:
    if: vars.AWS_ROLE_ARN
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: us-east-1
      - uses: ./
        with:
          name: bedrock
          provider: bedrock
          config: examples/snippets/dualgrade.yml
          # Enough to be streamed, while the judge's calls are not.
          max-tokens: 12000
          cache: false
          report-only: true
          max-cost: 1

  vertex:
    if: vars.GCP_PROJECT_ID
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: google-github-actions/auth@v3
        with:
          project_id: ${{ vars.GCP_PROJECT_ID }}
          workload_identity_provider: ${{ vars.GCP_WORKLOAD_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GCP_SERVICE_ACCOUNT }}
      - uses: ./
        env:
          CLOUD_ML_REGION: global
        with:
          name: vertex
          provider: vertex
          config: examples/snippets/dualgrade.yml
          # Enough to be streamed, while the judge's calls are not.
          max-tokens: 12000
          cache: false
          report-only: true
          max-cost: 1

  foundry:
    if: vars.FOUNDRY_RESOURCE
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
      - uses: azure/login@v3
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      - uses: ./
        env:
          ANTHROPIC_FOUNDRY_RESOURCE: ${{ vars.FOUNDRY_RESOURCE }}
        with:
          name: foundry
          provider: foundry
          config: examples/snippets/dualgrade.yml
          # Enough to be streamed, while the judge's calls are not.
          max-tokens: 12000
          cache: false
          report-only: true
          max-cost: 1
