### Model-written, and not yet checked by a speaker of Hebrew.

## Words that many sentences share

verbatim = { $text }
sentences = { JOIN($parts, by: " ") }
-shin = שין
-Shin = שין
pey-name = פא
pey-name-capital = פא
face-name = { $face ->
    [nun] נון
    [gimel] גימל
    [hey] הא
    [pey] { pey-name }
   *[shin] { -shin }
}
face-name-capital = { face-name }
counted-coins = { $coins ->
    [1] מטבע אחד
   *[other] { NUMBER($coins, useGrouping: 1) } מטבעות
}
counted-spins = { $spins ->
    [1] סיבוב אחד
   *[other] { NUMBER($spins, useGrouping: 1) } סיבובים
}
the-pot = הקופה
the-leader = המנחה
leader-word = המנחה
no-such-face = אין בסביבון אות { $typed }. האותיות הן נון, גימל, הא, שין ופא.
not-a-face = זו לא אות של סביבון. האותיות הן נון, גימל, הא, שין ופא.

## A field that was filled in wrongly

field-label = { $field ->
    [message] ההודעה
    [option] האפשרות '{ $option }'
    [name] השם
    [action] הפעולה
    [text] הטקסט
    [quality] התכונה
    [wish] המשאלה
   *[other] '{ $field }'
}
field-missing = השדה '{ $field }' חסר.
field-empty = { $field ->
    [name] צריך לכתוב שם.
    [text] קודם צריך לכתוב משהו.
   *[other] השדה '{ $field }' ריק.
}
field-not-text = { field-label }: נדרש טקסט.
field-not-switch = { field-label }: נדרש true או false.
field-not-list = { field-label }: נדרשת רשימה.
field-not-object = { field-label }: נדרש אובייקט עם שדות.
field-not-understood = { field-label }: הערך לא מובן.
field-not-whole-number = { field-label }: נדרש מספר שלם בין { $low } ל־{ NUMBER($high, useGrouping: 1) }.
field-not-number = { field-label }: נדרש מספר בין { $low } ל־{ $high }.
field-not-key = { field-label }: נדרשים 1 עד { $most } תווים, ורק אותיות, ספרות, מקף וקו תחתון.
field-not-readings = { field-label }: נדרשת התשובה האחרונה של measure_face.
field-not-one-of = { field-label }: יש לבחור { OR($choices) }.
player-not-understood = שחקן או דמות צריכים להיות שם, או אובייקט עם השדה 'name'.
text-too-long = { field-label }: מותרים עד { NUMBER($most, useGrouping: 1) } תווים.
list-too-long = { field-label }: מותרים עד { $most } פריטים.
no-such-option = אין אפשרות בשם { $typed }. אולי הכוונה ל־'{ $close }'?

## Every game

game-started = משחק חדש: { $title }{ $count ->
    [0] {""}
   *[other] , עם { $players }
}.
wrong-player-count = { $title }: { $high ->
    [0] המשחק הזה הוא בלי שחקנים
   *[other] נדרשים { $low } עד { $high } שחקנים
}, וברשימה יש { $count }.
game-lacks-command = { $title }: אין במשחק הזה פקודה { $command }.
game-is-over = המשחק נגמר. אפשר להתחיל משחק חדש, או לבטל את הצעד האחרון ולהמשיך.
game-not-over = המשחק לא נגמר.
game-ended = המשחק הסתיים בהחלטת המנחה.
carried-on = המשחק ממשיך.
prompt-won = הניצחון של { $player }!
prompt-over = המשחק נגמר.
name-taken = השם { $name } כבר תפוס. לכל מושב דרוש שם אחר.
no-such-player = אי אפשר לבחור כאן את { $typed }.{ $count ->
    [0] {""}
   *[other] {" "}אפשר לבחור את { OR($choices) }.
}
only-leader-writes = רק למנחה מותר לכתוב את זה בסיפור.
table-full = { $title }: { $most ->
    [0] המשחק הזה הוא בלי שחקנים
   *[other] יש מקום ל־{ $most } שחקנים לכל היותר
}.
joined = מושב חדש בשולחן: { $player }{ $coins ->
    [0] {""}
   *[other] , עם { counted-coins }
}.
left = המושב של { $player } התפנה.{ $coins ->
    [0] {""}
   *[other] {" "}{ move-takes-away }.
}
whose-coins = יש לציין של מי המטבעות, בשדה 'player' או בשדה 'of' (pot או gm).
purse-unused = { $holder }: אין כאן מטבעות במשחק הזה.
recount = { $holder }: עכשיו יש { counted-coins }.
speaker = { $who }{ $kind ->
    [out] {" "}(על היציאה מהסיפור)
    [bonus] {" "}(בונוס)
    [penalty] {" "}(עונש)
   *[narration] {""}
}
narration = { $speaker }: { $words }
moves = { JOIN($moves, by: ". ") }.
no-moves = המטבעות נשארים במקומם.
move-takes = { counted-coins } מהקופה אל { $player }
move-puts-in = { counted-coins } מ־{ $player } אל הקופה
move-brings = { counted-coins } למושב החדש של { $player }
move-takes-away = { counted-coins } של { $player } מחוץ למשחק
move-gets = { $holder }: תוספת של { counted-coins }
move-gives-up = { $holder }: הפחתה של { counted-coins }
everyone-antes = כולם שמים { $ante } בקופה.
character-refused = { $name }: { $reason }
length-minutes = { $minutes ->
    [1] דקה
   *[other] { $minutes } דקות
}
length-hours = { $hours ->
    [2] שעתיים
   *[other] { NUMBER($hours, useGrouping: 1) } שעות
}
length-about = בערך { counted-spins }, או { $time }
length-more-than = יותר מ־{ counted-spins }, או { $time }
game-takes = זה לוקח { $length }.

## Traditional dreidel

classic-title = סביבון מסורתי
classic-summary = מסובבים לפי התור. נון: כלום. גימל: כל הקופה. הא: חצי. { -Shin }: שמים בקופה. משחקים עד שכל המטבעות אצל אחד.
classic-advice = עד שנשאר מושב אחד, המשחק יכול להימשך שעות. עם { $players } שחקנים ו־{ $rounds } סבבים, שבסופם מנצחת הערימה הגדולה, זה לוקח { $length }.
classic-option-coins = מטבעות לכל מושב
classic-option-coins-help = עם כמה מטבעות מתחילים.
classic-option-ante = דמי כניסה
classic-option-ante-help = כמה שמים כולם בקופה בהתחלה, ובכל פעם שהיא מתרוקנת.
classic-option-shin = המחיר של { -shin }
classic-option-shin-help = כמה שמים בקופה על { -shin }: מטבע אחד ברוב המשפחות, או שניים.
classic-option-rounds = מספר סבבים קבוע
classic-option-rounds-help = אחרי מספר הסבבים הזה מנצחת הערימה הגדולה. עם 0 משחקים עד שנשאר מושב אחד.
classic-option-rounds-on = הערימה הגדולה מנצחת אחרי סבב { $value }.
classic-option-raise-every = הימור עולה
classic-option-raise-every-help = דמי הכניסה והמחיר של { -shin } עולים ב־1 אחרי כל כך וכך סבבים. 0 מבטל.
classic-option-raise-every-on = ההימור עולה ב־1 כל { $value } סבבים.
classic-option-out-when-unable = יוצאים רק כשאין במה לשלם
classic-option-out-when-unable-help = גם בלי מטבעות נשארים במשחק, עד שצריך לשלם ואין במה.
classic-option-out-when-unable-on = יוצאים מהמשחק רק כשאין במה לשלם.
classic-option-hey-rounds-down = הא מעגלת למטה
classic-option-hey-rounds-down-help = מקופה אי־זוגית לוקחים על הא את החצי הקטן.
classic-option-hey-rounds-down-on = על הא לוקחים חצי קופה, בעיגול למטה.
ante-too-high = דמי הכניסה צריכים להיות פחות מ־{ $coins } המטבעות שיש לכל מושב.
prompt-turn = התור של { $player } לסובב.
spin-played = בסיבוב של { $player } יצא { face-name }. { $moves }
not-your-turn = עכשיו התור של { $player }.
turn-skipped = מדלגים על התור של { $player }.
game-tied = המשחק נגמר בתיקו בין { $players }.
player-back = { $player } שוב במשחק.
player-out = { $player } מחוץ למשחק.
richest-wins = הערימה הגדולה, { counted-coins }, והניצחון הם של { $player }.
last-one-wins = רק { $player } עדיין במשחק, וזה ניצחון.
stakes-rise = ההימור עולה: דמי הכניסה הם { $ante }, והמחיר של { -shin } הוא { $shin }.
some-ante = דמי הכניסה הם { $ante }. { $moves }
tiebreak-after-last-round = הסבב האחרון נגמר בתיקו בין { $players }. ממשיכים עד שתהיה ערימה אחת גדולה מכולן.
tiebreak-at-ruinous-ante = דמי הכניסה היו מוציאים את כולם, ויש תיקו בין { $players }. ממשיכים עד שתהיה ערימה אחת גדולה מכולן.

## Free spin

free-title = סיבוב חופשי
free-summary = בלי משחק ובלי שחקנים. פשוט מסובבים, ומגלים אם הסביבון הוגן.
free-dreidel = הסביבון שבודקים
free-dreidel-help = תנו לו שם, והדוח יספור את הסיבובים שלו בנפרד.
free-prompt = סובבו כמה שתרצו.
free-spin = סיבוב { NUMBER($number, useGrouping: 1) }: { face-name }.

## The role-playing game

rpg-title = משחק התפקידים של הסביבון
rpg-summary = מספרים סיפור יחד. אומרים מה מנסים לעשות, והסביבון קובע איך זה הולך ושל מי זכות הסיפור.
rpg-advice = לפי הכללים הקופה מתחילה ריקה, ולכן ההצלחות הראשונות לא מרוויחות כלום. דמי פתיחה של 1 נותנים להן מה להרוויח.
rpg-option-opening-ante = דמי פתיחה
rpg-option-opening-ante-help = כמה מטבעות שמים כולם בקופה בהתחלה, כדי שההצלחות הראשונות ירוויחו משהו.
rpg-option-opening-ante-on = כולם שמו { $value } בקופה בהתחלה.
rpg-option-every-shin-pays = משלמים על כל { -shin }
rpg-option-every-shin-pays-help = כל { -shin } עולה מטבע, לא משנה מה האות הטובה ביותר, ולכן יותר סיבובים הם יותר סיכון.
rpg-option-every-shin-pays-on = משלמים מטבע על כל { -shin }, לא משנה מה האות הטובה ביותר.
rpg-option-gm-feeds-pot = למנחה מותר להוסיף לקופה
rpg-option-gm-feeds-pot-help = המטבעות של המנחה, שאין להם שימוש אחר, יכולים להעלות את ההימור בסצנה.
rpg-option-gm-feeds-pot-on = למנחה מותר לשים מטבעות בקופה.
rpg-prompt-spin = הסיבוב של { $player } ({ $number } מתוך { $spins }): { $action }
rpg-prompt-all-out = לא נשארו דמויות בסיפור. על המנחה לסיים אותו או לחלק מטבעות.
rpg-prompt-no-qualities = על המנחה לתת לדמויות את התכונות שלהן.
rpg-prompt-declare = כולם יכולים להכריז על פעולה.
quality-twice = התכונה { $quality } מופיעה פעמיים.
ratings-too-high = סכום הדירוגים הוא { $total }, ומותר עד { $most }.
rating-out-of-range = הדירוג של { $quality } צריך להיות 1, 2 או 3, ולא { $given }.
action-is-open = הפעולה של { $player } פתוחה. יש לסובב או לבטל אותה.
no-qualities-yet = לדמות של { $player } עוד אין תכונות. אפשר לבקש מהמנחה.
no-such-quality = לדמות של { $player } אין תכונה { $typed }. אפשר לבחור { OR($choices) }.
too-many-spins = התכונה '{ $quality }' נותנת ל־{ $player } עד { counted-spins }.
action-declared = { $player }, { counted-spins } על '{ $quality }': { $action }
quality-declared = { $player }, { counted-spins } על '{ $quality }'.
no-action-to-cancel = אין פעולה לבטל.
not-your-action = זו הפעולה של { $player }, ורק ל־{ $player } או למנחה מותר לבטל אותה.
too-late-to-cancel = הסיבוב הראשון כבר נספר, ועכשיו רק למנחה מותר לבטל את הפעולה.
action-called-off = הפעולה של { $player } בוטלה.
rpg-spin = בסיבוב של { $player } יצא { face-name }{ $spins ->
    [1] {""}
   *[other] {" "}({ $number } מתוך { $spins })
}.
action-outcome = { $side ->
    [gimel] הצלחה מלאה
    [hey] הצלחה חלקית
    [nun] כישלון קל
   *[shin] כישלון גמור
}
who-narrates = { $side ->
    [gimel] זכות הסיפור של { $player }, עם שליטה מלאה ובונוס.
    [hey] זכות הסיפור של { $player }, עם שליטה מוגבלת.
    [nun] על המנחה לספר על כישלון מתון.
   *[shin] על המנחה לספר על הכישלון, ולהוסיף עונש ל־{ $player }.
}
action-result = { face-name-capital }: { $outcome }. { $moves } { $narration }
pot-is-empty = הקופה ריקה.
gift-needs-gimel = מתנות מ־{ $player } אפשריות רק אחרי גימל בסיבוב של { $player }, ועד ההכרזה הבאה.
gift-too-large = גימל מאפשרת מתנה של עד { $most } מטבעות לכל דמות.
gift-past-what-is-left = גימל מאפשרת מתנה של עד { $most } מטבעות לכל דמות, ולכן ל־{ $player } { $left ->
    [0] אי אפשר לתת עוד
   *[other] אפשר לתת רק עוד { $left }
}.
too-few-coins = { $holder }: יש רק { counted-coins }.
gift = { move-gives }.
move-gives = מתנה של { counted-coins } מ־{ $player } אל { $to }
donation = { move-donates }. { move-pays-gm }.
move-donates = תרומה של { counted-coins } מ־{ $player } אל { $to }
move-pays-gm = עמלה של { counted-coins } מ־{ $player } אל המנחה
donation-during-action = אי אפשר לתרום את המטבעות של { $player } באמצע הפעולה של { $player }.
donation-too-dear = תרומה של { $coins } עולה { $cost } עם עמלת המנחה, ול־{ $player } יש { $has }.
coins-to-oneself = את המטבעות של { $player } אפשר להעביר רק לדמות אחרת.
qualities-set = התכונות של { $player } עכשיו: { $count ->
    [0] אין
   *[other] { JOIN($qualities, by: "; ") }
}.
feeding-pot-is-off = למנחה מותר להוסיף לקופה רק לפי כלל הבית הזה, והוא כבוי במשחק הזה.
move-gm-puts-in = { counted-coins } מהמנחה אל הקופה
pot-fed = { move-gm-puts-in }.
out-of-story = { $player } מחוץ לסיפור.
back-in-story = { $player } שוב בסיפור.
not-out-of-story = { $player } עדיין בסיפור.
out-and-cannot = { $player } מחוץ לסיפור, ומשם אי אפשר { $deed ->
    [declare] להכריז על פעולה
    [give] לתת מתנות
   *[donate] לתרום
}.
speaker-on-why-out = המנחה (למה { $player } מחוץ לסיפור)
story-ends = הסיפור נגמר.
narration-needs-success = זכות הסיפור עוברת אל { $player } רק אחרי הא או גימל בסיבוב של { $player }.
may-not-write-that = אחרי { face-name }, אין ל־{ $player } רשות לכתוב את זה בסיפור.

