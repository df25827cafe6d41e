<script lang="ts">
  import type { Comparison } from '#shared/model/compare/comparison'
  import { overlayGroups } from '#shared/presentation/compare/present'
  import { sidesOf } from '#shared/presentation/compare/sides'
  import { routeState } from '../../app/navigation.svelte'
  import Lead from '../../components/Lead.svelte'
  import Tabs from '../../components/Tabs.svelte'
  import { viewOf } from '../../kinds/views'
  import Cautions from './Cautions.svelte'
  import Overview from './Overview.svelte'
  import RunCards from './RunCards.svelte'
  import TextTab from './text/TextTab.svelte'
  import type { ComparisonFocus } from './views'

  const { comparison }: { comparison: Comparison } = $props()

  const { effect, cause, runs, differences } = $derived(comparison)
  const sides = $derived(sidesOf(comparison))
  const isPaired = $derived(differences.some(({ seedCount }) => seedCount > 0))
  const pairedTab = $derived(isPaired ? viewOf(runs[0]!.kind).comparison?.pairedTab : undefined)
  const tabs = $derived([
    { id: 'overview', label: 'Overview' },
    ...(pairedTab ? [pairedTab] : []),
    { id: 'text', label: 'Text diff' },
  ])

  const place = routeState('comparison', (): { tab: string; focus: ComparisonFocus } => ({
    tab: 'overview',
    focus: {},
  }))
  const { tab, focus } = $derived(place.current)

  function showTab(id: string, at = focus): void {
    place.current = { tab: id, focus: at }
  }
</script>

<Lead
  sentence={effect + (cause ? ';' : '.')}
  aside={cause && `${cause}.`}
  detail={differences.at(-1)!.details.join(' ')}
/>
<RunCards {sides} />
<Cautions {sides} />
<Tabs label="Views of the comparison" {tabs} selected={tab} onselect={(id) => showTab(id)}>
  {#if tab === 'text'}
    <TextTab {sides} />
  {:else if tab === pairedTab?.id}
    <pairedTab.component sides={overlayGroups(sides)[0]!} {focus} {showTab} />
  {:else}
    <Overview {comparison} {sides} {focus} {showTab} />
  {/if}
</Tabs>
