import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { makeScratch, moveToFixedPath, removeLeftovers } from '../../src/program/scratch.js'

it('a fixed path has one sample at a time, and is freed when its run was killed', async () => {
  const tempDir = mkdtempSync(path.join(tmpdir(), 'dualgrade-'))
  onTestFinished(() => rmSync(tempDir, { recursive: true }))
  const host = { tempDir, timeoutSeconds: 0.1, signal: new AbortController().signal }
  const take = () => moveToFixedPath(makeScratch(tempDir, 'copy'), 'case', host)

  const fixed = await take()
  const waiting = take()
  await removeLeftovers(tempDir, expect.unreachable)
  expect(readdirSync(tempDir)).toHaveLength(2)
  rmSync(fixed, { recursive: true })
  expect(await waiting).toBe(fixed)

  const owner = path.join(fixed, 'owner')
  const ended = spawnSync('true').pid
  writeFileSync(owner, readFileSync(owner, 'utf8').replace(`-${process.pid}-`, `-${ended}-`))
  await expect(take()).rejects.toThrow(`Another run holds ${fixed}`)
  await removeLeftovers(tempDir, expect.unreachable)
  expect(await take()).toBe(fixed)
})
