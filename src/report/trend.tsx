import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Results } from '../results/format.js'
import { count } from '../input/words.js'
import { shownScore } from './view.js'

interface TrendProps {
  trend: Results['trend']
  minScore: number
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [640, 170, 30, 580, 14, 140]

// Mid tones with no background, because an image cannot know whether the page around it is light or dark.
const COLOURS = {
  text: '#768390',
  line: '#388bfd',
  passed: '#2da44e',
  failed: '#e5534b',
  incomplete: '#b08800',
  skipped: '#768390',
}

export function TrendChart({ trend, minScore }: TrendProps): JSX.Element {
  const scored = trend.map((run) => (run.status === 'incomplete' ? null : run.score))
  const floor = Math.max(0, Math.floor(Math.min(minScore, ...scored.filter((score) => score !== null)) - 1))
  const x = (index: number): number =>
    Math.round(
      trend.length === 1 ? (LEFT + RIGHT) / 2 : LEFT + 8 + (index * (RIGHT - LEFT - 16)) / (trend.length - 1),
    )
  const y = (score: number): number => Math.round(BOTTOM - ((score - floor) / (10 - floor)) * (BOTTOM - TOP))
  const label = `Score over the last ${count(trend.length, 'run')}`
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      width={WIDTH}
      height={HEIGHT}
      role="img"
      aria-label={label}
      font-family="system-ui, sans-serif"
      font-size="12"
      fill={COLOURS.text}
    >
      {[floor, (floor + 10) / 2, 10].map((score) => (
        <g>
          <line x1={LEFT} x2={RIGHT} y1={y(score)} y2={y(score)} stroke={COLOURS.text} opacity="0.3" />
          <text x={LEFT - 6} y={y(score) + 4} text-anchor="end">
            {score}
          </text>
        </g>
      ))}
      <line
        x1={LEFT}
        x2={RIGHT}
        y1={y(minScore)}
        y2={y(minScore)}
        stroke={COLOURS.text}
        stroke-dasharray="4 4"
      />
      <text x={RIGHT + 6} y={y(minScore) + 4}>
        min {minScore}
      </text>
      <polyline
        points={scored
          .flatMap((score, index) => (score === null ? [] : [`${x(index)},${y(score)}`]))
          .join(' ')}
        fill="none"
        stroke={COLOURS.line}
        stroke-width="2"
      />
      {trend.map(({ time, status }, index) => {
        const score = scored[index] ?? null
        return (
          <circle
            cx={x(index)}
            cy={y(score ?? floor)}
            r={trend.length > 40 ? 2.5 : 4}
            fill={score === null ? 'none' : COLOURS[status]}
            stroke={COLOURS[status]}
          >
            <title>{`${time.slice(0, 10)}: ${status}, ${shownScore(score, minScore)}`}</title>
          </circle>
        )
      })}
      <text x={LEFT} y={HEIGHT - 8}>
        {trend[0]?.time.slice(0, 10)}
      </text>
      <text x={RIGHT} y={HEIGHT - 8} text-anchor="end">
        {trend.at(-1)?.time.slice(0, 10)}
      </text>
    </svg>
  )
}

export function renderTrendSvg(trend: Results['trend'], minScore: number): string {
  return `${renderToString(<TrendChart trend={trend} minScore={minScore} />)}\n`
}
