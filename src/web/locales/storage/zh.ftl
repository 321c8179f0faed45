### Simplified Chinese, model-translated. ../en.ftl explains the file.

## My boards

my-boards = 我的棋盘
boards-help = 这些棋盘只保存在此浏览器中，可能会被浏览器清除。为保险起见，请下载备份。
no-boards = 这里还是空的。你绘制或修改过的每个棋盘都会自动保存在这里。
untitled = 未命名棋盘
title = 标题
rename = 重命名
duplicate = 创建副本
copy-of = { $title }（副本）
board-is-back = 已恢复“{ $title }”。
board-gone = 该棋盘已在另一个标签页中被修改或删除。
not-stored = 未保存：请下载
on-screen = 正在显示
changed-in-generations = 有 { $count } 代被改动过
download-all = 下载全部棋盘
bring-back = 导入下载的文件
archive-read = 已导入 { $added } 个棋盘。{ $known ->
    [0] {""}
   *[other] 有 { $known } 个已经存在。
  }{ $damaged ->
    [0] {""}
   *[other] 有 { $damaged } 个已损坏，未导入。
  }
not-an-archive = 这不是从“我的棋盘”下载的文件。要打开图案文件，请把它拖到棋盘上。
archive-damaged = 这个下载的文件已损坏或不完整，没有导入任何内容。
archive-newer = 这个下载的文件来自较新的版本。请先更新应用的文件，再导入。
unreadable-drawings = 你以前绘制的部分图案已损坏或来自较新的版本，无法显示。它们仍会保留，并包含在下载的文件中。
storage-refused = 此浏览器无法保存你的棋盘：存储空间已满或已被禁用。离开本页面前，请先下载你的棋盘。
too-large-to-keep = 这个棋盘太大，无法存入“我的棋盘”。要保留它，请到“更多”中的“文件和图片”下载。
damaged-board = 保存的这个棋盘已损坏，无法打开。
moved-to-the-bin = 已移至回收站：“{ $title }”
bin = 回收站（{ $count }）
earlier-version = 较早的版本
restore = 恢复
empty-the-bin = 清空回收站
emptying-is-final = 此后，这个列表中的内容都无法恢复。
delete-for-good = 永久删除
storage-unreadable = 此浏览器无法显示已保存的内容：存储已被禁用，或属于更新版本的应用。没有任何内容被删除。
