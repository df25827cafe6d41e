<script lang="ts">
  import Field from './Field.svelte'
  import NumberInput from './NumberInput.svelte'
  import type { NumberKind } from './typed-number'

  interface Props {
    label: string
    value: number
    /** A whole number, unless this says otherwise. */
    kind?: NumberKind
    min?: number
    max?: number
    help?: string
  }

  let { label, value = $bindable(), kind = { type: 'integer' }, help, ...bounds }: Props = $props()
</script>

<Field {label} {help}>
  {#snippet children(id)}<NumberInput {id} kind={{ ...kind, ...bounds }} bind:value />{/snippet}
</Field>
