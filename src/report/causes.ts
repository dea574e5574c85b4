import type { ResultRow, Results } from '../results/format.js'
import { formatName, FORMATS } from '../grade/syntax/formats.js'
import { count } from '../input/words.js'

/** One line for each cause that failures share, with its fix. */
export function sharedCauses({ results, prompt_names_format: promptNamesFormat }: Results): string[] {
  const casesWith = (test: (row: ResultRow) => boolean): number =>
    new Set(results.filter(test).map(({ id }) => id)).size
  const ofKind = (kind: string): number => casesWith(({ problem }) => problem?.kind === kind)
  const [fenced, truncated, wrapped] = [ofKind('fenced'), ofKind('truncated'), ofKind('not-only-code')]
  const wrongKind = promptNamesFormat ? 0 : casesWith(isWrongKindOfAnswer)
  const causes: [boolean, string][] = [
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
      wrapped > 1 && wrongKind === 0,
      `${wrapped} cases have other text around the code. Tell the prompt to reply with the code alone.`,
    ],
  ]
  return causes.flatMap(([applies, text]) => (applies ? [text] : []))
}

function isWrongKindOfAnswer({ problem, output, format, refused }: ResultRow): boolean {
  if (problem?.kind !== 'fenced')
    return problem?.kind === 'not-only-code'
      ? !refused
      : problem?.kind === 'syntax' && problem.line === 1 && problem.column === 1
  const tagged = formatName(/^\s*[`~]+(\w+)/.exec(output ?? '')?.[1])
  return FORMATS.has(tagged) && tagged !== format
}
