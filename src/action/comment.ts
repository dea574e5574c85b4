import type { GitHub, Octokit } from './github.js'

const DEFAULT_AUTHOR = 'github-actions[bot]'
const PERMISSION = 'pull-requests: write'

export type EditComment = (text: string) => Promise<unknown>

/** Posts the suite's one comment, or edits it. */
export async function postComment(
  github: GitHub,
  pullRequest: number,
  suiteName: string | undefined,
  text: string,
): Promise<EditComment> {
  // It goes last, where no quoted output can stand. `--` would end an HTML comment.
  const marker = `<!-- dualgrade${suiteName ? `: ${suiteName.replaceAll('-', '+')}` : ''} -->`
  const update = (octokit: Octokit, id: number, newText: string): Promise<{ data: { id: number } }> =>
    octokit.rest.issues.updateComment({ ...github.repo, comment_id: id, body: `${newText}\n${marker}` })
  const issue = { ...github.repo, issue_number: pullRequest }
  const { data: posted } = await github.call(PERMISSION, async (octokit) => {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 })
    const marked = comments.filter((comment) => comment.body?.trimEnd().endsWith(marker))
    // A person who quotes the comment copies its marker too.
    const author = marked.length > 0 ? await ownLogin(octokit) : DEFAULT_AUTHOR
    const own = marked.find(({ user }) => user?.login === author || user?.login === `${author}[bot]`)
    if (own) return update(octokit, own.id, text)
    return octokit.rest.issues.createComment({ ...issue, body: `${text}\n${marker}` })
  })
  return (newText) => github.call(PERMISSION, (octokit) => update(octokit, posted.id, newText))
}

async function ownLogin(octokit: Octokit): Promise<string> {
  try {
    return (await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login
  } catch {
    return DEFAULT_AUTHOR
  }
}
