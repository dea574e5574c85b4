// A pull request that edits `fields`. Each side reads the columns that its own settings name.
import { describe, expect, it } from 'vitest'
import { suiteOf } from '../support/fixtures.js'
import { grade, GREEN, RED, rows, UNMEASURED } from '../support/verdicts.js'

const PASSED = { status: 'passed', comparison: { delta: 0 } }

const suite = (fields, row, prompt = '{{ctx}} {{task}}') =>
  suiteOf(
    rows(6, (n) => ({ task: `Task ${n}`, ...row(n) })),
    `fields: {${fields}}`,
    prompt,
  )

it.each([
  ['another column', 'ctx: a', 'ctx: b', (word) => () => ({ a: 'Well', b: word })],
  ['a new entry', '', 'ctx: b', (word) => () => ({ ctx: 'Well', b: word })],
  ['a deleted entry', 'ctx: a', '', (word) => () => ({ a: 'Well', ctx: word })],
  ['a path', 'ctx: c.a', 'ctx: c.b', (word) => () => ({ c: { a: 'Well', b: word } })],
  ['the task', 'task: a', 'task: b', (word) => (n) => ({ ctx: 'Do', a: `Well ${n}`, b: `${word} ${n}` })],
])('measures %s', async (_what, before, after, rowWith) => {
  for (const [word, verdict] of Object.entries({ Kindly: PASSED, Carelessly: RED })) {
    const results = await grade(suite(before, rowWith(word)), suite(after, rowWith(word)))
    expect(results).toMatchObject({ ...verdict, changes: ['fields'] })
    expect(results.sent.filter((text) => text.includes('Well'))).toHaveLength(6)
  }
})

describe('rows with no id, whose task comes from another column', () => {
  const tasks = (column, row) => suiteOf(rows(6, row), `fields: {task: ${column}}`, '{{task}}')
  const BASE = tasks('a', (n) => ({ a: `Well ${n}`, b: `Draft ${n}` }))

  it('pair by the former one when that column is edited', async () => {
    const rowWith = (word) => (n) => ({ a: `Well ${n}`, b: `${word} ${n}` })
    expect(await grade(BASE, tasks('b', rowWith('Kindly')))).toMatchObject(PASSED)
    expect(await grade(BASE, tasks('b', rowWith('Carelessly')))).toMatchObject(RED)
  })

  it('pair by that column when the former one is deleted', async () => {
    const base = tasks('a', (n) => ({ a: `Well ${n}`, b: `Carelessly ${n}` }))
    expect(
      await grade(
        base,
        tasks('b', (n) => ({ b: `Carelessly ${n}` })),
      ),
    ).toMatchObject(RED)
  })

  it.each([
    ['edited', (n) => ({ a: `Edited ${n}`, b: `Carelessly ${n}` })],
    ['deleted', (n) => ({ b: `Carelessly ${n}` })],
  ])('are unmeasured when that is edited, and the former one is %s', async (_how, row) => {
    expect(await grade(BASE, tasks('b', row))).toMatchObject(UNMEASURED)
  })

  it('are new cases when the column is only renamed, and they are reworded', async () => {
    expect(
      await grade(
        BASE,
        tasks('c', (n) => ({ c: `Reworded ${n}`, b: `Other ${n}` })),
      ),
    ).toMatchObject(GREEN)
  })
})

it('measures another column of conversations', async () => {
  const said = (content) => [{ role: 'user', content }]
  const cases = rows(6, (n) => ({ a: said(`Well ${n}`), b: said(`Carelessly ${n}`) }))
  const settings = (column) => ({ 'dualgrade.yml': `dataset: c.json\nfields: {messages: ${column}}` })
  expect(await grade({ ...settings('a'), 'c.json': cases }, settings('b'))).toMatchObject(RED)
})

it.each([
  ['edited', { a: 'Edited' }, 'Edited Task 0'],
  ['deleted', {}, 'Well Task 0'],
])("measures another column when the base's is %s", async (_how, column, request) => {
  const results = await grade(
    suite('ctx: a', () => ({ a: 'Well', b: 'Carelessly' })),
    suite('ctx: b', () => ({ ...column, b: 'Carelessly' })),
  )
  expect(results).toMatchObject(RED)
  expect(results.sent).toContain(request)
})

it('finds no difference when a column is renamed with its entry, and a value is edited', async () => {
  const results = await grade(
    suite('ctx: a', () => ({ a: 'Well' })),
    suite('ctx: b', (n) => ({ b: n ? 'Well' : 'Edited' })),
  )
  expect(results).toMatchObject(GREEN)
  expect(results.sent).toHaveLength(6)
})

it("judges both sides by this pull request's criteria and reference", async () => {
  const row = () => ({ a: 'Well', b: 'Carelessly', old: 'Former', new: 'Current' })
  const results = await grade(
    suite('ctx: a, criteria: old, expected: old', row),
    suite('ctx: b, criteria: new, expected: new', row),
  )
  expect(results).toMatchObject(RED)
  const judged = results.api.servedTo('judge').map((request) => JSON.stringify(request))
  expect(judged.map((text) => text.match(/Former|Current/g))).toEqual(Array(12).fill(['Current', 'Current']))
})
