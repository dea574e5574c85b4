import { messageOf } from '../../../input/faults.js'
import { pythonModule } from '../engines/cpython.js'
import type { Parsed, Parser } from '../parser.js'
import { asExplanation, FENCE_AND_TEXT } from '../prose.js'

const python = pythonModule(`
import re

def parse(pattern):
    try:
        re.compile(pattern)
    except re.PatternError as failure:
        return error(failure.msg, failure.lineno, failure.colno)
    except (ValueError, OverflowError) as failure:
        return error(str(failure), 1, 1)
    return {}

def search(pattern, texts):
    compiled = re.compile(pattern)
    return [compiled.search(text) is not None for text in texts]
`)

/** A pattern comes with no flags. Without `u`, \\p{L} would quietly mean "p{L}". */
export function javascriptRegex(pattern: string): RegExp {
  return new RegExp(pattern, /\\[pPu]\{/.test(pattern) ? 'u' : '')
}

/** Whether the pattern is found in each text, by the dialect's own engine. */
export async function search(
  pattern: string,
  texts: string[],
  dialect: string | undefined,
): Promise<boolean[]> {
  if (dialect !== 'javascript') return python.call('search', pattern, texts)
  const regex = javascriptRegex(pattern)
  return texts.map((text) => regex.test(text))
}

const VERBOSE = /^\(\?[aiLmsu]*x[aiLmsux]*\)/
const PROGRAM =
  /^(?:import \w|from \w+ import |def \w+\(|(?:const |let |var )\w+ = |\w+ ?= ?(?:r["']|["'/]\^|re\.compile|new RegExp)|\w*(?:regex|pattern|_re) = ["'/])/im

// Nearly any text compiles as a regex, so these rules carry most of the weight.
const WRAPPINGS: [RegExp, string][] = [
  [/^`[^`]+`$/, 'backticks around the pattern'],
  [/^(?:r(["']).*\1|(["'])\^.*\$\2)$/s, 'a string literal around the pattern'],
  [/^(?:re\.(?:compile|match|search|fullmatch|findall)|new RegExp)\(/, 'a function call around the pattern'],
  [/^\{\s*"(?:regex|pattern)"\s*:/, 'JSON around the pattern'],
  // An unescaped slash inside makes it a path such as /api/v1/, unless it is anchored. /\* opens a C comment.
  [
    /^\/(?!\\\*)(?:\^.*|(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/[dgimsuvy]{0,4}$/,
    'slashes around the pattern',
  ],
]

const PROSE = [
  /^[A-Za-z][A-Za-z ,'’]*[: ] ?\^/,
  /(?<!\\)\$ +[-(#]? ?[A-Za-z]{2}/,
  /^(?:[A-Za-z'’]+[,:;]? ){3,}[A-Za-z'’]+[.!?:]?$/,
  /^(?:Use|Try) \S+ to [a-z]+ /,
  /^(?:Regex|Pattern): /,
  /^[A-Z][a-z'’]*(?: [A-Za-z'’]+,?){2} [^\\[*+^$|{]*(?:\.|[^)]\?)$/,
  /^[A-Z][a-z]+ [a-z]+ [^`\\]*`[^`]+`/,
]

export const parser: Parser = {
  warm: async (dialect) => (dialect === 'javascript' ? undefined : python.load()),

  async parse(code, dialect) {
    if (dialect !== 'javascript') return python.call<Parsed>('parse', code)
    try {
      javascriptRegex(code)
      return {}
    } catch (error) {
      // V8 gives no position, and repeats the pattern before the reason.
      return { error: { message: messageOf(error).split(': ').at(-1) ?? '', line: 1, column: 1 } }
    }
  },

  wrapping(code) {
    if (/^```\w*\s*$/m.test(code)) return FENCE_AND_TEXT
    if (VERBOSE.test(code)) return undefined
    if (PROGRAM.test(code)) return 'a program where a pattern was asked for'
    const wrapping = WRAPPINGS.find(([pattern]) => pattern.test(code))
    if (wrapping) return wrapping[1]
    if (code.includes('\n')) return 'several lines where one pattern was asked for'
    return PROSE.some((pattern) => pattern.test(code)) ? asExplanation(code) : undefined
  },
}
