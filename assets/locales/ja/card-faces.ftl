### What is written round a card's own name and rules.

face-ranked = { $name } · ランク{ $rank }
face-class = { $rarity }の{ $kind }
face-pooled = 同じ精霊{ $copies }体の合計です。スロット{ $number }からまとめて発動します。
face-see-slot = スロット{ $number }で発動
face-rule = 詳細：{ $rule }
face-graft = 接ぎ木：{ $name }
face-graft-line = + { $name }：{ $line }
face-graft-chip = { $own } + { $name } { $status }
face-status = 現在
face-this-round = このラウンドの稼ぎ
face-this-run = このランの稼ぎ
face-earned = +{ $points }
face-led-to = 合体{ $merges }回で+{ $points }
face-fired = { $firings }回発動
face-lent-by = 「{ $lender }」の効果でランク+{ $ranks }。
face-lent = ほかの効果でランク+{ $ranks }。
face-works-at = ランク{ $rank }として働きます。
face-ritual = 融合台で行う儀式
face-tonic = 使うと1回だけ発動
face-snare = 自動で1回だけ発動
face-power = このパワーで、合体のたびにポイント+{ $points }。
face-star = 守護星：{ $star }
face-figures = パワー{ $power } · ガード{ $guard } · 複雑さ{ $level }
held-slot = スロット{ $number }
held-pocket = ポケット{ $number }
held-sprites = { $count ->
    [1] 精霊
   *[other] 精霊 { $used }/{ $count }
}
held-pockets = { $count ->
    [1] ポケット
   *[other] ポケット { $used }/{ $count }
}
held-empty = 空き