## The table

prompt-choose-game = בחרו משחק כדי להתחיל.
prompt-paused = המשחק מושהה.
prompt-unsure = סיבוב אחד לא נקרא: בחרו את האות שלו, או ותרו עליו.
table-moved-on = השולחן השתנה בינתיים. הסתכלו שוב לפני שתחזרו על זה.
no-such-command = אין פקודה בשם { $typed }.{ $count ->
    [0] {""}
   *[other] {" "}אולי הכוונה ל־'{ $close }'?
}
needs-an-id = להודעת { $topic } דרוש 'id': טקסט של 1 עד { NUMBER($most, useGrouping: 1) } תווים, שאין לשום הודעה אחרת בשולחן הזה.
met-a-fault = הייתה תקלה ב־Dreidel Table.
too-many-requests = יותר מדי בקשות בבת אחת. נסו שוב בעוד רגע.
no-game-yet = עוד אין משחק. קודם צריך להתחיל אחד.
no-such-game = אין משחק { $number } בשולחן הזה.
game-missing = משחק { $number } חסר.
game-too-new = משחק { $number } הוא '{ $game }', שרק גרסה חדשה יותר של Dreidel Table מכירה. יש לשדרג.
game-damaged = מה שנשמר ממשחק { $number } פגום, ואי אפשר לקרוא אותו.
game-already-out = משחק { $number } כבר על השולחן.
game-resumed = משחק { $number } חזר לשולחן: { $title }.
game-is-on-table = משחק { $number } על השולחן. לפני המחיקה צריך לעבור למשחק אחר.
game-deleted = משחק { $number } נמחק.
not-while-paused = המשחק מושהה. קודם צריך להמשיך אותו.
nothing-to-pause = המשחק נגמר, ואין מה להשהות.
paused-already = המשחק כבר מושהה.
paused = המשחק מושהה. סיבובים לא נספרים.
not-paused = המשחק לא מושהה.
unpaused = המשחק ממשיך.
nothing-to-set = יש לציין מה לקבוע: 'own_taps' או 'pey'.
own-taps-on = מעכשיו השחקנים מקישים בעצמם על האות.
own-taps-off = השחקנים כבר לא מקישים בעצמם על האות.
pey-on = בסביבונים של השולחן הזה יש פא.
pey-off = בסביבונים של השולחן הזה יש שין.
game-has-no-characters = { $title }: אין דמויות במשחק הזה.
too-many-characters = שולחן שומר עד { $most } דמויות לכל משחק. קודם צריך למחוק כמה.
character-saved = הדמות { $name } נשמרה.
no-such-character = לא נשמרה דמות בשם { $name } למשחק הזה.
character-forgotten = הדמות { $name } נמחקה.
database-replaced = הקובץ { $path } הוחלף באמצע המשחק. הפעילו מחדש את Dreidel Table כדי להשתמש בקובץ שנמצא שם עכשיו.

## Undo and correction

nothing-to-undo = אין מה לבטל: המשחק רק התחיל.
undone = בוטל: { $what }
no-spin-to-correct = שום סיבוב לא נספר ב־{ $steps } הצעדים האחרונים של המשחק.
spin-out-of-reach = הסיבוב הזה לא נספר ב־{ $steps } הצעדים האחרונים של המשחק.
face-is-that-already = הסיבוב הזה כבר { face-name }.
correction-does-not-fit = עם { face-name } במקום { $was }, ההמשך כבר לא מסתדר: "{ $what }" { $reason } קודם צריך לבטל צעדים עד לשם.
corrected = תיקון: יצא { face-name }, ולא { $was }. { JOIN($events, by: " ") }
replay-unwanted = אף אחד לא היה מחכה לסיבוב הזה.
replay-other-player = הסיבוב הזה היה שייך למושב אחר.

## Spins

spin-needs-face = לסיבוב דרוש 'face': nun, gimel, hey, shin או pey, או null כשאין ודאות.
face-or-d4 = יש לתת את ה־'face' של הסיבוב או את ה־'d4' של קובייה עם ארבע פאות.
a-spin-of = סיבוב של { face-name }
an-unsure-spin = סיבוב לא ברור
spin-unsure = סיבוב אחד לא נקרא. בחרו את האות שלו, או ותרו עליו.
spin-unsure-because = { spin-unsure } { $reason }
spin-queued = { $spin } מחכה אחרי סיבוב לא ברור.
spin-late = { $spin } נפל לפני התור הנוכחי, והוא בהמתנה. אפשר לספור אותו או לוותר עליו.
spin-ignored = { $spin } לא נספר: { $reason }.
spin-dropped = { $spin } נמחק.
spin-cannot-count = אי אפשר לספור סיבוב עכשיו: { $reason }.
because-no-game = עוד לא התחיל משחק
because-over = המשחק נגמר
because-paused = הוא הגיע בזמן שהמשחק היה מושהה
because-unwanted = אף אחד לא מחכה לסיבוב
because-not-awaited = לא מחכים עכשיו לסיבוב של { OR($players) }
because-other-dreidel = בודקים עכשיו רק את { $dreidel }
because-too-many-wait = { NUMBER($most, useGrouping: 1) } סיבובים כבר מחכים
unsure-spin-first = קודם יש סיבוב לא ברור. בחרו את האות שלו, או ותרו עליו.
no-spin-to-name = אין סיבוב שמחכה לבחירת אות.
no-late-spin = אין סיבוב מאוחר בהמתנה.
no-spin-waiting = אין סיבוב שמחכה.
spin-not-waiting = הסיבוב הזה כבר לא מחכה. אולי כבר טיפלו בו.
spin-not-late = הסיבוב הזה לא מאוחר. הוא ייספר אחרי שיטפלו בסיבוב הלא ברור.
say-which-face = הסיבוב הזה לא נקרא, ולכן צריך לציין איזו אות יצאה.

## The exported story

no-story-yet = עוד לא שיחקו בשולחן הזה, ולכן אין סיפור.
nothing-to-export = עוד לא שיחקו בשולחן הזה, ולכן אין מה לייצא.
story-played-on = המשחק התקיים ב־{ $day }{ $count ->
    [0] {""}
   *[other] , עם { $players }
}.
story-house-rules = כללי הבית: { JOIN($rules, by: " ") }
story-characters = הדמויות
story-heading = הסיפור
story-how-it-ended = איך זה נגמר
story-how-it-stands = המצב עכשיו
story-winner = הניצחון של { $player }.
story-has-coins = { $holder }: { counted-coins }.
story-player-is-out = { $holder }: { counted-coins }, מחוץ למשחק.
story-spins = במשחק נספרו { counted-spins }.

## Malformed messages and device requests

payload-too-large = ההודעה גדולה מ־{ $kilobytes } קילובייט.
payload-not-text = ההודעה אינה טקסט בקידוד UTF-8.
payload-too-deep = בהודעה יש יותר מ־{ $most } רמות קינון.
payload-not-json = ההודעה אינה JSON: { $why }.
payload-not-an-object = ההודעה צריכה להיות אובייקט JSON.
payload-half-character = בהודעה יש חצי של תו יוניקוד.
payload-not-finite = בהודעה יש מספר שאינו סופי.
device-request-unknown = בקשה היא { OR($types) }, או שיש בה 'type' ו־'source'.
no-such-kind-of-source = אין מקור מסוג '{ $kind }'. הסוגים הם { $kinds }.
source-lacks-request = הבקשה '{ $type }' אינה מוכרת אצל { $source }.
source-starts-on-page = מקור מסוג זה מפעילים מהדף.
source-not-attachable = מקור מסוג '{ $kind }' בוחרים בעזרת set_sources.
say-what-is-owned = יש לציין מה שייך להם, בעזרת 'source' או 'dreidel'.
too-many-owned = אפשר לשייך לכל היותר { $most } { $what ->
        [dreidels] סביבונים
       *[sources] מקורות
    }.

## Speed dreidel

speed-title = סביבון בזק
speed-summary = כולם מסובבים יחד, ואין המתנה. { -Shin }: שמים אחד. הא: לוקחים אחד. גימל: מתחלקים בקופה.
speed-option-coins = מטבעות לכל מושב
speed-option-coins-help = עם כמה מטבעות מתחילים.
speed-option-rounds = סבבים
speed-option-rounds-help = אחרי מספר הסבבים הזה מנצחת הערימה הגדולה. עם 0 משחקים עד שנשאר מושב אחד.
speed-prompt-all = כולם מסובבים יחד!
speed-prompt-waiting = מחכים לסביבון של { $players }.
speed-spin = בסיבוב של { $player } יצא { face-name }.
speed-skipped = בסבב הזה מדלגים על { $player }.
speed-not-awaited = בסבב הזה לא מחכים לסיבוב של { $player }.
speed-round = סבב { $round }: כולם שמים 1 בקופה.
speed-round-some-ante = סבב { $round }: דמי הכניסה הם 1. { $moves }
speed-result = סבב { $round } נגמר. { $moves }
speed-result-heys-unpaid = סבב { $round } נגמר. אין בקופה מספיק לכל הא, ולכן לא משלמים על הא. { $moves }
speed-longest = הסיבוב הארוך ביותר הוא של { $player }: { $seconds } שניות.
speed-tie = יש תיקו בין { $players }, ולכן משחקים עוד סבב.
speed-this-round = הסבב הזה
speed-last-round = הסבב הקודם
speed-ante-again = כולם שמים 1 בקופה, ומסובבים שוב.
speed-was-skipped = דילוג
speed-longest-mark = הארוך ביותר: { $seconds } שנ׳
speed-crowns = { $crowns ->
    [1] כתר אחד
   *[other] { $crowns } כתרים
}
speed-sit-out = לדלג על הסבב הזה
speed-letter-of = האות של

## Elfs: set-up and characters

