import { createReadStream, createWriteStream, existsSync } from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { messageOf } from '../../input/faults.js'
import { listOf } from '../../input/words.js'
import { BaseCopyError } from './error.js'
import type { Git } from './tool.js'
import { startOfFile } from './tree.js'

/** The id of the content that a text stands for, if it is a Git LFS pointer. */
export function largeFileId(text: string): string | undefined {
  return /^version https:\/\/git-lfs\.\S+\r?\n(?:.*\r?\n)*?oid sha256:(\w{64})/.exec(text)?.[1]
}

export function largeFilePath(gitFolder: string, id: string): string {
  return path.join(gitFolder, 'lfs/objects', id.slice(0, 2), id.slice(2, 4), id)
}

/** Replaces Git LFS pointers with their files, unless today's checkout has a pointer there too. */
export async function fillLargeFiles(today: string, copy: string, gitToday: Git, git: Git): Promise<void> {
  const pointers = (await git('ls-files', '-z', ':(attr:filter=lfs)')).split('\0').flatMap((file) => {
    const [id, todaysId] = [copy, today].map((root) => largeFileId(startOfFile(path.join(root, file))))
    return id && !todaysId ? [{ file, id }] : []
  })
  if (pointers.length === 0) return
  const store = path.resolve(today, (await gitToday('rev-parse', '--git-common-dir')).trim())
  const missing = pointers.filter(({ id }) => !existsSync(largeFilePath(store, id))).map(({ file }) => file)
  if (missing.length > 0) {
    await git('lfs', 'fetch', `--include=${missing.join(',')}`, 'origin', 'HEAD').catch((error: unknown) => {
      const cause = `Git LFS could not fetch the base's ${listOf(missing)} (${messageOf(error)})`
      throw new BaseCopyError(cause, 'Run "git lfs fetch" for the base commit first')
    })
  }
  for (const { file, id } of pointers) {
    const stored = largeFilePath(missing.includes(file) ? path.join(copy, '.git') : store, id)
    // Unlike a copy, this keeps the mode of the file.
    await pipeline(createReadStream(stored), createWriteStream(path.join(copy, file)))
  }
}
