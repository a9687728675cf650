challenge-moon_garden-name = Jardín Lunar
challenge-moon_garden-line = La fruta baja despacio y rebota sin fin. Las uniones dan +[multiply%] multi por rebote.
challenge-moon_garden-text = Un pequeño paso para una uva.

challenge-blindfold-name = A Ciegas
challenge-blindfold-line = Nunca ves la fruta siguiente, pero puedes reservar una.
challenge-blindfold-text = No vale mirar.

challenge-wild_meadow-name = Prado Silvestre
challenge-wild_meadow-line = Todos los tiros son silvestres: no hay dianas ni racha.
challenge-wild_meadow-text = Que crezca a su aire.

challenge-sharpshooter-name = Tiro Certero
challenge-sharpshooter-line = Las dianas dan ×[multiply2] multi. Las demás uniones casi no puntúan.
challenge-sharpshooter-text = Aquí la suerte no cuenta.

challenge-chain_gang-name = Encadenados
challenge-chain_gang-line = Las cadenas duran más, pero una unión casi no puntúa hasta el tercer eslabón.
challenge-chain_gang-text = Paciencia, y luego todo de golpe.

challenge-short_shift-name = Media Jornada
challenge-short_shift-line = Las rondas tienen [drops] tiros menos, pero cada diana devuelve uno.
challenge-short_shift-text = Que cada uno cuente.

challenge-packed_lunch-name = Comida de Casa
challenge-packed_lunch-line = Cinco duendes que crecen mientras juegas. El mercado solo vende rangos.
challenge-packed_lunch-text = Trajiste todo lo necesario.

challenge-one_basket-name = Una Sola Cesta
challenge-one_basket-line = Solo tienes dos casillas, pero fusionar es gratis y las cartas cuestan la mitad.
challenge-one_basket-text = Pon en ella todos los huevos.

challenge-piece_work-name = A Destajo
challenge-piece_work-line = No hay paga ni intereses. Cada diana da [coins|moneda|monedas].
challenge-piece_work-text = Se cobra por canasta.

challenge-magpies_nest-name = Nido de Urraca
challenge-magpies_nest-line = La fruta no se saca ni se vende. Las uniones dan +[multiply%] multi por fruta guardada.
challenge-magpies_nest-text = Algún día servirá.

challenge-pin_table-name = Mesa de Pinball
challenge-pin_table-line = Todos los tiros son de goma, entre clavijas y paredes elásticas.
challenge-pin_table-text = ¡Falta!

challenge-deep_end-name = En lo Hondo
challenge-deep_end-line = El cubo está medio lleno de agua, y toda la fruta flota.
challenge-deep_end-text = A pescar manzanas.

challenge-bonfire_night-name = Noche de Fogatas
challenge-bonfire_night-line = Todos los tiros salen encendidos, así que casi toda unión explota.
challenge-bonfire_night-text = Prende la mecha y aléjate.

challenge-stone_soup-name = Sopa de Piedra
challenge-stone_soup-line = Cada tres tiros cae una piedra. Reventar una da +[points] puntos.
challenge-stone_soup-text = Solo le falta un poco de fruta.

challenge-seance-name = Espiritismo
challenge-seance-line = Todos los tiros son fantasmas y lo atraviesan todo salvo a sus gemelas.
challenge-seance-text = ¿Hay alguien ahí?

challenge-hard_frost-name = Crudo Invierno
challenge-hard_frost-line = Tras cada tiro, la fruta pequeña más alta se hiela un rato.
challenge-hard_frost-text = La cima es lo primero que se enfría.

challenge-growing_pains-name = El Estirón
challenge-growing_pains-line = La fruta se hincha con cada tiro que pasa sin unirse.
challenge-growing_pains-text = Qué rápido crecen.

challenge-giants_table-name = Mesa de Gigante
challenge-giants_table-line = La bolsa trae de fresas a peras, y el cubo no es más grande.
challenge-giants_table-text = Aquí huele a ciruela.

challenge-small_beer-name = Menudencias
challenge-small_beer-line = Las naranjas revientan al formarse, por [pop] veces su valor. Nada crece más.
challenge-small_beer-text = Poco y a menudo.

challenge-foul_season-name = Mala Temporada
challenge-foul_season-line = Todas las rondas traen mal tiempo o una plaga.
challenge-foul_season-text = Graniza sobre mojado.

feat-steady_hand-name = Buen Pulso
feat-steady_hand-line = Haz [reach] dianas seguidas.

feat-dead_eye-name = Ojo de Halcón
feat-dead_eye-line = Haz [reach] dianas seguidas.

