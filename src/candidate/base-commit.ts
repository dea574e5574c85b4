import type { Files } from '../input/files.js'
import type { MakeCopy } from '../program/copy/base-copy.js'
import type { Environment } from '../program/environment.js'
import { splitReference } from '../prompt/source/reference.js'
import type { Layer } from '../settings/config.js'

/** The commit that the head is compared with. Its methods throw when it cannot be read. */
export interface BaseCommit {
  ref: string
  files: Files
  /** The base's path of each file that git reports as renamed, by its path in the head. Both are relative to `files`. */
  renames: () => Promise<Map<string, string>>
  /** Whether it has this file with other content. The file is not downloaded. */
  differs(file: string, bytes: Uint8Array): Promise<boolean>
  /** Whether it lacks this file because a build writes it, and not because the head adds it. */
  isGenerated(file: string): Promise<boolean>
  /** What earlier steps of the job did to tracked files. In a terminal, such edits are the change under test. */
  stepEdits(): Promise<StepEdits | undefined>
  /** Writes it to disk, to run its program. `folder` is relative to the root of `files`. */
  copy: MakeCopy
  /** How Dualgrade was started at this commit. `given` are the head's inputs or flags. */
  invocation(given: Layer): Promise<Invocation>
}

export interface StepEdits {
  /** The checkout's commit, which lacks them. */
  commit: string
  files: string[]
  readCommitted(file: string): Uint8Array | undefined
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
  /** The inputs that an earlier step or job gives. The base gets the head's value, though its own may have differed. */
  computed?: string[] | undefined
  /** The same for variables, which only a program reads. */
  computedVariables?: string[] | undefined
}

/** Whether a step runs on the pull requests that start the running one. */
export const COVERAGE = { never: 0, sometimes: 1, always: 2 }

/** A Dualgrade step or matrix value of any workflow, on either side. */
export interface AnyStep extends BaseStep {
  isRunning: boolean
  /** For a step of the head, whether the base had it too. */
  isPaired: boolean
  coverage: number
}

export interface WorkflowStep extends BaseStep {
  /** `new-step` has this run's inputs, as the base has no one step or matrix value that is this one. */
  kind: 'step' | 'new-step'
  /** Why a suite of a new step that pairs with none may still not be new. */
  ambiguity?: string | undefined
  /** It reads every workflow. */
  allSteps?: () => Promise<Record<'base' | 'head', AnyStep[]>>
}

/** With `no-step` none can be read, as in a terminal, so the head's inputs or flags stand in. */
export type Invocation = WorkflowStep | { kind: 'no-step' }

/** The base's path of a file, a glob or a `file#NAME`. Undefined if it has none. */
export async function pathAt({ files, renames }: BaseCommit, written: string): Promise<string | undefined> {
  const { file, name } = splitReference(written)
  if ((await files.read(file)) || (await files.match(written)).length > 0) return written
  const earlier = (await renames()).get(file)
  return earlier && name ? `${earlier}#${name}` : earlier
}
