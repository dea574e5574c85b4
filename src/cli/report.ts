import type { Results } from '../results/format.js'
import { serialiseResults } from '../results/serialise.js'
import { badInput, messageOf } from '../input/faults.js'
import { diskFiles } from '../input/files.js'
import { replaceFile } from '../input/replace-file.js'
import { renderBadgeSvg } from '../report/badge.js'
import { renderHtml } from '../report/html/page.js'
import { renderJunit } from '../report/junit.js'
import { COMMENT_BYTES, renderMarkdown } from '../report/markdown.js'
import { NO_PAINT, type Paint } from '../report/plain-text.js'
import { loadPreviews } from '../report/previews.js'
import { renderTerminal } from '../report/terminal.js'
import { readResults } from './stored-results.js'
import { EXIT_CODES, paint, printPieces, terminalWidth } from './terminal.js'

type Rendered = string | Generator<string>

const RENDERERS = {
  terminal: (results, colours) => `${renderTerminal(results, { width: terminalWidth(), paint: colours })}\n`,
  markdown: (results) => renderMarkdown(results, { bytes: COMMENT_BYTES }),
  html: renderWithImages,
  junit: renderJunit,
  json: serialiseResults,
  badge: ({ status, summary, gate, name }) =>
    renderBadgeSvg({ status, score: summary.score, min_score: gate.min_score }, name),
} satisfies Record<string, (results: Results, colours: Paint) => Rendered | Promise<Rendered>>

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
  { format, output }: { format?: ReportFormat; output?: string },
): Promise<number> {
  const results = await readResults(file)
  const render = RENDERERS[format ?? FORMAT_OF_EXTENSION[output?.split('.').at(-1) ?? ''] ?? 'terminal']
  if (output === undefined) printPieces(await render(results, paint))
  else save(output, await render(results, NO_PAINT))
  return EXIT_CODES.passed
}

/** results.json holds no images. Those that are still under the current folder, unchanged, are shown. */
async function renderWithImages(results: Results): Promise<Rendered> {
  const files = diskFiles(process.cwd(), { except: [] })
  return renderHtml(results, await loadPreviews(results, ({ name }) => files.read(name)))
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
