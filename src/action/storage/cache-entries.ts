import { digest } from '../../input/digest.js'
import type { Config } from '../../settings/config.js'
import { SETTINGS } from '../../settings/schema.js'
import { orWarn } from '../log.js'
import type { Entry } from './cache-client.js'
import { SAVE_GRACE_MS, withStorageDeadline } from './deadline.js'
import type { StorageThread } from './thread.js'

/** Saves the files that were restored, if the run changed them. */
export type Save = () => Promise<unknown>

/** Keeps files of one folder from run to run, each as an entry of the Actions cache. */
export async function restoreFiles(
  storage: StorageThread,
  folder: string,
  names: string[],
  config: Config,
  cancel: AbortSignal,
): Promise<Save> {
  if (names.length === 0) return async () => {}
  const entries = names.map((name) => entryOf(name, config))
  const restored = await orWarn('The cache could not be restored', () =>
    withStorageDeadline('the cache to be restored', { cancel }, () =>
      storage.call('restoreEntries', folder, entries),
    ),
  )
  // A restore that ended late would unpack over today's replies.
  if (!restored) await storage.stop()
  return () =>
    orWarn('The cache could not be saved', () =>
      withStorageDeadline('the cache to be saved', { cancel, graceMs: SAVE_GRACE_MS }, () =>
        storage.call('saveEntries', folder, restored ?? entries),
      ),
    )
}

/** Only one entry is restored, so the legs of a matrix each need their own, even where they share a name. */
function entryOf(name: string, { settings, given }: Config): Entry {
  const suite = `dualgrade-${name}-${digest([settings.name]).slice(0, 8)}-`
  const chosen = SETTINGS.filter(
    ({ role, changesCalls }) => role === 'side' || role === 'judge' || changesCalls,
  )
  const inputs = digest(Object.fromEntries(chosen.map(({ key }) => [key, given[key]])))
  return { name, suite, variant: `${suite}${inputs.slice(0, 8)}-` }
}
