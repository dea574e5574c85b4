import { auditJudge } from '../audit/audit.js'
import { readLabels } from '../audit/labels.js'
import { badInput } from '../input/faults.js'
import { loadPlan } from '../run/plan.js'
import { withSession } from '../run/session.js'
import { renderAudit } from '../report/audit.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { terminalHost } from './host.js'
import { openProject, type Flags } from './project.js'
import { EXIT_CODES, paint, print, warn } from './terminal.js'

export async function audit(flags: Flags & { labels?: string; json?: boolean }): Promise<number> {
  const { files, config } = await openProject(flags)
  if (config.settings.judgeModel === NO_JUDGE)
    throw badInput(
      'judge-model is none, so there is no judge to audit. To try one, name it with --judge-model.',
      config.placeOf('judgeModel'),
    )
  const plan = await loadPlan(files, config)
  plan.warnings.forEach(warn)
  const labels = flags.labels === undefined ? undefined : readLabels(plan, flags.labels)
  const result = await withSession(config.settings, await terminalHost(config.settings), (session) =>
    auditJudge(plan, labels, session),
  )
  print(flags.json ? JSON.stringify(result, null, 2) : renderAudit(result, paint))
  return EXIT_CODES[result.status]
}
