import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { API_KEY } from '../support/anthropic.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { BOT, GITHUB_TOKEN } from '../support/github.js'
import { Refusal } from '../support/server.js'
import { ROOT } from '../support/world.js'

const MIXED = ['python', 'json', 'regex'].map((format) => ({ id: format, task: 'Anything', format }))
const FORK = { head: { repo: { full_name: 'stranger/app' } } }

describe('a pull request', () => {
  it('gets a comment, a report and a verdict from dist/ alone, and the comment is then edited', async () => {
    const world = await worldWith(suiteOf(MIXED), { judge: () => 7 })
    world.useCopyOfDist()

    const equal = await world.startAction({ 'min-score': 8.5 })
    expect(equal.code).toBe(0)
    expect(equal.comment).toMatch(/^### ✅ Dualgrade passed: 8.5\/10 meets the minimum of 8.5\n/)
    expect(equal.comment).toContain('| ✅&nbsp;`regex` | regex | 7 | 10 | **8.5** | Worth 7. |')
    expect(equal.comment).toContain(`(${equal.outputs['report-url']})`)
    expect(equal.comment).toContain(equal.summary.trim())
    const report = world.service.artifacts.find(({ name }) => name === 'dual_grading_report.html')
    expect(report.type).toBe('text/html')
    expect(report.blob.data.toString()).toBe(world.read(equal.outputs['report-path']))
    expect(world.service.artifacts.map(({ name }) => name)).toContain('results.json')

    const under = await world.startAction({ 'min-score': 8.51 })
    expect(under.code).toBe(1)
    expect(world.github.comments).toHaveLength(1)
    expect(under.comment).toMatch(/^### ❌ Dualgrade failed: 8.5\/10 is below the minimum of 8.51\n/)
    expect(under.outputs).toMatchObject({
      status: 'failed',
      passed: 'false',
      score: '8.5',
      'model-score': '7',
      'syntax-rate': '1',
    })
    const declared = parse(readFileSync(path.join(ROOT, 'action.yml'), 'utf8')).outputs
    expect(Object.keys(under.outputs).toSorted()).toEqual(Object.keys(declared).toSorted())
  })

  it('blends broken code that the judge liked to 4, and marks its line', async () => {
    const world = await worldWith(suiteOf(MIXED.slice(0, 1)), {
      model: () => 'def add(a, b)\n    return a + b',
      judge: () => 8,
    })
    const run = await world.startAction()
    expect(run.results).toMatchObject({
      version: 1,
      status: 'failed',
      summary: { cases: 1, errors: 0, score: 4, model_score: 8, syntax_rate: 0 },
      comparison: null,
      results: [
        {
          id: 'python',
          repeat: 0,
          score: 4,
          error: null,
          problem: { kind: 'syntax', message: "expected ':'", line: 1, column: 14 },
        },
      ],
    })
    expect(run.commands).toContainEqual({
      name: 'error',
      properties: 'title=python scored 4.0,file=cases.json,line=2',
      message: "line 1, column 14: expected ':'",
    })
  })

  it('has a comment and artifacts for each suite, found past the first page and past a quote', async () => {
    const world = await worldWith(suiteOf())
    const chatter = Array.from({ length: 120 }, (_, id) => ({
      id: 1000 + id,
      user: { login: 'author' },
      body: '> <!-- dualgrade: a -->',
    }))
    world.github.comments.push(...structuredClone(chatter))
    for (const name of ['a', 'b', 'a']) await world.action({ name }, { runId: 1 })
    expect(world.github.comments.slice(0, 120)).toEqual(chatter)
    expect(world.github.comments.filter(({ user }) => user.login === BOT)).toHaveLength(2)
    expect(world.service.artifacts.map(({ name }) => name).filter((name) => name.endsWith('.html'))).toEqual([
      'dual_grading_report-a.html',
      'dual_grading_report-b.html',
      expect.stringMatching(/^dual_grading_report-a-\w{8}\.html$/),
    ])
  })

  it('is told of bad input, at its line and before any call', async () => {
    const world = await worldWith(suiteOf(jsonCases(1), '', 'Write {{tsak}}'))
    const run = await world.action({ 'report-only': true })
    expect(run).toMatchObject({ code: 1, outputs: { status: 'incomplete', passed: 'false' } })
    expect(run.comment).toContain('cases.json:2: the prompt uses {{tsak}} (prompt.md:1)')
    expect(run.commands.map(({ properties }) => properties)).toContain('file=cases.json,line=2')
    expect(world.api.received).toEqual([])
  })

  it('passes the step on a failed gate under report-only', async () => {
    const world = await worldWith(suiteOf(), { judge: () => 2 })
    expect(await world.action({ 'report-only': true })).toMatchObject({
      code: 0,
      errors: '',
      outputs: { status: 'failed', passed: 'false' },
    })
  })
})

it.each(['push', 'schedule', 'workflow_dispatch', 'merge_group'])(
  '%s gets a summary and no comment',
  async (event) => {
    const world = await worldWith(suiteOf())
    const run = await world.action({}, { event })
    expect(run).toMatchObject({ code: 0, warnings: '', comment: undefined })
    expect(run.summary).toContain('Dualgrade passed: 9.5/10')
  },
)

describe('with no key', () => {
  it.each([
    ['a fork', FORK, 'skip', 0, 'skipped'],
    ['Dependabot', { user: { login: 'dependabot[bot]' } }, 'skip', 0, 'skipped'],
    ['a fork', FORK, 'fail', 1, 'incomplete'],
    ['a branch of the repository', {}, 'skip', 1, 'incomplete'],
  ])('%s under on-missing-key %j %s', async (_who, pull, policy, code, status) => {
    const world = await worldWith(suiteOf())
    world.github.permissions['pull-requests'] = 'read'
    const run = await world.action({ 'anthropic-api-key': '', 'on-missing-key': policy }, { pull })
    expect(run).toMatchObject({ code, outputs: { status, passed: 'false' } })
    expect(run.summary).toContain(code === 0 ? 'not evaluated' : 'There is no API key')
    expect(world.api.received).toEqual([])
  })

  it.each([
    ['fdrl_test', 'passed', /^$/],
    ['fdrl_other', 'incomplete', /Keyless sign-in failed/],
  ])('keyless sign-in by the rule %s ends %s', async (rule, status, error) => {
    const world = await worldWith(suiteOf())
    const run = await world.action(
      { 'anthropic-api-key': '', 'federation-rule-id': rule, 'organization-id': 'org' },
      {
        env: {
          ACTIONS_ID_TOKEN_REQUEST_URL: `${world.github.origin}/oidc?v=1`,
          ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'request',
          // Keyless sign-in must win over a key that the job happens to have.
          ANTHROPIC_API_KEY: API_KEY,
        },
      },
    )
    expect(run.outputs.status).toBe(status)
    expect(run.errors).toMatch(error)
  })
})

describe('when a comment, upload or save fails, the verdict stands', () => {
  it('a read-only token', async () => {
    const world = await worldWith(suiteOf())
    world.github.permissions['pull-requests'] = 'read'
    const run = await world.action()
    expect(run.code).toBe(0)
    expect(run.warnings).toContain('The job needs the permission "pull-requests: write"')
  })

  it('Enterprise Server, which has no artifacts', async () => {
    const world = await worldWith(suiteOf())
    const run = await world.action({}, { env: { GITHUB_SERVER_URL: world.github.origin } })
    expect(run).toMatchObject({ code: 0, outputs: { 'report-url': '' } })
    expect(run.warnings).toContain('could not be uploaded')
    expect(run.comment).toContain('Dualgrade passed')
  })

  it('a rate limit, and a comment whose answer was lost, are tried again', async () => {
    const world = await worldWith(suiteOf())
    const limits = [new Refusal(403, { message: 'secondary rate limit' }, { 'retry-after': '0' })]
    const losses = [new Refusal(502, { message: 'Bad gateway' })]
    world.github.before = ({ method }) => {
      if (method === 'POST' && limits.length > 0) throw limits.pop()
    }
    world.github.after = ({ method }) => {
      if (method === 'POST' && losses.length > 0) throw losses.pop()
    }
    expect(await world.action()).toMatchObject({ code: 0, warnings: '' })
    expect([limits.length, losses.length, world.github.comments.length]).toEqual([0, 0, 1])
  })
})

describe('untrusted text', () => {
  it('issues no workflow command, and no secret is shown or stored', async () => {
    const hostile = `x\n::set-output name=a::b\r::stop-commands::t\n ##[add-mask]planted ${API_KEY} ${GITHUB_TOKEN}`
    const world = await worldWith(
      suiteOf([{ id: '::add-matcher::m', task: hostile, format: '##[group]\n::group::g' }]),
      {
        model: () => hostile,
        judge: () => ({ score: 1, justification: hostile }),
      },
    )
    const cacheDir = path.join(world.home, 'cache')
    const run = await world.action({ 'cache-dir': cacheDir })
    const own = run.commands.filter(({ name }) => !['debug', 'error', 'warning', 'add-mask'].includes(name))
    expect(own).toEqual([])
    expect(run.commands.filter(({ message }) => message.startsWith('planted'))).toEqual([])
    const shown = [
      run.stdout.replace(/^::add-mask::.*/gm, ''),
      run.comment,
      run.summary,
      world.read(path.join(cacheDir, 'cache-v1.tsv')),
      ...['results-path', 'report-path', 'junit-path'].map((name) => world.read(run.outputs[name])),
    ].join('\n')
    expect(shown).toContain('***')
    expect(shown).not.toContain(API_KEY)
    expect(shown).not.toContain(GITHUB_TOKEN)
  })

  it.each(['../outside.txt', '.git/config', 'link/outside.txt'])(
    'cannot have %s read into a prompt',
    async (file) => {
      const world = await worldWith({
        ...suiteOf(jsonCases(1), `vars: {leak: {file: ${file}}}`),
        '.git/config': 'private',
      })
      mkdirSync(path.join(world.home, 'elsewhere'))
      for (const folder of ['', 'elsewhere'])
        writeFileSync(path.join(world.home, folder, 'outside.txt'), 'private')
      symlinkSync(path.join(world.home, 'elsewhere'), path.join(world.workspace, 'link'), 'junction')
      const run = await world.action()
      expect(run.errors).toContain('leads outside the workspace or into .git')
      expect(world.api.received).toEqual([])
    },
  )
})

describe('with a corrupt Python', () => {
  it('its cases are errors and not zeros, and a cached run does not need it', async () => {
    const world = await worldWith(suiteOf(MIXED))
    await world.startAction()
    world.useCopyOfDist()
    writeFileSync(path.join(world.dist, 'vendor/pyodide/pyodide.asm.wasm'), 'not WebAssembly')
    expect((await world.startAction()).outputs.status).toBe('passed')

    const { results, code } = await world.startAction({ cache: false })
    expect([code, results.status]).toEqual([1, 'incomplete'])
    expect(results.results[0]).toMatchObject({
      syntax_score: null,
      error: expect.stringContaining('A parser could not start'),
    })
  })
})
