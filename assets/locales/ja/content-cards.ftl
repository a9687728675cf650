### Every card.

## Anvil

card-heavy_hitter-name = 重量級
card-heavy_hitter-line = 3投続けてヘビー（重さ+[weigh%]）になる。合体5回でチャージ回復。
card-heavy_hitter-flavor = 紹介される前に、もう着いている。

card-pile_driver-name = くい打ち機
card-pile_driver-line = イチゴかオレンジを当てた相手がヘビーに。ヘビーの合体でポイント+[points]。
card-pile_driver-flavor = はい、どいてどいて。

card-high_dive-name = 高飛び込み
card-high_dive-line = 落として合体すると、落差リンゴ1個分につき倍率+[mult]。
card-high_dive-flavor = 審査員は落差がお好き。

card-cider_press-name = リンゴしぼり
card-cider_press-line = リンゴ以上が[size%]縮む。リンゴ以上を作ると倍率+[mult]。
card-cider_press-flavor = 大きいほど、よくしぼれる。

card-nutcracker-name = くるみ割り
card-nutcracker-line = 大玉を大玉に当てると近くの小玉が破裂し、倍率+[mult]ずつ成長（10回まで）。現在+[mult now]。
card-nutcracker-flavor = 小さいの、大きいのにごあいさつ。

card-quarry-name = 石切り場
card-quarry-line = 5投ごとに石化フルーツが降る。石化の破裂でポイント+[points]。
card-quarry-flavor = 中に金が眠っている。

card-bedrock-name = 岩盤
card-bedrock-line = 重力が強まる。下段の合体で倍率×[multiply]。
card-bedrock-flavor = いいことは、どん底で起こる。

card-meteor-name = いん石
card-meteor-line = 3投ごとにヘビーになる。ヘビーは着地で爆発し、その1投は倍率×[multiply]。
card-meteor-flavor = 願いごとは、お早めに。

card-medusa-name = メドゥーサ
card-medusa-line = 当てた小玉が石化（[mark]個まで）。石化1個につき倍率+[mult]。
card-medusa-flavor = お庭に石像がずいぶん多い。

card-atlas-name = アトラス
card-atlas-line = ラインが上がる。バケツのフルーツ1個につき倍率+[multiply%]。
card-atlas-flavor = もっと重いものも担いできた。

card-anchor-name = いかり
card-anchor-line = 底の合体でポイント+[points]、一番上のフルーツを引き下ろす。
card-anchor-flavor = だれもどこへも行かせない。

card-rolling_pin-name = めん棒
card-rolling_pin-line = 命中で倍率+[mult]。同じ高さのフルーツを縮めてヘビーにする。
card-rolling_pin-flavor = 体重をかければ、何でもパイ生地。

card-blacksmith-name = かじ屋
card-blacksmith-line = 命中で倍率+[mult]、接ぎ木1本につき+[mult2]。新しい接ぎ木のランクが上がる。
card-blacksmith-flavor = 2体入って、1体半出てくる。

card-gargoyle-name = ガーゴイル
card-gargoyle-line = 壁ぎわの合体でおジャマにダメージ、倍率+[mult]。撃退1体につき+[mult2]。
card-gargoyle-flavor = 屋根ができてから、まばたきひとつしていない。

card-millstone-name = 石うす
card-millstone-line = 命中5回ごとに袋の最小フルーツをひき、倍率+[multiply%]ずつ成長（6回まで）。現在×[multiply now]。
card-millstone-flavor = ゆっくりと、けれど粉々に。

card-philosophers_stone-name = 賢者の石
card-philosophers_stone-line = 命中で1個石化。石化の破裂で黄金を残し、倍率+[multiply%]ずつ成長（12回まで）。現在×[multiply now]。
card-philosophers_stone-flavor = ずっと庭石にまぎれていた。

## Blast

card-cherry_bomb-name = チェリーボム
card-cherry_bomb-line = サクランボ同士が合体すると爆発する。
card-cherry_bomb-flavor = その軸、導火線です。

card-short_fuse-name = 短い導火線
card-short_fuse-line = 2投ごとに、一時的に点火。点火フルーツの合体で倍率+[mult]。
card-short_fuse-flavor = 取り扱いは手短に。

card-popcorn-name = ポップコーン
card-popcorn-line = 命中でブルーベリーかブドウが1個ポンと破裂。破裂でポイント+[points]。
card-popcorn-flavor = 次にはじけるのは、どれかな。

card-firecracker-name = 爆竹
card-firecracker-line = 2連鎖目からの合体は爆発し、倍率+[mult]。
card-firecracker-flavor = ひとつ鳴ったら止まらない。

card-black_hole-name = ブラックホール
card-black_hole-line = 中央の合体でフルーツを吸い寄せ、倍率×[multiply]。
card-black_hole-flavor = 途中で気が変わった爆発。

card-shrapnel-name = タネ散弾
card-shrapnel-line = 壁ぎわの合体が爆発し、倍率+[mult]。爆発で近くの小玉が1個破裂。
card-shrapnel-flavor = 飛んでくるタネにご注意。

card-powder_keg-name = 火薬だる
card-powder_keg-line = 命中2回ごとに爆発。爆発のたび倍率+[mult]ずつ成長（25回まで）。現在+[mult now]。
card-powder_keg-flavor = ドカンは全部、たるに詰め直す。

card-wildfire-name = 野火
card-wildfire-line = 命中でできたフルーツに点火。点火の合体で倍率×[multiply]、隣にも点火。
card-wildfire-flavor = 火種はひとつで十分。

card-slow_burn-name = とろ火
card-slow_burn-line = 連鎖が途切れにくくなる。コンボ1につき倍率+[multiply%]。
card-slow_burn-flavor = あなたが来る前から燃えていた。

