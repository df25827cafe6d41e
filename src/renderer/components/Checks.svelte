<script lang="ts">
  import type { CheckResult } from '#shared/model/figure'
  import Card from './Card.svelte'
  import PlaceLinks from './PlaceLinks.svelte'
  import Remark from './Remark.svelte'

  /** Shows nothing if there are none. */
  const { checks }: { checks: CheckResult[] } = $props()

  const LOOKS = {
    pass: { icon: 'pass', tone: 'good', status: 'Passes' },
    fail: { icon: 'error', tone: 'bad', status: 'Fails' },
    unmeasured: { icon: 'unknown', tone: 'muted', status: 'Not measured' },
  } as const
</script>

{#if checks.length > 0}
  <Card title="Checks" flush>
    <ul>
      {#each checks as check, index (index)}
        <Remark {...LOOKS[check.status]}>
          <p><strong>{check.text}</strong></p>
          <p><span class="muted">{check.detail}</span> <PlaceLinks place={check} /></p>
        </Remark>
      {/each}
    </ul>
  </Card>
{/if}
