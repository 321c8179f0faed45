// The entry of grids.html, where pupils check a program in any language by what it prints for some test boards.

/** @import { Label, Message } from "messages" */
/** @import { Review } from "../../generated/coach.js" */

import { coach, COACH_ARCHIVE } from "coach";
import { CODE_IDS } from "code-ids";
import { unpackEmbedded } from "../../element/io/bytes.js";
import { extractTexts } from "../formats/dropped-files.js";
import { focusElement, onFilesDropped } from "../shared/components.js";
import { getPageUrl, initI18n, replaceUrl, say } from "../shared/i18n.js";
import { renderPage } from "../shared/loading.js";
import { renderGridsPage } from "./view.js";

const JOINED_EDGES = "edges=wrap";

const addressJoinsEdges = () => location.hash.slice(1).split("&").includes(JOINED_EDGES);

export class GridsPage {
  /** The text of each test board. @type {string[]} */
  boards = JSON.parse(coach.testBoards());
  shownBoard = 0;
  wraps = addressJoinsEdges();
  /** What the field for the output holds. */
  output = "";
  /** The output that `review` is about. @type {string | undefined} */
  checkedOutput;
  /** @type {Review | undefined} */
  review;
  /** The test board whose cells the pupil has asked for. @type {number | undefined} */
  comparedNumber;
  /** @type {{ name: string, error: Label | Message }[]} */
  unreadFiles = [];

  render() {
    document.title = `${say("grids-title")} · Game of Life`;
    renderPage(renderGridsPage(this));
  }

  /** @param {Partial<Pick<GridsPage, "shownBoard" | "output" | "comparedNumber">>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.render();
  }

  /** @param {boolean} wraps */
  setEdges(wraps) {
    this.wraps = wraps;
    replaceUrl(getPageUrl("grids", ...(wraps ? [JOINED_EDGES] : [])));
    this.#review();
    this.render();
  }

  check(output = this.output, unreadFiles = /** @type {GridsPage["unreadFiles"]} */ ([])) {
    this.checkedOutput = output;
    this.unreadFiles = unreadFiles;
    this.#review();
    // Laying out a huge file in the field would freeze the page.
    const isTooLong = this.review?.problems.some(({ id }) => id === "grids-too-long");
    if (isTooLong && output !== this.output) this.checkedOutput = output = "";
    this.update({ output });
    focusElement(".grids-report h2");
  }

  /** The files take the place of the field's text, so that old results cannot mix with new ones. @param {File[]} files */
  async checkFiles(files) {
    const read = (await Promise.all(files.map(extractTexts))).flat();
    const texts = read.flatMap((file) => ("text" in file ? [file.text] : []));
    const unread = read.flatMap((file) => ("error" in file ? [file] : []));
    this.check(texts.join("\n"), unread);
  }

  #review() {
    if (this.checkedOutput === undefined) return;
    this.review = JSON.parse(coach.review(this.checkedOutput, this.wraps));
    this.comparedNumber = undefined;
  }
}

async function main() {
  if (!(await initI18n({ moreSets: { code: CODE_IDS } }))) return;
  await coach({ module_or_path: await unpackEmbedded(COACH_ARCHIVE) });
  const page = new GridsPage();
  onFilesDropped((files) => page.checkFiles(files));
  addEventListener("hashchange", () => page.setEdges(addressJoinsEdges()));
  page.render();
}

main();
