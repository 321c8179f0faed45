### Polish, model-translated. en.ftl explains the file.

## The tasks

counting-title = Policz sąsiadów
counting-text = `board` to lista wierszy. `board[y][x]` ma wartość 1, jeśli komórka w wierszu `y` i kolumnie `x` jest żywa, a 0, jeśli jest martwa. Wiersze i kolumny liczy się od 0, od lewego górnego rogu.
  Zwróć liczbę żywych komórek wśród ośmiu, które otaczają tę komórkę. Za krawędzią planszy wszystko jest martwe.
counting-todo = Dodaj 1 do count za każdego żywego sąsiada.
counting-hint-1 = Zacznij od jednego sąsiada. Ten po prawej to `board[y][x + 1]`. Jeśli ma wartość 1, wykonaj `count = count + 1`. Gdzie jest pozostałych siedmiu?
counting-hint-2 = Pętla oszczędza pisania: { $codeLanguage ->
    [python] `for row in range(y - 1, y + 2):`
   *[javascript] `for (let row = y - 1; row <= y + 1; row++)`
  } odwiedza trzy wiersze. Druga pętla w jej wnętrzu może odwiedzić trzy kolumny. Jedna z tych dziewięciu komórek nie jest sąsiadem.
counting-hint-3 = Zanim odczytasz komórkę, sprawdź za pomocą `if`, czy leży na planszy. Wiersze mają numery od 0 do `height - 1`, a kolumny od 0 do `width - 1`. { $codeLanguage ->
    [python] Uwaga: `board[-1]` to nie błąd, tylko ostatni wiersz.
   *[javascript] `&&` znaczy „i”.
  }
next-state-title = Żyć albo umrzeć
next-state-text = Żywa komórka, która ma 2 lub 3 żywych sąsiadów, przeżywa; w przeciwnym razie umiera. Martwa komórka, która ma ich dokładnie 3, rodzi się; w przeciwnym razie pozostaje martwa.
  `alive` to 1 lub 0, a `neighbours` to liczba żywych sąsiadów. Zwróć 1, jeśli komórka będzie żywa w następnym pokoleniu, a 0, jeśli będzie martwa.
next-state-todo = Zamiast poniższej linii zwróć 1 dla żywej komórki, a 0 dla martwej.
next-state-hint-1 = Są dwa przypadki: komórka jest teraz żywa albo jest teraz martwa. Rozróżnia je { $codeLanguage ->
    [python] `if alive == 1: … else: …`
   *[javascript] `if (alive === 1) {"{"} … {"}"} else {"{"} … {"}"}`
  }.
next-state-hint-2 = { $codeLanguage ->
    [python] `==` pyta, czy dwie wartości są równe. `or` („lub”) oraz `and` („i”) łączą dwa pytania. Po każdej stronie musi stać całe pytanie, jak w `day == 6 or day == 7`.
   *[javascript] `===` pyta, czy dwie wartości są równe. `||` znaczy „lub”, a `&&` znaczy „i”. Po każdej stronie musi stać całe pytanie, jak w `day === 6 || day === 7`.
  }
next-state-hint-3 = `return` od razu kończy funkcję. Możesz więc zwrócić 1 w każdym przypadku, w którym komórka żyje, a w ostatniej linii zwrócić 0.
torus-title = Połącz krawędzie
torus-text = Teraz plansza się zawija: na lewo od pierwszej kolumny leży ostatnia, a nad górnym wierszem leży dolny. Taką planszę nazywamy torusem.
  Zwróć liczbę żywych sąsiadów komórki `board[y][x]`. Żywa komórka ma wartość 1, a martwa 0. Tutaj każda komórka ma wszystkich ośmiu sąsiadów, nawet w rogu.
torus-hint-1 = Weź swój kod z zadania 1. Tam, gdzie pomija on miejsce za krawędzią, zajrzyj na drugą stronę planszy. Zapisz ten wiersz i tę kolumnę w nowych zmiennych, aby pętle działały jak dotąd.
torus-hint-2 = Na planszy o 10 kolumnach kolumna 10 musi stać się kolumną 0, a kolumna -1 kolumną 9. Możesz to zrobić za pomocą `if`, i tak samo dla wierszy.
torus-hint-3 = Możesz też użyć `%`, czyli reszty z dzielenia: `10 % 10` to 0, a `13 % 10` to 3. { $codeLanguage ->
    [python] Z kolei `-1 % 10` to 9.
   *[javascript] Ale `-1 % 10` to -1. Co można najpierw dodać, nie zmieniając reszty?
  }
generation-title = Całe pokolenie
generation-text = Zwróć planszę taką, jaka będzie o jedno pokolenie później, na torusie, czyli przy połączonych krawędziach. Tak jak `board`, wynik jest listą wierszy, z których każdy jest listą jedynek i zer. Wszystkie komórki zmieniają się jednocześnie.
may-call = Możesz wywoływać swój kod z wcześniejszych zadań: { $functions }.
generation-todo = Wypełnij { $codeLanguage ->
    [python] new_board
   *[javascript] next
  } wierszami następnego pokolenia.
