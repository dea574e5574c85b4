import { exec } from 'node:child_process'
import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'
import { makeBaseCopy } from '../../../src/program/copy/base-copy.js'
import { listHome } from '../../../src/program/copy/home.js'

export const isWindows = process.platform === 'win32'

/** A git repository in a scratch folder, which is also the home folder of every program that a test starts. */
export async function repositoryWith(files, name = 'app') {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'dualgrade-copy-')))
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }))
  const root = path.join(home, name)
  const tempDir = path.join(home, 'temp')
  fs.mkdirSync(tempDir)
  fs.writeFileSync(
    path.join(home, '.gitconfig'),
    '[user]\nname = Test\nemail = test@example.com\n[protocol "file"]\nallow = always\n',
  )
  const environment = {
    HOME: home,
    PATH: [path.dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    PIP_NO_INDEX: '1',
    // pip reads this variable the other way round: 0 turns isolation off.
    PIP_NO_BUILD_ISOLATION: '0',
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
  }
  const shell = async (command, cwd, env) => (await promisify(exec)(command, { cwd, env })).stdout.trim()
  const run = (command, cwd = root) => shell(command, cwd, environment)

  function write(contents, folder = root) {
    for (const [file, content] of Object.entries(contents)) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true })
      fs.writeFileSync(
        path.join(folder, file),
        typeof content === 'string' ? content : JSON.stringify(content),
      )
    }
  }

  function commit(contents = {}, folder = root) {
    write(contents, folder)
    return run('git init -q && git add -A && git commit -qm Change && git rev-parse HEAD', folder)
  }

  async function copyOf(commit, options = {}) {
    const defaults = {
      repositoryRoot: root,
      folder: '.',
      command: '',
      home: listHome(environment),
    }
    const copy = await makeBaseCopy({ ...defaults, commit, environment, tempDir, ...options })
    return {
      ...copy,
      root: copy.paths.copy,
      verify: async () => copy.verify(),
      run: (command) => shell(copy.paths.redirect(command), copy.folder, copy.environment),
    }
  }

  write(files)
  return { home, root, tempDir, environment, run, write, commit, copyOf }
}

/** Every file's content and every link's target, to show that a folder was left alone. */
export function snapshot(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name)
    if (entry.isDirectory()) return snapshot(file)
    const content = entry.isSymbolicLink() ? fs.readlinkSync(file) : fs.readFileSync(file)
    return `${file} ${createHash('sha1').update(content).digest('hex')}`
  })
}