card-supernova-name = 超新星
card-supernova-line = リンゴ以上を作ると爆発して倍率×[multiply]。近くのブルーベリーとブドウが破裂。
card-supernova-flavor = 隣の果樹園からも見える。

card-sparkler-name = 線香花火
card-sparkler-line = コンボ4以上なら、落とすフルーツに点火。点火の合体でポイント+[points]。
card-sparkler-flavor = 消える前に、名前を書こう。

card-smoke_bomb-name = けむり玉
card-smoke_bomb-line = 底の合体が爆発し、ポイント+[points]。爆発でおジャマにダメージ。
card-smoke_bomb-flavor = ドロンと消えて、ゴホンとむせる。

card-pinata-name = くす玉
card-pinata-line = 4投ごとに1個つるす。ひも付きにぶつけると破裂し、ポイント+[points]。
card-pinata-flavor = 割られるために、ずっと待っていた。

card-time_bomb-name = 時限爆弾
card-time_bomb-line = 袋の残りが6個以下なら、合体が爆発して倍率×[multiply]。
card-time_bomb-flavor = 3、2、イチゴ。

card-volcano-name = 火山
card-volcano-line = 命中2回ごとに噴火し、石化フルーツが降る。石化は爆発で破裂し、以後5回の合体が倍率×[multiply]。
card-volcano-flavor = 本人は休火山のつもり。

card-phoenix-name = 不死鳥
card-phoenix-line = 命中で小玉が破裂。破裂すると点火して復活。点火の合体で倍率+[multiply%]ずつ成長（20回まで）。現在×[multiply now]。
card-phoenix-flavor = すぐ戻ります。

## Blight

card-bad_apple-name = 腐ったリンゴ
card-bad_apple-line = 5投ごとに腐敗し、まわりにうつる。腐敗の合体で倍率+[mult]。
card-bad_apple-flavor = ひとつあれば、箱ごと道連れ。

card-shrivel-name = しわしわ
card-shrivel-line = 命中でポイント+[points]、できたフルーツが[resize%]縮む。
card-shrivel-flavor = 小さくなっても、味はそのまま。

card-compost-name = たい肥
card-compost-line = 合体時、近くのブルーベリーかブドウを破裂させるか、腐敗を治すと倍率+[mult]。
card-compost-flavor = 捨てるところなし。

card-raisin-name = レーズン
card-raisin-line = フルーツが古くなるほど縮む。前回より小さい合体で倍率+[mult]。
card-raisin-flavor = 日ごとに小さく、日ごとに甘く。

card-mould-name = カビ
card-mould-line = 下段の合体でまわりが腐敗。腐敗1個につき倍率+[mult]（8個まで）。
card-mould-flavor = みんなに毛皮のコートを。

card-worm-name = 虫食い
card-worm-line = 標的にひそむ。標的の合体で倍率×[multiply]、できたフルーツへ引っ越す。
card-worm-flavor = 半分だけ見つかるほうが怖い。

card-puffball-name = ホコリタケ
card-puffball-line = 命中や腐敗の合体でポフッと爆発し、倍率×[multiply]。
card-puffball-flavor = 踏まないでください。

card-ferment-name = 発酵
card-ferment-line = 古い小玉が腐敗し、やがて破裂。破裂のたび倍率+[mult]ずつ成長（40回まで）。現在+[mult now]。
card-ferment-flavor = 腐っても、志は高く。

card-reaper-name = 死神
card-reaper-line = オレンジ以上を作ると同じ高さの小玉が破裂。1個でも破裂すれば倍率×[multiply]。
card-reaper-flavor = 壁から壁まで、ひと振りで。

card-great_rot-name = 大いなる腐敗
card-great_rot-line = 新しいフルーツはすべて腐敗。腐敗1個につき倍率+[multiply%]（10個まで）。
card-great_rot-flavor = すべては、いつかここへ還る。

card-slug-name = ナメクジ
card-slug-line = 壁ぎわの合体でまわりが粘着に。粘着1個につきポイント+[points]。
card-slug-flavor = 足取りはバレバレ。

card-weevil-name = ゾウムシ
card-weevil-line = 命中2回ごとに袋の最大フルーツが腐敗。腐敗の合体でポイント+[points]。
card-weevil-flavor = ゾウの部分は鼻だけ。

card-strangler-name = しめ殺しの木
card-strangler-line = 命中で大玉をひもでしばる。ひも付きは縮み、その近くの合体で倍率+[mult]。
card-strangler-flavor = きつくなる一方。

card-sour_grapes-name = すっぱいブドウ
card-sour_grapes-line = 命中で倍率×[multiply]。ただしコンボ上限-[streak_top]。
card-sour_grapes-flavor = コンボなんて、別に欲しくなかったし。

card-fairy_ring-name = 妖精の輪
card-fairy_ring-line = フルーツ2個以上に触れる合体で倍率×[multiply]。触れた相手は腐敗する。
card-fairy_ring-flavor = お入りなさい。ほんの百年ほど。

card-plague_doctor-name = ペスト医師
card-plague_doctor-line = 命中で隣が腐敗。腐敗の合体でおジャマにダメージ。倍率×[multiply]、撃退1体につき+[multiply2%]。
card-plague_doctor-flavor = 治療も病気も、似たようなもの。

## Bloom

card-sunbeam-name = ひだまり
card-sunbeam-line = 命中で倍率+[mult]、一番小さいフルーツが1段階育つ。
card-sunbeam-flavor = おちびさんは窓ぎわの席へ。

card-seedling-name = 芽ばえ
card-seedling-line = イチゴ以下を作るとポイント+[points]。それより大きいと完熟ブルーベリーが生える。
card-seedling-flavor = 大きな実は、小さな実を残す。

