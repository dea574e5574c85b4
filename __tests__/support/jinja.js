// Generates Jinja templates with data, and renders them with the real Jinja2.
import { execFileSync } from 'node:child_process'
import fc from 'fast-check'

// Jinja2 with the documented ways of printing. `finalize` applies to `{{ }}` only.
const REFERENCE = `
import json, sys, jinja2

def show(value):
    if isinstance(value, jinja2.Undefined): return str(value)
    if value is None: return ""
    if isinstance(value, (bool, list, tuple, dict)): return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return value

class Missing(jinja2.StrictUndefined):
    def __bool__(self): return False

environment = jinja2.Environment(
    finalize=show, undefined=Missing, keep_trailing_newline=True, extensions=["jinja2.ext.loopcontrols"])

def render(example):
    try: return environment.from_string(example["template"]).render(example["data"])
    except Exception: return None

json.dump([render(example) for example in json.load(sys.stdin.buffer)], sys.stdout)
`

/** The output for each `{template, data}`, or null where Jinja2 raises an error. */
export const renderWithJinja2 = (python, examples) =>
  JSON.parse(
    execFileSync(python, ['-W', 'ignore', '-c', REFERENCE], {
      input: JSON.stringify(examples),
      maxBuffer: 2 ** 28,
    }),
  )

const WORDS = `one|Two|THREE|it's|well-known|a--b|Zoë|straße|🙂|<b>|a&b|x_y|(note)|a,b|extraordinarily| |\n|\n\n|\t|end.`
const text = fc.array(fc.constantFrom(...WORDS.split('|')), { maxLength: 7 }).map((words) => words.join(' '))
const integer = fc.integer({ min: -4, max: 12 })
const listOf = (item) => fc.array(item, { maxLength: 5 })
const data = fc.record({
  s: text,
  t: text,
  n: integer,
  m: integer,
  f: fc.constantFrom(0.5, 2.5, -1.25, 2.675, 1234.5678, 0.1),
  flag: fc.boolean(),
  nothing: fc.constant(null),
  words: listOf(text),
  numbers: listOf(integer),
  rows: listOf(fc.record({ name: text, age: integer, team: fc.constantFrom('red', 'Red', 'blue') })),
  map: fc
    .shuffledSubarray(['wash', 'cut', 'Boil', 'dry'])
    .map((keys) => Object.fromEntries(keys.map((key) => [key, key.length]))),
})

