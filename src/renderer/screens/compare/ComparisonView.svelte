<script lang="ts">
  import type { Comparison } from '#shared/model/compare/comparison'
  import { pairedSides } from '#shared/presentation/compare/measures'
  import { sidesOf, sidesOfKind } from '#shared/presentation/compare/sides'
  import { tuningRemarks } from '#shared/presentation/compare/tuning'
  import Lead from '../../components/Lead.svelte'
  import Tabs from '../../components/Tabs.svelte'
  import Cautions from './Cautions.svelte'
  import FlipsTab from './flips/FlipsTab.svelte'
  import type { FlipFocus } from './flips/focus'
  import Overview from './Overview.svelte'
  import RunCards from './RunCards.svelte'
  import TextTab from './text/TextTab.svelte'

  const { comparison }: { comparison: Comparison } = $props()

  const sides = $derived(sidesOf(comparison))
  /** With the mark that follows it. */
  const effectEnd = $derived(comparison.effect.length + 1)
  const paired = $derived(pairedSides(sides))
  const [scanBaseline] = $derived(sidesOfKind(sides.slice(0, 1), 'balance'))
  const tabs = $derived([
    { id: 'overview', label: 'Overview' },
    ...(paired.length > 0 ? [{ id: 'flips', label: 'Flipped seeds' }] : []),
    { id: 'text', label: 'Text diff' },
  ])

  let tab = $state('overview')
  let flipFocus = $state.raw<FlipFocus>()

  function showFlips(focus: FlipFocus): void {
    flipFocus = focus
    tab = 'flips'
  }
</script>

<Lead
  sentence={comparison.sentence.slice(0, effectEnd)}
  aside={comparison.sentence.slice(effectEnd).trim()}
  detail={tuningRemarks(sides).join(' ')}
/>
<RunCards {sides} />
<Cautions {sides} />
<Tabs label="Views of the comparison" {tabs} selected={tab} onselect={(id) => (tab = id)}>
  {#if tab === 'overview'}
    <Overview {comparison} {sides} onflips={showFlips} />
  {:else if tab === 'flips' && scanBaseline}
    <FlipsTab baseline={scanBaseline} sides={paired} focus={flipFocus} />
  {:else}
    <TextTab {sides} />
  {/if}
</Tabs>
