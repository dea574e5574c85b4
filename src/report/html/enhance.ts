/** The report's search, filter and sort. It is sent to the browser as text, so it can use nothing outside itself. */
export function enhance(): void {
  const list = document.getElementById('list')
  if (!list) return
  const [search, filter, sort] = ['search', 'filter', 'sort'].map((id) => document.getElementById(id)) as [
    HTMLInputElement,
    HTMLSelectElement,
    HTMLSelectElement,
  ]
  const [controls, shown, more] = ['controls', 'shown', 'more'].map((id) => document.getElementById(id)) as [
    HTMLElement,
    HTMLElement,
    HTMLElement,
  ]
  const cases = [...list.children] as HTMLDetailsElement[]
  const texts = new Map<Element, string>()
  const pageSize = 200
  let limit = pageSize

  function textOf(element: Element): string {
    const text = texts.get(element) ?? element.textContent.toLowerCase()
    texts.set(element, text)
    return text
  }

  // Only a page of cases is in the document at a time, which keeps ten thousand of them quick.
  function update(linked?: HTMLDetailsElement): void {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean)
    const matching = cases.filter(
      (element) =>
        (!filter.value || `\n${element.dataset.keys}\n`.includes(`\n${filter.value}\n`)) &&
        words.every((word) => textOf(element).includes(word)),
    )
    const [key, direction] = [sort.value.replace('-', ''), sort.value.startsWith('-') ? -1 : 1]
    if (key) matching.sort((a, b) => (Number(a.dataset[key]) - Number(b.dataset[key])) * direction)
    const page = matching.slice(0, limit)
    list?.replaceChildren(...(linked && !page.includes(linked) ? [linked, ...page] : page))
    shown.textContent = `${matching.length} of ${cases.length}`
    more.hidden = matching.length <= limit
  }

  function followLink(): void {
    const linked = cases.find(({ id }) => `#${id}` === location.hash)
    update(linked)
    if (!linked) return
    linked.open = true
    linked.querySelector('summary')?.focus()
    linked.scrollIntoView()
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
  addEventListener('hashchange', followLink)
  followLink()
}
