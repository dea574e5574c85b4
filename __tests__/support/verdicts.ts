// What the tests of a comparison expect, under the gate that `init` writes.
import { pullRequest } from './pull-request.js'

export const GATE = { minScore: 8, maxRegression: 0.5, maxCost: 10 }

export const GREEN = { status: 'passed', comparison: { delta: 0, verdict: 'not-worse' } }
export const RED = { status: 'failed', reason_kinds: ['max-regression'], comparison: { delta: -1.5 } }
export const UNMEASURED = { status: 'incomplete', reason_kinds: ['unmeasured'], comparison: null }
export const NOT_COMPARED = { status: 'passed', note_kinds: ['not-compared'], comparison: null }

export const isCareless = (request) => /careless|haiku-4-5/i.test(JSON.stringify(request))

/** An answer scores 10, or 8.5 if any part of its request is careless or its model is weak. */
export const SCRIPT = {
  model: (_prompt, request) => (isCareless(request) ? '"worse"' : '"good"'),
  judge: ({ output }) => (output.includes('good') ? 10 : 7),
}

/** JSON cases with no written id. */
export const rows = (size, row) =>
  Array.from({ length: size }, (_, index) => ({ format: 'json', ...row(index) }))

/** Grades a pull request once. `sent` has the last message of each request to the model. */
export async function grade(
  base,
  changes,
  { gate = GATE, inputs, baseInputs = inputs, script, ...options } = {},
) {
  const { api, run } = await pullRequest(base, changes, { ...SCRIPT, ...script })
  const results = await run({ ...gate, ...inputs }, { baseInputs: { ...gate, ...baseInputs }, ...options })
  return { ...results, api, sent: api.servedTo('model').map(({ messages }) => messages.at(-1).content) }
}
