import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    setupFiles: ['__tests__/support/setup.ts'],
    // Only a guard against hanging: no test asserts on time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
    server: { deps: { external: [/dist[\\/]vendor/] } },
  },
})
