import type { Files } from '../input/files.js'
import type { MakeCopy } from '../program/copy/base-copy.js'
import type { Environment } from '../program/environment.js'
import type { Layer } from '../settings/config.js'

/** The commit that the head is compared with. Its methods throw when it cannot be read. */
export interface BaseCommit {
  ref: string
  files: Files
  /** The base's path of each file that git reports as renamed, by its path in the head. Both are relative to `files`. */
  renames: () => Promise<Map<string, string>>
  /** Whether it has this file with other content. The file is not downloaded. */
  differs(file: string, bytes: Uint8Array): Promise<boolean>
  /** Writes it to disk, to run its program. `folder` is relative to the root of `files`. */
  copy: MakeCopy
  /** How Dualgrade was started at this commit. `given` are the head's inputs or flags. */
  invocation(given: Layer): Promise<Invocation>
}

export interface BaseStep {
  /** With the head's credentials, endpoints and other settings that have no role. */
  given: Layer
  /** The workflow's `env` literals that differ from the head's. Undefined unsets one. */
  environment: Environment
  /** A sentence for each input that has changed, and whose value at the base cannot be known. */
  unknown: string[]
  /** The `env` variables that have changed, and were expressions at the base. */
  unknownVariables: string[]
}

/** The suites that a step runs on pull requests. */
export interface Selection {
  config: string | undefined
  suite: string[] | undefined
  /** Whether an `if` or a filter can skip it on a pull request for which this step runs. */
  isConditional: boolean
}

/** What all the workflows' Dualgrade steps and matrix values run, on each side. */
export interface OtherSteps extends Record<'base' | 'head', Selection[]> {
  /** The base's steps. `kept` are the suites that each still runs, or undefined if it has given up none. */
  earlier: (BaseStep & { kept: string[] | undefined })[]
}

export interface WorkflowStep extends BaseStep {
  /** `new-step` has this run's inputs, as the base has no one step or matrix value that is this one. */
  kind: 'step' | 'new-step'
  /** Names the steps that a new one could have been, if there are several. */
  ambiguity?: string | undefined
  /** It reads every workflow. */
  others?: () => Promise<OtherSteps>
}

/** With `no-step` none can be read, as in a terminal, so the head's inputs or flags stand in. */
export type Invocation = WorkflowStep | { kind: 'no-step' }
