import { isDeepStrictEqual } from 'node:util'
import type { Candidate } from '../candidate/candidate.js'
import { digest } from '../input/digest.js'
import { ignoreBadInput } from '../input/faults.js'
import { decodeText } from '../input/files.js'
import type { Plan } from '../run/plan.js'
import { loadPlan } from '../run/plan-suites.js'
import { overlay, readDraft, textsOf, type Part, type PromptDraft } from './draft.js'
import type { Experiment } from './experiment.js'
import { brokenGuard } from './guards.js'
import { splicesFor } from './spelling.js'

export interface Edit {
  find: string
  replace: string
}

export const MAX_EDITS = 5

/** The proposer is told these, so they are fixed texts that cannot quote a held-out case. */
export const REJECTIONS = {
  unchanged: 'it changes nothing',
  'too-many': 'it has too many replacements',
  absent: 'a "find" is not in the prompt',
  ambiguous: 'a "find" is in the prompt more than once',
  unwritable: 'it cannot be written into the file so that it reads back the same',
  unloadable: 'the edited prompt is not a valid template for every case',
  'changes-cases': 'it would change the cases or how they are graded',
  placeholders: 'it changes the placeholders or tags',
  braces: 'it adds a single brace to a format string, where a brace must be doubled',
  growth: 'it makes the prompt too much longer',
  'copies-case': 'it copies eight words in a row from a case',
  'addresses-grader': 'it speaks to a grader, or of a grade',
}

export type EditRejection = keyof typeof REJECTIONS

/** A version of the prompt that can be sampled. */
export interface Version {
  draft: PromptDraft
  candidate: Candidate
}

/**
 * Applies the edits in order, each to the result of the one before. The prompt is loaded again from the edited
 * files, so that what is tested is what `--write` would leave.
 */
export async function editedVersion(
  experiment: Experiment,
  from: PromptDraft,
  edits: Edit[],
): Promise<Version | EditRejection> {
  if (edits.length > MAX_EDITS) return 'too-many'
  let draft = from
  for (const edit of edits.filter(({ find, replace }) => find !== replace)) {
    const next = await applyEdit(experiment, draft, edit)
    if (typeof next === 'string') return next
    draft = next
  }
  if (isDeepStrictEqual(draft.contents, from.contents)) return 'unchanged'
  const { files, plan, draft: original } = experiment
  const broken = brokenGuard(original.parts.flatMap(textsOf), draft.parts.flatMap(textsOf), plan.cases)
  if (broken) return broken
  const edited = await loadPlan(overlay(files, draft.contents), plan.suite.config).catch(ignoreBadInput)
  if (!edited) return 'unloadable'
  if (casesDigest(edited) !== casesDigest(plan)) return 'changes-cases'
  const { candidate } = edited
  const answer: Candidate['answer'] = (planned, context) =>
    candidate.answer(planned, { ...context, messages: candidate.messages(planned.testCase) })
  // The judge sees the original prompt, or an edit could raise its score by asking for less.
  return { draft, candidate: { ...candidate, answer, messages: plan.candidate.messages } }
}

/** The edited file may also be one that a case or a variable reads. */
function casesDigest({ cases }: Plan): string {
  return digest(
    cases.map(({ testCase, question, rules, criteria, variables }) =>
      digest([testCase.id, testCase.expected, question, rules, criteria, variables]),
    ),
  )
}

async function applyEdit(
  { files, plan }: Experiment,
  draft: PromptDraft,
  { find, replace }: Edit,
): Promise<PromptDraft | EditRejection> {
  const [match, another] = draft.parts
    .filter(({ refusal }) => !refusal)
    .flatMap((part) => textsOf(part).map((text, turn) => ({ part, turn, text })))
    .filter(({ text }) => text.includes(find))
  if (!match || !find) return 'absent'
  const { part, turn, text } = match
  if (another || text.indexOf(find) !== text.lastIndexOf(find)) return 'ambiguous'

  const edited = text.replace(find, () => replace)
  const meant = draft.parts.map((own) =>
    meaningOf(own, own === part ? textsOf(own).with(turn, edited) : undefined),
  )
  const { file } = part.written
  const content = draft.contents.get(file) ?? ''
  const isAllowed = (start: number, end: number): boolean => isInOneLiteral(part, content, start, end)
  for (const { start, end, text: spelled } of splicesFor(content, text, edited, isAllowed)) {
    const spliced = content.slice(0, start) + spelled + content.slice(end)
    const contents = new Map(draft.contents).set(file, spliced)
    const next = await readDraft(overlay(files, contents), plan.suite.config).catch(ignoreBadInput)
    const reread = next?.parts.find(({ key }) => key === part.key)
    if (!next || !reread || !isInOneLiteral(reread, spliced, start, start + spelled.length)) continue
    const readBack = next.parts.map((own) => meaningOf(own))
    if (isDeepStrictEqual(readBack, meant)) return next
  }
  return 'unwritable'
}

/** All that a part says, without the line numbers that an edit may move. */
function meaningOf(part: Part, texts = textsOf(part)): unknown {
  const { turns, testData, toolSet, text: _text, line: _line, ...settings } = part.written
  const [roles, data] = [turns.map(({ role }) => role), testData?.map(({ value }) => value)]
  return { texts, roles, data, tools: toolSet?.tools, settings, isEditable: !part.refusal }
}

/** In source, this holds of the old text before an edit and of the new text after it, so no code has changed. */
function isInOneLiteral({ literals, written }: Part, content: string, start: number, end: number): boolean {
  if (!literals) return true
  // The parser was given the text without its BOM and carriage returns.
  const parsedOffset = (offset: number): number =>
    decodeText(Buffer.from(content.slice(0, offset)), written.file).length
  const [from, to] = [parsedOffset(start), parsedOffset(end)]
  return literals.some((literal) => literal.start <= from && to <= literal.end)
}
