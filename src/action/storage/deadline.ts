import { withDeadline, type Deadline } from '../../input/deadline.js'
import { log } from '../log.js'

const LIMIT_MS = 120_000
const LONG_WAIT_MS = 20_000
/** What a cancelled run has paid for is worth saving. The runner kills the step after ten seconds. */
export const SAVE_GRACE_MS = 5000

/** The cache and artifact clients take no signal, and can wait for a quarter of an hour. */
export async function withStorageDeadline<T>(
  what: string,
  options: Omit<Deadline, 'limitMs'>,
  work: () => Promise<T>,
): Promise<T> {
  const notice = setTimeout(() => log(`Waiting for ${what}, for two minutes at most.`), LONG_WAIT_MS)
  return withDeadline({ ...options, limitMs: LIMIT_MS }, work).finally(() => clearTimeout(notice))
}
