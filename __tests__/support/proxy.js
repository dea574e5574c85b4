import http from 'node:http'
import net from 'node:net'

/** A proxy that asks for a password, and tunnels to loopback only. */
export async function startProxy() {
  const tunnels = []
  const sockets = []
  // The artifact client does not tunnel plain HTTP.
  function forward(request, response) {
    const { port, pathname, search } = new URL(request.url)
    const options = {
      host: '127.0.0.1',
      port,
      path: pathname + search,
      method: request.method,
      headers: request.headers,
    }
    const onward = http.request(options, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    )
    request.pipe(onward.on('error', () => response.destroy()))
  }
  const server = http.createServer(forward).on('connect', ({ url, headers }, client) => {
    sockets.push(client.on('error', () => {}))
    if (headers['proxy-authorization'] !== `Basic ${btoa('ci:proxy-password')}`)
      return void client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    tunnels.push(url)
    const target = net.connect(url.split(':').at(-1), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n')
      client.pipe(target).pipe(client)
    })
    sockets.push(target.on('error', () => client.destroy()))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://ci:proxy-password@127.0.0.1:${server.address().port}`,
    tunnels,
    close() {
      for (const socket of sockets) socket.destroy()
      server.close()
      server.closeAllConnections()
    },
  }
}
