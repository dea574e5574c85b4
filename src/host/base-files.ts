import { createHash, hash } from 'node:crypto'
import { lstat, readFile } from 'node:fs/promises'
import path from 'node:path'
import picomatch from 'picomatch'
import type { BaseCommit, StepEdits } from '../candidate/base-commit.js'
import { makeBaseCopy, type BaseCopyOptions } from '../program/copy/base-copy.js'
import { largeFileId, largeFilePath } from '../program/copy/git-lfs.js'
import { isInside, relativeTo } from '../input/files.js'
import { gitLine, LINK, localCommit, SUBMODULE, type Commit, type TreeEntry } from './git.js'

const MAX_LINKS = 40

/** A commit's files by path, and the folder where its repository is checked out. */
interface Tree {
  commit: Commit
  root: string
  entries: Map<string, TreeEntry>
}

/** A commit's full id, and how to get it when the checkout lacks it. */
export type Origin = Pick<BaseCopyOptions, 'commit' | 'fetchToken' | 'downloadArchive'>

/** What a terminal gets from git, and the action from GitHub. */
export interface BaseSource {
  commit: Commit
  /** The folder that paths are relative to. */
  folder: string
  /** Where the repository is checked out. */
  findRoot: () => string | Promise<string>
  /** As `BaseCommit.renames`, but relative to the repository's root. */
  renames: (root: string) => Promise<Map<string, string>>
  /** As `BaseCommit.isGenerated`, for a file that the commit lacks, by its path from the repository's root. */
  isGenerated: (name: string) => Promise<boolean>
  /** As `BaseCommit.stepEdits`, with paths from the repository's root. */
  stepEdits?: () => StepEdits | undefined
  findOrigin: () => Promise<Origin>
  invocation: BaseCommit['invocation']
}

/**
 * The files of a commit, under the paths that they would have on disk, relative to `folder`. Links, submodules
 * and Git LFS are followed. A file that is there but cannot be had throws, so that it cannot pass for absent.
 */
export function baseFiles(ref: string, source: BaseSource): BaseCommit {
  const { commit, folder, findRoot, findOrigin, invocation } = source
  let opened: Promise<Tree> | undefined
  const tree = (): Promise<Tree> => (opened ??= openTree(commit, findRoot))
  const locate = async (file: string): Promise<Location | undefined> =>
    follow(await tree(), path.resolve(folder, file))
  const entryOf = (file: string): Promise<TreeEntry | undefined> =>
    locate(file).then((location) => location?.tree.entries.get(location.name))
  const contents = new Map<string, Promise<Uint8Array | undefined>>()
  const generated = new Map<string, Promise<boolean>>()
  let renamed: Promise<Map<string, string>> | undefined
  let edits: Promise<StepEdits | undefined> | undefined
  const inFolder = (root: string, name: string): string => relativeTo(folder, path.join(root, name))
  const inRepository = (root: string, file: string): string => relativeTo(root, path.resolve(folder, file))
  async function findRenames({ root }: Tree): Promise<Map<string, string>> {
    const renames = [...(await source.renames(root))]
    return new Map(renames.map(([head, base]) => [inFolder(root, head), inFolder(root, base)]))
  }
  function findEdits({ root }: Tree): StepEdits | undefined {
    const found = source.stepEdits?.()
    return (
      found && {
        commit: found.commit,
        files: found.files.map((name) => inFolder(root, name)),
        readCommitted: (file) => found.readCommitted(inRepository(root, file)),
      }
    )
  }
  const findIfGenerated = async (file: string): Promise<boolean> =>
    !(await entryOf(file)) && source.isGenerated(inRepository((await tree()).root, file))
  return {
    ref,
    invocation,
    renames: () => (renamed ??= tree().then(findRenames)),
    stepEdits: () => (edits ??= tree().then(findEdits)),
    isGenerated(file) {
      // Each answer can take a start of git, and a file is asked about at every match and read.
      const answer = generated.get(file) ?? findIfGenerated(file)
      generated.set(file, answer)
      return answer
    },
    files: {
      read(file) {
        const bytes = contents.get(file) ?? locate(file).then((location) => location && readAt(location))
        contents.set(file, bytes)
        return bytes
      },
      async match(pattern) {
        const { isGlob, base, glob } = picomatch.scan(pattern)
        const location = isGlob ? await locate(base) : undefined
        if (!location) return []
        const prefix = location.name && `${location.name}/`
        const matcher = picomatch.makeRe(glob)
        return [...location.tree.entries.keys()]
          .filter((name) => name.startsWith(prefix) && matcher.test(name.slice(prefix.length)))
          .map((name) => path.posix.join(base, name.slice(prefix.length)))
          .toSorted()
      },
    },
    copy: async (options) =>
      makeBaseCopy({
        ...options,
        ...(await findOrigin()),
        repositoryRoot: (await tree()).root,
        folder: path.resolve(folder, options.folder),
      }),
    async differs(file, bytes) {
      const entry = await entryOf(file)
      return entry !== undefined && !isStoredAs(entry.id, bytes)
    },
  }
}

