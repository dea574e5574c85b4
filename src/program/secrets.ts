import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { isSecretVariable, secretsIn } from '../input/secrets.js'
import { ancestorsOf } from './copy/paths.js'
import type { Environment } from './environment.js'

const ENV_FILE = /^\.env(rc)?([._-]|$)|\.env$|^\.flaskenv$|^\.dev\.vars/
// These hold placeholders, which a right answer may quote.
const EXAMPLE_FILE = /(^|[._-])(example|sample|template|dist)(\.|$)/

/** For a process that must get no secret. */
export function withoutSecrets(environment: Environment): Environment {
  return Object.fromEntries(
    Object.entries(environment).filter(([name, value = '']) => !isSecretVariable(name, value)),
  )
}

/** The program's own secrets, to be redacted: those that it inherits, and those of a `.env` that it may load. */
export function programSecrets(
  environment: Environment,
  folder: string,
  root: string,
  command = '',
): string[] {
  const files = envFolders(folder, root, command).flatMap(envFilesIn)
  return [environment, ...files.map(readEnvFile)]
    .flatMap((variables) => Object.entries(variables))
    .flatMap(([name, value = '']) => secretsIn(name, value))
}

/** Loaders search upwards, from the working folder or from a script that the command names. */
function envFolders(folder: string, root: string, command: string): string[] {
  const top = [folder, ...ancestorsOf(folder)].find((own) => existsSync(path.join(own, '.git'))) ?? root
  const named = command.split(/[\s"'=;&|()<>]+/).map((word) => path.resolve(folder, word))
  const inRepository = [folder, ...named]
    .flatMap((start) => [start, ...ancestorsOf(start)])
    .filter((own) => own.startsWith(path.join(top, path.sep)))
  return [...new Set([folder, root, top, ...inRepository])]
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
    return statSync(file).isFile()
      ? (parseEnv(new TextDecoder().decode(readFileSync(file))) as Environment)
      : {}
  } catch {
    // The program could not read it either.
    return {}
  }
}
