import { labelOf } from '../input/attachment.js'
import type { CaseFile } from '../suite/attachments/identify.js'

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
