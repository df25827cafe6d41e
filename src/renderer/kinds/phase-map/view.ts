import { rowsOf, sweepAfter, sweepableOf } from '../game/knob-choices'
import { followUpView } from '../game/view'
import { fittingStep } from './fit'
import MapForm from './MapForm.svelte'
import MapView from './MapView.svelte'

export const mapView = followUpView({
  kind: 'phase-map',
  result: MapView,
  form: MapForm,
  invitation: {
    icon: 'grid',
    title: 'How do two parameters trade off?',
    detail:
      'Choose a second parameter for a heat map with its boundary, or a choice such as a strategy for one curve each.',
  },
  sweeps: ({ param, by }) => [param, by.param],
  propose(scan, inputs) {
    const sweep = sweepAfter(scan, inputs)
    const others = sweepableOf(inputs).filter(({ name }) => name !== sweep?.param)
    // The choice that a scan compares becomes the map's rows.
    const second = others.find(({ name }) => name === scan.settings.param) ?? others[0]
    if (!sweep || !second)
      return 'A map needs a number and a second number or choice, and this spec has fewer.'
    const map = { ...sweep, by: rowsOf(second) }
    return { ...map, step: fittingStep(map) }
  },
})
