import { asFields, asList, asText, fieldKey, isBlank, type Fields } from '../../input/values.js'
import { isAssertionField } from './assertions.js'

const UNAPPLIED_KEYS = ['threshold', 'provider', 'providers', 'prompts', 'assertScoringFunction', '$ref']
const HARMLESS_OPTIONS = ['disableVarExpansion', 'disableDefaultAsserts', 'runSerially']

export function isPromptfooField(key: string): boolean {
  return key === 'assert' || key.startsWith('__')
}

/** `__metadata:tags[]` holds a list in which a comma may be escaped. */
export function metadataTags(fields: Fields): string[] {
  const cell = fields.get('__metadata:tags[]') ?? fields.get('__metadata:tags')
  const inCell = asText(cell)
    .split(/(?<!\\),/)
    .map((tag) => tag.replaceAll('\\,', ','))
  return fields.has('vars') ? asList(asFields(fields.get('metadata')).get('tags')).map(asText) : inCell
}

export function unappliedOptions(test: Fields): string[] {
  return [...asFields(test.get('options')).keys()]
    .filter((name) => !HARMLESS_OPTIONS.includes(name))
    .map((name) => `options.${name}`)
}

/** What promptfoo would do with a test, apart from its assertions, that is not done here. */
export function remarksOnTest(
  own: Fields,
  fields: Fields,
  { outputField, hasOwnTask }: { outputField: string | undefined; hasOwnTask: boolean },
): string[] {
  const hasTestKeys = own.has('vars') || own.has('assert') || asList(own.get('asserts'))[0] instanceof Map
  const columns = [...own.keys()].filter((key) => key.startsWith('__'))
  if (!hasTestKeys && columns.length === 0) return []

  const names = [
    ...columns.filter((key) => !isAssertionField(key) && !/^__(metadata|description)/.test(key)),
    ...(hasTestKeys ? [...UNAPPLIED_KEYS, 'providerOutput'] : []),
  ].filter((name) => !isBlank(own.get(fieldKey(name))) && fieldKey(name) !== fieldKey(outputField ?? ''))
  const remarks = [...names, ...(hasTestKeys ? unappliedOptions(own) : [])].map(
    (name) =>
      `promptfoo's ${name} is not applied.${/provideroutput$/i.test(name) ? ` To grade these outputs, set output-field: ${name}.` : ''}`,
  )
  if (hasTestKeys && !isBlank(own.get('asserts')))
    remarks.push('"asserts" is not applied. For promptfoo\'s assertions, rename it to "assert".')
  return [...remarks, ...remarksOnVariables(own, fields, hasOwnTask)]
}

function remarksOnVariables(own: Fields, fields: Fields, hasOwnTask: boolean): string[] {
  const vars = own.get('vars')
  if (typeof vars === 'string' ? /^[^{].*\.(ya?ml|json)$/.test(vars) : Array.isArray(vars))
    return ["promptfoo's vars names a file, which is not read. Put the file's content in its place."]

  // No test of promptfoo's has a task beside its variables.
  const expandsLists =
    vars instanceof Map && !hasOwnTask && !asFields(own.get('options')).get('disableVarExpansion')
  return [...(vars instanceof Map ? vars : own)].flatMap(([name, value]) => {
    if (isPromptfooField(name)) return []
    if (expandsLists && Array.isArray(value) && typeof value[0] === 'string')
      return `promptfoo makes a test of each item in the list "${name}", but here it is one value. Write a test for each item, or if one value is meant, set options: {disableVarExpansion: true}.`
    const inner = [...asText(value).matchAll(/\{\{-?\s*(\w+)/g)]
      .map(([, word = '']) => word)
      .find((word) => fieldKey(word) !== fieldKey(name) && (fields.has(fieldKey(word)) || word === 'env'))
    return inner
      ? `promptfoo fills {{${inner}}} inside the variable "${name}", but here it is sent as typed. Write the value in its place.`
      : []
  })
}
