import { homedir } from 'node:os'
import path from 'node:path'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import type { Host } from '../run/session.js'
import { keepOldHeapSmall } from '../host/memory.js'
import { listenForInterruption } from '../host/signals.js'
import { digest } from '../input/digest.js'
import { badInput } from '../input/faults.js'
import type { Settings } from '../settings/schema.js'
import { say, secrets, showProgress, warn } from './terminal.js'

/** The key, the cache folder and the progress bar, for the commands that call the API. */
export function terminalHost({ cache, cacheDir, baseUrl, name }: Settings): Host {
  const apiKey = process.env.ANTHROPIC_API_KEY?.trim()
  if (!apiKey)
    throw badInput(
      'there is no API key. Set ANTHROPIC_API_KEY. "dualgrade run --dry-run" and "dualgrade check" need none.',
    )
  secrets.add(apiKey)
  const cacheHome = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache')
  const folder = cacheDir ?? path.join(cacheHome, 'dualgrade', digest([process.cwd(), name]).slice(0, 12))
  return {
    connection: {
      credentials: { apiKey },
      baseUrl: baseUrl ?? (process.env.ANTHROPIC_BASE_URL || undefined),
      secrets,
    },
    cacheDir: cache ? folder : undefined,
    batchStateFile: path.join(folder, OPEN_BATCHES_FILE),
    interruption: listenForInterruption(),
    log: say,
    warn,
    showProgress,
    onFirstCall: keepOldHeapSmall,
  }
}
