### English for the pages of tasks and marks, which have the widget's messages too.

## The pupil

tasks = Tasks
task-number = Task { $number }
task-number-solved = Task { $number }, solved
task-of = Task { $number } of { $count }
solved-of = { $solved } of { $count } solved
task-keys = Keys on the board: arrows move, Enter changes a cell, C checks.
rule-and-words = Rule and words
life-in-short = A live cell with 2 or 3 live neighbours survives; otherwise it dies. A dead cell with exactly 3 is born. Each cell has eight neighbours, and all cells change at once.
life-words = A still life never changes. An oscillator comes back to its shape after some generations, which are its period. A spaceship comes back to its shape in another place.
whose-work = This is the work of { $name }.
nameless-work = Someone has begun these tasks on this device.
without-a-name = No name
that-is-me = That is me
someone-else = I am someone else
next-task = Next task
to-the-hand-in = Go to Hand in
hand-in = Hand in
all-solved = You have solved every task.
still-open = Not solved yet: { $count ->
    [one] task
   *[other] tasks
  } { $numbers }. You can hand in all the same.
your-name = Your name
name-first = Type your name first.
hand-in-help = Give your teacher either the file or the hand-in code. Both hold your name and your answers.
sends-nothing = This page sends nothing.
code-needs-a-name = The hand-in code appears once you have typed your name.
save-as-a-file = Save as a file
file-saved = The file is in your downloads. Give it to your teacher.
code = Hand-in code
copy-code = Copy the hand-in code
other-tablet = Did you begin on another device? Save the file there, and open it here.
go-on-from-a-file = Continue from a file
start-afresh = Next pupil
afresh-deletes = This puts the name and all answers into the bin. They can be brought back here. If they have not been handed in, do that first.
delete-and-go-on = Delete and start afresh
work-not-stored = This browser cannot store your work. Hand it in before you close or reload this page.
work-unreadable = Your earlier work is damaged or from a newer version, and cannot be shown.
platform-help = The learning platform gets your marks as you go. Press Finish before you leave. You can go on another day.
finish = Finish
sending = Sending …
sent-to-the-platform = The platform has your marks. You can close this page.
platform-refused = The learning platform has not taken your work. Under Hand in, save it as a file.
platform-unreachable = There is no connection, so the learning platform lacks your latest work. This page keeps trying. If you must leave, save a file under Hand in.
platform-keeps-nothing = This is only a preview or a review: the learning platform keeps nothing that you do now. For marks, start an attempt there, or save a file under Hand in.
platform-is-full = The platform has your marks, but no room for your largest boards. To keep those, save a file under Hand in.
boards-lost = The platform kept your marks but not your boards for these tasks: { $numbers }. A file or a code has them only if you solve them again now.
changed-copy = This is a changed copy of code from a link or a file.
to-the-original = Show the original
to-my-changed-copy = Go on with the changed copy
to-other-code = Go on with other code from a link or a file
more-copies = More copies ({ $count })
