import { once } from '../../../engines/loading.js'
import { bundlePath } from '../../../input/bundle-path.js'
import { parsedInto, type Parsed } from '../parser.js'
import { positionAt } from '../problem.js'
import { parseMysql } from './mysql.js'
import { parseSqlite } from './sqlite.js'

const postgres = once(async () => {
  // It looks for its WebAssembly in __dirname, which an ES module lacks.
  Object.assign(globalThis, { __dirname: bundlePath('vendor/libpg-query') })
  const library = await import('libpg-query')
  await library.loadModule()
  return library
})

async function parsePostgres(code: string): Promise<Parsed> {
  const { parseSync, hasSqlDetails } = await postgres()
  // The C parser would stop reading there.
  if (code.includes('\0'))
    return { error: { message: 'the text has a NUL', ...positionAt(code, code.indexOf('\0')) } }
  try {
    return parsedInto(parseSync(code).stmts?.length ?? 0)
  } catch (error) {
    if (!hasSqlDetails(error) || /^(stack depth|memory exhausted)/.test(error.message)) throw error
    const offset = Array.from(code).slice(0, error.sqlDetails?.cursorPosition).join('').length
    return { error: { message: error.message, ...positionAt(code, offset) } }
  }
}

const DIALECTS = { postgres: parsePostgres, sqlite: parseSqlite, mysql: parseMysql }

/** With no dialect, any of the three may accept the text. The first one's error is reported. */
export async function parse(code: string, dialect: string | undefined): Promise<Parsed> {
  let error: Parsed['error']
  for (const [name, parseAs] of Object.entries(DIALECTS)) {
    if (dialect && dialect !== name) continue
    const parsed = await parseAs(code)
    if (!parsed.error) return parsed
    error ??= parsed.error
  }
  return { error }
}

export const keywords =
  /^(select|insert|update|delete|create|alter|drop|with|from|where|group|order|having|left|inner|join|and|or|set)\b/i
