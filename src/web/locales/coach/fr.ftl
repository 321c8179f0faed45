### French, model-translated. en.ftl explains the file.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = La fonction ne renvoie rien. Son résultat doit venir après `return` ; l’afficher ne suffit pas.
return-only-sometimes = Dans certains cas, la fonction ne renvoie rien. Arrive-t-elle à sa fin sans `return`, ou renvoie-t-elle une variable qui n’a pas encore de valeur ?
invalid-count = { $codeLanguage ->
    [python] Le résultat n’est pas un nombre entier. La fonction renvoie-t-elle un texte, une liste ou `True` au lieu du compte ?
   *[javascript] Le résultat n’est pas un nombre entier. Si c’est `NaN`, quelque chose sans valeur a été ajouté : une variable jamais initialisée, ou une cellule qui n’existe pas.
  }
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
stops-one-short = { $codeLanguage ->
    [python] Les voisines de droite, ou celles du dessous, ne sont jamais comptées. Un `range` ou une tranche s’arrête avant son second nombre : `range(2, 5)` donne `2, 3, 4`.
   *[javascript] Les voisines de droite, ou celles du dessous, ne sont jamais comptées. Une boucle s’arrête-t-elle un pas trop tôt ?
  }
counts-twice = Une voisine est comptée plus d’une fois.
reaches-too-far = Des cellules qui ne touchent pas celle-ci sont comptées. Une voisine est au plus à un pas de `x` et de `y`.
swaps-coordinates = { $codeLanguage ->
    [other] x et y sont intervertis quelque part. La ligne et la colonne sont-elles dans le même ordre partout où le programme lit, compte et affiche ?
   *[javascript] x et y sont intervertis quelque part. Compare leur ordre dans chaque `board[…][…]` et dans chaque appel avec l’énoncé de l’exercice.
  }
only-square-boards = Cela marche sur les grilles carrées, mais pas sur les autres. La largeur et la hauteur sont-elles confondues quelque part ?
hard-coded-size = Cela marche sur la grille de cette page, mais pas sur des grilles d’autres tailles. Y a-t-il un nombre fixe là où il faudrait `width` ou `height` ?
reads-out-of-bounds = Sur { $sides }, le code lit une position qui est hors de la grille.
off-by-one = { $codeLanguage ->
    [python] Le compte est faux sur { $sides }. Une limite est-elle décalée d’une unité ? Regarde chaque `<`, `<=`, `>` et `>=` : la première ligne et la première colonne portent le numéro 0. Un `range` ou une tranche s’arrête avant son second nombre : `range(2, 5)` donne `2, 3, 4`.
   *[javascript] Le compte est faux sur { $sides }. Une limite est-elle décalée d’une unité ? Regarde chaque `<`, `<=`, `>` et `>=` : la première ligne et la première colonne portent le numéro 0.
  }
wrong-at-edges = Quelque chose ne va pas, seulement sur { $sides }. Déroule ton code à la main pour une cellule qui s’y trouve : quelles positions lit-il ?
wrong-in-corners = Cela marche sur les bords, mais pas dans les coins. Là, une voisine peut se trouver au-delà de deux bords à la fois.
wraps-around = Des cellules du bord opposé sont comptées. Dans cet exercice, tout est mort au-delà du bord.
negative-index = Sur { $sides }, des cellules du bord opposé sont comptées. L’indice `-1` ne donne pas d’erreur, mais la dernière ligne ou cellule. Demande si un indice est inférieur à 0 avant de l’utiliser.
does-not-wrap = Les bords de la grille ne sont pas reliés. Une cellule au bord a aussi des voisines sur le bord opposé.
negative-remainder = { $codeLanguage ->
    [python] Le passage au bord opposé n’échoue que sur { $sides }, où un nombre devient négatif. Ce nombre est-il sauté, modifié ou utilisé comme début d’une tranche ? `%` l’amène au bord opposé : `-1 % 10` vaut 9.
   *[javascript] Le passage au bord opposé n’échoue que sur { $sides }, où un nombre devient négatif. Si tu utilises `%` : en JavaScript, `-1 % 10` vaut -1, et non 9.
  }
