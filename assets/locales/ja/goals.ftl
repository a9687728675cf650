# Orders, feats and challenges.

prize-kit = キット：{ $name }
prize-bucket = バケツ：{ $name }
prize-challenge = チャレンジ：{ $name }
prize-pack = カード：{ $name }
prize-gold = { $gold }ゴールド
text-opened-by = 実績「{ $name }」で解放：{ $goal }
text-only-families = 夜市に並ぶ精霊の系統は{ $families }のみ。

ban-buying = このチャレンジで買えるのはランクだけです。
ban-selling = このチャレンジではカードを売れません。
ban-rerolling = このチャレンジではリロールできません。
ban-fusing = このチャレンジでは融合できません。
ban-clearing = このチャレンジではフルーツの摘み取りも売却もできません。
refusal-nursery-locked = 実績でのみ解放できます。

goal-count = { $done }/{ $reach }
goal-percent = { $percent }%

## Orders.

order-title = 注文 { $done }/{ $reach }
order-filled-title = 達成
order-next = 注文（任意）
order-next-pays = 注文（任意） · 報酬：{ $reward }
order-pays = 報酬：{ $reward }
order-help-coins = { $line }
    報酬は{ $reward }。失敗しても損はありません。
order-help-ware = { $line }
    報酬は「{ $reward }」。次の夜市でもらえます：{ $ware }
popup-order-filled = 注文達成！
lesson-stall = 注文は任意です。ラウンド中に達成すると報酬がもらえます。
keyword-orders = 注文
keyword-orders-meaning = 通常ラウンドに届く屋台からのお願い。達成すれば報酬、失敗しても損はない。

## Feats.

almanac-feats = 実績
feat-help = { $line }
    進行度：{ $done }/{ $reach }
    { $prize }
feat-earned-help = { $line }
    達成済み
    { $prize }
feats-earned = 達成 { $earned }/{ $all }
feats-nearest = もうすぐ達成
feats-all-earned = 全実績を達成
feats-of-run = このランで達成：{ $names }
fanfare-title = 実績達成：{ $name }
fanfare-words = { $line }
    { $prize }
fanfare-many = 実績を{ $count }個達成
fanfare-many-words = 解放されたものは図鑑で確認できます。
text-or-feat = { $what }実績「{ $name }」でも解放。
keyword-feat = 実績
keyword-feat-meaning = 達成すると何かがずっと解放される目標。一覧は図鑑に。練習では達成できない。

## Challenges.

menu-challenges = チャレンジ
menu-challenge = チャレンジ
challenges-beaten = クリア { $beaten }/{ $all }
challenge-rounds = ラウンド数
challenge-families = 売られる精霊
challenge-first-win = 初クリア報酬
challenge-terms = キットと苗畑の強化は使えません。
challenge-beaten = このチャレンジはクリア済みです。
challenge-won = チャレンジクリア！
banner-challenge = { $name }：{ $line }
