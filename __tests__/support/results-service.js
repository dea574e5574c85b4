// A stand-in for the service behind artifacts and the Actions cache. Its errors follow how the clients read them.
import { hash } from 'node:crypto'
import { Refusal, route, startServer } from './server.js'

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')
const refuse = (status, code, msg) => new Refusal(status, { code, msg })

export async function startResultsService() {
  const blobs = []
  let created = 0
  const service = {
    artifacts: [],
    /** Oldest first. Each is visible only to its own ref, and to pull requests onto it. */
    caches: [],
    /** A job's token. It reads the caches of `scopes` in order, and saves to the first. */
    tokenFor: (run, scopes) =>
      `${encode({ alg: 'none' })}.${encode({ scp: `Actions.Results:${run}:job`, run, scopes })}.x`,
  }

  function newBlob() {
    // The Azure client reads the path on an IP address as /account/container/blob.
    blobs.push({ url: `${server.origin}/account/container/${blobs.length}?sig=signature`, blocks: new Map() })
    return blobs.at(-1)
  }

  const methods = {
    CreateArtifact({ name, mime_type: type }, { run }) {
      if (service.artifacts.some((artifact) => artifact.run === run && artifact.name === name)) {
        throw refuse(409, 'already_exists', 'an artifact with this name already exists on the workflow run')
      }
      service.artifacts.push({ id: ++created, run, name, type, blob: newBlob() })
      return { ok: true, signed_upload_url: service.artifacts.at(-1).blob.url }
    },
    FinalizeArtifact({ name, hash: claimed }, { run }) {
      const { id, blob } = service.artifacts.find(
        (artifact) => artifact.run === run && artifact.name === name,
      )
      if (claimed !== `sha256:${hash('sha256', blob.data)}`)
        throw refuse(400, 'invalid_argument', 'the hash does not match')
      return { ok: true, artifact_id: String(id) }
    },
    ListArtifacts: ({ name_filter: wanted }, { run }) => ({
      artifacts: service.artifacts
        .filter((artifact) => artifact.run === run && (wanted ?? artifact.name) === artifact.name)
        .map(({ id, name }) => ({
          workflow_run_backend_id: run,
          workflow_job_run_backend_id: 'job',
          database_id: String(id),
          name,
        })),
    }),
    DeleteArtifact({ name, workflow_run_backend_id: run }) {
      const index = service.artifacts.findIndex((artifact) => artifact.run === run && artifact.name === name)
      if (index < 0) throw refuse(404, 'not_found', 'artifact not found')
      return { ok: true, artifact_id: String(service.artifacts.splice(index, 1)[0].id) }
    },
    CreateCacheEntry({ key, version }, { scopes: [scope] }) {
      if (
        service.caches.some(
          (entry) => entry.key === key && entry.version === version && entry.scope === scope,
        )
      ) {
        throw refuse(
          409,
          'already_exists',
          'cache entry with the same key, version, and scope already exists',
        )
      }
      service.caches.push({ key, version, scope, blob: newBlob() })
      return { ok: true, signed_upload_url: service.caches.at(-1).blob.url }
    },
    FinalizeCacheEntryUpload({ key, size_bytes: size }, { scopes: [scope] }) {
      const entry = service.caches.find((candidate) => candidate.key === key && candidate.scope === scope)
      entry.isDone = String(entry.blob.data?.length) === size
      return { ok: entry.isDone, entry_id: '1' }
    },
    GetCacheEntryDownloadURL({ key, restore_keys: prefixes = [], version }, { scopes }) {
      const newestFirst = service.caches
        .filter((entry) => entry.isDone && entry.version === version)
        .toReversed()
      const [hit] = scopes.flatMap((scope) =>
        [key, ...prefixes].flatMap((prefix) =>
          newestFirst.filter((entry) => entry.scope === scope && entry.key.startsWith(prefix)),
        ),
      )
      return hit ? { ok: true, signed_download_url: hit.blob.url, matched_key: hit.key } : { ok: false }
    },
  }

  function putBlob({ url, bytes }, index) {
    const [blob, part] = [blobs[index], url.searchParams.get('comp')]
    const listed = () =>
      [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)].map(([, id]) => blob.blocks.get(id))
    if (part === 'block') blob.blocks.set(url.searchParams.get('blockid'), bytes)
    else blob.data = part === 'blocklist' ? Buffer.concat(listed()) : bytes
    return { status: 201, body: '' }
  }

  const routes = {
    'POST /twirp/[\\w.]+/(\\w+)': ({ json, headers }, method) => {
      const claims = JSON.parse(Buffer.from(headers.authorization.split('.')[1], 'base64url').toString())
      return { body: methods[method](json(), claims) }
    },
    'PUT /account/container/(\\d+)': putBlob,
    'GET /account/container/(\\d+)': (_, index) => ({ body: blobs[index].data }),
  }
  const server = await startServer((request) =>
    route(routes, request, refuse(404, 'bad_route', 'no such route')),
  )
  return Object.assign(service, server)
}
