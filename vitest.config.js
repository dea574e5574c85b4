import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { defineConfig } from 'vitest/config'

const ALL = '__tests__/**/*.test.ts'
/** A file that replaces a module needs a process of its own. */
const ISOLATED = globSync(ALL).filter((file) => /vi\.(mock|doMock)\(/.test(readFileSync(file, 'utf8')))

export default defineConfig({
  // In development each JSX element would get further attributes.
  oxc: { jsx: { development: false } },
  test: {
    setupFiles: ['__tests__/support/setup.ts'],
    // Only a guard against hanging: no test asserts on time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Many tests wait for a process or a timer.
    maxWorkers: availableParallelism() + 2,
    // From Node 22 on, each start of dist/ then reuses the compiled code of the last.
    env: { NODE_COMPILE_CACHE: path.resolve('node_modules/.cache/node') },
    server: { deps: { external: [/dist[\\/]vendor/] } },
    projects: [
      // Importing the source again for each file takes longer than most files' tests.
      { extends: true, test: { name: 'shared', include: [ALL], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
})
