<script lang="ts">
  const { label = 'Loading…' }: { label?: string } = $props()
</script>

<div class="inline muted" role="status"><span></span>{label}</div>

<style>
  div {
    justify-content: center;
    padding: 40px var(--space-5);
    /* A short wait passes without a flash. */
    animation: appear 0s 0.25s backwards;
  }
  span {
    width: 14px;
    height: 14px;
    border: 2px solid var(--border-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: spin 0.8s steps(12) infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
