// The script of course.html, tasks.html, offline pages and SCORM packages. It holds no model answer.

/** @import { Sheet } from "./formats/sheet.js" */

import { html, render } from "lit-html";
import { Store } from "../storage/store.js";
import { course, COURSE_ID } from "./course/sheet.js";
import { unpackSheet } from "./formats/sheet.js";
import { messageOf } from "./formats/user-error.js";
import { warning } from "./pieces.js";
import { BoardDesk } from "./pupil/board-editor.js";
import { Pupil } from "./pupil/index.js";
import { SavedWork } from "./pupil/saved-work.js";
import { findApi } from "./scorm/api.js";
import { Platform } from "./scorm/platform.js";
import { askedLanguage, beginSpeech, pageAddress, say, speak, words } from "./i18n.js";

const { dataset } = document.documentElement;
/** Also of a link that was cut short within its first word. */
const packedSheet = () => dataset.sheet ?? /^#(sh[^&]*)/i.exec(location.hash)?.[1];

const toTheCode = () =>
  html`<p>${say("after-the-course")} <a href=${pageAddress("code")}>${say("program-the-rule")}</a></p>`;

/** @param {() => Sheet} sheet */
async function work(sheet) {
  const isOurCourse = dataset.sheet === COURSE_ID && !("scorm" in dataset);
  const api = "scorm" in dataset ? findApi() : undefined;
  /** @type {Store<string>} */
  const store = await Store.open("work");
  const pupil = new Pupil(document.body, {
    sheet,
    saved: api ? SavedWork.onPlatform(store, sheet().id, new Platform(api)) : new SavedWork(store, sheet().id),
    Desk: BoardDesk,
    ...(isOurCourse && { leadsHome: true, onward: toTheCode }),
  });
  document.title = sheet().title || say("tasks");
  // Under Moodle's own headings, the lower end of the frame with Check would be out of sight.
  if (api) frameElement?.scrollIntoView({ block: "nearest" });
  await pupil.start();
}

/** @param {string} packed */
async function open(packed) {
  if (!(await beginSpeech())) return;
  if (packed === COURSE_ID) return work(() => course(words));
  try {
    const sheet = await unpackSheet(packed);
    speak(askedLanguage() ?? sheet.lang);
    await work(() => sheet);
  } catch (error) {
    render(html`<main class="page"><h1>${say("tasks")}</h1>${warning(messageOf(error))}</main>`, document.body);
  }
}

const packed = packedSheet();
addEventListener("hashchange", () => packedSheet() !== packed && location.reload());
if (packed) open(packed);
else document.body.append(Object.assign(document.createElement("script"), { src: "teacher.js" }));
