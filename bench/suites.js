// The same cases as several suites in one step, and as one suite.
import { startWorld } from '../__tests__/support/world.js'
import { MIXED, SCRIPT, suiteOfSize } from './suite.js'
import { timeAction } from './time-action.js'

function asSuites(count, size) {
  const { 'cases.json': cases, 'prompt.md': prompt } = suiteOfSize(count * size, MIXED)
  const files = { 'dualgrade.yml': 'prompt: prompt.md\nsuites:\n', 'prompt.md': prompt }
  for (let index = 0; index < count; index++) {
    files['dualgrade.yml'] += `  suite-${index}: { dataset: ${index}.json }\n`
    files[`${index}.json`] = cases.slice(index * size, (index + 1) * size)
  }
  return files
}

async function secondsFor(files, cases, latency) {
  const world = await startWorld(files, { ...SCRIPT, latency })
  try {
    world.merge()
    const { seconds } = await timeAction(world)
    if (world.api.served.length !== cases * 2) throw new Error('The action did not make two calls a case.')
    return seconds
  } finally {
    await world.close()
  }
}

export async function timeSuites(count, size, latency) {
  const cases = count * size
  return {
    several: await secondsFor(asSuites(count, size), cases, latency),
    one: await secondsFor(suiteOfSize(cases, MIXED), cases, latency),
  }
}
