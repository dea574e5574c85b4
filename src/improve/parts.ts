import { readWritten, type WrittenPrompt } from '../prompt/read.js'
import { isSourceFile, splitReference } from '../prompt/source/reference.js'
import { parseSource, type Literal } from '../prompt/source/source-file.js'
import { badInput, InputError, type Fault } from '../input/faults.js'
import { readText, type Files } from '../input/files.js'
import type { Config } from '../settings/config.js'
import { programSetting } from '../settings/schema.js'

const KEYS = ['system', 'prompt'] as const

/** The prompt or the system prompt, as it is written. */
export interface Part {
  key: (typeof KEYS)[number]
  written: WrittenPrompt
  /** For a string in source, where it is written out. */
  literals?: Literal[]
  /** Why it cannot be edited. */
  refusal?: Fault
}

/** The parts of a prompt of which at least one can be edited. */
export async function readParts(files: Files, config: Config): Promise<Part[]> {
  const { outputField } = config.settings
  const program = programSetting(config.settings)
  if (program)
    throw badInput(
      `improve edits a prompt, and this suite runs a ${program}. Set prompt to the file or string that the ${program} uses, in place of ${program}.`,
      config.placeOf(program),
    )
  if (outputField !== undefined)
    throw badInput(
      'this suite grades stored outputs, which no edit can change. Set prompt, and remove output-field.',
      config.placeOf('outputField'),
    )
  const parts: Part[] = []
  for (const key of KEYS) {
    const part = await readPart(files, config, key)
    if (part) parts.push(part)
  }
  if (parts.length === 0) throw badInput('there is no prompt to improve. Set prompt or system.')
  if (parts.every(({ refusal }) => refusal))
    throw new InputError(parts.flatMap(({ refusal }) => refusal ?? []))
  return parts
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
