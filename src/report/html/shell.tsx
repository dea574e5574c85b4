import { hash } from 'node:crypto'
import type { ComponentChildren, JSX } from 'preact'
import { STYLES } from './styles.js'

interface ShellProps {
  title: string
  /** The only script that the page may run. */
  script?: string
  children: ComponentChildren
}

/** A page that is one file and needs no network. */
export function Shell({ title, script, children }: ShellProps): JSX.Element {
  // A second line of defence behind escaping: only our own script can run, and nothing can be fetched.
  const scripts = script ? `'sha256-${hash('sha256', script, 'base64')}'` : "'none'"
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${scripts}`
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES }} />
      </head>
      <body>
        <main>{children}</main>
        {script && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  )
}
