// `extract` belongs with the prompt that asks for the tags. Under the other side's setting, a side could
// score 0 on every case, which would hide a real drop or show a false one.
import type { Candidate } from '../candidate/candidate.js'
import { likelyExtract } from '../grade/syntax/extract.js'
import type { Note } from '../results/comparison.js'
import type { Sample } from '../results/sample.js'
import type { Config } from '../settings/config.js'

/** How the base's outputs are read if not as today's are. Undefined when its settings file agrees with today. */
export function baseExtraction(base: Config, { settings }: Config): Candidate['extraction'] {
  const own = base.fromFile.extract
  if (own === settings.extract) return undefined
  return own === undefined ? { extract: settings.extract, extractIsOptional: true } : { extract: own }
}

/**
 * An input or flag does not say whether the base used it too, so both sides are first read with it. The base
 * did not use it if most of its replies lack the part, and most of today's have it.
 */
export function onlyBaseLacksPart(base: Sample[], today: Sample[]): boolean {
  const mostLackIt = (samples: Sample[]): boolean =>
    samples.filter(({ syntax }) => syntax?.problem?.kind === 'missing-answer').length > samples.length / 2
  return mostLackIt(base) && !mostLackIt(today)
}

export function extractionNotes({ extraction }: Candidate, baseSamples: Sample[]): Note[] {
  const caveat = (message: string): Note[] => [{ kind: 'caveat', message }]
  if (extraction?.extractIsOptional) {
    return caveat(
      `The base's settings file does not have extract: ${extraction.extract}, so a reply of the base without that part was graded whole.`,
    )
  }
  if (extraction) return caveat(`The base was graded with its own extract: ${extraction.extract}.`)
  const wrapped = baseSamples.filter(
    ({ output, syntax }) => syntax?.problem?.kind === 'not-only-code' && likelyExtract(output?.text ?? ''),
  )
  if (wrapped.length <= baseSamples.length / 2) return []
  return caveat(
    "Most of the base's outputs scored 0 for the text around a tag or fence. If the base ran with an extract input or flag, this comparison cannot show a drop. Set extract in dualgrade.yml.",
  )
}
