// The inputs that the running step had at the base, and those of the other steps.
import {
  COVERAGE,
  type AnyStep,
  type BaseStep,
  type Invocation,
  type WorkflowStep,
} from '../candidate/base-commit.js'
import { ignoreBadInput } from '../input/faults.js'
import { oneLine } from '../input/words.js'
import { readLayer, withRelativePaths, type Layer, type RawSetting } from '../settings/config.js'
import { settingsFrom } from '../settings/schema.js'
import { coverageOf } from './coverage.js'
import type { Job } from './job.js'
import {
  findInPlace,
  findOrigins,
  findRunningStep,
  inputOf,
  pairSteps,
  readsMatrix,
  SIDE_INPUTS,
  type StepPairs,
  type WorkflowHistory,
} from './pair-steps.js'
import { hasExpression, type Step } from './workflow.js'

/** The running step, and the inputs that the runner gave it. */
interface Running {
  step: Step
  given: Layer
  workspace: string
  baseBranch: string | undefined
}

export async function baseInvocation(history: WorkflowHistory, job: Job, given: Layer): Promise<Invocation> {
  const ownSteps = await history.head.steps(job.step.file ? [job.step.file] : [])
  const step = findRunningStep(ownSteps, job, given)
  if (!step) return { kind: 'no-step' }
  const baseBranch = job.pullRequest?.baseBranch ?? job.queueBranch ?? job.defaultBranch
  const running = { step, given, workspace: job.workspace, baseBranch }
  let paired: Promise<StepPairs> | undefined
  const pairAll = (): Promise<StepPairs> => (paired ??= pairSteps(history, ownSteps, step))
  const allSteps: WorkflowStep['allSteps'] = async () => describeSteps(await pairAll(), running)

  const inPlace = await findInPlace(history.base, ownSteps, step)
  if (inPlace) return { ...asBase(inPlace, running), allSteps }

  const all = await pairAll()
  if (all.base.length === 0) return { kind: 'no-step' }
  const origins = findOrigins(all, step, (other) => coverageOf(other, [step], baseBranch) > COVERAGE.never)
  const [earlier] = origins
  if (earlier && origins.length === 1) return { ...asBase(earlier, running), allSteps }
  const gone = all.base.filter((other) => ![...all.pairs.values()].includes(other))
  const ambiguity = describeAmbiguity(earlier ? origins : gone, running)
  return { kind: 'new-step', ...inputsAt(step, running), ambiguity, allSteps }
}

/** These choose the suite, and not how it is answered. */
const SELECTING = ['config', 'name', 'dataset']
const READS_EARLIER_STEP = /\$\{\{(?:(?!\}\}).)*(?<![\w.'-])(steps|needs|env)[.[]/s
const MOVED_CHECKOUT =
  "This moves the checkout to another path, so the base's paths do not lead to its files. Move the checkout in a pull request of its own, and accept that."

function asBase(earlier: Step, running: Running): WorkflowStep {
  const { step } = running
  const inputs = inputsAt(earlier, running)
  const isMoved =
    earlier.checkouts.length > 0 &&
    step.checkouts.length > 0 &&
    !step.checkouts.some((folder) => earlier.checkouts.includes(folder))
  const computed = SIDE_INPUTS.filter(({ name }) => !SELECTING.includes(name)).flatMap(({ name }) =>
    READS_EARLIER_STEP.test(inputOf(earlier, name)) ? name : [],
  )
  const computedVariables = [
    ...Object.entries(earlier.env).flatMap(([name, value]) => (READS_EARLIER_STEP.test(value) ? name : [])),
    ...(earlier.followsGithubEnv || step.followsGithubEnv ? ['the variables in GITHUB_ENV'] : []),
  ]
  return {
    kind: 'step',
    ...inputs,
    ...(isMoved && { unknown: [MOVED_CHECKOUT] }),
    ...(computed.length > 0 && { computed }),
    ...(computedVariables.length > 0 && { computedVariables }),
  }
}

function describeAmbiguity(steps: Step[], running: Running): string | undefined {
  if (steps.length <= 1) return steps.flatMap((only) => inputsAt(only, running).unknown)[0]
  const places = [...new Set(steps.map(({ file, jobs }) => `job ${jobs[0]} of ${file}`))].join(', ')
  return `The base has several Dualgrade steps or matrix values that this one could have been (${places}), so its inputs there cannot be known. To measure the change, keep the name or config input that it had at the base, and rename it in another pull request.`
}

function describeSteps(
  { base, head, pairs }: StepPairs,
  running: Running,
): Record<'base' | 'head', AnyStep[]> {
  const { step } = running
  const own = [step, pairs.get(step) ?? step]
  const describe = (other: Step): AnyStep | [] => {
    const isComputed = (name: string): boolean =>
      hasExpression(inputOf(other, name)) && inputOf(other, name) !== inputOf(step, name)
    if (isComputed('config') || isComputed('dataset')) return []
    // Another value of the same matrix is a step of its own here, so the inputs that it gives are known.
    const inputs = inputsAt(other, { ...running, step: { ...step, written: {} } })
    // Another step's expression has no value here, so while it is in use it counts for no suite.
    if (isComputed('suite') && head.some((one) => inputOf(one, 'suite') === inputOf(other, 'suite')))
      inputs.given.suite = []
    const coverage = coverageOf(other, own, running.baseBranch)
    return { ...inputs, isRunning: other === step, isPaired: pairs.has(other), coverage }
  }
  const describeValid = (other: Step): AnyStep | [] => {
    try {
      return describe(other)
    } catch (error) {
      // A step with a bad input runs no suite.
      return ignoreBadInput(error) ?? []
    }
  }
  return { base: base.flatMap(describeValid), head: head.flatMap(describeValid) }
}

function inputsAt(base: Step, { step: head, given, workspace }: Running): BaseStep {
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
  // An expression that is gone may have selected any suite.
  const suite = inputOf(base, 'suite')
  if (hasExpression(suite) && suite !== inputOf(head, 'suite')) delete kept.suite

  // Credentials are always the head's.
  const variables = Object.keys({ ...base.env, ...head.env })
    .map((name) => [name, base.env[name]] as const)
    .filter(([name, value]) => value !== head.env[name])
    .filter(([, value = '']) => !/\$\{\{.*\b(secrets\.|github\.token)/s.test(value))
  const environment = Object.fromEntries(variables.filter(([, value = '']) => !hasExpression(value)))
  const unknownVariables = variables.filter(([, value = '']) => hasExpression(value)).map(([name]) => name)
  return { given: kept, environment, unknown, unknownVariables }
}
