// The two boards side by side, and their controls.

/** @import { Label, Message } from "messages" */
/** @import { Twins } from "./comparison.js" */

import { html } from "lit-html";
import { button } from "../../pieces.js";
import { say } from "../../i18n.js";
import { FUNCTIONS, isCounting } from "../functions.js";
import { grid } from "./table.js";
import { STARTS } from "./comparison.js";
import { placed, printedView, prose } from "../verdict.js";

/** @type {(twins: Twins, task: number, sources: string[]) => Label | Message} */
function state(twins, task, sources) {
  const { hasRun, isWaiting, frame, generation } = twins;
  if (!hasRun) return "boards-idle";
  if (!twins.runs(sources)) return "boards-outdated";
  if (isWaiting) return "boards-running";
  if (frame.fault) return placed(frame.fault, task);
  if (frame.isUndecided) return "timeout-help";
  if (frame.obstacle) return "boards-stuck";
  if (!frame.cells || !(isCounting(FUNCTIONS[task]) || generation)) return "boards-idle";
  const count = frame.cells.filter(({ differs }) => differs).length;
  return { id: count ? "boards-differ" : "boards-agree", generation, count };
}

/**
 * @param {Twins} twins
 * @param {number} task
 * @param {() => string[]} sources
 */
export function twinsView(twins, task, sources) {
  const { boards, frame, isPlaying, hasRun } = twins;
  const [counts, isOwnRule] = [isCounting(FUNCTIONS[task]), FUNCTIONS[task] === "myRule"];
  /** @type {(caption: Label, side: "theirs" | "ours") => unknown} */
  const board = (caption, side) =>
    grid(
      caption,
      boards[side],
      (index) => {
        const pair = frame.cells?.[index];
        const text = counts ? (pair?.[side] ?? (hasRun && pair ? "?" : "")) : "";
        return { isAlive: boards[side].cells[index], text, isMarked: hasRun && side === "theirs" && pair?.differs };
      },
      (index) => twins.toggle(sources(), index),
    );
  return html`<section class="twins" ?data-own-rule=${isOwnRule}>
    <div class="pair">${board("your-code", "theirs")}${board(isOwnRule ? "conways-rule" : "our-code", "ours")}</div>
    <p aria-live=${isPlaying ? "off" : "polite"}>${prose(state(twins, task, sources()))}</p>
    <div class="row">
      ${button(isPlaying ? "pause" : "play", () => (isPlaying ? twins.pause() : twins.run(sources(), true)), { class: "play" })}
      ${button("step", () => twins.run(sources(), false))} ${button("reset", () => twins.reset(sources()))}
      ${/** @type {const} */ (["example", "random", "clear"]).map((name) => button(name, () => twins.reset(sources(), STARTS[name]())))}
    </div>
    <p class="quiet">${say(counts ? "counting-boards-help" : "rule-boards-help")}</p>
    ${printedView(frame.printed, "log-of-generation")}
  </section>`;
}
