import path from 'node:path'
import type { Files } from '../input/files.js'
import type { Config } from '../settings/config.js'
import { readParts, type Part } from './parts.js'

/** A version of the prompt, held in memory. */
export interface Draft {
  parts: Part[]
  /** The whole text of each part's file, with its BOM and line ends. */
  contents: Map<string, string>
}

export async function readDraft(files: Files, config: Config): Promise<Draft> {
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

export function changesBetween(original: Draft, edited: Draft): FileChange[] {
  return [...original.contents]
    .map(([file, before]) => ({ file, before, after: edited.contents.get(file) ?? before }))
    .filter(({ before, after }) => before !== after)
}
