import { bundlePath } from '../../../input/bundle-path.js'
import { messageOf } from '../../../input/faults.js'
import { parseSqlite, sqlite, type SqlParse } from '../engines/sqlite.js'
import { once } from '../loading.js'
import { NO_CODE, type Parser, type SyntaxFault } from '../parser.js'
import { positionAt } from '../problem.js'

const postgres = once(async () => {
  // It looks for its WebAssembly in __dirname, which an ES module lacks.
  Object.assign(globalThis, { __dirname: bundlePath('vendor/libpg-query') })
  const library = await import('libpg-query')
  await library.loadModule()
  return library
})

const mysql = once(async () => new (await import('node-sql-parser/build/mysql.js')).default.Parser())

async function parsePostgres(code: string): Promise<SqlParse> {
  const { parseSync, hasSqlDetails } = await postgres()
  // The C parser would stop reading there.
  if (code.includes('\0'))
    return { error: { message: 'the text has a NUL', ...positionAt(code, code.indexOf('\0')) } }
  try {
    return { statements: parseSync(code).stmts?.length ?? 0 }
  } catch (error) {
    if (!hasSqlDetails(error) || /^(stack depth|memory exhausted)/.test(error.message)) throw error
    const offset = Array.from(code).slice(0, error.sqlDetails?.cursorPosition).join('').length
    return { error: { message: error.message, ...positionAt(code, offset) } }
  }
}

// Valid MySQL that its parser here does not know. PostgreSQL's reads these the same way.
const MYSQL_GAPS = /\bNATURAL\s|\bRANGE\s+BETWEEN\b|<=>|\bSUBSTRING\s*\([^()]*\bFROM\b/i

async function parseMysql(code: string): Promise<SqlParse> {
  const engine = await mysql()
  try {
    const statements = [engine.astify(code)].flat(2).filter(Boolean)
    // It also takes "x = 1" and "return x", which are not SQL.
    if (statements.some((statement) => 'stmt' in statement && !('type' in statement)))
      return { error: { message: 'not a SQL statement', line: 1, column: 1 } }
    return { statements: statements.length }
  } catch (error) {
    if (error instanceof RangeError) throw error
    if (MYSQL_GAPS.test(code) && !/::|\bDISTINCT\s+ON\b|\bILIKE\b/i.test(code)) {
      const standard = await parsePostgres(
        code.replaceAll('`', '"').replace(/\bINTERVAL (\d+)/gi, "INTERVAL '$1'"),
      )
      if ('statements' in standard) return standard
    }
    const offset = (error as { location?: { start: { offset: number } } }).location?.start.offset
    if (offset === undefined) return { error: { message: messageOf(error), line: 1, column: 1 } }
    // Its own message lists every token that it could have taken.
    const near = /^\S{1,20}/.exec(code.slice(offset))?.[0]
    return {
      error: {
        message: `${near ? `syntax error near "${near}"` : 'unexpected end of the text'} (by a parser that is not MySQL's own)`,
        ...positionAt(code, offset),
      },
    }
  }
}

const DIALECTS = [
  { name: 'postgres', load: postgres, parse: parsePostgres },
  { name: 'sqlite', load: () => sqlite.load(), parse: parseSqlite },
  { name: 'mysql', load: mysql, parse: parseMysql },
]

const candidates = (dialect: string | undefined): typeof DIALECTS =>
  DIALECTS.filter(({ name }) => name === (dialect ?? name))

export const parser: Parser = {
  warm: async (dialect) => candidates(dialect)[0]?.load(),

  /** With no dialect, any of the three may accept the text. The first one's error is reported. */
  async parse(code, dialect) {
    const errors: SyntaxFault[] = []
    for (const { parse } of candidates(dialect)) {
      const parsed = await parse(code)
      if ('statements' in parsed) return { notCode: parsed.statements === 0 ? NO_CODE : undefined }
      errors.push(parsed.error)
    }
    return { error: errors[0] as SyntaxFault }
  },

  keywords:
    /^(select|insert|update|delete|create|alter|drop|with|from|where|group|order|having|left|inner|join|and|or|set)\b/i,
}
