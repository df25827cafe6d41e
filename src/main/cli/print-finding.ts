import type { Finding } from '#shared/model/finding'
import { formatPlace, type Setting } from '#shared/model/problem'
import { count, listOf } from '#shared/model/words'
import { nameOfPlace, shortRoute, type ShownCause, type ShownFinding } from '#shared/presentation/findings'

const MOST_CAUSES = { error: 60, warning: 8, info: 4 }
const MOST_PLACES = 3
/** A terminal cannot unfold a route, so it gets all of any that a writer could follow by hand. */
const ROUTE_ENDS = { first: 20, last: 38 }

export function formatFinding({ severity, message, settings, causes, unlistedPlaces }: ShownFinding): string {
  const advice = withFlags(message, settings)
  const [first, ...others] = causes
  const shown = causes.slice(0, MOST_CAUSES[severity])
  const hidden = causes.slice(shown.length).reduce((sum, { places }) => sum + places.length, unlistedPlaces)
  const lines =
    others.length === 0
      ? [joinFields(fileAndLine(first.places[0]), severity, advice), ...causeDetails(first, '  ')]
      : [
          joinFields(severity, advice),
          ...shown.flatMap((cause) => [
            `  ${joinFields(fileAndLine(cause.places[0]), cause.places[0].message)}`,
            ...causeDetails(cause, '    '),
          ]),
        ]
  return [
    ...lines,
    ...(hidden > 0
      ? [`  … and ${count(hidden, 'more place')}${unlistedPlaces === 0 ? ', which --json lists' : ''}`]
      : []),
  ].join('\n')
}

function causeDetails({ places, route }: ShownCause, indent: string): string[] {
  const others = places.slice(1).map(nameOfPlace)
  return [
    ...(route.length > 0 ? [`${indent}${formatRoute(route)}`] : []),
    ...(others.length > 0 ? [`${indent}Also at ${listOf(others, MOST_PLACES)}`] : []),
  ]
}

export function formatRoute(route: readonly string[]): string {
  const steps = shortRoute(route, ROUTE_ENDS).map((step) =>
    typeof step === 'string' ? step : `(${count(step, 'more choice')})`,
  )
  return `Route: ${steps.join(' → ')}`
}

function fileAndLine({ file, line }: Finding): string {
  return formatPlace({ file, line })
}

function joinFields(...fields: (string | undefined)[]): string {
  return fields.filter(Boolean).join(': ')
}

/** A setting's flag is its name in kebab case, as Commander has it. */
export function withFlags(advice: string | undefined, settings: Setting[] = []): string | undefined {
  const flags = settings.map((name) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`)
  return advice && flags.length > 0 ? `${advice} On the command line, use ${listOf(flags)}.` : advice
}
