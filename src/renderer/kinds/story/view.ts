import { hasDialogue } from '#shared/model/kinds/story/result'
import type { KindView, RunTab } from '../view'
import { recallStory } from './baseline'
import ChoicesTab from './ChoicesTab.svelte'
import Stories from './compare/Stories.svelte'
import DepthTab from './DepthTab.svelte'
import MapTab from './MapTab.svelte'
import NodesTab from './NodesTab.svelte'
import OverviewTab from './OverviewTab.svelte'
import RhythmTab from './RhythmTab.svelte'
import ScriptTab from './script/ScriptTab.svelte'
import StoryForm from './StoryForm.svelte'
import WitnessTab from './witness/WitnessTab.svelte'

const RHYTHM = { id: 'rhythm', label: 'Rhythm', component: RhythmTab, wide: true }
const WITNESS = { id: 'witness', label: 'Witness', component: WitnessTab, wide: true }
const PLAYED = [
  { id: 'overview', label: 'Overview', component: OverviewTab },
  { id: 'script', label: 'Script', component: ScriptTab, wide: true },
  RHYTHM,
  { id: 'depth', label: 'Depth', component: DepthTab, wide: true },
  { id: 'map', label: 'Map', component: MapTab, wide: true },
  { id: 'choices', label: 'Choices', component: ChoicesTab, wide: true },
  { id: 'nodes', label: 'Nodes', component: NodesTab, wide: true },
]

export const storyView: KindView<'story'> = {
  tabs: ({ result }) =>
    hasDialogue(result)
      ? ([...PLAYED, ...(result.reach.witnesses.length > 0 ? [WITNESS] : [])] as RunTab<'story'>[])
      : [RHYTHM],
  form: StoryForm,
  recall: recallStory,
  comparison: { overview: Stories },
}
