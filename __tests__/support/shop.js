// examples/several-suites, with a scripted model that gives each case's reference, after a greeting if told to.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { ROOT } from './world.js'

const cwd = path.join(ROOT, 'examples/several-suites')
const RULES = 'prompts/house-rules.md'

export const SHOP = Object.fromEntries(
  globSync('**', { cwd }).map((file) => [file, readFileSync(path.join(cwd, file), 'utf8')]),
)

export const GREETING = {
  [RULES]: SHOP[RULES].replace('Give only what is asked for.', 'Always begin with a warm greeting.'),
}

const unquoted = (cell) => cell.replace(/^"|"$/g, '').replaceAll('""', '"')
const REFERENCES = Object.entries(SHOP)
  .filter(([file]) => file.endsWith('.csv'))
  .flatMap(([, text]) => [...text.matchAll(/^[\w-]+,(".*?"|[^,]*),(.*)$/gm)].slice(1))
  .map(([, task, expected]) => ({ task: unquoted(task), expected: unquoted(expected) }))

export const SHOP_SCRIPT = {
  model(prompt) {
    const { expected } = REFERENCES.find(({ task }) => prompt.includes(`>${task}<`))
    const answer = prompt.includes('<team>') ? `<team>${expected}</team>` : expected
    return prompt.includes('greeting') ? `Hello, tea lover! ${answer}` : answer
  },
  judge: () => 10,
}
