# Parbot in Spanish, model-translated from en.ftl.

language-name = Español
list-separator = {", "}
list-and = { $first } y { $last }
list-or = { $first } o { $last }
list-more = { $count } más
no-name = (sin nombre)
former-member = un exmiembro
cancel = Cancelar
back = Volver
cancelled = Cancelado. No cambió nada.
ask-again = Esa pregunta estaba desactualizada, así que no se hizo nada. Así están las cosas ahora.
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
against-par = { $over ->
    [0] par
   *[other] +{ $over }
}
time-seconds = { $seconds }s
time-minutes = { $minutes }m { $seconds }s
time-hours = { $hours }h { $minutes }m { $seconds }s
level = { $level ->
    [monday] Lunes
    [tuesday] Martes
    [wednesday] Miércoles
    [thursday] Jueves
    [friday] Viernes
    [saturday] Sábado
    [sunday] Domingo
   *[hardest] Extremo
}

weekday = { $number ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}
weekday-short = { $number ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
month = { $number ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
month-short = { $number ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
date = { $weekday } { $day } de { $month }
date-short = { $weekday } { $day } { $month }
season-week = la semana del { $day } de { $month }
season-month = { $month } de { $year }
date-with-year = { $day } de { $month } de { $year }

typed-today = hoy
typed-yesterday = ayer
typed-before-yesterday = anteayer, antier, antes de ayer
typed-tomorrow = mañana
typed-this-week = esta semana
typed-last-week = semana pasada, semana anterior, última semana
typed-this-month = este mes
typed-last-month = mes pasado, mes anterior, último mes
typed-date-fillers = de, del, el, la, día
typed-year-marks = {""}
typed-month-marks = {""}
typed-day-marks = º, °, ro, ero
typed-noon = mediodía, medio día
typed-midnight = medianoche, media noche
typed-before-noon = am, a.m., a. m., de la mañana, por la mañana, en la mañana, de la madrugada, en la madrugada
typed-after-noon = pm, p.m., p. m., de la tarde, por la tarde, en la tarde, del mediodía
typed-at-night = de la noche, por la noche, en la noche
typed-half-past = y media, y treinta
typed-time-fillers = a las, a la, al, a, las, la, en punto, h, hs, hr, hrs, hora, horas, min, minutos

title-practice = { $puzzle } · práctica, nivel { $level }
title-climb = { $puzzle } · nivel { $level }
title-own-position = { $puzzle } · tu posición, no puntúa
title-round = { $puzzle } · tablero { $board } de { $boards }
title-duel = { $puzzle } · duelo
board-reels-press = Iguala las ruedas. Al pulsar, cada una gira según su distancia al botón. Tras el { $highest } va el 0.
board-bends-press =
    Lleva todas las curvas a 0. { $way ->
        [up] Pulsar le resta 1.
       *[down] Pulsar le suma 1.
    } { $halves ->
        [nudge] Un ½ necesita un toque.
       *[press] Un ½ cuesta las pulsaciones que indica.
    }
board-bends-nudge =
    Un toque gira una rueda, por 2 golpes. { $way ->
        [up] Suma 1 a su curva y resta ½ a las vecinas.
       *[down] Resta 1 a su curva y suma ½ a las vecinas.
    }
board-dots = Invierte las erróneas: { $wrong }. La bola sigue las flechas e invierte cada puerta a su paso.
board-dots-nudge = Invierte las erróneas: { $wrong }. La bola sigue las flechas e invierte cada puerta. O toca una, por 2 golpes.
board-strokes = **Golpes { $strokes }** · Par { $par }
board-to-go = { $count } más
board-best = Mín. { $strokes }
board-played = Jugado: { $moves }
board-played-nothing = Jugado: aún nada
board-turned = Giro: { $turns }
board-bends = Curvas: { $bends }
board-changed = Cambio: { $changes }
board-jumped = A saltó
board-flipped = Cambios: { $gates }
board-welcome = ¿Primera vez? Aprende en 1 minuto.
board-streak-ended = Nuevo comienzo. Mejor racha: { days }.
board-clock = ⏱️ Tu reloj corre. Solo sirve de desempate.
board-clock-round = ⏱️ Cierra { $time }. El tiempo desempata.
board-clock-duel = ⏱️ Contra { $name } · termina { $time }
board-missed = Esa lista no lo resuelve. No se jugó y costó { $cost } golpes. Habría llevado a `{ $position }`.
board-coaching-held-back = Sin ayuda aquí mientras siga abierto un tablero puntuable de este tamaño. Deshacer la recupera.
board-try-is-full = No se jugó, porque un intento admite { $limit } jugadas. Deshaz o reinicia, que es gratis.
board-list-played = Esa lista no lo resolvió. Deshacer la quita entera.
unranked-peeked = No puntúa: elegiste ver spoilers de este puzle.
unranked-late = No puntúa: ya cerró.
unranked-voided = No puntúa: un admin anuló este día.
unranked-removed = No puntúa: un admin quitó este resultado.
unranked-excluded = No puntúa: un admin te excluyó de las clasificaciones de este servidor.
unranked-spent = No puntúa: lo empezaste antes de que se borraran tus datos.
unranked-in-public = No puntúa.
hint = { $kind ->
    [nudge] 💡 Toque en **{ $move }**.
   *[press] 💡 Pulsa **{ $move }**.
}
hint-undo = { $kind ->
    [nudge] 💡 Deshaz { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    } y toque en **{ $move }**.
   *[press] 💡 Deshaz { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    } y pulsa **{ $move }**.
}
ask-hint = **¿Quieres una pista?** Suma { $cost } golpes y te dice qué conviene pulsar.
ask-hint-tries = **¿Quieres una pista?** Te dice el siguiente paso hacia el par. Si ninguna pista nombró ya esa jugada, suma { $cost } golpes a este intento y a los siguientes.
ask-hint-ends = **¿Quieres una pista?** Suma { $cost } golpes, así que ya no podrías mejorar tu marca. Tu partida terminaría y conservarías tu marca.
ask-give-up-practice = **¿Te rindes?** Verás la solución.
ask-give-up = **¿Te rindes?** Verás la solución y no ganarás puntos. No hay otra oportunidad.
ask-answer-practice = **¿Ver la solución?** Eso termina este tablero.
ask-answer-climb = **¿Ver la solución?** Eso termina este tablero y te baja un nivel.
ask-answer-solved = **¿Ver la solución?** Conservas tu marca, pero no podrás reintentarlo.
ask-answer = **¿Ver la solución?** No ganarás puntos ni podrás reintentarlo.
ask-forfeit = **¿Rendirte?** Verás la solución y perderás el duelo por abandono.
button-undo = Deshacer
button-reset = Reiniciar
button-type = Escribir
button-hint = Pista
button-take-hint = Usar la pista
button-keep-playing = Seguir jugando
button-give-up = Rendirme
button-give-up-yes = Sí, me rindo
button-answer = Ver solución
button-answer-yes = Sí, verla
button-working = Ver cálculo
button-hide-working = Sin cálculo
button-start = Aprende en 1 minuto
button-its-lesson = Lección
button-web = Jugar en la web
button-to-lesson = Volver
switch-up = Pulsa +
switch-down = Pulsa -
switch-nudge-up = Toque +
switch-nudge-down = Toque -

form-title = Escribir jugadas
form-board = El tablero (solo lectura)
form-moves = Tus jugadas
form-example = Por ejemplo: { $moves }
form-reels-key = Tras el { $highest } va el 0.
form-dots-holes = Hoyos: { $holes }
form-dots-key = ✗ es errónea
which-puzzle = ¿Para qué puzle es esa lista? La jugaré en ese tablero, y podrás deshacerla gratis.
which-puzzle-costs = ¿Para qué puzle es esa lista? Si no lo resuelve, cuesta { $cost } golpes.

result-par = ⛳ ¡Resuelto al par!
result-solved = ¡Resuelto!
result-unsolved = Sin resolver.
score = { $strokes ->
    [one] { $strokes } golpe, par { $par }
   *[other] { $strokes } golpes, par { $par }
}
score-gave-up = { $strokes ->
    [one] Abandono tras { $strokes } golpe; el par es { $par }
   *[other] Abandono tras { $strokes } golpes; el par es { $par }
}
score-saw-answer = Solución vista; el par es { $par }
score-out-of-strokes = La partida termina a los { $limit } golpes; el par es { $par }
result-place = Puesto { $place } de { $solvers } por ahora
result-final-place = Puesto { $place } de { $solvers }
result-streak = 🔥 { days }
result-streak-best = 🔥 { days }, tu récord
result-streak-round = 🎉 **¡{ days } seguidos!**
result-streak-round-best = 🎉 ¡**{ days } seguidos**, tu récord!
result-worse-try = Este intento costó { $strokes } golpes, así que conservas tu marca.
result-can-save = { $count ->
    [one] Aún puedes ahorrar { $count } golpe. Reintentar es gratis.
   *[other] Aún puedes ahorrar { $count } golpes. Reintentar es gratis.
}
result-hints-limit = Con las pistas que usaste, ya no se puede mejorar.
result-closed = Se acabó el tiempo. Conservas tu marca.
result-duel-waits = El resultado sale en el canal como muy tarde { $time }.
review-idea = La idea que te faltó: **{ $idea }**
mistake-move = Mayor error: **{ $move }** en el golpe { $stroke } (+{ $loss }).
mistake-undone = Mayor error: **{ $move }** en el golpe { $stroke }, que deshiciste (+{ $loss }).
mistake-hint = Lo más caro: una pista en el golpe { $stroke } (+{ $loss }).
mistake-list = Mayor error: una lista fallida en el golpe { $stroke } (+{ $loss }).
button-retry = Intentar mejorar
button-details = Detalles
button-share = Compartir
button-discuss = Comentar
button-discuss-anyway = Terminar y comentar
button-play = Jugar { $puzzle }
button-leaderboard = Clasificación
button-another = Otro
button-harder = Probar nivel { $level }
button-lesson = Lección: { $name }
button-next-lesson = Siguiente lección
button-next-course = Aprender { $puzzle }
button-practise = Practicar
button-lesson-again = Otro parecido
climb-goal = El par sin pistas te sube un nivel.
climb-new-idea = Idea nueva: **{ $name }**
climb-level = Nivel { $level }
climb-up = ⬆️ Subes al nivel { $level }
climb-down = ⬇️ Bajas al nivel { $level }
climb-hinted = Sigues en el nivel { $level }, por la pista
climb-top = 🏔️ Nivel { $level }, el más alto
climb-best = mejor { $level }
share-unranked = no puntúa
share-posted = Tu tarjeta va camino de { $channel }. Si vuelves a compartir, se actualiza.
share-updated = Estoy actualizando tu tarjeta en { $channel }.
share-failed = Mi último intento con tu tarjeta en { $channel } falló: { $cause }. Vuelvo a intentarlo.
share-copy = Copia el texto de este mensaje para compartirlo en otro sitio.
discuss-not-yet-title = Aún puedes mejorar tu marca de hoy
discuss-not-yet = El hilo está lleno de spoilers, así que es para quienes ya terminaron. Si entras ahora:
discuss-joined = Ya estás en { $thread }. Allí puedes escribir jugadas.
discuss-solutions = { $name } ha cerrado

review-title = Detalles
review-scramble = Mezcla: `{ $position }`
review-strokes = Tus golpes
review-more = … y { $count } más
review-lost = Dónde se perdió el par
review-lost-presses = Pulsaciones de más: +{ $strokes }
review-lost-nudges = Toques de más: +{ $strokes }
review-lost-undone = Pulsaciones deshechas: +{ $strokes }
review-lost-hints = Pistas: +{ $strokes }
review-lost-lists = Listas fallidas: +{ $strokes }
review-key = ✅ acerca · ❌ no acerca · ↩️ deshecha · 💡 pista · 📝 lista fallida
review-key-nudge = ✅ sin pérdida · ❌ costó golpes en ese momento · 💡 pista
review-counts = Pulsaciones de cada botón
review-you = Tú
review-best = Mejor
review-picture = { $position } resuelto paso a paso con { $moves }.

post-ping = { $role } Ya están los puzles de hoy.
post-needs-embeds = ¿Solo ves botones? Activa la vista previa de enlaces en Ajustes › Chat.
post-first = Parbot es golf de puzles, con tableros nuevos cada día. El par es el mejor resultado posible.
post-classic = Resuelve cada uno con el mínimo de pulsaciones.
post-nudge = Resuelve cada uno con tan pocos golpes como puedas. Cuenta tu mejor intento.
post-race = **Día de carrera.** Jugar muestra tu propia mezcla y pone en marcha tu reloj.
post-how = { $play } hasta el { $time }
post-heading = { $puzzle } · par { $par }
clue-nudges =
    { $count ->
        [0] Sin toques
        [1] Un toque
        [2] Dos toques
        [3] Tres toques
       *[other] { $count } toques
    }
clue-nudges-last = Toques al final
clue-steering = Desvía una bola
post-solvers = 👥 Resuelto por { $count } · { $atpar } al par
post-sealed = { $board }, en secreto
post-footer-race = Gana quien use menos golpes, y el tiempo desempata.
post-footer-reply = O responde con jugadas y mención.
post-footer-spoiler = O responde con jugadas entre ||barras de spoiler|| y con mención.
post-picture = { $puzzle }: { $position }, par { $par }.
button-how = Cómo jugar
recap-title = Resumen del { $date }
recap-champions = { $count ->
    [one] 🏆 Campeón de { $season }: { $names } ({ $points })
   *[other] 🏆 Campeones de { $season }: { $names } ({ $points })
}
recap-more-divisions = Más divisiones: { $count }, en `/leaderboard`
recap-voided = Este día se anuló. No cuenta ni rompe rachas.
recap-best = mejor { $strokes }
recap-streak = 🔥 Racha del servidor: { days }
recap-idea = { $idea }: `{ $nudges }`
recap-solution = Línea del par: `{ $moves }`
recap-nobody = Sin resultados puntuables.
recap-race = Cada participante tuvo su propia mezcla.

reply-solves-nothing = Esa lista no resuelve ningún puzle de hoy. No costó nada.
reply-solves-nothing-last = Esa lista no resuelve ningún puzle de hoy. No costó golpes, pero hoy ya no acepto más respuestas tuyas. Usa Jugar o `/submit`.
reply-restricted = Hoy ya no acepto más respuestas tuyas. Usa Jugar o `/submit`.
reply-unreadable = No entiendo el elemento { $number } de esa lista como jugada de hoy. No costó nada. `/submit` te dice por qué, en privado.
reply-no-nudges = Esa lista tiene un toque, pero los tableros de hoy usan las reglas clásicas, que no los permiten. No costó nada.
reply-wrong-list = { $puzzle }: esa lista no lo resuelve. No costó golpes.
reply-finished = { $puzzle }: ya lo terminaste.
reply-race = En una carrera no se aceptan respuestas. Pulsa Jugar para ver tu propia mezcla.
reply-round-solved = Eso resuelve tu tablero de la ronda o del duelo, y cuenta.
reply-round-over = Eso resuelve un tablero de una ronda o un duelo que ya terminó para ti. No cambia ningún resultado.
reply-role-mentioned = Eso menciona mi rol y no a mí, así que no puedo leerlo. Si tiene jugadas, abre su menú y elige **Aplicaciones** › **{ command-submit-this }**.
reply-pointer = Publico puzles nuevos cada día. Pulsa Jugar o empieza por Cómo jugar.
reply-please-delete = No pude borrar tu mensaje. Bórralo, por favor, porque puede revelar la solución.
submit-this-no-moves = No encontré en ese mensaje la solución de un puzle diario abierto. `/submit` te dice qué falla en una lista.
submit-this-not-yours = Ese mensaje no es tuyo. Solo puedes enviar los tuyos.

table-name = Clasificación
table-all-time = histórica
table-with-year = { $when } de { $year }
table-streaks = Clasificación · rachas activas
table-rule-day = Puntos y golpes sobre el par.
table-rule-race = Puntos y tiempo de desempate.
table-rule-times = El tiempo es la suma de las carreras, y desempata.
table-rule-week = Puntos. Cuentan los { $days } mejores días de cada jugador.
table-rule-spare = Los demás días, entre paréntesis, desempatan.
table-rule-all = Puntos. Cuentan todos los días.
table-rule-streak = Retos diarios resueltos seguidos.
table-streak-any-puzzle = Cualquier puzle vale para la racha, así que hay una sola tabla.
table-players = { $count ->
    [one] { $count } jugador.
   *[other] { $count } jugadores.
}
table-page = Página { $page } de { $pages }.
table-not-on-it = Aún no estás en esta tabla.
table-empty-open = Aún no hay resultados puntuables. Usa { $play } y estrena la tabla.
table-empty-paused = Sin resultados puntuables. El reto diario está en pausa.
table-empty-voided = Sin resultados puntuables. Ese reto se anuló.
table-empty-closed = Sin resultados puntuables, y ahora no hay ningún reto abierto.
table-empty-past = Sin resultados puntuables.
table-empty-no-daily = Este servidor no tuvo reto diario entonces.
table-empty-future = Eso aún no ha llegado.
table-champions = { $name } · salón de la fama
table-rule-champions = 🏆 Semanas ganadas. 👑 Meses ganados.
table-empty-champions = Aún no ha terminado ninguna semana con campeón.
table-ratings = Clasificación · duelos
table-rule-ratings = Índice y duelos puntuables. Hacen falta { $count }, uno de ellos en los últimos { $days } días.
table-empty-ratings = Aún no hay nadie en la lista. Empieza un duelo con `/duel`.
button-post = Publicar
table-empty-streaks = Ahora nadie tiene una racha.
division = División { $number }
division-newcomers = Novatos
division-up = ⬆️ Esta semana subes a **{ $division }**.
division-down = ⬇️ Esta semana juegas en **{ $division }**.
division-into = 🏅 Tu tabla de esta semana: **{ $division }**
division-place = { $division }: puesto { $place } de { $members }
division-gap = A { $points } de { $name }
division-gap-none = Empatas con { $name }, que gana el desempate
division-one-above = quien va delante
button-division = Mi división
button-previous = Anterior
button-next = Siguiente
button-today = Hoy
button-week = Semana
button-month = Mes
button-all = Histórica
button-streaks = Rachas
button-champions = Campeones
button-duels = Duelos
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
stats-title = Estadísticas
stats-none = { $name } aún no tiene resultados puntuables aquí.
stats-points = **Puntos:** Semana { $week } · Mes { $month } · Total { $all }
stats-best-days = En una semana cuentan los { $days } mejores días.
stats-streak = **Racha:** { $days } · mejor { $best }
stats-divisions-won = **Divisiones ganadas:** { $count }
stats-level = **{ $puzzle }:** nivel { $level } · mejor { $best }
stats-at-par = { $solves ->
    [one] **Al par:** { $percent }%, { $count } de { $solves } resuelto
   *[other] **Al par:** { $percent }%, { $count } de { $solves } resueltos
}
stats-rating = { $count ->
    [one] **Índice de duelos:** { $rating } tras { $count } duelo
   *[other] **Índice de duelos:** { $rating } tras { $count } duelos
}
calendar-weekdays = L M X J V S D
calendar-key = Cada día muestra { $puzzles }: ★ es el par, y +2, dos golpes más.
calendar-picture = Resultados por día. { $days }
button-days = Días { $first }–{ $last }
past-moves = Tus jugadas: `{ $moves }`
past-missed = Este te lo perdiste. Aún puedes jugarlo, sin puntuar.
button-review = Repasar { $puzzle }
button-practise-puzzle = Practicar { $puzzle }
button-calendar = Calendario
button-my-day = Mi día

solve-assumed-base = Supuse base { $base }. Para usar otra, termina la posición con algo como "base 8".
solve-solved = **Par 0.** Ya está resuelto.
solve-par = **Par { $par }:** `{ $moves }`
solve-unsolvable = **No tiene solución.** { $reason }
solve-nudges-held-back = Tiene solución. Termina la posición con `nudge` para pedirla.
solve-both = 
    -# Solo con pulsaciones
    { $presses }
    -# Con toques, como en este servidor
    { $nudges }
solve-no-explanation = Sin explicación
guard-title = Esto podría arruinarte el puzle
guard-here = Aún tienes abierto un tablero puntuable de { $puzzle } de este tamaño ({ $board }). Hasta una posición parecida revelaría su solución.
guard-finish-first = Termínalo primero. Si sigues igualmente:
guard-if-anyway = Aún puedes mejorar tu marca. Si sigues igualmente:
guard-in-another-server = { $name }, en otro servidor
guard-loses-rank = { $when ->
    [before] Tu partida **ya no puntuará** nunca. No sumarás puntos.
   *[after] Tu partida ya no puntúa. Aún puedes jugarla.
}
guard-loses-all = { $when ->
    [before] Tu partida **termina**. No sumarás puntos.
   *[after] Tu partida terminó sin puntos.
}
guard-keeps = { $when ->
    [before] Tu partida **termina** y conservas tus { $points }.
   *[after] Tu partida terminó y conservas tus { $points }.
}
button-solve-anyway = Resolver igualmente
button-practise-anyway = Practicar igualmente

help-idea = Golf con puzles. Resuelve cada mezcla diaria con tan pocos golpes como puedas. El **par** es el mínimo demostrado.
help-how-title = Cómo jugar
help-reels =
    Haz que todas las ruedas muestren la misma cifra. Un botón gira cada rueda según su distancia a ese botón.{ $rules ->
        [nudge] {" "}La **curva** bajo cada rueda cuenta las pulsaciones que necesita su botón, y un ½ pide un toque.
       *[classic] {""}
    }
help-dots = Invierte todas las puertas cuadradas. Una bola sigue las flechas e invierte cada puerta a su paso.
help-scoring-title = Puntuación
help-scoring-classic = Tienes una sola partida puntuable, y cada pulsación es un golpe, aunque la deshagas. Una pista suma 2 golpes, igual que una lista escrita que no resuelva el puzle. El par da 100 puntos, y resolverlo, al menos 10.
help-scoring-nudge = Una pulsación es 1 golpe. Un **toque** mueve una sola rueda o puerta, y cuesta 2. Deshacer devuelve los golpes, y cuenta tu mejor intento del día. Una pista suma 2 golpes. El par da 100 puntos, y resolverlo, al menos 10.
help-new-title = ¿Primera vez?
help-new-classic = Adivinando no llegarás lejos, pero cada puzle tiene un método sencillo. Las lecciones lo enseñan.
help-new-nudge = Solo con toques puedes terminar cualquier tablero. Las lecciones enseñan a ahorrar golpes.
help-play-title = Jugar
help-play =
    `/play` abre el tablero de hoy
    `/submit` hace las jugadas que escribas, como `D+2 E-2`
    `/learn` tiene lecciones cortas y marca las hechas
    `/practice` { $rules ->
        [nudge] sube 20 niveles, de una pulsación a más que el domingo
       *[classic] da tableros que no puntúan
    }
    `/solve` resuelve cualquier posición
help-compete-title = Competir
help-compete =
    `/round` inicia una ronda corta, abierta a todos
    `/duel` desafía a un amigo, con un día para jugar
    `/leaderboard` y `/stats` muestran la clasificación y los campeones
    `/remind` envía un mensaje directo antes de que cierre el reto diario
help-divisions = `/leaderboard period:division` muestra a tus rivales de esta semana
help-admins-title = Admins
help-admins =
    `/setup` elige el canal, la hora y las reglas
    `/admin` pausa, revisa, excluye, anula, restaura, exporta y borra
help-privacy-title = Privacidad
help-privacy = Guardo tu ID, tu nombre visible, tus jugadas y tus resultados, que los admins de este servidor pueden ver, y tus niveles de práctica y lecciones. No guardo el chat. `/mydata export` lo muestra todo y `/mydata delete` lo borra. Los datos de un servidor se borran 30 días después de que me quiten de él. Para avisar de un problema, usa el contacto de mi perfil.
help-privacy-link = Política de privacidad

remind-on = Recordatorios activados. Si no has resuelto nada a las 19:00 del servidor, te enviaré un mensaje directo. Si el reto abre o cierra cerca de esa hora, llega dos horas antes del cierre. Debes permitir los mensajes directos de este servidor.
remind-from-next = Empezarán con el próximo reto diario.
remind-off = Recordatorios desactivados en este servidor.
remind-refused = ⚠️ No pude enviarte un mensaje directo, así que desactivé tus recordatorios. Permite los mensajes directos de este servidor y vuelve a usar `/remind`.
reminder = ⛳ Aún no has resuelto el reto diario de { $channel }. Cierre: { $time }.
reminder-last = Llevas una semana sin jugar, así que este es el último recordatorio. Usa `/remind` en el servidor para reactivarlos.
button-stop-reminders = Desactivar recordatorios
mydata-export = Esto es todo lo que guardo sobre ti, de todos los servidores.
mydata-export-part = Tus datos no caben en un solo archivo. Aquí tienes una parte.
mydata-export-last = Aquí tienes la última parte de tus datos.
button-next-part = Siguiente parte
mydata-ask-title = ¿Borrar todos tus datos?
mydata-ask = Tu nombre, partidas, resultados, rachas, índice, niveles de práctica, lecciones hechas y recordatorios se borrarán de **todos** los servidores, para siempre. No podrás repetir un reto o una ronda que ya hayas empezado.
button-delete-my-data = Borrar mis datos
mydata-deleted = Tus datos se borraron.

setup-title = Parbot está configurado
setup-first = El reto de hoy va en camino a { $channel }.
setup-again = Las mezclas de hoy se publicarán de nuevo en { $channel }. Los demás cambios se aplican desde el próximo reto.
setup-unchanged = Los cambios en los puzles valen desde el próximo reto.
setup-while-paused = El reto está en pausa, así que no se publica nada hasta `/admin resume`.
setup-stays-open = El reto del { $date } sigue abierto. Cierre: { $time }.
setup-short = El reto del { $date } es corto, de { $from } a { $to }. Perdérselo no rompe ninguna racha.
setup-new-time = Primera publicación con el nuevo horario: { $time }.
setup-skipped = Con el nuevo horario, estas fechas ya habrán pasado y no tendrán reto: { $dates }. No se rompe ninguna racha.
setup-settings-title = Ajustes
setup-settings =
    Canal: { $channel }
    Hora: { $time } en `{ $zone }`
    Puzles: { $puzzles }
    Modo: { $mode ->
        [race] carrera (mezclas secretas, y el tiempo desempata)
       *[open] abierto (la misma mezcla para todos)
    }
    Reglas: { $rules ->
        [classic] clásicas (solo pulsaciones y un intento)
       *[nudge] con toques (todos pueden terminar, y cuenta el mejor intento)
    }
    Dificultad: { $difficulty ->
        [gentle] fácil
        [hard] difícil
       *[standard] normal
    }
    Menciones: { $pings }
    Rol de campeón: { $champions }
    Idioma de las publicaciones: { $language }
setup-language-of-server = el del servidor
setup-no-role = ninguno
setup-nobody = nadie
setup-next-title = Próxima publicación
setup-paused = En pausa hasta que uses `/admin resume`.
setup-role-title = ⚠️ No se puede mencionar ese rol
setup-role = { $role } no se puede mencionar, así que no recibirá avisos. En los ajustes del rol, permite que cualquiera lo mencione.
setup-manage-messages = Opcional: con Gestionar mensajes en ese canal, borro las respuestas que revelarían la solución.
setup-threads = Opcional: con Crear hilos privados y Enviar mensajes en hilos en un canal de texto, quienes terminen tendrán un hilo para hablar.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-embed-links = Insertar enlaces
permission-attach-files = Adjuntar archivos
permission-read-message-history = Leer el historial de mensajes

status-title = Estado
status-last-title = Última publicación
status-none = Nada todavía.
status-void = { $date } (anulado)
status-sent = Se publicó en { $channel } { $time }.
status-about-to = A punto de publicarse.
status-waits-for-resume = Sin publicar en { $channel }, porque el reto está en pausa.
status-retrying = ⚠️ Aún no se publicó: { $cause }. Seguiré intentándolo.
status-failed = ⚠️ No se publicó: { $cause }. Corrígelo y usa `/setup` para publicarlo.
status-not-posted = No se publicó.
failure-channel-gone = el canal se eliminó
failure-cannot-see = no puedo ver el canal (Ver canal)
failure-missing-permissions = me falta un permiso en el canal (Enviar mensajes, Insertar enlaces o Adjuntar archivos)
failure-message-gone = el mensaje se eliminó
failure-day-closed = el día cerró antes de poder publicarlo
failure-unreachable = Discord no respondió
failure-intercepted = la red de Discord rechazó mi solicitud
failure-timed-out = un moderador me aisló temporalmente
failure-direct-messages-off = el miembro no acepta mensajes directos
failure-limited = Discord me pidió esperar
failure-bad-token = Discord rechazó mi token
failure-refused = Discord rechazó el mensaje
failure-database = no pude leer mi base de datos
failure-fault = hubo un error en el bot
admin-paused = En pausa. Si hay un reto abierto, sigue así hasta su cierre. No se publican más, y los días de pausa no rompen rachas.
admin-not-paused = El reto no está en pausa. Próxima publicación: { $time }.
admin-paused-already = El reto ya está en pausa. `/admin resume` lo reanuda.
admin-resumed = Reanudado. Próxima publicación: { $time }.
admin-resumed-now = Reanudado. El reto de hoy va en camino. Próxima publicación: { $time }.
void-ask-title = ¿Anular el { $date }?
void-ask = { $count ->
    [one] Saldrá de la clasificación { $count } resultado, y el día no romperá rachas. `/admin restore` lo deshace.
   *[other] Saldrán de la clasificación { $count } resultados, y el día no romperá rachas. `/admin restore` lo deshace.
}
button-void = Anular el día
void-done = El { $date } queda anulado.
tables-continuing = Las tablas aún se están actualizando; terminarán solas.
remove-ask-title = ¿Quitar este resultado?
remove-ask = Los resultados de { $name } del { $date }, que valen { $points }, saldrán de la clasificación, sin otra oportunidad. `/admin restore` lo deshace.
remove-ask-one = El resultado de { $name } en { $puzzle } del { $date }, que vale { $points }, saldrá de la clasificación, sin otra oportunidad. `/admin restore` lo deshace.
button-remove = Quitarlo
remove-done = { $count ->
    [one] Se quitó { $count } resultado.
   *[other] Se quitaron { $count } resultados.
}
erase-ask-title = ¿Borrar los datos de este servidor?
erase-ask = Sus ajustes, sus retos y los resultados de todos se borrarán para siempre, y dejaré de publicar. Puedes guardar antes los resultados con `/admin export`.
button-erase = Borrar todo
erase-done = Los datos de este servidor se borraron. Empieza de nuevo con `/setup`.
erase-continuing = El borrado está registrado y en marcha. Terminará solo, aunque me reinicien.
forget-ask-title = ¿Borrar los datos de este miembro?
forget-ask = Todo lo que guardo sobre { $name } en este servidor se borrará para siempre.
button-forget = Borrarlos
forget-done = Se borraron los datos de ese miembro en este servidor.
export-done = { $count ->
    [one] { $count } resultado, empezando por el día más reciente.
   *[other] { $count } resultados, empezando por el día más reciente.
}
export-rest = No cabe más en un archivo: `/admin export until:{ $date }` tiene los anteriores.

status-role-title = ⚠️ No se pudo cambiar el rol de campeón
status-ping-gone-title = ⚠️ Se eliminó el rol que se mencionaba
status-ping-gone = Las publicaciones ya no mencionan a nadie. Elige otro con `/setup ping_role:`.
status-actions-title = Últimas acciones de los admins
status-participation-title = Jugadores · nuevos · terminaron
status-excluded-title = Miembros excluidos
status-doubtful-title = Más rápido de lo que una persona puede leer y jugar
status-doubtful = { $when } { $name } · { $puzzle }, par { $par }, en { $time }
role-problem-gone = El rol se eliminó.
role-problem-managed = Discord gestiona ese rol, así que nadie puede asignarlo.
role-problem-rights = El rol da permisos que no deben ganarse con un puzle: { $rights }.
role-problem-channel-rights = En { $channel }, el rol da permisos que no deben ganarse con un puzle: { $rights }.
role-problem-invite = Me falta el permiso Gestionar roles. [Dámelo](<{ $link }>) y vuelve a usar `/setup`.
role-problem-above-bot = El rol no está por debajo de mi rol más alto. Bájalo en Ajustes del servidor.
role-problem-caller-lacks-permission = Te falta el permiso Gestionar roles.
role-problem-above-caller = El rol no está por debajo de tu rol más alto.
role-problem-second-factor = Este servidor exige 2FA para moderar, así que el dueño de este bot debe activarla en su cuenta de Discord.
role-problem-unexplained = Discord lo rechazó por un motivo que no conozco.
role-not-taken-back = No pude retirar el rol de campeón. Un admin puede quitarlo en Ajustes del servidor.
role-right = { $bit ->
    [0] Crear invitación
    [1] Expulsar miembros
    [2] Banear miembros
    [3] Administrador
    [4] Gestionar canales
    [5] Gestionar servidor
    [7] Ver el registro de auditoría
    [8] Prioridad de palabra
    [10] { permission-view-channel }
    [11] { permission-send-messages }
    [12] Enviar mensajes de texto a voz
    [13] Gestionar mensajes
    [16] { permission-read-message-history }
    [17] Mencionar a todos
    [19] Ver información del servidor
    [20] Conectar
    [21] Hablar
    [22] Silenciar miembros
    [23] Ensordecer miembros
    [24] Mover miembros
    [27] Gestionar apodos
    [28] Gestionar roles
    [29] Gestionar webhooks
    [30] Gestionar expresiones
    [31] Usar comandos de aplicaciones
    [32] Pedir la palabra
    [33] Gestionar eventos
    [34] Gestionar hilos
    [35] Crear hilos públicos
    [36] Crear hilos privados
    [38] Enviar mensajes en hilos
    [39] Usar actividades
    [40] Aislar temporalmente a miembros
    [41] Ver información de suscripciones
    [43] Crear expresiones
    [44] Crear eventos
    [48] Establecer el estado del canal de voz
    [50] Usar aplicaciones externas
    [51] Fijar mensajes
    [52] Omitir el modo pausado
   *[other] permiso número { $bit }
}
restore-results = { $count ->
    [one] { $count } resultado quitado del { $date } vuelve a contar.
   *[other] { $count } resultados quitados del { $date } vuelven a contar.
}
restore-day = El { $date } ya no está anulado.
restore-player = Los resultados de { $name } del { $date } vuelven a contar.
restore-still-removed = { $count ->
    [one] { $count } resultado de ese día sigue quitado; `/admin restore` lo recupera.
   *[other] { $count } resultados de ese día siguen quitados; `/admin restore` los recupera.
}
exclude-done = { $name } queda fuera de la clasificación, los campeones, las rondas y el índice. No se borró nada, y `/admin include` le permite volver.
exclude-already = Ya se había excluido a { $name }.
include-done = { $name } vuelve a la clasificación, con todos sus resultados.
include-already = No se ha excluido a { $name }.
inspect-title = Partidas del { $date }
inspect-no-board = Enviada como lista, sin abrir el tablero; el reloj empieza ahí.
inspect-unsolved = Aún sin resolver
inspect-timing-only = Solo los tiempos, porque tú aún lo tienes abierto.

round-title = 🏁 Ronda
round-result-title = 🏁 Ronda · resultado
round-terms = { $count ->
    [one] { $puzzle } · { $level } · par { $pars }
   *[other] { $puzzle } · { $level } · { $count } tableros, par { $pars }
}
round-open = La inició { $host }. Cierra { $time }.
round-players = { $count ->
    [0] Aún no se ha unido nadie.
   *[other] En juego: { $names }
}
round-footer = Unirme muestra tu propia mezcla y pone en marcha tu reloj. Deciden los puntos y luego el tiempo.
round-unsolved = sin resolver
round-nobody = 🏁 Nadie se unió a la ronda de { $host }.
round-over = 🏁 La ronda de { $host } terminó. El resultado está más abajo.
round-winners =
    { $count ->
        [one] 🥇 { $names } gana la ronda.
       *[other] 🥇 { $names } ganan la ronda.
    }
round-no-winner = Nadie resolvió un tablero.
round-total = Total: { $figures }
round-not-opened = sin abrir
round-closes = Cierra { $time }.
round-started = Tu ronda se está publicando aquí. Cierra { $time }.
round-ended = La ronda cerró.
duel-title = ⚔️ Duelo
duel-invitation = { $opponent }, { $host } te desafía a un duelo.
duel-invited = La invitación vence { $time }.
duel-rules = Hay un día para jugar tras aceptar. Cada uno tiene 15 minutos desde que abre su tablero. Gana quien use menos golpes y, si no, quien saque más de 10 segundos.
duel-rated = Puntúa si ambos abren su tablero.
duel-accepted = { $host }, { $opponent } aceptó tu duelo. Cierra { $time }. Jugar pone en marcha tu reloj.
duel-open = { $host } contra { $opponent }. Cierra { $time }.
duel-declined = ⚔️ { $opponent } rechazó la invitación de { $host }.
duel-lapsed = ⚔️ La invitación de { $host } a { $opponent } venció.
duel-withdrawn = ⚔️ { $host } retiró la invitación a { $opponent }.
duel-over = ⚔️ { $host } contra { $opponent } terminó. El resultado está más abajo.
duel-winner = 🥇 Gana { $name }.
duel-draw = Es un empate.
duel-unfinished = Nadie terminó, así que no puntúa.
duel-solve = { $strokes ->
    [one] { $strokes } golpe · { $time }
   *[other] { $strokes } golpes · { $time }
}
duel-rating = Índice { $before } → { $after }
duel-absent = no jugó
duel-you-won = 🥇 Ganaste el duelo.
duel-they-won = El duelo lo ganó { $name }.
duel-unrated-friendly = No puntúa: solo cuentan los dos primeros duelos del día entre los mismos rivales.
duel-unrated-unplayed = No puntúa, porque solo uno abrió su tablero.
duel-unrated-offline = No puntúa, porque estuve sin conexión parte del tiempo.
duel-unrated-struck = No puntúa.
duel-sent = Tu invitación se está publicando aquí. Te avisaré si la aceptan.
duel-off = El duelo se canceló.
duels-none = No tienes ningún duelo abierto. Indica un `opponent` en `/duel` para empezar uno.
duels-yours = **Tus duelos** ({ $count } de { $most })
duels-accepted = Aceptado. Pulsa Jugar cuando tengas 15 minutos: muestra tu tablero y pone en marcha tu reloj.
duels-one-already = Ya tienen este abierto entre ustedes.
duels-sent = Invitaste tú. Vence { $time }.
duels-received = Te invitó. Vence { $time }.
duels-to-play = Te toca jugar. Cierra { $time }.
duels-played = Ya jugaste. Cierra { $time }.
button-join = Unirme
button-my-result = Mi resultado
button-next-board = Siguiente tablero
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-play-now = Jugar
button-rematch = Revancha
button-done = Listo
button-standing = Cómo voy
button-board = Tablero { $number }
button-end-round = Terminar ronda
error-round-too-large = Una ronda admite hasta 60 minutos y 3 tableros. Con Gestionar servidor, hasta 4320 minutos (tres días) y 10 tableros.
error-round-one-at-a-time = Este canal ya tiene una ronda. Puedes unirte a ella.
error-round-too-many = Publicaste seis rondas e invitaciones en la última hora. Podrás publicar otra { $time }.
error-round-cannot-post = No puedo publicar aquí. Las rondas y los duelos necesitan un canal de texto, no un hilo, donde yo tenga los permisos del reto diario.
error-round-in-discussion = Este hilo es para hablar del reto. Empieza las rondas y los duelos en un canal.
error-round-excluded = Un admin te excluyó de las rondas y los duelos de este servidor. Siempre puedes usar `/practice`.
error-round-opponent-excluded = Ese miembro no puede jugar duelos en este servidor.
error-round-yourself = No puedes jugar un duelo contra ti. Elige a otro miembro o prueba `/practice`.
error-round-bot = Los bots no juegan duelos. Elige a un miembro.
error-round-busy = Tienes cinco duelos e invitaciones abiertos, que es el máximo. Termina o cancela uno primero.
error-round-opponent-busy = Ese miembro no puede tener otro duelo hasta que termine uno de los suyos.
error-round-just-declined = Tu última invitación a ese miembro no se aceptó. Podrás enviar otra { $time }.
error-round-not-invited = Esa invitación es para otro miembro. Envía la tuya con `/duel`.
error-round-not-your-duel = Ese duelo es entre otros dos miembros. Empieza el tuyo con `/duel`.
error-round-not-accepted = La invitación aún no se ha aceptado.
error-round-accepted = El duelo ya se aceptó. Pulsa Jugar.
error-round-invitation-over = Esa invitación ya no vale. Envía otra con `/duel`.
error-round-closed = Ya cerró, y no participaste. Inicia otra ronda con `/round`.
error-round-spent = Empezaste esta ronda antes de que se borraran tus datos, así que no puedes volver a unirte.
error-round-opponent-gone = Los datos de tu rival se borraron. Envía otra invitación con `/duel`.
error-round-gone = Esa ronda ya no está guardada. Inicia otra con `/round`.
error-round-none-open = Este canal no tiene ninguna ronda abierta.
error-round-not-alone = Ya se unieron otros, así que la ronda sigue hasta su cierre. Un admin puede terminarla.

error-unknown = No conozco ese botón o comando. Puede ser de una versión anterior. `/play` abre el tablero de hoy.
error-not-in-server = Parbot se juega en servidores. Usa este comando en uno.
error-not-yours = Ese botón es de otro miembro. `/play` abre tu propio tablero.
error-board-gone = Ese tablero ya no está guardado. `/play` abre el de hoy, y `/practice`, uno nuevo.
error-not-admin = Para eso necesitas el permiso Gestionar servidor.
error-too-fast = Demasiado rápido: eso no contó. Espera un momento y sigue.
error-too-many-boards = Son muchos tableros nuevos en un minuto. Termina uno o inténtalo en un rato.
error-not-set-up = Este servidor aún no tiene reto diario. Un admin puede iniciarlo con `/setup`. `/learn` y `/practice` ya funcionan.
error-still-erasing = Aún se están borrando los datos antiguos de este servidor. Vuelve a usar `/setup` en unos minutos.
error-paused = Aquí el reto diario está en pausa. Siempre puedes usar `/practice`.
error-nothing-open = No hay ningún reto abierto. El próximo: { $time }.
error-not-today = Hoy no hay reto de { $puzzle }. `/practice` tiene tableros nuevos.
error-closed = El reto del { $date } ya cerró. Aún puedes practicarlo, sin puntuar.
error-old-post = Ese mensaje está desactualizado, porque los datos de este servidor se borraron después. `/play` abre el tablero de hoy.
button-practise-it = Practicarlo
error-no-daily = Aquí no hubo ese reto el { $date }.
error-not-closed = Solo se pueden practicar los retos cerrados. `/play` abre el de hoy.
error-same-answer = Ahora no tengo ningún tablero de práctica de ese tipo. Prueba otro nivel.
error-needs-nudges = Ese reto no se resuelve solo con pulsaciones, así que no tiene forma clásica. Omite `rules` para practicarlo.
error-which-board = Elige solo una opción entre `level`, `date` y `position`.
error-position-of-other-puzzle = Esa es una posición de { $puzzle }. Quita `puzzle` para jugarla.
error-finished = Ya terminaste ese reto. `/play` muestra tu resultado.
error-play-first = Es una carrera, así que cada jugador tiene su propia mezcla. Primero pulsa Jugar para ver la tuya.
error-which-puzzle = Esa lista sirve para más de un puzle. Envíala de nuevo con la opción `puzzle`. No costó nada.
error-too-late-to-share = Un reto se puede compartir hasta un día después de su cierre.
error-discuss-no-rights = No puedo crear un hilo privado en el canal del reto. Un admin puede darme Crear hilos privados y Enviar mensajes en hilos en un canal de texto, y luego usar `/setup`.
error-discuss-cannot-add = No puedo añadirte al hilo. Debes poder ver su canal, y yo necesito allí Enviar mensajes en hilos.
error-discuss-deleted = El hilo de este día se eliminó. El próximo reto tendrá uno nuevo.
error-discuss-locked = Un moderador ha bloqueado el hilo de este día.
error-discuss-full = El hilo de este día ya tiene todos los miembros que Discord permite.
error-discuss-too-many-threads = Este servidor ya tiene todos los hilos abiertos que Discord permite. Un moderador puede cerrar algunos.
error-discuss-too-late = Ese reto no tiene hilo, y cerró hace demasiado para crear uno.
error-discuss-not-now = Discord no me ha dejado abrir el hilo ahora. Prueba de nuevo en un minuto.
error-cost-nothing = No costó nada.
error-you-typed = Escribiste: { $text }
error-other-puzzle = Esa lista dice que es para { $puzzle }, y la enviaste al otro puzle. No costó nada.
error-no-moves = Esa lista no tiene pulsaciones. No costó nada.
error-solves-no-board = Esa lista no resuelve ningún tablero abierto de tus rondas y duelos, ni un reto diario. No costó nada. Para jugar parte de una lista, escríbela en su tablero.
error-does-not-solve = Esa lista no resuelve el tablero. No costó nada.
error-no-next-board = Este enlace no lleva a otro tablero. Sigue en Discord.
error-moves-for-any = Esa lista no es de ningún puzle de hoy. No costó nada.
error-date = No entiendo { $text } como fecha. Escríbela así: `2026-03-14`, `14 de marzo` o `ayer`.
error-date-ambiguous = { $text } puede ser el { $first } o el { $second }. Escribe el mes con letras o elige un día de la lista.
error-date-weekday = { $text } no coincide con el calendario: el { $date } es { $weekday }. ¿A qué día te refieres?
error-time = No entiendo { $text } como hora. Escríbela así: `09:00`, `9 de la noche` o `21:30`.
error-zone = No conozco la zona horaria { $text }. Indica tu país en inglés, como `Colombia`, una capital, como `Madrid`, o una diferencia horaria, como `UTC-5`.
error-zone-ambiguous = { $text } puede ser { $zones }. Vuelve a usar `/setup` con una de esas zonas.
error-permissions = Me faltan estos permisos en { $channel }: **{ $permissions }**. Dámelos y vuelve a usar `/setup`. No cambió nada.
error-bad-channel = { $channel } ya no existe o no es un canal de texto normal. Usa `/setup` con la opción `channel`. No cambió nada.
error-not-invited = Este servidor tiene mis comandos, pero no soy miembro y no puedo publicar. [Añádeme al servidor](<{ $link }>) y vuelve a usar `/setup`.
error-database-lost = ⚠️ Eso **no se guardó**: mi base de datos se borró o se reemplazó mientras yo funcionaba. No aceptaré jugadas hasta que quien me aloja me reinicie.
error-permissions-unknown = Discord no me dijo qué permisos tengo en ese canal. No cambió nada. Inténtalo de nuevo.
error-no-result = Ese jugador no tiene ese resultado el { $date }.
error-void-already = El reto del { $date } ya está anulado.
error-nothing-to-restore = No se anuló ni se quitó nada de eso el { $date }.
error-restore-day-first = Todo el { $date } está anulado. Restaura primero el día, sin `player`.
error-no-attempts = Ese jugador no empezó ningún reto ni ronda el { $date }.
error-bots-do-not-play = Los bots no juegan, así que no hay nada que excluir. Elige a un miembro.
error-date-without-season = `date` va con el periodo `today`, `week` o `month`.
error-no-divisions = Esa semana tiene una sola tabla para todos. Se divide cuando { $count } miembros resuelven un reto diario la semana anterior.
error-posted-table-just-now = Acabas de publicar una tabla. Espera un minuto.
error-role = No puedo dar { $role } a los campeones. { $problem } No cambió nada.
error-everyone = Nunca menciono ni corono a todo el mundo. Elige otro rol, o usa la opción que lo quita. No se cambió nada.
error-not-saved = ⚠️ Eso **no se guardó**: no pude usar mi base de datos, así que no cambió nada. Inténtalo de nuevo en un momento.
error-apology = ⚠️ Lo siento, algo falló por mi parte. `/play` muestra cómo está tu tablero.
error-too-slow = Lo siento, tardé demasiado en abrirlo. Púlsalo de nuevo.

puzzle-name-reels = Ruedas
puzzle-name-dots = Think-a-Dot
size-reels = { $reels } ruedas, base { $base }
size-dots = { $holes } hoyos
size-wrong-reels = El número de ruedas debe ser de { $least } a { $most }, no { $given }.
size-wrong-base = La base debe ser de { $least } a { $most }, no { $given }.
size-wrong-holes = El número de hoyos debe ser de { $least } a { $most }, no { $given }.

unsolvable-dots = Cada bola invierte un punto de arriba y uno de abajo, así que el inicio y la meta deben diferir en un número par de puntos de esas dos filas. Aquí difieren en { $count }.
unsolvable-reels = En base { $base }, las ruedas a dos lugares de distancia deben ser ambas pares o ambas impares, pues ninguna pulsación cambia eso.
unsolvable-reels-even = { unsolvable-reels } Aquí la rueda { $reel } es par ({ $digit }), pero la { $other } es impar ({ $other_digit }).
unsolvable-reels-odd = { unsolvable-reels } Aquí la rueda { $reel } es impar ({ $digit }), pero la { $other } es par ({ $other_digit }).

parse-error = { $cause } Ejemplo: { $example }
parse-or = { $first } o { $second }
parse-too-long = { $piece } es demasiado largo: el límite es de { $limit } caracteres.
parse-no-position = Falta la posición.
parse-not-a-position = { $piece } no es una posición.
parse-empty-cell = { $piece } tiene una casilla vacía. Complétala o quítala.

parse-digits-after-base = { $piece } tiene más cifras después de la base.
parse-wrong-size = { $piece } no encaja en un tablero. { $reason }
parse-digit-too-high = Una rueda no puede mostrar "{ $digit }" en base { $base }: solo llega a { $highest }.
parse-no-base = { $piece } no indica una base de { $least } a { $most }.
parse-empty-place = { $piece } tiene un espacio vacío donde debería ir una cifra.
parse-not-a-digit = { $piece } no es una cifra de una rueda.
parse-joined-digits = { $piece } puede ser una rueda o { $count }. Cada rueda muestra una cifra: sepáralas todas o ninguna.

parse-different-sizes = El inicio "{ $start }" tiene { $start_holes } hoyos, pero la meta "{ $target }" tiene { $target_holes }.
parse-many-arrows = { $piece } tiene más de una flecha.
parse-not-a-row = { $piece } no es una fila de puntos: escribe Y y B, o L y R.
parse-missing-pattern = Falta un patrón a un lado de la flecha.
parse-wrong-rows = { $piece } tiene { $widths } puntos, pero un patrón tiene filas de 3-2-3, 4-3-4 o 5-4-5, y entre dos patrones va una flecha.
parse-wrong-dot-count =
    { $count ->
        [one] { $piece } tiene { $count } punto, pero un patrón tiene filas de 3-2-3, 4-3-4 o 5-4-5, y entre dos patrones va una flecha.
       *[other] { $piece } tiene { $count } puntos, pero un patrón tiene filas de 3-2-3, 4-3-4 o 5-4-5, y entre dos patrones va una flecha.
    }

parse-not-a-move = { $piece } no es una jugada.
parse-stray = { $piece } no es una jugada: los signos y las cuentas van después de su botón.
parse-no-such-button = { $piece } no es una jugada aquí: los botones van de A a { $last }.
parse-too-many-presses = { $piece } tiene demasiadas pulsaciones: el límite es { $limit }.
parse-fraction = La cuenta de { $piece } no es un número entero.
parse-dash-between-counts = En { $piece }, un guion puede ser un signo menos o un separador. Pon espacios entre las cuentas.
parse-wrong-number-of-counts = { $piece } no nombra ningún botón, así que necesita una cuenta para cada uno de los { $buttons } botones, pero tiene { $count }.
parse-loose-minus = En { $piece }, el menos puede ser de { $first } o de { $second }. Escríbelo justo después de su botón.
parse-dash-between-moves = { $piece } puede ser { $first }- y luego { $second }, o { $first }+ y luego { $second }. Pon su signo a cada jugada.
parse-many-directions = { $piece } tiene más de un sentido.
parse-many-counts = { $piece } tiene más de una cuenta.
parse-group = { $piece } pone una cuenta o un signo a un grupo. Ponlos en cada jugada.
parse-long-dash = La raya de { $piece } puede ser un menos o dos. Escribe un menos normal y una cuenta.
parse-backtick = El acento grave de { $piece } puede ser una prima o solo formato. Escribe un menos para ir hacia atrás.
parse-count-or-total = El último número de { $piece } puede ser una cuenta o el total de golpes. Omite el total y escribe cada cuenta justo después de su botón.
parse-no-reverse = { $piece } va hacia atrás, pero en { $puzzle } eso no se puede.
parse-nudge-not-allowed = { $piece } es un toque, pero este tablero usa las reglas clásicas, que no los permiten.
parse-nudge-of-nothing = Después de { $piece } falta una rueda o una puerta.
parse-more-than-a-gate = { $piece } tiene algo más que un número de puerta. Un toque solo invierte su puerta, y cada uno lleva su propia N.
parse-no-such-reel = { $piece } no nombra ninguna rueda: van de A a { $last }.
parse-no-such-gate = { $piece } no nombra ninguna puerta: van de 1 a { $last }, fila por fila desde arriba a la izquierda.

explain-no-method = { $puzzle } no tiene método manual.
explain-wrong-method = El método { $method } no sirve para { $puzzle } con { $size }. Usa { $fitting }.

explain-table-start = inicio
explain-table-target = meta
explain-table-after = después
explain-table-marbles = bolas
explain-table-best = mejor
explain-table-remainder = { $sum } (mod 8)

explain-reels-title = Ruedas, paso a paso
explain-reels-solved = Todas las ruedas ya muestran la misma cifra: no hay nada que pulsar.
explain-reels-first-counts = El orden de las pulsaciones no importa: solo necesitas una cuenta para cada botón. Si el botón no está en un extremo, resta a su rueda el promedio de las dos vecinas. Para A, calcula izquierda menos derecha en las dos últimas ruedas y en las dos primeras, suma ambos resultados y divide entre 2. El botón { $last } solo deshace A, así que lleva 0. Queda { $counts }.
explain-reels-whole-turns = Pulsar un botón { $base } veces no cambia nada, así que suma o resta { $base } donde eso acerque una cuenta a 0.
explain-reels-odd-base = No hay medias pulsaciones. Mueve { $half }, media base, cada cuenta que acabe en .5, hacia el 0 y más allá: así queda entera.
explain-reels-even-base = En base par, { $half } pulsaciones hacen lo mismo en cualquier botón, y dos de esas medias vueltas se anulan. Así que suma o resta { $half } donde eso acerque una cuenta a 0.
explain-reels-even-base-with-ties = { explain-reels-even-base } Si dos quedan igual de cerca, elige la positiva.
explain-reels-check = Mira cómo dejarían las ruedas estas cuentas: { $reels }.
explain-reels-agree = { explain-reels-check } Todas coinciden: las cuentas valen.
explain-reels-apart = { explain-reels-check } Las separa media vuelta, así que una cuenta debe cambiar en { $half }. Cuesta menos en la más alejada de 0.
explain-reels-changed = { $rule } Queda { $counts }.
explain-reels-unchanged = { $rule } Aquí no cambia ninguna.
explain-reels-play = Pulsa cada botón las veces que diga su cuenta, hacia atrás si es negativa: { $moves }. No hay nada más corto, así que el par es { $par }.

explain-dots-title = Think-a-Dot con el método { $method }
explain-dots-solved = Los puntos ya muestran la meta: no hace falta ninguna bola.
explain-dots-patterns = Los patrones se escriben de arriba abajo. En un patrón, Y es un punto amarillo y B es un punto azul.
explain-dots-rows = Baja por el tablero fila por fila, para que ningún paso altere las de arriba. { explain-dots-patterns }
explain-dots-counter = Numera las puertas como se muestra. Las puertas 2, 4 y 6 cuentan en binario las bolas del hoyo B, y las 3, 5 y 7, las del hoyo C, así que cada trío pasa por todos sus patrones en ocho bolas. { explain-dots-patterns }
explain-dots-sides = Numera las puertas como se muestra. Arregla primero la central de arriba. Después, los dos lados son independientes: el hoyo A nunca llega a las puertas 3, 5 y 8, ni el hoyo C a las 1, 4 y 6. { explain-dots-patterns }
explain-dots-binary = Numera las puertas como se muestra. Este método halla las cuentas sin soltar bolas. Hay que saber qué puertas envían a la derecha: las azules en las cuatro esquinas y las amarillas en el resto. { explain-dots-patterns }
explain-dots-top-row = Arregla la fila de arriba bola a bola: suelta una en cada hoyo cuyo punto superior esté mal.
explain-dots-middle-row = Arregla la fila central de dos en dos. Dos bolas en un hoyo dejan igual la fila de arriba e invierten los puntos centrales a ambos lados de ese hoyo; en un extremo solo hay uno.
explain-dots-bottom-row = Arregla la fila de abajo de cuatro en cuatro. Cuatro bolas en un hoyo invierten solo dos puntos de abajo: en un extremo, los dos de ese extremo, y en otro hoyo, el de cada lado.
explain-dots-watch-gate = Suelta una bola en el hoyo { $hole } si la puerta { $gate } no coincide con la meta.
explain-dots-watch-gates = Suelta bolas en { $hole } hasta que las puertas { $gates } coincidan con la meta.
explain-dots-dropped = { $rule } Aquí se logra con { $moves }.
explain-dots-none-dropped = { $rule } Aquí no hacen falta bolas.
explain-dots-centre-differs = Solo el hoyo B llega a la puerta 2, que difiere entre inicio y meta. Así que B lleva 1.
explain-dots-centre-same = Solo el hoyo B llega a la puerta 2, que es igual en inicio y meta. Así que B lleva 0.
explain-dots-score = Valora cada patrón por sus puertas que envían a la derecha: { $weight1 } por la puerta { $gate1 }, { $weight2 } por la { $gate2 }, { $weight3 } por la { $gate3 } y { $weight4 } por la { $gate4 }. Contando en ciclos de ocho, una bola en el hoyo { $hole } sube este valor en 1 y una en el hoyo B lo baja en 1. Así que resta al valor de la meta el del inicio, suma la cuenta del hoyo B, y suma o resta 8 hasta quedar entre 0 y 7: el hoyo { $hole } lleva { $count }.
explain-dots-shorten = Así llegas a la meta con { $moves }, en cualquier orden. Dos bolas más en cada hoyo no cambian nada, ni ocho menos en uno, lo que da otras tres soluciones. La mejor de las cuatro es { $best }, y no hay nada más corto, así que el par es { $par }.

explain-nudges-title = { $puzzle } con toques
explain-nudges-no-saving = Aquí ningún toque ahorra golpes.
explain-nudges-alone = Solo con toques son { $by_nudges } golpes, a 2 cada uno. Lo mejor es { $par }.
explain-nudges-or-presses =
    { $by_presses ->
        [one] Solo pulsando es { $by_presses } golpe, con { $moves }. { explain-nudges-alone }
       *[other] Solo pulsando son { $by_presses } golpes, con { $moves }. { explain-nudges-alone }
    }
explain-nudges-needed = Solo pulsando no se resuelve. { explain-nudges-alone }
explain-nudges-idea = La idea: { $idea }.
explain-nudges-move = { $moves }. { $reason }
explain-nudges-price = { explain-nudges-move } Las pulsaciones necesarias pasan de { $before } a { $after }.
explain-nudges-bends = Estas son las curvas: las pulsaciones que necesita cada botón.
explain-nudges-bends-after = Estas son las curvas, es decir, las pulsaciones que necesita cada botón, al inicio y tras los toques.
explain-nudges-play = Juega { $moves }. No hay nada más corto: el par es { $par }.
explain-nudges-not-by-method = El método { $method } no sirve aquí: no usa toques, y la mejor solución los necesita. En su lugar, estos pasos muestran el camino al par.

command-option-puzzle = Ruedas o Think-a-Dot
command-play = Abre o continúa el tablero de hoy
command-submit-option-moves = Por ejemplo, D+2 E-2 o A1 C4
command-submit-this = Enviar como solución
command-submit = Juega una lista escrita de jugadas en el reto de hoy
command-solve-option-position = Por ejemplo, 7 0 2 4 2 4 2 5 3 o YBY/BB/YBY > BBY/BB/BYB
command-solve-option-explain = Muestra el cálculo: pasos o un método de Think-a-Dot
command-solve = Halla el par y una solución óptima de cualquier posición
command-practice-option-level = Un día de la semana, o el extremo; si no eliges, tu propio nivel
command-practice-option-rules = Con toques o clásicas; si no eliges, las de este servidor
command-practice-option-date = Un reto cerrado para repasar o volver a jugar, como 2026-03-14 o ayer
command-practice-option-position = Cualquier posición para jugar, escrita como en /solve
command-practice = Juega un tablero que no puntúa, con pistas gratis
command-learn = Aprende un puzle con lecciones cortas y tableros reales
command-leaderboard-option-period = Si no eliges, hoy
command-leaderboard = Muestra la clasificación
command-stats-option-player = Si no eliges, tú
command-stats = Muestra puntos, rachas y resultados recientes
command-remind-option-enabled = Activar o desactivar
command-remind = Recibe un mensaje directo dos horas antes de que cierre un reto sin resolver
command-mydata = Tus datos, en todos los servidores
command-mydata-export = Descarga todo lo que Parbot guarda sobre ti
command-mydata-delete = Borra todo lo que Parbot guarda sobre ti
command-help = Reglas, comandos y privacidad
command-setup-option-channel = Dónde publicar; al principio, este canal
command-setup-option-time = Cuándo publicar, como 09:00 o 6 de la tarde; al principio, 09:00
command-setup-option-timezone = Una ciudad o una diferencia horaria, como Madrid o UTC-5; al principio, UTC
command-setup-option-puzzles = Qué puzles publicar; al principio, ambos
command-setup-option-mode = abierto: la misma mezcla para todos. carrera: mezclas secretas, y el tiempo desempata
command-setup-option-rules = con toques: todos pueden terminar y vale el mejor intento. clásicas: sin toques, un intento
command-setup-option-difficulty = Nivel fácil, normal o difícil; al principio, normal
command-setup-option-ping-role = Un rol que mencionar en cada publicación
command-setup-option-clear-ping-role = Deja de mencionar un rol
command-setup = Inicia el reto diario en este servidor, o cámbialo
command-admin = Gestiona el reto diario de este servidor
command-admin-status = Muestra la última publicación, la próxima y por qué falló alguna
command-admin-pause = Deja de publicar hasta que lo reanudes
command-admin-resume = Vuelve a publicar
command-admin-option-date = Hoy, salvo que indiques otra, como 2026-03-14 o ayer
command-admin-void = Anula un día en la clasificación y las rachas
command-admin-option-player = De quién es el resultado
command-admin-remove-result = Quita el resultado de un jugador
command-admin-option-until = La última fecha que se incluye
command-admin-export = Descarga los resultados en CSV
command-admin-forget = Borra los datos de un miembro en este servidor
command-admin-option-member = El miembro, o el ID de uno que ya se fue
command-admin-inspect = Muestra las jugadas, pistas y tiempos de un jugador
command-admin-exclude = Excluye a un miembro de la clasificación, las rondas y el índice
command-admin-include = Readmite a un miembro excluido
command-admin-restore = Restaura un día anulado o un resultado quitado
command-admin-option-restore-player = De quién es el resultado; si no eliges, todo el día
command-admin-end-round = Cierra ahora la ronda de este canal
command-round = Inicia una ronda corta a la que cualquiera puede unirse
command-round-option-level = Un día de la semana, o el extremo; si no, el de hoy, y varios tableros van subiendo
command-round-option-minutes = Cuántos minutos dura; si no eliges, 10
command-round-option-boards = Cuántos tableros recibe cada jugador; si no eliges, 1
command-duel = Desafía a un miembro a un tablero, o mira tus duelos
command-duel-option-opponent = A quién desafiar
command-duel-option-level = Un día de la semana, o el extremo; si no eliges, al menos el del jueves
command-leaderboard-option-date = Un día pasado, o cualquier día de una semana o un mes pasados
command-setup-option-champion-role = Un rol para los campeones de la semana pasada; necesito Gestionar roles
command-setup-option-clear-champion-role = Deja de dar un rol a los campeones
command-setup-option-language = El idioma de las publicaciones; al principio, el del servidor
choice = { $key ->
    [reels] Ruedas
    [dots] Think-a-Dot
    [both] ambos
    [monday] lunes
    [tuesday] martes
    [wednesday] miércoles
    [thursday] jueves
    [friday] viernes
    [saturday] sábado
    [sunday] domingo
    [hardest] extremo
    [today] hoy
    [week] semana
    [month] mes
    [all] histórica
    [streak] racha
    [champions] campeones
    [division] división
    [rating] índice
    [open] abierto
    [race] carrera
    [nudge] con toques
    [classic] clásicas
    [gentle] fácil
    [standard] normal
    [hard] difícil
    [steps] steps: el método habitual, para ambos puzles
    [rows] rows: Think-a-Dot, fila por fila
    [counter] counter: tres agujeros, diagonales como contadores
    [sides] sides: tres agujeros, el centro y luego cada lado
    [binary] binary: tres agujeros, todo por aritmética
   *[auto] automático
}
command-admin-erase = Borra todos los datos de este servidor

lesson-title = Lección { $number } · { $name }
course-title = Lecciones de { $puzzle }
course-footer = Hechas: { $count } de { $total }.
course-next = Siguiente: { $name }
lesson-footer = { $puzzle }, lección { $number } de { $total }. Aquí nada puntúa.
lesson-start = Aprender { $puzzle }
lesson-try = Probar
lesson-back = Volver
lesson-skip = Saltar
lesson-not-solved = Este tablero quedó sin resolver, y no pasa nada. Repite la lección: aquí las pistas son gratis.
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
lesson-flat-name = Aplánalo
lesson-flat-text = Bajo cada rueda está su **curva**: las pulsaciones que necesita su botón, así que +2 son dos con **Pulsa +**, y −1 es una con **Pulsa -**. Cuando todas las curvas son 0, las ruedas coinciden.
lesson-flat-alt = La curva de B es +2, y la de A, −1. Dos pulsaciones de B+ y una de A- dejan todas en 0, y las ruedas coinciden.
lesson-flat-task = Lleva cada curva a 0: **Pulsa +** si es positiva, y **Pulsa -** si es negativa.
lesson-flat-par = Cada pulsación es 1 golpe, y el par es el mínimo posible. La última rueda solo repite la curva de A, así que cualquier extremo quita ambas.
lesson-flat-over = Pulsa solo donde haya una curva, tantas veces como indique y con su signo.
lesson-sandwich-name = Sándwich
lesson-sandwich-text = Un **toque** cuesta 2 golpes y cambia en ½ la curva de cada lado, así que dáselo a **la rueda entre dos mitades**, en el sentido que deje menos pulsaciones. Si hay dos mitades juntas en un extremo, dáselo a la rueda del extremo.
lesson-sandwich-alt = B y D tienen una curva de −½. Un toque baja C y quita ambas, y una pulsación de C- hace el resto.
lesson-sandwich-task = Toca la rueda entre las mitades: **Toque +** si son positivas, y si no, **Toque -**. Luego aplana.
lesson-sandwich-par = Ya puedes jugar el reto diario. Donde una mitad indica sus pulsaciones, un toque solo compensa si ahorra más de 2.
lesson-sandwich-over = Un toque quita las dos mitades. Deshacer es gratis: prueba ambos sentidos y cuenta las pulsaciones que quedan.
lesson-hop-name = Mitades que saltan
lesson-hop-text = Un toque junto a una mitad suelta la hace **saltar** sobre esa rueda. Llévala hacia otra mitad hasta que quede una rueda entre ambas, y da un toque a esa.
lesson-hop-alt = B y F tienen mitades. Un toque a C lleva la de B a D, y uno a E quita luego ambas.
lesson-hop-task = Toca **C** para llevar la mitad a D, y luego **E**. Prueba ambos sentidos y aplana el que deje menos.
lesson-hop-par = Una mitad salta de dos en dos, así que solo alcanza a las que están a un número par de ruedas.
lesson-hop-over = Bastaban dos toques. Cada uno tiene dos sentidos, así que compara las pulsaciones que dejan las cuatro opciones.
lesson-ends-name = Extremos unidos
lesson-ends-text = La primera rueda y la última muestran **una sola curva**, la de A, así que una mitad que salta a un extremo está en ambos. Dos mitades que no se alcanzan por el centro pueden encontrarse allí.
lesson-ends-alt = C y D tienen mitades. Un toque a B lleva la de C a A, y aparece también bajo F. Uno a E quita ambas.
lesson-ends-task = Toca **B** para llevar la mitad a los extremos, y luego **E**. Prueba ambos sentidos y aplana.
lesson-ends-par = También sirve un toque a la rueda de un extremo: mueve una mitad entre los extremos y la rueda vecina.
lesson-ends-over = Las dos mitades salen por extremos opuestos, con un toque cada una. Compara las cuatro formas de darlos.
lesson-over-the-top-name = Por encima
lesson-over-the-top-text = Con cifras del 0 al 9, una curva que pasa de 2½ reaparece por el otro lado, y la de A **salta 5**. Si la de A es grande, pasar por encima con otra curva grande ahorra pulsaciones.
lesson-over-the-top-alt = La curva de A es +5, y la de B, +2: parecen siete pulsaciones. Tres de B- llevan la de B por encima a 0, y la de A salta a 0.
lesson-over-the-top-task = Pulsa la curva interior **al revés** hasta que llegue a 0. Luego aplana la de A.
lesson-over-the-top-par = Compensa cuando la curva de A y otra suman más de 5 pulsaciones. Un toque también puede pasar una curva por encima.
lesson-over-the-top-over = Deja A para el final. Tres pulsaciones al revés en la curva interior reducen la de A de 4 a 1.
lesson-lose-to-win-name = Perder para ganar
lesson-lose-to-win-text = Con cifras del 0 al 8, una mitad se quita pulsando e indica las 3 o 4 pulsaciones que cuesta, así que un toque solo compensa si ahorra más de 2. Dos toques que **pierden** por separado pueden ganar **juntos**, así que mira un toque más allá antes de deshacer.
lesson-lose-to-win-alt = Dos mitades cuestan cuatro pulsaciones cada una. Un toque a C solo mueve una, pero otro a E quita luego ambas.
lesson-lose-to-win-task = Ningún toque compensa solo. Busca los dos que quitan ambas mitades y dejan menos pulsaciones.
lesson-lose-to-win-par = Desde aquí ninguna regla da siempre el par. La publicación dice cuántos toques hacen falta, y el resto es cosa tuya.
lesson-lose-to-win-over = Haz saltar una mitad hacia la otra, aunque pierdas. El segundo toque quita ambas y lo recupera.

lesson-one-press-name = Una pulsación
lesson-one-press-text = Haz que todas las ruedas muestren **la misma cifra**. Cada rueda tiene un botón. Pulsarlo no gira esa rueda: gira sus vecinas en 1, las siguientes en 2, y así sucesivamente. Pon el selector en **Pulsa +** para subirlas o en **Pulsa -** para bajarlas. Tras el 9 va el 0. Cada pulsación cuesta 1 **golpe**, y el **par** es el mínimo de golpes que resuelve el tablero.
lesson-one-press-alt = Las ruedas muestran 4 5 4 3. Pulsar B+ una vez suma 1 0 1 2, y quedan en 5 5 5 5.
lesson-one-press-task = Busca la rueda entre dos cifras iguales y púlsala una vez: **Pulsa +** si son menores que ella, **Pulsa -** si no.
lesson-one-press-par = El orden de las pulsaciones no importa. Solo debes averiguar cuántas veces pulsar cada botón.
lesson-one-press-over = Bastaba una pulsación. Busca la rueda cuyas dos vecinas muestran la misma cifra.

lesson-ramps-name = Rampas
lesson-ramps-text = Una **rampa** es una fila que sube o baja lo mismo en cada rueda. El botón A la aplana. Calcula **la primera rueda menos la segunda**. Si da más de 5, resta 10. Si da menos de -5, suma 10. El resultado es la **cuenta** de A, que te dice cómo pulsarlo: +2 es dos veces con **Pulsa +**, y -3 es tres veces con **Pulsa -**.
lesson-ramps-alt = Las ruedas 7 5 3 1 bajan como una escalera. 7 menos 5 es +2, y pulsar A+ dos veces las deja en 7 7 7 7.
lesson-ramps-task = Calcula **la primera rueda menos la segunda**. Suma o resta 10 hasta quedar entre -5 y +5. Es la cuenta de A.
lesson-ramps-par = El botón A aplana cualquier rampa. Nunca necesitas el último botón: solo hace lo contrario que A.
lesson-ramps-over = Solo hacía falta A. Revisa la primera rueda menos la segunda: más de 0 es **Pulsa +**, y menos de 0 es **Pulsa -**.

lesson-bends-name = Curvas
lesson-bends-text = Toda rueda con dos vecinas tiene una **curva**: su cifra menos el promedio de esas vecinas. El botón de una rueda cambia solo su propia curva, así que **la curva da la cuenta** de ese botón. Una curva de 5 es como no tener curva, así que primero suma o resta 5 hasta quedar entre -2 y +2. Por ejemplo, una curva de +3 da una cuenta de -2.
lesson-bends-alt = En 2 5 4 3, la rueda B supera en 2 el promedio de sus vecinas. Pulsar B+ dos veces deja las ruedas en 4 5 6 7, una rampa recta.
lesson-bends-task = En B y C, calcula **la cifra menos el promedio de sus vecinas**. Suma o resta 5 hasta quedar entre -2 y +2. Pulsa eso.
lesson-bends-par = Con todas las curvas arregladas, la fila queda plana o es una rampa. Y ya sabes terminar una rampa.
lesson-bends-over = Solo hacía falta un botón. Calcula ambas curvas antes de pulsar y deja cada una entre -2 y +2.

lesson-counting-name = El método completo
lesson-counting-text = **Primero arregla las curvas.** Ve de izquierda a derecha, sin las dos ruedas de los extremos. En cada rueda, calcula su curva, suma o resta 5 hasta quedar entre -2 y +2, y pulsa esa cuenta. Ahora la fila es una rampa. **Luego aplana la rampa** con A. Sirve para cualquier número de ruedas con cifras del 0 al 9.
lesson-counting-alt = Las ruedas 4 6 6 8 tienen las curvas +1 y -1. B+ las deja en 5 6 7 0, y C- forma la rampa 3 5 7 9. Pulsar A- dos veces las deja en 3 3 3 3.
lesson-counting-task = Arregla la curva de **B** y luego la de **C**. La fila será una rampa: aplánala con **A**.
lesson-counting-par = Este método resuelve todo reto diario con cifras del 0 al 9. La próxima lección te ahorrará pulsaciones.
lesson-counting-over = Revisa cada cuenta antes de pulsar: de -2 a +2 para una curva, y de -5 a +5 para A. Pulsa A al final.

lesson-fives-name = El truco del cinco
lesson-fives-text = Halla todas las cuentas **antes de pulsar**. Para A, calcula la primera rueda menos la segunda, suma las demás cuentas, y luego suma o resta 10 hasta quedar entre -5 y +5. Ahora mira A y el otro botón que más pulsaciones necesite. ¿Suman entre los dos **más de 5 pulsaciones**? Entonces cambia ambas cuentas: resta 5 a una positiva y suma 5 a una negativa.
lesson-fives-alt = Las cuentas A +5 y B -1 son 6 pulsaciones. Resta 5 a A y suma 5 a B: A 0 y B +4 son solo 4.
lesson-fives-task = Halla las cuentas de B, C y A. Si A y la mayor de las otras suman más de 5 pulsaciones, cambia ambas en 5.
lesson-fives-par = Con cifras del 0 al 9, este método siempre da el mínimo de pulsaciones. Ahora vienen ruedas con menos cifras.
lesson-fives-over = Aquí A y otro botón sumaban más de 5 pulsaciones. Cambia ambas cuentas en 5 antes de pulsar.

lesson-halves-name = Cifras del 0 al 8
lesson-halves-text = En algunos tableros las ruedas van del 0 al 8, y tras el 8 va el 0. Arregla las curvas y luego la rampa, como antes. Ahora una curva puede acabar en .5, y la llamamos **mitad**. Resta **4.5** a una mitad positiva y suma 4.5 a una negativa. En cada cuenta, también la de A, suma o resta **9** hasta quedar entre -4 y +4. En estos tableros no sumes ni restes 5 ni 10.
lesson-halves-alt = Tres saltos en una recta numérica. +2.5 menos 4.5 es -2. -0.5 más 4.5 es +4. +7 menos 9 es -2.
lesson-halves-task = Arregla las curvas de B, C y D, y luego la rampa. Cambia cada mitad en **4.5**. Suma o resta **9**: de -4 a +4.
lesson-halves-par = Ya conoces el método para ambos tipos de rueda. Pruébalo en una fila más larga con `/practice`.
lesson-halves-over = Revisa las mitades: resta 4.5 a las positivas y suma 4.5 a las negativas. Ningún botón necesita más de 4 pulsaciones.

lesson-one-marble-name = Una bola
lesson-one-marble-text = Una bola, que cuesta 1 **golpe**, baja siguiendo las flechas e **invierte** cada puerta que cruza. Invierte todas las puertas cuadradas y brillantes, y deja como están las redondas y tenues.
lesson-one-marble-alt = Una bola en el hoyo B sigue las flechas por tres puertas erróneas. Las tres se invierten y quedan bien.
lesson-one-marble-task = Basta una bola. Suéltala en el hoyo sobre la puerta errónea de la fila de arriba.
lesson-one-marble-par = { $rules ->
    [nudge] Una bola invierte cada puerta que cruza. Ahora viene una jugada que termina cualquier tablero.
   *[classic] El orden de las bolas no importa. Solo debes averiguar cuántas van en cada hoyo.
    }
lesson-one-marble-over = Bastaba una bola. Mira la fila de arriba: a cada puerta solo le llegan bolas del hoyo que tiene encima.

lesson-nudge-gates-name = Toques
lesson-nudge-gates-text = Un **toque** invierte una sola puerta, por 2 golpes: usa el botón que la muestra. Los toques terminan **cualquier tablero**.
lesson-nudge-gates-alt = Las puertas 1 y 5 son erróneas. Cada una recibe un toque, y todas quedan bien.
lesson-nudge-gates-task = Da un toque a cada puerta errónea (cuadrada): usa el botón con su número.
lesson-nudge-gates-par = Ya puedes terminar cualquier reto diario. Ahora aprenderás a ahorrar golpes con bolas.
lesson-nudge-gates-over = Bastaban dos toques. Dáselos solo a las puertas cuadradas, y solo uno a cada una.

lesson-top-row-name = La fila de arriba
lesson-top-row-text = Con bolas, el tablero se arregla fila por fila, desde arriba. Una bola cruza una sola puerta de la fila de arriba: la que está bajo su hoyo. Así que suelta **una bola** sobre cada puerta errónea de esa fila. No te preocupes aún por las demás.
lesson-top-row-alt = Las puertas de arriba bajo A y C son erróneas. Con una bola en A y otra en C, la fila de arriba queda bien.
lesson-top-row-task = Suelta **una** bola en cada puerta errónea de arriba.
lesson-top-row-par = Aquí las otras filas también quedaron bien. Lo normal es tener que arreglarlas después.
lesson-top-row-over = Mira solo la fila de arriba. Cada puerta errónea necesita una bola, y las correctas, ninguna.

lesson-pairs-name = La fila central
lesson-pairs-text = **Dos bolas** en un hoyo dejan igual la fila de arriba. Recorre la fila central **de izquierda a derecha**. Por cada puerta errónea, suelta dos bolas en el hoyo que tiene **arriba a la derecha**. Eso también invierte la siguiente puerta de la fila, aunque fuera correcta. No pasa nada: la arreglas a continuación.
lesson-pairs-alt = La primera puerta central es errónea. Dos bolas en B la arreglan y dañan la segunda. Dos en C arreglan esa y la tercera.
lesson-pairs-task = Busca la primera puerta central errónea, desde la izquierda. Suelta **dos** bolas en el hoyo de arriba a su derecha.
lesson-pairs-par = Las bolas de una en una arreglan la fila de arriba, y de dos en dos, la central. Falta la de abajo.
lesson-pairs-over = Bastaban dos bolas. Empieza por la izquierda de la fila central y usa el hoyo de arriba a la derecha de la puerta errónea.

lesson-fours-name = La fila de abajo
lesson-fours-text = **Cuatro bolas** en un hoyo dejan igual las dos filas de arriba. Recorre la fila de abajo **de izquierda a derecha**. Por cada puerta errónea, busca el hoyo que tiene justo encima y suelta cuatro bolas en **el siguiente hoyo a la derecha**. Eso también invierte otra puerta más a la derecha. Si solo usaste bolas, la última puerta se arregla sola.
lesson-fours-alt = Abajo, la primera y la última puerta son erróneas. Cuatro bolas en B arreglan la primera y dañan la tercera. Cuatro en D arreglan la tercera y la última.
lesson-fours-task = Busca la primera puerta errónea de abajo y el hoyo sobre ella. Suelta **cuatro** bolas en el siguiente a la derecha.
lesson-fours-par = Ya sabes arreglar cada una de las tres filas. Ahora, júntalo todo.
lesson-fours-over = Bastaban cuatro bolas. Mira la puerta errónea de la izquierda y usa el hoyo que está un paso a su derecha.

lesson-all-rows-name = El método completo
lesson-all-rows-text = Arregla las filas de arriba abajo, y cada una de izquierda a derecha. Si la puerta errónea está arriba, suelta **una** bola sobre ella. En el centro, suelta **dos** en el hoyo de arriba a la derecha. Abajo, suelta **cuatro** en el siguiente hoyo a la derecha. Vuelve a mirar tras cada paso, porque cambian otras puertas. Sirve para cualquier número de hoyos.
lesson-all-rows-alt = Una bola en A arregla la fila de arriba; dos en C, la central; y cuatro en B, la de abajo.
lesson-all-rows-task = Desde la izquierda. Arriba: **una** bola encima. Centro: **dos**, a la derecha. Abajo: **cuatro**, un hoyo a la derecha.
lesson-all-rows-par = Este método resuelve todo reto diario, por ancho que sea. Suele usar bolas de más, y la próxima lección lo corrige.
lesson-all-rows-over = Termina cada fila antes de pasar a otra, y elige siempre la primera puerta errónea desde la izquierda.

lesson-shortcut-name = El atajo
lesson-shortcut-text = Resuelve las filas **primero en papel** y anota cuántas bolas van en cada hoyo. Esas son tus **cuentas**. Dos bolas más en cada hoyo no cambian nada, y ocho en un mismo hoyo, tampoco. Así que **suma 2 a cada cuenta** y resta 8 a las que lleguen a 8 o más. Hazlo tres veces. Ya tienes cuatro soluciones: juega la que use menos bolas. Sirve para cualquier número de hoyos.
lesson-shortcut-alt = Las cuentas 1 6 6 son 13 bolas. Sumar 2 cada vez da 3 0 0, luego 5 2 2 y luego 7 4 4. La más corta es 3 0 0, con 3 bolas.
lesson-shortcut-task = Cuenta las bolas en papel. Suma 2 a cada cuenta, tres veces (8 pasa a 0, y 9, a 1). Juega la más corta de las cuatro.
lesson-shortcut-par = El atajo siempre da el mínimo de bolas. Pruébalo en un tablero más ancho con `/practice`.
lesson-shortcut-over = Una de las cuatro soluciones era más corta que la tuya. Anota las cuatro antes de soltar una bola. **Ver cálculo** te ayuda.

lesson-follow-name = Sigue la bola
lesson-follow-text = Sigue las flechas con la vista y suelta una bola cuando **arregle más puertas de las que daña**. Si ninguna lo hace, da un toque al resto.
lesson-follow-alt = Las puertas 2 y 4 son erróneas. Una bola en B arregla ambas y daña la 6. Luego, un toque arregla la 6.
lesson-follow-task = Suelta una bola que **arregle más puertas de las que dañe** y mira de nuevo. Si no hay, da toques a las erróneas.
lesson-follow-par = Sirve para cualquier número de hoyos, pero no siempre es lo más corto. La próxima lección trae una idea más.
lesson-follow-over = Sigue las flechas desde cada hoyo antes de jugar. Da toques solo si ninguna bola arregla más de lo que daña.
lesson-top-gates-name = Pares e impares
lesson-top-gates-text = Una puerta errónea de arriba pide un número **impar** de bolas, y una correcta, uno par. Así, una **pareja** en un hoyo deja igual la fila de arriba y baja por sus dos lados al precio de un toque.
lesson-top-gates-alt = La fila de arriba está bien. Dos bolas en B la dejan igual y arreglan las de abajo, y un toque arregla la última.
lesson-top-gates-task = Arriba todo está bien. Busca el hoyo donde una **pareja** arregla más, y da un toque al resto.
lesson-top-gates-par = Una pareja invierte las puertas centrales a ambos lados de su hoyo, cosa que una sola bola no puede.
lesson-top-gates-over = Bastaban una pareja y un toque. Deshacer es gratis: prueba una pareja en cada hoyo.

lesson-steering-name = Desviar una bola
lesson-steering-text = Da el toque **primero**, y la bola saldrá por el otro lado de esa puerta. Sirve incluso en una puerta correcta, porque la bola la vuelve a invertir.
lesson-steering-alt = Las puertas 3 y 8 son erróneas. Primero, un toque en la 5. Luego una bola en C cruza la 3, la 5 y la 8, y todas quedan bien.
lesson-steering-task = Sigue las flechas desde la errónea de arriba. **Antes** de la bola, da un toque a la puerta central de su ruta.
lesson-steering-par = Con toques, el orden de las jugadas importa. Ninguna regla simple da siempre el par: prueba tus ideas con `/practice`.
lesson-steering-over = El toque va antes que la bola. Dáselo a la puerta central que cruzará la bola, aunque sea correcta.

working-solved = No queda nada más.
working-counts = Pulsa: { $counts }
working-bend = Curva { $reel }: { $sum }
working-ramp = Rampa (A): { $sum }
working-same = { $number } da la cuenta { $count }.
working-shorter = { $plain } se acorta a { $shorter }.
working-top = Arriba: { $counts }
working-middle = Centro: { $counts }
working-bottom = Abajo: { $counts }
working-top-none = Arriba: sin bolas
working-middle-none = Centro: sin bolas
working-bottom-none = Abajo: sin bolas
working-shortcut = Atajo: suma { $added } a cada cuenta.
working-play = Haz: { $counts }

reason-bend = { $side ->
    [above] La rueda { $reel } está { $gap } sobre el promedio de sus vecinas, y { $press } las sube hacia ella.
   *[below] La rueda { $reel } está { $gap } bajo el promedio de sus vecinas, y { $press } las baja hacia ella.
    }
reason-bend-around = { $side ->
    [above] La rueda { $reel } está { $gap } sobre el promedio de sus vecinas, y { $press } acerca esa brecha a { $goal }, que vale como 0.
   *[below] La rueda { $reel } está { $gap } bajo el promedio de sus vecinas, y { $press } acerca esa brecha a { $goal }, que vale como 0.
    }
reason-half-turn = Una de cada dos ruedas está a { $gap } de las otras, y { $press } empieza a acercarlas.
reason-ramp = { $slope ->
    [up] La fila sube { $step } en cada rueda, y { $press } la deja más plana.
   *[down] La fila baja { $step } en cada rueda, y { $press } la deja más plana.
    }
reason-slope = { $slope ->
    [up] Sin sus curvas, la fila subiría { $step } en cada rueda, y { $press } reduce esa pendiente.
   *[down] Sin sus curvas, la fila bajaría { $step } en cada rueda, y { $press } reduce esa pendiente.
    }
reason-clears = { $idea }: este toque quita las mitades de { $first } y { $second }.
reason-hops = { $idea }: este toque lleva la mitad de { $first } a { $second }.
reason-clears-one = { $idea }: este toque quita la mitad de { $first }, y la curva de { $second } da la vuelta.
reason-moves-halves = { $idea }: este toque cambia en ½ las curvas de { $first } y { $second }, camino del par.
reason-flat =
    La curva de { $reel } es { $bend } y cuesta { $count ->
        [one] una pulsación
       *[other] { $count } pulsaciones
    } de { $press }.
reason-over-the-top = { $press } pasa la curva de { $reel } por encima, para que salte la de A.
reason-before-a-nudge = { $press } hará falta cuando otras jugadas cambien la curva de { $reel }.
reason-marble-fixes = Esta bola arregla { $fixed } y no daña puertas.
reason-marble-breaks = Esta bola daña las puertas { $broken } por ahora, pero luego sus flechas desvían otra bola.
reason-marble-mixed = La bola arregla { $fixes ->
    [one] la
   *[other] las
    } { $fixed } y daña { $breaks ->
    [one] la puerta
   *[other] las puertas
    } { $broken } solo por ahora.
reason-gate-fixed = La puerta { $gate } es errónea, y este toque la arregla sin invertir otras.
reason-gate-steers = La puerta { $gate } es correcta, pero girar su flecha ahora desviará una bola después.
reason-gate-early = La puerta { $gate } es correcta, pero se invertirá por el camino, y con este toque acabará bien.

## The web board

web-redo = Rehacer
web-strokes = Golpes
web-par = Par
web-best = Mejor
web-hints = Pistas +{ $count }
web-moves = Jugadas
web-start = Inicio
web-back-to = { $move }, jugada { $count }
web-goal-reels = Lleva las curvas a 0. Un ½ amarillo necesita un toque: arrastra una rueda vecina.
web-goal-odd-reels = Lleva las curvas a 0. Un ½ cuesta lo que indica, o un toque: arrastra una rueda.
web-goal-dots = Invierte las puertas naranjas: con bolas, o tocando una por 2 golpes.
web-first-press = Pulsa el botón que brilla. Acerca a 0 la curva que tiene encima.
web-first-nudge = Pulsa la flecha que brilla. Da un toque a esa rueda y mueve el ½ vecino.
web-first-marble = Pulsa el hoyo que brilla. La bola invierte cada puerta a su paso.
web-press = Pulsar { $move }
web-nudge-up = Subir { $name } con un toque
web-nudge-down = Bajar { $name } con un toque
web-marble = Soltar una bola en { $name }
web-wrong-gate = Tocar la puerta { $count }, errónea, a la { $side }
web-right-gate = Tocar la puerta { $count }, correcta, a la { $side }
web-left = izquierda
web-right = derecha
web-one-stroke = { $move } · 1 golpe
web-two-strokes = { $move } · 2 golpes
web-wrong-gates = Puertas erróneas: { $name }
web-digits = Ruedas: { $name }
web-try-is-full = Un intento admite { $count } jugadas. Deshacer y Reiniciar son gratis.
web-saving = Guardando…
web-not-saved = Tu solución aún no se ha guardado. Esta página sigue intentándolo.
web-copy-note = También puedes pegar estas jugadas en «{ button-type }», en Discord.
web-copy = Copiar
web-copied = Copiado
web-dead-title = Este enlace no abre ningún tablero
web-dead = El enlace está incompleto, o su tablero ya no se guarda. Para obtener otro, usa /play o /practice en Discord y pulsa «{ button-web }».
web-connecting = Parbot no responde. Esta página sigue intentándolo.
web-no-answer = Parbot no responde. Inténtalo de nuevo en un momento.
web-unreadable = Envía JSON como {"{"}"moves": "C-1 NC-1"{"}"}.
web-too-large = Eso supera el límite de { $count } KiB. No cambió nada.
web-came-too-late = Tu partida ya había terminado, así que este intento de { $strokes } golpes no cuenta.
web-points = puntos
web-next-in-discord = Tu siguiente tablero está en Discord.
web-new-idea = Idea nueva: { $name }. Su lección está en /learn, en Discord.
web-opponent = tu rival
web-replay = Repetición
web-yours = La tuya
web-play = Reproducir
web-pause = Pausa
web-step = Paso
web-result = Resultado
web-time = Tiempo
web-time-left = quedan { $name }
web-time-up = Tiempo agotado
web-keys = Ayuda y teclas
web-close = Cerrar
web-key-choose = Elegir una rueda
web-key-press = Pulsar su + o su −
web-key-nudge = Subirla o bajarla con un toque
web-key-letter = Pulsar el + de esa rueda
web-key-letter-down = Pulsar el − de esa rueda
web-key-marble = Soltar ahí una bola
web-key-move = Elegir un hoyo o una puerta
web-key-use = Soltar ahí, o darle un toque
web-hold = Mantén o señala un control para ver qué haría. Probar es gratis, y cuenta tu mejor solución. Las pistas están en Discord.
