import http from 'node:http'

/** Thrown by a stand-in to answer with an error. */
export class Refusal extends Error {
  constructor(status, body, headers = {}) {
    super(`refused with ${status}`)
    this.reply = { status, body, headers }
  }
}

/**
 * A loopback server. `handle` gives `{ status, headers, body }`, or 'drop' to cut the connection.
 * A body that is neither text nor bytes is sent as JSON.
 */
export async function startServer(handle) {
  async function respond(request, response) {
    const bytes = Buffer.concat(await request.toArray().catch(() => []))
    const { method, headers } = request
    const url = new URL(request.url, origin)
    let reply
    try {
      reply = await handle({ method, headers, url, bytes, json: () => JSON.parse(bytes.toString()) })
    } catch (error) {
      reply =
        error instanceof Refusal
          ? error.reply
          : { status: 400, body: { message: `The stand-in failed: ${error.stack}` } }
    }
    if (reply === 'drop') return void request.socket.destroy()
    const isRaw = typeof reply.body === 'string' || Buffer.isBuffer(reply.body)
    const body = Buffer.from(isRaw ? reply.body : (JSON.stringify(reply.body) ?? ''))
    const type = isRaw ? 'application/octet-stream' : 'application/json'
    response
      .writeHead(reply.status ?? 200, {
        'content-type': type,
        'content-length': body.length,
        ...reply.headers,
      })
      .end(body)
  }
  const server = http.createServer((request, response) => void respond(request, response))
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const origin = `http://127.0.0.1:${server.address().port}`
  return {
    origin,
    close: () =>
      new Promise((resolve) => {
        server.close(resolve)
        server.closeAllConnections()
      }),
  }
}

/** Finds the route, such as `'GET /items/(\\d+)'`, and calls it with the request and what the groups matched. */
export function route(routes, request, otherwise) {
  for (const [pattern, handle] of Object.entries(routes)) {
    const match = new RegExp(`^${pattern}$`).exec(
      `${request.method} ${decodeURIComponent(request.url.pathname)}`,
    )
    if (match) return handle(request, ...match.slice(1))
  }
  throw otherwise
}
