import type { Checks } from '../../suite/checks.js'
import type { SyntaxRules } from './rules.js'

export type Job =
  | { type: 'warm'; format: string; dialect: string | undefined }
  | { type: 'inspect'; code: string; rules: SyntaxRules }
  | { type: 'vet'; checks: Checks }

/** How a job ended. A text is to blame for `crashed`, and the installation for `unavailable`. */
export type Ending = { type: 'done'; result: unknown } | { type: 'crashed' | 'unavailable'; reason: string }

export type WorkerMessage = Ending | { type: 'loading' } | { type: 'running' }
