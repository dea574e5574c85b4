export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --code: #f6f8fa; --line: #d8dee4; --text: #1b2129; --muted: #57616c; --link: #0b5cc4;
  --good: #14713a; --good-tint: #e3f7e9; --bad: #bf2030; --bad-tint: #fdebec; --unsure: #7d5400; --unsure-tint: #fff5d6;
  --disagree: #6b35c4; --disagree-tint: #f3edff; --info-tint: #e9f2ff; --string: #0a4a8f; --constant: #8f4400;
  --added: #bdeecb; --removed: #fbcfd2;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --card: #161c24; --code: #0f141b; --line: #303945; --text: #e6edf3; --muted: #9ca8b5; --link: #6cb2ff;
    --good: #56d178; --good-tint: #12281b; --bad: #ff8589; --bad-tint: #33181c; --unsure: #e5b94b; --unsure-tint: #2c2410;
    --disagree: #c6a6ff; --disagree-tint: #221a38; --info-tint: #12233a; --string: #a1d2ff; --constant: #ffad66;
    --added: #1b4a2b; --removed: #63262d;
  }
}
* { box-sizing: border-box; min-width: 0 }
[hidden] { display: none !important }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
main { display: grid; gap: .75rem; max-width: 76rem; margin: auto; padding: 1.25rem }
main, .report { grid-template-columns: 100% }
.report { display: grid; gap: inherit }
.suite { gap: inherit; padding: .5rem .75rem; border: 1px solid var(--line); border-radius: .6rem }
.suite > summary { font-weight: 600 }
.suite > .report { gap: .75rem; margin-top: .5rem }
.overview { border-collapse: separate; padding: .5rem .25rem; border-spacing: .75rem .3rem; text-align: left; overflow-wrap: normal }
.overview tbody th { min-width: 7em; font-weight: 400; overflow-wrap: anywhere }
footer { color: var(--muted); font-size: .85rem }
h1, h2, h3, h4, p, dl, dd, ul, pre { margin: 0 }
h1 { font-size: 1.5rem }
h2 { font-size: .95rem }
h2 .muted { font-weight: 400; font-size: .8rem; margin-left: .4rem }
h3 { margin: .75rem 0 .35rem; font-size: .85rem; color: var(--muted) }
a { color: var(--link) }
i, em { font-style: normal }
summary { cursor: pointer }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px }
.muted, .format, .ungraded, .comment { color: var(--muted) }
.good { color: var(--good) }
.bad, .keyword { color: var(--bad) }
.unsure { color: var(--unsure) }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }

header { display: flex; flex-wrap: wrap; gap: .25rem 1rem; align-items: baseline; justify-content: space-between }
.passed { --tone: var(--good); --tint: var(--good-tint) }
.failed { --tone: var(--bad); --tint: var(--bad-tint) }
.incomplete, .skipped { --tone: var(--unsure); --tint: var(--unsure-tint) }
.disagree { --tone: var(--disagree); --tint: var(--disagree-tint) }
.info { --tone: var(--link); --tint: var(--info-tint) }
.status { padding: .15rem .75rem; border-radius: 1rem; background: var(--tone); color: var(--card); font-size: 1rem; vertical-align: .15rem }
.card { padding: 1rem; border: 1px solid var(--line); border-radius: .6rem; background: var(--card) }
.callout > pre, .card > pre, .card > details > pre { margin-top: .6rem }
.callout { padding: .6rem .9rem; border-left: 4px solid var(--tone); border-radius: .35rem; background: var(--tint) }
.callout h2, .callout > b { color: var(--tone) }
.body .callout > b::after { content: ":" }
.links a { margin-right: .35rem; display: inline-block }
.text, .task { white-space: pre-wrap }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: .75rem }

.verdict { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: .75rem }
.verdict > div { display: flex; flex-direction: column; gap: .75rem }
.verdict > div > :last-child { flex: 1 }
.verdict h2 { font-size: 1.05rem }
.rules { display: flex; gap: 1.25rem; align-items: center; border-color: var(--tone); background: var(--tint) }
.rules h2 { color: var(--tone) }
.rules ul { padding-left: 1.1rem }
.rules ul:has(> :only-child) { padding: 0; list-style: none }
.big { flex: none; font-size: 2.8rem; font-weight: 700; line-height: 1; text-align: center }
.big small { display: block; margin-top: .2rem; font-size: .8rem; font-weight: 400; color: var(--muted) }
.causes > * + *, .changes > * + * { margin-top: .45rem }
.causes dl, .changes > p { font-size: .9rem }
.causes dl div { padding: .1rem 0 }
.causes dt, .causes dd { display: inline }
.causes dt::after { content: ": " }

