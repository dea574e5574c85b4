import type { ApiMessage, ProgramRequest } from '../claude/relay.js'
import { RunError } from '../input/run-error.js'
import type { Fields } from '../input/values.js'
import { exchangeOf, type Exchange } from './relay/recorder.js'
import { requestsText } from './relay/request-text.js'
import type { Handler } from './relay/server.js'
import type { Launched, Runner } from './runner.js'

interface Recording {
  caseId: string
  /** One for each start of the program. */
  inputs: Fields[]
  exchanges: Exchange[]
  /** Without this, counting tokens is a request like any other. */
  countTokens?: Handler['countTokens']
}

export type Replayed = Launched & {
  /** Its first request that had no earlier reply. The program was stopped there. */
  unexpected: Exchange | undefined
  /** How many of the earlier requests it did not make. */
  unsent: number
}

/** Runs a program on earlier replies, and sends nothing. A copy's paths are read as those of the working tree. */
export async function replay(runner: Runner, recording: Recording): Promise<Replayed> {
  const restore = (text: string): string => runner.program.copy?.restore(text) ?? text
  const textOf = (sent: Exchange): string => restore(requestsText([sent]))
  const stop = new AbortController()
  const unsent = new Set(recording.exchanges)
  let unexpected: Exchange | undefined
  const answer = (request: ProgramRequest): Promise<ApiMessage> => {
    const sent = exchangeOf(request, runner.host.secrets)
    const same = [...unsent].find((other) => textOf(other) === textOf(sent))
    if (same) unsent.delete(same)
    else if (!stop.signal.aborted) unexpected = sent
    if (same?.reply) return Promise.resolve(same.reply.value)
    stop.abort(new RunError('interrupted', 'The command was stopped at a request that has no earlier reply.'))
    return new Promise(() => {})
  }
  const handlerFor = (): Handler => ({ createMessage: answer, countTokens: recording.countTokens ?? answer })
  const workspace = await runner.openWorkspace(recording.caseId)
  const options = { handlerFor, signal: stop.signal, workspace, importsAgain: true }
  try {
    const [first = new Map(), ...later] = recording.inputs
    let last = await runner.launch(first, options)
    for (const input of later) if ('text' in last) last = await runner.launch(input, options)
    return { ...last, ...('text' in last && { text: restore(last.text) }), unexpected, unsent: unsent.size }
  } finally {
    await workspace?.remove()
  }
}
