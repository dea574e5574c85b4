import { badInput, type InputError } from '../../input/faults.js'
import { strip } from '../python-text.js'
import type { Origin } from '../template.js'
import type { Written } from './tree.js'

const TOKEN_KINDS = ['string', 'number', 'name', 'symbol'] as const
const TOKEN = new RegExp(
  String.raw`\s*(?:("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')` +
    String.raw`|((?<=\.)\d+|0x(?:_?[\da-f])+|0o(?:_?[0-7])+|0b(?:_?[01])+|\d+(?:_\d+)*(?:\.\d+(?:_\d+)*)?(?:e[+-]?\d+)?)` +
    String.raw`|([\p{L}_][\p{L}\p{M}\p{N}_]*)|(\*\*|//|[=!<>]=|[-+*/%~<>=.,:|()[\]{}]))`,
  'isuy',
)
const CLOSING = { '{': /\s*([-+]?)\}\}/y, '%': /\s*([-+]?)%\}/y }

interface Token {
  kind: (typeof TOKEN_KINDS)[number]
  text: string
}

export function syntaxError(reason: string, { typed, place }: Written): InputError {
  return badInput(
    describeHandlebars(typed) ??
      `syntax error: ${reason}. Put literal braces between {% raw %} and {% endraw %}, or set "template: python".`,
    place,
  )
}

/** The tokens of one `{{ }}` or `{% %}`, read from left to right. */
export class Tag {
  private position = 0

  constructor(
    readonly written: Written,
    private readonly tokens: Token[],
  ) {}

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.position + ahead]
  }

  /** Reads the words or symbols if they come next. */
  accept(...texts: string[]): boolean {
    const isNext = texts.every((text, index) => this.peek(index)?.text === text)
    if (isNext) this.position += texts.length
    return isNext
  }

  expect(text: string): void {
    if (!this.accept(text)) throw this.unexpected(`"${text}"`)
  }

  take(kind: Token['kind']): string {
    const token = this.peek()
    if (token?.kind !== kind) throw this.unexpected(`a ${kind}`)
    this.position++
    return token.text
  }

  expectEnd(): void {
    if (this.peek()) throw this.unexpected('the end of the tag')
  }

  unexpected(wanted: string): InputError {
    const found = this.peek()?.text
    return syntaxError(`expected ${wanted}${found ? `, but found "${found}"` : ''}`, this.written)
  }
}

/** A template's text and tags in order, without its comments and the white space that a `-` removes. */
export function* tokenize(source: string, origin: Origin): Generator<string | Tag, undefined> {
  let [offset, line, trimsNext] = [0, origin.line, false]

  function match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = offset
    const found = pattern.exec(source)
    if (found) {
      line += source.slice(offset, pattern.lastIndex).split('\n').length - 1
      offset = pattern.lastIndex
    }
    return found
  }

  function textUntil(start: number, end: number, sign: string | undefined): string {
    return strip(source.slice(start, end), undefined, trimsNext, sign === '-')
  }

  function readTokens(closing: RegExp, opened: Written): Token[] {
    const tokens: Token[] = []
    for (let depth = 0; ;) {
      const end = depth <= 0 && match(closing)
      if (end) {
        trimsNext = end[1] === '-'
        return tokens
      }
      const found = match(TOKEN)
      const kind = TOKEN_KINDS.find((_, index) => found?.[index + 1])
      if (!found || !kind) {
        const [next] = source.slice(offset).trimStart()
        throw syntaxError(next ? `unexpected "${next}" in a tag` : 'this tag is never closed', opened)
      }
      const text = found[0].trimStart()
      depth += Number(text === '{') - Number(text === '}')
      tokens.push({ kind, text })
    }
  }

  for (;;) {
    const start = offset
    const opening = match(/\{([{%#])([-+]?)/g)
    yield textUntil(start, opening?.index ?? source.length, opening?.[2])
    if (!opening) return
    const place = { file: origin.file, line }
    const opened = { place, typed: source.slice(opening.index, opening.index + 200) }
    const raw = opening[1] === '%' && match(/\s*raw\s*([-+]?)%\}/y)
    if (raw) {
      const rawStart = offset
      const end = match(/\{%([-+]?)\s*endraw\s*([-+]?)%\}/g)
      if (!end) throw syntaxError('{% raw %} has no {% endraw %}', opened)
      trimsNext = raw[1] === '-'
      yield textUntil(rawStart, end.index, end[1])
      trimsNext = end[2] === '-'
    } else if (opening[1] === '#') {
      const end = match(/(-?)#\}/g)
      if (!end) throw syntaxError('this comment has no #}', opened)
      trimsNext = end[1] === '-'
    } else {
      const tokens = readTokens(CLOSING[opening[1] as '{' | '%'], opened)
      yield new Tag({ place, typed: source.slice(opening.index, offset) }, tokens)
    }
  }
}

/** Tags of Handlebars and Mustache, each with the Jinja for it. `$1` is the name in the tag. */
const TRANSLATIONS: [RegExp, string][] = [
  [/^#if\s+(.+)/, '{% if $1 %} ... {% else %} ... {% endif %}'],
  [/^(?:#unless\s+|\^\s*)(.+)/, '{% if not $1 %} ... {% endif %}'],
  [/^#each\s+(\S+).*/, '{% for item in $1 %}{{ item }}{% endfor %}'],
  [/^#with\s+(\S+).*/, '{{ $1.name }} for each name inside it'],
  [
    /^#?role\s+["'](\w+)["'].*/,
    'a line "$1:" to start the turn, {{ name }} for a value, and {% if name %} ... {% endif %} for a condition',
  ],
  [/^media\s+url=(\S+).*/, '{{ $1 }}, and give the case a file:// value'],
  [
    /^[#/]\s*([\p{L}_][\p{L}\p{N}_.-]*)(?:\s.*)?$/u,
    '{% if $1 %} ... {% endif %}, or for a list {% for item in $1 %} ... {% endfor %}',
  ],
  [/^>\s*(\S+).*/, '{% include "$1" %}, with the path of the file'],
  [/^!.*/s, '{# a comment #}'],
  [/^[{&]\s*([\p{L}_][\p{L}\p{N}_.]*)$/u, '{{ $1 }}, which escapes nothing'],
  [/^(?:\.|@\w+|\.\.\/.+)$/, '{% for item in items %}{{ loop.index0 }} {{ item }}{% endfor %}'],
  [/^\w+\s+(?:\w+=)?["'].*/, 'a filter in place of the helper, as in {{ name | upper }}'],
]

/** For text that starts with a tag that is not valid Jinja. */
function describeHandlebars(text: string): string | undefined {
  const [tag, inside = ''] = /^\{\{~?([^}]*?)~?\}\}\}?/.exec(text) ?? []
  const code = inside.trim()
  const [pattern, jinja = ''] = TRANSLATIONS.find(([candidate]) => candidate.test(code)) ?? []
  if (!pattern) return undefined
  return `${tag} is Handlebars or Mustache, and prompts are read as Jinja. Write ${code.replace(pattern, jinja)}. If it is meant as text, put it between {% raw %} and {% endraw %}.`
}

/** A section such as `{{#items}} ... {{/items}}`, which no Python format string has. */
export function hasHandlebarsSection(source: string): boolean {
  return /\{\{~?[#^]\s*\w/.test(source) && /\{\{~?\/\s*[\w.-]+\s*~?\}\}/.test(source)
}
