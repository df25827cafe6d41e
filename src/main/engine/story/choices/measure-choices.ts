import type { Finding } from '#shared/model/finding'
import type { ChoiceEffect } from '#shared/model/kinds/story/choices'
import { unpackRoute } from '#shared/model/kinds/story/lines'
import { quoted } from '#shared/model/kinds/story/notation'
import type { StoryOutline } from '#shared/model/kinds/story/outline'
import type { Shifts } from '#shared/model/kinds/story/result'
import { own, recordOf } from '#shared/model/records'
import type { DialogueAnalysis } from '../analysis'
import type { AnalysedProgram } from '../dataflow/analysed-program'
import type { StoryProgram } from '../language/program'
import type { ChoiceTrial, Trials } from '../sample/trials'
import { greaterOf, watchEffects } from './effects'
import { watchGains, type Gain } from './gains'
import type { OptionDifference } from './option-outcome'
import { sampledShift } from './sampled-shift'
import { takeTour } from './tour'

export interface PlayedChoices {
  /** The program that the result's routes are of, and the same with its prose in the slice. */
  analysed: AnalysedProgram
  withProse: AnalysedProgram
  /** By `choiceName`, its key in the outline. */
  keys: ReadonlyMap<string, string>
  /** For every choice, if the search could work them out. */
  exactShifts: Shifts
  trials: Trials
}

/** Adds what each choice does, and the loops of choices that gain something for nothing. */
export function withChoiceEffects(
  analysis: DialogueAnalysis,
  played: PlayedChoices,
  seed: number,
): DialogueAnalysis {
  const { result } = analysis
  const { analysed, withProse, keys, exactShifts } = played
  const effects = watchEffects(withProse, seed, result.reach?.searchedStates ?? 0)
  const gains = watchGains(withProse, seed)
  takeTour({ analysed, routes: result.lines?.routes.map(unpackRoute) ?? [], seed }, [effects, gains])
  const { byChoice, isComplete } = effects.found()
  const isWhole = result.reach?.certainty === 'exact'
  const isExact = isWhole && exactShifts.certainty === 'exact' && result.player === undefined

  // Several choices in play may be one in the outline.
  const differences = new Map<string, OptionDifference>()
  const trials = new Map<string, ChoiceTrial>()
  for (const [name, key] of keys) {
    const [difference, trial] = [byChoice.get(name), played.trials.get(name)]
    if (difference) differences.set(key, greaterOf(differences.get(key), difference))
    if (trial && trial.taken.all.count > (trials.get(key)?.taken.all.count ?? 0)) trials.set(key, trial)
  }

  function effectOf(key: string, { changes, variables }: OptionDifference): ChoiceEffect {
    const trial = trials.get(key)
    const odds = isExact ? own(exactShifts.byChoice, key) : trial && sampledShift(trial)
    const names = variables.flatMap((each) => analysed.program.variables[each]!.name ?? [])
    return {
      changes,
      isProved: changes === 'route' || (isComplete && isWhole),
      ...(names.length > 0 && { variables: names }),
      ...(odds && { odds }),
    }
  }

  return {
    ...analysis,
    result: {
      ...result,
      choiceEffects: recordOf([...differences], ([key, seen]) => [key, effectOf(key, seen)]),
    },
    findings: [
      ...analysis.findings,
      ...gains.found().map((gain) => gainFinding(gain, analysed.program, result.outline, keys)),
    ],
  }
}

function gainFinding(
  { variable, address, route, loop }: Gain,
  { variables, places }: StoryProgram,
  { nodes }: StoryOutline,
  keys: ReadonlyMap<string, string>,
): Finding {
  const choices = nodes.flatMap((node) => node.choices)
  const texts = loop.map((name) => choices.find(({ key }) => key === keys.get(name))?.text)
  const how = texts.every(Boolean)
    ? `taking ${texts.map((text) => quoted(text!)).join(', then ')}`
    : 'coming back here'
  return {
    code: 'repeatable-gain',
    severity: 'warning',
    message: `A player can raise ${variables[variable]!.name!} again and again at no cost, by ${how}.`,
    ...places[address],
    ...(route.every((name) => keys.has(name)) && { route: route.map((name) => keys.get(name)!) }),
  }
}
