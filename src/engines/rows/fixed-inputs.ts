// SQLite's clock and random numbers are fixed, so that a query gives the same rows on any day.
import type { WasmPointer } from '@sqlite.org/sqlite-wasm'
import { once } from '../loading.js'
import { sqlite } from '../sqlite.js'

export const FIXED_DAY = '2026-01-01'
/** SQLite counts milliseconds from Julian day 0. */
const UNIX_EPOCH_MS = 210_866_760_000_000n

export interface FixedInputs {
  /** Since the last reset. */
  wasClockRead: boolean
  /** Also starts the random numbers again. */
  reset(): void
}

export const fixedInputs = once(async (): Promise<FixedInputs> => {
  const { capi, wasm } = await sqlite()
  const inputs = {
    wasClockRead: false,
    reset(): void {
      inputs.wasClockRead = false
      capi.sqlite3_randomness(0, 0)
    },
  }
  new capi.sqlite3_vfs(capi.sqlite3_vfs_find(null)).installMethods({
    xCurrentTimeInt64(_vfs: WasmPointer, time: WasmPointer): number {
      inputs.wasClockRead = true
      wasm.poke64(time, BigInt(Date.parse(FIXED_DAY)) + UNIX_EPOCH_MS)
      return capi.SQLITE_OK
    },
    xRandomness(_vfs: WasmPointer, length: number, seed: WasmPointer): number {
      wasm.heap8u().fill(0, seed, seed + length)
      return length
    },
  })
  return inputs
})
