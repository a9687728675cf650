pest-queen_grub-name = La Larva Real
pest-queen_grub-line = Se alza sobre el montón y se traga la fruta más alta.
pest-queen_grub-flavor = Las plagas de este año solo le ponían la mesa.
pest-queen_grub-remedy = Suelta fruta en su cabeza.
pest-queen_grub-cry1 = ¡Ñam!

pest-queen_cocoon-name = El Capullo Real
pest-queen_cocoon-line = Se mece sobre el montón e iza fruta con su seda.
pest-queen_cocoon-flavor = Algo ahí dentro se toma su tiempo.
pest-queen_cocoon-remedy = Une a su lado.
pest-queen_cocoon-cry1 = ¡A hilar!

pest-queen_moth-name = La Reina Invernal
pest-queen_moth-line = Hiela la fruta, levanta tormentas y huye si le das.
pest-queen_moth-flavor = Viene a cerrar el año.
pest-queen_moth-remedy = Suéltale fruta encima.
pest-queen_moth-cry1 = ¡Hielo!
pest-queen_moth-cry2 = ¡Tormenta!

pest-caterpillar-name = Oruga
pest-caterpillar-line = Repta por el montón y se come la fruta pequeña de al lado.
pest-caterpillar-flavor = Sigue con hambre.
pest-caterpillar-remedy = Suelta fruta en su cabeza.
pest-caterpillar-cry1 = ¡Ñam!
pest-caterpillar-cry2 = Repta

pest-spider-name = Araña
pest-spider-line = Baja por un hilo y deja fruta colgando.
pest-spider-flavor = Solo pasaba a saludar.
pest-spider-remedy = Suéltale fruta encima.
pest-spider-cry1 = ¡A la red!

pest-wasps-name = Avispero
pest-wasps-line = Se mece sobre el montón. La fruta picada se hincha.
pest-wasps-flavor = Doscientas opiniones en una bolsa de papel.
pest-wasps-remedy = Une a su lado.
pest-wasps-cry1 = ¡Pica!

pest-crow-name = Cuervo
pest-crow-line = Roba la fruta más alta y se aleja si le das.
pest-crow-flavor = Ningún espantapájaros lo ha espantado jamás.
pest-crow-remedy = Suéltale fruta encima.
pest-crow-cry1 = ¡Mía!

pest-mole-name = Topo
pest-mole-line = Cava bajo el suelo y levanta la fruta de encima.
pest-mole-flavor = Juraría que por aquí se iba a las zanahorias.
pest-mole-remedy = Une justo sobre él.
pest-mole-cry1 = ¡Arriba!

pest-lid-name = Tapa
pest-lid-line = Bloquea tiros y baja la línea. Solo la abolla una cereza o mayor.
pest-lid-flavor = Está decidida a hacerte mermelada.
pest-lid-remedy = Suelta fruta grande en su pomo.
pest-lid-cry1 = ¡Clanc!

pest-snail-name = Caracol
pest-snail-line = Pudre la mayor fruta. Solo una fresa o mayor lo agrieta.
pest-snail-flavor = Salió hacia tu cubo la primavera pasada.
pest-snail-remedy = Suéltale fruta grande encima.
pest-snail-cry1 = Baba

pest-mouse-name = Ratón de Campo
pest-mouse-line = Roba una moneda en cada carrera y huye si le das.
pest-mouse-flavor = Está ahorrando para algo.
pest-mouse-remedy = Suéltale fruta encima.
pest-mouse-cry1 = ¡Al bolsillo!

pest-bat-name = Murciélago
pest-bat-line = Oculta la fruta que viene y se cruza en tu camino.
pest-bat-flavor = Prefiere cenar a oscuras.
pest-bat-remedy = Haz una diana.
pest-bat-cry1 = Aleteo

pest-toad-name = Sapo
pest-toad-line = Salta por el montón y escupe fruta de piedra.
pest-toad-flavor = No es un príncipe. Ya se comprobó.
pest-toad-remedy = Une pegado a él.
pest-toad-cry1 = ¡Puaj!

