// Long work of the page's own, with progress and Cancel like the core's jobs.

/** @import { Activity } from "../../generated/bridge.js" */
/** @import { Session } from "./session.js" */
/** @import { Shadow } from "../shadow.js" */

import { yieldToBrowser } from "./scheduler.js";

/**
 * The work awaits `pause` between its portions, with the share that is done. That throws once the
 * user has cancelled.
 * @template T
 * @param {{ shadow: Shadow, session: Session }} parts
 * @param {Activity} activity
 * @param {(pause: (share: number) => Promise<void>) => Promise<T>} work
 */
export async function withProgress({ shadow, session }, activity, work) {
  let isCancelled = false;
  const cancel = () => (isCancelled = true);
  try {
    return await work(async (share) => {
      shadow.update({ progress: { activity, percent: Math.floor(share * 100), cancel } });
      await yieldToBrowser();
      if (isCancelled) throw new Error(session.words.say("cancelled"));
    });
  } finally {
    shadow.update({ progress: undefined });
  }
}
