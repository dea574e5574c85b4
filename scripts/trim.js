// Keeps dist/ small without minifying it.
import { parse } from 'acorn'

/** Removes doc comments that have lines of their own, except notices. The SDKs hold 2 MB of them. */
export function withoutDocComments(code) {
  const comments = []
  parse(code, { ecmaVersion: 'latest', sourceType: 'module', onComment: comments })
  const kept = []
  let from = 0
  for (const { type, value, start, end } of comments) {
    const isDoc = type === 'Block' && /^\*\r?\n/.test(value) && !/licen[sc]e|copyright|@preserve/i.test(value)
    if (!isDoc || code[end] !== '\n') continue
    const lineStart = code.lastIndexOf('\n', start) + 1
    if (code.slice(lineStart, start).trim()) continue
    kept.push(code.slice(from, lineStart))
    from = end + 1
  }
  return kept.join('') + code.slice(from)
}

/** Dozens of packages carry the Apache licence. Its terms are kept once, and every copyright line stays. */
export function withApacheTermsOnce(licences) {
  const seen = new Set()
  const terms =
    /TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION\s.{8000,11000}?END OF TERMS AND CONDITIONS/gs
  return licences.replace(terms, (text) => {
    const words = text.replace(/\s+/g, ' ')
    if (seen.has(words)) return 'The terms and conditions of the Apache License 2.0 are given in full above.'
    seen.add(words)
    return text
  })
}
