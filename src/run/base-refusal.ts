import { messagesFor } from '../candidate/candidate.js'
import type { Claude } from '../claude/claude.js'
import { buildRequest, type Request } from '../claude/request.js'
import { errorInfo, type ErrorKind } from '../input/run-error.js'
import { isGraded, isUngraded, type Sample } from '../results/sample.js'
import type { Plan } from './plan.js'

const REFUSALS: ErrorKind[] = ['rejected', 'forbidden', 'unknown-model']

/**
 * A quota that runs out during the base's calls looks like a fault of the base's requests. So one of today's
 * is sent again, past the cache. Gives the failure if that is refused too.
 */
export async function sharedRefusal(
  plan: Plan,
  base: Sample[],
  today: Sample[],
  claude: Claude,
): Promise<string | undefined> {
  const wasRefused = base
    .filter(isUngraded)
    .some(({ error, output }) => !output && REFUSALS.includes(error.kind))
  const request = wasRefused && acceptedRequest(plan, today.filter(isGraded))
  if (!request) return undefined
  return claude
    .ask({
      role: 'model',
      account: plan.head.name,
      request,
      // No sample has this number, so none shares its reply.
      repeat: -1,
      read: () => ({ value: undefined }),
      isWorthCaching: () => false,
    })
    .catch(
      (error: unknown) =>
        `The base's requests were refused, and then one of today's failed too. ${errorInfo(error).message}`,
    )
}

/** A command's requests are recorded without their secrets, so its model gets a short one instead. */
function acceptedRequest({ head, cases }: Plan, graded: Sample[]): Request | undefined {
  const testCase = cases.find((planned) => planned.testCase.id === graded[0]?.caseId)?.testCase
  if (testCase && head.source.kind === 'prompt')
    return head.source.requestFor(messagesFor(head, testCase), testCase)
  const model = graded.flatMap(({ exchanges = [] }) => exchanges).find(({ reply }) => reply)?.request.model
  return model ? buildRequest([{ role: 'user', content: 'Say OK.' }], { model, maxTokens: 16 }) : undefined
}
