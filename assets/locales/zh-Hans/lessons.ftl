lesson-drop-mouse =
    移动鼠标瞄准。
    点击投放。
lesson-drop-touch =
    滑动手指瞄准。
    松手投放。
lesson-drop-pad =
    用摇杆瞄准。
    按{ $confirm }投放。
lesson-drop-keys =
    用{ $left }和{ $right }瞄准。
    按{ $confirm }投放。
lesson-merge = 把水果投到同类身上，它们会合成大一号的水果。
lesson-last-call = 前期养大水果、积累手感，回合最后几次投放就能以×{ $factor }得分。
lesson-streak = 第一下就碰到同类，即为命中。命中能积累手感，为所有得分加乘。
lesson-score-mouse = 合成得分为点数×倍率，你的卡牌刚刚也出了力。点击这里查看每一步。
lesson-score-touch = 合成得分为点数×倍率，你的卡牌刚刚也出了力。轻触这里查看每一步。
lesson-score-keys = 合成得分为点数×倍率，你的卡牌刚刚也出了力。按{ $key }并选中此面板，查看每一步。
lesson-quota = 在投放次数用完前达到目标分。
lesson-line = 别让果堆超过虚线，否则桶会溢出。
lesson-chain = 一次合成引发另一次，就是连锁，得分高得多。
lesson-inspect-mouse = 指向任意面板或卡牌，即可查看说明。
lesson-inspect-touch = 轻触任意面板或卡牌，即可查看说明。
lesson-inspect-keys = 按{ $key }查看面板和卡牌的说明。
lesson-order-graft = { $host }的嫁接
lesson-order-mult = 卡牌按顺序生效：{ $adder }给倍率做加法，最好放在做乘法的{ $multiplier }前面。
lesson-order-neighbour = 顺序很重要：{ $card }作用于它旁边的卡牌。
lesson-order-drag = { $why }拖动卡牌即可换位。
lesson-order-keys = { $why }在卡牌上按{ $confirm }即可换位。
lesson-graft-mouse = 有一个效果会作为嫁接留在新卡里。点击想保留的那个。
lesson-graft-touch = 有一个效果会作为嫁接留在新卡里。轻触想保留的那个。
lesson-graft-keys = 有一个效果会作为嫁接留在新卡里。按{ $key }选择保留哪个。
