import type { Rehearsal } from '../candidate/candidate.js'
import { renderDryRunCase, renderRehearsal } from '../report/dry-run.js'
import { renderRunEstimate } from '../report/estimates.js'
import { describeFilesRead } from '../run/case-files.js'
import type { Plan } from '../run/plan.js'
import type { Case } from '../suite/case.js'
import { withLauncher } from './host.js'
import { validatePlans } from './project.js'
import { EXIT_CODES, print, say } from './terminal.js'

export async function dryRun(plans: Plan[]): Promise<number> {
  await validatePlans(plans)
  for (const plan of plans) {
    if (plans.length > 1) print(`══ ${plan.suite.config.settings.name}`)
    await showRequests(plan)
  }
  print(`Dry run: nothing was sent. ${renderRunEstimate(plans, true)}`)
  return EXIT_CODES.passed
}

async function showRequests(plan: Plan): Promise<void> {
  const { head, cases } = plan
  const filesRead = describeFilesRead(cases)
  if (filesRead) say(filesRead)
  const [first] = cases
  const rehearsal = first && head.runsCode && (await rehearse(plan, first.testCase))
  if (rehearsal) {
    print(renderRehearsal(first, rehearsal))
    if (rehearsal.stderr) say(`Its standard error:\n${rehearsal.stderr}`)
    if (rehearsal.error) throw rehearsal.error
  } else for (const planned of cases) print(renderDryRunCase(planned, head.messages(planned.testCase)))
}

function rehearse({ head, cases, suite }: Plan, testCase: Case): Promise<Rehearsal | undefined> {
  return withLauncher(suite.config.settings, async (launcher) => {
    await head.prepare?.(cases, launcher)
    return head.rehearse?.(testCase, launcher)
  })
}
