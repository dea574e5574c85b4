import { bundlePath } from '../../../input/bundle-path.js'
import { parseMysql, sqlparser } from './mysql.js'
import { parseSqlite } from './sqlite.js'
import { sqlite } from '../../../engines/sqlite.js'
import { once } from '../../../engines/loading.js'
import { NO_CODE, type Parser, type SqlParse, type SyntaxFault } from '../parser.js'
import { positionAt } from '../problem.js'

const postgres = once(async () => {
  // It looks for its WebAssembly in __dirname, which an ES module lacks.
  Object.assign(globalThis, { __dirname: bundlePath('vendor/libpg-query') })
  const library = await import('libpg-query')
  await library.loadModule()
  return library
})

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

const DIALECTS = [
  { name: 'postgres', load: postgres, parse: parsePostgres },
  { name: 'sqlite', load: sqlite, parse: parseSqlite },
  { name: 'mysql', load: sqlparser, parse: parseMysql },
]

const dialectsToTry = (dialect: string | undefined): typeof DIALECTS =>
  DIALECTS.filter(({ name }) => name === (dialect ?? name))

export const parser: Parser = {
  warm: async (dialect) => dialectsToTry(dialect)[0]?.load(),

  /** With no dialect, any of the three may accept the text. The first one's error is reported. */
  async parse(code, dialect) {
    const errors: SyntaxFault[] = []
    for (const { parse } of dialectsToTry(dialect)) {
      const parsed = await parse(code)
      if ('statements' in parsed) return { notCode: parsed.statements === 0 ? NO_CODE : undefined }
      errors.push(parsed.error)
    }
    return { error: errors[0] as SyntaxFault }
  },

  keywords:
    /^(select|insert|update|delete|create|alter|drop|with|from|where|group|order|having|left|inner|join|and|or|set)\b/i,
}
