// The scripts that `init --command` writes.
import type { Files } from '../input/files.js'

const PYTHON = `"""Dualgrade runs this once for each sample. It reads one case and prints one answer."""

import json
import sys

import anthropic


def answer(case):
    # Replace this with a call to your application. Its client needs no change, as long as it
    # takes ANTHROPIC_BASE_URL and ANTHROPIC_API_KEY from the environment.
    prompt = f"{json.dumps(case)}\\n\\nDo this task. Reply with the answer alone, with no Markdown fence."
    message = anthropic.Anthropic().messages.create(
        model="claude-haiku-5-5",
        max_tokens=4096,
        messages=[{"role": "user", "content": prompt}],
    )
    return "".join(block.text for block in message.content if block.type == "text")


print(answer(json.load(sys.stdin)))
`

const NODE = `// Dualgrade runs this once for each sample. It reads one case and prints one answer.
import { json } from 'node:stream/consumers'
import Anthropic from '@anthropic-ai/sdk'

async function answer(testCase) {
  // Replace this with a call to your application. Its client needs no change, as long as it
  // takes ANTHROPIC_BASE_URL and ANTHROPIC_API_KEY from the environment.
  const prompt = \`\${JSON.stringify(testCase)}\\n\\nDo this task. Reply with the answer alone, with no Markdown fence.\`
  const message = await new Anthropic().messages.create({
    model: 'claude-haiku-5-5',
    max_tokens: 4096,
    messages: [{ role: 'user', content: prompt }],
  })
  return message.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
}

console.log(await answer(await json(process.stdin)))
`

// Its requests change with every version, and so would the cache and the scores.
const PACKAGE = '@anthropic-ai/claude-code@2.1.358'
const SKILL_CASES = '.claude/skills/*/evals/evals.json'

const CLAUDE_CODE = `// Dualgrade runs this in a copy of the fixture, once for each sample or turn. It gives one task to Claude Code.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

const { task, files = [], messages = [] } = JSON.parse(readFileSync(0, 'utf8'))
if (typeof task !== 'string') throw new Error('The case needs a task, as text.')
const missing = files.find((file) => !existsSync(file))
if (missing) throw new Error(\`The fixture has no \${missing}. Check the path, and add the file to git.\`)

// The temporary folder is this sample's own, and lasts through a conversation.
const configFolder = path.join(tmpdir(), 'claude')
const isLaterTurn = existsSync(configFolder)
if (!isLaterTurn && messages.length > 1) throw new Error('Claude Code takes no earlier turns. Use user_turns.')

const options = [
  ...['--print', '--model', 'claude-sonnet-5-6', '--max-turns', '30', '--setting-sources', 'project'],
  // This is no sandbox. Allow a command that the cases need by adding, for example, 'Bash(npm test)'.
  ...['--permission-mode', 'acceptEdits', '--allowedTools', 'Skill'],
  ...(isLaterTurn ? ['--continue'] : []),
]
const { status, stdout, error } = spawnSync('claude', options, {
  input: isLaterTurn || files.length === 0 ? task : \`\${task}\\n\\nInput files: \${files.join(', ')}\`,
  stdio: ['pipe', 'pipe', 'inherit'],
  env: {
    ...process.env,
    CLAUDE_CONFIG_DIR: configFolder,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    // These two would put text that changes into each request, and no reply could be reused.
    CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS: '1',
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    // max-cost sets aside the price of this many tokens for each call under way.
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: '16000',
  },
})
if (error) throw new Error(\`claude could not be run (\${error.code}). Install ${PACKAGE}.\`)
// It prints its errors as it does its answers.
process[status === 0 ? 'stdout' : 'stderr'].write(stdout)
process.exitCode = status ?? 1
`

const CLAUDE_CODE_CASES = `- id: run-tests
  task: How do I run this project's tests? Do not run them.
  criteria:
    - The answer agrees with the project's instructions and files, and invents no command.

# A skill that must trigger, and a check of the files that Claude Code left:
# - id: add-column
#   task: Add an email column to the users table.
#   checks:
#     calls: { Skill: { skill: migrate } }
#     command: grep -rq email migrations
`

export interface Adapter {
  command: string
  files: Record<string, string>
  /** What the user must do before it runs. */
  step: string
  /** The workflow's steps that install it. */
  install?: string[]
  fixture?: string
  /** In place of the usual starter cases. */
  cases?: string
  /** A glob of cases that the project already has. */
  dataset?: string
}

/** `wanted` is `python`, `node`, `claude-code`, or the user's own command. */
export async function adapterFor(wanted: string, folder: string, files: Files): Promise<Adapter> {
  const starter = (runtime: string, script: string, text: string, install: string): Adapter => ({
    command: `${runtime} ${script}`,
    files: { [script]: text },
    step: `Have ${script} call your application. The starter needs: ${install}`,
  })
  switch (wanted.toLowerCase()) {
    case 'python':
      return starter('python3', `${folder}/answer.py`, PYTHON, 'pip install anthropic')
    case 'node':
      return starter('node', `${folder}/answer.mjs`, NODE, 'npm install @anthropic-ai/sdk')
    case 'claude-code':
      return {
        command: `node "$DUALGRADE_ROOT/${folder}/claude-code.mjs"`,
        files: { [`${folder}/claude-code.mjs`]: CLAUDE_CODE },
        step: `Choose the model and the allowed tools in ${folder}/claude-code.mjs, and add CLAUDE.md and .claude/ to git. It needs: npm install --global ${PACKAGE}`,
        install: [`- run: npm install --global ${PACKAGE}`],
        fixture: '.',
        cases: CLAUDE_CODE_CASES,
        ...((await files.match(SKILL_CASES)).length > 0 && { dataset: SKILL_CASES }),
      }
  }
  const step = 'Have the command read one case as JSON on standard input, and print the answer.'
  return { command: wanted, files: {}, step }
}
