// What `init --command claude-code` writes: a suite that tests a repository's CLAUDE.md and skills.
import type { Files } from '../input/files.js'
import type { Adapter } from './adapters.js'

export const CLAUDE_CODE = 'claude-code'

// Its requests change with every version, and so would the cache and the scores.
const PACKAGE = '@anthropic-ai/claude-code@2.1.358'
const SKILL_CASES = '.claude/skills/*/evals/evals.json'

const SCRIPT = `// Dualgrade runs this in a copy of the fixture, once for each sample or turn. It gives one task to Claude Code.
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

const CASES = `- id: run-tests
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

export async function claudeCodeAdapter(files: Files, folder: string): Promise<Adapter> {
  const script = `${folder}/claude-code.mjs`
  const install = `npm install --global ${PACKAGE}`
  return {
    command: `node "$DUALGRADE_ROOT/${script}"`,
    files: { [script]: SCRIPT },
    step: `Choose the model and the allowed tools in ${script}, and add CLAUDE.md and .claude/ to git. It needs: ${install}`,
    install: [`- run: ${install}`],
    fixture: '.',
    cases: CASES,
    datasets: (await files.match(SKILL_CASES)).length > 0 ? [SKILL_CASES] : [],
  }
}
