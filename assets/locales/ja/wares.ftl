# What packs, edits to the bag and tools do.

label-ware-pack = パック
label-ware-edit = 袋
label-ware-tool = 道具

## Packs.

pack-line = { $things }から1つ選ぶ。
pack-line-rare = { $rarity }以上の{ $things }から1つ選ぶ。
pack-holds-sprites = 精霊{ $count }体
pack-holds-kin = 手持ちと同じ系統の精霊{ $count }体
pack-holds-pockets = 秘薬とワナ{ $count }枚
pack-holds-edits = 袋の変更{ $count }種

## Edits to the bag.

bag-edit-add = 袋に{ $fruit }を追加
bag-edit-remove = 袋から{ $fruit }を除去
bag-edit-ripen = 袋の{ $fruit }を1段階サイズアップ
bag-edit-target = 袋の{ $fruit }
bag-fruit-marked = { $mark }{ $fruit }
pick-commonest = 最も多い種類の{ $noun }{ $count }個

## Measures. As in cards.ftl, each writes its own $n.

unit-grafts = 接ぎ木{ $n }本
unit-bag-left = 袋の残り{ $n }個
unit-bag-size = 袋全体のフルーツ{ $n }個
unit-bag-marked = 袋全体の状態付きフルーツ{ $n }個
unit-bag-twins = 袋全体の相方{ $n }個

## Modifiers.

stat-bucket-bullseye = 命中で増えるコンボ{ $sign ->
    [negative] -
   *[positive] +
}{ $size }
stat-bucket-streak-top = コンボ上限{ $sign ->
    [negative] -
   *[positive] +
}{ $size }
stat-run-packs = 夜市に並ぶパック{ $plus }{ $value }
stat-run-pack-choices = パックの選択肢{ $plus }{ $value }
stat-run-overshoot-cap = ノルマ超過の報酬上限{ $plus }{ $value }コイン
stat-run-graft-ranks = 新しい接ぎ木に残るランクが最大{ $size }{ $sign ->
    [negative] 減る
   *[positive] 増える
}
stat-run-rank-price = ランクの値段{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%
stat-run-ware-price = パック・袋の変更・道具の値段{ $sign ->
    [negative] -
   *[positive] +
}{ $percent_size }%

## Refusals.

refusal-no-such-ware = それは売り物ではありません。
refusal-pack-open = 先に、開けたパックから選ぶかスキップしてください。
refusal-no-pack-open = 開いているパックはありません。
refusal-no-such-choice = それはパックに入っていません。
refusal-empty-pack = 今そのパックから選べるものはありません。
refusal-bag-refuses = 袋にそのフルーツがないか、中身が偏りすぎます。
