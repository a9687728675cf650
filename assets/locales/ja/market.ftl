### Wares on screen: the shelf, an open pack, held tools and the bag.

## The shelf

ware-buy = 購入
ware-take = もらう
ware-taken = 受取済み
ware-gift = お礼
ware-pack-help = 買うとすぐに開きます。リロールしても棚に残ります。
ware-edit-help = このランの間ずっと有効。スロットは使いません。
ware-tool-help = このランの間ずっと有効。スロットは使いません。毎月1つ夜市に並びます。
tool-held-help = 道具：このランの間ずっと有効です。
summary-tools = 道具

## An open pack

pack-title = { $name }：1つ選ぶ
pack-help = 手持ちのカードを売ったり融合したりして、空きを作れます。
pack-pick = 選ぶ
pack-skip = スキップ
pack-skip-help = 何も受け取りません。代金は戻りません。
pack-ranks-up-help = 選ぶと手持ちの「{ $name }」がランク{ $rank }になります。スロットは不要です。

## Ranks, the bag and the ledger

shop-buy-rank = ランク購入
shop-buy-rank-help = 手持ちの精霊を選んでランクを買えます。買うたびに値上がりします。
shop-buy-rank-named = ランク{ $rank }の「{ $name }」：{ $line }
shop-bag = 袋の中身
bag-preview-now = 袋の中身：{ $count }個
bag-preview-after = 変更後の袋：{ $count }個
ledger-over = ノルマ超過+{ $for_overshoot }
ledger-overshoot-help = { $unused_drops }投を残して、ノルマを{ $percent }%超えました。ノルマを{ $step }%超えるごとにコイン1枚。1ラウンドに{ $cap }枚までです。

## In play and in replays

popup-into-bag = 袋に追加：{ $fruit }
popup-out-of-bag = 袋から除去：{ $fruit }
banner-picked = 選択
banner-ranked-up = ランクアップ

## Lessons and keywords

lesson-bag = フルーツはこの袋から出てきます。開くと残りがわかり、中身は夜市で変えられます。
lesson-wares = パックは3つから1つ選べます。袋の変更と道具は、ランの間ずっと有効です。
lesson-rank = スロットがいっぱい？精霊を選んでランクを買いましょう。
keyword-bag = 袋
keyword-bag-meaning = フルーツはここから配られる。変更はランの間ずっと有効。最低4種類は残り、どれも40%を超えない。
keyword-tool = 道具
keyword-tool-meaning = ランの間ずっと有効で、スロットを使わない。毎月1つ夜市に並ぶ。
keyword-overshoot = 超過
keyword-overshoot-meaning = ラウンド最後の1投でノルマを上回ること。コインが少しもらえる。
