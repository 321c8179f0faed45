### Arabic, model-translated. ../en.ftl explains the file.

## My boards

my-boards = لوحاتي
boards-help = تُحفظ هذه اللوحات في هذا المتصفح فقط، وقد يمسحها المتصفح. نزّلها احتياطًا.
no-boards = لا شيء هنا بعد. كل لوحة ترسم عليها أو تغيّرها تُحفظ هنا تلقائيًا.
untitled = لوحة بلا عنوان
title = العنوان
rename = تغيير الاسم
duplicate = إنشاء نسخة
copy-of = نسخة من { $title }
board-deleted = حُذفت «{ $title }».
board-is-back = استُعيدت «{ $title }».
board-gone = غُيّرت تلك اللوحة أو حُذفت في تبويب آخر.
not-stored = غير محفوظة: نزّلها
on-screen = على الشاشة الآن
changed-in-generations = غُيّرت في { $count ->
    [one] جيل واحد
    [two] جيلين
    [few] { $count } أجيال
    [many] { $count } جيلًا
   *[other] { $count } جيل
  }
download-all = تنزيل كل اللوحات
bring-back = استيراد ملف منزَّل
archive-read = اللوحات المستوردة: { $added }.{ $known ->
    [0] {""}
   *[other] {" "}الموجودة من قبل: { $known }.
  }{ $damaged ->
    [0] {""}
   *[other] {" "}التالفة التي استُبعدت: { $damaged }.
  }
not-an-archive = هذا ليس ملفًا منزَّلًا من «لوحاتي». لفتح ملف نمط، أفلِته على اللوحة.
archive-damaged = هذا الملف المنزَّل تالف أو مبتور. لم يُستورد شيء.
archive-newer = هذا الملف المنزَّل من إصدار أحدث. حدّث ملفات التطبيق لاستيراده.
unreadable-drawings = بعض رسومك السابقة تالف أو من إصدار أحدث، ولا يمكن عرضه. ستبقى هذه الرسوم محفوظة، وتُضمَّن في التنزيل.
storage-refused = تعذّر على هذا المتصفح حفظ لوحتك: مساحة التخزين ممتلئة أو معطَّلة. نزّل لوحاتك قبل مغادرة هذه الصفحة.
too-large-to-keep = هذه اللوحة أكبر من أن تُحفظ في «لوحاتي». للاحتفاظ بها، نزّلها من «المزيد» ثم «الملفات والصور».
damaged-board = هذه اللوحة المحفوظة تالفة، ولا يمكن فتحها.
moved-to-the-bin = في سلة المحذوفات الآن: «{ $title }»
bin = سلة المحذوفات ({ $count })
earlier-version = نسخة سابقة
restore = استعادة
empty-the-bin = إفراغ سلة المحذوفات
emptying-is-final = بعد ذلك لا يمكن استعادة أي شيء من هذه القائمة.
delete-for-good = حذف نهائي
storage-unreadable = لا يعرض هذا المتصفح ما حفظه: مساحة التخزين معطَّلة أو تخص إصدارًا أحدث من التطبيق. لم يُحذف أي شيء.
