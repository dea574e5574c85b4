// A database in memory that answers queries and never changes.
import type { WasmPointer } from '@sqlite.org/sqlite-wasm'
import { count } from '../../input/words.js'
import { once, tell, type Progress } from '../loading.js'
import { Connection, sqlite, SqlError, withoutOpening } from '../sqlite.js'
import { databaseFiles, isDatabaseFile } from './files.js'

/** An INTEGER, a REAL, or any other value as its SQL literal. */
export type Cell = bigint | number | string
export type Row = Cell[]

export interface Result {
  columns: string[]
  rows: Row[]
  usesRandom: boolean
  isRecursive: boolean
  /** It read the clock, and the database was not dated by that clock. */
  usesOtherDay: boolean
}

const MIB = 1024 * 1024
/** For all of SQLite: the open databases, and what a query sorts or builds. */
export const MAX_HEAP_MIB = 512
/** Past this, the open databases are closed before another is opened. */
const MAX_OPEN_MIB = 128
export const MAX_ROWS = 100_000
const MAX_RESULT_MIB = 32
const BYTES_PER_CELL = 8

const NOT_A_QUERY = 'only a query that reads is run'

export const FIXED_DAY = '2026-01-01'
/** SQLite counts milliseconds from Julian day 0. */
const UNIX_EPOCH_MS = 210_866_760_000_000n

/** What the script or query that is running has used so far. */
const used = { clock: false, random: false, recursion: false, resultBytes: 0 }

/** Its clock and random numbers are fixed, so that a query gives the same rows on any day. */
const fixedSqlite = once(async () => {
  const library = await sqlite()
  const { capi, wasm } = library
  new capi.sqlite3_vfs(capi.sqlite3_vfs_find(null)).installMethods({
    xCurrentTimeInt64(_vfs: WasmPointer, time: WasmPointer): number {
      used.clock = true
      wasm.poke64(time, BigInt(Date.parse(FIXED_DAY)) + UNIX_EPOCH_MS)
      return capi.SQLITE_OK
    },
    xRandomness(_vfs: WasmPointer, length: number, seed: WasmPointer): number {
      wasm.heap8u().fill(0, seed, seed + length)
      return length
    },
  })
  return library
})

export class ReadOnlyDatabase extends Connection {
  bytes = 0
  private isDatedByClock = false

  build(file: Uint8Array): void {
    const { capi } = this.library
    const noteUse = (_: WasmPointer, action: number, _table: unknown, name: unknown): number => {
      used.random ||= action === capi.SQLITE_FUNCTION && (name === 'random' || name === 'randomblob')
      used.recursion ||= action === capi.SQLITE_RECURSIVE
      return capi.SQLITE_OK
    }
    capi.sqlite3_limit(this.database, capi.SQLITE_LIMIT_ATTACHED, 0)
    this.database.exec(`PRAGMA hard_heap_limit = ${MAX_HEAP_MIB * MIB}`)
    this.reset()
    if (isDatabaseFile(file)) this.load(file)
    else this.database.checkRc(capi.sqlite3_exec(this.database, Buffer.from(file).toString(), 0, 0, 0))
    this.isDatedByClock = used.clock
    this.database.exec('PRAGMA query_only = ON')
    capi.sqlite3_set_authorizer(this.database, noteUse, 0)
    const size = this.query('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
    this.bytes = Number(size.rows[0]?.[0])
  }

  query(sql: string): Result {
    const statements = this.statements(sql)
    if (statements.length !== 1) throw new SqlError(`it has ${statements.length} statements, not one`)
    const text = withoutOpening(statements[0]?.text ?? '')
    // SQLite counts PRAGMA, ATTACH and BEGIN as reading, and a PRAGMA acts even while it is only prepared.
    if (!/^(?:select|with|values)\b/i.test(text))
      throw new SqlError(`${NOT_A_QUERY}, so it must start with SELECT, WITH or VALUES`)
    this.reset()
    const statement = this.database.prepare(text)
    try {
      if (!this.library.capi.sqlite3_stmt_readonly(statement)) throw new SqlError(NOT_A_QUERY)
      const columns = statement.getColumnNames()
      const pointer = statement.pointer as WasmPointer
      const rows: Row[] = []
      while (statement.step()) {
        if (rows.length === MAX_ROWS) throw new SqlError(`it returns over ${count(MAX_ROWS, 'row')}`)
        rows.push(columns.map((_, index) => this.cell(pointer, index)))
      }
      const usesOtherDay = used.clock && !this.isDatedByClock
      return { columns, rows, usesRandom: used.random, isRecursive: used.recursion, usesOtherDay }
    } finally {
      statement.finalize()
    }
  }

  /** SQLite reverses only the scans that have no ORDER BY or GROUP BY. */
  queryInReverse(sql: string): Result {
    this.database.exec('PRAGMA reverse_unordered_selects = ON')
    try {
      return this.query(sql)
    } finally {
      this.database.exec('PRAGMA reverse_unordered_selects = OFF')
    }
  }

  /** Also starts the random numbers again. */
  private reset(): void {
    Object.assign(used, { clock: false, random: false, recursion: false, resultBytes: 0 })
    this.library.capi.sqlite3_randomness(0, 0)
  }

  private cell(statement: WasmPointer, index: number): Cell {
    const { capi, wasm } = this.library
    const type = capi.sqlite3_column_type(statement, index)
    const hasLength = type === capi.SQLITE_TEXT || type === capi.SQLITE_BLOB
    const length = hasLength ? capi.sqlite3_column_bytes(statement, index) : 0
    used.resultBytes += BYTES_PER_CELL + length
    if (used.resultBytes > MAX_RESULT_MIB * MIB) throw new SqlError(`it returns over ${MAX_RESULT_MIB} MiB`)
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
    const [size, flags] = [file.length, capi.SQLITE_DESERIALIZE_FREEONCLOSE]
    this.database.checkRc(capi.sqlite3_deserialize(this.database, 'main', start, size, size, flags))
  }
}

const open = new Map<string, ReadOnlyDatabase>()

/** Builds a database on first use, under the time limit of `progress`. */
export async function openDatabase(digest: string, progress: Progress): Promise<ReadOnlyDatabase> {
  const library = await fixedSqlite()
  tell(progress)
  const known = open.get(digest)
  if (known) return known
  if ([...open.values()].reduce((total, { bytes }) => total + bytes, 0) > MAX_OPEN_MIB * MIB) {
    for (const { database } of open.values()) database.close()
    open.clear()
  }
  const built = new ReadOnlyDatabase(library)
  try {
    built.build(databaseFiles.get(digest) as Uint8Array)
  } catch (error) {
    built.database.close()
    throw error
  }
  open.set(digest, built)
  return built
}
