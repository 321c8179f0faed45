// Tells pupils with the same name apart, by the folders that a learning platform gives them in its zip.

/** @import { DroppedFile } from "../formats/dropped-files.js" */

/** Moodle gives a pupil one folder for files and one for text, or else puts this before each file's name. */
const MOODLE_PREFIX = /([^/]+)_(\d+)_assignsubmission_/;
/** Teams puts each of a pupil's tries into a folder such as `Version 2`, in the teacher's language. */
const VERSION_FOLDER = /^(vers|wersj|верс)\S* \d+$/i;

/** @param {string} path */
function getPupilFolder(path) {
  const [, name, number] = MOODLE_PREFIX.exec(path) ?? [];
  if (name) return `${name} (${number})`;
  const outerPath = path.replace(/\.zip\/.*/i, "");
  const folders = outerPath.split("/").slice(0, -1);
  return folders.filter((folder) => !VERSION_FOLDER.test(folder)).join("/");
}

/** Returns the pupil's folder for each file of one zip, or "" if it has none. @param {DroppedFile[]} files */
export function getPupilFolders(files) {
  const folders = files.map(({ name, isZipped }) => (isZipped ? getPupilFolder(name) : ""));
  const isClassFolder = files.length > 1 && new Set(folders).size === 1 && !MOODLE_PREFIX.test(files[0].name);
  return isClassFolder ? folders.map(() => "") : folders;
}

/** Removes the parts that all the paths have, such as the assignment's name. @param {string[]} folders */
export function removeCommonParts(folders) {
  const paths = [...new Set(folders)].filter(Boolean).map((folder) => folder.split("/"));
  const common = paths[0]?.filter((part) => paths.every((path) => path.includes(part))) ?? [];
  const getOwnParts = (/** @type {string} */ folder) => folder.split("/").filter((part) => !common.includes(part));
  return folders.map((folder) => getOwnParts(folder).join("/") || folder);
}
