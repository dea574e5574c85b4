// What 30 cases that share 20,000 tokens of system prompt are billed, through dist/cli.js and the stand-in.
import { billedShare, sharedContextSuite } from '../__tests__/support/shared-context.js'
import { startWorld } from '../__tests__/support/world.js'
import { printTable } from './figures.js'

async function measure(options, script = {}) {
  const world = await startWorld(sharedContextSuite(options), { latency: 20, ...script })
  try {
    const { code, stderr } = await world.startCli(['run'])
    if (code !== 0) throw new Error(stderr)
    return `${(100 * billedShare(world.api.billed)).toFixed(1)}%`
  } finally {
    await world.close()
  }
}

const rows = []
for (const inVariable of [false, true]) {
  for (const hasTask of [true, false]) {
    rows.push([
      inVariable ? 'A shared variable' : 'Its own text',
      hasTask ? 'With a task' : 'With none',
      await measure({ inVariable, hasTask }),
      await measure({ inVariable, hasTask, settings: '' }),
    ])
  }
}
const longOutputs = { model: () => 'word '.repeat(160) }
rows.push([
  'Its own text',
  'With a task, and outputs of 200 tokens',
  await measure({}, longOutputs),
  await measure({ settings: '' }, longOutputs),
])
console.log(
  '\nInput billed, as a share of its uncached price. The target with the checklist is 20% at most.\n',
)
printTable(['The system prompt holds', 'Cases', '`checklist: true`', 'Default judge'], rows)
