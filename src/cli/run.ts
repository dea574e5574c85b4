import { attachmentReader } from '../run/case-files.js'
import { evaluate } from '../run/evaluate.js'
import { failsCheck } from '../results/gate.js'
import { estimateRounds } from '../run/estimate-rounds.js'
import { loadPlan, makesCalls, usesRounds } from '../run/plan.js'
import { withBase } from '../run/plan-base.js'
import { chooseBase } from '../run/pull-request-rules.js'
import { prepareOutputFolder, writeResultFiles } from '../host/disk.js'
import { badInput } from '../input/faults.js'
import { loadPreviews } from '../report/previews.js'
import { renderRoundsEstimate } from '../report/dry-run.js'
import { renderTerminal } from '../report/terminal.js'
import { dryRun } from './dry-run.js'
import { openProject, type Flags } from './flags.js'
import { baseFromGit } from './git.js'
import { terminalHost } from './host.js'
import { EXIT_CODES, paint, print, terminalWidth, warn } from './terminal.js'

export async function run(flags: Flags & { dryRun?: boolean }): Promise<number> {
  const { files, config } = await openProject(flags)
  const { settings, given } = config
  const today = await loadPlan(files, config)
  today.warnings.forEach(warn)
  if (given.compare && settings.base === undefined)
    throw badInput('--compare needs a commit to compare with. Add --base, such as --base main.')
  const base = chooseBase(config)
  const plan = base === undefined ? today : await withBase(today, baseFromGit(base), files)

  if (flags.dryRun) return dryRun(plan)

  const host = await terminalHost(settings, makesCalls(plan))
  const folder = settings.outputDir ?? 'dualgrade-results'
  await prepareOutputFolder(folder)
  if (usesRounds(plan)) host.log(renderRoundsEstimate(estimateRounds(plan)))
  const graded = await evaluate(plan, host)
  const previews = await loadPreviews(graded, attachmentReader(plan.cases))
  const { results, paths } = await writeResultFiles(graded, folder, previews)
  print(renderTerminal(results, { width: terminalWidth(), paint }))
  if (paths.report) print(`\nReport: ${paths.report}`)
  return failsCheck(results) ? EXIT_CODES[results.status] : EXIT_CODES.passed
}
