import type { Component } from 'svelte'
import { hasDialogue } from '#shared/model/kinds/story/result'
import type { Run } from '#shared/model/run'
import { storyDetail } from '#shared/presentation/kinds/story/details'
import { defineTab, type RunTab, type RunViews, type TabProps } from '../../screens/run/views'
import { recallStory } from './baseline'
import ChoicesTab from './ChoicesTab.svelte'
import DepthTab from './DepthTab.svelte'
import MapTab from './MapTab.svelte'
import NodesTab from './NodesTab.svelte'
import OverviewTab from './OverviewTab.svelte'
import type { PlayedProps } from './played'
import RhythmTab from './RhythmTab.svelte'
import StoryForm from './StoryForm.svelte'
import WitnessTab from './witness/WitnessTab.svelte'

/** A tab for stories that have dialogue. */
function playedTab(
  id: string,
  label: string,
  component: Component<PlayedProps>,
  when: (run: Run<'story'>) => boolean = () => true,
): RunTab {
  return defineTab({
    id,
    label,
    kinds: ['story'],
    when: (run) => hasDialogue(run.result) && when(run),
    component: component as Component<TabProps<'story'>>,
    wide: id !== 'overview',
  })
}

export const storyViews: RunViews = {
  tabs: [
    playedTab('overview', 'Overview', OverviewTab),
    defineTab({ id: 'rhythm', label: 'Rhythm', kinds: ['story'], component: RhythmTab, wide: true }),
    playedTab('depth', 'Depth', DepthTab),
    playedTab('map', 'Map', MapTab),
    playedTab('choices', 'Choices', ChoicesTab),
    playedTab('nodes', 'Nodes', NodesTab),
    playedTab('witness', 'Witness', WitnessTab, ({ result }) => result.reach!.witnesses.length > 0),
  ],
  kinds: {
    story: {
      label: 'Story',
      recall: recallStory,
      detail: ({ result }) => storyDetail(result),
      form: StoryForm,
    },
  },
}
