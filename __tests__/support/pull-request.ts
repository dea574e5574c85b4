// A pull request, graded in this process against the stand-in for the API. The base is a tree in memory.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { COMMENT_BYTES, renderOutcomeMarkdown } from '../../src/report/markdown.js'
import { overallStatus } from '../../src/results/outcome.js'
import { evaluateAll } from '../../src/run/evaluate.js'
import { planSuites } from '../../src/run/plan-suites.js'
import { readProject, selectSuites } from '../../src/settings/project.js'
import { API_KEY, startAnthropic } from './anthropic.js'
import { dropScript } from './drop.js'
import { memoryFiles } from './fixtures.js'

const REF = 'ba5e'.padEnd(40, '0')

/**
 * `base` has the base's files, and `changes` what the pull request writes over them; undefined deletes a file.
 * `run(inputs, options)` grades it, with one cache for all runs. `options.baseInputs` are those of the base's own
 * step, by default the same; `options.invocation` replaces that whole answer. `runAll` gives every suite's results.
 */
export async function pullRequest(base, changes = {}, script = dropScript()) {
  const api = await startAnthropic(script)
  const folder = mkdtempSync(path.join(tmpdir(), 'dualgrade-'))
  onTestFinished(async () => {
    await api.close()
    rmSync(folder, { recursive: true, force: true })
  })
  const head = { ...base, ...changes }

  async function runAll(
    inputs = {},
    { baseInputs = inputs, invocation, renames = {}, generated = [], ...options } = {},
  ) {
    const [before, files] = [base, head].map((tree) =>
      memoryFiles(Object.fromEntries(Object.entries(tree).filter(([, content]) => content !== undefined))),
    )
    const commit = {
      ref: REF,
      files: before,
      renames: async () => new Map(Object.entries(renames)),
      isGenerated: async (file) => generated.includes(file),
      stepEdits: async () => undefined,
      differs: async (file, bytes) => (await before.read(file))?.equals(bytes) === false,
      invocation: async () =>
        invocation ?? { kind: 'step', given: baseInputs, environment: {}, unknown: [], unknownVariables: [] },
    }
    const project = await readProject(files, inputs)
    const shared = { base: commit, isInWorkflow: true, ...options }
    const { plans, outcome: known } = await planSuites(files, project, selectSuites(project), shared)
    const graded = await evaluateAll(plans, {
      connection: { credentials: { apiKey: API_KEY }, baseUrl: api.origin, secrets: new Set([API_KEY]) },
      cacheDir: project.root.settings.cache ? folder : undefined,
      batchStateFile: path.join(folder, 'open-batches.json'),
      machine: { root: folder, tempDir: folder, environment: {} },
      interruption: new AbortController().signal,
      log() {},
      warn() {},
      showProgress() {},
    })
    const outcome = { ...known, suites: graded.map(({ results }) => results) }
    const comment = renderOutcomeMarkdown(outcome, { bytes: COMMENT_BYTES })
    return { ...outcome, status: overallStatus(outcome), plans, comment }
  }

  async function run(inputs, options) {
    const { suites, plans, comment } = await runAll(inputs, options)
    return { ...suites[0], plan: plans[0], comment }
  }
  return { api, head, folder, run, runAll }
}

/** What `init` writes in the settings file and in the workflow. */
export const INIT_FILE = 'repeats: auto\nchecklist: true\n'
export const INIT_INPUTS = { minScore: 8, maxRegression: 0.5, maxBroken: 0, allowAccept: true, maxCost: 10 }

/** The cases with these numbers get invalid JSON: `onHead` from a careless prompt, and `onBase` from any other. */
export const breaking = (onHead, onBase = []) => ({
  model: (prompt) =>
    (prompt.includes('Carelessly') ? onHead : onBase).includes(Number(/\d*$/.exec(prompt)))
      ? '"good'
      : '"good"',
  judge: () => 10,
})

export const linesBeforeTable = (comment) => comment.split('\n| Case')[0].split('\n').filter(Boolean)
