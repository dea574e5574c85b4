import { judgeRequest } from '../grade/judge.js'
import type { Rubric } from '../grade/rubric.js'
import { NO_JUDGE } from '../settings/kinds.js'
import type { Session } from './session.js'

/**
 * Outputs arrive one by one, so the judge's first request would seem to share nothing. Between `expect` and
 * `settle`, the prompt cache counts this sample's among those to come.
 */
export function comingJudgement(
  { claude, judgeModel }: Session,
  { judgeInput }: Rubric,
): { expect: () => void; settle: () => void } {
  let settle: (() => void) | undefined
  return {
    expect() {
      if (judgeModel !== NO_JUDGE)
        settle = claude.promptCache.expect(() => judgeRequest(judgeModel, judgeInput, ''))
    },
    settle: () => settle?.(),
  }
}
