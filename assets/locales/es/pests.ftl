pest-line = { $habit } { $remedy }
pest-terms = Cae con { $hits ->
    [one] un golpe
   *[other] { $hits } golpes
}{ $coins ->
    [0] .
    [one] { " " }y da { $coins } moneda.
   *[other] { " " }y da { $coins } monedas.
}
pest-optional = Opcional. { $terms }
pest-moves-in = Actúa en { $drops }
pest-hit = ¡Toma!
pest-foiled = ¡Frustrada!
pest-beaten = ¡Vencida!
omen-row = { $name } · ronda { $round }
pest-heading = Plaga
pest-heading-beaten = Plaga vencida
pest-heading-boss = Jefa
pest-heading-boss-beaten = Jefa vencida
pest-heading-phase = Jefa · fase { $phase }/{ $phases }

finale-terms = La jefa tiene { $phases } fases. Cada una que superes baja la meta un { $percent }%.
finale-next-phase = Fase { $phase }. La meta baja un { $percent }%.
finale-fights-on = Ahora vence a la jefa, o aguanta hasta el último tiro.
finale-score-met = Meta cumplida
finale-to-win = Vence a la jefa o aguanta { $drops } { $drops ->
    [one] tiro
   *[other] tiros
}
finale-to-win-help = La meta está cumplida, pero la ronda sigue mientras la jefa resista. Ganas al vencerla o al agotar tus tiros. Un desborde aún te hace perder.
finale-beaten = ¡Jefa vencida!
finale-beaten-detail = La meta baja un { $percent }%.

ending-title = La cosecha está a salvo
ending-beaten = { $name } estalla en flores, y la escarcha suelta el huerto.
ending-outlasted = { $name } se escabulle con hambre, y jura volver el año que viene.
ending-thanks = «Buena cosecha, amigos», dice Pomona. «Guarden unas semillas para la primavera».
ending-continue = Continuar

lesson-pest = Una plaga avisa de su jugada un tiro antes. Vencerla es opcional y da premio. Golpearla nunca baja tu racha.
keyword-pest = Plaga, plagas
keyword-pest-meaning = Un bicho que cierra algunos meses dentro del cubo. Actúa cada pocos tiros y da premio si lo vences.
