import { readFileSync } from 'node:fs'

const MANUAL = readFileSync(new URL('../../docs/gate.md', import.meta.url), 'utf8')

function stated(words, seconds) {
  if (!MANUAL.includes(words)) throw new Error(`docs/gate.md no longer says "${words}".`)
  return seconds
}

/** How soon the manual says that a lasting fault ends a run. */
export const STATED_SECONDS = {
  outage: stated('`incomplete` within three minutes', 180),
  hungCalls: stated('within ten if unstreamed calls hang', 600),
  silence: stated('`incomplete` within two and a half minutes', 150),
}