card-vintage-name = ヴィンテージ
card-vintage-line = 合体した古いほうの経過1投につき倍率+[mult]（20投まで）。
card-vintage-flavor = あれは当たり年だった。

card-greenhouse-name = 温室
card-greenhouse-line = 壁ぎわに着地したフルーツが完熟に。完熟の合体で倍率+[mult]。
card-greenhouse-flavor = 一年中ぽかぽか。

card-fertiliser-name = 肥料
card-fertiliser-line = ブルーベリーがブドウになって出る。倍率+[mult]。ひとつ前のカードのランク+1。
card-fertiliser-flavor = さよなら、ブルーベリー。永遠に。

card-trellis-name = つる棚
card-trellis-line = 着地3回ごとに根付きになる。根付きの近くの合体で倍率×[multiply]。
card-trellis-flavor = 待て。そのまま。

card-mitosis-name = 細胞分裂
card-mitosis-line = 6投ごとに大玉が分裂。経過4投未満のフルーツ同士の合体で倍率×[multiply]。
card-mitosis-flavor = 1個より、半分ふたつ。

card-twin_pod-name = ふたごのさや
card-twin_pod-line = 命中でチャージを使い、完熟の相方を生む（イチゴまで）。完熟の合体で倍率×[multiply]。
card-twin_pod-flavor = 今ならもう1個ついてくる。

card-prize_marrow-name = おばけカボチャ
card-prize_marrow-line = 最大のフルーツが標的に。標的に当てると太らせ、倍率+[mult]ずつ成長（25回まで）。現在+[mult now]。
card-prize_marrow-flavor = ぶっちぎりの金賞。

card-world_tree-name = 世界樹
card-world_tree-line = 完熟の合体かリンゴ以上を作るたび、倍率+[multiply%]ずつ成長（30回まで）。現在×[multiply now]。
card-world_tree-flavor = 年輪は歳月。実りは万物。

card-rootstock-name = 台木
card-rootstock-line = 下段の合体でポイント+[points]、接ぎ木1本につき+[points2]。融合代-[fusion_fee]コイン。
card-rootstock-flavor = 何を接いでもよく育つ。

card-dandelion-name = タンポポ
card-dandelion-line = 上段の合体でポイント+[points]。2回ごとに浮遊ブルーベリーを飛ばす。
card-dandelion-flavor = 願いをこめて、ふーっ。

card-flytrap-name = ハエトリソウ
card-flytrap-line = 命中で近くの小玉を食べる。食事やおジャマへのダメージで倍率+[mult]ずつ成長（20回まで）。現在+[mult now]。
card-flytrap-flavor = 草だけど、草食ではない。

card-hanging_basket-name = つり鉢
card-hanging_basket-line = 壁ぎわの命中で倍率×[multiply]、フルーツをつるす。ひも付きの小玉は育つ。
card-hanging_basket-flavor = 水やりは朝晩2回。

card-heirloom-name = 幻の品種
card-heirloom-line = 袋にないフルーツを作ると倍率×[multiply]。3回ごとに袋の1個が完熟に。
card-heirloom-flavor = お店では買えません。

card-chimera-name = キメラ
card-chimera-line = フルーツ1種類につき倍率+[multiply%]。命中3回ごとに完熟かつ虹色に。新しい接ぎ木のランクが上がる。
card-chimera-flavor = 幹は1本、実は40種。

## Frost

card-black_ice-name = アイスバーン
card-black_ice-line = フルーツがすべる。下段の合体で倍率+[mult]。
card-black_ice-flavor = 置いた場所には、もういない。

card-cold_snap-name = 寒波
card-cold_snap-line = 3投ごとに一番古いフルーツが凍結。凍結の近くの合体で倍率+[mult]。
card-cold_snap-flavor = 冷えは年寄りからこたえる。

card-ice_pick-name = アイスピック
card-ice_pick-line = 当てた標的や近くの凍結が、小玉なら破裂。破裂1回につき次の合体でポイント+[points]。
card-ice_pick-flavor = 急所をコツンと一発。

card-snowball-name = 雪玉
card-snowball-line = 前回より大きい合体のたび、倍率+[mult]ずつ成長（60回まで）。現在+[mult now]。
card-snowball-flavor = 丘の上では小さかったのに。

card-freeze_dry-name = フリーズドライ
card-freeze_dry-line = 左側の合体で倍率+[mult]、最大のフルーツが一時的に凍結。凍結フルーツは縮む。
card-freeze_dry-flavor = お湯を注ぐだけ。

card-great_thaw-name = 雪どけ
card-great_thaw-line = 3連鎖目からは倍率×[multiply]。どこかの凍結を解凍すれば、さらに2倍。
card-great_thaw-flavor = 春はいっぺんにやって来る。

card-icicle-name = つらら
card-icicle-line = 命中で倍率×[multiply]、真下の小さいフルーツが破裂する。
card-icicle-flavor = 頭上注意。

card-avalanche-name = なだれ
card-avalanche-line = 上段の合体で倍率+[mult]、一番下のフルーツが凍結。
card-avalanche-flavor = だれかが「ヤッホー」と言った。

card-thin_ice-name = 薄氷
card-thin_ice-line = 山が3分の1の高さになると倍率×[multiply]、ライン付近でさらに2倍。あふれるまでの猶予が延びる。
card-thin_ice-flavor = ぎりぎりからの眺めは格別。

card-absolute_zero-name = 絶対零度
card-absolute_zero-line = 2投ごとに小玉が1個凍結。凍結1個につき倍率+[multiply%]（8個まで）。
card-absolute_zero-flavor = スコアさえ、息をのんで止まる。

