import { fetchPacked } from "./assets.js";

/** @import { Assignment, News } from "./worker.js" */
/** @typedef {{job: object, reply: (answer: object, isLast: boolean) => void}} Task */

/** Gives the core's long jobs to a worker, one at a time. */
export class Thinker {
  #module;
  #script = URL.createObjectURL(new Blob([SITE.worker], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Task[]} The first is under way. */
  #tasks = [];
  /** @type {Assignment["weights"]} */
  #weights = new Map();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {Task["job"]} job
   * @param {Task["reply"]} reply
   * @returns {() => void} Calls the job off.
   */
  think(job, reply) {
    const task = { job, reply };
    if (this.#tasks.push(task) === 1) this.#begin();
    return () => {
      if (task === this.#tasks[0]) this.#stop();
      this.#drop(task);
    };
  }

  #begin() {
    const [task] = this.#tasks;
    if (!task) return;
    const worker = (this.#worker ??= new Worker(this.#script));
    /** @param {MessageEvent<News>} event */
    worker.onmessage = ({ data }) => {
      if ("needs" in data) return this.#supply(task, data.needs);
      task.reply(data.answer, data.isLast);
      if (data.isLast) this.#drop(task);
    };
    worker.onerror = ({ message }) => this.#fail(task, message ?? "Worker");
    worker.postMessage({ module: this.#module, weights: this.#weights, job: task.job });
  }

  /** With no shared memory, nothing else can interrupt a search. */
  #stop() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {Task} task */
  #drop(task) {
    const wasUnderWay = task === this.#tasks[0];
    this.#tasks = this.#tasks.filter((other) => other !== task);
    if (wasUnderWay) this.#begin();
  }

  /**
   * @param {Task} task
   * @param {string} failure
   */
  #fail(task, failure) {
    if (task !== this.#tasks[0]) return;
    this.#stop();
    task.reply({ failure }, true);
    this.#drop(task);
  }

  /**
   * @param {Task} task
   * @param {string} name
   */
  async #supply(task, name) {
    this.#stop();
    try {
      this.#weights.set(name, new Uint8Array(await fetchPacked(SITE.weights[name] ?? name)));
    } catch {
      return this.#fail(task, "download");
    }
    if (task === this.#tasks[0]) this.#begin();
  }
}
