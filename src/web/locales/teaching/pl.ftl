### Polish, model-translated. en.ftl explains the file.

## The pupil

tasks = Zadania
task-number = Zadanie { $number }
task-number-solved = Zadanie { $number }, rozwiązane
task-of = Zadanie { $number } z { $count }
solved-of = Gotowe: { $solved }/{ $count }
task-keys = Klawisze na planszy: strzałki przesuwają kursor, Enter zmienia komórkę, C sprawdza.
rule-and-words = Reguła i pojęcia
life-in-short = Żywa komórka, która ma 2 lub 3 żywych sąsiadów, przeżywa; w przeciwnym razie umiera. Martwa komórka, która ma ich dokładnie 3, rodzi się. Każda komórka ma ośmiu sąsiadów, a wszystkie komórki zmieniają się jednocześnie.
life-words = Struktura niezmienna nigdy się nie zmienia. Oscylator wraca do swojego kształtu po pewnej liczbie pokoleń, zwanej jego okresem. Statek wraca do swojego kształtu w innym miejscu.
whose-work = Tę pracę wykonuje { $name }.
nameless-work = Ktoś zaczął te zadania na tym urządzeniu.
without-a-name = Bez imienia
that-is-me = To ja
someone-else = Jestem kimś innym
next-task = Następne zadanie
to-the-hand-in = Dalej: Oddaj pracę
hand-in = Oddaj pracę
all-solved = Wszystkie zadania są rozwiązane.
still-open = Jeszcze nierozwiązane: { $count ->
    [one] zadanie
    [few] zadania
   *[many] zadania
  } { $numbers }. Mimo to możesz oddać pracę.
your-name = Twoje imię i nazwisko
name-first = Najpierw wpisz imię i nazwisko.
hand-in-help = Przekaż nauczycielowi plik albo kod pracy. Oba zawierają twoje imię i nazwisko oraz odpowiedzi.
sends-nothing = Ta strona niczego nie wysyła.
code-needs-a-name = Kod pracy pojawi się, gdy wpiszesz imię i nazwisko.
save-as-a-file = Zapisz jako plik
file-saved = Plik jest w folderze pobranych plików. Przekaż go nauczycielowi.
code = Kod pracy
copy-code = Kopiuj kod pracy
other-tablet = Masz pracę zaczętą na innym urządzeniu? Zapisz tam plik i otwórz go tutaj.
go-on-from-a-file = Kontynuuj z pliku
start-afresh = Inna osoba
afresh-deletes = Imię i nazwisko oraz wszystkie odpowiedzi trafią do kosza. Można je tutaj przywrócić. Jeśli praca nie została jeszcze oddana, najpierw ją oddaj.
delete-and-go-on = Usuń i zacznij od nowa
work-not-stored = Ta przeglądarka nie może zapisać twojej pracy. Oddaj ją, zanim zamkniesz lub odświeżysz tę stronę.
work-unreadable = Twoja wcześniejsza praca jest uszkodzona lub pochodzi z nowszej wersji i nie można jej pokazać.
platform-help = Platforma edukacyjna otrzymuje twoje oceny na bieżąco. Przed wyjściem naciśnij „Zakończ”. Możesz kontynuować innego dnia.
finish = Zakończ
sending = Wysyłanie…
sent-to-the-platform = Platforma ma twoje oceny. Możesz zamknąć tę stronę.
platform-refused = Platforma edukacyjna nie przyjęła twojej pracy. Zapisz ją jako plik w części „Oddaj pracę”.
platform-unreachable = Nie ma połączenia, więc platforma edukacyjna nie ma twojej ostatniej pracy. Ta strona próbuje dalej. Jeśli musisz wyjść, zapisz plik w części „Oddaj pracę”.
platform-keeps-nothing = To tylko podgląd lub przegląd: platforma edukacyjna nie zachowa niczego, co teraz zrobisz. Aby dostać ocenę, rozpocznij tam próbę albo zapisz plik w części „Oddaj pracę”.
platform-is-full = Platforma ma twoje oceny, ale brakuje w niej miejsca na twoje największe plansze. Aby je zachować, zapisz plik w części „Oddaj pracę”.
boards-lost = Platforma zachowała twoje oceny, ale nie plansze z tych zadań: { $numbers }. Trafią one do pliku lub kodu tylko wtedy, gdy teraz rozwiążesz te zadania jeszcze raz.
changed-copy = To zmieniona kopia kodu z linku lub pliku.
to-the-original = Pokaż oryginał
to-my-changed-copy = Kontynuuj ze zmienioną kopią
to-other-code = Kontynuuj z innym kodem z linku lub pliku
more-copies = Więcej kopii ({ $count })
