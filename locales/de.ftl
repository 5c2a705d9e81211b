# Parbot in German, model-translated from en.ftl.

language-name = Deutsch
list-separator = {", "}
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-more = { $count } weitere
no-name = (kein Name)
former-member = Ex-Mitglied
cancel = Abbrechen
back = Zurück
cancelled = Abgebrochen. Nichts wurde geändert.
ask-again = Diese Frage war veraltet, daher ist nichts passiert. So steht es jetzt.
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
against-par = { $over ->
    [0] Par
   *[other] +{ $over }
}
time-seconds = { $seconds }s
time-minutes = { $minutes }min { $seconds }s
time-hours = { $hours }h { $minutes }min { $seconds }s
level = { $level ->
    [monday] Montag
    [tuesday] Dienstag
    [wednesday] Mittwoch
    [thursday] Donnerstag
    [friday] Freitag
    [saturday] Samstag
    [sunday] Sonntag
   *[hardest] Extrem
}

weekday = { $number ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
weekday-short = { $number ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
month = { $number ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
month-short = { $number ->
    [1] Jan
    [2] Feb
    [3] Mär
    [4] Apr
    [5] Mai
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Okt
    [11] Nov
   *[12] Dez
}
date = { $weekday }, { $day }. { $month }
date-short = { $weekday }, { $day }. { $month }
season-week = Woche vom { $day }. { $month }
season-month = { $month } { $year }
date-with-year = { $day }. { $month } { $year }

typed-today = heute, heut
typed-yesterday = gestern
typed-before-yesterday = vorgestern
typed-tomorrow = morgen
typed-this-week = diese Woche, dieser Woche
typed-last-week = letzte Woche, letzten Woche, letzter Woche, vorige Woche, vergangene Woche, Vorwoche
typed-this-month = dieser Monat, diesen Monat, diesem Monat
typed-last-month = letzter Monat, letzten Monat, voriger Monat, vorigen Monat, vergangener Monat, vergangenen Monat, Vormonat
typed-date-fillers = der, den, dem, des, am, vom, von, im
typed-year-marks = {""}
typed-month-marks = {""}
typed-day-marks = ter, ten, te, ster, sten, ste
typed-noon = Mittag, mittags
typed-midnight = Mitternacht, mitternachts
typed-before-noon = morgens, vormittags, früh, frueh, am Morgen, am Vormittag, in der Früh, in der Frühe, vorm.
typed-after-noon = nachmittags, abends, am Nachmittag, am Abend, nachm.
typed-at-night = nachts, in der Nacht
typed-half-past = {""}
typed-time-fillers = um, Uhr, Punkt, gegen, h, Std, min

title-practice = { $puzzle } · Übung: { $level }
title-climb = { $puzzle } · Stufe { $level }
title-own-position = { $puzzle } · deine Stellung, ungewertet
title-round = { $puzzle } · Brett { $board } von { $boards }
title-duel = { $puzzle } · Duell
board-reels-press = Mach alle Walzen gleich. Ein Klick dreht jede um ihren Abstand zur Taste. Nach { $highest } kommt 0.
board-bends-press =
    Bring alle Bögen auf 0. { $way ->
        [up] Ein Klick zieht dort 1 ab.
       *[down] Ein Klick addiert dort 1.
    } { $halves ->
        [nudge] Ein ½ braucht einen Stups.
       *[press] Ein ½ kostet die Klicks, die dabeistehen.
    }
board-bends-nudge =
    Ein Stups dreht eine Walze, für 2 Schläge. { $way ->
        [up] Ihr Bogen steigt um 1, die Nachbarn sinken um ½.
       *[down] Ihr Bogen sinkt um 1, die Nachbarn steigen um ½.
    }
board-dots = Falsche Weichen: { $wrong }. Stell sie um! Murmeln folgen den Pfeilen und stellen jede um.
board-dots-nudge = Falsche Weichen: { $wrong }. Murmeln folgen den Pfeilen und stellen jede um. Oder stups eine an, für 2 Schläge.
board-strokes = **Schläge { $strokes }** · Par { $par }
board-to-go = noch { $count }
board-best = Top { $strokes }
board-played = Züge: { $moves }
board-played-nothing = Züge: noch keine
board-turned = Gedreht: { $turns }
board-bends = Bögen: { $bends }
board-changed = Geändert: { $changes }
board-jumped = A sprang
board-flipped = Gekippt: { $gates }
board-welcome = Neu hier? Nimm den Schnellstart.
board-streak-ended = Neustart. Beste Serie: { days }.
board-clock = ⏱️ Zeit läuft. Zählt nur bei Gleichstand.
board-clock-round = ⏱️ Endet { $time }. Zeit bei Gleichstand.
board-clock-duel = ⏱️ Gegen { $name } · endet { $time }
board-missed = Die Liste löst es nicht. Sie wurde nicht gespielt und hat { $cost } Schläge gekostet. Ihr Ergebnis: `{ $position }`.
board-coaching-held-back = Hier gibt es keine Hilfe, solange ein gewertetes Brett dieser Größe offen ist. „Zurück“ bringt sie wieder.
board-try-is-full = Das wurde nicht gespielt, denn ein Versuch fasst { $limit } Züge. Nimm Züge zurück oder fang neu an, das kostet nichts.
board-list-played = Diese Liste hat es nicht gelöst. „Zurück“ nimmt sie ganz zurück.
unranked-peeked = Ungewertet: Du wolltest Spoiler zu diesem Rätsel sehen.
unranked-late = Ungewertet: Es ist schon beendet.
unranked-voided = Ungewertet: Ein Admin hat diesen Tag annulliert.
unranked-removed = Ungewertet: Ein Admin hat dieses Ergebnis entfernt.
unranked-excluded = Ungewertet: Ein Admin hat dich aus den Ranglisten dieses Servers ausgeschlossen.
unranked-spent = Ungewertet: Du hattest schon angefangen, bevor deine Daten gelöscht wurden.
unranked-in-public = Ungewertet.
hint = { $kind ->
    [nudge] 💡 Tipp: Stups **{ $move }**.
   *[press] 💡 Tipp: Klick **{ $move }**.
}
hint-undo = { $kind ->
    [nudge] 💡 Tipp: { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } zurück, dann Stups **{ $move }**
   *[press] 💡 Tipp: { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } zurück, dann Klick **{ $move }**
}
ask-hint = **Tipp nehmen?** Er kostet { $cost } Schläge und nennt einen besten nächsten Klick.
ask-hint-tries = **Tipp nehmen?** Er nennt den nächsten Schritt zum Par. Falls noch kein Tipp diesen Zug genannt hat, kostet er { $cost } Schläge, in diesem und jedem weiteren Versuch.
ask-hint-ends = **Tipp nehmen?** Er kostet { $cost } Schläge, danach könntest du dich also nicht mehr verbessern. Deine Partie wäre zu Ende, dein bestes Ergebnis bliebe.
ask-give-up-practice = **Aufgeben?** Du siehst dann die Lösung.
ask-give-up = **Aufgeben?** Du siehst dann die Lösung und bekommst keine Punkte. Eine zweite Partie gibt es nicht.
ask-answer-practice = **Lösung zeigen?** Damit endet dieses Brett.
ask-answer-climb = **Lösung zeigen?** Damit endet dieses Brett, und du steigst eine Stufe ab.
ask-answer-solved = **Lösung zeigen?** Dein bestes Ergebnis bleibt, aber du hast keinen weiteren Versuch.
ask-answer = **Lösung zeigen?** Du bekommst keine Punkte und hast keinen weiteren Versuch.
ask-forfeit = **Aufgeben?** Du siehst die Lösung und gibst das Duell verloren.
button-undo = Zurück
button-reset = Reset
button-type = Eintippen
button-hint = Tipp
button-take-hint = Tipp nehmen
button-keep-playing = Weiterspielen
button-give-up = Aufgeben
button-give-up-yes = Ja, aufgeben
button-answer = Lösung zeigen
button-answer-yes = Ja, zeigen
button-working = Rechenweg
button-hide-working = Rechenweg aus
button-start = Schnellstart
button-its-lesson = Lektion
button-web = Im Browser spielen
button-to-lesson = Lektion
switch-up = Klick +
switch-down = Klick -
switch-nudge-up = Stups +
switch-nudge-down = Stups -

form-title = Züge eintippen
form-board = Das Brett (nur zum Lesen)
form-moves = Deine Züge
form-example = Zum Beispiel: { $moves }
form-reels-key = Nach { $highest } kommt 0.
form-dots-holes = Löcher: { $holes }
form-dots-key = ✗ ist falsch
which-puzzle = Für welches Rätsel ist die Liste? Ich spiele sie auf dem Brett, und du kannst sie kostenlos zurücknehmen.
which-puzzle-costs = Für welches Rätsel ist die Liste? Löst sie es nicht, kostet das { $cost } Schläge.

result-par = ⛳ Mit Par gelöst!
result-solved = Gelöst!
result-unsolved = Nicht gelöst.
score = { $strokes ->
    [one] { $strokes } Schlag, Par { $par }
   *[other] { $strokes } Schläge, Par { $par }
}
score-gave-up = { $strokes ->
    [one] Nach { $strokes } Schlag aufgegeben; Par ist { $par }
   *[other] Nach { $strokes } Schlägen aufgegeben; Par ist { $par }
}
score-saw-answer = Lösung angesehen; Par ist { $par }
score-out-of-strokes = Eine Partie endet bei { $limit } Schlägen; Par ist { $par }
result-place = Bisher Platz { $place } von { $solvers }
result-final-place = Platz { $place } von { $solvers }
result-streak = 🔥 { days }
result-streak-best = 🔥 { days }, dein Rekord
result-streak-round = 🎉 **{ days } in Folge!**
result-streak-round-best = 🎉 **{ days } in Folge**, dein Rekord!
result-worse-try = Diesmal waren es { $strokes } Schläge, dein bestes Ergebnis bleibt also.
result-can-save = { $count ->
    [one] Du kannst noch { $count } Schlag sparen. Ein neuer Versuch kostet nichts.
   *[other] Du kannst noch { $count } Schläge sparen. Ein neuer Versuch kostet nichts.
}
result-hints-limit = Mit den Tipps, die du genommen hast, geht es nicht besser.
result-closed = Die Zeit ist um. Dein bestes Ergebnis bleibt.
result-duel-waits = Das Ergebnis erscheint spätestens { $time } im Kanal.
review-idea = Die Idee, die dir fehlte: **{ $idea }**
mistake-move = Größter Fehler: **{ $move }** bei Schlag { $stroke } (+{ $loss }).
mistake-undone = Größter Fehler: **{ $move }** bei Schlag { $stroke }, dann zurückgenommen (+{ $loss }).
mistake-hint = Am teuersten: ein Tipp bei Schlag { $stroke } (+{ $loss }).
mistake-list = Größter Fehler: eine falsche Liste bei Schlag { $stroke } (+{ $loss }).
button-retry = Verbessern
button-details = Details
button-share = Teilen
button-discuss = Besprechen
button-discuss-anyway = Beenden und besprechen
button-play = { $puzzle } spielen
button-leaderboard = Rangliste
button-another = Noch eins
button-harder = { $level } probieren
button-lesson = Lektion: { $name }
button-next-lesson = Nächste Lektion
button-next-course = { $puzzle } lernen
button-practise = Üben
button-lesson-again = Noch so eins
climb-goal = Par ohne Tipp bringt die nächste Stufe.
climb-new-idea = Neue Idee: **{ $name }**
climb-level = Stufe { $level }
climb-up = ⬆️ Aufstieg auf Stufe { $level }
climb-down = ⬇️ Zurück auf Stufe { $level }
climb-hinted = Weiter Stufe { $level }, wegen des Tipps
climb-top = 🏔️ Stufe { $level }, die höchste
climb-best = Rekord { $level }
share-unranked = ungewertet
share-posted = Deine Karte ist auf dem Weg nach { $channel }. Erneutes Teilen aktualisiert sie.
share-updated = Ich aktualisiere deine Karte in { $channel }.
share-failed = Mein letzter Versuch mit deiner Karte in { $channel } schlug fehl: { $cause }. Ich versuche es erneut.
share-copy = Kopiere den Text dieser Nachricht, um ihn anderswo zu teilen.
discuss-not-yet-title = Du kannst dich heute noch verbessern
discuss-not-yet = Der Thread ist voller Spoiler und daher für alle, die fertig sind. Wenn du jetzt beitrittst:
discuss-joined = Du bist in { $thread }. Züge sind dort willkommen.
discuss-solutions = { $name } ist vorbei

review-title = Details
review-scramble = Startstellung: `{ $position }`
review-strokes = Deine Schläge
review-more = … und { $count } mehr
review-lost = Wo das Par verloren ging
review-lost-presses = Unnötige Klicks: +{ $strokes }
review-lost-nudges = Unnötige Stupse: +{ $strokes }
review-lost-undone = Zurückgenommene Klicks: +{ $strokes }
review-lost-hints = Tipps: +{ $strokes }
review-lost-lists = Falsche Listen: +{ $strokes }
review-key = ✅ näher · ❌ nicht näher · ↩️ zurückgenommen · 💡 Tipp · 📝 falsche Liste
review-key-nudge = ✅ nichts verloren · ❌ kostete an dieser Stelle Schläge · 💡 Tipp
review-counts = Klicks pro Taste
review-you = Du
review-best = Par
review-picture = { $position }, Schritt für Schritt gelöst mit { $moves }.

post-ping = { $role } Die heutigen Rätsel sind da.
post-needs-embeds = Nur Buttons? Schalte unter Einstellungen › Chat die Linkvorschau ein.
post-first = Parbot ist Golf mit Rätseln, jeden Tag mit neuen Brettern. Par ist das bewiesen beste Ergebnis.
post-classic = Löse jedes mit möglichst wenigen Klicks.
post-nudge = Löse jedes mit möglichst wenigen Schlägen. Dein bester Versuch zählt.
post-race = **Renntag.** „Spielen“ zeigt deine eigene Startstellung und startet deine Uhr.
post-how = { $play } bis { $time }
post-heading = { $puzzle } · Par { $par }
clue-nudges =
    { $count ->
        [0] Kein Stups
        [1] Ein Stups
        [2] Zwei Stupse
        [3] Drei Stupse
       *[other] { $count } Stupse
    }
clue-nudges-last = Stupse zuletzt
clue-steering = Lenk eine Murmel
post-solvers = 👥 { $count }× gelöst · { $atpar }× mit Par
post-sealed = { $board }, verdeckt
post-footer-race = Die wenigsten Schläge gewinnen, bei Gleichstand zählt die Zeit.
post-footer-reply = Oder antworte mit Zügen und Ping.
post-footer-spoiler = Oder antworte mit Zügen als ||Spoiler|| und mit Ping.
post-picture = { $puzzle }: { $position }, Par { $par }.
button-how = So geht’s
recap-title = Rückblick auf { $date }
recap-champions = { $count ->
    [one] 🏆 Champion ({ $season }): { $names } ({ $points })
   *[other] 🏆 Champions ({ $season }): { $names } ({ $points })
}
recap-more-divisions = Weitere Ligen: { $count }, in `/leaderboard`
recap-voided = Dieser Tag wurde annulliert. Er zählt nicht und unterbricht keine Serie.
recap-best = Bestwert { $strokes }
recap-streak = 🔥 Serie des Servers: { days }
recap-idea = { $idea }: `{ $nudges }`
recap-solution = Weg zum Par: `{ $moves }`
recap-nobody = Keine gewerteten Lösungen.
recap-race = Alle hatten ihre eigene Startstellung.

reply-solves-nothing = Die Liste löst keins der heutigen Rätsel. Sie hat nichts gekostet.
reply-solves-nothing-last = Die Liste löst keins der heutigen Rätsel. Sie hat keinen Schlag gekostet, aber heute nehme ich keine Antworten mehr von dir an. Nutze „Spielen“ oder `/submit`.
reply-restricted = Heute nehme ich keine Antworten mehr von dir an. Nutze „Spielen“ oder `/submit`.
reply-unreadable = Teil { $number } der Liste kann ich nicht als Zug für heute lesen. Das hat nichts gekostet. `/submit` sagt dir privat, warum.
reply-no-nudges = Die Liste enthält einen Stups, aber auf den heutigen Brettern gelten die klassischen Regeln ohne Stupse. Das hat nichts gekostet.
reply-wrong-list = { $puzzle }: Die Liste löst es nicht. Sie hat keinen Schlag gekostet.
reply-finished = { $puzzle }: Damit bist du schon fertig.
reply-race = Im Rennen zählen Antworten nicht. Mit „Spielen“ bekommst du deine eigene Startstellung.
reply-round-solved = Das löst dein Brett der Runde oder des Duells, und es zählt.
reply-round-over = Das löst ein Brett, dessen Runde oder Duell für dich vorbei ist. Es ändert kein Ergebnis.
reply-role-mentioned = Das erwähnt meine Rolle und nicht mich, daher kann ich es nicht lesen. Stehen Züge darin, wähl im Menü der Nachricht **Apps** › **{ command-submit-this }**.
reply-pointer = Ich poste jeden Tag neue Rätsel. Tippe auf „Spielen“ oder beginne mit der Anleitung.
reply-please-delete = Ich konnte deine Nachricht nicht löschen. Bitte lösch sie, denn sie könnte die Lösung verraten.
submit-this-no-moves = In dieser Nachricht finde ich keine Lösung für ein offenes Tagesrätsel. `/submit` sagt dir, was an einer Liste nicht stimmt.
submit-this-not-yours = Diese Nachricht ist nicht von dir. Du kannst nur deine eigenen einreichen.

table-name = Rangliste
table-all-time = gesamt
table-with-year = { $when } { $year }
table-streaks = Rangliste · laufende Serien
table-rule-day = Punkte und Schläge über Par.
table-rule-race = Punkte und die Zeit, die bei Gleichstand zählt.
table-rule-times = Die Zeit ist die Summe der Rennzeiten und zählt bei Gleichstand.
table-rule-week = Punkte. Pro Person zählen die besten { $days } Tage.
table-rule-spare = Die übrigen Tage, in Klammern, entscheiden bei Gleichstand.
table-rule-all = Punkte. Jeder Tag zählt.
table-rule-streak = In Folge gelöste Tagesrätsel.
table-streak-any-puzzle = Für eine Serie zählt jedes der beiden Rätsel, daher gibt es nur eine Tabelle.
table-players = { $count ->
    [one] { $count } Person.
   *[other] { $count } Personen.
}
table-page = Seite { $page } von { $pages }.
table-not-on-it = Du stehst noch nicht in dieser Tabelle.
table-empty-open = Noch keine gewerteten Lösungen. Mach mit { $play } den Anfang.
table-empty-paused = Keine gewerteten Lösungen. Das Tagesrätsel ist pausiert.
table-empty-voided = Keine gewerteten Lösungen. Dieses Tagesrätsel wurde annulliert.
table-empty-closed = Keine gewerteten Lösungen, und gerade ist kein Tagesrätsel offen.
table-empty-past = Keine gewerteten Lösungen.
table-empty-no-daily = Damals gab es hier kein Tagesrätsel.
table-empty-future = Das liegt noch in der Zukunft.
table-champions = { $name } · Ruhmeshalle
table-rule-champions = 🏆 Wochensiege. 👑 Monatssiege.
table-empty-champions = Noch keine Woche hatte einen Champion.
table-ratings = Rangliste · Duelle
table-rule-ratings = Rating und gewertete Duelle. Nötig sind { $count }, eins davon in den letzten { $days } Tagen.
table-empty-ratings = Noch steht hier niemand. `/duel` startet ein Duell.
button-post = Posten
table-empty-streaks = Gerade hat niemand eine Serie.
division = Liga { $number }
division-newcomers = Neulinge
division-up = ⬆️ Aufgestiegen: diese Woche **{ $division }**.
division-down = ⬇️ Diese Woche spielst du in **{ $division }**.
division-into = 🏅 Deine Tabelle diese Woche: **{ $division }**
division-place = { $division }: Platz { $place } von { $members }
division-gap = { $points } hinter { $name }
division-gap-none = Punktgleich mit { $name }, aber dahinter
division-one-above = dem Platz über dir
button-division = Meine Liga
button-previous = Zurück
button-next = Weiter
button-today = Heute
button-week = Woche
button-month = Monat
button-all = Gesamt
button-streaks = Serien
button-champions = Sieger
button-duels = Duelle
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
stats-title = Statistik
stats-none = Für { $name } gibt es hier noch keine gewerteten Lösungen.
stats-points = **Punkte:** Woche { $week } · Monat { $month } · Gesamt { $all }
stats-best-days = In einer Woche zählen die besten { $days } Tage.
stats-streak = **Serie:** { $days } · Rekord { $best }
stats-divisions-won = **Ligasiege:** { $count }
stats-level = **{ $puzzle }:** Stufe { $level } · Rekord { $best }
stats-at-par = { $solves ->
    [one] **Mit Par:** { $percent } %, { $count } von { $solves } Lösung
   *[other] **Mit Par:** { $percent } %, { $count } von { $solves } Lösungen
}
stats-rating = { $count ->
    [one] **Duell-Rating:** { $rating } nach { $count } Duell
   *[other] **Duell-Rating:** { $rating } nach { $count } Duellen
}
calendar-weekdays = M D M D F S S
calendar-key = Jeder Tag zeigt { $puzzles }: ★ ist Par, +2 sind zwei Schläge darüber.
calendar-picture = Ergebnisse nach Tagen. { $days }
button-days = Tage { $first }–{ $last }
past-moves = Deine Züge: `{ $moves }`
past-missed = Dieses hast du verpasst. Du kannst es noch ungewertet spielen.
button-review = { $puzzle }: Analyse
button-practise-puzzle = { $puzzle } üben
button-calendar = Kalender
button-my-day = Mein Tag

solve-assumed-base = Ich habe Basis { $base } angenommen. Für eine andere häng z. B. „base 8“ an die Stellung an.
solve-solved = **Par 0.** Das ist schon gelöst.
solve-par = **Par { $par }:** `{ $moves }`
solve-unsolvable = **Unlösbar.** { $reason }
solve-nudges-held-back = Lösbar. Hänge `nudge` an die Stellung an, um zu fragen, wie.
solve-both = 
    -# Nur mit Klicks
    { $presses }
    -# Mit Stupsen, wie auf diesem Server
    { $nudges }
solve-no-explanation = Keine Erklärung
guard-title = Das könnte dir dein Rätsel verraten
guard-here = Ein gewertetes { $puzzle }-Brett dieser Größe ({ $board }) ist für dich noch offen. Schon eine ähnliche Stellung würde die Lösung verraten.
guard-finish-first = Spiel es erst zu Ende. Wenn du trotzdem weitermachst:
guard-if-anyway = Du kannst dich noch verbessern. Wenn du trotzdem weitermachst:
guard-in-another-server = { $name }, auf einem anderen Server
guard-loses-rank = { $when ->
    [before] Deine Partie bleibt für immer **ungewertet**. Du bekommst keine Punkte.
   *[after] Deine Partie ist jetzt ungewertet. Du kannst sie weiterspielen.
}
guard-loses-all = { $when ->
    [before] Deine Partie **endet**. Du bekommst keine Punkte.
   *[after] Deine Partie ist ohne Punkte beendet.
}
guard-keeps = { $when ->
    [before] Deine Partie **endet**, und deine { $points } bleiben.
   *[after] Deine Partie ist beendet, und deine { $points } bleiben.
}
button-solve-anyway = Trotzdem lösen
button-practise-anyway = Trotzdem üben

help-idea = Golf mit Rätseln. Löse jedes Tagesrätsel mit möglichst wenigen Schlägen. **Par** ist das bewiesene Minimum.
help-how-title = So geht’s
help-reels =
    Bring alle Walzen auf dieselbe Ziffer. Eine Taste dreht jede Walze um deren Abstand zur Taste.{ $rules ->
        [nudge] {" "}Der **Bogen** unter jeder Walze zählt die Klicks, die ihre Taste braucht, und ein ½ ruft nach einem Stups.
       *[classic] {""}
    }
help-dots = Stell jede eckige Weiche um. Eine Murmel folgt den Pfeilen und stellt jede Weiche auf ihrem Weg um.
help-scoring-title = Wertung
help-scoring-classic = Du hast eine gewertete Partie, und jeder Klick ist ein Schlag. Auch ein zurückgenommener Klick zählt. Ein Tipp kostet 2 Schläge, ebenso eine eingetippte Liste, die das Rätsel nicht löst. Par bringt 100 Punkte, jede Lösung mindestens 10.
help-scoring-nudge = Ein Klick ist 1 Schlag. Ein **Stups** kostet 2 und bewegt nur eine Walze oder Weiche. Mit „Zurück“ bekommst du Schläge wieder, und deine beste Lösung des Tages zählt. Ein Tipp kostet 2 Schläge. Par bringt 100 Punkte, jede Lösung mindestens 10.
help-new-title = Neu hier?
help-new-classic = Mit Raten kommst du nicht weit, aber für jedes Rätsel gibt es eine einfache Methode. Die Lektionen zeigen sie dir.
help-new-nudge = Mit Stupsen allein schaffst du jedes Brett. Die Lektionen zeigen, wie du Schläge sparst.
help-play-title = Spielen
help-play =
    `/play` öffnet das heutige Brett
    `/submit` spielt eingetippte Züge wie `D+2 E-2`
    `/learn` hat kurze Lektionen und hakt sie ab
    `/practice` { $rules ->
        [nudge] führt über 20 Stufen, von einem Klick bis über den Sonntag hinaus
       *[classic] gibt dir ungewertete Bretter
    }
    `/solve` löst jede Stellung
help-compete-title = Wettkampf
help-compete =
    `/round` startet eine kurze Runde für alle
    `/duel` fordert jemanden heraus, mit einem Tag Zeit
    `/leaderboard` und `/stats` zeigen Rangliste und Champions
    `/remind` schickt eine Direktnachricht, bevor ein Tagesrätsel endet
help-divisions = `/leaderboard period:division` zeigt deine Liga dieser Woche
help-admins-title = Admins
help-admins =
    `/setup` legt Kanal, Uhrzeit und Regeln fest
    `/admin` pausiert, prüft, schließt aus, annulliert, stellt wieder her, exportiert und löscht
help-privacy-title = Datenschutz
help-privacy = Ich speichere deine ID, deinen Anzeigenamen, deine Züge und Ergebnisse. Die Admins dieses Servers können sie sehen. Dazu kommen deine Übungsstufen und Lektionen. Den Chat speichere ich nicht. `/mydata export` zeigt alles, `/mydata delete` löscht es. Die Daten eines Servers werden 30 Tage nach meiner Entfernung gelöscht. Probleme meldest du über den Kontakt in meinem Profil.
help-privacy-link = Datenschutzerklärung

remind-on = Erinnerungen sind an. Hast du bis 19:00 Uhr Serverzeit noch nichts gelöst, schicke ich dir eine Direktnachricht. Beginnt oder endet das Tagesrätsel um diese Zeit, kommt sie zwei Stunden vor dem Ende. Dafür musst du Direktnachrichten von diesem Server erlauben.
remind-from-next = Sie beginnen mit dem nächsten Tagesrätsel.
remind-off = Erinnerungen sind für diesen Server aus.
remind-refused = ⚠️ Ich konnte dir keine Direktnachricht schicken, daher sind deine Erinnerungen aus. Erlaube Direktnachrichten von diesem Server und nutze dann noch einmal `/remind`.
reminder = ⛳ Das Tagesrätsel in { $channel } endet um { $time }, und du hast es noch nicht gelöst.
reminder-last = Du hast eine Woche nicht gespielt, daher ist das die letzte Erinnerung. `/remind` auf dem Server schaltet sie wieder ein.
button-stop-reminders = Nicht mehr erinnern
mydata-export = Hier ist alles, was ich über dich speichere, von allen Servern.
mydata-export-part = Deine Daten sind zu groß für eine Datei. Hier ist ein Teil davon.
mydata-export-last = Hier ist der letzte Teil deiner Daten.
button-next-part = Nächster Teil
mydata-ask-title = Alle deine Daten löschen?
mydata-ask = Dein Name, deine Partien, Ergebnisse, Serien, Ratings, Übungsstufen, erledigten Lektionen und Erinnerungen verschwinden endgültig von **allen** Servern. Begonnene Tagesrätsel und Runden kannst du nicht neu anfangen.
button-delete-my-data = Meine Daten löschen
mydata-deleted = Deine Daten sind gelöscht.

setup-title = Parbot ist eingerichtet
setup-first = Das heutige Tagesrätsel erscheint gleich in { $channel }.
setup-again = Die heutigen Startstellungen werden in { $channel } noch einmal gepostet. Andere Änderungen gelten ab dem nächsten Tagesrätsel.
setup-unchanged = Änderungen an den Rätseln gelten ab dem nächsten Tagesrätsel.
setup-while-paused = Das Tagesrätsel pausiert, bis `/admin resume` wird nichts gepostet.
setup-stays-open = Das Tagesrätsel von { $date } bleibt bis { $time } offen.
setup-short = Das Tagesrätsel von { $date } ist kurz, von { $from } bis { $to }. Wer es verpasst, behält die Serie.
setup-new-time = Die neue Uhrzeit gilt ab diesem Beitrag: { $time }.
setup-skipped = Für { $dates } gibt es kein Tagesrätsel, weil der neue Zeitplan dann schon weiter ist. Keine Serie reißt.
setup-settings-title = Einstellungen
setup-settings =
    Kanal: { $channel }
    Uhrzeit: { $time } in `{ $zone }`
    Rätsel: { $puzzles }
    Modus: { $mode ->
        [race] Rennen (verdeckte Startstellungen, bei Gleichstand zählt die Zeit)
       *[open] Offen (eine Startstellung für alle)
    }
    Regeln: { $rules ->
        [classic] Klassisch (nur Klicks, ein Versuch)
       *[nudge] Mit Stupsen (alle kommen ans Ziel, der beste Versuch zählt)
    }
    Schwierigkeit: { $difficulty ->
        [gentle] Leicht
        [hard] Schwer
       *[standard] Normal
    }
    Pings: { $pings }
    Champion-Rolle: { $champions }
    Sprache der Beiträge: { $language }
setup-language-of-server = die des Servers
setup-no-role = keine
setup-nobody = niemand
setup-next-title = Nächster Beitrag
setup-paused = Pausiert bis `/admin resume`.
setup-role-title = ⚠️ Diese Rolle lässt sich nicht pingen
setup-role = { $role } kann nicht erwähnt werden und wird daher nicht benachrichtigt. Erlaube in den Einstellungen der Rolle allen, sie zu erwähnen.
setup-manage-messages = Optional: Mit „Nachrichten verwalten“ in dem Kanal lösche ich Antworten, die die Lösung verraten würden.
setup-threads = Optional: Mit „Private Threads erstellen“ und „Nachrichten in Threads senden“ in einem Textkanal bekommen alle, die fertig sind, einen Thread zum Reden.
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-embed-links = Links einbetten
permission-attach-files = Dateien anhängen
permission-read-message-history = Nachrichtenverlauf anzeigen

status-title = Status
status-last-title = Letzter Beitrag
status-none = Noch keiner.
status-void = { $date } (annulliert)
status-sent = { $time } in { $channel } gepostet.
status-about-to = Wird gleich gepostet.
status-waits-for-resume = In { $channel } nicht gepostet, da das Tagesrätsel pausiert.
status-retrying = ⚠️ Noch nicht gepostet: { $cause }. Ich versuche es weiter.
status-failed = ⚠️ Nicht gepostet: { $cause }. Behebe das und poste es dann mit `/setup`.
status-not-posted = Nicht gepostet.
failure-channel-gone = Der Kanal wurde gelöscht
failure-cannot-see = Ich sehe den Kanal nicht (Kanal anzeigen)
failure-missing-permissions = Mir fehlt im Kanal eine Berechtigung (Nachrichten senden, Links einbetten oder Dateien anhängen)
failure-message-gone = Die Nachricht wurde gelöscht
failure-day-closed = Der Tag endete, bevor ich posten konnte
failure-unreachable = Discord hat nicht geantwortet
failure-intercepted = Discords Netzwerk hat meine Anfrage abgewiesen
failure-timed-out = Die Moderation hat mir ein Timeout gegeben
failure-direct-messages-off = Das Mitglied nimmt keine Direktnachrichten an
failure-limited = Discord hat mich gebeten zu warten
failure-bad-token = Discord hat mein Token abgelehnt
failure-refused = Discord hat die Nachricht abgelehnt
failure-database = Ich konnte meine Datenbank nicht lesen
failure-fault = Es gab einen Fehler im Bot
admin-paused = Pausiert. Ein offenes Tagesrätsel läuft noch bis zu seinem Ende. Ein neues kommt nicht, und die freien Tage unterbrechen keine Serie.
admin-not-paused = Das Tagesrätsel pausiert nicht. Nächster Post: { $time }.
admin-paused-already = Das Tagesrätsel pausiert schon. `/admin resume` setzt es fort.
admin-resumed = Es geht weiter. Nächster Beitrag: { $time }.
admin-resumed-now = Es geht weiter. Das heutige Tagesrätsel kommt gleich. Nächster Beitrag: { $time }.
void-ask-title = { $date } annullieren?
void-ask = { $count ->
    [one] { $count } Ergebnis fällt aus der Rangliste, und der Tag unterbricht keine Serie. `/admin restore` macht das rückgängig.
   *[other] { $count } Ergebnisse fallen aus der Rangliste, und der Tag unterbricht keine Serie. `/admin restore` macht das rückgängig.
}
button-void = Tag annullieren
void-done = { $date } ist annulliert.
tables-continuing = Die Tabellen werden noch aktualisiert, das läuft von selbst.
remove-ask-title = Dieses Ergebnis entfernen?
remove-ask = Die Ergebnisse von { $name } am { $date } ({ $points }) fallen aus der Rangliste, ohne zweite Partie. `/admin restore` macht das rückgängig.
remove-ask-one = Das { $puzzle }-Ergebnis von { $name } am { $date } ({ $points }) fällt aus der Rangliste, ohne zweite Partie. `/admin restore` macht das rückgängig.
button-remove = Entfernen
remove-done = { $count ->
    [one] { $count } Ergebnis entfernt.
   *[other] { $count } Ergebnisse entfernt.
}
erase-ask-title = Daten dieses Servers löschen?
erase-ask = Einstellungen, Tagesrätsel und die Ergebnisse aller Mitglieder verschwinden endgültig, und es kommen keine Beiträge mehr. Mit `/admin export` sicherst du vorher die Ergebnisse.
button-erase = Alles löschen
erase-done = Die Daten dieses Servers sind gelöscht. Mit `/setup` fängst du neu an.
erase-continuing = Das Löschen ist vermerkt und läuft. Es wird von selbst fertig, auch wenn ich neu gestartet werde.
forget-ask-title = Daten dieses Mitglieds löschen?
forget-ask = Alles, was ich auf diesem Server über { $name } speichere, verschwindet endgültig.
button-forget = Löschen
forget-done = Die Daten des Mitglieds auf diesem Server sind gelöscht.
export-done = { $count ->
    [one] { $count } Ergebnis, neuester Tag zuerst.
   *[other] { $count } Ergebnisse, neuester Tag zuerst.
}
export-rest = Mehr passt nicht in eine Datei: `/admin export until:{ $date }` liefert die älteren.

status-role-title = ⚠️ Die Champion-Rolle ließ sich nicht ändern
status-ping-gone-title = ⚠️ Die Ping-Rolle wurde gelöscht
status-ping-gone = Beiträge pingen jetzt niemanden. Mit `/setup ping_role:` wählst du eine andere.
status-actions-title = Letzte Admin-Aktionen
status-participation-title = Gespielt · neu · gelöst
status-excluded-title = Ausgeschlossene Mitglieder
status-doubtful-title = Schneller, als ein Mensch lesen und tippen kann
status-doubtful = { $when } { $name } · { $puzzle }, Par { $par }, in { $time }
role-problem-gone = Die Rolle wurde gelöscht.
role-problem-managed = Discord verwaltet diese Rolle, daher kann niemand sie vergeben.
role-problem-rights = Die Rolle gibt Rechte, die man nicht mit einem Rätsel gewinnen darf: { $rights }.
role-problem-channel-rights = In { $channel } gibt die Rolle Rechte, die man nicht mit einem Rätsel gewinnen darf: { $rights }.
role-problem-invite = Mir fehlt die Berechtigung „Rollen verwalten“. [Gib sie mir](<{ $link }>) und nutze dann noch einmal `/setup`.
role-problem-above-bot = Die Rolle steht nicht unter meiner höchsten Rolle. Schieb sie in den Servereinstellungen nach unten.
role-problem-caller-lacks-permission = Dir fehlt die Berechtigung „Rollen verwalten“.
role-problem-above-caller = Die Rolle steht nicht unter deiner höchsten Rolle.
role-problem-second-factor = Dieser Server verlangt 2FA für die Moderation. Wem dieser Bot gehört, muss daher 2FA für das eigene Discord-Konto einschalten.
role-problem-unexplained = Discord hat abgelehnt, aus einem Grund, den ich nicht kenne.
role-not-taken-back = Ich konnte die Champion-Rolle nicht zurücknehmen. Ein Admin kann sie in den Servereinstellungen entfernen.
role-right = { $bit ->
    [0] Einladung erstellen
    [1] Mitglieder kicken
    [2] Mitglieder bannen
    [3] Administrator
    [4] Kanäle verwalten
    [5] Server verwalten
    [7] Audit-Log anzeigen
    [8] Very Important Speaker
    [10] { permission-view-channel }
    [11] { permission-send-messages }
    [12] Text-zu-Sprache-Nachrichten senden
    [13] Nachrichten verwalten
    [16] { permission-read-message-history }
    [17] Alle erwähnen
    [19] Server-Einblicke anzeigen
    [20] Verbinden
    [21] Sprechen
    [22] Mitglieder stummschalten
    [23] Ein- und Ausgabe von Mitgliedern deaktivieren
    [24] Mitglieder verschieben
    [27] Nicknames verwalten
    [28] Rollen verwalten
    [29] WebHooks verwalten
    [30] Ausdrücke verwalten
    [31] Anwendungsbefehle verwenden
    [32] Redeanfrage
    [33] Events verwalten
    [34] Threads verwalten
    [35] Öffentliche Threads erstellen
    [36] Private Threads erstellen
    [38] Nachrichten in Threads senden
    [39] Aktivitäten nutzen
    [40] Mitglieder im Timeout
    [41] Einblicke in Server-Abos anzeigen
    [43] Ausdrücke erstellen
    [44] Events erstellen
    [48] Sprachkanalstatus festlegen
    [50] Externe Apps verwenden
    [51] Nachrichten anheften
    [52] Slow-Modus umgehen
   *[other] Berechtigung Nummer { $bit }
}
restore-results = { $count ->
    [one] { $count } entferntes Ergebnis von { $date } zählt wieder.
   *[other] { $count } entfernte Ergebnisse von { $date } zählen wieder.
}
restore-day = { $date } ist nicht mehr annulliert.
restore-player = Die Ergebnisse von { $name } am { $date } zählen wieder.
restore-still-removed = { $count ->
    [one] { $count } Ergebnis dieses Tages ist noch entfernt, `/admin restore` holt es zurück.
   *[other] { $count } Ergebnisse dieses Tages sind noch entfernt, `/admin restore` holt sie zurück.
}
exclude-done = { $name } ist von Rangliste, Champions, Runden und Ratings ausgeschlossen. Nichts wurde gelöscht, und `/admin include` hebt das auf.
exclude-already = { $name } ist schon ausgeschlossen.
include-done = { $name } steht wieder in der Rangliste, mit allen Ergebnissen.
include-already = { $name } ist nicht ausgeschlossen.
inspect-title = Partien am { $date }
inspect-no-board = Als Liste geschickt, ohne das Brett zu öffnen. Die Uhr beginnt dort.
inspect-unsolved = Noch nicht gelöst
inspect-timing-only = Nur die Zeiten, da dies für dich noch offen ist.

round-title = 🏁 Runde
round-result-title = 🏁 Runde · Ergebnis
round-terms = { $count ->
    [one] { $puzzle } · { $level } · Par { $pars }
   *[other] { $puzzle } · { $level } · { $count } Bretter, Par { $pars }
}
round-open = { $host } hat sie gestartet. Sie endet { $time }.
round-players = { $count ->
    [0] Noch niemand ist dabei.
   *[other] Dabei: { $names }
}
round-footer = „Mitmachen“ zeigt deine eigene Startstellung und startet deine Uhr. Erst zählen die Punkte, dann die Zeit.
round-unsolved = nicht gelöst
round-nobody = 🏁 Bei der Runde von { $host } hat niemand mitgemacht.
round-over = 🏁 Die Runde von { $host } ist vorbei. Das Ergebnis steht weiter unten.
round-winners =
    { $count ->
        [one] 🥇 { $names } gewinnt die Runde.
       *[other] 🥇 { $names } gewinnen die Runde.
    }
round-no-winner = Niemand hat ein Brett gelöst.
round-total = Gesamt: { $figures }
round-not-opened = nicht geöffnet
round-closes = Sie endet { $time }.
round-started = Deine Runde wird hier gepostet. Sie endet { $time }.
round-ended = Die Runde ist beendet.
duel-title = ⚔️ Duell
duel-invitation = { $opponent }, { $host } fordert dich zum Duell heraus.
duel-invited = Die Einladung verfällt { $time }.
duel-rules = Spielt binnen eines Tages nach dem Annehmen. Beide haben 15 Minuten ab dem Öffnen ihres Bretts. Erst zählen die Schläge, dann ein Vorsprung von über 10 Sekunden.
duel-rated = Gewertet, wenn beide ihr Brett öffnen.
duel-accepted = { $host }, { $opponent } hat dein Duell angenommen. Es endet { $time }. „Spielen“ startet deine Uhr.
duel-open = { $host } gegen { $opponent }. Das Duell endet { $time }.
duel-declined = ⚔️ { $opponent } hat die Einladung von { $host } abgelehnt.
duel-lapsed = ⚔️ Die Einladung von { $host } an { $opponent } ist verfallen.
duel-withdrawn = ⚔️ { $host } hat die Einladung an { $opponent } zurückgezogen.
duel-over = ⚔️ { $host } gegen { $opponent } ist vorbei. Das Ergebnis steht weiter unten.
duel-winner = 🥇 { $name } gewinnt.
duel-draw = Unentschieden.
duel-unfinished = Niemand ist fertig geworden, also wird nichts gewertet.
duel-solve = { $strokes ->
    [one] { $strokes } Schlag · { $time }
   *[other] { $strokes } Schläge · { $time }
}
duel-rating = Rating { $before } → { $after }
duel-absent = nicht gespielt
duel-you-won = 🥇 Du hast das Duell gewonnen.
duel-they-won = Das Duell ging an { $name }.
duel-unrated-friendly = Ungewertet: Pro Paar und Tag zählen nur die ersten zwei Duelle.
duel-unrated-unplayed = Ungewertet, weil nur ein Brett geöffnet wurde.
duel-unrated-offline = Ungewertet, weil ich zwischendurch offline war.
duel-unrated-struck = Ungewertet.
duel-sent = Deine Einladung wird hier gepostet. Ich erwähne dich, sobald sie angenommen ist.
duel-off = Das Duell ist abgesagt.
duels-none = Du hast kein offenes Duell. Gib bei `/duel` einen `opponent` an, um eins zu starten.
duels-yours = **Deine Duelle** ({ $count } von { $most })
duels-accepted = Angenommen. Spiel, wenn du 15 Minuten hast: „Spielen“ zeigt dein Brett und startet deine Uhr.
duels-one-already = Ihr beide habt schon dieses offen.
duels-sent = Von dir eingeladen. Verfällt { $time }.
duels-received = Du bist eingeladen. Verfällt { $time }.
duels-to-play = Du bist dran. Endet { $time }.
duels-played = Du hast gespielt. Endet { $time }.
button-join = Mitmachen
button-my-result = Mein Ergebnis
button-next-board = Nächstes Brett
button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-play-now = Spielen
button-rematch = Revanche
button-done = Fertig
button-standing = Mein Stand
button-board = Brett { $number }
button-end-round = Runde beenden
error-round-too-large = Eine Runde hat höchstens 60 Minuten und 3 Bretter. Mit „Server verwalten“ sind es 4320 Minuten (drei Tage) und 10 Bretter.
error-round-one-at-a-time = In diesem Kanal läuft schon eine Runde. Dort kannst du mitmachen.
error-round-too-many = Du hast in der letzten Stunde sechs Runden und Einladungen gepostet. Die nächste geht { $time }.
error-round-cannot-post = Hier kann ich nicht posten. Runden und Duelle brauchen einen Textkanal, keinen Thread, in dem ich die Berechtigungen für das Tagesrätsel habe.
error-round-in-discussion = Dieser Thread ist für Gespräche über das Tagesrätsel. Starte Runden und Duelle in einem Kanal.
error-round-excluded = Ein Admin hat dich von Runden und Duellen auf diesem Server ausgeschlossen. `/practice` geht immer.
error-round-opponent-excluded = Dieses Mitglied kann auf diesem Server keine Duelle spielen.
error-round-yourself = Du kannst dich nicht selbst herausfordern. Wähle ein anderes Mitglied oder probier `/practice`.
error-round-bot = Bots spielen keine Duelle. Wähle ein Mitglied.
error-round-busy = Du hast fünf offene Duelle und Einladungen, mehr geht nicht. Beende erst eins oder sag es ab.
error-round-opponent-busy = Dieses Mitglied kann erst wieder ein Duell annehmen, wenn eins vorbei ist.
error-round-just-declined = Deine letzte Einladung an dieses Mitglied wurde nicht angenommen. Die nächste geht { $time }.
error-round-not-invited = Diese Einladung gilt einem anderen Mitglied. Mit `/duel` schickst du eine eigene.
error-round-not-your-duel = Dieses Duell spielen zwei andere Mitglieder. Mit `/duel` startest du ein eigenes.
error-round-not-accepted = Die Einladung wurde noch nicht angenommen.
error-round-accepted = Das Duell wurde schon angenommen. Tippe auf „Spielen“.
error-round-invitation-over = Diese Einladung gilt nicht mehr. `/duel` schickt eine neue.
error-round-closed = Das ist schon vorbei, und du hast nicht mitgespielt. `/round` startet eine neue Runde.
error-round-spent = Du hattest diese Runde begonnen, bevor deine Daten gelöscht wurden, und kannst nicht noch einmal mitmachen.
error-round-opponent-gone = Die Daten deines Gegenübers wurden gelöscht. `/duel` schickt eine neue Einladung.
error-round-gone = Diese Runde ist nicht mehr gespeichert. `/round` startet eine neue.
error-round-none-open = In diesem Kanal läuft keine Runde.
error-round-not-alone = Andere machen mit, also läuft die Runde bis zum Ende. Admins können sie beenden.

error-unknown = Diese Taste oder diesen Befehl kenne ich nicht. Vielleicht stammt das aus einer älteren Version. `/play` öffnet das heutige Brett.
error-not-in-server = Parbot spielt man auf Servern. Nutze den Befehl dort.
error-not-yours = Diese Taste gehört einem anderen Mitglied. `/play` öffnet dein eigenes Brett.
error-board-gone = Dieses Brett ist nicht mehr gespeichert. `/play` öffnet das heutige, `/practice` ein neues.
error-not-admin = Dafür brauchst du die Berechtigung „Server verwalten“.
error-too-fast = Zu schnell: Das wurde nicht gezählt. Warte kurz und mach dann weiter.
error-too-many-boards = Das sind viele neue Bretter in einer Minute. Spiel eins zu Ende oder versuch es gleich noch einmal.
error-not-set-up = Dieser Server hat noch kein Tagesrätsel. Ein Admin kann es mit `/setup` starten. `/learn` und `/practice` gehen schon.
error-still-erasing = Die alten Daten dieses Servers werden noch gelöscht. Nutze `/setup` in ein paar Minuten noch einmal.
error-paused = Das Tagesrätsel ist hier pausiert. `/practice` geht immer.
error-nothing-open = Kein Tagesrätsel ist offen. Das nächste: { $time }.
error-not-today = Heute gibt es kein { $puzzle }-Tagesrätsel. `/practice` hat neue Bretter.
error-closed = Das Tagesrätsel von { $date } ist beendet. Du kannst es noch üben, ungewertet.
error-old-post = Diese Nachricht ist veraltet, da die Daten dieses Servers seitdem gelöscht wurden. `/play` öffnet das heutige Brett.
button-practise-it = Jetzt üben
error-no-daily = Am { $date } gab es hier kein solches Tagesrätsel.
error-not-closed = Üben kannst du nur beendete Tagesrätsel. `/play` öffnet das heutige.
error-same-answer = So ein Übungsbrett habe ich gerade nicht. Probier eine andere Stufe.
error-needs-nudges = Klicks allein lösen dieses Tagesrätsel nicht, also gibt es keine klassische Form. Lass `rules` weg, um es zu üben.
error-which-board = Wähle nur eines von `level`, `date` und `position`.
error-position-of-other-puzzle = Das ist eine Stellung von { $puzzle }. Lass `puzzle` weg, um sie zu spielen.
error-finished = Mit diesem Tagesrätsel bist du schon fertig. `/play` zeigt dein Ergebnis.
error-play-first = Das ist ein Rennen, also haben alle ihre eigene Startstellung. Tippe erst auf „Spielen“, um deine zu sehen.
error-which-puzzle = Die Liste passt zu mehreren Rätseln. Schick sie noch einmal mit der Option `puzzle`. Sie hat nichts gekostet.
error-too-late-to-share = Ein Tagesrätsel kannst du bis einen Tag nach seinem Ende teilen.
error-discuss-no-rights = Ich kann im Kanal des Tagesrätsels keinen privaten Thread starten. Ein Admin kann mir in einem Textkanal „Private Threads erstellen“ und „Nachrichten in Threads senden“ geben und dann `/setup` ausführen.
error-discuss-cannot-add = Ich kann dich nicht zum Thread hinzufügen. Du musst seinen Kanal sehen können, und ich brauche dort „Nachrichten in Threads senden“.
error-discuss-deleted = Der Thread dieses Tages wurde gelöscht. Das nächste Tagesrätsel bekommt einen neuen.
error-discuss-locked = Ein Moderator hat den Thread dieses Tages gesperrt.
error-discuss-full = Der Thread dieses Tages hat so viele Mitglieder, wie Discord erlaubt.
error-discuss-too-many-threads = Dieser Server hat so viele offene Threads, wie Discord erlaubt. Ein Moderator kann einige schließen.
error-discuss-too-late = Dieses Tagesrätsel hat keinen Thread und ist für einen neuen zu lange vorbei.
error-discuss-not-now = Discord ließ mich den Thread gerade nicht öffnen. Versuch es in einer Minute noch einmal.
error-cost-nothing = Das hat nichts gekostet.
error-you-typed = Deine Eingabe: { $text }
error-other-puzzle = Die Liste ist laut Text für { $puzzle }, du hast sie aber an das andere Rätsel geschickt. Sie hat nichts gekostet.
error-no-moves = Die Liste enthält keine Klicks und hat nichts gekostet.
error-solves-no-board = Diese Liste löst kein offenes Brett deiner Runden und Duelle und kein Tagesrätsel. Das hat nichts gekostet. Eine Teillösung tippst du am Brett selbst ein.
error-does-not-solve = Diese Liste löst das Brett nicht. Sie hat nichts gekostet.
error-no-next-board = Dieser Link führt zu keinem anderen Brett. Mach in Discord weiter.
error-moves-for-any = Die Liste passt zu keinem der heutigen Rätsel und hat nichts gekostet.
error-date = { $text } kann ich nicht als Datum lesen. Schreib z. B. `14.03.2026`, `14. März` oder `gestern`.
error-date-ambiguous = { $text } kann { $first } oder { $second } sein. Schreib den Monat aus oder wähle einen Tag aus der Liste.
error-date-weekday = { $text } passt nicht zum Kalender: Der { $date } ist ein { $weekday }. Welchen Tag meinst du?
error-time = { $text } kann ich nicht als Uhrzeit lesen. Schreib z. B. `09:00`, `9 Uhr` oder `21:30`.
error-zone = Die Zeitzone { $text } kenne ich nicht. Nenne dein Land auf Englisch wie `Germany`, eine Hauptstadt wie `Berlin` oder eine Abweichung wie `UTC+2`.
error-zone-ambiguous = { $text } kann { $zones } sein. Nutze `/setup` noch einmal mit einer davon.
error-permissions = Mir fehlen in { $channel } diese Berechtigungen: **{ $permissions }**. Erteile sie und nutze dann noch einmal `/setup`. Nichts wurde geändert.
error-bad-channel = { $channel } ist gelöscht oder kein normaler Textkanal. Nutze `/setup` mit der Option `channel`. Nichts wurde geändert.
error-not-invited = Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann nicht posten. [Füge mich zum Server hinzu](<{ $link }>) und nutze dann noch einmal `/setup`.
error-database-lost = ⚠️ Das wurde **nicht gespeichert**: Meine Datenbank wurde im Betrieb gelöscht oder ersetzt. Ich nehme keine Züge an, bis mein Betreiber mich neu startet.
error-permissions-unknown = Discord hat mir meine Berechtigungen in dem Kanal nicht genannt. Nichts wurde geändert. Bitte versuch es noch einmal.
error-no-result = Diese Person hat am { $date } kein solches Ergebnis.
error-void-already = Das Tagesrätsel von { $date } ist schon annulliert.
error-nothing-to-restore = Für { $date } wurde nichts davon annulliert oder entfernt.
error-restore-day-first = { $date } ist ganz annulliert. Stell erst den Tag wieder her, ohne `player`.
error-no-attempts = Diese Person hat am { $date } kein Tagesrätsel und keine Runde begonnen.
error-bots-do-not-play = Bots spielen nicht, also gibt es nichts auszuschließen. Wähle ein Mitglied.
error-date-without-season = `date` geht nur mit dem Zeitraum `today`, `week` oder `month`.
error-no-divisions = In dieser Woche gibt es eine Tabelle für alle. Sie wird geteilt, sobald in der Vorwoche { $count } Mitglieder ein Tagesrätsel gelöst haben.
error-posted-table-just-now = Du hast gerade erst eine Tabelle gepostet. Warte eine Minute.
error-role = Ich kann { $role } nicht an Champions vergeben. { $problem } Nichts wurde geändert.
error-everyone = Ich pinge oder küre nie alle. Wähle eine andere Rolle oder die Option, die sie entfernt. Nichts wurde geändert.
error-not-saved = ⚠️ Das wurde **nicht gespeichert**: Ich konnte meine Datenbank nicht nutzen, also hat sich nichts geändert. Bitte versuch es gleich noch einmal.
error-apology = ⚠️ Tut mir leid, bei mir ist etwas schiefgelaufen. `/play` zeigt den Stand deines Bretts.
error-too-slow = Tut mir leid, ich war beim Öffnen zu langsam. Bitte tippe noch einmal darauf.

puzzle-name-reels = Walzen
puzzle-name-dots = Think-a-Dot
size-reels = { $reels } Walzen, Basis { $base }
size-dots = { $holes } Löcher
size-wrong-reels = Es müssen { $least } bis { $most } Walzen sein, nicht { $given }.
size-wrong-base = Die Basis muss { $least } bis { $most } sein, nicht { $given }.
size-wrong-holes = Es müssen { $least } bis { $most } Löcher sein, nicht { $given }.

unsolvable-dots = Jede Murmel wechselt oben und unten je einen Punkt. In diesen zwei Reihen müssen sich Start und Ziel also in einer geraden Zahl von Punkten unterscheiden. Hier ist die Zahl { $count }.
unsolvable-reels = In Basis { $base } müssen Walzen im Abstand 2 beide gerade oder beide ungerade sein, denn kein Klick ändert das.
unsolvable-reels-even = { unsolvable-reels } Hier ist Walze { $reel } gerade ({ $digit }), aber Walze { $other } ungerade ({ $other_digit }).
unsolvable-reels-odd = { unsolvable-reels } Hier ist Walze { $reel } ungerade ({ $digit }), aber Walze { $other } gerade ({ $other_digit }).

parse-error = { $cause } Beispiel: { $example }
parse-or = { $first } oder { $second }
parse-too-long = { $piece } ist zu lang: Erlaubt sind { $limit } Zeichen.
parse-no-position = Es fehlt eine Stellung.
parse-not-a-position = { $piece } ist keine Stellung.
parse-empty-cell = { $piece } hat ein leeres Feld. Füll es aus oder nimm es heraus.

parse-digits-after-base = { $piece } hat nach der Basis noch Ziffern.
parse-wrong-size = { $piece } passt auf kein Brett. { $reason }
parse-digit-too-high = In Basis { $base } kann eine Walze keine „{ $digit }“ zeigen: Sie geht nur bis { $highest }.
parse-no-base = { $piece } nennt keine Basis von { $least } bis { $most }.
parse-empty-place = { $piece } hat eine Lücke, wo eine Ziffer stehen sollte.
parse-not-a-digit = { $piece } ist keine Ziffer einer Walze.
parse-joined-digits = { $piece } kann eine Walze sein oder { $count }. Eine Walze zeigt eine Ziffer: Trenne alle oder keine.

parse-different-sizes = Der Start „{ $start }“ hat { $start_holes } Löcher, das Ziel „{ $target }“ aber { $target_holes }.
parse-many-arrows = { $piece } hat mehr als einen Pfeil.
parse-not-a-row = { $piece } ist keine Punktreihe: Schreib Y und B, oder L und R.
parse-missing-pattern = Auf einer Seite des Pfeils fehlt ein Muster.
parse-wrong-rows = { $piece } hat { $widths } Punkte, aber ein Muster hat Reihen mit 3-2-3, 4-3-4 oder 5-4-5, und zwischen zwei Muster gehört ein Pfeil.
parse-wrong-dot-count =
    { $count ->
        [one] { $piece } hat { $count } Punkt, aber ein Muster hat Reihen mit 3-2-3, 4-3-4 oder 5-4-5, und zwischen zwei Muster gehört ein Pfeil.
       *[other] { $piece } hat { $count } Punkte, aber ein Muster hat Reihen mit 3-2-3, 4-3-4 oder 5-4-5, und zwischen zwei Muster gehört ein Pfeil.
    }

parse-not-a-move = { $piece } ist kein Zug.
parse-stray = { $piece } ist kein Zug: Vorzeichen und Anzahl stehen hinter ihrer Taste.
parse-no-such-button = { $piece } ist hier kein Zug: Die Tasten sind A bis { $last }.
parse-too-many-presses = { $piece } hat zu viele Klicks: Erlaubt sind { $limit }.
parse-fraction = Die Anzahl in { $piece } ist keine ganze Zahl.
parse-dash-between-counts = In { $piece } kann ein Strich ein Minus sein oder nur trennen. Setz Leerzeichen zwischen die Anzahlen.
parse-wrong-number-of-counts = { $piece } nennt keine Taste und braucht daher für jede der { $buttons } Tasten eine Anzahl, hat aber { $count }.
parse-loose-minus = In { $piece } kann das Minus zu { $first } oder { $second } gehören. Schreib es direkt hinter seine Taste.
parse-dash-between-moves = { $piece } kann { $first }- und dann { $second } heißen, oder { $first }+ und dann { $second }. Gib jedem Zug sein Vorzeichen.
parse-many-directions = { $piece } hat mehr als eine Richtung.
parse-many-counts = { $piece } hat mehr als eine Anzahl.
parse-group = { $piece } gibt einer Gruppe eine Anzahl oder ein Vorzeichen. Schreib das an jeden Zug einzeln.
parse-long-dash = Der lange Strich in { $piece } kann ein Minus sein oder zwei. Schreib ein einfaches Minus und eine Anzahl.
parse-backtick = Der Backtick in { $piece } kann „rückwärts“ heißen oder nur Formatierung sein. Schreib für rückwärts ein Minus.
parse-count-or-total = Die letzte Zahl in { $piece } kann eine Anzahl oder die Summe der Schläge sein. Lass die Summe weg und schreib eine Anzahl direkt hinter ihre Taste.
parse-no-reverse = { $piece } geht rückwärts, aber das gibt es bei { $puzzle } nicht.
parse-nudge-not-allowed = { $piece } ist ein Stups, aber auf diesem Brett gelten die klassischen Regeln ohne Stupse.
parse-nudge-of-nothing = Nach { $piece } fehlt eine Walze oder Weiche.
parse-more-than-a-gate = { $piece } enthält mehr als die Nummer einer Weiche. Ein Stups stellt nur seine Weiche um, und jeder braucht ein eigenes N.
parse-no-such-reel = { $piece } nennt keine Walze: Die Walzen sind A bis { $last }.
parse-no-such-gate = { $piece } nennt keine Weiche: Die Weichen sind 1 bis { $last }, Reihe für Reihe von links oben.

explain-no-method = { $puzzle } hat keine erklärbare Methode.
explain-wrong-method = Die Methode { $method } passt nicht zu { $puzzle } ({ $size }). Nimm { $fitting }.

explain-table-start = Start
explain-table-target = Ziel
explain-table-after = danach
explain-table-marbles = Murmeln
explain-table-best = beste
explain-table-remainder = { $sum } (mod 8)

explain-reels-title = Walzen, schrittweise
explain-reels-solved = Alle Walzen zeigen schon dieselbe Ziffer, also ist kein Klick nötig.
explain-reels-first-counts = Die Reihenfolge der Klicks ist egal, du brauchst also nur eine Anzahl pro Taste. Für eine Taste, die nicht am Rand liegt, nimm ihre Walze und zieh den Mittelwert der beiden Nachbarn ab. Für A rechne im letzten und im ersten Walzenpaar links minus rechts, addiere beides und halbiere. Taste { $last } hebt nur A auf und bekommt 0. Das ergibt { $counts }.
explain-reels-whole-turns = { $base } Klicks auf eine Taste ändern nichts. Rechne also plus oder minus { $base }, wo das eine Anzahl näher an 0 bringt.
explain-reels-odd-base = Halbe Klicks gibt es nicht. Verschieb jede Anzahl mit .5 am Ende um { $half }, die halbe Basis, zur 0 hin und weiter. So wird sie ganz.
explain-reels-even-base = In einer geraden Basis wirken { $half } Klicks auf jeder Taste gleich, und zwei solche halben Drehungen heben sich auf. Rechne also plus oder minus { $half }, wo das eine Anzahl näher an 0 bringt.
explain-reels-even-base-with-ties = { explain-reels-even-base } Sind zwei gleich nah, nimm die positive.
explain-reels-check = Prüfe, wo die Walzen damit landen: { $reels }.
explain-reels-agree = { explain-reels-check } Alle sind gleich, die Anzahlen stimmen.
explain-reels-apart = { explain-reels-check } Sie liegen eine halbe Drehung auseinander. Ändere also eine Anzahl um { $half }, am besten die am weitesten von 0.
explain-reels-changed = { $rule } Das ergibt { $counts }.
explain-reels-unchanged = { $rule } Hier ändert sich nichts.
explain-reels-play = Klicke jede Taste so oft, wie ihre Anzahl sagt, bei negativer Anzahl rückwärts: { $moves }. Kürzer geht es nicht, also ist Par { $par }.

explain-dots-title = Think-a-Dot mit der Methode { $method }
explain-dots-solved = Die Punkte zeigen schon das Ziel, keine Murmel ist nötig.
explain-dots-patterns = Muster liest man von der oberen Reihe abwärts. Im Muster ist Y ein gelber Punkt und B ein blauer.
explain-dots-rows = Geh Reihe für Reihe nach unten, damit kein Schritt eine Reihe darüber verdirbt. { explain-dots-patterns }
explain-dots-counter = Nummeriere die Weichen wie gezeigt. Die Weichen 2, 4 und 6 zählen binär die Murmeln in Loch B, die Weichen 3, 5 und 7 die in Loch C. Jede Dreiergruppe zeigt also mit acht Murmeln alle ihre Muster. { explain-dots-patterns }
explain-dots-sides = Nummeriere die Weichen wie gezeigt. Stell zuerst die Weiche oben in der Mitte. Danach sind beide Seiten unabhängig: Loch A erreicht nie die Weichen 3, 5 und 8, Loch C nie die Weichen 1, 4 und 6. { explain-dots-patterns }
explain-dots-binary = Nummeriere die Weichen wie gezeigt. Diese Methode findet die Anzahlen ganz ohne Murmeln. Du musst nur wissen, welche Weichen nach rechts lenken: in den vier Ecken die blauen, sonst die gelben. { explain-dots-patterns }
explain-dots-top-row = Löse die obere Reihe mit einzelnen Murmeln: Wirf eine in jedes Loch mit falschem oberem Punkt.
explain-dots-middle-row = Löse die mittlere Reihe mit Paaren. Zwei Murmeln in einem Loch lassen die obere Reihe, wie sie ist, und wechseln die mittleren Punkte zu beiden Seiten des Lochs; am Rand nur einen.
explain-dots-bottom-row = Löse die untere Reihe mit Vierern. Vier Murmeln in einem Loch wechseln nur zwei untere Punkte: bei einem Loch am Rand die zwei an diesem Ende, sonst die zwei links und rechts davon.
explain-dots-watch-gate = Wirf eine Murmel in Loch { $hole }, wenn Weiche { $gate } nicht zum Ziel passt.
explain-dots-watch-gates = Wirf Murmeln in Loch { $hole }, bis die Weichen { $gates } alle zum Ziel passen.
explain-dots-dropped = { $rule } Hier heißt das { $moves }.
explain-dots-none-dropped = { $rule } Hier ist keine Murmel nötig.
explain-dots-centre-differs = Nur Loch B erreicht Weiche 2, die in Start und Ziel verschieden steht. Also bekommt Loch B 1.
explain-dots-centre-same = Nur Loch B erreicht Weiche 2, die in Start und Ziel gleich steht. Also bekommt Loch B 0.
explain-dots-score = Bewerte jedes Muster nach den Weichen, die nach rechts lenken: { $weight1 } für Weiche { $gate1 }, { $weight2 } für Weiche { $gate2 }, { $weight3 } für Weiche { $gate3 }, { $weight4 } für Weiche { $gate4 }. Modulo 8 gezählt erhöht eine Murmel in Loch { $hole } diesen Wert um 1, und eine in Loch B senkt ihn um 1. Nimm also Zielwert minus Startwert, addiere die Anzahl von Loch B und rechne plus oder minus 8, bis 0 bis 7 herauskommt: Loch { $hole } bekommt { $count }.
explain-dots-shorten = So erreichst du das Ziel mit { $moves }, in beliebiger Reihenfolge. Zwei Murmeln mehr in jedem Loch ändern nichts, acht weniger in einem auch nicht. Das ergibt drei weitere Lösungen. Die beste der vier ist { $best }. Kürzer geht es nicht, also ist Par { $par }.

explain-nudges-title = { $puzzle } mit Stupsen
explain-nudges-no-saving = Hier spart kein Stups etwas.
explain-nudges-alone = Stupse allein kosten { $by_nudges } Schläge, je 2. Das Beste ist { $par }.
explain-nudges-or-presses =
    { $by_presses ->
        [one] Klicks allein kosten { $by_presses } Schlag, mit { $moves }. { explain-nudges-alone }
       *[other] Klicks allein kosten { $by_presses } Schläge, mit { $moves }. { explain-nudges-alone }
    }
explain-nudges-needed = Klicks allein lösen das nicht. { explain-nudges-alone }
explain-nudges-idea = Die Idee: { $idea }.
explain-nudges-move = { $moves }. { $reason }
explain-nudges-price = { explain-nudges-move } Die nötigen Klicks gehen von { $before } auf { $after }.
explain-nudges-bends = Das sind die Bögen: die Klicks, die jede Taste braucht.
explain-nudges-bends-after = Das sind die Bögen, also die Klicks, die jede Taste braucht, am Start und nach den Stupsen.
explain-nudges-play = Spiel { $moves }. Kürzer geht es nicht, also ist Par { $par }.
explain-nudges-not-by-method = Die Methode { $method } passt hier nicht: Sie kommt ohne Stupse aus, die beste Lösung aber nicht. Diese Schritte zeigen stattdessen den Weg zu Par.

command-option-puzzle = Walzen oder Think-a-Dot
command-play = Das heutige Brett öffnen oder weiterspielen
command-submit-option-moves = Zum Beispiel D+2 E-2 oder A1 C4
command-submit-this = Als Lösung einreichen
command-submit = Eine eingetippte Zugliste im heutigen Tagesrätsel spielen
command-solve-option-position = Zum Beispiel 7 0 2 4 2 4 2 5 3 oder YBY/BB/YBY > BBY/BB/BYB
command-solve-option-explain = Den Rechenweg zeigen: Schritte oder eine Think-a-Dot-Methode
command-solve = Par und eine optimale Lösung für jede Stellung finden
command-practice-option-level = Ein Wochentag oder die schwerste Stufe; ohne Angabe: deine eigene
command-practice-option-rules = Mit Stupsen oder klassisch; ohne Angabe wie auf diesem Server
command-practice-option-date = Ein beendetes Tagesrätsel zum Ansehen oder Nachspielen, etwa 2026-03-14 oder gestern
command-practice-option-position = Eine beliebige Stellung zum Spielen, geschrieben wie bei /solve
command-practice = Ein ungewertetes Brett spielen, mit kostenlosen Tipps
command-learn = Ein Rätsel in kurzen Lektionen an echten Brettern lernen
command-leaderboard-option-period = Ohne Angabe: heute
command-leaderboard = Die Rangliste zeigen
command-stats-option-player = Ohne Angabe: du
command-stats = Punkte, Serien und aktuelle Form zeigen
command-remind-option-enabled = An oder aus
command-remind = Zwei Stunden vor Ende eines ungelösten Tagesrätsels eine Direktnachricht bekommen
command-mydata = Deine eigenen Daten, auf allen Servern
command-mydata-export = Alles herunterladen, was Parbot über dich speichert
command-mydata-delete = Alles löschen, was Parbot über dich speichert
command-help = Regeln, Befehle und Datenschutz
command-setup-option-channel = Wo gepostet wird; anfangs dieser Kanal
command-setup-option-time = Wann gepostet wird, z. B. 09:00 oder 18 Uhr; anfangs 09:00
command-setup-option-timezone = Eine Stadt oder Abweichung, z. B. Berlin oder UTC+2; anfangs UTC
command-setup-option-puzzles = Welche Rätsel gepostet werden; anfangs beide
command-setup-option-mode = Offen: eine Startstellung für alle. Rennen: verdeckte Stellungen, bei Gleichstand zählt die Zeit
command-setup-option-rules = Mit Stupsen: alle kommen ans Ziel, der beste Versuch zählt. Klassisch: nur Klicks, ein Versuch
command-setup-option-difficulty = Leichte, normale oder schwere Bretter; anfangs normal
command-setup-option-ping-role = Eine Rolle, die bei jedem Beitrag gepingt wird
command-setup-option-clear-ping-role = Keine Rolle mehr pingen
command-setup = Das Tagesrätsel auf diesem Server starten oder ändern
command-admin = Das Tagesrätsel auf diesem Server verwalten
command-admin-status = Letzten und nächsten Beitrag zeigen, und warum einer fehlschlug
command-admin-pause = Beiträge bis auf Weiteres pausieren
command-admin-resume = Wieder posten
command-admin-option-date = Ein Tag wie 14.03.2026 oder gestern; ohne Angabe: heute
command-admin-void = Einen Tag aus Rangliste und Serien streichen
command-admin-option-player = Wessen Ergebnis
command-admin-remove-result = Das Ergebnis einer Person streichen
command-admin-option-until = Der letzte Tag, der enthalten sein soll
command-admin-export = Die Ergebnisse als CSV herunterladen
command-admin-forget = Die Daten eines Mitglieds auf diesem Server löschen
command-admin-option-member = Das Mitglied oder die ID eines ehemaligen Mitglieds
command-admin-inspect = Züge, Tipps und Zeiten einer Person zeigen
command-admin-exclude = Ein Mitglied von Rangliste, Runden und Ratings ausschließen
command-admin-include = Ein ausgeschlossenes Mitglied wieder zulassen
command-admin-restore = Einen annullierten Tag oder ein entferntes Ergebnis wiederherstellen
command-admin-option-restore-player = Wessen Ergebnis; ohne Angabe: der ganze Tag
command-admin-end-round = Die Runde in diesem Kanal jetzt beenden
command-round = Eine kurze Runde starten, bei der hier alle mitmachen können
command-round-option-level = Ein Wochentag oder die schwerste Stufe; sonst die von heute, und mehrere Bretter steigen an
command-round-option-minutes = Wie lange sie offen bleibt; ohne Angabe: 10
command-round-option-boards = Wie viele Bretter jede Person bekommt; ohne Angabe: 1
command-duel = Ein Mitglied zu einem Brett herausfordern oder deine Duelle zeigen
command-duel-option-opponent = Wen du herausforderst
command-duel-option-level = Ein Wochentag oder die schwerste Stufe; ohne Angabe: mindestens Donnerstag
command-leaderboard-option-date = Ein vergangener Tag oder ein Tag aus einer früheren Woche oder einem früheren Monat
command-setup-option-champion-role = Eine Rolle für die Champions der Vorwoche; dafür brauche ich „Rollen verwalten“
command-setup-option-clear-champion-role = Champions keine Rolle mehr geben
command-setup-option-language = Die Sprache der Beiträge; anfangs die des Servers
choice = { $key ->
    [reels] Walzen
    [dots] Think-a-Dot
    [both] Beide
    [monday] Montag
    [tuesday] Dienstag
    [wednesday] Mittwoch
    [thursday] Donnerstag
    [friday] Freitag
    [saturday] Samstag
    [sunday] Sonntag
    [hardest] Extrem
    [today] Heute
    [week] Woche
    [month] Monat
    [all] Gesamt
    [streak] Serie
    [champions] Champions
    [division] Liga
    [rating] Rating
    [open] Offen
    [race] Rennen
    [nudge] Mit Stupsen
    [classic] Klassisch
    [gentle] Leicht
    [standard] Normal
    [hard] Schwer
    [steps] steps: der übliche Weg, für beide Rätsel
    [rows] rows: Think-a-Dot, Reihe für Reihe
    [counter] counter: drei Löcher, Diagonalen als Zähler
    [sides] sides: drei Löcher, erst die Mitte, dann die Seiten
    [binary] binary: drei Löcher, alle Anzahlen ausgerechnet
   *[auto] Automatisch
}
command-admin-erase = Alle Daten dieses Servers löschen

lesson-title = Lektion { $number } · { $name }
course-title = { $puzzle }: Lektionen
course-footer = { $count } von { $total } geschafft.
course-next = Weiter: { $name }
lesson-footer = { $puzzle }, Lektion { $number } von { $total }. Hier wird nichts gewertet.
lesson-start = { $puzzle } lernen
lesson-try = Los!
lesson-back = Zurück
lesson-skip = Weiter
lesson-not-solved = Das Brett ist nicht gelöst, und das macht nichts. Probier die Lektion noch einmal: Tipps sind hier gratis.
idea =
    { $key ->
        [flat] { lesson-flat-name }
        [sandwich] { lesson-sandwich-name }
        [hop] { lesson-hop-name }
        [ends] { lesson-ends-name }
        [over-the-top] { lesson-over-the-top-name }
        [lose-to-win] { lesson-lose-to-win-name }
        [follow] { lesson-follow-name }
        [top-gates] { lesson-top-gates-name }
       *[steering] { lesson-steering-name }
    }
lesson-flat-name = Flach klicken
lesson-flat-text = Unter jeder Walze steht ihr **Bogen**: die Klicks, die ihre Taste braucht, also zweimal **Klick +** für +2 und einmal **Klick -** für −1. Sind alle Bögen 0, sind alle Walzen gleich.
lesson-flat-alt = Der Bogen von B ist +2, der von A −1. Zweimal B+ und einmal A- bringen alle Bögen auf 0, und die Walzen sind gleich.
lesson-flat-task = Bring jeden Bogen auf 0: **Klick +** über 0, **Klick -** unter 0.
lesson-flat-par = Jeder Klick ist 1 Schlag, und weniger als Par geht nicht. Die letzte Walze wiederholt nur den Bogen von A, also räumt jedes Ende beide ab.
lesson-flat-over = Klick nur, wo ein Bogen steht, so oft wie angegeben und mit seinem Vorzeichen.
lesson-sandwich-name = Sandwich
lesson-sandwich-text = Ein **Stups** kostet 2 Schläge und ändert die Bögen daneben um ½, also stupse **die Walze zwischen zwei Halbwerten** in die Richtung, die weniger Klicks übrig lässt. Stehen zwei Halbwerte am Rand nebeneinander, stupse die Randwalze.
lesson-sandwich-alt = B und D haben je den Bogen −½. C wird runtergestupst, was beide abräumt, und einmal C- erledigt den Rest.
lesson-sandwich-task = Stupse zwischen den Halbwerten: **Stups +** über 0, sonst **Stups -**. Dann klick flach.
lesson-sandwich-par = Jetzt kannst du das Tagesrätsel spielen. Wo ein Halbwert seine Klicks anzeigt, lohnt ein Stups nur, wenn er mehr als 2 spart.
lesson-sandwich-over = Ein Stups räumt beide Halbwerte ab. Zurück ist gratis: Probier beide Richtungen und zähl die übrigen Klicks.
lesson-hop-name = Halbwerte hüpfen
lesson-hop-text = Ein Stups neben einem einzelnen Halbwert lässt ihn über die gestupste Walze **hüpfen**. Lass ihn auf einen anderen zuhüpfen, bis eine Walze dazwischen liegt, und stupse diese.
lesson-hop-alt = B und F haben Halbwerte. Ein Stups von C bringt den von B nach D, und ein Stups von E räumt dann beide ab.
lesson-hop-task = Stupse **C**, damit der Halbwert nach D hüpft, dann **E**. Probier beide Richtungen, dann klick flach.
lesson-hop-par = Ein Halbwert hüpft immer zwei Walzen weit, trifft also nur Halbwerte in geradem Abstand.
lesson-hop-over = Zwei Stupse reichten. Jeder geht in zwei Richtungen, vergleich also die Klicks, die alle vier Wege übrig lassen.
lesson-ends-name = Enden sind eins
lesson-ends-text = Die erste und die letzte Walze zeigen **einen Bogen**, den von A, also steht ein Halbwert, der auf ein Ende hüpft, auf beiden. Zwei Halbwerte, die sich in der Mitte nicht treffen, treffen sich dort.
lesson-ends-alt = C und D haben Halbwerte. Ein Stups von B bringt den von C nach A, und er erscheint auch unter F. Ein Stups von E räumt beide ab.
lesson-ends-task = Stupse **B**, damit der Halbwert auf die Enden hüpft, dann **E**. Probier beide Richtungen, dann klick flach.
lesson-ends-par = Auch ein Stups der Randwalze geht: Er bewegt einen Halbwert zwischen den Enden und der Walze daneben.
lesson-ends-over = Die zwei Halbwerte gehen mit je einem Stups über entgegengesetzte Enden. Vergleich die vier Arten, diese Stupse zu machen.
lesson-over-the-top-name = Über die Kuppe
lesson-over-the-top-text = Mit den Ziffern 0 bis 9 kommt ein Bogen, der über 2½ hinausgeht, von der anderen Seite zurück, und der von A **springt um 5**. Ist der von A groß, spart es Klicks, einen anderen großen Bogen über die Kuppe zu schicken.
lesson-over-the-top-alt = Der Bogen von A ist +5, der von B +2: scheinbar sieben Klicks. Dreimal B- bringt B über die Kuppe auf 0, und A springt auf 0.
lesson-over-the-top-task = Klick den inneren Bogen **in die falsche Richtung**, bis er bei 0 ankommt. Dann klick A flach.
lesson-over-the-top-par = Es lohnt, wenn der Bogen von A und ein anderer zusammen mehr als 5 Klicks kosten. Auch ein Stups kann einen Bogen über die Kuppe bringen.
lesson-over-the-top-over = Lass A bis zum Schluss. Drei Klicks in die falsche Richtung am inneren Bogen verkleinern den von A von 4 auf 1.
lesson-lose-to-win-name = Verlieren, um zu siegen
lesson-lose-to-win-text = Mit den Ziffern 0 bis 8 lässt sich ein Halbwert wegklicken und zeigt die 3 oder 4 Klicks dafür, also lohnt ein Stups nur, wenn er mehr als 2 spart. Zwei Stupse, die einzeln **verlieren**, können sich **zusammen** lohnen, schau also einen Stups weiter, bevor du zurückgehst.
lesson-lose-to-win-alt = Zwei Halbwerte kosten je vier Klicks. Ein Stups von C verschiebt nur einen, aber ein Stups von E räumt dann beide ab.
lesson-lose-to-win-task = Kein einzelner Stups lohnt hier. Finde die zwei, die beide Halbwerte abräumen und wenig Klicks lassen.
lesson-lose-to-win-par = Ab hier findet keine Regel immer Par. Der Beitrag sagt, wie viele Stupse es braucht, den Rest findest du selbst.
lesson-lose-to-win-over = Lass einen Halbwert auf den anderen zuhüpfen, auch wenn das verliert. Der zweite Stups räumt beide ab und holt es zurück.

lesson-one-press-name = Ein Klick
lesson-one-press-text = Bring alle Walzen auf **dieselbe Ziffer**. Jede Walze hat eine Taste. Ein Klick dreht diese Walze nicht. Er dreht ihre Nachbarn um 1, die Walzen danach um 2 und so weiter. Stell den Schalter auf **Klick +**, um sie hochzudrehen, oder auf **Klick -**, um sie runterzudrehen. Nach 9 kommt 0. Jeder Klick kostet 1 **Schlag**, und **Par** ist die kleinste Zahl an Schlägen, die das Brett löst.
lesson-one-press-alt = Die Walzen zeigen 4 5 4 3. Ein Klick B+ addiert 1 0 1 2, dann zeigen sie 5 5 5 5.
lesson-one-press-task = Klicke einmal die Walze zwischen zwei gleichen Ziffern: mit **Klick +**, wenn diese kleiner sind, sonst mit **Klick -**.
lesson-one-press-par = Die Reihenfolge deiner Klicks ist egal. Du musst nur herausfinden, wie oft du jede Taste klickst.
lesson-one-press-over = Ein Klick hätte gereicht. Such die Walze, deren zwei Nachbarn dieselbe Ziffer zeigen.

lesson-ramps-name = Rampen
lesson-ramps-text = Eine **Rampe** ist eine Reihe, die von Walze zu Walze gleich viel steigt oder fällt. Taste A macht sie flach. Rechne **erste Walze minus zweite**. Liegt das über 5, zieh 10 ab. Liegt es unter -5, addiere 10. Das Ergebnis ist die **Anzahl** für A. Sie sagt dir, wie du klickst: +2 heißt zweimal mit **Klick +**, und -3 heißt dreimal mit **Klick -**.
lesson-ramps-alt = Die Walzen 7 5 3 1 fallen wie eine Treppe. 7 minus 5 ist +2, und zwei Klicks A+ machen daraus 7 7 7 7.
lesson-ramps-task = Rechne **erste Walze minus zweite**, dann plus oder minus 10, bis es -5 bis +5 ist. Das ist die Anzahl für A.
lesson-ramps-par = Taste A macht jede Rampe flach. Die letzte Taste brauchst du nie, sie tut nur das Gegenteil von A.
lesson-ramps-over = Nur A war nötig. Prüfe erste Walze minus zweite: Über 0 heißt **Klick +**, unter 0 heißt **Klick -**.

lesson-bends-name = Bögen
lesson-bends-text = Jede Walze mit zwei Nachbarn hat einen **Bogen**: ihre Ziffer minus den Mittelwert der Nachbarn. Die Taste einer Walze ändert nur deren eigenen Bogen, also **ergibt der Bogen die Anzahl** für diese Taste. Ein Bogen von 5 ist so gut wie keiner. Rechne daher erst plus oder minus 5, bis er -2 bis +2 ist. Ein Bogen von +3 ergibt zum Beispiel die Anzahl -2.
lesson-bends-alt = In 2 5 4 3 liegt Walze B um 2 über dem Mittelwert ihrer Nachbarn. Zwei Klicks B+ machen daraus 4 5 6 7, eine gerade Rampe.
lesson-bends-task = Für B und C: **Ziffer minus Mittelwert der Nachbarn**, dann plus oder minus 5, bis es -2 bis +2 ist. Klicke so oft.
lesson-bends-par = Sind alle Bögen weg, ist die Reihe flach oder eine Rampe. Und Rampen kannst du schon lösen.
lesson-bends-over = Nur eine Taste war nötig. Berechne vor dem Klicken beide Bögen und bring jeden auf -2 bis +2.

lesson-counting-name = Die ganze Methode
lesson-counting-text = **Glätte zuerst die Bögen.** Geh von links nach rechts und lass die zwei Walzen am Rand aus. Berechne für jede Walze den Bogen, rechne plus oder minus 5, bis er -2 bis +2 ist, und klicke diese Anzahl. Jetzt ist die Reihe eine Rampe. **Mach dann die Rampe flach**, mit A. Das klappt mit beliebig vielen Walzen mit den Ziffern 0 bis 9.
lesson-counting-alt = Die Walzen 4 6 6 8 haben die Bögen +1 und -1. B+ macht daraus 5 6 7 0 und C- die Rampe 3 5 7 9. Zwei Klicks A- machen daraus 3 3 3 3.
lesson-counting-task = Glätte den Bogen von **B**, dann den von **C**. Es bleibt eine Rampe: Mach sie mit **A** flach.
lesson-counting-par = Diese Methode löst jedes Tagesrätsel mit den Ziffern 0 bis 9. Die nächste Lektion kann dir Klicks sparen.
lesson-counting-over = Prüfe vor dem Klicken jede Anzahl: -2 bis +2 für einen Bogen, -5 bis +5 für A. Klicke A zuletzt.

lesson-fives-name = Der Fünfertrick
lesson-fives-text = Finde alle Anzahlen, **bevor du klickst**. Für A rechne erste Walze minus zweite, addiere alle anderen Anzahlen und rechne plus oder minus 10, bis es -5 bis +5 ist. Sieh dir nun A an und von den anderen Tasten die mit den meisten Klicks. Brauchen beide zusammen **mehr als 5 Klicks**? Dann ändere beide: Liegt eine Anzahl über 0, zieh 5 ab. Liegt sie unter 0, addiere 5.
lesson-fives-alt = Die Anzahlen A +5 und B -1 kosten 6 Klicks. Zieh bei A 5 ab und addiere 5 bei B: A 0 und B +4 kosten nur 4.
lesson-fives-task = Finde erst die Anzahlen für B, C und A. Brauchen A und die größte andere über 5 Klicks, ändere beide um 5.
lesson-fives-par = Mit den Ziffern 0 bis 9 ergibt diese Methode immer die wenigsten Klicks. Nun folgen Walzen mit weniger Ziffern.
lesson-fives-over = Hier brauchten A und eine andere Taste zusammen mehr als 5 Klicks. Ändere vor dem Klicken beide Anzahlen um 5.

lesson-halves-name = Ziffern 0–8
lesson-halves-text = Auf manchen Brettern gehen die Walzen von 0 bis 8, und nach 8 kommt 0. Glätte wie bisher erst die Bögen, dann die Rampe. Ein Bogen kann jetzt auf .5 enden, das nennen wir **Halbwert**. Liegt er über 0, zieh **4.5** ab. Liegt er unter 0, addiere 4.5. Rechne bei jeder Anzahl, auch bei A, plus oder minus **9**, bis sie -4 bis +4 ist. Plus oder minus 5 oder 10 gilt auf diesen Brettern nicht.
lesson-halves-alt = Drei Sprünge auf einer Zahlengeraden. +2.5 minus 4.5 ist -2. -0.5 plus 4.5 ist +4. +7 minus 9 ist -2.
lesson-halves-task = Glätte die Bögen B, C und D, dann die Rampe. Ändere Halbwerte um **4.5**. Komm mit ±**9** auf -4 bis +4.
lesson-halves-par = Jetzt kennst du die Methode für beide Walzenarten. Teste sie mit `/practice` an einer längeren Reihe.
lesson-halves-over = Prüfe die Halbwerte: Über 0 ziehst du 4.5 ab, unter 0 addierst du 4.5. Keine Taste braucht mehr als 4 Klicks.

lesson-one-marble-name = Eine Murmel
lesson-one-marble-text = Eine Murmel kostet 1 **Schlag**, folgt den Pfeilen nach unten und **stellt** jede Weiche auf ihrem Weg **um**. Stell jede helle eckige Weiche um, und lass die blassen runden, wie sie sind.
lesson-one-marble-alt = Eine Murmel in Loch B folgt den Pfeilen durch drei falsche Weichen. Danach stehen alle drei richtig.
lesson-one-marble-task = Eine Murmel reicht. Wirf sie ins Loch über der falschen Weiche der oberen Reihe.
lesson-one-marble-par = { $rules ->
    [nudge] Eine Murmel stellt jede Weiche auf ihrem Weg um. Jetzt kommt ein Zug, der jedes Brett lösen kann.
   *[classic] Die Reihenfolge der Murmeln ist egal. Du musst nur herausfinden, wie viele in jedes Loch gehören.
    }
lesson-one-marble-over = Eine Murmel hätte gereicht. Sieh dir die obere Reihe an: Dort erreichst du eine Weiche nur durch das Loch darüber.

lesson-nudge-gates-name = Stupse
lesson-nudge-gates-text = Ein **Stups** stellt für 2 Schläge nur eine Weiche um: Tipp auf die Taste, die sie zeigt. Stupse lösen **jedes Brett**.
lesson-nudge-gates-alt = Die Weichen 1 und 5 stehen falsch. Jede wird einmal gestupst, dann stehen alle richtig.
lesson-nudge-gates-task = Stupse jede falsche Weiche einmal: Tippe auf ihre Nummer. Die falschen sind eckig.
lesson-nudge-gates-par = Jetzt schaffst du jedes Tagesrätsel. In den nächsten Lektionen sparst du mit Murmeln Schläge.
lesson-nudge-gates-over = Zwei Stupse hätten gereicht. Stupse nur die eckigen Weichen, und jede nur einmal.

lesson-top-row-name = Obere Reihe
lesson-top-row-text = Mit Murmeln löst du das Brett Reihe für Reihe, von oben. Eine Murmel läuft nur durch eine Weiche der oberen Reihe: die unter ihrem Loch. Wirf also **eine Murmel** über jeder falschen Weiche der oberen Reihe ein. Die anderen Reihen sind noch egal.
lesson-top-row-alt = Die oberen Weichen unter A und C stehen falsch. Eine Murmel in A, eine in C, und die obere Reihe stimmt.
lesson-top-row-task = Wirf je **eine** Murmel auf die falschen Weichen oben.
lesson-top-row-par = Hier stimmen nun auch die anderen Reihen. Meist musst du sie danach noch lösen.
lesson-top-row-over = Achte nur auf die obere Reihe. Jede falsche Weiche dort braucht eine Murmel, eine richtige keine.

lesson-pairs-name = Mittlere Reihe
lesson-pairs-text = **Zwei Murmeln** in einem Loch lassen die obere Reihe, wie sie war. Geh die mittlere Reihe **von links nach rechts** durch. Wirf für jede falsche Weiche zwei Murmeln in das Loch **rechts darüber**. Das stellt auch die nächste Weiche der Reihe um, selbst wenn sie richtig stand. Das macht nichts, denn die ist als Nächstes dran.
lesson-pairs-alt = Die erste mittlere Weiche ist falsch. Zwei Murmeln in B richten sie und verstellen die zweite. Zwei in C richten diese und die dritte.
lesson-pairs-task = Such von links die erste falsche Weiche der mittleren Reihe. Wirf **zwei** Murmeln in das Loch rechts darüber.
lesson-pairs-par = Einzelne Murmeln lösen die obere Reihe, Paare die mittlere. Jetzt kommt die untere Reihe.
lesson-pairs-over = Zwei Murmeln hätten gereicht. Beginne links in der mittleren Reihe und nimm das Loch rechts über der falschen Weiche.

lesson-fours-name = Untere Reihe
lesson-fours-text = **Vier Murmeln** in einem Loch lassen die oberen zwei Reihen, wie sie waren. Geh die untere Reihe **von links nach rechts** durch. Such zu jeder falschen Weiche das Loch genau darüber und wirf vier Murmeln in **das nächste Loch rechts davon**. Das stellt auch eine Weiche weiter rechts um. Hast du nur Murmeln benutzt, stimmt die letzte Weiche von selbst.
lesson-fours-alt = Unten sind die erste und die letzte Weiche falsch. Vier Murmeln in B richten die erste und verstellen die dritte. Vier in D richten die dritte und letzte.
lesson-fours-task = Such unten die erste falsche Weiche und das Loch darüber. Wirf **vier** Murmeln in das nächste Loch rechts davon.
lesson-fours-par = Jetzt kannst du jede der drei Reihen lösen. Nun kommt alles zusammen.
lesson-fours-over = Vier Murmeln hätten gereicht. Nimm die linke falsche Weiche und das Loch einen Schritt rechts davon.

lesson-all-rows-name = Die ganze Methode
lesson-all-rows-text = Löse die Reihen von oben nach unten, jede von links nach rechts. Für eine falsche Weiche oben wirfst du **eine** Murmel darüber ein. In der Mitte wirfst du **zwei** in das Loch rechts darüber. Unten wirfst du **vier** in das nächste Loch rechts. Schau nach jedem Schritt neu, denn auch andere Weichen ändern sich. Das klappt mit beliebig vielen Löchern.
lesson-all-rows-alt = Eine Murmel in A löst die obere Reihe, zwei in C die mittlere und vier in B die untere.
lesson-all-rows-task = Von links nach rechts. Oben: **eine** Murmel darüber. Mitte: **zwei**, rechts darüber. Unten: **vier**, ein Loch rechts.
lesson-all-rows-par = Diese Methode löst jedes Tagesrätsel, egal wie breit. Oft braucht sie mehr Murmeln als nötig. Dagegen hilft die nächste Lektion.
lesson-all-rows-over = Löse jede Reihe ganz, bevor du die nächste anfängst, und nimm immer die erste falsche Weiche von links.

lesson-shortcut-name = Die Abkürzung
lesson-shortcut-text = Löse die Reihen **erst auf Papier** und notiere, wie viele Murmeln in jedes Loch gehören. Das sind deine **Anzahlen**. Zwei Murmeln mehr in jedem Loch ändern nichts, acht in einem Loch auch nicht. **Addiere also 2 zu jeder Anzahl** und zieh 8 ab, wo 8 oder mehr herauskommt. Mach das dreimal. Jetzt hast du vier Lösungen: Spiel die mit den wenigsten Murmeln. Das klappt mit beliebig vielen Löchern.
lesson-shortcut-alt = Die Anzahlen 1 6 6 kosten 13 Murmeln. Jeweils plus 2 ergibt 3 0 0, dann 5 2 2, dann 7 4 4. Am kürzesten ist 3 0 0, mit 3 Murmeln.
lesson-shortcut-task = Zähl die Murmeln auf Papier. Addiere dreimal 2 zu jeder Anzahl (8 wird 0, 9 wird 1). Spiel die kürzeste der 4 Lösungen.
lesson-shortcut-par = Die Abkürzung ergibt immer die wenigsten Murmeln. Teste sie mit `/practice` auf breiteren Brettern.
lesson-shortcut-over = Eine der vier Lösungen war kürzer als deine. Notiere alle vier, bevor du eine Murmel einwirfst. **Rechenweg** hilft dir dabei.

lesson-follow-name = Folge der Murmel
lesson-follow-text = Folge den Pfeilen mit den Augen und wirf eine Murmel ein, wenn sie **mehr Weichen richtet als verstellt**. Schafft das keine, stupse den Rest.
lesson-follow-alt = Weiche 2 und 4 sind falsch. Eine Murmel in B richtet beide und verstellt Weiche 6. Ein Stups richtet sie.
lesson-follow-task = Wirf eine Murmel, die **mehr Weichen richtet als verstellt**, und schau neu. Gibt es keine, stupse die falschen.
lesson-follow-par = Das klappt mit beliebig vielen Löchern, ist aber nicht immer der kürzeste Weg. Die nächste Lektion zeigt noch eine Idee.
lesson-follow-over = Folge erst den Pfeilen von jedem Loch aus. Stupse nur, wenn es keine Murmel gibt, die mehr richtet als verstellt.
lesson-top-gates-name = Gerade und ungerade
lesson-top-gates-text = Eine falsche obere Weiche will eine **ungerade** Zahl Murmeln, eine richtige eine gerade. Ein **Paar** im selben Loch lässt also oben alles stehen und läuft beide Seiten hinab, zum Preis eines Stupses.
lesson-top-gates-alt = Die obere Reihe stimmt. Zwei Murmeln in B lassen sie so und richten die Weichen darunter, und ein Stups richtet die letzte.
lesson-top-gates-task = Oben stimmt alles. Finde das Loch, in dem ein **Paar** am meisten richtet, und stupse den Rest.
lesson-top-gates-par = Ein Paar stellt die mittleren Weichen auf beiden Seiten seines Lochs um, was keine einzelne Murmel kann.
lesson-top-gates-over = Ein Paar und ein Stups reichten. Zurück ist gratis, probier also ein Paar in jedem Loch.

lesson-steering-name = Murmeln lenken
lesson-steering-text = Stupse **zuerst**, dann nimmt die Murmel an dieser Weiche den anderen Weg. Das geht auch an einer richtigen Weiche, denn die Murmel stellt sie zurück.
lesson-steering-alt = Die Weichen 3 und 8 sind falsch. Erst wird Weiche 5 gestupst. Eine Murmel in C läuft dann durch 3, 5 und 8, und alle stimmen.
lesson-steering-task = Folge den Pfeilen ab der falschen Weiche oben. Stupse **erst** die mittlere auf dem Weg. Wirf dann die Murmel.
lesson-steering-par = Mit Stupsen zählt die Reihenfolge der Züge. Keine einfache Regel findet immer Par. Teste eigene Ideen mit `/practice`.
lesson-steering-over = Der Stups muss vor der Murmel kommen. Stupse die mittlere Weiche auf dem Weg der Murmel, auch wenn sie richtig steht.

working-solved = Nichts mehr zu tun.
working-counts = Klick: { $counts }
working-bend = Bogen { $reel }: { $sum }
working-ramp = Rampe (A): { $sum }
working-same = { $number } ergibt Anzahl { $count }.
working-shorter = Statt { $plain } kürzer: { $shorter }.
working-top = Oben: { $counts }
working-middle = Mitte: { $counts }
working-bottom = Unten: { $counts }
working-top-none = Oben: keine Murmeln
working-middle-none = Mitte: keine Murmeln
working-bottom-none = Unten: keine Murmeln
working-shortcut = Abkürzung: jede Anzahl plus { $added }.
working-play = Züge: { $counts }

reason-bend = { $side ->
    [above] Walze { $reel } liegt { $gap } über dem Mittel der Nachbarn, und { $press } dreht diese zu ihr hoch.
   *[below] Walze { $reel } liegt { $gap } unter dem Mittel der Nachbarn, und { $press } dreht diese zu ihr runter.
    }
reason-bend-around = { $side ->
    [above] Walze { $reel } liegt { $gap } über dem Mittel der Nachbarn, und { $press } bringt die Lücke näher an { $goal }, was wie 0 wirkt.
   *[below] Walze { $reel } liegt { $gap } unter dem Mittel der Nachbarn, und { $press } bringt die Lücke näher an { $goal }, was wie 0 wirkt.
    }
reason-half-turn = Jede zweite Walze weicht um { $gap } ab, und { $press } beginnt, die Lücke zu schließen.
reason-ramp = { $slope ->
    [up] Die Reihe steigt pro Walze um { $step }, und { $press } macht sie flacher.
   *[down] Die Reihe fällt pro Walze um { $step }, und { $press } macht sie flacher.
    }
reason-slope = { $slope ->
    [up] Ohne ihre Bögen würde die Reihe pro Walze um { $step } steigen, und { $press } macht diese Neigung flacher.
   *[down] Ohne ihre Bögen würde die Reihe pro Walze um { $step } fallen, und { $press } macht diese Neigung flacher.
    }
reason-clears = { $idea }: Dieser Stups räumt die Halbwerte bei { $first } und { $second } ab.
reason-hops = { $idea }: Dieser Stups bringt den Halbwert von { $first } nach { $second }.
reason-clears-one = { $idea }: Der Stups räumt den Halbwert bei { $first } ab, und der Bogen von { $second } schlägt um.
reason-moves-halves = { $idea }: Der Stups ändert die Bögen bei { $first } und { $second } um ½, auf dem Weg zu Par.
reason-flat = Der Bogen von { $reel } ist { $bend }, das kostet { $count }-mal { $press }.
reason-over-the-top = { $press } bringt den Bogen von { $reel } über die Kuppe, damit der von A springt.
reason-before-a-nudge = { $press } wird nötig, sobald andere Züge den Bogen von { $reel } geändert haben.
reason-marble-fixes = Die Murmel richtet { $fixed } und verstellt nichts.
reason-marble-breaks = Die Murmel verstellt vorerst die Weichen { $broken }, doch die lenken so eine spätere Murmel.
reason-marble-mixed = Die Murmel richtet { $fixes ->
    [one] Weiche
   *[other] Weichen
    } { $fixed } und verstellt { $breaks ->
    [one] Weiche
   *[other] Weichen
    } { $broken } vorerst.
reason-gate-fixed = Weiche { $gate } ist falsch, und der Stups richtet sie, ohne andere umzustellen.
reason-gate-steers = Weiche { $gate } stimmt, aber umgestellt lenkt sie eine spätere Murmel anders.
reason-gate-early = Weiche { $gate } stimmt, wird aber unterwegs umgestellt, und dank diesem Stups stimmt sie am Ende.

## The web board

web-redo = Vor
web-strokes = Schläge
web-par = Par
web-best = Top
web-hints = Tipps +{ $count }
web-moves = Züge
web-start = Start
web-back-to = { $move }, Zug { $count }
web-goal-reels = Bring alle Bögen auf 0. Ein gelbes ½ braucht einen Stups: Zieh an einer Walze daneben.
web-goal-odd-reels = Bring alle Bögen auf 0. Ein ½ kostet die gezeigten Klicks oder einen Stups: Zieh eine Walze.
web-goal-dots = Stell jede orange Weiche um: mit Murmeln, oder tipp eine an, für 2 Schläge.
web-first-press = Tipp auf die leuchtende Taste. Sie bringt den Bogen darüber näher an 0.
web-first-nudge = Tipp auf den leuchtenden Pfeil. Er stupst die Walze und bewegt das ½ daneben.
web-first-marble = Tipp auf das leuchtende Loch. Die Murmel stellt jede Weiche auf ihrem Weg um.
web-press = Klick { $move }
web-nudge-up = { $name } hochstupsen
web-nudge-down = { $name } runterstupsen
web-marble = Murmel in { $name }
web-wrong-gate = Weiche { $count } stupsen, falsch, nach { $side }
web-right-gate = Weiche { $count } stupsen, richtig, nach { $side }
web-left = links
web-right = rechts
web-one-stroke = { $move } · 1 Schlag
web-two-strokes = { $move } · 2 Schläge
web-wrong-gates = Falsche Weichen: { $name }
web-digits = Walzen: { $name }
web-try-is-full = Ein Versuch fasst { $count } Züge. Zurück und Reset sind gratis.
web-saving = Wird gespeichert …
web-not-saved = Deine Lösung ist noch nicht gespeichert. Die Seite versucht es weiter.
web-copy-note = Du kannst die Züge auch in Discord bei „{ button-type }“ einfügen.
web-copy = Kopieren
web-copied = Kopiert
web-dead-title = Dieser Link öffnet kein Brett
web-dead = Der Link ist unvollständig, oder sein Brett ist nicht mehr gespeichert. Für einen neuen nutze /play oder /practice in Discord und tipp auf „{ button-web }“.
web-connecting = Parbot antwortet nicht. Die Seite versucht es weiter.
web-no-answer = Parbot antwortet nicht. Versuch es gleich noch einmal.
web-unreadable = Sende JSON wie {"{"}"moves": "C-1 NC-1"{"}"}.
web-too-large = Das ist mehr als die Grenze von { $count } KiB. Nichts wurde geändert.
web-came-too-late = Dein Versuch war schon beendet, daher zählen diese { $strokes } Schläge nicht.
web-points = Punkte
web-next-in-discord = Dein nächstes Brett wartet in Discord.
web-new-idea = Neue Idee: { $name }. Die Lektion dazu hat /learn in Discord.
web-opponent = dein Gegenüber
web-replay = Wiederholung
web-yours = Deine
web-play = Abspielen
web-pause = Pause
web-step = Weiter
web-result = Ergebnis
web-time = Zeit
web-time-left = noch { $name }
web-time-up = Zeit ist um
web-keys = Hilfe und Tasten
web-close = Schließen
web-key-choose = Walze wählen
web-key-press = Ihr + oder − klicken
web-key-nudge = Sie hoch- oder runterstupsen
web-key-letter = Das + dieser Walze klicken
web-key-letter-down = Das − dieser Walze klicken
web-key-marble = Dort eine Murmel einwerfen
web-key-move = Loch oder Weiche wählen
web-key-use = Dort einwerfen oder stupsen
web-hold = Halte eine Taste oder zeig darauf, um zu sehen, was sie täte. Probieren ist gratis, und deine beste Lösung zählt. Tipps gibt es in Discord.
