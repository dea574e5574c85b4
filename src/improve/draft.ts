// A version of the prompt, held in memory: how it is read, and how it is written back.
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { badInput, InputError, type Fault } from '../input/faults.js'
import { readText, type Files } from '../input/files.js'
import { replaceUserFile } from '../input/replace-file.js'
import { RunError } from '../input/run-error.js'
import { readWritten, type WrittenPrompt } from '../prompt/read.js'
import { isSourceFile, splitReference } from '../prompt/source/reference.js'
import { parseSource, type Literal } from '../prompt/source/source-file.js'
import type { Config } from '../settings/config.js'
import { programSetting } from '../settings/schema.js'

/** The prompt or the system prompt, as it is written. */
export interface Part {
  key: 'system' | 'prompt'
  written: WrittenPrompt
  /** For a string in source, where it is written out. */
  literals?: Literal[]
  /** Why it cannot be edited. */
  refusal?: Fault
}

export interface PromptDraft {
  parts: Part[]
  /** The whole text of each part's file, with its BOM and line ends. */
  contents: Map<string, string>
}

/** Throws unless at least one part can be edited. */
export async function readDraft(files: Files, config: Config): Promise<PromptDraft> {
  const program = programSetting(config.settings)
  if (program) {
    const message = `improve edits a prompt, and this suite runs a ${program}. Set prompt to the file or string that the ${program} uses, in place of ${program}.`
    throw badInput(message, config.placeOf(program))
  }
  if (config.settings.outputField !== undefined) {
    const message =
      'this suite grades stored outputs, which no edit can change. Set prompt, and remove output-field.'
    throw badInput(message, config.placeOf('outputField'))
  }
  const parts: Part[] = []
  const contents = new Map<string, string>()
  for (const key of ['system', 'prompt'] as const) {
    const part = await readPart(files, config, key)
    if (!part) continue
    parts.push(part)
    contents.set(part.written.file, Buffer.from((await files.read(part.written.file)) ?? []).toString())
  }
  if (parts.length === 0) throw badInput('there is no prompt to improve. Set prompt or system.')
  const refusals = parts.flatMap(({ refusal }) => refusal ?? [])
  if (refusals.length === parts.length) throw new InputError(refusals)
  return { parts, contents }
}

async function readPart(files: Files, config: Config, key: Part['key']): Promise<Part | undefined> {
  const written = await readWritten(files, config, key, () => {})
  if (!written) return undefined
  const { file, line } = written
  const setting = config.settings[key] ?? ''
  const { name } = splitReference(setting)
  const refused = (reason: string): Part => {
    const message = `${reason}, and improve edits only a prompt file or a plain string. Move the wording to one, and point ${key} at it.`
    return { key, written, refusal: { file, line, message } }
  }
  if (name === undefined || file === setting)
    return isSourceFile(file) ? refused('this is a whole source file') : { key, written }

  const found = (await parseSource(await readText(files, file), file)).find(name)
  if (found.kind === 'call') return refused(`${name} is a Messages call`)
  const { constant } = found.text
  if (constant === undefined) return refused(`${name} is built from variables`)
  // Other code may use those other strings. White space may differ, as after strip() or dedent().
  const own = found.literals.map(({ value }) => value).join('')
  if (!own.replace(/\s/g, '').includes(constant.replace(/\s/g, '')))
    return refused(`${name} is built from other strings`)
  return { key, written, literals: found.literals }
}

/** The text of each message. A file's front matter, settings and test data are not in it. */
export function textsOf({ written }: Part): string[] {
  return written.turns.map(({ content }) => content)
}

export function wordingOf(parts: Part[]): string {
  return parts.flatMap(textsOf).join('\n\n')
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
    if (existsSync(file) && readFileSync(file, 'utf8') === content) continue
    const message = `${file} changed during the run, so nothing was written. Run improve again, or apply the diff yourself.`
    throw new RunError('file-changed', message)
  }
  for (const { file, after } of changes) replaceUserFile(file, after)
}
