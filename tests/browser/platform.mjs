// A learning platform for the tests. It plays a SCORM 1.2 package in a frame, and its server keeps a record for each
// learner and activity. The record has only what a commit really delivered. scorm-again checks the data model.
//
// As in Moodle 4.5:
// - A completed attempt reopens in review mode. Whatever a package sends in review or browse mode is stored.
// - LMSFinish makes "completed" of "not attempted", in every mode. So does "Force completed" of "incomplete" with a score.
// - A commit carries only the values that changed since the last one, even if that one failed.
// - A commit answers "true" when the server cannot be reached, and without waiting while the page is hidden or leaving.
// - Logging in empties localStorage. The frame has the size that it has on a screen of 1366x768.
// As in ILIAS:
// - A commit carries the values that were set since the last one, even if that one failed, and then answers "false".
// - A commit within a click answers "true" without waiting. One within pagehide is lost, as Chromium forbids its request.
// - Without credit, a score or a status is accepted and not stored. Earlier interactions are not given back.
// As in neither: calls that throw or are refused on demand, and `undefined` or `null` for an empty value.

import { unzipSync } from "fflate";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { test as base, expect } from "./fixtures.mjs";
import { HEAD } from "./host.mjs";

export const STATUS = "cmi.core.lesson_status";
export const SCORE = "cmi.core.score.raw";

export class Platform {
  /** "moodle" or "ilias". */
  flavour = "moodle";
  forceCompleted = false;
  /** With "Force completed", some builds of Moodle fail on a score that arrives while "incomplete" is stored. */
  hasForceCompletedBug = false;
  /** "working", "failing" (it refuses commits) or "unreachable" (it drops every connection, with the browser online). */
  server = "working";
  /** The calls that broke the standard, in the visits that have ended. */
  violations = [];
  #learner = { id: "ada", name: "Lovelace, Ada" };
  #records = new Map();
  /** For each path, a function that gives the answer to a request. */
  #routes = new Map([
    ["/scorm12.js", () => readFileSync("node_modules/scorm-again/dist/scorm12.js")],
    ["/player.js", () => readFileSync(new URL("platform-player.mjs", import.meta.url))],
    ["/home.html", () => HEAD],
  ]);
  #http = createServer(async (request, response) => {
    if (this.server === "unreachable") return request.destroy();
    const { pathname } = new URL(request.url, this.url);
    const body = await this.#routes.get(pathname)?.(request);
    const type = pathname.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": `${type}; charset=utf-8` }).end(body);
  });

  constructor(page) {
    this.page = page;
    this.frame = page.frameLocator("iframe");
  }

  async start() {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#http.address().port}`;
    this.upload(readFileSync("dist/course-scorm.zip"));
  }

  stop() {
    this.#http.close().closeAllConnections();
  }

  /** Puts the files of a package at `/<activity>/`. */
  upload(zip, activity = "course") {
    for (const [name, bytes] of Object.entries(unzipSync(zip))) this.serve(`/${activity}/${name}`, bytes);
  }

  /** Serves a file from the platform's origin, and gives its address. */
  serve(path, body) {
    this.#routes.set(path, () => body);
    return this.url + path;
  }

  /** What the server holds, by element name. A test may change it between visits. */
  record({ learner = this.#learner.id, activity = "course" } = {}) {
    const key = `${activity}/${learner}`;
    if (!this.#records.has(key)) this.#records.set(key, {});
    return this.#records.get(key);
  }

  async logIn(id, name = id) {
    await this.leave();
    this.#learner = { id, name };
    await this.page.goto(`${this.url}/home.html`);
    if (this.flavour === "moodle") await this.page.evaluate(() => localStorage.clear());
  }

  /**
   * Ends the last visit, begins another, and gives the package's frame. Reloading the page begins a visit too.
   * The options are `activity`, `mode`, `credit`, `newAttempt`, `unset` (the answer for an empty value),
   * and the lists of `breakCalls`.
   */
  async open(options = {}) {
    await this.leave();
    const { activity = "course", throwing = [], refusing = [] } = options;
    const record = this.record({ activity });
    if (options.newAttempt) for (const name of Object.keys(record)) delete record[name];
    const storeAddress = `/store/${activity}/${encodeURIComponent(this.#learner.id)}`;
    this.#routes.set(storeAddress, async (request) => this.#store(record, await json(request)));
    this.#routes.set("/player.html", () => {
      const launch = {
        flavour: this.flavour,
        values: this.#launchValues(record, options),
        unset: "unset" in options ? options.unset : "",
        packageAddress: `/${activity}/index.html`,
        storeAddress,
        throwing,
        refusing,
      };
      return `${HEAD}<body style="margin: 0">
        <iframe title="Package" width="714" height="666" style="border: 0; max-width: 100%"></iframe>
        <script>window.launch = ${JSON.stringify(launch).replaceAll("<", "\\u003c")}</script>
        <script src="scorm12.js"></script><script type="module" src="player.js"></script>`;
    });
    await this.page.goto(`${this.url}/player.html`);
    await this.frame.locator("main").first().waitFor();
    return this.frame;
  }

  /** From now on, calls that begin with one of these texts, such as "LMSSetValue cmi.core", throw or are refused. */
  async breakCalls({ throwing = [], refusing = [] } = {}) {
    await this.page.evaluate((calls) => void Object.assign(window.player, calls), { throwing, refusing });
  }

  /** Closes the package, and waits until what it sent on its way out has arrived or is lost. */
  async leave() {
    const violations = await this.page.evaluate(async () => {
      if (!window.player) return [];
      const frame = document.querySelector("iframe");
      await new Promise((onload) => Object.assign(frame, { onload, src: "about:blank" }));
      await Promise.all(window.player.beacons);
      return window.player.violations.splice(0);
    });
    this.violations.push(...violations);
  }

  #launchValues(record, options) {
    const isMoodle = this.flavour === "moodle";
    const isOver = isMoodle && ["completed", "passed", "failed"].includes(record[STATUS]);
    const { mode = isOver ? "review" : "normal", credit = mode === "normal" ? "credit" : "no-credit" } = options;
    const isGivenBack = ([name]) => !/session_time|\.exit/.test(name) && (isMoodle || !name.includes("interactions"));
    return {
      "cmi.core.student_id": this.#learner.id,
      "cmi.core.student_name": this.#learner.name,
      "cmi.core.lesson_mode": mode,
      "cmi.core.credit": credit,
      "cmi.core.entry": record["cmi.core.exit"] === "suspend" ? "resume" : record[STATUS] ? "" : "ab-initio",
      ...Object.fromEntries(Object.entries(record).filter(isGivenBack)),
    };
  }

  #store(record, values) {
    if (this.server === "failing") return "refused";
    const triggersBug = this.hasForceCompletedBug && record[STATUS] === "incomplete" && SCORE in values;
    if (this.forceCompleted && triggersBug) return "refused";
    Object.assign(record, values);
    if (this.forceCompleted && record[STATUS] === "incomplete" && SCORE in record) record[STATUS] = "completed";
    return "stored";
  }
}

/** A test with `platform` fails if the package broke the standard or left an error in the console. */
export const test = base.extend({
  async platform({ page, errors }, use) {
    const platform = new Platform(page);
    await platform.start();
    await use(platform);
    await platform.leave();
    platform.stop();
    // The browser logs each request that gets no connection, and the tests cut it on purpose.
    errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("Failed to load resource: net::")));
    expect(platform.violations).toEqual([]);
  },
});

export { expect };
