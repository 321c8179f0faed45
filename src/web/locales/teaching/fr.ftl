### French, model-translated. en.ftl explains the file.

## The pupil

tasks = Exercices
task-number = Exercice { $number }
task-number-solved = Exercice { $number }, réussi
task-of = Exercice { $number } sur { $count }
solved-of = { $solved } { $solved ->
    [one] réussi
   *[other] réussis
  } sur { $count }
task-keys = Touches sur la grille : les flèches déplacent le curseur, Entrée modifie une cellule, C vérifie.
rule-and-words = Règle et vocabulaire
life-in-short = Une cellule vivante qui a 2 ou 3 voisines vivantes survit ; sinon, elle meurt. Une cellule morte qui en a exactement 3 naît. Chaque cellule a huit voisines, et toutes les cellules changent en même temps.
life-words = Une structure stable ne change jamais. Un oscillateur retrouve sa forme après un certain nombre de générations : c’est sa période. Un vaisseau retrouve sa forme à un autre endroit.
whose-work = Ce travail appartient à { $name }.
nameless-work = Quelqu’un a commencé ces exercices sur cet appareil.
without-a-name = Sans nom
that-is-me = C’est moi
someone-else = Je suis quelqu’un d’autre
next-task = Exercice suivant
to-the-hand-in = Passer au rendu
hand-in = Rendre le devoir
all-solved = Tu as réussi tous les exercices.
still-open = { $count ->
    [one] Exercice pas encore réussi
   *[other] Exercices pas encore réussis
  } : { $numbers }. Tu peux quand même rendre ton devoir.
your-name = Ton nom
name-first = Écris d’abord ton nom.
hand-in-help = Donne à ton professeur soit le fichier, soit le code de rendu. Les deux contiennent ton nom et tes réponses.
sends-nothing = Cette page n’envoie rien.
code-needs-a-name = Le code de rendu apparaît dès que tu as écrit ton nom.
save-as-a-file = Enregistrer dans un fichier
file-saved = Le fichier est dans tes téléchargements. Donne-le à ton professeur.
code = Code de rendu
copy-code = Copier le code de rendu
other-tablet = Tu as commencé sur un autre appareil ? Enregistre le fichier là-bas, et ouvre-le ici.
go-on-from-a-file = Reprendre depuis un fichier
start-afresh = Élève suivant
afresh-deletes = Le nom et toutes les réponses vont à la corbeille. On peut les restaurer ici. Si elles n’ont pas été rendues, fais-le d’abord.
delete-and-go-on = Supprimer et recommencer
work-not-stored = Ce navigateur ne peut pas enregistrer ton travail. Rends-le avant de fermer ou de recharger cette page.
work-unreadable = Ton travail précédent est endommagé ou vient d’une version plus récente, et ne peut pas être affiché.
platform-help = La plateforme d’apprentissage reçoit tes notes au fur et à mesure. Appuie sur « Terminer » avant de partir. Tu pourras continuer un autre jour.
finish = Terminer
sending = Envoi…
sent-to-the-platform = La plateforme a reçu tes notes. Tu peux fermer cette page.
platform-refused = La plateforme d’apprentissage n’a pas accepté ton travail. Sous « Rendre le devoir », enregistre-le dans un fichier.
platform-unreachable = Il n’y a pas de connexion : la plateforme d’apprentissage n’a pas ton dernier travail. Cette page continue d’essayer. Si tu dois partir, enregistre un fichier sous « Rendre le devoir ».
platform-keeps-nothing = Ce n’est qu’un aperçu ou une relecture : la plateforme d’apprentissage ne garde rien de ce que tu fais maintenant. Pour une note, commences-y une tentative, ou enregistre un fichier sous « Rendre le devoir ».
platform-is-full = La plateforme a reçu tes notes, mais n’a pas de place pour tes plus grandes grilles. Pour les garder, enregistre un fichier sous « Rendre le devoir ».
boards-lost = La plateforme a gardé tes notes, mais pas tes grilles pour ces exercices : { $numbers }. Un fichier ou un code ne les contiendra que si tu refais ces exercices maintenant.
changed-copy = C’est une copie modifiée du code d’un lien ou d’un fichier.
to-the-original = Voir l’original
to-my-changed-copy = Continuer avec la copie modifiée
to-other-code = Continuer avec un autre code d’un lien ou d’un fichier
more-copies = Autres copies ({ $count })
