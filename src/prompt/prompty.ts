import { badInput } from '../input/faults.js'
import { asFields, asPlain, asText, fieldKey, valueAt, type Fields, type Value } from '../input/values.js'
import { ROLES, type Message } from '../suite/messages.js'

type Turn = Message & { line: number }

export const ROLE_LINE = /^[ \t]*(?:# *)?(system|developer|user|assistant)[ \t]*:[ \t]*$/im

export function splitRoleLines(body: string, firstLine: number, file: string): Turn[] {
  const turns: Turn[] = [{ role: ROLE_LINE.test(body) ? 'system' : 'user', content: '', line: firstLine }]
  body.split('\n').forEach((source, index) => {
    const role = ROLES.get(ROLE_LINE.exec(source)?.[1]?.toLowerCase() ?? '')
    const [turn, line] = [turns.at(-1), firstLine + index + 1]
    if (role) turns.push({ role, content: '', line })
    else if (turn && (turn.content || source.trim())) turn.content += `${source}\n`
    else if (turn) turn.line = line
  })
  const dynamic = turns.find(({ content }) => makesTurns(content))
  if (dynamic) {
    throw badInput(
      'a loop or condition cannot make turns. Put the conversation in a "messages" field of each case.',
      { file, line: dynamic.line },
    )
  }
  return turns.map((turn) => ({ ...turn, content: turn.content.trimEnd() })).filter(({ content }) => content)
}

/** Turns are split before they are rendered, so that no value can start one. */
function makesTurns(content: string): boolean {
  const total = (pattern: RegExp): number => content.match(pattern)?.length ?? 0
  return (
    /^\s*\{\{[^}]*role[^}]*\}\}\s*:\s*$/m.test(content) ||
    total(/\{%[-+]?\s*end(for|if)\b/g) > total(/\{%[-+]?\s*(for|if)\b/g)
  )
}

/** Prompty writes its inputs and outputs as a map by name, or as a list of named entries. */
function namedEntries(value: Value | undefined): [string, Value][] {
  return Array.isArray(value)
    ? value.map((entry) => [asText(valueAt(entry, ['name'])), entry])
    : [...asFields(value)]
}

export function promptyDefaults(inputs: Value | undefined): Fields {
  return new Map(
    namedEntries(inputs).flatMap(([name, input]) => {
      const value = input instanceof Map ? input.get('default') : input
      return value === undefined ? [] : [[fieldKey(name), value] as const]
    }),
  )
}

export function promptySchema(outputs: Value | undefined): Record<string, unknown> | undefined {
  const entries = namedEntries(outputs)
  if (entries.length === 0) return undefined
  return {
    type: 'object',
    properties: Object.fromEntries(
      entries.map(([name, output]) => [name, promptyProperty(asFields(output))]),
    ),
    required: entries.filter(([, output]) => valueAt(output, ['required']) !== false).map(([name]) => name),
    additionalProperties: false,
  }
}

function promptyProperty(output: Fields): Record<string, unknown> {
  const kind = asText(output.get('kind') ?? output.get('type')) || 'string'
  const items = output.get('items')
  return {
    type: kind === 'float' ? 'number' : kind,
    description: asPlain(output.get('description')),
    enum: asPlain(output.get('enumValues')),
    items: items instanceof Map ? promptyProperty(items) : undefined,
    ...promptySchema(output.get('properties')),
  }
}
