import { spawn, spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { CACHE_FILE, openCache } from '../../src/claude/cache.js'

const [A, B, C] = ['a', 'b', 'c'].map((letter) => letter.repeat(64))
let folder
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'dualgrade-'))
})
afterEach(() => rmSync(folder, { recursive: true }))

const open = (day = 0) =>
  openCache(folder, (warning) => expect.unreachable(warning), new Date(Date.UTC(2026, 0, 1 + day)))

it('treats an altered or torn entry as a miss, and keeps the others', () => {
  const file = path.join(folder, CACHE_FILE)
  open().set(A, { score: 3 })
  open().set(B, 'line\nbreak')
  writeFileSync(file, readFileSync(file, 'utf8').replace('"score":3', '"score":9'))
  appendFileSync(file, `\n${C}\t2026-01-01\t0123`)
  open().set(C, 'again')
  expect([A, B, C].map((key) => open().get(key))).toEqual([undefined, 'line\nbreak', 'again'])
})

it('forgets what has not been used for thirty days', () => {
  for (const key of [A, B]) open().set(key, 1)
  const later = open(20)
  later.get(A)
  later.close()
  open(40).close()
  expect([A, B].map((key) => open().get(key))).toEqual([1, undefined])
})

it('keeps the newest 50 MiB of what a run did not use', () => {
  for (const key of [A, B, C]) open().set(key, 'x'.repeat(20 * 2 ** 20))
  open().close()
  const cache = open()
  expect([A, B, C].map((key) => cache.get(key) !== undefined)).toEqual([false, true, true])
})

it('warns once, and goes on, when it cannot be written', () => {
  const warnings = []
  writeFileSync(path.join(folder, 'file'), '')
  const cache = openCache(path.join(folder, 'file', 'cache'), (warning) => warnings.push(warning))
  cache.set(A, 1)
  cache.close()
  expect(warnings).toEqual([expect.stringContaining('replies are not being stored')])
})

it('keeps all that another run adds while it is open, whatever the size', () => {
  appendFileSync(path.join(folder, CACHE_FILE), 'torn')
  const first = open()
  for (const key of [A, B, C]) open().set(key, 'x'.repeat(20 * 2 ** 20))
  first.close()
  const cache = open()
  expect([A, B, C].map((key) => cache.get(key) !== undefined)).toEqual([true, true, true])
})

it('keeps an entry that is added while another run rewrites the file', async () => {
  // The new file has the old one's inode number, as it can after two rewrites.
  const rewriter = `
    const fs = require('node:fs'), file = process.argv[1]
    fs.writeFileSync(file + '.lock', String(process.pid))
    fs.copyFileSync(file, file + '.new')
    const { size } = fs.statSync(file)
    console.log('read')
    const timer = setInterval(() => {
      if (fs.statSync(file).size === size) return
      fs.copyFileSync(file + '.new', file)
      fs.rmSync(file + '.lock')
      clearInterval(timer)
    }, 5)`
  const cache = open()
  cache.set(A, 1)
  const child = spawn(process.execPath, ['-e', rewriter, path.join(folder, CACHE_FILE)])
  await once(child.stdout, 'data')
  cache.set(B, 2)
  await once(child, 'exit')
  expect([A, B].map((key) => open().get(key))).toEqual([1, 2])
})

it("removes the drafts and the lock of a killed run, but not a live run's draft", () => {
  const { pid } = spawnSync(process.execPath, ['--version'])
  const [live, ...stale] = [`${process.ppid}.`, `${pid}.`].map(
    (owner) => `${CACHE_FILE}.${owner}${randomUUID()}.tmp`,
  )
  for (const name of [live, ...stale, `${CACHE_FILE}.lock`])
    writeFileSync(path.join(folder, name), String(pid))
  open().set(A, 1)
  expect(readdirSync(folder).toSorted()).toEqual([CACHE_FILE, live])
})
