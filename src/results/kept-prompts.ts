// Prompts and steps as results.json stores them.
import { labelOf } from '../input/attachment.js'
import type { CaseFile } from '../suite/attachments/identify.js'
import { redact } from '../input/secrets.js'
import { MIN_SHARED_LENGTH, TextPool } from '../input/text-pool.js'
import { withoutBinaryData } from '../program/relay/request-text.js'
import type { Message } from '../suite/messages.js'
import { isThinking, type Transcript } from '../suite/transcript.js'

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

export interface Keepers {
  /** Gives a prompt as a sample keeps it: text only, with no secret, and with a file's name for its content. */
  keepPrompt: (messages: Message[], files: CaseFile[]) => Message[]
  /** The same for steps, which also lose their thinking and the bytes of their files. */
  keepSteps: (steps: Transcript, files: CaseFile[]) => Transcript
}

/** A long text is put together each time that it is read, so that what the samples share is held once. */
export function keepers(secrets: Set<string>): Keepers {
  const pool = new TextPool()
  function keep<T extends object>(value: T, files: CaseFile[]): T {
    const kept = (Array.isArray(value) ? [] : {}) as T
    for (const [key, item] of Object.entries(withoutBinaryData('', value) as object))
      Object.defineProperty(kept, key, { enumerable: true, ...propertyFor(item, files) })
    return kept
  }
  function propertyFor(item: unknown, files: CaseFile[]): PropertyDescriptor {
    if (typeof item !== 'string')
      return { value: item && typeof item === 'object' ? keep(item, files) : item }
    const text = redact(withoutFileText(item, files), secrets)
    return text.length < MIN_SHARED_LENGTH ? { value: text } : { get: pool.keep(text) }
  }
  return {
    keepPrompt: (messages, files) => messages.map(({ role, content }) => keep({ role, content }, files)),
    keepSteps: (steps, files) =>
      steps.map((turn) => keep({ ...turn, parts: turn.parts.filter((part) => !isThinking(part)) }, files)),
  }
}
