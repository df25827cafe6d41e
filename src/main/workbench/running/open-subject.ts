import type { CommandConsent } from '#shared/api/runs'
import type { Finding } from '#shared/model/finding'
import type { SpecKind } from '#shared/model/library'
import { ProblemError, type Place } from '#shared/model/problem'
import { sameJson } from '#shared/model/records'
import type { PlayMaker } from '../../engine/game/batch'
import type { Game } from '../../engine/game/game'
import type { Subjects } from '../../engine/kinds/analysis'
import { allowCommand, isCommandAllowed } from '../../store/allowed-commands'
import type { Context } from '../context'
import type { JobControl } from '../job-queue'
import { rememberGame } from '../library/game-info'
import { scriptMaker } from '../script/run-script'
import { rulesMaker } from '../workers/rules-maker'
import { completeSpec } from './complete-spec'
import type { LoadedSpec } from './load-spec'
import { directoryOf, snapshotOrigin, type Origin } from './origin'
import { analyseOnWorkers } from './story-workers'

/** A spec that is ready to be measured, for as long as its job lasts. */
export interface OpenSubject {
  kind: SpecKind
  subject: Subjects[SpecKind]
  spec: LoadedSpec
  origin: Origin
  /** Asked for after the plays. */
  findings?(): Promise<Finding[]>
  close?(): Promise<void>
}

export async function openSubject(
  context: Context,
  origin: Origin,
  consent: CommandConsent,
  { signal, report }: JobControl,
): Promise<OpenSubject> {
  const { leadPool, jobPool, scriptJobPool } = context
  jobPool.makeRoom()
  const loading = leadPool.run('loadSpec', { origin })
  jobPool.prepareAnother('prepareToPlay')
  const { spec } = await completeSpec({ threads: leadPool, processes: scriptJobPool, signal }, await loading)
  rememberGame(context, spec)
  const { content, snapshot } = spec
  switch (content.kind) {
    case 'readings':
      return { kind: 'readings', subject: content, spec, origin }
    case 'story': {
      const analyse: Subjects['story']['analyse'] = (settings) =>
        analyseOnWorkers(context, { snapshot, settings }, report)
      return { kind: 'story', subject: { settings: content.settings, analyse }, spec, origin }
    }
    case 'balance': {
      const { rules, script } = content
      const track: PlayMaker['track'] = (order) => leadPool.run('trackOrder', { snapshot, order })
      const maker = script
        ? scriptMaker(scriptJobPool, script, signal)
        : { ...rulesMaker(jobPool, rules!), ...(rules!.series.length > 0 && { track }) }
      return { kind: 'balance', subject: { game: content, maker, checks: spec.checks }, spec, origin }
    }
    case 'simulator': {
      requireConsent(context, origin.path ?? spec.hash, content, consent)
      const { openSimulator } = await import('../simulator/open-simulator')
      const simulator = await openSimulator({
        command: content.command,
        files: snapshot.files,
        directory: origin.path === null ? null : directoryOf(origin.path, origin.entry),
        inputs: content.inputs,
        lanes: jobPool.size,
        signal,
      })
      try {
        const again = { ...snapshotOrigin(snapshot), plan: origin.plan }
        const whole = await leadPool.run('loadSpec', { origin: again, playedOutputs: simulator.outputs })
        const subject = { game: whole.content as Game, maker: simulator.maker, checks: whole.checks }
        const [findings, close] = [() => simulator.findings(), () => simulator.close()]
        return { kind: 'balance', subject, spec: whole, origin, findings, close }
      } catch (error) {
        await simulator.close()
        throw error
      }
    }
  }
}

function requireConsent(
  { db }: Context,
  file: string,
  { command, place }: { command: string[]; place: Place },
  consent: CommandConsent,
): void {
  if (consent === true || isCommandAllowed(db, file, command)) return
  if (sameJson(consent, command)) return allowCommand(db, file, command)
  throw new ProblemError({
    code: 'command-needs-consent',
    message: `This spec wants to run a program on your computer: ${JSON.stringify(command)}.`,
    hint: 'If you trust it, allow it.',
    settings: ['allowCommand'],
    command,
    ...place,
  })
}