/** `$S` is a text, `$I` an integer, `$F` a float, `$B` a boolean, `$W` and `$N` lists, `$K` a count and `$T` a template. */
const LEAVES = {
  S: ['s', 't', '"a b"', "'e'", '", "', '""', String.raw`"\n\u00e9\d"`, '"}}"'],
  I: ['n', 'm', '0', '2', '7'],
  K: ['1', '2', '3', '5', '12'],
  F: ['f', '1.5', '2.0', '1e3'],
  B: ['flag', 'true', 'False'],
  W: ['words', '["b", "A", "a"]'],
  N: ['numbers', '[3, 1, 2]'],
  T: ['a', ' b \n', '\n', '{{ s }}', '{{ n }}', '{ x }'],
  L: ['{{ s }}', '{{ loop.index }}', ','],
}
const rules = (lines) => lines.trim().split(/\s*(?:;;|\n)\s*/)
const RULES = {
  S: rules(String.raw`
    $S|upper ;; $S|lower ;; $S|title ;; $S|capitalize ;; $S|trim ;; $S|trim("oe ") ;; $S|reverse ;; $S|center($K)
    $S|truncate(12) ;; $S|truncate($K + 3, true, leeway=0) ;; $S|truncate(9, end="…", leeway=$K) ;; $S|wordwrap($K)
    $S|wordwrap(9, false) ;; $S|wordwrap(8, break_on_hyphens=false) ;; $S|indent ;; $S|indent($K, true) ;; $S|indent("> ", blank=true)
    $S|replace($S, $S) ;; $S|replace("e", "-", $K) ;; ($S|e ~ "") ;; $S|striptags ;; $S|urlencode ;; $S|default("d", true)
    absent|default($S) ;; $W|join($S) ;; $N|join("-") ;; rows|join("/", attribute="name") ;; $W|first|d("-") ;; $W|last|d("-")
    $W|max|d("-") ;; $W|min(true)|d("-") ;; $I|string ;; $F|string ;; ($S ~ $I ~ $F) ;; ($S + $S) ;; ($S * 2) ;; ($S or $S) ;; ($S and $S)
    ($S if $B else $S) ;; ($S)[$I:] ;; ($S)[:$I] ;; ($S)[::-1] ;; ($S).strip() ;; ($S).lstrip("on") ;; ($S).rstrip() ;; ($S).title()
    ($S).replace("e", $S) ;; ($S).join($W) ;; ($S).ljust($K, ".") ;; ($S).rjust($K) ;; ($S).center($K, "*") ;; ($I|string).zfill($K)
    ($S).removeprefix("one") ;; ($S).partition(" ")[2] ;; "%s=%03d"|format($S, $I) ;; ("%-6s|%.2f|%+d%%" % ($S, $F, $F))
    "{}:{:>6.1f}".format($S, $F) ;; "{a:^7}{0:,}{0:04d}".format($I * 999, a=$S) ;; ($I * 999)|filesizeformat ;; map|urlencode`),
  I: rules(`
    $S|length ;; $W|count ;; map|length ;; $S|wordcount ;; $N|sum ;; rows|sum(attribute="age", start=$I) ;; $N|max|d(0) ;; $I|abs ;; $F|int
    $S|int($I) ;; $I|string|int ;; ($I + $I * $I) ;; ($I - $I - $I) ;; ($I // $I) ;; ($I % $I) ;; (-$I ** 2) ;; ($I * 5)|round(-1)
    ($S).find("e") ;; ($S).count("e") ;; ($N).count($I) ;; map.get("cut", $I) ;; map.wash|d($I) ;; ($N)[$I]|d(9) ;; ($I if $B else $I)`),
  F: rules(`
    ($I / $K) ;; ($F + $I) ;; ($F * $F) ;; ($F / $I) ;; ($F // $K) ;; ($F % $K) ;; (-$F) ;; $F|abs ;; $I|float ;; $F|round
    $F|round(2) ;; $F|round(1, "floor") ;; $F|round(method="ceil")`),
  B: rules(`
    ($I < $I) ;; ($I <= $F) ;; ($I < $I < $I) ;; ($I == $F) ;; ($S == $S) ;; ($S > $S) ;; ($N != $N) ;; ($N < $N) ;; ($S in $S) ;; ($I not in $N)
    ($S in $W) ;; ("cut" in map) ;; (not $S) ;; (not $W) ;; (not $I == $I) ;; ($B and $B or $B) ;; ($I is odd) ;; ($I is not even)
    ($I is divisibleby 3) ;; ($I is gt($I)) ;; ($I is in($N)) ;; ($S is lower) ;; ($S is upper) ;; ($S is string) ;; ($F is float)
    ($I is integer) ;; ($S is number) ;; (map is mapping) ;; ($W is iterable) ;; (nothing is none) ;; (map.cut is defined)
    ($S).startswith(("one", "T")) ;; ($S).endswith("e") ;; ($S).isalpha()`),
  W: rules(String.raw`
    $W|sort ;; $W|sort(true, true) ;; $W|unique|list ;; $W|reverse|list ;; $W|select|list ;; $W|reject("eq", $S)|list ;; $W|map("upper")|list
    $W|map("replace", "e", $S)|list ;; ($S).split() ;; ($S).split("e") ;; ($S).split(none, 1) ;; ($S).rsplit(" ", $K) ;; ($S).splitlines()
    $S|list ;; map|list ;; map.keys()|list ;; ($W + $W) ;; ($W)[$I:$I] ;; [$S, $S] ;; rows|sort(attribute="team,age")|map(attribute="name")|list
    rows|selectattr("age", ">", $I)|map(attribute="name")|list ;; rows|rejectattr("name")|map(attribute="no", default="x")|list`),
  N: rules(`
    $N|sort(reverse=$B) ;; $N|unique|list ;; $N|select("odd")|list ;; $N|reject("lt", $I)|list ;; range($K)|list ;; range($I, $I, -2)|list
    ($N)[$I::-2] ;; ($N * 2) ;; [$I, $I] ;; map.values()|list ;; $W|map("length")|list ;; rows|map(attribute="age")|list`),
  T: rules(String.raw`
    $T$T ;; $T$T$T ;; {{ $S }} ;; {{ $S }} ;; {{ $I }} ;; {{ $F }} ;; {{ $B }} ;; {{ $W }} ;; {{ $N }} ;; $T {{- $S -}} $T ;; {{ $S if $B }}
    {{ map }}{{ nothing }} ;; {{ {"z": $I, "a": {"b": $S}} }} ;; {{ $N|batch($K, 0)|list }} ;; {{ $N|slice($K, 0)|list }} ;; {{ map|dictsort(by="value") }}
    {% if $B %}$T{% elif $S %}$T{% else %}$T{% endif %} ;; $T {%- if $N -%} $T {%+ endif +%} $T ;; $T {#- {{ note }} -#} $T
    {% raw -%} {{ s }} {%- endraw %}$T ;; {% set s = $S %}$T{{ s }} ;; {% set n, m = $I, $I %}$T ;; {% if $B %}{% set t = $S %}{% endif %}{{ t }}
    {% set s | upper %}$T{% endset %}{{ s }} ;; {% filter trim|title %}$T{% endfilter %} ;; {% with s = $S, t = s %}$T{{ t }}{% endwith %}{{ s }}
    {% for s in $W %}$L$L{% endfor %}{{ s }} ;; {% for s in $W if s %}$L$L{% else %}$T{% endfor %}{{ s }} ;; {% for n in $N if $B %}$L{{ n }}{% endfor %}{{ n }}
    {% for t, n in map.items() %}{{ t }}={{ n }}$L{% endfor %} ;; {% for t in map %}{{ map[t] }}$L{% endfor %} ;; {% for t, n in map|items %}$L{% endfor %}
    {% for row in rows %}{{ row.name }}{{ row["age"] }}$L{% endfor %} ;; {% for g in rows|groupby("team") %}{{ g.grouper }}{{ g.list|length }}{% endfor %}
    {% set ns = namespace(sum=0) %}{% for n in $N if ns.sum < 9 %}{% set ns.sum = ns.sum + n %}{% endfor %}{{ ns.sum }}
    {% set seen = [] %}{% for n in $N %}{% set _ = seen.append(n + 1) %}{% endfor %}{{ seen }}
    {% macro show(s, n=$I) %}$T{{ s }}{{ n }}{% endmacro %}{{ show($S) }}{{ show(n=1, s=$S) }}
    {% macro box() %}[{{ caller($I) }}]{% endmacro %}{% call(n) box() %}$T{{ n }}{% endcall %}
    {% for x in [$N, [$N]] recursive %}{{ loop(x) if x is iterable else loop.depth ~ x }}{% endfor %}
    {% set comma = joiner("+") %}{% for n in $N %}{{ comma() }}{{ n }}{% endfor %}`),
  L: rules(`
    $T ;; $L$L ;; {{ loop.index0 }}/{{ loop.length }} ;; {{ loop.revindex }}{{ loop.revindex0 }} ;; {{ loop.first }}{{ loop.last }}
    {{ loop.previtem|d("^") }}{{ loop.nextitem|d("$") }} ;; {{ loop.cycle("x", "y") }} ;; {{ loop.changed(s) }} ;; {% set n = n + 1 %}{{ n }}
    {% if $B %}{% break %}{% endif %} ;; {% if loop.index is even %}{% continue %}{% endif %} ;; {% if not loop.last %}, {% endif %}`),
}

