// A stand-in for the parts of GitHub's API that the action uses, for the repository octo/app.
import { hash } from 'node:crypto'
import { Refusal, route, startServer } from './server.js'

export const GITHUB_TOKEN = 'ghs_test0123456789abcdef'
export const BOT = 'github-actions[bot]'

const refuse = (status, message) => new Refusal(status, { message })

export async function startGitHub() {
  const objects = new Map()
  const store = (object) => {
    const blob = object.blob === undefined ? undefined : Buffer.from(object.blob)
    const sha = hash(
      'sha1',
      blob
        ? Buffer.concat([Buffer.from(`blob ${blob.length}\0`), blob])
        : JSON.stringify([object, objects.size]),
    )
    objects.set(sha, object)
    return sha
  }
  const github = {
    permissions: { contents: 'write', 'pull-requests': 'write' },
    /** May throw a Refusal before a request is served, or after. */
    before: async () => {},
    after: async () => {},
    /** A recursive listing of more entries than this is cut. */
    maxTreeEntries: 100_000,
    comments: [],
    branches: new Map(),
    /** Stores a commit of these files, and gives its id. A file may be a link, `{ target }`, or `{ submodule }`. */
    commit: (files, parents = []) => store({ tree: store({ files }), parents }),
    /** Lets a commit also go by the id that git gave the same files. */
    alias: (id, sha) => objects.set(id, objects.get(sha)),
    filesOn: (branch) => filesAt(github.branches.get(branch)),
  }

  function filesAt(ref) {
    const commit = objects.get(github.branches.get(ref) ?? ref)
    if (!commit) throw refuse(404, `No commit found for the ref ${ref}`)
    return objects.get(commit.tree).files
  }

  function commentBody({ json }) {
    const { body } = json()
    if (body.length > 65_536) throw refuse(422, 'Body is too long (maximum is 65536 characters)')
    return body
  }

  function listComments({ url }) {
    const [size, page] = [
      Math.min(Number(url.searchParams.get('per_page') ?? 30), 100),
      Number(url.searchParams.get('page') ?? 1),
    ]
    const next = new URL(url)
    next.searchParams.set('page', String(page + 1))
    const headers = page * size < github.comments.length ? { link: `<${next.href}>; rel="next"` } : {}
    return { headers, body: github.comments.slice((page - 1) * size, page * size) }
  }

  function getContent({ url, headers }, path) {
    const content = filesAt(url.searchParams.get('ref'))[path]
    if (content === undefined) throw refuse(404, 'Not Found')
    if (!headers.accept.includes('raw')) throw refuse(415, 'The stand-in serves the raw media type only')
    return { body: content, headers: { 'content-type': 'application/vnd.github.raw; charset=utf-8' } }
  }

  function getTree({ url }, ref) {
    const files = objects.get(ref)?.files ?? filesAt(ref)
    const entryOf = ([path, content]) => {
      if (content.submodule) return { path, type: 'commit', mode: '160000', sha: content.submodule }
      return {
        path,
        type: 'blob',
        mode: content.target ? '120000' : '100644',
        sha: store({ blob: content.target ?? content }),
      }
    }
    const entries = Object.entries(files)
    const folders = new Set(entries.flatMap(([path]) => /^[^/]+(?=\/)/.exec(path) ?? []))
    const subtrees = [...folders].map((path) => {
      const inside = entries.filter(([file]) => file.startsWith(`${path}/`))
      const sha = store({
        files: Object.fromEntries(inside.map(([file, content]) => [file.slice(path.length + 1), content])),
      })
      return { path, type: 'tree', mode: '040000', sha }
    })
    const listed = entries.filter(([path]) => url.searchParams.has('recursive') || !path.includes('/'))
    const tree = [...subtrees, ...listed.map(entryOf)]
    return {
      body: { truncated: tree.length > github.maxTreeEntries, tree: tree.slice(0, github.maxTreeEntries) },
    }
  }

  function moveBranch(name, { sha, force }) {
    if (force) throw refuse(422, 'Force pushes are not expected')
    if (!objects.get(sha).parents.includes(github.branches.get(name)))
      throw refuse(422, 'Update is not a fast forward')
    github.branches.set(name, sha)
    return { body: { object: { sha } } }
  }

  const routes = {
    'GET ': () => ({ body: { default_branch: 'main' } }),
    'GET /issues/7/comments': listComments,
    'POST /issues/7/comments': (request) => {
      github.comments.push({
        id: github.comments.length + 1,
        user: { login: BOT },
        body: commentBody(request),
      })
      return { status: 201, body: github.comments.at(-1) }
    },
    'PATCH /issues/comments/(\\d+)': (request, id) => ({
      body: Object.assign(
        github.comments.find((comment) => comment.id === Number(id)),
        { body: commentBody(request) },
      ),
    }),
    'GET /contents/(.+)': getContent,
    'GET /git/trees/(.+)': getTree,
    'GET /git/blobs/(\\w+)': (_, sha) => ({
      body: { encoding: 'base64', content: Buffer.from(objects.get(sha).blob).toString('base64') },
    }),
    'GET /git/ref/heads/(.+)': (_, name) => {
      if (!github.branches.has(name)) throw refuse(404, 'Not Found')
      return { body: { object: { sha: github.branches.get(name) } } }
    },
    'GET /git/commits/(\\w+)': (_, sha) => {
      if (!objects.has(sha)) throw refuse(404, 'Not Found')
      const { tree, parents } = objects.get(sha)
      return { body: { sha, tree: { sha: tree }, parents: parents.map((parent) => ({ sha: parent })) } }
    },
    'POST /git/trees': ({ json }) => {
      const { base_tree: base, tree } = json()
      const files = {
        ...objects.get(base)?.files,
        ...Object.fromEntries(tree.map(({ path, content }) => [path, content])),
      }
      return { status: 201, body: { sha: store({ files }) } }
    },
    'POST /git/commits': ({ json }) => ({ status: 201, body: { sha: store(json()) } }),
    'POST /git/refs': ({ json }) => {
      const name = json().ref.replace('refs/heads/', '')
      if (github.branches.has(name)) throw refuse(422, 'Reference already exists')
      github.branches.set(name, json().sha)
      return { status: 201, body: {} }
    },
    'PATCH /git/refs/heads/(.+)': ({ json }, name) => moveBranch(name, json()),
  }

  let identityTokens = 0
  const server = await startServer(async (request) => {
    const { method, url, headers } = request
    if (url.pathname === '/oidc') return { body: { value: `identity-token-${++identityTokens}` } }
    if (headers.authorization !== `token ${GITHUB_TOKEN}`) throw refuse(401, 'Bad credentials')
    if (url.pathname === '/graphql') return { body: { data: { viewer: { login: BOT } } } }
    await github.before(request)
    const granted = github.permissions[url.pathname.includes('/issues/') ? 'pull-requests' : 'contents']
    if (!granted || (method !== 'GET' && granted !== 'write'))
      throw refuse(403, 'Resource not accessible by integration')
    const inRepository = Object.fromEntries(
      Object.entries(routes).map(([pattern, handle]) => [pattern.replace(' ', ' /repos/octo/app'), handle]),
    )
    const reply = route(inRepository, request, refuse(404, 'Not Found'))
    await github.after(request)
    return reply
  })
  return Object.assign(github, server)
}
