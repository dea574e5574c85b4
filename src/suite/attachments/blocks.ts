import { Attachment } from '../../input/attachment.js'
import { badInput, describeFault, faultsOf, type Place } from '../../input/faults.js'
import type { Files } from '../../input/files.js'
import type { Block } from '../transcript.js'
import type { Message } from '../messages.js'
import { readReference } from './identify.js'
import { referenceIn } from './references.js'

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

/** Puts in each block that names a file that file's base64. A message with no such block is given back as it is. */
export async function withInlinedFiles<T extends Message>(
  message: T,
  files: Files,
  place: Place,
): Promise<T> {
  const blocks = await Promise.all(message.blocks?.map((block) => inlined(block, files, place)) ?? [])
  return blocks.every((block, index) => block === message.blocks?.[index]) ? message : { ...message, blocks }
}

async function inlined(block: Block, files: Files, place: Place): Promise<Block> {
  const written = writtenSource(block)
  // A path with a placeholder is known only once a case fills it.
  const reference =
    written?.startsWith('file://') && !written.includes('{') ? referenceIn(written) : undefined
  if (reference?.kind !== 'file') return block
  const file = await readReference(files, reference, place).catch((error: unknown) => {
    throw badInput(faultsOf(error).map(describeFault).join(' '), place)
  })
  if (!(file instanceof Attachment))
    throw badInput(`${file.facts.name} holds text, not an image or PDF. Put the text in the message.`, place)
  const { type, source } = attachmentBlock(file)
  return { ...block, type, source: { ...(source as object), data: (await file.read()).toString('base64') } }
}
