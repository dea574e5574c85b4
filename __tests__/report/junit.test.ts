import { expect, it } from 'vitest'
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

it('keeps hostile text as text', async () => {
  const xml = junitOf(await hostileResults())
  for (const text of ['<img', ']]>', '\0']) expect(xml).not.toContain(text)
})
