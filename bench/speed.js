// The built action beside a bare SDK loop that makes the same calls.
// Usage: npm run bench [-- small large cached json scaling shared-text long-outputs many-cases suites rows command steps images image-batches dist]
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { API_KEY, sectionsOf } from '../__tests__/support/anthropic.js'
import { png } from '../__tests__/support/media.js'
import { ROOT, startWorld } from '../__tests__/support/world.js'
import { timeCommand, timeFunction } from './command.js'
import { describeMachine, median, printTable } from './figures.js'
import { RELEASE, timeCachedRuns } from './release.js'
import { timeRows } from './rows.js'
import { measureInterrupted, measureLongOutputs, measureSharedText, scaled } from './size.js'
import { measureSteps } from './steps.js'
import { MIXED, SCRIPT, suiteOfSize } from './suite.js'
import { timeSuites } from './suites.js'
import { countCalls, timeAction } from './time-action.js'

const RUNS = 3
const LATENCY_MS = 200

/** Replays what the action has just sent: for each case, the request for its output and then its judge's. */
async function timeBareLoop({ api, home }) {
  const judges = new Map(api.servedTo('judge').map((request) => [sectionsOf(request).task, request]))
  const pairs = api
    .servedTo('model')
    .map((request) => [request, judges.get(request.messages[0].content.split('\n')[1])])
  const file = path.join(home, 'requests.json')
  writeFileSync(file, JSON.stringify(pairs))
  const started = performance.now()
  const script = fileURLToPath(new URL('bare-loop.js', import.meta.url))
  const [code] = await once(
    spawn(process.execPath, [script, file, api.origin, API_KEY], { env: {}, stdio: 'inherit' }),
    'exit',
  )
  if (code !== 0) throw new Error('The bare loop failed.')
  return (performance.now() - started) / 1000
}

/** Medians over fresh worlds. Each run is a pull request that leaves the prompt as it is. */
async function measure(size, formats, { latency = LATENCY_MS, withBareLoop = false }) {
  const runs = []
  while (runs.length < RUNS) {
    const world = await startWorld(suiteOfSize(size, formats), { ...SCRIPT, latency })
    try {
      world.merge()
      const fresh = await timeAction(world)
      if (world.api.served.length !== size * 2) throw new Error('The action did not make two calls a case.')
      const cached = await timeAction(world)
      if (world.api.served.length !== size * 2) throw new Error('The cached run called the API.')
      runs.push({
        seconds: fresh.seconds,
        cached: cached.seconds,
        megabytes: Math.max(fresh.megabytes, cached.megabytes),
        bare: withBareLoop ? await timeBareLoop(world) : NaN,
      })
    } finally {
      await world.close()
    }
  }
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]))
}

/** The peak memory of one pull request whose cases each have a 1 MB image of their own, and of its cached rerun. */
async function measureImages(size, inputs) {
  const cases = Array.from({ length: size }, (_, n) => ({ task: `Describe ${n}`, photo: `file://${n}.png` }))
  const files = {
    'dualgrade.yml': 'dataset: cases.json\nprompt: prompt.md',
    'prompt.md': '{{photo}}\n{{task}}',
    'cases.json': cases,
  }
  const world = await startWorld(files, { latency: LATENCY_MS })
  const calls = countCalls(world)
  try {
    world.merge()
    for (let n = 0; n < size; n++) writeFileSync(path.join(world.workspace, `${n}.png`), png(1000, 750, 1e6))
    const [fresh, cached] = [await timeAction(world, inputs), await timeAction(world, inputs)]
    if (calls() !== size * 2) throw new Error(`The two runs made ${calls()} calls, and not two a case.`)
    return Math.max(fresh.megabytes, cached.megabytes)
  } finally {
    await world.close()
  }
}

const ratio = (work, seconds, other, most) => [
  work,
  `${seconds.toFixed(2)} s against ${other.toFixed(2)} s: ${(seconds / other).toFixed(3)} x`,
  `at most ${most} x`,
  seconds / other <= most,
]
const size = (work, megabytes, limit) => [
  work,
  `${megabytes.toFixed(0)} MB`,
  `under ${limit} MB`,
  megabytes < limit,
]

const peak = (work, { megabytes, cpu }, limit) =>
  size(`${work}, peak memory`, megabytes, limit).with(
    1,
    `${megabytes.toFixed(0)} MB, with ${cpu.toFixed(0)} s of CPU`,
  )
const counted = (cases) => scaled(cases).toLocaleString('en')

