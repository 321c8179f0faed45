### Polish, model-translated. ../en.ftl explains the file.

## My boards

my-boards = Moje plansze
boards-help = Plansze są przechowywane tylko w tej przeglądarce, a przeglądarka może je usunąć. Dla pewności je pobierz.
no-boards = Jeszcze nic tu nie ma. Każda plansza, na której coś narysujesz lub zmienisz, zapisze się tu sama.
untitled = Plansza bez tytułu
title = Tytuł
rename = Zmień nazwę
duplicate = Duplikuj
copy-of = Kopia: { $title }
board-is-back = Przywrócono „{ $title }”.
board-gone = Tę planszę zmieniono lub usunięto w innej karcie.
not-stored = Niezapisana: pobierz ją
on-screen = Teraz na ekranie
changed-in-generations = Zmieniona w { $count } { $count ->
    [one] pokoleniu
    [few] pokoleniach
   *[many] pokoleniach
  }
download-all = Pobierz wszystkie plansze
bring-back = Importuj pobrany plik
archive-read = Zaimportowane plansze: { $added }.{ $known ->
    [0] {""}
   *[other] {" "}Już tu były: { $known }.
  }{ $damaged ->
    [0] {""}
   *[other] {" "}Uszkodzone i pominięte: { $damaged }.
  }
not-an-archive = To nie jest plik pobrany ze strony „Moje plansze”. Aby otworzyć plik wzoru, upuść go na planszę.
archive-damaged = Ten pobrany plik jest uszkodzony lub ucięty. Niczego nie zaimportowano.
archive-newer = Ten pobrany plik pochodzi z nowszej wersji. Aby go zaimportować, zaktualizuj pliki aplikacji.
unreadable-drawings = Niektóre z twoich wcześniejszych rysunków są uszkodzone lub pochodzą z nowszej wersji i nie można ich pokazać. Zostają zachowane i trafią do pobieranego pliku.
storage-refused = Ta przeglądarka nie mogła zapisać twojej planszy: jej pamięć jest pełna lub wyłączona. Pobierz swoje plansze, zanim opuścisz tę stronę.
too-large-to-keep = Ta plansza jest za duża dla strony „Moje plansze”. Aby ją zachować, pobierz ją w menu „Więcej”, w sekcji „Pliki i obrazy”.
damaged-board = Ta zapisana plansza jest uszkodzona i nie można jej otworzyć.
moved-to-the-bin = Teraz w koszu: „{ $title }”
bin = Kosz ({ $count })
earlier-version = wcześniejsza wersja
restore = Przywróć
empty-the-bin = Opróżnij kosz
emptying-is-final = Potem niczego z tej listy nie da się przywrócić.
delete-for-good = Usuń na zawsze
storage-unreadable = Ta przeglądarka nie pokazuje tego, co zapisała: jej pamięć jest wyłączona lub należy do nowszej wersji aplikacji. Nic nie zostało usunięte.
