import * as z from 'zod/mini'
import type { Reply } from '../claude/request.js'
import { delimited, objectSchema, readStructured, STRING, type Section } from '../claude/structured.js'
import { isBlank } from '../input/values.js'
import { count } from '../input/words.js'
import type { Case } from '../suite/case.js'
import type { Message } from '../suite/messages.js'
import type { Block } from '../suite/transcript.js'
import { CHECKLIST_INSTRUCTIONS, instructionsFor } from './judge-instructions.js'
import {
  FINDINGS,
  plainJudgement,
  SCORE,
  VERDICTS,
  type JudgeInput,
  type Judgement,
  type SharedInput,
} from './judgement.js'

// A shorter text is easier to read where it stands, and costs little there.
const MIN_LENGTH_TO_MOVE = 1000

// A case has these even with no field of that name.
const IMPLIED = ['task', 'id', 'dialect']

export function sharedInput(
  testCase: Case,
  { variables, criteria }: Omit<SharedInput, 'system'>,
  shownMessages: Message[],
): SharedInput {
  return {
    variables: variables.filter(([name]) => !IMPLIED.includes(name) && isBlank(testCase.fields.get(name))),
    criteria: criteria.slice(testCase.criteria.length),
    system: shownMessages.find(({ role, content }) => role === 'system' && isLong(content))?.content,
  }
}

function isLong(text: string): boolean {
  return text.length >= MIN_LENGTH_TO_MOVE
}

/** Replaces each long text that the judge has already been given with a pointer to it. */
function withoutRepeats(text: string, { system, variables }: Partial<SharedInput>): string {
  const rest = system === undefined ? text : text.replace(system, '[the system section above]')
  return (variables ?? [])
    .filter(([, value]) => isLong(value))
    .reduce((shorter, [name, value]) => shorter.replaceAll(value, () => `[the variable ${name} above]`), rest)
}

/**
 * What more cases share comes earlier, and only the last block holds the output. Each block has its own
 * mark, so its bytes depend on nothing after it, and the API's prompt cache can keep it.
 */
export function checklistMessages(input: JudgeInput, shared: SharedInput, output: string): Message[] {
  const { variables, criteria, system } = shared
  const ownCriteria = input.criteria.slice(0, input.criteria.length - criteria.length)
  const ownVariables = input.variables.filter(([name]) => !variables.some(([other]) => other === name))
  const own = delimited([
    ['task', input.task],
    ['prompt', input.prompt && withoutRepeats(input.prompt, shared)],
    ...ownVariables.map(([name, text]) => variableSection([name, withoutRepeats(text, { system })])),
    ['format', input.format],
    criteriaSection(ownCriteria, criteria.length),
    ['reference', input.expected],
    ...(input.steps ?? []),
    ['output', output],
  ])
  const blocks = [
    textBlock(delimited([...variables.map(variableSection), criteriaSection(criteria, 0)])),
    textBlock(delimited([['system', system && withoutRepeats(system, { variables })]])),
    textBlock(`${own}\n\nYour list of criteria must have exactly ${count(input.criteria.length, 'item')}.`),
  ]
  return [
    { role: 'system', content: instructionsFor(CHECKLIST_INSTRUCTIONS, input) },
    { role: 'user', content: own, blocks },
  ]
}

function textBlock(text: string): Block {
  return { type: 'text', text }
}

export function variableSection([name, text]: [string, string]): Section {
  return ['variable', `${name}: ${text}`]
}

/** Further lines of a criterion are indented, so that a list inside one is not taken for more criteria. */
function criteriaSection(criteria: string[], before: number): Section {
  const lines = criteria.map((text, index) => `${before + index + 1}. ${text.replaceAll('\n', '\n    ')}`)
  return ['criteria', lines.join('\n') || undefined]
}

// The same for any number of criteria: another schema would miss the API's prompt cache.
export const CHECKLIST_SCHEMA = objectSchema({
  criteria: {
    type: 'array',
    items: objectSchema({
      number: { type: 'integer' },
      evidence: STRING,
      verdict: { type: 'string', enum: VERDICTS },
    }),
  },
  ...FINDINGS,
  unsure: { type: 'boolean' },
  doubts_reference: { type: 'boolean' },
  score: SCORE,
})

const checklistReply = z.extend(plainJudgement, {
  criteria: z.array(z.object({ number: z.int(), evidence: z.string(), verdict: z.enum(VERDICTS) })),
  unsure: z.optional(z.boolean()),
  doubts_reference: z.optional(z.boolean()),
})

const MAX_SCORE_WITH_UNMET = 5

export function readChecklist(
  reply: Reply,
  { criteria, expected }: JudgeInput,
  shared: SharedInput,
): { value: Judgement } | { invalid: string } {
  const reading = readStructured(reply, checklistReply)
  if ('invalid' in reading) return reading
  const { criteria: given, score, unsure, doubts_reference: doubts, ...findings } = reading.value
  if (given.length !== criteria.length)
    return { invalid: `it gave ${count(given.length, 'verdict')}, not ${criteria.length}` }
  const skipped = criteria.findIndex((_, index) => !given.some(({ number }) => number === index + 1))
  if (skipped >= 0) return { invalid: `it gave no verdict on criterion ${skipped + 1}` }
  const asked = given.toSorted((a, b) => a.number - b.number)

  // The judge is given the suite's criteria first, and a case lists them last.
  const verdicts = [...asked.slice(shared.criteria.length), ...asked.slice(0, shared.criteria.length)]
  const hasUnmet = verdicts.some(({ verdict }) => verdict === 'not-met')
  return {
    value: {
      ...findings,
      criteria: verdicts.map(({ evidence, verdict }, index) => ({
        criterion: criteria[index] ?? '',
        evidence,
        verdict,
      })),
      unsure: unsure || undefined,
      doubts_reference: (doubts && expected !== undefined) || undefined,
      score: hasUnmet ? Math.min(score, MAX_SCORE_WITH_UNMET) : score,
    },
  }
}
