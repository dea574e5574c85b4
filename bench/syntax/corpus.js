// Texts that are valid or nearly so: each seed, and copies of it with one token damaged.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { seededRandom } from '../figures.js'

const SEEDS = parse(readFileSync(new URL('seeds.yml', import.meta.url), 'utf8'))

const DAMAGE = [
  (tokens, at) => tokens.toSpliced(at, 1),
  (tokens, at) => tokens.toSpliced(at, 0, tokens[at], ' '),
  (tokens, at, other) => tokens.with(at, tokens[other]),
  (tokens, at, other) => tokens.toSpliced(at, 0, tokens[other]),
  (tokens, at) => tokens.slice(0, at + 1),
]

export function corpusFor(format, size) {
  const random = seededRandom(2026)
  const below = (limit) => Math.floor(random() * limit)
  const seeds = SEEDS[format].map((seed) => seed.trim())
  const texts = new Set(seeds)
  while (texts.size < size) {
    const tokens = seeds[below(seeds.length)].match(/\w+| +|./gs)
    const text = DAMAGE[below(DAMAGE.length)](tokens, below(tokens.length), below(tokens.length)).join('')
    if (text.trim()) texts.add(text.trim())
  }
  return [...texts]
}
