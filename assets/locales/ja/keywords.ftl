### Glossary. Every Japanese file keeps to these words.
###
### Play      fruit フルーツ (個) · bucket バケツ · drop 投下 (投) · merge 合体 · twin 相方 · stray はぐれ
###           tier, size サイズ (段階) · bullseye 命中 · streak コンボ · chain 連鎖 · pop 破裂 · blast 爆発
###           bounce バウンド, and 弾力 for the quality · the line ライン · overflow あふれる · bag 袋
###           low 下段 · high 上段 · floor 底 · against a wall 壁ぎわ · hold ホールド · ladder 成長表
### Scores    score スコア (点) · points ポイント · mult 倍率 · quota ノルマ · overshoot 超過
###           last call ラストスパート · receipt レシート · share 貢献度 · tally カウント
### Cards     sprite 精霊 (体) · tonic 秘薬 · snare ワナ · ritual 儀式 · family 系統 · rank ランク
###           slot スロット · pocket ポケット · charges チャージ · fire 発動 · fuse 融合 · bench 融合台
###           graft 接ぎ木 · evolution 進化 · power パワー · guard ガード · level レベル · element 属性
###           star 守護星 · a card's twin 同じ精霊
### Runs      run ラン · round ラウンド · Harvest 収穫祭 · kit キット · stake 難易度 · weather 天候
###           pest おジャマ · wound, hit ダメージ · beat 撃退 · order 注文 · feat 実績 · practice 練習
### Market    market, shop 夜市 · coin コイン (枚) · reroll リロール · pluck 摘み取り · pack パック
###           edit 袋の変更 · tool 道具 · gold ゴールド · Nursery 苗畑 · Seed Bank 種の蔵 · Almanac 図鑑
### Marks     mark 状態, and below. Each is a noun that also stands before a fruit: 黄金イチゴ.
### Lines     small fruit 小玉 · big fruit 大玉 · gains, for good 〜ずつ成長
###
### Help is polite (です・ます). Cards, rules and labels are plain, and end in a noun where they can.
### Digits and + - × % are half-width, other punctuation is full-width, and a figure follows its name:
### 倍率+3.
###
### A keyword is found inside any word, so no form is a single common character such as 的 or 石.
### Forms are parted by ASCII commas.

keyword-entry = { $term }：{ $meaning }

keyword-points = ポイント
keyword-points-meaning = 合体のスコアはポイント×倍率。ポイントはフルーツの価値から始まり、カードで増える。
keyword-mult = 倍率
keyword-mult-meaning = 合体のスコアはポイント×倍率。カードはスロット順に倍率を足したり掛けたりする。足してから掛けるとお得。
keyword-bullseye = 命中
keyword-bullseye-meaning = 落としたフルーツが、最初に触れたフルーツと合体すること。コンボが増える。
keyword-streak = コンボ
keyword-streak-meaning = すべてのスコアに掛かる。命中で増え、何も合体しない投下で減る。
keyword-chain = 連鎖
keyword-chain-meaning = 立て続けに起こる合体。続くほど高い倍率から始まる。
keyword-twin = 相方
keyword-twin-meaning = 同じ種類のフルーツのこと。
keyword-stray = はぐれ
keyword-stray-meaning = 相方と離ればなれのフルーツ。
keyword-pop = 破裂
keyword-pop-meaning = フルーツがはじけて、バケツから消える。
keyword-charges = チャージ
keyword-charges-meaning = カードの残り使用回数。使い切っても、合体を重ねると回復する。
keyword-line = ライン
keyword-line-meaning = バケツのふち近くの点線。フルーツがこれを越えたままだとランは終了。
keyword-low = 下段
keyword-low-meaning = バケツの下から3分の1まで。
keyword-high = 上段
keyword-high-meaning = バケツの下から3分の1より上。
keyword-wall = 壁ぎわ
keyword-wall-meaning = フルーツがバケツの左右どちらかの壁に触れる場所。
keyword-graft = 接ぎ木
keyword-graft-meaning = 融合のときに残した精霊。融合先と同じスロットで生き続け、その直後に発動する。
keyword-rank = ランク
keyword-rank-meaning = その精霊が何体分として働くか。同じ精霊を融合すると合算され、夜市でも買える。
keyword-evolution = 進化
keyword-evolution-meaning = 特定の精霊2体が融合して、よりレアな精霊になること。
keyword-sprite = 精霊
keyword-sprite-meaning = スロットに入り、ランの間ずっと働くカード。ほかのカードには秘薬とワナがある。
keyword-tonic = 秘薬
keyword-tonic-meaning = ポケットに入れておき、ラウンド中に使うカード。1回限り。
keyword-snare = ワナ
keyword-snare-meaning = ポケットに入れておくと、ひとりでに発動するカード。1回限り。
keyword-pocket = ポケット
keyword-pocket-meaning = 秘薬かワナが1枚入る。精霊のスロットとは別枠。
keyword-power = パワー
keyword-power-meaning = 手持ちの精霊のパワーは、毎回の合体に少しポイントを足す。融合ではパワーの近い精霊が選ばれやすい。
keyword-guard = ガード
keyword-guard-meaning = 手持ちの精霊のガードは、上限ラインを少し上げる。融合ではガードの近い精霊が選ばれやすい。
keyword-level = 複雑さ
keyword-level-meaning = 属性や守護星と同じく、融合の結果を決めるだけで、プレイには影響しない。

## Marks.

keyword-wild = 虹色
keyword-wild-meaning = サイズが1段階違うフルーツとも合体する。
keyword-heavy = ヘビー
keyword-heavy-meaning = 重くて、ほかのフルーツを押しのける。
keyword-frozen = 凍結, 解凍
keyword-frozen-meaning = よくすべる。隣の合体で解凍されるまで合体できない。
keyword-stone = 石化
keyword-stone-meaning = 重く、合体できない。隣で合体が起きると破裂する。
keyword-rotten = 腐敗
keyword-rotten-meaning = 大きさもスコアも4分の1減る。
keyword-sticky = 粘着
keyword-sticky-meaning = 触れたものにくっつき、少し離れていても合体する。
keyword-golden = 黄金
keyword-golden-meaning = 合体のスコアが2倍になる。
keyword-floating = 浮遊
keyword-floating-meaning = 上に浮かび、相方のほうへ漂う。ラインを越えてもあふれない。
keyword-lit = 点火
keyword-lit-meaning = 合体すると爆発して、まわりを吹き飛ばす。
keyword-charged = 帯電
keyword-charged-meaning = 相方に引き寄せられる。
keyword-ghost = 幽霊
keyword-ghost-meaning = ほかのフルーツをすり抜けて相方に届く。
keyword-ripe = 完熟
keyword-ripe-meaning = ポイントが増える。完熟同士で合体すると、さらに1段階大きくなる。
keyword-rooted = 根付き
keyword-rooted-meaning = その場から動かない。
keyword-rubber = ゴム
keyword-rubber-meaning = とてもよく弾む。
keyword-tied = ひも付き, ひもで
keyword-tied-meaning = どちらかの端が合体するまで、ひもでたぐり寄せられる。つるされたフルーツはあふれない。
keyword-target = 標的
keyword-target-meaning = カードや注文が指定した、ねらうべきフルーツ。当てればコンボは減らない。
