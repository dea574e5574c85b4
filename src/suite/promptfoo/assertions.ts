import { faultsOf } from '../../input/faults.js'
import { asFields, asList, asText, isBlank, type Fields, type Value } from '../../input/values.js'
import type { CheckName } from '../checks.js'
import { unpackCell } from '../../input/json.js'
import { hasPlaceholder } from '../../template/template.js'
import type { RawCheck } from '../read-checks.js'

/** What a case's promptfoo assertions and pydantic-evals evaluators mean here. */
interface Assertions {
  criteria: string[]
  checks: RawCheck[]
  wantsJson: boolean
  remarks: string[]
}

/** Fills a template with a case's variables, or throws an InputError. */
type Fill = (template: string) => Promise<string>

const CHECK_OF_ASSERTION = new Map<string, CheckName>([
  ['contains', 'contains'],
  ['contains-all', 'contains'],
  ['contains-any', 'contains-any'],
  ['icontains', 'icontains'],
  ['icontains-all', 'icontains'],
  ['icontains-any', 'icontains-any'],
  ['not-contains', 'excludes'],
  ['not-contains-any', 'excludes'],
  ['not-icontains', 'iexcludes'],
  ['not-icontains-any', 'iexcludes'],
  ['equals', 'equals'],
  ['regex', 'pattern'],
  ['is-json', 'schema'],
])

const RUBRICS = ['llm-rubric', 'grade', 'g-eval', 'model-graded-closedqa']
const UNAPPLIED_OPTIONS = ['weight', 'threshold', 'provider', 'rubricPrompt', 'config']
const TAKES_LIST = /-(all|any)$/

// In a CSV cell, text that starts with none of promptfoo's types is an expected output.
const CELL_ASSERTION =
  /^((?:not-)?(?:i?contains(?:-[a-z]+)?|is-[a-z-]+|equals|regex|starts-with|(?:llm|agent|search)-rubric|grade|similar|javascript|fn|eval|python|ruby|webhook|levenshtein|latency|cost|perplexity(?:-score)?|rouge-n|bleu|gleu|meteor|factuality|g-eval|classifier|moderation|guardrails|select-best|max-score|(?:answer|conversation)-relevance|context-[a-z]+|model-graded-[a-z]+|word-count|finish-reason|tool-call-f1|skill-used|trace-[a-z-]+|trajectory:[a-z-]+))(?:\([\d.]+\))?(?::(.*))?$/s

export const isAssertionField = (key: string): boolean => key === 'assert' || key.startsWith('__expected')

export async function readAssertions(fields: [string, Value][], fill: Fill): Promise<Assertions> {
  const result: Assertions = { criteria: [], checks: [], wantsJson: false, remarks: [] }
  for (const [key, value] of fields) {
    if (isBlank(value) || !isAssertionField(key)) continue
    const written = key === 'assert' ? flatten(unpackCell(value)) : [assertionInCell(asText(value).trim())]
    for (const assertion of written) await apply(assertion, fill, result)
  }
  return result
}

/** An alias can put a list in the list. A set with no threshold needs all of its members. */
function flatten(value: Value | undefined): Fields[] {
  if (!(value instanceof Map)) return Array.isArray(value) ? value.flatMap(flatten) : [new Map()]
  const isWholeSet =
    value.get('type') === 'assert-set' && !value.has('threshold') && value.get('weight') !== 0
  return isWholeSet ? flatten(value.get('assert')) : [value]
}

function assertionInCell(cell: string): Fields {
  const [, type = '', rest = ''] = CELL_ASSERTION.exec(cell) ?? [cell, 'equals', cell]
  return new Map<string, Value>([
    ['type', type],
    ['value', TAKES_LIST.test(type) ? splitList(rest) : rest.trim()],
  ])
}

