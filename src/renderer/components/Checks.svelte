<script lang="ts">
  import type { CheckResult } from '#shared/model/figure'
  import { showTab } from '../app/navigation.svelte'
  import Button from './Button.svelte'
  import Card from './Card.svelte'
  import Placed from './Placed.svelte'
  import Remark from './Remark.svelte'

  /** Shows nothing if there are none. `canSolve` offers the way from a failed one to the Solve question. */
  const { checks, canSolve = false }: { checks: CheckResult[]; canSolve?: boolean } = $props()

  const LOOKS = {
    pass: { icon: 'pass', tone: 'good', status: 'Passes' },
    fail: { icon: 'error', tone: 'bad', status: 'Fails' },
    unmeasured: { icon: 'unknown', tone: 'muted', status: 'Not measured' },
  } as const
</script>

{#if checks.length > 0}
  <Card title="Checks" flush>
    {#snippet actions()}
      {#if canSolve && checks.some(({ status }) => status === 'fail')}
        <Button icon="search" onclick={() => showTab('solve')}>Find numbers that pass</Button>
      {/if}
    {/snippet}
    <ul>
      {#each checks as check, index (index)}
        <Remark {...LOOKS[check.status]}>
          <Placed place={check}><strong>{check.text}</strong></Placed>
          <p class="muted">
            {check.detail}
            {#if check.route}
              <button type="button" class="link" onclick={() => showTab('play', { route: check.route })}>
                Show me how
              </button>
            {/if}
          </p>
        </Remark>
      {/each}
    </ul>
  </Card>
{/if}
