import type { Results } from '../results/format.js'
import { serialiseResults } from '../results/serialise.js'
import { badInput, messageOf } from '../input/faults.js'
import { diskFiles } from '../input/files.js'
import { replaceFile } from '../input/replace-file.js'
import { overallState, renderBadgeSvg } from '../report/badge.js'
import { renderJunit } from '../report/junit.js'
import { COMMENT_BYTES } from '../report/markdown.js'
import { NO_PAINT, type Paint } from '../report/plain-text.js'
import { loadPreviews } from '../report/previews.js'
import { readOutcome } from './stored-results.js'
import { EXIT_CODES, paint, printPieces, terminalWidth } from './terminal.js'
import { renderOutcomeHtml } from '../report/html/suites.js'
import { renderOutcomeMarkdown } from '../report/markdown-suites.js'
import { renderOutcomeInTerminal } from '../report/overview.js'
import type { Outcome } from '../results/outcome.js'
import { names } from '../settings/kinds.js'

type Rendered = string | Generator<string>

const RENDERERS = {
  terminal: (outcome, colours) =>
    `${renderOutcomeInTerminal(outcome, { width: terminalWidth(), paint: colours })}\n`,
  markdown: (outcome) => renderOutcomeMarkdown(outcome, { bytes: COMMENT_BYTES }),
  html: renderWithImages,
  junit: (outcome) => renderJunit(oneSuiteOf(outcome)),
  json: (outcome) => serialiseResults(oneSuiteOf(outcome)),
  badge: ({ suites, name }) =>
    renderBadgeSvg(
      overallState(
        suites.map(({ status, summary, gate }) => ({
          status,
          score: summary.score,
          min_score: gate.min_score,
        })),
      ),
      name,
    ),
} satisfies Record<string, (outcome: Outcome, colours: Paint) => Rendered | Promise<Rendered>>

function oneSuiteOf({ suites }: Outcome): Results {
  const [results, ...others] = suites
  if (results && others.length === 0) return results
  throw badInput(
    `this format holds one suite. Choose it with --suite: ${suites.map(({ name }) => name).join(', ')}.`,
  )
}

type ReportFormat = keyof typeof RENDERERS

export const REPORT_FORMATS = Object.keys(RENDERERS)

const FORMAT_OF_EXTENSION: Record<string, ReportFormat> = {
  md: 'markdown',
  html: 'html',
  xml: 'junit',
  json: 'json',
  svg: 'badge',
}

export async function report(
  file: string,
  { format, output, suite = '' }: { format?: ReportFormat; output?: string; suite?: string },
): Promise<number> {
  const outcome = await readOutcome(file, names.read(suite))
  const render = RENDERERS[format ?? FORMAT_OF_EXTENSION[output?.split('.').at(-1) ?? ''] ?? 'terminal']
  if (output === undefined) printPieces(await render(outcome, paint))
  else save(output, await render(outcome, NO_PAINT))
  return EXIT_CODES.passed
}

/** results.json holds no images. Those that are still under the current folder, unchanged, are shown. */
async function renderWithImages(outcome: Outcome): Promise<Rendered> {
  const files = diskFiles(process.cwd(), { except: [] })
  return renderOutcomeHtml(outcome, await loadPreviews(outcome.suites, ({ name }) => files.read(name)))
}

function save(file: string, text: Rendered): void {
  try {
    replaceFile(file, text)
  } catch (error) {
    throw badInput(`the file cannot be written (${messageOf(error)}). Check that its folder exists.`, {
      file,
    })
  }
}
