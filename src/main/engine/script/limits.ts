import { MEGABYTE } from '#shared/model/bytes'

/** Processor time for one play. It stops what turns cannot count, such as a regular expression that backtracks. */
export const MOST_SECONDS = 10
/** For the process that plays, with the outputs of the batch under way. */
export const MOST_BYTES = 1000 * MEGABYTE
