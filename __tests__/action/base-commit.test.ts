// The base commit and the comment, with the real client against the stand-in for GitHub.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { findBase } from '../../src/action/base-commit.js'
import { gradedCommit } from '../../src/action/checkout.js'
import { postComment } from '../../src/action/comment.js'
import { connectToGitHub } from '../../src/action/github.js'
import { baseFromGit } from '../../src/cli/git.js'
import { configOf } from '../../src/settings/config.js'
import { BOT, GITHUB_TOKEN } from '../support/github.js'
import { startWorld, WORKFLOW } from '../support/world.js'

let world
vi.mock('@actions/core')

const TEXT = 'Answer the question.\nBe brief.\nUse JSON.\n'
const repo = { owner: 'octo', repo: 'app' }
const connect = () =>
  connectToGitHub(GITHUB_TOKEN, { repo, apiUrl: world.github.origin }, new AbortController().signal)
const git = (...parameters) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...parameters], {
    cwd: world.workspace,
    stdio: 'pipe',
  })
    .toString()
    .trim()

beforeEach(async () => {
  world = await startWorld({ 'evals/old.md': TEXT })
})
afterEach(async () => {
  vi.restoreAllMocks()
  await world.close()
})

/** A pull request that left main at `fork`. Main has since moved to `tip`, and the event names `stale`. */
function openPull({ before = {}, onMain = before, after = before, event = 'pull_request' } = {}) {
  const { github } = world
  const fork = github.commit(before)
  const stale = github.commit(before, [fork])
  const tip = github.commit(onMain, [stale])
  const head = github.commit(after, [fork])
  const merge = github.commit({ ...after, ...(onMain !== before && onMain) }, [tip, head])
  github.pull = { base: tip, head }
  const commit = event === 'pull_request' ? merge : tip
  const job = {
    event,
    repo,
    commit,
    workspace: world.workspace,
    baseCommit: stale,
    pullRequest: { number: 7, head, baseBranch: 'main' },
    step: { file: WORKFLOW, commit, job: 'a', id: 'own', action: 'acme/dualgrade', matrix: {} },
  }
  /** Makes a commit with git, and lets it stand for one of GitHub's. */
  function checkOut(sha) {
    const id = world.commit()
    github.alias(id, sha)
    if (sha === head) job.pullRequest.head = id
    if (sha === commit) job.commit = id
    return id
  }
  const base = (given = {}) => findBase(connect(), job, configOf(given), given.base ?? stale)
  return { fork, stale, tip, head, merge, job, checkOut, base }
}

const workflow = (model) => ({
  [WORKFLOW]: `jobs: {a: {steps: [{id: own, uses: acme/dualgrade@v1, with: {model: ${model}}}]}}`,
})

describe('the base of a pull request', () => {
  it('is what the checkout was merged into, with or without git', async () => {
    const pull = openPull()
    expect((await pull.base()).ref).toBe(pull.tip)
    pull.checkOut(pull.merge)
    expect((await pull.base()).ref).toBe(pull.tip)
    expect(gradedCommit(pull.job, {})).toBe(pull.head)
  })

  it.each(['pull_request', 'pull_request_target'])(
    'is the merge base when %s checks out the head',
    async (event) => {
      const pull = openPull({ event })
      const head = pull.checkOut(pull.head)
      expect((await pull.base()).ref).toBe(pull.fork)
      // A step may commit, as a formatter does.
      world.commit()
      expect((await pull.base()).ref).toBe(pull.fork)
      expect(gradedCommit(pull.job, {})).toBe(head)
    },
  )

  it('is the branch that a step merged into the head', async () => {
    const pull = openPull()
    const fork = world.commit()
    const main = git('commit-tree', 'HEAD^{tree}', '-p', fork, '-m', 'On main')
    pull.checkOut(pull.head)
    git('merge', '--no-ff', '--no-gpg-sign', '-m', 'Merge', main)
    expect((await pull.base()).ref).toBe(main)
  })

  it('is the one that the workflow names', async () => {
    const pull = openPull()
    expect((await pull.base({ base: pull.stale })).ref).toBe(pull.stale)
  })

  it('cannot be read when pull_request_target checks out nothing of it', async () => {
    const pull = openPull({ event: 'pull_request_target' })
    const tip = pull.checkOut(pull.tip)
    await expect((await pull.base()).files.read('a')).rejects.toThrow('holds nothing of this pull request')
    world.write({ 'evals/old.md': 'From the pull request' })
    expect((await pull.base()).ref).toBe(tip)
  })

  it("cannot be read when GitHub does not give the merge commit, though it has the event's base", async () => {
    const pull = openPull({ before: { a: 'text' } })
    pull.job.commit = 'f'.repeat(40)
    const base = await pull.base()
    for (const use of [() => base.files.read('a'), () => base.renames(), () => base.invocation({})])
      await expect(use()).rejects.toThrow('GitHub refused (Not Found)')
  })

  it('is found at the root of a checkout with no .git, when the suite has moved into a folder', async () => {
    const after = { 'svc/dualgrade.yml': 'new' }
    world.write(after)
    const base = await openPull({ before: { 'dualgrade.yml': 'old' }, after }).base({
      config: 'svc/dualgrade.yml',
    })
    expect(String(await base.files.read('dualgrade.yml'))).toBe('old')
  })

  it('downloads only the files that the checkout does not have as they were', async () => {
    const base = await openPull({ before: { 'evals/old.md': TEXT, 'edited.md': 'Old' } }).base()
    world.write({ 'edited.md': 'New' })
    const asked = []
    world.github.before = async ({ url }) => void asked.push(url.pathname)
    const texts = await Promise.all(['evals/old.md', 'edited.md'].map((file) => base.files.read(file)))
    expect(texts.map(String)).toEqual([TEXT, 'Old'])
    expect(asked.filter((own) => own.includes('/contents/'))).toEqual(['/repos/octo/app/contents/edited.md'])
  })

  it('takes a file for generated when the pull request does not have it either', async () => {
    const base = await openPull({ after: { 'added.md': 'New' } }).base()
    expect([await base.isGenerated('added.md'), await base.isGenerated('built.md')]).toEqual([false, true])
  })

  it('does not take a file behind a link for generated', async () => {
    const base = await openPull({ after: { linked: { target: 'evals' } } }).base()
    expect(await base.isGenerated('linked/old.md')).toBe(false)
  })

  it('has the inputs of its own workflow', async () => {
    const base = await openPull({ before: workflow('a'), after: workflow('b') }).base()
    expect((await base.invocation({ model: 'b' })).given).toEqual({ model: 'a' })
  })

  it("does not take main's edit of the workflow for the pull request's, when the head is checked out", async () => {
    const pull = openPull({ before: workflow('a'), onMain: workflow('b') })
    const head = pull.checkOut(pull.head)
    world.github.alias(pull.merge, world.github.commit(workflow('b'), [pull.tip, head]))
    expect((await (await pull.base()).invocation({ model: 'b' })).given).toEqual({ model: 'b' })
  })
})

