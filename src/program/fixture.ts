// `fixture`: each sample's program, and then its checker, run in a fresh copy of a folder.
import { hash } from 'node:crypto'
import * as fs from 'node:fs'
import path from 'node:path'
import type { WorkingFolder } from '../grade/execution.js'
import { messageOf } from '../input/faults.js'
import { isInside, relativeTo } from '../input/files.js'
import { RunError } from '../input/run-error.js'
import { trackedFiles } from './copy/checkout.js'
import { isFolder } from './copy/paths.js'
import type { Environment } from './environment.js'
import type { CommandHost } from './host.js'
import type { Program } from './process.js'
import { makeScratch, moveToFixedPath, removeScratch, scratchError } from './scratch.js'
import { addSecrets } from './secrets.js'

/** One side's version of the fixture, by each file's path in it. */
export type Fixture = Map<string, FixtureFile>

/** A file to copy, or the target of a link to make. */
type FixtureFile = { digest: string } & ({ source: string; mode: number } | { link: string })

/** One sample's copy of the fixture. */
export interface Workspace extends WorkingFolder {
  fixture: Fixture
  remove(): Promise<void>
}

// An agent that lists files sends their times and modes, and may sort by time. Both sides must show the same.
const FILE_TIME = new Date('2020-01-01T00:00:00Z')
const [EXECUTABLE, PLAIN] = [0o755, 0o644]

// Git sets these for a hook, and they would lead an agent's git to the user's repository.
const NO_REPOSITORY = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined }

/** `written` is relative to the program's folder. */
export async function readFixture(written: string, program: Program, host: CommandHost): Promise<Fixture> {
  const folder = path.resolve(program.folder, written)
  const fixture = await listFiles(folder, program.environment).catch((error: unknown) => {
    throw new RunError('fixture', `The fixture ${written} cannot be read: ${messageOf(error)}.`)
  })
  // The program may load a .env from any folder of its copy.
  addSecrets(host, { ...program, folder }, [
    ...new Set([...fixture.keys()].map((name) => path.dirname(name))),
  ])
  if (fixture.size > 0) return fixture
  const message = `Git tracks no file in the fixture ${written}, and only tracked files are copied. Name a folder of a repository, and run "git add" on its files.`
  throw new RunError('fixture', message)
}

/** A link to another part of a repository is replaced by the files there, so that nothing is written through it. */
async function listFiles(folder: string, environment: Environment): Promise<Fixture> {
  const fixture: Fixture = new Map()
  if (!isFolder(folder)) return fixture
  const root = fs.realpathSync(folder)

  async function add(tracked: string[], from: string, to: string, followed: string[]): Promise<void> {
    for (const source of tracked.filter((file) => !followed.includes(file))) {
      const copy = path.join(to, path.relative(from, source))
      const stats = fs.lstatSync(source)
      if (!stats.isSymbolicLink()) {
        const mode = stats.mode & fs.constants.S_IXUSR ? EXECUTABLE : PLAIN
        const digest = `${mode} ${hash('sha256', fs.readFileSync(source))}`
        fixture.set(relativeTo(root, copy), { source, mode, digest })
        continue
      }
      const target = fs.existsSync(source) ? fs.realpathSync(source) : undefined
      const isInternal = target && isInside(root, target)
      const linked = target && !isInternal && (await trackedFiles(target, environment))
      const link = isInternal ? path.relative(path.dirname(copy), target) || '.' : fs.readlinkSync(source)
      if (linked) await add(linked, target, copy, [...followed, source])
      else fixture.set(relativeTo(root, copy), { link, digest: link })
    }
  }

  await add((await trackedFiles(root, environment)) ?? [], root, root, [])
  return fixture
}

/** The files that two versions of a fixture do not share. */
export function editedFiles(before: Fixture, after: Fixture): string[] {
  const names = new Set([...after.keys(), ...before.keys()])
  return [...names].filter((name) => before.get(name)?.digest !== after.get(name)?.digest)
}

/** The copy's path follows from `sample` alone. */
export async function makeWorkspace(
  fixture: Fixture,
  sample: unknown,
  host: CommandHost,
): Promise<Workspace> {
  const scratch = makeScratch(host.tempDir, 'copy')
  try {
    fs.mkdirSync(path.join(scratch, 'tmp'))
    writeFixture(fixture, path.join(scratch, 'project'))
    const fixed = await moveToFixedPath(scratch, sample, host)
    return {
      fixture,
      folder: path.join(fixed, 'project'),
      environment: { ...NO_REPOSITORY, TMPDIR: path.join(fixed, 'tmp') },
      async remove() {
        // The path is free for the other side, even if the program left something that cannot be removed.
        if (fs.existsSync(fixed)) fs.renameSync(fixed, scratch)
        await removeScratch(scratch, host.warn)
      },
    }
  } catch (error) {
    await removeScratch(scratch, host.warn)
    throw scratchError(host.tempDir, error)
  }
}

/** A program in a sample's copy, if there is one, and with further variables. */
export function inWorkspace(
  program: Program,
  workspace: WorkingFolder | undefined,
  own: Environment,
): Program {
  const environment = { ...program.environment, ...workspace?.environment, ...own }
  return { ...program, folder: workspace?.folder ?? program.folder, environment }
}

function writeFixture(fixture: Fixture, folder: string): void {
  const folders = new Set([folder])
  for (const [name, file] of fixture) {
    const copy = path.join(folder, name)
    for (let own = path.dirname(copy); !folders.has(own); own = path.dirname(own)) folders.add(own)
    fs.mkdirSync(path.dirname(copy), { recursive: true })
    if ('link' in file) fs.symlinkSync(file.link, copy)
    else {
      fs.copyFileSync(file.source, copy, fs.constants.COPYFILE_FICLONE)
      fs.chmodSync(copy, file.mode)
    }
    fs.lutimesSync(copy, FILE_TIME, FILE_TIME)
  }
  for (const own of folders) fs.utimesSync(own, FILE_TIME, FILE_TIME)
}
