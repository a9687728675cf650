bucket-standard-name = 果园提桶
bucket-standard-text = 底窄口宽。

bucket-bowl-name = 大果盆
bucket-bowl-text = 又宽又矮。什么都往中间滚，警戒线也总在眼前。

bucket-flask-name = 果酒瓶
bucket-flask-text = 肚子大，脖子细。角落只能靠滚进去。

bucket-pachinko-name = 弹珠箱
bucket-pachinko-text = 三根钉子会撞偏水果，合成前每弹跳一次，得分增加15%。

bucket-vase-name = 细花瓶
bucket-vase-text = 又高又瘦。同类容易落到一起，果堆也涨得快。

bucket-trough-name = 饮牛槽
bucket-trough-text = 又长又平又浅。很少被埋住，也很少滚到一起。
