// Finds the running step in the base's workflows, and gives the inputs that it had there.
import type { BaseStep, Invocation } from '../candidate/base-commit.js'
import { ignoreBadInput } from '../input/faults.js'
import { groupBy } from '../input/group.js'
import { oneLine } from '../input/words.js'
import type { Environment } from '../program/environment.js'
import { readLayer, withRelativePaths, type Layer, type RawSetting } from '../settings/config.js'
import { settingsFrom } from '../settings/schema.js'
import type { RunningStep } from './job.js'
import { fitsMatrix, hasExpression, readSteps, type ReadWorkflow, type Step } from './workflow.js'

/** The workflow files of a commit, by their paths in the repository. */
export interface Workflows {
  list(): Promise<string[]>
  read: ReadWorkflow
}

export interface WorkflowHistory {
  head: Workflows
  base: Workflows
  /** The base's path of each renamed file, by its path in the head. */
  renames(): Promise<Map<string, string>>
}

const SIDE_INPUTS = settingsFrom('input').filter(({ role }) => role === 'side')

export async function baseInvocation(
  history: WorkflowHistory,
  running: RunningStep,
  given: Layer,
  workspace: string,
): Promise<Invocation> {
  const ownFile = await readSteps(history.head.read, running.file, workspace)
  const step = findRunningStep(ownFile, running, given, workspace)
  if (!step) return { kind: 'no-step' }

  // Most pull requests leave the step where it is, and the other workflows need not be read.
  const inPlace = pairSteps(
    withAction(ownFile, step),
    withAction(await stepsIn(history.base, [running.file], workspace), step),
  ).get(step)
  if (inPlace && same(jobOf, step, inPlace) && same(suiteOf, step, inPlace))
    return invocationOf(inPlace, step, given, workspace)

  const { head, base } = await readAllSteps(history, running.file, ownFile, step, workspace)
  if (base.length === 0) return { kind: 'no-step' }
  const candidates = earlierVersions(step, head, base)
  const [earlier] = candidates
  if (!earlier) return { kind: 'new-suite' }
  const isKnown = candidates.every(
    (other) => same(behaviourOf, other, earlier) || (isLegOf(other, step) && same(nameOf, other, step)),
  )
  if (isKnown) return invocationOf(earlier, step, given, workspace)
  const places = [...new Set(candidates.map(({ file, jobs }) => `job ${jobs[0]} of ${file}`))].join(', ')
  const unknown = `The base has several Dualgrade steps or matrix values that this one could have been (${places}), so its inputs there cannot be known. To measure the change, keep the name or config input that it had at the base, and rename it in another pull request.`
  return { kind: 'step', given, environment: {}, unknown: [unknown], unknownVariables: [] }
}

/** The base's steps that no step of the head pairs with, those of the running workflow first. */
export async function removedSteps(
  history: WorkflowHistory,
  running: RunningStep,
  given: Layer,
  workspace: string,
): Promise<BaseStep[]> {
  const ownFile = await readSteps(history.head.read, running.file, workspace)
  const step = findRunningStep(ownFile, running, given, workspace)
  if (!step) return []
  const { head, base } = await readAllSteps(history, running.file, ownFile, step, workspace)
  const taken = new Set(pairSteps(head, base).values())
  const isElsewhere = ({ file }: Step): number => Number(file !== running.file)
  const gone = base.filter((other) => !taken.has(other)).toSorted((a, b) => isElsewhere(a) - isElsewhere(b))
  return gone.flatMap((other) => {
    try {
      return invocationOf(other, step, given, workspace)
    } catch (error) {
      // A step with a bad input ran no suite.
      return ignoreBadInput(error) ?? []
    }
  })
}

async function stepsIn({ read }: Workflows, files: string[], workspace: string): Promise<Step[]> {
  return (await Promise.all(files.map((file) => readSteps(read, file, workspace)))).flat()
}

/** The steps of both sides that use the same action as `step`, which is one of `ownSteps`. */
async function readAllSteps(
  history: WorkflowHistory,
  ownFile: string,
  ownSteps: Step[],
  step: Step,
  workspace: string,
): Promise<{ head: Step[]; base: Step[] }> {
  const [headFiles, baseFiles] = await Promise.all([history.head.list(), history.base.list()])
  const otherFiles = headFiles.filter((file) => file !== ownFile)
  const head = withAction([...ownSteps, ...(await stepsIn(history.head, otherFiles, workspace))], step)
  const base = withAction(await stepsIn(history.base, baseFiles, workspace), step)
  if (base.length > 0 && !baseFiles.includes(ownFile)) {
    const earlierFile = (await history.renames()).get(ownFile)
    for (const earlier of base) if (earlier.file === earlierFile) earlier.file = ownFile
  }
  return { head, base }
}

