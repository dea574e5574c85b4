import path from 'node:path'
import { badInput, faultsOf, throwIfAny, type Fault } from '../../input/faults.js'
import { decodeText, MAX_FILE_BYTES, type Files } from '../../input/files.js'
import { readJson, readJsonLines, readYaml } from './document.js'
import { refuseTooMany, type ReadContext, type Row } from './row.js'
import { withTriggerCheck } from './skill.js'
import { readTable } from './table.js'

const READERS = { json: readJson, jsonl: readJsonLines, yaml: readYaml, table: readTable }

export type DatasetFormat = keyof typeof READERS

const FORMAT_OF_EXTENSION: Record<string, DatasetFormat> = {
  '.json': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.yaml': 'yaml',
  '.yml': 'yaml',
  '.csv': 'table',
  '.tsv': 'table',
}

export const isWorkbook = (file: string): boolean => /\.xls[xm]$/i.test(file)

function formatOfName(file: string): DatasetFormat {
  const extension = path.extname(file).toLowerCase()
  const format = FORMAT_OF_EXTENSION[extension]
  if (format) return format
  if (/^\.(xlsb?|ods|numbers)$/.test(extension))
    throw badInput('this kind of spreadsheet is not read. Save it as .xlsx, or as "CSV UTF-8".', { file })
  const endings = Object.keys(FORMAT_OF_EXTENSION).join(', ')
  throw badInput(`a dataset's name must end in one of ${endings}, .xlsx.`, { file })
}

export function isTableFile(file: string): boolean {
  return !['json', 'jsonl', 'yaml'].includes(FORMAT_OF_EXTENSION[path.extname(file).toLowerCase()] ?? '')
}

/** JSON Lines is often saved as .json, and a list as .jsonl. */
export function datasetFormat(file: string, text: string): DatasetFormat {
  const format = formatOfName(file)
  if (format === 'json' && /^\s*\{.*\}[ \t]*\r?\n\s*\{/.test(text)) return 'jsonl'
  const hasListOnEachLine = /^\s*\[.*\][ \t]*\r?\n\s*[[{]/.test(text)
  if (format.startsWith('json') && hasListOnEachLine) return 'jsonl'
  return format === 'jsonl' && /^\s*\[/.test(text) ? 'json' : format
}

export function readRows(bytes: Uint8Array, context: ReadContext): Row[] {
  // First, so that a spreadsheet is named as one and not as text that is not UTF-8.
  formatOfName(context.file)
  const text = decodeText(bytes, context.file)
  if (/^\s*```/.test(text))
    throw badInput('the file is in a Markdown fence. Remove the ``` lines.', { file: context.file, line: 1 })
  return READERS[datasetFormat(context.file, text)](text, context)
}

interface DatasetOptions extends Omit<ReadContext, 'file'> {
  /** For commands that are about to write the first cases. */
  allowEmpty: boolean
}

/** The files that a path or glob names. */
export async function datasetFiles(files: Files, pattern: string): Promise<string[]> {
  if (await files.read(pattern)) return [pattern]
  // Excel keeps a lock file beside a workbook that is open.
  return (await files.match(pattern)).filter((file) => !path.basename(file).startsWith('~$'))
}

/** The rows of every file that the paths or globs name. A file that is named twice is read once. */
export async function readDataset(files: Files, patterns: string[], options: DatasetOptions): Promise<Row[]> {
  const matches = new Set<string>()
  for (const pattern of patterns) {
    const found = await datasetFiles(files, pattern)
    if (found.length === 0 && !options.allowEmpty)
      throw badInput(
        `no file matches the dataset ${pattern}. Check the path.`,
        options.config?.placeOf('dataset'),
      )
    for (const file of found) matches.add(file)
  }

  const name = patterns.join(', ')
  let size = 0
  const addSize = (bytes: number, state = ''): void => {
    size += bytes
    if (size > MAX_FILE_BYTES)
      throw badInput(`${name} is over the limit of 100 MiB${state}. Split it into named suites.`)
  }
  let rows: Row[] = []
  const faults: Fault[] = []
  for (const file of matches) {
    const bytes = (await files.read(file)) ?? new Uint8Array()
    const context = { ...options, file }
    try {
      const fileRows = await readFile(bytes, context, addSize)
      if (fileRows.length === 0 && !options.allowEmpty)
        throw badInput('the file has no cases. Add one, or run "dualgrade generate".', { file, line: 1 })
      rows = rows.concat(fileRows.map((row) => withTriggerCheck(row, context)))
    } catch (error) {
      if (size > MAX_FILE_BYTES) throw error
      faults.push(...faultsOf(error))
    }
    refuseTooMany(rows.length, name)
  }
  throwIfAny(faults)
  return rows
}

type AddSize = (bytes: number, state?: string) => void

async function readFile(bytes: Uint8Array, context: ReadContext, addSize: AddSize): Promise<Row[]> {
  if (isWorkbook(context.file)) {
    const { readWorkbook } = await import('./workbook/read.js')
    return readWorkbook(bytes, context, (unpacked) => addSize(unpacked, ' once unpacked'))
  }
  addSize(bytes.length)
  return readRows(bytes, context)
}
