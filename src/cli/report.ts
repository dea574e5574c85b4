import type { Results } from '../results/format.js'
import { serialiseResults } from '../results/serialise.js'
import { badInput, messageOf } from '../input/faults.js'
import { diskFiles } from '../input/files.js'
import { replaceFile } from '../input/replace-file.js'
import { overallState, renderBadgeSvg } from '../report/badge.js'
import { renderJunit } from '../report/junit.js'
import { COMMENT_BYTES, renderOutcomeMarkdown } from '../report/markdown.js'
import { NO_PAINT, type Paint } from '../report/plain-text.js'
import { loadPreviews } from '../report/previews.js'
import { readOutcome } from './stored-results.js'
import { EXIT_CODES, paint, printPieces, terminalWidth } from './terminal.js'
import { renderOutcomeHtml } from '../report/html/page.js'
import { renderOutcomeInTerminal } from '../report/terminal.js'
import type { Outcome } from '../results/outcome.js'
import { names } from '../settings/kinds.js'

type Rendered = string | Generator<string>

/** Each format, with the extension of `--output` that chooses it. */
const FORMATS: Record<string, [string, (outcome: Outcome, paint: Paint) => Rendered | Promise<Rendered>]> = {
  terminal: ['.txt', renderInTerminal],
  markdown: ['.md', (outcome) => renderOutcomeMarkdown(outcome, { bytes: COMMENT_BYTES })],
  html: ['.html', renderWithImages],
  junit: ['.xml', (outcome) => renderJunit(oneSuiteOf(outcome))],
  json: ['.json', (outcome) => serialiseResults(oneSuiteOf(outcome))],
  badge: ['.svg', renderBadge],
}

export const REPORT_FORMATS = Object.keys(FORMATS)

type ReportFlags = { format?: string; output?: string; suite?: string }

export async function report(file: string, { format, output, suite = '' }: ReportFlags): Promise<number> {
  const outcome = await readOutcome(file, names.read(suite))
  const chosen = format
    ? FORMATS[format]
    : Object.values(FORMATS).find(([ending]) => output?.endsWith(ending))
  const text = await (chosen?.[1] ?? renderInTerminal)(outcome, output === undefined ? paint : NO_PAINT)
  try {
    if (output === undefined) printPieces(text)
    else replaceFile(output, text)
  } catch (error) {
    throw badInput(`${output ?? 'the report'} cannot be written (${messageOf(error)}). Check its folder.`)
  }
  return EXIT_CODES.passed
}

function renderInTerminal(outcome: Outcome, colours: Paint): string {
  return `${renderOutcomeInTerminal(outcome, { width: terminalWidth(), paint: colours })}\n`
}

function renderBadge({ suites, name }: Outcome): Promise<string> {
  const states = suites.map(({ status, summary, gate }) => ({ ...gate, status, score: summary.score }))
  return renderBadgeSvg(overallState(states), name)
}

/** results.json holds no images. Those that are still under the current folder, unchanged, are shown. */
async function renderWithImages(outcome: Outcome): Promise<Rendered> {
  const files = diskFiles(process.cwd(), { except: [] })
  return renderOutcomeHtml(outcome, await loadPreviews(outcome.suites, ({ name }) => files.read(name)))
}

function oneSuiteOf({ suites }: Outcome): Results {
  const [results, ...others] = suites
  if (results && others.length === 0) return results
  const choices = suites.map(({ name }) => name).join(', ')
  throw badInput(`this format holds one suite. Choose it with --suite: ${choices}.`)
}
