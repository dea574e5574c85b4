// Finds the running step in the base's workflows, and gives the inputs that it had there.
import { isDeepStrictEqual } from 'node:util'
import type { BaseStep, Invocation, Selections } from '../candidate/base-commit.js'
import { ignoreBadInput } from '../input/faults.js'
import { groupBy, matchUniquely } from '../input/group.js'
import { oneLine } from '../input/words.js'
import { readLayer, withRelativePaths, type Layer, type RawSetting } from '../settings/config.js'
import { names } from '../settings/kinds.js'
import { settingsFrom } from '../settings/schema.js'
import type { Job } from './job.js'
import { hasExpression, type Step, type Workflows } from './workflow.js'

interface WorkflowHistory {
  head: Workflows
  base: Workflows
  /** The base's path of each renamed file, by its path in the head. */
  renames(): Promise<Map<string, string>>
}

const SIDE_INPUTS = settingsFrom('input').filter(({ role }) => role === 'side')

export async function baseInvocation(history: WorkflowHistory, job: Job, given: Layer): Promise<Invocation> {
  const ownSteps = await history.head.steps(job.step.file ? [job.step.file] : [])
  const step = findRunningStep(ownSteps, job, given)
  if (!step) return { kind: 'no-step' }

  /** Those of the running workflow come first. */
  const removedSteps = async (): Promise<BaseStep[]> => {
    const { gone } = await pairAllSteps(history, ownSteps, step)
    const sorted = gone.toSorted((a, b) => Number(a.file !== step.file) - Number(b.file !== step.file))
    return sorted.flatMap((other) => {
      try {
        return invocationOf(other, step, given, job.workspace)
      } catch (error) {
        // A step with a bad input ran no suite.
        return ignoreBadInput(error) ?? []
      }
    })
  }
  const inputsAt = (earlier: Step): BaseStep => ({
    ...invocationOf(earlier, step, given, job.workspace),
    removedSteps,
    selections: () => selectionsOf(history, step, given, job.workspace),
  })

  // Most pull requests leave the step where it is, and the other workflows need not be read.
  const baseSteps = await history.base.steps([step.file])
  const inPlace = matchUniquely(withAction(ownSteps, step), withAction(baseSteps, step), MATCHES).get(step)
  if (inPlace && same(jobOf, step, inPlace) && same(suiteOf, step, inPlace)) return inputsAt(inPlace)

  const { base, head, gone, paired } = await pairAllSteps(history, ownSteps, step)
  if (base.length === 0) return { kind: 'no-step' }
  // The base's steps that this one may have been. None, when it adds a suite to those that the base runs.
  const isOtherLeg = (other: Step): boolean => isLegOf(other, step) && same(nameOf, other, step)
  // One that ran this step's suites under another name has passed them on, unless they are still run elsewhere.
  const selects = (other: Step): boolean =>
    same(byConfig, other, step) &&
    (given.suite ?? []).some((name) => selectedBy(other)?.includes(name) ?? true)
  const isSplit = head.every((other) => other === step || !selects(other))
  const ofSuite = base.filter(
    (other) => same(suiteOf, other, step) || isOtherLeg(other) || (isSplit && selects(other)),
  )
  const unchanged = ofSuite.filter((other) => same(inputsOf, other, step))
  const candidates = paired ? [paired] : ([unchanged, ofSuite].find((steps) => steps.length > 0) ?? gone)
  const [earlier] = candidates
  if (!earlier) return { kind: 'new-suite' }
  if (candidates.every((other) => same(behaviourOf, other, earlier) || isOtherLeg(other)))
    return inputsAt(earlier)
  const places = [...new Set(candidates.map(({ file, jobs }) => `job ${jobs[0]} of ${file}`))].join(', ')
  const unknown = `The base has several Dualgrade steps or matrix values that this one could have been (${places}), so its inputs there cannot be known. To measure the change, keep the name or config input that it had at the base, and rename it in another pull request.`
  return { ...inputsAt(step), unknown: [unknown] }
}

/** Over all workflows: both sides' steps of this action, the base's that pair with none, and the pair of `step`. */
async function pairAllSteps(
  history: WorkflowHistory,
  ownSteps: Step[],
  step: Step,
): Promise<{ base: Step[]; head: Step[]; gone: Step[]; paired: Step | undefined }> {
  const otherSteps = (await history.head.steps()).filter(({ file }) => file !== step.file)
  const base = withAction(await history.base.steps(), step)
  if (base.length > 0 && !(await history.base.files()).includes(step.file)) {
    const earlierFile = (await history.renames()).get(step.file)
    for (const earlier of base) if (earlier.file === earlierFile) earlier.file = step.file
  }
  const head = withAction([...ownSteps, ...otherSteps], step)
  const pairs = matchUniquely(head, base, MATCHES)
  const taken = new Set(pairs.values())
  return { base, head, gone: base.filter((other) => !taken.has(other)), paired: pairs.get(step) }
}