.figures dl { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .75rem 1.5rem; color: var(--muted); font-size: .8rem }
.figures dd b { display: block; color: var(--text); font-size: 1.3rem }
.command pre { user-select: all }
.command p { margin-top: .4rem; font-size: .85rem }
.command code { white-space: nowrap }
.remarks { display: grid; gap: .25rem; margin-top: .6rem; padding-top: .6rem; border-top: 1px solid var(--line); font-size: .9rem }

.histogram { display: flex; gap: .3rem; align-items: end; margin-top: .6rem; font-size: .8rem; text-align: center }
.histogram div { flex: 1; white-space: nowrap }
.histogram i, .bar i { display: block; background: currentColor }
.histogram span { display: block; border-top: 1px solid var(--line); color: var(--muted) }
table { width: 100%; border-collapse: collapse; font-size: .875rem }
th, td { padding: .15rem .5rem .15rem 0; text-align: left }
thead th, th .muted { color: var(--muted); font-size: .75rem; font-weight: 400 }
.breakdown summary { margin-top: .4rem }
.bar { width: 26% }
.bar, th[colspan] { padding-left: 1rem }
.bar i { height: .5rem; border-radius: 1rem }
.matrix { overflow-x: auto }
.matrix table { width: auto; margin-top: .5rem; overflow-wrap: normal }
.matrix tr > * { min-width: 4.5rem; padding: .3rem .6rem; text-align: center; font-variant-numeric: tabular-nums }
.matrix tr > :first-child { padding-left: 0; text-align: left }
.matrix td.passed, .matrix td.failed { background: var(--tint); color: var(--tone); font-weight: 700 }
.trend svg { width: 100%; max-width: 48rem; fill: var(--muted) }

