// The bundle's one entry. Each entry point is a chunk of its own, so a start loads only what it runs.
import { StorageThread } from './action/storage/thread.js'
import { keepHeapSmall } from './host/memory.js'

/** Node exits with 0 once nothing is left to wait for, even if the work never ended. That must not pass a check. */
async function toTheEnd(work: Promise<void>): Promise<void> {
  process.once('beforeExit', failUnfinished)
  await work
  process.off('beforeExit', failUnfinished)
}

function failUnfinished(): never {
  throw new Error('The run stopped before its end. This is a fault in Dualgrade: please report it.')
}

export async function action(): Promise<void> {
  const thread = new StorageThread()
  const { main } = await import('./action/main.js')
  await toTheEnd(main(thread))
  // The storage thread would keep the process alive.
  process.stdout.write('', () => process.exit())
}

export async function cli(): Promise<void> {
  const { main } = await import('./cli/main.js')
  keepHeapSmall()
  await toTheEnd(main())
}

export async function worker(): Promise<void> {
  const { main } = await import('./grade/syntax/worker.js')
  main()
}

export async function storage(): Promise<void> {
  const { main } = await import('./action/storage/worker.js')
  main()
}
