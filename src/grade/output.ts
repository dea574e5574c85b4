/** What a candidate gave for a case. */
export interface Output {
  text: string
  stop: 'end' | 'max-tokens' | 'context-limit' | 'refused'
}

const STOPS: Record<string, Output['stop']> = {
  max_tokens: 'max-tokens',
  model_context_window_exceeded: 'context-limit',
  refusal: 'refused',
}

export function outputOfReply({ text, stopReason }: { text: string; stopReason: string | null }): Output {
  return { text, stop: STOPS[stopReason ?? ''] ?? 'end' }
}

/** An output that was made elsewhere. */
export function outputOfText(text: string): Output {
  return { text, stop: 'end' }
}
