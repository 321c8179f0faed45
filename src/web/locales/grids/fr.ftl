### French for grids.html, model-translated.

grids-title = Vérifier un programme dans n’importe quel langage
grids-write = 1. Écris ton programme
grids-task = Utilise Java, C, Pascal ou tout autre langage. Ton programme doit lire une grille, calculer sa génération suivante et l’afficher, ligne par ligne.
grids-rule = Une cellule vivante qui a 2 ou 3 voisines vivantes survit. Une cellule morte qui en a exactement 3 naît. Toutes les autres sont ensuite mortes. Choisis les bords que demande ton exercice :
grids-dead-edges = Bords morts
grids-joined-edges = Bords reliés
grids-dead-help = Au-delà des bords, tout est mort.
grids-joined-help = À gauche de la première colonne se trouve la dernière, et au-dessus de la ligne du haut se trouve celle du bas.
grids-run = 2. Lance-le sur les grilles de test
grids-format = Chaque grille commence par son nombre de lignes et son nombre de colonnes. Viennent ensuite les cellules : 1 pour vivante, 0 pour morte.
grids-redirect = Colle une grille dans ton programme en cours, ou donne-lui le fichier, comme dans `{ $command }`.
grids-test-boards = Grilles de test
grids-test-board = La grille de test en texte
grids-board = Grille { $number }
grids-download-one = Télécharger { $name }
grids-download-zip = Toutes en ZIP
grids-download-joined = Toutes en un fichier
grids-paste = 3. Colle ce qu’il affiche
grids-paste-help = Colle la sortie pour une ou plusieurs grilles, ou dépose ses fichiers ici. Les titres et autres textes peuvent rester, et des signes comme . et * conviennent aussi.

grids-all-right = Juste sur toutes les grilles de test.
grids-right-so-far = Juste jusqu’ici.
grids-some-wrong = Grilles fausses : { $wrong } sur { $count }
grids-partly-read = Une partie de la sortie ne peut pas être vérifiée.
grids-not-read = La sortie ne peut pas être vérifiée.
grids-missing = Grilles encore sans résultat : { $numbers }.
grids-board-right = La grille { $number } est juste
grids-board-wrong = La grille { $number } est fausse
grids-differences = Les cellules pleines sont vivantes. Celles qui diffèrent sont marquées : { $count } en tout.
grids-no-differences = Les cellules pleines sont vivantes. Toutes sont justes.
grids-several-results = La sortie contient plusieurs résultats pour la grille { $number }. Seul le premier est vérifié, à partir de la ligne { $line }.

grids-unchanged = C’est la grille de test elle-même, inchangée. Colle ce que ton programme affiche. Si c’est déjà le cas : enregistre-t-il les nouveaux états, et n’affiche-t-il la grille qu’ensuite ?
grids-later-generation = C’est la génération { $generation }. Le programme doit calculer une seule génération, puis afficher la grille.
grids-other-edges = Avec l’autre choix de bords, ces résultats sont justes. Quels bords ton exercice demande-t-il ?
grids-needs-soups = Ces résultats ne suffisent pas pour nommer l’erreur. Colle aussi la sortie pour la grille 5 ou 6, ou mieux, pour toutes.
grids-unknown-mistake = Ce n’est aucune des erreurs habituelles. Prends une cellule marquée, compte ses voisines dans la grille d’avant, et suis ton programme à la main pour elle.

grids-too-long = C’est trop long : la sortie peut avoir jusqu’à { $max } caractères. N’affiche qu’une génération de chaque grille.
grids-no-board = Aucune grille n’a été trouvée dans ce texte. Lance ton programme sur une grille de test, et fais-lui afficher chaque ligne à part, avec 1 et 0 pour les cellules.
grids-wrong-size = La grille qui commence à la ligne { $line } n’a la taille d’aucune grille de test (lignes : { $rows }, colonnes : { $columns }). Ton programme lit-il la taille, et ses boucles atteignent-elles chaque ligne et chaque colonne ?
grids-swapped-size = La grille qui commence à la ligne { $line } a la taille de la grille { $number }, mais lignes et colonnes sont échangées. Le nombre de lignes vient en premier.
grids-uneven-row = La ligne { $line } n’a pas la longueur de celle du dessus (cellules : { $cells } et { $above }). Affiche un signe pour chaque cellule, morte ou vivante.
grids-unclear-symbols = Dans la grille qui commence à la ligne { $line }, on ne sait pas quelles cellules sont vivantes. N’affiche que 1 pour vivante et 0 pour morte. Un autre nombre peut venir d’une cellule qui n’a jamais reçu de valeur.
grids-unclear-spaces = La grille qui commence à la ligne { $line } a des espaces pour les cellules mortes, et sa taille n’est pas claire. Affiche un point ou un 0 pour chaque cellule morte.
grids-java-address = La ligne { $line } contient l’adresse d’un tableau, et non ses cellules. Affiche les cellules avec deux boucles, ou utilise `Arrays.deepToString`.
