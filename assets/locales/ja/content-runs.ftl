### Buckets, kits, stakes and weather.

## Buckets

bucket-standard-name = 果樹園のバケツ
bucket-standard-text = 底はせまく、口は広い。

bucket-bowl-name = パンチボウル
bucket-bowl-text = 広くて浅い。何でも真ん中へ転がるが、ラインはいつも目の前。

bucket-flask-name = シードルびん
bucket-flask-text = 細い首に、ゆったりした胴。隅には転がさないと届かない。

bucket-pachinko-name = パチンコ箱
bucket-pachinko-text = 3本のクギが進路を乱す。合体前のバウンド1回につきスコア+15%。

bucket-vase-name = 一輪ざし
bucket-vase-text = 細くて高い。相方は出会いやすいが、山もすぐ高くなる。

bucket-trough-name = 飼い葉おけ
bucket-trough-text = 長くて平らで浅い。埋もれにくいが、寄り集まりもしない。

## Kits

kit-orchard-name = 果樹園
kit-orchard-line = 開始時+[start_coins]コイン。夜市ごとに無料リロール[free_rerolls]回。
kit-orchard-text = 掃き清めた屋台と、少しのたくわえ。

kit-fireworks-name = 花火師
kit-fireworks-line = 連鎖が途切れにくい。ただしノルマ+[quota%]、ラインも低い。
kit-fireworks-text = サクランボから離れてご覧ください。

kit-trampoline-name = トランポリン
kit-trampoline-line = 弾む壁と弱い重力。バウンド1回につき、合体で倍率+[multiply%]。
kit-trampoline-text = ガラスに当ててねらえ。

kit-quarry-name = 石切り場
kit-quarry-line = ブルーベリーが出ない。毎ラウンドの投数-[drops]。
kit-quarry-text = ブルーベリーお断り。何もかもドスンと落ちる。

kit-fortune_teller-name = 占い師
kit-fortune_teller-line = 先まで見え、ホールドできる。虹色のスコア+[multiplier%]。夜市のカード-[offers]枚。
kit-fortune_teller-text = これを選ぶことも、お見通し。

kit-merchant-name = 商人
kit-merchant-line = 開始時+[start_coins]コイン。利子の上限と夜市の品数が増える。ラウンド報酬-[round_coins]。
kit-merchant-text = 給金は薄い。お金に働いてもらおう。

kit-grafter-name = 接ぎ木職人
kit-grafter-line = カードも融合も安く、ノルマ-[quota%]。ただしスロット-[slots]枠。
kit-grafter-text = 1本で足りるのに、なぜ2本育てる？

kit-bonsai-name = 盆栽
kit-bonsai-line = オレンジが出ず、ラインがとても低い。毎ラウンドの投数+[drops]。
kit-bonsai-text = 小さな実、長い季節、そして根気。

kit-archer-name = 射手
kit-archer-line = 命中でコンボが速く、高くまでたまる。ノルマ+[quota%]。
kit-archer-text = 頭のリンゴは動かさないで。

kit-ice_house-name = 氷室
kit-ice_house-line = フルーツがすべり、4投ごとに凍結。凍結1個につき倍率+[multiply%]。
kit-ice_house-text = 冬に切り出し、六月に売る。

kit-kite_flyer-name = たこあげ名人
kit-kite_flyer-line = 袋は小玉が多く、風は左向き。右側の合体で倍率×[multiply]。
kit-kite_flyer-text = いつだって向かい風。

kit-composter-name = たい肥農家
kit-composter-line = 8投たつと腐敗。腐敗したブルーベリーとブドウは破裂し、3回ごとに[coins]コイン獲得。
kit-composter-text = むだなものは何もない。

kit-apothecary-name = 薬師
kit-apothecary-line = ポケット+[pockets]。パック・袋の変更・道具が[ware_price%]引き。スロット-[slots]枠。
kit-apothecary-text = 何にでも効く、茶色の小びん。

kit-gilder-name = 金ぱく師
kit-gilder-line = 黄金サクランボ入りの小さな袋。ただし利子がつかない。
kit-gilder-text = 財産はすべて在庫の中。

kit-collector-name = コレクター
kit-collector-line = スロット+[slots]枠。ただし融合代+[fusion_fee]コイン、ノルマ+[quota%]。
kit-collector-text = 全種類をひとつずつ。ダブりはなし。

kit-showman-name = 品評会の常連
kit-showman-line = 袋はサクランボからリンゴまで。毎ラウンドの投数-[drops]、ノルマ+[quota%]。
kit-showman-text = 食卓ではなく、表彰台のために。

## Stakes

stake-seedling-name = 双葉
stake-seedling-text = ありのままの収穫祭。

