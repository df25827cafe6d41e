import { TRAINING_PATH, type Change } from '#shared/model/compare/change'
import type { Scalar } from '#shared/model/game/inputs'
import { knobsOf, turnKnobs } from '#shared/model/game/knobs'
import { editionThatTrained, hasTrainedPlayer } from '#shared/model/game/players'
import { sameJson } from '#shared/model/records'
import { SUBJECT_OF } from '#shared/model/run'
import { specChanges } from '../../kinds/comparers'
import type { RunWithSpec } from '../comparer'
import { ChangeList, inOrderOfTelling, matchById, notationOf } from './change-list'
import { RANGE, settingsChanges } from './settings-changes'

/** Everything that differs between two runs' specs and settings, what matters most first. */
export function runChanges(before: RunWithSpec, after: RunWithSpec): Change[] {
  if (SUBJECT_OF[before.run.kind] !== SUBJECT_OF[after.run.kind]) return []
  const inSpec = specChanges(before, after)
  const inSettings =
    before.run.kind === after.run.kind
      ? settingsChanges('settings', before.run.settings, after.run.settings)
      : []
  // An edit to the spec's `scan` shows in the settings too, and is told once, where it was made.
  const toldAlready = ({ path, after: value }: Change): boolean =>
    inSpec.some(
      (change) =>
        change.path === path.replace('settings', 'scan') &&
        (sameJson(change.after, value) || isPercentThreshold(change)),
    )
  // If the runs were given the same setting all the same, the edit is no cause of anything.
  const overruled = ({ path }: Change): boolean =>
    path.startsWith('scan.') && !inSettings.some((change) => change.path === path.replace('scan', 'settings'))
  const changes = inOrderOfTelling([
    ...inSpec.map((change) =>
      overruled(change)
        ? { ...change, subject: `${change.subject} in the spec`, area: 'wording' as const }
        : change,
    ),
    ...inSettings
      .filter((change) => !toldAlready(change))
      .flatMap((change) => withDeclared(change, before, after)),
    ...checkChanges(before, after),
  ])
  const percentages = percentagePaths(before, after)
  return [...trainingChanges(before, after), ...changes].map((change) => ({
    ...change,
    ...notationOf(percentages.has(change.path) ? { percent: true } : {}),
  }))
}

/** It comes first, so that it is named however much else has changed, and no edit takes the blame for it. */
function trainingChanges(...runs: [RunWithSpec, RunWithSpec]): Change[] {
  const [before, after] = runs.map(({ run: { settings, result }, spec }) => {
    const isTrained =
      spec?.kind === 'balance' && 'fixed' in settings && hasTrainedPlayer(turnKnobs(spec, settings.fixed))
    return isTrained && `edition ${editionThatTrained(result)}`
  })
  return before && after && before !== after
    ? [{ path: TRAINING_PATH, subject: "Playgauge's training of the players", before, after, area: 'rules' }]
    : []
}

/** A run's settings have it in the reading's units. */
function isPercentThreshold({ path, after }: Change): boolean {
  return path === 'scan.threshold' && typeof after === 'string'
}

/** The settings that hold or sweep a percentage. */
function percentagePaths(before: RunWithSpec, after: RunWithSpec): Set<string> {
  const names =
    after.spec?.kind === 'balance'
      ? knobsOf(after.spec).flatMap(({ name, percent }) => (percent ? name : []))
      : []
  const sweepsOne = [before, after].every(
    ({ run: { settings } }) => 'param' in settings && names.includes(settings.param ?? ''),
  )
  const keys = [...names.map((name) => `fixed.${name}`), ...(sweepsOne ? [...RANGE, 'options'] : [])]
  return new Set(keys.flatMap((key) => [`scan.${key}`, `settings.${key}`]))
}

/** A knob that one run does not hold has the value that it is declared with. */
function withDeclared(change: Change, older: RunWithSpec, newer: RunWithSpec): Change[] {
  const declaredIn = ({ spec }: RunWithSpec): Scalar | null =>
    spec?.kind === 'balance'
      ? (knobsOf(spec).find(({ name }) => change.path === `settings.fixed.${name}`)?.value ?? null)
      : null
  const [before, after] = [change.before ?? declaredIn(older), change.after ?? declaredIn(newer)]
  return before === after ? [] : [{ ...change, before, after }]
}

function checkChanges(before: RunWithSpec, after: RunWithSpec): Change[] {
  const list = new ChangeList('wording')
  const textsOf = ({ run, spec }: RunWithSpec): string[] =>
    (spec?.kind === 'balance' ? spec : run).checks.map(({ text }) => text.trim().replace(/\s+/g, ' '))
  for (const match of matchById(textsOf(before), textsOf(after), (text) => text)) {
    list.note('checks', `the goal "${match.id}"`, match.before, match.after)
  }
  return list.changes
}
