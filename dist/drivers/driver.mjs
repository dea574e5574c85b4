// Calls a JavaScript or TypeScript function for Dualgrade: driver.mjs FILE NAME. It runs on the user's Node, and is
// not bundled. function.ts describes the job on standard input.
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
const EXPLAINED_FAILURE = 70;
// Node's errors for a path alias, an import of a folder or with no extension, an enum, and JSX.
const NEEDS_TSX = /^ERR_(MODULE_NOT_FOUND|UNSUPPORTED_(DIR_IMPORT|TYPESCRIPT_SYNTAX)|UNKNOWN_FILE_EXTENSION)$/;
/** A fault that needs no stack. */
class Problem extends Error {
}
const [written = '', name = ''] = process.argv.splice(2);
// Under `fixture`, the working folder is not the application's.
const root = realpathSync(process.env.DUALGRADE_ROOT ?? '.');
const file = path.resolve(root, written);
const output = process.env.DUALGRADE_OUTPUT ?? '';
const member = (value, key) => value?.[key];
const isClass = (value) => /^class\b/.test(sourceOf(value));
const sourceOf = (value) => typeof value === 'function' ? Function.prototype.toString.call(value) : '';
async function importFile() {
    if (!existsSync(file))
        throw new Problem(`there is no file ${written}. Check the path.`);
    const lacksTsx = /\.([cm]?ts|[jt]sx)$/.test(file) && !(await enableTsx());
    const module = (await import(pathToFileURL(file).href).catch((error) => {
        if (!lacksTsx || !NEEDS_TSX.test(String(member(error, 'code'))))
            throw error;
        throw new Problem(`${String(error)}. Node alone runs only some TypeScript. For the rest, run: npm install --save-dev tsx`);
    }));
    // Node finds only some of a CommonJS module's names, and gives all of them as the default.
    const { default: main } = module;
    const isExports = typeof main === 'object' || typeof main === 'function';
    const fallback = member(main, '__esModule') ? member(main, 'default') : main;
    const ownName = typeof fallback === 'function' && fallback.name ? { [fallback.name]: fallback } : {};
    return { ...ownName, ...(isExports && main), ...module, default: fallback };
}
/** False if the project has none, so that Node strips the types. */
async function enableTsx() {
    const require = createRequire(file);
    if (require.resolve.paths('tsx')?.some((folder) => existsSync(path.join(folder, 'tsx')))) {
        // tsx looks in the working folder, but path aliases are those of the file's own project.
        const config = nearest('tsconfig.json', path.dirname(file));
        if (config)
            process.env.TSX_TSCONFIG_PATH ??= config;
        await import(pathToFileURL(require.resolve('tsx')).href);
        return true;
    }
    if (member(process.features, 'typescript'))
        return false;
    throw new Problem(`Node ${process.version} cannot run TypeScript. Run: npm install --save-dev tsx`);
}
function nearest(wanted, folder) {
    if (existsSync(path.join(folder, wanted)))
        return path.join(folder, wanted);
    return path.dirname(folder) === folder ? undefined : nearest(wanted, path.dirname(folder));
}
function functionsOf(exports) {
    return Object.entries(exports).flatMap(([key, value]) => {
        if (key === 'module.exports' || typeof value !== 'function')
            return [];
        if (!isClass(value))
            return [key];
        const methods = Object.getOwnPropertyNames(value.prototype).filter((own) => own !== 'constructor');
        return methods.map((method) => `${key}.${method}`);
    });
}
/** What holds the function: the module, an object, or a class that has yet to be constructed. */
function locate(exports) {
    const steps = name.split('.');
    return { key: steps.pop() ?? '', holder: steps.reduce(member, exports) };
}
const needsInstance = (holder, key) => isClass(holder) && typeof member(holder, key) !== 'function';
function describe(exports) {
    const { holder, key } = locate(exports);
    const isMethod = needsInstance(holder, key);
    return {
        source: sourceOf(member(isMethod ? holder.prototype : holder, key)),
        constructorLength: isMethod ? holder.length : undefined,
        functions: functionsOf(exports),
        fileText: readFileSync(file, 'utf8'),
    };
}
async function call(exports, { layout, arguments: given = {} }) {
    const { holder, key } = locate(exports);
    const owner = needsInstance(holder, key) ? new holder() : holder;
    const pick = (keys) => Object.fromEntries(Object.entries(given).filter(([own]) => keys.includes(own)));
    const values = layout.map((names) => (Array.isArray(names) ? pick(names) : pick([names])[names]));
    return textOf(await member(owner, key).apply(owner, values));
}
async function textOf(result) {
    if (typeof result === 'string')
        return result;
    if (result === undefined)
        throw new Problem('it returned nothing. Return the answer, as what it prints is not read.');
    if (result instanceof Response)
        return result.text();
    // Vercel's streamText gives an object whose request is sent only when this is read.
    const stream = member(result, 'textStream') ?? result;
    if (isStream(stream)) {
        const chunks = [];
        for await (const chunk of stream)
            chunks.push(chunk);
        return joined(chunks);
    }
    const content = member(result, 'content');
    if (member(result, 'type') === 'message' && Array.isArray(content))
        return textsIn(content);
    return JSON.stringify(result, plain);
}
function isStream(value) {
    const object = Object(value);
    return Symbol.asyncIterator in object || (Symbol.iterator in object && 'next' in object);
}
function joined(chunks) {
    if (chunks.every((chunk) => typeof chunk === 'string'))
        return chunks.join('');
    if (chunks.every((chunk) => chunk instanceof Uint8Array))
        return Buffer.concat(chunks).toString();
    if (member(chunks[0], 'type') === 'message_start')
        return textsIn(chunks.map((own) => member(own, 'delta')));
    return JSON.stringify(chunks, plain);
}
function textsIn(parts) {
    return parts.map((part) => member(part, 'text')).join('');
}
function plain(_key, value) {
    // JSON would show each of these as {}.
    if (value instanceof Promise)
        throw new Problem('its result holds a promise. Await it.');
    if (value instanceof Error)
        throw new Problem(`its result holds an error (${String(value)}). Return text or plain data.`);
    if (isStream(value))
        throw new Problem('its result holds a stream. Return the stream alone, or its text.');
    if (value instanceof Map)
        return Object.fromEntries(value);
    if (value instanceof Set)
        return [...value];
    return typeof value === 'bigint' ? String(value) : value;
}
function fail(error, what) {
    if (error instanceof Problem)
        return end(JSON.stringify({ message: error.message }), EXPLAINED_FAILURE);
    const isMachinery = (line) => /^\s+at /.test(line) && (line.includes(import.meta.url) || line.includes('node:internal'));
    const lines = inspect(error)
        .split('\n')
        .filter((line) => !isMachinery(line));
    process.stderr.write(`${lines.join('\n')}\n`);
    const places = lines
        .flatMap((line) => /^\s+at (?:.*? \()?(?:async )?(?:file:\/\/)?(.+:\d+):\d+\)?/.exec(line)?.[1] ?? [])
        .filter((place) => !/node_modules|^node:/.test(place))
        .map((place) => path.relative(root, place));
    const [kind, text] = error instanceof Error ? [error.name, error.message] : ['a value', inspect(error)];
    end(JSON.stringify({ message: `${what} ${kind}: ${text}`, places }), EXPLAINED_FAILURE);
}
/** Does not wait for the application's timers and connections. */
function end(text, code) {
    writeFileSync(output, text);
    process.stderr.write('', () => process.exit(code));
}
const job = JSON.parse(readFileSync(0, 'utf8'));
process.stdout.write = process.stderr.write.bind(process.stderr);
let stage = `importing it with ${process.execPath} threw`;
try {
    const exports = await importFile();
    stage = 'it threw';
    end(job.arguments ? await call(exports, job) : JSON.stringify(describe(exports)), 0);
}
catch (error) {
    fail(error, stage);
}
