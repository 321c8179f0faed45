### Ukrainian, model-translated. en.ftl explains the file.

## Buttons

board = Поле гри «Життя». Стрілки пересувають курсор, Enter змінює клітинку, пробіл запускає і призупиняє гру.
play = Пуск
pause = Пауза
step = Крок
back = Назад
reset = Скинути
example = Приклад
random = Навмання
clear = Стерти
speed = Темп
share = Поділитися
more = Ще
fullscreen = Весь екран
zoom-in = Наблизити
zoom-out = Віддалити
fit = Вмістити
follow = Стежити
timeline = Шкала часу
loading = Завантаження
close = Закрити
cancel = Скасувати
cut-off = Відрізати їх
apply = Застосувати
done = Готово
bring-it-back = Повернути як було

## Counters

generation = Покоління
population = Популяція
born = Ожило
survived = Вижило
died = Померло
sum-and-last = Загалом і за останній крок

## Modes

edit = Малювати
edit-mode = Режим редагування
explain = Пояснити
predict = Прогноз
counts = Кількість сусідів
changes = Майбутні зміни
will-be-born = оживе
will-die = помре
rule-caption = Живі сусіди; зафарбовано — буде жива
arrangements-caption = Живі сусіди; зафарбовано — буде жива, підкреслено — лише за деяких розташувань
depends = залежить від розташування
dead-cell = Мертва
live-cell = Жива
check = Перевірити
retry = Знову
next = Нове покоління
found = знайдено
missed = пропущено
wrongly-marked = зайве
mistakes = Помилки
scroll-for-more = Усього { $count }. Прокрутіть, щоб побачити всі.
identify = Розпізнати
identify-help = Що станеться з цією фігурою?
trail = Слід: фарбувати за віком і показувати, де було життя
show = Показувати на полі
axes = Осі з координатами
copies = Копії довкола: видно, куди ведуть краї
doughnut = Бублик: поле зі з’єднаними краями
needs-a-torus = Для копій і бублика потрібні склеєні краї.
needs-a-plain-torus = Для бублика потрібні краї, склеєні без перекручування та зсуву.
doughnut-keys = Поле у вигляді бублика, зі з’єднаними краями. Стрілки обертають його.
drag-to-turn = Покрутіть
go-to = Перейти до покоління
go-to-short = Номер
go = Перейти
rate = Поколінь за секунду

## Tools

tool = Інструмент
invert = Інверсія
draw = Олівець
erase = Гумка
select = Виділити
pan = Рука
undo = Відмінити
redo = Повторити
selection = Виділення
select-all = Виділити все
cut = Вирізати
copy = Копіювати
paste = Вставити
move = Перемістити
place = Покласти
rotate = Обернути
mirror = Відбити ↔
flip = Відбити ↕
delete = Видалити
fill = Заповнити навмання

## Library section

search = Пошук
no-entries = Таких фігур немає.
open = Відкрити
stamp = Додати

## Board section

classroom = Шкільне поле
classroom-help = 50 × 50, мертві краї, 500 клітинок
width = Ширина
height = Висота
side = Ширина й висота
edges = Краї
wrap = Склеєні
dead = Мертві
infinite = Без країв
klein = Пляшка Клейна
cross = Проєктивна площина
sphere = Сфера
edges-help = { $edges ->
   *[wrap] Що виходить за один край, повертається з протилежного.
    [shifted] Протилежні краї з’єднано. { $seam ->
        [top-and-bottom] Що виходить унизу, повертається згори, а x змінюється на { DIGITS($shift) }.
       *[left-and-right] Що виходить праворуч, повертається зліва, а y змінюється на { DIGITS($shift) }.
      }
    [dead] Усе за краями залишається мертвим.
    [infinite] Країв немає.
    [klein] Протилежні краї з’єднано. { $seam ->
        [top-and-bottom] Що перетинає верхній або нижній край, віддзеркалюється
       *[left-and-right] Що перетинає лівий або правий край, віддзеркалюється
      }{ $shift ->
        [0] { "." }
       *[other] { " " }і зсувається на одну клітинку.
      }
    [cross] Протилежні краї з’єднано, і все, що їх перетинає, віддзеркалюється.
    [sphere] Верхній край з’єднано з лівим, а нижній — із правим.
  }
shifted-edges = Краї зі зсувом
mirrored-edges = Краї, що віддзеркалюють
top-and-bottom = Верхній і нижній
left-and-right = Лівий і правий
shift = Зсув у клітинках
klein-shift = Зсув: 0 або, якщо довжина краю парна, 1
apply-shift = Зсунути
random-start = Випадковий старт
density = Відсоток живих
count = Кількість клітинок
seed = Зерно генератора (необов’язково)
scatter = Заповнити поле

## Colours section

theme = Колірна схема
classic = Класична
school = Шкільна
dark = Темна
contrast = Контрастна
auto = Як у системі
field-colour = Тло
cell-colour = Клітинка
grid-colour = Сітка

## Chart and experiment

chart = Популяція, ожилі й померлі клітинки за поколіннями
chart-help = Наведіть вказівник на графік або скористайтеся стрілками, щоб побачити числа.
csv = Завантажити CSV
experiment-help = Чи залишається більше життя після густішого старту? Кожен запуск — це випадковий старт на полі { $width } × { $height } { $edges }; гра триває до стабілізації.
densities = Густоти (%)
runs = Запусків для кожної
run-experiment = Провести експеримент
with-edges = { $edges ->
   *[wrap] зі склеєними краями
    [shifted] зі зсунутими краями
    [dead] з мертвими краями
    [klein] з краями, як у пляшки Клейна
    [cross] з краями, як у проєктивної площини
    [sphere] з краями, як у сфери
  }