describe('renames', () => {
  const moved = (others) => ({
    before: { 'z/old.md': TEXT, gone: 'Something else' },
    after: {
      'z/new.md': `${TEXT}More.\n`,
      ...Object.fromEntries(Array.from({ length: others }, (_, index) => [`a/${index}`, ''])),
    },
  })

  it.each([0, 320])('come from GitHub, beside %i other files', async (others) => {
    const base = await openPull(moved(others)).base()
    expect([...(await base.renames())]).toEqual([['z/new.md', 'z/old.md']])
  })

  it('are not taken from a list that GitHub has cut', async () => {
    const pull = openPull(moved(320))
    await expect((await pull.base({ base: pull.fork })).renames()).rejects.toThrow('fetch-depth: 0')
  })

  it('come from git when the checkout has the commit', async () => {
    const base = world.commit()
    world.github.alias(base, world.merge())
    world.move('evals/old.md', 'new.md')
    world.commit()
    expect([...(await (await openPull().base({ base })).renames())]).toEqual([['new.md', 'evals/old.md']])
  })

  it("in a terminal include a file that is not added yet, and leave the user's index alone", async () => {
    world.commit()
    world.move('evals/old.md', 'prompts/né w.md')
    const index = () => readFileSync(path.join(world.workspace, '.git/index'))
    const before = index()
    const start = process.cwd()
    process.chdir(path.join(world.workspace, 'prompts'))
    try {
      const base = baseFromGit('HEAD')
      expect([...(await base.renames())]).toEqual([['né w.md', '../evals/old.md']])
      expect(await base.invocation({})).toEqual({ kind: 'no-step' })
    } finally {
      process.chdir(start)
    }
    expect(index()).toEqual(before)
  })
})

describe('the comment', () => {
  const post = (run, head, text) => postComment(connect(), { number: 7, head }, String(run), 'a-b', text)
  const texts = () => world.github.comments.map(({ body }) => body.split('\n')[0])

  it('of a newer commit is kept from an older run, and from its later edit', async () => {
    const edit = await post(9, 'aaa', 'old')
    await post(10, 'bbb', 'new')
    await edit('old, with a link')
    await post(9, 'aaa', 'old, run again')
    expect(texts()).toEqual(['new'])
  })

  it('is edited by any run of the same commit, and stays as new as it was', async () => {
    await post(3, 'aaa', 'pushed back')
    await post(1, 'aaa', 'run again')
    await post(2, 'bbb', 'slow')
    expect(texts()).toEqual(['run again'])
  })

  it('of an earlier release is edited, whatever it quotes', async () => {
    const body = 'old\n<!-- run 99 of fff -->\n<!-- dualgrade -->\n```\n<!-- dualgrade: a+b -->'
    world.github.comments.push({ id: 1, user: { login: BOT }, body })
    await post(1, 'aaa', 'new')
    expect(texts()).toEqual(['new'])
  })
})
