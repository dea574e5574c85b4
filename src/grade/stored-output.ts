import { badInput, type Place } from '../input/faults.js'
import { unpackCell } from '../input/json.js'
import { checkNeedingSteps, checksSteps, stepLimitIn } from '../suite/checks.js'
import { readLog } from '../suite/read-transcript.js'
import { isReply } from '../suite/steps.js'
import type { Tool } from '../suite/tools.js'
import { ofType, replyText, type Transcript } from '../suite/transcript.js'
import { callItems, callsOf, outputOfReply, type ConversationItem, type Output } from './output.js'
import type { SyntaxRules } from './syntax/rules.js'

/**
 * Where steps are expected, a stored output may be a reply or a transcript. Elsewhere such JSON is the text to grade.
 * What came before the last question is graded only in a conversation, or under a limit.
 */
export function outputOfStored(
  stored: string,
  rules: SyntaxRules,
  tools?: Tool[],
  isConversation = false,
): Output & { steps?: Transcript } {
  const isWhole = isConversation || hasLimit(rules)
  const expectsSteps = tools || isWhole || rules.readsSteps || checksSteps(rules.checks)
  const steps = expectsSteps ? readLog(unpackCell(stored), isWhole) : undefined
  if (!steps) return { text: stored, stop: 'end', tools, ...(isWhole && { steps: [] }) }

  // The user may have had the last word. Results with no reply after them leave no text.
  const last = steps.findLast((turn) => isReply(turn) || ofType(turn.parts, 'tool_result').length > 0)
  const text = last?.role === 'assistant' ? replyText(last.parts) : ''
  const haveRun = steps.slice(steps.findIndex(isReply)).some(({ role }) => role === 'user')
  const reply = { text, stopReason: steps.at(-1)?.stopReason, calls: callsOf(steps, haveRun) }
  return { ...outputOfReply(reply, tools), ...(isWhole && { earlier: beforeLastReply(steps) }), steps }
}

function beforeLastReply(steps: Transcript): ConversationItem[] {
  return steps
    .slice(0, steps.findLastIndex(isReply))
    .flatMap((turn) => [
      { role: turn.role, content: replyText(turn.parts) },
      ...callItems(callsOf([turn], true)),
    ])
    .filter(({ role, content }) => role !== 'system' && content)
}

/** A limit has to count every call and reply. */
function hasLimit({ checks }: SyntaxRules): boolean {
  return stepLimitIn(checks) !== undefined
}

/** Text alone does not show that no tool was called. */
export function refuseMissingSteps(
  output: unknown,
  rules: SyntaxRules,
  place: Place,
  isConversation = false,
): void {
  const name = checkNeedingSteps(rules.checks)
  if (!name || typeof output !== 'string' || readLog(unpackCell(output), isConversation || hasLimit(rules)))
    return
  throw badInput(
    `checks.${name} needs the steps, but this output is not a transcript. Store the whole reply or the list of messages, or remove the check.`,
    place,
  )
}
