### French, model-translated. en.ftl explains the file.

## The tasks

counting-title = Compter les voisines
counting-text = `board` est une liste de lignes. `board[y][x]` vaut 1 si la cellule de la ligne `y` et de la colonne `x` est vivante, et 0 si elle est morte. Les deux se comptent à partir de 0, en haut à gauche.
  En JavaScript, renvoie le nombre de cellules vivantes parmi les huit qui entourent celle-ci. Au-delà du bord de la grille, tout est mort.
counting-todo = Ajoute 1 à count pour chaque voisine vivante.
counting-hint-1 = Commence par une seule voisine. Celle de droite est `board[y][x + 1]`. Si elle vaut 1, fais `count = count + 1`. Où sont les sept autres ?
counting-hint-2 = Une boucle évite de tout taper : `for (let row = y - 1; row <= y + 1; row++)` parcourt trois lignes. À l’intérieur, une deuxième boucle peut parcourir trois colonnes. L’une de ces neuf cellules n’est pas une voisine.
counting-hint-3 = Avant de lire une cellule, demande avec `if` si elle est sur la grille. Les lignes vont de 0 à `height - 1`, et les colonnes de 0 à `width - 1`. `&&` signifie « et ».
next-state-title = Vivre ou mourir
next-state-text = Une cellule vivante qui a 2 ou 3 voisines vivantes survit ; sinon, elle meurt. Une cellule morte qui en a exactement 3 naît ; sinon, elle reste morte.
  `alive` vaut 1 ou 0, et `neighbours` est le nombre de voisines vivantes. Renvoie 1 si la cellule est vivante à la génération suivante, et 0 si elle est morte.
next-state-todo = Renvoie 1 pour vivante et 0 pour morte, à la place de la ligne ci-dessous.
next-state-hint-1 = Il y a deux cas : en ce moment, la cellule est soit vivante, soit morte. `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}` les distingue.
next-state-hint-2 = `===` demande si deux valeurs sont égales. `||` signifie « ou », et `&&` signifie « et ». Il faut une question entière de chaque côté, comme dans `day === 6 || day === 7`.
next-state-hint-3 = `return` termine aussitôt la fonction. Tu peux donc renvoyer 1 dans chaque cas où la cellule vit, et renvoyer 0 à la dernière ligne.
torus-title = Relier les bords
torus-text = Maintenant, les bords de la grille sont reliés : à gauche de la première colonne se trouve la dernière, et au-dessus de la ligne du haut se trouve celle du bas. Une telle grille s’appelle un tore.
  Compte de nouveau les voisines vivantes. Cette fois, chaque cellule a bien huit voisines, même dans un coin.
torus-hint-1 = Reprends ton code de l’exercice 1. Là où il ignore une position au-delà du bord, regarde plutôt de l’autre côté. Garde cette ligne et cette colonne dans de nouvelles variables, pour que tes boucles continuent comme avant.
torus-hint-2 = Sur une grille de 10 colonnes, la colonne 10 doit devenir 0, et la colonne -1 doit devenir 9. Tu peux le faire avec `if`, et de même pour les lignes.
torus-hint-3 = Ou utilise `%`, le reste d’une division : `10 % 10` vaut 0, et `13 % 10` vaut 3. Mais `-1 % 10` vaut -1. Que pourrais-tu ajouter d’abord, sans changer aucun reste ?
generation-title = Toute une génération
generation-text = Renvoie la grille telle qu’elle est une génération plus tard, sur un tore : une liste de lignes, chacune étant une liste de 1 et de 0. Toutes les cellules changent en même temps.
  Tu peux appeler tes fonctions `countOnTorus(board, x, y)` et `nextState(alive, neighbours)` des exercices 3 et 2.
