<script lang="ts">
  import { formatPlace, type Problem } from '#shared/model/problem'
  import Icon from './Icon.svelte'

  const { problems }: { problems: readonly Problem[] } = $props()

  /** How much of a long line is shown on each side of the column. */
  const CONTEXT = 90

  function split(excerpt: string, column: number | undefined): [string, string, string] {
    if (column === undefined) return [excerpt.slice(0, 2 * CONTEXT), '', '']
    const start = Math.max(0, column - 1 - CONTEXT)
    const rest = excerpt.slice(column - 1, column - 1 + CONTEXT)
    const token = /^([\p{L}\p{N}_]+|.)/u.exec(rest)?.[0] ?? ' '
    return [(start > 0 ? '…' : '') + excerpt.slice(start, column - 1), token, rest.slice(token.length)]
  }
</script>

<div role="alert">
  <ul class="stack">
    {#each problems as problem, index (index)}
      <li>
        <Icon name="error" tone="bad" hanging />
        <div class="grow">
          <p class="message">{problem.message}</p>
          {#if formatPlace(problem)}<p class="muted"><code>{formatPlace(problem)}</code></p>{/if}
          {#if problem.excerpt}
            {const [before, token, after] = $derived(split(problem.excerpt, problem.column))}
            <div class="excerpt">
              <code class="muted">{problem.line}</code>
              <pre>{before}{#if token}<mark>{token}</mark>{/if}{after}</pre>
            </div>
          {/if}
          {#if problem.hint}<p class="muted">{problem.hint}</p>{/if}
        </div>
      </li>
    {/each}
  </ul>
</div>

<style>
  li {
    display: flex;
    gap: var(--space-2);
  }
  .message {
    font-weight: 500;
    white-space: pre-wrap;
  }
  .excerpt {
    display: flex;
    gap: var(--space-3);
    margin: 6px 0;
    padding: var(--space-2) var(--space-3) 10px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  pre {
    min-width: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  mark {
    position: relative;
    border-radius: 2px;
    background: var(--bad-soft);
    color: var(--bad);
    font-weight: 700;
  }
  /* Hung from the character itself, the caret is right after tabs and wide characters too. */
  mark::after {
    content: '^';
    position: absolute;
    top: 13px;
    left: 0;
  }
</style>
