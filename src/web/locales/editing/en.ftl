### English. ../en.ftl explains the file.

## Marks

add-mark = Add a mark
add-mark-help = Outline some cells, and say what they are.
mark-number = Mark { $number }
label = Label
mark-cells = x y width height
mark-generations = In generations
span-example = such as 0-40
add-arrow = Add an arrow
remove-arrow = Remove the arrow
remove-mark = Remove the mark
caption = Caption under the board
opens-in = Start in generation
stop-at = Pause in generation
keep-view = Start with this view
forget-view = Forget it
view-kept = Reset and Share now use the view that you chose.
marks-help = Share keeps all of this, with the colours and with what Learn shows on the board.
mark-at = Mark at x { DIGITS($x) }, y { DIGITS($y) }:
a-glider = Glider
a-spaceship = Lightweight spaceship
an-oscillator = Pentadecathlon, an oscillator
they-collide = They collide!

## Rule section

rule = Rule
born-with = Born with this many neighbours
survives-with = Survives with this many neighbours
neighbours = Neighbours
moore = 8 around
hexagonal = 6 on hexagons
von-neumann = 4 at the sides
by-arrangements = Choose by where the neighbours are
letters-help = Each picture also stands for itself turned and mirrored. Press one to switch it on or off.
rows-help = A cell is born under the rows that are switched on.
b0-help = With 0, all empty space comes alive. So that it does not flash, the board shows and counts the cells that differ from that background.
spellings = You can also type B2-a/S12 (letters), B2/S34H (hexagons), B13/S012V (four neighbours), W30 (one row) or a MAP rule. The library has patterns for each.

## Share

controls = Controls
full = All
basic = Basic
none = None
autoplay = Start playing
readonly = No editing
preview = Preview
address = Address where the app is hosted
address-help = For a link or a snippet, enter the web address where the app is hosted, starting with https://. Others cannot open a local file. The download needs no address.
link = Link
iframe = Iframe snippet
tag = Tag snippet
shortcode = Shortcode, for WordPress with the Game of Life plugin
page = Download as one web page
shared-opens-in = The shared board opens in generation { $generation }.
shared-with-edits = The start and all later changes are shared.
shared-without-edits = The changes in other generations are too large to share, and are left out.
long-link = This link is very long, and some programs will cut it. The download is safer.
too-long-to-show = Too long to show. Use Copy.
too-long-for-a-link = This board is too large for a link or a snippet: browsers open no address over 2 MB. Use the download.
no-script-hosted = The tag snippet needs game-of-life.js, and only the single page is hosted here. Use the iframe snippet.

## Questions and notices over the board

would-cut-off = { $count } live { $count ->
    [one] cell
   *[other] cells
  } would be cut off by the new board.
has-cut-off = The new board cut off { $count } live { $count ->
    [one] cell
   *[other] cells
  }. Undo (Ctrl+Z) brings { $count ->
    [one] it
   *[other] them
  } back.
other-rule = This pattern is made for the rule { $rule }. The board runs another rule.
other-turn = Under this rule, odd and even generations differ. This pattern behaves as it should only if it is placed one step later.
would-cut-off-the-start = { $count } live { $count ->
    [one] cell
   *[other] cells
  } of the start pattern would be cut off by the new board, as soon as you press Reset.
dropped-edits = Reset has dropped what you drew in generation { $generation } and later.
replaced-edits = This change replaces those that you made in generation { $generation } and later.
later-edits = You changed this board again in generation { $generation }. Play, or slide the timeline, to get there.
now-wraps = The board now has a size, and its edges wrap.
now-square = A sphere needs a square board, so this one is now { DIGITS($side) } × { DIGITS($side) }.
marks-stay = The cells have moved to fit the new board. The marks keep their x and y.
torn-at-the-edge = Some cells were close to each other across an edge. On the new board they are apart.
dropped-counts = The rule has lost the counts that so few neighbours cannot reach. They come back if you choose the earlier neighbours before you change the rule.
removed-mark = The mark is removed.
beyond-golly = Golly cannot read coordinates this large in this format. For Golly, choose Macrocell.
golly-needs-rle = Golly cannot open a Macrocell file with this B0 rule. For Golly, choose RLE.
gif-rounded = The GIF has { $frames } generations, a whole number of periods of { $period }, so that it loops cleanly.
gif-slowed = The GIF runs slower than the board, since it would flash.
fullscreen-refused = This page may not use the whole screen, so the game fills its window or frame.
zoom-in-to-draw = Zoom in to draw.