experiment-stopped = Скасовано. Виконано запусків: { $runs } із { $planned }.
final-population = Кінцева популяція
time-to-settle = Поколінь до стабілізації

## Files and the clipboard

open-file = Відкрити файл
open-help = Або перетягніть файл на поле. Підходять RLE, plaintext, Life 1.05 і 1.06, macrocell, apgcode та сітки з електронних таблиць.
pattern-text = Текст фігури
format = Формат
download = Завантажити
png = Зображення (PNG)
gif = Анімація (GIF)
frames = Кількість поколінь
framing = Ділянка на зображеннях
framing-auto = Автоматично
framing-view = Поточний вигляд
framing-whole = Уся фігура
print = Надрукувати
comments = Про цю фігуру
copied = Скопійовано.
copy-by-hand = Цій сторінці не дозволено користуватися буфером обміну. Виділіть текст і скопіюйте його.
paste-by-hand = Цій сторінці не дозволено читати буфер обміну. Вставте фігуру сюди замість попередньої копії, якщо така є.
save-by-hand = Якщо завантаження не почалося, скопіюйте цей текст і збережіть його як
save-picture = Якщо завантаження не почалося, збережіть це зображення через його меню як

## Help

rules = Кожна клітинка має вісім сусідів. У грі «Життя» Конвея мертва клітинка, що має рівно 3 живих сусідів, оживає, а жива, що має 2 або 3, виживає. Якщо їх менше, вона помирає від самотності, якщо більше — від перенаселення.
keys-help = Ці клавіші діють, коли поле у фокусі. На Mac замість Ctrl — ⌘.
keys =
  Пробіл=Пуск, пауза
  N, B, R=Наступне покоління, назад, скинути
  Page Down, Up=Наступне покоління, назад, як із пульта для презентацій
  Стрілки=Пересунути курсор
  Enter=Інвертувати, позначити або розмістити
  +, -, F=Наблизити, віддалити, вмістити
  W, A, S, D=Пересунути поле
  E, P, C=Пояснити, прогноз, перевірити
  Shift+стрілки=Виділити
  Ctrl+A=Виділити все
  Ctrl+X, C, V=Вирізати, копіювати, вставити
  M, T, H, V=Перемістити, обернути, відбити ↔, відбити ↕
  Delete=Очистити виділене
  Esc=Зняти виділення
  Ctrl+Z, Y=Відмінити, повторити
  ?=Цей список

## The panel's headings

section-modes = Навчання
section-marks = Мітки, підпис, старт
section-tools = Інструменти
section-library = Бібліотека
section-board = Поле
section-rule = Правило
section-colours = Кольори
section-chart = Графік
section-experiment = Експеримент
section-files = Файли й зображення
section-help = Довідка й клавіші

## When the core cannot run

blocked = Грі «Життя» потрібна технологія WebAssembly, а її тут заблоковано. Дозвольте її в браузері (на iPad вимкніть для цього сайту режим карантину, Lockdown Mode) або попросіть адміністратора сайту додати 'wasm-unsafe-eval' до script-src.
outdated = Грі «Життя» потрібен браузер із WebAssembly SIMD. Установіть Safari чи iPadOS 16.4, Chrome 111, Firefox 114 або новішу версію.
crashed = Гра зупинилася: забракло пам’яті або сталася внутрішня помилка. Перезапуск поверне початкову фігуру.
restart = Перезапустити

## Refusals of a value, a command or a source

bad-attribute = Атрибут { $attribute }: { $cause }
bad-pattern-attribute = Атрибут { $attribute }: { $cause } Атрибут приймає random, empty, ідентифікатор із бібліотеки, як-от glider, або текст фігури.
bad-own-text = Текст усередині тегу: { $cause } Можливо, його змінив Markdown, засіб верстання формул або мініфікатор. Такого запису вони не чіпають: <div><game-of-life><pre>…</pre></game-of-life></div>
bad-rule = { $cause } Підходять такі правила, як B3/S23 або HighLife.
bad-word = «{ $text }» не підходить. Укажіть щось одне з цього: { $allowed }.
bad-controls = «{ $text }» не підходить. Укажіть full, basic, none або список із таких значень: { $allowed }.
bad-whole-number = «{ $text }» не підходить. Укажіть ціле число від { $least } до { $most }.
bad-seed = «{ $text }» не підходить. Укажіть ціле число від 0 до 18 446 744 073 709 551 615.
bad-density = «{ $text }» не підходить. Укажіть відсоток від 0 до 100.
bad-densities = Введіть від 1 до { $most } { $most ->
    [one] значення
    [few] значень
   *[many] значень
  } у відсотках, наприклад 10, 30, 50.
bad-size = «{ $text }» не підходить. Укажіть розмір, наприклад 80x50, зі сторонами від 3 до 8192, або fit.
bad-side = «{ $text }» не підходить. Ширина й висота — цілі числа від 3 до 8192.
bad-shift = «{ $text }» не підходить. Зсув — це ціле число клітинок, щонайбільше { DIGITS($most) } у будь-який бік.
no-side = Введіть і ширину, і висоту, кожну від 3 до 8192.
bad-colours = «{ $text }» не підходить. Укажіть три кольори — для клітинки, тла й сітки, наприклад #000000 #ffffff #cccccc. Дефіс залишає колір зі схеми.
bad-view = «{ $text }» не підходить. Укажіть follow або x, y, ширину й висоту, наприклад 10 5 40 25.
bad-mark = У <life-mark>: { $cause }
bad-area = «{ $text }» не підходить. Укажіть x і y, наприклад 20 12, або x, y, ширину й висоту, наприклад 20 12 3 3.
bad-target = «{ $text }» не підходить. Укажіть x і y, наприклад 30 22.
bad-span = «{ $text }» не підходить. Укажіть покоління, наприклад 52, або проміжок, наприклад 0-40 чи 52-.
too-many-letters = Текст задовгий: можна щонайбільше { $most } { $most ->
    [one] символ
    [few] символи
   *[many] символів
  }.