/** `choices` are random numbers, which pick the rules in turn. */
function expand(kind, depth, choices) {
  const pick = (list) => list[choices.next() % list.length]
  const isLeaf = depth === 0 || !RULES[kind] || (depth < 4 && choices.next() % 4 === 0)
  return pick(isLeaf ? LEAVES[kind] : RULES[kind]).replace(/\$([A-Z])/g, (_, inner) =>
    expand(inner, depth - 1, choices),
  )
}

export function generateExamples(count, seed) {
  const choices = fc.noBias(fc.infiniteStream(fc.nat(1e6)))
  return fc.sample(fc.tuple(choices, data), { numRuns: count, seed }).map(([stream, values]) => ({
    template: expand('T', 4, { next: () => stream.next().value }),
    data: values,
  }))
}

/** Sorts examples by how `render` compares with Jinja2. It gives null for a refusal. */
export async function compareWithJinja2(python, examples, render) {
  const groups = { same: [], bothRefuse: [], onlyWeRefuse: [], onlyJinja2Refuses: [], different: [] }
  for (const [index, expected] of renderWithJinja2(python, examples).entries()) {
    const actual = await render(examples[index])
    const agreement = expected === null ? 'bothRefuse' : 'same'
    const disagreement =
      actual === null ? 'onlyWeRefuse' : expected === null ? 'onlyJinja2Refuses' : 'different'
    groups[actual === expected ? agreement : disagreement].push({ ...examples[index], expected, actual })
  }
  return groups
}

/** A `render` for the comparison, from the modules of src/ or lib/. */
export function rendererOf({ loadJinja, parseJson }) {
  return async ({ template, data: values }) => {
    const fields = parseJson(JSON.stringify(values), 'case.json').value
    try {
      const { variables, render } = await loadJinja({}, template, { file: 'prompt.md', line: 1 })
      // Giving only the listed variables also tests the list.
      return render((key) => (variables.includes(key) ? fields.get(key) : undefined), false)
    } catch (error) {
      if (error.place || error.faults) return null
      throw error
    }
  }
}
