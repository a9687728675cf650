prize-kit = 流派：{ $name }
prize-bucket = 桶：{ $name }
prize-challenge = 挑战：{ $name }
prize-pack = 卡牌：{ $name }
prize-gold = { $gold }金币
text-opened-by = 由成就“{ $name }”解锁：{ $goal }
text-only-families = 集市只出售{ $families }系精灵。

ban-buying = 本挑战中只能花钱升阶。
ban-selling = 本挑战中不能出售卡牌。
ban-rerolling = 本挑战中不能刷新。
ban-fusing = 本挑战中不能融合。
ban-clearing = 本挑战中不能摘除或出售水果。
refusal-nursery-locked = 只能通过对应的成就解锁。

goal-count = { $done }/{ $reach }
goal-percent = { $percent }%

order-title = 订单 { $done }/{ $reach }
order-filled-title = 已完成
order-next = 可选订单
order-next-pays = 可选订单 · 报酬：{ $reward }
order-pays = 报酬：{ $reward }
order-help-coins = { $line }
    报酬：{ $reward }。没完成也没有损失。
order-help-ware = { $line }
    报酬：{ $reward }，在下次集市免费领取。{ $ware }
popup-order-filled = 订单完成！
lesson-stall = 订单可做可不做。在回合结束前完成就有报酬。
keyword-orders = 订单
keyword-orders-meaning = 摊主在普通回合里提出的要求。完成有报酬，没完成也没有损失。

almanac-feats = 成就
feat-help = { $line }
    进度：{ $done }/{ $reach }
    { $prize }
feat-earned-help = { $line }
    已达成。
    { $prize }
feats-earned = 已达成{ $earned }/{ $all }
feats-nearest = 即将达成的成就
feats-all-earned = 已达成全部成就
feats-of-run = 本局达成：{ $names }
fanfare-title = 达成成就：{ $name }
fanfare-words = { $line }
    { $prize }
fanfare-many = 达成{ $count }项成就
fanfare-many-words = 解锁的内容可在图鉴中查看。
text-or-feat = { $what }也可达成成就“{ $name }”来解锁。
keyword-feat = 成就
keyword-feat-meaning = 达成后可永久解锁内容的目标，图鉴中有完整列表。练习局无法达成。

menu-challenges = 挑战
menu-challenge = 挑战
challenges-beaten = 已通关{ $beaten }/{ $all }
challenge-rounds = 回合数
challenge-families = 在售精灵
challenge-first-win = 首通奖励
challenge-terms = 不使用流派，苗圃升级也不生效。
challenge-beaten = 你已通关这项挑战。
challenge-won = 挑战成功！
banner-challenge = { $name }：{ $line }
