// The inputs that the running step had at the base, and what the other steps ran there.
import type { BaseStep, Invocation, OtherSteps, Selection } from '../candidate/base-commit.js'
import { ignoreBadInput } from '../input/faults.js'
import { oneLine } from '../input/words.js'
import { readLayer, withRelativePaths, type Layer, type RawSetting } from '../settings/config.js'
import { names } from '../settings/kinds.js'
import { settingsFrom } from '../settings/schema.js'
import type { Job } from './job.js'
import {
  findInPlace,
  findOrigins,
  findRunningStep,
  inputOf,
  pairSteps,
  readsMatrix,
  type StepPairs,
  type WorkflowHistory,
} from './pair-steps.js'
import { hasExpression, type Step } from './workflow.js'

/** The running step, and the inputs that the runner gave it. */
interface Running {
  step: Step
  given: Layer
  workspace: string
}

export async function baseInvocation(history: WorkflowHistory, job: Job, given: Layer): Promise<Invocation> {
  const ownSteps = await history.head.steps(job.step.file ? [job.step.file] : [])
  const step = findRunningStep(ownSteps, job, given)
  if (!step) return { kind: 'no-step' }
  const running = { step, given, workspace: job.workspace }
  let paired: Promise<StepPairs> | undefined
  const pairAll = (): Promise<StepPairs> => (paired ??= pairSteps(history, ownSteps, step))
  const others = async (): Promise<OtherSteps> => otherSteps(await pairAll(), running)

  const inPlace = await findInPlace(history.base, ownSteps, step)
  if (inPlace) return { kind: 'step', ...inputsAt(inPlace, running), others }

  const all = await pairAll()
  if (all.base.length === 0) return { kind: 'no-step' }
  const origins = findOrigins(all, step)
  const [earlier] = origins
  if (earlier && origins.length === 1) return { kind: 'step', ...inputsAt(earlier, running), others }
  const places = [...new Set(origins.map(({ file, jobs }) => `job ${jobs[0]} of ${file}`))].join(', ')
  const ambiguity =
    earlier &&
    `The base has several Dualgrade steps or matrix values that this one could have been (${places}), so its inputs there cannot be known. To measure the change, keep the name or config input that it had at the base, and rename it in another pull request.`
  return { kind: 'new-step', ...inputsAt(step, running), ambiguity, others }
}

function otherSteps({ base, head, pairs }: StepPairs, running: Running): OtherSteps {
  const { step, given, workspace } = running
  const ownConditions = [step, pairs.get(step) ?? step].flatMap(({ conditions }) => conditions)
  const isConditional = ({ conditions }: Step): boolean =>
    conditions.some((own) => !ownConditions.includes(own))
  const isCheck = ({ file, events }: Step): boolean =>
    file === step.file || events.includes('pull_request') || events.includes('merge_group')
  const isAlwaysRun = (other: Step): boolean => isCheck(other) && !isConditional(other)

  const later = new Map([...pairs].map(([after, before]) => [before, after]))
  const keptBy = (before: Step): string[] | undefined => {
    const after = later.get(before)
    if (!after || (isAlwaysRun(before) && !isAlwaysRun(after))) return []
    return inputOf(after, 'suite') === inputOf(before, 'suite') ? undefined : selectedBy(after)
  }
  const earlier = base.flatMap((before) => {
    try {
      return { ...inputsAt(before, running), kept: keptBy(before) }
    } catch (error) {
      // A step with a bad input ran no suite.
      return ignoreBadInput(error) ?? []
    }
  })

  const selectionOf = (other: Step): Selection => {
    const [config, suite] = [inputOf(other, 'config'), inputOf(other, 'suite')]
    // An expression that is gone may have selected any suite. Any other counts for none.
    const isGone = hasExpression(suite) && !head.some((own) => inputOf(own, 'suite') === suite)
    return {
      config: (config === inputOf(step, 'config') ? given : withRelativePaths({ config }, workspace)).config,
      suite: other === step ? given.suite : isGone ? undefined : selectedBy(other),
      isConditional: isConditional(other),
    }
  }
  return {
    earlier,
    base: base.filter(isCheck).map(selectionOf),
    head: head.filter(isCheck).map(selectionOf),
  }
}

const selectedBy = (step: Step): string[] | undefined => names.read(inputOf(step, 'suite'))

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
  if (hasExpression(inputOf(base, 'suite'))) delete kept.suite

  // Credentials are always the head's.
  const variables = Object.keys({ ...base.env, ...head.env })
    .map((name) => [name, base.env[name]] as const)
    .filter(([name, value]) => value !== head.env[name])
    .filter(([, value = '']) => !/\$\{\{.*\b(secrets\.|github\.token)/s.test(value))
  const environment = Object.fromEntries(variables.filter(([, value = '']) => !hasExpression(value)))
  const unknownVariables = variables.filter(([, value = '']) => hasExpression(value)).map(([name]) => name)
  return { given: kept, environment, unknown, unknownVariables }
}
