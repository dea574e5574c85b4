// Stand-ins for Bedrock, Vertex AI and Foundry. Each checks its cloud's sign-in, paths and model ids, gives its
// cloud's errors, and has the Anthropic stand-in write the replies.
import { createHash, createHmac } from 'node:crypto'
import { crc32 } from 'node:zlib'
import { API_KEY } from './anthropic.js'
import { Refusal, route, startServer } from './server.js'

export const AWS_KEYS = {
  AWS_ACCESS_KEY_ID: 'ASIADUMMYDUMMYDUMMY1',
  AWS_SECRET_ACCESS_KEY: 'dummy-secret-access-key',
  AWS_SESSION_TOKEN: 'dummy-session-token',
}
export const BEDROCK_KEY = 'dummy-bedrock-api-key'
export const FOUNDRY_KEY = 'dummy-foundry-api-key'

const awsError = (status, message) => new Refusal(status, { message })
const googleError = (code, message) => new Refusal(code, { error: { code, message, status: 'FAILED' } })
const azureError = (status, message) => new Refusal(status, { error: { code: String(status), message } })

export async function startCloud(api) {
  const cloud = {
    requests: [],
    /** The API version of each request that Bedrock or Vertex AI accepted. */
    versions: [],
    /** The access tokens that are valid, and how many were issued. */
    tokens: new Set(),
    issued: 0,
    refusesSchemas: false,
    /** Called before each request to a model. */
    beforeCall() {},
  }

  async function invoke({ anthropic_version: _version, ...body }, model, fail) {
    if (cloud.refusesSchemas && body.output_config?.format)
      throw fail(400, 'output_config.format: Extra inputs are not permitted')
    // A model that is asked for JSON in words may well put it in a fence.
    const system = [body.system ?? ''].flat().at(-1)
    const [, schema] = /JSON Schema.*\n(\{.*\})$/.exec(system.text ?? system) ?? []
    if (schema) body.output_config = { format: { type: 'json_schema', schema: JSON.parse(schema) } }
    const response = await fetch(`${api.origin}/v1/messages`, {
      method: 'POST',
      headers: { authorization: `Bearer ${API_KEY}` },
      body: JSON.stringify({ ...body, model }),
    })
    if (!response.ok) throw fail(response.status, (await response.json()).error.message)
    if (body.stream) return { body: await response.text(), headers: { 'content-type': 'text/event-stream' } }
    const message = await response.json()
    if (schema)
      message.content.at(-1).text = `Here it is:\n\`\`\`json\n${message.content.at(-1).text}\n\`\`\``
    return { body: message }
  }

  function platformBody(request, versions, fail) {
    const body = request.json()
    if ('model' in body || !body.anthropic_version) throw fail(400, 'Malformed input request')
    if (!versions.includes(body.anthropic_version))
      throw fail(400, `Invalid API version: ${body.anthropic_version}`)
    cloud.versions.push(body.anthropic_version)
    return body
  }

  function bearer({ headers }, fail) {
    if (!cloud.tokens.has(headers.authorization?.replace('Bearer ', '')))
      throw fail(401, `The token has expired: ${headers.authorization}`)
  }

  function issueToken() {
    const token = `dummy-access-token-${++cloud.issued}`
    cloud.tokens.add(token)
    return { body: { access_token: token, token_type: 'Bearer', expires_in: 3600 } }
  }

  const routes = {
    'POST /model/(.+)/invoke(-with-response-stream)?': async (request, id, stream) => {
      if (request.headers.authorization !== `Bearer ${BEDROCK_KEY}` && !isSigned(request))
        throw awsError(403, 'The security token included in the request is expired')
      const [, model] = /(?:^|\/)(?:global|us)\.anthropic\.(.+?)(?:-\d{8}-v1:0|-v1)?$/.exec(id) ?? []
      if (!model) throw awsError(400, 'The provided model identifier is invalid.')
      // Opus 4.6 and earlier models have only the first version.
      const versions = ['bedrock-2023-05-31', ...(/-4-[156]$/.test(model) ? [] : ['2026-10-21'])]
      const body = platformBody(request, versions, awsError)
      const reply = await invoke({ ...body, stream: !!stream }, model, awsError)
      return stream ? eventStream(reply.body) : reply
    },
    'POST /v1/projects/acme/locations/[\\w-]+/publishers/anthropic/models/([^:@]+)(?:@\\d{8})?:(?:raw|streamRaw)Predict':
      (request, model) => {
        bearer(request, googleError)
        return invoke(
          platformBody(request, ['vertex-2023-10-16', '2026-10-21'], googleError),
          model,
          googleError,
        )
      },
    'POST /anthropic/v1/messages': (request) => {
      if (request.headers['x-api-key'] !== FOUNDRY_KEY) bearer(request, azureError)
      return invoke(request.json(), request.json().model, azureError)
    },
    'GET /oidc': () => ({ body: { value: 'dummy-oidc-token' } }),
    'POST /sts': ({ bytes }) => {
      if (new URLSearchParams(bytes.toString()).get('subject_token') !== 'dummy-oidc-token')
        throw new Refusal(400, { error: 'invalid_grant' })
      return issueToken()
    },
    'GET /entra': () => ({ body: issueToken().body.access_token }),
  }

  const server = await startServer((request) => {
    cloud.requests.push({ path: decodeURIComponent(request.url.pathname), headers: request.headers })
    if (/model|messages/.test(request.url.pathname)) cloud.beforeCall()
    return route(routes, request, awsError(404, 'Not found'))
  })

  /** The file that google-github-actions/auth writes for workload identity federation. */
  cloud.googleCredentials = {
    type: 'external_account',
    audience: '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/github',
    subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    token_url: `${server.origin}/sts`,
    credential_source: {
      url: `${server.origin}/oidc`,
      format: { type: 'json', subject_token_field_name: 'value' },
    },
  }
  return Object.assign(cloud, server)
}

