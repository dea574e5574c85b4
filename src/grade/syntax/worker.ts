import { parentPort } from 'node:worker_threads'
import { messageOf } from '../../input/faults.js'
import { validateChecks } from './checks/run.js'
import { inspect, parserFor } from './inspect.js'
import { LoadError, tell } from './loading.js'
import type { ParserTask } from './protocol.js'

async function perform(task: ParserTask): Promise<unknown> {
  if (task.type === 'inspect') return inspect(task.code, task.rules)
  if (task.type === 'validate') return validateChecks(task.checks, task.schemaName)
  await (await parserFor(task.format))?.warm?.(task.dialect)
  return undefined
}

/** The worker thread, where parsers can be timed and killed. It is given one task at a time. */
export function main(): void {
  parentPort?.on('message', (task: ParserTask) => {
    tell({ type: 'running' })
    perform(task).then(
      (result) => tell({ type: 'done', result }),
      (error: unknown) =>
        tell({ type: error instanceof LoadError ? 'unavailable' : 'crashed', reason: messageOf(error) }),
    )
  })
}
