import type { Checks } from '../../suite/checks.js'
import type { SyntaxRules } from './rules.js'

export type ParserTask =
  | { type: 'warm'; format: string; dialect: string | undefined }
  | { type: 'inspect'; code: string; rules: SyntaxRules }
  | { type: 'validate'; checks: Checks; schemaName: string }

/** How a task ended. A text is to blame for `crashed`, and the installation for `unavailable`. */
export type TaskResult =
  { type: 'done'; result: unknown } | { type: 'crashed' | 'unavailable'; reason: string }

export type WorkerMessage = TaskResult | { type: 'loading' } | { type: 'running' }
