import { hasDialogue } from '#shared/model/kinds/story/result'
import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
import { EDIT_TAB, SPEC_TAB } from '../source-tabs'
import type { KindView, RunTab } from '../view'
import { recallStory } from './baseline'
import ChoicesTab from './ChoicesTab.svelte'
import Stories from './compare/Stories.svelte'
import DepthTab from './DepthTab.svelte'
import MapTab from './MapTab.svelte'
import NodesTab from './NodesTab.svelte'
import OverviewTab from './OverviewTab.svelte'
import PlayTab from './play/PlayTab.svelte'
import ProjectOffer from './project/ProjectOffer.svelte'
import { findingRemedies } from './project/remedies'
import RhythmTab from './RhythmTab.svelte'
import ScriptTab from './script/ScriptTab.svelte'
import StoryForm from './StoryForm.svelte'

const SCRIPT = {
  id: 'script',
  label: 'Read',
  under: 'Script',
  standsFor: 'spec',
  component: ScriptTab,
  wide: true,
}
const PLAY = { id: 'play', label: 'Play', standsFor: 'witness', component: PlayTab, wide: true }
const RHYTHM = { id: 'rhythm', label: 'Rhythm', component: RhythmTab, wide: true }
const DEPTH = { id: 'depth', label: 'Depth', component: DepthTab, wide: true }

function playedTabs({ rhythm }: PlayedStory): RunTab<'story'>[] {
  return [
    { id: 'overview', label: 'Overview', component: OverviewTab },
    SCRIPT,
    PLAY,
    { id: 'map', label: 'Graph', under: 'Map', component: MapTab, wide: true },
    { id: 'nodes', label: 'Nodes', under: 'Map', component: NodesTab, wide: true },
    { id: 'choices', label: 'Choices', component: ChoicesTab, wide: true },
    ...(rhythm ? [RHYTHM, DEPTH] : [DEPTH, RHYTHM]).map((tab) => ({ ...tab, under: 'Pace' })),
  ] as RunTab<'story'>[]
}

export const storyView: KindView<'story'> = {
  tabs: ({ result }) => (hasDialogue(result) ? playedTabs(result) : [RHYTHM, SCRIPT]),
  sourceTabs: [
    { ...EDIT_TAB, under: 'Script' },
    { ...SPEC_TAB, id: 'files', under: 'Script' },
  ],
  leadsWithWarnings: true,
  preface: ProjectOffer,
  remedies: findingRemedies,
  form: StoryForm,
  recall: recallStory,
  comparison: { overview: Stories },
}
