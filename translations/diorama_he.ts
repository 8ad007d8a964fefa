<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="he_IL">
<context>
    <name>Message</name>
    <message>
        <source>this recipe makes no file that ends in “%1”</source>
        <translation>המתכון הזה לא יוצר קובץ שמסתיים ב־„%1”</translation>
    </message>
    <message>
        <source>the folder holds no recipes to bake</source>
        <translation>אין בתיקייה מתכונים לאפייה</translation>
    </message>
    <message>
        <source>-o takes the result of one recipe only</source>
        <translation>‎-o מקבל תוצאה של מתכון אחד בלבד</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>נדרש %1</translation>
    </message>
    <message>
        <source>%1 is needed</source>
        <translation>יש לציין %1</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”</source>
        <translation>‏%1 לא יכול להיות „%2”</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>אין קובץ כזה</translation>
    </message>
    <message>
        <source>this is neither a command nor a file; see diorama --help</source>
        <translation>זו לא פקודה ולא קובץ; ראו diorama --help</translation>
    </message>
    <message>
        <source>the editor needs a display; the commands of diorama --help do not</source>
        <translation>העורך זקוק לתצוגה; הפקודות של diorama --help לא</translation>
    </message>
    <message>
        <source>drawing without a display needs Mesa&apos;s EGL driver (the package libegl-mesa0)</source>
        <translation>ציור ללא תצוגה דורש את מנהל ההתקן EGL של Mesa (החבילה libegl-mesa0)</translation>
    </message>
    <message>
        <source>OpenGL failed while drawing (error %1)</source>
        <translation>כשל ב־OpenGL בזמן הציור (שגיאה %1)</translation>
    </message>
    <message>
        <source>--%1 does not fit an import as %2</source>
        <translation>‎--%1 לא מתאים לייבוא בתור %2</translation>
    </message>
    <message>
        <source>this kind of level has nothing to win</source>
        <translation>בשלב מסוג זה אין במה לנצח</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;קובץ</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;עריכה</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;תצוגה</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;שלב</translation>
    </message>
    <message>
        <source>&amp;Assets</source>
        <translation>&amp;משאבים</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;הרצה</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>מ&amp;שחק</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;חלון</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ע&amp;זרה</translation>
    </message>
    <message>
        <source>The file cannot be imported.</source>
        <translation>לא ניתן לייבא את הקובץ.</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>יובא: %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>ייבוא %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>ייבוא</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>ייבוא…</translation>
    </message>
    <message>
        <source>New entity type…</source>
        <translation>סוג ישות חדש…</translation>
    </message>
    <message>
        <source>Browse assets</source>
        <translation>עיון במשאבים</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>משאבים</translation>
    </message>
    <message>
        <source>Edit the game&apos;s colours</source>
        <translation>עריכת צבעי המשחק</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>צבעים</translation>
    </message>
    <message>
        <source>Reload assets</source>
        <translation>טעינת המשאבים מחדש</translation>
    </message>
    <message>
        <source>Open or make a project first, for it to go into.</source>
        <translation>תחילה יש לפתוח או ליצור מיזם שאליו ייכנס הקובץ.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>שינוי שם</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>חיפוש</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>תיקייה</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>שינוי שם…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>הכול</translation>
    </message>
    <message>
        <source>Drop files on the window to import them.</source>
        <translation>גררו קבצים אל החלון כדי לייבא אותם.</translation>
    </message>
    <message>
        <source>Choose an asset to see what uses it.</source>
        <translation>בחרו משאב כדי לראות מה משתמש בו.</translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation>שום דבר לא משתמש ב־%1.</translation>
    </message>
    <message>
        <source>%1 is used by:</source>
        <translation>‏%1 בשימוש אצל:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>תפקיד</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>נדרש שם.</translation>
    </message>
    <message>
        <source>there is a file of this name already</source>
        <translation>כבר קיים קובץ בשם הזה</translation>
    </message>
    <message>
        <source>It needs a sprite.</source>
        <translation>נדרש ספרייט.</translation>
    </message>
    <message>
        <source>The definition cannot be opened.</source>
        <translation>לא ניתן לפתוח את ההגדרה.</translation>
    </message>
    <message>
        <source>New entity type</source>
        <translation>סוג ישות חדש</translation>
    </message>
    <message>
        <source>Choose a sprite.</source>
        <translation>בחרו ספרייט.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>דוח</translation>
    </message>
    <message numerus="yes">
        <source>Import the %n other file(s) alike</source>
        <translation>
            <numerusform>לייבא כך גם את הקובץ הנוסף</numerusform>
            <numerusform>לייבא כך גם את %n הקבצים הנוספים</numerusform>
        </translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>ייבוא בתור</translation>
    </message>
    <message>
        <source>Replace files of the same name</source>
        <translation>החלפת קבצים בעלי אותו שם</translation>
    </message>
    <message>
        <source>The project has all of this already.</source>
        <translation>כל זה כבר קיים במיזם.</translation>
    </message>
    <message numerus="yes">
        <source>Writes %n file(s):</source>
        <translation>
            <numerusform>ייכתב קובץ אחד:</numerusform>
            <numerusform>ייכתבו %n קבצים:</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>קובץ</translation>
    </message>
    <message>
        <source>Hue shift</source>
        <translation>הסטת גוון</translation>
    </message>
    <message>
        <source>How far shadows turn warm.</source>
        <translation>עד כמה הצללים נעשים חמים.</translation>
    </message>
    <message>
        <source>View distance</source>
        <translation>טווח ראייה</translation>
    </message>
    <message>
        <source>How many cells away a lit wall fades to black.</source>
        <translation>במרחק כמה משבצות קיר מואר דוהה לשחור.</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>פיזור צבע</translation>
    </message>
    <message>
        <source>The colormap: each colour in every shade</source>
        <translation>מפת הצבעים: כל צבע בכל דרגת הצללה</translation>
    </message>
    <message>
        <source>Change the colour…</source>
        <translation>שינוי הצבע…</translation>
    </message>
    <message>
        <source>Blend from the first chosen colour to the last</source>
        <translation>מיזוג מהצבע הנבחר הראשון אל האחרון</translation>
    </message>
    <message>
        <source>Add a ramp of darker shades</source>
        <translation>הוספת סולם של גוונים כהים יותר</translation>
    </message>
    <message>
        <source>Remove the chosen colours</source>
        <translation>הסרת הצבעים שנבחרו</translation>
    </message>
    <message>
        <source>Build from the project&apos;s pictures</source>
        <translation>בנייה מתמונות המיזם</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) chosen</source>
        <translation>
            <numerusform>נבחר צבע אחד</numerusform>
            <numerusform>נבחרו %n צבעים</numerusform>
        </translation>
    </message>
    <message>
        <source>#%1, colour %2 of %3</source>
        <translation>צבע %2 מתוך %3: ⁦#%1⁩</translation>
    </message>
    <message>
        <source>The palette cannot be changed.</source>
        <translation>לא ניתן לשנות את לוח הצבעים.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>צבע</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>חיפוש פקודה</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>הדבקה</translation>
    </message>
    <message>
        <source>Save as a prefab</source>
        <translation>שמירה כתבנית</translation>
    </message>
    <message>
        <source>Nothing in the selection can be copied</source>
        <translation>אין בבחירה דבר שאפשר להעתיק</translation>
    </message>
    <message>
        <source>“%1” exists already</source>
        <translation>„%1” כבר קיים</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>תבנית</translation>
    </message>
    <message>
        <source>Select something, and save it as a prefab</source>
        <translation>בחרו משהו ושמרו אותו כתבנית</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>גזירה</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ביטול פעולה</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>ביצוע חוזר</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>העתקה</translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation>הדבקה באותו מקום</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>שכפול</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>בחירת הכול</translation>
    </message>
    <message>
        <source>Cancel, stop or deselect</source>
        <translation>ביטול, עצירה או הסרת הבחירה</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>חיפוש והחלפה</translation>
    </message>
    <message>
        <source>Save as a prefab…</source>
        <translation>שמירה כתבנית…</translation>
    </message>
    <message>
        <source>Insert a prefab</source>
        <translation>הוספת תבנית</translation>
    </message>
    <message>
        <source>Projects, levels and replays</source>
        <translation>מיזמים, שלבים והקלטות</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>פתיחה</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>שמירה בשם</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>שמירת %1</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>הקובץ לא נכתב.</translation>
    </message>
    <message>
        <source>The level cannot be opened.</source>
        <translation>לא ניתן לפתוח את השלב.</translation>
    </message>
    <message>
        <source>Restore an earlier version</source>
        <translation>שחזור גרסה קודמת</translation>
    </message>
    <message>
        <source>None</source>
        <translation>ללא</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>שלב חדש</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>מיזם חדש…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>פתיחה…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>אחרונים</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>שמירה</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>שמירה בשם…</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>שמירת הכול</translation>
    </message>
    <message>
        <source>Export the view as PNG…</source>
        <translation>ייצוא התצוגה כ־PNG…</translation>
    </message>
    <message>
        <source>Export the mesh as OBJ…</source>
        <translation>ייצוא הרשת כ־OBJ…</translation>
    </message>
    <message>
        <source>Close the level</source>
        <translation>סגירת השלב</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>סגירת המיזם</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>יציאה</translation>
    </message>
    <message>
        <source>Show the project&apos;s folder</source>
        <translation>הצגת תיקיית המיזם</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>כלים</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>הגדלת המכחול</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>הקטנת המכחול</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>כמו המערכת</translation>
    </message>
    <message>
        <source>Unsaved changes cannot be copied aside, so save often.</source>
        <translation>לא ניתן לגבות שינויים שלא נשמרו, לכן שמרו לעיתים קרובות.</translation>
    </message>
    <message>
        <source>the path leads outside the project</source>
        <translation>הנתיב מוביל אל מחוץ למיזם</translation>
    </message>
    <message>
        <source>The project cannot be opened.</source>
        <translation>לא ניתן לפתוח את המיזם.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>פתיחת %1</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>השלב לא נשמר.</translation>
    </message>
    <message>
        <source>this level&apos;s name must end in %1</source>
        <translation>שם השלב הזה חייב להסתיים ב־%1</translation>
    </message>
    <message>
        <source>that file is open in another tab; close it first</source>
        <translation>הקובץ הזה פתוח בלשונית אחרת; סגרו אותה תחילה</translation>
    </message>
    <message>
        <source>The project was not changed.</source>
        <translation>המיזם לא שונה.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>לשמור את השינויים ב־„%1”?</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>אחרת הם יאבדו.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>השלכה</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>The file has changed on disk, and cannot be read. The level stays as it is here.</source>
        <translation>הקובץ השתנה בדיסק ולא ניתן לקרוא אותו. השלב נשאר כאן כפי שהוא.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk, and you have changed it here too.</source>
        <translation>„%1” השתנה בדיסק, ושיניתם אותו גם כאן.</translation>
    </message>
    <message>
        <source>If you load it, Undo brings yours back. If you keep yours, the other stays among the earlier versions when you save.</source>
        <translation>אם תטענו אותו, ביטול הפעולה יחזיר את הגרסה שלכם. אם תשאירו את שלכם, הגרסה האחרת תישמר בין הגרסאות הקודמות.</translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation>טעינה מהדיסק</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>השארת שלי</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>טעינה מחדש</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>ללא שם</translation>
    </message>
    <message>
        <source>Diorama closed before your changes were saved. Recover them?</source>
        <translation>Diorama נסגרה לפני שהשינויים נשמרו. לשחזר אותם?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>שחזור</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>אחר כך</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>שלבים</translation>
    </message>
    <message>
        <source>Earlier in the game</source>
        <translation>מוקדם יותר במשחק</translation>
    </message>
    <message>
        <source>Later in the game</source>
        <translation>מאוחר יותר במשחק</translation>
    </message>
    <message>
        <source>Put in or take out of the game</source>
        <translation>הכללה במשחק או הוצאה ממנו</translation>
    </message>
    <message>
        <source>No project is open. Make one in the File menu.</source>
        <translation>אין מיזם פתוח. אפשר ליצור אחד בתפריט „קובץ”.</translation>
    </message>
    <message>
        <source>%1 (not in the game)</source>
        <translation>‏%1 (לא במשחק)</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>איפוס הפריסה</translation>
    </message>
    <message>
        <source>Lock the panels</source>
        <translation>נעילת החלוניות</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>לוח</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>ישויות</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>הרצות</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>מאפיינים</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>בעיות</translation>
    </message>
    <message>
        <source>History</source>
        <translation>היסטוריה</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>שכבות</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>מפה מוקטנת</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>פקודות</translation>
    </message>
    <message>
        <source>Texture maker</source>
        <translation>מחולל מרקמים</translation>
    </message>
    <message>
        <source>Sprite baker</source>
        <translation>מחולל ספרייטים</translation>
    </message>
    <message>
        <source>Texture maker…</source>
        <translation>מחולל מרקמים…</translation>
    </message>
    <message>
        <source>Sprite baker…</source>
        <translation>מחולל ספרייטים…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>מדריך</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>משחק לדוגמה</translation>
    </message>
    <message>
        <source>Empty project</source>
        <translation>מיזם ריק</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>המשחק שלי</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>בתיקייה</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>בסיס</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>מיזם חדש</translation>
    </message>
    <message>
        <source>open its level, %1, first</source>
        <translation>יש לפתוח תחילה את השלב שלה, %1</translation>
    </message>
    <message>
        <source>The run cannot be played.</source>
        <translation>לא ניתן לנגן את ההרצה.</translation>
    </message>
    <message>
        <source>Loadout when playing from the cursor</source>
        <translation>ציוד למשחק ממקום הסמן</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>הרצה</translation>
    </message>
    <message>
        <source>Play from the cursor</source>
        <translation>הרצה ממקום הסמן</translation>
    </message>
    <message>
        <source>Loadout…</source>
        <translation>ציוד…</translation>
    </message>
    <message>
        <source>Watch the bot play</source>
        <translation>צפייה בבוט משחק</translation>
    </message>
    <message>
        <source>Stop, and edit here</source>
        <translation>עצירה ועריכה כאן</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>השהיה</translation>
    </message>
    <message>
        <source>Step one tick</source>
        <translation>פעימה אחת קדימה</translation>
    </message>
    <message>
        <source>Back five seconds</source>
        <translation>חמש שניות אחורה</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>התחלה מחדש</translation>
    </message>
    <message>
        <source>Free the mouse</source>
        <translation>שחרור העכבר</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>לקיחת השליטה</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>הילוך איטי</translation>
    </message>
    <message>
        <source>Invulnerable</source>
        <translation>חסינות מפגיעה</translation>
    </message>
    <message>
        <source>Pass through walls</source>
        <translation>מעבר דרך קירות</translation>
    </message>
    <message>
        <source>Frozen enemies</source>
        <translation>אויבים קפואים</translation>
    </message>
    <message>
        <source>The bot won</source>
        <translation>הבוט ניצח</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>ניצחון</translation>
    </message>
    <message>
        <source>The bot lost a fight</source>
        <translation>הבוט הפסיד בקרב</translation>
    </message>
    <message>
        <source>Lost: drag back to try again</source>
        <translation>הפסד: גררו אחורה כדי לנסות שוב</translation>
    </message>
    <message>
        <source>The bot sees no way on</source>
        <translation>הבוט לא רואה דרך להמשיך</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>מושהה</translation>
    </message>
    <message>
        <source>The bot is playing</source>
        <translation>הבוט משחק</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>הקלטה</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>מקליט</translation>
    </message>
    <message>
        <source>Keep what you changed while playing?</source>
        <translation>לשמור את מה ששיניתם בזמן המשחק?</translation>
    </message>
    <message>
        <source>It becomes one step that you can undo.</source>
        <translation>זה יהפוך לצעד אחד שאפשר לבטל.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>שמירה</translation>
    </message>
    <message>
        <source>Changes made in Play</source>
        <translation>שינויים בזמן ההרצה</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>לא הושלמה</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>הפסד</translation>
    </message>
    <message>
        <source>trail only</source>
        <translation>מסלול בלבד</translation>
    </message>
    <message>
        <source>Tick a run to show its trail.</source>
        <translation>סמנו הרצה כדי להציג את המסלול שלה.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>צפייה</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>שמירה…</translation>
    </message>
    <message>
        <source>All trails</source>
        <translation>כל המסלולים</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>קיצורי מקלדת</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>פקודה</translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation>מתנגש עם</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>מקשים חדשים</translation>
    </message>
    <message>
        <source>No keys</source>
        <translation>ללא מקשים</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>ברירת מחדל</translation>
    </message>
    <message>
        <source>Press %1 to play.</source>
        <translation>לחצו %1 כדי לשחק.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>בעיה אחת</numerusform>
            <numerusform>‏%n בעיות</numerusform>
        </translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>משחק ניסיון</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>ציר זמן</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>התקרבות</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>התרחקות</translation>
    </message>
    <message>
        <source>Show the whole level</source>
        <translation>הצגת השלב כולו</translation>
    </message>
    <message>
        <source>Go to the selection</source>
        <translation>מעבר אל הבחירה</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>הנפשה</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>אזור התצוגה</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>שלבים פתוחים</translation>
    </message>
    <message>
        <source>Add a level to your game, or open one from the Levels panel.</source>
        <translation>הוסיפו שלב למשחק, או פתחו שלב מחלונית „שלבים”.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>שפה</translation>
    </message>
    <message>
        <source>The language changes when Diorama next starts.</source>
        <translation>השפה תשתנה בהפעלה הבאה של Diorama.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>אישור</translation>
    </message>
    <message>
        <source>Float the viewport</source>
        <translation>ניתוק אזור התצוגה</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>מסך מלא</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>השלב הבא</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>השלב הקודם</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ערכת נושא כהה</translation>
    </message>
    <message>
        <source>Keyboard shortcuts…</source>
        <translation>קיצורי מקלדת…</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>חיפוש פקודה…</translation>
    </message>
    <message>
        <source>About Diorama</source>
        <translation>על Diorama</translation>
    </message>
    <message>
        <source>An editor for grid maps, planets and tank levels. The translations are model-made.</source>
        <translation>עורך למפות משבצות, לכוכבי לכת ולשלבי טנקים. התרגומים נוצרו בידי מודל שפה.</translation>
    </message>
    <message>
        <source>the game&apos;s data is missing; unpack the whole download, and keep this file beside the program</source>
        <translation>נתוני המשחק חסרים; חלצו את כל ההורדה והשאירו את הקובץ הזה לצד התוכנית</translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation>לא ניתן לכתוב אותו: %1</translation>
    </message>
    <message>
        <source>there is no display to open a window on</source>
        <translation>אין תצוגה שאפשר לפתוח בה חלון</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available; install or update the graphics driver</source>
        <translation>אין תמיכה ב־OpenGL 3.3; התקינו או עדכנו את מנהל ההתקן הגרפי</translation>
    </message>
    <message>
        <source>the game has no levels</source>
        <translation>אין במשחק שלבים</translation>
    </message>
    <message>
        <source>the game has no level “%1”; it has %2</source>
        <translation>אין במשחק שלב „%1”; יש בו %2</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>נדרש ערך עבור %1</translation>
    </message>
    <message>
        <source>“%1” is not expected</source>
        <translation>„%1” אינו צפוי</translation>
    </message>
    <message>
        <source>the level has changed its size</source>
        <translation>גודל השלב השתנה</translation>
    </message>
    <message>
        <source>the browser&apos;s storage is full or turned off</source>
        <translation>האחסון של הדפדפן מלא או כבוי</translation>
    </message>
    <message>
        <source>WebGL 2 is not available; turn on the browser&apos;s graphics acceleration, or try another browser</source>
        <translation>אין תמיכה ב־WebGL 2; הפעילו בדפדפן האצה גרפית, או נסו דפדפן אחר</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>עומק הקינון של ה־JSON גדול מ־%1</translation>
    </message>
    <message>
        <source>the file is saved as UTF-16; save it as UTF-8</source>
        <translation>הקובץ שמור כ־UTF-16; שמרו אותו כ־UTF-8</translation>
    </message>
    <message>
        <source>the file has merge conflict marks; resolve the conflict first</source>
        <translation>יש בקובץ סימוני התנגשות מיזוג; פתרו תחילה את ההתנגשות</translation>
    </message>
    <message>
        <source>“version” must be a whole number from 1</source>
        <translation>הערך „version” חייב להיות מספר שלם מ־1 ומעלה</translation>
    </message>
    <message>
        <source>it was made by a newer Diorama (format version %1; this one reads up to %2)</source>
        <translation>הוא נוצר בגרסה חדשה יותר של Diorama (גרסת תבנית %1; גרסה זו קוראת עד %2)</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>בוטל</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>it must be a list of at most %1 items</source>
        <translation>נדרשת רשימה של %1 פריטים לכל היותר</translation>
    </message>
    <message>
        <source>it must be a JSON object</source>
        <translation>נדרש אובייקט JSON</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>נדרש true או false</translation>
    </message>
    <message>
        <source>numbers from %1 to %2 are expected</source>
        <translation>נדרשים מספרים מ־%1 עד %2</translation>
    </message>
    <message numerus="yes">
        <source>it must be %n number(s)</source>
        <translation>
            <numerusform>נדרש מספר אחד</numerusform>
            <numerusform>נדרשים %n מספרים</numerusform>
        </translation>
    </message>
    <message>
        <source>it must be text in quotes</source>
        <translation>נדרש טקסט במירכאות</translation>
    </message>
    <message>
        <source>it must be a colour such as “e8c480”</source>
        <translation>נדרש צבע, למשל „e8c480”</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>נדרש אחד מאלה: %1</translation>
    </message>
    <message>
        <source>there is no such setting</source>
        <translation>אין הגדרה כזו</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>גודל</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>מכחול</translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag erases.</source>
        <translation>גררו כדי לצייר. גרירה ימנית מוחקת.</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>דעיכה</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>מחק</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>גררו כדי למחוק.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>קו</translation>
    </message>
    <message>
        <source>Drag out a line. Right-drag erases.</source>
        <translation>גררו כדי למתוח קו. גרירה ימנית מוחקת.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>מלבן</translation>
    </message>
    <message>
        <source>Drag out a rectangle. Right-drag erases.</source>
        <translation>גררו כדי למתוח מלבן. גרירה ימנית מוחקת.</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>חלול</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>מילוי</translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases it.</source>
        <translation>לחצו כדי למלא אזור. לחיצה ימנית מוחקת אותו.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>דוגם</translation>
    </message>
    <message>
        <source>Click to take up what is painted there.</source>
        <translation>לחצו כדי לדגום את מה שמצויר שם.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>הצבה</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>הזזה</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>מטה קסם</translation>
    </message>
    <message>
        <source>Click to select an area. Shift adds, Ctrl takes away.</source>
        <translation>לחצו כדי לבחור אזור. Shift מוסיף, Ctrl מחסיר.</translation>
    </message>
    <message>
        <source>Click to place, with Alt off the grid. Drag to turn it. Right-click removes.</source>
        <translation>לחצו כדי להציב, עם Alt מחוץ לרשת. גררו כדי לסובב. לחיצה ימנית מסירה.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>בחירה</translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds, Ctrl takes away. Drag the selection to move it, with Alt freely.</source>
        <translation>לחצו או גררו כדי לבחור. Shift מוסיף, Ctrl מחסיר. גררו את הבחירה כדי להזיז, עם Alt בחופשיות.</translation>
    </message>
    <message>
        <source>Click to lay it down, as often as you like. Escape ends.</source>
        <translation>לחצו כדי להניח, כמה פעמים שתרצו. Escape מסיים.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>אדום</translation>
    </message>
    <message>
        <source>green</source>
        <translation>ירוק</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>כחול</translation>
    </message>
    <message>
        <source>There is another player start, so this one is not used</source>
        <translation>יש נקודת התחלה אחרת, ולכן זו אינה בשימוש</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>The level has no player start</source>
        <translation>אין בשלב נקודת התחלה</translation>
    </message>
    <message>
        <source>The level has no exit</source>
        <translation>אין בשלב יציאה</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>הוספה</translation>
    </message>
    <message>
        <source>“%1” is inside a wall</source>
        <translation>„%1” בתוך קיר</translation>
    </message>
    <message>
        <source>Open the wall</source>
        <translation>פתיחת הקיר</translation>
    </message>
    <message>
        <source>“%1” is off the map</source>
        <translation>„%1” מחוץ למפה</translation>
    </message>
    <message>
        <source>Move it to the nearest open cell</source>
        <translation>העברה למשבצת הפנויה הקרובה</translation>
    </message>
    <message>
        <source>“%1” works only inside a wall</source>
        <translation>„%1” פועל רק בתוך קיר</translation>
    </message>
    <message>
        <source>Move it into the wall</source>
        <translation>העברה אל תוך הקיר</translation>
    </message>
    <message>
        <source>“%1” links to something that is not there</source>
        <translation>„%1” מקושר למשהו שאינו קיים</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>הסרת הקישור</translation>
    </message>
    <message>
        <source>“%1” links to “%2”, which does nothing when fired</source>
        <translation>„%1” מקושר אל „%2”, שלא עושה דבר כשמפעילים אותו</translation>
    </message>
    <message>
        <source>The exit cannot be reached: no way leads to it</source>
        <translation>אי אפשר להגיע ליציאה: אין דרך שמובילה אליה</translation>
    </message>
    <message>
        <source>The exit cannot be reached: nothing within reach opens the door at %1, %2</source>
        <translation>אי אפשר להגיע ליציאה: שום דבר בהישג יד לא פותח את הדלת ב־⁦%1, %2⁩</translation>
    </message>
    <message>
        <source>The exit cannot be reached: the %1 door at %2, %3 has no key within reach</source>
        <translation>אי אפשר להגיע ליציאה: לדלת ב־⁦%2, %3⁩ אין מפתח %1 בהישג יד</translation>
    </message>
    <message>
        <source>The exit cannot be reached: the %1 key is behind the %2 door at %3, %4</source>
        <translation>אי אפשר להגיע ליציאה: המפתח ה%1 נמצא מאחורי הדלת ב־⁦%3, %4⁩, שצבעה %2</translation>
    </message>
    <message>
        <source>“%1” is out of the player&apos;s reach</source>
        <translation>„%1” מחוץ להישג ידו של השחקן</translation>
    </message>
    <message>
        <source>This secret is out of the player&apos;s reach</source>
        <translation>הסוד הזה מחוץ להישג ידו של השחקן</translation>
    </message>
    <message>
        <source>The player can walk up to the edge of the map</source>
        <translation>השחקן יכול להגיע עד קצה המפה</translation>
    </message>
    <message>
        <source>Wall the map in</source>
        <translation>הקפת המפה בקיר</translation>
    </message>
    <message>
        <source>Too little ammunition: the enemies take about %1, and there is %2</source>
        <translation>מעט מדי תחמושת: לאויבים נדרשים בערך %1, ויש %2</translation>
    </message>
    <message>
        <source>This is not a piece of a grid map</source>
        <translation>זה לא קטע של מפת משבצות</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 entities</source>
        <translation>יש בו יותר מהמגבלה של %1 ישויות</translation>
    </message>
    <message>
        <source>Select something first</source>
        <translation>בחרו משהו תחילה</translation>
    </message>
    <message>
        <source>The selection would not fit on the map</source>
        <translation>הבחירה לא תיכנס במפה</translation>
    </message>
    <message>
        <source>Cells to add; a negative number cuts some off.</source>
        <translation>כמה משבצות להוסיף; מספר שלילי חותך.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>שמאל</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>ימין</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>למעלה</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>החלפה</translation>
    </message>
    <message>
        <source>With</source>
        <translation>במקומו</translation>
    </message>
    <message>
        <source>Choose both textures</source>
        <translation>בחרו את שני המרקמים</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>סיבוב עם כיוון השעון</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>סיבוב נגד כיוון השעון</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>היפוך אופקי</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>היפוך אנכי</translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation>שינוי גודל המפה</translation>
    </message>
    <message>
        <source>Replace texture</source>
        <translation>החלפת מרקם</translation>
    </message>
    <message>
        <source>Grid map</source>
        <translation>מפת משבצות</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>רוחב</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>גובה</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>מבט־על</translation>
    </message>
    <message>
        <source>Middle-drag or W, A, S and D pan. The wheel zooms.</source>
        <translation>גרירה אמצעית או W, A, S, D מזיזים. הגלגלת מקרבת.</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>גוף ראשון</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>רשת</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>דגלים</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>קישורים</translation>
    </message>
    <message>
        <source>Light levels</source>
        <translation>רמות אור</translation>
    </message>
    <message>
        <source>Keys needed</source>
        <translation>מפתחות נדרשים</translation>
    </message>
    <message>
        <source>Enemies&apos; sight and routes</source>
        <translation>שדה הראייה והמסלולים של האויבים</translation>
    </message>
    <message>
        <source>Where nobody came</source>
        <translation>לאן איש לא הגיע</translation>
    </message>
    <message>
        <source>%1, %2 · %3 · light %4</source>
        <translation>‏⁦%1, %2⁩ · %3 · אור %4</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>בריאות</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>תחמושת</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>מפתח אדום</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>מפתח ירוק</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>מפתח כחול</translation>
    </message>
    <message>
        <source>Stop at walls</source>
        <translation>עצירה בקירות</translation>
    </message>
    <message>
        <source>Whole room</source>
        <translation>כל החדר</translation>
    </message>
    <message>
        <source>One face</source>
        <translation>פאה אחת</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>דלת אדומה</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>דלת ירוקה</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>דלת כחולה</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>חדר</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>מעבר הדרגתי</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>קישור</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>עוצמה</translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag erases. In first person, Shift builds walls.</source>
        <translation>גררו כדי לצייר. גרירה ימנית מוחקת. בגוף ראשון, Shift בונה קירות.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>אור</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>שמיים</translation>
    </message>
    <message>
        <source>Brighten</source>
        <translation>הבהרה</translation>
    </message>
    <message>
        <source>Drag to add light. Right-drag takes it away.</source>
        <translation>גררו כדי להוסיף אור. גרירה ימנית מפחיתה.</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>הכהיה</translation>
    </message>
    <message>
        <source>Drag to take light away. Right-drag adds it.</source>
        <translation>גררו כדי להפחית אור. גרירה ימנית מוסיפה.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>החלקה</translation>
    </message>
    <message>
        <source>Drag to even out the light.</source>
        <translation>גררו כדי לאזן את האור.</translation>
    </message>
    <message>
        <source>Drag to grade the light across a room, or across the selection.</source>
        <translation>גררו כדי לדרג את האור לאורך חדר או לאורך הבחירה.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>מ־</translation>
    </message>
    <message>
        <source>To</source>
        <translation>עד</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>עגול</translation>
    </message>
    <message>
        <source>Drag from a switch, trigger, enemy or pickup to its target. Again to unlink.</source>
        <translation>גררו ממתג, מאזור הפעלה, מאויב או מפריט אל היעד שלו. גרירה נוספת מנתקת.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2</source>
        <translation>„%1” לא יכול להיות %2</translation>
    </message>
    <message>
        <source>there is already an entity type “%1”</source>
        <translation>כבר קיים סוג ישות „%1”</translation>
    </message>
    <message>
        <source>You need the red key</source>
        <translation>נדרש המפתח האדום</translation>
    </message>
    <message>
        <source>You need the green key</source>
        <translation>נדרש המפתח הירוק</translation>
    </message>
    <message>
        <source>You need the blue key</source>
        <translation>נדרש המפתח הכחול</translation>
    </message>
    <message>
        <source>This door opens elsewhere</source>
        <translation>הדלת הזו נפתחת ממקום אחר</translation>
    </message>
    <message>
        <source>You found a secret!</source>
        <translation>מצאתם סוד!</translation>
    </message>
    <message>
        <source>You have the red key</source>
        <translation>יש לכם את המפתח האדום</translation>
    </message>
    <message>
        <source>You have the green key</source>
        <translation>יש לכם את המפתח הירוק</translation>
    </message>
    <message>
        <source>You have the blue key</source>
        <translation>יש לכם את המפתח הכחול</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2</source>
        <translation>„%1” חייב להיות מספר שלם מ־1 עד %2</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>כיוון</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>יעדים</translation>
    </message>
    <message>
        <source>Doors open, walls move, lamps switch, teleports fetch the player, and what waits appears.</source>
        <translation>דלתות נפתחות, קירות זזים, מנורות מתחלפות, משגרים מביאים את השחקן, ומה שממתין מופיע.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>הודעה</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>ממתין</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>חוזר</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>קירות</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>רצפה</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>תקרה</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>סוד</translation>
    </message>
    <message>
        <source>Hurts</source>
        <translation>פוצע</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>הבהוב</translation>
    </message>
    <message>
        <source>Push wall</source>
        <translation>קיר נדחף</translation>
    </message>
    <message>
        <source>Blocks movement</source>
        <translation>חוסם תנועה</translation>
    </message>
    <message>
        <source>Blocks enemies</source>
        <translation>חוסם אויבים</translation>
    </message>
    <message>
        <source>East faces</source>
        <translation>פאות מזרחיות</translation>
    </message>
    <message>
        <source>South faces</source>
        <translation>פאות דרומיות</translation>
    </message>
    <message>
        <source>West faces</source>
        <translation>פאות מערביות</translation>
    </message>
    <message>
        <source>North faces</source>
        <translation>פאות צפוניות</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>יסודות</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>לוגיקה</translation>
    </message>
    <message>
        <source>East</source>
        <translation>מזרח</translation>
    </message>
    <message>
        <source>South</source>
        <translation>דרום</translation>
    </message>
    <message>
        <source>West</source>
        <translation>מערב</translation>
    </message>
    <message>
        <source>North</source>
        <translation>צפון</translation>
    </message>
    <message>
        <source>Player start</source>
        <translation>נקודת התחלה</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>יציאה</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>דלת</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>מנעול</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>מרחוק</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>מרקם</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>מפתח</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>מנורה</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>בהירות</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>טווח</translation>
    </message>
    <message>
        <source>On</source>
        <translation>פועל</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>ספרייט</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>מתג</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>צד</translation>
    </message>
    <message>
        <source>Trigger area</source>
        <translation>אזור הפעלה</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>משגר</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>גלוי</translation>
    </message>
    <message>
        <source>Moving wall</source>
        <translation>קיר נע</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>מרחק</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>סמן</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>אדום</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>ירוק</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>כחול</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>כותרת</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>מוזיקה</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>אויב</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>אויבים</translation>
    </message>
    <message>
        <source>Cells a second</source>
        <translation>משבצות בשנייה</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>התקפה</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>מקרוב</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>כדור</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>קליע</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>נזק</translation>
    </message>
    <message>
        <source>Seconds between attacks</source>
        <translation>שניות בין התקפות</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>טווח ראייה</translation>
    </message>
    <message>
        <source>Chance to flinch</source>
        <translation>סיכוי להירתע</translation>
    </message>
    <message>
        <source>Ammunition dropped</source>
        <translation>תחמושת שנופלת</translation>
    </message>
    <message>
        <source>Alert sound</source>
        <translation>צליל התראה</translation>
    </message>
    <message>
        <source>Attack sound</source>
        <translation>צליל התקפה</translation>
    </message>
    <message>
        <source>Pain sound</source>
        <translation>צליל כאב</translation>
    </message>
    <message>
        <source>Death sound</source>
        <translation>צליל מוות</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>נשק</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>כלי נשק</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>ביד</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>תא</translation>
    </message>
    <message>
        <source>Carried from the start</source>
        <translation>נישא מההתחלה</translation>
    </message>
    <message>
        <source>Pellets</source>
        <translation>כדוריות</translation>
    </message>
    <message>
        <source>Spread in degrees</source>
        <translation>פיזור במעלות</translation>
    </message>
    <message>
        <source>Ammunition a shot</source>
        <translation>תחמושת לירייה</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>פריט</translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation>פריטים</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>אוצר</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>צליל</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>אביזר</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>אביזרים</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>מוצק</translation>
    </message>
    <message>
        <source>With none, it cannot be destroyed.</source>
        <translation>באפס, אי אפשר להשמיד אותו.</translation>
    </message>
    <message>
        <source>Blast damage</source>
        <translation>נזק פיצוץ</translation>
    </message>
    <message>
        <source>Deaf</source>
        <translation>חירש</translation>
    </message>
    <message>
        <source>It wakes only when it sees the player.</source>
        <translation>מתעורר רק כשהוא רואה את השחקן.</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>תחמושת</translation>
    </message>
    <message>
        <source>You died</source>
        <translation>נהרגתם</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>השלב הושלם</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>סודות</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>זמן</translation>
    </message>
    <message>
        <source>“frame” must be a width and a height that fit in the image</source>
        <translation>הערך „frame” חייב להיות רוחב וגובה שנכנסים בתמונה</translation>
    </message>
    <message>
        <source>a sprite&apos;s frame can be at most %1 pixels a side</source>
        <translation>צלע של תמונית ספרייט היא עד %1 פיקסלים</translation>
    </message>
    <message>
        <source>“%1” cannot be %2, so %3 is used</source>
        <translation>„%1” לא יכול להיות %2, ולכן נעשה שימוש ב־%3</translation>
    </message>
    <message>
        <source>The entity type “%1” is not defined; it is kept, and does nothing</source>
        <translation>סוג הישות „%1” אינו מוגדר; הוא נשמר ולא עושה דבר</translation>
    </message>
    <message>
        <source>Nothing can be pasted into this kind of level</source>
        <translation>אי אפשר להדביק דבר בשלב מסוג זה</translation>
    </message>
    <message>
        <source>this kind of level has no mesh</source>
        <translation>לשלב מסוג זה אין רשת תלת־ממדית</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>יבשה</translation>
    </message>
    <message>
        <source>Continents</source>
        <translation>יבשות</translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation>ארכיפלג</translation>
    </message>
    <message>
        <source>Ice world</source>
        <translation>עולם קרח</translation>
    </message>
    <message>
        <source>All sea</source>
        <translation>ים בלבד</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>זרע</translation>
    </message>
    <message>
        <source>%1: the seam at its top does not match %2</source>
        <translation>‏%1: התפר העליון אינו תואם את %2</translation>
    </message>
    <message>
        <source>%1: the seam at its bottom does not match %2</source>
        <translation>‏%1: התפר התחתון אינו תואם את %2</translation>
    </message>
    <message>
        <source>%1: the seam on its side %2 does not match %3</source>
        <translation>‏%1: התפר בצד %2 אינו תואם את %3</translation>
    </message>
    <message>
        <source>This pin names no level</source>
        <translation>הסיכה הזו לא מציינת שלב</translation>
    </message>
    <message>
        <source>This pin names “%1”, which is not a level of the project</source>
        <translation>הסיכה הזו מציינת את „%1”, שאינו שלב במיזם</translation>
    </message>
    <message>
        <source>This pin has no vertex of its own, so it cannot be chosen</source>
        <translation>לסיכה הזו אין קודקוד משלה, ולכן אי אפשר לבחור בה</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>כוכב לכת</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>גלובוס</translation>
    </message>
    <message>
        <source>Middle-drag spins, with Shift leans. The wheel zooms.</source>
        <translation>גרירה אמצעית מסובבת, עם Shift מטה. הגלגלת מקרבת.</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>ערכה</translation>
    </message>
    <message>
        <source>Middle-drag pans, with Shift turns. The wheel zooms.</source>
        <translation>גרירה אמצעית מזיזה, עם Shift מסובבת. הגלגלת מקרבת.</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>גבהים</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>עננים</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>פני שטח</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>ים</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>גובה %1</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>סיכות</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>סיכה</translation>
    </message>
    <message>
        <source>Change size</source>
        <translation>שינוי גודל</translation>
    </message>
    <message>
        <source>Generate land</source>
        <translation>יצירת יבשה</translation>
    </message>
    <message>
        <source>Vertex %1: height %2, %3. Modules: %4</source>
        <translation>קודקוד %1: גובה %2, %3. מודולים: %4</translation>
    </message>
    <message>
        <source>its mesh would have more than %1 triangles</source>
        <translation>ברשת שלו יהיו יותר מ־%1 משולשים</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>פיסול</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>הגבהה</translation>
    </message>
    <message>
        <source>Drag to raise. Right-drag lowers.</source>
        <translation>גררו כדי להגביה. גרירה ימנית מנמיכה.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>הנמכה</translation>
    </message>
    <message>
        <source>Drag to lower. Right-drag raises.</source>
        <translation>גררו כדי להנמיך. גרירה ימנית מגביהה.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>יישור</translation>
    </message>
    <message>
        <source>Drag to spread the height where you began.</source>
        <translation>גררו כדי להרחיב את הגובה שבו התחלתם.</translation>
    </message>
    <message>
        <source>Drag to turn cliffs into slopes.</source>
        <translation>גררו כדי להפוך צוקים למדרונות.</translation>
    </message>
    <message>
        <source>the profile “%1” must have %2 points</source>
        <translation>בפרופיל „%1” חייבות להיות %2 נקודות</translation>
    </message>
    <message>
        <source>a piece may have at most %1 triangles</source>
        <translation>בחלק יכולים להיות עד %1 משולשים</translation>
    </message>
    <message>
        <source>a piece must lie within %1 units of the origin</source>
        <translation>חלק חייב להימצא עד %1 יחידות מהראשית</translation>
    </message>
    <message>
        <source>“%1” must be an object</source>
        <translation>„%1” חייב להיות אובייקט</translation>
    </message>
    <message>
        <source>the piece “%1” is missing</source>
        <translation>החלק „%1” חסר</translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation>כיוון השמש</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>לילה</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>אור השמש</translation>
    </message>
    <message>
        <source>Atmosphere</source>
        <translation>אטמוספרה</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>מים רדודים</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>חול</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>דשא</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>עלווה</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>סלע</translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation>קו השלג</translation>
    </message>
    <message>
        <source>Cloud cover</source>
        <translation>עננות</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>ירח</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>יער</translation>
    </message>
    <message>
        <source>City</source>
        <translation>עיר</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>קרחון</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>שלב</translation>
    </message>
    <message>
        <source>“frequency” must be a whole number from %1 to %2</source>
        <translation>הערך „frequency” חייב להיות מספר שלם מ־%1 עד %2</translation>
    </message>
    <message>
        <source>Out of tanks</source>
        <translation>נגמרו הטנקים</translation>
    </message>
    <message>
        <source>Base destroyed</source>
        <translation>הבסיס הושמד</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>ניצחון</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>ניקוד</translation>
    </message>
    <message>
        <source>Destroy the tanks</source>
        <translation>השמידו את הטנקים</translation>
    </message>
    <message>
        <source>Defend the base</source>
        <translation>הגנו על הבסיס</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>הגיעו אל היעד</translation>
    </message>
    <message>
        <source>Tanks left: %1</source>
        <translation>טנקים שנותרו: %1</translation>
    </message>
    <message>
        <source>To the goal: %1</source>
        <translation>עד היעד: %1</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>לבנים</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>פלדה</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>מים</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>שיח</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>קרח</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>עץ</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>כביש</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>שיקוף</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>ימין ושמאל</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>למעלה ולמטה</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>ארבעה כיוונים</translation>
    </message>
    <message>
        <source>The clipboard holds no objects of a tank level</source>
        <translation>אין בלוח ההעתקה עצמים של שלב טנקים</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 objects</source>
        <translation>יש בשלב יותר מהמגבלה של %1 עצמים</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>סיבוב</translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds, Ctrl takes away. Drag an arrow to move or the ring to rotate, with Alt freely.</source>
        <translation>לחצו או גררו כדי לבחור. Shift מוסיף, Ctrl מחסיר. חץ מזיז והטבעת מסובבת, עם Alt בחופשיות.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>צעד</translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation>צעד זווית</translation>
    </message>
    <message>
        <source>Expected Tags:, Objects: or Blocks: here</source>
        <translation>כאן נדרש Tags:‎, Objects:‎ או Blocks:‎</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>כתיבת %1</translation>
    </message>
    <message>
        <source>There is no texture “%1”, so %2 is used</source>
        <translation>אין מרקם „%1”, ולכן נעשה שימוש ב־%2</translation>
    </message>
    <message>
        <source>The same object is on line %1</source>
        <translation>אותו עצם מופיע בשורה %1</translation>
    </message>
    <message>
        <source>There is no %1 point, so the game supplies one</source>
        <translation>אין נקודת %1, ולכן המשחק מספק אחת</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>הוספתה</translation>
    </message>
    <message>
        <source>Only one %1 point counts, and it is not this one</source>
        <translation>רק נקודת %1 אחת נחשבת, ולא זו</translation>
    </message>
    <message>
        <source>A tank does not fit here, so the game uses the nearest free place</source>
        <translation>טנק לא נכנס כאן, ולכן המשחק משתמש במקום הפנוי הקרוב</translation>
    </message>
    <message>
        <source>Move it there</source>
        <translation>העברה לשם</translation>
    </message>
    <message>
        <source>The player cannot reach this %1 point, even by shooting through brick</source>
        <translation>השחקן לא יכול להגיע לנקודת %1 הזו, גם בירי דרך לבנים</translation>
    </message>
    <message>
        <source>Tank level</source>
        <translation>שלב טנקים</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>תלת־ממד</translation>
    </message>
    <message>
        <source>Middle-drag pans, with Shift it orbits. The wheel zooms.</source>
        <translation>גרירה אמצעית מזיזה, עם Shift מקיפה. הגלגלת מקרבת.</translation>
    </message>
    <message>
        <source>Middle-drag pans. The wheel zooms.</source>
        <translation>גרירה אמצעית מזיזה. הגלגלת מקרבת.</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>צורות התנגשות</translation>
    </message>
    <message>
        <source>Click to place, with Alt off the grid. Right-click removes.</source>
        <translation>לחצו כדי להציב, עם Alt מחוץ לרשת. לחיצה ימנית מסירה.</translation>
    </message>
    <message>
        <source>Rotate a quarter turn</source>
        <translation>סיבוב ברבע</translation>
    </message>
    <message>
        <source>%1 at X %2, Z %3</source>
        <translation>‏%1 ב־⁦X %2, Z %3⁩</translation>
    </message>
    <message>
        <source>X %1, Z %2</source>
        <translation>⁦X %1, Z %2⁩</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 triangles</source>
        <translation>יש בשלב יותר מהמגבלה של %1 משולשים</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>חיים</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>כוכבים</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>בלוקים</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>נקודות</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>דגמים</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>קרקע</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>מזג אוויר</translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation>שמשי</translation>
    </message>
    <message>
        <source>Rainy</source>
        <translation>גשום</translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation>סופת רעמים</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>משימה</translation>
    </message>
    <message>
        <source>Tanks to destroy</source>
        <translation>טנקים להשמדה</translation>
    </message>
    <message>
        <source>Seconds to defend</source>
        <translation>שניות הגנה</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>קושי</translation>
    </message>
    <message>
        <source>Rotation X</source>
        <translation>סיבוב X</translation>
    </message>
    <message>
        <source>Rotation Y</source>
        <translation>סיבוב Y</translation>
    </message>
    <message>
        <source>Rotation Z</source>
        <translation>סיבוב Z</translation>
    </message>
    <message>
        <source>Enemy spawn</source>
        <translation>הופעת אויב</translation>
    </message>
    <message>
        <source>Bonus spawn</source>
        <translation>הופעת בונוס</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>בסיס</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>יעד</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>עצם</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>מתנגש</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>דגם</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>חומר</translation>
    </message>
    <message>
        <source>Cullable</source>
        <translation>ניתן להשמטה</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>נקודה</translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 lines</source>
        <translation>יש בשלב יותר מהמגבלה של %1 שורות</translation>
    </message>
    <message>
        <source>“%1” is not known; it is kept, and does nothing</source>
        <translation>„%1” אינו מוכר; הוא נשמר ולא עושה דבר</translation>
    </message>
    <message>
        <source>A field is missing: %1</source>
        <translation>חסר שדה: %1</translation>
    </message>
    <message>
        <source>“%1” has a decimal comma; write %2</source>
        <translation>ב־„%1” יש פסיק עשרוני; כתבו %2</translation>
    </message>
    <message>
        <source>%1 must be a number, not “%2”</source>
        <translation>‏%1 חייב להיות מספר, ולא „%2”</translation>
    </message>
    <message>
        <source>%1 is too far out; the limit is %2</source>
        <translation>‏%1 רחוק מדי; המגבלה היא %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>“%1” is not known in a material</source>
        <translation>„%1” אינו מוכר בחומר</translation>
    </message>
    <message>
        <source>“%1” is not a number with a decimal point</source>
        <translation>„%1” אינו מספר עם נקודה עשרונית</translation>
    </message>
    <message>
        <source>expected a section such as [Texture], or “name = value” in one</source>
        <translation>נדרש מקטע כמו [Texture], או „שם = ערך” בתוך מקטע</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>הקובץ ריק</translation>
    </message>
    <message>
        <source>no texture is called “%1”</source>
        <translation>אין מרקם בשם „%1”</translation>
    </message>
    <message>
        <source>a material has up to %1 textures, each with its own name</source>
        <translation>בחומר יש עד %1 מרקמים, לכל אחד שם משלו</translation>
    </message>
    <message>
        <source>a field is missing after “%1”</source>
        <translation>חסר שדה אחרי „%1”</translation>
    </message>
    <message>
        <source>a material has up to %1 combiners</source>
        <translation>בחומר יש עד %1 משלבים</translation>
    </message>
    <message>
        <source>this is not plain text; if it is UTF-16, save it as UTF-8</source>
        <translation>זה לא טקסט פשוט; אם הוא UTF-16, שמרו אותו כ־UTF-8</translation>
    </message>
    <message>
        <source>the model is too large</source>
        <translation>הדגם גדול מדי</translation>
    </message>
    <message>
        <source>the model has no part of this name</source>
        <translation>אין בדגם חלק בשם הזה</translation>
    </message>
    <message>
        <source>the model has no shapes</source>
        <translation>אין בדגם צורות</translation>
    </message>
    <message>
        <source>a lathe needs two points or more, and a prism three</source>
        <translation>לגוף סיבוב נדרשות לפחות שתי נקודות, ולמנסרה שלוש</translation>
    </message>
    <message>
        <source>the model has no animation “%1”</source>
        <translation>אין לדגם הנפשה „%1”</translation>
    </message>
    <message>
        <source>a sprite has at most %1 frames</source>
        <translation>בספרייט יש עד %1 תמוניות</translation>
    </message>
    <message>
        <source>the model is too large for a sprite; give it a smaller “size”</source>
        <translation>הדגם גדול מדי לספרייט; תנו לו „size” קטן יותר</translation>
    </message>
    <message>
        <source>nothing of the model can be seen at this size</source>
        <translation>בגודל הזה לא רואים דבר מהדגם</translation>
    </message>
    <message>
        <source>each picture must be a list of rows</source>
        <translation>כל תמונה חייבת להיות רשימה של שורות</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>משחק חדש</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>המשך</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>אפשרויות</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>תודות</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>חזרה</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>מאת %1</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>טעינה</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>חזרה למשחק</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>מפת העולם</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>ניסיון נוסף</translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation>שמירת ההקלטה</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>תפריט ראשי</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>הסוף</translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation>תודה ששיחקתם!</translation>
    </message>
    <message>
        <source>Made with Diorama</source>
        <translation>נוצר עם Diorama</translation>
    </message>
    <message>
        <source>Your progress will be lost.</source>
        <translation>ההתקדמות שלכם תאבד.</translation>
    </message>
    <message>
        <source>What you have built here will be lost.</source>
        <translation>מה שבניתם כאן יאבד.</translation>
    </message>
    <message>
        <source>The replay is saved as %1</source>
        <translation>ההקלטה נשמרה בשם %1</translation>
    </message>
    <message>
        <source>A save could not be read, and was set aside as %1</source>
        <translation>לא ניתן היה לקרוא שמירה, והיא הועברה הצידה בשם %1</translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation>לא נשמר: %1</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>קנה מידה</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>רזולוציה</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>איכות</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>שליטה</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>איפוס המקשים</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>לחצו על מקש</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>כבוי</translation>
    </message>
    <message>
        <source>Fill window</source>
        <translation>מילוי החלון</translation>
    </message>
    <message>
        <source>Whole pixels</source>
        <translation>פיקסלים שלמים</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>אוטומטי</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>נמוכה</translation>
    </message>
    <message>
        <source>High</source>
        <translation>גבוהה</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>קדימה</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>אחורה</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>פנייה שמאלה</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>פנייה ימינה</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>ירי</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>שימוש</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ריצה</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>מפה</translation>
    </message>
    <message>
        <source>Next item</source>
        <translation>הפריט הבא</translation>
    </message>
    <message>
        <source>Previous item</source>
        <translation>הפריט הקודם</translation>
    </message>
    <message>
        <source>Second action</source>
        <translation>פעולה משנית</translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation>פריט %1</translation>
    </message>
    <message>
        <source>“%1” is not a note such as c4 or f#3</source>
        <translation>„%1” אינו תו כמו c4 או f#3</translation>
    </message>
    <message>
        <source>there is no pattern “%1”</source>
        <translation>אין תבנית „%1”</translation>
    </message>
    <message>
        <source>at least one is needed</source>
        <translation>נדרש לפחות אחד</translation>
    </message>
    <message>
        <source>the recipe is too long, or has too many notes</source>
        <translation>המתכון ארוך מדי, או שיש בו יותר מדי תווים</translation>
    </message>
    <message>
        <source>the game&apos;s data is damaged or cut off; download or export it again</source>
        <translation>נתוני המשחק פגומים או קטועים; הורידו או ייצאו אותו שוב</translation>
    </message>
    <message>
        <source>this is not a Diorama game archive</source>
        <translation>זה לא ארכיון משחק של Diorama</translation>
    </message>
    <message>
        <source>its data would unpack to more than the limit of %1 MiB</source>
        <translation>לאחר החילוץ הנתונים יחרגו מהמגבלה של %1 MiB</translation>
    </message>
    <message>
        <source>the name of a recipe ends in one of %1</source>
        <translation>שם של מתכון מסתיים באחד מאלה: %1</translation>
    </message>
    <message>
        <source>it is a file, not a folder</source>
        <translation>זה קובץ ולא תיקייה</translation>
    </message>
    <message>
        <source>the zip file could not be made</source>
        <translation>לא ניתן היה ליצור את קובץ ה־zip</translation>
    </message>
    <message>
        <source>the player for %1 is not built yet; run %2 in Diorama&apos;s folder</source>
        <translation>הנגן עבור %1 עדיין לא נבנה; הריצו %2 בתיקייה של Diorama</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>דפדפן</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>נגן</translation>
    </message>
    <message>
        <source>“%1” has characters that the game&apos;s font lacks: %2</source>
        <translation>ב־„%1” יש תווים שחסרים בגופן של המשחק: %2</translation>
    </message>
    <message>
        <source>“%1” names %2, which is not one of the game&apos;s levels</source>
        <translation>„%1” מציין את %2, שאינו אחד משלבי המשחק</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>תמונות</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>דגמים</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>צלילים</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>הגדרות</translation>
    </message>
    <message>
        <source>cell %1: %2</source>
        <translation>משבצת %1: %2</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>הקובץ גדול מהמגבלה של %1 MiB</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>לא ניתן לקרוא אותו: %1</translation>
    </message>
    <message>
        <source>it cannot be written, as it is not a plain file</source>
        <translation>לא ניתן לכתוב אותו, כי אינו קובץ רגיל</translation>
    </message>
    <message>
        <source>it cannot be written, as it is read-only</source>
        <translation>לא ניתן לכתוב אותו, כי הוא לקריאה בלבד</translation>
    </message>
    <message>
        <source>it cannot be removed: %1</source>
        <translation>לא ניתן להסיר אותו: %1</translation>
    </message>
    <message>
        <source>the path leads outside %1</source>
        <translation>הנתיב מוביל אל מחוץ ל־%1</translation>
    </message>
    <message>
        <source>the image is %1×%2, and the limit is %3 pixels a side</source>
        <translation>גודל התמונה %1×%2, והמגבלה היא %3 פיקסלים לצלע</translation>
    </message>
    <message>
        <source>this is not a PNG or .tex image</source>
        <translation>זו לא תמונת PNG או ‎.tex</translation>
    </message>
    <message>
        <source>the image is damaged or cut off</source>
        <translation>התמונה פגומה או קטועה</translation>
    </message>
    <message>
        <source>a frame lies outside the sheet, which is %1×%2</source>
        <translation>תמונית חורגת מהגיליון, שגודלו %1×%2</translation>
    </message>
    <message>
        <source>it has no frames</source>
        <translation>אין בו תמוניות</translation>
    </message>
    <message>
        <source>the game needs this file under its present name</source>
        <translation>המשחק זקוק לקובץ הזה בשמו הנוכחי</translation>
    </message>
    <message>
        <source>a name can have only letters, digits, “-” and “_”</source>
        <translation>שם יכול להכיל רק אותיות, ספרות, „-” ו־„_”</translation>
    </message>
    <message>
        <source>For grid maps, this holds for every picture of the game.</source>
        <translation>במפות משבצות זה חל על כל תמונות המשחק.</translation>
    </message>
    <message>
        <source>Glows from brightness</source>
        <translation>זוהר החל מבהירות</translation>
    </message>
    <message>
        <source>Pixels this bright are never shaded. With 0, none glows.</source>
        <translation>פיקסלים בהירים כל כך אינם מוצללים לעולם. ב־0 אף אחד לא זוהר.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>עבור</translation>
    </message>
    <message>
        <source>Grid maps</source>
        <translation>מפות משבצות</translation>
    </message>
    <message>
        <source>Meshes, in 256 colours</source>
        <translation>דגמים, ב־256 צבעים</translation>
    </message>
    <message>
        <source>Meshes, in 16 colours</source>
        <translation>דגמים, ב־16 צבעים</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>גובה פני הים</translation>
    </message>
    <message>
        <source>What is darker than this is sea. With 0, it is estimated.</source>
        <translation>מה שכהה יותר הוא ים. ב־0 הערך מוערך אוטומטית.</translation>
    </message>
    <message>
        <source>Diorama does not know this kind of file</source>
        <translation>סוג הקובץ הזה אינו מוכר ל־Diorama</translation>
    </message>
    <message>
        <source>this is not a project, as it has no game.json; “diorama new” makes one</source>
        <translation>זה לא מיזם, כי אין בו game.json; הפקודה „diorama new” יוצרת מיזם</translation>
    </message>
    <message>
        <source>%1 is there already and is kept; the new one is %2</source>
        <translation>‏%1 כבר קיים והוא נשמר; החדש הוא %2</translation>
    </message>
    <message>
        <source>Level, with its assets</source>
        <translation>שלב, עם המשאבים שלו</translation>
    </message>
    <message>
        <source>%1: %2; a placeholder is used</source>
        <translation>‏%1: %2; נעשה שימוש בממלא מקום</translation>
    </message>
    <message>
        <source>The model is %1 units long, so it is scaled to the size of a crate</source>
        <translation>אורך הדגם %1 יחידות, ולכן הוא מותאם לגודל של ארגז</translation>
    </message>
    <message>
        <source>name it after the module that it replaces, such as “%1”</source>
        <translation>קראו לו בשם המודול שהוא מחליף, למשל „%1”</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>דגם</translation>
    </message>
    <message>
        <source>Tank levels</source>
        <translation>שלבי טנקים</translation>
    </message>
    <message>
        <source>A planet&apos;s buildings</source>
        <translation>מבנים של כוכב לכת</translation>
    </message>
    <message>
        <source>A planet&apos;s trees</source>
        <translation>עצים של כוכב לכת</translation>
    </message>
    <message>
        <source>The planet module of this name</source>
        <translation>מודול כוכב הלכת בשם הזה</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>הציר שפונה למעלה</translation>
    </message>
    <message>
        <source>this is not a glTF file, an OBJ file or a model&apos;s recipe</source>
        <translation>זה לא קובץ glTF, קובץ OBJ או מתכון של דגם</translation>
    </message>
    <message>
        <source>Copy it without using it</source>
        <translation>העתקה בלי להשתמש בו</translation>
    </message>
    <message>
        <source>the sound is empty</source>
        <translation>הצליל ריק</translation>
    </message>
    <message>
        <source>this is not a sound in a known format</source>
        <translation>זה לא צליל בתבנית מוכרת</translation>
    </message>
    <message>
        <source>Music if it is long</source>
        <translation>מוזיקה אם הוא ארוך</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>אפקטים</translation>
    </message>
    <message>
        <source>“model” must name a glTF file, an OBJ file or a model&apos;s recipe</source>
        <translation>הערך „model” חייב לציין קובץ glTF, קובץ OBJ או מתכון של דגם</translation>
    </message>
    <message>
        <source>%1 frames of %2×%3 do not fit in a sheet; the limit is %4 pixels a side</source>
        <translation>‏%1 תמוניות בגודל %2×%3 לא נכנסות בגיליון; המגבלה היא %4 פיקסלים לצלע</translation>
    </message>
    <message>
        <source>The frames of “%1” differ in length, and play at their mean speed</source>
        <translation>התמוניות של „%1” שונות באורכן, ומתנגנות במהירות הממוצעת</translation>
    </message>
    <message>
        <source>See-through colour</source>
        <translation>צבע שקוף</translation>
    </message>
    <message>
        <source>That of the top left corner</source>
        <translation>זה שבפינה השמאלית העליונה</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>מג׳נטה</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>ציאן</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>שחור</translation>
    </message>
    <message>
        <source>the map has more objects than the limit of %1</source>
        <translation>יש במפה יותר עצמים מהמגבלה של %1</translation>
    </message>
    <message>
        <source>The map has no start, so one is put at %1, %2</source>
        <translation>אין במפה נקודת התחלה, ולכן הוצבה אחת ב־⁦%1, %2⁩</translation>
    </message>
    <message>
        <source>These have no counterpart, and are kept as markers: %1</source>
        <translation>לאלה אין מקבילה, והם נשמרים כסמנים: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) outside the map are moved to its edge</source>
        <translation>
            <numerusform>עצם אחד שמחוץ למפה הועבר אל הקצה שלה</numerusform>
            <numerusform>‏%n עצמים שמחוץ למפה הועברו אל הקצה שלה</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has more than three kinds of key, so some share a colour</source>
        <translation>יש במפה יותר משלושה סוגי מפתחות, ולכן חלקם חולקים צבע</translation>
    </message>
    <message>
        <source>Which cells are solid</source>
        <translation>אילו משבצות מוצקות</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>השמטה</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>קיר</translation>
    </message>
    <message>
        <source>As its layer</source>
        <translation>כמו השכבה שלו</translation>
    </message>
    <message>
        <source>Flag: %1</source>
        <translation>דגל: %1</translation>
    </message>
    <message>
        <source>“%1” cannot become “%2”</source>
        <translation>„%1” לא יכול להפוך ל־„%2”</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>כן</translation>
    </message>
    <message>
        <source>No</source>
        <translation>לא</translation>
    </message>
    <message>
        <source>Put walls where the floor ends</source>
        <translation>הצבת קירות היכן שהרצפה נגמרת</translation>
    </message>
    <message>
        <source>its cells are damaged or cut off</source>
        <translation>המשבצות שלה פגומות או קטועות</translation>
    </message>
    <message>
        <source>“%1” is not a tile number</source>
        <translation>„%1” אינו מספר אריח</translation>
    </message>
    <message>
        <source>its cells are stored as “%1”, which is not known</source>
        <translation>המשבצות שלה שמורות בתור „%1”, שאינו מוכר</translation>
    </message>
    <message>
        <source>it has more than the %1 cells that its size calls for</source>
        <translation>יש בה יותר מ־%1 המשבצות שהגודל שלה דורש</translation>
    </message>
    <message>
        <source>it has %1 of the %2 cells that its size calls for</source>
        <translation>יש בה %1 מתוך %2 המשבצות שהגודל שלה דורש</translation>
    </message>
    <message>
        <source>the XML ends too early; the file may be cut off</source>
        <translation>ה־XML מסתיים מוקדם מדי; ייתכן שהקובץ קטוע</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>זה לא XML תקין: %1</translation>
    </message>
    <message>
        <source>the XML is nested more than %1 deep</source>
        <translation>עומק הקינון של ה־XML גדול מ־%1</translation>
    </message>
    <message>
        <source>this is not a Tiled file</source>
        <translation>זה לא קובץ של Tiled</translation>
    </message>
    <message>
        <source>the map is %1×%2 cells, and each side must be from 1 to %3</source>
        <translation>גודל המפה %1×%2 משבצות, וכל צלע חייבת להיות מ־1 עד %3</translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation>זו לא מפה של Tiled</translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps can be imported</source>
        <translation>המפה מסוג %1, ואפשר לייבא רק מפות אורתוגונליות</translation>
    </message>
    <message>
        <source>The image layer “%1” is left out</source>
        <translation>שכבת התמונה „%1” הושמטה</translation>
    </message>
    <message>
        <source>layer “%1”: %2</source>
        <translation>שכבה „%1”: %2</translation>
    </message>
    <message>
        <source>this is not a mapping for Tiled maps</source>
        <translation>זה לא מיפוי עבור מפות Tiled</translation>
    </message>
    <message>
        <source>the map&apos;s layers unpack to more than the limit of %1 MiB</source>
        <translation>לאחר החילוץ שכבות המפה יחרגו מהמגבלה של %1 MiB</translation>
    </message>
    <message>
        <source>it uses more than %1 different tiles</source>
        <translation>היא משתמשת ביותר מ־%1 אריחים שונים</translation>
    </message>
    <message>
        <source>it is %1×%2, and the map is %3×%4</source>
        <translation>גודלה %1×%2, וגודל המפה %3×%4</translation>
    </message>
    <message>
        <source>the map uses tiles that this tileset does not have</source>
        <translation>המפה משתמשת באריחים שאינם בערכת האריחים הזו</translation>
    </message>
    <message>
        <source>its compressed data is damaged or cut off</source>
        <translation>הנתונים הדחוסים שלו פגומים או קטועים</translation>
    </message>
    <message>
        <source>character %1 is not a cell value</source>
        <translation>תו מספר %1 אינו ערך של משבצת</translation>
    </message>
    <message numerus="yes">
        <source>it has more than %n cell(s)</source>
        <translation>
            <numerusform>יש בה יותר ממשבצת אחת</numerusform>
            <numerusform>יש בה יותר מ־%n משבצות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has %n cell(s), not %1</source>
        <translation>
            <numerusform>יש בה משבצת אחת, ולא %1</numerusform>
            <numerusform>יש בה %n משבצות, ולא %1</numerusform>
        </translation>
    </message>
    <message>
        <source>this is not a level; a level&apos;s name ends in one of %1</source>
        <translation>זה לא שלב; שם של שלב מסתיים באחד מאלה: %1</translation>
    </message>
    <message numerus="yes">
        <source>layer “%1” has %n row(s), not %2</source>
        <translation>
            <numerusform>בשכבה „%1” יש שורה אחת, ולא %2</numerusform>
            <numerusform>בשכבה „%1” יש %n שורות, ולא %2</numerusform>
        </translation>
    </message>
    <message>
        <source>it holds %1, and the most allowed is %2</source>
        <translation>יש בה %1, והמרב המותר הוא %2</translation>
    </message>
    <message>
        <source>layer “%1”, row %2: %3</source>
        <translation>שכבה „%1”, שורה %2: %3</translation>
    </message>
    <message>
        <source>it has no “type”</source>
        <translation>אין לה „type”</translation>
    </message>
    <message>
        <source>“at” must be two or three numbers, each within %1 of 0</source>
        <translation>הערך „at” חייב להיות שניים או שלושה מספרים, כל אחד עד %1 מאפס</translation>
    </message>
    <message>
        <source>entity %1: %2</source>
        <translation>ישות %1: %2</translation>
    </message>
    <message>
        <source>“kind” must be “%1”, as the file&apos;s name ends in %2</source>
        <translation>הערך „kind” חייב להיות „%1”, כי שם הקובץ מסתיים ב־%2</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>„%1” חייב להיות רשימה</translation>
    </message>
    <message>
        <source>a vertex of the mesh is not a number, or lies too far away</source>
        <translation>קודקוד ברשת אינו מספר, או שהוא רחוק מדי</translation>
    </message>
    <message>
        <source>the mesh is damaged or cut off</source>
        <translation>הרשת פגומה או קטועה</translation>
    </message>
    <message>
        <source>the mesh has no triangles</source>
        <translation>אין ברשת משולשים</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>„%1” אינו מספר</translation>
    </message>
    <message>
        <source>the corner “%1” names a vertex that is not there</source>
        <translation>הפינה „%1” מציינת קודקוד שאינו קיים</translation>
    </message>
    <message>
        <source>this is not an OBJ or .mdl mesh, or it has no faces</source>
        <translation>זו לא רשת OBJ או ‎.mdl, או שאין בה פאות</translation>
    </message>
    <message>
        <source>this Ogg file is damaged, or does not hold Vorbis</source>
        <translation>קובץ ה־Ogg הזה פגום, או שאינו מכיל Vorbis</translation>
    </message>
    <message>
        <source>the sound is too long</source>
        <translation>הצליל ארוך מדי</translation>
    </message>
    <message>
        <source>this is not a palette in a known format</source>
        <translation>זה לא לוח צבעים בתבנית מוכרת</translation>
    </message>
    <message>
        <source>the palette has fewer colours than it says; the file may be cut off</source>
        <translation>בלוח יש פחות צבעים מהמוצהר; ייתכן שהקובץ קטוע</translation>
    </message>
    <message>
        <source>“%1” is not a colour</source>
        <translation>„%1” אינו צבע</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>אין בלוח צבעים</translation>
    </message>
    <message>
        <source>the image has more colours than the 256 that a palette can hold</source>
        <translation>יש בתמונה יותר מ־256 הצבעים שלוח יכול להכיל</translation>
    </message>
    <message>
        <source>the palette has %1 colours, and the limit is 256</source>
        <translation>בלוח יש %1 צבעים, והמגבלה היא 256</translation>
    </message>
    <message>
        <source>the level %1 is not a path inside the project, with forward slashes</source>
        <translation>השלב %1 אינו נתיב בתוך המיזם, עם לוכסנים קדמיים</translation>
    </message>
    <message>
        <source>A name cannot be empty or very long, start with a dot, or hold any of %1</source>
        <translation>שם לא יכול להיות ריק או ארוך מאוד, להתחיל בנקודה או להכיל אחד מאלה: %1</translation>
    </message>
    <message>
        <source>it is not a folder</source>
        <translation>זו לא תיקייה</translation>
    </message>
    <message>
        <source>the folder is not empty; choose a new or an empty one</source>
        <translation>התיקייה אינה ריקה; בחרו תיקייה חדשה או ריקה</translation>
    </message>
    <message>
        <source>its inputs are damaged, or last more than a day</source>
        <translation>הקלט שלה פגום, או נמשך יותר מיממה</translation>
    </message>
    <message>
        <source>this is not a replay</source>
        <translation>זו לא הקלטה</translation>
    </message>
    <message>
        <source>the run had edits or cheats, so it is kept as a trail only</source>
        <translation>בהרצה היו עריכות או רמאויות, ולכן היא נשמרת כמסלול בלבד</translation>
    </message>
    <message>
        <source>it was made on another level, or another version of %1, so it opens as a trail only</source>
        <translation>היא נוצרה בשלב אחר, או בגרסה אחרת של %1, ולכן היא נפתחת כמסלול בלבד</translation>
    </message>
    <message>
        <source>it was made with another version of the game&apos;s rules, so it opens as a trail only</source>
        <translation>היא נוצרה עם גרסה אחרת של חוקי המשחק, ולכן היא נפתחת כמסלול בלבד</translation>
    </message>
    <message>
        <source>it no longer ends as recorded, so an entity definition or a mesh has changed; it opens as a trail only</source>
        <translation>היא כבר לא מסתיימת כפי שהוקלטה, כלומר הגדרת ישות או דגם השתנו; היא נפתחת כמסלול בלבד</translation>
    </message>
    <message>
        <source>this is not a WAV file, an Ogg Vorbis file or a sound&apos;s recipe</source>
        <translation>זה לא קובץ WAV, קובץ Ogg Vorbis או מתכון של צליל</translation>
    </message>
    <message>
        <source>the sound is damaged or cut off</source>
        <translation>הצליל פגום או קטוע</translation>
    </message>
    <message>
        <source>games cannot play this encoding of WAV; import the file to convert it</source>
        <translation>משחקים לא יכולים לנגן את קידוד ה־WAV הזה; ייבאו את הקובץ כדי להמיר אותו</translation>
    </message>
    <message>
        <source>Choose an entity in the palette, and click in the level to place it.</source>
        <translation>בחרו ישות בלוח ולחצו בתוך השלב כדי להציב אותה.</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>נבחרו: %1</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>שינוי „%1”</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>שכבה</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>מוצגת</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>נעולה</translation>
    </message>
    <message>
        <source>Level text</source>
        <translation>טקסט השלב</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>הקלדה</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>הגדרות</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>מתכון</translation>
    </message>
    <message>
        <source>In the dark</source>
        <translation>בחושך</translation>
    </message>
    <message>
        <source>The recipe could not be opened.</source>
        <translation>לא ניתן היה לפתוח את המתכון.</translation>
    </message>
    <message>
        <source>The recipe could not be saved.</source>
        <translation>לא ניתן היה לשמור את המתכון.</translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation>תנו לו שם</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>באפייה…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>נשמר: %1</translation>
    </message>
    <message>
        <source>Save the changes to this recipe?</source>
        <translation>לשמור את השינויים במתכון הזה?</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>להחליף את %1?</translation>
    </message>
    <message>
        <source>In walls. With 0, the model keeps its own size.</source>
        <translation>ביחידות של קיר. ב־0 הדגם שומר על גודלו.</translation>
    </message>
    <message>
        <source>An enemy</source>
        <translation>אויב</translation>
    </message>
    <message>
        <source>A prop or pickup</source>
        <translation>אביזר או פריט</translation>
    </message>
    <message>
        <source>A weapon in hand</source>
        <translation>נשק ביד</translation>
    </message>
    <message>
        <source>Eight facings</source>
        <translation>שמונה כיוונים</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>סיבוב</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>הטיה</translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation>מבט מלמעלה</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>הרמה</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>ניגודיות</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>קו מתאר</translation>
    </message>
    <message>
        <source>Dark rim</source>
        <translation>שוליים כהים</translation>
    </message>
    <message>
        <source>Bring in a model…</source>
        <translation>הבאת דגם…</translation>
    </message>
    <message>
        <source>Whole body</source>
        <translation>כל הגוף</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>תמוניות</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>תמוניות בשנייה</translation>
    </message>
    <message>
        <source>The model could not be brought in.</source>
        <translation>לא ניתן היה להביא את הדגם.</translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation>קריאת הדגם…</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>דוגמה</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>עיגולים</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>מעוינים</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>צינורות</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>אבנים</translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation>סדקים</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>גלים</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>גבעות</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>תמונה</translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation>צבע כהה</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>צבע בהיר</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>רעש</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>גוון</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>תבליט</translation>
    </message>
    <message>
        <source>Grime</source>
        <translation>לכלוך</translation>
    </message>
    <message>
        <source>Grime from below</source>
        <translation>לכלוך מלמטה</translation>
    </message>
    <message>
        <source>Keep to the palette</source>
        <translation>היצמדות לצבעי הלוח</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>טקסט</translation>
    </message>
    <message>
        <source>Stays bright</source>
        <translation>נשאר בהיר</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>עמודות</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>שורות</translation>
    </message>
    <message>
        <source>Shape&apos;s width</source>
        <translation>רוחב הצורה</translation>
    </message>
    <message>
        <source>Gap across</source>
        <translation>מרווח לרוחב</translation>
    </message>
    <message>
        <source>Shape&apos;s height</source>
        <translation>גובה הצורה</translation>
    </message>
    <message>
        <source>Gap down</source>
        <translation>מרווח לגובה</translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation>שיפוע</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>שבבים</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>הסטה</translation>
    </message>
    <message>
        <source>Unevenness</source>
        <translation>אי־אחידות</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>כמות</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>אטימות</translation>
    </message>
    <message>
        <source>Variety of tone</source>
        <translation>מגוון גוונים</translation>
    </message>
    <message>
        <source>Tone at the top</source>
        <translation>גוון למעלה</translation>
    </message>
    <message>
        <source>Tone at the bottom</source>
        <translation>גוון למטה</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>הוספת שכבה</translation>
    </message>
    <message>
        <source>Remove the layer</source>
        <translation>הסרת השכבה</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>העברה למעלה</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>העברה למטה</translation>
    </message>
    <message>
        <source>Whole texture</source>
        <translation>המרקם כולו</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>כמות</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>הופך ל־</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>עצמים</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>כללים</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…ועוד %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>שורה %1: %2</translation>
    </message>
    <message>
        <source>No problems. The level is checked as you edit it.</source>
        <translation>אין בעיות. השלב נבדק תוך כדי העריכה.</translation>
    </message>
    <message>
        <source>Use the Link tool</source>
        <translation>השתמשו בכלי הקישור</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n link(s)</source>
        <translation>
            <numerusform>הסרת הקישור</numerusform>
            <numerusform>הסרת %n קישורים</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (differs)</source>
        <translation>‏%1 (שונה)</translation>
    </message>
    <message>
        <source>Open or make a level to use this panel.</source>
        <translation>פתחו או צרו שלב כדי להשתמש בחלונית הזו.</translation>
    </message>
    <message>
        <source>Import some assets to paint with.</source>
        <translation>ייבאו משאבים כדי לצייר בהם.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>חיפוש</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>החלפה ב־</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>הבא</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>לא נמצא</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>הוחלפו: %1</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>בחירת תיקייה</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>קיצור</translation>
    </message>
    <message>
        <source>The sound cannot be played.</source>
        <translation>אי אפשר להשמיע את הצליל.</translation>
    </message>
    <message>
        <source>Export the game</source>
        <translation>ייצוא המשחק</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>אזהרות</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>הצגת התיקייה</translation>
    </message>
    <message>
        <source>Run the game</source>
        <translation>הפעלת המשחק</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ייצוא</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>ייצוא אל</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>בחירה…</translation>
    </message>
    <message>
        <source>As one zip file, ready to upload</source>
        <translation>כקובץ zip אחד, מוכן להעלאה</translation>
    </message>
    <message>
        <source>Checking and packing the game…</source>
        <translation>המשחק נבדק ונארז…</translation>
    </message>
    <message>
        <source>Nothing was exported, and any earlier export is as it was.</source>
        <translation>דבר לא יוצא, והייצוא הקודם נשאר כפי שהיה.</translation>
    </message>
    <message>
        <source>The game is ready. Zipped, it is a download of %1.</source>
        <translation>המשחק מוכן. גודל ההורדה כקובץ zip הוא %1.</translation>
    </message>
    <message>
        <source>The game did not start.</source>
        <translation>המשחק לא הופעל.</translation>
    </message>
    <message>
        <source>this system cannot open it</source>
        <translation>המערכת הזאת אינה יכולה לפתוח אותו</translation>
    </message>
    <message>
        <source>Export checks the game, and packs only what its levels use.</source>
        <translation>הייצוא בודק את המשחק ואורז רק את מה שהשלבים משתמשים בו.</translation>
    </message>
    <message>
        <source>To run the game, export it to a folder</source>
        <translation>כדי להפעיל את המשחק יש לייצא אותו לתיקייה</translation>
    </message>
    <message>
        <source>Running it here needs %1</source>
        <translation>כדי להפעיל אותו כאן נדרש %1</translation>
    </message>
    <message>
        <source>None: the levels follow in order</source>
        <translation>אין: השלבים באים לפי הסדר</translation>
    </message>
    <message>
        <source>The world map, or the first level</source>
        <translation>מפת העולם, או השלב הראשון</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>יוצר</translation>
    </message>
    <message>
        <source>Colour of the menus</source>
        <translation>צבע התפריטים</translation>
    </message>
    <message>
        <source>A planet whose pins lead to the other levels</source>
        <translation>כוכב לכת שהסיכות שעליו מובילות אל השלבים האחרים</translation>
    </message>
    <message>
        <source>Behind the title</source>
        <translation>רקע מסך הפתיחה</translation>
    </message>
    <message>
        <source>Title music</source>
        <translation>מוזיקת הפתיחה</translation>
    </message>
    <message>
        <source>With none, the level behind the title plays its own</source>
        <translation>אם לא נבחרה, מושמעת המוזיקה של השלב שברקע</translation>
    </message>
    <message>
        <source>Name of the saves</source>
        <translation>שם השמירות</translation>
    </message>
    <message>
        <source>If this is empty, a new title or author leaves players&apos; saves behind</source>
        <translation>אם השדה ריק, שינוי הכותרת או היוצר ינתק את השחקנים מהשמירות שלהם</translation>
    </message>
    <message>
        <source>Game settings</source>
        <translation>הגדרות המשחק</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>משחק</translation>
    </message>
    <message>
        <source>Level names</source>
        <translation>שמות השלבים</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>סיום</translation>
    </message>
    <message>
        <source>Credits. A line that starts with # is a heading.</source>
        <translation>קרדיטים. שורה שמתחילה בסימן # היא כותרת.</translation>
    </message>
    <message>
        <source>Ending and credits</source>
        <translation>סיום וקרדיטים</translation>
    </message>
    <message>
        <source>Reword or translate what the game says. For a text of the status bar, type its English in the last row.</source>
        <translation>כאן אפשר לנסח מחדש או לתרגם את הטקסטים של המשחק. לטקסט משורת המצב יש להקליד את נוסחו האנגלי בשורה האחרונה.</translation>
    </message>
    <message>
        <source>Menu text</source>
        <translation>טקסט התפריטים</translation>
    </message>
    <message>
        <source>The game has no levels yet. Add one in the File menu.</source>
        <translation>אין עדיין שלבים במשחק. אפשר להוסיף שלב מתפריט „קובץ”.</translation>
    </message>
    <message>
        <source>A level with no name here goes by its own title, or its file&apos;s name.</source>
        <translation>שלב שלא ניתן לו כאן שם נקרא לפי הכותרת שלו או לפי שם הקובץ.</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>באנגלית</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>במשחק הזה</translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>‏%1 ק״ב</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>לשמור קודם את השינויים?</translation>
    </message>
    <message>
        <source>An export holds the levels as they were last saved.</source>
        <translation>הייצוא מכיל את השלבים כפי שנשמרו לאחרונה.</translation>
    </message>
    <message>
        <source>Export without them</source>
        <translation>ייצוא בלעדיהם</translation>
    </message>
    <message>
        <source>Game settings…</source>
        <translation>הגדרות המשחק…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ייצוא…</translation>
    </message>
    <message>
        <source>Stand at the pointer</source>
        <translation>עמידה במקום הסמן</translation>
    </message>
    <message>
        <source>Add at the left</source>
        <translation>הוספה משמאל</translation>
    </message>
    <message>
        <source>Add at the right</source>
        <translation>הוספה מימין</translation>
    </message>
    <message>
        <source>Add at the top</source>
        <translation>הוספה למעלה</translation>
    </message>
    <message>
        <source>Add at the bottom</source>
        <translation>הוספה למטה</translation>
    </message>
    <message>
        <source>Pick a flag to play its level. Drag to spin the world.</source>
        <translation>בחרו דגל כדי לשחק בשלב שלו. גררו כדי לסובב את העולם.</translation>
    </message>
    <message>
        <source>%1 to move, %2 to fire, Escape for the menu</source>
        <translation>‏%1 לתנועה, %2 לירי, Escape לתפריט</translation>
    </message>
    <message>
        <source>an export did not write this file; move it, or choose another place</source>
        <translation>הקובץ הזה לא נכתב בייצוא; יש להעביר אותו או לבחור מקום אחר</translation>
    </message>
    <message>
        <source>it is only a part; import the map or the model that uses it</source>
        <translation>זהו רק חלק; יש לייבא את המפה או את הדגם שמשתמשים בו</translation>
    </message>
    <message>
        <source>Its longest side, where a crate&apos;s is 2; or a sprite&apos;s height in walls. With 0, a sensible size is chosen.</source>
        <translation>אורך הצלע הארוכה (של ארגז היא 2), או גובה הספרייט ביחידות קיר. בערך 0 נבחר גודל סביר.</translation>
    </message>
    <message>
        <source>A grid map&apos;s enemy</source>
        <translation>אויב למפת משבצות</translation>
    </message>
    <message>
        <source>A grid map&apos;s prop or pickup</source>
        <translation>חפץ או פריט לאיסוף למפת משבצות</translation>
    </message>
    <message>
        <source>A wall is 64 pixels high.</source>
        <translation>גובהו של קיר הוא 64 פיקסלים.</translation>
    </message>
    <message>
        <source>object %1: “%2” cannot be %3</source>
        <translation>עצם %1: „%2” אינו יכול להיות %3</translation>
    </message>
    <message>
        <source>Run this level</source>
        <translation>הפעלת השלב הזה</translation>
    </message>
    <message>
        <source>Size (frequency)</source>
        <translation>גודל (תדירות)</translation>
    </message>
    <message>
        <source>No pin on the world map, %1, leads to %2</source>
        <translation>אף סיכה במפת העולם, %1, אינה מובילה אל %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>עצירה</translation>
    </message>
    <message>
        <source>Dark brick</source>
        <translation>לבנים כהות</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>קורות</translation>
    </message>
    <message>
        <source>Ceiling light</source>
        <translation>מנורת תקרה</translation>
    </message>
    <message>
        <source>Metal ceiling</source>
        <translation>תקרת מתכת</translation>
    </message>
    <message>
        <source>Stone ceiling</source>
        <translation>תקרת אבן</translation>
    </message>
    <message>
        <source>Door frame</source>
        <translation>משקוף</translation>
    </message>
    <message>
        <source>Grate</source>
        <translation>סבכה</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>לבה</translation>
    </message>
    <message>
        <source>Metal floor</source>
        <translation>רצפת מתכת</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>פסיפס</translation>
    </message>
    <message>
        <source>Floor tiles</source>
        <translation>אריחים</translation>
    </message>
    <message>
        <source>Metal panel</source>
        <translation>לוח מתכת</translation>
    </message>
    <message>
        <source>Vent</source>
        <translation>פתח אוורור</translation>
    </message>
    <message>
        <source>Reactor</source>
        <translation>כור</translation>
    </message>
    <message>
        <source>Sandstone</source>
        <translation>אבן חול</translation>
    </message>
    <message>
        <source>Cracked stone</source>
        <translation>אבן סדוקה</translation>
    </message>
    <message>
        <source>Frieze</source>
        <translation>אפריז</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>כתב חרטומים</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>אומנה</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>מסכים</translation>
    </message>
    <message>
        <source>Switch, off</source>
        <translation>מתג כבוי</translation>
    </message>
    <message>
        <source>Switch, on</source>
        <translation>מתג דולק</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>מדבר</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>בטון</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>שלג</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>דמדומים</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>מעונן</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>צבוע</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>חבית</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>ארגז</translation>
    </message>
    <message>
        <source>Fir</source>
        <translation>אשוח</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>פרחים</translation>
    </message>
    <message>
        <source>House</source>
        <translation>בית</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>משטח</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>סלע</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>אריח</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>עץ</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>קרב</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>מכונות</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>מקדש</translation>
    </message>
    <message>
        <source>Stock kit</source>
        <translation>ערכה רגילה</translation>
    </message>
    <message>
        <source>Ammunition box</source>
        <translation>ארגז תחמושת</translation>
    </message>
    <message>
        <source>Brazier</source>
        <translation>מחתה</translation>
    </message>
    <message>
        <source>Colossus</source>
        <translation>קולוסוס</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>עמוד</translation>
    </message>
    <message>
        <source>Hanging lamp</source>
        <translation>מנורה תלויה</translation>
    </message>
    <message>
        <source>Medkit</source>
        <translation>עזרה ראשונה</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>דקל</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>אקדח</translation>
    </message>
    <message>
        <source>Repeater</source>
        <translation>מקלע</translation>
    </message>
    <message>
        <source>Scarab</source>
        <translation>חרפושית</translation>
    </message>
    <message>
        <source>Sentinel</source>
        <translation>זקיף</translation>
    </message>
    <message>
        <source>Shotgun</source>
        <translation>רובה ציד</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>מסוף</translation>
    </message>
    <message>
        <source>Urn</source>
        <translation>כד</translation>
    </message>
    <message>
        <source>it is the mapping of a Tiled map; import the map, and name this with --mapping</source>
        <translation>זהו מיפוי של מפת Tiled; יש לייבא את המפה ולציין את הקובץ הזה באפשרות ‎--mapping</translation>
    </message>
    <message>
        <source>it is a planet kit; copy its folder into the project&apos;s “kits” folder</source>
        <translation>זוהי ערכה של כוכב לכת; יש להעתיק את התיקייה שלה לתיקייה „kits” של המיזם</translation>
    </message>
    <message>
        <source>it is a replay; open it in the editor, or run it with “diorama replay”</source>
        <translation>זוהי הקלטה; יש לפתוח אותה בעורך או להריץ אותה בפקודה „diorama replay”</translation>
    </message>
    <message>
        <source>it is a recipe; once it is in a project, “diorama bake” makes its asset</source>
        <translation>זהו מתכון; לאחר העתקתו למיזם, הפקודה „diorama bake” תיצור ממנו את המשאב</translation>
    </message>
    <message>
        <source>it is an entity type; copy it into the project&apos;s “entities” folder, or import a level that uses it</source>
        <translation>זהו סוג ישות; יש להעתיק אותו לתיקייה „entities” של המיזם, או לייבא שלב שמשתמש בו</translation>
    </message>
    <message>
        <source>it is a project; open it, or import one of its levels</source>
        <translation>זהו מיזם; יש לפתוח אותו או לייבא אחד מהשלבים שלו</translation>
    </message>
    <message>
        <source>Pin it on the world map</source>
        <translation>לסמן על מפת העולם</translation>
    </message>
    <message>
        <source>Start the game with it</source>
        <translation>להתחיל בו את המשחק</translation>
    </message>
    <message>
        <source>Edited or cheated: no replay</source>
        <translation>עם עריכות או רמאויות: אין הקלטה</translation>
    </message>
    <message>
        <source>%1 frees the mouse, and Escape stops.</source>
        <translation>המקש %1 משחרר את העכבר, ו־Escape עוצר.</translation>
    </message>
    <message>
        <source>Escape stops.</source>
        <translation>המקש Escape עוצר.</translation>
    </message>
    <message>
        <source>%1 pauses, and %2 rewinds.</source>
        <translation>המקש %1 משהה, ו־%2 מחזיר אחורה.</translation>
    </message>
    <message>
        <source>WASD walks, Space fires and E opens doors. You can edit in the plan as you play.</source>
        <translation>הליכה ב־WASD, ירי ברווח ופתיחת דלתות ב־E. אפשר לערוך במבט־על תוך כדי משחק.</translation>
    </message>
    <message>
        <source>Click builds what is chosen in the picture&apos;s tray, and right-click sinks. Drag spins.</source>
        <translation>לחיצה בונה את מה שנבחר במגש שבתמונה, ולחיצה ימנית מנמיכה. גרירה מסובבת.</translation>
    </message>
    <message>
        <source>%1 opens doors</source>
        <translation>‏%1 פותח דלתות</translation>
    </message>
    <message>
        <source>Exit sign</source>
        <translation>שלט יציאה</translation>
    </message>
    <message>
        <source>Click to build what is chosen in the palette. Right-click sinks.</source>
        <translation>לחיצה בונה את מה שנבחר בלוח. לחיצה ימנית מנמיכה.</translation>
    </message>
    <message>
        <source>it is not what %1 last made, so it is kept; --overwrite replaces it</source>
        <translation>זה לא מה ש־%1 יצר לאחרונה, ולכן הקובץ נשמר; ‎--overwrite מחליף אותו</translation>
    </message>
    <message>
        <source>this is not a replay, so it is left alone; name a new file, such as run%1</source>
        <translation>זו אינה הקלטה, ולכן הקובץ לא שונה; יש לציין קובץ חדש, למשל run%1</translation>
    </message>
    <message numerus="yes">
        <source>it has %n earlier version(s)</source>
        <translation>
            <numerusform>יש לו %n גרסה קודמת</numerusform>
            <numerusform>יש לו %n גרסאות קודמות</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a replaced file…</source>
        <translation>שחזור קובץ שהוחלף…</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>שמירת %1</translation>
    </message>
    <message>
        <source>“%1” cannot be undone.</source>
        <translation>אי אפשר לבטל את „%1”.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>בוטל: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be redone.</source>
        <translation>אי אפשר לבצע שוב את „%1”.</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>בוצע שוב: %1</translation>
    </message>
    <message>
        <source>Change the colours</source>
        <translation>שינוי הצבעים</translation>
    </message>
    <message>
        <source>The editor cannot start.</source>
        <translation>העורך אינו יכול להיפתח.</translation>
    </message>
    <message>
        <source>Find the project…</source>
        <translation>איתור המיזם…</translation>
    </message>
    <message>
        <source>The folder %1 is gone. It may have been moved or renamed.</source>
        <translation>התיקייה %1 איננה. ייתכן שהועברה או ששמה שונה.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since. It stays as it is, and your version opens beside it as an untitled level.</source>
        <translation>%1 השתנה מאז בדיסק. הוא יישאר כפי שהוא, והגרסה שלך תיפתח לצידו כשלב ללא שם.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>שינוי השם של %1</translation>
    </message>
    <message>
        <source>Restore a replaced file</source>
        <translation>שחזור קובץ שהוחלף</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>נשמר</translation>
    </message>
    <message>
        <source>Diorama has replaced no file of this project.</source>
        <translation>Diorama לא החליפה אף קובץ במיזם הזה.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>שחזור</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>שחזור %1</translation>
    </message>
    <message>
        <source>%1 If you replace it, it is kept among the earlier versions.</source>
        <translation>%1 אם יוחלף, הוא יישמר בין הגרסאות הקודמות.</translation>
    </message>
    <message>
        <source>Change the order of the levels</source>
        <translation>שינוי סדר השלבים</translation>
    </message>
    <message>
        <source>The project&apos;s folder is now %1</source>
        <translation>תיקיית המיזם היא כעת %1</translation>
    </message>
    <message>
        <source>JSON has no comments; remove this one</source>
        <translation>ב־JSON אין הערות; יש להסיר את ההערה הזו</translation>
    </message>
    <message>
        <source>JSON has no single quotes; use &quot;</source>
        <translation>ב־JSON אין גרש בודד; יש להשתמש ב־&quot;</translation>
    </message>
    <message>
        <source>%1 is a curly quote; use &quot;</source>
        <translation>%1 הן מירכאות מסולסלות; יש להשתמש ב־&quot;</translation>
    </message>
    <message>
        <source>this is a no-break space; use a plain one</source>
        <translation>זהו רווח קשיח; יש להשתמש ברווח רגיל</translation>
    </message>
    <message>
        <source>this text lacks its closing &quot;, or holds a line break or a tab; write those as \n and \t</source>
        <translation>בטקסט חסר &quot; סוגר, או שיש בו מעבר שורה או טאב; יש לכתוב אותם כ־‎\n וכ־‎\t</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>הטקסט אינו UTF-8; יש לשמור את הקובץ כ־UTF-8</translation>
    </message>
    <message>
        <source>a backslash in a text must be doubled; in a path, use forward slashes</source>
        <translation>לוכסן הפוך בטקסט נכתב פעמיים; בנתיב יש להשתמש בלוכסן רגיל</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>המספר %1 גדול מדי</translation>
    </message>
    <message>
        <source>the JSON ends too early; the file may be cut off, or lack a closing bracket</source>
        <translation>ה־JSON נגמר מוקדם מדי; ייתכן שהקובץ קטוע או שחסר סוגר</translation>
    </message>
    <message>
        <source>“%1” follows the end of the JSON</source>
        <translation>„%1” מופיע אחרי סוף ה־JSON</translation>
    </message>
    <message>
        <source>JSON allows no comma before “%1”; remove it</source>
        <translation>JSON אינו מתיר פסיק לפני „%1”; יש להסיר אותו</translation>
    </message>
    <message>
        <source>%1,%2 has a decimal comma; write %1.%2</source>
        <translation>ב־%1,%2 יש פסיק עשרוני; יש לכתוב %1.%2</translation>
    </message>
    <message>
        <source>the key %1 needs double quotes</source>
        <translation>המפתח %1 צריך מירכאות כפולות</translation>
    </message>
    <message>
        <source>a colon is missing after %1</source>
        <translation>חסרות נקודתיים אחרי %1</translation>
    </message>
    <message>
        <source>“%1” does not match the bracket that is open</source>
        <translation>„%1” אינו תואם לסוגר הפתוח</translation>
    </message>
    <message>
        <source>a comma is missing after %1</source>
        <translation>חסר פסיק אחרי %1</translation>
    </message>
    <message>
        <source>“%1” cannot stand here in JSON</source>
        <translation>„%1” אינו יכול להופיע כאן ב־JSON</translation>
    </message>
    <message>
        <source>“%1” is not a JSON value: a number such as 0.5, true, false, null, or text in double quotes</source>
        <translation>„%1” אינו ערך JSON: מספר כמו 0.5,‏ true,‏ false,‏ null, או טקסט במירכאות כפולות</translation>
    </message>
    <message>
        <source>the key “%1” is there twice; keep one, or join the two</source>
        <translation>המפתח „%1” מופיע פעמיים; יש להשאיר אחד או לאחד אותם</translation>
    </message>
    <message>
        <source>The key “%1” is not known; it is kept, and does nothing</source>
        <translation>המפתח „%1” אינו מוכר; הוא נשמר ואינו עושה דבר</translation>
    </message>
    <message>
        <source>The key “%1” is not known, and does nothing; did you mean “%2”?</source>
        <translation>המפתח „%1” אינו מוכר ואינו עושה דבר; האם הכוונה ל„%2”?</translation>
    </message>
    <message>
        <source>“%1” must be %2</source>
        <translation>„%1” חייב להיות %2</translation>
    </message>
    <message>
        <source>a colour such as “cf5f36”, or a list of them</source>
        <translation>צבע כמו „cf5f36”, או רשימת צבעים</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>מספר</translation>
    </message>
    <message>
        <source>a file, or a list of up to %1</source>
        <translation>קובץ, או רשימה של עד %1</translation>
    </message>
    <message>
        <source>“%1” does nothing here; it belongs under %2</source>
        <translation>„%1” אינו עושה כאן דבר; מקומו תחת %2</translation>
    </message>
    <message>
        <source>%1 needs a line of its own</source>
        <translation>%1 צריך שורה משלו</translation>
    </message>
    <message>
        <source>%1. Did you mean “%2”?</source>
        <translation>%1. האם הכוונה ל„%2”?</translation>
    </message>
    <message>
        <source>“%1” is set again on line %2, so this line does nothing</source>
        <translation>„%1” נקבע שוב בשורה %2, ולכן השורה הזו אינה עושה דבר</translation>
    </message>
    <message>
        <source>There is no material “%1”; its health is kept, and does nothing</source>
        <translation>אין חומר „%1”; העמידות שלו נשמרת ואינה עושה דבר</translation>
    </message>
    <message>
        <source>Shots pass “%1”, so its health does nothing</source>
        <translation>יריות עוברות דרך „%1”, ולכן העמידות שלו אינה עושה דבר</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>להפוך להערה</translation>
    </message>
    <message>
        <source>Write %1 above it</source>
        <translation>לכתוב %1 מעליה</translation>
    </message>
    <message>
        <source>“%1” is not known in a material; did you mean “%2”?</source>
        <translation>„%1” אינו מוכר בחומר; האם הכוונה ל„%2”?</translation>
    </message>
    <message>
        <source>no combiner uses the texture “%1”, so it does not show</source>
        <translation>אף משלב אינו משתמש במרקם „%1”, ולכן הוא אינו מוצג</translation>
    </message>
    <message>
        <source>“%1” comes after the last field; it is kept, and does nothing</source>
        <translation>„%1” מופיע אחרי השדה האחרון; הוא נשמר ואינו עושה דבר</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>אירוע</translation>
    </message>
    <message>
        <source>an action</source>
        <translation>פעולה</translation>
    </message>
    <message>
        <source>a counter</source>
        <translation>מונה</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>טקסט במירכאות</translation>
    </message>
    <message>
        <source>a file&apos;s path in quotes</source>
        <translation>נתיב קובץ במירכאות</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>“else” needs an “if” before the colon</source>
        <translation>„else” דורש „if” לפני הנקודתיים</translation>
    </message>
    <message>
        <source>“%1” is not known here; did you mean “%2”?</source>
        <translation>„%1” אינו מוכר כאן; האם הכוונה ל„%2”?</translation>
    </message>
    <message>
        <source>“%1” cannot stand here</source>
        <translation>„%1” אינו יכול להופיע כאן</translation>
    </message>
    <message>
        <source>the rule ends where %1 should follow</source>
        <translation>הכלל נגמר במקום שבו צריך לבוא %1</translation>
    </message>
    <message>
        <source>%1 should stand in the place of “%2”</source>
        <translation>במקום „%2” צריך לבוא %1</translation>
    </message>
    <message>
        <source>this number must be from %1 to %2</source>
        <translation>המספר חייב להיות בין %1 ל־%2</translation>
    </message>
    <message>
        <source>counters hold whole numbers only</source>
        <translation>מונים מכילים מספרים שלמים בלבד</translation>
    </message>
    <message>
        <source>a condition can be nested at most %1 deep</source>
        <translation>עומק הקינון של תנאי הוא %1 לכל היותר</translation>
    </message>
    <message>
        <source>a question can have at most %1 answers</source>
        <translation>לשאלה יכולות להיות %1 תשובות לכל היותר</translation>
    </message>
    <message>
        <source>the rules did more than %1 things in one tick</source>
        <translation>הכללים ביצעו יותר מ־%1 פעולות בפעימה אחת</translation>
    </message>
    <message>
        <source>more than %1 rules are waiting at once</source>
        <translation>יותר מ־%1 כללים ממתינים בו־זמנית</translation>
    </message>
    <message>
        <source>more than %1 spawned entities are in the level at once</source>
        <translation>יותר מ־%1 ישויות שנוצרו נמצאות בשלב בו־זמנית</translation>
    </message>
    <message>
        <source>rules have set each other off %1 times in one tick, as in a loop</source>
        <translation>כללים הפעילו זה את זה %1 פעמים בפעימה אחת, כמו בלולאה</translation>
    </message>
    <message>
        <source>a backslash in a text is written twice, and a path has forward slashes</source>
        <translation>לוכסן הפוך בטקסט נכתב פעמיים, ובנתיב הלוכסנים רגילים</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>לטקסט הזה אין מירכאות סוגרות</translation>
    </message>
    <message>
        <source>a text goes between straight double quotes: %1</source>
        <translation>טקסט נכתב בין מירכאות כפולות ישרות: %1</translation>
    </message>
    <message>
        <source>a number has a decimal point, and no comma</source>
        <translation>במספר יש נקודה עשרונית, ולא פסיק</translation>
    </message>
    <message>
        <source>a rule can have at most %1 bytes</source>
        <translation>כלל יכול להכיל %1 בתים לכל היותר</translation>
    </message>
    <message>
        <source>The level begins, or the entity is spawned</source>
        <translation>השלב מתחיל, או שהישות נוצרת</translation>
    </message>
    <message>
        <source>So many seconds have passed again</source>
        <translation>שוב חלפו כך וכך שניות</translation>
    </message>
    <message>
        <source>A player comes onto it</source>
        <translation>שחקן נכנס אליו</translation>
    </message>
    <message>
        <source>A player leaves it</source>
        <translation>שחקן יוצא ממנו</translation>
    </message>
    <message>
        <source>A player uses it</source>
        <translation>שחקן משתמש בו</translation>
    </message>
    <message>
        <source>A player picks it up</source>
        <translation>שחקן אוסף אותו</translation>
    </message>
    <message>
        <source>It loses health</source>
        <translation>הוא מאבד בריאות</translation>
    </message>
    <message>
        <source>It dies, or is destroyed</source>
        <translation>הוא מת או נהרס</translation>
    </message>
    <message>
        <source>A link or a rule fires it</source>
        <translation>קישור או כלל מפעיל אותו</translation>
    </message>
    <message>
        <source>Gives a counter a value</source>
        <translation>קובע ערך למונה</translation>
    </message>
    <message>
        <source>Adds to a counter, or with a minus takes away</source>
        <translation>מוסיף למונה, ועם מינוס מחסיר</translation>
    </message>
    <message>
        <source>Opens it, and keeps it open</source>
        <translation>פותח ומשאיר פתוח</translation>
    </message>
    <message>
        <source>Closes it again</source>
        <translation>סוגר שוב</translation>
    </message>
    <message>
        <source>Does what a link to it would</source>
        <translation>עושה את מה שקישור אליו היה עושה</translation>
    </message>
    <message>
        <source>Makes a new entity of a type</source>
        <translation>יוצר ישות חדשה מסוג נתון</translation>
    </message>
    <message>
        <source>Takes it out of the level</source>
        <translation>מסיר מהשלב</translation>
    </message>
    <message>
        <source>Sets it moving, to a place if one is named</source>
        <translation>מניע אותו, אל מקום אם צוין כזה</translation>
    </message>
    <message>
        <source>Puts it somewhere else at once</source>
        <translation>מעביר מיד למקום אחר</translation>
    </message>
    <message>
        <source>Shows a text, in which {gold} shows that counter</source>
        <translation>מציג טקסט, שבו {gold} מציג את המונה הזה</translation>
    </message>
    <message>
        <source>Waits for an answer, and puts its number, from 1, into a counter</source>
        <translation>ממתין לתשובה ושם את מספרה, החל מ־1, במונה</translation>
    </message>
    <message>
        <source>Plays a sound once</source>
        <translation>משמיע צליל פעם אחת</translation>
    </message>
    <message>
        <source>Changes the music; an empty text stops it</source>
        <translation>מחליף את המוזיקה; טקסט ריק עוצר אותה</translation>
    </message>
    <message>
        <source>Holds back the rest of this rule</source>
        <translation>מעכב את המשך הכלל</translation>
    </message>
    <message>
        <source>A player who loses starts again from here</source>
        <translation>שחקן שמפסיד מתחיל שוב מכאן</translation>
    </message>
    <message>
        <source>Wins the level</source>
        <translation>ניצחון בשלב</translation>
    </message>
    <message>
        <source>Loses the level</source>
        <translation>הפסד בשלב</translation>
    </message>
    <message>
        <source>Wins the level, and goes on to another</source>
        <translation>ניצחון בשלב ומעבר לשלב אחר</translation>
    </message>
    <message>
        <source>All that you have built will be lost.</source>
        <translation>כל מה שבנית יאבד.</translation>
    </message>
    <message>
        <source>the saved game&apos;s “%1” is damaged, or does not fit this level</source>
        <translation>„%1” במשחק השמור פגום, או אינו מתאים לשלב הזה</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a picture of %1 × %2 pixels (framebuffer status %3)</source>
        <translation>מנהל ההתקן הגרפי אינו יכול לצייר תמונה של %1 × %2 פיקסלים (מצב מאגר התמונה %3)</translation>
    </message>
    <message>
        <source>the graphics driver cannot build the shader of %1 and %2: %3</source>
        <translation>מנהל ההתקן הגרפי אינו יכול לבנות את המצלל של %1 ושל %2: %3</translation>
    </message>
    <message>
        <source>Keep it under “%1”</source>
        <translation>לשמור תחת „%1”</translation>
    </message>
    <message>
        <source>Rename it to “%1”</source>
        <translation>לשנות את השם ל„%1”</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>מקרא</translation>
    </message>
    <message>
        <source>this is not a saved game</source>
        <translation>זה אינו משחק שמור</translation>
    </message>
    <message>
        <source>this player lacks the kind of world that %1 is; start the game with the program that it was exported with</source>
        <translation>בנגן הזה חסר סוג העולם של %1; יש להפעיל את המשחק בתוכנית שאיתה יוצא</translation>
    </message>
    <message>
        <source>it holds an export for another system; give each system a place of its own</source>
        <translation>יש כאן ייצוא למערכת אחרת; יש לתת לכל מערכת מקום משלה</translation>
    </message>
    <message>
        <source>it was edited after the last export; put your lines in a %1 in the project&apos;s folder, which every export includes, and remove this export</source>
        <translation>הקובץ נערך אחרי הייצוא האחרון; יש לשים את השורות שלך ב־%1 בתיקיית המיזם, שנכלל בכל ייצוא, ולהסיר את הייצוא הזה</translation>
    </message>
    <message>
        <source>it was edited after the last export; move it, or choose another place</source>
        <translation>הקובץ נערך אחרי הייצוא האחרון; יש להעביר אותו או לבחור מקום אחר</translation>
    </message>
    <message>
        <source>it is not a zip file that Diorama can read</source>
        <translation>זה אינו קובץ zip ש־Diorama יכולה לקרוא</translation>
    </message>
    <message>
        <source>the folder is gone; it may have been moved or renamed</source>
        <translation>התיקייה איננה; ייתכן שהועברה או ששמה שונה</translation>
    </message>
    <message>
        <source>it has changed on disk since Diorama read it</source>
        <translation>הקובץ השתנה בדיסק מאז ש־Diorama קראה אותו</translation>
    </message>
    <message>
        <source>%1 belongs to what is replaced, and is removed</source>
        <translation>%1 שייך למה שמוחלף, ולכן הוא מוסר</translation>
    </message>
    <message>
        <source>the divider “%1” is from a level of another size, so the entities beside it may be out of place</source>
        <translation>המפריד „%1” הוא משלב בגודל אחר, ולכן הישויות שלידו עלולות להיות במקום שגוי</translation>
    </message>
    <message>
        <source>“id” must be text, in double quotes</source>
        <translation>„id” חייב להיות טקסט במירכאות כפולות</translation>
    </message>
    <message>
        <source>two entities have the id “%1”; if a merge kept both, remove one, and if one is a copy, remove its “id”</source>
        <translation>לשתי ישויות יש המזהה „%1”; אם מיזוג השאיר את שתיהן יש להסיר אחת, ואם אחת היא עותק יש להסיר את ה־„id” שלה</translation>
    </message>
    <message>
        <source>it holds “%1”, which the legend lacks</source>
        <translation>יש בו „%1”, שאינו במקרא</translation>
    </message>
    <message>
        <source>the row “%1” is missing</source>
        <translation>השורה „%1” חסרה</translation>
    </message>
    <message>
        <source>a row near “%1” has no label; it may be from a branch in format version 1</source>
        <translation>לשורה ליד „%1” אין תווית; ייתכן שהיא מענף בגרסת תבנית 1</translation>
    </message>
    <message>
        <source>the row “%1” is there twice, as after a merge; make one row of the two</source>
        <translation>השורה „%1” מופיעה פעמיים, כמו אחרי מיזוג; יש לאחד את השתיים</translation>
    </message>
    <message numerus="yes">
        <source>the row “%1” is from a level of another size; this one has %n row(s)</source>
        <translation>
            <numerusform>השורה „%1” היא משלב בגודל אחר; בשלב הזה יש %n שורה</numerusform>
            <numerusform>השורה „%1” היא משלב בגודל אחר; בשלב הזה יש %n שורות</numerusform>
        </translation>
    </message>
    <message>
        <source>the row “%1” is out of place, near “%2”; a merge may have lost or doubled rows</source>
        <translation>השורה „%1” אינה במקומה, ליד „%2”; ייתכן שמיזוג איבד או הכפיל שורות</translation>
    </message>
    <message>
        <source>%1 in the legend must be a letter, a layer and a name</source>
        <translation>%1 במקרא חייב להיות אות, שכבה ושם</translation>
    </message>
    <message>
        <source>in layer “%1”, “%2” stands for both %3 and %4, as two branches chose that letter; give one a free letter, in the legend and in the cells that its branch painted</source>
        <translation>בשכבה „%1”, „%2” מציין גם את %3 וגם את %4, כי שני ענפים בחרו באותה אות; יש לתת לאחד אות פנויה, במקרא ובתאים שהענף שלו צבע</translation>
    </message>
    <message>
        <source>layer “%1” has more than %2 names</source>
        <translation>בשכבה „%1” יש יותר מ־%2 שמות</translation>
    </message>
    <message>
        <source>layer “%1” has “names”, from format version 1; version 2 has them in “legend”</source>
        <translation>בשכבה „%1” יש „names” מגרסת תבנית 1; בגרסה 2 הם נמצאים ב־„legend”</translation>
    </message>
    <message>
        <source>“role” must be one of %1</source>
        <translation>„role” חייב להיות אחד מאלה: %1</translation>
    </message>
    <message>
        <source>Its name differs from %1 only in case, so a game can hold just one of them; rename or remove one</source>
        <translation>שמו שונה מ־%1 רק ברישיות, ולכן משחק יכול להכיל רק אחד מהם; יש לשנות שם של אחד או להסיר אותו</translation>
    </message>
    <message>
        <source>Diorama needs OpenGL 3.3, and the graphics driver gave it none. Updating the driver may help.</source>
        <translation>Diorama זקוקה ל־OpenGL 3.3, ומנהל ההתקן הגרפי לא סיפק אותו. עדכון מנהל ההתקן עשוי לעזור.</translation>
    </message>
    <message>
        <source>there is a level or an asset of this name; --overwrite replaces it</source>
        <translation>יש כבר שלב או משאב בשם הזה; ‎--overwrite מחליף אותו</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>התנהגות</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>מראה</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>למחוק את „%1”?</translation>
    </message>
    <message>
        <source>Undo brings it back, and it stays among the earlier versions.</source>
        <translation>ביטול יחזיר אותו, והוא נשאר בין הגרסאות הקודמות.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>מחיקת %1</translation>
    </message>
    <message>
        <source>%1, never saved. %2</source>
        <translation>%1, מעולם לא נשמר. %2</translation>
    </message>
    <message>
        <source>%1 is no longer there. Your version opens as an untitled level of the open project.</source>
        <translation>%1 כבר אינו שם. הגרסה שלך תיפתח כשלב ללא שם במיזם הפתוח.</translation>
    </message>
    <message>
        <source>It has changed on disk, and this does not include those changes.</source>
        <translation>הוא השתנה בדיסק, והשינויים ההם אינם כלולים כאן.</translation>
    </message>
    <message>
        <source>What it holds now was not made here.</source>
        <translation>התוכן הנוכחי שלו לא נוצר כאן.</translation>
    </message>
    <message>
        <source>%1 uses it now</source>
        <translation>%1 משתמש בו כעת</translation>
    </message>
    <message>
        <source>Rename a counter</source>
        <translation>שינוי שם של מונה</translation>
    </message>
    <message>
        <source>A counter&apos;s name can have only letters, digits and “_”.</source>
        <translation>שם של מונה יכול להכיל רק אותיות, ספרות ו־„_”.</translation>
    </message>
    <message>
        <source>There is a counter named “%1” already.</source>
        <translation>כבר יש מונה בשם „%1”.</translation>
    </message>
    <message>
        <source>The counter “%1” is built in, and keeps its name.</source>
        <translation>המונה „%1” מובנה, ושמו אינו משתנה.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>מונים</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>תווית</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>בהתחלה</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>לפחות</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>לכל היותר</translation>
    </message>
    <message>
        <source>Kept for</source>
        <translation>נשמר עבור</translation>
    </message>
    <message>
        <source>One level</source>
        <translation>שלב אחד</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>המשחק</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>כל שחקן</translation>
    </message>
    <message>
        <source>Counters and rules</source>
        <translation>מונים וכללים</translation>
    </message>
    <message>
        <source>To give a counter a start or limits, or to keep it from level to level, type its name in the last row.</source>
        <translation>כדי לתת למונה ערך התחלתי או גבולות, או לשמור אותו משלב לשלב, יש להקליד את שמו בשורה האחרונה.</translation>
    </message>
    <message>
        <source>These rules run in every level.</source>
        <translation>הכללים האלה פועלים בכל שלב.</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>הושלם תוך %1</translation>
    </message>
    <message>
        <source>Lost at %1</source>
        <translation>הפסד ב־%1</translation>
    </message>
    <message>
        <source>Stuck at %1</source>
        <translation>נתקע ב־%1</translation>
    </message>
    <message>
        <source>How the bot fares in this level. Click to watch its run.</source>
        <translation>איך הבוט מסתדר בשלב הזה. לחיצה מציגה את ההרצה שלו.</translation>
    </message>
    <message>
        <source>Search rules and counters</source>
        <translation>חיפוש כללים ומונים</translation>
    </message>
    <message>
        <source>Double-click a counter to rename it, or during play, to change its value.</source>
        <translation>לחיצה כפולה על מונה משנה את שמו, ובזמן משחק את ערכו.</translation>
    </message>
    <message>
        <source>This rule has not run so far.</source>
        <translation>הכלל הזה עוד לא פעל.</translation>
    </message>
    <message>
        <source>No rules yet. Select an entity, and choose “Add a rule” in the Inspector.</source>
        <translation>אין עדיין כללים. יש לבחור ישות וללחוץ על „הוספת כלל” במאפיינים.</translation>
    </message>
    <message>
        <source>The counter keeps its name.</source>
        <translation>שם המונה לא השתנה.</translation>
    </message>
    <message>
        <source>“%1” has no link, no rule and no message</source>
        <translation>ל„%1” אין קישור, כלל או הודעה</translation>
    </message>
    <message>
        <source>“%1” is cut off by a wall that slides, or by a teleport</source>
        <translation>„%1” מנותק בגלל קיר שזז או בגלל משגר</translation>
    </message>
    <message>
        <source>“%1” waits, but nothing within reach calls it</source>
        <translation>„%1” ממתין, אך שום דבר נגיש אינו קורא לו</translation>
    </message>
    <message>
        <source>Let it be there from the start</source>
        <translation>שיהיה שם מההתחלה</translation>
    </message>
    <message>
        <source>The exit cannot be reached: the key “%1” is behind the door at %2, %3</source>
        <translation>אי אפשר להגיע ליציאה: המפתח „%1” נמצא מאחורי הדלת ב־%2, %3</translation>
    </message>
    <message>
        <source>The exit cannot be reached: nothing within reach gives “%1” for the door at %2, %3</source>
        <translation>אי אפשר להגיע ליציאה: שום דבר נגיש אינו נותן „%1” עבור הדלת ב־%2, %3</translation>
    </message>
    <message>
        <source>its way is blocked at %1, %2</source>
        <translation>דרכו חסומה ב־%1, %2</translation>
    </message>
    <message>
        <source>it cannot get through the door at %1, %2</source>
        <translation>הוא אינו מצליח לעבור בדלת ב־%1, %2</translation>
    </message>
    <message>
        <source>it runs out of ammunition at %1, %2</source>
        <translation>התחמושת שלו נגמרת ב־%1, %2</translation>
    </message>
    <message>
        <source>it dies at %1, %2</source>
        <translation>הוא מת ב־%1, %2</translation>
    </message>
    <message>
        <source>the floor that hurts kills it at %1, %2</source>
        <translation>הרצפה הפוגעת הורגת אותו ב־%1, %2</translation>
    </message>
    <message>
        <source>a rule makes it lose at %1, %2</source>
        <translation>כלל גורם לו להפסיד ב־%1, %2</translation>
    </message>
    <message>
        <source>it has got as far as %1, %2</source>
        <translation>הוא הגיע עד %1, %2</translation>
    </message>
    <message>
        <source>it finds no way on from %1, %2</source>
        <translation>הוא אינו מוצא דרך להמשיך מ־%1, %2</translation>
    </message>
    <message>
        <source>The level cannot be won: it has no exit, and nothing within reach sets off “%1”</source>
        <translation>אי אפשר לנצח בשלב: אין בו יציאה, ושום דבר נגיש אינו מפעיל את „%1”</translation>
    </message>
    <message>
        <source>The exit waits, but nothing within reach calls it</source>
        <translation>היציאה ממתינה, אך שום דבר נגיש אינו קורא לה</translation>
    </message>
    <message>
        <source>The bot had not finished when the check&apos;s time ran out: %1</source>
        <translation>הבוט לא סיים עד תום זמן הבדיקה: %1</translation>
    </message>
    <message>
        <source>The bot cannot finish, even with the enemies harmless: %1</source>
        <translation>הבוט אינו מצליח לסיים גם כשהאויבים אינם מזיקים: %1</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>סיור</translation>
    </message>
    <message>
        <source>Click an enemy or a character, then each point of its round. Drag moves a point, and right-click removes one.</source>
        <translation>יש ללחוץ על אויב או דמות, ואז על כל נקודה במסלול. גרירה מזיזה נקודה, ולחיצה ימנית מסירה אותה.</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 items</source>
        <translation>ב„%1” יכולים להיות %2 פריטים לכל היותר</translation>
    </message>
    <message>
        <source>“%1” is no type that can be dropped</source>
        <translation>„%1” אינו סוג שאפשר להפיל</translation>
    </message>
    <message>
        <source>“role” must be enemy, weapon, pickup, prop, character, door, switch, plate, exit or player</source>
        <translation>„role” חייב להיות enemy, weapon, pickup, prop, character, door, switch, plate, exit או player</translation>
    </message>
    <message>
        <source>a weapon can have only one second fire</source>
        <translation>לנשק יכול להיות ירי משני אחד בלבד</translation>
    </message>
    <message>
        <source>“%1” defines the player already</source>
        <translation>„%1” כבר מגדיר את השחקן</translation>
    </message>
    <message>
        <source>You need: %1</source>
        <translation>דרוש: %1</translation>
    </message>
    <message>
        <source>Absent until a link or a rule fires it.</source>
        <translation>נעדר עד שקישור או כלל מפעיל אותו.</translation>
    </message>
    <message>
        <source>A counter that must be above 0, in place of a coloured key.</source>
        <translation>מונה שחייב להיות מעל 0, במקום מפתח צבעוני.</translation>
    </message>
    <message>
        <source>Only a link or a rule opens it.</source>
        <translation>רק קישור או כלל פותח אותה.</translation>
    </message>
    <message>
        <source>In cells. With 0, an arm&apos;s length for melee, and else as far as can be seen.</source>
        <translation>במשבצות. עם 0: אורך זרוע בקרב פנים אל פנים, ואחרת עד קצה הראייה.</translation>
    </message>
    <message>
        <source>Seconds to wind up</source>
        <translation>שניות הכנה</translation>
    </message>
    <message>
        <source>Missile&apos;s cells a second</source>
        <translation>משבצות לשנייה של הקליע</translation>
    </message>
    <message>
        <source>Splash in cells</source>
        <translation>רדיוס פגיעה במשבצות</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>ניתורים</translation>
    </message>
    <message>
        <source>Homing in degrees a second</source>
        <translation>ביות במעלות לשנייה</translation>
    </message>
    <message>
        <source>Paid from</source>
        <translation>משולם מתוך</translation>
    </message>
    <message>
        <source>If this is empty, shots take ammo and melee is free.</source>
        <translation>אם ריק, יריות צורכות תחמושת וקרב פנים אל פנים הוא חינם.</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>הבזק</translation>
    </message>
    <message>
        <source>From this per cent of health down</source>
        <translation>מאחוז הבריאות הזה ומטה</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>מפיל</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>סוג</translation>
    </message>
    <message>
        <source>Chance in per cent</source>
        <translation>סיכוי באחוזים</translation>
    </message>
    <message>
        <source>Overkill</source>
        <translation>נזק עודף</translation>
    </message>
    <message>
        <source>It bursts if the last hit does this much more damage than it took. With 0, never.</source>
        <translation>מתפרק אם המכה האחרונה חזקה בשיעור הזה מהדרוש. עם 0, לעולם לא.</translation>
    </message>
    <message>
        <source>Height of flight</source>
        <translation>גובה התעופה</translation>
    </message>
    <message>
        <source>Above 0, it crosses cells that block movement.</source>
        <translation>מעל 0, הוא חוצה משבצות שחוסמות תנועה.</translation>
    </message>
    <message>
        <source>More attacks</source>
        <translation>התקפות נוספות</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>מרחק מזערי</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>פאזות</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>בוס</translation>
    </message>
    <message>
        <source>A bar shows its name and health while it fights.</source>
        <translation>פס מציג את שמו ובריאותו בזמן הקרב.</translation>
    </message>
    <message>
        <source>Cells that it guards</source>
        <translation>משבצות שעליהן הוא שומר</translation>
    </message>
    <message>
        <source>It goes back to its post when the player is further from that. With 0, it hunts anywhere.</source>
        <translation>חוזר לעמדתו כשהשחקן רחוק יותר. עם 0, הוא רודף בכל מקום.</translation>
    </message>
    <message>
        <source>Per cent of health at which it flees</source>
        <translation>אחוז הבריאות שבו הוא בורח</translation>
    </message>
    <message>
        <source>Shots in a magazine</source>
        <translation>יריות במחסנית</translation>
    </message>
    <message>
        <source>With 0, it has none.</source>
        <translation>עם 0, אין מחסנית.</translation>
    </message>
    <message>
        <source>Seconds to change it</source>
        <translation>שניות להחלפתה</translation>
    </message>
    <message>
        <source>Second fire</source>
        <translation>ירי משני</translation>
    </message>
    <message>
        <source>One attack, for the right mouse button.</source>
        <translation>התקפה אחת, ללחצן הימני של העכבר.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>נותן</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>כוח</translation>
    </message>
    <message>
        <source>Seconds of power</source>
        <translation>שניות של כוח</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>מגן</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>מהירות</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>דמות</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>דמויות</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>מסגרת</translation>
    </message>
    <message>
        <source>Seconds that it stays open</source>
        <translation>שניות שבהן היא נשארת פתוחה</translation>
    </message>
    <message>
        <source>With 0, until a rule closes it.</source>
        <translation>עם 0, עד שכלל סוגר אותה.</translation>
    </message>
    <message>
        <source>Opening sound</source>
        <translation>צליל פתיחה</translation>
    </message>
    <message>
        <source>Closing sound</source>
        <translation>צליל סגירה</translation>
    </message>
    <message>
        <source>Locked sound</source>
        <translation>צליל נעילה</translation>
    </message>
    <message>
        <source>When it is on</source>
        <translation>כשהוא מופעל</translation>
    </message>
    <message>
        <source>Once it is trodden on</source>
        <translation>אחרי שדרכו עליו</translation>
    </message>
    <message>
        <source>Cells a second when running</source>
        <translation>משבצות לשנייה בריצה</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>הגנה</translation>
    </message>
    <message>
        <source>The per cent of damage that the counter armour takes, while it lasts.</source>
        <translation>אחוז הנזק שסופג המונה armour, עד שהוא נגמר.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>פנים</translation>
    </message>
    <message>
        <source>It walks to each point, back to its post, and round again.</source>
        <translation>הולך לכל נקודה, חוזר לעמדתו, וחוזר חלילה.</translation>
    </message>
    <message>
        <source>Armour %1</source>
        <translation>שריון %1</translation>
    </message>
    <message>
        <source>Grunt</source>
        <translation>טוראי</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>סייר</translation>
    </message>
    <message>
        <source>Sniper</source>
        <translation>צלף</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>כבד</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>כוכב</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>שעון</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>פצצה</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>חיים</translation>
    </message>
    <message>
        <source>Write a name as name=gate, or as name=&quot;north gate&quot;</source>
        <translation>שם נכתב כך: name=gate, או name=&quot;north gate&quot;</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>תבוסה</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2”</translation>
    </message>
    <message>
        <source>Each “%1”</source>
        <translation>כל „%1”</translation>
    </message>
    <message>
        <source>The level</source>
        <translation>השלב</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>נעצר: %1</translation>
    </message>
    <message>
        <source>Its condition turned true</source>
        <translation>התנאי שלו התקיים</translation>
    </message>
    <message>
        <source>“%1” happened to %2</source>
        <translation>„%1” קרה אצל %2</translation>
    </message>
    <message>
        <source>“%1” happened</source>
        <translation>קרה „%1”</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation>%1 היה %2</translation>
    </message>
    <message>
        <source>Its “if” failed, so its “else” ran</source>
        <translation>ה־„if” שלו לא התקיים, ולכן פעל ה־„else”</translation>
    </message>
    <message>
        <source>A rule reads the counter “%1”, but nothing changes it</source>
        <translation>כלל קורא את המונה „%1”, אך דבר אינו משנה אותו</translation>
    </message>
    <message>
        <source>Nothing in the level is named “%1”</source>
        <translation>אין בשלב דבר בשם „%1”</translation>
    </message>
    <message>
        <source>“%1” is not a type that a rule can spawn</source>
        <translation>„%1” אינו סוג שכלל יכול ליצור</translation>
    </message>
    <message>
        <source>“%1” cannot happen to the level; put a name before it</source>
        <translation>„%1” אינו יכול לקרות לשלב; יש לשים לפניו שם</translation>
    </message>
    <message>
        <source>“%1” never happens to “%2”</source>
        <translation>„%1” לעולם אינו קורה ל„%2”</translation>
    </message>
    <message>
        <source>“%1” does nothing to “%2”</source>
        <translation>„%1” אינו משפיע על „%2”</translation>
    </message>
    <message>
        <source>%1; did you mean “%2”?</source>
        <translation>%1; האם הכוונה ל„%2”?</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>לכתוב „%1”</translation>
    </message>
    <message>
        <source>In the type “%1”: %2</source>
        <translation>בסוג „%1”: %2</translation>
    </message>
    <message>
        <source>In the rule “%1”: %2</source>
        <translation>בכלל „%1”: %2</translation>
    </message>
    <message>
        <source>The rule “%1” has a blank to fill in</source>
        <translation>בכלל „%1” יש מקום ריק למילוי</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>בכל פעם</translation>
    </message>
    <message>
        <source>Only the first time</source>
        <translation>רק בפעם הראשונה</translation>
    </message>
    <message>
        <source>Only while a condition holds</source>
        <translation>רק כשתנאי מתקיים</translation>
    </message>
    <message>
        <source>What to do when the “if” fails</source>
        <translation>מה לעשות כשה־„if” אינו מתקיים</translation>
    </message>
    <message>
        <source>a condition turns true</source>
        <translation>תנאי מתקיים</translation>
    </message>
    <message>
        <source>The rule&apos;s own entity</source>
        <translation>הישות של הכלל עצמו</translation>
    </message>
    <message>
        <source>Whoever set the rule off</source>
        <translation>מי שהפעיל את הכלל</translation>
    </message>
    <message>
        <source>How many of them are left</source>
        <translation>כמה מהם נותרו</translation>
    </message>
    <message>
        <source>Their health, added up</source>
        <translation>סכום הבריאות שלהם</translation>
    </message>
    <message>
        <source>From 0 to one less than a number</source>
        <translation>מ־0 עד אחד פחות ממספר</translation>
    </message>
    <message>
        <source>Make it one entity&apos;s own counter</source>
        <translation>להפוך למונה של ישות אחת</translation>
    </message>
    <message>
        <source>Make it a shared counter</source>
        <translation>להפוך למונה משותף</translation>
    </message>
    <message>
        <source>is</source>
        <translation>שווה ל</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>שונה מ</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>קטן מ</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>לכל היותר</translation>
    </message>
    <message>
        <source>is more than</source>
        <translation>גדול מ</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>לפחות</translation>
    </message>
    <message>
        <source>Another must hold too</source>
        <translation>גם תנאי נוסף חייב להתקיים</translation>
    </message>
    <message>
        <source>Another may hold instead</source>
        <translation>או שתנאי אחר מתקיים</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>ההפך</translation>
    </message>
    <message>
        <source>Do it earlier</source>
        <translation>לבצע מוקדם יותר</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>הוספת תשובה</translation>
    </message>
    <message>
        <source>From the checkpoint</source>
        <translation>מנקודת השמירה</translation>
    </message>
    <message>
        <source>a link</source>
        <translation>קישור</translation>
    </message>
    <message>
        <source>the rule “%1”</source>
        <translation>הכלל „%1”</translation>
    </message>
    <message>
        <source>%1 was stopped in tick %2: %3</source>
        <translation>%1 נעצר בפעימה %2: %3</translation>
    </message>
    <message>
        <source>the game shared its “id” with the sample game, and now has its own; keep this change, and its players keep their progress</source>
        <translation>למשחק היה אותו „id” כמו למשחק לדוגמה, וכעת יש לו משלו; יש לשמור את השינוי הזה, והתקדמות השחקנים תישמר</translation>
    </message>
    <message>
        <source>a rule goes to “%1”, which is not among the game&apos;s levels</source>
        <translation>כלל מוביל אל „%1”, שאינו בין שלבי המשחק</translation>
    </message>
    <message>
        <source>The counter “%1” starts outside its limits</source>
        <translation>המונה „%1” מתחיל מחוץ לגבולותיו</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>הוספה</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>מונה</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n point(s)</source>
        <translation>
            <numerusform>הסרת %n נקודה</numerusform>
            <numerusform>הסרת %n נקודות</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the path</source>
        <translation>ציור המסלול</translation>
    </message>
    <message>
        <source>Their rules differ. Select one to see its own.</source>
        <translation>הכללים שלהם שונים. יש לבחור אחד כדי לראות את שלו.</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>שינוי הכללים</translation>
    </message>
    <message>
        <source>Sets off</source>
        <translation>מפעיל את</translation>
    </message>
    <message>
        <source>Set off by</source>
        <translation>מופעל בידי</translation>
    </message>
    <message>
        <source>link</source>
        <translation>קישור</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>יש להקליד מספר</translation>
    </message>
    <message>
        <source>Type a number or a counter</source>
        <translation>יש להקליד מספר או מונה</translation>
    </message>
    <message>
        <source>Type a counter&apos;s name</source>
        <translation>יש להקליד שם של מונה</translation>
    </message>
    <message>
        <source>Type a text</source>
        <translation>יש להקליד טקסט</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>יש להקליד שם</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>כולם</translation>
    </message>
    <message>
        <source>when a condition turns true</source>
        <translation>כשתנאי מתקיים</translation>
    </message>
    <message>
        <source>when something happens to…</source>
        <translation>כשמשהו קורה ל…</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>הקלדה</translation>
    </message>
    <message>
        <source>counter…</source>
        <translation>מונה…</translation>
    </message>
    <message>
        <source>type…</source>
        <translation>סוג…</translation>
    </message>
    <message>
        <source>text…</source>
        <translation>טקסט…</translation>
    </message>
    <message>
        <source>sound…</source>
        <translation>צליל…</translation>
    </message>
    <message>
        <source>level…</source>
        <translation>שלב…</translation>
    </message>
    <message>
        <source>name…</source>
        <translation>שם…</translation>
    </message>
    <message>
        <source>Add an action or a condition</source>
        <translation>הוספת פעולה או תנאי</translation>
    </message>
    <message>
        <source>More</source>
        <translation>עוד</translation>
    </message>
    <message>
        <source>Edit as text</source>
        <translation>עריכה כטקסט</translation>
    </message>
    <message>
        <source>Pick in the level</source>
        <translation>בחירה בשלב</translation>
    </message>
    <message>
        <source>Now click an entity in the level.</source>
        <translation>כעת יש ללחוץ על ישות בשלב.</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>הוספת כלל</translation>
    </message>
    <message>
        <source>Earlier rules: %1</source>
        <translation>כללים קודמים: %1</translation>
    </message>
    <message>
        <source>Later rules: %1</source>
        <translation>כללים הבאים: %1</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>כלל</translation>
    </message>
    <message>
        <source>Click the entity that the rule is to name. Escape cancels.</source>
        <translation>יש ללחוץ על הישות שהכלל יציין. Escape מבטל.</translation>
    </message>
    <message>
        <source>A counter of the level. If this is empty, the attack is free.</source>
        <translation>מונה של השלב. אם ריק, ההתקפה היא חינם.</translation>
    </message>
    <message>
        <source>the stock library has no such file or folder</source>
        <translation>בספריית הנכסים המובנים אין קובץ או תיקייה כאלה</translation>
    </message>
    <message>
        <source>--name names one thing, and there are %1 files</source>
        <translation>‎--name נותן שם לדבר אחד, ויש %1 קבצים</translation>
    </message>
    <message>
        <source>this kind of level is for one player</source>
        <translation>סוג השלב הזה הוא לשחקן אחד</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>כל הקבצים</translation>
    </message>
    <message>
        <source>Add from the stock library…</source>
        <translation>הוספה מהספרייה המובנית…</translation>
    </message>
    <message>
        <source>Add the stock files that this level lacks</source>
        <translation>הוספת הקבצים המובנים שחסרים לשלב הזה</translation>
    </message>
    <message>
        <source>Remove unused assets…</source>
        <translation>הסרת נכסים שאינם בשימוש…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>ייבוא תיקייה…</translation>
    </message>
    <message>
        <source>Import this level again</source>
        <translation>ייבוא השלב הזה מחדש</translation>
    </message>
    <message>
        <source>The clipboard holds no map</source>
        <translation>אין מפה בלוח ההעתקה</translation>
    </message>
    <message>
        <source>Campaign…</source>
        <translation>מסע…</translation>
    </message>
    <message>
        <source>Look and status bar…</source>
        <translation>מראה ושורת מצב…</translation>
    </message>
    <message>
        <source>Text and languages…</source>
        <translation>טקסט ושפות…</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>הוספת %1</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Play the whole game</source>
        <translation>לשחק את המשחק כולו</translation>
    </message>
    <message>
        <source>Play the game from this level</source>
        <translation>לשחק את המשחק מהשלב הזה</translation>
    </message>
    <message>
        <source>Play with the bot as a partner</source>
        <translation>לשחק עם הבוט כשותף</translation>
    </message>
    <message>
        <source>Watch two bots play</source>
        <translation>לצפות בשני בוטים</translation>
    </message>
    <message>
        <source>Import again</source>
        <translation>ייבוא מחדש</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>מחיקה…</translation>
    </message>
    <message>
        <source>Import again from %1</source>
        <translation>ייבוא מחדש מתוך %1</translation>
    </message>
    <message>
        <source>Choose a file first</source>
        <translation>יש לבחור קובץ תחילה</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>המשך עריכה</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>בוצע: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>קובץ אחד</numerusform>
            <numerusform>%n קבצים</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock library</source>
        <translation>הספרייה המובנית</translation>
    </message>
    <message>
        <source>Choose what to add. Whatever it needs comes along.</source>
        <translation>יש לבחור מה להוסיף. כל מה שנחוץ לו יתווסף איתו.</translation>
    </message>
    <message>
        <source>Delete “%1”? Undo brings it back.</source>
        <translation>למחוק את „%1”? ביטול הפעולה יחזיר אותו.</translation>
    </message>
    <message>
        <source>Unused assets</source>
        <translation>נכסים שאינם בשימוש</translation>
    </message>
    <message>
        <source>No level needs these. Those that stay chosen are deleted, and Undo brings them back.</source>
        <translation>אף שלב אינו זקוק להם. אלה שיישארו מסומנים יימחקו, וביטול הפעולה יחזיר אותם.</translation>
    </message>
    <message>
        <source>Every asset is in use</source>
        <translation>כל הנכסים בשימוש</translation>
    </message>
    <message>
        <source>Import its files one by one…</source>
        <translation>ייבוא הקבצים שבה אחד־אחד…</translation>
    </message>
    <message>
        <source>Click a cell to say what its symbol means.</source>
        <translation>לחיצה על תא קובעת מה פירוש הסמל שלו.</translation>
    </message>
    <message>
        <source>Paste a map</source>
        <translation>הדבקת מפה</translation>
    </message>
    <message>
        <source>Where is %1 now?</source>
        <translation>היכן נמצא %1 עכשיו?</translation>
    </message>
    <message>
        <source>“%1” has been changed since it was imported.</source>
        <translation>„%1” שונה מאז שיובא.</translation>
    </message>
    <message>
        <source>Importing it again replaces those changes. Undo brings them back.</source>
        <translation>ייבוא מחדש יחליף את השינויים האלה. ביטול הפעולה יחזיר אותם.</translation>
    </message>
    <message>
        <source>%1 has changed, but so has %2. “Import again” replaces it</source>
        <translation>%1 השתנה, אבל גם %2. „ייבוא מחדש” יחליף אותו</translation>
    </message>
    <message>
        <source>Play the game from here</source>
        <translation>לשחק מכאן</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>המשחק כולו</translation>
    </message>
    <message>
        <source>Difficulties</source>
        <translation>דרגות קושי</translation>
    </message>
    <message>
        <source>Name of difficulty %1</source>
        <translation>שם דרגת קושי %1</translation>
    </message>
    <message>
        <source>Name two or more, the easiest first. Each entity then says which it is present in.</source>
        <translation>תנו שם לשתיים או יותר, הקלה תחילה. אז כל ישות מציינת באילו היא מופיעה.</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>הרגילה</translation>
    </message>
    <message>
        <source>A dashed arrow is an exit or a rule of the level&apos;s own.</source>
        <translation>חץ מקווקו הוא יציאה או כלל של השלב עצמו.</translation>
    </message>
    <message>
        <source>Add a picture or a font…</source>
        <translation>הוספת תמונה או גופן…</translation>
    </message>
    <message>
        <source>Each speaker that a rule names can have a portrait, as in: %1</source>
        <translation>לכל דובר שכלל מציין יכול להיות דיוקן, למשל: %1</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>סיפור</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>דוברים</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>מסע</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>מחוץ להישג</translation>
    </message>
    <message>
        <source>Always open</source>
        <translation>פתוח תמיד</translation>
    </message>
    <message>
        <source>Starts afresh</source>
        <translation>מתחיל מאפס</translation>
    </message>
    <message>
        <source>Stays as it was left</source>
        <translation>נשאר כפי שנעזב</translation>
    </message>
    <message>
        <source>this is neither a picture nor a font</source>
        <translation>זו לא תמונה ולא גופן</translation>
    </message>
    <message>
        <source>Add a picture or a font</source>
        <translation>הוספת תמונה או גופן</translation>
    </message>
    <message>
        <source>Keeps to</source>
        <translation>צמוד אל</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>למעלה משמאל</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>הקצה העליון</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>למעלה מימין</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>הקצה השמאלי</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>מרכז</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>הקצה הימני</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>למטה משמאל</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>הקצה התחתון</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>למטה מימין</translation>
    </message>
    <message>
        <source>With 0, it spans the screen.</source>
        <translation>עם 0, לכל רוחב המסך.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>לוח</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>פס</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>מספר</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>סמלים</translation>
    </message>
    <message>
        <source>Weapon slots</source>
        <translation>תאי נשק</translation>
    </message>
    <message>
        <source>Lines of text</source>
        <translation>שורות טקסט</translation>
    </message>
    <message>
        <source>Full at</source>
        <translation>מלא ב־</translation>
    </message>
    <message>
        <source>A number, or a counter.</source>
        <translation>מספר או מונה.</translation>
    </message>
    <message>
        <source>Colour when empty</source>
        <translation>צבע כשריק</translation>
    </message>
    <message>
        <source>Lies at</source>
        <translation>יישור</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>צורה</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>שטוח</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>מעוגל</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>בולט</translation>
    </message>
    <message>
        <source>Sunken</source>
        <translation>שקוע</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>לבנים</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>מקטעים</translation>
    </message>
    <message>
        <source>{gold} shows that counter.</source>
        <translation>{gold} מציג את המונה הזה.</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>סמל</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>לב</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>רכב</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>מעוין</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>ריבוע</translation>
    </message>
    <message>
        <source>Its frames lie one below another, from full to empty. With none, the player&apos;s own face.</source>
        <translation>התמוניות זו מתחת לזו, ממלא לריק. בלי תמונה, פני השחקן עצמו.</translation>
    </message>
    <message>
        <source>Colour behind</source>
        <translation>צבע הרקע</translation>
    </message>
    <message>
        <source>A condition, such as health &lt; 25 or key_red.</source>
        <translation>תנאי, כגון health &lt; 25 או key_red.</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>רק אם</translation>
    </message>
    <message>
        <source>Alarm if</source>
        <translation>אזהרה אם</translation>
    </message>
    <message>
        <source>Alarm colour</source>
        <translation>צבע אזהרה</translation>
    </message>
    <message>
        <source>Covers the bottom</source>
        <translation>מכסה מלמטה</translation>
    </message>
    <message>
        <source>A first-person view ends this far above the screen&apos;s bottom.</source>
        <translation>מבט מגוף ראשון מסתיים בגובה הזה מעל תחתית המסך.</translation>
    </message>
    <message>
        <source>Palette colours</source>
        <translation>צבעי הפלטה</translation>
    </message>
    <message>
        <source>The game is written in</source>
        <translation>המשחק כתוב ב־</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>הוספת שפה…</translation>
    </message>
    <message>
        <source>Import PO…</source>
        <translation>ייבוא PO…</translation>
    </message>
    <message>
        <source>Export PO…</source>
        <translation>ייצוא PO…</translation>
    </message>
    <message>
        <source>Remove the language</source>
        <translation>הסרת השפה</translation>
    </message>
    <message>
        <source>Grey text is Diorama&apos;s own translation. An empty cell shows the game&apos;s own text. ¶ ends a line.</source>
        <translation>טקסט אפור הוא התרגום של Diorama. תא ריק מציג את הטקסט המקורי. ¶ מסיים שורה.</translation>
    </message>
    <message>
        <source>“%1” is not a language&apos;s code, such as de or pt-BR</source>
        <translation>„%1” אינו קוד של שפה, כגון de או pt-BR</translation>
    </message>
    <message>
        <source>The game is written in that language</source>
        <translation>המשחק כתוב בשפה הזאת</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>הוספת שפה</translation>
    </message>
    <message>
        <source>Or another&apos;s code</source>
        <translation>או קוד של שפה אחרת</translation>
    </message>
    <message>
        <source>Text and languages</source>
        <translation>טקסט ושפות</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>תצוגה מקדימה</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>מסך פתיחה</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>תפריט</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>דיבור</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>סיכום</translation>
    </message>
    <message>
        <source>Title and menus</source>
        <translation>פתיחה ותפריטים</translation>
    </message>
    <message>
        <source>Status bar</source>
        <translation>שורת מצב</translation>
    </message>
    <message>
        <source>The game&apos;s look</source>
        <translation>מראה המשחק</translation>
    </message>
    <message>
        <source>Rename “%1” in the whole game?</source>
        <translation>לשנות את השם „%1” בכל המשחק?</translation>
    </message>
    <message>
        <source>The rules of the game or of a type use this name, and other levels may bear it too.</source>
        <translation>כללי המשחק או הסוג משתמשים בשם הזה, וייתכן שהוא מופיע גם בשלבים אחרים.</translation>
    </message>
    <message>
        <source>In the whole game</source>
        <translation>בכל המשחק</translation>
    </message>
    <message>
        <source>Only here</source>
        <translation>רק כאן</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>מחשב</translation>
    </message>
    <message>
        <source>Phone, sideways</source>
        <translation>טלפון, לרוחב</translation>
    </message>
    <message>
        <source>Phone, upright</source>
        <translation>טלפון, לאורך</translation>
    </message>
    <message>
        <source>Small phone</source>
        <translation>טלפון קטן</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>מסך</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>חלקים</translation>
    </message>
    <message>
        <source>Remove all parts</source>
        <translation>הסרת כל החלקים</translation>
    </message>
    <message>
        <source>Back to the stock parts</source>
        <translation>חזרה לחלקים המובנים</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>הוספת חלק</translation>
    </message>
    <message>
        <source>The game has no level with a status bar yet.</source>
        <translation>אין עדיין במשחק שלב עם שורת מצב.</translation>
    </message>
    <message>
        <source>Try %1 at</source>
        <translation>לנסות %1 בערך</translation>
    </message>
    <message>
        <source>Drag a part to move it, or its corner to resize it. Arrow keys nudge it.</source>
        <translation>גררו חלק כדי להזיזו, או את פינתו כדי לשנות את גודלו. מקשי החצים מזיזים אותו מעט.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>פתיחה</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>לפני %1</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>אחרי %1</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>הוספת עמוד</translation>
    </message>
    <message>
        <source>Add a page to tell a story between the levels.</source>
        <translation>הוסיפו עמוד כדי לספר סיפור בין השלבים.</translation>
    </message>
    <message>
        <source>The bot is playing the levels before this one</source>
        <translation>הבוט משחק את השלבים שלפני זה</translation>
    </message>
    <message>
        <source>The game cannot be played.</source>
        <translation>אי אפשר לשחק במשחק.</translation>
    </message>
    <message>
        <source>%1 frees the mouse, and %2 stops.</source>
        <translation>%1 משחרר את העכבר, ו־%2 עוצר.</translation>
    </message>
    <message>
        <source>A player who drops down here can neither climb out nor finish</source>
        <translation>שחקן שיורד לכאן לא יוכל לטפס החוצה או לסיים</translation>
    </message>
    <message>
        <source>A player who drops down here without the red key cannot go back for it</source>
        <translation>שחקן שיורד לכאן בלי המפתח האדום לא יוכל לחזור לקחת אותו</translation>
    </message>
    <message>
        <source>A player who drops down here without the green key cannot go back for it</source>
        <translation>שחקן שיורד לכאן בלי המפתח הירוק לא יוכל לחזור לקחת אותו</translation>
    </message>
    <message>
        <source>A player who drops down here without the blue key cannot go back for it</source>
        <translation>שחקן שיורד לכאן בלי המפתח הכחול לא יוכל לחזור לקחת אותו</translation>
    </message>
    <message>
        <source>Solid, to be carved</source>
        <translation>מלאה, לחציבה</translation>
    </message>
    <message>
        <source>The wheel raises a floor or a ceiling. W, A, S and D walk, a middle-drag looks, and Page Up flies.</source>
        <translation>הגלגלת מרימה רצפה או תקרה. W,‏ A,‏ S ו־D להליכה, גרירה בלחצן האמצעי למבט, ו־Page Up לתעופה.</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>ראש %1</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>רצפה %1</translation>
    </message>
    <message>
        <source>In eighths of a wall.</source>
        <translation>בשמיניות קיר.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>מדרגות</translation>
    </message>
    <message>
        <source>Thin wall</source>
        <translation>קיר דק</translation>
    </message>
    <message>
        <source>Drag out a room. Shift joins it to others.</source>
        <translation>גררו חדר. Shift מחבר אותו לאחרים.</translation>
    </message>
    <message>
        <source>Floor at</source>
        <translation>רצפה ב־</translation>
    </message>
    <message>
        <source>In eighths of a wall, where both ends are at one height.</source>
        <translation>בשמיניות קיר, כששני הקצוות באותו גובה.</translation>
    </message>
    <message>
        <source>Drag from one floor to another to join them with steps.</source>
        <translation>גררו מרצפה לרצפה כדי לחבר אותן במדרגות.</translation>
    </message>
    <message>
        <source>Drag along the edges of cells. Right-drag erases.</source>
        <translation>גררו לאורך שולי התאים. גרירה ימנית מוחקת.</translation>
    </message>
    <message>
        <source>Move a floor</source>
        <translation>הזזת רצפה</translation>
    </message>
    <message>
        <source>Change a wall&apos;s height</source>
        <translation>שינוי גובה קיר</translation>
    </message>
    <message>
        <source>Move a ceiling</source>
        <translation>הזזת תקרה</translation>
    </message>
    <message>
        <source>Click to place, with Alt off the grid. Drag to turn it, or to size an area. Right-click removes.</source>
        <translation>לחיצה מציבה, ועם Alt מחוץ לרשת. גרירה מסובבת או קובעת שטח. לחיצה ימנית מסירה.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>סורגים</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>זכוכית</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>גובה הרצפה</translation>
    </message>
    <message>
        <source>Top height</source>
        <translation>גובה הראש</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>גוון</translation>
    </message>
    <message>
        <source>Thin walls</source>
        <translation>קירות דקים</translation>
    </message>
    <message>
        <source>See-through</source>
        <translation>שקיפות</translation>
    </message>
    <message>
        <source>Shots pass through bars, and not through glass.</source>
        <translation>יריות עוברות דרך סורגים, ולא דרך זכוכית.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>נפתחת</translation>
    </message>
    <message>
        <source>Aside</source>
        <translation>הצידה</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>למעלה</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>למטה</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>כרגיל</translation>
    </message>
    <message>
        <source>Waver</source>
        <translation>ריצוד</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>יציב</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>פעימה</translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation>תלוי</translation>
    </message>
    <message>
        <source>In eighths of a wall. A negative number is down.</source>
        <translation>בשמיניות קיר. מספר שלילי פירושו למטה.</translation>
    </message>
    <message>
        <source>Floor rises</source>
        <translation>עליית הרצפה</translation>
    </message>
    <message>
        <source>Ceiling rises</source>
        <translation>עליית התקרה</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>שניות</translation>
    </message>
    <message>
        <source>Returns after</source>
        <translation>חוזרת אחרי</translation>
    </message>
    <message>
        <source>Seconds, once nobody is on it. With 0, it stays.</source>
        <translation>שניות מרגע שאין עליה איש. ב־0 היא נשארת.</translation>
    </message>
    <message>
        <source>Only a link or a rule moves it, and not stepping on it or using it.</source>
        <translation>רק קישור או כלל מזיזים אותה, ולא דריכה או שימוש.</translation>
    </message>
    <message>
        <source>Each row goes further than the last, toward where it faces.</source>
        <translation>כל שורה נעה יותר מקודמתה, בכיוון שאליו היא פונה.</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>אור רך</translation>
    </message>
    <message>
        <source>Light blends between cells, and spills through doors. Colour or a sun does this too.</source>
        <translation>האור מתמזג בין תאים ונשפך דרך דלתות. גם צבע או שמש גורמים לכך.</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>שמש</translation>
    </message>
    <message>
        <source>By how many levels sunlight is brighter than shadow.</source>
        <translation>בכמה דרגות אור השמש בהיר מהצל.</translation>
    </message>
    <message>
        <source>Sun&apos;s bearing</source>
        <translation>כיוון השמש</translation>
    </message>
    <message>
        <source>Sun&apos;s height</source>
        <translation>גובה השמש</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>ערפל</translation>
    </message>
    <message>
        <source>Fog distance</source>
        <translation>מרחק הערפל</translation>
    </message>
    <message>
        <source>In cells. With 0, the game&apos;s view distance.</source>
        <translation>בתאים. ב־0, מרחק הראייה של המשחק.</translation>
    </message>
    <message>
        <source>Roof thickness</source>
        <translation>עובי הגג</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>מדבקה</translation>
    </message>
    <message>
        <source>Above the floor</source>
        <translation>מעל הרצפה</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>עוצמה</translation>
    </message>
    <message>
        <source>Of those that are, the one in the last slot starts in hand.</source>
        <translation>מבין אלה, הנשק שבמשבצת האחרונה מתחיל ביד.</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>כתום</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>צהוב</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>טורקיז</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>סגול</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ורוד</translation>
    </message>
    <message>
        <source>White</source>
        <translation>לבן</translation>
    </message>
    <message>
        <source>%1, pale</source>
        <translation>%1 בהיר</translation>
    </message>
    <message>
        <source>The picture is so many frames, one under another.</source>
        <translation>מספר הפריימים בתמונה, זה מתחת לזה.</translation>
    </message>
    <message>
        <source>Pixels a second to the right</source>
        <translation>פיקסלים בשנייה ימינה</translation>
    </message>
    <message>
        <source>Pixels a second down</source>
        <translation>פיקסלים בשנייה למטה</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>אדוות</translation>
    </message>
    <message>
        <source>A level can have at most %1 waves</source>
        <translation>בשלב יכולים להיות לכל היותר %1 גלים</translation>
    </message>
    <message>
        <source>The block on line %1 is in the same cell</source>
        <translation>הבלוק שבשורה %1 נמצא באותו תא</translation>
    </message>
    <message>
        <source>Only %1 tanks, and as many bonuses, can be in play</source>
        <translation>במשחק יכולים להיות רק %1 טנקים, וכמספר הזה בונוסים</translation>
    </message>
    <message>
        <source>Only a rule can win this mission, and none has “win” or “go”</source>
        <translation>רק כלל יכול לנצח במשימה הזאת, ובאף כלל אין „win” או „go”</translation>
    </message>
    <message>
        <source>A wave waits for the counter “%1”, but nothing changes it</source>
        <translation>גל ממתין למונה „%1”, אך דבר אינו משנה אותו</translation>
    </message>
    <message>
        <source>The bot loses after %1 s, even though nothing can hurt it</source>
        <translation>הבוט מפסיד אחרי %1 שנ׳, אף שדבר אינו פוגע בו</translation>
    </message>
    <message>
        <source>The bot finds no way to finish in %1 s, even though nothing can hurt it</source>
        <translation>הבוט לא מוצא דרך לסיים תוך %1 שנ׳, אף שדבר אינו פוגע בו</translation>
    </message>
    <message>
        <source>There is no bonus “%1”</source>
        <translation>אין בונוס „%1”</translation>
    </message>
    <message>
        <source>There is no tank “%1”</source>
        <translation>אין טנק „%1”</translation>
    </message>
    <message>
        <source>No spawn or marker is named “%1”, so any spawn is used</source>
        <translation>אין נקודת הופעה או סמן בשם „%1”, ולכן תשמש כל נקודת הופעה</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>ריק</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>תותח</translation>
    </message>
    <message>
        <source>WASD drives and Space fires. A second player joins with /. You can edit as you play.</source>
        <translation>WASD לנסיעה ורווח לירי. שחקן שני מצטרף במקש /. אפשר לערוך תוך כדי משחק.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>טנקים</translation>
    </message>
    <message>
        <source>Shown throughout the level. {radars} shows that counter.</source>
        <translation>מוצגת לאורך כל השלב. {radars} מציג את המונה הזה.</translation>
    </message>
    <message>
        <source>With 0, it follows from the difficulty.</source>
        <translation>ב־0 זה נקבע לפי הקושי.</translation>
    </message>
    <message>
        <source>How readily it does this, beside the other two.</source>
        <translation>עד כמה הוא נוטה לכך, לעומת שתי האפשרויות האחרות.</translation>
    </message>
    <message>
        <source>How often it is drawn by chance, beside the others. With 0 it comes only where it is named.</source>
        <translation>באיזו תכיפות הוא מוגרל לעומת האחרים. ב־0 הוא מופיע רק היכן שנקוב שמו.</translation>
    </message>
    <message>
        <source>A usual shot takes 100.</source>
        <translation>ירייה רגילה מורידה 100.</translation>
    </message>
    <message>
        <source>With none, it has that of its mesh.</source>
        <translation>אם אין, משמש החומר של המודל.</translation>
    </message>
    <message>
        <source>In units a second. A block is 2 units wide.</source>
        <translation>ביחידות לשנייה. רוחב בלוק הוא 2 יחידות.</translation>
    </message>
    <message>
        <source>With 0 it has no gun.</source>
        <translation>ב־0 אין לו תותח.</translation>
    </message>
    <message>
        <source>Scales it to its size, and stands it on the ground.</source>
        <translation>מתאים את המודל לגודלו ומעמיד אותו על הקרקע.</translation>
    </message>
    <message>
        <source>Turn it until it faces the arrow.</source>
        <translation>סובבו עד שיפנה בכיוון החץ.</translation>
    </message>
    <message>
        <source>What rules call the blocks that you paint, such as those of a gate.</source>
        <translation>השם שבו הכללים קוראים לבלוקים שאתם מציירים, למשל של שער.</translation>
    </message>
    <message>
        <source>when clear</source>
        <translation>כשהשטח נקי</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>אחרי %1</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 שנ׳</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>מ־%1</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>בונוס</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>הוספת גל</translation>
    </message>
    <message>
        <source>With no waves, tanks come by chance.</source>
        <translation>בלי גלים, הטנקים מגיעים באקראי.</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>אקראי</translation>
    </message>
    <message>
        <source>Any spawn</source>
        <translation>כל נקודת הופעה</translation>
    </message>
    <message>
        <source>With 0, the last tank carries the bonus.</source>
        <translation>ב־0 הטנק האחרון נושא את הבונוס.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>בונוסים</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>אחר</translation>
    </message>
    <message>
        <source>Earlier levels</source>
        <translation>שלבים קודמים</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>שחקן %1</translation>
    </message>
    <message>
        <source>From the point</source>
        <translation>מהנקודה</translation>
    </message>
    <message>
        <source>Once the field is clear</source>
        <translation>כשהשטח נקי</translation>
    </message>
    <message>
        <source>Once a counter is set</source>
        <translation>כשמונה נקבע</translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation>שניות המתנה</translation>
    </message>
    <message>
        <source>Carried by number</source>
        <translation>נושא אותו מספר</translation>
    </message>
    <message>
        <source>Won by a rule</source>
        <translation>ניצחון לפי כלל</translation>
    </message>
    <message>
        <source>Two rivals</source>
        <translation>שני יריבים</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>מטרה</translation>
    </message>
    <message>
        <source>Tanks at once</source>
        <translation>טנקים בבת אחת</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>שחקן שני</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>טנק</translation>
    </message>
    <message>
        <source>It has got to where a rule moved it</source>
        <translation>הוא הגיע למקום שכלל שלח אותו אליו</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>צריח</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>מכ״ם</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>משאית</translation>
    </message>
    <message>
        <source>Juggernaut</source>
        <translation>ענק</translation>
    </message>
    <message>
        <source>Shovel</source>
        <translation>את</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>מוקש</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>מסוע</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>שער</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>גשר</translation>
    </message>
    <message>
        <source>Pressure plate</source>
        <translation>לוח לחץ</translation>
    </message>
    <message>
        <source>a block is known by its material, and “%1” has this one already</source>
        <translation>בלוק מזוהה לפי החומר שלו, והחומר הזה כבר שייך ל„%1”</translation>
    </message>
    <message>
        <source>Fit the model</source>
        <translation>התאמת המודל</translation>
    </message>
    <message>
        <source>Turn the model</source>
        <translation>סיבוב המודל</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>סיכוי</translation>
    </message>
    <message>
        <source>Barrels</source>
        <translation>קנים</translation>
    </message>
    <message>
        <source>Fires all round</source>
        <translation>יורה לכל הכיוונים</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>ידיד</translation>
    </message>
    <message>
        <source>Size in blocks</source>
        <translation>גודל בבלוקים</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>מהירות הפגז</translation>
    </message>
    <message>
        <source>Breaks steel</source>
        <translation>שובר פלדה</translation>
    </message>
    <message>
        <source>Time to aim</source>
        <translation>זמן כיוון</translation>
    </message>
    <message>
        <source>Roams</source>
        <translation>משוטט</translation>
    </message>
    <message>
        <source>Hunts the player</source>
        <translation>צד את השחקן</translation>
    </message>
    <message>
        <source>Raids the base</source>
        <translation>פושט על הבסיס</translation>
    </message>
    <message>
        <source>Share early on</source>
        <translation>חלקו בהתחלה</translation>
    </message>
    <message>
        <source>Share later</source>
        <translation>חלקו בהמשך</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>סחרור</translation>
    </message>
    <message>
        <source>Icon colour</source>
        <translation>צבע הסמל</translation>
    </message>
    <message>
        <source>Health, %</source>
        <translation>בריאות, %</translation>
    </message>
    <message>
        <source>Enemies stand still</source>
        <translation>האויבים קופאים</translation>
    </message>
    <message>
        <source>Fortifies the base</source>
        <translation>מבצר את הבסיס</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>מתקן</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>חלק</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>מתנהג כמו</translation>
    </message>
    <message>
        <source>Health against a cannon</source>
        <translation>עמידות נגד תותח</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>רדיוס הפיצוץ</translation>
    </message>
    <message>
        <source>Conveyor speed</source>
        <translation>מהירות המסוע</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>בלוק</translation>
    </message>
    <message>
        <source>Hold out: %1</source>
        <translation>החזיקו מעמד: %1</translation>
    </message>
    <message>
        <source>To come: %1</source>
        <translation>בדרך: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>תיקו</translation>
    </message>
    <message>
        <source>Player %1 wins</source>
        <translation>שחקן %1 ניצח</translation>
    </message>
    <message>
        <source>this is not a TrueType or OpenType font with outlines</source>
        <translation>זה אינו גופן מתאר מסוג TrueType או OpenType</translation>
    </message>
    <message>
        <source>Player 2: %1</source>
        <translation>שחקן 2: %1</translation>
    </message>
    <message>
        <source>A second player joins with %1, or with a gamepad&apos;s Select</source>
        <translation>שחקן שני מצטרף במקש %1 או בכפתור Select שבבקר</translation>
    </message>
    <message>
        <source>Save game</source>
        <translation>שמירת משחק</translation>
    </message>
    <message>
        <source>Load game</source>
        <translation>טעינת משחק</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>שמירה מהירה</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>ריק</translation>
    </message>
    <message>
        <source>The game is saved</source>
        <translation>המשחק נשמר</translation>
    </message>
    <message>
        <source>The game that is saved here will be lost.</source>
        <translation>המשחק ששמור כאן יאבד.</translation>
    </message>
    <message>
        <source>This level has changed since the game was saved, so it starts again</source>
        <translation>השלב השתנה מאז השמירה, ולכן הוא מתחיל מחדש</translation>
    </message>
    <message>
        <source>F6 saves, and F9 loads</source>
        <translation>שמירה: F6, טעינה: F9</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>שיא</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>מבט למעלה</translation>
    </message>
    <message>
        <source>Look down</source>
        <translation>מבט למטה</translation>
    </message>
    <message>
        <source>“%1” is not a condition of counters, such as gold &gt;= 10</source>
        <translation>„%1” אינו תנאי על מונים, כגון gold &gt;= 10</translation>
    </message>
    <message>
        <source>Those that it is present in. 1 is the easiest.</source>
        <translation>אלה שבהן היא מופיעה. 1 היא הקלה ביותר.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>מובילה אל</translation>
    </message>
    <message>
        <source>With none, to the next level or the world map.</source>
        <translation>בלי ערך, אל השלב הבא או אל מפת העולם.</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>מקום ההגעה</translation>
    </message>
    <message>
        <source>The name of an entity in that level. With none, its start.</source>
        <translation>שם של ישות בשלב ההוא. בלי ערך, נקודת ההתחלה שלו.</translation>
    </message>
    <message>
        <source>a status bar can have at most %1 parts</source>
        <translation>בשורת מצב יכולים להיות לכל היותר %1 חלקים</translation>
    </message>
    <message>
        <source>the player has no room for an icon</source>
        <translation>אין בנגן מקום לסמל</translation>
    </message>
    <message>
        <source>Only the first of its %1 frames is used; as a sprite, it keeps them all</source>
        <translation>רק הראשון מבין %1 הפריימים בשימוש; כספרייט יישמרו כולם</translation>
    </message>
    <message>
        <source>it has %1 frames of %2×%3; the limit is %4 frames and %5 million pixels in all</source>
        <translation>יש בו %1 פריימים בגודל %2×%3; המגבלה היא %4 פריימים ו־%5 מיליון פיקסלים בסך הכול</translation>
    </message>
    <message>
        <source>the Aseprite file is damaged or cut off</source>
        <translation>קובץ Aseprite פגום או קטוע</translation>
    </message>
    <message>
        <source>These layers are hidden, and are left out: %1</source>
        <translation>השכבות האלה מוסתרות, והושמטו: %1</translation>
    </message>
    <message>
        <source>Slices are not read: %1</source>
        <translation>פרוסות אינן נקראות: %1</translation>
    </message>
    <message>
        <source>The blend mode of “%1” is not read</source>
        <translation>מצב המיזוג של „%1” אינו נקרא</translation>
    </message>
    <message>
        <source>its layers have more than the limit of %1 million pixels</source>
        <translation>בשכבות שלו יותר מהמגבלה של %1 מיליון פיקסלים</translation>
    </message>
    <message>
        <source>The tileset “%1” lies in another file, and is left out</source>
        <translation>ערכת האריחים „%1” נמצאת בקובץ אחר, והושמטה</translation>
    </message>
    <message>
        <source>Refit the game&apos;s palette</source>
        <translation>התאמת פלטת המשחק מחדש</translation>
    </message>
    <message>
        <source>Builds a new palette from these pictures and the project&apos;s. All grid maps follow it.</source>
        <translation>בונה פלטה חדשה מהתמונות האלה ומתמונות הפרויקט. כל מפות הרשת ישתמשו בה.</translation>
    </message>
    <message>
        <source>The game&apos;s palette cannot show all of its colours: #%1 comes out as #%2. Refit the palette to mend that (--build-palette)</source>
        <translation>פלטת המשחק אינה יכולה להציג את כל צבעיו: ‎#%1 יוצא כ־‎#%2. התאמת הפלטה מחדש תתקן זאת (‎--build-palette)</translation>
    </message>
    <message>
        <source>this is no picture of a format that Diorama reads</source>
        <translation>זו אינה תמונה בתסדיר ש־Diorama קוראת</translation>
    </message>
    <message>
        <source>These files are passed over: %1</source>
        <translation>הקבצים האלה דולגו: %1</translation>
    </message>
    <message>
        <source>the folder has nothing that can be imported</source>
        <translation>אין בתיקייה דבר שאפשר לייבא</translation>
    </message>
    <message>
        <source>Some tiles of these layers do not fit the map&apos;s cells, and are left out: %1</source>
        <translation>חלק מהאריחים בשכבות האלה אינם נכנסים לתאי המפה, והושמטו: %1</translation>
    </message>
    <message>
        <source>Links to other levels are left out: %1</source>
        <translation>קישורים לשלבים אחרים הושמטו: %1</translation>
    </message>
    <message>
        <source>an LDtk project must have from 1 to %1 levels, and this has %2</source>
        <translation>בפרויקט LDtk צריכים להיות בין 1 ל־%1 שלבים, ובזה יש %2</translation>
    </message>
    <message>
        <source>this is not a %1 level, as it has no tag and no object; if it is a grid of cells, import it as a map</source>
        <translation>זה אינו שלב מסוג %1, כי אין בו תג או עצם; אם זו רשת של תאים, יש לייבא אותו כמפה</translation>
    </message>
    <message>
        <source>No cell</source>
        <translation>אין תא</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>רווח</translation>
    </message>
    <message>
        <source>The mapping of the last import by this name is used: %1</source>
        <translation>נעשה שימוש במיפוי של הייבוא הקודם בשם הזה: %1</translation>
    </message>
    <message>
        <source>These meanings are guesses, which the mapping can correct: %1</source>
        <translation>הפירושים האלה הם ניחושים, ואפשר לתקן אותם במיפוי: %1</translation>
    </message>
    <message>
        <source>These are left out: %1</source>
        <translation>אלה הושמטו: %1</translation>
    </message>
    <message>
        <source>it has no level “%1”, only %2</source>
        <translation>אין בו שלב „%1”, רק %2</translation>
    </message>
    <message>
        <source>Its other maps are left out; choose them with --level: %1</source>
        <translation>שאר המפות שבו הושמטו; אפשר לבחור אותן בעזרת ‎--level: %1</translation>
    </message>
    <message>
        <source>The map is one long list, so its width of %1 is a guess</source>
        <translation>המפה היא רשימה ארוכה אחת, ולכן הרוחב %1 הוא ניחוש</translation>
    </message>
    <message>
        <source>it has more than %1 different symbols or colours, which is too many for a map</source>
        <translation>יש בו יותר מ־%1 סמלים או צבעים שונים, וזה יותר מדי למפה</translation>
    </message>
    <message>
        <source>Each square of %1×%1 pixels is taken to be one cell</source>
        <translation>כל ריבוע של %1×%1 פיקסלים נחשב לתא אחד</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 MiB</source>
        <translation>הטקסט ארוך מהמגבלה של %1 MiB</translation>
    </message>
    <message>
        <source>no map is found in it; one needs at least three rows of three cells</source>
        <translation>לא נמצאה בו מפה; נדרשות לפחות שלוש שורות של שלושה תאים</translation>
    </message>
    <message>
        <source>These lines or keys beside the map are not read: %1</source>
        <translation>השורות או המפתחות האלה שליד המפה אינם נקראים: %1</translation>
    </message>
    <message>
        <source>These tiles are animated, and come in still: %1</source>
        <translation>האריחים האלה מונפשים, וייכנסו ללא תנועה: %1</translation>
    </message>
    <message>
        <source>the map is too large for this kind of level</source>
        <translation>המפה גדולה מדי לסוג השלב הזה</translation>
    </message>
    <message>
        <source>the glTF data is damaged or cut off</source>
        <translation>נתוני glTF פגומים או קטועים</translation>
    </message>
    <message>
        <source>this is not a glTF 2 file</source>
        <translation>זה אינו קובץ glTF 2</translation>
    </message>
    <message>
        <source>its texture “%1”: %2</source>
        <translation>המרקם שלו „%1”: %2</translation>
    </message>
    <message>
        <source>Only the textures of base colour are read, so these are left out: %1</source>
        <translation>רק מרקמים של צבע הבסיס נקראים, ולכן אלה הושמטו: %1</translation>
    </message>
    <message>
        <source>These materials are partly see-through, and become solid: %1</source>
        <translation>החומרים האלה שקופים למחצה, ויהפכו לאטומים: %1</translation>
    </message>
    <message>
        <source>These objects are not in the file&apos;s main scene, and are left out: %1</source>
        <translation>העצמים האלה אינם בסצנה הראשית של הקובץ, והושמטו: %1</translation>
    </message>
    <message>
        <source>Cameras and lights are left out: %1</source>
        <translation>מצלמות ואורות הושמטו: %1</translation>
    </message>
    <message>
        <source>Points and lines are left out: %1</source>
        <translation>נקודות וקווים הושמטו: %1</translation>
    </message>
    <message>
        <source>Wholly see-through parts are left out: %1</source>
        <translation>חלקים שקופים לגמרי הושמטו: %1</translation>
    </message>
    <message>
        <source>Shape keys do not move in these clips: %1</source>
        <translation>מפתחות צורה אינם זזים בקטעים האלה: %1</translation>
    </message>
    <message>
        <source>it needs the extension %1, which is not read; export it without that</source>
        <translation>הוא זקוק להרחבה %1, שאינה נקראת; יש לייצא אותו בלעדיה</translation>
    </message>
    <message>
        <source>These extensions are not read: %1</source>
        <translation>ההרחבות האלה אינן נקראות: %1</translation>
    </message>
    <message>
        <source>These clips are not used: %1</source>
        <translation>הקטעים האלה אינם בשימוש: %1</translation>
    </message>
    <message>
        <source>These materials are not defined, and become grey: %1</source>
        <translation>החומרים האלה אינם מוגדרים, ויהפכו לאפורים: %1</translation>
    </message>
    <message>
        <source>Of an animated PNG, only the first frame is read; save it as a GIF or a sheet</source>
        <translation>מ־PNG מונפש נקרא רק הפריים הראשון; יש לשמור אותו כ־GIF או כגיליון</translation>
    </message>
    <message>
        <source>the folder has more than the limit of %1 files</source>
        <translation>בתיקייה יותר מהמגבלה של %1 קבצים</translation>
    </message>
    <message>
        <source>Its tags count more frames than the sheet has, so they may be out of step; export it with its empty frames</source>
        <translation>התגים סופרים יותר פריימים ממה שיש בגיליון, ואולי הם מוזזים; יש לייצא אותו עם הפריימים הריקים</translation>
    </message>
    <message>
        <source>The sheet has no frames for these tags: %1</source>
        <translation>אין בגיליון פריימים לתגים האלה: %1</translation>
    </message>
    <message>
        <source>Its front is taken to be −Z, as is usual in the program that made it</source>
        <translation>החזית נחשבת ל־‎−Z, כמקובל בתוכנה שיצרה אותו</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>חזית</translation>
    </message>
    <message>
        <source>Clip for “%1”</source>
        <translation>קטע עבור „%1”</translation>
    </message>
    <message>
        <source>These pictures show something else, and are left out: %1</source>
        <translation>התמונות האלה מציגות משהו אחר, והושמטו: %1</translation>
    </message>
    <message>
        <source>it has %1 directions, and a sheet can have 4, 5 or 8</source>
        <translation>יש בו %1 כיוונים, ובגיליון יכולים להיות 4, 5 או 8</translation>
    </message>
    <message>
        <source>Frames of %1×%2 do not fill %3, and the rest of it is left out</source>
        <translation>פריימים בגודל %1×%2 אינם ממלאים את %3, והשאר הושמט</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>רוחב פריים</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>גובה פריים</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>שוליים</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>ריווח</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>סדר</translation>
    </message>
    <message>
        <source>Frame after frame</source>
        <translation>פריים אחר פריים</translation>
    </message>
    <message>
        <source>A row for each direction</source>
        <translation>שורה לכל כיוון</translation>
    </message>
    <message>
        <source>A column for each direction</source>
        <translation>עמודה לכל כיוון</translation>
    </message>
    <message>
        <source>The size of the frames is a guess: %1</source>
        <translation>גודל הפריימים הוא ניחוש: %1</translation>
    </message>
    <message>
        <source>The player&apos;s face</source>
        <translation>פני השחקן</translation>
    </message>
    <message>
        <source>These animations are kept, but the game plays none of such a name: %1</source>
        <translation>ההנפשות האלה נשמרות, אבל המשחק אינו מנגן הנפשה בשם כזה: %1</translation>
    </message>
    <message>
        <source>“%1” names none of its frames; write it like walk=1-4</source>
        <translation>„%1” אינו מציין אף פריים; יש לכתוב כך: walk=1-4</translation>
    </message>
    <message>
        <source>These frames are in no animation, and are left out: %1</source>
        <translation>הפריימים האלה אינם באף הנפשה, והושמטו: %1</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>הנפשות</translation>
    </message>
    <message>
        <source>Which frames belong to which, as in: walk=1-4 attack=5-7 die=8-12</source>
        <translation>אילו פריימים שייכים לכל אחת, למשל: walk=1-4 attack=5-7 die=8-12</translation>
    </message>
    <message>
        <source>its frames are %1×%2, and the limit is %3 pixels a side; give it a smaller scale</source>
        <translation>הפריימים שלו בגודל %1×%2, והמגבלה היא %3 פיקסלים לצלע; יש להקטין את קנה המידה</translation>
    </message>
    <message>
        <source>It is %1 walls high; a smaller scale shrinks it</source>
        <translation>גובהו %1 קירות; קנה מידה קטן יותר יכווץ אותו</translation>
    </message>
    <message>
        <source>What its frames are for is a guess: %1</source>
        <translation>תפקיד הפריימים הוא ניחוש: %1</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>קנה מידה</translation>
    </message>
    <message>
        <source>Texture motion</source>
        <translation>תנועת מרקם</translation>
    </message>
    <message>
        <source>These tiles have no “height” property, or one that is out of range: %1</source>
        <translation>לאריחים האלה אין מאפיין „height”, או שהוא מחוץ לטווח: %1</translation>
    </message>
    <message>
        <source>A grid map&apos;s sky</source>
        <translation>שמיים של מפת רשת</translation>
    </message>
    <message>
        <source>Outside the map</source>
        <translation>מחוץ למפה</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>קיר: %1</translation>
    </message>
    <message>
        <source>These textures are missing or cannot be read, so others are used: %1</source>
        <translation>המרקמים האלה חסרים או בלתי קריאים, ולכן נעשה שימוש באחרים: %1</translation>
    </message>
    <message>
        <source>Add a missing start</source>
        <translation>הוספת התחלה חסרה</translation>
    </message>
    <message>
        <source>Add a missing exit</source>
        <translation>הוספת יציאה חסרה</translation>
    </message>
    <message>
        <source>The map has no exit, so one is put at its far end: %1, %2</source>
        <translation>אין במפה יציאה, ולכן הוצבה אחת בקצה הרחוק: %1, %2</translation>
    </message>
    <message>
        <source>The map has no exit; the mapping&apos;s rule “exit” adds one at its far end</source>
        <translation>אין במפה יציאה; כלל המיפוי „exit” מוסיף אחת בקצה הרחוק</translation>
    </message>
    <message>
        <source>the stage is %1×%2 blocks, and each side must be from 2 to %3</source>
        <translation>גודל הזירה %1×%2 בלוקים, וכל צלע צריכה להיות בין 2 ל־%3</translation>
    </message>
    <message>
        <source>The stage does not mark these points, so they go where Battle City has them: %1</source>
        <translation>הנקודות האלה אינן מסומנות בזירה, ולכן הוצבו כמו ב־Battle City: %1</translation>
    </message>
    <message>
        <source>Blocks a cell</source>
        <translation>בלוקים לתא</translation>
    </message>
    <message>
        <source>Along each side of a cell. A tank is two blocks wide.</source>
        <translation>לאורך כל צלע של תא. רוחב טנק הוא שני בלוקים.</translation>
    </message>
    <message>
        <source>These enemies are not known, and become grunts: %1</source>
        <translation>האויבים האלה אינם מוכרים, ויהפכו לטנקים רגילים: %1</translation>
    </message>
    <message>
        <source>Its textures are gathered in one image, where they no longer repeat</source>
        <translation>המרקמים שלו נאספו לתמונה אחת, ובה הם כבר אינם חוזרים</translation>
    </message>
    <message>
        <source>A tank level&apos;s sky</source>
        <translation>שמיים של שלב טנקים</translation>
    </message>
    <message>
        <source>A tank level&apos;s ground</source>
        <translation>קרקע של שלב טנקים</translation>
    </message>
    <message>
        <source>An enemy tank</source>
        <translation>טנק אויב</translation>
    </message>
    <message>
        <source>“%1” is neither a counter that goes from level to level, nor finished_ with a level&apos;s name</source>
        <translation>„%1” אינו מונה שעובר משלב לשלב, וגם לא finished_ עם שם של שלב</translation>
    </message>
    <message>
        <source>A game can have up to %1 difficulties, each with a name</source>
        <translation>במשחק יכולות להיות עד %1 דרגות קושי, לכל אחת שם</translation>
    </message>
    <message>
        <source>An exit of %1 leads to %2, which is not among the game&apos;s levels</source>
        <translation>יציאה של %1 מובילה אל %2, שאינו בין שלבי המשחק</translation>
    </message>
    <message>
        <source>No way that can open leads to %1</source>
        <translation>שום דרך שיכולה להיפתח אינה מובילה אל %1</translation>
    </message>
    <message>
        <source>The ending cannot be reached</source>
        <translation>אי אפשר להגיע לסיום</translation>
    </message>
    <message>
        <source>the level cannot be read</source>
        <translation>אי אפשר לקרוא את השלב</translation>
    </message>
    <message>
        <source>the bot comes back to %1 with nothing new</source>
        <translation>הבוט חוזר אל %1 בלי שום דבר חדש</translation>
    </message>
    <message>
        <source>no pin on %1 leads to a level that is not finished</source>
        <translation>אף סיכה על %1 אינה מובילה לשלב שלא הושלם</translation>
    </message>
    <message>
        <source>the bot does not win %1</source>
        <translation>הבוט אינו מנצח ב־%1</translation>
    </message>
    <message>
        <source>A condition, such as gold &gt;= 10 or finished_crypt. It reads the game&apos;s counters, difficulty, finished (how many levels are), and finished_ with a level&apos;s file name.</source>
        <translation>תנאי, כגון gold &gt;= 10 או finished_crypt. הוא קורא את מוני המשחק, difficulty, finished (כמה שלבים הושלמו), ו־finished_ עם שם הקובץ של שלב.</translation>
    </message>
    <message>
        <source>Carry health and weapons</source>
        <translation>להעביר בריאות ונשק</translation>
    </message>
    <message>
        <source>They go on to the next level of the same kind.</source>
        <translation>הם עוברים לשלב הבא מאותו סוג.</translation>
    </message>
    <message>
        <source>Unlock pins in order</source>
        <translation>לפתוח סיכות לפי הסדר</translation>
    </message>
    <message>
        <source>A path then joins them. A level&apos;s own condition comes first.</source>
        <translation>שביל מחבר אז ביניהן. תנאי של השלב עצמו קודם לכך.</translation>
    </message>
    <message>
        <source>Players may sculpt the world map</source>
        <translation>שחקנים רשאים לפסל את מפת העולם</translation>
    </message>
    <message>
        <source>Opens when</source>
        <translation>נפתח כאשר</translation>
    </message>
    <message>
        <source>Followed by</source>
        <translation>אחריו בא</translation>
    </message>
    <message>
        <source>The next in the list</source>
        <translation>הבא ברשימה</translation>
    </message>
    <message>
        <source>The player brings no health or weapons.</source>
        <translation>השחקן אינו מביא בריאות או נשק.</translation>
    </message>
    <message>
        <source>As a hub does: the dead stay dead, and doors stay open.</source>
        <translation>כמו שלב מרכזי: המתים נשארים מתים, והדלתות נשארות פתוחות.</translation>
    </message>
    <message>
        <source>It is hidden until an exit or its condition leads to it, and the ending does not need it.</source>
        <translation>הוא מוסתר עד שיציאה או התנאי שלו מובילים אליו, ואינו נדרש לסיום.</translation>
    </message>
    <message>
        <source>It is no part of the story, as an arena for two is not.</source>
        <translation>אינו חלק מהסיפור, כמו זירה לשניים.</translation>
    </message>
    <message>
        <source>Ends the game</source>
        <translation>מסיים את המשחק</translation>
    </message>
    <message>
        <source>As a new game begins</source>
        <translation>בתחילת משחק חדש</translation>
    </message>
    <message>
        <source>Before a level</source>
        <translation>לפני שלב</translation>
    </message>
    <message>
        <source>After a level</source>
        <translation>אחרי שלב</translation>
    </message>
    <message>
        <source>As an ending</source>
        <translation>כסיום</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>כותרת</translation>
    </message>
    <message>
        <source>Title picture</source>
        <translation>תמונת פתיחה</translation>
    </message>
    <message>
        <source>With none, a level turns behind the title.</source>
        <translation>בלי תמונה, שלב מסתובב מאחורי הכותרת.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>לוגו</translation>
    </message>
    <message>
        <source>It takes the place of the title&apos;s words.</source>
        <translation>הוא בא במקום מילות הכותרת.</translation>
    </message>
    <message>
        <source>For the window, the Windows program and the web page.</source>
        <translation>לחלון, לתוכנית של Windows ולדף האינטרנט.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>גופן</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>הדגשה</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>לוחות</translation>
    </message>
    <message>
        <source>Frame of panels</source>
        <translation>מסגרת הלוחות</translation>
    </message>
    <message>
        <source>Its outer thirds are the border, and its middle is stretched.</source>
        <translation>השלישים החיצוניים הם המסגרת, והאמצע נמתח.</translation>
    </message>
    <message>
        <source>Behind the tally</source>
        <translation>מאחורי הסיכום</translation>
    </message>
    <message>
        <source>In difficulty %1: %2</source>
        <translation>בדרגת קושי %1: %2</translation>
    </message>
    <message>
        <source>it is not in UTF-8; save it in that encoding</source>
        <translation>הקובץ אינו ב־UTF-8; שמרו אותו בקידוד הזה</translation>
    </message>
    <message>
        <source>this line is not one of a PO file</source>
        <translation>השורה הזאת אינה של קובץ PO</translation>
    </message>
    <message>
        <source>it is empty or cut off</source>
        <translation>הקובץ ריק או קטוע</translation>
    </message>
    <message>
        <source>%1: “%2” does not have the placeholders of “%3”</source>
        <translation>%1: ב„%2” אין את ממלאי המקום של „%3”</translation>
    </message>
    <message>
        <source>The game&apos;s text has more letters than can be baked</source>
        <translation>בטקסט של המשחק יותר אותיות משאפשר לאפות</translation>
    </message>
    <message>
        <source>%1 (guess)</source>
        <translation>%1 (ניחוש)</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>בקובץ</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>אין התאמות.</translation>
    </message>
    <message>
        <source>Grit</source>
        <translation>שחיקה</translation>
    </message>
    <message numerus="yes">
        <source>Add %n missing stock file(s)</source>
        <translation>
            <numerusform>הוספת קובץ מובנה אחד שחסר</numerusform>
            <numerusform>הוספת %n קבצים מובנים שחסרים</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to change, drag to reorder. Delete removes.</source>
        <translation>לחיצה לשינוי, גרירה לסידור מחדש. Delete מוחק.</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>מעקה</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>מפל</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s); the first, from ours to theirs: %1</source>
        <translation>
            <numerusform>%n התנגשות; הראשונה, משלנו לשלהם: %1</numerusform>
            <numerusform>%n התנגשויות; הראשונה, משלנו לשלהם: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>it has a merge conflict</source>
        <translation>יש בו התנגשות מיזוג</translation>
    </message>
    <message>
        <source>only its layout has changed</source>
        <translation>רק העימוד שלו השתנה</translation>
    </message>
    <message>
        <source>only levels can be drawn</source>
        <translation>אפשר לצייר רק שלבים</translation>
    </message>
    <message>
        <source>this kind of level has no camera that goes around it</source>
        <translation>לשלב מסוג זה אין מצלמה שמקיפה אותו</translation>
    </message>
    <message>
        <source>Take a photo…</source>
        <translation>צילום…</translation>
    </message>
    <message>
        <source>Export the scene as glTF…</source>
        <translation>ייצוא הסצנה כ־glTF…</translation>
    </message>
    <message>
        <source>Use %1 in the open level?</source>
        <translation>להשתמש ב־%1 בשלב הפתוח?</translation>
    </message>
    <message>
        <source>It becomes the level&apos;s “%1”.</source>
        <translation>הוא ייבחר בשדה „%1” של השלב.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>להשתמש</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>לא עכשיו</translation>
    </message>
    <message>
        <source>Edit in Blender</source>
        <translation>עריכה ב־Blender</translation>
    </message>
    <message>
        <source>What was saved in Blender did not come in.</source>
        <translation>מה שנשמר ב־Blender לא נקלט.</translation>
    </message>
    <message>
        <source>Brought in what was saved in Blender</source>
        <translation>נקלט מה שנשמר ב־Blender</translation>
    </message>
    <message>
        <source>Choose a piece</source>
        <translation>יש לבחור חלק</translation>
    </message>
    <message>
        <source>Blender did not start.</source>
        <translation>Blender לא הופעל.</translation>
    </message>
    <message>
        <source>Kit&apos;s piece</source>
        <translation>חלק מערכה</translation>
    </message>
    <message>
        <source>Edit a kit&apos;s piece in Blender…</source>
        <translation>עריכת חלק מערכה ב־Blender…</translation>
    </message>
    <message>
        <source>install Blender, or name its program in the environment variable DIORAMA_BLENDER</source>
        <translation>יש להתקין את Blender, או לציין את התוכנה במשתנה הסביבה DIORAMA_BLENDER</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) still in conflict. Save with mine there?</source>
        <translation>
            <numerusform>%n מקום עדיין בהתנגשות. לשמור שם את שלי?</numerusform>
            <numerusform>%n מקומות עדיין בהתנגשות. לשמור שם את שלי?</numerusform>
        </translation>
    </message>
    <message>
        <source>The Changes panel lists them. Saving takes their side out of the file.</source>
        <translation>הם מופיעים בלוח השינויים. השמירה מוציאה את הצד שלהם מהקובץ.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>קו אורך</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>קו רוחב</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>תקריב</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>הטיה</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>גלגול</translation>
    </message>
    <message>
        <source>Clear background</source>
        <translation>רקע שקוף</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>תמונה אחת</translation>
    </message>
    <message>
        <source>A turntable, as a GIF</source>
        <translation>סיבוב, כ־GIF</translation>
    </message>
    <message>
        <source>A turntable, as numbered pictures</source>
        <translation>סיבוב, כתמונות ממוספרות</translation>
    </message>
    <message>
        <source>Pictures in a turntable</source>
        <translation>תמונות בסיבוב</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>צילום</translation>
    </message>
    <message>
        <source>The picture is saved as %1</source>
        <translation>התמונה נשמרה בשם %1</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>השוואה עם</translation>
    </message>
    <message>
        <source>Commit, branch or tag</source>
        <translation>קומיט, ענף או תג</translation>
    </message>
    <message>
        <source>Git was not set up.</source>
        <translation>Git לא הוגדר.</translation>
    </message>
    <message>
        <source>Git now merges and compares levels by their meaning. Commit .gitattributes.</source>
        <translation>מעכשיו git ממזג ומשווה שלבים לפי משמעותם. יש לבצע קומיט ל־‎.gitattributes.</translation>
    </message>
    <message>
        <source>Let Diorama merge this project&apos;s levels for git?</source>
        <translation>לתת ל־Diorama למזג את שלבי הפרויקט עבור git?</translation>
    </message>
    <message>
        <source>Then only two changes to the same thing conflict. This adds lines to .gitattributes and to the repository&apos;s settings. The File menu can do it later.</source>
        <translation>כך רק שני שינויים באותו דבר יתנגשו. יתווספו שורות ל־‎.gitattributes ולהגדרות המאגר. אפשר לעשות זאת גם אחר כך, מתפריט קובץ.</translation>
    </message>
    <message>
        <source>Set up git</source>
        <translation>הגדרת git</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>לא, תודה</translation>
    </message>
    <message>
        <source>The saved file</source>
        <translation>הקובץ השמור</translation>
    </message>
    <message>
        <source>An earlier version or commit</source>
        <translation>גרסה קודמת או קומיט</translation>
    </message>
    <message>
        <source>Any commit or branch…</source>
        <translation>קומיט או ענף כלשהו…</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>קובץ אחר…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>שינויים</translation>
    </message>
    <message>
        <source>%1 did not run: %2</source>
        <translation>%1 לא רץ: %2</translation>
    </message>
    <message>
        <source>It finds no way on from %1, %2.</source>
        <translation>הוא לא מוצא דרך להמשיך מ־%1, %2.</translation>
    </message>
    <message>
        <source>It loses a fight at %1, %2. Enemies in sight: %3.</source>
        <translation>הוא מפסיד בקרב ב־%1, %2. אויבים בטווח ראייה: %3.</translation>
    </message>
    <message>
        <source>It loses at %1, %2, with no enemy in sight.</source>
        <translation>הוא מפסיד ב־%1, %2, בלי אויב בטווח ראייה.</translation>
    </message>
    <message>
        <source>Do you trust this project&apos;s scripts?</source>
        <translation>האם לסמוך על הסקריפטים של הפרויקט הזה?</translation>
    </message>
    <message>
        <source>A script is a program, and can read and change all your files. Run them only if you trust whoever can change %1.</source>
        <translation>סקריפט הוא תוכנה, והוא יכול לקרוא ולשנות את כל הקבצים שלך. יש להריץ אותם רק אם סומכים על כל מי שיכול לשנות את %1.</translation>
    </message>
    <message>
        <source>Trust them</source>
        <translation>לסמוך עליהם</translation>
    </message>
    <message>
        <source>The script failed, and the level is as it was.</source>
        <translation>הסקריפט נכשל, והשלב נשאר כפי שהיה.</translation>
    </message>
    <message>
        <source>Run a script</source>
        <translation>הרצת סקריפט</translation>
    </message>
    <message>
        <source>The script is running…</source>
        <translation>הסקריפט רץ…</translation>
    </message>
    <message>
        <source>The script has finished.</source>
        <translation>הסקריפט הסתיים.</translation>
    </message>
    <message>
        <source>The planet&apos;s kit has no terrain %1; it is kept, and shows as grass</source>
        <translation>בערכה של הכוכב אין פני שטח %1; הם נשמרים ומוצגים כדשא</translation>
    </message>
    <message>
        <source>Make it grass</source>
        <translation>להפוך לדשא</translation>
    </message>
    <message>
        <source>No kit has the piece “%1”, which a terrain or a pattern names</source>
        <translation>באף ערכה אין את החלק „%1”, שמוזכר בפני שטח או בתבנית</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true או false</translation>
    </message>
    <message>
        <source>a colour such as “cf5f36”</source>
        <translation>צבע כמו „cf5f36”</translation>
    </message>
    <message>
        <source>The terrain “%1” needs a “number” from 0 to %2</source>
        <translation>לפני השטח „%1” דרוש „number” מ־0 עד %2</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>רשימה</translation>
    </message>
    <message>
        <source>Two terrains have the number %1, and only the first counts</source>
        <translation>לשני סוגי פני שטח יש המספר %1, ורק הראשון נחשב</translation>
    </message>
    <message>
        <source>Climate</source>
        <translation>אקלים</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>מגוון</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>יבש</translation>
    </message>
    <message>
        <source>Wet</source>
        <translation>לח</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>נהרות</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>ערים</translation>
    </message>
    <message>
        <source>It stands on each vertex, in place of another terrain&apos;s pieces.</source>
        <translation>עומד על כל קודקוד, במקום החלקים של פני שטח אחרים.</translation>
    </message>
    <message>
        <source>Cliffs</source>
        <translation>צוקים</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>מרקם הקרקע</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>חלק</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>דיונות</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>שדות</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>ביצה</translation>
    </message>
    <message>
        <source>On it, as on</source>
        <translation>עליו, כמו על</translation>
    </message>
    <message>
        <source>Joined like</source>
        <translation>מתחבר כמו</translation>
    </message>
    <message>
        <source>Meshes on a vertex</source>
        <translation>דגמים בקודקוד</translation>
    </message>
    <message>
        <source>Size of a mesh</source>
        <translation>גודל הדגם</translation>
    </message>
    <message>
        <source>Roads lead to it</source>
        <translation>דרכים מובילות אליו</translation>
    </message>
    <message>
        <source>It is water</source>
        <translation>אלה מים</translation>
    </message>
    <message>
        <source>The kit has no room for another terrain.</source>
        <translation>אין בערכה מקום לפני שטח נוספים.</translation>
    </message>
    <message>
        <source>Choose a terrain in the palette first.</source>
        <translation>יש לבחור קודם פני שטח בלוח.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>נהר</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>עומד על</translation>
    </message>
    <message>
        <source>Beside</source>
        <translation>ליד</translation>
    </message>
    <message>
        <source>At least this many</source>
        <translation>לכל הפחות</translation>
    </message>
    <message>
        <source>At most this many</source>
        <translation>לכל היותר</translation>
    </message>
    <message>
        <source>From this height</source>
        <translation>מגובה</translation>
    </message>
    <message>
        <source>Up to this height</source>
        <translation>עד גובה</translation>
    </message>
    <message>
        <source>Never two side by side</source>
        <translation>לעולם לא שניים זה לצד זה</translation>
    </message>
    <message>
        <source>Birds circle it</source>
        <translation>ציפורים חגות סביבו</translation>
    </message>
    <message>
        <source>It needs a mesh.</source>
        <translation>דרוש דגם.</translation>
    </message>
    <message>
        <source>No place can fit it: a least value is above its most.</source>
        <translation>שום מקום לא יתאים: גבול תחתון גבוה מהעליון.</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>הוספת פני שטח</translation>
    </message>
    <message>
        <source>Change the chosen terrain</source>
        <translation>שינוי פני השטח שנבחרו</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>הוספת תבנית</translation>
    </message>
    <message>
        <source>Update the stock kit</source>
        <translation>עדכון הערכה המובנית</translation>
    </message>
    <message>
        <source>The project&apos;s “kits/stock” is replaced by this version&apos;s, with all its terrains and patterns. This changes how every planet of the project looks. Undo takes it back.</source>
        <translation>„kits/stock” של הפרויקט תוחלף בזו של הגרסה הזאת, עם כל פני השטח והתבניות שלה. המראה של כל הכוכבים בפרויקט ישתנה. אפשר לבטל זאת.</translation>
    </message>
    <message>
        <source>This landmark has no mesh or no place, so it does not show</source>
        <translation>לציון הדרך הזה אין דגם או מקום, ולכן הוא לא מוצג</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>ציוני דרך</translation>
    </message>
    <message>
        <source>Farmland</source>
        <translation>שדות חקלאיים</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>הר</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>הר געש</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>אגם</translation>
    </message>
    <message>
        <source>Cathedral</source>
        <translation>קתדרלה</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>טירה</translation>
    </message>
    <message>
        <source>Quay</source>
        <translation>רציף</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>נמל</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>מגדלור</translation>
    </message>
    <message>
        <source>Watermill</source>
        <translation>טחנת מים</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>טחנת רוח</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>לוע</translation>
    </message>
    <message>
        <source>Gold mine</source>
        <translation>מכרה זהב</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>פסגה</translation>
    </message>
    <message>
        <source>Oasis</source>
        <translation>נווה מדבר</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>פירמידה</translation>
    </message>
    <message>
        <source>Great tree</source>
        <translation>עץ ענק</translation>
    </message>
    <message>
        <source>Stone circle</source>
        <translation>מעגל אבנים</translation>
    </message>
    <message>
        <source>Stilt houses</source>
        <translation>בתי כלונסאות</translation>
    </message>
    <message>
        <source>Igloos</source>
        <translation>איגלו</translation>
    </message>
    <message>
        <source>Shipwreck</source>
        <translation>ספינה טרופה</translation>
    </message>
    <message>
        <source>Obelisk</source>
        <translation>אובליסק</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>מצפה כוכבים</translation>
    </message>
    <message>
        <source>Watchtower</source>
        <translation>מגדל שמירה</translation>
    </message>
    <message>
        <source>The clipboard holds no part of a planet</source>
        <translation>אין בלוח הגזירים חלק של כוכב</translation>
    </message>
    <message>
        <source>Drag out an area, or click a pin or a landmark. Shift adds, Ctrl takes away. Drag the selection to move it.</source>
        <translation>גררו אזור, או לחצו על סיכה או על ציון דרך. Shift מוסיף, Ctrl מסיר. גרירת הבחירה מזיזה אותה.</translation>
    </message>
    <message>
        <source>Click to place a landmark or a pin, and drag to turn it. Right-click removes one.</source>
        <translation>לחיצה מציבה ציון דרך או סיכה, וגרירה מסובבת. לחיצה ימנית מסירה.</translation>
    </message>
    <message>
        <source>Find the piece</source>
        <translation>איתור החלק</translation>
    </message>
    <message>
        <source>Click the planet to see that piece in the Kit view.</source>
        <translation>לחצו על הכוכב כדי לראות את החלק בתצוגת הערכה.</translation>
    </message>
    <message>
        <source>Times around</source>
        <translation>פעמים סביב</translation>
    </message>
    <message>
        <source>How many times a stroke is made around the poles.</source>
        <translation>כמה פעמים משיכה חוזרת סביב הקטבים.</translation>
    </message>
    <message>
        <source>East and west</source>
        <translation>מזרח ומערב</translation>
    </message>
    <message>
        <source>North and south</source>
        <translation>צפון ודרום</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>שניהם</translation>
    </message>
    <message>
        <source>Temperate</source>
        <translation>ממוזג</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>געשי</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>חייזרי</translation>
    </message>
    <message>
        <source>Length of a day</source>
        <translation>אורך היממה</translation>
    </message>
    <message>
        <source>In seconds. With 0, the sun stands still.</source>
        <translation>בשניות. ב־0 השמש עומדת.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>ערכת נושא</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>קצף</translation>
    </message>
    <message>
        <source>Roofs</source>
        <translation>גגות</translation>
    </message>
    <message>
        <source>Glow of the sea</source>
        <translation>זוהר הים</translation>
    </message>
    <message>
        <source>Rivers and roads</source>
        <translation>נהרות ודרכים</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>ציון דרך</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>זווית</translation>
    </message>
    <message>
        <source>Click to build</source>
        <translation>לחצו כדי לבנות</translation>
    </message>
    <message>
        <source>Right-click to dig</source>
        <translation>לחיצה ימנית חופרת</translation>
    </message>
    <message>
        <source>Scroll to zoom, and drag to turn</source>
        <translation>גלילה מקרבת, וגרירה מסובבת</translation>
    </message>
    <message>
        <source>The arrows below undo and redo</source>
        <translation>החצים למטה מבטלים ומשחזרים</translation>
    </message>
    <message>
        <source>Tap to build</source>
        <translation>הקישו כדי לבנות</translation>
    </message>
    <message>
        <source>Touch and hold to dig</source>
        <translation>לחיצה ארוכה חופרת</translation>
    </message>
    <message>
        <source>Pinch to zoom, and drag to turn</source>
        <translation>צביטה מקרבת, וגרירה מסובבת</translation>
    </message>
    <message>
        <source>The right trigger builds</source>
        <translation>ההדק הימני בונה</translation>
    </message>
    <message>
        <source>The right-hand button digs</source>
        <translation>הכפתור הימני חופר</translation>
    </message>
    <message>
        <source>The right stick zooms</source>
        <translation>המוט הימני מקרב</translation>
    </message>
    <message>
        <source>The top button undoes</source>
        <translation>הכפתור העליון מבטל</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>שמירת תמונה</translation>
    </message>
    <message>
        <source>a GIF may be at most %1 pixels a side</source>
        <translation>צלע של GIF יכולה להיות עד %1 פיקסלים</translation>
    </message>
    <message>
        <source>only a tank level can be updated from a scene</source>
        <translation>רק שלב טנקים אפשר לעדכן מסצנה</translation>
    </message>
    <message>
        <source>A planet&apos;s landmark</source>
        <translation>ציון דרך לכוכב</translation>
    </message>
    <message>
        <source>none of its objects comes from a level; begin with diorama convert LEVEL -o OUT.glb</source>
        <translation>אף עצם בה לא בא משלב; יש להתחיל ב־diorama convert LEVEL -o OUT.glb</translation>
    </message>
    <message>
        <source>“%1” has no size, or lies further out than %2</source>
        <translation>ל־„%1” אין גודל, או שהוא רחוק יותר מ־%2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>כלום</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 ← %2</translation>
    </message>
    <message>
        <source>various</source>
        <translation>שונים</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cell(s) at %2: %3</source>
        <translation>
            <numerusform>%1, %n תא ב־%2: %3</numerusform>
            <numerusform>%1, %n תאים ב־%2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Added %1 at %2</source>
        <translation>נוסף %1 ב־%2</translation>
    </message>
    <message>
        <source>Removed %1 at %2</source>
        <translation>הוסר %1 ב־%2</translation>
    </message>
    <message>
        <source>Moved %1 from %2 to %3</source>
        <translation>%1 הוזז מ־%2 אל %3</translation>
    </message>
    <message>
        <source>Changed %1 at %2</source>
        <translation>שונה %1 ב־%2</translation>
    </message>
    <message>
        <source>%1; %2: %3</source>
        <translation>%1; %2: %3</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>הערה</translation>
    </message>
    <message>
        <source>Text line</source>
        <translation>שורה</translation>
    </message>
    <message>
        <source>this is neither a level nor a game.json</source>
        <translation>זה לא שלב וגם לא game.json</translation>
    </message>
    <message>
        <source>Mine stays: %1</source>
        <translation>שלי נשאר: %1</translation>
    </message>
    <message>
        <source>Theirs is taken: %1</source>
        <translation>שלהם נלקח: %1</translation>
    </message>
    <message>
        <source>Made anew: %1</source>
        <translation>נעשה מחדש: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) since: %1</source>
        <translation>
            <numerusform>%n שינוי מאז: %1</numerusform>
            <numerusform>%n שינויים מאז: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>All is settled. Save the level, and add it in git.</source>
        <translation>הכול הוכרע. יש לשמור את השלב ולהוסיף אותו ב־git.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in conflict. The level shows mine, and each line says what theirs would change.</source>
        <translation>
            <numerusform>%n מקום בהתנגשות. השלב מציג את שלי, וכל שורה אומרת מה שלהם ישנה.</numerusform>
            <numerusform>%n מקומות בהתנגשות. השלב מציג את שלי, וכל שורה אומרת מה שלהם ישנה.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take mine</source>
        <translation>לקחת את שלי</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>סיום ההשוואה</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>לקחת את שלהם</translation>
    </message>
    <message>
        <source>Change back</source>
        <translation>להחזיר כפי שהיה</translation>
    </message>
    <message>
        <source>Level › Compare with shows here what has changed. So does a level with a merge conflict.</source>
        <translation>„שלב › השוואה עם” מציג כאן מה השתנה. כך גם שלב עם התנגשות מיזוג.</translation>
    </message>
    <message>
        <source>SDL 2 is missing; install the package libsdl2-2.0-0 on Debian or Ubuntu, SDL2 on Fedora, or sdl2 on Arch</source>
        <translation>הספרייה SDL 2 חסרה; התקינו את החבילה libsdl2-2.0-0 בדביאן או באובונטו, SDL2 בפדורה או sdl2 ב-Arch</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>איך משחקים</translation>
    </message>
    <message>
        <source>The mouse looks around</source>
        <translation>העכבר מסובב את המבט</translation>
    </message>
    <message>
        <source>%1 shows the map</source>
        <translation>%1 מציג את המפה</translation>
    </message>
    <message>
        <source>%1 and %2 change weapons</source>
        <translation>%1 ו-%2 מחליפים נשק</translation>
    </message>
    <message>
        <source>Left stick to move, right trigger to fire, Start for the menu</source>
        <translation>מוט שמאלי לתנועה, הדק ימני לירי, Start לתפריט</translation>
    </message>
    <message>
        <source>The right stick looks around</source>
        <translation>המוט הימני מסובב את המבט</translation>
    </message>
    <message>
        <source>The top button shows the map</source>
        <translation>הכפתור העליון מציג את המפה</translation>
    </message>
    <message>
        <source>The shoulder buttons change weapons</source>
        <translation>כפתורי הכתף מחליפים נשק</translation>
    </message>
    <message>
        <source>A second player joins by firing on another gamepad</source>
        <translation>שחקן שני מצטרף בירייה מבקר אחר</translation>
    </message>
    <message>
        <source>Turn a flag to the middle with the stick. The bottom button plays its level.</source>
        <translation>סובבו דגל אל המרכז בעזרת המוט. הכפתור התחתון מתחיל את השלב שלו.</translation>
    </message>
    <message>
        <source>Drag on the left to move</source>
        <translation>גררו בצד שמאל כדי לזוז</translation>
    </message>
    <message>
        <source>Drag anywhere to drive</source>
        <translation>גררו בכל מקום כדי לנסוע</translation>
    </message>
    <message>
        <source>Drag on the right to look around</source>
        <translation>גררו בצד ימין כדי להביט סביב</translation>
    </message>
    <message>
        <source>Fire 2</source>
        <translation>ירי 2</translation>
    </message>
    <message>
        <source>Click to look around with the mouse</source>
        <translation>לחצו כדי להביט סביב בעזרת העכבר</translation>
    </message>
    <message>
        <source>For sound, press a key or click</source>
        <translation>להפעלת הצליל, הקישו על מקש או לחצו</translation>
    </message>
    <message>
        <source>What you have done in this level will be lost.</source>
        <translation>מה שעשיתם בשלב הזה יאבד.</translation>
    </message>
    <message>
        <source>The game was played in another window, and goes on from there</source>
        <translation>המשחק שוחק בחלון אחר, והוא ממשיך משם</translation>
    </message>
    <message>
        <source>The browser was asked to download %1. If it did not, this site forbids that: open the game in a tab of its own.</source>
        <translation>הדפדפן התבקש להוריד את %1. אם לא עשה זאת, האתר אוסר הורדות: פתחו את המשחק בלשונית משלו.</translation>
    </message>
    <message>
        <source>“%1” had that key, and now has %2.</source>
        <translation>המקש הזה היה של &quot;%1&quot;, ועכשיו המקש שלו הוא %2.</translation>
    </message>
    <message>
        <source>“%1” had that key, and now has none.</source>
        <translation>המקש הזה היה של &quot;%1&quot;, ועכשיו אין לו מקש.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>שדה ראייה</translation>
    </message>
    <message>
        <source>Invert look</source>
        <translation>היפוך המבט</translation>
    </message>
    <message>
        <source>Shake and flash</source>
        <translation>רעידות והבזקים</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>טקסט גדול</translation>
    </message>
    <message>
        <source>Keep every replay</source>
        <translation>שמירת כל ההקלטות</translation>
    </message>
    <message>
        <source>Pointed key</source>
        <translation>מפתח מחודד</translation>
    </message>
    <message>
        <source>Round key</source>
        <translation>מפתח עגול</translation>
    </message>
    <message>
        <source>it was written from another level, %1; --overwrite makes this level as the scene is</source>
        <translation>היא נכתבה משלב אחר, %1; עם ‎--overwrite השלב הזה יהיה כמו הסצנה</translation>
    </message>
    <message>
        <source>it was written from another level, or from a state of this one that is not kept here; --overwrite makes this level as the scene is</source>
        <translation>היא נכתבה משלב אחר, או מגרסה של השלב הזה שאינה שמורה כאן; עם ‎--overwrite השלב הזה יהיה כמו הסצנה</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ספרייה</translation>
    </message>
    <message>
        <source>Add what the paste needs</source>
        <translation>הוספת מה שההדבקה צריכה</translation>
    </message>
    <message>
        <source>“%1” has been edited since, and keeps that change</source>
        <translation>„%1” נערך מאז, והשינוי הזה נשאר בו</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>חלון נפרד</translation>
    </message>
    <message>
        <source>“%1” came along, and is in the palette</source>
        <translation>„%1” הועבר גם הוא, ונמצא בלוח</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>מעבר</translation>
    </message>
    <message>
        <source>Add shades</source>
        <translation>הוספת גוונים</translation>
    </message>
    <message>
        <source>Fit to the pictures</source>
        <translation>התאמה לתמונות</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>מוקדם יותר</translation>
    </message>
    <message>
        <source>In or out</source>
        <translation>במשחק או לא</translation>
    </message>
    <message>
        <source>Making the heat map…</source>
        <translation>מפת החום נבנית…</translation>
    </message>
    <message>
        <source>No replay is of this version of the level.</source>
        <translation>אין הקלטה של הגרסה הזאת של השלב.</translation>
    </message>
    <message>
        <source>No replay is of this level.</source>
        <translation>אין הקלטה של השלב הזה.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s): %1 won, %2 lost, %3 given up</source>
        <translation>
            <numerusform>ריצה אחת: %1 ניצחונות, %2 הפסדים, %3 ויתורים</numerusform>
            <numerusform>%n ריצות: %1 ניצחונות, %2 הפסדים, %3 ויתורים</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs that came by:</source>
        <translation>ריצות שעברו כאן:</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>מפת חום</translation>
    </message>
    <message>
        <source>Where a run ended that was neither won nor lost.</source>
        <translation>היכן הסתיימה ריצה בלי ניצחון ובלי הפסד.</translation>
    </message>
    <message>
        <source>The level has been edited since, so their marks may not fit its walls.</source>
        <translation>השלב נערך מאז, ולכן ייתכן שהסימנים לא יתאימו לקירות.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>הסתרה</translation>
    </message>
    <message>
        <source>Died: %1</source>
        <translation>מתו: %1</translation>
    </message>
    <message>
        <source>Gave up: %1</source>
        <translation>ויתרו: %1</translation>
    </message>
    <message numerus="yes">
        <source>Count the %n run(s) on another version of this level</source>
        <translation>
            <numerusform>לספור את הריצה בגרסה אחרת של השלב</numerusform>
            <numerusform>לספור את %n הריצות בגרסה אחרת של השלב</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be read: %1</source>
        <translation>
            <numerusform>אי אפשר לקרוא קובץ אחד: %1</numerusform>
            <numerusform>אי אפשר לקרוא %n קבצים: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This project has no %1</source>
        <translation>בפרויקט הזה אין %1</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) of other levels:</source>
        <translation>
            <numerusform>ריצה אחת של שלב אחר:</numerusform>
            <numerusform>%n ריצות של שלבים אחרים:</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the replays</source>
        <translation>קריאת ההקלטות</translation>
    </message>
    <message>
        <source>it has no replay, which is a file named NAME.replay.json</source>
        <translation>אין בה הקלטה, כלומר קובץ בשם NAME.replay.json</translation>
    </message>
    <message>
        <source>A folder of testers&apos; replays</source>
        <translation>תיקייה של הקלטות בודקים</translation>
    </message>
    <message>
        <source>There is no heat map to show.</source>
        <translation>אין מפת חום להצגה.</translation>
    </message>
    <message>
        <source>Heat map of replays…</source>
        <translation>מפת חום של הקלטות…</translation>
    </message>
    <message>
        <source>Show the heat map</source>
        <translation>הצגת מפת החום</translation>
    </message>
    <message>
        <source>Play the level, or drop a tester&apos;s replay on the window. Each run is listed here. A folder of replays shows as a heat map.</source>
        <translation>שחקו בשלב, או גררו אל החלון הקלטה של בודק. כל ריצה תופיע כאן. תיקייה של הקלטות מוצגת כמפת חום.</translation>
    </message>
    <message>
        <source>Cheats</source>
        <translation>צ׳יטים</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>הכול</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>בוט</translation>
    </message>
    <message>
        <source>From here</source>
        <translation>מכאן</translation>
    </message>
    <message>
        <source>Names beside the tools</source>
        <translation>שמות לצד הכלים</translation>
    </message>
    <message>
        <source>Start a game from a template, or from nothing.</source>
        <translation>התחילו משחק מתבנית, או מאפס.</translation>
    </message>
    <message>
        <source>Choose the kind of your game&apos;s first level.</source>
        <translation>בחרו את סוג השלב הראשון של המשחק.</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 ב־%2, %3</translation>
    </message>
    <message>
        <source>over %1 cells</source>
        <translation>יותר מ־%1 משבצות</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>משבצת אחת</numerusform>
            <numerusform>%n משבצות</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>שורה %1</translation>
    </message>
    <message>
        <source>Sky repeats</source>
        <translation>חזרות השמיים</translation>
    </message>
    <message>
        <source>How many times its picture goes round. With 1, there is one moon.</source>
        <translation>כמה פעמים התמונה חוזרת מסביב. עם 1 יש ירח אחד.</translation>
    </message>
    <message>
        <source>Lower ground</source>
        <translation>קרקע נמוכה יותר</translation>
    </message>
    <message>
        <source>Higher ground</source>
        <translation>קרקע גבוהה יותר</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>כל דבר</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (הוסרה)</translation>
    </message>
    <message>
        <source>Change a pattern</source>
        <translation>שינוי תבנית</translation>
    </message>
    <message>
        <source>Remove a pattern</source>
        <translation>הסרת תבנית</translation>
    </message>
    <message>
        <source>Choose a terrain that you have added or changed.</source>
        <translation>בחרו פני שטח שהוספתם או שיניתם.</translation>
    </message>
    <message>
        <source>Remove the chosen terrain</source>
        <translation>הסרת פני השטח שנבחרו</translation>
    </message>
    <message>
        <source>A terrain that you have added becomes grass, on every planet with this kit. A stock one that you have changed is as it was. Undo takes it back.</source>
        <translation>פני שטח שהוספתם יהפכו לדשא בכל כוכב עם הערכה הזאת. פני שטח מובנים ששיניתם יחזרו להיות כפי שהיו. אפשר לבטל זאת.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 עד %2</translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation>קודקוד %1</translation>
    </message>
    <message>
        <source>Changed in the level too, and the scene wins: %1</source>
        <translation>השתנה גם בשלב, והסצנה קובעת: %1</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>גוון</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) differ, and the file does not say who changed them. The level shows mine: take theirs wherever they made the change, or it is lost.</source>
        <translation>
            <numerusform>מקום אחד שונה, והקובץ לא אומר מי שינה. השלב מציג את שלי: קחו את שלהם היכן שהם שינו, אחרת השינוי יאבד.</numerusform>
            <numerusform>%n מקומות שונים, והקובץ לא אומר מי שינה. השלב מציג את שלי: קחו את שלהם היכן שהם שינו, אחרת השינוי יאבד.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge their changes</source>
        <translation>מיזוג השינויים שלהם</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>איזו</translation>
    </message>
    <message>
        <source>it has only %1 of the level&apos;s %2 objects, as when only a selection is exported; --overwrite removes the others</source>
        <translation>יש בה רק %1 מתוך %2 העצמים של השלב, כמו בייצוא של הבחירה בלבד; עם ‎--overwrite השאר יוסרו</translation>
    </message>
    <message>
        <source>The last words, after any ending that Campaign › Story shows.</source>
        <translation>המילים האחרונות, אחרי הסיום שמוצג מתוך „מסע › סיפור”.</translation>
    </message>
    <message>
        <source>%1 opens, uses and talks</source>
        <translation>%1 פותח, מפעיל ומדבר</translation>
    </message>
    <message>
        <source>%1 to move, Escape for the menu</source>
        <translation>%1 לתנועה, Escape לתפריט</translation>
    </message>
    <message>
        <source>Left stick to move, Start for the menu</source>
        <translation>המוט השמאלי לתנועה, Start לתפריט</translation>
    </message>
    <message>
        <source>The bottom button opens, uses and talks</source>
        <translation>הכפתור התחתון פותח, מפעיל ומדבר</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>לבטל את השינויים?</translation>
    </message>
    <message>
        <source>Build the player</source>
        <translation>בניית הנגן</translation>
    </message>
    <message>
        <source>Building the player for %1…</source>
        <translation>בונה את הנגן עבור %1…</translation>
    </message>
    <message>
        <source>the player was not built:
%1</source>
        <translation>הנגן לא נבנה:
%1</translation>
    </message>
    <message>
        <source>The editor for Windows has no Python</source>
        <translation>בעורך ל־Windows אין Python</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>מדריך</translation>
    </message>
    <message>
        <source>a folder on this system cannot mark the game as a program; export it as a zip, which can</source>
        <translation>תיקייה במערכת הזו לא יכולה לסמן את המשחק כתוכנית; יש לייצא אותו כקובץ zip, שיכול</translation>
    </message>
    <message>
        <source>Windows keeps the name “%1” for a device, so no file can have it</source>
        <translation>ב־Windows השם „%1” שמור להתקן, ולכן אי אפשר לתת אותו לקובץ</translation>
    </message>
    <message>
        <source>A name cannot end in a dot or a space, which Windows would drop</source>
        <translation>שם לא יכול להסתיים בנקודה או ברווח, כי Windows ישמיט אותם</translation>
    </message>
    <message>
        <source>Look speed</source>
        <translation>מהירות המבט</translation>
    </message>
</context>
</TS>
