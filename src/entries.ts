// The bundle's one entry. Each door is a chunk of its own, so a start loads only what it runs.

export const action = async (): Promise<void> => (await import('./action/main.js')).main()

export const cli = async (): Promise<void> => (await import('./cli/main.js')).main()

export const worker = async (): Promise<void> => (await import('./grade/syntax/worker.js')).main()
