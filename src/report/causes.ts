import type { ResultRow, Results } from '../results/format.js'
import { likelyExtract } from '../grade/syntax/extract.js'
import { formatName, FORMATS } from '../grade/syntax/formats.js'
import { groupBy } from '../input/group.js'
import { count, oneLine } from '../input/words.js'
import type { Problem } from '../grade/syntax/problem.js'
import { isBelow } from '../results/statistics.js'
import { CODE_BLOCK } from '../settings/kinds.js'
import { isRegressed, type CaseView } from './view.js'

const FAULTS: Record<Problem['kind'], string> = {
  truncated: 'cut off',
  empty: 'empty',
  'missing-answer': 'without the part to extract',
  fenced: 'in a Markdown fence',
  'not-only-code': 'with other text around the code',
  syntax: 'with a syntax error',
  unparsable: 'that the parser gave up on',
  check: 'failing a check',
  'invalid-call': 'with an invalid tool call',
}

export function isAtFault({ standing }: CaseView): boolean {
  return standing === 'failed' || standing === 'worse'
}

/** The cases that fall short, by what is wrong with them, with the commonest fault first. */
export function faultGroups(cases: CaseView[]): { fault: string; ids: string[] }[] {
  const faultOf = ({ worst, rows, standing }: CaseView): string => {
    if (standing === 'worse') return 'above the minimum, but worse than before'
    const problem = worst.problem ?? rows.find((row) => row.problem)?.problem
    return worst.refused ? 'refused' : problem ? FAULTS[problem.kind] : 'marked down by the judge'
  }
  return [...groupBy(cases, (view) => (isAtFault(view) ? [faultOf(view)] : []))]
    .map(([fault, own]) => ({ fault, ids: own.map(({ id }) => id) }))
    .toSorted((a, b) => b.ids.length - a.ids.length)
}

/** The problem that most cases have word for word, if several do. */
export function commonestProblem(cases: CaseView[]): string[] {
  return [...groupBy(cases, ({ worst }) => (worst.problem ? [worst.problem.message] : []))]
    .filter(([, own]) => own.length > 2)
    .toSorted(([, a], [, b]) => b.length - a.length)
    .slice(0, 1)
    .map(([message, own]) => `In ${own.length} cases: ${oneLine(message, 160)}`)
}

/** Whether the cases that fall short did better before. */
export function changeAsCause(
  { comparison, gate, note_kinds: kinds }: Results,
  cases: CaseView[],
): string | undefined {
  const newIds = new Set(comparison?.cases.flatMap(({ id, is_new: isNew }) => (isNew ? [id] : [])))
  const added = cases.filter(({ id, status }) => status === 'failed' && newIds.has(id)).length
  if (added > 0 && !comparison?.regressed)
    return `New in this change: ${count(added, 'case')} that ${added === 1 ? 'falls' : 'fall'} short.`
  if (comparison?.regressed && comparison.against === 'history' && comparison.changed.length === 0)
    return 'Drift in the model or the judge: nothing else changed since the last run that passed.'
  const compared = cases.filter((view) => isAtFault(view) && view.delta !== undefined)
  if (!comparison || compared.length === 0) return undefined
  const lower = compared.filter(isRegressed).length
  const before = comparison.against === 'base' ? 'at the base' : 'in the last run that passed'
  // The same outputs can fall short of a new threshold, check or criterion.
  const isRegraded = kinds?.includes('suite-changed')
  if (lower === 0)
    return `${isRegraded ? 'See the changes to the suite' : 'An older fault'}: no case that falls short scored higher ${before}.`
  const which = compared.some(({ standing }) => standing === 'worse')
    ? count(lower, 'case')
    : `${lower} of ${count(compared.length, 'failing case')}`
  const evidence = `${which} scored higher ${before}.`
  // With no proven drop, the change is not blamed for failures that are mostly older than it.
  const isToBlame = comparison.regressed || (comparison.delta < 0 && lower * 2 > compared.length)
  const failedBefore = ({ score, delta = 0 }: CaseView): boolean =>
    isBelow((score ?? 0) - delta, gate.min_score)
  if (!isToBlame && !isRegraded && compared.every(failedBefore))
    return `An older fault: every case that falls short was also below the minimum ${before}.`
  const isChange = comparison.changed.length > 0 && isToBlame
  return isChange ? `The change to the ${comparison.changed.join(' and ')}: ${evidence}` : evidence
}

