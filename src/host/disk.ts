import { randomUUID } from 'node:crypto'
import { access, constants, mkdir, rename, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Results } from '../evaluate/results.js'
import { badInput, messageOf } from '../input/faults.js'
import { RESULT_FILES, resultFileName, type ResultFileKind } from '../report/files.js'

/** Finds out before any money is spent that the results could not be kept. */
export async function prepareOutputFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true })
    await access(folder, constants.W_OK)
  } catch (error) {
    throw badInput(`output-dir cannot be written to (${messageOf(error)}). Name another folder.`)
  }
}

export async function writeResultFile(
  kind: ResultFileKind,
  results: Results,
  folder: string,
): Promise<string> {
  const file = path.join(folder, resultFileName(kind, results.name))
  await replaceFile(file, RESULT_FILES[kind].render(results))
  return file
}

/** Leaves the old file or the new one, never a part. A link at that path is replaced, not followed. */
export async function replaceFile(file: string, text: string, mode?: number): Promise<void> {
  const draft = `${file}.${randomUUID()}.tmp`
  try {
    await writeFile(draft, text, { mode })
    await rename(draft, file)
  } finally {
    await rm(draft, { force: true })
  }
}
