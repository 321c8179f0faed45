### Polish, model-translated. en.ftl explains the file.

## Mistakes that show in what the code does. Each id is a variant of `Mistake` in crates/coach.

missing-return = Funkcja niczego nie zwraca. Jej wynik musi stać po `return`; samo wypisanie go nie wystarczy.
return-only-sometimes = W niektórych przypadkach funkcja niczego nie zwraca. Czy dochodzi do końca bez `return` albo zwraca zmienną, która nie ma jeszcze wartości?
invalid-count = { $codeLanguage ->
    [python] Wynik nie jest liczbą całkowitą. Czy funkcja nie zwraca tekstu, listy albo `True` zamiast liczby sąsiadów?
   *[javascript] Wynik nie jest liczbą całkowitą. Jeśli to `NaN`, dodano coś, co nie ma wartości: zmienną, której nic nie przypisano, albo komórkę, która nie istnieje.
  }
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
stops-one-short = { $codeLanguage ->
    [python] Sąsiedzi z prawej strony albo ci poniżej nigdy nie są liczeni. `range` i wycinek kończą się przed drugą liczbą: `range(2, 5)` daje `2, 3, 4`.
   *[javascript] Sąsiedzi z prawej strony albo ci poniżej nigdy nie są liczeni. Czy któraś pętla nie kończy się o krok za wcześnie?
  }
counts-twice = Któryś sąsiad jest liczony więcej niż raz.
reaches-too-far = Liczone są komórki, które nie stykają się z tą komórką. Sąsiad leży najwyżej o jeden krok od `x` i od `y`.
swaps-coordinates = { $codeLanguage ->
    [other] Gdzieś zamieniono miejscami x i y. Czy wiersz i kolumna mają tę samą kolejność wszędzie, gdzie program czyta, liczy i wypisuje?
   *[javascript] Gdzieś zamieniono miejscami x i y. Porównaj ich kolejność w każdym `board[…][…]` i w każdym wywołaniu z treścią zadania.
  }
only-square-boards = Kod działa na planszach kwadratowych, ale nie na innych. Czy gdzieś nie pomylono szerokości z wysokością?
hard-coded-size = Kod działa na planszy z tej strony, ale nie na planszach o innych rozmiarach. Czy zamiast `width` lub `height` nie stoi gdzieś stała liczba?
reads-out-of-bounds = Przy { $sides } kod odczytuje miejsce, które leży poza planszą.
off-by-one = { $codeLanguage ->
    [python] Wynik jest błędny przy { $sides }. Czy któraś granica nie jest przesunięta o jeden? Przyjrzyj się każdemu `<`, `<=`, `>` i `>=`: pierwszy wiersz i pierwsza kolumna mają numer 0. `range` i wycinek kończą się przed drugą liczbą: `range(2, 5)` daje `2, 3, 4`.
   *[javascript] Wynik jest błędny przy { $sides }. Czy któraś granica nie jest przesunięta o jeden? Przyjrzyj się każdemu `<`, `<=`, `>` i `>=`: pierwszy wiersz i pierwsza kolumna mają numer 0.
  }
wrong-at-edges = Coś idzie źle tylko przy { $sides }. Prześledź swój kod ręcznie dla komórki, która tam leży: które miejsca odczytuje?
wrong-in-corners = Krawędzie działają, ale rogi nie. Tam sąsiad może leżeć za dwiema krawędziami naraz.
wraps-around = Liczone są komórki z przeciwległej krawędzi. W tym zadaniu wszystko za krawędzią jest martwe.
negative-index = Przy { $sides } liczone są komórki z przeciwległej krawędzi. Indeks `-1` nie daje błędu, tylko ostatni wiersz lub ostatnią komórkę. Zanim użyjesz indeksu, sprawdź, czy nie jest mniejszy od 0.
does-not-wrap = Plansza się nie zawija. Komórka przy krawędzi ma sąsiadów także przy przeciwległej krawędzi.
negative-remainder = { $codeLanguage ->
    [python] Zawijanie zawodzi tylko przy { $sides }, gdzie liczba staje się ujemna. Czy ta liczba nie jest pomijana, zmieniana albo używana jako początek wycinka? `%` przenosi ją na przeciwległą krawędź: `-1 % 10` to 9.
   *[javascript] Zawijanie zawodzi tylko przy { $sides }, gdzie liczba staje się ujemna. Jeśli używasz `%`: w JavaScripcie `-1 % 10` to -1, a nie 9.
  }
