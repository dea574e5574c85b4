// A transcript as the judge, the checks and the reports count it: one step for each reply.
import type { Tool, ToolCall } from './tools.js'
import type { Block, Parts, Transcript, Turn } from './transcript.js'

/** What the checks on calls read. */
export interface StepsSubject {
  /** Undefined for a prompt's one reply, whose calls are in `calls`. */
  steps?: Transcript | undefined
  calls?: ToolCall[] | undefined
  tools?: Tool[] | undefined
}

export interface Step {
  /** What the model was told since the step before, apart from the results of its calls. */
  given: Turn[]
  /** Undefined in a last step whose messages got no reply. */
  reply: Turn | undefined
  calls: StepCall[]
}

export type StepCall = Block & Parts['tool_use'] & { result?: Block & Parts['tool_result'] }

export function isReply({ role, given }: Turn): boolean {
  return role === 'assistant' && !given
}

export function stepsOf(transcript: Transcript): Step[] {
  const steps: Step[] = []
  const waiting = new Map<unknown, StepCall>()
  let given: Turn[] = []
  for (const turn of transcript) {
    if (isReply(turn)) {
      const calls: StepCall[] = endingIn(turn.parts, 'tool_use').map((call) => ({ ...call }))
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

/** Both count from 1. */
export interface CallPosition {
  step?: number | undefined
  call?: number | undefined
}

export interface MadeCall extends ToolCall {
  /** The API ran it, and the reply went on after its result. */
  isServer?: boolean
  position?: CallPosition
}

/** The calls of every step. A prompt's reply has no steps unless the API ran a tool for it. */
export function callsMade({ steps, calls = [] }: StepsSubject): MadeCall[] {
  if (!steps) return calls
  return stepsOf(steps).flatMap((step, reply) =>
    step.calls
      .map(({ type, name, input }, index) => ({
        name,
        input,
        reply,
        isServer: type !== 'tool_use',
        position: { step: reply + 1, call: index + 1 },
      }))
      // An application must discard the calls of a reply that ends in a refusal.
      .filter(({ isServer }) => isServer || step.reply?.stopReason !== 'refusal'),
  )
}

/** The tool `code_execution` makes its calls under two other names. */
export function isCallTo(tool: string | undefined, { name, isServer }: MadeCall): boolean {
  return name === tool || (isServer === true && tool === 'code_execution' && name.endsWith(`_${tool}`))
}
