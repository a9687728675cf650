### The Sandbox, and the screen on which its cards are chosen.

menu-sandbox = Sandbox
title-sandbox-help = Practice with any card that you have seen. No quota and no shop.
sandbox-cards = Cards
sandbox-cards-help = Take, remove, reorder and fuse cards, for free.
sandbox-slot-first = Take any card from Cards
sandbox-slot-help = Empty. Sprites taken from Cards work from here, first to last.
sandbox-title = Sandbox cards
sandbox-take = Take any card that you have seen · again to rank it up
sandbox-none-seen = Every card that you see in a Harvest or a Daily can be taken here.
sandbox-remove = Remove
sandbox-remove-help = Choose one of your cards to remove it.
sandbox-play = Play
