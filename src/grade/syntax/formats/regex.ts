import { messageOf } from '../../../input/faults.js'
import { isDelimitedPattern } from '../extract.js'
import { javascriptRegex, pythonRegex } from '../../../engines/regex.js'
import type { Parsed } from '../parser.js'
import { ANSWER_TAGS, asExplanation, FENCE_AND_TEXT, OPENING_WORD } from '../prose.js'

const VERBOSE = /^\(\?[aiLmsu]*x[aiLmsux]*\)/
const PROGRAM =
  /^(?:import \w|from \w+ import |def \w+\(|(?:const |let |var )\w+ = |\w+ ?= ?(?:r["']|["'/]\^|re\.compile|new RegExp)|\w*(?:regex|pattern|_re) = ["'/])/im

// Nearly any text compiles as a regex, so these rules carry most of the weight.
const WRAPPINGS: [string, RegExp][] = [
  ['a command', /^(?:(?:e?grep|sed|awk|rg|perl)|[a-z]+ -\w+)(?: -\w+)* (["']).+\1(?: [\w./-]+)?$/],
  ['a string literal', /^(?:r(["']).*\1|(["'])\^.*\$\2)$/s],
  ['a function call', /^(?:re\.(?:compile|match|search|fullmatch|findall)|new RegExp)\(/],
  ['JSON', /^\{\s*"(?:regex|pattern)"\s*:/],
  // An unescaped slash inside makes it a path such as /api/v1/, unless it is anchored. /\* opens a C comment.
  ['slashes', /^\/(?!\\\*)(?:\^.*|(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/[dgimsuvy]{0,4}$/],
]

const PROSE = [
  // Words before the start of the text, or after its end, could never match.
  /^[A-Za-z][A-Za-z ,'’]*[: ] ?\^/,
  /(?<!\\)\$ +(?:[-–—(#]|\/\/)? ?[A-Za-z]{2}/,
  // A sentence with no sign of a pattern.
  /^[A-Z][a-z'’]*,?(?: [A-Za-z'’]+[,:;]?){3,}[.!?:]?$/,
  /^[A-Z][a-z'’]*(?: [A-Za-z'’]+,?){2} [^\\[*+^$|{]*(?:\.|[^)]\?)$/,
  new RegExp(`${OPENING_WORD.source}[a-z'’]*(?:,? [a-z'’]+){2,}[.!?]?$`, 'i'),
  /^N\/A$/,
  // Words about a pattern, before or after it.
  /^(?:\*\*)?(?:(?:the|a|python|javascript) )?(?:regexp?|regular expression|pattern)(?: pattern)?(?: is)?:/i,
  /^(?:Use|Try|You (?:can|could|should) use|To match)\b:? /,
  /^\S*[\\[]\S* +(?:[-–—(#]|\/\/)? ?(?:(?:this|which|it) )?(?:matches|captures|(?:will|should) (?:match|work))\b(?! (?:found|in|for)\b)[\w ,.'’()-]*$/i,
  /^[A-Z][a-z]+ [a-z]+ [^`\\]*`[^`]+`/,
]

/** Backticks or an answer's tags around the whole, unless the pattern is meant to find them. */
function delimiters(code: string): string | undefined {
  const [, quoted] = /^`([^`]+)`$/.exec(code) ?? []
  if (quoted && !isDelimitedPattern(quoted)) return 'backticks'
  const [, , tagged] = ANSWER_TAGS.exec(code) ?? []
  const isCaptured = /^(?:\\s\*)?\(.*\)(?:\\s\*)?$/.test(tagged ?? '')
  return tagged && !isCaptured && !isDelimitedPattern(tagged) ? 'tags' : undefined
}

export async function parse(code: string, dialect: string | undefined): Promise<Parsed> {
  if (dialect !== 'javascript') return pythonRegex.call('parse', code)
  try {
    javascriptRegex(code)
    return {}
  } catch (error) {
    // V8 gives no position, and repeats the pattern before the reason.
    return { error: { message: messageOf(error).split(': ').at(-1) ?? '' } }
  }
}

export function wrapping(code: string): string | undefined {
  if (/^```\w*\s*$/m.test(code)) return FENCE_AND_TEXT
  if (VERBOSE.test(code)) return undefined
  if (PROGRAM.test(code)) return 'a program where a pattern was asked for'
  const around = delimiters(code) ?? WRAPPINGS.find(([, pattern]) => pattern.test(code))?.[0]
  if (around) return `${around} around the pattern`
  if (code.includes('\n')) return 'several lines where one pattern was asked for'
  return PROSE.some((pattern) => pattern.test(code)) ? asExplanation(code) : undefined
}
