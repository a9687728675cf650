play-pause = Pausa
play-aim = Apuntar
play-inspect = Examinar

banner-round-goal = Anota { $quota } en { $drops } { $drops ->
    [one] tiro
   *[other] tiros
}
banner-daily-kit = Hoy: { $name }. { $line }
banner-quota-met = ¡Meta cumplida!
banner-round-cleared = ¡Ronda superada!
banner-jackpot = ¡Sandiazo!
banner-won = ¡Cosecha a salvo!
banner-won-detail = Todas las metas cumplidas
banner-quota-missed = Sin tiros
banner-quota-missed-detail = No llegaste a la meta
banner-overflow = ¡Desborde!
banner-overflow-detail = El montón se quedó sobre la línea
banner-abandoned = Partida abandonada
banner-bought = Compra
banner-sold = Venta
banner-fused = Fusión
banner-summoned = Invocación

popup-coins = { $sign }{ $count } { $count ->
    [one] moneda
   *[other] monedas
}
popup-drops = { $sign }{ $count } { $count ->
    [one] tiro
   *[other] tiros
}
popup-rerolls = { $sign }{ $count } { $count ->
    [one] cambio
   *[other] cambios
}
popup-last-drop = ¡Queda un tiro!
popup-rushed = ¡Qué prisa!
popup-rushed-chain = ¡Qué prisa! Cadena rota
popup-countdown = { NUMBER($seconds, minimumFractionDigits: 1) }

hud-mode = Modo
hud-mode-help = Sin meta ni mercado: anota hasta que el cubo se desborde. Semilla { $seed }.
hud-month = { $mode } · Mes { $month }
hud-round = Ronda
hud-round-number = Ronda { $round }
hud-round-of = Ronda { $round }/{ $last }
hud-round-help = Cada ronda pide más, y la última del mes trae mal tiempo o una plaga. El cubo no se vacía. Semilla { $seed }.
hud-weather = Clima
hud-weather-due = En la ronda { $round }

hud-score = Puntuación
hud-score-help = La fruta grande y las cadenas largas valen más.
hud-quota = Meta { $quota }
hud-quota-met = Meta de { $quota } cumplida
hud-quota-help = Alcanza la meta antes de agotar los tiros; lo que sobra no se guarda. La partida lleva { $score }.
hud-best = Récord { $score }
hud-new-best = ¡Nuevo récord!
hud-no-best = Marca tu primer récord
hud-longest-chain = Mejor cadena: { $links }
hud-drops-left = Tiros
hud-drops-left-help = La fruta que queda por soltar en esta ronda. Los tiros que te sobren se pagan en monedas.
hud-coins = Monedas
hud-coins-help = Se gastan en el mercado, entre rondas. Los ahorros dan algo de interés.
hud-drops = Tiros
hud-drops-help = La fruta soltada hasta ahora. Este modo no tiene límite.
hud-merges = Uniones
hud-merges-help = Las parejas unidas hasta ahora.

hud-chain = Cadena
hud-chain-help = Una unión que provoca otra añade un eslabón, y cada eslabón multiplica más el multi. Soltar mientras aún cae la fruta anterior rompe la cadena.
hud-cheer-2 = ¡Bien!
hud-cheer-3 = ¡Jugoso!
hud-cheer-4 = ¡Sabroso!
hud-cheer-5 = ¡Delicia!
hud-cheer-6 = ¡Festín!
hud-cheer-7 = ¡Glorioso!
hud-cheer-8 = ¡Divino!

hud-next = Siguiente
hud-next-hidden = Lo que viene está oculto.
hud-next-help = Tras la fruta de la rama: { $fruits }.
hud-next-list = { $list }, luego { $fruit }
hud-hold = Reserva
hud-hold-help = Aparta la fruta de la rama, o la cambia por la de aquí. Una vez por tiro.
hud-ladder = Escala
hud-ladder-biggest = LA MAYOR
hud-ladder-none = Nada aún
hud-ladder-help = Dos iguales se unen en la siguiente: { $fruits }.
hud-ladder-list = { $list }, { $fruit }
hud-ladder-merge = Dos { $fruits } se unen en una { $next }.
hud-ladder-vanish = Dos { $fruits } desaparecen y dan un gran premio.

hud-sprites = Duendes { $used }/{ $count }
hud-slot-first = El mercado abre tras esta ronda
hud-slot-help = Libre. Los duendes que compres actúan desde aquí, del primero al último.
hud-pockets = Bolsillos
hud-pocket-help = Libre. Guarda un tónico, que usas una vez, o una trampa, que salta sola.
hud-touch-again = Toca otra vez para usar
hud-boost-help =
    { $effect }
    Tiros restantes: { $drops }.

timings-frame = cuadro
timings-tick = paso
timings-milliseconds = { NUMBER($time, minimumFractionDigits: 3) } ms
