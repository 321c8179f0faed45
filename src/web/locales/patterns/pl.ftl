### Polish, model-translated. ../en.ftl explains the file.

## Rules and boards that are refused. A reason follows a colon.

unsupported-rule = Reguła „{ $text }” nie jest obsługiwana: { $cause }.
unknown-rule = działają tylko reguły o dwóch stanach, zapisane jak B3/S23 lub nazwane jak HighLife, bez tabel reguł
generations-rule = to reguła typu Generations, która ma więcej niż dwa stany
rule-table = wymaga tabeli reguł, tak jak reguły mające więcej niż dwa stany
larger-than-life = to reguła typu Larger than Life, z szerszym sąsiedztwem
hexagonal-letters = zawiera litery oznaczające układy na sześciokątach
misspelt-rule = W regule „{ $text }” jest błąd: { $cause }.
stray-character = „{ $character }” nie może stać po „{ $after }”
missing-list = potrzebne są liczby sąsiadów dla narodzin i dla przeżycia, jak w B3/S23
repeated-list = { $letter } występuje dwa razy
too-many-neighbours = jest w niej liczba { $count }, a komórka ma najwyżej { $most } sąsiadów
unknown-letter = nie ma układu { $count }{ $letter }; litery dla { $count } to { $letters }
needless-letter = nie ma układu { $count }{ $letter }; po { $count } nie stawia się litery
repeated-count = { $count } występuje na jednej liście dwa razy, w różnych znaczeniach
letters-with-suffix = litery nie są obsługiwane razem z końcowym { $suffix }
map-length = liczba znaków po MAP musi wynosić 86, 22 lub 6, a nie { $length }
wolfram-number = potrzebna jest liczba parzysta od 0 do 254, bo nieparzysta wypełniłaby całą pustą przestrzeń
unsupported-board = Siatka „{ $text }” nie jest obsługiwana: { $cause }.
unknown-board = powinna mieć postać :T80,50 (torus), :P80,50 (martwe krawędzie), :K80*,50 (butelka Kleina), :C80,50 (płaszczyzna rzutowa) lub :S50 (sfera)
board-sides = każdy bok musi mieć od 3 do 8192 komórek
tube = to nieskończona rura, a każdy bok musi mieć od 3 do 8192 komórek
strip = to nieskończony pas, a każdy bok musi mieć od 3 do 8192 komórek
misplaced-twist = torus może mieć jedno przesunięcie, jak w :T80+5,50, a butelka Kleina jedną gwiazdkę i przesunięcie po niej, jak w :K80*+1,50
oblong-sphere = sfera ma kwadratową siatkę, jak w :S50
outside-board = Niektóre komórki leżą poza własną planszą wzoru o rozmiarze { $width } × { $height }.

## Files that are refused

file-too-large = Plik jest za duży: limit wynosi { $mebibytes } MiB po rozpakowaniu.
too-many-cells = Wzór jest za duży: limit wynosi 100 milionów żywych komórek, z wyjątkiem plików Macrocell.
too-intricate = Wzór jest za duży: przekroczyłby limit pamięci.
too-far = Jedna z liczb jest za duża: limit dla współrzędnych i pokoleń wynosi 2^52.
too-large-to-write = Wzór jest za duży dla tego formatu. Najwięcej mieści Macrocell.
damaged-gzip = Plik gzip jest uszkodzony lub ucięty.
empty-file = Plik lub tekst jest pusty.
no-pattern = Nie rozpoznano żadnego wzoru. Obsługiwane formaty to RLE, plaintext, Life 1.05 i 1.06, Macrocell, apgcode oraz siatki z 0 i 1.
only-comments = Są komentarze, ale nie ma wzoru. Plik może być ucięty.
is-image = To obraz, a nie plik wzoru.
is-web-page = To strona WWW (HTML), a nie plik wzoru. Skopiuj z niej tekst wzoru.
is-document = To archiwum (np. ZIP) lub dokument biurowy, a nie plik wzoru. Rozpakuj ten plik albo zapisz go jako zwykły tekst lub CSV.
is-binary = To dane binarne, a nie plik wzoru.
is-script = To skrypt, a nie plik wzoru. Uruchom go w Golly i zapisz wynik jako RLE.
is-mcell = Format MCell nie jest obsługiwany. Golly może zapisać ten wzór jako RLE.
is-rule-table = To tabela reguł, a nie wzór. Tabele reguł nie są obsługiwane.
at-line = Linia { $line }: { $cause }
unexpected = „{ $text }” nie pasuje do tego wzoru w formacie { $format }.
bad-header = Nie można odczytać nagłówka „{ $text }”.
cut-short = Wzór jest ucięty: brakuje jego końca.
many-states = „{ $text }” oznacza komórkę, która nie jest ani martwa, ani żywa, a takie stany nie są obsługiwane.
boundary-cell = „F” to komórka graniczna reguły LifeHistory, a takie komórki nie są obsługiwane. Usuń je, aby uruchomić wzór bez granicy.
not-a-cell = „{ $text }” nie jest komórką. Martwą komórkę zapisz jako . lub 0, a żywą jako O lub 1.
mixed-marks = Użyto zarówno „{ $one }”, jak i „{ $other }”, więc nie wiadomo, które komórki żyją. Użyj . i O albo 0 i 1.
unclear-spaces = Nie wiadomo, co znaczą spacje lub puste linie. Zapisz każdy wiersz w osobnej linii, a każdą martwą komórkę jako kropkę (.).
uneven-row = Ten wiersz ma { $cells } { $cells ->
    [one] komórkę
    [few] komórki
   *[many] komórek
  }, a pierwszy ma { $first }. Siatka może być ucięta.
wrapped-rows = Wygląda na to, że wiersze zostały złamane. Zapisz każdy wiersz w jednej linii.
wrong-size = Podano rozmiar { $one } × { $other }, ale z wierszy wynika rozmiar { $width } × { $height }. Popraw lub usuń podany rozmiar.
unclear-ellipsis = Nie wiadomo, ile kropek oznacza „…”. Zapewne zamienił je edytor: wpisz każdą kropkę od nowa albo użyj RLE.
repeat-counts = Liczby powtórzeń w wierszach są odczytywane tylko w pliku dblife, który zaczyna się od wiersza z „!”. Dodaj taki wiersz, wypisz każdą komórkę albo użyj RLE.
flat-list = Ta lista nie ma wierszy, więc nie wiadomo, jaka jest szerokość. Ujmij każdy wiersz w osobne nawiasy.
number-pairs = Te pary liczb mogą być współrzędnymi. Zapisz po jednej parze w linii pod „#Life 1.06” albo narysuj wiersze znakami . i O.
several-arrays = Jest więcej niż jedna tablica, więc nie wiadomo, która jest wzorem. Zostaw tylko jedną.
bad-reference = Ten węzeł Macrocell odwołuje się do węzła { $node }, który nie jest wcześniejszym węzłem o połowę mniejszym.
apgcode-without-cells = Ten apgcode, „{ $text }”, jest tylko nazwą i nie zawiera komórek.
apgcode-population = Ten apgcode jest uszkodzony lub ucięty: deklaruje { $named } { $named ->
    [one] komórkę
    [few] komórki
   *[many] komórek
  }, a zawiera { $found }.
