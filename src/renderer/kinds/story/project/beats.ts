import type { Act } from '#shared/model/kinds/story/outline'
import { GAME_NODE, type ProjectBeat } from '#shared/model/kinds/story/project'
import type { Run } from '#shared/model/run'
import { ask } from '../../../app/dialogs.svelte'
import type { Remedy } from '../../../components/remedy'
import BeatDialog from './BeatDialog.svelte'
import { editProject } from './edit-project'

/** There is none for a story with beats of its own, since a project's would replace them all. */
export function beatRemedy(run: Run<'story'>, node: string): Remedy | undefined {
  const { outline, project } = run.result
  const beats = project?.says.beats ?? []
  if (node === GAME_NODE || (beats.length === 0 && outline.beats.length > 0)) return undefined
  const own = beats.find((beat) => beat.node === node)

  async function apply(): Promise<void> {
    const others = beats.filter((beat) => beat !== own)
    const at = outline.nodes.findIndex(({ id }) => id === node)
    const above = new Set(outline.nodes.slice(0, at).map(({ id }) => id))
    const act = own?.act ?? others.findLast((beat) => above.has(beat.node))?.act ?? 1
    const shown = { node, act: String(act), tension: own?.tension ?? 3 }
    const given = await ask<typeof shown, Omit<ProjectBeat, 'node'>>(BeatDialog, shown)
    if (!given) return
    const place = own?.act === given.act ? beats.indexOf(own) : placeAmong(others, given.act, above)
    await editProject(run, [{ set: 'beat', node, beat: { ...given, place } }], `"${node}" has its beat.`, {
      node,
    })
  }
  return { label: own ? 'Change its tension' : 'Set its tension', apply }
}

/** With its own act, in the order in which the nodes are written. A new act goes by its number, or else last. */
function placeAmong(beats: readonly ProjectBeat[], act: Act, above: ReadonlySet<string>): number {
  const first = beats.findIndex((beat) => beat.act === act)
  if (first >= 0)
    return Math.max(first, beats.findLastIndex((beat) => beat.act === act && above.has(beat.node)) + 1)
  const later = beats.findIndex((beat) => Number(beat.act) > Number(act))
  return later < 0 ? beats.length : later
}
