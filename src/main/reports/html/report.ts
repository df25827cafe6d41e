import { PRODUCT_VERSION } from '#shared/model/product'
import { annotationsOf, titleOf, type Run } from '#shared/model/run'
import { capitalise, cutShort } from '#shared/model/words'
import { findingsBesideChecks, presenterOf } from '#shared/presentation/kinds/presenters'
import { qualifiedAnswer } from '#shared/presentation/overrides'
import type { Presentation } from '#shared/presentation/presentation'
import { evidence } from './evidence'
import { findingItem } from './findings'
import { Markup, markup } from './markup'
import styles from './report.css?raw'

export interface Report {
  title: string
  comparison: Presentation | undefined
  runs: { run: Run; presentation: Presentation }[]
}

/** One page that needs no script, font or other file. */
export function reportHtml({ title, comparison, runs }: Report): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(styles)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${runs.length > 1 && contents(runs)}
${comparison && markup`<section><h2>Comparison</h2>${answer(comparison)}${evidence(comparison, 'comparison')}</section>`}
${runs.map(({ run, presentation }) => runSection(run, presentation, title))}
</main>
<footer>Made with Playgauge ${PRODUCT_VERSION}. Win rate and tension are proxies: good for comparing versions, no proof of fun.</footer>
</body>
</html>
`.source
}

/** It does not repeat a title that it stands under. */
function headingOf(run: Run, under?: string): string {
  const own = titleOf(run) === under ? [] : [titleOf(run)]
  return [...own, presenterOf(run.kind).label, ...annotationsOf(run, 'label')].join(' · ')
}

function contents(runs: Report['runs']): Markup {
  const links = runs.map(
    ({ run }) => markup`<li><a href="#run-${run.id}">${headingOf(run)}</a> ${qualifiedAnswer(run)}</li>`,
  )
  return markup`<nav aria-label="The runs in this report"><ul>${links}</ul></nav>`
}

function runSection(run: Run, presentation: Presentation, reportTitle: string): Markup {
  const checks = run.checks.map(({ status, text, detail }) => item(status, `${text}. ${detail}`))
  const findings = findingsBesideChecks(run).map(findingItem)
  return markup`<section id="run-${run.id}">
<h2>${headingOf(run, reportTitle)}</h2>
<p class="facts">Run ${run.id} · ${run.createdAt.slice(0, 16).replace('T', ' ')} UTC · spec ${run.spec.hash.slice(0, 12)}</p>
${answer(presentation)}
${annotationsOf(run, 'note').map((note) => markup`<p class="note">${note}</p>`)}
${list('Checks', checks)}${list('Findings', findings)}
${evidence(presentation, `run-${run.id}`)}
<h3>Settings</h3>
<p class="facts">${describeSettings(run)}</p>
</section>`
}

function answer({ sentence, details }: Presentation): Markup {
  return markup`<p class="answer">${sentence}</p>${details.map((detail) => markup`<p>${detail}</p>`)}`
}

function list(title: string, items: Markup[]): Markup | false {
  return items.length > 0 && markup`<h3>${title}</h3><ul>${items}</ul>`
}

function item(status: string, text: string): Markup {
  return markup`<li><b class="${status}">${capitalise(status)}</b> ${text}</li>`
}

function describeSettings({ settings }: Run): string {
  return Object.entries(settings)
    .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)] as const)
    .filter(([, text]) => text !== '{}')
    .map(([name, text]) => `${name} ${cutShort(text, 200)}`)
    .join(' · ')
}
