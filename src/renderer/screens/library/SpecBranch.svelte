<script lang="ts">
  import { versionIn, type SpecListing } from '#shared/model/library'
  import { whereabouts } from '../../app/whereabouts.svelte'
  import { showSpec } from './actions'
  import { fileStatus } from './file-status'
  import Row from './Row.svelte'
  import { SPEC_ICONS } from './spec-icons'
  import Versions from './Versions.svelte'

  const { spec }: { spec: SpecListing } = $props()
  const expanded = $derived(whereabouts().specId === spec.id)
  const mark = $derived.by(() => {
    const astray = spec.files.find((file) => file.isWatched && !versionIn(file))
    if (!astray) return undefined
    const { brief, tone, sentence } = fileStatus(astray)
    return { text: brief, tone, title: sentence }
  })
</script>

<li>
  <Row icon={SPEC_ICONS[spec.kind]} name={spec.name} {mark} {expanded} onclick={() => showSpec(spec)} />
  {#if expanded}<Versions {spec} />{/if}
</li>
