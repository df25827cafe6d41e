<script lang="ts">
  import type { StoryDifference } from '#shared/model/compare/story-difference'
  import type { Side } from '#shared/presentation/compare/sides'
  import type { PlayedStory } from '#shared/presentation/kinds/story/outcomes'
  import Badge from '../../../components/Badge.svelte'
  import Button from '../../../components/Button.svelte'
  import Choice from '../../../components/Choice.svelte'
  import { MapState } from '../map/map-state.svelte'
  import NodeDetails from '../map/NodeDetails.svelte'
  import StoryMap from '../map/StoryMap.svelte'
  import { MergedGraph, EDITS } from './merged-graph'

  /** The nodes added, removed, changed and renamed between two drafts. */
  interface Props {
    before: Side<'story'>
    after: Side<'story'>
    difference: StoryDifference
  }

  const { before, after, difference }: Props = $props()

  const drafts = $derived(new MergedGraph(before.run.result.outline, after.run.result.outline, difference))
  const edited = $derived([...drafts.edits.keys()])
  const map = $derived(new MapState(drafts.both, edited[0]))

  const id = $derived(drafts.both.nodes[map.selected]!.id)
  const edit = $derived(drafts.edits.get(map.selected))

  let showsBefore = $state(false)
  const older = $derived(edit === 'removed' || (edit === 'changed' && showsBefore))
  const { run } = $derived(older ? before : after)
  const shown = $derived(older ? drafts.before : drafts.after)

  const showNext = (): void => map.show(edited.find((node) => node > map.selected) ?? edited[0]!)
</script>

<StoryMap
  label="Map of what changed in {after.name}"
  {map}
  paint={drafts.paint}
  sceneLinks={after.run.result.topology?.sceneLinks ?? []}
>
  {#snippet actions()}<Button icon="down" onclick={showNext}>Next change</Button>{/snippet}
  {#snippet details()}
    <NodeDetails
      story={run.result as PlayedStory}
      runId={run.id}
      at={shown.find(id)!}
      {map}
      other={edit === 'changed' ? drafts.counterpart(id, older) : undefined}
    >
      {#if edit}<Badge tone={EDITS[edit].tone}>{EDITS[edit].label}</Badge>{/if}
      {#if edit === 'changed'}
        <Choice
          label="Draft shown"
          options={[true, false]}
          labelOf={(isBefore) => (isBefore ? before : after).name}
          bind:value={showsBefore}
        />
      {/if}
    </NodeDetails>
  {/snippet}
</StoryMap>
