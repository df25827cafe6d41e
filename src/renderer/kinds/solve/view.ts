import { rangeToSolve } from '#shared/model/kinds/solve/ranges'
import { MOST_VARIED } from '#shared/model/kinds/solve/types'
import { followUpView } from '../game/view'
import { movableOf } from './movable'
import SolveForm from './SolveForm.svelte'
import SolveView from './SolveView.svelte'

export const solveView = followUpView({
  kind: 'solve',
  result: SolveView,
  form: SolveForm,
  invitation: {
    icon: 'pass',
    title: 'What numbers meet my goals?',
    detail: 'Tick the numbers that may move, and get the smallest change that passes every check.',
  },
  sweeps: ({ vary }) => vary.map(({ param }) => param),
  propose({ checks, settings }, inputs, { held }) {
    if (checks.length === 0) return 'Write your goals under checks first, such as "win is 50 to 60%".'
    const numbers = movableOf(inputs, held)
    if (numbers.length === 0) return 'Move the numbers that may change into params or a table first.'
    // The swept parameter is usually what the goals are set against, and not what is being tuned.
    const params = numbers.filter(
      ({ name }) => name !== settings.param && inputs.params.some((each) => each.name === name),
    )
    const ticked = params.length > 0 ? params.slice(0, MOST_VARIED) : numbers.slice(0, 1)
    return {
      vary: ticked.map((knob) => rangeToSolve(knob, settings)),
      seeds: settings.seeds,
      fixed: settings.fixed,
    }
  },
})