too-many-marks = Забагато міток: можна щонайбільше { $most }.
too-far-ahead = Поле з краями можна відкрити щонайбільше на { $most } { $most ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  } уперед.
bad-counters = «{ $text }» не підходить. Укажіть шість цілих чисел: скільки ожило, вижило й померло загалом, а потім — за останній крок.
unclear-densities = «{ $text }» може бути одним числом або двома. Укажіть цілі відсотки з пробілами між ними, наприклад 10, 30, 50.
bad-speed = «{ $text }» не підходить. Укажіть slow, normal, fast, max або від 0,01 до 1 000 000 поколінь за секунду.
bad-coordinates = Координати клітинки x і y мають бути цілими числами від -2^52 до 2^52.
unknown-entry = Невідома назва «{ $text }».
off-the-board = Клітинка { DIGITS($x) }, { DIGITS($y) } лежить поза полем.
too-many-for-the-board = Забагато клітинок: { $count }. Це поле вміщує від 0 до { $room }.
too-many-to-list = Забагато клітинок для списку: можна щонайбільше { $most }.
does-not-fit = Фігура має розмір { $width } × { $height } і не вміщується на полі { $boardWidth } × { $boardHeight }.
last-generation = Гра зупиняється на своїй межі — у поколінні { $limit } (2^52).
before-the-timeline = У цьому запуску можна повернутися лише до покоління { $first }.
selection-too-large = Виділення завелике: у ньому може бути щонайбільше { $most } { $most ->
    [one] жива клітинка
    [few] живі клітинки
   *[many] живих клітинок
  }.
cancelled = Дію скасовано до її завершення.
damaged-link = Це посилання пошкоджене або неповне. Попросіть його ще раз і скопіюйте повністю.
newer-link = Це посилання пошкоджене або створене в новішій версії. Щоб відкрити його, оновіть файли застосунку.
not-fetched = Не вдалося завантажити «{ $url }». Перевірте адресу й розмістіть файл на тому самому вебсервері, що й ця сторінка, або вставте його текст у тег.
not-a-source = Фігура має бути рядком, Blob або Uint8Array.
not-read = Не вдалося прочитати файл.
holds-markup = У ньому є розмітка, яку не можна перетворити назад на клітинки.
gif-too-large = GIF перевищив би обмеження { $mebibytes } МіБ. Виберіть менше поколінь.

## Why the plane stops

out-of-memory = Фігурі потрібно більше пам’яті, ніж доступно, тому вона тут зупиняється. Жодної клітинки не втрачено.
end-of-the-plane = Фігура тут зупиняється, бо одна з клітинок вийшла б за межу площини, що лежить за { $limit } { $limit ->
    [one] клітинку
    [few] клітинки
   *[many] клітинок
  } від початку координат.

## Under the board

slow = низький
normal = середній
fast = високий
max = макс.
per-second = { $rate }/с
random-start-seed = Випадковий старт, зерно { $seed }
settled = Стабілізація: { $finding }. Помічено в поколінні { $generation }.
travelling = Фігура повторюється: { $finding }. Помічено в поколінні { $generation }.
changed = { $name }, зі змінами
rule-in-force = Правило { $rule }
bounded-board = { $width } × { $height }, { $edges ->
   *[wrap] склеєні краї
    [shifted] краї склеєні зі зсувом
    [dead] мертві краї
    [klein] пляшка Клейна
    [cross] проєктивна площина
    [sphere] сфера
  }
plane = Нескінченна площина
calmed = Показано не кожне покоління, бо інакше поле блимало б. Зменште темп, щоб побачити всі.
coordinates = x { DIGITS($x) }, y { DIGITS($y) }
hint-running = Натисніть поле, щоб спинити й малювати.
hint-paused = Натисніть клітинку, щоб змінити.
hint-invert = Клацніть чи тягніть для зміни.
hint-sideways = Торкніться чи тягніть убік для зміни.
how-to-pan = Рухайте поле двома пальцями чи правою кнопкою.
hint-draw = Тягніть, щоб малювати.
hint-erase = Тягніть, щоб стирати.
hint-select = Тягніть, щоб виділити чи перемістити.
hint-pan = Перетягуйте поле.
hint-floating = Натисніть, щоб розмістити. Або стрілки, T (поворот), Enter.
hint-explain = Укажіть на клітинку.
hint-predict = Позначте клітинки, що зміняться.
hint-run-off = Натисніть поле, щоб повернути свою фігуру.
hint-outline = Обведіть клітинки мітки. Клавіші: стрілки, Shift+стрілки, Enter.
hint-arrow = Натисніть клітинку, на яку має вказувати стрілка.
hint-stopped = Пауза в поколінні { $generation }. «Пуск» продовжить гру.
computing = Обчислення
preparing = Підготовка поля
writing = Записування
identifying = Погляд уперед
animating = Створення GIF
experimenting = Триває експеримент

## What screen readers hear

summary = Покоління { $generation }: { $population } { $population ->
    [one] жива клітинка
    [few] живі клітинки
   *[many] живих клітинок
  }.
