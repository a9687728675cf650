### The market's packs, edits and tools.

## Packs

pack-sprite_pack-name = 精霊パック
pack-sprite_pack-flavor = 中からくすくす笑いが聞こえる。

pack-family_pack-name = 親せきパック
pack-family_pack-flavor = だいたい、いとこ。

pack-prize_pack-name = 特選パック
pack-prize_pack-flavor = 品評会の最優秀賞。

pack-pocket_pack-name = ポケットパック
pack-pocket_pack-flavor = 振るとカチャカチャ鳴る。

pack-bag_pack-name = 種パック
pack-bag_pack-flavor = 今まいて、あとで落とす。

## Edits to the bag

edit-thinning-name = 間引き
edit-thinning-flavor = 少なく、よりよく。

edit-pressing-name = ブドウ踏み
edit-pressing-flavor = いいワインになりそうだ。

edit-marmalade-name = マーマレード
edit-marmalade-flavor = 場所を取っていたので。

edit-potting_on-name = 植え替え
edit-potting_on-flavor = もう苗箱ではきゅうくつ。

edit-bunch-name = ひと房
edit-bunch-flavor = セットでのお届けです。

edit-punnet-name = ひと盛り
edit-punnet-flavor = 今朝の摘みたて。

edit-runner-name = イチゴの子株
edit-runner-flavor = 勝手に根を張った。

edit-golden_cherries-name = 金ぱく
edit-golden_cherries-flavor = 落とすのがもったいない。

edit-golden_orange-name = 黄金オレンジ
edit-golden_orange-flavor = 屋台の自慢の一品。

edit-ripe_strawberries-name = 日なたの畑
edit-ripe_strawberries-flavor = 一週間ずっといい天気。

edit-rubber_grapes-name = ゴムのつる
edit-rubber_grapes-flavor = ワインにしてはいけません。

edit-lit_cherry-name = チェリー導火線
edit-lit_cherry-flavor = それ、軸じゃないよ。

edit-sticky_blueberries-name = ベリージャム
edit-sticky_blueberries-flavor = そこらじゅうにくっつく。

edit-ghost_blueberries-name = おばけの茂み
edit-ghost_blueberries-flavor = すき間をするりと抜けていく。

edit-rotten_strawberries-name = わけあり品
edit-rotten_strawberries-flavor = 欲しい人もいるはず。

## Tools

tool-trug-name = 収穫かご
tool-trug-line = フルーツをホールドし、好きなときに入れ替えられる。
tool-trug-flavor = あとで欲しくなる1個のために。

tool-spyglass-name = 望遠鏡
tool-spyglass-line = フルーツの予告+[preview]個。
tool-spyglass-flavor = 水平線にサクランボ発見。

tool-plumb_line-name = 下げ振り
tool-plumb_line-line = 命中でコンボがさらに+[bullseye]。
tool-plumb_line-flavor = いつでも、まっすぐ真下へ。

tool-ladder-name = 脚立
tool-ladder-line = コンボ上限+[streak_top]。
tool-ladder-flavor = いい実は、いつもてっぺんに。

tool-honesty_box-name = 無人販売所
tool-honesty_box-line = 命中4回ごとに[coins]コイン獲得。
tool-honesty_box-flavor = 通りすがりも、いい腕前には払いたくなる。

tool-watering_can-name = じょうろ
tool-watering_can-line = 命中3回ごとに[drops]投戻ってくる。
tool-watering_can-flavor = こぼさない人には、もう少し。

tool-trowel-name = 移植ごて
tool-trowel-line = 命中すると、触れているブルーベリーが破裂する。
tool-trowel-flavor = 雑草もついでに抜ける。

tool-dibber-name = 種まき棒
tool-dibber-line = 5連鎖すると、袋の1個が黄金になる。
tool-dibber-flavor = 一番の実りを、次の種に。

tool-cloche-name = ガラスの苗帽子
tool-cloche-line = ラインが上がり、越えたときの猶予+[grace]秒。
tool-cloche-flavor = ガラスの下で、のびのびと。

tool-secateurs-name = せん定バサミ
tool-secateurs-line = 摘み取り代-[pluck_price]コイン。最初の数回は無料になる。
tool-secateurs-flavor = 転ばぬ先のチョキン。

tool-potting_shelf-name = 植木棚
tool-potting_shelf-line = 精霊のスロット+[slots]枠。ただし毎ラウンドの投数-[drops]。
tool-potting_shelf-flavor = あとひと鉢くらい、いつでも置ける。

tool-apron-name = エプロン
tool-apron-line = 秘薬とワナのポケット+[pockets]枠。
tool-apron-flavor = ほぼポケットでできている。

tool-grafting_knife-name = 接ぎ木ナイフ
tool-grafting_knife-line = 新しい接ぎ木のランクが減らない。
tool-grafting_knife-flavor = 切り口がきれいなら、何も失わない。

tool-whetstone-name = 砥石
tool-whetstone-line = ランクの値段が[rank_price%]引き。
tool-whetstone-flavor = 今あるものに、みがきをかけて。

tool-sieve-name = ふるい
tool-sieve-line = 夜市のパック+[packs]個。各パックの選択肢+[pack_choices]個。
tool-sieve-flavor = いいものは上に残る。

tool-scales-name = 市場のはかり
tool-scales-line = ノルマ超過の報酬上限+[overshoot_cap]コイン。
tool-scales-flavor = はみ出た分も、きっちりお支払い。
