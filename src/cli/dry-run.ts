import type { Rehearsal } from '../candidate/candidate.js'
import { renderDryRunCase, renderRehearsal } from '../report/dry-run.js'
import { renderDryRunEstimate } from '../report/estimates.js'
import { describeFilesRead } from '../run/case-files.js'
import { billOf, estimatePullRequest, estimateRun } from '../run/estimate.js'
import type { Plan } from '../run/plan.js'
import { looksOf } from '../run/looks.js'
import { withLauncher } from './host.js'
import { validatePlans } from './project.js'
import { EXIT_CODES, print, say } from './terminal.js'
import { rulesNeedingBase } from '../settings/schema.js'
import type { Case } from '../suite/case.js'

export async function dryRun(plan: Plan): Promise<number> {
  const { head, cases } = plan
  const { settings } = plan.suite.config
  await validatePlans([plan])
  const filesRead = describeFilesRead(cases)
  if (filesRead) say(filesRead)
  const [first] = cases
  const rehearsal = first && head.runsCode && (await rehearse(plan, first.testCase))
  if (rehearsal) {
    print(renderRehearsal(first, rehearsal))
    if (rehearsal.stderr) say(`Its standard error:\n${rehearsal.stderr}`)
    if (rehearsal.error) throw rehearsal.error
  } else for (const planned of cases) print(renderDryRunCase(planned, head.messages(planned.testCase)))
  const longest = billOf({ candidate: head, cases }, looksOf(plan)[0], settings, {
    isLongest: true,
    readsCache: false,
  })
  const pullRequest =
    !plan.base && rulesNeedingBase(settings).length > 0 ? estimatePullRequest(plan) : undefined
  print(renderDryRunEstimate(plan, estimateRun(plan), longest, pullRequest))
  return EXIT_CODES.passed
}

function rehearse({ head, cases, suite }: Plan, testCase: Case): Promise<Rehearsal | undefined> {
  return withLauncher(suite.config.settings, async (launcher) => {
    await head.prepare?.(cases, launcher)
    return head.rehearse?.(testCase, launcher)
  })
}
