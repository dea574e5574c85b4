import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { unescape } from 'node:querystring'
import { parseEnv } from 'node:util'
import { ancestorsOf } from './copy/paths.js'
import { MIN_SECRET_LENGTH, type Environment } from './environment.js'

const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD/i
const URL_LOGIN = /:\/\/([^\s:/]*:([^\s/]+))@/g

/** The program's own secrets, to be redacted: those that it inherits, and those of a `.env` that it may load. */
export function programSecrets(environment: Environment, folder: string, root: string): string[] {
  const repository = [folder, ...ancestorsOf(folder)].find((own) => existsSync(path.join(own, '.git')))
  const folders = new Set([folder, root, repository ?? root])
  return [environment, ...[...folders].map(dotEnvIn)].flatMap(secretsIn)
}

function secretsIn(environment: Environment): string[] {
  return Object.entries(environment).flatMap(([name, value = '']) => {
    const logins = [...value.matchAll(URL_LOGIN)]
    const passwords = logins.flatMap(([, , password = '']) => [password, unescape(password)])
    return [
      ...[SECRET_NAME.test(name) ? value.trim() : '', ...passwords].filter(
        ({ length }) => length >= MIN_SECRET_LENGTH,
      ),
      // Beside its user name, a short password is not an ordinary word.
      ...logins.map(([, login = '']) => login),
    ]
  })
}

function dotEnvIn(folder: string): Environment {
  const file = path.join(folder, '.env')
  try {
    // It can also be a venv's folder, or a password manager's pipe that would block.
    return statSync(file).isFile()
      ? (parseEnv(new TextDecoder().decode(readFileSync(file))) as Environment)
      : {}
  } catch {
    // There is none that the program could read.
    return {}
  }
}
