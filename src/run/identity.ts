import { modelsOf, requestsText } from '../program/relay/request-text.js'
import { CHECKLIST_INSTRUCTIONS } from '../grade/judge-instructions.js'
import { digest, shortDigest } from '../input/digest.js'
import { asText } from '../input/values.js'
import type { Identity } from '../results/history.js'
import type { Sample } from '../results/sample.js'
import { NO_JUDGE } from '../settings/kinds.js'
import type { Plan } from './plan.js'

/**
 * What the history keeps of a suite, to tell a change from drift. A suite that does not use a new setting
 * must keep its fingerprints. A command's prompt and model are known only from its samples.
 */
export function identityOf(plan: Plan, samples: Sample[] = []): Identity {
  const { head } = plan
  const { prompt, source } = head
  const relayed = samples.flatMap(({ exchanges }) => exchanges ?? [])
  const { judgeModel, checklist, template, outputField } = plan.suite.config.settings
  return {
    models: { model: source.kind === 'prompt' ? prompt.model : modelsOf(relayed), judge: judgeModel },
    fingerprints: {
      prompt: shortDigest(
        source.kind === 'command'
          ? [source.command, firstRequests(plan, samples)]
          : [prompt.source, prompt.maxTokens, prompt.effort],
      ),
      dataset: plan.datasetFingerprint,
      judge: checklist && judgeModel !== NO_JUDGE ? shortDigest(CHECKLIST_INSTRUCTIONS) : undefined,
    },
    layout_fingerprint: shortDigest([prompt.display, template, outputField]),
  }
}

// A shorter value could be any part of a request.
const MIN_VALUE_LENGTH = 4

/**
 * Later requests quote replies, which differ from night to night. Each case's own values are taken out, so that
 * a new case is not also a new prompt.
 */
function firstRequests({ cases }: Plan, samples: Sample[]): string[] {
  const fieldsOf = new Map(cases.map(({ testCase }) => [testCase.id, testCase.fields]))
  const digests = samples.flatMap(({ caseId, exchanges: [first] = [] }) => {
    if (!first) return []
    const values = [...(fieldsOf.get(caseId)?.values() ?? [])].map(asText)
    const text = requestsText([{ ...first, request: { ...first.request, model: '' } }])
    const template = values
      .filter(({ length }) => length >= MIN_VALUE_LENGTH)
      .toSorted((a, b) => b.length - a.length)
      .reduce((rest, value) => rest.replaceAll(value, '{}'), text)
    return [digest(template)]
  })
  return [...new Set(digests)].toSorted()
}
