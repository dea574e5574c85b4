import type { MakeCopy } from './copy/base-copy.js'
import type { Environment } from './environment.js'
import type { Target } from './function/target.js'

/** The user's program. */
export interface CommandSource {
  /** A shell command, or a function that one of our drivers calls. */
  runs: string | Target
  setup: string | undefined
  /** The settings file's folder, relative to the root of the files. */
  folder: string
  /** The folder that each sample runs in a copy of, relative to `folder`. */
  fixture?: string | undefined
  /** Set when it runs in a copy of the repository, as the base does. `environment` has its own variables. */
  copy?: { make: MakeCopy; environment: Environment } | undefined
}

/** Such as "The command" or "The base's function". */
export function subjectOf({ runs, copy }: CommandSource): string {
  return `The ${copy ? "base's " : ''}${typeof runs === 'string' ? 'command' : 'function'}`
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
