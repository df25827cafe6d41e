import type { LegendEntry } from '#shared/presentation/charts/chart'
import type { Tone } from '#shared/presentation/charts/theme'
import type { IconName } from '../../../components/icons'

export interface BoxLook {
  tone?: Tone
  /** How deep the tone is, from 0 to 1. */
  strength?: number
  /** Says beside the label what the colour says. */
  figure?: string
  /** What the colour says, where that is too long to stand beside the label. */
  meaning?: string
  mark?: { icon: IconName; tone: Tone; label: string }
  faded?: boolean
  dashed?: boolean
}

export interface LinkLook {
  tone?: Tone
  bold?: boolean
  dashed?: boolean
}

/** Colours a map. It is told the nodes in a box: one, or all those of a scene. */
export interface Paint {
  legend: (LegendEntry & { strength?: number })[]
  box: (nodes: number[]) => BoxLook
  link: (from: number[], to: number[]) => LinkLook
}

/** Even the deepest fill leaves the label legible. */
export function fillOpacity(strength = 0.4): number {
  return 0.05 + 0.4 * strength
}
