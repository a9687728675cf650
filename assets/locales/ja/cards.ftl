# What cards, weather, kits, stakes and upgrades do. The top of en/cards.ftl explains the arguments.
#
# Any action may come last or be followed by 、, so each ends in a noun or a figure. A condition goes
# before $when and qualifies the event, which is a noun: 壁ぎわでの + 命中による + 合体時.

## Sentences and lists.

text-value = { $value }
text-rule = { $when }：{ $what }。
text-statement = { $what }。
text-sentences = { $first }{ $next }
text-clauses = { $first }。さらに{ $next }
text-list = { $first }、{ $next }
text-list-end = { $first }と{ $next }
text-verbs = { $first }、{ $next }
text-verbs-end = { $first }、{ $next }
text-every = すべての{ $noun }は{ $what }
text-lasting = { $what }（{ $drops }投の間）
text-per = { $unit }につき{ $phrase }
text-per-most = { $phrase }（最大{ $most }回分）

## When a rule fires.

when-each = { $timing ->
    [before] { $event }開始時
    [after] { $event }終了時
    [last-drop] { $event }最後の投下時
   *[during] { $event }時
}
when-next = { $timing ->
    [before] { $event }開始時
    [after] { $event }終了時
    [last-drop] { $event }最後の投下時
   *[during] { $event }時
}に一度だけ
when-every = { $timing ->
    [before] { $event }開始{ $n }回ごと
    [after] { $event }終了{ $n }回ごと
    [last-drop] { $event }最後の投下{ $n }回ごと
   *[during] { $event }{ $n }回ごと
}
when-once-after = { $event }{ $n }回目に一度だけ

event-drop = 投下
event-landing = 着地
event-bounce = バウンド
event-new-fruit = フルーツ出現
event-merge = 合体
event-pop = 破裂
event-blast = 爆発
event-near-overflow = あふれる寸前のピンチ
event-round = ラウンド
event-purchase = 購入
event-sale = 売却
event-reroll = リロール
event-pest-hit = おジャマへのダメージ
event-pest-beaten = おジャマ撃退
event-fusion = 融合

## Conditions and limits.

when-into = { $noun }ができる{ $when }
when-of = { $noun }の{ $when }
when-both = { $noun }同士の{ $when }
when-either = { $noun }を含む{ $when }
when-mixed = サイズ違い同士の{ $when }
when-bullseye = 命中による{ $when }
when-in = { $zone ->
    [left] 左3分の1
    [middle] 中央3分の1
    [right] 右3分の1
    [wall] 壁ぎわ
    [floor] 底
    [low] 下段
   *[high] 上段
}での{ $when }
when-found = { $when }、{ $noun }があれば
when-hits = { $noun }への{ $when }
when-after = { $size ->
    [smaller] 前回より大きい
    [same] 前回と同じサイズの
   *[larger] 前回より小さい
}{ $when }
when-dropped = 落とした直後の{ $when }
when-chance = { $when }（確率{ $percent }%）
when-at-least = 以上
when-at-most = 以下
when-tier = サイズが{ $fruit }{ $limit }の{ $when }
when-chain = { $n }連鎖{ $limit }での{ $when }
when-height = 高さ{ $n }px{ $limit }での{ $when }
when-bounces = { $unit }{ $limit }での{ $when }
when-marked = バケツ内の{ $unit }{ $limit }での{ $when }
when-headroom = ラインまでの余裕{ $n }px{ $limit }での{ $when }
when-measure = { $unit }{ $limit }での{ $when }
when-per-drop = { $when }（1投につき{ $times }回まで）
when-charges = { $when }（チャージ{ $max }、合体{ $refill }回で回復）

## Measures. The counter depends on the thing counted, so each writes its own $n, and the messages that
## take a $unit leave it out.