/** Signature Version 4. */
function isSigned({ method, url, headers, bytes }) {
  const [, key, scope, names, signature] =
    /^AWS4-HMAC-SHA256 Credential=(\w+)\/(\d{8}\/[\w-]+\/bedrock\/aws4_request), SignedHeaders=(\S+), Signature=(\w+)$/.exec(
      headers.authorization,
    ) ?? []
  if (key !== AWS_KEYS.AWS_ACCESS_KEY_ID || headers['x-amz-security-token'] !== AWS_KEYS.AWS_SESSION_TOKEN)
    return false
  const sha = (data) => createHash('sha256').update(data).digest('hex')
  const hmac = (secret, data) => createHmac('sha256', secret).update(data).digest()
  const path = url.pathname.split('/').map(encodeURIComponent).join('/')
  const lines = names.split(';').map((name) => `${name}:${headers[name]}\n`)
  const canonical = [method, path, '', lines.join(''), names, sha(bytes)].join('\n')
  const signingKey = scope.split('/').reduce(hmac, `AWS4${AWS_KEYS.AWS_SECRET_ACCESS_KEY}`)
  const text = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha(canonical)].join('\n')
  return hmac(signingKey, text).toString('hex') === signature
}

/** Server-sent events as the binary frames of an AWS event stream. */
function eventStream(events) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
  const withChecksum = (bytes) => Buffer.concat([bytes, number(crc32(bytes))])
  const headers = Buffer.concat(
    Object.entries({
      ':event-type': 'chunk',
      ':content-type': 'application/json',
      ':message-type': 'event',
    }).map(([name, value]) =>
      Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]),
    ),
  )
  const frames = [...events.matchAll(/^data: (.*)$/gm)].map(([, data]) => {
    const payload = Buffer.from(JSON.stringify({ bytes: Buffer.from(data).toString('base64') }))
    const lengths = Buffer.concat([number(headers.length + payload.length + 16), number(headers.length)])
    return withChecksum(Buffer.concat([withChecksum(lengths), headers, payload]))
  })
  return { body: Buffer.concat(frames), headers: { 'content-type': 'application/vnd.amazon.eventstream' } }
}
