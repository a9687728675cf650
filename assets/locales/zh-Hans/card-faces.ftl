face-ranked = { $name } · { $rank }阶
face-class = { $rarity }{ $kind }
face-pooled = 这是{ $copies }张同名卡的总和，统一从栏位{ $number }触发。
face-see-slot = 从栏位{ $number }触发
face-rule = 精确规则：{ $rule }
face-graft = 嫁接：{ $name }
face-graft-line = + { $name }：{ $line }
face-graft-chip = { $own } + { $name } { $status }
face-status = 当前
face-this-round = 本回合贡献
face-this-run = 本局贡献
face-earned = +{ $points }
face-led-to = { $merges }次合成，+{ $points }
face-fired = 触发{ $firings }次
face-lent-by = { $lender }借给它{ $ranks }阶。
face-lent = 它借到了{ $ranks }阶。
face-works-at = 按{ $rank }阶生效。
face-ritual = 仪式，在融合台举行
face-tonic = 使用时生效，仅一次
face-snare = 自行触发，仅一次
face-power = 它的力量使每次合成+{ $points }点数。
face-star = 星象：{ $star }
face-figures = 力量{ $power } · 守护{ $guard } · 复杂度{ $level }
held-slot = 栏位{ $number }
held-pocket = 口袋{ $number }
held-sprites = { $count ->
    [1] 精灵
   *[other] 精灵 { $used }/{ $count }
}
held-pockets = { $count ->
    [1] 口袋
   *[other] 口袋 { $used }/{ $count }
}
held-empty = 空
