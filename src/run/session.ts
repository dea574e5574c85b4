import { setMaxListeners } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import pMap from 'p-map'
import { Commands } from '../program/commands.js'
import type { Machine } from '../program/host.js'
import { NO_CACHE, openCache } from '../claude/cache.js'
import { Claude } from '../claude/claude.js'
import type { Connection } from '../claude/connection.js'
import type { Grader } from '../grade/grade.js'
import { Parsers } from '../grade/syntax/parsers.js'
import { RunError } from '../input/run-error.js'
import type { Settings } from '../settings/schema.js'
import { promptKeeper, type PromptKeeper } from '../results/kept-prompts.js'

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
  /** When the model last drifted, if the history shows that it did. */
  driftTime?: string | undefined
}

export interface Session extends Grader {
  claude: Claude
  commands: Commands
  keepPrompt: PromptKeeper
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

/** Opens the cache, the API client, the parsers and the commands, and closes them whatever happens. */
export async function withSession<T>(
  settings: Settings,
  host: Host,
  use: (session: Session) => Promise<T>,
): Promise<T> {
  const cache = host.cacheDir === undefined ? NO_CACHE : openCache(host.cacheDir, host.warn)
  const claude = new Claude({ ...host, settings, cache })
  const parsers = new Parsers(cache, undefined, host.connection.secrets)
  const closing = new AbortController()
  const commandHost = {
    ...host,
    ...host.machine,
    secrets: host.connection.secrets,
    timeoutSeconds: settings.commandTimeout,
    signal: stopSignal(host.interruption, closing.signal),
  }
  const commands = new Commands(commandHost, claude, settings.concurrency)
  const keepPrompt = promptKeeper(host.connection.secrets)
  const interrupt = (): void => {
    claude.stop(INTERRUPTED)
    parsers.close(INTERRUPTED)
  }
  if (host.interruption.aborted) interrupt()
  host.interruption.addEventListener('abort', interrupt)

  function each<Item, Result>(
    activity: string,
    items: Item[],
    work: (item: Item) => Promise<Result>,
  ): Promise<Result[]> {
    let [started, done] = [0, 0]
    let turn: Promise<void> | undefined
    host.showProgress({ activity, done, total: items.length })
    const tracked = async (item: Item): Promise<Result> => {
      // Cached work never waits, so without this a signal would not be seen until all of it was done.
      if (++started % ITEMS_PER_TURN === 0) turn = nextTurn()
      await turn
      const result = await work(item)
      host.showProgress({ activity, done: ++done, total: items.length })
      return result
    }
    return pMap(items, tracked, { concurrency: claude.capacity })
  }

  try {
    return await use({ claude, parsers, commands, judgeModel: settings.judgeModel, keepPrompt, each })
  } finally {
    host.interruption.removeEventListener('abort', interrupt)
    closing.abort()
    await commands.close()
    parsers.close()
    claude.close()
    cache.close()
  }
}
