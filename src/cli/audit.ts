import { auditJudge } from '../audit/audit.js'
import { readLabels } from '../audit/labels.js'
import { loadPlan } from '../run/plan.js'
import { withSession } from '../run/session.js'
import { renderAudit } from '../report/audit.js'
import { openProject, type Flags } from './flags.js'
import { terminalHost } from './host.js'
import { EXIT_CODES, paint, print, warn } from './terminal.js'

export async function audit(flags: Flags & { labels?: string; json?: boolean }): Promise<number> {
  const { files, config } = await openProject(flags)
  const plan = await loadPlan(files, config)
  plan.warnings.forEach(warn)
  const labels = flags.labels === undefined ? undefined : readLabels(plan, flags.labels)
  const result = await withSession(config.settings, terminalHost(config.settings), (session) =>
    auditJudge(plan, labels, session),
  )
  print(flags.json ? JSON.stringify(result, null, 2) : renderAudit(result, paint))
  return EXIT_CODES[result.status]
}
