import { resolve } from 'node:path'
import type { Finding } from '#shared/model/finding'
import type { Inputs, Output } from '#shared/model/game/inputs'
import type { StorySettings } from '#shared/model/kinds/story/settings'
import { ProblemError, type Place, type Problem, type Problems } from '#shared/model/problem'
import type { Snapshot } from '#shared/model/spec-file'
import type { Check } from '../../engine/checks/check'
import { parseChecks } from '../../engine/checks/parse'
import type { BatchOrder } from '../../engine/game/batch'
import type { Game } from '../../engine/game/game'
import type { PlacedChoices, ReadingsSpec } from '../../engine/game/spec'
import type { CompiledScript } from '../../engine/script/compiled'
import { diskFolder } from '../../specs/disk-folder'
import { withExcerpts } from '../../specs/excerpts'
import { isOutsideFolder, memoryFolder, type SpecFolder } from '../../specs/folder'
import { readSpec, type Spec } from '../../specs/read-spec'
import { hashOf } from '../../specs/snapshot-hash'
import { mayReachOutside } from './find-origins'
import type { Origin } from './origin'
import { rememberSpec } from './read-snapshot'
import { scriptOf } from './script-of'

/** A spec, read and checked on a worker, as plain data for the main thread. */
export interface LoadedSpec extends Prepared {
  name: string
  snapshot: Snapshot
  hash: string
  notes: Finding[]
  /** The plan that came with it, if any. */
  plans: PlacedChoices[]
}

interface Prepared {
  content:
    | Game
    | ReadingsSpec
    | { kind: 'story'; settings: StorySettings }
    /** Becomes a game when it is loaded again with the simulator's outputs. */
    | { kind: 'simulator'; command: string[]; place: Place; inputs: Inputs; scan: PlacedChoices }
    /** Likewise, with the outputs of its trial plays. */
    | { kind: 'script'; script: CompiledScript; trial: BatchOrder[] }
  checks: Check[]
}

export async function loadSpec(task: { origin: Origin; playedOutputs?: Output[] }): Promise<LoadedSpec> {
  const { origin, playedOutputs } = task
  const { entry, encoding } = origin
  const folder = folderOf(origin)
  try {
    const { spec, files, notes } = await readSpec(folder, entry, { encoding: encoding ?? undefined })
    const snapshot = { entry, encoding, files }
    const hash = hashOf(snapshot)
    rememberSpec(hash, spec)
    const plans = origin.plan ? [await (await import('../../specs/read-plan')).readPlan(origin.plan)] : []
    const { content, checks } = await prepare(spec, playedOutputs)
    const warnings = content.kind === 'balance' ? ((content.rules ?? content.script)?.warnings ?? []) : []
    return { name: spec.name, snapshot, hash, notes: [...notes, ...warnings], plans, content, checks }
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error
    const problems = error.problems.map((problem) => offerRoot(problem, origin)) as Problems
    throw new ProblemError(await withExcerpts(problems, folder))
  }
}

export function folderOf({ folder }: Origin): SpecFolder {
  return 'files' in folder ? memoryFolder(folder.files) : diskFolder(folder.directory)
}

async function prepare(spec: Spec, playedOutputs: Output[] | undefined): Promise<Prepared> {
  switch (spec.kind) {
    case 'readings':
      return { content: spec, checks: [] }
    case 'balance': {
      if (spec.play.kind === 'simulator' && !playedOutputs) {
        return {
          content: { ...spec.play, inputs: { params: spec.params, tables: spec.tables }, scan: spec.scan },
          checks: [],
        }
      }
      const script = await scriptOf(spec)
      if (script && !playedOutputs) {
        const { trialOrders } = await import('../../engine/game/trial')
        return { content: { kind: 'script', script, trial: trialOrders(spec) }, checks: [] }
      }
      const { compileGame } = await import('../../engine/game/compile-game')
      const game = compileGame(spec, playedOutputs, script)
      return { content: game, checks: parseChecks(spec.checks, game) }
    }
    case 'story':
    case 'imported-story': {
      const { resolveStorySettings } = await import('../../engine/story/settings')
      const checks = parseChecks(spec.checks, spec)
      return { content: { kind: 'story', settings: resolveStorySettings(spec, {}) }, checks }
    }
  }
}

function offerRoot(problem: Problem, { folder, entry }: Origin): Problem {
  if (!isOutsideFolder(problem) || !mayReachOutside(entry) || 'files' in folder) return problem
  const root = resolve(folder.directory, '../'.repeat(problem.levelsUp))
  const hint = `Move the file in, or allow the story to read from ${root}.`
  return { ...problem, root, hint, settings: ['allowFolder'] }
}
