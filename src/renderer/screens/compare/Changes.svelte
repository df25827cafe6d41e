<script lang="ts">
  import { formatInteger } from '#shared/model/words'
  import { contrast } from '#shared/presentation/compare/change'
  import type { Side } from '#shared/presentation/compare/sides'
  import { changeRows, changesTable } from '#shared/presentation/compare/tables'
  import { textOf } from '#shared/presentation/data-table'
  import Button from '../../components/Button.svelte'
  import Table from '../../components/Table.svelte'
  import Edits from './Edits.svelte'

  const { sides }: { sides: Side[] } = $props()

  const SHOWN_AT_FIRST = 5

  const rows = $derived(changeRows(sides))
  let whole = $state(false)
</script>

{#snippet fewer()}
  {#if whole}<Button variant="quiet" onclick={() => (whole = false)}>Show fewer</Button>{/if}
{/snippet}

{#if sides.length === 2 && rows.some(({ first }) => first.place)}
  <Edits changes={rows.map(({ first }) => first)} runIds={[sides[0]!.run.id, sides[1]!.run.id]} />
{:else if rows.length > 0 && (whole || sides.length > 2)}
  <Table table={changesTable(sides, rows)} maxHeight={whole ? undefined : 270} actions={fewer}>
    {#snippet cell(value, row, column)}
      {#if column === 0}
        {textOf(value)}
      {:else if rows[row]!.byRun[column - 2]}
        <ins>{value === null ? 'removed' : textOf(value)}</ins>
      {:else}
        <span class="muted">{textOf(value)}</span>
      {/if}
    {/snippet}
  </Table>
{:else if rows.length > 0}
  <section class="panel" aria-label="What changed">
    <h2>What changed</h2>
    <ul>
      {#each rows.slice(0, SHOWN_AT_FIRST) as { first: change } (change)}
        {const [before, after] = $derived(contrast(change))}
        <li>
          <span class="truncate" title={change.path}>
            {change.path === 'checks' ? 'goal' : change.subject}
          </span>
          <span class="values inline tight figures">
            {#if change.before === null}<span class="muted">added</span>{:else}<del>{before}</del>{/if}
            {#if change.before !== null && change.after !== null}
              <span class="muted" role="img" aria-label="became">→</span>
            {/if}
            {#if change.after === null}<span class="muted">removed</span>{:else}<ins>{after}</ins>{/if}
          </span>
        </li>
      {/each}
    </ul>
    {#if rows.length > SHOWN_AT_FIRST}
      <button type="button" class="link" onclick={() => (whole = true)}>
        Show all {formatInteger(rows.length)}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: flex-start;
    gap: var(--space-5);
    padding: var(--space-3) var(--space-4);
    line-height: 22px;
  }
  h2,
  button {
    flex: none;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    gap: var(--space-1) var(--space-4);
    min-width: 0;
  }
  li {
    display: contents;
  }
  .values {
    min-width: 0;
    white-space: nowrap;
  }
  .values > .muted {
    flex: none;
  }
  :global(td) > ins {
    margin-left: -6px;
    padding-block: 2px;
  }
  ins,
  del {
    padding-inline: 6px;
    overflow: hidden;
    border-radius: 4px;
    text-decoration: none;
    text-overflow: ellipsis;
  }
  ins {
    background: var(--accent-soft);
    font-weight: 500;
  }
  del {
    background: var(--hover);
    color: var(--muted);
  }
</style>
