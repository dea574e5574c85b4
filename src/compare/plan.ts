import type { PlannedCase } from '../grade/rubric.js'
import { badInput, faultsOf, InputError } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asJson } from '../input/values.js'
import { withViewsOf } from '../run/plan-cases.js'
import { checkModel, refuseOversizedRequests } from '../run/plan-checks.js'
import { loadPlan } from '../run/plan-suites.js'
import type { Plan } from '../run/plan.js'
import type { Config, Layer } from '../settings/config.js'
import { loadConfig } from '../settings/project.js'
import { programSetting } from '../settings/schema.js'
import { ModelSwap } from './swap-model.js'

const MAX_CANDIDATES = 12

/** A candidate's plan, whose cases have what the judge must see of the others. */
export interface Entrant extends Plan {
  name: string
  /** The plan that it would have by itself. */
  alone: Plan
  swap?: ModelSwap
}

/** All have the same cases. The first is the reference. */
export type Entrants = [Entrant, ...Entrant[]]

/** Reads and checks every combination of a model and a prompt. An empty list leaves that setting as it is. */
export async function loadEntrants(
  files: Files,
  config: Config,
  choices: { models: string[]; prompts: string[] },
): Promise<Entrants> {
  const { settings } = config
  const { prompts } = choices
  if (settings.outputField !== undefined)
    throw badInput('compare makes new outputs. Remove output-field.', config.placeOf('outputField'))
  if (programSetting(settings) && prompts.length > 0)
    throw badInput(
      'a program builds its own prompt, so --prompt cannot replace it. Compare two commits with "dualgrade run --base".',
    )
  const swaps = programSetting(settings) && ModelSwap.parse(choices.models)
  const all: Entrant[] = []
  for (const layer of combinations(swaps?.map(({ name }) => name) ?? choices.models, prompts)) {
    const swap = swaps?.find(({ name }) => name === layer.model)
    all.push(await (swap ? programEntrant(files, config, swap) : promptEntrant(files, config, layer)))
  }
  for (const entrant of all.slice(1)) refuseOtherCases(entrant, all[0] as Entrant)
  return all.map((entrant) => {
    const versionsOf = (index: number): PlannedCase[] => all.flatMap((other) => other.cases[index] ?? [])
    const cases = entrant.cases.map((planned, index) => withViewsOf(planned, versionsOf(index)))
    refuseOversizedRequests({ ...entrant, cases })
    return { ...entrant, cases }
  }) as Entrants
}

function combinations(models: string[], prompts: string[]): Layer[] {
  const twice = [models, prompts].flatMap((list) => list.filter((name, index) => list.indexOf(name) < index))
  if (twice.length > 0) throw badInput(`${twice[0]} is named twice. Remove one.`)

  const layersOf = (key: 'model' | 'prompt', values: string[]): Layer[] =>
    values.length > 0 ? values.map((value) => ({ [key]: value })) : [{}]
  const layers = layersOf('model', models).flatMap((model) =>
    layersOf('prompt', prompts).map((prompt) => ({ ...model, ...prompt })),
  )
  if (layers.length < 2)
    throw badInput(
      'compare needs two candidates. Give --model twice, or --prompt twice, with the reference first.',
    )
  if (layers.length > MAX_CANDIDATES)
    throw badInput(`that makes ${layers.length} candidates, and the limit is ${MAX_CANDIDATES}. Name fewer.`)
  return layers
}

async function programEntrant(files: Files, config: Config, swap: ModelSwap): Promise<Entrant> {
  checkModel(swap.model, 'model', config)
  // A plan for each, so that a model which fails on every case does not stop the others.
  const plan = await loadPlan(files, config)
  return { ...plan, name: swap.name, alone: plan, candidate: swap.applyTo(plan.candidate), swap }
}

async function promptEntrant(files: Files, { given }: Config, layer: Layer): Promise<Entrant> {
  const name = [layer.model, layer.prompt].filter(Boolean).join(' with ')
  if (layer.model?.includes('='))
    throw badInput(
      `--model ${layer.model} is for a function or a command. For a prompt, name only the new model.`,
    )
  try {
    const plan = await loadPlan(files, await loadConfig(files, { ...given, ...layer }))
    return { ...plan, name, alone: plan }
  } catch (error) {
    throw new InputError(
      faultsOf(error).map((fault) => ({ ...fault, message: `${fault.message} (candidate: ${name})` })),
    )
  }
}

/** A prompt file can bring cases of its own. */
function refuseOtherCases(entrant: Entrant, reference: Entrant): void {
  const questions = ({ cases }: Entrant): string =>
    JSON.stringify(cases.map(({ testCase }) => [testCase.id, asJson(testCase.fields)]))
  if (questions(entrant) !== questions(reference))
    throw badInput(
      `${entrant.name} has other cases than ${reference.name}. Put the cases in one file, and name it with --dataset.`,
    )
}
