import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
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
