import { existsSync } from 'node:fs'
import path from 'node:path'
import type { Environment } from '../environment.js'

/** A word of a command that may name a program. */
export interface NamedProgram {
  written: string
  file: string
}

export const searchPath = (environment: Environment): string[] =>
  environment.PATH?.split(path.delimiter) ?? []

export function wordsIn(commands: string[]): string[] {
  const words = commands.flatMap((command) => command.match(/"[^"]*"|'[^']*'|[^\s;&|()<>="']+/g) ?? [])
  // A quoted text is one path with spaces, or a command for another shell.
  const unquoted = words.flatMap((word) =>
    /^["']/.test(word) ? [word.slice(1, -1), ...word.slice(1, -1).split(/\s+/)] : [word],
  )
  return [...new Set(unquoted)].filter(Boolean)
}

/** The files that the words of some commands name, by a path or on the PATH. */
export function programsIn(commands: string[], cwd: string, environment: Environment): NamedProgram[] {
  return wordsIn(commands).flatMap((written) => {
    const expanded = written
      .replace(/^~(?=\/)/, '$HOME')
      .replace(/\$\{?(\w+)\}?/g, (_, name: string) => environment[name] ?? '')
    const folders = expanded.includes('/') ? [cwd] : searchPath(environment)
    const file = folders.map((folder) => path.resolve(cwd, folder, expanded)).find(existsSync)
    return file ? [{ written, file }] : []
  })
}
