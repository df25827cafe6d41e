<script lang="ts">
  import { capitalise, count } from '#shared/model/words'
  import { SEVERITY_NOUNS, type ShownFinding } from '#shared/presentation/findings'
  import Remark from '../Remark.svelte'
  import Cause from './Cause.svelte'
  import type { RemediesOf } from './remedies'
  import ShortList from './ShortList.svelte'
  import { SEVERITY_TONES } from './tones'

  const { finding, runId, remediesOf }: { finding: ShownFinding; runId?: string; remediesOf?: RemediesOf } =
    $props()
  const { severity, message, causes, unlistedPlaces } = $derived(finding)
</script>

<Remark icon={severity} tone={SEVERITY_TONES[severity]} status={capitalise(SEVERITY_NOUNS[severity])}>
  {#if causes.length === 1}
    <Cause cause={causes[0]} {runId} {remediesOf} />
  {:else}
    <p class="medium">{message}</p>
    <div class="causes">
      <ShortList items={causes} first={3}>
        {#snippet row(cause)}<li><Cause {cause} {runId} {remediesOf} /></li>{/snippet}
      </ShortList>
    </div>
  {/if}
  {#if unlistedPlaces > 0}<p class="muted small">Not listed: {count(unlistedPlaces, 'more place')}.</p>{/if}
</Remark>

<style>
  .causes {
    margin-top: 6px;
    padding-left: var(--space-3);
    border-left: 2px solid var(--border);
  }
  li {
    margin-bottom: 6px;
  }
</style>
