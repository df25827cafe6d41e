<script lang="ts">
  import { showTab } from '../../app/navigation.svelte'
  import type { TabProps } from '../../kinds/view'
  import SpecFiles from './SpecFiles.svelte'

  const { run, focus }: TabProps = $props()
</script>

<SpecFiles versionId={run.version.id} {focus} onedit={(place) => showTab('edit', place)} />