elfs-title = אלפים
elfs-summary = קומדיה גסה למבוגרים, על אלפים קטנים, חמדנים וטיפשים. הסביבון מחליף שלוש קוביות של עשר פאות.
elfs-advice = הבחירות האלה מקצרות את הקרב, והסיכויים נשארים כמו בחוקים. שמות שלושת השלבים גסים, ואפשר לשנות אותם.
elfs-option-spins-per-roll = סיבובים להטלה
elfs-option-spins-per-roll-help = עם 1, אות טובה יותר מגרילה קוביות טובות יותר. עם 5, הסיבובים לבדם קובעים את הקוביות. הסיכויים זהים.
elfs-option-foes-roll = האויבים מטילים לבד
elfs-option-foes-roll-help = בעימות לא צריך להכריז או לסובב בשבילם.
elfs-option-turns-play-on = התורות מתקדמים לבד
elfs-option-turns-play-on-help = אחרי כל ההטלות, כולם פועלים לפי הסדר בלי לחיצה נוספת.
elfs-option-beaten-foes-leave = אויבים מובסים עוזבים את השולחן
elfs-option-beaten-foes-leave-help = עדיין אפשר לזקוף את החיסול למישהו, או להחזיר אויב.
elfs-option-keep-gains = האלפים שומרים את ההישגים
elfs-option-keep-gains-help = דמות שמורה מתחילה עם המטבעות, החפצים והצמיחה שלה, ועם תעוזה מלאה.
elfs-option-blows-land = המכות פוגעות
elfs-option-blows-land-help = בהכרזה אפשר לבחור מטרה, שמאבדת נקודת תעוזה בהצלחה מלאה.
elfs-option-blows-land-on = המכות פוגעות: הצלחה מלאה עולה למטרה נקודת תעוזה.
elfs-option-tattle-bonus = בונוס על הלשנה
elfs-option-tattle-bonus-help = נוסף לסף של ההטלה הבאה אחרי ההלשנה.
elfs-option-stage-name = השם של השלב „{ $stage }”
elfs-option-stage-name-help = ההרגל: { $habit }.
elfs-a-fight = קרב של { $elfs ->
    [1] אלף אחד
   *[other] { $elfs } אלפים
} נגד { $foes ->
    [1] אויב אחד
   *[other] { $foes } אויבים
}
part-takes = { $part } לוקח { $length }.
elfs-stage = { $stage ->
    [anal] אנאלי
    [genital] גניטלי
   *[oral] אוראלי
}
elfs-habit = { $stage ->
    [anal] נפיחות
    [genital] שחיתות מידות
   *[oral] רדיפה אחרי אוכל
}
elfs-stat = { $stat ->
    [dumb_luck] מזל עיוור
    [low_cunning] ערמומיות
   *[spunk] תעוזה
}
elfs-points = { $points ->
    [1] נקודה אחת
   *[other] { $points } נקודות
}
elfs-coins = { counted-coins }
elfs-too-many-points = תעוזה { $spunk } משאירה { elfs-points } למזל עיוור ולערמומיות, ולא { $spent }. כל נקודת תעוזה שמוותרים עליה מתוך { $full } קונה { $each }.
elfs-growth-unearned = המזל העיוור והערמומיות גדלו ב־{ $grown }, אבל 'spent' ו־'kills' מזכים רק ב־{ $earned }.
elfs-label-twice = { $label } מופיע פעמיים בדמות הזאת.
elfs-no-remaking-now = אי אפשר לשנות את { $player } באמצע מבחן או עימות.
elfs-sheet = { $name }: תעוזה { $spunk }, מזל עיוור { $dumb_luck }, ערמומיות { $low_cunning }, שלב { $stage }.
elfs-sheet-totals = בארנק: { elfs-coins }. הוצאות: { NUMBER($spent, useGrouping: 1) }. חיסולים: { NUMBER($kills, useGrouping: 1) }.
elfs-sheet-items = חפצי קסם: { $items }.
elfs-sheet-equipment = ציוד: { $items }.
elfs-sheet-growth = צמיחה שטרם נוצלה: { elfs-points }.

## Elfs: loot, growth and tattling

elfs-magic-item = חפץ קסם: { $item }
elfs-loot = שלל ל־{ $player }: { $things }.
elfs-loot-split = מחלקים את השלל: { $coins }. { $moves }
elfs-nobody-shares = אין בין מי לחלק את השלל.
elfs-coins-or-item = יש לציין מטבעות, חפץ או את שניהם.
elfs-hand-over = מ־{ $player } אל { $to }: { $things }.
elfs-hand-to-oneself = מ־{ $player } אפשר למסור רק לדמות אחרת.
elfs-too-few-coins = ל־{ $player } יש רק { $coins }.
elfs-too-dear = זה עולה { $cost }, ול־{ $player } יש { $has }.
elfs-move-pays = תשלום של { counted-coins } מ־{ $player }
elfs-buys = קנייה של { $player }: { $item }, תמורת { $cost }.
elfs-drops = כבר לא אצל { $player }: { $item }.
elfs-no-such-item = ל־{ $player } אין { $item }.
elfs-carries-too-much = אצל { $player } יש מקום ל־{ $most } חפצים לכל היותר. קודם צריך לוותר על משהו.
elfs-no-growth = ל־{ $player } אין נקודת צמיחה. מקבלים אחת על כל { $coins } מטבעות שמוציאים, ועל כל { $kills } חיסולים.
elfs-grows = { $player }: עכשיו { elfs-stat } { $value }.
elfs-earns-growth = צמיחה ל־{ $player }: { elfs-points }.
elfs-tattler-is-out = { $player } מחוץ למשחק, ומשם אי אפשר להלשין.
elfs-tattle-on-oneself = { $player }: אפשר להלשין רק על דמות אחרת.
elfs-tattle-still-waits = ההלשנה הקודמת של { $player } עדיין מחכה למנחה.
elfs-tattles = הלשנה של { $player }: ההתנהגות של { $on } לא מתאימה לשלב „{ $stage }”.
elfs-no-tattle = אין הלשנה של { $player } שמחכה למנחה.
elfs-tattle-dismissed = ההלשנה של { $player } נדחתה.
elfs-tattle-upheld = ההלשנה התקבלה. ל־{ $player } יש תוספת של { $bonus } בהטלה הבאה.

## Elfs: declaring, rolling and acting

elfs-kind = { $kind ->
    [trick] תרגיל מלוכלך
    [wish] משאלה אישית
   *[plain] פעולה רגילה
}
elfs-fight-on = להמשיך להילחם
elfs-fight-on-stop = { elfs-fight-on }.
elfs-declares = { $kind ->
    [trick] תרגיל מלוכלך
   *[plain] הכרזה
} של { $player }: { $action }
elfs-declares-wish = { $declared } המשאלה: { $wish }
elfs-declares-target = { $declared } המטרה: { $target }.
elfs-declare-again = כמו בסבב הקודם: { $players }.
elfs-nothing-to-repeat = אין הכרזה מהסבב הקודם שאפשר לחזור עליה.
elfs-out-cannot-declare = { $player } { $how ->
    [slain] כבר לא בחיים
   *[out] מחוץ למשחק
}, ולכן אי אפשר להכריז.
elfs-contest-is-open = המבחן של { $player } פתוח. צריך להטיל או לבטל אותו.
elfs-not-in-conflict = { $player } לא בעימות הזה, וצריך לחכות לסופו.
elfs-declarations-stand = ההטלות התחילו, ולכן ההכרזות כבר לא משתנות.
elfs-blows-are-off = כדי לבחור מטרה צריך את חוק הבית „המכות פוגעות”, והוא כבוי במשחק הזה.
elfs-no-such-target = { $player }: אפשר לכוון רק אל דמות אחרת שעדיין בקרב, ולא אל { $target }.
elfs-prompt-idle = אפשר להכריז על פעולה, או לפתוח בעימות בהחלטת המנחה.
elfs-prompt-declare = מחכים להכרזה של { $players }.
elfs-prompt-act = התור של { $player } לפעול: { $action }
elfs-prompt-spin = התור של { $player } לסובב{ elfs-spin-count }: { $action }
elfs-spin = בסיבוב של { $player } יצא { face-name }{ elfs-spin-count }.
elfs-spin-count = { $spins ->
    [1] {""}
   *[other] {" "}({ $number } מתוך { $spins })
}
elfs-no-cancel-in-conflict = בעימות אין ביטולים. למנחה מותר לאפשר בריחה, או לסיים את העימות.
elfs-no-contest = אין מבחן לבטל.
elfs-not-your-contest = זה המבחן של { $player }, ולכן הביטול מותר רק ל־{ $player } ולמנחה.
elfs-too-late-to-cancel = הסיבוב הראשון כבר נספר, ועכשיו רק למנחה מותר לבטל את המבחן.
elfs-called-off = המבחן של { $player } בוטל.
elfs-three-dice = הקוביות צריכות להיות רשימה של שלושה מספרים בין 1 ל־10.
elfs-no-dice-wanted = עכשיו לא מחכים לקוביות. { $prompt }
elfs-rolled-already = ההטלה של { $player } כבר נעשתה.
elfs-nothing-to-roll = ל־{ $player } אין על מה להטיל.
elfs-base-four = { $digits } בבסיס 4 הוא { $number }
elfs-working-five = { $sum }, ולכן הקוביות הן { $dice }.
elfs-working-too-high = { $sum }, וזה 1000 או יותר, ולכן מסובבים שוב את כל החמישה.
elfs-working-one = על { face-name } מגרילים מהרבע { $rank ->
    [0] הגרוע ביותר
    [1] השני מלמטה
    [2] השני מלמעלה
   *[3] הטוב ביותר
} של כל ההטלות: { $dice }.
elfs-working-typed = הקוביות הוקלדו: { $dice }.
elfs-working-by-itself = השולחן הטיל { $dice }.
elfs-rolls = בהטלה של { $player } יצאו { $dice }, כשצריך { $threshold } או פחות: { $successes ->
    [0] אין הצלחות
    [1] הצלחה אחת
   *[other] { $successes } הצלחות
}.
elfs-order = הסדר: { JOIN($players, by: ", אחר כך ") }.
elfs-not-time-to-act = זה לא הזמן לפעול. { $prompt }
elfs-not-your-turn = עכשיו התור של { $player } לפעול.
elfs-reading = { $successes ->
    [0] כישלון מוחלט
    [3] הצלחה מלאה
   *[other] הצלחה חלקית
} ל־{ $player }: { $action }
elfs-reading-wish = המשאלה מתגשמת: { $wish } { $successes ->
    [3] וגם הרצון של { $player }
   *[other] אבל לא הרצון של { $player }
}: { $action }
elfs-spunk-drops = { $reading } התעוזה יורדת ל־{ $spunk }.
elfs-blow = המכה של { $player } פוגעת, והתעוזה של { $target } יורדת ל־{ $spunk }.
elfs-out = { $player } מחוץ למשחק.
elfs-back = { $player } שוב במשחק.

## Elfs: foes and conflicts

elfs-side = { $side ->
    [Foes] האויבים
   *[Elfs] האלפים
}
elfs-lineup = { $side } ({ $members })
elfs-conflict-begins = עימות מתחיל: { JOIN($sides, by: " נגד ") }.
elfs-conflict-under-way = כבר מתנהל עימות.
elfs-needs-two-sides = לעימות דרושים לפחות שני צדדים שעוד עומדים. קודם צריך להוסיף אויב.
elfs-too-many-sides = בעימות יש { $most } צדדים לכל היותר.
elfs-out-cannot-join = { $player } מחוץ למשחק, ומשם אי אפשר להצטרף לעימות.
elfs-named-twice = השם { $player } מופיע פעמיים, ואפשר להיות רק בצד אחד.
elfs-round = סבב { $round } מתחיל.
elfs-no-conflict = אין עימות לסיים.
elfs-conflict-ended = העימות הסתיים בהחלטת המנחה, בלי ניצחון.
elfs-nobody-wins = כולם נפלו, ולכן אין ניצחון בעימות.
elfs-side-wins = הניצחון בעימות הוא של הצד האחרון שנשאר: { $side }
elfs-usual-side-wins = { elfs-side-wins }.
elfs-too-many-foes = יש מקום ל־{ $most } אויבים לכל היותר. קודם צריך להוריד אחד מהשולחן.
elfs-foe-appears = אויב מופיע: { $foe }, עם תעוזה { $spunk }.
elfs-foe-joins = אויב מופיע: { $foe }, עם תעוזה { $spunk }, בצד של { $side }.
elfs-no-side-to-join = אין עימות, ולכן אין צד להצטרף אליו. יש להוסיף את האויב בלי 'side'.
elfs-foe-removed = { $foe } כבר לא על השולחן.
elfs-foe-or-count = יש לציין את האויב שחוסל ('foe'), או מספר של אויבים בלי שם ('count').
elfs-slain-already = החיסול של { $foe } כבר נרשם.
elfs-slays = חיסול בידי { $player }: { $foe }.
elfs-slays-many = חיסול בידי { $player }: { $count ->
    [1] אויב אחד
   *[other] { NUMBER($count, useGrouping: 1) } אויבים
}.
elfs-nothing-to-flee = { $player } לא בעימות, ולכן אין ממה לברוח.
elfs-flees = בריחה מהעימות: { $player }.
elfs-spunk-set = התעוזה של { $player } היא עכשיו { $spunk }.

## Elfs on the page