ignores-alive = Żywe i martwe komórki są traktowane tak samo, a reguła jest dla nich różna.
inverted-rule = Każda odpowiedź jest odwrotna: 1 oznacza żywą komórkę, a 0 martwą.
lonely-cell-lives = Przeżywa żywa komórka, która ma za mało sąsiadów.
crowded-cell-lives = Przeżywa żywa komórka, która ma za dużo sąsiadów.
survivor-dies = Umiera żywa komórka, która powinna przeżyć.
no-birth = Martwa komórka, która powinna się urodzić, pozostaje martwa.
wrong-birth = Rodzi się komórka, która powinna pozostać martwa.
still-conway = To wciąż reguła Conwaya. Zmień coś, aby stała się twoja.
ignores-neighbours = Liczba sąsiadów nie ma na razie wpływu na wynik.
updates-in-place = { $codeLanguage ->
    [python] Plansza zmienia się, gdy jest jeszcze odczytywana, więc dalsze komórki liczą sąsiadów, którzy mają już nowy stan. Po `new_board = board`, `board.copy()` lub `board[:]` obie plansze nadal mają wspólne wiersze. Każdy wiersz potrzebuje własnej kopii.
    [other] Plansza zmienia się, gdy jest jeszcze odczytywana, więc dalsze komórki liczą sąsiadów, którzy mają już nowy stan. Zapisuj nowe stany na drugiej planszy, która nie ma wspólnych wierszy z pierwszą.
   *[javascript] Plansza zmienia się, gdy jest jeszcze odczytywana, więc dalsze komórki liczą sąsiadów, którzy mają już nowy stan. Pamiętaj, że po `next = board` lub skopiowaniu samej zewnętrznej listy wiersze są nadal wspólne z `board`.
  }
shared-rows = { $codeLanguage ->
    [python] Wszystkie wiersze wyniku są jednakowe. Czy każdy wiersz to jedna i ta sama lista? `[[0] * width] * height` powtarza jeden wiersz. Twórz nowy wiersz w każdym obiegu pętli.
   *[javascript] Wszystkie wiersze wyniku są jednakowe. Czy każdy wiersz to jedna i ta sama lista?
  }
nothing-changes = { $codeLanguage ->
    [other] Plansza wraca bez zmian. Czy zapisujesz nowe stany i wypisujesz nową planszę?
   *[javascript] Plansza wraca bez zmian. Czy zapisujesz nowe stany i zwracasz nową planszę?
  }
wrong-result-shape = Wynik nie pasuje do planszy. Musi mieć tyle samo wierszy tej samej długości oraz 1 lub 0 w każdej komórce.
skips-edges = { $codeLanguage ->
    [python] Środek planszy jest poprawny, ale komórki przy { $sides } już nie. Czy pętle do nich docierają? `range` i wycinek kończą się przed drugą liczbą: `range(2, 5)` daje `2, 3, 4`.
   *[javascript] Środek planszy jest poprawny, ale komórki przy { $sides } już nie. Czy pętle do nich docierają?
  }
left-edge = lewej krawędzi
right-edge = prawej krawędzi
top-edge = górnej krawędzi
bottom-edge = dolnej krawędzi

## Lint warnings

