import { readFile } from 'node:fs/promises'
import { gunzipSync } from 'node:zlib'
import { bundlePath } from '../../../input/bundle-path.js'
import { importVendored } from '../../../input/vendored.js'
import { once } from '../../../engines/loading.js'
import { positionAt } from '../problem.js'
import { parsedInto, type Parsed } from '../parser.js'
import { foreignSyntax, statementFault } from './mysql-faults.js'

interface Sqlparser {
  initSync(options: { module: Uint8Array }): void
  /** Throws a string for a syntax error. */
  parse_sql_to_json_string(dialect: string, code: string): string
}

const sqlparser = once(async () => {
  const library = await importVendored<Sqlparser>('sqlparser/sqlparser_rs_wasm.js')
  const bytes = await readFile(bundlePath('vendor/sqlparser/sqlparser_rs_wasm_bg.wasm'))
  library.initSync({ module: gunzipSync(bytes) })
  return library
})

const nodeSqlParser = once(async () => new (await import('node-sql-parser/build/mysql.js')).default.Parser())

// In CAST and CONVERT, sqlparser knows SIGNED and SIGNED INTEGER, but not SIGNED INT.
const INT_AFTER_SIGN = /\bINT(?<=(?:\bAS\s|,)\s*(?:UN)?SIGNED\s+INT)(?=\s*\))/gi

/** Neither parser is the server's. sqlparser knows more of MySQL's queries, and reads first. */
export async function parseMysql(code: string): Promise<Parsed> {
  const foreign = foreignSyntax(code)
  if (foreign) return { error: foreign }
  const library = await sqlparser()
  const known = code.replace(INT_AFTER_SIGN, '   ')
  try {
    // It wants a semicolon after a trigger's body.
    const statements = JSON.parse(library.parse_sql_to_json_string('mysql', `${known}\n;`)) as object[]
    const error = statementFault(statements)
    return error ? { error } : parsedInto(statements.length)
  } catch (error) {
    if (typeof error !== 'string') throw error
    return (await secondReading(code)) ?? syntaxError(code, error)
  }
}

/** node-sql-parser knows some statements that sqlparser lacks, such as LOAD DATA and CREATE USER. */
async function secondReading(code: string): Promise<Parsed | undefined> {
  const engine = await nodeSqlParser()
  try {
    const statements = [engine.astify(code)].flat(2).filter(Boolean)
    // It also takes "x = 1" and "return x", which are not SQL.
    const isSql = statements.every((statement) => !('stmt' in statement) || 'type' in statement)
    return isSql ? parsedInto(statements.length) : undefined
  } catch (error) {
    if (error instanceof RangeError) throw error
    return undefined
  }
}

/** Its own message lists what any dialect could have there, so only the place is used. */
function syntaxError(code: string, message: string): Parsed {
  const [, line = Infinity, column] = /Line: (\d+), Column: (\d+)$/.exec(message) ?? []
  const rest = Array.from(code.split('\n')[Number(line) - 1] ?? '').slice(Number(column) - 1)
  const near = /^\S{1,20}/.exec(rest.join(''))?.[0]
  const what = near ? `syntax error near "${near}"` : 'unexpected end of the text'
  const place = near ? { line: Number(line), column: Number(column) } : positionAt(code, code.length)
  return { error: { message: `${what} (by a parser that is not MySQL's own)`, ...place } }
}
