<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import { stillHeld } from '#shared/model/editor/dials'
  import type { Inputs } from '#shared/model/game/inputs'
  import { describeKnobs, isKnob } from '#shared/model/game/knobs'
  import type { Run, SweepKind } from '#shared/model/run'
  import { toast } from '../../../app/messages.svelte'
  import Card from '../../../components/Card.svelte'
  import { call } from '../../../host/workbench'
  import { valueText } from '../../../kinds/balance/value-text'
  import type { Work } from '../keep/actions'
  import KeepBar from '../keep/KeepBar.svelte'
  import DialGrid from './DialGrid.svelte'
  import { Dials } from './dials.svelte'
  import { LivePreview } from './live-preview.svelte'
  import ParamDial from './ParamDial.svelte'
  import type { Picture } from './picture'
  import PreviewPane from './PreviewPane.svelte'

  const { run, inputs, picture }: { run: Run<SweepKind>; inputs: Inputs; picture: Picture } = $props()

  const dials = untrack(() => new Dials(run, inputs))
  const live = untrack(() => new LivePreview(run))
  const { param } = $derived(run.settings)
  const swept = $derived([param, 'by' in run.settings && run.settings.by.param])

  const percentages = $derived(Object.keys(dials.turned).filter((name) => dials.named(name).percent))

  const error = $derived(Array.from(dials.errors, ([name, advice]) => `${name}: ${advice}`).at(-1))
  /** Raised to make the fields anew, without the text that was typed in them. */
  let discards = $state(0)

  $effect(() => {
    const shaping = Object.entries(dials.turned).filter(([name]) => !swept.includes(name))
    untrack(() => live.show(Object.fromEntries(shaping)))
  })
  onDestroy(() => live.stop())

  async function work(): Promise<Work> {
    const { version, settings } = run
    const values = dials.turned
    const changes = await call('editor.applyValues', { versionId: version.id, values })
    const isTurned = Object.keys(values).length > 0
    return {
      changes,
      // A map is its file's own scan, which the next version runs anyway.
      scan:
        isTurned && !('by' in settings)
          ? { ...settings, fixed: stillHeld(settings.fixed, values) }
          : undefined,
      onkept: () => dials.settle(values),
    }
  }

  function discard(): void {
    const values = dials.turned
    dials.turned = {}
    if (error) discards++
    toast('The values are back as they were.', {
      label: 'Undo',
      undoes: true,
      run: () => (dials.turned = values),
    })
  }
  /** A player's skill is held in the form, since the file has no value for it to change. */
  const params = $derived(inputs.params.filter(({ isPlayer }) => !isPlayer))
</script>

<KeepBar
  {run}
  changed={describeKnobs(dials.turned, { percentages }) || undefined}
  invitation="Move a slider. Nothing is stored until you keep it."
  {error}
  {work}
  ondiscard={discard}
/>
<div class="split">
  <div class="preview">
    <PreviewPane {run} {live} {picture} at={param === null ? 0 : dials.valueOf(param)} />
  </div>
  {#key discards}
    <div class="stack">
      {#if params.length > 0}
        <Card title="Parameters">
          <ul>
            {#each params.filter(isKnob) as { name } (name)}<ParamDial
                {dials}
                {name}
                isSwept={swept.includes(name)}
              />{/each}
            {#each params.filter((param) => !isKnob(param)) as { name, value } (name)}
              <li class="data">
                <span class="medium">{name}</span>
                <span class="muted truncate" title={valueText(value)}>{valueText(value)}</span>
              </li>
            {/each}
          </ul>
        </Card>
      {/if}
      {#each dials.inputs.tables as table (table.name)}<DialGrid {dials} {table} />{/each}
    </div>
  {/key}
</div>

<style>
  .split {
    grid-template-columns: minmax(0, 1fr) clamp(400px, 40%, 560px);
  }
  /* The curve stays in view while the dials scroll past it. */
  .preview {
    position: sticky;
    top: var(--space-3);
    max-height: calc(100vh - 120px);
    overflow: hidden auto;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
    gap: 10px var(--space-5);
  }
  .data {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
    gap: var(--space-4);
  }
</style>
