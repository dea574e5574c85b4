import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { isInside } from '../../input/files.js'

const PATH_START = String.raw`(?<![\p{L}\p{N}_.~)}*-])`
const PATH_END = String.raw`(?![\p{L}\p{N}_.+@~-])`
const ABSOLUTE_PATH = new RegExp(String.raw`${PATH_START}/[^\s:;,'"=|&<>()]+`, 'gu')

export const isFolder = (file: string): boolean => existsSync(file) && statSync(file).isDirectory()
export const namesIn = (folder: string): string[] => (isFolder(folder) ? readdirSync(folder) : [])
export const filesIn = (folder: string): string[] => namesIn(folder).map((name) => path.join(folder, name))
export const realPath = (file: string): string => (existsSync(file) ? realpathSync(file) : file)
export const textOrEmpty = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '')

/** An installer's JSON file, which may be absent. */
export function readRecord<T>(folder: string, name: string): Partial<T> {
  return JSON.parse(textOrEmpty(path.join(folder, name)) || '{}') as T
}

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
    if (this.home && from.startsWith(`${this.home}/`))
      for (const home of ['~', '$HOME', '${HOME}']) this.targets.set(home + from.slice(this.home.length), to)
  }

  isToday(file: string): boolean {
    return isInside(this.today, file) && !isInside(this.scratch, file)
  }

  /** Whether a package that was installed by copying `source` may hold other code than the base's. */
  holdsTodaysCode(source: string): boolean {
    if (!this.isToday(realPath(source))) return false
    const atBase = this.redirect(source)
    if (isFolder(source) || !existsSync(source) || !existsSync(atBase)) return true
    // A committed archive that the pull request left alone is an ordinary dependency.
    return !readFileSync(source).equals(readFileSync(atBase))
  }

  /** The base cannot need a package whose folder is new. */
  isNewFolder(source: string): boolean {
    return isFolder(source) && !existsSync(this.redirect(source))
  }

  redirects(text: string): boolean {
    return this.redirect(text) !== text
  }

  /** Rewrites every known path in a text, and every path that reaches today's tree through a link. */
  redirect(text: string): string {
    const known = [...this.targets.keys()]
      .toSorted((a, b) => b.length - a.length)
      .map((from) => from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    const knownPath = new RegExp(`${PATH_START}(?:${known.join('|')})${PATH_END}`, 'gu')
    return text
      .replace(knownPath, (from) => this.targets.get(from) ?? from)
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

/** The top of the repository that holds a path, if one does. */
export function repositoryOf(file: string): string | undefined {
  return [file, ...ancestorsOf(file)].find((own) => existsSync(path.join(own, '.git')))
}
