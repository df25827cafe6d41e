<script lang="ts">
  const { sentence, isRough }: { sentence: string; isRough: boolean } = $props()
</script>

<p>
  {#if isRough}<span class="muted">Roughly:</span>{/if}
  <strong>{sentence}</strong>
</p>

<style>
  p {
    margin-top: var(--space-2);
  }
</style>
