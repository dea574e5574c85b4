// What a run would cost with no stored replies. A program's own calls are not known.
import type { Candidate } from '../candidate/candidate.js'
import { userQuestion } from '../candidate/conversation.js'
import { estimateCacheUse } from '../claude/marks.js'
import { costOf } from '../claude/prices.js'
import type { CallRole, Request } from '../claude/request.js'
import { structuredRequest } from '../claude/structured.js'
import { attachedTokens, BYTES_PER_TOKEN, worstCaseTokens } from '../claude/tokens.js'
import { judgeRequest } from '../grade/judge.js'
import { MAX_STEPS_LENGTH, withSteps } from '../grade/judge-steps.js'
import { rubricFor, type PlannedCase } from '../grade/rubric.js'
import { sum } from '../results/statistics.js'
import { NO_JUDGE } from '../settings/kinds.js'
import type { Settings } from '../settings/schema.js'
import { MAX_PAIRS } from './broken-cases.js'
import { comparisonLooks, looksOf } from './looks.js'
import type { Plan, Side } from './plan.js'

export const ASSUMED_REPLY_TOKENS = 500
const ASSUMED_STEPS_TOKENS = 5000

export interface Bill {
  calls: number
  /** In dollars; null when a price is unknown. */
  cost: number | null
}

export interface Estimate {
  /** If the verdict is clear at the first look. */
  usual: Bill
  /** If it never is, and nothing is read from the prompt cache. Undefined when there is only one look. */
  worst: Bill | undefined
}

interface Assumptions {
  /** Every reply runs to its limit. */
  isLongest?: boolean
  readsCache?: boolean
}

// In simulation, the search for broken cases adds about this share of one round of both sides.
const USUAL_SEARCH = 0.25

/** One total for all of these. */
export function estimateRuns(plans: Plan[]): Estimate {
  const parts = plans.map(estimateRun)
  const hasWorst = parts.some(({ worst }) => worst)
  return {
    usual: addBills(parts.map(({ usual }) => usual)),
    worst: hasWorst ? addBills(parts.map(({ usual, worst = usual }) => worst)) : undefined,
  }
}

export function estimateRun(plan: Plan): Estimate {
  const { base } = plan
  const own = looksOf(plan)
  const { looks = [], searches = false } = base ? comparisonLooks(plan, base) : {}
  const total = (forScore: number, compared: number, extra: number, assumptions?: Assumptions): Bill => {
    const bills = [billOf(plan, Math.max(forScore, compared) + extra, assumptions)]
    if (base) bills.push(billOf({ ...base, cases: base.changedCases }, compared + extra, assumptions))
    return addBills(bills)
  }
  const usual = total(own[0], looks[0] ?? 0, searches ? USUAL_SEARCH : 0)
  const worst = total(Math.max(...own), Math.max(...looks, searches ? MAX_PAIRS : 0), 0, {
    readsCache: false,
  })
  return {
    usual: { ...usual, calls: Math.ceil(usual.calls) },
    worst: worst.calls > usual.calls ? worst : undefined,
  }
}

/** As if a pull request had changed every request. */
export function withChangedBase(plan: Plan): Plan {
  return { ...plan, base: { ...plan, changedCases: plan.cases, newIds: new Set(), editedIds: new Set() } }
}

export function addBills(parts: Bill[]): Bill {
  const costs = parts.map(({ cost }) => cost)
  return {
    calls: sum(parts.map(({ calls }) => calls)),
    cost: costs.every((cost) => cost !== null) ? sum(costs) : null,
  }
}

/** The calls for this many samples of each case of one side. */
export function billOf(
  { suite, candidate, cases }: Side,
  repeats: number,
  { isLongest = false, readsCache = true }: Assumptions = {},
): Bill {
  const { settings } = suite.config
  const calls = cases.flatMap((planned) => callsOfSample(planned, candidate, settings, isLongest))
  const marked = settings.promptCache && !settings.batch ? calls : []
  const cacheUse = estimateCacheUse(
    marked.map(({ request, role, reads }) => ({ request, role, isComplete: reads === 0 })),
    Math.ceil(repeats),
  )
  return addBills(
    calls.map(({ request, reads }, index) => {
      const textBytes = worstCaseTokens(request).input - attachedTokens(request, 'most')
      const input =
        textBytes / BYTES_PER_TOKEN + attachedTokens(request, isLongest ? 'most' : 'likely') + reads
      const cached = { ...cacheUse[index], ...(!readsCache && { cacheRead: 0 }) }
      const output = replyTokens(request.max_tokens, isLongest)
      const cost = costOf(request.model, { input, output, ...cached }, settings)
      return { calls: repeats, cost: cost === null ? null : cost * repeats }
    }),
  )
}

/** Whether the bill leaves out replies whose requests are not known. One case shows it. */
export function hasUnpricedCalls({ candidate, cases: [first] }: Side): boolean {
  const { replies = 0, request } = first ? candidate.forecast(first.testCase) : {}
  return replies > 0 && !request
}

function replyTokens(limit: number, isLongest: boolean): number {
  return isLongest ? limit : Math.min(limit, ASSUMED_REPLY_TOKENS)
}

interface PlannedCall {
  request: Request
  role: CallRole
  /** The tokens of outputs and later turns that the request will hold besides. */
  reads: number
}

function callsOfSample(
  planned: PlannedCase,
  candidate: Candidate,
  { judgeModel, maxTokens }: Settings,
  isLongest: boolean,
): PlannedCall[] {
  const { testCase } = planned
  const { output = '', user } = testCase
  if (typeof output !== 'string') return []
  const { replies, request, steps } = candidate.forecast(testCase)
  const calls: PlannedCall[] = []
  let reads = 0
  for (let index = 0; index < replies; index++) {
    if (request) calls.push({ request, role: 'model', reads })
    reads += replyTokens(request?.max_tokens ?? maxTokens, isLongest)
    const scripted = user?.turns[index]
    if (scripted !== undefined) reads += Buffer.byteLength(scripted) / BYTES_PER_TOKEN
    else if (index + 1 < replies) {
      const simulated = structuredRequest(userQuestion(testCase, [], judgeModel))
      calls.push({ request: simulated, role: 'judge', reads })
      reads += replyTokens(simulated.max_tokens, isLongest)
    }
  }
  if (judgeModel === NO_JUDGE) return calls
  const input = withSteps(rubricFor(planned, candidate).judgeInput, planned.judgeSteps, steps)
  // A stored transcript is already counted, as the output.
  if (input.steps) reads += isLongest ? MAX_STEPS_LENGTH / BYTES_PER_TOKEN : ASSUMED_STEPS_TOKENS
  const judge = judgeRequest(judgeModel, input, output)
  return [...calls, { request: judge, role: 'judge', reads }]
}
