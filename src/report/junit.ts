import { oneLine } from '../input/words.js'
import type { Results, Status } from '../results/format.js'
import { headline, suiteTitle } from './headline.js'
import { fill, h, Markup, SLOT } from './markup.js'
import { shownOutput, viewCases } from './view.js'

const OUTCOMES = { failed: 'failure', incomplete: 'error', skipped: 'skipped' }
const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

/** A test for each case, and one named `gate` for the verdict of the run. It comes in pieces. */
export function* renderJunit(results: Results): Generator<string> {
  const name = suiteTitle(results.name)
  const cases = viewCases(results)
  const statuses = [results, ...cases].map(({ status }) => status)
  const total = (status: Status): number => statuses.filter((own) => own === status).length
  const totals = {
    name,
    tests: statuses.length + results.skipped_cases.length,
    failures: total('failed'),
    errors: total('incomplete'),
    skipped: total('skipped') + results.skipped_cases.length,
  }
  const suite = h('testsuite', { ...totals, timestamp: results.time.slice(0, 19) }, '\n', SLOT, '  ')
  const root = [
    new Markup('<?xml version="1.0" encoding="UTF-8"?>\n'),
    h('testsuites', totals, '\n  ', suite, '\n'),
    '\n',
  ]
  // XML cannot hold some characters at all, nor the end of a CDATA section.
  for (const piece of fill(root, tests(results, name)))
    yield piece.replace(NOT_IN_XML, '\ufffd').replaceAll(']]>', ']]&gt;')
}

function* tests(results: Results, suite: string): Generator<string> {
  const test = (attributes: Parameters<typeof h>[1], status: Status, message = '', body = ''): string => {
    const outcome = status !== 'passed' && h(OUTCOMES[status], { message: oneLine(message, 500) }, body)
    return `    ${h('testcase', attributes, outcome).text}\n`
  }
  yield test(
    { name: 'gate', classname: suite },
    results.status,
    headline(results),
    results.reasons.join('\n'),
  )
  const cases = viewCases(results).toSorted((a, b) => a.position - b.position)
  for (const { id, worst, error, status, shown, why } of cases) {
    const attributes = { name: id, classname: `${suite}.${worst.format}`, file: worst.file, line: worst.line }
    yield test(attributes, status, error ?? `Scored ${shown.score}. ${why}`, shownOutput(worst))
  }
  for (const id of results.skipped_cases) yield test({ name: id, classname: suite }, 'skipped')
}
