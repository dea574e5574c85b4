import { expect, it } from 'vitest'
import { withParsers } from '../../src/run/syntax-only.js'
import { renderJunit } from '../../src/report/junit.js'
import { hostileResults, resultsOf } from '../support/results.js'

const junitOf = (results) => [...renderJunit(results)].join('')

it('has a test for the gate and for each case', async () => {
  const xml = junitOf({
    ...(await resultsOf([{}, { judge: 2 }, { error: 'Down.' }])),
    skipped_cases: ['later'],
  })
  expect(xml).toContain('<testsuites name="Dualgrade" tests="5" failures="1" errors="2" skipped="1">')
  expect(xml).toContain(
    '<testcase name="case-1" classname="Dualgrade.json" file="cases.json" line="2"><failure message="Scored 6.0. Fine.">',
  )
})

it('is well-formed with hostile text in it', async () => {
  const xml = junitOf(await hostileResults())
  const rules = { format: 'xml', checks: {}, onlyCode: false }
  expect(await withParsers((parsers) => parsers.inspect(xml, rules))).toEqual({})
  expect(xml).not.toContain('<img')
})
