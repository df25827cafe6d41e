import type { Finding } from '#shared/model/finding'
import { GAME_NODE } from '#shared/model/kinds/story/project'
import { hasDialogue } from '#shared/model/kinds/story/result'
import { formatPlace } from '#shared/model/problem'
import type { Run } from '#shared/model/run'
import { ask } from '../../../app/dialogs.svelte'
import type { Remedy } from '../../../components/remedy'
import { editProject } from './edit-project'
import MeantDialog from './MeantDialog.svelte'

/** Play goes no further than these, which may be as the writer wants it. */
const STOPS = ['stuck', 'possibly-stuck', 'endless-loop']

/** What can be said of a finding in the project. */
export function findingRemedies(run: Run<'story'>, finding: Finding): Remedy[] {
  const { code, severity, message, cause, node, file, line } = finding
  const isOfProject = file !== undefined && file === run.result.project?.file
  if (severity === 'info' || isOfProject || !hasDialogue(run.result)) return []

  async function accept(): Promise<void> {
    const because = await ask(MeantDialog, { message })
    if (because === undefined) return
    const at = cause || node || (line === undefined || !file ? file : formatPlace({ file, line }))
    const meant = { code, at, ...(because && { because }) }
    await editProject(run, [{ set: 'accept', finding: meant, isListed: true }], 'It is now only a note.')
  }
  const ofNode = node === undefined ? {} : nodeRemedies(run, node)
  return [
    STOPS.includes(code) ? ofNode.ending : undefined,
    STOPS.includes(code) || code === 'unreachable-node' ? ofNode.ignore : undefined,
    { label: 'This is meant', apply: accept },
  ].filter((remedy) => remedy !== undefined)
}

export function nodeRemedies(run: Run<'story'>, name: string): { ending?: Remedy; ignore?: Remedy } {
  const { outline, project } = run.result
  const node = outline.nodes.find(({ id }) => id === name)
  if (!node || name === GAME_NODE) return {}
  const isEnding = project?.says.endings?.includes(name) ?? false
  const isStart = name === outline.start || project?.says.entries?.includes(name)

  const news = `"${name}" is ${isEnding ? 'no longer' : 'now'} an ending.`
  const ending: Remedy = {
    label: isEnding ? 'This is not an ending' : 'This is an ending',
    apply: () => editProject(run, [{ set: 'endings', name, isListed: !isEnding }], news, { node: name }),
  }
  const ignore: Remedy = {
    label: 'Ignore this',
    help: `Leave out "${name}" and the choices that lead to it`,
    apply: () => editProject(run, [{ set: 'ignore', name, isListed: true }], `"${name}" is left out.`),
  }
  return {
    ...((isEnding || (node.ending === undefined && name !== outline.start)) && { ending }),
    ...(!isEnding && !isStart && { ignore }),
  }
}
