// A fully cached run of this build, beside the same run of an earlier release.
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { ROOT, startWorld } from '../__tests__/support/world.js'
import { median } from './figures.js'
import { SCRIPT, suiteOfSize } from './suite.js'
import { timeAction } from './time-action.js'

export const RELEASE = '148e3a6'
const RUNS = 15

function useRelease(world) {
  const archive = execFileSync('git', ['archive', RELEASE, 'dist'], { cwd: ROOT, maxBuffer: Infinity })
  execFileSync('tar', ['-x'], { cwd: world.home, input: archive })
  world.dist = path.join(world.home, 'dist')
}

/** The medians of each. They take turns, so that a change in the machine's load slows both alike. */
export async function timeCachedRuns(size) {
  const worlds = await Promise.all([0, 1].map(() => startWorld(suiteOfSize(size, ['json']), SCRIPT)))
  try {
    worlds[0].useCopyOfDist()
    useRelease(worlds[1])
    for (const world of worlds) {
      world.merge()
      await timeAction(world)
    }
    const runs = worlds.map(() => [])
    for (let turn = 0; turn < RUNS; turn++)
      for (const [side, world] of worlds.entries()) runs[side].push(await timeAction(world))
    if (worlds.some(({ api }) => api.served.length !== size * 2))
      throw new Error('A cached run called the API.')
    const [build, release] = runs.map((own) => ({
      seconds: median(own.map(({ seconds }) => seconds)),
      cpu: median(own.map(({ cpu }) => cpu)),
    }))
    return { build, release }
  } finally {
    await Promise.all(worlds.map((world) => world.close()))
  }
}