generation-todo = Remplis next avec les lignes de la génération suivante.
generation-hint-1 = Parcours toutes les cellules avec deux boucles : une pour `y` et, à l’intérieur, une pour `x`. Pour chaque cellule, compte d’abord, puis décide.
generation-hint-2 = Il te faut deux grilles. Lis seulement dans `board`, et écris seulement dans `next`. Ainsi, chaque cellule voit encore ses voisines telles qu’elles étaient.
generation-hint-3 = `next` n’a pas encore de lignes. `const row = []` crée une ligne vide, `row.push(value)` y ajoute une cellule, et `next.push(row)` ajoute la ligne à la grille.
own-rule-title = Ta propre règle
own-rule-text = Conway a essayé beaucoup de règles avant de choisir la sienne. Inventes-en une autre : renvoie 1 ou 0 comme à l’exercice 2, mais pour d’autres nombres de voisines.
  Appuie sur « Hasard » et « Lancer » pour l’observer à côté de celle de Conway. Toute règle est acceptée si elle diffère de la sienne, dépend des voisines et ne laisse rien au hasard.
own-rule-hint-1 = Reprends ton code de l’exercice 2 et change un nombre. La grille se vide-t-elle, se remplit-elle ou reste-t-elle animée ?
own-rule-hint-2 = Et si les cellules naissaient aussi avec 6 voisines ? Et si elles survivaient avec n’importe quel nombre de 1 à 5 ? L’une de ces deux règles fait pousser des labyrinthes.

## The page

