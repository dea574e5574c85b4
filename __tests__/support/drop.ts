// A suite whose prompt a pull request can make 1.5 points worse.
import { jsonCases, suiteOf, worldWith } from './fixtures.js'

export const CARELESS = { 'prompt.md': 'Carelessly write {{format}} for: {{task}}' }

export const LIMIT = { 'max-regression': 0.5 }

/** A careless prompt spoils the outputs of the first `spoiled` cases. */
export const dropScript = (spoiled = Infinity) => ({
  model: (prompt) =>
    prompt.includes('Carelessly') && Number(/\d*$/.exec(prompt)) < spoiled ? '"worse"' : '"good"',
  judge: ({ output }) => (output === '"good"' ? 10 : 7),
})

/** A world whose base has these files. */
export async function mergedWith(files, script = dropScript()) {
  const world = await worldWith(files, script)
  world.merge()
  return world
}

export const merged = (size, spoiled = size, settings = '') =>
  mergedWith(suiteOf(jsonCases(size), settings), dropScript(spoiled))
