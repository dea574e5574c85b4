import { isUnchanged, messagesFor, type Candidate } from '../candidate/candidate.js'
import { ownSetupHint } from '../program/source.js'
import { modelsOf } from '../program/relay/request-text.js'
import { absentTool } from '../suite/checks.js'
import type { ErrorInfo } from '../input/run-error.js'
import { count, listOf } from '../input/words.js'
import { caseResults, type CaseResult } from '../results/case-results.js'
import {
  notCompared,
  scoresOf,
  type Baseline,
  type BaselineSearch,
  type Note,
} from '../results/comparison.js'
import type { Sample } from '../results/sample.js'
import { observedChanges } from './command-changes.js'
import { NO_JUDGE } from '../settings/kinds.js'
import type { Case } from '../suite/case.js'
import { transcript } from '../suite/messages.js'
import { usesRounds, type Plan } from './plan.js'

/** What the base's samples give to compare with: a baseline, nothing, or a failure. */
export function baselineOf(plan: Plan, samples: Sample[], today: Sample[]): BaselineSearch {
  const { base } = plan.against
  if (!base) return { notes: [] }
  const [before, after] = [caseResults(samples, usesRounds(plan)), caseResults(today, usesRounds(plan))]
  const baseModel = modelsOf(samples.flatMap(({ exchanges }) => exchanges ?? []))
  const leftOut =
    base.candidate.source.kind === 'command' ? casesOfNewTools(plan, samples) : new Set<string>()
  if (leftOut.size === 0) return { ...baselineFrom(base, before, after, plan), baseModel }

  const reason = `the base's command offered no tool of the name in checks.calls (${count(leftOut.size, 'case')}): ${listOf([...leftOut])}.`
  const kept = before.filter(({ id }) => !leftOut.has(id))
  if (kept.length === 0) return { ...notCompared(reason), baseModel }
  const search = baselineFrom(base, kept, after, plan)
  const note: Note = { kind: 'partly-compared', message: `Left out of the comparison, as ${reason}` }
  return { ...search, notes: [...search.notes, note], baseModel }
}

/** A command's tools are known only from its samples. Those of a prompt were checked in the plan. */
function casesOfNewTools({ cases }: Plan, samples: Sample[]): Set<string> {
  const offered = samples.flatMap(({ output }) => output?.tools ?? [])
  const answered = new Set(samples.filter(({ output }) => output).map(({ caseId }) => caseId))
  const needNew = cases.filter(({ rules }) => absentTool(rules.checks, offered))
  return new Set(needNew.map(({ testCase }) => testCase.id).filter((id) => answered.has(id)))
}

function baselineFrom(
  { ref, candidate }: { ref: string; candidate: Candidate },
  allResults: CaseResult[],
  today: CaseResult[],
  plan: Plan,
): BaselineSearch {
  const { suite, head, cases } = plan
  const gradedToday = new Set(today.filter(({ score }) => score !== null).map(({ id }) => id))
  const results = allResults.filter(({ id }) => gradedToday.has(id))
  if (results.length === 0)
    return gradedToday.size === 0
      ? { notes: [] }
      : { failure: 'No case was graded on both sides.', notes: [] }

  const errored = results.filter(({ error }) => error !== null)
  const error = errored[0]?.error
  const isUniform = results.every(
    ({ error: own, worst, score }) => own?.kind === error?.kind && !worst.output && score === null,
  )
  const unusable = error && isUniform && whyUnusable(error, candidate, errored[0]?.worst)
  if (unusable) return unusable
  const lost = errored.filter(({ score }) => score === null).map(({ id }) => id)
  const ungraded = `The base could not be graded on ${count(errored.length, 'case')}: ${error?.message}${lost.length > 0 ? ` Not compared: ${listOf(lost)}.` : ''}${error?.kind === 'command-exit' ? setupHint(candidate) : ''}`
  // The base's program may not know a kind of case that is new today.
  const isCommand = candidate.source.kind === 'command'
  const counted = errored.filter(
    ({ error: own }) => !(isCommand && (own?.kind === 'command-exit' || own?.kind === 'rejected')),
  )
  const isStopped = errored.some(({ error: own }) => own?.kind === 'cost-cap' || own?.kind === 'interrupted')
  if (results.every(({ score }) => score === null)) return { failure: ungraded, notes: [] }
  if (counted.length > suite.config.settings.maxErrors) {
    const remedy = `If a rerun ends the same way, set max-errors to ${counted.length} to compare what was graded.`
    return { failure: isStopped ? ungraded : `${ungraded} ${remedy}`, notes: [] }
  }

  const kinds = [candidate.source.kind, head.source.kind]
  const changes = kinds.includes('command')
    ? observedChanges(
        { candidate, samples: results.flatMap(({ samples }) => samples) },
        { candidate: head, samples: today.flatMap(({ samples }) => samples) },
        cases.map(({ testCase }) => testCase),
      )
    : changesBetween(candidate, head)
  const notes: Note[] = error ? [{ kind: 'partly-compared', message: ungraded }] : []
  if (changes.prompts && kinds.some((kind) => kind !== 'command'))
    notes.push(...ownInstructions(candidate, plan))
  return { notes, baseline: { against: 'base', ref, ...changes, cases: scoresOf(results) } }
}

