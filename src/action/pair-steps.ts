// Which step of the workflows is running, and which step of the base each one is.
import { isDeepStrictEqual } from 'node:util'
import { groupBy, matchUniquely } from '../input/group.js'
import { withRelativePaths, type Layer } from '../settings/config.js'
import { settingsFrom } from '../settings/schema.js'
import type { Job } from './job.js'
import { hasExpression, type Step, type Workflows } from './workflow.js'

export interface WorkflowHistory {
  head: Workflows
  base: Workflows
  /** The base's path of each renamed file, by its path in the head. */
  renames(): Promise<Map<string, string>>
}

export const SIDE_INPUTS = settingsFrom('input').filter(({ role }) => role === 'side')
const IDENTIFYING_INPUTS = settingsFrom('input').filter(({ role, key }) => role === 'side' || key === 'suite')

export interface StepPairs {
  head: Step[]
  base: Step[]
  /** The base's version of each of the head's. */
  pairs: Map<Step, Step>
}

/** Both sides' steps of the running action, over all workflows. `ownSteps` are those of the running one. */
export async function pairSteps(history: WorkflowHistory, ownSteps: Step[], step: Step): Promise<StepPairs> {
  const otherSteps = (await history.head.steps()).filter(({ file }) => file !== step.file)
  const base = withAction(await history.base.steps(), step)
  if (base.length > 0 && !(await history.base.files()).includes(step.file)) {
    const earlierFile = (await history.renames()).get(step.file)
    for (const earlier of base) if (earlier.file === earlierFile) earlier.file = step.file
  }
  const head = withAction([...ownSteps, ...otherSteps], step)
  return { head, base, pairs: matchUniquely(head, base, MATCHES) }
}

/** The base's version of a step that has kept its job and suite. No other workflow is read. */
export async function findInPlace(base: Workflows, ownSteps: Step[], step: Step): Promise<Step | undefined> {
  const baseSteps = withAction(await base.steps([step.file]), step)
  const earlier = matchUniquely(withAction(ownSteps, step), baseSteps, MATCHES).get(step)
  return earlier && same(jobOf, step, earlier) && same(suiteOf, step, earlier) ? earlier : undefined
}

/** The base's steps that ran this one's suite on pull requests, or one of them if they would all give the same inputs. */
export function findOrigins(
  { base, pairs }: StepPairs,
  step: Step,
  isCheck: (other: Step) => boolean,
): Step[] {
  const paired = pairs.get(step)
  if (paired) return [paired]
  const isOtherLeg = (other: Step): boolean => isLegOf(other, step) && same(nameAndConfigOf, other, step)
  const ofSuite = base.filter(isCheck).filter((other) => same(suiteOf, other, step) || isOtherLeg(other))
  const unchanged = ofSuite.filter((other) => same(inputsOf, other, step))
  const origins = unchanged.length > 0 ? unchanged : ofSuite
  const [first] = origins
  return first && origins.every((other) => same(behaviourOf, other, first) || isOtherLeg(other))
    ? [first]
    : origins
}

/** Undefined inside a wrapping action, or a reusable workflow of another repository. */
export function findRunningStep(
  steps: Step[],
  { step: running, workspace }: Job,
  given: Layer,
): Step | undefined {
  const fitsMatrix = ([key, value]: [string, unknown]): boolean =>
    hasExpression(JSON.stringify(value)) || isDeepStrictEqual(value, running.matrix[key])
  const found = steps.filter(
    (step) =>
      step.jobs.at(-1) === running.job &&
      step.runnerId.toLowerCase() === running.id.toLowerCase() &&
      `${step.action}/`.startsWith(running.action ? `${running.action}/` : '.') &&
      Object.entries(step.leg).every(fitsMatrix),
  )
  if (found.length === 1 && running.action) return found[0]
  // Several jobs can call one reusable workflow, and a local action can be a wrapper. The inputs tell them apart.
  const [step, ...others] = found.filter((one) =>
    IDENTIFYING_INPUTS.every(({ key, name, kind }) => {
      const text = inputOf(one, name)
      if (hasExpression(text)) return true
      const written = withRelativePaths({ [key]: text ? kind.read(text) : undefined }, workspace)
      return JSON.stringify(written[key]) === JSON.stringify(given[key])
    }),
  )
  return step && others.every((other) => same(inputsOf, other, step)) ? step : undefined
}

/** The steps that use the same action as `own`. Legs that differ in nothing that it is given count once. */
function withAction(steps: Step[], own: Step): Step[] {
  const ofAction = steps.filter(({ action }) => action === own.action)
  const groups = groupBy(ofAction, (step) => [
    JSON.stringify([jobOf(step), step.runnerId, behaviourOf(step), inputOf(step, 'suite')]),
  ])
  return [...groups.values()].flatMap((legs) => (legs.includes(own) ? [own] : legs.slice(0, 1)))
}

/** What two steps must share. Undefined when a step has no such thing. */
type Key = (step: Step) => unknown

export const inputOf = ({ inputs }: Step, name: string): string => inputs[name]?.trim() ?? ''
export const readsMatrix = ({ written }: Step, name: string): boolean =>
  /\$\{\{.*\bmatrix\b/s.test(written[name] ?? '')
const same = (key: Key, a: Step, b: Step): boolean => JSON.stringify(key(a)) === JSON.stringify(key(b))

const anything: Key = () => true
const jobOf: Key = ({ file, jobs }) => [file, jobs]
const nameAndConfigOf: Key = (step) => [inputOf(step, 'name'), inputOf(step, 'config')]
const suiteOf: Key = (step) => inputOf(step, 'name') || [inputOf(step, 'config'), inputOf(step, 'dataset')]
const inputsOf: Key = (step) => SIDE_INPUTS.map(({ name }) => inputOf(step, name))
const behaviourOf: Key = (step) => [inputsOf(step), step.env]
const matrixInputsOf: Key = (step) =>
  SIDE_INPUTS.map(({ name }) => (readsMatrix(step, name) ? inputOf(step, name) : ''))

/** Whether the matrix gives both steps the same inputs of the same job, whatever their values. */
function isLegOf(a: Step, b: Step): boolean {
  const fromMatrix: Key = (step) =>
    SIDE_INPUTS.filter(({ name }) => readsMatrix(step, name)).map(({ name }) => step.written[name])
  return SIDE_INPUTS.some(({ name }) => readsMatrix(a, name)) && same(jobOf, a, b) && same(fromMatrix, a, b)
}

const byId: Key = ({ id }) => id
const byName: Key = (step) => inputOf(step, 'name') || undefined
const byConfig: Key = (step) => inputOf(step, 'config') || undefined
const byDataset: Key = (step) => inputOf(step, 'dataset') || undefined

const PLACES: Key[] = [jobOf, ({ file }) => file, anything]
const LEGS: Key[] = [({ leg }) => leg, matrixInputsOf, anything]

// The strongest evidence comes first. An id is unique only within its job, so elsewhere it says less than a name.
const IDENTITIES = [byName, byConfig, inputsOf, byDataset, byId, anything]
const IN_PLACES = [[byId, jobOf], ...IDENTITIES.flatMap((key) => PLACES.map((place) => [key, place]))]
const MATCHES = IN_PLACES.flatMap((keys) => LEGS.map((leg) => allOf([...keys, leg])))

function allOf(keys: Key[]): (step: Step) => string | undefined {
  return (step) => {
    const values = keys.map((key) => key(step))
    return values.includes(undefined) ? undefined : JSON.stringify(values)
  }
}
