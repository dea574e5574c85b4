// A database in memory that answers queries and never changes.
import type { Database, Sqlite3Static, WasmPointer } from '@sqlite.org/sqlite-wasm'
import { count } from '../../input/words.js'
import { sqlite } from '../sqlite.js'
import { outerTokens } from './clauses.js'
import { databaseFile, isDatabaseFile } from './files.js'
import { fixedInputs, type FixedInputs } from './fixed-inputs.js'

/** An INTEGER, a REAL, or any other value as its SQL literal. */
export type Cell = bigint | number | string
export type Row = Cell[]

export interface Result {
  columns: string[]
  rows: Row[]
  usesRandom: boolean
  /** It read the clock, and the database was not dated by that clock. */
  usesOtherDay: boolean
}

/** The SQL is to blame. */
export class SqlError extends Error {}

const MIB = 1024 * 1024
/** For all of SQLite: the open databases, and what a query sorts or builds. */
const MAX_HEAP_MIB = 512
/** Past this, the open databases are closed before another is opened. */
const MAX_OPEN_MIB = 128
export const MAX_ROWS = 100_000
const MAX_RESULT_MIB = 32
const BYTES_PER_CELL = 8

const NOT_A_QUERY = 'only a query that reads is run'

export class ReadOnlyDatabase {
  readonly bytes: number
  private readonly database: Database
  private readonly isDatedByClock: boolean
  private resultBytes = 0
  private usesRandom = false

