// A stand-in for the parts of GitHub's API that the action uses, for the repository octo/app.
import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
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
    pullRequest: { number: 7, head: { repo: { full_name: 'octo/app' } } },
    comments: [],
    branches: new Map(),
    /** Stores a commit of these files, and gives its id. A file may be a link, `{ target }`, or `{ submodule }`. */
    commit: (files, parents = []) => store({ tree: store({ files }), parents }),
    /** Lets a commit also go by the id that git gave the same files. */
    alias: (id, sha) => objects.set(id, objects.get(sha)),
    has: (id) => objects.has(id),
    filesOn: (branch) => filesAt(github.branches.get(branch)),
    /** The commits of pull request 7. Its base is also where the branch main is, unless `branches` has that. */
    pull: { base: undefined, head: undefined },
  }

  /** A commit and its ancestors, nearest first. */
  function historyOf(ref) {
    const id = github.branches.get(ref) ?? (ref === 'main' ? github.pull.base : ref)
    if (!objects.has(id)) throw refuse(404, 'Not Found')
    const history = new Set([id])
    for (const commit of history) for (const parent of objects.get(commit)?.parents ?? []) history.add(parent)
    return [...history]
  }

  /** As GitHub does, this compares the head with the merge base. */
  function compare(base, head) {
    const ofBase = historyOf(base)
    const common = historyOf(head).filter((id) => ofBase.includes(id))
    const sha = common.find((id) => !common.some((other) => other !== id && historyOf(other).includes(id)))
    if (!sha) throw refuse(404, `No common ancestor between ${base} and ${head}.`)
    return { merge_base_commit: { sha }, files: changedFiles(filesAt(sha), filesAt(head)) }
  }

  function findComment(id) {
    const comment = github.comments.find((one) => one.id === Number(id))
    if (!comment) throw refuse(404, 'Not Found')
    return comment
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
    'GET /issues/7/comments': (request) => pageOf(github.comments, request),
    'GET /issues/comments/(\\d+)': (_, id) => ({ body: findComment(id) }),
    'GET /compare/(.+)\\.\\.\\.(.+)': (_, base, head) => {
      const comparison = compare(base, head)
      return { body: { ...comparison, files: comparison.files.slice(0, 300) } }
    },
    'GET /pulls/7': () => ({ body: github.pullRequest }),
    'GET /pulls/7/files': (request) =>
      pageOf(compare(github.pull.base, github.pull.head).files.slice(0, 3000), request),
    'POST /issues/7/comments': (request) => {
      github.comments.push({
        id: github.comments.length + 1,
        user: { login: BOT },
        body: commentBody(request),
      })
      return { status: 201, body: github.comments.at(-1) }
    },
    'PATCH /issues/comments/(\\d+)': (request, id) => ({
      body: Object.assign(findComment(id), { body: commentBody(request) }),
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
    const granted =
      github.permissions[
        /^\/repos\/octo\/app\/(issues|pulls)\//.test(url.pathname) ? 'pull-requests' : 'contents'
      ]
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

function pageOf(items, { url }) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
  const page = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', String(page + 1))
  const headers = page * size < items.length ? { link: `<${next.href}>; rel="next"` } : {}
  return { headers, body: items.slice((page - 1) * size, page * size) }
}

const STATUSES = { A: 'added', D: 'removed', M: 'modified' }

/** What git reports between two sets of files, in the shape of GitHub's lists. */
function changedFiles(before, after) {
  const folder = mkdtempSync(join(tmpdir(), 'dualgrade-github-'))
  const git = (...parameters) =>
    execFileSync('git', parameters, {
      cwd: folder,
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
    }).toString()
  const treeOf = (files, side) => {
    mkdirSync(join(folder, side))
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, side, file)), { recursive: true })
      writeFileSync(join(folder, side, file), content.target ?? content.submodule ?? content)
    }
    git('read-tree', '--empty')
    git(`--work-tree=${side}`, 'add', '--all', '--force')
    return git('write-tree').trim()
  }
  try {
    git('init')
    const listing = git('diff', '-M', '--name-status', '-z', treeOf(before, 'a'), treeOf(after, 'b'))
    return [...listing.matchAll(/(?:R\d+\0([^\0]+)|([ADM]))\0([^\0]+)\0/g)].map(
      ([, earlier, letter, filename]) => ({
        filename,
        status: STATUSES[letter] ?? 'renamed',
        previous_filename: earlier,
      }),
    )
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
