/** A colour by its role. A number is a series colour: give a run the same one in every chart. */
export type Tone = number | 'ink' | 'muted' | 'good' | 'bad' | 'warning'

export interface ChartTheme {
  background: string
  ink: string
  muted: string
  grid: string
  axis: string
  good: string
  bad: string
  warning: string
  /** Neighbours differ in lightness as well as hue, for colour-blind readers. */
  series: string[]
}

export const CHART_FONT =
  "'Inter Variable', Inter, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"

export const LIGHT_THEME: ChartTheme = {
  background: '#ffffff',
  ink: '#1b1d24',
  muted: '#636978',
  grid: '#eceef2',
  axis: '#c6cad4',
  good: '#12785a',
  bad: '#c2351f',
  warning: '#96600a',
  series: ['#3d5ce0', '#e08600', '#0a9a7d', '#c8508f', '#4bb0e6', '#7a4a12', '#8f6fe8', '#8a9412'],
}

export const DARK_THEME: ChartTheme = {
  background: '#191b21',
  ink: '#eceef3',
  muted: '#9ba1b0',
  grid: '#262932',
  axis: '#464b59',
  good: '#52cfa0',
  bad: '#ff8a78',
  warning: '#ecb653',
  series: ['#7f97ff', '#f5a938', '#35c6a5', '#ec7db6', '#9adcff', '#c08d5c', '#c3a9ff', '#ccd655'],
}

export function colourOf(tone: Tone, theme: ChartTheme): string {
  return typeof tone === 'number' ? theme.series[tone % theme.series.length]! : theme[tone]
}
