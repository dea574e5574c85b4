import { digest } from '../input/digest.js'
import { asJson } from '../input/values.js'
import type { Identity } from '../results/history.js'
import type { Plan } from './plan.js'

const short = (value: unknown): string => digest(value).slice(0, 12)

/**
 * What the history keeps of a suite, to tell a change from drift. A suite that does not use a new setting
 * must keep its fingerprints.
 */
export function identityOf({ suite: { vars, config }, head: { prompt, source }, cases }: Plan): Identity {
  const { judgeModel, template, outputField } = config.settings
  const perCase = cases.map(({ testCase, criteria, rules }) =>
    digest([asJson(testCase.fields), criteria, rules]),
  )
  return {
    models: { model: source.kind === 'prompt' ? prompt.model : null, judge: judgeModel },
    fingerprints: {
      prompt: short([prompt.source, prompt.maxTokens, prompt.effort]),
      dataset: short([perCase.toSorted(), asJson(vars)]),
    },
    layout_fingerprint: short([prompt.display, template, outputField]),
  }
}
