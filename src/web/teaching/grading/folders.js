// Tells pupils apart by the folders that a learning platform gives them in its zip.

/** @import { Found } from "../formats/dropped-files.js" */

/** Moodle gives a pupil one folder for files and one for text, or else puts this before each file's name. */
const MOODLE = /([^/]+)_(\d+)_assignsubmission_/;
/** Teams puts each of a pupil's tries into a numbered folder. */
const VERSION = /^(vers|wersj|верс)\S* \d+$/i;

/** @param {string} path */
function folderOf(path) {
  const [, name, number] = MOODLE.exec(path) ?? [];
  if (name) return `${name} (${number})`;
  const folders = path.replace(/\.zip\/.*/i, "").split("/");
  return folders.filter((folder, index) => index < folders.length - 1 && !VERSION.test(folder)).join("/");
}

/**
 * The folder of each file, or "". One that holds all of several files is the class's, and names no pupil.
 * @param {Found[]} files of one zip
 */
export function foldersOf(files) {
  const folders = files.map(({ name, isZipped }) => (isZipped ? folderOf(name) : ""));
  const isShared = files.length > 1 && new Set(folders).size === 1 && !MOODLE.test(files[0].name);
  return isShared ? folders.map(() => "") : folders;
}

/**
 * Leaves out the parts that all paths have, such as the assignment's name.
 * @param {string[]} folders
 */
export function shortened(folders) {
  const paths = [...new Set(folders)].filter(Boolean).map((folder) => folder.split("/"));
  const shared = paths[0]?.filter((part) => paths.every((path) => path.includes(part))) ?? [];
  const ownParts = (/** @type {string} */ folder) => folder.split("/").filter((part) => !shared.includes(part));
  return folders.map((folder) => ownParts(folder).join("/") || folder);
}
