// Replacing anything shorter would mangle ordinary text, and no real key is that short.
const MIN_SECRET_LENGTH = 8

export function redact(text: string, secrets: Iterable<string>): string {
  let safe = text
  for (const secret of secrets) if (secret.length >= MIN_SECRET_LENGTH) safe = safe.replaceAll(secret, '***')
  return safe
}

/** Redacts every string in plain data. A part that holds no secret is not copied. */
export function redactAll<T>(value: T, secrets: Set<string>): T {
  const visit = (item: unknown): unknown => {
    if (typeof item === 'string') return redact(item, secrets)
    if (typeof item !== 'object' || item === null) return item
    const inners: unknown[] = Array.isArray(item) ? item : Object.values(item)
    const redacted = inners.map(visit)
    if (redacted.every((inner, index) => Object.is(inner, inners[index]))) return item
    if (Array.isArray(item)) return redacted
    return Object.fromEntries(Object.keys(item).map((key, index) => [key, redacted[index]]))
  }
  return visit(value) as T
}

export function holdsSecret(value: unknown, secrets: Set<string>): boolean {
  return JSON.stringify(redactAll(value, secrets)) !== JSON.stringify(value)
}
