import { NUDGE_PERCENT } from '#shared/model/kinds/sensitivity/types'
import { variantSettingsAfter } from '../game/variant-settings'
import { followUpView } from '../game/view'
import SensitivityForm from './SensitivityForm.svelte'
import SensitivityView from './SensitivityView.svelte'

export const sensitivityView = followUpView({
  kind: 'sensitivity',
  result: SensitivityView,
  form: SensitivityForm,
  invitation: {
    icon: 'sliders',
    title: 'Which number matters most?',
    detail:
      'Every parameter and table cell is nudged down and up on the same seeds, and ranked by what that does.',
  },
  sweeps: () => [],
  propose: (scan) => ({ ...variantSettingsAfter(scan), nudgePercent: NUDGE_PERCENT, skipsEmptyCells: true }),
})
