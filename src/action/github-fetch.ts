import type { RequestOptions } from 'node:http'
import { HttpClient } from '@actions/http-client'
import { proxiedFetch, proxyFor } from '../claude/proxy.js'

interface OctokitRequest {
  method: string
  headers: Record<string, string>
  body?: string
  signal?: AbortSignal
}

interface Received {
  status: number | undefined
  headers: Iterable<[string, unknown]>
  body: Buffer
}

const fetchThroughProxy = proxiedFetch(process.env)

/** The part of `fetch` that Octokit uses. The body is read here, since Octokit takes one that broke off as empty. */
export async function githubFetch(url: string, request: OctokitRequest): Promise<object> {
  const send = proxyFor(url, process.env) ? sendThroughProxy : sendDirectly
  const { status, headers, body } = await send(url, request)
  const text = async (): Promise<string> => body.toString()
  return { url, status, headers: new Map(headers), body, text, arrayBuffer: async () => body }
}

async function sendThroughProxy(url: string, request: OctokitRequest): Promise<Received> {
  const response = await fetchThroughProxy(url, request)
  return {
    status: response.status,
    headers: response.headers,
    body: Buffer.from(await response.arrayBuffer()),
  }
}

/** Node's own `fetch` would take a tenth of a cached run to load. */
async function sendDirectly(
  url: string,
  { method, headers, body, signal }: OctokitRequest,
): Promise<Received> {
  const handler = {
    // With no agent, Node's own keeps the connection for the next request.
    prepareRequest: (options: RequestOptions) => void Object.assign(options, { signal, agent: undefined }),
    canHandleAuthentication: () => false,
    handleAuthentication: () => Promise.reject(new Error('GitHub refused the token.')),
  }
  const { message } = await new HttpClient(undefined, [handler]).request(method, url, body ?? null, headers)
  const bytes = Buffer.concat(await message.toArray())
  return { status: message.statusCode, headers: Object.entries(message.headers), body: bytes }
}
