import { homedir, tmpdir } from 'node:os'
import path from 'node:path'
import { commandEnvironment } from '../program/environment.js'
import type { CommandHost, Machine } from '../program/host.js'
import { Launcher } from '../program/launcher.js'
import type { Credentials } from '../claude/connection.js'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import { withoutCloudCredentials } from '../claude/providers/variables.js'
import { anthropicKeys, credentialsIn, signIn } from '../claude/sign-in.js'
import { stopSignal, type Host } from '../run/session.js'
import { listenForInterruption } from '../host/signals.js'
import { shortDigest } from '../input/digest.js'
import { badInput } from '../input/faults.js'
import { CONFIG_FILE, type Config } from '../settings/config.js'
import type { Settings } from '../settings/schema.js'
import { repositoryRoot } from './git.js'
import { say, secrets, showProgress, warn } from './terminal.js'

const NO_KEY =
  'there is no API key. Set ANTHROPIC_API_KEY. "dualgrade run --dry-run" and "dualgrade check" need none.'

/** The credentials, the cache folder and the progress bar, for the commands that call the API. */
export async function terminalHost(config: Config, needsCredentials = true): Promise<Host> {
  const { settings } = config.root ?? config
  const forAnthropic = (): Credentials => credentialsIn(process.env) ?? { missing: NO_KEY }
  const connection = await signIn(settings, process.env, secrets, forAnthropic)
  if (needsCredentials && 'missing' in connection.credentials) throw badInput(connection.credentials.missing)
  const folder = settings.cacheDir ?? defaultCacheDir(settings)
  return {
    connection,
    cacheDir: settings.cache ? folder : undefined,
    batchStateFile: path.join(folder, OPEN_BATCHES_FILE),
    machine: terminalMachine(settings),
    interruption: listenForInterruption(),
    log: say,
    warn,
    showProgress,
  }
}

/** For starting a program outside a session. */
export function terminalCommandHost(settings: Settings): CommandHost {
  return {
    ...terminalMachine(settings),
    timeoutSeconds: settings.commandTimeout,
    signal: stopSignal(listenForInterruption()),
    secrets,
    log: say,
    warn,
  }
}

/** For running a program with no key. */
export function withLauncher<T>(settings: Settings, use: (launcher: Launcher) => Promise<T>): Promise<T> {
  const launcher = new Launcher(terminalCommandHost(settings))
  return use(launcher).finally(() => launcher.close())
}

function terminalMachine({ provider }: Settings): Machine {
  for (const key of anthropicKeys(process.env)) secrets.add(key)
  const environment = commandEnvironment(withoutCloudCredentials(process.env, provider), secrets)
  return { root: process.cwd(), tempDir: tmpdir(), environment }
}

/** One folder for the whole repository. */
function defaultCacheDir({ config = CONFIG_FILE, name }: Settings): string {
  const home = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache')
  const root = repositoryRoot() ?? path.dirname(path.resolve(config))
  return path.join(home, 'dualgrade', shortDigest([root, name]))
}