summary-with-changes = Покоління { $generation }: { $population } { $population ->
    [one] жива клітинка
    [few] живі клітинки
   *[many] живих клітинок
  }, ожило: { $born }, померло: { $died }.
is-alive = жива
is-dead = мертва
cell = x { DIGITS($x) }, y { DIGITS($y) }: { $state }.
cell-marked = x { DIGITS($x) }, y { DIGITS($y) }: { $state }, позначена.
cell-explained = x { DIGITS($x) }, y { DIGITS($y) }: { $state }. { $reason }

## CSV files. A header must be written with the separator.

csv-separator = ;
series-header = покоління;популяція;ожило;вижило;померло
thinned = # Цей довгий запуск проріджено. Наведено поколінь: { DIGITS($listed) } із { DIGITS($all) }.
experiment-header = густота;зерно;початкова популяція;кінцева популяція;поколінь до стабілізації

## Explain and Predict

is-born = Ця мертва клітинка має { $neighbours } { $neighbours ->
    [one] живого сусіда
    [few] живих сусідів
   *[many] живих сусідів
  }, тому оживає.
stays-dead = Ця мертва клітинка має { $neighbours } { $neighbours ->
    [one] живого сусіда
    [few] живих сусідів
   *[many] живих сусідів
  }, тому залишається мертвою.
survives = Ця клітинка має { $neighbours } { $neighbours ->
    [one] живого сусіда
    [few] живих сусідів
   *[many] живих сусідів
  }, тому виживає.
dies-of-loneliness = Ця клітинка має { $neighbours } { $neighbours ->
    [one] живого сусіда
    [few] живих сусідів
   *[many] живих сусідів
  }, тому помирає від самотності.
dies-of-overcrowding = Ця клітинка має { $neighbours } { $neighbours ->
    [one] живого сусіда
    [few] живих сусідів
   *[many] живих сусідів
  }, тому помирає від перенаселення.
dies-by-the-rule = Ця клітинка має { $neighbours } { $neighbours ->
    [one] живого сусіда
    [few] живих сусідів
   *[many] живих сусідів
  }, а за цим правилом із такою кількістю вона помирає.
by-arrangement = { $fate ->
    [born] Ця мертва клітинка
    [stays-dead] Ця мертва клітинка
   *[other] Ця клітинка
  } має { $neighbours } { $neighbours ->
    [one] живого сусіда
    [few] живих сусідів
   *[many] живих сусідів
  } у розташуванні { $arrangement }, тому { $fate ->
    [born] оживає
    [stays-dead] залишається мертвою
    [survives] виживає
   *[dies] помирає
  }.
substitute = За B0 поле показує клітинки, які відрізняються від тла, і називає їх живими. На цьому кроці для них діє { $rule }.
odd-corners = У куті через з’єднані краї клітинка стає сусідом самій собі.
rule-in-words = Із { $neighbours } сусідів для оживання потрібно { $birth }, а для виживання потрібно { $survival }.
identify-when-twisted = За таких країв «Розпізнати» чекає, доки повториться все поле. Тому космічний корабель вважається осцилятором.
dropped-arrangements = Для таких сусідів літер немає, тому правило втратило свої розташування.
zoom-in-for-overlays = Наблизьте поле, щоб побачити числа й знаки.
marked = Позначено { $count } { $count ->
    [one] клітинку
    [few] клітинки
   *[many] клітинок
  }.
all-correct = Правильно! { $found ->
    [one] Змінюється { $found } клітинка
    [few] Змінюються { $found } клітинки
   *[many] Змінюється { $found } клітинок
  }.
not-yet-correct = Ще ні: знайдено { $found }, пропущено { $missed }, зайвих { $extra }.
missed-at = Пропущено x { DIGITS($x) }, y { DIGITS($y) }: { $reason }
wrongly-marked-at = Зайва позначка, x { DIGITS($x) }, y { DIGITS($y) }: { $reason }
score = Рахунок: { $won } із { $rounds }
too-many-to-predict = Прогноз можна перевірити, якщо живих клітинок щонайбільше { $most }.

## Tasks. A clause follows "a pattern that", and a miss follows the number that was found.

task = Завдання
start-again = Спочатку
watch-it = Переглянути
back-to-mine = До моєї фігури
checking = Перевірка
solved = Розв’язано!
not-solved = Ще ні.
press-check = Коли закінчите, натисніть «Перевірити».
started-again = Фігуру із завдання відновлено.
edits-used = Змінено: { $count } із { $most }
live-cells = Живих клітинок: { $count }
streak = Правильно поспіль: { $count } із { $wanted }
only-first-tries = Зараховується лише перша спроба. Натисніть «Нове покоління».
count-begins-in = Зараховується лише перша спроба, тож лік іде з покоління { $generation }.
no-change-to-count = Тут нічого не змінюється, тож це не зараховується. Натисніть «Спочатку».
change-at-most = Змініть щонайбільше { $most } { $most ->
    [one] клітинку
    [few] клітинки
   *[many] клітинок
  }.
build-a-pattern = Побудуйте фігуру, яка { $clauses }.
predict-in-a-row = { $count ->
    [1] Правильно спрогнозуйте наступне покоління з першої спроби.
    [one] Правильно спрогнозуйте { $count } покоління поспіль, кожне з першої спроби.
    [few] Правильно спрогнозуйте { $count } покоління поспіль, кожне з першої спроби.
   *[many] Правильно спрогнозуйте { $count } поколінь поспіль, кожне з першої спроби.
  }
that-is = є { $shape ->
    [still] натюрмортом
    [oscillator] осцилятором
   *[spaceship] космічним кораблем
  }
