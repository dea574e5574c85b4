// `extract` belongs with the prompt that asks for the tags. Under the other side's setting, a side could
// score 0 on every case, which would hide a real drop or show a false one.
import { isUnchanged, type Candidate } from '../candidate/candidate.js'
import { likelyExtract } from '../grade/syntax/extract.js'
import type { Note } from '../results/comparison.js'
import type { Sample } from '../results/sample.js'
import type { Config } from '../settings/config.js'
import { CODE_BLOCK } from '../settings/kinds.js'

interface Side {
  candidate: Candidate
  config: Config
}

/** How the base's outputs are read, or undefined when they are read as today's are. */
export function baseExtraction(base: Side, head: Side): Candidate['extraction'] {
  const [own, today] = [base.config.fromFile.extract, head.config.settings.extract]
  if (own === today) return undefined
  const { extract: given } = head.config.given
  if (given === undefined && own !== undefined) return { extract: own, extractIsOptional: undefined }
  if (given !== undefined && asksFor(given, base.candidate, head.candidate)) return undefined
  return { extract: today, extractIsOptional: true }
}

/** An input or flag does not say whether the base used it too, so its prompt has to. */
function asksFor(extract: string, base: Candidate, head: Candidate): boolean {
  if (base.source.kind === 'prompt' && isUnchanged(base, head)) return true
  if (extract !== CODE_BLOCK) return base.prompt.display.includes(`<${extract}>`)
  // A prompt may name fences to forbid them, so the words must be today's.
  const [before, after] = [base, head].map(({ prompt }) =>
    prompt.display
      .split('\n')
      .filter((line) => /```|code.block|fence/i.test(line))
      .join('\n'),
  )
  return before !== '' && before === after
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
