import { readFile, realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import { glob } from 'tinyglobby'
import { badInput, messageOf, type Place } from './faults.js'

export const MAX_FILE_BYTES = 100 * 1024 * 1024

/** A tree of files: the working copy, or a commit. Paths are relative to its root, with forward slashes. */
export interface Files {
  read(file: string): Promise<Uint8Array | undefined>
  match(pattern: string): Promise<string[]>
}

export function relativeTo(root: string, file: string): string {
  return path.relative(root, path.resolve(root, file)).replaceAll(path.sep, '/')
}

/** Resolves a path that is written in another file. */
export function resolveFrom(namingFile: string, file: string): string {
  return path.isAbsolute(file) ? file : path.posix.join(path.posix.dirname(namingFile), file)
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

/** Both paths must be real ones, with their links resolved. */
export function isInsideWorkingTree(root: string, file: string): boolean {
  return isInside(root, file) && !relativeTo(root, file).toLowerCase().split('/').includes('.git')
}

/** With `confinement`, only the files in `except` may be read from outside the root. */
export function diskFiles(root: string, confinement?: { except: string[] }): Files {
  async function refuseEscape(file: string): Promise<void> {
    if (!confinement || confinement.except.includes(file)) return
    const [realRoot, realFile] = await Promise.all([realpath(root), realpath(path.resolve(root, file))])
    if (!isInsideWorkingTree(realRoot, realFile)) {
      throw badInput('this path leads outside the workspace or into .git. Name a file of the repository.', {
        file,
      })
    }
  }

  return {
    async read(file) {
      const absolute = path.resolve(root, file)
      const stats = await stat(absolute).catch(() => undefined)
      if (!stats) return undefined
      await refuseEscape(file)
      if (stats.isDirectory())
        throw badInput('this is a folder. Name a file, or a glob for a dataset.', { file })
      if (stats.size > MAX_FILE_BYTES)
        throw badInput('the file is over the limit of 100 MiB. Split it.', { file })
      return readFile(absolute).catch((error: unknown) => {
        throw badInput(`the file cannot be read: ${messageOf(error)}`, { file })
      })
    },
    async match(pattern) {
      const matches = await glob(pattern, { cwd: root, expandDirectories: false })
      return matches.toSorted()
    },
  }
}

/** A file that must exist. `namedAt` is where its path is written, if in another file. */
export async function readBytes(files: Files, file: string, namedAt?: Place): Promise<Uint8Array> {
  const bytes = await files.read(file)
  if (!bytes) throw badInput(`there is no file ${file}. Check the path.`, namedAt)
  return bytes
}

export async function readText(files: Files, file: string, namedAt?: Place): Promise<string> {
  return decodeText(await readBytes(files, file, namedAt), file)
}

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n')
    if (!text.startsWith('version https://git-lfs.github.com/spec/')) return text
  } catch {
    throw badInput('the file is not UTF-8 text. Save it as UTF-8 (in Excel: "CSV UTF-8").', { file })
  }
  throw badInput(
    'this is a Git LFS pointer, not the file itself. Run "git lfs pull", or set "lfs: true" on actions/checkout.',
    { file, line: 1 },
  )
}
