import { pairedSeedsFor } from '#shared/model/game/effect'
import { headlineOf } from '#shared/model/game/result'
import { NUDGE_PERCENT } from '#shared/model/kinds/sensitivity/types'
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
  propose({ settings, result }) {
    const { param, criticalPoint } = result
    // There a nudge has the most room to show.
    const critical = param !== null && criticalPoint !== null && { [param]: criticalPoint }
    return {
      reading: headlineOf(result).name,
      seeds: pairedSeedsFor(settings.seeds),
      fixed: { ...settings.fixed, ...critical },
      nudgePercent: NUDGE_PERCENT,
      skipsEmptyCells: true,
    }
  },
})
