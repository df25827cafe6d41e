<script lang="ts">
  import { groupsOf } from '#shared/model/collections'
  import { count } from '#shared/model/words'
  import { SEVERITY_NOUNS, type ShownFinding } from '#shared/presentation/findings'
  import Card from '../Card.svelte'
  import FindingRow from './FindingRow.svelte'
  import type { RemediesOf } from './remedies'
  import ShortList from './ShortList.svelte'

  /** Shows nothing if there are none. Links lead into the run on screen, unless `runId` names another. */
  interface Props {
    /** In place of "Findings" and their tally. */
    title?: string
    findings: ShownFinding[]
    /** How many are shown before the user asks for more. */
    first?: number
    runId?: string
    remediesOf?: RemediesOf
  }

  const { title, findings, first = 20, runId, remediesOf }: Props = $props()

  const label = $derived(title ?? 'Findings')
  const tally = $derived(
    groupsOf(findings, ({ severity }) => severity)
      .map((group) => count(group.length, SEVERITY_NOUNS[group[0].severity]))
      .join(', '),
  )
</script>

{#if findings.length > 0}
  <Card title={label} flush>
    {#snippet actions()}{#if !title}<span class="tally muted small">{tally}</span>{/if}{/snippet}
    <div class="list">
      <ShortList {label} items={findings} {first}>
        {#snippet row(finding)}<FindingRow {finding} {runId} {remediesOf} />{/snippet}
      </ShortList>
    </div>
  </Card>
{/if}

<style>
  .tally {
    padding: 5px var(--space-1);
  }
  .list > :global(p) {
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--border);
  }
</style>