card-curling-name = カーリング
card-curling-line = 命中でポイント+[points]、できたフルーツが相方へすべっていく。
card-curling-flavor = ヤップ！ヤップ！

card-snowman-name = 雪だるま
card-snowman-line = オレンジ以上の真上で合体すると倍率+[mult]。
card-snowman-flavor = 大きいほうが下。常識だよね。

card-cold_shoulder-name = 塩対応
card-cold_shoulder-line = 命中で1個凍結。凍結の近くの合体で解凍し、おジャマにダメージ、倍率×[multiply]。
card-cold_shoulder-flavor = 口をきいてくれない。

card-snow_globe-name = スノードーム
card-snow_globe-line = 袋の残り1個につき倍率+[mult]。袋が空になると凍結ブルーベリーが降る。
card-snow_globe-flavor = 予報はいつも雪。

card-ice_fishing-name = ワカサギ釣り
card-ice_fishing-line = 命中2回ごとに一番下の小玉を釣り上げる。ひも付きがあれば倍率×[multiply]。
card-ice_fishing-flavor = 逃がしたやつは、こーんなに大きかった。

card-iceberg-name = 氷山
card-iceberg-line = バケツに水を張る。水中の合体で倍率×[multiply]、凍結1個につき+[multiply2%]。
card-iceberg-flavor = 見えているのは、ほんの一角。

## Gale

card-tailwind-name = 追い風
card-tailwind-line = 着地のたび小玉を右へ吹き寄せる。右側の合体で倍率+[mult]。
card-tailwind-flavor = ちびっこは、みんな隅っこへ。

card-soap_bubble-name = シャボン玉
card-soap_bubble-line = 3投ごとに小玉が1個浮遊。浮遊1個につきポイント+[points]。
card-soap_bubble-flavor = ラインの上まで飛んだ。

card-featherfall-name = ふわり羽根
card-featherfall-line = 小玉がゆっくり落ちる。合体の高さがバケツの5分の1上がるごとに倍率+[mult]。
card-featherfall-flavor = 急がない、急がない。

card-seesaw-name = シーソー
card-seesaw-line = 右、左、右と交互に合体するたび倍率+[mult]。
card-seesaw-flavor = ぎっこん、ばったん。

card-ghost_pepper-name = おばけトウガラシ
card-ghost_pepper-line = 3投ごとに幽霊になる。幽霊の合体で倍率+[mult]。
card-ghost_pepper-flavor = フルーツの壁もすり抜ける。

card-updraft-name = 上昇気流
card-updraft-line = 下段の合体で近くの小玉を吹き上げる。上段の合体で倍率×[multiply]。
card-updraft-flavor = 帽子をしっかり押さえて。

card-cyclone-name = サイクロン
card-cyclone-line = 3連鎖でバケツをかき混ぜ、倍率+[mult]ずつ成長（8回まで）。現在+[mult now]。
card-cyclone-flavor = シェイクではなく、ステアで。

card-balloon_race-name = 気球レース
card-balloon_race-line = 命中で小玉が1個浮遊。浮遊が2個あれば倍率×[multiply]。
card-balloon_race-flavor = 空にもうひとつ、さかさまのバケツ。

card-poltergeist-name = ポルターガイスト
card-poltergeist-line = チャージを使い、はぐれを幽霊にして相方へ投げる。幽霊がいる間、倍率×[multiply]。
card-poltergeist-flavor = 片づけたいだけなのに。

card-eye_of_the_storm-name = 台風の目
card-eye_of_the_storm-line = 中央の合体で倍率+[multiply%]ずつ蓄積（6回まで）。ほかで合体すると使い切って山を揺らす。現在×[multiply now]。
card-eye_of_the_storm-flavor = ここは、とても静か。

card-kite-name = たこあげ
card-kite-line = 命中2回ごとに小玉をひもで空へあげる。ひも付きの合体でポイント+[points]。
card-kite-flavor = もう少し糸を出して。

card-slipstream-name = 風よけ走法
card-slipstream-line = 命中で倍率+[mult]。次の1投は連鎖数+1から始まる。
card-slipstream-flavor = 後ろにぴったりつけ。

card-kestrel-name = ハヤブサ
card-kestrel-line = 上段の命中で倍率×[multiply]、最小のフルーツをさらい、おジャマにダメージ。
card-kestrel-flavor = はるか上空から、お見通し。

card-windbag-name = ほら吹き
card-windbag-line = 袋のフルーツ3個につき倍率+[mult]。毎ラウンド、袋に幽霊ブドウを追加。
card-windbag-flavor = それからもうひとつ言わせてもらうと。

card-will_o_wisp-name = 鬼火
card-will_o_wisp-line = 小玉の命中は、点火した幽霊になって山に沈む。点火の合体で倍率×[multiply]。
card-will_o_wisp-flavor = こっちへおいで。ぬかるんでないよ。

card-cloud_nine-name = 有頂天
card-cloud_nine-line = コンボ9以上で重力が弱まり、合体で倍率×[multiply]。
card-cloud_nine-flavor = 下を見てはいけない。

## Honey

card-honey_glaze-name = はちみつがけ
card-honey_glaze-line = 命中でできたフルーツが粘着に。粘着の合体で倍率+[mult]。
card-honey_glaze-flavor = 落ちたところが定位置。

card-midas-name = ミダス王
card-midas-line = 合体3回ごとに1個が黄金に。黄金の合体でポイント+[points]。
card-midas-flavor = 食べられないが、悔いはない。

card-piggy_bank-name = ブタの貯金箱
card-piggy_bank-line = 倍率+[mult]。所持コイン5枚につき、さらに+[mult2]（40枚まで）。
card-piggy_bank-flavor = うれしいとチャリンと鳴く。

