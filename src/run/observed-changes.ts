// What differs between the two sides, as their samples show it. For a program, nothing else can.
import { digest } from '../input/digest.js'
import { isInside } from '../input/files.js'
import { listOf } from '../input/words.js'
import { editedFiles } from '../program/fixture.js'
import { modelsOf, requestsText, type Sent } from '../program/relay/request-text.js'
import { comparedScore, pairSamples, type SamplePair } from '../results/comparison.js'
import type { Comparison } from '../results/format.js'
import type { GradedSample, Sample } from '../results/sample.js'
import type { Side } from './plan.js'

interface Observed extends Pick<Comparison, 'changed' | 'prompts'> {
  /** In the user's terms, what the files do not show. */
  changes: string[]
  /** The ids of the cases on which the sides sent or gave something else. */
  differing: Set<string>
}

const MAX_CASES_SHOWN = 3

export function observeChanges(head: Side, base: Side, onHead: Sample[], onBase: Sample[]): Observed {
  const samples = pairSamples(onHead, onBase).filter(([before, after]) => before.input !== after.input)
  // No file shows what went through the relay. Other requests are known to differ, so a few are enough to show how.
  const isRelayed = samples.flat().some(({ exchanges }) => exchanges)
  const bothAsked = samples.flat().every(({ modelCalls }) => modelCalls)
  const [sentByBase, sentByHead] = [requestReader(base), requestReader(head)]
  const shown = isRelayed ? samples : samples.filter(([{ repeat }]) => repeat === 0).slice(0, MAX_CASES_SHOWN)
  const pairs = shown.map(([before, after]) => ({
    id: after.caseId,
    before: sentByBase(before),
    after: sentByHead(after),
  }))
  const differing = pairs.filter(({ before, after }) => differ(before, after))
  const otherOutputs = samples.filter(
    ([before, after]) =>
      said(before) !== said(after) || (after.fixture && comparedScore(before) !== comparedScore(after)),
  )

  const [was, is] = (['before', 'after'] as const).map((side) => modelsOf(pairs.flatMap((own) => own[side])))
  const otherModel = isRelayed
    ? was !== is
    : ['model', 'max-tokens', 'effort'].some(
        (name) => base.candidate.settings[name] !== head.candidate.settings[name],
      )
  // Another model gives other replies, and later requests quote those.
  const reworded = differing.filter(
    ({ before, after }) => !otherModel || differ(wording(before), wording(after)),
  )
  const [earlier, later] = [base.candidate.template, head.candidate.template]
  const templates = earlier && later && { before: earlier.display, after: later.display }
  const otherTemplate = templates !== undefined && templates.before !== templates.after
  const changed = {
    prompt: otherTemplate || (reworded.length > 0 && bothAsked),
    model: otherModel && bothAsked,
    outputs: (!bothAsked || differing.length === 0) && otherOutputs.length > 0,
    extract: base.suite.config.settings.extract !== head.suite.config.settings.extract,
  }
  const changes = [
    ...fixtureChanges(samples, head, Object.values(changed).includes(true)),
    isRelayed && changed.model && `model: ${was ?? 'none'} → ${is ?? 'none'}`,
    isRelayed && changed.prompt && "the program's requests",
    changed.outputs && (isRelayed ? "the program's outputs" : 'outputs'),
  ]
  return {
    changed: Object.entries(changed).flatMap(([what, isChanged]) => (isChanged ? [what] : [])),
    changes: changes.filter((change) => change !== false),
    prompts: otherTemplate ? templates : requestDiff(isRelayed ? differing : changed.prompt ? reworded : []),
    differing: new Set([...differing.map(({ id }) => id), ...otherOutputs.map(([{ caseId }]) => caseId)]),
  }
}

function said({ output: { earlier = [], text } }: GradedSample): string {
  return JSON.stringify([earlier, text])
}

// What Claude Code reads as instructions, though perhaps in none of the cases.
const AGENT_FILE = /(^|\/)(\.claude\/|CLAUDE\.md$|AGENTS\.md$|\.mcp\.json$)/

/** Every commit edits a fixture that holds the whole project. Its files then count as a program's code does: by their effect. */
function fixtureChanges(samples: SamplePair[], { suite: { config } }: Side, hasEffect: boolean): string[] {
  const [before, after] = samples[0]?.map(({ fixture }) => fixture) ?? []
  if (!before || !after) return []
  const isProject = isInside(config.settings.fixture ?? '.', config.file ?? '.')
  const names = editedFiles(before, after).filter((name) => hasEffect || !isProject || AGENT_FILE.test(name))
  return names.length > 0 ? [`fixture: ${listOf(names)}`] : []
}

function requestReader({ candidate, cases }: Side): (sample: GradedSample) => Sent[] {
  const byId = new Map(cases.map(({ testCase }) => [testCase.id, testCase]))
  return ({ caseId, exchanges }) => {
    const testCase = byId.get(caseId)
    const request = testCase && candidate.forecast(testCase).request
    return request ? [{ request, beta: undefined }] : (exchanges ?? [])
  }
}

/** The first request, without its choice of model and of how hard that works. */
function wording(requests: Sent[]): Sent[] {
  return requests.slice(0, 1).map(({ request: { output_config: _config, ...request }, beta }) => ({
    request: { ...request, model: '', max_tokens: 0 },
    beta,
  }))
}

/** Calls that a program makes at once arrive in any order. */
function differ(before: Sent[], after: Sent[]): boolean {
  const digestOf = (requests: Sent[]): string =>
    digest(requests.map((sent) => requestsText([sent])).toSorted())
  return digestOf(before) !== digestOf(after)
}

function requestDiff(pairs: { id: string; before: Sent[]; after: Sent[] }[]): Observed['prompts'] {
  const shown = pairs.filter(({ id }, index) => id !== pairs[index - 1]?.id).slice(0, MAX_CASES_SHOWN)
  const textOf = (side: 'before' | 'after'): string =>
    shown.map((own) => `[case ${own.id}]\n${requestsText(own[side])}`).join('\n\n')
  const [before, after] = [textOf('before'), textOf('after')]
  return before === after ? null : { before, after }
}
