// The evaluators of a pydantic-evals dataset. Each is a name, or a map from its name to its arguments.
import { asFields, asText, isBlank, type Value } from '../input/values.js'
import { unpackCell } from '../input/json.js'
import type { Assertions } from './promptfoo/assertions.js'

/** Adds what they ask for to `result`. */
export function readEvaluators(evaluators: Value[], expected: string | undefined, result: Assertions): void {
  for (const evaluator of evaluators) {
    const [name, written] = [...asFields(evaluator)][0] ?? [asText(evaluator), null]
    const options = asFields(written)
    const value =
      name === 'EqualsExpected'
        ? unpackCell(expected)
        : (options.get('rubric') ?? options.get('value') ?? written)
    const isData = value instanceof Map || Array.isArray(value)
    // pydantic-evals skips it too for a case with no expected output.
    if (name === 'EqualsExpected' && value === undefined) continue

    if (value === undefined || isBlank(value)) result.remarks.push(`the evaluator ${name} is not applied.`)
    else if (name === 'LLMJudge') result.criteria.push(asText(value))
    else if (name === 'Contains' && !isData)
      result.checks.push({ name: options.get('case_sensitive') === false ? 'icontains' : 'contains', value })
    else if (name === 'Equals' || name === 'EqualsExpected') {
      result.wantsJson ||= isData
      result.checks.push(
        isData ? { name: 'schema', value: new Map([['const', value]]) } : { name: 'equals', value },
      )
    } else result.remarks.push(`the evaluator ${name} is not applied.`)
  }
}
