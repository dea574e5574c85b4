import { existsSync } from 'node:fs'
import path from 'node:path'
import { badInput, describeFault, InputError, type Fault } from '../input/faults.js'
import { decodeText, relativeTo } from '../input/files.js'
import { replaceFile } from '../input/replace-file.js'
import { logLines } from '../report/plain-text.js'
import type { Offer, Results } from '../results/format.js'
import { acceptanceLines, acceptedFileBeside, readAccepted, withAcceptance } from '../settings/accepted.js'
import { repositoryRoot } from './git.js'
import { openSuites, type Flags } from './project.js'
import { readStored, type StoredOutcome } from './stored-results.js'
import { EXIT_CODES, print, warn } from './terminal.js'

export async function accept(named: string | undefined, flags: Flags & { reason: string }): Promise<number> {
  const { files, project } = await openSuites(flags)
  const outcome = await readStored(project, named, 'Run the suite with --base first')
  const offers = offersIn(outcome)
  const [{ file: offered, obstacle }] = offers
  // The action's paths start at the root of the repository.
  const root = (outcome.suites[0]?.commit && repositoryRoot()) || '.'
  const stored = relativeTo('.', path.resolve(root, offered))
  const file = acceptedFileBeside(project.root.given.config ?? stored)
  if (!existsSync(path.dirname(file)))
    throw badInput(`there is no folder ${path.dirname(file)}. Name the suite's settings file with --config.`)

  const acceptances = offers.map(({ entry }) => ({ reason: flags.reason.trim(), ...entry }))
  const lines = acceptances.map(acceptanceLines)
  const entries = await readAccepted(files, file)
  const same = entries?.find(({ acceptance }) => lines.includes(acceptanceLines(acceptance)))
  if (same) throw badInput('this entry is already there. For a new change, give another reason.', same.place)
  const bytes = await files.read(file)
  replaceFile(file, acceptances.reduce(withAcceptance, bytes ? decodeText(bytes, file) : ''))
  print(logLines(`Added to ${file}:\n\n${lines.join('')}`))
  print('\nCommit it with the change. It counts for this one pull request.')
  if (obstacle) warn(`It cannot count yet: ${obstacle}`)
  return EXIT_CODES.passed
}

/** Warns of each red suite that cannot be accepted, and throws if none can. */
function offersIn({ fileOf, removed }: StoredOutcome): [Offer, ...Offer[]] {
  const offers = removed.flatMap(({ offer }) => offer ?? [])
  const faults: Fault[] = []
  for (const [results, file] of fileOf) {
    if (results.offer && results.partial_of === null) offers.push(results.offer)
    else if (results.status !== 'passed') faults.push({ file, message: whyNotAcceptable(results) })
  }
  const [first, ...others] = offers
  if (!first) {
    const message =
      "that run passed, so there is nothing to accept. If the workflow's run failed, use the command in its comment, which has its gate."
    throw new InputError(faults.length > 0 ? faults : [{ file: [...fileOf.values()][0], message }])
  }
  for (const fault of faults) warn(describeFault(fault))
  return [first, ...others]
}

function whyNotAcceptable({ offer, reasons }: Results): string {
  return offer
    ? 'that run had only some of the cases. Run it again without --only, --tags or --failed, and accept that.'
    : `that run cannot be accepted. An entry excuses a drop against a base, broken cases, a rise in cost or an unmeasured change, and nothing else. ${reasons.join(' ')}`
}
