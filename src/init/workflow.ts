export function starterWorkflow(
  action: string,
  defaultBranch: string,
  runsCommand: boolean,
  maxCost: number,
): string {
  const install = runsCommand ? "      # Install your program's dependencies, and build it, here.\n" : ''
  const allow = runsCommand ? '          allow-command: true\n' : ''
  return `name: Dualgrade

on:
  pull_request:
  merge_group:
  # A run on the default branch fills the cache that pull requests start from.
  push:
    branches: [${JSON.stringify(defaultBranch)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  dualgrade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${install}      - uses: ${action}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
${allow}          min-score: 8
          max-regression: 0.5
          max-cost: ${maxCost} # dollars; keep it above the worst case that "dualgrade run --dry-run" gives
`
}
