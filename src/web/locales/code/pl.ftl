### Polish, model-translated. en.ftl explains the file.

## The tasks

counting-title = Policz sąsiadów
counting-text = `board` to lista wierszy. `board[y][x]` ma wartość 1, jeśli komórka w wierszu `y` i kolumnie `x` jest żywa, a 0, jeśli jest martwa. Wiersze i kolumny liczy się od 0, od lewego górnego rogu.
  W JavaScripcie zwróć liczbę żywych komórek wśród ośmiu, które otaczają tę komórkę. Za krawędzią planszy wszystko jest martwe.
counting-todo = Dodaj 1 do count za każdego żywego sąsiada.
counting-hint-1 = Zacznij od jednego sąsiada. Ten po prawej to `board[y][x + 1]`. Jeśli ma wartość 1, wykonaj `count = count + 1`. Gdzie jest pozostałych siedmiu?
counting-hint-2 = Pętla oszczędza pisania: `for (let row = y - 1; row <= y + 1; row++)` odwiedza trzy wiersze. Druga pętla w jej wnętrzu może odwiedzić trzy kolumny. Jedna z tych dziewięciu komórek nie jest sąsiadem.
counting-hint-3 = Zanim odczytasz komórkę, sprawdź za pomocą `if`, czy leży na planszy. Wiersze mają numery od 0 do `height - 1`, a kolumny od 0 do `width - 1`. `&&` znaczy „i”.
next-state-title = Żyć albo umrzeć
next-state-text = Żywa komórka, która ma 2 lub 3 żywych sąsiadów, przeżywa; w przeciwnym razie umiera. Martwa komórka, która ma ich dokładnie 3, rodzi się; w przeciwnym razie pozostaje martwa.
  `alive` to 1 lub 0, a `neighbours` to liczba żywych sąsiadów. Zwróć 1, jeśli komórka będzie żywa w następnym pokoleniu, a 0, jeśli będzie martwa.
next-state-todo = Zamiast poniższej linii zwróć 1 dla żywej komórki, a 0 dla martwej.
next-state-hint-1 = Są dwa przypadki: komórka jest teraz żywa albo jest teraz martwa. Rozróżnia je `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}`.
next-state-hint-2 = `===` pyta, czy dwie wartości są równe. `||` znaczy „lub”, a `&&` znaczy „i”. Po każdej stronie musi stać całe pytanie, jak w `day === 6 || day === 7`.
next-state-hint-3 = `return` od razu kończy funkcję. Możesz więc zwrócić 1 w każdym przypadku, w którym komórka żyje, a w ostatniej linii zwrócić 0.
torus-title = Połącz krawędzie
torus-text = Teraz plansza się zawija: na lewo od pierwszej kolumny leży ostatnia, a nad górnym wierszem leży dolny. Taką planszę nazywamy torusem.
  Policz żywych sąsiadów jeszcze raz. Tym razem każda komórka ma wszystkich ośmiu sąsiadów, nawet w rogu.
torus-hint-1 = Weź swój kod z zadania 1. Tam, gdzie pomija on miejsce za krawędzią, zajrzyj na drugą stronę planszy. Zapisz ten wiersz i tę kolumnę w nowych zmiennych, aby pętle działały jak dotąd.
torus-hint-2 = Na planszy o 10 kolumnach kolumna 10 musi stać się kolumną 0, a kolumna -1 kolumną 9. Możesz to zrobić za pomocą `if`, i tak samo dla wierszy.
torus-hint-3 = Możesz też użyć `%`, czyli reszty z dzielenia: `10 % 10` to 0, a `13 % 10` to 3. Ale `-1 % 10` to -1. Co można najpierw dodać, nie zmieniając reszty?
generation-title = Całe pokolenie
generation-text = Zwróć planszę taką, jaka będzie o jedno pokolenie później, na torusie: listę wierszy, z których każdy jest listą jedynek i zer. Wszystkie komórki zmieniają się jednocześnie.
  Możesz wywoływać swoje funkcje `countOnTorus(board, x, y)` i `nextState(alive, neighbours)` z zadań 3 i 2.