your-code = Ton code
our-code = Notre code
conways-rule = Règle de Conway
show-hint = Indice
hint-number = Indice { $number } sur { $count } :
copy-earlier-task = Copier mon exercice { $number }
back-to-my-solution = Revenir à ma solution
editor-keys = Ctrl+Entrée ou ⌘+Entrée vérifie. Tab quitte l’éditeur.
check-help = « Vérifier » teste ton code sur des centaines de grilles. Ce que tu affiches avec `console.log(x)` apparaît aussi.
check-all = Vérifier tout mon code
code-too-long = C’est trop long : le code d’un exercice peut avoir jusqu’à { $max } caractères.
cannot-run-code = Impossible d’exécuter du code ici : le fichier code-worker.js n’est pas arrivé, ou le navigateur l’a bloqué. Vérifie la connexion et réessaie. Le code saisi n’est pas perdu.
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
log-of-generation = `console.log`, pour ta grille à cette génération
log-of-counterexample = `console.log`, dans cet appel
log-of-last-board = `console.log`, pour la dernière grille testée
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
too-much-logging = Le code est peut-être juste, mais il affiche des milliers de lignes, et cela prend du temps. Retire `console.log` des boucles, puis réessaie.
right-on-all-boards = Le code est juste pour les 512 voisinages, sur les bords et dans les coins, et sur des grilles de formes variées.
right-in-all-cases = Le code est juste pour les cellules vivantes et mortes, quel que soit le nombre de voisines.
your-rule-is = Cette règle s’appelle `{ $rule }` : B donne les nombres de voisines avec lesquels une cellule naît, et S ceux avec lesquels elle survit.
rule-maybe-unintended = Mais est-ce bien la règle que tu voulais ?
open-on-large-board = La voir sur une grande grille
calls-unsolved-task = Ce code appelle `{ $name }`, qui n’est pas encore juste. Résous d’abord l’exercice { $number }.
trace-counterexample = Déroule ton code à la main sur l’exemple ci-dessous. `console.log` montre ce que contiennent tes variables.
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

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = La fonction ne renvoie rien. Son résultat doit venir après `return` ; l’afficher ne suffit pas.
return-only-sometimes = Dans certains cas, la fonction ne renvoie rien. Arrive-t-elle à sa fin sans `return`, ou renvoie-t-elle une variable qui n’a pas encore de valeur ?
invalid-count = Le résultat n’est pas un nombre entier. Si c’est `NaN`, quelque chose sans valeur a été ajouté : une variable jamais initialisée, ou une cellule qui n’existe pas.
invalid-state = Une cellule doit devenir 1 pour vivante ou 0 pour morte, et rien d’autre.
constant-result = Le résultat est toujours le même, quelles que soient les cellules vivantes.
nondeterministic = La même question reçoit des réponses différentes. Y a-t-il du hasard dans le code, ou une variable hors de la fonction qui garde sa valeur d’un appel à l’autre ?
mutates-board = La fonction modifie la grille, alors qu’elle devrait seulement la lire.
counts-itself = La cellule elle-même est comptée aussi. Elle n’est pas sa propre voisine.
counts-only-itself = Le code ne regarde que la cellule elle-même, et aucune de ses voisines. Quelle cellule chaque `board[…][…]` lit-il ?
always-subtracts-one = Pour une cellule morte, il manque 1 au compte. Retires-tu la cellule elle-même, même quand elle n’a jamais été comptée ?
counts-dead-cells = Les voisines mortes sont comptées à la place des vivantes.
counts-all-cells = Les voisines mortes sont comptées aussi : le compte est le même, quelles que soient les cellules vivantes. Demande si une voisine vaut 1 avant de la compter.
wrong-initial-count = Sur une grille sans aucune cellule vivante, le compte vaut { $count } et non 0.
never-above-one = Le compte reste à 1, même avec huit voisines vivantes. Est-il mis à 1 au lieu d’être augmenté de 1, ou le comptage s’arrête-t-il à la première ?
depends-on-position = Même loin des bords, le code compte différemment d’une cellule à l’autre. Regarde chaque endroit où il utilise `x` ou `y` : est-ce le bon des deux, et a-t-il sa place ici ?
no-diagonals = Les voisines en diagonale ne sont pas comptées. Les cellules qui se touchent par un coin sont voisines aussi.
misses-neighbours = Le code ne compte que { $count } des huit voisines. Compare sur les deux grilles les nombres autour d’une seule cellule vivante pour voir lesquelles manquent.
counts-twice = Une voisine est comptée plus d’une fois.
reaches-too-far = Des cellules qui ne touchent pas celle-ci sont comptées. Une voisine est au plus à un pas de `x` et de `y`.
swaps-coordinates = x et y sont intervertis quelque part. Compare leur ordre dans chaque `board[…][…]` et dans chaque appel avec l’énoncé de l’exercice.
only-square-boards = Cela marche sur les grilles carrées, mais pas sur les autres. La largeur et la hauteur sont-elles confondues quelque part ?
hard-coded-size = Cela marche sur la grille de cette page, mais pas sur des grilles d’autres tailles. Y a-t-il un nombre fixe là où il faudrait `width` ou `height` ?
reads-out-of-bounds = Sur { $sides }, le code lit une position qui est hors de la grille.
off-by-one = Le compte est faux sur { $sides }. Une limite est-elle décalée d’une unité ? Regarde chaque `<`, `<=`, `>` et `>=` : la première ligne et la première colonne portent le numéro 0.
wrong-at-edges = Quelque chose ne va pas, seulement sur { $sides }. Déroule ton code à la main pour une cellule qui s’y trouve : quelles positions lit-il ?
wrong-in-corners = Cela marche sur les bords, mais pas dans les coins. Là, une voisine peut se trouver au-delà de deux bords à la fois.
wraps-around = Des cellules du bord opposé sont comptées. Dans cet exercice, tout est mort au-delà du bord.
does-not-wrap = Les bords de la grille ne sont pas reliés. Une cellule au bord a aussi des voisines sur le bord opposé.
negative-remainder = Le passage au bord opposé n’échoue que sur { $sides }, où un nombre devient négatif. Si tu utilises `%` : en JavaScript, `-1 % 10` vaut -1, et non 9.
ignores-alive = Les cellules vivantes et mortes sont traitées de la même façon, alors que la règle les distingue.
inverted-rule = Toutes les réponses sont à l’envers : 1 signifie vivante, et 0 signifie morte.
lonely-cell-lives = Une cellule vivante qui a trop peu de voisines survit.
crowded-cell-lives = Une cellule vivante qui a trop de voisines survit.
survivor-dies = Une cellule vivante meurt alors qu’elle devrait survivre.
no-birth = Une cellule morte reste morte alors qu’elle devrait naître.
wrong-birth = Une cellule morte naît alors qu’elle devrait rester morte.
still-conway = C’est encore la règle de Conway. Change quelque chose pour en faire la tienne.
ignores-neighbours = Pour l’instant, le nombre de voisines ne change rien au résultat.
updates-in-place = La grille change alors qu’elle est encore en cours de lecture : les cellules suivantes comptent donc des voisines déjà mises à jour. Attention : `next = board`, ou une copie de la seule liste extérieure, partage encore ses lignes avec `board`.
shared-rows = Toutes les lignes du résultat sont identiques. Une seule et même liste sert-elle pour toutes les lignes ?
nothing-changes = La grille revient inchangée. Est-ce que tu stockes les nouveaux états et renvoies la nouvelle grille ?
wrong-result-shape = Le résultat ne correspond pas à la grille. Il lui faut autant de lignes, de la même longueur, et un 1 ou un 0 dans chaque cellule.
skips-edges = Le milieu de la grille est juste, mais pas les cellules sur { $sides }. Les boucles les atteignent-elles ?
left-edge = le bord gauche
right-edge = le bord droit
top-edge = le bord du haut
bottom-edge = le bord du bas

