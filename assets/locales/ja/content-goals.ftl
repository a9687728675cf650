### Orders, challenges and feats.

## Orders

order-fletcher-name = 矢職人
order-fletcher-line = [reach]回連続で命中させる。
order-fletcher-text = まっすぐ、ねらいたがわず頼むよ。

order-pie_stall-name = パイの屋台
order-pie_stall-line = リンゴを[reach]個作る。
order-pie_stall-text = オーブンはもう熱々だよ。

order-jam_maker-name = ジャム屋
order-jam_maker-line = イチゴを[reach]個作る。
order-jam_maker-text = どのびんも予約済みなの。

order-florist-name = 花屋
order-florist-line = 右側で[reach]回合体させる。
order-florist-text = そっち側は朝日が当たるのよ。

order-coconut_shy-name = 射的屋
order-coconut_shy-line = 標的に[reach]回当てる。
order-coconut_shy-text = 寄ってらっしゃい、見てらっしゃい！

order-juicer-name = ジュース屋
order-juicer-line = [reach]投連続で合体させる。
order-juicer-text = どんどん持ってきて。

order-chandler-name = くさり屋
order-chandler-line = [reach]連鎖を決める。
order-chandler-text = いい輪は、次の輪を呼ぶもんだ。

order-bricklayer-name = レンガ職人
order-bricklayer-line = 壁ぎわで[reach]回合体させる。
order-bricklayer-text = 壁ってのは、寄りかかるためにある。

order-taster-name = 味見役
order-taster-line = 標的を[reach]回合体させる。
order-taster-text = それを。いや、そっちのを。

order-vintner-name = ワイン蔵
order-vintner-line = 10投以上たったフルーツを[reach]回合体させる。
order-vintner-text = 若いのはけっこうです。

order-balloonist-name = 気球乗り
order-balloonist-line = 上段で[reach]回合体させる。
order-balloonist-text = 空の上では何でもうまい。

order-firework_seller-name = 花火屋
order-firework_seller-line = 1投で[reach]回合体させる。
order-firework_seller-text = マッチ1本で、大にぎわい。

order-sweeper-name = そうじ屋
order-sweeper-line = フルーツ8個以下でラウンドを終える。
order-sweeper-text = 来たときよりも美しく。

order-perry_press-name = 洋ナシ酒の蔵
order-perry_press-line = 左の壁ぎわで洋ナシを作る。
order-perry_press-text = こっちへ転がしておくれ。

order-clockmaker-name = 時計屋
order-clockmaker-line = 中央で[reach]回命中させる。
order-clockmaker-text = 毎回ぴったり、ど真ん中に。

order-show_judge-name = 品評会の審査員
order-show_judge-line = スイカを作る。
order-show_judge-text = 賞のリボンがひとつ余っていてね。

## Challenges

challenge-moon_garden-name = 月の庭
challenge-moon_garden-line = フルーツがふわりと落ち、いつまでも弾む。バウンド1回につき倍率+[multiply%]。
challenge-moon_garden-text = ブドウにとっては小さな一歩。

challenge-blindfold-name = 目かくし
challenge-blindfold-line = 次のフルーツは見えないが、1個ホールドできる。
challenge-blindfold-text = のぞき見禁止。

challenge-wild_meadow-name = 虹の野原
challenge-wild_meadow-line = 落とすフルーツはすべて虹色。命中もコンボもない。
challenge-wild_meadow-text = 伸び放題、咲き放題。

challenge-sharpshooter-name = 百発百中
challenge-sharpshooter-line = 命中で倍率×[multiply2]。ほかの合体はほとんど得点にならない。
challenge-sharpshooter-text = まぐれは通用しない。

challenge-chain_gang-name = 数珠つなぎ
challenge-chain_gang-line = 連鎖は途切れにくいが、3連鎖目になるまでほとんど得点にならない。
challenge-chain_gang-text = ためて、ためて、一気に。

challenge-short_shift-name = 時短勤務
challenge-short_shift-line = 毎ラウンド-[drops]投。ただし命中のたびに1投戻る。
challenge-short_shift-text = 一投入魂。

challenge-packed_lunch-name = お弁当持参
challenge-packed_lunch-line = 遊ぶほど育つ精霊5体で挑む。夜市で買えるのはランクだけ。
challenge-packed_lunch-text = 必要なものは全部持ってきた。

challenge-one_basket-name = ひとつのかご
challenge-one_basket-line = スロットは2枠だけ。ただし融合は無料、カードは半額。
challenge-one_basket-text = 卵は全部ここに盛れ。

challenge-piece_work-name = 歩合制
challenge-piece_work-line = 基本報酬も利子もなし。命中のたびに[coins]コイン獲得。
challenge-piece_work-text = 1かごいくらのお仕事です。

