import type { Candidate } from '../candidate/candidate.js'
import { digest } from '../input/digest.js'
import { faultsOf } from '../input/faults.js'
import type { Plan } from '../run/plan.js'
import { loadPlan } from '../run/plan-suites.js'
import { overlay, type PromptDraft } from './draft.js'
import { applyEdits, type Edit, type EditRejection } from './edit.js'
import type { Experiment } from './experiment.js'
import { brokenGuard } from './guards.js'
import { textsOf } from './parts.js'

/** A version of the prompt that can be sampled. */
export interface Version {
  draft: PromptDraft
  candidate: Candidate
}

/** The prompt is loaded again from the edited files, so that what is tested is what `--write` would leave. */
export async function editedVersion(
  experiment: Experiment,
  from: PromptDraft,
  edits: Edit[],
): Promise<Version | EditRejection> {
  const { files, plan } = experiment
  const { config } = plan.suite
  const draft = await applyEdits(from, edits, files, config)
  if (typeof draft === 'string') return draft
  const broken = brokenGuard(
    experiment.draft.parts.flatMap(textsOf),
    draft.parts.flatMap(textsOf),
    plan.cases,
  )
  if (broken) return broken
  const edited = await loadPlan(overlay(files, draft.contents), config).catch((error) => void faultsOf(error))
  if (!edited) return 'unloadable'
  if (casesDigest(edited) !== casesDigest(plan)) return 'changes-cases'
  const { head } = edited
  const answer: Candidate['answer'] = (planned, context) =>
    head.answer(planned, { ...context, messages: head.messages(planned.testCase) })
  // The judge sees the original prompt, or an edit could raise its score by asking for less.
  return { draft, candidate: { ...head, answer, messages: plan.head.messages } }
}

/** The edited file may also be one that a case or a variable reads. */
function casesDigest({ cases }: Plan): string {
  return digest(
    cases.map(({ testCase, question, rules, criteria, variables }) =>
      digest([testCase.id, testCase.expected, question, rules, criteria, variables]),
    ),
  )
}
