import { MediaQuery } from 'svelte/reactivity'
import {
  colourOf,
  DARK_THEME,
  LIGHT_THEME,
  type ChartTheme,
  type Tone,
} from '#shared/presentation/charts/theme'

const dark = new MediaQuery('prefers-color-scheme: dark')

/** Follows the system's light or dark setting. */
export function chartTheme(): ChartTheme {
  return dark.current ? DARK_THEME : LIGHT_THEME
}

export function toneColour(tone: Tone): string {
  return colourOf(tone, chartTheme())
}
