import { access, constants, mkdir } from 'node:fs/promises'
import path from 'node:path'
import type { Results } from '../results/format.js'
import { badInput, messageOf } from '../input/faults.js'
import { replaceFile } from '../input/replace-file.js'
import { RESULT_FILES, resultFileName, type ResultFileKind } from '../report/files.js'
import type { Previews } from '../report/previews.js'

/** Finds out before any money is spent that the results could not be kept. */
export async function prepareOutputFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true })
    await access(folder, constants.W_OK)
  } catch (error) {
    throw badInput(`output-dir cannot be written to (${messageOf(error)}). Name another folder.`)
  }
}

export function writeResultFile(
  kind: ResultFileKind,
  results: Results,
  folder: string,
  previews?: Previews,
): string {
  const file = path.join(folder, resultFileName(kind, results.name))
  replaceFile(file, RESULT_FILES[kind].render(results, previews))
  return file
}
