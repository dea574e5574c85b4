import { SPACE, strip } from '../../template/python-text.js'

const UNUSUAL_INDENT = new RegExp(String.raw`(?:^|\n)[ \t]*(?![ \t\n])[${SPACE}]`)

/** Versions of Python disagree on whether white space other than spaces and tabs is indentation. */
export function hasUnusualIndent(text: string): boolean {
  return UNUSUAL_INDENT.test(text)
}

/** textwrap.dedent */
export function dedent(text: string): string {
  const lines = text.split('\n').map((line) => (/^[ \t]+$/.test(line) ? '' : line))
  const indents = lines.filter(Boolean).map((line) => /^[ \t]*/.exec(line)?.[0] ?? '')
  let margin = indents[0] ?? ''
  for (const indent of indents) while (!indent.startsWith(margin)) margin = margin.slice(0, -1)
  return lines.map((line) => line.slice(margin.length)).join('\n')
}

/** inspect.cleandoc */
export function cleandoc(text: string): string {
  const [first = '', ...rest] = expandTabs(text).split('\n')
  const indents = rest.map((line) => line.search(/[^ ]/)).filter((indent) => indent >= 0)
  const margin = indents.length > 0 ? indents.reduce((a, b) => Math.min(a, b)) : 0
  return strip([first.replace(/^ +/, ''), ...rest.map((line) => line.slice(margin))].join('\n'), '\n')
}

function expandTabs(text: string): string {
  let column = 0
  return Array.from(text, (point) => {
    const width = point === '\t' ? 8 - (column % 8) : 1
    column = point === '\n' || point === '\r' ? 0 : column + width
    return point === '\t' ? ' '.repeat(width) : point
  }).join('')
}
