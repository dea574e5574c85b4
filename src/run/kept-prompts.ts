import { redact } from '../input/secrets.js'
import { MIN_SHARED_LENGTH, TextPool } from '../input/text-pool.js'
import { withoutFileText } from '../results/file-text.js'
import type { CaseFile } from '../suite/attachments/identify.js'
import type { Message } from '../suite/messages.js'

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
