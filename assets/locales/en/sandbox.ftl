### The Sandbox, and the screen on which its cards are chosen.

menu-sandbox = Sandbox
title-sandbox-help = Practice with any card that you have seen. No quota and no market.
sandbox-cards = Cards
sandbox-cards-help = Take, remove, reorder and fuse cards, for free.
sandbox-slot-first = Take any card from Cards
sandbox-slot-help = Empty. Sprites taken from Cards work from here, first to last.
sandbox-title = Sandbox cards
sandbox-take = Choose a card to take it for free, and again to rank it up. You have seen { $seen } of { $total }: Harvests show you more.
sandbox-none-seen = No cards to take yet
sandbox-none-seen-help =
    Clear one round of a Harvest to reach its market. Every card that you see there can be taken here for free, even if you never buy it.
    Until then, Play lets you practise your aim.
sandbox-remove = Remove
sandbox-remove-help = Choose one of your cards to remove it.
sandbox-play = Play
