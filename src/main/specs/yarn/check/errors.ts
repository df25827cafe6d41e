import type { Problem } from '#shared/model/problem'
import type { Site } from '../syntax/tree'

/** What is well formed, but refused by Yarn Spinner's compiler all the same. */
export function compileError(site: Site, message: string, hint?: string): Problem {
  return { code: 'yarn-compile', message, ...(hint && { hint }), ...site }
}
