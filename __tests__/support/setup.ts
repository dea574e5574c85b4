import path from 'node:path'
import fc from 'fast-check'
import { vi } from 'vitest'

const DIST = vi.hoisted(() => `${process.cwd()}/dist`)

// The source looks for its worker and its WebAssembly beside itself, which is true only of the bundle.
vi.mock('../../src/input/bundle-path.js', () => ({
  bundlePath: (...segments) => path.join(DIST, ...segments),
}))

// V8's flags would stay set for every later test.
vi.mock('../../src/host/memory.js', () => ({ keepHeapSmallOnceLarge: (files) => files }))

fc.configureGlobal({ seed: 2026, numRuns: 150 })