elfs-things = { $things ->
    [1] חפץ אחד
   *[other] { $things } חפצים
}
elfs-spunk-buys = כל נקודת תעוזה שמוותרים עליה קונה { $points } נקודות לשתי התכונות האחרות.
elfs-stage-choice = שלב: הרגל שצריך לשחק
elfs-your-stage = השלב שלך
elfs-act-it-out = { $stage }: { $habit }. צריך לשחק את זה.
elfs-luck-and-cunning = מזל { $luck } · ערמומיות { $cunning }
elfs-fled = בריחה
elfs-may-grow = אפשר לצמוח
elfs-bonus = תוספת של { $bonus } בהטלה הבאה
elfs-say-and-spin = אומרים על מה מדובר, ואז מסובבים { $spins ->
    [1] פעם אחת
   *[other] חמש פעמים
}.
elfs-conflict = עימות
elfs-against = { JOIN($sides, by: " נגד ") }
elfs-conflict-how = כולם מכריזים, כולם מטילים, והקובייה הגבוהה פועלת ראשונה.
elfs-after-round = אחרי סבב { $round }
elfs-nobody-hurt = לא אבדה תעוזה.
elfs-conflict-is-over = העימות נגמר
elfs-news-wish = { $successes ->
    [3] גם הרצון של { $name } וגם המשאלה מתגשמים
   *[other] המשאלה של { $name } מתגשמת
}: { $wish }
elfs-news-blow = המכה של { $name } עולה ל־{ $target } נקודת תעוזה.
elfs-news-wounded = נקודת תעוזה יורדת ל־{ $names }.
elfs-needs = { $name }: צריך { $threshold } או פחות
elfs-wishes = המשאלה: { $wish }
elfs-successes-by-face = הצלחות:
elfs-five-spins-how = חמישה סיבובים הם מספר בבסיס 4. שלוש הספרות שלו, כל אחת ועוד אחת, הן הקוביות.
elfs-of-three = { $successes } מתוך 3
elfs-outcome = { $successes ->
    [0] כישלון מוחלט
    [3] הצלחה מלאה
   *[other] הצלחה חלקית
}: { elfs-of-three }
elfs-die-succeeds = הצלחה.
elfs-die-fails = כישלון.
elfs-die-succeeds-on = קובייה מצליחה עם { $threshold } או פחות
elfs-this-round = הסבב הזה
elfs-last-round = הסבב הקודם
elfs-acting-order = סדר הפעולה
elfs-at-stake = על מה מדובר?
elfs-character-wants = מה הדמות רוצה?
elfs-player-wants = ומה המשאלה שלך?
elfs-which-kind = איזו פעולה? בלי אף הצלחה, היא עולה נקודת תעוזה.
elfs-target = מטרה
elfs-no-target = אין
elfs-again = שוב: { $action }
elfs-again-at = { elfs-again }, נגד { $target }
elfs-all-again = כמו בסבב הקודם
elfs-declare-otherwise = להכריז על משהו אחר
elfs-change-declaration = שינוי ההכרזה
elfs-spin-or-type = { $spins ->
    [1] סיבוב אחד
   *[other] חמישה סיבובים
}, או הקלדה של שלוש קוביות
elfs-type-dice = הקלדת קוביות
elfs-dice-for = שלוש הקוביות של { $name }
elfs-die-number = קובייה { $number }
elfs-use-dice = אלה הקוביות
elfs-act-now = לפעול עכשיו
elfs-acts = הפעולה של { $name }
elfs-write = כתיבה בסיפור
elfs-tattle-on-someone = להלשין על מישהו
elfs-who-is-not-acting = איזו דמות לא מתנהגת לפי השלב שלה?
elfs-tattle = להלשין
elfs-tattle-waits = ההלשנה מחכה למנחה.
elfs-tattles-on = הלשנה של { $name } על { $on }
elfs-uphold = לקבל
elfs-dismiss = לדחות
elfs-spend-growth = ניצול נקודת צמיחה
elfs-belongings = חפצים וקניות ({ $things })
elfs-tag-magic = קסם
elfs-tag-equipment = ציוד
elfs-drop = לוותר על { $item }
elfs-equipment = ציוד
elfs-cost = מחיר
elfs-buy = לקנות
elfs-to-grow = כדי לצמוח צריך להוציא עוד { $coins } או לחסל עוד { $kills }.
elfs-coins-to-hand = מטבעות למסירה
elfs-item-to-hand = חפץ למסירה
elfs-no-item = בלי חפץ
elfs-hand-it-over = למסור
elfs-split-loot = חלוקת שלל
elfs-split-it = לחלק את המטבעות
elfs-split-how = מה שלא מתחלק הולך לארנקים הדלים, מטבע לכל אחד.
elfs-coins-found = מטבעות שנמצאו
elfs-magic-item-field = חפץ קסם
elfs-give-loot = לתת שלל
elfs-enemies-slain = אויבים שחוסלו
elfs-credit-kills = לזקוף חיסולים
elfs-set-spunk = לקבוע תעוזה
elfs-let-flee = לאפשר בריחה
elfs-foes-and-conflict = אויבים ועימות
elfs-add-a-foe = הוספת אויב
elfs-foe-example = מלך העכברושים
elfs-add-the-foe = להוסיף את האויב
elfs-side-choice = צד
elfs-no-side = לא בעימות הזה
elfs-side-of = הצד של { $name }
elfs-start-a-conflict = פתיחת עימות
elfs-name-sides = כותבים ליד כל דמות את הצד שלה. דמות בלי צד נשארת בחוץ.
elfs-start-the-conflict = לפתוח בעימות
elfs-end-conflict = לסיים את העימות בלי ניצחון
elfs-beaten-foes = אויבים מובסים ({ $foes })
elfs-slain-by = החיסול של
elfs-rule-slain = לקבוע חיסול
elfs-remove-foe = להוריד את האויב מהשולחן
elfs-pick-at-table = כדי לחסל אויב, לתת שלל, להחזיר תעוזה או לאפשר בריחה, בוחרים את הדמות בשולחן.

## Character files

file-text-or-base64 = יש לשלוח את הקובץ בשדה 'text' או בשדה 'base64'.
file-not-base64 = התוכן של 'base64' אינו base64.
file-at-line = שורה { $line }: { $problem }
file-at-character = הדמות שבשורה { $line }: { $problem }
file-too-large = הקובץ גדול מ־{ $megabytes } מגה־בייט, ולכן אינו קובץ דמויות.
file-too-many-lines = בקובץ יותר מ־{ NUMBER($most, useGrouping: 1) } שורות, ולכן אינו קובץ דמויות.
file-too-many-characters = בקובץ יותר מ־{ $most } דמויות.
file-line-too-long = שורה { $line } ארוכה מ־{ NUMBER($most, useGrouping: 1) } תווים.
file-is-office = הקובץ הוא מסמך של תוכנה משרדית. גיליון יש לשמור או לייצא בתור CSV, וכל מסמך אחר בתור טקסט פשוט.
file-is-rich-text = הקובץ הוא טקסט מעוצב. יש לשמור אותו בתור טקסט פשוט.
file-is-pdf = הקובץ הוא PDF. יש לשמור אותו בתור טקסט פשוט.
file-is-json = הקובץ נראה כמו JSON. קובץ דמויות הוא טבלה, או שורות פשוטות כמו „name: Ada”.
file-not-text = הקובץ אינו טקסט בקידוד UTF-8. יש לשמור אותו בתור טקסט פשוט או CSV, בקידוד הזה.
file-not-utf8 = שורה { $line } בקובץ אינה בקידוד UTF-8. יש לשמור את הקובץ בקידוד הזה; באקסל בוחרים „CSV UTF-8”.
file-unknown-encoding = אין קידוד בשם „{ $encoding }”. אקסל שומר עברית בקידוד windows-1255.
file-no-characters = אין בקובץ דמויות. כל דמות היא שורה בטבלה, או מתחילה בשורה כמו „name: Ada”.
file-nothing-saved = בשולחן הזה לא נשמרו דמויות למשחק { $game }.
file-bad-version = הגרסה צריכה להיות { $version }.
file-newer-version = הקובץ נכתב בגרסה חדשה יותר של התוכנה. כדי לקרוא אותו צריך לשדרג.
file-unknown-game = המשחק צריך להיות { OR($games) }, ולא „{ $game }”.
file-two-games = קובץ מכיל דמויות של משחק אחד בלבד.
file-other-game = הדמויות שבקובץ הן למשחק { $game }, ולא למשחק { $wanted }.
file-which-game = לא כתוב בקובץ לאיזה משחק הוא. יש לפתוח אותו בשורה { OR($lines) }.
file-read-as = בקריאה בתור { $game }: { $problem }
file-fits-no-game = { JOIN($readings, by: " ") }
file-no-colon = בשורה { $line }, „{ $text }”, אין נקודתיים. יש לכתוב כמו „name: Ada” או „טיפוס: 3”, או לפתוח בסימן # כדי שתהיה הערה. בטבלה, השורה הראשונה צריכה לתת שמות לעמודות.
file-two-on-a-line = נראה שבשורה { $line }, „{ $text }”, יש שני דברים. יש לתת לכל אחד שורה משלו, או לשים את המילים במירכאות אם הן דבר אחד.
file-before-any-name = „{ $label }” מופיע לפני כל שורה כמו „name: Ada”. בטבלה, השורה הראשונה צריכה לתת שמות לעמודות.
file-unknown-label = לאלף אין „{ $label }”, אלא רק { $labels }.
file-label-slip = לאלף אין „{ $label }”. אולי הכוונה ל„{ $meant }”?
file-name-twice = יש שתי דמויות בשם { $name }.
file-name-or-header = שורה { $line } יכולה להיות כותרת של טבלה או שם של דמות. לטבלה דרושות העמודות „שם”, „תכונה” ו„דירוג”. לדמות אחת בשם { $name } יש לכתוב „name: { $name }”.
file-read-as-name = שורה { $line } נקראה כדמות אחת בשם { $name }. לטבלה דרושות העמודות „שם”, „תכונה” ו„דירוג”.
file-line-skipped = שורה { $line }, „{ $text }”, נמצאת מעל הטבלה ולא נטענה.
file-column-skipped = העמודה „{ $column }” אינה חלק מדמות ולא נטענה.
file-column-slip = אין עמודה „{ $column }”. אולי הכוונה ל„{ $meant }”?
file-needs-name-column = בטבלה צריכה להיות בדיוק עמודה אחת בשם „name” או „שם”.
file-needs-columns = לצד השם צריכות להיות בטבלה העמודות „תכונה” ו„דירוג”, או לאלפים העמודות spunk, dumb luck, low cunning, stage. לכל דמות שורות משלה, ולא עמודה.
file-formula-error = '{ $cell }' היא שגיאה של הגיליון. יש לתקן את הנוסחה בתא הזה.
file-open-quote = שורה { $line }: מירכאות נפתחות ולא נסגרות.
file-cell-without-column = „{ $cell }” נמצא בעמודה בלי כותרת. אם בטקסט שלפניו יש פסיק, יש לשים את הטקסט במירכאות.
file-row-without-name = בשורה אין שם.
file-only-a-name = שורה { $line }: ליד השם „{ $name }” לא כתוב דבר. יש למלא את השורה או למחוק אותה.
file-totals-row = „{ $name }” נראה כמו שורת סיכום. יש למחוק את השורה.
file-name-slip = „{ $name }” כמעט זהה ל„{ $other }”. יש לכתוב את השם באותה צורה בכל שורה.
file-rating-without-quality = ליד הדירוג „{ $rating }” אין תכונה.

## Loading and exporting characters on the page

sheets-load = טעינה מקובץ
sheets-loaded = { $count ->
    [one] נטענה דמות אחת.
   *[other] נטענו { $count } דמויות.
}
sheets-export = ייצוא הדמויות השמורות
sheets-export-table = ייצוא שלהן כגיליון
sheets-example = יצירת דמויות בגיליון
sheets-example-how = ממלאים טבלה כמו זו, שומרים אותה בתור CSV וטוענים אותה כאן.
sheets-example-download = הורדת הדוגמה
sheets-read-as = אפשר גם לבחור באיזו שפה הקובץ נשמר:
sheets-read-western = מערב אירופית
sheets-read-hebrew = עברית
sheets-read-mac = מערב אירופית, במק

## Fairness

fairness-counts-by-face = יש למסור את הספירות לפי אות, למשל { $example }.
fairness-count-wrong = הספירה של { $typed } צריכה להיות מספר שלם מ־0 עד { $most }, בספרות בלבד.
fairness-nameless = { $kind ->
    [hand] הוזן ביד
    [d4] קובייה בת ארבע פאות
   *[other] ללא שם
}
fairness-counted-by-hand = ספירה ידנית
fairness-untested = אין עדיין די סיבובים. לבדיקה ראשונה דרושים { $test }, וכדי לקבוע שסביבון הוגן דרושים { $clear }.
fairness-not-yet = אין עדיין די סיבובים. בינתיים הכול נראה תקין, אבל ייתכן שמסתתרת הטיה קלה: { $more ->
    [one] דרוש עוד סיבוב אחד
   *[other] דרושים עוד { $more } סיבובים
}.
fairness-biased = לא הוגן: { $extremes }. בסביבון הוגן פער כזה מופיע { $often }.
fairness-suspect = אולי לא הוגן: { $extremes }. בסביבון הוגן פער כזה מופיע { $often }, ולכן כדאי לסובב עוד.
fairness-fair = הוגן, ככל שאפשר לדעת מ־{ NUMBER($spins, useGrouping: 1) } סיבובים: ההבדלים בין האותיות אינם גדולים ממה שהמקרה גורם.
fairness-extremes = האות { $most } יצאה ב־{ $high } מהסיבובים והאות { $least } ב־{ $low }, ובסביבון הוגן כל אות יוצאת ברבע מהם
fairness-hardly-ever = בפחות מניסיון אחד ממיליון
fairness-once-in = בערך בניסיון אחד מכל { NUMBER($tries, useGrouping: 1) }
fairness-pooled = { $finding } { fairness-pooled-note }
fairness-pooled-note = הסיבובים האלה נספרו יחד: ייתכן שהם של כמה סביבונים, והרבה סיבובים מאוזנים יכולים להסתיר סביבון מוטה. כדי לשפוט סביבון אחד יש לבדוק אותו בשמו.
fairness-summary-too-few = מוקדם לומר. סביבון מוטה מתגלה לרוב בתוך 100 סיבובים, וכדי לקבוע שסביבון הוגן דרושים עוד { $more }.
fairness-summary-fair = כל האותיות יוצאות בערך באותה תדירות.
fairness-summary-even = בספירה המשותפת האותיות יוצאות בערך באותה תדירות.
fairness-summary-biased = { $lean } פער כזה כבר אינו מזל.
fairness-summary-suspect = { $lean } ייתכן שזה רק מזל, ולכן כדאי לסובב עוד.
fairness-lean = האות { face-name } יוצאת { $way ->
    [seldom] מעט מדי
   *[often] יותר מדי
}: { $count } מתוך { $spins } סיבובים, ובסביבון הוגן בערך { $fair }.
fairness-title = האם הסביבון שלי הוגן?
fairness-verdict = { $verdict ->
    [fair] נראה הוגן
    [suspect] אולי לא הוגן
    [biased] לא הוגן
   *[too_few] מעט מדי סיבובים
}
fairness-verdict-pooled = { $verdict ->
    [fair] מאוזן בסך הכול
    [suspect] אולי לא מאוזן
    [biased] לא מאוזן
   *[too_few] מעט מדי סיבובים
}
fairness-tag-pooled = ספירה משותפת
fairness-tag-simulated = הדמיה
fairness-details = הסטטיסטיקה
fairness-chart-key = הקו המקווקו מראה היכן היה סביבון הוגן.
fairness-interval = { $share }, ובביטחון של 95% בין { $low } ל־{ $high }
fairness-spins = { $spins ->
    [one] סיבוב אחד
   *[other] { NUMBER($spins, useGrouping: 1) } סיבובים
}
fairness-corrected = תוקנו: { $count }
fairness-none = אין עדיין סיבובים. אפשר לבדוק סביבון או לשחק.
fairness-test = בדיקת סביבון
fairness-test-how = נותנים לו שם ומסובבים רק אותו. אותו שם ביום אחר מוסיף לאותה ספירה.
fairness-test-puts-away = המשחק שעל השולחן נשמר, ואפשר לחזור אליו מרשימת המשחקים הקודמים.
fairness-test-name = שם הסביבון
fairness-test-example = סביבון העץ
fairness-test-start = התחלת הבדיקה
fairness-by-hand = בדיקת ספירה שנרשמה ביד
fairness-by-hand-submit = בדיקה
fairness-button = האם הוא הוגן?
fairness-longest = הסיבובים הארוכים
longest-none = עוד אין סיבובים מדודים. מצלמה או סביבון חכם מודדים כל סיבוב.
longest-free-spin = סיבוב חופשי
longest-rpm = { $rpm } סל״ד
longest-simulated = להציג במקומם את של הסביבון המדומה

