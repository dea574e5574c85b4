/** Tags of Handlebars and Mustache, each with the Jinja for it. `$1` is the name in the tag. */
const TRANSLATIONS: [RegExp, string][] = [
  [/^#if\s+(.+)/, '{% if $1 %} ... {% else %} ... {% endif %}'],
  [/^(?:#unless\s+|\^\s*)(.+)/, '{% if not $1 %} ... {% endif %}'],
  [/^#each\s+(\S+).*/, '{% for item in $1 %}{{ item }}{% endfor %}'],
  [/^#with\s+(\S+).*/, '{{ $1.name }} for each name inside it'],
  [
    /^#?role\s+["'](\w+)["'].*/,
    'a line "$1:" to start the turn, {{ name }} for a value, and {% if name %} ... {% endif %} for a condition',
  ],
  [/^media\s+url=(\S+).*/, '{{ $1 }}, and give the case a file:// value'],
  [
    /^[#/]\s*([\p{L}_][\p{L}\p{N}_.-]*)(?:\s.*)?$/u,
    '{% if $1 %} ... {% endif %}, or for a list {% for item in $1 %} ... {% endfor %}',
  ],
  [/^>\s*(\S+).*/, '{% include "$1" %}, with the path of the file'],
  [/^!.*/s, '{# a comment #}'],
  [/^[{&]\s*([\p{L}_][\p{L}\p{N}_.]*)$/u, '{{ $1 }}, which escapes nothing'],
  [/^(?:\.|@\w+|\.\.\/.+)$/, '{% for item in items %}{{ loop.index0 }} {{ item }}{% endfor %}'],
  [/^\w+\s+(?:\w+=)?["'].*/, 'a filter in place of the helper, as in {{ name | upper }}'],
]

/** For text that starts with a tag that is not valid Jinja. */
export function describeHandlebars(text: string): string | undefined {
  const [tag, inside = ''] = /^\{\{~?([^}]*?)~?\}\}\}?/.exec(text) ?? []
  const code = inside.trim()
  const [pattern, jinja = ''] = TRANSLATIONS.find(([candidate]) => candidate.test(code)) ?? []
  if (!pattern) return undefined
  return `${tag} is Handlebars or Mustache, and prompts are read as Jinja. Write ${code.replace(pattern, jinja)}. If it is meant as text, put it between {% raw %} and {% endraw %}.`
}

/** A section such as `{{#items}} ... {{/items}}`, which no Python format string has. */
export function hasHandlebarsSection(source: string): boolean {
  return /\{\{~?[#^]\s*\w/.test(source) && /\{\{~?\/\s*[\w.-]+\s*~?\}\}/.test(source)
}