challenge-magpies_nest-name = カササギの巣
challenge-magpies_nest-line = フルーツの摘み取りも売却もできない。ためこんだ1個につき倍率+[multiply%]。
challenge-magpies_nest-text = いつか使うかもしれないし。

challenge-pin_table-name = スマートボール
challenge-pin_table-line = クギと弾む壁の中、落とすフルーツはすべてゴム。
challenge-pin_table-text = 台を揺らさないでください！

challenge-deep_end-name = 深いプール
challenge-deep_end-line = バケツの半分まで水が入り、フルーツはみんな浮く。
challenge-deep_end-text = どんぶらこ、どんぶらこ。

challenge-bonfire_night-name = 火祭り
challenge-bonfire_night-line = 落とすフルーツすべてに点火。合体はほぼ毎回爆発する。
challenge-bonfire_night-text = 火をつけたら、すぐ離れること。

challenge-stone_soup-name = 石のスープ
challenge-stone_soup-line = 3投ごとに石化フルーツが降る。破裂させるとポイント+[points]。
challenge-stone_soup-text = あとはフルーツを少し入れるだけ。

challenge-seance-name = 降霊会
challenge-seance-line = 落とすフルーツはすべて幽霊。相方以外をすり抜ける。
challenge-seance-text = どなたか、いらっしゃいますか？

challenge-hard_frost-name = 厳冬
challenge-hard_frost-line = 1投ごとに、一番上の小玉がしばらく凍結する。
challenge-hard_frost-text = 霜はてっぺんから降りる。

challenge-growing_pains-name = 成長痛
challenge-growing_pains-line = 合体せずにいるフルーツは、1投ごとにふくらむ。
challenge-growing_pains-text = 大きくなるのは、あっという間。

challenge-giants_table-name = 巨人の食卓
challenge-giants_table-line = 袋の中身はイチゴから洋ナシまで。バケツは大きくならない。
challenge-giants_table-text = くんくん、フルーツのにおいがするぞ。

challenge-small_beer-name = 小粒ぞろい
challenge-small_beer-line = オレンジはできた瞬間に破裂し、価値の[pop]倍を得る。それ以上は育たない。
challenge-small_beer-text = ちりも積もれば。

challenge-foul_season-name = 荒れ模様
challenge-foul_season-line = 毎ラウンド、天候かおジャマが来る。
challenge-foul_season-text = 泣きっ面に、ひょう。

## Feats

feat-steady_hand-name = ぶれない手
feat-steady_hand-line = [reach]回連続で命中させる。

feat-dead_eye-name = 必中の目
feat-dead_eye-line = [reach]回連続で命中させる。

feat-on_a_roll-name = 絶好調
feat-on_a_roll-line = コンボを[reach]までためる。

feat-old_hand-name = 熟練の技
feat-old_hand-line = 累計[reach]回命中させる。

feat-rattled-name = ガタゴト
feat-rattled-line = [reach]回バウンドした直後のフルーツを合体させる。

feat-wallflower-name = 壁の花
feat-wallflower-line = 1ラウンド中に壁ぎわで[reach]回合体させる。

feat-high_wire-name = 綱渡り
feat-high_wire-line = 1ラウンド中に上段で[reach]回合体させる。

feat-fairground_ace-name = 縁日の達人
feat-fairground_ace-line = 標的に累計[reach]回当てる。

feat-daisy_chain-name = 花かんむり
feat-daisy_chain-line = [reach]連鎖を決める。

feat-six_links-name = とどろく雷鳴
feat-six_links-line = [reach]連鎖を決める。

feat-landslide-name = なだれこみ
feat-landslide-line = [reach]連鎖を決める。

feat-domino_day-name = ドミノ倒し
feat-domino_day-line = 1投で[reach]回合体させる。

feat-big_squeeze-name = 大しぼり
feat-big_squeeze-line = 1回の合体で[reach]点を取る。

feat-off_the_scales-name = 計測不能
feat-off_the_scales-line = 1回の合体で[reach]点を取る。

feat-purist-name = 正統派
feat-purist-line = クラシックで[reach]点を取る。

feat-prize_melon-name = 金賞スイカ
feat-prize_melon-line = スイカを作る。

feat-melon_meeting-name = スイカ頂上会談
feat-melon_meeting-line = スイカ2個を合体させる。

feat-pear_orchard-name = 洋ナシ園
feat-pear_orchard-line = 洋ナシを累計[reach]個作る。

feat-cherry_picker-name = サクランボ狩り
feat-cherry_picker-line = 1ラウンド中にサクランボを[reach]個作る。

feat-one_of_each-name = 全員集合
feat-one_of_each-line = バケツに全[reach]種類のフルーツを同時にそろえる。

feat-full_house-name = 満員御礼
feat-full_house-line = バケツにフルーツを同時に[reach]個入れる。

