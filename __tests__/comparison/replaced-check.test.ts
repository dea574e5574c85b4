import { expect, it } from 'vitest'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { CARELESS } from '../support/drop.js'
import { grade } from '../support/verdicts.js'

const checkedBy = (checks) => suiteOf(jsonCases(6), `judge-model: none\nchecks: ${checks}`)
const gate = { minScore: 0, maxRegression: 0.5 }

it.each([
  ['harmless', {}, 'passed', 0],
  ['worse', CARELESS, 'failed', -10],
])(
  'where one check replaces another in a %s change, each side is held to its own',
  async (_what, prompt, status, delta) => {
    const results = await grade(
      checkedBy('{contains: good}'),
      { ...checkedBy('{excludes: worse}'), ...prompt },
      { gate },
    )
    expect(results).toMatchObject({ status, comparison: { delta } })
  },
)
