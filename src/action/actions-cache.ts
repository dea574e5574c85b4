import { createHash, randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { mkdir, mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { digest } from '../input/digest.js'
import type { Config } from '../settings/config.js'
import type { SettingKey } from '../settings/schema.js'
import { orWarn } from './log.js'
import { SAVE_GRACE_MS, withStorageDeadline } from './storage-deadline.js'

/** Saves the files that were restored, if the run changed them. */
export type Save = () => Promise<unknown>

/** Keeps files of one folder from run to run, each as an entry of the Actions cache. */
export async function restoreFiles(
  folder: string,
  names: string[],
  config: Config,
  cancel: AbortSignal,
): Promise<Save> {
  const client = names.length > 0 ? await import('@actions/cache') : undefined
  if (!client?.isFeatureAvailable()) return async () => {}

  const before = new Map<string, string | undefined>()
  const restore = async (signal: AbortSignal): Promise<true> => {
    for (const name of names) {
      // The service tries all keys in the pull request's own scope first, so one look-up for both would
      // prefer another leg's entry there to this leg's entry on the default branch.
      const { suite, variant } = keyPrefixes(name, config)
      for (const prefix of [variant, suite]) {
        signal.throwIfAborted()
        if (await client.restoreCache([name], `${prefix}newest`, [prefix])) break
      }
      before.set(name, await fingerprint(name))
    }
    return true
  }
  const save = async (signal: AbortSignal): Promise<void> => {
    for (const name of names) {
      signal.throwIfAborted()
      // An entry cannot be changed, so each save takes a new key and the newest is restored.
      const key = keyPrefixes(name, config).variant + randomUUID()
      if ((await fingerprint(name)) !== before.get(name)) await client.saveCache([name], key)
    }
  }

  const hasEnded = await orWarn('The cache could not be restored', () =>
    inFolder(folder, () => withStorageDeadline('the cache to be restored', { cancel }, restore)),
  )
  // A restore cannot be stopped. If it ends late, it must not unpack into the workspace or over today's replies.
  if (!hasEnded) process.env.GITHUB_WORKSPACE = await mkdtemp(path.join(tmpdir(), 'dualgrade-late-'))
  return () =>
    orWarn('The cache could not be saved', () =>
      inFolder(folder, () =>
        withStorageDeadline('the cache to be saved', { cancel, graceMs: SAVE_GRACE_MS }, save),
      ),
    )
}

// prettier-ignore
const INPUTS_OF_A_LEG: SettingKey[] = [
  'config', 'dataset', 'prompt', 'system', 'outputField', 'only', 'tags', 'format', 'dialect', 'criteria',
  'allowFences', 'model', 'judgeModel', 'effort', 'maxTokens', 'repeats', 'baseUrl',
]

// These count only when they are given, so that a leg without them keeps the entries of earlier releases.
// prettier-ignore
const FURTHER_INPUTS_OF_A_LEG = new Set([
  'tools', 'template', 'command', 'setup', 'extract', 'checklist', 'onlyCode', 'provider', 'base',
])

/** Only one entry is restored, so the legs of a matrix each need their own, even where they share a name. */
function keyPrefixes(name: string, { settings, given }: Config): { suite: string; variant: string } {
  const suite = `dualgrade-${name}-${digest([settings.name]).slice(0, 8)}-`
  const further = Object.entries(given).filter(
    ([key, value]) => FURTHER_INPUTS_OF_A_LEG.has(key) && value !== undefined,
  )
  const inputs = digest([...INPUTS_OF_A_LEG.map((key) => given[key]), ...further])
  return { suite, variant: `${suite}${inputs.slice(0, 8)}-` }
}

/** Undefined when there is no such file. It can be large, so it is not read whole. */
async function fingerprint(file: string): Promise<string | undefined> {
  const sum = createHash('sha256')
  return pipeline(createReadStream(file), sum).then(
    () => sum.digest('hex'),
    () => undefined,
  )
}

/**
 * The client matches entries by their paths as written, and packs them relative to the workspace. Standing in
 * the folder makes an entry fit any runner, whatever its folders are called.
 */
async function inFolder<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const [cwd, workspace = cwd] = [process.cwd(), process.env.GITHUB_WORKSPACE]
  await mkdir(folder, { recursive: true })
  process.chdir(path.resolve(folder))
  process.env.GITHUB_WORKSPACE = process.cwd()
  try {
    return await work()
  } finally {
    process.chdir(cwd)
    process.env.GITHUB_WORKSPACE = workspace
  }
}
