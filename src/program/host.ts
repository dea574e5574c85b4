import type { MakeCopy } from './copy/base-copy.js'
import type { Environment } from './environment.js'

/** The user's program. */
export interface CommandSource {
  command: string
  setup: string | undefined
  /** The settings file's folder, relative to the root of the files. */
  folder: string
  /** Set when it runs in a copy of the repository, as the base does. `environment` has its own variables. */
  copy?: { make: MakeCopy; environment: Environment } | undefined
}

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
