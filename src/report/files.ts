import type { Results } from '../results/format.js'
import { serialiseResults } from '../results/serialise.js'
import { renderHtml } from './html/page.js'
import { renderJunit } from './junit.js'

/** The files of a run. A named suite gets `-<name>` before the extension. */
export const RESULT_FILES = {
  results: { stem: 'results', extension: 'json', render: serialiseResults },
  report: { stem: 'dual_grading_report', extension: 'html', render: renderHtml },
  junit: { stem: 'junit', extension: 'xml', render: renderJunit },
}

export type ResultFileKind = keyof typeof RESULT_FILES

export function resultFileName(kind: ResultFileKind, suiteName: Results['name'] | undefined): string {
  const { stem, extension } = RESULT_FILES[kind]
  return fileName(stem, extension, suiteName)
}

export function comparisonFileName(suiteName: string | undefined): string {
  return fileName('compare', 'html', suiteName)
}

function fileName(stem: string, extension: string, suiteName: Results['name'] | undefined): string {
  return `${stem}${suiteName ? `-${suiteName}` : ''}.${extension}`
}

/** The file that lists the results of several suites. */
export function suitesFileName(name: string | null | undefined): string {
  return fileName('suites', 'json', name)
}
