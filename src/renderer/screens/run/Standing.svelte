<script lang="ts">
  import { tick } from 'svelte'
  import type { CheckResult } from '#shared/model/figure'
  import type { Finding } from '#shared/model/finding'
  import { count } from '#shared/model/words'
  import Badge from '../../components/Badge.svelte'
  import ChecksBadge from '../../components/ChecksBadge.svelte'

  /** The checks and findings in a line, which leads down to them. */
  const { checks, findings, onshow }: { checks: CheckResult[]; findings: Finding[]; onshow: () => void } =
    $props()

  const errors = $derived(findings.filter(({ severity }) => severity === 'error').length)
  const warnings = $derived(findings.filter(({ severity }) => severity === 'warning').length)

  async function show(): Promise<void> {
    onshow()
    await tick()
    document.getElementById('remarks')?.focus()
  }
</script>

{#if errors + warnings + checks.length > 0}
  <button type="button" class="row" title="Show the checks and findings" onclick={show}>
    <ChecksBadge {checks} />
    {#if errors > 0}<Badge tone="bad" icon="error">{count(errors, 'error')}</Badge>{/if}
    {#if warnings > 0}
      <Badge tone="warning" icon="warning">{count(warnings, 'warning')}</Badge>
    {/if}
  </button>
{/if}

<style>
  button {
    gap: 6px;
    border-radius: 10px;
  }
</style>
