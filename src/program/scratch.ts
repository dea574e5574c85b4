import { randomUUID } from 'node:crypto'
import { existsSync, mkdtempSync, readlinkSync } from 'node:fs'
import { lstat, readdir, rm } from 'node:fs/promises'
import { hostname } from 'node:os'
import path from 'node:path'
import { shortDigest } from '../input/digest.js'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { endProcesses } from './descendants.js'

// Containers and machines can share a temporary folder, and a process id means nothing in another.
const PID_NAMESPACE = '/proc/self/ns/pid'
const PLACE = shortDigest([hostname(), existsSync(PID_NAMESPACE) && readlinkSync(PID_NAMESPACE)]).slice(0, 8)
const SCRATCH_NAME = new RegExp(`^dualgrade-[a-z]+-${PLACE}-(\\d+)-\\w{6}$`)

const ownerOf = (pid: number): string => `${PLACE}-${pid}-`

/** A mark for the processes of one program. It starts with the name of this run. */
export function newMark(): string {
  return ownerOf(process.pid) + randomUUID()
}

/** Makes a temporary folder that a later run removes if this one is killed. `kind` is one word in lower case. */
export function makeScratch(tempDir: string, kind: string): string {
  try {
    return mkdtempSync(path.join(tempDir, `dualgrade-${kind}-${ownerOf(process.pid)}`))
  } catch (error) {
    throw scratchError(tempDir, error)
  }
}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')
}

/** The message names no single folder, so that it is the same for every sample. */
export function scratchError(tempDir: string, error: unknown): RunError {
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
    const pid = Number(SCRATCH_NAME.exec(name)?.[1])
    if (!pid || isRunning(pid)) continue
    const folder = path.join(tempDir, name)
    const found = await lstat(folder).catch(() => undefined)
    if (!found?.isDirectory() || found.uid !== (process.getuid?.() ?? found.uid)) continue
    endProcesses(ownerOf(pid))
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) =>
      warn(`A killed run left ${folder}, which could not be removed: ${messageOf(error)}`),
    )
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing. It only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}
