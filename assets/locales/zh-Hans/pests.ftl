pest-line = { $habit }{ $remedy }
pest-terms = 击中{ $hits }次即可击败{ $coins ->
    [0] 。
   *[other] ，奖励{ $coins }枚铜板。
}
pest-optional = 可选：{ $terms }
pest-moves-in = { $drops }投后行动
pest-hit = 击中！
pest-foiled = 扑空了！
pest-beaten = 击败！
omen-row = { $name } · 第{ $round }回合
pest-heading = 捣蛋鬼
pest-heading-beaten = 已击败捣蛋鬼
pest-heading-boss = 首领
pest-heading-boss-beaten = 已击败首领
pest-heading-phase = 首领 · 阶段{ $phase }/{ $phases }

finale-terms = 首领有{ $phases }个阶段。每击败一个，目标分降低{ $percent }%。
finale-next-phase = 第{ $phase }阶段。目标分降低{ $percent }%。
finale-fights-on = 现在击败首领，或撑到投放用完。
finale-score-met = 得分 · 已达标
finale-to-win = 获胜：击败首领，或再撑{ $drops }次投放
finale-to-win-help = 已经达标，但只要首领还在，回合就会继续。击败首领或用完投放次数即可获胜。溢出仍会失败。
finale-beaten = 击败首领！
finale-beaten-detail = 目标分降低{ $percent }%。

ending-title = 硕果满仓
ending-beaten = { $name }化作满树繁花，寒霜终于放开了果园。
ending-outlasted = { $name }饿着肚子溜走了，发誓明年还要再来。
ending-thanks = “大家辛苦了，收成真好。”波莫娜说，“记得给春天留几粒种子。”
ending-continue = 继续

lesson-pest = 捣蛋鬼会提前一次投放预告行动。可以不理它，但击败有奖励。砸它不会损失手感。
keyword-pest = 捣蛋鬼
keyword-pest-meaning = 有些月末会闯进桶里的家伙。每隔几次投放行动一次，击败有奖励。
