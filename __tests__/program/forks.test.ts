import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { Forks } from '../../src/program/function/forks.js'

it.skipIf(process.platform !== 'linux')(
  'starts a process for a sample whose forking parent has just ended',
  async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'forks-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const inputFile = path.join(folder, 'input.json')
    writeFileSync(inputFile, 'the input')
    const place = { folder, environment: { PATH: process.env.PATH, ANTHROPIC_API_KEY: 'key' } }
    const { signal } = new AbortController()
    const forks = new Forks()
    await forks.start({ ...place, command: `echo '{"kind":"ready"}' >&3; cat <&3` }, signal)
    const sender = forks.newSender()
    expect(sender?.key).toBe('key')
    await forks.close()

    const ended = await forks.run({ ...place, command: 'cat', inputFile }, signal, sender!)

    expect([ended.exitCode, ended.stdout.bytes.toString()]).toEqual([0, 'the input'])
  },
)
