import { describePlace } from '../input/faults.js'
import type { PlannedCase } from '../grade/rubric.js'
import { transcript, type Message } from '../suite/messages.js'
import { logLine, logLines } from './plain-text.js'
import type { Rehearsal } from '../candidate/candidate.js'

export function renderDryRunCase(planned: PlannedCase, messages: Message[]): string {
  const tools = planned.toolSignatures.map((signature) => logLine(`Tool: ${signature}`))
  const heading = [headingOf(planned), ...tools].join('\n')
  return messages.length > 0
    ? `${heading}\n${logLines(transcript(messages).trimEnd(), '│ ')}\n`
    : `${heading}\n`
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
  ].join('\n')
}
