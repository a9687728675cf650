### What the Nursery sells.

## Categories

category-grower-name = 農家の心得
category-grower-text = よりよい支度と、ふくらむ財布。

category-pollinators-name = 虫の助っ人
category-pollinators-text = バケツで働く小さな仲間たち。

category-bees-name = ミツバチ
category-bees-text = フルーツを育て、蜜で金色に染める。

category-moths-name = ガ
category-moths-text = 山をかじって小さくする。

category-beetles-name = カブトムシ
category-beetles-text = はぐれフルーツを相方へ運ぶ。

category-seed_bank-name = 種の蔵
category-seed_bank-text = 新しいキットと、カードのパック。

category-heirlooms-name = 秘蔵の種
category-heirlooms-text = 実績でしか開かないカードのパック。

category-buckets-name = バケツ
category-buckets-text = いろいろな形の入れもの。

## Upgrades

upgrade-nest_egg-name = へそくり
upgrade-nest_egg-line = ラン開始時+[start_coins]コイン。

upgrade-long_days-name = 日なが
upgrade-long_days-line = 毎ラウンドの投数+[drops]。

upgrade-second_look-name = 二度見
upgrade-second_look-line = 夜市ごとに無料リロール[free_rerolls]回。

upgrade-deep_pockets-name = 深いポケット
upgrade-deep_pockets-line = 秘薬かワナをあと[pockets]枚持てる。

upgrade-savings_jar-name = 貯金びん
upgrade-savings_jar-line = 毎ラウンドの利子の上限+[interest_cap]コイン。

upgrade-light_touch-name = やさしい手
upgrade-light_touch-line = 摘み取り代-[pluck_price]コイン。

upgrade-grafting_wax-name = 接ぎろう
upgrade-grafting_wax-line = 融合代-[fusion_fee]コイン。

upgrade-lookout-name = 見張り台
upgrade-lookout-line = フルーツの予告+[preview]個。

upgrade-wide_stall-name = 広い屋台
upgrade-wide_stall-line = 夜市に並ぶカード+[offers]枚。

upgrade-worker_bees-name = 働きバチ
upgrade-worker_bees-line = 12投ごとに、小玉[count]個が1段階育つ。

upgrade-gilded_comb-name = 金の巣
upgrade-gilded_comb-line = ラウンド開始時、フルーツ[count]個が黄金になる。

upgrade-waggle_dance-name = 8の字ダンス
upgrade-waggle_dance-line = 3連鎖すると、近くのブルーベリーかブドウ[count]個が1段階育つ。

upgrade-hungry_moths-name = 食いしんぼうのガ
upgrade-hungry_moths-line = 12投ごとに一番古いブルーベリーかブドウが破裂し、価値の[pop]倍を得る。

upgrade-night_nibble-name = 夜のつまみ食い
upgrade-night_nibble-line = ラウンド開始時、最大のフルーツが[resize%]縮む。

upgrade-lamp_watch-name = 灯台守
upgrade-lamp_watch-line = 1投に1回、あふれそうなフルーツが[resize%]縮む。

upgrade-porter_beetles-name = 運び屋カブト
upgrade-porter_beetles-line = 8投ごとに、古い小玉[count]個を相方へ運ぶ。

upgrade-burrowers-name = 穴掘り隊
upgrade-burrowers-line = 8投ごとに一番下のフルーツを突き上げる。育てるほど強くなる。

upgrade-gleaners-name = 落ち穂拾い
upgrade-gleaners-line = ラウンド最後の1投で、イチゴ以下の相方同士が小さい順に[count]組合体する。

upgrade-quarry_kit-name = 石切り場キット

upgrade-fortune_teller_kit-name = 占い師キット

upgrade-merchant_kit-name = 商人キット

upgrade-grafter_kit-name = 接ぎ木職人キット

upgrade-bonsai_kit-name = 盆栽キット

upgrade-storm_pack-name = 嵐パック

upgrade-cellar_pack-name = 地下蔵パック

upgrade-carnival_pack-name = お祭りパック

upgrade-streak_pack-name = 名射手パック

upgrade-pest_pack-name = かかしパック

upgrade-rope_pack-name = 麻ひもパック

upgrade-bag_pack-name = 食料庫パック

upgrade-graft_pack-name = 台木パック

upgrade-bridge_pack-name = 生け垣パック

upgrade-trapper_pack-name = ワナ師パック

upgrade-standard_bucket-name = 標準

upgrade-bowl_bucket-name = ボウル

upgrade-flask_bucket-name = びん

upgrade-pachinko_bucket-name = パチンコ

upgrade-vase_bucket-name = 一輪ざし

upgrade-trough_bucket-name = 飼い葉おけ
