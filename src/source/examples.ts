/** Small modules that the examples of rules and steps share. */

export const CHAIN = `define i32 @f(i32 %x) {
entry:
  %sum = add i32 %x, 1
  %twice = mul i32 %sum, 2
  ret i32 %x
}`;

export const DIAMOND = `define i32 @f(i1 %c, i32 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %result = phi i32 [ %x, %then ], [ 0, %entry ]
  ret i32 %result
}`;

export const ORPHAN = `define i32 @f(i32 %x) {
entry:
  br label %join
orphan:
  br label %join
join:
  %result = phi i32 [ %x, %entry ], [ 0, %orphan ]
  ret i32 %result
}`;

export const TILE = `@tile = internal global [4 x <2 x i32>] zeroinitializer

define <2 x i32> @f() {
entry:
  %row = load <2 x i32>, ptr getelementptr ([4 x <2 x i32>], ptr @tile, i32 0, i32 1)
  ret <2 x i32> %row
}`;

export const MAYBE_NULL = `define i1 @f(i1 %c, ptr %q) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi ptr [ %q, %then ], [ null, %entry ]
  store i8 0, ptr %p
  %same = icmp eq ptr %p, %q
  ret i1 %same
}`;

/** A function whose `%sum` exists on only one of the two paths into `%join`. */
export function joining(join: string): string {
  return `define i32 @f(i1 %c, i32 %x) {
entry:
  br i1 %c, label %then, label %join
then:
  %sum = add i32 %x, 1
  br label %join
join:
  ${join}
}`;
}

export const MERGED = joining("%result = phi i32 [ %sum, %then ], [ %x, %entry ]\n  ret i32 %result");
