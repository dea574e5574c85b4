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

type SuiteName = string | null | undefined

const suffix = (name: SuiteName): string => (name ? `-${name}` : '')

export function resultFileName(kind: ResultFileKind, name: SuiteName): string {
  return `${RESULT_FILES[kind].stem}${suffix(name)}.${RESULT_FILES[kind].extension}`
}

export const comparisonFileName = (name: SuiteName): string => `compare${suffix(name)}.html`

/** The file that lists the results of several suites. */
export const suitesFileName = (name: SuiteName): string => `suites${suffix(name)}.json`
