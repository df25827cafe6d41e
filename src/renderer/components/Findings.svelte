<script lang="ts">
  import type { Finding, Severity } from '#shared/model/finding'
  import { capitalise, count, formatInteger } from '#shared/model/words'
  import { showNode } from '../app/navigation.svelte'
  import Button from './Button.svelte'
  import Card from './Card.svelte'
  import Remark from './Remark.svelte'

  /** Shows nothing if there are none. Links lead into the run on screen, unless `runId` names another. */
  interface Props {
    findings: Finding[]
    runId?: string
  }

  const { findings, runId }: Props = $props()

  const TONES = { error: 'bad', warning: 'warning', info: 'muted' } as const
  const NOUNS = { error: 'error', warning: 'warning', info: 'note' }
  const SEVERITIES: Severity[] = ['error', 'warning', 'info']
  const PAGE = 100

  let shown = $state(6)
  const groups = $derived(SEVERITIES.map((severity) => findings.filter((each) => each.severity === severity)))
  const tally = $derived(
    groups.flatMap((group) => (group[0] ? [count(group.length, NOUNS[group[0].severity])] : [])).join(', '),
  )
</script>

{#if findings.length > 0}
  <Card title="Findings" flush>
    {#snippet actions()}<span class="tally muted small">{tally}</span>{/snippet}
    <ul>
      {#each groups.flat().slice(0, shown) as finding, index (index)}
        {const { severity, node } = $derived(finding)}
        <Remark
          icon={severity}
          tone={TONES[severity]}
          status={capitalise(NOUNS[severity])}
          place={finding}
          {runId}
        >
          {finding.message}
          {#snippet links()}
            {#if node !== undefined}
              <button type="button" class="link small" onclick={() => showNode(node, runId)}>
                Show on the map
              </button>
            {/if}
          {/snippet}
        </Remark>
      {/each}
    </ul>
    {#if findings.length > shown}
      <div class="more">
        <Button variant="quiet" icon="down" onclick={() => (shown += PAGE)}>
          Show {formatInteger(Math.min(PAGE, findings.length - shown))} more
        </Button>
      </div>
    {/if}
  </Card>
{/if}

<style>
  .tally {
    padding: 5px var(--space-1);
  }
  .more {
    padding: var(--space-1) 6px;
    border-top: 1px solid var(--border);
  }
</style>
