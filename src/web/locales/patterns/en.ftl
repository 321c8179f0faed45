### English. ../en.ftl explains the file.

## Rules and boards that are refused. A reason follows a colon.

unsupported-rule = The rule “{ $text }” is not supported: { $cause }.
unknown-rule = only rules with two states work, written like B3/S23 or named like HighLife, and no rule tables
generations-rule = it is a Generations rule, with more than two states
rule-table = it needs a rule table, as rules with more than two states do
larger-than-life = it is a Larger than Life rule, with a wider neighbourhood
hexagonal-letters = it has letters for arrangements on hexagons
misspelt-rule = The rule “{ $text }” has a mistake: { $cause }.
stray-character = “{ $character }” cannot follow “{ $after }”
missing-list = it needs the counts for birth and for survival, as in B3/S23
repeated-list = { $letter } stands twice
too-many-neighbours = it counts { $count }, but a cell has at most { $most } neighbours
unknown-letter = there is no arrangement { $count }{ $letter }; the letters for { $count } are { $letters }
needless-letter = there is no arrangement { $count }{ $letter }; { $count } takes no letter
repeated-count = { $count } stands twice in one list, with different meanings
letters-with-suffix = letters are not supported together with a final { $suffix }
map-length = MAP must be followed by 86, 22 or 6 characters, not { $length }
wolfram-number = it needs an even number from 0 to 254, since an odd one would fill all empty space
unsupported-board = The grid “{ $text }” is not supported: { $cause }.
unknown-board = it should be like :T80,50 (torus), :P80,50 (dead edges), :K80*,50 (Klein bottle), :C80,50 (cross-surface) or :S50 (sphere)
board-sides = each side must be 3 to 8192 cells long
tube = it is an endless tube, but each side must be 3 to 8192 cells long
strip = it is an endless strip, but each side must be 3 to 8192 cells long
misplaced-twist = a torus may have one shift, as in :T80+5,50, and a Klein bottle one star with a shift after it, as in :K80*+1,50
oblong-sphere = a sphere is square, as in :S50
outside-board = Some cells lie outside the pattern’s own board of { $width } × { $height } cells.

## Files that are refused

file-too-large = The file is too large: the limit is { $mebibytes } MiB after unpacking.
too-many-cells = The pattern is too large: the limit is 100 million live cells, except in macrocell files.
too-intricate = The pattern is too large: it would pass the memory limit.
too-far = A number is too large: the limit for coordinates and generations is 2^52.
too-large-to-write = The pattern is too large for this format. Macrocell holds the most.
damaged-gzip = The gzip file is damaged or cut short.
empty-file = The file or text is empty.
no-pattern = No pattern was recognised. The formats are RLE, plaintext, Life 1.05 and 1.06, macrocell, apgcode and grids of 0 and 1.
only-comments = There are comments but no pattern. The file may be cut short.
is-image = This is an image, not a pattern file.
is-web-page = This is a web page (HTML), not a pattern file. Copy the pattern’s text from it.
is-document = This is an archive (such as ZIP) or an office document, not a pattern file. Unpack it, or save it as plain text or CSV.
is-binary = This is binary data, not a pattern file.
is-script = This is a script, not a pattern file. Run it in Golly and save the result as RLE.
is-mcell = The MCell format is not supported. Golly can save the pattern as RLE.
is-rule-table = This is a rule table, not a pattern. Rule tables are not supported.
at-line = Line { $line }: { $cause }
unexpected = “{ $text }” does not belong in this { $format } pattern.
bad-header = The header “{ $text }” cannot be read.
cut-short = The pattern is cut short: its end is missing.
many-states = “{ $text }” is a cell state other than dead and alive, which is not supported.
boundary-cell = “F” is LifeHistory’s boundary cell, which is not supported. Remove these cells to run the pattern without its boundary.
not-a-cell = “{ $text }” is not a cell. Write . or 0 for a dead cell, O or 1 for a live one.
mixed-marks = Both “{ $one }” and “{ $other }” are used, so it is unclear which cells live. Write . and O, or 0 and 1.
unclear-spaces = It is unclear what the spaces or empty lines mean. Write one row a line, with . for each dead cell.
uneven-row = This row has { $cells } { $cells ->
    [one] cell
   *[other] cells
  }, but the first has { $first }. The grid may be cut short.
wrapped-rows = The rows seem to have been wrapped. Write each row on one line.
wrong-size = The size is given as { $one } × { $other }, but the rows hold { $width } × { $height } cells. Correct or remove the size.
unclear-ellipsis = It is unclear how many dots “…” stands for. An editor has probably replaced them: write each dot again, or use RLE.
repeat-counts = Repeat counts in rows are read only in a dblife file, which begins with a “!” line. Add such a line, write out every cell, or use RLE.
flat-list = This list has no rows, so the width is unclear. Put each row in brackets of its own.
number-pairs = These pairs of numbers may be coordinates. Write one pair a line under “#Life 1.06”, or draw the rows with . and O.
several-arrays = There is more than one array, so it is unclear which is the pattern. Keep only one.
bad-reference = This macrocell node refers to node { $node }, which is not an earlier node of half its size.
apgcode-without-cells = The apgcode “{ $text }” is only a name and holds no cells.
apgcode-population = The apgcode is damaged or cut short: it names { $named } cells but holds { $found }.
