### Scores: their figures, their receipts, the streak and the bag.

score-figure = { $value }
score-short-powers = 4 8 12 16
score-short = { NUMBER($value, useGrouping: "false") }{ $power ->
    [4] 万
    [8] 億
    [12] 兆
   *[16] 京
}
score-gain = +{ $total }

## A score as it is counted, and as it is foreseen

board-points = ポイント
board-mult = 倍率
board-step = { $name } { $change }
step-points = { $sign }{ $value }
step-times = ×{ $value }
preview-total = = { $total }
preview-by-chance = = { $total }（運を除く）

## The receipts

sheet-close = 閉じる
receipt-title = レシート
receipt-last = 直前の合体
receipt-best = 最高の合体
receipt-best-total = 最高 { $total }
receipt-none = まだ合体なし
receipt-counting = 計算中
receipt-open = 開くと最高記録
receipt-open-help = 開くと、直前の合体と最高の合体について、スコアの内訳を順に見られます。
receipt-empty = フルーツを合体させると、ここにスコアの内訳が並びます。
receipt-in-order = 計算の順番
receipt-so-far = ここまでのポイント×倍率
receipt-start = 合体の初期値
receipt-start-mult = 倍率1
receipt-help = 合体のスコアはポイント×倍率。1行ごとに、ポイントを足すか、倍率を足すか掛けるかします。
receipt-points = ポイント{ $sign }{ $value }
receipt-mult = 倍率{ $sign }{ $value }
receipt-times = 倍率×{ $value }
receipt-link = { $link }連鎖ボーナス
receipt-link-help = 合体が次の合体を呼ぶと連鎖になり、ボーナスは1回ごとに増えます：{ $factors }
receipt-power = 精霊のパワー
receipt-bullseye = コンボ（今回の命中込み）
receipt-fruit-help = 合体でできたフルーツ。1段階大きくなるごとに価値は2倍です。
receipt-power-help = 精霊のパワー{ $power }ごとに、毎回の合体のポイントが1増えます。
receipt-streak-help = コンボは命中でたまり、いちばん最後に掛かります。
receipt-twist-help = キットや難易度、苗畑による、このランのルールです。

## What the score owes to each sprite

slot-name-status = { $name } · { $status }
slot-share-title = スコア貢献度
slot-share-help = その精霊がいなければ失っていたスコアの割合。精霊の効果は掛け合わさって重なるため、合計は100%になりません。数えるのはポイントと倍率だけで、フルーツへの効果は含みません。

## Last call

last-call-on = ×{ $factor }
last-call-on-help = ラストスパート中！ラウンド終了まで、すべてのスコアが×{ $factor }になります。
last-call-in = { $drops ->
    [0] 次から×{ $factor }
   *[other] { $drops }投後×{ $factor }
}
last-call-last = 最後{ $last }投×{ $factor }
last-call-help = { $drops ->
    [0] 今のフルーツからラストスパート。すべてのスコアが×{ $factor }になります。
   *[other] あと{ $drops }投でラストスパート。すべてのスコアが×{ $factor }になります。
}
last-call-why = どの一投もノルマに加算されます。序盤に育てた大きなフルーツとコンボが、ラストスパートで活きます。
banner-last-call = 最後の{ $last }投は×{ $factor }。それまでに大きなフルーツとコンボを育てよう
popup-last-call = ラストスパート！×{ $factor }
receipt-last-call-help = ラウンド終盤の投下では、すべてのスコアが跳ね上がります。

## The streak

streak-title = コンボ
streak-level = { $level }/{ $most }
streak-rules = 命中+{ $bullseye } · 合体なし-{ $miss }
streak-help = 落としたフルーツが最初に触れたフルーツと合体すると命中。コンボは命中で{ $bullseye }増え、何も合体しないと{ $miss }減ります。今は{ $level }/{ $most }で、すべてのスコアが{ $factor }倍です。
popup-bullseye = 命中！
popup-streak-down = コンボ-{ $count }
popup-streak-lost = コンボ切れ

## The bag

bag-title = 袋
bag-left = 袋 · 残り{ $count }個
bag-open-help = これから配られるフルーツ。開くと確率が見られます。
bag-help = フルーツはよく混ぜた袋から配られ、空になると補充されます。これは、予告中のものを除いた残りです。
bag-odds-title = 残りの数と、次に出る確率
bag-odds = { $percent }%
bag-count = { $left }/{ $full }

## Places in the bucket that held cards ask for

zone-left = 左側
zone-middle = 中央
zone-right = 右側
zone-wall = 壁ぎわ
zone-floor = 底
zone-low = 下段
zone-high = 上段
zone-target = 標的
