import { afterAll, afterEach, expect, it, vi } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { gradeSyntax } from '../../src/grade/syntax/grade-syntax.js'
import { Parsers } from '../../src/grade/syntax/parsers.js'
import { rulesFor } from '../../src/grade/syntax/rules.js'
import { CHECKS } from '../../src/suite/checks.js'

const parsers = new Parsers(NO_CACHE)
afterAll(() => parsers.close())

// The tests change an entry of the table, to try what no check uses yet.
const { calls, equals } = CHECKS
afterEach(() => void Object.assign(CHECKS, { calls, equals }))

const rulesOf = (checks) => rulesFor({ format: 'json', checks, expected: '1' }, {}, { onlyCode: true })

it('runs a check of the last stage each time, and only on output that parses', async () => {
  const run = vi.fn<typeof calls.run>((_, { code }) => `it saw ${code}`)
  CHECKS.calls = { ...calls, stage: 'last', run }
  const problemWith = async (text) =>
    (await gradeSyntax({ text, stop: 'end' }, rulesOf({ calls: ['none'] }), parsers)).problem

  expect((await problemWith('[1')).kind).toBe('syntax')
  expect(run).not.toHaveBeenCalled()
  expect((await problemWith(' [1] ')).message).toBe('The calls check failed: it saw [1].')
  await problemWith(' [1] ')
  expect(run).toHaveBeenCalledTimes(2)
})

it("puts a case's expected in its rules only for a check that uses it", () => {
  expect(rulesOf({ equals: ['1'] })).not.toHaveProperty('expected')
  CHECKS.equals = { ...equals, usesExpected: true }
  expect(rulesOf({ equals: ['1'] }).expected).toBe('1')
})
