import { HttpClient } from '@actions/http-client'

interface OctokitRequest {
  method: string
  headers: Record<string, string>
  body?: string
}

const client = new HttpClient(undefined, [], { keepAlive: true })

/**
 * The part of `fetch` that Octokit uses, over the client of the other Actions packages. Node's own `fetch`
 * takes a tenth of a cached run to load. The body is read here, since Octokit takes one that broke off as empty.
 */
export async function githubFetch(url: string, { method, headers, body }: OctokitRequest): Promise<object> {
  const { message } = await client.request(method, url, body ?? null, headers)
  const bytes = Buffer.concat(await message.toArray())
  return {
    url,
    status: message.statusCode,
    statusText: message.statusMessage,
    headers: new Map(Object.entries(message.headers)),
    body: bytes,
    text: async () => bytes.toString(),
    arrayBuffer: async () => bytes,
  }
}
