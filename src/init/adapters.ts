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
  /** Cases that the project already has. */
  datasets?: string[]
}

const LANGUAGES = [
  {
    name: 'python',
    commandIn: (folder: string) => `python3 ${folder}/answer.py`,
    script: /^python3? (\w[\w./-]*\.py)$/,
    text: PYTHON,
    install: 'pip install anthropic',
  },
  {
    name: 'node',
    commandIn: (folder: string) => `node ${folder}/answer.mjs`,
    script: /^node (\w[\w./-]*\.mjs)$/,
    text: NODE,
    install: 'npm install @anthropic-ai/sdk',
  },
]

/** `wanted` is a language, or a command. One that only starts a script gets the adapter as that script. */
export function adapterFor(wanted: string, folder: string): Adapter {
  const command = LANGUAGES.find(({ name }) => name === wanted.toLowerCase())?.commandIn(folder) ?? wanted
  for (const { script, text, install } of LANGUAGES) {
    const [, file] = script.exec(command) ?? []
    if (!file) continue
    return {
      command,
      files: { [file]: text },
      step: `Have ${file} call your application. The starter needs: ${install}`,
    }
  }
  return {
    command,
    files: {},
    step: 'Have the command read one case as JSON on standard input, and print the answer.',
  }
}
