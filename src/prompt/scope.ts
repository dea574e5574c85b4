import { isBlank, type Fields, type Value } from '../input/values.js'
import { withFiles } from '../suite/attachments/references.js'
import type { Case } from '../suite/case.js'
import type { Suite } from '../suite/suite.js'
import type { Scope } from '../template/template.js'

/** A case's variables: its own fields, then what they stand for, then the suite's and the prompt's defaults. */
export function scopeOf(
  testCase: Case,
  { vars, config }: Pick<Suite, 'vars' | 'config'>,
  defaults?: Fields,
): Scope {
  const implied: Record<string, Value | undefined> = {
    task: testCase.task,
    expected: testCase.expected,
    id: testCase.id,
    format: testCase.format ?? config.settings.format,
    dialect: testCase.dialect ?? config.settings.dialect,
  }
  return (key) => {
    const own = testCase.fields.get(key)
    if (!isBlank(own)) return withFiles(own, testCase.files)
    return (
      (Object.hasOwn(implied, key) ? withFiles(implied[key], testCase.files) : undefined) ??
      vars.get(key) ??
      (own === undefined ? defaults?.get(key) : own)
    )
  }
}
