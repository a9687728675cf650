order-fletcher-name = 制箭匠
order-fletcher-line = 连续命中[reach]次。
order-fletcher-text = 劳驾，要又直又准。

order-pie_stall-name = 馅饼摊
order-pie_stall-line = 合出[reach]个苹果。
order-pie_stall-text = 炉子已经烧热了。

order-jam_maker-name = 果酱师傅
order-jam_maker-line = 合出[reach]个草莓。
order-jam_maker-text = 每一罐都有人订了。

order-florist-name = 卖花人
order-florist-line = 在右侧合成[reach]次。
order-florist-text = 那边晒得到早上的太阳。

order-coconut_shy-name = 打靶摊
order-coconut_shy-line = 砸中标靶[reach]次。
order-coconut_shy-text = 走过路过，不要错过！

order-juicer-name = 果汁铺
order-juicer-line = 连续[reach]次投放都有合成。
order-juicer-text = 别停，接着来。

order-chandler-name = 船具商
order-chandler-line = 达成[reach]段连锁。
order-chandler-text = 好链子，一环扣一环。

order-bricklayer-name = 泥瓦匠
order-bricklayer-line = 贴壁合成[reach]次。
order-bricklayer-text = 墙就是拿来靠的。

order-taster-name = 品果师
order-taster-line = 合成标靶[reach]次。
order-taster-text = 要那个。不对，那个。

order-vintner-name = 酿酒师
order-vintner-line = 合成[reach]个果龄至少10投的水果。
order-vintner-text = 年份浅的不要，谢谢。

order-balloonist-name = 热气球手
order-balloonist-line = 在高处合成[reach]次。
order-balloonist-text = 到了上面，什么都更好吃。

order-firework_seller-name = 烟花贩
order-firework_seller-line = 一次投放引发[reach]次合成。
order-firework_seller-text = 一根火柴，满街热闹。

order-sweeper-name = 清洁工
order-sweeper-line = 回合结束时至多剩8个水果。
order-sweeper-text = 走的时候请收拾干净。

order-perry_press-name = 梨酒坊
order-perry_press-line = 贴着左壁合出一个梨。
order-perry_press-text = 滚到我这边来。

order-clockmaker-name = 钟表匠
order-clockmaker-line = 在中间区域命中[reach]次。
order-clockmaker-text = 不偏不倚，次次如此。

order-show_judge-name = 果王评委
order-show_judge-line = 合出一个西瓜。
order-show_judge-text = 我这儿还多一朵大红花。
