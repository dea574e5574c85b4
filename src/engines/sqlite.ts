import type { Database, Sqlite3Static } from '@sqlite.org/sqlite-wasm'
import { importVendored } from '../input/vendored.js'
import { once } from './loading.js'

/** The makers' own build of SQLite. Its databases are in memory, and it cannot reach the machine's files. */
export const sqlite = once(async () => {
  const library = await importVendored<{ default(): Promise<Sqlite3Static> }>('sqlite/node.mjs')
  return library.default()
})

/** The offset is within the statement. It is its end when SQLite names no place. */
export interface SqliteFault {
  message: string
  offset: number
}

const OPENING = /^(?:\s+|--[^\n]*|\/\*.*?(?:\*\/|$))*/s

/** A statement from its first word on. */
export const withoutOpening = (statement: string): string => statement.replace(OPENING, '')

/** An empty database. It ignores PRAGMA, which acts even while it is only prepared, and ATTACH. */
export class Connection {
  readonly database: Database
  private mayAttach = false

  constructor(private readonly library: Sqlite3Static) {
    const { capi, oo1 } = library
    this.database = new oo1.DB(':memory:')
    const isIgnored = (action: number): boolean =>
      action === capi.SQLITE_PRAGMA || (action === capi.SQLITE_ATTACH && !this.mayAttach)
    capi.sqlite3_set_authorizer(this.database, (_, action) => (isIgnored(action) ? capi.SQLITE_IGNORE : 0), 0)
  }

  /** Whether an unknown name in double quotes is read as a string, as older builds do. It is off at first. */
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

  /** Compiles one statement, and never runs it. Under EXPLAIN, a function that this build lacks is no fault. */
  explain(statement: string): SqliteFault | undefined {
    const prefix = /^explain\b/i.test(withoutOpening(statement)) ? '' : 'EXPLAIN '
    const message = this.attempt(() => this.database.prepare(prefix + statement).finalize())
    if (message === undefined) return undefined
    const bytes = this.library.capi.sqlite3_error_offset(this.database) - prefix.length
    const before = bytes < 0 ? statement : Buffer.from(statement).toString('utf8', 0, bytes)
    return { message, offset: before.length }
  }

  /** Runs a script, and gives SQLite's message if it fails. */
  run(script: string): string | undefined {
    return this.attempt(() => this.database.exec(script))
  }

  attachEmpty(name: string): void {
    this.mayAttach = true
    this.run(`ATTACH ':memory:' AS ${quoteName(name)}`)
    this.mayAttach = false
  }

  addCollation(name: string): void {
    const { capi } = this.library
    capi.sqlite3_create_collation_v2(this.database, name, capi.SQLITE_UTF8, 0, () => 0, 0)
  }

  private attempt(action: () => unknown): string | undefined {
    try {
      action()
      return undefined
    } catch (error) {
      if (!(error instanceof this.library.SQLite3Error)) throw error
      return error.message.replace(/^SQLITE_\w+: sqlite3 result code \d+: /, '')
    }
  }
}

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`
}
