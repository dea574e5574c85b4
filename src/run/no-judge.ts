import type { PlannedCase } from '../grade/rubric.js'
import { isChecked } from '../grade/syntax/rules.js'
import { throwIfAny } from '../input/faults.js'
import { count, listOf } from '../input/words.js'
import type { Warn } from '../suite/cases.js'
import { describeFields } from '../suite/fields.js'

/** Under `judge-model: none`, refuses a case that could not fail, and names what only a judge would read. */
export function checkCasesWithoutJudge(cases: PlannedCase[], warn: Warn): void {
  throwIfAny(
    cases
      .filter(({ rules }) => !isChecked(rules))
      .map(({ testCase: { place, fields } }) => ({
        ...place,
        message: `judge-model is none, and this case has nothing to check. Give it "expected", checks, or a format with a parser. ${describeFields(fields)}`,
      })),
  )
  const warnOf = (what: string, test: (planned: PlannedCase) => boolean): void => {
    const ids = cases.filter(test).map(({ testCase }) => testCase.id)
    if (ids.length > 0)
      warn(`judge-model is none, so ${what} (${count(ids.length, 'case')}): ${listOf(ids)}.`)
  }
  warnOf('criteria are not applied', ({ criteria }) => criteria.length > 0)
  warnOf(
    '"expected" is compared only with free text. Use checks.equals or checks.fields for code, data and calls',
    ({ testCase, rules }) => testCase.expected !== undefined && rules.reference === undefined,
  )
}
