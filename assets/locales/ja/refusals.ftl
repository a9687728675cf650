# Why the game will not do what was asked.

refusal-over = ランは終了しています。
refusal-not-in-play = ラウンド中にしかできません。
refusal-not-in-shop = 夜市でしかできません。
refusal-no-drops-left = このラウンドの投数は残っていません。
refusal-quota-met = ノルマ達成です。山が落ち着くとラウンドが終わります。
refusal-too-dear = { $price }コイン必要です（所持：{ $coins }）。
refusal-slots-full = スロットがいっぱいです。先に精霊を売るか融合してください。
refusal-pockets-full = ポケットがいっぱいです。先に秘薬かワナを売ってください。
refusal-no-such-offer = そのカードは売り物ではありません。
refusal-no-such-card = そこにカードはありません。
refusal-no-such-fruit = そのフルーツはバケツにありません。
refusal-no-fruit = バケツは空です。
refusal-not-month-end = フルーツを売れるのは月末だけです。
refusal-not-a-tonic = ワナは自動で発動します。
refusal-not-a-ritual = そのカードは儀式ではありません。
refusal-ritual-needs = 儀式には、あと「{ $side }」が必要です。
refusal-too-few-to-fuse = 融合には精霊が2体以上必要です。
refusal-same-slot-twice = 精霊は自分自身とは融合できません。
refusal-only-sprites-fuse = 融合できるのは精霊だけです。秘薬とワナは使い切りです。
refusal-not-won = 続けられるのは、勝利した直後の収穫祭だけです。
refusal-no-such-graft = この融合では、その接ぎ木は残せません。
refusal-not-a-twin = 重ねて買えるのは同じ精霊だけです。
refusal-top-rank = その精霊はすでに最高ランクです。
refusal-not-in-sandbox = カードが無料なのはサンドボックスだけです。

refusal-bucket-over = バケツはもうあふれています。
refusal-bucket-no-such-fruit = そのフルーツはバケツにありません。
refusal-bucket-outside-bucket = そこはバケツの外です。
refusal-bucket-full = バケツにはこれ以上入りません。
refusal-bucket-no-hold-slot = ホールドできるカードがありません。
refusal-bucket-already-swapped = 入れ替えは1投につき1回までです。
refusal-bucket-nothing-to-do = 今使っても効果がありません。

refusal-nursery-unknown = 苗畑にその強化はありません。
refusal-nursery-too-dear = { $price }ゴールド必要です（所持：{ $gold }）。
refusal-nursery-maxed = すでに最大まで育っています。
refusal-nursery-owned = すでに持っています。
refusal-nursery-in-use = そのバケツは使用中です。

## Why a run cannot start.

refusal-setup-unknown = { $what }「{ $name }」が見つかりません
refusal-setup-misspelt = { $what }「{ $name }」が見つかりません。「{ $nearest }」ではありませんか？
refusal-setup-no-such-stake = 難易度{ $stake }はありません。最高は{ $count }です
refusal-setup-too-many-cards = 配れるカードは{ $most }枚までです
refusal-setup-deal = カードを配れません：{ $cause }
refusal-setup-bucket = バケツを作れません：{ $cause }
