weather-gale-name = 大风
weather-gale-line = 风向左吹，每4次投放中有2次转向右。
weather-gale-flavor = 风也拿不定主意。

weather-frost-name = 霜冻
weather-frost-line = 水果会打滑，每3投有一个水果冻结一阵。
weather-frost-flavor = 娇嫩的水果今夜难熬。

weather-hail-name = 冰雹
weather-hail-line = 每投放3次，落下[spawn]个石化蓝莓。
weather-hail-flavor = 戴好帽子。

weather-quake-name = 地震
weather-quake-line = 每投放3次，桶就摇晃一次。
weather-quake-flavor = 堆得再好也白搭。

weather-drought-name = 干旱
weather-drought-line = 不发放橙子，所有水果缩小[size%]。
weather-drought-flavor = 今年是个小年。

weather-fog-name = 大雾
weather-fog-line = 看不到接下来的水果，有些水果投下时是幽灵。
weather-fog-flavor = 走一步，看一步。

weather-monsoon-name = 雨季
weather-monsoon-line = 所有水果变滑，并胀大[size%]。
weather-monsoon-flavor = 又胀又滑。

weather-heatwave-name = 热浪
weather-heatwave-line = 警戒线降低，每投放3次随机点燃一个水果。
weather-heatwave-flavor = 好像有股煳味。

weather-thunderstorm-name = 雷暴
weather-thunderstorm-line = 每投放5次，闪电把樱桃及更大的水果中最上方的一个劈小一号。
weather-thunderstorm-flavor = 雷打出头果。

weather-full_moon-name = 满月
weather-full_moon-line = 水果落得慢，弹得高。
weather-full_moon-flavor = 今晚一切都轻了一点。

weather-spore_cloud-name = 孢子云
weather-spore_cloud-line = 每投放4次使一个水果腐烂，腐烂还会蔓延。
weather-spore_cloud-flavor = 尽量别呼吸。

weather-spring_tide-name = 大潮
weather-spring_tide-line = 水漫桶底，把水果托起来。
weather-spring_tide-flavor = 大海也来赶集了。

weather-dust_devil-name = 尘卷风
weather-dust_devil-line = 每投放4次，旋风把果堆整个翻一遍。
weather-dust_devil-flavor = 刚才谁在上面，天知道。

weather-gossamer-name = 游丝
weather-gossamer-line = 每4投有一个水果被细丝吊起一阵。
weather-gossamer-flavor = 一千只小蜘蛛正在搬家。

weather-eclipse-name = 日食
weather-eclipse-line = 所有得分降低[multiplier%]，但命中×[multiply]倍率。
weather-eclipse-flavor = 投得准，才有光。

weather-aurora-name = 极光
weather-aurora-line = 每2投有一个带电水果。它会自己找同类，但不算命中。
weather-aurora-flavor = 今晚指南针不管用。

weather-honeydew-name = 蜜露
weather-honeydew-line = 水果彼此黏住，落在哪儿就停在哪儿。
weather-honeydew-flavor = 别问它是从哪儿来的。

weather-thermals-name = 热气流
weather-thermals-line = 每投放4次，最上方的[count]个小水果漂浮一阵。
weather-thermals-flavor = 飞上去的，总会在别处落下来。