  constructor(
    private readonly library: Sqlite3Static,
    private readonly inputs: FixedInputs,
    file: Uint8Array,
  ) {
    const { capi, oo1 } = library
    this.database = new oo1.DB(':memory:')
    try {
      capi.sqlite3_limit(this.database, capi.SQLITE_LIMIT_ATTACHED, 0)
      // Most builds read an unknown name in double quotes as a string. A wrong column then gives wrong rows.
      for (const option of [capi.SQLITE_DBCONFIG_DQS_DML, capi.SQLITE_DBCONFIG_DQS_DDL])
        capi.sqlite3_db_config(this.database, option, 1, 0)
      this.execute(`PRAGMA hard_heap_limit = ${MAX_HEAP_MIB * MIB}`)
      inputs.reset()
      if (isDatabaseFile(file)) this.load(file)
      else this.execute(Buffer.from(file).toString())
      this.isDatedByClock = inputs.wasClockRead
      this.execute('PRAGMA query_only = ON')
      this.watchFunctions()
      const size = this.query('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
      this.bytes = Number(size.rows[0]?.[0])
    } catch (error) {
      this.close()
      throw error
    }
  }

  query(sql: string): Result {
    const { capi } = this.library
    this.usesRandom = false
    const statement = this.prepare(sql)
    this.inputs.reset()
    try {
      if (!capi.sqlite3_stmt_readonly(statement)) throw new SqlError(NOT_A_QUERY)
      const length = capi.sqlite3_column_count(statement)
      const columns = Array.from({ length }, (_, index) => capi.sqlite3_column_name(statement, index))
      const rows: Row[] = []
      this.resultBytes = 0
      for (;;) {
        const code = capi.sqlite3_step(statement)
        if (code === capi.SQLITE_DONE) break
        if (code !== capi.SQLITE_ROW) throw this.error(code)
        if (rows.length === MAX_ROWS) throw new SqlError(`it returns over ${count(MAX_ROWS, 'row')}`)
        rows.push(columns.map((_, index) => this.cell(statement, index)))
      }
      const usesOtherDay = this.inputs.wasClockRead && !this.isDatedByClock
      return { columns, rows, usesRandom: this.usesRandom, usesOtherDay }
    } finally {
      capi.sqlite3_finalize(statement)
    }
  }

  close(): void {
    this.database.close()
  }

  private watchFunctions(): void {
    const { capi } = this.library
    capi.sqlite3_set_authorizer(
      this.database,
      (_, action, _table, name) => {
        if (action === capi.SQLITE_FUNCTION && (name === 'random' || name === 'randomblob'))
          this.usesRandom = true
        return capi.SQLITE_OK
      },
      0,
    )
  }

  private prepare(sql: string): WasmPointer {
    const { capi, wasm } = this.library
    const statements = outerTokens(sql)
    if (statements.length !== 1) throw new SqlError(`it has ${statements.length} statements, not one`)
    // SQLite counts PRAGMA, ATTACH and BEGIN as reading, and a PRAGMA acts even while it is only prepared.
    const first = statements[0]?.[0]
    if (!first || !['select', 'with', 'values'].includes(first.text))
      throw new SqlError(`${NOT_A_QUERY}, so it must start with SELECT, WITH or VALUES`)
    const stack = wasm.pstack.pointer
    try {
      const pointer = wasm.pstack.allocPtr()
      const code = capi.sqlite3_prepare_v2(this.database, sql.slice(first.start), -1, pointer, 0)
      if (code !== capi.SQLITE_OK) throw this.error(code)
      return wasm.peekPtr(pointer)
    } finally {
      wasm.pstack.restore(stack)
    }
  }

  private cell(statement: WasmPointer, index: number): Cell {
    const { capi, wasm } = this.library
    const type = capi.sqlite3_column_type(statement, index)
    const hasLength = type === capi.SQLITE_TEXT || type === capi.SQLITE_BLOB
    const length = hasLength ? capi.sqlite3_column_bytes(statement, index) : 0
    this.resultBytes += BYTES_PER_CELL + length
    if (this.resultBytes > MAX_RESULT_MIB * MIB) throw new SqlError(`it returns over ${MAX_RESULT_MIB} MiB`)
    if (type === capi.SQLITE_NULL) return 'NULL'
    if (type === capi.SQLITE_INTEGER) return BigInt(capi.sqlite3_column_int64(statement, index))
    if (type === capi.SQLITE_FLOAT) return capi.sqlite3_column_double(statement, index)
    const start = capi.sqlite3_column_blob(statement, index)
    const bytes = Buffer.from(wasm.heap8u().buffer, start, length)
    if (type === capi.SQLITE_BLOB) return `x'${bytes.toString('hex')}'`
    return `'${bytes.toString().replaceAll("'", "''")}'`
  }

  private load(file: Uint8Array): void {
    const { capi, wasm } = this.library
    const start = wasm.alloc(file.length)
    wasm.heap8u().set(file, start)
    // These two bytes of the header turn off the write-ahead log, which a database in memory cannot have.
    wasm.heap8u().set([1, 1], start + 18)
    const flags = capi.SQLITE_DESERIALIZE_FREEONCLOSE
    const code = capi.sqlite3_deserialize(this.database, 'main', start, file.length, file.length, flags)
    if (code !== capi.SQLITE_OK) throw this.error(code)
  }

  private execute(script: string): void {
    const { capi } = this.library
    const code = capi.sqlite3_exec(this.database, script, 0, 0, 0)
    if (code !== capi.SQLITE_OK) throw this.error(code)
  }

  private error(code: number): SqlError {
    const { capi } = this.library
    if (code === capi.SQLITE_NOMEM) return new SqlError(`it needs over ${MAX_HEAP_MIB} MiB of memory`)
    return new SqlError(capi.sqlite3_errmsg(this.database))
  }
}

const open = new Map<string, ReadOnlyDatabase>()

/** Builds a database on first use. */
export async function openDatabase(digest: string): Promise<ReadOnlyDatabase> {
  const known = open.get(digest)
  if (known) return known
  if ([...open.values()].reduce((total, { bytes }) => total + bytes, 0) > MAX_OPEN_MIB * MIB) {
    for (const database of open.values()) database.close()
    open.clear()
  }
  const database = new ReadOnlyDatabase(await sqlite(), await fixedInputs(), databaseFile(digest))
  open.set(digest, database)
  return database
}
