<script lang="ts">
  import type { Certainty } from '#shared/model/kinds/story/result'
  import { GLOSSARY } from '#shared/presentation/glossary'
  import Badge from '../../components/Badge.svelte'

  const { certainty }: { certainty: Certainty } = $props()
</script>

<span title={GLOSSARY[certainty]}>
  <Badge tone={certainty === 'exact' ? 'muted' : 'warning'}>{certainty}</Badge>
</span>
