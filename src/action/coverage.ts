// How many of the pull requests that start the running step also start another.
import picomatch from 'picomatch'
import { COVERAGE } from '../candidate/base-commit.js'
import type { Step } from './workflow.js'

const ON_ANOTHER_EVENT = /^github\.event_name=='(schedule|workflow_dispatch|push)'$/

/** `own` are the running step's versions. No other `if` is evaluated, so one counts as true only if they have it too. */
export function coverageOf(step: Step, own: Step[], baseBranch: string | undefined): number {
  const isStarted =
    own.some(({ file }) => file === step.file) ||
    (step.events.includes('pull_request')
      ? acceptsBranch(step, baseBranch)
      : step.events.includes('merge_group'))
  const shared = own.flatMap(conditionsOf)
  const further = conditionsOf(step).filter((one) => !shared.includes(one))
  if (!isStarted || further.some((one) => ON_ANOTHER_EVENT.test(one))) return COVERAGE.never
  return further.length === 0 ? COVERAGE.always : COVERAGE.sometimes
}

function acceptsBranch({ filters }: Step, branch = ''): boolean {
  const matches = (patterns: unknown): boolean => picomatch.isMatch(branch, [patterns].flat().map(String))
  const { branches, 'branches-ignore': ignored } = filters
  return (!branches || matches(branches)) && !(ignored && matches(ignored))
}

/** Each workflow has the paths of its own suites, so any two lists of paths count as the same condition. */
function conditionsOf({ conditions, filters }: Step): string[] {
  const { paths = filters['paths-ignore'], types = 'synchronize' } = filters
  const isOnEveryPush = [types].flat().includes('synchronize')
  return [...conditions, ...(paths ? ['paths'] : []), ...(isOnEveryPush ? [] : ['types'])]
}
