// Files that a build or an earlier step writes into the checkout, so that no commit has them.
import type { BaseCommit } from '../candidate/base-commit.js'
import type { Files } from '../input/files.js'
import { listOf } from '../input/words.js'
import { loadPrompt } from '../prompt/prompt.js'
import { unmeasured, type Note } from '../results/gate.js'
import type { Config } from '../settings/config.js'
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
  const ofSide = new Set<string>()
  const files = withGenerated(commit, head, ofSide)
  await loadPrompt(files, config, () => {})
  await readVars(files, config)
  const cause = `No commit has ${listOf([...(ofSide.size > 0 ? ofSide : used)])}, so`
  if (ofSide.size === 0) return [{ kind: 'caveat', message: `${cause} both sides get this run's version.` }]
  return [
    unmeasured(
      `${cause} the base's version is not known. To measure a change, commit it, or test a function that reads it and make it with setup.`,
    ),
  ]
}
