// Finds the outermost clauses of a query. SQLite itself does the parsing.

const TOKEN = /--[^\n]*|\/\*.*?(?:\*\/|$)|'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|[\w$\u0080-\uffff]+|[^ \t-\r]/gs

/** In lower case. */
export interface Token {
  text: string
  start: number
  end: number
}

/** The tokens of each statement, without comments and what stands between parentheses. */
export function outerTokens(script: string): Token[][] {
  const statements: Token[][] = [[]]
  let depth = 0
  for (const { 0: text, index: start } of script.matchAll(TOKEN)) {
    if (text === ')') depth--
    if (text === ';') statements.push([])
    else if (depth <= 0 && !/^(--|\/\*)/.test(text))
      statements.at(-1)?.push({ text: text.toLowerCase(), start, end: start + text.length })
    if (text === '(') depth++
  }
  return statements.filter((tokens) => tokens.length > 0)
}

export interface Ordering {
  /** The query up to the last term of its ORDER BY. */
  unlimited: string
  /** The expression for the rows that it skips. */
  offset: string | undefined
}

/** Undefined for a query that does not order its result. */
export function orderingOf(query: string): Ordering | undefined {
  const [tokens = []] = outerTokens(query)
  if (!tokens.some(({ text }) => text === 'order')) return undefined
  const limitAt = tokens.findIndex(({ text }) => text === 'limit')
  const [ordered, limit] = limitAt < 0 ? [tokens, []] : [tokens.slice(0, limitAt), tokens.slice(limitAt + 1)]
  const textOf = (part: Token[]): string => query.slice(part[0]?.start, part.at(-1)?.end)
  // LIMIT 3 OFFSET 2 is also written LIMIT 2, 3.
  const at = limit.findIndex(({ text }) => text === 'offset' || text === ',')
  const offset = limit[at]?.text === ',' ? limit.slice(0, at) : limit.slice(at + 1)
  return { unlimited: textOf(ordered), offset: at < 0 ? undefined : textOf(offset) }
}
