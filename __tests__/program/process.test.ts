import { tmpdir } from 'node:os'
import { expect, it } from 'vitest'
import { runProcess } from '../../src/program/process.js'

const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

it.skipIf(process.platform === 'win32')(
  "keeps a program's output when this process is too busy to read it at once",
  async () => {
    const run = (command, onChannel) =>
      runProcess(
        { command, folder: tmpdir(), environment: { PATH: process.env.PATH } },
        new AbortController().signal,
        onChannel,
      )
    // The second exits while the first one's events are handled, so its exit is seen before its output.
    const first = run('echo >&3', (channel) =>
      channel.once('data', () => {
        block(700)
        setImmediate(() => block(2100))
      }),
    )
    const second = run('sleep 0.5; echo answer')
    block(200)
    await first
    expect((await second).stdout.bytes.toString()).toBe('answer\n')
  },
)
