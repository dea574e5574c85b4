import { hash } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { messageOf } from '../input/faults.js'
import { removeStaleDrafts } from '../input/replace-file.js'
import { appendLine, readIfPresent, rewriteLocked } from './cache-file.js'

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
const HEAD = /^[0-9a-f]{64}\t\d{4}-\d\d-\d\d\t[0-9a-f]{8}\t$/
const HEAD_LENGTH = 85
const BODY_START = 76
const LINE_FEED = 0x0a

interface Contents {
  bytes: Buffer
  /** Where the line of each key starts. Nothing more is kept, since a large suite has a line for each call. */
  starts: Map<string, number>
  /** Whether a line is torn, or has the key of a later one. */
  hasWaste: boolean
}

/**
 * One append-only file, a line an entry: key, day of last use, checksum, JSON. Each entry is written as it
 * arrives, so a killed run loses nothing, and a torn or altered line fails its checksum and is a miss.
 */
export function openCache(folder: string, warn: (message: string) => void, now = new Date()): Cache {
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

  const opened =
    guarded(() => {
      mkdirSync(folder, { recursive: true })
      removeStaleDrafts(file)
      return contentsOf(readIfPresent(file))
    }) ?? contentsOf(Buffer.alloc(0))

  return {
    get(key) {
      if (!opened.starts.has(key)) return undefined
      const body = bodyOf(opened, key).toString()
      if (body.slice(0, 8) !== checksum(key, body.slice(9))) return undefined
      used.add(key)
      return JSON.parse(body.slice(9)) as unknown
    },
    set(key, value) {
      const json = JSON.stringify(value)
      if (opened.starts.has(key)) {
        used.add(key)
        opened.hasWaste = true
      }
      guarded(() => appendLine(file, `${key}\t${today}\t${checksum(key, json)}\t${json}`))
    },
    close: () => guarded(() => prune(file, opened, used, now)),
  }
}

/** Drops the expired entries, and dates the used ones. What any run has added since `opened` is kept. */
function prune(file: string, opened: Contents, used: Set<string>, now: Date): void {
  const today = dayOf(now)
  const expired = expiredKeys(opened, used, now)
  const isDated = [...used].every((key) => lastUse(opened, key) === today)
  if (!opened.hasWaste && expired.size === 0 && isDated) return

  rewriteLocked(file, function* (bytes) {
    const current = contentsOf(bytes)
    for (const key of current.starts.keys()) {
      const lastUsed = lastUse(current, key)
      if (expired.has(key) && lastUsed === lastUse(opened, key)) continue
      yield `\n${key}\t${used.has(key) ? today : lastUsed}\t`
      yield bodyOf(current, key)
    }
  })
}

/** Of what this run did not use, the most recently used is kept, up to an age and a size. */
function expiredKeys(opened: Contents, used: Set<string>, now: Date): Set<string> {
  const oldest = dayOf(new Date(now.getTime() - KEPT_DAYS * 86_400_000))
  const unused = [...opened.starts.keys()].filter((key) => !used.has(key))
  let room = MAX_UNUSED_BYTES
  const expired = unused
    .map((key) => ({ key, lastUsed: lastUse(opened, key) }))
    .toReversed()
    .toSorted((a, b) => b.lastUsed.localeCompare(a.lastUsed))
    .filter(({ key, lastUsed }) => lastUsed < oldest || (room -= bodyOf(opened, key).length) < 0)
  return new Set(expired.map(({ key }) => key))
}

function contentsOf(bytes: Buffer): Contents {
  const starts = new Map<string, number>()
  let lineCount = 0
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = endOfLine(bytes, start)
    if (end > start) lineCount++
    if (HEAD.test(bytes.toString('latin1', start, start + HEAD_LENGTH)))
      starts.set(bytes.toString('latin1', start, start + KEY_LENGTH), start)
  }
  return { bytes, starts, hasWaste: lineCount > starts.size }
}

function endOfLine(bytes: Buffer, start: number): number {
  const end = bytes.indexOf(LINE_FEED, start)
  return end < 0 ? bytes.length : end
}

function lastUse({ bytes, starts }: Contents, key: string): string {
  const start = starts.get(key) ?? bytes.length
  return bytes.toString('latin1', start + KEY_LENGTH + 1, start + BODY_START - 1)
}

/** The checksum, a tab and the JSON. */
function bodyOf({ bytes, starts }: Contents, key: string): Buffer {
  const start = starts.get(key) ?? bytes.length
  return bytes.subarray(start + BODY_START, endOfLine(bytes, start))
}

function checksum(key: string, json: string): string {
  return hash('sha256', key + json).slice(0, 8)
}

function dayOf(date: Date): string {
  return date.toISOString().slice(0, 10)
}
