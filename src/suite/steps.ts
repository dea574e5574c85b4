// A transcript as the judge, the checks and the reports count it: one step for each reply.
import { ofType, type Block, type Parts, type Transcript, type Turn } from './transcript.js'

export interface Step {
  /** What the model was told since the step before, apart from the results of its calls. */
  given: Turn[]
  /** Undefined in a last step whose messages got no reply. */
  reply: Turn | undefined
  calls: StepCall[]
}

export type StepCall = Parts['tool_use'] & { result?: Block & Parts['tool_result'] }

export function isReply({ role, given }: Turn): boolean {
  return role === 'assistant' && !given
}

export function stepsOf(transcript: Transcript): Step[] {
  const steps: Step[] = []
  const waiting = new Map<unknown, StepCall>()
  let given: Turn[] = []
  for (const turn of transcript) {
    if (isReply(turn)) {
      const calls: StepCall[] = ofType(turn.parts, 'tool_use').map(({ id, name, input }) => ({
        id,
        name,
        input,
      }))
      for (const call of calls) waiting.set(call.id, call)
      steps.push({ given, reply: turn, calls })
      given = []
      continue
    }
    const tied = new Set<Block>()
    for (const result of ofType(turn.parts, 'tool_result')) {
      const call = waiting.get(result.tool_use_id)
      if (!call || call.result) continue
      call.result = result
      tied.add(result)
    }
    const parts = turn.parts.filter((part) => !tied.has(part))
    if (parts.length > 0) given.push({ ...turn, parts })
  }
  return given.length > 0 ? [...steps, { given, reply: undefined, calls: [] }] : steps
}
