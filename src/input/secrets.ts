// Replacing anything shorter would mangle ordinary text, and no real key is that short.
const MIN_SECRET_LENGTH = 8

export function redact(text: string, secrets: Iterable<string>): string {
  let safe = text
  for (const secret of secrets) if (secret.length >= MIN_SECRET_LENGTH) safe = safe.replaceAll(secret, '***')
  return safe
}

/** Redacts every string in plain data. */
export function redactAll<T>(value: T, secrets: Set<string>): T {
  const visit = (item: unknown): unknown => {
    if (typeof item === 'string') return redact(item, secrets)
    if (Array.isArray(item)) return item.map(visit)
    if (typeof item !== 'object' || item === null) return item
    return Object.fromEntries(Object.entries(item).map(([key, inner]) => [key, visit(inner)]))
  }
  return visit(value) as T
}
