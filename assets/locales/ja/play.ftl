### The play screen, which replays share.

play-pause = ポーズ
play-aim = ねらう
play-inspect = 調べる

## Banners across the bucket

banner-round-goal = { $drops }投で{ $quota }点をめざせ
banner-daily-kit = 本日は「{ $name }」。{ $line }
banner-quota-met = ノルマ達成！
banner-round-cleared = ラウンドクリア！
banner-jackpot = スイカ大当たり！
banner-won = 豊年満作！
banner-won-detail = すべてのノルマを達成
banner-quota-missed = 投数切れ
banner-quota-missed-detail = ノルマに届かなかった
banner-overflow = あふれた！
banner-overflow-detail = 山がラインを越えたままだった
banner-abandoned = リタイア
banner-bought = 購入
banner-sold = 売却
banner-fused = 融合
banner-summoned = 召喚

## Words that rise from the fruit

popup-coins = コイン{ $sign }{ $count }
popup-drops = { $sign }{ $count }投
popup-rerolls = リロール{ $sign }{ $count }
popup-last-drop = ラスト1投！
popup-rushed = 早すぎ！
popup-rushed-chain = 早すぎ！連鎖ストップ
popup-countdown = { NUMBER($seconds, minimumFractionDigits: 1) }

## The round and the weather

hud-mode = モード
hud-mode-help = ノルマも夜市もなし。バケツがあふれるまでスコアを稼ぎます。シード：{ $seed }
hud-month = { $mode } · { $month }か月目
hud-round = ラウンド
hud-round-number = ラウンド{ $round }
hud-round-of = ラウンド{ $round }/{ $last }
hud-round-help = ノルマはラウンドごとに上がり、月末には天候かおジャマが来ます。バケツの中身は持ち越しです。シード：{ $seed }
hud-weather = 天候
hud-weather-due = ラウンド{ $round }に到来

## The score and the counts

hud-score = スコア
hud-score-help = フルーツが大きいほど、連鎖が長いほど高得点です。
hud-quota = ノルマ { $quota }
hud-quota-met = ノルマ { $quota } 達成
hud-quota-help = 投数がなくなる前にノルマを達成しましょう。余ったスコアは持ち越せません。このランの合計は{ $score }点です。
hud-best = ベスト { $score }
hud-new-best = ベスト更新！
hud-no-best = 最初の記録を作ろう
hud-longest-chain = 最大{ $links }連鎖
hud-drops-left = 残り投数
hud-drops-left-help = このラウンドで落とせるフルーツの数。余った分はコインになります。
hud-coins = コイン
hud-coins-help = ラウンドの合間に夜市で使います。貯めておくと少し利子がつきます。
hud-drops = 投数
hud-drops-help = これまでに落としたフルーツの数。このモードでは無制限です。
hud-merges = 合体数
hud-merges-help = これまでに合体させた回数。

## The chain, and a cheer for each link from the second

hud-chain = 連鎖
hud-chain-help = 合体が次の合体を呼ぶと連鎖が伸び、そのたびに倍率が跳ね上がります。前のフルーツが落ちている間に次を落とすと、連鎖は途切れます。
hud-cheer-2 = ナイス！
hud-cheer-3 = ジューシー！
hud-cheer-4 = もぎたて！
hud-cheer-5 = とろける！
hud-cheer-6 = 鈴なり！
hud-cheer-7 = 極上！
hud-cheer-8 = 神の恵み！

## The fruit to come, and the ladder

hud-next = ネクスト
hud-next-hidden = 次のフルーツは隠されています。
hud-next-help = つるのフルーツの次は、{ $fruits }です。
hud-next-list = { $list }、その次は{ $fruit }
hud-hold = ホールド
hud-hold-help = つるのフルーツを取り置くか、ここのフルーツと入れ替えます。1投につき1回まで。
hud-ladder = 成長表
hud-ladder-biggest = 最大
hud-ladder-none = まだなし
hud-ladder-help = 同じもの2個で、次のフルーツになります：{ $fruits }。
hud-ladder-list = { $list }、{ $fruit }
hud-ladder-merge = { $fruits }2個が合体すると、{ $next }になります。
hud-ladder-vanish = { $fruits }2個は、消えて大きなボーナスになります。

## The cards

hud-sprites = 精霊 { $used }/{ $count }
hud-slot-first = このラウンドの後に夜市が開きます
hud-slot-help = 空きスロット。夜市で買った精霊がここに入り、先頭から順に働きます。
hud-pockets = ポケット
hud-pocket-help = 空きポケット。使い切りの秘薬か、自動で発動するワナが入ります。
hud-touch-again = もう一度タッチで使用
hud-boost-help =
    { $effect }
    残り{ $drops }投。

## The figures that F3 shows

timings-frame = フレーム
timings-tick = ティック
timings-milliseconds = { NUMBER($time, minimumFractionDigits: 3) } ms
