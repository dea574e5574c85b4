// Replacing anything shorter would mangle ordinary text, and no real key is that short.
const MIN_SECRET_LENGTH = 8

export function redact(text: string, secrets: Iterable<string>): string {
  let safe = text
  for (const secret of secrets) if (secret.length >= MIN_SECRET_LENGTH) safe = safe.replaceAll(secret, '***')
  return safe
}

/** Redacts every string in plain data. A part that holds no secret is not copied. */
export function redactAll<T>(value: T, secrets: Set<string>): T {
  const known = [...secrets].filter(({ length }) => length >= MIN_SECRET_LENGTH)
  const visit = (item: unknown): unknown => {
    if (typeof item === 'string')
      return known.some((secret) => item.includes(secret)) ? redact(item, known) : item
    if (typeof item !== 'object' || item === null) return item
    let copy: object | undefined
    for (const key of Object.keys(item)) {
      const inner: unknown = Reflect.get(item, key)
      const redacted = visit(inner)
      if (!Object.is(redacted, inner))
        Reflect.set((copy ??= Array.isArray(item) ? [...item] : { ...item }), key, redacted)
    }
    return copy ?? item
  }
  return visit(value) as T
}

export function holdsSecret(value: unknown, secrets: Set<string>): boolean {
  return !Object.is(redactAll(value, secrets), value)
}
