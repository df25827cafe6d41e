<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean } = $props()
</script>

<label><input type="checkbox" bind:checked />{label}</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: 24px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  input {
    flex: none;
    margin: 0;
  }
</style>