/** One line for each cause that failures share, with its fix. */
export function sharedCauses({ results, prompt_names_format: promptNamesFormat }: Results): string[] {
  const casesWith = (test: (row: ResultRow) => boolean): number =>
    new Set(results.filter(test).map(({ id }) => id)).size
  const ofKind = (kind: string): number => casesWith(({ problem }) => problem?.kind === kind)
  const [fenced, truncated, wrapped] = [ofKind('fenced'), ofKind('truncated'), ofKind('not-only-code')]
  const missing = ofKind('missing-answer')
  const [extract, extractable = []] = commonestExtract(results) ?? []
  const isExtractable = new Set(extractable)
  const wrongKind = promptNamesFormat
    ? 0
    : casesWith((row) => !isExtractable.has(row) && isWrongKindOfAnswer(row))
  const causes: [boolean, string][] = [
    [
      extract !== undefined,
      `${count(
        casesWith((row) => isExtractable.has(row)),
        'case',
      )} put the answer in ${extract === CODE_BLOCK ? 'a Markdown fence, with text around it' : `<${extract}> tags`}. If your application reads only that part, set extract: ${extract}.`,
    ],
    [
      missing > 1,
      `${missing} cases lack the part that extract names. Tell the prompt to put its answer there, or change extract.`,
    ],
    [
      wrongKind > 0,
      `The prompt does not say which format each case wants, and ${count(wrongKind, 'case')} got something else. Put {{format}} in the prompt.`,
    ],
    [
      fenced > 1,
      `${fenced} cases came back in Markdown fences. Tell the prompt not to use them, or set allow-fences if your application strips them.`,
    ],
    [truncated > 1, `${truncated} cases were cut off. Raise max-tokens: thinking counts toward it too.`],
    [
      wrapped > 1 && wrongKind === 0 && extract === undefined,
      `${wrapped} cases have other text around the code. Tell the prompt to reply with the code alone.`,
    ],
  ]
  return causes.flatMap(([applies, text]) => (applies ? [text] : []))
}

/** The value of `extract` that would help most failures, with those rows. */
function commonestExtract(rows: ResultRow[]): [string, ResultRow[]] | undefined {
  const groups = groupBy(rows.filter(mayBeWrapped), ({ output }) =>
    [likelyExtract(output ?? '') ?? []].flat(),
  )
  return [...groups].toSorted(([, a], [, b]) => b.length - a.length)[0]
}

const HOLD_TAGS = ['xml', 'jsx', 'typescript']

/** A reply that opens with a tag reads as a syntax error, and a label in tags as a failed check. */
function mayBeWrapped({ problem, graded_part: part, format, output, expected }: ResultRow): boolean {
  if (!problem || part) return false
  if (problem.kind === 'syntax') return !HOLD_TAGS.includes(format) && /<\/[\w.-]+>\s*$/.test(output ?? '')
  if (problem.kind === 'check') return expected !== null && (output ?? '').includes(`>${expected.trim()}</`)
  return problem.kind === 'not-only-code'
}

function isWrongKindOfAnswer({ problem, output, format, refused }: ResultRow): boolean {
  if (problem?.kind !== 'fenced')
    return problem?.kind === 'not-only-code'
      ? !refused
      : problem?.kind === 'syntax' && problem.line === 1 && problem.column === 1
  const tagged = formatName(/^\s*[`~]+(\w+)/.exec(output ?? '')?.[1])
  return FORMATS.has(tagged) && tagged !== format
}
