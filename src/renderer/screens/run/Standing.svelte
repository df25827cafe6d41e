<script lang="ts">
  import { tick } from 'svelte'
  import type { CheckResult } from '#shared/model/figure'
  import { count } from '#shared/model/words'
  import type { ShownFinding } from '#shared/presentation/findings'
  import Badge from '../../components/Badge.svelte'
  import ChecksBadge from '../../components/ChecksBadge.svelte'

  /** The checks and findings in a line, which leads to them. */
  const {
    checks,
    findings,
    onshow,
  }: { checks: CheckResult[]; findings: ShownFinding[]; onshow: () => void } = $props()

  const errors = $derived(findings.filter(({ severity }) => severity === 'error').length)
  const warnings = $derived(findings.filter(({ severity }) => severity === 'warning').length)

  async function show(id: string): Promise<void> {
    onshow()
    await tick()
    document.getElementById(id)?.focus()
  }
</script>

<div class="row">
  {#if errors > 0}
    <button type="button" class="row" title="Show the errors" onclick={() => show('errors')}>
      <Badge tone="bad" icon="error">{count(errors, 'error')}</Badge>
    </button>
  {/if}
  {#if warnings + checks.length > 0}
    <button type="button" class="row" title="Show the checks and findings" onclick={() => show('remarks')}>
      <ChecksBadge {checks} />
      {#if warnings > 0}<Badge tone="warning" icon="warning">{count(warnings, 'warning')}</Badge>{/if}
    </button>
  {/if}
</div>

<style>
  .row {
    gap: 6px;
  }
  button {
    border-radius: 10px;
  }
</style>