generation-todo = Wypełnij next wierszami następnego pokolenia.
generation-hint-1 = Odwiedź każdą komórkę za pomocą dwóch pętli: jednej dla `y`, a w niej drugiej dla `x`. Dla każdej komórki najpierw policz, a potem zdecyduj.
generation-hint-2 = Potrzebujesz dwóch plansz. Z `board` tylko czytaj, a do `next` tylko zapisuj. Wtedy każda komórka wciąż widzi swoich sąsiadów takich, jacy byli.
generation-hint-3 = `next` nie ma jeszcze wierszy. `const row = []` tworzy pusty wiersz, `row.push(value)` dodaje do niego komórkę, a `next.push(row)` dodaje wiersz do planszy.
own-rule-title = Twoja własna reguła
own-rule-text = Conway wypróbował wiele reguł, zanim wybrał swoją. Wymyśl inną: zwróć 1 lub 0 jak w zadaniu 2, ale dla innych liczb sąsiadów.
  Naciśnij „Losuj” i „Start”, aby obejrzeć ją obok reguły Conwaya. Zaliczona będzie każda reguła, która różni się od jego reguły, zależy od sąsiadów i niczego nie zostawia przypadkowi.
own-rule-hint-1 = Weź swój kod z zadania 2 i zmień jedną liczbę. Czy plansza wymiera, zapełnia się, czy wciąż tętni życiem?
own-rule-hint-2 = A gdyby komórki rodziły się także przy 6 sąsiadach? A gdyby przeżywały przy dowolnej liczbie od 1 do 5? Z jednej z tych dwóch reguł wyrastają labirynty.

## The page

your-code = Twój kod
our-code = Nasz kod
conways-rule = Reguła Conwaya
show-hint = Wskazówka
hint-number = Wskazówka { $number } z { $count }:
copy-earlier-task = Skopiuj moje zadanie { $number }
back-to-my-solution = Wróć do mojego rozwiązania
editor-keys = Ctrl+Enter lub ⌘+Enter sprawdza. Tab opuszcza edytor.
check-help = „Sprawdź” testuje twój kod na setkach plansz. Zobaczysz też to, co wypiszesz za pomocą `console.log(x)`.
check-all = Sprawdź cały mój kod
code-too-long = To za dużo: kod jednego zadania może mieć najwyżej { $max } { $max ->
    [one] znak
    [few] znaki
   *[many] znaków
  }.
cannot-run-code = Nie można tu uruchomić kodu: plik code-worker.js nie dotarł albo przeglądarka go zablokowała. Sprawdź połączenie i spróbuj ponownie. Twój kod nie przepadł.
cell-highlighted = Oznaczona.
boards-idle = Naciśnij „Start” lub „Krok”, aby twój kod sterował swoją planszą.
boards-outdated = Kod się zmienił, a plansze są sprzed tej zmiany. Naciśnij „Start” lub „Krok”, aby go uruchomić.
boards-running = Twój kod działa…
boards-stuck = Twoja plansza nie może iść dalej, bo dla którejś komórki kod nie daje użytecznego wyniku.
boards-agree = Pokolenie { $generation }: obie plansze są takie same.
boards-differ = Pokolenie { $generation }: plansze różnią się { $count ->
    [one] oznaczoną komórką
    [few] { $count } oznaczonymi komórkami
   *[many] { $count } oznaczonymi komórkami
  }.
rule-boards-help = Wypełnione komórki są żywe. Wybierz komórkę, aby zmienić ją na obu planszach.
counting-boards-help = Wypełnione komórki są żywe. Liczba w komórce mówi, ilu ma ona żywych sąsiadów. Wybierz komórkę, aby zmienić ją na obu planszach.
log-of-generation = `console.log` dla twojej planszy w tym pokoleniu
log-of-counterexample = `console.log` w tym wywołaniu
log-of-last-board = `console.log` dla ostatniej testowanej planszy
log-lines-dropped = Dalsze linie, których nie pokazano: { $count }

## Links and files

