// The bundle's one entry. Each entry point is a chunk of its own, so a start loads only what it runs.
import { StorageThread } from './action/storage/thread.js'
import { keepHeapSmall } from './host/memory.js'

export async function action(): Promise<void> {
  const thread = new StorageThread()
  const { main } = await import('./action/main.js')
  keepHeapSmall()
  await main(thread)
}

export async function cli(): Promise<void> {
  const { main } = await import('./cli/main.js')
  keepHeapSmall()
  await main()
}

export async function worker(): Promise<void> {
  const { main } = await import('./grade/syntax/worker.js')
  main()
}

export async function storage(): Promise<void> {
  const { main } = await import('./action/storage/worker.js')
  main()
}
