import { badInput, describePlace } from '../input/faults.js'
import { asText, fieldKey, isBlank } from '../input/values.js'
import { count } from '../input/words.js'
import type { Settings } from '../settings/schema.js'
import type { Case } from './case.js'
import type { Warn } from './cases.js'
import { CHECK_NAMES } from './checks.js'
import { FIELD_ALIASES, firstKey, isInputField } from './fields.js'
import { isAssertionField } from './promptfoo/assertions.js'

const ANSWER = '(answer|output|response|result|completion|solution|label|value|text|sql|query|code|summary)s?'
const OUTPUT = 'output|response|completion|label'

/** Beside a stored output, these are more likely another output, or a person's verdict on it. */
const WEAK_REFERENCE = new RegExp(`^(${OUTPUT}|outputs|sql|query)$`)

/** For the letters of a field that nothing uses, the surest first. */
const REFERENCE_NAMES = [
  new RegExp(`^(expected|references?|targets?|gold(en)?|(ground)?truths?|ideal)(${ANSWER})?$`),
  new RegExp(`^(correct|right|true|best|desired|canonical|ref|gt)${ANSWER}$|^(final|model)?answers?(key)?$`),
  /^expected(?!format|tokens|latency|cost|score)/,
  WEAK_REFERENCE,
]

/** For keeping a field out of a new prompt. It is narrower, since `query` and `references` are often inputs. */
export const LIKELY_ANSWER = new RegExp(
  `^(${OUTPUT}|reference|target|gold|(ground_?)?truth)$|^expected_|answers?$`,
)

/** What a field that nothing uses may have been meant as. */
interface Meaning {
  /** Our field, for the `fields` setting. */
  ours: string
  noun: string
  /** For names with only their letters, the surest first. */
  names: RegExp[]
  /** Without this its names can hardly mean anything else, so it is refused, as a run would skip a rule. */
  isMissing?: (testCase: Case) => boolean
}

const TOOLS = /^(expected|reference|gold)(tool|function)(s|calls?|names?)?$|^expectedcalls$/
const CRITERIA =
  /^(\w*(criteria|criterion|rubrics?)|(grading|judge|scoring|marking|eval|evaluation)(notes?|instructions|guide|guidelines|scheme)|expected(behaviou?r|facts)|expectations?|assertions|mustinclude)$/

const lettersOf = (key: string): string => key.replace(/\(.*\)|[^a-z]/g, '')

/** Other checks, such as `schema` and `rows`, have the names of ordinary inputs. */
const BARE_CHECKS: Record<string, RegExp> = {
  contains: /^contains$|^(must|should)contains?$/,
  icontains: /^icontains$/,
  'contains-any': /^containsany$/,
  excludes: /^excludes$|^(must|should)?notcontains?$/,
}

const MEANINGS: Meaning[] = [
  ...CHECK_NAMES.map((name): Meaning => ({
    ours: `checks.${name}`,
    noun: 'a check',
    names: [new RegExp(`^checks?${lettersOf(name)}$`), BARE_CHECKS[name] ?? []].flat(),
  })),
  { ours: 'checks', noun: 'a check', names: [/^check$/], isMissing: ({ fields }) => !fields.has('checks') },
  {
    ours: 'checks.calls',
    noun: 'the tools to call',
    names: [TOOLS],
    isMissing: ({ checks }) => !checks.calls,
  },
  {
    ours: 'criteria',
    noun: 'criteria',
    names: [CRITERIA],
    isMissing: ({ fields }) => !firstKey(fields, FIELD_ALIASES.criteria),
  },
  {
    ours: 'expected',
    noun: 'a reference answer',
    names: REFERENCE_NAMES,
    isMissing: ({ expected }) => expected === undefined,
  },
]

/** Without the warning, the judge would grade with no reference, and the run would look complete. */
export function warnOfUnusedFields(cases: Case[], settings: Settings, variables: string[], warn: Warn): void {
  const { fields: renames = {}, outputField } = settings
  const used = new Set([...variables, ...[...Object.values(renames), outputField ?? ''].map(fieldKey)])
  const allKeys = new Set(cases.flatMap(({ fields }) => [...fields.keys()]))
  let unused = [...allKeys].filter((key) => isInputField(key) && !used.has(key))
  if (outputField !== undefined) unused = unused.filter((key) => !WEAK_REFERENCE.test(lettersOf(key)))

  for (const meaning of MEANINGS) {
    const keys = meaning.names.flatMap((name) => unused.filter((key) => name.test(lettersOf(key))))
    unused = unused.filter((key) => !keys.includes(key))
    const lacking = keys.length > 0 ? cases.filter((testCase) => meaning.isMissing?.(testCase) ?? true) : []
    for (const key of keys) {
      const found = lacking.filter((testCase) => isLeftOut(testCase, key))
      if (!found[0]) continue
      const name = found[0].spellings.find((spelling) => fieldKey(spelling) === key) ?? key
      const remedy = remedyFor(name, asText(found[0].fields.get(key)), meaning, renames)
      const message = `"${name}" looks like ${meaning.noun}, but is not applied (${count(found.length, 'case')}). ${remedy}`
      if (!meaning.isMissing) throw badInput(`${message}\nIf it is no check, rename it.`, found[0].place)
      warn(`${describePlace(found[0].place)}: ${message}`)
      // Only one field can be mapped.
      break
    }
  }
}

function isLeftOut({ fields }: Case, key: string): boolean {
  if (isBlank(fields.get(key))) return false
  const assertions = [...fields].flatMap(([name, value]) => (isAssertionField(name) ? asText(value) : []))
  return !assertions.some((text) => fieldKey(text).includes(key))
}

function remedyFor(name: string, value: string, { ours }: Meaning, renames: object): string {
  if (ours === 'checks.calls' && value.includes('{'))
    return 'Put each call in checks.calls, as {name: {argument: value}}.'
  const inYaml = (text: string): string => (/^[a-z][\w.]*$/i.test(text) ? text : JSON.stringify(text))
  const pairs = Object.entries({ ...renames, [ours]: name }).map((pair) => pair.map(inYaml).join(': '))
  return `To use it, set this in dualgrade.yml: fields: {${pairs.join(', ')}}`
}
