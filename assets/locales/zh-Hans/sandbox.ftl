menu-sandbox = 沙盒
title-sandbox-help = 用见过的任意卡牌练习。没有目标分，没有集市。
sandbox-cards = 卡牌
sandbox-cards-help = 免费拿取、移除、排列和融合卡牌。
sandbox-slot-first = 从“卡牌”里随意拿取
sandbox-slot-help = 空栏位。从“卡牌”拿到的精灵会在这里按顺序生效。
sandbox-title = 沙盒卡牌
sandbox-take = 选中卡牌即可免费拿取，再选一次可升阶。你已见过{ $seen }/{ $total }张，玩丰收模式能见到更多。
sandbox-none-seen = 还没有可拿的卡牌
sandbox-none-seen-help =
    在丰收模式通过一个回合，就能进入集市。在那里见过的卡牌，即使没买，也能在这里免费拿取。
    在那之前，可以选“开始”练练准头。
sandbox-remove = 移除
sandbox-remove-help = 选一张你的卡牌来移除。
sandbox-play = 开始
