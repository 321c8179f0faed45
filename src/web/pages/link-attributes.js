// Reads the element's attributes and annotations from a link such as `embed.html#pattern=collision&autoplay&lang=de`.

import { ATTRIBUTES, BOOLEAN_ATTRIBUTES } from "../generated/constants.js";

/** A link may not set `src`, since it must not make the page fetch something. @type {string[]} */
export const LINK_ATTRIBUTES = ATTRIBUTES.filter((name) => name !== "src");
/** Matches a parameter of a link or a shortcode that turns a boolean attribute off. */
export const SWITCHED_OFF = RegExp(String.raw`^(${BOOLEAN_ATTRIBUTES.join("|")})=\s*(false|0|no|off)\s*$`, "i");
/** Every packed board begins with this. Given this alone, the element says that the link was cut short. */
const PACKED_PREFIX = "board.";

/**
 * @param {string} hash with its `#`
 * @returns {{ attributes: Map<string, string>, annotations: string[] }} each annotation is `AT;TO;GENERATIONS;LABEL`
 */
export function parseFragment(hash) {
  /** @type {[string, string][]} */
  const parameters = [...new URLSearchParams(hash.slice(1))].map(([name, value]) => [name.trim().toLowerCase(), value]);
  const attributes = new Map(parameters.filter(([name]) => LINK_ATTRIBUTES.includes(name)));
  const pattern = attributes.get("pattern")?.trim();
  if (pattern !== undefined && PACKED_PREFIX.startsWith(pattern)) attributes.set("pattern", PACKED_PREFIX);
  // A plus that was typed into a URL arrives as a space. MAP rules and shifted edges contain pluses.
  const rule = attributes
    .get("rule")
    ?.trim()
    .replace(/^map\S.*|:.*[\d*] \d.*/i, (part) => part.replaceAll(" ", "+"));
  if (rule) attributes.set("rule", rule);
  return { attributes, annotations: parameters.filter(([name]) => name === "mark").map(([, value]) => value) };
}
