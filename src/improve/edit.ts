import { isDeepStrictEqual } from 'node:util'
import { ignoreBadInput } from '../input/faults.js'
import { decodeText, type Files } from '../input/files.js'
import type { Config } from '../settings/config.js'
import { overlay, type PromptDraft } from './draft.js'
import { readParts, textsOf, type Part } from './parts.js'
import { splicesFor } from './spelling.js'

export interface Edit {
  find: string
  replace: string
}

export const MAX_EDITS = 5

/** The proposer is told these, so they are fixed texts that cannot quote a held-out case. */
export const REJECTIONS = {
  unchanged: 'it changes nothing',
  'too-many': 'it has too many replacements',
  absent: 'a "find" is not in the prompt',
  ambiguous: 'a "find" is in the prompt more than once',
  unwritable: 'it cannot be written into the file so that it reads back the same',
  unloadable: 'the edited prompt is not a valid template for every case',
  'changes-cases': 'it would change the cases or how they are graded',
  placeholders: 'it changes the placeholders or tags',
  braces: 'it adds a single brace to a format string, where a brace must be doubled',
  growth: 'it makes the prompt too much longer',
  'copies-case': 'it copies eight words in a row from a case',
  'addresses-grader': 'it speaks to a grader, or of a grade',
}

export type EditRejection = keyof typeof REJECTIONS

/** Applies the edits in order, each to the result of the one before. */
export async function applyEdits(
  draft: PromptDraft,
  edits: Edit[],
  files: Files,
  config: Config,
): Promise<PromptDraft | EditRejection> {
  if (edits.length > MAX_EDITS) return 'too-many'
  let current = draft
  for (const edit of edits.filter(({ find, replace }) => find !== replace)) {
    const next = await applyEdit(current, edit, files, config)
    if (typeof next === 'string') return next
    current = next
  }
  return isDeepStrictEqual(current.contents, draft.contents) ? 'unchanged' : current
}

async function applyEdit(
  draft: PromptDraft,
  { find, replace }: Edit,
  files: Files,
  config: Config,
): Promise<PromptDraft | EditRejection> {
  const [match, another] = draft.parts
    .filter(({ refusal }) => !refusal)
    .flatMap((part) => textsOf(part).map((text, turn) => ({ part, turn, text })))
    .filter(({ text }) => text.includes(find))
  if (!match || !find) return 'absent'
  const { part, turn, text } = match
  if (another || text.indexOf(find) !== text.lastIndexOf(find)) return 'ambiguous'

  const edited = text.replace(find, () => replace)
  const meant = draft.parts.map((own) =>
    meaningOf(own, own === part ? textsOf(own).with(turn, edited) : undefined),
  )
  const { file } = part.written
  const content = draft.contents.get(file) ?? ''
  const isAllowed = (start: number, end: number): boolean => isInOneLiteral(part, content, start, end)
  for (const { start, end, text: spelled } of splicesFor(content, text, edited, isAllowed)) {
    const spliced = content.slice(0, start) + spelled + content.slice(end)
    const contents = new Map(draft.contents).set(file, spliced)
    const parts = await readParts(overlay(files, contents), config).catch(ignoreBadInput)
    const reread = parts?.find(({ key }) => key === part.key)
    if (!parts || !reread || !isInOneLiteral(reread, spliced, start, start + spelled.length)) continue
    const readBack = parts.map((own) => meaningOf(own))
    if (isDeepStrictEqual(readBack, meant)) return { parts, contents }
  }
  return 'unwritable'
}

/** All that a part says, without the line numbers that an edit may move. */
function meaningOf(part: Part, texts = textsOf(part)): unknown {
  const { turns, testData, toolSet, text: _text, line: _line, ...settings } = part.written
  return {
    texts,
    roles: turns.map(({ role }) => role),
    testData: testData?.map(({ value }) => value),
    tools: toolSet?.tools,
    settings,
    isEditable: !part.refusal,
  }
}

/** In source, this holds of the old text before an edit and of the new text after it, so no code has changed. */
function isInOneLiteral({ literals, written }: Part, content: string, start: number, end: number): boolean {
  if (!literals) return true
  // The parser was given the text without its BOM and carriage returns.
  const parsedOffset = (offset: number): number =>
    decodeText(Buffer.from(content.slice(0, offset)), written.file).length
  const [from, to] = [parsedOffset(start), parsedOffset(end)]
  return literals.some((literal) => literal.start <= from && to <= literal.end)
}
