import path from 'node:path'
import { renderRunEstimate } from '../report/estimates.js'
import { attachmentReader } from '../run/case-files.js'
import { evaluate } from '../run/evaluate.js'
import { failsCheck } from '../results/gate.js'
import { estimateRun } from '../run/estimate.js'
import { loadPlan, makesCalls, usesRounds } from '../run/plan.js'
import { chooseBase } from '../run/pull-request-rules.js'
import { discardResults, prepareOutputFolder, writeResultFiles } from '../host/disk.js'
import { badInput } from '../input/faults.js'
import { loadPreviews } from '../report/previews.js'
import { renderTerminal } from '../report/terminal.js'
import { resultFileName } from '../report/files.js'
import { sinceLastRun, withCasesNotRun } from '../report/last-run.js'
import { needsAttention, viewCases } from '../report/view.js'
import { loadConfig } from '../settings/config.js'
import { dryRun } from './dry-run.js'
import { rerunOptions, readFailedRun } from './failed.js'
import { baseFromGit } from './git.js'
import { terminalHost } from './host.js'
import { readLastRun, runnableIds } from './last-run.js'
import { openProject, outputFolder, type Flags } from './project.js'
import { EXIT_CODES, paint, print, terminalWidth, warn } from './terminal.js'

export async function run(flags: Flags & { dryRun?: boolean; failed?: string | true }): Promise<number> {
  const { files, config: own } = await openProject(flags)
  const folder = outputFolder(own.settings)
  const resultsFile = path.join(folder, resultFileName('results', own.settings.name))
  const failedIn = flags.failed === true ? resultsFile : flags.failed
  const failed = failedIn === undefined ? undefined : await readFailedRun(failedIn, own)
  const config = failed ? await loadConfig(files, { ...own.given, ...failed.kept }) : own
  const { settings, given } = config
  if (given.compare && settings.base === undefined)
    throw badInput('--compare needs a commit to compare with. Add --base, such as --base main.')
  const rerun = failed && rerunOptions(failed)
  if (failed && !rerun) return EXIT_CODES.passed
  const base = chooseBase(config)
  const plan = await loadPlan(files, config, {
    ...rerun,
    base: base === undefined ? undefined : baseFromGit(base),
  })
  plan.warnings.forEach(warn)

  if (flags.dryRun) return dryRun(plan)

  const host = await terminalHost(settings, makesCalls(plan))
  await prepareOutputFolder(folder)
  const last = await readLastRun(resultsFile, plan)
  if (usesRounds(plan)) host.log(renderRunEstimate(plan, estimateRun(plan)))
  const evaluated = await evaluate(plan, host).catch((error: unknown) =>
    discardResults(error, folder, settings.name),
  )
  const graded = withCasesNotRun(evaluated, last, runnableIds(plan.suite))
  const previews = await loadPreviews(graded, attachmentReader(plan.cases))
  const { results, paths } = await writeResultFiles(graded, folder, previews)
  print(renderTerminal(results, { width: terminalWidth(), paint }, sinceLastRun(results, last.outcomes)))
  if (paths.report) print(`\nReport: ${paths.report}`)
  if (failed && results.comparison?.regressed && results.partial_of !== null)
    print('These cases were chosen for falling short, so their drop and p-value do not hold for the suite.')
  if (!flags.failed && results.status !== 'passed' && viewCases(results).some(needsAttention))
    print('To run only the cases that fell short, add --failed.')
  return failsCheck(results) ? EXIT_CODES[results.status] : EXIT_CODES.passed
}
