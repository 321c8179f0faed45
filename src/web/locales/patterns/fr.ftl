### French, model-translated. ../en.ftl explains the file.

## Rules and boards that are refused. A reason follows a colon.

unsupported-rule = La règle « { $text } » n’est pas prise en charge : { $cause }.
unknown-rule = seules les règles à deux états fonctionnent, écrites comme B3/S23 ou nommées comme HighLife, et pas les tables de règles
generations-rule = c’est une règle Generations, à plus de deux états
rule-table = il lui faut une table de règles, comme aux règles à plus de deux états
larger-than-life = c’est une règle Larger than Life, au voisinage plus étendu
hexagonal-letters = elle contient des lettres pour les dispositions sur des hexagones
misspelt-rule = La règle « { $text } » contient une erreur : { $cause }.
stray-character = « { $character } » ne peut pas suivre « { $after } »
missing-list = il lui faut les nombres pour la naissance et pour la survie, comme dans B3/S23
repeated-list = { $letter } figure deux fois
too-many-neighbours = elle compte { $count } voisines, mais une cellule en a au plus { $most }
unknown-letter = la disposition { $count }{ $letter } n’existe pas ; les lettres pour { $count } sont { $letters }
needless-letter = la disposition { $count }{ $letter } n’existe pas ; { $count } ne prend pas de lettre
repeated-count = { $count } figure deux fois dans une même liste, avec des sens différents
letters-with-suffix = les lettres ne sont pas prises en charge avec un { $suffix } final
map-length = MAP doit être suivi de 86, 22 ou 6 caractères, et non de { $length }
wolfram-number = il lui faut un nombre pair de 0 à 254, car un nombre impair remplirait tout l’espace vide
unsupported-board = La grille « { $text } » n’est pas prise en charge : { $cause }.
unknown-board = elle doit être de la forme :T80,50 (tore), :P80,50 (bords morts), :K80*,50 (bouteille de Klein), :C80,50 (plan projectif) ou :S50 (sphère)
board-sides = chaque côté doit mesurer de 3 à 8192 cellules
tube = c’est un tube sans fin, or chaque côté doit mesurer de 3 à 8192 cellules
strip = c’est une bande sans fin, or chaque côté doit mesurer de 3 à 8192 cellules
misplaced-twist = un tore peut avoir un seul décalage, comme dans :T80+5,50, et une bouteille de Klein un seul astérisque suivi d’un décalage, comme dans :K80*+1,50
oblong-sphere = une sphère est carrée, comme dans :S50
outside-board = Des cellules se trouvent hors de la grille propre au motif, qui mesure { $width } × { $height } cellules.

## Files that are refused

file-too-large = Le fichier est trop gros : la limite est de { $mebibytes } Mio après décompression.
too-many-cells = Le motif est trop grand : la limite est de 100 millions de cellules vivantes, sauf dans les fichiers macrocell.
too-intricate = Le motif est trop grand : il dépasserait la limite de mémoire.
too-far = Un nombre est trop grand : la limite pour les coordonnées et les générations est de 2^52.
too-large-to-write = Le motif est trop grand pour ce format. C’est Macrocell qui a la plus grande capacité.
damaged-gzip = Le fichier gzip est endommagé ou incomplet.
empty-file = Le fichier ou le texte est vide.
no-pattern = Aucun motif n’a été reconnu. Les formats sont RLE, plaintext, Life 1.05 et 1.06, macrocell, apgcode et les grilles de 0 et de 1.
only-comments = Il y a des commentaires, mais pas de motif. Le fichier est peut-être incomplet.
is-image = C’est une image, pas un fichier de motif.
is-web-page = C’est une page web (HTML), pas un fichier de motif. Copie le texte du motif qui s’y trouve.
is-document = C’est une archive (ZIP, par exemple) ou un document bureautique, pas un fichier de motif. Décompresse ce fichier, ou enregistre-le en texte brut ou en CSV.
is-binary = Ce sont des données binaires, pas un fichier de motif.
is-script = C’est un script, pas un fichier de motif. Exécute-le dans Golly et enregistre le résultat en RLE.
is-mcell = Le format MCell n’est pas pris en charge. Golly peut enregistrer le motif en RLE.
is-rule-table = C’est une table de règles, pas un motif. Les tables de règles ne sont pas prises en charge.
at-line = Ligne { $line } : { $cause }
unexpected = « { $text } » n’a pas sa place dans ce motif { $format }.
bad-header = L’en-tête « { $text } » est illisible.
cut-short = Le motif est incomplet : il manque la fin.
many-states = « { $text } » est un état de cellule autre que morte ou vivante, ce qui n’est pas pris en charge.
boundary-cell = « F » est la cellule de frontière de LifeHistory, qui n’est pas prise en charge. Retire ces cellules pour faire évoluer le motif sans sa frontière.
not-a-cell = « { $text } » n’est pas une cellule. Écris . ou 0 pour une cellule morte, O ou 1 pour une vivante.
mixed-marks = « { $one } » et « { $other } » sont utilisés tous les deux : on ne sait donc pas quelles cellules sont vivantes. Écris . et O, ou bien 0 et 1.
unclear-spaces = On ne sait pas ce que signifient les espaces ou les lignes vides. Écris une rangée par ligne, avec . pour chaque cellule morte.
uneven-row = Cette rangée a { $cells } { $cells ->
    [one] cellule
   *[other] cellules
  }, mais la première en a { $first }. La grille est peut-être incomplète.
wrapped-rows = Les rangées semblent coupées par des retours à la ligne. Écris chaque rangée sur une seule ligne.
wrong-size = La taille indiquée est { $one } × { $other }, mais les rangées contiennent { $width } × { $height } cellules. Corrige ou retire la taille.
unclear-ellipsis = On ne sait pas combien de points « … » représente. Un éditeur de texte les a sans doute remplacés : réécris chaque point, ou utilise RLE.
repeat-counts = Les nombres de répétitions dans les rangées ne sont lus que dans un fichier dblife, qui commence par une ligne « ! ». Ajoute une telle ligne, écris chaque cellule, ou utilise RLE.
flat-list = Cette liste n’a pas de rangées : on ne connaît donc pas la largeur. Mets chaque rangée entre ses propres crochets.
number-pairs = Ces paires de nombres sont peut-être des coordonnées. Écris une paire par ligne sous « #Life 1.06 », ou dessine les rangées avec . et O.
several-arrays = Il y a plusieurs tableaux : on ne sait donc pas lequel est le motif. N’en garde qu’un.
bad-reference = Ce nœud macrocell renvoie au nœud { $node }, qui n’est pas un nœud antérieur deux fois plus petit.
apgcode-without-cells = L’apgcode « { $text } » n’est qu’un nom et ne contient aucune cellule.
apgcode-population = L’apgcode est endommagé ou incomplet : il annonce { $named } { $named ->
    [one] cellule
   *[other] cellules
  }, mais en contient { $found }.