that-ends = { $ending ->
    [empty] вимирає
    [still] зрештою стає натюрмортом
   *[oscillator] зрештою стає осцилятором
  }
that-has-cells = має { $wanted } { $count ->
    [one] живу клітинку
    [few] живі клітинки
   *[many] живих клітинок
  }
that-has-period = зрештою має період { $wanted }
that-lasts = живе { $wanted } { $count ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  } до стабілізації чи вимирання
that-leaves = залишає по собі { $wanted } { $count ->
    [one] космічний корабель
    [few] космічні кораблі
   *[many] космічних кораблів
  }
exactly = рівно { $count }
at-most = щонайбільше { $count }
at-least = щонайменше { $count }
not-that = а не { $count }
but-the-goal = а потрібно { $wanted }
has-no-cells = поле порожнє
never-changes = вона ніколи не змінюється
repeats-in-place = вона повторюється на місці з періодом { $period }
flies = вона летить без кінця
falls-apart = її частини розлітаються
dies-out = вона вимирає в поколінні { $generation }
becomes-still = вона не змінюється, починаючи з покоління { $generation }
repeats-later = вона стабілізується в поколінні { $generation }, а далі повторюється з періодом { $period }
leaves-spaceships = вона стабілізується в поколінні { $generation } і залишає по собі { $count } { $count ->
    [one] космічний корабель
    [few] космічні кораблі
   *[many] космічних кораблів
  }
changes-at-once = Фігура змінюється в поколінні 1.
is-not = Фігура не є { $shape ->
    [still] натюрмортом
    [oscillator] осцилятором від самого початку
   *[spaceship] космічним кораблем від самого початку
  }: { $course }.
does-not-end = Фігура { $ending ->
    [empty] не вимирає
    [still] не стає зрештою натюрмортом
   *[oscillator] не стає зрештою осцилятором
  }: { $course }.
wrong-cells = Фігура має { $found } { $found ->
    [one] клітинку
    [few] клітинки
   *[many] клітинок
  }, { $miss }.
wrong-period = Фігура зрештою має період { $found }, { $miss }.
no-period = Фігура не має періоду: { $course }.
wrong-lifespan = Фігура живе { $found } { $found ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  }, { $miss }.
settled-from-the-start = Фігура стабільна від самого початку. Побудуйте фігуру, яка { $clause }.
wrong-spaceships = Фігура залишає по собі { $found } { $found ->
    [one] космічний корабель
    [few] космічні кораблі
   *[many] космічних кораблів
  }, { $miss }.
too-few-predictions = Правильних прогнозів поспіль, кожен із першої спроби: { $found } із { $count }.
too-many-edits = Фігура відрізняється від заданої { $count } { $count ->
    [one] клітинкою
    [few] клітинками
   *[many] клітинками
  }, а змінити можна щонайбільше { $most }.
edited-outside = Клітинку x { DIGITS($x) }, y { DIGITS($y) } змінено, але вона лежить поза зеленою рамкою.
under-another-rule = Фігура розвивається за правилом { $rule }, а не за правилом завдання { $given }.
undecided = Перевірка не може за кілька секунд з’ясувати, чи фігура { $clause }, тому завдання не зараховано.
too-large-to-check = Перевірка не може дати відповіді, коли живих клітинок понад { $most }, тому завдання не зараховано.
no-edits-left = { $most ->
    [0] У цьому завданні не можна змінювати жодної клітинки.
    [1] Можна змінити лише 1 клітинку. Поверніть її як було, щоб спробувати іншу.
    [one] Можна змінити лише { $most } клітинку. Поверніть одну як було, щоб спробувати іншу.
    [few] Можна змінити лише { $most } клітинки. Поверніть одну як було, щоб спробувати іншу.
   *[many] Можна змінити лише { $most } клітинок. Поверніть одну як було, щоб спробувати іншу.
  }
not-editable = Змінювати можна лише клітинки всередині зеленої рамки.
too-large-for-a-task = Поле завдання може мати щонайбільше { $most } { $most ->
    [one] живу клітинку
    [few] живі клітинки
   *[many] живих клітинок
  }.
no-goal = Немає мети, яку можна перевірити.
bad-editable = «{ $text }» не підходить. Укажіть x, y, ширину й висоту, наприклад 2 2 5 5.
unknown-condition = «{ $text }» — не умова. Кожна умова починається з одного з цих слів: { $allowed }.
bad-condition-word = Умова «{ $text }» не підходить. Укажіть щось одне з цього: { $allowed }.
bad-condition-number = Умова «{ $text }» не підходить. Укажіть =, <= або >= і ціле число від { $least } до { $most }, наприклад { $name }=3.
contradiction = Умови «{ $one }» і «{ $other }» не можуть виконуватися одночасно.
too-many-conditions = Мета може мати щонайбільше { $most } { $most ->
    [one] умову
    [few] умови
   *[many] умов
  }.

## Identify

died-out = усе вимерло
still-life = натюрморт
oscillator = осцилятор із періодом { $period }
spaceship = космічний корабель, що зміщується на { $distance } { $distance ->
    [one] клітинку
    [few] клітинки
   *[many] клітинок
  } { $direction } за { $period } { $period ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  } (швидкість { $speed })
no-repetition = Невідомо: за { $generations } { $generations ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  } повторення не знайдено.
too-large-to-follow = Невідомо: фігура завелика, щоб за нею простежити. { $generations ->
    [0] Не перевірено жодного покоління
    [one] Перевірено лише { $generations } покоління
    [few] Перевірено лише { $generations } покоління
   *[many] Перевірено лише { $generations } поколінь
  }.
