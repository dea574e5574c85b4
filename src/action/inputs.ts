// The action's inputs, and the files and folders that they may name.
import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import * as core from '@actions/core'
import { badInput } from '../input/faults.js'
import { diskFiles, isInside, isInsideWorkingTree, type Files } from '../input/files.js'
import { splitReference } from '../prompt/source/reference.js'
import { datasetPaths, readLayer, withRelativePaths, type Layer } from '../settings/config.js'
import { settingsFrom } from '../settings/schema.js'
import type { Job } from './job.js'

export function readInputs({ workspace }: Job, settings = settingsFrom('input')): Layer {
  const entries = settings.map((setting) => ({ setting, value: core.getInput(setting.name) }))
  return withRelativePaths(readLayer(entries), workspace)
}

/** What it takes to say on the pull request that another input is wrong. If one of these is, nothing is said there. */
export function readReportingInputs(job: Job): Layer {
  try {
    const settings = settingsFrom('input').filter(({ key }) => ['name', 'suite', 'comment'].includes(key))
    return readInputs(job, settings)
  } catch {
    return { comment: false }
  }
}

/** The checkout, and any file that an input names in the runner's temporary folder, where earlier steps write. */
export function workspaceFiles({ workspace, temp }: Job, inputs: Layer): Files {
  const isTemporary = (file: string): boolean => isInside(temp, file) && !isInside(workspace, file)
  const except = [inputs.config, ...datasetPaths(inputs), inputs.prompt, inputs.system, inputs.tools]
    .flatMap((file) => (file ? [file, splitReference(file).file] : []))
    .filter((file) => isTemporary(path.resolve(workspace, file)))
  return diskFiles(workspace, { except })
}

/** A folder to write to. In the checkout, a pull request could have put a link in its place. */
export function writableFolder({ workspace }: Job, setting: string, written: string): string {
  const folder = path.resolve(workspace, written)
  let existing = folder
  while (!existsSync(existing)) existing = path.dirname(existing)
  if (isInside(workspace, folder) && !isInsideWorkingTree(realpathSync(workspace), realpathSync(existing)))
    throw badInput(`${setting} leads outside the workspace or into .git. Name another folder.`)
  return folder
}
