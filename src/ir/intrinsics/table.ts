// Made by scripts/intrinsics.mts from LLVM 22. Do not edit.

/** Each intrinsic that belongs to no target: its name after `llvm.`, its signature, and the attributes that it always has. */
export const INTRINSIC_TABLE = `
abs integer same:0 i1! | readonly nounwind willreturn
acos float same:0 | readonly nounwind willreturn
addressofreturnaddress pointer | readonly nounwind willreturn
adjust.trampoline ptr ptr | readonly nounwind willreturn
alloc.token.id integer metadata | readonly nounwind willreturn
allow.runtime.check i1 metadata | nounwind willreturn
allow.sanitize.address i1 | nounwind willreturn
allow.sanitize.hwaddress i1 | nounwind willreturn
allow.sanitize.memory i1 | nounwind willreturn
allow.sanitize.thread i1 | nounwind willreturn
allow.ubsan.check i1 i8! | nounwind willreturn
annotation integer same:0 pointer same:1 i32 | nounwind willreturn
arithmetic.fence float same:0 | readonly nounwind willreturn
asan.check.memaccess void ptr i32! | nounwind
asin float same:0 | readonly nounwind willreturn
assume void i1 | nounwind willreturn
atan float same:0 | readonly nounwind willreturn
atan2 float same:0 same:0 | readonly nounwind willreturn
bitreverse integer same:0 | readonly nounwind willreturn
bswap integer same:0 | readonly nounwind willreturn
call.preallocated.arg ptr token i32! | nounwind willreturn
call.preallocated.setup token i32! | nounwind willreturn
call.preallocated.teardown void token | nounwind willreturn
callbr.landingpad any same:0 | nounwind
canonicalize float same:0 | readonly nounwind willreturn
ceil float same:0 | readonly nounwind willreturn
clear_cache void ptr ptr | nounwind
clmul integer same:0 same:0 | readonly nounwind willreturn
codeview.annotation void metadata | nounwind willreturn
convert.from.fp16 float i16 | readonly nounwind willreturn
convert.to.fp16 i16 float | readonly nounwind willreturn
copysign float same:0 same:0 | readonly nounwind willreturn
coro.align integer | readonly nounwind
coro.alloc i1 token | nounwind
coro.alloca.alloc token integer i32 | nounwind
coro.alloca.free void token | nounwind
coro.alloca.get ptr token | nounwind
coro.async.context.alloc ptr ptr ptr | nounwind
coro.async.context.dealloc void ptr | nounwind
coro.async.resume ptr | nounwind
coro.async.size.replace void ptr ptr | nounwind
coro.await.suspend.bool i1 ptr ptr ptr |
coro.await.suspend.handle void ptr ptr ptr |
coro.await.suspend.void void ptr ptr ptr |
coro.begin ptr token ptr | nounwind
coro.begin.custom.abi ptr token ptr i32 | nounwind
coro.destroy void ptr |
coro.done i1 ptr | nounwind
coro.end void ptr i1 token | nounwind
coro.end.async void ptr i1 ... | nounwind
coro.end.results token ... | nounwind
coro.frame ptr | readonly nounwind
coro.free ptr token ptr | readonly nounwind
coro.id token i32 ptr ptr ptr | readonly nounwind willreturn
coro.id.async token i32 i32 i32 ptr | nounwind
coro.id.retcon token i32 i32 ptr ptr ptr ptr | nounwind
coro.id.retcon.once token i32 i32 ptr ptr ptr ptr | nounwind
coro.is_in_ramp i1 | readonly nounwind
coro.noop ptr | readonly nounwind
coro.prepare.async ptr ptr | readonly nounwind
coro.prepare.retcon ptr ptr | readonly nounwind
coro.promise ptr ptr i32 i1 | readonly nounwind
coro.resume void ptr |
coro.save token ptr | nounwind
coro.size integer | readonly nounwind
coro.subfn.addr ptr ptr i8 | readonly nounwind willreturn
coro.suspend i8 token i1 | nounwind
coro.suspend.async any i32 ptr ptr ... | nounwind
coro.suspend.retcon any ... | nounwind
cos float same:0 | readonly nounwind willreturn
cosh float same:0 | readonly nounwind willreturn
ctlz integer same:0 i1! | readonly nounwind willreturn
ctpop integer same:0 | readonly nounwind willreturn
cttz integer same:0 i1! | readonly nounwind willreturn
dbg.assign void metadata metadata metadata metadata metadata metadata | readonly nounwind willreturn
dbg.declare void metadata metadata metadata | readonly nounwind willreturn
dbg.label void metadata | readonly nounwind willreturn
dbg.value void metadata metadata metadata | readonly nounwind willreturn
debugtrap void | nounwind
donothing void | readonly nounwind willreturn
eh.dwarf.cfa ptr i32 | nounwind
eh.exceptioncode i32 token | readonly nounwind
eh.exceptionpointer pointer token | readonly nounwind
eh.recoverfp ptr ptr ptr | readonly nounwind willreturn
eh.return.i32 void i32 ptr | nounwind
eh.return.i64 void i64 ptr | nounwind
eh.sjlj.callsite void i32! | readonly nounwind
eh.sjlj.functioncontext void ptr | nounwind
eh.sjlj.longjmp void ptr | nounwind noreturn
eh.sjlj.lsda ptr | readonly nounwind
eh.sjlj.setjmp i32 ptr | nounwind
eh.sjlj.setup.dispatch void | nounwind
eh.typeid.for i32 pointer | readonly nounwind
eh.unwind.init void | nounwind
exp float same:0 | readonly nounwind willreturn
exp10 float same:0 | readonly nounwind willreturn
exp2 float same:0 | readonly nounwind willreturn
expect integer same:0 same:0 | readonly nounwind willreturn
expect.with.probability integer same:0 same:0 double! | readonly nounwind willreturn
experimental.constrained.acos float same:0 metadata metadata | nounwind willreturn
experimental.constrained.asin float same:0 metadata metadata | nounwind willreturn
experimental.constrained.atan float same:0 metadata metadata | nounwind willreturn
experimental.constrained.atan2 float same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.ceil float same:0 metadata | nounwind willreturn
experimental.constrained.cos float same:0 metadata metadata | nounwind willreturn
experimental.constrained.cosh float same:0 metadata metadata | nounwind willreturn
experimental.constrained.exp float same:0 metadata metadata | nounwind willreturn
experimental.constrained.exp2 float same:0 metadata metadata | nounwind willreturn
experimental.constrained.fadd float same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.fcmp mask:0 float same:0 metadata metadata | nounwind willreturn
experimental.constrained.fcmps mask:0 float same:0 metadata metadata | nounwind willreturn
experimental.constrained.fdiv float same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.floor float same:0 metadata | nounwind willreturn
experimental.constrained.fma float same:0 same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.fmul float same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.fmuladd float same:0 same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.fpext float float metadata | nounwind willreturn
experimental.constrained.fptosi integer float metadata | nounwind willreturn
experimental.constrained.fptoui integer float metadata | nounwind willreturn
experimental.constrained.fptrunc float float metadata metadata | nounwind willreturn
experimental.constrained.frem float same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.fsub float same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.ldexp float same:0 integer metadata metadata | nounwind willreturn
experimental.constrained.llrint integer float metadata metadata | nounwind willreturn
experimental.constrained.llround integer float metadata | nounwind willreturn
experimental.constrained.log float same:0 metadata metadata | nounwind willreturn
experimental.constrained.log10 float same:0 metadata metadata | nounwind willreturn
experimental.constrained.log2 float same:0 metadata metadata | nounwind willreturn
experimental.constrained.lrint integer float metadata metadata | nounwind willreturn
experimental.constrained.lround integer float metadata | nounwind willreturn
experimental.constrained.maximum float same:0 same:0 metadata | nounwind willreturn
experimental.constrained.maxnum float same:0 same:0 metadata | nounwind willreturn
experimental.constrained.minimum float same:0 same:0 metadata | nounwind willreturn
experimental.constrained.minnum float same:0 same:0 metadata | nounwind willreturn
experimental.constrained.nearbyint float same:0 metadata metadata | nounwind willreturn
experimental.constrained.pow float same:0 same:0 metadata metadata | nounwind willreturn
experimental.constrained.powi float same:0 i32 metadata metadata | nounwind willreturn
experimental.constrained.rint float same:0 metadata metadata | nounwind willreturn
experimental.constrained.round float same:0 metadata | nounwind willreturn
experimental.constrained.roundeven float same:0 metadata | nounwind willreturn
experimental.constrained.sin float same:0 metadata metadata | nounwind willreturn
experimental.constrained.sinh float same:0 metadata metadata | nounwind willreturn
experimental.constrained.sitofp float integer metadata metadata | nounwind willreturn
experimental.constrained.sqrt float same:0 metadata metadata | nounwind willreturn
experimental.constrained.tan float same:0 metadata metadata | nounwind willreturn
experimental.constrained.tanh float same:0 metadata metadata | nounwind willreturn
experimental.constrained.trunc float same:0 metadata | nounwind willreturn
experimental.constrained.uitofp float integer metadata metadata | nounwind willreturn
experimental.convergence.anchor token | readonly nounwind willreturn
experimental.convergence.entry token | readonly nounwind willreturn
experimental.convergence.loop token | readonly nounwind willreturn
experimental.cttz.elts integer vector i1! | readonly nounwind willreturn
experimental.deoptimize any ... |
experimental.gc.get.pointer.base pointer pointer | readonly nounwind willreturn
experimental.gc.get.pointer.offset i64 pointer | readonly nounwind willreturn
experimental.gc.relocate any token i32! i32! | readonly nounwind willreturn
experimental.gc.result any token | readonly nounwind willreturn
experimental.gc.statepoint token i64! i32! pointer i32! i32! ... |
experimental.get.vector.length i32 integer i32! i1! | readonly nounwind willreturn
experimental.guard void i1 ... |
experimental.memset.pattern void pointer any integer i1! | nounwind willreturn
experimental.noalias.scope.decl void metadata | nounwind willreturn
experimental.patchpoint any i64! i32! ptr i32! ... |
experimental.patchpoint.void void i64! i32! ptr i32! ... |
experimental.stackmap void i64! i32! ... | willreturn
experimental.vector.compress vector same:0 mask:0 same:0 | readonly nounwind willreturn
experimental.vector.extract.last.active element:0 vector mask:0 element:0 | readonly nounwind willreturn
experimental.vector.histogram.add void vector integer mask:0 | nounwind willreturn
experimental.vector.histogram.uadd.sat void vector integer mask:0 | nounwind willreturn
experimental.vector.histogram.umax void vector integer mask:0 | nounwind willreturn
experimental.vector.histogram.umin void vector integer mask:0 | nounwind willreturn
experimental.vector.match mask:0 vector vector mask:0 | readonly nounwind willreturn
experimental.vp.reverse vector same:0 mask:0 i32 | readonly nounwind willreturn
experimental.vp.splice vector same:0 same:0 i32! mask:0 i32 i32 | readonly nounwind willreturn
experimental.vp.strided.load vector pointer integer mask:0 i32 | readonly nounwind willreturn
experimental.vp.strided.store void vector pointer integer mask:0 i32 | nounwind willreturn
experimental.widenable.condition i1 | nounwind willreturn
fabs float same:0 | readonly nounwind willreturn
fake.use void ... | nounwind willreturn
floor float same:0 | readonly nounwind willreturn
fma float same:0 same:0 same:0 | readonly nounwind willreturn
fmuladd float same:0 same:0 same:0 | readonly nounwind willreturn
fptosi.sat integer float | readonly nounwind willreturn
fptoui.sat integer float | readonly nounwind willreturn
fptrunc.round float float metadata | readonly nounwind willreturn
frameaddress pointer i32! | readonly nounwind willreturn
frexp float,integer same:0 | readonly nounwind willreturn
fshl integer same:0 same:0 same:0 | readonly nounwind willreturn
fshr integer same:0 same:0 same:0 | readonly nounwind willreturn
gcread ptr ptr ptr | readonly nounwind
gcroot void ptr ptr | nounwind
gcwrite void ptr ptr ptr | nounwind
get.active.lane.mask vector integer same:1 | readonly nounwind willreturn
get.dynamic.area.offset integer | nounwind willreturn
get.fpenv integer | nounwind willreturn
get.fpmode integer | nounwind willreturn
get.rounding i32 | nounwind willreturn
hwasan.check.memaccess void ptr ptr i32! | nounwind
hwasan.check.memaccess.fixedshadow void ptr i32! i64! | nounwind
hwasan.check.memaccess.shortgranules void ptr ptr i32! | nounwind
hwasan.check.memaccess.shortgranules.fixedshadow void ptr i32! i64! | nounwind
icall.branch.funnel void ... | nounwind willreturn
init.trampoline void ptr ptr ptr | nounwind willreturn
instrprof.callsite void ptr i64 i32 i32 ptr | nounwind
instrprof.cover void ptr i64 i32 i32 | nounwind
instrprof.increment void ptr i64 i32 i32 | nounwind
instrprof.increment.step void ptr i64 i32 i32 i64 | nounwind
instrprof.mcdc.parameters void ptr i64 i32 | nounwind
instrprof.mcdc.tvbitmap.update void ptr i64 i32 ptr | nounwind
instrprof.timestamp void ptr i64 i32 i32 | nounwind
instrprof.value.profile void ptr i64 i64 i32 i32 | nounwind
invariant.end void ptr i64! pointer | nounwind willreturn
invariant.start ptr i64! pointer | nounwind willreturn
is.constant i1 any | readonly nounwind willreturn
is.fpclass mask:0 float i32! | readonly nounwind willreturn
launder.invariant.group pointer same:0 | nounwind willreturn
ldexp float same:0 integer | readonly nounwind willreturn
lifetime.end void pointer | nounwind willreturn
lifetime.start void pointer | nounwind willreturn
llrint integer float | readonly nounwind willreturn
llround integer float | readonly nounwind willreturn
load.relative ptr ptr integer | readonly nounwind willreturn
localaddress ptr | readonly nounwind willreturn
localescape void ... | nounwind willreturn
localrecover ptr ptr ptr i32! | readonly nounwind willreturn
log float same:0 | readonly nounwind willreturn
log10 float same:0 | readonly nounwind willreturn
log2 float same:0 | readonly nounwind willreturn
loop.decrement i1 integer | nounwind willreturn
loop.decrement.reg integer same:0 same:0 | nounwind willreturn
loop.dependence.raw.mask vector ptr ptr i64! | readonly nounwind willreturn
loop.dependence.war.mask vector ptr ptr i64! | readonly nounwind willreturn
lrint integer float | readonly nounwind willreturn
lround integer float | readonly nounwind willreturn
masked.compressstore void vector ptr mask:0 | nounwind willreturn
masked.expandload vector ptr mask:0 same:0 | readonly nounwind willreturn
masked.gather vector pointers:0 mask:0 same:0 | readonly nounwind willreturn
masked.load vector pointer mask:0 same:0 | readonly nounwind willreturn
masked.scatter void vector pointers:0 mask:0 | nounwind willreturn
masked.store void vector pointer mask:0 | nounwind willreturn
matrix.column.major.load vector ptr integer i1! i32! i32! | readonly nounwind willreturn
matrix.column.major.store void vector ptr integer i1! i32! i32! | nounwind willreturn
matrix.multiply vector vector vector i32! i32! i32! | readonly nounwind willreturn
matrix.transpose vector same:0 i32! i32! | readonly nounwind willreturn
maximum float same:0 same:0 | readonly nounwind willreturn
maximumnum float same:0 same:0 | readonly nounwind willreturn
maxnum float same:0 same:0 | readonly nounwind willreturn
memcpy void pointer pointer integer i1! | nounwind willreturn
memcpy.element.unordered.atomic void pointer pointer integer i32! | nounwind willreturn
memcpy.inline void pointer pointer integer i1! | nounwind willreturn
memmove void pointer pointer integer i1! | nounwind willreturn
memmove.element.unordered.atomic void pointer pointer integer i32! | nounwind willreturn
memset void pointer i8 integer i1! | nounwind willreturn
memset.element.unordered.atomic void pointer i8 integer i32! | nounwind willreturn
memset.inline void pointer i8 integer i1! | nounwind willreturn
minimum float same:0 same:0 | readonly nounwind willreturn
minimumnum float same:0 same:0 | readonly nounwind willreturn
minnum float same:0 same:0 | readonly nounwind willreturn
modf same:0,same:0 float | readonly nounwind willreturn
nearbyint float same:0 | readonly nounwind willreturn
objc.arc.annotation.bottomup.bbend void ptr ptr | nounwind
objc.arc.annotation.bottomup.bbstart void ptr ptr | nounwind
objc.arc.annotation.topdown.bbend void ptr ptr | nounwind
objc.arc.annotation.topdown.bbstart void ptr ptr | nounwind
objc.autorelease ptr ptr | nounwind
objc.autoreleasePoolPop void ptr | nounwind
objc.autoreleasePoolPush ptr | nounwind
objc.autoreleaseReturnValue ptr ptr | nounwind
objc.claimAutoreleasedReturnValue ptr ptr | nounwind
objc.clang.arc.noop.use void ... | nounwind willreturn
objc.clang.arc.use void ... | nounwind
objc.copyWeak void ptr ptr | nounwind
objc.destroyWeak void ptr | nounwind
objc.initWeak ptr ptr ptr | nounwind
objc.loadWeak ptr ptr | nounwind
objc.loadWeakRetained ptr ptr | nounwind
objc.moveWeak void ptr ptr | nounwind
objc.release void ptr | nounwind
objc.retain ptr ptr | nounwind
objc.retain.autorelease ptr ptr | nounwind
objc.retainAutorelease ptr ptr | nounwind
objc.retainAutoreleaseReturnValue ptr ptr | nounwind
objc.retainAutoreleasedReturnValue ptr ptr | nounwind
objc.retainBlock ptr ptr | nounwind
objc.retainedObject ptr ptr | nounwind
objc.storeStrong void ptr ptr | nounwind
objc.storeWeak ptr ptr ptr | nounwind
objc.sync.enter i32 ptr | nounwind
objc.sync.exit i32 ptr | nounwind
objc.unretainedObject ptr ptr | nounwind
objc.unretainedPointer ptr ptr | nounwind
objc.unsafeClaimAutoreleasedReturnValue ptr ptr | nounwind
objectsize integer pointer i1! i1! i1! | readonly nounwind willreturn
pcmarker void i32 | nounwind willreturn
pow float same:0 same:0 | readonly nounwind willreturn
powi float same:0 integer | readonly nounwind willreturn
prefetch void pointer i32! i32! i32! | nounwind willreturn
preserve.array.access.index pointer pointer i32! i32! | readonly nounwind willreturn
preserve.static.offset ptr ptr | readonly nounwind willreturn
preserve.struct.access.index pointer pointer i32! i32! | readonly nounwind willreturn
preserve.union.access.index pointer pointer i32! | readonly nounwind willreturn
protected.field.ptr pointer same:0 i64 i1! | readonly nounwind willreturn
pseudoprobe void i64 i64 i32 i64 | nounwind willreturn
ptr.annotation pointer same:0 pointer same:1 i32 same:1 | nounwind willreturn
ptrauth.auth i64 i64 i32! i64 | readonly nounwind
ptrauth.blend i64 i64 i64 | readonly nounwind willreturn
ptrauth.resign i64 i64 i32! i64 i32! i64 | readonly nounwind
ptrauth.sign i64 i64 i32! i64 | readonly nounwind willreturn
ptrauth.sign.generic i64 i64 i64 | readonly nounwind willreturn
ptrauth.strip i64 i64 i32! | readonly nounwind willreturn
ptrmask any same:0 integer | readonly nounwind willreturn
public.type.test i1 ptr metadata | readonly nounwind willreturn
read_register integer metadata | readonly nounwind willreturn
read_volatile_register integer metadata | nounwind
readcyclecounter i64 | nounwind willreturn
readsteadycounter i64 | nounwind willreturn
reloc.none void metadata | nounwind willreturn
reset.fpenv void | nounwind willreturn
reset.fpmode void | nounwind willreturn
returnaddress ptr i32! | readonly nounwind willreturn
rint float same:0 | readonly nounwind willreturn
round float same:0 | readonly nounwind willreturn
roundeven float same:0 | readonly nounwind willreturn
sadd.sat integer same:0 same:0 | readonly nounwind willreturn
sadd.with.overflow integer,mask:0 same:0 same:0 | readonly nounwind willreturn
scmp integer integer same:1 | readonly nounwind willreturn
sdiv.fix integer same:0 same:0 i32! | readonly nounwind willreturn
sdiv.fix.sat integer same:0 same:0 i32! | readonly nounwind willreturn
seh.scope.begin void | readonly nounwind
seh.scope.end void | readonly nounwind
seh.try.begin void | nounwind willreturn
seh.try.end void | nounwind willreturn
set.fpenv void integer | nounwind willreturn
set.fpmode void integer | nounwind willreturn
set.loop.iterations void integer | nounwind willreturn
set.rounding void i32 | nounwind willreturn
sideeffect void | nounwind willreturn
sin float same:0 | readonly nounwind willreturn
sincos same:0,same:0 float | readonly nounwind willreturn
sincospi same:0,same:0 float | readonly nounwind willreturn
sinh float same:0 | readonly nounwind willreturn
smax integer same:0 same:0 | readonly nounwind willreturn
smin integer same:0 same:0 | readonly nounwind willreturn
smul.fix integer same:0 same:0 i32! | readonly nounwind willreturn
smul.fix.sat integer same:0 same:0 i32! | readonly nounwind willreturn
smul.with.overflow integer,mask:0 same:0 same:0 | readonly nounwind willreturn
sponentry pointer | readonly nounwind willreturn
sqrt float same:0 | readonly nounwind willreturn
ssa.copy any same:0 | readonly nounwind willreturn
sshl.sat integer same:0 same:0 | readonly nounwind willreturn
ssub.sat integer same:0 same:0 | readonly nounwind willreturn
ssub.with.overflow integer,mask:0 same:0 same:0 | readonly nounwind willreturn
stackaddress pointer | nounwind willreturn
stackguard ptr | nounwind willreturn
stackprotector void ptr ptr | nounwind willreturn
stackrestore void pointer | nounwind willreturn
stacksave pointer | nounwind willreturn
start.loop.iterations integer same:0 | nounwind willreturn
stepvector vector | readonly nounwind willreturn
strip.invariant.group pointer same:0 | readonly nounwind willreturn
swift.async.context.addr ptr | nounwind
tan float same:0 | readonly nounwind willreturn
tanh float same:0 | readonly nounwind willreturn
test.set.loop.iterations i1 integer | nounwind willreturn
test.start.loop.iterations integer,i1 same:0 | nounwind willreturn
thread.pointer pointer | readonly nounwind willreturn
threadlocal.address pointer same:0 | readonly nounwind willreturn
trap void | nounwind noreturn
trunc float same:0 | readonly nounwind willreturn
type.checked.load ptr,i1 ptr i32 metadata | readonly nounwind willreturn
type.checked.load.relative ptr,i1 ptr i32 metadata | readonly nounwind willreturn
type.test i1 ptr metadata | readonly nounwind willreturn
uadd.sat integer same:0 same:0 | readonly nounwind willreturn
uadd.with.overflow integer,mask:0 same:0 same:0 | readonly nounwind willreturn
ubsantrap void i8! | nounwind noreturn
ucmp integer integer same:1 | readonly nounwind willreturn
udiv.fix integer same:0 same:0 i32! | readonly nounwind willreturn
udiv.fix.sat integer same:0 same:0 i32! | readonly nounwind willreturn
umax integer same:0 same:0 | readonly nounwind willreturn
umin integer same:0 same:0 | readonly nounwind willreturn
umul.fix integer same:0 same:0 i32! | readonly nounwind willreturn
umul.fix.sat integer same:0 same:0 i32! | readonly nounwind willreturn
umul.with.overflow integer,mask:0 same:0 same:0 | readonly nounwind willreturn
ushl.sat integer same:0 same:0 | readonly nounwind willreturn
usub.sat integer same:0 same:0 | readonly nounwind willreturn
usub.with.overflow integer,mask:0 same:0 same:0 | readonly nounwind willreturn
va_copy void pointer same:0 | nounwind willreturn
va_end void pointer | nounwind willreturn
va_start void pointer | nounwind willreturn
var.annotation void pointer pointer same:1 i32 same:1 | nounwind willreturn
vector.deinterleave2 part:0:2,part:0:2 vector | readonly nounwind willreturn
vector.deinterleave3 part:0:3,part:0:3,part:0:3 vector | readonly nounwind willreturn
vector.deinterleave4 part:0:4,part:0:4,part:0:4,part:0:4 vector | readonly nounwind willreturn
vector.deinterleave5 part:0:5,part:0:5,part:0:5,part:0:5,part:0:5 vector | readonly nounwind willreturn
vector.deinterleave6 part:0:6,part:0:6,part:0:6,part:0:6,part:0:6,part:0:6 vector | readonly nounwind willreturn
vector.deinterleave7 part:0:7,part:0:7,part:0:7,part:0:7,part:0:7,part:0:7,part:0:7 vector | readonly nounwind willreturn
vector.deinterleave8 part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8 vector | readonly nounwind willreturn
vector.extract vector vector i64! | readonly nounwind willreturn
vector.insert vector same:0 vector i64! | readonly nounwind willreturn
vector.interleave2 vector part:0:2 part:0:2 | readonly nounwind willreturn
vector.interleave3 vector part:0:3 part:0:3 part:0:3 | readonly nounwind willreturn
vector.interleave4 vector part:0:4 part:0:4 part:0:4 part:0:4 | readonly nounwind willreturn
vector.interleave5 vector part:0:5 part:0:5 part:0:5 part:0:5 part:0:5 | readonly nounwind willreturn
vector.interleave6 vector part:0:6 part:0:6 part:0:6 part:0:6 part:0:6 part:0:6 | readonly nounwind willreturn
vector.interleave7 vector part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 | readonly nounwind willreturn
vector.interleave8 vector part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 | readonly nounwind willreturn
vector.partial.reduce.add same:0 vector vector | readonly nounwind willreturn
vector.partial.reduce.fadd same:0 float float | readonly nounwind willreturn
vector.reduce.add element:0 vector | readonly nounwind willreturn
vector.reduce.and element:0 vector | readonly nounwind willreturn
vector.reduce.fadd element:0 element:0 vector | readonly nounwind willreturn
vector.reduce.fmax element:0 vector | readonly nounwind willreturn
vector.reduce.fmaximum element:0 vector | readonly nounwind willreturn
vector.reduce.fmin element:0 vector | readonly nounwind willreturn
vector.reduce.fminimum element:0 vector | readonly nounwind willreturn
vector.reduce.fmul element:0 element:0 vector | readonly nounwind willreturn
vector.reduce.mul element:0 vector | readonly nounwind willreturn
vector.reduce.or element:0 vector | readonly nounwind willreturn
vector.reduce.smax element:0 vector | readonly nounwind willreturn
vector.reduce.smin element:0 vector | readonly nounwind willreturn
vector.reduce.umax element:0 vector | readonly nounwind willreturn
vector.reduce.umin element:0 vector | readonly nounwind willreturn
vector.reduce.xor element:0 vector | readonly nounwind willreturn
vector.reverse vector same:0 | readonly nounwind willreturn
vector.splice.left vector same:0 same:0 i32! | readonly nounwind willreturn
vector.splice.right vector same:0 same:0 i32! | readonly nounwind willreturn
vp.abs vector same:0 i1 mask:0 i32 | readonly nounwind willreturn
vp.add vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.and vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.ashr vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.bitreverse vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.bswap vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.ceil vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.copysign vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.ctlz vector same:0 i1! mask:0 i32 | readonly nounwind willreturn
vp.ctpop vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.cttz vector same:0 i1! mask:0 i32 | readonly nounwind willreturn
vp.cttz.elts integer vector i1! mask:1 i32 | readonly nounwind willreturn
vp.fabs vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.fadd vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.fcmp mask:0 vector same:0 metadata mask:0 i32 | readonly nounwind willreturn
vp.fdiv vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.floor vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.fma vector same:0 same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.fmul vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.fmuladd vector same:0 same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.fneg vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.fpext vector vector mask:0 i32 | readonly nounwind willreturn
vp.fptosi vector vector mask:0 i32 | readonly nounwind willreturn
vp.fptoui vector vector mask:0 i32 | readonly nounwind willreturn
vp.fptrunc vector vector mask:0 i32 | readonly nounwind willreturn
vp.frem vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.fshl vector same:0 same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.fshr vector same:0 same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.fsub vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.gather vector pointers:0 mask:0 i32 | readonly nounwind willreturn
vp.icmp mask:0 vector same:0 metadata mask:0 i32 | readonly nounwind willreturn
vp.inttoptr vector vector mask:0 i32 | readonly nounwind willreturn
vp.is.fpclass mask:0 vector i32! mask:0 i32 | readonly nounwind willreturn
vp.llrint vector vector mask:0 i32 | readonly nounwind willreturn
vp.load vector pointer mask:0 i32 | readonly nounwind willreturn
vp.load.ff vector,i32 pointer mask:0 i32 | readonly nounwind willreturn
vp.lrint vector vector mask:0 i32 | readonly nounwind willreturn
vp.lshr vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.maximum vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.maxnum vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.merge vector mask:0 same:0 same:0 i32 | readonly nounwind willreturn
vp.minimum vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.minnum vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.mul vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.nearbyint vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.or vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.ptrtoint vector vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.add element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.and element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.fadd element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.fmax element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.fmaximum element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.fmin element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.fminimum element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.fmul element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.mul element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.or element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.smax element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.smin element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.umax element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.umin element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.reduce.xor element:0 element:0 vector mask:0 i32 | readonly nounwind willreturn
vp.rint vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.round vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.roundeven vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.roundtozero vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.sadd.sat vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.scatter void vector pointers:0 mask:0 i32 | nounwind willreturn
vp.sdiv vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.select vector mask:0 same:0 same:0 i32 | readonly nounwind willreturn
vp.sext vector vector mask:0 i32 | readonly nounwind willreturn
vp.shl vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.sitofp vector vector mask:0 i32 | readonly nounwind willreturn
vp.smax vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.smin vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.sqrt vector same:0 mask:0 i32 | readonly nounwind willreturn
vp.srem vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.ssub.sat vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.store void vector pointer mask:0 i32 | nounwind willreturn
vp.sub vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.trunc vector vector mask:0 i32 | readonly nounwind willreturn
vp.uadd.sat vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.udiv vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.uitofp vector vector mask:0 i32 | readonly nounwind willreturn
vp.umax vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.umin vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.urem vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.usub.sat vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.xor vector same:0 same:0 mask:0 i32 | readonly nounwind willreturn
vp.zext vector vector mask:0 i32 | readonly nounwind willreturn
vscale integer | readonly nounwind willreturn
write_register void metadata integer | nounwind
xray.customevent void ptr i64 | nounwind
xray.typedevent void i64 ptr i64 | nounwind
`;

/** What follows `llvm.` in the name of a target's intrinsic. */
export const TARGET_PREFIXES = `
aarch64 amdgcn arm bpf dx hexagon loongarch mips nvvm ppc r600 riscv s390 spv ve wasm x86 xcore
`;
