import type { GitHub, Octokit } from './github.js'
import type { PullRequest } from './job.js'
import { log } from './log.js'

const DEFAULT_AUTHOR = 'github-actions[bot]'
const PERMISSION = 'pull-requests: write'

// Which run wrote a comment, on the line above its marker. A comment of an earlier release has no such line.
const STAMP = /<!-- run (\d+) of (\w+) -->\s+<!-- dualgrade[^\n]* -->\s*$/

export type EditComment = (text: string) => Promise<unknown>

type Comment = { id: number; body?: string | undefined }

/** Posts the suite's one comment, or edits it. Gives undefined when it is of a newer commit, and so is left. */
export async function postComment(
  github: GitHub,
  { number, head }: PullRequest,
  runId: string,
  suiteName: string | undefined,
  text: string,
): Promise<EditComment | undefined> {
  // It goes last, where no quoted output can stand. `--` would end an HTML comment.
  const marker = `<!-- dualgrade${suiteName ? `: ${suiteName.replaceAll('-', '+')}` : ''} -->`
  const bodyOf = (markdown: string, run: number): string =>
    `${markdown}\n<!-- run ${run} of ${head} -->\n${marker}`

  /** A later push starts a run with a higher id, and a re-run keeps its id. Commits have no order after a force push. */
  async function update({ rest }: Octokit, { id, body = '' }: Comment, next: string): Promise<boolean> {
    const [, run = 0, commit = head] = STAMP.exec(body) ?? []
    if (Number(run) > Number(runId) && commit !== head) {
      log(`The comment is left as it is: it is about a newer commit, ${commit.slice(0, 7)}.`)
      return false
    }
    const newBody = bodyOf(next, Math.max(Number(run), Number(runId)))
    await rest.issues.updateComment({ ...github.repo, comment_id: id, body: newBody })
    return true
  }

  const issue = { ...github.repo, issue_number: number }
  const id = await github.call(PERMISSION, async (octokit) => {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 })
    const marked = comments.filter((comment) => comment.body?.trimEnd().endsWith(marker))
    // A person who quotes the comment copies its marker too.
    const author = marked.length > 0 ? await ownLogin(octokit) : DEFAULT_AUTHOR
    const own = marked.find(({ user }) => user?.login === author || user?.login === `${author}[bot]`)
    if (own) return (await update(octokit, own, text)) ? own.id : undefined
    return (await octokit.rest.issues.createComment({ ...issue, body: bodyOf(text, Number(runId)) })).data.id
  })
  if (id === undefined) return undefined
  return (newText) =>
    github.call(PERMISSION, async (octokit) => {
      const { data } = await octokit.rest.issues.getComment({ ...github.repo, comment_id: id })
      return update(octokit, data, newText)
    })
}

function ownLogin(octokit: Octokit): Promise<string> {
  const answer = octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }')
  return answer.then(({ viewer }) => viewer.login).catch(() => DEFAULT_AUTHOR)
}
