// The `ddl` check: whether the tables and columns that a script names exist in a schema.
import { Connection, sqlite } from './sqlite.js'

const ABOUT_A_NAME =
  /no such (table|column|view)|has no column named|ambiguous column name|not present in both tables/
const CREATED = /create\s+(?:temp\w*\s+)?(?:table|view)\s+(?:if\s+not\s+exists\s+)?\W?(\w+)/g
// The output of .schema lists SQLite's own tables, which cannot be created.
const OWN_TABLE = /^CREATE TABLE sqlite_\w+\([^)]*\);/gim

interface Schema {
  ddl: string
  connection: Connection
  fault: string | undefined
}

/** Most suites have one schema, so the latest stays open. */
let latest: Schema | undefined

async function openSchema(ddl: string): Promise<Schema> {
  if (latest?.ddl === ddl) return latest
  latest?.connection.database.close()
  const connection = new Connection(await sqlite())
  connection.ignore('SQLITE_PRAGMA', 'SQLITE_ATTACH')
  latest = { ddl, connection, fault: connection.run(ddl.replace(OWN_TABLE, '')) }
  // The schema may have strings in double quotes. In an output, one cannot be told from a wrong column.
  connection.allowQuotedStrings(false)
  return latest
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