card-hive_mind-name = 群れの知恵
card-hive_mind-line = 合体に触れるフルーツ1個につき倍率+[mult]、ほかの蜂蜜系1体につき+[mult2]。
card-hive_mind-flavor = みんな一緒がいちばん。

card-market_stall-name = くだもの屋台
card-market_stall-line = オレンジ以上を作ると倍率+[mult]。スイカは[coins]コインで売れる。
card-market_stall-flavor = 大玉、安いよ安いよ。

card-flypaper-name = ハエ取り紙
card-flypaper-line = フルーツが壁にくっつく。壁ぎわの合体と粘着の合体で倍率×[multiply]。
card-flypaper-flavor = 今日から壁は棚です。

card-haggler-name = 値切り上手
card-haggler-line = 倍率+[mult2]、無料リロール+1。リロールのたび+[mult]ずつ成長（30回まで）。現在+[mult now]。
card-haggler-flavor = ほかには何があるの？

card-gold_rush-name = ゴールドラッシュ
card-gold_rush-line = 底で合体すると黄金になる。黄金の合体で倍率×[multiply]。
card-gold_rush-flavor = うわさはすぐに広まる。

card-busy_bee-name = せっせバチ
card-busy_bee-line = コンボ4以上で倍率×[multiply]。命中でチャージを使い、はぐれを相方へ運ぶ。毎ラウンド+[drops]投。
card-busy_bee-flavor = あと1輪だけ。

card-queen_bee-name = 女王バチ
card-queen_bee-line = ほかの精霊のランク+1。前回より大きい合体で倍率×[multiply]、できたフルーツは粘着に。
card-queen_bee-flavor = 見られていると、みんなよく働く。

card-toffee-name = 水あめ
card-toffee-line = 壁ぎわの合体で倍率+[mult]、できたフルーツが相方に引き寄せられる。
card-toffee-flavor = 歯の詰めものにご用心。

card-bounty_hunter-name = 賞金稼ぎ
card-bounty_hunter-line = 古いフルーツが標的に。標的の合体でポイント+[points]。おジャマへのダメージで[coins]コイン獲得。
card-bounty_hunter-flavor = お尋ね者。つぶれていても可。

card-bumblebee-name = マルハナバチ
card-bumblebee-line = 命中で倍率+[mult]。小玉なら、相方1個と一緒に完熟になる。
card-bumblebee-flavor = 飛べないはずだと、だれも教えていない。

card-honeymoon-name = ハネムーン
card-honeymoon-line = 倍率+[mult]、接ぎ木1本につき+[mult2]。融合後の20投はスコア+[multiplier%]。
card-honeymoon-flavor = 私たち、合体しました。

card-royal_jelly-name = ローヤルゼリー
card-royal_jelly-line = オレンジ以上を作ると倍率×[multiply]。毎ラウンド[coins]コイン払い、袋の1個を黄金に。
card-royal_jelly-flavor = ひとさじで、玉座が欲しくなる。

card-sugar_rush-name = シュガーハイ
card-sugar_rush-line = コンボ4以上の命中3回ごとに、3投の間スコア+[multiplier%]、すき間があっても合体。
card-sugar_rush-flavor = 今夜はぐっすり眠れそう。

## Magnet

card-lodestone-name = 天然磁石
card-lodestone-line = 壁ぎわへの着地で3回帯電させ、ひと休み。帯電の合体でポイント+[points]。
card-lodestone-flavor = 類は友を呼ぶ。

card-static_cling-name = 静電気
card-static_cling-line = コンボ1につき倍率+[mult]。命中すると、あと少しで触れる相方同士も合体。
card-static_cling-flavor = 惜しいは当たりのうち。

card-live_wire-name = ビリビリ電線
card-live_wire-line = 命中でできたフルーツが一時的に帯電。帯電の合体で倍率+[mult]。
card-live_wire-flavor = なめないでください。

card-compass-name = コンパス
card-compass-line = 標的を選ぶ。標的の合体で倍率+[mult]ずつ成長（24回まで）。現在+[mult now]。
card-compass-flavor = 針はいつも、わが家を指す。

card-third_wheel-name = 割りこみ屋
card-third_wheel-line = 合体3回ごとに倍率×[multiply]。チャージがある間、合体が余った相方を吸収してさらに育つ。
card-third_wheel-flavor = もう1人くらい入れるでしょ。

card-whirlpool-name = うずしお
card-whirlpool-line = 左右どちらかの合体で倍率+[mult]、できたフルーツを中央へ流す。
card-whirlpool-flavor = すべての道は真ん中に通ず。

card-tractor_beam-name = UFO光線
card-tractor_beam-line = 上段の合体で倍率×[multiply]。命中4回ごとに一番下のフルーツを相方の上へ転送。
card-tractor_beam-flavor = だれひとり底には残さない。

card-tesla_coil-name = テスラコイル
card-tesla_coil-line = 命中2回ごとに最大のフルーツが帯電。帯電1個につき倍率+[mult]。
card-tesla_coil-flavor = 距離なんて、電圧しだい。

card-chain_lightning-name = いなずま渡り
card-chain_lightning-line = 2連鎖目からは倍率×[multiply]。チャージがある間、近くの相方同士を電撃で合体。
card-chain_lightning-flavor = 同じ所に、二度落ちる。

card-singularity-name = 特異点
card-singularity-line = 落ち着いた相方同士が引き合う。できたフルーツのサイズ1段階につき倍率+[multiply%]。
card-singularity-flavor = 最後には、ひとつの実だけが残る。

card-metal_detector-name = 金属探知機
card-metal_detector-line = 一番下のフルーツが標的に。標的の合体で倍率+[mult]、4回ごとにコイン1枚。
card-metal_detector-flavor = たいていはビンのふた。

