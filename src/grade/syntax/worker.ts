import { parentPort } from 'node:worker_threads'
import { messageOf } from '../../input/faults.js'
import { vetChecks } from './checks/run.js'
import { inspect, parserFor } from './inspect.js'
import { LoadError, tell } from './loading.js'
import type { Job } from './protocol.js'

async function perform(job: Job): Promise<unknown> {
  if (job.type === 'inspect') return inspect(job.code, job.rules)
  if (job.type === 'vet') return vetChecks(job.checks)
  await (await parserFor(job.format))?.warm?.(job.dialect)
  return undefined
}

/** The worker thread, where parsers can be timed and killed. It is given one job at a time. */
export function main(): void {
  parentPort?.on('message', (job: Job) => {
    tell({ type: 'running' })
    perform(job).then(
      (result) => tell({ type: 'done', result }),
      (error: unknown) =>
        tell({ type: error instanceof LoadError ? 'unavailable' : 'crashed', reason: messageOf(error) }),
    )
  })
}
