import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import path from 'node:path'
import { messageOf } from '../../input/faults.js'
import { RunError } from '../../input/run-error.js'
import type { Environment } from '../environment.js'
import { isDiskFull, makeScratch, scratchError } from '../scratch.js'
import { checkOut, checkOutWorkingTree, repositoryOf, type CheckoutOptions } from './checkout.js'
import { programsIn, searchPath, type NamedProgram } from './command-words.js'
import { BaseCopyError } from './error.js'
import { makeHome, type Home } from './home.js'
import { copyNodeModules } from './node-modules.js'
import { isFolder, PathMap, realPath } from './paths.js'
import { writePythonGuard } from './python-guard.js'
import { placePythons, type BasePython } from './python-places.js'
import { findPythons } from './python-search.js'
import { makePythons, programFolders } from './python.js'
import { relinkAndListFolders } from './tree.js'

export interface BaseCopyOptions extends CheckoutOptions {
  repositoryRoot: string
  /** The full id, not a name. Undefined for the tracked files of the working tree. */
  commit: string | undefined
  /** The settings file's folder: absolute, or relative to the repository. */
  folder: string
  /** The texts of the base's `command` and `setup`. */
  commands: string[]
  hasSetup: boolean
  home: Home
  tempDir: string
}

/** The base commit's files with today's installed dependencies, none of which leads to today's code. */
export interface BaseCopy {
  root: string
  /** The root of today's tree. */
  today: string
  /** The settings file's folder in the copy. */
  folder: string
  environment: Record<string, string>
  /** Rewrites the paths in a command. */
  redirect(text: string): string
  /** Gives a text the paths that it would have in the working tree. */
  restore(text: string): string
  /** Call after `setup`. Throws if anything still leads to today's code. */
  verify(): Promise<void>
  remove(): Promise<void>
}

/** `makeBaseCopy` for a commit that is already chosen. */
export type MakeCopy = (options: Omit<BaseCopyOptions, 'repositoryRoot' | 'commit'>) => Promise<BaseCopy>

/** Copies what git tracks in the working tree around a folder. Undefined if that is no repository. */
export function copyWorkingTree(folder: string): MakeCopy | undefined {
  const repositoryRoot = repositoryOf(folder)
  return repositoryRoot === undefined
    ? undefined
    : (options) => makeBaseCopy({ ...options, folder, repositoryRoot, commit: undefined })
}

/** Git sets these for a hook, and the last makes uv skip the base's venv. All lead to today's side. */
const DROPPED = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)|UV_SYSTEM_PYTHON)$/

export async function makeBaseCopy(options: BaseCopyOptions): Promise<BaseCopy> {
  if (process.platform === 'win32')
    throw new BaseCopyError('its command cannot be isolated on Windows', 'Use Linux, macOS or WSL')
  const kept = Object.entries(options.environment).filter(([name]) => !DROPPED.test(name))
  let scratch: string | undefined
  const remove = async (): Promise<void> => {
    if (scratch) await rm(scratch, { recursive: true, force: true, maxRetries: 3 })
  }
  try {
    scratch = realpathSync(makeScratch(options.tempDir, 'base'))
    return { ...(await copyInto(scratch, { ...options, environment: Object.fromEntries(kept) })), remove }
  } catch (error) {
    await remove()
    options.signal?.throwIfAborted()
    if (error instanceof RunError) throw error
    if (isDiskFull(error)) throw scratchError(options.tempDir, error)
    throw new BaseCopyError(`its copy could not be made (${messageOf(error)})`, 'Fix that')
  }
}

async function copyInto(scratch: string, options: BaseCopyOptions): Promise<Omit<BaseCopy, 'remove'>> {
  const { repositoryRoot, environment, hasSetup, signal } = options
  const today = realpathSync(repositoryRoot)
  // The name needs no quotes in a command or a launcher.
  const root = path.join(scratch, 'tree', path.basename(today).replace(/[^\w.-]/g, '_'))
  const paths = new PathMap(today, root, scratch, environment.HOME)
  paths.add(path.resolve(repositoryRoot), root)
  const cwd = realPath(path.resolve(today, options.folder))
  const tools = { cwd: isFolder(cwd) ? cwd : today, env: environment, signal }

  await (options.commit
    ? checkOut(today, options.commit, root, options)
    : checkOutWorkingTree(today, root, options))
  const folders = relinkAndListFolders(paths)
  const programs = programsIn(options.commands, cwd, environment)
  const pythons = placePythons(await findPythons(folders, programs, paths, tools), programs, hasSetup, paths)
  const checks = [await copyNodeModules(folders, paths, signal), await makePythons(pythons, paths, tools)]
  const verify = async (): Promise<void> => checks.forEach((check) => check())
  signal?.throwIfAborted()
  if (!hasSetup) await verify()

  const variables = redirectVariables(environment, paths)
  const PATH = [...linkPrograms(programs, paths), ...baseSearchPath(environment, pythons, paths)]
  return {
    root,
    today,
    folder: paths.redirect(cwd),
    environment: {
      ...variables,
      ...makeHome(options.home, scratch),
      PYTHONPATH: [variables.PYTHONPATH, writePythonGuard(paths)].filter(Boolean).join(path.delimiter),
      ...(PATH.length > 0 && { PATH: PATH.join(path.delimiter) }),
      DUALGRADE_HEAD: today,
    },
    redirect: (text) => paths.redirect(text),
    restore: (text) =>
      [...options.home].reduce(
        (rest, [own, { real }]) => rest.replaceAll(path.join(scratch, own), () => real),
        text.replaceAll(root, () => today),
      ),
    verify,
  }
}

function redirectVariables(environment: Environment, paths: PathMap): Record<string, string> {
  return Object.fromEntries(
    Object.entries(environment).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, paths.redirect(value)]],
    ),
  )
}

/** Each of the base's venvs comes just before the first folder that holds the programs which it replaces. */
function baseSearchPath(environment: Environment, pythons: BasePython[], paths: PathMap): string[] {
  const folders = searchPath(environment).flatMap((folder) => [
    ...pythons
      .filter(({ today }) => programFolders(today).includes(path.resolve(folder)))
      .map(({ prefix }) => path.join(prefix, 'bin')),
    paths.redirect(folder),
  ])
  return [...new Set(folders)]
}

/** `npm link` and pipx put a link to the repository's program in a folder of the PATH that is not redirected. */
function linkPrograms(programs: NamedProgram[], paths: PathMap): string[] {
  const bin = path.join(paths.scratch, 'bin')
  for (const { written, file } of programs) {
    const [folder, real] = [path.dirname(file), realPath(file)]
    if (written !== path.basename(file) || written.startsWith('python') || paths.redirect(folder) !== folder)
      continue
    if (real === file || paths.redirect(real) === real) continue
    mkdirSync(bin, { recursive: true })
    symlinkSync(paths.redirect(real), path.join(bin, written))
  }
  return existsSync(bin) ? [bin] : []
}
