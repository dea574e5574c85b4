// What the judge is shown of a sample's steps.
import type { Section } from '../claude/structured.js'
import { digest } from '../input/digest.js'
import { withCommas } from '../input/words.js'
import { stepsOf } from '../suite/steps.js'
import { callText, replyText, textOfBlocks, type Block, type Transcript } from '../suite/transcript.js'
import type { JudgeInput } from './judgement.js'
import type { Rubric } from './rubric.js'

/** In characters. docs/agents.md states it. */
export const MAX_STEPS_LENGTH = 200_000
const MIN_KEPT_LENGTH = 1000

interface Item {
  name: string
  text: string
  mayCut?: true
}

/** Each message, call and result has a section of its own, so that none can pass for another. */
export function withSteps(input: JudgeInput, setting: Rubric['judgeSteps'], steps?: Transcript): JudgeInput {
  if (!setting || !steps) return input
  const items = itemsOf(steps, setting)
  const limit = longestKept(items)
  const sections = items.map(({ name, text, mayCut }): Section =>
    mayCut && text.length > limit ? [`${name}-cut`, withoutMiddle(text, limit)] : [name, text],
  )
  return { ...input, steps: sections }
}

/** Equal for samples whose steps give the judge and the checker the same evidence. A checker reads all of them. */
export function digestOfSteps(rubric: Rubric, steps?: Transcript): string | undefined {
  const setting = rubric.checkerContext ? 'all' : rubric.judgeSteps
  return setting && steps ? digest(itemsOf(steps, setting)) : undefined
}

function itemsOf(transcript: Transcript, setting: Rubric['judgeSteps']): Item[] {
  const shown = transcript.filter(({ role }) => role !== 'system' || setting === 'all')
  return stepsOf(shown).flatMap(({ given, reply, calls }, index) => {
    const items: Item[] = []
    for (const { role, parts } of given)
      items.push({ name: `given-${role}`, text: textOfBlocks(parts), mayCut: true })
    const text = replyText(reply?.parts ?? [])
    if (text) items.push({ name: 'reply', text })
    for (const { name, input, result } of calls) {
      items.push({ name: 'call', text: callText({ name, input }) })
      if (result) items.push(resultItem(result))
    }
    return items.map((item) => ({ ...item, name: `step-${index + 1}-${item.name}` }))
  })
}

function resultItem({ content, is_error: isError }: Block): Item {
  // The API's own tools give one block, or blocks whose text is encrypted.
  const isOneBlock = typeof content === 'object' && !Array.isArray(content)
  const text = isOneBlock ? JSON.stringify(content) : textOfBlocks(content)
  return { name: isError ? 'error' : 'result', text, mayCut: true }
}

/** The length to which the longest texts must be cut for all to fit. */
function longestKept(items: Item[]): number {
  let room = items.reduce((rest, { text, mayCut }) => (mayCut ? rest : rest - text.length), MAX_STEPS_LENGTH)
  const lengths = items.flatMap(({ text, mayCut }) => (mayCut ? [text.length] : [])).toSorted((a, b) => a - b)
  for (const [index, length] of lengths.entries()) {
    const share = Math.floor(room / (lengths.length - index))
    if (length > share) return Math.max(share, MIN_KEPT_LENGTH)
    room -= length
  }
  return Infinity
}

function withoutMiddle(text: string, limit: number): string {
  const half = Math.floor(limit / 2)
  const note = `[${withCommas(text.length - 2 * half)} characters cut]`
  return `${text.slice(0, half)}\n${note}\n${text.slice(-half)}`.toWellFormed()
}
