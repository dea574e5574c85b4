import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import { count } from '../input/words.js'
import type { Results } from '../results/format.js'
import { shownScore } from './view.js'

type Trend = Results['trend']

// Heights are in pixels and widths in percent, so that the labels keep their size at any width.
const [WIDTH, HEIGHT, TOP, BOTTOM, NO_SCORE, DATES, LEGEND] = [640, 200, 14, 126, 152, 172, 193]
const [LEFT, RIGHT] = [9, 99]

// Mid tones with no background, because an image cannot know whether the page around it is light or dark.
const COLOURS = {
  text: '#768390',
  line: '#388bfd',
  passed: '#2da44e',
  failed: '#e5534b',
  incomplete: '#b08800',
}

/** The score of an incomplete run covers only some of its cases, so the trend has none for it. */
export function trendScore({ status, score }: Trend[number]): number | null {
  return status === 'incomplete' ? null : score
}

export function TrendChart({ trend, minScore }: { trend: Trend; minScore: number }): JSX.Element {
  const scores = trend.map(trendScore)
  const floor = Math.max(0, Math.floor(Math.min(minScore, ...scores.filter((score) => score !== null)) - 1))
  const along = (index: number): number => (trend.length === 1 ? 0.5 : index / (trend.length - 1))
  const x = (index: number): string => `${(LEFT + 2 + along(index) * (RIGHT - LEFT - 4)).toFixed(1)}%`
  const y = (score: number): number => Math.round(BOTTOM - ((score - floor) / (10 - floor)) * (BOTTOM - TOP))
  const points = scores.flatMap((score, index) => (score === null ? [] : [{ x: x(index), y: y(score) }]))
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label={`Score over the last ${count(trend.length, 'run')}`}
      font-family="system-ui, sans-serif"
      font-size="12"
      fill={COLOURS.text}
    >
      <Axes trend={trend} floor={floor} minScore={minScore} y={y} />
      {points.slice(1).map((to, index) => (
        <line
          x1={points[index]?.x}
          y1={points[index]?.y}
          x2={to.x}
          y2={to.y}
          stroke={COLOURS.line}
          stroke-width="2"
        />
      ))}
      {trend.map((run, index) => {
        const score = trendScore(run)
        const title = `${run.time.slice(0, 10)}: ${run.status}, ${score === null ? 'no score' : shownScore(score, minScore)}`
        return score === null ? (
          <text x={x(index)} y={NO_SCORE} text-anchor="middle" font-size="16" fill={COLOURS.incomplete}>
            ×<title>{title}</title>
          </text>
        ) : (
          <circle
            cx={x(index)}
            cy={y(score)}
            r={trend.length > 40 ? 2.5 : 4}
            fill={run.status === 'passed' ? COLOURS.passed : COLOURS.failed}
          >
            <title>{title}</title>
          </circle>
        )
      })}
      <text x={`${LEFT}%`} y={LEGEND}>
        <tspan fill={COLOURS.passed}>●</tspan> passed <tspan fill={COLOURS.failed}>●</tspan> failed{' '}
        {scores.includes(null) && (
          <>
            <tspan fill={COLOURS.incomplete}>×</tspan> incomplete, no score
          </>
        )}
      </text>
    </svg>
  )
}

interface AxesProps {
  trend: Trend
  floor: number
  minScore: number
  y: (score: number) => number
}

function Axes({ trend, floor, minScore, y }: AxesProps): JSX.Element {
  const [left, right] = [`${LEFT}%`, `${RIGHT}%`]
  const across = (score: number): object => ({
    x1: left,
    x2: right,
    y1: y(score),
    y2: y(score),
    stroke: COLOURS.text,
  })
  return (
    <>
      {[floor, (floor + 10) / 2, 10].map((score) => (
        <g>
          <line {...across(score)} opacity="0.3" />
          <text x={left} dx={-6} y={y(score) + 4} text-anchor="end">
            {score}
          </text>
        </g>
      ))}
      <line {...across(minScore)} stroke-dasharray="4 4" />
      <text x={left} y={y(minScore) + 14}>
        min {minScore}
      </text>
      <text x={left} y={DATES}>
        {trend[0]?.time.slice(0, 10)}
      </text>
      <text x={right} y={DATES} text-anchor="end">
        {trend.at(-1)?.time.slice(0, 10)}
      </text>
    </>
  )
}

export function renderTrendSvg(trend: Trend, minScore: number): string {
  return `${renderToString(<TrendChart trend={trend} minScore={minScore} />)}\n`
}