lint-assignment-in-condition = { $codeLanguage ->
    [python] Pojedynczy znak `=` zapisuje wartość i o nic nie pyta. Do pytania, czy dwie wartości są równe, służy w Pythonie `==`.
   *[javascript] Pojedynczy znak `=` zapisuje wartość i o nic nie pyta. Do pytania, czy dwie wartości są równe, służy w JavaScripcie `===`.
  }
lint-boolean-comparison = Komórki to liczby 1 i 0. Dla `===` liczba nigdy nie jest równa `true` ani `false`.
lint-number-as-condition = { $codeLanguage ->
    [python] Po `or` lub `and` stoi sama liczba, a w tym miejscu każda liczba oprócz 0 zawsze znaczy „tak”. Po każdej stronie musi stać całe pytanie, jak w `day == 6 or day == 7`.
   *[javascript] Po `||` lub `&&` stoi sama liczba, a w tym miejscu każda liczba oprócz 0 zawsze znaczy „tak”. Po każdej stronie musi stać całe pytanie, jak w `day === 6 || day === 7`.
  }
lint-chained-comparison = JavaScript nie czyta `a < b < c` tak jak matematyka. Zadaj dwa pytania i połącz je za pomocą `&&`.
lint-stray-semicolon = Znak `;` tuż po `)` od razu kończy `if` lub pętlę. To, co stoi dalej, już do nich nie należy.
lint-unused-result = Coś jest tu obliczane, ale nie jest zapisywane. Aby zapisać wartość, użyj pojedynczego `=`, jak w `a = a + 1`.
lint-in-array = W JavaScripcie `in` nie pyta, czy lista zawiera daną wartość. Robi to `[6, 7].includes(day)`.
lint-misspelt-variable = Czy chodziło o `{ $meant }`? Nie zadeklarowano zmiennej ani funkcji `{ $word }`. Pisownia i wielkość liter muszą być wszędzie takie same.
lint-shared-variable = `{ $name }` nie ma `let` ani tutaj, ani w innej funkcji. Obie używają więc tej samej zmiennej i zmieniają ją sobie nawzajem. Zadeklaruj ją przez `let`.
lint-parameter-order = Parametry zamieniły się miejscami. Funkcja dostaje wartości w tej kolejności: `{ $name }({ $parameters })`
lint-helper-without-return = { $codeLanguage ->
    [python] `{ $name }` niczego nie zwraca, bo nie ma `return` z wartością. Kod, który używa wyniku, dostaje `None`.
   *[javascript] `{ $name }` niczego nie zwraca, bo nie ma `return` z wartością. Kod, który używa wyniku, dostaje `undefined`.
  }
lint-callback-without-return = Wewnętrznej funkcji, która się tu zaczyna, brakuje `return`, więc każdy wiersz lub wartość, którą ma dać, to `undefined`. Funkcja z `{"{"} {"}"}` potrzebuje własnego `return`.
lint-returns-undefined = Wynikiem tego `return` bywa `undefined`. Bierze się to z miejsca za końcem listy albo ze zmiennej lub wywołania bez wartości.
lint-newline-after-return = `return`, które stoi samo w wierszu, niczego nie zwraca. Wynik musi zaczynać się w tym samym wierszu.
lint-return-in-loop = { $codeLanguage ->
    [python] To `return` stoi wewnątrz pętli, więc funkcja kończy się, zanim pętla dobiegnie końca. Aby wykonało się po pętli, musi mieć takie wcięcie jak najbardziej zewnętrzne `for` lub `while`.
   *[javascript] To `return` stoi wewnątrz pętli, więc funkcja kończy się, zanim pętla dobiegnie końca. Czy nie powinno stać za `{"}"}` tej pętli?
  }
lint-loop-off-by-one = { $codeLanguage ->
    [python] Z `+ 1` ta pętla idzie o krok za daleko. Wiersze i kolumny liczy się od 0, więc `range(3)` daje już wszystkie trzy: `0, 1, 2`.
   *[javascript] Z `<=` ta pętla idzie o krok za daleko. Wiersze i kolumny liczy się od 0, więc ostatni numer jest o 1 mniejszy od ich liczby.
  }
