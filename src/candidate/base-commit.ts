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
  kind: 'step'
  /** With the head's credentials, endpoints and other settings that have no role. */
  given: Layer
  /** The workflow's `env` literals that differ from the head's. Undefined unsets one. */
  environment: Environment
  /** A sentence for each input that has changed, and whose value at the base cannot be known. */
  unknown: string[]
  /** The `env` variables that have changed, and were expressions at the base. */
  unknownVariables: string[]
  /** The base's Dualgrade steps and matrix values that the head no longer has. It reads every workflow. */
  removedSteps?: () => Promise<BaseStep[]>
  selections?: () => Promise<Selections>
}

/** The `config` and `suite` inputs of each Dualgrade step that checks pull requests. */
export type Selections = Record<'base' | 'head', Layer[]>

export type Invocation =
  /** Its own workflow step was read. */
  | BaseStep
  /** Its workflow has no step or matrix value for this suite. */
  | { kind: 'new-suite' }
  /** No step can be read, as in a terminal, so the head's inputs or flags stand in. */
  | { kind: 'no-step' }
