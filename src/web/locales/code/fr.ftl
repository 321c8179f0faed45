### French, model-translated. en.ftl explains the file.

## The tasks

counting-title = Compter les voisines
counting-text = `board` est une liste de lignes. `board[y][x]` vaut 1 si la cellule de la ligne `y` et de la colonne `x` est vivante, et 0 si elle est morte. Les deux se comptent à partir de 0, en haut à gauche.
  Renvoie le nombre de cellules vivantes parmi les huit qui entourent celle-ci. Au-delà du bord de la grille, tout est mort.
counting-todo = Ajoute 1 à count pour chaque voisine vivante.
counting-hint-1 = Commence par une seule voisine. Celle de droite est `board[y][x + 1]`. Si elle vaut 1, fais `count = count + 1`. Où sont les sept autres ?
counting-hint-2 = Une boucle évite de tout taper : { $codeLanguage ->
    [python] `for row in range(y - 1, y + 2):`
   *[javascript] `for (let row = y - 1; row <= y + 1; row++)`
  } parcourt trois lignes. À l’intérieur, une deuxième boucle peut parcourir trois colonnes. L’une de ces neuf cellules n’est pas une voisine.
counting-hint-3 = Avant de lire une cellule, demande avec `if` si elle est sur la grille. Les lignes vont de 0 à `height - 1`, et les colonnes de 0 à `width - 1`. { $codeLanguage ->
    [python] Attention : `board[-1]` n’est pas une erreur, mais la dernière ligne.
   *[javascript] `&&` signifie « et ».
  }
next-state-title = Vivre ou mourir
next-state-text = Une cellule vivante qui a 2 ou 3 voisines vivantes survit ; sinon, elle meurt. Une cellule morte qui en a exactement 3 naît ; sinon, elle reste morte.
  `alive` vaut 1 ou 0, et `neighbours` est le nombre de voisines vivantes. Renvoie 1 si la cellule est vivante à la génération suivante, et 0 si elle est morte.
next-state-todo = Renvoie 1 pour vivante et 0 pour morte, à la place de la ligne ci-dessous.
next-state-hint-1 = Il y a deux cas : en ce moment, la cellule est soit vivante, soit morte. { $codeLanguage ->
    [python] `if alive == 1: … else: …`
   *[javascript] `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}`
  } les distingue.
next-state-hint-2 = { $codeLanguage ->
    [python] `==` demande si deux valeurs sont égales. `or` (ou) et `and` (et) relient deux questions. Il faut une question entière de chaque côté, comme dans `day == 6 or day == 7`.
   *[javascript] `===` demande si deux valeurs sont égales. `||` signifie « ou », et `&&` signifie « et ». Il faut une question entière de chaque côté, comme dans `day === 6 || day === 7`.
  }
next-state-hint-3 = `return` termine aussitôt la fonction. Tu peux donc renvoyer 1 dans chaque cas où la cellule vit, et renvoyer 0 à la dernière ligne.
torus-title = Relier les bords
torus-text = Maintenant, les bords de la grille sont reliés : à gauche de la première colonne se trouve la dernière, et au-dessus de la ligne du haut se trouve celle du bas. Une telle grille s’appelle un tore.
  Renvoie le nombre de voisines vivantes de `board[y][x]`. Une cellule vivante vaut 1, et une cellule morte 0. Ici, chaque cellule a bien huit voisines, même dans un coin.
torus-hint-1 = Reprends ton code de l’exercice 1. Là où il ignore une position au-delà du bord, regarde plutôt de l’autre côté. Garde cette ligne et cette colonne dans de nouvelles variables, pour que tes boucles continuent comme avant.
torus-hint-2 = Sur une grille de 10 colonnes, la colonne 10 doit devenir 0, et la colonne -1 doit devenir 9. Tu peux le faire avec `if`, et de même pour les lignes.
torus-hint-3 = Ou utilise `%`, le reste d’une division : `10 % 10` vaut 0, et `13 % 10` vaut 3. { $codeLanguage ->
    [python] Et `-1 % 10` vaut 9.
   *[javascript] Mais `-1 % 10` vaut -1. Que pourrais-tu ajouter d’abord, sans changer aucun reste ?
  }
