// Python's str.isspace, which differs from JavaScript's \s.
const SPACES =
  '\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000'
const UNUSUAL_INDENT = new RegExp(`(?:^|\\n)[ \\t]*[${SPACES.replace(/[ \t\n]/g, '')}]`)

export function strip(text: string, method: string, characters = SPACES): string {
  const [points, stripped] = [Array.from(text), new Set(characters)]
  const isKept = (point: string): boolean => !stripped.has(point)
  if (!points.some(isKept)) return ''
  const start = method === 'rstrip' ? 0 : points.findIndex(isKept)
  return points.slice(start, method === 'lstrip' ? undefined : points.findLastIndex(isKept) + 1).join('')
}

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
  return strip(
    [first.replace(/^ +/, ''), ...rest.map((line) => line.slice(margin))].join('\n'),
    'strip',
    '\n',
  )
}

function expandTabs(text: string): string {
  let column = 0
  return Array.from(text, (point) => {
    const width = point === '\t' ? 8 - (column % 8) : 1
    column = point === '\n' || point === '\r' ? 0 : column + width
    return point === '\t' ? ' '.repeat(width) : point
  }).join('')
}