async function selectionsOf(
  history: WorkflowHistory,
  step: Step,
  given: Layer,
  workspace: string,
): Promise<Selections> {
  const isCheck = ({ action, file, events }: Step): boolean =>
    action === step.action &&
    (file === step.file || events.includes('pull_request') || events.includes('merge_group'))
  const base = (await history.base.steps()).filter(isCheck)
  const head = (await history.head.steps()).filter(isCheck)
  const layerOf = (other: Step): Layer => {
    const { config } = withRelativePaths({ config: inputOf(other, 'config') }, workspace)
    // An expression that is gone may have selected any suite. Any other counts for none.
    const isGone = hasExpression(bySuite(other)) && !head.map(bySuite).includes(bySuite(other))
    return {
      config: same(byConfig, other, step) ? given.config : config,
      suite: isGone ? undefined : selectedBy(other),
    }
  }
  return { base: base.map(layerOf), head: [given, ...head.map(layerOf)] }
}

/** Undefined inside a wrapping action, or a reusable workflow of another repository. */
function findRunningStep(steps: Step[], { step: running, workspace }: Job, given: Layer): Step | undefined {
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
    SIDE_INPUTS.every(({ key, name, kind }) => {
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
    JSON.stringify([jobOf(step), step.runnerId, behaviourOf(step)]),
  ])
  return [...groups.values()].flatMap((legs) => (legs.includes(own) ? [own] : legs.slice(0, 1)))
}

/** What two steps must share. Undefined when a step has no such thing. */
type Key = (step: Step) => unknown

const inputOf = ({ inputs }: Step, name: string): string => inputs[name]?.trim() ?? ''
const bySuite = (step: Step): string => inputOf(step, 'suite')
const selectedBy = (step: Step): string[] | undefined => names.read(bySuite(step))
const readsMatrix = ({ written }: Step, name: string): boolean =>
  /\$\{\{.*\bmatrix\b/s.test(written[name] ?? '')
const same = (key: Key, a: Step, b: Step): boolean => JSON.stringify(key(a)) === JSON.stringify(key(b))

const anything: Key = () => true
const jobOf: Key = ({ file, jobs }) => [file, jobs]
const nameOf: Key = (step) => [inputOf(step, 'name'), inputOf(step, 'config')]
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

function invocationOf(base: Step, head: Step, given: Layer, workspace: string): BaseStep {
  const isNamedLeg = readsMatrix(head, 'name') || readsMatrix(head, 'config')
  const kept = { ...given }
  const literals: RawSetting[] = []
  const unknown: string[] = []
  for (const setting of settingsFrom('input').filter(({ role }) => role)) {
    const { key, name, role } = setting
    const value = inputOf(base, name)
    if (value === inputOf(head, name) || (role !== 'side' && hasExpression(value))) continue
    const isFromMatrix = readsMatrix(head, name) && base.written[name] === head.written[name]
    if (hasExpression(value)) {
      unknown.push(
        `The ${name} input has changed, and at the base it is ${oneLine(base.written[name] ?? '', 100)}, whose value there cannot be known. To measure the change, first merge a pull request that writes that value in the workflow.`,
      )
    } else if (role === 'side' && isFromMatrix && !isNamedLeg) {
      unknown.push(
        `The ${name} input comes from a matrix value that the base lacks. To measure the change, give each leg of the matrix its own name input, and keep the name when the ${name} changes.`,
      )
    } else {
      delete kept[key]
      literals.push({ setting, value, place: { file: base.file } })
    }
  }
  Object.assign(kept, withRelativePaths(readLayer(literals), workspace))

  // Credentials are always the head's.
  const variables = Object.keys({ ...base.env, ...head.env })
    .map((name) => [name, base.env[name]] as const)
    .filter(([name, value]) => value !== head.env[name])
    .filter(([, value = '']) => !/\$\{\{.*\b(secrets\.|github\.token)/s.test(value))
  const environment = Object.fromEntries(variables.filter(([, value = '']) => !hasExpression(value)))
  const unknownVariables = variables.filter(([, value = '']) => hasExpression(value)).map(([name]) => name)
  return { kind: 'step', given: kept, environment, unknown, unknownVariables }
}