generation-title = Toute une génération
generation-text = Renvoie la grille telle qu’elle est une génération plus tard, sur un tore, dont les bords sont reliés. Comme `board`, le résultat est une liste de lignes, chacune étant une liste de 1 et de 0. Toutes les cellules changent en même temps.
may-call = Tu peux appeler ton propre code des exercices précédents : { $functions }.
generation-todo = Remplis { $codeLanguage ->
    [python] new_board
   *[javascript] next
  } avec les lignes de la génération suivante.
generation-hint-1 = Parcours toutes les cellules avec deux boucles : une pour `y` et, à l’intérieur, une pour `x`. Pour chaque cellule, compte d’abord, puis décide.
generation-hint-2 = Il te faut deux grilles. Lis seulement dans `board`, et écris seulement dans { $codeLanguage ->
    [python] `new_board`
   *[javascript] `next`
  }. Ainsi, chaque cellule voit encore ses voisines telles qu’elles étaient.
generation-hint-3 = { $codeLanguage ->
    [python] `new_board` n’a pas encore de lignes. `row = []` crée une ligne vide, `row.append(value)` y ajoute une cellule, et `new_board.append(row)` ajoute la ligne à la grille.
   *[javascript] `next` n’a pas encore de lignes. `const row = []` crée une ligne vide, `row.push(value)` y ajoute une cellule, et `next.push(row)` ajoute la ligne à la grille.
  }
own-rule-title = Ta propre règle
own-rule-text = Conway a essayé beaucoup de règles avant de choisir la sienne. Inventes-en une autre : `alive` vaut 1 ou 0, et `neighbours` est le nombre de voisines vivantes. Renvoie 1 si la cellule est vivante à la génération suivante, et 0 si elle est morte.
  Appuie sur « Vérifier » pour observer ta règle sur une grille entière. Toute règle est acceptée si elle diffère de celle de Conway, dépend des voisines et ne laisse rien au hasard.
own-rule-hint-1 = Reprends ton code de l’exercice 2 et change un nombre. La grille se vide-t-elle, se remplit-elle ou reste-t-elle animée ?
own-rule-hint-2 = Et si les cellules naissaient aussi avec 6 voisines ? Et si elles survivaient avec n’importe quel nombre de 1 à 5 ? L’une de ces deux règles fait pousser des labyrinthes.

## The page

your-code = Ton code
our-code = Notre code
conways-rule = Règle de Conway
programming-language = Langage de programmation
other-programming-language = Java, C ou un autre langage
switch-code-language = Continuer en { $name } avec ce code
indent-more = Indenter
indent-less = Désindenter
copy-earlier-task = Copier mon exercice { $number }
back-to-my-solution = Revenir à ma solution
editor-keys = Ctrl+Entrée ou ⌘+Entrée vérifie. { $codeLanguage ->
    [python] Tab indente. Échap puis Tab quitte l’éditeur.
   *[javascript] Tab quitte l’éditeur.
  }
check-help = « Vérifier » teste ton code sur des centaines de grilles. Ce que tu affiches avec { $codeLanguage ->
    [python] `print(x)`
   *[javascript] `console.log(x)`
  } apparaît aussi.
check-all = Vérifier tout mon code
code-too-long = C’est trop long : le code d’un exercice peut avoir jusqu’à { $max } caractères.
cannot-run-code = Impossible d’exécuter du code ici : le fichier { $file } n’est pas arrivé, ou le navigateur l’a bloqué. Vérifie la connexion et réessaie. Le code saisi n’est pas perdu.
cell-highlighted = Marquée.
boards-idle = Appuie sur « Lancer » ou « Avancer » pour que ton code fasse évoluer sa grille.
boards-outdated = Le code a changé, et les grilles datent d’avant. Appuie sur « Lancer » ou « Avancer » pour l’exécuter.
boards-running = Ton code s’exécute…
boards-stuck = Ta grille ne peut pas avancer, car le code ne donne pas de résultat utilisable pour une cellule.
boards-agree = Génération { $generation } : les deux grilles sont identiques.
boards-differ = Génération { $generation } : { $count ->
    [1] la cellule marquée diffère
   *[other] les { $count } cellules marquées diffèrent
  }.
