// A base that cannot be found, run or graded. Only one that had nothing to compare with lets the run pass.
import { describe, expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { CARELESS } from '../support/drop.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { GATE, grade, NOT_COMPARED, RED, UNMEASURED } from '../support/verdicts.js'

const CASES = jsonCases(7)
const SUITE = suiteOf(CASES)
const isBase = ({ messages }) => messages[0].content.startsWith?.('Write')
const refusing = (test, status, message) => ({
  intercept(request) {
    if (test(request)) throw apiError(status, message)
  },
})

describe('there is nothing to compare with', () => {
  it.each([
    ['the suite is new', {}, {}],
    [
      "the base's workflow has no step for the suite",
      SUITE,
      { invocation: { kind: 'new-step', unknown: [] } },
    ],
    ['the base is bad input by itself', suiteOf(CASES, '', '{{gone}}'), {}],
    ["the API no longer has the base's model", suiteOf(CASES, 'model: claude-opus-4-5'), {}],
    ["the API rejects all the base's requests", SUITE, { script: refusing(isBase, 400) }],
    [
      "the key may not use the base's model",
      suiteOf(CASES, 'model: claude-opus-5'),
      { script: refusing(({ model }) => model === 'claude-opus-5', 403, 'No access to this model') },
    ],
  ])('when %s', async (_why, base, options) => {
    const results = await grade(base, { ...SUITE, ...CARELESS }, options)
    expect(results).toMatchObject({ status: 'passed', comparison: null })
    expect(results.note_kinds).toContain('not-compared')
  })
})

describe('a change is unmeasured', () => {
  const unknown = ["The model input has changed, and the base's value cannot be known."]
  const invocation = { kind: 'step', given: {}, environment: {}, unknown, unknownVariables: [] }

  it('when an input was an unknown expression, which ends the run only under a rule that needs the base', async () => {
    const results = await grade(SUITE, {}, { invocation })
    expect(results).toMatchObject({ ...UNMEASURED, reasons: [expect.stringContaining(unknown[0])] })
    expect(await grade(SUITE, {}, { invocation, gate: {} })).toMatchObject(NOT_COMPARED)
  })

  it("when the base's model has no price under max-cost", async () => {
    const results = await grade(suiteOf(CASES, 'model: private-model'), SUITE)
    expect(results).toMatchObject({
      ...UNMEASURED,
      reasons: [expect.stringContaining('price of private-model')],
    })
  })
})

describe("a refusal of the base's calls", () => {
  it.each([400, 403])(
    "is incomplete if this run's request now gets the %i too, also on a rerun",
    async (status) => {
      let hasBegun = false
      const { api, run } = await pullRequest(SUITE, CARELESS)
      Object.assign(
        api,
        refusing((request) => (hasBegun ||= isBase(request)), status, 'Monthly quota used up'),
      )
      for (const results of [await run(GATE), await run(GATE)])
        expect(results).toMatchObject({ status: 'incomplete', reasons: [expect.stringContaining('quota')] })
    },
  )

  it('for the key is incomplete only under a rule that needs the base', async () => {
    const script = refusing(isBase, 401)
    expect(await grade(SUITE, CARELESS, { script })).toMatchObject({ status: 'incomplete' })
    expect(await grade(SUITE, CARELESS, { script, gate: {} })).toMatchObject({
      status: 'passed',
      comparison: null,
    })
  })
})

it("the judge's errors on the base count against max-errors", async () => {
  const script = refusing(({ messages }) => /Task [01]\b.*good/s.test(JSON.stringify(messages)), 400)
  const results = await grade(SUITE, CARELESS, { script, inputs: { maxErrors: 1 } })
  expect(results).toMatchObject({
    status: 'incomplete',
    reasons: [expect.stringContaining('max-errors to 2')],
  })
  const allowed = await grade(SUITE, CARELESS, { script, inputs: { maxErrors: 2 } })
  expect(allowed).toMatchObject({ ...RED, notes: [expect.stringContaining('Not compared: case-0, case-1')] })
})

describe('with no workflow step to read', () => {
  const invocation = { kind: 'no-step' }
  const moved = { 'prompt.md': undefined, 'new.md': CARELESS['prompt.md'] }

  it("the base gets this run's inputs, and they are named", async () => {
    const results = await grade(SUITE, CARELESS, { invocation, inputs: { model: 'claude-opus-5' } })
    expect(results).toMatchObject({
      ...RED,
      note_kinds: ['borrowed-inputs'],
      base: { model: 'claude-opus-5' },
    })
    expect(results.notes[0]).toContain('model')
  })

  it('a prompt that git reports as renamed is followed, and no other', async () => {
    const options = { invocation, inputs: { prompt: 'new.md' } }
    expect(await grade(SUITE, moved, { ...options, renames: { 'new.md': 'prompt.md' } })).toMatchObject(RED)
    expect(await grade(SUITE, moved, options)).toMatchObject(UNMEASURED)
  })

  it('a settings file that git reports as renamed is followed', async () => {
    const head = { 'dualgrade.yml': undefined, 'evals.yml': SUITE['dualgrade.yml'], ...CARELESS }
    const options = { invocation, inputs: { config: 'evals.yml' }, renames: { 'evals.yml': 'dualgrade.yml' } }
    expect(await grade(SUITE, head, options)).toMatchObject(RED)
    expect(await grade(SUITE, head, { ...options, renames: {} })).toMatchObject(UNMEASURED)
    const beside = { 'evals.yml': SUITE['dualgrade.yml'] }
    expect(await grade(SUITE, beside, { ...options, renames: {} })).toMatchObject(NOT_COMPARED)
  })

  it('a dataset that is new to the list has no cases at the base', async () => {
    const head = { ...CARELESS, 'more.csv': 'task,format\nAnother,json' }
    const results = await grade(SUITE, head, { invocation, inputs: { dataset: ['cases.json', 'more.csv'] } })
    expect(results).toMatchObject(RED)
    expect(results.changes).toContain('1 new case')
  })
})

describe("the base's own step finds its files", () => {
  const inFolder = (files) =>
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`evals/${file}`, text]))
  const { 'dualgrade.yml': _settings, ...bare } = SUITE
  const WORSE = { ...SUITE, ...CARELESS }

  it.each([
    ['the suite moves into a folder', SUITE, {}, inFolder(WORSE), { config: 'evals/dualgrade.yml' }],
    ['the suite moves to the default place', inFolder(SUITE), { config: 'evals/dualgrade.yml' }, WORSE, {}],
    ['inputs move into a settings file', bare, { dataset: ['cases.json'], prompt: 'prompt.md' }, WORSE, {}],
    ['a system input is added', SUITE, {}, { ...SUITE, 'system.md': 'Careless.' }, { system: 'system.md' }],
    [
      'the settings name a system prompt that was there, unused',
      { ...SUITE, 'system.md': 'Careless.' },
      {},
      { ...suiteOf(CASES, 'system: system.md'), 'system.md': 'Careless.' },
      {},
    ],
  ])('when %s', async (_what, base, baseInputs, head, inputs) => {
    const deleted = Object.fromEntries(Object.keys(base).map((file) => [file, undefined]))
    expect(await grade(base, { ...deleted, ...head }, { baseInputs, inputs })).toMatchObject(RED)
  })
})
