import type { PassageSource } from '../source'
import type { Role, StoryLowering } from '../story-lowering'

const ROLES = new Map<string, Role>([
  ['StoryInit', 'silent-startup'],
  ['PassageReady', 'silent-header'],
  ['PassageHeader', 'header'],
  ['PassageFooter', 'footer'],
  ['PassageDone', 'silent-footer'],
  ['StoryBanner', 'sidebar'],
  ['StorySubtitle', 'sidebar'],
  ['StoryAuthor', 'sidebar'],
  ['StoryCaption', 'sidebar'],
  ['StoryMenu', 'sidebar'],
  ['StoryDisplayTitle', 'unused'],
  ['StoryShare', 'unused'],
  ['StoryInterface', 'unused'],
])

const FILLED_WITH = /\bdata-(?:init-)?passage\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g

/** When SugarCube runs a passage of its own accord. */
export function rolesOf({ name, tags }: PassageSource, story: StoryLowering): Role[] {
  const role =
    ROLES.get(name) ??
    (tags.includes('init') ? 'early-startup' : tags.includes('widget') ? 'definitions' : undefined)
  if (role && role !== 'sidebar') return [role]
  // A layout of the story's own takes the place of the sidebar, and names the passages that fill its parts.
  const layout = story.scripts.texts.get('StoryInterface')
  if (layout === undefined) return role ? [role] : []
  const shown = Array.from(layout.matchAll(FILLED_WITH), (match) =>
    (match[1] ?? match[2] ?? match[3]!).trim(),
  )
  if (shown.includes(name) || (role && story.scripts.mentions(name))) return ['sidebar']
  return role ? ['unused'] : []
}
