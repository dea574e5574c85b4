import { createReadStream } from 'node:fs'
import { text as readText } from 'node:stream/consumers'
import { badInput, messageOf } from '../input/faults.js'
import type { Results } from '../results/format.js'
import { parseResults } from '../results/read.js'

export async function readResults(file: string): Promise<Results> {
  // Not through `Files`: results may be over the size limit for datasets, and may have more bytes than a string has room for.
  const text = await readText(createReadStream(file)).catch((error: unknown) => {
    throw badInput(`the file cannot be read (${messageOf(error)}). Name the results.json of a run.`, { file })
  })
  return parseResults(text, file)
}