program-link-help = Link zawiera twój kod ze wszystkich zadań w obecnej postaci, ale bez imienia i nazwiska.
program-link-is-local = Ten link prowadzi do pliku na tym komputerze. Aby przejść na inny komputer, użyj przycisku „Pobierz”, a tam wybierz „Kontynuuj z pliku” w części „Oddaj pracę”.
code-from-link = Ten kod pochodzi z linku lub pliku i jest przechowywany oddzielnie od twojego. Uruchamia się tylko na twoje polecenie.
open-own-code = Przejdź do mojego kodu
program-damaged = Ten link jest uszkodzony lub ucięty, więc widzisz własny kod. Poproś o link jeszcze raz i skopiuj go w całości.
program-newer = Ten kod pochodzi z nowszej wersji. Aby go otworzyć, zaktualizuj pliki aplikacji.
neither-program-nor-hand-in = To nie jest ani praca, ani plik zapisany przyciskiem „Pobierz”. Jeśli zawiera kod, wklej go do edytora.

## Grading, in marks.html

code-answers-not-run = Odpowiedzi w postaci kodu, których jeszcze nie uruchomiono: { $count }. Kod jest odizolowany od tej strony, twoich plików i sieci.
run-and-grade = Uruchom i oceń
grade-not-run = jeszcze nieuruchomione
open-in-code-editor = Otwórz w edytorze i uruchom na planszy

## The report of a check

