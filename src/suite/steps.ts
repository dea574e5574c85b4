// A transcript as the judge, the checks and the reports count it: one step for each reply.
import type { ToolCall } from './tools.js'
import { type Block, type Parts, type Transcript, type Turn } from './transcript.js'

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
      const calls: StepCall[] = endingIn(turn.parts, 'tool_use').map(({ id, name, input }) => ({
        id,
        name,
        input,
      }))
      for (const call of calls) waiting.set(call.id, call)
      steps.push({ given, reply: turn, calls })
      given = []
    }
    const tied = new Set<Block>()
    for (const result of endingIn(turn.parts, 'tool_result')) {
      const call = waiting.get(result.tool_use_id)
      if (!call || call.result) continue
      call.result = result
      tied.add(result)
    }
    const parts = turn.parts.filter((part) => !tied.has(part))
    if (parts.length > 0 && !isReply(turn)) given.push({ ...turn, parts })
  }
  return given.length > 0 ? [...steps, { given, reply: undefined, calls: [] }] : steps
}

/** The API's own tools, such as web search, have types such as `server_tool_use`, and their results are in the reply. */
function endingIn<Type extends 'tool_use' | 'tool_result'>(
  parts: Block[],
  type: Type,
): (Block & Parts[Type])[] {
  return parts.filter((part): part is Block & Parts[Type] => part.type.endsWith(type))
}

/** An application must discard the calls of a reply that ends in a refusal. */
export function callsInSteps(transcript: Transcript): ToolCall[] {
  return stepsOf(transcript).flatMap(({ reply, calls }, index) =>
    reply?.stopReason === 'refusal' ? [] : calls.map(({ name, input }) => ({ name, input, reply: index })),
  )
}

/** Both count from 1. */
export interface CallPosition {
  step?: number | undefined
  call?: number | undefined
}

/** `made` must have been taken from this transcript, as it is found by its input. */
export function positionOf(made: ToolCall, transcript: Transcript = []): CallPosition {
  const { reply = 0, name, input } = made
  const index =
    stepsOf(transcript)[reply]?.calls.findIndex((own) => own.name === name && own.input === input) ?? -1
  return index < 0 ? {} : { step: reply + 1, call: index + 1 }
}
