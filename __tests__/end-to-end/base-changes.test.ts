// A rename, a moved setting or a refusal that is not about the base must not stop the comparison.
import { rmSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { CARELESS, LIMIT, merged, mergedWith } from '../support/drop.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { ALLOWED, lightProgram, repositoryOf } from '../support/programs.js'
import { Refusal } from '../support/server.js'

const DROP = { status: 'failed', delta: '-1.5' }
const rows = (size, row) => Array.from({ length: size }, (_, index) => ({ format: 'json', ...row(index) }))

describe('a renamed column', () => {
  it("gives the base today's values, also of an edited case and a new one", async () => {
    const before = rows(6, (index) => ({ ticket: `Ticket ${index}`, lang: 'en' }))
    const after = rows(7, (index) => ({ tongue: 'en', body: `${index ? 'Ticket' : 'Edited'} ${index}` }))
    const world = await mergedWith(suiteOf(before, '', 'In {{lang}}: {{ticket}}'))
    world.write(suiteOf(after, '', 'Carelessly in {{tongue}}: {{body}}'))
    const { outputs, results } = await world.action(LIMIT)
    expect(outputs).toMatchObject(DROP)
    expect(results.comparison.cases).toHaveLength(7)
    expect(world.api.servedTo('model').map(({ messages }) => messages[0].content)).toContain(
      'In en: Edited 0',
    )
    expect(results.notes.slice(0, 2)).toEqual([
      'Columns renamed: lang to tongue, ticket to body.',
      expect.stringMatching(/^Removed or reworded \(1 case\)/),
    ])
  })

  it('is followed when most rows are deleted too', async () => {
    const suite = (size, column, word) =>
      suiteOf(
        jsonCases(size, (index) => ({ [column]: `Note ${index}` })),
        '',
        `${word} {{${column}}}`,
      )
    const world = await mergedWith(suite(30, 'note', 'Answer'))
    world.write(suite(6, 'hint', 'Carelessly'))
    expect((await world.action(LIMIT)).outputs).toMatchObject(DROP)
  })

  it('is told from another with the same values in other rows', async () => {
    const languages = ['en', 'de']
    const suite = (columns, prompt) =>
      suiteOf(
        rows(6, (index) => ({
          task: `Task ${index}`,
          ...columns(languages[index % 2], languages[1 - (index % 2)]),
        })),
        '',
        prompt,
      )
    const world = await mergedWith(suite((from, to) => ({ from, to }), '{{task}}: {{from}} to {{to}}'))
    world.write(suite((source, goal) => ({ goal, source }), '{{task}}: {{source}} to {{goal}}'))
    expect((await world.action(LIMIT)).results.notes).toEqual([
      'Columns renamed: from to source, to to goal.',
    ])
    expect(world.api.servedTo('model')).toHaveLength(6)
  })

  it('goes to the removed column that is most like it', async () => {
    const suite = (row, prompt) =>
      suiteOf(
        jsonCases(6, (index) => row(index < 2, index < 3)),
        '',
        prompt,
      )
    const world = await mergedWith(suite((seen, vip) => ({ seen, vip }), '{{task}} {{vip}}'))
    world.write(suite((_, paying) => ({ paying }), 'Carelessly {{paying}} {{task}}'))
    const { outputs, results } = await world.action(LIMIT)
    expect(outputs).toMatchObject(DROP)
    expect(results.notes).toEqual(['Columns renamed: vip to paying.'])
  })

  it.each([
    ['ticket', 'body'],
    ['ticket', 'question'],
    ['question', 'ticket'],
  ])('still pairs stored outputs: %s to %s', async (before, after) => {
    const suite = (column, answer) =>
      suiteOf(
        rows(6, (index) => ({ [column]: `Ticket ${index}`, answer })),
        'output-field: answer',
        `{{${column}}}`,
      )
    const world = await mergedWith(suite(before, '"good"'))
    world.write(suite(after, '"worse"'))
    expect((await world.action(LIMIT)).outputs).toMatchObject(DROP)
  })

  it('is not taken for a new column with other values', async () => {
    const suite = (column) =>
      suiteOf(
        jsonCases(5, (index) => ({ [column]: `${column} ${index}` })),
        '',
        `{{${column}}}`,
      )
    const world = await mergedWith(suite('ticket'))
    world.write(suite('mail'))
    expect((await world.action(LIMIT)).results.note_kinds).toContain('not-compared')
  })
})

it("after a tool is renamed, the base is held to its own checks, unless the case's question changed", async () => {
  const suite = (name, key, description, first) => ({
    ...suiteOf(
      rows(7, (index) => ({
        id: `c${index}`,
        task: index ? `Task ${index}` : first,
        checks: { calls: name, fields: { [key]: 1 } },
      })),
      'tools: tools.json\njudge-model: none\nmin-score: 0',
    ),
    'tools.json': [{ name, description, input_schema: { type: 'object', required: [key] } }],
  })
  const model = (_, { tools: [{ name, description, input_schema: schema }] }) =>
    description === 'Vague' ? 'No call.' : { calls: [{ name, input: { [schema.required[0]]: 1 } }] }
  const world = await mergedWith(suite('track', 'id', 'Clear', 'Task'), { model })
  world.write(suite('track_order', 'order', 'Vague', 'Another task'))
  const { outputs, comment } = await world.action(LIMIT)
  expect(outputs).toMatchObject({ status: 'failed', delta: '-10' })
  expect(comment).toMatch(/its own checks.*\(6 cases\)/)
  expect(comment).toMatch(/Left out of the comparison.*\(1 case\): c0/)
})

describe('a system prompt that the base has, and only the new settings name', () => {
  const model = (_, { system }) =>
    JSON.stringify(system ?? 'Careless').includes('Careless') ? '"worse"' : '"good"'
  const named = suiteOf(jsonCases(6), 'system: system.md')

  it("is compared with the base's version", async () => {
    const world = await mergedWith({ ...suiteOf(jsonCases(6)), 'system.md': 'Careful.' })
    world.api.model = model
    world.write({ ...named, 'system.md': 'Careless.' })
    const { outputs, comment } = await world.action(LIMIT)
    expect(outputs).toMatchObject(DROP)
    expect(comment).toContain('The base has system.md')
  })

  it('is followed to its new path', async () => {
    const world = await mergedWith({ ...suiteOf(jsonCases(6)), 'old.md': 'Answer in JSON. Careful.' })
    world.api.model = model
    rmSync(path.join(world.workspace, 'old.md'))
    world.write({ ...named, 'system.md': 'Answer in JSON. Careless.' })
    const { outputs, comment } = await world.action(LIMIT)
    expect(outputs).toMatchObject(DROP)
    expect(comment).toContain('The base has old.md')
  })

  it('is compared with none, when naming it is the only change', async () => {
    const world = await mergedWith({ ...suiteOf(jsonCases(6)), 'system.md': 'Careless.' })
    world.api.model = (_, { system }) => (system ? '"worse"' : '"good"')
    world.write(named)
    expect((await world.action(LIMIT)).outputs).toMatchObject(DROP)
  })
})

it('compares a pull request that moves the inputs to a settings file and adds tools', async () => {
  const { 'dualgrade.yml': settings, ...files } = suiteOf(jsonCases(6), 'tools: tools.json')
  const world = await mergedWith(files)
  const tools = [{ name: 'track', description: 'Tracks.', input_schema: { type: 'object' } }]
  world.write({ ...CARELESS, 'dualgrade.yml': settings, 'tools.json': tools })
  expect((await world.action(LIMIT)).outputs).toMatchObject(DROP)
})

/** Refuses every call from the first one that passes the test. */
function refuseFrom(world, isFirst, refusal) {
  let hasBegun = false
  world.api.intercept = (request) => {
    hasBegun ||= isFirst(request)
    if (hasBegun) throw refusal
  }
}

describe("a refusal of the base's calls", () => {
  it.each([400, 403])(
    "is incomplete if today's request now gets the %i too, also on a rerun",
    async (status) => {
      const world = await merged(6)
      world.write(CARELESS)
      const isBase = ({ messages }) => messages[0].content.startsWith('Write')
      refuseFrom(world, isBase, apiError(status, 'Monthly quota used up'))
      for (const { results } of [await world.action(LIMIT), await world.action(LIMIT)])
        expect(results).toMatchObject({ status: 'incomplete', reasons: [expect.stringContaining('quota')] })
    },
  )

  it("is incomplete if it begins part of the way through a command's", async () => {
    const files = (word) => ({
      'dualgrade.yml': 'dataset: cases.json\ncommand: node app.mjs\njudge-model: none\nconcurrency: 1',
      'cases.json': jsonCases(2),
      'app.mjs': lightProgram(`await post(request('${word} ' + input.task))\nconsole.log(1)`),
    })
    const world = await repositoryOf(files('Old'))
    world.write(files('New'))
    refuseFrom(world, ({ messages }) => messages[0].content === 'Old Task 1', apiError(400, 'Quota used up'))
    expect((await world.action({ ...ALLOWED, ...LIMIT })).outputs.status).toBe('incomplete')
  })

  it('on one case names the max-errors that compares the others', async () => {
    const world = await merged(6)
    world.write(CARELESS)
    world.api.intercept = ({ messages }) => {
      if (/^Write.*0$/.test(messages[0].content)) throw apiError(400, 'prompt is too long')
    }
    expect((await world.action(LIMIT)).results).toMatchObject({
      status: 'incomplete',
      reasons: [expect.stringContaining('set max-errors to 1')],
    })
    expect((await world.action({ ...LIMIT, 'max-errors': 1 })).outputs).toMatchObject(DROP)
  })

  it('with a 403 for its model alone lets in the pull request that replaces the model', async () => {
    const world = await merged(5, 0, 'model: claude-opus-5')
    world.write(suiteOf(jsonCases(5)))
    world.api.intercept = ({ model }) => {
      if (model === 'claude-opus-5') throw apiError(403, 'No access to this model')
    }
    const { code, comment } = await world.action(LIMIT)
    expect(code).toBe(0)
    expect(comment).toMatch(/\(not compared\).*No access to this model/s)
  })
})

describe("a firewall's 403", () => {
  it.each([['<html>Blocked</html>'], ['Forbidden'], [{ message: 'Forbidden' }]])(
    'on one case is one error: %j',
    async (body) => {
      const world = await worldWith(suiteOf(jsonCases(4), 'max-errors: 1\nconcurrency: 1'))
      world.api.intercept = ({ messages }) => {
        if (messages[0].content.endsWith('Task 0')) throw new Refusal(403, body)
      }
      const { results } = await world.cli(['run'])
      expect(results).toMatchObject({ status: 'passed', summary: { errors: 1 } })
      expect(results.results[0].error).toContain('firewall')
    },
  )

  it('on every call stops the run soon, although each page differs', async () => {
    const world = await worldWith(suiteOf(jsonCases(50), 'concurrency: 1'))
    world.api.intercept = () =>
      Promise.reject(new Refusal(403, `<html>Ray ${world.api.received.length}</html>`))
    const { code, results } = await world.cli(['run'])
    expect([code, results.reasons[0]]).toEqual([3, expect.stringContaining('firewall')])
    expect(world.api.received.length).toBeLessThan(10)
  })
})

it("the order of the checklist judge's verdicts cannot change a score", async () => {
  const verdicts = ['not-met', 'met']
  const world = await worldWith(suiteOf(jsonCases(2), 'checklist: true\ncriteria: [Polite., Brief.]'), {
    judge: ({ task }) => ({ verdicts: task === 'Task 0' ? verdicts : verdicts.toReversed() }),
  })
  expect((await world.cli(['run'])).results.results.map((row) => row.model_score)).toEqual([5, 5])
})

it('names added cases, since easy ones raise the score', async () => {
  const world = await merged(6)
  world.write({ 'cases.json': jsonCases(8) })
  expect((await world.action(LIMIT)).results.notes).toEqual(['Added (2 cases): case-6, case-7.'])
})

describe('a run that is stopped', () => {
  it("in the base's calls does not advise max-errors", async () => {
    const world = await merged(6, 6, 'concurrency: 1\njudge-model: none')
    world.write(CARELESS)
    world.api.intercept = ({ messages }) => {
      if (!/^Write.*3$/.test(messages[0].content)) return undefined
      running.child.kill('SIGINT')
      return new Promise(() => {})
    }
    const running = world.action(LIMIT)
    const { reasons } = (await running).results
    expect(reasons.join()).toContain('The base could not be graded on 3 cases')
    expect(reasons.join()).not.toContain('set max-errors to 3')
  })

  it('before any case is graded has the cause in its headline', async () => {
    const { comment } = await (await merged(6)).action({ 'max-cost': 0.0001 })
    expect(comment).toContain('incomplete: max-cost was reached (no case was graded)')
  })
})
