import { badInput, faultsOf, InputError } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asJson } from '../input/values.js'
import { addBills, billOf, type Bill, type Estimate } from '../run/estimate.js'
import { withViewsOf } from '../run/plan-cases.js'
import { checkModel, refuseOversizedRequests } from '../run/plan-checks.js'
import { loadPlan } from '../run/plan-suites.js'
import type { Plan } from '../run/plan.js'
import type { Side } from '../run/sample.js'
import { looksOf } from '../run/looks.js'
import type { Config, Layer } from '../settings/config.js'
import { loadConfig } from '../settings/project.js'
import { programSetting } from '../settings/schema.js'
import { ModelSwap } from './swap-model.js'

const MAX_CANDIDATES = 12

/** A candidate's own plan, and its cases with what the judge must see of the others. */
export type Entrant = Side & { plan: Plan; swap?: ModelSwap }

/** All have the same cases. The first is the reference. */
export type Entrants = [Entrant, ...Entrant[]]

export interface Choices {
  models: string[]
  prompts: string[]
}

/** Reads and checks every combination of a model and a prompt. An empty list leaves that setting as it is. */
export async function loadEntrants(files: Files, config: Config, choices: Choices): Promise<Entrants> {
  const all: Entrant[] = []
  if (programSetting(config.settings)) all.push(...(await programEntrants(files, config, choices)))
  else for (const layer of combinations(config, choices)) all.push(await entrantWith(files, config, layer))
  for (const entrant of all.slice(1)) refuseOtherCases(entrant, all[0] as Entrant)
  return all.map((entrant, position) => {
    const cases = entrant.cases.map((planned, index) =>
      withViewsOf(
        planned,
        all.flatMap((other) => other.cases[index] ?? []),
      ),
    )
    refuseOversizedRequests(cases, entrant.candidate, config.settings)
    return { ...entrant, cases, activity: `Candidate ${position + 1} of ${all.length}` }
  }) as Entrants
}

export function estimateComparison(entrants: Entrants): Estimate {
  const total = (repeats: number): Bill =>
    addBills(entrants.map((own) => billOf(own, repeats, own.plan.suite.config.settings)))
  const looks = looksOf(entrants[0].plan)
  return { usual: total(looks[0]), worst: looks.length > 1 ? total(Math.max(...looks)) : undefined }
}

async function programEntrants(
  files: Files,
  config: Config,
  { models, prompts }: Choices,
): Promise<Entrant[]> {
  if (prompts.length > 0)
    throw badInput(
      'a program builds its own prompt, so --prompt cannot replace it. Compare two commits with "dualgrade run --base".',
    )
  const swaps = ModelSwap.parse(models)
  // Refuses too few, too many and repeated ones.
  combinations(config, { models: swaps.map(({ name }) => name), prompts })
  const all: Entrant[] = []
  for (const swap of swaps) {
    checkModel(swap.model, 'model', config)
    // A plan for each, so that a model which fails on every case does not stop the others.
    const plan = await loadPlan(files, config)
    all.push({ name: swap.name, plan, candidate: swap.applyTo(plan.head), cases: plan.cases, swap })
  }
  return all
}

function combinations(config: Config, { models, prompts }: Choices): [Layer, ...Layer[]] {
  const { settings } = config
  if (settings.outputField !== undefined)
    throw badInput('compare makes new outputs. Remove output-field.', config.placeOf('outputField'))
  const twice = [models, prompts].flatMap((list) => list.filter((name, index) => list.indexOf(name) < index))
  if (twice.length > 0) throw badInput(`${twice[0]} is named twice. Remove one.`)

  const layersOf = (key: 'model' | 'prompt', values: string[]): Layer[] =>
    values.length > 0 ? values.map((value) => ({ [key]: value })) : [{}]
  const [first, ...others] = layersOf('model', models).flatMap((model) =>
    layersOf('prompt', prompts).map((prompt) => ({ ...model, ...prompt })),
  )
  if (!first || others.length === 0)
    throw badInput(
      'compare needs two candidates. Give --model twice, or --prompt twice, with the reference first.',
    )
  if (others.length >= MAX_CANDIDATES)
    throw badInput(
      `that makes ${others.length + 1} candidates, and the limit is ${MAX_CANDIDATES}. Name fewer.`,
    )
  return [first, ...others]
}

async function entrantWith(files: Files, { given }: Config, layer: Layer): Promise<Entrant> {
  const name = [layer.model, layer.prompt].filter(Boolean).join(' with ')
  if (layer.model?.includes('='))
    throw badInput(
      `--model ${layer.model} is for a function or a command. For a prompt, name only the new model.`,
    )
  try {
    const plan = await loadPlan(files, await loadConfig(files, { ...given, ...layer }))
    return { name, plan, candidate: plan.head, cases: plan.cases }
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
