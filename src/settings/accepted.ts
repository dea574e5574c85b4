// dualgrade-accepted.yml, in which a team accepts a drop that it means.
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isSeq, parseDocument, stringify } from 'yaml'
import { badInput, throwIfAny, type Fault, type Place } from '../input/faults.js'
import { decodeText, resolveFrom, type Files } from '../input/files.js'
import { asFields, asList, asText, fieldKey, isBlank, valueAt, type Fields } from '../input/values.js'
import { suggestion } from '../input/words.js'
import { parseYaml } from '../input/yaml.js'
import * as kinds from './kinds.js'
import { CONFIG_FILE, CONFIG_FILES, readValues, type Config } from './config.js'

export const ACCEPTED_FILE = 'dualgrade-accepted.yml'

const ids: kinds.Kind<string[]> = {
  ...kinds.names,
  expects: 'a list of ids',
  read: (value) =>
    asList(value).some((id) => id instanceof Map || Array.isArray(id))
      ? undefined
      : asList(value).map(asText),
}

/** The keys of an entry, as the file has them. */
const KINDS = {
  reason: kinds.text('text'),
  suite: kinds.suiteName,
  /** Added to max-regression. */
  drop: kinds.number(0, 10),
  /** Ids of either side. These cases are neither broken nor in the mean difference. */
  cases: ids,
  /** Added to max-cost-increase. */
  'cost-increase': kinds.percent,
  unmeasured: kinds.toggle,
}

export type Acceptance = { reason: string } & {
  [K in keyof typeof KINDS]?: ReturnType<(typeof KINDS)[K]['read']>
}

export interface Entry {
  acceptance: Acceptance
  place: Place
}

export function acceptedFileBeside(settingsFile = ''): string {
  return resolveFrom(settingsFile, ACCEPTED_FILE)
}

/** Several suites share one, beside the file that lists them. */
export function acceptedFileOf(config: Config): string {
  return acceptedFileBeside((config.root ?? config).file)
}

/** What an entry calls a suite: its name, or else its settings file if that could be one of several in a folder. */
export function suiteLabel({ settings, file = CONFIG_FILE }: Config): string | undefined {
  const fileName = path.basename(file)
  return settings.name ?? (CONFIG_FILES.includes(fileName) ? undefined : kinds.suiteName.read(fileName))
}

/** Undefined when there is no such file. With `faults`, malformed entries are left out and not thrown. */
export async function readAccepted(
  files: Files,
  file: string,
  faults?: Fault[],
): Promise<Entry[] | undefined> {
  const bytes = await files.read(file)
  if (!bytes) return undefined
  const { documents, lineOf } = parseYaml(decodeText(bytes, file), file)
  const [list = [], ...others] = documents
  if (!Array.isArray(list) || others.length > 0)
    throw badInput('this must be one list, whose entries start with "- reason:".', { file, line: 1 })
  const found = faults ?? []
  const entries = list.flatMap((item, index) => {
    const place = { file, line: lineOf(list, index) ?? 1 }
    const fields = asFields(item)
    const before = found.length
    const acceptance = readEntry(fields, (key) => ({ file, line: lineOf(fields, key) ?? place.line }), found)
    return found.length > before ? [] : [{ acceptance, place }]
  })
  if (!faults) throwIfAny(found)
  return entries
}

function readEntry(fields: Fields, placeOf: (key: string) => Place, faults: Fault[]): Acceptance {
  const fault = (message: string, key = ''): number => faults.push({ ...placeOf(key), message })
  const known = Object.keys(KINDS)
  const written = [...fields].flatMap(([key, value]) => {
    const [name, kind] = Object.entries(KINDS).find(([own]) => fieldKey(own) === fieldKey(key)) ?? []
    if (name && kind) return [{ setting: { key: name, name, kind }, value, place: placeOf(key) }]
    fault(
      `"${key}" is not a key of an entry.${suggestion(key, known) || ` The keys are: ${known.join(', ')}.`}`,
      key,
    )
    return []
  })
  if (isBlank(valueAt(fields, ['reason'])))
    fault('this entry has no reason. Add one, as in "- reason: Shorter answers cost some detail."')
  else if ([...fields.keys()].every((key) => ['reason', 'suite'].includes(fieldKey(key))))
    fault('this entry accepts nothing. Add drop, cases, cost-increase or unmeasured.')
  return readValues(written, faults) as Acceptance
}

/** An entry counts only for the change that adds it. One that keeps an old entry's reason or terms is an edit of that. */
export function newEntries(entries: Entry[], earlier: Entry[]): Entry[] {
  const unmatched = new Set(earlier)
  const keys: ((acceptance: Acceptance) => unknown)[] = [
    (whole) => whole,
    ({ reason }) => reason,
    ({ reason: _reason, ...terms }) => terms,
  ]
  return keys.reduce(
    (left, keyOf) =>
      left.filter(({ acceptance }) => {
        const old = [...unmatched].find((other) =>
          isDeepStrictEqual(keyOf(other.acceptance), keyOf(acceptance)),
        )
        return !old || !unmatched.delete(old)
      }),
    entries,
  )
}

export function acceptanceLines(acceptance: Acceptance): string {
  return stringify([acceptance], { lineWidth: 0 })
}

/** The file's text with one more entry, and with its comments. */
export function withAcceptance(text: string, acceptance: Acceptance): string {
  const document = parseDocument(text)
  if (!isSeq(document.contents))
    return `${text.trim() && `${text.trimEnd()}\n`}${acceptanceLines(acceptance)}`
  document.contents.flow = false
  document.add(document.createNode(acceptance))
  return document.toString({ lineWidth: 0, flowCollectionPadding: false })
}
