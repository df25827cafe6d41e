import { isKnob } from '#shared/model/game/knobs'
import { playedSeeds } from '#shared/model/game/seeds'
import { hasProgression, skillSpreadSentence } from '#shared/presentation/progression/present'
import type { FollowUp } from '../game/follow-up'
import { questionOf } from '../game/view'
import ExactForm from './ExactForm.svelte'
import PersonasAnswer from './progression/PersonasAnswer.svelte'
import PersonasForm from './progression/PersonasForm.svelte'
import PointTab from './PointTab.svelte'
import type { ScanStart } from './scan-start'

const PERSONA_NAMES = /persona|player|profile|style|strategy|policy/i

const progression: FollowUp<'balance', ScanStart> = {
  kind: 'balance',
  result: PersonasAnswer,
  form: PersonasForm,
  invitation: {
    icon: 'history',
    title: 'How long does each kind of player take?',
    detail:
      'The fast, the typical and the slow of each persona, how many never arrive, and their course day by day.',
  },
  shownIn: (run) => (run.kind === 'balance' && hasProgression(run.result) ? 'progression' : undefined),
  sentenceFor: ({ result }) => skillSpreadSentence(result),
  answers: ({ options }) => options !== undefined,
  sweeps: ({ param }) => (param === null ? [] : [param]),
  propose({ settings: { seeds, fixed } }, { params }, { readings }) {
    const choices = params.filter(isKnob).filter(({ options }) => options)
    const persona = choices.find(({ name, isPlayer }) => isPlayer ?? PERSONA_NAMES.test(name)) ?? choices[0]
    if (!persona || readings.every(({ unit }) => unit === 'permille'))
      return 'This needs a choice of personas and a reading such as median(days), or a call of track() each day.'
    return { param: persona.name, seeds: playedSeeds(seeds), fixed }
  },
}

const exactOdds: FollowUp<'balance', ScanStart> = {
  kind: 'balance',
  result: PointTab,
  form: ExactForm,
  invitation: {
    icon: 'dice',
    title: 'What are the exact odds?',
    detail: 'Weighs every outcome of every roll, for the chance of exactly, at least or at most each value.',
  },
  answers: ({ param, seeds }) => param === null && seeds === 'exact',
  sweeps: () => [],
  propose({ settings: { fixed } }, { params }, { isScript }) {
    if (!isScript) return 'Only the rolls of a script can be weighed one by one.'
    // Training is a matter of luck, so only a player who picks at random can be weighed.
    const players = params.filter(({ isPlayer }) => isPlayer).map(({ name }) => [name, 'random'] as const)
    return { param: null, seeds: 'exact', fixed: { ...fixed, ...Object.fromEntries(players) } }
  },
}

/** Those that a scan answers. */
export const SCAN_QUESTIONS = [
  questionOf(progression, { id: 'personas', label: 'Progression' }),
  questionOf(exactOdds, { id: 'exact', label: 'Exact odds' }),
]
