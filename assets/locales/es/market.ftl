ware-buy = COMPRAR
ware-take = Tomar
ware-taken = RECIBIDO
ware-gift = Regalo
ware-pack-help = Se abre al momento. Sigue en venta si cambias las ofertas.
ware-edit-help = Dura toda la partida y no ocupa casilla.
ware-tool-help = Dura toda la partida y no ocupa casilla. El mercado trae una al mes.
tool-held-help = Una herramienta: dura toda la partida.
summary-tools = Herramientas

pack-title = { $name }: elige
pack-help = Puedes vender o fusionar cartas para hacer sitio.
pack-pick = ELEGIR
pack-skip = Pasar
pack-skip-help = No tomas nada. El sobre no se reembolsa.
pack-ranks-up-help = Al elegirla, tu { $name } sube a rango { $rank }. No necesita casilla.

shop-buy-rank = Subir rango
shop-buy-rank-help = Elige un duende para comprarle un rango. Cada uno cuesta más que el anterior.
shop-buy-rank-named = { $name } con rango { $rank }: { $line }
shop-bag = Tu bolsa
bag-preview-now = Tu bolsa: { $count } frutas
bag-preview-after = Tu bolsa después: { $count }
ledger-over = Excedente +{ $for_overshoot }
ledger-overshoot-help = Meta superada en un { $percent }%. Tiros sin usar: { $unused_drops }. Cada { $step }% por encima de la meta da una moneda, hasta { $cap } por ronda.

popup-into-bag = A la bolsa: { $fruit }
popup-out-of-bag = Sale de la bolsa: { $fruit }
banner-picked = Elegida
banner-ranked-up = Sube de rango

lesson-bag = La fruta sale de esta bolsa. Ábrela para ver qué queda; el mercado puede cambiarla.
lesson-wares = En un sobre eliges una de tres. Los retoques de bolsa y las herramientas duran toda la partida.
lesson-rank = ¿Sin casillas? Elige un duende y cómprale un rango.
keyword-bag = Bolsa
keyword-bag-meaning = De ella sale tu fruta. Los retoques duran toda la partida y dejan cuatro tipos, ninguno con más del 40%.
keyword-tool = Herramienta, herramientas
keyword-tool-meaning = Dura toda la partida y no ocupa casilla. El mercado trae una al mes.
keyword-overshoot = Excedente
keyword-overshoot-meaning = Lo que el último tiro de la ronda anota por encima de la meta. Da unas monedas.
