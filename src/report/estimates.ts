// What each command says of its cost before it spends anything.
import type { ComparisonEstimate } from '../compare/estimate.js'
import type { Plans } from '../compare/plan.js'
import { MIN_HELD_OUT } from '../improve/proof.js'
import type { Split } from '../improve/split.js'
import { count } from '../input/words.js'
import { dollars } from '../results/figures.js'
import type { Bill, RoundsEstimate } from '../run/estimate-rounds.js'
import { ASSUMED_REPLY_TOKENS, type Estimate } from '../run/estimate.js'
import { TOO_FEW } from './improve.js'

export function renderCommandEstimate(cases: number, { calls, likely }: Estimate): string {
  return `Dry run: Dualgrade sent nothing. ${count(cases, 'case')} would take ${count(calls, 'run')} of the command and as many calls to the judge, ${priceText(likely)}. The command's own calls come on top, and a comparison runs the base's command too.`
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
  return [
    `Estimated cost with repeats: auto: ${rangeText(usual, worst)} at ${replyTokens} tokens a reply, less what is cached.`,
    isJudgeOnly && "That is the judge's: the command's own calls come on top.",
    !includesBase && 'Comparing with a changed prompt about doubles that.',
  ]
    .filter(Boolean)
    .join(' ')
}

export function renderComparisonEstimate(plans: Plans, { usual, worst }: ComparisonEstimate): string {
  const cost = worst ? rangeText(usual, worst) : billText(usual)
  return `${count(plans.length, 'candidate')} on ${count(plans[0].cases.length, 'case')}. Estimated cost: ${cost} at ${ASSUMED_REPLY_TOKENS} tokens a reply, less what is cached.`
}

export function renderImprovementEstimate({ training, heldOut }: Split, { calls, cost }: Bill): string {
  return [
    `${count(training.length, 'case')} to learn from, and ${heldOut.length} held out. Estimate: up to ${count(calls, 'call')}, ${priceText(cost)}, less what is cached.`,
    ...(heldOut.length < MIN_HELD_OUT ? [`An edit can only be offered as not proven. ${TOO_FEW}`] : []),
  ].join('\n')
}

function billText({ calls, cost }: Bill): string {
  return `${dollars(cost)} (${count(calls, 'call')})`
}

function rangeText(usual: Bill, worst: Bill): string {
  return `usually ${billText(usual)}, and at worst ${billText(worst)},`
}

function priceText(cost: number | null): string {
  return cost === null ? 'at an unknown cost' : `for about ${dollars(cost)}`
}
