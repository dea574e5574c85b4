import { badInput, type Place } from '../input/faults.js'
import { unpackCell } from '../input/json.js'
import { checkNeedingSteps, checksSteps, stepLimitIn } from '../suite/checks.js'
import { readLog } from '../suite/read-transcript.js'
import { isReply } from '../suite/steps.js'
import type { Tool } from '../suite/tools.js'
import { replyText, type Transcript } from '../suite/transcript.js'
import {
  callItems,
  callsOf,
  outputOfText,
  outputOfTranscript,
  type ConversationItem,
  type Output,
} from './output.js'
import type { SyntaxRules } from './syntax/rules.js'

/**
 * Where steps are expected, a stored output may be a reply or a transcript. Elsewhere such JSON is the text to grade.
 * Unless it `isWhole`, what came before the last question is not graded.
 */
export function outputOfStored(
  stored: string,
  tools: Tool[] | undefined,
  hasSteps: boolean,
  isWhole = false,
): Output & { steps?: Transcript } {
  const steps = tools || hasSteps || isWhole ? readLog(unpackCell(stored), isWhole) : undefined
  if (!steps) return { ...outputOfText(stored), tools, ...(isWhole && { steps: [] }) }
  return { ...outputOfTranscript(steps, tools), ...(isWhole && { earlier: beforeLastReply(steps) }), steps }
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

export function readsSteps(rules: SyntaxRules): boolean {
  return checksSteps(rules.checks) || Boolean(rules.readsSteps)
}

/** A limit has to count every call and reply. */
export function readsWhole({ checks }: SyntaxRules): boolean {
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
  if (!name || typeof output !== 'string' || readLog(unpackCell(output), isConversation || readsWhole(rules)))
    return
  throw badInput(
    `checks.${name} needs the steps, but this output is not a transcript. Store the whole reply or the list of messages, or remove the check.`,
    place,
  )
}
