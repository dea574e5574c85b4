import { auditJudge } from '../audit/audit.js'
import { agreementWithExecution, readLabels } from '../audit/labels.js'
import { badInput } from '../input/faults.js'
import { loadPlan } from '../run/plan-suites.js'
import { withSession } from '../run/session.js'
import { renderAudit, renderExecution } from '../report/audit.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { terminalHost } from './host.js'
import { openProject, type Flags } from './project.js'
import { readResults } from './stored-results.js'
import { EXIT_CODES, paint, print, warn } from './terminal.js'

type AuditFlags = Flags & { labels?: string }

export async function audit(file: string | undefined, flags: AuditFlags): Promise<number> {
  if (file !== undefined) return auditResults(file, flags)
  const { files, config } = await openProject(flags)
  if (config.settings.judgeModel === NO_JUDGE)
    throw badInput('judge-model is none, so there is no judge to audit. Name one with --judge-model.')
  const plan = await loadPlan(files, config)
  plan.warnings.forEach(warn)
  const labels = flags.labels === undefined ? undefined : readLabels(plan, flags.labels)
  const result = await withSession(config.settings, await terminalHost(config), (session) =>
    auditJudge(plan, labels, session),
  )
  print(flags.json ? JSON.stringify(result, null, 2) : renderAudit(result, paint))
  return EXIT_CODES[result.status]
}

async function auditResults(file: string, { json, ...others }: AuditFlags): Promise<number> {
  if (Object.values(others).some((value) => value !== undefined))
    throw badInput('a stored run is audited as it was graded. Remove every flag but --json.', { file })
  const { results: rows, gate } = await readResults(file)
  const execution = agreementWithExecution(rows, gate.min_score)
  if (!execution)
    throw badInput(
      'no output has both a judge score and a verdict of checks.rows or checks.command. Run the suite with a judge and one of those, or audit with no file.',
      { file },
    )
  const result = { version: 1, min_score: gate.min_score, execution }
  print(json ? JSON.stringify(result, null, 2) : renderExecution(execution, gate.min_score))
  return EXIT_CODES.passed
}
