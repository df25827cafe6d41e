<script lang="ts">
  import type { CheckResult } from '#shared/model/figure'
  import { count } from '#shared/model/words'
  import Badge from './Badge.svelte'
  import Icon from './Icon.svelte'

  const { checks }: { checks: CheckResult[] } = $props()

  const failing = $derived(checks.filter(({ status }) => status === 'fail').length)
  const passing = $derived(checks.filter(({ status }) => status === 'pass').length)
  const all = $derived(count(checks.length, 'check'))
  const some = (amount: number): string => (amount === checks.length ? all : `${amount} of ${all}`)
</script>

{#if failing > 0}
  <Badge tone="bad"><Icon name="error" size={13} />{some(failing)} failed</Badge>
{:else if passing < checks.length}
  <Badge><Icon name="unknown" size={13} />{some(checks.length - passing)} not measured</Badge>
{:else if passing > 0}
  <Badge tone="good"><Icon name="pass" size={13} />{all} passed</Badge>
{/if}
