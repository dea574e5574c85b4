import { setMaxListeners } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import pMap from 'p-map'
import PQueue from 'p-queue'
import { Commands } from '../program/commands.js'
import type { Machine } from '../program/host.js'
import { NO_CACHE, openCache } from '../claude/cache.js'
import { Claude } from '../claude/claude.js'
import type { Connection } from '../claude/connection.js'
import type { Grader } from '../grade/grade.js'
import { Parsers } from '../grade/syntax/parsers.js'
import { RunError } from '../input/run-error.js'
import type { Settings } from '../settings/schema.js'
import { keepers, type Keepers } from '../results/kept-prompts.js'
import { noUsage } from '../claude/cost-meter.js'

export interface Progress {
  activity: string
  done: number
  total: number
}

/** What the action and the command each hand in. */
export interface Host {
  connection: Connection
  /** Undefined when replies must be neither read nor stored. */
  cacheDir: string | undefined
  batchStateFile: string
  machine: Machine
  /** Aborts when the user or the runner asks to stop. */
  interruption: AbortSignal
  log: (message: string) => void
  warn: (message: string) => void
  showProgress: (progress: Progress) => void
  /** When the model last drifted, if the history of the suite with this name shows that it did. */
  driftTimeOf?: (suite: string) => string | undefined
}

/** What a suite's calls cost, and where their replies came from. */
export interface CallRecord {
  usage: Claude['usage']
  /** The part of it that went to the base. */
  baseUsage?: Claude['usage'] | undefined
  usedStaleReplies: boolean
}

export const BASE = 'base'

/** What one suite is sampled with. The client, the cache and the parsers are the whole run's. */
export interface Session extends Grader, Keepers {
  /** The suite's name, which starts the account of each of its calls. */
  suite: string
  /** Whether a model that the API refuses must leave other suites running. */
  isShared: boolean
  record(): CallRecord
  claude: Claude
  commands: Commands
  secrets: Set<string>
  /** Maps items as concurrently as is useful, and shows the progress. */
  each<T, R>(activity: string, items: T[], work: (item: T) => Promise<R>): Promise<R[]>
}

const ITEMS_PER_TURN = 500

export const INTERRUPTED = new RunError('interrupted', 'The run was interrupted.')

/** A signal that aborts with the reason that samples record. */
export function stopSignal(...causes: AbortSignal[]): AbortSignal {
  const controller = new AbortController()
  for (const cause of causes) {
    if (cause.aborted) controller.abort(INTERRUPTED)
    cause.addEventListener('abort', () => controller.abort(INTERRUPTED))
  }
  setMaxListeners(0, controller.signal)
  return controller.signal
}

export function withSession<T>(
  settings: Settings,
  host: Host,
  use: (session: Session) => Promise<T>,
): Promise<T> {
  return withSessions(settings, [settings], host, (sessionOf) => use(sessionOf(settings)))
}

/** Opens the cache, the API client, the parsers and each suite's commands, and closes them whatever happens. */
export async function withSessions<T>(
  run: Settings,
  suites: Settings[],
  host: Host,
  use: (sessionOf: (suite: Settings) => Session) => Promise<T>,
): Promise<T> {
  const { secrets } = host.connection
  const cache = host.cacheDir === undefined ? NO_CACHE : openCache(host.cacheDir, host.warn)
  const maxErrors = Math.max(...suites.map((own) => own.maxErrors))
  const driftTimeOf = (account: string): string | undefined =>
    host.driftTimeOf?.(account.replace(/\/.*/s, ''))
  const claude = new Claude({ ...host, settings: { ...run, maxErrors }, cache, driftTimeOf })
  const parsers = new Parsers(cache, secrets)
  const closing = new AbortController()
  const signal = stopSignal(host.interruption, closing.signal)
  const commandHost = { ...host, ...host.machine, secrets, signal }
  const slots = new PQueue({ concurrency: run.concurrency })
  const interrupt = (): void => {
    claude.stop(INTERRUPTED)
    parsers.close(INTERRUPTED)
  }
  if (host.interruption.aborted) interrupt()
  host.interruption.addEventListener('abort', interrupt)

  const each = progressMapper(host, claude.capacity)
  const shared = { claude, parsers, secrets, each, ...keepers(secrets) }
  const opened: Commands[] = []
  const sessionOf = ({ name: suite = '', judgeModel, commandTimeout }: Settings): Session => {
    const commands = new Commands({ ...commandHost, timeoutSeconds: commandTimeout }, claude, slots)
    opened.push(commands)
    const record = (): CallRecord => ({
      usage: claude.usageOf(suite) ?? noUsage(),
      baseUsage: claude.usageOf(`${suite}/${BASE}`),
      usedStaleReplies: [...claude.staleAccounts].some((account) => account.startsWith(`${suite}/`)),
    })
    return { ...shared, suite, isShared: suites.length > 1, record, commands, judgeModel }
  }

  try {
    return await use(sessionOf)
  } finally {
    host.interruption.removeEventListener('abort', interrupt)
    closing.abort()
    await Promise.all(opened.map((commands) => commands.close()))
    parsers.close()
    claude.close()
    cache.close()
  }
}

/** Work that overlaps, as that of several suites does, is shown as one. */
function progressMapper({ showProgress }: Host, concurrency: number): Session['each'] {
  let [started, done, total] = [0, 0, 0]
  let turn: Promise<void> | undefined
  return <T, R>(activity: string, items: T[], work: (item: T) => Promise<R>) => {
    if (done === total) [done, total] = [0, 0]
    if (total === 0 && items.length > 0) showProgress({ activity, done, total: items.length })
    total += items.length
    const tracked = async (item: T): Promise<R> => {
      // Cached work never waits, so without this a signal would not be seen until all of it was done.
      if (++started % ITEMS_PER_TURN === 0) turn = nextTurn()
      await turn
      const result = await work(item)
      showProgress({ activity, done: ++done, total })
      return result
    }
    return pMap(items, tracked, { concurrency })
  }
}
