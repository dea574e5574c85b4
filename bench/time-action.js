import { fileURLToPath } from 'node:url'

const REPORT_USAGE = `--require=${fileURLToPath(new URL('report-usage.cjs', import.meta.url))}`

/** The promise has the process as `child`. */
export function startAction(world, inputs = {}) {
  return world.startAction({ 'min-score': 0, ...inputs }, { nodeOptions: [REPORT_USAGE] })
}

export function usageOf({ stderr }) {
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(/^usage (.*)/m.exec(stderr)[1])
  return { megabytes: (maxRSS * 1024) / 1e6, cpu: (userCPUTime + systemCPUTime) / 1e6 }
}

/** Runs the action, which must pass and upload its report. */
export async function timeAction(world, inputs) {
  const run = await startAction(world, inputs)
  if (run.code !== 0 || !run.comment?.includes('Open the full report'))
    throw new Error(run.errors + run.warnings + run.stderr)
  return { seconds: run.seconds, ...usageOf(run), outputs: run.outputs }
}

/** Makes the stand-in count its calls, and keep none of the requests. `onCall` is given the count. */
export function countCalls({ api }, onCall = () => {}) {
  let calls = 0
  api.served.push = () => onCall(++calls)
  return () => calls
}
