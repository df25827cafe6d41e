import type { SpecListing } from '#shared/model/library'
import { server } from '../host/server-status.svelte'
import { call } from '../host/workbench'
import { followLibrary } from './activity.svelte'
import { query, type Query } from './query.svelte'

/** The library's specs with their files, kept up to date. Call it as a component starts. */
export function querySpecs(): Query<SpecListing[]> {
  const specs = query(() => (followLibrary(), call('library.specs', {})))
  const value = $derived(server.hasStopped ? specs.value?.map(unwatched) : specs.value)
  return {
    get value() {
      return value
    },
    get problems() {
      return specs.problems
    },
    get pending() {
      return specs.pending
    },
  }
}

function unwatched(spec: SpecListing): SpecListing {
  return { ...spec, files: spec.files.map((file) => ({ ...file, isWatched: false })) }
}
