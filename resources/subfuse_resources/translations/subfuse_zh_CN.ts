<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>{0} more</source>
        <translation>还有 {0} 条</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open This &amp;Video&apos;s Subtitles</source>
        <translation>打开本视频的字幕(&amp;V)</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Reopen with E&amp;ncoding…</source>
        <translation>以指定编码重新打开(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Locate Video…</source>
        <translation>查找视频(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Convert to &amp;Simplified Chinese</source>
        <translation>转换为简体中文(&amp;S)</translation>
    </message>
    <message>
        <source>Convert to &amp;Traditional Chinese</source>
        <translation>转换为繁体中文(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>字幕(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit Text</source>
        <translation>编辑文本(&amp;E)</translation>
    </message>
    <message>
        <source>I&amp;nsert at Playhead</source>
        <translation>在播放位置插入(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>拆分(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>斜体(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Top or Bottom</source>
        <translation>置顶或置底(&amp;T)</translation>
    </message>
    <message>
        <source>Re-&amp;wrap</source>
        <translation>重新断行(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Leave Out</source>
        <translation>排除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Leave &amp;Out Whole Track</source>
        <translation>排除整条轨道(&amp;O)</translation>
    </message>
    <message>
        <source>Restore Whole Trac&amp;k</source>
        <translation>恢复整条轨道(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>时间(&amp;T)</translation>
    </message>
    <message>
        <source>Set &amp;Start at Playhead</source>
        <translation>以播放位置为开始(&amp;S)</translation>
    </message>
    <message>
        <source>Set &amp;End at Playhead</source>
        <translation>以播放位置为结束(&amp;E)</translation>
    </message>
    <message>
        <source>Start a Frame Earlier</source>
        <translation>开始提前一帧</translation>
    </message>
    <message>
        <source>Start a Frame Later</source>
        <translation>开始推后一帧</translation>
    </message>
    <message>
        <source>End a Frame Earlier</source>
        <translation>结束提前一帧</translation>
    </message>
    <message>
        <source>End a Frame Later</source>
        <translation>结束推后一帧</translation>
    </message>
    <message>
        <source>S&amp;hift Times…</source>
        <translation>平移时间(&amp;H)…</translation>
    </message>
    <message>
        <source>Sync by Two &amp;Points…</source>
        <translation>两点同步(&amp;P)…</translation>
    </message>
    <message>
        <source>Change &amp;Frame Rate…</source>
        <translation>转换帧率(&amp;F)…</translation>
    </message>
    <message>
        <source>Reco&amp;gnition</source>
        <translation>识别(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Recognize</source>
        <translation>识别(&amp;R)</translation>
    </message>
    <message>
        <source>Recognize &amp;With…</source>
        <translation>按设置识别(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Glossary…</source>
        <translation>术语表(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Queue Several Videos…</source>
        <translation>批量识别视频(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>校对(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next to Check</source>
        <translation>下一处待查(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous to Check</source>
        <translation>上一处待查(&amp;P)</translation>
    </message>
    <message>
        <source>Next Line</source>
        <translation>下一条</translation>
    </message>
    <message>
        <source>Previous Line</source>
        <translation>上一条</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>确认(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Take Candidate</source>
        <translation>采用候选(&amp;T)</translation>
    </message>
    <message>
        <source>Candidate {0}</source>
        <translation>候选 {0}</translation>
    </message>
    <message>
        <source>Alternatives for the &amp;Character</source>
        <translation>此字的候选(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Listen Again</source>
        <translation>用大模型重听(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Same Fix Elsewhere…</source>
        <translation>同样修正其他字幕(&amp;S)…</translation>
    </message>
    <message>
        <source>Add to &amp;Glossary…</source>
        <translation>加入术语表(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Hear Each Line to Check</source>
        <translation>自动播放待查字幕(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Fix</source>
        <translation>修正(&amp;F)</translation>
    </message>
    <message>
        <source>Fi&amp;x All That Is Safe</source>
        <translation>修正所有可安全修正的问题(&amp;X)</translation>
    </message>
    <message>
        <source>Li&amp;mits of the Checks…</source>
        <translation>检查标准(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;Line</source>
        <translation>播放本条(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;oop the Line</source>
        <translation>循环播放本条(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Select the Line That Plays</source>
        <translation>选中正在播放的字幕(&amp;S)</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Back a Second</source>
        <translation>后退一秒</translation>
    </message>
    <message>
        <source>Forward a Second</source>
        <translation>前进一秒</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>减小音量</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>增大音量</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Next &amp;Filter</source>
        <translation>下一个筛选(&amp;F)</translation>
    </message>
    <message>
        <source>Text &amp;Boxes</source>
        <translation>文字框(&amp;B)</translation>
    </message>
    <message>
        <source>Frame &amp;Timecode</source>
        <translation>帧时间码(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>ComparePanel</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Not in doubt</source>
        <translation>无疑问</translation>
    </message>
    <message>
        <source>{0} chance of error</source>
        <translation>出错概率 {0}</translation>
    </message>
    <message>
        <source>Keep Out</source>
        <translation>确认排除</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>{0} s, {1} char/s</source>
        <translation>{0} 秒，{1} 字/秒</translation>
    </message>
    <message>
        <source>Select a line to see what it was made from.</source>
        <translation>选中一条字幕，即可查看它的依据。</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
    </message>
</context>
<context>
    <name>Crop</name>
    <message>
        <source>The subtitle as it was shown</source>
        <translation>画面上的字幕</translation>
    </message>
    <message>
        <source>Nothing was on screen.</source>
        <translation>画面上没有字幕。</translation>
    </message>
    <message>
        <source>This line was not read from the picture.</source>
        <translation>这条字幕不是从画面读取的。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>Undone: {0}</source>
        <translation>已撤销：{0}</translation>
    </message>
    <message>
        <source>Redone: {0}</source>
        <translation>已重做：{0}</translation>
    </message>
    <message>
        <source>There is no later line to merge with.</source>
        <translation>后面没有可合并的字幕。</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>只能合并前后相连的字幕。</translation>
    </message>
    <message>
        <source>Lines changed: {0}</source>
        <translation>已修改 {0} 条</translation>
    </message>
    <message>
        <source>There is no safe fix for this line. Split, shorten or move it.</source>
        <translation>这条字幕无法安全地自动修正。请拆分、缩短或移动它。</translation>
    </message>
    <message>
        <source>Lines changed: {0}. Lines that still have a problem: {1}.</source>
        <translation>已修改 {0} 条，仍有 {1} 条存在问题。</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Choose the encoding in which {0} reads right.</source>
        <translation>请选择能正确显示 {0} 的编码。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>EngineFields</name>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>NVIDIA card (CUDA)</source>
        <translation>NVIDIA 显卡（CUDA）</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Text engine</source>
        <translation>文字识别引擎</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Voice detector</source>
        <translation>人声检测器</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>语音模型</translation>
    </message>
    <message>
        <source>Text model</source>
        <translation>文字模型</translation>
    </message>
    <message>
        <source>Voice model</source>
        <translation>人声检测模型</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>A file that `subfuse train` wrote</source>
        <translation>由 `subfuse train` 生成的文件</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Fusion model</source>
        <translation>融合模型</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>A Hugging Face name, or a folder that holds the model</source>
        <translation>Hugging Face 名称，或存有该模型的文件夹</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>所见</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>所闻</translation>
    </message>
    <message>
        <source>Only rows like “{0}”</source>
        <translation>仅“{0}”这类行</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>双语</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>With the lines that were only heard</source>
        <translation>包含仅有语音的字幕</translation>
    </message>
    <message>
        <source>Keep the file&apos;s own styles</source>
        <translation>保留文件原有的样式</translation>
    </message>
    <message>
        <source>% of the height</source>
        <translation>% 画面高度</translation>
    </message>
    <message>
        <source>ASS style</source>
        <translation>ASS 样式</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Bottom centre</source>
        <translation>底部居中</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>正中</translation>
    </message>
    <message>
        <source>Top centre</source>
        <translation>顶部居中</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Lines: {0}, of which {1} still in doubt</source>
        <translation>共 {0} 条，其中 {1} 条仍存疑</translation>
    </message>
    <message>
        <source>Lines: {0}</source>
        <translation>共 {0} 条</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Unreviewed</source>
        <translation>未校对</translation>
    </message>
    <message>
        <source>Only heard</source>
        <translation>仅语音</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>No line has “{0}”.</source>
        <translation>没有字幕包含“{0}”。</translation>
    </message>
    <message>
        <source>Match {0} of {1}</source>
        <translation>第 {0} 处，共 {1} 处</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Lines changed: {0}</source>
        <translation>已修改 {0} 条</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Recognition prefers these spellings. They are saved with the project.</source>
        <translation>识别时会优先采用这些写法。它们随项目一起保存。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>GlossaryField</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>One name or term on each line</source>
        <translation>每行一个名称或术语</translation>
    </message>
</context>
<context>
    <name>Lanes</name>
    <message>
        <source>Speech</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Where the subtitles translate the speech, only the screen counts.</source>
        <translation>字幕是语音的译文时，只以画面为准。</translation>
    </message>
    <message>
        <source>{0}, translated</source>
        <translation>{0}，字幕是译文</translation>
    </message>
    <message>
        <source>{0}, not translated</source>
        <translation>{0}，字幕不是译文</translation>
    </message>
    <message>
        <source>Recognize Again: the Subtitles Do Not Translate {0}</source>
        <translation>重新识别：字幕不是{0}的译文</translation>
    </message>
    <message>
        <source>Recognize Again: the Subtitles Translate {0}</source>
        <translation>重新识别：字幕是{0}的译文</translation>
    </message>
    <message>
        <source>Recognize Again: Let Subfuse Decide</source>
        <translation>重新识别：由 Subfuse 判断</translation>
    </message>
    <message>
        <source>Speech: {0}</source>
        <translation>语音：{0}</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>Fix {0} more…</source>
        <translation>修正另外 {0} 条…</translation>
    </message>
    <message>
        <source>Add to glossary…</source>
        <translation>加入术语表…</translation>
    </message>
</context>
<context>
    <name>LibVlc</name>
    <message>
        <source>Videos cannot be played, because VLC is not installed. Install it (on Debian or Ubuntu: libvlc5 and vlc-plugin-base) and start Subfuse again. Everything else works without it.</source>
        <translation>未安装 VLC，无法播放视频。请安装（Debian 或 Ubuntu 上为 libvlc5 和 vlc-plugin-base）后重新启动 Subfuse。其他功能不受影响。</translation>
    </message>
    <message>
        <source>{0} is not played: its format ({1}) may refer to the network.</source>
        <translation>不播放 {0}：其格式（{1}）可能引用网络地址。</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>所闻</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>所见</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>(not on screen)</source>
        <translation>（画面上没有）</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Listening again</source>
        <translation>正在重听</translation>
    </message>
    <message>
        <source>The large model understood no words there.</source>
        <translation>大模型在此处没有听懂任何内容。</translation>
    </message>
    <message>
        <source>Heard again: {0}</source>
        <translation>重听结果：{0}</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>Reading the subtitle track</source>
        <translation>正在读取字幕轨道</translation>
    </message>
    <message>
        <source>Locate Video…</source>
        <translation>查找视频…</translation>
    </message>
    <message>
        <source>Go On Without It</source>
        <translation>不用视频，继续</translation>
    </message>
    <message>
        <source>The video {0} is no longer where it was. Where is it now?</source>
        <translation>视频 {0} 已不在原来的位置。它现在在哪里？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Choose Encoding…</source>
        <translation>选择编码…</translation>
    </message>
    <message>
        <source>Locate the Video</source>
        <translation>查找视频</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Position in the video</source>
        <translation>在视频中的位置</translation>
    </message>
    <message>
        <source>The whole video. Each tick is a line in doubt.</source>
        <translation>整个视频。每个刻线是一条存疑的字幕。</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>{0}, {1} s left</source>
        <translation>{0}，还剩 {1} 秒</translation>
    </message>
    <message>
        <source>{0}, {1} min left</source>
        <translation>{0}，还剩 {1} 分钟</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>said, but not shown</source>
        <translation>说了，但画面上没有字幕</translation>
    </message>
    <message>
        <source>said, but not shown; {0}</source>
        <translation>说了，但画面上没有字幕；{0}</translation>
    </message>
    <message>
        <source>heard {0}, saw nothing</source>
        <translation>听到“{0}”，但没看到</translation>
    </message>
    <message>
        <source>heard {0}, saw {1}</source>
        <translation>听到“{0}”，看到“{1}”</translation>
    </message>
    <message>
        <source>saw {0}, but {1} fits better</source>
        <translation>看到“{0}”，但“{1}”更通顺</translation>
    </message>
    <message>
        <source>unsure of hearing {0}</source>
        <translation>“{0}”听不太清</translation>
    </message>
    <message>
        <source>{0} is hard to read</source>
        <translation>“{0}”看不太清</translation>
    </message>
    <message>
        <source>nobody says it</source>
        <translation>没有人说这句话</translation>
    </message>
    <message>
        <source>looks unlike the other subtitles</source>
        <translation>样式与其他字幕不同</translation>
    </message>
    <message>
        <source>Type what is said</source>
        <translation>请输入所说的内容</translation>
    </message>
    <message>
        <source>You changed it before recognition had checked it</source>
        <translation>识别尚未核对此行，你就改动了它</translation>
    </message>
    <message>
        <source>You left it out</source>
        <translation>由您排除</translation>
    </message>
    <message>
        <source>It overlaps a line that you edited, and runs on beyond it</source>
        <translation>与您编辑过的一条字幕重叠，并且超出了它的范围</translation>
    </message>
    <message>
        <source>It is not where this video&apos;s subtitles are.</source>
        <translation>不在本视频字幕的位置。</translation>
    </message>
    <message>
        <source>It is not in the style of this video&apos;s subtitles.</source>
        <translation>不是本视频字幕的样式。</translation>
    </message>
    <message>
        <source>It moves, as tickers, comments and signs in the scene do.</source>
        <translation>它在移动，像滚动条、弹幕或场景中的标牌。</translation>
    </message>
    <message>
        <source>It does not look like text laid over the picture.</source>
        <translation>不像叠加在画面上的文字。</translation>
    </message>
    <message>
        <source>It has more rows than a subtitle.</source>
        <translation>行数比字幕多。</translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation>无法辨认。</translation>
    </message>
    <message>
        <source>It does not read like speech.</source>
        <translation>读起来不像对白。</translation>
    </message>
    <message>
        <source>It is gone too soon to be read.</source>
        <translation>一闪而过，来不及阅读。</translation>
    </message>
    <message>
        <source>It stays longer than a subtitle.</source>
        <translation>停留时间比字幕长。</translation>
    </message>
    <message>
        <source>It is off to one side.</source>
        <translation>位置偏在一侧。</translation>
    </message>
    <message>
        <source>It is not where subtitles usually are.</source>
        <translation>不在字幕通常的位置。</translation>
    </message>
    <message>
        <source>It is on screen most of the time, as a logo is.</source>
        <translation>大部分时间都在画面上，像台标。</translation>
    </message>
    <message>
        <source>It is part of a page of text.</source>
        <translation>是整页文字的一部分。</translation>
    </message>
    <message>
        <source>It stays while subtitles come and go.</source>
        <translation>字幕更替时它一直不变。</translation>
    </message>
    <message>
        <source>It is not in the language to keep ({0}).</source>
        <translation>不是要保留的语言（{0}）。</translation>
    </message>
    <message>
        <source>Other text shown at the same time is likelier to be the subtitle</source>
        <translation>同时出现的其他文字更像字幕</translation>
    </message>
    <message>
        <source>Nobody says it, and it looks unlike the other subtitles</source>
        <translation>没有人说这句话，样式也与其他字幕不同</translation>
    </message>
    <message>
        <source>The subtitles translate this language, and have no line here</source>
        <translation>字幕是这种语言的译文，而此处没有字幕</translation>
    </message>
    <message>
        <source>Someone speaks, but no words were understood</source>
        <translation>有人说话，但没有听懂内容</translation>
    </message>
    <message>
        <source>Too unclear to write down</source>
        <translation>太模糊，无法记录</translation>
    </message>
    <message>
        <source>Repeats part of the subtitle beside it</source>
        <translation>重复了相邻字幕的一部分</translation>
    </message>
    <message>
        <source>Said while a subtitle is shown</source>
        <translation>说话时画面上已有字幕</translation>
    </message>
    <message>
        <source>Said, but not shown</source>
        <translation>说了，但画面上没有字幕</translation>
    </message>
    <message>
        <source>Looking for saved progress</source>
        <translation>正在查找已保存的进度</translation>
    </message>
    <message>
        <source>Downloading {0}</source>
        <translation>正在下载 {0}</translation>
    </message>
    <message>
        <source>Loading {0}</source>
        <translation>正在加载 {0}</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>正在读取画面</translation>
    </message>
    <message>
        <source>Finding voices</source>
        <translation>正在查找人声</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>正在听写</translation>
    </message>
    <message>
        <source>Listening again</source>
        <translation>正在重听</translation>
    </message>
    <message>
        <source>Reading subtitles</source>
        <translation>正在读取字幕</translation>
    </message>
    <message>
        <source>The line is too short to split there.</source>
        <translation>这条字幕太短，无法在此拆分。</translation>
    </message>
    <message>
        <source>A line cannot end before it starts.</source>
        <translation>结束时间不能早于开始时间。</translation>
    </message>
    <message>
        <source>The two points must be different moments, and keep their order.</source>
        <translation>两个同步点必须是不同的时刻，且先后顺序不变。</translation>
    </message>
    <message>
        <source>That would move a line to before the start of the video.</source>
        <translation>这样会把字幕移到视频开始之前。</translation>
    </message>
    <message>
        <source>{0} does not exist.</source>
        <translation>{0} 不存在。</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0} 是空文件。</translation>
    </message>
    <message>
        <source>{0} is not a video or sound file.</source>
        <translation>{0} 不是视频或音频文件。</translation>
    </message>
    <message>
        <source>{0} is not a video or sound file, or is too damaged to open.</source>
        <translation>{0} 不是视频或音频文件，或已损坏到无法打开。</translation>
    </message>
    <message>
        <source>{0} is not a Subfuse project.</source>
        <translation>{0} 不是 Subfuse 项目。</translation>
    </message>
    <message>
        <source>{0} is not a Subfuse project, or is damaged: {1}.</source>
        <translation>{0} 不是 Subfuse 项目，或已损坏：{1}。</translation>
    </message>
    <message>
        <source>{0} is damaged: {1}.</source>
        <translation>{0} 已损坏：{1}。</translation>
    </message>
    <message>
        <source>{0} is a version {1} project, and this Subfuse reads up to version {2}. Update Subfuse to open it.</source>
        <translation>{0} 是第 {1} 版的项目，而此 Subfuse 最高只能读取第 {2} 版。请更新 Subfuse。</translation>
    </message>
    <message>
        <source>{0} is not in the {1} format: it has no header and no cue&apos;s times.</source>
        <translation>{0} 不是 {1} 格式：既没有文件头，也没有字幕时间。</translation>
    </message>
    <message>
        <source>{0} is not text, or its encoding is unclear. Name the encoding.</source>
        <translation>{0} 不是文本，或无法确定其编码。请指定编码。</translation>
    </message>
    <message>
        <source>{0} is not Unicode, and was read as {1}. If it looks wrong, name the encoding.</source>
        <translation>{0} 不是 Unicode，已按 {1} 读取。如有乱码，请指定编码。</translation>
    </message>
    <message>
        <source>{0}: line {1} is not valid {2}.</source>
        <translation>{0}：第 {1} 行不是有效的 {2}。</translation>
    </message>
    <message>
        <source>{0} has text that is no cue on line {1}.</source>
        <translation>{0} 的第 {1} 行有不属于任何字幕的文字。</translation>
    </message>
    <message>
        <source>{0} has an end before its start on line {1}.</source>
        <translation>{0} 第 {1} 行的结束时间早于开始时间。</translation>
    </message>
    <message>
        <source>Could not read {0}: {1}.</source>
        <translation>无法读取 {0}：{1}。</translation>
    </message>
    <message>
        <source>Could not write {0}: {1}.</source>
        <translation>无法写入 {0}：{1}。</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在文件夹不存在</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Writing {0} would replace the input {1}. Choose another name.</source>
        <translation>写入 {0} 会覆盖输入文件 {1}。请换一个名称。</translation>
    </message>
    <message>
        <source>Subfuse project</source>
        <translation>Subfuse 项目</translation>
    </message>
    <message>
        <source>The picture is damaged at {0}. What could be decoded was used.</source>
        <translation>画面在 {0} 处损坏。已使用能够解码的部分。</translation>
    </message>
    <message>
        <source>The sound is damaged at {0}. What could be decoded was used.</source>
        <translation>声音在 {0} 处损坏。已使用能够解码的部分。</translation>
    </message>
    <message>
        <source>The picture is in a format that Subfuse cannot decode.</source>
        <translation>Subfuse 无法解码这种画面格式。</translation>
    </message>
    <message>
        <source>The sound is in a format that Subfuse cannot decode.</source>
        <translation>Subfuse 无法解码这种声音格式。</translation>
    </message>
    <message>
        <source>Could not decode the picture of {0}: {1}.</source>
        <translation>无法解码 {0} 的画面：{1}。</translation>
    </message>
    <message>
        <source>{0} has no sound to listen to.</source>
        <translation>{0} 没有声音可供听写。</translation>
    </message>
    <message>
        <source>The video has no sound, so only the screen was read.</source>
        <translation>视频没有声音，因此只读取了画面。</translation>
    </message>
    <message>
        <source>The subtitles translate the speech in {0}, so there only the screen counts.</source>
        <translation>字幕是 {0} 语音的译文，因此这些地方只以画面为准。</translation>
    </message>
    <message>
        <source>Could not download the model {0}: {1}. Check the connection, or name a folder that holds it.</source>
        <translation>无法下载模型 {0}：{1}。请检查网络连接，或指定存有该模型的文件夹。</translation>
    </message>
    <message>
        <source>The model folder {0} lacks {1}.</source>
        <translation>模型文件夹 {0} 缺少 {1}。</translation>
    </message>
    <message>
        <source>The model {0} is neither a folder nor a Hugging Face name.</source>
        <translation>模型 {0} 既不是文件夹，也不是 Hugging Face 名称。</translation>
    </message>
    <message>
        <source>Doubtful lines were not heard a second time. {0}</source>
        <translation>存疑的字幕未能重听。{0}</translation>
    </message>
    <message>
        <source>{0} cannot use CUDA here: it needs an NVIDIA card and {1}.</source>
        <translation>{0} 在此无法使用 CUDA：需要 NVIDIA 显卡和 {1}。</translation>
    </message>
    <message>
        <source>The graphics card ran out of memory, so the processor takes over. That is slower.</source>
        <translation>显存不足，已改用处理器，速度会变慢。</translation>
    </message>
    <message>
        <source>The work ended abruptly, with status {0}. The computer may be out of memory.</source>
        <translation>任务意外终止，状态码为 {0}。可能是内存不足。</translation>
    </message>
    <message>
        <source>The work stopped on an unexpected error: {0}</source>
        <translation>任务因意外错误而停止：{0}</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>粤语</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>荷兰语</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>French</source>
        <translation>法语</translation>
    </message>
    <message>
        <source>German</source>
        <translation>德语</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊语</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来语</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>印地语</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>印度尼西亚语</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>意大利语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>波兰语</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>葡萄牙语</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>俄语</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>西班牙语</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰语</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南语</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>VLC could not play {0}.</source>
        <translation>VLC 无法播放 {0}。</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Files that Subfuse knows ({0})</source>
        <translation>Subfuse 支持的文件 ({0})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>{0} already exists. Replace it?</source>
        <translation>{0} 已存在。要替换吗？</translation>
    </message>
</context>
<context>
    <name>Queue</name>
    <message>
        <source>Each result goes into a new file beside its video. Double-click a finished one to open it.</source>
        <translation>每个结果都会存为视频旁的新文件。双击已完成的项目即可打开。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Add Videos…</source>
        <translation>添加视频…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Add Videos</source>
        <translation>添加视频</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>✓ {0}, {1} in doubt</source>
        <translation>✓ {0}，{1} 条存疑</translation>
    </message>
</context>
<context>
    <name>RateDialog</name>
    <message>
        <source>For subtitles that were timed to the same frames at another speed.</source>
        <translation>适用于按另一种播放速度为相同画面制作的字幕。</translation>
    </message>
    <message>
        <source>Change Frame Rate</source>
        <translation>转换帧率</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Seen {0}</source>
        <translation>所见 {0}</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>所闻</translation>
    </message>
</context>
<context>
    <name>Recognition</name>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Lines will appear here as they are ready.</source>
        <translation>字幕识别出来后会陆续显示在这里。</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Finished. Enter accepts a line, a number takes a candidate, and F8 skips to the next.</source>
        <translation>识别完成。按 Enter 确认，按数字键采用候选，按 F8 跳到下一处。</translation>
    </message>
    <message>
        <source>Recognition is finished.</source>
        <translation>识别完成。</translation>
    </message>
    <message>
        <source>Recognition stopped before the end.</source>
        <translation>识别未完成就停止了。</translation>
    </message>
    <message>
        <source>Click Recognize to try again.</source>
        <translation>点击“识别”再试一次。</translation>
    </message>
    <message>
        <source>Nothing looked like a subtitle. “Left out” lists what was found ({0}).</source>
        <translation>没有像字幕的内容。“已排除”中列出了找到的内容（{0} 条）。</translation>
    </message>
    <message>
        <source>No subtitles were seen and no speech was heard.</source>
        <translation>没有看到字幕，也没有听到语音。</translation>
    </message>
    <message>
        <source>No subtitles were seen.</source>
        <translation>没有看到字幕。</translation>
    </message>
    <message>
        <source>No speech was heard.</source>
        <translation>没有听到语音。</translation>
    </message>
    <message>
        <source>Click Recognize to read the screen and listen to the speech.</source>
        <translation>点击“识别”，读取画面并听写语音。</translation>
    </message>
</context>
<context>
    <name>RecognizeDialog</name>
    <message>
        <source>Lines that you edited or accepted stay as they are.</source>
        <translation>您编辑或确认过的字幕不会改变。</translation>
    </message>
    <message>
        <source>Recognize</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Screen and speech</source>
        <translation>画面和语音</translation>
    </message>
    <message>
        <source>Screen only</source>
        <translation>仅画面</translation>
    </message>
    <message>
        <source>Speech only</source>
        <translation>仅语音</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Spoken language</source>
        <translation>语音语言</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>音轨</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Selected Lines</source>
        <translation>所选字幕</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Subtitles are found wherever they are. To read only a region, drag over it. A click takes it away.</source>
        <translation>字幕在任何位置都能找到。若只读取某个区域，请拖动框选；单击可取消。</translation>
    </message>
    <message>
        <source>For every video</source>
        <translation>适用于所有视频</translation>
    </message>
    <message>
        <source>The time range must end after it starts.</source>
        <translation>时间范围的结束必须晚于开始。</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>Your edits would not survive a crash, so save often: {0}.</source>
        <translation>程序崩溃时将无法恢复您的编辑，请经常保存：{0}。</translation>
    </message>
</context>
<context>
    <name>Recurring</name>
    <message>
        <source>These lines have the same reading. Untick those where it is right.</source>
        <translation>这些字幕有相同的识别结果。本来就正确的，请取消勾选。</translation>
    </message>
    <message>
        <source>Same Fix Elsewhere</source>
        <translation>同样修正其他字幕</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>修正后</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>画面</translation>
    </message>
</context>
<context>
    <name>RegionPicker</name>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
</context>
<context>
    <name>Retiming</name>
    <message>
        <source>Timing</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Lines changed: {0}</source>
        <translation>已修改 {0} 条</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Take Candidate</source>
        <translation>采用候选</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Nothing is left to check here.</source>
        <translation>这里没有待查的字幕了。</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Lines left out: {0}</source>
        <translation>已排除 {0} 条</translation>
    </message>
    <message>
        <source>Lines restored: {0}</source>
        <translation>已恢复 {0} 条</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Limits of the Checks</source>
        <translation>检查标准</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>characters a second</source>
        <translation>字/秒</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>字</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>最小间隔</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Shortest line</source>
        <translation>最短时长</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>最长时长</translation>
    </message>
    <message>
        <source>Reading speed, Latin</source>
        <translation>阅读速度（西文）</translation>
    </message>
    <message>
        <source>Reading speed, Chinese</source>
        <translation>阅读速度（中文）</translation>
    </message>
    <message>
        <source>Row length, Latin</source>
        <translation>每行长度（西文）</translation>
    </message>
    <message>
        <source>Row length, Chinese</source>
        <translation>每行长度（中文）</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{0} has changes that are not saved. Save them first?</source>
        <translation>{0} 有未保存的更改。要先保存吗？</translation>
    </message>
    <message>
        <source>The work on {0} is not saved as a project. Save it first?</source>
        <translation>对 {0} 所做的工作尚未保存为项目。要先保存吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>已保存为 {0}</translation>
    </message>
    <message>
        <source>{0} was changed outside this window, perhaps in another one. To keep both versions, save yours under another name.</source>
        <translation>{0} 已在本窗口之外被修改，可能是在另一个窗口中。为保留两个版本，请将您的版本另存为其他名称。</translation>
    </message>
    <message>
        <source>{0} (mine)</source>
        <translation>{0}（我的）</translation>
    </message>
    <message>
        <source>Export Subtitles</source>
        <translation>导出字幕</translation>
    </message>
    <message>
        <source>Exported to {0}</source>
        <translation>已导出到 {0}</translation>
    </message>
    <message>
        <source>subtitles</source>
        <translation>字幕</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>A negative time makes the lines come earlier.</source>
        <translation>负值使字幕提前。</translation>
    </message>
    <message>
        <source>Shift Times</source>
        <translation>平移时间</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
</context>
<context>
    <name>Shortlists</name>
    <message>
        <source>Track {0}</source>
        <translation>轨道 {0}</translation>
    </message>
    <message>
        <source>This video already has subtitles: {0}</source>
        <translation>本视频已有字幕：{0}</translation>
    </message>
    <message>
        <source>Open {0}</source>
        <translation>打开 {0}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Overlaps the next line</source>
        <translation>与下一条重叠</translation>
    </message>
    <message>
        <source>Too close to the next line</source>
        <translation>与下一条间隔太小</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>Shown too briefly</source>
        <translation>显示时间太短</translation>
    </message>
    <message>
        <source>Shown too long</source>
        <translation>显示时间太长</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>来不及阅读</translation>
    </message>
    <message>
        <source>A row is too long</source>
        <translation>有一行太长</translation>
    </message>
    <message>
        <source>Left out: {0}</source>
        <translation>已排除：{0}</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>Checked by you</source>
        <translation>您已校对</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未核对</translation>
    </message>
    <message>
        <source>Only heard</source>
        <translation>仅语音</translation>
    </message>
    <message>
        <source>Reading corrected</source>
        <translation>已自动纠正</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>{0} in doubt</source>
        <translation>{0} 条存疑</translation>
    </message>
    <message>
        <source>{0} not checked yet</source>
        <translation>{0} 条尚未核对</translation>
    </message>
    <message>
        <source>Nothing in doubt</source>
        <translation>没有存疑的字幕</translation>
    </message>
</context>
<context>
    <name>SyncDialog</name>
    <message>
        <source>Select an early line, put the playhead where it should start, and click Take. Then do so for a late line.</source>
        <translation>选中靠前的一条字幕，把播放位置移到它应当开始的地方，点击“采用”。再对靠后的一条做同样的操作。</translation>
    </message>
    <message>
        <source>Sync by Two Points</source>
        <translation>两点同步</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Early line</source>
        <translation>靠前的字幕</translation>
    </message>
    <message>
        <source>Late line</source>
        <translation>靠后的字幕</translation>
    </message>
    <message>
        <source>Should start at</source>
        <translation>应当开始于</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>采用</translation>
    </message>
</context>
<context>
    <name>TextBox</name>
    <message>
        <source>Fused text</source>
        <translation>融合文本</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Nothing else was heard or seen here</source>
        <translation>此处没有其他候选</translation>
    </message>
</context>
<context>
    <name>TimeField</name>
    <message>
        <source>“{0}” is not a time such as {1}.</source>
        <translation>“{0}”不是形如 {1} 的时间。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>TimingDialog</name>
    <message>
        <source>All lines</source>
        <translation>所有字幕</translation>
    </message>
    <message>
        <source>The selected lines</source>
        <translation>所选字幕</translation>
    </message>
    <message>
        <source>The selected line and all after it</source>
        <translation>所选字幕及其后的所有字幕</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>应用于</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
</context>
<context>
    <name>Viewing</name>
    <message>
        <source>As the Desktop</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Subfuse is started again.</source>
        <translation>重新启动 Subfuse 后，语言才会改变。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Open a Video…</source>
        <translation>打开视频…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Subfuse reads the subtitles in its picture, listens to its speech, and tells you which lines to check.</source>
        <translation>Subfuse 会读取画面中的字幕、听写语音，并告诉您哪些字幕需要检查。</translation>
    </message>
    <message>
        <source>Drop a video here</source>
        <translation>把视频拖到这里</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Subfuse ended before your work on {0} was saved. Do you want it back?</source>
        <translation>Subfuse 在保存您对 {0} 的工作之前就结束了。要恢复吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>This is the recovered work. {0} was not opened.</source>
        <translation>这是恢复的工作。{0} 未打开。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开它</translation>
    </message>
    <message>
        <source>Stop and Quit</source>
        <translation>停止并退出</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The queue is still at work. Stop it?</source>
        <translation>队列仍在处理中。要停止吗？</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>No line is of this kind.</source>
        <translation>没有这一类的字幕。</translation>
    </message>
    <message>
        <source>Sound only</source>
        <translation>仅有声音</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>没有画面</translation>
    </message>
</context>
</TS>
