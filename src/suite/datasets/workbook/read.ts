import path from 'node:path'
// The build for Node also sets up worker threads, which are not needed.
import { unzipSync, type UnzipFileInfo } from 'fflate/browser'
import { badInput, InputError, messageOf } from '../../../input/faults.js'
import { decodeText } from '../../../input/files.js'
import { listOf, oneLine, quote } from '../../../input/words.js'
import { chooseHeader, RECORDS_SEARCHED_FOR_HEADER, rowsOfTable } from '../columns.js'
import type { ReadContext, Row, TableRecord } from '../row.js'
import { cellReader } from './cells.js'
import { readSheet } from './sheet.js'
import { elementsOf } from './xml.js'

type AddSize = (bytes: number) => void

/** The first visible sheet of an .xlsx file. `addSize` is told of each part before it is unpacked, and may refuse. */
export function readWorkbook(bytes: Uint8Array, context: ReadContext, addSize: AddSize): Row[] {
  const { file } = context
  // Names a Git LFS pointer as one.
  if (Buffer.from(bytes.subarray(0, 8)).toString() === 'version ') decodeText(bytes, file)
  try {
    const records = readFirstSheet(bytes, context, addSize)
    const header = chooseHeader(records.slice(0, RECORDS_SEARCHED_FOR_HEADER), context)
    return header ? rowsOfTable(records, header, context) : []
  } catch (error) {
    if (error instanceof InputError) throw error
    const message = `this cannot be read as a workbook (${oneLine(messageOf(error), 60)}). Save it as .xlsx with no password, or as "CSV UTF-8".`
    throw badInput(message, { file })
  }
}

function readFirstSheet(bytes: Uint8Array, context: ReadContext, addSize: AddSize): TableRecord[] {
  const part = (name: string | undefined): string => (name ? unpack(bytes, name, addSize) : '')
  const workbookName = relationsOf('', part).find(({ type }) => type === 'officeDocument')?.target ?? ''
  const workbook = part(workbookName)
  const relations = relationsOf(workbookName, part)
  const partOfType = (wanted: string): string => part(relations.find(({ type }) => type === wanted)?.target)

  const [first, ...others] = elementsOf(workbook, 'sheet')
    .map(({ attributes }) => attributes)
    .filter(({ state = 'visible' }) => state === 'visible')
  if (!first) throw new Error('it has no sheet')
  const unread = listOf(others.map(({ name = '' }) => quote(name)))
  if (unread)
    context.warn(
      `${context.file}: only the first sheet, ${quote(first.name ?? '')}, is read, and not ${unread}.`,
    )
  const textOf = cellReader(workbook, partOfType('sharedStrings'), partOfType('styles'))
  return readSheet(part(relations.find(({ id }) => id === first.id)?.target), { ...context, textOf, addSize })
}

/** The parts that a part refers to. The package's own are those of the name "". */
function relationsOf(name: string, part: (name: string) => string): Record<string, string | undefined>[] {
  const { dir, base } = path.posix.parse(name)
  return elementsOf(part(path.posix.join(dir, '_rels', `${base}.rels`)), 'Relationship').map(
    ({ attributes: { Id, Type = '', Target = '' } }) => ({
      id: Id,
      type: path.posix.basename(Type),
      target: path.posix.resolve('/', dir, Target).slice(1),
    }),
  )
}

/** A part never grows past the size that it states. One that is cut short fails to parse. */
function unpack(bytes: Uint8Array, name: string, addSize: AddSize): string {
  const filter = (entry: UnzipFileInfo): boolean => {
    const isWanted = entry.name.toLowerCase() === name.toLowerCase()
    if (isWanted) addSize(entry.originalSize)
    return isWanted
  }
  const [content] = Object.values(unzipSync(bytes, { filter }))
  if (!content) throw new Error(`it has no ${name}`)
  return new TextDecoder('utf-8', { fatal: true }).decode(content)
}
