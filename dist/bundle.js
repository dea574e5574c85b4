"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_worker_threads = require("node:worker_threads");
const require_bundle_path = require("./bundle-path.bundle.js");
const require_memory = require("./memory.bundle.js");
// lib/action/storage/thread.js
var StorageThread = class {
	waiting = new Map();
	requests = 0;
	worker = this.start();
	call(name, ...parameters) {
		return new Promise((resolve, reject) => {
			const id = this.requests++;
			this.waiting.set(id, ({ value, error }) => error === void 0 ? resolve(value) : reject(new Error(error)));
			this.worker ??= this.start();
			this.worker.postMessage({
				id,
				name,
				parameters
			});
		});
	}
	async stop(reason = "it was stopped") {
		const { worker } = this;
		this.worker = void 0;
		for (const [id, settle] of this.waiting) settle({
			id,
			error: reason
		});
		this.waiting.clear();
		await worker?.terminate();
	}
	start() {
		const worker = new node_worker_threads.Worker(require_bundle_path.bundlePath("storage.js"), { resourceLimits: { maxYoungGenerationSizeMb: 4 } });
		return worker.on("message", (reply) => this.waiting.get(reply.id)?.(reply)).on("error", ({ message }) => worker === this.worker && void this.stop(message));
	}
};
// lib/entries.js
async function toTheEnd(work) {
	process.once("beforeExit", failUnfinished);
	await work;
	process.off("beforeExit", failUnfinished);
}
function failUnfinished() {
	throw new Error("The run stopped before its end. This is a fault in Dualgrade: please report it.");
}
async function action() {
	const thread = new StorageThread();
	const { main } = await Promise.resolve().then(() => require("./main2.bundle.js"));
	await toTheEnd(main(thread));
	process.stdout.write("", () => process.exit());
}
async function cli() {
	const { main } = await Promise.resolve().then(() => require("./main.bundle.js"));
	require_memory.keepHeapSmall();
	await toTheEnd(main());
}
async function worker() {
	const { main } = await Promise.resolve().then(() => require("./worker2.bundle.js"));
	main();
}
async function storage() {
	const { main } = await Promise.resolve().then(() => require("./worker.bundle.js"));
	main();
}
exports.action = action;
exports.cli = cli;
exports.storage = storage;
exports.worker = worker;
