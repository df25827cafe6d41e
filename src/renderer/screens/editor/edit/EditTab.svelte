<script lang="ts">
  import { withLineFeeds } from '#shared/model/line-ends'
  import { query } from '../../../app/query.svelte'
  import Card from '../../../components/Card.svelte'
  import Empty from '../../../components/Empty.svelte'
  import Loaded from '../../../components/Loaded.svelte'
  import { call } from '../../../host/workbench'
  import type { TabProps } from '../../../kinds/view'
  import SpecEditor from './SpecEditor.svelte'

  const { run, focus }: TabProps = $props()
  const versionId = $derived(run.version.id)

  const loaded = query(async () => {
    const [all, { CodeView }] = await Promise.all([
      call('versions.files', { versionId }),
      import('./code/code-view'),
    ])
    const files = all.flatMap(({ path, text }) =>
      text === null ? [] : [{ path, text: withLineFeeds(text) }],
    )
    return { files, CodeView }
  })
</script>

<Loaded query={loaded}>
  {#snippet children({ files, CodeView })}
    {#if files.length > 0}
      <SpecEditor {run} {files} {focus} {CodeView} />
    {:else}
      <Card>
        <Empty
          icon="file"
          title="This spec has no text to edit"
          detail="Change it in the program that made it."
        />
      </Card>
    {/if}
  {/snippet}
</Loaded>
