import { groupsOf } from '#shared/model/collections'
import type { Finding } from '#shared/model/finding'
import { capitalise, count } from '#shared/model/words'
import {
  nameOfPlace,
  SEVERITY_NOUNS,
  type ShownCause,
  type ShownFinding,
} from '#shared/presentation/findings'
import { markup, type Markup } from './markup'

/** With every place, since a report cannot be asked for more. */
export function findingItem({ severity, message, causes, unlistedPlaces }: ShownFinding): Markup {
  const body =
    causes.length === 1
      ? causeText(causes[0])
      : markup`${message}<ul>${causes.map((cause) => markup`<li>${causeText(cause)}</li>`)}</ul>`
  const rest = unlistedPlaces > 0 && markup`<p class="facts">And ${count(unlistedPlaces, 'more place')}.</p>`
  return markup`<li class="finding"><b class="${severity}">${capitalise(SEVERITY_NOUNS[severity])}</b> ${body}${rest}</li>`
}

function causeText({ places: [first, ...others], route }: ShownCause): Markup {
  return markup`${first.message} <span class="facts">${nameOfPlace(first)}</span>
${route.length > 0 && markup`<p class="facts">Route: ${route.join(' → ')}</p>`}
${others.length > 0 && markup`<p class="facts">Also at ${listPlaces(others)}</p>`}`
}

/** Names each file once: `quay.ink:3, 9; sea.ink:4`. */
function listPlaces(places: readonly Finding[]): string {
  return groupsOf(places, (place) => (place.line === undefined ? place : place.file))
    .map(([first, ...rest]) => [nameOfPlace(first), ...rest.map(({ line }) => line)].join(', '))
    .join('; ')
}
