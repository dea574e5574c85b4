import { randomInt } from 'node:crypto'
import { Attachment, labelOf } from '../input/attachment.js'
import { badInput, type Place } from '../input/faults.js'
import { mapLeaves } from '../input/values.js'
import { listOf } from '../input/words.js'
import { attachmentBlock, withKnownSource, writtenSource } from '../suite/attachments/blocks.js'
import type { CaseFiles } from '../suite/attachments/references.js'
import type { Block } from '../suite/transcript.js'
import { blocksOf, type Message } from '../suite/messages.js'
import type { Scope } from '../template/template.js'

type Render = (scope: Scope) => Message[]

/**
 * Renders a prompt with a block where each image or PDF is printed. A template only handles text, so it is given
 * a random mark for each, which no dataset can contain. It is rendered with two marks of different shapes:
 * if the results differ, a filter worked on the mark's characters, and the file would be lost.
 */
export function renderWithAttachments(
  render: Render,
  scope: Scope,
  attachments: Attachment[],
  place: Place,
): Message[] {
  if (attachments.length === 0) return render(scope)
  const [messages = [], again] = ['aA', 'Bb b-'].map((prefix) => {
    const marks = new Map(attachments.map((attachment) => [attachment, prefix + randomText()]))
    const marked: Scope = (key) => {
      const value = scope(key)
      return value && mapLeaves(value, (leaf) => (leaf instanceof Attachment && marks.get(leaf)) || leaf)
    }
    const byMark = new Map([...marks].map(([attachment, mark]) => [mark, attachment]))
    return render(marked).map((message) => withBlocks(message, byMark, place))
  })
  if (JSON.stringify(messages) === JSON.stringify(again)) return messages
  throw badInput(
    `the prompt treats an image or PDF as text, with a filter or an expression (${listOf(
      attachments.map(({ facts }) => facts.name),
      3,
    )}). Print it as it is, as in {{photo}}, in the text of a user message.`,
    place,
  )
}

/** Characters of the private use area, which `replace` and other filters have no reason to name. */
function randomText(): string {
  return String.fromCharCode(...Array.from({ length: 12 }, () => randomInt(0xe000, 0xf900)))
}

function withBlocks(message: Message, byMark: Map<string, Attachment>, place: Place): Message {
  const pattern = new RegExp(`(${[...byMark.keys()].join('|')})`)
  const split = (text: string): (string | Attachment)[] =>
    text.split(pattern).map((piece) => byMark.get(piece) ?? piece)
  const pieces = split(message.content)
  const sources = (message.blocks ?? []).map((block) => byMark.get(writtenSource(block) ?? ''))
  const first = [...pieces, ...sources].find((piece) => piece instanceof Attachment)
  if (!first) return message
  if (message.role !== 'user') {
    const where = message.role === 'system' ? 'the system prompt' : 'an assistant turn'
    throw badInput(
      `${first.facts.name} is printed in ${where}, where the API takes no image or PDF. Move its placeholder to a user message.`,
      place,
    )
  }
  return {
    ...message,
    content: pieces.map((piece) => (typeof piece === 'string' ? piece : labelOf(piece.facts))).join(''),
    blocks: blocksOf(message).flatMap((block) =>
      block.type === 'text'
        ? blocksOfPieces(split(String(block.text)), block)
        : [withKnownSource(block, byMark)],
    ),
  }
}

/** A text block's `cache_control` marks its end, so it goes on the last piece. */
function blocksOfPieces(pieces: (string | Attachment)[], original: Block): Block[] {
  if (pieces.length === 1) return [original]
  const blocks = pieces
    .filter((piece) => typeof piece !== 'string' || piece.trim())
    .map((piece) => (typeof piece === 'string' ? { type: 'text', text: piece } : attachmentBlock(piece)))
  const { cache_control: mark } = original
  return mark ? blocks.with(-1, { ...(blocks.at(-1) as Block), cache_control: mark }) : blocks
}

/** An image or PDF in a case's own conversation is sent as the attachment that it was checked as. */
export function withCheckedFiles(message: Message, files: CaseFiles): Message {
  const { blocks } = message
  return blocks && files.size > 0
    ? { ...message, blocks: blocks.map((block) => withKnownSource(block, files)) }
    : message
}