feat-on_a_roll-name = En Racha
feat-on_a_roll-line = Llega a una racha de [reach].

feat-old_hand-name = Perro Viejo
feat-old_hand-line = Haz [reach] dianas en total.

feat-rattled-name = Zarandeo
feat-rattled-line = Une una fruta que acabe de rebotar [reach] veces.

feat-wallflower-name = Enredadera
feat-wallflower-line = Une contra una pared [reach] veces en una ronda.

feat-high_wire-name = Equilibrista
feat-high_wire-line = Une en la zona alta [reach] veces en una ronda.

feat-fairground_ace-name = As de la Feria
feat-fairground_ace-line = Acierta [reach] tiros en objetivos en total.

feat-daisy_chain-name = Guirnalda
feat-daisy_chain-line = Haz una cadena de [reach].

feat-six_links-name = Redoble
feat-six_links-line = Haz una cadena de [reach].

feat-landslide-name = Derrumbe
feat-landslide-line = Haz una cadena de [reach].

feat-domino_day-name = Efecto Dominó
feat-domino_day-line = Provoca [reach] uniones con un tiro.

feat-big_squeeze-name = Buen Exprimido
feat-big_squeeze-line = Anota [reach] con una unión.

feat-off_the_scales-name = Báscula Rota
feat-off_the_scales-line = Anota [reach] con una unión.

feat-purist-name = Purista
feat-purist-line = Anota [reach] en Clásico.

feat-prize_melon-name = Sandía de Premio
feat-prize_melon-line = Forma una sandía.

feat-melon_meeting-name = Cumbre de Sandías
feat-melon_meeting-line = Une dos sandías.

feat-pear_orchard-name = Peraleda
feat-pear_orchard-line = Forma [reach] peras en total.

feat-cherry_picker-name = Cerezal
feat-cherry_picker-line = Forma [reach] cerezas en una ronda.

feat-one_of_each-name = Una de Cada
feat-one_of_each-line = Ten a la vez en el cubo los [reach] tipos de fruta.

feat-full_house-name = Lleno Total
feat-full_house-line = Ten [reach] frutas a la vez en el cubo.

feat-laid_down-name = En Barrica
feat-laid_down-line = Une una fruta que lleve [reach] tiros en el cubo.

feat-jam_factory-name = Conservera
feat-jam_factory-line = Haz [reach] uniones en total.

feat-close_shave-name = Por un Pelo
feat-close_shave-line = Roza el desborde [reach] veces en una partida.

feat-clean_sweep-name = Barrido
feat-clean_sweep-line = Acaba una ronda con cuatro frutas o menos en el cubo.

feat-to_the_wire-name = Sobre la Hora
feat-to_the_wire-line = Usa el último tiro de la ronda [reach] veces en una partida.

feat-gone_wild-name = Monte Adentro
feat-gone_wild-line = Une [reach] frutas silvestres en total.

feat-deep_freeze-name = Congelador
feat-deep_freeze-line = Ten [reach] frutas heladas a la vez.

feat-noble_rot-name = Moho Noble
feat-noble_rot-line = Une [reach] frutas podridas en total.

feat-golden_touch-name = Toque de Oro
feat-golden_touch-line = Une [reach] frutas doradas en total.

feat-ghost_story-name = Cuento de Miedo
feat-ghost_story-line = Une [reach] frutas fantasma en total.

feat-lighter_than_air-name = Como el Aire
feat-lighter_than_air-line = Ten [reach] frutas flotantes a la vez.

feat-big_bang-name = Big Bang
feat-big_bang-line = Provoca [reach] explosiones en total.

feat-bubble_wrap-name = Plop, Plop
feat-bubble_wrap-line = Revienta [reach] frutas en total.

feat-rainy_day-name = Por Si Acaso
feat-rainy_day-line = Acaba una ronda con [reach] monedas.

feat-good_customer-name = Buen Cliente
feat-good_customer-line = Compra [reach] cartas en total.

feat-just_looking-name = Solo Miraba
feat-just_looking-line = Cambia las ofertas [reach] veces en una partida.

feat-green_fingers-name = Buena Mano
feat-green_fingers-line = Fusiona [reach] veces en una partida.

feat-family_tree-name = Gran Linaje
feat-family_tree-line = Empieza una ronda con [reach] injertos.

feat-pulling_rank-name = Galones
feat-pulling_rank-line = Sube un duende a rango [reach].

feat-full_shed-name = Cobertizo Lleno
feat-full_shed-line = Ten [reach] herramientas en una partida.

feat-hand_picked-name = Selección Fina
feat-hand_picked-line = Empieza una ronda con [reach] frutas marcadas en la bolsa.

