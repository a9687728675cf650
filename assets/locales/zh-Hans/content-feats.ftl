feat-steady_hand-name = 手稳
feat-steady_hand-line = 连续命中[reach]次。

feat-dead_eye-name = 百步穿杨
feat-dead_eye-line = 连续命中[reach]次。

feat-on_a_roll-name = 手感火热
feat-on_a_roll-line = 手感达到[reach]层。

feat-old_hand-name = 熟能生巧
feat-old_hand-line = 累计命中[reach]次。

feat-rattled-name = 晕头转向
feat-rattled-line = 合成一个刚弹跳过[reach]次的水果。

feat-wallflower-name = 爬山虎
feat-wallflower-line = 一回合内贴壁合成[reach]次。

feat-high_wire-name = 走钢丝
feat-high_wire-line = 一回合内在高处合成[reach]次。

feat-fairground_ace-name = 庙会高手
feat-fairground_ace-line = 累计砸中标靶[reach]次。

feat-daisy_chain-name = 糖葫芦
feat-daisy_chain-line = 达成[reach]段连锁。

feat-six_links-name = 滚滚惊雷
feat-six_links-line = 达成[reach]段连锁。

feat-landslide-name = 排山倒海
feat-landslide-line = 达成[reach]段连锁。

feat-domino_day-name = 多米诺
feat-domino_day-line = 一次投放引发[reach]次合成。

feat-big_squeeze-name = 大榨特榨
feat-big_squeeze-line = 单次合成获得[reach]分。

feat-off_the_scales-name = 爆表
feat-off_the_scales-line = 单次合成获得[reach]分。

feat-purist-name = 原汁原味
feat-purist-line = 在经典模式获得[reach]分。

feat-prize_melon-name = 种瓜得瓜
feat-prize_melon-line = 合出一个西瓜。

feat-melon_meeting-name = 双瓜会
feat-melon_meeting-line = 合成两个西瓜。

feat-pear_orchard-name = 梨园
feat-pear_orchard-line = 累计合出[reach]个梨。

feat-cherry_picker-name = 樱桃自由
feat-cherry_picker-line = 一回合内合出[reach]个樱桃。

feat-one_of_each-name = 全家福
feat-one_of_each-line = 桶内同时集齐[reach]种水果。

feat-full_house-name = 济济一桶
feat-full_house-line = 桶内同时有[reach]个水果。

feat-laid_down-name = 压箱底
feat-laid_down-line = 合成一个已放了[reach]次投放的水果。

feat-jam_factory-name = 果酱工厂
feat-jam_factory-line = 累计合成[reach]次。

feat-close_shave-name = 有惊无险
feat-close_shave-line = 一局内濒临溢出[reach]次。

feat-clean_sweep-name = 光盘行动
feat-clean_sweep-line = 回合结束时，桶内至多有4个水果。

feat-to_the_wire-name = 压哨
feat-to_the_wire-line = 一局内[reach]次用到回合的最后一投。

feat-gone_wild-name = 左右逢源
feat-gone_wild-line = 累计合成[reach]个百搭水果。

feat-deep_freeze-name = 冷库
feat-deep_freeze-line = 同时有[reach]个冰冻水果。

feat-noble_rot-name = 化腐朽为神奇
feat-noble_rot-line = 累计合成[reach]个腐烂水果。

feat-golden_touch-name = 点果成金
feat-golden_touch-line = 累计合成[reach]个黄金水果。

feat-ghost_story-name = 聊斋
feat-ghost_story-line = 累计合成[reach]个幽灵水果。

feat-lighter_than_air-name = 飘飘然
feat-lighter_than_air-line = 同时有[reach]个漂浮水果。

feat-big_bang-name = 大爆炸
feat-big_bang-line = 累计引发[reach]次爆炸。

feat-bubble_wrap-name = 捏泡泡纸
feat-bubble_wrap-line = 累计消除[reach]个水果。

feat-rainy_day-name = 未雨绸缪
feat-rainy_day-line = 回合结束时持有[reach]枚铜板。

feat-good_customer-name = 老主顾
feat-good_customer-line = 累计购买[reach]张卡牌。

feat-just_looking-name = 随便看看
feat-just_looking-line = 一局内刷新[reach]次。

feat-green_fingers-name = 园艺巧手
feat-green_fingers-line = 一局内融合[reach]次。

feat-family_tree-name = 开枝散叶
feat-family_tree-line = 回合开始时持有[reach]个嫁接。

feat-pulling_rank-name = 步步高升
feat-pulling_rank-line = 将一个精灵升至[reach]阶。

feat-full_shed-name = 家伙齐全
feat-full_shed-line = 一局内拥有[reach]件工具。

feat-hand_picked-name = 精挑细选
feat-hand_picked-line = 回合开始时，果袋中有[reach]个带标记的水果。

feat-travelling_light-name = 轻装上阵
feat-travelling_light-line = 回合开始时，果袋至多有16个水果。

feat-regular_supplier-name = 长期供货
feat-regular_supplier-line = 累计完成[reach]份订单。

feat-market_darling-name = 集市红人
feat-market_darling-line = 累计完成[reach]份订单。

feat-new_variety-name = 新品种
feat-new_variety-line = 发现一种进化。

feat-plant_hunter-name = 植物猎人
feat-plant_hunter-line = 发现[reach]种进化。

feat-field_notes-name = 田野笔记
feat-field_notes-line = 见过[reach]种不同的卡牌。

feat-crossbreeder-name = 杂交专家
feat-crossbreeder-line = 发现[reach]种融合。

feat-shoo-name = 去去去！
feat-shoo-line = 击败一个捣蛋鬼。

feat-rat_catcher-name = 为园除害
feat-rat_catcher-line = 累计击败[reach]个捣蛋鬼。

feat-swatter-name = 拍拍打打
feat-swatter-line = 累计击中捣蛋鬼[reach]次。

feat-midsummer-name = 仲夏
feat-midsummer-line = 在一局丰收中通过[reach]个回合。

feat-harvest_home-name = 满载而归
feat-harvest_home-line = 闯过最终战，通关丰收模式。

feat-long_autumn-name = 漫长的秋天
feat-long_autumn-line = 通关后继续游戏，通过[reach]个回合。

feat-thick_skinned-name = 皮糙肉厚
feat-thick_skinned-line = 以难度[reach]通关丰收模式。

feat-old_oak-name = 屹立不倒
feat-old_oak-line = 以难度[reach]通关丰收模式。

feat-all_trades-name = 多面手
feat-all_trades-line = 用[reach]种不同的流派通关丰收模式。

feat-early_riser-name = 闻鸡起舞
feat-early_riser-line = 玩[reach]次每日丰收。

feat-rule_breaker-name = 不走寻常路
feat-rule_breaker-line = 通关[reach]项挑战。
