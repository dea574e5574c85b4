import { randomUUID } from 'node:crypto'
import { copyFile } from 'node:fs/promises'
import path from 'node:path'
import client from '@actions/artifact'
import { messageOf } from '../../input/faults.js'
import type { Job } from '../job.js'

/** Uploads a file, and gives its address. Unzipped, it opens in the browser. */
export async function uploadArtifact(
  file: string,
  { serverUrl, repo, runId, temp }: Job,
  isZipped: boolean,
): Promise<string> {
  const upload = (name: string, source: string): Promise<{ id?: number }> =>
    client.uploadArtifact(name, [source], path.dirname(source), { skipArchive: !isZipped })

  const { base, name, ext } = path.parse(file)
  const { id } = await upload(base, file).catch(async (error: unknown) => {
    if (!/\(409\)|already exists/.test(messageOf(error))) throw error
    // Another job or attempt of this run has taken the name.
    const unique = `${name}-${randomUUID().slice(0, 8)}${ext}`
    if (isZipped) return upload(unique, file)
    // An unzipped artifact is named after its file.
    await copyFile(file, path.join(temp, unique))
    return upload(unique, path.join(temp, unique))
  })
  return `${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId}/artifacts/${id}`
}
