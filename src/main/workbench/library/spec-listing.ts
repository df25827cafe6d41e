import { basename } from 'node:path'
import type { FileOnDisk, SpecListing } from '#shared/model/library'
import { listDiskFiles, type DiskFile } from '../../store/disk-files'
import { listSpecs } from '../../store/specs'
import type { Context } from '../context'
import { directoryOf } from '../running/origin'

export function listSpecsWithFiles(context: Context): SpecListing[] {
  const listings = new Map(
    listSpecs(context.db).map((spec) => [spec.id, { ...spec, files: [] as FileOnDisk[] }]),
  )
  for (const file of listDiskFiles(context.db))
    listings.get(file.specId)?.files.push(describeFile(context, file))
  return [...listings.values()]
}

export function describeFile(context: Context, { path, entry, encoding, state }: DiskFile): FileOnDisk {
  const directory = directoryOf(path, entry)
  return { path, name: basename(path), directory, encoding, state, isWatched: context.isWatching(path) }
}