## A game's options in set-up

options-none = במשחק הזה אין.
options-reset = חזרה לחוקים המוצעים

## The letters

page-face = { $face ->
    [nun] נון
    [gimel] גימל
    [hey] הא
    [pey] פא
   *[shin] שין
}
page-face-word = { $face ->
    [nun] נס
    [gimel] גדול
    [hey] היה
    [pey] פה
   *[shin] שם
}
page-not-sure = לא בטוח
page-tile-awaited = סיבוב שעוד לא נעשה
page-tile-unsure = לא בטוח

## The page and its link to the table

page-title = שולחן הסביבון
page-language-name = { $language ->
    [he] עברית
   *[en] English
}
page-waiting = מחכים לשולחן…
page-one-moment = רק רגע…
page-setting-up = מכינים משחק חדש.
page-link-refused = הקישור הזה לא פותח את השולחן. סרקו את הקוד שעל מסך השולחן.
page-cannot-show = הדף לא מצליח להציג את השולחן כרגע, וממשיך לנסות.
page-lost = אין קשר עם השולחן. הדף יתעדכן מעצמו כשהקשר יחזור.
page-lost-broker = אין קשר עם השולחן. { $why } ממשיכים לנסות.
page-broker-unreachable = שרת ההודעות לא זמין.
page-lost-rules = אין קשר עם השולחן. שירות החוקים לא עונה, והסיבובים נשמרים עד שיענה.
page-offline = אין קשר עם השולחן, ולכן זה לא נשלח. נסו שוב כשהקשר יחזור.
page-no-answer = השולחן לא ענה. בדקו אם זה נקלט לפני שתנסו שוב.
page-too-long = זה ארוך מכדי לשלוח.
page-file-too-large = הקובץ { $name } גדול מ־{ $kilobytes } קילובייט, וזה יותר מדי לקובץ דמויות.
page-close = סגירה
page-menu = תפריט
page-results = תוצאות
page-sound = צלילים
page-voice = הקראה
page-voice-on = השולחן מדבר עכשיו.
page-no-voice = לדפדפן הזה אין קול בעברית. אפשר להוסיף קול בהגדרות הדיבור של המכשיר.
page-full-screen = מסך מלא
page-devices = מכשירים
page-device-kind = { $kind ->
    [camera] מצלמה
    [spinner] סביבון חכם
    [sim] סביבון מדומה
   *[other] { $kind }
}
page-device-state = { $state ->
    [online] בפעולה
    [warned] כדאי לבדוק
    [starting] בהפעלה
    [finished] הסתיים
   *[offline] אין חיבור
}
page-no-daemon = שירות המכשירים כבוי

## The table

page-the-table = השולחן
page-players = שחקנים
page-act-for = פעולה בשם { $name }
page-foe = אויב
page-out = בחוץ
page-slain = חיסול
page-gm = מנחה
page-round = { $rounds ->
    [0] סבב { $round }
   *[other] סבב { $round } מתוך { $rounds }
}
page-tie-break = שובר שוויון
page-stakes = דמי כניסה { $ante } · { -shin } { $shin }
page-ready = מוכנים לסובב
page-spinning = מסתובב…
page-spun-by = הסיבוב של { $name }
page-spun-for = { $rpm ->
    [0] הסביבון הסתובב { $seconds } שניות.
   *[other] הסביבון הסתובב { $seconds } שניות, ב־{ $rpm } סל״ד.
}
page-coin-word = { $coins ->
    [1] מטבע
   *[other] מטבעות
}
page-pot-holds = הקופה: { counted-coins }
page-spins = { counted-spins }
page-game-over = המשחק נגמר
page-wins = הניצחון של { $name }!
page-the-end = הסוף
page-house-rules = חוקי הבית
page-story = הסיפור עד כה
page-story-is-cut = אלה { $lines } השורות האחרונות. השאר נמצא ב״לכל הסיפור״.
page-read-all = לכל הסיפור
page-whole-story = כל הסיפור
page-read-on = להמשך הקריאה

## Spins by hand, and those that wait for a person

page-spin = לסובב
page-tap-letter = הקישו על האות שיצאה
page-tap-number = הקישו על המספר שיצא
page-by-hand = סובבו כל סביבון, והקישו על האות שיצאה: במסך הזה, או בטלפון האישי.
page-what-do-you-have = מה יש לכם?
page-a-dreidel = סביבון
page-a-die = קובייה עם ארבע פאות
page-pey = הסביבונים שלנו ישראליים
page-pey-help = בכל המסכים תופיע פא במקום שין.
page-which-letter = איזו אות יצאה?
page-unsure = לא ברור מה יצא בסיבוב הזה.
page-will-settle = ההחלטה בידי המנחה.
page-more-waiting = { $spins ->
    [1] עוד סיבוב אחד ממתין.
   *[other] עוד { $spins } סיבובים ממתינים.
}
page-name-letter = בחירת האות
page-camera-saw = מה שהמצלמה ראתה
page-drop-spin = לא לספור
page-drop-all = לוותר על כל ה־{ $waiting }
page-late-spin = סיבוב שהגיע באיחור
page-came-late = הסיבוב הזה הגיע אחרי שהמשחק כבר התקדם.
page-count-now = לספור עכשיו
page-count-as = לספור בתור
page-correct = תיקון סיבוב
page-correct-help = מה יצא באמת? כל מה שבא אחר כך ישוחק מחדש.
page-right-letter = האות הנכונה
page-which-spin = איזה סיבוב? האחרון מופיע ראשון.
page-nothing-to-correct = עוד אין סיבוב לתקן.

## Running the table

page-controls = כפתורי המנחה
page-undo = ביטול צעד
page-skip-turn = דילוג על התור
page-skip-this-turn = דילוג על התור הזה
page-pause = השהיה
page-carry-on = להמשיך
page-play-on = להמשיך את המשחק הזה
page-end-game = סיום המשחק
page-new-game = משחק חדש
page-this-game = המשחק הזה
page-records = רשומות
page-camera-and-dreidel = מצלמה וסביבון
page-fairness = הסביבון שלי הוגן?
page-longest-spins = הסיבובים הארוכים
page-players-and-coins = שחקנים ומטבעות
page-someone-joins = הצטרפות למשחק
page-name = שם
page-add-the-player = הוספה למשחק
page-manage = ניהול
page-manage-name = ניהול של { $name }
page-rulings = החלטות המנחה
page-coins-now = מטבעות עכשיו
page-set-count = עדכון הספירה
page-remove-from-game = הוצאה מהמשחק
page-after-recount = אחרי ספירה מחדש
page-in-the-pot = בקופה
page-gms-coins = אצל המנחה

## Phones and seats

page-phones = טלפונים
page-phones-and-screens = טלפונים ומסכים
page-let-phones-in = לפתוח לטלפונים
page-lan-help = אפשר לשחק מכל מכשיר ברשת הזאת שיש לו את הקוד. המצלמה מוצגת רק למנחה.
page-lan-only-local = המתג הזה פועל רק במחשב של השולחן.
page-no-network = המחשב הזה לא מחובר לרשת. חברו אותו לרשת האלחוטית.
page-code-for = הקוד של
page-link-name = { $link ->
    [tv] מסך נוסף
    [gm] המנחה
   *[join] השחקנים
}
page-qr-code = קוד לסריקה: { page-link-name }
page-link-help = { $link ->
    [tv] מציג את השולחן, בלי כפתורים ובלי תמונות מהמצלמה.
    [gm] בקישור הזה יש את כל הכפתורים ואת המצלמה. שמרו אותו לעצמכם.
    [public] סרקו מכל טלפון, או שלחו את הקישור.
   *[join] סרקו מטלפון שמחובר לאותה רשת.
}
page-another-address = אם זה לא נפתח, נסו כתובת אחרת
page-renew = { $link ->
    [tv] קוד חדש למסכים
    [overlay] קישור חדש לשכבת השידור
   *[join] קוד חדש לשחקנים
}
page-renew-question = { $link ->
    [players] לנתק את כל הטלפונים?
   *[other] לבטל את הקישור הישן?
}
page-renewed = מעכשיו רק הקישור החדש פועל.
page-open-tv = לטלוויזיה שמחוברת למחשב הזה: פתיחת השולחן בלי כפתורים.
page-overlay = שכבה לשידור חי
page-overlay-help = הוסיפו את הקישור ל־OBS כמקור דפדפן. הוא מציג את הסיבוב האחרון ואת המטבעות על רקע שקוף.
page-own-taps = השחקנים מקישים בעצמם על האות
page-own-taps-help = עד שתבחרו, זה פועל כשאין מצלמה או סביבון חכם שקוראים את האות.
page-held-seats = מושבים שתפוסים בטלפונים
page-away = אין חיבור
page-free-seat = שחרור המושב
page-free-seat-of = שחרור המושב של { $name }
page-join-code = קוד להצטרפות לשולחן
page-scan-to-play = סרקו כדי לשחק מהטלפון
page-take-a-seat = בחירת מושב
page-who-are-you = איך קוראים לך?
page-your-name = השם שלך
page-join = הצטרפות
page-join-as = הצטרפות בשם { $name }
page-seat-taken = בטלפון אחר
page-my-seats = המושבים בטלפון הזה
page-several-seats = טלפון אחד יכול להחזיק כמה מושבים, למשל של ילדים קטנים.
page-another-name = שם נוסף
page-leave-seat = ויתור
page-leave-seat-of = ויתור על המושב של { $name }
page-welcome = שלום, { $names }!
page-guests = מי כבר כאן
page-your-spin = תורך!
page-spin-of = הסיבוב של { $name }
page-your-character = הדמות שלך
page-character-of = הדמות של { $name }
page-make-your-character = יצירת הדמות שלך
page-edit-character = שינוי הדמות
page-character-saved = הדמות נשמרה.

## Set-up

page-game = משחק
page-choose-game = בחרו משחק
page-who-plays = מי במשחק?
page-how-spin = איך מסובבים?
page-anyone-spins = כולם. פשוט מסובבים, וכל סיבוב נספר.
page-player-number = מושב { $number }
page-remove-player-number = הסרת מושב { $number }
page-add-a-player = הוספת מושב
page-names-help = מסובבים לפי הסדר הזה. אפשר להדביק רשימת שמות.
page-invite = הצטרפות אורחים מהטלפון
page-start = מתחילים לשחק
page-try-it = לנסות עם חבורה מוכנה
page-back-to-game = חזרה למשחק
page-make-character = יצירת דמות
page-new-character = דמות חדשה
page-character-name = שם הדמות
page-save-character = שמירת הדמות
page-no-character-yet = עוד אין דמות. אפשר ליצור אותה בטלפון.
page-by-name = או רק שמות
page-add = הוספה
page-add-name = הוספת { $name }
page-edit-name = עריכת { $name }
page-remove-name = הסרת { $name }
page-ready-made = דמויות מוכנות
page-saved-and-ready = דמויות שמורות ומוכנות
page-forget = מחיקה
page-forget-question = למחוק לתמיד?

## The role-playing game