verdict-now = Зараз: { $finding }.
verdict-later = Через { $after } { $after ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  }, починаючи з покоління { $generation }: { $finding }.
up-left = вгору й ліворуч
up = вгору
up-right = вгору й праворуч
left = ліворуч
right = праворуч
down-left = вниз і ліворуч
down = вниз
down-right = вниз і праворуч

## The census

census = Перепис
census-help = Які об’єкти залишаються наприкінці?
counting = Очікування стабілізації
did-not-settle = Фігура не стабілізувалася за { $generations } { $generations ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  }.
seemed-not-to-settle = { did-not-settle } Непоміченим міг би залишитися тільки дуже довгий період.
census-unclear = Перепису немає: кількість клітинок повторюється, але фігура завелика або її період задовгий, щоб розібрати її на частини.
edited-since-the-census = Перепис не відповідає цьому полю: його змінено в поколінні { $generation }.
left-after = Через { $after } { $after ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  }: { $finding }.
so-many = { $count } { $objects }
list-separator = { ", " }
more-kinds = ще { $count } { $count ->
    [one] вид
    [few] види
   *[many] видів
  }
choose-a-kind = Виберіть вид, щоб побачити такі об’єкти на полі.
highlighted-in = Обведено на полі в поколінні { $generation }.
other-still-life = { $count ->
    [one] натюрморт
    [few] натюрморти
   *[many] натюрмортів
  } із { DIGITS($cells) } { $cells ->
    [one] клітинки
    [few] клітинок
   *[many] клітинок
  }
other-oscillator = { $count ->
    [one] осцилятор
    [few] осцилятори
   *[many] осциляторів
  } із періодом { DIGITS($period) }
other-spaceship = { $count ->
    [one] космічний корабель
    [few] космічні кораблі
   *[many] космічних кораблів
  } із періодом { DIGITS($period) }
object-aircraft-carrier = { $count ->
    [one] авіаносець
    [few] авіаносці
   *[many] авіаносців
  }
object-barge = { $count ->
    [one] баржа
    [few] баржі
   *[many] барж
  }
object-beacon = { $count ->
    [one] маяк
    [few] маяки
   *[many] маяків
  }
object-beehive = { $count ->
    [one] вулик
    [few] вулики
   *[many] вуликів
  }
object-blinker = { $count ->
    [one] блимавка
    [few] блимавки
   *[many] блимавок
  }
object-block = { $count ->
    [one] блок
    [few] блоки
   *[many] блоків
  }
object-boat = { $count ->
    [one] човен
    [few] човни
   *[many] човнів
  }
object-eater = { $count ->
    [one] пожирач 1
    [few] пожирачі 1
   *[many] пожирачів 1
  }
object-glider = { $count ->
    [one] планер
    [few] планери
   *[many] планерів
  }
object-half-bakery = { $count ->
    [one] напівпекарня
    [few] напівпекарні
   *[many] напівпекарень
  }
object-hwss = { $count ->
    [one] важкий космічний корабель
    [few] важкі космічні кораблі
   *[many] важких космічних кораблів
  }
object-lwss = { $count ->
    [one] легкий космічний корабель
    [few] легкі космічні кораблі
   *[many] легких космічних кораблів
  }
object-loaf = { $count ->
    [one] буханець
    [few] буханці
   *[many] буханців
  }
object-long-barge = { $count ->
    [one] довга баржа
    [few] довгі баржі
   *[many] довгих барж
  }
object-long-boat = { $count ->
    [one] довгий човен
    [few] довгі човни
   *[many] довгих човнів
  }
object-mango = манго
object-mwss = { $count ->
    [one] середній космічний корабель
    [few] середні космічні кораблі
   *[many] середніх космічних кораблів
  }
object-pentadecathlon = { $count ->
    [one] пентадекатлон
    [few] пентадекатлони
   *[many] пентадекатлонів
  }
object-pond = { $count ->
    [one] ставок
    [few] ставки
   *[many] ставків
  }
object-pulsar = { $count ->
    [one] пульсар
    [few] пульсари
   *[many] пульсарів
  }
object-ship = { $count ->
    [one] кораблик
    [few] кораблики
   *[many] корабликів
  }
object-ship-tie = { $count ->
    [one] бант із корабликів
    [few] банти з корабликів
   *[many] бантів із корабликів
  }
object-toad = { $count ->
    [one] жаба
    [few] жаби
   *[many] жаб
  }
object-tub = { $count ->
    [one] діжка
    [few] діжки
   *[many] діжок
  }

## The soup search

soup-search = Пошук у супах
search-help = Які об’єкти виникають випадково? Суп — це 16 × 16 випадкових клітинок на нескінченній площині. Кожен суп розвивається до стабілізації, а потім підраховується те, що залишилося.
soups = Кількість супів
search-seed = Зерно пошуку (необов’язково)
run-search = Шукати
searching = Триває пошук у супах
search-stopped = Скасовано. Перевірено супів: { $soups } із { $planned }.
search-futile = За правилом { $rule } жоден із перших супів ({ $soups }) не стабілізувався, тому пошук завершено.
search-summary = { $soups } { $soups ->
    [one] суп дав
    [few] супи дали
   *[many] супів дали
  } { $objects } { $objects ->
    [one] об’єкт
    [few] об’єкти
   *[many] об’єктів
  } { $kinds } { $kinds ->
    [one] виду
    [few] видів
   *[many] видів
  }. Правило { $rule }, зерно { $seed }; не стабілізувалося: { $unsettled }.
