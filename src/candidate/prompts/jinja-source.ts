import { fieldKey } from '../../input/values.js'
import { lineAt, PATH, pathSteps } from './template.js'

/** One `{{ ... }}` of the template. */
export interface Slot {
  typed: string
  line: number
  /** Set when it is a plain path, which is resolved outside the engine so that the value stays as typed. */
  steps?: string[]
  /** The variables that it cannot do without. */
  needs: string[]
}

export interface JinjaSource {
  /** For the engine: slot `i` reads `_slot<i>`, which is left undefined when a variable is missing. */
  rewritten: string
  slots: Slot[]
  /** Variables as the engine's own expressions spell them. */
  names: string[]
  /** Names that the template sets. Outside their scope they are still the case's. */
  locals: string[]
  /** Fields used as numbers, as conditions, or as lists and objects. A table holds all of those as text. */
  numeric: Set<string>
  conditions: Set<string>
  structured: Set<string>
  /** A filter sorts, adds up or reprints values, so that 2.50 has to be a number wherever it stands. */
  computes: boolean
}

const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`
export const TAG = new RegExp(
  String.raw`\{#.*?#\}|\{%[-+]?\s*raw\s*[-+]?%\}.*?\{%[-+]?\s*endraw\s*[-+]?%\}` +
    String.raw`|\{\{([-+]?)((?:${STRING}|[^"'])*?)([-+]?)\}\}|\{%[-+]?((?:${STRING}|[^"'])*?)[-+]?%\}`,
  'gs',
)
const KEYWORDS = new Set(
  `and or not in is if else elif endif for endfor recursive set endset with endwith macro endmacro call endcall
  endfilter block endblock break continue include import from extends as do autoescape endautoescape
  true false none True False None loop`.split(/\s+/),
)
const PLAIN_PATH = new RegExp(`^${PATH}$`, 'u')
const COLUMN_NAME = /^\p{L}[\p{L}\p{N}_]*(?:[ -]\p{L}[\p{L}\p{N}_]*)+$/u

/** Finds what a template uses, which the engine cannot tell, and rewrites its outputs. Lines keep their numbers. */
export function analyseJinja(source: string): JinjaSource {
  const statements = [...source.matchAll(TAG)].flatMap((tag) => (tag[4] ? [withoutStrings(tag[4])] : []))
  const locals = new Set(statements.flatMap(declaredNames))
  const variablesIn = (code: string): string[] => namesIn(code).filter((name) => !locals.has(name))
  const expressions = [...statements]
  const slots: Slot[] = []

  const rewritten = source.replace(
    TAG,
    (typed, open: string, body: string | undefined, close: string, _statement: string, offset: number) => {
      if (body === undefined) return typed
      const [code, slot, line] = [body.trim(), `_slot${slots.length}`, lineAt(source, offset, { line: 1 })]
      const steps = plainSteps(code)
      if (steps && !locals.has(steps[0] ?? '')) {
        slots.push({ typed, line, steps, needs: steps.slice(0, 1) })
        return `{{${open} ${slot}${body.replace(/[^\n]/g, '')} ${close}}}`
      }
      const bare = withoutStrings(code)
      expressions.push(bare)
      slots.push({ typed, line, needs: /\b(if|or|defined|default|d)\b/.test(bare) ? [] : variablesIn(bare) })
      return `{{${open} ${slot} }}{% with _value = (${body}) %}{{ _value|as_text if _value is defined else _value }}{% endwith ${close}%}`
    },
  )

  const keysMatching = (pattern: RegExp): Set<string> =>
    new Set(
      expressions.flatMap((code) =>
        [...code.matchAll(pattern)].map((match) => fieldKey(match[1] ?? match[2] ?? '')),
      ),
    )
  return {
    rewritten,
    slots,
    names: [...new Set(expressions.flatMap(variablesIn))],
    locals: [...locals],
    structured: keysMatching(
      /(?:\bfor\s.*?\sin\s+(\w+))|(\w+)(?:\.\w+\b(?!\()|\[""\]|\s*\|\s*(?:join|m(?:ax|in|ap)|sum|sort)\b)/g,
    ),
    computes: expressions.some((code) =>
      /\|\s*(?:max|min|sum|sort|(?:select|reject)(?:attr)?|(?:tojson|dump)\s*\()/.test(code),
    ),
    numeric: keysMatching(
      /(\w+)\s*(?:[<>*/%-]|(?:[=!]=|\+)\s*\d|\|\s*(?:round|abs))|(?:[<>]=?|[*/%-])\s*(?:\w+\.)*(\w+)/g,
    ),
    conditions: keysMatching(/\b(?:if|elif|and|or|not)\s+(?:\w+\.)*(\w+)(?=\s*(?:$|\)|and\b|or\b|else\b))/g),
  }
}

function plainSteps(code: string): string[] | undefined {
  if (code.split(/[ .[-]/).some((word, index) => KEYWORDS.has(word) && (index === 0 || code.includes(' '))))
    return undefined
  if (PLAIN_PATH.test(code)) return pathSteps(code)
  return COLUMN_NAME.test(code) ? [code] : undefined
}

function withoutStrings(code: string): string {
  return code.replace(new RegExp(STRING, 'gs'), '""')
}

function declaredNames(statement: string): string[] {
  const declared = /^\s*(?:for\s+(.*?)\sin\b|(?:set|with)\s+([\w\s,]+)|macro\s+(.*))/s.exec(statement)
  const names = declared?.slice(1).join(' ').match(/\w+/g) ?? []
  // In `set task = task|trim` the name is still the case's variable.
  const assigned = namesIn(statement.slice(declared?.[0].length))
  return names.filter((name) => !assigned.includes(name))
}

/** Names that are not attributes, filters, tests, calls or keyword arguments. */
function namesIn(code: string): string[] {
  const bare = code.replace(/(?:[.|]|\bis(?:\s+not)?\b|^\s*filter\b)\s*\w+|\w+\s*(?=\(|=(?!=))/g, ' ')
  return (bare.match(/\b[A-Za-z_]\w*/g) ?? []).filter((name) => !KEYWORDS.has(name))
}
