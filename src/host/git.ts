import { spawnSync } from 'node:child_process'
import { MAX_FILE_BYTES } from '../input/files.js'

// The modes that git gives to entries that are not files.
export const LINK = '120000'
export const SUBMODULE = '160000'

export interface TreeEntry {
  path: string
  mode: string
  id: string
}

/** A commit of a repository. `list` throws unless it can give every file, since it is the proof that one is absent. */
export interface Commit {
  list(): Promise<TreeEntry[]>
  read(entry: TreeEntry): Promise<Uint8Array>
}

/** What git prints, or undefined when it fails or is not installed. */
function git(folder: string, parameters: string[]): Buffer | undefined {
  const { status, stdout } = spawnSync('git', parameters, { cwd: folder, maxBuffer: MAX_FILE_BYTES + 1000 })
  return status === 0 ? stdout : undefined
}

export function gitLine(folder: string, ...parameters: string[]): string | undefined {
  return git(folder, parameters)?.toString().trimEnd()
}

/** A commit in the repository that holds this folder. */
export function localCommit(folder: string, id: string): Commit {
  return {
    async list() {
      const listing = gitLine(folder, 'ls-tree', '-r', '-z', '--full-tree', id)
      if (listing === undefined) {
        throw new Error(
          `the repository at ${folder} does not have the commit ${id}. Fetch it, or set "fetch-depth: 0" on actions/checkout.`,
        )
      }
      const entries = listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)
      return [...entries].map(([, mode = '', blob = '', path = '']) => ({ path, mode, id: blob }))
    },
    async read(entry) {
      const bytes = git(folder, ['cat-file', 'blob', entry.id])
      if (!bytes) throw new Error(`git could not read ${entry.path}.`)
      return bytes
    },
  }
}
