import type { Results } from '../results/format.js'
import { oneLine } from '../input/words.js'
import { headline, suiteTitle } from './headline.js'
import { shownOutput, viewCases, type CaseView } from './view.js'

interface TestCase {
  attributes: Record<string, string | number | null>
  outcome?: 'failure' | 'error' | 'skipped' | undefined
  message?: string
  body?: string
}

const OUTCOME_OF_STATUS = {
  passed: undefined,
  failed: 'failure',
  incomplete: 'error',
  skipped: 'skipped',
} as const

/** A test for each case, and one named `gate` for the verdict of the run. It comes in pieces. */
export function* renderJunit(results: Results): Generator<string> {
  const suite = suiteTitle(results.name)
  const tests: TestCase[] = [
    {
      attributes: { name: 'gate', classname: suite },
      outcome: OUTCOME_OF_STATUS[results.status],
      message: headline(results),
      body: results.reasons.join('\n'),
    },
    ...viewCases(results)
      .toSorted((a, b) => a.position - b.position)
      .map((view) => testOf(view, suite)),
    ...results.skipped_cases.map((id): TestCase => ({
      attributes: { name: id, classname: suite },
      outcome: 'skipped',
    })),
  ]
  const total = (kind: TestCase['outcome']): number => tests.filter(({ outcome }) => outcome === kind).length
  const totals = {
    name: suite,
    tests: tests.length,
    failures: total('failure'),
    errors: total('error'),
    skipped: total('skipped'),
  }
  yield '<?xml version="1.0" encoding="UTF-8"?>\n'
  yield `<testsuites${attributesOf(totals)}>\n`
  yield `  <testsuite${attributesOf({ ...totals, timestamp: results.time.slice(0, 19) })}>\n`
  for (const { attributes, outcome, message = '', body = '' } of tests) {
    const child = outcome
      ? `<${outcome}${attributesOf({ message: oneLine(message, 500) })}>${escapeXml(body)}</${outcome}>`
      : ''
    yield `    <testcase${attributesOf(attributes)}>${child}</testcase>\n`
  }
  yield '  </testsuite>\n</testsuites>\n'
}

function testOf({ id, worst, error, status, shown, why }: CaseView, suite: string): TestCase {
  return {
    attributes: { name: id, classname: `${suite}.${worst.format}`, file: worst.file, line: worst.line },
    outcome: OUTCOME_OF_STATUS[status],
    message: error ?? `Scored ${shown.score}. ${why}`,
    body: shownOutput(worst),
  }
}

function attributesOf(attributes: TestCase['attributes']): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === null ? '' : ` ${name}="${escapeXml(String(value))}"`))
    .join('')
}

/** Untrusted text for XML. Characters that XML cannot hold at all become U+FFFD. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}
