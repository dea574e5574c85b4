import type { Candidate } from '../candidate/candidate.js'
import { badInput } from '../input/faults.js'
import type { Plan } from '../run/plan.js'

const REMEDY = 'Add "allow-command: true" to the workflow, after reading SECURITY.md.'

/** A pull request can edit the settings file, so only the workflow can let that file run code. */
export function refuseUnallowedCommand(plan: Plan): void {
  const { config } = plan.suite
  if (isAllowed(plan.head, plan)) return
  const key = config.placeOf('command') ? 'command' : 'setup'
  throw badInput(
    `${key} runs code with this job's rights, and the action takes it from this file only when the workflow allows that. ${REMEDY}`,
    config.placeOf(key),
  )
}

export function withoutUnallowedBase(plan: Plan): Plan {
  const { base, notes } = plan.against
  if (!base || isAllowed(base.candidate, plan)) return plan
  const failure = `The base could not be graded: its settings file has a command or setup. ${REMEDY}`
  return { ...plan, against: { failure, notes } }
}

function isAllowed({ source }: Candidate, { suite }: Plan): boolean {
  return source.kind !== 'command' || !source.isFromFile || suite.config.settings.allowCommand
}