card-bug_zapper-name = 電撃虫取り
card-bug_zapper-line = 連鎖でおジャマにダメージ。小玉が1個破裂してポイント+[points]。
card-bug_zapper-flavor = 光のほうへおいで。

card-dynamo-name = ダイナモ
card-dynamo-line = 2回バウンドしたフルーツが帯電。帯電がある間、合体で倍率×[multiply]。
card-dynamo-flavor = もっとこげ。

card-assembly_line-name = 流れ作業
card-assembly_line-line = 命中6回ごとに、落としたフルーツを袋に複製。袋にある同じフルーツ1個につき倍率+[mult]。
card-assembly_line-flavor = お好きなフルーツをどうぞ。これに限りますが。

card-grappling_hook-name = かぎ縄
card-grappling_hook-line = 命中でチャージを使い、相方をひもでたぐり寄せる。ひも付きの合体で倍率×[multiply]。
card-grappling_hook-flavor = こっちへ来い。ください。

card-scrap_titan-name = ガラクタ巨人
card-scrap_titan-line = 倍率×[multiply]、接ぎ木1本につき+[multiply2%]。命中5回ごとに全カードのチャージ回復。
card-scrap_titan-flavor = どの部品も、昔はだれかだった。

## Prism

card-wild_fruit-name = 虹の実
card-wild_fruit-line = 合体5回ごとに1個が虹色になる（同時に[mark]個まで）。
card-wild_fruit-flavor = だいたい合っていれば、よし。

card-back_pocket-name = とっておき
card-back_pocket-line = フルーツをホールドできる。合体でポイント+[points]。
card-back_pocket-flavor = お楽しみは、あとで。

card-crystal_ball-name = 水晶玉
card-crystal_ball-line = 3投ごとに標的を選び、その相方を配る。標的の合体で倍率+[mult]。
card-crystal_ball-flavor = 欲しいものを見通して、届けてくれる。

card-fruit_salad-name = フルーツポンチ
card-fruit_salad-line = バケツのフルーツ1種類につき倍率+[mult]。
card-fruit_salad-flavor = 全種類、ひとつずつください。

card-chameleon-name = カメレオン
card-chameleon-line = チャージを使い、当てたフルーツに変身。前回と同じ合体でポイント+[points]、倍率+[mult]。
card-chameleon-flavor = 最初からオレンジでしたけど？

card-leapfrog-name = かえる跳び
card-leapfrog-line = 前回より大きい合体で倍率×[multiply]。ブルーベリーの命中は1段階飛び級。
card-leapfrog-flavor = 一段ずつ登る必要ある？

card-jester-name = 道化師
card-jester-line = 命中4回ごとに虹色になる。倍率+[mult]、左にいる精霊1体につきさらに+[mult2]。
card-jester-flavor = だれとでも仲よし。

card-looking_glass-name = 魔法の鏡
card-looking_glass-line = 右隣の精霊のランク+[copies]。
card-looking_glass-flavor = 隣に立てば、だれでも世界一。

card-spectrum-name = スペクトル
card-spectrum-line = ブドウがブルーベリーやサクランボとも合体。サイズ違いで合体すると、その1投は倍率×[multiply]。
card-spectrum-flavor = 虹の上では、お隣さん。

card-kaleidoscope-name = 万華鏡
card-kaleidoscope-line = 壁ぎわの合体2回ごとに1個が虹色に。虹色の合体で倍率+[multiply%]ずつ成長（14回まで）。現在×[multiply now]。
card-kaleidoscope-flavor = もう一回だけ回して。

card-spotlight-name = スポットライト
card-spotlight-line = 命中でできたフルーツが標的に。標的の合体で、コンボ1につきポイント+[points]。
card-spotlight-flavor = あなた、今夜は最高だったわ。

card-cats_cradle-name = あやとり
card-cats_cradle-line = 命中でできたフルーツを隣とひもで結ぶ。ひも付き1個につき倍率+[mult]。
card-cats_cradle-flavor = もとはセーターだった。

card-stained_glass-name = ステンドグラス
card-stained_glass-line = 命中で倍率+[mult]。左側なら点火、中央なら完熟、右側なら帯電。
card-stained_glass-flavor = 光の差す場所しだい。

card-copycat-name = まねっこネコ
card-copycat-line = 命中で倍率+[mult]。小玉ならチャージを使い、その相方を配る。
card-copycat-flavor = きみに落とせて、ぼくに落とせないものはない。

card-nesting_doll-name = マトリョーシカ
card-nesting_doll-line = リンゴ以上を作ると虹色ブルーベリーが出て倍率×[multiply]。融合1回につき+[multiply2%]（8回まで）。
card-nesting_doll-flavor = いつだって、もう1個ある。

card-nine_lives-name = 猫に九生
card-nine_lives-line = 合体の高さがリンゴ1個分上がるごとに倍率+[multiply%]。あふれるフルーツを9回まで破裂させる。
card-nine_lives-flavor = スイカの一件で、残りは八生。

## Spring

card-bouncy_berry-name = はずみベリー
card-bouncy_berry-line = ブルーベリー、ブドウ、サクランボの弾力+[bounce%]。
card-bouncy_berry-flavor = じっとしていられない。

card-pinball-name = ピンボール
card-pinball-line = 直前の投下からのバウンド1回につき、合体で倍率+[mult]。
card-pinball-flavor = ぶつかるたびに、ベルが鳴る。

card-trampoline-name = トランポリン
card-trampoline-line = ガラスがよく弾む。底の合体で倍率+[mult]。
card-trampoline-flavor = 床にも言いたいことがある。

card-pogo-name = ホッピング
card-pogo-line = 合体でポイント+[points]、できたフルーツが跳ねる。
card-pogo-flavor = 生まれてうれしくて、ぴょん。

