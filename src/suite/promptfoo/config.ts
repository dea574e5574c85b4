import { unescape } from 'node:querystring'
import { badInput, describePlace, type Place } from '../../input/faults.js'
import { MAX_FILE_BYTES, resolveFrom } from '../../input/files.js'
import { asFields, asList, asText, type Fields, type Value } from '../../input/values.js'
import { refuseTooMany, type LineOf, type ReadContext, type Row } from '../datasets/row.js'
import { unappliedOptions } from './test.js'

const UNAPPLIED_KEYS = ['extensions', 'nunjucksFilters', 'redteam', 'targets', 'commandLineOptions']

export function isPromptfooConfig(root: Fields): boolean {
  if (root.has('task')) return false
  const isScenario = (item: Value): boolean =>
    asFields(item).has('config') || asText(item).startsWith('file:')
  const tests = root.get('tests')
  const hasTests =
    tests instanceof Map
      ? tests.has('$ref') || isGenerator(tests)
      : asList(tests).some((item) => item instanceof Map || /^\w+:\/\/|^\S+\.\w+$/.test(asText(item)))
  return hasTests || asList(root.get('scenarios')).some(isScenario)
}

/** The tests of a promptfooconfig, then each scenario's tests once for each entry of its `config`. */
export function rowsOfConfig(root: Fields, listKey: string, lineOf: LineOf, context: ReadContext): Row[] {
  const { file } = context
  const resolve = refResolver(root, file)

  function listed(parent: Fields, key: string, outer: Place): { test: Fields; place: Place }[] {
    const written = parent.get(key)
    return asList(written).flatMap((item, index) => {
      const place = { file, line: lineOf(written ?? null, index) ?? lineOf(parent, key) ?? outer.line }
      return asList(resolve(item)).map((test) => ({ test: inlineTest(test, key, root, place), place }))
    })
  }

  const top = { file, line: 1 }
  const defaults = listed(root, 'defaultTest', top)[0]?.test
  const rows = listed(root, listKey, top).map(({ test, place }) => ({ tests: [test], place }))
  for (const { test: scenario, place } of listed(root, 'scenarios', top)) {
    const tests = scenario.has('tests') ? listed(scenario, 'tests', place) : [{ test: new Map() }]
    const entries = listed(scenario, 'config', place)
    if (entries.length === 0) throw badInput('this scenario has no "config". Add a list of vars.', place)
    refuseTooMany(rows.length + entries.length * tests.length, file)
    for (const entry of entries)
      for (const { test } of tests) rows.push({ tests: [entry.test, test], place: entry.place })
  }
  // A test's own options hide the default ones from the case's warning.
  const hasOwnOptions = rows.some(({ tests }) => tests.some((test) => test.has('options')))
  warnOfUnreadKeys(root, defaults && hasOwnOptions ? unappliedOptions(defaults) : [], lineOf, context)
  return rows.map(({ tests, place }) => ({ value: mergeTests(defaults, tests), place }))
}

/** Refuses a test that is kept in another file. */
function inlineTest(test: Value, key: string, root: Fields, place: Place): Fields {
  if (test instanceof Map && test.has('$ref')) {
    const message = `the $ref to ${asText(test.get('$ref'))} names nothing in this file. Put its content here.`
    throw badInput(message, place)
  }
  if (test instanceof Map && !isGenerator(test)) return test
  if (key !== 'tests')
    throw badInput(`"${key}" names a file, which is not read. Put its content here.`, place)
  const remedy = root.has('defaultTest')
    ? 'Put them here. Or point dataset at the files that it names, and move defaultTest to vars, checks and criteria in dualgrade.yml.'
    : 'Point dataset at the files that it names.'
  throw badInput(`"tests" must list the cases themselves. ${remedy}`, place)
}

/** A script that makes tests. */
const isGenerator = (test: Fields): boolean =>
  [...test.keys()].every((key) => key === 'path' || key === 'config') &&
  asText(test.get('path')).startsWith('file:')

