import { Recent } from '#shared/model/recent'
import type { Snapshot } from '#shared/model/spec-file'
import { memoryFolder } from '../../specs/folder'
import { readSpec, type Spec } from '../../specs/read-spec'
import { hashOf } from '../../specs/snapshot-hash'

const specs = new Recent<Promise<Spec>>(4)

/** For worker threads. A spec that this thread has just read is not read again. */
export function readSnapshot(snapshot: Snapshot): Promise<Spec> {
  const { files, entry, encoding } = snapshot
  return specs.get(hashOf(snapshot), async () => {
    return (await readSpec(memoryFolder(files), entry, { encoding: encoding ?? undefined })).spec
  })
}

export function rememberSpec(hash: string, spec: Spec): void {
  void specs.get(hash, () => Promise.resolve(spec))
}
