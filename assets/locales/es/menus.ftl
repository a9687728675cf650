menu-classic = Clásico
menu-harvest = Cosecha
menu-practice = Práctica
menu-daily-of = Diaria { $date }
menu-nursery = Vivero
menu-almanac = Almanaque
menu-replays = Repeticiones
menu-options = Opciones
menu-explain = Explicar
title-tagline = SUELTA · UNE · FUSIONA · COSECHA
title-version = v{ $version }
title-continue = Continuar
title-new-harvest = Nueva Cosecha
title-harvest-help = Alcanza la meta de cada ronda; entre rondas, compra y fusiona cartas.
title-quit = Salir
menu-daily = Diaria
title-classic-help = Sin meta ni mercado: anota hasta que el cubo se desborde.
title-classic-best = Sin meta ni mercado. Tu récord es { $best }.
title-daily-record = Tu marca del { $date } es { $score }. Los demás intentos son práctica.
title-daily-help = La misma Cosecha para todos el { $date }. Cuenta tu primer intento.
daily-same = La misma fruta, mercados y kit para todos, y sin Vivero.
daily-first = Tu primer intento es la marca del día. Los demás son práctica.
daily-tried = Otro intento es práctica: sin oro ni récords.
daily-beat = La marca a batir
daily-beat-today = Tu intento de hoy, que llegó a la ronda { $round }.
daily-beat-best = Tu mejor Diaria, del { $date }, que llegó a la ronda { $round }.
daily-beat-none = La de hoy será la primera.
daily-beat-old = Con las reglas antiguas, tus Diarias usaban otra escala.
daily-share = Copiar resultado
daily-share-copied = Copiado. Pégalo donde quieras compartirlo.
daily-share-heading = Pomona, Diaria del { $date }
daily-share-won = Ganadas las { $rounds } rondas
daily-share-reached = Ronda { $round } de { $rounds }
daily-share-endless = Victoria, y hasta la ronda { $round }
daily-share-figures = { $score } puntos · mejor cadena: { $chain }
daily-slots = Casillas
daily-quota = Primera meta
daily-coins = Monedas
daily-drops = Tiros por ronda
title-progress-round =
    { $name }
    Ronda { $round } · { $score } puntos
title-progress =
    { $name }
    { $score } puntos
setup-no-cards = Empieza sin cartas
setup-cards = Empieza con { $cards }
setup-random-seed = Semilla al azar
setup-chosen-seed = Semilla { $seed }
setup-seed = Semilla
setup-start = Empezar
setup-start-practice = Practicar
setup-kit-locked = Consigue { $kit } en el Semillero del Vivero.
setup-kit-also-sold = { $key } También se vende en el Semillero.
setup-title = Elige tu kit
setup-lower = Bajar
setup-raise = Subir
setup-stake-locked = Gana con esta apuesta para abrir la siguiente.
setup-stakes-add-up = Incluye las apuestas anteriores.
setup-stake = Apuesta { $number } · { $name }
seed-play-classic = Jugar Clásico
seed-use = Usar semilla
seed-not-a-number = Una semilla es un número entero, solo con cifras.
seed-too-large = Es demasiado grande para una semilla.
seed-random = al azar
seed-help = Con semilla elegida, la partida es práctica: sin oro ni récords.
seed-erase = Borrar
seed-clear = Vaciar
seed-paste = Pegar
seed-copy = Copiar
pause-title = Pausa
pause-resume = Seguir
menu-next-round = Siguiente ronda
menu-copy-seed = Copiar semilla
pause-restart = Reiniciar
pause-give-up = Rendirse
pause-leave = Guardar y salir
pause-copy-seed = Copiar semilla { $seed }
summary-won = ¡Gran cosecha!
summary-won-cause = Todas las metas cumplidas
summary-overflow = ¡Desborde!
summary-quota = Meta fallida
summary-quota-cause = A { $short } de la meta en la ronda { $round }
summary-stopped = Fin de la partida
summary-overflow-cause = { $round ->
    [0] El cubo se desbordó
   *[other] El cubo se desbordó en la ronda { $round }
}
summary-stopped-cause = { $round ->
    [0] Te rendiste
   *[other] Te rendiste en la ronda { $round }
}
summary-stake-unlocked = Apuesta { $number } abierta
summary-new-best = Nuevo récord
summary-daily-record = La marca del día
summary-score = Total
figure-merges = Uniones
figure-drops = Tiros
figure-longest-chain = Mejor cadena
figure-best-merge = Mejor unión
figure-largest-fruit = Mayor fruta
figure-time = Tiempo
figure-rounds-cleared = Rondas ganadas
figure-fusions = Fusiones
summary-practice = La práctica no da oro ni récords.
summary-classic = Juega una Cosecha y gana oro para el Vivero.
summary-gold = +{ $gold } de oro para el Vivero
summary-cards = Tus cartas
summary-share = Aporte
summary-share-help = Las cartas se multiplican entre sí: los aportes pueden sumar más del 100%.
summary-percent = { $percent }%
summary-under-a-percent = <1%
summary-graft = + { $name }
summary-never-fired = Nunca actuó
summary-fired = Actuó { $firings } { $firings ->
    [one] vez
   *[other] veces
}
summary-led-to = Actuó { $firings } { $firings ->
    [one] vez
   *[other] veces
}, causó { $merges } { $merges ->
    [one] unión
   *[other] uniones
}
summary-standing = Siempre actúa, pero no anota
summary-counted-in = Cuenta con su copia de la casilla { $number }
summary-unused = Se quedó en el bolsillo
summary-title = Inicio
summary-again = Jugar otra vez
summary-go-on = Seguir
summary-go-on-help = Sigue jugando sin fin. La victoria ya es tuya.
