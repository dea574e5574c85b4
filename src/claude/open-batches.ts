import { mkdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import * as z from 'zod/mini'
import { replaceFile } from '../input/replace-file.js'

export const OPEN_BATCHES_FILE = 'open-batches.json'

const stored = z.object({
  version: z.literal(1),
  batches: z.array(
    z.object({ id: z.string(), created: z.string(), counted: z.boolean(), keys: z.array(z.string()) }),
  ),
})

/** `counted` is set once a run has put the batch's cost in its results. */
export type KnownBatch = z.infer<typeof stored>['batches'][number]

// The API keeps results for 29 days.
const KEPT_MS = 28 * 86_400_000

/** The batches of a run that did not finish. A file that cannot be read means none. */
export function readOpenBatches(file: string): KnownBatch[] {
  try {
    const { batches } = stored.parse(JSON.parse(readFileSync(file, 'utf8')))
    return batches.filter(({ created }) => Date.now() - Date.parse(created) < KEPT_MS)
  } catch {
    return []
  }
}

export function writeOpenBatches(file: string, batches: KnownBatch[]): void {
  mkdirSync(path.dirname(file), { recursive: true })
  replaceFile(file, JSON.stringify({ version: 1, batches }))
}