ignores-alive = Les cellules vivantes et mortes sont traitées de la même façon, alors que la règle les distingue.
inverted-rule = Toutes les réponses sont à l’envers : 1 signifie vivante, et 0 signifie morte.
lonely-cell-lives = Une cellule vivante qui a trop peu de voisines survit.
crowded-cell-lives = Une cellule vivante qui a trop de voisines survit.
survivor-dies = Une cellule vivante meurt alors qu’elle devrait survivre.
no-birth = Une cellule morte reste morte alors qu’elle devrait naître.
wrong-birth = Une cellule morte naît alors qu’elle devrait rester morte.
still-conway = C’est encore la règle de Conway. Change quelque chose pour en faire la tienne.
ignores-neighbours = Pour l’instant, le nombre de voisines ne change rien au résultat.
updates-in-place = { $codeLanguage ->
    [python] La grille change alors qu’elle est encore en cours de lecture : les cellules suivantes comptent donc des voisines déjà mises à jour. Après `new_board = board`, `board.copy()` ou `board[:]`, les deux grilles partagent encore leurs lignes. Chaque ligne a besoin de sa propre copie.
    [other] La grille change alors qu’elle est encore en cours de lecture : les cellules suivantes comptent donc des voisines déjà mises à jour. Écris les nouveaux états dans une seconde grille, qui ne partage aucune ligne avec la première.
   *[javascript] La grille change alors qu’elle est encore en cours de lecture : les cellules suivantes comptent donc des voisines déjà mises à jour. Attention : `next = board`, ou une copie de la seule liste extérieure, partage encore ses lignes avec `board`.
  }
shared-rows = { $codeLanguage ->
    [python] Toutes les lignes du résultat sont identiques. Une seule et même liste sert-elle pour toutes les lignes ? `[[0] * width] * height` répète une seule ligne. Crée une nouvelle ligne à chaque tour d’une boucle.
   *[javascript] Toutes les lignes du résultat sont identiques. Une seule et même liste sert-elle pour toutes les lignes ?
  }
nothing-changes = { $codeLanguage ->
    [other] La grille revient inchangée. Est-ce que tu stockes les nouveaux états et affiches la nouvelle grille ?
   *[javascript] La grille revient inchangée. Est-ce que tu stockes les nouveaux états et renvoies la nouvelle grille ?
  }
wrong-result-shape = Le résultat ne correspond pas à la grille. Il lui faut autant de lignes, de la même longueur, et un 1 ou un 0 dans chaque cellule.
skips-edges = { $codeLanguage ->
    [python] Le milieu de la grille est juste, mais pas les cellules sur { $sides }. Les boucles les atteignent-elles ? Un `range` ou une tranche s’arrête avant son second nombre : `range(2, 5)` donne `2, 3, 4`.
   *[javascript] Le milieu de la grille est juste, mais pas les cellules sur { $sides }. Les boucles les atteignent-elles ?
  }
left-edge = le bord gauche
right-edge = le bord droit
top-edge = le bord du haut
bottom-edge = le bord du bas

## Lint warnings

lint-assignment-in-condition = { $codeLanguage ->
    [python] Un `=` seul stocke une valeur et ne demande rien. Pour demander si deux valeurs sont égales, Python utilise `==`.
   *[javascript] Un `=` seul stocke une valeur et ne demande rien. Pour demander si deux valeurs sont égales, JavaScript utilise `===`.
  }
lint-boolean-comparison = Les cellules sont les nombres 1 et 0. Pour `===`, un nombre n’est jamais égal à `true` ou à `false`.
lint-number-as-condition = { $codeLanguage ->
    [python] Un nombre est tout seul après `or` ou `and`, où tout nombre autre que 0 compte toujours comme « oui ». Il faut une question entière de chaque côté, comme dans `day == 6 or day == 7`.
   *[javascript] Un nombre est tout seul après `||` ou `&&`, où tout nombre autre que 0 compte toujours comme « oui ». Il faut une question entière de chaque côté, comme dans `day === 6 || day === 7`.
  }