generation-hint-1 = Odwiedź każdą komórkę za pomocą dwóch pętli: jednej dla `y`, a w niej drugiej dla `x`. Dla każdej komórki najpierw policz, a potem zdecyduj.
generation-hint-2 = Potrzebujesz dwóch plansz. Z `board` tylko czytaj, a do { $codeLanguage ->
    [python] `new_board`
   *[javascript] `next`
  } tylko zapisuj. Wtedy każda komórka wciąż widzi swoich sąsiadów takich, jacy byli.
generation-hint-3 = { $codeLanguage ->
    [python] `new_board` nie ma jeszcze wierszy. `row = []` tworzy pusty wiersz, `row.append(value)` dodaje do niego komórkę, a `new_board.append(row)` dodaje wiersz do planszy.
   *[javascript] `next` nie ma jeszcze wierszy. `const row = []` tworzy pusty wiersz, `row.push(value)` dodaje do niego komórkę, a `next.push(row)` dodaje wiersz do planszy.
  }
own-rule-title = Twoja własna reguła
own-rule-text = Conway wypróbował wiele reguł, zanim wybrał swoją. Wymyśl inną: `alive` to 1 lub 0, a `neighbours` to liczba żywych sąsiadów. Zwróć 1, jeśli komórka będzie żywa w następnym pokoleniu, a 0, jeśli będzie martwa.
  Naciśnij „Sprawdź”, aby obejrzeć swoją regułę na całej planszy. Zaliczona będzie każda reguła, która różni się od reguły Conwaya, zależy od sąsiadów i niczego nie zostawia przypadkowi.
own-rule-hint-1 = Weź swój kod z zadania 2 i zmień jedną liczbę. Czy plansza wymiera, zapełnia się, czy wciąż tętni życiem?
own-rule-hint-2 = A gdyby komórki rodziły się także przy 6 sąsiadach? A gdyby przeżywały przy dowolnej liczbie od 1 do 5? Z jednej z tych dwóch reguł wyrastają labirynty.

## The page

your-code = Twój kod
our-code = Nasz kod
conways-rule = Reguła Conwaya
programming-language = Język programowania
other-programming-language = Java, C lub inny język
switch-code-language = Przejdź z tym kodem na język { $name }
indent-more = Zwiększ wcięcie
indent-less = Zmniejsz wcięcie
copy-earlier-task = Skopiuj moje zadanie { $number }
back-to-my-solution = Wróć do mojego rozwiązania
editor-keys = Ctrl+Enter lub ⌘+Enter sprawdza. { $codeLanguage ->
    [python] Tab robi wcięcie. Esc, a potem Tab opuszcza edytor.
   *[javascript] Tab opuszcza edytor.
  }
check-help = „Sprawdź” testuje twój kod na setkach plansz. Zobaczysz też to, co wypiszesz za pomocą { $codeLanguage ->
    [python] `print(x)`
   *[javascript] `console.log(x)`
  }.
check-all = Sprawdź cały mój kod
code-too-long = To za dużo: kod jednego zadania może mieć najwyżej { $max } { $max ->
    [one] znak
    [few] znaki
   *[many] znaków
  }.
cannot-run-code = Nie można tu uruchomić kodu: plik { $file } nie dotarł albo przeglądarka go zablokowała. Sprawdź połączenie i spróbuj ponownie. Twój kod nie przepadł.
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
log-of-generation = Wypisane dla twojej planszy w tym pokoleniu
log-of-counterexample = Wypisane w tym wywołaniu
log-of-last-board = Wypisane dla ostatniej testowanej planszy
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
too-much-logging = Kod może być poprawny, ale wypisuje wiele tysięcy wierszy, a to zajmuje czas. Usuń { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } z pętli i spróbuj ponownie.
right-on-all-boards = Kod działa poprawnie dla wszystkich 512 sąsiedztw, przy krawędziach i w rogach oraz na planszach o wielu kształtach.
right-in-all-cases = Kod działa poprawnie dla żywych i martwych komórek, przy każdej liczbie sąsiadów.
your-rule-is = Ta reguła nazywa się `{ $rule }`: po B stoją liczby sąsiadów, przy których komórka się rodzi, a po S te, przy których przeżywa.
rule-maybe-unintended = Ale czy o taką regułę ci chodziło?
open-on-large-board = Otwórz ją w aplikacji
calls-unsolved-task = Ten kod wywołuje funkcję `{ $name }`, która nie jest jeszcze poprawna. Najpierw rozwiąż zadanie { $number }.
trace-counterexample = Prześledź swój kod ręcznie na poniższym przykładzie. { $codeLanguage ->
    [python] `print`
   *[javascript] `console.log`
  } pokaże, co zawierają twoje zmienne.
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
