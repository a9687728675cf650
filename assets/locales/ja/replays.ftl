### The list of replays, and the bar under one that plays.

replays-title = リプレイ
replays-empty = リプレイはまだありません
replays-empty-help = 終えたランはすべてここに記録されます。
replays-row = リプレイ{ $number }
replays-mode-round = { $mode } · ラウンド{ $round }
replays-origin = { $date } · シード{ $seed }
replays-origin-practice = { $date } · シード{ $seed } · 練習
replays-undated = 日付なし
replays-won = 勝利
replays-quota-missed = ノルマ未達成
replays-overflow = あふれた
replays-abandoned = リタイア
replays-unfinished = 途中

replay-back = 戻る
replay-timeline = タイムライン
replay-play-or-pause = 再生／一時停止
replay-play = 再生
replay-pause = 一時停止
replay-previous-drop = 前の投下
replay-previous-drop-help = 前の投下の直前で止まります。
replay-next-drop = 次の投下
replay-next-drop-help = 次の投下の直前で止まります。
replay-slower = 遅く
replay-faster = 速く
replay-speed = { $speed }倍
replay-take-over = 引き継ぐ
replay-take-over-help = ここから練習として続きを遊びます。ゴールドも記録も残りません。
replay-verified = 検証済み
replay-verified-help = 操作から再計算した結果が、ここまで記録と一致しています。
replay-unverified = 未検証
replay-unverified-help = 別のルールや内容で記録されています。1投ごとに補正するため、フルーツの位置が飛ぶことがあります。
replay-diverged-help = リプレイが記録と一致しません。ティック{ NUMBER($tick, useGrouping: "false") }の「{ $part }」で最初のずれが生じています