lint-chained-comparison = JavaScript ne lit pas `a < b < c` comme en mathématiques. Pose deux questions et relie-les par `&&`.
lint-stray-semicolon = Un `;` juste après la `)` termine aussitôt le `if` ou la boucle. Ce qui suit n’en fait plus partie.
lint-unused-result = Quelque chose est calculé ici, mais pas stocké. Pour stocker une valeur, utilise un seul `=`, comme dans `a = a + 1`.
lint-in-array = En JavaScript, `in` ne demande pas si une liste contient une valeur. C’est `[6, 7].includes(day)` qui le fait.
lint-misspelt-variable = Voulais-tu dire `{ $meant }` ? Aucune variable ni fonction n’a été déclarée sous le nom `{ $word }`. L’orthographe et les majuscules doivent être les mêmes partout.
lint-shared-variable = `{ $name }` n’a pas de `let`, ni ici ni dans une autre fonction. Les deux utilisent donc la même variable, et chacune la modifie pour l’autre. Déclare-la avec `let`.
lint-parameter-order = Les paramètres ont changé de place. La fonction reçoit ses valeurs dans cet ordre : `{ $name }({ $parameters })`
lint-helper-without-return = { $codeLanguage ->
    [python] `{ $name }` ne renvoie rien, faute de `return` suivi d’une valeur. Le code qui utilise son résultat reçoit `None`.
   *[javascript] `{ $name }` ne renvoie rien, faute de `return` suivi d’une valeur. Le code qui utilise son résultat reçoit `undefined`.
  }
lint-callback-without-return = Il manque son `return` à la fonction intérieure qui commence ici : chaque ligne ou valeur qu’elle devrait donner vaut donc `undefined`. Une fonction avec `{"{"} {"}"}` a besoin de son propre `return`.
lint-returns-undefined = Le résultat de ce `return` peut être `undefined`. Cela vient d’une position après la fin d’une liste, ou d’une variable ou d’un appel sans valeur.
lint-newline-after-return = Un `return` seul sur sa ligne ne renvoie rien. Son résultat doit commencer sur la même ligne.
lint-return-in-loop = { $codeLanguage ->
    [python] Ce `return` se trouve dans une boucle : la fonction s’arrête donc avant la fin de la boucle. Pour venir après la boucle, il doit avoir la même indentation que le `for` ou le `while` le plus extérieur.
   *[javascript] Ce `return` se trouve dans une boucle : la fonction s’arrête donc avant la fin de la boucle. Sa place est-elle après la `{"}"}` de la boucle ?
  }
lint-loop-off-by-one = { $codeLanguage ->
    [python] Avec `+ 1`, cette boucle fait un pas de trop. Les lignes et les colonnes sont numérotées à partir de 0 : `range(3)` donne donc déjà les trois, `0, 1, 2`.
   *[javascript] Avec `<=`, cette boucle fait un pas de trop. Les lignes et les colonnes sont numérotées à partir de 0 : la dernière porte donc leur nombre moins 1.
  }
lint-wrong-arguments = Ceci appelle `{ $name }({ $values })`, mais la fonction attend `{ $parameters }`, dans cet ordre. { $kind ->
    [state] D’abord vient l’état de la cellule, 1 ou 0, puis le nombre de ses voisines vivantes.
   *[board] D’abord vient la grille entière, puis la colonne et la ligne, en nombres entiers.
  }
lint-text-for-number = Les cellules et les comptes sont des nombres. Entre guillemets, `"1"` est un texte, jamais égal au nombre `1`.
lint-needless-quotes = Entre guillemets, `{ $word }` n’est qu’un texte. Enlève les guillemets : `{ $meant }`
lint-remainder-before-sum = `%` se calcule avant `+` et `-`, et ne s’applique donc ici qu’à la dernière partie de la somme. Mets la somme entre parenthèses : `{ $meant }`
lint-negative-slice = Au bord de la grille, cette tranche commence à `-1`. Cela désigne la fin de la liste : elle manque donc ses cellules. `max(0, …)` empêche un nombre de descendre sous 0.
lint-broken-sum = Cette ligne commence par `+`, mais ne prolonge pas celle du dessus. Mets toute la somme entre parenthèses `( )`.
lint-overwritten-variable = Cette boucle écrase `{ $name }`, dont l’ancienne valeur sert encore. Donne à la variable de la boucle un nom bien à elle.
lint-code-after-return = La fonction s’arrête à ce `return` : les lignes en dessous ne sont donc jamais exécutées. Sa place est-elle après elles ?
lint-indent-more = Cette ligne n’est exécutée qu’après la boucle ou le `if` au-dessus. Sa place est-elle à l’intérieur ? Alors indente-la davantage.
lint-indent-less = Cette ligne fait partie de la boucle ou du `if` au-dessus. Sa place est-elle après ? Alors indente-la moins.
lint-defined-twice = `{ $name }` est définie ici pour la deuxième fois, et une seule des deux est vérifiée. Garde un seul `def` de ce nom.

