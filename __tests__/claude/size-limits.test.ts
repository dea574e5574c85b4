import { expect, it } from 'vitest'
import { refusalOf, suiteOf } from '../support/fixtures.js'

it.each([
  ['task', 'anthropic', 40, /the request for this case would be 40\.0 MB.*32 MB\. Shorten its text/],
  ['criteria', 'bedrock', 21, /the judge's request for this case would be 21\.0 MB.*20 MB/],
])('a %s that is too long for %s is refused before any call', async (field, provider, megabytes, message) => {
  const cases = [{ task: 'Sum up', format: 'json', [field]: 'x'.repeat(megabytes * 1e6) }]
  expect(await refusalOf(suiteOf(cases), { provider })).toMatch(message)
})
