import path from 'node:path'
import fc from 'fast-check'
import { vi } from 'vitest'

// The source looks for its worker and its WebAssembly beside itself, which is true only of the bundle.
vi.mock('../../src/input/bundle-path.js', () => ({
  bundlePath: (...segments) => path.join(process.cwd(), 'dist', ...segments),
}))

fc.configureGlobal({ seed: 2026, numRuns: 150 })
