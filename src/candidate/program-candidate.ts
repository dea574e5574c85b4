import path from 'node:path'
import { readReply } from '../claude/request.js'
import { outputOfReply } from '../grade/output.js'
import { digest } from '../input/digest.js'
import { badInput, describePlace } from '../input/faults.js'
import { relativeTo } from '../input/files.js'
import { errorInfo } from '../input/run-error.js'
import { asText, type Fields } from '../input/values.js'
import { bindArguments, type Signature } from '../program/function/signature.js'
import { FunctionError, targetOf, type Target } from '../program/function/target.js'
import type { Launcher } from '../program/launcher.js'
import type { CommandSource } from '../program/prepare.js'
import { asciiJson, caseAfter, commandInput, digestOfInput, variableKeys } from '../program/input.js'
import { transcriptOf, withRelayedCalls } from '../program/relay/calls.js'
import type { Exchange } from '../program/relay/recorder.js'
import { requestsText } from '../program/relay/request-text.js'
import { replay } from '../program/replay.js'
import { scopeOf } from '../prompt/scope.js'
import type { Config } from '../settings/config.js'
import { SETTINGS, type SettingKey } from '../settings/schema.js'
import { isPlaceholder, type Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { checksSteps } from '../suite/checks.js'
import type { Message } from '../suite/messages.js'
import { isReply } from '../suite/steps.js'
import type { Suite } from '../suite/suite.js'
import { replyText, type Transcript, type Turn } from '../suite/transcript.js'
import type { Candidate, Rehearsal } from './candidate.js'
import { checkConversation, converse, mostReplies, totalSeconds, type Respond } from './conversation.js'
import { findCopyDifference, reviewProgram } from './program-review.js'

/** The user's program. It is given every variable of the cases. The base's runs in `copy`. */
export function programCandidate(suite: Suite, copy?: CommandSource['copy']): Candidate {
  const { file = '.', settings } = suite.config
  const folder = path.dirname(file)
  const runs =
    settings.function === undefined ? (settings.command ?? '') : targetOf(settings.function, folder)
  const fixture =
    settings.fixture === undefined ? undefined : relativeTo(folder, path.resolve(settings.fixture)) || '.'
  const source: CommandSource = { runs, setup: settings.setup, folder, fixture, copy }
  const keys = suite.cases.length > 0 ? suite.cases.flatMap((own) => variableKeys(own, suite)) : ['task']
  const inputOf = (testCase: Case, history: Message[] = []): Fields => {
    const current = caseAfter(testCase, history, suite)
    return commandInput(current, scopeOf(current, suite), suite)
  }

  const run: Respond = async ({ testCase, rules }, context, history) => {
    const { commands, account, mayLackModel, repeat, replaceModel, workspace } = context
    context.onSlowAnswer()
    const caller = { account, mayLackModel, repeat, replaceModel }
    const input = inputOf(testCase, history)
    const result = await commands.run({ source, caller, caseId: testCase.id, input, workspace })
    const { exchanges } = result
    const steps = transcriptOf(exchanges)
    if ('error' in result) return { exchanges, steps, error: result.error }
    const { text, unredacted, isPrinted } = result
    const output = outputOfReply({ text, stopReason: stopReasonOf(unredacted ?? text, steps) })
    return {
      exchanges,
      steps,
      output: checksSteps(rules.checks) ? withRelayedCalls(output, exchanges, steps) : output,
      // The program's own time is left out, so that the figure is the same when the cache answers its calls.
      seconds: totalSeconds(exchanges.flatMap(({ reply }) => reply ?? [])),
      modelCalls: exchanges.flatMap(({ request, reply }) =>
        reply ? [{ model: request.model, tokens: readReply(reply.value).tokens }] : [],
      ),
      unredacted,
      isPrinted,
      isRedacted: unredacted !== undefined,
      isCurrent: true,
    }
  }

  async function rehearse(testCase: Case, launcher: Launcher): Promise<Rehearsal> {
    const [runner, input] = [await launcher.open(source), inputOf(testCase)]
    const result = await replay(runner, { caseId: testCase.id, inputs: [input], exchanges: [] })
    return {
      heading: typeof runs === 'string' ? 'The command reads:' : `${runs.name} is called with:`,
      input: asciiJson(runner.argumentsFor(input)),
      request: result.unexpected && requestsText([result.unexpected]),
      output: 'text' in result ? result.text : undefined,
      error: !result.unexpected && 'error' in result ? result.error : undefined,
      stderr: result.stderr,
    }
  }

  return {
    mostRounds: Infinity,
    model: undefined,
    template: undefined,
    settings: {},
    variables: [...new Set(keys)].toSorted(),
    copy: copy && { environment: Object.keys(copy.environment), setup: settings.setup },
    outputSchema: undefined,
    partsFor: () => ({ toolSet: undefined }),
    knownTools: () => undefined,
    answersAfterCalls: true,
    scopeOf: (testCase) => scopeOf(testCase, suite),
    validate(cases, warn) {
      for (const { place } of cases.filter(isPlaceholder))
        warn(
          `${describePlace(place)}: this case is still as init wrote it, and counts in the score. Fill it in, or delete it.`,
        )
    },
    key(testCase) {
      checkConversation(testCase, settings.judgeModel)
      const input = digestOfInput(inputOf(testCase))
      // It can read any file, so the same input may give another output in another tree.
      return copy ? digest([input, 'copy']) : input
    },
    messages: () => [],
    forecast: (testCase) => ({ replies: mostReplies(testCase), steps: [] }),
    answer: (planned, context) => converse(run, planned, context),
    identify: (samples, commit) => ({
      source: 'command',
      prompt: [settings.function ?? runs, firstRequests(samples)],
      layout: '',
      commit,
    }),
    openWorkspace: ({ id }, repeat, { commands }) => commands.openWorkspace(source, id, repeat),
    async prepare(cases, launcher) {
      const { placeOf, root } = suite.config
      const runner = await launcher.open(source).catch((error: unknown) => {
        // Among several suites, one whose program cannot be imported must leave the others graded.
        if (error instanceof FunctionError && !root) throw badInput(error.withHelp, placeOf('function'))
        // Any other failure, such as an interruption, is the error of each sample.
        const { kind, message } = errorInfo(error)
        if (kind === 'fixture') throw badInput(message, placeOf('fixture'))
      })
      if (!runner || typeof runs === 'string') return undefined
      for (const { testCase } of cases) checkCall(runs, runner.signature, testCase, inputOf(testCase))
      return runner.signature
    },
    rehearse,
    async dryRun(cases, terminal) {
      const [first] = cases
      if (!first) return
      const rehearsal = await terminal.withLauncher(async (launcher) => {
        await this.prepare?.(cases, launcher)
        return rehearse(first.testCase, launcher)
      })
      terminal.showRehearsal(first, rehearsal)
    },
    review: (samples, services) => reviewProgram({ source, inputOf, samples, services }),
    checkCopy: (samples, services, commit) =>
      findCopyDifference({ source, inputOf, samples, services }, commit),
  }
}

function checkCall(target: Target, signature: Signature, { user, place }: Case, input: Fields): void {
  try {
    const problem = 'this case is a conversation. Add a parameter "messages", which gets the turns so far.'
    if (!bindArguments(target, signature, input).has('messages') && user)
      throw new FunctionError(target, problem)
  } catch (error) {
    throw error instanceof FunctionError ? badInput(error.withHelp, place) : error
  }
}

/** An output that is a reply as it came has that reply's stop reason, so one that was cut off is known to be. */
function stopReasonOf(text: string, steps: Transcript): Turn['stopReason'] {
  return steps.findLast((turn) => isReply(turn) && replyText(turn.parts).trim() === text.trim())?.stopReason
}

// A shorter value could be any part of a request.
const MIN_VALUE_LENGTH = 4

/**
 * Later requests quote replies, which differ from night to night. Each case's own values are taken out, so that
 * a new case is not also a new prompt.
 */
function firstRequests(samples: { testCase: Case; exchanges: Exchange[] }[]): string[] {
  const digests = samples.flatMap(({ testCase, exchanges: [first] }) => {
    if (!first) return []
    const text = requestsText([{ ...first, request: { ...first.request, model: '' } }])
    const template = [...testCase.fields.values()]
      .map(asText)
      .filter(({ length }) => length >= MIN_VALUE_LENGTH)
      .toSorted((a, b) => b.length - a.length)
      .reduce((rest, value) => rest.replaceAll(value, '{}'), text)
    return [digest(template)]
  })
  return [...new Set(digests)].toSorted()
}

const CONFLICTS: Partial<Record<SettingKey, string>> = {
  command: 'a suite runs one program',
  prompt: 'the program builds its own prompt',
  system: 'the program builds its own prompt',
  tools: 'the program offers its own tools',
  outputField: 'one grades stored outputs, and the other makes new ones',
  batch: 'the program waits for each reply, and a batch can take hours',
}

const CHOSEN_BY_PROGRAM: SettingKey[] = ['model', 'maxTokens', 'effort']

export function checkProgramSettings(program: 'function' | 'command', config: Config, warn: Warn): void {
  const { settings, given, fromFile } = config
  for (const { key, name } of SETTINGS) {
    if (key !== program && CONFLICTS[key] && settings[key]) {
      const message = `${name} and ${program} cannot both be set: ${CONFLICTS[key]}. Remove one.`
      throw badInput(message, config.placeOf(key) ?? config.placeOf(program))
    }
    if (CHOSEN_BY_PROGRAM.includes(key) && (key in given || key in fromFile))
      warn(`${name} has no effect on ${program}, whose requests are sent as the program makes them.`)
  }
}