.cases > h2 { margin: .5rem 0; font-size: 1.15rem }
[role=search] { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin-bottom: .5rem }
[type=search] { flex: 1 1 14rem }
input, select, button { padding: .45rem .6rem; border: 1px solid var(--muted); border-radius: .4rem; background: var(--card); color: inherit; font: inherit }
button { width: 100%; margin-top: .5rem; cursor: pointer }
.row { display: grid; grid-template-columns: 1fr 6rem; grid-auto-flow: column; grid-auto-columns: 3.9rem; gap: .5rem; align-items: center; padding: .5rem .9rem }
.row.head { padding-block: .2rem; color: var(--muted); font-size: .75rem }
.row small { position: absolute; clip-path: inset(50%) }
.row::-webkit-details-marker { display: none }
.case { margin-bottom: .3rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); content-visibility: auto; contain-intrinsic-size: auto 3.7rem }
.case.disagree { border-color: var(--disagree); box-shadow: inset 4px 0 var(--disagree) }
.case > summary .name::before { content: "▸" / ""; display: inline-block; width: 1rem; color: var(--muted) }
.case[open] > summary .name::before { content: "▾" / "" }
.case > summary:hover .name bdi { text-decoration: underline }
.skip { display: flex; flex-wrap: wrap; gap: 0 1rem; padding: .5rem .9rem; border-style: dashed }
.name bdi { font-weight: 700 }
.name em { margin-left: .5rem; padding: .05rem .5rem; border-radius: 1rem; background: var(--code); color: var(--muted); font-size: .75rem; white-space: nowrap }
.name em.disagree { background: var(--tint); color: var(--tone) }
.why { display: block; overflow: hidden; color: var(--muted); font-size: .85rem; text-align: left; text-overflow: ellipsis; white-space: nowrap }
.total { font-weight: 700 }
.body { padding: .75rem .9rem .9rem; border-top: 1px solid var(--line); scroll-margin-top: 6rem }
.body > .muted { font-size: .85rem }
.body .pair { grid-template-columns: 3fr 2fr; gap: 0 1.25rem }
.sample + .sample { margin-top: .75rem; border-top: 1px solid var(--line) }
.body .callout { margin-block: .5rem }
.body > details { margin-top: .5rem }
.body > details > summary { color: var(--muted); font-size: .85rem; font-weight: 700; padding: .15rem 0 }
.body ul { margin-top: .4rem; padding-left: 1.1rem }
.files { display: flex; flex-wrap: wrap; align-items: end; gap: .5rem 1.5rem; margin: .6rem 0 }
.files figure { max-width: 100%; margin: 0 }
.files img { display: block; max-width: min(100%, 22rem); max-height: 14rem; border: 1px solid var(--line); border-radius: .4rem }
.strip { display: flex; flex-wrap: wrap; gap: .2rem; font-size: .75rem }
.strip i { min-width: 2.3rem; border-radius: .25rem; background: var(--tint); color: var(--tone); text-align: center }
.call { margin-top: .5rem }
.call p { margin-bottom: .25rem }
.steps { grid-column: 1 / -1; margin-top: .6rem }
.steps > summary { font-weight: 700 }
.steps > div { margin-top: .5rem; scroll-margin-top: .5rem }
.body .steps > .pair { grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr)); gap: .5rem }
.step { padding: .5rem .7rem; border: 1px solid var(--line); border-radius: .4rem }
.step.failed { border: 2px solid var(--tone); background: var(--tint) }
.step.other { border: 1px dashed var(--muted) }
.step.other h4 { color: var(--muted) }
.step pre { min-height: 0; padding: .3rem .5rem }
.said, .step > details { margin-top: .3rem; color: var(--muted); font-size: .8rem }
.said pre, .said code, .step > details pre { color: var(--text) }
.said code { font-weight: 700 }
.call-and-result { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr)); gap: 0 .75rem }
.call-and-result + .call-and-result { margin-top: .5rem; border-top: 1px solid var(--line) }
.variable { display: block }
.criterion { display: grid; grid-template-columns: 5.2rem 1fr; gap: .4rem; margin-top: .4rem; font-size: .875rem }
.criterion .text { color: var(--muted) }
.weakness { list-style: "− " }
.weakness::marker { color: var(--bad); font-weight: 700 }
.strength { list-style: "+ " }
.strength::marker { color: var(--good); font-weight: 700 }

.result-rows { display: flex; gap: 1.25rem; align-items: start; margin-top: .5rem; overflow-x: auto }
.result-rows table { flex: 1; overflow-wrap: break-word }
.result-rows caption { font-weight: 600; text-align: left }
.result-rows td:first-child { white-space: nowrap }
pre { min-height: 2.4rem; padding: .65rem .8rem; border: 1px solid var(--line); border-radius: .4rem; background: var(--code); white-space: pre-wrap; tab-size: 4 }
pre, code, .diff { font: .82rem/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace }
.graded:not(:empty) { padding: .15rem 0; background: var(--info-tint); box-shadow: 0 2px var(--link) }
.string { color: var(--string) }
.function, .type { color: var(--disagree) }
code .number, .constant { color: var(--constant) }
mark { border-radius: 2px; background: var(--bad); color: var(--card) }
mark:empty::after { content: "◂"; padding: 0 .15rem }

.diff { padding: .3rem 0; border: 1px solid var(--line); border-radius: .4rem; background: var(--code); tab-size: 4 }
.line { display: grid; grid-template-columns: 3.4rem 1fr; gap: .5rem; white-space: pre-wrap }
.line > i { padding-right: .3rem; color: var(--muted); text-align: right; white-space: pre; user-select: none }
.line > .text { padding-right: .5rem }
.added > i { background: var(--good-tint); color: var(--good); font-weight: 700 }
.removed > i { background: var(--bad-tint); color: var(--bad); font-weight: 700 }
ins, del { border-radius: 2px; text-decoration: none }
ins { background: var(--added) }
del { background: var(--removed) }
.diff summary { padding: .15rem 0 .15rem 3.9rem; color: var(--muted) }
.unchanged > div { padding-left: 3.9rem; white-space: pre-wrap }
.unchanged > [dir=auto] { unicode-bidi: plaintext }

