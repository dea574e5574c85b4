import { existsSync } from 'node:fs'
import path from 'node:path'
import { badInput } from '../input/faults.js'
import { decodeText } from '../input/files.js'
import { replaceFile } from '../input/replace-file.js'
import { resultFileName } from '../report/files.js'
import { logLines } from '../report/plain-text.js'
import type { Offer, Results } from '../results/format.js'
import { acceptanceLines, acceptedFileBeside, readAccepted, withAcceptance } from '../settings/accepted.js'
import { repositoryRoot } from './git.js'
import { openProject, outputFolder, type Flags } from './project.js'
import { readResults } from './stored-results.js'
import { EXIT_CODES, print, warn } from './terminal.js'

export async function accept(
  named: string | undefined,
  { reason, ...flags }: Flags & { reason: string },
): Promise<number> {
  const { files, config } = await openProject(flags)
  const resultsFile =
    named ?? path.join(outputFolder(config.settings), resultFileName('results', config.settings.name))
  const results = await readResults(resultsFile)
  const offer = offerOf(results, resultsFile)
  // The action's paths start at the root of the repository.
  const stored = results.commit
    ? path.relative('.', path.resolve(repositoryRoot() ?? '.', offer.file))
    : offer.file
  const file = acceptedFileBeside(config.given.config ?? stored.replaceAll(path.sep, '/'))
  if (!existsSync(path.dirname(file)))
    throw badInput(`there is no folder ${path.dirname(file)}. Name the suite's settings file with --config.`)

  const acceptance = { reason: reason.trim(), suite: results.name ?? undefined, ...offer.entry }
  const lines = acceptanceLines(acceptance)
  const same = (await readAccepted(files, file))?.find((entry) => acceptanceLines(entry.acceptance) === lines)
  if (same)
    throw badInput(
      'this entry is already there. If it was for an earlier change, give another reason.',
      same.place,
    )
  const bytes = await files.read(file)
  replaceFile(file, withAcceptance(bytes ? decodeText(bytes, file) : '', acceptance))
  print(
    logLines(
      `Added to ${file}:\n\n${lines}\nCommit it with the change. It counts for this one pull request.`,
    ),
  )
  if (offer.obstacle) warn(`It cannot count yet: ${offer.obstacle}`)
  return EXIT_CODES.passed
}

function offerOf({ status, reasons, offer, partial_of: partialOf }: Results, file: string): Offer {
  if (status === 'passed') throw badInput('that run passed, so there is nothing to accept.', { file })
  if (partialOf !== null)
    throw badInput('that run had only some of the cases. Run the whole suite with --base, and accept that.', {
      file,
    })
  if (offer) return offer
  throw badInput(
    `that run cannot be accepted. An entry excuses a drop against a base, broken cases, a rise in cost or an unmeasured change, and nothing else. ${reasons.join(' ')}`,
    { file },
  )
}
