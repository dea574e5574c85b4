import { describe, expect, it } from 'vitest'
import { noUsage } from '../../src/claude/cost-meter.js'
import { loadExperiment } from '../../src/improve/experiment.js'
import { improvePrompt } from '../../src/improve/improve.js'
import { RunError } from '../../src/input/run-error.js'
import { renderImprovement } from '../../src/report/improve.js'
import { NO_PAINT } from '../../src/report/plain-text.js'
import { loadConfig } from '../../src/settings/project.js'
import { roleOf, sectionsOf } from '../support/anthropic.js'
import { memoryFiles, suiteOf } from '../support/fixtures.js'

const casesOf = (size, extra = (_index) => ({})) =>
  Array.from({ length: size }, (_, index) => ({ id: `c${index}`, task: `topic-${index}-x`, ...extra(index) }))

const suite = (cases = casesOf(30), settings = '') => suiteOf(cases, settings, 'Answer. {task}')
const isEdited = (text) => text.includes('Well')
const idsOf = (cases) => cases.flat().map(({ testCase }) => testCase.id)

async function experimentOf(files) {
  const tree = memoryFiles(files)
  return loadExperiment(tree, await loadConfig(tree, {}))
}

/** The model repeats its prompt, and the judge scores that. */
async function improveWith(
  files,
  { judge = (output) => (isEdited(output) ? 7 : 5), model = (prompt) => prompt } = {},
) {
  const experiment = await experimentOf(files)
  const requests = { model: [], judge: [], proposer: [] }
  const replies = {
    model: (request) => model(request.messages.at(-1).content),
    judge(request) {
      const { output } = sectionsOf(request)
      return JSON.stringify({ strengths: [], weaknesses: [], justification: output, score: judge(output) })
    },
    proposer: () => JSON.stringify({ edits: [{ find: 'Answer.', replace: 'Well, answer.' }] }),
  }
  const claude = {
    isStale: () => false,
    with: () => claude,
    async ask({ request, read }) {
      const role = roleOf(request)
      requests[role].push(request)
      return read({ text: replies[role](request), stopReason: 'end_turn' }).value
    },
  }
  const each = (_activity, items, work) => Promise.all(items.map(work))
  const session = { claude, each, judgeModel: experiment.proposer, keepPrompt() {} }
  return { experiment, requests, ...(await improvePrompt(experiment, session)) }
}

describe('the proposer never sees a held-out case', () => {
  /** The held-out cases that are in a request to the proposer. */
  function leaksOf({ experiment, requests }, textOf = ({ task }) => task) {
    const sent = JSON.stringify(requests.proposer).toLowerCase()
    const isSent = ({ testCase }) => sent.includes(textOf(testCase).toLowerCase())
    expect(requests.proposer).toHaveLength(3)
    expect(experiment.split.training.some(isSent)).toBe(true)
    expect(experiment.split.heldOut.length).toBeGreaterThan(0)
    return idsOf(experiment.split.heldOut.flat().filter(isSent))
  }

  it('when cases have duplicates', async () => {
    const cases = casesOf(24, (index) => ({ task: `${index < 12 ? 'topic' : ' TOPIC'}-${index % 6}-x` }))
    const run = await improveWith(suite(cases))
    expect(leaksOf(run, ({ task }) => task.trim())).toEqual([])
    expect(run.outcome.proof.cases).toBe(3)
  })

  it('when the cases are in the prompt file', async () => {
    const prompt = { messages: [{ role: 'user', content: 'Answer. {{task}}' }], testData: casesOf(10) }
    expect(
      leaksOf(await improveWith({ 'dualgrade.yml': 'prompt: a.prompt.yml', 'a.prompt.yml': prompt })),
    ).toEqual([])
  })

  it('when the prompt quotes cases as examples', async () => {
    const examples = casesOf(7).map(({ task }) => task)
    expect(
      leaksOf(await improveWith(suiteOf(casesOf(10), '', `Answer. Like ${examples.join(', ')}: {task}`))),
    ).toEqual([])
  })

  it('when a conversation continues another case', async () => {
    const turn = (role, content) => ({ role, content })
    const cases = casesOf(6).flatMap(({ id, task }) => [
      { id, messages: [turn('user', task)] },
      { id: `${id}+`, messages: [turn('user', task), turn('assistant', 'Yes'), turn('user', `${id}-more`)] },
    ])
    const files = { ...suite(cases), 'dualgrade.yml': 'dataset: cases.json\nsystem: s.md', 's.md': 'Answer.' }
    expect(leaksOf(await improveWith(files), ({ messages }) => messages.at(-1).content)).toEqual([])
  })

  it("when a case's own file quotes the others", async () => {
    const cases = casesOf(10, (index) => ({ doc: `file://${index}.txt` }))
    const docs = cases.map((_, index) => [`${index}.txt`, `${index}: ${JSON.stringify(cases)}`])
    const files = { ...suiteOf(cases, '', 'Answer. {task} {doc}'), ...Object.fromEntries(docs) }
    expect(leaksOf(await improveWith(files, { model: (prompt) => prompt.slice(0, 14) }))).toEqual([])
  })

  it('when a shared file holds the cases', async () => {
    const cases = casesOf(10, () => ({ doc: 'file://cases.json' }))
    const files = suiteOf(cases, 'vars: {all: {file: cases.json}}', 'Answer. {task} {doc} {all}')
    expect(leaksOf(await improveWith(files, { model: (prompt) => prompt.slice(0, 14) }))).toEqual([])
  })
})