/** A warning, when the other candidate could score higher than the head by asking for less. */
export function ownInstructions(other: Candidate, { suite, head, cases }: Plan): Note[] {
  if (suite.config.settings.judgeModel === NO_JUDGE) return []
  if (!cases.some(({ testCase }) => isJudgedDifferently(testCase, other, head))) return []
  const message =
    'The two sides were judged against different instructions: a case with no task or criteria is judged against its prompt.'
  return [{ kind: 'caveat', message }]
}

/** The judge reads a prompt's messages, and not its tools. */
function isJudgedDifferently(testCase: Case, base: Candidate, head: Candidate): boolean {
  if (testCase.statesTask || !base.inputs.has(testCase.id)) return false
  return transcript(messagesFor(base, testCase)) !== transcript(messagesFor(head, testCase))
}

/** For a base that failed in one way on every case. */
function whyUnusable(
  { kind, message }: ErrorInfo,
  base: Candidate,
  example?: Sample,
): BaselineSearch | undefined {
  // Otherwise a required check would block the very change that repairs the base.
  if (kind === 'rejected' || kind === 'forbidden')
    return notCompared(`the base's request cannot be sent. ${message}`)
  if (kind === 'unknown-model')
    return notCompared(
      `the API no longer has the base's model, ${example?.exchanges?.at(-1)?.request.model ?? base.prompt.model}.`,
    )
  if (kind === 'base-copy') return { failure: message + setupHint(base), notes: [] }
  if (kind !== 'command-exit') return undefined
  const failure = `The base could not be graded: its command failed on every case. ${message} Its copy lacks what git ignores: make that with setup, or set "compare: false".${setupHint(base)}`
  return { failure, notes: [] }
}

function setupHint({ source }: Candidate): string {
  return source.kind === 'command' ? ownSetupHint(source) : ''
}

function changesBetween(base: Candidate, head: Candidate): Pick<Baseline, 'changed' | 'prompts'> {
  const [before, after] = [base.prompt, head.prompt]
  const areBothPrompts = base.source.kind === 'prompt' && head.source.kind === 'prompt'
  const model = (['model', 'maxTokens', 'effort'] as const).some((key) => before[key] !== after[key])
  const prompts = before.display === after.display ? null : { before: before.display, after: after.display }
  const differs = !isUnchanged(base, head)
  const changes = {
    // The same text can give other requests, as when `template` changes.
    prompt: prompts !== null || (areBothPrompts && differs && !model),
    model: areBothPrompts && model,
    outputs: !areBothPrompts && differs,
    extract: base.extraction !== undefined,
  }
  return { prompts, changed: Object.entries(changes).flatMap(([what, changed]) => (changed ? [what] : [])) }
}