feat-travelling_light-name = Poco Equipaje
feat-travelling_light-line = Empieza una ronda con dieciséis frutas o menos en la bolsa.

feat-regular_supplier-name = Proveedor Fiel
feat-regular_supplier-line = Sirve [reach] pedidos en total.

feat-market_darling-name = De Boca en Boca
feat-market_darling-line = Sirve [reach] pedidos en total.

feat-new_variety-name = Nueva Variedad
feat-new_variety-line = Descubre una evolución.

feat-plant_hunter-name = Cazaplantas
feat-plant_hunter-line = Descubre [reach] evoluciones.

feat-field_notes-name = Notas de Campo
feat-field_notes-line = Ve [reach] cartas distintas.

feat-crossbreeder-name = Mil Cruces
feat-crossbreeder-line = Descubre [reach] fusiones.

feat-shoo-name = ¡Fuera!
feat-shoo-line = Vence a una plaga.

feat-rat_catcher-name = Fumigador
feat-rat_catcher-line = Vence a [reach] plagas en total.

feat-swatter-name = Manotazo
feat-swatter-line = Golpea plagas [reach] veces en total.

feat-midsummer-name = Pleno Verano
feat-midsummer-line = Supera [reach] rondas de una Cosecha.

feat-harvest_home-name = Granero Lleno
feat-harvest_home-line = Supera la final y gana una Cosecha.

feat-long_autumn-name = Largo Otoño
feat-long_autumn-line = Sigue tras una victoria y supera [reach] rondas.

feat-thick_skinned-name = Cáscara Dura
feat-thick_skinned-line = Gana una Cosecha con apuesta [reach].

feat-old_oak-name = Último en Pie
feat-old_oak-line = Gana una Cosecha con apuesta [reach].

feat-all_trades-name = Mil Oficios
feat-all_trades-line = Gana una Cosecha con [reach] kits distintos.

feat-early_riser-name = A Quien Madruga
feat-early_riser-line = Juega [reach] Diarias.

feat-rule_breaker-name = Rebelde
feat-rule_breaker-line = Supera [reach] desafíos.

order-fletcher-name = El Flechero
order-fletcher-line = Haz [reach] dianas seguidas.
order-fletcher-text = Derechito y certero, por favor.

order-pie_stall-name = La Pastelera
order-pie_stall-line = Forma [reach] manzanas.
order-pie_stall-text = El horno ya está caliente.

order-jam_maker-name = La Confitera
order-jam_maker-line = Forma [reach] fresas.
order-jam_maker-text = Todos los frascos tienen dueño.

order-florist-name = La Florista
order-florist-line = Une [reach] veces a la derecha.
order-florist-text = A ese lado le da el sol de la mañana.

order-coconut_shy-name = El Tiro al Coco
order-coconut_shy-line = Acierta [reach] tiros en el objetivo.
order-coconut_shy-text = ¡Pasen y prueben!

order-juicer-name = El Exprimidor
order-juicer-line = Une con [reach] tiros seguidos.
order-juicer-text = Que no pare.

order-chandler-name = El Cadenero
order-chandler-line = Haz una cadena de [reach].
order-chandler-text = Un buen eslabón pide otro.

order-bricklayer-name = El Albañil
order-bricklayer-line = Une [reach] veces contra una pared.
order-bricklayer-text = Las paredes están para apoyarse.

order-taster-name = La Catadora
order-taster-line = Une el objetivo [reach] veces.
order-taster-text = Esa. No, esa otra.

order-vintner-name = El Bodeguero
order-vintner-line = Une [reach] frutas de diez tiros o más.
order-vintner-text = Nada joven, gracias.

order-balloonist-name = La Aeronauta
order-balloonist-line = Une [reach] veces en la zona alta.
order-balloonist-text = Aquí arriba todo sabe mejor.

order-firework_seller-name = El Cohetero
order-firework_seller-line = Provoca [reach] uniones con un tiro.
order-firework_seller-text = Un fósforo y mucho ruido.

order-sweeper-name = El Barrendero
order-sweeper-line = Acaba la ronda con ocho frutas o menos.
order-sweeper-text = Déjalo como quisieras encontrarlo.

order-perry_press-name = La Sidrería
order-perry_press-line = Forma una pera en la pared izquierda.
order-perry_press-text = Hazla rodar hasta mi lado.

order-clockmaker-name = El Relojero
order-clockmaker-line = Haz [reach] dianas en el centro.
order-clockmaker-text = En el centro exacto, siempre.

order-show_judge-name = El Jurado
order-show_judge-line = Forma una sandía.
order-show_judge-text = Me sobra una medalla.
