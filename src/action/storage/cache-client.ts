import { createHash, randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { mkdir, realpath } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache'

/** A file that is kept as an entry of the Actions cache. */
export interface Entry {
  name: string
  /** The start of the keys that this leg of a matrix saves under. */
  variant: string
  /** The start of the keys of every leg. */
  suite: string
  /** The digest of the file as it was restored. */
  restored?: string | undefined
}

export async function restoreEntries(folder: string, entries: Entry[]): Promise<Entry[]> {
  if (!isFeatureAvailable()) return entries
  await workIn(folder)
  const restored: Entry[] = []
  for (const entry of entries) {
    // The service tries all keys in the pull request's own scope first, so one look-up for both would
    // prefer another leg's entry there to this leg's entry on the default branch.
    for (const prefix of [entry.variant, entry.suite])
      if (await restoreCache([entry.name], `${prefix}newest`, [prefix])) break
    restored.push({ ...entry, restored: await digestOfFile(path.join(folder, entry.name)) })
  }
  return restored
}

/** Saves the files that the run changed. An entry cannot be changed, so each save takes a new key. */
export async function saveEntries(folder: string, entries: Entry[]): Promise<void> {
  if (!isFeatureAvailable()) return
  await workIn(folder)
  for (const { name, variant, restored } of entries)
    if ((await digestOfFile(path.join(folder, name))) !== restored)
      await saveCache([name], variant + randomUUID())
}

/** Undefined when there is no such file. It can be large, so it is not read whole. */
async function digestOfFile(file: string): Promise<string | undefined> {
  const sum = createHash('sha256')
  return pipeline(createReadStream(file), sum).then(
    () => sum.digest('hex'),
    () => undefined,
  )
}

/**
 * The client matches entries by their paths as written, and absolute paths differ between runners. It finds a
 * relative path from the current folder, and packs it from the workspace. This sets both, for this thread alone.
 */
async function workIn(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true })
  const real = await realpath(folder)
  process.env.GITHUB_WORKSPACE = real
  // A worker cannot call chdir.
  process.cwd = () => real
}
