// Gives long work in JavaScript the same progress bar and Cancel button as the core's jobs.

/** @import { Activity } from "../../generated/bridge.js" */
/** @import { Parts } from "../widget.js" */

import { yieldToBrowser } from "./scheduler.js";

/**
 * Runs `work`, which should often await `pause` with the fraction that is done. `pause` throws once the user has
 * cancelled.
 * @template T
 * @param {Parts} parts
 * @param {Activity} activity
 * @param {(pause: (fraction: number) => Promise<void>) => Promise<T>} work
 */
export async function withProgress({ shadow, session }, activity, work) {
  let isCancelled = false;
  const cancel = () => (isCancelled = true);
  try {
    return await work(async (fraction) => {
      shadow.update({ progress: { activity, percent: Math.floor(fraction * 100), cancel } });
      await yieldToBrowser();
      if (isCancelled) throw new Error(session.translator.say("cancelled"));
    });
  } finally {
    shadow.update({ progress: undefined });
  }
}
