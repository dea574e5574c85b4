export interface Format {
  label: string
  spellings: string[]
  dialects?: string[]
  /** What opens a comment that runs to the end of its line. */
  lineComment?: string
}

// prettier-ignore
export const FORMATS = new Map<string, Format>([
  ['python', { label: 'Python', spellings: ['py', 'python3'], lineComment: '#' }],
  ['json', { label: 'JSON', spellings: [] }],
  ['regex', { label: 'regex', spellings: ['regexp', 're', 'regular expression'], dialects: ['python', 'javascript'] }],
  ['sql', { label: 'SQL', spellings: ['sqlite', 'sqlite3', 'postgres', 'postgresql', 'psql', 'pgsql', 'mysql'], dialects: ['sqlite', 'postgres', 'mysql'], lineComment: '--' }],
  ['yaml', { label: 'YAML', spellings: ['yml'], lineComment: '#' }],
  ['toml', { label: 'TOML', spellings: [], lineComment: '#' }],
  ['xml', { label: 'XML', spellings: [] }],
  ['javascript', { label: 'JavaScript', spellings: ['js', 'mjs', 'cjs', 'node', 'nodejs', 'ecmascript'], lineComment: '//' }],
  ['jsx', { label: 'JSX', spellings: [], lineComment: '//' }],
  ['typescript', { label: 'TypeScript', spellings: ['ts', 'tsx'], lineComment: '//' }],
  ['bash', { label: 'Bash', spellings: ['sh', 'shell'], lineComment: '#' }],
])

export const FREE_TEXT = 'text'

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
  if (FORMATS.has(name)) return name
  return [...FORMATS].find(([, { spellings }]) => spellings.includes(name))?.[0] ?? name
}

/** The dialect of `format` that a word names, if any. A format such as `postgresql` names one too. */
export function dialectOf(format: string, written = ''): string | undefined {
  const name = written.trim().toLowerCase()
  return FORMATS.get(format)?.dialects?.find((dialect) => dialect === (DIALECT_SPELLINGS.get(name) ?? name))
}
