<script lang="ts">
  import type { Window } from '#shared/model/game/settings'
  import Field from '../../components/Field.svelte'
  import { formatWindows, parseWindows } from './windows'

  interface Props {
    label: string
    help: string
    windows: Window[]
    single?: boolean
  }

  let { label, help, windows = $bindable(), single = false }: Props = $props()

  let text = $state(formatWindows(windows))
  const advice = $derived(single ? 'Write it like 1–6.' : 'Write them like 1–4, 2–8.')

  function read({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const given = parseWindows(input.value)
    const valid = given !== undefined && (!single || given.length === 1)
    input.setCustomValidity(valid ? '' : `${advice} A window starts from 1 or more, and runs upwards.`)
    if (valid) windows = given
  }
</script>

<Field {label} {help}>
  {#snippet children(id)}<input {id} type="text" bind:value={text} oninput={read} />{/snippet}
</Field>
