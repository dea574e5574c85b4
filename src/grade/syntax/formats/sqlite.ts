import { Connection, sqlite, withoutOpening } from '../../../engines/sqlite.js'
import { parsedInto, type Parsed } from '../parser.js'
import { positionAt } from '../problem.js'

const SYNTAX =
  /syntax error|incomplete input|unrecognized token|should come after|is required before|unknown join type|unknown table option/
// SQLite stops at these in mid-statement, whatever the schema.
const NEVER_VALID =
  /AUTOINCREMENT is only allowed|duplicate column name|more than one primary key|is not constant|duplicate WITH table/
const TOO_DEEP = /^Recursion limit|tree is too large|^out of memory/
const MISSING = /^(no such table|unknown database|no such collation sequence):? (?:(\w+)\.)?(.+)$/
const MAX_MISSING = 20

/** Each statement is compiled on an empty database. A fault that a schema could remove does not count. */
export async function parseSqlite(code: string): Promise<Parsed> {
  if (code.includes('\0') || !code.isWellFormed())
    return { error: { message: 'the text has a NUL or half of a surrogate pair' } }
  const connection = new Connection(await sqlite())
  connection.ignore('SQLITE_PRAGMA')
  try {
    const statements = connection.statements(code)
    for (const { text, start } of statements) {
      const { message = '', offset = 0 } = firstFault(connection, text) ?? {}
      if (SYNTAX.test(message) || NEVER_VALID.test(message))
        return { error: { message, ...positionAt(code, start + offset) } }
      if (TOO_DEEP.test(message)) throw new RangeError(message)
    }
    return parsedInto(statements.length)
  } finally {
    connection.database.close()
  }
}

/** SQLite gives up on a definition that names something missing, so it is given one and reads on. */
function firstFault(connection: Connection, statement: string): ReturnType<Connection['explain']> {
  const { capi } = connection.library
  const attach = (name: string): unknown => connection.run(`ATTACH ':memory:' AS ${quoteName(name)}`)
  let fault = connection.explain(statement)
  if (!/^(alter|create)\b/i.test(withoutOpening(statement))) return fault
  for (let supplied = 0; supplied < MAX_MISSING; supplied++) {
    const [, kind, schema = 'main', name = ''] = MISSING.exec(fault?.message ?? '') ?? []
    if (!kind) break
    if (kind === 'no such collation sequence')
      capi.sqlite3_create_collation_v2(connection.database, name, capi.SQLITE_UTF8, 0, () => 0, 0)
    else if (kind === 'unknown database') attach(name.replace(/^["`[]|["`\]]$/g, ''))
    else {
      attach(schema)
      connection.run(`CREATE TABLE ${quoteName(schema)}.${quoteName(name)} (_dualgrade_stub)`)
    }
    fault = connection.explain(statement)
  }
  return fault
}

const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`