function isBlob(id: string, bytes: Uint8Array): boolean {
  const algorithm = id.length === 64 ? 'sha256' : 'sha1'
  return createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id
}

/** Git stores a checked-out file as it is, as a Git LFS pointer, or with its line ends converted. */
function isStoredAs(id: string, bytes: Uint8Array): boolean {
  const matches = (blob: Uint8Array): boolean => isBlob(id, blob)
  if (matches(bytes)) return true
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hash('sha256', bytes)}\nsize ${bytes.length}\n`
  if (matches(Buffer.from(pointer))) return true
  return matches(Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n'), 'latin1'))
}

async function openTree(commit: Commit, findRoot: BaseSource['findRoot']): Promise<Tree> {
  const entries = await commit.list()
  return { commit, root: await findRoot(), entries: new Map(entries.map((entry) => [entry.path, entry])) }
}

interface Location {
  tree: Tree
  name: string
}

/** Where an absolute path leads in a tree or its submodules. Undefined when it leaves the repository. */
async function follow(top: Tree, file: string, tree = top, links = 0): Promise<Location | undefined> {
  if (!isInside(tree.root, file) || links > MAX_LINKS) return undefined
  const steps = relativeTo(tree.root, file).split('/')
  for (let depth = 1; depth <= steps.length; depth++) {
    const entry = tree.entries.get(steps.slice(0, depth).join('/'))
    const here = path.join(tree.root, ...steps.slice(0, depth))
    if (entry?.mode === SUBMODULE)
      return follow(top, file, await openTree(localCommit(here, entry.id), () => here), links)
    if (entry?.mode === LINK) {
      const target = new TextDecoder().decode(await tree.commit.read(entry))
      return follow(top, path.resolve(here, '..', target, ...steps.slice(depth)), top, links + 1)
    }
  }
  return { tree, name: steps.join('/') }
}

async function readAt({ tree, name }: Location): Promise<Uint8Array | undefined> {
  const entry = tree.entries.get(name)
  if (!entry) return undefined
  // Most files are unchanged, and each download counts toward GitHub's rate limit.
  const local = await readIfFile(path.join(tree.root, name))
  const bytes = local && isBlob(entry.id, local) ? local : await tree.commit.read(entry)
  const oid = largeFileId(new TextDecoder().decode(bytes.subarray(0, 200)))
  return oid ? readLargeFile(tree.root, name, oid) : bytes
}

/** A commit holds only the hash of a file in Git LFS. The content is today's file if unchanged, or in git's store. */
async function readLargeFile(root: string, name: string, oid: string): Promise<Uint8Array> {
  const gitFolder = path.resolve(root, gitLine(root, 'rev-parse', '--git-common-dir') ?? '.git')
  for (const file of [largeFilePath(gitFolder, oid), path.join(root, name)]) {
    const bytes = await readIfFile(file)
    if (bytes && hash('sha256', bytes) === oid) return bytes
  }
  throw new Error(
    `${name} is in Git LFS, and its version at the base is not here. Run "git lfs fetch origin <base>" first.`,
  )
}

/** Undefined for a link, a folder, or a file that cannot be read. */
async function readIfFile(file: string): Promise<Uint8Array | undefined> {
  const stats = await lstat(file).catch(() => undefined)
  return stats?.isFile() ? readFile(file).catch(() => undefined) : undefined
}
