bench-title = 融合台

bench-board = 横行 + 竖列 = 融合出的精灵
bench-board-help = 选中结果即可免费查看详情。从顶行添加更多精灵，可一次融合多张。
bench-pair = 栏位{ $a }和{ $b }
bench-sum = { $a } + { $b } = { $result }
bench-not-a-sprite = { $kind ->
    [snare] { $name }是机关，只有精灵才能融合。
   *[tonic] { $name }是药剂，只有精灵才能融合。
}

bench-pick = 选择精灵
bench-pick-two = 选择两张或更多精灵，按选择顺序融合。
bench-input = { $family }系 · { $rank }阶
bench-a-ritual = 仪式
bench-result = 你将获得
bench-class = { $class } · { $rank }阶
bench-rule = 融合会腾出栏位，并把卡牌的价值折成品阶。确认前不会有任何消耗。
bench-evolution-reason = { $a }和{ $b }会进化为{ $result }，比两者都稀有。
bench-recipe-reason = 有现成配方：{ $a }加{ $b }得到{ $result }。
bench-nearest-kin-reason = 没有对应配方，你会得到最接近两者混合体的{ $family }系精灵。
bench-nearest-reason = 没有对应配方，你会得到最接近两者混合体的精灵。
bench-fizzle-reason = 没有对应配方，也没有相近的精灵，只能得到一张弱的。
bench-other-reason = 由{ $rule }规则决定。
bench-twins-reason = 同名卡只会升阶：{ $a }阶加{ $b }阶得到{ $rank }阶。
bench-twins-capped = 同名卡只会升阶，最高{ $rank }阶，超出的部分作废。
bench-chain-reason = 连续融合{ $count }次：每次的结果再与你选的下一个精灵融合。
bench-ritual-reason = 仪式会消耗三个精灵和它自身，召唤{ $result }。

bench-graft = { $count ->
    [1] 同时保留这个效果
   *[other] 再选一个旧效果保留
}
bench-graft-choice = 嫁接{ $number }
bench-graft-help = 新卡还会保留一个旧效果作为嫁接，品阶减半。留哪个由你决定。
bench-no-graft = 同名卡会变成一张效果相同的更强卡牌，无需选择嫁接。
bench-choice = { $name } · { $rank }阶
bench-kept = 保留
bench-lost = 失去
bench-kept-halved = { $name }作为嫁接保留。它与新卡共用栏位，因此品阶减半，从{ $was }阶变为{ $rank }阶。
bench-kept-least = { $name }作为嫁接保留，在新卡的栏位里继续生效。
bench-kept-whole = { $name }得以保留。它已经是嫁接，品阶不再减半。
bench-lost-one = 将失去{ $name }的效果。
bench-lost-many = 将失去其余{ $count }个效果。

bench-confirm = 确认
bench-fuse = 融合
bench-evolve = 进化
bench-rank-up = 升阶
bench-ritual = 举行仪式
bench-clear = 清空
bench-frees = 腾出{ $count }个栏位。

bench-figures = 数值
bench-figures-title = 数值明细
bench-blend = 两者的混合体
bench-likeness = 与混合体的相似度：{ $total }
bench-none = 无
bench-traits = 以下三项只决定融合结果，不影响对局。
bench-family = 系别
bench-family-help = 同系精灵配合更好。混合体取两者之一的系别。
bench-level = 复杂度
bench-level-help = 混合体取平均值。
bench-power = 力量
bench-power-help = 每持有{ $power }力量，每次合成+1点数。混合体取平均值。
bench-guard = 守护
bench-guard-help = 每持有{ $guard }守护，警戒线就抬高一点。混合体取平均值。
bench-element = 元素
bench-element-help = 混合体取两者中较强的。
bench-star = 星象
bench-star-help = 只有克制另一方的星象才会传给混合体，这两者互不克制。
bench-star-wins = 这两者中{ $star }胜出，因此传给混合体。
bench-penalty = -{ $points }
bench-bonus = +{ $points }
bench-worth = 融合保值：材料共值{ $worth }枚铜板，{ $result }售价{ $price }枚，所以得到{ $rank }阶。

bench-evolved = 进化！
bench-ranked-up = 升阶！
bench-fused = 融合成功！
bench-discovered = 新发现，已记入图鉴
bench-now-rank = 升至{ $rank }阶
bench-made-of = 来自{ $a }和{ $b }
bench-made-of-many = 来自{ $count }张卡牌
bench-grafted = 嫁接：{ $name } · { $rank }阶
bench-keep = 收下
