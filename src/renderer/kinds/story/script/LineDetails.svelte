<script lang="ts">
  import { groupsOf } from '#shared/model/collections'
  import { routeTo, type ProsePiece, type StoryLines } from '#shared/model/kinds/story/lines'
  import type { Run } from '#shared/model/run'
  import { capitalise } from '#shared/model/words'
  import { excerptOf, LINE_VERDICTS, shareSentence } from '#shared/presentation/kinds/story/lines'
  import { showNode, showTab } from '../../../app/navigation.svelte'
  import Badge from '../../../components/Badge.svelte'
  import Button from '../../../components/Button.svelte'

  import type { SheetRow, ScriptSheet } from './sheet'

  interface Props {
    run: Run<'story'>
    lines: StoryLines
    sheet: ScriptSheet
    row: SheetRow | undefined
  }

  const { run, lines, sheet, row }: Props = $props()

  const TONES = { never: 'bad', unknown: 'warning', seen: 'accent' } as const
  const MOST_QUOTED = 80

  const pieces = $derived(row?.spans.map(({ piece }) => piece) ?? [])
  /** Pieces that fare alike are told once, and the worst first. */
  const groups = $derived(
    Object.keys(TONES).flatMap((wanted) =>
      groupsOf(
        pieces.filter(({ verdict }) => verdict === wanted),
        ({ ppm, reason, guessed, isChoice }) => JSON.stringify([ppm, reason, guessed, isChoice]),
      ),
    ),
  )
  const node = $derived(run.result.outline.nodes.find(({ id }) => id === pieces[0]?.node)?.id)

  const quote = (group: ProsePiece[]): string =>
    excerptOf(group.map(({ text }) => text).join(' … '), MOST_QUOTED)

  function showHow(piece: ProsePiece): void {
    showTab('play', { route: routeTo(lines, piece), file: piece.file, line: piece.line })
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="details stack" tabindex="0" role="group" aria-label="This line" aria-live="polite">
  {#if row && groups.length > 0}
    <div class="inline">
      <h3 class="grow">{sheet.isListing ? 'This line' : `Line ${row.line}`}</h3>
      {#if node !== undefined}
        <button
          type="button"
          class="link small truncate"
          aria-label="Show on the map: {node}"
          onclick={() => showNode(node)}
        >
          {node}
        </button>
      {/if}
    </div>
    {#each groups as group (group[0])}
      {const [piece] = $derived(group)}
      <div class="piece">
        <div class="row">
          <Badge tone={TONES[piece.verdict]}>{LINE_VERDICTS[piece.verdict]}</Badge>
          {#if piece.isChoice}<span class="muted small">as a choice</span>{/if}
          {#if piece.verdict === 'seen'}
            <span class="grow"></span>
            <Button icon="play" onclick={() => showHow(piece)}>Show me how</Button>
          {/if}
        </div>
        {#if groups.length > 1}<p class="quote muted">{quote(group)}</p>{/if}
        {#if piece.verdict === 'never'}
          <p class="medium">{capitalise(piece.reason!)}.</p>
        {:else if piece.verdict === 'unknown'}
          <p>The search found no route to it, and no proof that there is none.</p>
        {:else}
          <p>{shareSentence(piece, lines)}</p>
          {#if piece.guessed}
            <p class="warning small">
              The route rests on a value that is not known, so real play may not allow it.
            </p>
          {/if}
        {/if}
      </div>
    {/each}
  {:else}
    <p class="muted">
      {row ? 'This line holds no prose.' : ''} Click a tinted line to see how many players meet it, and how.
    </p>
  {/if}
</div>

<style>
  .details {
    flex: none;
    gap: var(--space-3);
    /* Enough for most lines, so that the lists below keep still. */
    min-height: 160px;
    max-height: 70%;
    overflow: auto;
    outline-offset: -2px;
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  .details:only-child {
    max-height: 100%;
  }
  h3 {
    flex-shrink: 0;
    min-width: max-content;
  }
  .piece {
    display: grid;
    gap: var(--space-2);
  }
  .piece + .piece {
    padding-top: var(--space-3);
    border-top: 1px dashed var(--border);
  }
  .quote {
    padding-left: 10px;
    border-left: 2px solid var(--border-strong);
  }
</style>
