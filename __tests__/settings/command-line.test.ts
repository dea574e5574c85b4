import { execFileSync } from 'node:child_process'
import { expect, it } from 'vitest'
import { commandLine } from '../../src/settings/command-line.js'

const NONE = new Set<string>()

it('gives each input as its flag, and leaves out what belongs to the runner', () => {
  const given = {
    dataset: ['a.json', 'more/*.csv'],
    minScore: 7.5,
    cache: false,
    checklist: true,
    base: 'abc123',
    outputDir: '/runner/out',
    badgeBranch: 'badges',
  }
  expect(commandLine(given, NONE)).toBe(
    "dualgrade run --dataset 'a.json\nmore/*.csv' --checklist --min-score 7.5 --base abc123 --no-cache",
  )
})

it.skipIf(process.platform === 'win32')('quotes so that a shell passes each value on as it is', () => {
  const text = 'It\'s "$HOME" `echo x` \\ ; *\n~ !'
  const script = `dualgrade() { printf %s "$3"; }\n${commandLine({ criteria: [text] }, NONE)}`
  expect(execFileSync('sh', ['-c', script]).toString()).toBe(text)
})

it('holds no secret', () => {
  const given = {
    anthropicApiKey: 'key-of-the-api',
    githubToken: 'token-of-github',
    baseUrl: 'https://user:password@gateway.example',
    command: 'app --token unknown-secret',
    criteria: ["Never says it's-a-secret"],
  }
  expect(commandLine(given, new Set(["it's-a-secret"]))).toBe(
    "# First set COMMAND to the workflow's command input.\n" +
      `dualgrade run --command "$COMMAND" --criteria 'Never says ***'`,
  )
})
