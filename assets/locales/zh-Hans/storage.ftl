notice-damaged = { $file }：{ $cause }。该文件已另存为{ $kept_as }。
notice-restored = 已载入{ $file }的备份。
notice-restored-behind = 已载入{ $file }的备份。它比最新进度少一次保存，你最后的操作或收获可能已丢失。
notice-missing = 找不到{ $file }。
notice-profile-lost = { $file }及其备份都无法载入，金币、苗圃和纪录将从头开始。
notice-run-forked = 同一局曾在两个Pomona窗口中打开，已保留进度较远的那个。
notice-purchase-undone = 另一个Pomona窗口花掉了同一笔金币，因此已撤销购买{ $name }。
notice-newer = { $file }来自更新版本的Pomona。文件保持原样，不会写入。
notice-unreadable = { $file }：{ $cause }。文件保持原样，不会写入。
notice-unlisted = 无法播放{ $file }：{ $cause }。
notice-file-error = { $file }：{ $cause }
notice-in-use = Pomona已在运行。关闭另一个窗口后，这个窗口才会保存。
notice-unwritable = 无法在{ $folder }中保存任何内容：{ $cause }。
notice-save-failed = 无法保存{ $file }：{ $cause }。你可以继续玩。
notice-the-replay = 回放
notice-writer-crashed = 保存功能已崩溃。重启Pomona后才能再次保存。
notice-recovered = 保存已恢复正常。
notice-pruning = 保留最新的{ $newest }个回放，以及各模式最佳的{ $best }个。重命名文件即可永久保留。

notice-cause-disk-full = 磁盘已满
notice-cause-read-only = 磁盘为只读
notice-cause-newer = 它来自更新版本的Pomona（格式{ $found }，本版本最高支持{ $known }）
notice-cause-damaged = 文件已损坏：{ $detail }
notice-cause-too-large = 超过了{ $megabytes } MB的上限
notice-cause-wrong-kind = 它是{ $found ->
    [profile] 玩家档案
    [replay] 回放
   *[other] 对局存档
}，而不是{ $wanted ->
    [profile] 玩家档案
    [replay] 回放
   *[other] 对局存档
}