report-outdated = Przed twoją zmianą:
check-undecided = Nie rozstrzygnięto.
timeout-help = Kod może być poprawny: być może urządzenie było zajęte lub uśpione. Spróbuj ponownie. Jeśli znów zabraknie czasu, poszukaj fragmentu kodu, który wykonuje o wiele za dużo pracy.
too-much-logging = Kod może być poprawny, ale wypisuje wiele tysięcy wierszy, a to zajmuje czas. Usuń `console.log` z pętli i spróbuj ponownie.
right-on-all-boards = Kod działa poprawnie dla wszystkich 512 sąsiedztw, przy krawędziach i w rogach oraz na planszach o wielu kształtach.
right-in-all-cases = Kod działa poprawnie dla żywych i martwych komórek, przy każdej liczbie sąsiadów.
your-rule-is = Ta reguła nazywa się `{ $rule }`: po B stoją liczby sąsiadów, przy których komórka się rodzi, a po S te, przy których przeżywa.
rule-maybe-unintended = Ale czy o taką regułę ci chodziło?
open-on-large-board = Zobacz ją na dużej planszy
calls-unsolved-task = Ten kod wywołuje funkcję `{ $name }`, która nie jest jeszcze poprawna. Najpierw rozwiąż zadanie { $number }.
trace-counterexample = Prześledź swój kod ręcznie na poniższym przykładzie. `console.log` pokaże, co zawierają twoje zmienne.
smallest-board = Najmniejsza plansza, na której kod się myli (szerokość { $width }, wysokość { $height })
caption-board = Plansza
caption-before = Przedtem
caption-actual = Twój wynik
caption-expected = Poprawny wynik
highlighted-cell-state = Oznaczona komórka (x { $x }, y { $y }) jest { $state }.
call-returns = zwraca `{ $value }`.
call-sets-cell = zamienia ją na `{ $value }`.
call-throws = zatrzymuje się z błędem.
call-returns-no-board = zwraca `{ $value }`, a to nie jest lista wierszy.
call-returns-no-rows = zwraca pustą listę, bez żadnych wierszy.
call-returns-wrong-size = zwraca planszę o szerokości { $width } i wysokości { $height }.
expected-value = Poprawna wartość to `{ $value }`.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = Funkcja niczego nie zwraca. Jej wynik musi stać po `return`; samo wypisanie go nie wystarczy.
return-only-sometimes = W niektórych przypadkach funkcja niczego nie zwraca. Czy dochodzi do końca bez `return` albo zwraca zmienną, która nie ma jeszcze wartości?
invalid-count = Wynik nie jest liczbą całkowitą. Jeśli to `NaN`, dodano coś, co nie ma wartości: zmienną, której nic nie przypisano, albo komórkę, która nie istnieje.
invalid-state = Komórka może dostać tylko wartość 1 (żywa) albo 0 (martwa).
constant-result = Wynik jest zawsze taki sam, niezależnie od tego, które komórki są żywe.
nondeterministic = Na to samo pytanie padają różne odpowiedzi. Czy w kodzie jest losowość albo zmienna poza funkcją, która zachowuje wartość między wywołaniami?
mutates-board = Funkcja zmienia planszę, a powinna ją tylko odczytywać.
counts-itself = Liczona jest też sama komórka. Nie jest ona swoim sąsiadem.
counts-only-itself = Kod patrzy tylko na samą komórkę, a nie na jej sąsiadów. Którą komórkę odczytuje każde `board[…][…]`?
always-subtracts-one = Dla martwej komórki wynik jest o 1 za mały. Czy odejmujesz samą komórkę nawet wtedy, gdy nie została policzona?
counts-dead-cells = Liczeni są martwi sąsiedzi zamiast żywych.
counts-all-cells = Liczeni są też martwi sąsiedzi: wynik jest taki sam bez względu na to, które komórki żyją. Zanim policzysz sąsiada, zapytaj, czy jest równy 1.
wrong-initial-count = Na planszy bez żywych komórek wynik to { $count }, a nie 0.
never-above-one = Wynik pozostaje równy 1 nawet przy ośmiu żywych sąsiadach. Czy jest ustawiany na 1, zamiast rosnąć o 1, albo liczenie kończy się na pierwszym?
depends-on-position = Nawet z dala od krawędzi kod liczy inaczej dla różnych komórek. Przyjrzyj się każdemu użyciu `x` lub `y`: czy to właściwa z tych dwóch zmiennych i czy jest tam potrzebna?
no-diagonals = Sąsiedzi po przekątnej nie są liczeni. Komórki, które stykają się rogami, też są sąsiadami.
misses-neighbours = Kod liczy tylko { $count } z ośmiu sąsiadów. Porównaj liczby wokół pojedynczej żywej komórki na obu planszach, aby zobaczyć, których brakuje.
counts-twice = Któryś sąsiad jest liczony więcej niż raz.
reaches-too-far = Liczone są komórki, które nie stykają się z tą komórką. Sąsiad leży najwyżej o jeden krok od `x` i od `y`.
swaps-coordinates = Gdzieś zamieniono miejscami x i y. Porównaj ich kolejność w każdym `board[…][…]` i w każdym wywołaniu z treścią zadania.
only-square-boards = Kod działa na planszach kwadratowych, ale nie na innych. Czy gdzieś nie pomylono szerokości z wysokością?
hard-coded-size = Kod działa na planszy z tej strony, ale nie na planszach o innych rozmiarach. Czy zamiast `width` lub `height` nie stoi gdzieś stała liczba?
reads-out-of-bounds = Przy { $sides } kod odczytuje miejsce, które leży poza planszą.
off-by-one = Wynik jest błędny przy { $sides }. Czy któraś granica nie jest przesunięta o jeden? Przyjrzyj się każdemu `<`, `<=`, `>` i `>=`: pierwszy wiersz i pierwsza kolumna mają numer 0.
wrong-at-edges = Coś idzie źle tylko przy { $sides }. Prześledź swój kod ręcznie dla komórki, która tam leży: które miejsca odczytuje?
wrong-in-corners = Krawędzie działają, ale rogi nie. Tam sąsiad może leżeć za dwiema krawędziami naraz.
wraps-around = Liczone są komórki z przeciwległej krawędzi. W tym zadaniu wszystko za krawędzią jest martwe.
does-not-wrap = Plansza się nie zawija. Komórka przy krawędzi ma sąsiadów także przy przeciwległej krawędzi.
negative-remainder = Zawijanie zawodzi tylko przy { $sides }, gdzie liczba staje się ujemna. Jeśli używasz `%`: w JavaScripcie `-1 % 10` to -1, a nie 9.
ignores-alive = Żywe i martwe komórki są traktowane tak samo, a reguła jest dla nich różna.
inverted-rule = Każda odpowiedź jest odwrotna: 1 oznacza żywą komórkę, a 0 martwą.
lonely-cell-lives = Przeżywa żywa komórka, która ma za mało sąsiadów.
crowded-cell-lives = Przeżywa żywa komórka, która ma za dużo sąsiadów.
survivor-dies = Umiera żywa komórka, która powinna przeżyć.
no-birth = Martwa komórka, która powinna się urodzić, pozostaje martwa.
wrong-birth = Rodzi się komórka, która powinna pozostać martwa.
still-conway = To wciąż reguła Conwaya. Zmień coś, aby stała się twoja.
ignores-neighbours = Liczba sąsiadów nie ma na razie wpływu na wynik.
updates-in-place = Plansza zmienia się, gdy jest jeszcze odczytywana, więc dalsze komórki liczą sąsiadów, którzy mają już nowy stan. Pamiętaj, że po `next = board` lub skopiowaniu samej zewnętrznej listy wiersze są nadal wspólne z `board`.
shared-rows = Wszystkie wiersze wyniku są jednakowe. Czy każdy wiersz to jedna i ta sama lista?
nothing-changes = Plansza wraca bez zmian. Czy zapisujesz nowe stany i zwracasz nową planszę?
wrong-result-shape = Wynik nie pasuje do planszy. Musi mieć tyle samo wierszy tej samej długości oraz 1 lub 0 w każdej komórce.
skips-edges = Środek planszy jest poprawny, ale komórki przy { $sides } już nie. Czy pętle do nich docierają?
left-edge = lewej krawędzi
right-edge = prawej krawędzi
top-edge = górnej krawędzi
bottom-edge = dolnej krawędzi

