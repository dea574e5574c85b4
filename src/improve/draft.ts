import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import type { Files } from '../input/files.js'
import { replaceUserFile } from '../input/replace-file.js'
import { RunError } from '../input/run-error.js'
import type { Config } from '../settings/config.js'
import { readParts, type Part } from './parts.js'

/** A version of the prompt, held in memory. */
export interface PromptDraft {
  parts: Part[]
  /** The whole text of each part's file, with its BOM and line ends. */
  contents: Map<string, string>
}

export async function readDraft(files: Files, config: Config): Promise<PromptDraft> {
  const parts = await readParts(files, config)
  const contents = new Map<string, string>()
  for (const { written } of parts)
    contents.set(written.file, Buffer.from((await files.read(written.file)) ?? []).toString())
  return { parts, contents }
}

/** The files as they would be with these contents written. */
export function overlay(files: Files, contents: Map<string, string>): Files {
  const byPath = new Map([...contents].map(([file, text]) => [path.resolve(file), Buffer.from(text)]))
  return {
    read: async (file) => byPath.get(path.resolve(file)) ?? files.read(file),
    match: (pattern) => files.match(pattern),
  }
}

export interface FileChange {
  file: string
  before: string
  after: string
}

export function changedFiles(original: PromptDraft, edited: PromptDraft): FileChange[] {
  return [...original.contents]
    .map(([file, before]) => ({ file, before, after: edited.contents.get(file) ?? before }))
    .filter(({ before, after }) => before !== after)
}

/** Writes nothing if any file of the prompt is no longer as it was tested. */
export function writeChanges(original: PromptDraft, changes: FileChange[]): void {
  for (const [file, content] of original.contents) {
    if (!existsSync(file) || readFileSync(file, 'utf8') !== content)
      throw new RunError(
        'file-changed',
        `${file} changed during the run, so nothing was written. Run improve again, or apply the diff yourself.`,
      )
  }
  for (const { file, after } of changes) replaceUserFile(file, after)
}
