// What each command says of its cost before it spends anything.
import type { Entrants } from '../compare/plan.js'
import { count } from '../input/words.js'
import { dollars } from '../results/figures.js'
import {
  addBills,
  ASSUMED_REPLY_TOKENS,
  billOf,
  estimateRuns,
  hasUnpricedCalls,
  withChangedBase,
  type Bill,
  type Estimate,
} from '../run/estimate.js'
import type { Plan } from '../run/plan.js'
import { joined } from './plain-text.js'
import { sum } from '../results/statistics.js'
import { looksOf } from '../run/looks.js'
import { rulesNeedingBase } from '../settings/schema.js'

/** One total for all suites. */
export function renderRunEstimate(plans: Plan[], isDryRun = false): string {
  const estimate = estimateRuns(plans)
  const cases = count(sum(plans.map((plan) => plan.cases.length)), 'case')
  const hasBase = plans.some(({ base }) => base)
  const isGated =
    isDryRun && !hasBase && plans.some(({ suite }) => rulesNeedingBase(suite.config.settings).length > 0)
  const longest = isDryRun && !estimate.worst && addBills(plans.map(longestBill)).cost
  return joined(' ', [
    `${plans.length > 1 ? `${count(plans.length, 'suite')}, ` : ''}${cases}. ${estimateText(estimate)}`,
    plans.some(hasUnpricedCalls) && "That is the judge's: the program's own calls come on top.",
    !hasBase && !isGated && 'Comparing with a changed prompt about doubles that.',
    isGated &&
      `A pull request that changes the prompt: ${costText(estimateRuns(plans.map(withChangedBase)))}.`,
    typeof longest === 'number' &&
      `If every reply ran to its limit, this side would cost about ${dollars(longest)}.`,
  ])
}

function longestBill(plan: Plan): Bill {
  return billOf(plan, looksOf(plan)[0], { isLongest: true, readsCache: false })
}

export function renderComparisonEstimate(entrants: Entrants): string {
  const [{ cases }] = entrants
  const unknown = entrants.some(hasUnpricedCalls) ? " That leaves out the program's own calls." : ''
  return `${count(entrants.length, 'candidate')} on ${count(cases.length, 'case')}. ${estimateText(estimateRuns(entrants))}${unknown}`
}

function estimateText(estimate: Estimate): string {
  const remedy = estimate.usual.cost === null ? ' Add the price of each model to dualgrade.yml.' : ''
  return `Estimated cost: ${costText(estimate)}${estimate.worst ? ',' : ''} at ${ASSUMED_REPLY_TOKENS} tokens a reply, less what is cached.${remedy}`
}

function costText({ usual, worst }: Estimate): string {
  return worst ? `usually ${billText(usual)}, and at worst ${billText(worst)}` : billText(usual)
}

function billText({ calls, cost }: Bill): string {
  return `${dollars(cost)} (${count(calls, 'call')})`
}
