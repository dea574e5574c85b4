// A longer secret is matched in pieces, since a pattern's size is limited.
const PIECES = /.{1,400}(?:.{1,50}$)?/gsu
const NOTHING = '(?!)'

const OTHER_SPELLINGS: Record<string, string[]> = {
  ' ': ['\\+'],
  '\n': ['\\\\{1,2}n'],
  '\r': ['\\\\{1,2}r'],
  '\t': ['\\\\{1,2}t'],
  '&': ['&amp;'],
  '<': ['&lt;'],
  '>': ['&gt;'],
  '"': ['&quot;'],
  "'": ['&apos;'],
}

const patterns = new Map<string, RegExp>()

/** Matches any of the secrets: as it is, in base64 or hex, or escaped for a URL, JSON, HTML or a shell. */
export function patternOf(secrets: Iterable<string>): RegExp {
  const known = [...secrets].filter(canBeRedacted)
  const key = known.join('\0')
  const pattern = patterns.get(key) ?? compile(known)
  patterns.set(key, pattern)
  return pattern
}

/** Replacing a short word, such as the key "ollama" of a local server, would mangle ordinary text. */
function canBeRedacted(secret: string): boolean {
  return secret.length >= (/^[a-z]*$|^\d*$/i.test(secret) ? 8 : 6)
}

function compile(secrets: string[]): RegExp {
  // The longest goes first, as one secret can start with another.
  const pieces = secrets
    .flatMap((secret) => secret.match(PIECES) ?? [])
    .toSorted((a, b) => b.length - a.length)
  const forms = pieces.flatMap((piece) => {
    const hex = Buffer.from(piece).toString('hex')
    return [escapedForms(piece), ...base64Forms(piece), hex, hex.toUpperCase()]
  })
  return new RegExp(forms.join('|') || NOTHING, 'g')
}

/** Encoders differ in which characters they escape, so each character may be escaped or not. */
function escapedForms(text: string): string {
  return text.replace(/[^A-Za-z0-9]/gu, (character) => `(?:${spellingsOf(character).join('|')})`)
}

function spellingsOf(character: string): string[] {
  const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))
  const bytes = [...Buffer.from(character)].map((byte) => byte.toString(16).padStart(2, '0'))
  const point = character.codePointAt(0) ?? 0
  return [
    ...(OTHER_SPELLINGS[character] ?? []),
    // A URL inside a URL is encoded twice.
    bytes.map((byte) => `%(?:25)?${eitherCase(byte)}`).join(''),
    units.map((unit) => `\\\\{1,2}u${eitherCase(unit)}`).join(''),
    `&#(?:0?${point}|x${eitherCase(point.toString(16))});`,
    `\\\\{0,3}${units.map((unit) => `\\u${unit}`).join('')}`,
  ]
}

function eitherCase(hex: string): string {
  return hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`)
}

/** Inside a longer text, such as "user:password", a secret starts at any of three places in a group of bytes. */
function base64Forms(secret: string): string[] {
  return [0, 1, 2].map((offset) => {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(secret)])
    // The characters at each end also depend on the bytes beside the secret.
    const own = bytes
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3))
    const eitherAlphabet = own.replaceAll('+', '(?:[+-]|%2[bB])').replaceAll('/', '(?:[/_]|%2[fF])')
    return `${eitherAlphabet}(?:[\\w+/-]={1,2})?`
  })
}
