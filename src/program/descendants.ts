import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import type { Environment } from './environment.js'

interface Listed {
  pid: number
  parent: number
  /** Where the system does not tell the session, this is the process group. */
  session: number
  hasMark: boolean
}

// A process can start another between the listing and its own end, so the listing is repeated.
const MAX_LISTINGS = 10

/** Every descendant inherits the mark. Earlier marks stay, for a run that another run started. */
export function withMark(environment: Environment, mark: string): Environment {
  return { ...environment, DUALGRADE_MARKS: `${environment.DUALGRADE_MARKS ?? ''} ${mark}`.trim() }
}

/**
 * Ends the processes that have a mark which starts with `mark`, those in the session of `leader`, and the
 * descendants of both. The mark finds a daemon, and the others find a child that cleared its environment.
 */
export function endProcesses(mark: string, leader?: number): void {
  if (process.platform === 'win32') {
    if (leader !== undefined) spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'])
    return
  }
  const ended = new Set([process.pid])
  for (let listing = 0; listing < MAX_LISTINGS; listing++) {
    const all = process.platform === 'linux' ? listFromProc(mark, leader !== undefined) : listFromPs(mark)
    const found = new Set(all.filter(({ hasMark, session }) => hasMark || session === leader))
    // The loop also visits what it adds.
    for (const { pid } of found) for (const other of all) if (other.parent === pid) found.add(other)
    const fresh = [...found].filter(({ pid }) => !ended.has(pid))
    if (fresh.length === 0) break
    for (const { pid } of fresh) {
      ended.add(pid)
      kill(pid)
    }
  }
  if (leader !== undefined) kill(-leader)
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has ended, or belongs to another user.
  }
}

/** What this process started is no older than it, so with `onlyNewer` most environments need not be read. */
function listFromProc(mark: string, onlyNewer: boolean): Listed[] {
  const since = onlyNewer ? statOf('self').started : 0
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => {
      const { parent, session, started } = statOf(name)
      return started >= since
        ? [{ pid: Number(name), parent, session, hasMark: readProc(name, 'environ').includes(mark) }]
        : []
    })
}

/** See proc_pid_stat(5). The numbers are NaN for a process that has gone. */
function statOf(name: string): { parent: number; session: number; started: number } {
  const text = readProc(name, 'stat')
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ')
  return { parent: Number(fields[1]), session: Number(fields[3]), started: Number(fields[19]) }
}

function readProc(name: string, file: string): string {
  try {
    return readFileSync(`/proc/${name}/${file}`, 'latin1')
  } catch {
    // It has ended, or belongs to another user.
    return ''
  }
}

/** On macOS, -E prints the environment after the command. */
function listFromPs(mark: string): Listed[] {
  const { stdout } = spawnSync('/bin/ps', ['-xEww', '-o', 'pid=,ppid=,pgid=,command='], {
    maxBuffer: Infinity,
  })
  return [...String(stdout).matchAll(/^ *(\d+) +(\d+) +(\d+) (.*)/gm)].map(
    ([, pid, parent, group, rest = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      session: Number(group),
      hasMark: rest.includes(mark),
    }),
  )
}