rule-boards-help = Les cellules pleines sont vivantes. Choisis une cellule pour la modifier sur les deux grilles.
counting-boards-help = Les cellules pleines sont vivantes. Le nombre dans une cellule indique combien elle a de voisines vivantes. Choisis une cellule pour la modifier sur les deux grilles.
log-of-generation = Affichage pour ta grille à cette génération
log-of-counterexample = Affichage lors de cet appel
log-of-last-board = Affichage pour la dernière grille testée
log-lines-dropped = Autres lignes, non affichées : { $count }

## Links and files

program-link-help = Le lien contient ton code de tous les exercices dans son état actuel, mais pas ton nom.
program-link-is-local = Ce lien mène à un fichier sur cet ordinateur. Pour un autre ordinateur, utilise « Télécharger » puis, là-bas, « Reprendre depuis un fichier » sous « Rendre le devoir ».
code-from-link = Ce code vient d’un lien ou d’un fichier, et reste séparé du tien. Il ne s’exécute que si tu le demandes.
open-own-code = Aller à mon propre code
program-damaged = Ce lien est endommagé ou incomplet : tu vois donc ton propre code. Redemande le lien, et copie-le en entier.
program-newer = Ce code vient d’une version plus récente. Mets à jour les fichiers de l’appli pour l’ouvrir.
neither-program-nor-hand-in = Ce n’est ni un devoir ni un fichier obtenu avec « Télécharger ». S’il contient du code, colle ce code dans l’éditeur.

## Grading, in marks.html

code-answers-not-run = Réponses sous forme de code, pas encore exécutées : { $count }. Le code est isolé de cette page, de vos fichiers et du réseau.
run-and-grade = Exécuter et corriger
grade-not-run = pas encore exécuté
open-in-code-editor = Ouvrir dans l’éditeur et exécuter sur une grille

## The report of a check

report-outdated = Avant ta modification :
check-undecided = Pas de verdict.
timeout-help = Le code est peut-être juste : l’appareil a pu être occupé ou en veille. Réessaie. Si le temps manque encore, cherche une partie du code qui fait beaucoup trop de travail.
too-much-logging = Le code est peut-être juste, mais il affiche des milliers de lignes, et cela prend du temps. Retire { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } des boucles, puis réessaie.
right-on-all-boards = Le code est juste pour les 512 voisinages, sur les bords et dans les coins, et sur des grilles de formes variées.
right-in-all-cases = Le code est juste pour les cellules vivantes et mortes, quel que soit le nombre de voisines.
your-rule-is = Cette règle s’appelle `{ $rule }` : B donne les nombres de voisines avec lesquels une cellule naît, et S ceux avec lesquels elle survit.
rule-maybe-unintended = Mais est-ce bien la règle que tu voulais ?
open-on-large-board = L’ouvrir dans l’appli
calls-unsolved-task = Ce code appelle `{ $name }`, qui n’est pas encore juste. Résous d’abord l’exercice { $number }.
trace-counterexample = Déroule ton code à la main sur l’exemple ci-dessous. { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } montre ce que contiennent tes variables.
smallest-board = La plus petite grille sur laquelle il se trompe (largeur { $width }, hauteur { $height })
caption-board = Grille
caption-before = Avant
caption-actual = Ton résultat
caption-expected = Résultat attendu
highlighted-cell-state = La cellule marquée, en x { $x } et y { $y }, est { $state }.
call-returns = renvoie `{ $value }`.
call-sets-cell = la transforme en `{ $value }`.
call-throws = s’arrête sur une erreur.
call-returns-no-board = renvoie `{ $value }`, qui n’est pas une liste de lignes.
call-returns-no-rows = renvoie une liste vide, sans aucune ligne.
call-returns-wrong-size = renvoie une grille de largeur { $width } et de hauteur { $height }.
expected-value = La bonne valeur est `{ $value }`.
