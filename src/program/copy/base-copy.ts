import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import path from 'node:path'
import { messageOf } from '../../input/faults.js'
import { RunError } from '../../input/run-error.js'
import type { Environment } from '../environment.js'
import { isDiskFull, makeScratch, scratchError } from '../scratch.js'
import { checkOut, checkOutWorkingTree, type CheckoutOptions } from './checkout.js'
import { programsIn, type NamedProgram } from './command-words.js'
import { BaseCopyError } from './error.js'
import { makeHome, type Home } from './home.js'
import { copyNodeModules } from './node-modules.js'
import { isFolder, PathMap, realPath } from './paths.js'
import { writePythonGuard } from './python-guard.js'
import { copyPythons } from './python.js'
import { relinkAndListFolders } from './tree.js'

export interface BaseCopyOptions extends CheckoutOptions {
  repositoryRoot: string
  /** The full id, not a name. Without it, the tracked files of the working tree are copied. */
  commit?: string | undefined
  /** The settings file's folder: absolute, or relative to the repository. */
  folder: string
  command: string
  setup: string | undefined
  home: Home
  tempDir: string
}

/** The base commit's files with today's installed dependencies, none of which leads to today's code. */
export interface BaseCopy {
  paths: PathMap
  /** The settings file's folder in the copy. */
  folder: string
  environment: Environment
  /** Gives a text the paths that it would have in the working tree. */
  restore(text: string): string
  /** Call after `setup`. Throws if anything still leads to today's code. */
  verify(): void
  remove(): Promise<void>
}

/** `makeBaseCopy` for a commit that is already chosen. */
export type MakeCopy = (options: Omit<BaseCopyOptions, 'repositoryRoot' | 'commit'>) => Promise<BaseCopy>

/** Git sets these for a hook, and the last makes uv skip the base's venv. All lead to today's side. */
const DROPPED = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)|UV_SYSTEM_PYTHON)$/

export async function makeBaseCopy(options: BaseCopyOptions): Promise<BaseCopy> {
  if (process.platform === 'win32')
    throw new BaseCopyError('its command cannot be isolated on Windows', 'Use Linux, macOS or WSL')
  const kept = Object.entries(options.environment).filter(([name]) => !DROPPED.test(name))
  const scratch = realpathSync(makeScratch(options.tempDir, 'base'))
  const remove = (): Promise<void> => rm(scratch, { recursive: true, force: true, maxRetries: 3 })
  try {
    return { ...(await copyInto(scratch, { ...options, environment: Object.fromEntries(kept) })), remove }
  } catch (error) {
    await remove()
    options.signal?.throwIfAborted()
    if (error instanceof RunError || isDiskFull(error)) throw scratchError(options.tempDir, error)
    throw new BaseCopyError(`its copy could not be made (${messageOf(error)})`, 'Fix that')
  }
}

async function copyInto(scratch: string, options: BaseCopyOptions): Promise<Omit<BaseCopy, 'remove'>> {
  const { repositoryRoot, commit, command, setup, environment, home, signal } = options
  const today = realpathSync(repositoryRoot)
  // The name needs no quotes in a command or a launcher.
  const root = path.join(scratch, 'tree', path.basename(today).replace(/[^\w.-]/g, '_'))
  const paths = new PathMap(today, root, scratch, environment.HOME)
  paths.add(path.resolve(repositoryRoot), root)
  const folder = realPath(path.resolve(today, options.folder))

  await (commit ? checkOut(today, commit, root, options) : checkOutWorkingTree(today, root, options))
  const folders = relinkAndListFolders(paths)
  const programs = programsIn([command, setup ?? ''], folder, environment)
  const cwd = isFolder(folder) ? folder : today
  const context = { paths, folders, programs, hasSetup: setup !== undefined, cwd, env: environment, signal }
  const verifyModules = await copyNodeModules(context)
  const pythons = await copyPythons(context)
  const verify = (): void => [verifyModules, pythons.verify].forEach((check) => check())
  signal?.throwIfAborted()
  if (setup === undefined) verify()

  const variables = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value && paths.redirect(value)]),
  )
  const PATH = [...linkPrograms(programs, paths), ...pythons.searchPath]
  return {
    paths,
    folder: paths.redirect(folder),
    environment: {
      ...variables,
      ...makeHome(home, scratch),
      PYTHONPATH: [variables.PYTHONPATH, writePythonGuard(paths)].filter(Boolean).join(path.delimiter),
      ...(PATH.length > 0 && { PATH: PATH.join(path.delimiter) }),
      DUALGRADE_HEAD: today,
    },
    restore: (text) =>
      [...home].reduce(
        (rest, [own, { real }]) => rest.replaceAll(path.join(scratch, own), () => real),
        text.replaceAll(root, () => today),
      ),
    verify,
  }
}

/** `npm link` and pipx put a link to the repository's program in a folder of the PATH that is not redirected. */
function linkPrograms(programs: NamedProgram[], paths: PathMap): string[] {
  const bin = path.join(paths.scratch, 'bin')
  for (const { written, file } of programs) {
    const [folder, real] = [path.dirname(file), realPath(file)]
    if (written !== path.basename(file) || written.startsWith('python') || paths.redirects(folder)) continue
    if (real === file || !paths.redirects(real)) continue
    mkdirSync(bin, { recursive: true })
    symlinkSync(paths.redirect(real), path.join(bin, written))
  }
  return existsSync(bin) ? [bin] : []
}
