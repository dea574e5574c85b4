import { randomUUID } from 'node:crypto'
import { existsSync, mkdtempSync, readlinkSync, realpathSync, renameSync, writeFileSync } from 'node:fs'
import { lstat, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { shortDigest } from '../input/digest.js'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { endProcesses } from './descendants.js'
import type { CommandHost } from './host.js'

// Containers and machines can share a temporary folder, and a process id means nothing in another.
const PID_NAMESPACE = '/proc/self/ns/pid'
const PLACE = shortDigest([hostname(), existsSync(PID_NAMESPACE) && readlinkSync(PID_NAMESPACE)]).slice(0, 8)
const SCRATCH_NAME = new RegExp(`^dualgrade-[a-z]+-${PLACE}-(\\d+)-\\w{6}$`)

// A folder at a fixed path cannot have its run in its name, so a file in it holds the name that it had.
const FIXED_PREFIX = 'dualgrade-fixture-'
const OWNER_FILE = 'owner'
const WAIT_MS = 100

const ownerOf = (pid: number): string => `${PLACE}-${pid}-`

/** A mark for the processes of one program. It starts with the name of this run. */
export const newMark = (): string => ownerOf(process.pid) + randomUUID()

/** Makes a temporary folder that a later run removes if this one is killed. `kind` is one word in lower case. */
export function makeScratch(tempDir: string, kind: string): string {
  try {
    return mkdtempSync(path.join(tempDir, `dualgrade-${kind}-${ownerOf(process.pid)}`))
  } catch (error) {
    throw scratchError(tempDir, error)
  }
}

/** Lends a scratch folder that holds these files. */
export async function withScratch<T>(
  { tempDir, warn }: CommandHost,
  kind: string,
  files: Record<string, string>,
  use: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = makeScratch(tempDir, kind)
  try {
    for (const [name, text] of Object.entries(files))
      await writeFile(path.join(folder, name), text).catch((error: unknown) => {
        throw scratchError(tempDir, error)
      })
    return await use(folder)
  } finally {
    await removeScratch(folder, warn)
  }
}

/** Moves a scratch folder to the path that `key` has in every run. It waits while another sample is there. */
export async function moveToFixedPath(scratch: string, key: unknown, host: CommandHost): Promise<string> {
  const { tempDir, timeoutSeconds, signal } = host
  const fixed = path.join(realpathSync(tempDir), FIXED_PREFIX + shortDigest([key, process.getuid?.()]))
  writeFileSync(path.join(scratch, OWNER_FILE), path.basename(scratch))
  for (let waited = 0; waited < timeoutSeconds * 1000; await sleep(WAIT_MS)) {
    signal.throwIfAborted()
    try {
      // This fails while a folder with anything in it is there, so it is also the lock.
      renameSync(scratch, fixed)
      return fixed
    } catch (error) {
      if (!existsSync(fixed)) throw error
    }
    if ((await pidOf(fixed)) !== process.pid) waited += WAIT_MS
  }
  throw new RunError(
    'temp-folder',
    `Another run holds ${fixed}, which this sample needs. Let it end, remove the folder, or in a terminal set TMPDIR to another.`,
  )
}

export function removeScratch(folder: string, warn: (message: string) => void): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) =>
    warn(`The temporary folder ${folder} could not be removed: ${messageOf(error)}`),
  )
}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')
}

/** The message names no single folder, so that it is the same for every sample. */
export function scratchError(tempDir: string, error: unknown): RunError {
  if (error instanceof RunError) return error
  const problem = isDiskFull(error)
    ? 'is full. Make room there'
    : `cannot be written to (${messageOf(error).split(',')[0]}). Check that folder`
  return new RunError(
    'temp-folder',
    `The temporary folder ${tempDir} ${problem}, or in a terminal set TMPDIR to another.`,
  )
}

/** Ends the processes and removes the folders of this user's runs that were killed. */
export async function removeLeftovers(tempDir: string, warn: (message: string) => void): Promise<void> {
  // A folder that cannot be read is reported when a sample needs it.
  for (const name of await readdir(tempDir).catch(() => [])) {
    const folder = path.join(tempDir, name)
    const pid = await pidOf(folder)
    if (!pid || isRunning(pid)) continue
    const found = await lstat(folder).catch(() => undefined)
    if (!found?.isDirectory() || found.uid !== (process.getuid?.() ?? found.uid)) continue
    endProcesses(ownerOf(pid))
    await removeScratch(folder, warn)
  }
}

/** The process that made a folder. NaN unless it is a scratch folder of this machine. */
async function pidOf(folder: string): Promise<number> {
  const name = path.basename(folder)
  const made = name.startsWith(FIXED_PREFIX)
    ? await readFile(path.join(folder, OWNER_FILE), 'utf8').catch(() => '')
    : name
  return Number(SCRATCH_NAME.exec(made)?.[1])
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing. It only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}
