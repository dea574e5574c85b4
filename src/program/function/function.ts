// A driver reads one job as JSON, and writes to DUALGRADE_OUTPUT. For a job with `arguments` that is the function's
// output, and for any other a description of the function. With the exit code 70, it is an Explanation.
import { jsonOrUndefined, type Fields, type Value } from '../../input/values.js'
import { oneLine } from '../../input/words.js'
import type { Exit } from '../process.js'
import type { Description } from './javascript-signature.js'
import type { Signature } from './signature.js'
import { FunctionError, isPython, needsWrapper, type Target } from './target.js'

interface Explanation {
  message: string
  /** The frames of the user's own code, innermost first. */
  places?: string[]
  needsWrapper?: boolean
}

const EXPLAINED_FAILURE = 70
const MAX_MESSAGE_LENGTH = 600
const LAST_FRAMES = 3

/** Elsewhere a fork is not safe: macOS's own libraries crash in one. */
export const mayFork = (target: Target): boolean => isPython(target) && process.platform === 'linux'

export function jobFor({ layout }: Signature, given: Fields): Fields {
  return new Map(Object.entries<Value>({ arguments: given, layout: layout ?? null }))
}

export async function readDescription(target: Target, text: string): Promise<Signature> {
  if (isPython(target)) return JSON.parse(text) as Signature
  const { javascriptSignature } = await import('./javascript-signature.js')
  return javascriptSignature(target, JSON.parse(text) as Description)
}

/** `written` is what the driver left in DUALGRADE_OUTPUT. */
export function functionFailure(target: Target, { failure, exitCode }: Exit, written: string): FunctionError {
  const explained = exitCode === EXPLAINED_FAILURE && (jsonOrUndefined(written) as Explanation | undefined)
  if (!explained) return new FunctionError(target, `its process ${failure ?? 'exited'} before it returned.`)
  const where = explained.places?.slice(0, LAST_FRAMES).join(', ')
  const message = oneLine(explained.message, MAX_MESSAGE_LENGTH) + (where ? ` (at ${where})` : '')
  return explained.needsWrapper ? needsWrapper(target, message) : new FunctionError(target, message)
}