card-trick_shot-name = トリックショット
card-trick_shot-line = フルーツをガラスでバウンドさせると、以後3回の合体が倍率×[multiply]。
card-trick_shot-flavor = 壁に当て、洋ナシに当て、相方へ一直線。

card-rubber_tree-name = ゴムの木
card-rubber_tree-line = 3投ごとにゴムになる。ゴムは合体してもゴムのままで、倍率+[mult]。
card-rubber_tree-flavor = 弾むのは血筋。

card-ricochet-name = 跳弾
card-ricochet-line = 標的を選ぶ。当てると相方へ跳ね返り、以後3回の合体が倍率×[multiply]。
card-ricochet-flavor = ねらいどおりですとも。

card-clockwork-name = ぜんまい仕掛け
card-clockwork-line = バウンドのたび倍率+[multiply%]ずつ蓄積。リンゴ以上を作ると使い切る。現在×[multiply now]。
card-clockwork-flavor = コツコツ巻いたら、離れて見よう。

card-jumping_beans-name = はねマメ
card-jumping_beans-line = 命中で小玉が相方へ跳ねる。バウンド直後の合体で倍率+[mult]。
card-jumping_beans-flavor = 中のだれかが、さみしがっている。

card-perpetual_motion-name = 永久機関
card-perpetual_motion-line = すべてが弾む。ガラスでバウンドした1投ごとに倍率+[multiply%]ずつ成長（50回まで）。現在×[multiply now]。
card-perpetual_motion-flavor = 特許庁には断られた。

card-space_hopper-name = ぴょんぴょん玉
card-space_hopper-line = リンゴ以上に当てると跳ね返り、以後3回の合体が倍率+[mult]。
card-space_hopper-flavor = 耳をしっかりつかんで。

card-yo_yo-name = ヨーヨー
card-yo_yo-line = 小玉の命中は、しばらく天井からぶら下がる。ひも付きの合体で倍率+[mult]。
card-yo_yo-flavor = 下がったものは、必ず上がる。

card-peashooter-name = 豆鉄砲
card-peashooter-line = 命中で小玉を打ち上げ、ポイント+[points]。2回ごとにおジャマにダメージ。
card-peashooter-flavor = ハトには向けないこと。

card-bouncy_castle-name = ふわふわ城
card-bouncy_castle-line = 命中4回ごとに袋の1個がゴムに。袋の状態付きフルーツ1個につき倍率+[mult]。
card-bouncy_castle-flavor = 靴はぬいでね。

card-juggler-name = お手玉名人
card-juggler-line = 命中で跳ね上がり、倍率×[multiply]、コンボがさらに+[bullseye]。コンボ上限+[streak_top]。
card-juggler-flavor = もう1個。あともう1個。

card-medicine_ball-name = 筋トレボール
card-medicine_ball-line = 壁ぎわで合体するとヘビーに。ヘビーは弾み、合体で倍率×[multiply]。
card-medicine_ball-flavor = 1日2回、高い所から服用のこと。

## Snares

card-safety_net-name = 安全ネット
card-safety_net-line = あふれる寸前、危ないフルーツと上から[count]個が破裂する。
card-safety_net-flavor = まさかの1個に備えて。

card-trapdoor-name = 落とし穴
card-trapdoor-line = 山がラインに迫ると、下から[count]個が破裂する。
card-trapdoor-flavor = 底が抜けた。

card-tripwire-name = 仕掛け線
card-tripwire-line = 3連鎖目の合体が爆発して倍率×[multiply]、できたフルーツに点火。
card-tripwire-flavor = 三度目の正直、ドカン。

card-melon_trap-name = スイカ割り
card-melon_trap-line = スイカを作ると[coins]コイン獲得、ほかの大玉[count]個が黄金に。
card-melon_trap-flavor = エサは洋ナシ。

card-last_gasp-name = 悪あがき
card-last_gasp-line = 投数が尽きると+[drops]投。その間はスコア+[multiplier%]。
card-last_gasp-flavor = 終わるまでは、終わりじゃない。

card-mousetrap-name = ネズミ捕り
card-mousetrap-line = フルーツが16個になると、小さい順に[count]個が相方と合体。
card-mousetrap-flavor = パチン。

card-panic_button-name = 非常ボタン
card-panic_button-line = あふれる寸前、全フルーツが6投の間[size%]縮む。
card-panic_button-flavor = みんな、おなかを引っこめて。

card-jack_in_the_box-name = びっくり箱
card-jack_in_the_box-line = 3回目の命中で、虹色サクランボが[spawn]個飛び出す。
card-jack_in_the_box-flavor = ばあ！

card-fly_swatter-name = ハエたたき
card-fly_swatter-line = おジャマにダメージを与えると、さらに[swat]ダメージ、[coins]コイン獲得。
card-fly_swatter-flavor = 動かないで。

card-bolas-name = 赤い糸
card-bolas-line = リンゴ・洋ナシ・スイカの2個目を作ると、相方とひもで結ばれる。
card-bolas-flavor = 生まれたときから決まっていた。

card-lobster_pot-name = タコつぼ
card-lobster_pot-line = 洋ナシを作ると、袋に黄金イチゴを[bag]個追加。
card-lobster_pot-flavor = 入るのはかんたん。

card-high_striker-name = 力だめし
card-high_striker-line = コンボ10に達すると[coins]コイン獲得、4投の間スコア+[multiplier%]。
card-high_striker-flavor = 鐘を鳴らせば景品です。

card-tar_pit-name = 底なし沼
card-tar_pit-line = 山が半分の高さになると、下から[count]個が[resize%]縮んで粘着に。
card-tar_pit-flavor = さあ、お入りなさい。