## Lint warnings

lint-assignment-in-condition = Pojedynczy znak `=` zapisuje wartość i o nic nie pyta. Do pytania, czy dwie wartości są równe, służy w JavaScripcie `===`.
lint-boolean-comparison = Komórki to liczby 1 i 0. Dla `===` liczba nigdy nie jest równa `true` ani `false`.
lint-number-as-condition = Po `||` lub `&&` stoi sama liczba, a w tym miejscu każda liczba oprócz 0 zawsze znaczy „tak”. Po każdej stronie musi stać całe pytanie, jak w `day === 6 || day === 7`.
lint-chained-comparison = JavaScript nie czyta `a < b < c` tak jak matematyka. Zadaj dwa pytania i połącz je za pomocą `&&`.
lint-stray-semicolon = Znak `;` tuż po `)` od razu kończy `if` lub pętlę. To, co stoi dalej, już do nich nie należy.
lint-unused-result = Coś jest tu obliczane, ale nie jest zapisywane. Aby zapisać wartość, użyj pojedynczego `=`, jak w `a = a + 1`.
lint-in-array = W JavaScripcie `in` nie pyta, czy lista zawiera daną wartość. Robi to `[6, 7].includes(day)`.
lint-misspelt-variable = Czy chodziło o `{ $meant }`? Nie zadeklarowano zmiennej ani funkcji `{ $word }`. Pisownia i wielkość liter muszą być wszędzie takie same.
lint-shared-variable = `{ $name }` nie ma `let` ani tutaj, ani w innej funkcji. Obie używają więc tej samej zmiennej i zmieniają ją sobie nawzajem. Zadeklaruj ją przez `let`.
lint-parameter-order = Parametry zamieniły się miejscami. Funkcja dostaje wartości w tej kolejności: `{ $name }({ $parameters })`
lint-helper-without-return = `{ $name }` niczego nie zwraca, bo nie ma `return` z wartością. Kod, który używa wyniku, dostaje `undefined`.
lint-callback-without-return = Wewnętrznej funkcji, która się tu zaczyna, brakuje `return`, więc każdy wiersz lub wartość, którą ma dać, to `undefined`. Funkcja z `{"{"} {"}"}` potrzebuje własnego `return`.
lint-returns-undefined = Wynikiem tego `return` bywa `undefined`. Bierze się to z miejsca za końcem listy albo ze zmiennej lub wywołania bez wartości.
lint-newline-after-return = `return`, które stoi samo w wierszu, niczego nie zwraca. Wynik musi zaczynać się w tym samym wierszu.
lint-return-in-loop = To `return` stoi wewnątrz pętli, więc funkcja kończy się, zanim pętla dobiegnie końca. Czy nie powinno stać za `{"}"}` tej pętli?
lint-loop-off-by-one = Z `<=` ta pętla idzie o krok za daleko. Wiersze i kolumny liczy się od 0, więc ostatni numer jest o 1 mniejszy od ich liczby.
lint-wrong-arguments = Kod wywołuje tu `{ $name }({ $values })`, ale funkcja przyjmuje `{ $parameters }`, w tej kolejności. Współrzędne i wyniki zliczania muszą być liczbami.

## Syntax errors