/** An item in double quotes may hold commas, and a quote as `\"` or `""`. */
function splitList(text: string): string[] {
  return [...text.matchAll(/\s*"((?:\\.|""|[^"\\])*)"\s*(?=,|$)|[^,]+/gs)]
    .map(([bare, quoted]) => quoted?.replace(/\\(["\\])|"(")/g, '$1$2') ?? bare.trim())
    .filter(Boolean)
}

async function apply(assertion: Fields, fill: Fill, result: Assertions): Promise<void> {
  const type = asText(assertion.get('type'))
  const remark = (what: string, cause = '.'): void =>
    void result.remarks.push(`promptfoo's ${what} is not applied${cause}`)
  const obstacle = obstacleTo(assertion, type)
  if (obstacle) return remark(obstacle)

  let value: Value
  try {
    value = await filledValue(assertion.get('value') ?? null, type, fill)
  } catch (error) {
    return remark(type, `: ${faultsOf(error)[0]?.message}`)
  }
  if (type !== 'is-json' && asList(value).every(isBlank)) return remark(`${type} with an empty value`)
  for (const option of UNAPPLIED_OPTIONS)
    if (assertion.has(option) && !(option === 'weight' && assertion.get(option) === 1))
      remark(`${option} on ${type}`, ', though the assertion is.')

  const check = CHECK_OF_ASSERTION.get(type)
  if (!check) result.criteria.push(...asList(value).map(asText))
  else addCheck(check, value, result)
}

/** Both tools compare an object with the parsed output. */
function addCheck(name: CheckName, value: Value, result: Assertions): void {
  const isData = name === 'equals' && (value instanceof Map || Array.isArray(value))
  result.wantsJson ||= isData || name === 'schema'
  result.checks.push(isData ? { name: 'schema', value: new Map([['const', value]]) } : { name, value })
}

/** Names an assertion that cannot be applied. */
function obstacleTo(assertion: Fields, type: string): string | undefined {
  if (assertion.has('$ref')) return `$ref to ${asText(assertion.get('$ref'))}, which is not in this file,`
  if (!type) return 'assertion with no type'
  if (type === 'assert-set') return 'assert-set with a threshold or no weight'
  if (!CHECK_OF_ASSERTION.has(type) && !RUBRICS.includes(type)) return type
  if (assertion.has('transform')) return `${type} with a transform`
  if (assertion.get('weight') === 0) return `${type} with a weight of 0`
  const namesFile = asList(assertion.get('value')).some((item) => /^(file:\/\/|package:)/.test(asText(item)))
  return namesFile && type !== 'is-json' ? `${type} with a file as its value` : undefined
}

/** As in promptfoo, a text and the texts in a list are templates, and an object is not. */
async function filledValue(value: Value, type: string, fill: Fill): Promise<Value> {
  const filled = async (item: Value): Promise<Value> =>
    typeof item === 'string' && hasPlaceholder(item) ? fill(item) : item
  if (!TAKES_LIST.test(type)) return Array.isArray(value) ? Promise.all(value.map(filled)) : filled(value)

  const lists = asList(value).map(async (written) => {
    const item = await filled(written)
    const list = item === written ? item : unpackCell(item)
    if (Array.isArray(list)) return list
    return typeof value === 'string' ? splitList(asText(item)) : [item]
  })
  return (await Promise.all(lists)).flat().filter((item) => asText(item) !== '')
}

/** Adds to `result` the evaluators of pydantic-evals. Each is a name, or a map from its name to its arguments. */
export function readEvaluators(evaluators: Value[], expected: string | undefined, result: Assertions): void {
  for (const evaluator of evaluators) {
    const [name, written] = [...asFields(evaluator)][0] ?? [asText(evaluator), null]
    const options = asFields(written)
    const given = options.get('rubric') ?? options.get('value') ?? written
    const value = name === 'EqualsExpected' ? unpackCell(expected) : given
    // pydantic-evals skips it too for a case with no expected output.
    if (value === undefined) continue
    const usable = isBlank(value) ? undefined : name
    if (usable === 'LLMJudge') result.criteria.push(asText(value))
    else if (usable === 'Equals' || usable === 'EqualsExpected') addCheck('equals', value, result)
    else if (usable === 'Contains' && !(value instanceof Map || Array.isArray(value)))
      addCheck(options.get('case_sensitive') === false ? 'icontains' : 'contains', value, result)
    else result.remarks.push(`the evaluator ${name} is not applied.`)
  }
}