.candidates { margin-bottom: .5rem; overflow-x: auto }
.candidates table { overflow-wrap: normal }
.candidates tr > * { padding: .35rem .6rem }
.candidates tbody tr { background: var(--tint); border-top: 1px solid var(--line) }
.candidates tbody th { min-width: 9rem }
.findings { display: grid; gap: .3rem }
.case > .scores-of { display: flex; flex-wrap: wrap; gap: .1rem 1rem; padding: .5rem .9rem }
.scores-of .name { flex: 1 1 22rem }
.scores-of .score { font-size: .85rem }
.case[open] > .scores-of .why { display: none }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr)); gap: .75rem 1.25rem; margin-top: .75rem }
.body .sides .pair { display: block }
.sides h2 { padding-bottom: .25rem; border-bottom: 1px solid var(--line) }
.prompts h2 { margin-bottom: .45rem }

@media screen and (max-width: 46rem) {
  body { font-size: 14px }
  main { gap: .5rem; padding: .6rem }
  h1 { font-size: 1.25rem }
  header p { font-size: .75rem }
  .card { padding: .6rem .75rem }
  .suite { padding: .4rem }
  .overview { padding: .3rem 0; border-spacing: .4rem .3rem; font-size: .8rem }
  .verdict, .verdict > div { grid-auto-flow: row; gap: .5rem }
  .verdict h2 { font-size: .95rem }
  .causes dl, .changes > p { font-size: .85rem }
  .rules { gap: .8rem }
  .big { font-size: 2rem }
  .diff, .diff code { font-size: .75rem }
  .line { grid-template-columns: 2.8rem 1fr }
  .diff summary, .unchanged > div { padding-left: 3.3rem }
  .pair, .body .pair { grid-template-columns: 1fr }
  .figures dl { display: grid; grid-template-columns: repeat(3, 1fr); gap: .6rem }
  .figures dl > :last-child:nth-child(3n + 1) { grid-column: 1 / -1 }
  .figures dd b { font-size: 1.05rem }
  [role=search] select { flex: 1 1 40% }
  .row { display: flex; flex-wrap: wrap; gap: .1rem .55rem; padding-inline: .75rem; font-size: .85rem }
  .row.head { display: none }
  .row small { position: static; clip-path: none; color: var(--muted); font-weight: 400 }
  .name { width: 100% }
  .why { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; white-space: normal }
  .candidates thead { display: none }
  .candidates tbody tr { display: flex; flex-wrap: wrap; padding: .3rem 0 }
  .candidates tbody th { width: 100%; overflow-wrap: anywhere }
  .candidates tr > * { padding-block: .1rem; text-align: left }
  .candidates td::before { content: attr(data-heading); display: block; color: var(--muted); font-size: .75rem }
}

@media print {
  :root { --page: #fff; font-size: 12px; print-color-adjust: exact; -webkit-print-color-adjust: exact }
  body { font-size: .9rem }
  main, .report { display: block; padding: 0 }
  main > *, .report > * { margin-bottom: .75rem }
  [role=search], button, .permalink, .rest > summary, .case > summary .name::before { display: none }
  .case { content-visibility: visible }
  :is(.suite, .case, .printed)::details-content { content-visibility: visible }
  details:not([open], .suite, .case, .printed) > summary::after { content: " (folded, not printed)"; font-weight: 400 }
  .matrix, .result-rows, .candidates { overflow: visible }
  .matrix table, .result-rows table, .candidates tbody th { overflow-wrap: anywhere }
  .matrix .wide { width: 100%; table-layout: fixed }
  .matrix .wide tr > * { min-width: 0; padding: .2rem 0 }
  .matrix .wide tr > :first-child { width: 11rem }
  .matrix .wide tr > :nth-last-child(-n + 2) { width: 3.6rem; vertical-align: bottom }
  .matrix .wide thead th { vertical-align: bottom }
  .matrix .wide thead span { display: inline-block; writing-mode: vertical-rl; white-space: nowrap }
  .matrix td { white-space: nowrap }
  .verdict, .figures, .trend, .matrix, .sample:not(:has(.steps[open])), .steps > div, .callout, .row, .line, .criterion, tr { break-inside: avoid }
  .sample:has(.steps[open]) { display: block }
  h2, h3, .steps > summary, .steps > p, .row, .task, .body > .muted, .strip { break-after: avoid }
  .why { white-space: normal }
}
`