syntax-unclosed-bracket = Ten nawias `{ $bracket }` nie został zamknięty. Brakuje `{ $closer }`.
syntax-unopened-bracket = Ten nawias `{ $bracket }` niczego nie zamyka. Jest zbędny albo brakuje nawiasu otwierającego.
syntax-invalid-assignment = W tym, co stoi na lewo od `=`, nie da się niczego zapisać. Do pytania, czy dwie wartości są równe, służy w JavaScripcie `===`.
syntax-unterminated-text = Tu zaczyna się tekst lub komentarz, który nigdzie się nie kończy.
syntax-return-outside-function = To `return` stoi poza funkcją. Czy któryś nawias `{"}"}` powyżej nie stoi za wcześnie?
syntax-malformed-for = W JavaScripcie pętla wygląda tak, z nawiasami i dwoma średnikami: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
syntax-missing-brackets = W JavaScripcie wygląda to tak, z oboma rodzajami nawiasów: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = `else` nie przyjmuje warunku. Aby zadać kolejne pytanie, napisz `else if (…)`.
syntax-declared-twice = Nazwa `{ $name }` już istnieje. Wybierz inną albo pomiń tu `let` lub `const`.
did-you-mean = Czy chodziło o `{ $meant }`? JavaScript nie rozumie `{ $word }` w ten sposób.
syntax-lookalike-character = Czy chodziło o `{ $meant }`? `{ $word }` wygląda podobnie, ale to inny znak, którego JavaScript nie zna.
syntax-invisible-character = Ten wiersz zawiera niewidoczny znak, być może z wklejania. Usuń wiersz i wpisz go ponownie.
syntax-unexpected-end = Kod urywa się w środku czegoś.
syntax-unexpected-token = JavaScript nie spodziewa się tu `{ $word }`. Poszukaj tuż przed tym miejscem brakującego lub błędnego znaku.

## Runtime errors

runtime-missing-function = Nie ma funkcji o nazwie `{ $name }`. Jej nazwa musi pozostać bez zmian, łącznie z wielkością liter.
runtime-browser-global = `{ $name }` tu nie istnieje. Twój kod nie ma dostępu do strony, pamięci przeglądarki ani sieci. Aby zobaczyć wartość, użyj `console.log`.
runtime-unknown-name = Nazwa `{ $name }` nie jest tu znana. Sprawdź pisownię i wielkość liter. Zmienna utworzona przez `let` jest znana tylko wewnątrz swoich nawiasów `{"{"} {"}"}`.
runtime-uninitialized = Nazwa `{ $name }` jest użyta przed linią, która ją tworzy.
runtime-assigns-constant = Zmienną `{ $name }` utworzono przez `const`, więc nie może się zmienić. Zmienna, która ma się zmieniać, wymaga `let`.
runtime-reads-undefined = `{ $subject }` nie istnieje, więc nie da się stamtąd nic odczytać. Czy to wiersz nad planszą lub pod nią, czy taki, którego jeszcze nie utworzono?
runtime-undefined-object = `{ $subject }` to tutaj `undefined`, więc nie ma wierszy, komórek ani długości. Sprawdź, skąd ma pochodzić ta wartość.
runtime-writes-undefined = Kod zapisuje do czegoś, co nie istnieje. Wiersz trzeba utworzyć, zanim trafi do niego komórka.
runtime-not-callable = Za pomocą `( )` wywołano coś, co nie jest funkcją. Sprawdź pisownię. Aby wybrać wiersz lub komórkę, użyj `[ ]`.
runtime-not-iterable = Potrzebna jest tu lista, a ta wartość nią nie jest.
runtime-stack-overflow = Funkcja wywołuje samą siebie raz za razem, bez końca.
runtime-out-of-memory = Kod zatrzymano, bo potrzebuje ponad { $mebibytes } MiB pamięci. Czy jakaś lista nie rośnie bez końca?
runtime-other-error = Kod zatrzymuje się z takim błędem: `{ $error }`
runtime-timeout = Kod zatrzymano po { $seconds } { $seconds ->
    [one] sekundzie
    [few] sekundach
   *[many] sekundach
  }.
runtime-endless-loop = Ta pętla się nie kończy i została zatrzymana po { $rounds } { $rounds ->
    [one] obiegu
    [few] obiegach
   *[many] obiegach
  }. Czy jej zmienna zbliża się do końca, czy może cofa ją któraś linia wewnątrz pętli?
runtime-too-many-iterations = Ta pętla jest za długa i została zatrzymana. Największa dozwolona liczba powtórzeń pętli: { $rounds }.
