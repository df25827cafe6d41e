import { seedCountOf } from '#shared/model/game/seeds'
import { DEFAULT_MAX_SEEDS, firstSeedsFor } from '#shared/model/kinds/tip/types'
import { sweepAfter } from '../game/knob-choices'
import { followUpView } from '../game/view'
import TipForm from './TipForm.svelte'
import TipView from './TipView.svelte'

export const tipView = followUpView({
  kind: 'tip',
  result: TipView,
  form: TipForm,
  invitation: {
    icon: 'search',
    title: 'Which value gives the result that you want?',
    detail:
      'Choose a reading and a target, such as a 60% win rate. The search spends its seeds only where the call is close.',
  },
  sweeps: ({ param }) => [param],
  propose(scan, inputs) {
    const sweep = sweepAfter(scan, inputs)
    if (!sweep) return 'This spec has no number among its params or tables.'
    const seeds = scan.settings.seeds === 'exact' ? 'exact' : firstSeedsFor(seedCountOf(sweep.seeds))
    return { ...sweep, seeds, maxSeeds: DEFAULT_MAX_SEEDS }
  },
})
