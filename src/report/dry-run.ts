import { describePlace } from '../input/faults.js'
import type { PlannedCase } from '../grade/rubric.js'
import { transcript, type Message } from '../suite/messages.js'
import { logLine, logLines } from './plain-text.js'
import type { Rehearsal } from '../candidate/candidate.js'

export function renderDryRunCase(planned: PlannedCase, messages: Message[]): string {
  const tools = planned.toolSignatures.map((signature) => logLine(`Tool: ${signature}`))
  const heading = [headingOf(planned), ...tools].join('\n')
  const sent = messages.length > 0 ? [logLines(transcript(messages).trimEnd(), '│ ')] : []
  return `${[heading, ...sent, ...laterTurns(planned)].join('\n')}\n`
}

function laterTurns({ testCase: { user } }: PlannedCase): string[] {
  const scripted = user?.turns.map((turn) => `Then the user says: ${turn}`) ?? []
  const simulated = user?.brief
    ? [`Then a simulated user, up to reply ${user.maxReplies}: ${user.brief}`]
    : []
  return [...scripted, ...simulated].map((line) => logLine(line))
}

function headingOf({ testCase, rules }: PlannedCase): string {
  return logLine(`── ${testCase.id} (${describePlace(testCase.place)}, ${rules.format})`)
}

export function renderRehearsal(
  planned: PlannedCase,
  { heading, input, request, output }: Rehearsal,
): string {
  const section = (title: string, text: string | undefined): string[] =>
    text === undefined ? [] : [title, logLines(text.trimEnd(), '│ ')]
  return [
    headingOf(planned),
    ...section(heading, input),
    ...section('Its first request, which was not sent:', request),
    ...section(
      'It made no call through the relay, so any calls of its own are neither cached nor capped. Its output:',
      output,
    ),
    ...laterTurns(planned),
  ].join('\n')
}
