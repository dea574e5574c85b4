import { chmodSync, copyFileSync, existsSync, statSync } from 'node:fs'
import path from 'node:path'
import { messageOf } from '../../input/faults.js'
import { listOf } from '../../input/words.js'
import { BaseCopyError } from './error.js'
import type { Git } from './tool.js'
import { startOfFile } from './tree.js'
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:.*\r?\n)*?oid sha256:(\w{64})/

/** Replaces Git LFS pointers with their files, unless today's checkout has a pointer there too. */
export async function fillLargeFiles(today: string, copy: string, gitToday: Git, git: Git): Promise<void> {
  const files = (await git('ls-files', '-z', ':(attr:filter=lfs)')).split('\0').filter(Boolean)
  if (files.length === 0) return
  const store = path.resolve(today, (await gitToday('rev-parse', '--git-common-dir')).trim(), 'lfs/objects')
  const storedAt = (id: string, objects: string): string =>
    path.join(objects, id.slice(0, 2), id.slice(2, 4), id)
  const pointers = files.flatMap((file) => {
    const id = LFS_POINTER.exec(startOfFile(path.join(copy, file)))?.[1]
    return id && !LFS_POINTER.test(startOfFile(path.join(today, file))) ? [{ file, id }] : []
  })
  const missing = pointers.filter(({ id }) => !existsSync(storedAt(id, store))).map(({ file }) => file)
  if (missing.length > 0) {
    await git('lfs', 'fetch', `--include=${missing.join(',')}`, 'origin', 'HEAD').catch((error: unknown) => {
      throw new BaseCopyError(
        `Git LFS could not fetch the base's ${listOf(missing)} (${messageOf(error)})`,
        'Run "git lfs fetch" for the base commit first',
      )
    })
  }
  for (const { file, id } of pointers) {
    const objects = missing.includes(file) ? path.join(copy, '.git/lfs/objects') : store
    writeKeepingMode(storedAt(id, objects), path.join(copy, file))
  }
}

function writeKeepingMode(from: string, to: string): void {
  const { mode } = statSync(to)
  copyFileSync(from, to)
  chmodSync(to, mode)
}