unit-chain = { $n }連鎖
unit-tier = サイズ{ $n }段階
unit-age = 経過{ $n }投
unit-bounces = バウンド{ $n }回
unit-fall = 落下距離{ $n }px
unit-height = 高さ{ $n }px
unit-neighbours = 隣接フルーツ{ $n }個
unit-speed = 速さ{ $n }px/秒
unit-fruit = バケツ内のフルーツ{ $n }個
unit-marked = { $mark }フルーツ{ $n }個
unit-variety = バケツ内のフルーツ{ $n }種類
unit-headroom = ラインまでの余裕{ $n }px
unit-streak = コンボ{ $n }
unit-banks = 壁バウンド{ $n }回
unit-left = 左にいる精霊{ $n }体
unit-right = 右にいる精霊{ $n }体
unit-kin = 同じ系統のほかの精霊{ $n }体
unit-pests = バケツ内のおジャマ{ $n }体
unit-pests-beaten = 撃退したおジャマ{ $n }体
unit-tally = カウント{ $n }
unit-coins = 所持コイン{ $n }枚

## Fruit. Whatever narrows it goes in brackets after フルーツ, so that a mark can stand right before.

noun-fruit = フルーツ
noun-up-to = { $noun }（{ $high }以下）
noun-from = { $noun }（{ $low }以上）
noun-between = { $noun }（{ $low }〜{ $high }）
noun-marked = { $mark }{ $noun }
noun-unmarked = 非{ $mark }の{ $noun }
noun-aged = { $drops }投以上たった{ $noun }
noun-indefinite = { $noun }
noun-counted = { $noun }{ $count }個
noun-twin = フルーツ（{ $target }の相方）
noun-lower = フルーツ（{ $target }の1段階下）
noun-pronoun = それ
noun-subject = { $trigger ->
    [drop] 落としたフルーツ
    [merge] できたフルーツ
   *[other] そのフルーツ
}

pick-all = すべての{ $noun }
pick-random = ランダムな{ $noun }{ $count }個
pick-lonely = はぐれた{ $noun }{ $count }個
pick-smallest = { $count ->
    [1] 最も小さい{ $noun }
   *[other] { $noun }のうち小さいほうから{ $count }個
}
pick-largest = { $count ->
    [1] 最も大きい{ $noun }
   *[other] { $noun }のうち大きいほうから{ $count }個
}
pick-highest = { $count ->
    [1] 最も上の{ $noun }
   *[other] { $noun }のうち上から{ $count }個
}
pick-lowest = { $count ->
    [1] 最も下の{ $noun }
   *[other] { $noun }のうち下から{ $count }個
}
pick-oldest = { $count ->
    [1] 最も古い{ $noun }
   *[other] { $noun }のうち古いほうから{ $count }個
}
pick-nearest = { $count ->
    [1] 最も近い{ $noun }
   *[other] { $noun }のうち近いほうから{ $count }個
}

among-touching = { $subject }に触れている{ $noun }
among-twins = { $subject }と同じサイズの{ $noun }
among-juniors = { $subject }より1段階下の{ $noun }
among-column = { $subject }の真下にある{ $noun }
among-row = { $subject }と同じ高さの{ $noun }
among-struck = { $subject }が当たった{ $noun }
among-within = { $gap }px以内の{ $noun }
among-beside = { $mark }フルーツの隣の{ $noun }

## Marks, before a fruit's name.

mark-wild = 虹色
mark-heavy = ヘビー
mark-frozen = 凍結
mark-stone = 石化
mark-rotten = 腐敗
mark-sticky = 粘着
mark-golden = 黄金
mark-floating = 浮遊
mark-lit = 点火
mark-charged = 帯電
mark-ghost = 幽霊
mark-ripe = 完熟
mark-rooted = 根付き
mark-rubber = ゴム
mark-target = 標的
mark-tied = ひも付き

## Actions.

