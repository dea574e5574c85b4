import { hash } from 'node:crypto'

/** The SHA-256 of a value's JSON, in hex. */
export function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value))
}

export function shortDigest(value: unknown): string {
  return digest(value).slice(0, 12)
}
