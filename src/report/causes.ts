import type { ResultRow, Results } from '../results/format.js'
import { likelyExtract } from '../grade/syntax/extract.js'
import { formatName, FORMATS } from '../grade/syntax/formats.js'
import { groupBy } from '../input/group.js'
import { count, oneLine } from '../input/words.js'
import type { Problem } from '../grade/syntax/problem.js'
import { isBelow } from '../results/statistics.js'
import { CODE_BLOCK } from '../settings/kinds.js'
import { present, type Maybe } from './plain-text.js'
import { isAtFault, viewCases, type CaseView } from './view.js'
import { memoize } from '../input/memoize.js'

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

/** The largest group first. An item with no key is in none. */
function commonest<T>(items: T[], keyOf: (item: T) => Maybe<string>): [key: string, items: T[]][] {
  return [...groupBy(items, (item) => present([keyOf(item)]))].toSorted(([, a], [, b]) => b.length - a.length)
}

/** The cases that fall short, by what is wrong with them, with the commonest fault first. */
export function faultGroups(cases: CaseView[]): [fault: string, cases: CaseView[]][] {
  return commonest(cases.filter(isAtFault), ({ worst, rows, standing }) => {
    if (standing === 'worse') return 'above the minimum, but worse than before'
    const problem = worst.problem ?? rows.find((row) => row.problem)?.problem
    return worst.refused ? 'refused' : problem ? FAULTS[problem.kind] : 'marked down by the judge'
  })
}

/** The problem that most cases have word for word, if several do. */
export function commonestProblem(cases: CaseView[]): Maybe<string> {
  const [message = '', own = []] = commonest(cases, ({ worst }) => worst.problem?.message)[0] ?? []
  return own.length > 2 && `In ${own.length} cases: ${oneLine(message, 160)}`
}

/** Whether the cases that fall short did better before. */
export function changeAsCause(results: Results): Maybe<string> {
  const cases = viewCases(results)
  const { comparison, gate, note_kinds: kinds } = results
  if (!comparison) return undefined
  const { regressed, against, changed, delta } = comparison
  const added = cases.filter(({ change, status }) => status === 'failed' && change?.is_new).length
  if (added > 0 && !regressed)
    return `New in this change: ${count(added, 'case')} that ${added === 1 ? 'falls' : 'fall'} short.`
  if (regressed && against === 'history' && changed.length === 0)
    return 'Drift in the model or the judge: nothing else changed since the last run that passed.'
  const compared = cases.filter((view) => isAtFault(view) && view.change)
  if (compared.length === 0) return undefined
  const lower = compared.filter((view) => view.isRegressed).length
  const before = against === 'base' ? 'at the base' : 'in the last run that passed'
  // The same outputs can fall short of a new threshold, check or criterion.
  const isRegraded = kinds?.includes('suite-changed')
  if (lower === 0)
    return `${isRegraded ? 'See the changes to the suite' : 'An older fault'}: no case that falls short scored higher ${before}.`
  const which = compared.some(({ standing }) => standing === 'worse')
    ? count(lower, 'case')
    : `${lower} of ${count(compared.length, 'failing case')}`
  const evidence = `${which} scored higher ${before}.`
  // With no proven drop, the change is not blamed for failures that are mostly older than it.
  const isToBlame = regressed || (delta < 0 && lower * 2 > compared.length)
  const failedBefore = compared.every(({ score, change }) =>
    isBelow((score ?? 0) - (change?.delta ?? 0), gate.min_score),
  )
  if (!isToBlame && !isRegraded && failedBefore)
    return `An older fault: every case that falls short was also below the minimum ${before}.`
  return changed.length > 0 && isToBlame
    ? `The change to the ${changed.join(' and ')}: ${evidence}`
    : evidence
}

/** One line for each cause that failures share, with its fix. */
export const sharedCauses = memoize(
  ({ results, prompt_names_format: promptNamesFormat }: Results): string[] => {
    const casesOf = (rows: ResultRow[]): number => new Set(rows.map(({ id }) => id)).size
    const ofKind = (kind: Problem['kind']): number =>
      casesOf(results.filter((row) => row.problem?.kind === kind))
    const [fenced, truncated, wrapped] = [ofKind('fenced'), ofKind('truncated'), ofKind('not-only-code')]
    const missing = ofKind('missing-answer')
    const [extract, rows = []] =
      commonest(results.filter(mayBeWrapped), (row) => likelyExtract(row.output ?? ''))[0] ?? []
    const wrapper = extract === CODE_BLOCK ? 'a Markdown fence, with text around it' : `<${extract}> tags`
    const extractable = new Set(rows)
    const wrongKind =
      !promptNamesFormat &&
      casesOf(results.filter((row) => !extractable.has(row) && isWrongKindOfAnswer(row)))
    return present([
      extract &&
        `${count(casesOf(rows), 'case')} put the answer in ${wrapper}. If your application reads only that part, set extract: ${extract}.`,
      missing > 1 &&
        `${missing} cases lack the part that extract names. Tell the prompt to put its answer there, or change extract.`,
      wrongKind &&
        `The prompt does not say which format each case wants, and ${count(wrongKind, 'case')} got something else. Put {{format}} in the prompt.`,
      fenced > 1 &&
        `${fenced} cases came back in Markdown fences. Tell the prompt not to use them, or set allow-fences if your application strips them.`,
      truncated > 1 && `${truncated} cases were cut off. Raise max-tokens: thinking counts toward it too.`,
      wrapped > 1 &&
        !(wrongKind || extract) &&
        `${wrapped} cases have other text around the code. Tell the prompt to reply with the code alone.`,
    ])
  },
)

const HOLD_TAGS = ['xml', 'jsx', 'typescript']

/** A reply that opens with a tag reads as a syntax error, and a label in tags as a failed check. */
function mayBeWrapped({ problem, graded_part: part, format, output, expected }: ResultRow): boolean {
  if (!problem || part) return false
  if (problem.kind === 'syntax') return !HOLD_TAGS.includes(format) && /<\/[\w.-]+>\s*$/.test(output ?? '')
  if (problem.kind === 'check') return expected !== null && (output ?? '').includes(`>${expected.trim()}</`)
  return problem.kind === 'not-only-code'
}

function isWrongKindOfAnswer({ problem, output, format, refused }: ResultRow): boolean {
  if (problem?.kind === 'not-only-code') return !refused
  if (problem?.kind === 'syntax') return problem.line === 1 && problem.column === 1
  if (problem?.kind !== 'fenced') return false
  const tagged = formatName(/^\s*[`~]+(\w+)/.exec(output ?? '')?.[1])
  return FORMATS.has(tagged) && tagged !== format
}