/** Undefined inside a wrapping action, or a reusable workflow of another repository. */
function findRunningStep(steps: Step[], running: RunningStep, given: Layer, root: string): Step | undefined {
  const found = steps.filter(
    (step) =>
      step.jobs.at(-1) === running.job &&
      step.runnerId.toLowerCase() === running.id.toLowerCase() &&
      (running.action ? `${step.action}/`.startsWith(`${running.action}/`) : step.action.startsWith('.')) &&
      fitsMatrix(step, running.matrix),
  )
  if (found.length === 1 && running.action) return found[0]
  // Several jobs can call one reusable workflow, and a local action can be a wrapper. The inputs tell them apart.
  const [step, ...others] = found.filter((one) => explainsInputs(one, given, root))
  return step && others.every((other) => same(inputsOf, other, step)) ? step : undefined
}

function explainsInputs(step: Step, given: Layer, root: string): boolean {
  return SIDE_INPUTS.every(({ key, name, kind }) => {
    const text = inputOf(step, name)
    if (hasExpression(text)) return true
    const written = withRelativePaths({ [key]: text ? kind.read(text) : undefined }, root)
    return JSON.stringify(written[key]) === JSON.stringify(given[key])
  })
}

/** The steps that use the same action as `own`. Legs that differ in nothing that it is given count once. */
function withAction(steps: Step[], own: Step): Step[] {
  const groups = groupBy(
    steps.filter(({ action }) => action === own.action),
    (step) => [JSON.stringify([jobOf(step), step.runnerId, behaviourOf(step)])],
  )
  return [...groups.values()].flatMap((legs) => (legs.includes(own) ? [own] : legs.slice(0, 1)))
}

/** The base's steps that this one may have been. None, when it adds a suite to those that the base runs. */
function earlierVersions(step: Step, head: Step[], base: Step[]): Step[] {
  const pairs = pairSteps(head, base)
  const paired = pairs.get(step)
  if (paired) return [paired]
  const ofSuite = base.filter(
    (other) => same(suiteOf, other, step) || (isLegOf(other, step) && same(nameOf, other, step)),
  )
  const unchanged = ofSuite.filter((other) => same(inputsOf, other, step))
  const taken = new Set(pairs.values())
  const gone = base.filter((other) => !taken.has(other))
  return [unchanged, ofSuite, gone].find((steps) => steps.length > 0) ?? []
}

/** What two steps must share. Undefined when a step has no such thing. */
type Key = (step: Step) => unknown

const inputOf = ({ inputs }: Step, name: string): string => inputs[name]?.trim() ?? ''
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
const byInput =
  (name: string): Key =>
  (step) =>
    inputOf(step, name) || undefined

const PLACES: Key[] = [jobOf, ({ file }) => file, anything]
const LEGS: Key[] = [({ leg }) => leg, matrixInputsOf, anything]

// The strongest evidence comes first. An id is unique only within its job, so elsewhere it says less than a name.
const MATCHES: Key[][] = [
  [byId, jobOf],
  ...[byInput('name'), byInput('config'), inputsOf, byInput('dataset'), byId, anything].flatMap((identity) =>
    PLACES.map((place) => [identity, place]),
  ),
].flatMap((keys) => LEGS.map((leg) => [...keys, leg]))

/** Gives the base's step for each of the head's. A match is exact, and unique among the steps that are left. */
function pairSteps(head: Step[], base: Step[]): Map<Step, Step> {
  const pairs = new Map<Step, Step>()
  for (const keys of MATCHES) {
    const paired = new Set([...pairs].flat())
    const group = (steps: Step[]): Map<string, Step[]> =>
      groupBy(steps, (step) => {
        const values = keys.map((key) => key(step))
        return paired.has(step) || values.includes(undefined) ? [] : [JSON.stringify(values)]
      })
    const earlier = group(base)
    for (const [value, [step, ...others]] of group(head)) {
      const [match, ...rivals] = earlier.get(value) ?? []
      if (step && match && others.length + rivals.length === 0) pairs.set(step, match)
    }
  }
  return pairs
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
    if (hasExpression(value)) {
      unknown.push(
        `The ${name} input has changed, and at the base it is ${oneLine(base.written[name] ?? '', 100)}, whose value there cannot be known. To measure the change, first merge a pull request that writes that value in the workflow.`,
      )
    } else if (
      role === 'side' &&
      !isNamedLeg &&
      readsMatrix(head, name) &&
      base.written[name] === head.written[name]
    ) {
      unknown.push(
        `The ${name} input comes from a matrix value that the base lacks. To measure the change, give each leg of the matrix its own name input, and keep the name when the ${name} changes.`,
      )
    } else {
      delete kept[key]
      literals.push({ setting, value, place: { file: base.file } })
    }
  }
  const own = withRelativePaths(readLayer(literals), workspace)
  return { kind: 'step', given: { ...kept, ...own }, unknown, ...changedEnvironment(base, head) }
}

function changedEnvironment(
  { env: base }: Step,
  { env: head }: Step,
): { environment: Environment; unknownVariables: string[] } {
  // Credentials are always the head's.
  const names = Object.keys({ ...base, ...head }).filter(
    (name) => base[name] !== head[name] && !/\$\{\{.*\b(secrets\.|github\.token)/s.test(base[name] ?? ''),
  )
  const unknownVariables = names.filter((name) => hasExpression(base[name] ?? ''))
  const literals = names.filter((name) => !unknownVariables.includes(name))
  return { environment: Object.fromEntries(literals.map((name) => [name, base[name]])), unknownVariables }
}
