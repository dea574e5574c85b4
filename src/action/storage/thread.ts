import { Worker } from 'node:worker_threads'
import { bundlePath } from '../../input/bundle-path.js'
import type { Operations, StorageReply, StorageRequest } from './worker.js'

/**
 * Runs the cache and artifact clients in a worker. They are slow to load, so it starts before the rest of the
 * action. A save then goes on while the reports are rendered, and a restore that is late can be stopped.
 */
export class StorageThread {
  private readonly waiting = new Map<number, (reply: StorageReply) => void>()
  private requests = 0
  private worker: Worker | undefined = this.start()

  call<Name extends keyof Operations>(
    name: Name,
    ...parameters: Parameters<Operations[Name]>
  ): Promise<Awaited<ReturnType<Operations[Name]>>> {
    return new Promise((resolve, reject) => {
      const id = this.requests++
      this.waiting.set(id, ({ value, error }) =>
        error === undefined ? resolve(value as never) : reject(new Error(error)),
      )
      this.worker ??= this.start()
      this.worker.postMessage({ id, name, parameters } satisfies StorageRequest)
    })
  }

  /** Ends what is under way. The next call starts another worker. */
  async stop(reason = 'it was stopped'): Promise<void> {
    const { worker } = this
    this.worker = undefined
    for (const [id, settle] of this.waiting) settle({ id, error: reason })
    this.waiting.clear()
    await worker?.terminate()
  }

  private start(): Worker {
    const worker = new Worker(bundlePath('storage.js'), { resourceLimits: { maxYoungGenerationSizeMb: 4 } })
    return worker
      .on('message', (reply: StorageReply) => this.waiting.get(reply.id)?.(reply))
      .on('error', ({ message }) => worker === this.worker && void this.stop(message))
  }
}
