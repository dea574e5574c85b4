import { count } from '../input/words.js'
import type { Results } from '../results/format.js'
import { h, render, type Html } from './markup.js'
import { shownScore } from './view.js'

type Trend = Results['trend']

// Heights are in pixels and widths in percent, so that the labels keep their size at any width.
const [WIDTH, HEIGHT, TOP, BOTTOM, NO_SCORE, DATES, LEGEND] = [640, 200, 14, 126, 152, 172, 193]
const [LEFT, RIGHT] = ['9%', '99%']
const [FIRST_RUN, LAST_RUN] = [11, 97]

// Mid tones with no background, because an image cannot know whether the page around it is light or dark.
const [GREY, BLUE, GREEN, RED, YELLOW] = ['#768390', '#388bfd', '#2da44e', '#e5534b', '#b08800']
const ROOT = { xmlns: 'http://www.w3.org/2000/svg', width: WIDTH, height: HEIGHT, role: 'img', fill: GREY }
const CROSS = { 'text-anchor': 'middle', 'font-size': 16, fill: YELLOW }

/** The score of an incomplete run covers only some of its cases, so the trend has none for it. */
export function trendScore({ status, score }: Trend[number]): number | null {
  return status === 'incomplete' ? null : score
}

export function trendChart(trend: Trend, minScore: number): Html {
  const scores = trend.map(trendScore)
  const floor = Math.max(0, Math.floor(Math.min(minScore, ...scores.filter((score) => score !== null)) - 1))
  const along = (index: number): number => (trend.length === 1 ? 0.5 : index / (trend.length - 1))
  const x = (index: number): string => `${(FIRST_RUN + along(index) * (LAST_RUN - FIRST_RUN)).toFixed(1)}%`
  const y = (score: number): number => Math.round(BOTTOM - ((score - floor) / (10 - floor)) * (BOTTOM - TOP))
  const points = scores.flatMap((score, index) => (score === null ? [] : [{ x: x(index), y: y(score) }]))
  const lines = points.map((to, index) => {
    const from = points[index - 1]
    return from && <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} stroke={BLUE} stroke-width="2" />
  })
  const marks = trend.map((run, index) => {
    const score = trendScore(run)
    const shown = score === null ? 'no score' : shownScore(score, minScore)
    const title = <title>{`${run.time.slice(0, 10)}: ${run.status}, ${shown}`}</title>
    if (score === null) return label(['×', title], { x: x(index), y: NO_SCORE, ...CROSS })
    const fill = run.status === 'passed' ? GREEN : RED
    return (
      <circle cx={x(index)} cy={y(score)} r={trend.length > 40 ? 2.5 : 4} fill={fill}>
        {title}
      </circle>
    )
  })
  const legend = [
    [<tspan fill={GREEN}>●</tspan>, ' passed ', <tspan fill={RED}>●</tspan>, ' failed '],
    scores.includes(null) && [<tspan fill={YELLOW}>×</tspan>, ' incomplete, no score'],
  ]
  const name = `Score over the last ${count(trend.length, 'run')}`
  return (
    <svg {...ROOT} aria-label={name} font-family="system-ui, sans-serif" font-size="12">
      {axes(trend, floor, minScore, y)}
      {lines}
      {marks}
      {label(legend, { x: LEFT, y: LEGEND })}
    </svg>
  )
}

function axes(trend: Trend, floor: number, minScore: number, y: (score: number) => number): Html {
  const across = (top: number): object => ({ x1: LEFT, x2: RIGHT, y1: top, y2: top, stroke: GREY })
  return [
    [floor, (floor + 10) / 2, 10].map((score) => [
      <line {...across(y(score))} opacity="0.3" />,
      label(score, { x: LEFT, dx: -6, y: y(score) + 4, 'text-anchor': 'end' }),
    ]),
    <line {...across(y(minScore))} stroke-dasharray="4 4" />,
    label(`min ${minScore}`, { x: LEFT, y: y(minScore) + 14 }),
    label(trend[0]?.time.slice(0, 10), { x: LEFT, y: DATES }),
    label(trend.at(-1)?.time.slice(0, 10), { x: RIGHT, y: DATES, 'text-anchor': 'end' }),
  ]
}

function label(text: Html, place: object): Html {
  return <text {...place}>{text}</text>
}

export function renderTrendSvg(trend: Trend, minScore: number): string {
  return `${render(trendChart(trend, minScore))}\n`
}
