<script lang="ts">
  import type { Fork } from '#shared/model/kinds/story/playthrough'
  import { formatPlace } from '#shared/model/problem'
  import { forkLabel, outcomeLabel } from '#shared/presentation/kinds/story/playing'
  import { showSource } from '../../../app/navigation.svelte'
  import Choice from '../../../components/Choice.svelte'
  import type { PlayState } from './play-state.svelte'

  /** How dice fell or a guess went, which the writer can change. */
  const { fork, play }: { fork: Fork; play: PlayState } = $props()

  const place = $derived({ file: fork.file, line: fork.line })
</script>

<div class="row muted small">
  <span class="truncate">{forkLabel(fork)}</span>
  <Choice
    listed
    label="{forkLabel(fork)}, {formatPlace(place)}"
    options={[...Array(fork.outcomes).keys()]}
    labelOf={(way) => outcomeLabel(fork, way)}
    bind:value={() => play.playthrough.route[fork.at]!, (way) => void play.settle(fork, way)}
  />
  <button type="button" class="link" onclick={() => showSource(place)}>{formatPlace(place)}</button>
</div>

<style>
  div {
    margin-top: var(--space-2);
    padding-left: var(--space-2);
    border-left: 2px dotted var(--border-strong);
    --control-height: 24px;
  }
</style>
