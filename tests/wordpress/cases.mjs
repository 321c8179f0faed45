// Posts as editors save them, and the boards that they mean. The plugin's PHP, the block's JavaScript and a real
// WordPress all have to agree with this table.

import { readFileSync } from "node:fs";

const GLIDER = ".O. ..O OOO";
const APP = "https://example.org/life/";
const BAD_LINK = "bad link";

const paragraphs = (...texts) =>
  texts.map((text) => `<!-- wp:paragraph -->\n<p>${text}</p>\n<!-- /wp:paragraph -->`).join("\n\n");
const shortcodeBlock = (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`;
const inShortcode = (text) => `[game-of-life]${text}[/game-of-life]`;

const CAPTIONED = { cells: GLIDER, size: "16x16", caption: "Watch the corner" };
const VERSION_1_BOARD = {
  cells: "OO O.",
  theme: "classic",
  task: "Mend it: 4 < 5",
  goal: "cells<=4 is=still",
  lang: "en",
  controls: "play step",
  annotations: ["3 3 2 2;7 7;0-9;A [block]; nearly"],
};

/** Each case is a post, then its boards. A board has its cells, its annotations and every attribute but `pattern`. */
export const CASES = {
  "the shortcode and the block of version 1": [
    readFileSync("tests/fixtures/wordpress-1.txt", "utf8"),
    VERSION_1_BOARD,
    VERSION_1_BOARD,
  ],

  "rows that end in <br>": [
    paragraphs('[game-of-life size="12x12"]<br>.O.<br>..O<br>OOO<br>[/game-of-life]'),
    { cells: GLIDER, size: "12x12" },
  ],
  "rows that end in <br> and a line break": [
    inShortcode("<br />\n.O.<br />\n..O<br />\nOOO<br />\n"),
    { cells: GLIDER },
  ],
  "a paragraph for each row": [
    paragraphs('[game-of-life size="12x12"]', ".O.", "..O", "OOO", "[/game-of-life]"),
    { cells: GLIDER, size: "12x12" },
  ],
  "a <div> for each row": [inShortcode('<div class="row">.O.</div><div>..O</div><div>OOO</div>'), { cells: GLIDER }],
  "rows in a code block": [
    inShortcode('<pre class="wp-block-code"><code>.O.\n..O\nOOO</code></pre>'),
    { cells: GLIDER },
  ],
  "rows with formatting": [inShortcode("<span>.O</span>.<br>..<strong>O</strong><br>OOO"), { cells: GLIDER }],
  "stars that Markdown took for emphasis": [inShortcode(".<em>.<br>..</em><br>***"), { cells: GLIDER }],
  "three dead cells, which are no ellipsis": [
    shortcodeBlock(inShortcode("\nO...\n....\n...O\n")),
    { cells: "O... .... ...O" },
  ],
  "an empty line among plain rows": [
    shortcodeBlock(inShortcode("\n!Name: Two\nOOO\nO..\n\n\n..O\n")),
    { cells: "OOO O.. ... ... ..O" },
  ],
  "RLE in paragraphs": [
    paragraphs("[game-of-life]", "#C 1 &lt; 2", "x&nbsp;= 3, y = 3<br>bo$2bo$3o!", "[/game-of-life]"),
    { cells: GLIDER },
  ],
  "RLE with a backslash for its line break": [
    shortcodeBlock(String.raw`[game-of-life pattern="x = 3, y = 3\nbo$2bo$3o!"]`),
    { cells: GLIDER },
  ],

  "a tag without an end, then one with an end": [
    [
      shortcodeBlock('[game-of-life pattern="blinker"]'),
      paragraphs("Now compare this one."),
      shortcodeBlock(inShortcode("\n.O.\n..O\nOOO\n")),
    ].join("\n\n"),
    { cells: "OOO" },
    { cells: GLIDER },
  ],
  "two tags without an end, one with, and one that closes itself": [
    paragraphs(
      "[game-of-life pattern=block]",
      "[game-of-life pattern=OOO]",
      inShortcode("O.O"),
      "[game-of-life pattern=O /]",
    ),
    { cells: "OO OO" },
    { cells: "OOO" },
    { cells: "O.O" },
    { cells: "O" },
  ],

  "curly quotes": [
    shortcodeBlock("[game-of-life pattern=“glider” size=“16x16” caption=“Watch the corner”]"),
    CAPTIONED,
  ],
  "German, French and single quotes": [
    shortcodeBlock("[game-of-life pattern=„glider“ size=«16x16» caption=‘Watch the corner’]"),
    CAPTIONED,
  ],
  "straight and curly quotes mixed": [
    shortcodeBlock('[game-of-life pattern="glider” size=”16x16″ caption="Watch the corner"]'),
    CAPTIONED,
  ],
  "quotes as entities": [
    paragraphs(
      "[game-of-life pattern=&quot;glider&quot; size=&#039;16x16&#039; caption=&#8220;Watch the corner&#8221;]",
    ),
    CAPTIONED,
  ],
  "spaces as entities, and line breaks between attributes": [
    paragraphs('[game-of-life pattern="glider"&nbsp;size="16x16"<br>caption="Watch&nbsp;the corner"]'),
    CAPTIONED,
  ],
  "quotes inside straight quotes": [
    shortcodeBlock('[game-of-life pattern="O" caption="Type &quot;a&quot; size=“3” here" task=\'Say "b"\']'),
    { cells: "O", caption: 'Type "a" size=“3” here', task: 'Say "b"' },
  ],
  "quotes inside curly quotes": [
    shortcodeBlock("[game-of-life pattern=“O” caption=“Say “go” twice” readonly task=‘The pupils’ cell’]"),
    { cells: "O", caption: "Say “go” twice", readonly: true, task: "The pupils’ cell" },
  ],
  "percent codes, a lone percent sign and markup": [
    shortcodeBlock(
      '[game-of-life PATTERN=O caption="100% %22a%22 %3cb%3e + &amp;amp;" mark="0 0;;;%3ci%3e" mark="1 1"]',
    ),
    { cells: "O", caption: '100% "a" <b> + &amp;', annotations: ["0 0;;;<i>", "1 1;;;"] },
  ],
  "unknown attributes": [shortcodeBlock('[game-of-life pattern=O src="a.rle" title="b" loop]'), { cells: "O" }],

  "switches that are on": [
    shortcodeBlock("[game-of-life pattern=block Autoplay readonly=1]"),
    { cells: "OO OO", autoplay: true, readonly: true },
  ],
  "switches that are off": [shortcodeBlock('[game-of-life pattern=O autoplay=0 readonly="No"]'), { cells: "O" }],
  "switches that are off in a link": [
    shortcodeBlock(`[game-of-life link="${APP}#pattern=O&autoplay=0&readonly=no"]`),
    { cells: "O" },
  ],
  "switches that are off in a block": [
    '<!-- wp:game-of-life/board {"settings":{"pattern":"O","autoplay":"0","readonly":"false"}} /-->',
    { cells: "O" },
  ],

  "a link that named values override": [
    shortcodeBlock(
      `[game-of-life size=9x9 readonly=no link="${APP}#pattern=O&amp;size=5x5&amp;readonly&amp;edges=dead"]`,
    ),
    { cells: "O", size: "9x9", edges: "dead" },
  ],
  "a link with pluses, capitals and an annotation": [
    shortcodeBlock(`[game-of-life ${APP}#Pattern=O&caption=a+b%2Bc&Rule=B3/S23:T10+1,10&mark=0+0;;;a;b&src=a.rle]`),
    { cells: "O", caption: "a b+c", rule: "B3/S23:T10+1,10", annotations: ["0 0;;;a;b"] },
  ],
  "a link that the editor has made clickable": [
    paragraphs(`[game-of-life link="<a href="${APP}#pattern=glider">${APP}#pattern=glider</a>"]`),
    { cells: GLIDER },
  ],
  "a link in a paragraph between the tags": [
    paragraphs("[game-of-life]", `<a href="${APP}">${APP}#pattern=glider&amp;size=9x9</a>`, "[/game-of-life]"),
    { cells: GLIDER, size: "9x9" },
  ],
  "a link that was cut before its board": [shortcodeBlock(`[game-of-life link="${APP}#pattern="]`), { cells: "" }],
  "a link without a board": [shortcodeBlock(`[game-of-life link="${APP}#top"]`), BAD_LINK],
};

/** Describes the boards under an element in the form of `CASES`. It runs in the page. */
export async function describeBoards(root) {
  if (root.textContent.includes("This is no link to a board.")) return ["bad link"];
  const describe = async (life) => {
    await life.ready;
    const cells = life.cells();
    const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    const rows = [];
    for (const [x, y] of cells) (rows[y - top] ??= [])[x - left] = "O";
    const width = Math.max(...Array.from(rows, (row) => row?.length ?? 0));
    const row = (cells) => Array.from({ length: width }, (_, x) => cells?.[x] ?? ".").join("");
    const attributes = life
      .getAttributeNames()
      .filter((name) => !["pattern", "mode"].includes(name))
      .map((name) => [name, ["autoplay", "readonly"].includes(name) ? life[name] : life.getAttribute(name)])
      .filter(([, value]) => value !== false);
    const annotations = [...life.querySelectorAll("life-mark")].map((mark) =>
      [mark.at, mark.to, mark.generations, mark.textContent].join(";"),
    );
    return {
      cells: Array.from(rows, row).join(" "),
      ...Object.fromEntries(attributes),
      ...(annotations.length && { annotations }),
    };
  };
  return Promise.all([...root.querySelectorAll("game-of-life")].map(describe));
}