share-of-objects = Частка серед усіх об’єктів (%)
percentage = { NUMBER($share, minimumFractionDigits: 2, maximumFractionDigits: 2) }
share-here = Тут
catagolue-credit = Частки для порівняння взято з Catagolue (Адам П. Ґаучер та учасники проєкту), catagolue.hatsya.com/census/b3s23/C1.
rarest-find = Найрідкісніша знахідка: { $object }, { $count ->
    [1] один раз
    [one] { $count } раз
    [few] { $count } рази
   *[many] { $count } разів
  }
longest-find = Найдовше життя: { $generations } { $generations ->
    [one] покоління
    [few] покоління
   *[many] поколінь
  }
open-soup = Відкрити цей суп
search-csv = Завантажити всі види як CSV
search-header = apgcode;назва;кількість;частка (%);частка в Catagolue (%);зерно першого супу

## Charts

cells = Клітинки
start-density = Живих клітинок на старті (%)
readout = Покоління { $generation }: популяція { $population }, ожило { $born }, померло { $died }
readout-after-jump = Покоління { $generation }: популяція { $population }
experiment-summary = { $runs } { $runs ->
    [one] запуск
    [few] запуски
   *[many] запусків
  } на полі { $width } × { $height } { $edges }, правило { $rule }, зерно { $seed }; не стабілізувалося за 10 000 поколінь: { $unsettled }. Точки — це запуски, лінія — їхнє середнє.

## The library. Its tests check every number in these sentences.

still-lifes = Натюрморти
entry-block = Блок
about-block = Кожна з його 4 клітинок має трьох сусідів, тому нічого ніколи не змінюється.
entry-beehive = Вулик
about-beehive = Кільце з 6 клітинок, яке ніколи не змінюється.
entry-loaf = Буханець
about-loaf = Буханець із 7 клітинок, який ніколи не змінюється.
entry-boat = Човен
about-boat = Човен із 5 клітинок, який ніколи не змінюється.
entry-tub = Діжка
about-tub = Її 4 клітинки торкаються лише кутами, та однаково всі виживають.
entry-eater = Пожирач
about-eater = Гачок із 7 клітинок, який сам ніколи не змінюється і може проковтнути планер.

oscillators = Осцилятори
entry-blinker = Блимавка
about-blinker = Лягає і знову встає кожні 2 покоління.
entry-toad = Жаба
about-toad = Надимається кожні 2 покоління.
entry-beacon = Маяк
about-beacon = Його середина спалахує кожні 2 покоління.
entry-clock = Годинник
about-clock = Цокає туди й назад кожні 2 покоління.
entry-pulsar = Пульсар
about-pulsar = Зоря, що пульсує кожні 3 покоління.
entry-octagon = Восьмикутник
about-octagon = Стискається і знову розкривається кожні 5 поколінь.
entry-galaxy = Галактика Кока
about-galaxy = Її рукави ніби кружляють і повторюються кожні 8 поколінь.
entry-tumbler = Перевертайчик
about-tumbler = Перевертається догори дриґом і назад кожні 14 поколінь.
entry-pentadecathlon = Пентадекатлон
about-pentadecathlon = Роздувається, стискається й повторюється кожні 15 поколінь.
entry-queen-bee-shuttle = Човник бджолиної матки
about-queen-bee-shuttle = Матка пролітає туди й назад між двома блоками кожні 30 поколінь.

spaceships = Космічні кораблі
entry-glider = Планер
about-glider = Зміщується на 1 клітинку по діагоналі кожні 4 покоління.
entry-lwss = Легкий космічний корабель
about-lwss = Зміщується на 2 клітинки кожні 4 покоління.
entry-mwss = Середній космічний корабель
about-mwss = Довший за легкий, але теж зміщується на 2 клітинки кожні 4 покоління.
entry-hwss = Важкий космічний корабель
about-hwss = Найдовший у своїй родині, він зміщується на 2 клітинки кожні 4 покоління.
entry-loafer = Нероба
about-loafer = Штовхає перед собою буханець: на 1 клітинку кожні 7 поколінь.
entry-copperhead = Мідноголов
about-copperhead = Проповзає 1 клітинку кожні 10 поколінь.
entry-weekender = Вікендер
about-weekender = Зміщується на 2 клітинки кожні 7 поколінь.

guns = Гармати
entry-gosper-gun = Планерна гармата Госпера
about-gosper-gun = Перша відома фігура, що росте без кінця: вона випускає планер кожні 30 поколінь.
entry-simkin-gun = Планерна гармата Сімкіна
about-simkin-gun = Випускає планер кожні 120 поколінь.

puffers = Паротяги
entry-puffer-train = Паротяг
about-puffer-train = Зміщується на 10 клітинок кожні 20 поколінь і залишає за собою густий дим.
entry-blinker-puffer = Паротяг із блимавками
about-blinker-puffer = Кожні 8 поколінь зміщується на 4 клітинки й залишає блимавку.
entry-switch-engine = Локомотив-блокоукладач
about-switch-engine = Ці кілька клітинок стають локомотивом, який укладає 8 блоків кожні 288 поколінь.

