import { readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { isInside } from '../input/files.js'
import { holdsSecret, isSecretVariable, secretsIn } from '../input/secrets.js'
import { ancestorsOf, repositoryOf } from './copy/paths.js'
import type { Environment } from './environment.js'
import type { CommandHost } from './host.js'
import type { Program } from './process.js'

const ENV_FILE = /^\.env(rc)?([._-]|$)|\.env$|^\.flaskenv$|^\.dev\.vars/
// These hold placeholders, which a right answer may quote.
const EXAMPLE_FILE = /(^|[._-])(example|sample|template|dist)(\.|$)/

/** For a process that must get no secret. One can also be in a variable with an ordinary name. */
export function withoutSecrets(environment: Environment, secrets: Set<string>): Environment {
  const isPlain = ([name, value = '']: [string, string | undefined]): boolean =>
    !isSecretVariable(name, value) && !holdsSecret(value, secrets)
  return Object.fromEntries(Object.entries(environment).filter(isPlain))
}

/**
 * Has a program's own secrets redacted: those that it inherits, and those of a `.env` that it may load. Loaders
 * search upwards, from the working folder, from a script that the command names, or from one of `files`.
 */
export function addSecrets(host: CommandHost, program: Program, files: string[] = []): void {
  const { command, folder, environment } = program
  const top = repositoryOf(folder) ?? host.root
  const named = [...command.split(/[\s"'=;&|()<>]+/), ...files].map((word) => path.resolve(folder, word))
  const above = new Set([folder, ...named].flatMap((start) => [start, ...ancestorsOf(start)]))
  const folders = new Set([folder, host.root, top, ...[...above].filter((own) => isInside(top, own))])
  for (const variables of [environment, ...[...folders].flatMap(envFilesIn).map(readEnvFile)])
    for (const [name, value = ''] of Object.entries(variables))
      for (const secret of secretsIn(name, value)) host.secrets.add(secret)
}

function envFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => ENV_FILE.test(name) && !EXAMPLE_FILE.test(name))
      .map((name) => path.join(folder, name))
  } catch {
    // Most words of a command are not folders.
    return []
  }
}

function readEnvFile(file: string): Environment {
  try {
    // It can also be a venv's folder, or a password manager's pipe that would block.
    const text = statSync(file).isFile() ? new TextDecoder().decode(readFileSync(file)) : ''
    return parseEnv(text) as Environment
  } catch {
    // The program could not read it either.
    return {}
  }
}
