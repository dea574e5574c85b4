import { LIKELY_ANSWER } from '../suite/unused-fields.js'
import type { Case } from '../suite/case.js'
import { FIELD_ALIASES, firstKey, isInputField } from '../suite/fields.js'
import { USER_FIELDS } from '../suite/user-turns.js'

export const STARTER_PROMPT = `Write the {{format}} for this task:

{{task}}

Reply with the {{format}} alone: no explanation, and no Markdown fence.
`

export const STARTER_CASES = `- id: slugify
  task: A function slugify(title) that lower-cases a title and joins its words with single hyphens.
  format: python
  solution_criteria:
    - Punctuation is dropped.
    - The result neither starts nor ends with a hyphen.
  checks:
    defines: [slugify]

- id: retry-policy
  task: A retry policy with the keys "attempts" (3) and "backoff" ("exponential").
  format: json
  checks:
    fields: { attempts: 3, backoff: exponential }

- id: hex-colour
  task: A pattern that matches a whole CSS hex colour of three or six digits.
  format: regex
  checks:
    matches: ['#fff', '#1A2b3C']
    rejects: ['fff', '#12345', '#gggggg']
`

/** In a prompt, these fields would give the answer away. */
export function likelyAnswers(cases: Case[]): string[] {
  return sharedInputs(cases).filter((key) => LIKELY_ANSWER.test(key))
}

function sharedInputs(cases: Case[]): string[] {
  return [...(cases[0]?.fields.keys() ?? [])].filter(
    (key) => isInputField(key) && /^\w+$/.test(key) && cases.every(({ fields }) => fields.has(key)),
  )
}

/** A first prompt for a dataset that the user already has. */
export function promptFor(cases: Case[]): string {
  const hasTask = cases.every(({ task }) => task !== undefined)
  const leftOut = [
    'scenario',
    ...USER_FIELDS,
    firstKey(cases[0]?.fields ?? new Map(), FIELD_ALIASES.task),
    ...likelyAnswers(cases),
  ]
  const variables = sharedInputs(cases).filter((key) => !leftOut.includes(key))
  return `${[
    hasTask && '{{task}}',
    variables.map((key) => `${key}: {{${key}}}`).join('\n'),
    cases.every(({ format }) => format) &&
      'Reply with the {{format}} alone: no explanation, and no Markdown fence.',
  ]
    .filter(Boolean)
    .join('\n\n')}\n`
}

/** The job's name, and the inputs that lead it to a suite in a subfolder. */
export interface WorkflowJob {
  job: string
  inputs: Record<string, string>
}

export function starterWorkflow(
  action: string,
  defaultBranch: string,
  /** For a program, the steps that install it. */
  installSteps: string[] | undefined,
  maxCost: number,
  { job, inputs }: WorkflowJob,
): string {
  const suite = Object.entries(inputs).map(([name, value]) => `          ${name}: ${JSON.stringify(value)}\n`)
  const install = (installSteps ?? []).map((line) => `      ${line}\n`).join('')
  const allow = installSteps ? '          allow-command: true\n' : ''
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
  ${job}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${install}      - uses: ${action}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
${suite.join('')}${allow}          min-score: 8
          max-regression: 0.5
          max-broken: 0
          allow-accept: true
          max-cost: ${maxCost} # dollars; keep it above the worst case that "dualgrade run --dry-run" gives
`
}
