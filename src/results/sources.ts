// What a reader of stored results needs to know of the candidate that made them.
import type { Results } from './format.js'

interface Source {
  /** What answered, when no model is recorded. */
  name: string
  /** What it sends, and the title of that for one sample. */
  sends: string
  sentTitle: (sample: string) => string
  /** Whether a row's steps hold what it sent. */
  hasRequestsInSteps: boolean
  /** Whether more samples can be drawn. */
  canRepeat: boolean
  /** Whether another commit can answer otherwise, though its fingerprints are the same. */
  dependsOnCommit: boolean
}

const PROMPT: Source = {
  name: 'your own outputs',
  sends: 'the prompt',
  sentTitle: () => 'Prompt as sent',
  hasRequestsInSteps: false,
  canRepeat: true,
  dependsOnCommit: false,
}

const SOURCES: Record<NonNullable<Results['source']>, Source> = {
  prompt: PROMPT,
  stored: { ...PROMPT, canRepeat: false },
  command: {
    name: 'your program',
    sends: "the program's requests",
    sentTitle: (sample) => `The program's requests in ${sample}`,
    hasRequestsInSteps: true,
    canRepeat: true,
    dependsOnCommit: true,
  },
}

export const sourceOf = ({ source = 'prompt' }: Results): Source => SOURCES[source]
