### Polish for grids.html, model-translated.

grids-title = Sprawdź program w dowolnym języku
grids-write = 1. Napisz program
grids-task = Użyj Javy, C, Pascala lub dowolnego innego języka. Twój program ma wczytać planszę, obliczyć jej następne pokolenie i wypisać je wiersz po wierszu.
grids-rule = Żywa komórka z 2 lub 3 żywymi sąsiadami przeżywa. Martwa komórka z dokładnie 3 się rodzi. Wszystkie pozostałe są potem martwe. Wybierz krawędzie, jakich wymaga twoje zadanie:
grids-dead-edges = Martwe krawędzie
grids-joined-edges = Połączone krawędzie
grids-dead-help = Za krawędziami wszystko jest martwe.
grids-joined-help = Na lewo od pierwszej kolumny leży ostatnia, a nad górnym wierszem leży dolny.
grids-run = 2. Uruchom go na planszach testowych
grids-format = Każda plansza zaczyna się od liczby wierszy i liczby kolumn. Potem są komórki: 1 to żywa, a 0 to martwa.
grids-redirect = Wklej planszę do działającego programu albo podaj mu plik, na przykład `{ $command }`.
grids-test-boards = Plansze testowe
grids-test-board = Plansza testowa jako tekst
grids-board = Plansza { $number }
grids-download-one = Pobierz { $name }
grids-download-zip = Wszystkie jako ZIP
grids-download-joined = Wszystkie w jednym pliku
grids-paste = 3. Wklej to, co wypisze
grids-paste-help = Wklej wyjście dla jednej planszy lub dla kilku albo upuść tu jego pliki. Tytuły i inny tekst mogą zostać, a znaki takie jak . i * też działają.

grids-all-right = Poprawnie na wszystkich planszach testowych.
grids-right-so-far = Na razie poprawnie.
grids-some-wrong = Błędne plansze: { $wrong } z { $count }
grids-partly-read = Części wyjścia nie da się sprawdzić.
grids-not-read = Wyjścia nie da się sprawdzić.
grids-missing = Plansze jeszcze bez wyniku: { $numbers }.
grids-board-right = Plansza { $number } jest poprawna
grids-board-wrong = Plansza { $number } jest błędna
grids-differences = Wypełnione komórki są żywe. Te, które się różnią, są zaznaczone: łącznie { $count }.
grids-no-differences = Wypełnione komórki są żywe. Każda komórka jest poprawna.
grids-several-results = Wyjście zawiera kilka wyników dla planszy { $number }. Sprawdzany jest tylko pierwszy, od linii { $line }.

grids-unchanged = To sama plansza testowa, bez zmian. Wklej to, co wypisuje twój program. Jeśli to właśnie jego wyjście: czy zapisuje nowe stany i dopiero potem wypisuje planszę?
grids-later-generation = To pokolenie { $generation }. Program ma obliczyć tylko jedno pokolenie, a potem wypisać planszę.
grids-other-edges = Przy drugim wyborze krawędzi te wyniki są poprawne. Jakich krawędzi wymaga twoje zadanie?
grids-needs-soups = Tych wyników jest za mało, by nazwać błąd. Wklej też wyjście dla planszy 5 lub 6, a najlepiej dla wszystkich.
grids-unknown-mistake = To żaden z typowych błędów. Weź zaznaczoną komórkę, policz jej sąsiadów na planszy początkowej i prześledź dla niej program ręcznie.

grids-too-long = To za długie. Największa liczba znaków wyjścia to { $max }. Wypisz tylko jedno pokolenie każdej planszy.
grids-no-board = W tym tekście nie znaleziono planszy. Uruchom program na planszy testowej i niech wypisze każdy wiersz w osobnej linii, z 1 i 0 jako komórkami.
grids-wrong-size = Siatka od linii { $line } nie ma rozmiaru żadnej planszy testowej (wiersze: { $rows }, kolumny: { $columns }). Czy program wczytuje rozmiar i czy jego pętle docierają do każdego wiersza i każdej kolumny?
grids-swapped-size = Siatka od linii { $line } ma rozmiar planszy { $number }, ale z zamienionymi wierszami i kolumnami. Liczba wierszy jest pierwsza.
grids-uneven-row = Wiersz w linii { $line } ma inną długość niż ten nad nim (komórki: { $cells } i { $above }). Wypisz jeden znak dla każdej komórki, żywej czy martwej.
grids-unclear-symbols = W siatce od linii { $line } nie wiadomo, które komórki są żywe. Wypisuj tylko 1 dla żywej i 0 dla martwej. Inna liczba może pochodzić z komórki, której nigdy nie nadano wartości.
grids-unclear-spaces = Siatka od linii { $line } ma spacje zamiast martwych komórek i jej rozmiar jest niejasny. Wypisz kropkę lub 0 dla każdej martwej komórki.
grids-java-address = Linia { $line } zawiera adres tablicy, a nie jej komórki. Wypisz komórki dwiema pętlami albo użyj `Arrays.deepToString`.
