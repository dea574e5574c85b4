import * as core from '@actions/core'
import type { Progress } from '../run/session.js'
import { messageOf } from '../input/faults.js'
import { redact } from '../input/secrets.js'
import { logLines } from '../report/plain-text.js'

/** Keys and tokens that nothing shown or stored may hold. */
export const secrets = new Set<string>()

export function keepSecret(secret: string | undefined): void {
  if (!secret) return
  secrets.add(secret)
  core.setSecret(secret)
}

export function safeForLog(text: string): string {
  return logLines(redact(text, secrets))
}

export function log(message: string): void {
  core.info(safeForLog(message))
}

export function warn(message: string): void {
  core.warning(safeForLog(message))
}

/** Runs one way of publishing. Its failure is a warning, and stops no other. */
export async function orWarn<T>(failure: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work()
  } catch (error) {
    warn(`${failure}: ${messageOf(error)}`)
    return undefined
  }
}

const PROGRESS_EVERY_MS = 10_000
let progressShownAt = 0

export function showProgress({ activity, done, total }: Progress): void {
  if (done > 0 && Date.now() - progressShownAt < PROGRESS_EVERY_MS) return
  progressShownAt = Date.now()
  log(`${activity}: ${done} of ${total}`)
}
