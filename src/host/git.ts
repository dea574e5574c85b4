import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { MAX_FILE_BYTES } from '../input/files.js'
import { makeScratch } from '../program/scratch.js'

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
export function git(folder: string, parameters: string[], env = process.env): Buffer | undefined {
  const { status, stdout } = spawnSync('git', parameters, {
    cwd: folder,
    env,
    maxBuffer: MAX_FILE_BYTES + 1000,
  })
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

/** Whether `root` is the top of a repository that has this commit. */
export function hasCommit(root: string, id: string): boolean {
  return existsSync(join(root, '.git')) && git(root, ['cat-file', '-e', `${id}^{tree}`]) !== undefined
}

/** The commit's path of each file that the working tree has renamed, by its new path. */
export function localRenames(root: string, id: string): Map<string, string> {
  const temp = makeScratch(tmpdir(), 'index')
  try {
    // Git sees a file that was moved with `mv` only once it is added, so it is added to a copy of the index.
    const env = { ...process.env, GIT_INDEX_FILE: join(temp, 'index') }
    const index = resolve(root, gitLine(root, 'rev-parse', '--git-path', 'index') ?? '.git/index')
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true })
    git(root, ['-c', 'core.splitIndex=false', 'add', '--intent-to-add', '--ignore-errors', '.'], env)
    const options = ['--find-renames', '-l0', '--diff-filter=R', '--name-status', '-z']
    const listing = git(root, ['diff', ...options, id, '--'], env)?.toString()
    if (listing === undefined) throw new Error(`git could not list the files renamed since ${id}.`)
    const renames = listing.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)
    return new Map([...renames].map(([, before = '', after = '']) => [after, before]))
  } finally {
    rmSync(temp, { recursive: true, force: true })
  }
}
