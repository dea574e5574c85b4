import type { ApiMessage } from '../../claude/relay.js'

type Data = Record<string, unknown>

/** A whole message as the server-sent events that the API would stream for it. */
export function eventStreamOf(message: ApiMessage): string {
  const { content, usage, ...rest } = message
  const { id: _id, type: _type, role: _role, model: _model, context_management, ...delta } = rest as Data
  const start = { ...rest, content: [], stop_reason: null, stop_sequence: null, usage }
  const events: Data[] = [
    { type: 'message_start', message: start },
    ...content.flatMap((block, index) => {
      const [empty, ...deltas] = partsOf({ ...block })
      return [
        { type: 'content_block_start', index, content_block: empty },
        ...deltas.map((part) => ({ type: 'content_block_delta', index, delta: part })),
        { type: 'content_block_stop', index },
      ]
    }),
    { type: 'message_delta', delta, usage, context_management },
    { type: 'message_stop' },
  ]
  return events.map((event) => `event: ${String(event.type)}\ndata: ${JSON.stringify(event)}\n\n`).join('')
}

/** A block as it starts, and then its deltas. A kind that has no deltas starts whole. */
function partsOf(block: Data): Data[] {
  switch (block.type) {
    case 'text': {
      const citations: unknown[] = Array.isArray(block.citations) ? block.citations : []
      return [
        { ...block, text: '', ...(citations.length > 0 && { citations: [] }) },
        ...citations.map((citation) => ({ type: 'citations_delta', citation })),
        { type: 'text_delta', text: block.text },
      ]
    }
    case 'thinking':
      return [
        { ...block, thinking: '', signature: '' },
        { type: 'thinking_delta', thinking: block.thinking },
        { type: 'signature_delta', signature: block.signature },
      ]
    case 'tool_use':
    case 'server_tool_use':
    case 'mcp_tool_use':
      return [
        { ...block, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
      ]
    default:
      return [block]
  }
}
