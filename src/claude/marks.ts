import { minCachedTokens } from './models.js'
import { prefixesOf, type Prefix } from './prefixes.js'
import type { Tokens } from './prices.js'
import type { Request } from './request.js'

export const MAX_CACHE_MARKS = 4

/** An entry lasts five minutes from its last use. The rest allows for the time that a request takes to arrive. */
export const ENTRY_LIFETIME_MS = 280_000

/** Decides where requests are marked. A write costs more than plain input, so it needs a request that will read it. */
export class MarkChooser {
  /** How many requests that are still to be marked have each prefix. */
  private readonly coming = new Map<string, number>()
  private readonly markedAt = new Map<string, number>()

  /** Counts a request as still to come, or with -1 takes that back. */
  count(prefixes: Prefix[], change = 1): void {
    for (const { key } of prefixes) {
      const total = (this.coming.get(key) ?? 0) + change
      if (total > 0) this.coming.set(key, total)
      else this.coming.delete(key)
    }
  }

  /**
   * For a request that was counted: the prefixes that earlier requests marked, and the last block that it
   * shares with each group of those to come, such as all the cases, and then the repeats of its own case.
   */
  choose(prefixes: Prefix[], model: string): Prefix[] {
    const sharing = prefixes.map(({ key }) => this.coming.get(key) ?? 0)
    const marks: Prefix[] = []
    for (const [index, prefix] of prefixes.entries()) {
      const isKnown = Date.now() - (this.markedAt.get(prefix.key) ?? 0) < ENTRY_LIFETIME_MS
      const isLastShared = (sharing[index] ?? 0) > Math.max(sharing[index + 1] ?? 0, 1)
      // Each new mark makes requests wait, which a few more tokens are not worth.
      const addsEnough = prefix.tokens - (marks.at(-1)?.tokens ?? 0) >= minCachedTokens(model)
      if (isKnown || (isLastShared && addsEnough)) marks.push(prefix)
    }
    this.count(prefixes, -1)
    const chosen = marks.slice(-MAX_CACHE_MARKS)
    this.renew(chosen)
    return chosen
  }

  renew(marks: Prefix[]): void {
    for (const { key } of marks) this.markedAt.set(key, Date.now())
  }
}

/** The prefixes that are known of a request whose last block is not, as a judge's before there is an output. */
export function leadingPrefixesOf(request: Request): Prefix[] {
  return prefixesOf(request).slice(0, -1)
}

export type CacheUse = Required<Pick<Tokens, 'cacheRead' | 'cacheWrite'>>

/** For each request, the tokens that it would read and write, as a mean of its repeats, if no entry expired. */
export function estimateCacheUse(
  requests: { request: Request; isComplete: boolean }[],
  repeats: number,
): CacheUse[] {
  const chooser = new MarkChooser()
  const written = new Set<string>()
  const counted = requests.map(({ request, isComplete }) => {
    const prefixes = isComplete ? prefixesOf(request) : leadingPrefixesOf(request)
    chooser.count(prefixes, repeats)
    return { prefixes, model: request.model }
  })
  return counted.map(({ prefixes, model }) => {
    const marks = chooser.choose(prefixes, model)
    chooser.count(prefixes, 1 - repeats)
    const marked = marks.at(-1)?.tokens ?? 0
    const cacheWrite = marked - (marks.findLast(({ key }) => written.has(key))?.tokens ?? 0)
    for (const { key } of marks) written.add(key)
    return { cacheRead: marked - cacheWrite / repeats, cacheWrite: cacheWrite / repeats }
  })
}
