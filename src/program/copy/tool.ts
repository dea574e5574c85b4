import { execFile } from 'node:child_process'
import { oneLine } from '../../input/words.js'
import type { Environment } from '../environment.js'

export interface ToolOptions {
  cwd: string
  env: Environment
  signal?: AbortSignal
  input?: Uint8Array | string
}

export type Git = (...args: string[]) => Promise<string>

/** What a program such as git prints. A failure carries its standard error. */
export function runTool(
  file: string,
  args: string[],
  { cwd, env, signal, input }: ToolOptions,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(file, args, { cwd, env, signal, maxBuffer: Infinity }, (error, stdout, stderr) =>
      error ? reject(new Error(oneLine(stderr || error.message, 300).replace(/\.$/, ''))) : resolve(stdout),
    )
    // A program that exits before it reads its input is reported by its exit code.
    child.stdin?.on('error', () => {}).end(input)
  })
}
