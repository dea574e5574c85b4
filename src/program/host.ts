import type { Environment } from './environment.js'

/** What the action and the terminal each know of the place where commands run. */
export interface Machine {
  /** The folder that the suite's paths are relative to. */
  root: string
  tempDir: string
  /** From `commandEnvironment`. */
  environment: Environment
}

export interface CommandHost extends Machine {
  timeoutSeconds: number
  secrets: Set<string>
  /** Aborts with a RunError, which ends every program. */
  signal: AbortSignal
  log: (message: string) => void
  warn: (message: string) => void
}
