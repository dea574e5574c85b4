import type { CheckName } from '../../suite/checks.js'
import type { Parser } from './parser.js'

export interface Format {
  label: string
  spellings: string[]
  dialects?: string[]
  /** What opens a comment that runs to the end of its line. */
  lineComment?: string
  /** The checks that fit this format, besides those on plain text. */
  checks?: CheckName[]
  load(): Promise<{ parser: Parser }>
}

const DATA: CheckName[] = ['schema', 'fields']

// prettier-ignore
export const FORMATS = new Map<string, Format>([
  ['python', { label: 'Python', spellings: ['py', 'python3'], checks: ['defines'], lineComment: '#', load: () => import('./formats/python.js') }],
  ['json', { label: 'JSON', spellings: [], checks: DATA, load: () => import('./formats/json.js') }],
  ['regex', { label: 'regex', spellings: ['regexp', 're', 'regular expression'], dialects: ['python', 'javascript'], checks: ['matches', 'rejects'], load: () => import('./formats/regex.js') }],
  ['sql', { label: 'SQL', spellings: ['sqlite', 'sqlite3', 'postgres', 'postgresql', 'psql', 'pgsql', 'mysql'], dialects: ['sqlite', 'postgres', 'mysql'], checks: ['ddl'], lineComment: '--', load: () => import('./formats/sql.js') }],
  ['yaml', { label: 'YAML', spellings: ['yml'], checks: DATA, lineComment: '#', load: () => import('./formats/yaml.js') }],
  ['toml', { label: 'TOML', spellings: [], checks: DATA, lineComment: '#', load: () => import('./formats/toml.js') }],
  ['xml', { label: 'XML', spellings: [], load: () => import('./formats/xml.js') }],
  ['javascript', { label: 'JavaScript', spellings: ['js', 'mjs', 'cjs', 'node', 'nodejs', 'ecmascript'], lineComment: '//', load: () => import('./formats/javascript.js') }],
  ['jsx', { label: 'JSX', spellings: [], lineComment: '//', load: () => import('./formats/jsx.js') }],
  ['typescript', { label: 'TypeScript', spellings: ['ts', 'tsx'], lineComment: '//', load: () => import('./formats/typescript.js') }],
  ['bash', { label: 'Bash', spellings: ['sh', 'shell'], lineComment: '#', load: () => import('./formats/bash.js') }],
])

export const FREE_TEXT = 'text'

export const TEXT_CHECKS: CheckName[] = ['contains', 'icontains', 'excludes', 'equals', 'pattern']

const DIALECT_SPELLINGS = new Map([
  ['sqlite3', 'sqlite'],
  ['postgresql', 'postgres'],
  ['psql', 'postgres'],
  ['pgsql', 'postgres'],
  ['py', 'python'],
  ['js', 'javascript'],
])

/** The usual name of a format. One that has no parser is returned as it is. */
export function formatName(written = ''): string {
  const name = written.trim().toLowerCase()
  if (name === '' || name === 'none') return FREE_TEXT
  return [...FORMATS].find(([, { spellings }]) => spellings.includes(name))?.[0] ?? name
}

/** The dialect of `format` that a word names, if any. A format such as `postgresql` names one too. */
export function dialectOf(format: string, written = ''): string | undefined {
  const name = written.trim().toLowerCase()
  return FORMATS.get(format)?.dialects?.find((dialect) => dialect === (DIALECT_SPELLINGS.get(name) ?? name))
}
