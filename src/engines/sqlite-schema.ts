// The `ddl` check: whether the tables and columns that a script names exist in a schema.
import { Connection, sqlite } from './sqlite.js'

const ABOUT_A_NAME =
  /no such (table|column|view)|has no column named|ambiguous column name|not present in both tables/
const CREATED = /create\s+(?:temp\w*\s+)?(?:table|view)\s+(?:if\s+not\s+exists\s+)?\W?(\w+)/g
// The output of .schema lists SQLite's own tables, which cannot be created.
const OWN_TABLE = /^CREATE TABLE sqlite_\w+\([^)]*\);/gim
const MAX_OPEN_SCHEMAS = 32

interface Schema {
  connection: Connection
  fault: string | undefined
}

const schemas = new Map<string, Schema>()

async function openSchema(ddl: string): Promise<Schema> {
  const known = schemas.get(ddl)
  if (known) return known
  if (schemas.size >= MAX_OPEN_SCHEMAS) {
    for (const { connection } of schemas.values()) connection.database.close()
    schemas.clear()
  }
  const connection = new Connection(await sqlite())
  // The schema may come from an older build. In an output, such a string cannot be told from a wrong column.
  connection.allowQuotedStrings(true)
  const schema = { connection, fault: connection.run(ddl.replace(OWN_TABLE, '')) }
  connection.allowQuotedStrings(false)
  schemas.set(ddl, schema)
  return schema
}

export async function schemaFault(ddl: string): Promise<string | undefined> {
  return (await openSchema(ddl)).fault
}

/** SQLite's message on the first name that neither the schema nor the script itself defines. */
export async function unknownName(script: string, ddl: string): Promise<string | undefined> {
  const { connection } = await openSchema(ddl)
  const created = Array.from(script.toLowerCase().matchAll(CREATED), ([, name]) => name)
  for (const { text } of connection.statements(script)) {
    const message = connection.explain(text)?.message ?? ''
    const table = /^no such table: (?:\w+\.)?(.+)/.exec(message)?.[1] ?? ''
    if (ABOUT_A_NAME.test(message) && !created.includes(table.toLowerCase()))
      return message.replace(/ - should this be a string literal.*/, '. A string takes single quotes')
  }
  return undefined
}
