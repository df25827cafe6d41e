import { isDeepStrictEqual } from 'node:util'
import { stringify } from 'yaml'
import type { ProjectEdit } from '#shared/api/project'
import type { StoryProject } from '#shared/model/kinds/story/project'
import { ProblemError } from '#shared/model/problem'
import type { SpecDocument } from '../text/document'
import { withEntry, withEntryReplaced, withoutEntry } from '../text/edit-document'
import { readDocument } from '../text/read-document'

/** An edit in the terms of the file: one entry of the list or mapping under `key`. */
type Change = { key: keyof StoryProject; value: unknown } & (
  | { name: string }
  | { matches: (fieldOf: (...path: string[]) => string | undefined) => boolean; place?: number }
)

export function newProjectText(story: string): string {
  return `# How the game uses this story. Playgauge reads it in place of the story alone.\n${stringify({ story }, { lineWidth: 0 })}`
}

/** The project's text with the edits made, and its comments and layout kept. */
export function editProjectText(file: string, text: string, edits: readonly ProjectEdit[]): string {
  return edits.reduce((edited, edit) => applied(readDocument(file, edited), changeOf(edit)), text)
}

function changeOf(edit: ProjectEdit): Change {
  switch (edit.set) {
    case 'entries':
    case 'endings':
    case 'ignore':
      return {
        key: edit.set,
        value: edit.isListed ? edit.name : null,
        matches: (field) => field() === edit.name,
      }
    case 'inputs':
    case 'externals':
      return { key: edit.set, name: edit.name, value: edit.values }
    case 'walkthrough':
      return { key: 'walkthroughs', name: edit.name, value: edit.walkthrough }
    case 'accept': {
      const { finding, isListed } = edit
      return {
        key: 'accept',
        value: isListed ? finding : null,
        matches: (field) => field('code') === finding.code && field('at') === finding.at,
      }
    }
    case 'beat': {
      const { node, beat } = edit
      const value = beat && { node, act: beat.act, tension: beat.tension }
      return { key: 'beats', value, place: beat?.place, matches: (field) => field('node') === node }
    }
  }
}

function applied(document: SpecDocument, change: Change): string {
  const { key, value } = change
  const path = [key]
  const isMapping = 'name' in change
  const held = document.valueAt(path) ?? (isMapping ? {} : [])
  if (typeof held !== 'object' || Array.isArray(held) === isMapping) throw cannotEdit(document, key)

  const size = Object.keys(held).length
  const found = placeIn(document, change)
  const entry = isMapping ? { [change.name]: value } : value
  const keyPlace = document.keysOf([]).indexOf(key)
  const place = (isMapping ? undefined : change.place) ?? (found < 0 ? size : found)

  let text: string
  if (value === null) {
    if (found < 0) return document.text
    text = size === 1 ? withoutEntry(document, [], keyPlace) : withoutEntry(document, path, found)
  } else if (size === 0) {
    const whole = { [key]: isMapping ? entry : [entry] }
    text =
      keyPlace < 0
        ? withEntry(document, [], Infinity, whole)
        : withEntryReplaced(document, [], keyPlace, whole)
  } else if (found < 0) text = withEntry(document, path, place, entry)
  else if (Math.min(place, size - 1) === found) text = withEntryReplaced(document, path, found, entry)
  else text = withEntry(readDocument(document.file, withoutEntry(document, path, found)), path, place, entry)

  // YAML can say a thing once and use it twice, and then a change in one place is a change in both.
  const others = (each: SpecDocument): unknown => ({ ...(each.value as object), [key]: null })
  if (!isDeepStrictEqual(others(readDocument(document.file, text)), others(document)))
    throw cannotEdit(document, key)
  return text
}

function placeIn(document: SpecDocument, change: Change): number {
  const { key } = change
  if ('name' in change) return document.keysOf([key]).indexOf(change.name)
  return ((document.valueAt([key]) ?? []) as unknown[]).findIndex((_, index) =>
    change.matches((...inner) => {
      const path = [key, index, ...inner]
      // As it is written, since a node may be called 007.
      return document.valueAt(path) === undefined ? undefined : document.sourceOf(path).text
    }),
  )
}

function cannotEdit(document: SpecDocument, key: string): ProblemError {
  return new ProblemError({
    code: 'cannot-edit',
    message: `"${key}" is written in a way that Playgauge cannot change safely, so nothing was written.`,
    hint: 'Change it by hand.',
    ...document.placeOfKey([key]),
  })
}
