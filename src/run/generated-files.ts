// Files that a build or an earlier step writes into the checkout, so that no commit has them as they are used.
import { isDeepStrictEqual } from 'node:util'
import type { BaseCommit } from '../candidate/base-commit.js'
import type { Snapshot } from '../candidate/snapshot.js'
import type { Files } from '../input/files.js'
import { listOf } from '../input/words.js'
import { loadPrompt } from '../prompt/prompt.js'
import { unmeasured, type Note } from '../results/gate.js'
import type { Config } from '../settings/config.js'
import { SIDE_SETTINGS } from '../settings/schema.js'
import { readVars } from '../suite/suite.js'

/** The base's files, and the head's generated ones. Each of those that is read is added to `used`. */
export function withGenerated(commit: BaseCommit, head: Files, used: Set<string>): Files {
  return {
    async read(file) {
      const own = await commit.files.read(file)
      const bytes = own ? undefined : await head.read(file)
      if (!bytes || !(await commit.isGenerated(file))) return own
      used.add(file)
      return bytes
    },
    async match(pattern) {
      const names = new Set(await commit.files.match(pattern))
      for (const file of await head.match(pattern))
        if (!names.has(file) && (await commit.isGenerated(file))) names.add(file)
      return [...names].toSorted()
    },
  }
}

/** Both sides may share their cases and checks. A prompt or a variable that they share would hide its own change. */
export async function generatedNotes(
  commit: BaseCommit,
  head: Files,
  config: Config,
  used: Set<string>,
): Promise<Note[]> {
  if (used.size === 0) return []
  const read = await promptFiles(withGenerated(commit, head, used), config)
  const ofPrompt = read.filter((file) => used.has(file))
  if (ofPrompt.length > 0) return [unknownAtBase(`No commit has ${listOf(ofPrompt)}`, ofPrompt, config)]
  const message = `No commit has ${listOf([...used])}, so both sides get this run's version.`
  return [{ kind: 'caveat', message }]
}

/** A step may write the settings file, or edit what the head sends. The base's commit does not show that step's work. */
export async function stepNote(
  commit: BaseCommit,
  { files, suite: { config } }: Snapshot,
  own: Config | undefined,
): Promise<Note | undefined> {
  const settingsFiles = settingsFilesOf(config)
  for (const file of settingsFiles)
    if (!(await commit.files.read(file)) && (await commit.isGenerated(file)))
      return unknownAtBase(`No commit has ${file}`, [file], config)

  const edits = await commit.stepEdits()
  if (!edits) return undefined
  const isAsBase = SIDE_SETTINGS.every(({ key }) =>
    isDeepStrictEqual(own?.fromFile[key], config.fromFile[key]),
  )
  const read = [...(isAsBase ? [] : settingsFiles), ...(await promptFiles(files, config))]
  const edited = edits.files.filter((file) => read.includes(file))
  if (edited.length === 0) return undefined
  return unknownAtBase(`An earlier step edits ${listOf(edited)}`, edited, config)
}

const settingsFilesOf = ({ file, root }: Config): string[] => [file, root?.file].flatMap((own) => own ?? [])

function unknownAtBase(cause: string, files: string[], config: Config): Note {
  const remedy = files.some((file) => settingsFilesOf(config).includes(file))
    ? 'commit it as it is used, and give what varies as inputs'
    : 'commit it as it is used, or test a function that reads it and make it with setup'
  return unmeasured(`${cause}, so the base's version is not known. To measure a change, ${remedy}.`)
}

/** The files that the prompt, the system prompt, the tools and the variables are read from. */
async function promptFiles(files: Files, config: Config): Promise<string[]> {
  const names = new Set<string>()
  const logged: Files = {
    match: (pattern) => files.match(pattern),
    read(file) {
      names.add(file)
      return files.read(file)
    },
  }
  await loadPrompt(logged, config, () => {})
  await readVars(logged, config)
  return [...names]
}
