import { digest } from '../input/digest.js'

export type Section = [name: string, text: string | undefined]

/**
 * Lays untrusted texts out between tags that none of them can close: each tag ends in a hash of all the
 * texts, which they cannot contain. The same texts give the same message, so it can be cached.
 */
export function delimited(sections: Section[]): string {
  const present = sections.filter(([, text]) => text !== undefined)
  const mark = digest(present).slice(0, 16)
  return present.map(([name, text]) => `<${name}-${mark}>\n${text}\n</${name}-${mark}>`).join('\n\n')
}