## Syntax errors

syntax-unclosed-bracket = Ce signe `{ $bracket }` n’est jamais refermé. Il manque un signe `{ $closer }`.
syntax-unopened-bracket = Ce signe `{ $bracket }` ne ferme rien. Il est en trop, ou bien il manque le signe ouvrant.
syntax-invalid-assignment = { $codeLanguage ->
    [python] On ne peut rien stocker dans ce qui est à gauche de `=`. Pour demander si deux valeurs sont égales, Python utilise `==`.
   *[javascript] On ne peut rien stocker dans ce qui est à gauche de `=`. Pour demander si deux valeurs sont égales, JavaScript utilise `===`.
  }
syntax-unterminated-text = Un texte ou un commentaire commence ici et ne se termine jamais.
syntax-return-outside-function = { $codeLanguage ->
    [python] Ce `return` est hors de la fonction. Chaque ligne d’une fonction doit être plus indentée que son `def`.
   *[javascript] Ce `return` est hors de la fonction. Une `{"}"}` plus haut arrive-t-elle trop tôt ?
  }
syntax-malformed-for = { $codeLanguage ->
    [python] En Python, une boucle s’écrit ainsi, avec `in` et un deux-points : `for i in range(3):`
   *[javascript] En JavaScript, une boucle s’écrit ainsi, avec des parenthèses et deux points-virgules : `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
  }
syntax-missing-brackets = En JavaScript, cela s’écrit ainsi, avec des parenthèses et des accolades : `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = { $codeLanguage ->
    [python] `else` ne prend pas de condition. Pour poser une autre question, écris `elif …:`.
   *[javascript] `else` ne prend pas de condition. Pour poser une autre question, écris `else if (…)`.
  }
syntax-declared-twice = `{ $name }` existe déjà. Choisis un autre nom, ou enlève `let` ou `const` ici.
did-you-mean = { $codeLanguage ->
    [python] Voulais-tu dire `{ $meant }` ? Python ne comprend pas `{ $word }` dans ce sens.
   *[javascript] Voulais-tu dire `{ $meant }` ? JavaScript ne comprend pas `{ $word }` dans ce sens.
  }
syntax-lookalike-character = { $codeLanguage ->
    [python] Voulais-tu dire `{ $meant }` ? `{ $word }` y ressemble, mais c’est un autre caractère, que Python ne connaît pas.
   *[javascript] Voulais-tu dire `{ $meant }` ? `{ $word }` y ressemble, mais c’est un autre caractère, que JavaScript ne connaît pas.
  }
syntax-invisible-character = Cette ligne contient un caractère invisible, peut-être venu d’un collage. Efface la ligne et retape-la.
syntax-unexpected-end = Le code se termine au milieu de quelque chose.
syntax-unexpected-token = { $codeLanguage ->
    [python] Python n’attend pas `{ $word }` ici. Cherche un signe manquant ou mal tapé juste avant.
   *[javascript] JavaScript n’attend pas `{ $word }` ici. Cherche un signe manquant ou mal tapé juste avant.
  }
syntax-missing-colon = Une ligne qui commence par `{ $word }` doit finir par un deux-points : `:`
syntax-missing-indent = Ce `{ $word }` ne contient rien. Il doit être suivi d’au moins une ligne de code, indentée de quatre espaces de plus.
syntax-unexpected-indent = Cette ligne est trop indentée. Une ligne ne peut commencer plus à droite qu’après une ligne qui finit par `:`.
syntax-inconsistent-indent = Cette ligne n’est alignée sur aucun bloc au-dessus. Les lignes qui vont ensemble doivent commencer par exactement autant d’espaces.
syntax-mixed-tabs = Certaines lignes sont indentées avec des tabulations, d’autres avec des espaces. Cela se ressemble, mais Python les compte différemment. Indente cette ligne comme les autres.
syntax-unmatched-else = Ce `{ $word }` ne prolonge rien. Il doit être aligné sur son `if`, et toutes les lignes entre les deux doivent être plus indentées.
syntax-outside-loop = `{ $word }` ne marche que dans une boucle. Cette ligne est-elle assez indentée ? Pour terminer la fonction, utilise `return`.
syntax-needless-word = Python n’a pas besoin de `{ $word }` ici. Enlève-le.
syntax-braces = Python ne met pas de `{"{"} {"}"}` autour d’un bloc. Termine cette ligne par `:` et indente les lignes qui en font partie.
syntax-incomplete-comparison = Il faut une question entière de chaque côté de `{ $word }`, comme dans `day == 6 or day == 7`.
syntax-comma-between-values = Une virgule seule ne propose pas un choix de valeurs. Pour comparer à plusieurs valeurs à la fois, écris : `{ $meant }`
syntax-comma-between-questions = Une virgule ne relie pas deux questions. Écris `and` si les deux doivent être vraies. Écris `or` si une seule suffit.
syntax-incomplete-line = Il manque quelque chose à la fin de cette ligne. Pour continuer à la ligne suivante, mets toute l’expression entre parenthèses `( )`.
syntax-other-language = { $codeLanguage ->
    [python] Cela ressemble à du JavaScript, mais l’éditeur est réglé sur Python.
   *[javascript] Cela ressemble à du Python, mais l’éditeur est réglé sur JavaScript.
  }

## Runtime errors

runtime-missing-function = Aucune fonction ne s’appelle `{ $name }`. Son nom doit rester tel qu’il était, majuscules comprises.
runtime-unknown-function = Il n’y a pas de fonction nommée `{ $name }` ici. Écris-la toi-même, au-dessus de la fonction de cet exercice.
runtime-browser-global = { $codeLanguage ->
    [python] `{ $name }` n’existe pas ici. Ton code n’a ni page, ni stockage, ni réseau. Pour voir une valeur, utilise `print`.
   *[javascript] `{ $name }` n’existe pas ici. Ton code n’a ni page, ni stockage, ni réseau. Pour voir une valeur, utilise `console.log`.
  }
runtime-unknown-name = { $codeLanguage ->
    [python] `{ $name }` est inconnu ici. Vérifie l’orthographe et les majuscules. Une variable doit recevoir une valeur avec `=` avant d’être utilisée, et n’est connue que dans sa propre fonction.
   *[javascript] `{ $name }` est inconnu ici. Vérifie l’orthographe et les majuscules. Une variable créée avec `let` n’est connue qu’à l’intérieur de ses `{"{"} {"}"}`.
  }
runtime-uninitialized = `{ $name }` est utilisé avant la ligne qui le crée.
runtime-assigns-constant = `{ $name }` a été créé avec `const` et ne peut donc pas changer. Pour une variable qui change, il faut `let`.
runtime-reads-undefined = `{ $subject }` n’existe pas, on ne peut donc rien y lire. Est-ce une ligne au-dessus ou au-dessous de la grille, ou une ligne qui n’a pas encore été créée ?
runtime-undefined-object = `{ $subject }` vaut `undefined` ici, et n’a donc ni lignes, ni cellules, ni longueur. Regarde d’où sa valeur devrait venir.
runtime-writes-undefined = { $codeLanguage ->
    [python] Le code écrit dans quelque chose qui n’existe pas. Une liste ne grandit pas toute seule : ajoute chaque ligne et chaque cellule avec `append`, ou pars d’une grille de la bonne taille.
   *[javascript] Le code écrit dans quelque chose qui n’existe pas. Il faut créer une ligne avant de pouvoir y mettre une cellule.
  }
runtime-not-callable = { $codeLanguage ->
    [python] Quelque chose est appelé avec `( )` alors que ce n’est pas une fonction. Vérifie l’orthographe. Pour accéder à une ligne ou à une cellule, utilise `[ ]`. Une variable porte-t-elle le nom d’une fonction, comme `sum`, ou manque-t-il une virgule ?
   *[javascript] Quelque chose est appelé avec `( )` alors que ce n’est pas une fonction. Vérifie l’orthographe. Pour accéder à une ligne ou à une cellule, utilise `[ ]`.
  }
runtime-not-iterable = { $codeLanguage ->
    [python] Il faut une liste ici, mais la valeur n’en est pas une. Pour compter jusqu’à un nombre, écris `for i in range(…)`. Pour ajouter une valeur à une liste, utilise `append`.
   *[javascript] Il faut une liste ici, mais la valeur n’en est pas une.
  }
runtime-loop-over-number = `for` a besoin d’une liste ou d’un `range`, mais `{ $value }` est un simple nombre. Pour compter de 0 jusqu’à ce nombre exclu, écris `range({ $value })`.
runtime-missing-import = Il faut d’abord importer `{ $name }`. Écris ceci au-dessus de la fonction : `{ $statement }`
runtime-missing-module = `{ $name }` manque dans le Python de cette page, ou est mal écrit. De simples listes suffisent pour chaque exercice, et tu peux importer `copy`, `itertools`, `collections`, `math` et `random`.
runtime-no-input = Personne ne peut répondre à `input()` ici. La page appelle ta fonction et lui donne ses valeurs dans les paramètres de la ligne `def`.
runtime-failed-assertion = Ce qu’affirme cet `assert` est faux. L’erreur est-elle dans la fonction ou dans le test ? Avec un `#` devant la ligne, la vérification continue sans elle.
runtime-none-value = Une valeur de cette ligne est `None`. C’est ce que donne une fonction qui n’atteint aucun `return`, et aussi `append` : écris `row.append(…)` sans `row =` devant.
runtime-number-as-list = Un simple nombre est utilisé ici comme une liste. `board[y]` est une ligne, et `board[y][x]` est déjà une cellule, sans éléments ni longueur.
runtime-needs-whole-number = { $kind ->
    [float] Un indice ou un `range` a besoin d’un nombre entier, mais reçoit ici une valeur de type `{ $kind }`. `/` donne toujours un nombre à virgule. `//` donne un entier, et `%` le reste.
    [list] Un indice ou un `range` a besoin d’un nombre entier, mais reçoit ici une valeur de type `{ $kind }`. `for y in board` donne les lignes elles-mêmes, et `for y in range(len(board))` leurs numéros.
   *[other] Un indice ou un `range` a besoin d’un nombre entier, mais reçoit ici une valeur de type `{ $kind }`.
  }
runtime-square-call = Une fonction se trouve ici devant `[ ]`. Pour l’appeler, utilise des parenthèses : `( )`
runtime-mixed-types = Python ne peut pas calculer ni comparer ainsi `{ $left }` et `{ $right }`. Un `int` est un nombre entier, une `list` peut être toute une ligne, et un `str` est un texte.
runtime-text-plus-value = `+` ne peut joindre un texte qu’à un autre texte. Dans `print`, mets plutôt une virgule : `print("n:", n)`. Ou transforme d’abord la valeur en texte : `"n: " + str(n)`
runtime-argument-count = Cet appel donne trop ou trop peu de valeurs à `{ $name }`. Il en faut une pour chaque paramètre de sa ligne `def`.
runtime-wrong-parameters = La fonction a trop ou trop peu de paramètres. Sa première ligne doit être : `def { $name }({ $parameters }):`
runtime-unassigned-local = Une variable de cette ligne n’a pas encore de valeur. Donne-lui-en une plus haut, dans la fonction et sur chaque chemin qui mène ici, comme dans `count = 0`.
runtime-unassigned-variable = `{ $name }` n’a pas encore de valeur à cette ligne. Donne-lui-en une plus haut, dans la fonction et sur chaque chemin qui mène ici, comme dans `{ $name } = 0`.
runtime-index-outside = Un indice de cette ligne sort de sa liste. Les lignes et les colonnes sont numérotées à partir de 0 : la dernière porte donc leur nombre moins 1.
runtime-stack-overflow = Une fonction s’appelle elle-même encore et encore, sans fin.
runtime-out-of-memory = { $codeLanguage ->
    [python] Le code a été arrêté, car il demande plus de { $mebibytes } Mio de mémoire. Une liste grandit-elle sans fin ? Ou une boucle ne finit-elle jamais ?
   *[javascript] Le code a été arrêté, car il demande plus de { $mebibytes } Mio de mémoire. Une liste grandit-elle sans fin ?
  }
runtime-other-error = Le code s’arrête sur cette erreur : `{ $error }`
runtime-timeout = Le code a été arrêté après { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
  }.
runtime-endless-loop = Cette boucle ne finit pas et a été arrêtée après { $rounds } tours. Sa variable avance-t-elle vers la fin, ou une ligne dans la boucle la fait-elle reculer ?
runtime-too-many-iterations = Cette boucle est trop longue et a été arrêtée. Nombre maximal de tours d’une boucle : { $rounds }.