lint-wrong-arguments = Kod wywołuje tu `{ $name }({ $values })`, ale funkcja przyjmuje `{ $parameters }`, w tej kolejności. { $kind ->
    [state] Najpierw podaje się stan komórki, 1 lub 0, a potem liczbę jej żywych sąsiadów.
   *[board] Najpierw podaje się całą planszę, a potem kolumnę i wiersz, jako liczby całkowite.
  }
lint-text-for-number = Komórki i liczby sąsiadów to liczby. W cudzysłowie `"1"` jest tekstem i nigdy nie równa się liczbie `1`.
lint-needless-quotes = W cudzysłowie `{ $word }` jest tylko tekstem. Usuń cudzysłów: `{ $meant }`
lint-remainder-before-sum = `%` oblicza się przed `+` i `-`, więc dotyczy tu tylko ostatniej części sumy. Ujmij sumę w nawiasy: `{ $meant }`
lint-negative-slice = Przy krawędzi planszy ten wycinek zaczyna się od `-1`. To oznacza koniec listy, więc wycinek omija swoje komórki. `max(0, …)` nie pozwala liczbie spaść poniżej 0.
lint-broken-sum = Ta linia zaczyna się od `+`, ale nie jest dalszym ciągiem poprzedniej. Weź całą sumę w nawiasy `( )`.
lint-overwritten-variable = Ta pętla nadpisuje `{ $name }`, a stara wartość jest jeszcze potrzebna. Nadaj zmiennej pętli osobną nazwę.
lint-code-after-return = Funkcja kończy się na tym `return`, więc linie poniżej nigdy się nie wykonują. Czy nie powinno stać za nimi?
lint-indent-more = Ta linia wykonuje się dopiero po pętli lub `if` powyżej. Czy nie powinna być w środku? Wtedy zwiększ jej wcięcie.
lint-indent-less = Ta linia należy do pętli lub `if` powyżej. Czy nie powinna wykonać się dopiero potem? Wtedy zmniejsz jej wcięcie.
lint-defined-twice = Funkcja `{ $name }` jest tu zdefiniowana po raz drugi, a sprawdzana jest tylko jedna z nich. Zostaw jedno `def` o tej nazwie.

## Syntax errors

syntax-unclosed-bracket = Ten nawias `{ $bracket }` nie został zamknięty. Brakuje `{ $closer }`.
syntax-unopened-bracket = Ten nawias `{ $bracket }` niczego nie zamyka. Jest zbędny albo brakuje nawiasu otwierającego.
syntax-invalid-assignment = { $codeLanguage ->
    [python] W tym, co stoi na lewo od `=`, nie da się niczego zapisać. Do pytania, czy dwie wartości są równe, służy w Pythonie `==`.
   *[javascript] W tym, co stoi na lewo od `=`, nie da się niczego zapisać. Do pytania, czy dwie wartości są równe, służy w JavaScripcie `===`.
  }
syntax-unterminated-text = Tu zaczyna się tekst lub komentarz, który nigdzie się nie kończy.
syntax-return-outside-function = { $codeLanguage ->
    [python] To `return` stoi poza funkcją. Każda linia funkcji musi mieć większe wcięcie niż jej `def`.
   *[javascript] To `return` stoi poza funkcją. Czy któryś nawias `{"}"}` powyżej nie stoi za wcześnie?
  }
syntax-malformed-for = { $codeLanguage ->
    [python] W Pythonie pętla wygląda tak, z `in` i dwukropkiem: `for i in range(3):`
   *[javascript] W JavaScripcie pętla wygląda tak, z nawiasami i dwoma średnikami: `for (let i = 0; i < 3; i++) {"{"} … {"}"}`
  }
