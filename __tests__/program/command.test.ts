import { execSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { runProcess } from '../../src/program/process.js'
import { programSecrets } from '../../src/program/secrets.js'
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
