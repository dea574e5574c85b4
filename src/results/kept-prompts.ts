// Prompts as results.json stores them.
import { labelOf } from '../input/attachment.js'
import type { CaseFile } from '../suite/attachments/identify.js'
import { redact } from '../input/secrets.js'
import { MIN_SHARED_LENGTH, TextPool } from '../input/text-pool.js'
import type { Message } from '../suite/messages.js'

// A shorter text could also stand in the prompt by chance.
const MIN_LENGTH_REPLACED = 16

/** A rendered text with each text file's name in place of its content, which results.json does not store. */
export function withoutFileText(rendered: string, files: CaseFile[]): string {
  return files
    .flatMap((file) => ('text' in file ? [{ text: file.text.trim(), label: labelOf(file.facts) }] : []))
    .filter(({ text }) => text.length >= MIN_LENGTH_REPLACED)
    .toSorted((a, b) => b.text.length - a.text.length)
    .reduce(
      (shown, { text, label }) =>
        // In a list or an object it is printed as JSON.
        shown.split(text).join(label).split(JSON.stringify(text).slice(1, -1)).join(label),
      rendered,
    )
}

/** Gives a prompt as a sample keeps it: text only, with no secret, and with a file's name for its content. */
export type PromptKeeper = (messages: Message[], files: CaseFile[]) => Message[]

/** A long message is put together each time that it is read, so that what the prompts share is held once. */
export function promptKeeper(secrets: Set<string>): PromptKeeper {
  const pool = new TextPool()
  return (messages, files) =>
    messages.map(({ role, content }) => {
      const text = redact(withoutFileText(content, files), secrets)
      return text.length < MIN_SHARED_LENGTH ? { role, content: text } : pooled(role, pool.keep(text))
    })
}

function pooled(role: Message['role'], text: () => string): Message {
  return {
    role,
    get content() {
      return text()
    },
  }
}
