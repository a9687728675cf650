demo-title = 演示
demo-play = 播放演示
demo-none = 这张卡没有演示
demo-blast = 轰！
demo-lent = +{ $ranks }阶
