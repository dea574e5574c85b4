// The checks on calls and steps.
import { normalData, showInvisible } from '../engines/text.js'
import { badInput } from '../input/faults.js'
import { groupBy } from '../input/group.js'
import { unpackCell } from '../input/json.js'
import { RunError } from '../input/run-error.js'
import { asJson, asList, asText, type Value } from '../input/values.js'
import { count, listOf, quote, suggestion } from '../input/words.js'
import type { Check } from './check.js'
import { fieldDifferences, isSameInAnyType, ruledOutField, type Difference } from './field-differences.js'
import { callsMade, isCallTo, isReply, type MadeCall, type StepsSubject } from './steps.js'
import type { Tool } from './tools.js'

/** An item of `checks.calls`. It is kept as a tool's name, and after a space any arguments as JSON. */
interface Wanted {
  name: string
  input: object
}

export const NO_CALLS = 'none'
const EVERY_TOOL = '*'
const NAME = /^[\w-]+$/

export const CALLS: Check<'steps'> = {
  description: 'The tools that must be called, or none. An item can be {name: {argument: value}}.',
  shape: { type: ['string', 'number', 'object', 'array'], items: { type: ['string', 'number', 'object'] } },
  read: (value) => readCalls(value, 'calls'),
  // Added together, `none` and a name could never pass.
  replaces: true,
  stage: 'steps',
  run(items, subject) {
    const { steps, tools } = subject
    const [wanted, calls] = [wantedIn(items), callsMade(subject)]
    const made = listOf(calls.map(({ name }) => name)) || 'no tool'
    if (wanted.length === 0) {
      requireSteps('calls', subject)
      return calls[0] && { reason: `expected no call, but it called ${made}`, ...calls[0].position }
    }
    const matched = matchInOrder(wanted, calls)
    const missing = wanted[matched.size]
    if (!missing) return undefined

    const [nearest] = calls
      .filter((call) => isCallTo(missing.name, call) && !matched.has(call))
      .map((call) => ({ call, differences: fieldDifferences(missing.input, normalData(call.input)) }))
      .toSorted((a, b) => a.differences.length - b.differences.length)
    // A call that never came is missed at the last reply.
    const position = nearest ? nearest.call.position : { step: steps?.filter(isReply).length || undefined }
    if (nearest?.differences.length) {
      const { differences } = nearest
      const reason = `it called ${missing.name}, but ${differences.map(describeDifference).join('; ')}`
      return { reason, differences, ...position }
    }
    const names = toolsNamedIn(items)
    const inOneReply = calls.map((call) => ({ ...call, reply: 0 }))
    const order = matchInOrder(wanted, inOneReply).size === wanted.length ? ' in that order' : ''
    const absent = tools && names.find((name) => tools.every((tool) => tool.name !== name))
    const hint = absent ? `. No tool named ${absent} was offered` : ''
    return { reason: `expected ${listOf(names)}${order}, but it called ${made}${hint}`, ...position }
  },
}

export const NO_EXTRA_CALLS: Check<'steps'> = {
  description: 'Tools that are called no more often than calls lists them, or true for every tool.',
  shape: { type: ['string', 'array', 'boolean'], items: { type: 'string' } },
  read(value) {
    const names = asList(unpackCell(value)).flatMap(namesIn)
    const word = names.join().toLowerCase()
    if (word === 'true' || word === 'false') return word === 'true' ? [EVERY_TOOL] : []
    if (names.every((name) => NAME.test(name) && !/^(true|false|yes|no|none|all|\d+)$/i.test(name)))
      return names
    throw badInput("checks.no-extra-calls must be a list of tools' names, or true for every tool.")
  },
  limitsSteps: true,
  stage: 'steps',
  run(limited, subject, checks) {
    requireSteps('no-extra-calls', subject)
    const [wanted, calls] = [wantedIn(checks.calls), callsMade(subject)]
    const matched = matchInOrder(wanted, calls)
    // A call with the wrong arguments, or in the wrong place, is a fault of `calls`.
    const spare = wanted.slice(matched.size).map(({ name }) => name)
    const extra = calls.filter((call) => {
      const isLimited = limited.some((name) => name === EVERY_TOOL || isCallTo(name, call))
      if (matched.has(call) || !isLimited) return false
      const index = spare.findIndex((name) => isCallTo(name, call))
      if (index >= 0) spare.splice(index, 1)
      return index < 0
    })
    const reasons = [...groupBy(extra, ({ name }) => [name])].map(([name, { length }]) => {
      const allowed = wanted.filter((item) => item.name === name).length
      return allowed > 0
        ? `${name} ${allowed + length} times, but calls lists ${allowed}`
        : `${name}, which calls does not list`
    })
    return extra[0] && { reason: `it called ${reasons.join(', and ')}`, ...extra[0].position }
  },
}

export const NEVER_CALLS: Check<'steps'> = {
  description: 'Calls that must not be made. An item can be {name: {argument: value}}.',
  shape: { type: ['string', 'object', 'array'], items: { type: ['string', 'object'] } },
  read: (value) => readCalls(value, 'never-calls').filter((item) => item !== NO_CALLS),
  limitsSteps: true,
  stage: 'steps',
  run(items, subject) {
    requireSteps('never-calls', subject)
    for (const call of callsMade(subject)) {
      const item = wantedIn(items).find((own) => isCallOf(own, call, isSameInAnyType))
      if (item) return { reason: `it called ${quoteCall(item, call)}`, ...call.position }
    }
    return undefined
  },
}

