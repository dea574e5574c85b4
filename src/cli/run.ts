import path from 'node:path'
import { discardResults, prepareOutputFolder, writeOutcome } from '../host/disk.js'
import { badInput } from '../input/faults.js'
import { renderRunEstimate } from '../report/estimates.js'
import { resultFileName } from '../report/files.js'
import { sinceLastRun, withCasesNotRun } from '../report/last-run.js'
import { renderOutcomeInTerminal } from '../report/overview.js'
import { loadPreviews } from '../report/previews.js'
import { needsAttention, viewCases } from '../report/view.js'
import { isRed, overallStatus } from '../results/outcome.js'
import { attachmentReader } from '../run/case-files.js'
import { evaluateAll } from '../run/evaluate.js'
import { planSuites } from '../run/plan-suites.js'
import { makesCalls, usesRounds } from '../run/plan.js'
import { chooseBase } from '../run/pull-request-rules.js'
import { selectSuites } from '../settings/project.js'
import { dryRun } from './dry-run.js'
import { planReruns } from './failed.js'
import { baseFromGit } from './git.js'
import { terminalHost } from './host.js'
import { readLastRun, runnableIds } from './last-run.js'
import { openSuites, outputFolder, type Flags } from './project.js'
import { EXIT_CODES, paint, print, terminalWidth, warn } from './terminal.js'

export async function run(flags: Flags & { dryRun?: boolean; failed?: string | true }): Promise<number> {
  const { files, project } = await openSuites(flags)
  const { root } = project
  const folder = outputFolder(root.settings)
  const reruns = flags.failed === undefined ? undefined : await planReruns(flags.failed, project)
  const configs = reruns ? [...reruns.keys()] : selectSuites(project)
  if (configs.length === 0) return EXIT_CODES.passed
  const ref = configs.map((config) => chooseBase(config)).find(Boolean)
  if (root.given.compare && ref === undefined)
    throw badInput('--compare needs a commit to compare with. Add --base, such as --base main.')
  const base = ref === undefined ? undefined : baseFromGit(ref)
  const planned = await planSuites(files, project, configs, { base }, (config) => reruns?.get(config) ?? {})
  const { plans } = planned
  planned.warnings.forEach((message) => warn(message))
  if (flags.dryRun) return dryRun(plans)

  const host = await terminalHost(root, plans.some(makesCalls))
  await prepareOutputFolder(folder)
  if (plans.some(usesRounds)) host.log(renderRunEstimate(plans))
  const graded = await evaluateAll(plans, host).catch((error: unknown) =>
    discardResults(error, folder, { ...project, suites: configs }),
  )
  const runs = await Promise.all(
    graded.map(async ({ plan, results }) => {
      const last = await readLastRun(path.join(folder, resultFileName('results', results.name)), plan)
      return { last, results: withCasesNotRun(results, last, runnableIds(plan.suite)) }
    }),
  )
  const suites = runs.map(({ results }) => results)
  const previews = await loadPreviews(suites, attachmentReader(plans.flatMap(({ cases }) => cases)))
  const { outcome, paths } = await writeOutcome({ ...planned.outcome, suites }, folder, previews)

  const moves = new Map(runs.map(({ results, last }) => [results.name, sinceLastRun(results, last.outcomes)]))
  print(renderOutcomeInTerminal(outcome, { width: terminalWidth(), paint }, moves))
  if (paths.report) print(`\nReport: ${paths.report}`)
  if (reruns && suites.some((results) => results.comparison?.regressed && results.partial_of !== null))
    print('These cases were chosen for falling short, so their drop and p-value do not hold for the suite.')
  if (
    !reruns &&
    outcome.suites.some((results) => results.status !== 'passed' && viewCases(results).some(needsAttention))
  )
    print('To run only the cases that fell short, add --failed.')
  return isRed(outcome) ? EXIT_CODES[overallStatus(outcome)] : EXIT_CODES.passed
}
