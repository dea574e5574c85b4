import path from 'node:path'
import { badInput, faultsOf, throwIfAny, type Fault, type Place } from '../../input/faults.js'
import { decodeText, MAX_FILE_BYTES, type Files } from '../../input/files.js'
import { readJson, readJsonLines } from './json.js'
import { refuseTooMany, type ReadContext, type Row } from './row.js'
import { readTable } from './table.js'
import { readYaml } from './yaml.js'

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

function formatOfName(file: string): DatasetFormat {
  const extension = path.extname(file).toLowerCase()
  const format = FORMAT_OF_EXTENSION[extension]
  if (format) return format
  if (/^\.(xls[xmb]?|ods|numbers)$/.test(extension)) {
    throw badInput('this is a spreadsheet. Export the sheet as "CSV UTF-8", and use that file.', { file })
  }
  throw badInput(`a dataset's name must end in one of ${Object.keys(FORMAT_OF_EXTENSION).join(', ')}.`, {
    file,
  })
}

export function isTableFile(file: string): boolean {
  return !['json', 'jsonl', 'yaml'].includes(FORMAT_OF_EXTENSION[path.extname(file).toLowerCase()] ?? '')
}

/** JSON Lines is often saved as .json, and a list as .jsonl. */
export function datasetFormat(file: string, text: string): DatasetFormat {
  const format = formatOfName(file)
  if (format === 'json' && /^\s*\{.*\}[ \t]*\r?\n\s*\{/.test(text)) return 'jsonl'
  return format === 'jsonl' && /^\s*\[/.test(text) ? 'json' : format
}

export function readRows(bytes: Uint8Array, context: ReadContext): Row[] {
  // First, so that a spreadsheet is named as one and not as text that is not UTF-8.
  formatOfName(context.file)
  const text = decodeText(bytes, context.file)
  if (/^\s*```/.test(text)) {
    throw badInput('the file is in a Markdown fence. Remove the ``` lines.', { file: context.file, line: 1 })
  }
  return READERS[datasetFormat(context.file, text)](text, context)
}

export interface DatasetOptions extends Omit<ReadContext, 'file'> {
  namedAt: Place | undefined
  /** For commands that are about to write the first cases. */
  allowEmpty: boolean
}

/** The rows of every file that a path or glob names. */
export async function readDataset(files: Files, pattern: string, options: DatasetOptions): Promise<Row[]> {
  const literal = await files.read(pattern)
  const matches = literal ? [pattern] : await files.match(pattern)
  if (matches.length === 0 && !options.allowEmpty) {
    throw badInput(`no file matches the dataset ${pattern}. Check the path.`, options.namedAt)
  }
  let rows: Row[] = []
  let totalBytes = 0
  const faults: Fault[] = []
  for (const file of matches) {
    const bytes = literal ?? (await files.read(file)) ?? new Uint8Array()
    totalBytes += bytes.length
    if (totalBytes > MAX_FILE_BYTES)
      throw badInput(`${pattern} is over the limit of 100 MiB. Split it into named suites.`)
    try {
      const fileRows = readRows(bytes, { ...options, file })
      if (fileRows.length === 0 && !options.allowEmpty) {
        faults.push({
          file,
          line: 1,
          message: 'the file has no cases. Add one, or run "dualgrade generate".',
        })
      }
      rows = rows.concat(fileRows)
    } catch (error) {
      faults.push(...faultsOf(error))
    }
    refuseTooMany(rows.length, pattern)
  }
  throwIfAny(faults)
  return rows
}
