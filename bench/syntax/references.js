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
const mysql = (query) => run('mariadb', ['--socket', BENCH_MYSQL_SOCKET, '-N', 'mysql', '-e', query])
const nodeAccepts = (text, type) =>
  run(process.execPath, [`--input-type=${type}`, '--check'], text).status === 0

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
    name: 'MariaDB',
    version: BENCH_MYSQL_SOCKET && versionOf(mysql('SELECT version()')),
    accepts: each(
      (text) =>
        !mysql(
          `SET @text = 0x${Buffer.from(text).toString('hex')}; PREPARE checked FROM @text`,
        ).stderr.includes('ERROR 1064'),
    ),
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
