/** The checks that compare text, and so apply to any format. */
const ON_TEXT = [
  'contains',
  'icontains',
  'contains-any',
  'icontains-any',
  'excludes',
  'equals',
  'pattern',
] as const

export const CHECK_NAMES = [
  'schema',
  'fields',
  'ddl',
  'matches',
  'rejects',
  'defines',
  ...ON_TEXT,
  'calls',
] as const

export type CheckName = (typeof CHECK_NAMES)[number]

export const TEXT_CHECKS: readonly CheckName[] = ON_TEXT

/**
 * What an output must satisfy besides parsing. Each check is a list, so that a case's checks add to the
 * suite's, except `calls`. `schema`, `fields` and each list of an `-any` check are JSON text, and `ddl` holds SQL.
 */
export type Checks = Partial<Record<CheckName, string[]>>

/** The value of `calls` that forbids any call. */
export const NO_CALLS = 'none'

export function mergeChecks(first: Checks, second: Checks): Checks {
  const merged = { ...first }
  for (const name of CHECK_NAMES) if (second[name]) merged[name] = [...(first[name] ?? []), ...second[name]]
  // Added together, `none` and a name could never pass.
  if (second.calls) merged.calls = second.calls
  return merged
}

/** The tools that must be called. */
export function wantedCalls({ calls = [] }: Checks): string[] {
  return calls.filter((name) => name !== NO_CALLS)
}

export function checkNames(checks: Checks): CheckName[] {
  return CHECK_NAMES.filter((name) => checks[name])
}