action-points = ポイント{ $sign ->
    [negative] -
   *[positive] +
}{ $size }
action-mult = 倍率{ $plus }{ $value }
action-multiply = 倍率×{ $factor }
action-multiply-per = 倍率{ $plus }{ $percent }%
action-score = { $value }ポイントを獲得
action-blast = { $target }の周囲{ $radius }pxを威力{ $value }で爆破
action-implode = { $target }の周囲{ $radius }pxのフルーツを強さ{ $value }で吸引
action-push-up = { $target }を上へ{ $value }px/秒で発射
action-push-down = { $target }を下へ{ $value }px/秒で発射
action-push-left = { $target }を左へ{ $value }px/秒で発射
action-push-right = { $target }を右へ{ $value }px/秒で発射
action-push-twin = { $target }を相方へ{ $value }px/秒で発射
action-shake = バケツを強さ{ $value }でシェイク
action-tie = { $to ->
    [ceiling] { $target }を天井からひもで宙づり
    [twin] { $target }を最も近い相方とひもで連結
    [nearest] { $target }を最も近いフルーツとひもで連結
   *[concerned] { $target }を発動元のフルーツとひもで連結
}
action-swat = おジャマに{ $count }ダメージ
action-remove = { $target }を除去
action-mark-wild = { $target }に虹色を付与
action-mark-heavy = { $target }にヘビーを付与
action-mark-frozen = { $target }を凍結
action-mark-stone = { $target }を石化
action-mark-rotten = { $target }に腐敗を付与
action-mark-sticky = { $target }に粘着を付与
action-mark-golden = { $target }を黄金化
action-mark-floating = { $target }に浮遊を付与
action-mark-lit = { $target }に点火
action-mark-charged = { $target }に帯電を付与
action-mark-ghost = { $target }を幽霊化
action-mark-ripe = { $target }に完熟を付与
action-mark-rooted = { $target }に根付きを付与
action-mark-rubber = { $target }をゴム化
action-mark-target = { $target }を標的に指定
action-mark-tied = { $target }にひも付きを付与
action-mark-limit = { $what }（同時に{ $count }個まで）
action-thaw = { $target }を解凍
action-unmark = { $target }の{ $mark }を解除
action-weigh = { $target }の重さ{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
action-resize = { $target }を{ $percent_size }%{ $sign ->
    [negative] 縮小
   *[positive] 拡大
}
action-ripen = { $target }を1段階サイズアップ
action-wither = { $target }を1段階サイズダウン
action-mimic = { $target }が隣のフルーツ（{ $fruit }以下）の相方に変身
action-split = { $target }を2つに分割
action-pop = { $target }が破裂
action-pop-for = { $target }がポイント×{ $value }で破裂
action-join = { $target }が距離を問わず相方と合体
action-carry = { $target }を相方の上へ運搬
action-absorb = { $target }を吸収して1段階サイズアップ
action-spawn-top = 上から{ $fruit }が落下
action-spawn-floor = 底から{ $fruit }が出現
action-spawn-here = { $target }の上に{ $fruit }を追加
action-spawn-relative = { $fruit }を追加
action-deal = 手持ちを{ $fruit }に変更
action-gain = カウント{ $plus }{ $value }
action-reset = カウントをリセット
action-recharge = すべてのチャージを回復
action-coins = コイン{ $sign ->
    [negative] -
   *[positive] +
}{ $size }
action-drops = 残り投数{ $sign ->
    [negative] -
   *[positive] +
}{ $size }
action-rerolls = 無料リロール{ $sign ->
    [negative] -
   *[positive] +
}{ $size }

## Modifiers of fruit: the $what of text-every.

stat-fruit-bounce = 弾力{ $plus }{ $value }
stat-fruit-lively = 衝突{ $count }回まで弾力を維持
stat-fruit-friction = 摩擦{ $plus }{ $value }
stat-fruit-no-friction = 摩擦なし
stat-fruit-mass = 重さ{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
stat-fruit-size = { $percent_size }%{ $sign ->
    [negative] 縮小
   *[positive] 拡大
}
stat-fruit-gravity = 受ける重力{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
stat-fruit-rises = 上へ浮上
stat-fruit-drag = 空気抵抗{ $plus }{ $value }
stat-fruit-magnet = 相方を強さ{ $value }で吸引
stat-fruit-stick = 強さ{ $value }で吸着
stat-fruit-reach = { $value }px離れていても合体
stat-fruit-slack = サイズがさらに{ $count }段階違っても合体
stat-fruit-points = ポイント{ $plus }{ $value }
stat-fruit-multiplier = スコア{ $plus }{ $percent }%
stat-fruit-inert = { $sign ->
    [negative] 合体可能
   *[positive] 合体不可
}
stat-fruit-pinned = { $sign ->
    [negative] 移動可能
   *[positive] その場に固定
}
stat-fruit-phasing = { $sign ->
    [negative] すり抜け不可
   *[positive] 相方以外を通過
}
stat-fruit-calm = { $sign ->
    [negative] ラインを越えると危険
   *[positive] ラインを越えても安全
}

## Modifiers of the bucket.

stat-bucket-gravity = 重力{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
stat-bucket-wind = { $sign ->
    [negative] 左
   *[positive] 右
}へ強さ{ $size }の風が吹く
stat-bucket-tilt = フルーツが{ $sign ->
    [negative] 左
   *[positive] 右
}へ強さ{ $size }で転がる
stat-bucket-swirl = バケツに強さ{ $size }の渦が起こる
stat-bucket-pull = 中央がフルーツを強さ{ $size }で{ $sign ->
    [negative] 押しのける
   *[positive] 引き寄せる
}
stat-bucket-flood = 深さ{ $value }pxの水にフルーツが浮く
stat-bucket-wall-bounce = 壁の弾力{ $plus }{ $value }
stat-bucket-wall-stick = 壁が強さ{ $value }で吸着
stat-bucket-line = ラインが{ $size }px{ $sign ->
    [negative] 下がる
   *[positive] 上がる
}
stat-bucket-grace = あふれるまでの猶予{ $sign ->
    [negative] -
   *[positive] +
}{ $size }秒
stat-bucket-chain-time = 連鎖の受付時間{ $sign ->
    [negative] -
   *[positive] +
}{ $size }秒
stat-bucket-chain-start = 開始時の連鎖数{ $plus }{ $value }
stat-bucket-preview = 予告されるフルーツ{ $sign ->
    [negative] -
   *[positive] +
}{ $size }個
stat-bucket-no-preview = 次のフルーツが見えない
stat-bucket-hold = { $sign ->
    [negative] ホールド不可
   *[positive] フルーツをホールド可能
}
stat-bucket-top-tier = 配られるフルーツの最大サイズが{ $size }段階{ $sign ->
    [negative] 下がる
   *[positive] 上がる
}
stat-bucket-low-tier = 配られるフルーツの最小サイズが{ $size }段階{ $sign ->
    [negative] 下がる
   *[positive] 上がる
}
stat-bucket-points = 合体のポイント{ $plus }{ $value }
stat-bucket-multiplier = すべてのスコア{ $plus }{ $percent }%
stat-bucket-blast-power = 爆発の威力{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
stat-bucket-blast-radius = 爆発の範囲{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
stat-bucket-melon-bonus = { $largest }同士の合体のスコア{ $plus }{ $percent }%

## Modifiers of the run, and of other sprites.

stat-run-drops = 毎ラウンドの投数{ $plus }{ $value }
stat-run-round-coins = 毎ラウンドのコイン{ $plus }{ $value }
stat-run-start-coins = 開始時のコイン{ $plus }{ $value }
stat-run-interest-cap = 利子の上限{ $plus }{ $value }コイン
stat-run-free-rerolls = 夜市ごとの無料リロール{ $plus }{ $value }
stat-run-reroll-price = リロール代{ $sign ->
    [negative] -
   *[positive] +
}{ $size }コイン
stat-run-card-price = カードの値段{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
stat-run-fusion-fee = 融合代{ $sign ->
    [negative] -
   *[positive] +
}{ $size }コイン
stat-run-pluck-price = 摘み取り代{ $sign ->
    [negative] -
   *[positive] +
}{ $size }コイン
stat-run-quota = ノルマ{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
stat-run-slots = 精霊のスロット{ $plus }{ $value }
stat-run-pockets = ポケット{ $plus }{ $value }
stat-run-offers = 夜市に並ぶカード{ $plus }{ $value }枚
stat-copies-left = 左隣の精霊のランク+{ $count }
stat-copies-right = 右隣の精霊のランク+{ $count }
stat-copies-others = ほかのすべての精霊のランク+{ $count }
