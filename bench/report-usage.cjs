// Loaded into the action, to print what it used when it exits. As an ES module it would slow the start of each thread.
const { readFileSync } = require('node:fs')
const { isMainThread } = require('node:worker_threads')

/** In KiB. On Linux, maxRSS starts at the size of the parent, which holds the stand-ins. */
function peakMemory() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS
  return Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))[1])
}

if (isMainThread)
  process.on('exit', () =>
    console.error('usage', JSON.stringify({ ...process.resourceUsage(), maxRSS: peakMemory() })),
  )
