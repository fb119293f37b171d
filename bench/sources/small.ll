@total = global i64 0

define i64 @sum(ptr %items, i64 %count) {
entry:
  %empty = icmp eq i64 %count, 0
  br i1 %empty, label %exit, label %loop
loop:
  %at = phi i64 [ 0, %entry ], [ %next, %loop ]
  %so.far = phi i64 [ 0, %entry ], [ %sum, %loop ]
  %slot = getelementptr i64, ptr %items, i64 %at
  %item = load i64, ptr %slot
  %sum = add i64 %so.far, %item
  %next = add i64 %at, 1
  %done = icmp eq i64 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  %result = phi i64 [ 0, %entry ], [ %sum, %loop ]
  store i64 %result, ptr @total
  ret i64 %result
}
