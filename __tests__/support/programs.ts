// Small applications that call Claude through the real SDKs, for suites that set `command`.
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { dropScript } from './drop.js'
import { jsonCases, worldWith } from './fixtures.js'
import { ROOT } from './world.js'

const SDK = pathToFileURL(path.join(ROOT, 'node_modules/@anthropic-ai/sdk/index.mjs')).href

/** A module that has `input`, `client`, `request(content)` and `ask(content)`. */
export const nodeProgram = (body) => `import { readFileSync } from 'node:fs'
import Anthropic from '${SDK}'
const input = JSON.parse(readFileSync('/dev/stdin', 'utf8'))
const client = new Anthropic()
const request = (content) => ({ model: 'claude-haiku-5-5', max_tokens: 100, messages: [{ role: 'user', content }] })
const ask = async (content) => (await client.messages.create(request(content))).content.at(-1).text
${body}
`

/** The same with no SDK, which starts in a fraction of the time. An import of node:http would double it. */
export const lightProgram = (body) => `const { readFileSync } = process.getBuiltinModule('node:fs')
const http = process.getBuiltinModule('node:http')
const input = JSON.parse(readFileSync(0, 'utf8'))
const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env
const post = (body, path = '/messages') => new Promise((resolve) => {
  const read = async (response) => resolve({ status: response.statusCode, headers: response.headers, ...JSON.parse(Buffer.concat(await response.toArray())) })
  http.request(url + path, { method: 'POST', headers: { 'x-api-key': key } }, read).end(JSON.stringify(body))
})
const request = (content) => ({ model: 'claude-haiku-5-5', max_tokens: 100, messages: [{ role: 'user', content }] })
const ask = async (content) => (await post(request(content))).content.at(-1).text
${body}
`

export const asking = (manner) => `console.log(await ask('${manner} write JSON for: ' + input.task))`

export const commandSuite = (command, size = 5, settings = '') => ({
  'dualgrade.yml': `dataset: cases.json\ncommand: ${JSON.stringify(command)}\n${settings}`,
  'cases.json': jsonCases(size),
})

export const ALLOWED = { 'allow-command': true, 'max-regression': 0.5, 'min-score': 0 }
export const AGAINST_HEAD = ['run', '--base', 'HEAD', '--max-regression', '0.5', '--min-score', '0']

/** Makes the files as they are now the base, in git and on GitHub. */
export function commitBase(world) {
  const id = world.commit()
  world.github.alias(id, world.merge())
  world.base = id
}

export async function repositoryOf(files, script = dropScript()) {
  const world = await worldWith(files, script)
  commitBase(world)
  return world
}
