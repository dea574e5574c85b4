import { existsSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import path from 'node:path'
import { commandEnvironment } from '../candidate/command/environment.js'
import type { Machine } from '../candidate/command/host.js'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import type { Host } from '../run/session.js'
import { listenForInterruption } from '../host/signals.js'
import { digest } from '../input/digest.js'
import { badInput } from '../input/faults.js'
import type { Settings } from '../settings/schema.js'
import { repositoryRoot } from './git.js'
import { say, secrets, showProgress, warn } from './terminal.js'

/** The key, the cache folder and the progress bar, for the commands that call the API. */
export function terminalHost(settings: Settings): Host {
  const { cache, cacheDir, baseUrl } = settings
  const apiKey = process.env.ANTHROPIC_API_KEY?.trim()
  if (!apiKey)
    throw badInput(
      'there is no API key. Set ANTHROPIC_API_KEY. "dualgrade run --dry-run" and "dualgrade check" need none.',
    )
  secrets.add(apiKey)
  const [folder = '', ...earlierCacheDirs] = cacheDir === undefined ? cacheFolders(settings) : [cacheDir]
  const batchFiles = [...earlierCacheDirs, folder].map((candidate) => path.join(candidate, OPEN_BATCHES_FILE))
  return {
    connection: {
      credentials: { apiKey },
      baseUrl: baseUrl ?? (process.env.ANTHROPIC_BASE_URL || undefined),
      secrets,
    },
    cacheDir: cache ? folder : undefined,
    earlierCacheDirs,
    batchStateFile: batchFiles.find((file) => existsSync(file)) ?? path.join(folder, OPEN_BATCHES_FILE),
    machine: terminalMachine(),
    interruption: listenForInterruption(),
    log: say,
    warn,
    showProgress,
  }
}

export function terminalMachine(): Machine {
  const apiKey = process.env.ANTHROPIC_API_KEY?.trim()
  if (apiKey) secrets.add(apiKey)
  return { root: process.cwd(), tempDir: tmpdir(), environment: commandEnvironment(process.env, secrets) }
}

/** One folder for the whole repository. The others are where version 1.0 kept replies, by working directory. */
function cacheFolders({ config = 'dualgrade.yml', name }: Settings): string[] {
  const home = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache')
  const suiteFolder = path.dirname(path.resolve(config))
  const keys = new Set([repositoryRoot() ?? suiteFolder, process.cwd(), suiteFolder])
  return [...keys].map((key) => path.join(home, 'dualgrade', digest([key, name]).slice(0, 12)))
}
