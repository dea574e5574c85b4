import { execSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { runProcess } from '../../src/program/process.js'
import { programSecrets, withoutSecrets } from '../../src/program/secrets.js'
import { watchSetup } from '../../src/program/setup-caveats.js'
import { redact } from '../../src/input/secrets.js'

function write(root, files) {
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    writeFileSync(path.join(root, name), text)
  }
}

function folderWith(files) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'dualgrade-test-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  write(root, files)
  return root
}

it('redacts the secrets of .env files, and passwords in URLs', () => {
  const root = folderWith({
    '.git/HEAD': '',
    '.env': '\ufeffexport A_KEY="first-0123456789"\r\nPLAIN=not-secret-at-all\r\n',
    'app/.env/pyvenv.cfg': '',
    'app/evals/.env': 'B_TOKEN=second-0123456789 # note\nDB=postgres://app:postgres@db/x',
  })
  const environment = { QUEUE: 'redis://:long%2Fpassword-1@host:1/0' }
  const secrets = programSecrets(environment, path.join(root, 'app/evals'), path.join(root, 'app'))
  const text =
    'first-0123456789 second-0123456789 long/password-1 postgres://app:postgres@db not-secret-at-all'
  expect(redact(text, secrets)).toBe('*** *** *** postgres://***@db not-secret-at-all')
})

it('reads the variants of .env, from the folders of the program up, but no example', () => {
  const files = ['.env.local', '.envrc', 'app/.env.production', 'app/evals/ci.env', 'server/.env']
  const root = folderWith({
    '.git/HEAD': '',
    '.env.example': 'API_KEY=your-api-key-here',
    ...Object.fromEntries(files.map((file, index) => [file, `API_KEY=secret-number-${index}`])),
  })
  const secrets = programSecrets({}, path.join(root, 'app/evals'), root, 'python ../../server/main.py')
  expect(secrets.toSorted()).toEqual(files.map((_, index) => `secret-number-${index}`))
})

it('can leave out every variable that holds a secret, however short', () => {
  const plain = { PATH: '/usr/bin', PWD: '/srv/a1b2c3d4e5f6', SORT_KEY: 'order_created_at' }
  expect(withoutSecrets({ ...plain, DB_PASS: 'abc', DATABASE_URL: 'postgres://a:b@db/x' })).toEqual(plain)
})

describe.skipIf(process.platform === 'win32')('a shell command', () => {
  it('fails when a program inside its pipeline does', async () => {
    const program = { command: '(exit 4) | cat', folder: '.', environment: process.env }
    expect((await runProcess(program, new AbortController().signal)).failure).toBe('exited with code 4')
  })

  it("gets a caveat when setup copies a path to today's tree, or today's build is old", async () => {
    const today = folderWith({ 'src/a.js': 'new', 'same.js': '', 'dist/a.js': 'old' })
    const root = folderWith({ 'src/a.js': 'old', 'same.js': '' })
    execSync('git init -q && git add src same.js', { cwd: today })
    const redirect = (text) => text.replaceAll(today, root)
    const copy = { root, today, folder: root, environment: { PATH: process.env.PATH ?? '' }, redirect }
    const caveats = watchSetup(copy, 'node dist/a.js', 'build && cp "$DUALGRADE_HEAD/.env" .')
    write(root, { 'dist/a.js': 'old', '.env': `PYTHONPATH=${today}/src` })
    utimesSync(path.join(today, 'dist/a.js'), 1, 1)
    expect(await caveats()).toEqual([
      expect.stringContaining(".env in the base's copy holds the absolute path"),
      expect.stringContaining('dist/a.js was built before the last change to src/a.js. If'),
    ])
    write(today, { 'dist/a.js': 'new' })
    write(root, { '.env': 'PYTHONPATH=src' })
    expect(await caveats()).toEqual([])
  })
})
