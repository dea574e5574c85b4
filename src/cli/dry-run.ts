import { messagesFor } from '../candidate/candidate.js'
import { asciiJson, inputText } from '../program/input.js'
import { Launcher } from '../program/launcher.js'
import type { CommandSource } from '../program/source.js'
import { requestsText } from '../program/relay/request-text.js'
import { listenForInterruption } from '../host/signals.js'
import { renderDryRunCase, renderDryRunCommand } from '../report/dry-run.js'
import { renderCommandEstimate, renderEstimate, renderRoundsEstimate } from '../report/estimates.js'
import { describeFilesRead } from '../run/case-files.js'
import { estimateCost } from '../run/estimate.js'
import { estimateRounds } from '../run/estimate-rounds.js'
import { usesRounds, type Plan } from '../run/plan.js'
import { stopSignal } from '../run/session.js'
import { terminalMachine } from './host.js'
import { validatePlans } from './project.js'
import { EXIT_CODES, print, say, secrets, warn } from './terminal.js'

export async function dryRun(plan: Plan): Promise<number> {
  const { head, cases } = plan
  await validatePlans([plan])
  const filesRead = describeFilesRead(cases)
  if (filesRead) say(filesRead)
  if (head.source.kind === 'command') return dryRunCommand(plan, head.source)
  for (const planned of cases) print(renderDryRunCase(planned, messagesFor(head, planned.testCase)))
  printEstimate(plan)
  return EXIT_CODES.passed
}

/** Runs the first case up to its first request. */
async function dryRunCommand(plan: Plan, source: CommandSource): Promise<number> {
  const [planned] = plan.cases
  if (!planned) return EXIT_CODES.passed
  const input = plan.head.commandInput(planned.testCase)
  const launcher = new Launcher({
    ...terminalMachine(plan.suite.config.settings),
    timeoutSeconds: plan.suite.config.settings.commandTimeout,
    signal: stopSignal(listenForInterruption()),
    secrets,
    log: say,
    warn,
  })
  const { first, launched } = await launcher
    .firstRequest(source, await inputText(input))
    .finally(() => launcher.close())
  const output = 'text' in launched ? launched.text : undefined
  print(
    renderDryRunCommand(planned, {
      input: asciiJson(input),
      request: first && requestsText([first]),
      output,
    }),
  )
  if (launched.stderr) say(`Its standard error:\n${launched.stderr}`)
  if (!first && 'error' in launched) throw launched.error
  printEstimate(plan)
  return EXIT_CODES.passed
}

function printEstimate(plan: Plan): void {
  const render = plan.head.source.kind === 'command' ? renderCommandEstimate : renderEstimate
  print(
    usesRounds(plan)
      ? `Dry run: nothing was sent.\n${renderRoundsEstimate(estimateRounds(plan))}`
      : render(plan.cases.length, estimateCost(plan)),
  )
}
