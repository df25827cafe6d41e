<script lang="ts">
  import type { CheckResult } from '#shared/model/figure'
  import Card from './Card.svelte'
  import Remark from './Remark.svelte'

  /** Shows nothing if there are none. */
  interface Props {
    checks: CheckResult[]
    title?: string
    runId?: string
  }

  const { checks, title = 'Checks', runId }: Props = $props()

  const LOOKS = {
    pass: { icon: 'pass', tone: 'good', status: 'Passes' },
    fail: { icon: 'error', tone: 'bad', status: 'Fails' },
    unmeasured: { icon: 'unknown', tone: 'muted', status: 'Not measured' },
  } as const
</script>

{#if checks.length > 0}
  <Card {title} flush>
    <ul>
      {#each checks as check, index (index)}
        <Remark {...LOOKS[check.status]} place={check} {runId}>
          <strong>{check.text}</strong>
          <br /><span class="muted">{check.detail}</span>
        </Remark>
      {/each}
    </ul>
  </Card>
{/if}
