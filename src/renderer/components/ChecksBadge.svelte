<script lang="ts">
  import type { CheckResult } from '#shared/model/figure'
  import { count } from '#shared/model/words'
  import Badge from './Badge.svelte'

  const { checks }: { checks: CheckResult[] } = $props()

  const failing = $derived(checks.filter(({ status }) => status === 'fail').length)
  const passing = $derived(checks.filter(({ status }) => status === 'pass').length)
  const all = $derived(count(checks.length, 'check'))
  const some = (amount: number): string => (amount === checks.length ? all : `${amount} of ${all}`)
</script>

{#if failing > 0}
  <Badge tone="bad" icon="error">{some(failing)} failed</Badge>
{:else if passing < checks.length}
  <Badge icon="unknown">{some(checks.length - passing)} not measured</Badge>
{:else if passing > 0}
  <Badge tone="good" icon="pass">{all} passed</Badge>
{/if}
