import { Connection, quoteName, sqlite, withoutOpening, type SqliteFault } from '../../../engines/sqlite.js'
import type { SqlParse } from '../parser.js'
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
export async function parseSqlite(code: string): Promise<SqlParse> {
  if (code.includes('\0') || !code.isWellFormed())
    return { error: { message: 'the text has a NUL or half of a surrogate pair' } }
  const connection = new Connection(await sqlite())
  try {
    connection.allowQuotedStrings(true)
    const statements = connection.statements(code)
    for (const { text, start } of statements) {
      const { message = '', offset = 0 } = firstFault(connection, text) ?? {}
      if (SYNTAX.test(message) || NEVER_VALID.test(message))
        return { error: { message, ...positionAt(code, start + offset) } }
      if (TOO_DEEP.test(message)) throw new RangeError(message)
    }
    return { statements: statements.length }
  } finally {
    connection.database.close()
  }
}

/** SQLite gives up on a definition that names something missing, so it is given one and reads on. */
function firstFault(connection: Connection, statement: string): SqliteFault | undefined {
  let fault = connection.explain(statement)
  if (!/^(alter|create)\b/i.test(withoutOpening(statement))) return fault
  for (let supplied = 0; supplied < MAX_MISSING; supplied++) {
    const [, kind, schema = 'main', name = ''] = MISSING.exec(fault?.message ?? '') ?? []
    if (!kind) break
    if (kind === 'no such collation sequence') connection.addCollation(name)
    else if (kind === 'unknown database') connection.attachEmpty(name.replace(/^["`[]|["`\]]$/g, ''))
    else {
      connection.attachEmpty(schema)
      connection.run(`CREATE TABLE ${quoteName(schema)}.${quoteName(name)} (_dualgrade_stub)`)
    }
    fault = connection.explain(statement)
  }
  return fault
}
