import * as fs from 'node:fs'
import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { isInside } from '../../input/files.js'
import type { NamedProgram } from './command-words.js'
import { ancestorsOf, filesIn, namesIn, type PathMap } from './paths.js'
import type { ToolOptions } from './tool.js'

/** What is known of a copy when its dependencies are put in. */
export interface CopyContext extends ToolOptions {
  paths: PathMap
  /** Its folders, relative to its root. */
  folders: string[]
  /** Those that the base's `command` and `setup` name. */
  programs: NamedProgram[]
  hasSetup: boolean
}

/** `omit` has real paths to leave out. With `link`, each entry is linked to instead of copied. */
type TreeOptions = CopyContext & { omit: string[]; link?: boolean }

/** Copies a folder with its links redirected. Never with hard links, which would share writes with the original. */
export async function copyTree(source: string, target: string, options: TreeOptions): Promise<void> {
  const { paths, signal, link } = options
  const omitted = new Set([...options.omit, paths.today, paths.scratch])
  const ancestorsOfOmitted = new Set(options.omit.flatMap(ancestorsOf))

  async function copyFolder(folder: string, destination: string): Promise<void> {
    // Synchronous calls are quicker on many small files. This pause lets signals and other work through.
    await setImmediate(undefined, { signal })
    fs.mkdirSync(destination, { recursive: true })
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const from = path.join(folder, entry.name)
      const to = path.join(destination, entry.name)
      if (omitted.has(from) || (ancestorsOfOmitted.has(folder) && entry.name === '__pycache__')) continue
      if (entry.isSymbolicLink()) fs.symlinkSync(linkTarget(from, to, paths), to)
      else if (link && !ancestorsOfOmitted.has(from)) fs.symlinkSync(from, to)
      else if (entry.isDirectory()) await copyFolder(from, to)
      else if (entry.isFile()) copyFile(from, to)
    }
    // Python would import an empty folder in place of the package that was left out.
    if (ancestorsOfOmitted.has(folder) && namesIn(destination).length === 0) fs.rmdirSync(destination)
  }

  await copyFolder(fs.realpathSync(source), target)
}

/** Keeps the time of the last change, without which Python compiles every module again. */
function copyFile(from: string, to: string): void {
  fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE)
  if (!from.endsWith('.py')) return
  const { atimeMs, mtimeMs } = fs.statSync(from)
  fs.utimesSync(to, atimeMs / 1000, Math.floor(mtimeMs / 1000))
}

function linkTarget(from: string, to: string, paths: PathMap): string {
  const target = paths.redirect(path.resolve(path.dirname(from), fs.readlinkSync(from)))
  return isInside(paths.scratch, target) ? path.relative(path.dirname(to), target) || '.' : target
}

/** The copy's folders, relative to its root, apart from git's and npm's. Redirects committed links that leave it. */
export function relinkAndListFolders(paths: PathMap, folder = '.'): string[] {
  const entries = fs.readdirSync(path.join(paths.copy, folder), { withFileTypes: true })
  const below = entries.flatMap((entry) => {
    const relative = path.join(folder, entry.name)
    if (entry.isSymbolicLink()) relink(relative, paths)
    const isListed = entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules'
    return isListed ? relinkAndListFolders(paths, relative) : []
  })
  return [folder, ...below]
}

function relink(relative: string, paths: PathMap): void {
  const link = path.join(paths.copy, relative)
  const written = fs.readlinkSync(link)
  if (isInside(paths.copy, path.resolve(path.dirname(link), written))) return
  fs.rmSync(link)
  fs.symlinkSync(paths.redirect(path.resolve(paths.today, path.dirname(relative), written)), link)
}

/** Replaces the file instead of writing into it, since it may be a link to today's. */
export function rewrite(file: string, change: (text: string) => string): void {
  const before = fs.readFileSync(file, 'utf8')
  const after = change(before)
  if (after === before) return
  const { mode } = fs.statSync(file)
  fs.rmSync(file)
  fs.writeFileSync(file, after, { mode })
}

/** The start of a file, or nothing if it cannot be read. */
export function startOfFile(file: string): string {
  let descriptor: number | undefined
  try {
    const buffer = Buffer.alloc(1024)
    descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
    return buffer.toString('utf8', 0, fs.readSync(descriptor, buffer))
  } catch {
    return ''
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor)
  }
}

/** Launchers and `activate` scripts hold absolute paths. */
export function redirectScripts(folder: string, paths: PathMap): void {
  for (const file of filesIn(folder))
    if (fs.lstatSync(file).isFile() && !startOfFile(file).includes('\0'))
      rewrite(file, (text) => paths.redirect(text))
}
