<script lang="ts">
  import { groupsOf } from '#shared/model/collections'
  import { gravestFirst } from '#shared/model/finding'
  import { formatPlace, type Place } from '#shared/model/problem'
  import { count, formatInteger } from '#shared/model/words'
  import { SEVERITY_TONES } from '../../../components/findings/tones'
  import Icon from '../../../components/Icon.svelte'
  import type { Diagnosis } from './live-review.svelte'

  interface Props {
    diagnosis?: Diagnosis
    version: number
    /** The name of the spec's file, if that has an error on disk. */
    brokenFile?: string
    onpick: (place: Place) => void
  }

  const { diagnosis, version, brokenFile, onpick }: Props = $props()

  const MOST_LISTED = 100

  // The text has a mark at every place, so here each cause is listed once.
  const remarks = $derived(
    groupsOf(gravestFirst(diagnosis?.remarks ?? []), (remark) =>
      remark.cause === undefined ? remark : `${remark.code} ${remark.cause}`,
    ),
  )
  const summary = $derived.by(() => {
    if (!diagnosis) return 'Checking…'
    if (diagnosis.isBroken) return `${count(remarks.length, 'error')} to mend before it can run.`
    const ready = brokenFile
      ? `This text can run, but ${brokenFile} on disk has an error.`
      : 'It is ready to run.'
    return remarks.length > 0 ? `${ready} The run of v${version} found:` : ready
  })
</script>

<section aria-label="Errors and findings">
  <div class="row small">
    <p role="status" class={['medium', { error: diagnosis?.isBroken }]}>{summary}</p>
    <p class="muted">Ctrl+Space completes · Esc, then Tab, leaves the editor</p>
  </div>
  {#if remarks.length > 0}
    <ul>
      {#each remarks.slice(0, MOST_LISTED) as [remark, ...others], index (index)}
        <li>
          <button type="button" onclick={() => onpick(remark)}>
            <Icon
              name={remark.severity}
              tone={SEVERITY_TONES[remark.severity]}
              label={remark.severity}
              hanging
            />
            <span class="grow">{remark.message} <span class="muted">{remark.hint}</span></span>
            <code class="muted truncate">
              {formatPlace(remark)}{others.length > 0 ? ` +${formatInteger(others.length)}` : ''}
            </code>
          </button>
        </li>
      {/each}
      {#if remarks.length > MOST_LISTED}
        <li class="rest muted small">
          And {formatInteger(remarks.length - MOST_LISTED)} more, which are marked in the text.
        </li>
      {/if}
    </ul>
  {/if}
</section>

<style>
  section {
    border-top: 1px solid var(--border);
    background: var(--sunken);
  }
  .row {
    justify-content: space-between;
    padding: 6px var(--space-3);
  }
  ul {
    max-height: max(84px, 14vh);
    overflow: auto;
  }
  button {
    display: flex;
    align-items: flex-start;
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-1) var(--space-3);
    outline-offset: -2px;
  }
  .rest {
    padding: var(--space-1) var(--space-3);
  }
  button:hover {
    background: var(--hover);
  }
  code {
    max-width: 30%;
  }
</style>
