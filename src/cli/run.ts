import { evaluate } from '../run/evaluate.js'
import { failsCheck } from '../results/gate.js'
import { loadPlan } from '../run/plan.js'
import { withParsers } from '../run/syntax-only.js'
import { validateChecks } from '../grade/rubric.js'
import { prepareOutputFolder, writeResultFile } from '../host/disk.js'
import { badInput } from '../input/faults.js'
import { renderDryRun, renderTerminal } from '../report/terminal.js'
import { openProject, type Flags } from './flags.js'
import { baseFromGit } from './git.js'
import { terminalHost } from './host.js'
import { EXIT_CODES, paint, print, terminalWidth, warn } from './terminal.js'

export async function run(flags: Flags & { dryRun?: boolean }): Promise<number> {
  const { files, config } = await openProject(flags)
  const { settings, given } = config
  const plan = await loadPlan(files, config)
  plan.warnings.forEach(warn)
  if (given.compare && settings.base === undefined)
    throw badInput('--compare needs a commit to compare with. Add --base, such as --base main.')
  const against =
    settings.base === undefined || given.compare === false ? undefined : { base: baseFromGit(settings.base) }

  if (flags.dryRun) {
    await withParsers((parsers) => validateChecks(plan.cases, plan.suite, parsers))
    print(renderDryRun(plan))
    return EXIT_CODES.passed
  }

  const host = terminalHost(settings)
  const folder = settings.outputDir ?? 'dualgrade-results'
  await prepareOutputFolder(folder)
  const results = await evaluate(plan, host, against)
  print(renderTerminal(results, { width: terminalWidth(), paint }))
  writeResultFile('results', results, folder)
  writeResultFile('junit', results, folder)
  print(`\nReport: ${writeResultFile('report', results, folder)}`)
  return failsCheck(results) ? EXIT_CODES[results.status] : EXIT_CODES.passed
}