## Lint warnings

lint-assignment-in-condition = Un `=` seul stocke une valeur et ne demande rien. Pour demander si deux valeurs sont égales, JavaScript utilise `===`.
lint-boolean-comparison = Les cellules sont les nombres 1 et 0. Pour `===`, un nombre n’est jamais égal à `true` ou à `false`.
lint-number-as-condition = Un nombre est tout seul après `||` ou `&&`, où tout nombre autre que 0 compte toujours comme « oui ». Il faut une question entière de chaque côté, comme dans `day === 6 || day === 7`.
lint-chained-comparison = JavaScript ne lit pas `a < b < c` comme en mathématiques. Pose deux questions et relie-les par `&&`.
lint-stray-semicolon = Un `;` juste après la `)` termine aussitôt le `if` ou la boucle. Ce qui suit n’en fait plus partie.
lint-unused-result = Quelque chose est calculé ici, mais pas stocké. Pour stocker une valeur, utilise un seul `=`, comme dans `a = a + 1`.
lint-in-array = En JavaScript, `in` ne demande pas si une liste contient une valeur. C’est `[6, 7].includes(day)` qui le fait.
lint-misspelt-variable = Voulais-tu dire `{ $meant }` ? Aucune variable ni fonction n’a été déclarée sous le nom `{ $word }`. L’orthographe et les majuscules doivent être les mêmes partout.
lint-shared-variable = `{ $name }` n’a pas de `let`, ni ici ni dans une autre fonction. Les deux utilisent donc la même variable, et chacune la modifie pour l’autre. Déclare-la avec `let`.
lint-parameter-order = Les paramètres ont changé de place. La fonction reçoit ses valeurs dans cet ordre : `{ $name }({ $parameters })`
lint-helper-without-return = `{ $name }` ne renvoie rien, faute de `return` suivi d’une valeur. Le code qui utilise son résultat reçoit `undefined`.
lint-callback-without-return = Il manque son `return` à la fonction intérieure qui commence ici : chaque ligne ou valeur qu’elle devrait donner vaut donc `undefined`. Une fonction avec `{"{"} {"}"}` a besoin de son propre `return`.
lint-returns-undefined = Le résultat de ce `return` peut être `undefined`. Cela vient d’une position après la fin d’une liste, ou d’une variable ou d’un appel sans valeur.
lint-newline-after-return = Un `return` seul sur sa ligne ne renvoie rien. Son résultat doit commencer sur la même ligne.
lint-return-in-loop = Ce `return` se trouve dans une boucle : la fonction s’arrête donc avant la fin de la boucle. Sa place est-elle après la `{"}"}` de la boucle ?
lint-loop-off-by-one = Avec `<=`, cette boucle fait un pas de trop. Les lignes et les colonnes sont numérotées à partir de 0 : la dernière porte donc leur nombre moins 1.
lint-wrong-arguments = Ceci appelle `{ $name }({ $values })`, mais la fonction attend `{ $parameters }`, dans cet ordre. Les positions et les comptes doivent être des nombres.

## Syntax errors

