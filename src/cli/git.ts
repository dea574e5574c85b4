import path from 'node:path'
import { baseFiles } from '../host/base-files.js'
import { gitLine, localCommit, localRenames } from '../host/git.js'
import { badInput } from '../input/faults.js'
import type { BaseCommit } from '../candidate/base-commit.js'

export function repositoryRoot(): string | undefined {
  const up = gitLine('.', 'rev-parse', '--show-cdup')
  return up === undefined ? undefined : path.resolve(up)
}

export function baseFromGit(ref: string): BaseCommit {
  const commit = gitLine('.', 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)
  const root = repositoryRoot()
  if (!commit || !root)
    throw badInput(`base is "${ref}", but git knows no such commit here. Check the name, or fetch it.`)
  return baseFiles(commit, {
    commit: localCommit(root, commit),
    folder: process.cwd(),
    findRoot: () => root,
    renames: async () => localRenames(root, commit),
    isGenerated: async (name) => gitLine(root, 'check-ignore', '--', name) !== undefined,
    findOrigin: async () => ({ commit }),
    invocation: async () => ({ kind: 'no-step' }),
  })
}

export function guessDefaultBranch(): string {
  const remote = gitLine('.', 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '')
  return remote ?? (gitLine('.', 'branch', '--show-current') === 'master' ? 'master' : 'main')
}
