import { randomUUID } from 'node:crypto'
import { copyFile } from 'node:fs/promises'
import path from 'node:path'
import client from '@actions/artifact'
import { messageOf } from '../../input/faults.js'
import type { Job } from '../job.js'

interface Artifact {
  name: string
  id: number | undefined
}

const uploads = new Map<string, Promise<Artifact>>()

/** Uploads a file, and gives its address. A file that was rewritten replaces its earlier artifact. */
export async function uploadArtifact(file: string, job: Job, isZipped: boolean): Promise<string> {
  const artifact = remove(uploads.get(file)).then(() => uploadUnderFreeName(file, job.temp, isZipped))
  uploads.set(file, artifact)
  const { serverUrl, repo, runId } = job
  return `${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId}/artifacts/${(await artifact).id}`
}

async function remove(upload: Promise<Artifact> | undefined): Promise<void> {
  const artifact = await upload?.catch(() => undefined)
  if (artifact) await client.deleteArtifact(artifact.name)
}

/** Unzipped, an artifact opens in the browser. */
async function uploadUnderFreeName(file: string, temp: string, isZipped: boolean): Promise<Artifact> {
  const upload = async (name: string, source: string): Promise<Artifact> => {
    const { id } = await client.uploadArtifact(name, [source], path.dirname(source), {
      skipArchive: !isZipped,
    })
    return { name, id }
  }
  const { base, name, ext } = path.parse(file)
  return upload(base, file).catch(async (error: unknown) => {
    if (!/\(409\)|already exists/.test(messageOf(error))) throw error
    // Another job or attempt of this run has taken the name.
    const unique = `${name}-${randomUUID().slice(0, 8)}${ext}`
    if (isZipped) return upload(unique, file)
    // An unzipped artifact is named after its file.
    await copyFile(file, path.join(temp, unique))
    return upload(unique, path.join(temp, unique))
  })
}
