almanac-stakes = Apuestas
stakes-heading = Apuesta
stakes-won = Ganadas: { $won } de { $all }. La estrella marca la mejor de cada kit.
stakes-best = Mejor victoria: apuesta { $number }, { $name }.
stakes-none = Aún no has ganado con este kit.
stakes-locked = Este kit sigue cerrado.

records-daily = Diaria { $date }
records-old = Con las reglas antiguas
records-old-help = La puntuación cambió, así que los récords antiguos van aparte. Clásico puntúa como siempre.
