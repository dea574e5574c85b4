import type { Database, Sqlite3Static } from '@sqlite.org/sqlite-wasm'
import { importVendored } from '../input/vendored.js'
import { once } from './loading.js'

/** The makers' own build of SQLite. Its databases are in memory, and it cannot reach the machine's files. */
export const sqlite = once(async () => {
  const library = await importVendored<{ default(): Promise<Sqlite3Static> }>('sqlite/node.mjs')
  return library.default()
})

/** A fault that we find in SQL. It has the name of those that SQLite finds. */
export class SqlError extends Error {
  override readonly name = 'SQLite3Error'
}

/** For `catch`. An error for which the SQL is not to blame is thrown again. */
export function messageOfSql(error: unknown): string {
  if (!(error instanceof Error) || error.name !== 'SQLite3Error') throw error
  return error.message.replace(/^SQLITE_\w+: sqlite3 result code \d+: /, '')
}

const OPENING = /^(?:\s+|--[^\n]*|\/\*.*?(?:\*\/|$))*/s

/** A statement from its first word on. */
export const withoutOpening = (statement: string): string => statement.replace(OPENING, '')

/** An empty database. */
export class Connection {
  readonly database: Database

  constructor(readonly library: Sqlite3Static) {
    this.database = new library.oo1.DB(':memory:')
    this.allowQuotedStrings(true)
  }

  /** Makes these statements do nothing. A PRAGMA would act even while it is only prepared. */
  ignore(...kinds: ('SQLITE_PRAGMA' | 'SQLITE_ATTACH')[]): void {
    const { capi } = this.library
    const isIgnored = (action: number): boolean => kinds.some((kind) => capi[kind] === action)
    capi.sqlite3_set_authorizer(this.database, (_, action) => (isIgnored(action) ? capi.SQLITE_IGNORE : 0), 0)
  }

  /** Whether an unknown name in double quotes is read as a string, as most builds do. It is at first. */
  allowQuotedStrings(isAllowed: boolean): void {
    const { capi } = this.library
    for (const option of [capi.SQLITE_DBCONFIG_DQS_DML, capi.SQLITE_DBCONFIG_DQS_DDL])
      capi.sqlite3_db_config(this.database, option, Number(isAllowed), 0)
  }

  /** The statements of a script that are more than comments, each with its offset. */
  statements(script: string): { text: string; start: number }[] {
    const found = []
    let start = 0
    for (const { index } of script.matchAll(/;/g)) {
      const text = script.slice(start, index + 1)
      if (!this.library.capi.sqlite3_complete(text)) continue
      found.push({ text, start })
      start = index + 1
    }
    found.push({ text: script.slice(start), start })
    return found.filter(({ text }) => !['', ';'].includes(withoutOpening(text)))
  }

  /**
   * Compiles one statement, never runs it, and gives any fault. Under EXPLAIN, a function that this build lacks
   * is none. The offset is the statement's end when SQLite names no place.
   */
  explain(statement: string): { message: string; offset: number } | undefined {
    const prefix = /^explain\b/i.test(withoutOpening(statement)) ? '' : 'EXPLAIN '
    try {
      this.database.prepare(prefix + statement).finalize()
    } catch (error) {
      const bytes = this.library.capi.sqlite3_error_offset(this.database) - prefix.length
      const before = bytes < 0 ? statement : Buffer.from(statement).toString('utf8', 0, bytes)
      return { message: messageOfSql(error), offset: before.length }
    }
  }

  /** Runs a script, and gives SQLite's message if it fails. */
  run(script: string): string | undefined {
    const { capi } = this.library
    return capi.sqlite3_exec(this.database, script, 0, 0, 0) ? capi.sqlite3_errmsg(this.database) : undefined
  }
}
