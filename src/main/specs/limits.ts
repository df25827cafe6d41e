import { MEGABYTE } from '#shared/model/bytes'

/** Far above real use: they turn a mistake, such as dropping a video or a home folder, into a quick refusal. */
export const LIMITS = {
  /** Lists and mappings inside one another. */
  nesting: 100,
  /** Values that YAML aliases add to a document when they are written out. */
  aliasedValues: 1_000_000,
  /** Words, signs and runs of space in a YAML file, whose parser needs far more memory than JSON's. */
  yamlTokens: 2_000_000,
  jsonValues: 2_000_000,
  passages: 20_000,
  /** Room for a picture that is written into the passage. */
  passageCharacters: 2_000_000,
  /** What all the passages of a story are lowered to: about one for each macro, link and run of prose. */
  storyStatements: 200_000,
  /** The same in the story language, which has a copy of a widget or an included passage for each way to it. */
  loweredInstructions: 3_000_000,
  tableCells: 500_000,
  unpackedWorkbookBytes: 64 * MEGABYTE,
  /** Past this many, further errors are mostly echoes. */
  problems: 50,
  fileLines: 2_000_000,
  fileBytes: 64 * MEGABYTE,
  /** All the files of one spec together. */
  specBytes: 256 * MEGABYTE,
  /** Files and folders looked at when a folder is listed. */
  folderEntries: 20_000,
} as const
