import { shortDigest } from '../../input/digest.js'
import { textOfBlocks } from '../../suite/transcript.js'
import { turnText, type Message } from '../../suite/messages.js'
import type { Exchange } from './recorder.js'

export type Sent = Pick<Exchange, 'request' | 'beta'>

/** The models that requests name, as one text, or null when there are none. */
export function modelsOf(requests: Sent[]): string | null {
  return [...new Set(requests.map(({ request }) => request.model))].toSorted().join(', ') || null
}

/** All that a sample's requests hold, as text to read and to diff. */
export function requestsText(requests: Sent[]): string {
  return requests
    .map((sent, index) => {
      const before = requests[index - 1]
      const options = before && optionsText(before) === optionsText(sent) ? [] : [optionsText(sent)]
      const heading = requests.length > 1 ? [`[request ${index + 1}]`] : []
      const turns = newMessages(sent, before).map(turnText)
      return [[...heading, ...options].join('\n'), ...turns].join('\n\n')
    })
    .join('\n\n')
}

function optionsText({ request: { system: _system, messages: _messages, ...options }, beta }: Sent): string {
  return Object.entries({ ...options, ...(beta && { 'anthropic-beta': beta }) })
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}`)
    .join('\n')
}

function newMessages(sent: Sent, before: Sent | undefined): Message[] {
  const [own, earlier] = [messagesOf(sent), messagesOf(before)]
  const continues =
    own.length > earlier.length &&
    earlier.every(({ role, content }, index) => own[index]?.role === role && own[index].content === content)
  return continues ? own.slice(earlier.length) : own
}

export function messagesOf(sent: Sent | undefined): Message[] {
  const { system, messages = [] } = sent?.request ?? {}
  const turns = [...(system ? [{ role: 'system' as const, content: system }] : []), ...messages]
  // The program may have sent anything, and results.json holds only text here.
  return turns.map(({ role, content }) => ({
    role: typeof role === 'string' ? role : 'user',
    content: textOfBlocks(content, ({ type: _type, ...block }) => JSON.stringify(block, withoutBinaryData)),
  }))
}

export function withoutBinaryData(_key: string, value: unknown): unknown {
  const { type, data } = (value ?? {}) as Record<string, unknown>
  return type === 'base64' ? { ...(value as object), data: `sha256 ${shortDigest(data)}` } : value
}
