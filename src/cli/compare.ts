import path from 'node:path'
import { compareCandidates } from '../compare/compare.js'
import { loadEntrants, type Entrants } from '../compare/plan.js'
import { prepareOutputFolder } from '../host/disk.js'
import { relativeTo } from '../input/files.js'
import { replaceFile } from '../input/replace-file.js'
import { comparisonData, isIncomplete, renderComparison } from '../report/compare.js'
import { renderDryRunCase } from '../report/dry-run.js'
import { renderComparisonEstimate } from '../report/estimates.js'
import { comparisonFileName } from '../report/files.js'
import { renderComparisonHtml } from '../report/html/compare.js'
import { logLine } from '../report/plain-text.js'
import { estimateRuns } from '../run/estimate.js'
import { terminalHost } from './host.js'
import { openProject, outputFolder, validatePlans, type Flags } from './project.js'
import { EXIT_CODES, paint, print, say, warn } from './terminal.js'

type CompareFlags = Omit<Flags, 'model' | 'prompt'> & { model?: string[]; prompt?: string[] }

export async function compare({ model = [], prompt = [], json, ...flags }: CompareFlags): Promise<number> {
  const { files, config } = await openProject(flags)
  const prompts = prompt.map((file) => relativeTo(process.cwd(), file))
  const entrants = await loadEntrants(files, config, { models: model, prompts })
  new Set(entrants.flatMap(({ warnings }) => warnings)).forEach((warning) => warn(warning))
  if (flags.dryRun) return dryRun(entrants, Boolean(json))

  const host = await terminalHost(config)
  const folder = outputFolder(config.settings)
  await prepareOutputFolder(folder)
  say(renderComparisonEstimate(entrants))
  const candidates = await compareCandidates(entrants, host)
  print(json ? JSON.stringify(comparisonData(candidates), null, 2) : renderComparison(candidates, paint))

  const page = path.join(folder, comparisonFileName(config.settings.name))
  replaceFile(page, renderComparisonHtml(candidates))
  if (json) say(`Outputs side by side: ${page}`)
  else print(`\nOutputs side by side: ${page}`)
  return candidates.some(isIncomplete) ? EXIT_CODES.incomplete : EXIT_CODES.passed
}

async function dryRun(entrants: Entrants, json: boolean): Promise<number> {
  await validatePlans(entrants)
  if (json) {
    print(JSON.stringify({ estimate: estimateRuns(entrants) }, null, 2))
    return EXIT_CODES.passed
  }
  for (const { name, candidate, cases } of entrants) {
    const [first] = cases
    const messages = first ? candidate.messages(first.testCase) : []
    if (first && messages.length > 0) print(`${logLine(`${name}:`)}\n${renderDryRunCase(first, messages)}`)
  }
  print(`Dry run: nothing was sent. ${renderComparisonEstimate(entrants)}`)
  return EXIT_CODES.passed
}
