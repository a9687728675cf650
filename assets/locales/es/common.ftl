language-name = Español

number-group = .
number-group-four-digits = { "" }
number-decimal = ,

coins = { $count } { $count ->
    [one] moneda
   *[other] monedas
}

previous-page = Página anterior
next-page = Página siguiente
page-number = { $page } / { $pages }
close = CERRAR
back = VOLVER
tag-buy = COMPRAR · { $price }
tag-max = MÁX.
tag-owned = TUYO
tag-active = EN USO
tag-select = ELEGIR
tag-play = JUGAR
tag-locked = CERRADO
