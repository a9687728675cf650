menu-sandbox = Taller
title-sandbox-help = Practica con cualquier carta que hayas visto. Sin meta ni mercado.
sandbox-cards = Cartas
sandbox-cards-help = Toma, quita, ordena y fusiona cartas, gratis.
sandbox-slot-first = Toma la que quieras en Cartas
sandbox-slot-help = Libre. Los duendes que tomes en Cartas actúan desde aquí, del primero al último.
sandbox-title = Cartas del Taller
sandbox-take = Elige una carta para tomarla gratis, y otra vez para subir su rango. Has visto { $seen } de { $total }: en las Cosechas verás más.
sandbox-none-seen = Aún no hay cartas
sandbox-none-seen-help =
    Supera una ronda de una Cosecha para llegar a su mercado. Toda carta que veas allí será gratis aquí, aunque no la compres.
    Mientras tanto, pulsa Jugar y afina la puntería.
sandbox-remove = Quitar
sandbox-remove-help = Elige una de tus cartas para quitarla.
sandbox-play = Jugar
