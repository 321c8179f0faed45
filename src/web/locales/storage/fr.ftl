### French, model-translated. ../en.ftl explains the file.

## My boards

my-boards = Mes grilles
boards-help = Elles ne sont conservées que dans ce navigateur, et un navigateur peut les effacer. Télécharge-les par précaution.
no-boards = Rien pour l’instant. Chaque grille sur laquelle tu dessines ou que tu modifies est conservée ici automatiquement.
untitled = Grille sans titre
title = Titre
rename = Renommer
duplicate = Dupliquer
copy-of = { $title } (copie)
board-is-back = La grille « { $title } » est de retour.
board-gone = Un autre onglet a modifié ou supprimé cette grille.
not-stored = Non enregistrée : télécharge-la
on-screen = À l’écran en ce moment
changed-in-generations = Modifiée dans { $count } { $count ->
    [one] génération
   *[other] générations
  }
download-all = Télécharger toutes les grilles
bring-back = Importer un fichier téléchargé
archive-read = Grilles importées : { $added }.{ $known ->
    [0] {""}
   *[other] {" "}Déjà présentes : { $known }.
  }{ $damaged ->
    [0] {""}
   *[other] {" "}Endommagées, donc ignorées : { $damaged }.
  }
not-an-archive = Ce fichier n’a pas été téléchargé depuis « Mes grilles ». Pour ouvrir un fichier de motif, dépose-le sur la grille.
archive-damaged = Ce téléchargement est endommagé ou incomplet. Rien n’a été importé.
archive-newer = Ce téléchargement vient d’une version plus récente. Mets à jour les fichiers de l’appli pour l’importer.
unreadable-drawings = Certains de tes anciens dessins sont endommagés ou viennent d’une version plus récente, et ne peuvent pas être affichés. Ils sont conservés et inclus dans le téléchargement.
storage-refused = Ce navigateur n’a pas pu enregistrer ta grille : son stockage est plein ou désactivé. Télécharge tes grilles avant de quitter cette page.
too-large-to-keep = Cette grille est trop grande pour « Mes grilles ». Pour la garder, télécharge-la dans « Plus », « Fichiers et images ».
damaged-board = Cette grille enregistrée est endommagée et ne peut pas être ouverte.
moved-to-the-bin = Maintenant dans la corbeille : « { $title } »
bin = Corbeille ({ $count })
earlier-version = version précédente
restore = Restaurer
empty-the-bin = Vider la corbeille
emptying-is-final = Ensuite, rien de cette liste ne pourra être restauré.
delete-for-good = Supprimer définitivement
storage-unreadable = Ce navigateur ne montre pas ce qu’il a enregistré : son stockage est désactivé, ou appartient à une version plus récente de l’application. Rien n’a été supprimé.