page-qualities = תכונות. הדירוג קובע כמה סיבובים מותר לעשות עם התכונה.
page-quality-number = תכונה { $number }
page-rating-number = דירוג { $number }
page-remove-quality = הסרת תכונה { $number }
page-quality-example = { $number ->
    [1] טיפוס על קירות
    [2] שפת החיות
    [3] עקשנות
   *[other] קריאת מפות עתיקות
}
page-add-quality = הוספת תכונה
page-points-left = { $points ->
    [1] נשארה נקודה אחת
   *[other] נשארו { $points } נקודות
}
page-points-over = { $points ->
    [1] נקודה אחת יותר מדי
   *[other] { $points } נקודות יותר מדי
}
page-edit-qualities = עריכת התכונות
page-save-qualities = שמירת התכונות
page-qualities-changed = התכונות עודכנו.
page-no-qualities = ל־{ $name } עוד אין תכונות.
page-what-do-you-do = מה עושים?
page-say-what-you-try = אמרו מה אתם מנסים ואיזו תכונה עוזרת. אחר כך סובבו.
page-declare-action = הכרזה על פעולה
page-declare = הכרזה
page-declares = ההכרזה של { $name }
page-quality-used = תכונה: { $quality }
page-who-acts = של מי הפעולה?
page-nobody-can-declare = אי אפשר להכריז על פעולה עכשיו.
page-what-do-you-try = מה מנסים לעשות?
page-action-example = לטפס על החומה
page-which-quality = איזו תכונה עוזרת?
page-how-many-spins = כמה סיבובים? הטוב שבהם קובע.
page-at-risk = { counted-coins } בסיכון
page-wait-for-action = אפשר להכריז אחרי שהפעולה של { $name } תסתיים.
page-wait-for-pause = אפשר להכריז כשהמשחק יימשך.
page-cancel-action = ביטול הפעולה
page-out-of-story = מחוץ לסיפור, עד שיגיע מטבע בתרומה או במתנה.
page-narrate = לספר
page-tell-what-happens = ספרו מה קורה
page-what-happens = מה קורה?
page-write-as = לכתוב בתור
page-narration-kind = { $kind ->
    [penalty] קנס
    [bonus] בונוס
    [out] סיבת היציאה מהסיפור
   *[narration] סיפור
}
page-who = מי
page-told-by = מפי
page-the-leader = { the-leader }
page-add-to-story = הוספה לסיפור
page-telling-passed = הסיפור התקדם. המילים שלך שמורות כאן עד ההא או הגימל הבאות שלך.
page-discard-words = למחוק אותן
page-gifts = מתנות
page-give-gifts = נתינת מתנות
page-gifts-from = מתנות מאת { $name }
page-gifts-over = זמן המתנות עבר.
page-give = לתת { $coins }
page-give-to = לתת { $coins } ל־{ $name }
page-in-hand = { counted-coins } ביד
page-had-the-most = זה המקסימום
page-may-give-gifts = עוד אפשר לתת מתנות
page-may-still-give = עוד אפשר לקבל מתנות מאת { $name }. הכרזה תסיים את זה.
page-donate = תרומה
page-donate-coins = תרומת מטבעות
page-donate-to-bring-back = תרומת מטבעות כדי להחזיר דמות לסיפור
page-who-donates = ממי התרומה?
page-nobody-can-donate = אין לאף דמות מספיק מטבעות לתרומה.
page-to = אל
page-choose = בחרו…
page-name-out = { $name } (בחוץ)
page-coins = מטבעות
page-donation-cost = סכום זהה משולם גם למנחה. אפשר לתרום עד { $most }.
page-feed-pot = מילוי הקופה
page-put-them-in = לשים בקופה

## Past games and the season

page-past-games = משחקים קודמים
page-no-games = עוד אין כאן משחקים.
page-on-the-table = על השולחן
page-won = ניצחון של { $name }
page-ended = הסתיים
page-unfinished = לא הסתיים
page-read = קריאה
page-resume = חזרה למשחק הזה
page-export = ייצוא
page-delete = מחיקה
page-delete-question = למחוק לתמיד?
page-newer-games = משחקים חדשים יותר
page-older-games = משחקים ישנים יותר
page-keep-story = שמירת הסיפור
page-keep-story-help = כל משחק נשמר ב״משחקים קודמים״. כאן מכינים עותק לקריאה, להדפסה או לשליחה.
page-export-as = { $format ->
    [markdown] הסיפור כקובץ Markdown
    [csv] הסיבובים כקובץ CSV
    [json] הסיבובים כקובץ JSON
   *[html] הסיפור כדף אינטרנט
}
page-season = שמונה לילות
page-season-so-far = העונה עד כה
page-season-empty = עוד לא שיחקו בעונה הזאת.
page-night = { $night ->
    [1] נר ראשון
    [2] נר שני
    [3] נר שלישי
    [4] נר רביעי
    [5] נר חמישי
    [6] נר שישי
    [7] נר שביעי
   *[8] נר שמיני
}
page-first-night = נר ראשון: { $date }
page-year = שנה
page-games = { $games ->
    [1] משחק אחד
   *[other] { $games } משחקים
}
page-wins-column = ניצחונות
page-gimels-column = גימל
page-longest-column = הסיבוב הארוך
page-seconds = { $seconds } שנ׳

## The paper dreidel

page-paper = סביבון מנייר
page-print = הדפסה
page-paper-pey = ישראלי, עם פא במקום שין
page-paper-needs = צריך בריסטול או נייר עבה, מספריים, דבק, ועיפרון קצר או מקל באורך של כ־9 ס״מ.
page-paper-drawing = ארבע דפנות מרובעות עם אותיות, ארבעה משולשים לחוד, ומכסה
page-paper-step = { $step ->
    [1] גזרו לאורך הקו הרציף, וחתכו את הסימון הקטן שבמכסה.
    [2] קפלו לאחור בכל קו מקווקו, כך שהאותיות יפנו החוצה.
    [3] הדביקו מבפנים את הלשונית שבצד ליצירת הגוף, ואת ארבע הלשוניות הקטנות ליצירת החוד.
    [4] הדביקו את המכסה.
   *[5] השחילו את העיפרון דרך החתך עד שקצהו יציץ מהחוד. חזקו בדבק או בנייר דבק.
}
page-paper-spin = סובבו בעזרת העיפרון. האות שפונה למעלה אחרי הנפילה היא הקובעת.

## Who is let in

web-closed-to-phones = השולחן הזה סגור למכשירים אחרים. אפשר לפתוח אותו לטלפונים מהמחשב שלו.
web-unknown-name = השולחן לא עונה לשם הזה. יש להשתמש בכתובת שלו, או להפעיל אותו עם ‎--public-url.
web-other-site = אתר אחר אינו רשאי להשתמש בשולחן הזה.
web-too-many-guesses = נוסו יותר מדי קישורים שגויים. יש להמתין רגע.
web-too-fast = זה היה יותר מדי בבת אחת. יש להמתין רגע ולנסות שוב.
web-no-uploads = הדף לא מקבל קבצים או טפסים.
web-no-such-page = אין דף כזה.
web-unknown-kind = השרת של הדף לא מכיר הודעה מהסוג הזה.
web-too-late = ההודעה הגיעה לשולחן מאוחר מדי. כדאי לבדוק אם היא בוצעה לפני שמנסים שוב.
web-gm-only = הפעולה הזאת שמורה למנחה.
web-switch-only-here = המתג לטלפונים פועל רק במחשב של השולחן.
web-address-only-here = אפשר להוסיף כתובת רק במחשב של השולחן.
web-holds-until-restart = השינוי תקף רק עד ההפעלה הבאה. { $why }
web-delete-for-new-links = אפשר למחוק אותו ולקבל קישורים חדשים לדף.

## Seats

web-take-a-seat = קודם יש לבחור מושב.
web-not-your-seat = אפשר לפעול רק בשם הדמות שלך.
web-not-your-spin = זה לא הסיבוב שלך.
web-which-seat = בטלפון הזה יש כמה מושבים. יש לבחור אחד.
web-no-such-seat = אין מושב כזה במשחק הזה.
web-seat-taken = המושב של { $name } תפוס בטלפון אחר. אפשר לבחור שם אחר, או לבקש מהמנחה לפנות אותו.
web-too-many-seats = בטלפון אחד יש מקום ל־{ $most } מושבים לכל היותר.
web-table-full = כל המושבים תפוסים.
web-character-too-long = הדמות ארוכה מדי.

## A browser's camera

web-camera-of-computer = המצלמה של המחשב הזה
web-camera-of-phone = מצלמת הטלפון
web-camera-of-players = המצלמה של { $names }
web-camera-not-invited = הקישור הזה כבר לא פותח את המצלמה. יש לסרוק שוב את הקוד שעל מסך השולחן.
web-camera-in-another-tab = המצלמה פועלת בלשונית אחרת של הדפדפן הזה.
web-camera-stopped = המצלמה הזאת כובתה, כי נבחרה דרך אחרת לסובב.
web-camera-no-daemon = אין כרגע מי שיקרא תמונות בשולחן: שירות המכשירים אינו פועל.
web-too-many-cameras = שולחן מקבל { $most } מצלמות מדפדפנים לכל היותר.
web-frame-not-jpeg = תמונה מהמצלמה חייבת להיות בפורמט JPEG.
web-frame-too-large = תמונה מהמצלמה מוגבלת ל־{ $kilobytes } קילובייט ול־{ $pixels } פיקסלים בכל צלע.
web-frame-too-slow = התמונה לא הגיעה בזמן.
web-frames-too-fast = מצלמה רשאית לשלוח { $most } תמונות בשנייה לכל היותר.
web-camera-out-of-reach = אין קשר עם הטלפון או הדפדפן. יש להעיר אותו, להשאיר את דף המצלמה פתוח ולבדוק את הרשת האלחוטית.
web-camera-hidden = המסך נעול, או שדף המצלמה מוסתר. יש לפתוח שוב את הדף.
web-camera-interrupted = שיחה או יישום אחר תפסו את המצלמה. היא תחזור כשהם יסתיימו.
web-camera-turned = הטלפון סובב. יש להעמיד אותו שוב במקומו.
web-camera-unavailable = הדפדפן לא מצליח לפתוח את המצלמה. הסיבה כתובה על המסך שלו.

## The camera's page

web-camera-title = מצלמת הסביבון
web-camera-start = הפעלת המצלמה
web-camera-stop = עצירה
web-camera-switch = מעבר למצלמה אחרת
web-camera-try-again = ניסיון נוסף
web-camera-starting = המצלמה נפתחת. אם הדפדפן שואל, יש לאשר.
web-camera-ready = אפשר לסובב את הסביבון בתוך התמונה.
web-camera-spinning = מסתובב
web-camera-picture = התמונה מהמצלמה
web-camera-counts-for = הסיבובים כאן נספרים רק עבור { $names }.
web-camera-place-phone = יש להשעין את הטלפון על כוס או על ספרים, כ־30 ס״מ מעל השולחן, ולהטות אותו כלפי מטה. הדף הזה צריך להישאר פתוח.
web-camera-place-laptop = יש להטות את המסך קדימה עד שרואים את השולחן, ולסובב שם. מחשב שעומד על כמה ספרים קורא טוב יותר.
web-camera-may-sleep = הדפדפן הזה לא יכול להשאיר את המסך דולק. כדאי לכבות את הנעילה האוטומטית של הטלפון.
web-camera-private = התמונות נשלחות למחשב של השולחן, ומוצגות שם רק למנחה. אף תמונה לא נשמרת.
web-camera-denied = לדף הזה אין הרשאה למצלמה. יש לאשר אותה בהגדרות האתר, ליד הכתובת, ולנסות שוב.
web-camera-none = במכשיר הזה אין מצלמה.
web-camera-in-use = המצלמה לא נפתחת. יש לסגור שיחה או יישום שמשתמשים בה.
web-camera-needs-https = דפדפן נותן מצלמה רק לדף מאובטח. יש לסרוק את קוד המצלמה שעל מסך השולחן.
web-camera-lost-table = אין קשר עם השולחן. כדאי לבדוק את הרשת האלחוטית. הדף ממשיך לנסות.
web-seat-camera = קריאת הסיבובים שלי במצלמת הטלפון

## Inviting a phone to be the camera

web-invite-allow = לאפשר לטלפון להיות המצלמה
web-invite-code = קוד QR שהופך טלפון למצלמה
web-invite-scan = יש לסרוק בטלפון שמחובר לאותה רשת אלחוטית, ולאשר את המצלמה.
web-invite-scan-anywhere = יש לסרוק בטלפון, ולאשר את המצלמה.
web-invite-no-network = המחשב הזה לא מחובר לרשת. יש לחבר אותו לרשת האלחוטית.
web-invite-other-address = אם הקישור לא נפתח, אפשר לנסות כתובת אחרת
web-invite-renew = יצירת קוד חדש למצלמה
web-invite-renew-question = לנתק את הטלפונים שיש להם את הקוד הזה?
web-invite-renewed = מעכשיו צריך את הקוד החדש.
web-warning-comes = הטלפון יציג קודם אזהרה, כי המחשב של השולחן יוצר לעצמו אישור אבטחה. זה צפוי.
web-warning-iphone = אייפון
web-warning-iphone-title = חיבור זה אינו פרטי
web-warning-iphone-taps = יש להקיש על הצגת הפרטים, אחר כך על הקישור לביקור באתר, ולאשר.
web-warning-android = אנדרואיד
web-warning-android-title = החיבור שלך אינו פרטי
web-warning-android-taps = יש להקיש על הכפתור ״מתקדם״, ואחר כך על ההמשך אל האתר.

## The overlay for a stream

web-overlay-last-spin = הסיבוב האחרון
web-overlay-coins = מטבעות
web-overlay-pot = הקופה
web-overlay-gm = מנחה
web-overlay-refused = הקישור הזה כבר לא פותח את השולחן. יש להעתיק שוב את הקישור לשידור.

## The data folder

