demo-title = Demo
demo-play = Ver la demo
demo-none = Esta carta no tiene demo
demo-blast = ¡Bum!
demo-lent = +{ $ranks } { $ranks ->
    [one] rango
   *[other] rangos
}
