import { isRetired } from '../claude/models.js'
import { badInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { checkModel } from '../run/plan-checks.js'
import type { Plan } from '../run/plan.js'
import { loadPlan } from '../run/plan-suites.js'
import type { Config } from '../settings/config.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { overlay, readDraft, wordingOf, type PromptDraft } from './draft.js'
import { splitCases, type Split } from './split.js'

/** All that `improve` works on, read and checked before anything is spent. */
export interface Experiment {
  files: Files
  plan: Plan
  /** The prompt as it was when the run began. */
  draft: PromptDraft
  split: Split
  /** The model that proposes edits. */
  proposer: string
}

export async function loadExperiment(
  files: Files,
  config: Config,
  proposerModel?: string,
): Promise<Experiment> {
  const draft = await readDraft(files, config)
  const proposer = proposerModel?.trim() || config.settings.judgeModel
  if (proposer === NO_JUDGE)
    throw badInput(
      'judge-model is none, so there is no model to propose an edit. Name one with --proposer-model.',
      config.placeOf('judgeModel'),
    )
  const plan = await loadPlan(overlay(files, draft.contents), config)
  if (isRetired(proposer, config.settings.provider))
    throw badInput(`the model ${proposer} is retired. Name another --proposer-model.`)
  checkModel(proposer, 'judgeModel', config)
  return { files, plan, draft, split: splitCases(plan, wordingOf(draft.parts)), proposer }
}