storage-cannot-write = אי אפשר לכתוב אל { $path }: { $cause }.
storage-cannot-read = אי אפשר לקרוא את { $path }: { $cause }.
storage-full = הדיסק מלא. יש לפנות בו מקום
storage-read-only = אין הרשאה לכתוב שם. יש לאפשר כתיבה לתיקייה, או לבחור אחרת בעזרת ‎--data
storage-failing = הדיסק מלא או תקול. יש לפנות בו מקום, או לבחור תיקייה אחרת בעזרת ‎--data
storage-busy = תוכנה אחרת כותבת לשם. יש לסגור אותה
storage-file-in-the-way = במקום שבו צריכה להיות תיקייה יש קובץ. יש לבחור תיקייה אחרת בעזרת ‎--data
storage-newer = הקובץ { $path } נכתב בגרסה חדשה יותר (תבנית { $found }; הגרסה הזאת מכירה עד { $known }), והוא נשאר כפי שהוא. יש לשדרג, או לבחור תיקייה אחרת בעזרת ‎--data.
storage-damaged = הקובץ { $path } פגום ({ $detail }), והוא נשאר כפי שהוא. { $cure }
storage-emptied = הקובץ { $path } רוקן, ולכן כל מה שהיה בו אבד והוא מתחיל מחדש. אם יש לכם עותק, עצרו את השולחן והחזירו אותו.
storage-restore = יש להחזיר עותק שלו, או להעביר אותו למקום אחר כדי להתחיל מחדש.

## No answer

no-answer-from-rules = שירות החוקים של השולחן '{ $table }' לא עונה. האם הוא פועל?
no-answer-from-host = שירות המכשירים של השולחן '{ $table }' לא עונה. האם הוא פועל?
no-answer-from-broker = אין קשר עם השולחן. { $why }

## The host daemon

device-busy = יותר מדי בקשות ממתינות. כדאי לנסות שוב בעוד רגע.
device-request-failed = הבקשה נכשלה באופן לא צפוי. הפרטים ביומן של שירות המכשירים.
device-which-host = לשולחן הזה יש כמה שירותי מכשירים. יש לציין באיזה מהם מדובר בעזרת 'host'.
source-choice-wrong = בחירת המכשירים שגויה. { $why }
source-watches-unknown = ב־'watches' מופיע '{ $source }', שלא נמסר ל־{ $flag }. יש לכתוב CAMERA=SPINNER, כל אחד בדיוק כפי שנמסר.
source-failed = תקלה לא צפויה ({ $error }).
source-too-many = אפשר לבחור עד { $most } מצלמות וסביבונים עם חיישן.
source-unknown = אין מכשיר כזה. יש: { $names }.
source-none-chosen = אין מכשיר כזה. לא נבחר אף מכשיר.
source-not-a-device = { $source } אינו בין המכשירים של המחשב הזה. קובץ או כתובת אפשר להוסיף רק בדף שפתוח באותו מחשב, או בהפעלה בעזרת { $flag }.
source-too-many-attached = כבר יש לשולחן { $most } טלפונים ודפדפנים שמשמשים כמצלמה. יש לסגור אחד מהם.
spin-no-picture = אין תמונה של הסיבוב הזה.
simulator-finished = הסביבון המדומה הגיע לסוף התסריט שלו.
simulator-busy = לסביבון המדומה כבר ממתינים { $most } סיבובים.
address-no-stream = זו אינה כתובת של שידור וידאו. יש להעתיק את כולה מאפליקציית המצלמה: היא מתחילה ב־http או ב־rtsp.
address-no-port = זו אינה יציאה טורית. דוגמאות: ‎COM3, /dev/ttyUSB0, socket://HOST:PORT, ble://NAME‎.
address-too-many = כבר נוספו { $most } כתובות. יש להסיר קודם אחת מהן.

## Test spins

paused-for-test = המשחק ממתין בזמן שמכינים את השולחן. הסיבובים הם רק לניסיון.
prompt-testing = המשחק ממתין בזמן שמכינים את השולחן.
because-testing = זה היה סיבוב ניסיון
not-testing = המשחק לא הושהה לצורך ניסיון.

## The page: cameras and spinners

devices-title = מצלמה וסביבון
devices-how = איך מסובבים
devices-way = { $way ->
    [camera] מצלמה
    [phone] טלפון
    [own] המצלמה של המחשב הזה
    [spinner] סביבון עם חיישן
    [tap] הקשה על האות
   *[sim] הדמיה
}
devices-way-help = { $way ->
    [camera] מצלמת רשת או שידור
    [phone] סורקים קוד ומשעינים אותו
    [own] הדפדפן יבקש רשות
    [spinner] מדווח בעצמו על האות
    [tap] לא צריך מצלמה
   *[sim] סביבון על המסך
}
devices-pick-one = בחרו דרך ונסו סיבוב. תמיד אפשר להקיש על האות.
devices-which-computer = באיזה מחשב?
devices-no-daemon = שירות המכשירים לא פועל, ולכן אין מצלמה, סביבון עם חיישן או הדמיה.
devices-no-dreidel = אין סביבון?
devices-paper = הדפיסו וקפלו אחד מנייר.
devices-which = { $kind ->
    [camera] איזו מצלמה?
   *[spinner] איזה סביבון?
}
devices-no-camera = לא נמצאה מצלמה. חברו אחת, או השתמשו בטלפון.
devices-use-phone = שימוש בטלפון כמצלמה
devices-another-phone = הצגת הקוד שוב
devices-look-again = חיפוש נוסף
devices-any-spinner = כל אחד, ב־USB או ב־Bluetooth
devices-add-address = { $kind ->
    [camera] הוספת כתובת של שידור
   *[spinner] הוספת יציאה טורית
}
devices-address = { $kind ->
    [camera] כתובת השידור
   *[spinner] היציאה הטורית
}
devices-add = הוספה
devices-remove = הסרה
devices-remove-question = להסיר לתמיד?
devices-trouble-reading = הקריאה לא מצליחה?
devices-camera-help = הגביהו את המצלמה והטו אותה אל השולחן, עם מנורה דולקת, כך שהסביבון ייראה גדול וחד.
devices-switch = { $name ->
    [mirror] התמונה הפוכה כמו במראה
    [accept_tosses] הטלה נספרת כסיבוב
   *[weak_spins] גם סיבוב קצר של ילדים קטנים נספר
}
devices-also-spinner = גם סביבון עם חיישן
devices-also-spinner-help = הרחיקו אותו מהתמונה, אחרת הסיבובים שלו ייספרו פעמיים.
devices-watches = המצלמה הזאת רואה סביבון עם חיישן
devices-watches-help = סיבוב ששניהם רואים נספר פעם אחת.
devices-whose = של מי זה?
devices-whose-help = הסיבובים נספרים רק למי שמסומנים. אם אין סימון, הם נספרים לכולם.
devices-picture = התמונה מהמצלמה
devices-opening = המצלמה נפתחת…
devices-video-ended = הסרטון נגמר.
devices-spinning = מסתובב
devices-in-view = { $count ->
    [0] אין סביבון בתמונה.
   *[other] בתמונה: { $dreidels }.
}
devices-parts = התחילו כל סיבוב בחלק שלכם בתמונה.
devices-test-spin = סיבוב ניסיון
devices-try-spin = נסו סיבוב
devices-try-spin-help = האות תופיע כאן. שום מטבע לא יזוז.
devices-it-works = { $letter }. זה עובד!
devices-spun-for = הוא הסתובב { $seconds } שניות.
devices-test-unsure = הסיבוב נקלט, אבל האות לא ודאית.
devices-try-again = נסו שוב.
devices-teach = ללמד את הסביבון שלכם
devices-teach-help = לסביבון ביתי, שחוק, או עם ציורים במקום אותיות. הראו כל פאה כמה פעמים.
devices-teach-name = איך קוראים לו?
devices-teach-example = זה מהחימר
devices-has-pey = יש עליו פא במקום שין
devices-start-teaching = התחלת הלימוד
devices-replace = להחליף אותו
devices-shown = { $shown } מתוך { $needed }
devices-lay-it = הניחו אותו כשהאות { $letter } למעלה.
devices-turn-it = הזיזו וסובבו אותו, כשהאות { $letter } עדיין למעלה.
devices-every-face = אלה כל הפאות.
devices-lesson-help = הוציאו סביבונים אחרים מהתמונה, והרחיקו את היד.
devices-this-is = זו { $letter }
devices-save = שמירת הסביבון
devices-start-again = מההתחלה
devices-taught-now = המצלמה מכירה עכשיו את „{ $name }”. סובבו אותו לפני הסגירה, והאות תופיע בתמונה.
devices-taught = סביבונים שנלמדו
devices-forget = מחיקה
devices-forget-question = למחוק לתמיד?
devices-camera-gone = המצלמה הזאת כבר לא מחוברת.
devices-trouble = תקלה במכשיר
devices-dead = { $kind ->
    [camera] תקלה במצלמה
    [spinner] תקלה בסביבון עם החיישן
   *[other] תקלה במכשיר
}{ $count ->
    [0] { "" }
   *[other] { " " }של { $names }
}.
devices-dead-help = בינתיים אפשר להקיש על האותיות.
devices-no-phone = הטלפון שאמור להיות המצלמה אינו מחובר.
devices-daemon-gone = המצלמות והסביבונים עם החיישן הפסיקו לפעול.
devices-mend = להגדרות

## The camera: advice on the picture

camera-angle = זווית המצלמה: { $degrees }° ממבט ישר מלמעלה
camera-advice-dark = התמונה חשוכה מדי. הדליקו מנורה.
camera-advice-blurred = התמונה מטושטשת. נגבו את העדשה, או הזיזו את המצלמה עד שהאות תהיה חדה.
camera-advice-far = הסביבון קטן מדי בתמונה. קרבו את המצלמה.
camera-advice-glare = השתקפות אור מסתירה את האות העליונה. הזיזו את המצלמה כך שלא תפנה אל המנורה או אל החלון.
camera-advice-slow = מגיעות מעט מדי תמונות, וסיבובים עלולים להתפספס. הוסיפו אור, התקרבו לנתב האלחוטי, או סגרו תוכנות אחרות.
camera-advice-low = המצלמה נמוכה מכדי לראות את האות העליונה. העמידו אותה על כמה ספרים והטו אותה עוד כלפי מטה.

## The camera: a spin with no result

camera-missed-left = הסביבון יצא מהתמונה. אם ייפול מחוץ לתמונה, הקישו על האות או סובבו שוב.
camera-missed-covered = יד הסתירה את הסביבון. הקישו על האות, או סובבו שוב.
camera-missed-caught = הסביבון נעצר לפני שנפל. סובבו שוב.
camera-missed-lost = המצלמה איבדה את הסביבון. הקישו על האות, או סובבו שוב.
camera-missed-tossed = זה נראה כמו זריקה, וזריקה אינה נחשבת. סובבו, או אפשרו זריקות בהגדרות.
camera-missed-weak = הסיבוב היה קצר מכדי להיחשב. סובבו שוב, או אפשרו סיבובים חלשים בהגדרות.
camera-missed-shaken = התמונה רעדה יותר מדי. הקישו על האות, והחזיקו את המצלמה יציבה.
camera-missed-interrupted = התמונה נקטעה באמצע הסיבוב. הקישו על האות, או סובבו שוב.

## The camera: why a spin is unsure

camera-unsure-letter = המצלמה לא הצליחה לזהות את האות.
camera-unsure-cocked = הסביבון אינו שוכב ישר על צדו.

## The camera: faults

camera-silent = המצלמה הפסיקה לשלוח תמונות. בדקו את הכבל או את היישום שלה, ושאף תוכנה אחרת אינה משתמשת בה.
camera-frozen = תמונת המצלמה קפאה. חשפו את העדשה, או חברו את המצלמה מחדש.
camera-missing = אין מצלמה { $camera }. חברו אותה, או בחרו מצלמה מתוך `dreidel camera list`.
camera-forbidden = אין הרשאה להשתמש בהתקן { $device }. הריצו `sudo usermod -aG video $USER` והתחברו מחדש.
camera-closed = אי אפשר לפתוח את מצלמה { $camera }. סגרו תוכנות אחרות שמשתמשות בה, ובדקו את `dreidel camera list`.
camera-closed-on-mac = { camera-closed } אפשרו למסוף להשתמש במצלמה בהגדרות המערכת > פרטיות ואבטחה > מצלמה.
camera-closed-on-windows = { camera-closed } אפשרו ליישומי שולחן העבודה להשתמש במצלמה בהגדרות > פרטיות ואבטחה > מצלמה.
camera-stream-no-ffmpeg = אי אפשר לפתוח שידור במחשב Mac עם מעבד Intel. בחרו בדף טלפון, או את המצלמה של המחשב הזה.
camera-stream-failed = לא מגיע וידאו מהכתובת { $address }. { $cause }
camera-stream-address = זו אינה כתובת שלמה. כתבו אותה כך: http://192.168.1.20:8080/video
camera-stream-name = אין מכשיר בשם הזה. בדקו את האיות, או השתמשו בכתובת המספרית שלו.
camera-stream-unreachable = אין תשובה. בדקו שהמצלמה דולקת ומחוברת לאותה רשת.
camera-stream-port = היציאה הזאת סגורה. הפעילו את יישום המצלמה, ובדקו את מספר היציאה.
camera-stream-password = שם המשתמש או הסיסמה שגויים או חסרים. כתבו אותם בכתובת כך: http://USER:PASSWORD@HOST
camera-stream-path = אין למצלמה שידור בנתיב הזה. בדקו ביישום שלה את סוף הכתובת.
camera-stream-page = זהו דף אינטרנט. פתחו אותו בדפדפן, והעתיקו את כתובת הווידאו שבו.
camera-stream-still = זוהי תמונה בודדת. השתמשו בכתובת הווידאו של המצלמה.
camera-stream-status = המצלמה עונה בשגיאה { $status }. סגרו צופים אחרים, או הפעילו אותה מחדש.
camera-stream-unknown = בדקו את הכתובת, את הסיסמה ושהיישום פועל.

## The camera: teaching

