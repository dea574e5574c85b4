import { hash } from 'node:crypto'
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { messageOf } from '../input/faults.js'
import { replaceFile } from '../input/replace-file.js'

/** Replies and syntax verdicts by key. */
export interface Cache {
  get(key: string): unknown
  set(key: string, value: unknown): void
  close(): void
}

export const NO_CACHE: Cache = { get: () => undefined, set() {}, close() {} }

export const CACHE_FILE = 'cache-v1.tsv'

const KEPT_DAYS = 30
const MAX_UNUSED_BYTES = 50 * 1024 * 1024
const KEY_LENGTH = 64
const HEAD = /^([0-9a-f]{64})\t(\d{4}-\d\d-\d\d)\t[0-9a-f]{8}\t$/
const HEAD_LENGTH = 85

interface CacheEntry {
  lastUsed: string
  /** The checksum, a tab and the JSON. */
  body: Buffer
}

/**
 * One append-only file, a line an entry: key, day of last use, checksum, JSON. Each entry is written as it
 * arrives, so a killed run loses nothing, and a torn or altered line fails its checksum and is a miss.
 * An entry that is found in one of `earlierFolders` is copied.
 */
export function openCache(
  folder: string,
  warn: (message: string) => void,
  now = new Date(),
  earlierFolders: string[] = [],
): Cache {
  const file = path.join(folder, CACHE_FILE)
  const today = dayOf(now)
  const used = new Set<string>()
  let isUsable = true

  function guarded<T>(action: () => T): T | undefined {
    try {
      return isUsable ? action() : undefined
    } catch (error) {
      isUsable = false
      warn(`The cache cannot be used, so replies are not being stored: ${messageOf(error)}`)
      return undefined
    }
  }

  const { entries } = guarded(() => {
    mkdirSync(folder, { recursive: true })
    return readEntries(file)
  }) ?? { entries: new Map<string, CacheEntry>() }

  const earlier = new Map(
    guarded(() => earlierFolders.flatMap((other) => [...readEntries(path.join(other, CACHE_FILE)).entries])),
  )

  function set(key: string, value: unknown): void {
    const json = JSON.stringify(value)
    used.add(key)
    // The line break comes first, to end a line that a killed run left torn.
    guarded(() => appendFileSync(file, `\n${key}\t${today}\t${checksum(key, json)}\t${json}`))
  }

  return {
    get(key) {
      const body = (entries.get(key) ?? earlier.get(key))?.body.toString()
      if (body === undefined || body.slice(0, 8) !== checksum(key, body.slice(9))) return undefined
      const value: unknown = JSON.parse(body.slice(9))
      if (entries.has(key)) used.add(key)
      else set(key, value)
      return value
    },
    set,
    close: () => guarded(() => prune(file, used, now)),
  }
}

/** Keeps what this run used, and of the rest the most recently used, up to an age and a size. */
function prune(file: string, used: Set<string>, now: Date): void {
  const { entries, lineCount } = readEntries(file)
  const [today, oldest] = [dayOf(now), dayOf(new Date(now.getTime() - KEPT_DAYS * 86_400_000))]
  let room = MAX_UNUSED_BYTES
  const newestFirst = [...entries]
    .toReversed()
    .toSorted(([, a], [, b]) => b.lastUsed.localeCompare(a.lastUsed))
  const kept = newestFirst.filter(
    ([key, { lastUsed, body }]) => used.has(key) || (lastUsed >= oldest && (room -= body.length) >= 0),
  )
  if (kept.length === lineCount && kept.every(([key, { lastUsed }]) => !used.has(key) || lastUsed === today))
    return

  const lines = kept
    .toReversed()
    .flatMap(([key, { lastUsed, body }]) => [
      Buffer.from(`\n${key}\t${used.has(key) ? today : lastUsed}\t`),
      body,
    ])
  replaceFile(file, Buffer.concat(lines))
}

function readEntries(file: string): { entries: Map<string, CacheEntry>; lineCount: number } {
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0)
  const entries = new Map<string, CacheEntry>()
  let lineCount = 0
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf('\n', start)
    if (end < 0) end = bytes.length
    if (end > start) lineCount++
    const [, key, lastUsed] = HEAD.exec(bytes.toString('latin1', start, start + HEAD_LENGTH)) ?? []
    if (key && lastUsed)
      entries.set(key, { lastUsed, body: bytes.subarray(start + KEY_LENGTH + lastUsed.length + 2, end) })
  }
  return { entries, lineCount }
}

function checksum(key: string, json: string): string {
  return hash('sha256', key + json).slice(0, 8)
}

function dayOf(date: Date): string {
  return date.toISOString().slice(0, 10)
}