feat-laid_down-name = 長期熟成
feat-laid_down-line = [reach]投の間寝かせたフルーツを合体させる。

feat-jam_factory-name = ジャム工場
feat-jam_factory-line = 累計[reach]回合体させる。

feat-close_shave-name = 間一髪
feat-close_shave-line = 1回のランで[reach]回あふれかける。

feat-clean_sweep-name = 大そうじ
feat-clean_sweep-line = バケツのフルーツ4個以下でラウンドを終える。

feat-to_the_wire-name = 土俵ぎわ
feat-to_the_wire-line = 1回のランで、ラウンド最後の1投を[reach]回使う。

feat-gone_wild-name = 虹の彼方に
feat-gone_wild-line = 虹色フルーツを累計[reach]個合体させる。

feat-deep_freeze-name = 急速冷凍
feat-deep_freeze-line = 凍結フルーツを同時に[reach]個そろえる。

feat-noble_rot-name = 貴腐
feat-noble_rot-line = 腐敗フルーツを累計[reach]個合体させる。

feat-golden_touch-name = 黄金の手
feat-golden_touch-line = 黄金フルーツを累計[reach]個合体させる。

feat-ghost_story-name = 怪談
feat-ghost_story-line = 幽霊フルーツを累計[reach]個合体させる。

feat-lighter_than_air-name = 空気より軽く
feat-lighter_than_air-line = 浮遊フルーツを同時に[reach]個そろえる。

feat-big_bang-name = ビッグバン
feat-big_bang-line = 爆発を累計[reach]回起こす。

feat-bubble_wrap-name = つぶすの大好き
feat-bubble_wrap-line = フルーツを累計[reach]個破裂させる。

feat-rainy_day-name = 備えあれば
feat-rainy_day-line = コインを[reach]枚持ってラウンドを終える。

feat-good_customer-name = お得意さま
feat-good_customer-line = カードを累計[reach]枚買う。

feat-just_looking-name = 見てるだけ
feat-just_looking-line = 1回のランで[reach]回リロールする。

feat-green_fingers-name = 緑の指
feat-green_fingers-line = 1回のランで[reach]回融合する。

feat-family_tree-name = 家系樹
feat-family_tree-line = 接ぎ木を[reach]本持ってラウンドを始める。

feat-pulling_rank-name = 大出世
feat-pulling_rank-line = 精霊をランク[reach]まで上げる。

feat-full_shed-name = 納屋いっぱい
feat-full_shed-line = 1回のランで道具を[reach]個持つ。

feat-hand_picked-name = よりすぐり
feat-hand_picked-line = 袋に状態付きフルーツを[reach]個入れてラウンドを始める。

feat-travelling_light-name = 身軽な旅
feat-travelling_light-line = 袋のフルーツ16個以下でラウンドを始める。

feat-regular_supplier-name = 御用達
feat-regular_supplier-line = 注文を累計[reach]件達成する。

feat-market_darling-name = 夜市の評判
feat-market_darling-line = 注文を累計[reach]件達成する。

feat-new_variety-name = 新品種
feat-new_variety-line = 進化を1種発見する。

feat-plant_hunter-name = 植物ハンター
feat-plant_hunter-line = 進化を[reach]種発見する。

feat-field_notes-name = 観察日記
feat-field_notes-line = カードを[reach]種発見する。

feat-crossbreeder-name = 品種改良家
feat-crossbreeder-line = 融合を[reach]種発見する。

feat-shoo-name = しっしっ！
feat-shoo-line = おジャマを撃退する。

feat-rat_catcher-name = 駆除業者
feat-rat_catcher-line = おジャマを累計[reach]体撃退する。

feat-swatter-name = たたき上手
feat-swatter-line = おジャマに累計[reach]回ダメージを与える。

feat-midsummer-name = 夏の盛り
feat-midsummer-line = 収穫祭で[reach]ラウンド突破する。

feat-harvest_home-name = 豊年満作
feat-harvest_home-line = 最終戦を制して収穫祭に勝利する。

feat-long_autumn-name = 秋の夜長
feat-long_autumn-line = 勝利後も続けて、[reach]ラウンド突破する。

feat-thick_skinned-name = 厚い皮
feat-thick_skinned-line = 難易度[reach]の収穫祭に勝利する。

feat-old_oak-name = 最後の一本
feat-old_oak-line = 難易度[reach]の収穫祭に勝利する。

feat-all_trades-name = 何でも屋
feat-all_trades-line = [reach]種類のキットで収穫祭に勝利する。

feat-early_riser-name = 早起きは三文の徳
feat-early_riser-line = デイリーを[reach]回遊ぶ。

feat-rule_breaker-name = 型破り
feat-rule_breaker-line = チャレンジを[reach]種クリアする。