export const MAX_STEPS: Check<'steps'> = {
  description: 'The most replies of the model.',
  shape: { type: 'integer', minimum: 1 },
  read(value) {
    const typed = asText(value).trim()
    if (/^[1-9]\d*$/.test(typed)) return [typed]
    throw badInput('checks.max-steps must be a whole number of replies, 1 or more.')
  },
  replaces: true,
  limitsSteps: true,
  stage: 'steps',
  run([typed], subject) {
    requireSteps('max-steps', subject)
    const [taken, limit] = [subject.steps?.filter(isReply).length ?? 1, Number(typed)]
    if (taken <= limit) return undefined
    return { reason: `it took ${count(taken, 'step')}, and the limit is ${limit}`, step: limit + 1 }
  },
}

function namesIn(item: Value): string[] {
  return asText(item).match(/[^\s,;[\]'"]+/g) ?? []
}

function readCalls(value: Value, check: string): string[] {
  const refuse = (): never => {
    throw badInput(
      `checks.${check} must be none, or a list of tools' names. To give arguments, write an item as {refund: {amount: 20}}.`,
    )
  }
  const checked = (name: string): string => (NAME.test(name) ? name : refuse())
  const items = asList(unpackCell(value)).flatMap((item) =>
    item instanceof Map && item.size > 0
      ? [...item].map(
          ([name, input]) => `${checked(name)} ${input instanceof Map ? asJson(input) : refuse()}`,
        )
      : namesIn(item).map(checked),
  )
  const isNone = items.some((item) => item.toLowerCase() === NO_CALLS)
  if (isNone && items.length > 1) refuse()
  return isNone || items.length === 0 ? [NO_CALLS] : items
}

/** The tools that the items of a check on calls name. */
export function toolsNamedIn(items?: string[]): string[] {
  return wantedIn(items).map(({ name }) => name)
}

/** Says why, for each item of `never-calls` that every definition of its tool rules out. */
export function unknownArguments(items: string[] | undefined, tools: Tool[]): string[] {
  return wantedIn(items).flatMap(({ name, input }) => {
    const schemas = tools.filter((tool) => tool.name === name).map((tool) => tool.input_schema)
    const [found, ...others] = schemas.map((schema) => ruledOutField(input, normalData(schema)))
    if (!found || others.includes(undefined)) return []
    return `checks.never-calls gives ${name} the argument ${quote(found.field)}, which its input_schema rules out, so it cannot fail.${suggestion(found.field, found.allowed)} The schema allows: ${listOf(found.allowed, 20) || 'none'}.`
  })
}

function wantedIn(items: string[] = []): Wanted[] {
  return items
    .filter((item) => item !== NO_CALLS && item !== EVERY_TOOL)
    .map((item) => {
      const name = item.replace(/ .*/s, '')
      return { name, input: normalData(JSON.parse(item.slice(name.length) || '{}')) as object }
    })
}

function isCallOf({ name, input }: Wanted, call: MadeCall, isSame?: typeof isSameInAnyType): boolean {
  return isCallTo(name, call) && fieldDifferences(input, normalData(call.input), isSame).length === 0
}

/** The arguments that the item names, as they were sent. The others may be long. */
function quoteCall({ name, input }: Wanted, call: MadeCall): string {
  const sent = fieldDifferences(input, normalData(call.input), () => false)
  const fields = sent.map(({ field, actual }) => `${JSON.stringify(field)}:${actual}`)
  return fields.length > 0 ? showInvisible(`${name} {${fields.join()}}`) : name
}

/**
 * Gives each item, from the first, a call of its own, until one has none. Replies count in order, and the calls
 * of one reply in any order.
 */
function matchInOrder(wanted: Wanted[], calls: MadeCall[]): Set<MadeCall> {
  const matched = new Set<MadeCall>()
  for (const ofReply of groupBy(calls, ({ reply = 0 }) => [reply]).values()) {
    const holders = new Map<MadeCall, Wanted>()
    // An item may take a call from an earlier one, if that one fits another call too.
    const assign = (item: Wanted, tried: Set<MadeCall>): boolean =>
      ofReply.some((call) => {
        if (tried.has(call) || !isCallOf(item, call)) return false
        const holder = holders.get(call)
        tried.add(call)
        if (holder && !assign(holder, tried)) return false
        holders.set(call, item)
        return true
      })
    for (const item of wanted.slice(matched.size)) if (!assign(item, new Set())) break
    for (const call of holders.keys()) matched.add(call)
  }
  return matched
}

/** A long value is left out and not cut, since half of a secret could not be redacted. */
function describeDifference({ field, expected, actual = 'missing' }: Difference): string {
  const isShort = Math.max(expected.length, actual.length) <= 60
  return showInvisible(isShort ? `${field} is ${actual}, not ${expected}` : `${field} differs`)
}

/** A program may have reached a model in another way, so no record is not the same as no step. */
function requireSteps(check: string, { steps }: StepsSubject): void {
  if (!steps || steps.some(isReply)) return
  throw new RunError(
    'no-steps',
    `checks.${check} cannot be applied, as no reply of a model was recorded. A program must call ANTHROPIC_BASE_URL, and a stored output must be a transcript. If this case needs no model, do not give it the check.`,
  )
}
