# The words for content. The content-*.ftl files have the content's own.

label-kind-sprite = 精霊
label-kind-tonic = 秘薬
label-kind-snare = ワナ
noun-sprite = 精霊
noun-tonic = 秘薬
noun-snare = ワナ

label-rarity-common = コモン
label-rarity-uncommon = アンコモン
label-rarity-rare = レア
label-rarity-mythic = 神話

label-family-spring = バネ
label-family-anvil = 金床
label-family-prism = プリズム
label-family-blast = 爆炎
label-family-magnet = 磁石
label-family-frost = 氷雪
label-family-gale = 疾風
label-family-bloom = 開花
label-family-blight = 朽葉
label-family-honey = 蜂蜜

label-element-light = 光
label-element-dark = 闇
label-element-fire = 火
label-element-water = 水
label-element-earth = 土
label-element-wind = 風

label-star-sun = 太陽
label-star-moon = 月
label-star-comet = ほうき星
label-star-nova = 新星
label-star-aurora = 極光

label-mark-wild = 虹色
label-mark-heavy = ヘビー
label-mark-frozen = 凍結
label-mark-stone = 石化
label-mark-rotten = 腐敗
label-mark-sticky = 粘着
label-mark-golden = 黄金
label-mark-floating = 浮遊
label-mark-lit = 点火
label-mark-charged = 帯電
label-mark-ghost = 幽霊
label-mark-ripe = 完熟
label-mark-rooted = 根付き
label-mark-rubber = ゴム
label-mark-target = 標的
label-mark-tied = ひも付き

label-credit-fruit = フルーツ
label-credit-chain = 連鎖
label-credit-power = パワー
label-credit-last-call = ラストスパート
label-credit-streak = コンボ

## What a held card's slot shows.

status-count = { $at }/{ $of }
status-recharging = あと{ $left }合体
status-tally = 累計{ $tally }
status-points = 現在+{ $value }
status-mult = 現在 倍率+{ $value }
status-times = 現在×{ $value }
status-left = 残り{ $uses }回
status-active = 発動中
status-lasting = あと{ $drops }投

## Rituals, kits, stakes and upgrades.

text-ritual = 儀式：{ $inputs }をささげて「{ $result }」を召喚。
text-ritual-family = { $family }系の精霊
text-any-of-family = { $family }系の精霊
text-kit-cards = 初期カード：{ $cards }。
text-kit-favours = 夜市に{ $family }系の精霊が並びやすい。
text-stake-weather = 天候のあるラウンドが毎月{ $rounds }回増える。
text-stake-growth = ノルマが毎ラウンドさらに{ $percent }%上がる。
text-stake-gold = 毎ラウンドのゴールド+{ $gold }。
text-pack = 夜市にカードを{ $cards }種追加。オフにもできる。