stake-sapling-name = 若木
stake-sapling-line = ノルマの上昇が速く、最後は2倍になる。
stake-sapling-text = 夜市の期待は高まるばかり。

stake-bramble-name = 野いばら
stake-bramble-line = コンボ上限-[streak_top]。ラインも低くなる。
stake-bramble-text = いろいろな意味で、頭打ち。

stake-thorn-name = カラタチ
stake-thorn-line = ラウンド報酬-[round_coins]コイン。
stake-thorn-text = 不作の年。1枚もむだにできない。

stake-ironwood-name = 鉄の木
stake-ironwood-line = 天候が荒れやすく、ノルマの上昇がさらに速い。
stake-ironwood-text = 空はめったに優しくない。

stake-heartwood-name = 古木
stake-heartwood-line = 毎ラウンドの投数-[drops]。フルーツの予告-[preview]個。
stake-heartwood-text = 日は短く、先はろくに見えない。

stake-blackthorn-name = 黒いばら
stake-blackthorn-line = スロット-[slots]枠。夜市のカード-[offers]枚。
stake-blackthorn-text = ぎりぎりまで刈りこまれた。

stake-bristlecone-name = 千年松
stake-bristlecone-line = 5投ごとに石化フルーツが降る。カードの値段+[card_price%]。
stake-bristlecone-text = この高みでは、ほかに何も育たない。

## Weather

weather-gale-name = 強風
weather-gale-line = 風が左へ吹き、4投のうち2投は右へ変わる。
weather-gale-flavor = 風の気持ちが定まらない。

weather-frost-name = 霜
weather-frost-line = フルーツがすべり、3投ごとにしばらく凍結する。
weather-frost-flavor = やわな果実には、つらい夜。

weather-hail-name = ひょう
weather-hail-line = 3投ごとに石化ブルーベリーが[spawn]個降る。
weather-hail-flavor = 帽子をお忘れなく。

weather-quake-name = 地震
weather-quake-line = 3投ごとにバケツが揺れる。
weather-quake-flavor = 積んだそばから崩れていく。

weather-drought-name = 日照り
weather-drought-line = オレンジが出ず、全フルーツが[size%]縮む。
weather-drought-flavor = 実りの細い年。

weather-fog-name = 濃霧
weather-fog-line = 次のフルーツが見えず、ときどき幽霊になる。
weather-fog-flavor = 1個ずつ、手さぐりで。

weather-monsoon-name = 梅雨
weather-monsoon-line = 全フルーツがすべりやすく、[size%]ふくらむ。
weather-monsoon-flavor = ぱんぱんで、つるつる。

weather-heatwave-name = 猛暑
weather-heatwave-line = ラインが下がり、3投ごとにランダムな1個に点火。
weather-heatwave-flavor = 何か、こげくさい。

weather-thunderstorm-name = 雷雨
weather-thunderstorm-line = 5投ごとに、サクランボ以上で一番上のフルーツに落雷。1段階小さくなる。
weather-thunderstorm-flavor = 出る実は打たれる。

weather-full_moon-name = 満月
weather-full_moon-line = フルーツがゆっくり落ち、高く弾む。
weather-full_moon-flavor = 今夜は何もかも、少し軽い。

weather-spore_cloud-name = 胞子の雲
weather-spore_cloud-line = 4投ごとに1個が腐敗し、まわりにうつる。
weather-spore_cloud-flavor = なるべく息をしないで。

weather-spring_tide-name = 大潮
weather-spring_tide-line = バケツの底に水がたまり、フルーツが浮く。
weather-spring_tide-flavor = 海が夜市にやって来た。

weather-dust_devil-name = つむじ風
weather-dust_devil-line = 4投ごとに、つむじ風が山をひっくり返す。
weather-dust_devil-flavor = どれが上だったか、もうだれにもわからない。

weather-gossamer-name = 糸の雨
weather-gossamer-line = 4投ごとに糸に引っかかり、しばらくぶら下がる。
weather-gossamer-flavor = 子グモ千匹のお引っ越し。

weather-eclipse-name = 日食
weather-eclipse-line = すべてのスコア-[multiplier%]。ただし命中で倍率×[multiply]。
weather-eclipse-flavor = 光るのは、会心の一投だけ。

weather-aurora-name = オーロラ
weather-aurora-line = 2投ごとに帯電。相方へ向かうが、命中にはならない。
weather-aurora-flavor = 今夜、方位磁針は役立たず。

weather-honeydew-name = 甘露
weather-honeydew-line = フルーツ同士がくっつき、落ちた所から動かない。
weather-honeydew-flavor = 出どころは聞かないで。

weather-thermals-name = かげろう
weather-thermals-line = 4投ごとに、小玉が上から[count]個しばらく浮遊する。
weather-thermals-flavor = 上がったものは、よそに落ちる。