syntax-unclosed-bracket = Ce signe `{ $bracket }` n’est jamais refermé. Il manque un signe `{ $closer }`.
syntax-unopened-bracket = Ce signe `{ $bracket }` ne ferme rien. Il est en trop, ou bien il manque le signe ouvrant.
syntax-invalid-assignment = On ne peut rien stocker dans ce qui est à gauche de `=`. Pour demander si deux valeurs sont égales, JavaScript utilise `===`.
syntax-unterminated-text = Un texte ou un commentaire commence ici et ne se termine jamais.
syntax-return-outside-function = Ce `return` est hors de la fonction. Une `{"}"}` plus haut arrive-t-elle trop tôt ?
syntax-malformed-for = En JavaScript, une boucle s’écrit ainsi, avec des parenthèses et deux points-virgules : `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
syntax-missing-brackets = En JavaScript, cela s’écrit ainsi, avec des parenthèses et des accolades : `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = `else` ne prend pas de condition. Pour poser une autre question, écris `else if (…)`.
syntax-declared-twice = `{ $name }` existe déjà. Choisis un autre nom, ou enlève `let` ou `const` ici.
did-you-mean = Voulais-tu dire `{ $meant }` ? JavaScript ne comprend pas `{ $word }` dans ce sens.
syntax-lookalike-character = Voulais-tu dire `{ $meant }` ? `{ $word }` y ressemble, mais c’est un autre caractère, que JavaScript ne connaît pas.
syntax-invisible-character = Cette ligne contient un caractère invisible, peut-être venu d’un collage. Efface la ligne et retape-la.
syntax-unexpected-end = Le code se termine au milieu de quelque chose.
syntax-unexpected-token = JavaScript n’attend pas `{ $word }` ici. Cherche un signe manquant ou mal tapé juste avant.

## Runtime errors

runtime-missing-function = Aucune fonction ne s’appelle `{ $name }`. Son nom doit rester tel qu’il était, majuscules comprises.
runtime-browser-global = `{ $name }` n’existe pas ici. Ton code n’a ni page, ni stockage, ni réseau. Pour voir une valeur, utilise `console.log`.
runtime-unknown-name = `{ $name }` est inconnu ici. Vérifie l’orthographe et les majuscules. Une variable créée avec `let` n’est connue qu’à l’intérieur de ses `{"{"} {"}"}`.
runtime-uninitialized = `{ $name }` est utilisé avant la ligne qui le crée.
runtime-assigns-constant = `{ $name }` a été créé avec `const` et ne peut donc pas changer. Pour une variable qui change, il faut `let`.
runtime-reads-undefined = `{ $subject }` n’existe pas, on ne peut donc rien y lire. Est-ce une ligne au-dessus ou au-dessous de la grille, ou une ligne qui n’a pas encore été créée ?
runtime-undefined-object = `{ $subject }` vaut `undefined` ici, et n’a donc ni lignes, ni cellules, ni longueur. Regarde d’où sa valeur devrait venir.
runtime-writes-undefined = Le code écrit dans quelque chose qui n’existe pas. Il faut créer une ligne avant de pouvoir y mettre une cellule.
runtime-not-callable = Quelque chose est appelé avec `( )` alors que ce n’est pas une fonction. Vérifie l’orthographe. Pour accéder à une ligne ou à une cellule, utilise `[ ]`.
runtime-not-iterable = Il faut une liste ici, mais la valeur n’en est pas une.
runtime-stack-overflow = Une fonction s’appelle elle-même encore et encore, sans fin.
runtime-out-of-memory = Le code a été arrêté, car il demande plus de { $mebibytes } Mio de mémoire. Une liste grandit-elle sans fin ?
runtime-other-error = Le code s’arrête sur cette erreur : `{ $error }`
runtime-timeout = Le code a été arrêté après { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
  }.
runtime-endless-loop = Cette boucle ne finit pas et a été arrêtée après { $rounds } tours. Sa variable avance-t-elle vers la fin, ou une ligne dans la boucle la fait-elle reculer ?
runtime-too-many-iterations = Cette boucle est trop longue et a été arrêtée. Nombre maximal de tours d’une boucle : { $rounds }.
