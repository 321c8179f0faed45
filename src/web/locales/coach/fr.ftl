### French, model-translated. en.ftl explains the file.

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
runtime-unknown-function = Il n’y a pas de fonction nommée `{ $name }` ici. Écris-la toi-même, au-dessus de la fonction de cet exercice.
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
