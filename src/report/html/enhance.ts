/** The report's search, filters and sort. It is sent to the browser as text, so it can use nothing outside itself. */
export function enhance(report: Element): void {
  // Among several suites, each id starts with that of its suite.
  const suite = report.closest('details')
  const byId = <T = HTMLElement>(id: string): T => document.getElementById((suite?.id ?? '') + id) as T
  const [list, controls, shown, more] = [byId('list'), byId('controls'), byId('shown'), byId('more')]
  const [search, sort] = [byId<HTMLInputElement>('search'), byId<HTMLSelectElement>('sort')]
  if (!list) return
  const filters = [...controls.querySelectorAll<HTMLSelectElement>('.filter')]
  const cases = [...list.children] as HTMLDetailsElement[]
  const passages = [...report.querySelectorAll('.shared')]
  const texts = new Map<Element, string>()
  const pageSize = 200
  let limit = pageSize
  let openedToPrint: HTMLDetailsElement[] | undefined

  function withoutCaseOrAccents(text: string): string {
    return text
      .normalize('NFKD')
      .replace(/\p{Mn}/gu, '')
      .toLowerCase()
  }

  // Only the case's own words: labels and the prompt would match in every case.
  function textOf(element: Element): string {
    const text =
      texts.get(element) ??
      withoutCaseOrAccents(Array.from(element.querySelectorAll('.text'), (own) => own.textContent).join('\n'))
    texts.set(element, text)
    return text
  }

  /** Whether a case has a word, in its own text or in a shared passage that this links to. */
  function holding(word: string): (element: Element) => boolean {
    const links = passages
      .filter((passage) => textOf(passage).includes(word))
      .map(({ lastElementChild: text }) => `.text [href="#${text?.id}"]`)
      .join(',')
    return (element) => textOf(element).includes(word) || (links !== '' && !!element.querySelector(links))
  }

  function matching(): HTMLDetailsElement[] {
    const words = withoutCaseOrAccents(search.value).split(/\s+/).filter(Boolean).map(holding)
    const found = cases.filter(
      (element) =>
        filters.every(({ value }) => !value || element.dataset.keys?.split(' ').includes(value)) &&
        words.every((isIn) => isIn(element)),
    )
    const key = sort.value.replace('-', '')
    const direction = sort.value.startsWith('-') ? -1 : 1
    // A case that lacks the figure comes last.
    const rank = ({ dataset }: HTMLElement): number => Number(dataset[key] ?? 1e9 * direction) * direction
    return key ? found.toSorted((a, b) => rank(a) - rank(b)) : found
  }

  // Only a page of cases is in the document at a time, which keeps ten thousand of them quick.
  function update(): void {
    const found = matching()
    const page = openedToPrint ? found : found.slice(0, limit)
    list.replaceChildren(...page)
    more.hidden = page.length === found.length
    shown.textContent = `${found.length} of ${cases.length}${more.hidden ? '' : `, the first ${page.length} shown`}`
  }

  function follow(fragment: string): void {
    if (suite && fragment.startsWith(`#${suite.id}`)) suite.open = true
    const linked = fragment && cases.find(({ lastElementChild: body }) => `#${body?.id}` === fragment)
    if (!linked) return
    if (!matching().includes(linked)) for (const control of [search, ...filters]) control.value = ''
    limit = Math.max(limit, Math.ceil((matching().indexOf(linked) + 1) / pageSize) * pageSize)
    update()
    linked.open = true
    linked.querySelector('summary')?.focus()
    linked.scrollIntoView()
  }

  function setPrinting(isPrinting: boolean): void {
    for (const element of openedToPrint ?? []) element.open = false
    const parts = matching().flatMap((own) => [own, ...own.querySelectorAll<HTMLDetailsElement>('.printed')])
    openedToPrint = isPrinting ? [...parts, ...(suite ? [suite] : [])].filter(({ open }) => !open) : undefined
    for (const element of openedToPrint ?? []) element.open = true
    update()
  }

  controls.hidden = false
  controls.addEventListener('input', () => {
    limit = pageSize
    update()
  })
  more.addEventListener('click', () => {
    const firstNew = limit
    limit += pageSize
    update()
    list.children[firstNew]?.querySelector('summary')?.focus()
  })
  // A link to the address that the page already has causes no hashchange. Any other link must wait for
  // that event, or the browser would keep the new scroll position as the one to go back to.
  addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a')?.hash === location.hash) follow(location.hash)
  })
  addEventListener('hashchange', () => follow(location.hash))
  addEventListener('beforeprint', () => setPrinting(true))
  addEventListener('afterprint', () => setPrinting(false))
  update()
  follow(location.hash)
}
