import { badInput, type InputError } from '../../input/faults.js'
import { strip } from '../python-text.js'
import type { Origin } from '../template.js'

const TOKEN_KINDS = ['string', 'number', 'name', 'symbol'] as const
const TOKEN = new RegExp(
  String.raw`\s*(?:("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')` +
    String.raw`|((?<=\.)\d+|0x(?:_?[\da-f])+|0o(?:_?[0-7])+|0b(?:_?[01])+|\d+(?:_\d+)*(?:\.\d+(?:_\d+)*)?(?:e[+-]?\d+)?)` +
    String.raw`|([\p{L}_][\p{L}\p{M}\p{N}_]*)|(\*\*|//|[=!<>]=|[-+*/%~<>=.,:|()[\]{}]))`,
  'isuy',
)
const ESCAPE = /\\([0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/gs
const ESCAPED = new Map(
  Object.entries({ n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b', f: '\f', v: '\v', '\n': '' }),
)
const CLOSING = { '{': /\s*([-+]?)\}\}/y, '%': /\s*([-+]?)%\}/y }

interface Token {
  kind: (typeof TOKEN_KINDS)[number]
  text: string
}

/** The tokens of one `{{ }}` or `{% %}`, read from left to right. */
export class Tag {
  readonly tokens: Token[] = []
  /** The names in the expressions that were read, and those that are used as only a list or map can be. */
  readonly variables: string[] = []
  readonly structured: string[] = []
  private position = 0

  constructor(
    readonly place: Origin,
    public typed: string,
  ) {}

  /** Empty at the end of the tag. */
  peek(ahead = 0): string {
    return this.tokens[this.position + ahead]?.text ?? ''
  }

  isAt(kind: Token['kind']): boolean {
    return this.tokens[this.position]?.kind === kind
  }

  /** Reads the first of these that comes next. Each is a word or symbol, or several with spaces between them. */
  accept(...options: string[]): string | undefined {
    const found = options.find((option) => option.split(' ').every((text, at) => this.peek(at) === text))
    if (found) this.position += found.split(' ').length
    return found
  }

  expect(text: string): this {
    if (!this.accept(text)) throw this.unexpected(`"${text}"`)
    return this
  }

  take(kind: Token['kind']): string {
    if (!this.isAt(kind)) throw this.unexpected(`a ${kind}`)
    this.position++
    return this.peek(-1)
  }

  /** Adjacent strings are joined, and escapes are Python's. */
  takeString(): string {
    const text = this.take('string')
      .slice(1, -1)
      .replace(ESCAPE, (typed, code: string) => {
        if (/^[0-7]/.test(code)) return String.fromCodePoint(parseInt(code, 8))
        if (code.length > 1) return String.fromCodePoint(parseInt(code.slice(1), 16))
        if ('xuUN'.includes(code)) throw this.syntaxError(`the escape ${typed} cannot be read`)
        return ESCAPED.get(code) ?? (`\\"'`.includes(code) ? code : typed)
      })
    return this.isAt('string') ? text + this.takeString() : text
  }

  /** The items between two brackets, with commas between them. There are none if no such bracket comes next. */
  listIn<T>(opening: string, closing: string, parseItem: () => T): T[] {
    const items: T[] = []
    if (!this.accept(opening)) return items
    while (!this.accept(closing)) {
      items.push(parseItem())
      if (this.peek() !== closing && !this.accept(',')) throw this.unexpected(`"," or "${closing}"`)
    }
    return items
  }

  expectEnd(): void {
    if (this.peek()) throw this.unexpected('the end of the tag')
  }

  unexpected(wanted: string): InputError {
    return this.syntaxError(`expected ${wanted}${this.peek() && `, but found "${this.peek()}"`}`)
  }

  syntaxError(reason: string): InputError {
    const advice = 'Put literal braces between {% raw %} and {% endraw %}, or set "template: python".'
    return badInput(describeHandlebars(this.typed) ?? `syntax error: ${reason}. ${advice}`, this.place)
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

  /** Gives the end of the tag. */
  function readTokens(tag: Tag, closing: RegExp): RegExpExecArray {
    for (let depth = 0; ;) {
      const end = depth <= 0 && match(closing)
      if (end) return end
      const found = match(TOKEN)
      const kind = TOKEN_KINDS.find((_, index) => found?.[index + 1])
      if (!found || !kind) {
        const [next] = source.slice(offset).trimStart()
        throw tag.syntaxError(next ? `unexpected "${next}" in a tag` : 'this tag is never closed')
      }
      const text = found[0].trimStart()
      depth += Number(text === '{') - Number(text === '}')
      tag.tokens.push({ kind, text })
    }
  }

  for (;;) {
    const start = offset
    const opening = match(/\{([{%#])([-+]?)/g)
    yield textUntil(start, opening?.index ?? source.length, opening?.[2])
    if (!opening) return
    const tag = new Tag({ file: origin.file, line }, source.slice(opening.index, opening.index + 200))
    const raw = opening[1] === '%' && match(/\s*raw\s*([-+]?)%\}/y)
    if (raw) {
      const rawStart = offset
      const end = match(/\{%([-+]?)\s*endraw\s*([-+]?)%\}/g)
      if (!end) throw tag.syntaxError('{% raw %} has no {% endraw %}')
      trimsNext = raw[1] === '-'
      yield textUntil(rawStart, end.index, end[1])
      trimsNext = end[2] === '-'
    } else if (opening[1] === '#') {
      const end = match(/(-?)#\}/g)
      if (!end) throw tag.syntaxError('this comment has no #}')
      trimsNext = end[1] === '-'
    } else {
      trimsNext = readTokens(tag, CLOSING[opening[1] as '{' | '%'])[1] === '-'
      tag.typed = source.slice(opening.index, offset)
      yield tag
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
