import { headlineOf } from '#shared/model/game/result'
import { pairsOptions, rowTable } from '#shared/model/kinds/phase-map/types'
import { tuneTab } from '../../screens/editor/tune/tab'
import PlaysTab from '../../screens/plays/PlaysTab.svelte'
import type { FollowUp } from '../game/follow-up'
import GameForm from '../game/GameForm.svelte'
import { columnsOf, rowsOf, sweepableOf, sweepAfter } from '../game/knob-choices'
import { questionOf, questionTabs } from '../game/view'
import { withProps, type KindView } from '../view'
import { fittingStep } from './fit'
import MapForm from './MapForm.svelte'
import MapPreview from './MapPreview.svelte'
import MapView from './MapView.svelte'
import { rivalsOf } from './sides'

const anyMap = {
  kind: 'phase-map',
  result: MapView,
  form: MapForm,
  sweeps: ({ param, by }) => [param, by.param],
} satisfies Partial<FollowUp<'phase-map'>>

const matchups: FollowUp<'phase-map'> = {
  ...anyMap,
  invitation: {
    icon: 'compare',
    title: 'Who beats whom?',
    detail:
      'Every pick plays every other, to find those that nobody should take and the mix that players would settle on.',
  },
  shownIn: ({ result }) => ('matchups' in result ? 'result' : undefined),
  answers: pairsOptions,
  propose({ settings: { seeds, fixed, threshold }, result }, inputs) {
    const sides = rivalsOf(inputs)
    if (!sides) return 'This needs two choices with the same options, such as the factions of two players.'
    const [across, by] = [columnsOf(sides[0]), rowsOf(sides[1])]
    return { ...across, by, seeds, fixed, threshold, reading: headlineOf(result).name }
  },
}

const tradeOff: FollowUp<'phase-map'> = {
  ...anyMap,
  invitation: {
    icon: 'grid',
    title: 'How do two parameters trade off?',
    detail:
      'A second number gives a heat map with its boundary, and a choice such as a strategy gives one curve each.',
  },
  answers: (settings) => !pairsOptions(settings),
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
}

export const mapView: KindView<'phase-map'> = {
  tabs(run, questions) {
    const { checks, settings, result } = run
    // Questions about a game that is scanned as a map start from one row of it.
    const firstRow = { ...rowTable(result, 0), criticalPoint: null }
    return [
      { id: 'result', label: 'Result', component: MapView },
      ...(settings.isScan
        ? questionTabs<'phase-map'>(questions, { checks, settings, result: firstRow })
        : []),
      ...(result.outputs ? [{ id: 'plays', label: 'Plays', component: PlaysTab, wide: true }] : []),
      ...(settings.isScan ? [tuneTab(MapPreview)] : []),
    ]
  },
  form: withProps(GameForm<'phase-map'>, { form: MapForm }),
  questions: [questionOf(matchups, { id: 'matchups', label: 'Matchups' }), questionOf(tradeOff)],
}
