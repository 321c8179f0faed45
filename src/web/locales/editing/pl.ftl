### Polish, model-translated. ../en.ftl explains the file.

## Marks

add-mark = Dodaj adnotację
add-mark-help = Obrysuj kilka komórek i napisz, czym są.
mark-number = Adnotacja { $number }
label = Etykieta
mark-cells = x y szer. wys.
mark-generations = W pokoleniach
span-example = np. 0-40
add-arrow = Dodaj strzałkę
remove-arrow = Usuń strzałkę
remove-mark = Usuń adnotację
caption = Podpis pod planszą
opens-in = Zacznij od pokolenia
stop-at = Wstrzymaj w pokoleniu
keep-view = Zaczynaj od tego widoku
forget-view = Zapomnij widok
view-kept = „Reset” i „Udostępnij” używają teraz wybranego widoku.
marks-help = „Udostępnij” zachowuje to wszystko, a także kolory i to, co sekcja „Nauka” pokazuje na planszy.
mark-at = Adnotacja w miejscu x { DIGITS($x) }, y { DIGITS($y) }:
a-glider = Szybowiec
a-spaceship = Lekki statek
an-oscillator = Pentadekatlon, oscylator
they-collide = Zderzają się!

## Rule section

rule = Reguła
born-with = Rodzi się przy tylu sąsiadach
survives-with = Przeżywa przy tylu sąsiadach
neighbours = Sąsiedzi
moore = 8 dookoła
hexagonal = 6 (sześciokąty)
von-neumann = 4 przy bokach
by-arrangements = Wybierz według położenia sąsiadów
letters-help = Każdy obrazek oznacza też swoje obroty i odbicia. Naciśnij obrazek, aby go włączyć lub wyłączyć.
rows-help = Komórka rodzi się pod włączonymi wierszami.
b0-help = Przy 0 ożywa cała pusta przestrzeń. Aby nie migała, plansza pokazuje i liczy te komórki, które różnią się od tego tła.
spellings = Możesz też wpisać B2-a/S12 (litery), B2/S34H (sześciokąty), B13/S012V (czterech sąsiadów), W30 (jeden wiersz) albo regułę MAP. W bibliotece są wzory dla każdego rodzaju.

## Share

controls = Sterowanie
full = Pełne
basic = Proste
none = Brak
autoplay = Autostart
readonly = Bez edycji
preview = Podgląd
address = Adres, pod którym działa aplikacja
address-help = Aby uzyskać link lub kod do osadzenia, wpisz adres internetowy, pod którym działa aplikacja, zaczynając od https://. Inni nie otworzą pliku lokalnego. Do pobrania adres nie jest potrzebny.
link = Link
iframe = Kod iframe
tag = Kod ze znacznikiem
shortcode = Shortcode do WordPressa z wtyczką Game of Life
page = Pobierz jako jedną stronę WWW
shared-opens-in = Udostępniona plansza otworzy się w pokoleniu { $generation }.
shared-with-edits = Udostępniany jest początek i wszystkie późniejsze zmiany.
shared-without-edits = Zmiany w innych pokoleniach są zbyt duże, aby je udostępnić, więc zostały pominięte.
long-link = Ten link jest bardzo długi i niektóre programy go utną. Pobranie pliku jest pewniejsze.
too-long-to-show = Tekst jest za długi, aby go pokazać. Użyj przycisku „Kopiuj”.
too-long-for-a-link = Ta plansza jest za duża na link lub kod do osadzenia: przeglądarki nie otwierają adresów powyżej 2 MB. Pobierz plik.
no-script-hosted = Kod ze znacznikiem wymaga pliku game-of-life.js, a na tym serwerze jest tylko pojedyncza strona. Użyj kodu iframe.

## Questions and notices over the board

would-cut-off = Nowa plansza odcięłaby { $count } { $count ->
    [one] żywą komórkę
    [few] żywe komórki
   *[many] żywych komórek
  }.
has-cut-off = Nowa plansza odcięła { $count } { $count ->
    [one] żywą komórkę. „Cofnij” (Ctrl+Z) ją przywróci.
    [few] żywe komórki. „Cofnij” (Ctrl+Z) je przywróci.
   *[many] żywych komórek. „Cofnij” (Ctrl+Z) je przywróci.
  }
other-rule = Ten wzór jest przeznaczony dla reguły { $rule }. Na planszy działa inna reguła.
other-turn = Przy tej regule pokolenia parzyste różnią się od nieparzystych. Ten wzór zachowa się jak należy tylko wtedy, gdy umieścisz go o krok później.
would-cut-off-the-start = Po naciśnięciu przycisku „Reset” nowa plansza odcięłaby { $count } { $count ->
    [one] żywą komórkę
    [few] żywe komórki
   *[many] żywych komórek
  } wzoru początkowego.
dropped-edits = Reset usunął to, co narysowano w pokoleniu { $generation } i później.
replaced-edits = Ta zmiana zastępuje twoje zmiany z pokolenia { $generation } i późniejszych.
later-edits = Twoje kolejne zmiany na tej planszy są w pokoleniu { $generation }. Aby tam dotrzeć, naciśnij „Start” lub przesuń suwak na osi czasu.
now-wraps = Plansza ma teraz określony rozmiar i zawijane krawędzie.
now-square = Sfera wymaga kwadratowej planszy, więc ta ma teraz rozmiar { DIGITS($side) } × { DIGITS($side) }.
marks-stay = Komórki przesunięto, aby zmieściły się na nowej planszy. Adnotacje zachowują swoje x i y.
torn-at-the-edge = Niektóre komórki leżały blisko siebie po obu stronach krawędzi. Na nowej planszy są rozdzielone.
dropped-counts = Reguła straciła liczby, których nie da się osiągnąć przy tak małym sąsiedztwie. Wrócą, jeśli wybierzesz poprzednie sąsiedztwo, zanim zmienisz regułę.
removed-mark = Usunięto adnotację.
beyond-golly = Golly nie odczyta tak dużych współrzędnych w tym formacie. Dla Golly wybierz Macrocell.
golly-needs-rle = Golly nie otworzy pliku Macrocell z tą regułą B0. Dla Golly wybierz RLE.
gif-rounded = GIF ma { $frames } { $frames ->
    [one] pokolenie
    [few] pokolenia
   *[many] pokoleń
  }, czyli wielokrotność okresu { $period }, aby płynnie się zapętlał.
gif-slowed = GIF jest wolniejszy niż plansza, bo inaczej by migał.
fullscreen-refused = Ta strona nie może zająć całego ekranu, więc gra wypełnia swoje okno lub ramkę.
zoom-in-to-draw = Powiększ, aby rysować.