pest-woodpecker-name = Carpintero
pest-woodpecker-line = Se agarra al cristal y picotea la mayor fruta, que baja un tamaño.
pest-woodpecker-flavor = Llama, pero nunca espera a que le abran.
pest-woodpecker-remedy = Une contra una pared.
pest-woodpecker-cry1 = ¡Toc!

pest-bindweed-name = Correhuela
pest-bindweed-line = Cuelga en tu camino y enraíza la fruta más cercana.
pest-bindweed-flavor = Solo quiere un abrazo.
pest-bindweed-remedy = Haz una cadena de dos.
pest-bindweed-cry1 = ¡Te tengo!

weather-gale-name = Vendaval
weather-gale-line = El viento sopla a la izquierda, y a la derecha dos tiros de cada cuatro.
weather-gale-flavor = El viento no se decide.

weather-frost-name = Escarcha
weather-frost-line = La fruta resbala, y uno de cada tres tiros sale helado un rato.
weather-frost-flavor = Noche dura para la fruta blanda.

weather-hail-name = Granizo
weather-hail-line = Cada tres tiros caen [spawn] arándanos de piedra.
weather-hail-flavor = A ponerse el sombrero.

weather-quake-name = Temblor
weather-quake-line = El cubo se sacude cada tres tiros.
weather-quake-flavor = Nada de lo que apilas sigue apilado.

weather-drought-name = Sequía
weather-drought-line = No salen naranjas, y toda la fruta encoge un [size%].
weather-drought-flavor = Un año flaco.

weather-fog-name = Niebla
weather-fog-line = No ves lo que viene, y algunos tiros son fantasmas.
weather-fog-flavor = De fruta en fruta.

weather-monsoon-name = Monzón
weather-monsoon-line = Toda la fruta resbala y crece un [size%].
weather-monsoon-flavor = Hinchada y escurridiza.

weather-heatwave-name = Ola de Calor
weather-heatwave-line = La línea baja, y cada tres tiros se enciende una fruta al azar.
weather-heatwave-flavor = Algo huele a quemado.

weather-thunderstorm-name = Tormenta
weather-thunderstorm-line = Cada cinco tiros, un rayo baja un tamaño la cereza o mayor más alta.
weather-thunderstorm-flavor = El rayo busca a la más alta.

weather-full_moon-name = Luna Llena
weather-full_moon-line = La fruta cae despacio y rebota alto.
weather-full_moon-flavor = Esta noche todo pesa un poco menos.

weather-spore_cloud-name = Esporas
weather-spore_cloud-line = Cada cuatro tiros se pudre una fruta, y contagia.
weather-spore_cloud-flavor = Procura no respirar.

weather-spring_tide-name = Marea Viva
weather-spring_tide-line = El agua llena el fondo del cubo y levanta la fruta.
weather-spring_tide-flavor = El mar vino al mercado.

weather-dust_devil-name = Tolvanera
weather-dust_devil-line = Cada cuatro tiros, un torbellino revuelve todo el montón.
weather-dust_devil-flavor = A saber qué había arriba.

weather-gossamer-name = Telarañas
weather-gossamer-line = Uno de cada cuatro tiros se enreda en un hilo y cuelga un rato.
weather-gossamer-flavor = Mil arañitas están de mudanza.

weather-eclipse-name = Eclipse
weather-eclipse-line = Todo puntúa un [multiplier%] menos, pero una diana da ×[multiply] multi.
weather-eclipse-flavor = Solo brilla un tiro certero.

weather-aurora-name = Aurora
weather-aurora-line = Uno de cada dos tiros sale imantado. Halla a su gemela, pero no hace diana.
weather-aurora-flavor = Esta noche no sirven las brújulas.

weather-honeydew-name = Melaza
weather-honeydew-line = La fruta se pega a otra fruta y se queda donde cae.
weather-honeydew-flavor = No preguntes de dónde sale.

weather-thermals-name = Térmicas
weather-thermals-line = Cada cuatro tiros, las [count] frutas pequeñas más altas quedan flotando un rato.
weather-thermals-flavor = Lo que sube baja en otra parte.
