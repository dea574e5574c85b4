import { hash, randomUUID } from 'node:crypto'
import { mkdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import { digest } from '../input/digest.js'
import type { Config } from '../settings/config.js'
import type { SettingKey } from '../settings/schema.js'
import { orWarn } from './log.js'

/** Saves the files that were restored, if the run changed them. */
export type Save = () => Promise<unknown>

/** Keeps files of one folder from run to run, each as an entry of the Actions cache. */
export async function restoreFiles(folder: string, names: string[], config: Config): Promise<Save> {
  const client = names.length > 0 ? await import('@actions/cache') : undefined
  if (!client?.isFeatureAvailable()) return async () => {}

  const before = new Map<string, string | undefined>()
  await orWarn('The cache could not be restored', () =>
    inFolder(folder, async () => {
      for (const name of names) {
        const { suite, variant } = keyPrefixes(name, config)
        await client.restoreCache([name], `${variant}newest`, [variant, suite])
        before.set(name, await fingerprint(name))
      }
    }),
  )
  return () =>
    orWarn('The cache could not be saved', () =>
      inFolder(folder, async () => {
        for (const name of names) {
          // An entry cannot be changed, so each save takes a new key and the newest is restored.
          const key = keyPrefixes(name, config).variant + randomUUID()
          if ((await fingerprint(name)) !== before.get(name)) await client.saveCache([name], key)
        }
      }),
    )
}

// prettier-ignore
const INPUTS_OF_A_LEG: SettingKey[] = [
  'config', 'dataset', 'prompt', 'system', 'outputField', 'only', 'tags', 'format', 'dialect', 'criteria',
  'allowFences', 'model', 'judgeModel', 'effort', 'maxTokens', 'repeats', 'baseUrl',
]

/** Only one entry is restored, so the legs of a matrix each need their own, even where they share a name. */
function keyPrefixes(name: string, { settings, given }: Config): { suite: string; variant: string } {
  const suite = `dualgrade-${name}-${digest([settings.name]).slice(0, 8)}-`
  const inputs = digest([...INPUTS_OF_A_LEG.map((key) => given[key]), ...(given.tools ? [given.tools] : [])])
  return { suite, variant: `${suite}${inputs.slice(0, 8)}-` }
}

function fingerprint(file: string): Promise<string | undefined> {
  return readFile(file).then(
    (bytes) => hash('sha256', bytes),
    () => undefined,
  )
}

/**
 * The client matches entries by their paths as written, and packs them relative to the workspace. Standing in
 * the folder makes an entry fit any runner, whatever its folders are called.
 */
async function inFolder(folder: string, work: () => Promise<void>): Promise<void> {
  const [cwd, workspace = cwd] = [process.cwd(), process.env.GITHUB_WORKSPACE]
  await mkdir(folder, { recursive: true })
  process.chdir(path.resolve(folder))
  process.env.GITHUB_WORKSPACE = process.cwd()
  try {
    await work()
  } finally {
    process.chdir(cwd)
    process.env.GITHUB_WORKSPACE = workspace
  }
}
