import path from 'node:path'
import { digest } from '../input/digest.js'
import { badInput, describePlace } from '../input/faults.js'
import { relativeTo } from '../input/files.js'
import { errorInfo } from '../input/run-error.js'
import { asText, type Fields } from '../input/values.js'
import { bindArguments } from '../program/function/signature.js'
import { FunctionError, targetOf } from '../program/function/target.js'
import type { CommandSource } from '../program/host.js'
import { asciiJson, caseAfter, commandInput, digestOfInput, variableKeys } from '../program/input.js'
import { transcriptOf, withRelayedCalls } from '../program/relay/calls.js'
import type { Exchange } from '../program/relay/recorder.js'
import { requestsText } from '../program/relay/request-text.js'
import { scopeOf } from '../prompt/scope.js'
import type { Config } from '../settings/config.js'
import { SETTINGS, type SettingKey } from '../settings/schema.js'
import { isPlaceholder, type Case } from '../suite/case.js'
import type { Warn } from '../suite/cases.js'
import { checksSteps } from '../suite/checks.js'
import type { Message } from '../suite/messages.js'
import type { Suite } from '../suite/suite.js'
import type { Candidate } from './candidate.js'
import { findCopyDifference, reviewProgram } from './program-review.js'
import { readReply } from '../claude/request.js'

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
  return {
    source: 'command',
    runsCode: true,
    isFixed: false,
    model: undefined,
    template: undefined,
    settings: {},
    variables: [...new Set(keys)].toSorted(),
    outputSchema: undefined,
    partsFor: () => ({ toolSet: undefined }),
    scopeOf: (testCase) => scopeOf(testCase, suite),
    validate(cases, warn) {
      for (const { place } of cases.filter(isPlaceholder))
        warn(
          `${describePlace(place)}: this case is still as init wrote it, and counts in the score. Fill it in, or delete it.`,
        )
    },
    key: (testCase) => digestOfInput(inputOf(testCase)),
    messages: () => [],
    request: () => undefined,
    async answer(
      { testCase, rules },
      { commands, account, mayLackModel, repeat, replaceModel, history, onSlowAnswer, workspace },
    ) {
      onSlowAnswer()
      const caller = { account, mayLackModel, repeat, replaceModel }
      const input = inputOf(testCase, history)
      const answer = await commands.run({ source, caller, caseId: testCase.id, input, workspace })
      const steps = transcriptOf(answer.exchanges)
      if ('error' in answer) return { ...answer, steps }
      const { output, exchanges, unredacted } = answer
      return {
        ...answer,
        steps,
        output: checksSteps(rules.checks) ? withRelayedCalls(output, exchanges, steps) : output,
        seconds: secondsOf(exchanges),
        calls: exchanges.flatMap(({ request, reply }) =>
          reply ? [{ model: request.model, tokens: readReply(reply.value).tokens }] : [],
        ),
        isRedacted: unredacted !== undefined,
        isCurrent: true,
      }
    },
    identify: (samples) => ({ prompt: [settings.function ?? runs, firstRequests(samples)], layout: '' }),
    openWorkspace: ({ id }, repeat, { commands }) => commands.openWorkspace(source, id, repeat),
    async prepare(cases, programs) {
      await programs.fixtureOf(source).catch((error: unknown) => {
        throw badInput(errorInfo(error).message, suite.config.placeOf('fixture'))
      })
      if (typeof runs === 'string') return undefined
      let place = suite.config.placeOf('function')
      // Among several suites, one whose program cannot be imported must leave the others graded.
      let stopsRun = suite.config.root === undefined
      try {
        const signature = await programs.signatureOf(source, runs)
        stopsRun = true
        for (const { testCase } of cases) {
          place = testCase.place
          const bound = bindArguments(runs, signature, inputOf(testCase))
          if (testCase.user && !bound.has('messages'))
            throw new FunctionError(
              runs,
              'this case is a conversation. Add a parameter "messages", which gets the turns so far.',
            )
        }
        return signature
      } catch (error) {
        if (stopsRun && error instanceof FunctionError) throw badInput(error.withHelp, place)
        // Any other failure, such as an interruption, is the error of each sample.
        return void errorInfo(error)
      }
    },
    async rehearse(testCase, launcher) {
      const input = inputOf(testCase)
      const { unexpected, launched } = await launcher.replay(source, testCase.id, [input], [])
      const isCommand = typeof runs === 'string'
      const given = isCommand ? input : bindArguments(runs, await launcher.signatureOf(source, runs), input)
      return {
        heading: isCommand ? 'The command reads:' : `${runs.name} is called with:`,
        input: asciiJson(given),
        request: unexpected && requestsText([unexpected]),
        output: 'text' in launched ? launched.text : undefined,
        error: !unexpected && 'error' in launched ? launched.error : undefined,
        stderr: launched.stderr,
      }
    },
    review: (samples, services) => reviewProgram({ source, inputOf, samples, services }),
    checkCopy: (samples, services) => findCopyDifference({ source, inputOf, samples, services }),
  }
}

/** The program's own time is left out, so that the figure is the same when the cache answers its calls. */
function secondsOf(exchanges: Exchange[]): number | undefined {
  const times = exchanges.flatMap(({ reply }) => (reply ? [reply.seconds] : []))
  if (times.length === 0 || !times.every((seconds) => seconds !== undefined)) return undefined
  return Number(times.reduce((a, b) => a + b).toFixed(3))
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
