// Files that a build or an earlier step writes into the checkout, so that no commit has them.
import type { BaseCommit } from '../candidate/base-commit.js'
import type { Snapshot } from '../candidate/snapshot.js'
import type { Files } from '../input/files.js'
import { logReads } from '../input/read-log.js'
import { listOf } from '../input/words.js'
import { loadPrompt } from '../prompt/prompt.js'
import { unmeasured, type Note } from '../results/gate.js'
import type { Config } from '../settings/config.js'
import { hasInstructions } from '../suite/pairing.js'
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

export async function generatedAmong(commit: BaseCommit, files: Iterable<string>): Promise<string[]> {
  const generated: string[] = []
  for (const file of files) if (await commit.isGenerated(file)) generated.push(file)
  return generated
}

/** Those of `used` that say how the base answers. The sides cannot share one, which would hide its own change. */
export async function instructionsAmong(
  used: Set<string>,
  files: Files,
  { suite }: Snapshot,
): Promise<string[]> {
  if (used.size === 0) return []
  const logged = logReads(files)
  await loadPrompt(logged, suite.config, () => {})
  await readVars(logged, suite.config)
  const datasets = new Set(suite.cases.filter(hasInstructions).map(({ place }) => place.file))
  return [...used].filter((file) => logged.names.has(file) || datasets.has(file))
}

export const settingsFilesOf = ({ file, root }: Config): string[] => [
  ...new Set([file, root?.file].flatMap((own) => own ?? [])),
]

export function unknownAtBase(
  cause: 'No commit has' | 'An earlier step edits',
  files: string[],
  config: Config,
): Note {
  const other = files.some((file) => settingsFilesOf(config).includes(file))
    ? 'Give what varies as inputs.'
    : 'Or take it out of the settings, have a function read it, and make it with setup.'
  return unmeasured(
    `${cause} ${listOf(files)}, so the base's version is not known. To measure later changes, commit it as it is used. ${other}`,
  )
}

export function onBothSides(files: string[]): Note[] {
  const message = `A build or an earlier step writes ${listOf(files)}, so both sides get this run's version.`
  return files.length > 0 ? [{ kind: 'partly-compared', message }] : []
}
