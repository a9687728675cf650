nursery-back = Volver
nursery-browse = Explorar
nursery-choose = Elegir
nursery-items = { $count } { $count ->
    [one] artículo
   *[other] artículos
}
nursery-level = { $level }/{ $levels }
nursery-price = { $price } de oro

nursery-jump = Saltar
nursery-show = Mostrar
nursery-go-to = Ir a { $name }
nursery-affordable = { $count } a tu alcance
nursery-owned = Tienes { $owned }/{ $count }

garden-visit = Jardín
garden-title = Tu jardín
garden-grown = Niveles cultivados: { $grown } de { $all }
garden-level = { $level ->
    [0] Aún sin plantar
   *[other] Nivel { $level } de { $levels }
}
