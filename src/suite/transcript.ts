// What was said and done in a conversation. Its parts have the Messages API's own shape, so what a program sent
// is shown, and what a dataset holds is sent, exactly as it was written. read-transcript.ts converts other shapes.

export type Role = 'system' | 'user' | 'assistant'

export type Transcript = Turn[]

export interface Turn {
  role: Role
  parts: Block[]
  /** Why a reply ended, where that is known. */
  stopReason?: string | null
  /** Marks an assistant turn that is no reply of this sample, but an example or earlier history. */
  given?: boolean
}

/** One of `Parts`, or another content block of the API, such as thinking, which is passed on unread. */
export interface Block {
  type: string
  [key: string]: unknown
}

export interface Parts {
  text: { text: string }
  tool_use: { id: string; name: string; input: unknown }
  tool_result: { tool_use_id: string; content?: string | Block[]; is_error?: boolean }
  image: FilePart
  document: FilePart
}

interface FilePart {
  source: Record<string, unknown>
}

/** The API's `content` as parts. It may be anything, as a program's request is not checked. */
export function partsOf(content: unknown): Block[] {
  if (typeof content === 'string') return [{ type: 'text', text: content }]
  return Array.isArray(content) ? content.filter((block) => typeof block?.type === 'string') : []
}

/** The API joins consecutive turns of one role. */
export function joinTurns(turns: Transcript): Transcript {
  const joined: Transcript = []
  for (const turn of turns) {
    const last = joined.at(-1)
    if (last?.role === turn.role) last.parts.push(...turn.parts)
    else joined.push({ ...turn, parts: [...turn.parts] })
  }
  return joined
}

export function ofType<Type extends keyof Parts>(parts: Block[], type: Type): (Block & Parts[Type])[] {
  return parts.filter((part): part is Block & Parts[Type] => part.type === type)
}

/** The API splits one text into parts, as around a citation, so nothing goes between them. */
export function replyText(parts: Block[]): string {
  return ofType(parts, 'text')
    .map(({ text }) => text)
    .join('')
}

export function isThinking({ type }: Block): boolean {
  return type.endsWith('thinking')
}

export function isPlainText(blocks: Block[]): boolean {
  return blocks.every(({ type, cache_control: mark }) => type === 'text' && !mark)
}

/** Content as the judge and the reports show it. `detailOf` says more of a block that is not text, a call or a result. */
export function textOfBlocks(content: unknown, detailOf?: (block: Block) => string): string {
  return partsOf(content)
    .filter((block) => !isThinking(block))
    .map((block) => textOfBlock(block, detailOf))
    .join('\n')
}

function textOfBlock(block: Block, detailOf?: (block: Block) => string): string {
  const { type, text, name, input, content, is_error: isError, source } = block
  if (typeof text === 'string') return text
  if (type === 'tool_use') return describeCall({ name: String(name), input })
  const { type: sourceType, data } = (source ?? {}) as Record<string, unknown>
  const inner = sourceType === 'text' ? data : content
  const shown = detailOf && type !== 'tool_result' ? detailOf(block) : textOfBlocks(inner, detailOf)
  return `[${type.replaceAll('_', ' ')}${isError ? ', an error' : ''}] ${shown}`.trimEnd()
}

export function callText({ name, input }: { name: string; input: unknown }): string {
  return `${name}(${JSON.stringify(input)})`
}

export function describeCall(call: { name: string; input: unknown }): string {
  return `[tool call] ${callText(call)}`
}