syntax-missing-brackets = W JavaScripcie wygląda to tak, z oboma rodzajami nawiasów: `{ $word } (a === 1) {"{"} … {"}"}`
syntax-else-with-condition = { $codeLanguage ->
    [python] `else` nie przyjmuje warunku. Aby zadać kolejne pytanie, napisz `elif …:`.
   *[javascript] `else` nie przyjmuje warunku. Aby zadać kolejne pytanie, napisz `else if (…)`.
  }
syntax-declared-twice = Nazwa `{ $name }` już istnieje. Wybierz inną albo pomiń tu `let` lub `const`.
did-you-mean = { $codeLanguage ->
    [python] Czy chodziło o `{ $meant }`? Python nie rozumie `{ $word }` w ten sposób.
   *[javascript] Czy chodziło o `{ $meant }`? JavaScript nie rozumie `{ $word }` w ten sposób.
  }
syntax-lookalike-character = { $codeLanguage ->
    [python] Czy chodziło o `{ $meant }`? `{ $word }` wygląda podobnie, ale to inny znak, którego Python nie zna.
   *[javascript] Czy chodziło o `{ $meant }`? `{ $word }` wygląda podobnie, ale to inny znak, którego JavaScript nie zna.
  }
syntax-invisible-character = Ten wiersz zawiera niewidoczny znak, być może z wklejania. Usuń wiersz i wpisz go ponownie.
syntax-unexpected-end = Kod urywa się w środku czegoś.
syntax-unexpected-token = { $codeLanguage ->
    [python] Python nie spodziewa się tu `{ $word }`. Poszukaj tuż przed tym miejscem brakującego lub błędnego znaku.
   *[javascript] JavaScript nie spodziewa się tu `{ $word }`. Poszukaj tuż przed tym miejscem brakującego lub błędnego znaku.
  }
syntax-missing-colon = Linia, która zaczyna się od `{ $word }`, musi kończyć się dwukropkiem: `:`
syntax-missing-indent = Do tego `{ $word }` nic nie należy. Musi po nim stać co najmniej jedna linia kodu z wcięciem większym o cztery spacje.
syntax-unexpected-indent = Ta linia ma za duże wcięcie. Tylko po linii zakończonej `:` następna może zaczynać się dalej w prawo.
syntax-inconsistent-indent = Ta linia nie jest wyrównana z żadnym blokiem powyżej. Linie jednego bloku muszą zaczynać się od dokładnie tylu samych spacji.
syntax-mixed-tabs = Część linii ma wcięcia z tabulatorów, a część ze spacji. Wyglądają tak samo, ale Python liczy je inaczej. Zrób wcięcie tej linii tak jak w pozostałych.
syntax-unmatched-else = To `{ $word }` niczego nie kontynuuje. Musi stać dokładnie pod swoim `if`, a wszystkie linie między nimi muszą mieć większe wcięcie.
syntax-outside-loop = `{ $word }` działa tylko wewnątrz pętli. Czy ta linia ma dość duże wcięcie? Aby zakończyć funkcję, użyj `return`.
syntax-needless-word = Python nie potrzebuje tu `{ $word }`. Usuń to słowo.
syntax-braces = W Pythonie blok nie stoi w `{"{"} {"}"}`. Zakończ tę linię znakiem `:` i zrób wcięcie w liniach, które do niej należą.
syntax-incomplete-comparison = Po każdej stronie `{ $word }` musi stać całe pytanie, jak w `day == 6 or day == 7`.
syntax-comma-between-values = Sam przecinek nie daje wyboru między wartościami. Aby porównać z kilkoma wartościami naraz, napisz: `{ $meant }`
syntax-comma-between-questions = Przecinek nie łączy dwóch pytań. Napisz `and`, jeśli oba warunki muszą być spełnione. Napisz `or`, jeśli wystarczy jeden.
syntax-incomplete-line = Na końcu tej linii czegoś brakuje. Aby pisać dalej w następnej linii, weź całe wyrażenie w nawiasy `( )`.
syntax-other-language = { $codeLanguage ->
    [python] To wygląda na język JavaScript, ale w edytorze wybrano język Python.
   *[javascript] To wygląda na język Python, ale w edytorze wybrano język JavaScript.
  }

