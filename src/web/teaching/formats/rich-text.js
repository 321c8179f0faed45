// Parses the formatting of a teacher's text: bold, code, lists and links. All else, HTML included, stays as it is typed.
// Full Markdown would garble what Life's texts are full of, such as `*`, `#`, `_` and indented pictures.

/** @typedef {string | { bold: Span[] } | { code: string } | { label: string, url: string }} Span */
/** @typedef {{ number?: number, spans: Span[] }} ListItem */
/** @typedef {{ paragraph: Span[] } | { list: ListItem[] }} Block */

/** Brackets count only in pairs, so that an address may stand in brackets itself. */
const ADDRESS = /https?:\/\/(?:[^\s<>"()\u3000-\u303f\uff00-\uff65]|\([^\s()]*\))+/.source;
const SPAN = RegExp(
  [
    /`(?<code>[^`\n]+)`/.source,
    /\B\*\*(?<bold>[^\s*](?:.*?\S)??)\*\*/.source,
    `\\[(?<label>[^[\\]\\n]+)\\]\\((?<url>${ADDRESS})\\)`,
    `(?<bare>${ADDRESS})`,
  ].join("|"),
  "gi",
);
const LIST_ITEM = /^\s*(?:[-*•]|(\d{1,3})[.)])\s+(.*)/;

/** A row of a picture, such as `**.**`, has none. @param {string} text */
const hasWord = (text) => /[\p{L}\p{N}]/u.test(text);

/** @type {(match: RegExpMatchArray) => Span[]} */
function toSpans({ 0: whole, groups: { code, bold, label, url, bare } = {} }) {
  if (code) return [{ code }];
  if (bold) return [hasWord(bold) ? { bold: parseSpans(bold) } : whole];
  if (label) return [{ label, url }];
  // The punctuation that ends a sentence is no part of the address.
  const address = bare.replace(/[.,;:!?'»“”،؟]+$/, "");
  return [{ label: address, url: address }, bare.slice(address.length)];
}

/** @type {(text: string) => Span[]} */
export function parseSpans(text) {
  const spans = [];
  let end = 0;
  for (const match of text.matchAll(SPAN)) {
    spans.push(text.slice(end, match.index), ...toSpans(match));
    end = match.index + match[0].length;
  }
  return [...spans, text.slice(end)].filter(Boolean);
}

/** @type {(text: string) => Block[]} */
export function parseRichText(text) {
  /** @type {Block[]} */
  const blocks = [];
  /** The block that the next line may continue. @type {Block | undefined} */
  let open;
  for (const line of text.split(/\r?\n/)) {
    const [, digits, content = ""] = LIST_ITEM.exec(line) ?? [];
    if (hasWord(content)) {
      const item = { ...(digits && { number: Number(digits) }), spans: parseSpans(content) };
      if (open && "list" in open && "number" in open.list[0] === "number" in item) open.list.push(item);
      else blocks.push((open = { list: [item] }));
    } else if (!line.trim()) open = undefined;
    else if (open && "paragraph" in open) open.paragraph.push("\n", ...parseSpans(line));
    else blocks.push((open = { paragraph: parseSpans(line) }));
  }
  return blocks;
}

/** @type {(spans: Span[]) => string} */
function joinSpans(spans) {
  const texts = spans.map((span) => {
    if (typeof span === "string") return span;
    if ("bold" in span) return joinSpans(span.bold);
    return "code" in span ? span.code : span.label;
  });
  return texts.join("");
}

/** Returns a text without the signs for bold, code and links. @param {string} text */
export const toPlainText = (text) => joinSpans(parseSpans(text));

/** @param {string} text */
export const hasFormatting = (text) =>
  parseRichText(text).some((block) => "list" in block || block.paragraph.some((span) => typeof span !== "string"));
