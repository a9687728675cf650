### The title, the choices before a run, the pause menu and the summary.

menu-classic = クラシック
menu-harvest = 収穫祭
menu-practice = 練習
menu-daily-of = デイリー { $date }
menu-nursery = 苗畑
menu-almanac = 図鑑
menu-replays = リプレイ
menu-options = 設定
menu-explain = 用語解説
title-tagline = 落として · 合体 · 融合 · 大収穫
title-version = v{ $version }
title-continue = つづきから
title-new-harvest = 収穫祭を始める
title-harvest-help = 各ラウンドのノルマを達成し、合間にカードを買って融合しましょう。
title-quit = 終了
menu-daily = デイリー
title-classic-help = ノルマも夜市もなし。バケツがあふれるまでスコアを稼ぎます。
title-classic-best = ノルマも夜市もなし。自己ベストは{ $best }点です。
title-daily-record = { $date }の記録は{ $score }点。再挑戦は練習になります。
title-daily-help = { $date }の全員共通の収穫祭。最初の挑戦が記録になります。
daily-same = フルーツも夜市もキットも全員共通。苗畑の強化はありません。
daily-first = 最初の挑戦がその日の記録になります。以降は練習です。
daily-tried = 再挑戦は練習です。ゴールドも記録も残りません。
daily-beat = 目標スコア
daily-beat-today = 今日のあなたの記録。ラウンド{ $round }まで到達しました。
daily-beat-best = デイリーの自己ベスト（{ $date }）。ラウンド{ $round }まで到達しました。
daily-beat-none = 今日のスコアが最初の記録になります。
daily-beat-old = 旧ルールのデイリーは、スコアの基準が異なります。
daily-share = 結果をコピー
daily-share-copied = コピーしました。貼り付けてシェアできます。
daily-share-heading = Pomona デイリー { $date }
daily-share-won = 全{ $rounds }ラウンド制覇
daily-share-reached = ラウンド{ $round }/{ $rounds }
daily-share-endless = 制覇して、さらにラウンド{ $round }へ
daily-share-figures = { $score }点 · 最大{ $chain }連鎖
daily-slots = スロット
daily-quota = 最初のノルマ
daily-coins = コイン
daily-drops = ラウンドの投数
title-progress-round =
    { $name }
    ラウンド{ $round } · { $score }点
title-progress =
    { $name }
    { $score }点
setup-no-cards = 初期カードなし
setup-cards = 初期カード：{ $cards }
setup-random-seed = ランダムシード
setup-chosen-seed = シード{ $seed }
setup-seed = シード
setup-start = スタート
setup-start-practice = 練習スタート
setup-kit-locked = 「{ $kit }」は苗畑の「種の蔵」で解放できます。
setup-kit-also-sold = { $key }「種の蔵」でも買えます。
setup-title = キットを選ぶ
setup-lower = 下げる
setup-raise = 上げる
setup-stake-locked = この難易度で勝つと、次が解放されます。
setup-stakes-add-up = 下の難易度の条件もすべて加わります。
setup-stake = 難易度{ $number } · { $name }
seed-play-classic = クラシックで遊ぶ
seed-use = このシードを使う
seed-not-a-number = シードは数字だけの整数で入力してください。
seed-too-large = シードには大きすぎる数です。
seed-random = ランダム
seed-help = シードを指定したランは練習です。ゴールドも記録も残りません。
seed-erase = 1字消す
seed-clear = 全消去
seed-paste = 貼り付け
seed-copy = コピー
pause-title = ポーズ
pause-resume = 再開
menu-next-round = 次のラウンド
menu-copy-seed = シードをコピー
pause-restart = やり直す
pause-give-up = あきらめる
pause-leave = セーブして中断
pause-copy-seed = シード{ $seed }をコピー
summary-won = 大豊作！
summary-won-cause = すべてのノルマを達成
summary-overflow = あふれた！
summary-quota = ノルマ未達成
summary-quota-cause = ラウンド{ $round }で{ $short }点届かず
summary-stopped = ラン終了
summary-overflow-cause = { $round ->
    [0] バケツがあふれた
   *[other] ラウンド{ $round }でバケツがあふれた
}
summary-stopped-cause = { $round ->
    [0] リタイア
   *[other] ラウンド{ $round }でリタイア
}
summary-stake-unlocked = 難易度{ $number }を解放
summary-new-best = 自己ベスト更新
summary-daily-record = 本日の記録
summary-score = 合計
figure-merges = 合体数
figure-drops = 投数
figure-longest-chain = 最大連鎖
figure-best-merge = 最高の合体
figure-largest-fruit = 最大のフルーツ
figure-time = プレイ時間
figure-rounds-cleared = 突破ラウンド
figure-fusions = 融合数
summary-practice = 練習では、ゴールドも記録も残りません。
summary-classic = 収穫祭で遊ぶと、苗畑で使うゴールドがもらえます。
summary-gold = 苗畑のゴールド+{ $gold }
summary-cards = 手持ちのカード
summary-share = スコア貢献度
summary-share-help = カードの効果は掛け合わさるので、合計が100%を超えることがあります。
summary-percent = { $percent }%
summary-under-a-percent = <1%
summary-graft = + { $name }
summary-never-fired = 発動なし
summary-fired = { $firings }回発動
summary-led-to = { $firings }回発動し、合体{ $merges }回に貢献
summary-standing = 常時発動（直接の得点なし）
summary-counted-in = スロット{ $number }の同じ精霊に合算
summary-unused = ポケットに入れたまま
summary-title = タイトルへ
summary-again = もう一度
summary-go-on = 続ける
summary-go-on-help = エンドレスで続けます。勝利はすでに確定しています。
