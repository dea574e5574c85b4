import { asFields, asList, asText, isBlank, type Fields, type Value } from '../input/values.js'
import type { RawCheck } from './checks.js'

/** What a case's promptfoo assertions mean here. */
export interface Assertions {
  criteria: string[]
  checks: RawCheck[]
  wantsJson: boolean
  notApplied: string[]
}

const CHECK_OF_ASSERTION = new Map([
  ['contains', 'contains'],
  ['contains-all', 'contains'],
  ['icontains', 'icontains'],
  ['icontains-all', 'icontains'],
  ['not-contains', 'excludes'],
  ['equals', 'equals'],
  ['regex', 'pattern'],
  ['is-json', 'schema'],
])

// In a CSV cell, text that starts with none of promptfoo's types is an expected output.
const CELL_ASSERTION =
  /^((?:not-)?(?:i?contains(?:-[a-z]+)?|is-[a-z-]+|equals|regex|starts-with|llm-rubric|grade|similar|javascript|fn|eval|python|ruby|webhook|levenshtein|latency|cost|perplexity(?:-score)?|rouge-n|bleu|gleu|meteor|factuality|g-eval|classifier|moderation|select-best|answer-relevance|context-[a-z]+|model-graded-[a-z]+|word-count))(?:\([\d.]+\))?(?::(.*))?$/s

export function isPromptfooField(key: string): boolean {
  return key === 'assert' || key.startsWith('__')
}

export function readAssertions(fields: Fields): Assertions {
  const result: Assertions = { criteria: [], checks: [], wantsJson: false, notApplied: [] }
  for (const [key, value] of fields) {
    if (isBlank(value)) continue
    if (key === 'assert') for (const assertion of asList(value)) apply(asFields(assertion), result)
    else if (/^__expected\d*$/.test(key)) apply(assertionInCell(asText(value).trim()), result)
    else if (/^__(?!metadata|description)/.test(key)) result.notApplied.push(key)
    else if (fields.has('vars') && ['options', 'threshold', 'provider'].includes(key))
      result.notApplied.push(key)
  }
  return result
}

function assertionInCell(cell: string): Fields {
  const [, type, rest = ''] = CELL_ASSERTION.exec(cell) ?? [cell, 'equals', cell]
  const value = type?.endsWith('-all') ? rest.split(',').map((part) => part.trim()) : rest.trim()
  return new Map<string, Value>([
    ['type', type ?? ''],
    ['value', value],
  ])
}

function apply(assertion: Fields, result: Assertions): void {
  const type = asText(assertion.get('type')) || 'an assertion with no type'
  const value = assertion.get('value') ?? null
  const check = CHECK_OF_ASSERTION.get(type)
  if (assertion.has('transform')) result.notApplied.push(`${type} with a transform`)
  else if (type !== 'is-json' && /^file:\/\/|\{\{.*\}\}/s.test(asText(value))) {
    result.notApplied.push(`${type} with a template or file as its value`)
  } else if (type === 'llm-rubric' || type === 'grade') result.criteria.push(...asList(value).map(asText))
  else if (!check) result.notApplied.push(type)
  else if (type === 'equals' && (value instanceof Map || Array.isArray(value))) {
    // promptfoo compares an object with the parsed output.
    result.wantsJson = true
    result.checks.push({ name: 'schema', value: new Map([['const', value]]) })
  } else {
    result.wantsJson ||= type === 'is-json'
    result.checks.push({ name: check, value })
  }
}

/** `__metadata:tags[]` holds a list in which a comma may be escaped. */
export function metadataTags(fields: Fields): string[] {
  const cell = fields.get('__metadata:tags[]') ?? fields.get('__metadata:tags')
  const inCell = asText(cell)
    .split(/(?<!\\),/)
    .map((tag) => tag.replaceAll('\\,', ','))
  return fields.has('vars') ? asList(asFields(fields.get('metadata')).get('tags')).map(asText) : inCell
}
