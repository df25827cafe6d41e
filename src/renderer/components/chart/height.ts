import { DEFAULT_CHART_HEIGHT, type Chart } from '#shared/presentation/charts/chart'

/** Any wider for its height, and a curve looks flatter than it is. */
const WIDEST_ASPECT = 3
const MOST_GROWTH = 1.5

/** A curve or a row of columns grows taller in a wide window. Other charts are as tall as their rows need. */
export function heightAt(chart: Chart, width: number): number {
  const height = chart.height ?? DEFAULT_CHART_HEIGHT
  if (chart.kind === 'custom' || (chart.kind === 'bar' && chart.horizontal)) return height
  return Math.round(Math.max(height, Math.min(MOST_GROWTH * height, width / WIDEST_ASPECT)))
}
