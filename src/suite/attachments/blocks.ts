import type { Attachment } from '../../input/attachment.js'
import type { Block } from '../messages.js'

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
