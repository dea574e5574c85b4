import { badInput, describeFault, faultsOf, type Place } from '../../input/faults.js'
import type { Files } from '../../input/files.js'
import { Attachment } from '../../input/attachment.js'
import type { Message } from '../messages.js'
import type { Block } from '../transcript.js'
import { attachmentBlock, writtenSource } from './blocks.js'
import { readReference } from './read-reference.js'
import { referenceIn, type Reference } from './references.js'

/** Puts in each block that names a file that file's base64. A message with no such block is given back as it is. */
export async function withInlinedFiles<T extends Message>(
  message: T,
  files: Files,
  place: Place,
): Promise<T> {
  if (!message.blocks?.some(fileIn)) return message
  return {
    ...message,
    blocks: await Promise.all(message.blocks.map((block) => inlined(block, files, place))),
  }
}

function fileIn(block: Block): Reference | undefined {
  const written: unknown = writtenSource(block)
  // A path with a placeholder is known only once a case fills it.
  const isPath = typeof written === 'string' && written.startsWith('file://') && !written.includes('{')
  const reference = isPath ? referenceIn(written) : undefined
  return reference?.kind === 'file' ? reference : undefined
}

async function inlined(block: Block, files: Files, place: Place): Promise<Block> {
  const reference = fileIn(block)
  if (!reference) return block
  const file = await readReference(files, reference, place).catch((error: unknown) => {
    throw badInput(faultsOf(error).map(describeFault).join(' '), place)
  })
  if (!(file instanceof Attachment))
    throw badInput(`${file.facts.name} holds text, not an image or PDF. Put the text in the message.`, place)
  const { type, source } = attachmentBlock(file)
  return { ...block, type, source: { ...(source as object), data: (await file.read()).toString('base64') } }
}
