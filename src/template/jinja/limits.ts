/** Ample for a prompt, and the end of a runaway loop within a second or so. */
const MAX_STEPS = 3_000_000
const CHARACTERS_PER_STEP = 32

/** Why a template cannot be rendered. The renderer adds the line. With `case`, other cases may be fine. */
export class RenderError extends Error {
  constructor(
    message: string,
    readonly kind: 'case' | 'template' = 'case',
  ) {
    super(message)
  }
}

// Rendering is synchronous, so one counter serves every template.
let steps = 0

export function resetSteps(): void {
  steps = 0
}

export function countSteps(count: number): void {
  steps += Math.max(count, 0)
  if (!(steps <= MAX_STEPS))
    throw new RenderError('it takes too many steps, or makes too much text. Shorten its loops', 'template')
}

/** Call it before making a text that could be far longer than its parts. */
export function countCharacters(count: number): void {
  countSteps(count / CHARACTERS_PER_STEP)
}