camera-no-picture = אין כרגע תמונה מהמצלמה.
camera-bad-name = תנו לסביבון שם באורך 1 עד { $most } אותיות.
camera-name-taken = המצלמה כבר מכירה סביבון בשם „{ $name }”. החליפו אותו, או בחרו שם אחר.
camera-nothing-shown = עדיין לא הוצג אף צד של „{ $name }”.
camera-lesson-none = לא רואים סביבון. הניחו אותו על השולחן, והרחיקו את היד.
camera-lesson-upright = הסביבון אינו שוכב על צדו. השכיבו אותו, והרחיקו את היד.
camera-lesson-several = רואים { $count } סביבונים, או דברים שדומים לסביבון. השאירו רק את זה שאתם מלמדים.
camera-lesson-fourth = על סביבון יש שין או פא, לא שתיהן. התחילו מחדש כדי להחליף.
camera-lesson-same = הצד הזה נראה בדיוק כמו הצד שהוצג בתור { $shown }. הפנו את { $wanted } כלפי מעלה.
camera-lesson-unfinished = יש להציג כל צד { $times } פעמים. נותר להציג: { JOIN($faces, by: ", ") }.
camera-not-taught =
    המצלמה אינה מכירה סביבון בשם „{ $name }”. היא מכירה עד כה: { $count ->
        [0] אף אחד
       *[other] { $known }
    }.

## Samples: why a board's lines or a trace cannot be used. Each follows a colon, and has no full stop.

samples-sensor-missing =
    { $sensor ->
        [a] התאוצה חסרה ב־"{ $line }"
       *[g] מהירות הסיבוב חסרה ב־"{ $line }"
    }. בכל דגימה נדרשים שלושת הצירים של מד התאוצה ושל הג'ירוסקופ
samples-column-missing = בכותרת "{ $line }" אין עמודה { $column }. הכותרת הרגילה היא { $header }
samples-header-unknown = הכותרת "{ $line }" אינה מובנת. יש לקרוא לעמודות כמו ב־{ $header }
samples-unit-unknown = יחידת המידה של העמודה "{ $column }" אינה מוכרת. אפשר להשתמש ב־g, mg, m/s² וב־deg/s, rad/s
samples-no-order = לא ברור מהו כל מספר ב־"{ $line }". יש להדפיס כותרת כמו { $header }, או רק את העמודות האלה
samples-unfit = ב־"{ $line }" אין מספר פשוט אחד לכל עמודה
samples-decimal-commas = נראה שב־"{ $line }" יש פסיקים עשרוניים. במקרה כזה יש להפריד בין העמודות בנקודה־פסיק או בטאב
samples-no-time = אין עמודת זמן. יש להוסיף אחת, כמו t_s או t_ms
samples-time-not-rising = הזמן אינו עולה משורה לשורה. יש לשמור על סדר השורות. אם העמודה הראשונה אינה הזמן, יש להוסיף כותרת עם שמות העמודות
samples-time-counts = הזמן עולה ב־1 בכל שורה, כמו מספר שורה. אם אלה אלפיות שנייה, יש לקרוא לעמודה t_ms
samples-time-unit = הזמן עולה ב־{ $step } בכל שורה, וזה לא מתאים ליחידה שבכותרת. בעמודה t_s הזמן הוא בשניות; אחרת יש לקרוא לה t_ms או t_us
samples-too-slow = מגיעות { $rate } דגימות בשנייה, ונדרשות 50 עד 500. יש לקצר את ההשהיה בלולאה, ולהדפיס פחות או בקצב שידור גבוה יותר
samples-pull =
    במנוחה נמדדת תאוצה של { $pull }, { $stated ->
        [1] וזו אינה תאוצת הכובד ביחידה שצוינה. בעמודה ax_g התאוצה היא ב־g; אחרת יש לציין את היחידה הנכונה, או לא לציין יחידה
       *[0] וזו אינה תאוצת הכובד באף יחידה. יש להדפיס תאוצה שכוללת את הכובד, לפני הסיבוב או תחת כותרת
    }
samples-never-still = החיישן אינו נח אף פעם, ולכן אי אפשר לזהות את היחידות. יש להניח לו לשנייה, או לציין יחידות בכותרת
samples-rotation-unit =
    מהירות הסיבוב אינה מתאימה ליחידה שצוינה: לפי כיוון הכובד, היא נמדדת { $looks ->
        [radians] ברדיאנים לשנייה
        [degrees] במעלות לשנייה
       *[counts] בערכים גולמיים
    }. יש לציין את היחידה הנכונה, או לא לציין יחידה
samples-rotation-unknown = מהירות הסיבוב גבוהה מדי לכל יחידה מוכרת. יש להדפיס אותה במעלות לשנייה
samples-gyro-dead = החיישן זז, אבל מהירות הסיבוב אינה משתנה. נדרש ג'ירוסקופ פועל
samples-narrow-range = הג'ירוסקופ נעצר ב־{ $dps } מעלות לשנייה, טווח צר מכדי להבחין בין סיבוב לתנועת יד. יש להגדיר טווח של 2000 מעלות לשנייה
samples-frozen = החיישן קפוא: כל הדגימות הן "{ $line }". יש לבדוק את החיווט, להעיר את החיישן בתוכנית ולאתחל את הלוח

board-traceback = התוכנית נעצרה עם "{ $line }". יש לתקן זאת ולאתחל את הלוח. OSError מעיד בדרך כלל על החיווט או על כתובת ה־I²C של החיישן
board-no-sensor = הלוח מודיע "{ $line }". יש לבדוק את החיווט, המתח וכתובת ה־I²C של החיישן, ולאתחל את הלוח
board-boot-loop = הלוח מופעל מחדש שוב ושוב, עם "{ $line }". כדאי לנסות כבל או ספק אחר, ולצרוב אותו שוב
board-prompt = הלוח ממתין בשורת הפקודה של פייתון, ואף תוכנית אינה רצה. יש לשמור אותה בשם main.py או code.py, או להריץ `dreidel spinner install`
board-baud-rate = מה שהלוח שולח אינו קריא. אם קצב השידור שלו אינו { $baud }, יש לציין אותו אחרי היציאה, כמו PORT@9600
board-other-text = הלוח מודיע "{ $line }", אבל אינו שולח דגימות. עליו להדפיס שורות של { $header }

## Traces

trace-unreadable = אי אפשר לקרוא את { $path } כהקלטת חיישן: { $why }.
trace-too-large = הקובץ גדול מ־{ $megabytes } מגה־בייט. יש לחלק אותו
trace-spreadsheet = זהו קובץ של גיליון אלקטרוני. יש לשמור אותו כ־CSV
trace-newer = הקובץ בפורמט { $version }, מגרסה חדשה יותר. יש לשדרג
trace-calibration = שורת הכיול אינה מתארת ארבעה צדדים שונים
trace-empty = אין בקובץ דגימות. כל שורה צריכה להכיל { $header }
trace-lines = שורה { $number } ועוד { $more } אינן דגימות: { $why }
trace-exists = { $path } כבר קיים. יש לבחור שם אחר.
trace-unwritable = אי אפשר לכתוב אל { $path }: { $cause }.

## Ports

port-cannot-open = אי אפשר לפתוח את { $port }: { $why }.
port-unplugged = הלוח שהיה ב־{ $port } נותק. יש לחבר אותו שוב.
port-no-such-board = לוח כזה אינו מחובר. כדאי לבדוק את הכבל
port-no-answer = אין מענה. כדאי לבדוק את הכתובת, ושהצד השני פועל
port-bad-url = הכתובת אינה תקינה. דוגמאות: socket://HOST:PORT, rfc2217://HOST:PORT, ble://NAME
port-busy = היציאה תפוסה. יש לסגור את מה שמשתמש בה: מסוף טורי, Thonny, Mu או פקודת `dreidel` אחרת
port-forbidden = אין הרשאה. יש לתת לחשבון הרשאה להשתמש ביציאה
port-forbidden-linux = אין הרשאה. יש להריץ `sudo usermod -aG { $group } $USER`, לצאת מהחשבון ולהיכנס שוב
port-missing =
    אין יציאה כזאת. יש לחבר את הלוח בכבל שמעביר נתונים (יציאות USB כאן: { $count ->
        [0] אין
       *[other] { JOIN($ports, by: ", ") }
    })
port-is-a-file = זו אינה יציאה טורית. הקלטה שמורה קוראים עם `dreidel read`

bluetooth-trouble = { $why }.
bluetooth-forbidden = מערכת macOS אינה מרשה למסוף הזה להשתמש בבלוטות'. יש להוסיף אותו בהגדרות המערכת, תחת פרטיות ואבטחה, ולהפעיל מחדש
bluetooth-no-answer = הבלוטות' אינו עונה. יש לקרב את הסביבון, או לכבות ולהדליק את הבלוטות'
bluetooth-failed = אי אפשר להשתמש בבלוטות' ({ $detail }). יש להדליק אותו ולהרשות לתוכנה להשתמש בו
bluetooth-out-of-reach = הוא אינו בטווח. יש לקרב אותו, לטעון אותו ולנתק אותו מכל מכשיר אחר
bluetooth-lost = קשר הבלוטות' אבד
bluetooth-no-uart = אין בו שירות Nordic UART

## A spinner

spinner-none-found = לא נמצא סביבון עם חיישן. יש לחבר אותו, או לקרב אותו כשהבלוטות' פועל. לוח חדש דורש קודם `dreidel spinner install`; לכל לוח אחר יש לציין את היציאה.
spinner-unusable = אי אפשר להשתמש ב־{ $name }: { $why }.
spinner-protocol = הוא משתמש בפרוטוקול { $found }, והתוכנה הזאת ב־{ $known }. יש לשדרג את התוכנה, או להתקין בו את הקושחה של הגרסה הזאת עם `dreidel spinner install`
spinner-stopped = { $name } הפסיק לענות. כדאי לבדוק את הסוללה, הכבל והמרחק.
spinner-says-nothing = { $name } פתוח, אבל לא מגיע ממנו דבר. כדאי לבדוק שזו היציאה הנכונה; סביבון חדש דורש `dreidel spinner install` ואתחול.
spinner-link-lost = הקשר עם { $name } אבד: הוא נותק, אותחל או התרחק.
spinner-sensor-dead = חיישן התנועה של { $name } אינו עונה. יש לאתחל את הלוח.
spinner-not-connected = הסביבון הזה אינו מחובר.
spinner-not-simulated = זהו סביבון אמיתי. מסובבים אותו ביד.
spinner-which = יש כמה סביבונים. יש לציין אחד בשדה 'spinner': { OR($identities) }.
spinner-bad-name = שם מכיל 1 עד { $most } תווים.
spinner-profile-cure = יש למחוק אותו, ואז לתת שם או לכייל מחדש.
spinner-named-advice = { $name }: { $advice }
spinner-advice-battery = הסוללה של הסביבון חלשה. יש לטעון אותה ב־USB.
spinner-advice-calibrate = הסביבון אינו מכויל, ולכן אינו מזהה אותיות. אפשר לכייל אותו בהגדרות.
spinner-advice-newer = הכיול נעשה בקושחה חדשה יותר. יש לשדרג ולהריץ `dreidel spinner install`.
spinner-advice-lost =
    הסביבון שכח את { $count ->
        [one] הסיבוב הישן ביותר
       *[other] { $count } הסיבובים הישנים ביותר
    } בזמן שאף שולחן לא האזין.
spinner-unsure-uncalibrated = הסביבון עדיין אינו מכויל.

calibration-same-side = זה הצד שהיה למעלה באות { face-name }. יש להפוך את הסביבון.
calibration-refused =
    הכיול לא השתנה: { $cause ->
        [letters] נדרשות האותיות נון, גימל, הא, ושין או פא
        [weight] כש{ $faces } למעלה החיישן לא מדד את הכובד. יש להניח את הסביבון על השולחן ולעזוב אותו
        [same] { $faces } היו אותו צד. יש להפוך את הסביבון בכל פעם
        [shape] אלה לא היו ארבעת הצדדים של סביבון. יש להשכיב אותו בכל פעם על שולחן ישר
        [restless] הסביבון לא נח. יש להניח אותו על שולחן יציב ולעזוב אותו
        [unfinished] לא הוצגו כל ארבע האותיות
        [radius] הרדיוס צריך להיות 0 עד 20 מ"מ
        [newer] בסביבון שמור כיול מקושחה חדשה יותר. יש לשדרג את התוכנה ולהתקין את הקושחה שלה
        [flash] הסביבון לא הצליח לכתוב לזיכרון. יש לאתחל אותו ולנסות שוב
       *[other] הסביבון מודיע '{ $why }'
    }.

## A spinner on the page

spinner-simulated = סביבון חיישן מדומה
spinner-battery =
    סוללה { $battery }%{ $charging ->
        [1] , בטעינה
       *[0] {""}
    }
spinner-standard-mounting = עד לכיול, האותיות נקבעות לפי צירי החיישן, והן עלולות להיות שגויות.
spinner-calibrate = כיול
spinner-calibrate-it = כיול הסביבון
spinner-rename = שינוי שם
spinner-name = איך קוראים לו?
spinner-save-name = שמירת השם
spinner-cancel = ביטול
spinner-has-pey = יש עליו פא במקום שין
spinner-lay-it = יש להשכיב אותו כשהאות { $letter } למעלה.
spinner-calibrate-help = מניחים אותו על שולחן ישר ועוזבים, בלי שכבל ירים אותו.
spinner-turns-itself = הסביבון המדומה מתהפך מעצמו.
spinner-this-is = זו { $letter }
spinner-measuring = לא להזיז…
spinner-face-done = נמדדה
spinner-calibrated = { $name } מכויל. אפשר לנסות סיבוב.