/** A later test's keys win. Variables and assertions add up. */
function mergeTests(defaults: Fields | undefined, tests: Fields[]): Fields {
  const layers = defaults ? [defaults, ...tests] : tests
  if (layers.length === 1 && layers[0]) return layers[0]
  const merged = new Map(layers.flatMap((layer) => [...layer]))
  const asserting = asFields(merged.get('options')).get('disableDefaultAsserts') === true ? tests : layers
  const vars = layers.map((layer) => layer.get('vars') ?? new Map<string, Value>())
  // One that names a file is kept, for the case's warning.
  const unread = vars.find((value) => !(value instanceof Map))
  merged.set('vars', unread ?? new Map(vars.flatMap((value) => [...asFields(value)])))
  merged.set(
    'assert',
    asserting.flatMap((layer) => asList(layer.get('assert'))),
  )
  return merged
}

function warnOfUnreadKeys(root: Fields, options: string[], lineOf: LineOf, context: ReadContext): void {
  const { file } = context
  const tested = context.config?.settings
  const warn = (key: string, message: string): void =>
    context.warn(`${describePlace({ file, line: lineOf(root, key) })}: promptfoo's ${message}`)
  const textsOf = (key: string): string[] => asList(root.get(key)).map(asText)

  if (textsOf('prompts').some((text) => resolveFrom(file, text.replace('file://', '')) !== tested?.prompt))
    warn('prompts', 'prompts is not read: only the file in the setting prompt is tested.')
  if (textsOf('providers').some((text) => !tested?.model || !text.endsWith(`:${tested.model}`)))
    warn('providers', 'providers is not read, nor its config: only the setting model is tested.')
  const repeat = Number(asText(asFields(root.get('evaluateOptions')).get('repeat')))
  if (repeat > 1 && repeat !== tested?.repeats)
    warn('evaluateOptions', `evaluateOptions.repeat is not applied. Set repeats: ${repeat}.`)
  for (const key of UNAPPLIED_KEYS) if (root.has(key)) warn(key, `${key} is not applied.`)
  for (const option of options) warn('defaultTest', `defaultTest.${option} is not applied.`)
}

const MAX_CHAIN = 100

/**
 * Gives a function that replaces each `$ref: '#/a/b'` with what it names in `root`. One that names nothing there
 * stays, since a JSON Schema has references of its own.
 */
function refResolver(root: Fields, file: string): (value: Value | undefined) => Value {
  const targets = new Map<Value, { value: Value; size: number }>()
  const open = new Set<Value>()
  // References share their value, so this counts what they would be if written out.
  let size = 0

  function follow(pointer: string, target: Value): Value {
    if (open.has(target) || open.size > MAX_CHAIN)
      throw badInput(`the $ref to ${pointer} leads back to itself. Remove one step.`, { file })
    const known = targets.get(target)
    const sizeBefore = size
    open.add(target)
    const value = known ? known.value : resolve(target)
    open.delete(target)
    if (known) size += known.size
    else targets.set(target, { value, size: size - sizeBefore })
    if (size > 10 * MAX_FILE_BYTES)
      throw badInput('the $ref keys expand to over 1 GB. Use fewer nested references.', { file })
    return value
  }

  function resolve(value: Value | undefined = null): Value {
    size += typeof value === 'string' ? value.length + 100 : 100
    if (!Array.isArray(value) && !(value instanceof Map)) return value
    const items = [...value.values()].map(resolve)
    // What has no reference is kept, since its lines are known by its identity.
    const isSame = [...value.values()].every((item, index) => item === items[index])
    if (Array.isArray(value)) return isSame ? value : items
    const pointer = value.get('$ref')
    const own = isSame ? value : new Map([...value.keys()].map((key, index) => [key, items[index] ?? null]))
    const target = typeof pointer === 'string' ? valueAtPointer(root, pointer) : undefined
    if (typeof pointer !== 'string' || target === undefined) return own
    const named = follow(pointer, target)
    return named instanceof Map ? new Map([...named, ...[...own].filter(([key]) => key !== '$ref')]) : named
  }
  return resolve
}

function valueAtPointer(root: Fields, pointer: string): Value | undefined {
  if (!pointer.startsWith('#/')) return undefined
  return unescape(pointer)
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce<Value | undefined>(
      (value, step) => (Array.isArray(value) ? value[Number(step)] : asFields(value).get(step)),
      root,
    )
}
