lesson-drop-mouse =
    Mueve el ratón para apuntar.
    Haz clic para soltar.
lesson-drop-touch =
    Desliza el dedo para apuntar.
    Levántalo para soltar.
lesson-drop-pad =
    Apunta con la palanca.
    Pulsa { $confirm } para soltar.
lesson-drop-keys =
    Apunta con { $left } y { $right }.
    Pulsa { $confirm } para soltar.
lesson-merge = Suelta una fruta sobre su gemela: se unen en la siguiente.
lesson-last-call = Los primeros tiros crían fruta grande y racha. Los últimos de la ronda las cobran a ×{ $factor }.
lesson-streak = Toca primero una gemela y harás diana. Una racha de dianas lo multiplica todo.
lesson-score-mouse = Una unión vale puntos × multi, y tu carta acaba de sumarse. Haz clic aquí para ver cada paso.
lesson-score-touch = Una unión vale puntos × multi, y tu carta acaba de sumarse. Toca aquí para ver cada paso.
lesson-score-keys = Una unión vale puntos × multi, y tu carta acaba de sumarse. Pulsa { $key } y elige este panel para ver cada paso.
lesson-quota = Alcanza la meta antes de quedarte sin tiros.
lesson-line = Mantén el montón bajo la línea punteada, o el cubo se desborda.
lesson-chain = Una unión que provoca otra es una cadena, y vale mucho más.
lesson-inspect-mouse = Señala un panel o una carta para leer qué hace.
lesson-inspect-touch = Toca un panel o una carta para leer qué hace.
lesson-inspect-keys = Pulsa { $key } para leer sobre los paneles y las cartas.
lesson-order-graft = el injerto de { $host }
lesson-order-mult = Las cartas van en orden: { $adder } suma multi, y rinde más antes que { $multiplier }, que lo multiplica.
lesson-order-neighbour = El orden importa: { $card } actúa sobre la carta de al lado.
lesson-order-drag = { $why } Arrastra una carta para moverla.
lesson-order-keys = { $why } Pulsa { $confirm } sobre una carta para moverla.
lesson-graft-mouse = Un efecto sigue en la carta nueva como injerto. Haz clic en el que quieras.
lesson-graft-touch = Un efecto sigue en la carta nueva como injerto. Toca el que quieras.
lesson-graft-keys = Un efecto sigue en la carta nueva como injerto. Pulsa { $key } para elegirlo.
