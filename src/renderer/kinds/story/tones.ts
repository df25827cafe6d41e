import type { ChoiceVerdict } from '#shared/model/kinds/story/result'
import type { Tone } from '#shared/presentation/charts/theme'

export const VERDICT_TONES: Record<ChoiceVerdict, Tone> = {
  decisive: 0,
  fake: 1,
  forced: 'muted',
  'never-offered': 'bad',
  unknown: 6,
}
