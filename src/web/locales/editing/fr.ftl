### French, model-translated. ../en.ftl explains the file.

## Marks

add-mark = Ajouter une annotation
add-mark-help = Encadre des cellules et dis ce que c’est.
mark-number = Annotation { $number }
label = Étiquette
mark-cells = x y largeur hauteur
mark-generations = Aux générations
span-example = ex. : 0-40
add-arrow = Ajouter une flèche
remove-arrow = Retirer la flèche
remove-mark = Retirer l’annotation
caption = Légende sous la grille
opens-in = Commencer à la génération
stop-at = Pause à la génération
keep-view = Commencer avec cette vue
forget-view = L’oublier
view-kept = « Début » et « Partager » utilisent maintenant la vue que tu as choisie.
marks-help = « Partager » conserve tout cela, avec les couleurs et ce que « Apprendre » affiche sur la grille.
mark-at = Annotation en x { DIGITS($x) }, y { DIGITS($y) } :
a-glider = Planeur
a-spaceship = Vaisseau léger
an-oscillator = Pentadécathlon, un oscillateur
they-collide = Ils se percutent !

## Rule section

rule = Règle
born-with = Naît avec ce nombre de voisines
survives-with = Survit avec ce nombre de voisines
neighbours = Voisines
moore = 8 autour
hexagonal = 6 en hexagone
von-neumann = 4 sur les côtés
by-arrangements = Choisir selon la position des voisines
letters-help = Chaque image vaut aussi pour ses rotations et ses reflets. Appuie sur une image pour l’activer ou la désactiver.
rows-help = Une cellule naît sous les lignes activées.
b0-help = Avec 0, tout l’espace vide prend vie. Pour ne pas clignoter, la grille affiche et compte les cellules qui diffèrent de ce fond.
spellings = Tu peux aussi taper B2-a/S12 (lettres), B2/S34H (hexagones), B13/S012V (quatre voisines), W30 (une ligne) ou une règle MAP. La bibliothèque a des motifs pour chacune.

## Share

controls = Commandes
full = Toutes
basic = De base
none = Aucune
autoplay = Lecture auto
readonly = Lecture seule
preview = Aperçu
address = Adresse où l’appli est hébergée
address-help = Pour un lien ou un code à intégrer, saisis l’adresse web où l’appli est hébergée, en commençant par https://. Les autres ne peuvent pas ouvrir un fichier local. Le téléchargement n’a pas besoin d’adresse.
link = Lien
iframe = Iframe à intégrer
tag = Balise à intégrer
shortcode = Code court, pour WordPress avec l’extension Game of Life
page = Télécharger en une seule page web
shared-opens-in = La grille partagée s’ouvre à la génération { $generation }.
shared-with-edits = Le départ et toutes les modifications suivantes sont partagés.
shared-without-edits = Les modifications des autres générations sont trop volumineuses pour être partagées : elles sont omises.
long-link = Ce lien est très long, et certains programmes le couperont. Le téléchargement est plus sûr.
too-long-to-show = Trop long pour être affiché. Utilise « Copier ».
too-long-for-a-link = Cette grille est trop grande pour un lien ou un code à intégrer : les navigateurs n’ouvrent pas d’adresse de plus de 2 Mo. Utilise le téléchargement.
no-script-hosted = La balise à intégrer a besoin de game-of-life.js, et seule la page unique est hébergée ici. Utilise l’iframe à intégrer.

## Questions and notices over the board

would-cut-off = La nouvelle grille supprimerait { $count } { $count ->
    [one] cellule vivante qui dépasse
   *[other] cellules vivantes qui dépassent
  }.
has-cut-off = La nouvelle grille a supprimé { $count } { $count ->
    [one] cellule vivante qui dépassait
   *[other] cellules vivantes qui dépassaient
  }. « Défaire » (Ctrl+Z) { $count ->
    [one] la
   *[other] les
  } rétablit.
other-rule = Ce motif est conçu pour la règle { $rule }. La grille suit une autre règle.
other-turn = Avec cette règle, les générations paires et impaires diffèrent. Ce motif ne se comporte comme prévu que s’il est placé une étape plus tard.
would-cut-off-the-start = Dès que tu appuierais sur « Début », la nouvelle grille supprimerait du motif de départ { $count } { $count ->
    [one] cellule vivante qui dépasse
   *[other] cellules vivantes qui dépassent
  }.
dropped-edits = « Début » a effacé ce que tu avais dessiné à partir de la génération { $generation }.
replaced-edits = Cette modification remplace celles que tu avais faites à partir de la génération { $generation }.
later-edits = Tu as de nouveau modifié cette grille à la génération { $generation }. Lance le jeu ou fais glisser la ligne du temps pour y arriver.
now-wraps = La grille a maintenant une taille, et ses bords sont reliés.
now-square = Une sphère demande une grille carrée : celle-ci mesure donc maintenant { DIGITS($side) } × { DIGITS($side) }.
marks-stay = Les cellules ont été déplacées pour tenir sur la nouvelle grille. Les annotations gardent leur x et leur y.
torn-at-the-edge = Certaines cellules étaient proches de part et d’autre d’un bord. Sur la nouvelle grille, elles sont séparées.
dropped-counts = La règle a perdu les nombres que si peu de voisines ne peuvent pas atteindre. Ils reviennent si tu choisis les voisines d’avant sans modifier la règle.
removed-mark = L’annotation a été retirée.
beyond-golly = Golly ne sait pas lire de si grandes coordonnées dans ce format. Pour Golly, choisis Macrocell.
golly-needs-rle = Golly ne peut pas ouvrir un fichier Macrocell avec cette règle B0. Pour Golly, choisis RLE.
gif-rounded = Le GIF compte { $frames } { $frames ->
    [one] génération
   *[other] générations
  }, soit un nombre entier de périodes de { $period }, pour tourner en boucle sans à-coup.
gif-slowed = Le GIF est plus lent que la grille, car il clignoterait sinon.
fullscreen-refused = Cette page n’a pas le droit d’utiliser tout l’écran : le jeu remplit donc sa fenêtre ou son cadre.
zoom-in-to-draw = Zoome pour dessiner.
