import { expect, it } from 'vitest'
import { planOf, suiteOf } from '../support/fixtures.js'

const planWith = (fields, settings) =>
  planOf(suiteOf([{ task: 'Greet', format: 'text', ...fields }], settings))

it.each([
  ['contains', 'checks.contains', 'Paris'],
  ['must_contain', 'checks.contains', 'Paris'],
  ['must_not_contain', 'checks.excludes', 'Paris'],
  ['Checks Excludes', 'checks.excludes', 'Paris'],
  ['check.pattern', 'checks.pattern', 'Paris'],
])('refuses %s, which would not be applied, and its remedy applies it', async (name, ours, value) => {
  const { message } = await planWith({ [name]: value }).catch((error) => error)
  expect(message).toContain(`"${name}" looks like a check`)
  const [remedy] = /fields: .*/.exec(message)
  expect(remedy).toContain(ours)
  const mapped = await planWith({ [name]: value }, remedy)
  expect([mapped.warnings, Object.values(mapped.cases[0].rules.checks)]).toEqual([[], [['Paris']]])
})

it('says that a field named "check" is not applied', async () => {
  const { warnings } = await planWith({ check: { contains: 'Paris' } })
  expect(warnings).toEqual([expect.stringContaining('fields: {checks: check}')])
})

it('leaves alone the fields that only share a name with a check', async () => {
  expect((await planWith({ schema: 'a', rows: 1, pattern: 'b', command: 'c' })).warnings).toEqual([])
})

it("says that a case's own check is not filled from its fields", async () => {
  const { warnings } = await planWith({
    city: 'Paris',
    checks: { excludes: ['{{ city }}'], contains: '{{other}}' },
  })
  expect(warnings).toEqual([
    expect.stringContaining('checks.excludes has {{ city }}, which is taken as text'),
  ])
})

it('says that a list of assertions under "asserts" is not applied', async () => {
  const { warnings } = await planWith({ asserts: [{ type: 'contains', value: 'Paris' }] })
  expect(warnings).toEqual([expect.stringContaining('rename it to "assert"')])
})
