### The lessons of a first run. Each points at what it speaks of.

lesson-drop-mouse =
    Move the mouse to aim.
    Click to drop.
lesson-drop-touch =
    Slide a finger to aim.
    Lift it to drop.
lesson-drop-pad =
    Aim with the stick.
    Press { $confirm } to drop.
lesson-drop-keys =
    Aim with { $left } and { $right }.
    Press { $confirm } to drop.
lesson-merge = Land a fruit on its twin: they merge into the next one up.
lesson-last-call = Early drops grow big fruit and the streak. A round's last drops then score ×{ $factor } on them.
lesson-streak = Hit a twin first for a bullseye. A streak of them multiplies every score.
lesson-score-mouse = A merge scores points × mult, and your card just joined in. Click here to see each step.
lesson-score-touch = A merge scores points × mult, and your card just joined in. Touch here to see each step.
lesson-score-keys = A merge scores points × mult, and your card just joined in. Press { $key } and choose this panel to see each step.
lesson-quota = Reach the quota before your drops run out.
lesson-line = Keep the pile under the dashed line, or the bucket overflows.
lesson-chain = A merge that sets off another is a chain, and scores far more.
lesson-inspect-mouse = Point at any panel or card to read what it does.
lesson-inspect-touch = Touch any panel or card to read what it does.
lesson-inspect-keys = Press { $key } to read about the panels and cards.
# Stands for a name in the next two.
lesson-order-graft = { $host }'s graft
lesson-order-mult = Cards act in order: { $adder } adds mult, so it does best before { $multiplier }, which multiplies it.
lesson-order-neighbour = Order matters: { $card } works on the card beside it.
# $why is one of the two sentences above.
lesson-order-drag = { $why } Drag a card to move it.
lesson-order-keys = { $why } Press { $confirm } on a card to move it.
lesson-graft-mouse = One effect lives on in the new card as its graft. Click the one to keep.
lesson-graft-touch = One effect lives on in the new card as its graft. Touch the one to keep.
lesson-graft-keys = One effect lives on in the new card as its graft. Press { $key } to choose which.
