import { describePlace } from '../input/faults.js'
import type { PlannedCase } from '../grade/rubric.js'
import { messagesText, type Message } from '../suite/messages.js'
import type { Rehearsal } from '../candidate/candidate.js'
import { joined, logLine, logLines } from './plain-text.js'

const NO_CALL =
  'It made no call through the relay, so any calls of its own are neither cached nor capped. Its output:'

const quoted = (text: string): string => logLines(text.trimEnd(), '│ ')

export function renderDryRunCase(planned: PlannedCase, messages: Message[]): string {
  const tools = planned.toolSignatures.map((signature) => logLine(`Tool: ${signature}`))
  return `${caseText(planned, [...tools, messages.length > 0 && quoted(messagesText(messages))])}\n`
}

export function renderRehearsal(
  planned: PlannedCase,
  { heading, input, request, output }: Rehearsal,
): string {
  return caseText(planned, [
    input !== undefined && `${heading}\n${quoted(input)}`,
    request !== undefined && `Its first request, which was not sent:\n${quoted(request)}`,
    output !== undefined && `${NO_CALL}\n${quoted(output)}`,
  ])
}

function caseText({ testCase: { id, place, user }, rules }: PlannedCase, body: (string | false)[]): string {
  return joined('\n', [
    logLine(`── ${id} (${describePlace(place)}, ${rules.format})`),
    ...body,
    ...(user?.turns ?? []).map((turn) => logLine(`Then the user says: ${turn}`)),
    user?.brief && logLine(`Then a simulated user, up to reply ${user.maxReplies}: ${user.brief}`),
  ])
}