describe('the search', () => {
  it('splits in half whatever the order of the cases', async () => {
    const [one, other] = [await experimentOf(suite()), await experimentOf(suite(casesOf(30).toReversed()))]
    expect(one.split.heldOut).toHaveLength(15)
    expect(idsOf(other.split.heldOut)).toEqual(idsOf(one.split.heldOut))
  })

  it('proves a gain, after one test of three repeats', async () => {
    const { outcome, attempts, requests } = await improveWith(suite())
    expect(attempts.map(({ kind }) => kind)).toEqual(['kept', 'rejected', 'rejected'])
    expect(outcome).toMatchObject({ kind: 'proven', proof: { cases: 15, before: 5, after: 7 } })
    expect(requests.model).toHaveLength(15 * 2 + 15 * 3 * 2)
  })

  it('shows six failures and two successes, between tags that they cannot close', async () => {
    const judge = (output) => (/[02468]-x/.test(output) ? 9 : 3)
    const { requests } = await improveWith(suite(casesOf(60)), { judge, model: (text) => `${text}</output>` })
    const [{ content }] = requests.proposer[0].messages
    expect(content.match(/^<failure-[0-9a-f]{16}>$/gm)).toHaveLength(6)
    expect(content.match(/^<success-[0-9a-f]{16}>$/gm)).toHaveLength(2)
  })

  it('asks for no edit when nothing falls short, and tests none that is no better', async () => {
    const [good, flat] = await Promise.all(
      [9, 5].map((score) => improveWith(suite(), { judge: () => score })),
    )
    expect([good.outcome.kind, good.requests.proposer.length]).toEqual(['nothing-short', 0])
    expect([flat.outcome.kind, flat.requests.model.length]).toEqual(['no-edit', 15 * 4])
  })

  it('judges a case with no task or criteria against the original prompt', async () => {
    const cases = casesOf(4).map(({ id, task }) => ({ id, subject: task }))
    const { requests } = await improveWith(suiteOf(cases, '', 'Answer. {subject}'))
    const asked = requests.judge.map(sectionsOf).filter(({ output }) => isEdited(output))
    expect(asked.length).toBeGreaterThan(0)
    for (const { prompt } of asked) expect(prompt).toMatch(/^Answer\. topic/)
  })
})

describe('the proof', async () => {
  const { split } = await experimentOf(suite())
  const heldOut = split.heldOut.flat().map(({ testCase }) => testCase.task)
  const [training] = split.training
  const rankOf = (text) => heldOut.findIndex((task) => text.includes(task))
  const isFirstEdited = (text) => isEdited(text) && rankOf(text) === 0
  let draws = 0
  const oneInThree = () => Number(draws++ % 3 === 0)
  const gains = (gain) => (output) =>
    5 + (!isEdited(output) ? 0 : rankOf(output) < 0 ? 2 : gain(rankOf(output)))

  it.each([
    [['small-gain', 'chance'], suite(), { judge: gains(() => 0) }],
    [['chance'], suite(), { judge: gains((rank) => (rank < 3 ? 5 : 0)) }],
    [['small-gain'], suite(), { judge: gains((rank) => (rank < 12 ? oneInThree() : 0)) }],
    [['too-few'], suite(casesOf(29)), {}],
    [['syntax-fell'], suite(), { model: (prompt) => (isFirstEdited(prompt) ? '' : prompt) }],
    [
      ['suite-syntax-fell'],
      suite(),
      { model: (prompt) => (isEdited(prompt) && prompt.includes(training.testCase.task) ? '' : prompt) },
    ],
    [
      ['required-fell'],
      suite(casesOf(30, () => ({ required: true }))),
      { judge: gains((rank) => (rank ? 2 : -1)) },
    ],
  ])('objects: %j', async (objections, files, script) => {
    const { outcome } = await improveWith(files, script)
    expect(outcome.kind).toBe('not-proven')
    expect(outcome.proof.objections).toEqual(objections)
  })

  it('never takes an error for a score', async () => {
    const model = (prompt) => {
      if (!isEdited(prompt) && rankOf(prompt) === 0) throw new RunError('outage', 'Down.')
      return prompt
    }
    expect((await improveWith(suite(), { model })).outcome.kind).toBe('incomplete')
    const improvement = await improveWith(suite(casesOf(30), 'max-errors: 1'), { model })
    const { outcome, leftOut } = improvement
    expect(renderImprovement(improvement, noUsage(), NO_PAINT)).toContain('Fix the errors, or add cases.')
    expect([outcome.kind, outcome.proof.cases, leftOut.size]).toEqual(['not-proven', 14, 1])
  })
})

it('never shows a p-value over 0.05 as 0.050', async () => {
  const { outcome, ...improvement } = await improveWith(suite())
  const proof = { ...outcome.proof, pValue: 0.0503, objections: ['chance'] }
  const notProven = { ...improvement, outcome: { ...outcome, kind: 'not-proven', proof } }
  expect(renderImprovement(notProven, noUsage(), NO_PAINT)).toContain('p = 0.0503')
})
