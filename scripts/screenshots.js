// Takes the README's pictures of the demo. The comment is drawn by markdown-it, in a likeness of GitHub's style.
import { execFileSync } from 'node:child_process'
import { pathToFileURL } from 'node:url'
import markdownIt from 'markdown-it'
import { openBrowser } from '../__tests__/support/browser.js'

const STYLE = `
body { margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #1f2328 }
main { padding: 0 16px; border: 1px solid #d1d9e0; border-radius: 6px }
h3 { margin: 16px 0; font-size: 1.25em }
a { color: #0969da }
table { margin: 16px 0; border-collapse: collapse }
th, td { padding: 6px 13px; border: 1px solid #d1d9e0 }
tr:nth-child(2n), pre { background: #f6f8fa }
pre { padding: 16px; border-radius: 6px }
code { font: 85% ui-monospace, monospace }
td code, summary code { padding: .2em .4em; border-radius: 6px; background: #818b981f }
details { margin-bottom: 16px }`

const [comment] = execFileSync(process.execPath, ['scripts/demo.js'], { encoding: 'utf8' }).split('<!--')
const browser = await openBrowser()
const page = await browser.newPage({ viewport: { width: 980, height: 600 }, deviceScaleFactor: 1.5 })

await page.setContent(
  `<!doctype html><style>${STYLE}</style><main>${markdownIt({ html: true }).render(comment)}</main>`,
)
await page.locator('main').screenshot({ path: 'docs/images/comment.png' })

await page.setViewportSize({ width: 1150, height: 1570 })
await page.goto(pathToFileURL('dualgrade-results/dual_grading_report.html').href)
await page.locator('.case:has(#case-parse-arn)').evaluate((element) => element.toggleAttribute('open'))
await page.screenshot({ path: 'docs/images/report.png' })
await browser.close()
