import * as core from '@actions/core'
import type { Results } from '../results/format.js'
import { describeFault, type Fault } from '../input/faults.js'
import { oneLine } from '../input/words.js'
import { viewCases } from '../report/view.js'
import { safeForLog } from './log.js'
import { failsCheck } from '../results/gate.js'

// GitHub shows ten of a kind for each step, and the verdict takes one.
const MAX_ANNOTATIONS = 9

/** Marks the dataset lines of the worst cases: as errors only when they come with a red check. */
export function annotateCases(suites: Results[]): void {
  const shortCases = suites.flatMap((results) =>
    viewCases(results)
      .filter(
        ({ error, status }) => status === 'failed' || (error !== null && !results.reasons.includes(error)),
      )
      .map((view) => ({ ...view, annotate: failsCheck(results) ? core.error : core.warning })),
  )
  const worstCases = shortCases
    .toSorted((a, b) => (a.score ?? -1) - (b.score ?? -1))
    .slice(0, MAX_ANNOTATIONS)
  for (const { id, worst, error, shown, why, annotate } of worstCases) {
    const title = `${oneLine(id, 80)} ${error === null ? `scored ${shown.score}` : 'was not graded'}`
    annotate(safeForLog(oneLine(why, 1000)), { title: safeForLog(title), ...placeOf(worst) })
  }
}

export function annotateFaults(faults: Fault[]): void {
  for (const fault of faults.filter(({ file }) => file).slice(0, MAX_ANNOTATIONS))
    core.error(safeForLog(describeFault(fault)), placeOf(fault))
}

function placeOf({ file = '', line }: { file?: string; line?: number | null }): core.AnnotationProperties {
  return { file: safeForLog(file), startLine: line ?? undefined }
}
