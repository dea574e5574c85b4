import type { GitHub, Octokit } from './github.js'

const DEFAULT_AUTHOR = 'github-actions[bot]'

/** Posts the suite's one comment, or edits it. */
export function postComment(
  github: GitHub,
  pullRequest: number,
  suiteName: string | undefined,
  text: string,
): Promise<void> {
  // It goes last, where no quoted output can stand. `--` would end an HTML comment.
  const marker = `<!-- dualgrade${suiteName ? `: ${suiteName.replaceAll('-', '+')}` : ''} -->`
  const body = `${text}\n${marker}`
  const issue = { ...github.repo, issue_number: pullRequest }
  return github.call('pull-requests: write', async (octokit) => {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 })
    const marked = comments.filter((comment) => comment.body?.trimEnd().endsWith(marker))
    // A person who quotes the comment copies its marker too.
    const author = marked.length > 0 ? await ownLogin(octokit) : DEFAULT_AUTHOR
    const own = marked.find(({ user }) => user?.login === author || user?.login === `${author}[bot]`)
    if (own) await octokit.rest.issues.updateComment({ ...github.repo, comment_id: own.id, body })
    else await octokit.rest.issues.createComment({ ...issue, body })
  })
}

async function ownLogin(octokit: Octokit): Promise<string> {
  try {
    return (await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer.login
  } catch {
    return DEFAULT_AUTHOR
  }
}