## Runtime errors

runtime-missing-function = Nie ma funkcji o nazwie `{ $name }`. Jej nazwa musi pozostać bez zmian, łącznie z wielkością liter.
runtime-unknown-function = Nie ma tu funkcji o nazwie `{ $name }`. Napisz ją samodzielnie, nad funkcją z tego zadania.
runtime-browser-global = { $codeLanguage ->
    [python] `{ $name }` tu nie istnieje. Twój kod nie ma dostępu do strony, pamięci przeglądarki ani sieci. Aby zobaczyć wartość, użyj `print`.
   *[javascript] `{ $name }` tu nie istnieje. Twój kod nie ma dostępu do strony, pamięci przeglądarki ani sieci. Aby zobaczyć wartość, użyj `console.log`.
  }
runtime-unknown-name = { $codeLanguage ->
    [python] Nazwa `{ $name }` nie jest tu znana. Sprawdź pisownię i wielkość liter. Zmienna musi dostać wartość przez `=`, zanim zostanie użyta, i jest znana tylko w swojej funkcji.
   *[javascript] Nazwa `{ $name }` nie jest tu znana. Sprawdź pisownię i wielkość liter. Zmienna utworzona przez `let` jest znana tylko wewnątrz swoich nawiasów `{"{"} {"}"}`.
  }
runtime-uninitialized = Nazwa `{ $name }` jest użyta przed linią, która ją tworzy.
runtime-assigns-constant = Zmienną `{ $name }` utworzono przez `const`, więc nie może się zmienić. Zmienna, która ma się zmieniać, wymaga `let`.
runtime-reads-undefined = `{ $subject }` nie istnieje, więc nie da się stamtąd nic odczytać. Czy to wiersz nad planszą lub pod nią, czy taki, którego jeszcze nie utworzono?
runtime-undefined-object = `{ $subject }` to tutaj `undefined`, więc nie ma wierszy, komórek ani długości. Sprawdź, skąd ma pochodzić ta wartość.
runtime-writes-undefined = { $codeLanguage ->
    [python] Kod zapisuje do czegoś, co nie istnieje. Lista nie rośnie sama: dodawaj każdy wiersz i każdą komórkę przez `append` albo zacznij od planszy o pełnym rozmiarze.
   *[javascript] Kod zapisuje do czegoś, co nie istnieje. Wiersz trzeba utworzyć, zanim trafi do niego komórka.
  }
runtime-not-callable = { $codeLanguage ->
    [python] Za pomocą `( )` wywołano coś, co nie jest funkcją. Sprawdź pisownię. Aby wybrać wiersz lub komórkę, użyj `[ ]`. Czy jakaś zmienna nie nazywa się jak funkcja, na przykład `sum`, albo czy nie brakuje przecinka?
   *[javascript] Za pomocą `( )` wywołano coś, co nie jest funkcją. Sprawdź pisownię. Aby wybrać wiersz lub komórkę, użyj `[ ]`.
  }
runtime-not-iterable = { $codeLanguage ->
    [python] Potrzebna jest tu lista, a ta wartość nią nie jest. Aby liczyć do jakiejś liczby, napisz `for i in range(…)`. Aby dodać wartość do listy, użyj `append`.
   *[javascript] Potrzebna jest tu lista, a ta wartość nią nie jest.
  }
