/** Python's `str.isspace`, for a character class. It differs from JavaScript's \s. */
export const SPACE = String.raw`\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000`
const IS_SPACE = new RegExp(`[${SPACE}]`)

/** Python counts code points. Most text needs no copy for that. */
export function charactersOf(text: string): string | string[] {
  return /[\ud800-\udfff]/.test(text) ? Array.from(text) : text
}

/** Python's `str.strip`, `lstrip` and `rstrip`. */
export function strip(text: string, unwanted?: string, atStart = true, atEnd = true): string {
  const characters = unwanted === undefined ? text : charactersOf(text)
  const isUnwanted = (index: number): boolean =>
    unwanted?.includes(characters[index] as string) ?? IS_SPACE.test(characters[index] as string)
  let [start, end] = [0, characters.length]
  while (atStart && start < end && isUnwanted(start)) start++
  while (atEnd && start < end && isUnwanted(end - 1)) end--
  const kept = characters.slice(start, end)
  return typeof kept === 'string' ? kept : kept.join('')
}
