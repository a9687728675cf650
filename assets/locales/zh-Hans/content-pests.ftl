pest-queen_grub-name = 女王的幼虫
pest-queen_grub-line = 在果堆上昂起身子，吞掉最上方的水果。
pest-queen_grub-remedy = 用水果砸她的头。
pest-queen_grub-flavor = 今年的捣蛋鬼，都只是来替她摆桌的。
pest-queen_grub-cry1 = 吞！

pest-queen_cocoon-name = 女王的茧
pest-queen_cocoon-line = 在果堆上方摇荡，吐丝吊起水果。
pest-queen_cocoon-remedy = 在她旁边合成。
pest-queen_cocoon-flavor = 里面的东西一点也不着急。
pest-queen_cocoon-cry1 = 吐丝！

pest-queen_moth-name = 寒冬女王
pest-queen_moth-line = 冻结水果，扇起风暴，被击中就飞开。
pest-queen_moth-remedy = 用水果砸她。
pest-queen_moth-flavor = 她来为这一年收尾。
pest-queen_moth-cry1 = 冻结！
pest-queen_moth-cry2 = 风暴！

pest-caterpillar-name = 毛毛虫
pest-caterpillar-line = 在果堆上爬，吃掉身旁的小水果。
pest-caterpillar-remedy = 用水果砸它的头。
pest-caterpillar-flavor = 还是好饿。
pest-caterpillar-cry1 = 啊呜！
pest-caterpillar-cry2 = 爬呀爬

pest-spider-name = 蜘蛛
pest-spider-line = 顺着丝垂下来，把水果吊起。
pest-spider-remedy = 用水果砸它。
pest-spider-flavor = 顺路下来看看。
pest-spider-cry1 = 网住！

pest-wasps-name = 马蜂窝
pest-wasps-line = 在果堆上荡来荡去。被蜇的水果会肿大。
pest-wasps-remedy = 在它旁边合成。
pest-wasps-flavor = 一个纸袋，两百种意见。
pest-wasps-cry1 = 蜇！

pest-crow-name = 乌鸦
pest-crow-line = 偷走最上方的水果，被击中就飞开。
pest-crow-remedy = 用水果砸它。
pest-crow-flavor = 从来没怕过稻草人。
pest-crow-cry1 = 我的！

pest-mole-name = 鼹鼠
pest-mole-line = 在桶底打洞，把上方的水果拱起来。
pest-mole-remedy = 在它正上方合成。
pest-mole-flavor = 它坚信胡萝卜就在这个方向。
pest-mole-cry1 = 拱！

pest-lid-name = 盖子
pest-lid-line = 挡住投放并压低警戒线。樱桃或更大的水果才砸得动它。
pest-lid-remedy = 用大水果砸盖钮。
pest-lid-flavor = 铁了心要把你做成果酱。
pest-lid-cry1 = 哐当！

pest-snail-name = 蜗牛
pest-snail-line = 使最大的水果腐烂。草莓或更大的水果才砸得开它的壳。
pest-snail-remedy = 用大水果砸它。
pest-snail-flavor = 去年春天就朝你的桶出发了。
pest-snail-cry1 = 抹黏液

pest-mouse-name = 田鼠
pest-mouse-line = 每窜一次就偷一枚铜板，被击中就逃开。
pest-mouse-remedy = 用水果砸它。
pest-mouse-flavor = 在攒钱买点什么。
pest-mouse-cry1 = 偷！

pest-bat-name = 果蝠
pest-bat-line = 遮住接下来的水果，还飞来挡路。
pest-bat-remedy = 投出一次命中。
pest-bat-flavor = 喜欢摸黑用餐。
pest-bat-cry1 = 扑棱

pest-toad-name = 癞蛤蟆
pest-toad-line = 在果堆上乱跳，吐出石化水果。
pest-toad-remedy = 紧挨着它合成。
pest-toad-flavor = 不是王子，验过了。
pest-toad-cry1 = 呸！

pest-woodpecker-name = 啄木鸟
pest-woodpecker-line = 趴在桶壁上，把最大的水果啄小一号。
pest-woodpecker-remedy = 贴壁合成。
pest-woodpecker-flavor = 会敲门，但从不等人应。
pest-woodpecker-cry1 = 笃笃！

pest-bindweed-name = 缠缠藤
pest-bindweed-line = 垂下来挡路，使最近的水果扎根。
pest-bindweed-remedy = 达成2段连锁。
pest-bindweed-flavor = 只是想要个抱抱。
pest-bindweed-cry1 = 缠！
