import { parentPort } from 'node:worker_threads'
import { messageOf } from '../../input/faults.js'
import type * as artifacts from './artifact-client.js'
import { restoreEntries, saveEntries } from './cache-client.js'

// The first API call waits for the restore, so this client is loaded after it.
const loadArtifactClient = (): Promise<typeof artifacts> => import('./artifact-client.js')

const uploadArtifact: typeof artifacts.uploadArtifact = async (...parameters) =>
  (await loadArtifactClient()).uploadArtifact(...parameters)

const OPERATIONS = { restoreEntries, saveEntries, uploadArtifact }

export type Operations = typeof OPERATIONS

export interface StorageRequest {
  id: number
  name: keyof Operations
  parameters: unknown[]
}

export interface StorageReply {
  id: number
  value?: unknown
  error?: string
}

async function perform({ id, name, parameters }: StorageRequest): Promise<void> {
  const reply = await (Reflect.apply(OPERATIONS[name], undefined, parameters) as Promise<unknown>).then(
    (value): StorageReply => ({ id, value }),
    (error: unknown): StorageReply => ({ id, error: messageOf(error) }),
  )
  // The action may exit on this reply, so the clients' warnings must reach the log first.
  await new Promise((resolve) => process.stdout.write('', resolve))
  parentPort?.postMessage(reply)
  await loadArtifactClient()
}

export function main(): void {
  // Azure's SDK asks whether each body is a form. None is, and asking would make Node load all of its fetch.
  Reflect.deleteProperty(globalThis, 'FormData')
  parentPort?.on('message', (request: StorageRequest) => void perform(request))
}
