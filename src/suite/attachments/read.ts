import { describeFault, faultsOf, type Fault, type Place } from '../../input/faults.js'
import { resolveFrom, type Files } from '../../input/files.js'
import { isBlank, type Value } from '../../input/values.js'
import type { Case } from '../case.js'
import { warnOfCases, type Warn } from '../cases.js'
import { blocksOf } from '../messages.js'
import { inlineFiles } from './blocks.js'
import { readReference, type CaseFile, type Reference } from './identify.js'
import { namedFiles, referenceIn } from './references.js'

/**
 * Reads and checks the files that these variables name, and those in a conversation, into each case's `files`.
 * Gives the faults by case id. The fields stay as they were written.
 */
export async function readCaseFiles(
  files: Files,
  cases: Case[],
  variables: string[],
  warn: Warn,
): Promise<Map<string, Fault[]>> {
  const faults = new Map<string, Fault[]>()
  const shared = new Map<string, Promise<CaseFile>>()
  const readOnce = (reference: Reference, place: Place): Promise<CaseFile> => {
    if (reference.kind === 'data') return readReference(files, reference, place)
    const path = resolveFrom(place.file, reference.path)
    const file = shared.get(path) ?? readReference(files, reference, place)
    shared.set(path, file)
    return file
  }

  for (const testCase of cases) {
    const { id, place } = testCase
    for (const [written, reference] of referencesOf(testCase, variables)) {
      if (!reference || reference.kind === 'absolute' || testCase.files.has(written)) continue
      try {
        testCase.files = new Map(testCase.files).set(written, await readOnce(reference, place))
      } catch (error) {
        const own = faultsOf(error).map((fault) => ({ ...place, message: describeFault(fault) }))
        faults.set(id, [...(faults.get(id) ?? []), ...own])
      }
    }
  }
  if (faults.size === 0) warnOfText(cases, variables, warn)
  return faults
}

function referencesOf(testCase: Case, variables: string[]): Map<string, Reference | undefined> {
  const references = new Map(writtenFiles(testCase, variables).map((text) => [text, referenceIn(text)]))
  for (const base64 of inlineFiles(testCase.messages)) references.set(base64, { kind: 'data', base64 })
  return references
}

/** The values of these variables that name a file, as written. */
export function writtenFiles({ fields, task, expected }: Case, variables: string[]): string[] {
  const implied = (key: string): Value | undefined =>
    key === 'task' ? task : key === 'expected' ? expected : undefined
  return variables.flatMap((key) => namedFiles(isBlank(fields.get(key)) ? implied(key) : fields.get(key)))
}

function unreadTexts({ criteria, checks, messages, fields, task, user }: Case): string[] {
  const turns = messages?.flatMap(blocksOf).map(({ text }) => (typeof text === 'string' ? text : ''))
  const logged = turns ? [...turns.filter((text) => text !== task), ...namedFiles(fields.get('system'))] : []
  return [...criteria, ...Object.values(checks).flat(), ...logged, ...(user?.turns ?? []), user?.brief ?? '']
}

/** Values that look like a file or an image, but reach the model or the judge as text. */
function warnOfText(cases: Case[], variables: string[], warn: Warn): void {
  const warnIf = (applies: (testCase: Case) => boolean, text: string): void => {
    const places = cases.filter(applies).map(({ place }) => place)
    warnOfCases(places, text, warn)
  }
  const hasUnread = (texts: (string | undefined)[], { files }: Case): boolean =>
    texts.some((text = '') => referenceIn(text)?.kind === 'file' && !files.has(text))
  const isMisnamed = ({ facts }: CaseFile): boolean =>
    facts.kind === 'text' && /\.(png|jpe?g|gif|webp|pdf)$/i.test(facts.name)
  warnIf(
    (own) => writtenFiles(own, variables).some((text) => referenceIn(text)?.kind === 'absolute'),
    'an absolute file:/// URL is sent as text, not read. To read a file, give its path from the dataset, as in file://docs/a.txt.',
  )
  warnIf(
    (own) => hasUnread([own.task, own.expected], own),
    'grading takes a file:// task or reference as text, because only a variable that the prompt uses is read.',
  )
  warnIf(
    (own) => hasUnread(unreadTexts(own), own),
    'a file:// in criteria, a check, a message or system is taken as text, not read. Write the text itself there.',
  )
  warnIf(
    ({ files }) => [...files.values()].some(isMisnamed),
    'a file with the name of an image or PDF holds text, and is sent as text. Check its content.',
  )
}
