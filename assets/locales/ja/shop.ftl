### The shop between rounds.

shop-hint-drag = 精霊は左から順に発動。ドラッグで並べ替え
shop-hint-lifted = 左右で移動 · { $confirm }で置く
shop-hint-chosen = { $confirm }で持ち上げる · { $switch }で商品へ
shop-hint-switch = { $switch }で商品と手持ちを切り替え
shop-hint-offers = { $confirm }で詳細 · { $down }を押して{ $confirm }で購入 · { $switch }で手持ちへ

## The strip over the offers

ledger-paid = ラウンド{ $round }の報酬：{ $count }コイン
ledger-parts = 基本+{ $wage } · 残り投下+{ $for_drops } · 利子+{ $interest }
ledger-round = ラウンド{ $round }
ledger-round-of = ラウンド{ $round }/{ $last }
# It follows the quota's figure.
ledger-drops = 点が目標（{ $count }投以内）
ledger-no-weather = この先は快晴
ledger-weather-next = 次のラウンド
ledger-weather-later = ラウンド{ $round }

## An offer

offer-class = { $rarity } · { $family }
offer-evolves = 進化できる
offer-evolves-into = 手持ちの「{ $held }」と融合すると、「{ $result }」に進化します。
offer-evolves-unknown = 手持ちの「{ $held }」と融合すると、よりレアなカードに進化します。何になるかはお楽しみ。
offer-ranks-up = 手持ちがランク{ $rank }に
offer-at-rank = ランク{ $rank }になると：{ $line }
offer-ranks-up-help = 代金と融合代を払うと、手持ちの「{ $name }」がランク{ $rank }になります。スロットは不要です。
offer-bought = 購入済み
# The price follows it.
offer-slots-full = スロット満杯
offer-pockets-full = ポケット満杯
offer-refused = 購入不可
shop-buy = 購入
shop-rank-up = ランクアップ
shop-details = 詳細
shop-status = 今の状況：{ $status }。

## What a held sprite did for the last round

share-legend = 貢献度：前ラウンドの{ $score }点のうち、各精霊が貢献した割合（重複あり）
share-no-sprites = 精霊は手元に残るカード。スロットを1つ使い、ランの間ずっと働きます。
share-score = 貢献度{ $percent }%
share-score-over = 貢献度{ $percent }%+
share-lending = { $percent }%+ランク
share-over = { $percent }%+
share-lending-help = 自身の{ $score }点（{ $percent }%）以上の働きです。与えたランクの分は、ほかのカードの貢献度に含まれます。
share-shaping = { $percent }%+効果
share-shaping-help = ポイントと倍率の分は{ $score }点（{ $percent }%）。フルーツへの効果は含まれず、実際の働きはずっと大きいこともあります。
share-percent = { $percent }%
share-merges = 合体{ $merges }回
share-fired = { $firings }回発動
share-times = { $firings }回
share-standing = 常時発動
share-untried = 未発動
share-counted = スロット{ $number }に合算
share-score-help = このカードがなければ、前ラウンドは{ $score }点少なかった計算です（スコアの{ $percent }%）。
share-nothing-help = 前ラウンドのスコアには貢献しませんでした。
share-merges-help = 前ラウンドでは合体{ $merges }回、{ $score }点につながりました（スコアの{ $percent }%）。
share-fired-help = 前ラウンドでは{ $firings }回発動しましたが、得点にはなりませんでした。
share-standing-help = 常に働いているため、個別の貢献度はありません。
share-untried-help = まだ出番がありません。
share-counted-help = 貢献度は、スロット{ $number }の同じ精霊に合算されています。

## The buttons

shop-sell-named = 「{ $name }」を売ります。
shop-pluck = 摘み取り
shop-title = 夜市
shop-bucket = あなたのバケツ
shop-sell-fruit-help = 月末です。フルーツを全部売って空のバケツで始めるか、残して合体に使うか選べます。
shop-sell-fruit = フルーツを売る
shop-reroll = リロール
shop-sell = 売る
shop-fuse = 融合
shop-pluck-help = 好きなフルーツを1個、バケツから取り除きます。
shop-free-reroll = 無料リロール
shop-sell-help = 売るカードを手持ちから選んでください。
shop-fuse-help = どの精霊でも、2体いれば融合して新しい精霊にできます。
pluck-title = フルーツの摘み取り
pluck-confirm = 摘み取る
pluck-named = { $fruit }を摘み取る

shop-snare-sprung = 「{ $name }」が発動！{ $line }
