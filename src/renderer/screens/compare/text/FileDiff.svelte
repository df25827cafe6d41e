<script lang="ts">
  import type { FileDiff } from '#shared/model/compare/comparison'
  import Card from '../../../components/Card.svelte'
  import { markLines } from './marked-lines'

  const { file }: { file: FileDiff } = $props()

  const SIGNS = { same: '', added: '+', removed: '−' }
</script>

<Card title={file.status === 'changed' ? file.path : `${file.path} (${file.status})`} flush>
  {#each file.hunks as hunk (hunk)}
    <ol>
      {#each markLines(hunk) as { kind, before, after, parts }, at (at)}
        <li class={kind}>
          <span class="number">{before}</span>
          <span class="number">{after}</span>
          <span class="sign">{SIGNS[kind]}</span>
          <code>
            {#each parts as { text, marked }, part (part)}{#if marked}<mark>
                  {text}
                </mark>{:else}{text}{/if}{/each}
          </code>
        </li>
      {/each}
    </ol>
  {/each}
  {#if file.omission}<p class="muted">{file.omission}</p>{/if}
</Card>

<style>
  ol,
  p {
    border-top: 1px solid var(--border);
  }
  ol + ol {
    border-top: 10px solid var(--sunken);
  }
  p {
    padding: var(--space-3) var(--space-4);
  }
  li {
    display: grid;
    grid-template-columns: 44px 44px 28px minmax(0, 1fr);
    padding-right: var(--space-4);
    font: var(--text-small) / 22px var(--font-mono);
  }
  .number,
  .sign {
    color: var(--muted);
    text-align: right;
    user-select: none;
  }
  .sign {
    color: var(--change);
    text-align: center;
  }
  code {
    font: inherit;
    white-space: pre-wrap;
    tab-size: 4;
  }
  .added {
    --change: var(--good);
    background: var(--good-soft);
  }
  .removed {
    --change: var(--bad);
    background: var(--bad-soft);
  }
  mark {
    padding: 2px 1px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--change) 25%, transparent);
    color: inherit;
  }
</style>
