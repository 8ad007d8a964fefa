<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Message</name>
    <message>
        <source>this recipe makes no file that ends in “%1”</source>
        <translation>этот рецепт не создаёт файла с окончанием «%1»</translation>
    </message>
    <message>
        <source>the folder holds no recipes to bake</source>
        <translation>в папке нет рецептов для сборки</translation>
    </message>
    <message>
        <source>-o takes the result of one recipe only</source>
        <translation>-o принимает результат только одного рецепта</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>ожидается %1</translation>
    </message>
    <message>
        <source>%1 is needed</source>
        <translation>нужно указать %1</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”</source>
        <translation>%1 не может быть «%2»</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>такого файла нет</translation>
    </message>
    <message>
        <source>this is neither a command nor a file; see diorama --help</source>
        <translation>это не команда и не файл; см. diorama --help</translation>
    </message>
    <message>
        <source>the editor needs a display; the commands of diorama --help do not</source>
        <translation>редактору нужен дисплей; командам из diorama --help он не нужен</translation>
    </message>
    <message>
        <source>drawing without a display needs Mesa&apos;s EGL driver (the package libegl-mesa0)</source>
        <translation>для рисования без дисплея нужен драйвер EGL из Mesa (пакет libegl-mesa0)</translation>
    </message>
    <message>
        <source>OpenGL failed while drawing (error %1)</source>
        <translation>сбой OpenGL при рисовании (ошибка %1)</translation>
    </message>
    <message>
        <source>--%1 does not fit an import as %2</source>
        <translation>--%1 не подходит для импорта как %2</translation>
    </message>
    <message>
        <source>this kind of level has nothing to win</source>
        <translation>на уровне этого вида нельзя победить</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Assets</source>
        <translation>&amp;Ресурсы</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Тест</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Окно</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>The file cannot be imported.</source>
        <translation>Не удаётся импортировать файл.</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>Импортировано: %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Импорт: %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импортировать…</translation>
    </message>
    <message>
        <source>New entity type…</source>
        <translation>Новый тип объекта…</translation>
    </message>
    <message>
        <source>Browse assets</source>
        <translation>Обзор ресурсов</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>Edit the game&apos;s colours</source>
        <translation>Изменить цвета игры</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Reload assets</source>
        <translation>Перечитать ресурсы</translation>
    </message>
    <message>
        <source>Open or make a project first, for it to go into.</source>
        <translation>Сначала откройте или создайте проект, в который он попадёт.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименование</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Drop files on the window to import them.</source>
        <translation>Перетащите файлы в окно, чтобы импортировать их.</translation>
    </message>
    <message>
        <source>Choose an asset to see what uses it.</source>
        <translation>Выберите ресурс, чтобы увидеть, где он используется.</translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation>%1 нигде не используется.</translation>
    </message>
    <message>
        <source>%1 is used by:</source>
        <translation>Где используется %1:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>Нужно имя.</translation>
    </message>
    <message>
        <source>there is a file of this name already</source>
        <translation>файл с таким именем уже есть</translation>
    </message>
    <message>
        <source>It needs a sprite.</source>
        <translation>Нужен спрайт.</translation>
    </message>
    <message>
        <source>The definition cannot be opened.</source>
        <translation>Не удаётся открыть описание.</translation>
    </message>
    <message>
        <source>New entity type</source>
        <translation>Новый тип объекта</translation>
    </message>
    <message>
        <source>Choose a sprite.</source>
        <translation>Выберите спрайт.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message numerus="yes">
        <source>Import the %n other file(s) alike</source>
        <translation>
            <numerusform>Так же импортировать ещё %n файл</numerusform>
            <numerusform>Так же импортировать ещё %n файла</numerusform>
            <numerusform>Так же импортировать ещё %n файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Импортировать как</translation>
    </message>
    <message>
        <source>Replace files of the same name</source>
        <translation>Заменять файлы с тем же именем</translation>
    </message>
    <message>
        <source>The project has all of this already.</source>
        <translation>Всё это уже есть в проекте.</translation>
    </message>
    <message numerus="yes">
        <source>Writes %n file(s):</source>
        <translation>
            <numerusform>Будет записан %n файл:</numerusform>
            <numerusform>Будет записано %n файла:</numerusform>
            <numerusform>Будет записано %n файлов:</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Hue shift</source>
        <translation>Сдвиг оттенка</translation>
    </message>
    <message>
        <source>How far shadows turn warm.</source>
        <translation>Насколько теплеют тени.</translation>
    </message>
    <message>
        <source>View distance</source>
        <translation>Дальность обзора</translation>
    </message>
    <message>
        <source>How many cells away a lit wall fades to black.</source>
        <translation>Через сколько клеток освещённая стена уходит в черноту.</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Дизеринг</translation>
    </message>
    <message>
        <source>The colormap: each colour in every shade</source>
        <translation>Таблица теней: каждый цвет во всех оттенках</translation>
    </message>
    <message>
        <source>Change the colour…</source>
        <translation>Изменить цвет…</translation>
    </message>
    <message>
        <source>Blend from the first chosen colour to the last</source>
        <translation>Переход от первого выбранного цвета к последнему</translation>
    </message>
    <message>
        <source>Add a ramp of darker shades</source>
        <translation>Добавить ряд более тёмных оттенков</translation>
    </message>
    <message>
        <source>Remove the chosen colours</source>
        <translation>Убрать выбранные цвета</translation>
    </message>
    <message>
        <source>Build from the project&apos;s pictures</source>
        <translation>Собрать из картинок проекта</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) chosen</source>
        <translation>
            <numerusform>Выбран %n цвет</numerusform>
            <numerusform>Выбрано %n цвета</numerusform>
            <numerusform>Выбрано %n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>#%1, colour %2 of %3</source>
        <translation>#%1, цвет %2 из %3</translation>
    </message>
    <message>
        <source>The palette cannot be changed.</source>
        <translation>Не удаётся изменить палитру.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Найти команду</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Save as a prefab</source>
        <translation>Сохранить как заготовку</translation>
    </message>
    <message>
        <source>Nothing in the selection can be copied</source>
        <translation>В выделении нечего копировать</translation>
    </message>
    <message>
        <source>“%1” exists already</source>
        <translation>«%1» уже существует</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>Select something, and save it as a prefab</source>
        <translation>Выделите что-нибудь и сохраните как заготовку</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation>Вставить на то же место</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Выделить всё</translation>
    </message>
    <message>
        <source>Cancel, stop or deselect</source>
        <translation>Прервать, остановить или снять выделение</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Найти и заменить</translation>
    </message>
    <message>
        <source>Save as a prefab…</source>
        <translation>Сохранить как заготовку…</translation>
    </message>
    <message>
        <source>Insert a prefab</source>
        <translation>Вставить заготовку</translation>
    </message>
    <message>
        <source>Projects, levels and replays</source>
        <translation>Проекты, уровни и записи</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Сохранение: %1</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>Файл не записан.</translation>
    </message>
    <message>
        <source>The level cannot be opened.</source>
        <translation>Не удаётся открыть уровень.</translation>
    </message>
    <message>
        <source>Restore an earlier version</source>
        <translation>Вернуть прежнюю версию</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Новый проект…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Сохранить всё</translation>
    </message>
    <message>
        <source>Export the view as PNG…</source>
        <translation>Экспортировать вид в PNG…</translation>
    </message>
    <message>
        <source>Export the mesh as OBJ…</source>
        <translation>Экспортировать модель в OBJ…</translation>
    </message>
    <message>
        <source>Close the level</source>
        <translation>Закрыть уровень</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Закрыть проект</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Show the project&apos;s folder</source>
        <translation>Показать папку проекта</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>Увеличить кисть</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>Уменьшить кисть</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Unsaved changes cannot be copied aside, so save often.</source>
        <translation>Не удаётся делать резервные копии несохранённых изменений, поэтому сохраняйте почаще.</translation>
    </message>
    <message>
        <source>the path leads outside the project</source>
        <translation>путь ведёт за пределы проекта</translation>
    </message>
    <message>
        <source>The project cannot be opened.</source>
        <translation>Не удаётся открыть проект.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Открытие: %1</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>Уровень не сохранён.</translation>
    </message>
    <message>
        <source>this level&apos;s name must end in %1</source>
        <translation>имя этого уровня должно оканчиваться на %1</translation>
    </message>
    <message>
        <source>that file is open in another tab; close it first</source>
        <translation>этот файл открыт в другой вкладке; сначала закройте её</translation>
    </message>
    <message>
        <source>The project was not changed.</source>
        <translation>Проект не изменён.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>Иначе они будут потеряны.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The file has changed on disk, and cannot be read. The level stays as it is here.</source>
        <translation>Файл на диске изменился, и его не удаётся прочитать. Здесь уровень остаётся прежним.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk, and you have changed it here too.</source>
        <translation>«%1» изменился на диске, а вы изменили его и здесь.</translation>
    </message>
    <message>
        <source>If you load it, Undo brings yours back. If you keep yours, the other stays among the earlier versions when you save.</source>
        <translation>Если загрузить его, отмена вернёт ваш вариант. Если оставить ваш, другой при сохранении попадёт в прежние версии.</translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation>Загрузить с диска</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Оставить мой</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузка</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Diorama closed before your changes were saved. Recover them?</source>
        <translation>Diorama закрылась до сохранения ваших изменений. Восстановить их?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Earlier in the game</source>
        <translation>Раньше в игре</translation>
    </message>
    <message>
        <source>Later in the game</source>
        <translation>Позже в игре</translation>
    </message>
    <message>
        <source>Put in or take out of the game</source>
        <translation>Включить в игру или исключить</translation>
    </message>
    <message>
        <source>No project is open. Make one in the File menu.</source>
        <translation>Проект не открыт. Создайте его в меню «Файл».</translation>
    </message>
    <message>
        <source>%1 (not in the game)</source>
        <translation>%1 (не в игре)</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Сбросить расположение</translation>
    </message>
    <message>
        <source>Lock the panels</source>
        <translation>Закрепить панели</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Забеги</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Texture maker</source>
        <translation>Мастер текстур</translation>
    </message>
    <message>
        <source>Sprite baker</source>
        <translation>Мастер спрайтов</translation>
    </message>
    <message>
        <source>Texture maker…</source>
        <translation>Мастер текстур…</translation>
    </message>
    <message>
        <source>Sprite baker…</source>
        <translation>Мастер спрайтов…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Пример игры</translation>
    </message>
    <message>
        <source>Empty project</source>
        <translation>Пустой проект</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Моя игра</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>В папке</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Новый проект</translation>
    </message>
    <message>
        <source>open its level, %1, first</source>
        <translation>сначала откройте её уровень, %1</translation>
    </message>
    <message>
        <source>The run cannot be played.</source>
        <translation>Не удаётся воспроизвести забег.</translation>
    </message>
    <message>
        <source>Loadout when playing from the cursor</source>
        <translation>Снаряжение при игре от курсора</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Play from the cursor</source>
        <translation>Играть от курсора</translation>
    </message>
    <message>
        <source>Loadout…</source>
        <translation>Снаряжение…</translation>
    </message>
    <message>
        <source>Watch the bot play</source>
        <translation>Смотреть, как играет бот</translation>
    </message>
    <message>
        <source>Stop, and edit here</source>
        <translation>Остановить и править здесь</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Step one tick</source>
        <translation>Шаг на один такт</translation>
    </message>
    <message>
        <source>Back five seconds</source>
        <translation>На пять секунд назад</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Free the mouse</source>
        <translation>Освободить мышь</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Взять управление</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Замедление</translation>
    </message>
    <message>
        <source>Invulnerable</source>
        <translation>Неуязвимость</translation>
    </message>
    <message>
        <source>Pass through walls</source>
        <translation>Проходить сквозь стены</translation>
    </message>
    <message>
        <source>Frozen enemies</source>
        <translation>Заморозить врагов</translation>
    </message>
    <message>
        <source>The bot won</source>
        <translation>Бот победил</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>The bot lost a fight</source>
        <translation>Бот проиграл бой</translation>
    </message>
    <message>
        <source>Lost: drag back to try again</source>
        <translation>Поражение: отмотайте назад и попробуйте снова</translation>
    </message>
    <message>
        <source>The bot sees no way on</source>
        <translation>Бот не видит пути дальше</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The bot is playing</source>
        <translation>Играет бот</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Идёт запись</translation>
    </message>
    <message>
        <source>Keep what you changed while playing?</source>
        <translation>Сохранить то, что вы изменили во время игры?</translation>
    </message>
    <message>
        <source>It becomes one step that you can undo.</source>
        <translation>Это станет одним шагом, который можно отменить.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Changes made in Play</source>
        <translation>Изменения во время игры</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не закончен</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>trail only</source>
        <translation>только след</translation>
    </message>
    <message>
        <source>Tick a run to show its trail.</source>
        <translation>Отметьте забег, чтобы показать его след.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>All trails</source>
        <translation>Все следы</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation>Конфликтует с</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>Новые клавиши</translation>
    </message>
    <message>
        <source>No keys</source>
        <translation>Без клавиш</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Press %1 to play.</source>
        <translation>Нажмите %1, чтобы играть.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n замечание</numerusform>
            <numerusform>%n замечания</numerusform>
            <numerusform>%n замечаний</numerusform>
        </translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Тестовая игра</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Show the whole level</source>
        <translation>Показать весь уровень</translation>
    </message>
    <message>
        <source>Go to the selection</source>
        <translation>Перейти к выделению</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Область просмотра</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>Открытые уровни</translation>
    </message>
    <message>
        <source>Add a level to your game, or open one from the Levels panel.</source>
        <translation>Добавьте уровень в игру или откройте его на панели «Уровни».</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The language changes when Diorama next starts.</source>
        <translation>Язык сменится при следующем запуске Diorama.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Float the viewport</source>
        <translation>Открепить область просмотра</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Предыдущий уровень</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Тёмная тема</translation>
    </message>
    <message>
        <source>Keyboard shortcuts…</source>
        <translation>Сочетания клавиш…</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Найти команду…</translation>
    </message>
    <message>
        <source>About Diorama</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>An editor for grid maps, planets and tank levels. The translations are model-made.</source>
        <translation>Редактор клеточных карт, планет и танковых уровней. Переводы сделаны языковой моделью.</translation>
    </message>
    <message>
        <source>the game&apos;s data is missing; unpack the whole download, and keep this file beside the program</source>
        <translation>нет данных игры; распакуйте архив целиком и держите этот файл рядом с программой</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>не удаётся записать: %1</translation>
    </message>
    <message>
        <source>there is no display to open a window on</source>
        <translation>нет дисплея, на котором можно открыть окно</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available; install or update the graphics driver</source>
        <translation>OpenGL 3.3 недоступен; установите или обновите видеодрайвер</translation>
    </message>
    <message>
        <source>the game has no levels</source>
        <translation>в игре нет уровней</translation>
    </message>
    <message>
        <source>the game has no level “%1”; it has %2</source>
        <translation>в игре нет уровня «%1»; есть %2</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>для %1 нужно значение</translation>
    </message>
    <message>
        <source>“%1” is not expected</source>
        <translation>лишний аргумент «%1»</translation>
    </message>
    <message>
        <source>the level has changed its size</source>
        <translation>размер уровня изменился</translation>
    </message>
    <message>
        <source>the browser&apos;s storage is full or turned off</source>
        <translation>хранилище браузера заполнено или отключено</translation>
    </message>
    <message>
        <source>WebGL 2 is not available; turn on the browser&apos;s graphics acceleration, or try another browser</source>
        <translation>WebGL 2 недоступен; включите в браузере аппаратное ускорение или попробуйте другой браузер</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>вложенность JSON больше %1</translation>
    </message>
    <message>
        <source>the file is saved as UTF-16; save it as UTF-8</source>
        <translation>файл сохранён в UTF-16; сохраните его в UTF-8</translation>
    </message>
    <message>
        <source>the file has merge conflict marks; resolve the conflict first</source>
        <translation>в файле есть метки конфликта слияния; сначала разрешите конфликт</translation>
    </message>
    <message>
        <source>“version” must be a whole number from 1</source>
        <translation>«version» должно быть целым числом от 1</translation>
    </message>
    <message>
        <source>it was made by a newer Diorama (format version %1; this one reads up to %2)</source>
        <translation>он создан более новой Diorama (версия формата %1; эта читает до %2)</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>отменено</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it must be a list of at most %1 items</source>
        <translation>нужен список, в котором элементов не больше %1</translation>
    </message>
    <message>
        <source>it must be a JSON object</source>
        <translation>нужен объект JSON</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>нужно true или false</translation>
    </message>
    <message>
        <source>numbers from %1 to %2 are expected</source>
        <translation>ожидаются числа от %1 до %2</translation>
    </message>
    <message numerus="yes">
        <source>it must be %n number(s)</source>
        <translation>
            <numerusform>нужно %n число</numerusform>
            <numerusform>нужно %n числа</numerusform>
            <numerusform>нужно %n чисел</numerusform>
        </translation>
    </message>
    <message>
        <source>it must be text in quotes</source>
        <translation>нужен текст в кавычках</translation>
    </message>
    <message>
        <source>it must be a colour such as “e8c480”</source>
        <translation>нужен цвет, например «e8c480»</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>нужно одно из значений: %1</translation>
    </message>
    <message>
        <source>there is no such setting</source>
        <translation>такого параметра нет</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag erases.</source>
        <translation>Тяните, чтобы рисовать. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>Спад</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Тяните, чтобы стирать.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Drag out a line. Right-drag erases.</source>
        <translation>Протяните линию. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Drag out a rectangle. Right-drag erases.</source>
        <translation>Растяните прямоугольник. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases it.</source>
        <translation>Щёлкните, чтобы залить область. Правая кнопка стирает её.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Click to take up what is painted there.</source>
        <translation>Щёлкните, чтобы взять то, что там нарисовано.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Поставить</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Волшебная палочка</translation>
    </message>
    <message>
        <source>Click to select an area. Shift adds, Ctrl takes away.</source>
        <translation>Щёлкните, чтобы выделить область. Shift добавляет, Ctrl убирает.</translation>
    </message>
    <message>
        <source>Click to place, with Alt off the grid. Drag to turn it. Right-click removes.</source>
        <translation>Щелчок ставит, с Alt — вне сетки. Тяните, чтобы повернуть. Правая кнопка убирает.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds, Ctrl takes away. Drag the selection to move it, with Alt freely.</source>
        <translation>Щёлкните или обведите. Shift добавляет, Ctrl убирает. Тяните выделенное, с Alt — свободно.</translation>
    </message>
    <message>
        <source>Click to lay it down, as often as you like. Escape ends.</source>
        <translation>Щёлкайте, чтобы класть, сколько угодно раз. Escape завершает.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>красный</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>There is another player start, so this one is not used</source>
        <translation>Есть другая точка старта, поэтому эта не используется</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>The level has no player start</source>
        <translation>На уровне нет точки старта</translation>
    </message>
    <message>
        <source>The level has no exit</source>
        <translation>На уровне нет выхода</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>“%1” is inside a wall</source>
        <translation>«%1» находится в стене</translation>
    </message>
    <message>
        <source>Open the wall</source>
        <translation>Убрать стену</translation>
    </message>
    <message>
        <source>“%1” is off the map</source>
        <translation>«%1» находится за пределами карты</translation>
    </message>
    <message>
        <source>Move it to the nearest open cell</source>
        <translation>Перенести в ближайшую свободную клетку</translation>
    </message>
    <message>
        <source>“%1” works only inside a wall</source>
        <translation>«%1» работает только в стене</translation>
    </message>
    <message>
        <source>Move it into the wall</source>
        <translation>Перенести в стену</translation>
    </message>
    <message>
        <source>“%1” links to something that is not there</source>
        <translation>«%1» ссылается на то, чего нет</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>Убрать связь</translation>
    </message>
    <message>
        <source>“%1” links to “%2”, which does nothing when fired</source>
        <translation>«%1» ведёт к «%2», но срабатывание на него не действует</translation>
    </message>
    <message>
        <source>The exit cannot be reached: no way leads to it</source>
        <translation>До выхода не добраться: к нему нет пути</translation>
    </message>
    <message>
        <source>The exit cannot be reached: nothing within reach opens the door at %1, %2</source>
        <translation>До выхода не добраться: ничто доступное не открывает дверь в %1, %2</translation>
    </message>
    <message>
        <source>The exit cannot be reached: the %1 door at %2, %3 has no key within reach</source>
        <translation>До выхода не добраться: для двери в %2, %3 недоступен %1 ключ</translation>
    </message>
    <message>
        <source>The exit cannot be reached: the %1 key is behind the %2 door at %3, %4</source>
        <translation>До выхода не добраться: %1 ключ лежит за дверью в %3, %4, для которой нужен %2</translation>
    </message>
    <message>
        <source>“%1” is out of the player&apos;s reach</source>
        <translation>Игроку не добраться до «%1»</translation>
    </message>
    <message>
        <source>This secret is out of the player&apos;s reach</source>
        <translation>Игроку не добраться до этого тайника</translation>
    </message>
    <message>
        <source>The player can walk up to the edge of the map</source>
        <translation>Игрок может дойти до края карты</translation>
    </message>
    <message>
        <source>Wall the map in</source>
        <translation>Обнести карту стеной</translation>
    </message>
    <message>
        <source>Too little ammunition: the enemies take about %1, and there is %2</source>
        <translation>Мало патронов: на врагов нужно около %1, а есть %2</translation>
    </message>
    <message>
        <source>This is not a piece of a grid map</source>
        <translation>Это не фрагмент клеточной карты</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 entities</source>
        <translation>объектов в нём больше предела в %1</translation>
    </message>
    <message>
        <source>Select something first</source>
        <translation>Сначала что-нибудь выделите</translation>
    </message>
    <message>
        <source>The selection would not fit on the map</source>
        <translation>Выделенное не поместится на карте</translation>
    </message>
    <message>
        <source>Cells to add; a negative number cuts some off.</source>
        <translation>Сколько клеток добавить; отрицательное число обрезает.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>With</source>
        <translation>На</translation>
    </message>
    <message>
        <source>Choose both textures</source>
        <translation>Выберите обе текстуры</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>Повернуть по часовой стрелке</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>Повернуть против часовой стрелки</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Отразить слева направо</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>Отразить сверху вниз</translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation>Изменить размер карты</translation>
    </message>
    <message>
        <source>Replace texture</source>
        <translation>Заменить текстуру</translation>
    </message>
    <message>
        <source>Grid map</source>
        <translation>Клеточная карта</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Middle-drag or W, A, S and D pan. The wheel zooms.</source>
        <translation>Средняя кнопка или W, A, S, D сдвигают. Колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>От первого лица</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Флаги</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Light levels</source>
        <translation>Уровни света</translation>
    </message>
    <message>
        <source>Keys needed</source>
        <translation>Нужные ключи</translation>
    </message>
    <message>
        <source>Enemies&apos; sight and routes</source>
        <translation>Обзор и маршруты врагов</translation>
    </message>
    <message>
        <source>Where nobody came</source>
        <translation>Где никто не бывал</translation>
    </message>
    <message>
        <source>%1, %2 · %3 · light %4</source>
        <translation>%1, %2 · %3 · свет %4</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Здоровье</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Патроны</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>Красный ключ</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>Зелёный ключ</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>Синий ключ</translation>
    </message>
    <message>
        <source>Stop at walls</source>
        <translation>До стен</translation>
    </message>
    <message>
        <source>Whole room</source>
        <translation>Вся комната</translation>
    </message>
    <message>
        <source>One face</source>
        <translation>Одна грань</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>Красная дверь</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>Зелёная дверь</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>Синяя дверь</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Градиент</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Связь</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag erases. In first person, Shift builds walls.</source>
        <translation>Тяните, чтобы рисовать. Правая кнопка стирает. От первого лица Shift строит стены.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Brighten</source>
        <translation>Осветлить</translation>
    </message>
    <message>
        <source>Drag to add light. Right-drag takes it away.</source>
        <translation>Тяните, чтобы добавить света. Правая кнопка убавляет.</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Затемнить</translation>
    </message>
    <message>
        <source>Drag to take light away. Right-drag adds it.</source>
        <translation>Тяните, чтобы убавить свет. Правая кнопка добавляет.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Сгладить</translation>
    </message>
    <message>
        <source>Drag to even out the light.</source>
        <translation>Тяните, чтобы выровнять свет.</translation>
    </message>
    <message>
        <source>Drag to grade the light across a room, or across the selection.</source>
        <translation>Тяните, чтобы сделать переход света по комнате или по выделению.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>Drag from a switch, trigger, enemy or pickup to its target. Again to unlink.</source>
        <translation>Тяните от рычага, триггера, врага или предмета к цели. Повтор снимает связь.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2</source>
        <translation>«%1» не может быть %2</translation>
    </message>
    <message>
        <source>there is already an entity type “%1”</source>
        <translation>тип объекта «%1» уже есть</translation>
    </message>
    <message>
        <source>You need the red key</source>
        <translation>Нужен красный ключ</translation>
    </message>
    <message>
        <source>You need the green key</source>
        <translation>Нужен зелёный ключ</translation>
    </message>
    <message>
        <source>You need the blue key</source>
        <translation>Нужен синий ключ</translation>
    </message>
    <message>
        <source>This door opens elsewhere</source>
        <translation>Эта дверь открывается не здесь</translation>
    </message>
    <message>
        <source>You found a secret!</source>
        <translation>Вы нашли тайник!</translation>
    </message>
    <message>
        <source>You have the red key</source>
        <translation>У вас красный ключ</translation>
    </message>
    <message>
        <source>You have the green key</source>
        <translation>У вас зелёный ключ</translation>
    </message>
    <message>
        <source>You have the blue key</source>
        <translation>У вас синий ключ</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2</source>
        <translation>«%1» должно быть целым числом от 1 до %2</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>Doors open, walls move, lamps switch, teleports fetch the player, and what waits appears.</source>
        <translation>Двери открываются, стены движутся, лампы переключаются, телепорты забирают игрока, а ожидающее появляется.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Сообщение</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Ожидает</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Многократно</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Стены</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Потолок</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Тайник</translation>
    </message>
    <message>
        <source>Hurts</source>
        <translation>Ранит</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>Мерцание</translation>
    </message>
    <message>
        <source>Push wall</source>
        <translation>Сдвижная стена</translation>
    </message>
    <message>
        <source>Blocks movement</source>
        <translation>Не пройти</translation>
    </message>
    <message>
        <source>Blocks enemies</source>
        <translation>Не пройти врагам</translation>
    </message>
    <message>
        <source>East faces</source>
        <translation>Восточные грани</translation>
    </message>
    <message>
        <source>South faces</source>
        <translation>Южные грани</translation>
    </message>
    <message>
        <source>West faces</source>
        <translation>Западные грани</translation>
    </message>
    <message>
        <source>North faces</source>
        <translation>Северные грани</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Основное</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Восток</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Юг</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Запад</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Север</translation>
    </message>
    <message>
        <source>Player start</source>
        <translation>Старт игрока</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Дистанционная</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Лампа</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Дальность</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Спрайт</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Рычаг</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Trigger area</source>
        <translation>Триггер</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Телепорт</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>Moving wall</source>
        <translation>Едущая стена</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Метка</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Враги</translation>
    </message>
    <message>
        <source>Cells a second</source>
        <translation>Клеток в секунду</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Вблизи</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Пуля</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Снаряд</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>Seconds between attacks</source>
        <translation>Секунд между атаками</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Зоркость</translation>
    </message>
    <message>
        <source>Chance to flinch</source>
        <translation>Шанс вздрогнуть</translation>
    </message>
    <message>
        <source>Ammunition dropped</source>
        <translation>Оставляет патронов</translation>
    </message>
    <message>
        <source>Alert sound</source>
        <translation>Звук тревоги</translation>
    </message>
    <message>
        <source>Attack sound</source>
        <translation>Звук атаки</translation>
    </message>
    <message>
        <source>Pain sound</source>
        <translation>Звук боли</translation>
    </message>
    <message>
        <source>Death sound</source>
        <translation>Звук смерти</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>В руках</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Ячейка</translation>
    </message>
    <message>
        <source>Carried from the start</source>
        <translation>Есть с самого начала</translation>
    </message>
    <message>
        <source>Pellets</source>
        <translation>Дробин</translation>
    </message>
    <message>
        <source>Spread in degrees</source>
        <translation>Разброс в градусах</translation>
    </message>
    <message>
        <source>Ammunition a shot</source>
        <translation>Патронов на выстрел</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Предмет</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>Предметы</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Сокровище</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Декорация</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Декорации</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Твёрдый</translation>
    </message>
    <message>
        <source>With none, it cannot be destroyed.</source>
        <translation>При нуле уничтожить нельзя.</translation>
    </message>
    <message>
        <source>Blast damage</source>
        <translation>Урон от взрыва</translation>
    </message>
    <message>
        <source>Deaf</source>
        <translation>Глухой</translation>
    </message>
    <message>
        <source>It wakes only when it sees the player.</source>
        <translation>Просыпается, только увидев игрока.</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>Патроны</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>Вы погибли</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>Уровень пройден</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Тайники</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>“frame” must be a width and a height that fit in the image</source>
        <translation>«frame» должно быть шириной и высотой, которые помещаются в изображение</translation>
    </message>
    <message>
        <source>a sprite&apos;s frame can be at most %1 pixels a side</source>
        <translation>сторона кадра спрайта — не больше %1 пикселей</translation>
    </message>
    <message>
        <source>“%1” cannot be %2, so %3 is used</source>
        <translation>«%1» не может быть %2, поэтому используется %3</translation>
    </message>
    <message>
        <source>The entity type “%1” is not defined; it is kept, and does nothing</source>
        <translation>Тип объекта «%1» не определён; он сохраняется, но ничего не делает</translation>
    </message>
    <message>
        <source>Nothing can be pasted into this kind of level</source>
        <translation>В уровень этого вида ничего нельзя вставить</translation>
    </message>
    <message>
        <source>this kind of level has no mesh</source>
        <translation>у уровня этого вида нет модели</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Суша</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>Материки</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>Архипелаг</translation>
    </message>
    <message>
        <source>Ice world</source>
        <translation>Ледяной мир</translation>
    </message>
    <message>
        <source>All sea</source>
        <translation>Только море</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>%1: the seam at its top does not match %2</source>
        <translation>%1: верхний стык не совпадает с %2</translation>
    </message>
    <message>
        <source>%1: the seam at its bottom does not match %2</source>
        <translation>%1: нижний стык не совпадает с %2</translation>
    </message>
    <message>
        <source>%1: the seam on its side %2 does not match %3</source>
        <translation>%1: стык на стороне %2 не совпадает с %3</translation>
    </message>
    <message>
        <source>This pin names no level</source>
        <translation>Для этого флажка не указан уровень</translation>
    </message>
    <message>
        <source>This pin names “%1”, which is not a level of the project</source>
        <translation>Этот флажок указывает на «%1», а такого уровня в проекте нет</translation>
    </message>
    <message>
        <source>This pin has no vertex of its own, so it cannot be chosen</source>
        <translation>У этого флажка нет своей вершины, поэтому его нельзя выбрать</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Планета</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Глобус</translation>
    </message>
    <message>
        <source>Middle-drag spins, with Shift leans. The wheel zooms.</source>
        <translation>Средняя кнопка вращает, с Shift наклоняет. Колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Middle-drag pans, with Shift turns. The wheel zooms.</source>
        <translation>Средняя кнопка сдвигает, с Shift поворачивает. Колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Высоты</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Облака</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Местность</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Море</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>Высота %1</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Флажки</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Флажок</translation>
    </message>
    <message>
        <source>Change size</source>
        <translation>Изменить размер</translation>
    </message>
    <message>
        <source>Generate land</source>
        <translation>Создать сушу</translation>
    </message>
    <message>
        <source>Vertex %1: height %2, %3. Modules: %4</source>
        <translation>Вершина %1: высота %2, %3. Модули: %4</translation>
    </message>
    <message>
        <source>its mesh would have more than %1 triangles</source>
        <translation>в его модели было бы больше %1 треугольников</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>Лепка</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>Drag to raise. Right-drag lowers.</source>
        <translation>Тяните, чтобы поднимать. Правая кнопка опускает.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Опустить</translation>
    </message>
    <message>
        <source>Drag to lower. Right-drag raises.</source>
        <translation>Тяните, чтобы опускать. Правая кнопка поднимает.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Выровнять</translation>
    </message>
    <message>
        <source>Drag to spread the height where you began.</source>
        <translation>Тяните, чтобы распространить высоту начальной точки.</translation>
    </message>
    <message>
        <source>Drag to turn cliffs into slopes.</source>
        <translation>Тяните, чтобы превратить обрывы в склоны.</translation>
    </message>
    <message>
        <source>the profile “%1” must have %2 points</source>
        <translation>число точек в профиле «%1» должно быть %2</translation>
    </message>
    <message>
        <source>a piece may have at most %1 triangles</source>
        <translation>в детали может быть не больше %1 треугольников</translation>
    </message>
    <message>
        <source>a piece must lie within %1 units of the origin</source>
        <translation>деталь должна лежать не дальше %1 единиц от начала координат</translation>
    </message>
    <message>
        <source>“%1” must be an object</source>
        <translation>«%1» должно быть объектом</translation>
    </message>
    <message>
        <source>the piece “%1” is missing</source>
        <translation>нет детали «%1»</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>Азимут солнца</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Ночь</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>Солнечный свет</translation>
    </message>
    <message>
        <source>Atmosphere</source>
        <translation>Атмосфера</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>Мелководье</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Трава</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Листва</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Скалы</translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation>Граница снега</translation>
    </message>
    <message>
        <source>Cloud cover</source>
        <translation>Облачность</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Лес</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Ледник</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>“frequency” must be a whole number from %1 to %2</source>
        <translation>«frequency» должно быть целым числом от %1 до %2</translation>
    </message>
    <message>
        <source>Out of tanks</source>
        <translation>Танки кончились</translation>
    </message>
    <message>
        <source>Base destroyed</source>
        <translation>База уничтожена</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Destroy the tanks</source>
        <translation>Уничтожьте танки</translation>
    </message>
    <message>
        <source>Defend the base</source>
        <translation>Защитите базу</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>Доберитесь до цели</translation>
    </message>
    <message>
        <source>Tanks left: %1</source>
        <translation>Осталось танков: %1</translation>
    </message>
    <message>
        <source>To the goal: %1</source>
        <translation>До цели: %1</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Кирпич</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Сталь</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Кусты</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Лёд</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Доски</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Симметрия</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Слева и справа</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Сверху и снизу</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>На четыре стороны</translation>
    </message>
    <message>
        <source>The clipboard holds no objects of a tank level</source>
        <translation>В буфере обмена нет объектов танкового уровня</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 objects</source>
        <translation>объектов на уровне больше предела в %1</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds, Ctrl takes away. Drag an arrow to move or the ring to rotate, with Alt freely.</source>
        <translation>Щёлкните или обведите. Shift добавляет, Ctrl убирает. Стрелка двигает, кольцо вращает, с Alt — свободно.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation>Шаг угла</translation>
    </message>
    <message>
        <source>Expected Tags:, Objects: or Blocks: here</source>
        <translation>Здесь ожидается Tags:, Objects: или Blocks:</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Записать %1</translation>
    </message>
    <message>
        <source>There is no texture “%1”, so %2 is used</source>
        <translation>Текстуры «%1» нет, поэтому используется %2</translation>
    </message>
    <message>
        <source>The same object is on line %1</source>
        <translation>Такой же объект есть в строке %1</translation>
    </message>
    <message>
        <source>There is no %1 point, so the game supplies one</source>
        <translation>Точки %1 нет, поэтому игра добавит её сама</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Добавить её</translation>
    </message>
    <message>
        <source>Only one %1 point counts, and it is not this one</source>
        <translation>Учитывается только одна точка %1, и не эта</translation>
    </message>
    <message>
        <source>A tank does not fit here, so the game uses the nearest free place</source>
        <translation>Танк здесь не помещается, поэтому игра выберет ближайшее свободное место</translation>
    </message>
    <message>
        <source>Move it there</source>
        <translation>Перенести туда</translation>
    </message>
    <message>
        <source>The player cannot reach this %1 point, even by shooting through brick</source>
        <translation>Игроку не добраться до этой точки %1, даже пробивая кирпич</translation>
    </message>
    <message>
        <source>Tank level</source>
        <translation>Танковый уровень</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>Middle-drag pans, with Shift it orbits. The wheel zooms.</source>
        <translation>Средняя кнопка сдвигает, с Shift вращает. Колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>Middle-drag pans. The wheel zooms.</source>
        <translation>Средняя кнопка сдвигает. Колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>Формы столкновений</translation>
    </message>
    <message>
        <source>Click to place, with Alt off the grid. Right-click removes.</source>
        <translation>Щелчок ставит, с Alt — вне сетки. Правая кнопка убирает.</translation>
    </message>
    <message>
        <source>Rotate a quarter turn</source>
        <translation>Повернуть на четверть оборота</translation>
    </message>
    <message>
        <source>%1 at X %2, Z %3</source>
        <translation>%1 в X %2, Z %3</translation>
    </message>
    <message>
        <source>X %1, Z %2</source>
        <translation>X %1, Z %2</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 triangles</source>
        <translation>треугольников на уровне больше предела в %1</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Жизни</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Погода</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Rainy</source>
        <translation>Дождь</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>Гроза</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Tanks to destroy</source>
        <translation>Уничтожить танков</translation>
    </message>
    <message>
        <source>Seconds to defend</source>
        <translation>Секунд обороны</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Rotation X</source>
        <translation>Поворот X</translation>
    </message>
    <message>
        <source>Rotation Y</source>
        <translation>Поворот Y</translation>
    </message>
    <message>
        <source>Rotation Z</source>
        <translation>Поворот Z</translation>
    </message>
    <message>
        <source>Enemy spawn</source>
        <translation>Въезд врагов</translation>
    </message>
    <message>
        <source>Bonus spawn</source>
        <translation>Место бонуса</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>База</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Препятствие</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>Cullable</source>
        <translation>Отсекаемый</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 lines</source>
        <translation>строк в уровне больше предела в %1</translation>
    </message>
    <message>
        <source>“%1” is not known; it is kept, and does nothing</source>
        <translation>«%1» неизвестно; оно сохраняется, но ничего не делает</translation>
    </message>
    <message>
        <source>A field is missing: %1</source>
        <translation>Не хватает поля: %1</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma; write %2</source>
        <translation>В «%1» десятичная запятая; напишите %2</translation>
    </message>
    <message>
        <source>%1 must be a number, not “%2”</source>
        <translation>%1: нужно число, а не «%2»</translation>
    </message>
    <message>
        <source>%1 is too far out; the limit is %2</source>
        <translation>%1: слишком далеко; предел — %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>“%1” is not known in a material</source>
        <translation>«%1» в материале неизвестно</translation>
    </message>
    <message>
        <source>“%1” is not a number with a decimal point</source>
        <translation>«%1» — не число с десятичной точкой</translation>
    </message>
    <message>
        <source>expected a section such as [Texture], or “name = value” in one</source>
        <translation>ожидается раздел, например [Texture], или «имя = значение» в нём</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>no texture is called “%1”</source>
        <translation>текстуры с именем «%1» нет</translation>
    </message>
    <message>
        <source>a material has up to %1 textures, each with its own name</source>
        <translation>в материале до %1 текстур, каждая со своим именем</translation>
    </message>
    <message>
        <source>a field is missing after “%1”</source>
        <translation>после «%1» не хватает поля</translation>
    </message>
    <message>
        <source>a material has up to %1 combiners</source>
        <translation>в материале до %1 смесителей</translation>
    </message>
    <message>
        <source>this is not plain text; if it is UTF-16, save it as UTF-8</source>
        <translation>это не простой текст; если он в UTF-16, сохраните его в UTF-8</translation>
    </message>
    <message>
        <source>the model is too large</source>
        <translation>модель слишком велика</translation>
    </message>
    <message>
        <source>the model has no part of this name</source>
        <translation>в модели нет части с таким именем</translation>
    </message>
    <message>
        <source>the model has no shapes</source>
        <translation>в модели нет фигур</translation>
    </message>
    <message>
        <source>a lathe needs two points or more, and a prism three</source>
        <translation>телу вращения нужно не меньше двух точек, а призме — трёх</translation>
    </message>
    <message>
        <source>the model has no animation “%1”</source>
        <translation>у модели нет анимации «%1»</translation>
    </message>
    <message>
        <source>a sprite has at most %1 frames</source>
        <translation>в спрайте не больше %1 кадров</translation>
    </message>
    <message>
        <source>the model is too large for a sprite; give it a smaller “size”</source>
        <translation>модель слишком велика для спрайта; задайте меньший «size»</translation>
    </message>
    <message>
        <source>nothing of the model can be seen at this size</source>
        <translation>при таком размере модель не видна</translation>
    </message>
    <message>
        <source>each picture must be a list of rows</source>
        <translation>каждая картинка должна быть списком строк</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Авторы</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>автор: %1</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Загрузка</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Вернуться в игру</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Карта мира</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>Сохранить запись</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>Главное меню</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation>Спасибо за игру!</translation>
    </message>
    <message>
        <source>Made with Diorama</source>
        <translation>Сделано в Diorama</translation>
    </message>
    <message>
        <source>Your progress will be lost.</source>
        <translation>Ваш прогресс будет потерян.</translation>
    </message>
    <message>
        <source>What you have built here will be lost.</source>
        <translation>То, что вы здесь построили, будет потеряно.</translation>
    </message>
    <message>
        <source>The replay is saved as %1</source>
        <translation>Запись сохранена как %1</translation>
    </message>
    <message>
        <source>A save could not be read, and was set aside as %1</source>
        <translation>Сохранение не удалось прочитать, оно отложено как %1</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>Не сохранено: %1</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Разрешение</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Качество</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Сбросить клавиши</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Нажмите клавишу</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Fill window</source>
        <translation>На всё окно</translation>
    </message>
    <message>
        <source>Whole pixels</source>
        <translation>Целые пиксели</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Низкое</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Высокое</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Поворот влево</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Поворот вправо</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Использовать</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Бег</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Next item</source>
        <translation>Следующий предмет</translation>
    </message>
    <message>
        <source>Previous item</source>
        <translation>Предыдущий предмет</translation>
    </message>
    <message>
        <source>Second action</source>
        <translation>Второе действие</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>Предмет %1</translation>
    </message>
    <message>
        <source>“%1” is not a note such as c4 or f#3</source>
        <translation>«%1» — не нота вроде c4 или f#3</translation>
    </message>
    <message>
        <source>there is no pattern “%1”</source>
        <translation>фразы «%1» нет</translation>
    </message>
    <message>
        <source>at least one is needed</source>
        <translation>нужен хотя бы один</translation>
    </message>
    <message>
        <source>the recipe is too long, or has too many notes</source>
        <translation>рецепт слишком длинный, или в нём слишком много нот</translation>
    </message>
    <message>
        <source>the game&apos;s data is damaged or cut off; download or export it again</source>
        <translation>данные игры повреждены или обрезаны; скачайте или экспортируйте её заново</translation>
    </message>
    <message>
        <source>this is not a Diorama game archive</source>
        <translation>это не архив игры Diorama</translation>
    </message>
    <message>
        <source>its data would unpack to more than the limit of %1 MiB</source>
        <translation>в распакованном виде данные превысят предел в %1 МиБ</translation>
    </message>
    <message>
        <source>the name of a recipe ends in one of %1</source>
        <translation>имя рецепта оканчивается на одно из: %1</translation>
    </message>
    <message>
        <source>it is a file, not a folder</source>
        <translation>это файл, а не папка</translation>
    </message>
    <message>
        <source>the zip file could not be made</source>
        <translation>не удалось создать zip-файл</translation>
    </message>
    <message>
        <source>the player for %1 is not built yet; run %2 in Diorama&apos;s folder</source>
        <translation>проигрыватель для платформы «%1» ещё не собран; запустите %2 в папке Diorama</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Веб</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Проигрыватель</translation>
    </message>
    <message>
        <source>“%1” has characters that the game&apos;s font lacks: %2</source>
        <translation>В «%1» есть символы, которых нет в шрифте игры: %2</translation>
    </message>
    <message>
        <source>“%1” names %2, which is not one of the game&apos;s levels</source>
        <translation>«%1» указывает на %2, а такого уровня в игре нет</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Описания</translation>
    </message>
    <message>
        <source>cell %1: %2</source>
        <translation>клетка %1: %2</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>файл больше предела в %1 МиБ</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>не удаётся прочитать: %1</translation>
    </message>
    <message>
        <source>it cannot be written, as it is not a plain file</source>
        <translation>не удаётся записать: это не обычный файл</translation>
    </message>
    <message>
        <source>it cannot be written, as it is read-only</source>
        <translation>не удаётся записать: файл только для чтения</translation>
    </message>
    <message>
        <source>it cannot be removed: %1</source>
        <translation>не удаётся удалить: %1</translation>
    </message>
    <message>
        <source>the path leads outside %1</source>
        <translation>путь ведёт за пределы %1</translation>
    </message>
    <message>
        <source>the image is %1×%2, and the limit is %3 pixels a side</source>
        <translation>размер изображения %1×%2, а предел стороны — %3 пикс.</translation>
    </message>
    <message>
        <source>this is not a PNG or .tex image</source>
        <translation>это не изображение PNG или .tex</translation>
    </message>
    <message>
        <source>the image is damaged or cut off</source>
        <translation>изображение повреждено или обрезано</translation>
    </message>
    <message>
        <source>a frame lies outside the sheet, which is %1×%2</source>
        <translation>кадр выходит за лист размером %1×%2</translation>
    </message>
    <message>
        <source>it has no frames</source>
        <translation>в нём нет кадров</translation>
    </message>
    <message>
        <source>the game needs this file under its present name</source>
        <translation>игре нужен этот файл под нынешним именем</translation>
    </message>
    <message>
        <source>a name can have only letters, digits, “-” and “_”</source>
        <translation>в имени допустимы только буквы, цифры, «-» и «_»</translation>
    </message>
    <message>
        <source>For grid maps, this holds for every picture of the game.</source>
        <translation>Для клеточных карт это действует на все картинки игры.</translation>
    </message>
    <message>
        <source>Glows from brightness</source>
        <translation>Светится от яркости</translation>
    </message>
    <message>
        <source>Pixels this bright are never shaded. With 0, none glows.</source>
        <translation>Настолько яркие пиксели не затеняются. При 0 не светится ни один.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Для</translation>
    </message>
    <message>
        <source>Grid maps</source>
        <translation>Клеточные карты</translation>
    </message>
    <message>
        <source>Meshes, in 256 colours</source>
        <translation>Модели, 256 цветов</translation>
    </message>
    <message>
        <source>Meshes, in 16 colours</source>
        <translation>Модели, 16 цветов</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Уровень моря</translation>
    </message>
    <message>
        <source>What is darker than this is sea. With 0, it is estimated.</source>
        <translation>Всё, что темнее, — море. При 0 подбирается сам.</translation>
    </message>
    <message>
        <source>Diorama does not know this kind of file</source>
        <translation>Diorama не знает такого вида файлов</translation>
    </message>
    <message>
        <source>this is not a project, as it has no game.json; “diorama new” makes one</source>
        <translation>это не проект: в нём нет game.json; проект создаёт «diorama new»</translation>
    </message>
    <message>
        <source>%1 is there already and is kept; the new one is %2</source>
        <translation>%1 уже есть и остаётся; новый называется %2</translation>
    </message>
    <message>
        <source>Level, with its assets</source>
        <translation>Уровень с его ресурсами</translation>
    </message>
    <message>
        <source>%1: %2; a placeholder is used</source>
        <translation>%1: %2; используется заглушка</translation>
    </message>
    <message>
        <source>The model is %1 units long, so it is scaled to the size of a crate</source>
        <translation>Длина модели — %1 ед., поэтому она приведена к размеру ящика</translation>
    </message>
    <message>
        <source>name it after the module that it replaces, such as “%1”</source>
        <translation>назовите её по модулю, который она заменяет, например «%1»</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Tank levels</source>
        <translation>Танковые уровни</translation>
    </message>
    <message>
        <source>A planet&apos;s buildings</source>
        <translation>Здания планеты</translation>
    </message>
    <message>
        <source>A planet&apos;s trees</source>
        <translation>Деревья планеты</translation>
    </message>
    <message>
        <source>The planet module of this name</source>
        <translation>Модуль планеты с этим именем</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Ось вверх</translation>
    </message>
    <message>
        <source>this is not a glTF file, an OBJ file or a model&apos;s recipe</source>
        <translation>это не файл glTF, не файл OBJ и не рецепт модели</translation>
    </message>
    <message>
        <source>Copy it without using it</source>
        <translation>Скопировать, не применяя</translation>
    </message>
    <message>
        <source>the sound is empty</source>
        <translation>звук пуст</translation>
    </message>
    <message>
        <source>this is not a sound in a known format</source>
        <translation>это не звук в известном формате</translation>
    </message>
    <message>
        <source>Music if it is long</source>
        <translation>Музыка, если длинный</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>“model” must name a glTF file, an OBJ file or a model&apos;s recipe</source>
        <translation>«model» должно указывать на файл glTF, файл OBJ или рецепт модели</translation>
    </message>
    <message>
        <source>%1 frames of %2×%3 do not fit in a sheet; the limit is %4 pixels a side</source>
        <translation>кадры (%1 по %2×%3) не помещаются на лист; предел стороны — %4 пикс.</translation>
    </message>
    <message>
        <source>The frames of “%1” differ in length, and play at their mean speed</source>
        <translation>Кадры «%1» разной длительности и играют со средней скоростью</translation>
    </message>
    <message>
        <source>See-through colour</source>
        <translation>Прозрачный цвет</translation>
    </message>
    <message>
        <source>That of the top left corner</source>
        <translation>Как в левом верхнем углу</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Пурпурный</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Голубой</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>the map has more objects than the limit of %1</source>
        <translation>объектов на карте больше предела в %1</translation>
    </message>
    <message>
        <source>The map has no start, so one is put at %1, %2</source>
        <translation>На карте нет старта, поэтому он поставлен в %1, %2</translation>
    </message>
    <message>
        <source>These have no counterpart, and are kept as markers: %1</source>
        <translation>Для них нет соответствия, они сохранены как метки: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) outside the map are moved to its edge</source>
        <translation>
            <numerusform>%n объект за пределами карты перенесён к её краю</numerusform>
            <numerusform>%n объекта за пределами карты перенесены к её краю</numerusform>
            <numerusform>%n объектов за пределами карты перенесены к её краю</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has more than three kinds of key, so some share a colour</source>
        <translation>На карте больше трёх видов ключей, поэтому у некоторых общий цвет</translation>
    </message>
    <message>
        <source>Which cells are solid</source>
        <translation>Какие клетки твёрдые</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>As its layer</source>
        <translation>Как его слой</translation>
    </message>
    <message>
        <source>Flag: %1</source>
        <translation>Флаг: %1</translation>
    </message>
    <message>
        <source>“%1” cannot become “%2”</source>
        <translation>«%1» не может стать «%2»</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Put walls where the floor ends</source>
        <translation>Ставить стены там, где кончается пол</translation>
    </message>
    <message>
        <source>its cells are damaged or cut off</source>
        <translation>его клетки повреждены или обрезаны</translation>
    </message>
    <message>
        <source>“%1” is not a tile number</source>
        <translation>«%1» — не номер тайла</translation>
    </message>
    <message>
        <source>its cells are stored as “%1”, which is not known</source>
        <translation>его клетки хранятся в неизвестном виде «%1»</translation>
    </message>
    <message>
        <source>it has more than the %1 cells that its size calls for</source>
        <translation>клеток в нём больше, чем %1, как следует из его размера</translation>
    </message>
    <message>
        <source>it has %1 of the %2 cells that its size calls for</source>
        <translation>клеток в нём %1, а по его размеру нужно %2</translation>
    </message>
    <message>
        <source>the XML ends too early; the file may be cut off</source>
        <translation>XML обрывается; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>ошибка в XML: %1</translation>
    </message>
    <message>
        <source>the XML is nested more than %1 deep</source>
        <translation>вложенность XML больше %1</translation>
    </message>
    <message>
        <source>this is not a Tiled file</source>
        <translation>это не файл Tiled</translation>
    </message>
    <message>
        <source>the map is %1×%2 cells, and each side must be from 1 to %3</source>
        <translation>размер карты %1×%2, а каждая сторона должна быть от 1 до %3</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>это не карта Tiled</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps can be imported</source>
        <translation>тип карты — %1, а импортировать можно только ортогональные</translation>
    </message>
    <message>
        <source>The image layer “%1” is left out</source>
        <translation>Слой-изображение «%1» пропущен</translation>
    </message>
    <message>
        <source>layer “%1”: %2</source>
        <translation>слой «%1»: %2</translation>
    </message>
    <message>
        <source>this is not a mapping for Tiled maps</source>
        <translation>это не таблица соответствий для карт Tiled</translation>
    </message>
    <message>
        <source>the map&apos;s layers unpack to more than the limit of %1 MiB</source>
        <translation>в распакованном виде слои карты превысят предел в %1 МиБ</translation>
    </message>
    <message>
        <source>it uses more than %1 different tiles</source>
        <translation>разных тайлов в нём больше %1</translation>
    </message>
    <message>
        <source>it is %1×%2, and the map is %3×%4</source>
        <translation>его размер %1×%2, а размер карты %3×%4</translation>
    </message>
    <message>
        <source>the map uses tiles that this tileset does not have</source>
        <translation>карта использует тайлы, которых нет в этом наборе</translation>
    </message>
    <message>
        <source>its compressed data is damaged or cut off</source>
        <translation>его сжатые данные повреждены или обрезаны</translation>
    </message>
    <message>
        <source>character %1 is not a cell value</source>
        <translation>символ %1 — не значение клетки</translation>
    </message>
    <message numerus="yes">
        <source>it has more than %n cell(s)</source>
        <translation>
            <numerusform>в ней больше %n клетки</numerusform>
            <numerusform>в ней больше %n клеток</numerusform>
            <numerusform>в ней больше %n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has %n cell(s), not %1</source>
        <translation>
            <numerusform>в ней %n клетка, а не %1</numerusform>
            <numerusform>в ней %n клетки, а не %1</numerusform>
            <numerusform>в ней %n клеток, а не %1</numerusform>
        </translation>
    </message>
    <message>
        <source>this is not a level; a level&apos;s name ends in one of %1</source>
        <translation>это не уровень; имя уровня оканчивается на одно из: %1</translation>
    </message>
    <message numerus="yes">
        <source>layer “%1” has %n row(s), not %2</source>
        <translation>
            <numerusform>в слое «%1» %n строка, а не %2</numerusform>
            <numerusform>в слое «%1» %n строки, а не %2</numerusform>
            <numerusform>в слое «%1» %n строк, а не %2</numerusform>
        </translation>
    </message>
    <message>
        <source>it holds %1, and the most allowed is %2</source>
        <translation>в ней есть %1, а допустимо не больше %2</translation>
    </message>
    <message>
        <source>layer “%1”, row %2: %3</source>
        <translation>слой «%1», строка %2: %3</translation>
    </message>
    <message>
        <source>it has no “type”</source>
        <translation>у него нет «type»</translation>
    </message>
    <message>
        <source>“at” must be two or three numbers, each within %1 of 0</source>
        <translation>«at» должно быть двумя или тремя числами не дальше %1 от нуля</translation>
    </message>
    <message>
        <source>entity %1: %2</source>
        <translation>объект %1: %2</translation>
    </message>
    <message>
        <source>“kind” must be “%1”, as the file&apos;s name ends in %2</source>
        <translation>«kind» должно быть «%1», так как имя файла оканчивается на %2</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>«%1» должно быть списком</translation>
    </message>
    <message>
        <source>a vertex of the mesh is not a number, or lies too far away</source>
        <translation>вершина модели — не число или лежит слишком далеко</translation>
    </message>
    <message>
        <source>the mesh is damaged or cut off</source>
        <translation>модель повреждена или обрезана</translation>
    </message>
    <message>
        <source>the mesh has no triangles</source>
        <translation>в модели нет треугольников</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>«%1» — не число</translation>
    </message>
    <message>
        <source>the corner “%1” names a vertex that is not there</source>
        <translation>угол «%1» ссылается на вершину, которой нет</translation>
    </message>
    <message>
        <source>this is not an OBJ or .mdl mesh, or it has no faces</source>
        <translation>это не модель OBJ или .mdl, либо в ней нет граней</translation>
    </message>
    <message>
        <source>this Ogg file is damaged, or does not hold Vorbis</source>
        <translation>этот файл Ogg повреждён или не содержит Vorbis</translation>
    </message>
    <message>
        <source>the sound is too long</source>
        <translation>звук слишком длинный</translation>
    </message>
    <message>
        <source>this is not a palette in a known format</source>
        <translation>это не палитра в известном формате</translation>
    </message>
    <message>
        <source>the palette has fewer colours than it says; the file may be cut off</source>
        <translation>в палитре меньше цветов, чем заявлено; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>“%1” is not a colour</source>
        <translation>«%1» — не цвет</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>в палитре нет цветов</translation>
    </message>
    <message>
        <source>the image has more colours than the 256 that a palette can hold</source>
        <translation>в изображении больше 256 цветов, которые вмещает палитра</translation>
    </message>
    <message>
        <source>the palette has %1 colours, and the limit is 256</source>
        <translation>цветов в палитре %1, а предел — 256</translation>
    </message>
    <message>
        <source>the level %1 is not a path inside the project, with forward slashes</source>
        <translation>уровень %1 — не путь внутри проекта с прямыми косыми чертами</translation>
    </message>
    <message>
        <source>A name cannot be empty or very long, start with a dot, or hold any of %1</source>
        <translation>Имя не может быть пустым или очень длинным, начинаться с точки или содержать %1</translation>
    </message>
    <message>
        <source>it is not a folder</source>
        <translation>это не папка</translation>
    </message>
    <message>
        <source>the folder is not empty; choose a new or an empty one</source>
        <translation>папка не пуста; выберите новую или пустую</translation>
    </message>
    <message>
        <source>its inputs are damaged, or last more than a day</source>
        <translation>её ввод повреждён или длится больше суток</translation>
    </message>
    <message>
        <source>this is not a replay</source>
        <translation>это не запись игры</translation>
    </message>
    <message>
        <source>the run had edits or cheats, so it is kept as a trail only</source>
        <translation>в забеге были правки или читы, поэтому от него остался только след</translation>
    </message>
    <message>
        <source>it was made on another level, or another version of %1, so it opens as a trail only</source>
        <translation>она сделана на другом уровне или другой версии %1, поэтому открывается только как след</translation>
    </message>
    <message>
        <source>it was made with another version of the game&apos;s rules, so it opens as a trail only</source>
        <translation>она сделана с другой версией правил игры, поэтому открывается только как след</translation>
    </message>
    <message>
        <source>it no longer ends as recorded, so an entity definition or a mesh has changed; it opens as a trail only</source>
        <translation>она кончается не так, как записано: изменилось описание объекта или модель; открывается только как след</translation>
    </message>
    <message>
        <source>this is not a WAV file, an Ogg Vorbis file or a sound&apos;s recipe</source>
        <translation>это не файл WAV, не файл Ogg Vorbis и не рецепт звука</translation>
    </message>
    <message>
        <source>the sound is damaged or cut off</source>
        <translation>звук повреждён или обрезан</translation>
    </message>
    <message>
        <source>games cannot play this encoding of WAV; import the file to convert it</source>
        <translation>игры не воспроизводят WAV в этой кодировке; импортируйте файл, чтобы преобразовать его</translation>
    </message>
    <message>
        <source>Choose an entity in the palette, and click in the level to place it.</source>
        <translation>Выберите объект в палитре и щёлкните по уровню, чтобы поставить его.</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Выделено: %1</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Изменение «%1»</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Слой</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Виден</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заперт</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>Текст уровня</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Ввод текста</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Рецепт</translation>
    </message>
    <message>
        <source>In the dark</source>
        <translation>В темноте</translation>
    </message>
    <message>
        <source>The recipe could not be opened.</source>
        <translation>Не удалось открыть рецепт.</translation>
    </message>
    <message>
        <source>The recipe could not be saved.</source>
        <translation>Не удалось сохранить рецепт.</translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation>дайте ему имя</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Сборка…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Save the changes to this recipe?</source>
        <translation>Сохранить изменения в этом рецепте?</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Заменить %1?</translation>
    </message>
    <message>
        <source>In walls. With 0, the model keeps its own size.</source>
        <translation>В высотах стены. При 0 модель сохраняет свой размер.</translation>
    </message>
    <message>
        <source>An enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>A prop or pickup</source>
        <translation>Декорация или предмет</translation>
    </message>
    <message>
        <source>A weapon in hand</source>
        <translation>Оружие в руках</translation>
    </message>
    <message>
        <source>Eight facings</source>
        <translation>Восемь ракурсов</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation>Вид сверху</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Контраст</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Обводка</translation>
    </message>
    <message>
        <source>Dark rim</source>
        <translation>Тёмная кайма</translation>
    </message>
    <message>
        <source>Bring in a model…</source>
        <translation>Загрузить модель…</translation>
    </message>
    <message>
        <source>Whole body</source>
        <translation>Всё тело</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Кадров в секунду</translation>
    </message>
    <message>
        <source>The model could not be brought in.</source>
        <translation>Не удалось загрузить модель.</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>Чтение модели…</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Узор</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Круги</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Ромбы</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Трубы</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>Трещины</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Холмы</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation>Тёмный цвет</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>Светлый цвет</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Тон</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Рельеф</translation>
    </message>
    <message>
        <source>Grime</source>
        <translation>Грязь</translation>
    </message>
    <message>
        <source>Grime from below</source>
        <translation>Грязь снизу</translation>
    </message>
    <message>
        <source>Keep to the palette</source>
        <translation>Только цвета палитры</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Stays bright</source>
        <translation>Не темнеет</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Shape&apos;s width</source>
        <translation>Ширина фигуры</translation>
    </message>
    <message>
        <source>Gap across</source>
        <translation>Зазор по ширине</translation>
    </message>
    <message>
        <source>Shape&apos;s height</source>
        <translation>Высота фигуры</translation>
    </message>
    <message>
        <source>Gap down</source>
        <translation>Зазор по высоте</translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation>Фаска</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Сколы</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>Сдвиг рядов</translation>
    </message>
    <message>
        <source>Unevenness</source>
        <translation>Неровность</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Непрозрачность</translation>
    </message>
    <message>
        <source>Variety of tone</source>
        <translation>Разброс тона</translation>
    </message>
    <message>
        <source>Tone at the top</source>
        <translation>Тон сверху</translation>
    </message>
    <message>
        <source>Tone at the bottom</source>
        <translation>Тон снизу</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Добавить слой</translation>
    </message>
    <message>
        <source>Remove the layer</source>
        <translation>Убрать слой</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Whole texture</source>
        <translation>Вся текстура</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Становится</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…и ещё %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>No problems. The level is checked as you edit it.</source>
        <translation>Замечаний нет. Уровень проверяется по ходу правки.</translation>
    </message>
    <message>
        <source>Use the Link tool</source>
        <translation>Используйте «Связь»</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n link(s)</source>
        <translation>
            <numerusform>Убрать %n связь</numerusform>
            <numerusform>Убрать %n связи</numerusform>
            <numerusform>Убрать %n связей</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (differs)</source>
        <translation>%1 (различается)</translation>
    </message>
    <message>
        <source>Open or make a level to use this panel.</source>
        <translation>Чтобы пользоваться этой панелью, откройте или создайте уровень.</translation>
    </message>
    <message>
        <source>Import some assets to paint with.</source>
        <translation>Импортируйте ресурсы, чтобы было чем рисовать.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Заменено: %1</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Выбрать папку</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Сочетание</translation>
    </message>
    <message>
        <source>The sound cannot be played.</source>
        <translation>Не удаётся воспроизвести звук.</translation>
    </message>
    <message>
        <source>Export the game</source>
        <translation>Экспорт игры</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Предупреждения</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Показать папку</translation>
    </message>
    <message>
        <source>Run the game</source>
        <translation>Запустить игру</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспортировать</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>As one zip file, ready to upload</source>
        <translation>Одним zip-файлом, готовым к публикации</translation>
    </message>
    <message>
        <source>Checking and packing the game…</source>
        <translation>Проверка и упаковка игры…</translation>
    </message>
    <message>
        <source>Nothing was exported, and any earlier export is as it was.</source>
        <translation>Ничего не экспортировано; прежний экспорт не тронут.</translation>
    </message>
    <message>
        <source>The game is ready. Zipped, it is a download of %1.</source>
        <translation>Игра готова. В zip-файле она занимает %1.</translation>
    </message>
    <message>
        <source>The game did not start.</source>
        <translation>Игра не запустилась.</translation>
    </message>
    <message>
        <source>this system cannot open it</source>
        <translation>эта система не может её открыть</translation>
    </message>
    <message>
        <source>Export checks the game, and packs only what its levels use.</source>
        <translation>Экспорт проверяет игру и упаковывает только то, что нужно её уровням.</translation>
    </message>
    <message>
        <source>To run the game, export it to a folder</source>
        <translation>Чтобы запустить игру, экспортируйте её в папку</translation>
    </message>
    <message>
        <source>Running it here needs %1</source>
        <translation>Для запуска здесь нужен %1</translation>
    </message>
    <message>
        <source>None: the levels follow in order</source>
        <translation>Нет: уровни идут по порядку</translation>
    </message>
    <message>
        <source>The world map, or the first level</source>
        <translation>Карта мира или первый уровень</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Colour of the menus</source>
        <translation>Цвет меню</translation>
    </message>
    <message>
        <source>A planet whose pins lead to the other levels</source>
        <translation>Планета, метки на которой ведут к другим уровням</translation>
    </message>
    <message>
        <source>Behind the title</source>
        <translation>Фон заставки</translation>
    </message>
    <message>
        <source>Title music</source>
        <translation>Музыка заставки</translation>
    </message>
    <message>
        <source>With none, the level behind the title plays its own</source>
        <translation>Если не задана, играет музыка фонового уровня</translation>
    </message>
    <message>
        <source>Name of the saves</source>
        <translation>Имя сохранений</translation>
    </message>
    <message>
        <source>If this is empty, a new title or author leaves players&apos; saves behind</source>
        <translation>Если поле пусто, при смене названия или автора игроки останутся без своих сохранений</translation>
    </message>
    <message>
        <source>Game settings</source>
        <translation>Настройки игры</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Level names</source>
        <translation>Названия уровней</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Финал</translation>
    </message>
    <message>
        <source>Credits. A line that starts with # is a heading.</source>
        <translation>Титры. Строка, начинающаяся с #, — заголовок.</translation>
    </message>
    <message>
        <source>Ending and credits</source>
        <translation>Финал и титры</translation>
    </message>
    <message>
        <source>Reword or translate what the game says. For a text of the status bar, type its English in the last row.</source>
        <translation>Измените или переведите тексты игры. Для текста из строки состояния впишите его по-английски в последнюю строку.</translation>
    </message>
    <message>
        <source>Menu text</source>
        <translation>Тексты меню</translation>
    </message>
    <message>
        <source>The game has no levels yet. Add one in the File menu.</source>
        <translation>В игре пока нет уровней. Добавьте уровень в меню «Файл».</translation>
    </message>
    <message>
        <source>A level with no name here goes by its own title, or its file&apos;s name.</source>
        <translation>Уровень без названия здесь называется по своему заголовку или имени файла.</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>По-английски</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>В этой игре</translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 КБ</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>Сначала сохранить изменения?</translation>
    </message>
    <message>
        <source>An export holds the levels as they were last saved.</source>
        <translation>В экспорт уровни попадают такими, какими были сохранены.</translation>
    </message>
    <message>
        <source>Export without them</source>
        <translation>Экспортировать без них</translation>
    </message>
    <message>
        <source>Game settings…</source>
        <translation>Настройки игры…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Stand at the pointer</source>
        <translation>Встать под указателем</translation>
    </message>
    <message>
        <source>Add at the left</source>
        <translation>Добавить слева</translation>
    </message>
    <message>
        <source>Add at the right</source>
        <translation>Добавить справа</translation>
    </message>
    <message>
        <source>Add at the top</source>
        <translation>Добавить сверху</translation>
    </message>
    <message>
        <source>Add at the bottom</source>
        <translation>Добавить снизу</translation>
    </message>
    <message>
        <source>Pick a flag to play its level. Drag to spin the world.</source>
        <translation>Выберите флажок, чтобы сыграть уровень. Тяните, чтобы вращать мир.</translation>
    </message>
    <message>
        <source>%1 to move, %2 to fire, Escape for the menu</source>
        <translation>%1 — движение, %2 — огонь, Escape — меню</translation>
    </message>
    <message>
        <source>an export did not write this file; move it, or choose another place</source>
        <translation>этот файл записан не экспортом; уберите его или выберите другое место</translation>
    </message>
    <message>
        <source>it is only a part; import the map or the model that uses it</source>
        <translation>это лишь часть; импортируйте карту или модель, которая её использует</translation>
    </message>
    <message>
        <source>Its longest side, where a crate&apos;s is 2; or a sprite&apos;s height in walls. With 0, a sensible size is chosen.</source>
        <translation>Длина наибольшей стороны (у ящика — 2) или высота спрайта в стенах. При 0 размер подбирается сам.</translation>
    </message>
    <message>
        <source>A grid map&apos;s enemy</source>
        <translation>Враг для клеточной карты</translation>
    </message>
    <message>
        <source>A grid map&apos;s prop or pickup</source>
        <translation>Предмет или бонус для клеточной карты</translation>
    </message>
    <message>
        <source>A wall is 64 pixels high.</source>
        <translation>Высота стены — 64 пикселя.</translation>
    </message>
    <message>
        <source>object %1: “%2” cannot be %3</source>
        <translation>объект %1: «%2» не может быть %3</translation>
    </message>
    <message>
        <source>Run this level</source>
        <translation>Запустить этот уровень</translation>
    </message>
    <message>
        <source>Size (frequency)</source>
        <translation>Размер (частота)</translation>
    </message>
    <message>
        <source>No pin on the world map, %1, leads to %2</source>
        <translation>Ни один флажок на карте мира, %1, не ведёт к %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Dark brick</source>
        <translation>Тёмный кирпич</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>Балки</translation>
    </message>
    <message>
        <source>Ceiling light</source>
        <translation>Плафон</translation>
    </message>
    <message>
        <source>Metal ceiling</source>
        <translation>Стальной потолок</translation>
    </message>
    <message>
        <source>Stone ceiling</source>
        <translation>Каменный потолок</translation>
    </message>
    <message>
        <source>Door frame</source>
        <translation>Дверная рама</translation>
    </message>
    <message>
        <source>Grate</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Лава</translation>
    </message>
    <message>
        <source>Metal floor</source>
        <translation>Стальной пол</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Мозаика</translation>
    </message>
    <message>
        <source>Floor tiles</source>
        <translation>Плитка</translation>
    </message>
    <message>
        <source>Metal panel</source>
        <translation>Стальная панель</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>Отдушина</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>Реактор</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>Песчаник</translation>
    </message>
    <message>
        <source>Cracked stone</source>
        <translation>Камень с трещиной</translation>
    </message>
    <message>
        <source>Frieze</source>
        <translation>Фриз</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Письмена</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Столб</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Экраны</translation>
    </message>
    <message>
        <source>Switch, off</source>
        <translation>Рычаг выкл.</translation>
    </message>
    <message>
        <source>Switch, on</source>
        <translation>Рычаг вкл.</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Пустыня</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Бетон</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Снег</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Сумерки</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>Пасмурно</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Краска</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Бочка</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Fir</source>
        <translation>Ель</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Цветы</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Плита</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Валун</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Клетка</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Битва</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Машины</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Храм</translation>
    </message>
    <message>
        <source>Stock kit</source>
        <translation>Стандартный</translation>
    </message>
    <message>
        <source>Ammunition box</source>
        <translation>Ящик патронов</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>Жаровня</translation>
    </message>
    <message>
        <source>Colossus</source>
        <translation>Колосс</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Колонна</translation>
    </message>
    <message>
        <source>Hanging lamp</source>
        <translation>Подвесная лампа</translation>
    </message>
    <message>
        <source>Medkit</source>
        <translation>Аптечка</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>Пальма</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Пистолет</translation>
    </message>
    <message>
        <source>Repeater</source>
        <translation>Автомат</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>Скарабей</translation>
    </message>
    <message>
        <source>Sentinel</source>
        <translation>Страж</translation>
    </message>
    <message>
        <source>Shotgun</source>
        <translation>Дробовик</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Терминал</translation>
    </message>
    <message>
        <source>Urn</source>
        <translation>Урна</translation>
    </message>
    <message>
        <source>it is the mapping of a Tiled map; import the map, and name this with --mapping</source>
        <translation>это сопоставление для карты Tiled; импортируйте карту, указав этот файл в --mapping</translation>
    </message>
    <message>
        <source>it is a planet kit; copy its folder into the project&apos;s “kits” folder</source>
        <translation>это набор деталей планеты; скопируйте его папку в папку «kits» проекта</translation>
    </message>
    <message>
        <source>it is a replay; open it in the editor, or run it with “diorama replay”</source>
        <translation>это запись игры; откройте её в редакторе или запустите командой «diorama replay»</translation>
    </message>
    <message>
        <source>it is a recipe; once it is in a project, “diorama bake” makes its asset</source>
        <translation>это рецепт; поместите его в проект, и «diorama bake» создаст из него ресурс</translation>
    </message>
    <message>
        <source>it is an entity type; copy it into the project&apos;s “entities” folder, or import a level that uses it</source>
        <translation>это тип объекта; скопируйте его в папку «entities» проекта или импортируйте уровень, который его использует</translation>
    </message>
    <message>
        <source>it is a project; open it, or import one of its levels</source>
        <translation>это проект; откройте его или импортируйте один из его уровней</translation>
    </message>
    <message>
        <source>Pin it on the world map</source>
        <translation>Отметить на карте мира</translation>
    </message>
    <message>
        <source>Start the game with it</source>
        <translation>Начинать игру с него</translation>
    </message>
    <message>
        <source>Edited or cheated: no replay</source>
        <translation>Правки или читы: без повтора</translation>
    </message>
    <message>
        <source>%1 frees the mouse, and Escape stops.</source>
        <translation>%1 освобождает мышь, Escape — стоп.</translation>
    </message>
    <message>
        <source>Escape stops.</source>
        <translation>Escape — стоп.</translation>
    </message>
    <message>
        <source>%1 pauses, and %2 rewinds.</source>
        <translation>%1 — пауза, %2 — назад.</translation>
    </message>
    <message>
        <source>WASD walks, Space fires and E opens doors. You can edit in the plan as you play.</source>
        <translation>WASD — идти, пробел — огонь, E — открыть дверь. План можно править во время игры.</translation>
    </message>
    <message>
        <source>Click builds what is chosen in the picture&apos;s tray, and right-click sinks. Drag spins.</source>
        <translation>Щелчок строит то, что выбрано слева на картинке, правый — опускает. Перетаскивание вращает.</translation>
    </message>
    <message>
        <source>%1 opens doors</source>
        <translation>%1 — открыть дверь</translation>
    </message>
    <message>
        <source>Exit sign</source>
        <translation>Знак выхода</translation>
    </message>
    <message>
        <source>Click to build what is chosen in the palette. Right-click sinks.</source>
        <translation>Щелчок строит выбранное в палитре. Правый щелчок опускает.</translation>
    </message>
    <message>
        <source>it is not what %1 last made, so it is kept; --overwrite replaces it</source>
        <translation>это не то, что в последний раз создал %1, поэтому файл оставлен; --overwrite заменит его</translation>
    </message>
    <message>
        <source>this is not a replay, so it is left alone; name a new file, such as run%1</source>
        <translation>это не запись игры, поэтому файл не тронут; укажите новый, например run%1</translation>
    </message>
    <message numerus="yes">
        <source>it has %n earlier version(s)</source>
        <translation>
            <numerusform>у него %n прежняя версия</numerusform>
            <numerusform>у него %n прежние версии</numerusform>
            <numerusform>у него %n прежних версий</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a replaced file…</source>
        <translation>Вернуть заменённый файл…</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Сохранение %1</translation>
    </message>
    <message>
        <source>“%1” cannot be undone.</source>
        <translation>«%1» нельзя отменить.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Отменено: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be redone.</source>
        <translation>«%1» нельзя повторить.</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Повторено: %1</translation>
    </message>
    <message>
        <source>Change the colours</source>
        <translation>Изменение цветов</translation>
    </message>
    <message>
        <source>The editor cannot start.</source>
        <translation>Редактор не может запуститься.</translation>
    </message>
    <message>
        <source>Find the project…</source>
        <translation>Найти проект…</translation>
    </message>
    <message>
        <source>The folder %1 is gone. It may have been moved or renamed.</source>
        <translation>Папки %1 больше нет. Возможно, её переместили или переименовали.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since. It stays as it is, and your version opens beside it as an untitled level.</source>
        <translation>С тех пор %1 изменился на диске. Он останется как есть, а ваша версия откроется рядом как уровень без имени.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Переименование %1</translation>
    </message>
    <message>
        <source>Restore a replaced file</source>
        <translation>Вернуть заменённый файл</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранён</translation>
    </message>
    <message>
        <source>Diorama has replaced no file of this project.</source>
        <translation>Diorama не заменяла файлов этого проекта.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>Возврат %1</translation>
    </message>
    <message>
        <source>%1 If you replace it, it is kept among the earlier versions.</source>
        <translation>%1 Если заменить его, он останется среди прежних версий.</translation>
    </message>
    <message>
        <source>Change the order of the levels</source>
        <translation>Изменение порядка уровней</translation>
    </message>
    <message>
        <source>The project&apos;s folder is now %1</source>
        <translation>Теперь папка проекта — %1</translation>
    </message>
    <message>
        <source>JSON has no comments; remove this one</source>
        <translation>в JSON не бывает комментариев; удалите этот</translation>
    </message>
    <message>
        <source>JSON has no single quotes; use &quot;</source>
        <translation>в JSON не бывает одинарных кавычек; используйте &quot;</translation>
    </message>
    <message>
        <source>%1 is a curly quote; use &quot;</source>
        <translation>%1 — типографская кавычка; используйте &quot;</translation>
    </message>
    <message>
        <source>this is a no-break space; use a plain one</source>
        <translation>это неразрывный пробел; поставьте обычный</translation>
    </message>
    <message>
        <source>this text lacks its closing &quot;, or holds a line break or a tab; write those as \n and \t</source>
        <translation>в тексте нет закрывающей &quot; либо есть перенос строки или табуляция; пишите их как \n и \t</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>этот текст не в UTF-8; сохраните файл в UTF-8</translation>
    </message>
    <message>
        <source>a backslash in a text must be doubled; in a path, use forward slashes</source>
        <translation>обратную косую черту в тексте нужно удвоить; в пути используйте прямые</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>число %1 слишком велико</translation>
    </message>
    <message>
        <source>the JSON ends too early; the file may be cut off, or lack a closing bracket</source>
        <translation>JSON кончается слишком рано; файл обрезан или в нём нет закрывающей скобки</translation>
    </message>
    <message>
        <source>“%1” follows the end of the JSON</source>
        <translation>«%1» стоит после конца JSON</translation>
    </message>
    <message>
        <source>JSON allows no comma before “%1”; remove it</source>
        <translation>в JSON нельзя ставить запятую перед «%1»; удалите её</translation>
    </message>
    <message>
        <source>%1,%2 has a decimal comma; write %1.%2</source>
        <translation>в %1,%2 десятичная запятая; пишите %1.%2</translation>
    </message>
    <message>
        <source>the key %1 needs double quotes</source>
        <translation>ключу %1 нужны двойные кавычки</translation>
    </message>
    <message>
        <source>a colon is missing after %1</source>
        <translation>после %1 не хватает двоеточия</translation>
    </message>
    <message>
        <source>“%1” does not match the bracket that is open</source>
        <translation>«%1» не соответствует открытой скобке</translation>
    </message>
    <message>
        <source>a comma is missing after %1</source>
        <translation>после %1 не хватает запятой</translation>
    </message>
    <message>
        <source>“%1” cannot stand here in JSON</source>
        <translation>«%1» не может стоять здесь в JSON</translation>
    </message>
    <message>
        <source>“%1” is not a JSON value: a number such as 0.5, true, false, null, or text in double quotes</source>
        <translation>«%1» — не значение JSON: нужно число вроде 0.5, true, false, null или текст в двойных кавычках</translation>
    </message>
    <message>
        <source>the key “%1” is there twice; keep one, or join the two</source>
        <translation>ключ «%1» встречается дважды; оставьте один или объедините их</translation>
    </message>
    <message>
        <source>The key “%1” is not known; it is kept, and does nothing</source>
        <translation>Ключ «%1» неизвестен; он сохраняется и ни на что не влияет</translation>
    </message>
    <message>
        <source>The key “%1” is not known, and does nothing; did you mean “%2”?</source>
        <translation>Ключ «%1» неизвестен и ни на что не влияет; может быть, «%2»?</translation>
    </message>
    <message>
        <source>“%1” must be %2</source>
        <translation>для «%1» нужно: %2</translation>
    </message>
    <message>
        <source>a colour such as “cf5f36”, or a list of them</source>
        <translation>цвет вроде «cf5f36» или список цветов</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a file, or a list of up to %1</source>
        <translation>файл или список не длиннее %1</translation>
    </message>
    <message>
        <source>“%1” does nothing here; it belongs under %2</source>
        <translation>«%1» здесь ни на что не влияет; его место под %2</translation>
    </message>
    <message>
        <source>%1 needs a line of its own</source>
        <translation>для %1 нужна отдельная строка</translation>
    </message>
    <message>
        <source>%1. Did you mean “%2”?</source>
        <translation>%1. Может быть, «%2»?</translation>
    </message>
    <message>
        <source>“%1” is set again on line %2, so this line does nothing</source>
        <translation>«%1» снова задан в строке %2, поэтому эта строка ни на что не влияет</translation>
    </message>
    <message>
        <source>There is no material “%1”; its health is kept, and does nothing</source>
        <translation>Материала «%1» нет; его прочность сохраняется и ни на что не влияет</translation>
    </message>
    <message>
        <source>Shots pass “%1”, so its health does nothing</source>
        <translation>Снаряды проходят сквозь «%1», поэтому его прочность ни на что не влияет</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Сделать комментарием</translation>
    </message>
    <message>
        <source>Write %1 above it</source>
        <translation>Написать %1 выше</translation>
    </message>
    <message>
        <source>“%1” is not known in a material; did you mean “%2”?</source>
        <translation>«%1» в материале неизвестно; может быть, «%2»?</translation>
    </message>
    <message>
        <source>no combiner uses the texture “%1”, so it does not show</source>
        <translation>ни один смеситель не использует текстуру «%1», поэтому её не видно</translation>
    </message>
    <message>
        <source>“%1” comes after the last field; it is kept, and does nothing</source>
        <translation>«%1» стоит после последнего поля; оно сохраняется и ни на что не влияет</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>событие</translation>
    </message>
    <message>
        <source>an action</source>
        <translation>действие</translation>
    </message>
    <message>
        <source>a counter</source>
        <translation>счётчик</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>a file&apos;s path in quotes</source>
        <translation>путь к файлу в кавычках</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>“else” needs an “if” before the colon</source>
        <translation>для «else» нужно «if» перед двоеточием</translation>
    </message>
    <message>
        <source>“%1” is not known here; did you mean “%2”?</source>
        <translation>«%1» здесь неизвестно; может быть, «%2»?</translation>
    </message>
    <message>
        <source>“%1” cannot stand here</source>
        <translation>«%1» не может стоять здесь</translation>
    </message>
    <message>
        <source>the rule ends where %1 should follow</source>
        <translation>правило кончается там, где ожидается %1</translation>
    </message>
    <message>
        <source>%1 should stand in the place of “%2”</source>
        <translation>на месте «%2» ожидается %1</translation>
    </message>
    <message>
        <source>this number must be from %1 to %2</source>
        <translation>это число должно быть от %1 до %2</translation>
    </message>
    <message>
        <source>counters hold whole numbers only</source>
        <translation>в счётчиках бывают только целые числа</translation>
    </message>
    <message>
        <source>a condition can be nested at most %1 deep</source>
        <translation>вложенность условия не может быть больше %1</translation>
    </message>
    <message>
        <source>a question can have at most %1 answers</source>
        <translation>ответов на вопрос может быть не больше %1</translation>
    </message>
    <message>
        <source>the rules did more than %1 things in one tick</source>
        <translation>правила выполнили больше %1 действий за один такт</translation>
    </message>
    <message>
        <source>more than %1 rules are waiting at once</source>
        <translation>одновременно ждут больше %1 правил</translation>
    </message>
    <message>
        <source>more than %1 spawned entities are in the level at once</source>
        <translation>на уровне одновременно больше %1 порождённых объектов</translation>
    </message>
    <message>
        <source>rules have set each other off %1 times in one tick, as in a loop</source>
        <translation>правила вызвали друг друга по кругу, число вызовов за один такт: %1</translation>
    </message>
    <message>
        <source>a backslash in a text is written twice, and a path has forward slashes</source>
        <translation>обратная косая черта в тексте пишется дважды, а в пути черты прямые</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>у этого текста нет закрывающей кавычки</translation>
    </message>
    <message>
        <source>a text goes between straight double quotes: %1</source>
        <translation>текст пишется в прямых двойных кавычках: %1</translation>
    </message>
    <message>
        <source>a number has a decimal point, and no comma</source>
        <translation>в числе ставится десятичная точка, а не запятая</translation>
    </message>
    <message>
        <source>a rule can have at most %1 bytes</source>
        <translation>длина правила в байтах не может быть больше %1</translation>
    </message>
    <message>
        <source>The level begins, or the entity is spawned</source>
        <translation>Начинается уровень или появляется объект</translation>
    </message>
    <message>
        <source>So many seconds have passed again</source>
        <translation>Снова прошло столько-то секунд</translation>
    </message>
    <message>
        <source>A player comes onto it</source>
        <translation>Игрок входит в него</translation>
    </message>
    <message>
        <source>A player leaves it</source>
        <translation>Игрок выходит из него</translation>
    </message>
    <message>
        <source>A player uses it</source>
        <translation>Игрок использует его</translation>
    </message>
    <message>
        <source>A player picks it up</source>
        <translation>Игрок подбирает его</translation>
    </message>
    <message>
        <source>It loses health</source>
        <translation>Он теряет здоровье</translation>
    </message>
    <message>
        <source>It dies, or is destroyed</source>
        <translation>Он погибает или разрушается</translation>
    </message>
    <message>
        <source>A link or a rule fires it</source>
        <translation>Его запускает связь или правило</translation>
    </message>
    <message>
        <source>Gives a counter a value</source>
        <translation>Задаёт значение счётчика</translation>
    </message>
    <message>
        <source>Adds to a counter, or with a minus takes away</source>
        <translation>Прибавляет к счётчику, а с минусом отнимает</translation>
    </message>
    <message>
        <source>Opens it, and keeps it open</source>
        <translation>Открывает и оставляет открытым</translation>
    </message>
    <message>
        <source>Closes it again</source>
        <translation>Снова закрывает</translation>
    </message>
    <message>
        <source>Does what a link to it would</source>
        <translation>Делает то же, что связь с ним</translation>
    </message>
    <message>
        <source>Makes a new entity of a type</source>
        <translation>Создаёт новый объект заданного типа</translation>
    </message>
    <message>
        <source>Takes it out of the level</source>
        <translation>Убирает с уровня</translation>
    </message>
    <message>
        <source>Sets it moving, to a place if one is named</source>
        <translation>Приводит в движение, к месту, если оно названо</translation>
    </message>
    <message>
        <source>Puts it somewhere else at once</source>
        <translation>Сразу переносит в другое место</translation>
    </message>
    <message>
        <source>Shows a text, in which {gold} shows that counter</source>
        <translation>Показывает текст, где {gold} — значение этого счётчика</translation>
    </message>
    <message>
        <source>Waits for an answer, and puts its number, from 1, into a counter</source>
        <translation>Ждёт ответа и кладёт его номер, начиная с 1, в счётчик</translation>
    </message>
    <message>
        <source>Plays a sound once</source>
        <translation>Один раз проигрывает звук</translation>
    </message>
    <message>
        <source>Changes the music; an empty text stops it</source>
        <translation>Меняет музыку; пустой текст её выключает</translation>
    </message>
    <message>
        <source>Holds back the rest of this rule</source>
        <translation>Задерживает остаток этого правила</translation>
    </message>
    <message>
        <source>A player who loses starts again from here</source>
        <translation>Проигравший игрок начнёт отсюда</translation>
    </message>
    <message>
        <source>Wins the level</source>
        <translation>Уровень выигран</translation>
    </message>
    <message>
        <source>Loses the level</source>
        <translation>Уровень проигран</translation>
    </message>
    <message>
        <source>Wins the level, and goes on to another</source>
        <translation>Уровень выигран, дальше идёт другой</translation>
    </message>
    <message>
        <source>All that you have built will be lost.</source>
        <translation>Всё, что вы построили, пропадёт.</translation>
    </message>
    <message>
        <source>the saved game&apos;s “%1” is damaged, or does not fit this level</source>
        <translation>«%1» в сохранённой игре повреждено или не подходит к этому уровню</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a picture of %1 × %2 pixels (framebuffer status %3)</source>
        <translation>видеодрайвер не может нарисовать картинку %1 × %2 пикселей (состояние буфера кадра %3)</translation>
    </message>
    <message>
        <source>the graphics driver cannot build the shader of %1 and %2: %3</source>
        <translation>видеодрайвер не может собрать шейдер из %1 и %2: %3</translation>
    </message>
    <message>
        <source>Keep it under “%1”</source>
        <translation>Перенести в «%1»</translation>
    </message>
    <message>
        <source>Rename it to “%1”</source>
        <translation>Переименовать в «%1»</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Легенда</translation>
    </message>
    <message>
        <source>this is not a saved game</source>
        <translation>это не сохранённая игра</translation>
    </message>
    <message>
        <source>this player lacks the kind of world that %1 is; start the game with the program that it was exported with</source>
        <translation>в этом проигрывателе нет такого вида мира, как %1; запустите игру программой, с которой её экспортировали</translation>
    </message>
    <message>
        <source>it holds an export for another system; give each system a place of its own</source>
        <translation>здесь лежит экспорт для другой системы; выделите каждой системе своё место</translation>
    </message>
    <message>
        <source>it was edited after the last export; put your lines in a %1 in the project&apos;s folder, which every export includes, and remove this export</source>
        <translation>файл изменён после прошлого экспорта; поместите свои строки в %1 в папке проекта, он входит в каждый экспорт, и удалите этот экспорт</translation>
    </message>
    <message>
        <source>it was edited after the last export; move it, or choose another place</source>
        <translation>файл изменён после прошлого экспорта; переместите его или выберите другое место</translation>
    </message>
    <message>
        <source>it is not a zip file that Diorama can read</source>
        <translation>это не zip-файл, который Diorama может прочитать</translation>
    </message>
    <message>
        <source>the folder is gone; it may have been moved or renamed</source>
        <translation>папки больше нет; возможно, её переместили или переименовали</translation>
    </message>
    <message>
        <source>it has changed on disk since Diorama read it</source>
        <translation>файл изменился на диске после того, как Diorama его прочитала</translation>
    </message>
    <message>
        <source>%1 belongs to what is replaced, and is removed</source>
        <translation>%1 относится к заменяемому и удаляется</translation>
    </message>
    <message>
        <source>the divider “%1” is from a level of another size, so the entities beside it may be out of place</source>
        <translation>разделитель «%1» взят из уровня другого размера, поэтому объекты рядом с ним могут стоять не на месте</translation>
    </message>
    <message>
        <source>“id” must be text, in double quotes</source>
        <translation>«id» должен быть текстом в двойных кавычках</translation>
    </message>
    <message>
        <source>two entities have the id “%1”; if a merge kept both, remove one, and if one is a copy, remove its “id”</source>
        <translation>у двух объектов id «%1»; если слияние оставило оба, удалите один, а если это копия, удалите у неё «id»</translation>
    </message>
    <message>
        <source>it holds “%1”, which the legend lacks</source>
        <translation>в нём есть «%1», чего нет в легенде</translation>
    </message>
    <message>
        <source>the row “%1” is missing</source>
        <translation>нет строки «%1»</translation>
    </message>
    <message>
        <source>a row near “%1” has no label; it may be from a branch in format version 1</source>
        <translation>у строки рядом с «%1» нет метки; возможно, она из ветки с форматом версии 1</translation>
    </message>
    <message>
        <source>the row “%1” is there twice, as after a merge; make one row of the two</source>
        <translation>строка «%1» встречается дважды, как после слияния; сделайте из двух одну</translation>
    </message>
    <message numerus="yes">
        <source>the row “%1” is from a level of another size; this one has %n row(s)</source>
        <translation>
            <numerusform>строка «%1» взята из уровня другого размера; в этом %n строка</numerusform>
            <numerusform>строка «%1» взята из уровня другого размера; в этом %n строки</numerusform>
            <numerusform>строка «%1» взята из уровня другого размера; в этом %n строк</numerusform>
        </translation>
    </message>
    <message>
        <source>the row “%1” is out of place, near “%2”; a merge may have lost or doubled rows</source>
        <translation>строка «%1» стоит не на месте, рядом с «%2»; слияние могло потерять или удвоить строки</translation>
    </message>
    <message>
        <source>%1 in the legend must be a letter, a layer and a name</source>
        <translation>%1 в легенде должно состоять из буквы, слоя и имени</translation>
    </message>
    <message>
        <source>in layer “%1”, “%2” stands for both %3 and %4, as two branches chose that letter; give one a free letter, in the legend and in the cells that its branch painted</source>
        <translation>в слое «%1» «%2» означает и %3, и %4: две ветки выбрали одну букву; дайте одной из текстур свободную букву в легенде и в клетках её ветки</translation>
    </message>
    <message>
        <source>layer “%1” has more than %2 names</source>
        <translation>в слое «%1» больше %2 имён</translation>
    </message>
    <message>
        <source>layer “%1” has “names”, from format version 1; version 2 has them in “legend”</source>
        <translation>в слое «%1» есть «names» из формата версии 1; в версии 2 они лежат в «legend»</translation>
    </message>
    <message>
        <source>“role” must be one of %1</source>
        <translation>«role» должно быть одним из: %1</translation>
    </message>
    <message>
        <source>Its name differs from %1 only in case, so a game can hold just one of them; rename or remove one</source>
        <translation>Имя отличается от %1 только регистром, а в игре может быть лишь один из них; переименуйте или удалите один</translation>
    </message>
    <message>
        <source>Diorama needs OpenGL 3.3, and the graphics driver gave it none. Updating the driver may help.</source>
        <translation>Diorama нужен OpenGL 3.3, а видеодрайвер его не дал. Может помочь обновление драйвера.</translation>
    </message>
    <message>
        <source>there is a level or an asset of this name; --overwrite replaces it</source>
        <translation>уровень или ресурс с таким именем уже есть; --overwrite заменит его</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Поведение</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Undo brings it back, and it stays among the earlier versions.</source>
        <translation>Отмена вернёт его, и он останется среди прежних версий.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Удаление %1</translation>
    </message>
    <message>
        <source>%1, never saved. %2</source>
        <translation>%1, ни разу не сохранялся. %2</translation>
    </message>
    <message>
        <source>%1 is no longer there. Your version opens as an untitled level of the open project.</source>
        <translation>%1 больше нет. Ваша версия откроется как уровень без имени в открытом проекте.</translation>
    </message>
    <message>
        <source>It has changed on disk, and this does not include those changes.</source>
        <translation>Он изменился на диске, и здесь этих изменений нет.</translation>
    </message>
    <message>
        <source>What it holds now was not made here.</source>
        <translation>Его нынешнее содержимое создано не здесь.</translation>
    </message>
    <message>
        <source>%1 uses it now</source>
        <translation>теперь его использует %1</translation>
    </message>
    <message>
        <source>Rename a counter</source>
        <translation>Переименование счётчика</translation>
    </message>
    <message>
        <source>A counter&apos;s name can have only letters, digits and “_”.</source>
        <translation>В имени счётчика могут быть только буквы, цифры и «_».</translation>
    </message>
    <message>
        <source>There is a counter named “%1” already.</source>
        <translation>Счётчик «%1» уже есть.</translation>
    </message>
    <message>
        <source>The counter “%1” is built in, and keeps its name.</source>
        <translation>Счётчик «%1» встроенный, его имя не меняется.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Счётчики</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>Сначала</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Не меньше</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Не больше</translation>
    </message>
    <message>
        <source>Kept for</source>
        <translation>Хранится</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>Один уровень</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Вся игра</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Каждый игрок</translation>
    </message>
    <message>
        <source>Counters and rules</source>
        <translation>Счётчики и правила</translation>
    </message>
    <message>
        <source>To give a counter a start or limits, or to keep it from level to level, type its name in the last row.</source>
        <translation>Чтобы задать счётчику начало или пределы либо хранить его между уровнями, впишите его имя в последнюю строку.</translation>
    </message>
    <message>
        <source>These rules run in every level.</source>
        <translation>Эти правила действуют на каждом уровне.</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Пройден за %1</translation>
    </message>
    <message>
        <source>Lost at %1</source>
        <translation>Проигран на %1</translation>
    </message>
    <message>
        <source>Stuck at %1</source>
        <translation>Застрял на %1</translation>
    </message>
    <message>
        <source>How the bot fares in this level. Click to watch its run.</source>
        <translation>Как бот справляется с этим уровнем. Щёлкните, чтобы посмотреть его забег.</translation>
    </message>
    <message>
        <source>Search rules and counters</source>
        <translation>Поиск правил и счётчиков</translation>
    </message>
    <message>
        <source>Double-click a counter to rename it, or during play, to change its value.</source>
        <translation>Двойной щелчок переименовывает счётчик, а во время игры меняет его значение.</translation>
    </message>
    <message>
        <source>This rule has not run so far.</source>
        <translation>Это правило ещё не срабатывало.</translation>
    </message>
    <message>
        <source>No rules yet. Select an entity, and choose “Add a rule” in the Inspector.</source>
        <translation>Правил пока нет. Выберите объект и нажмите «Добавить правило» в свойствах.</translation>
    </message>
    <message>
        <source>The counter keeps its name.</source>
        <translation>Имя счётчика не изменилось.</translation>
    </message>
    <message>
        <source>“%1” has no link, no rule and no message</source>
        <translation>У «%1» нет ни связи, ни правила, ни сообщения</translation>
    </message>
    <message>
        <source>“%1” is cut off by a wall that slides, or by a teleport</source>
        <translation>«%1» отрезан сдвигающейся стеной или телепортом</translation>
    </message>
    <message>
        <source>“%1” waits, but nothing within reach calls it</source>
        <translation>«%1» ждёт, но ничто доступное его не вызывает</translation>
    </message>
    <message>
        <source>Let it be there from the start</source>
        <translation>Пусть будет с самого начала</translation>
    </message>
    <message>
        <source>The exit cannot be reached: the key “%1” is behind the door at %2, %3</source>
        <translation>До выхода не добраться: ключ «%1» лежит за дверью в %2, %3</translation>
    </message>
    <message>
        <source>The exit cannot be reached: nothing within reach gives “%1” for the door at %2, %3</source>
        <translation>До выхода не добраться: ничто доступное не даёт «%1» для двери в %2, %3</translation>
    </message>
    <message>
        <source>its way is blocked at %1, %2</source>
        <translation>его путь перекрыт в %1, %2</translation>
    </message>
    <message>
        <source>it cannot get through the door at %1, %2</source>
        <translation>он не может пройти в дверь в %1, %2</translation>
    </message>
    <message>
        <source>it runs out of ammunition at %1, %2</source>
        <translation>у него кончаются патроны в %1, %2</translation>
    </message>
    <message>
        <source>it dies at %1, %2</source>
        <translation>он погибает в %1, %2</translation>
    </message>
    <message>
        <source>the floor that hurts kills it at %1, %2</source>
        <translation>опасный пол убивает его в %1, %2</translation>
    </message>
    <message>
        <source>a rule makes it lose at %1, %2</source>
        <translation>он проигрывает из-за правила в %1, %2</translation>
    </message>
    <message>
        <source>it has got as far as %1, %2</source>
        <translation>он дошёл до %1, %2</translation>
    </message>
    <message>
        <source>it finds no way on from %1, %2</source>
        <translation>он не находит пути дальше из %1, %2</translation>
    </message>
    <message>
        <source>The level cannot be won: it has no exit, and nothing within reach sets off “%1”</source>
        <translation>Уровень нельзя выиграть: выхода нет, и ничто доступное не запускает «%1»</translation>
    </message>
    <message>
        <source>The exit waits, but nothing within reach calls it</source>
        <translation>Выход ждёт, но ничто доступное его не вызывает</translation>
    </message>
    <message>
        <source>The bot had not finished when the check&apos;s time ran out: %1</source>
        <translation>Бот не успел закончить за время проверки: %1</translation>
    </message>
    <message>
        <source>The bot cannot finish, even with the enemies harmless: %1</source>
        <translation>Бот не может пройти уровень даже с безобидными врагами: %1</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Обход</translation>
    </message>
    <message>
        <source>Click an enemy or a character, then each point of its round. Drag moves a point, and right-click removes one.</source>
        <translation>Щёлкните врага или персонажа, затем каждую точку его обхода. Перетаскивание двигает точку, правый щелчок удаляет.</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 items</source>
        <translation>в «%1» может быть элементов не больше %2</translation>
    </message>
    <message>
        <source>“%1” is no type that can be dropped</source>
        <translation>«%1» — не тот тип, который может выпасть</translation>
    </message>
    <message>
        <source>“role” must be enemy, weapon, pickup, prop, character, door, switch, plate, exit or player</source>
        <translation>«role» должно быть enemy, weapon, pickup, prop, character, door, switch, plate, exit или player</translation>
    </message>
    <message>
        <source>a weapon can have only one second fire</source>
        <translation>у оружия может быть только один второй режим огня</translation>
    </message>
    <message>
        <source>“%1” defines the player already</source>
        <translation>игрока уже определяет «%1»</translation>
    </message>
    <message>
        <source>You need: %1</source>
        <translation>Нужно: %1</translation>
    </message>
    <message>
        <source>Absent until a link or a rule fires it.</source>
        <translation>Отсутствует, пока его не запустит связь или правило.</translation>
    </message>
    <message>
        <source>A counter that must be above 0, in place of a coloured key.</source>
        <translation>Счётчик, который должен быть больше 0, вместо цветного ключа.</translation>
    </message>
    <message>
        <source>Only a link or a rule opens it.</source>
        <translation>Открывается только связью или правилом.</translation>
    </message>
    <message>
        <source>In cells. With 0, an arm&apos;s length for melee, and else as far as can be seen.</source>
        <translation>В клетках. При 0 — длина руки для ближнего боя, иначе сколько видно.</translation>
    </message>
    <message>
        <source>Seconds to wind up</source>
        <translation>Секунд на замах</translation>
    </message>
    <message>
        <source>Missile&apos;s cells a second</source>
        <translation>Скорость снаряда, клеток в секунду</translation>
    </message>
    <message>
        <source>Splash in cells</source>
        <translation>Радиус взрыва в клетках</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Отскоки</translation>
    </message>
    <message>
        <source>Homing in degrees a second</source>
        <translation>Наведение, градусов в секунду</translation>
    </message>
    <message>
        <source>Paid from</source>
        <translation>Расходует</translation>
    </message>
    <message>
        <source>If this is empty, shots take ammo and melee is free.</source>
        <translation>Если пусто, выстрелы тратят патроны, а ближний бой бесплатен.</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Вспышка</translation>
    </message>
    <message>
        <source>From this per cent of health down</source>
        <translation>С этого процента здоровья и ниже</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>Роняет</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Chance in per cent</source>
        <translation>Шанс в процентах</translation>
    </message>
    <message>
        <source>Overkill</source>
        <translation>Избыточный урон</translation>
    </message>
    <message>
        <source>It bursts if the last hit does this much more damage than it took. With 0, never.</source>
        <translation>Разлетается, если последний удар настолько сильнее, чем было нужно. При 0 — никогда.</translation>
    </message>
    <message>
        <source>Height of flight</source>
        <translation>Высота полёта</translation>
    </message>
    <message>
        <source>Above 0, it crosses cells that block movement.</source>
        <translation>Выше 0 он пересекает клетки, закрытые для движения.</translation>
    </message>
    <message>
        <source>More attacks</source>
        <translation>Другие атаки</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>Наименьшее расстояние</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Фазы</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Босс</translation>
    </message>
    <message>
        <source>A bar shows its name and health while it fights.</source>
        <translation>Пока он сражается, полоса показывает его имя и здоровье.</translation>
    </message>
    <message>
        <source>Cells that it guards</source>
        <translation>Радиус охраны в клетках</translation>
    </message>
    <message>
        <source>It goes back to its post when the player is further from that. With 0, it hunts anywhere.</source>
        <translation>Возвращается на пост, когда игрок дальше. При 0 преследует везде.</translation>
    </message>
    <message>
        <source>Per cent of health at which it flees</source>
        <translation>Процент здоровья, при котором бежит</translation>
    </message>
    <message>
        <source>Shots in a magazine</source>
        <translation>Выстрелов в магазине</translation>
    </message>
    <message>
        <source>With 0, it has none.</source>
        <translation>При 0 магазина нет.</translation>
    </message>
    <message>
        <source>Seconds to change it</source>
        <translation>Секунд на его смену</translation>
    </message>
    <message>
        <source>Second fire</source>
        <translation>Второй режим огня</translation>
    </message>
    <message>
        <source>One attack, for the right mouse button.</source>
        <translation>Одна атака, для правой кнопки мыши.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Даёт</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Усиление</translation>
    </message>
    <message>
        <source>Seconds of power</source>
        <translation>Секунд усиления</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Персонаж</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Персонажи</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рама</translation>
    </message>
    <message>
        <source>Seconds that it stays open</source>
        <translation>Секунд остаётся открытой</translation>
    </message>
    <message>
        <source>With 0, until a rule closes it.</source>
        <translation>При 0 — пока её не закроет правило.</translation>
    </message>
    <message>
        <source>Opening sound</source>
        <translation>Звук открывания</translation>
    </message>
    <message>
        <source>Closing sound</source>
        <translation>Звук закрывания</translation>
    </message>
    <message>
        <source>Locked sound</source>
        <translation>Звук замка</translation>
    </message>
    <message>
        <source>When it is on</source>
        <translation>Когда включён</translation>
    </message>
    <message>
        <source>Once it is trodden on</source>
        <translation>Когда на неё наступили</translation>
    </message>
    <message>
        <source>Cells a second when running</source>
        <translation>Клеток в секунду бегом</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>The per cent of damage that the counter armour takes, while it lasts.</source>
        <translation>Процент урона, который принимает счётчик armour, пока не кончится.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Лицо</translation>
    </message>
    <message>
        <source>It walks to each point, back to its post, and round again.</source>
        <translation>Идёт к каждой точке, возвращается на пост и начинает снова.</translation>
    </message>
    <message>
        <source>Armour %1</source>
        <translation>Броня %1</translation>
    </message>
    <message>
        <source>Grunt</source>
        <translation>Рядовой</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Разведчик</translation>
    </message>
    <message>
        <source>Sniper</source>
        <translation>Снайпер</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Тяжёлый</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Жизнь</translation>
    </message>
    <message>
        <source>Write a name as name=gate, or as name=&quot;north gate&quot;</source>
        <translation>Имя пишется как name=gate или name=&quot;north gate&quot;</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 «%2»</translation>
    </message>
    <message>
        <source>Each “%1”</source>
        <translation>Каждый «%1»</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>Остановлено: %1</translation>
    </message>
    <message>
        <source>Its condition turned true</source>
        <translation>Его условие стало верным</translation>
    </message>
    <message>
        <source>“%1” happened to %2</source>
        <translation>«%1» случилось: %2</translation>
    </message>
    <message>
        <source>“%1” happened</source>
        <translation>Случилось «%1»</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation>%1 было %2</translation>
    </message>
    <message>
        <source>Its “if” failed, so its “else” ran</source>
        <translation>Его «if» не выполнилось, поэтому сработало «else»</translation>
    </message>
    <message>
        <source>A rule reads the counter “%1”, but nothing changes it</source>
        <translation>Правило читает счётчик «%1», но его ничто не меняет</translation>
    </message>
    <message>
        <source>Nothing in the level is named “%1”</source>
        <translation>На уровне нет ничего с именем «%1»</translation>
    </message>
    <message>
        <source>“%1” is not a type that a rule can spawn</source>
        <translation>«%1» — не тот тип, который правило может породить</translation>
    </message>
    <message>
        <source>“%1” cannot happen to the level; put a name before it</source>
        <translation>«%1» не может случиться с уровнем; поставьте перед ним имя</translation>
    </message>
    <message>
        <source>“%1” never happens to “%2”</source>
        <translation>«%1» никогда не случается с «%2»</translation>
    </message>
    <message>
        <source>“%1” does nothing to “%2”</source>
        <translation>«%1» никак не действует на «%2»</translation>
    </message>
    <message>
        <source>%1; did you mean “%2”?</source>
        <translation>%1; может быть, «%2»?</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>Написать «%1»</translation>
    </message>
    <message>
        <source>In the type “%1”: %2</source>
        <translation>В типе «%1»: %2</translation>
    </message>
    <message>
        <source>In the rule “%1”: %2</source>
        <translation>В правиле «%1»: %2</translation>
    </message>
    <message>
        <source>The rule “%1” has a blank to fill in</source>
        <translation>В правиле «%1» нужно заполнить пропуск</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>Каждый раз</translation>
    </message>
    <message>
        <source>Only the first time</source>
        <translation>Только в первый раз</translation>
    </message>
    <message>
        <source>Only while a condition holds</source>
        <translation>Только пока верно условие</translation>
    </message>
    <message>
        <source>What to do when the “if” fails</source>
        <translation>Что делать, если «if» не выполнилось</translation>
    </message>
    <message>
        <source>a condition turns true</source>
        <translation>условие становится верным</translation>
    </message>
    <message>
        <source>The rule&apos;s own entity</source>
        <translation>Объект самого правила</translation>
    </message>
    <message>
        <source>Whoever set the rule off</source>
        <translation>Тот, кто запустил правило</translation>
    </message>
    <message>
        <source>How many of them are left</source>
        <translation>Сколько их осталось</translation>
    </message>
    <message>
        <source>Their health, added up</source>
        <translation>Их здоровье в сумме</translation>
    </message>
    <message>
        <source>From 0 to one less than a number</source>
        <translation>От 0 до числа без единицы</translation>
    </message>
    <message>
        <source>Make it one entity&apos;s own counter</source>
        <translation>Сделать счётчиком одного объекта</translation>
    </message>
    <message>
        <source>Make it a shared counter</source>
        <translation>Сделать общим счётчиком</translation>
    </message>
    <message>
        <source>is</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>не равно</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>меньше</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>не больше</translation>
    </message>
    <message>
        <source>is more than</source>
        <translation>больше</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>не меньше</translation>
    </message>
    <message>
        <source>Another must hold too</source>
        <translation>Должно выполняться и другое</translation>
    </message>
    <message>
        <source>Another may hold instead</source>
        <translation>Либо выполняется другое</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Наоборот</translation>
    </message>
    <message>
        <source>Do it earlier</source>
        <translation>Выполнить раньше</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Добавить ответ</translation>
    </message>
    <message>
        <source>From the checkpoint</source>
        <translation>С контрольной точки</translation>
    </message>
    <message>
        <source>a link</source>
        <translation>связь</translation>
    </message>
    <message>
        <source>the rule “%1”</source>
        <translation>правило «%1»</translation>
    </message>
    <message>
        <source>%1 was stopped in tick %2: %3</source>
        <translation>%1 остановлено в такте %2: %3</translation>
    </message>
    <message>
        <source>the game shared its “id” with the sample game, and now has its own; keep this change, and its players keep their progress</source>
        <translation>у игры был тот же «id», что у примера, а теперь свой; сохраните это изменение, и игроки не потеряют прогресс</translation>
    </message>
    <message>
        <source>a rule goes to “%1”, which is not among the game&apos;s levels</source>
        <translation>правило ведёт на «%1», которого нет среди уровней игры</translation>
    </message>
    <message>
        <source>The counter “%1” starts outside its limits</source>
        <translation>Счётчик «%1» начинается за своими пределами</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Счётчик</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n point(s)</source>
        <translation>
            <numerusform>Убрать %n точку</numerusform>
            <numerusform>Убрать %n точки</numerusform>
            <numerusform>Убрать %n точек</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the path</source>
        <translation>Нарисовать путь</translation>
    </message>
    <message>
        <source>Their rules differ. Select one to see its own.</source>
        <translation>Их правила различаются. Выберите один объект, чтобы увидеть его правила.</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Изменение правил</translation>
    </message>
    <message>
        <source>Sets off</source>
        <translation>Запускает</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>Запускается от</translation>
    </message>
    <message>
        <source>link</source>
        <translation>связь</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Введите число</translation>
    </message>
    <message>
        <source>Type a number or a counter</source>
        <translation>Введите число или счётчик</translation>
    </message>
    <message>
        <source>Type a counter&apos;s name</source>
        <translation>Введите имя счётчика</translation>
    </message>
    <message>
        <source>Type a text</source>
        <translation>Введите текст</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Введите имя</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Все они</translation>
    </message>
    <message>
        <source>when a condition turns true</source>
        <translation>когда условие становится верным</translation>
    </message>
    <message>
        <source>when something happens to…</source>
        <translation>когда что-то случается с…</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>Ввести текстом</translation>
    </message>
    <message>
        <source>counter…</source>
        <translation>счётчик…</translation>
    </message>
    <message>
        <source>type…</source>
        <translation>тип…</translation>
    </message>
    <message>
        <source>text…</source>
        <translation>текст…</translation>
    </message>
    <message>
        <source>sound…</source>
        <translation>звук…</translation>
    </message>
    <message>
        <source>level…</source>
        <translation>уровень…</translation>
    </message>
    <message>
        <source>name…</source>
        <translation>имя…</translation>
    </message>
    <message>
        <source>Add an action or a condition</source>
        <translation>Добавить действие или условие</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Edit as text</source>
        <translation>Править как текст</translation>
    </message>
    <message>
        <source>Pick in the level</source>
        <translation>Выбрать на уровне</translation>
    </message>
    <message>
        <source>Now click an entity in the level.</source>
        <translation>Теперь щёлкните объект на уровне.</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Добавить правило</translation>
    </message>
    <message>
        <source>Earlier rules: %1</source>
        <translation>Предыдущие правила: %1</translation>
    </message>
    <message>
        <source>Later rules: %1</source>
        <translation>Следующие правила: %1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>Click the entity that the rule is to name. Escape cancels.</source>
        <translation>Щёлкните объект, который должно назвать правило. Escape отменяет.</translation>
    </message>
    <message>
        <source>A counter of the level. If this is empty, the attack is free.</source>
        <translation>Счётчик уровня. Если пусто, атака бесплатна.</translation>
    </message>
    <message>
        <source>the stock library has no such file or folder</source>
        <translation>в стандартной библиотеке нет такого файла или папки</translation>
    </message>
    <message>
        <source>--name names one thing, and there are %1 files</source>
        <translation>--name задаёт одно имя, а файлов %1</translation>
    </message>
    <message>
        <source>this kind of level is for one player</source>
        <translation>этот вид уровня — для одного игрока</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Add from the stock library…</source>
        <translation>Добавить из стандартной библиотеки…</translation>
    </message>
    <message>
        <source>Add the stock files that this level lacks</source>
        <translation>Добавить недостающие уровню стандартные файлы</translation>
    </message>
    <message>
        <source>Remove unused assets…</source>
        <translation>Удалить неиспользуемые ресурсы…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Импортировать папку…</translation>
    </message>
    <message>
        <source>Import this level again</source>
        <translation>Импортировать этот уровень заново</translation>
    </message>
    <message>
        <source>The clipboard holds no map</source>
        <translation>В буфере обмена нет карты</translation>
    </message>
    <message>
        <source>Campaign…</source>
        <translation>Кампания…</translation>
    </message>
    <message>
        <source>Look and status bar…</source>
        <translation>Оформление и панель состояния…</translation>
    </message>
    <message>
        <source>Text and languages…</source>
        <translation>Текст и языки…</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить %1</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Play the whole game</source>
        <translation>Играть всю игру</translation>
    </message>
    <message>
        <source>Play the game from this level</source>
        <translation>Играть всю игру с этого уровня</translation>
    </message>
    <message>
        <source>Play with the bot as a partner</source>
        <translation>Играть в паре с ботом</translation>
    </message>
    <message>
        <source>Watch two bots play</source>
        <translation>Смотреть игру двух ботов</translation>
    </message>
    <message>
        <source>Import again</source>
        <translation>Импортировать заново</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Import again from %1</source>
        <translation>Импортировать заново из %1</translation>
    </message>
    <message>
        <source>Choose a file first</source>
        <translation>Сначала выберите файл</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Продолжить правку</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Готово: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n файл</numerusform>
            <numerusform>%n файла</numerusform>
            <numerusform>%n файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock library</source>
        <translation>Стандартная библиотека</translation>
    </message>
    <message>
        <source>Choose what to add. Whatever it needs comes along.</source>
        <translation>Выберите, что добавить. Всё необходимое добавится вместе с этим.</translation>
    </message>
    <message>
        <source>Delete “%1”? Undo brings it back.</source>
        <translation>Удалить «%1»? Отмена действия вернёт файл.</translation>
    </message>
    <message>
        <source>Unused assets</source>
        <translation>Неиспользуемые ресурсы</translation>
    </message>
    <message>
        <source>No level needs these. Those that stay chosen are deleted, and Undo brings them back.</source>
        <translation>Ни одному уровню они не нужны. Выбранные будут удалены, а отмена действия вернёт их.</translation>
    </message>
    <message>
        <source>Every asset is in use</source>
        <translation>Все ресурсы используются</translation>
    </message>
    <message>
        <source>Import its files one by one…</source>
        <translation>Импортировать файлы по одному…</translation>
    </message>
    <message>
        <source>Click a cell to say what its symbol means.</source>
        <translation>Щёлкните клетку, чтобы задать значение её символа.</translation>
    </message>
    <message>
        <source>Paste a map</source>
        <translation>Вставка карты</translation>
    </message>
    <message>
        <source>Where is %1 now?</source>
        <translation>Где теперь %1?</translation>
    </message>
    <message>
        <source>“%1” has been changed since it was imported.</source>
        <translation>«%1» изменён после импорта.</translation>
    </message>
    <message>
        <source>Importing it again replaces those changes. Undo brings them back.</source>
        <translation>Повторный импорт заменит эти изменения. Отмена действия вернёт их.</translation>
    </message>
    <message>
        <source>%1 has changed, but so has %2. “Import again” replaces it</source>
        <translation>%1 изменился, но изменился и %2. «Импортировать заново» заменит его</translation>
    </message>
    <message>
        <source>Play the game from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>Вся игра</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <translation>Сложности</translation>
    </message>
    <message>
        <source>Name of difficulty %1</source>
        <translation>Название сложности %1</translation>
    </message>
    <message>
        <source>Name two or more, the easiest first. Each entity then says which it is present in.</source>
        <translation>Назовите две или больше, начиная с самой лёгкой. Тогда у каждого объекта можно указать, в каких он есть.</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>A dashed arrow is an exit or a rule of the level&apos;s own.</source>
        <translation>Пунктирная стрелка — выход или правило самого уровня.</translation>
    </message>
    <message>
        <source>Add a picture or a font…</source>
        <translation>Добавить картинку или шрифт…</translation>
    </message>
    <message>
        <source>Each speaker that a rule names can have a portrait, as in: %1</source>
        <translation>У каждого говорящего, названного в правиле, может быть портрет. Например: %1</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Сюжет</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Говорящие</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Недостижимо</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>Открыт всегда</translation>
    </message>
    <message>
        <source>Starts afresh</source>
        <translation>Начинается с нуля</translation>
    </message>
    <message>
        <source>Stays as it was left</source>
        <translation>Остаётся, каким его покинули</translation>
    </message>
    <message>
        <source>this is neither a picture nor a font</source>
        <translation>это не картинка и не шрифт</translation>
    </message>
    <message>
        <source>Add a picture or a font</source>
        <translation>Добавить картинку или шрифт</translation>
    </message>
    <message>
        <source>Keeps to</source>
        <translation>Привязка</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Слева вверху</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Верхний край</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Справа вверху</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Левый край</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Правый край</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Слева внизу</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Нижний край</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Справа внизу</translation>
    </message>
    <message>
        <source>With 0, it spans the screen.</source>
        <translation>При 0 — во всю ширину экрана.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Панель</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Шкала</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Значки</translation>
    </message>
    <message>
        <source>Weapon slots</source>
        <translation>Ячейки оружия</translation>
    </message>
    <message>
        <source>Lines of text</source>
        <translation>Строки текста</translation>
    </message>
    <message>
        <source>Full at</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>A number, or a counter.</source>
        <translation>Число или счётчик.</translation>
    </message>
    <message>
        <source>Colour when empty</source>
        <translation>Цвет пустого</translation>
    </message>
    <message>
        <source>Lies at</source>
        <translation>Выравнивание</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Плоская</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Скруглённая</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Выпуклая</translation>
    </message>
    <message>
        <source>Sunken</source>
        <translation>Вдавленная</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Кирпичи</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Деления</translation>
    </message>
    <message>
        <source>{gold} shows that counter.</source>
        <translation>{gold} показывает этот счётчик.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Машина</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Its frames lie one below another, from full to empty. With none, the player&apos;s own face.</source>
        <translation>Кадры идут сверху вниз, от полного к пустому. Без картинки — лицо самого игрока.</translation>
    </message>
    <message>
        <source>Colour behind</source>
        <translation>Цвет фона</translation>
    </message>
    <message>
        <source>A condition, such as health &lt; 25 or key_red.</source>
        <translation>Условие, например health &lt; 25 или key_red.</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Только если</translation>
    </message>
    <message>
        <source>Alarm if</source>
        <translation>Тревога, если</translation>
    </message>
    <message>
        <source>Alarm colour</source>
        <translation>Цвет тревоги</translation>
    </message>
    <message>
        <source>Covers the bottom</source>
        <translation>Закрывает снизу</translation>
    </message>
    <message>
        <source>A first-person view ends this far above the screen&apos;s bottom.</source>
        <translation>Вид от первого лица кончается на такой высоте от низа экрана.</translation>
    </message>
    <message>
        <source>Palette colours</source>
        <translation>Цвета палитры</translation>
    </message>
    <message>
        <source>The game is written in</source>
        <translation>Язык игры</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>Добавить язык…</translation>
    </message>
    <message>
        <source>Import PO…</source>
        <translation>Импорт PO…</translation>
    </message>
    <message>
        <source>Export PO…</source>
        <translation>Экспорт PO…</translation>
    </message>
    <message>
        <source>Remove the language</source>
        <translation>Убрать язык</translation>
    </message>
    <message>
        <source>Grey text is Diorama&apos;s own translation. An empty cell shows the game&apos;s own text. ¶ ends a line.</source>
        <translation>Серым показан перевод самой Diorama. Вместо пустой ячейки игра покажет исходный текст. ¶ — конец строки.</translation>
    </message>
    <message>
        <source>“%1” is not a language&apos;s code, such as de or pt-BR</source>
        <translation>«%1» — не код языка, такой как de или pt-BR</translation>
    </message>
    <message>
        <source>The game is written in that language</source>
        <translation>Игра написана на этом языке</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>Добавить язык</translation>
    </message>
    <message>
        <source>Or another&apos;s code</source>
        <translation>Или код другого</translation>
    </message>
    <message>
        <source>Text and languages</source>
        <translation>Текст и языки</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Заставка</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Речь</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Title and menus</source>
        <translation>Заставка и меню</translation>
    </message>
    <message>
        <source>Status bar</source>
        <translation>Панель состояния</translation>
    </message>
    <message>
        <source>The game&apos;s look</source>
        <translation>Оформление игры</translation>
    </message>
    <message>
        <source>Rename “%1” in the whole game?</source>
        <translation>Переименовать «%1» во всей игре?</translation>
    </message>
    <message>
        <source>The rules of the game or of a type use this name, and other levels may bear it too.</source>
        <translation>Это имя есть в правилах игры или типа, и оно может встречаться на других уровнях.</translation>
    </message>
    <message>
        <source>In the whole game</source>
        <translation>Во всей игре</translation>
    </message>
    <message>
        <source>Only here</source>
        <translation>Только здесь</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Phone, sideways</source>
        <translation>Телефон, боком</translation>
    </message>
    <message>
        <source>Phone, upright</source>
        <translation>Телефон, стоя</translation>
    </message>
    <message>
        <source>Small phone</source>
        <translation>Маленький телефон</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Части</translation>
    </message>
    <message>
        <source>Remove all parts</source>
        <translation>Убрать все части</translation>
    </message>
    <message>
        <source>Back to the stock parts</source>
        <translation>Вернуть стандартные части</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Добавить часть</translation>
    </message>
    <message>
        <source>The game has no level with a status bar yet.</source>
        <translation>В игре пока нет уровня с панелью состояния.</translation>
    </message>
    <message>
        <source>Try %1 at</source>
        <translation>Примерить %1 =</translation>
    </message>
    <message>
        <source>Drag a part to move it, or its corner to resize it. Arrow keys nudge it.</source>
        <translation>Тяните часть, чтобы сдвинуть её, или её угол, чтобы изменить размер. Стрелки сдвигают понемногу.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Вступление</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Перед: %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>После: %1</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>Добавить страницу</translation>
    </message>
    <message>
        <source>Add a page to tell a story between the levels.</source>
        <translation>Добавьте страницу, чтобы рассказать историю между уровнями.</translation>
    </message>
    <message>
        <source>The bot is playing the levels before this one</source>
        <translation>Бот проходит предыдущие уровни</translation>
    </message>
    <message>
        <source>The game cannot be played.</source>
        <translation>Игру не удаётся запустить.</translation>
    </message>
    <message>
        <source>%1 frees the mouse, and %2 stops.</source>
        <translation>%1 освобождает мышь, %2 останавливает.</translation>
    </message>
    <message>
        <source>A player who drops down here can neither climb out nor finish</source>
        <translation>Спрыгнув сюда, игрок не сможет ни выбраться, ни пройти уровень</translation>
    </message>
    <message>
        <source>A player who drops down here without the red key cannot go back for it</source>
        <translation>Спрыгнув сюда без красного ключа, игрок не сможет за ним вернуться</translation>
    </message>
    <message>
        <source>A player who drops down here without the green key cannot go back for it</source>
        <translation>Спрыгнув сюда без зелёного ключа, игрок не сможет за ним вернуться</translation>
    </message>
    <message>
        <source>A player who drops down here without the blue key cannot go back for it</source>
        <translation>Спрыгнув сюда без синего ключа, игрок не сможет за ним вернуться</translation>
    </message>
    <message>
        <source>Solid, to be carved</source>
        <translation>Сплошная, для вырубки комнат</translation>
    </message>
    <message>
        <source>The wheel raises a floor or a ceiling. W, A, S and D walk, a middle-drag looks, and Page Up flies.</source>
        <translation>Колесо поднимает пол или потолок. W, A, S, D — ходьба, средняя кнопка — обзор, Page Up — полёт.</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>верх %1</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>пол %1</translation>
    </message>
    <message>
        <source>In eighths of a wall.</source>
        <translation>В восьмых долях стены.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>Тонкая стена</translation>
    </message>
    <message>
        <source>Drag out a room. Shift joins it to others.</source>
        <translation>Растяните комнату. Shift соединяет её с другими.</translation>
    </message>
    <message>
        <source>Floor at</source>
        <translation>Пол на</translation>
    </message>
    <message>
        <source>In eighths of a wall, where both ends are at one height.</source>
        <translation>В восьмых долях стены, если оба конца на одной высоте.</translation>
    </message>
    <message>
        <source>Drag from one floor to another to join them with steps.</source>
        <translation>Протяните от одного пола к другому, чтобы соединить их ступенями.</translation>
    </message>
    <message>
        <source>Drag along the edges of cells. Right-drag erases.</source>
        <translation>Тяните вдоль краёв клеток. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Move a floor</source>
        <translation>Сдвиг пола</translation>
    </message>
    <message>
        <source>Change a wall&apos;s height</source>
        <translation>Изменение высоты стены</translation>
    </message>
    <message>
        <source>Move a ceiling</source>
        <translation>Сдвиг потолка</translation>
    </message>
    <message>
        <source>Click to place, with Alt off the grid. Drag to turn it, or to size an area. Right-click removes.</source>
        <translation>Щелчок ставит, с Alt — вне сетки. Тяните, чтобы повернуть или задать область. Правый щелчок убирает.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Стекло</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>Высота пола</translation>
    </message>
    <message>
        <source>Top height</source>
        <translation>Высота верха</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>Тонкие стены</translation>
    </message>
    <message>
        <source>See-through</source>
        <translation>Просвет</translation>
    </message>
    <message>
        <source>Shots pass through bars, and not through glass.</source>
        <translation>Выстрелы проходят сквозь решётку, но не сквозь стекло.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Сдвигается</translation>
    </message>
    <message>
        <source>Aside</source>
        <translation>Вбок</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Как обычно</translation>
    </message>
    <message>
        <source>Waver</source>
        <translation>Колебание</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Ровный</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Пульсация</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>Висит</translation>
    </message>
    <message>
        <source>In eighths of a wall. A negative number is down.</source>
        <translation>В восьмых долях стены. Отрицательное число — вниз.</translation>
    </message>
    <message>
        <source>Floor rises</source>
        <translation>Подъём пола</translation>
    </message>
    <message>
        <source>Ceiling rises</source>
        <translation>Подъём потолка</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Returns after</source>
        <translation>Возврат через</translation>
    </message>
    <message>
        <source>Seconds, once nobody is on it. With 0, it stays.</source>
        <translation>Секунды после того, как с него сошли. При 0 остаётся на месте.</translation>
    </message>
    <message>
        <source>Only a link or a rule moves it, and not stepping on it or using it.</source>
        <translation>Его двигает только связь или правило, но не шаг на него и не использование.</translation>
    </message>
    <message>
        <source>Each row goes further than the last, toward where it faces.</source>
        <translation>Каждый ряд сдвигается дальше предыдущего, по направлению взгляда.</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Мягкий свет</translation>
    </message>
    <message>
        <source>Light blends between cells, and spills through doors. Colour or a sun does this too.</source>
        <translation>Свет плавно переходит между клетками и льётся через двери. Цвет или солнце тоже включают это.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>By how many levels sunlight is brighter than shadow.</source>
        <translation>На сколько уровней солнечный свет ярче тени.</translation>
    </message>
    <message>
        <source>Sun&apos;s bearing</source>
        <translation>Азимут солнца</translation>
    </message>
    <message>
        <source>Sun&apos;s height</source>
        <translation>Высота солнца</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Fog distance</source>
        <translation>Дальность тумана</translation>
    </message>
    <message>
        <source>In cells. With 0, the game&apos;s view distance.</source>
        <translation>В клетках. При 0 — дальность обзора игры.</translation>
    </message>
    <message>
        <source>Roof thickness</source>
        <translation>Толщина крыши</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Накладка</translation>
    </message>
    <message>
        <source>Above the floor</source>
        <translation>Над полом</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Of those that are, the one in the last slot starts in hand.</source>
        <translation>Из таких в руках оказывается оружие из последней ячейки.</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Оранжевый</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовый</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>%1, pale</source>
        <translation>%1, бледный</translation>
    </message>
    <message>
        <source>The picture is so many frames, one under another.</source>
        <translation>Столько кадров на картинке, один под другим.</translation>
    </message>
    <message>
        <source>Pixels a second to the right</source>
        <translation>Пикселей в секунду вправо</translation>
    </message>
    <message>
        <source>Pixels a second down</source>
        <translation>Пикселей в секунду вниз</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>Рябь</translation>
    </message>
    <message>
        <source>A level can have at most %1 waves</source>
        <translation>На уровне может быть не больше %1 волн</translation>
    </message>
    <message>
        <source>The block on line %1 is in the same cell</source>
        <translation>Блок в строке %1 стоит в той же клетке</translation>
    </message>
    <message>
        <source>Only %1 tanks, and as many bonuses, can be in play</source>
        <translation>В игре может быть не больше %1 танков и столько же бонусов</translation>
    </message>
    <message>
        <source>Only a rule can win this mission, and none has “win” or “go”</source>
        <translation>Эту миссию выигрывает только правило, но ни в одном нет «win» или «go»</translation>
    </message>
    <message>
        <source>A wave waits for the counter “%1”, but nothing changes it</source>
        <translation>Волна ждёт счётчика «%1», но его ничто не меняет</translation>
    </message>
    <message>
        <source>The bot loses after %1 s, even though nothing can hurt it</source>
        <translation>Бот проигрывает через %1 с, хотя он неуязвим</translation>
    </message>
    <message>
        <source>The bot finds no way to finish in %1 s, even though nothing can hurt it</source>
        <translation>Бот не находит способа пройти уровень за %1 с, хотя он неуязвим</translation>
    </message>
    <message>
        <source>There is no bonus “%1”</source>
        <translation>Бонуса «%1» нет</translation>
    </message>
    <message>
        <source>There is no tank “%1”</source>
        <translation>Танка «%1» нет</translation>
    </message>
    <message>
        <source>No spawn or marker is named “%1”, so any spawn is used</source>
        <translation>Нет точки появления или метки с именем «%1», поэтому берётся любая точка появления</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Пустой</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Пушка</translation>
    </message>
    <message>
        <source>WASD drives and Space fires. A second player joins with /. You can edit as you play.</source>
        <translation>WASD — ехать, пробел — огонь. Второй игрок входит клавишей /. Править можно прямо в игре.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Танки</translation>
    </message>
    <message>
        <source>Shown throughout the level. {radars} shows that counter.</source>
        <translation>Видна весь уровень. {radars} показывает этот счётчик.</translation>
    </message>
    <message>
        <source>With 0, it follows from the difficulty.</source>
        <translation>При 0 зависит от сложности.</translation>
    </message>
    <message>
        <source>How readily it does this, beside the other two.</source>
        <translation>Насколько охотно он это делает по сравнению с двумя другими занятиями.</translation>
    </message>
    <message>
        <source>How often it is drawn by chance, beside the others. With 0 it comes only where it is named.</source>
        <translation>Как часто он выпадает по сравнению с другими. При 0 появляется только там, где назван.</translation>
    </message>
    <message>
        <source>A usual shot takes 100.</source>
        <translation>Обычный выстрел отнимает 100.</translation>
    </message>
    <message>
        <source>With none, it has that of its mesh.</source>
        <translation>Если не задан, берётся материал модели.</translation>
    </message>
    <message>
        <source>In units a second. A block is 2 units wide.</source>
        <translation>В единицах в секунду. Ширина блока — 2 единицы.</translation>
    </message>
    <message>
        <source>With 0 it has no gun.</source>
        <translation>При 0 орудия нет.</translation>
    </message>
    <message>
        <source>Scales it to its size, and stands it on the ground.</source>
        <translation>Подгоняет модель под размер и ставит её на землю.</translation>
    </message>
    <message>
        <source>Turn it until it faces the arrow.</source>
        <translation>Поворачивайте, пока модель не будет смотреть по стрелке.</translation>
    </message>
    <message>
        <source>What rules call the blocks that you paint, such as those of a gate.</source>
        <translation>Как правила называют рисуемые блоки, например блоки ворот.</translation>
    </message>
    <message>
        <source>when clear</source>
        <translation>после зачистки</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>после %1</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 с</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>из %1</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Бонус</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Добавить волну</translation>
    </message>
    <message>
        <source>With no waves, tanks come by chance.</source>
        <translation>Без волн танки выбираются случайно.</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Случайный</translation>
    </message>
    <message>
        <source>Any spawn</source>
        <translation>Любая точка</translation>
    </message>
    <message>
        <source>With 0, the last tank carries the bonus.</source>
        <translation>При 0 бонус несёт последний танк.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Бонусы</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Прочее</translation>
    </message>
    <message>
        <source>Earlier levels</source>
        <translation>Прошлые уровни</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>From the point</source>
        <translation>Из точки</translation>
    </message>
    <message>
        <source>Once the field is clear</source>
        <translation>Когда поле пусто</translation>
    </message>
    <message>
        <source>Once a counter is set</source>
        <translation>Когда задан счётчик</translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation>Пауза, с</translation>
    </message>
    <message>
        <source>Carried by number</source>
        <translation>Несёт танк номер</translation>
    </message>
    <message>
        <source>Won by a rule</source>
        <translation>Победа по правилу</translation>
    </message>
    <message>
        <source>Two rivals</source>
        <translation>Два соперника</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>Tanks at once</source>
        <translation>Танков сразу</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Танк</translation>
    </message>
    <message>
        <source>It has got to where a rule moved it</source>
        <translation>Он добрался туда, куда его послало правило</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Турель</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>Радар</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Грузовик</translation>
    </message>
    <message>
        <source>Juggernaut</source>
        <translation>Исполин</translation>
    </message>
    <message>
        <source>Shovel</source>
        <translation>Лопата</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Мина</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>Конвейер</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Ворота</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Мост</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>Нажимная плита</translation>
    </message>
    <message>
        <source>a block is known by its material, and “%1” has this one already</source>
        <translation>блок узнаётся по материалу, а этот материал уже у «%1»</translation>
    </message>
    <message>
        <source>Fit the model</source>
        <translation>Подогнать модель</translation>
    </message>
    <message>
        <source>Turn the model</source>
        <translation>Повернуть модель</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>Barrels</source>
        <translation>Стволы</translation>
    </message>
    <message>
        <source>Fires all round</source>
        <translation>Бьёт во все стороны</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Союзник</translation>
    </message>
    <message>
        <source>Size in blocks</source>
        <translation>Размер в блоках</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Скорость снаряда</translation>
    </message>
    <message>
        <source>Breaks steel</source>
        <translation>Пробивает сталь</translation>
    </message>
    <message>
        <source>Time to aim</source>
        <translation>Время прицеливания</translation>
    </message>
    <message>
        <source>Roams</source>
        <translation>Бродит</translation>
    </message>
    <message>
        <source>Hunts the player</source>
        <translation>Охотится на игрока</translation>
    </message>
    <message>
        <source>Raids the base</source>
        <translation>Атакует базу</translation>
    </message>
    <message>
        <source>Share early on</source>
        <translation>Доля в начале</translation>
    </message>
    <message>
        <source>Share later</source>
        <translation>Доля позже</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Вращение</translation>
    </message>
    <message>
        <source>Icon colour</source>
        <translation>Цвет значка</translation>
    </message>
    <message>
        <source>Health, %</source>
        <translation>Здоровье, %</translation>
    </message>
    <message>
        <source>Enemies stand still</source>
        <translation>Враги замирают</translation>
    </message>
    <message>
        <source>Fortifies the base</source>
        <translation>Укрепляет базу</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Чинит</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>Действует как</translation>
    </message>
    <message>
        <source>Health against a cannon</source>
        <translation>Прочность против пушки</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>Радиус взрыва</translation>
    </message>
    <message>
        <source>Conveyor speed</source>
        <translation>Скорость конвейера</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Hold out: %1</source>
        <translation>Держитесь: %1</translation>
    </message>
    <message>
        <source>To come: %1</source>
        <translation>В пути: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Player %1 wins</source>
        <translation>Победил игрок %1</translation>
    </message>
    <message>
        <source>this is not a TrueType or OpenType font with outlines</source>
        <translation>это не контурный шрифт TrueType или OpenType</translation>
    </message>
    <message>
        <source>Player 2: %1</source>
        <translation>Игрок 2: %1</translation>
    </message>
    <message>
        <source>A second player joins with %1, or with a gamepad&apos;s Select</source>
        <translation>Второй игрок вступает клавишей %1 или кнопкой Select на геймпаде</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>Сохранить игру</translation>
    </message>
    <message>
        <source>Load game</source>
        <translation>Загрузить игру</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Быстрое сохранение</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>The game is saved</source>
        <translation>Игра сохранена</translation>
    </message>
    <message>
        <source>The game that is saved here will be lost.</source>
        <translation>Сохранённая здесь игра пропадёт.</translation>
    </message>
    <message>
        <source>This level has changed since the game was saved, so it starts again</source>
        <translation>Уровень изменился после сохранения, поэтому начинается заново</translation>
    </message>
    <message>
        <source>F6 saves, and F9 loads</source>
        <translation>F6 сохраняет, F9 загружает</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Смотреть вверх</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>Смотреть вниз</translation>
    </message>
    <message>
        <source>“%1” is not a condition of counters, such as gold &gt;= 10</source>
        <translation>«%1» — не условие на счётчики, такое как gold &gt;= 10</translation>
    </message>
    <message>
        <source>Those that it is present in. 1 is the easiest.</source>
        <translation>В каких он есть. 1 — самая лёгкая.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Ведёт в</translation>
    </message>
    <message>
        <source>With none, to the next level or the world map.</source>
        <translation>Если не задано — на следующий уровень или карту мира.</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>Место прибытия</translation>
    </message>
    <message>
        <source>The name of an entity in that level. With none, its start.</source>
        <translation>Имя объекта на том уровне. Если не задано — его старт.</translation>
    </message>
    <message>
        <source>a status bar can have at most %1 parts</source>
        <translation>в панели состояния может быть не больше %1 частей</translation>
    </message>
    <message>
        <source>the player has no room for an icon</source>
        <translation>в проигрывателе нет места для значка</translation>
    </message>
    <message>
        <source>Only the first of its %1 frames is used; as a sprite, it keeps them all</source>
        <translation>Из кадров (%1) используется только первый; спрайт сохранил бы все</translation>
    </message>
    <message>
        <source>it has %1 frames of %2×%3; the limit is %4 frames and %5 million pixels in all</source>
        <translation>кадров размером %2×%3 в нём %1; предел: кадров %4, а всего пикселей %5 млн</translation>
    </message>
    <message>
        <source>the Aseprite file is damaged or cut off</source>
        <translation>файл Aseprite повреждён или обрезан</translation>
    </message>
    <message>
        <source>These layers are hidden, and are left out: %1</source>
        <translation>Эти слои скрыты и пропущены: %1</translation>
    </message>
    <message>
        <source>Slices are not read: %1</source>
        <translation>Срезы не читаются: %1</translation>
    </message>
    <message>
        <source>The blend mode of “%1” is not read</source>
        <translation>Режим наложения слоя «%1» не читается</translation>
    </message>
    <message>
        <source>its layers have more than the limit of %1 million pixels</source>
        <translation>в его слоях больше предельных %1 млн пикселей</translation>
    </message>
    <message>
        <source>The tileset “%1” lies in another file, and is left out</source>
        <translation>Набор тайлов «%1» лежит в другом файле и пропущен</translation>
    </message>
    <message>
        <source>Refit the game&apos;s palette</source>
        <translation>Подобрать палитру игры заново</translation>
    </message>
    <message>
        <source>Builds a new palette from these pictures and the project&apos;s. All grid maps follow it.</source>
        <translation>Строит новую палитру по этим картинкам и картинкам проекта. Её получат все клеточные карты.</translation>
    </message>
    <message>
        <source>The game&apos;s palette cannot show all of its colours: #%1 comes out as #%2. Refit the palette to mend that (--build-palette)</source>
        <translation>Палитра игры не передаёт все его цвета: #%1 выходит как #%2. Подберите палитру заново (--build-palette)</translation>
    </message>
    <message>
        <source>this is no picture of a format that Diorama reads</source>
        <translation>это не картинка в формате, который читает Diorama</translation>
    </message>
    <message>
        <source>These files are passed over: %1</source>
        <translation>Эти файлы пропущены: %1</translation>
    </message>
    <message>
        <source>the folder has nothing that can be imported</source>
        <translation>в папке нечего импортировать</translation>
    </message>
    <message>
        <source>Some tiles of these layers do not fit the map&apos;s cells, and are left out: %1</source>
        <translation>Некоторые тайлы этих слоёв не попадают в клетки карты и пропущены: %1</translation>
    </message>
    <message>
        <source>Links to other levels are left out: %1</source>
        <translation>Связи с другими уровнями пропущены: %1</translation>
    </message>
    <message>
        <source>an LDtk project must have from 1 to %1 levels, and this has %2</source>
        <translation>в проекте LDtk должно быть от 1 до %1 уровней, а в этом их %2</translation>
    </message>
    <message>
        <source>this is not a %1 level, as it has no tag and no object; if it is a grid of cells, import it as a map</source>
        <translation>это не уровень вида %1: в нём нет ни тегов, ни объектов; если это сетка клеток, импортируйте его как карту</translation>
    </message>
    <message>
        <source>No cell</source>
        <translation>Нет клетки</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>The mapping of the last import by this name is used: %1</source>
        <translation>Используется соответствие от прошлого импорта с этим именем: %1</translation>
    </message>
    <message>
        <source>These meanings are guesses, which the mapping can correct: %1</source>
        <translation>Эти значения угаданы, их можно исправить в соответствии: %1</translation>
    </message>
    <message>
        <source>These are left out: %1</source>
        <translation>Пропущено: %1</translation>
    </message>
    <message>
        <source>it has no level “%1”, only %2</source>
        <translation>в нём нет уровня «%1», есть только %2</translation>
    </message>
    <message>
        <source>Its other maps are left out; choose them with --level: %1</source>
        <translation>Остальные карты пропущены; выберите их через --level: %1</translation>
    </message>
    <message>
        <source>The map is one long list, so its width of %1 is a guess</source>
        <translation>Карта записана одним списком, поэтому её ширина %1 угадана</translation>
    </message>
    <message>
        <source>it has more than %1 different symbols or colours, which is too many for a map</source>
        <translation>в нём больше %1 разных символов или цветов, для карты это слишком много</translation>
    </message>
    <message>
        <source>Each square of %1×%1 pixels is taken to be one cell</source>
        <translation>Каждый квадрат %1×%1 пикселей считается одной клеткой</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 MiB</source>
        <translation>текст длиннее предельных %1 МиБ</translation>
    </message>
    <message>
        <source>no map is found in it; one needs at least three rows of three cells</source>
        <translation>карта в нём не найдена; нужно хотя бы три ряда по три клетки</translation>
    </message>
    <message>
        <source>These lines or keys beside the map are not read: %1</source>
        <translation>Эти строки или ключи рядом с картой не читаются: %1</translation>
    </message>
    <message>
        <source>These tiles are animated, and come in still: %1</source>
        <translation>Эти тайлы анимированы, но войдут неподвижными: %1</translation>
    </message>
    <message>
        <source>the map is too large for this kind of level</source>
        <translation>карта слишком велика для уровня этого вида</translation>
    </message>
    <message>
        <source>the glTF data is damaged or cut off</source>
        <translation>данные glTF повреждены или обрезаны</translation>
    </message>
    <message>
        <source>this is not a glTF 2 file</source>
        <translation>это не файл glTF 2</translation>
    </message>
    <message>
        <source>its texture “%1”: %2</source>
        <translation>его текстура «%1»: %2</translation>
    </message>
    <message>
        <source>Only the textures of base colour are read, so these are left out: %1</source>
        <translation>Читаются только текстуры основного цвета, поэтому эти пропущены: %1</translation>
    </message>
    <message>
        <source>These materials are partly see-through, and become solid: %1</source>
        <translation>Эти материалы полупрозрачны и станут сплошными: %1</translation>
    </message>
    <message>
        <source>These objects are not in the file&apos;s main scene, and are left out: %1</source>
        <translation>Этих объектов нет в главной сцене файла, они пропущены: %1</translation>
    </message>
    <message>
        <source>Cameras and lights are left out: %1</source>
        <translation>Камеры и источники света пропущены: %1</translation>
    </message>
    <message>
        <source>Points and lines are left out: %1</source>
        <translation>Точки и линии пропущены: %1</translation>
    </message>
    <message>
        <source>Wholly see-through parts are left out: %1</source>
        <translation>Полностью прозрачные части пропущены: %1</translation>
    </message>
    <message>
        <source>Shape keys do not move in these clips: %1</source>
        <translation>В этих клипах ключи формы не движутся: %1</translation>
    </message>
    <message>
        <source>it needs the extension %1, which is not read; export it without that</source>
        <translation>ему нужно расширение %1, которое не читается; экспортируйте без него</translation>
    </message>
    <message>
        <source>These extensions are not read: %1</source>
        <translation>Эти расширения не читаются: %1</translation>
    </message>
    <message>
        <source>These clips are not used: %1</source>
        <translation>Эти клипы не используются: %1</translation>
    </message>
    <message>
        <source>These materials are not defined, and become grey: %1</source>
        <translation>Эти материалы не определены и станут серыми: %1</translation>
    </message>
    <message>
        <source>Of an animated PNG, only the first frame is read; save it as a GIF or a sheet</source>
        <translation>У анимированного PNG читается только первый кадр; сохраните его как GIF или лист</translation>
    </message>
    <message>
        <source>the folder has more than the limit of %1 files</source>
        <translation>в папке больше предельных %1 файлов</translation>
    </message>
    <message>
        <source>Its tags count more frames than the sheet has, so they may be out of step; export it with its empty frames</source>
        <translation>Теги насчитывают больше кадров, чем есть на листе, и могут быть сдвинуты; экспортируйте вместе с пустыми кадрами</translation>
    </message>
    <message>
        <source>The sheet has no frames for these tags: %1</source>
        <translation>На листе нет кадров для этих тегов: %1</translation>
    </message>
    <message>
        <source>Its front is taken to be −Z, as is usual in the program that made it</source>
        <translation>Передом считается −Z, как принято в программе, где он сделан</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Перед</translation>
    </message>
    <message>
        <source>Clip for “%1”</source>
        <translation>Клип для «%1»</translation>
    </message>
    <message>
        <source>These pictures show something else, and are left out: %1</source>
        <translation>На этих картинках что-то другое, они пропущены: %1</translation>
    </message>
    <message>
        <source>it has %1 directions, and a sheet can have 4, 5 or 8</source>
        <translation>направлений в нём %1, а на листе может быть 4, 5 или 8</translation>
    </message>
    <message>
        <source>Frames of %1×%2 do not fill %3, and the rest of it is left out</source>
        <translation>Кадры %1×%2 не заполняют %3, остаток пропущен</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Ширина кадра</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Высота кадра</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Промежуток</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Frame after frame</source>
        <translation>Кадр за кадром</translation>
    </message>
    <message>
        <source>A row for each direction</source>
        <translation>По ряду на направление</translation>
    </message>
    <message>
        <source>A column for each direction</source>
        <translation>По столбцу на направление</translation>
    </message>
    <message>
        <source>The size of the frames is a guess: %1</source>
        <translation>Размер кадров угадан: %1</translation>
    </message>
    <message>
        <source>The player&apos;s face</source>
        <translation>Лицо игрока</translation>
    </message>
    <message>
        <source>These animations are kept, but the game plays none of such a name: %1</source>
        <translation>Эти анимации сохранены, но игра не проигрывает анимаций с такими именами: %1</translation>
    </message>
    <message>
        <source>“%1” names none of its frames; write it like walk=1-4</source>
        <translation>«%1» не называет ни одного кадра; пишите так: walk=1-4</translation>
    </message>
    <message>
        <source>These frames are in no animation, and are left out: %1</source>
        <translation>Эти кадры не входят ни в одну анимацию и пропущены: %1</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Анимации</translation>
    </message>
    <message>
        <source>Which frames belong to which, as in: walk=1-4 attack=5-7 die=8-12</source>
        <translation>Какие кадры к какой относятся, например: walk=1-4 attack=5-7 die=8-12</translation>
    </message>
    <message>
        <source>its frames are %1×%2, and the limit is %3 pixels a side; give it a smaller scale</source>
        <translation>его кадры %1×%2, а предел стороны в пикселях %3; уменьшите масштаб</translation>
    </message>
    <message>
        <source>It is %1 walls high; a smaller scale shrinks it</source>
        <translation>Его высота в стенах: %1; меньший масштаб уменьшит его</translation>
    </message>
    <message>
        <source>What its frames are for is a guess: %1</source>
        <translation>Назначение кадров угадано: %1</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Texture motion</source>
        <translation>Движение текстуры</translation>
    </message>
    <message>
        <source>These tiles have no “height” property, or one that is out of range: %1</source>
        <translation>У этих тайлов нет свойства «height», или оно вне диапазона: %1</translation>
    </message>
    <message>
        <source>A grid map&apos;s sky</source>
        <translation>Небо клеточной карты</translation>
    </message>
    <message>
        <source>Outside the map</source>
        <translation>Вне карты</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>Стена: %1</translation>
    </message>
    <message>
        <source>These textures are missing or cannot be read, so others are used: %1</source>
        <translation>Этих текстур нет или они не читаются, поэтому взяты другие: %1</translation>
    </message>
    <message>
        <source>Add a missing start</source>
        <translation>Добавить старт</translation>
    </message>
    <message>
        <source>Add a missing exit</source>
        <translation>Добавить выход</translation>
    </message>
    <message>
        <source>The map has no exit, so one is put at its far end: %1, %2</source>
        <translation>На карте нет выхода, поэтому он поставлен в дальнем конце: %1, %2</translation>
    </message>
    <message>
        <source>The map has no exit; the mapping&apos;s rule “exit” adds one at its far end</source>
        <translation>На карте нет выхода; правило соответствия «exit» добавит его в дальнем конце</translation>
    </message>
    <message>
        <source>the stage is %1×%2 blocks, and each side must be from 2 to %3</source>
        <translation>размер этапа в блоках %1×%2, а каждая сторона должна быть от 2 до %3</translation>
    </message>
    <message>
        <source>The stage does not mark these points, so they go where Battle City has them: %1</source>
        <translation>На этапе не отмечены эти точки, поэтому они стоят там же, где в Battle City: %1</translation>
    </message>
    <message>
        <source>Blocks a cell</source>
        <translation>Блоков на клетку</translation>
    </message>
    <message>
        <source>Along each side of a cell. A tank is two blocks wide.</source>
        <translation>Вдоль каждой стороны клетки. Ширина танка равна двум блокам.</translation>
    </message>
    <message>
        <source>These enemies are not known, and become grunts: %1</source>
        <translation>Эти враги неизвестны и станут рядовыми: %1</translation>
    </message>
    <message>
        <source>Its textures are gathered in one image, where they no longer repeat</source>
        <translation>Его текстуры собраны в одну картинку, где они больше не повторяются</translation>
    </message>
    <message>
        <source>A tank level&apos;s sky</source>
        <translation>Небо танкового уровня</translation>
    </message>
    <message>
        <source>A tank level&apos;s ground</source>
        <translation>Земля танкового уровня</translation>
    </message>
    <message>
        <source>An enemy tank</source>
        <translation>Вражеский танк</translation>
    </message>
    <message>
        <source>“%1” is neither a counter that goes from level to level, nor finished_ with a level&apos;s name</source>
        <translation>«%1» — не счётчик, переходящий с уровня на уровень, и не finished_ с именем уровня</translation>
    </message>
    <message>
        <source>A game can have up to %1 difficulties, each with a name</source>
        <translation>В игре может быть до %1 сложностей, и у каждой должно быть название</translation>
    </message>
    <message>
        <source>An exit of %1 leads to %2, which is not among the game&apos;s levels</source>
        <translation>Выход из %1 ведёт в %2, которого нет среди уровней игры</translation>
    </message>
    <message>
        <source>No way that can open leads to %1</source>
        <translation>Ни один путь, который может открыться, не ведёт в %1</translation>
    </message>
    <message>
        <source>The ending cannot be reached</source>
        <translation>До концовки невозможно дойти</translation>
    </message>
    <message>
        <source>the level cannot be read</source>
        <translation>уровень не удаётся прочитать</translation>
    </message>
    <message>
        <source>the bot comes back to %1 with nothing new</source>
        <translation>бот возвращается в %1 ни с чем новым</translation>
    </message>
    <message>
        <source>no pin on %1 leads to a level that is not finished</source>
        <translation>ни одна метка на %1 не ведёт к непройденному уровню</translation>
    </message>
    <message>
        <source>the bot does not win %1</source>
        <translation>бот не проходит %1</translation>
    </message>
    <message>
        <source>A condition, such as gold &gt;= 10 or finished_crypt. It reads the game&apos;s counters, difficulty, finished (how many levels are), and finished_ with a level&apos;s file name.</source>
        <translation>Условие, например gold &gt;= 10 или finished_crypt. В нём доступны счётчики игры, difficulty, finished (сколько уровней пройдено) и finished_ с именем файла уровня.</translation>
    </message>
    <message>
        <source>Carry health and weapons</source>
        <translation>Переносить здоровье и оружие</translation>
    </message>
    <message>
        <source>They go on to the next level of the same kind.</source>
        <translation>Они переходят на следующий уровень того же вида.</translation>
    </message>
    <message>
        <source>Unlock pins in order</source>
        <translation>Открывать метки по порядку</translation>
    </message>
    <message>
        <source>A path then joins them. A level&apos;s own condition comes first.</source>
        <translation>Тогда их соединяет тропа. Собственное условие уровня важнее.</translation>
    </message>
    <message>
        <source>Players may sculpt the world map</source>
        <translation>Игроки могут лепить карту мира</translation>
    </message>
    <message>
        <source>Opens when</source>
        <translation>Открывается, когда</translation>
    </message>
    <message>
        <source>Followed by</source>
        <translation>За ним следует</translation>
    </message>
    <message>
        <source>The next in the list</source>
        <translation>Следующий в списке</translation>
    </message>
    <message>
        <source>The player brings no health or weapons.</source>
        <translation>Игрок не приносит здоровье и оружие.</translation>
    </message>
    <message>
        <source>As a hub does: the dead stay dead, and doors stay open.</source>
        <translation>Как узловой уровень: убитые не оживают, двери остаются открытыми.</translation>
    </message>
    <message>
        <source>It is hidden until an exit or its condition leads to it, and the ending does not need it.</source>
        <translation>Скрыт, пока к нему не приведёт выход или его условие; для концовки не нужен.</translation>
    </message>
    <message>
        <source>It is no part of the story, as an arena for two is not.</source>
        <translation>Не входит в сюжет, как арена для двоих.</translation>
    </message>
    <message>
        <source>Ends the game</source>
        <translation>Завершает игру</translation>
    </message>
    <message>
        <source>As a new game begins</source>
        <translation>В начале новой игры</translation>
    </message>
    <message>
        <source>Before a level</source>
        <translation>Перед уровнем</translation>
    </message>
    <message>
        <source>After a level</source>
        <translation>После уровня</translation>
    </message>
    <message>
        <source>As an ending</source>
        <translation>Как концовка</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Title picture</source>
        <translation>Картинка заставки</translation>
    </message>
    <message>
        <source>With none, a level turns behind the title.</source>
        <translation>Без неё за названием вращается уровень.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Логотип</translation>
    </message>
    <message>
        <source>It takes the place of the title&apos;s words.</source>
        <translation>Заменяет текст названия.</translation>
    </message>
    <message>
        <source>For the window, the Windows program and the web page.</source>
        <translation>Для окна, программы для Windows и веб-страницы.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Акцент</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Панели</translation>
    </message>
    <message>
        <source>Frame of panels</source>
        <translation>Рамка панелей</translation>
    </message>
    <message>
        <source>Its outer thirds are the border, and its middle is stretched.</source>
        <translation>Крайние трети — рамка, середина растягивается.</translation>
    </message>
    <message>
        <source>Behind the tally</source>
        <translation>Фон итогов</translation>
    </message>
    <message>
        <source>In difficulty %1: %2</source>
        <translation>На сложности %1: %2</translation>
    </message>
    <message>
        <source>it is not in UTF-8; save it in that encoding</source>
        <translation>файл не в UTF-8; сохраните его в этой кодировке</translation>
    </message>
    <message>
        <source>this line is not one of a PO file</source>
        <translation>эта строка не из файла PO</translation>
    </message>
    <message>
        <source>it is empty or cut off</source>
        <translation>файл пуст или обрезан</translation>
    </message>
    <message>
        <source>%1: “%2” does not have the placeholders of “%3”</source>
        <translation>%1: в «%2» не те подстановки, что в «%3»</translation>
    </message>
    <message>
        <source>The game&apos;s text has more letters than can be baked</source>
        <translation>В тексте игры больше букв, чем можно запечь</translation>
    </message>
    <message>
        <source>%1 (guess)</source>
        <translation>%1 (догадка)</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>Grit</source>
        <translation>Потёртость</translation>
    </message>
    <message numerus="yes">
        <source>Add %n missing stock file(s)</source>
        <translation>
            <numerusform>Добавить %n недостающий стандартный файл</numerusform>
            <numerusform>Добавить %n недостающих стандартных файла</numerusform>
            <numerusform>Добавить %n недостающих стандартных файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to change, drag to reorder. Delete removes.</source>
        <translation>Щелчок — изменить, перетаскивание — переставить. Delete удаляет.</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Перила</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Водопад</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s); the first, from ours to theirs: %1</source>
        <translation>
            <numerusform>%n конфликт; первый, от нашего к их: %1</numerusform>
            <numerusform>%n конфликта; первый, от нашего к их: %1</numerusform>
            <numerusform>%n конфликтов; первый, от нашего к их: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>it has a merge conflict</source>
        <translation>в нём конфликт слияния</translation>
    </message>
    <message>
        <source>only its layout has changed</source>
        <translation>изменилось только оформление</translation>
    </message>
    <message>
        <source>only levels can be drawn</source>
        <translation>нарисовать можно только уровни</translation>
    </message>
    <message>
        <source>this kind of level has no camera that goes around it</source>
        <translation>у уровней этого вида нет камеры, которая их облетает</translation>
    </message>
    <message>
        <source>Take a photo…</source>
        <translation>Сделать снимок…</translation>
    </message>
    <message>
        <source>Export the scene as glTF…</source>
        <translation>Экспортировать сцену в glTF…</translation>
    </message>
    <message>
        <source>Use %1 in the open level?</source>
        <translation>Использовать %1 в открытом уровне?</translation>
    </message>
    <message>
        <source>It becomes the level&apos;s “%1”.</source>
        <translation>Он будет выбран в поле уровня «%1».</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Использовать</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Edit in Blender</source>
        <translation>Править в Blender</translation>
    </message>
    <message>
        <source>What was saved in Blender did not come in.</source>
        <translation>Сохранённое в Blender не перенесено.</translation>
    </message>
    <message>
        <source>Brought in what was saved in Blender</source>
        <translation>Перенесено сохранённое в Blender</translation>
    </message>
    <message>
        <source>Choose a piece</source>
        <translation>Выберите деталь</translation>
    </message>
    <message>
        <source>Blender did not start.</source>
        <translation>Blender не запустился.</translation>
    </message>
    <message>
        <source>Kit&apos;s piece</source>
        <translation>Деталь набора</translation>
    </message>
    <message>
        <source>Edit a kit&apos;s piece in Blender…</source>
        <translation>Править деталь набора в Blender…</translation>
    </message>
    <message>
        <source>install Blender, or name its program in the environment variable DIORAMA_BLENDER</source>
        <translation>установите Blender или укажите его программу в переменной окружения DIORAMA_BLENDER</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) still in conflict. Save with mine there?</source>
        <translation>
            <numerusform>Ещё %n место в конфликте. Сохранить там моё?</numerusform>
            <numerusform>Ещё %n места в конфликте. Сохранить там моё?</numerusform>
            <numerusform>Ещё %n мест в конфликте. Сохранить там моё?</numerusform>
        </translation>
    </message>
    <message>
        <source>The Changes panel lists them. Saving takes their side out of the file.</source>
        <translation>Они перечислены в панели «Изменения». Сохранение уберёт их сторону из файла.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Долгота</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Широта</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Приближение</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Наклон</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Крен</translation>
    </message>
    <message>
        <source>Clear background</source>
        <translation>Прозрачный фон</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Один снимок</translation>
    </message>
    <message>
        <source>A turntable, as a GIF</source>
        <translation>Вращение, в GIF</translation>
    </message>
    <message>
        <source>A turntable, as numbered pictures</source>
        <translation>Вращение, в нумерованные снимки</translation>
    </message>
    <message>
        <source>Pictures in a turntable</source>
        <translation>Кадров во вращении</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Снимок</translation>
    </message>
    <message>
        <source>The picture is saved as %1</source>
        <translation>Снимок сохранён как %1</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>Commit, branch or tag</source>
        <translation>Коммит, ветка или метка</translation>
    </message>
    <message>
        <source>Git was not set up.</source>
        <translation>Git не настроен.</translation>
    </message>
    <message>
        <source>Git now merges and compares levels by their meaning. Commit .gitattributes.</source>
        <translation>Теперь git сливает и сравнивает уровни по смыслу. Закоммитьте .gitattributes.</translation>
    </message>
    <message>
        <source>Let Diorama merge this project&apos;s levels for git?</source>
        <translation>Поручить Diorama слияние уровней этого проекта в git?</translation>
    </message>
    <message>
        <source>Then only two changes to the same thing conflict. This adds lines to .gitattributes and to the repository&apos;s settings. The File menu can do it later.</source>
        <translation>Тогда конфликтуют только два изменения одного и того же. В .gitattributes и в настройки репозитория добавятся строки. Это можно сделать и позже, в меню «Файл».</translation>
    </message>
    <message>
        <source>Set up git</source>
        <translation>Настроить git</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>The saved file</source>
        <translation>Сохранённый файл</translation>
    </message>
    <message>
        <source>An earlier version or commit</source>
        <translation>Прежняя версия или коммит</translation>
    </message>
    <message>
        <source>Any commit or branch…</source>
        <translation>Любой коммит или ветка…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Другой файл…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>%1 did not run: %2</source>
        <translation>не удалось запустить %1: %2</translation>
    </message>
    <message>
        <source>It finds no way on from %1, %2.</source>
        <translation>Он не находит пути дальше от %1, %2.</translation>
    </message>
    <message>
        <source>It loses a fight at %1, %2. Enemies in sight: %3.</source>
        <translation>Он проигрывает бой в %1, %2. Врагов на виду: %3.</translation>
    </message>
    <message>
        <source>It loses at %1, %2, with no enemy in sight.</source>
        <translation>Он проигрывает в %1, %2, врагов не видно.</translation>
    </message>
    <message>
        <source>Do you trust this project&apos;s scripts?</source>
        <translation>Вы доверяете скриптам этого проекта?</translation>
    </message>
    <message>
        <source>A script is a program, and can read and change all your files. Run them only if you trust whoever can change %1.</source>
        <translation>Скрипт — это программа, и он может читать и менять все ваши файлы. Запускайте их, только если доверяете всем, кто может менять %1.</translation>
    </message>
    <message>
        <source>Trust them</source>
        <translation>Доверять</translation>
    </message>
    <message>
        <source>The script failed, and the level is as it was.</source>
        <translation>Скрипт завершился с ошибкой, уровень не изменён.</translation>
    </message>
    <message>
        <source>Run a script</source>
        <translation>Запустить скрипт</translation>
    </message>
    <message>
        <source>The script is running…</source>
        <translation>Скрипт выполняется…</translation>
    </message>
    <message>
        <source>The script has finished.</source>
        <translation>Скрипт завершён.</translation>
    </message>
    <message>
        <source>The planet&apos;s kit has no terrain %1; it is kept, and shows as grass</source>
        <translation>В наборе планеты нет местности %1; она сохраняется и выглядит как трава</translation>
    </message>
    <message>
        <source>Make it grass</source>
        <translation>Сделать травой</translation>
    </message>
    <message>
        <source>No kit has the piece “%1”, which a terrain or a pattern names</source>
        <translation>Ни в одном наборе нет детали «%1», указанной в местности или сочетании</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a colour such as “cf5f36”</source>
        <translation>цветом вроде «cf5f36»</translation>
    </message>
    <message>
        <source>The terrain “%1” needs a “number” from 0 to %2</source>
        <translation>Местности «%1» нужен «number» от 0 до %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>списком</translation>
    </message>
    <message>
        <source>Two terrains have the number %1, and only the first counts</source>
        <translation>У двух местностей номер %1, и действует только первая</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>Климат</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Разнообразный</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>Сухой</translation>
    </message>
    <message>
        <source>Wet</source>
        <translation>Влажный</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>Реки</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Города</translation>
    </message>
    <message>
        <source>It stands on each vertex, in place of another terrain&apos;s pieces.</source>
        <translation>Стоит на каждой вершине вместо деталей другой местности.</translation>
    </message>
    <message>
        <source>Cliffs</source>
        <translation>Обрывы</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Поверхность</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Ровная</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Дюны</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Болото</translation>
    </message>
    <message>
        <source>On it, as on</source>
        <translation>Что стоит, как на</translation>
    </message>
    <message>
        <source>Joined like</source>
        <translation>Соединяется как</translation>
    </message>
    <message>
        <source>Meshes on a vertex</source>
        <translation>Моделей на вершине</translation>
    </message>
    <message>
        <source>Size of a mesh</source>
        <translation>Размер модели</translation>
    </message>
    <message>
        <source>Roads lead to it</source>
        <translation>К ней ведут дороги</translation>
    </message>
    <message>
        <source>It is water</source>
        <translation>Это вода</translation>
    </message>
    <message>
        <source>The kit has no room for another terrain.</source>
        <translation>В наборе нет места для ещё одной местности.</translation>
    </message>
    <message>
        <source>Choose a terrain in the palette first.</source>
        <translation>Сначала выберите местность в палитре.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Река</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>Стоит на</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>Рядом с</translation>
    </message>
    <message>
        <source>At least this many</source>
        <translation>Не меньше</translation>
    </message>
    <message>
        <source>At most this many</source>
        <translation>Не больше</translation>
    </message>
    <message>
        <source>From this height</source>
        <translation>С высоты</translation>
    </message>
    <message>
        <source>Up to this height</source>
        <translation>До высоты</translation>
    </message>
    <message>
        <source>Never two side by side</source>
        <translation>Никогда два подряд</translation>
    </message>
    <message>
        <source>Birds circle it</source>
        <translation>Вокруг кружат птицы</translation>
    </message>
    <message>
        <source>It needs a mesh.</source>
        <translation>Нужна модель.</translation>
    </message>
    <message>
        <source>No place can fit it: a least value is above its most.</source>
        <translation>Ни одно место не подойдёт: нижняя граница выше верхней.</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>Добавить местность</translation>
    </message>
    <message>
        <source>Change the chosen terrain</source>
        <translation>Изменить выбранную местность</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>Добавить сочетание</translation>
    </message>
    <message>
        <source>Update the stock kit</source>
        <translation>Обновить стандартный набор</translation>
    </message>
    <message>
        <source>The project&apos;s “kits/stock” is replaced by this version&apos;s, with all its terrains and patterns. This changes how every planet of the project looks. Undo takes it back.</source>
        <translation>Папка проекта «kits/stock» будет заменена набором этой версии со всеми его местностями и сочетаниями. Вид всех планет проекта изменится. Это можно отменить.</translation>
    </message>
    <message>
        <source>This landmark has no mesh or no place, so it does not show</source>
        <translation>У этой постройки нет модели или места, поэтому её не видно</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Постройки</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>Пашня</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Горы</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Вулкан</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Озеро</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>Собор</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Quay</source>
        <translation>Набережная</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Гавань</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Маяк</translation>
    </message>
    <message>
        <source>Watermill</source>
        <translation>Водяная мельница</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Ветряная мельница</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>Кратер</translation>
    </message>
    <message>
        <source>Gold mine</source>
        <translation>Золотой рудник</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Пик</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>Оазис</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Пирамида</translation>
    </message>
    <message>
        <source>Great tree</source>
        <translation>Великое дерево</translation>
    </message>
    <message>
        <source>Stone circle</source>
        <translation>Каменный круг</translation>
    </message>
    <message>
        <source>Stilt houses</source>
        <translation>Дома на сваях</translation>
    </message>
    <message>
        <source>Igloos</source>
        <translation>Иглу</translation>
    </message>
    <message>
        <source>Shipwreck</source>
        <translation>Затонувший корабль</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>Обелиск</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Обсерватория</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>Дозорная башня</translation>
    </message>
    <message>
        <source>The clipboard holds no part of a planet</source>
        <translation>В буфере обмена нет части планеты</translation>
    </message>
    <message>
        <source>Drag out an area, or click a pin or a landmark. Shift adds, Ctrl takes away. Drag the selection to move it.</source>
        <translation>Растяните область или щёлкните по флажку или постройке. Shift добавляет, Ctrl убирает. Выделенное можно перетащить.</translation>
    </message>
    <message>
        <source>Click to place a landmark or a pin, and drag to turn it. Right-click removes one.</source>
        <translation>Щелчок ставит постройку или флажок, перетаскивание поворачивает. Правая кнопка убирает.</translation>
    </message>
    <message>
        <source>Find the piece</source>
        <translation>Найти деталь</translation>
    </message>
    <message>
        <source>Click the planet to see that piece in the Kit view.</source>
        <translation>Щёлкните по планете, чтобы увидеть эту деталь в виде «Набор».</translation>
    </message>
    <message>
        <source>Times around</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>How many times a stroke is made around the poles.</source>
        <translation>Сколько раз мазок повторяется вокруг полюсов.</translation>
    </message>
    <message>
        <source>East and west</source>
        <translation>Восток и запад</translation>
    </message>
    <message>
        <source>North and south</source>
        <translation>Север и юг</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Оба</translation>
    </message>
    <message>
        <source>Temperate</source>
        <translation>Умеренная</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>Вулканическая</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Инопланетная</translation>
    </message>
    <message>
        <source>Length of a day</source>
        <translation>Длина суток</translation>
    </message>
    <message>
        <source>In seconds. With 0, the sun stands still.</source>
        <translation>В секундах. При 0 солнце стоит на месте.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Пена</translation>
    </message>
    <message>
        <source>Roofs</source>
        <translation>Крыши</translation>
    </message>
    <message>
        <source>Glow of the sea</source>
        <translation>Свечение моря</translation>
    </message>
    <message>
        <source>Rivers and roads</source>
        <translation>Реки и дороги</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Постройка</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Click to build</source>
        <translation>Щёлкните, чтобы строить</translation>
    </message>
    <message>
        <source>Right-click to dig</source>
        <translation>Правая кнопка копает</translation>
    </message>
    <message>
        <source>Scroll to zoom, and drag to turn</source>
        <translation>Колесо приближает, перетаскивание вращает</translation>
    </message>
    <message>
        <source>The arrows below undo and redo</source>
        <translation>Стрелки внизу отменяют и возвращают</translation>
    </message>
    <message>
        <source>Tap to build</source>
        <translation>Коснитесь, чтобы строить</translation>
    </message>
    <message>
        <source>Touch and hold to dig</source>
        <translation>Удерживайте, чтобы копать</translation>
    </message>
    <message>
        <source>Pinch to zoom, and drag to turn</source>
        <translation>Щипок приближает, перетаскивание вращает</translation>
    </message>
    <message>
        <source>The right trigger builds</source>
        <translation>Правый курок строит</translation>
    </message>
    <message>
        <source>The right-hand button digs</source>
        <translation>Правая кнопка геймпада копает</translation>
    </message>
    <message>
        <source>The right stick zooms</source>
        <translation>Правый стик приближает</translation>
    </message>
    <message>
        <source>The top button undoes</source>
        <translation>Верхняя кнопка отменяет</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Сохранить снимок</translation>
    </message>
    <message>
        <source>a GIF may be at most %1 pixels a side</source>
        <translation>сторона GIF может быть не больше %1 пикселей</translation>
    </message>
    <message>
        <source>only a tank level can be updated from a scene</source>
        <translation>из сцены можно обновить только танковый уровень</translation>
    </message>
    <message>
        <source>A planet&apos;s landmark</source>
        <translation>Постройка для планеты</translation>
    </message>
    <message>
        <source>none of its objects comes from a level; begin with diorama convert LEVEL -o OUT.glb</source>
        <translation>ни один из её объектов не взят из уровня; начните с diorama convert LEVEL -o OUT.glb</translation>
    </message>
    <message>
        <source>“%1” has no size, or lies further out than %2</source>
        <translation>у «%1» нет размера, или он лежит дальше %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>various</source>
        <translation>разное</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cell(s) at %2: %3</source>
        <translation>
            <numerusform>%1, %n клетка в %2: %3</numerusform>
            <numerusform>%1, %n клетки в %2: %3</numerusform>
            <numerusform>%1, %n клеток в %2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Added %1 at %2</source>
        <translation>Добавлено: %1 в %2</translation>
    </message>
    <message>
        <source>Removed %1 at %2</source>
        <translation>Удалено: %1 в %2</translation>
    </message>
    <message>
        <source>Moved %1 from %2 to %3</source>
        <translation>Перемещено: %1 из %2 в %3</translation>
    </message>
    <message>
        <source>Changed %1 at %2</source>
        <translation>Изменено: %1 в %2</translation>
    </message>
    <message>
        <source>%1; %2: %3</source>
        <translation>%1; %2: %3</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Text line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>this is neither a level nor a game.json</source>
        <translation>это не уровень и не game.json</translation>
    </message>
    <message>
        <source>Mine stays: %1</source>
        <translation>Остаётся моё: %1</translation>
    </message>
    <message>
        <source>Theirs is taken: %1</source>
        <translation>Взято их: %1</translation>
    </message>
    <message>
        <source>Made anew: %1</source>
        <translation>Сделано заново: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) since: %1</source>
        <translation>
            <numerusform>%n изменение по сравнению с: %1</numerusform>
            <numerusform>%n изменения по сравнению с: %1</numerusform>
            <numerusform>%n изменений по сравнению с: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>All is settled. Save the level, and add it in git.</source>
        <translation>Всё решено. Сохраните уровень и добавьте его в git.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in conflict. The level shows mine, and each line says what theirs would change.</source>
        <translation>
            <numerusform>%n место в конфликте. Уровень показывает моё, а каждая строка — что изменит их версия.</numerusform>
            <numerusform>%n места в конфликте. Уровень показывает моё, а каждая строка — что изменит их версия.</numerusform>
            <numerusform>%n мест в конфликте. Уровень показывает моё, а каждая строка — что изменит их версия.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take mine</source>
        <translation>Взять моё</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Закончить сравнение</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Взять их</translation>
    </message>
    <message>
        <source>Change back</source>
        <translation>Вернуть как было</translation>
    </message>
    <message>
        <source>Level › Compare with shows here what has changed. So does a level with a merge conflict.</source>
        <translation>«Уровень › Сравнить с» показывает здесь, что изменилось. То же — для уровня с конфликтом слияния.</translation>
    </message>
    <message>
        <source>SDL 2 is missing; install the package libsdl2-2.0-0 on Debian or Ubuntu, SDL2 on Fedora, or sdl2 on Arch</source>
        <translation>нет SDL 2; установите пакет libsdl2-2.0-0 в Debian или Ubuntu, SDL2 в Fedora или sdl2 в Arch</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>The mouse looks around</source>
        <translation>Мышь: обзор</translation>
    </message>
    <message>
        <source>%1 shows the map</source>
        <translation>%1: карта</translation>
    </message>
    <message>
        <source>%1 and %2 change weapons</source>
        <translation>%1 и %2: смена оружия</translation>
    </message>
    <message>
        <source>Left stick to move, right trigger to fire, Start for the menu</source>
        <translation>Левый стик: движение, правый курок: огонь, Start: меню</translation>
    </message>
    <message>
        <source>The right stick looks around</source>
        <translation>Правый стик: обзор</translation>
    </message>
    <message>
        <source>The top button shows the map</source>
        <translation>Верхняя кнопка: карта</translation>
    </message>
    <message>
        <source>The shoulder buttons change weapons</source>
        <translation>Бамперы: смена оружия</translation>
    </message>
    <message>
        <source>A second player joins by firing on another gamepad</source>
        <translation>Второй игрок вступает, выстрелив с другого геймпада</translation>
    </message>
    <message>
        <source>Turn a flag to the middle with the stick. The bottom button plays its level.</source>
        <translation>Поверните флажок к центру стиком. Нижняя кнопка запускает его уровень.</translation>
    </message>
    <message>
        <source>Drag on the left to move</source>
        <translation>Ведите пальцем слева, чтобы идти</translation>
    </message>
    <message>
        <source>Drag anywhere to drive</source>
        <translation>Ведите пальцем где угодно, чтобы ехать</translation>
    </message>
    <message>
        <source>Drag on the right to look around</source>
        <translation>Ведите пальцем справа, чтобы осмотреться</translation>
    </message>
    <message>
        <source>Fire 2</source>
        <translation>Огонь 2</translation>
    </message>
    <message>
        <source>Click to look around with the mouse</source>
        <translation>Щёлкните, чтобы осматриваться мышью</translation>
    </message>
    <message>
        <source>For sound, press a key or click</source>
        <translation>Чтобы включить звук, нажмите клавишу или щёлкните</translation>
    </message>
    <message>
        <source>What you have done in this level will be lost.</source>
        <translation>Всё, что вы сделали на этом уровне, будет потеряно.</translation>
    </message>
    <message>
        <source>The game was played in another window, and goes on from there</source>
        <translation>В игру играли в другом окне, и она продолжится с того места</translation>
    </message>
    <message>
        <source>The browser was asked to download %1. If it did not, this site forbids that: open the game in a tab of its own.</source>
        <translation>Браузеру поручено скачать %1. Если он этого не сделал, сайт это запрещает: откройте игру в отдельной вкладке.</translation>
    </message>
    <message>
        <source>“%1” had that key, and now has %2.</source>
        <translation>Эта клавиша была у действия «%1», теперь у него %2.</translation>
    </message>
    <message>
        <source>“%1” had that key, and now has none.</source>
        <translation>Эта клавиша была у действия «%1», теперь у него нет клавиши.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Поле зрения</translation>
    </message>
    <message>
        <source>Invert look</source>
        <translation>Инверсия обзора</translation>
    </message>
    <message>
        <source>Shake and flash</source>
        <translation>Тряска и вспышки</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Крупный текст</translation>
    </message>
    <message>
        <source>Keep every replay</source>
        <translation>Хранить все записи</translation>
    </message>
    <message>
        <source>Pointed key</source>
        <translation>Острый ключ</translation>
    </message>
    <message>
        <source>Round key</source>
        <translation>Круглый ключ</translation>
    </message>
    <message>
        <source>it was written from another level, %1; --overwrite makes this level as the scene is</source>
        <translation>она записана из другого уровня, %1; с --overwrite этот уровень станет таким, как сцена</translation>
    </message>
    <message>
        <source>it was written from another level, or from a state of this one that is not kept here; --overwrite makes this level as the scene is</source>
        <translation>она записана из другого уровня или из версии этого, которой здесь нет; с --overwrite этот уровень станет таким, как сцена</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Add what the paste needs</source>
        <translation>Добавить нужное для вставки</translation>
    </message>
    <message>
        <source>“%1” has been edited since, and keeps that change</source>
        <translation>Уровень «%1» с тех пор правили, и это изменение в нём остаётся</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>В окно</translation>
    </message>
    <message>
        <source>“%1” came along, and is in the palette</source>
        <translation>Местность «%1» перенесена и есть в палитре</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Переход</translation>
    </message>
    <message>
        <source>Add shades</source>
        <translation>Оттенки</translation>
    </message>
    <message>
        <source>Fit to the pictures</source>
        <translation>Под картинки</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>In or out</source>
        <translation>В игре или нет</translation>
    </message>
    <message>
        <source>Making the heat map…</source>
        <translation>Строится тепловая карта…</translation>
    </message>
    <message>
        <source>No replay is of this version of the level.</source>
        <translation>Для этой версии уровня записей нет.</translation>
    </message>
    <message>
        <source>No replay is of this level.</source>
        <translation>Для этого уровня записей нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s): %1 won, %2 lost, %3 given up</source>
        <translation>
            <numerusform>%n прохождение: побед %1, поражений %2, брошено %3</numerusform>
            <numerusform>%n прохождения: побед %1, поражений %2, брошено %3</numerusform>
            <numerusform>%n прохождений: побед %1, поражений %2, брошено %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs that came by:</source>
        <translation>Побывало прохождений:</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>Where a run ended that was neither won nor lost.</source>
        <translation>Где кончилось прохождение без победы и без поражения.</translation>
    </message>
    <message>
        <source>The level has been edited since, so their marks may not fit its walls.</source>
        <translation>Уровень с тех пор правили, и отметки могут не совпадать со стенами.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Died: %1</source>
        <translation>Погибли: %1</translation>
    </message>
    <message>
        <source>Gave up: %1</source>
        <translation>Сдались: %1</translation>
    </message>
    <message numerus="yes">
        <source>Count the %n run(s) on another version of this level</source>
        <translation>
            <numerusform>Учитывать %n прохождение другой версии этого уровня</numerusform>
            <numerusform>Учитывать %n прохождения другой версии этого уровня</numerusform>
            <numerusform>Учитывать %n прохождений другой версии этого уровня</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be read: %1</source>
        <translation>
            <numerusform>Не удаётся прочесть %n файл: %1</numerusform>
            <numerusform>Не удаётся прочесть %n файла: %1</numerusform>
            <numerusform>Не удаётся прочесть %n файлов: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This project has no %1</source>
        <translation>В этом проекте нет %1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of other levels:</source>
        <translation>
            <numerusform>%n прохождение других уровней:</numerusform>
            <numerusform>%n прохождения других уровней:</numerusform>
            <numerusform>%n прохождений других уровней:</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the replays</source>
        <translation>Чтение записей</translation>
    </message>
    <message>
        <source>it has no replay, which is a file named NAME.replay.json</source>
        <translation>в ней нет записей, то есть файлов с именами вида ИМЯ.replay.json</translation>
    </message>
    <message>
        <source>A folder of testers&apos; replays</source>
        <translation>Папка с записями тестировщиков</translation>
    </message>
    <message>
        <source>There is no heat map to show.</source>
        <translation>Тепловую карту показать нельзя.</translation>
    </message>
    <message>
        <source>Heat map of replays…</source>
        <translation>Тепловая карта по записям…</translation>
    </message>
    <message>
        <source>Show the heat map</source>
        <translation>Показать тепловую карту</translation>
    </message>
    <message>
        <source>Play the level, or drop a tester&apos;s replay on the window. Each run is listed here. A folder of replays shows as a heat map.</source>
        <translation>Сыграйте в уровень или перетащите в окно запись тестировщика. Здесь будет каждое прохождение. Папка с записями покажется как тепловая карта.</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>Читы</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Целиком</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>From here</source>
        <translation>Отсюда</translation>
    </message>
    <message>
        <source>Names beside the tools</source>
        <translation>Названия рядом с инструментами</translation>
    </message>
    <message>
        <source>Start a game from a template, or from nothing.</source>
        <translation>Начните игру с шаблона или с нуля.</translation>
    </message>
    <message>
        <source>Choose the kind of your game&apos;s first level.</source>
        <translation>Выберите вид первого уровня вашей игры.</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 в %2, %3</translation>
    </message>
    <message>
        <source>over %1 cells</source>
        <translation>более %1 клеток</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n клетка</numerusform>
            <numerusform>%n клетки</numerusform>
            <numerusform>%n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>Sky repeats</source>
        <translation>Повторы неба</translation>
    </message>
    <message>
        <source>How many times its picture goes round. With 1, there is one moon.</source>
        <translation>Сколько раз картинка повторяется по кругу. При 1 луна одна.</translation>
    </message>
    <message>
        <source>Lower ground</source>
        <translation>Место ниже</translation>
    </message>
    <message>
        <source>Higher ground</source>
        <translation>Место выше</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Что угодно</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (удалено)</translation>
    </message>
    <message>
        <source>Change a pattern</source>
        <translation>Изменить сочетание</translation>
    </message>
    <message>
        <source>Remove a pattern</source>
        <translation>Удалить сочетание</translation>
    </message>
    <message>
        <source>Choose a terrain that you have added or changed.</source>
        <translation>Выберите местность, которую вы добавили или изменили.</translation>
    </message>
    <message>
        <source>Remove the chosen terrain</source>
        <translation>Удалить выбранную местность</translation>
    </message>
    <message>
        <source>A terrain that you have added becomes grass, on every planet with this kit. A stock one that you have changed is as it was. Undo takes it back.</source>
        <translation>Добавленная вами местность станет травой на всех планетах с этим набором. Изменённая стандартная станет прежней. Это можно отменить.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>вершина %1</translation>
    </message>
    <message>
        <source>Changed in the level too, and the scene wins: %1</source>
        <translation>Изменено и в уровне, взято из сцены: %1</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Тон</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) differ, and the file does not say who changed them. The level shows mine: take theirs wherever they made the change, or it is lost.</source>
        <translation>
            <numerusform>Различается %n место, и в файле не сказано, кто это менял. Уровень показывает моё: берите их вариант там, где меняли они, иначе он пропадёт.</numerusform>
            <numerusform>Различаются %n места, и в файле не сказано, кто это менял. Уровень показывает моё: берите их вариант там, где меняли они, иначе он пропадёт.</numerusform>
            <numerusform>Различаются %n мест, и в файле не сказано, кто это менял. Уровень показывает моё: берите их вариант там, где меняли они, иначе он пропадёт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge their changes</source>
        <translation>Влить их изменения</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>Какое</translation>
    </message>
    <message>
        <source>it has only %1 of the level&apos;s %2 objects, as when only a selection is exported; --overwrite removes the others</source>
        <translation>в ней лишь %1 из %2 объектов уровня, как при экспорте одного выделения; с --overwrite остальные будут удалены</translation>
    </message>
    <message>
        <source>The last words, after any ending that Campaign › Story shows.</source>
        <translation>Последние слова, после концовки из раздела «Кампания › Сюжет».</translation>
    </message>
    <message>
        <source>%1 opens, uses and talks</source>
        <translation>%1 — открыть, нажать, заговорить</translation>
    </message>
    <message>
        <source>%1 to move, Escape for the menu</source>
        <translation>%1 — идти, Escape — меню</translation>
    </message>
    <message>
        <source>Left stick to move, Start for the menu</source>
        <translation>Левый стик — идти, Start — меню</translation>
    </message>
    <message>
        <source>The bottom button opens, uses and talks</source>
        <translation>Нижняя кнопка — открыть, нажать, заговорить</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Отменить ваши изменения?</translation>
    </message>
    <message>
        <source>Build the player</source>
        <translation>Собрать плеер</translation>
    </message>
    <message>
        <source>Building the player for %1…</source>
        <translation>Сборка плеера: %1…</translation>
    </message>
    <message>
        <source>the player was not built:
%1</source>
        <translation>плеер не собран:
%1</translation>
    </message>
    <message>
        <source>The editor for Windows has no Python</source>
        <translation>В редакторе для Windows нет Python</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Проводник</translation>
    </message>
    <message>
        <source>a folder on this system cannot mark the game as a program; export it as a zip, which can</source>
        <translation>в папке на этой системе игру нельзя пометить как программу; экспортируйте её в zip, где это возможно</translation>
    </message>
    <message>
        <source>Windows keeps the name “%1” for a device, so no file can have it</source>
        <translation>В Windows имя «%1» занято устройством, и файл так назвать нельзя</translation>
    </message>
    <message>
        <source>A name cannot end in a dot or a space, which Windows would drop</source>
        <translation>Имя не может кончаться точкой или пробелом: Windows их отбросит</translation>
    </message>
    <message>
        <source>Look speed</source>
        <translation>Скорость обзора</translation>
    </message>
</context>
</TS>