card-cuckoo_clock-name = ハト時計
card-cuckoo_clock-line = 袋が空になると、小さい順に[count]個が育って完熟に。
card-cuckoo_clock-flavor = あら、もうこんな時間？

card-toll_gate-name = 関所
card-toll_gate-line = 次の融合で[coins]コイン獲得。接ぎ木1本につき、さらに+[coins2]。
card-toll_gate-flavor = 入りは2体、出は1体。お代は全員から。

card-catapult-name = 投石機
card-catapult-line = 3回目の壁ぎわの合体で、下から[count]個を相方の上へ飛ばす。
card-catapult-flavor = そっち行ったぞ。

## Tonics

card-cocktail_shaker-name = シェイカー
card-cocktail_shaker-line = バケツを揺らす。次の1投まで、連鎖が[chain_start]つ先から始まる。
card-cocktail_shaker-flavor = 心をこめて。

card-pruning_shears-name = 刈りこみバサミ
card-pruning_shears-line = ブルーベリーとブドウがすべて破裂し、ポイントは[pop]倍。
card-pruning_shears-flavor = チョキ、チョキ。

card-growth_serum-name = 成長エキス
card-growth_serum-line = 小さい順に[count]個のフルーツが1段階育つ。
card-growth_serum-flavor = 飲み物ではありません。

card-rainbow_draught-name = 虹のしずく
card-rainbow_draught-line = 大きい順に[count]個のフルーツが虹色になる。
card-rainbow_draught-flavor = 全部の味がする。

card-shrinking_violet-name = ちぢみスミレ
card-shrinking_violet-line = 8投の間、全フルーツが[size%]縮む。
card-shrinking_violet-flavor = あれ、こんなに広かったっけ。

card-liquid_gold-name = 金のしずく
card-liquid_gold-line = 5投の間、すべてのスコア+[multiplier%]。
card-liquid_gold-flavor = たっぷりかけて召し上がれ。

card-love_potion-name = ほれ薬
card-love_potion-line = 相方のいるフルーツが、大きい順に[count]個合体する。
card-love_potion-flavor = お似合いのふたり。

card-second_wind-name = もうひと息
card-second_wind-line = このラウンドの投数+[drops]。全カードのチャージ回復。
card-second_wind-flavor = まだまだ、これから。

card-rite_of_embers-name = 残り火の儀式
card-rite_of_embers-line = 爆炎系2体と金床系1体を融合し、「超新星」にする。
card-rite_of_embers-flavor = 火の粉が三つ、太陽ひとつ。

card-rite_of_storms-name = 嵐の儀式
card-rite_of_storms-line = 疾風系・磁石系・バネ系を融合し、「台風の目」にする。
card-rite_of_storms-flavor = 風を、すべての名で呼べ。

card-rite_of_roots-name = 根の儀式
card-rite_of_roots-line = 開花系・朽葉系・蜂蜜系を融合し、「世界樹」にする。
card-rite_of_roots-flavor = 育ち、朽ち、そして甘く。

card-rite_of_mirrors-name = 鏡の儀式
card-rite_of_mirrors-line = 「虹の実」と別のプリズム系、氷雪系を融合し、「万華鏡」にする。
card-rite_of_mirrors-flavor = 氷を通って、光は曲がる。

card-rooting_powder-name = 発根剤
card-rooting_powder-line = オレンジ以下で一番上のフルーツを、袋に[bag]個複製する。
card-rooting_powder-flavor = つけて、挿して、待つだけ。

card-weedkiller-name = 除草剤
card-weedkiller-line = 最小のフルーツが破裂。同じものを袋から[bag]個除く。
card-weedkiller-flavor = 根こそぎ効きます。

card-golden_syrup-name = 黄金シロップ
card-golden_syrup-line = バケツと袋で、それぞれ最大のフルーツが黄金になる。
card-golden_syrup-flavor = スプーンはずっとベタベタ。

card-nettle_tea-name = どくだみ茶
card-nettle_tea-line = 袋の小さい順に[bag]個が育つ。バケツの小玉は完熟になる。
card-nettle_tea-flavor = 良薬は鼻にくる。

card-moonshine-name = どぶろく
card-moonshine-line = 袋に虹色イチゴと石化ブドウを1個ずつ追加する。
card-moonshine-flavor = 効いてくるのは、明日の朝。

card-hot_sauce-name = 激辛ソース
card-hot_sauce-line = 4投の間、全フルーツに点火し、ポイント+[points]。
card-hot_sauce-flavor = 一滴で十分。

card-ginger_beer-name = ラムネ
card-ginger_beer-line = 3投の間、サクランボ以下が浮遊する。
card-ginger_beer-flavor = 振らないでね。あっ。

card-garlic_spray-name = ニンニクスプレー
card-garlic_spray-line = おジャマに[swat]ダメージ。小玉が上から[count]個破裂する。
card-garlic_spray-flavor = ご近所さんにも効きます。

card-spider_silk-name = クモの糸
card-spider_silk-line = 4投の間、上から[count]個のフルーツを天井からつるす。
card-spider_silk-flavor = 見た目より丈夫で、見た目よりベタつく。

card-chamomile_tea-name = カモミール茶
card-chamomile_tea-line = 6投の間、命中でコンボがさらに+[bullseye]。
card-chamomile_tea-flavor = 息を吐いて、そっと離す。

card-vanishing_cream-name = 透明クリーム
card-vanishing_cream-line = 2投の間、イチゴ以下がすべて幽霊になる。
card-vanishing_cream-flavor = どこに塗ったか見えなくなるまで。

card-deja_brew-name = デジャ・ブリュー
card-deja_brew-line = 手持ちのフルーツが、リンゴ以下で一番上のフルーツの相方になる。
card-deja_brew-flavor = これ、前にも飲まなかった？
