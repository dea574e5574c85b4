import { spawnSync } from 'node:child_process'
import path from 'node:path'
import picomatch from 'picomatch'
import type { BaseCommit } from '../candidate/base.js'
import { badInput } from '../input/faults.js'
import { MAX_FILE_BYTES } from '../input/files.js'

/** What git prints, or undefined when it fails or is not installed. */
function git(parameters: string[], input?: string): Buffer | undefined {
  const { status, stdout } = spawnSync('git', parameters, { input, maxBuffer: MAX_FILE_BYTES + 1000 })
  return status === 0 ? stdout : undefined
}

const gitLine = (...parameters: string[]): string | undefined => git(parameters)?.toString().trimEnd()

export function baseFromGit(ref: string): BaseCommit {
  const commit = gitLine('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)
  if (!commit)
    throw badInput(`base is "${ref}", but git knows no such commit here. Check the name, or fetch it.`)
  const folder = gitLine('rev-parse', '--show-prefix') ?? ''
  return {
    ref: commit,
    files: {
      async read(file) {
        const inRepository = path.posix.join(folder, file)
        if (inRepository.startsWith('../')) return undefined
        const answer = git(['cat-file', '--batch', '--follow-symlinks'], `${commit}:${inRepository}\n`)
        if (!answer) throw new Error(`git could not read ${file}.`)
        const start = answer.indexOf('\n') + 1
        return /^\w+ blob /.test(answer.toString('utf8', 0, start)) ? answer.subarray(start, -1) : undefined
      },
      async match(pattern) {
        const names = gitLine('ls-tree', '-r', '-z', '--name-only', commit)?.split('\0') ?? []
        const isMatch = picomatch(pattern)
        return names.filter((name) => name && isMatch(name)).toSorted()
      },
    },
  }
}

export function guessDefaultBranch(): string {
  const remote = gitLine('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace(/^origin\//, '')
  return remote ?? (gitLine('branch', '--show-current') === 'master' ? 'master' : 'main')
}
