import { badInput, faultsOf, InputError, throwIfAny } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asJson } from '../input/values.js'
import { refuseOversizedRequests } from '../run/case-files.js'
import { casesFor, loadPlan, type Plan } from '../run/plan.js'
import { loadConfig, type Config } from '../settings/config.js'
import type { Layer } from '../settings/layer.js'
import { readCaseFiles } from '../suite/attachments/read.js'

const MAX_CANDIDATES = 12

/** A plan for each candidate, all with the same cases. The first is the reference. */
export type Plans = [Plan, ...Plan[]]

export interface Choices {
  models: string[]
  prompts: string[]
}

/** Reads and checks every combination of a model and a prompt. An empty list leaves that setting as it is. */
export async function loadPlans(files: Files, config: Config, choices: Choices): Promise<Plans> {
  const [first, ...others] = combinations(config, choices)
  const reference = await planWith(files, config, first)
  const plans = [reference]
  for (const layer of others) plans.push(await planWith(files, config, layer))

  const testCases = reference.cases.map(({ testCase }) => testCase)
  for (const plan of plans) {
    refuseOtherCases(plan, reference)
    const unread = await readCaseFiles(files, testCases, plan.head.prompt.variables, () => {})
    throwIfAny([...unread.values()].flat())
  }
  const cases = casesFor(
    plans.map(({ head }) => head),
    reference.cases,
  )
  for (const { head } of plans) refuseOversizedRequests(cases, head, config.settings)
  return plans.map((plan) => ({ ...plan, cases })) as Plans
}

function combinations(config: Config, { models, prompts }: Choices): [Layer, ...Layer[]] {
  const { settings } = config
  if (settings.command !== undefined)
    throw badInput(
      'compare varies the model and the prompt, and a command chooses its own. Compare two commits with "dualgrade run --base".',
      config.placeOf('command'),
    )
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

async function planWith(files: Files, { given }: Config, layer: Layer): Promise<Plan> {
  const name = [layer.model, layer.prompt].filter(Boolean).join(' with ')
  try {
    const plan = await loadPlan(files, await loadConfig(files, { ...given, ...layer }))
    return { ...plan, head: { ...plan.head, name } }
  } catch (error) {
    throw new InputError(
      faultsOf(error).map((fault) => ({ ...fault, message: `${fault.message} (candidate: ${name})` })),
    )
  }
}

/** A prompt file can bring cases of its own. */
function refuseOtherCases(plan: Plan, reference: Plan): void {
  const questions = ({ cases }: Plan): string =>
    JSON.stringify(cases.map(({ testCase }) => [testCase.id, asJson(testCase.fields)]))
  if (plan !== reference && questions(plan) !== questions(reference))
    throw badInput(
      `${plan.head.name} has other cases than ${reference.head.name}. Put the cases in one file, and name it with --dataset.`,
    )
}
