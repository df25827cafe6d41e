<script lang="ts">
  import type { TabProps } from '../../screens/run/views'
  import GameTab from '../game/GameTab.svelte'

  const { run }: TabProps<'balance'> = $props()
</script>

<GameTab scan={run} kind="tip" />
