import { describePlace } from '../input/faults.js'
import { count } from '../input/words.js'
import type { PlannedCase } from '../grade/rubric.js'
import { dollars } from '../results/figures.js'
import type { Estimate } from '../run/estimate.js'
import { transcript, type Message } from '../suite/messages.js'
import { logLine, logLines } from './plain-text.js'

export function renderDryRunCase({ testCase, rules }: PlannedCase, messages: Message[]): string {
  const heading = logLine(`── ${testCase.id} (${describePlace(testCase.place)}, ${rules.format})`)
  return messages.length > 0
    ? `${heading}\n${logLines(transcript(messages).trimEnd(), '│ ')}\n`
    : `${heading}\n`
}

export function renderEstimate(cases: number, { calls, likely, replyTokens, highest }: Estimate): string {
  const cost =
    likely === null
      ? 'The cost is unknown: add the price of each model to dualgrade.yml.'
      : `Estimated cost: ${dollars(likely)} at ${replyTokens} tokens a reply, or about ${dollars(highest)} if every reply ran to its limit.`
  return `Dry run: nothing was sent. ${count(cases, 'case')} would take ${count(calls, 'call')}, less any that are cached. Comparing with a changed prompt doubles that.\n${cost}`
}
