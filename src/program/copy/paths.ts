import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { isInside } from '../../input/files.js'

const PATH_START = String.raw`(?<![\p{L}\p{N}_.~)}*-])`
const PATH_END = String.raw`(?![\p{L}\p{N}_.+@~-])`
const ABSOLUTE_PATH = new RegExp(String.raw`${PATH_START}/[^\s:;,'"=|&<>()]+`, 'gu')

export const isFolder = (file: string): boolean => existsSync(file) && statSync(file).isDirectory()
export const namesIn = (folder: string): string[] => (isFolder(folder) ? readdirSync(folder) : [])
export const realPath = (file: string): string => (existsSync(file) ? realpathSync(file) : file)
export const textOrEmpty = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '')

/** Where each of today's paths lies for the base. */
export class PathMap {
  private readonly targets = new Map<string, string>()

  /** All three folders are real paths. `scratch` holds `copy` and everything else that is made for the base. */
  constructor(
    readonly today: string,
    readonly copy: string,
    readonly scratch: string,
    private readonly home: string | undefined,
  ) {
    this.add(today, copy)
    // The temporary folder may lie inside a folder that is redirected.
    this.add(scratch, scratch)
  }

  add(from: string, to: string): void {
    this.targets.set(from, to)
    if (!path.isAbsolute(from)) return
    this.targets.set(pathToFileURL(from).href, pathToFileURL(to).href)
    this.targets.set(from.replace(/[ ()&']/g, '\\$&'), to)
    if (this.home && from.startsWith(`${this.home}/`)) {
      for (const home of ['~', '$HOME', '${HOME}']) this.targets.set(home + from.slice(this.home.length), to)
    }
  }

  isToday(file: string): boolean {
    return isInside(this.today, file) && !isInside(this.scratch, file)
  }

  /** Rewrites every known path in a text, and every path that reaches today's tree through a link. */
  redirect(text: string): string {
    const known = [...this.targets.keys()]
      .toSorted((a, b) => b.length - a.length)
      .map((from) => from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    return text
      .replace(
        new RegExp(`${PATH_START}(?:${known.join('|')})${PATH_END}`, 'gu'),
        (from) => this.targets.get(from) ?? from,
      )
      .replace(ABSOLUTE_PATH, (file) => {
        if (isInside(this.scratch, file)) return file
        const real = realPath(file)
        return this.isToday(real) ? path.join(this.copy, path.relative(this.today, real)) : file
      })
  }
}

export function ancestorsOf(file: string): string[] {
  const parent = path.dirname(file)
  return parent === file ? [] : [parent, ...ancestorsOf(parent)]
}
