// The message that a part has not arrived, for places that have neither lit-html nor a translator yet.

import { LOADING_TEXTS } from "loading-texts";
import { directionOf } from "../../locales/direction.js";
import { chooseLanguage } from "../markup/host-page.js";
import { retryParts } from "./parts.js";

/** @type {(language: string, retry?: () => void) => HTMLElement} */
export function createRetryNotice(language, retry = retryParts) {
  const texts = LOADING_TEXTS[language];
  const message = Object.assign(document.createElement("p"), { textContent: texts["part-missing"] });
  message.setAttribute("role", "alert");
  const button = Object.assign(document.createElement("button"), { textContent: texts["retry"], onclick: retry });
  const properties = { className: "part-missing", lang: language, dir: directionOf(language) };
  const notice = Object.assign(document.createElement("div"), properties);
  notice.append(message, button);
  return notice;
}

/** A teaching page shows nothing without its own script, and so has nothing to lose by a reload. */
export function offerReloadIfScriptFails() {
  const reload = () => location.reload();
  /** @param {Event} event */
  const onError = ({ target }) => {
    if (!(target instanceof HTMLScriptElement && target.src.includes(".js?v="))) return;
    document.body.append(createRetryNotice(chooseLanguage(""), reload));
    addEventListener("online", reload);
  };
  addEventListener("error", onError, true);
}
