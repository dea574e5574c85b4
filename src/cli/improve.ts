import { writeChanges } from '../improve/draft.js'
import { loadExperiment } from '../improve/experiment.js'
import { estimateImprovement, improvePrompt, type Outcome } from '../improve/improve.js'
import { describeFault } from '../input/faults.js'
import { listOf } from '../input/words.js'
import { renderImprovement, renderImprovementEstimate } from '../report/improve.js'
import { INTERRUPTED, withSession } from '../run/session.js'
import { terminalHost } from './host.js'
import { openProject, validatePlans, type Flags } from './project.js'
import { EXIT_CODES, paint, print, say, warn } from './terminal.js'

const EXIT_CODE_OF: Record<Outcome['kind'], number> = {
  proven: EXIT_CODES.passed,
  'nothing-short': EXIT_CODES.passed,
  'not-proven': EXIT_CODES.failed,
  'no-edit': EXIT_CODES.failed,
  incomplete: EXIT_CODES.incomplete,
}

export async function improve(flags: Flags & { write?: boolean; proposerModel?: string }): Promise<number> {
  const { files, config } = await openProject(flags)
  const { settings } = config
  const experiment = await loadExperiment(files, config, flags.proposerModel)
  experiment.plan.warnings.forEach(warn)
  for (const { refusal } of experiment.draft.parts) if (refusal) warn(describeFault(refusal))
  if (!settings.cache) warn('Without the cache each run is a new try, and enough tries prove a useless edit.')
  await validatePlans([experiment.plan])

  const bill = estimateImprovement(experiment)
  const estimate = renderImprovementEstimate(experiment.split, bill)
  if ((bill.cost ?? 0) > (settings.maxCost ?? Infinity))
    warn(`The estimate is over max-cost of $${settings.maxCost}, so the run may stop before its verdict.`)
  if (flags.dryRun) {
    print(`Dry run: nothing was sent.\n${estimate}`)
    return EXIT_CODES.passed
  }

  const host = await terminalHost(config)
  say(estimate)
  const { usage, ...improvement } = await withSession(settings, host, async (session) => ({
    ...(await improvePrompt(experiment, session)),
    usage: session.claude.usage,
  }))
  print(renderImprovement(improvement, usage, paint))
  const { outcome } = improvement
  if (outcome.kind === 'proven' && flags.write) {
    if (host.interruption.aborted) throw INTERRUPTED
    writeChanges(experiment.draft, outcome.changes)
    print(`Wrote ${listOf(outcome.changes.map(({ file }) => file))}.`)
  } else if (outcome.kind === 'proven') print('To apply it, run the same command with --write.')
  else if (flags.write) print('Nothing was written.')
  return EXIT_CODE_OF[outcome.kind]
}
