import type { Tone } from '#shared/charts/theme'
import type { ChoiceVerdict } from '#shared/story/result'

export const VERDICT_TONES: Record<ChoiceVerdict, Tone> = {
  decisive: 0,
  fake: 1,
  forced: 'muted',
  'never-offered': 'bad',
  unknown: 6,
}