long-lived = Довгожителі
entry-r-pentomino = R-пентаміно
about-r-pentomino = Ці 5 клітинок стабілізуються лише в поколінні 1103, і тоді їх уже 116.
entry-pi-heptomino = Пі-гептаміно
about-pi-heptomino = Ці 7 клітинок зберігають симетрію та стабілізуються в поколінні 173, і тоді їх уже 55.
entry-thunderbird = Громовий птах
about-thunderbird = Ці 6 клітинок розправляють крила та стабілізуються в поколінні 243, і тоді їх уже 46.
entry-diehard = Міцний горішок
about-diehard = Ці 7 клітинок довго тримаються, але в поколінні 130 не залишається жодної.
entry-acorn = Жолудь
about-acorn = Ці 7 клітинок стабілізуються лише в поколінні 5206, і тоді їх уже 633.
entry-rabbits = Кролики
about-rabbits = Ці 9 клітинок розмножуються та стабілізуються лише в поколінні 17331, і тоді їх уже 1744.

collisions = Зіткнення
entry-collision = Зіткнення
about-collision = Стежте за планером і легким космічним кораблем: вони зустрінуться в поколінні 52 біля пентадекатлона.
entry-annihilation = Анігіляція
about-annihilation = Два планери знищують один одного: у поколінні 32 не залишається нічого.
entry-honey-farm = Будівництво пасіки
about-honey-farm = Два планери стикаються й до покоління 45 будують 4 вулики.
entry-kickback = Відскок
about-kickback = Два планери стикаються: один зникає, а другий летить туди, звідки прилетів.

other-rules = Інші правила
entry-replicator = Реплікатор HighLife
about-replicator = Через 12 поколінь є вже 2 його копії.
entry-copies = Нескінченні копії
about-copies = За цим правилом кожен малюнок копіює сам себе: через 8 поколінь є вже 8 копій літери.
entry-seeds-ship = Космічний корабель Seeds
about-seeds-ship = Жодна клітинка ніколи не виживає, проте фігура в кожному поколінні зміщується на 1 клітинку.
entry-maze = Лабіринт
about-maze = Лабіринт розростається на все поле й завершується в поколінні 156.

hensel-rules = Правила з літерами
entry-friends-ship = Планер Just Friends
about-friends-ship = Жодна клітинка не оживає від двох сусідів, що стоять пліч-о-пліч. Ці 3 клітинки зміщуються на 1 клітинку по діагоналі за 6 поколінь.
entry-friends-oscillator = Осцилятор Just Friends
about-friends-oscillator = Його 4 клітинки повертаються на місце через 14 поколінь.
entry-t-ship = Космічний корабель T
about-t-ship = Це правило відрізняється від «Життя» двома розташуваннями. Завдяки цьому 4 клітинки зміщуються на 1 клітинку за 5 поколінь.

hexagonal-rules = Шестикутники
entry-snowflake = Сніжинка
about-snowflake = Клітинка замерзає, якщо має рівно одного замерзлого сусіда. Через 15 поколінь кристал має 499 клітинок.
entry-hex-clock = Шестикутний годинник
about-hex-clock = Його 5 клітинок повертаються на місце через 12 поколінь.
entry-hex-dance = Шестикутний танок
about-hex-dance = Його 6 клітинок повертаються на місце через 48 поколінь.

von-neumann-rules = Чотири сусіди
entry-ulam = Кристал Улама
about-ulam = Клітинка оживає, якщо має рівно одного живого сусіда, і ніколи не помирає. Через 15 поколінь їх уже 341.
entry-four-copies = Копії Фредкіна
about-four-copies = Клітинка живе, якщо кількість її живих сусідів непарна. Через 8 поколінь є вже 4 копії літери.
entry-four-oscillator = Осцилятор із чотирма сусідами
about-four-oscillator = Його 5 клітинок повертаються на місце через 10 поколінь.

wolfram-rules = Рядок за рядком
entry-rule-30 = Правило 30
about-rule-30 = Кожен рядок випливає з рядка над ним, проте трикутник здається випадковим. Через 49 поколінь він має 1336 клітинок.
entry-rule-90 = Правило 90
about-rule-90 = Малює трикутник Серпінського. Через 31 покоління той має 243 клітинки.
entry-rule-110 = Правило 110
about-rule-110 = Фігура росте лише ліворуч. Через 49 поколінь вона має 750 клітинок.

map-rules = Правила з напрямком (MAP)
entry-map-ship = Вітер
about-map-ship = Кожна клітинка набуває стану, який мав її сусід ліворуч, тому ці 8 клітинок у кожному поколінні зміщуються на 1 клітинку праворуч.
entry-traffic = Затор
about-traffic = Авто їде праворуч, якщо клітинка попереду вільна. Через 9 поколінь жодному з 10 авто не доводиться чекати.
entry-toom = Голосування Тоома
about-toom = Кожна клітинка приєднується до більшості: голосують вона сама, клітинка над нею і клітинка праворуч. Через 19 поколінь квадрат зникає.

b0-rules = Народження з нічого (B0)
entry-anti-glider = Планер із дірок
about-anti-glider = Це «Життя», у якому живе й мертве поміняли місцями. Показані 5 клітинок — це дірки в живому полі. Вони зміщуються на 1 клітинку по діагоналі за 4 покоління.
entry-b0-ship = Космічний корабель на миготливому тлі
about-b0-ship = Тло блимає, але поле це приховує. Ці 3 клітинки зміщуються на 2 клітинки по діагоналі за 4 покоління.
entry-b0-oscillator = Осцилятор на миготливому тлі
about-b0-oscillator = Його 3 клітинки повертаються на місце через 16 поколінь.

surfaces = Інші поверхні
entry-klein-glider = Планер на пляшці Клейна
about-klein-glider = Що виходить за бічний край, повертається віддзеркаленим. Ці 5 клітинок повертаються на місце через 192 покоління.
entry-sphere-glider = Планер на сфері
about-sphere-glider = Що виходить унизу, повертається справа. Ці 5 клітинок повертаються на місце через 160 поколінь.
