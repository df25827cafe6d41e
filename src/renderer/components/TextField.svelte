<script lang="ts">
  import Field from './Field.svelte'

  interface Props {
    label: string
    value: string
    error?: string
    placeholder?: string
    maxlength?: number
    required?: boolean
    multiline?: boolean
  }

  let { label, value = $bindable(), error, multiline = false, ...rest }: Props = $props()
</script>

<Field {label} {error}>
  {#snippet children(id)}
    {#if multiline}
      <textarea {id} rows="4" style:resize="vertical" bind:value {...rest}></textarea>
    {:else}
      <input {id} type="text" spellcheck="false" aria-invalid={!!error} bind:value {...rest} />
    {/if}
  {/snippet}
</Field>