const BENCHMARKS = {
  async small() {
    const { seconds, bare } = await measure(100, MIXED, { withBareLoop: true })
    return [ratio('100 mixed cases', seconds, bare, 1.3)]
  },
  async large() {
    const { seconds, cached, bare, megabytes } = await measure(1000, MIXED, { withBareLoop: true })
    return [
      ratio('1,000 mixed cases', seconds, bare, 1.06),
      size('1,000 mixed cases, peak memory', megabytes, 350),
      ratio('1,000 mixed cases, all cached', cached, bare, 0.08),
    ]
  },
  async cached() {
    const { build, release } = await timeCachedRuns(1000)
    const work = `1,000 JSON cases, all cached, against ${RELEASE}`
    const row = ratio(work, build.seconds, release.seconds, 0.7)
    return [row.with(1, `${row[1]}; CPU ${build.cpu.toFixed(2)} s against ${release.cpu.toFixed(2)} s`)]
  },
  json: async () => [
    size('1,000 JSON cases, peak memory', (await measure(1000, ['json'], {})).megabytes, 260),
  ],
  async scaling() {
    const [some, many] = [
      await measure(1000, MIXED, { latency: 0 }),
      await measure(10_000, MIXED, { latency: 0 }),
    ]
    return [
      ratio('10,000 cases against 1,000, no latency', many.seconds, some.seconds, 11),
      size('10,000 cases, peak memory', many.megabytes, 700),
    ]
  },
  async 'shared-text'() {
    const [work, run] = [
      `${counted(10_000)} cases that share 100 KB`,
      await measureSharedText(scaled(10_000)),
    ]
    return [peak(work, run, 1000), size(`${work}, the report`, run.reportMegabytes, 30)]
  },
  'long-outputs': async () => [
    peak(`${counted(1000)} Python outputs of 30 KB`, await measureLongOutputs(scaled(1000)), 700),
  ],
  async 'many-cases'() {
    const work = `${counted(100_000)} small cases`
    const { interrupted, finished, toResults, toExit } = await measureInterrupted(scaled(100_000))
    const times = `${toExit.toFixed(1)} s; results.json after ${toResults.toFixed(1)} s`
    return [
      peak(`${work}, interrupted at 99%`, interrupted, 1000),
      [`${work}, from SIGINT to exit`, times, 'within 7 s', toExit <= 7],
      peak(`${work}, run again to the end`, finished, 1000),
    ]
  },
  images: async () => [
    size('1,000 cases with a 1 MB image each, peak memory', await measureImages(1000), 700),
  ],
  'image-batches': async () => [
    size('1,000 such cases in batches, peak memory', await measureImages(1000, { batch: true }), 700),
  ],
  async rows() {
    const runs = []
    while (runs.length < RUNS) runs.push(await timeRows())
    const [seconds, cpu] = ['seconds', 'cpu'].map((key) => median(runs.map((run) => run[key])))
    const added = `${seconds.toFixed(2)} s, and ${cpu.toFixed(2)} s of CPU`
    return [['What 1,000 `rows` checks add', added, 'under 3 s', Math.max(seconds, cpu) < 3]]
  },
  async suites() {
    const runs = []
    while (runs.length < RUNS) runs.push(await timeSuites(8, 50, LATENCY_MS))
    const [several, one] = ['several', 'one'].map((key) => median(runs.map((run) => run[key])))
    return [ratio('8 suites of 50 cases, against one of 400', several, one, 1.1)]
  },
  async command() {
    const runs = []
    while (runs.length < RUNS) runs.push(await timeCommand(LATENCY_MS))
    const [seconds, direct] = ['seconds', 'direct'].map((key) => median(runs.map((run) => run[key])))
    return [ratio('100 cases through a Node command', seconds, direct, 1.3)]
  },
  async function() {
    const { seconds, separate } = await timeFunction(LATENCY_MS)
    return [ratio('160 samples of a Python function', seconds, separate, 0.2)]
  },
  async steps() {
    const [half, whole] = [await measureSteps(15), await measureSteps(30)]
    const growth = (file, key) => [
      `${file}, for ${half.distinct.toFixed(1)} and ${whole.distinct.toFixed(1)} MB of tool results`,
      `${half[key].toFixed(1)} and ${whole[key].toFixed(1)} MB`,
      'at most 1.5 x the text',
      [half, whole].every((run) => run[key] <= run.distinct * 1.5),
    ]
    return [
      peak('100 samples of 30 steps', whole, 400),
      growth('results.json', 'resultsSize'),
      growth('The report', 'reportSize'),
    ]
  },
  dist: async () => [
    size(
      '`dist/`',
      globSync('dist/**', { cwd: ROOT, absolute: true }).reduce(
        (bytes, file) => bytes + statSync(file).size,
        0,
      ) / 1e6,
      40,
    ),
  ],
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
const rows = []
for (const name of chosen) {
  console.error(`Measuring: ${name}`)
  rows.push(...(await BENCHMARKS[name]()))
}
console.log(
  `${describeMachine()}. Medians of ${RUNS}, but of 15 against ${RELEASE}, and one run for a function, images and large suites.\n`,
)
printTable(
  ['Work', 'Measured', 'Target', 'Met'],
  rows.map((row) => row.with(3, row[3] ? 'yes' : 'NO')),
)
if (rows.some(([, , , isMet]) => !isMet)) process.exitCode = 1
