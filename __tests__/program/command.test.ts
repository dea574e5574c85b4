import { execSync } from 'node:child_process'
import { symlinkSync, utimesSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { makeBaseCopy } from '../../src/program/copy/base-copy.js'
import { PathMap } from '../../src/program/copy/paths.js'
import { runProcess } from '../../src/program/process.js'
import { replay } from '../../src/program/replay.js'
import { addSecrets, withoutSecrets } from '../../src/program/secrets.js'
import { watchSetup } from '../../src/program/setup-caveats.js'
import { redact } from '../../src/input/secrets.js'
import { folderWith, launcherIn, write } from './launcher.js'

function programSecrets(environment, folder, root, command = '') {
  const secrets = new Set<string>()
  addSecrets({ root, secrets }, { command, folder, environment })
  return [...secrets]
}

async function outputOf(root, source) {
  const runner = await launcherIn(root).launcher.open(source)
  return (await replay(runner, { caseId: 'a', inputs: [new Map()], exchanges: [] })).text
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
  expect(
    withoutSecrets({ ...plain, DB_PASS: 'abc', DATABASE_URL: 'postgres://a:b@db/x' }, new Set()),
  ).toEqual(plain)
})

describe.skipIf(process.platform === 'win32')('a shell command', () => {
  it('fails when a program inside its pipeline does', async () => {
    const program = { command: '(exit 4) | cat', folder: '.', environment: process.env }
    expect((await runProcess(program, new AbortController().signal)).failure).toBe('exited with code 4')
  })

  it('has the secrets of every .env in its fixture redacted, also behind a link', async () => {
    const root = folderWith({
      'repo/services/api/.env': 'API_KEY=secret-number-1',
      'repo/services/.env.example': 'API_KEY=your-api-key-here',
      'shared/.env.local': 'API_KEY=secret-number-2',
    })
    symlinkSync('../shared', path.join(root, 'repo/linked'))
    execSync('git init -q && git add .', { cwd: root })
    const source = { runs: 'find . -type f | sort | xargs cut -d= -f2', folder: '.', fixture: 'repo' }
    expect(await outputOf(root, source)).toBe('***\nyour-api-key-here\n***')
  })

  it("has the secrets of a .env redacted that only the base's copy has", async () => {
    const root = folderWith({ 'make-env.sh': 'echo API_KEY=secret-number-1 > .env' })
    execSync('git init -q && git add . && git -c user.name=T -c user.email=t@example.com commit -qm A', {
      cwd: root,
    })
    const copy = { make: (options) => makeBaseCopy({ ...options, repositoryRoot: root }), environment: {} }
    const source = { runs: 'cat .env', setup: 'sh make-env.sh', folder: '.', copy }
    expect(await outputOf(root, source)).toBe('API_KEY=***')
  })

  it("gets a caveat when setup copies a path to today's tree, or today's build is old", async () => {
    const today = folderWith({ 'src/a.js': 'new', 'same.js': '', 'dist/a.js': 'old' })
    const root = folderWith({ 'src/a.js': 'old', 'same.js': '' })
    execSync('git init -q && git add src same.js', { cwd: today })
    const paths = new PathMap(today, root, root, undefined)
    const copy = { paths, folder: root, environment: { PATH: process.env.PATH } }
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
