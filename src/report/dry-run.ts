import { describePlace } from '../input/faults.js'
import { count } from '../input/words.js'
import type { PlannedCase } from '../grade/rubric.js'
import { dollars } from '../results/figures.js'
import type { Bill, RoundsEstimate } from '../run/estimate-rounds.js'
import type { Estimate } from '../run/estimate.js'
import { transcript, type Message } from '../suite/messages.js'
import { logLine, logLines } from './plain-text.js'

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

export function renderDryRunCommand(
  planned: PlannedCase,
  { input, request, output }: { input: string; request: string | undefined; output: string | undefined },
): string {
  const section = (title: string, text: string | undefined): string[] =>
    text === undefined ? [] : [title, logLines(text.trimEnd(), '│ ')]
  return [
    headingOf(planned),
    ...section('The command reads:', input),
    ...section('Its first request, which was not sent:', request),
    ...section(
      'It made no call through the relay, so any calls of its own are neither cached nor capped. Its output:',
      output,
    ),
  ].join('\n')
}

export function renderCommandEstimate(cases: number, { calls, likely }: Estimate): string {
  const cost = likely === null ? 'at an unknown cost' : `for about ${dollars(likely)}`
  return `Dry run: Dualgrade sent nothing. ${count(cases, 'case')} would take ${count(calls, 'run')} of the command and as many calls to the judge, ${cost}. The command's own calls come on top, and a comparison runs the base's command too.`
}

export function renderEstimate(cases: number, { calls, likely, replyTokens, highest }: Estimate): string {
  const cost =
    likely === null
      ? 'The cost is unknown: add the price of each model to dualgrade.yml.'
      : `Estimated cost: ${dollars(likely)} at ${replyTokens} tokens a reply, or about ${dollars(highest)} if every reply ran to its limit.`
  return `Dry run: nothing was sent. ${count(cases, 'case')} would take ${count(calls, 'call')}, less any that are cached. Comparing with a changed prompt doubles that.\n${cost}`
}

export function renderRoundsEstimate({
  usual,
  worst,
  replyTokens,
  includesBase,
  isJudgeOnly,
}: RoundsEstimate): string {
  const bill = ({ calls, cost }: Bill): string => `${dollars(cost)} (${count(calls, 'call')})`
  return [
    `Estimated cost with repeats: auto: usually ${bill(usual)}, and at worst ${bill(worst)}, at ${replyTokens} tokens a reply, less what is cached.`,
    isJudgeOnly && "That is the judge's: the command's own calls come on top.",
    !includesBase && 'Comparing with a changed prompt about doubles that.',
  ]
    .filter(Boolean)
    .join(' ')
}
