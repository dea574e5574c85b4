import { Attachment } from '../../input/attachment.js'
import type { Block } from '../transcript.js'
import type { Message } from '../messages.js'

/**
 * The block of an image or PDF, with the attachment in place of its base64 until it is sent. A dataset or a
 * prompt holds only plain data, so neither can write a block that reads a file.
 */
export function attachmentBlock(attachment: Attachment): Block {
  const { kind, media_type: mediaType } = attachment.facts
  return {
    type: kind === 'pdf' ? 'document' : 'image',
    source: { type: 'base64', media_type: mediaType, data: attachment },
  }
}

/** The base64 or the URL that an image or document block holds. */
export function writtenSource(block: unknown): string | undefined {
  const { type, data, url } = (block as { source?: Record<string, unknown> } | null)?.source ?? {}
  const written = type === 'base64' ? data : url
  return typeof written === 'string' ? written : undefined
}

/** The base64 of each image and PDF that a conversation holds itself. */
export function inlineFiles(messages: Message[] = []): string[] {
  return messages
    .flatMap(({ blocks = [] }) => blocks)
    .flatMap(
      (block) => ((block.source as Block | undefined)?.type === 'base64' && writtenSource(block)) || [],
    )
}

/** The block of the attachment that `known` has for this block's source, or else the block as it is. */
export function withKnownSource(block: Block, known: ReadonlyMap<string, unknown>): Block {
  const file = known.get(writtenSource(block) ?? '')
  return file instanceof Attachment ? { ...block, ...attachmentBlock(file) } : block
}
