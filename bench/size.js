// Large suites. Each is run once, with no latency. BENCH_SCALE=0.1 takes a tenth of the cases, for a quick look.
import { readFileSync, statSync } from 'node:fs'
import { startWorld } from '../__tests__/support/world.js'
import { SCRIPT, suiteOfSize } from './suite.js'
import { countCalls, startAction, timeAction, usageOf } from './time-action.js'

export const scaled = (size) => Math.round(size * Number(process.env.BENCH_SCALE ?? 1))

async function inWorld(files, script, work) {
  const world = await startWorld(files, { ...SCRIPT, ...script })
  try {
    world.merge()
    return await work(world)
  } finally {
    await world.close()
  }
}

function rowsOf(outputs, size) {
  const { results } = JSON.parse(readFileSync(outputs['results-path'], 'utf8'))
  if (results.length !== size) throw new Error(`results.json has ${results.length} rows, and not ${size}.`)
  return results
}

/** One pull request, whose results.json must open and have every row. */
function measureOnce(size, files, script) {
  return inWorld(files, script, async (world) => {
    const calls = countCalls(world)
    const { outputs, ...usage } = await timeAction(world)
    if (calls() !== size * 2) throw new Error('The action did not make two calls a case.')
    rowsOf(outputs, size)
    return { ...usage, reportMegabytes: statSync(outputs['report-path']).size / 1e6 }
  })
}

function textOfLength(length, partOf) {
  let text = ''
  for (let n = 0; text.length < length; n++) text += partOf(n)
  return text
}

export function measureSharedText(size) {
  const suite = suiteOfSize(size, ['json'])
  return measureOnce(size, {
    ...suite,
    'dualgrade.yml': `${suite['dualgrade.yml']}\nvars: {manual: {file: manual.txt}}`,
    'prompt.md': `${suite['prompt.md']}\n\n{{manual}}\n\nKeep to the manual, and give only the {{format}}.`,
    'manual.txt': textOfLength(
      100_000,
      (n) => `Rule ${n}: a record's level, code and message are kept as written.\n`,
    ),
  })
}

export function measureLongOutputs(size) {
  const model = (prompt) => {
    const first = Number(/\d+/.exec(prompt)) * 1000
    // The script breaks the outputs whose number ends in 0. Here that is the last function of one case in ten.
    const functions = textOfLength(
      30_000,
      (n) => `${SCRIPT.model(`Write the python ${first + n * 10 + 1}`)}\n\n`,
    )
    return functions + SCRIPT.model(prompt)
  }
  return measureOnce(size, suiteOfSize(size, ['python']), { model })
}

/** Sends SIGINT after 99% of the calls, when there is most to write, and then runs again to the end. */
export function measureInterrupted(size) {
  return inWorld(suiteOfSize(size, ['json']), {}, async (world) => {
    let signalled
    const running = startAction(world)
    countCalls(world, (calls) => {
      if (calls !== Math.round(size * 2 * 0.99)) return
      signalled = Date.now()
      running.child.kill('SIGINT')
    })
    const run = await running
    const toExit = (Date.now() - signalled) / 1000
    const graded = rowsOf(run.outputs, size).filter(({ score }) => score !== null).length
    if (run.outputs.status !== 'incomplete' || graded < size * 0.5)
      throw new Error(`The interrupted run was ${run.outputs.status}, with ${graded} cases graded.`)
    const toResults = (statSync(run.outputs['results-path']).mtimeMs - signalled) / 1000
    return { interrupted: usageOf(run), finished: await timeAction(world), toResults, toExit }
  })
}
