// A sheet as one page that needs nothing else, and as a SCORM 1.2 package around such a page.

import { strToU8, zipSync } from "fflate";

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {string} language
 * @property {string} sheet packed for pupils, or `course`
 * @property {string} styles
 * @property {string[]} scripts
 */

/**
 * For HTML and XML, which has no way to write control characters.
 * @param {string} text
 */
const escaped = (text) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&"<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @type {(page: Page, isForAPlatform?: boolean) => string} */
export function offlinePage({ title, language, sheet, styles, scripts }, isForAPlatform) {
  return `<!doctype html>
<html lang="${escaped(language)}" data-sheet="${sheet}"${isForAPlatform ? " data-scorm" : ""}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
<body>
<noscript>The tasks need JavaScript. Die Aufgaben brauchen JavaScript.</noscript>
${scripts.map((script) => `<script>${script}</script>`).join("\n")}
`;
}

/** @type {(id: string, title: string) => string} */
const manifest = (id, title) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="game-of-life-${id}" version="1.0"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="sheet">
    <organization identifier="sheet">
      <title>${escaped(title)}</title>
      <item identifier="tasks" identifierref="page" isvisible="true">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

/**
 * @param {string} id the sheet's
 * @param {Page} page
 */
export function scormPackage(id, page) {
  const files = { "imsmanifest.xml": manifest(id, page.title), "index.html": offlinePage(page, true) };
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  // A fixed date, so that a build gives the same bytes again.
  return /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(Object.fromEntries(entries), { mtime: new Date(2026, 0) }));
}
