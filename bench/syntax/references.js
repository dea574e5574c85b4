// Outside programs that say whether texts parse. None runs a text. A version of undefined means not installed.
import { spawnSync } from 'node:child_process'
import module from 'node:module'

const { PYTHON = 'python3', BENCH_POSTGRES_URL, BENCH_MYSQL_SOCKET } = process.env

const run = (program, parameters, input) => spawnSync(program, parameters, { input, encoding: 'utf8' })
const versionOf = ({ status, stdout }) => (status === 0 ? /\d+\.\d+(\.\d+)?/.exec(stdout)?.[0] : undefined)
const each = (accepts) => (texts) => texts.map(accepts)

function succeeds(attempt) {
  try {
    attempt()
    return true
  } catch {
    return false
  }
}

function cpython(call) {
  const program = `
import ast, json, pyexpat, re, sys, tomllib
def accepts(text):
    try:
        ${call}
        return True
    except Exception:
        return False
print(json.dumps([accepts(text) for text in json.load(sys.stdin)]))`
  return {
    name: 'CPython',
    version: versionOf(run(PYTHON, ['--version'])),
    accepts: (texts) => JSON.parse(run(PYTHON, ['-c', program], JSON.stringify(texts)).stdout),
  }
}

const psql = (query) => run('psql', ['-XAt', BENCH_POSTGRES_URL, '-c', query])
const mysql = (script) => run('mysql', ['--socket', BENCH_MYSQL_SOCKET, '-Nf', '-uroot', 'mysql'], script)
const nodeAccepts = (text, type) =>
  run(process.execPath, [`--input-type=${type}`, '--check'], text).status === 0

/** Error 1064 is a syntax error, and 1248 a derived table with no alias. Others, such as a missing table, pass. */
function mysqlAccepts(texts) {
  const prepare = (text) => `SET @text = 0x${Buffer.from(text).toString('hex')}; PREPARE checked FROM @text;`
  const { stderr } = mysql(texts.map(prepare).join('\n'))
  const faults = stderr.matchAll(/^ERROR (?:1064|1248) \S+ at line (\d+)/gm)
  const brokenLines = new Set(Array.from(faults, ([, line]) => Number(line)))
  return texts.map((_, index) => !brokenLines.has(index + 1))
}

export const REFERENCES = {
  python: cpython('ast.parse(text)'),
  regex: cpython('re.compile(text)'),
  json: cpython('json.loads(text)'),
  toml: cpython('tomllib.loads(text)'),
  xml: cpython('pyexpat.ParserCreate().Parse(text, True)'),
  sqlite: {
    name: 'sqlite3',
    version: versionOf(run('sqlite3', ['--version'])),
    accepts: each(
      (text) =>
        !/syntax error|incomplete input|unrecognized token|is required before|unknown (join|table)/.test(
          run('sqlite3', [':memory:', `EXPLAIN ${text}`]).stderr,
        ),
    ),
  },
  postgres: {
    name: 'PostgreSQL',
    version: BENCH_POSTGRES_URL && versionOf(psql('SELECT version()')),
    // The server parses the whole text before it runs the first statement, which fails and stops the rest.
    accepts: each((text) => psql(`SELECT 1/0; ${text}`).stderr.includes('division by zero')),
  },
  mysql: {
    name: 'MySQL',
    version: BENCH_MYSQL_SOCKET && versionOf(mysql('SELECT version()')),
    accepts: mysqlAccepts,
  },
  javascript: {
    name: 'node --check',
    version: process.versions.node,
    accepts: each((text) => nodeAccepts(text, 'module') || nodeAccepts(text, 'commonjs')),
  },
  typescript: {
    name: "Node's type stripping",
    version: module.stripTypeScriptTypes && process.versions.node,
    accepts: each((text) => succeeds(() => module.stripTypeScriptTypes(text, { mode: 'transform' }))),
  },
  bash: {
    name: 'bash -n',
    version: versionOf(run('bash', ['--version'])),
    // For a fault inside [[ ]] it prints a message and still exits with 0.
    accepts: each((text) => run('bash', ['-n'], text).stderr === ''),
  },
}

export const compilesAsRegExp = (text) => succeeds(() => new RegExp(text))
