import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { commandEnvironment } from '../../src/program/environment.js'
import { Launcher } from '../../src/program/launcher.js'

export function write(root, files) {
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    writeFileSync(path.join(root, name), text)
  }
}

export function folderWith(files) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'dualgrade-test-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  write(root, files)
  return root
}

export function launcherIn(root, { environment = {}, timeoutSeconds = 120 } = {}) {
  const log = []
  const launcher = new Launcher({
    root,
    tempDir: folderWith({}),
    environment: commandEnvironment({ PATH: process.env.PATH, ...environment }, new Set()),
    timeoutSeconds,
    secrets: new Set(),
    signal: new AbortController().signal,
    log: (line) => log.push(line),
    warn: (line) => log.push(line),
  })
  onTestFinished(() => launcher.close())
  return { launcher, log }
}