runtime-loop-over-number = `for` potrzebuje listy lub `range`, a `{ $value }` to pojedyncza liczba. Aby liczyć od 0 do liczby o 1 mniejszej, napisz `range({ $value })`.
runtime-missing-import = Najpierw trzeba zaimportować `{ $name }`. Napisz nad funkcją: `{ $statement }`
runtime-missing-module = W Pythonie na tej stronie nie ma `{ $name }` albo nazwa jest błędnie zapisana. Do każdego zadania wystarczą zwykłe listy, a zaimportować możesz `copy`, `itertools`, `collections`, `math` i `random`.
runtime-no-input = Nikt nie może tu odpowiedzieć na `input()`. Strona wywołuje twoją funkcję i przekazuje jej wartości jako parametry z linii `def`.
runtime-failed-assertion = To, co twierdzi ten `assert`, nie jest prawdą. Czy błąd jest w funkcji, czy w teście? Z `#` przed linią sprawdzanie pójdzie dalej bez niej.
runtime-none-value = Jedna z wartości w tej linii to `None`. Daje ją funkcja, która nie dochodzi do `return`, a także `append`: pisz `row.append(…)` bez `row =` z przodu.
runtime-number-as-list = Pojedyncza liczba jest tu użyta jak lista. `board[y]` to wiersz, a `board[y][x]` to już komórka, bez elementów i bez długości.
runtime-needs-whole-number = { $kind ->
    [float] Indeks lub `range` potrzebuje liczby całkowitej, a dostaje tu wartość typu `{ $kind }`. `/` zawsze daje liczbę z przecinkiem. `//` daje całkowitą, a `%` resztę.
    [list] Indeks lub `range` potrzebuje liczby całkowitej, a dostaje tu wartość typu `{ $kind }`. `for y in board` daje same wiersze, a `for y in range(len(board))` ich numery.
   *[other] Indeks lub `range` potrzebuje liczby całkowitej, a dostaje tu wartość typu `{ $kind }`.
  }
runtime-square-call = Przed `[ ]` stoi tu funkcja. Aby ją wywołać, użyj nawiasów okrągłych: `( )`
runtime-mixed-types = Python nie może w ten sposób liczyć ani porównywać typów `{ $left }` i `{ $right }`. `int` to liczba całkowita, `list` to być może cały wiersz, a `str` to tekst.
runtime-text-plus-value = `+` może połączyć tekst tylko z innym tekstem. W `print` użyj zamiast tego przecinka: `print("n:", n)`. Albo najpierw zamień wartość na tekst: `"n: " + str(n)`
runtime-argument-count = To wywołanie daje funkcji `{ $name }` za dużo lub za mało wartości. Potrzebna jest jedna na każdy parametr z jej linii `def`.
runtime-wrong-parameters = Funkcja ma za dużo lub za mało parametrów. Jej pierwsza linia musi brzmieć: `def { $name }({ $parameters }):`
runtime-unassigned-local = Zmienna w tej linii nie ma jeszcze wartości. Nadaj ją wyżej, wewnątrz funkcji i na każdej drodze, która tu prowadzi, jak w `count = 0`.
runtime-unassigned-variable = Zmienna `{ $name }` nie ma jeszcze wartości w tej linii. Nadaj ją wyżej, wewnątrz funkcji i na każdej drodze, która tu prowadzi, jak w `{ $name } = 0`.
runtime-index-outside = Indeks w tej linii wychodzi poza swoją listę. Wiersze i kolumny liczy się od 0, więc ostatni numer jest o 1 mniejszy od ich liczby.
runtime-stack-overflow = Funkcja wywołuje samą siebie raz za razem, bez końca.
runtime-out-of-memory = { $codeLanguage ->
    [python] Kod zatrzymano, bo potrzebuje ponad { $mebibytes } MiB pamięci. Czy jakaś lista nie rośnie bez końca? A może któraś pętla nigdy się nie kończy?
   *[javascript] Kod zatrzymano, bo potrzebuje ponad { $mebibytes } MiB pamięci. Czy jakaś lista nie rośnie bez końca?
  }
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
