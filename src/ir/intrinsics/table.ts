// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. catalog.ts gives the format.

/** By target, or by "" for none. Each is a function, so that the engine does nothing with a part until it is needed. */
export const INTRINSIC_TABLES: Readonly<Record<string, () => string>> = {
  "": () => `= 14-14
void i32|0eh.sjlj.callsite
vector vector i64!|0experimental.vector.extract
vector same:0 vector i64!|0experimental.vector.insert
= 14-15
p0 p0|0adjust.trampoline 0coro.prepare.async 2retcon 0objc.autorelease 1autoreleaseReturnValue 1loadWeak 1loadWeakRetained 1retain 2autorelease 1retainAutorelease 1retainAutoreleaseReturnValue 1retainAutoreleasedReturnValue 1retainBlock 1retainedObject 1unretainedObject 1unretainedPointer 1unsafeClaimAutoreleasedReturnValue
integer same:0 p0 p0 i32|0annotation
void p0 i32!|0asan.check.memaccess
p0 token i32|0call.preallocated.arg
void p0 p0|0clear_cache 0coro.async.size.replace 0gcroot 0objc.arc.annotation.bottomup.bbend 4bbstart 3topdown.bbend 4bbstart 1copyWeak 1moveWeak 1storeStrong 0stackprotector 0va_copy
p0 token|0coro.alloca.get
p0 p0 p0|0coro.async.context.alloc 0eh.recoverfp 0gcread 0objc.initWeak 1storeWeak
void p0|0coro.async.context.dealloc 1destroy 1resume 0eh.sjlj.functioncontext 2longjmp 0objc.autoreleasePoolPop 1destroyWeak 1release 0stackrestore 0va_end 0va_start
p0|0coro.async.resume 1frame 1noop 0eh.sjlj.lsda 0localaddress 0objc.autoreleasePoolPush 0stackguard 0stacksave 0swift.async.context.addr 0thread.pointer
p0 token p0|0coro.begin 1free
i1 p0|0coro.done
i1 p0 i1|0coro.end
i1 p0 i1 ...|0coro.end.async
token i32 p0 p0 p0|0coro.id
token i32 i32 i32 p0|0coro.id.async
token i32 i32 p0 p0 p0 p0|0coro.id.retcon 3once
p0 p0 i32 i1|0coro.promise
token p0|0coro.save
p0 p0 i8|0coro.subfn.addr
any i32 p0 p0 ...|0coro.suspend.async
p0 i32|0eh.dwarf.cfa
void i32 p0|0eh.return.i32
void i64 p0|0eh.return.i64
i32 p0|0eh.sjlj.setjmp 1typeid.for 0objc.sync.enter 2exit
integer same:0 same:0 f64|0expect.with.probability
i64 i64 i32 p0 i32 ...|0experimental.patchpoint.i64
void i64 i32 p0 i32 ...|0experimental.patchpoint.void
i32|0flt.rounds
void p0 p0 p0|0gcwrite 0init.trampoline
void p0 p0 i32!|0hwasan.check.memaccess 3shortgranules
void p0 i64 i32 i32|0instrprof.cover 1increment
void p0 i64 i32 i32 i64|0instrprof.increment.step
void p0 i64 i64 i32 i32|0instrprof.value.profile
void p0 i64! pointer|0invariant.end
p0 i64! pointer|0invariant.start
p0 p0 integer|0load.relative
p0 p0 p0 i32!|0localrecover
void pointer i32! i32! i32|0prefetch
pointer same:0 p0 p0 i32 p0|0ptr.annotation
p0 i32!|0returnaddress
p0,i1 p0 i32 metadata|0type.checked.load
i1 p0 metadata|0type.test
void p0 p0 p0 i32 p0|0var.annotation
void p0 i32|0xray.customevent
void i16 p0 i32|0xray.typedevent
= 14-16
void metadata metadata metadata|0dbg.addr
void vector _ lanes:0:i1|0masked.compressstore
vector _ lanes:0:i1 same:0|0masked.expandload
vector _ integer i1! i32! i32!|0matrix.column.major.load
void vector _ integer i1! i32! i32!|0matrix.column.major.store
= 14-17
pointer same:0 integer|0ptrmask
= 14-18
vector same:0|0experimental.vector.reverse
vector same:0 same:0 i32!|0experimental.vector.splice
void pointer pointer integer! i1!|0memcpy.inline
= 14-19
void i64 i32 ...|0experimental.stackmap
vector|0experimental.stepvector
= 14-21
token i32|0call.preallocated.setup
void i64! pointer|0lifetime.end 1start
vector pointers:0 i32! lanes:0:i1 same:0|0masked.gather
vector pointer i32! lanes:0:i1 same:0|0masked.load
void vector pointers:0 i32! lanes:0:i1|0masked.scatter
void vector pointer i32! lanes:0:i1|0masked.store
= 14-22 nounwind willreturn
integer float metadata metadata|0experimental.constrained.llrint 2lrint
integer float metadata|0experimental.constrained.llround 2lround
= 14-22 readonly nounwind willreturn
float i16|0convert.from.fp16
i16 float|0convert.to.fp16
pointer pointer|0experimental.gc.get.pointer.base
vector integer same:1|0get.active.lane.mask
element:0 vector|0vector.reduce.add 2and 2fmax 2fmin 2mul 2or 2smax 2smin 2umax 2umin 2xor
element:0 element:0 vector|0vector.reduce.fadd 2fmul
= 14-23
any ...|0experimental.deoptimize
token i64! i32! pointer i32! i32! ...|0experimental.gc.statepoint
void i1 ...|0experimental.guard
= 14-23 nounwind
i1 token|0coro.alloc
token integer i32|0coro.alloca.alloc
void token|0coro.alloca.free
i8 token i1|0coro.suspend
any ...|0coro.suspend.retcon
void|0debugtrap 0eh.sjlj.setup.dispatch 1unwind.init
void ...|0objc.clang.arc.use
integer metadata|0read_volatile_register
void metadata integer|0write_register
= 14-23 nounwind noreturn
void|0trap
void i8!|0ubsantrap
= 14-23 nounwind willreturn
void i1|0assume
void token|0call.preallocated.teardown
void metadata|0codeview.annotation 0experimental.noalias.scope.decl
float same:0 metadata|0experimental.constrained.ceil 2floor 2round 2roundeven 2trunc
float same:0 metadata metadata|0experimental.constrained.cos 2exp 2exp2 2log 2log10 2log2 2nearbyint 2rint 2sin 2sqrt
float same:0 same:0 metadata metadata|0experimental.constrained.fadd 2fdiv 2fmul 2frem 2fsub 2pow
lanes:0:i1 float same:0 metadata metadata|0experimental.constrained.fcmp 2fcmps
float same:0 same:0 same:0 metadata metadata|0experimental.constrained.fma 2fmuladd
float float metadata|0experimental.constrained.fpext
integer float metadata|0experimental.constrained.fptosi 2fptoui
float float metadata metadata|0experimental.constrained.fptrunc
float same:0 same:0 metadata|0experimental.constrained.maximum 2maxnum 2minimum 2minnum
float same:0 i32 metadata metadata|0experimental.constrained.powi
float integer metadata metadata|0experimental.constrained.sitofp 2uitofp
i1|0experimental.widenable.condition
integer|0get.dynamic.area.offset
void ...|0icall.branch.funnel 0localescape 0objc.clang.arc.noop.use
pointer same:0|0launder.invariant.group
i1 integer|0loop.decrement 0test.set.loop.iterations
integer same:0 same:0|0loop.decrement.reg
void pointer pointer integer i1!|0memcpy 0memmove
void pointer pointer integer i32!|0memcpy.element.unordered.atomic 0memmove.element.unordered.atomic
void pointer i8 integer i1!|0memset
void pointer i8 integer i32!|0memset.element.unordered.atomic
void i32|0pcmarker 0set.rounding
void i64 i64 i32 i64|0pseudoprobe
i64|0readcyclecounter
void|0seh.try.begin 2end 0sideeffect
void integer|0set.loop.iterations
integer same:0|0start.loop.iterations
integer,i1 same:0|0test.start.loop.iterations
void vector pointers:0 lanes:0:i1 i32|0vp.scatter
void vector pointer lanes:0:i1 i32|0vp.store
= 14-23 readonly nounwind
integer|0coro.align 1size
i32 token|0eh.exceptioncode
pointer token|0eh.exceptionpointer
i64 i64 i32! i64|0ptrauth.auth
i64 i64 i32! i64 i32! i64|0ptrauth.resign
void|0seh.scope.begin 2end
= 14-23 readonly nounwind willreturn
integer same:0 i1!|0abs 0ctlz 0cttz
pointer|0addressofreturnaddress 0sponentry
float same:0|0arithmetic.fence 0canonicalize 0ceil 0cos 0exp 0exp2 0fabs 0floor 0log 0log10 0log2 0nearbyint 0rint 0round 0roundeven 0sin 0sqrt 0trunc
integer same:0|0bitreverse 0bswap 0ctpop
float same:0 same:0|0copysign 0maximum 0maxnum 0minimum 0minnum 0pow
void metadata metadata metadata|0dbg.declare 1value
void metadata|0dbg.label
void|0donothing
integer same:0 same:0|0expect 0sadd.sat 0smax 0smin 0sshl.sat 0ssub.sat 0uadd.sat 0umax 0umin 0ushl.sat 0usub.sat
i64 pointer|0experimental.gc.get.pointer.offset
any token i32! i32!|0experimental.gc.relocate
any token|0experimental.gc.result
vector same:0 same:0 i32! lanes:0:i1 i32 i32|0experimental.vp.splice
float same:0 same:0 same:0|0fma 0fmuladd
integer float|0fptosi.sat 0fptoui.sat 0llrint 0llround 0lrint 0lround
pointer i32!|0frameaddress
integer same:0 same:0 same:0|0fshl 0fshr
i1 any|0is.constant
vector vector vector i32! i32! i32!|0matrix.multiply
vector same:0 i32! i32!|0matrix.transpose
integer pointer i1! i1! i1!|0objectsize
float same:0 integer|0powi
pointer pointer i32! i32!|0preserve.array.access.index 1struct.access.index
pointer pointer i32!|0preserve.union.access.index
i64 i64 i64|0ptrauth.blend 1sign.generic
i64 i64 i32! i64|0ptrauth.sign
i64 i64 i32!|0ptrauth.strip
integer metadata|0read_register
integer,lanes:0:i1 same:0 same:0|0sadd.with.overflow 0smul.with.overflow 0ssub.with.overflow 0uadd.with.overflow 0umul.with.overflow 0usub.with.overflow
integer same:0 same:0 i32!|0sdiv.fix 2sat 0smul.fix 2sat 0udiv.fix 2sat 0umul.fix 2sat
any same:0|0ssa.copy
pointer same:0|0strip.invariant.group
vector same:0 same:0 lanes:0:i1 i32|0vp.add 1and 1ashr 1fadd 1fdiv 1fmul 1frem 1fsub 1lshr 1mul 1or 1sdiv 1shl 1srem 1sub 1udiv 1urem 1xor
vector pointers:0 lanes:0:i1 i32|0vp.gather
vector pointer lanes:0:i1 i32|0vp.load
vector lanes:0:i1 same:0 same:0 i32|0vp.merge 1select
element:0 element:0 vector lanes:0:i1 i32|0vp.reduce.add 2and 2fadd 2fmax 2fmin 2fmul 2mul 2or 2smax 2smin 2umax 2umin 2xor
integer|0vscale
= 15-15
i1 p0 metadata|0public.type.test
= 15-18
void pointer i8 integer! i1!|0memset.inline
= 15-22 readonly nounwind willreturn
vector vector lanes:0:i1 i32|0vp.fpext 1fptosi 1fptoui 1fptrunc 1inttoptr 1ptrtoint 1sext 1sitofp 1trunc 1uitofp 1zext
= 15-23 nounwind willreturn
void vector pointer integer lanes:0:i1 i32|0experimental.vp.strided.store
= 15-23 readonly nounwind
void i32!|0eh.sjlj.callsite
= 15-23 readonly nounwind willreturn
vector pointer integer lanes:0:i1 i32|0experimental.vp.strided.load
float float metadata|0fptrunc.round
lanes:0:i1 float i32!|0is.fpclass
vector vector i64!|0vector.extract
vector same:0 vector i64!|0vector.insert
lanes:0:i1 vector same:0 metadata lanes:0:i1 i32|0vp.fcmp 1icmp
vector same:0 same:0 same:0 lanes:0:i1 i32|0vp.fma
vector same:0 lanes:0:i1 i32|0vp.fneg
= 16-16
p0 i8 p0 i8|0adjust.trampoline 0coro.prepare.async 2retcon 0objc.autorelease 1autoreleaseReturnValue 1retain 2autorelease 1retainAutorelease 1retainAutoreleaseReturnValue 1retainAutoreleasedReturnValue 1retainBlock 1retainedObject 1unretainedObject 1unretainedPointer 1unsafeClaimAutoreleasedReturnValue
void p0 i8! i32|0asan.check.memaccess
p0 i8 token i32|0call.preallocated.arg
void p0 i8 p0 i8|0clear_cache 0coro.async.size.replace 0va_copy
p0 i8 token|0coro.alloca.get
p0 i8 p0 i8 p0 i8|0coro.async.context.alloc 0eh.recoverfp
void p0 i8|0coro.async.context.dealloc 1destroy 1resume 0eh.sjlj.functioncontext 2longjmp 0objc.autoreleasePoolPop 1release 0stackrestore 0va_end 0va_start
p0 i8|0coro.async.resume 1frame 1noop 0eh.sjlj.lsda 0localaddress 0objc.autoreleasePoolPush 0stackguard 0stacksave 0thread.pointer
p0 i8 token p0 i8|0coro.begin 1free
i1 p0 i8|0coro.done
i1 p0 i8 i1|0coro.end
i1 p0 i8 i1 ...|0coro.end.async
token i32 p0 i8 p0 i8 p0 i8|0coro.id
token i32 i32 i32 p0 i8|0coro.id.async
token i32 i32 p0 i8 p0 i8 p0 i8 p0 i8|0coro.id.retcon 3once
p0 i8 p0 i8 i32 i1|0coro.promise
token p0 i8|0coro.save
p0 i8 p0 i8 i8|0coro.subfn.addr
any i32 p0 i8 p0 i8 ...|0coro.suspend.async
p0 i8 i32|0eh.dwarf.cfa
void i32 p0 i8|0eh.return.i32
void i64 p0 i8|0eh.return.i64
i32 p0 i8|0eh.sjlj.setjmp 1typeid.for 0objc.sync.enter 2exit
i64 i64 i32 p0 i8 i32 ...|0experimental.patchpoint.i64
void i64 i32 p0 i8 i32 ...|0experimental.patchpoint.void
p0 i8 p0 i8 p0 p0 i8|0gcread
void p0 p0 i8 p0 i8|0gcroot 0objc.storeStrong
void p0 i8 p0 i8 p0 p0 i8|0gcwrite
void p0 i8 p0! i8 i32|0hwasan.check.memaccess 3shortgranules
void p0 i8 p0 i8 p0 i8|0init.trampoline
void p0 i8 i64 i32 i32|0instrprof.cover 1increment
void p0 i8 i64 i32 i32 i64|0instrprof.increment.step
void p0 i8 i64 i64 i32 i32|0instrprof.value.profile
void p0 ! i64 pointer|0invariant.end
p0 ! i64 pointer|0invariant.start
p0 i8 p0 i8 integer|0load.relative
p0 i8 p0 i8! p0 i8 i32|0localrecover
void p0 p0 i8 p0 p0 i8|0objc.arc.annotation.bottomup.bbend 4bbstart 3topdown.bbend 4bbstart 1copyWeak 1moveWeak
void p0 p0 i8|0objc.destroyWeak
p0 i8 p0 p0 i8 p0 i8|0objc.initWeak 1storeWeak
p0 i8 p0 p0 i8|0objc.loadWeak 1loadWeakRetained
p0 i8! i32|0returnaddress
void p0 i8 p0 p0 i8|0stackprotector
p0 p0 i8|0swift.async.context.addr
p0,i8 i1 p0 i8 i32 metadata|0type.checked.load
i1 p0 i8 metadata|0public.type.test 0type.test
void p0 i8 i32|0xray.customevent
void i16 p0 i8 i32|0xray.typedevent
vector same:0 lanes:0:i1 i32 i1|0vp.abs
vector same:0 lanes:0:i1 i32 i1!|0vp.ctlz 1cttz
= 16-22 nounwind willreturn
void pointer i32! i32! i32!|0prefetch
= 16-23 nounwind willreturn
integer same:0 pointer same:1 i32|0annotation
pointer same:0 pointer same:1 i32 same:1|0ptr.annotation
void pointer pointer same:1 i32 same:1|0var.annotation
i32|0get.rounding
= 16-23 readonly nounwind willreturn
integer same:0 same:0 f64!|0expect.with.probability
void metadata metadata metadata metadata metadata metadata|0dbg.assign
pointer same:0|0threadlocal.address
vector same:0 lanes:0:i1 i32|0vp.bitreverse 1bswap 1ceil 1ctpop 1fabs 1floor 1nearbyint 1rint 1round 1roundeven 1roundtozero 1sqrt
vector same:0 same:0 lanes:0:i1 i32|0vp.copysign 1maxnum 1minnum 1smax 1smin 1umax 1umin
vector same:0 same:0 same:0 lanes:0:i1 i32|0vp.fmuladd 1fshl 1fshr
= 17-17
i1 p0 i1|0coro.end
void p0|0stackrestore
p0|0stacksave
= 17-18
i32 p0|0eh.typeid.for
i64 i64 i32 p0 i32 ...|0experimental.patchpoint.i64
void p0 p0|0va_copy
void p0|0va_end 0va_start
part:0:2,part:0:2 vector|0experimental.vector.deinterleave2
vector part:0:2 part:0:2|0experimental.vector.interleave2
= 17-19
void i64 i32 p0 i32 ...|0experimental.patchpoint.void
= 17-20
p0|0thread.pointer
= 17-21
p0 token i32|0call.preallocated.arg
i1 p0 i1 ...|0coro.end.async
= 17-22 nounwind
void p0 p0|0clear_cache
= 17-22 nounwind willreturn
void vector p0 lanes:0:i1|0masked.compressstore
= 17-22 readonly nounwind willreturn
vector p0 lanes:0:i1 same:0|0masked.expandload
p0 i32!|0returnaddress
element:0 vector|0vector.reduce.fmaximum 2fminimum
= 17-23
void p0|0coro.destroy 1resume
= 17-23 nounwind
void p0 i32!|0asan.check.memaccess
p0 token|0coro.alloca.get
p0 p0 p0|0coro.async.context.alloc 0objc.initWeak 1storeWeak
void p0|0coro.async.context.dealloc 0eh.sjlj.functioncontext 0objc.autoreleasePoolPop 1destroyWeak 1release
p0|0coro.async.resume 0objc.autoreleasePoolPush 0swift.async.context.addr
void p0 p0|0coro.async.size.replace 0gcroot 0objc.arc.annotation.bottomup.bbend 4bbstart 3topdown.bbend 4bbstart 1copyWeak 1moveWeak 1storeStrong
p0 token p0|0coro.begin
i1 p0|0coro.done
token i32 i32 i32 p0|0coro.id.async
token i32 i32 p0 p0 p0 p0|0coro.id.retcon 3once
token p0|0coro.save
any i32 p0 p0 ...|0coro.suspend.async
p0 i32|0eh.dwarf.cfa
void i32 p0|0eh.return.i32
void i64 p0|0eh.return.i64
i32 p0|0eh.sjlj.setjmp 0objc.sync.enter 2exit
void p0 p0 p0|0gcwrite
void p0 p0 i32!|0hwasan.check.memaccess 3shortgranules
void p0 i64 i32 i32|0instrprof.cover 1increment 1timestamp
void p0 i64 i32 i32 i64|0instrprof.increment.step
void p0 i64 i64 i32 i32|0instrprof.value.profile
p0 p0|0objc.autorelease 1autoreleaseReturnValue 1loadWeak 1loadWeakRetained 1retain 2autorelease 1retainAutorelease 1retainAutoreleaseReturnValue 1retainAutoreleasedReturnValue 1retainBlock 1retainedObject 1unretainedObject 1unretainedPointer 1unsafeClaimAutoreleasedReturnValue
void p0 i64|0xray.customevent
void i64 p0 i64|0xray.typedevent
any same:0|0callbr.landingpad
= 17-23 nounwind noreturn
void p0|0eh.sjlj.longjmp
= 17-23 nounwind willreturn
void p0 p0 p0|0init.trampoline
void p0 i64! pointer|0invariant.end
p0 i64! pointer|0invariant.start
void vector p0 integer i1! i32! i32!|0matrix.column.major.store
p0|0stackguard
void p0 p0|0stackprotector
float same:0 integer metadata metadata|0experimental.constrained.ldexp
integer|0get.fpenv
void|0reset.fpenv
void integer|0set.fpenv
= 17-23 readonly nounwind
p0|0coro.frame 1noop 0eh.sjlj.lsda
p0 token p0|0coro.free
p0 p0|0coro.prepare.async 2retcon
p0 p0 i32 i1|0coro.promise
p0 p0 p0|0gcread
= 17-23 readonly nounwind willreturn
p0 p0|0adjust.trampoline
token i32 p0 p0 p0|0coro.id
p0 p0 i8|0coro.subfn.addr
p0 p0 p0|0eh.recoverfp
p0 p0 integer|0load.relative
p0|0localaddress
p0 p0 p0 i32!|0localrecover
vector p0 integer i1! i32! i32!|0matrix.column.major.load
p0,i1 p0 i32 metadata|0type.checked.load 3relative
i1 p0 metadata|0public.type.test 0type.test
vector same:0 i1 lanes:0:i1 i32|0vp.abs
vector same:0 i1! lanes:0:i1 i32|0vp.ctlz 1cttz
token|0experimental.convergence.anchor 2entry 2loop
i32 integer i32! i1!|0experimental.get.vector.length
float,integer same:0|0frexp
float same:0 integer|0ldexp
= 18-18
void p0 i64 i32 p0 i1|0instrprof.mcdc.condbitmap.update
void p0 i64 i32 i32 p0|0instrprof.mcdc.tvbitmap.update
= 18-21
i1 p0 i1 token|0coro.end
= 18-23 nounwind
token ...|0coro.end.results
void p0 i64 i32|0instrprof.mcdc.parameters
= 18-23 nounwind willreturn
void pointer|0stackrestore
pointer|0stacksave
integer|0get.fpmode
void|0reset.fpmode
void integer|0set.fpmode
= 18-23 readonly nounwind willreturn
any same:0 integer|0ptrmask
float same:0|0exp10
integer vector i1!|0experimental.cttz.elts
vector same:0 lanes:0:i1 i32|0experimental.vp.reverse
p0 p0|0preserve.static.offset
lanes:0:i1 vector i32! lanes:0:i1 i32|0vp.is.fpclass
vector same:0 same:0 lanes:0:i1 i32|0vp.maximum 1minimum
= 19-19
any i64 i32 p0 i32 ...|0experimental.patchpoint
= 19-21
same:0 vector vector|0experimental.vector.partial.reduce.add
vector element:0 lanes:0:i1 i32|0experimental.vp.splat
vector same:0 same:0 i32!|0vector.splice
= 19-22 readonly nounwind willreturn
vector vector lanes:0:i1 i32|0vp.llrint 1lrint
= 19-23
i1 p0 p0 p0|0coro.await.suspend.bool
void p0 p0 p0|0coro.await.suspend.handle 3void
= 19-23 nounwind
void p0 i64 i32 p0|0instrprof.mcdc.tvbitmap.update
void p0 i32! i64!|0hwasan.check.memaccess.fixedshadow 3shortgranules.fixedshadow
void p0 i64 i32 i32 p0|0instrprof.callsite
= 19-23 nounwind willreturn
void pointer pointer integer i1!|0memcpy.inline
void pointer same:0|0va_copy
void pointer|0va_end 0va_start
void pointer i8 integer i1!|0memset.inline
i1 metadata|0allow.runtime.check
i1 i8!|0allow.ubsan.check
float same:0 metadata metadata|0experimental.constrained.acos 2asin 2atan 2cosh 2sinh 2tan 2tanh
void vector integer lanes:0:i1|0experimental.vector.histogram.add
i64|0readsteadycounter
= 19-23 readonly nounwind
i32 pointer|0eh.typeid.for
= 19-23 readonly nounwind willreturn
float same:0|0acos 0asin 0atan 0cosh 0sinh 0tan 0tanh
vector same:0 lanes:0:i1 same:0|0experimental.vector.compress
integer integer same:1|0scmp 0ucmp
part:0:2,part:0:2 vector|0vector.deinterleave2
vector part:0:2 part:0:2|0vector.interleave2
vector same:0|0vector.reverse
integer vector i1! lanes:1:i1 i32|0vp.cttz.elts
element:0 element:0 vector lanes:0:i1 i32|0vp.reduce.fmaximum 2fminimum
vector same:0 same:0 lanes:0:i1 i32|0vp.sadd.sat 1ssub.sat 1uadd.sat 1usub.sat
= 20-20
void pointer integer integer i1!|0experimental.memset.pattern
= 20-23
void i64! i32! p0 i32! ...|0experimental.patchpoint.void
any i64! i32! p0 i32! ...|0experimental.patchpoint
= 20-23 nounwind
p0 token p0 i32|0coro.begin.custom.abi
= 20-23 nounwind willreturn
float same:0 same:0 metadata metadata|0experimental.constrained.atan2
void ...|0fake.use
= 20-23 readonly nounwind willreturn
float same:0 same:0|0atan2 0maximumnum 0minimumnum
element:0 vector lanes:0:i1 element:0|0experimental.vector.extract.last.active
lanes:0:i1 vector vector lanes:0:i1|0experimental.vector.match
same:0,same:0 float|0sincos
vector|0stepvector
= 20-23 willreturn
void i64! i32! ...|0experimental.stackmap
= 21-23 nounwind
p0 p0|0objc.claimAutoreleasedReturnValue
= 21-23 nounwind willreturn
void pointer any integer i1!|0experimental.memset.pattern
void vector integer lanes:0:i1|0experimental.vector.histogram.uadd.sat 3umax 3umin
= 21-23 readonly nounwind willreturn
pointer|0thread.pointer
same:0,same:0 float|0modf 0sincospi
part:0:3,part:0:3,part:0:3 vector|0vector.deinterleave3
part:0:4,part:0:4,part:0:4,part:0:4 vector|0vector.deinterleave4
part:0:5,part:0:5,part:0:5,part:0:5,part:0:5 vector|0vector.deinterleave5
part:0:6,part:0:6,part:0:6,part:0:6,part:0:6,part:0:6 vector|0vector.deinterleave6
part:0:7,part:0:7,part:0:7,part:0:7,part:0:7,part:0:7,part:0:7 vector|0vector.deinterleave7
part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8,part:0:8 vector|0vector.deinterleave8
vector part:0:3 part:0:3 part:0:3|0vector.interleave3
vector part:0:4 part:0:4 part:0:4 part:0:4|0vector.interleave4
vector part:0:5 part:0:5 part:0:5 part:0:5 part:0:5|0vector.interleave5
vector part:0:6 part:0:6 part:0:6 part:0:6 part:0:6 part:0:6|0vector.interleave6
vector part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7 part:0:7|0vector.interleave7
vector part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8 part:0:8|0vector.interleave8
= 22-22 readonly nounwind willreturn
vector p0 p0 i64!|0loop.dependence.raw.mask 2war.mask
vector same:0 same:0 i32!|0vector.splice.left 2right
= 22-23 nounwind
void p0 i1 token|0coro.end
void p0 i1 ...|0coro.end.async
= 22-23 nounwind willreturn
p0 token i32!|0call.preallocated.arg
token i32!|0call.preallocated.setup
void pointer|0lifetime.end 1start
void vector pointers:0 lanes:0:i1|0masked.scatter
void vector pointer lanes:0:i1|0masked.store
i1|0allow.sanitize.address 2hwaddress 2memory 2thread
void metadata|0reloc.none
pointer|0stackaddress
= 22-23 readonly nounwind
i1|0coro.is_in_ramp
= 22-23 readonly nounwind willreturn
vector pointers:0 lanes:0:i1 same:0|0masked.gather
vector pointer lanes:0:i1 same:0|0masked.load
integer metadata|0alloc.token.id
integer same:0 same:0|0clmul
pointer same:0 i64 i1!|0protected.field.ptr
same:0 vector vector|0vector.partial.reduce.add
same:0 float float|0vector.partial.reduce.fadd
vector,i32 pointer lanes:0:i1 i32|0vp.load.ff
= 23-23
void pointer same:0|0clear_cache
integer.scalar float.scalar metadata metadata|0experimental.constrained.llrint 2lrint
integer.scalar float.scalar metadata|0experimental.constrained.llround 2lround
pointer same:0|0experimental.gc.get.pointer.base
integer.vector integer.scalar same:1|0get.active.lane.mask
void vector pointer lanes:0:i1|0masked.compressstore
vector pointer lanes:0:i1 same:0|0masked.expandload
void pointer i32!0:2 i32!0:4 i32!0:2|0prefetch
pointer i32!|0returnaddress
element:0 integer.vector|0vector.reduce.add 2and 2mul 2or 2smax 2smin 2umax 2umin 2xor
element:0 element:0 float.vector|0vector.reduce.fadd 2fmul
element:0 float.vector|0vector.reduce.fmax 2fmaximum 2fmin 2fminimum
float.vector float.vector lanes:0:i1 i32|0vp.fpext 1fptrunc
integer.vector float.vector lanes:0:i1 i32|0vp.fptosi 1fptoui 1llrint 1lrint
pointer.vector integer.vector lanes:0:i1 i32|0vp.inttoptr
integer.vector pointer.vector lanes:0:i1 i32|0vp.ptrtoint
integer.vector integer.vector lanes:0:i1 i32|0vp.sext 1trunc 1zext
float.vector integer.vector lanes:0:i1 i32|0vp.sitofp 1uitofp
vector integer same:1 same:1!|0loop.dependence.raw.mask 2war.mask
vector same:0 same:0 i32|0vector.splice.left 2right
void i1|0cond.loop
float integer metadata|0convert.from.arbitrary.fp
integer float metadata metadata i1|0convert.to.arbitrary.fp
void p0|0coro.dead
void|0looptrap
integer.vector same:0 same:0 lanes:0:i1|0masked.sdiv 1srem 1udiv 1urem
integer same:0 same:0|0pdep 0pext
i64 i64 i32! i64 i64 i32! i64|0ptrauth.auth.with.pc.and.resign
i64 i64 i32! i64 i32! i64 i64!|0ptrauth.resign.load.relative
pointer|0structured.alloca
pointer same:0 ...|0structured.gep
void metadata integer|0write_volatile_register`,
  aarch64: () => `= 14-15
p0 p0 i64|0aarch64.addg 1irg
i64 p0 i64|0aarch64.gmi
p0 i64|0aarch64.irg.sp
i64,i64,i64,i64,i64,i64,i64,i64 p0|0aarch64.ld64b
i64,i64 p0|0aarch64.ldaxp 1ldxp
p0 p0 p0|0aarch64.ldg
p0 p0 i8 i64|0aarch64.mops.memset.tag
integer integer|0aarch64.neon.scalar.sqxtn 3sqxtun 3uqxtn
void p0 i64|0aarch64.settag 2zero
void p0 i64 i64 i64 i64 i64 i64 i64 i64|0aarch64.st64b
i64 p0 i64 i64 i64 i64 i64 i64 i64 i64|0aarch64.st64bv 1st64bv0
void p0 p0|0aarch64.stg
void p0 i64 i64|0aarch64.stgp
i32 i64 i64 p0|0aarch64.stlxp 1stxp
i64 p0 p0|0aarch64.subp
nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i64!|0aarch64.sve.bfdot.lane 2bfmlalb.lane 2bfmlalt.lane
vector vector _|0aarch64.sve.ld2 2ld3 2ld4
void vector p0 i32!|0aarch64.sve.prf
void lanes:0:i1 p0 vector i32!|0aarch64.sve.prfb.gather.index 4sxtw.index 4uxtw.index 2prfd.gather.index 4sxtw.index 4uxtw.index 2prfh.gather.index 4sxtw.index 4uxtw.index 2prfw.gather.index 4sxtw.index 4uxtw.index
vector vector same:1|0aarch64.sve.tuple.create2
vector vector same:1 same:1|0aarch64.sve.tuple.create3
vector vector same:1 same:1 same:1|0aarch64.sve.tuple.create4
vector vector i32!|0aarch64.sve.tuple.get
vector same:0 i32! vector|0aarch64.sve.tuple.set
pointer same:0 p0 i64!|0aarch64.tagp
= 14-16
vector nxv16i1|0aarch64.sve.convert.from.svbool
nxv16i1 vector|0aarch64.sve.convert.to.svbool
vector lanes:0:i1 _|0aarch64.sve.ld1 2ld1ro 2ld1rq 2ldff1 2ldnf1 2ldnt1
vector lanes:0:i1 _ lanes:0:i64|0aarch64.sve.ld1.gather 4index 2ldff1.gather 4index 2ldnt1.gather 4index
vector lanes:0:i1 _ lanes:0:i32|0aarch64.sve.ld1.gather.sxtw 5index 4uxtw 5index 2ldff1.gather.sxtw 5index 4uxtw 5index 2ldnt1.gather.uxtw
vector,same:0 lanes:0:i1 _|0aarch64.sve.ld2.sret
vector,same:0,same:0 lanes:0:i1 _|0aarch64.sve.ld3.sret
vector,same:0,same:0,same:0 lanes:0:i1 _|0aarch64.sve.ld4.sret
void vector lanes:0:i1 _|0aarch64.sve.st1 2stnt1
void vector lanes:0:i1 _ lanes:0:i64|0aarch64.sve.st1.scatter 4index 2stnt1.scatter 4index
void vector lanes:0:i1 _ lanes:0:i32|0aarch64.sve.st1.scatter.sxtw 5index 4uxtw 5index 2stnt1.scatter.uxtw
void vector same:0 lanes:0:i1 _|0aarch64.sve.st2
void vector same:0 same:0 lanes:0:i1 _|0aarch64.sve.st3
void vector same:0 same:0 same:0 lanes:0:i1 _|0aarch64.sve.st4
= 14-19
bf16 f32|0aarch64.neon.bfcvt
v8bf16 v4f32|0aarch64.neon.bfcvtn
v8bf16 v8bf16 v4f32|0aarch64.neon.bfcvtn2
nxv8bf16 nxv8bf16 nxv8i1 nxv4f32|0aarch64.sve.fcvt.bf16f32 2fcvtnt.bf16f32
= 14-21
integer wide:0 i32|0aarch64.neon.rshrn 2sqrshrn 2sqrshrun 2sqshrn 2sqshrun 2uqrshrn 2uqshrn
integer float i32|0aarch64.neon.vcvtfp2fxs 2vcvtfp2fxu
float integer i32|0aarch64.neon.vcvtfxs2fp 2vcvtfxu2fp
vector same:0 same:0 i32|0aarch64.neon.vsli 2vsri
vector same:0 same:0 same:0|0aarch64.sve.fmmla
vector same:0|0aarch64.sve.rev
void i64!|0aarch64.tcancel
void|0aarch64.tcommit
i64|0aarch64.tstart 1ttest
= 14-22 readonly nounwind willreturn
v4i16 v4f32|0aarch64.neon.vcvtfp2hf
v4f32 v4i16|0aarch64.neon.vcvthf2fp
nxv4f32 nxv4f32 nxv8bf16 nxv8bf16|0aarch64.sve.bfmmla
= 14-23 nounwind
void|0aarch64.clrex
= 14-23 nounwind willreturn
void i32|0aarch64.dmb 1dsb 1hint 1isb
i64|0aarch64.get.fpcr
i64 pointer|0aarch64.ldaxr 1ldxr
void vector same:0 pointer|0aarch64.neon.st1x2 2st2
void vector same:0 same:0 pointer|0aarch64.neon.st1x3 2st3
void vector same:0 same:0 same:0 pointer|0aarch64.neon.st1x4 2st4
void vector same:0 i64 pointer|0aarch64.neon.st2lane
void vector same:0 same:0 i64 pointer|0aarch64.neon.st3lane
void vector same:0 same:0 same:0 i64 pointer|0aarch64.neon.st4lane
i64,i1|0aarch64.rndr 1rndrrs
void i64|0aarch64.set.fpcr
i64 i32 i64|0aarch64.space
i32 i64 pointer|0aarch64.stlxr 1stxr
vector lanes:0:i1 vector i64|0aarch64.sve.ldff1.gather.scalar.offset
void lanes:0:i1 vector i64 i32!|0aarch64.sve.prfb.gather.scalar.offset 2prfd.gather.scalar.offset 2prfh.gather.scalar.offset 2prfw.gather.scalar.offset
void|0aarch64.sve.setffr
void vector lanes:0:i1 vector i64|0aarch64.sve.st1.scatter.scalar.offset 2stnt1.scatter.scalar.offset
void nxv16i1|0aarch64.sve.wrffr
= 14-23 readonly nounwind
v4i32 v4i32 v4i32 v4i32|0aarch64.crypto.sm3partw1 2sm3partw2 2sm3ss1
v4i32 v4i32 v4i32 v4i32 i64!|0aarch64.crypto.sm3tt1a 2sm3tt1b 2sm3tt2a 2sm3tt2b
v4i32 v4i32 v4i32|0aarch64.crypto.sm4e 2sm4ekey
= 14-23 readonly nounwind willreturn
i32 i32|0aarch64.cls 1crypto.sha1h
i32 i64|0aarch64.cls64
i32 i32 i32|0aarch64.crc32b 1crc32cb 1crc32ch 1crc32cw 1crc32h 1crc32w
i32 i32 i64|0aarch64.crc32cx 1crc32x
v16i8 v16i8 v16i8|0aarch64.crypto.aesd 2aese
v16i8 v16i8|0aarch64.crypto.aesimc 2aesmc
vector same:0 same:0 same:0|0aarch64.crypto.bcaxs 2bcaxu 2eor3s 2eor3u 1neon.vcmla.rot0 3rot180 3rot270 3rot90 1sve.adclb 2adclt 2bcax 2bsl 2bsl1n 2bsl2n 2eor3 2eorbt 2eortb 2nbsl 2saba 2sbclb 2sbclt 2sqrdmlah 2sqrdmlsh 2uaba
v2i64 v2i64 v2i64|0aarch64.crypto.rax1 2sha512su0
v4i32 v4i32 i32 v4i32|0aarch64.crypto.sha1c 2sha1m 2sha1p
v4i32 v4i32 v4i32 v4i32|0aarch64.crypto.sha1su0 2sha256h 2sha256h2 2sha256su1
v4i32 v4i32 v4i32|0aarch64.crypto.sha1su1 2sha256su0
v2i64 v2i64 v2i64 v2i64|0aarch64.crypto.sha512h 2sha512h2 2sha512su1
v2i64 v2i64 v2i64 i64!|0aarch64.crypto.xar
i32 f64|0aarch64.fjcvtzs
float same:0|0aarch64.frint32x 1frint32z 1frint64x 1frint64z 1neon.frecpe 2frecpx 2frint32x 2frint32z 2frint64x 2frint64z 2frsqrte
any same:0|0aarch64.neon.abs
vector wide:0 wide:0|0aarch64.neon.addhn 2raddhn 2rsubhn 2subhn
vector same:0 same:0|0aarch64.neon.addp 2fabd 2faddp 2fmaxnmp 2fmaxp 2fminnmp 2fminp 2pmul 2sabd 2shadd 2shsub 2smax 2smaxp 2smin 2sminp 2srhadd 2uabd 2uhadd 2uhsub 2umax 2umaxp 2umin 2uminp 2urhadd 2vcadd.rot270 3rot90 1sve.adrb 2adrd 2adrh 2adrw 2bdep.x 2bext.x 2bgrp.x 2frecps.x 2frsqrts.x 2histseg 2pmul 2pmullb.pair 2pmullt.pair 2sqadd.x 2sqdmulh 2sqrdmulh 2sqsub.x 2trn1 2trn1q 2trn2 2trn2q 2uqadd.x 2uqsub.x 2uzp1 2uzp1q 2uzp2 2uzp2q 2zip1 2zip1q 2zip2 2zip2q
vector same:0 vector same:1|0aarch64.neon.bfdot 2fmlal 2fmlal2 2fmlsl 2fmlsl2 2sdot 2smmla 2udot 2ummla 2usdot 2usmmla
v4f32 v4f32 v8bf16 v8bf16|0aarch64.neon.bfmlalb 2bfmlalt 2bfmmla
vector same:0|0aarch64.neon.cls 2urecpe 2ursqrte 1sve.frecpe.x 2frsqrte.x
integer float same:1|0aarch64.neon.facge 2facgt
float vector|0aarch64.neon.faddv 2fmaxnmv 2fmaxv 2fminnmv 2fminv
integer float|0aarch64.neon.fcvtas 2fcvtau 2fcvtms 2fcvtmu 2fcvtns 2fcvtnu 2fcvtps 2fcvtpu 2fcvtzs 2fcvtzu
vector vector|0aarch64.neon.fcvtxn 2saddlp 2uaddlp
float same:0 same:0|0aarch64.neon.fmax 2fmaxnm 2fmin 2fminnm 2fmulx 2frecps 2frsqrts 1sisd.fabd
same:0,vector pointer|0aarch64.neon.ld1x2 2ld2 2ld2r
same:0,same:0,vector pointer|0aarch64.neon.ld1x3 2ld3 2ld3r
same:0,same:0,same:0,vector pointer|0aarch64.neon.ld1x4 2ld4 2ld4r
same:0,same:0 same:0 vector i64 pointer|0aarch64.neon.ld2lane
same:0,same:0,same:0 same:0 same:0 vector i64 pointer|0aarch64.neon.ld3lane
same:0,same:0,same:0,same:0 same:0 same:0 same:0 vector i64 pointer|0aarch64.neon.ld4lane
vector narrow:0 narrow:0|0aarch64.neon.pmull 2smull 2sqdmull 2umull
v16i8 i64 i64|0aarch64.neon.pmull64
integer vector|0aarch64.neon.saddlv 2saddv 2smaxv 2sminv 2uaddlv 2uaddv 2umaxv 2uminv
vector narrow:0|0aarch64.neon.shll
integer same:0|0aarch64.neon.sqabs 2sqneg
integer same:0 same:0|0aarch64.neon.sqadd 2sqdmulh 2sqrdmulh 2sqrshl 2sqshl 2sqshlu 2sqsub 2srshl 2sshl 2suqadd 2uqadd 2uqrshl 2uqshl 2uqsub 2urshl 2ushl 2usqadd 1sdiv 1udiv
integer same:0 integer i32|0aarch64.neon.sqdmulh.lane 3laneq 2sqrdmulh.lane 3laneq
i64 i32 i32|0aarch64.neon.sqdmulls.scalar
integer same:0 same:0 same:0|0aarch64.neon.sqrdmlah 2sqrdmlsh
integer wide:0|0aarch64.neon.sqxtn 2sqxtun 2uqxtn
vector narrow:0 i32|0aarch64.neon.sshll 2ushll
vector v16i8 same:0|0aarch64.neon.tbl1
vector v16i8 v16i8 same:0|0aarch64.neon.tbl2
vector v16i8 v16i8 v16i8 same:0|0aarch64.neon.tbl3
vector v16i8 v16i8 v16i8 v16i8 same:0|0aarch64.neon.tbl4
vector same:0 v16i8 same:0|0aarch64.neon.tbx1
vector same:0 v16i8 v16i8 same:0|0aarch64.neon.tbx2
vector same:0 v16i8 v16i8 v16i8 same:0|0aarch64.neon.tbx3
vector same:0 v16i8 v16i8 v16i8 v16i8 same:0|0aarch64.neon.tbx4
vector vector i64 same:0 i64|0aarch64.neon.vcopy.lane
f32 f64|0aarch64.sisd.fcvtxn
vector same:0 lanes:0:i1 same:0|0aarch64.sve.abs 2brka 2brkb 2cls 2clz 2cnot 2fabs 2fneg 2frecpx 2frinta 2frinti 2frintm 2frintn 2frintp 2frintx 2frintz 2fsqrt 2neg 2not 2rbit 2revb 2revh 2revw 2sqabs 2sqneg 2sxtb 2sxth 2sxtw 2urecpe 2ursqrte 2uxtb 2uxth 2uxtw
vector lanes:0:i1 same:0 same:0|0aarch64.sve.add 2addp 2and 3z 2asr 2bic 3z 2brkn.z 2brkpa.z 2brkpb.z 2clasta 2clastb 2eor 3z 2fabd 2fadd 2faddp 2fdiv 2fdivr 2fmax 2fmaxnm 2fmaxnmp 2fmaxp 2fmin 2fminnm 2fminnmp 2fminp 2fmul 2fmulx 2fsub 2fsubr 2histcnt 2lsl 2lsr 2mul 2nand.z 2nor.z 2orn.z 2orr 3z 2sabd 2sdiv 2sdivr 2sel 2shadd 2shsub 2shsubr 2smax 2smaxp 2smin 2sminp 2smulh 2splice 2sqadd 2sqrshl 2sqshl 2sqsub 2sqsubr 2srhadd 2srshl 2sub 2subr 2suqadd 2uabd 2udiv 2udivr 2uhadd 2uhsub 2uhsubr 2umax 2umaxp 2umin 2uminp 2umulh 2uqadd 2uqrshl 2uqshl 2uqsub 2uqsubr 2urhadd 2urshl 2usqadd
halves:0 vector same:0|0aarch64.sve.addhnb 2raddhnb 2rsubhnb 2subhnb
halves:0 halves:0 vector same:0|0aarch64.sve.addhnt 2raddhnt 2rsubhnt 2subhnt
nxv16i8 nxv16i8 nxv16i8|0aarch64.sve.aesd 2aese
nxv16i8 nxv16i8|0aarch64.sve.aesimc 2aesmc
element:0 lanes:0:i1 vector|0aarch64.sve.andv 2eorv 2faddv 2fmaxnmv 2fmaxv 2fminnmv 2fminv 2lasta 2lastb 2orv 2smaxv 2sminv 2umaxv 2uminv
vector lanes:0:i1 same:0 nxv2i64|0aarch64.sve.asr.wide 2lsl.wide 2lsr.wide
vector lanes:0:i1 same:0 i32!|0aarch64.sve.asrd 2sqshlu 2srshr 2urshr
nxv4f32 nxv4f32 nxv8bf16 nxv8bf16|0aarch64.sve.bfdot 2bfmlalb 2bfmlalt
vector lanes:0:i1 same:0|0aarch64.sve.brka.z 2brkb.z 2compact 2pfirst 2pnext
vector same:0 same:0 i32!|0aarch64.sve.cadd.x 2ext 2fmul.lane 2ftmad.x 2mul.lane 2sli 2sqcadd.x 2sqdmulh.lane 2sqrdmulh.lane 2sri 2srsra 2ssra 2ursra 2usra 2xar
vector same:0 quarters:0 quarters:0 i32!|0aarch64.sve.cdot 2sdot.lane 2sudot.lane 2udot.lane 2usdot.lane
vector same:0 quarters:0 quarters:0 i32! i32!|0aarch64.sve.cdot.lane
element:0 lanes:0:i1 element:0 vector|0aarch64.sve.clasta.n 2clastb.n 2fadda
vector same:0 same:0 same:0 i32! i32!|0aarch64.sve.cmla.lane.x 2fcmla.lane 2sqrdcmlah.lane.x
vector same:0 same:0 same:0 i32!|0aarch64.sve.cmla.x 2fmla.lane 2fmls.lane 2mla.lane 2mls.lane 2sqrdcmlah.x 2sqrdmlah.lane 2sqrdmlsh.lane
lanes:0:i1 lanes:0:i1 vector same:0|0aarch64.sve.cmpeq 2cmpge 2cmpgt 2cmphi 2cmphs 2cmpne 2facge 2facgt 2fcmpeq 2fcmpge 2fcmpgt 2fcmpne 2fcmpuo 2match 2nmatch
lanes:0:i1 lanes:0:i1 vector nxv2i64|0aarch64.sve.cmpeq.wide 2cmpge.wide 2cmpgt.wide 2cmphi.wide 2cmphs.wide 2cmple.wide 2cmplo.wide 2cmpls.wide 2cmplt.wide 2cmpne.wide
bits:0 bits:0 lanes:0:i1 vector|0aarch64.sve.cnt 2flogb
i64 i32!|0aarch64.sve.cntb 2cntd 2cnth 2cntw
i64 vector same:0|0aarch64.sve.cntp
vector same:0 lanes:0:i1 element:0|0aarch64.sve.dup
vector element:0|0aarch64.sve.dup.x
vector same:0 i64|0aarch64.sve.dupq.lane
vector lanes:0:i1 same:0 same:0 i32!|0aarch64.sve.fcadd
vector lanes:0:i1 same:0 same:0 same:0 i32!|0aarch64.sve.fcmla
vector same:0 lanes:0:i1 vector|0aarch64.sve.fcvt 2scvtf 2ucvtf
nxv8f16 nxv8f16 nxv4i1 nxv4f32|0aarch64.sve.fcvt.f16f32 2fcvtnt.f16f32
nxv8f16 nxv8f16 nxv2i1 nxv2f64|0aarch64.sve.fcvt.f16f64
nxv4f32 nxv4f32 nxv4i1 nxv8f16|0aarch64.sve.fcvt.f32f16 2fcvtlt.f32f16
nxv4f32 nxv4f32 nxv2i1 nxv2f64|0aarch64.sve.fcvt.f32f64 2fcvtnt.f32f64 2fcvtx.f32f64 2fcvtxnt.f32f64
nxv2f64 nxv2f64 nxv2i1 nxv8f16|0aarch64.sve.fcvt.f64f16
nxv2f64 nxv2f64 nxv2i1 nxv4f32|0aarch64.sve.fcvt.f64f32 2fcvtlt.f64f32
vector bits:0 lanes:0:i1 vector|0aarch64.sve.fcvtzs 2fcvtzu
nxv4i32 nxv4i32 nxv4i1 nxv8f16|0aarch64.sve.fcvtzs.i32f16 2fcvtzu.i32f16
nxv4i32 nxv4i32 nxv2i1 nxv2f64|0aarch64.sve.fcvtzs.i32f64 2fcvtzu.i32f64
nxv2i64 nxv2i64 nxv2i1 nxv8f16|0aarch64.sve.fcvtzs.i64f16 2fcvtzu.i64f16
nxv2i64 nxv2i64 nxv2i1 nxv4f32|0aarch64.sve.fcvtzs.i64f32 2fcvtzu.i64f32
vector bits:0|0aarch64.sve.fexpa.x
vector lanes:0:i1 same:0 same:0 same:0|0aarch64.sve.fmad 2fmla 2fmls 2fmsb 2fnmad 2fnmla 2fnmls 2fnmsb 2mad 2mla 2mls 2msb
vector same:0 halves:0 halves:0|0aarch64.sve.fmlalb 2fmlalt 2fmlslb 2fmlslt 2sabalb 2sabalt 2smlalb 2smlalt 2smlslb 2smlslt 2sqdmlalb 2sqdmlalbt 2sqdmlalt 2sqdmlslb 2sqdmlslbt 2sqdmlslt 2uabalb 2uabalt 2umlalb 2umlalt 2umlslb 2umlslt
vector same:0 halves:0 halves:0 i32!|0aarch64.sve.fmlalb.lane 2fmlalt.lane 2fmlslb.lane 2fmlslt.lane 2smlalb.lane 2smlalt.lane 2smlslb.lane 2smlslt.lane 2sqdmlalb.lane 2sqdmlalt.lane 2sqdmlslb.lane 2sqdmlslt.lane 2umlalb.lane 2umlalt.lane 2umlslb.lane 2umlslt.lane
vector lanes:0:i1 same:0 bits:0|0aarch64.sve.fscale
vector same:0 bits:0|0aarch64.sve.ftsmul.x 2ftssel.x 2tbl
vector element:0 element:0|0aarch64.sve.index
vector same:0 element:0|0aarch64.sve.insr
vector lanes:0:i1 vector i64|0aarch64.sve.ld1.gather.scalar.offset 2ldnt1.gather.scalar.offset
i1 vector same:0|0aarch64.sve.ptest.any 3first 3last
vector i32!|0aarch64.sve.ptrue
part:0:2 vector|0aarch64.sve.punpkhi 2punpklo
nxv2i64 nxv2i64 nxv2i64|0aarch64.sve.rax1
nxv16i1|0aarch64.sve.rdffr
nxv16i1 nxv16i1|0aarch64.sve.rdffr.z
halves:0 vector i32!|0aarch64.sve.rshrnb 2shrnb 2sqrshrnb 2sqrshrunb 2sqshrnb 2sqshrunb 2uqrshrnb 2uqshrnb
halves:0 halves:0 vector i32!|0aarch64.sve.rshrnt 2shrnt 2sqrshrnt 2sqrshrunt 2sqshrnt 2sqshrunt 2uqrshrnt 2uqshrnt
vector halves:0 halves:0|0aarch64.sve.sabdlb 2sabdlt 2saddlb 2saddlbt 2saddlt 2smullb 2smullt 2sqdmullb 2sqdmullt 2ssublb 2ssublbt 2ssublt 2ssubltb 2uabdlb 2uabdlt 2uaddlb 2uaddlt 2umullb 2umullt 2usublb 2usublt
vector lanes:0:i1 same:0 halves:0|0aarch64.sve.sadalp 2uadalp
i64 lanes:0:i1 vector|0aarch64.sve.saddv 2uaddv
vector same:0 halves:0|0aarch64.sve.saddwb 2saddwt 2ssubwb 2ssubwt 2uaddwb 2uaddwt 2usubwb 2usubwt
nxv8f16 nxv8f16 nxv4i1 nxv4i32|0aarch64.sve.scvtf.f16i32 2ucvtf.f16i32
nxv8f16 nxv8f16 nxv2i1 nxv2i64|0aarch64.sve.scvtf.f16i64 2ucvtf.f16i64
nxv4f32 nxv4f32 nxv2i1 nxv2i64|0aarch64.sve.scvtf.f32i64 2ucvtf.f32i64
nxv2f64 nxv2f64 nxv2i1 nxv4i32|0aarch64.sve.scvtf.f64i32 2ucvtf.f64i32
vector same:0 quarters:0 quarters:0|0aarch64.sve.sdot 2smmla 2udot 2ummla 2usdot 2usmmla
nxv4i32 nxv4i32 nxv4i32|0aarch64.sve.sm4e 2sm4ekey
vector halves:0 halves:0 i32!|0aarch64.sve.smullb.lane 2smullt.lane 2sqdmullb.lane 2sqdmullt.lane 2umullb.lane 2umullt.lane
i32 i32 i32! i32!|0aarch64.sve.sqdecb.n32 2sqdecd.n32 2sqdech.n32 2sqdecw.n32 2sqincb.n32 2sqincd.n32 2sqinch.n32 2sqincw.n32 2uqdecb.n32 2uqdecd.n32 2uqdech.n32 2uqdecw.n32 2uqincb.n32 2uqincd.n32 2uqinch.n32 2uqincw.n32
i64 i64 i32! i32!|0aarch64.sve.sqdecb.n64 2sqdecd.n64 2sqdech.n64 2sqdecw.n64 2sqincb.n64 2sqincd.n64 2sqinch.n64 2sqincw.n64 2uqdecb.n64 2uqdecd.n64 2uqdech.n64 2uqdecw.n64 2uqincb.n64 2uqincd.n64 2uqinch.n64 2uqincw.n64
vector same:0 i32! i32!|0aarch64.sve.sqdecd 2sqdech 2sqdecw 2sqincd 2sqinch 2sqincw 2uqdecd 2uqdech 2uqdecw 2uqincd 2uqinch 2uqincw
vector same:0 lanes:0:i1|0aarch64.sve.sqdecp 2sqincp 2uqdecp 2uqincp
i32 i32 vector|0aarch64.sve.sqdecp.n32 2sqincp.n32 2uqdecp.n32 2uqincp.n32
i64 i64 vector|0aarch64.sve.sqdecp.n64 2sqincp.n64 2uqdecp.n64 2uqincp.n64
halves:0 vector|0aarch64.sve.sqxtnb 2sqxtunb 2uqxtnb
halves:0 halves:0 vector|0aarch64.sve.sqxtnt 2sqxtunt 2uqxtnt
vector halves:0 i32!|0aarch64.sve.sshllb 2sshllt 2ushllb 2ushllt
vector halves:0|0aarch64.sve.sunpkhi 2sunpklo 2uunpkhi 2uunpklo
vector same:0 same:0 bits:0|0aarch64.sve.tbl2 2tbx
vector integer same:1|0aarch64.sve.whilege 2whilegt 2whilehi 2whilehs 2whilele 2whilelo 2whilels 2whilelt
vector pointer same:1|0aarch64.sve.whilerw.b 3d 3h 3s 2whilewr.b 3d 3h 3s
= 15-15
void i64 lanes:0:i1 lanes:0:i1 vector|0aarch64.sme.addha 2addva
i64|0aarch64.sme.get.pstatesm
void nxv16i1 p0 i64 i32|0aarch64.sme.ld1b.horiz 3vert 2st1b.horiz 3vert
void nxv2i1 p0 i64 i32|0aarch64.sme.ld1d.horiz 3vert 2st1d.horiz 3vert
void nxv8i1 p0 i64 i32|0aarch64.sme.ld1h.horiz 3vert 2st1h.horiz 3vert
void nxv1i1 p0 i64 i32|0aarch64.sme.ld1q.horiz 3vert 2st1q.horiz 3vert
void nxv4i1 p0 i64 i32|0aarch64.sme.ld1w.horiz 3vert 2st1w.horiz 3vert
void i32 p0|0aarch64.sme.ldr 2str
void i64 lanes:0:i1 lanes:0:i1 same:0 vector|0aarch64.sme.mopa 3wide 2mops 3wide 2smopa.wide 2smops.wide 2sumopa.wide 2sumops.wide 2umopa.wide 2umops.wide 2usmopa.wide 2usmops.wide
vector same:0 lanes:0:i1 i64 i32|0aarch64.sme.read.horiz 3vert 2readq.horiz 3vert
void i64 i32 lanes:0:i1 vector|0aarch64.sme.write.horiz 3vert 2writeq.horiz 3vert
void i64|0aarch64.sme.zero
= 15-16
vector lanes:0:i1 same:0 i32|0aarch64.sve.psel
= 15-21
i64|0aarch64.sme.cntsb 2cntsh 2cntsw
= 15-23 nounwind noreturn
void i32!|0aarch64.break
= 15-23 nounwind willreturn
i64|0aarch64.sme.get.tpidr2
void i64|0aarch64.sme.set.tpidr2
= 15-23 readonly nounwind willreturn
i64|0aarch64.sme.cntsd
vector same:0 lanes:0:i1 same:0|0aarch64.sve.revd
vector same:0 same:0 same:0|0aarch64.sve.sclamp 2uclamp
= 16-16
p0 i8 p0 i8 i64|0aarch64.addg 1irg
i64 p0 i8 i64|0aarch64.gmi
p0 i8 i64|0aarch64.irg.sp
i64,i64,i64,i64,i64,i64,i64,i64 p0 i8|0aarch64.ld64b
i64,i64 p0 i8|0aarch64.ldaxp 1ldxp
p0 i8 p0 i8 p0 i8|0aarch64.ldg
p0 i8 p0 i8 i8 i64|0aarch64.mops.memset.tag
void p0 i8 i64|0aarch64.settag 2zero
void p0 i8 i64 i64 i64 i64 i64 i64 i64 i64|0aarch64.st64b
i64 p0 i8 i64 i64 i64 i64 i64 i64 i64 i64|0aarch64.st64bv 1st64bv0
void p0 i8 p0 i8|0aarch64.stg
void p0 i8 i64 i64|0aarch64.stgp
i32 i64 i64 p0 i8|0aarch64.stlxp 1stxp
i64 p0 i8 p0 i8|0aarch64.subp
void vector p0 i8! i32|0aarch64.sve.prf
void lanes:0:i1 p0 i8 vector! i32|0aarch64.sve.prfb.gather.index 4sxtw.index 4uxtw.index 2prfd.gather.index 4sxtw.index 4uxtw.index 2prfh.gather.index 4sxtw.index 4uxtw.index 2prfw.gather.index 4sxtw.index 4uxtw.index
pointer same:0 p0 i8! i64|0aarch64.tagp
void nxv16i1 p0 i8! i32 i32|0aarch64.sme.ld1b.horiz 3vert 2st1b.horiz 3vert
void nxv2i1 p0 i8! i32 i32|0aarch64.sme.ld1d.horiz 3vert 2st1d.horiz 3vert
void nxv8i1 p0 i8! i32 i32|0aarch64.sme.ld1h.horiz 3vert 2st1h.horiz 3vert
void nxv1i1 p0 i8! i32 i32|0aarch64.sme.ld1q.horiz 3vert 2st1q.horiz 3vert
void nxv4i1 p0 i8! i32 i32|0aarch64.sme.ld1w.horiz 3vert 2st1w.horiz 3vert
void i32 p0 i8|0aarch64.sme.ldr 2str
void p0 i8! i32! i32! i32! i32|0aarch64.prefetch
= 16-17
vector,same:0 bits:0 bits:0|0aarch64.sve.fcvts.x2 2fcvtu.x2
vector,same:0,same:0,same:0 bits:0 bits:0 bits:0 bits:0|0aarch64.sve.fcvts.x4 2fcvtu.x4
bits:0,bits:0 vector same:0|0aarch64.sve.scvtf.x2 2ucvtf.x2
bits:0,bits:0,bits:0,bits:0 vector same:0 same:0 same:0|0aarch64.sve.scvtf.x4 2ucvtf.x4
= 16-23 nounwind willreturn
void i32! lanes:0:i1 lanes:0:i1 vector|0aarch64.sme.addha 2addva
void i32! lanes:0:i1 lanes:0:i1 same:0 vector|0aarch64.sme.mopa 3wide 2mops 3wide 2smopa.wide 2smops.wide 2sumopa.wide 2sumops.wide 2umopa.wide 2umops.wide 2usmopa.wide 2usmops.wide
void i32! i32 lanes:0:i1 vector|0aarch64.sme.write.horiz 3vert 2writeq.horiz 3vert
void i32!|0aarch64.sme.zero
void i32 vector same:0 same:0|0aarch64.sme.add.write.single.za.vg1x2 2fmla.single.vg1x2 2fmlal.single.vg2x2 2fmls.single.vg1x2 2fmlsl.single.vg2x2 2smlal.single.vg2x2 2smlsl.single.vg2x2 2sub.write.single.za.vg1x2 2umlal.single.vg2x2 2umlsl.single.vg2x2
void i32 vector same:0 same:0 same:0 same:0|0aarch64.sme.add.write.single.za.vg1x4 2fmla.single.vg1x4 2fmlal.single.vg2x4 2fmls.single.vg1x4 2fmlsl.single.vg2x4 2smlal.single.vg2x4 2smlsl.single.vg2x4 2sub.write.single.za.vg1x4 2umlal.single.vg2x4 2umlsl.single.vg2x4
void i32 vector same:0 same:0 same:0|0aarch64.sme.add.write.za.vg1x2 2fmla.vg1x2 2fmlal.vg2x2 2fmls.vg1x2 2fmlsl.vg2x2 2smlal.vg2x2 2smlsl.vg2x2 2sub.write.za.vg1x2 2umlal.vg2x2 2umlsl.vg2x2
void i32 vector same:0 same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sme.add.write.za.vg1x4 2fmla.vg1x4 2fmlal.vg2x4 2fmls.vg1x4 2fmlsl.vg2x4 2smlal.vg2x4 2smlsl.vg2x4 2sub.write.za.vg1x4 2umlal.vg2x4 2umlsl.vg2x4
void i32 vector same:0 same:0 i32!|0aarch64.sme.fmla.lane.vg1x2 2fmlal.lane.vg2x2 2fmls.lane.vg1x2 2fmlsl.lane.vg2x2 2fvdot.lane.za32.vg1x2 2smlal.lane.vg2x2 2smlsl.lane.vg2x2 2svdot.lane.za32.vg1x2 2umlal.lane.vg2x2 2umlsl.lane.vg2x2 2uvdot.lane.za32.vg1x2
void i32 vector same:0 same:0 same:0 same:0 i32!|0aarch64.sme.fmla.lane.vg1x4 2fmlal.lane.vg2x4 2fmls.lane.vg1x4 2fmlsl.lane.vg2x4 2smlal.lane.vg2x4 2smlsl.lane.vg2x4 2suvdot.lane.za32.vg1x4 2svdot.lane.za32.vg1x4 4za64.vg1x4 2umlal.lane.vg2x4 2umlsl.lane.vg2x4 2usvdot.lane.za32.vg1x4 2uvdot.lane.za32.vg1x4 4za64.vg1x4
void i32 vector same:0 i32!|0aarch64.sme.fmlal.lane.vg2x1 2fmlsl.lane.vg2x1 2smlal.lane.vg2x1 2smlsl.lane.vg2x1 2umlal.lane.vg2x1 2umlsl.lane.vg2x1
void i32 vector same:0|0aarch64.sme.fmlal.single.vg2x1 2fmlsl.single.vg2x1 2smlal.single.vg2x1 2smlsl.single.vg2x1 2umlal.single.vg2x1 2umlsl.single.vg2x1
void|0aarch64.sme.za.disable 3enable
= 16-23 readonly nounwind willreturn
any any|0aarch64.neon.scalar.sqxtn 3sqxtun 3uqxtn
vector same:0 lanes:0:i1 i32! i32|0aarch64.sme.read.horiz 3vert 2readq.horiz 3vert
vector lanes:0:i1 same:0 same:0|0aarch64.sve.add.u 2asr.u 2lsl.u 2lsr.u 2mul.u 2sabd.u 2sdiv.u 2smax.u 2smin.u 2smulh.u 2sub.u 2uabd.u 2udiv.u 2umax.u 2umin.u 2umulh.u
nxv8bf16 nxv4f32 nxv4f32|0aarch64.sve.bfcvt.x2 2bfcvtn.x2
nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i32!|0aarch64.sve.bfdot.lane.v2 2bfmlalb.lane.v2 2bfmlalt.lane.v2
vector same:0 same:0 same:0|0aarch64.sve.fclamp
halves:0 vector same:0|0aarch64.sve.fcvt.x2 2fcvtn.x2 2sqcvt.x2 2sqcvtn.x2 2sqcvtu.x2 2sqcvtun.x2 2uqcvt.x2 2uqcvtn.x2
nxv16i1 nxv16i1|0aarch64.sve.rev.b16 3b32 3b64
quarters:0 vector same:0 same:0 same:0|0aarch64.sve.sqcvt.x4 2sqcvtn.x4 2sqcvtu.x4 2sqcvtun.x4 2uqcvt.x4 2uqcvtn.x4
nxv16i1 nxv16i1 nxv16i1|0aarch64.sve.trn1.b16 3b32 3b64 2trn2.b16 3b32 3b64 2uzp1.b16 3b32 3b64 2uzp2.b16 3b32 3b64 2zip1.b16 3b32 3b64 2zip2.b16 3b32 3b64
vector,same:0 i64 i64|0aarch64.sve.whilege.x2 2whilegt.x2 2whilehi.x2 2whilehs.x2 2whilele.x2 2whilelo.x2 2whilels.x2 2whilelt.x2
= 17-17
void i32 p0|0aarch64.sme.ldr 2str
= 17-22 nounwind willreturn
vector lanes:0:i1 p0|0aarch64.sve.ldff1 2ldnf1
vector lanes:0:i1 p0 lanes:0:i64|0aarch64.sve.ldff1.gather 4index
vector lanes:0:i1 p0 lanes:0:i32|0aarch64.sve.ldff1.gather.sxtw 5index 4uxtw 5index
void vector p0 i32!|0aarch64.sve.prf
void lanes:0:i1 p0 vector i32!|0aarch64.sve.prfb.gather.index 4sxtw.index 4uxtw.index 2prfd.gather.index 4sxtw.index 4uxtw.index 2prfh.gather.index 4sxtw.index 4uxtw.index 2prfw.gather.index 4sxtw.index 4uxtw.index
void vector lanes:0:i1 p0|0aarch64.sve.st1 2stnt1
void vector lanes:0:i1 p0 lanes:0:i64|0aarch64.sve.st1.scatter 4index 2stnt1.scatter 4index
void vector lanes:0:i1 p0 lanes:0:i32|0aarch64.sve.st1.scatter.sxtw 5index 4uxtw 5index 2stnt1.scatter.uxtw
void vector same:0 lanes:0:i1 p0|0aarch64.sve.st2
void vector same:0 same:0 lanes:0:i1 p0|0aarch64.sve.st3
void vector same:0 same:0 same:0 lanes:0:i1 p0|0aarch64.sve.st4
void nxv16i1 p0 i32! i32|0aarch64.sme.ld1b.horiz 3vert 2st1b.horiz 3vert
void nxv2i1 p0 i32! i32|0aarch64.sme.ld1d.horiz 3vert 2st1d.horiz 3vert
void nxv8i1 p0 i32! i32|0aarch64.sme.ld1h.horiz 3vert 2st1h.horiz 3vert
void nxv1i1 p0 i32! i32|0aarch64.sme.ld1q.horiz 3vert 2st1q.horiz 3vert
void nxv4i1 p0 i32! i32|0aarch64.sme.ld1w.horiz 3vert 2st1w.horiz 3vert
void vector same:0 target("aarch64.svcount") p0|0aarch64.sve.st1.pn.x2 2stnt1.pn.x2
void vector same:0 same:0 same:0 target("aarch64.svcount") p0|0aarch64.sve.st1.pn.x4 2stnt1.pn.x4
= 17-22 readonly nounwind willreturn
vector lanes:0:i1 p0|0aarch64.sve.ld1 2ld1ro 2ld1rq 2ldnt1
vector lanes:0:i1 p0 lanes:0:i64|0aarch64.sve.ld1.gather 4index 2ldnt1.gather 4index
vector lanes:0:i1 p0 lanes:0:i32|0aarch64.sve.ld1.gather.sxtw 5index 4uxtw 5index 2ldnt1.gather.uxtw
vector,same:0 lanes:0:i1 p0|0aarch64.sve.ld2.sret
vector,same:0,same:0 lanes:0:i1 p0|0aarch64.sve.ld3.sret
vector,same:0,same:0,same:0 lanes:0:i1 p0|0aarch64.sve.ld4.sret
vector,same:0 target("aarch64.svcount") p0|0aarch64.sve.ld1.pn.x2 2ldnt1.pn.x2
vector,same:0,same:0,same:0 target("aarch64.svcount") p0|0aarch64.sve.ld1.pn.x4 2ldnt1.pn.x4
= 17-23 nounwind
i64,i64,i64,i64,i64,i64,i64,i64 p0|0aarch64.ld64b
void p0 i64 i64 i64 i64 i64 i64 i64 i64|0aarch64.st64b
i64 p0 i64 i64 i64 i64 i64 i64 i64 i64|0aarch64.st64bv 1st64bv0
= 17-23 nounwind willreturn
p0 p0 i64|0aarch64.irg
p0 i64|0aarch64.irg.sp
i64,i64 p0|0aarch64.ldaxp 1ldxp
p0 p0 i8 i64|0aarch64.mops.memset.tag
void p0 i64|0aarch64.settag 2zero
void p0 p0|0aarch64.stg
void p0 i64 i64|0aarch64.stgp
i32 i64 i64 p0|0aarch64.stlxp 1stxp
void p0 i32! i32! i32! i32!|0aarch64.prefetch
void i32 vector same:0|0aarch64.sme.add.za32.vg1x2 3za64.vg1x2 2smla.za32.single.vg4x1 3za64.single.vg4x1 2smls.za32.single.vg4x1 3za64.single.vg4x1 2sub.za32.vg1x2 3za64.vg1x2 2umla.za32.single.vg4x1 3za64.single.vg4x1 2umls.za32.single.vg4x1 3za64.single.vg4x1 2usmla.za32.single.vg4x1 2write.vg1x2
void i32 vector same:0 same:0 same:0|0aarch64.sme.add.za32.vg1x4 3za64.vg1x4 2fdot.za32.vg1x2 2sdot.za32.vg1x2 3za64.vg1x2 2smla.za32.vg4x2 3za64.vg4x2 2smls.za32.vg4x2 3za64.vg4x2 2sub.za32.vg1x4 3za64.vg1x4 2udot.za32.vg1x2 3za64.vg1x2 2umla.za32.vg4x2 3za64.vg4x2 2umls.za32.vg4x2 3za64.vg4x2 2usdot.za32.vg1x2 2usmla.za32.vg4x2 2write.vg1x4
void i32! lanes:0:i1 lanes:0:i1 same:0 vector|0aarch64.sme.bmopa.za32 2bmops.za32 2smopa.za32 2smops.za32 2umopa.za32 2umops.za32
void i32 vector same:0 same:0 i32!|0aarch64.sme.fdot.lane.za32.vg1x2 2sdot.lane.za32.vg1x2 4za64.vg1x2 2smla.za32.lane.vg4x2 3za64.lane.vg4x2 2smls.za32.lane.vg4x2 3za64.lane.vg4x2 2sudot.lane.za32.vg1x2 2sumla.za32.lane.vg4x2 2udot.lane.za32.vg1x2 4za64.vg1x2 2umla.za32.lane.vg4x2 3za64.lane.vg4x2 2umls.za32.lane.vg4x2 3za64.lane.vg4x2 2usdot.lane.za32.vg1x2 2usmla.za32.lane.vg4x2
void i32 vector same:0 same:0 same:0 same:0 i32!|0aarch64.sme.fdot.lane.za32.vg1x4 2sdot.lane.za32.vg1x4 4za64.vg1x4 2smla.za32.lane.vg4x4 3za64.lane.vg4x4 2smls.za32.lane.vg4x4 3za64.lane.vg4x4 2sudot.lane.za32.vg1x4 2sumla.za32.lane.vg4x4 2udot.lane.za32.vg1x4 4za64.vg1x4 2umla.za32.lane.vg4x4 3za64.lane.vg4x4 2umls.za32.lane.vg4x4 3za64.lane.vg4x4 2usdot.lane.za32.vg1x4 2usmla.za32.lane.vg4x4
void i32 vector same:0 same:0|0aarch64.sme.fdot.single.za32.vg1x2 2sdot.single.za32.vg1x2 4za64.vg1x2 2smla.za32.single.vg4x2 3za64.single.vg4x2 2smls.za32.single.vg4x2 3za64.single.vg4x2 2sudot.single.za32.vg1x2 2sumla.za32.single.vg4x2 2udot.single.za32.vg1x2 4za64.vg1x2 2umla.za32.single.vg4x2 3za64.single.vg4x2 2umls.za32.single.vg4x2 3za64.single.vg4x2 2usdot.single.za32.vg1x2 2usmla.za32.single.vg4x2
void i32 vector same:0 same:0 same:0 same:0|0aarch64.sme.fdot.single.za32.vg1x4 2sdot.single.za32.vg1x4 4za64.vg1x4 2smla.za32.single.vg4x4 3za64.single.vg4x4 2smls.za32.single.vg4x4 3za64.single.vg4x4 2sudot.single.za32.vg1x4 2sumla.za32.single.vg4x4 2udot.single.za32.vg1x4 4za64.vg1x4 2umla.za32.single.vg4x4 3za64.single.vg4x4 2umls.za32.single.vg4x4 3za64.single.vg4x4 2usdot.single.za32.vg1x4 2usmla.za32.single.vg4x4
void i32 vector same:0 same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sme.fdot.za32.vg1x4 2sdot.za32.vg1x4 3za64.vg1x4 2smla.za32.vg4x4 3za64.vg4x4 2smls.za32.vg4x4 3za64.vg4x4 2udot.za32.vg1x4 3za64.vg1x4 2umla.za32.vg4x4 3za64.vg4x4 2umls.za32.vg4x4 3za64.vg4x4 2usdot.za32.vg1x4 2usmla.za32.vg4x4
void i32 vector same:0 i32!|0aarch64.sme.smla.za32.lane.vg4x1 3za64.lane.vg4x1 2smls.za32.lane.vg4x1 3za64.lane.vg4x1 2sumla.za32.lane.vg4x1 2umla.za32.lane.vg4x1 3za64.lane.vg4x1 2umls.za32.lane.vg4x1 3za64.lane.vg4x1 2usmla.za32.lane.vg4x1
void i32! i32 vector same:0|0aarch64.sme.write.hor.vg2 3ver.vg2
void i32! i32 vector same:0 same:0 same:0|0aarch64.sme.write.hor.vg4 3ver.vg4
= 17-23 readonly nounwind willreturn
p0 p0 i64|0aarch64.addg
i64 p0 i64|0aarch64.gmi
p0 p0 p0|0aarch64.ldg
i64 p0 p0|0aarch64.subp
any nxv16i1|0aarch64.sve.convert.from.svbool
nxv16i1 any|0aarch64.sve.convert.to.svbool
pointer same:0 p0 i64!|0aarch64.tagp
nxv16i1 nxv16i1 vector i32|0aarch64.sve.psel
vector,same:0 i32 i32|0aarch64.sme.read.hor.vg2 3ver.vg2
vector,same:0,same:0,same:0 i32 i32|0aarch64.sme.read.hor.vg4 3ver.vg4
vector,same:0 i32|0aarch64.sme.read.vg1x2
vector,same:0,same:0,same:0 i32|0aarch64.sme.read.vg1x4
vector,same:0 same:0 same:0 same:0|0aarch64.sve.add.single.x2 2fmax.single.x2 2fmaxnm.single.x2 2fmin.single.x2 2fminnm.single.x2 2smax.single.x2 2smin.single.x2 2sqdmulh.single.vgx2 2srshl.single.x2 2umax.single.x2 2umin.single.x2 2urshl.single.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sve.add.single.x4 2fmax.single.x4 2fmaxnm.single.x4 2fmin.single.x4 2fminnm.single.x4 2smax.single.x4 2smin.single.x4 2sqdmulh.single.vgx4 2srshl.single.x4 2umax.single.x4 2umin.single.x4 2urshl.single.x4
vector lanes:0:i1 same:0 same:0|0aarch64.sve.and.u 2bic.u 2eor.u 2fabd.u 2fadd.u 2fdiv.u 2fmax.u 2fmaxnm.u 2fmin.u 2fminnm.u 2fmul.u 2fmulx.u 2fsub.u 2orr.u 2sqsub.u 2uqsub.u
i64 target("aarch64.svcount") i32!|0aarch64.sve.cntp.c16 3c32 3c64 3c8
vector,same:0 same:0 same:0 same:0 same:0|0aarch64.sve.fclamp.single.x2 2fmax.x2 2fmaxnm.x2 2fmin.x2 2fminnm.x2 2sclamp.single.x2 2smax.x2 2smin.x2 2sqdmulh.vgx2 2srshl.x2 2uclamp.single.x2 2umax.x2 2umin.x2 2urshl.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sve.fclamp.single.x4 2sclamp.single.x4 2uclamp.single.x4
vector same:0 halves:0 halves:0 i32!|0aarch64.sve.fdot.lane.x2 2sdot.lane.x2 2udot.lane.x2
vector same:0 halves:0 halves:0|0aarch64.sve.fdot.x2 2sdot.x2 2udot.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sve.fmax.x4 2fmaxnm.x4 2fmin.x4 2fminnm.x4 2smax.x4 2smin.x4 2sqdmulh.vgx4 2srshl.x4 2umax.x4 2umin.x4 2urshl.x4
vector lanes:0:i1 same:0 same:0 same:0|0aarch64.sve.fmla.u 2fmls.u 2fnmla.u 2fnmls.u 2mla.u 2mls.u
vector,same:0 same:0 same:0|0aarch64.sve.frinta.x2 2frintm.x2 2frintn.x2 2frintp.x2 2uzp.x2 2uzpq.x2 2zip.x2 2zipq.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0|0aarch64.sve.frinta.x4 2frintm.x4 2frintn.x4 2frintp.x4 2uzp.x4 2uzpq.x4 2zip.x4 2zipq.x4
vector target("aarch64.svcount") i32!|0aarch64.sve.pext
vector,same:0 target("aarch64.svcount") i32!|0aarch64.sve.pext.x2
target("aarch64.svcount")|0aarch64.sve.ptrue.c16 3c32 3c64 3c8
vector,same:0 target("aarch64.svcount") same:0 same:0 same:0 same:0|0aarch64.sve.sel.x2
vector,same:0,same:0,same:0 target("aarch64.svcount") same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sve.sel.x4
halves:0 vector same:0 i32!|0aarch64.sve.sqrshr.x2 2sqrshrn.x2 2sqrshru.x2 2sqrshrun.x2 2uqrshr.x2 2uqrshrn.x2
quarters:0 vector same:0 same:0 same:0 i32!|0aarch64.sve.sqrshr.x4 2sqrshrn.x4 2sqrshru.x4 2sqrshrun.x4 2uqrshr.x4 2uqrshrn.x4
vector,same:0 halves:0|0aarch64.sve.sunpk.x2 2uunpk.x2
vector,same:0,same:0,same:0 halves:0 halves:0|0aarch64.sve.sunpk.x4 2uunpk.x4
target("aarch64.svcount") i64 i64 i32!|0aarch64.sve.whilege.c16 3c32 3c64 3c8 2whilegt.c16 3c32 3c64 3c8 2whilehi.c16 3c32 3c64 3c8 2whilehs.c16 3c32 3c64 3c8 2whilele.c16 3c32 3c64 3c8 2whilelo.c16 3c32 3c64 3c8 2whilels.c16 3c32 3c64 3c8 2whilelt.c16 3c32 3c64 3c8
= 18-22 nounwind willreturn
void i32 p0 i32|0aarch64.sme.ldr 2str
void i32 p0|0aarch64.sme.ldr.zt 2str.zt
void vector nxv1i1 p0|0aarch64.sve.st1dq 2st1wq
void vector nxv1i1 p0 nxv2i64|0aarch64.sve.st1q.scatter.index 4vector.offset
void vector same:0 lanes:0:i1 p0|0aarch64.sve.st2q
void vector same:0 same:0 lanes:0:i1 p0|0aarch64.sve.st3q
void vector same:0 same:0 same:0 lanes:0:i1 p0|0aarch64.sve.st4q
= 18-22 readonly nounwind willreturn
vector nxv1i1 p0 nxv2i64|0aarch64.sve.ld1q.gather.index 4vector.offset
vector nxv1i1 p0|0aarch64.sve.ld1udq 2ld1uwq
vector,same:0 lanes:0:i1 p0|0aarch64.sve.ld2q.sret
vector,same:0,same:0 lanes:0:i1 p0|0aarch64.sve.ld3q.sret
vector,same:0,same:0,same:0 lanes:0:i1 p0|0aarch64.sve.ld4q.sret
= 18-23 nounwind willreturn
void i32!|0aarch64.sme.zero.zt
void vector nxv1i1 vector i64|0aarch64.sve.st1q.scatter.scalar.offset
= 18-23 readonly nounwind willreturn
vector,same:0 vector same:1|0aarch64.sve.fcvtzs.x2 2fcvtzu.x2 2scvtf.x2 2ucvtf.x2
vector,same:0,same:0,same:0 vector same:1 same:1 same:1|0aarch64.sve.fcvtzs.x4 2fcvtzu.x4 2scvtf.x4 2ucvtf.x4
lanes:0:i1 vector i32!|0aarch64.sve.pmov.to.pred.lane
lanes:0:i1 vector|0aarch64.sve.pmov.to.pred.lane.zero
vector same:0 lanes:0:i1 i32!|0aarch64.sve.pmov.to.vector.lane.merging
vector lanes:0:i1|0aarch64.sve.pmov.to.vector.lane.zeroing
vector i32! nxv16i8 i32!|0aarch64.sme.luti2.lane.zt 2luti4.lane.zt
vector,same:0 i32! nxv16i8 i32!|0aarch64.sme.luti2.lane.zt.x2 2luti4.lane.zt.x2
vector,same:0,same:0,same:0 i32! nxv16i8 i32!|0aarch64.sme.luti2.lane.zt.x4 2luti4.lane.zt.x4
vector lanes:1:i1 vector|0aarch64.sve.addqv 2andqv 2eorqv 2fmaxnmqv 2fmaxqv 2fminnmqv 2fminqv 2orqv 2smaxqv 2sminqv 2umaxqv 2uminqv
nxv4f32 nxv4f32 nxv8bf16 nxv8bf16|0aarch64.sve.bfmlslb 2bfmlslt
nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i32!|0aarch64.sve.bfmlslb.lane 2bfmlslt.lane
vector same:0 same:0 i32!|0aarch64.sve.extq
vector nxv1i1 vector i64|0aarch64.sve.ld1q.gather.scalar.offset
vector same:0 bits:0|0aarch64.sve.tblq
vector same:0 same:0 bits:0|0aarch64.sve.tbxq
vector same:0 same:0|0aarch64.sve.uzpq1 2uzpq2 2zipq1 2zipq2
= 19-23 nounwind noreturn
void i32!|0aarch64.hlt
= 19-23 nounwind willreturn
i64 i64|0aarch64.gcspopm
p0 p0|0aarch64.gcsss
i64|0aarch64.get.fpsr
void i64|0aarch64.set.fpsr
void i32 vector same:0|0aarch64.sme.add.za16.vg1x2 2sub.za16.vg1x2
void i32 vector same:0 same:0 same:0|0aarch64.sme.add.za16.vg1x4 2sub.za16.vg1x4
void i32! lanes:0:i1 lanes:0:i1 same:0 vector|0aarch64.sme.mopa.nonwide 2mops.nonwide
vector i32! i32|0aarch64.sme.readz.horiz 3q.horiz 4vert 3vert
vector,same:0 i32! i32|0aarch64.sme.readz.horiz.x2 3vert.x2
vector,same:0,same:0,same:0 i32! i32|0aarch64.sme.readz.horiz.x4 3vert.x4
vector,same:0 i32|0aarch64.sme.readz.x2
vector,same:0,same:0,same:0 i32|0aarch64.sme.readz.x4
void i32|0aarch64.sme.zero.za64.vg1x2 4vg1x4 4vg2x1 4vg2x2 4vg2x4 4vg4x1 4vg4x2 4vg4x4
= 19-23 readonly nounwind willreturn
i64 i64|0aarch64.chkfeat
vector,same:0 same:0 same:0 same:0 same:0|0aarch64.sve.bfclamp.single.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sve.bfclamp.single.x4
vector same:0 i32!|0aarch64.sve.dup.laneq
vector lanes:1:i1 vector|0aarch64.sve.faddqv
vector,same:0 halves:0|0aarch64.sve.fcvt.widen.x2 2fcvtl.widen.x2
= 20-21
void i32 nxv16i8 nxv16i8|0aarch64.sme.fp8.fmlal.single.za16.vg2x1 3fmlall.single.za32.vg4x1
= 20-23 nounwind willreturn
void i64|0aarch64.set.fpmr
void i32 nxv16i8 nxv16i8 nxv16i8 i32!|0aarch64.sme.fp8.fdot.lane.za16.vg1x2 5za32.vg1x2 3fmlal.lane.za16.vg2x2 3fmlall.lane.za32.vg4x2 3fvdot.lane.za16.vg1x2 3fvdotb.lane.za32.vg1x4 3fvdott.lane.za32.vg1x4
void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!|0aarch64.sme.fp8.fdot.lane.za16.vg1x4 5za32.vg1x4 3fmlal.lane.za16.vg2x4 3fmlall.lane.za32.vg4x4
void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8|0aarch64.sme.fp8.fdot.multi.za16.vg1x2 5za32.vg1x2 3fmlal.multi.za16.vg2x2 3fmlall.multi.za32.vg4x2
void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8|0aarch64.sme.fp8.fdot.multi.za16.vg1x4 5za32.vg1x4 3fmlal.multi.za16.vg2x4 3fmlall.multi.za32.vg4x4
void i32 nxv16i8 nxv16i8 nxv16i8|0aarch64.sme.fp8.fdot.single.za16.vg1x2 5za32.vg1x2 3fmlal.single.za16.vg2x2 3fmlall.single.za32.vg4x2
void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8|0aarch64.sme.fp8.fdot.single.za16.vg1x4 5za32.vg1x4 3fmlal.single.za16.vg2x4 3fmlall.single.za32.vg4x4
void i32 nxv16i8 nxv16i8 i32!|0aarch64.sme.fp8.fmlal.lane.za16.vg2x1 3fmlall.lane.za32.vg4x1
void i32! nxv16i1 nxv16i1 nxv16i8 nxv16i8|0aarch64.sme.fp8.fmopa.za16 4za32
void i32! vector i32!|0aarch64.sme.write.lane.zt
void i32! vector|0aarch64.sme.write.zt
= 20-23 readonly nounwind willreturn
vector same:0 same:0|0aarch64.neon.famax 2famin
vector vector|0aarch64.neon.fp8.cvtl1 3cvtl2
vector vector same:1|0aarch64.neon.fp8.fcvtn
vector same:0 vector same:1|0aarch64.neon.fp8.fcvtn2 3fdot2 3fdot4
vector same:0 vector v16i8 i32!|0aarch64.neon.fp8.fdot2.lane 3fdot4.lane
vector same:0 v16i8 v16i8|0aarch64.neon.fp8.fmlalb 3fmlallbb 3fmlallbt 3fmlalltb 3fmlalltt 3fmlalt
vector same:0 v16i8 v16i8 i32!|0aarch64.neon.fp8.fmlalb.lane 3fmlallbb.lane 3fmlallbt.lane 3fmlalltb.lane 3fmlalltt.lane 3fmlalt.lane
vector same:0 bits:0|0aarch64.neon.fp8.fscale
vector vector v8i8 i32!|0aarch64.neon.vluti2.lane
vector vector v16i8 i32!|0aarch64.neon.vluti2.laneq
vector same:0 v8i8 i32!|0aarch64.neon.vluti4q.lane
vector same:0 same:0 v8i8 i32!|0aarch64.neon.vluti4q.lane.x2
vector same:0 v16i8 i32!|0aarch64.neon.vluti4q.laneq
vector same:0 same:0 v16i8 i32!|0aarch64.neon.vluti4q.laneq.x2
vector,same:0 same:0 same:0 same:0 same:0|0aarch64.sme.famax.x2 2famin.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sme.famax.x4 2famin.x4
vector,same:0 same:0 same:0 bits:0|0aarch64.sme.fp8.scale.single.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0|0aarch64.sme.fp8.scale.single.x4
vector,same:0 same:0 same:0 bits:0 bits:0|0aarch64.sme.fp8.scale.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0 bits:0 bits:0 bits:0|0aarch64.sme.fp8.scale.x4
i1|0aarch64.sme.in.streaming.mode
vector,same:0,same:0,same:0 i32! nxv16i8 nxv16i8|0aarch64.sme.luti4.zt.x4
vector lanes:0:i1 same:0 same:0|0aarch64.sve.famax 3u 2famin 3u
nxv8bf16 nxv8bf16 nxv4i1 nxv4f32|0aarch64.sve.fcvt.bf16f32.v2 2fcvtnt.bf16f32.v2
nxv16i8 vector same:0|0aarch64.sve.fp8.cvt.x2 3cvtn 3cvtnb
nxv16i8 nxv4f32 nxv4f32 nxv4f32 nxv4f32|0aarch64.sve.fp8.cvt.x4 3cvtn.x4
vector nxv16i8|0aarch64.sve.fp8.cvt1 3cvt2 3cvtlt1 3cvtlt2
vector,same:0 nxv16i8|0aarch64.sve.fp8.cvt1.x2 3cvt2.x2 3cvtl1.x2 3cvtl2.x2
nxv16i8 nxv16i8 vector same:0|0aarch64.sve.fp8.cvtnt
vector same:0 nxv16i8 nxv16i8|0aarch64.sve.fp8.fdot 3fmlalb 3fmlallbb 3fmlallbt 3fmlalltb 3fmlalltt 3fmlalt
vector same:0 nxv16i8 nxv16i8 i32!|0aarch64.sve.fp8.fdot.lane 3fmlalb.lane 3fmlallbb.lane 3fmlallbt.lane 3fmlalltb.lane 3fmlalltt.lane 3fmlalt.lane
vector same:0 nxv16i8 i32!|0aarch64.sve.luti2.lane 2luti4.lane
vector same:0 same:0 nxv16i8 i32!|0aarch64.sve.luti4.lane.x2
= 21-23 nounwind willreturn
void i32! vector same:0|0aarch64.sme.fp8.fmop4a.za16.1x1 4za32.1x1 2mop4a.1x1 3wide.1x1 2mop4s.1x1 3wide.1x1 2smop4a.wide.1x1 3za64.wide.1x1 2smop4s.wide.1x1 3za64.wide.1x1 2sumop4a.wide.1x1 3za64.wide.1x1 2sumop4s.wide.1x1 3za64.wide.1x1 2umop4a.wide.1x1 3za64.wide.1x1 2umop4s.wide.1x1 3za64.wide.1x1 2usmop4a.wide.1x1 3za64.wide.1x1 2usmop4s.wide.1x1 3za64.wide.1x1
void i32! vector same:0 same:0|0aarch64.sme.fp8.fmop4a.za16.1x2 52x1 4za32.1x2 52x1 2mop4a.1x2 32x1 3wide.1x2 42x1 2mop4s.1x2 32x1 3wide.1x2 42x1 2smop4a.wide.1x2 42x1 3za64.wide.1x2 52x1 2smop4s.wide.1x2 42x1 3za64.wide.1x2 52x1 2sumop4a.wide.1x2 42x1 3za64.wide.1x2 52x1 2sumop4s.wide.1x2 42x1 3za64.wide.1x2 52x1 2umop4a.wide.1x2 42x1 3za64.wide.1x2 52x1 2umop4s.wide.1x2 42x1 3za64.wide.1x2 52x1 2usmop4a.wide.1x2 42x1 3za64.wide.1x2 52x1 2usmop4s.wide.1x2 42x1 3za64.wide.1x2 52x1
void i32! vector same:0 same:0 same:0|0aarch64.sme.fp8.fmop4a.za16.2x2 4za32.2x2 2mop4a.2x2 3wide.2x2 2mop4s.2x2 3wide.2x2 2smop4a.wide.2x2 3za64.wide.2x2 2smop4s.wide.2x2 3za64.wide.2x2 2sumop4a.wide.2x2 3za64.wide.2x2 2sumop4s.wide.2x2 3za64.wide.2x2 2umop4a.wide.2x2 3za64.wide.2x2 2umop4s.wide.2x2 3za64.wide.2x2 2usmop4a.wide.2x2 3za64.wide.2x2 2usmop4s.wide.2x2 3za64.wide.2x2
void i32! vector same:0 same:0 nxv16i8 i32!|0aarch64.sme.ftmopa.za16 3za32 2stmopa.za32 2sutmopa.za32 2ustmopa.za32 2utmopa.za32
= 22-23 nounwind willreturn
void p0 i32! i32! i64|0aarch64.range.prefetch
void i32 nxv16i8 nxv16i8|0aarch64.sme.fp8.fmlal.za16.vg2x1 3fmlall.za32.vg4x1
= 22-23 readonly nounwind willreturn
integer wide:0 i32!|0aarch64.neon.rshrn 2sqrshrn 2sqrshrun 2sqshrn 2sqshrun 2uqrshrn 2uqshrn
integer float i32!|0aarch64.neon.vcvtfp2fxs 2vcvtfp2fxu
float integer i32!|0aarch64.neon.vcvtfxs2fp 2vcvtfxu2fp
vector same:0 same:0 i32!|0aarch64.neon.vsli 2vsri
vector same:0 vector same:1|0aarch64.neon.fmmla 1sve.fmmla
nxv16i8,nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!|0aarch64.sve.aesd.lane.x2 2aesdimc.lane.x2 2aese.lane.x2 2aesemc.lane.x2
nxv16i8,nxv16i8,nxv16i8,nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!|0aarch64.sve.aesd.lane.x4 2aesdimc.lane.x4 2aese.lane.x4 2aesemc.lane.x4
vector lanes:0:i1 same:0|0aarch64.sve.expand
nxv8bf16 nxv8bf16 nxv4i1 nxv4f32|0aarch64.sve.fcvtnt.z.bf16f32
nxv8f16 nxv8f16 nxv4i1 nxv4f32|0aarch64.sve.fcvtnt.z.f16f32
nxv4f32 nxv4f32 nxv2i1 nxv2f64|0aarch64.sve.fcvtnt.z.f32f64 2fcvtxnt.z.f32f64
i64 vector same:0|0aarch64.sve.firstp 2lastp
vector,same:0 same:0 same:0 same:0|0aarch64.sve.fmul.single.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sve.fmul.single.x4
vector,same:0 same:0 same:0 same:0 same:0|0aarch64.sve.fmul.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0|0aarch64.sve.fmul.x4
vector same:0 nxv16i8 nxv16i8|0aarch64.sve.fp8.fmmla
vector same:0 lanes:0:i1 same:0|0aarch64.sve.frint32x 2frint32z 2frint64x 2frint64z
vector,same:0 same:0 same:0 bits:0|0aarch64.sve.fscale.single.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0|0aarch64.sve.fscale.single.x4
vector,same:0 same:0 same:0 bits:0 bits:0|0aarch64.sve.fscale.x2
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0 bits:0 bits:0 bits:0|0aarch64.sve.fscale.x4
nxv2i64,nxv2i64 nxv2i64 nxv2i64 nxv2i64 nxv2i64|0aarch64.sve.pmlal.pair.x2
nxv2i64,nxv2i64 nxv2i64 nxv2i64|0aarch64.sve.pmull.pair.x2
vector lanes:0:i1 same:0 same:0|0aarch64.sve.shsub.u 2sqrshl.u 2sqshl.u 2srshl.u 2uhsub.u 2uqrshl.u 2uqshl.u 2urshl.u
= 23-23
vector lanes:0:i1 pointer|0aarch64.sve.ld1 2ld1ro 2ld1rq 2ldff1 2ldnf1 2ldnt1
vector lanes:0:i1 pointer lanes:0:i64|0aarch64.sve.ld1.gather 4index 2ldff1.gather 4index 2ldnt1.gather 4index
vector lanes:0:i1 pointer lanes:0:i32|0aarch64.sve.ld1.gather.sxtw 5index 4uxtw 5index 2ldff1.gather.sxtw 5index 4uxtw 5index 2ldnt1.gather.uxtw
vector,same:0 lanes:0:i1 pointer|0aarch64.sve.ld2.sret 2ld2q.sret
vector,same:0,same:0 lanes:0:i1 pointer|0aarch64.sve.ld3.sret 2ld3q.sret
vector,same:0,same:0,same:0 lanes:0:i1 pointer|0aarch64.sve.ld4.sret 2ld4q.sret
void vector pointer i32!|0aarch64.sve.prf
void lanes:1:i1 pointer vector i32!|0aarch64.sve.prfb.gather.index 4sxtw.index 4uxtw.index 2prfd.gather.index 4sxtw.index 4uxtw.index 2prfh.gather.index 4sxtw.index 4uxtw.index 2prfw.gather.index 4sxtw.index 4uxtw.index
void vector lanes:0:i1 pointer|0aarch64.sve.st1 2stnt1
void vector lanes:0:i1 pointer lanes:0:i64|0aarch64.sve.st1.scatter 4index 2stnt1.scatter 4index
void vector lanes:0:i1 pointer lanes:0:i32|0aarch64.sve.st1.scatter.sxtw 5index 4uxtw 5index 2stnt1.scatter.uxtw
void vector same:0 lanes:0:i1 pointer|0aarch64.sve.st2 2st2q
void vector same:0 same:0 lanes:0:i1 pointer|0aarch64.sve.st3 2st3q
void vector same:0 same:0 same:0 lanes:0:i1 pointer|0aarch64.sve.st4 2st4q
void nxv16i1 pointer i32! i32|0aarch64.sme.ld1b.horiz 3vert 2st1b.horiz 3vert
void nxv2i1 pointer i32! i32|0aarch64.sme.ld1d.horiz 3vert 2st1d.horiz 3vert
void nxv8i1 pointer i32! i32|0aarch64.sme.ld1h.horiz 3vert 2st1h.horiz 3vert
void nxv1i1 pointer i32! i32|0aarch64.sme.ld1q.horiz 3vert 2st1q.horiz 3vert
void nxv4i1 pointer i32! i32|0aarch64.sme.ld1w.horiz 3vert 2st1w.horiz 3vert
void i32 pointer i32|0aarch64.sme.ldr 2str
vector,same:0 target("aarch64.svcount") pointer|0aarch64.sve.ld1.pn.x2 2ldnt1.pn.x2
vector,same:0,same:0,same:0 target("aarch64.svcount") pointer|0aarch64.sve.ld1.pn.x4 2ldnt1.pn.x4
void vector same:0 target("aarch64.svcount") pointer|0aarch64.sve.st1.pn.x2 2stnt1.pn.x2
void vector same:0 same:0 same:0 target("aarch64.svcount") pointer|0aarch64.sve.st1.pn.x4 2stnt1.pn.x4
void i32 pointer|0aarch64.sme.ldr.zt 2str.zt
vector nxv1i1 pointer nxv2i64|0aarch64.sve.ld1q.gather.index 4vector.offset
vector nxv1i1 pointer|0aarch64.sve.ld1udq 2ld1uwq
void vector nxv1i1 pointer|0aarch64.sve.st1dq 2st1wq
void vector nxv1i1 pointer nxv2i64|0aarch64.sve.st1q.scatter.index 4vector.offset
vector same:0 vector same:1|0aarch64.neon.fdot
void p0|0aarch64.prefetch.ir
void i32! nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!|0aarch64.sme.fp8.ftmopa.za16 4za32
vector,same:0,same:0,same:0 same:0 same:0 nxv16i8 nxv16i8 i32!|0aarch64.sme.luti6.lane.x4.x2
vector,same:0,same:0,same:0 same:0 same:0 nxv16i8 nxv16i8 nxv16i8 i32!|0aarch64.sme.luti6.lane.x4.x3
nxv16i8 i32! nxv16i8|0aarch64.sme.luti6.zt
nxv16i8,nxv16i8,nxv16i8,nxv16i8 i32! nxv16i8 nxv16i8 nxv16i8|0aarch64.sme.luti6.zt.x4
vector same:0 same:0|0aarch64.sve.addqp 2addsubp
integer float same:1|0aarch64.sve.fcvtzsn.x2 2fcvtzun.x2
nxv16i8 nxv16i8 nxv16i8 nxv16i8|0aarch64.sve.luti6
vector same:0 same:0 nxv16i8 i32!|0aarch64.sve.luti6.lane.x2
vector same:0 halves:0 halves:0|0aarch64.sve.sabal 2uabal
float integer|0aarch64.sve.scvtfb 2scvtft 2ucvtfb 2ucvtft
halves:0 vector same:0 i32!|0aarch64.sve.sqshrn.x2 2sqshrun.x2 2uqshrn.x2
vector lanes:0:i1 same:0 same:0|0aarch64.sve.subp
void i32! i32! i32! i32! i64|0aarch64.sys`,
  amdgcn: () => `= 14-15
p4|0amdgcn.dispatch.ptr 1implicit.buffer.ptr 1implicitarg.ptr 1kernarg.segment.ptr 1queue.ptr
any p3 same:0 i32! i32! i1!|0amdgcn.ds.fadd 2fmax 2fmin
i32 p2 i32 i32! i32! i1! i32! i1! i1!|0amdgcn.ds.ordered.add 3swap
i1 p0|0amdgcn.is.private 2shared
= 14-16
integer pointer same:0 i32! i32! i1!|0amdgcn.atomic.dec 2inc
= 14-17
float same:0 i32|0amdgcn.ldexp
i32 i32 i32|0amdgcn.mul.i24 2u24
integer same:0 same:0 i32! i32! i32! i1!|0amdgcn.update.dpp
= 14-18
integer same:0 v4i32 i32 i32 i1!|0amdgcn.buffer.atomic.add 3and 3csub 3or 3smax 3smin 3sub 3swap 3umax 3umin 3xor
i32 i32 i32 v4i32 i32 i32 i1!|0amdgcn.buffer.atomic.cmpswap
float same:0 v4i32 i32 i32 i1!|0amdgcn.buffer.atomic.fadd
any v4i32 i32 i32 i1! i1!|0amdgcn.buffer.load
float v4i32 i32 i32 i1! i1!|0amdgcn.buffer.load.format
void any v4i32 i32 i32 i1! i1!|0amdgcn.buffer.store
void float v4i32 i32 i32 i1! i1!|0amdgcn.buffer.store.format
i32 i32 i32 i32 i32 i1! i1!|0amdgcn.permlane16 1permlanex16
i32 i32|0amdgcn.readfirstlane
i32 i32 i32|0amdgcn.readlane
integer same:0 same:0|0amdgcn.set.inactive
any v4i32 i32 i32 i32 i32! i32! i32! i1! i1!|0amdgcn.tbuffer.load
void any v4i32 i32 i32 i32 i32! i32! i32! i1! i1!|0amdgcn.tbuffer.store
i32 i32 i32 i32|0amdgcn.writelane
= 14-19
float pointer float|0amdgcn.flat.atomic.fadd 3fmax 3fmin 1global.atomic.fadd 3fmax 3fmin
integer same:0 integer v8i32 i32! i32!|0amdgcn.image.atomic.add.1d 3and.1d 3dec.1d 3inc.1d 3or.1d 3smax.1d 3smin.1d 3sub.1d 3swap.1d 3umax.1d 3umin.1d 3xor.1d
integer same:0 integer same:1 v8i32 i32! i32!|0amdgcn.image.atomic.add.1darray 42d 3and.1darray 42d 3dec.1darray 42d 3inc.1darray 42d 3or.1darray 42d 3smax.1darray 42d 3smin.1darray 42d 3sub.1darray 42d 3swap.1darray 42d 3umax.1darray 42d 3umin.1darray 42d 3xor.1darray 42d
integer same:0 integer same:1 same:1 v8i32 i32! i32!|0amdgcn.image.atomic.add.2darray 42dmsaa 43d 4cube 3and.2darray 42dmsaa 43d 4cube 3dec.2darray 42dmsaa 43d 4cube 3inc.2darray 42dmsaa 43d 4cube 3or.2darray 42dmsaa 43d 4cube 3smax.2darray 42dmsaa 43d 4cube 3smin.2darray 42dmsaa 43d 4cube 3sub.2darray 42dmsaa 43d 4cube 3swap.2darray 42dmsaa 43d 4cube 3umax.2darray 42dmsaa 43d 4cube 3umin.2darray 42dmsaa 43d 4cube 3xor.2darray 42dmsaa 43d 4cube
integer same:0 integer same:1 same:1 same:1 v8i32 i32! i32!|0amdgcn.image.atomic.add.2darraymsaa 3and.2darraymsaa 3dec.2darraymsaa 3inc.2darraymsaa 3or.2darraymsaa 3smax.2darraymsaa 3smin.2darraymsaa 3sub.2darraymsaa 3swap.2darraymsaa 3umax.2darraymsaa 3umin.2darraymsaa 3xor.2darraymsaa
integer same:0 same:0 integer v8i32 i32! i32!|0amdgcn.image.atomic.cmpswap.1d
integer same:0 same:0 integer same:1 v8i32 i32! i32!|0amdgcn.image.atomic.cmpswap.1darray 42d
integer same:0 same:0 integer same:1 same:1 v8i32 i32! i32!|0amdgcn.image.atomic.cmpswap.2darray 42dmsaa 43d 4cube
integer same:0 same:0 integer same:1 same:1 same:1 v8i32 i32! i32!|0amdgcn.image.atomic.cmpswap.2darraymsaa
float same:0 integer v8i32 i32! i32!|0amdgcn.image.atomic.fmax.1d 3fmin.1d
float same:0 integer same:1 v8i32 i32! i32!|0amdgcn.image.atomic.fmax.1darray 42d 3fmin.1darray 42d
float same:0 integer same:1 same:1 v8i32 i32! i32!|0amdgcn.image.atomic.fmax.2darray 42dmsaa 43d 4cube 3fmin.2darray 42dmsaa 43d 4cube
float same:0 integer same:1 same:1 same:1 v8i32 i32! i32!|0amdgcn.image.atomic.fmax.2darraymsaa 3fmin.2darraymsaa
any i32! float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.2d 3lz.2d 2getlod.1darray 32d 2sample.1darray 32d 3cl.1d 3l.1d 3lz.1darray 42d
any i32! float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.2darray 3cl.2d 3cube 3l.2d 3lz.2darray 4cube 2getlod.2darray 33d 3cube 2sample.2darray 33d 3cl.1darray 42d 3cube 3l.1darray 42d 3lz.2darray 43d 4cube
any i32! float float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.b.2d 2sample.b.1darray 42d 4cl.1d
any i32! float float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.b.2darray 4cl.2d 4cube 2sample.b.2darray 43d 4cl.1darray 52d 4cube
any i32! float float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.b.cl.2darray 5cube 2sample.b.cl.2darray 53d 5cube
any i32! i32 float float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.b.cl.o.2d 4o.2darray 5cube 2sample.b.cl.o.1darray 62d 4o.2darray 53d 5cube
any i32! i32 float float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.b.cl.o.2darray 6cube 2sample.b.cl.o.2darray 63d 6cube
any i32! i32 float float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.b.o.2d 2sample.b.cl.o.1d 4o.1darray 52d
any i32! f32 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.2d 4lz.2d 2sample.c.1darray 42d 4cl.1d 4l.1d 4lz.1darray 52d
any i32! f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.2darray 4cl.2d 4cube 4l.2d 4lz.2darray 5cube 2sample.c.2darray 43d 4cl.1darray 52d 4cube 4l.1darray 52d 4lz.2darray 53d 5cube
any i32! float f32 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.b.2d 2sample.c.b.1darray 52d 5cl.1d
any i32! float f32 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.b.2darray 5cl.2d 5cube 2sample.c.b.2darray 53d 5cl.1darray 62d 5cube
any i32! float f32 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.b.cl.2darray 6cube 2sample.c.b.cl.2darray 63d 6cube
any i32! i32 float f32 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.b.cl.o.2d 5o.2darray 6cube 2sample.c.b.cl.o.1darray 72d 5o.2darray 63d 6cube
any i32! i32 float f32 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.b.cl.o.2darray 7cube 2sample.c.b.cl.o.2darray 73d 7cube
any i32! i32 float f32 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.b.o.2d 2sample.c.b.cl.o.1d 5o.1darray 62d
any i32! f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.cl.2darray 5cube 4l.2darray 5cube 2sample.c.cl.2darray 53d 5cube 4l.2darray 53d 5cube
any i32! i32 f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.cl.o.2d 4l.o.2d 4lz.o.2darray 6cube 4o.2darray 5cube 2sample.c.cl.o.1darray 62d 4l.o.1darray 62d 4lz.o.2darray 63d 6cube 4o.2darray 53d 5cube
any i32! i32 f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.cl.o.2darray 6cube 4l.o.2darray 6cube 2sample.c.cl.o.2darray 63d 6cube 4l.o.2darray 63d 6cube
any i32! i32 f32 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.c.lz.o.2d 4o.2d 2sample.c.cl.o.1d 4l.o.1d 4lz.o.1darray 62d 4o.1darray 52d
any i32! float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.cl.2darray 4cube 3l.2darray 4cube 2sample.cl.2darray 43d 4cube 3l.2darray 43d 4cube
any i32! i32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.cl.o.2d 3l.o.2d 3lz.o.2darray 5cube 3o.2darray 4cube 2sample.cl.o.1darray 52d 3l.o.1darray 52d 3lz.o.2darray 53d 5cube 3o.2darray 43d 4cube
any i32! i32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.cl.o.2darray 5cube 3l.o.2darray 5cube 2sample.cl.o.2darray 53d 5cube 3l.o.2darray 53d 5cube
any i32! i32 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.gather4.lz.o.2d 3o.2d 2sample.cl.o.1d 3l.o.1d 3lz.o.1darray 52d 3o.1darray 42d
any i32! float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.getlod.1d 2sample.1d 3lz.1d
float i32! integer v8i32 i32! i32!|0amdgcn.image.getresinfo.1d 31darray 32d 32darray 32darraymsaa 32dmsaa 33d 3cube
any i32! integer v8i32 i32! i32!|0amdgcn.image.load.1d
any i32! integer same:1 v8i32 i32! i32!|0amdgcn.image.load.1darray 32d 3mip.1d
any i32! integer same:1 same:1 v8i32 i32! i32!|0amdgcn.image.load.2darray 32dmsaa 33d 3cube 3mip.1darray 42d 2msaa.load.x.2dmsaa
any i32! integer same:1 same:1 same:1 v8i32 i32! i32!|0amdgcn.image.load.2darraymsaa 3mip.2darray 43d 4cube 2msaa.load.x.2darraymsaa
any i32! float float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.1d
any i32! i32 float float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.o.1d
any i32! f32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.1d 4lz.1d
any i32! float f32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.1d
any i32! i32 float f32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.o.1d
any i32! f32 float same:1 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.1d 4d.1d
any i32! f32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.1darray 5cl.1d 4d.1darray 5cl.1d
any i32! f32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.2d 4d.2d
any i32! f32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.2darray 5cl.2d 5cube 4d.2darray 5cl.2d 5cube
any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.3d 4d.3d
any i32! f32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.1darray 4d.cl.1darray
any i32! f32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.2darray 6cube 4d.cl.2darray 6cube
any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.3d 4d.cl.3d
any i32! i32 f32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.1d 5o.1darray 4d.cl.o.1d 5o.1darray
any i32! i32 f32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.1darray 4d.cl.o.1darray
any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.2d 5o.2darray 6cube 4d.cl.o.2d 5o.2darray 6cube
any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.2darray 7cube 4d.cl.o.2darray 7cube
any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.3d 4d.cl.o.3d
any i32! i32 f32 float same:1 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.o.1d 4d.o.1d
any i32! i32 f32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.o.2d 4d.o.2d
any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.o.3d 4d.o.3d
any i32! i32 f32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.lz.o.1d 4o.1d
any i32! float same:1 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.1d 3d.1d
any i32! float same:1 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.1darray 4cl.1d 3d.1darray 4cl.1d
any i32! float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.2d 3d.2d
any i32! float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.2darray 4cl.2d 4cube 3d.2darray 4cl.2d 4cube
any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.3d 3d.3d
any i32! float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.1darray 3d.cl.1darray
any i32! float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.2darray 5cube 3d.cl.2darray 5cube
any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.3d 3d.cl.3d
any i32! i32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.1d 4o.1darray 3d.cl.o.1d 4o.1darray
any i32! i32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.1darray 3d.cl.o.1darray
any i32! i32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.2d 4o.2darray 5cube 3d.cl.o.2d 4o.2darray 5cube
any i32! i32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.2darray 6cube 3d.cl.o.2darray 6cube
any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.3d 3d.cl.o.3d
any i32! i32 float same:1 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.o.1d 3d.o.1d
any i32! i32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.o.2d 3d.o.2d
any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.o.3d 3d.o.3d
any i32! i32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.lz.o.1d 3o.1d
void float i32! integer v8i32 i32! i32!|0amdgcn.image.store.1d
void float i32! integer same:1 v8i32 i32! i32!|0amdgcn.image.store.1darray 32d 3mip.1d
void float i32! integer same:1 same:1 v8i32 i32! i32!|0amdgcn.image.store.2darray 32dmsaa 33d 3cube 3mip.1darray 42d
void float i32! integer same:1 same:1 same:1 v8i32 i32! i32!|0amdgcn.image.store.2darraymsaa 3mip.2darray 43d 4cube
integer same:0 i32!|0amdgcn.mov.dpp8
float v4i32 i32 i32 i32!|0amdgcn.raw.buffer.load.format
= 14-21
i32 pointer i32|0amdgcn.global.atomic.csub
= 14-23 nounwind
void i1|0amdgcn.kill 1wqm.demote
void i32! i32|0amdgcn.s.sendmsghalt
void|0amdgcn.unreachable
= 14-23 nounwind noreturn
void|0amdgcn.endpgm
= 14-23 nounwind willreturn
void|0amdgcn.buffer.wbinvl1 3sc 3vol 1s.barrier 2dcache.inv 4vol 3wb 4vol 1wave.barrier
i32 pointer i1!|0amdgcn.ds.append 2consume
void i32 i32|0amdgcn.ds.gws.barrier 3init 3sema.br
void i32|0amdgcn.ds.gws.sema.p 4release.all 4v
i1,integer integer|0amdgcn.else
void integer|0amdgcn.end.cf
void i32! i32! any same:0 same:0 same:0 i1! i1!|0amdgcn.exp
void i32! i32! vector same:0 i1! i1!|0amdgcn.exp.compr
i1,integer i1|0amdgcn.if
void i64!|0amdgcn.init.exec
void i32 i32!|0amdgcn.init.exec.from.input
i1 integer|0amdgcn.loop
any same:0 v4i32 i32 i32 i32!|0amdgcn.raw.buffer.atomic.add 4and 4dec 4inc 4or 4smax 4smin 4sub 4swap 4umax 4umin 4xor
integer same:0 same:0 v4i32 i32 i32 i32!|0amdgcn.raw.buffer.atomic.cmpswap
float same:0 v4i32 i32 i32 i32!|0amdgcn.raw.buffer.atomic.fadd 4fmax 4fmin
void any v4i32 i32 i32 i32!|0amdgcn.raw.buffer.store
void float v4i32 i32 i32 i32!|0amdgcn.raw.buffer.store.format
void any v4i32 i32 i32 i32! i32!|0amdgcn.raw.tbuffer.store
void i32!|0amdgcn.s.decperflevel 2incperflevel 2sethalt 2sleep 2waitcnt
i32|0amdgcn.s.get.waveid.in.workgroup
i32 i32!|0amdgcn.s.getreg
i64|0amdgcn.s.memrealtime 2memtime
void i32! i32|0amdgcn.s.sendmsg 2setreg
any same:0 v4i32 i32 i32 i32 i32!|0amdgcn.struct.buffer.atomic.add 4and 4dec 4inc 4or 4smax 4smin 4sub 4swap 4umax 4umin 4xor
integer same:0 same:0 v4i32 i32 i32 i32 i32!|0amdgcn.struct.buffer.atomic.cmpswap
float same:0 v4i32 i32 i32 i32 i32!|0amdgcn.struct.buffer.atomic.fadd 4fmax 4fmin
void any v4i32 i32 i32 i32 i32!|0amdgcn.struct.buffer.store 4format
void any v4i32 i32 i32 i32 i32! i32!|0amdgcn.struct.tbuffer.store
= 14-23 readonly nounwind willreturn
i32 i32 i32 i32|0amdgcn.alignbyte 1lerp 1msad.u8 1perm 1sad.hi.u8 2u16 2u8
integer i1|0amdgcn.ballot
i1 float i32|0amdgcn.class
float same:0|0amdgcn.cos 1fract 1frexp.mant 1log.clamp 1rcp 1rsq 2clamp 1sin 1sqrt
f32 f32 f32 f32|0amdgcn.cubeid 1cubema 1cubesc 1cubetc 1fma.legacy
v2i16 i32 i32|0amdgcn.cvt.pk.i16 3u16
i32 f32 i32 i32|0amdgcn.cvt.pk.u8.f32
v2i16 f32 f32|0amdgcn.cvt.pknorm.i16 3u16
v2f16 f32 f32|0amdgcn.cvt.pkrtz
i64|0amdgcn.dispatch.id 1s.getpc
float same:0 same:0 same:0|0amdgcn.div.fixup 1fmad.ftz 1fmed3
float same:0 same:0 same:0 i1|0amdgcn.div.fmas
float,i1 same:0 same:0 i1!|0amdgcn.div.scale
i32 i32 i32|0amdgcn.ds.bpermute 2permute 1mbcnt.hi 2lo 1mulhi.i24 2u24
i32 i32 i32!|0amdgcn.ds.swizzle
integer float same:1 i32!|0amdgcn.fcmp
f32 f32 f32|0amdgcn.fdiv.fast 1fmul.legacy
f32 v2f16 v2f16 f32 i1!|0amdgcn.fdot2
integer float|0amdgcn.frexp.exp
i32|0amdgcn.groupstaticsize 1wavefrontsize 1workgroup.id.x 3y 3z 1workitem.id.x 3y 3z
integer integer same:1 i32!|0amdgcn.icmp
integer i1 same:0|0amdgcn.if.break
v4i32 integer f32 v3f32 vector same:1 v4i32|0amdgcn.image.bvh.intersect.ray
f32 i32! i32! i32! i32|0amdgcn.interp.mov
f32 f32 i32! i32! i32|0amdgcn.interp.p1
f32 f32 i32! i32! i1! i32|0amdgcn.interp.p1.f16
f32 f32 f32 i32! i32! i32|0amdgcn.interp.p2
f16 f32 f32 i32! i32! i1! i32|0amdgcn.interp.p2.f16
i1|0amdgcn.live.mask 1ps.live
v4f32 v4i16 v4i16 v4f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x16bf16.1k 34x4x4bf16.1k
v4f32 v4f16 v4f16 v4f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x16f16 34x4x4f16
v16f32 f32 f32 v16f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x1f32 332x32x2f32
v16f32 v2i16 v2i16 v16f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x2bf16 332x32x4bf16
v16f32 v4i16 v4i16 v16f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x4bf16.1k 332x32x8bf16.1k
v16f32 v4f16 v4f16 v16f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x4f16 332x32x8f16
v4f32 f32 f32 v4f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x4f32 34x4x1f32
v4f32 v2i16 v2i16 v4f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x8bf16 34x4x2bf16
v32f32 f32 f32 v32f32 i32! i32! i32!|0amdgcn.mfma.f32.32x32x1f32
v32f32 v2i16 v2i16 v32f32 i32! i32! i32!|0amdgcn.mfma.f32.32x32x2bf16
v32f32 v4i16 v4i16 v32f32 i32! i32! i32!|0amdgcn.mfma.f32.32x32x4bf16.1k
v32f32 v4f16 v4f16 v32f32 i32! i32! i32!|0amdgcn.mfma.f32.32x32x4f16
v4f64 f64 f64 v4f64 i32! i32! i32!|0amdgcn.mfma.f64.16x16x4f64
f64 f64 f64 f64 i32! i32! i32!|0amdgcn.mfma.f64.4x4x4f64
v4i32 i32 i32 v4i32 i32! i32! i32!|0amdgcn.mfma.i32.16x16x16i8 34x4x4i8
v16i32 i32 i32 v16i32 i32! i32! i32!|0amdgcn.mfma.i32.16x16x4i8 332x32x8i8
v32i32 i32 i32 v32i32 i32! i32! i32!|0amdgcn.mfma.i32.32x32x4i8
integer same:0 i32! i32! i32! i1!|0amdgcn.mov.dpp
i64 i64 i32 i64|0amdgcn.mqsad.pk.u16.u8 1qsad.pk.u16.u8
v4i32 i64 i32 v4i32|0amdgcn.mqsad.u32.u8
any v4i32 i32 i32 i32!|0amdgcn.raw.buffer.load
any v4i32 i32 i32 i32! i32!|0amdgcn.raw.tbuffer.load
f32 f32|0amdgcn.rcp.legacy 1rsq.legacy
i32 metadata|0amdgcn.reloc.constant
any v4i32 i32 i32!|0amdgcn.s.buffer.load
integer same:0 i32 i32|0amdgcn.sbfe 1ubfe
i32 v2i16 v2i16 i32 i1!|0amdgcn.sdot2 1udot2
i32 i32 i32 i32 i1!|0amdgcn.sdot4 1sdot8 1udot4 1udot8
integer same:0|0amdgcn.sffbh
any same:0|0amdgcn.softwqm 1strict.wqm 2wwm 1wqm 1wwm
any v4i32 i32 i32 i32 i32!|0amdgcn.struct.buffer.load 4format
any v4i32 i32 i32 i32 i32! i32!|0amdgcn.struct.tbuffer.load
float same:0 i32|0amdgcn.trig.preop
i1 i1|0amdgcn.wqm.vote
= 15-15
v2i16 p3 v2i16|0amdgcn.ds.fadd.v2bf16
void p1 p3 i32! i32! i32!|0amdgcn.global.load.lds
void v4i32 p3 i32! i32 i32 i32! i32!|0amdgcn.raw.buffer.load.lds
void v4i32 p3 i32! i32 i32 i32 i32! i32!|0amdgcn.struct.buffer.load.lds
= 15-17
integer v16i16 v16i16 same:0 i1!|0amdgcn.wmma.bf16.16x16x16.bf16
float v16f16 v16f16 same:0 i1!|0amdgcn.wmma.f16.16x16x16.f16
float v16i16 v16i16 same:0|0amdgcn.wmma.f32.16x16x16.bf16
float v16f16 v16f16 same:0|0amdgcn.wmma.f32.16x16x16.f16
integer i1! v2i32 i1! v2i32 same:0 i1!|0amdgcn.wmma.i32.16x16x16.iu4
integer i1! v4i32 i1! v4i32 same:0 i1!|0amdgcn.wmma.i32.16x16x16.iu8
= 15-18
i16 v2i16 v2i16 i16|0amdgcn.fdot2.bf16.bf16
f32 v2i16 v2i16 f32 i1!|0amdgcn.fdot2.f32.bf16
i32 i32|0amdgcn.permlane64
= 15-19
v2i16 pointer v2i16|0amdgcn.flat.atomic.fadd.v2bf16 1global.atomic.fadd.v2bf16
any i32! integer same:1 same:1 same:1 v8i32 i32! i32!|0amdgcn.image.msaa.load.2darraymsaa
any i32! integer same:1 same:1 v8i32 i32! i32!|0amdgcn.image.msaa.load.2dmsaa
= 15-23 nounwind willreturn
integer i32 i32!|0amdgcn.ds.add.gs.reg.rtn 2sub.gs.reg.rtn
void i32! i32! any same:0 same:0 same:0 i1! i32|0amdgcn.exp.row
integer i32!|0amdgcn.s.sendmsg.rtn
void i16!|0amdgcn.s.setprio
void i32!|0amdgcn.sched.barrier
= 15-23 readonly nounwind willreturn
f32 i32 i32!|0amdgcn.cvt.f32.bf8 3fp8
i32 f32 f32 i32 i1!|0amdgcn.cvt.pk.bf8.f32 3fp8.f32
v2f32 i32 i1!|0amdgcn.cvt.pk.f32.bf8 4fp8
i32 f32 i32 i32 i32!|0amdgcn.cvt.sr.bf8.f32 3fp8.f32
f16 v2f16 v2f16 f16|0amdgcn.fdot2.f16.f16
f32 f32 f32 f32|0amdgcn.interp.inreg.p10 3p2
f32 f32 f32 f32 i1!|0amdgcn.interp.inreg.p10.f16
f16 f32 f32 f32 i1!|0amdgcn.interp.inreg.p2.f16
any i32|0amdgcn.lds.direct.load
i32|0amdgcn.lds.kernel.id
f32 i32! i32! i32|0amdgcn.lds.param.load
v4f32 i64 i64 v4f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x32.bf8.bf8 5fp8 4fp8.bf8 5fp8
v4f32 v2f32 v2f32 v4f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x8.xf32
v16f32 i64 i64 v16f32 i32! i32! i32!|0amdgcn.mfma.f32.32x32x16.bf8.bf8 5fp8 4fp8.bf8 5fp8
v16f32 v2f32 v2f32 v16f32 i32! i32! i32!|0amdgcn.mfma.f32.32x32x4.xf32
v4i32 i64 i64 v4i32 i32! i32! i32!|0amdgcn.mfma.i32.16x16x32.i8
v16i32 i64 i64 v16i32 i32! i32! i32!|0amdgcn.mfma.i32.32x32x16.i8
v4f32 v4i16 v8i16 v4f32 i32 i32! i32!|0amdgcn.smfmac.f32.16x16x32.bf16
v4f32 v4f16 v8f16 v4f32 i32 i32! i32!|0amdgcn.smfmac.f32.16x16x32.f16
v4f32 v2i32 v4i32 v4f32 i32 i32! i32!|0amdgcn.smfmac.f32.16x16x64.bf8.bf8 5fp8 4fp8.bf8 5fp8
v16f32 v4i16 v8i16 v16f32 i32 i32! i32!|0amdgcn.smfmac.f32.32x32x16.bf16
v16f32 v4f16 v8f16 v16f32 i32 i32! i32!|0amdgcn.smfmac.f32.32x32x16.f16
v16f32 v2i32 v4i32 v16f32 i32 i32! i32!|0amdgcn.smfmac.f32.32x32x32.bf8.bf8 5fp8 4fp8.bf8 5fp8
v4i32 v2i32 v4i32 v4i32 i32 i32! i32!|0amdgcn.smfmac.i32.16x16x64.i8
v16i32 v2i32 v4i32 v16i32 i32 i32! i32!|0amdgcn.smfmac.i32.32x32x32.i8
i32 i1! i32 i1! i32 i32 i1!|0amdgcn.sudot4 1sudot8
= 16-16
p4 i8|0amdgcn.dispatch.ptr 1implicit.buffer.ptr 1implicitarg.ptr 1kernarg.segment.ptr 1queue.ptr
any p3 same:0 same:0! i32! i32! i1|0amdgcn.ds.fadd 2fmax 2fmin
i32 p2 i32 i32! i32! i32! i1! i32! i1! i1|0amdgcn.ds.ordered.add 3swap
i1 p0 i8|0amdgcn.is.private 2shared
v2i16 p3 v2i16 v2i16|0amdgcn.ds.fadd.v2bf16
void p1 i8 p3! i8! i32! i32 i32|0amdgcn.global.load.lds
void v4i32 p3 i8! i32 i32 i32! i32! i32|0amdgcn.raw.buffer.load.lds
void v4i32 p3 i8! i32 i32 i32 i32! i32! i32|0amdgcn.struct.buffer.load.lds
= 16-23 nounwind willreturn
i32,i32 i32 i32 v4i32 i32!|0amdgcn.ds.bvh.stack.rtn
void i32!|0amdgcn.iglp.opt
void|0amdgcn.s.wait.event.export.ready
void i32! i32! i32!|0amdgcn.sched.group.barrier
= 17-18
any p3 same:0 i32! i32! i1!|0amdgcn.ds.fadd 2fmax 2fmin
v2i16 p3 v2i16|0amdgcn.ds.fadd.v2bf16
= 17-20
p8 pointer i16 i32 i32|0amdgcn.make.buffer.rsrc
= 17-21
integer same:0 i32!|0amdgcn.wave.reduce.umax 3umin
= 17-23 nounwind noreturn
void pointer integer any any i32! ...|0amdgcn.cs.chain
= 17-23 nounwind willreturn
i32 p2 i32 i32! i32! i1! i32! i1! i1!|0amdgcn.ds.ordered.add 3swap
void p1 p3 i32! i32! i32!|0amdgcn.global.load.lds
void v4i32 p3 i32! i32 i32 i32! i32!|0amdgcn.raw.buffer.load.lds
void v4i32 p3 i32! i32 i32 i32 i32! i32!|0amdgcn.struct.buffer.load.lds
any same:0 p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.atomic.add 5and 5dec 5inc 5or 5smax 5smin 5sub 5swap 5umax 5umin 5xor
integer same:0 same:0 p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.atomic.cmpswap
float same:0 p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.atomic.fadd 5fmax 5fmin
void p8 p3 i32! i32 i32 i32! i32!|0amdgcn.raw.ptr.buffer.load.lds
void any p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.store
void float p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.store.format
void any p8 i32 i32 i32! i32!|0amdgcn.raw.ptr.tbuffer.store
any same:0 p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.buffer.atomic.add 5and 5dec 5inc 5or 5smax 5smin 5sub 5swap 5umax 5umin 5xor
integer same:0 same:0 p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.buffer.atomic.cmpswap
float same:0 p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.buffer.atomic.fadd 5fmax 5fmin
void p8 p3 i32! i32 i32 i32 i32! i32!|0amdgcn.struct.ptr.buffer.load.lds
void any p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.buffer.store 5format
void any p8 i32 i32 i32 i32! i32!|0amdgcn.struct.ptr.tbuffer.store
= 17-23 readonly nounwind willreturn
p4|0amdgcn.dispatch.ptr 1implicit.buffer.ptr 1implicitarg.ptr 1kernarg.segment.ptr 1queue.ptr
i1 p0|0amdgcn.is.private 2shared
float same:0|0amdgcn.exp2 1log
i1 integer|0amdgcn.inverse.ballot
any p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.load
float p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.load.format
any p8 i32 i32 i32! i32!|0amdgcn.raw.ptr.tbuffer.load
any p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.buffer.load 5format
any p8 i32 i32 i32 i32! i32!|0amdgcn.struct.ptr.tbuffer.load
= 18-18
any p1|0amdgcn.global.load.tr
v2bf16 v2bf16 v4i32 i32 i32 i32!|0amdgcn.raw.buffer.atomic.fadd.v2bf16
v2bf16 v2bf16 p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.atomic.fadd.v2bf16
v2bf16 v2bf16 v4i32 i32 i32 i32 i32!|0amdgcn.struct.buffer.atomic.fadd.v2bf16
v2bf16 v2bf16 p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.buffer.atomic.fadd.v2bf16
= 18-19
float same:0 integer v8i32 i32! i32!|0amdgcn.image.atomic.add.flt.1d 3max.flt.1d 3min.flt.1d 3pk.add.bf16.1d 5f16.1d
float same:0 integer same:1 v8i32 i32! i32!|0amdgcn.image.atomic.add.flt.1darray 52d 3max.flt.1darray 52d 3min.flt.1darray 52d 3pk.add.bf16.1darray 62d 5f16.1darray 62d
float same:0 integer same:1 same:1 v8i32 i32! i32!|0amdgcn.image.atomic.add.flt.2darray 52dmsaa 53d 5cube 3max.flt.2darray 52dmsaa 53d 5cube 3min.flt.2darray 52dmsaa 53d 5cube 3pk.add.bf16.2darray 62dmsaa 63d 6cube 5f16.2darray 62dmsaa 63d 6cube
float same:0 integer same:1 same:1 same:1 v8i32 i32! i32!|0amdgcn.image.atomic.add.flt.2darraymsaa 3max.flt.2darraymsaa 3min.flt.2darraymsaa 3pk.add.bf16.2darraymsaa 5f16.2darraymsaa
void i32 i32|0amdgcn.s.barrier.init
void i32|0amdgcn.s.barrier.join 3signal.var 2wakeup.barrier
i1|0amdgcn.s.barrier.leave
i1 i32|0amdgcn.s.barrier.signal.isfirst.var
= 18-21
i32 pointer i32|0amdgcn.atomic.cond.sub.u32
= 18-23 nounwind willreturn
float pointer float|0amdgcn.flat.atomic.fmax.num 3fmin.num 1global.atomic.fmax.num 3fmin.num
i64 p1 i64|0amdgcn.global.atomic.ordered.add.b64
any same:0 v4i32 i32 i32 i32!|0amdgcn.raw.buffer.atomic.cond.sub.u32
any same:0 p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.atomic.cond.sub.u32
void i32!|0amdgcn.s.barrier.signal
i1 i32!|0amdgcn.s.barrier.signal.isfirst
void i16!|0amdgcn.s.barrier.wait 2nop 2ttracedata.imm 2wait.bvhcnt 3dscnt 3expcnt 3kmcnt 3loadcnt 3samplecnt 3storecnt
i32 i32|0amdgcn.s.get.barrier.state
void i32|0amdgcn.s.sleep.var 2ttracedata
any same:0 v4i32 i32 i32 i32 i32!|0amdgcn.struct.buffer.atomic.cond.sub.u32
any same:0 p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.buffer.atomic.cond.sub.u32
= 18-23 readonly nounwind willreturn
integer i32 i32|0amdgcn.mul.i24 2u24
any same:0 same:0 i32! i32! i32! i1!|0amdgcn.update.dpp
integer integer same:1 same:0 i1!|0amdgcn.wmma.bf16.16x16x16.bf16 5tied
float float same:1 same:0 i1!|0amdgcn.wmma.f16.16x16x16.f16 5tied
float integer same:1 same:0|0amdgcn.wmma.f32.16x16x16.bf16 4bf8.bf8 5fp8 4fp8.bf8 5fp8
float float same:1 same:0|0amdgcn.wmma.f32.16x16x16.f16
integer i1! integer i1! same:1 same:0 i1!|0amdgcn.wmma.i32.16x16x16.iu4 4iu8 316x16x32.iu4
f32 i32 i32 f32|0amdgcn.dot4.f32.bf8.bf8 4fp8 3fp8.bf8 4fp8
i32 i32 i32 i32 i1! i1!|0amdgcn.permlane16.var 1permlanex16.var
i64 i32|0amdgcn.s.bitreplicate
integer integer|0amdgcn.s.quadmask 2wqm
integer same:0 same:0|0amdgcn.set.inactive.chain.arg
integer integer integer same:0 integer|0amdgcn.swmmac.bf16.16x16x32.bf16
float float float same:0 integer|0amdgcn.swmmac.f16.16x16x32.f16 2f32.16x16x32.f16
float integer integer same:0 integer|0amdgcn.swmmac.f32.16x16x32.bf16 4bf8.bf8 5fp8 4fp8.bf8 5fp8
integer i1! integer i1! integer same:0 integer i1!|0amdgcn.swmmac.i32.16x16x32.iu4 4iu8 316x16x64.iu4
i32|0amdgcn.wave.id
= 19-19
void i32! float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.1d.nortn 3lz.1d.nortn
void i32! float same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.1darray.nortn 32d.nortn 3cl.1d.nortn 3l.1d.nortn 3lz.1darray.nortn 42d.nortn
void i32! float same:0 same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.2darray.nortn 33d.nortn 3cl.1darray.nortn 42d.nortn 3cube.nortn 3l.1darray.nortn 42d.nortn 3lz.2darray.nortn 43d.nortn 4cube.nortn
void i32! float float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.1d.nortn
void i32! float float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.1darray.nortn 42d.nortn 4cl.1d.nortn
void i32! float float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.2darray.nortn 43d.nortn 4cl.1darray.nortn 52d.nortn 4cube.nortn
void i32! float float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.cl.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 float float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.cl.o.1d.nortn 4o.1darray.nortn 52d.nortn
void i32! i32 float float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.cl.o.1darray.nortn 62d.nortn 4o.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 float float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.cl.o.2darray.nortn 63d.nortn 6cube.nortn
void i32! i32 float float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.b.o.1d.nortn
void i32! f32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.1d.nortn 4lz.1d.nortn
void i32! f32 float same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.1darray.nortn 42d.nortn 4cl.1d.nortn 4l.1d.nortn 4lz.1darray.nortn 52d.nortn
void i32! f32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.2darray.nortn 43d.nortn 4cl.1darray.nortn 52d.nortn 4cube.nortn 4l.1darray.nortn 52d.nortn 4lz.2darray.nortn 53d.nortn 5cube.nortn
void i32! float f32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.1d.nortn
void i32! float f32 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.1darray.nortn 52d.nortn 5cl.1d.nortn
void i32! float f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.2darray.nortn 53d.nortn 5cl.1darray.nortn 62d.nortn 5cube.nortn
void i32! float f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.cl.2darray.nortn 63d.nortn 6cube.nortn
void i32! i32 float f32 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.cl.o.1d.nortn 5o.1darray.nortn 62d.nortn
void i32! i32 float f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.cl.o.1darray.nortn 72d.nortn 5o.2darray.nortn 63d.nortn 6cube.nortn
void i32! i32 float f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.cl.o.2darray.nortn 73d.nortn 7cube.nortn
void i32! i32 float f32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.b.o.1d.nortn
void i32! f32 float same:0 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.1d.nortn 4d.1d.nortn
void i32! f32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.1darray.nortn 5cl.1d.nortn 4d.1darray.nortn 5cl.1d.nortn
void i32! f32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.2d.nortn 4d.2d.nortn
void i32! f32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.2darray.nortn 5cl.2d.nortn 5cube.nortn 4d.2darray.nortn 5cl.2d.nortn 5cube.nortn
void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.3d.nortn 4d.3d.nortn
void i32! f32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.1darray.nortn 4d.cl.1darray.nortn
void i32! f32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.2darray.nortn 6cube.nortn 4d.cl.2darray.nortn 6cube.nortn
void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.3d.nortn 4d.cl.3d.nortn
void i32! i32 f32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.1d.nortn 5o.1darray.nortn 4d.cl.o.1d.nortn 5o.1darray.nortn
void i32! i32 f32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.1darray.nortn 4d.cl.o.1darray.nortn
void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.2d.nortn 5o.2darray.nortn 6cube.nortn 4d.cl.o.2d.nortn 5o.2darray.nortn 6cube.nortn
void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.2darray.nortn 7cube.nortn 4d.cl.o.2darray.nortn 7cube.nortn
void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.3d.nortn 4d.cl.o.3d.nortn
void i32! i32 f32 float same:0 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.o.1d.nortn 4d.o.1d.nortn
void i32! i32 f32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.o.2d.nortn 4d.o.2d.nortn
void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cd.o.3d.nortn 4d.o.3d.nortn
void i32! f32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cl.2darray.nortn 53d.nortn 5cube.nortn 4l.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 f32 float same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cl.o.1d.nortn 4l.o.1d.nortn 4lz.o.1darray.nortn 62d.nortn 4o.1darray.nortn 52d.nortn
void i32! i32 f32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cl.o.1darray.nortn 62d.nortn 4l.o.1darray.nortn 62d.nortn 4lz.o.2darray.nortn 63d.nortn 6cube.nortn 4o.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 f32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.cl.o.2darray.nortn 63d.nortn 6cube.nortn 4l.o.2darray.nortn 63d.nortn 6cube.nortn
void i32! i32 f32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.c.lz.o.1d.nortn 4o.1d.nortn
void i32! float same:0 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.1d.nortn 3d.1d.nortn
void i32! float same:0 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.1darray.nortn 4cl.1d.nortn 3d.1darray.nortn 4cl.1d.nortn
void i32! float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.2d.nortn 3d.2d.nortn
void i32! float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.2darray.nortn 4cl.2d.nortn 4cube.nortn 3d.2darray.nortn 4cl.2d.nortn 4cube.nortn
void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.3d.nortn 3d.3d.nortn
void i32! float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.1darray.nortn 3d.cl.1darray.nortn
void i32! float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.2darray.nortn 5cube.nortn 3d.cl.2darray.nortn 5cube.nortn
void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.3d.nortn 3d.cl.3d.nortn
void i32! i32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.1d.nortn 4o.1darray.nortn 3d.cl.o.1d.nortn 4o.1darray.nortn
void i32! i32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.1darray.nortn 3d.cl.o.1darray.nortn
void i32! i32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.2d.nortn 4o.2darray.nortn 5cube.nortn 3d.cl.o.2d.nortn 4o.2darray.nortn 5cube.nortn
void i32! i32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.2darray.nortn 6cube.nortn 3d.cl.o.2darray.nortn 6cube.nortn
void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.3d.nortn 3d.cl.o.3d.nortn
void i32! i32 float same:0 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.o.1d.nortn 3d.o.1d.nortn
void i32! i32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.o.2d.nortn 3d.o.2d.nortn
void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cd.o.3d.nortn 3d.o.3d.nortn
void i32! float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cl.2darray.nortn 43d.nortn 4cube.nortn 3l.2darray.nortn 43d.nortn 4cube.nortn
void i32! i32 float same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cl.o.1d.nortn 3l.o.1d.nortn 3lz.o.1darray.nortn 52d.nortn 3o.1darray.nortn 42d.nortn
void i32! i32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cl.o.1darray.nortn 52d.nortn 3l.o.1darray.nortn 52d.nortn 3lz.o.2darray.nortn 53d.nortn 5cube.nortn 3o.2darray.nortn 43d.nortn 4cube.nortn
void i32! i32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.cl.o.2darray.nortn 53d.nortn 5cube.nortn 3l.o.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 float v8i32 v4i32 i1! i32! i32!|0amdgcn.image.sample.lz.o.1d.nortn 3o.1d.nortn
= 19-23 nounwind willreturn
i32|0amdgcn.pops.exiting.wave.id
any v4i32 i32 i32 i32!|0amdgcn.raw.atomic.buffer.load
any p8 i32 i32 i32!|0amdgcn.raw.ptr.atomic.buffer.load
= 19-23 readonly nounwind willreturn
any same:0 same:0 i32 i32 i1! i1!|0amdgcn.permlane16 1permlanex16
any same:0|0amdgcn.permlane64 1readfirstlane
any same:0 i32|0amdgcn.readlane
any same:0 same:0|0amdgcn.set.inactive
any same:0 i32 same:0|0amdgcn.writelane
bf16 v2bf16 v2bf16 bf16|0amdgcn.fdot2.bf16.bf16
f32 v2bf16 v2bf16 f32 i1!|0amdgcn.fdot2.f32.bf16
pointer pointer|0amdgcn.addrspacecast.nonnull
any p1|0amdgcn.global.load.tr.b128 4b64
f32 f32 f32 f32 i1!|0amdgcn.interp.p10.rtz.f16
f16 f32 f32 f32 i1!|0amdgcn.interp.p2.rtz.f16
= 20-20
void p3 i32|0amdgcn.s.barrier.init
void p3|0amdgcn.s.barrier.join
void i16!|0amdgcn.s.barrier.leave
= 20-21
v2f16 v2f16 i32 f32 i32! i1!|0amdgcn.cvt.scalef32.f16.bf8 4fp8
f32 i32 f32 i32!|0amdgcn.cvt.scalef32.f32.bf8 4fp8
v2bf16 i32 f32 i32!|0amdgcn.cvt.scalef32.pk.bf16.fp4
v2f16 i32 f32 i32!|0amdgcn.cvt.scalef32.pk.f16.fp4
v2f32 i32 f32 i32!|0amdgcn.cvt.scalef32.pk.f32.fp4
i32 i32 v2bf16 f32 i32!|0amdgcn.cvt.scalef32.pk.fp4.bf16
i32 i32 v2f16 f32 i32!|0amdgcn.cvt.scalef32.pk.fp4.f16
i32 i32 f32 f32 f32 i32!|0amdgcn.cvt.scalef32.pk.fp4.f32
i32 i32 bf16 i32 f32 i32!|0amdgcn.cvt.scalef32.sr.bf8.bf16 4fp8.bf16
i32 i32 f16 i32 f32 i32!|0amdgcn.cvt.scalef32.sr.bf8.f16 4fp8.f16
i32 i32 f32 i32 f32 i32!|0amdgcn.cvt.scalef32.sr.bf8.f32 4fp8.f32
i32 i32 v2bf16 i32 f32 i32!|0amdgcn.cvt.scalef32.sr.pk.fp4.bf16
i32 i32 v2f16 i32 f32 i32!|0amdgcn.cvt.scalef32.sr.pk.fp4.f16
i32 i32 v2f32 i32 f32 i32!|0amdgcn.cvt.scalef32.sr.pk.fp4.f32
= 20-23 nounwind
i1|0amdgcn.init.whole.wave
= 20-23 nounwind willreturn
integer same:0 integer any i32! i32!|0amdgcn.image.atomic.add.1d 3and.1d 3dec.1d 3inc.1d 3or.1d 3smax.1d 3smin.1d 3sub.1d 3umax.1d 3umin.1d 3xor.1d
integer same:0 integer same:1 any i32! i32!|0amdgcn.image.atomic.add.1darray 42d 3and.1darray 42d 3dec.1darray 42d 3inc.1darray 42d 3or.1darray 42d 3smax.1darray 42d 3smin.1darray 42d 3sub.1darray 42d 3umax.1darray 42d 3umin.1darray 42d 3xor.1darray 42d
integer same:0 integer same:1 same:1 any i32! i32!|0amdgcn.image.atomic.add.2darray 42dmsaa 43d 4cube 3and.2darray 42dmsaa 43d 4cube 3dec.2darray 42dmsaa 43d 4cube 3inc.2darray 42dmsaa 43d 4cube 3or.2darray 42dmsaa 43d 4cube 3smax.2darray 42dmsaa 43d 4cube 3smin.2darray 42dmsaa 43d 4cube 3sub.2darray 42dmsaa 43d 4cube 3umax.2darray 42dmsaa 43d 4cube 3umin.2darray 42dmsaa 43d 4cube 3xor.2darray 42dmsaa 43d 4cube
integer same:0 integer same:1 same:1 same:1 any i32! i32!|0amdgcn.image.atomic.add.2darraymsaa 3and.2darraymsaa 3dec.2darraymsaa 3inc.2darraymsaa 3or.2darraymsaa 3smax.2darraymsaa 3smin.2darraymsaa 3sub.2darraymsaa 3umax.2darraymsaa 3umin.2darraymsaa 3xor.2darraymsaa
integer same:0 same:0 integer any i32! i32!|0amdgcn.image.atomic.cmpswap.1d
integer same:0 same:0 integer same:1 any i32! i32!|0amdgcn.image.atomic.cmpswap.1darray 42d
integer same:0 same:0 integer same:1 same:1 any i32! i32!|0amdgcn.image.atomic.cmpswap.2darray 42dmsaa 43d 4cube
integer same:0 same:0 integer same:1 same:1 same:1 any i32! i32!|0amdgcn.image.atomic.cmpswap.2darraymsaa
float same:0 integer any i32! i32!|0amdgcn.image.atomic.add.flt.1d 3fmax.1d 3fmin.1d 3max.flt.1d 3min.flt.1d 3pk.add.bf16.1d 5f16.1d
float same:0 integer same:1 any i32! i32!|0amdgcn.image.atomic.add.flt.1darray 52d 3fmax.1darray 42d 3fmin.1darray 42d 3max.flt.1darray 52d 3min.flt.1darray 52d 3pk.add.bf16.1darray 62d 5f16.1darray 62d
float same:0 integer same:1 same:1 any i32! i32!|0amdgcn.image.atomic.add.flt.2darray 52dmsaa 53d 5cube 3fmax.2darray 42dmsaa 43d 4cube 3fmin.2darray 42dmsaa 43d 4cube 3max.flt.2darray 52dmsaa 53d 5cube 3min.flt.2darray 52dmsaa 53d 5cube 3pk.add.bf16.2darray 62dmsaa 63d 6cube 5f16.2darray 62dmsaa 63d 6cube
float same:0 integer same:1 same:1 same:1 any i32! i32!|0amdgcn.image.atomic.add.flt.2darraymsaa 3fmax.2darraymsaa 3fmin.2darraymsaa 3max.flt.2darraymsaa 3min.flt.2darraymsaa 3pk.add.bf16.2darraymsaa 5f16.2darraymsaa
any same:0 integer any i32! i32!|0amdgcn.image.atomic.swap.1d
any same:0 integer same:1 any i32! i32!|0amdgcn.image.atomic.swap.1darray 42d
any same:0 integer same:1 same:1 any i32! i32!|0amdgcn.image.atomic.swap.2darray 42dmsaa 43d 4cube
any same:0 integer same:1 same:1 same:1 any i32! i32!|0amdgcn.image.atomic.swap.2darraymsaa
void float i32! integer any i32! i32!|0amdgcn.image.store.1d
void float i32! integer same:1 any i32! i32!|0amdgcn.image.store.1darray 32d 3mip.1d
void float i32! integer same:1 same:1 any i32! i32!|0amdgcn.image.store.2darray 32dmsaa 33d 3cube 3mip.1darray 42d
void float i32! integer same:1 same:1 same:1 any i32! i32!|0amdgcn.image.store.2darraymsaa 3mip.2darray 43d 4cube
void p3 i32|0amdgcn.s.barrier.signal.var
void i32! float any any i1! i32! i32!|0amdgcn.image.sample.1d.nortn 3lz.1d.nortn
void i32! float same:0 any any i1! i32! i32!|0amdgcn.image.sample.1darray.nortn 32d.nortn 3cl.1d.nortn 3l.1d.nortn 3lz.1darray.nortn 42d.nortn
void i32! float same:0 same:0 any any i1! i32! i32!|0amdgcn.image.sample.2darray.nortn 33d.nortn 3cl.1darray.nortn 42d.nortn 3cube.nortn 3l.1darray.nortn 42d.nortn 3lz.2darray.nortn 43d.nortn 4cube.nortn
void i32! float float any any i1! i32! i32!|0amdgcn.image.sample.b.1d.nortn
void i32! float float same:1 any any i1! i32! i32!|0amdgcn.image.sample.b.1darray.nortn 42d.nortn 4cl.1d.nortn
void i32! float float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.b.2darray.nortn 43d.nortn 4cl.1darray.nortn 52d.nortn 4cube.nortn
void i32! float float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.b.cl.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 float float same:1 any any i1! i32! i32!|0amdgcn.image.sample.b.cl.o.1d.nortn 4o.1darray.nortn 52d.nortn
void i32! i32 float float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.b.cl.o.1darray.nortn 62d.nortn 4o.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 float float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.b.cl.o.2darray.nortn 63d.nortn 6cube.nortn
void i32! i32 float float any any i1! i32! i32!|0amdgcn.image.sample.b.o.1d.nortn
void i32! f32 float any any i1! i32! i32!|0amdgcn.image.sample.c.1d.nortn 4lz.1d.nortn
void i32! f32 float same:0 any any i1! i32! i32!|0amdgcn.image.sample.c.1darray.nortn 42d.nortn 4cl.1d.nortn 4l.1d.nortn 4lz.1darray.nortn 52d.nortn
void i32! f32 float same:0 same:0 any any i1! i32! i32!|0amdgcn.image.sample.c.2darray.nortn 43d.nortn 4cl.1darray.nortn 52d.nortn 4cube.nortn 4l.1darray.nortn 52d.nortn 4lz.2darray.nortn 53d.nortn 5cube.nortn
void i32! float f32 float any any i1! i32! i32!|0amdgcn.image.sample.c.b.1d.nortn
void i32! float f32 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.b.1darray.nortn 52d.nortn 5cl.1d.nortn
void i32! float f32 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.b.2darray.nortn 53d.nortn 5cl.1darray.nortn 62d.nortn 5cube.nortn
void i32! float f32 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.b.cl.2darray.nortn 63d.nortn 6cube.nortn
void i32! i32 float f32 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.b.cl.o.1d.nortn 5o.1darray.nortn 62d.nortn
void i32! i32 float f32 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.b.cl.o.1darray.nortn 72d.nortn 5o.2darray.nortn 63d.nortn 6cube.nortn
void i32! i32 float f32 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.b.cl.o.2darray.nortn 73d.nortn 7cube.nortn
void i32! i32 float f32 float any any i1! i32! i32!|0amdgcn.image.sample.c.b.o.1d.nortn
void i32! f32 float same:0 float any any i1! i32! i32!|0amdgcn.image.sample.c.cd.1d.nortn 4d.1d.nortn
void i32! f32 float same:0 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.1darray.nortn 5cl.1d.nortn 4d.1darray.nortn 5cl.1d.nortn
void i32! f32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.2d.nortn 4d.2d.nortn
void i32! f32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.2darray.nortn 5cl.2d.nortn 5cube.nortn 4d.2darray.nortn 5cl.2d.nortn 5cube.nortn
void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.3d.nortn 4d.3d.nortn
void i32! f32 float same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.1darray.nortn 4d.cl.1darray.nortn
void i32! f32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.2darray.nortn 6cube.nortn 4d.cl.2darray.nortn 6cube.nortn
void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.3d.nortn 4d.cl.3d.nortn
void i32! i32 f32 float same:0 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.1d.nortn 5o.1darray.nortn 4d.cl.o.1d.nortn 5o.1darray.nortn
void i32! i32 f32 float same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.1darray.nortn 4d.cl.o.1darray.nortn
void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.2d.nortn 5o.2darray.nortn 6cube.nortn 4d.cl.o.2d.nortn 5o.2darray.nortn 6cube.nortn
void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.2darray.nortn 7cube.nortn 4d.cl.o.2darray.nortn 7cube.nortn
void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.3d.nortn 4d.cl.o.3d.nortn
void i32! i32 f32 float same:0 float any any i1! i32! i32!|0amdgcn.image.sample.c.cd.o.1d.nortn 4d.o.1d.nortn
void i32! i32 f32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.o.2d.nortn 4d.o.2d.nortn
void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.o.3d.nortn 4d.o.3d.nortn
void i32! f32 float same:0 same:0 same:0 any any i1! i32! i32!|0amdgcn.image.sample.c.cl.2darray.nortn 53d.nortn 5cube.nortn 4l.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 f32 float same:0 any any i1! i32! i32!|0amdgcn.image.sample.c.cl.o.1d.nortn 4l.o.1d.nortn 4lz.o.1darray.nortn 62d.nortn 4o.1darray.nortn 52d.nortn
void i32! i32 f32 float same:0 same:0 any any i1! i32! i32!|0amdgcn.image.sample.c.cl.o.1darray.nortn 62d.nortn 4l.o.1darray.nortn 62d.nortn 4lz.o.2darray.nortn 63d.nortn 6cube.nortn 4o.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 f32 float same:0 same:0 same:0 any any i1! i32! i32!|0amdgcn.image.sample.c.cl.o.2darray.nortn 63d.nortn 6cube.nortn 4l.o.2darray.nortn 63d.nortn 6cube.nortn
void i32! i32 f32 float any any i1! i32! i32!|0amdgcn.image.sample.c.lz.o.1d.nortn 4o.1d.nortn
void i32! float same:0 float any any i1! i32! i32!|0amdgcn.image.sample.cd.1d.nortn 3d.1d.nortn
void i32! float same:0 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.1darray.nortn 4cl.1d.nortn 3d.1darray.nortn 4cl.1d.nortn
void i32! float same:0 same:0 same:0 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.2d.nortn 3d.2d.nortn
void i32! float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.2darray.nortn 4cl.2d.nortn 4cube.nortn 3d.2darray.nortn 4cl.2d.nortn 4cube.nortn
void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.3d.nortn 3d.3d.nortn
void i32! float same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.1darray.nortn 3d.cl.1darray.nortn
void i32! float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.2darray.nortn 5cube.nortn 3d.cl.2darray.nortn 5cube.nortn
void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.3d.nortn 3d.cl.3d.nortn
void i32! i32 float same:0 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.1d.nortn 4o.1darray.nortn 3d.cl.o.1d.nortn 4o.1darray.nortn
void i32! i32 float same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.1darray.nortn 3d.cl.o.1darray.nortn
void i32! i32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.2d.nortn 4o.2darray.nortn 5cube.nortn 3d.cl.o.2d.nortn 4o.2darray.nortn 5cube.nortn
void i32! i32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.2darray.nortn 6cube.nortn 3d.cl.o.2darray.nortn 6cube.nortn
void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.3d.nortn 3d.cl.o.3d.nortn
void i32! i32 float same:0 float any any i1! i32! i32!|0amdgcn.image.sample.cd.o.1d.nortn 3d.o.1d.nortn
void i32! i32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.o.2d.nortn 3d.o.2d.nortn
void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.sample.cd.o.3d.nortn 3d.o.3d.nortn
void i32! float same:0 same:0 same:0 any any i1! i32! i32!|0amdgcn.image.sample.cl.2darray.nortn 43d.nortn 4cube.nortn 3l.2darray.nortn 43d.nortn 4cube.nortn
void i32! i32 float same:0 any any i1! i32! i32!|0amdgcn.image.sample.cl.o.1d.nortn 3l.o.1d.nortn 3lz.o.1darray.nortn 52d.nortn 3o.1darray.nortn 42d.nortn
void i32! i32 float same:0 same:0 any any i1! i32! i32!|0amdgcn.image.sample.cl.o.1darray.nortn 52d.nortn 3l.o.1darray.nortn 52d.nortn 3lz.o.2darray.nortn 53d.nortn 5cube.nortn 3o.2darray.nortn 43d.nortn 4cube.nortn
void i32! i32 float same:0 same:0 same:0 any any i1! i32! i32!|0amdgcn.image.sample.cl.o.2darray.nortn 53d.nortn 5cube.nortn 3l.o.2darray.nortn 53d.nortn 5cube.nortn
void i32! i32 float any any i1! i32! i32!|0amdgcn.image.sample.lz.o.1d.nortn 3o.1d.nortn
void p8 i32! i32|0amdgcn.s.buffer.prefetch.data
i32 p3|0amdgcn.s.get.named.barrier.state
void pointer i32|0amdgcn.s.prefetch.data
any v4i32 i32 i32 i32 i32!|0amdgcn.struct.atomic.buffer.load
any p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.atomic.buffer.load
= 20-23 readonly nounwind willreturn
any i32! float same:1 any any i1! i32! i32!|0amdgcn.image.gather4.2d 3lz.2d 2getlod.1darray 32d 2sample.1darray 32d 3cl.1d 3l.1d 3lz.1darray 42d
any i32! float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.gather4.2darray 3cl.2d 3cube 3l.2d 3lz.2darray 4cube 2getlod.2darray 33d 3cube 2sample.2darray 33d 3cl.1darray 42d 3cube 3l.1darray 42d 3lz.2darray 43d 4cube
any i32! float float same:2 any any i1! i32! i32!|0amdgcn.image.gather4.b.2d 2sample.b.1darray 42d 4cl.1d
any i32! float float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.gather4.b.2darray 4cl.2d 4cube 2sample.b.2darray 43d 4cl.1darray 52d 4cube
any i32! float float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.gather4.b.cl.2darray 5cube 2sample.b.cl.2darray 53d 5cube
any i32! i32 float float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.gather4.b.cl.o.2d 4o.2darray 5cube 2sample.b.cl.o.1darray 62d 4o.2darray 53d 5cube
any i32! i32 float float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.gather4.b.cl.o.2darray 6cube 2sample.b.cl.o.2darray 63d 6cube
any i32! i32 float float same:2 any any i1! i32! i32!|0amdgcn.image.gather4.b.o.2d 2sample.b.cl.o.1d 4o.1darray 52d
any i32! f32 float same:1 any any i1! i32! i32!|0amdgcn.image.gather4.c.2d 4lz.2d 2sample.c.1darray 42d 4cl.1d 4l.1d 4lz.1darray 52d
any i32! f32 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.gather4.c.2darray 4cl.2d 4cube 4l.2d 4lz.2darray 5cube 2sample.c.2darray 43d 4cl.1darray 52d 4cube 4l.1darray 52d 4lz.2darray 53d 5cube
any i32! float f32 float same:2 any any i1! i32! i32!|0amdgcn.image.gather4.c.b.2d 2sample.c.b.1darray 52d 5cl.1d
any i32! float f32 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.gather4.c.b.2darray 5cl.2d 5cube 2sample.c.b.2darray 53d 5cl.1darray 62d 5cube
any i32! float f32 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.gather4.c.b.cl.2darray 6cube 2sample.c.b.cl.2darray 63d 6cube
any i32! i32 float f32 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.gather4.c.b.cl.o.2d 5o.2darray 6cube 2sample.c.b.cl.o.1darray 72d 5o.2darray 63d 6cube
any i32! i32 float f32 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.gather4.c.b.cl.o.2darray 7cube 2sample.c.b.cl.o.2darray 73d 7cube
any i32! i32 float f32 float same:2 any any i1! i32! i32!|0amdgcn.image.gather4.c.b.o.2d 2sample.c.b.cl.o.1d 5o.1darray 62d
any i32! f32 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.gather4.c.cl.2darray 5cube 4l.2darray 5cube 2sample.c.cl.2darray 53d 5cube 4l.2darray 53d 5cube
any i32! i32 f32 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.gather4.c.cl.o.2d 4l.o.2d 4lz.o.2darray 6cube 4o.2darray 5cube 2sample.c.cl.o.1darray 62d 4l.o.1darray 62d 4lz.o.2darray 63d 6cube 4o.2darray 53d 5cube
any i32! i32 f32 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.gather4.c.cl.o.2darray 6cube 4l.o.2darray 6cube 2sample.c.cl.o.2darray 63d 6cube 4l.o.2darray 63d 6cube
any i32! i32 f32 float same:1 any any i1! i32! i32!|0amdgcn.image.gather4.c.lz.o.2d 4o.2d 2sample.c.cl.o.1d 4l.o.1d 4lz.o.1darray 62d 4o.1darray 52d
any i32! float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.gather4.cl.2darray 4cube 3l.2darray 4cube 2sample.cl.2darray 43d 4cube 3l.2darray 43d 4cube
any i32! i32 float same:1 same:1 any any i1! i32! i32!|0amdgcn.image.gather4.cl.o.2d 3l.o.2d 3lz.o.2darray 5cube 3o.2darray 4cube 2sample.cl.o.1darray 52d 3l.o.1darray 52d 3lz.o.2darray 53d 5cube 3o.2darray 43d 4cube
any i32! i32 float same:1 same:1 same:1 any any i1! i32! i32!|0amdgcn.image.gather4.cl.o.2darray 5cube 3l.o.2darray 5cube 2sample.cl.o.2darray 53d 5cube 3l.o.2darray 53d 5cube
any i32! i32 float same:1 any any i1! i32! i32!|0amdgcn.image.gather4.lz.o.2d 3o.2d 2sample.cl.o.1d 3l.o.1d 3lz.o.1darray 52d 3o.1darray 42d
any i32! float any any i1! i32! i32!|0amdgcn.image.getlod.1d 2sample.1d 3lz.1d
float i32! integer any i32! i32!|0amdgcn.image.getresinfo.1d 31darray 32d 32darray 32darraymsaa 32dmsaa 33d 3cube
any i32! integer any i32! i32!|0amdgcn.image.load.1d
any i32! integer same:1 any i32! i32!|0amdgcn.image.load.1darray 32d 3mip.1d
any i32! integer same:1 same:1 any i32! i32!|0amdgcn.image.load.2darray 32dmsaa 33d 3cube 3mip.1darray 42d 2msaa.load.2dmsaa 4x.2dmsaa
any i32! integer same:1 same:1 same:1 any i32! i32!|0amdgcn.image.load.2darraymsaa 3mip.2darray 43d 4cube 2msaa.load.2darraymsaa 4x.2darraymsaa
any i32! float float any any i1! i32! i32!|0amdgcn.image.sample.b.1d
any i32! i32 float float any any i1! i32! i32!|0amdgcn.image.sample.b.o.1d
any i32! f32 float any any i1! i32! i32!|0amdgcn.image.sample.c.1d 4lz.1d
any i32! float f32 float any any i1! i32! i32!|0amdgcn.image.sample.c.b.1d
any i32! i32 float f32 float any any i1! i32! i32!|0amdgcn.image.sample.c.b.o.1d
any i32! f32 float same:1 float any any i1! i32! i32!|0amdgcn.image.sample.c.cd.1d 4d.1d
any i32! f32 float same:1 float same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.1darray 5cl.1d 4d.1darray 5cl.1d
any i32! f32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.2d 4d.2d
any i32! f32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.2darray 5cl.2d 5cube 4d.2darray 5cl.2d 5cube
any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.3d 4d.3d
any i32! f32 float same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.1darray 4d.cl.1darray
any i32! f32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.2darray 6cube 4d.cl.2darray 6cube
any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.3d 4d.cl.3d
any i32! i32 f32 float same:1 float same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.1d 5o.1darray 4d.cl.o.1d 5o.1darray
any i32! i32 f32 float same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.1darray 4d.cl.o.1darray
any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.2d 5o.2darray 6cube 4d.cl.o.2d 5o.2darray 6cube
any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.2darray 7cube 4d.cl.o.2darray 7cube
any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.cl.o.3d 4d.cl.o.3d
any i32! i32 f32 float same:1 float any any i1! i32! i32!|0amdgcn.image.sample.c.cd.o.1d 4d.o.1d
any i32! i32 f32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.o.2d 4d.o.2d
any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.c.cd.o.3d 4d.o.3d
any i32! i32 f32 float any any i1! i32! i32!|0amdgcn.image.sample.c.lz.o.1d 4o.1d
any i32! float same:1 float any any i1! i32! i32!|0amdgcn.image.sample.cd.1d 3d.1d
any i32! float same:1 float same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.1darray 4cl.1d 3d.1darray 4cl.1d
any i32! float same:1 same:1 same:1 float same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.2d 3d.2d
any i32! float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.2darray 4cl.2d 4cube 3d.2darray 4cl.2d 4cube
any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.3d 3d.3d
any i32! float same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.1darray 3d.cl.1darray
any i32! float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.2darray 5cube 3d.cl.2darray 5cube
any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.3d 3d.cl.3d
any i32! i32 float same:1 float same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.1d 4o.1darray 3d.cl.o.1d 4o.1darray
any i32! i32 float same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.1darray 3d.cl.o.1darray
any i32! i32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.2d 4o.2darray 5cube 3d.cl.o.2d 4o.2darray 5cube
any i32! i32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.2darray 6cube 3d.cl.o.2darray 6cube
any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.cl.o.3d 3d.cl.o.3d
any i32! i32 float same:1 float any any i1! i32! i32!|0amdgcn.image.sample.cd.o.1d 3d.o.1d
any i32! i32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.o.2d 3d.o.2d
any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!|0amdgcn.image.sample.cd.o.3d 3d.o.3d
any i32! i32 float any any i1! i32! i32!|0amdgcn.image.sample.lz.o.1d 3o.1d
any same:0 i32!|0amdgcn.mov.dpp8
any v4i32 i32 i32 i32!|0amdgcn.raw.buffer.load.format
i16 i32 i32 i32|0amdgcn.ashr.pk.i8.i32 3u8.i32
integer same:0 same:0 same:0 i32!|0amdgcn.bitop3
v6i32 v16f32 v16f32 f32|0amdgcn.cvt.scalef32.2xpk16.bf6.f32 4fp6.f32
v2bf16 i32 f32 i1!|0amdgcn.cvt.scalef32.pk.bf16.bf8 5fp8
v2i16 v2i16 v2bf16 f32 i1!|0amdgcn.cvt.scalef32.pk.bf8.bf16 4fp8.bf16
v2i16 v2i16 v2f16 f32 i1!|0amdgcn.cvt.scalef32.pk.bf8.f16 4fp8.f16
v2i16 v2i16 f32 f32 f32 i1!|0amdgcn.cvt.scalef32.pk.bf8.f32 4fp8.f32
v2f16 i32 f32 i1!|0amdgcn.cvt.scalef32.pk.f16.bf8 5fp8
v2f32 i32 f32 i1!|0amdgcn.cvt.scalef32.pk.f32.bf8 5fp8
v32bf16 v6i32 f32|0amdgcn.cvt.scalef32.pk32.bf16.bf6 5fp6
v6i32 v32bf16 f32|0amdgcn.cvt.scalef32.pk32.bf6.bf16 4fp6.bf16
v6i32 v32f16 f32|0amdgcn.cvt.scalef32.pk32.bf6.f16 4fp6.f16
v32f16 v6i32 f32|0amdgcn.cvt.scalef32.pk32.f16.bf6 5fp6
v32f32 v6i32 f32|0amdgcn.cvt.scalef32.pk32.f32.bf6 5fp6
v6i32 v32bf16 i32 f32|0amdgcn.cvt.scalef32.sr.pk32.bf6.bf16 5fp6.bf16
v6i32 v32f16 i32 f32|0amdgcn.cvt.scalef32.sr.pk32.bf6.f16 5fp6.f16
v6i32 v32f32 i32 f32|0amdgcn.cvt.scalef32.sr.pk32.bf6.f32 5fp6.f32
v2bf16 v2bf16 f32 i32 i1!|0amdgcn.cvt.sr.bf16.f32
v2f16 v2f16 f32 i32 i1!|0amdgcn.cvt.sr.f16.f32
any p3|0amdgcn.ds.read.tr16.b64 3tr4.b64 3tr6.b96 3tr8.b64
f32 v2bf16 v2bf16 f32 i1!|0amdgcn.fdot2c.f32.bf16
v4f32 v8bf16 v8bf16 v4f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x32.bf16
v4f32 v8f16 v8f16 v4f32 i32! i32! i32!|0amdgcn.mfma.f32.16x16x32.f16
v16f32 v8bf16 v8bf16 v16f32 i32! i32! i32!|0amdgcn.mfma.f32.32x32x16.bf16
v16f32 v8f16 v8f16 v16f32 i32! i32! i32!|0amdgcn.mfma.f32.32x32x16.f16
v4i32 v4i32 v4i32 v4i32 i32! i32! i32!|0amdgcn.mfma.i32.16x16x64.i8
v16i32 v4i32 v4i32 v16i32 i32! i32! i32!|0amdgcn.mfma.i32.32x32x32.i8
v4f32 vector vector v4f32 i32! i32! i32! i32 i32! i32|0amdgcn.mfma.scale.f32.16x16x128.f8f6f4
v16f32 vector vector v16f32 i32! i32! i32! i32 i32! i32|0amdgcn.mfma.scale.f32.32x32x64.f8f6f4
i32,i32 i32 i32 i1! i1!|0amdgcn.permlane16.swap 1permlane32.swap
i32 i32|0amdgcn.prng.b32
v4f32 v4i32 v8i32 v4f32 i32 i32! i32!|0amdgcn.smfmac.f32.16x16x128.bf8.bf8 5fp8 4fp8.bf8 5fp8
v4f32 v8bf16 v16bf16 v4f32 i32 i32! i32!|0amdgcn.smfmac.f32.16x16x64.bf16
v4f32 v8f16 v16f16 v4f32 i32 i32! i32!|0amdgcn.smfmac.f32.16x16x64.f16
v16f32 v8bf16 v16bf16 v16f32 i32 i32! i32!|0amdgcn.smfmac.f32.32x32x32.bf16
v16f32 v8f16 v16f16 v16f32 i32 i32! i32!|0amdgcn.smfmac.f32.32x32x32.f16
v16f32 v4i32 v8i32 v16f32 i32 i32! i32!|0amdgcn.smfmac.f32.32x32x64.bf8.bf8 5fp8 4fp8.bf8 5fp8
v4i32 v4i32 v8i32 v4i32 i32 i32! i32!|0amdgcn.smfmac.i32.16x16x128.i8
v16i32 v4i32 v8i32 v16i32 i32 i32! i32!|0amdgcn.smfmac.i32.32x32x64.i8
= 21-21
pointer pointer i16 i32 i32|0amdgcn.make.buffer.rsrc
integer same:0 i32!|0amdgcn.wave.reduce.add 3and 3max 3min 3or 3sub 3xor
= 21-22 nounwind willreturn
void v4i32 v8i32 v4i32 v4i32 i32!|0amdgcn.tensor.load.to.lds 2store.from.lds
void v4i32 v8i32 i32!|0amdgcn.tensor.load.to.lds.d2 2store.from.lds.d2
= 21-23 nounwind willreturn
void p3|0amdgcn.ds.atomic.async.barrier.arrive.b64
i64 p3 i64|0amdgcn.ds.atomic.barrier.arrive.rtn.b64
i32,i32 i32 i32 v4i32 i32!|0amdgcn.ds.bvh.stack.push4.pop1.rtn
i32,i32 i32 i32 v8i32 i32!|0amdgcn.ds.bvh.stack.push8.pop1.rtn
i64,i32 i32 i32 v8i32 i32!|0amdgcn.ds.bvh.stack.push8.pop2.rtn
void pointer p3 i32! i32! i32!|0amdgcn.load.to.lds
void i16!|0amdgcn.s.monitor.sleep 2setprio.inc.wg 2wait.asynccnt 3tensorcnt
= 21-23 readonly nounwind willreturn
f16 i32 i32!|0amdgcn.cvt.f16.bf8 3fp8
f32 i32 i32!|0amdgcn.cvt.f32.fp8.e5m3
f32 i32|0amdgcn.cvt.off.f32.i4
v2f16 i16|0amdgcn.cvt.pk.f16.bf8 4fp8
any|0amdgcn.dead
i32 i32 i32|0amdgcn.ds.bpermute.fi.b32
any p3|0amdgcn.ds.load.tr16.b128 3tr4.b64 3tr6.b96 3tr8.b64
any p1|0amdgcn.global.load.tr4.b64 3tr6.b96
v10i32,v3f32,v3f32 i64 f32 i8 v3f32 v3f32 v2i32 v4i32|0amdgcn.image.bvh.dual.intersect.ray
v10i32,v3f32,v3f32 i64 f32 i8 v3f32 v3f32 i32 v4i32|0amdgcn.image.bvh8.intersect.ray
float same:0|0amdgcn.tanh
= 22-22 readonly nounwind willreturn
any p0 i32!|0amdgcn.flat.load.monitor.b128 4b32 4b64
any p1 i32!|0amdgcn.global.load.monitor.b128 4b32 4b64
i32 i32 i32 i32|0amdgcn.permlane.bcast 2down 2up 2xor
float i1! float i1! same:1 i16! same:0 i1! i1!|0amdgcn.wmma.bf16.16x16x32.bf16 2f16.16x16x32.f16 2f32.16x16x32.bf16 4f16 316x16x4.f32
float i1! float i1! same:1 i16! float i1! i1!|0amdgcn.wmma.bf16f32.16x16x32.bf16
= 22-23 nounwind
any pointer ...|0amdgcn.call.whole.wave
void pointer v2i32 i32! metadata|0amdgcn.cooperative.atomic.store.16x8B
void pointer i32 i32! metadata|0amdgcn.cooperative.atomic.store.32x4B
void pointer v4i32 i32! metadata|0amdgcn.cooperative.atomic.store.8x16B
= 22-23 nounwind willreturn
void p3 i32|0amdgcn.s.barrier.init
void p3|0amdgcn.s.barrier.join 2wakeup.barrier
void i16!|0amdgcn.s.barrier.leave
void p1 p3 i32! i32! i32|0amdgcn.cluster.load.async.to.lds.b128 6b32 6b64 6b8
void p0 i32!|0amdgcn.flat.prefetch
void p1 p3 i32! i32!|0amdgcn.global.load.async.to.lds.b128 6b32 6b64 6b8 2store.async.from.lds.b128 6b32 6b64 6b8
void p1 i32!|0amdgcn.global.prefetch
any same:0 v4i32 i32 i32 i32!|0amdgcn.raw.buffer.atomic.sub.clamp.u32
any same:0 p8 i32 i32 i32!|0amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32
void|0amdgcn.s.cluster.barrier
any same:0 v4i32 i32 i32 i32 i32!|0amdgcn.struct.buffer.atomic.sub.clamp.u32
any same:0 p8 i32 i32 i32 i32!|0amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32
= 22-23 readonly nounwind
i32|0amdgcn.cluster.workgroup.flat.id 3max.flat.id
v2i32 pointer i32! metadata|0amdgcn.cooperative.atomic.load.16x8B
i32 pointer i32! metadata|0amdgcn.cooperative.atomic.load.32x4B
v4i32 pointer i32! metadata|0amdgcn.cooperative.atomic.load.8x16B
= 22-23 readonly nounwind willreturn
pointer pointer i16 i64 i32|0amdgcn.make.buffer.rsrc
any same:0 i32!|0amdgcn.wave.reduce.add 3and 3fadd 3fmax 3fmin 3fsub 3max 3min 3or 3sub 3umax 3umin 3xor
v2f16 v2f16 i32 f32 i32!0:4 i1!|0amdgcn.cvt.scalef32.f16.bf8 4fp8
f32 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.f32.bf8 4fp8
v2bf16 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.pk.bf16.fp4
v2f16 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.pk.f16.fp4
v2f32 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.pk.f32.fp4
i32 i32 v2bf16 f32 i32!0:4|0amdgcn.cvt.scalef32.pk.fp4.bf16
i32 i32 v2f16 f32 i32!0:4|0amdgcn.cvt.scalef32.pk.fp4.f16
i32 i32 f32 f32 f32 i32!0:4|0amdgcn.cvt.scalef32.pk.fp4.f32
i32 i32 bf16 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.sr.bf8.bf16 4fp8.bf16
i32 i32 f16 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.sr.bf8.f16 4fp8.f16
i32 i32 f32 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.sr.bf8.f32 4fp8.f32
i32 i32 v2bf16 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.sr.pk.fp4.bf16
i32 i32 v2f16 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.sr.pk.fp4.f16
i32 i32 v2f32 i32 f32 i32!0:4|0amdgcn.cvt.scalef32.sr.pk.fp4.f32
i32 i32 i32 i32 i1!|0amdgcn.add.max.i32 3u32 2min.i32 3u32
i32|0amdgcn.cluster.id.x 3y 3z 2workgroup.id.x 4y 4z 3max.id.x 5y 5z
any p1 i32! i32|0amdgcn.cluster.load.b128 3b32 3b64
i16 v2f16|0amdgcn.cvt.pk.bf8.f16 3fp8.f16
i32 f32 f32 i32 i1!|0amdgcn.cvt.pk.fp8.f32.e5m3
v16bf16 v3i32 i32 i32!0:16|0amdgcn.cvt.scale.pk16.bf16.bf6 5fp6
v16f16 v3i32 i32 i32!0:16|0amdgcn.cvt.scale.pk16.f16.bf6 5fp6
v16f32 v3i32 i32 i32!0:16|0amdgcn.cvt.scale.pk16.f32.bf6 5fp6
v8bf16 v2i32 i32 i32!0:16|0amdgcn.cvt.scale.pk8.bf16.bf8 5fp8
v8bf16 i32 i32 i32!0:16|0amdgcn.cvt.scale.pk8.bf16.fp4
v8f16 v2i32 i32 i32!0:16|0amdgcn.cvt.scale.pk8.f16.bf8 5fp8
v8f16 i32 i32 i32!0:16|0amdgcn.cvt.scale.pk8.f16.fp4
v8f32 v2i32 i32 i32!0:16|0amdgcn.cvt.scale.pk8.f32.bf8 5fp8
v8f32 i32 i32 i32!0:16|0amdgcn.cvt.scale.pk8.f32.fp4
v3i32 v16bf16 f32|0amdgcn.cvt.scalef32.pk16.bf6.bf16 4fp6.bf16
v3i32 v16f16 f32|0amdgcn.cvt.scalef32.pk16.bf6.f16 4fp6.f16
v3i32 v16f32 f32|0amdgcn.cvt.scalef32.pk16.bf6.f32 4fp6.f32
v2i32 v8bf16 f32|0amdgcn.cvt.scalef32.pk8.bf8.bf16 4fp8.bf16
v2i32 v8f16 f32|0amdgcn.cvt.scalef32.pk8.bf8.f16 4fp8.f16
v2i32 v8f32 f32|0amdgcn.cvt.scalef32.pk8.bf8.f32 4fp8.f32
i32 v8bf16 f32|0amdgcn.cvt.scalef32.pk8.fp4.bf16
i32 v8f16 f32|0amdgcn.cvt.scalef32.pk8.fp4.f16
i32 v8f32 f32|0amdgcn.cvt.scalef32.pk8.fp4.f32
v3i32 v16bf16 i32 f32|0amdgcn.cvt.scalef32.sr.pk16.bf6.bf16 5fp6.bf16
v3i32 v16f16 i32 f32|0amdgcn.cvt.scalef32.sr.pk16.bf6.f16 5fp6.f16
v3i32 v16f32 i32 f32|0amdgcn.cvt.scalef32.sr.pk16.bf6.f32 5fp6.f32
v2i32 v8bf16 i32 f32|0amdgcn.cvt.scalef32.sr.pk8.bf8.bf16 5fp8.bf16
v2i32 v8f16 i32 f32|0amdgcn.cvt.scalef32.sr.pk8.bf8.f16 5fp8.f16
v2i32 v8f32 i32 f32|0amdgcn.cvt.scalef32.sr.pk8.bf8.f32 5fp8.f32
i32 v8bf16 i32 f32|0amdgcn.cvt.scalef32.sr.pk8.fp4.bf16
i32 v8f16 i32 f32|0amdgcn.cvt.scalef32.sr.pk8.fp4.f16
i32 v8f32 i32 f32|0amdgcn.cvt.scalef32.sr.pk8.fp4.f32
i32 f16 i32 i32 i32!0:4|0amdgcn.cvt.sr.bf8.f16 3fp8.f16
i32 f32 i32 i32 i32!|0amdgcn.cvt.sr.fp8.f32.e5m3
v2bf16 f32 f32 i32|0amdgcn.cvt.sr.pk.bf16.f32
v2f16 f32 f32 i32|0amdgcn.cvt.sr.pk.f16.f32
v2i32 i32 i32 v2i32|0amdgcn.perm.pk16.b4.u4
v3i32 i32 i64 v2i32|0amdgcn.perm.pk16.b6.u4
v4i32 i64 i64 v2i32|0amdgcn.perm.pk16.b8.u4
i32 i32 i32|0amdgcn.permlane.idx.gen
v2i16 v2i16 v2i16 v2i16 i1!|0amdgcn.pk.add.max.i16 4u16 3min.i16 4u16
i16 i32|0amdgcn.sat.pk4.i4.i8 3u4.u8
float i1! float i1! float same:0 integer i1! i1!|0amdgcn.swmmac.bf16.16x16x64.bf16 2bf16f32.16x16x64.bf16 2f16.16x16x64.f16 2f32.16x16x64.bf16 4f16
float integer integer same:0 integer i1! i1!|0amdgcn.swmmac.f16.16x16x128.bf8.bf8 5fp8 4fp8.bf8 5fp8 2f32.16x16x128.bf8.bf8 5fp8 4fp8.bf8 5fp8
integer i1! integer i1! integer same:0 integer i1! i1! i1!|0amdgcn.swmmac.i32.16x16x128.iu8
any same:0 i32|0amdgcn.wave.shuffle
float integer same:1 i16! same:0 i1! i1!|0amdgcn.wmma.f16.16x16x128.bf8.bf8 5fp8 4fp8.bf8 5fp8 316x16x64.bf8.bf8 5fp8 4fp8.bf8 5fp8 2f32.16x16x128.bf8.bf8 5fp8 4fp8.bf8 5fp8 316x16x64.bf8.bf8 5fp8 4fp8.bf8 5fp8
float i32! integer i32! integer i16! same:0|0amdgcn.wmma.f32.16x16x128.f8f6f4
float integer integer i16! same:0|0amdgcn.wmma.f32.32x16x128.f4
integer i1! integer i1! same:1 same:0 i1! i1! i1!|0amdgcn.wmma.i32.16x16x64.iu8
float i32! integer i32! integer i16! same:0 i32! i32! i32 i32! i32! i32 i1! i1!|0amdgcn.wmma.scale.f32.16x16x128.f8f6f4
float integer integer i16! same:0 i32! i32! i32 i32! i32! i32 i1! i1!|0amdgcn.wmma.scale.f32.32x16x128.f4
float i32! integer i32! integer i16! same:0 i32! i32! i64 i32! i32! i64 i1! i1!|0amdgcn.wmma.scale16.f32.16x16x128.f8f6f4
float integer integer i16! same:0 i32! i32! i64 i32! i32! i64 i1! i1!|0amdgcn.wmma.scale16.f32.32x16x128.f4
= 23-23
void v4i32 v8i32 v4i32 v4i32 v8i32 i32!|0amdgcn.tensor.load.to.lds 2store.from.lds
any p0 i32! metadata|0amdgcn.flat.load.monitor.b128 4b32 4b64
any p1 i32! metadata|0amdgcn.global.load.monitor.b128 4b32 4b64
any same:0 i32 i32|0amdgcn.permlane.bcast 2down 2up 2xor
float float same:1 i16! same:0 i1! i1!|0amdgcn.wmma.bf16.16x16x32.bf16 2f16.16x16x32.f16 2f32.16x16x32.bf16 4f16 316x16x4.f32
float float same:1 i16! float i1! i1!|0amdgcn.wmma.bf16f32.16x16x32.bf16
void|0amdgcn.asyncmark
v4i32 pointer metadata|0amdgcn.av.load.b128
void pointer v4i32 metadata|0amdgcn.av.store.b128
void p1 p3 i32! i32! i32!|0amdgcn.global.load.async.lds
void pointer p3 i32! i32! i32!|0amdgcn.load.async.to.lds
void v4i32 p3 i32! i32 i32 i32! i32!|0amdgcn.raw.buffer.load.async.lds
void p8 p3 i32! i32 i32 i32! i32!|0amdgcn.raw.ptr.buffer.load.async.lds
i1 i32|0amdgcn.s.alloc.vgpr
void pointer i32|0amdgcn.s.prefetch.inst
void i16!|0amdgcn.s.wait.event 1wait.asyncmark
void v4i32 p3 i32! i32 i32 i32 i32! i32!|0amdgcn.struct.buffer.load.async.lds
void p8 p3 i32! i32 i32 i32 i32! i32!|0amdgcn.struct.ptr.buffer.load.async.lds
float i1! float i1! same:1 i16! same:0 i1! i1!|0amdgcn.wmma.f64.16x16x4.f64`,
  arm: () => `= 14-15
i32 p0|0arm.cmse.tt 2tta 2ttat 2ttt
i32,i32 p0|0arm.ldaexd 1ldrexd
void i32! i32! p0|0arm.ldc 1ldc2 1ldc2l 1ldcl 1stc 1stc2 1stc2l 1stcl
i32 i32 i32 p0|0arm.stlexd 1strexd
= 14-20
vector same:0|0arm.mve.vrintn 1neon.vrinta 2vrintm 2vrintp 2vrintx 2vrintz
float same:0|0arm.neon.vrintn
= 14-23 nounwind
void i32! i32! i32! i32! i32! i32!|0arm.cdp 1cdp2
void|0arm.clrex 1gnu.eabi.mcount
void i32|0arm.dbg 1dmb 1dsb 1hint 1isb 1undefined
i32 pointer|0arm.ldaex 1ldrex
void i32! i32! i32 i32! i32! i32!|0arm.mcr 1mcr2
void i32! i32! i32 i32 i32!|0arm.mcrr 1mcrr2
i32 i32! i32! i32! i32! i32!|0arm.mrc 1mrc2
i32,i32 i32! i32! i32!|0arm.mrrc 1mrrc2
i32 i32! i32|0arm.space
i32 i32 pointer|0arm.stlex 1strex
= 14-23 nounwind willreturn
void pointer vector same:1 i32|0arm.mve.vst2q 1neon.vst2
void pointer vector same:1 same:1 same:1 i32|0arm.mve.vst4q 1neon.vst4
void vector i32 vector|0arm.mve.vstr.scatter.base
void vector i32 vector vector|0arm.mve.vstr.scatter.base.predicated
vector same:0 i32 vector|0arm.mve.vstr.scatter.base.wb
vector same:0 i32 vector vector|0arm.mve.vstr.scatter.base.wb.predicated
void pointer vector vector i32 i32|0arm.mve.vstr.scatter.offset
void pointer vector vector i32 i32 vector|0arm.mve.vstr.scatter.offset.predicated
void pointer vector i32|0arm.neon.vst1
void pointer vector same:1|0arm.neon.vst1x2
void pointer vector same:1 same:1|0arm.neon.vst1x3
void pointer vector same:1 same:1 same:1|0arm.neon.vst1x4
void pointer vector same:1 i32 i32|0arm.neon.vst2lane
void pointer vector same:1 same:1 i32|0arm.neon.vst3
void pointer vector same:1 same:1 i32 i32|0arm.neon.vst3lane
void pointer vector same:1 same:1 same:1 i32 i32|0arm.neon.vst4lane
i32 i32 i32|0arm.sadd16 1sadd8 1sasx 1ssax 1ssub16 1ssub8 1uadd16 1uadd8 1uasx 1usax 1usub16 1usub8
void i32|0arm.set.fpscr
= 14-23 readonly nounwind willreturn
i32 i32! i32!|0arm.cde.cx1
i32 i32! i32 i32!|0arm.cde.cx1a 2cx2
i32,i32 i32! i32!|0arm.cde.cx1d
i32,i32 i32! i32 i32 i32!|0arm.cde.cx1da 2cx3d
i32 i32! i32 i32 i32!|0arm.cde.cx2a 2cx3
i32,i32 i32! i32 i32!|0arm.cde.cx2d
i32,i32 i32! i32 i32 i32 i32!|0arm.cde.cx2da
i32 i32! i32 i32 i32 i32!|0arm.cde.cx3a
i32,i32 i32! i32 i32 i32 i32 i32!|0arm.cde.cx3da
float i32! i32!|0arm.cde.vcx1
float i32! same:0 i32!|0arm.cde.vcx1a 2vcx2
v16i8 i32! i32!|0arm.cde.vcx1q
vector i32! same:0 i32! vector|0arm.cde.vcx1q.predicated 2vcx1qa.predicated
v16i8 i32! v16i8 i32!|0arm.cde.vcx1qa 2vcx2q
float i32! same:0 same:0 i32!|0arm.cde.vcx2a 2vcx3
vector i32! same:0 v16i8 i32! vector|0arm.cde.vcx2q.predicated 2vcx2qa.predicated
v16i8 i32! v16i8 v16i8 i32!|0arm.cde.vcx2qa 2vcx3q
float i32! same:0 same:0 same:0 i32!|0arm.cde.vcx3a
vector i32! same:0 v16i8 v16i8 i32! vector|0arm.cde.vcx3q.predicated 2vcx3qa.predicated
v16i8 i32! v16i8 v16i8 v16i8 i32!|0arm.cde.vcx3qa
i32 i32|0arm.cls 1neon.sha1h 1sxtb16 1uxtb16
i32 i64|0arm.cls64
i32 i32 i32|0arm.crc32b 1crc32cb 1crc32ch 1crc32cw 1crc32h 1crc32w 1mve.sqrshr 2sqshl 2srshr 2uqrshl 2uqshl 2urshr 1qadd 1qadd16 1qadd8 1qasx 1qsax 1qsub 1qsub16 1qsub8 1sel 1shadd16 1shadd8 1shasx 1shsax 1shsub16 1shsub8 1smuad 1smuadx 1smulbb 1smulbt 1smultb 1smultt 1smulwb 1smulwt 1smusd 1smusdx 1ssat 1ssat16 1sxtab16 1uhadd16 1uhadd8 1uhasx 1uhsax 1uhsub16 1uhsub8 1uqadd16 1uqadd8 1uqasx 1uqsax 1uqsub16 1uqsub8 1usad8 1usat 1usat16 1uxtab16
i32|0arm.get.fpscr
vector same:0 same:0 i32 vector same:0|0arm.mve.abd.predicated 2hadd.predicated 2hsub.predicated 2max.predicated 2min.predicated 2mulh.predicated 2qadd.predicated 2qsub.predicated 2rhadd.predicated 2rmulh.predicated
vector same:0 vector same:0|0arm.mve.abs.predicated 2cls.predicated 2clz.predicated 2mvn.predicated 2neg.predicated 2qabs.predicated 2qneg.predicated 2vrinta.predicated 2vrintm.predicated 2vrintn.predicated 2vrintp.predicated 2vrintx.predicated 2vrintz.predicated
vector same:0 same:0 vector same:0|0arm.mve.add.predicated 2and.predicated 2bic.predicated 2eor.predicated 2mul.predicated 2orn.predicated 2orr.predicated 2qdmulh.predicated 2qrdmulh.predicated 2sub.predicated
i64 vector i32|0arm.mve.addlv
i64 vector i32 vector|0arm.mve.addlv.predicated
i32 vector i32|0arm.mve.addv
i32 vector i32 vector|0arm.mve.addv.predicated
i32,i32 i32 i32 i32|0arm.mve.asrl 2lsll 2sqshll 2srshrl 2uqshll 2urshrl
vector same:0 same:0 same:0 vector|0arm.mve.fma.predicated
i32 i32 vector|0arm.mve.maxav 2minav
i32 i32 vector vector|0arm.mve.maxav.predicated 2minav.predicated
float same:0 vector|0arm.mve.maxnmav 2maxnmv 2minnmav 2minnmv
float same:0 vector vector|0arm.mve.maxnmav.predicated 2maxnmv.predicated 2minnmav.predicated 2minnmv.predicated
i32 i32 vector i32|0arm.mve.maxv 2minv
i32 i32 vector i32 vector|0arm.mve.maxv.predicated 2minv.predicated
vector vector same:1 i32 i32 vector same:0|0arm.mve.mull.int.predicated
vector vector same:1 i32 vector same:0|0arm.mve.mull.poly.predicated 2vqdmull.predicated
vector i32|0arm.mve.pred.i2v
i32 vector|0arm.mve.pred.v2i
vector same:0 i32 vector same:0|0arm.mve.shl.imm.predicated 2vqshlu.imm.predicated 2vrev.predicated
vector same:0 i32 i32 vector same:0|0arm.mve.shr.imm.predicated 2vqshl.imm.predicated 2vrshr.imm.predicated
i32,i32 i32 i32 i32 i32|0arm.mve.sqrshrl 2uqrshll
i32 i32 i32 vector same:0|0arm.mve.vabav
i32 i32 i32 vector same:0 vector|0arm.mve.vabav.predicated
vector same:0 same:0 i32|0arm.mve.vabd 2vhadd 2vhsub 2vmulh 2vqdmlah 2vqdmlash 2vqrdmlah 2vqrdmlash 2vrhadd 2vrmulh 2vsli 2vsri
vector,i32 same:0 same:0 i32|0arm.mve.vadc 2vsbc
vector,i32 same:0 same:0 same:0 i32 vector|0arm.mve.vadc.predicated 2vsbc.predicated
vector same:0 i32|0arm.mve.vbrsr 2vqshlu.imm
vector same:0 same:0 i32 vector|0arm.mve.vbrsr.predicated 2vmla.n.predicated 2vmlas.n.predicated 2vqdmlah.predicated 2vqdmlash.predicated 2vqrdmlah.predicated 2vqrdmlash.predicated 2vsli.predicated 2vsri.predicated
vector i32 i32 same:0 same:0|0arm.mve.vcaddq
vector i32 i32 same:0 same:0 same:0 vector|0arm.mve.vcaddq.predicated
vector same:0|0arm.mve.vcls 1neon.vabs 2vcls 2vqabs 2vqneg 2vrecpe 2vrsqrte
vector i32 same:0 same:0 same:0|0arm.mve.vcmlaq
vector i32 same:0 same:0 same:0 vector|0arm.mve.vcmlaq.predicated 2vcmulq.predicated
vector i32 same:0 same:0|0arm.mve.vcmulq
v8i1 i32|0arm.mve.vctp16
v4i1 i32|0arm.mve.vctp32
v2i1 i32|0arm.mve.vctp64
v16i1 i32|0arm.mve.vctp8
vector i32 vector i32|0arm.mve.vcvt.fix
vector i32 same:0 vector i32 vector|0arm.mve.vcvt.fix.predicated
vector vector i32 vector same:0|0arm.mve.vcvt.fp.int.predicated
v8f16 v8f16 v4f32 i32|0arm.mve.vcvt.narrow
v8f16 v8f16 v4f32 i32 v4i1|0arm.mve.vcvt.narrow.predicated
v4f32 v8f16 i32|0arm.mve.vcvt.widen
v4f32 v4f32 v8f16 i32 v4i1|0arm.mve.vcvt.widen.predicated
vector i32 vector|0arm.mve.vcvta 2vcvtm 2vcvtn 2vcvtp
vector i32 same:0 vector vector|0arm.mve.vcvta.predicated 2vcvtm.predicated 2vcvtn.predicated 2vcvtp.predicated
vector,i32 i32 i32|0arm.mve.vddup 2vidup
vector,i32 same:0 i32 i32 vector|0arm.mve.vddup.predicated 2vidup.predicated
vector,i32 i32 i32 i32|0arm.mve.vdwdup 2viwdup
vector,i32 same:0 i32 i32 i32 vector|0arm.mve.vdwdup.predicated 2viwdup.predicated
vector,same:0 pointer|0arm.mve.vld2q 1neon.vld1x2
vector,same:0,same:0,same:0 pointer|0arm.mve.vld4q 1neon.vld1x4
vector vector i32|0arm.mve.vldr.gather.base
vector vector i32 vector|0arm.mve.vldr.gather.base.predicated
vector,vector same:1 i32|0arm.mve.vldr.gather.base.wb
vector,vector same:1 i32 vector|0arm.mve.vldr.gather.base.wb.predicated
vector pointer vector i32 i32 i32|0arm.mve.vldr.gather.offset
vector pointer vector i32 i32 i32 vector|0arm.mve.vldr.gather.offset.predicated
vector same:0 same:0 vector|0arm.mve.vmaxa.predicated 2vmaxnma.predicated 2vmina.predicated 2vminnma.predicated
i32 i32 i32 i32 i32 vector same:0|0arm.mve.vmldava
i32 i32 i32 i32 i32 vector same:0 vector|0arm.mve.vmldava.predicated
i32,i32 i32 i32 i32 i32 i32 vector same:0|0arm.mve.vmlldava 2vrmlldavha
i32,i32 i32 i32 i32 i32 i32 vector same:0 vector|0arm.mve.vmlldava.predicated 2vrmlldavha.predicated
vector vector i32 i32 vector same:0|0arm.mve.vmovl.predicated
vector same:0 vector i32 vector|0arm.mve.vmovn.predicated
vector vector same:1 i32 i32|0arm.mve.vmull
vector vector same:1 i32|0arm.mve.vmull.poly 2vqdmull
vector same:0 same:0 same:0 i32 i32 i32|0arm.mve.vqdmlad
vector same:0 same:0 same:0 i32 i32 i32 vector|0arm.mve.vqdmlad.predicated
vector same:0 same:0|0arm.mve.vqdmulh 2vqrdmulh 1neon.vabds 2vabdu 2vcadd.rot270 3rot90 2vhadds 2vhaddu 2vhsubs 2vhsubu 2vmaxnm 2vmaxs 2vmaxu 2vminnm 2vmins 2vminu 2vmulp 2vpadd 2vpmaxs 2vpmaxu 2vpmins 2vpminu 2vqdmulh 2vqrdmulh 2vqrshifts 2vqrshiftu 2vqshifts 2vqshiftsu 2vqshiftu 2vrecps 2vrhadds 2vrhaddu 2vrshifts 2vrshiftu 2vrsqrts 2vshifts 2vshiftu
vector same:0 vector i32 i32 i32|0arm.mve.vqmovn 2vshl.vector
vector same:0 vector i32 i32 i32 vector|0arm.mve.vqmovn.predicated
vector same:0 i32 i32|0arm.mve.vqshl.imm 2vrshr.imm
vector vector|0arm.mve.vreinterpretq 1neon.vcvtas 2vcvtau 2vcvtms 2vcvtmu 2vcvtns 2vcvtnu 2vcvtps 2vcvtpu 2vpaddls 2vpaddlu
vector same:0 i32 i32 i32 i32|0arm.mve.vshl.scalar
vector same:0 i32 i32 i32 i32 vector|0arm.mve.vshl.scalar.predicated
vector same:0 vector i32 i32 i32 vector same:0|0arm.mve.vshl.vector.predicated
i32,vector same:0 i32 i32|0arm.mve.vshlc
i32,vector same:0 i32 i32 vector|0arm.mve.vshlc.predicated
vector vector i32 i32 i32|0arm.mve.vshll.imm
vector vector i32 i32 i32 vector same:0|0arm.mve.vshll.imm.predicated
vector same:0 vector i32 i32 i32 i32 i32 i32|0arm.mve.vshrn
vector same:0 vector i32 i32 i32 i32 i32 i32 vector|0arm.mve.vshrn.predicated
v16i8 v16i8 v16i8|0arm.neon.aesd 2aese
v16i8 v16i8|0arm.neon.aesimc 2aesmc
vector same:0 vector same:1|0arm.neon.bfdot 2sdot 2smmla 2udot 2ummla 2usdot 2usmmla
v4f32 v4f32 v8bf16 v8bf16|0arm.neon.bfmlalb 2bfmlalt 2bfmmla
v4i32 v4i32 i32 v4i32|0arm.neon.sha1c 2sha1m 2sha1p
v4i32 v4i32 v4i32 v4i32|0arm.neon.sha1su0 2sha256h 2sha256h2 2sha256su1
v4i32 v4i32 v4i32|0arm.neon.sha1su1 2sha256su0
vector vector same:1|0arm.neon.vacge 2vacgt
vector same:0 same:0 same:0|0arm.neon.vbsl 2vqrdmlah 2vqrdmlsh 2vshiftins
bf16 f32|0arm.neon.vcvtbfp2bf
vector v4f32|0arm.neon.vcvtfp2bf
integer float i32|0arm.neon.vcvtfp2fxs 2vcvtfp2fxu
v4i16 v4f32|0arm.neon.vcvtfp2hf
float integer i32|0arm.neon.vcvtfxs2fp 2vcvtfxu2fp
v4f32 v4i16|0arm.neon.vcvthf2fp
vector pointer i32|0arm.neon.vld1
vector,same:0,same:0 pointer|0arm.neon.vld1x3
vector,same:0 pointer i32|0arm.neon.vld2 2vld2dup
vector,same:0 pointer same:0 same:0 i32 i32|0arm.neon.vld2lane
vector,same:0,same:0 pointer i32|0arm.neon.vld3 2vld3dup
vector,same:0,same:0 pointer same:0 same:0 same:0 i32 i32|0arm.neon.vld3lane
vector,same:0,same:0,same:0 pointer i32|0arm.neon.vld4 2vld4dup
vector,same:0,same:0,same:0 pointer same:0 same:0 same:0 same:0 i32 i32|0arm.neon.vld4lane
vector narrow:0 narrow:0|0arm.neon.vmullp 2vmulls 2vmullu 2vqdmull
vector same:0 vector|0arm.neon.vpadals 2vpadalu
vector wide:0|0arm.neon.vqmovns 2vqmovnsu 2vqmovnu
vector wide:0 wide:0|0arm.neon.vqrshiftns 2vqrshiftnsu 2vqrshiftnu 2vqshiftns 2vqshiftnsu 2vqshiftnu 2vraddhn 2vrshiftn 2vrsubhn
v8i8 v8i8 v8i8|0arm.neon.vtbl1
v8i8 v8i8 v8i8 v8i8|0arm.neon.vtbl2 2vtbx1
v8i8 v8i8 v8i8 v8i8 v8i8|0arm.neon.vtbl3 2vtbx2
v8i8 v8i8 v8i8 v8i8 v8i8 v8i8|0arm.neon.vtbl4 2vtbx3
v8i8 v8i8 v8i8 v8i8 v8i8 v8i8 v8i8|0arm.neon.vtbx4
i32 i32 i32 i32|0arm.smlabb 1smlabt 1smlad 1smladx 1smlatb 1smlatt 1smlawb 1smlawt 1smlsd 1smlsdx 1usada8
i64 i32 i32 i64|0arm.smlald 1smlaldx 1smlsld 1smlsldx
f32 float|0arm.vcvtr 1vcvtru
= 16-16
i32 p0 i8|0arm.cmse.tt 2tta 2ttat 2ttt
i32,i32 p0 i8|0arm.ldaexd 1ldrexd
void i32! i32! p0 i8|0arm.ldc 1ldc2 1ldc2l 1ldcl 1stc 1stc2 1stc2l 1stcl
i32 i32 i32 p0 i8|0arm.stlexd 1strexd
= 17-23 nounwind
i32,i32 p0|0arm.ldaexd 1ldrexd
void i32! i32! p0|0arm.ldc 1ldc2 1ldc2l 1ldcl 1stc 1stc2 1stc2l 1stcl
i32 i32 i32 p0|0arm.stlexd 1strexd
= 17-23 readonly nounwind
i32 p0|0arm.cmse.tt 2tta 2ttat 2ttt
= 22-23 readonly nounwind willreturn
vector same:0|0arm.mve.vrinta 2vrintm 2vrintn 2vrintp 2vrintx 2vrintz
vector vector same:1|0arm.mve.cmp.eq 3ge 3gt 3le 3lt 3ne
vector same:0 same:0 same:0|0arm.mve.fma
vector same:0 same:0|0arm.mve.vadd 2vmaxnm 2vminnm 2vmul 2vsub
vector vector i32|0arm.mve.vcvt.fp.int 3int.fp`,
  avr: () => `= 23-23
void|0avr.cli 1nop 1sei 1sleep 1wdr
i8 i8|0avr.swap`,
  bpf: () => `= 14-15
i64 p0 i64|0bpf.load.byte 2half 2word
i64 i32 p0 i64|0bpf.preserve.enum.value
= 14-23 nounwind
i64 i64 i64|0bpf.pseudo
= 14-23 readonly nounwind
i64 i32 i64|0bpf.btf.type.id
i1 i32 integer integer|0bpf.compare
any i32 any|0bpf.passthrough
i32 pointer i64!|0bpf.preserve.field.info
i32 i32 i64|0bpf.preserve.type.info
= 16-16
i64 p0 i8 i64|0bpf.load.byte 2half 2word
i64 i32 p0 i8 i64|0bpf.preserve.enum.value
= 17-23 readonly nounwind
i64 i32 p0 i64|0bpf.preserve.enum.value
= 17-23 readonly nounwind willreturn
i64 p0 i64|0bpf.load.byte 2half 2word
= 18-23 nounwind willreturn
any p0 i1! i8! i8! i8! i1! ...|0bpf.getelementptr.and.load
void any p0 i1! i8! i8! i8! i1! ...|0bpf.getelementptr.and.store`,
  dx: () => `= 15-23 readonly nounwind willreturn
i32|0dx.flattened.thread.id.in.group
i32 i32|0dx.group.id 1thread.id 3in.group
= 16-16
p0 i8 i8|0dx.create.handle
= 17-19
p0 i8|0dx.create.handle
= 19-19
any same:0 same:0 same:0|0dx.clamp
float same:0|0dx.rcp
= 19-20
element:0 float.vector lanes:0:element:0|0dx.dot2 1dot3 1dot4
= 19-23 readonly nounwind willreturn
i1 any|0dx.all 1any
float same:0|0dx.frac 1rsqrt
integer same:0 same:0 same:0|0dx.imad 1uclamp 1umad
lanes:0:i1 float|0dx.isinf
same:0 float same:0 same:0|0dx.lerp
element:0 integer.vector lanes:0:element:0|0dx.sdot 1udot
= 20-20
any i32 i32 i32 i32 i1|0dx.resource.handlefrombinding
void any i32 vector|0dx.resource.store.typedbuffer
= 20-22 readonly nounwind willreturn
pointer any i32|0dx.resource.getpointer
= 20-23 nounwind
any any|0dx.resource.casthandle
= 20-23 nounwind willreturn
void i1|0dx.discard
void|0dx.group.memory.barrier.with.group.sync
void any i32 i32 any|0dx.resource.store.rawbuffer
i32 any i8|0dx.resource.updatecounter
i1|0dx.wave.is.first.lane
= 20-23 readonly nounwind willreturn
lanes:0:f64 integer same:0|0dx.asdouble
float same:0 same:0|0dx.cross
same:0 float|0dx.degrees 1normalize
i32 i32 i32 i32|0dx.dot4add.i8packed 2u8packed
element:0 float.vector lanes:0:element:0|0dx.fdot
lanes:0:i32 integer|0dx.firstbitlow 1firstbitshigh 1firstbituhigh
float same:0 same:0 same:0|0dx.nclamp
float same:0|0dx.radians 1saturate
any,i1 any i32 i32|0dx.resource.load.rawbuffer
any,i1 any i32|0dx.resource.load.typedbuffer
integer same:0 same:0 same:0|0dx.sclamp
lanes:0:i32 any|0dx.sign
integer,same:0 lanes:0:f64|0dx.splitdouble
same:0 float same:0|0dx.step
i32 i1|0dx.wave.active.countbits
i1 i1|0dx.wave.all 2any
i32|0dx.wave.getlaneindex
any same:0 i32|0dx.wave.readlane
any same:0|0dx.wave.reduce.max 3sum
integer same:0|0dx.wave.reduce.umax 3usum
= 21-21
any i32 i32 i32 i32 i1 p0|0dx.resource.handlefrombinding 2handlefromimplicitbinding
= 21-23 nounwind willreturn
void any i32 any|0dx.resource.store.typedbuffer
i32|0dx.wave.get.lane.count
= 21-23 readonly nounwind willreturn
same:0 float same:0 same:0 same:0|0dx.dot2
same:0 float same:0 same:0 same:0 same:0 same:0|0dx.dot3
same:0 float same:0 same:0 same:0 same:0 same:0 same:0 same:0|0dx.dot4
f32 f32 f16 f16 f16 f16|0dx.dot2add
any,any any i32|0dx.resource.load.cbufferrow.2
any,any,any,any any i32|0dx.resource.load.cbufferrow.4
any,any,any,any,any,any,any,any any i32|0dx.resource.load.cbufferrow.8
= 22-22 readonly nounwind willreturn
v4i32 i1|0dx.wave.ballot
= 22-23 nounwind willreturn
any i32 i32 i32 i8 i32|0dx.load.input
void i32 i32 i32 i8 i32 any|0dx.store.output
= 22-23 readonly nounwind willreturn
any i32 i32 i32 i32 p0|0dx.resource.handlefrombinding 2handlefromimplicitbinding
float same:0|0dx.ddx.coarse 2fine 1ddy.coarse 2fine
lanes:0:i1 float|0dx.isnan
lanes:0:f32 integer|0dx.legacyf16tof32
i32 any|0dx.resource.getdimensions.x
i32 i32|0dx.resource.nonuniformindex
any same:0|0dx.wave.reduce.min
integer same:0|0dx.wave.reduce.umin
= 23-23
pointer any any|0dx.resource.getpointer
integer,same:0,same:0,same:0 i1|0dx.wave.ballot
void|0dx.all.memory.barrier 4with.group.sync 1device.memory.barrier 4with.group.sync 1group.memory.barrier
integer,same:0 same:0 same:0|0dx.imul 1umul
integer pointer same:0|0dx.interlocked.add 2or
lanes:0:i32 float|0dx.legacyf32tof16
any same:0|0dx.quad.read.across.diagonal 4x 4y 1wave.prefix.product 3sum 2product
f32 any any any|0dx.resource.calculate.lod 4unclamped
any any any any i32 any|0dx.resource.gather
any any any any f32 i32 any|0dx.resource.gather.cmp
pointer any|0dx.resource.getbasepointer
v3i32 any i32|0dx.resource.getdimensions.levels.xy
v2i32 any|0dx.resource.getdimensions.xy
any any any any any|0dx.resource.load.level 2sample
any any any any any f32|0dx.resource.sample.clamp
any any any any f32 any|0dx.resource.samplebias 2samplecmp 2samplecmplevelzero 2samplelevel
any any any any f32 any f32|0dx.resource.samplebias.clamp 2samplecmp.clamp
any any any any any any any|0dx.resource.samplegrad
any any any any any any any f32|0dx.resource.samplegrad.clamp
lanes:0:i1 any|0dx.wave.all.equal
i32 i1|0dx.wave.prefix.bit.count
integer same:0|0dx.wave.prefix.uproduct 3usum 2reduce.and 3or 3xor 2uproduct`,
  hexagon: () => `= 14-15
i32,p0 p0 i32|0hexagon.L2.loadrb.pbr 2loadrh.pbr 2loadri.pbr 2loadrub.pbr 2loadruh.pbr
i32,p0 p0 i32 i32 p0|0hexagon.L2.loadrb.pci 2loadrh.pci 2loadri.pci 2loadrub.pci 2loadruh.pci
i32,p0 p0 i32 p0|0hexagon.L2.loadrb.pcr 2loadrh.pcr 2loadri.pcr 2loadrub.pcr 2loadruh.pcr
i64,p0 p0 i32|0hexagon.L2.loadrd.pbr
i64,p0 p0 i32 i32 p0|0hexagon.L2.loadrd.pci
i64,p0 p0 i32 p0|0hexagon.L2.loadrd.pcr
i32 p0|0hexagon.L2.loadw.locked
i64 p0|0hexagon.L4.loadd.locked
p0 p0 i32 i32|0hexagon.S2.storerb.pbr 2storerf.pbr 2storerh.pbr 2storeri.pbr
p0 p0 i32 i32 i32 p0|0hexagon.S2.storerb.pci 2storerf.pci 2storerh.pci 2storeri.pci
p0 p0 i32 i32 p0|0hexagon.S2.storerb.pcr 2storerf.pcr 2storerh.pcr 2storeri.pcr
p0 p0 i64 i32|0hexagon.S2.storerd.pbr
p0 p0 i32 i32 i64 p0|0hexagon.S2.storerd.pci
p0 p0 i32 i64 p0|0hexagon.S2.storerd.pcr
i32 p0 i32|0hexagon.S2.storew.locked
i32 p0 i64|0hexagon.S4.stored.locked
v16i32 i1 p0 i32!|0hexagon.V6.vL32b.npred.ai 3nt.npred.ai 4pred.ai 3pred.ai
v32i32 i1 p0 i32!|0hexagon.V6.vL32b.npred.ai.128B 3nt.npred.ai.128B 4pred.ai.128B 3pred.ai.128B
v16i32,p0 i1 p0 i32!|0hexagon.V6.vL32b.npred.pi 3nt.npred.pi 4pred.pi 3pred.pi
v32i32,p0 i1 p0 i32!|0hexagon.V6.vL32b.npred.pi.128B 3nt.npred.pi.128B 4pred.pi.128B 3pred.pi.128B
v16i32,p0 i1 p0 i32|0hexagon.V6.vL32b.npred.ppu 3nt.npred.ppu 4pred.ppu 3pred.ppu
v32i32,p0 i1 p0 i32|0hexagon.V6.vL32b.npred.ppu.128B 3nt.npred.ppu.128B 4pred.ppu.128B 3pred.ppu.128B
void i1 p0 i32! v16i32|0hexagon.V6.vS32Ub.npred.ai 3pred.ai 2vS32b.npred.ai 3nt.npred.ai 4pred.ai 3pred.ai
void i1 p0 i32! v32i32|0hexagon.V6.vS32Ub.npred.ai.128B 3pred.ai.128B 2vS32b.npred.ai.128B 3nt.npred.ai.128B 4pred.ai.128B 3pred.ai.128B
p0 i1 p0 i32! v16i32|0hexagon.V6.vS32Ub.npred.pi 3pred.pi 2vS32b.npred.pi 3nt.npred.pi 4pred.pi 3pred.pi
p0 i1 p0 i32! v32i32|0hexagon.V6.vS32Ub.npred.pi.128B 3pred.pi.128B 2vS32b.npred.pi.128B 3nt.npred.pi.128B 4pred.pi.128B 3pred.pi.128B
p0 i1 p0 i32 v16i32|0hexagon.V6.vS32Ub.npred.ppu 3pred.ppu 2vS32b.npred.ppu 3nt.npred.ppu 4pred.ppu 3pred.ppu
p0 i1 p0 i32 v32i32|0hexagon.V6.vS32Ub.npred.ppu.128B 3pred.ppu.128B 2vS32b.npred.ppu.128B 3nt.npred.ppu.128B 4pred.ppu.128B 3pred.ppu.128B
void v64i1 p0 v16i32|0hexagon.V6.vS32b.nqpred.ai 3nt.nqpred.ai 4qpred.ai 3qpred.ai 2vmaskedstorenq 2vmaskedstorentnq 2vmaskedstorentq 2vmaskedstoreq
void v128i1 p0 v32i32|0hexagon.V6.vS32b.nqpred.ai.128B 3nt.nqpred.ai.128B 4qpred.ai.128B 3qpred.ai.128B 2vmaskedstorenq.128B 2vmaskedstorentnq.128B 2vmaskedstorentq.128B 2vmaskedstoreq.128B
void p0 i32 i32 v16i32|0hexagon.V6.vgathermh 2vgathermw
void p0 i32 i32 v32i32|0hexagon.V6.vgathermh.128B 2vgathermhw 2vgathermw.128B
void p0 v64i1 i32 i32 v16i32|0hexagon.V6.vgathermhq 2vgathermwq
void p0 v128i1 i32 i32 v32i32|0hexagon.V6.vgathermhq.128B 2vgathermwq.128B
void p0 i32 i32 v64i32|0hexagon.V6.vgathermhw.128B
void p0 v64i1 i32 i32 v32i32|0hexagon.V6.vgathermhwq
void p0 v128i1 i32 i32 v64i32|0hexagon.V6.vgathermhwq.128B
void p0|0hexagon.Y2.dccleana 2dccleaninva 2dcfetch 2dcinva 2dczeroa 1Y6.dmresume 2dmstart 1prefetch
void p0 i32|0hexagon.Y4.l2fetch
void p0 i64|0hexagon.Y5.l2fetch
void p0 p0|0hexagon.Y6.dmlink
p0 p0 p0 i32 i32!|0hexagon.circ.ldb 2ldd 2ldh 2ldub 2lduh 2ldw
p0 p0 i32 i32 i32!|0hexagon.circ.stb 2sth 2sthhi 2stw
p0 p0 i64 i32 i32!|0hexagon.circ.std
void p0 p0 i32|0hexagon.vmemcpy
void p0 i32 i32|0hexagon.vmemset
= 14-23 nounwind willreturn
void i32 i32 v16i32 v16i32|0hexagon.V6.vscattermh 3add 2vscattermw 3add
void i32 i32 v32i32 v32i32|0hexagon.V6.vscattermh.128B 3add.128B 2vscattermw.128B 3add.128B
void v64i1 i32 i32 v16i32 v16i32|0hexagon.V6.vscattermhq 2vscattermwq
void v128i1 i32 i32 v32i32 v32i32|0hexagon.V6.vscattermhq.128B 2vscattermwq.128B
void i32 i32 v32i32 v16i32|0hexagon.V6.vscattermhw 3add
void i32 i32 v64i32 v32i32|0hexagon.V6.vscattermhw.128B 3add.128B
void v64i1 i32 i32 v32i32 v16i32|0hexagon.V6.vscattermhwq
void v128i1 i32 i32 v64i32 v32i32|0hexagon.V6.vscattermhwq.128B
i32|0hexagon.Y6.dmpause 2dmpoll 2dmwait
= 14-23 readonly nounwind willreturn
i32 i32|0hexagon.A2.abs 2abssat 2aslh 2asrh 2neg 2negsat 2not 2satb 2sath 2satub 2satuh 2swiz 2sxtb 2sxth 2tfr 2zxtb 2zxth 1C2.all8 2any8 2not 2pxfer.map 2tfrpr 2tfrrp 1S2.brev 2cl0 2cl1 2clb 2clbnorm 2ct0 2ct1 2svsathb 2svsathub 2vsplatrb
i64 i64|0hexagon.A2.absp 2negp 2notp 2tfrp 2vabsh 2vabshsat 2vabsw 2vabswsat 2vconj 1S2.brevp 2deinterleave 2interleave 2vsathb.nopack 2vsathub.nopack 2vsatwh.nopack 2vsatwuh.nopack
i32 i32 i32|0hexagon.A2.add 2addh.h16.hh 4hl 4lh 4ll 4sat.hh 5hl 5lh 5ll 3l16.hl 4ll 4sat.hl 5ll 2addsat 2and 2combine.hh 3hl 3lh 3ll 2max 2maxu 2min 2minu 2or 2sub 2subh.h16.hh 4hl 4lh 4ll 4sat.hh 5hl 5lh 5ll 3l16.hl 4ll 4sat.hl 5ll 2subsat 2svaddh 2svaddhs 2svadduhs 2svavgh 2svavghs 2svnavgh 2svsubh 2svsubhs 2svsubuhs 2xor 1A4.andn 2cmpbeq 2cmpbgt 2cmpbgtu 2cmpheq 2cmphgt 2cmphgtu 2cround.rr 2modwrapu 2orn 2rcmpeq 2rcmpneq 2round.rr 4sat 1C2.and 2andn 2bitsclr 2bitsset 2cmpeq 2cmpgt 2cmpgtu 2cmplt 2cmpltu 2or 2orn 2vitpack 2xor 1C4.cmplte 2cmplteu 2cmpneq 2fastcorner9 3not 2nbitsclr 2nbitsset 1M2.cmpyrs.s0 3s1 2cmpyrsc.s0 3s1 2dpmpyss.rnd.s0 2hmmpyh.rs1 3s1 2hmmpyl.rs1 3s1 2mpy.hh.s0 4s1 3hl.s0 4s1 3lh.s0 4s1 3ll.s0 4s1 3rnd.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 3sat.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 4rnd.hh.s0 6s1 5hl.s0 6s1 5lh.s0 6s1 5ll.s0 6s1 3up 4s1 5sat 2mpyi 2mpysu.up 2mpyu.hh.s0 4s1 3hl.s0 4s1 3lh.s0 4s1 3ll.s0 4s1 3up 2mpyui 2vmpy2s.s0pack 3s1pack 1S2.asl.r.r 5sat 2asr.r.r 5sat 2clrbit.r 2lsl.r.r 2lsr.r.r 2setbit.r 2togglebit.r 2tstbit.r 1S4.ntstbit.r 2parity
i32 i32 i32!|0hexagon.A2.addi 2andir 2orir 2tfrih 2tfril 1A4.cmpbeqi 2cmpbgti 2cmpbgtui 2cmpheqi 2cmphgti 2cmphgtui 2cround.ri 2rcmpeqi 2rcmpneqi 2round.ri 4sat 1A7.clip 1C2.bitsclri 2cmpeqi 2cmpgei 2cmpgeui 2cmpgti 2cmpgtui 1C4.cmpltei 2cmplteui 2cmpneqi 2nbitsclri 1M2.mpysmi 1S2.asl.i.r 5sat 2asr.i.r 5rnd 6goodsyntax 2clrbit.i 2lsr.i.r 2setbit.i 2togglebit.i 2tstbit.i 1S4.clbaddi 2ntstbit.i 1S6.rol.i.r
i64 i64 i64|0hexagon.A2.addp 2addpsat 2andp 2maxp 2maxup 2minp 2minup 2orp 2subp 2vaddb.map 2vaddh 2vaddhs 2vaddub 2vaddubs 2vadduhs 2vaddw 2vaddws 2vavgh 2vavghcr 2vavghr 2vavgub 2vavgubr 2vavguh 2vavguhr 2vavguw 2vavguwr 2vavgw 2vavgwcr 2vavgwr 2vmaxb 2vmaxh 2vmaxub 2vmaxuh 2vmaxuw 2vmaxw 2vminb 2vminh 2vminub 2vminuh 2vminuw 2vminw 2vnavgh 2vnavghcr 2vnavghr 2vnavgw 2vnavgwcr 2vnavgwr 2vraddub 2vrsadub 2vsubb.map 2vsubh 2vsubhs 2vsubub 2vsububs 2vsubuhs 2vsubw 2vsubws 2xorp 1A4.andnp 2ornp 1M2.mmpyh.rs0 3rs1 3s0 3s1 2mmpyl.rs0 3rs1 3s0 3s1 2mmpyuh.rs0 3rs1 3s0 3s1 2mmpyul.rs0 3rs1 3s0 3s1 2vabsdiffh 2vabsdiffw 2vcmpy.s0.sat.i 5r 3s1.sat.i 5r 2vdmpys.s0 3s1 2vmpy2es.s0 3s1 2vrcmpyi.s0 3s0c 2vrcmpyr.s0 3s0c 2vrmpy.s0 1M4.vrmpyeh.s0 3s1 2vrmpyoh.s0 3s1 1M5.vdmpybsu 2vrmpybsu 2vrmpybuu 1M6.vabsdiffb 2vabsdiffub 1M7.dcmpyiw 2dcmpyiwc 2dcmpyrw 2dcmpyrwc 2vdmpy 1S2.extractup.rp 2lfsp 2shuffeb 2shuffeh 2shuffob 2shuffoh 2vtrunewh 2vtrunowh 1S4.extractp.rp 2vxaddsubh 2vxaddsubhr 2vxaddsubw 2vxsubaddh 2vxsubaddhr 2vxsubaddw 1S6.vtrunehb.ppp 2vtrunohb.ppp
i64 i32 i64|0hexagon.A2.addsp
i64 i32! i32!|0hexagon.A2.combineii
i64 i32 i32|0hexagon.A2.combinew 1A4.bitsplit 1M2.cmpyi.s0 2cmpyr.s0 2cmpys.s0 3s1 2cmpysc.s0 3s1 2dpmpyss.s0 2dpmpyuu.s0 2mpyd.hh.s0 4s1 3hl.s0 4s1 3lh.s0 4s1 3ll.s0 4s1 3rnd.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 2mpyud.hh.s0 4s1 3hl.s0 4s1 3lh.s0 4s1 3ll.s0 4s1 2vmpy2s.s0 3s1 2vmpy2su.s0 3s1 1M4.pmpyw 2vpmpyh 1M5.vmpybsu 2vmpybuu 1S2.packhl
i32 i64|0hexagon.A2.roundsat 2sat 1S2.cl0p 2cl1p 2clbp 2ct0p 2ct1p 2vrndpackwh 2vrndpackwhs 2vsathb 2vsathub 2vsatwh 2vsatwuh 2vtrunehb 2vtrunohb 1S4.clbpnorm 1S5.popcountp
i32 i32! i32|0hexagon.A2.subri 1S4.lsli
i64 i32|0hexagon.A2.sxtw 1C2.mask 1S2.vsplatrh 2vsxtbh 2vsxthw 2vzxtbh 2vzxthw 1S6.vsplatrbp
i64 i32!|0hexagon.A2.tfrpi
i32 i32!|0hexagon.A2.tfrsi
i32 i64 i64|0hexagon.A2.vcmpbeq 2vcmpbgtu 2vcmpheq 2vcmphgt 2vcmphgtu 2vcmpweq 2vcmpwgt 2vcmpwgtu 1A4.vcmpbeq.any 2vcmpbgt 1A5.vaddhubs 1A6.vcmpbeq.notany 1C2.cmpeqp 2cmpgtp 2cmpgtup 1M2.vdmpyrs.s0 3s1 2vraddh 2vradduh 1M7.wcmpyiw 3rnd 2wcmpyiwc 3rnd 2wcmpyrw 3rnd 2wcmpyrwc 3rnd 1S2.parityp
i64 i64 i64 i64|0hexagon.A2.vraddub.acc 2vrsadub.acc 1M2.mmachs.rs0 3rs1 3s0 3s1 2mmacls.rs0 3rs1 3s0 3s1 2mmacuhs.rs0 3rs1 3s0 3s1 2mmaculs.rs0 3rs1 3s0 3s1 2vcmac.s0.sat.i 5r 2vdmacs.s0 3s1 2vmac2es 3s0 3s1 2vrcmaci.s0 3s0c 2vrcmacr.s0 3s0c 2vrmac.s0 1M4.vrmpyeh.acc.s0 4s1 2vrmpyoh.acc.s0 4s1 2xor.xacc 1M5.vdmacbsu 2vrmacbsu 2vrmacbuu 1M7.dcmpyiw.acc 2dcmpyiwc.acc 2dcmpyrw.acc 2dcmpyrwc.acc 2vdmpy.acc 1S2.insertp.rp
i64 i32 i32!|0hexagon.A4.bitspliti 2combineri
i32 i32 i64|0hexagon.A4.boundscheck 1S2.extractu.rp 1S4.extract.rp
i64 i32! i32|0hexagon.A4.combineir
i32 i64 i32|0hexagon.A4.tlbmatch 1M2.vrcmpys.s1rp 1M4.cmpyi.wh 3whc 2cmpyr.wh 3whc 1S2.asr.r.svw.trun
i32 i64 i32!|0hexagon.A4.vcmpbeqi 2vcmpbgti 2vcmpbgtui 2vcmpheqi 2vcmphgti 2vcmphgtui 2vcmpweqi 2vcmpwgti 2vcmpwgtui 1S2.asr.i.svw.trun 1S4.clbpaddi 1S5.asrhub.rnd.sat.goodsyntax 3sat
i64 i64 i64 i32|0hexagon.A4.vrmaxh 2vrmaxuh 2vrmaxuw 2vrmaxw 2vrminh 2vrminuh 2vrminuw 2vrminw 1M2.vrcmpys.acc.s1 1S2.asl.r.p.acc 5and 5nac 5or 5xor 2asr.r.p.acc 5and 5nac 5or 5xor 2lsl.r.p.acc 5and 5nac 5or 5xor 2lsr.r.p.acc 5and 5nac 5or 5xor 2valignrb 2vrcnegh 2vsplicerb
i64 i64 i32!|0hexagon.A7.croundd.ri 2vclip 1S2.asl.i.p 4vh 4vw 2asr.i.p 5rnd 6goodsyntax 4vh 4vw 2lsr.i.p 4vh 4vw 1S5.vasrhrnd.goodsyntax 1S6.rol.i.p
i64 i64 i32|0hexagon.A7.croundd.rr 1M2.vrcmpys.s1 1S2.asl.r.p 4vh 4vw 2asr.r.p 4vh 4vw 2lsl.r.p 4vh 4vw 2lsr.r.p 4vh 4vw 2vcnegh 2vcrotate
i32 i32 i32 i32|0hexagon.C2.mux 1C4.and.and 3andn 3or 3orn 2or.and 3andn 3or 3orn 1M2.acci 2maci 2mnaci 2mpy.acc.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 4sat.hh.s0 6s1 5hl.s0 6s1 5lh.s0 6s1 5ll.s0 6s1 3nac.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 4sat.hh.s0 6s1 5hl.s0 6s1 5lh.s0 6s1 5ll.s0 6s1 2mpyu.acc.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 3nac.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 2nacci 2subacc 2xor.xacc 1M4.and.and 3andn 3or 3xor 2mac.up.s1.sat 2mpyrr.addr 2nac.up.s1.sat 2or.and 3andn 3or 3xor 2xor.and 3andn 3or 1S2.asl.r.r.acc 5and 5nac 5or 2asr.r.r.acc 5and 5nac 5or 2lsl.r.r.acc 5and 5nac 5or 2lsr.r.r.acc 5and 5nac 5or
i32 i32 i32! i32!|0hexagon.C2.muxii 1S2.extractu 1S4.extract
i32 i32 i32 i32!|0hexagon.C2.muxir 1M2.accii 2macsin 2macsip 2naccii 1M4.mpyri.addr 1S2.addasl.rrri 2asl.i.r.acc 5and 5nac 5or 5xacc 2asr.i.r.acc 5and 5nac 5or 2lsr.i.r.acc 5and 5nac 5or 5xacc 1S4.addaddi 2or.andi 3andix 3ori 1S6.rol.i.r.acc 5and 5nac 5or 5xacc
i32 i32 i32! i32|0hexagon.C2.muxri 1M4.mpyri.addr.u2 1S4.subaddi
i64 i32 i64 i64|0hexagon.C2.vmux
f64 i64|0hexagon.F2.conv.d2df 3ud2df
f32 i64|0hexagon.F2.conv.d2sf 3ud2sf
i64 f64|0hexagon.F2.conv.df2d 4chop 3df2ud 4chop
f32 f64|0hexagon.F2.conv.df2sf
i32 f64|0hexagon.F2.conv.df2uw 4chop 3df2w 4chop
i64 f32|0hexagon.F2.conv.sf2d 4chop 3sf2ud 4chop
f64 f32|0hexagon.F2.conv.sf2df
i32 f32|0hexagon.F2.conv.sf2uw 4chop 3sf2w 4chop
f64 i32|0hexagon.F2.conv.uw2df 3w2df
f32 i32|0hexagon.F2.conv.uw2sf 3w2sf
i64 i64 i32 i32|0hexagon.M2.cmaci.s0 2cmacr.s0 2cmacs.s0 3s1 2cmacsc.s0 3s1 2cnacs.s0 3s1 2cnacsc.s0 3s1 2dpmpyss.acc.s0 3nac.s0 2dpmpyuu.acc.s0 3nac.s0 2mpyd.acc.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 3nac.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 2mpyud.acc.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 3nac.hh.s0 5s1 4hl.s0 5s1 4lh.s0 5s1 4ll.s0 5s1 2vmac2 2vmac2s.s0 3s1 2vmac2su.s0 3s1 1M4.pmpyw.acc 2vpmpyh.acc 1M5.vmacbsu 2vmacbuu
i32 i32! i32 i32!|0hexagon.M4.mpyri.addi 1S4.addi.asl.ri 3lsr.ri 2andi.asl.ri 3lsr.ri 2ori.asl.ri 3lsr.ri 2subi.asl.ri 3lsr.ri
i32 i32! i32 i32|0hexagon.M4.mpyrr.addi
i64 i64 i64 i32!|0hexagon.S2.asl.i.p.acc 5and 5nac 5or 5xacc 2asr.i.p.acc 5and 5nac 5or 2lsr.i.p.acc 5and 5nac 5or 5xacc 2valignib 2vspliceib 1S6.rol.i.p.acc 5and 5nac 5or 5xacc
i64 i64 i32! i32!|0hexagon.S2.extractup 1S4.extractp
i32 i32 i32 i32! i32!|0hexagon.S2.insert 2tableidxb.goodsyntax 2tableidxd.goodsyntax 2tableidxh.goodsyntax 2tableidxw.goodsyntax
i32 i32 i32 i64|0hexagon.S2.insert.rp
i64 i64 i64 i32! i32!|0hexagon.S2.insertp
i32 i32! i32!|0hexagon.S2.mask
i64 i64 i32 i32!|0hexagon.S4.vrcrotate
i64 i64 i64 i32 i32!|0hexagon.S4.vrcrotate.acc
i32 v16i32 i32|0hexagon.V6.extractw
i32 v32i32 i32|0hexagon.V6.extractw.128B
v16i32 v32i32|0hexagon.V6.hi 2lo 2vconv.hf.qf32
v32i32 v64i32|0hexagon.V6.hi.128B 2lo.128B 2vconv.hf.qf32.128B
v16i32 i32|0hexagon.V6.lvsplatb 2lvsplath 2lvsplatw
v32i32 i32|0hexagon.V6.lvsplatb.128B 2lvsplath.128B 2lvsplatw.128B
v64i1 v64i1 v64i1|0hexagon.V6.pred.and 4n 3or 4n 3xor 2shuffeqh 2shuffeqw
v128i1 v128i1 v128i1|0hexagon.V6.pred.and.128B 4n.128B 3or.128B 4n.128B 3xor.128B 2shuffeqh.128B 2shuffeqw.128B
v64i1 v64i1|0hexagon.V6.pred.not
v128i1 v128i1|0hexagon.V6.pred.not.128B
v64i1 i32|0hexagon.V6.pred.scalar2 3scalar2v2
v128i1 i32|0hexagon.V6.pred.scalar2.128B 3scalar2v2.128B
vector vector|0hexagon.V6.pred.typecast 4128B
v32i32 v32i32 v32i32 i32!|0hexagon.V6.v6mpyhubs10 2v6mpyvubs10 2valignbi.128B 2vlalignbi.128B 2vlutvvbi.128B
v64i32 v64i32 v64i32 i32!|0hexagon.V6.v6mpyhubs10.128B 2v6mpyvubs10.128B
v32i32 v32i32 v32i32 v32i32 i32!|0hexagon.V6.v6mpyhubs10.vxx 2v6mpyvubs10.vxx 2vlutvvb.oracci.128B
v64i32 v64i32 v64i32 v64i32 i32!|0hexagon.V6.v6mpyhubs10.vxx.128B 2v6mpyvubs10.vxx.128B
v16i32 v16i32|0hexagon.V6.vabs.hf 3sf 2vabsb 3sat 2vabsh 3sat 2vabsw 3sat 2vassign 3fp 2vcl0h 2vcl0w 2vconv.hf.qf16 3sf.qf32 2vcvt.h.hf 3hf.h 4uh 3uh.hf 2vdealb 2vdealh 2vfneg.hf 3sf 2vnormamth 2vnormamtw 2vnot 2vpopcounth 2vshuffb 2vshuffh
v32i32 v32i32|0hexagon.V6.vabs.hf.128B 3sf.128B 2vabsb.128B 3sat.128B 2vabsh.128B 3sat.128B 2vabsw.128B 3sat.128B 2vassign.128B 3fp.128B 2vassignp 2vcl0h.128B 2vcl0w.128B 2vconv.hf.qf16.128B 3sf.qf32.128B 2vcvt.h.hf.128B 3hf.h.128B 4uh.128B 3uh.hf.128B 2vdealb.128B 2vdealh.128B 2vfneg.hf.128B 3sf.128B 2vnormamth.128B 2vnormamtw.128B 2vnot.128B 2vpopcounth.128B 2vshuffb.128B 2vshuffh.128B
v16i32 v16i32 v16i32|0hexagon.V6.vabsdiffh 2vabsdiffub 2vabsdiffuh 2vabsdiffw 2vadd.hf 4hf 3qf16 4mix 3qf32 4mix 3sf 4sf 2vaddb 2vaddbsat 2vaddclbh 2vaddclbw 2vaddh 2vaddhsat 2vaddubsat 2vaddububb.sat 2vadduhsat 2vadduwsat 2vaddw 2vaddwsat 2vand 2vaslhv 2vaslwv 2vasrhv 2vasrwv 2vavgb 2vavgbrnd 2vavgh 2vavghrnd 2vavgub 2vavgubrnd 2vavguh 2vavguhrnd 2vavguw 2vavguwrnd 2vavgw 2vavgwrnd 2vcvt.b.hf 3hf.sf 3ub.hf 2vdealb4w 2vdelta 2vdmpy.sf.hf 2vdmpyhvsat 2vfmax.hf 3sf 2vfmin.hf 3sf 2vlsrhv 2vlsrwv 2vmax.hf 3sf 2vmaxb 2vmaxh 2vmaxub 2vmaxuh 2vmaxw 2vmin.hf 3sf 2vminb 2vminh 2vminub 2vminuh 2vminw 2vmpy.hf.hf 3qf16 4hf 4mix.hf 3qf32 4sf 3sf.sf 2vmpyewuh 2vmpyhvsrs 2vmpyieoh 2vmpyiewuh 2vmpyih 2vmpyiowh 2vmpyowh 3rnd 2vmpyuhvs 2vnavgb 2vnavgh 2vnavgub 2vnavgw 2vor 2vpackeb 2vpackeh 2vpackhb.sat 2vpackhub.sat 2vpackob 2vpackoh 2vpackwh.sat 2vpackwuh.sat 2vrdelta 2vrmpybusv 2vrmpybv 2vrmpyubv 2vrotr 2vroundhb 2vroundhub 2vrounduhub 2vrounduwuh 2vroundwh 2vroundwuh 2vsatdw 2vsathub 2vsatuwuh 2vsatwh 2vshufeh 2vshuffeb 2vshuffob 2vshufoh 2vsub.hf 4hf 3qf16 4mix 3qf32 4mix 3sf 4sf 2vsubb 2vsubbsat 2vsubh 2vsubhsat 2vsububsat 2vsubububb.sat 2vsubuhsat 2vsubuwsat 2vsubw 2vsubwsat 2vxor
v32i32 v32i32 v32i32|0hexagon.V6.vabsdiffh.128B 2vabsdiffub.128B 2vabsdiffuh.128B 2vabsdiffw.128B 2vadd.hf.128B 4hf.128B 3qf16.128B 4mix.128B 3qf32.128B 4mix.128B 3sf.128B 4sf.128B 2vaddb.128B 3dv 2vaddbsat.128B 3dv 2vaddclbh.128B 2vaddclbw.128B 2vaddh.128B 3dv 2vaddhsat.128B 3dv 2vaddubsat.128B 3dv 2vaddububb.sat.128B 2vadduhsat.128B 3dv 2vadduwsat.128B 3dv 2vaddw.128B 3dv 2vaddwsat.128B 3dv 2vand.128B 2vaslhv.128B 2vaslwv.128B 2vasrhv.128B 2vasrwv.128B 2vavgb.128B 2vavgbrnd.128B 2vavgh.128B 2vavghrnd.128B 2vavgub.128B 2vavgubrnd.128B 2vavguh.128B 2vavguhrnd.128B 2vavguw.128B 2vavguwrnd.128B 2vavgw.128B 2vavgwrnd.128B 2vcvt.b.hf.128B 3hf.sf.128B 3ub.hf.128B 2vdealb4w.128B 2vdelta.128B 2vdmpy.sf.hf.128B 2vdmpyhvsat.128B 2vfmax.hf.128B 3sf.128B 2vfmin.hf.128B 3sf.128B 2vlsrhv.128B 2vlsrwv.128B 2vmax.hf.128B 3sf.128B 2vmaxb.128B 2vmaxh.128B 2vmaxub.128B 2vmaxuh.128B 2vmaxw.128B 2vmin.hf.128B 3sf.128B 2vminb.128B 2vminh.128B 2vminub.128B 2vminuh.128B 2vminw.128B 2vmpabusv 2vmpabuuv 2vmpy.hf.hf.128B 3qf16.128B 4hf.128B 4mix.hf.128B 3qf32.128B 4sf.128B 3sf.sf.128B 2vmpyewuh.128B 2vmpyhvsrs.128B 2vmpyieoh.128B 2vmpyiewuh.128B 2vmpyih.128B 2vmpyiowh.128B 2vmpyowh.128B 3rnd.128B 2vmpyuhvs.128B 2vnavgb.128B 2vnavgh.128B 2vnavgub.128B 2vnavgw.128B 2vor.128B 2vpackeb.128B 2vpackeh.128B 2vpackhb.sat.128B 2vpackhub.sat.128B 2vpackob.128B 2vpackoh.128B 2vpackwh.sat.128B 2vpackwuh.sat.128B 2vrdelta.128B 2vrmpybusv.128B 2vrmpybv.128B 2vrmpyubv.128B 2vrotr.128B 2vroundhb.128B 2vroundhub.128B 2vrounduhub.128B 2vrounduwuh.128B 2vroundwh.128B 2vroundwuh.128B 2vsatdw.128B 2vsathub.128B 2vsatuwuh.128B 2vsatwh.128B 2vshufeh.128B 2vshuffeb.128B 2vshuffob.128B 2vshufoh.128B 2vsub.hf.128B 4hf.128B 3qf16.128B 4mix.128B 3qf32.128B 4mix.128B 3sf.128B 4sf.128B 2vsubb.128B 3dv 2vsubbsat.128B 3dv 2vsubh.128B 3dv 2vsubhsat.128B 3dv 2vsububsat.128B 3dv 2vsubububb.sat.128B 2vsubuhsat.128B 3dv 2vsubuwsat.128B 3dv 2vsubw.128B 3dv 2vsubwsat.128B 3dv 2vxor.128B
v32i32 v16i32 v16i32|0hexagon.V6.vadd.sf.hf 2vaddhw 2vaddubh 2vadduhw 2vcombine 2vmpy.qf32.hf 4mix.hf 4qf16 3sf.hf 2vmpybusv 2vmpybv 2vmpyewuh.64 2vmpyhus 2vmpyhv 2vmpyubv 2vmpyuhv 2vshufoeb 2vshufoeh 2vsub.sf.hf 2vsubhw 2vsububh 2vsubuhw
v64i32 v32i32 v32i32|0hexagon.V6.vadd.sf.hf.128B 2vaddhw.128B 2vaddubh.128B 2vadduhw.128B 2vcombine.128B 2vmpy.qf32.hf.128B 4mix.hf.128B 4qf16.128B 3sf.hf.128B 2vmpybusv.128B 2vmpybv.128B 2vmpyewuh.64.128B 2vmpyhus.128B 2vmpyhv.128B 2vmpyubv.128B 2vmpyuhv.128B 2vshufoeb.128B 2vshufoeh.128B 2vsub.sf.hf.128B 2vsubhw.128B 2vsububh.128B 2vsubuhw.128B
v64i32 v64i32 v64i32|0hexagon.V6.vaddb.dv.128B 2vaddbsat.dv.128B 2vaddh.dv.128B 2vaddhsat.dv.128B 2vaddubsat.dv.128B 2vadduhsat.dv.128B 2vadduwsat.dv.128B 2vaddw.dv.128B 2vaddwsat.dv.128B 2vmpabusv.128B 2vmpabuuv.128B 2vsubb.dv.128B 2vsubbsat.dv.128B 2vsubh.dv.128B 2vsubhsat.dv.128B 2vsububsat.dv.128B 2vsubuhsat.dv.128B 2vsubuwsat.dv.128B 2vsubw.dv.128B 2vsubwsat.dv.128B
v16i32 v64i1 v16i32 v16i32|0hexagon.V6.vaddbnq 2vaddbq 2vaddhnq 2vaddhq 2vaddwnq 2vaddwq 2vmux 2vsubbnq 2vsubbq 2vsubhnq 2vsubhq 2vsubwnq 2vsubwq
v32i32 v128i1 v32i32 v32i32|0hexagon.V6.vaddbnq.128B 2vaddbq.128B 2vaddhnq.128B 2vaddhq.128B 2vaddwnq.128B 2vaddwq.128B 2vmux.128B 2vsubbnq.128B 2vsubbq.128B 2vsubhnq.128B 2vsubhq.128B 2vsubwnq.128B 2vsubwq.128B
v16i32,v64i1 v16i32 v16i32 v64i1|0hexagon.V6.vaddcarry 2vsubcarry
v32i32,v128i1 v32i32 v32i32 v128i1|0hexagon.V6.vaddcarry.128B 2vsubcarry.128B
v16i32 v16i32 v16i32 v64i1|0hexagon.V6.vaddcarrysat
v32i32 v32i32 v32i32 v128i1|0hexagon.V6.vaddcarrysat.128B
v32i32 v32i32 v16i32 v16i32|0hexagon.V6.vaddhw.acc 2vaddubh.acc 2vadduhw.acc 2vasr.into 2vmpy.sf.hf.acc 2vmpybusv.acc 2vmpybv.acc 2vmpyhus.acc 2vmpyhv.acc 2vmpyowh.64.acc 2vmpyubv.acc 2vmpyuhv.acc
v64i32 v64i32 v32i32 v32i32|0hexagon.V6.vaddhw.acc.128B 2vaddubh.acc.128B 2vadduhw.acc.128B 2vasr.into.128B 2vmpy.sf.hf.acc.128B 2vmpybusv.acc.128B 2vmpybv.acc.128B 2vmpyhus.acc.128B 2vmpyhv.acc.128B 2vmpyowh.64.acc.128B 2vmpyubv.acc.128B 2vmpyuhv.acc.128B
v16i32 v16i32 v16i32 i32|0hexagon.V6.valignb 2vaslh.acc 2vaslw.acc 2vasrh.acc 2vasrhbrndsat 2vasrhbsat 2vasrhubrndsat 2vasrhubsat 2vasruhubrndsat 2vasruhubsat 2vasruwuhrndsat 2vasruwuhsat 2vasrw.acc 2vasrwh 2vasrwhrndsat 2vasrwhsat 2vasrwuhrndsat 2vasrwuhsat 2vdmpybus.acc 2vdmpyhb.acc 2vdmpyhsat.acc 2vdmpyhsusat.acc 2vlalignb 2vlutvvb 3nm 2vmpyihb.acc 2vmpyiwb.acc 2vmpyiwh.acc 2vmpyiwub.acc 2vmpyuhe.acc 2vrmpybus.acc 2vrmpyub.acc
v32i32 v32i32 v32i32 i32|0hexagon.V6.valignb.128B 2vaslh.acc.128B 2vaslw.acc.128B 2vasrh.acc.128B 2vasrhbrndsat.128B 2vasrhbsat.128B 2vasrhubrndsat.128B 2vasrhubsat.128B 2vasruhubrndsat.128B 2vasruhubsat.128B 2vasruwuhrndsat.128B 2vasruwuhsat.128B 2vasrw.acc.128B 2vasrwh.128B 2vasrwhrndsat.128B 2vasrwhsat.128B 2vasrwuhrndsat.128B 2vasrwuhsat.128B 2vdmpybus.acc.128B 3dv.acc 2vdmpyhb.acc.128B 3dv.acc 2vdmpyhsat.acc.128B 2vdmpyhsusat.acc.128B 2vdsaduh.acc 2vlalignb.128B 2vlutvvb.128B 3nm.128B 2vmpabus.acc 2vmpabuu.acc 2vmpahb.acc 2vmpauhb.acc 2vmpyihb.acc.128B 2vmpyiwb.acc.128B 2vmpyiwh.acc.128B 2vmpyiwub.acc.128B 2vmpyuhe.acc.128B 2vrmpybus.acc.128B 2vrmpyub.acc.128B 2vtmpyb.acc 2vtmpybus.acc 2vtmpyhb.acc
v16i32 v16i32 v16i32 i32!|0hexagon.V6.valignbi 2vlalignbi 2vlutvvbi
v16i32 v64i1 i32|0hexagon.V6.vandnqrt 2vandqrt
v32i32 v128i1 i32|0hexagon.V6.vandnqrt.128B 2vandqrt.128B
v16i32 v16i32 v64i1 i32|0hexagon.V6.vandnqrt.acc 2vandqrt.acc
v32i32 v32i32 v128i1 i32|0hexagon.V6.vandnqrt.acc.128B 2vandqrt.acc.128B
v16i32 v64i1 v16i32|0hexagon.V6.vandvnqv 2vandvqv
v32i32 v128i1 v32i32|0hexagon.V6.vandvnqv.128B 2vandvqv.128B
v64i1 v16i32 i32|0hexagon.V6.vandvrt
v128i1 v32i32 i32|0hexagon.V6.vandvrt.128B
v64i1 v64i1 v16i32 i32|0hexagon.V6.vandvrt.acc
v128i1 v128i1 v32i32 i32|0hexagon.V6.vandvrt.acc.128B
v16i32 v16i32 i32|0hexagon.V6.vaslh 2vaslw 2vasrh 2vasrw 2vdmpybus 2vdmpyhb 2vdmpyhsat 2vdmpyhsusat 2vinsertwr 2vlsrb 2vlsrh 2vlsrw 2vmpyhsrs 2vmpyhss 2vmpyihb 2vmpyiwb 2vmpyiwh 2vmpyiwub 2vmpyuhe 2vrmpybus 2vrmpyub 2vror
v32i32 v32i32 i32|0hexagon.V6.vaslh.128B 2vaslw.128B 2vasrh.128B 2vasrw.128B 2vdmpybus.128B 3dv 2vdmpyhb.128B 3dv 2vdmpyhsat.128B 2vdmpyhsusat.128B 2vdsaduh 2vinsertwr.128B 2vlsrb.128B 2vlsrh.128B 2vlsrw.128B 2vmpabus 2vmpabuu 2vmpahb 2vmpauhb 2vmpyhsrs.128B 2vmpyhss.128B 2vmpyihb.128B 2vmpyiwb.128B 2vmpyiwh.128B 2vmpyiwub.128B 2vmpyuhe.128B 2vrmpybus.128B 2vrmpyub.128B 2vror.128B 2vtmpyb 2vtmpybus 2vtmpyhb
v16i32 v32i32 v16i32|0hexagon.V6.vasrvuhubrndsat 2vasrvuhubsat 2vasrvwuhrndsat 2vasrvwuhsat
v32i32 v64i32 v32i32|0hexagon.V6.vasrvuhubrndsat.128B 2vasrvuhubsat.128B 2vasrvwuhrndsat.128B 2vasrvwuhsat.128B
v64i32 v64i32|0hexagon.V6.vassignp.128B
v32i32 v16i32|0hexagon.V6.vcvt.hf.b 4ub 3sf.hf 2vsb 2vsh 2vunpackb 2vunpackh 2vunpackub 2vunpackuh 2vzb 2vzh
v64i32 v32i32|0hexagon.V6.vcvt.hf.b.128B 4ub.128B 3sf.hf.128B 2vsb.128B 2vsh.128B 2vunpackb.128B 2vunpackh.128B 2vunpackub.128B 2vunpackuh.128B 2vzb.128B 2vzh.128B
v16i32|0hexagon.V6.vd0
v32i32|0hexagon.V6.vd0.128B 2vdd0
v64i32|0hexagon.V6.vdd0.128B
v32i32 v16i32 v16i32 i32|0hexagon.V6.vdealvdd 2vlutvwh 3nm 2vshuffvdd
v64i32 v32i32 v32i32 i32|0hexagon.V6.vdealvdd.128B 2vlutvwh.128B 3nm.128B 2vshuffvdd.128B
v16i32 v16i32 v16i32 v16i32|0hexagon.V6.vdmpy.sf.hf.acc 2vdmpyhvsat.acc 2vmpy.hf.hf.acc 2vmpyiewh.acc 2vmpyiewuh.acc 2vmpyih.acc 2vmpyowh.rnd.sacc 3sacc 2vrmpybusv.acc 2vrmpybv.acc 2vrmpyubv.acc
v32i32 v32i32 v32i32 v32i32|0hexagon.V6.vdmpy.sf.hf.acc.128B 2vdmpyhvsat.acc.128B 2vmpy.hf.hf.acc.128B 2vmpyiewh.acc.128B 2vmpyiewuh.acc.128B 2vmpyih.acc.128B 2vmpyowh.rnd.sacc.128B 3sacc.128B 2vrmpybusv.acc.128B 2vrmpybv.acc.128B 2vrmpyubv.acc.128B
v64i32 v64i32 i32|0hexagon.V6.vdmpybus.dv.128B 2vdmpyhb.dv.128B 2vdsaduh.128B 2vmpabus.128B 2vmpabuu.128B 2vmpahb.128B 2vmpauhb.128B 2vtmpyb.128B 2vtmpybus.128B 2vtmpyhb.128B
v64i32 v64i32 v64i32 i32|0hexagon.V6.vdmpybus.dv.acc.128B 2vdmpyhb.dv.acc.128B 2vdsaduh.acc.128B 2vmpabus.acc.128B 2vmpabuu.acc.128B 2vmpahb.acc.128B 2vmpauhb.acc.128B 2vtmpyb.acc.128B 2vtmpybus.acc.128B 2vtmpyhb.acc.128B
v16i32 v32i32 i32|0hexagon.V6.vdmpyhisat 2vdmpyhsuisat
v32i32 v64i32 i32|0hexagon.V6.vdmpyhisat.128B 2vdmpyhsuisat.128B
v16i32 v16i32 v32i32 i32|0hexagon.V6.vdmpyhisat.acc 2vdmpyhsuisat.acc
v32i32 v32i32 v64i32 i32|0hexagon.V6.vdmpyhisat.acc.128B 2vdmpyhsuisat.acc.128B
v64i1 v16i32 v16i32|0hexagon.V6.veqb 2veqh 2veqw 2vgtb 2vgth 2vgthf 2vgtsf 2vgtub 2vgtuh 2vgtuw 2vgtw
v128i1 v32i32 v32i32|0hexagon.V6.veqb.128B 2veqh.128B 2veqw.128B 2vgtb.128B 2vgth.128B 2vgthf.128B 2vgtsf.128B 2vgtub.128B 2vgtuh.128B 2vgtuw.128B 2vgtw.128B
v64i1 v64i1 v16i32 v16i32|0hexagon.V6.veqb.and 3or 3xor 2veqh.and 3or 3xor 2veqw.and 3or 3xor 2vgtb.and 3or 3xor 2vgth.and 3or 3xor 2vgthf.and 3or 3xor 2vgtsf.and 3or 3xor 2vgtub.and 3or 3xor 2vgtuh.and 3or 3xor 2vgtuw.and 3or 3xor 2vgtw.and 3or 3xor
v128i1 v128i1 v32i32 v32i32|0hexagon.V6.veqb.and.128B 3or.128B 3xor.128B 2veqh.and.128B 3or.128B 3xor.128B 2veqw.and.128B 3or.128B 3xor.128B 2vgtb.and.128B 3or.128B 3xor.128B 2vgth.and.128B 3or.128B 3xor.128B 2vgthf.and.128B 3or.128B 3xor.128B 2vgtsf.and.128B 3or.128B 3xor.128B 2vgtub.and.128B 3or.128B 3xor.128B 2vgtuh.and.128B 3or.128B 3xor.128B 2vgtuw.and.128B 3or.128B 3xor.128B 2vgtw.and.128B 3or.128B 3xor.128B
v16i32 v16i32 i64|0hexagon.V6.vlut4
v32i32 v32i32 i64|0hexagon.V6.vlut4.128B
v16i32 v16i32 v16i32 v16i32 i32|0hexagon.V6.vlutvvb.oracc
v32i32 v32i32 v32i32 v32i32 i32|0hexagon.V6.vlutvvb.oracc.128B
v16i32 v16i32 v16i32 v16i32 i32!|0hexagon.V6.vlutvvb.oracci
v32i32 v32i32 v16i32 v16i32 i32|0hexagon.V6.vlutvwh.oracc
v64i32 v64i32 v32i32 v32i32 i32|0hexagon.V6.vlutvwh.oracc.128B
v32i32 v32i32 v16i32 v16i32 i32!|0hexagon.V6.vlutvwh.oracci
v64i32 v64i32 v32i32 v32i32 i32!|0hexagon.V6.vlutvwh.oracci.128B
v32i32 v16i32 v16i32 i32!|0hexagon.V6.vlutvwhi
v64i32 v32i32 v32i32 i32!|0hexagon.V6.vlutvwhi.128B
v16i32 v16i32 v16i32 i64|0hexagon.V6.vmpahhsat 2vmpauhuhsat 2vmpsuhuhsat
v32i32 v32i32 v32i32 i64|0hexagon.V6.vmpahhsat.128B 2vmpauhuhsat.128B 2vmpsuhuhsat.128B
v32i32 v16i32 i32|0hexagon.V6.vmpybus 2vmpyh 2vmpyub 2vmpyuh
v64i32 v32i32 i32|0hexagon.V6.vmpybus.128B 2vmpyh.128B 2vmpyub.128B 2vmpyuh.128B
v32i32 v32i32 v16i32 i32|0hexagon.V6.vmpybus.acc 2vmpyh.acc 2vmpyhsat.acc 2vmpyub.acc 2vmpyuh.acc
v64i32 v64i32 v32i32 i32|0hexagon.V6.vmpybus.acc.128B 2vmpyh.acc.128B 2vmpyhsat.acc.128B 2vmpyub.acc.128B 2vmpyuh.acc.128B
v16i32 v64i1|0hexagon.V6.vprefixqb 2vprefixqh 2vprefixqw
v32i32 v128i1|0hexagon.V6.vprefixqb.128B 2vprefixqh.128B 2vprefixqw.128B
v32i32 v16i32 i64|0hexagon.V6.vrmpybub.rtt 2vrmpyub.rtt
v64i32 v32i32 i64|0hexagon.V6.vrmpybub.rtt.128B 2vrmpyub.rtt.128B
v32i32 v32i32 v16i32 i64|0hexagon.V6.vrmpybub.rtt.acc 2vrmpyub.rtt.acc
v64i32 v64i32 v32i32 i64|0hexagon.V6.vrmpybub.rtt.acc.128B 2vrmpyub.rtt.acc.128B
v32i32 v32i32 i32 i32!|0hexagon.V6.vrmpybusi 2vrmpyubi 2vrsadubi
v64i32 v64i32 i32 i32!|0hexagon.V6.vrmpybusi.128B 2vrmpyubi.128B 2vrsadubi.128B
v32i32 v32i32 v32i32 i32 i32!|0hexagon.V6.vrmpybusi.acc 2vrmpyubi.acc 2vrsadubi.acc
v64i32 v64i32 v64i32 i32 i32!|0hexagon.V6.vrmpybusi.acc.128B 2vrmpyubi.acc.128B 2vrsadubi.acc.128B
v32i32 v64i1 v16i32 v16i32|0hexagon.V6.vswap
v64i32 v128i1 v32i32 v32i32|0hexagon.V6.vswap.128B
v32i32 v32i32 v16i32|0hexagon.V6.vunpackob 2vunpackoh
v64i32 v64i32 v32i32|0hexagon.V6.vunpackob.128B 2vunpackoh.128B
= 14-23 readonly willreturn
f64 f64 f64|0hexagon.F2.dfadd 2dfmax 2dfmin 2dfmpyfix 2dfmpyll 2dfsub
i32 f64 i32!|0hexagon.F2.dfclass
i32 f64 f64|0hexagon.F2.dfcmpeq 2dfcmpge 2dfcmpgt 2dfcmpuo
f64 i32!|0hexagon.F2.dfimm.n 3p
f64 f64 f64 f64|0hexagon.F2.dfmpyhh 2dfmpylh
f32 f32 f32|0hexagon.F2.sfadd 2sffixupd 2sffixupn 2sfmax 2sfmin 2sfmpy 2sfsub
i32 f32 i32!|0hexagon.F2.sfclass
i32 f32 f32|0hexagon.F2.sfcmpeq 2sfcmpge 2sfcmpgt 2sfcmpuo
f32 f32|0hexagon.F2.sffixupr
f32 f32 f32 f32|0hexagon.F2.sffma 3lib 2sffms 3lib
f32 f32 f32 f32 i32|0hexagon.F2.sffma.sc
f32 i32!|0hexagon.F2.sfimm.n 3p
= 15-15
void p0 i32|0hexagon.instrprof.custom
= 16-16
i32,p0 i8 p0 i8 i32|0hexagon.L2.loadrb.pbr 2loadrh.pbr 2loadri.pbr 2loadrub.pbr 2loadruh.pbr
i32,p0 i8 p0 i8 i32 i32 p0 i8|0hexagon.L2.loadrb.pci 2loadrh.pci 2loadri.pci 2loadrub.pci 2loadruh.pci
i32,p0 i8 p0 i8 i32 p0 i8|0hexagon.L2.loadrb.pcr 2loadrh.pcr 2loadri.pcr 2loadrub.pcr 2loadruh.pcr
i64,p0 i8 p0 i8 i32|0hexagon.L2.loadrd.pbr
i64,p0 i8 p0 i8 i32 i32 p0 i8|0hexagon.L2.loadrd.pci
i64,p0 i8 p0 i8 i32 p0 i8|0hexagon.L2.loadrd.pcr
i32 p0 i32|0hexagon.L2.loadw.locked
i64 p0 i64|0hexagon.L4.loadd.locked
p0 i8 p0 i8 i32 i32|0hexagon.S2.storerb.pbr 2storerf.pbr 2storerh.pbr 2storeri.pbr
p0 i8 p0 i8 i32 i32 i32 p0 i8|0hexagon.S2.storerb.pci 2storerf.pci 2storerh.pci 2storeri.pci
p0 i8 p0 i8 i32 i32 p0 i8|0hexagon.S2.storerb.pcr 2storerf.pcr 2storerh.pcr 2storeri.pcr
p0 i8 p0 i8 i64 i32|0hexagon.S2.storerd.pbr
p0 i8 p0 i8 i32 i32 i64 p0 i8|0hexagon.S2.storerd.pci
p0 i8 p0 i8 i32 i64 p0 i8|0hexagon.S2.storerd.pcr
i32 p0 i32 i32|0hexagon.S2.storew.locked
i32 p0 i64 i64|0hexagon.S4.stored.locked
v16i32 i1 p0 v16i32! i32|0hexagon.V6.vL32b.npred.ai 3nt.npred.ai 4pred.ai 3pred.ai
v32i32 i1 p0 v32i32! i32|0hexagon.V6.vL32b.npred.ai.128B 3nt.npred.ai.128B 4pred.ai.128B 3pred.ai.128B
v16i32,p0 v16i32 i1 p0! v16i32 i32|0hexagon.V6.vL32b.npred.pi 3nt.npred.pi 4pred.pi 3pred.pi
v32i32,p0 v32i32 i1 p0! v32i32 i32|0hexagon.V6.vL32b.npred.pi.128B 3nt.npred.pi.128B 4pred.pi.128B 3pred.pi.128B
v16i32,p0 v16i32 i1 p0 v16i32 i32|0hexagon.V6.vL32b.npred.ppu 3nt.npred.ppu 4pred.ppu 3pred.ppu
v32i32,p0 v32i32 i1 p0 v32i32 i32|0hexagon.V6.vL32b.npred.ppu.128B 3nt.npred.ppu.128B 4pred.ppu.128B 3pred.ppu.128B
void i1 p0 v16i32! i32 v16i32|0hexagon.V6.vS32Ub.npred.ai 3pred.ai 2vS32b.npred.ai 3nt.npred.ai 4pred.ai 3pred.ai
void i1 p0 v32i32! i32 v32i32|0hexagon.V6.vS32Ub.npred.ai.128B 3pred.ai.128B 2vS32b.npred.ai.128B 3nt.npred.ai.128B 4pred.ai.128B 3pred.ai.128B
p0 v16i32 i1 p0! v16i32 i32 v16i32|0hexagon.V6.vS32Ub.npred.pi 3pred.pi 2vS32b.npred.pi 3nt.npred.pi 4pred.pi 3pred.pi
p0 v32i32 i1 p0! v32i32 i32 v32i32|0hexagon.V6.vS32Ub.npred.pi.128B 3pred.pi.128B 2vS32b.npred.pi.128B 3nt.npred.pi.128B 4pred.pi.128B 3pred.pi.128B
p0 v16i32 i1 p0 v16i32 i32 v16i32|0hexagon.V6.vS32Ub.npred.ppu 3pred.ppu 2vS32b.npred.ppu 3nt.npred.ppu 4pred.ppu 3pred.ppu
p0 v32i32 i1 p0 v32i32 i32 v32i32|0hexagon.V6.vS32Ub.npred.ppu.128B 3pred.ppu.128B 2vS32b.npred.ppu.128B 3nt.npred.ppu.128B 4pred.ppu.128B 3pred.ppu.128B
void v64i1 p0 i8 v16i32|0hexagon.V6.vS32b.nqpred.ai 3nt.nqpred.ai 4qpred.ai 3qpred.ai 2vmaskedstorenq 2vmaskedstorentnq 2vmaskedstorentq 2vmaskedstoreq
void v128i1 p0 i8 v32i32|0hexagon.V6.vS32b.nqpred.ai.128B 3nt.nqpred.ai.128B 4qpred.ai.128B 3qpred.ai.128B 2vmaskedstorenq.128B 2vmaskedstorentnq.128B 2vmaskedstorentq.128B 2vmaskedstoreq.128B
void p0 i8 i32 i32 v16i32|0hexagon.V6.vgathermh 2vgathermw
void p0 i8 i32 i32 v32i32|0hexagon.V6.vgathermh.128B 2vgathermhw 2vgathermw.128B
void p0 i8 v64i1 i32 i32 v16i32|0hexagon.V6.vgathermhq 2vgathermwq
void p0 i8 v128i1 i32 i32 v32i32|0hexagon.V6.vgathermhq.128B 2vgathermwq.128B
void p0 i8 i32 i32 v64i32|0hexagon.V6.vgathermhw.128B
void p0 i8 v64i1 i32 i32 v32i32|0hexagon.V6.vgathermhwq
void p0 i8 v128i1 i32 i32 v64i32|0hexagon.V6.vgathermhwq.128B
void p0 i8|0hexagon.Y2.dccleana 2dccleaninva 2dcfetch 2dcinva 2dczeroa 1Y6.dmresume 2dmstart 1prefetch
void p0 i8 i32|0hexagon.Y4.l2fetch 1instrprof.custom
void p0 i8 i64|0hexagon.Y5.l2fetch
void p0 i8 p0 i8|0hexagon.Y6.dmlink
p0 i8 p0 i8 p0! i8 i32 i32|0hexagon.circ.ldb 2ldd 2ldh 2ldub 2lduh 2ldw
p0 i8 p0 i8 i32! i32 i32|0hexagon.circ.stb 2sth 2sthhi 2stw
p0 i8 p0 i8 i64! i32 i32|0hexagon.circ.std
void p0 i8 p0 i8 i32|0hexagon.vmemcpy
void p0 i8 i32 i32|0hexagon.vmemset
= 16-23 readonly nounwind willreturn
v32i32 v16i32 v16i32|0hexagon.V6.vadd.sf.bf 2vmpy.sf.bf 2vsub.sf.bf
v64i32 v32i32 v32i32|0hexagon.V6.vadd.sf.bf.128B 2vmpy.sf.bf.128B 2vsub.sf.bf.128B
v16i32,v64i1 v16i32 v16i32|0hexagon.V6.vaddcarryo 2vsubcarryo
v32i32,v128i1 v32i32 v32i32|0hexagon.V6.vaddcarryo.128B 2vsubcarryo.128B
v16i32 v16i32|0hexagon.V6.vconv.h.hf 3hf.h 3sf.w 3w.sf
v32i32 v32i32|0hexagon.V6.vconv.h.hf.128B 3hf.h.128B 3sf.w.128B 3w.sf.128B
v16i32 v16i32 v16i32|0hexagon.V6.vcvt.bf.sf 2vmax.bf 2vmin.bf
v32i32 v32i32 v32i32|0hexagon.V6.vcvt.bf.sf.128B 2vmax.bf.128B 2vmin.bf.128B
v64i1 v16i32 v16i32|0hexagon.V6.vgtbf
v128i1 v32i32 v32i32|0hexagon.V6.vgtbf.128B
v64i1 v64i1 v16i32 v16i32|0hexagon.V6.vgtbf.and 3or 3xor
v128i1 v128i1 v32i32 v32i32|0hexagon.V6.vgtbf.and.128B 3or.128B 3xor.128B
v32i32 v32i32 v16i32 v16i32|0hexagon.V6.vmpy.sf.bf.acc
v64i32 v64i32 v32i32 v32i32|0hexagon.V6.vmpy.sf.bf.acc.128B
vector,same:0 same:0 same:0|0hexagon.V6.vmpyss.parts 4128B 2vmpyus.parts 4128B 2vmpyuu.parts 4128B
= 17-23 nounwind
i32 p0|0hexagon.L2.loadw.locked
i64 p0|0hexagon.L4.loadd.locked
i32 p0 i32|0hexagon.S2.storew.locked
i32 p0 i64|0hexagon.S4.stored.locked
= 17-23 nounwind willreturn
i32,p0 p0 i32 i32 p0|0hexagon.L2.loadrb.pci 2loadrh.pci 2loadri.pci 2loadrub.pci 2loadruh.pci
i32,p0 p0 i32 p0|0hexagon.L2.loadrb.pcr 2loadrh.pcr 2loadri.pcr 2loadrub.pcr 2loadruh.pcr
i64,p0 p0 i32 i32 p0|0hexagon.L2.loadrd.pci
i64,p0 p0 i32 p0|0hexagon.L2.loadrd.pcr
p0 p0 i32 i32|0hexagon.S2.storerb.pbr 2storerf.pbr 2storerh.pbr 2storeri.pbr
p0 p0 i32 i32 i32 p0|0hexagon.S2.storerb.pci 2storerf.pci 2storerh.pci 2storeri.pci
p0 p0 i32 i32 p0|0hexagon.S2.storerb.pcr 2storerf.pcr 2storerh.pcr 2storeri.pcr
p0 p0 i64 i32|0hexagon.S2.storerd.pbr
p0 p0 i32 i32 i64 p0|0hexagon.S2.storerd.pci
p0 p0 i32 i64 p0|0hexagon.S2.storerd.pcr
void i1 p0 i32! v16i32|0hexagon.V6.vS32Ub.npred.ai 3pred.ai 2vS32b.npred.ai 3nt.npred.ai 4pred.ai 3pred.ai
void i1 p0 i32! v32i32|0hexagon.V6.vS32Ub.npred.ai.128B 3pred.ai.128B 2vS32b.npred.ai.128B 3nt.npred.ai.128B 4pred.ai.128B 3pred.ai.128B
p0 i1 p0 i32! v16i32|0hexagon.V6.vS32Ub.npred.pi 3pred.pi 2vS32b.npred.pi 3nt.npred.pi 4pred.pi 3pred.pi
p0 i1 p0 i32! v32i32|0hexagon.V6.vS32Ub.npred.pi.128B 3pred.pi.128B 2vS32b.npred.pi.128B 3nt.npred.pi.128B 4pred.pi.128B 3pred.pi.128B
p0 i1 p0 i32 v16i32|0hexagon.V6.vS32Ub.npred.ppu 3pred.ppu 2vS32b.npred.ppu 3nt.npred.ppu 4pred.ppu 3pred.ppu
p0 i1 p0 i32 v32i32|0hexagon.V6.vS32Ub.npred.ppu.128B 3pred.ppu.128B 2vS32b.npred.ppu.128B 3nt.npred.ppu.128B 4pred.ppu.128B 3pred.ppu.128B
void v64i1 p0 v16i32|0hexagon.V6.vS32b.nqpred.ai 3nt.nqpred.ai 4qpred.ai 3qpred.ai 2vmaskedstorenq 2vmaskedstorentnq 2vmaskedstorentq 2vmaskedstoreq
void v128i1 p0 v32i32|0hexagon.V6.vS32b.nqpred.ai.128B 3nt.nqpred.ai.128B 4qpred.ai.128B 3qpred.ai.128B 2vmaskedstorenq.128B 2vmaskedstorentnq.128B 2vmaskedstorentq.128B 2vmaskedstoreq.128B
void p0 i32 i32 v16i32|0hexagon.V6.vgathermh 2vgathermw
void p0 i32 i32 v32i32|0hexagon.V6.vgathermh.128B 2vgathermhw 2vgathermw.128B
void p0 v64i1 i32 i32 v16i32|0hexagon.V6.vgathermhq 2vgathermwq
void p0 v128i1 i32 i32 v32i32|0hexagon.V6.vgathermhq.128B 2vgathermwq.128B
void p0 i32 i32 v64i32|0hexagon.V6.vgathermhw.128B
void p0 v64i1 i32 i32 v32i32|0hexagon.V6.vgathermhwq
void p0 v128i1 i32 i32 v64i32|0hexagon.V6.vgathermhwq.128B
void p0|0hexagon.Y2.dccleana 2dccleaninva 2dcfetch 2dcinva 2dczeroa 1Y6.dmresume 2dmstart 1prefetch
void p0 i32|0hexagon.Y4.l2fetch 1instrprof.custom
void p0 i64|0hexagon.Y5.l2fetch
void p0 p0|0hexagon.Y6.dmlink
p0 p0 p0 i32 i32!|0hexagon.circ.ldb 2ldd 2ldh 2ldub 2lduh 2ldw
p0 p0 i32 i32 i32!|0hexagon.circ.stb 2sth 2sthhi 2stw
p0 p0 i64 i32 i32!|0hexagon.circ.std
void p0 p0 i32|0hexagon.vmemcpy
void p0 i32 i32|0hexagon.vmemset
= 17-23 readonly nounwind willreturn
i32,p0 p0 i32|0hexagon.L2.loadrb.pbr 2loadrh.pbr 2loadri.pbr 2loadrub.pbr 2loadruh.pbr
i64,p0 p0 i32|0hexagon.L2.loadrd.pbr
v16i32 i1 p0 i32!|0hexagon.V6.vL32b.npred.ai 3nt.npred.ai 4pred.ai 3pred.ai
v32i32 i1 p0 i32!|0hexagon.V6.vL32b.npred.ai.128B 3nt.npred.ai.128B 4pred.ai.128B 3pred.ai.128B
v16i32,p0 i1 p0 i32!|0hexagon.V6.vL32b.npred.pi 3nt.npred.pi 4pred.pi 3pred.pi
v32i32,p0 i1 p0 i32!|0hexagon.V6.vL32b.npred.pi.128B 3nt.npred.pi.128B 4pred.pi.128B 3pred.pi.128B
v16i32,p0 i1 p0 i32|0hexagon.V6.vL32b.npred.ppu 3nt.npred.ppu 4pred.ppu 3pred.ppu
v32i32,p0 i1 p0 i32|0hexagon.V6.vL32b.npred.ppu.128B 3nt.npred.ppu.128B 4pred.ppu.128B 3pred.ppu.128B
= 20-23 readonly nounwind willreturn
v16i32 v16i32 i32|0hexagon.V6.get.qfext 2set.qfext 2vmpy.rt.hf 4qf16 4sf
v32i32 v32i32 i32|0hexagon.V6.get.qfext.128B 2set.qfext.128B 2vmpy.rt.hf.128B 4qf16.128B 4sf.128B
v16i32 v16i32 v16i32 i32|0hexagon.V6.get.qfext.oracc
v32i32 v32i32 v32i32 i32|0hexagon.V6.get.qfext.oracc.128B
v16i32 v16i32|0hexagon.V6.vabs.f8 2vfneg.f8
v32i32 v32i32|0hexagon.V6.vabs.f8.128B 2vfneg.f8.128B
v32i32 v16i32 v16i32|0hexagon.V6.vadd.hf.f8 2vmpy.hf.f8 2vsub.hf.f8
v64i32 v32i32 v32i32|0hexagon.V6.vadd.hf.f8.128B 2vmpy.hf.f8.128B 2vsub.hf.f8.128B
v16i32 v16i32 v16i32|0hexagon.V6.vcvt.f8.hf 2vcvt2.b.hf 3ub.hf 2vfmax.f8 2vfmin.f8 2vmerge.qf
v32i32 v32i32 v32i32|0hexagon.V6.vcvt.f8.hf.128B 2vcvt2.b.hf.128B 3ub.hf.128B 2vfmax.f8.128B 2vfmin.f8.128B 2vmerge.qf.128B
v32i32 v16i32|0hexagon.V6.vcvt.hf.f8 2vcvt2.hf.b 4ub
v64i32 v32i32|0hexagon.V6.vcvt.hf.f8.128B 2vcvt2.hf.b.128B 4ub.128B
v32i32 v32i32 v16i32 v16i32|0hexagon.V6.vmpy.hf.f8.acc
v64i32 v64i32 v32i32 v32i32|0hexagon.V6.vmpy.hf.f8.acc.128B
= 22-23 nounwind willreturn
void p0 i32 i32 v64i16|0hexagon.V6.vgather.vscattermh
void p0 i32 i32 v32i32|0hexagon.V6.vgather.vscattermh.128B
= 22-23 readonly nounwind willreturn
v16i32 v16i32|0hexagon.V6.vabs.qf16.hf 4qf16 3qf32.qf32 4sf 2vconv.f8.qf16 3h.hf.rnd 3qf16.hf 4qf16 3qf32.qf32 4sf 2vilog2.hf 3qf16 3qf32 3sf 2vneg.qf16.hf 4qf16 3qf32.qf32 4sf
v32i32 v32i32|0hexagon.V6.vabs.qf16.hf.128B 4qf16.128B 3qf32.qf32.128B 4sf.128B 2vconv.f8.qf16.128B 3h.hf.rnd.128B 3qf16.hf.128B 4qf16.128B 3qf32.qf32.128B 4sf.128B 2vilog2.hf.128B 3qf16.128B 3qf32.128B 3sf.128B 2vneg.qf16.hf.128B 4qf16.128B 3qf32.qf32.128B 4sf.128B
v16i32 v16i32 v16i32 i32|0hexagon.V6.valign4
v32i32 v32i32 v32i32 i32|0hexagon.V6.valign4.128B
v16i32 v32i32|0hexagon.V6.vconv.bf.qf32
v32i32 v64i32|0hexagon.V6.vconv.bf.qf32.128B
v32i32 v16i32|0hexagon.V6.vconv.qf16.f8
v64i32 v32i32|0hexagon.V6.vconv.qf16.f8.128B
v64i1 v16i32 v16i32|0hexagon.V6.veqhf 2veqsf
v128i1 v32i32 v32i32|0hexagon.V6.veqhf.128B 2veqsf.128B
v64i1 v64i1 v16i32 v16i32|0hexagon.V6.veqhf.and 3or 3xor 2veqsf.and 3or 3xor
v128i1 v128i1 v32i32 v32i32|0hexagon.V6.veqhf.and.128B 3or.128B 3xor.128B 2veqsf.and.128B 3or.128B 3xor.128B
v16i32 v16i32 v16i32|0hexagon.V6.vsub.hf.mix 3sf.mix
v32i32 v32i32 v32i32|0hexagon.V6.vsub.hf.mix.128B 3sf.mix.128B`,
  loongarch: () => `= 16-23 nounwind
void i64 i64|0loongarch.asrtgt.d 1asrtle.d
void i32!|0loongarch.break 1dbar 1ibar 1syscall
void i64! i64 i64!|0loongarch.cacop.d
void i32! i32 i32!|0loongarch.cacop.w
i32 i32|0loongarch.cpucfg 1iocsrrd.b 2h 2w
i32 i32 i32|0loongarch.crc.w.b.w 3h.w 3w.w 1crcc.w.b.w 3h.w 3w.w
i32 i64 i32|0loongarch.crc.w.d.w 1crcc.w.d.w
i64 i32!|0loongarch.csrrd.d
i32 i32!|0loongarch.csrrd.w 1movfcsr2gr
i64 i64 i32!|0loongarch.csrwr.d
i32 i32 i32!|0loongarch.csrwr.w
i64 i64 i64 i32!|0loongarch.csrxchg.d
i32 i32 i32 i32!|0loongarch.csrxchg.w
i64 i32|0loongarch.iocsrrd.d
void i32 i32|0loongarch.iocsrwr.b 2h 2w
void i64 i32|0loongarch.iocsrwr.d
i64 i64 i64!|0loongarch.lddir.d
void i64 i64!|0loongarch.ldpte.d
i32 pointer i32 i32 i32!|0loongarch.masked.atomicrmw.add.i32 3nand.i32 3sub.i32 3umax.i32 3umin.i32 3xchg.i32
i64 pointer i64 i64 i64!|0loongarch.masked.atomicrmw.add.i64 3nand.i64 3sub.i64 3umax.i64 3umin.i64 3xchg.i64
i64 pointer i64 i64 i64 i64!|0loongarch.masked.atomicrmw.max.i64 3min.i64 2cmpxchg.i64
void i32! i32|0loongarch.movgr2fcsr
= 18-23 nounwind
void v32i8 p0 i32!|0loongarch.lasx.xvst
void v32i8 p0 i32! i32!|0loongarch.lasx.xvstelm.b
void v4i64 p0 i32! i32!|0loongarch.lasx.xvstelm.d
void v16i16 p0 i32! i32!|0loongarch.lasx.xvstelm.h
void v8i32 p0 i32! i32!|0loongarch.lasx.xvstelm.w
void v32i8 p0 i64|0loongarch.lasx.xvstx
void v16i8 p0 i32!|0loongarch.lsx.vst
void v16i8 p0 i32! i32!|0loongarch.lsx.vstelm.b
void v2i64 p0 i32! i32!|0loongarch.lsx.vstelm.d
void v8i16 p0 i32! i32!|0loongarch.lsx.vstelm.h
void v4i32 p0 i32! i32!|0loongarch.lsx.vstelm.w
void v16i8 p0 i64|0loongarch.lsx.vstx
= 18-23 readonly nounwind
f64 f64|0loongarch.frecipe.d 1frsqrte.d
f32 f32|0loongarch.frecipe.s 1frsqrte.s
v4i64 v32i8|0loongarch.lasx.vext2xv.d.b 3du.bu
v4i64 v16i16|0loongarch.lasx.vext2xv.d.h 3du.hu
v4i64 v8i32|0loongarch.lasx.vext2xv.d.w 3du.wu 2xvexth.d.w 3du.wu
v16i16 v32i8|0loongarch.lasx.vext2xv.h.b 3hu.bu 2xvexth.h.b 3hu.bu
v8i32 v32i8|0loongarch.lasx.vext2xv.w.b 3wu.bu
v8i32 v16i16|0loongarch.lasx.vext2xv.w.h 3wu.hu 2xvexth.w.h 3wu.hu
i32 v32i8|0loongarch.lasx.xbnz.b 3v 2xbz.b 3v
i32 v4i64|0loongarch.lasx.xbnz.d 2xbz.d
i32 v16i16|0loongarch.lasx.xbnz.h 2xbz.h
i32 v8i32|0loongarch.lasx.xbnz.w 2xbz.w
v32i8 v32i8 v32i8|0loongarch.lasx.xvabsd.b 3bu 2xvadd.b 2xvadda.b 2xvand.v 2xvandn.v 2xvavg.b 3bu 2xvavgr.b 3bu 2xvbitclr.b 2xvbitrev.b 2xvbitset.b 2xvdiv.b 3bu 2xvilvh.b 2xvilvl.b 2xvmax.b 3bu 2xvmin.b 3bu 2xvmod.b 3bu 2xvmuh.b 3bu 2xvmul.b 2xvnor.v 2xvor.v 2xvorn.v 2xvpackev.b 2xvpackod.b 2xvpickev.b 2xvpickod.b 2xvrotr.b 2xvsadd.b 3bu 2xvseq.b 2xvsigncov.b 2xvsle.b 3bu 2xvsll.b 2xvslt.b 3bu 2xvsra.b 2xvsrar.b 2xvsrl.b 2xvsrlr.b 2xvssub.b 3bu 2xvsub.b 2xvxor.v
v4i64 v4i64 v4i64|0loongarch.lasx.xvabsd.d 3du 2xvadd.d 3q 2xvadda.d 2xvaddwev.q.d 4du 5d 2xvaddwod.q.d 4du 5d 2xvavg.d 3du 2xvavgr.d 3du 2xvbitclr.d 2xvbitrev.d 2xvbitset.d 2xvdiv.d 3du 2xvhaddw.q.d 3qu.du 2xvhsubw.q.d 3qu.du 2xvilvh.d 2xvilvl.d 2xvmax.d 3du 2xvmin.d 3du 2xvmod.d 3du 2xvmuh.d 3du 2xvmul.d 2xvmulwev.q.d 4du 5d 2xvmulwod.q.d 4du 5d 2xvpackev.d 2xvpackod.d 2xvpickev.d 2xvpickod.d 2xvrotr.d 2xvsadd.d 3du 2xvseq.d 2xvsigncov.d 2xvsle.d 3du 2xvsll.d 2xvslt.d 3du 2xvsra.d 2xvsrar.d 2xvsrl.d 2xvsrlr.d 2xvssub.d 3du 2xvsub.d 3q 2xvsubwev.q.d 4du 2xvsubwod.q.d 4du
v16i16 v16i16 v16i16|0loongarch.lasx.xvabsd.h 3hu 2xvadd.h 2xvadda.h 2xvavg.h 3hu 2xvavgr.h 3hu 2xvbitclr.h 2xvbitrev.h 2xvbitset.h 2xvdiv.h 3hu 2xvilvh.h 2xvilvl.h 2xvmax.h 3hu 2xvmin.h 3hu 2xvmod.h 3hu 2xvmuh.h 3hu 2xvmul.h 2xvpackev.h 2xvpackod.h 2xvpickev.h 2xvpickod.h 2xvrotr.h 2xvsadd.h 3hu 2xvseq.h 2xvsigncov.h 2xvsle.h 3hu 2xvsll.h 2xvslt.h 3hu 2xvsra.h 2xvsrar.h 2xvsrl.h 2xvsrlr.h 2xvssub.h 3hu 2xvsub.h
v8i32 v8i32 v8i32|0loongarch.lasx.xvabsd.w 3wu 2xvadd.w 2xvadda.w 2xvavg.w 3wu 2xvavgr.w 3wu 2xvbitclr.w 2xvbitrev.w 2xvbitset.w 2xvdiv.w 3wu 2xvilvh.w 2xvilvl.w 2xvmax.w 3wu 2xvmin.w 3wu 2xvmod.w 3wu 2xvmuh.w 3wu 2xvmul.w 2xvpackev.w 2xvpackod.w 2xvperm.w 2xvpickev.w 2xvpickod.w 2xvrotr.w 2xvsadd.w 3wu 2xvseq.w 2xvsigncov.w 2xvsle.w 3wu 2xvsll.w 2xvslt.w 3wu 2xvsra.w 2xvsrar.w 2xvsrl.w 2xvsrlr.w 2xvssub.w 3wu 2xvsub.w
v32i8 v32i8 i32!|0loongarch.lasx.xvaddi.bu 2xvandi.b 2xvbitclri.b 2xvbitrevi.b 2xvbitseti.b 2xvbsll.v 2xvbsrl.v 2xvmaxi.b 3bu 2xvmini.b 3bu 2xvnori.b 2xvori.b 2xvrepl128vei.b 2xvrotri.b 2xvsat.b 3bu 2xvseqi.b 2xvshuf4i.b 2xvslei.b 3bu 2xvslli.b 2xvslti.b 3bu 2xvsrai.b 2xvsrari.b 2xvsrli.b 2xvsrlri.b 2xvsubi.bu 2xvxori.b
v4i64 v4i64 i32!|0loongarch.lasx.xvaddi.du 2xvbitclri.d 2xvbitrevi.d 2xvbitseti.d 2xvmaxi.d 3du 2xvmini.d 3du 2xvpermi.d 2xvpickve.d 2xvrepl128vei.d 2xvrotri.d 2xvsat.d 3du 2xvseqi.d 2xvslei.d 3du 2xvslli.d 2xvslti.d 3du 2xvsrai.d 2xvsrari.d 2xvsrli.d 2xvsrlri.d 2xvsubi.du
v16i16 v16i16 i32!|0loongarch.lasx.xvaddi.hu 2xvbitclri.h 2xvbitrevi.h 2xvbitseti.h 2xvmaxi.h 3hu 2xvmini.h 3hu 2xvrepl128vei.h 2xvrotri.h 2xvsat.h 3hu 2xvseqi.h 2xvshuf4i.h 2xvslei.h 3hu 2xvslli.h 2xvslti.h 3hu 2xvsrai.h 2xvsrari.h 2xvsrli.h 2xvsrlri.h 2xvsubi.hu
v8i32 v8i32 i32!|0loongarch.lasx.xvaddi.wu 2xvbitclri.w 2xvbitrevi.w 2xvbitseti.w 2xvmaxi.w 3wu 2xvmini.w 3wu 2xvpickve.w 2xvrepl128vei.w 2xvrotri.w 2xvsat.w 3wu 2xvseqi.w 2xvshuf4i.w 2xvslei.w 3wu 2xvslli.w 2xvslti.w 3wu 2xvsrai.w 2xvsrari.w 2xvsrli.w 2xvsrlri.w 2xvsubi.wu
v4i64 v8i32 v8i32|0loongarch.lasx.xvaddwev.d.w 4wu 5w 2xvaddwod.d.w 4wu 5w 2xvhaddw.d.w 3du.wu 2xvhsubw.d.w 3du.wu 2xvmulwev.d.w 4wu 5w 2xvmulwod.d.w 4wu 5w 2xvsubwev.d.w 4wu 2xvsubwod.d.w 4wu
v16i16 v32i8 v32i8|0loongarch.lasx.xvaddwev.h.b 4bu 5b 2xvaddwod.h.b 4bu 5b 2xvhaddw.h.b 3hu.bu 2xvhsubw.h.b 3hu.bu 2xvmulwev.h.b 4bu 5b 2xvmulwod.h.b 4bu 5b 2xvsubwev.h.b 4bu 2xvsubwod.h.b 4bu
v8i32 v16i16 v16i16|0loongarch.lasx.xvaddwev.w.h 4hu 5h 2xvaddwod.w.h 4hu 5h 2xvhaddw.w.h 3wu.hu 2xvhsubw.w.h 3wu.hu 2xvmulwev.w.h 4hu 5h 2xvmulwod.w.h 4hu 5h 2xvsubwev.w.h 4hu 2xvsubwod.w.h 4hu
v32i8 v32i8 v32i8 v32i8|0loongarch.lasx.xvbitsel.v 2xvfrstp.b 2xvmadd.b 2xvmsub.b 2xvshuf.b
v32i8 v32i8 v32i8 i32!|0loongarch.lasx.xvbitseli.b 2xvextrins.b 2xvfrstpi.b 2xvpermi.q 2xvsrani.b.h 2xvsrarni.b.h 2xvsrlni.b.h 2xvsrlrni.b.h 2xvssrani.b.h 3bu.h 2xvssrarni.b.h 3bu.h 2xvssrlni.b.h 3bu.h 2xvssrlrni.b.h 3bu.h
v32i8 v32i8|0loongarch.lasx.xvclo.b 2xvclz.b 2xvmskgez.b 2xvmskltz.b 2xvmsknz.b 2xvneg.b 2xvpcnt.b 2xvreplve0.b 3q
v4i64 v4i64|0loongarch.lasx.xvclo.d 2xvclz.d 2xvexth.q.d 3qu.du 2xvextl.q.d 3qu.du 2xvmskltz.d 2xvneg.d 2xvpcnt.d 2xvreplve0.d
v16i16 v16i16|0loongarch.lasx.xvclo.h 2xvclz.h 2xvmskltz.h 2xvneg.h 2xvpcnt.h 2xvreplve0.h
v8i32 v8i32|0loongarch.lasx.xvclo.w 2xvclz.w 2xvmskltz.w 2xvneg.w 2xvpcnt.w 2xvreplve0.w
v4i64 v4i64 v4i64 i32!|0loongarch.lasx.xvextrins.d 2xvinsve0.d 2xvshuf4i.d 2xvsrani.d.q 2xvsrarni.d.q 2xvsrlni.d.q 2xvsrlrni.d.q 2xvssrani.d.q 3du.q 2xvssrarni.d.q 3du.q 2xvssrlni.d.q 3du.q 2xvssrlrni.d.q 3du.q
v16i16 v16i16 v16i16 i32!|0loongarch.lasx.xvextrins.h 2xvfrstpi.h 2xvsrani.h.w 2xvsrarni.h.w 2xvsrlni.h.w 2xvsrlrni.h.w 2xvssrani.h.w 3hu.w 2xvssrarni.h.w 3hu.w 2xvssrlni.h.w 3hu.w 2xvssrlrni.h.w 3hu.w
v8i32 v8i32 v8i32 i32!|0loongarch.lasx.xvextrins.w 2xvinsve0.w 2xvpermi.w 2xvsrani.w.d 2xvsrarni.w.d 2xvsrlni.w.d 2xvsrlrni.w.d 2xvssrani.w.d 3wu.d 2xvssrarni.w.d 3wu.d 2xvssrlni.w.d 3wu.d 2xvssrlrni.w.d 3wu.d
v4f64 v4f64 v4f64|0loongarch.lasx.xvfadd.d 2xvfdiv.d 2xvfmax.d 2xvfmaxa.d 2xvfmin.d 2xvfmina.d 2xvfmul.d 2xvfsub.d
v8f32 v8f32 v8f32|0loongarch.lasx.xvfadd.s 2xvfdiv.s 2xvfmax.s 2xvfmaxa.s 2xvfmin.s 2xvfmina.s 2xvfmul.s 2xvfsub.s
v4i64 v4f64|0loongarch.lasx.xvfclass.d 2xvftint.l.d 3lu.d 2xvftintrm.l.d 2xvftintrne.l.d 2xvftintrp.l.d 2xvftintrz.l.d 3lu.d
v8i32 v8f32|0loongarch.lasx.xvfclass.s 2xvftint.w.s 3wu.s 2xvftintrm.w.s 2xvftintrne.w.s 2xvftintrp.w.s 2xvftintrz.w.s 3wu.s
v4i64 v4f64 v4f64|0loongarch.lasx.xvfcmp.caf.d 3ceq.d 3cle.d 3clt.d 3cne.d 3cor.d 3cueq.d 3cule.d 3cult.d 3cun.d 3cune.d 3saf.d 3seq.d 3sle.d 3slt.d 3sne.d 3sor.d 3sueq.d 3sule.d 3sult.d 3sun.d 3sune.d
v8i32 v8f32 v8f32|0loongarch.lasx.xvfcmp.caf.s 3ceq.s 3cle.s 3clt.s 3cne.s 3cor.s 3cueq.s 3cule.s 3cult.s 3cun.s 3cune.s 3saf.s 3seq.s 3sle.s 3slt.s 3sne.s 3sor.s 3sueq.s 3sule.s 3sult.s 3sun.s 3sune.s
v16i16 v8f32 v8f32|0loongarch.lasx.xvfcvt.h.s
v8f32 v4f64 v4f64|0loongarch.lasx.xvfcvt.s.d
v4f64 v8f32|0loongarch.lasx.xvfcvth.d.s 2xvfcvtl.d.s
v8f32 v16i16|0loongarch.lasx.xvfcvth.s.h 2xvfcvtl.s.h
v4f64 v4i64|0loongarch.lasx.xvffint.d.l 4lu
v8f32 v4i64 v4i64|0loongarch.lasx.xvffint.s.l
v8f32 v8i32|0loongarch.lasx.xvffint.s.w 4wu
v4f64 v8i32|0loongarch.lasx.xvffinth.d.w 2xvffintl.d.w
v4f64 v4f64|0loongarch.lasx.xvflogb.d 2xvfrecip.d 2xvfrecipe.d 2xvfrint.d 2xvfrintrm.d 2xvfrintrne.d 2xvfrintrp.d 2xvfrintrz.d 2xvfrsqrt.d 2xvfrsqrte.d 2xvfsqrt.d
v8f32 v8f32|0loongarch.lasx.xvflogb.s 2xvfrecip.s 2xvfrecipe.s 2xvfrint.s 2xvfrintrm.s 2xvfrintrne.s 2xvfrintrp.s 2xvfrintrz.s 2xvfrsqrt.s 2xvfrsqrte.s 2xvfsqrt.s
v4f64 v4f64 v4f64 v4f64|0loongarch.lasx.xvfmadd.d 2xvfmsub.d 2xvfnmadd.d 2xvfnmsub.d
v8f32 v8f32 v8f32 v8f32|0loongarch.lasx.xvfmadd.s 2xvfmsub.s 2xvfnmadd.s 2xvfnmsub.s
v16i16 v16i16 v16i16 v16i16|0loongarch.lasx.xvfrstp.h 2xvmadd.h 2xvmsub.h 2xvshuf.h
v8i32 v4f64 v4f64|0loongarch.lasx.xvftint.w.d 2xvftintrm.w.d 2xvftintrne.w.d 2xvftintrp.w.d 2xvftintrz.w.d
v4i64 v8f32|0loongarch.lasx.xvftinth.l.s 2xvftintl.l.s 2xvftintrmh.l.s 2xvftintrml.l.s 2xvftintrneh.l.s 2xvftintrnel.l.s 2xvftintrph.l.s 2xvftintrpl.l.s 2xvftintrzh.l.s 2xvftintrzl.l.s
v4i64 v4i64 i64 i32!|0loongarch.lasx.xvinsgr2vr.d
v8i32 v8i32 i32 i32!|0loongarch.lasx.xvinsgr2vr.w
v4i64 i32!|0loongarch.lasx.xvldi 2xvrepli.d
v4i64 v4i64 v4i64 v4i64|0loongarch.lasx.xvmadd.d 2xvmaddwev.q.d 4du 5d 2xvmaddwod.q.d 4du 5d 2xvmsub.d 2xvshuf.d
v8i32 v8i32 v8i32 v8i32|0loongarch.lasx.xvmadd.w 2xvmsub.w 2xvshuf.w
v4i64 v4i64 v8i32 v8i32|0loongarch.lasx.xvmaddwev.d.w 4wu 5w 2xvmaddwod.d.w 4wu 5w
v16i16 v16i16 v32i8 v32i8|0loongarch.lasx.xvmaddwev.h.b 4bu 5b 2xvmaddwod.h.b 4bu 5b
v8i32 v8i32 v16i16 v16i16|0loongarch.lasx.xvmaddwev.w.h 4hu 5h 2xvmaddwod.w.h 4hu 5h
v4f64 v4f64 i32!|0loongarch.lasx.xvpickve.d.f
v8f32 v8f32 i32!|0loongarch.lasx.xvpickve.w.f
i64 v4i64 i32!|0loongarch.lasx.xvpickve2gr.d 3du
i32 v8i32 i32!|0loongarch.lasx.xvpickve2gr.w 3wu
v32i8 i32|0loongarch.lasx.xvreplgr2vr.b
v4i64 i64|0loongarch.lasx.xvreplgr2vr.d
v16i16 i32|0loongarch.lasx.xvreplgr2vr.h
v8i32 i32|0loongarch.lasx.xvreplgr2vr.w
v32i8 i32!|0loongarch.lasx.xvrepli.b
v16i16 i32!|0loongarch.lasx.xvrepli.h
v8i32 i32!|0loongarch.lasx.xvrepli.w
v32i8 v32i8 i32|0loongarch.lasx.xvreplve.b
v4i64 v4i64 i32|0loongarch.lasx.xvreplve.d
v16i16 v16i16 i32|0loongarch.lasx.xvreplve.h
v8i32 v8i32 i32|0loongarch.lasx.xvreplve.w
v4i64 v8i32 i32!|0loongarch.lasx.xvsllwil.d.w 3du.wu
v16i16 v32i8 i32!|0loongarch.lasx.xvsllwil.h.b 3hu.bu
v8i32 v16i16 i32!|0loongarch.lasx.xvsllwil.w.h 3wu.hu
v32i8 v16i16 v16i16|0loongarch.lasx.xvsran.b.h 2xvsrarn.b.h 2xvsrln.b.h 2xvsrlrn.b.h 2xvssran.b.h 3bu.h 2xvssrarn.b.h 3bu.h 2xvssrln.b.h 3bu.h 2xvssrlrn.b.h 3bu.h
v16i16 v8i32 v8i32|0loongarch.lasx.xvsran.h.w 2xvsrarn.h.w 2xvsrln.h.w 2xvsrlrn.h.w 2xvssran.h.w 3hu.w 2xvssrarn.h.w 3hu.w 2xvssrln.h.w 3hu.w 2xvssrlrn.h.w 3hu.w
v8i32 v4i64 v4i64|0loongarch.lasx.xvsran.w.d 2xvsrarn.w.d 2xvsrln.w.d 2xvsrlrn.w.d 2xvssran.w.d 3wu.d 2xvssrarn.w.d 3wu.d 2xvssrln.w.d 3wu.d 2xvssrlrn.w.d 3wu.d
i32 v16i8|0loongarch.lsx.bnz.b 3v 2bz.b 3v
i32 v2i64|0loongarch.lsx.bnz.d 2bz.d
i32 v8i16|0loongarch.lsx.bnz.h 2bz.h
i32 v4i32|0loongarch.lsx.bnz.w 2bz.w
v16i8 v16i8 v16i8|0loongarch.lsx.vabsd.b 3bu 2vadd.b 2vadda.b 2vand.v 2vandn.v 2vavg.b 3bu 2vavgr.b 3bu 2vbitclr.b 2vbitrev.b 2vbitset.b 2vdiv.b 3bu 2vilvh.b 2vilvl.b 2vmax.b 3bu 2vmin.b 3bu 2vmod.b 3bu 2vmuh.b 3bu 2vmul.b 2vnor.v 2vor.v 2vorn.v 2vpackev.b 2vpackod.b 2vpickev.b 2vpickod.b 2vrotr.b 2vsadd.b 3bu 2vseq.b 2vsigncov.b 2vsle.b 3bu 2vsll.b 2vslt.b 3bu 2vsra.b 2vsrar.b 2vsrl.b 2vsrlr.b 2vssub.b 3bu 2vsub.b 2vxor.v
v2i64 v2i64 v2i64|0loongarch.lsx.vabsd.d 3du 2vadd.d 3q 2vadda.d 2vaddwev.q.d 4du 5d 2vaddwod.q.d 4du 5d 2vavg.d 3du 2vavgr.d 3du 2vbitclr.d 2vbitrev.d 2vbitset.d 2vdiv.d 3du 2vhaddw.q.d 3qu.du 2vhsubw.q.d 3qu.du 2vilvh.d 2vilvl.d 2vmax.d 3du 2vmin.d 3du 2vmod.d 3du 2vmuh.d 3du 2vmul.d 2vmulwev.q.d 4du 5d 2vmulwod.q.d 4du 5d 2vpackev.d 2vpackod.d 2vpickev.d 2vpickod.d 2vrotr.d 2vsadd.d 3du 2vseq.d 2vsigncov.d 2vsle.d 3du 2vsll.d 2vslt.d 3du 2vsra.d 2vsrar.d 2vsrl.d 2vsrlr.d 2vssub.d 3du 2vsub.d 3q 2vsubwev.q.d 4du 2vsubwod.q.d 4du
v8i16 v8i16 v8i16|0loongarch.lsx.vabsd.h 3hu 2vadd.h 2vadda.h 2vavg.h 3hu 2vavgr.h 3hu 2vbitclr.h 2vbitrev.h 2vbitset.h 2vdiv.h 3hu 2vilvh.h 2vilvl.h 2vmax.h 3hu 2vmin.h 3hu 2vmod.h 3hu 2vmuh.h 3hu 2vmul.h 2vpackev.h 2vpackod.h 2vpickev.h 2vpickod.h 2vrotr.h 2vsadd.h 3hu 2vseq.h 2vsigncov.h 2vsle.h 3hu 2vsll.h 2vslt.h 3hu 2vsra.h 2vsrar.h 2vsrl.h 2vsrlr.h 2vssub.h 3hu 2vsub.h
v4i32 v4i32 v4i32|0loongarch.lsx.vabsd.w 3wu 2vadd.w 2vadda.w 2vavg.w 3wu 2vavgr.w 3wu 2vbitclr.w 2vbitrev.w 2vbitset.w 2vdiv.w 3wu 2vilvh.w 2vilvl.w 2vmax.w 3wu 2vmin.w 3wu 2vmod.w 3wu 2vmuh.w 3wu 2vmul.w 2vpackev.w 2vpackod.w 2vpickev.w 2vpickod.w 2vrotr.w 2vsadd.w 3wu 2vseq.w 2vsigncov.w 2vsle.w 3wu 2vsll.w 2vslt.w 3wu 2vsra.w 2vsrar.w 2vsrl.w 2vsrlr.w 2vssub.w 3wu 2vsub.w
v16i8 v16i8 i32!|0loongarch.lsx.vaddi.bu 2vandi.b 2vbitclri.b 2vbitrevi.b 2vbitseti.b 2vbsll.v 2vbsrl.v 2vmaxi.b 3bu 2vmini.b 3bu 2vnori.b 2vori.b 2vreplvei.b 2vrotri.b 2vsat.b 3bu 2vseqi.b 2vshuf4i.b 2vslei.b 3bu 2vslli.b 2vslti.b 3bu 2vsrai.b 2vsrari.b 2vsrli.b 2vsrlri.b 2vsubi.bu 2vxori.b
v2i64 v2i64 i32!|0loongarch.lsx.vaddi.du 2vbitclri.d 2vbitrevi.d 2vbitseti.d 2vmaxi.d 3du 2vmini.d 3du 2vreplvei.d 2vrotri.d 2vsat.d 3du 2vseqi.d 2vslei.d 3du 2vslli.d 2vslti.d 3du 2vsrai.d 2vsrari.d 2vsrli.d 2vsrlri.d 2vsubi.du
v8i16 v8i16 i32!|0loongarch.lsx.vaddi.hu 2vbitclri.h 2vbitrevi.h 2vbitseti.h 2vmaxi.h 3hu 2vmini.h 3hu 2vreplvei.h 2vrotri.h 2vsat.h 3hu 2vseqi.h 2vshuf4i.h 2vslei.h 3hu 2vslli.h 2vslti.h 3hu 2vsrai.h 2vsrari.h 2vsrli.h 2vsrlri.h 2vsubi.hu
v4i32 v4i32 i32!|0loongarch.lsx.vaddi.wu 2vbitclri.w 2vbitrevi.w 2vbitseti.w 2vmaxi.w 3wu 2vmini.w 3wu 2vreplvei.w 2vrotri.w 2vsat.w 3wu 2vseqi.w 2vshuf4i.w 2vslei.w 3wu 2vslli.w 2vslti.w 3wu 2vsrai.w 2vsrari.w 2vsrli.w 2vsrlri.w 2vsubi.wu
v2i64 v4i32 v4i32|0loongarch.lsx.vaddwev.d.w 4wu 5w 2vaddwod.d.w 4wu 5w 2vhaddw.d.w 3du.wu 2vhsubw.d.w 3du.wu 2vmulwev.d.w 4wu 5w 2vmulwod.d.w 4wu 5w 2vsubwev.d.w 4wu 2vsubwod.d.w 4wu
v8i16 v16i8 v16i8|0loongarch.lsx.vaddwev.h.b 4bu 5b 2vaddwod.h.b 4bu 5b 2vhaddw.h.b 3hu.bu 2vhsubw.h.b 3hu.bu 2vmulwev.h.b 4bu 5b 2vmulwod.h.b 4bu 5b 2vsubwev.h.b 4bu 2vsubwod.h.b 4bu
v4i32 v8i16 v8i16|0loongarch.lsx.vaddwev.w.h 4hu 5h 2vaddwod.w.h 4hu 5h 2vhaddw.w.h 3wu.hu 2vhsubw.w.h 3wu.hu 2vmulwev.w.h 4hu 5h 2vmulwod.w.h 4hu 5h 2vsubwev.w.h 4hu 2vsubwod.w.h 4hu
v16i8 v16i8 v16i8 v16i8|0loongarch.lsx.vbitsel.v 2vfrstp.b 2vmadd.b 2vmsub.b 2vshuf.b
v16i8 v16i8 v16i8 i32!|0loongarch.lsx.vbitseli.b 2vextrins.b 2vfrstpi.b 2vsrani.b.h 2vsrarni.b.h 2vsrlni.b.h 2vsrlrni.b.h 2vssrani.b.h 3bu.h 2vssrarni.b.h 3bu.h 2vssrlni.b.h 3bu.h 2vssrlrni.b.h 3bu.h
v16i8 v16i8|0loongarch.lsx.vclo.b 2vclz.b 2vmskgez.b 2vmskltz.b 2vmsknz.b 2vneg.b 2vpcnt.b
v2i64 v2i64|0loongarch.lsx.vclo.d 2vclz.d 2vexth.q.d 3qu.du 2vextl.q.d 3qu.du 2vmskltz.d 2vneg.d 2vpcnt.d
v8i16 v8i16|0loongarch.lsx.vclo.h 2vclz.h 2vmskltz.h 2vneg.h 2vpcnt.h
v4i32 v4i32|0loongarch.lsx.vclo.w 2vclz.w 2vmskltz.w 2vneg.w 2vpcnt.w
v2i64 v4i32|0loongarch.lsx.vexth.d.w 3du.wu
v8i16 v16i8|0loongarch.lsx.vexth.h.b 3hu.bu
v4i32 v8i16|0loongarch.lsx.vexth.w.h 3wu.hu
v2i64 v2i64 v2i64 i32!|0loongarch.lsx.vextrins.d 2vshuf4i.d 2vsrani.d.q 2vsrarni.d.q 2vsrlni.d.q 2vsrlrni.d.q 2vssrani.d.q 3du.q 2vssrarni.d.q 3du.q 2vssrlni.d.q 3du.q 2vssrlrni.d.q 3du.q
v8i16 v8i16 v8i16 i32!|0loongarch.lsx.vextrins.h 2vfrstpi.h 2vsrani.h.w 2vsrarni.h.w 2vsrlni.h.w 2vsrlrni.h.w 2vssrani.h.w 3hu.w 2vssrarni.h.w 3hu.w 2vssrlni.h.w 3hu.w 2vssrlrni.h.w 3hu.w
v4i32 v4i32 v4i32 i32!|0loongarch.lsx.vextrins.w 2vpermi.w 2vsrani.w.d 2vsrarni.w.d 2vsrlni.w.d 2vsrlrni.w.d 2vssrani.w.d 3wu.d 2vssrarni.w.d 3wu.d 2vssrlni.w.d 3wu.d 2vssrlrni.w.d 3wu.d
v2f64 v2f64 v2f64|0loongarch.lsx.vfadd.d 2vfdiv.d 2vfmax.d 2vfmaxa.d 2vfmin.d 2vfmina.d 2vfmul.d 2vfsub.d
v4f32 v4f32 v4f32|0loongarch.lsx.vfadd.s 2vfdiv.s 2vfmax.s 2vfmaxa.s 2vfmin.s 2vfmina.s 2vfmul.s 2vfsub.s
v2i64 v2f64|0loongarch.lsx.vfclass.d 2vftint.l.d 3lu.d 2vftintrm.l.d 2vftintrne.l.d 2vftintrp.l.d 2vftintrz.l.d 3lu.d
v4i32 v4f32|0loongarch.lsx.vfclass.s 2vftint.w.s 3wu.s 2vftintrm.w.s 2vftintrne.w.s 2vftintrp.w.s 2vftintrz.w.s 3wu.s
v2i64 v2f64 v2f64|0loongarch.lsx.vfcmp.caf.d 3ceq.d 3cle.d 3clt.d 3cne.d 3cor.d 3cueq.d 3cule.d 3cult.d 3cun.d 3cune.d 3saf.d 3seq.d 3sle.d 3slt.d 3sne.d 3sor.d 3sueq.d 3sule.d 3sult.d 3sun.d 3sune.d
v4i32 v4f32 v4f32|0loongarch.lsx.vfcmp.caf.s 3ceq.s 3cle.s 3clt.s 3cne.s 3cor.s 3cueq.s 3cule.s 3cult.s 3cun.s 3cune.s 3saf.s 3seq.s 3sle.s 3slt.s 3sne.s 3sor.s 3sueq.s 3sule.s 3sult.s 3sun.s 3sune.s
v8i16 v4f32 v4f32|0loongarch.lsx.vfcvt.h.s
v4f32 v2f64 v2f64|0loongarch.lsx.vfcvt.s.d
v2f64 v4f32|0loongarch.lsx.vfcvth.d.s 2vfcvtl.d.s
v4f32 v8i16|0loongarch.lsx.vfcvth.s.h 2vfcvtl.s.h
v2f64 v2i64|0loongarch.lsx.vffint.d.l 4lu
v4f32 v2i64 v2i64|0loongarch.lsx.vffint.s.l
v4f32 v4i32|0loongarch.lsx.vffint.s.w 4wu
v2f64 v4i32|0loongarch.lsx.vffinth.d.w 2vffintl.d.w
v2f64 v2f64|0loongarch.lsx.vflogb.d 2vfrecip.d 2vfrecipe.d 2vfrint.d 2vfrintrm.d 2vfrintrne.d 2vfrintrp.d 2vfrintrz.d 2vfrsqrt.d 2vfrsqrte.d 2vfsqrt.d
v4f32 v4f32|0loongarch.lsx.vflogb.s 2vfrecip.s 2vfrecipe.s 2vfrint.s 2vfrintrm.s 2vfrintrne.s 2vfrintrp.s 2vfrintrz.s 2vfrsqrt.s 2vfrsqrte.s 2vfsqrt.s
v2f64 v2f64 v2f64 v2f64|0loongarch.lsx.vfmadd.d 2vfmsub.d 2vfnmadd.d 2vfnmsub.d
v4f32 v4f32 v4f32 v4f32|0loongarch.lsx.vfmadd.s 2vfmsub.s 2vfnmadd.s 2vfnmsub.s
v8i16 v8i16 v8i16 v8i16|0loongarch.lsx.vfrstp.h 2vmadd.h 2vmsub.h 2vshuf.h
v4i32 v2f64 v2f64|0loongarch.lsx.vftint.w.d 2vftintrm.w.d 2vftintrne.w.d 2vftintrp.w.d 2vftintrz.w.d
v2i64 v4f32|0loongarch.lsx.vftinth.l.s 2vftintl.l.s 2vftintrmh.l.s 2vftintrml.l.s 2vftintrneh.l.s 2vftintrnel.l.s 2vftintrph.l.s 2vftintrpl.l.s 2vftintrzh.l.s 2vftintrzl.l.s
v16i8 v16i8 i32 i32!|0loongarch.lsx.vinsgr2vr.b
v2i64 v2i64 i64 i32!|0loongarch.lsx.vinsgr2vr.d
v8i16 v8i16 i32 i32!|0loongarch.lsx.vinsgr2vr.h
v4i32 v4i32 i32 i32!|0loongarch.lsx.vinsgr2vr.w
v2i64 i32!|0loongarch.lsx.vldi 2vrepli.d
v2i64 v2i64 v2i64 v2i64|0loongarch.lsx.vmadd.d 2vmaddwev.q.d 4du 5d 2vmaddwod.q.d 4du 5d 2vmsub.d 2vshuf.d
v4i32 v4i32 v4i32 v4i32|0loongarch.lsx.vmadd.w 2vmsub.w 2vshuf.w
v2i64 v2i64 v4i32 v4i32|0loongarch.lsx.vmaddwev.d.w 4wu 5w 2vmaddwod.d.w 4wu 5w
v8i16 v8i16 v16i8 v16i8|0loongarch.lsx.vmaddwev.h.b 4bu 5b 2vmaddwod.h.b 4bu 5b
v4i32 v4i32 v8i16 v8i16|0loongarch.lsx.vmaddwev.w.h 4hu 5h 2vmaddwod.w.h 4hu 5h
i32 v16i8 i32!|0loongarch.lsx.vpickve2gr.b 3bu
i64 v2i64 i32!|0loongarch.lsx.vpickve2gr.d 3du
i32 v8i16 i32!|0loongarch.lsx.vpickve2gr.h 3hu
i32 v4i32 i32!|0loongarch.lsx.vpickve2gr.w 3wu
v16i8 i32|0loongarch.lsx.vreplgr2vr.b
v2i64 i64|0loongarch.lsx.vreplgr2vr.d
v8i16 i32|0loongarch.lsx.vreplgr2vr.h
v4i32 i32|0loongarch.lsx.vreplgr2vr.w
v16i8 i32!|0loongarch.lsx.vrepli.b
v8i16 i32!|0loongarch.lsx.vrepli.h
v4i32 i32!|0loongarch.lsx.vrepli.w
v16i8 v16i8 i32|0loongarch.lsx.vreplve.b
v2i64 v2i64 i32|0loongarch.lsx.vreplve.d
v8i16 v8i16 i32|0loongarch.lsx.vreplve.h
v4i32 v4i32 i32|0loongarch.lsx.vreplve.w
v2i64 v4i32 i32!|0loongarch.lsx.vsllwil.d.w 3du.wu
v8i16 v16i8 i32!|0loongarch.lsx.vsllwil.h.b 3hu.bu
v4i32 v8i16 i32!|0loongarch.lsx.vsllwil.w.h 3wu.hu
v16i8 v8i16 v8i16|0loongarch.lsx.vsran.b.h 2vsrarn.b.h 2vsrln.b.h 2vsrlrn.b.h 2vssran.b.h 3bu.h 2vssrarn.b.h 3bu.h 2vssrln.b.h 3bu.h 2vssrlrn.b.h 3bu.h
v8i16 v4i32 v4i32|0loongarch.lsx.vsran.h.w 2vsrarn.h.w 2vsrln.h.w 2vsrlrn.h.w 2vssran.h.w 3hu.w 2vssrarn.h.w 3hu.w 2vssrln.h.w 3hu.w 2vssrlrn.h.w 3hu.w
v4i32 v2i64 v2i64|0loongarch.lsx.vsran.w.d 2vsrarn.w.d 2vsrln.w.d 2vsrlrn.w.d 2vssran.w.d 3wu.d 2vssrarn.w.d 3wu.d 2vssrln.w.d 3wu.d 2vssrlrn.w.d 3wu.d
= 18-23 readonly nounwind willreturn
v32i8 p0 i32!|0loongarch.lasx.xvld 2xvldrepl.b
v4i64 p0 i32!|0loongarch.lasx.xvldrepl.d
v16i16 p0 i32!|0loongarch.lasx.xvldrepl.h
v8i32 p0 i32!|0loongarch.lasx.xvldrepl.w
v32i8 p0 i64|0loongarch.lasx.xvldx
v16i8 p0 i32!|0loongarch.lsx.vld 2vldrepl.b
v2i64 p0 i32!|0loongarch.lsx.vldrepl.d
v8i16 p0 i32!|0loongarch.lsx.vldrepl.h
v4i32 p0 i32!|0loongarch.lsx.vldrepl.w
v16i8 p0 i64|0loongarch.lsx.vldx
= 21-23 nounwind
i32 pointer i32 i32 i32 i32!|0loongarch.masked.atomicrmw.max.i32 3min.i32 2cmpxchg.i32
= 22-23 readonly nounwind
v4i64 v2i64|0loongarch.lasx.cast.128
v4f64 v2f64|0loongarch.lasx.cast.128.d
v8f32 v4f32|0loongarch.lasx.cast.128.s
v4i64 v2i64 v2i64|0loongarch.lasx.concat.128
v4f64 v2f64 v2f64|0loongarch.lasx.concat.128.d
v8f32 v4f32 v4f32|0loongarch.lasx.concat.128.s
v2i64 v4i64|0loongarch.lasx.extract.128.hi 4lo
v2f64 v4f64|0loongarch.lasx.extract.128.hi.d 4lo.d
v4f32 v8f32|0loongarch.lasx.extract.128.hi.s 4lo.s
v4i64 v4i64 v2i64|0loongarch.lasx.insert.128.hi 4lo
v4f64 v4f64 v2f64|0loongarch.lasx.insert.128.hi.d 4lo.d
v8f32 v8f32 v4f32|0loongarch.lasx.insert.128.hi.s 4lo.s`,
  mips: () => `= 14-15
i32 p0 i32|0mips.lbux 1lhx 1lwx
v16i8 p0 i32|0mips.ld.b
v2i64 p0 i32|0mips.ld.d 1ldr.d
v8i16 p0 i32|0mips.ld.h
v4i32 p0 i32|0mips.ld.w 1ldr.w
void v16i8 p0 i32|0mips.st.b
void v2i64 p0 i32|0mips.st.d 1str.d
void v8i16 p0 i32|0mips.st.h
void v4i32 p0 i32|0mips.st.w 1str.w
= 14-23 nounwind
v2i16 v2i16|0mips.absq.s.ph
v4i8 v4i8|0mips.absq.s.qb
i32 i32|0mips.absq.s.w
i32 i32 i32|0mips.addq.s.w 1addsc 1addwc 1mulq.rs.w 2s.w 1shll.s.w 1subq.s.w
v2i16 v2i16 v2i16|0mips.addu.ph 2s.ph 1mul.ph 2s.ph 1mulq.rs.ph 2s.ph 1subu.ph 2s.ph
i32 i32!|0mips.cfcmsa
void v2i16 v2i16|0mips.cmp.eq.ph 2le.ph 2lt.ph
i32 v4i8 v4i8|0mips.cmpgdu.eq.qb 2le.qb 2lt.qb 1cmpgu.eq.qb 2le.qb 2lt.qb
void v4i8 v4i8|0mips.cmpu.eq.qb 2le.qb 2lt.qb
void i32! i32|0mips.ctcmsa
i64 i64 v2i16 v2i16|0mips.dpaq.s.w.ph 1dpaqx.s.w.ph 2sa.w.ph 1dpsq.s.w.ph 1dpsqx.s.w.ph 2sa.w.ph 1maq.s.w.phl 4phr 2sa.w.phl 4phr 1mulsaq.s.w.ph
i64 i64 i32 i32|0mips.dpaq.sa.l.w 1dpsq.sa.l.w
i32 i64 i32|0mips.extp 1extpdp 1extr.r.w 2rs.w 2s.h 2w
i64 i64 i32|0mips.mthlip
i32 v2i16 v2i16|0mips.muleq.s.w.phl 4phr
v2i16 v4i8 v2i16|0mips.muleu.s.ph.qbl 4qbr
v4i8 v2i16 v2i16|0mips.precr.qb.ph 1precrqu.s.qb.ph
v2i16 i32 i32|0mips.precrq.rs.ph.w
v2i16 v2i16 i32|0mips.shll.ph 2s.ph
v4i8 v4i8 i32|0mips.shll.qb
void i32 i32!|0mips.wrdsp
= 14-23 readonly nounwind
v16i8 v16i8 v16i8|0mips.add.a.b 1adds.a.b 2s.b 2u.b 1addv.b 1and.v 1asub.s.b 2u.b 1ave.s.b 2u.b 1aver.s.b 2u.b 1bclr.b 1bneg.b 1bset.b 1ceq.b 1cle.s.b 2u.b 1clt.s.b 2u.b 1div.s.b 2u.b 1ilvev.b 1ilvl.b 1ilvod.b 1ilvr.b 1max.a.b 2s.b 2u.b 1min.a.b 2s.b 2u.b 1mod.s.b 2u.b 1mulv.b 1nor.v 1or.v 1pckev.b 1pckod.b 1sll.b 1sra.b 1srar.b 1srl.b 1srlr.b 1subs.s.b 2u.b 1subsus.u.b 1subsuu.s.b 1subv.b 1xor.v
v2i64 v2i64 v2i64|0mips.add.a.d 1adds.a.d 2s.d 2u.d 1addv.d 1asub.s.d 2u.d 1ave.s.d 2u.d 1aver.s.d 2u.d 1bclr.d 1bneg.d 1bset.d 1ceq.d 1cle.s.d 2u.d 1clt.s.d 2u.d 1div.s.d 2u.d 1ilvev.d 1ilvl.d 1ilvod.d 1ilvr.d 1max.a.d 2s.d 2u.d 1min.a.d 2s.d 2u.d 1mod.s.d 2u.d 1mulv.d 1pckev.d 1pckod.d 1sll.d 1sra.d 1srar.d 1srl.d 1srlr.d 1subs.s.d 2u.d 1subsus.u.d 1subsuu.s.d 1subv.d
v8i16 v8i16 v8i16|0mips.add.a.h 1adds.a.h 2s.h 2u.h 1addv.h 1asub.s.h 2u.h 1ave.s.h 2u.h 1aver.s.h 2u.h 1bclr.h 1bneg.h 1bset.h 1ceq.h 1cle.s.h 2u.h 1clt.s.h 2u.h 1div.s.h 2u.h 1ilvev.h 1ilvl.h 1ilvod.h 1ilvr.h 1max.a.h 2s.h 2u.h 1min.a.h 2s.h 2u.h 1mod.s.h 2u.h 1mul.q.h 1mulr.q.h 1mulv.h 1pckev.h 1pckod.h 1sll.h 1sra.h 1srar.h 1srl.h 1srlr.h 1subs.s.h 2u.h 1subsus.u.h 1subsuu.s.h 1subv.h
v4i32 v4i32 v4i32|0mips.add.a.w 1adds.a.w 2s.w 2u.w 1addv.w 1asub.s.w 2u.w 1ave.s.w 2u.w 1aver.s.w 2u.w 1bclr.w 1bneg.w 1bset.w 1ceq.w 1cle.s.w 2u.w 1clt.s.w 2u.w 1div.s.w 2u.w 1ilvev.w 1ilvl.w 1ilvod.w 1ilvr.w 1max.a.w 2s.w 2u.w 1min.a.w 2s.w 2u.w 1mod.s.w 2u.w 1mul.q.w 1mulr.q.w 1mulv.w 1pckev.w 1pckod.w 1sll.w 1sra.w 1srar.w 1srl.w 1srlr.w 1subs.s.w 2u.w 1subsus.u.w 1subsuu.s.w 1subv.w
v2i16 v2i16 v2i16|0mips.addq.ph 2s.ph 1addqh.ph 2r.ph 1packrl.ph 1subq.ph 2s.ph 1subqh.ph 2r.ph
i32 i32 i32|0mips.addqh.r.w 2w 1insv 1modsub 1shra.r.w 1subqh.r.w 2w
v4i8 v4i8 v4i8|0mips.addu.qb 2s.qb 1adduh.qb 2r.qb 1subu.qb 2s.qb 1subuh.qb 2r.qb
v16i8 v16i8 i32!|0mips.addvi.b 1andi.b 1bclri.b 1bnegi.b 1bseti.b 1ceqi.b 1clei.s.b 2u.b 1clti.s.b 2u.b 1maxi.s.b 2u.b 1mini.s.b 2u.b 1nori.b 1ori.b 1sat.s.b 2u.b 1shf.b 1slli.b 1splati.b 1srai.b 1srari.b 1srli.b 1srlri.b 1subvi.b 1xori.b
v2i64 v2i64 i32!|0mips.addvi.d 1bclri.d 1bnegi.d 1bseti.d 1ceqi.d 1clei.s.d 2u.d 1clti.s.d 2u.d 1maxi.s.d 2u.d 1mini.s.d 2u.d 1sat.s.d 2u.d 1slli.d 1splati.d 1srai.d 1srari.d 1srli.d 1srlri.d 1subvi.d
v8i16 v8i16 i32!|0mips.addvi.h 1bclri.h 1bnegi.h 1bseti.h 1ceqi.h 1clei.s.h 2u.h 1clti.s.h 2u.h 1maxi.s.h 2u.h 1mini.s.h 2u.h 1sat.s.h 2u.h 1shf.h 1slli.h 1splati.h 1srai.h 1srari.h 1srli.h 1srlri.h 1subvi.h
v4i32 v4i32 i32!|0mips.addvi.w 1bclri.w 1bnegi.w 1bseti.w 1ceqi.w 1clei.s.w 2u.w 1clti.s.w 2u.w 1maxi.s.w 2u.w 1mini.s.w 2u.w 1sat.s.w 2u.w 1shf.w 1slli.w 1splati.w 1srai.w 1srari.w 1srli.w 1srlri.w 1subvi.w
i32 i32 i32 i32!|0mips.append 1balign 1prepend
v16i8 v16i8 v16i8 v16i8|0mips.binsl.b 1binsr.b 1bmnz.v 1bmz.v 1bsel.v 1maddv.b 1msubv.b 1vshf.b
v2i64 v2i64 v2i64 v2i64|0mips.binsl.d 1binsr.d 1maddv.d 1msubv.d 1vshf.d
v8i16 v8i16 v8i16 v8i16|0mips.binsl.h 1binsr.h 1madd.q.h 1maddr.q.h 1maddv.h 1msub.q.h 1msubr.q.h 1msubv.h 1vshf.h
v4i32 v4i32 v4i32 v4i32|0mips.binsl.w 1binsr.w 1madd.q.w 1maddr.q.w 1maddv.w 1msub.q.w 1msubr.q.w 1msubv.w 1vshf.w
v16i8 v16i8 v16i8 i32!|0mips.binsli.b 1binsri.b 1bmnzi.b 1bmzi.b 1bseli.b 1sldi.b
v2i64 v2i64 v2i64 i32!|0mips.binsli.d 1binsri.d 1sldi.d
v8i16 v8i16 v8i16 i32!|0mips.binsli.h 1binsri.h 1sldi.h
v4i32 v4i32 v4i32 i32!|0mips.binsli.w 1binsri.w 1sldi.w
i32 i32|0mips.bitrev
i32 v16i8|0mips.bnz.b 2v 1bz.b 2v
i32 v2i64|0mips.bnz.d 1bz.d
i32 v8i16|0mips.bnz.h 1bz.h
i32 v4i32|0mips.bnz.w 1bz.w
i32 v16i8 i32|0mips.copy.s.b 2u.b
i64 v2i64 i32|0mips.copy.s.d 2u.d
i32 v8i16 i32|0mips.copy.s.h 2u.h
i32 v4i32 i32|0mips.copy.s.w 2u.w
i64 i64 i64 i32|0mips.dlsa
v2i64 v4i32 v4i32|0mips.dotp.s.d 2u.d 1hadd.s.d 2u.d 1hsub.s.d 2u.d
v8i16 v16i8 v16i8|0mips.dotp.s.h 2u.h 1hadd.s.h 2u.h 1hsub.s.h 2u.h
v4i32 v8i16 v8i16|0mips.dotp.s.w 2u.w 1hadd.s.w 2u.w 1hsub.s.w 2u.w
i64 i64 v2i16 v2i16|0mips.dpa.w.ph 1dpax.w.ph 1dps.w.ph 1dpsx.w.ph 1mulsa.w.ph
v2i64 v2i64 v4i32 v4i32|0mips.dpadd.s.d 2u.d 1dpsub.s.d 2u.d
v8i16 v8i16 v16i8 v16i8|0mips.dpadd.s.h 2u.h 1dpsub.s.h 2u.h
v4i32 v4i32 v8i16 v8i16|0mips.dpadd.s.w 2u.w 1dpsub.s.w 2u.w
i64 i64 v4i8 v4i8|0mips.dpau.h.qbl 3qbr 1dpsu.h.qbl 3qbr
v2f64 v2f64 v2f64|0mips.fadd.d 1fdiv.d 1fmax.a.d 2d 1fmin.a.d 2d 1fmul.d 1fsub.d
v4f32 v4f32 v4f32|0mips.fadd.w 1fdiv.w 1fmax.a.w 2w 1fmin.a.w 2w 1fmul.w 1fsub.w
v2i64 v2f64 v2f64|0mips.fcaf.d 1fceq.d 1fcle.d 1fclt.d 1fcne.d 1fcor.d 1fcueq.d 1fcule.d 1fcult.d 1fcun.d 1fcune.d 1fsaf.d 1fseq.d 1fsle.d 1fslt.d 1fsne.d 1fsor.d 1fsueq.d 1fsule.d 1fsult.d 1fsun.d 1fsune.d
v4i32 v4f32 v4f32|0mips.fcaf.w 1fceq.w 1fcle.w 1fclt.w 1fcne.w 1fcor.w 1fcueq.w 1fcule.w 1fcult.w 1fcun.w 1fcune.w 1fsaf.w 1fseq.w 1fsle.w 1fslt.w 1fsne.w 1fsor.w 1fsueq.w 1fsule.w 1fsult.w 1fsun.w 1fsune.w
v2i64 v2f64|0mips.fclass.d 1ftint.s.d 2u.d 1ftrunc.s.d 2u.d
v4i32 v4f32|0mips.fclass.w 1ftint.s.w 2u.w 1ftrunc.s.w 2u.w
v8f16 v4f32 v4f32|0mips.fexdo.h
v4f32 v2f64 v2f64|0mips.fexdo.w
v2f64 v2f64 v2i64|0mips.fexp2.d
v4f32 v4f32 v4i32|0mips.fexp2.w
v2f64 v4f32|0mips.fexupl.d 1fexupr.d
v4f32 v8f16|0mips.fexupl.w 1fexupr.w
v2f64 v2i64|0mips.ffint.s.d 2u.d
v4f32 v4i32|0mips.ffint.s.w 2u.w
v2f64 v4i32|0mips.ffql.d 1ffqr.d
v4f32 v8i16|0mips.ffql.w 1ffqr.w
v16i8 i32|0mips.fill.b
v2i64 i64|0mips.fill.d
v8i16 i32|0mips.fill.h
v4i32 i32|0mips.fill.w
v2f64 v2f64|0mips.flog2.d 1frcp.d 1frint.d 1frsqrt.d 1fsqrt.d
v4f32 v4f32|0mips.flog2.w 1frcp.w 1frint.w 1frsqrt.w 1fsqrt.w
v2f64 v2f64 v2f64 v2f64|0mips.fmadd.d 1fmsub.d
v4f32 v4f32 v4f32 v4f32|0mips.fmadd.w 1fmsub.w
v8i16 v4f32 v4f32|0mips.ftq.h
v4i32 v2f64 v2f64|0mips.ftq.w
v16i8 v16i8 i32 i32|0mips.insert.b
v2i64 v2i64 i32 i64|0mips.insert.d
v8i16 v8i16 i32 i32|0mips.insert.h
v4i32 v4i32 i32 i32|0mips.insert.w
v16i8 v16i8 i32! v16i8|0mips.insve.b
v2i64 v2i64 i32! v2i64|0mips.insve.d
v8i16 v8i16 i32! v8i16|0mips.insve.h
v4i32 v4i32 i32! v4i32|0mips.insve.w
v16i8 i32!|0mips.ldi.b
v2i64 i32!|0mips.ldi.d
v8i16 i32!|0mips.ldi.h
v4i32 i32!|0mips.ldi.w
i32 i32 i32 i32|0mips.lsa
i64 i64 i32 i32|0mips.madd 1maddu 1msub 1msubu
v16i8 v16i8|0mips.move.v 1nloc.b 1nlzc.b 1pcnt.b
i64 i32 i32|0mips.mult 1multu
v2i64 v2i64|0mips.nloc.d 1nlzc.d 1pcnt.d
v8i16 v8i16|0mips.nloc.h 1nlzc.h 1pcnt.h
v4i32 v4i32|0mips.nloc.w 1nlzc.w 1pcnt.w
i32 v2i16|0mips.preceq.w.phl 3phr
v2i16 v4i8|0mips.precequ.ph.qbl 3qbla 3qbr 3qbra 1preceu.ph.qbl 3qbla 3qbr 3qbra
v2i16 i32 i32 i32!|0mips.precr.sra.ph.w 3r.ph.w
v2i16 i32 i32|0mips.precrq.ph.w
v4i8 v2i16 v2i16|0mips.precrq.qb.ph
i32 v4i8|0mips.raddu.w.qb
v2i16 i32|0mips.repl.ph
v4i8 i32|0mips.repl.qb
i64 i64 i32|0mips.shilo
v2i16 v2i16 i32|0mips.shra.ph 2r.ph 1shrl.ph
v4i8 v4i8 i32|0mips.shra.qb 2r.qb 1shrl.qb
v16i8 v16i8 v16i8 i32|0mips.sld.b
v2i64 v2i64 v2i64 i32|0mips.sld.d
v8i16 v8i16 v8i16 i32|0mips.sld.h
v4i32 v4i32 v4i32 i32|0mips.sld.w
v16i8 v16i8 i32|0mips.splat.b
v2i64 v2i64 i32|0mips.splat.d
v8i16 v8i16 i32|0mips.splat.h
v4i32 v4i32 i32|0mips.splat.w
= 14-23 readonly nounwind willreturn
i32|0mips.bposge32
v2i16 v2i16 v2i16|0mips.pick.ph
v4i8 v4i8 v4i8|0mips.pick.qb
i32 i32!|0mips.rddsp
= 16-16
i32 p0 i8 i32|0mips.lbux 1lhx 1lwx
v16i8 p0 i8 i32|0mips.ld.b
v2i64 p0 i8 i32|0mips.ld.d 1ldr.d
v8i16 p0 i8 i32|0mips.ld.h
v4i32 p0 i8 i32|0mips.ld.w 1ldr.w
void v16i8 p0 i8 i32|0mips.st.b
void v2i64 p0 i8 i32|0mips.st.d 1str.d
void v8i16 p0 i8 i32|0mips.st.h
void v4i32 p0 i8 i32|0mips.st.w 1str.w
= 17-23 nounwind
void v16i8 p0 i32|0mips.st.b
void v2i64 p0 i32|0mips.st.d 1str.d
void v8i16 p0 i32|0mips.st.h
void v4i32 p0 i32|0mips.st.w 1str.w
= 17-23 readonly nounwind willreturn
i32 p0 i32|0mips.lbux 1lhx 1lwx
v16i8 p0 i32|0mips.ld.b
v2i64 p0 i32|0mips.ld.d 1ldr.d
v8i16 p0 i32|0mips.ld.h
v4i32 p0 i32|0mips.ld.w 1ldr.w`,
  nvvm: () => `= 14-14
i64,i1 i32 i64|0nvvm.match.all.sync.i64p
i64 i32 i64|0nvvm.match.any.sync.i64
= 14-15
void p3 p1|0nvvm.cp.async.ca.shared.global.16 64 68 3cg.shared.global.16
void p0|0nvvm.cp.async.mbarrier.arrive 5noinc 1mbarrier.inval
void p3|0nvvm.cp.async.mbarrier.arrive.noinc.shared 5shared 1mbarrier.inval.shared
i1 p0|0nvvm.isspacep.const 2global 2local 2shared
i64 p0|0nvvm.mbarrier.arrive 3drop
i64 p0 i32|0nvvm.mbarrier.arrive.drop.noComplete 3noComplete
i64 p3 i32|0nvvm.mbarrier.arrive.drop.noComplete.shared 3noComplete.shared
i64 p3|0nvvm.mbarrier.arrive.drop.shared 3shared
void p0 i32|0nvvm.mbarrier.init
void p3 i32|0nvvm.mbarrier.init.shared
i1 p0 i64|0nvvm.mbarrier.test.wait
i1 p3 i64|0nvvm.mbarrier.test.wait.shared
= 14-16
i16 f32|0nvvm.f2bf16.rn 3relu 2rz 3relu
i32 f32 f32|0nvvm.ff2bf16x2.rn 3relu 2rz 3relu
= 14-18
i32 pointer|0nvvm.reflect
= 14-19
i64 f64|0nvvm.bitcast.d2ll
i32 f32|0nvvm.bitcast.f2i
f32 i32|0nvvm.bitcast.i2f
f64 i64|0nvvm.bitcast.ll2d
float pointer i32|0nvvm.ldg.global.f
integer pointer i32|0nvvm.ldg.global.i
pointer pointer i32|0nvvm.ldg.global.p
pointer pointer|0nvvm.ptr.constant.to.gen 2gen.to.constant 4global 4local 4shared 2global.to.gen 2local.to.gen 2shared.to.gen
i32 i32 i32|0nvvm.rotate.b32
i64 i64 i32|0nvvm.rotate.b64 2right.b64
= 14-20
i32 pointer i32|0nvvm.atomic.load.dec.32 3inc.32
void i32|0nvvm.bar.sync 1barrier.n 2sync
void i32 i32|0nvvm.barrier 2sync.cnt
void|0nvvm.barrier0
f64 f64|0nvvm.fabs.d
f32 f32|0nvvm.fabs.f 2ftz.f
pointer pointer|0nvvm.ptr.gen.to.param
i64 i64|0nvvm.swap.lo.hi.b64
= 14-21
i32 i32|0nvvm.barrier0.and 2or 2popc
f64 f64|0nvvm.ex2.approx.d
f32 f32|0nvvm.ex2.approx.f 3ftz.f
v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32|0nvvm.mma.m16n8k16.row.col.f16.f32
f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|0nvvm.mma.m16n8k16.row.col.f32.f16
= 14-22 nounwind
float pointer same:0|0nvvm.atomic.add.gen.f.cta 5sys
integer pointer same:0|0nvvm.atomic.add.gen.i.cta 5sys 2and.gen.i.cta 5sys 2dec.gen.i.cta 5sys 2exch.gen.i.cta 5sys 2inc.gen.i.cta 5sys 2max.gen.i.cta 5sys 2min.gen.i.cta 5sys 2or.gen.i.cta 5sys 2xor.gen.i.cta 5sys
integer pointer same:0 same:0|0nvvm.atomic.cas.gen.i.cta 5sys
= 14-23 nounwind
void i32|0nvvm.bar.warp.sync
void pointer|0nvvm.compiler.error 2warn
void|0nvvm.cp.async.commit.group 3wait.all 1membar.cta 2gl 2sys
void i32!|0nvvm.cp.async.wait.group
i32,i1 i32 i32|0nvvm.match.all.sync.i32p
i32 i32 i32|0nvvm.match.any.sync.i32 1redux.sync.add 3and 3max 3min 3or 3umax 3umin 3xor
f32 f32 i32 i32|0nvvm.shfl.bfly.f32 2down.f32 2idx.f32 2up.f32
f32,i1 f32 i32 i32|0nvvm.shfl.bfly.f32p 2down.f32p 2idx.f32p 2up.f32p
i32 i32 i32 i32|0nvvm.shfl.bfly.i32 2down.i32 2idx.i32 2up.i32
i32,i1 i32 i32 i32|0nvvm.shfl.bfly.i32p 2down.i32p 2idx.i32p 2up.i32p
f32 i32 f32 i32 i32|0nvvm.shfl.sync.bfly.f32 3down.f32 3idx.f32 3up.f32
f32,i1 i32 f32 i32 i32|0nvvm.shfl.sync.bfly.f32p 3down.f32p 3idx.f32p 3up.f32p
i32 i32 i32 i32 i32|0nvvm.shfl.sync.bfly.i32 3down.i32 3idx.i32 3up.i32
i32,i1 i32 i32 i32 i32|0nvvm.shfl.sync.bfly.i32p 3down.i32p 3idx.i32p 3up.i32p
void i64 i32 i32 i16|0nvvm.sust.b.1d.array.i16.trap 5i8.trap 32d.i16.trap 4i8.trap 2p.1d.array.i16.trap 5i8.trap 32d.i16.trap 4i8.trap
void i64 i32 i32 i32|0nvvm.sust.b.1d.array.i32.trap 4v2i32.trap 32d.i32.trap 2p.1d.array.i32.trap 4v2i32.trap 32d.i32.trap
void i64 i32 i32 i64|0nvvm.sust.b.1d.array.i64.trap 32d.i64.trap
void i64 i32 i32 i16 i16|0nvvm.sust.b.1d.array.v2i16.trap 5v2i8.trap 32d.v2i16.trap 4v2i8.trap 2p.1d.array.v2i16.trap 5v2i8.trap 32d.v2i16.trap 4v2i8.trap
void i64 i32 i32 i32 i32|0nvvm.sust.b.1d.array.v2i32.trap 32d.array.i32.trap 4v2i32.trap 33d.i32.trap 2p.1d.array.v2i32.trap 32d.array.i32.trap 4v2i32.trap 33d.i32.trap
void i64 i32 i32 i64 i64|0nvvm.sust.b.1d.array.v2i64.trap 32d.v2i64.trap
void i64 i32 i32 i16 i16 i16 i16|0nvvm.sust.b.1d.array.v4i16.trap 5v4i8.trap 32d.v4i16.trap 4v4i8.trap 2p.1d.array.v4i16.trap 5v4i8.trap 32d.v4i16.trap 4v4i8.trap
void i64 i32 i32 i32 i32 i32 i32|0nvvm.sust.b.1d.array.v4i32.trap 32d.v4i32.trap 2p.1d.array.v4i32.trap 32d.v4i32.trap
void i64 i32 i16|0nvvm.sust.b.1d.i16.trap 4i8.trap 2p.1d.i16.trap 4i8.trap
void i64 i32 i32|0nvvm.sust.b.1d.i32.trap 2p.1d.i32.trap
void i64 i32 i64|0nvvm.sust.b.1d.i64.trap
void i64 i32 i16 i16|0nvvm.sust.b.1d.v2i16.trap 4v2i8.trap 2p.1d.v2i16.trap 4v2i8.trap
void i64 i32 i64 i64|0nvvm.sust.b.1d.v2i64.trap
void i64 i32 i16 i16 i16 i16|0nvvm.sust.b.1d.v4i16.trap 4v4i8.trap 2p.1d.v4i16.trap 4v4i8.trap
void i64 i32 i32 i32 i32 i32|0nvvm.sust.b.1d.v4i32.trap 32d.array.v2i32.trap 33d.v2i32.trap 2p.1d.v4i32.trap 32d.array.v2i32.trap 33d.v2i32.trap
void i64 i32 i32 i32 i16|0nvvm.sust.b.2d.array.i16.trap 5i8.trap 33d.i16.trap 4i8.trap 2p.2d.array.i16.trap 5i8.trap 33d.i16.trap 4i8.trap
void i64 i32 i32 i32 i64|0nvvm.sust.b.2d.array.i64.trap 33d.i64.trap
void i64 i32 i32 i32 i16 i16|0nvvm.sust.b.2d.array.v2i16.trap 5v2i8.trap 33d.v2i16.trap 4v2i8.trap 2p.2d.array.v2i16.trap 5v2i8.trap 33d.v2i16.trap 4v2i8.trap
void i64 i32 i32 i32 i64 i64|0nvvm.sust.b.2d.array.v2i64.trap 33d.v2i64.trap
void i64 i32 i32 i32 i16 i16 i16 i16|0nvvm.sust.b.2d.array.v4i16.trap 5v4i8.trap 33d.v4i16.trap 4v4i8.trap 2p.2d.array.v4i16.trap 5v4i8.trap 33d.v4i16.trap 4v4i8.trap
void i64 i32 i32 i32 i32 i32 i32 i32|0nvvm.sust.b.2d.array.v4i32.trap 33d.v4i32.trap 2p.2d.array.v4i32.trap 33d.v4i32.trap
i1 i1|0nvvm.vote.all 2any 2uni
i1 i32 i1|0nvvm.vote.all.sync 2any.sync 2uni.sync
i32 i1|0nvvm.vote.ballot
i32 i32 i1|0nvvm.vote.ballot.sync
void pointer v2f16 v2f16 v2f16 v2f16|0nvvm.wmma.m16n16k16.store.d.col.f16 5row.f16 2m32n8k16.store.d.col.f16 5row.f16 2m8n32k16.store.d.col.f16 5row.f16
void pointer f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.wmma.m16n16k16.store.d.col.f32 5row.f32 2m16n16k8.store.d.col.f32 5row.f32 2m32n8k16.store.d.col.f32 5row.f32 2m8n32k16.store.d.col.f32 5row.f32
void pointer i32 i32 i32 i32 i32 i32 i32 i32|0nvvm.wmma.m16n16k16.store.d.col.s32 5row.s32 2m32n8k16.store.d.col.s32 5row.s32 2m8n32k16.store.d.col.s32 5row.s32
void pointer v2f16 v2f16 v2f16 v2f16 i32|0nvvm.wmma.m16n16k16.store.d.col.stride.f16 5row.stride.f16 2m32n8k16.store.d.col.stride.f16 5row.stride.f16 2m8n32k16.store.d.col.stride.f16 5row.stride.f16
void pointer f32 f32 f32 f32 f32 f32 f32 f32 i32|0nvvm.wmma.m16n16k16.store.d.col.stride.f32 5row.stride.f32 2m16n16k8.store.d.col.stride.f32 5row.stride.f32 2m32n8k16.store.d.col.stride.f32 5row.stride.f32 2m8n32k16.store.d.col.stride.f32 5row.stride.f32
void pointer i32 i32 i32 i32 i32 i32 i32 i32 i32|0nvvm.wmma.m16n16k16.store.d.col.stride.s32 5row.stride.s32 2m32n8k16.store.d.col.stride.s32 5row.stride.s32 2m8n32k16.store.d.col.stride.s32 5row.stride.s32
void pointer i32 i32|0nvvm.wmma.m8n8k128.store.d.col.s32 5row.s32 2m8n8k32.store.d.col.s32 5row.s32
void pointer i32 i32 i32|0nvvm.wmma.m8n8k128.store.d.col.stride.s32 5row.stride.s32 2m8n8k32.store.d.col.stride.s32 5row.stride.s32
void pointer f64 f64|0nvvm.wmma.m8n8k4.store.d.col.f64 5row.f64
void pointer f64 f64 i32|0nvvm.wmma.m8n8k4.store.d.col.stride.f64 5row.stride.f64
= 14-23 nounwind willreturn
i32|0nvvm.read.ptx.sreg.clock 4pm0 4pm1 4pm2 4pm3
i64|0nvvm.read.ptx.sreg.clock64
void i64 i32 i32 i16|0nvvm.sust.b.1d.array.i16.clamp 6zero 5i8.clamp 6zero 32d.i16.clamp 5zero 4i8.clamp 5zero
void i64 i32 i32 i32|0nvvm.sust.b.1d.array.i32.clamp 6zero 4v2i32.clamp 5zero 32d.i32.clamp 5zero
void i64 i32 i32 i64|0nvvm.sust.b.1d.array.i64.clamp 6zero 32d.i64.clamp 5zero
void i64 i32 i32 i16 i16|0nvvm.sust.b.1d.array.v2i16.clamp 6zero 5v2i8.clamp 6zero 32d.v2i16.clamp 5zero 4v2i8.clamp 5zero
void i64 i32 i32 i32 i32|0nvvm.sust.b.1d.array.v2i32.clamp 6zero 32d.array.i32.clamp 6zero 4v2i32.clamp 5zero 33d.i32.clamp 5zero
void i64 i32 i32 i64 i64|0nvvm.sust.b.1d.array.v2i64.clamp 6zero 32d.v2i64.clamp 5zero
void i64 i32 i32 i16 i16 i16 i16|0nvvm.sust.b.1d.array.v4i16.clamp 6zero 5v4i8.clamp 6zero 32d.v4i16.clamp 5zero 4v4i8.clamp 5zero
void i64 i32 i32 i32 i32 i32 i32|0nvvm.sust.b.1d.array.v4i32.clamp 6zero 32d.v4i32.clamp 5zero
void i64 i32 i16|0nvvm.sust.b.1d.i16.clamp 5zero 4i8.clamp 5zero
void i64 i32 i32|0nvvm.sust.b.1d.i32.clamp 5zero
void i64 i32 i64|0nvvm.sust.b.1d.i64.clamp 5zero
void i64 i32 i16 i16|0nvvm.sust.b.1d.v2i16.clamp 5zero 4v2i8.clamp 5zero
void i64 i32 i64 i64|0nvvm.sust.b.1d.v2i64.clamp 5zero
void i64 i32 i16 i16 i16 i16|0nvvm.sust.b.1d.v4i16.clamp 5zero 4v4i8.clamp 5zero
void i64 i32 i32 i32 i32 i32|0nvvm.sust.b.1d.v4i32.clamp 5zero 32d.array.v2i32.clamp 6zero 33d.v2i32.clamp 5zero
void i64 i32 i32 i32 i16|0nvvm.sust.b.2d.array.i16.clamp 6zero 5i8.clamp 6zero 33d.i16.clamp 5zero 4i8.clamp 5zero
void i64 i32 i32 i32 i64|0nvvm.sust.b.2d.array.i64.clamp 6zero 33d.i64.clamp 5zero
void i64 i32 i32 i32 i16 i16|0nvvm.sust.b.2d.array.v2i16.clamp 6zero 5v2i8.clamp 6zero 33d.v2i16.clamp 5zero 4v2i8.clamp 5zero
void i64 i32 i32 i32 i64 i64|0nvvm.sust.b.2d.array.v2i64.clamp 6zero 33d.v2i64.clamp 5zero
void i64 i32 i32 i32 i16 i16 i16 i16|0nvvm.sust.b.2d.array.v4i16.clamp 6zero 5v4i8.clamp 6zero 33d.v4i16.clamp 5zero 4v4i8.clamp 5zero
void i64 i32 i32 i32 i32 i32 i32 i32|0nvvm.sust.b.2d.array.v4i32.clamp 6zero 33d.v4i32.clamp 5zero
= 14-23 readonly nounwind
i32 pointer|0nvvm.ldmatrix.sync.aligned.m8n8.x1.b16 6trans.b16
i32,i32 pointer|0nvvm.ldmatrix.sync.aligned.m8n8.x2.b16 6trans.b16
i32,i32,i32,i32 pointer|0nvvm.ldmatrix.sync.aligned.m8n8.x4.b16 6trans.b16
i32 i64|0nvvm.mbarrier.pending.count
i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32|0nvvm.mma.and.popc.m16n8k128.row.col.b1 2m16n8k16.row.col.s8 6u8 5satfinite.s8 7u8 6u8 7s8 5u8 6s8 2m16n8k32.row.col.s4 6u4 5satfinite.s4 7u4 6u4 7s4 5u4 6s4 2xor.popc.m16n8k128.row.col.b1
i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|0nvvm.mma.and.popc.m16n8k256.row.col.b1 2m16n8k32.row.col.s8 6u8 5satfinite.s8 7u8 6u8 7s8 5u8 6s8 2m16n8k64.row.col.s4 6u4 5satfinite.s4 7u4 6u4 7s4 5u4 6s4 2xor.popc.m16n8k256.row.col.b1
i32,i32 i32 i32 i32 i32|0nvvm.mma.and.popc.m8n8k128.row.col.b1 2m8n8k16.row.col.s8 6u8 5satfinite.s8 7u8 6u8 7s8 5u8 6s8 2m8n8k32.row.col.s4 6u4 5satfinite.s4 7u4 6u4 7s4 5u4 6s4 2xor.popc.m8n8k128.row.col.b1 1wmma.m8n8k128.mma.and.popc.row.col.b1 4xor.popc.row.col.b1 2m8n8k32.mma.row.col.s4 7satfinite 6u4 7satfinite
f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32|0nvvm.mma.m16n8k16.row.col.bf16 2m16n8k8.row.col.tf32
v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|0nvvm.mma.m16n8k16.row.col.f16.f16
f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32|0nvvm.mma.m16n8k16.row.col.f32.f32
f32,f32,f32,f32 i32 i32 i32 f32 f32 f32 f32|0nvvm.mma.m16n8k4.row.col.tf32 2m16n8k8.row.col.bf16
v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|0nvvm.mma.m16n8k8.row.col.f16.f16
f32,f32,f32,f32 v2f16 v2f16 v2f16 f32 f32 f32 f32|0nvvm.mma.m16n8k8.row.col.f32.f32
v2f16,v2f16,v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|0nvvm.mma.m8n8k4.col.col.f16.f16 4row.f16.f16 3row.col.f16.f16 4row.f16.f16
f32,f32,f32,f32,f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|0nvvm.mma.m8n8k4.col.col.f32.f16 4row.f32.f16 3row.col.f32.f16 4row.f32.f16
f32,f32,f32,f32,f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.mma.m8n8k4.col.col.f32.f32 4row.f32.f32 3row.col.f32.f32 4row.f32.f32
f64,f64 f64 f64 f64 f64|0nvvm.mma.m8n8k4.row.col.f64 1wmma.m8n8k4.mma.col.col.f64 6rm.f64 6rn.f64 6rp.f64 6rz.f64 5row.f64 6rm.f64 6rn.f64 6rp.f64 6rz.f64 4row.col.f64 6rm.f64 6rn.f64 6rp.f64 6rz.f64 5row.f64 6rm.f64 6rn.f64 6rp.f64 6rz.f64
i16 i64 i32 i32|0nvvm.suld.1d.array.i16.trap 4i8.trap 22d.i16.trap 3i8.trap
i32 i64 i32 i32|0nvvm.suld.1d.array.i32.trap 22d.i32.trap
i64 i64 i32 i32|0nvvm.suld.1d.array.i64.trap 22d.i64.trap
i16,i16 i64 i32 i32|0nvvm.suld.1d.array.v2i16.trap 4v2i8.trap 22d.v2i16.trap 3v2i8.trap
i32,i32 i64 i32 i32|0nvvm.suld.1d.array.v2i32.trap 22d.v2i32.trap
i64,i64 i64 i32 i32|0nvvm.suld.1d.array.v2i64.trap 22d.v2i64.trap
i16,i16,i16,i16 i64 i32 i32|0nvvm.suld.1d.array.v4i16.trap 4v4i8.trap 22d.v4i16.trap 3v4i8.trap
i32,i32,i32,i32 i64 i32 i32|0nvvm.suld.1d.array.v4i32.trap 22d.v4i32.trap
i16 i64 i32|0nvvm.suld.1d.i16.trap 3i8.trap
i32 i64 i32|0nvvm.suld.1d.i32.trap
i64 i64 i32|0nvvm.suld.1d.i64.trap
i16,i16 i64 i32|0nvvm.suld.1d.v2i16.trap 3v2i8.trap
i32,i32 i64 i32|0nvvm.suld.1d.v2i32.trap
i64,i64 i64 i32|0nvvm.suld.1d.v2i64.trap
i16,i16,i16,i16 i64 i32|0nvvm.suld.1d.v4i16.trap 3v4i8.trap
i32,i32,i32,i32 i64 i32|0nvvm.suld.1d.v4i32.trap
i16 i64 i32 i32 i32|0nvvm.suld.2d.array.i16.trap 4i8.trap 23d.i16.trap 3i8.trap
i32 i64 i32 i32 i32|0nvvm.suld.2d.array.i32.trap 23d.i32.trap
i64 i64 i32 i32 i32|0nvvm.suld.2d.array.i64.trap 23d.i64.trap
i16,i16 i64 i32 i32 i32|0nvvm.suld.2d.array.v2i16.trap 4v2i8.trap 23d.v2i16.trap 3v2i8.trap
i32,i32 i64 i32 i32 i32|0nvvm.suld.2d.array.v2i32.trap 23d.v2i32.trap
i64,i64 i64 i32 i32 i32|0nvvm.suld.2d.array.v2i64.trap 23d.v2i64.trap
i16,i16,i16,i16 i64 i32 i32 i32|0nvvm.suld.2d.array.v4i16.trap 4v4i8.trap 23d.v4i16.trap 3v4i8.trap
i32,i32,i32,i32 i64 i32 i32 i32|0nvvm.suld.2d.array.v4i32.trap 23d.v4i32.trap
f32,f32,f32,f32,f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.wmma.m16n16k16.mma.col.col.bf16 5row.bf16 4row.col.bf16 5row.bf16 2m16n16k8.mma.col.col.tf32 5row.tf32 4row.col.tf32 5row.tf32
v2f16,v2f16,v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|0nvvm.wmma.m16n16k16.mma.col.col.f16.f16 8satfinite 5row.f16.f16 8satfinite 4row.col.f16.f16 8satfinite 5row.f16.f16 8satfinite 2m32n8k16.mma.col.col.f16.f16 8satfinite 5row.f16.f16 8satfinite 4row.col.f16.f16 8satfinite 5row.f16.f16 8satfinite 2m8n32k16.mma.col.col.f16.f16 8satfinite 5row.f16.f16 8satfinite 4row.col.f16.f16 8satfinite 5row.f16.f16 8satfinite
v2f16,v2f16,v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.wmma.m16n16k16.mma.col.col.f16.f32 8satfinite 5row.f16.f32 8satfinite 4row.col.f16.f32 8satfinite 5row.f16.f32 8satfinite 2m32n8k16.mma.col.col.f16.f32 8satfinite 5row.f16.f32 8satfinite 4row.col.f16.f32 8satfinite 5row.f16.f32 8satfinite 2m8n32k16.mma.col.col.f16.f32 8satfinite 5row.f16.f32 8satfinite 4row.col.f16.f32 8satfinite 5row.f16.f32 8satfinite
f32,f32,f32,f32,f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16|0nvvm.wmma.m16n16k16.mma.col.col.f32.f16 8satfinite 5row.f32.f16 8satfinite 4row.col.f32.f16 8satfinite 5row.f32.f16 8satfinite 2m32n8k16.mma.col.col.f32.f16 8satfinite 5row.f32.f16 8satfinite 4row.col.f32.f16 8satfinite 5row.f32.f16 8satfinite 2m8n32k16.mma.col.col.f32.f16 8satfinite 5row.f32.f16 8satfinite 4row.col.f32.f16 8satfinite 5row.f32.f16 8satfinite
f32,f32,f32,f32,f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.wmma.m16n16k16.mma.col.col.f32.f32 8satfinite 5row.f32.f32 8satfinite 4row.col.f32.f32 8satfinite 5row.f32.f32 8satfinite 2m32n8k16.mma.col.col.f32.f32 8satfinite 5row.f32.f32 8satfinite 4row.col.f32.f32 8satfinite 5row.f32.f32 8satfinite 2m8n32k16.mma.col.col.f32.f32 8satfinite 5row.f32.f32 8satfinite 4row.col.f32.f32 8satfinite 5row.f32.f32 8satfinite
i32,i32,i32,i32,i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|0nvvm.wmma.m16n16k16.mma.col.col.s8 7satfinite 6u8 7satfinite 5row.s8 7satfinite 6u8 7satfinite 4row.col.s8 7satfinite 6u8 7satfinite 5row.s8 7satfinite 6u8 7satfinite
f32,f32,f32,f32,f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.wmma.m32n8k16.mma.col.col.bf16 5row.bf16 4row.col.bf16 5row.bf16 2m8n32k16.mma.col.col.bf16 5row.bf16 4row.col.bf16 5row.bf16
i32,i32,i32,i32,i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|0nvvm.wmma.m32n8k16.mma.col.col.s8 7satfinite 6u8 7satfinite 5row.s8 7satfinite 6u8 7satfinite 4row.col.s8 7satfinite 6u8 7satfinite 5row.s8 7satfinite 6u8 7satfinite 2m8n32k16.mma.col.col.s8 7satfinite 6u8 7satfinite 5row.s8 7satfinite 6u8 7satfinite 4row.col.s8 7satfinite 6u8 7satfinite 5row.s8 7satfinite 6u8 7satfinite
= 14-23 readonly nounwind willreturn
f64 f64 f64|0nvvm.add.rm.d 2rn.d 2rp.d 2rz.d 1div.rm.d 2rn.d 2rp.d 2rz.d 1fmax.d 1fmin.d 1mul.rm.d 2rn.d 2rp.d 2rz.d
f32 f32 f32|0nvvm.add.rm.f 3ftz.f 2rn.f 3ftz.f 2rp.f 3ftz.f 2rz.f 3ftz.f 1div.approx.f 3ftz.f 2rm.f 3ftz.f 2rn.f 3ftz.f 2rp.f 3ftz.f 2rz.f 3ftz.f 1fmax.f 2ftz.f 1fmin.f 2ftz.f 1mul.rm.f 3ftz.f 2rn.f 3ftz.f 2rp.f 3ftz.f 2rz.f 3ftz.f
f64 f64|0nvvm.ceil.d 1floor.d 1lg2.approx.d 1move.double 1rcp.approx.ftz.d 2rm.d 2rn.d 2rp.d 2rz.d 1round.d 1rsqrt.approx.d 1saturate.d 1sqrt.rm.d 2rn.d 2rp.d 2rz.d 1trunc.d
f32 f32|0nvvm.ceil.f 2ftz.f 1cos.approx.f 3ftz.f 1floor.f 2ftz.f 1lg2.approx.f 3ftz.f 1move.float 1rcp.rm.f 3ftz.f 2rn.f 3ftz.f 2rp.f 3ftz.f 2rz.f 3ftz.f 1round.f 2ftz.f 1rsqrt.approx.f 3ftz.f 1saturate.f 2ftz.f 1sin.approx.f 3ftz.f 1sqrt.approx.f 3ftz.f 2f 2rm.f 3ftz.f 2rn.f 3ftz.f 2rp.f 3ftz.f 2rz.f 3ftz.f 1trunc.f 2ftz.f
f32 f64|0nvvm.d2f.rm 3ftz 2rn 3ftz 2rp 3ftz 2rz 3ftz
i32 f64|0nvvm.d2i.hi 2lo 2rm 2rn 2rp 2rz 1d2ui.rm 2rn 2rp 2rz
i64 f64|0nvvm.d2ll.rm 2rn 2rp 2rz 1d2ull.rm 2rn 2rp 2rz
i16 f32|0nvvm.f2h.rn 3ftz
i32 f32|0nvvm.f2i.rm 3ftz 2rn 3ftz 2rp 3ftz 2rz 3ftz 1f2tf32.rna 1f2ui.rm 3ftz 2rn 3ftz 2rp 3ftz 2rz 3ftz
i64 f32|0nvvm.f2ll.rm 3ftz 2rn 3ftz 2rp 3ftz 2rz 3ftz 1f2ull.rm 3ftz 2rn 3ftz 2rp 3ftz 2rz 3ftz
v2f16 f32 f32|0nvvm.ff2f16x2.rn 3relu 2rz 3relu
f64 f64 f64 f64|0nvvm.fma.rm.d 2rn.d 2rp.d 2rz.d
f32 f32 f32 f32|0nvvm.fma.rm.f 3ftz.f 2rn.f 3ftz.f 2rp.f 3ftz.f 2rz.f 3ftz.f
i32 i32 i32 i32|0nvvm.fns 1prmt 1sad.i 2ui
f64 i32|0nvvm.i2d.rm 2rn 2rp 2rz 1ui2d.rm 2rn 2rp 2rz
f32 i32|0nvvm.i2f.rm 2rn 2rp 2rz 1ui2f.rm 2rn 2rp 2rz
i1 i64|0nvvm.istypep.sampler 2surface 2texture
float pointer i32|0nvvm.ldu.global.f
integer pointer i32|0nvvm.ldu.global.i
pointer pointer i32|0nvvm.ldu.global.p
f64 i64|0nvvm.ll2d.rm 2rn 2rp 2rz 1ull2d.rm 2rn 2rp 2rz
f32 i64|0nvvm.ll2f.rm 2rn 2rp 2rz 1ull2f.rm 2rn 2rp 2rz
f64 i32 i32|0nvvm.lohi.i2d
i16 i16|0nvvm.move.i16
i32 i32|0nvvm.move.i32
i64 i64|0nvvm.move.i64
pointer pointer|0nvvm.move.ptr
i32 i32 i32|0nvvm.mul24.i 2ui 1mulhi.i 2ui
i64 i64 i64|0nvvm.mulhi.ll 2ull
i32|0nvvm.read.ptx.sreg.ctaid.w 5x 5y 5z 4envreg0 4envreg1 4envreg10 4envreg11 4envreg12 4envreg13 4envreg14 4envreg15 4envreg16 4envreg17 4envreg18 4envreg19 4envreg2 4envreg20 4envreg21 4envreg22 4envreg23 4envreg24 4envreg25 4envreg26 4envreg27 4envreg28 4envreg29 4envreg3 4envreg30 4envreg31 4envreg4 4envreg5 4envreg6 4envreg7 4envreg8 4envreg9 4gridid 4laneid 4lanemask.eq 5ge 5gt 5le 5lt 4nctaid.w 5x 5y 5z 4nsmid 4ntid.w 5x 5y 5z 4nwarpid 4smid 4tid.w 5x 5y 5z 4warpid 4warpsize
i16 i64 i32 i32|0nvvm.suld.1d.array.i16.clamp 5zero 4i8.clamp 5zero 22d.i16.clamp 4zero 3i8.clamp 4zero
i32 i64 i32 i32|0nvvm.suld.1d.array.i32.clamp 5zero 22d.i32.clamp 4zero
i64 i64 i32 i32|0nvvm.suld.1d.array.i64.clamp 5zero 22d.i64.clamp 4zero
i16,i16 i64 i32 i32|0nvvm.suld.1d.array.v2i16.clamp 5zero 4v2i8.clamp 5zero 22d.v2i16.clamp 4zero 3v2i8.clamp 4zero
i32,i32 i64 i32 i32|0nvvm.suld.1d.array.v2i32.clamp 5zero 22d.v2i32.clamp 4zero
i64,i64 i64 i32 i32|0nvvm.suld.1d.array.v2i64.clamp 5zero 22d.v2i64.clamp 4zero
i16,i16,i16,i16 i64 i32 i32|0nvvm.suld.1d.array.v4i16.clamp 5zero 4v4i8.clamp 5zero 22d.v4i16.clamp 4zero 3v4i8.clamp 4zero
i32,i32,i32,i32 i64 i32 i32|0nvvm.suld.1d.array.v4i32.clamp 5zero 22d.v4i32.clamp 4zero 1tex.unified.1d.array.v4s32.s32 5v4u32.s32 32d.v4s32.s32 4v4u32.s32
i16 i64 i32|0nvvm.suld.1d.i16.clamp 4zero 3i8.clamp 4zero
i32 i64 i32|0nvvm.suld.1d.i32.clamp 4zero
i64 i64 i32|0nvvm.suld.1d.i64.clamp 4zero
i16,i16 i64 i32|0nvvm.suld.1d.v2i16.clamp 4zero 3v2i8.clamp 4zero
i32,i32 i64 i32|0nvvm.suld.1d.v2i32.clamp 4zero
i64,i64 i64 i32|0nvvm.suld.1d.v2i64.clamp 4zero
i16,i16,i16,i16 i64 i32|0nvvm.suld.1d.v4i16.clamp 4zero 3v4i8.clamp 4zero
i32,i32,i32,i32 i64 i32|0nvvm.suld.1d.v4i32.clamp 4zero 1tex.unified.1d.v4s32.s32 4v4u32.s32
i16 i64 i32 i32 i32|0nvvm.suld.2d.array.i16.clamp 5zero 4i8.clamp 5zero 23d.i16.clamp 4zero 3i8.clamp 4zero
i32 i64 i32 i32 i32|0nvvm.suld.2d.array.i32.clamp 5zero 23d.i32.clamp 4zero
i64 i64 i32 i32 i32|0nvvm.suld.2d.array.i64.clamp 5zero 23d.i64.clamp 4zero
i16,i16 i64 i32 i32 i32|0nvvm.suld.2d.array.v2i16.clamp 5zero 4v2i8.clamp 5zero 23d.v2i16.clamp 4zero 3v2i8.clamp 4zero
i32,i32 i64 i32 i32 i32|0nvvm.suld.2d.array.v2i32.clamp 5zero 23d.v2i32.clamp 4zero
i64,i64 i64 i32 i32 i32|0nvvm.suld.2d.array.v2i64.clamp 5zero 23d.v2i64.clamp 4zero
i16,i16,i16,i16 i64 i32 i32 i32|0nvvm.suld.2d.array.v4i16.clamp 5zero 4v4i8.clamp 5zero 23d.v4i16.clamp 4zero 3v4i8.clamp 4zero
i32,i32,i32,i32 i64 i32 i32 i32|0nvvm.suld.2d.array.v4i32.clamp 5zero 23d.v4i32.clamp 4zero 1tex.unified.2d.array.v4s32.s32 5v4u32.s32 33d.v4s32.s32 4v4u32.s32
i32 i64|0nvvm.suq.array.size 2channel.data.type 3order 2depth 2height 2width 1txq.array.size 2channel.data.type 3order 2depth 2height 2num.mipmap.levels 3samples 2width
f32,f32,f32,f32 i64 i64 i32 f32 f32 f32|0nvvm.tex.1d.array.grad.v4f32.f32 22d.array.level.v4f32.f32 2cube.array.v4f32.f32
i32,i32,i32,i32 i64 i64 i32 f32 f32 f32|0nvvm.tex.1d.array.grad.v4s32.f32 5v4u32.f32 22d.array.level.v4s32.f32 5v4u32.f32 2cube.array.v4s32.f32 4v4u32.f32
f32,f32,f32,f32 i64 i64 i32 f32 f32|0nvvm.tex.1d.array.level.v4f32.f32 22d.array.v4f32.f32
i32,i32,i32,i32 i64 i64 i32 f32 f32|0nvvm.tex.1d.array.level.v4s32.f32 5v4u32.f32 22d.array.v4s32.f32 4v4u32.f32
f32,f32,f32,f32 i64 i64 i32 f32|0nvvm.tex.1d.array.v4f32.f32
f32,f32,f32,f32 i64 i64 i32 i32|0nvvm.tex.1d.array.v4f32.s32 22d.v4f32.s32
i32,i32,i32,i32 i64 i64 i32 f32|0nvvm.tex.1d.array.v4s32.f32 4v4u32.f32
i32,i32,i32,i32 i64 i64 i32 i32|0nvvm.tex.1d.array.v4s32.s32 4v4u32.s32 22d.v4s32.s32 3v4u32.s32
f32,f32,f32,f32 i64 i64 f32 f32 f32|0nvvm.tex.1d.grad.v4f32.f32 22d.level.v4f32.f32 23d.v4f32.f32 2cube.v4f32.f32
i32,i32,i32,i32 i64 i64 f32 f32 f32|0nvvm.tex.1d.grad.v4s32.f32 4v4u32.f32 22d.level.v4s32.f32 4v4u32.f32 23d.v4s32.f32 3v4u32.f32 2cube.v4s32.f32 3v4u32.f32
f32,f32,f32,f32 i64 i64 f32 f32|0nvvm.tex.1d.level.v4f32.f32 22d.v4f32.f32 1tld4.a.2d.v4f32.f32 2b.2d.v4f32.f32 2g.2d.v4f32.f32 2r.2d.v4f32.f32
i32,i32,i32,i32 i64 i64 f32 f32|0nvvm.tex.1d.level.v4s32.f32 4v4u32.f32 22d.v4s32.f32 3v4u32.f32 1tld4.a.2d.v4s32.f32 4v4u32.f32 2b.2d.v4s32.f32 4v4u32.f32 2g.2d.v4s32.f32 4v4u32.f32 2r.2d.v4s32.f32 4v4u32.f32
f32,f32,f32,f32 i64 i64 f32|0nvvm.tex.1d.v4f32.f32
f32,f32,f32,f32 i64 i64 i32|0nvvm.tex.1d.v4f32.s32
i32,i32,i32,i32 i64 i64 f32|0nvvm.tex.1d.v4s32.f32 3v4u32.f32
i32,i32,i32,i32 i64 i64 i32|0nvvm.tex.1d.v4s32.s32 3v4u32.s32
f32,f32,f32,f32 i64 i64 i32 f32 f32 f32 f32 f32 f32|0nvvm.tex.2d.array.grad.v4f32.f32
i32,i32,i32,i32 i64 i64 i32 f32 f32 f32 f32 f32 f32|0nvvm.tex.2d.array.grad.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 i64 i32 i32 i32|0nvvm.tex.2d.array.v4f32.s32 23d.v4f32.s32
i32,i32,i32,i32 i64 i64 i32 i32 i32|0nvvm.tex.2d.array.v4s32.s32 4v4u32.s32 23d.v4s32.s32 3v4u32.s32
f32,f32,f32,f32 i64 i64 f32 f32 f32 f32 f32 f32|0nvvm.tex.2d.grad.v4f32.f32
i32,i32,i32,i32 i64 i64 f32 f32 f32 f32 f32 f32|0nvvm.tex.2d.grad.v4s32.f32 4v4u32.f32
f32,f32,f32,f32 i64 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.tex.3d.grad.v4f32.f32
i32,i32,i32,i32 i64 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.tex.3d.grad.v4s32.f32 4v4u32.f32
f32,f32,f32,f32 i64 i64 f32 f32 f32 f32|0nvvm.tex.3d.level.v4f32.f32 2cube.level.v4f32.f32
i32,i32,i32,i32 i64 i64 f32 f32 f32 f32|0nvvm.tex.3d.level.v4s32.f32 4v4u32.f32 2cube.level.v4s32.f32 4v4u32.f32
f32,f32,f32,f32 i64 i64 i32 f32 f32 f32 f32|0nvvm.tex.cube.array.level.v4f32.f32
i32,i32,i32,i32 i64 i64 i32 f32 f32 f32 f32|0nvvm.tex.cube.array.level.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 i32 f32 f32 f32|0nvvm.tex.unified.1d.array.grad.v4f32.f32 32d.array.level.v4f32.f32 3cube.array.v4f32.f32
i32,i32,i32,i32 i64 i32 f32 f32 f32|0nvvm.tex.unified.1d.array.grad.v4s32.f32 6v4u32.f32 32d.array.level.v4s32.f32 6v4u32.f32 3cube.array.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 i32 f32 f32|0nvvm.tex.unified.1d.array.level.v4f32.f32 32d.array.v4f32.f32
i32,i32,i32,i32 i64 i32 f32 f32|0nvvm.tex.unified.1d.array.level.v4s32.f32 6v4u32.f32 32d.array.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 i32 f32|0nvvm.tex.unified.1d.array.v4f32.f32
f32,f32,f32,f32 i64 i32 i32|0nvvm.tex.unified.1d.array.v4f32.s32 32d.v4f32.s32
i32,i32,i32,i32 i64 i32 f32|0nvvm.tex.unified.1d.array.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 f32 f32 f32|0nvvm.tex.unified.1d.grad.v4f32.f32 32d.level.v4f32.f32 33d.v4f32.f32 3cube.v4f32.f32
i32,i32,i32,i32 i64 f32 f32 f32|0nvvm.tex.unified.1d.grad.v4s32.f32 5v4u32.f32 32d.level.v4s32.f32 5v4u32.f32 33d.v4s32.f32 4v4u32.f32 3cube.v4s32.f32 4v4u32.f32
f32,f32,f32,f32 i64 f32 f32|0nvvm.tex.unified.1d.level.v4f32.f32 32d.v4f32.f32 1tld4.unified.a.2d.v4f32.f32 3b.2d.v4f32.f32 3g.2d.v4f32.f32 3r.2d.v4f32.f32
i32,i32,i32,i32 i64 f32 f32|0nvvm.tex.unified.1d.level.v4s32.f32 5v4u32.f32 32d.v4s32.f32 4v4u32.f32 1tld4.unified.a.2d.v4s32.f32 5v4u32.f32 3b.2d.v4s32.f32 5v4u32.f32 3g.2d.v4s32.f32 5v4u32.f32 3r.2d.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 f32|0nvvm.tex.unified.1d.v4f32.f32
f32,f32,f32,f32 i64 i32|0nvvm.tex.unified.1d.v4f32.s32
i32,i32,i32,i32 i64 f32|0nvvm.tex.unified.1d.v4s32.f32 4v4u32.f32
f32,f32,f32,f32 i64 i32 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.2d.array.grad.v4f32.f32
i32,i32,i32,i32 i64 i32 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.2d.array.grad.v4s32.f32 6v4u32.f32
f32,f32,f32,f32 i64 i32 i32 i32|0nvvm.tex.unified.2d.array.v4f32.s32 33d.v4f32.s32
f32,f32,f32,f32 i64 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.2d.grad.v4f32.f32
i32,i32,i32,i32 i64 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.2d.grad.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.3d.grad.v4f32.f32
i32,i32,i32,i32 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.3d.grad.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 f32 f32 f32 f32|0nvvm.tex.unified.3d.level.v4f32.f32 3cube.level.v4f32.f32
i32,i32,i32,i32 i64 f32 f32 f32 f32|0nvvm.tex.unified.3d.level.v4s32.f32 5v4u32.f32 3cube.level.v4s32.f32 5v4u32.f32
f32,f32,f32,f32 i64 i32 f32 f32 f32 f32|0nvvm.tex.unified.cube.array.level.v4f32.f32
i32,i32,i32,i32 i64 i32 f32 f32 f32 f32|0nvvm.tex.unified.cube.array.level.v4s32.f32 6v4u32.f32
i64 metadata pointer|0nvvm.texsurf.handle
i64 pointer|0nvvm.texsurf.handle.internal
i32,i32,i32,i32 pointer|0nvvm.wmma.m16n16k16.load.a.col.bf16 5row.bf16 4b.col.bf16 5row.bf16 2m16n16k8.load.a.col.tf32 5row.tf32 4b.col.tf32 5row.tf32 2m32n8k16.load.a.col.s8 6u8 5row.s8 6u8 2m8n32k16.load.b.col.s8 6u8 5row.s8 6u8
v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16 pointer|0nvvm.wmma.m16n16k16.load.a.col.f16 5row.f16 4b.col.f16 5row.f16 2m32n8k16.load.a.col.f16 5row.f16 4b.col.f16 5row.f16 2m8n32k16.load.a.col.f16 5row.f16 4b.col.f16 5row.f16
i32,i32 pointer|0nvvm.wmma.m16n16k16.load.a.col.s8 6u8 5row.s8 6u8 4b.col.s8 6u8 5row.s8 6u8 2m32n8k16.load.b.col.bf16 5row.bf16 2m8n32k16.load.a.col.bf16 5row.bf16 2m8n8k128.load.c.col.s32 5row.s32 2m8n8k32.load.c.col.s32 5row.s32
i32,i32,i32,i32 pointer i32|0nvvm.wmma.m16n16k16.load.a.col.stride.bf16 5row.stride.bf16 4b.col.stride.bf16 5row.stride.bf16 2m16n16k8.load.a.col.stride.tf32 5row.stride.tf32 4b.col.stride.tf32 5row.stride.tf32 2m32n8k16.load.a.col.stride.s8 7u8 5row.stride.s8 7u8 2m8n32k16.load.b.col.stride.s8 7u8 5row.stride.s8 7u8
v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16,v2f16 pointer i32|0nvvm.wmma.m16n16k16.load.a.col.stride.f16 5row.stride.f16 4b.col.stride.f16 5row.stride.f16 2m32n8k16.load.a.col.stride.f16 5row.stride.f16 4b.col.stride.f16 5row.stride.f16 2m8n32k16.load.a.col.stride.f16 5row.stride.f16 4b.col.stride.f16 5row.stride.f16
i32,i32 pointer i32|0nvvm.wmma.m16n16k16.load.a.col.stride.s8 7u8 5row.stride.s8 7u8 4b.col.stride.s8 7u8 5row.stride.s8 7u8 2m32n8k16.load.b.col.stride.bf16 5row.stride.bf16 2m8n32k16.load.a.col.stride.bf16 5row.stride.bf16 2m8n8k128.load.c.col.stride.s32 5row.stride.s32 2m8n8k32.load.c.col.stride.s32 5row.stride.s32
v2f16,v2f16,v2f16,v2f16 pointer|0nvvm.wmma.m16n16k16.load.c.col.f16 5row.f16 2m32n8k16.load.c.col.f16 5row.f16 2m8n32k16.load.c.col.f16 5row.f16
f32,f32,f32,f32,f32,f32,f32,f32 pointer|0nvvm.wmma.m16n16k16.load.c.col.f32 5row.f32 2m16n16k8.load.c.col.f32 5row.f32 2m32n8k16.load.c.col.f32 5row.f32 2m8n32k16.load.c.col.f32 5row.f32
i32,i32,i32,i32,i32,i32,i32,i32 pointer|0nvvm.wmma.m16n16k16.load.c.col.s32 5row.s32 2m32n8k16.load.a.col.bf16 5row.bf16 4c.col.s32 5row.s32 2m8n32k16.load.b.col.bf16 5row.bf16 4c.col.s32 5row.s32
v2f16,v2f16,v2f16,v2f16 pointer i32|0nvvm.wmma.m16n16k16.load.c.col.stride.f16 5row.stride.f16 2m32n8k16.load.c.col.stride.f16 5row.stride.f16 2m8n32k16.load.c.col.stride.f16 5row.stride.f16
f32,f32,f32,f32,f32,f32,f32,f32 pointer i32|0nvvm.wmma.m16n16k16.load.c.col.stride.f32 5row.stride.f32 2m16n16k8.load.c.col.stride.f32 5row.stride.f32 2m32n8k16.load.c.col.stride.f32 5row.stride.f32 2m8n32k16.load.c.col.stride.f32 5row.stride.f32
i32,i32,i32,i32,i32,i32,i32,i32 pointer i32|0nvvm.wmma.m16n16k16.load.c.col.stride.s32 5row.stride.s32 2m32n8k16.load.a.col.stride.bf16 5row.stride.bf16 4c.col.stride.s32 5row.stride.s32 2m8n32k16.load.b.col.stride.bf16 5row.stride.bf16 4c.col.stride.s32 5row.stride.s32
i32 pointer|0nvvm.wmma.m32n8k16.load.b.col.s8 6u8 5row.s8 6u8 2m8n32k16.load.a.col.s8 6u8 5row.s8 6u8 2m8n8k128.load.a.row.b1 4b.col.b1 2m8n8k32.load.a.row.s4 6u4 4b.col.s4 6u4
i32 pointer i32|0nvvm.wmma.m32n8k16.load.b.col.stride.s8 7u8 5row.stride.s8 7u8 2m8n32k16.load.a.col.stride.s8 7u8 5row.stride.s8 7u8 2m8n8k128.load.a.row.stride.b1 4b.col.stride.b1 2m8n8k32.load.a.row.stride.s4 7u4 4b.col.stride.s4 7u4
f64 pointer|0nvvm.wmma.m8n8k4.load.a.col.f64 5row.f64 4b.col.f64 5row.f64
f64 pointer i32|0nvvm.wmma.m8n8k4.load.a.col.stride.f64 5row.stride.f64 4b.col.stride.f64 5row.stride.f64
f64,f64 pointer|0nvvm.wmma.m8n8k4.load.c.col.f64 5row.f64
f64,f64 pointer i32|0nvvm.wmma.m8n8k4.load.c.col.stride.f64 5row.stride.f64
= 15-16
i16 i16|0nvvm.abs.bf16 1neg.bf16
i32 i32|0nvvm.abs.bf16x2 1neg.bf16x2
i16 i16 i16 i16|0nvvm.fma.rn.bf16 3relu.bf16
i32 i32 i32 i32|0nvvm.fma.rn.bf16x2 3relu.bf16x2
i16 i16 i16|0nvvm.fmax.bf16 2nan.bf16 3xorsign.abs.bf16 2xorsign.abs.bf16 1fmin.bf16 2nan.bf16 3xorsign.abs.bf16 2xorsign.abs.bf16
i32 i32 i32|0nvvm.fmax.bf16x2 2nan.bf16x2 3xorsign.abs.bf16x2 2xorsign.abs.bf16x2 1fmin.bf16x2 2nan.bf16x2 3xorsign.abs.bf16x2 2xorsign.abs.bf16x2
= 15-21
f16 f16|0nvvm.ex2.approx.f16
v2f16 v2f16|0nvvm.ex2.approx.f16x2
= 15-23 nounwind
i32,i1 i32 i64|0nvvm.match.all.sync.i64p
i32 i32 i64|0nvvm.match.any.sync.i64
= 15-23 readonly nounwind willreturn
f16 f16 f16 f16|0nvvm.fma.rn.f16 3ftz.f16 4relu.f16 4sat.f16 3relu.f16 3sat.f16
v2f16 v2f16 v2f16 v2f16|0nvvm.fma.rn.f16x2 3ftz.f16x2 4relu.f16x2 4sat.f16x2 3relu.f16x2 3sat.f16x2
f16 f16 f16|0nvvm.fmax.f16 2ftz.f16 3nan.f16 4xorsign.abs.f16 3xorsign.abs.f16 2nan.f16 3xorsign.abs.f16 2xorsign.abs.f16 1fmin.f16 2ftz.f16 3nan.f16 4xorsign.abs.f16 3xorsign.abs.f16 2nan.f16 3xorsign.abs.f16 2xorsign.abs.f16
v2f16 v2f16 v2f16|0nvvm.fmax.f16x2 2ftz.f16x2 3nan.f16x2 4xorsign.abs.f16x2 3xorsign.abs.f16x2 2nan.f16x2 3xorsign.abs.f16x2 2xorsign.abs.f16x2 1fmin.f16x2 2ftz.f16x2 3nan.f16x2 4xorsign.abs.f16x2 3xorsign.abs.f16x2 2nan.f16x2 3xorsign.abs.f16x2 2xorsign.abs.f16x2
f32 f32 f32|0nvvm.fmax.ftz.nan.f 4xorsign.abs.f 3xorsign.abs.f 2nan.f 3xorsign.abs.f 2xorsign.abs.f 1fmin.ftz.nan.f 4xorsign.abs.f 3xorsign.abs.f 2nan.f 3xorsign.abs.f 2xorsign.abs.f
f32 f32|0nvvm.rcp.approx.ftz.f
= 16-16
void p3 i8 p1 i8|0nvvm.cp.async.ca.shared.global.16 64 68 3cg.shared.global.16
void p0 i64|0nvvm.cp.async.mbarrier.arrive 5noinc 1mbarrier.inval
void p3 i64|0nvvm.cp.async.mbarrier.arrive.noinc.shared 5shared 1mbarrier.inval.shared
i1 p0 i8|0nvvm.isspacep.const 2global 2local 2shared
i64 p0 i64|0nvvm.mbarrier.arrive 3drop
i64 p0 i64 i32|0nvvm.mbarrier.arrive.drop.noComplete 3noComplete
i64 p3 i64 i32|0nvvm.mbarrier.arrive.drop.noComplete.shared 3noComplete.shared
i64 p3 i64|0nvvm.mbarrier.arrive.drop.shared 3shared
void p0 i64 i32|0nvvm.mbarrier.init
void p3 i64 i32|0nvvm.mbarrier.init.shared
i1 p0 i64 i64|0nvvm.mbarrier.test.wait
i1 p3 i64 i64|0nvvm.mbarrier.test.wait.shared
= 17-20
bf16 bf16|0nvvm.abs.bf16
v2bf16 v2bf16|0nvvm.abs.bf16x2
p3 p3 i32|0nvvm.mapa.shared.cluster
= 17-22 readonly nounwind willreturn
bf16 bf16 bf16 bf16|0nvvm.fma.rn.ftz.bf16 4relu.bf16 4sat.bf16 3sat.bf16
v2bf16 v2bf16 v2bf16 v2bf16|0nvvm.fma.rn.ftz.bf16x2 4relu.bf16x2 4sat.bf16x2 3sat.bf16x2
= 17-23 nounwind
void p3 p1|0nvvm.cp.async.ca.shared.global.16 64 68 3cg.shared.global.16
void p0|0nvvm.cp.async.mbarrier.arrive 5noinc 1mbarrier.inval
void p3|0nvvm.cp.async.mbarrier.arrive.noinc.shared 5shared 1mbarrier.inval.shared
i64 p0|0nvvm.mbarrier.arrive 3drop
i64 p0 i32|0nvvm.mbarrier.arrive.drop.noComplete 3noComplete
i64 p3 i32|0nvvm.mbarrier.arrive.drop.noComplete.shared 3noComplete.shared
i64 p3|0nvvm.mbarrier.arrive.drop.shared 3shared
void p0 i32|0nvvm.mbarrier.init
void p3 i32|0nvvm.mbarrier.init.shared
i1 p0 i64|0nvvm.mbarrier.test.wait
i1 p3 i64|0nvvm.mbarrier.test.wait.shared
void|0nvvm.barrier.cluster.arrive 4relaxed 3wait 1fence.sc.cluster
void p3 p1 i32|0nvvm.cp.async.ca.shared.global.16.s 64.s 68.s 3cg.shared.global.16.s
= 17-23 readonly nounwind willreturn
bf16 f32|0nvvm.f2bf16.rn 3relu 2rz 3relu
v2bf16 f32 f32|0nvvm.ff2bf16x2.rn 3relu 2rz 3relu
i1 p0|0nvvm.isspacep.const 2global 2local 2shared 3cluster
bf16 bf16 bf16 bf16|0nvvm.fma.rn.bf16 3relu.bf16
v2bf16 v2bf16 v2bf16 v2bf16|0nvvm.fma.rn.bf16x2 3relu.bf16x2
bf16 bf16 bf16|0nvvm.fmax.bf16 2ftz.bf16 3nan.bf16 4xorsign.abs.bf16 3xorsign.abs.bf16 2nan.bf16 3xorsign.abs.bf16 2xorsign.abs.bf16 1fmin.bf16 2ftz.bf16 3nan.bf16 4xorsign.abs.bf16 3xorsign.abs.bf16 2nan.bf16 3xorsign.abs.bf16 2xorsign.abs.bf16
v2bf16 v2bf16 v2bf16|0nvvm.fmax.bf16x2 2ftz.bf16x2 3nan.bf16x2 4xorsign.abs.bf16x2 3xorsign.abs.bf16x2 2nan.bf16x2 3xorsign.abs.bf16x2 2xorsign.abs.bf16x2 1fmin.bf16x2 2ftz.bf16x2 3nan.bf16x2 4xorsign.abs.bf16x2 3xorsign.abs.bf16x2 2nan.bf16x2 3xorsign.abs.bf16x2 2xorsign.abs.bf16x2
bf16 bf16|0nvvm.neg.bf16
v2bf16 v2bf16|0nvvm.neg.bf16x2
i16 bf16|0nvvm.bf2h.rn 3ftz
i32 p0|0nvvm.getctarank
i32 p3|0nvvm.getctarank.shared.cluster
i1|0nvvm.is_explicit_cluster
p0 p0 i32|0nvvm.mapa
i32|0nvvm.read.ptx.sreg.cluster.ctaid.w 6x 6y 6z 5ctarank 5nctaid.w 6x 6y 6z 5nctarank 4clusterid.w 5x 5y 5z 4nclusterid.w 5x 5y 5z
= 18-20
void i32!|0nvvm.setmaxnreg.dec.sync.aligned.u32 2inc.sync.aligned.u32
= 18-23 nounwind
void|0nvvm.barrier.cluster.arrive.aligned 4relaxed.aligned 3wait.aligned 1cp.async.bulk.commit.group
void i32!|0nvvm.cp.async.bulk.wait.group 6read
= 18-23 readonly nounwind willreturn
i16 i16 i16|0nvvm.mulhi.s 2us
i64 i64 i64 i64|0nvvm.sad.ll 2ull
i16 i16 i16 i16|0nvvm.sad.s 2us
f32,f32,f32,f32 i64 i32 f32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.cube.array.grad.v4f32.f32
i32,i32,i32,i32 i64 i32 f32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.cube.array.grad.v4s32.f32 6v4u32.f32
f32,f32,f32,f32 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.cube.grad.v4f32.f32
i32,i32,i32,i32 i64 f32 f32 f32 f32 f32 f32 f32 f32 f32|0nvvm.tex.unified.cube.grad.v4s32.f32 5v4u32.f32
= 19-20
pointer pointer|0nvvm.ptr.param.to.gen
= 19-23 nounwind
i32|0nvvm.activemask
= 19-23 nounwind noreturn
void|0nvvm.exit
= 19-23 nounwind willreturn
void i32|0nvvm.nanosleep
i64|0nvvm.read.ptx.sreg.globaltimer
= 19-23 readonly nounwind willreturn
i32 p0|0nvvm.reflect
f64 f64|0nvvm.rsqrt.approx.ftz.d
= 20-20
void p3 p3 p1 i32 i16 i64 i1! i1!|0nvvm.cp.async.bulk.global.to.shared.cluster
void p3 p3 p3 i32|0nvvm.cp.async.bulk.shared.cta.to.cluster
void p3 p3 p0 i32 i32 i32 i16 i16 i64 i1! i1!|0nvvm.cp.async.bulk.tensor.g2s.im2col.3d
void p3 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1!|0nvvm.cp.async.bulk.tensor.g2s.im2col.4d
void p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1! i1!|0nvvm.cp.async.bulk.tensor.g2s.im2col.5d
void p3 p3 p0 i32 i16 i64 i1! i1!|0nvvm.cp.async.bulk.tensor.g2s.tile.1d
void p3 p3 p0 i32 i32 i16 i64 i1! i1!|0nvvm.cp.async.bulk.tensor.g2s.tile.2d
void p3 p3 p0 i32 i32 i32 i16 i64 i1! i1!|0nvvm.cp.async.bulk.tensor.g2s.tile.3d
void p3 p3 p0 i32 i32 i32 i32 i16 i64 i1! i1!|0nvvm.cp.async.bulk.tensor.g2s.tile.4d
void p3 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1!|0nvvm.cp.async.bulk.tensor.g2s.tile.5d
void p0 i32!|0nvvm.fence.proxy.tensormap_generic.acquire.cluster 5cta 5gpu 5sys
= 20-23 nounwind
void|0nvvm.fence.proxy.tensormap_generic.release.cluster 5cta 5gpu 5sys 1griddepcontrol.launch.dependents 2wait 1wgmma.commit_group.sync.aligned 2fence.sync.aligned
void i64!|0nvvm.wgmma.wait_group.sync.aligned
= 20-23 nounwind willreturn
void p1 i32 i64 i1!|0nvvm.cp.async.bulk.prefetch.L2
void p1 p3 i32 i64 i1!|0nvvm.cp.async.bulk.shared.cta.to.global
void p0 i32 i32 i32 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.im2col.3d
void p0 i32 i32 i32 i32 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.im2col.4d
void p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.im2col.5d
void p0 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.tile.1d
void p0 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.tile.2d
void p0 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.tile.3d
void p0 i32 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.tile.4d
void p0 i32 i32 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.tile.5d
void p3 p0 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d 7tile.3d 6and.im2col.3d 7tile.3d 6dec.im2col.3d 7tile.3d 6inc.im2col.3d 7tile.3d 6max.im2col.3d 7tile.3d 6min.im2col.3d 7tile.3d 6or.im2col.3d 7tile.3d 6xor.im2col.3d 7tile.3d 5s2g.im2col.3d 6tile.3d
void p3 p0 i32 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.reduce.add.im2col.4d 7tile.4d 6and.im2col.4d 7tile.4d 6dec.im2col.4d 7tile.4d 6inc.im2col.4d 7tile.4d 6max.im2col.4d 7tile.4d 6min.im2col.4d 7tile.4d 6or.im2col.4d 7tile.4d 6xor.im2col.4d 7tile.4d 5s2g.im2col.4d 6tile.4d
void p3 p0 i32 i32 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.reduce.add.im2col.5d 7tile.5d 6and.im2col.5d 7tile.5d 6dec.im2col.5d 7tile.5d 6inc.im2col.5d 7tile.5d 6max.im2col.5d 7tile.5d 6min.im2col.5d 7tile.5d 6or.im2col.5d 7tile.5d 6xor.im2col.5d 7tile.5d 5s2g.im2col.5d 6tile.5d
void p3 p0 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.reduce.add.tile.1d 6and.tile.1d 6dec.tile.1d 6inc.tile.1d 6max.tile.1d 6min.tile.1d 6or.tile.1d 6xor.tile.1d 5s2g.tile.1d
void p3 p0 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.reduce.add.tile.2d 6and.tile.2d 6dec.tile.2d 6inc.tile.2d 6max.tile.2d 6min.tile.2d 6or.tile.2d 6xor.tile.2d 5s2g.tile.2d
i32,i1 i32|0nvvm.elect.sync
= 20-23 readonly nounwind willreturn
f32 f32 f32|0nvvm.div.full 3ftz
v2f16 i16|0nvvm.e4m3x2.to.f16x2.rn 5relu 1e5m2x2.to.f16x2.rn 5relu
i16 v2f16|0nvvm.f16x2.to.e4m3x2.rn 5relu 3e5m2x2.rn 5relu
i32 f32|0nvvm.f2tf32.rn 3relu 4satfinite 3satfinite 2rna.satfinite 2rz 3relu 4satfinite 3satfinite
i16 f32 f32|0nvvm.ff.to.e4m3x2.rn 5relu 3e5m2x2.rn 5relu
i32 integer i1!|0nvvm.flo.s 2u
integer same:0 same:0 same:0|0nvvm.fshl.clamp 1fshr.clamp
i32 i32 i32 i1! i32|0nvvm.idp2a.s.s 3u 2u.s 3u
i32 i32 i32 i32|0nvvm.idp4a.s.s 3u 2u.s 3u
= 21-22 nounwind
i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x1
i32 p6 i1!|0nvvm.tcgen05.ld.16x64b.x1 332x32b.x1
void p6 i64! i32 i1!|0nvvm.tcgen05.st.16x32bx2.x1
void p6 i32 i1!|0nvvm.tcgen05.st.16x64b.x1 332x32b.x1
= 21-22 readonly nounwind willreturn
pointer pointer|0nvvm.internal.addrspace.wrap
= 21-23 nounwind
void p0 i32!128:129|0nvvm.fence.proxy.tensormap_generic.acquire.cluster 5cta 5gpu 5sys
void i32 i32|0nvvm.barrier.cta.arrive.aligned.count 4count 3sync.aligned.count 4count
void i32|0nvvm.barrier.cta.sync.aligned.all 4all
f32 f32 i32|0nvvm.redux.sync.fmax 4NaN 4abs 5NaN 3fmin 4NaN 4abs 5NaN
void p0 i32|0nvvm.tcgen05.alloc.cg1 3cg2
void p3 i32|0nvvm.tcgen05.alloc.shared.cg1 4cg2
void p0|0nvvm.tcgen05.commit.cg1 3cg2
void p0 i16|0nvvm.tcgen05.commit.mc.cg1 4cg2
void p3 i16|0nvvm.tcgen05.commit.mc.shared.cg1 5cg2
void p3|0nvvm.tcgen05.commit.shared.cg1 4cg2
void p6 i64|0nvvm.tcgen05.cp.128x128b.b4x16_p64.cg1 5cg2 4b6x16_p32.cg1 5cg2 4cg1 4cg2 3128x256b.b4x16_p64.cg1 5cg2 4b6x16_p32.cg1 5cg2 4cg1 4cg2 332x128b_warpx4.b4x16_p64.cg1 5cg2 4b6x16_p32.cg1 5cg2 4cg1 4cg2 34x256b.b4x16_p64.cg1 5cg2 4b6x16_p32.cg1 5cg2 4cg1 4cg2 364x128b_warpx2_01_23.b4x16_p64.cg1 5cg2 4b6x16_p32.cg1 5cg2 4cg1 4cg2 364x128b_warpx2_02_13.b4x16_p64.cg1 5cg2 4b6x16_p32.cg1 5cg2 4cg1 4cg2
void p6 i32|0nvvm.tcgen05.dealloc.cg1 3cg2
void|0nvvm.tcgen05.fence.after.thread.sync 3before.thread.sync 2relinq.alloc.permit.cg1 5cg2 2wait.ld 3st
v2i32 p6 i1!|0nvvm.tcgen05.ld.16x128b.x1 316x64b.x2 332x32b.x2
v32i32 p6 i1!|0nvvm.tcgen05.ld.16x128b.x16 316x256b.x8 316x64b.x32 332x32b.x32
v4i32 p6 i1!|0nvvm.tcgen05.ld.16x128b.x2 316x256b.x1 316x64b.x4 332x32b.x4
v64i32 p6 i1!|0nvvm.tcgen05.ld.16x128b.x32 316x256b.x16 316x64b.x64 332x32b.x64
v8i32 p6 i1!|0nvvm.tcgen05.ld.16x128b.x4 316x256b.x2 316x64b.x8 332x32b.x8
v128i32 p6 i1!|0nvvm.tcgen05.ld.16x128b.x64 316x256b.x32 316x64b.x128 332x32b.x128
v16i32 p6 i1!|0nvvm.tcgen05.ld.16x128b.x8 316x256b.x4 316x64b.x16 332x32b.x16
v128i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x128
v16i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x16
v2i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x2
v32i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x32
v4i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x4
v64i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x64
v8i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x8
void p6|0nvvm.tcgen05.shift.down.cg1 4cg2
void p6 v2i32 i1!|0nvvm.tcgen05.st.16x128b.x1 316x64b.x2 332x32b.x2
void p6 v32i32 i1!|0nvvm.tcgen05.st.16x128b.x16 316x256b.x8 316x64b.x32 332x32b.x32
void p6 v4i32 i1!|0nvvm.tcgen05.st.16x128b.x2 316x256b.x1 316x64b.x4 332x32b.x4
void p6 v64i32 i1!|0nvvm.tcgen05.st.16x128b.x32 316x256b.x16 316x64b.x64 332x32b.x64
void p6 v8i32 i1!|0nvvm.tcgen05.st.16x128b.x4 316x256b.x2 316x64b.x8 332x32b.x8
void p6 v128i32 i1!|0nvvm.tcgen05.st.16x128b.x64 316x256b.x32 316x64b.x128 332x32b.x128
void p6 v16i32 i1!|0nvvm.tcgen05.st.16x128b.x8 316x256b.x4 316x64b.x16 332x32b.x16
void p6 i64! v128i32 i1!|0nvvm.tcgen05.st.16x32bx2.x128
void p6 i64! v16i32 i1!|0nvvm.tcgen05.st.16x32bx2.x16
void p6 i64! v2i32 i1!|0nvvm.tcgen05.st.16x32bx2.x2
void p6 i64! v32i32 i1!|0nvvm.tcgen05.st.16x32bx2.x32
void p6 i64! v4i32 i1!|0nvvm.tcgen05.st.16x32bx2.x4
void p6 i64! v64i32 i1!|0nvvm.tcgen05.st.16x32bx2.x64
void p6 i64! v8i32 i1!|0nvvm.tcgen05.st.16x32bx2.x8
= 21-23 nounwind willreturn
void i32!24:257|0nvvm.setmaxnreg.dec.sync.aligned.u32 2inc.sync.aligned.u32
void p7 p3 p1 i32 i16 i64 i1! i1!|0nvvm.cp.async.bulk.global.to.shared.cluster
void p7 p3 p3 i32|0nvvm.cp.async.bulk.shared.cta.to.cluster
void p7 p3 p0 i32 i32 i32 i16 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.im2col.3d
void p7 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.im2col.4d
void p7 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.im2col.5d
void p7 p3 p0 i32 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.tile.1d
void p7 p3 p0 i32 i32 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.tile.2d
void p7 p3 p0 i32 i32 i32 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.tile.3d
void p7 p3 p0 i32 i32 i32 i32 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.tile.4d
void p7 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.tile.5d
void p0 i64!|0nvvm.applypriority.L2.evict.normal 1discard.L2
void p1 i64!|0nvvm.applypriority.global.L2.evict.normal 1discard.global.L2
void p3 p3|0nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared 4shared
void p1 p3 i32 i64 i1! i16|0nvvm.cp.async.bulk.shared.cta.to.global.bytemask
void i16!|0nvvm.pm.event.mask
void p0|0nvvm.prefetch.L1 2L2 1prefetchu.L1
void p1|0nvvm.prefetch.global.L1 3L2 4evict.last 5normal
void p5|0nvvm.prefetch.local.L1 3L2
void p0 i64 i64!|0nvvm.st.bulk
void p3 i64 i64!|0nvvm.st.bulk.shared.cta
= 21-23 readonly nounwind
i32,i32 pointer|0nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8 7b8x16.b4x16_p64 8b6x16_p32 4m8n16.x2.b8x16.b4x16_p64 7b6x16_p32
i32,i32,i32,i32 pointer|0nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8 7b8x16.b4x16_p64 8b6x16_p32 4m8n16.x4.b8x16.b4x16_p64 7b6x16_p32
i32 pointer|0nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 7b6x16_p32
= 21-23 readonly nounwind willreturn
p7 p3 i32|0nvvm.mapa.shared.cluster
i16 v2bf16|0nvvm.bf16x2.to.ue8m0x2.rp 5satfinite 4rz 5satfinite
i32 i32 i32|0nvvm.bmsk.clamp 2wrap 1prmt.ecl 2ecr 2rc16 2rc8 1sext.clamp 2wrap 1zext.clamp 2wrap
i32 i128|0nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x 4y 4z
i1 i128|0nvvm.clusterlaunchcontrol.query_cancel.is_canceled
v2f16 i16|0nvvm.e2m1x2.to.f16x2.rn 5relu 1e2m3x2.to.f16x2.rn 5relu 1e3m2x2.to.f16x2.rn 5relu
float same:0|0nvvm.fabs 2ftz
i16 f32 f32|0nvvm.ff.to.e2m1x2.rn.relu.satfinite 5satfinite 3e2m3x2.rn.relu.satfinite 5satfinite 3e3m2x2.rn.relu.satfinite 5satfinite 3ue8m0x2.rp 5satfinite 4rz 5satfinite
i32 i32 i32 i32|0nvvm.prmt.b4e 2f4e
v2bf16 i16|0nvvm.ue8m0x2.to.bf16x2
= 22-22 nounwind willreturn
void pointer i32! i32|0nvvm.tensormap.replace.box.dim 3element.stride 3global.dim
void pointer i32! i64|0nvvm.tensormap.replace.global.stride
= 22-23 nounwind
i1 i32 i1|0nvvm.barrier.cta.red.and.aligned.all 5all 4or.aligned.all 5all
i1 i32 i32 i1|0nvvm.barrier.cta.red.and.aligned.count 5count 4or.aligned.count 5count
i32 i32 i1|0nvvm.barrier.cta.red.popc.aligned.all 5all
i32 i32 i32 i1|0nvvm.barrier.cta.red.popc.aligned.count 5count
void|0nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster 2mbarrier_init.release.cluster 2proxy.alias 3async 4global 4shared_cluster 4shared_cta 3async_generic.acquire.sync_restrict.space.cluster.scope.cluster 4release.sync_restrict.space.cta.scope.cluster 2release.sync_restrict.space.cta.scope.cluster
void p7 i32|0nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster 8cta.space.cluster 6scope.cluster.space.cluster 7cta.space.cluster 4relaxed.scope.cluster.space.cluster 6cta.space.cluster 4scope.cluster.space.cluster 5cta.space.cluster 3expect.tx.relaxed.scope.cluster.space.cluster 7cta.space.cluster 5scope.cluster.space.cluster 6cta.space.cluster 3relaxed.scope.cluster.space.cluster 5cta.space.cluster 3scope.cluster.space.cluster 4cta.space.cluster 2complete.tx.scope.cluster.space.cluster 5cta.space.cluster 2expect.tx.scope.cluster.space.cluster 5cta.space.cluster
i64 p3 i32|0nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta 8cta.space.cta 6scope.cluster.space.cta 7cta.space.cta 4relaxed.scope.cluster.space.cta 6cta.space.cta 4scope.cluster.space.cta 5cta.space.cta 3expect.tx.relaxed.scope.cluster.space.cta 7cta.space.cta 5scope.cluster.space.cta 6cta.space.cta 3relaxed.scope.cluster.space.cta 5cta.space.cta 3scope.cluster.space.cta 4cta.space.cta
void p3 i32|0nvvm.mbarrier.complete.tx.scope.cluster.space.cta 5cta.space.cta 2expect.tx.scope.cluster.space.cta 5cta.space.cta
i1 p3 i32|0nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta 6cta.space.cta 2try.wait.parity.scope.cluster.space.cta 6cta.space.cta
i1 p3 i64|0nvvm.mbarrier.test.wait.scope.cluster.space.cta 5cta.space.cta 2try.wait.scope.cluster.space.cta 5cta.space.cta
i1 p3 i32 i32|0nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta 7cta.space.cta
i1 p3 i64 i32|0nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta 6cta.space.cta
void pointer i32|0nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8 4m8n8.x1.b16 6trans.b16
void pointer i32 i32|0nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8 4m8n8.x2.b16 6trans.b16
void pointer i32 i32 i32 i32|0nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8 4m8n8.x4.b16 6trans.b16
= 22-23 nounwind willreturn
void p3 p3 p1 i32 i64 i1!|0nvvm.cp.async.bulk.global.to.shared.cta
void p3 p3 p0 i32 i32 i32 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d
void p3 p3 p0 i32 i32 i32 i32 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.im2col.4d 8w.128.4d 94d
void p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d
void p3 p3 p0 i32 i32 i32 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d 93d
void p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d 95d
void p3 p3 p0 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d
void p3 p3 p0 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d
void p3 p3 p0 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.tile.3d
void p3 p3 p0 i32 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.tile.4d
void p3 p3 p0 i32 i32 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d 8gather4.2d
void p7 p3 p0 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.3d 83d
void p7 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d 84d
void p7 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.5d 85d
void p7 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1! i1! i32!0:3|0nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d
void p0 i32 i32 i32 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d 83d
void p0 i32 i32 i32 i32 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d 84d
void p0 i32 i32 i32 i32 i32 i16 i16 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d 85d
void p0 i32 i32 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d
void p3 p0 i32 i32 i32 i32 i32 i64 i1!|0nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d
void pointer|0nvvm.prefetch.tensormap
i32|0nvvm.read.ptx.sreg.globaltimer.lo
void p6 i64 i64 i32 i1 i32!0:4 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.shared
void p6 i64 i64 i32 i1 v4i32 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.shared.disable_output_lane.cg1
void p6 i64 i64 i32 i1 v8i32 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.shared.disable_output_lane.cg2
void p6 i64 i64 i32 i1 p6 p6 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.shared.mxf4.block_scale 6block32 4mxf4nvf4.block_scale.block16 6block32 4mxf8f6f4.block_scale 6block32
void p6 i64 i64 i32 i1 i64!0:16 i32!0:2 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.shared.scale_d
void p6 i64 i64 i32 i1 i64!0:16 v4i32 i32!0:2 i32!0:4|0nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1
void p6 i64 i64 i32 i1 i64!0:16 v8i32 i32!0:2 i32!0:4|0nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2
void p6 i64 i64 i32 i1 p6 i32!0:4 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.sp.shared
void p6 i64 i64 i32 i1 p6 v4i32 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1
void p6 i64 i64 i32 i1 p6 v8i32 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2
void p6 i64 i64 i32 i1 p6 p6 p6 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.sp.shared.mxf4.block_scale 7block32 5mxf4nvf4.block_scale.block16 7block32 5mxf8f6f4.block_scale 7block32
void p6 i64 i64 i32 i1 p6 i64!0:16 i32!0:2 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.sp.shared.scale_d
void p6 i64 i64 i32 i1 p6 i64!0:16 v4i32 i32!0:2 i32!0:4|0nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1
void p6 i64 i64 i32 i1 p6 i64!0:16 v8i32 i32!0:2 i32!0:4|0nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2
void p6 p6 i64 i32 i1 p6 i32!0:4 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.sp.tensor
void p6 p6 i64 i32 i1 p6 i32!0:4 i32!1:3 i32!0:2|0nvvm.tcgen05.mma.sp.tensor.ashift
void p6 p6 i64 i32 i1 p6 v4i32 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1
void p6 p6 i64 i32 i1 p6 v4i32 i32!0:4 i32!0:2|0nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift
void p6 p6 i64 i32 i1 p6 v8i32 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2
void p6 p6 i64 i32 i1 p6 v8i32 i32!0:4 i32!0:2|0nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift
void p6 p6 i64 i32 i1 p6 p6 p6 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale 7block32 5mxf4nvf4.block_scale.block16 7block32 5mxf8f6f4.block_scale 7block32
void p6 p6 i64 i32 i1 p6 i64!0:16 i32!0:2 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.sp.tensor.scale_d
void p6 p6 i64 i32 i1 p6 i64!0:16 i32!0:2 i32!1:3 i32!0:2|0nvvm.tcgen05.mma.sp.tensor.scale_d.ashift
void p6 p6 i64 i32 i1 p6 i64!0:16 v4i32 i32!0:2 i32!0:4|0nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1
void p6 p6 i64 i32 i1 p6 i64!0:16 v4i32 i32!0:2 i32!0:2|0nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift
void p6 p6 i64 i32 i1 p6 i64!0:16 v8i32 i32!0:2 i32!0:4|0nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2
void p6 p6 i64 i32 i1 p6 i64!0:16 v8i32 i32!0:2 i32!0:2|0nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift
void p6 p6 i64 i32 i1 i32!0:4 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.tensor
void p6 p6 i64 i32 i1 i32!0:4 i32!1:3 i32!0:2|0nvvm.tcgen05.mma.tensor.ashift
void p6 p6 i64 i32 i1 v4i32 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.tensor.disable_output_lane.cg1
void p6 p6 i64 i32 i1 v4i32 i32!0:4 i32!0:2|0nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift
void p6 p6 i64 i32 i1 v8i32 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.tensor.disable_output_lane.cg2
void p6 p6 i64 i32 i1 v8i32 i32!0:4 i32!0:2|0nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift
void p6 p6 i64 i32 i1 p6 p6 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.tensor.mxf4.block_scale 6block32 4mxf4nvf4.block_scale.block16 6block32 4mxf8f6f4.block_scale 6block32
void p6 p6 i64 i32 i1 i64!0:16 i32!0:2 i32!1:3 i32!0:4|0nvvm.tcgen05.mma.tensor.scale_d
void p6 p6 i64 i32 i1 i64!0:16 i32!0:2 i32!1:3 i32!0:2|0nvvm.tcgen05.mma.tensor.scale_d.ashift
void p6 p6 i64 i32 i1 i64!0:16 v4i32 i32!0:2 i32!0:4|0nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1
void p6 p6 i64 i32 i1 i64!0:16 v4i32 i32!0:2 i32!0:2|0nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift
void p6 p6 i64 i32 i1 i64!0:16 v8i32 i32!0:2 i32!0:4|0nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2
void p6 p6 i64 i32 i1 i64!0:16 v8i32 i32!0:2 i32!0:2|0nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift
void p6 i64 i64 i32 i1 i32!0:4 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.ws.shared
void p6 i64 i64 i32 i1 i64 i32!0:4 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.ws.shared.zero_col_mask
void p6 i64 i64 i32 i1 p6 i32!0:4 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.ws.sp.shared
void p6 i64 i64 i32 i1 p6 i64 i32!0:4 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask
void p6 p6 i64 i32 i1 p6 i32!0:4 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.ws.sp.tensor
void p6 p6 i64 i32 i1 p6 i64 i32!0:4 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask
void p6 p6 i64 i32 i1 i32!0:4 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.ws.tensor
void p6 p6 i64 i32 i1 i64 i32!0:4 i32!0:4 i32!0:4|0nvvm.tcgen05.mma.ws.tensor.zero_col_mask
void pointer i32!0:16|0nvvm.tensormap.replace.elemtype
void pointer i32!0:2|0nvvm.tensormap.replace.fill.mode
void pointer i64|0nvvm.tensormap.replace.global.address
void pointer i32!0:3|0nvvm.tensormap.replace.interleave.layout
void pointer i32|0nvvm.tensormap.replace.rank
void pointer i32!0:4|0nvvm.tensormap.replace.swizzle.atomicity
void pointer i32!0:5|0nvvm.tensormap.replace.swizzle.mode
= 22-23 readonly nounwind
i1 p3 i32|0nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta 7cta.space.cta 2try.wait.parity.relaxed.scope.cluster.space.cta 7cta.space.cta
i1 p3 i64|0nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta 6cta.space.cta 2try.wait.relaxed.scope.cluster.space.cta 6cta.space.cta
i1 p3 i32 i32|0nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta 8cta.space.cta
i1 p3 i64 i32|0nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta 7cta.space.cta
f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i16 i16 i32 i16 i16|0nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 9e2m1.e2m3.f32.ue8m0 9e2m1.e3m2.f32.ue8m0 9e2m1.e4m3.f32.ue8m0 9e2m1.e5m2.f32.ue8m0 9e2m3.e2m1.f32.ue8m0 9e2m3.e2m3.f32.ue8m0 9e2m3.e3m2.f32.ue8m0 9e2m3.e4m3.f32.ue8m0 9e2m3.e5m2.f32.ue8m0 9e3m2.e2m1.f32.ue8m0 9e3m2.e2m3.f32.ue8m0 9e3m2.e3m2.f32.ue8m0 9e3m2.e4m3.f32.ue8m0 9e3m2.e5m2.f32.ue8m0 9e4m3.e2m1.f32.ue8m0 9e4m3.e2m3.f32.ue8m0 9e4m3.e3m2.f32.ue8m0 9e4m3.e4m3.f32.ue8m0 9e4m3.e5m2.f32.ue8m0 9e5m2.e2m1.f32.ue8m0 9e5m2.e2m3.f32.ue8m0 9e5m2.e3m2.f32.ue8m0 9e5m2.e4m3.f32.ue8m0 9e5m2.e5m2.f32.ue8m0 8scale.1x.f32.e2m1.e2m1.f32.ue8m0 91x.f32.e2m1.e2m3.f32.ue8m0 91x.f32.e2m1.e3m2.f32.ue8m0 91x.f32.e2m1.e4m3.f32.ue8m0 91x.f32.e2m1.e5m2.f32.ue8m0 91x.f32.e2m3.e2m1.f32.ue8m0 91x.f32.e2m3.e2m3.f32.ue8m0 91x.f32.e2m3.e3m2.f32.ue8m0 91x.f32.e2m3.e4m3.f32.ue8m0 91x.f32.e2m3.e5m2.f32.ue8m0 91x.f32.e3m2.e2m1.f32.ue8m0 91x.f32.e3m2.e2m3.f32.ue8m0 91x.f32.e3m2.e3m2.f32.ue8m0 91x.f32.e3m2.e4m3.f32.ue8m0 91x.f32.e3m2.e5m2.f32.ue8m0 91x.f32.e4m3.e2m1.f32.ue8m0 91x.f32.e4m3.e2m3.f32.ue8m0 91x.f32.e4m3.e3m2.f32.ue8m0 91x.f32.e4m3.e4m3.f32.ue8m0 91x.f32.e4m3.e5m2.f32.ue8m0 91x.f32.e5m2.e2m1.f32.ue8m0 91x.f32.e5m2.e2m3.f32.ue8m0 91x.f32.e5m2.e3m2.f32.ue8m0 91x.f32.e5m2.e4m3.f32.ue8m0 91x.f32.e5m2.e5m2.f32.ue8m0 4m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 8scale.2x.f32.e2m1.e2m1.f32.ue8m0 7mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 94x.f32.e2m1.e2m1.f32.ue4m3
v2f16,v2f16 i32 i32 i32 v2f16 v2f16|0nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 7e5m2.f16 6e5m2.e4m3.f16 7e5m2.f16
f32,f32,f32,f32 i32 i32 i32 f32 f32 f32 f32|0nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 7e5m2.f32 6e5m2.e4m3.f32 7e5m2.f32
f64,f64,f64,f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64|0nvvm.mma.m16n8k16.row.col.f64
v2f16,v2f16 i32 i32 i32 i32 i32 i32 v2f16 v2f16|0nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 7e5m2.f16 6e5m2.e4m3.f16 7e5m2.f16 5kind.f8f6f4.f16.e2m1.e2m1.f16 9e2m3.f16 9e3m2.f16 9e4m3.f16 9e5m2.f16 8e2m3.e2m1.f16 9e2m3.f16 9e3m2.f16 9e4m3.f16 9e5m2.f16 8e3m2.e2m1.f16 9e2m3.f16 9e3m2.f16 9e4m3.f16 9e5m2.f16 8e4m3.e2m1.f16 9e2m3.f16 9e3m2.f16 9e4m3.f16 9e5m2.f16 8e5m2.e2m1.f16 9e2m3.f16 9e3m2.f16 9e4m3.f16 9e5m2.f16
f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32|0nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 7e5m2.f32 6e5m2.e4m3.f32 7e5m2.f32 5kind.f8f6f4.f32.e2m1.e2m1.f32 9e2m3.f32 9e3m2.f32 9e4m3.f32 9e5m2.f32 8e2m3.e2m1.f32 9e2m3.f32 9e3m2.f32 9e4m3.f32 9e5m2.f32 8e3m2.e2m1.f32 9e2m3.f32 9e3m2.f32 9e4m3.f32 9e5m2.f32 8e4m3.e2m1.f32 9e2m3.f32 9e3m2.f32 9e4m3.f32 9e5m2.f32 8e5m2.e2m1.f32 9e2m3.f32 9e3m2.f32 9e4m3.f32 9e5m2.f32
f64,f64,f64,f64 f64 f64 f64 f64 f64 f64 f64|0nvvm.mma.m16n8k4.row.col.f64
f64,f64,f64,f64 f64 f64 f64 f64 f64 f64 f64 f64 f64 f64|0nvvm.mma.m16n8k8.row.col.f64
i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32!0:1|0nvvm.mma.sp.m16n8k128.row.col.s4 7u4 6satfinite.s4 8u4 7u4 8s4 6u4 7s4 3m16n8k64.row.col.s8 7u8 6satfinite.s8 8u8 7u8 8s8 6u8 7s8 3ordered.metadata.m16n8k128.row.col.s4 9u4 8satfinite.s4 9s4.u4 9u4 9u4.s4 8u4 9s4 5m16n8k64.row.col.s8 9u8 8satfinite.s8 9s8.u8 9u8 9u8.s8 8u8 9s8
f32,f32,f32,f32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:4|0nvvm.mma.sp.m16n8k16.row.col.bf16 3m16n8k8.row.col.tf32 3ordered.metadata.m16n8k16.row.col.bf16 5m16n8k8.row.col.tf32
v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 i32 i32!0:4|0nvvm.mma.sp.m16n8k16.row.col.f16.f16 3ordered.metadata.m16n8k16.row.col.f16.f16
f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 i32 i32!0:4|0nvvm.mma.sp.m16n8k16.row.col.f32.f32 3ordered.metadata.m16n8k16.row.col.f32.f32
f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:2|0nvvm.mma.sp.m16n8k16.row.col.tf32 3m16n8k32.row.col.bf16 3ordered.metadata.m16n8k16.row.col.tf32 5m16n8k32.row.col.bf16
v2f16,v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 i32 i32!0:2|0nvvm.mma.sp.m16n8k32.row.col.f16.f16 3ordered.metadata.m16n8k32.row.col.f16.f16
f32,f32,f32,f32 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 v2f16 f32 f32 f32 f32 i32 i32!0:2|0nvvm.mma.sp.m16n8k32.row.col.f32.f32 3ordered.metadata.m16n8k32.row.col.f32.f32
i32,i32,i32,i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32!0:2|0nvvm.mma.sp.m16n8k32.row.col.s8 7u8 6satfinite.s8 8u8 7u8 8s8 6u8 7s8 3m16n8k64.row.col.s4 7u4 6satfinite.s4 8u4 7u4 8s4 6u4 7s4 3ordered.metadata.m16n8k32.row.col.s8 9u8 8satfinite.s8 9s8.u8 9u8 9u8.s8 8u8 9s8 5m16n8k64.row.col.s4 9u4 8satfinite.s4 9s4.u4 9u4 9u4.s4 8u4 9s4
f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:1|0nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 8e5m2.f32 7e5m2.e4m3.f32 8e5m2.f32 3ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32 9e4m3.e5m2.f32 9e5m2.e4m3.f32 9e5m2.e5m2.f32 8kind.f8f6f4.f32.e2m1.e2m1.f32 9f8f6f4.f32.e2m1.e2m3.f32 9f8f6f4.f32.e2m1.e3m2.f32 9f8f6f4.f32.e2m1.e4m3.f32 9f8f6f4.f32.e2m1.e5m2.f32 9f8f6f4.f32.e2m3.e2m1.f32 9f8f6f4.f32.e2m3.e2m3.f32 9f8f6f4.f32.e2m3.e3m2.f32 9f8f6f4.f32.e2m3.e4m3.f32 9f8f6f4.f32.e2m3.e5m2.f32 9f8f6f4.f32.e3m2.e2m1.f32 9f8f6f4.f32.e3m2.e2m3.f32 9f8f6f4.f32.e3m2.e3m2.f32 9f8f6f4.f32.e3m2.e4m3.f32 9f8f6f4.f32.e3m2.e5m2.f32 9f8f6f4.f32.e4m3.e2m1.f32 9f8f6f4.f32.e4m3.e2m3.f32 9f8f6f4.f32.e4m3.e3m2.f32 9f8f6f4.f32.e4m3.e4m3.f32 9f8f6f4.f32.e4m3.e5m2.f32 9f8f6f4.f32.e5m2.e2m1.f32 9f8f6f4.f32.e5m2.e2m3.f32 9f8f6f4.f32.e5m2.e3m2.f32 9f8f6f4.f32.e5m2.e4m3.f32 9f8f6f4.f32.e5m2.e5m2.f32
f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:1 i32 i16 i16 i32 i16 i16|0nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 9col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 9col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 9col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 7m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 9col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 9col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 9col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 9col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 9col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 9col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 9col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 9col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 9col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 9col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 9col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 9col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 9col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 9col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 9col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 9col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 9col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 9col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 9col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 9col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 9col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 9col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 9col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 9col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 9col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0
v2f16,v2f16 i32 i32 i32 i32 i32 i32 i32 i32 v2f16 v2f16 i32 i32!0:1|0nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 9f8f6f4.f16.e2m1.e2m3.f16 9f8f6f4.f16.e2m1.e3m2.f16 9f8f6f4.f16.e2m1.e4m3.f16 9f8f6f4.f16.e2m1.e5m2.f16 9f8f6f4.f16.e2m3.e2m1.f16 9f8f6f4.f16.e2m3.e2m3.f16 9f8f6f4.f16.e2m3.e3m2.f16 9f8f6f4.f16.e2m3.e4m3.f16 9f8f6f4.f16.e2m3.e5m2.f16 9f8f6f4.f16.e3m2.e2m1.f16 9f8f6f4.f16.e3m2.e2m3.f16 9f8f6f4.f16.e3m2.e3m2.f16 9f8f6f4.f16.e3m2.e4m3.f16 9f8f6f4.f16.e3m2.e5m2.f16 9f8f6f4.f16.e4m3.e2m1.f16 9f8f6f4.f16.e4m3.e2m3.f16 9f8f6f4.f16.e4m3.e3m2.f16 9f8f6f4.f16.e4m3.e4m3.f16 9f8f6f4.f16.e4m3.e5m2.f16 9f8f6f4.f16.e5m2.e2m1.f16 9f8f6f4.f16.e5m2.e2m3.f16 9f8f6f4.f16.e5m2.e3m2.f16 9f8f6f4.f16.e5m2.e4m3.f16 9f8f6f4.f16.e5m2.e5m2.f16
= 22-23 readonly nounwind willreturn
f32 f32 f32|0nvvm.add.rm.ftz.sat.f 3sat.f 2rn.ftz.sat.f 3sat.f 2rp.ftz.sat.f 3sat.f 2rz.ftz.sat.f 3sat.f
float same:0|0nvvm.ex2.approx 3ftz
bf16 f32|0nvvm.f2bf16.rn.relu.satfinite 3satfinite 2rz.relu.satfinite 3satfinite
f16 f32|0nvvm.f2f16.rn 3relu 4satfinite 3satfinite 2rz 3relu 4satfinite 3satfinite
i16 v4f32 i32|0nvvm.f32x4.to.e2m1x4.rs.relu.satfinite 5satfinite
v4i8 v4f32 i32|0nvvm.f32x4.to.e2m3x4.rs.relu.satfinite 5satfinite 3e3m2x4.rs.relu.satfinite 5satfinite 3e4m3x4.rs.relu.satfinite 5satfinite 3e5m2x4.rs.relu.satfinite 5satfinite
v2bf16 f32 f32|0nvvm.ff2bf16x2.rn.relu.satfinite 3satfinite 2rz.relu.satfinite 3satfinite
v2bf16 f32 f32 i32|0nvvm.ff2bf16x2.rs 3relu 4satfinite 3satfinite
v2f16 f32 f32|0nvvm.ff2f16x2.rn.relu.satfinite 3satfinite 2rz.relu.satfinite 3satfinite
v2f16 f32 f32 i32|0nvvm.ff2f16x2.rs 3relu 4satfinite 3satfinite
f32 f32 f32 f32|0nvvm.fma.rm.ftz.sat.f 3sat.f 2rn.ftz.sat.f 3sat.f 2rp.ftz.sat.f 3sat.f 2rz.ftz.sat.f 3sat.f
i32|0nvvm.read.ptx.sreg.aggr_smem_size 4dynamic_smem_size 4total_smem_size
= 23-23
v1i32 p6 i64! i1!|0nvvm.tcgen05.ld.16x32bx2.x1
v1i32 p6 i1!|0nvvm.tcgen05.ld.16x64b.x1 332x32b.x1
void p6 i64! v1i32 i1!|0nvvm.tcgen05.st.16x32bx2.x1
void p6 v1i32 i1!|0nvvm.tcgen05.st.16x64b.x1 332x32b.x1
void pointer i32!0:5 i32|0nvvm.tensormap.replace.box.dim 3element.stride 3global.dim
void pointer i32!0:5 i64|0nvvm.tensormap.replace.global.stride
f16 f16 f16|0nvvm.add.rn.ftz.sat.f16 3sat.f16 1mul.rn.ftz.sat.f16 3sat.f16
v2f16 v2f16 v2f16|0nvvm.add.rn.ftz.sat.v2f16 3sat.v2f16 1mul.rn.ftz.sat.v2f16 3sat.v2f16
i16 v2bf16|0nvvm.bf16x2.to.e2m1x2.rn.relu.satfinite 5satfinite 3e2m3x2.rn.relu.satfinite 5satfinite 3e3m2x2.rn.relu.satfinite 5satfinite 3e4m3x2.rn.relu.satfinite 5satfinite 3e5m2x2.rn.relu.satfinite 5satfinite
i16 v2bf16 i16|0nvvm.bf16x2.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 5satfinite.scale.n2.ue8m0
v2bf16 i16 i16|0nvvm.e2m1x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 6scale.n2.ue8m0 5satfinite.scale.n2.ue8m0 5scale.n2.ue8m0 1e2m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 6scale.n2.ue8m0 5satfinite.scale.n2.ue8m0 5scale.n2.ue8m0 1e3m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 6scale.n2.ue8m0 5satfinite.scale.n2.ue8m0 5scale.n2.ue8m0 1e4m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 6scale.n2.ue8m0 5satfinite.scale.n2.ue8m0 5scale.n2.ue8m0 1e5m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 6scale.n2.ue8m0 5satfinite.scale.n2.ue8m0 5scale.n2.ue8m0 1s2f6x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 6scale.n2.ue8m0 5satfinite.scale.n2.ue8m0 5scale.n2.ue8m0
i16 v2f16|0nvvm.f16x2.to.e2m1x2.rn.relu.satfinite 5satfinite 3e2m3x2.rn.relu.satfinite 5satfinite 3e3m2x2.rn.relu.satfinite 5satfinite
i16 f32 f32 i16|0nvvm.ff.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 5satfinite.scale.n2.ue8m0
float same:0 same:0 same:0|0nvvm.fma.rn.oob 4relu
f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i16 i16 i32 i16 i16|0nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0
f32,f32,f32,f32 i32 i32 i32 i32 i32 i32 i32 i32 f32 f32 f32 f32 i32 i32!0:1 i32 i16 i16 i32 i16 i16|0nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0
i32 i32|0nvvm.movmatrix.sync.aligned.m8n8.trans.b16
i32|0nvvm.read.ptx.sreg.pm4 4reserved_smem_offset_0 4reserved_smem_offset_1 4reserved_smem_offset_begin 4reserved_smem_offset_cap 4reserved_smem_offset_end
void p7 integer p7|0nvvm.st.async
void p1 integer i1!|0nvvm.st.async.gpu 3sys
void p1 integer|0nvvm.st.async.mmio.sys
v128f32,f32 p6 i64! i32! i1! i1!|0nvvm.tcgen05.ld.red.16x32bx2.x128.f32
v128i32,i32 p6 i64! i32!|0nvvm.tcgen05.ld.red.16x32bx2.x128.i32
v16f32,f32 p6 i64! i32! i1! i1!|0nvvm.tcgen05.ld.red.16x32bx2.x16.f32
v16i32,i32 p6 i64! i32!|0nvvm.tcgen05.ld.red.16x32bx2.x16.i32
v2f32,f32 p6 i64! i32! i1! i1!|0nvvm.tcgen05.ld.red.16x32bx2.x2.f32
v2i32,i32 p6 i64! i32!|0nvvm.tcgen05.ld.red.16x32bx2.x2.i32
v32f32,f32 p6 i64! i32! i1! i1!|0nvvm.tcgen05.ld.red.16x32bx2.x32.f32
v32i32,i32 p6 i64! i32!|0nvvm.tcgen05.ld.red.16x32bx2.x32.i32
v4f32,f32 p6 i64! i32! i1! i1!|0nvvm.tcgen05.ld.red.16x32bx2.x4.f32
v4i32,i32 p6 i64! i32!|0nvvm.tcgen05.ld.red.16x32bx2.x4.i32
v64f32,f32 p6 i64! i32! i1! i1!|0nvvm.tcgen05.ld.red.16x32bx2.x64.f32
v64i32,i32 p6 i64! i32!|0nvvm.tcgen05.ld.red.16x32bx2.x64.i32
v8f32,f32 p6 i64! i32! i1! i1!|0nvvm.tcgen05.ld.red.16x32bx2.x8.f32
v8i32,i32 p6 i64! i32!|0nvvm.tcgen05.ld.red.16x32bx2.x8.i32
v128f32,f32 p6 i32! i1! i1!|0nvvm.tcgen05.ld.red.32x32b.x128.f32
v128i32,i32 p6 i32!|0nvvm.tcgen05.ld.red.32x32b.x128.i32
v16f32,f32 p6 i32! i1! i1!|0nvvm.tcgen05.ld.red.32x32b.x16.f32
v16i32,i32 p6 i32!|0nvvm.tcgen05.ld.red.32x32b.x16.i32
v2f32,f32 p6 i32! i1! i1!|0nvvm.tcgen05.ld.red.32x32b.x2.f32
v2i32,i32 p6 i32!|0nvvm.tcgen05.ld.red.32x32b.x2.i32
v32f32,f32 p6 i32! i1! i1!|0nvvm.tcgen05.ld.red.32x32b.x32.f32
v32i32,i32 p6 i32!|0nvvm.tcgen05.ld.red.32x32b.x32.i32
v4f32,f32 p6 i32! i1! i1!|0nvvm.tcgen05.ld.red.32x32b.x4.f32
v4i32,i32 p6 i32!|0nvvm.tcgen05.ld.red.32x32b.x4.i32
v64f32,f32 p6 i32! i1! i1!|0nvvm.tcgen05.ld.red.32x32b.x64.f32
v64i32,i32 p6 i32!|0nvvm.tcgen05.ld.red.32x32b.x64.i32
v8f32,f32 p6 i32! i1! i1!|0nvvm.tcgen05.ld.red.32x32b.x8.f32
v8i32,i32 p6 i32!|0nvvm.tcgen05.ld.red.32x32b.x8.i32`,
  ppc: () => `= 14-14
void integer|0ppc.cfence
f64 f64 f64 f64|0ppc.fnmsub
f32 f32 f32 f32|0ppc.fnmsubs
= 14-15
void p0 i32 i32|0ppc.altivec.dst 2dstst 2dststt 2dstt
v16i8 p0|0ppc.altivec.lvebx 2lvsl 2lvsr
v8i16 p0|0ppc.altivec.lvehx
v4i32 p0|0ppc.altivec.lvewx 2lvx 2lvxl 1vsx.lxvw4x 3be
void v16i8 p0|0ppc.altivec.stvebx
void v8i16 p0|0ppc.altivec.stvehx
void v4i32 p0|0ppc.altivec.stvewx 2stvx 2stvxl 1vsx.stxvw4x 3be
i64,i64 p0|0ppc.atomic.load.i128
void i64 i64 p0|0ppc.atomic.store.i128
i64,i64 p0 i64 i64|0ppc.atomicrmw.add.i128 2and.i128 2nand.i128 2or.i128 2sub.i128 2xchg.i128 2xor.i128
i64,i64 p0 i64 i64 i64 i64|0ppc.cmpxchg.i128
void p0|0ppc.dcba 1dcbf 1dcbfl 1dcbflp 1dcbfps 1dcbi 1dcbst 1dcbstps 1dcbt 1dcbtst 1dcbtstt 1dcbtt 1dcbz 1dcbzl 1icbt
void p0 i32!|0ppc.dcbt.with.hint 1dcbtst.with.hint
i32 p0|0ppc.load2r 1load4r
i64 p0|0ppc.load8r
i32 p0 i32|0ppc.stbcx 1sthcx 1stwcx
i32 p0 i64|0ppc.stdcx
void p0 f64|0ppc.stfiw
void i32 p0|0ppc.store2r 1store4r
void i64 p0|0ppc.store8r
i32 f64 i32!|0ppc.test.data.class.d
i32 f32 i32!|0ppc.test.data.class.f
v2f64 p0|0ppc.vsx.lxvd2x 3be
v4i32 p0 i64|0ppc.vsx.lxvl 2lxvll
v256i1 p0|0ppc.vsx.lxvp
void v2f64 p0|0ppc.vsx.stxvd2x 3be
void v4i32 p0 i64|0ppc.vsx.stxvl 2stxvll
void v256i1 p0|0ppc.vsx.stxvp
= 14-23 nounwind
void i32|0ppc.altivec.dss 1mtmsr 1trap
void|0ppc.altivec.dssall 1eieio 1iospace.eieio 2lwsync 2sync 1isync 1lwsync 1sync
v8i16|0ppc.altivec.mfvscr
void v4i32|0ppc.altivec.mtvscr
i64|0ppc.get.texasr 2texasru 2tfhar 2tfiar 1ttest
void i64|0ppc.set.texasr 2texasru 2tfhar 2tfiar 1trapd
i32 i32|0ppc.tabort 1treclaim 1tsr
i32 i32 i32 i32|0ppc.tabortdc 1tabortdci 1tabortwc 1tabortwci
i32 i32!|0ppc.tbegin 1tend
i32|0ppc.tcheck 1tendall 1trechkpt 1tresume 1tsuspend
void i64 i64 i32!|0ppc.tdw
void i32 i32 i32!|0ppc.tw
= 14-23 nounwind willreturn
i64 i64 i64 i32!|0ppc.addex
v8i16 v8i16 v8i16 v8i16|0ppc.altivec.vmhaddshs 2vmhraddshs
v4i32 v8i16 v8i16 v4i32|0ppc.altivec.vmsumshs 2vmsumuhs
v4i32 v2i64 v2i64|0ppc.altivec.vpksdss 2vpksdus 2vpkudus
v16i8 v8i16 v8i16|0ppc.altivec.vpkshss 2vpkshus 2vpkuhus
v8i16 v4i32 v4i32|0ppc.altivec.vpkswss 2vpkswus 2vpkuwus
v4i32 v4i32 v4i32|0ppc.altivec.vsum2sws 2vsumsws
v4i32 v16i8 v4i32|0ppc.altivec.vsum4sbs 2vsum4ubs
v4i32 v8i16 v4i32|0ppc.altivec.vsum4shs
i64|0ppc.darn 1darnraw
i32|0ppc.darn32
integer i32!|0ppc.mfspr
void i32!|0ppc.mtfsb0 1mtfsb1
void i32! f64|0ppc.mtfsf
void i32! i32!|0ppc.mtfsfi
void i32! integer|0ppc.mtspr
f64|0ppc.readflm
f64 f64|0ppc.setflm
f64 i32|0ppc.setrnd
= 14-23 readonly nounwind willreturn
f128 f128 f128|0ppc.addf128.round.to.odd 1divf128.round.to.odd 1mulf128.round.to.odd 1subf128.round.to.odd
v2i64 v2i64 v2i64|0ppc.altivec.crypto.vcipher 3vcipherlast 3vncipher 3vncipherlast 3vpmsumd 2vcfuged 2vclzdm 2vcmpequd 2vcmpgtsd 2vcmpgtud 2vctzdm 2vdivesd 2vdiveud 2vmaxsd 2vmaxud 2vminsd 2vminud 2vmulhsd 2vmulhud 2vpdepd 2vpextd 2vrld 2vrldnm
v16i8 v16i8 v16i8 v16i8|0ppc.altivec.crypto.vpermxor 4be 1vsx.xxblendvb
v16i8 v16i8 v16i8|0ppc.altivec.crypto.vpmsumb 2vabsdub 2vaddsbs 2vaddubs 2vavgsb 2vavgub 2vcmpequb 2vcmpgtsb 2vcmpgtub 2vcmpneb 2vcmpnezb 2vmaxsb 2vmaxub 2vminsb 2vminub 2vrlb 2vslb 2vslv 2vsrab 2vsrb 2vsrv 2vsubsbs 2vsububs
v8i16 v8i16 v8i16|0ppc.altivec.crypto.vpmsumh 2vabsduh 2vaddshs 2vadduhs 2vavgsh 2vavguh 2vcmpequh 2vcmpgtsh 2vcmpgtuh 2vcmpneh 2vcmpnezh 2vmaxsh 2vmaxuh 2vminsh 2vminuh 2vrlh 2vslh 2vsrah 2vsrh 2vsubshs 2vsubuhs
v4i32 v4i32 v4i32|0ppc.altivec.crypto.vpmsumw 2vabsduw 2vaddcuw 2vaddsws 2vadduws 2vavgsw 2vavguw 2vcmpequw 2vcmpgtsw 2vcmpgtuw 2vcmpnew 2vcmpnezw 2vdivesw 2vdiveuw 2vmaxsw 2vmaxuw 2vminsw 2vminuw 2vmulhsw 2vmulhuw 2vrlw 2vrlwnm 2vsl 2vslo 2vslw 2vsr 2vsraw 2vsro 2vsrw 2vsubcuw 2vsubsws 2vsubuws 1vsx.xxleqv
v2i64 v2i64|0ppc.altivec.crypto.vsbox 2vexpanddm 2vprtybd
v2i64 v2i64 i32! i32!|0ppc.altivec.crypto.vshasigmad
v4i32 v4i32 i32! i32!|0ppc.altivec.crypto.vshasigmaw
v16i8 i64|0ppc.altivec.mtvsrbm
v2i64 i64|0ppc.altivec.mtvsrdm
v8i16 i64|0ppc.altivec.mtvsrhm
v1i128 i64|0ppc.altivec.mtvsrqm
v4i32 i64|0ppc.altivec.mtvsrwm
v1i128 v1i128 v1i128|0ppc.altivec.vaddcuq 2vcmpequq 2vcmpgtsq 2vcmpgtuq 2vdivesq 2vdiveuq 2vrlqnm 2vsubcuq
v1i128 v1i128 v1i128 v1i128|0ppc.altivec.vaddecuq 2vaddeuqm 2vrlqmi 2vsubecuq 2vsubeuqm
v2i64 v2i64 v16i8|0ppc.altivec.vbpermd
v2i64 v16i8 v16i8|0ppc.altivec.vbpermq
v4f32 v4i32 i32!|0ppc.altivec.vcfsx 2vcfux
v16i8 v16i8 i32|0ppc.altivec.vclrlb 2vclrrb 1vsx.xxgenpcvbm
i32 v16i8|0ppc.altivec.vclzlsbb 2vctzlsbb 2vextractbm
v4i32 v4f32 v4f32|0ppc.altivec.vcmpbfp 2vcmpeqfp 2vcmpgefp 2vcmpgtfp 1vsx.xvcmpeqsp 2xvcmpgesp 2xvcmpgtsp
i32 i32 v4f32 v4f32|0ppc.altivec.vcmpbfp.p 2vcmpeqfp.p 2vcmpgefp.p 2vcmpgtfp.p 1vsx.xvcmpeqsp.p 2xvcmpgesp.p 2xvcmpgtsp.p
i32 i32 v16i8 v16i8|0ppc.altivec.vcmpequb.p 2vcmpgtsb.p 2vcmpgtub.p 2vcmpneb.p 2vcmpnezb.p
i32 i32 v2i64 v2i64|0ppc.altivec.vcmpequd.p 2vcmpgtsd.p 2vcmpgtud.p
i32 i32 v8i16 v8i16|0ppc.altivec.vcmpequh.p 2vcmpgtsh.p 2vcmpgtuh.p 2vcmpneh.p 2vcmpnezh.p
i32 i32 v1i128 v1i128|0ppc.altivec.vcmpequq.p 2vcmpgtsq.p 2vcmpgtuq.p
i32 i32 v4i32 v4i32|0ppc.altivec.vcmpequw.p 2vcmpgtsw.p 2vcmpgtuw.p 2vcmpnew.p 2vcmpnezw.p
i64 v16i8 i32!|0ppc.altivec.vcntmbb
i64 v2i64 i32!|0ppc.altivec.vcntmbd
i64 v8i16 i32!|0ppc.altivec.vcntmbh
i64 v4i32 i32!|0ppc.altivec.vcntmbw
v4i32 v4f32 i32!|0ppc.altivec.vctsxs 2vctuxs 1vsx.xvtstdcsp
v16i8 v16i8|0ppc.altivec.vexpandbm 2vgbbd 2vstribl 2vstribr 1vsx.xvcvbf16spn 2xvcvspbf16
v8i16 v8i16|0ppc.altivec.vexpandhm 2vstrihl 2vstrihr
v1i128 v1i128|0ppc.altivec.vexpandqm 2vprtybq
v4i32 v4i32|0ppc.altivec.vexpandwm 2vprtybw
v4f32 v4f32|0ppc.altivec.vexptefp 2vlogefp 2vrefp 2vrfim 2vrfin 2vrfip 2vrfiz 2vrsqrtefp 1vsx.xvcvsphp 2xvresp 2xvrspip 2xvrsqrtesp
v2i64 v2i64 v2i64 i32|0ppc.altivec.vextddvlx 2vextddvrx
v2i64 v16i8 v16i8 i32|0ppc.altivec.vextdubvlx 2vextdubvrx
v2i64 v8i16 v8i16 i32|0ppc.altivec.vextduhvlx 2vextduhvrx
v2i64 v4i32 v4i32 i32|0ppc.altivec.vextduwvlx 2vextduwvrx
i32 v2i64|0ppc.altivec.vextractdm
i32 v8i16|0ppc.altivec.vextracthm
i32 v1i128|0ppc.altivec.vextractqm
i32 v4i32|0ppc.altivec.vextractwm
v2i64 v16i8|0ppc.altivec.vextsb2d
v4i32 v16i8|0ppc.altivec.vextsb2w
v1i128 v2i64|0ppc.altivec.vextsd2q
v2i64 v8i16|0ppc.altivec.vextsh2d
v4i32 v8i16|0ppc.altivec.vextsh2w 2vupkhpx 2vupkhsh 2vupklpx 2vupklsh
v2i64 v4i32|0ppc.altivec.vextsw2d 2vupkhsw 2vupklsw
i64 v1i128 i32!|0ppc.altivec.vgnb
v16i8 v16i8 i32 i32|0ppc.altivec.vinsblx 2vinsbrx
v16i8 v16i8 i32 v16i8|0ppc.altivec.vinsbvlx 2vinsbvrx
v2i64 v2i64 i64 i32!|0ppc.altivec.vinsd
v2i64 v2i64 i64 i64|0ppc.altivec.vinsdlx 2vinsdrx
v8i16 v8i16 i32 i32|0ppc.altivec.vinshlx 2vinshrx
v8i16 v8i16 i32 v8i16|0ppc.altivec.vinshvlx 2vinshvrx
v4i32 v4i32 i32 i32!|0ppc.altivec.vinsw
v4i32 v4i32 i32 i32|0ppc.altivec.vinswlx 2vinswrx
v4i32 v4i32 i32 v4i32|0ppc.altivec.vinswvlx 2vinswvrx
v4f32 v4f32 v4f32 v4f32|0ppc.altivec.vmaddfp 2vnmsubfp
v4f32 v4f32 v4f32|0ppc.altivec.vmaxfp 2vminfp 1vsx.xvdivsp 2xvmaxsp 2xvminsp
v8i16 v8i16 v8i16 v8i16|0ppc.altivec.vmladduhm 1vsx.xxblendvh
v1i128 v2i64 v2i64 v1i128|0ppc.altivec.vmsumcud 2vmsumudm
v4i32 v16i8 v16i8 v4i32|0ppc.altivec.vmsummbm 2vmsumubm
v4i32 v8i16 v8i16 v4i32|0ppc.altivec.vmsumshm 2vmsumuhm
v8i16 v16i8 v16i8|0ppc.altivec.vmulesb 2vmuleub 2vmulosb 2vmuloub
v1i128 v2i64 v2i64|0ppc.altivec.vmulesd 2vmuleud 2vmulosd 2vmuloud
v4i32 v8i16 v8i16|0ppc.altivec.vmulesh 2vmuleuh 2vmulosh 2vmulouh
v2i64 v4i32 v4i32|0ppc.altivec.vmulesw 2vmuleuw 2vmulosw 2vmulouw
v4i32 v4i32 v4i32 v16i8|0ppc.altivec.vperm
v8i16 v4i32 v4i32|0ppc.altivec.vpkpx
v2i64 v2i64 v2i64 v2i64|0ppc.altivec.vrldmi 1vsx.xxblendvd
v4i32 v4i32 v4i32 v4i32|0ppc.altivec.vrlwmi 2vsel 1vsx.xxblendvw
v16i8 v16i8 v16i8 i32!|0ppc.altivec.vsldbi 2vsrdbi 1bcdadd 1bcdsub
i32 i32 v16i8|0ppc.altivec.vstribl.p 2vstribr.p
i32 i32 v8i16|0ppc.altivec.vstrihl.p 2vstrihr.p
v8i16 v16i8|0ppc.altivec.vupkhsb 2vupklsb
i32 i32! v16i8 v16i8|0ppc.bcdadd.p 1bcdsub.p
i64 i64 i64|0ppc.bpermd 1cfuged 1cmpeqb 1cntlzdm 1cnttzdm 1divde 1divdeu 1mulhd 1mulhdu 1pdepd 1pextd 1setb
integer integer integer|0ppc.cmpb
i32 i32! i32 i32|0ppc.cmprb
i32 f64 f64|0ppc.compare.exp.eq 3gt 3lt 3uo
ppcf128 f128|0ppc.convert.f128.to.ppcf128
f128 ppcf128|0ppc.convert.ppcf128.to.f128
i32 i32 i32|0ppc.divwe 1divweu 1mulhw 1mulhwu
i32 f64|0ppc.extract.exp
i64 f64|0ppc.extract.sig
f64 f64|0ppc.fcfid 1fcfud 1fctid 1fctidz 1fctiw 1fctiwz 1fctudz 1fctuwz 1fre 1frsqrte
f128 f128 f128 f128|0ppc.fmaf128.round.to.odd
f64 f64 f64 f64|0ppc.fmsub 1fnmadd 1fsel
f32 f32 f32 f32|0ppc.fmsubs 1fnmadds 1fsels
f32 f32|0ppc.fres 1frsqrtes
f64 f64 i64|0ppc.insert.exp
i64 i64 i64 i64|0ppc.maddhd 1maddhdu 1maddld
i32|0ppc.mfmsr 1mftbu
v512i1 v16i8 v16i8 v16i8 v16i8|0ppc.mma.assemble.acc
v16i8,v16i8,v16i8,v16i8 v512i1|0ppc.mma.disassemble.acc
v512i1 v16i8 v16i8 i32 i32 i32|0ppc.mma.pmxvbf16ger2 2pmxvf16ger2 2pmxvi16ger2 2pmxvi16ger2s 2pmxvi4ger8 2pmxvi8ger4
v512i1 v512i1 v16i8 v16i8 i32 i32 i32|0ppc.mma.pmxvbf16ger2nn 2pmxvbf16ger2np 2pmxvbf16ger2pn 2pmxvbf16ger2pp 2pmxvf16ger2nn 2pmxvf16ger2np 2pmxvf16ger2pn 2pmxvf16ger2pp 2pmxvi16ger2pp 2pmxvi16ger2spp 2pmxvi4ger8pp 2pmxvi8ger4pp 2pmxvi8ger4spp
v512i1 v16i8 v16i8 i32 i32|0ppc.mma.pmxvf32ger
v512i1 v512i1 v16i8 v16i8 i32 i32|0ppc.mma.pmxvf32gernn 2pmxvf32gernp 2pmxvf32gerpn 2pmxvf32gerpp
v512i1 v256i1 v16i8 i32 i32|0ppc.mma.pmxvf64ger
v512i1 v512i1 v256i1 v16i8 i32 i32|0ppc.mma.pmxvf64gernn 2pmxvf64gernp 2pmxvf64gerpn 2pmxvf64gerpp
v512i1 v16i8 v16i8|0ppc.mma.xvbf16ger2 2xvf16ger2 2xvf32ger 2xvi16ger2 2xvi16ger2s 2xvi4ger8 2xvi8ger4
v512i1 v512i1 v16i8 v16i8|0ppc.mma.xvbf16ger2nn 2xvbf16ger2np 2xvbf16ger2pn 2xvbf16ger2pp 2xvf16ger2nn 2xvf16ger2np 2xvf16ger2pn 2xvf16ger2pp 2xvf32gernn 2xvf32gernp 2xvf32gerpn 2xvf32gerpp 2xvi16ger2pp 2xvi16ger2spp 2xvi4ger8pp 2xvi8ger4pp 2xvi8ger4spp
v512i1 v256i1 v16i8|0ppc.mma.xvf64ger
v512i1 v512i1 v256i1 v16i8|0ppc.mma.xvf64gernn 2xvf64gernp 2xvf64gerpn 2xvf64gerpp
v512i1 v512i1|0ppc.mma.xxmfacc 2xxmtacc
v512i1|0ppc.mma.xxsetaccz
ppcf128 f64 f64|0ppc.pack.longdouble
integer integer|0ppc.popcntb
i64 f128|0ppc.scalar.extract.expq
f128 f128 i64|0ppc.scalar.insert.exp.qp
f128 f128|0ppc.sqrtf128.round.to.odd
f64 f128|0ppc.truncf128.round.to.odd
f64 ppcf128 i32|0ppc.unpack.longdouble
v256i1 v16i8 v16i8|0ppc.vsx.assemble.pair
v16i8,v16i8 v256i1|0ppc.vsx.disassemble.pair
f64 f64 f64|0ppc.vsx.xsmaxdp 2xsmindp
v2i64 v2f64 v2f64|0ppc.vsx.xvcmpeqdp 2xvcmpgedp 2xvcmpgtdp
i32 i32 v2f64 v2f64|0ppc.vsx.xvcmpeqdp.p 2xvcmpgedp.p 2xvcmpgtdp.p
v4f32 v2f64|0ppc.vsx.xvcvdpsp
v4i32 v2f64|0ppc.vsx.xvcvdpsxws 2xvcvdpuxws
v4f32 v8i16|0ppc.vsx.xvcvhpsp
v2f64 v4f32|0ppc.vsx.xvcvspdp
v2i64 v4f32|0ppc.vsx.xvcvspsxds 2xvcvspuxds
v4f32 v2i64|0ppc.vsx.xvcvsxdsp 2xvcvuxdsp
v2f64 v4i32|0ppc.vsx.xvcvsxwdp 2xvcvuxwdp
v2f64 v2f64 v2f64|0ppc.vsx.xvdivdp 2xvmaxdp 2xvmindp
v2f64 v2i64 v2i64|0ppc.vsx.xviexpdp
v4f32 v4i32 v4i32|0ppc.vsx.xviexpsp
v2f64 v2f64|0ppc.vsx.xvrdpip 2xvredp 2xvrsqrtedp
i32 v2f64 v2f64|0ppc.vsx.xvtdivdp
i32 v4f32 v4f32|0ppc.vsx.xvtdivsp
i32 v16i8 i32|0ppc.vsx.xvtlsbb
i32 v2f64|0ppc.vsx.xvtsqrtdp
i32 v4f32|0ppc.vsx.xvtsqrtsp
v2i64 v2f64 i32!|0ppc.vsx.xvtstdcdp
v2i64 v2f64|0ppc.vsx.xvxexpdp 2xvxsigdp
v4i32 v4f32|0ppc.vsx.xvxexpsp 2xvxsigsp
v2i64 v2i64 v2i64 v2i64 i32!|0ppc.vsx.xxeval
v2i64 v2i64 i32|0ppc.vsx.xxextractuw 2xxgenpcvdm
v8i16 v8i16 i32|0ppc.vsx.xxgenpcvhm
v4i32 v4i32 i32|0ppc.vsx.xxgenpcvwm
v4i32 v4i32 v2i64 i32|0ppc.vsx.xxinsertw
v16i8 v16i8 v16i8 v16i8 i32!|0ppc.vsx.xxpermx
= 15-23 nounwind
void any|0ppc.cfence
= 15-23 readonly nounwind willreturn
float same:0 same:0 same:0|0ppc.fnmsub
f64 f64|0ppc.fnabs
f32 f32|0ppc.fnabss
ppcf128 ppcf128 ppcf128 ppcf128 ...|0ppc.maxfe 1minfe
f64 f64 f64 f64 ...|0ppc.maxfl 1minfl
f32 f32 f32 f32 ...|0ppc.maxfs 1minfs
= 16-16
void p0 i8 i32 i32|0ppc.altivec.dst 2dstst 2dststt 2dstt
v16i8 p0 i8|0ppc.altivec.lvebx 2lvsl 2lvsr
v8i16 p0 i8|0ppc.altivec.lvehx
v4i32 p0 i8|0ppc.altivec.lvewx 2lvx 2lvxl 1vsx.lxvw4x 3be
void v16i8 p0 i8|0ppc.altivec.stvebx
void v8i16 p0 i8|0ppc.altivec.stvehx
void v4i32 p0 i8|0ppc.altivec.stvewx 2stvx 2stvxl 1vsx.stxvw4x 3be
i64,i64 p0 i8|0ppc.atomic.load.i128
void i64 i64 p0 i8|0ppc.atomic.store.i128
i64,i64 p0 i8 i64 i64|0ppc.atomicrmw.add.i128 2and.i128 2nand.i128 2or.i128 2sub.i128 2xchg.i128 2xor.i128
i64,i64 p0 i8 i64 i64 i64 i64|0ppc.cmpxchg.i128
void p0 i8|0ppc.dcba 1dcbf 1dcbfl 1dcbflp 1dcbfps 1dcbi 1dcbst 1dcbstps 1dcbt 1dcbtst 1dcbtstt 1dcbtt 1dcbz 1dcbzl 1icbt
void p0 i8! i32|0ppc.dcbt.with.hint 1dcbtst.with.hint
i32 p0 i8|0ppc.load2r 1load4r
i64 p0 i8|0ppc.load8r
i32 p0 i8 i32|0ppc.stbcx 1sthcx 1stwcx
i32 p0 i8 i64|0ppc.stdcx
void p0 i8 f64|0ppc.stfiw
void i32 p0 i8|0ppc.store2r 1store4r
void i64 p0 i8|0ppc.store8r
v2f64 p0 i8|0ppc.vsx.lxvd2x 3be
v4i32 p0 i8 i64|0ppc.vsx.lxvl 2lxvll
v256i1 p0 i8|0ppc.vsx.lxvp
void v2f64 p0 i8|0ppc.vsx.stxvd2x 3be
void v4i32 p0 i8 i64|0ppc.vsx.stxvl 2stxvll
void v256i1 p0 i8|0ppc.vsx.stxvp
= 16-23 readonly nounwind willreturn
i32 float i32!|0ppc.test.data.class
= 17-23 nounwind
void p0 i32 i32|0ppc.altivec.dst 2dstst 2dststt 2dstt
void i64 i64 p0|0ppc.atomic.store.i128
i64,i64 p0 i64 i64|0ppc.atomicrmw.add.i128 2and.i128 2nand.i128 2or.i128 2sub.i128 2xchg.i128 2xor.i128
i64,i64 p0 i64 i64 i64 i64|0ppc.cmpxchg.i128
void p0|0ppc.dcba 1dcbf 1dcbfl 1dcbflp 1dcbfps 1dcbi 1dcbst 1dcbstps 1dcbt 1dcbtst 1dcbtstt 1dcbtt 1dcbz 1dcbzl 1icbt
void p0 i32!|0ppc.dcbt.with.hint 1dcbtst.with.hint
i32 p0 i32|0ppc.stbcx 1sthcx 1stwcx
i32 p0 i64|0ppc.stdcx
void i32 p0|0ppc.store2r 1store4r
void i64 p0|0ppc.store8r
void v2f64 p0|0ppc.vsx.stxvd2x 3be
void v4i32 p0 i64|0ppc.vsx.stxvl 2stxvll
void v256i1 p0|0ppc.vsx.stxvp
void v4i32 p0|0ppc.vsx.stxvw4x 3be
= 17-23 nounwind willreturn
void v16i8 p0|0ppc.altivec.stvebx
void v8i16 p0|0ppc.altivec.stvehx
void v4i32 p0|0ppc.altivec.stvewx 2stvx 2stvxl
void p0 f64|0ppc.stfiw
= 17-23 readonly nounwind
i64,i64 p0|0ppc.atomic.load.i128
= 17-23 readonly nounwind willreturn
v16i8 p0|0ppc.altivec.lvebx 2lvsl 2lvsr
v8i16 p0|0ppc.altivec.lvehx
v4i32 p0|0ppc.altivec.lvewx 2lvx 2lvxl 1vsx.lxvw4x 3be
i32 p0|0ppc.load2r 1load4r
i64 p0|0ppc.load8r
v2f64 p0|0ppc.vsx.lxvd2x 3be
v4i32 p0 i64|0ppc.vsx.lxvl 2lxvll
v256i1 p0|0ppc.vsx.lxvp
= 18-23 nounwind willreturn
void|0ppc.fence
f64|0ppc.mffsl
= 19-23 nounwind willreturn
i32 i32!|0ppc.fixed.addr.ld
= 19-23 readonly nounwind willreturn
i64 i64 i64 i32! i64!|0ppc.rldimi
i32 i32 i32 i32! i32!|0ppc.rlwimi
i32 i32 i32 i32!|0ppc.rlwnm
= 20-23 readonly nounwind willreturn
i32 i32 i32|0ppc.addg6s
i64 i64 i64|0ppc.addg6sd
i32 i32|0ppc.cbcdtd 1cdtbcd
i64 i64|0ppc.cbcdtdd 1cdtbcdd
= 21-22 readonly nounwind willreturn
v1024i1 v1024i1|0ppc.mma.dmmr
v1024i1|0ppc.mma.dmsetdmrz
v1024i1 v1024i1 v1024i1 i32!|0ppc.mma.dmsha2hash
v2048i1 v2048i1 i32!|0ppc.mma.dmsha3hash
v1024i1 v1024i1 v1024i1|0ppc.mma.dmxor
v1024i1 v1024i1 v16i8 i32! i32! i32!|0ppc.mma.dmxxshapad
= 21-23 readonly nounwind
i32 p0|0ppc.lbarx 1lharx 1lwarx
i64 p0|0ppc.ldarx
= 21-23 readonly nounwind willreturn
v1024i1 v256i1 v16i8|0ppc.mma.dmxvbf16gerx2 2dmxvf16gerx2 2dmxvi8gerx4
v1024i1 v1024i1 v256i1 v16i8|0ppc.mma.dmxvbf16gerx2nn 2dmxvbf16gerx2np 2dmxvbf16gerx2pn 2dmxvbf16gerx2pp 2dmxvf16gerx2nn 2dmxvf16gerx2np 2dmxvf16gerx2pn 2dmxvf16gerx2pp 2dmxvi8gerx4pp 2dmxvi8gerx4spp
v256i1 v1024i1 i32|0ppc.mma.dmxxextfdmr256
v256i1,v256i1 v1024i1 i32|0ppc.mma.dmxxextfdmr512
v1024i1 v1024i1 v256i1 i32|0ppc.mma.dmxxinstdmr256
v1024i1 v1024i1 v256i1 v256i1 i32|0ppc.mma.dmxxinstdmr512
v1024i1 v256i1 v16i8 i32 i32 i32|0ppc.mma.pmdmxvbf16gerx2 2pmdmxvf16gerx2 2pmdmxvi8gerx4
v1024i1 v1024i1 v256i1 v16i8 i32 i32 i32|0ppc.mma.pmdmxvbf16gerx2nn 2pmdmxvbf16gerx2np 2pmdmxvbf16gerx2pn 2pmdmxvbf16gerx2pp 2pmdmxvf16gerx2nn 2pmdmxvf16gerx2np 2pmdmxvf16gerx2pn 2pmdmxvf16gerx2pp 2pmdmxvi8gerx4pp 2pmdmxvi8gerx4spp
v16i8 v16i8 i32!|0ppc.national2packed 1packed2zoned 1zoned2packed
v16i8 v16i8|0ppc.packed2national
= 22-22 nounwind willreturn
void p0 v1024i1|0ppc.mma.disassemble.dmr
= 22-22 readonly nounwind willreturn
v1024i1 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8|0ppc.mma.build.dmr
= 22-23 nounwind
void v256i1 p0 i64|0ppc.vsx.stxvprl 2stxvprll
void v4i32 p0 i64|0ppc.vsx.stxvrl 2stxvrll
= 22-23 nounwind willreturn
i64 p0 i64 i32!|0ppc.amo.ldat
i32 p0 i32 i32!|0ppc.amo.lwat
= 22-23 readonly nounwind willreturn
v16i8 v16i8 v16i8|0ppc.bcdcopysign
v16i8 v16i8 i32!|0ppc.bcdsetsign
v256i1 p0 i64|0ppc.vsx.lxvprl 2lxvprll
v4i32 p0 i64|0ppc.vsx.lxvrl 2lxvrll
v4i32 v4i32 v4i32|0ppc.vsx.xvrlw
= 23-23
v256i1 v256i1 v256i1 i32!|0ppc.aes.decrypt.paired 2encrypt.paired
v256i1 v256i1 i32!|0ppc.aes.genlastkey.paired
v8i16 v8i16 v8i16|0ppc.altivec.vmulhsh 2vmulhuh
v16i8 v16i8 v16i8|0ppc.altivec.vucmprhb 2vucmprhh 2vucmprhn 2vucmprlb 2vucmprlh 2vucmprln 1xsaddaddsuqm 1xsaddadduqm 1xsaddsubsuqm 1xsaddsubuqm 1xsmerge2t1uqm 1xsmerge2t2uqm 1xsmerge2t3uqm 1xsmerge3t1uqm 1xsrebase2t1uqm 1xsrebase2t2uqm 1xsrebase2t3uqm 1xsrebase2t4uqm 1xsrebase3t1uqm 1xsrebase3t2uqm 1xsrebase3t3uqm
v16i8 v16i8|0ppc.altivec.vupkhsntob 2vupklsntob
v16i8 v16i8 i32!|0ppc.altivec.vupkint4tobf16 2vupkint4tofp32 2vupkint8tobf16 2vupkint8tofp32
i64 p0 i32!|0ppc.amo.ldat.cond
i64 p0 i64 i64|0ppc.amo.ldat.csne
i32 p0 i32!|0ppc.amo.lwat.cond
i32 p0 i32 i32|0ppc.amo.lwat.csne
void p0 i64 i32!|0ppc.amo.stdat
void p0 i32 i32!|0ppc.amo.stwat
v16i8 v16i8 i32 i32!|0ppc.bcdshift 1bcdshiftround 1bcdtruncate
v16i8 v16i8 i32|0ppc.bcdunsignedshift 1bcdunsignedtruncate
v1024i1 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8|0ppc.build.dmr
void p0 v1024i1|0ppc.disassemble.dmr
v1024i1 v1024i1|0ppc.dmmr
v1024i1|0ppc.dmsetdmrz
v1024i1 v1024i1 v1024i1 i32!|0ppc.dmsha2hash
v2048i1 v2048i1 i32!|0ppc.dmsha3hash
v1024i1 v1024i1 v1024i1|0ppc.dmxor
v1024i1 v1024i1 v16i8 i32! i32! i32!|0ppc.dmxxshapad
v16i8 v16i8 v16i8 i32!|0ppc.galois.field.mult 1xxmulmul 1xxssumudm 1xxssumudmc
v16i8 v16i8 v16i8 i32! i32! i32!|0ppc.xxmulmulhiadd
v16i8 v16i8 v16i8 i32! i32!|0ppc.xxmulmulloadd
v16i8 v16i8 v16i8 v16i8 i32!|0ppc.xxssumudmcext`,
  r600: () => `= 14-15
p7|0r600.implicitarg.ptr
= 14-23 nounwind willreturn
void|0r600.group.barrier
void f32|0r600.kill
void v4i32 v4i32 i32|0r600.rat.store.typed
void v4f32 i32 i32 i32|0r600.store.stream.output
void v4f32 i32 i32|0r600.store.swizzle
= 14-23 readonly nounwind willreturn
v4f32 v4f32|0r600.cube
v4f32 v4f32 i32 i32 i32 i32 i32 i32 i32 i32 i32|0r600.ddx 1ddy 1tex 1texc 1txb 1txbc 1txl 1txlc
f32 v4f32 v4f32|0r600.dot4
i32|0r600.read.global.size.x 4y 4z 2local.size.x 4y 4z 2ngroups.x 3y 3z 2tgid.x 3y 3z 2tidig.x 3y 3z
float same:0|0r600.recipsqrt.clamped 2ieee
v4i32 v4i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|0r600.txf 1txq
= 16-16
p7 i8|0r600.implicitarg.ptr
= 17-23 readonly nounwind willreturn
p7|0r600.implicitarg.ptr`,
  riscv: () => `= 14-14
vector same:0 any integer|0riscv.vaadd 1vaaddu 1vadd 1vand 1vasub 1vasubu 1vdiv 1vdivu 1vfadd 1vfdiv 1vfmax 1vfmin 1vfmul 1vfrdiv 1vfrsub 1vfsgnj 1vfsgnjn 1vfsgnjx 1vfslide1down 1vfslide1up 1vfsub 1vfwadd.w 1vfwsub.w 1vmax 1vmaxu 1vmin 1vminu 1vmul 1vmulh 1vmulhsu 1vmulhu 1vor 1vrem 1vremu 1vrsub 1vsadd 1vsaddu 1vslide1down 1vslide1up 1vsll 1vsmul 1vsra 1vsrl 1vssra 1vssrl 1vssub 1vssubu 1vsub 1vwadd.w 1vwaddu.w 1vwsub.w 1vwsubu.w 1vxor
vector same:0 any lanes:0:i1 integer|0riscv.vadc 1vfmerge 1vmerge 1vsbc
bits:0 vector integer|0riscv.vfclass
bits:0 bits:0 vector lanes:0:i1 integer|0riscv.vfclass.mask
vector vector integer|0riscv.vfcvt.f.x.v 3xu.v 2rtz.x.f.v 3xu.f.v 2x.f.v 2xu.f.v 1vfncvt.f.f.w 3x.w 3xu.w 2rod.f.f.w 2rtz.x.f.w 3xu.f.w 2x.f.w 2xu.f.w 1vfwcvt.f.f.v 3x.v 3xu.v 2rtz.x.f.v 3xu.f.v 2x.f.v 2xu.f.v 1vsext 1vzext
vector same:0 any same:0 integer|0riscv.vfmacc 1vfmadd 1vfmsac 1vfmsub 1vfnmacc 1vfnmadd 1vfnmsac 1vfnmsub 1vmacc 1vmadd 1vnmsac 1vnmsub
vector same:0 any same:0 lanes:0:i1 integer|0riscv.vfmacc.mask 1vfmadd.mask 1vfmsac.mask 1vfmsub.mask 1vfnmacc.mask 1vfnmadd.mask 1vfnmsac.mask 1vfnmsub.mask 1vmacc.mask 1vmadd.mask 1vnmsac.mask 1vnmsub.mask
float.vector element:0 integer|0riscv.vfmv.v.f
vector same:0 integer|0riscv.vfrec7 1vfrsqrt7 1vfsqrt 1vmv.v.v
vector vector any integer|0riscv.vfwadd 1vfwmul 1vfwsub 1vnclip 1vnclipu 1vnsra 1vnsrl 1vwadd 1vwaddu 1vwmul 1vwmulsu 1vwmulu 1vwsub 1vwsubu
vector same:0 any vector integer|0riscv.vfwmacc 1vfwmsac 1vfwnmacc 1vfwnmsac 1vwmacc 1vwmaccsu 1vwmaccu 1vwmaccus
vector same:0 any vector lanes:0:i1 integer|0riscv.vfwmacc.mask 1vfwmsac.mask 1vfwnmacc.mask 1vfwnmsac.mask 1vwmacc.mask 1vwmaccsu.mask 1vwmaccu.mask 1vwmaccus.mask
vector integer|0riscv.vid
vector same:0 lanes:0:i1 integer|0riscv.vid.mask
vector lanes:0:i1 integer|0riscv.viota
vector same:0 lanes:0:i1 lanes:0:i1 integer|0riscv.viota.mask
vector,same:0 _ vector integer|0riscv.vloxseg2 1vluxseg2
vector,same:0,same:0 _ vector integer|0riscv.vloxseg3 1vluxseg3
vector,same:0,same:0,same:0 _ vector integer|0riscv.vloxseg4 1vluxseg4
vector,same:0,same:0,same:0,same:0 _ vector integer|0riscv.vloxseg5 1vluxseg5
vector,same:0,same:0,same:0,same:0,same:0 _ vector integer|0riscv.vloxseg6 1vluxseg6
vector,same:0,same:0,same:0,same:0,same:0,same:0 _ vector integer|0riscv.vloxseg7 1vluxseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ vector integer|0riscv.vloxseg8 1vluxseg8
vector,same:0 _ integer|0riscv.vlseg2
vector,same:0,integer _ same:1|0riscv.vlseg2ff
vector,same:0,same:0 _ integer|0riscv.vlseg3
vector,same:0,same:0,integer _ same:1|0riscv.vlseg3ff
vector,same:0,same:0,same:0 _ integer|0riscv.vlseg4
vector,same:0,same:0,same:0,integer _ same:1|0riscv.vlseg4ff
vector,same:0,same:0,same:0,same:0 _ integer|0riscv.vlseg5
vector,same:0,same:0,same:0,same:0,integer _ same:1|0riscv.vlseg5ff
vector,same:0,same:0,same:0,same:0,same:0 _ integer|0riscv.vlseg6
vector,same:0,same:0,same:0,same:0,same:0,integer _ same:1|0riscv.vlseg6ff
vector,same:0,same:0,same:0,same:0,same:0,same:0 _ integer|0riscv.vlseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0,integer _ same:1|0riscv.vlseg7ff
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ integer|0riscv.vlseg8
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer _ same:1|0riscv.vlseg8ff
vector,same:0 _ integer same:1|0riscv.vlsseg2
vector,same:0,same:0 _ integer same:1|0riscv.vlsseg3
vector,same:0,same:0,same:0 _ integer same:1|0riscv.vlsseg4
vector,same:0,same:0,same:0,same:0 _ integer same:1|0riscv.vlsseg5
vector,same:0,same:0,same:0,same:0,same:0 _ integer same:1|0riscv.vlsseg6
vector,same:0,same:0,same:0,same:0,same:0,same:0 _ integer same:1|0riscv.vlsseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ integer same:1|0riscv.vlsseg8
integer.vector element:0 integer|0riscv.vmv.v.x
vector same:0 bits:0 integer|0riscv.vrgather.vv
vector same:0 integer same:1|0riscv.vrgather.vx
vector same:0 lanes:0:i16 integer|0riscv.vrgatherei16.vv
vector same:0 same:0 integer same:1|0riscv.vslidedown 1vslideup
vector same:0 same:0 integer lanes:0:i1 same:1|0riscv.vslidedown.mask 1vslideup.mask
= 14-15
any same:0 same:0|0riscv.bcompress 1bdecompress 1bfp 1gorc 1grev 1shfl 1unshfl 1xperm.b 2h 2n 2w
any same:0|0riscv.crc32.b 2d 2h 2w 1crc32c.b 2d 2h 2w
any same:0 same:0 same:0|0riscv.fsl 1fsr
vector same:0 p0 integer|0riscv.vle
vector same:0 p0 lanes:0:i1 integer same:1!|0riscv.vle.mask
vector,integer same:0 p0 same:1|0riscv.vleff
vector,integer same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vleff.mask
vector p0 integer|0riscv.vlm
vector same:0 p0 vector integer|0riscv.vloxei 1vluxei
vector same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxei.mask 1vluxei.mask
vector same:0 p0 integer same:1|0riscv.vlse
vector same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlse.mask
void vector p0 integer|0riscv.vse 1vsm
void vector p0 lanes:0:i1 integer|0riscv.vse.mask
void vector p0 integer integer|0riscv.vsoxei 1vsuxei
void vector p0 vector lanes:0:i1 integer|0riscv.vsoxei.mask 1vsuxei.mask
void vector p0 integer same:1|0riscv.vsse
void vector p0 integer lanes:0:i1 same:1|0riscv.vsse.mask
= 14-16
i32 i32 i32 i8!|0riscv.aes32dsi 1aes32dsmi 1aes32esi 1aes32esmi
integer same:0|0riscv.sha256sig0 1sha256sig1 1sha256sum0 1sha256sum1 1sm3p0 1sm3p1
integer same:0 same:0 i8!|0riscv.sm4ed 1sm4ks
vector same:0 same:0 any lanes:0:i1 integer same:2!|0riscv.vaadd.mask 1vaaddu.mask 1vasub.mask 1vasubu.mask 1vfadd.mask 1vfdiv.mask 1vfmul.mask 1vfrdiv.mask 1vfrsub.mask 1vfsub.mask 1vfwadd.w.mask 1vfwsub.w.mask 1vsmul.mask 1vssra.mask 1vssrl.mask
vector same:0 vector lanes:0:i1 integer same:2!|0riscv.vfcvt.f.x.v.mask 3xu.v.mask 2x.f.v.mask 2xu.f.v.mask 1vfncvt.f.f.w.mask 3x.w.mask 3xu.w.mask 2x.f.w.mask 2xu.f.w.mask 1vfwcvt.x.f.v.mask 2xu.f.v.mask
vector same:0 same:0 lanes:0:i1 integer same:1!|0riscv.vfrec7.mask 1vfsqrt.mask
vector same:0 vector same:0 integer|0riscv.vfredosum 1vfredusum 1vfwredosum 1vfwredusum
vector same:0 vector same:0 lanes:1:i1 integer|0riscv.vfredosum.mask 1vfredusum.mask 1vfwredosum.mask 1vfwredusum.mask
vector same:0 vector any lanes:0:i1 integer same:3!|0riscv.vfwadd.mask 1vfwmul.mask 1vfwsub.mask 1vnclip.mask 1vnclipu.mask
vector,same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!|0riscv.vloxseg2.mask 1vluxseg2.mask
vector,same:0,same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!|0riscv.vloxseg3.mask 1vluxseg3.mask
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!|0riscv.vloxseg4.mask 1vluxseg4.mask
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!|0riscv.vloxseg5.mask 1vluxseg5.mask
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!|0riscv.vloxseg6.mask 1vluxseg6.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!|0riscv.vloxseg7.mask 1vluxseg7.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!|0riscv.vloxseg8.mask 1vluxseg8.mask
vector,same:0 same:0 same:0 _ lanes:0:i1 integer same:1!|0riscv.vlseg2.mask
vector,same:0,integer same:0 same:0 _ lanes:0:i1 same:1 same:1!|0riscv.vlseg2ff.mask
vector,same:0,same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!|0riscv.vlseg3.mask
vector,same:0,same:0,integer same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!|0riscv.vlseg3ff.mask
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!|0riscv.vlseg4.mask
vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!|0riscv.vlseg4ff.mask
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!|0riscv.vlseg5.mask
vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!|0riscv.vlseg5ff.mask
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!|0riscv.vlseg6.mask
vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!|0riscv.vlseg6ff.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!|0riscv.vlseg7.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!|0riscv.vlseg7ff.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!|0riscv.vlseg8.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!|0riscv.vlseg8ff.mask
vector,same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg2.mask
vector,same:0,same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg3.mask
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg4.mask
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg5.mask
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg6.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg7.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg8.mask
integer same:0 same:0! same:0!|0riscv.vsetvli.opt
integer same:0! same:0!|0riscv.vsetvlimax.opt
void vector same:0 _ vector integer|0riscv.vsoxseg2 1vsuxseg2
void vector same:0 _ vector lanes:0:i1 integer|0riscv.vsoxseg2.mask 1vsuxseg2.mask
void vector same:0 same:0 _ vector integer|0riscv.vsoxseg3 1vsuxseg3
void vector same:0 same:0 _ vector lanes:0:i1 integer|0riscv.vsoxseg3.mask 1vsuxseg3.mask
void vector same:0 same:0 same:0 _ vector integer|0riscv.vsoxseg4 1vsuxseg4
void vector same:0 same:0 same:0 _ vector lanes:0:i1 integer|0riscv.vsoxseg4.mask 1vsuxseg4.mask
void vector same:0 same:0 same:0 same:0 _ vector integer|0riscv.vsoxseg5 1vsuxseg5
void vector same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer|0riscv.vsoxseg5.mask 1vsuxseg5.mask
void vector same:0 same:0 same:0 same:0 same:0 _ vector integer|0riscv.vsoxseg6 1vsuxseg6
void vector same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer|0riscv.vsoxseg6.mask 1vsuxseg6.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer|0riscv.vsoxseg7 1vsuxseg7
void vector same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer|0riscv.vsoxseg7.mask 1vsuxseg7.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer|0riscv.vsoxseg8 1vsuxseg8
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer|0riscv.vsoxseg8.mask 1vsuxseg8.mask
void vector same:0 _ integer|0riscv.vsseg2
void vector same:0 _ lanes:0:i1 integer|0riscv.vsseg2.mask
void vector same:0 same:0 _ integer|0riscv.vsseg3
void vector same:0 same:0 _ lanes:0:i1 integer|0riscv.vsseg3.mask
void vector same:0 same:0 same:0 _ integer|0riscv.vsseg4
void vector same:0 same:0 same:0 _ lanes:0:i1 integer|0riscv.vsseg4.mask
void vector same:0 same:0 same:0 same:0 _ integer|0riscv.vsseg5
void vector same:0 same:0 same:0 same:0 _ lanes:0:i1 integer|0riscv.vsseg5.mask
void vector same:0 same:0 same:0 same:0 same:0 _ integer|0riscv.vsseg6
void vector same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer|0riscv.vsseg6.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer|0riscv.vsseg7
void vector same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer|0riscv.vsseg7.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer|0riscv.vsseg8
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer|0riscv.vsseg8.mask
void vector same:0 _ integer same:1|0riscv.vssseg2
void vector same:0 _ integer lanes:0:i1 same:1|0riscv.vssseg2.mask
void vector same:0 same:0 _ integer same:1|0riscv.vssseg3
void vector same:0 same:0 _ integer lanes:0:i1 same:1|0riscv.vssseg3.mask
void vector same:0 same:0 same:0 _ integer same:1|0riscv.vssseg4
void vector same:0 same:0 same:0 _ integer lanes:0:i1 same:1|0riscv.vssseg4.mask
void vector same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vssseg5
void vector same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1|0riscv.vssseg5.mask
void vector same:0 same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vssseg6
void vector same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1|0riscv.vssseg6.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vssseg7
void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1|0riscv.vssseg7.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vssseg8
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1|0riscv.vssseg8.mask
= 14-19
vector same:0 pointer integer lanes:0:i1|0riscv.masked.strided.load
void vector pointer integer lanes:0:i1|0riscv.masked.strided.store
= 14-21
any same:0|0riscv.brev8 1orc.b 1unzip 1zip
any same:0 same:0|0riscv.clmul 1clmulh 1clmulr 1xperm4 1xperm8
i32 pointer i32 i32 i32!|0riscv.masked.atomicrmw.add.i32 3nand.i32 3sub.i32 3umax.i32 3umin.i32 3xchg.i32
i64 pointer i64 i64 i64!|0riscv.masked.atomicrmw.add.i64 3nand.i64 3sub.i64 3umax.i64 3umin.i64 3xchg.i64
i32 pointer i32 i32 i32 i32!|0riscv.masked.atomicrmw.max.i32 3min.i32 2cmpxchg.i32
i64 pointer i64 i64 i64 i64!|0riscv.masked.atomicrmw.max.i64 3min.i64 2cmpxchg.i64
= 14-23 readonly nounwind willreturn
i64 i64 i64|0riscv.aes64ds 1aes64dsm 1aes64es 1aes64esm 1aes64ks2
i64 i64|0riscv.aes64im 1sha512sig0 1sha512sig1 1sha512sum0 1sha512sum1
i64 i64 i32!|0riscv.aes64ks1i
i32 i32 i32|0riscv.sha512sig0h 1sha512sig0l 1sha512sig1h 1sha512sig1l 1sha512sum0r 1sha512sum1r
vector same:0 same:0 any lanes:0:i1 integer same:2!|0riscv.vadd.mask 1vand.mask 1vdiv.mask 1vdivu.mask 1vfmax.mask 1vfmin.mask 1vfsgnj.mask 1vfsgnjn.mask 1vfsgnjx.mask 1vfslide1down.mask 1vfslide1up.mask 1vmax.mask 1vmaxu.mask 1vmin.mask 1vminu.mask 1vmul.mask 1vmulh.mask 1vmulhsu.mask 1vmulhu.mask 1vor.mask 1vrem.mask 1vremu.mask 1vrsub.mask 1vsadd.mask 1vsaddu.mask 1vslide1down.mask 1vslide1up.mask 1vsll.mask 1vsra.mask 1vsrl.mask 1vssub.mask 1vssubu.mask 1vsub.mask 1vwadd.w.mask 1vwaddu.w.mask 1vwsub.w.mask 1vwsubu.w.mask 1vxor.mask
vector same:0 same:0 lanes:0:i1 integer|0riscv.vcompress
same:1 vector integer|0riscv.vcpop 1vfirst
same:1 vector same:0 integer|0riscv.vcpop.mask 1vfirst.mask
vector same:0 vector lanes:0:i1 integer same:2!|0riscv.vfcvt.rtz.x.f.v.mask 3xu.f.v.mask 1vfncvt.rod.f.f.w.mask 2rtz.x.f.w.mask 3xu.f.w.mask 1vfwcvt.f.f.v.mask 3x.v.mask 3xu.v.mask 2rtz.x.f.v.mask 3xu.f.v.mask
element:0 float.vector|0riscv.vfmv.f.s
float.vector same:0 element:0 integer|0riscv.vfmv.s.f
vector same:0 vector same:0 integer|0riscv.vfredmax 1vfredmin 1vredand 1vredmax 1vredmaxu 1vredmin 1vredminu 1vredor 1vredsum 1vredxor 1vwredsum 1vwredsumu
vector same:0 vector same:0 lanes:1:i1 integer|0riscv.vfredmax.mask 1vfredmin.mask 1vredand.mask 1vredmax.mask 1vredmaxu.mask 1vredmin.mask 1vredminu.mask 1vredor.mask 1vredsum.mask 1vredxor.mask 1vwredsum.mask 1vwredsumu.mask
vector same:0 same:0 lanes:0:i1 integer same:1!|0riscv.vfrsqrt7.mask
lanes:0:i1 vector any integer|0riscv.vmadc 1vmfeq 1vmfge 1vmfgt 1vmfle 1vmflt 1vmfne 1vmsbc 1vmseq 1vmsge 1vmsgeu 1vmsgt 1vmsgtu 1vmsle 1vmsleu 1vmslt 1vmsltu 1vmsne
lanes:0:i1 vector any lanes:0:i1 integer|0riscv.vmadc.carry.in 1vmsbc.borrow.in
vector same:0 same:0 integer|0riscv.vmand 1vmandn 1vmnand 1vmnor 1vmor 1vmorn 1vmxnor 1vmxor
vector integer|0riscv.vmclr 1vmset
lanes:0:i1 lanes:0:i1 vector any lanes:0:i1 integer|0riscv.vmfeq.mask 1vmfge.mask 1vmfgt.mask 1vmfle.mask 1vmflt.mask 1vmfne.mask 1vmseq.mask 1vmsge.mask 1vmsgeu.mask 1vmsgt.mask 1vmsgtu.mask 1vmsle.mask 1vmsleu.mask 1vmslt.mask 1vmsltu.mask 1vmsne.mask
vector same:0 integer|0riscv.vmsbf 1vmsif 1vmsof
integer same:0 same:0 same:0 integer|0riscv.vmsbf.mask 1vmsif.mask 1vmsof.mask
integer.vector same:0 element:0 integer|0riscv.vmv.s.x
element:0 integer.vector|0riscv.vmv.x.s
vector same:0 vector any lanes:0:i1 integer same:3!|0riscv.vnsra.mask 1vnsrl.mask 1vwadd.mask 1vwaddu.mask 1vwmul.mask 1vwmulsu.mask 1vwmulu.mask 1vwsub.mask 1vwsubu.mask
vector same:0 same:0 bits:0 lanes:0:i1 integer same:1!|0riscv.vrgather.vv.mask
vector same:0 same:0 integer lanes:0:i1 same:1 same:1!|0riscv.vrgather.vx.mask
vector same:0 same:0 lanes:0:i16 lanes:0:i1 integer same:1!|0riscv.vrgatherei16.vv.mask
integer same:0 same:0! same:0!|0riscv.vsetvli
integer same:0! same:0!|0riscv.vsetvlimax
vector same:0 vector lanes:1:i1 integer same:2!|0riscv.vsext.mask 1vzext.mask
= 15-16
vector same:0 same:0 any integer|0riscv.vaadd 1vaaddu 1vasub 1vasubu 1vfadd 1vfdiv 1vfmul 1vfrdiv 1vfrsub 1vfsub 1vfwadd.w 1vfwsub.w 1vsmul 1vssra 1vssrl
vector same:0 vector integer|0riscv.vfcvt.f.x.v 3xu.v 2x.f.v 2xu.f.v 1vfncvt.f.f.w 3x.w 3xu.w 2x.f.w 2xu.f.w 1vfwcvt.x.f.v 2xu.f.v
vector same:0 any same:0 integer same:2!|0riscv.vfmacc 1vfmadd 1vfmsac 1vfmsub 1vfnmacc 1vfnmadd 1vfnmsac 1vfnmsub
vector same:0 any same:0 lanes:0:i1 integer same:2!|0riscv.vfmacc.mask 1vfmadd.mask 1vfmsac.mask 1vfmsub.mask 1vfnmacc.mask 1vfnmadd.mask 1vfnmsac.mask 1vfnmsub.mask
vector same:0 same:0 integer|0riscv.vfrec7 1vfsqrt
vector same:0 vector any integer|0riscv.vfwadd 1vfwmul 1vfwsub 1vnclip 1vnclipu
vector same:0 any vector integer same:3!|0riscv.vfwmacc 1vfwmsac 1vfwnmacc 1vfwnmsac
vector same:0 any vector lanes:0:i1 integer same:3!|0riscv.vfwmacc.mask 1vfwmsac.mask 1vfwnmacc.mask 1vfwnmsac.mask
vector,same:0 same:0 same:0 _ vector integer|0riscv.vloxseg2 1vluxseg2
vector,same:0,same:0 same:0 same:0 same:0 _ vector integer|0riscv.vloxseg3 1vluxseg3
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ vector integer|0riscv.vloxseg4 1vluxseg4
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer|0riscv.vloxseg5 1vluxseg5
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer|0riscv.vloxseg6 1vluxseg6
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer|0riscv.vloxseg7 1vluxseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer|0riscv.vloxseg8 1vluxseg8
vector,same:0 same:0 same:0 _ integer|0riscv.vlseg2
vector,same:0,integer same:0 same:0 _ same:1|0riscv.vlseg2ff
vector,same:0,same:0 same:0 same:0 same:0 _ integer|0riscv.vlseg3
vector,same:0,same:0,integer same:0 same:0 same:0 _ same:1|0riscv.vlseg3ff
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer|0riscv.vlseg4
vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 _ same:1|0riscv.vlseg4ff
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer|0riscv.vlseg5
vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 _ same:1|0riscv.vlseg5ff
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer|0riscv.vlseg6
vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 _ same:1|0riscv.vlseg6ff
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer|0riscv.vlseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ same:1|0riscv.vlseg7ff
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer|0riscv.vlseg8
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ same:1|0riscv.vlseg8ff
vector,same:0 same:0 same:0 _ integer same:1|0riscv.vlsseg2
vector,same:0,same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vlsseg3
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vlsseg4
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vlsseg5
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vlsseg6
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vlsseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1|0riscv.vlsseg8
= 15-20
vector,same:0 pointer integer|0riscv.seg2.load
vector,same:0,same:0 pointer integer|0riscv.seg3.load
vector,same:0,same:0,same:0 pointer integer|0riscv.seg4.load
vector,same:0,same:0,same:0,same:0 pointer integer|0riscv.seg5.load
vector,same:0,same:0,same:0,same:0,same:0 pointer integer|0riscv.seg6.load
vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer|0riscv.seg7.load
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer|0riscv.seg8.load
= 15-23 readonly nounwind willreturn
vector same:0 same:0 any lanes:0:i1 integer|0riscv.vadc 1vfmerge 1vmerge 1vsbc
vector same:0 same:0 any integer|0riscv.vadd 1vand 1vdiv 1vdivu 1vfmax 1vfmin 1vfsgnj 1vfsgnjn 1vfsgnjx 1vfslide1down 1vfslide1up 1vmax 1vmaxu 1vmin 1vminu 1vmul 1vmulh 1vmulhsu 1vmulhu 1vor 1vrem 1vremu 1vrsub 1vsadd 1vsaddu 1vslide1down 1vslide1up 1vsll 1vsra 1vsrl 1vssub 1vssubu 1vsub 1vwadd.w 1vwaddu.w 1vwsub.w 1vwsubu.w 1vxor
bits:0 bits:0 vector integer|0riscv.vfclass
bits:0 bits:0 vector lanes:0:i1 integer same:1!|0riscv.vfclass.mask
vector same:0 vector integer|0riscv.vfcvt.rtz.x.f.v 3xu.f.v 1vfncvt.rod.f.f.w 2rtz.x.f.w 3xu.f.w 1vfwcvt.f.f.v 3x.v 3xu.v 2rtz.x.f.v 3xu.f.v 1vsext 1vzext
float.vector same:0 element:0 integer|0riscv.vfmv.v.f
vector same:0 same:0 integer|0riscv.vfrsqrt7 1vmv.v.v
vector same:0 integer|0riscv.vid
vector same:0 lanes:0:i1 integer same:1!|0riscv.vid.mask
vector same:0 lanes:0:i1 integer|0riscv.viota
vector same:0 lanes:0:i1 lanes:0:i1 integer same:1!|0riscv.viota.mask
vector same:0 any same:0 integer same:2!|0riscv.vmacc 1vmadd 1vnmsac 1vnmsub
vector same:0 any same:0 lanes:0:i1 integer same:2!|0riscv.vmacc.mask 1vmadd.mask 1vnmsac.mask 1vnmsub.mask
integer.vector same:0 element:0 integer|0riscv.vmv.v.x
vector same:0 vector any integer|0riscv.vnsra 1vnsrl 1vwadd 1vwaddu 1vwmul 1vwmulsu 1vwmulu 1vwsub 1vwsubu
vector same:0 same:0 bits:0 integer|0riscv.vrgather.vv
vector same:0 same:0 integer same:1|0riscv.vrgather.vx
vector same:0 same:0 lanes:0:i16 integer|0riscv.vrgatherei16.vv
vector same:0 same:0 integer same:1 same:1!|0riscv.vslidedown 1vslideup
vector same:0 same:0 integer lanes:0:i1 same:1 same:1!|0riscv.vslidedown.mask 1vslideup.mask
vector same:0 any vector integer same:3!|0riscv.vwmacc 1vwmaccsu 1vwmaccu 1vwmaccus
vector same:0 any vector lanes:0:i1 integer same:3!|0riscv.vwmacc.mask 1vwmaccsu.mask 1vwmaccu.mask 1vwmaccus.mask
= 16-16
vector same:0 p0 same:0 integer|0riscv.vle
vector same:0 p0 same:0 lanes:0:i1 integer! same:1|0riscv.vle.mask
vector,integer same:0 p0 same:0 same:1|0riscv.vleff
vector,integer same:0 p0 same:0 lanes:0:i1 same:1! same:1|0riscv.vleff.mask
vector p0 same:0 integer|0riscv.vlm
vector same:0 p0 same:0 vector integer|0riscv.vloxei 1vluxei
vector same:0 p0 same:0 vector lanes:0:i1 integer! same:2|0riscv.vloxei.mask 1vluxei.mask
vector same:0 p0 same:0 integer same:1|0riscv.vlse
vector same:0 p0 same:0 integer lanes:0:i1 same:1! same:1|0riscv.vlse.mask
void vector p0 same:0 integer|0riscv.vse 1vsm
void vector p0 same:0 lanes:0:i1 integer|0riscv.vse.mask
void vector p0 same:0 integer integer|0riscv.vsoxei 1vsuxei
void vector p0 same:0 vector lanes:0:i1 integer|0riscv.vsoxei.mask 1vsuxei.mask
void vector p0 same:0 integer same:1|0riscv.vsse
void vector p0 same:0 integer lanes:0:i1 same:1|0riscv.vsse.mask
= 16-23 readonly nounwind willreturn
vector same:0 any vector integer same:3!|0riscv.th.vmaqa 2vmaqasu 2vmaqau 2vmaqaus
vector same:0 any vector lanes:2:i1 integer same:3!|0riscv.th.vmaqa.mask 2vmaqasu.mask 2vmaqau.mask 2vmaqaus.mask
= 17-17
void integer! vector same:1 any integer|0riscv.sf.vc.fvv.se 3vvv.se 3xvv.se
void integer! vector same:1 any! integer|0riscv.sf.vc.ivv.se
vector integer! same:0 any integer|0riscv.sf.vc.v.fv 5se 4vv 5se 4xv 5se
vector integer! same:0 same:0 any integer|0riscv.sf.vc.v.fvv 5se 4vvv 5se 4xvv 5se
vector integer! same:0 vector any integer|0riscv.sf.vc.v.fvw 5se 4vvw 5se 4xvw 5se
vector integer! same:0 any! integer|0riscv.sf.vc.v.iv 5se
vector integer! same:0 same:0 any! integer|0riscv.sf.vc.v.ivv 5se
vector integer! same:0 vector any! integer|0riscv.sf.vc.v.ivw 5se
= 17-18
void integer! same:0! same:0! any! integer|0riscv.sf.vc.i.se.e16m1 5e16m2 5e16m4 5e16m8 5e16mf2 5e16mf4 5e32m1 5e32m2 5e32m4 5e32m8 5e32mf2 5e64m1 5e64m2 5e64m4 5e64m8 5e8m1 5e8m2 5e8m4 5e8m8 5e8mf2 5e8mf4 5e8mf8
void integer! same:0! same:0! any integer|0riscv.sf.vc.x.se.e16m1 5e16m2 5e16m4 5e16m8 5e16mf2 5e16mf4 5e32m1 5e32m2 5e32m4 5e32m8 5e32mf2 5e64m1 5e64m2 5e64m4 5e64m8 5e8m1 5e8m2 5e8m4 5e8m8 5e8mf2 5e8mf4 5e8mf8
= 17-19
vector,same:0 same:0 same:0 p0 vector integer|0riscv.vloxseg2 1vluxseg2
vector,same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxseg2.mask 1vluxseg2.mask
vector,same:0,same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vloxseg3 1vluxseg3
vector,same:0,same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxseg3.mask 1vluxseg3.mask
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vloxseg4 1vluxseg4
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxseg4.mask 1vluxseg4.mask
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vloxseg5 1vluxseg5
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxseg5.mask 1vluxseg5.mask
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vloxseg6 1vluxseg6
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxseg6.mask 1vluxseg6.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vloxseg7 1vluxseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxseg7.mask 1vluxseg7.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vloxseg8 1vluxseg8
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxseg8.mask 1vluxseg8.mask
vector,same:0 same:0 same:0 p0 integer|0riscv.vlseg2
vector,same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!|0riscv.vlseg2.mask
vector,same:0,integer same:0 same:0 p0 same:1|0riscv.vlseg2ff
vector,same:0,integer same:0 same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vlseg2ff.mask
vector,same:0,same:0 same:0 same:0 same:0 p0 integer|0riscv.vlseg3
vector,same:0,same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!|0riscv.vlseg3.mask
vector,same:0,same:0,integer same:0 same:0 same:0 p0 same:1|0riscv.vlseg3ff
vector,same:0,same:0,integer same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vlseg3ff.mask
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer|0riscv.vlseg4
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!|0riscv.vlseg4.mask
vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 p0 same:1|0riscv.vlseg4ff
vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vlseg4ff.mask
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer|0riscv.vlseg5
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!|0riscv.vlseg5.mask
vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 p0 same:1|0riscv.vlseg5ff
vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vlseg5ff.mask
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer|0riscv.vlseg6
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!|0riscv.vlseg6.mask
vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1|0riscv.vlseg6ff
vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vlseg6ff.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer|0riscv.vlseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!|0riscv.vlseg7.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1|0riscv.vlseg7ff
vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vlseg7ff.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer|0riscv.vlseg8
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!|0riscv.vlseg8.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1|0riscv.vlseg8ff
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vlseg8ff.mask
vector,same:0 same:0 same:0 p0 integer same:1|0riscv.vlsseg2
vector,same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg2.mask
vector,same:0,same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vlsseg3
vector,same:0,same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg3.mask
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vlsseg4
vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg4.mask
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vlsseg5
vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg5.mask
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vlsseg6
vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg6.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vlsseg7
vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg7.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vlsseg8
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlsseg8.mask
void vector same:0 p0 vector integer|0riscv.vsoxseg2 1vsuxseg2
void vector same:0 p0 vector lanes:0:i1 integer|0riscv.vsoxseg2.mask 1vsuxseg2.mask
void vector same:0 same:0 p0 vector integer|0riscv.vsoxseg3 1vsuxseg3
void vector same:0 same:0 p0 vector lanes:0:i1 integer|0riscv.vsoxseg3.mask 1vsuxseg3.mask
void vector same:0 same:0 same:0 p0 vector integer|0riscv.vsoxseg4 1vsuxseg4
void vector same:0 same:0 same:0 p0 vector lanes:0:i1 integer|0riscv.vsoxseg4.mask 1vsuxseg4.mask
void vector same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vsoxseg5 1vsuxseg5
void vector same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer|0riscv.vsoxseg5.mask 1vsuxseg5.mask
void vector same:0 same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vsoxseg6 1vsuxseg6
void vector same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer|0riscv.vsoxseg6.mask 1vsuxseg6.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vsoxseg7 1vsuxseg7
void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer|0riscv.vsoxseg7.mask 1vsuxseg7.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer|0riscv.vsoxseg8 1vsuxseg8
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer|0riscv.vsoxseg8.mask 1vsuxseg8.mask
void vector same:0 p0 integer|0riscv.vsseg2
void vector same:0 p0 lanes:0:i1 integer|0riscv.vsseg2.mask
void vector same:0 same:0 p0 integer|0riscv.vsseg3
void vector same:0 same:0 p0 lanes:0:i1 integer|0riscv.vsseg3.mask
void vector same:0 same:0 same:0 p0 integer|0riscv.vsseg4
void vector same:0 same:0 same:0 p0 lanes:0:i1 integer|0riscv.vsseg4.mask
void vector same:0 same:0 same:0 same:0 p0 integer|0riscv.vsseg5
void vector same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer|0riscv.vsseg5.mask
void vector same:0 same:0 same:0 same:0 same:0 p0 integer|0riscv.vsseg6
void vector same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer|0riscv.vsseg6.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer|0riscv.vsseg7
void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer|0riscv.vsseg7.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer|0riscv.vsseg8
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer|0riscv.vsseg8.mask
void vector same:0 p0 integer same:1|0riscv.vssseg2
void vector same:0 p0 integer lanes:0:i1 same:1|0riscv.vssseg2.mask
void vector same:0 same:0 p0 integer same:1|0riscv.vssseg3
void vector same:0 same:0 p0 integer lanes:0:i1 same:1|0riscv.vssseg3.mask
void vector same:0 same:0 same:0 p0 integer same:1|0riscv.vssseg4
void vector same:0 same:0 same:0 p0 integer lanes:0:i1 same:1|0riscv.vssseg4.mask
void vector same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vssseg5
void vector same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1|0riscv.vssseg5.mask
void vector same:0 same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vssseg6
void vector same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1|0riscv.vssseg6.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vssseg7
void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1|0riscv.vssseg7.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1|0riscv.vssseg8
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1|0riscv.vssseg8.mask
= 17-20
vector same:0 p0 integer|0riscv.vle
vector same:0 p0 lanes:0:i1 integer same:1!|0riscv.vle.mask
vector,integer same:0 p0 same:1|0riscv.vleff
vector,integer same:0 p0 lanes:0:i1 same:1 same:1!|0riscv.vleff.mask
vector p0 integer|0riscv.vlm
vector same:0 p0 vector integer|0riscv.vloxei 1vluxei
vector same:0 p0 vector lanes:0:i1 integer same:2!|0riscv.vloxei.mask 1vluxei.mask
vector same:0 p0 integer same:1|0riscv.vlse
vector same:0 p0 integer lanes:0:i1 same:1 same:1!|0riscv.vlse.mask
void vector p0 integer|0riscv.vse 1vsm
void vector p0 lanes:0:i1 integer|0riscv.vse.mask
void vector p0 integer integer|0riscv.vsoxei 1vsuxei
void vector p0 vector lanes:0:i1 integer|0riscv.vsoxei.mask 1vsuxei.mask
void vector p0 integer same:1|0riscv.vsse
void vector p0 integer lanes:0:i1 same:1|0riscv.vsse.mask
void vector same:0 pointer integer|0riscv.seg2.store
void vector same:0 same:0 pointer integer|0riscv.seg3.store
void vector same:0 same:0 same:0 pointer integer|0riscv.seg4.store
void vector same:0 same:0 same:0 same:0 pointer integer|0riscv.seg5.store
void vector same:0 same:0 same:0 same:0 same:0 pointer integer|0riscv.seg6.store
void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer integer|0riscv.seg7.store
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer integer|0riscv.seg8.store
= 17-23 nounwind
void integer! same:0! vector any integer|0riscv.sf.vc.fv.se 3vv.se 3xv.se
void integer! vector vector any integer|0riscv.sf.vc.fvw.se 3vvw.se 3xvw.se
void integer! same:0! vector any! integer|0riscv.sf.vc.iv.se
void integer! vector vector any! integer|0riscv.sf.vc.ivw.se
vector integer! same:1! any! integer|0riscv.sf.vc.v.i.se
vector integer! same:1! any integer|0riscv.sf.vc.v.x.se
= 17-23 readonly nounwind
vector integer! same:1! any! integer|0riscv.sf.vc.v.i
vector integer! same:1! any integer|0riscv.sf.vc.v.x
= 17-23 readonly nounwind willreturn
i32 i32 i32 i32!|0riscv.aes32dsi 1aes32dsmi 1aes32esi 1aes32esmi 1sm4ed 1sm4ks
i32 i32|0riscv.sha256sig0 1sha256sig1 1sha256sum0 1sha256sum1 1sm3p0 1sm3p1
vector same:0 same:0 any integer! same:2|0riscv.vaadd 1vaaddu 1vasub 1vasubu 1vfadd 1vfdiv 1vfmul 1vfrdiv 1vfrsub 1vfsub 1vfwadd.w 1vfwsub.w 1vsmul 1vssra 1vssrl
vector same:0 same:0 any lanes:0:i1 integer! same:2 same:2!|0riscv.vaadd.mask 1vaaddu.mask 1vasub.mask 1vasubu.mask 1vfadd.mask 1vfdiv.mask 1vfmul.mask 1vfrdiv.mask 1vfrsub.mask 1vfsub.mask 1vfwadd.w.mask 1vfwsub.w.mask 1vsmul.mask 1vssra.mask 1vssrl.mask
vector same:0 vector integer! same:2|0riscv.vfcvt.f.x.v 3xu.v 2x.f.v 2xu.f.v 1vfncvt.f.f.w 3x.w 3xu.w 2x.f.w 2xu.f.w 1vfwcvt.x.f.v 2xu.f.v
vector same:0 vector lanes:0:i1 integer! same:2 same:2!|0riscv.vfcvt.f.x.v.mask 3xu.v.mask 2x.f.v.mask 2xu.f.v.mask 1vfncvt.f.f.w.mask 3x.w.mask 3xu.w.mask 2x.f.w.mask 2xu.f.w.mask 1vfwcvt.x.f.v.mask 2xu.f.v.mask
vector same:0 any same:0 integer! same:2 same:2!|0riscv.vfmacc 1vfmadd 1vfmsac 1vfmsub 1vfnmacc 1vfnmadd 1vfnmsac 1vfnmsub
vector same:0 any same:0 lanes:0:i1 integer! same:2 same:2!|0riscv.vfmacc.mask 1vfmadd.mask 1vfmsac.mask 1vfmsub.mask 1vfnmacc.mask 1vfnmadd.mask 1vfnmsac.mask 1vfnmsub.mask
vector same:0 same:0 integer! same:1|0riscv.vfrec7 1vfsqrt
vector same:0 same:0 lanes:0:i1 integer! same:1 same:1!|0riscv.vfrec7.mask 1vfsqrt.mask
vector same:0 vector same:0 integer! same:2|0riscv.vfredosum 1vfredusum 1vfwredosum 1vfwredusum
vector same:0 vector same:0 lanes:1:i1 integer! same:2|0riscv.vfredosum.mask 1vfredusum.mask 1vfwredosum.mask 1vfwredusum.mask
vector same:0 vector any integer! same:3|0riscv.vfwadd 1vfwmul 1vfwsub 1vnclip 1vnclipu
vector same:0 vector any lanes:0:i1 integer! same:3 same:3!|0riscv.vfwadd.mask 1vfwmul.mask 1vfwsub.mask 1vnclip.mask 1vnclipu.mask
vector same:0 any vector integer! same:3 same:3!|0riscv.vfwmacc 1vfwmsac 1vfwnmacc 1vfwnmsac
vector same:0 any vector lanes:0:i1 integer! same:3 same:3!|0riscv.vfwmacc.mask 1vfwmsac.mask 1vfwnmacc.mask 1vfwnmsac.mask
= 18-23 nounwind
void integer! vector vector any integer|0riscv.sf.vc.fvv.se 3vvv.se 3xvv.se
void integer! vector vector any! integer|0riscv.sf.vc.ivv.se
vector integer! vector any integer|0riscv.sf.vc.v.fv.se 4vv.se 4xv.se
vector integer! vector vector any integer|0riscv.sf.vc.v.fvv.se 4fvw.se 4vvv.se 4vvw.se 4xvv.se 4xvw.se
vector integer! vector any! integer|0riscv.sf.vc.v.iv.se
vector integer! vector vector any! integer|0riscv.sf.vc.v.ivv.se 4ivw.se
= 18-23 readonly nounwind
vector integer! vector any integer|0riscv.sf.vc.v.fv 4vv 4xv
vector integer! vector vector any integer|0riscv.sf.vc.v.fvv 4fvw 4vvv 4vvw 4xvv 4xvw
vector integer! vector any! integer|0riscv.sf.vc.v.iv
vector integer! vector vector any! integer|0riscv.sf.vc.v.ivv 4ivw
= 18-23 readonly nounwind willreturn
i32 i32 i32|0riscv.cv.bitmanip.bclr 3bset 3extract 3extractu
i32 i32 i32! i32!|0riscv.cv.bitmanip.bitrev
i32 i32|0riscv.cv.bitmanip.clb
i32 i32 i32 i32|0riscv.cv.bitmanip.insert
vector same:0 float.vector element:1 integer! same:2|0riscv.sf.vfnrclip.x.f.qf 3xu.f.qf
vector same:0 float.vector element:1 lanes:0:i1 integer! same:2 same:2!|0riscv.sf.vfnrclip.x.f.qf.mask 3xu.f.qf.mask
vector same:0 vector vector integer same:3!|0riscv.sf.vfwmacc.4x4x4 2vqmacc.2x8x2 34x8x4 2vqmaccsu.2x8x2 34x8x4 2vqmaccu.2x8x2 34x8x4 2vqmaccus.2x8x2 34x8x4
vector same:0 vector integer same:2!|0riscv.vaesdf.vs 1vaesdm.vs 1vaesef.vs 1vaesem.vs 1vaesz.vs 1vsm4r.vs
vector same:0 same:0 integer same:1!|0riscv.vaesdf.vv 1vaesdm.vv 1vaesef.vv 1vaesem.vv 1vgmul.vv 1vsm4r.vv
vector same:0 same:0 any! integer|0riscv.vaeskf1 1vsm4k
vector same:0 same:0 any! integer same:2!|0riscv.vaeskf2 1vsm3c
vector same:0 same:0 any integer|0riscv.vandn 1vclmul 1vclmulh 1vrol 1vror 1vsm3me
vector same:0 same:0 any lanes:0:i1 integer same:2!|0riscv.vandn.mask 1vclmul.mask 1vclmulh.mask 1vrol.mask 1vror.mask
vector same:0 same:0 integer|0riscv.vbrev 1vbrev8 1vclz 1vcpopv 1vctz 1vrev8
vector same:0 same:0 lanes:0:i1 integer same:1!|0riscv.vbrev.mask 1vbrev8.mask 1vclz.mask 1vcpopv.mask 1vctz.mask 1vrev8.mask
vector same:0 vector integer! same:2|0riscv.vfncvtbf16.f.f.w
vector same:0 vector lanes:0:i1 integer! same:2 same:2!|0riscv.vfncvtbf16.f.f.w.mask
vector same:0 vector integer|0riscv.vfwcvtbf16.f.f.v
vector same:0 vector lanes:0:i1 integer same:2!|0riscv.vfwcvtbf16.f.f.v.mask
vector same:0 any vector integer! same:3 same:3!|0riscv.vfwmaccbf16
vector same:0 any vector lanes:0:i1 integer! same:3 same:3!|0riscv.vfwmaccbf16.mask
vector same:0 same:0 any integer same:2!|0riscv.vghsh 1vsha2ch 1vsha2cl 1vsha2ms
vector same:0 vector any integer|0riscv.vwsll
vector same:0 vector any lanes:0:i1 integer same:3!|0riscv.vwsll.mask
= 19-19
i32 i32 i32 i32|0riscv.cv.alu.addn 3addrn 3addun 3addurn 3subn 3subrn 3subun 3suburn
= 19-21
any same:0 same:0!|0riscv.mopr
any same:0 same:0 same:0!|0riscv.moprr
= 19-23 nounwind
void integer! same:0! same:0! any! same:0! same:0! integer|0riscv.sf.vc.i.se
void integer! same:0! same:0! any same:0! same:0! integer|0riscv.sf.vc.x.se
= 19-23 readonly nounwind willreturn
i32 i32 i32|0riscv.cv.alu.clip 3clipu
i32 i32 i32 i32|0riscv.cv.mac.mac 3msu
i32 i32 i32 i32 i32!|0riscv.cv.mac.machhsN 3machhsRN 3machhuN 3machhuRN 3macsN 3macsRN 3macuN 3macuRN
i32 i32 i32 i32!|0riscv.cv.mac.mulhhsN 3mulhhsRN 3mulhhuN 3mulhhuRN 3mulsN 3mulsRN 3muluN 3muluRN
= 20-20
any same:0 p0 vector integer same:2!|0riscv.vloxseg2 1vloxseg3 1vloxseg4 1vloxseg5 1vloxseg6 1vloxseg7 1vloxseg8 1vluxseg2 1vluxseg3 1vluxseg4 1vluxseg5 1vluxseg6 1vluxseg7 1vluxseg8
any same:0 p0 vector vector integer same:3! same:3!|0riscv.vloxseg2.mask 1vloxseg3.mask 1vloxseg4.mask 1vloxseg5.mask 1vloxseg6.mask 1vloxseg7.mask 1vloxseg8.mask 1vluxseg2.mask 1vluxseg3.mask 1vluxseg4.mask 1vluxseg5.mask 1vluxseg6.mask 1vluxseg7.mask 1vluxseg8.mask
any same:0 p0 integer same:1!|0riscv.vlseg2 1vlseg3 1vlseg4 1vlseg5 1vlseg6 1vlseg7 1vlseg8
any same:0 p0 vector integer same:2! same:2!|0riscv.vlseg2.mask 1vlseg3.mask 1vlseg4.mask 1vlseg5.mask 1vlseg6.mask 1vlseg7.mask 1vlseg8.mask
any,integer same:0 p0 same:1 same:1!|0riscv.vlseg2ff 1vlseg3ff 1vlseg4ff 1vlseg5ff 1vlseg6ff 1vlseg7ff 1vlseg8ff
any,integer same:0 p0 vector same:1 same:1! same:1!|0riscv.vlseg2ff.mask 1vlseg3ff.mask 1vlseg4ff.mask 1vlseg5ff.mask 1vlseg6ff.mask 1vlseg7ff.mask 1vlseg8ff.mask
any same:0 p0 integer same:1 same:1!|0riscv.vlsseg2 1vlsseg3 1vlsseg4 1vlsseg5 1vlsseg6 1vlsseg7 1vlsseg8
any same:0 p0 integer vector same:1 same:1! same:1!|0riscv.vlsseg2.mask 1vlsseg3.mask 1vlsseg4.mask 1vlsseg5.mask 1vlsseg6.mask 1vlsseg7.mask 1vlsseg8.mask
void any p0 vector integer same:2!|0riscv.vsoxseg2 1vsoxseg3 1vsoxseg4 1vsoxseg5 1vsoxseg6 1vsoxseg7 1vsoxseg8 1vsseg2.mask 1vsseg3.mask 1vsseg4.mask 1vsseg5.mask 1vsseg6.mask 1vsseg7.mask 1vsseg8.mask 1vsuxseg2 1vsuxseg3 1vsuxseg4 1vsuxseg5 1vsuxseg6 1vsuxseg7 1vsuxseg8
void any p0 vector vector integer same:3!|0riscv.vsoxseg2.mask 1vsoxseg3.mask 1vsoxseg4.mask 1vsoxseg5.mask 1vsoxseg6.mask 1vsoxseg7.mask 1vsoxseg8.mask 1vsuxseg2.mask 1vsuxseg3.mask 1vsuxseg4.mask 1vsuxseg5.mask 1vsuxseg6.mask 1vsuxseg7.mask 1vsuxseg8.mask
void any p0 integer same:1!|0riscv.vsseg2 1vsseg3 1vsseg4 1vsseg5 1vsseg6 1vsseg7 1vsseg8
void any p0 integer same:1 same:1!|0riscv.vssseg2 1vssseg3 1vssseg4 1vssseg5 1vssseg6 1vssseg7 1vssseg8
void any p0 integer vector same:1 same:1!|0riscv.vssseg2.mask 1vssseg3.mask 1vssseg4.mask 1vssseg5.mask 1vssseg6.mask 1vssseg7.mask 1vssseg8.mask
= 20-23 readonly nounwind willreturn
i32 i32 i32 i32|0riscv.cv.alu.addN 3addRN 3adduN 3adduRN 3subN 3subRN 3subuN 3subuRN
vector any i32!|0riscv.tuple.extract
any same:0 vector i32!|0riscv.tuple.insert
= 21-23 nounwind willreturn
vector,integer same:0 pointer same:1|0riscv.vleff
vector,integer same:0 pointer lanes:0:i1 same:1 same:1!|0riscv.vleff.mask
any,integer same:0 pointer same:1 same:1!|0riscv.vlseg2ff 1vlseg3ff 1vlseg4ff 1vlseg5ff 1vlseg6ff 1vlseg7ff 1vlseg8ff
any,integer same:0 pointer vector same:1 same:1! same:1!|0riscv.vlseg2ff.mask 1vlseg3ff.mask 1vlseg4ff.mask 1vlseg5ff.mask 1vlseg6ff.mask 1vlseg7ff.mask 1vlseg8ff.mask
void vector pointer integer|0riscv.vse 1vsm
void vector pointer lanes:0:i1 integer|0riscv.vse.mask
void vector pointer integer integer|0riscv.vsoxei 1vsuxei
void vector pointer vector lanes:0:i1 integer|0riscv.vsoxei.mask 1vsuxei.mask
void any pointer vector integer same:3!|0riscv.vsoxseg2 1vsoxseg3 1vsoxseg4 1vsoxseg5 1vsoxseg6 1vsoxseg7 1vsoxseg8 1vsseg2.mask 1vsseg3.mask 1vsseg4.mask 1vsseg5.mask 1vsseg6.mask 1vsseg7.mask 1vsseg8.mask 1vsuxseg2 1vsuxseg3 1vsuxseg4 1vsuxseg5 1vsuxseg6 1vsuxseg7 1vsuxseg8
void any pointer vector vector integer same:4!|0riscv.vsoxseg2.mask 1vsoxseg3.mask 1vsoxseg4.mask 1vsoxseg5.mask 1vsoxseg6.mask 1vsoxseg7.mask 1vsoxseg8.mask 1vsuxseg2.mask 1vsuxseg3.mask 1vsuxseg4.mask 1vsuxseg5.mask 1vsuxseg6.mask 1vsuxseg7.mask 1vsuxseg8.mask
void vector pointer integer same:2|0riscv.vsse
void vector pointer integer lanes:0:i1 same:2|0riscv.vsse.mask
void any pointer integer same:2!|0riscv.vsseg2 1vsseg3 1vsseg4 1vsseg5 1vsseg6 1vsseg7 1vsseg8
void any pointer integer same:2 same:2!|0riscv.vssseg2 1vssseg3 1vssseg4 1vssseg5 1vssseg6 1vssseg7 1vssseg8
void any pointer integer vector same:2 same:2!|0riscv.vssseg2.mask 1vssseg3.mask 1vssseg4.mask 1vssseg5.mask 1vssseg6.mask 1vssseg7.mask 1vssseg8.mask
void|0riscv.pause
void vector same:0 pointer lanes:0:i1 integer|0riscv.seg2.store.mask
void vector same:0 same:0 pointer lanes:0:i1 integer|0riscv.seg3.store.mask
void vector same:0 same:0 same:0 pointer lanes:0:i1 integer|0riscv.seg4.store.mask
void vector same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer|0riscv.seg5.store.mask
void vector same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer|0riscv.seg6.store.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer|0riscv.seg7.store.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer|0riscv.seg8.store.mask
= 21-23 readonly nounwind willreturn
vector same:0 pointer integer|0riscv.nds.vln 2vlnu 1vle
vector same:0 pointer lanes:0:i1 integer same:2!|0riscv.nds.vln.mask 2vlnu.mask 1vle.mask
vector pointer integer|0riscv.vlm
vector same:0 pointer vector integer|0riscv.vloxei 1vluxei
vector same:0 pointer vector lanes:0:i1 integer same:3!|0riscv.vloxei.mask 1vluxei.mask
any same:0 pointer vector integer same:3!|0riscv.vloxseg2 1vloxseg3 1vloxseg4 1vloxseg5 1vloxseg6 1vloxseg7 1vloxseg8 1vluxseg2 1vluxseg3 1vluxseg4 1vluxseg5 1vluxseg6 1vluxseg7 1vluxseg8
any same:0 pointer vector vector integer same:4! same:4!|0riscv.vloxseg2.mask 1vloxseg3.mask 1vloxseg4.mask 1vloxseg5.mask 1vloxseg6.mask 1vloxseg7.mask 1vloxseg8.mask 1vluxseg2.mask 1vluxseg3.mask 1vluxseg4.mask 1vluxseg5.mask 1vluxseg6.mask 1vluxseg7.mask 1vluxseg8.mask
vector same:0 pointer integer same:2|0riscv.vlse
vector same:0 pointer integer lanes:0:i1 same:2 same:2!|0riscv.vlse.mask
any same:0 pointer integer same:2!|0riscv.vlseg2 1vlseg3 1vlseg4 1vlseg5 1vlseg6 1vlseg7 1vlseg8
any same:0 pointer vector integer same:3! same:3!|0riscv.vlseg2.mask 1vlseg3.mask 1vlseg4.mask 1vlseg5.mask 1vlseg6.mask 1vlseg7.mask 1vlseg8.mask
any same:0 pointer integer same:2 same:2!|0riscv.vlsseg2 1vlsseg3 1vlsseg4 1vlsseg5 1vlsseg6 1vlsseg7 1vlsseg8
any same:0 pointer integer vector same:2 same:2! same:2!|0riscv.vlsseg2.mask 1vlsseg3.mask 1vlsseg4.mask 1vlsseg5.mask 1vlsseg6.mask 1vlsseg7.mask 1vlsseg8.mask
vector same:0 any vector integer same:3!|0riscv.nds.vd4dots 2vd4dotsu 2vd4dotu
vector same:0 any vector lanes:0:i1 integer same:3!|0riscv.nds.vd4dots.mask 2vd4dotsu.mask 2vd4dotu.mask
vector same:0 vector integer! same:2|0riscv.nds.vfncvt.bf16.s
vector same:0 same:0 any integer! same:2|0riscv.nds.vfpmadb 2vfpmadt
vector same:0 same:0 any lanes:0:i1 integer! same:2 same:2!|0riscv.nds.vfpmadb.mask 2vfpmadt.mask
vector same:0 vector integer|0riscv.nds.vfwcvt.s.bf16
vector,same:0 pointer lanes:0:i1 integer|0riscv.seg2.load.mask
vector,same:0,same:0 pointer lanes:0:i1 integer|0riscv.seg3.load.mask
vector,same:0,same:0,same:0 pointer lanes:0:i1 integer|0riscv.seg4.load.mask
vector,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer|0riscv.seg5.load.mask
vector,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer|0riscv.seg6.load.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer|0riscv.seg7.load.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer|0riscv.seg8.load.mask
= 22-22 readonly nounwind willreturn
integer same:0 same:0|0riscv.clmul
vector same:0 vector any integer same:3!|0riscv.vqdot 1vqdotsu 1vqdotu
vector same:0 vector any lanes:0:i1 integer same:3!|0riscv.vqdot.mask 1vqdotsu.mask 1vqdotu.mask
vector same:0 vector integer integer same:3!|0riscv.vqdotus
vector same:0 vector integer lanes:0:i1 integer same:3!|0riscv.vqdotus.mask
= 22-23 nounwind
integer pointer same:0 same:0 same:0!|0riscv.masked.atomicrmw.add 3nand 3sub 3umax 3umin 3xchg
integer pointer same:0 same:0 same:0 same:0!|0riscv.masked.atomicrmw.max 3min 2cmpxchg
void|0riscv.mips.ehb 2ihb 2pause
= 22-23 nounwind willreturn
void integer! vector same:1 same:0 same:0 same:0 same:0!|0riscv.sf.mm.e4m3.e4m3 4e5m2 3e5m2.e4m3 4e5m2 3f.f
void integer! vector vector same:0 same:0 same:0 same:0!|0riscv.sf.mm.s.s 4u 3u.s 4u
void integer p0 same:0|0riscv.sf.vlte16 2vlte32 2vlte64 2vlte8 2vste16 2vste32 2vste64 2vste8
void|0riscv.sf.vtdiscard
void same:1 vector integer|0riscv.sf.vtmv.t.v
vector integer same:1|0riscv.sf.vtmv.v.t
void integer! same:0 same:0 same:0! same:0!|0riscv.sf.vtzero.t
void vector same:0 pointer integer lanes:0:i1 integer|0riscv.sseg2.store.mask
void vector same:0 same:0 pointer integer lanes:0:i1 integer|0riscv.sseg3.store.mask
void vector same:0 same:0 same:0 pointer integer lanes:0:i1 integer|0riscv.sseg4.store.mask
void vector same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer|0riscv.sseg5.store.mask
void vector same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer|0riscv.sseg6.store.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer|0riscv.sseg7.store.mask
void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer|0riscv.sseg8.store.mask
= 22-23 readonly nounwind
i32 p0|0riscv.cv.elw.elw
integer same:0 same:0|0riscv.nds.ffb 2ffmism 2ffzmism 2flmism
= 22-23 readonly nounwind willreturn
integer same:0|0riscv.brev8 1orc.b 1unzip 1zip
integer same:0 same:0|0riscv.clmulh 1clmulr 1xperm4 1xperm8
integer same:0 same:0!|0riscv.mopr
integer same:0 same:0 same:0!|0riscv.moprr
vector same:0 same:0 integer|0riscv.sf.vfexp 2vfexpa
vector same:0 same:0 lanes:0:i1 integer same:1!|0riscv.sf.vfexp.mask 2vfexpa.mask
integer same:0 same:0! same:0!|0riscv.sf.vsettk 2vsettm 2vsettnt
vector,same:0 pointer integer lanes:0:i1 integer|0riscv.sseg2.load.mask
vector,same:0,same:0 pointer integer lanes:0:i1 integer|0riscv.sseg3.load.mask
vector,same:0,same:0,same:0 pointer integer lanes:0:i1 integer|0riscv.sseg4.load.mask
vector,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer|0riscv.sseg5.load.mask
vector,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer|0riscv.sseg6.load.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer|0riscv.sseg7.load.mask
vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer|0riscv.sseg8.load.mask
vector same:0 vector integer! same:2|0riscv.vfncvt.f.f.q 5alt 4w.alt 2sat.f.f.q 6alt 5w 6alt
vector same:0 vector lanes:0:i1 integer! same:2 same:2!|0riscv.vfncvt.f.f.q.alt.mask 5mask 4w.alt.mask 2sat.f.f.q.alt.mask 6mask 5w.alt.mask 6mask
vector same:0 vector integer|0riscv.vfwcvt.f.f.v.alt
vector same:0 vector lanes:0:i1 integer same:2!|0riscv.vfwcvt.f.f.v.alt.mask
= 23-23
vector same:0 same:0|0riscv.paadd 1paaddu 1paas 1pabd 1pabdu 1pas 1pasa 1pasub 1pasubu 1psa 1psas 1pssa
integer same:0 vector same:1|0riscv.pabdsumau
integer vector same:1|0riscv.pabdsumu
vector same:0 same:0 same:0|0riscv.pmerge
integer vector same:0|0riscv.predsum 1predsumu
vector same:0|0riscv.psabs
vector same:0 same:0 same:0 integer|0riscv.vabd 1vabdu 1vpaire 1vpairo
vector same:0 same:0 same:0 lanes:0:i1 integer same:1!|0riscv.vabd.mask 1vabdu.mask 1vpaire.mask 1vpairo.mask
vector same:0 same:0 integer|0riscv.vabs
vector same:0 same:0 lanes:0:i1 integer same:1!|0riscv.vabs.mask
vector same:0 same:0 any integer same:2!|0riscv.vdot4a 1vdot4asu 1vdot4au
vector same:0 same:0 any lanes:0:i1 integer same:2!|0riscv.vdot4a.mask 1vdot4asu.mask 1vdot4au.mask
vector same:0 same:0 integer integer same:2!|0riscv.vdot4aus
vector same:0 same:0 integer lanes:0:i1 integer same:2!|0riscv.vdot4aus.mask
vector same:0 vector integer|0riscv.vunzipe 1vunzipo
vector same:0 vector lanes:0:i1 integer same:2!|0riscv.vunzipe.mask 1vunzipo.mask
vector same:0 any vector integer same:3!|0riscv.vwabda 1vwabdau
vector same:0 any vector lanes:0:i1 integer same:3!|0riscv.vwabda.mask 1vwabdau.mask
vector same:0 vector same:1 integer|0riscv.vzip
vector same:0 vector same:1 lanes:1:i1 integer same:2!|0riscv.vzip.mask`,
  s390: () => `= 14-15
i32 p0 i32!|0s390.lcbb
void i64 p0|0s390.ntstg
i32 p0 i32|0s390.tbegin 2nofloat
void p0 i32|0s390.tbeginc
v16i8 p0 i32!|0s390.vlbb
v16i8 i32 p0|0s390.vll 1vlrl
void v16i8 i32 p0|0s390.vstl 1vstrl
= 14-17
v16i8 v16i8 v16i8 v16i8|0s390.vacccq 1vacq 1vsbcbiq 1vsbiq
v16i8 v16i8 v16i8|0s390.vaccq 1vaq 1verllvb 1vscbiq 1vsq
v16i8 v16i8 i32|0s390.verllb
v4i32 v4i32 i32|0s390.verllf
v2i64 v2i64 i32|0s390.verllg
v8i16 v8i16 i32|0s390.verllh
v4i32 v4i32 v4i32|0s390.verllvf
v2i64 v2i64 v2i64|0s390.verllvg
v8i16 v8i16 v8i16|0s390.verllvh
v16i8 v2i64 v2i64 v16i8|0s390.vgfmag
v16i8 v2i64 v2i64|0s390.vgfmg 1vsumqg
v16i8 v2i64 v2i64 v16i8 i32!|0s390.vmslg
v16i8 v4i32 v4i32|0s390.vsumqf
= 14-23 noreturn
void i64|0s390.tabort
= 14-23 nounwind
i32|0s390.efpc 1tend
void i32|0s390.ppa.txassist 1sfpc
= 14-23 readonly nounwind
i32|0s390.etnd
i32 float i64|0s390.tdc
v16i8 v16i8 v16i8|0s390.vaccb 1vavgb 1vavglb 1vfeeb 1vfeezb 1vfeneb 1vfenezb 1vmhb 1vmlhb 1vscbib 1vsl 1vslb 1vsra 1vsrab 1vsrl 1vsrlb
v4i32 v4i32 v4i32|0s390.vaccf 1vavgf 1vavglf 1vcksm 1vfeef 1vfeezf 1vfenef 1vfenezf 1vmhf 1vmlhf 1vscbif
v2i64 v2i64 v2i64|0s390.vaccg 1vavgg 1vavglg 1vscbig
v8i16 v8i16 v8i16|0s390.vacch 1vavgh 1vavglh 1vfeeh 1vfeezh 1vfeneh 1vfenezh 1vmhh 1vmlhh 1vscbih
v2i64 v16i8 v16i8|0s390.vbperm
v16i8,i32 v16i8 v16i8|0s390.vceqbs 1vchbs 1vchlbs 1vfeebs 1vfeezbs 1vfenebs 1vfenezbs
v4i32,i32 v4i32 v4i32|0s390.vceqfs 1vchfs 1vchlfs 1vfeefs 1vfeezfs 1vfenefs 1vfenezfs
v2i64,i32 v2i64 v2i64|0s390.vceqgs 1vchgs 1vchlgs
v8i16,i32 v8i16 v8i16|0s390.vceqhs 1vchhs 1vchlhs 1vfeehs 1vfeezhs 1vfenehs 1vfenezhs
v8i16 v8i16 i32!|0s390.vcfn 1vcnf
v4f32 v8i16 i32!|0s390.vclfnhs 1vclfnls
v8i16 v4f32 v4f32 i32!|0s390.vcrnfs
v16i8 v16i8 v16i8 v16i8 i32!|0s390.verimb 1vstrcb 1vstrczb
v4i32 v4i32 v4i32 v4i32 i32!|0s390.verimf 1vstrcf 1vstrczf
v2i64 v2i64 v2i64 v2i64 i32!|0s390.verimg
v8i16 v8i16 v8i16 v8i16 i32!|0s390.verimh 1vstrch 1vstrczh
v16i8 v16i8 v16i8 i32!|0s390.vfaeb 1vfaezb 1vsld 1vsldb 1vsrd
v16i8,i32 v16i8 v16i8 i32!|0s390.vfaebs 1vfaezbs
v4i32 v4i32 v4i32 i32!|0s390.vfaef 1vfaezf
v4i32,i32 v4i32 v4i32 i32!|0s390.vfaefs 1vfaezfs
v8i16 v8i16 v8i16 i32!|0s390.vfaeh 1vfaezh
v8i16,i32 v8i16 v8i16 i32!|0s390.vfaehs 1vfaezhs
v2i64,i32 v2f64 v2f64|0s390.vfcedbs 1vfchdbs 1vfchedbs
v4i32,i32 v4f32 v4f32|0s390.vfcesbs 1vfchesbs 1vfchsbs
v2f64 v2f64 i32! i32!|0s390.vfidb
v4f32 v4f32 i32! i32!|0s390.vfisb
v2f64 v2f64 v2f64 i32!|0s390.vfmaxdb 1vfmindb
v4f32 v4f32 v4f32 i32!|0s390.vfmaxsb 1vfminsb
v2i64,i32 v2f64 i32!|0s390.vftcidb
v4i32,i32 v4f32 i32!|0s390.vftcisb
v8i16 v16i8 v16i8 v8i16|0s390.vgfmab 1vmaeb 1vmaleb 1vmalob 1vmaob
v2i64 v4i32 v4i32 v2i64|0s390.vgfmaf 1vmaef 1vmalef 1vmalof 1vmaof
v4i32 v8i16 v8i16 v4i32|0s390.vgfmah 1vmaeh 1vmaleh 1vmaloh 1vmaoh
v8i16 v16i8 v16i8|0s390.vgfmb 1vmeb 1vmleb 1vmlob 1vmob
v2i64 v4i32 v4i32|0s390.vgfmf 1vmef 1vmlef 1vmlof 1vmof 1vsumgf
v4i32 v8i16 v8i16|0s390.vgfmh 1vmeh 1vmleh 1vmloh 1vmoh 1vsumh
v16i8 v16i8|0s390.vistrb
v16i8,i32 v16i8|0s390.vistrbs
v4i32 v4i32|0s390.vistrf
v4i32,i32 v4i32|0s390.vistrfs
v8i16 v8i16|0s390.vistrh
v8i16,i32 v8i16|0s390.vistrhs
v16i8 v16i8 v16i8 v16i8|0s390.vmahb 1vmalhb 1vperm
v4i32 v4i32 v4i32 v4i32|0s390.vmahf 1vmalhf
v8i16 v8i16 v8i16 v8i16|0s390.vmahh 1vmalhh
v2i64 v2i64 v2i64 i32!|0s390.vpdi
v8i16 v4i32 v4i32|0s390.vpklsf 1vpksf
v8i16,i32 v4i32 v4i32|0s390.vpklsfs 1vpksfs
v4i32 v2i64 v2i64|0s390.vpklsg 1vpksg
v4i32,i32 v2i64 v2i64|0s390.vpklsgs 1vpksgs
v16i8 v8i16 v8i16|0s390.vpklsh 1vpksh
v16i8,i32 v8i16 v8i16|0s390.vpklshs 1vpkshs
v16i8,i32 v16i8 v16i8 v16i8 i32!|0s390.vstrcbs 1vstrczbs
v4i32,i32 v4i32 v4i32 v4i32 i32!|0s390.vstrcfs 1vstrczfs
v8i16,i32 v8i16 v8i16 v8i16 i32!|0s390.vstrchs 1vstrczhs
v16i8,i32 v16i8 v16i8 v16i8|0s390.vstrsb 1vstrszb
v16i8,i32 v4i32 v4i32 v16i8|0s390.vstrsf 1vstrszf
v16i8,i32 v8i16 v8i16 v16i8|0s390.vstrsh 1vstrszh
v4i32 v16i8 v16i8|0s390.vsumb
v2i64 v8i16 v8i16|0s390.vsumgh
i32 v16i8 v16i8|0s390.vtm
v8i16 v16i8|0s390.vuphb 1vuplb 1vuplhb 1vupllb
v2i64 v4i32|0s390.vuphf 1vuplf 1vuplhf 1vupllf
v4i32 v8i16|0s390.vuphh 1vuplhh 1vuplhw 1vupllh
= 16-16
i32 p0 i8! i32|0s390.lcbb
void i64 p0 i64|0s390.ntstg
i32 p0 i8 i32|0s390.tbegin 2nofloat
void p0 i8 i32|0s390.tbeginc
v16i8 p0 i8! i32|0s390.vlbb
v16i8 i32 p0 i8|0s390.vll 1vlrl
void v16i8 i32 p0 i8|0s390.vstl 1vstrl
= 17-23 nounwind
void i64 p0|0s390.ntstg
i32 p0 i32|0s390.tbegin 2nofloat
void p0 i32|0s390.tbeginc
void v16i8 i32 p0|0s390.vstl 1vstrl
= 17-23 readonly nounwind
i32 p0 i32!|0s390.lcbb
= 17-23 readonly nounwind willreturn
v16i8 p0 i32!|0s390.vlbb
v16i8 i32 p0|0s390.vll 1vlrl
= 18-23 readonly nounwind
i128 i128 i128 i128|0s390.vacccq 1vacq 1vsbcbiq 1vsbiq
i128 i128 i128|0s390.vaccq 1vaq 1vscbiq 1vsq
i128 v2i64 v2i64 i128|0s390.vgfmag
i128 v2i64 v2i64|0s390.vgfmg 1vsumqg
i128 v2i64 v2i64 i128 i32!|0s390.vmslg
i128 v4i32 v4i32|0s390.vsumqf
= 20-23 readonly nounwind
i64 i64 i64|0s390.bdepg 1bextg
i128 i128 i128|0s390.vavglq 1vavgq 1vmhq 1vmlhq
i128,i32 i128 i128|0s390.vceqqs 1vchlqs 1vchqs
v16i8 v16i8 v16i8 v16i8 i32!|0s390.veval
v16i8 v8i16|0s390.vgemb
v4i32 v16i8|0s390.vgemf
v2i64 v16i8|0s390.vgemg
v8i16 v16i8|0s390.vgemh
i128 v16i8|0s390.vgemq
i128 v2i64 v2i64 i128|0s390.vmaeg 1vmaleg 1vmalog 1vmaog
v2i64 v2i64 v2i64 v2i64|0s390.vmahg 1vmalhg
i128 i128 i128 i128|0s390.vmahq 1vmalhq
i128 v2i64 v2i64|0s390.vmeg 1vmleg 1vmlog 1vmog
v2i64 v2i64 v2i64|0s390.vmhg 1vmlhg
i128 v2i64|0s390.vuphg 1vuplg 1vuplhg 1vupllg`,
  spv: () => `= 15-18
i32 ...|0spv.const.composite
= 15-20
void any ...|0spv.assign.name
= 15-22 nounwind
pointer i1! any ...|0spv.gep
i32 pointer i16! i8!|0spv.load
void any pointer i16! i8!|0spv.store
= 15-23 nounwind
void any metadata|0spv.assign.type
any any|0spv.bitcast
i32 any ...|0spv.cmpxchg
any any integer|0spv.extractelt
any i32 ...|0spv.extractv
void any any|0spv.init.global
any any any integer|0spv.insertelt
i32 i32 any ...|0spv.insertv
void any ...|0spv.switch
any any metadata|0spv.track.constant
void any|0spv.unref.global
= 16-19
any|0spv.alloca
= 16-23 nounwind
void|0spv.unreachable
= 17-23 nounwind
i32|0spv.undef
= 18-23 nounwind
void any metadata i32!|0spv.assign.ptr.type
void i1|0spv.assume
integer same:0 same:0|0spv.expect
any any metadata i32!|0spv.ptrcast
= 19-19
any integer|0spv.alloca.array
p0 i8|0spv.create.handle
= 19-20
i32 i32|0spv.thread.id
= 19-23 nounwind
any ...|0spv.const.composite
void any metadata|0spv.assign.decoration
void metadata metadata ...|0spv.inline.asm
= 19-23 nounwind willreturn
void i64! pointer|0spv.lifetime.end 2start
= 19-23 readonly nounwind willreturn
i1 any|0spv.all 1any
same:0 float same:0 same:0|0spv.lerp
same:0 float|0spv.rsqrt
= 20-20
i32 i32|0spv.group.id 1thread.id.in.group
any i32 i32 i32 i32 i1|0spv.resource.handlefrombinding
= 20-22 nounwind
any i8!|0spv.alloca
any integer i8!|0spv.alloca.array
= 20-22 readonly nounwind willreturn
pointer any i32|0spv.resource.getpointer
= 20-23 nounwind
void ...|0spv.loop.merge
void any i32!|0spv.selection.merge
void metadata|0spv.value.md
= 20-23 nounwind willreturn
void|0spv.discard 1group.memory.barrier.with.group.sync
any any i32|0spv.resource.load.typedbuffer
void any i32 vector|0spv.resource.store.typedbuffer
i32 any i8|0spv.resource.updatecounter
i1|0spv.wave.is.first.lane
= 20-23 readonly nounwind willreturn
float same:0 same:0|0spv.cross
same:0 float|0spv.degrees 1frac 1normalize 1radians
element:0 float.vector same:0|0spv.distance
i32 i32 i32 i32|0spv.dot4add.i8packed 2u8packed
element:0 float.vector lanes:0:element:0|0spv.fdot
lanes:0:i32 integer|0spv.firstbitlow 1firstbitshigh 1firstbituhigh
element:0 float.vector|0spv.length
float same:0 same:0 same:0|0spv.nclamp
float same:0|0spv.saturate
integer same:0 same:0 same:0|0spv.sclamp 1uclamp
element:0 integer.vector lanes:0:element:0|0spv.sdot 1udot
lanes:0:i32 any|0spv.sign
same:0 same:0 float|0spv.step
i32 i1|0spv.wave.active.countbits
i1 i1|0spv.wave.all 2any
any same:0 i32|0spv.wave.readlane
any same:0|0spv.wave.reduce.max 3sum 3umax
= 21-21
any i32 i32 i32 i32 i1 p0|0spv.resource.handlefrombinding 2handlefromimplicitbinding
= 21-23 nounwind
void any metadata|0spv.assign.fpmaxerror.decoration 2name
void any i32! metadata|0spv.assign.aliasing.decoration
= 21-23 nounwind willreturn
i32|0spv.wave.get.lane.count
= 21-23 readonly nounwind willreturn
integer i32|0spv.global.offset 2size 1group.id 1num.workgroups 1thread.id 3in.group 1workgroup.size
same:0 float same:0 same:0|0spv.faceforward 1smoothstep
i32|0spv.flattened.thread.id.in.group 1num.subgroups 1subgroup.id 2local.invocation.id 2max.size 2size
pointer p4|0spv.generic.cast.to.ptr.explicit
same:0 float same:0|0spv.reflect
= 22-22 readonly nounwind willreturn
v4i32 i1|0spv.wave.ballot
= 22-23 readonly nounwind willreturn
any i32 i32 i32 i32 p0|0spv.resource.handlefrombinding 2handlefromimplicitbinding
float same:0|0spv.ddx 2coarse 2fine 1ddy 2coarse 2fine 1fwidth
lanes:0:i1 float|0spv.isinf 1isnan
pointer any|0spv.pushconstant.getpointer
same:0 float same:0 float|0spv.refract
any any i32 i32|0spv.resource.counterhandlefrombinding 2counterhandlefromimplicitbinding
i32 any|0spv.resource.getdimensions.x
i32 i32|0spv.resource.nonuniformindex
float i32|0spv.unpackhalf2x16
any same:0|0spv.wave.reduce.min 3umin
= 23-23
any i1! any ...|0spv.gep
i32 pointer i16! i32!|0spv.load
void any pointer i16! i32!|0spv.store
any i32!|0spv.alloca
any integer i32!|0spv.alloca.array
pointer any any|0spv.resource.getpointer
void any|0spv.abort
void|0spv.all.memory.barrier 4with.group.sync 1device.memory.barrier 4with.group.sync 1group.memory.barrier
i32 pointer i16! i8!|0spv.atomic.load
void any pointer i16! i8!|0spv.atomic.store
any same:0|0spv.freeze 1quad.read.across.diagonal 4x 4y 1wave.prefix.product 3sum 2product
integer pointer same:0|0spv.interlocked.add 2or
lanes:0:i1 float|0spv.isfinite 1isnormal
void ...|0spv.loop.control.intel
any any i32! any any|0spv.masked.gather
void any any i32! any|0spv.masked.scatter
i1 i32! i1! metadata|0spv.named.boolean.spec.constant
integer float|0spv.packhalf2x16
any|0spv.poison
any any any any|0spv.resource.calculate.lod 4unclamped
any any any any i32 any|0spv.resource.gather
any any any any f32 any|0spv.resource.gather.cmp 2samplebias 2samplecmp 2samplecmplevelzero 2samplelevel
pointer any|0spv.resource.getbasepointer
v2i32 any i32|0spv.resource.getdimensions.levels.x
v3i32 any i32|0spv.resource.getdimensions.levels.xy
v4i32 any i32|0spv.resource.getdimensions.levels.xyz
v3i32 any|0spv.resource.getdimensions.ms.xy 3xyz
v4i32 any|0spv.resource.getdimensions.ms.xyz
v2i32 any|0spv.resource.getdimensions.xy
any any any any any|0spv.resource.load.level 2sample
any any any any any f32|0spv.resource.sample.clamp
any any any any f32 any f32|0spv.resource.samplebias.clamp 2samplecmp.clamp
any any any any any any any|0spv.resource.samplegrad
any any any any any any any f32|0spv.resource.samplegrad.clamp
v4i32 i1|0spv.subgroup.ballot
i32 i1|0spv.subgroup.prefix.bit.count
lanes:0:i1 any|0spv.wave.all.equal
integer same:0|0spv.wave.reduce.and 3or 3xor`,
  ve: () => `= 14-15
i64 p0|0ve.vl.pack.f32a
i64 p0 p0|0ve.vl.pack.f32p
void i64 p0 i32|0ve.vl.pfchv.ssl 2pfchvnc.ssl
v256f64 i64 p0 i32|0ve.vl.vld.vssl 2vld2d.vssl 2vld2dnc.vssl 2vldl2dsx.vssl 2vldl2dsxnc.vssl 2vldl2dzx.vssl 2vldl2dzxnc.vssl 2vldlsx.vssl 2vldlsxnc.vssl 2vldlzx.vssl 2vldlzxnc.vssl 2vldnc.vssl 2vldu.vssl 2vldu2d.vssl 2vldu2dnc.vssl 2vldunc.vssl
v256f64 i64 p0 v256f64 i32|0ve.vl.vld.vssvl 2vld2d.vssvl 2vld2dnc.vssvl 2vldl2dsx.vssvl 2vldl2dsxnc.vssvl 2vldl2dzx.vssvl 2vldl2dzxnc.vssvl 2vldlsx.vssvl 2vldlsxnc.vssvl 2vldlzx.vssvl 2vldlzxnc.vssvl 2vldnc.vssvl 2vldu.vssvl 2vldu2d.vssvl 2vldu2dnc.vssvl 2vldunc.vssvl
void v256f64 i64 p0 i32|0ve.vl.vst.vssl 2vst2d.vssl 2vst2dnc.vssl 2vst2dncot.vssl 2vst2dot.vssl 2vstl.vssl 2vstl2d.vssl 2vstl2dnc.vssl 2vstl2dncot.vssl 2vstl2dot.vssl 2vstlnc.vssl 2vstlncot.vssl 2vstlot.vssl 2vstnc.vssl 2vstncot.vssl 2vstot.vssl 2vstu.vssl 2vstu2d.vssl 2vstu2dnc.vssl 2vstu2dncot.vssl 2vstu2dot.vssl 2vstunc.vssl 2vstuncot.vssl 2vstuot.vssl
void v256f64 i64 p0 v256i1 i32|0ve.vl.vst.vssml 2vst2d.vssml 2vst2dnc.vssml 2vst2dncot.vssml 2vst2dot.vssml 2vstl.vssml 2vstl2d.vssml 2vstl2dnc.vssml 2vstl2dncot.vssml 2vstl2dot.vssml 2vstlnc.vssml 2vstlncot.vssml 2vstlot.vssml 2vstnc.vssml 2vstncot.vssml 2vstot.vssml 2vstu.vssml 2vstu2d.vssml 2vstu2dnc.vssml 2vstu2dncot.vssml 2vstu2dot.vssml 2vstunc.vssml 2vstuncot.vssml 2vstuot.vssml
= 14-23 nounwind
void|0ve.vl.svob
void v256f64 v256f64 i64 i64 i32|0ve.vl.vsc.vvssl 2vscl.vvssl 2vsclnc.vvssl 2vsclncot.vvssl 2vsclot.vvssl 2vscnc.vvssl 2vscncot.vvssl 2vscot.vvssl 2vscu.vvssl 2vscunc.vvssl 2vscuncot.vvssl 2vscuot.vvssl
void v256f64 v256f64 i64 i64 v256i1 i32|0ve.vl.vsc.vvssml 2vscl.vvssml 2vsclnc.vvssml 2vsclncot.vvssml 2vsclot.vvssml 2vscnc.vvssml 2vscncot.vvssml 2vscot.vvssml 2vscu.vvssml 2vscunc.vvssml 2vscuncot.vvssml 2vscuot.vvssml
= 14-23 readonly nounwind
v512i1 v512i1 v512i1|0ve.vl.andm.MMM 2eqvm.MMM 2nndm.MMM 2orm.MMM 2xorm.MMM
v256i1 v256i1 v256i1|0ve.vl.andm.mmm 2eqvm.mmm 2nndm.mmm 2orm.mmm 2xorm.mmm
v256i1 v512i1|0ve.vl.extract.vm512l 3vm512u
v512i1 v512i1 v256i1|0ve.vl.insert.vm512l 3vm512u
v256f64 v256f64 i32 i64|0ve.vl.lsv.vvss
v512i1 v512i1 i64 i64|0ve.vl.lvm.MMss
v256i1 v256i1 i64 i64|0ve.vl.lvm.mmss
f64 v256f64 i32|0ve.vl.lvsd.svs
i64 v256f64 i32|0ve.vl.lvsl.svs
f32 v256f64 i32|0ve.vl.lvss.svs
i64 v256i1 i32|0ve.vl.lzvm.sml 2pcvm.sml 2tovm.sml
v512i1 v512i1|0ve.vl.negm.MM
v256i1 v256i1|0ve.vl.negm.mm
v256f64 i64 v256f64 v512i1 v256f64 i32|0ve.vl.pvadds.vsvMvl 2pvaddu.vsvMvl 2pvand.vsvMvl 2pvcmps.vsvMvl 2pvcmpu.vsvMvl 2pveqv.vsvMvl 2pvfadd.vsvMvl 2pvfcmp.vsvMvl 2pvfmax.vsvMvl 2pvfmin.vsvMvl 2pvfmul.vsvMvl 2pvfsub.vsvMvl 2pvmaxs.vsvMvl 2pvmins.vsvMvl 2pvor.vsvMvl 2pvsubs.vsvMvl 2pvsubu.vsvMvl 2pvxor.vsvMvl
v256f64 i64 v256f64 i32|0ve.vl.pvadds.vsvl 2pvaddu.vsvl 2pvand.vsvl 2pvbrd.vsvl 2pvcmps.vsvl 2pvcmpu.vsvl 2pveqv.vsvl 2pvfadd.vsvl 2pvfcmp.vsvl 2pvfmax.vsvl 2pvfmin.vsvl 2pvfmul.vsvl 2pvfsub.vsvl 2pvmaxs.vsvl 2pvmins.vsvl 2pvor.vsvl 2pvsubs.vsvl 2pvsubu.vsvl 2pvxor.vsvl 2vaddsl.vsvl 2vaddul.vsvl 2vand.vsvl 2vbrdl.vsvl 2vcmpsl.vsvl 2vcmpul.vsvl 2vdivsl.vsvl 2vdivul.vsvl 2veqv.vsvl 2vmaxsl.vsvl 2vminsl.vsvl 2vmulsl.vsvl 2vmulul.vsvl 2vor.vsvl 2vsubsl.vsvl 2vsubul.vsvl 2vxor.vsvl
v256f64 i64 v256f64 v256f64 i32|0ve.vl.pvadds.vsvvl 2pvaddu.vsvvl 2pvand.vsvvl 2pvcmps.vsvvl 2pvcmpu.vsvvl 2pveqv.vsvvl 2pvfadd.vsvvl 2pvfcmp.vsvvl 2pvfmad.vsvvl 2pvfmax.vsvvl 2pvfmin.vsvvl 2pvfmsb.vsvvl 2pvfmul.vsvvl 2pvfnmad.vsvvl 2pvfnmsb.vsvvl 2pvfsub.vsvvl 2pvmaxs.vsvvl 2pvmins.vsvvl 2pvor.vsvvl 2pvsubs.vsvvl 2pvsubu.vsvvl 2pvxor.vsvvl 2vaddsl.vsvvl 2vaddul.vsvvl 2vand.vsvvl 2vcmpsl.vsvvl 2vcmpul.vsvvl 2vdivsl.vsvvl 2vdivul.vsvvl 2veqv.vsvvl 2vmaxsl.vsvvl 2vminsl.vsvvl 2vmulsl.vsvvl 2vmulul.vsvvl 2vor.vsvvl 2vsubsl.vsvvl 2vsubul.vsvvl 2vxor.vsvvl
v256f64 v256f64 v256f64 v512i1 v256f64 i32|0ve.vl.pvadds.vvvMvl 2pvaddu.vvvMvl 2pvand.vvvMvl 2pvcmps.vvvMvl 2pvcmpu.vvvMvl 2pveqv.vvvMvl 2pvfadd.vvvMvl 2pvfcmp.vvvMvl 2pvfmax.vvvMvl 2pvfmin.vvvMvl 2pvfmul.vvvMvl 2pvfsub.vvvMvl 2pvmaxs.vvvMvl 2pvmins.vvvMvl 2pvor.vvvMvl 2pvsla.vvvMvl 2pvsll.vvvMvl 2pvsra.vvvMvl 2pvsrl.vvvMvl 2pvsubs.vvvMvl 2pvsubu.vvvMvl 2pvxor.vvvMvl 2vmrgw.vvvMvl
v256f64 v256f64 v256f64 i32|0ve.vl.pvadds.vvvl 2pvaddu.vvvl 2pvand.vvvl 2pvcmps.vvvl 2pvcmpu.vvvl 2pvcvtsw.vvvl 2pvcvtws.vvvl 2pvcvtwsrz.vvvl 2pveqv.vvvl 2pvfadd.vvvl 2pvfcmp.vvvl 2pvfmax.vvvl 2pvfmin.vvvl 2pvfmul.vvvl 2pvfsub.vvvl 2pvmaxs.vvvl 2pvmins.vvvl 2pvor.vvvl 2pvrcp.vvvl 2pvrsqrt.vvvl 2pvrsqrtnex.vvvl 2pvsla.vvvl 2pvsll.vvvl 2pvsra.vvvl 2pvsrl.vvvl 2pvsubs.vvvl 2pvsubu.vvvl 2pvxor.vvvl 2vaddsl.vvvl 2vaddswsx.vvvl 2vaddswzx.vvvl 2vaddul.vvvl 2vadduw.vvvl 2vand.vvvl 2vcmpsl.vvvl 2vcmpswsx.vvvl 2vcmpswzx.vvvl 2vcmpul.vvvl 2vcmpuw.vvvl 2vcvtdl.vvvl 2vcvtds.vvvl 2vcvtdw.vvvl 2vcvtld.vvvl 2vcvtldrz.vvvl 2vcvtsd.vvvl 2vcvtsw.vvvl 2vcvtwdsx.vvvl 2vcvtwdsxrz.vvvl 2vcvtwdzx.vvvl 2vcvtwdzxrz.vvvl 2vcvtwssx.vvvl 2vcvtwssxrz.vvvl 2vcvtwszx.vvvl 2vcvtwszxrz.vvvl 2vdivsl.vvvl 2vdivswsx.vvvl 2vdivswzx.vvvl 2vdivul.vvvl 2vdivuw.vvvl 2veqv.vvvl 2vfaddd.vvvl 2vfadds.vvvl 2vfcmpd.vvvl 2vfcmps.vvvl 2vfdivd.vvvl 2vfdivs.vvvl 2vfmaxd.vvvl 2vfmaxs.vvvl 2vfmind.vvvl 2vfmins.vvvl 2vfmuld.vvvl 2vfmuls.vvvl 2vfrmaxdfst.vvvl 2vfrmaxdlst.vvvl 2vfrmaxsfst.vvvl 2vfrmaxslst.vvvl 2vfrmindfst.vvvl 2vfrmindlst.vvvl 2vfrminsfst.vvvl 2vfrminslst.vvvl 2vfsqrtd.vvvl 2vfsqrts.vvvl 2vfsubd.vvvl 2vfsubs.vvvl 2vmaxsl.vvvl 2vmaxswsx.vvvl 2vmaxswzx.vvvl 2vminsl.vvvl 2vminswsx.vvvl 2vminswzx.vvvl 2vmulsl.vvvl 2vmulslw.vvvl 2vmulswsx.vvvl 2vmulswzx.vvvl 2vmulul.vvvl 2vmuluw.vvvl 2vor.vvvl 2vrcpd.vvvl 2vrcps.vvvl 2vrmaxslfst.vvvl 2vrmaxsllst.vvvl 2vrmaxswfstsx.vvvl 2vrmaxswfstzx.vvvl 2vrmaxswlstsx.vvvl 2vrmaxswlstzx.vvvl 2vrminslfst.vvvl 2vrminsllst.vvvl 2vrminswfstsx.vvvl 2vrminswfstzx.vvvl 2vrminswlstsx.vvvl 2vrminswlstzx.vvvl 2vrsqrtd.vvvl 2vrsqrtdnex.vvvl 2vrsqrts.vvvl 2vrsqrtsnex.vvvl 2vslal.vvvl 2vslawsx.vvvl 2vslawzx.vvvl 2vsll.vvvl 2vsral.vvvl 2vsrawsx.vvvl 2vsrawzx.vvvl 2vsrl.vvvl 2vsubsl.vvvl 2vsubswsx.vvvl 2vsubswzx.vvvl 2vsubul.vvvl 2vsubuw.vvvl 2vxor.vvvl
v256f64 v256f64 v256f64 v256f64 i32|0ve.vl.pvadds.vvvvl 2pvaddu.vvvvl 2pvand.vvvvl 2pvcmps.vvvvl 2pvcmpu.vvvvl 2pveqv.vvvvl 2pvfadd.vvvvl 2pvfcmp.vvvvl 2pvfmad.vvvvl 2pvfmax.vvvvl 2pvfmin.vvvvl 2pvfmsb.vvvvl 2pvfmul.vvvvl 2pvfnmad.vvvvl 2pvfnmsb.vvvvl 2pvfsub.vvvvl 2pvmaxs.vvvvl 2pvmins.vvvvl 2pvor.vvvvl 2pvsla.vvvvl 2pvsll.vvvvl 2pvsra.vvvvl 2pvsrl.vvvvl 2pvsubs.vvvvl 2pvsubu.vvvvl 2pvxor.vvvvl 2vaddsl.vvvvl 2vaddswsx.vvvvl 2vaddswzx.vvvvl 2vaddul.vvvvl 2vadduw.vvvvl 2vand.vvvvl 2vcmpsl.vvvvl 2vcmpswsx.vvvvl 2vcmpswzx.vvvvl 2vcmpul.vvvvl 2vcmpuw.vvvvl 2vdivsl.vvvvl 2vdivswsx.vvvvl 2vdivswzx.vvvvl 2vdivul.vvvvl 2vdivuw.vvvvl 2veqv.vvvvl 2vfaddd.vvvvl 2vfadds.vvvvl 2vfcmpd.vvvvl 2vfcmps.vvvvl 2vfdivd.vvvvl 2vfdivs.vvvvl 2vfmadd.vvvvl 2vfmads.vvvvl 2vfmaxd.vvvvl 2vfmaxs.vvvvl 2vfmind.vvvvl 2vfmins.vvvvl 2vfmsbd.vvvvl 2vfmsbs.vvvvl 2vfmuld.vvvvl 2vfmuls.vvvvl 2vfnmadd.vvvvl 2vfnmads.vvvvl 2vfnmsbd.vvvvl 2vfnmsbs.vvvvl 2vfsubd.vvvvl 2vfsubs.vvvvl 2vmaxsl.vvvvl 2vmaxswsx.vvvvl 2vmaxswzx.vvvvl 2vminsl.vvvvl 2vminswsx.vvvvl 2vminswzx.vvvvl 2vmulsl.vvvvl 2vmulslw.vvvvl 2vmulswsx.vvvvl 2vmulswzx.vvvvl 2vmulul.vvvvl 2vmuluw.vvvvl 2vor.vvvvl 2vslal.vvvvl 2vslawsx.vvvvl 2vslawzx.vvvvl 2vsll.vvvvl 2vsral.vvvvl 2vsrawsx.vvvvl 2vsrawzx.vvvvl 2vsrl.vvvvl 2vsubsl.vvvvl 2vsubswsx.vvvvl 2vsubswzx.vvvvl 2vsubul.vvvvl 2vsubuw.vvvvl 2vxor.vvvvl
v256f64 i64 v512i1 v256f64 i32|0ve.vl.pvbrd.vsMvl
v256f64 i64 i32|0ve.vl.pvbrd.vsl 2vbrdl.vsl
v256f64 v256f64 i32|0ve.vl.pvcvtsw.vvl 2pvcvtws.vvl 2pvcvtwsrz.vvl 2pvrcp.vvl 2pvrsqrt.vvl 2pvrsqrtnex.vvl 2pvseq.vvl 2pvseqlo.vvl 2pvsequp.vvl 2vcvtdl.vvl 2vcvtds.vvl 2vcvtdw.vvl 2vcvtld.vvl 2vcvtldrz.vvl 2vcvtsd.vvl 2vcvtsw.vvl 2vcvtwdsx.vvl 2vcvtwdsxrz.vvl 2vcvtwdzx.vvl 2vcvtwdzxrz.vvl 2vcvtwssx.vvl 2vcvtwssxrz.vvl 2vcvtwszx.vvl 2vcvtwszxrz.vvl 2vfrmaxdfst.vvl 2vfrmaxdlst.vvl 2vfrmaxsfst.vvl 2vfrmaxslst.vvl 2vfrmindfst.vvl 2vfrmindlst.vvl 2vfrminsfst.vvl 2vfrminslst.vvl 2vfsqrtd.vvl 2vfsqrts.vvl 2vfsumd.vvl 2vfsums.vvl 2vrand.vvl 2vrcpd.vvl 2vrcps.vvl 2vrmaxslfst.vvl 2vrmaxsllst.vvl 2vrmaxswfstsx.vvl 2vrmaxswfstzx.vvl 2vrmaxswlstsx.vvl 2vrmaxswlstzx.vvl 2vrminslfst.vvl 2vrminsllst.vvl 2vrminswfstsx.vvl 2vrminswfstzx.vvl 2vrminswlstsx.vvl 2vrminswlstzx.vvl 2vror.vvl 2vrsqrtd.vvl 2vrsqrtdnex.vvl 2vrsqrts.vvl 2vrsqrtsnex.vvl 2vrxor.vvl 2vseq.vvl 2vsuml.vvl 2vsumwsx.vvl 2vsumwzx.vvl
v256f64 v256f64 v512i1 v256f64 i32|0ve.vl.pvcvtws.vvMvl 2pvcvtwsrz.vvMvl
v256f64 i64 v256f64 v256f64 v512i1 v256f64 i32|0ve.vl.pvfmad.vsvvMvl 2pvfmsb.vsvvMvl 2pvfnmad.vsvvMvl 2pvfnmsb.vsvvMvl
v256f64 i64 v256f64 v256f64 v256f64 i32|0ve.vl.pvfmad.vsvvvl 2pvfmsb.vsvvvl 2pvfnmad.vsvvvl 2pvfnmsb.vsvvvl
v256f64 v256f64 i64 v256f64 v512i1 v256f64 i32|0ve.vl.pvfmad.vvsvMvl 2pvfmsb.vvsvMvl 2pvfnmad.vvsvMvl 2pvfnmsb.vvsvMvl
v256f64 v256f64 i64 v256f64 i32|0ve.vl.pvfmad.vvsvl 2pvfmsb.vvsvl 2pvfnmad.vvsvl 2pvfnmsb.vvsvl 2pvsla.vvsvl 2pvsll.vvsvl 2pvsra.vvsvl 2pvsrl.vvsvl 2vdivsl.vvsvl 2vdivul.vvsvl 2vslal.vvsvl 2vsll.vvsvl 2vsral.vvsvl 2vsrl.vvsvl
v256f64 v256f64 i64 v256f64 v256f64 i32|0ve.vl.pvfmad.vvsvvl 2pvfmsb.vvsvvl 2pvfnmad.vvsvvl 2pvfnmsb.vvsvvl
v256f64 v256f64 v256f64 v256f64 v512i1 v256f64 i32|0ve.vl.pvfmad.vvvvMvl 2pvfmsb.vvvvMvl 2pvfnmad.vvvvMvl 2pvfnmsb.vvvvMvl
v256f64 v256f64 v256f64 v256f64 v256f64 i32|0ve.vl.pvfmad.vvvvvl 2pvfmsb.vvvvvl 2pvfnmad.vvvvvl 2pvfnmsb.vvvvvl 2vfmadd.vvvvvl 2vfmads.vvvvvl 2vfmsbd.vvvvvl 2vfmsbs.vvvvvl 2vfnmadd.vvvvvl 2vfnmads.vvvvvl 2vfnmsbd.vvvvvl 2vfnmsbs.vvvvvl
v512i1 i32|0ve.vl.pvfmkaf.Ml 2pvfmkat.Ml
v512i1 v256f64 v512i1 i32|0ve.vl.pvfmkseq.MvMl 2pvfmkseqnan.MvMl 2pvfmksge.MvMl 2pvfmksgenan.MvMl 2pvfmksgt.MvMl 2pvfmksgtnan.MvMl 2pvfmksle.MvMl 2pvfmkslenan.MvMl 2pvfmkslt.MvMl 2pvfmksltnan.MvMl 2pvfmksnan.MvMl 2pvfmksne.MvMl 2pvfmksnenan.MvMl 2pvfmksnum.MvMl 2pvfmkweq.MvMl 2pvfmkweqnan.MvMl 2pvfmkwge.MvMl 2pvfmkwgenan.MvMl 2pvfmkwgt.MvMl 2pvfmkwgtnan.MvMl 2pvfmkwle.MvMl 2pvfmkwlenan.MvMl 2pvfmkwlt.MvMl 2pvfmkwltnan.MvMl 2pvfmkwnan.MvMl 2pvfmkwne.MvMl 2pvfmkwnenan.MvMl 2pvfmkwnum.MvMl
v512i1 v256f64 i32|0ve.vl.pvfmkseq.Mvl 2pvfmkseqnan.Mvl 2pvfmksge.Mvl 2pvfmksgenan.Mvl 2pvfmksgt.Mvl 2pvfmksgtnan.Mvl 2pvfmksle.Mvl 2pvfmkslenan.Mvl 2pvfmkslt.Mvl 2pvfmksltnan.Mvl 2pvfmksnan.Mvl 2pvfmksne.Mvl 2pvfmksnenan.Mvl 2pvfmksnum.Mvl 2pvfmkweq.Mvl 2pvfmkweqnan.Mvl 2pvfmkwge.Mvl 2pvfmkwgenan.Mvl 2pvfmkwgt.Mvl 2pvfmkwgtnan.Mvl 2pvfmkwle.Mvl 2pvfmkwlenan.Mvl 2pvfmkwlt.Mvl 2pvfmkwltnan.Mvl 2pvfmkwnan.Mvl 2pvfmkwne.Mvl 2pvfmkwnenan.Mvl 2pvfmkwnum.Mvl
v256i1 v256f64 i32|0ve.vl.pvfmksloeq.mvl 2pvfmksloeqnan.mvl 2pvfmksloge.mvl 2pvfmkslogenan.mvl 2pvfmkslogt.mvl 2pvfmkslogtnan.mvl 2pvfmkslole.mvl 2pvfmkslolenan.mvl 2pvfmkslolt.mvl 2pvfmksloltnan.mvl 2pvfmkslonan.mvl 2pvfmkslone.mvl 2pvfmkslonenan.mvl 2pvfmkslonum.mvl 2pvfmksupeq.mvl 2pvfmksupeqnan.mvl 2pvfmksupge.mvl 2pvfmksupgenan.mvl 2pvfmksupgt.mvl 2pvfmksupgtnan.mvl 2pvfmksuple.mvl 2pvfmksuplenan.mvl 2pvfmksuplt.mvl 2pvfmksupltnan.mvl 2pvfmksupnan.mvl 2pvfmksupne.mvl 2pvfmksupnenan.mvl 2pvfmksupnum.mvl 2pvfmkwloeq.mvl 2pvfmkwloeqnan.mvl 2pvfmkwloge.mvl 2pvfmkwlogenan.mvl 2pvfmkwlogt.mvl 2pvfmkwlogtnan.mvl 2pvfmkwlole.mvl 2pvfmkwlolenan.mvl 2pvfmkwlolt.mvl 2pvfmkwloltnan.mvl 2pvfmkwlonan.mvl 2pvfmkwlone.mvl 2pvfmkwlonenan.mvl 2pvfmkwlonum.mvl 2pvfmkwupeq.mvl 2pvfmkwupeqnan.mvl 2pvfmkwupge.mvl 2pvfmkwupgenan.mvl 2pvfmkwupgt.mvl 2pvfmkwupgtnan.mvl 2pvfmkwuple.mvl 2pvfmkwuplenan.mvl 2pvfmkwuplt.mvl 2pvfmkwupltnan.mvl 2pvfmkwupnan.mvl 2pvfmkwupne.mvl 2pvfmkwupnenan.mvl 2pvfmkwupnum.mvl 2vfmkdeq.mvl 2vfmkdeqnan.mvl 2vfmkdge.mvl 2vfmkdgenan.mvl 2vfmkdgt.mvl 2vfmkdgtnan.mvl 2vfmkdle.mvl 2vfmkdlenan.mvl 2vfmkdlt.mvl 2vfmkdltnan.mvl 2vfmkdnan.mvl 2vfmkdne.mvl 2vfmkdnenan.mvl 2vfmkdnum.mvl 2vfmkleq.mvl 2vfmkleqnan.mvl 2vfmklge.mvl 2vfmklgenan.mvl 2vfmklgt.mvl 2vfmklgtnan.mvl 2vfmklle.mvl 2vfmkllenan.mvl 2vfmkllt.mvl 2vfmklltnan.mvl 2vfmklnan.mvl 2vfmklne.mvl 2vfmklnenan.mvl 2vfmklnum.mvl 2vfmkseq.mvl 2vfmkseqnan.mvl 2vfmksge.mvl 2vfmksgenan.mvl 2vfmksgt.mvl 2vfmksgtnan.mvl 2vfmksle.mvl 2vfmkslenan.mvl 2vfmkslt.mvl 2vfmksltnan.mvl 2vfmksnan.mvl 2vfmksne.mvl 2vfmksnenan.mvl 2vfmksnum.mvl 2vfmkweq.mvl 2vfmkweqnan.mvl 2vfmkwge.mvl 2vfmkwgenan.mvl 2vfmkwgt.mvl 2vfmkwgtnan.mvl 2vfmkwle.mvl 2vfmkwlenan.mvl 2vfmkwlt.mvl 2vfmkwltnan.mvl 2vfmkwnan.mvl 2vfmkwne.mvl 2vfmkwnenan.mvl 2vfmkwnum.mvl
v256i1 v256f64 v256i1 i32|0ve.vl.pvfmksloeq.mvml 2pvfmksloeqnan.mvml 2pvfmksloge.mvml 2pvfmkslogenan.mvml 2pvfmkslogt.mvml 2pvfmkslogtnan.mvml 2pvfmkslole.mvml 2pvfmkslolenan.mvml 2pvfmkslolt.mvml 2pvfmksloltnan.mvml 2pvfmkslonan.mvml 2pvfmkslone.mvml 2pvfmkslonenan.mvml 2pvfmkslonum.mvml 2pvfmksupeq.mvml 2pvfmksupeqnan.mvml 2pvfmksupge.mvml 2pvfmksupgenan.mvml 2pvfmksupgt.mvml 2pvfmksupgtnan.mvml 2pvfmksuple.mvml 2pvfmksuplenan.mvml 2pvfmksuplt.mvml 2pvfmksupltnan.mvml 2pvfmksupnan.mvml 2pvfmksupne.mvml 2pvfmksupnenan.mvml 2pvfmksupnum.mvml 2pvfmkwloeq.mvml 2pvfmkwloeqnan.mvml 2pvfmkwloge.mvml 2pvfmkwlogenan.mvml 2pvfmkwlogt.mvml 2pvfmkwlogtnan.mvml 2pvfmkwlole.mvml 2pvfmkwlolenan.mvml 2pvfmkwlolt.mvml 2pvfmkwloltnan.mvml 2pvfmkwlonan.mvml 2pvfmkwlone.mvml 2pvfmkwlonenan.mvml 2pvfmkwlonum.mvml 2pvfmkwupeq.mvml 2pvfmkwupeqnan.mvml 2pvfmkwupge.mvml 2pvfmkwupgenan.mvml 2pvfmkwupgt.mvml 2pvfmkwupgtnan.mvml 2pvfmkwuple.mvml 2pvfmkwuplenan.mvml 2pvfmkwuplt.mvml 2pvfmkwupltnan.mvml 2pvfmkwupnan.mvml 2pvfmkwupne.mvml 2pvfmkwupnenan.mvml 2pvfmkwupnum.mvml 2vfmkdeq.mvml 2vfmkdeqnan.mvml 2vfmkdge.mvml 2vfmkdgenan.mvml 2vfmkdgt.mvml 2vfmkdgtnan.mvml 2vfmkdle.mvml 2vfmkdlenan.mvml 2vfmkdlt.mvml 2vfmkdltnan.mvml 2vfmkdnan.mvml 2vfmkdne.mvml 2vfmkdnenan.mvml 2vfmkdnum.mvml 2vfmkleq.mvml 2vfmkleqnan.mvml 2vfmklge.mvml 2vfmklgenan.mvml 2vfmklgt.mvml 2vfmklgtnan.mvml 2vfmklle.mvml 2vfmkllenan.mvml 2vfmkllt.mvml 2vfmklltnan.mvml 2vfmklnan.mvml 2vfmklne.mvml 2vfmklnenan.mvml 2vfmklnum.mvml 2vfmkseq.mvml 2vfmkseqnan.mvml 2vfmksge.mvml 2vfmksgenan.mvml 2vfmksgt.mvml 2vfmksgtnan.mvml 2vfmksle.mvml 2vfmkslenan.mvml 2vfmkslt.mvml 2vfmksltnan.mvml 2vfmksnan.mvml 2vfmksne.mvml 2vfmksnenan.mvml 2vfmksnum.mvml 2vfmkweq.mvml 2vfmkweqnan.mvml 2vfmkwge.mvml 2vfmkwgenan.mvml 2vfmkwgt.mvml 2vfmkwgtnan.mvml 2vfmkwle.mvml 2vfmkwlenan.mvml 2vfmkwlt.mvml 2vfmkwltnan.mvml 2vfmkwnan.mvml 2vfmkwne.mvml 2vfmkwnenan.mvml 2vfmkwnum.mvml
v256f64 i32|0ve.vl.pvseq.vl 2pvseqlo.vl 2pvsequp.vl 2vseq.vl
v256f64 v256f64 i64 v512i1 v256f64 i32|0ve.vl.pvsla.vvsMvl 2pvsll.vvsMvl 2pvsra.vvsMvl 2pvsrl.vvsMvl
v256f64 v256f64 i64 i32|0ve.vl.pvsla.vvsl 2pvsll.vvsl 2pvsra.vvsl 2pvsrl.vvsl 2vdivsl.vvsl 2vdivul.vvsl 2vslal.vvsl 2vsll.vvsl 2vsral.vvsl 2vsrl.vvsl
i64 v512i1 i64|0ve.vl.svm.sMs
i64 v256i1 i64|0ve.vl.svm.sms
v256f64 i64 v256f64 v256i1 v256f64 i32|0ve.vl.vaddsl.vsvmvl 2vaddul.vsvmvl 2vand.vsvmvl 2vcmpsl.vsvmvl 2vcmpul.vsvmvl 2vdivsl.vsvmvl 2vdivul.vsvmvl 2veqv.vsvmvl 2vmaxsl.vsvmvl 2vminsl.vsvmvl 2vmrg.vsvmvl 2vmulsl.vsvmvl 2vmulul.vsvmvl 2vor.vsvmvl 2vsubsl.vsvmvl 2vsubul.vsvmvl 2vxor.vsvmvl
v256f64 v256f64 v256f64 v256i1 v256f64 i32|0ve.vl.vaddsl.vvvmvl 2vaddswsx.vvvmvl 2vaddswzx.vvvmvl 2vaddul.vvvmvl 2vadduw.vvvmvl 2vand.vvvmvl 2vcmpsl.vvvmvl 2vcmpswsx.vvvmvl 2vcmpswzx.vvvmvl 2vcmpul.vvvmvl 2vcmpuw.vvvmvl 2vdivsl.vvvmvl 2vdivswsx.vvvmvl 2vdivswzx.vvvmvl 2vdivul.vvvmvl 2vdivuw.vvvmvl 2veqv.vvvmvl 2vfaddd.vvvmvl 2vfadds.vvvmvl 2vfcmpd.vvvmvl 2vfcmps.vvvmvl 2vfdivd.vvvmvl 2vfdivs.vvvmvl 2vfmaxd.vvvmvl 2vfmaxs.vvvmvl 2vfmind.vvvmvl 2vfmins.vvvmvl 2vfmuld.vvvmvl 2vfmuls.vvvmvl 2vfsubd.vvvmvl 2vfsubs.vvvmvl 2vmaxsl.vvvmvl 2vmaxswsx.vvvmvl 2vmaxswzx.vvvmvl 2vminsl.vvvmvl 2vminswsx.vvvmvl 2vminswzx.vvvmvl 2vmrg.vvvmvl 2vmulsl.vvvmvl 2vmulswsx.vvvmvl 2vmulswzx.vvvmvl 2vmulul.vvvmvl 2vmuluw.vvvmvl 2vor.vvvmvl 2vslal.vvvmvl 2vslawsx.vvvmvl 2vslawzx.vvvmvl 2vsll.vvvmvl 2vsral.vvvmvl 2vsrawsx.vvvmvl 2vsrawzx.vvvmvl 2vsrl.vvvmvl 2vsubsl.vvvmvl 2vsubswsx.vvvmvl 2vsubswzx.vvvmvl 2vsubul.vvvmvl 2vsubuw.vvvmvl 2vxor.vvvmvl
v256f64 i32 v256f64 i32|0ve.vl.vaddswsx.vsvl 2vaddswzx.vsvl 2vadduw.vsvl 2vbrdw.vsvl 2vcmpswsx.vsvl 2vcmpswzx.vsvl 2vcmpuw.vsvl 2vdivswsx.vsvl 2vdivswzx.vsvl 2vdivuw.vsvl 2vmaxswsx.vsvl 2vmaxswzx.vsvl 2vminswsx.vsvl 2vminswzx.vsvl 2vmulslw.vsvl 2vmulswsx.vsvl 2vmulswzx.vsvl 2vmuluw.vsvl 2vmv.vsvl 2vsubswsx.vsvl 2vsubswzx.vsvl 2vsubuw.vsvl
v256f64 i32 v256f64 v256i1 v256f64 i32|0ve.vl.vaddswsx.vsvmvl 2vaddswzx.vsvmvl 2vadduw.vsvmvl 2vcmpswsx.vsvmvl 2vcmpswzx.vsvmvl 2vcmpuw.vsvmvl 2vdivswsx.vsvmvl 2vdivswzx.vsvmvl 2vdivuw.vsvmvl 2vmaxswsx.vsvmvl 2vmaxswzx.vsvmvl 2vminswsx.vsvmvl 2vminswzx.vsvmvl 2vmulswsx.vsvmvl 2vmulswzx.vsvmvl 2vmuluw.vsvmvl 2vmv.vsvmvl 2vsubswsx.vsvmvl 2vsubswzx.vsvmvl 2vsubuw.vsvmvl
v256f64 i32 v256f64 v256f64 i32|0ve.vl.vaddswsx.vsvvl 2vaddswzx.vsvvl 2vadduw.vsvvl 2vcmpswsx.vsvvl 2vcmpswzx.vsvvl 2vcmpuw.vsvvl 2vdivswsx.vsvvl 2vdivswzx.vsvvl 2vdivuw.vsvvl 2vmaxswsx.vsvvl 2vmaxswzx.vsvvl 2vminswsx.vsvvl 2vminswzx.vsvvl 2vmulslw.vsvvl 2vmulswsx.vsvvl 2vmulswzx.vsvvl 2vmuluw.vsvvl 2vmv.vsvvl 2vsubswsx.vsvvl 2vsubswzx.vsvvl 2vsubuw.vsvvl
v256f64 f64 i32|0ve.vl.vbrdd.vsl
v256f64 f64 v256i1 v256f64 i32|0ve.vl.vbrdd.vsmvl
v256f64 f64 v256f64 i32|0ve.vl.vbrdd.vsvl 2vfaddd.vsvl 2vfcmpd.vsvl 2vfdivd.vsvl 2vfmaxd.vsvl 2vfmind.vsvl 2vfmuld.vsvl 2vfsubd.vsvl
v256f64 i64 v256i1 v256f64 i32|0ve.vl.vbrdl.vsmvl
v256f64 f32 i32|0ve.vl.vbrds.vsl
v256f64 f32 v256i1 v256f64 i32|0ve.vl.vbrds.vsmvl
v256f64 f32 v256f64 i32|0ve.vl.vbrds.vsvl 2vfadds.vsvl 2vfcmps.vsvl 2vfdivs.vsvl 2vfmaxs.vsvl 2vfmins.vsvl 2vfmuls.vsvl 2vfsubs.vsvl
v256f64 i32 i32|0ve.vl.vbrdw.vsl
v256f64 i32 v256i1 v256f64 i32|0ve.vl.vbrdw.vsmvl
v256f64 v256f64 v256i1 v256f64 i32|0ve.vl.vcp.vvmvl 2vcvtld.vvmvl 2vcvtldrz.vvmvl 2vcvtwdsx.vvmvl 2vcvtwdsxrz.vvmvl 2vcvtwdzx.vvmvl 2vcvtwdzxrz.vvmvl 2vcvtwssx.vvmvl 2vcvtwssxrz.vvmvl 2vcvtwszx.vvmvl 2vcvtwszxrz.vvmvl 2vex.vvmvl
v256f64 v256f64 i64 v256i1 v256f64 i32|0ve.vl.vdivsl.vvsmvl 2vdivul.vvsmvl 2vslal.vvsmvl 2vsll.vvsmvl 2vsral.vvsmvl 2vsrl.vvsmvl
v256f64 v256f64 i32 i32|0ve.vl.vdivswsx.vvsl 2vdivswzx.vvsl 2vdivuw.vvsl 2vslawsx.vvsl 2vslawzx.vvsl 2vsrawsx.vvsl 2vsrawzx.vvsl
v256f64 v256f64 i32 v256i1 v256f64 i32|0ve.vl.vdivswsx.vvsmvl 2vdivswzx.vvsmvl 2vdivuw.vvsmvl 2vslawsx.vvsmvl 2vslawzx.vvsmvl 2vsrawsx.vvsmvl 2vsrawzx.vvsmvl
v256f64 v256f64 i32 v256f64 i32|0ve.vl.vdivswsx.vvsvl 2vdivswzx.vvsvl 2vdivuw.vvsvl 2vslawsx.vvsvl 2vslawzx.vvsvl 2vsrawsx.vvsvl 2vsrawzx.vvsvl
v256f64 f64 v256f64 v256i1 v256f64 i32|0ve.vl.vfaddd.vsvmvl 2vfcmpd.vsvmvl 2vfdivd.vsvmvl 2vfmaxd.vsvmvl 2vfmind.vsvmvl 2vfmuld.vsvmvl 2vfsubd.vsvmvl
v256f64 f64 v256f64 v256f64 i32|0ve.vl.vfaddd.vsvvl 2vfcmpd.vsvvl 2vfdivd.vsvvl 2vfmadd.vsvvl 2vfmaxd.vsvvl 2vfmind.vsvvl 2vfmsbd.vsvvl 2vfmuld.vsvvl 2vfnmadd.vsvvl 2vfnmsbd.vsvvl 2vfsubd.vsvvl
v256f64 f32 v256f64 v256i1 v256f64 i32|0ve.vl.vfadds.vsvmvl 2vfcmps.vsvmvl 2vfdivs.vsvmvl 2vfmaxs.vsvmvl 2vfmins.vsvmvl 2vfmuls.vsvmvl 2vfsubs.vsvmvl
v256f64 f32 v256f64 v256f64 i32|0ve.vl.vfadds.vsvvl 2vfcmps.vsvvl 2vfdivs.vsvvl 2vfmads.vsvvl 2vfmaxs.vsvvl 2vfmins.vsvvl 2vfmsbs.vsvvl 2vfmuls.vsvvl 2vfnmads.vsvvl 2vfnmsbs.vsvvl 2vfsubs.vsvvl
v256f64 f64 v256f64 v256f64 v256i1 v256f64 i32|0ve.vl.vfmadd.vsvvmvl 2vfmsbd.vsvvmvl 2vfnmadd.vsvvmvl 2vfnmsbd.vsvvmvl
v256f64 f64 v256f64 v256f64 v256f64 i32|0ve.vl.vfmadd.vsvvvl 2vfmsbd.vsvvvl 2vfnmadd.vsvvvl 2vfnmsbd.vsvvvl
v256f64 v256f64 f64 v256f64 i32|0ve.vl.vfmadd.vvsvl 2vfmsbd.vvsvl 2vfnmadd.vvsvl 2vfnmsbd.vvsvl
v256f64 v256f64 f64 v256f64 v256i1 v256f64 i32|0ve.vl.vfmadd.vvsvmvl 2vfmsbd.vvsvmvl 2vfnmadd.vvsvmvl 2vfnmsbd.vvsvmvl
v256f64 v256f64 f64 v256f64 v256f64 i32|0ve.vl.vfmadd.vvsvvl 2vfmsbd.vvsvvl 2vfnmadd.vvsvvl 2vfnmsbd.vvsvvl
v256f64 v256f64 v256f64 v256f64 v256i1 v256f64 i32|0ve.vl.vfmadd.vvvvmvl 2vfmads.vvvvmvl 2vfmsbd.vvvvmvl 2vfmsbs.vvvvmvl 2vfnmadd.vvvvmvl 2vfnmads.vvvvmvl 2vfnmsbd.vvvvmvl 2vfnmsbs.vvvvmvl
v256f64 f32 v256f64 v256f64 v256i1 v256f64 i32|0ve.vl.vfmads.vsvvmvl 2vfmsbs.vsvvmvl 2vfnmads.vsvvmvl 2vfnmsbs.vsvvmvl
v256f64 f32 v256f64 v256f64 v256f64 i32|0ve.vl.vfmads.vsvvvl 2vfmsbs.vsvvvl 2vfnmads.vsvvvl 2vfnmsbs.vsvvvl
v256f64 v256f64 f32 v256f64 i32|0ve.vl.vfmads.vvsvl 2vfmsbs.vvsvl 2vfnmads.vvsvl 2vfnmsbs.vvsvl
v256f64 v256f64 f32 v256f64 v256i1 v256f64 i32|0ve.vl.vfmads.vvsvmvl 2vfmsbs.vvsvmvl 2vfnmads.vvsvmvl 2vfnmsbs.vvsvmvl
v256f64 v256f64 f32 v256f64 v256f64 i32|0ve.vl.vfmads.vvsvvl 2vfmsbs.vvsvvl 2vfnmads.vvsvvl 2vfnmsbs.vvsvvl
v256i1 i32|0ve.vl.vfmklaf.ml 2vfmklat.ml
v256f64 v256f64 v256i1 i32|0ve.vl.vfsumd.vvml 2vfsums.vvml 2vrand.vvml 2vror.vvml 2vrxor.vvml 2vsuml.vvml 2vsumwsx.vvml 2vsumwzx.vvml
v256f64 i64 v256f64 v256i1 i32|0ve.vl.vmrg.vsvml
v256f64 v256f64 v256f64 v256i1 i32|0ve.vl.vmrg.vvvml
v256f64 i32 v256f64 v512i1 i32|0ve.vl.vmrgw.vsvMl
v256f64 i32 v256f64 v512i1 v256f64 i32|0ve.vl.vmrgw.vsvMvl
v256f64 v256f64 v256f64 v512i1 i32|0ve.vl.vmrgw.vvvMl
v256f64 v256f64 i64 i64 i32|0ve.vl.vsfa.vvssl
v256f64 v256f64 i64 i64 v256i1 v256f64 i32|0ve.vl.vsfa.vvssmvl
v256f64 v256f64 i64 i64 v256f64 i32|0ve.vl.vsfa.vvssvl
v256f64 v256f64 v256f64 i64 i32|0ve.vl.vshf.vvvsl
v256f64 v256f64 v256f64 i64 v256f64 i32|0ve.vl.vshf.vvvsvl
= 14-23 readonly nounwind willreturn
v256f64 v256f64 i64 i64 i32|0ve.vl.vgt.vvssl 2vgtlsx.vvssl 2vgtlsxnc.vvssl 2vgtlzx.vvssl 2vgtlzxnc.vvssl 2vgtnc.vvssl 2vgtu.vvssl 2vgtunc.vvssl
v256f64 v256f64 i64 i64 v256i1 i32|0ve.vl.vgt.vvssml 2vgtlsx.vvssml 2vgtlsxnc.vvssml 2vgtlzx.vvssml 2vgtlzxnc.vvssml 2vgtnc.vvssml 2vgtu.vvssml 2vgtunc.vvssml
v256f64 v256f64 i64 i64 v256i1 v256f64 i32|0ve.vl.vgt.vvssmvl 2vgtlsx.vvssmvl 2vgtlsxnc.vvssmvl 2vgtlzx.vvssmvl 2vgtlzxnc.vvssmvl 2vgtnc.vvssmvl 2vgtu.vvssmvl 2vgtunc.vvssmvl
v256f64 v256f64 i64 i64 v256f64 i32|0ve.vl.vgt.vvssvl 2vgtlsx.vvssvl 2vgtlsxnc.vvssvl 2vgtlzx.vvssvl 2vgtlzxnc.vvssvl 2vgtnc.vvssvl 2vgtu.vvssvl 2vgtunc.vvssvl
= 15-23 nounwind
void i32|0ve.vl.fencec.s 2fencem.s
void|0ve.vl.fencei
i64 i64 i32|0ve.vl.fidcr.sss
void i64 i64 i64|0ve.vl.scr.sss
i64 i64 i64 i64|0ve.vl.tscr.ssss
= 15-23 readonly nounwind
i64 i64 i64|0ve.vl.lcr.sss
v256f64 v256f64 v512i1 v256f64 i32|0ve.vl.pvbrv.vvMvl 2pvldz.vvMvl 2pvpcnt.vvMvl
v256f64 v256f64 i32|0ve.vl.pvbrv.vvl 2pvbrvlo.vvl 2pvbrvup.vvl 2pvldz.vvl 2pvldzlo.vvl 2pvldzup.vvl 2pvpcnt.vvl 2pvpcntlo.vvl 2pvpcntup.vvl 2vbrv.vvl 2vldz.vvl 2vpcnt.vvl
v256f64 v256f64 v256f64 i32|0ve.vl.pvbrv.vvvl 2pvbrvlo.vvvl 2pvbrvup.vvvl 2pvldz.vvvl 2pvldzlo.vvvl 2pvldzup.vvvl 2pvpcnt.vvvl 2pvpcntlo.vvvl 2pvpcntup.vvvl 2vbrv.vvvl 2vldz.vvvl 2vpcnt.vvvl
v256f64 v256f64 v256i1 v256f64 i32|0ve.vl.pvbrvlo.vvmvl 2pvbrvup.vvmvl 2pvldzlo.vvmvl 2pvldzup.vvmvl 2pvpcntlo.vvmvl 2pvpcntup.vvmvl 2vbrv.vvmvl 2vldz.vvmvl 2vpcnt.vvmvl
= 16-16
i64 p0 i8|0ve.vl.pack.f32a
i64 p0 i8 p0 i8|0ve.vl.pack.f32p
void i64 p0 i8 i32|0ve.vl.pfchv.ssl 2pfchvnc.ssl
v256f64 i64 p0 i8 i32|0ve.vl.vld.vssl 2vld2d.vssl 2vld2dnc.vssl 2vldl2dsx.vssl 2vldl2dsxnc.vssl 2vldl2dzx.vssl 2vldl2dzxnc.vssl 2vldlsx.vssl 2vldlsxnc.vssl 2vldlzx.vssl 2vldlzxnc.vssl 2vldnc.vssl 2vldu.vssl 2vldu2d.vssl 2vldu2dnc.vssl 2vldunc.vssl
v256f64 i64 p0 i8 v256f64 i32|0ve.vl.vld.vssvl 2vld2d.vssvl 2vld2dnc.vssvl 2vldl2dsx.vssvl 2vldl2dsxnc.vssvl 2vldl2dzx.vssvl 2vldl2dzxnc.vssvl 2vldlsx.vssvl 2vldlsxnc.vssvl 2vldlzx.vssvl 2vldlzxnc.vssvl 2vldnc.vssvl 2vldu.vssvl 2vldu2d.vssvl 2vldu2dnc.vssvl 2vldunc.vssvl
void v256f64 i64 p0 i8 i32|0ve.vl.vst.vssl 2vst2d.vssl 2vst2dnc.vssl 2vst2dncot.vssl 2vst2dot.vssl 2vstl.vssl 2vstl2d.vssl 2vstl2dnc.vssl 2vstl2dncot.vssl 2vstl2dot.vssl 2vstlnc.vssl 2vstlncot.vssl 2vstlot.vssl 2vstnc.vssl 2vstncot.vssl 2vstot.vssl 2vstu.vssl 2vstu2d.vssl 2vstu2dnc.vssl 2vstu2dncot.vssl 2vstu2dot.vssl 2vstunc.vssl 2vstuncot.vssl 2vstuot.vssl
void v256f64 i64 p0 i8 v256i1 i32|0ve.vl.vst.vssml 2vst2d.vssml 2vst2dnc.vssml 2vst2dncot.vssml 2vst2dot.vssml 2vstl.vssml 2vstl2d.vssml 2vstl2dnc.vssml 2vstl2dncot.vssml 2vstl2dot.vssml 2vstlnc.vssml 2vstlncot.vssml 2vstlot.vssml 2vstnc.vssml 2vstncot.vssml 2vstot.vssml 2vstu.vssml 2vstu2d.vssml 2vstu2dnc.vssml 2vstu2dncot.vssml 2vstu2dot.vssml 2vstunc.vssml 2vstuncot.vssml 2vstuot.vssml
= 17-23 nounwind
void i64 p0 i32|0ve.vl.pfchv.ssl 2pfchvnc.ssl
void v256f64 i64 p0 i32|0ve.vl.vst.vssl 2vst2d.vssl 2vst2dnc.vssl 2vst2dncot.vssl 2vst2dot.vssl 2vstl.vssl 2vstl2d.vssl 2vstl2dnc.vssl 2vstl2dncot.vssl 2vstl2dot.vssl 2vstlnc.vssl 2vstlncot.vssl 2vstlot.vssl 2vstnc.vssl 2vstncot.vssl 2vstot.vssl 2vstu.vssl 2vstu2d.vssl 2vstu2dnc.vssl 2vstu2dncot.vssl 2vstu2dot.vssl 2vstunc.vssl 2vstuncot.vssl 2vstuot.vssl
void v256f64 i64 p0 v256i1 i32|0ve.vl.vst.vssml 2vst2d.vssml 2vst2dnc.vssml 2vst2dncot.vssml 2vst2dot.vssml 2vstl.vssml 2vstl2d.vssml 2vstl2dnc.vssml 2vstl2dncot.vssml 2vstl2dot.vssml 2vstlnc.vssml 2vstlncot.vssml 2vstlot.vssml 2vstnc.vssml 2vstncot.vssml 2vstot.vssml 2vstu.vssml 2vstu2d.vssml 2vstu2dnc.vssml 2vstu2dncot.vssml 2vstu2dot.vssml 2vstunc.vssml 2vstuncot.vssml 2vstuot.vssml
= 17-23 readonly nounwind willreturn
i64 p0|0ve.vl.pack.f32a
i64 p0 p0|0ve.vl.pack.f32p
v256f64 i64 p0 i32|0ve.vl.vld.vssl 2vld2d.vssl 2vld2dnc.vssl 2vldl2dsx.vssl 2vldl2dsxnc.vssl 2vldl2dzx.vssl 2vldl2dzxnc.vssl 2vldlsx.vssl 2vldlsxnc.vssl 2vldlzx.vssl 2vldlzxnc.vssl 2vldnc.vssl 2vldu.vssl 2vldu2d.vssl 2vldu2dnc.vssl 2vldunc.vssl
v256f64 i64 p0 v256f64 i32|0ve.vl.vld.vssvl 2vld2d.vssvl 2vld2dnc.vssvl 2vldl2dsx.vssvl 2vldl2dsxnc.vssvl 2vldl2dzx.vssvl 2vldl2dzxnc.vssvl 2vldlsx.vssvl 2vldlsxnc.vssvl 2vldlzx.vssvl 2vldlzxnc.vssvl 2vldnc.vssvl 2vldu.vssvl 2vldu2d.vssvl 2vldu2dnc.vssvl 2vldunc.vssvl`,
  wasm: () => `= 14-14
v4i32 v2f64|0wasm.relaxed.trunc.zero.signed 4unsigned
= 14-15
p0 i32!|0wasm.catch
vector same:0 same:0 same:0|0wasm.fma 1fms 1laneselect
p0 token|0wasm.get.exception
p0|0wasm.lsda 1tls.base
i32 p0 i32|0wasm.memory.atomic.notify
i32 p0 i32 i64|0wasm.memory.atomic.wait32
i32 p0 i64 i64|0wasm.memory.atomic.wait64
p10|0wasm.ref.null.extern
p20|0wasm.ref.null.func
void p1 p1 i32 i32 i32|0wasm.table.copy
void p1 i32 p10 i32|0wasm.table.fill.externref
void p1 i32 p20 i32|0wasm.table.fill.funcref
i32 p1 p10 i32|0wasm.table.grow.externref
i32 p1 p20 i32|0wasm.table.grow.funcref
i32 p1|0wasm.table.size
void i32! p0|0wasm.throw
= 14-16
v16i8 v16i8 v16i8 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32|0wasm.shuffle
= 14-19
vector same:0 same:0|0wasm.sub.sat.signed 3unsigned
= 14-23 noreturn
void|0wasm.rethrow
= 14-23 nounwind willreturn
i32 token|0wasm.get.ehselector
integer i32 same:0|0wasm.memory.grow
= 14-23 readonly nounwind
integer float|0wasm.trunc.signed 2unsigned
= 14-23 readonly nounwind willreturn
i32 vector|0wasm.alltrue 1anytrue 1bitmask
vector same:0 same:0|0wasm.avgr.unsigned 1pmax 1pmin 1relaxed.max 2min
vector same:0 same:0 same:0|0wasm.bitselect
v4i32 v8i16 v8i16|0wasm.dot
vector halves:0|0wasm.extadd.pairwise.signed 3unsigned
void token i32!|0wasm.landingpad.index
integer i32|0wasm.memory.size
vector vector same:1|0wasm.narrow.signed 2unsigned
v8i16 v8i16 v8i16|0wasm.q15mulr.sat.signed
v16i8 v16i8 v16i8|0wasm.relaxed.swizzle 1swizzle
v4i32 v4f32|0wasm.relaxed.trunc.signed 3unsigned
integer|0wasm.tls.align 2size
integer float|0wasm.trunc.saturate.signed 3unsigned
= 15-15
v4i32 v16i8 v16i8 v4i32|0wasm.dot.i8x16.i7x16.add.signed
v8i16 v16i8 v16i8|0wasm.dot.i8x16.i7x16.signed
i32 p10|0wasm.ref.is_null.extern
i32 p20|0wasm.ref.is_null.func
= 15-23 readonly nounwind willreturn
v8i16 v8i16 v8i16|0wasm.relaxed.q15mulr.signed
v4i32 v2f64|0wasm.relaxed.trunc.signed.zero 3unsigned.zero
= 16-16
p0 i8! i32|0wasm.catch
p0 i8 token|0wasm.get.exception
p0 i8|0wasm.lsda 1tls.base
i32 p0 i32 i32|0wasm.memory.atomic.notify
i32 p0 i32 i32 i64|0wasm.memory.atomic.wait32
i32 p0 i64 i64 i64|0wasm.memory.atomic.wait64
p10 |0wasm.ref.null.extern
p20 i8|0wasm.ref.null.func
void p1 i8 p1 i8 i32 i32 i32|0wasm.table.copy
void p1 i8 i32 p10  i32|0wasm.table.fill.externref
void p1 i8 i32 p20 i8 i32|0wasm.table.fill.funcref
i32 p1 i8 p10  i32|0wasm.table.grow.externref
i32 p1 i8 p20 i8 i32|0wasm.table.grow.funcref
i32 p1 i8|0wasm.table.size
void i32! p0 i8|0wasm.throw
i32 p10 |0wasm.ref.is_null.extern
i32 p20 i8|0wasm.ref.is_null.func
p10  p1 i8 i32|0wasm.table.get.externref
p20 i8 p1 i8 i32|0wasm.table.get.funcref
void p1 i8 i32 p10 |0wasm.table.set.externref
void p1 i8 i32 p20 i8|0wasm.table.set.funcref
= 16-23 readonly nounwind willreturn
v4f32 v8i16 v8i16 v4f32|0wasm.relaxed.dot.bf16x8.add.f32
v4i32 v16i8 v16i8 v4i32|0wasm.relaxed.dot.i8x16.i7x16.add.signed
v8i16 v16i8 v16i8|0wasm.relaxed.dot.i8x16.i7x16.signed
vector same:0 same:0 same:0|0wasm.relaxed.laneselect 2madd 2nmadd
= 17-22 nounwind willreturn
void p1 i32 p10 i32|0wasm.table.fill.externref
void p1 i32 p20 i32|0wasm.table.fill.funcref
i32 p1 p10 i32|0wasm.table.grow.externref
i32 p1 p20 i32|0wasm.table.grow.funcref
void p1 i32 p10|0wasm.table.set.externref
void p1 i32 p20|0wasm.table.set.funcref
= 17-22 readonly nounwind willreturn
p10|0wasm.ref.null.extern
p20|0wasm.ref.null.func
i32 p10|0wasm.ref.is_null.extern
i32 p20|0wasm.ref.is_null.func
p10 p1 i32|0wasm.table.get.externref
p20 p1 i32|0wasm.table.get.funcref
= 17-23 noreturn
void i32! p0|0wasm.throw
= 17-23 nounwind
i32 p0 i32|0wasm.memory.atomic.notify
i32 p0 i32 i64|0wasm.memory.atomic.wait32
i32 p0 i64 i64|0wasm.memory.atomic.wait64
= 17-23 nounwind willreturn
p0 i32!|0wasm.catch
p0 token|0wasm.get.exception
void p1 p1 i32 i32 i32|0wasm.table.copy
= 17-23 readonly nounwind willreturn
p0|0wasm.lsda 1tls.base
v16i8 v16i8 v16i8 i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32! i32!|0wasm.shuffle
i32 p1|0wasm.table.size
= 19-23 nounwind
void f32 p0|0wasm.storef16.f32
= 19-23 nounwind willreturn
void p1 i32 i32|0wasm.table.fill.exnref
i32 p1 i32|0wasm.table.grow.exnref
void p1 i32|0wasm.table.set.exnref
= 19-23 readonly nounwind willreturn
f32 v8f16 i32|0wasm.extract.lane.f16x8
f32 p0|0wasm.loadf16.f32
i32|0wasm.ref.is_null.exn
void|0wasm.ref.null.exn
v8f16 f32|0wasm.splat.f16x8
p1 i32|0wasm.table.get.exnref
= 20-23 readonly nounwind willreturn
v8f16 v8f16 i32 f32|0wasm.replace.lane.f16x8
= 22-23 readonly nounwind willreturn
i32 p0 ...|0wasm.ref.test.func
= 23-23
target("wasm.externref")|0wasm.ref.null.extern
target("wasm.funcref")|0wasm.ref.null.func
void p1 i32 target("wasm.externref") i32|0wasm.table.fill.externref
void p1 i32 target("wasm.funcref") i32|0wasm.table.fill.funcref
i32 p1 target("wasm.externref") i32|0wasm.table.grow.externref
i32 p1 target("wasm.funcref") i32|0wasm.table.grow.funcref
i32 target("wasm.externref")|0wasm.ref.is_null.extern
i32 target("wasm.funcref")|0wasm.ref.is_null.func
target("wasm.externref") p1 i32|0wasm.table.get.externref
target("wasm.funcref") p1 i32|0wasm.table.get.funcref
void p1 i32 target("wasm.externref")|0wasm.table.set.externref
void p1 i32 target("wasm.funcref")|0wasm.table.set.funcref
p0 target("wasm.funcref")|0wasm.funcref.to_ptr
target("wasm.funcref") p0|0wasm.ptr.to_funcref`,
  x86: () => `= 14-15
i8,v2i64 v2i64 p0|0x86.aesdec128kl 1aesdec256kl 1aesenc128kl 1aesenc256kl
i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|0x86.aesdecwide128kl 1aesdecwide256kl 1aesencwide128kl 1aesencwide256kl
v32i8 p0|0x86.avx.ldu.dq.256
v2f64 p0 v2i64|0x86.avx.maskload.pd
v4f64 p0 v4i64|0x86.avx.maskload.pd.256
v4f32 p0 v4i32|0x86.avx.maskload.ps
v8f32 p0 v8i32|0x86.avx.maskload.ps.256
void p0 v2i64 v2f64|0x86.avx.maskstore.pd
void p0 v4i64 v4f64|0x86.avx.maskstore.pd.256
void p0 v4i32 v4f32|0x86.avx.maskstore.ps
void p0 v8i32 v8f32|0x86.avx.maskstore.ps.256
v4i32 v4i32 p0 v4i32 v4i32 i8!|0x86.avx2.gather.d.d
v8i32 v8i32 p0 v8i32 v8i32 i8!|0x86.avx2.gather.d.d.256
v2f64 v2f64 p0 v4i32 v2f64 i8!|0x86.avx2.gather.d.pd
v4f64 v4f64 p0 v4i32 v4f64 i8!|0x86.avx2.gather.d.pd.256
v4f32 v4f32 p0 v4i32 v4f32 i8!|0x86.avx2.gather.d.ps
v8f32 v8f32 p0 v8i32 v8f32 i8!|0x86.avx2.gather.d.ps.256
v2i64 v2i64 p0 v4i32 v2i64 i8!|0x86.avx2.gather.d.q
v4i64 v4i64 p0 v4i32 v4i64 i8!|0x86.avx2.gather.d.q.256
v4i32 v4i32 p0 v2i64 v4i32 i8!|0x86.avx2.gather.q.d
v4i32 v4i32 p0 v4i64 v4i32 i8!|0x86.avx2.gather.q.d.256
v2f64 v2f64 p0 v2i64 v2f64 i8!|0x86.avx2.gather.q.pd
v4f64 v4f64 p0 v4i64 v4f64 i8!|0x86.avx2.gather.q.pd.256
v4f32 v4f32 p0 v2i64 v4f32 i8!|0x86.avx2.gather.q.ps
v4f32 v4f32 p0 v4i64 v4f32 i8!|0x86.avx2.gather.q.ps.256
v2i64 v2i64 p0 v2i64 v2i64 i8!|0x86.avx2.gather.q.q
v4i64 v4i64 p0 v4i64 v4i64 i8!|0x86.avx2.gather.q.q.256
v4i32 p0 v4i32|0x86.avx2.maskload.d
v8i32 p0 v8i32|0x86.avx2.maskload.d.256
v2i64 p0 v2i64|0x86.avx2.maskload.q
v4i64 p0 v4i64|0x86.avx2.maskload.q.256
void p0 v4i32 v4i32|0x86.avx2.maskstore.d
void p0 v8i32 v8i32|0x86.avx2.maskstore.d.256
void p0 v2i64 v2i64|0x86.avx2.maskstore.q
void p0 v4i64 v4i64|0x86.avx2.maskstore.q.256
v8f64 v8f64 p0 v8i32 i8 i32!|0x86.avx512.gather.dpd.512
v16i32 v16i32 p0 v16i32 i16 i32!|0x86.avx512.gather.dpi.512
v8i64 v8i64 p0 v8i32 i8 i32!|0x86.avx512.gather.dpq.512
v16f32 v16f32 p0 v16i32 i16 i32!|0x86.avx512.gather.dps.512
v8f64 v8f64 p0 v8i64 i8 i32!|0x86.avx512.gather.qpd.512
v8i32 v8i32 p0 v8i64 i8 i32!|0x86.avx512.gather.qpi.512
v8i64 v8i64 p0 v8i64 i8 i32!|0x86.avx512.gather.qpq.512
v8f32 v8f32 p0 v8i64 i8 i32!|0x86.avx512.gather.qps.512
v2f64 v2f64 p0 v2i64 i8 i32!|0x86.avx512.gather3div2.df
v2i64 v2i64 p0 v2i64 i8 i32!|0x86.avx512.gather3div2.di
v4f64 v4f64 p0 v4i64 i8 i32!|0x86.avx512.gather3div4.df
v4i64 v4i64 p0 v4i64 i8 i32!|0x86.avx512.gather3div4.di
v4f32 v4f32 p0 v2i64 i8 i32!|0x86.avx512.gather3div4.sf
v4i32 v4i32 p0 v2i64 i8 i32!|0x86.avx512.gather3div4.si
v4f32 v4f32 p0 v4i64 i8 i32!|0x86.avx512.gather3div8.sf
v4i32 v4i32 p0 v4i64 i8 i32!|0x86.avx512.gather3div8.si
v2f64 v2f64 p0 v4i32 i8 i32!|0x86.avx512.gather3siv2.df
v2i64 v2i64 p0 v4i32 i8 i32!|0x86.avx512.gather3siv2.di
v4f64 v4f64 p0 v4i32 i8 i32!|0x86.avx512.gather3siv4.df
v4i64 v4i64 p0 v4i32 i8 i32!|0x86.avx512.gather3siv4.di
v4f32 v4f32 p0 v4i32 i8 i32!|0x86.avx512.gather3siv4.sf
v4i32 v4i32 p0 v4i32 i8 i32!|0x86.avx512.gather3siv4.si
v8f32 v8f32 p0 v8i32 i8 i32!|0x86.avx512.gather3siv8.sf
v8i32 v8i32 p0 v8i32 i8 i32!|0x86.avx512.gather3siv8.si
void i8 v8i32 p0 i32! i32!|0x86.avx512.gatherpf.dpd.512 2scatterpf.dpd.512
void i16 v16i32 p0 i32! i32!|0x86.avx512.gatherpf.dps.512 2scatterpf.dps.512
void i8 v8i64 p0 i32! i32!|0x86.avx512.gatherpf.qpd.512 3qps.512 2scatterpf.qpd.512 3qps.512
v8f64 v8f64 p0 v8i32 v8i1 i32!|0x86.avx512.mask.gather.dpd.512
v16i32 v16i32 p0 v16i32 v16i1 i32!|0x86.avx512.mask.gather.dpi.512
v8i64 v8i64 p0 v8i32 v8i1 i32!|0x86.avx512.mask.gather.dpq.512
v16f32 v16f32 p0 v16i32 v16i1 i32!|0x86.avx512.mask.gather.dps.512
v8f64 v8f64 p0 v8i64 v8i1 i32!|0x86.avx512.mask.gather.qpd.512
v8i32 v8i32 p0 v8i64 v8i1 i32!|0x86.avx512.mask.gather.qpi.512
v8i64 v8i64 p0 v8i64 v8i1 i32!|0x86.avx512.mask.gather.qpq.512
v8f32 v8f32 p0 v8i64 v8i1 i32!|0x86.avx512.mask.gather.qps.512
v2f64 v2f64 p0 v2i64 v2i1 i32!|0x86.avx512.mask.gather3div2.df
v2i64 v2i64 p0 v2i64 v2i1 i32!|0x86.avx512.mask.gather3div2.di
v4f64 v4f64 p0 v4i64 v4i1 i32!|0x86.avx512.mask.gather3div4.df
v4i64 v4i64 p0 v4i64 v4i1 i32!|0x86.avx512.mask.gather3div4.di
v4f32 v4f32 p0 v2i64 v2i1 i32!|0x86.avx512.mask.gather3div4.sf
v4i32 v4i32 p0 v2i64 v2i1 i32!|0x86.avx512.mask.gather3div4.si
v4f32 v4f32 p0 v4i64 v4i1 i32!|0x86.avx512.mask.gather3div8.sf
v4i32 v4i32 p0 v4i64 v4i1 i32!|0x86.avx512.mask.gather3div8.si
v2f64 v2f64 p0 v4i32 v2i1 i32!|0x86.avx512.mask.gather3siv2.df
v2i64 v2i64 p0 v4i32 v2i1 i32!|0x86.avx512.mask.gather3siv2.di
v4f64 v4f64 p0 v4i32 v4i1 i32!|0x86.avx512.mask.gather3siv4.df
v4i64 v4i64 p0 v4i32 v4i1 i32!|0x86.avx512.mask.gather3siv4.di
v4f32 v4f32 p0 v4i32 v4i1 i32!|0x86.avx512.mask.gather3siv4.sf
v4i32 v4i32 p0 v4i32 v4i1 i32!|0x86.avx512.mask.gather3siv4.si
v8f32 v8f32 p0 v8i32 v8i1 i32!|0x86.avx512.mask.gather3siv8.sf
v8i32 v8i32 p0 v8i32 v8i1 i32!|0x86.avx512.mask.gather3siv8.si
void p0 v4i32 i8|0x86.avx512.mask.pmov.db.mem.128 4dw.mem.128 3pmovs.db.mem.128 4dw.mem.128 3pmovus.db.mem.128 4dw.mem.128
void p0 v8i32 i8|0x86.avx512.mask.pmov.db.mem.256 4dw.mem.256 3pmovs.db.mem.256 4dw.mem.256 3pmovus.db.mem.256 4dw.mem.256
void p0 v16i32 i16|0x86.avx512.mask.pmov.db.mem.512 4dw.mem.512 3pmovs.db.mem.512 4dw.mem.512 3pmovus.db.mem.512 4dw.mem.512
void p0 v2i64 i8|0x86.avx512.mask.pmov.qb.mem.128 4qd.mem.128 4qw.mem.128 3pmovs.qb.mem.128 4qd.mem.128 4qw.mem.128 3pmovus.qb.mem.128 4qd.mem.128 4qw.mem.128
void p0 v4i64 i8|0x86.avx512.mask.pmov.qb.mem.256 4qd.mem.256 4qw.mem.256 3pmovs.qb.mem.256 4qd.mem.256 4qw.mem.256 3pmovus.qb.mem.256 4qd.mem.256 4qw.mem.256
void p0 v8i64 i8|0x86.avx512.mask.pmov.qb.mem.512 4qd.mem.512 4qw.mem.512 3pmovs.qb.mem.512 4qd.mem.512 4qw.mem.512 3pmovus.qb.mem.512 4qd.mem.512 4qw.mem.512
void p0 v8i16 i8|0x86.avx512.mask.pmov.wb.mem.128 3pmovs.wb.mem.128 3pmovus.wb.mem.128
void p0 v16i16 i16|0x86.avx512.mask.pmov.wb.mem.256 3pmovs.wb.mem.256 3pmovus.wb.mem.256
void p0 v32i16 i32|0x86.avx512.mask.pmov.wb.mem.512 3pmovs.wb.mem.512 3pmovus.wb.mem.512
void p0 v8i1 v8i32 v8f64 i32!|0x86.avx512.mask.scatter.dpd.512
void p0 v16i1 v16i32 v16i32 i32!|0x86.avx512.mask.scatter.dpi.512
void p0 v8i1 v8i32 v8i64 i32!|0x86.avx512.mask.scatter.dpq.512
void p0 v16i1 v16i32 v16f32 i32!|0x86.avx512.mask.scatter.dps.512
void p0 v8i1 v8i64 v8f64 i32!|0x86.avx512.mask.scatter.qpd.512
void p0 v8i1 v8i64 v8i32 i32!|0x86.avx512.mask.scatter.qpi.512
void p0 v8i1 v8i64 v8i64 i32!|0x86.avx512.mask.scatter.qpq.512
void p0 v8i1 v8i64 v8f32 i32!|0x86.avx512.mask.scatter.qps.512
void p0 v2i1 v2i64 v2f64 i32!|0x86.avx512.mask.scatterdiv2.df
void p0 v2i1 v2i64 v2i64 i32!|0x86.avx512.mask.scatterdiv2.di
void p0 v4i1 v4i64 v4f64 i32!|0x86.avx512.mask.scatterdiv4.df
void p0 v4i1 v4i64 v4i64 i32!|0x86.avx512.mask.scatterdiv4.di
void p0 v2i1 v2i64 v4f32 i32!|0x86.avx512.mask.scatterdiv4.sf
void p0 v2i1 v2i64 v4i32 i32!|0x86.avx512.mask.scatterdiv4.si
void p0 v4i1 v4i64 v4f32 i32!|0x86.avx512.mask.scatterdiv8.sf
void p0 v4i1 v4i64 v4i32 i32!|0x86.avx512.mask.scatterdiv8.si
void p0 v2i1 v4i32 v2f64 i32!|0x86.avx512.mask.scattersiv2.df
void p0 v2i1 v4i32 v2i64 i32!|0x86.avx512.mask.scattersiv2.di
void p0 v4i1 v4i32 v4f64 i32!|0x86.avx512.mask.scattersiv4.df
void p0 v4i1 v4i32 v4i64 i32!|0x86.avx512.mask.scattersiv4.di
void p0 v4i1 v4i32 v4f32 i32!|0x86.avx512.mask.scattersiv4.sf
void p0 v4i1 v4i32 v4i32 i32!|0x86.avx512.mask.scattersiv4.si
void p0 v8i1 v8i32 v8f32 i32!|0x86.avx512.mask.scattersiv8.sf
void p0 v8i1 v8i32 v8i32 i32!|0x86.avx512.mask.scattersiv8.si
void p0 i8 v8i32 v8f64 i32!|0x86.avx512.scatter.dpd.512
void p0 i16 v16i32 v16i32 i32!|0x86.avx512.scatter.dpi.512
void p0 i8 v8i32 v8i64 i32!|0x86.avx512.scatter.dpq.512
void p0 i16 v16i32 v16f32 i32!|0x86.avx512.scatter.dps.512
void p0 i8 v8i64 v8f64 i32!|0x86.avx512.scatter.qpd.512
void p0 i8 v8i64 v8i32 i32!|0x86.avx512.scatter.qpi.512
void p0 i8 v8i64 v8i64 i32!|0x86.avx512.scatter.qpq.512
void p0 i8 v8i64 v8f32 i32!|0x86.avx512.scatter.qps.512
void p0 i8 v2i64 v2f64 i32!|0x86.avx512.scatterdiv2.df
void p0 i8 v2i64 v2i64 i32!|0x86.avx512.scatterdiv2.di
void p0 i8 v4i64 v4f64 i32!|0x86.avx512.scatterdiv4.df
void p0 i8 v4i64 v4i64 i32!|0x86.avx512.scatterdiv4.di
void p0 i8 v2i64 v4f32 i32!|0x86.avx512.scatterdiv4.sf
void p0 i8 v2i64 v4i32 i32!|0x86.avx512.scatterdiv4.si
void p0 i8 v4i64 v4f32 i32!|0x86.avx512.scatterdiv8.sf
void p0 i8 v4i64 v4i32 i32!|0x86.avx512.scatterdiv8.si
void p0 i8 v4i32 v2f64 i32!|0x86.avx512.scattersiv2.df
void p0 i8 v4i32 v2i64 i32!|0x86.avx512.scattersiv2.di
void p0 i8 v4i32 v4f64 i32!|0x86.avx512.scattersiv4.df
void p0 i8 v4i32 v4i64 i32!|0x86.avx512.scattersiv4.di
void p0 i8 v4i32 v4f32 i32!|0x86.avx512.scattersiv4.sf
void p0 i8 v4i32 v4i32 i32!|0x86.avx512.scattersiv4.si
void p0 i8 v8i32 v8f32 i32!|0x86.avx512.scattersiv8.sf
void p0 i8 v8i32 v8i32 i32!|0x86.avx512.scattersiv8.si
v8i16 v4f32 v4f32|0x86.avx512bf16.cvtne2ps2bf16.128
v16i16 v8f32 v8f32|0x86.avx512bf16.cvtne2ps2bf16.256
v32i16 v16f32 v16f32|0x86.avx512bf16.cvtne2ps2bf16.512
v8i16 v8f32|0x86.avx512bf16.cvtneps2bf16.256
v16i16 v16f32|0x86.avx512bf16.cvtneps2bf16.512
v4f32 v4f32 v4i32 v4i32|0x86.avx512bf16.dpbf16ps.128
v8f32 v8f32 v8i32 v8i32|0x86.avx512bf16.dpbf16ps.256
v16f32 v16f32 v16i32 v16i32|0x86.avx512bf16.dpbf16ps.512
v8i16 v4f32 v8i16 v4i1|0x86.avx512bf16.mask.cvtneps2bf16.128
void p0|0x86.cldemote 1clflushopt 1clrssbsy 1clwb 1clzero 1fxrstor 1fxrstor64 1fxsave 1fxsave64 1ldtilecfg 2internal 1llwpcb 1rstorssp 1seh.ehguard 2ehregnode 1sse.ldmxcsr 2stmxcsr 1sse2.clflush 1sttilecfg 1umonitor
void p0 i32|0x86.directstore32
void p0 i64|0x86.directstore64
i8 p0 p0|0x86.enqcmd 1enqcmds
void i32 p0|0x86.invpcid 1wrssd 1wrussd
void v1i64 v1i64 p0|0x86.mmx.maskmovq
void p0 v1i64|0x86.mmx.movnt.dq
void p0 i32 i32|0x86.monitorx 1sse3.monitor 1xrstor 1xrstor64 1xrstors 1xrstors64 1xsave 1xsave64 1xsavec 1xsavec64 1xsaveopt 1xsaveopt64 1xsaves 1xsaves64
void p0 p0|0x86.movdir64b
p0 p0|0x86.seh.lsda
p0|0x86.slwpcb
void v16i8 v16i8 p0|0x86.sse2.maskmov.dqu
v16i8 p0|0x86.sse3.ldu.dq
void i8! p0 i64|0x86.tileloadd64 1tileloaddt164 1tilestored64
x86_amx i16 i16 p0 i64|0x86.tileloadd64.internal 1tileloaddt164.internal
void i16 i16 p0 i64 x86_amx|0x86.tilestored64.internal
void i64 p0|0x86.wrssq 1wrussq
= 14-18
v1i64 v1i64 v1i64|0x86.3dnow.pavgusb 2pfacc 2pfadd 2pfcmpeq 2pfcmpge 2pfcmpgt 2pfmax 2pfmin 2pfmul 2pfrcpit1 2pfrcpit2 2pfrsqit1 2pfsub 2pfsubr 2pmulhrw 13dnowa.pfnacc 2pfpnacc
v1i64 v1i64|0x86.3dnow.pf2id 2pfrcp 2pfrsqrt 2pi2fd 13dnowa.pf2iw 2pi2fw 2pswapd
v8f64 v8f64 v8f64 i8 i32!|0x86.avx512.exp2.pd 2rcp28.pd 2rsqrt28.pd
v16f32 v16f32 v16f32 i16 i32!|0x86.avx512.exp2.ps 2rcp28.ps 2rsqrt28.ps
v2f64 v2f64 v2f64 v2f64 i8 i32!|0x86.avx512.rcp28.sd 2rsqrt28.sd
v4f32 v4f32 v4f32 v4f32 i8 i32!|0x86.avx512.rcp28.ss 2rsqrt28.ss
void|0x86.mmx.femms
= 14-21
v4i32 v4i32 v4i32 v4i32|0x86.avx512.vpdpbusd.128 2vpdpbusds.128 2vpdpwssd.128 2vpdpwssds.128
v8i32 v8i32 v8i32 v8i32|0x86.avx512.vpdpbusd.256 2vpdpbusds.256 2vpdpwssd.256 2vpdpwssds.256
v16i32 v16i32 v16i32 v16i32|0x86.avx512.vpdpbusd.512 2vpdpbusds.512 2vpdpwssd.512 2vpdpwssds.512
= 14-22 readonly nounwind willreturn
i32 i32 i32|0x86.bmi.pdep.32 2pext.32
i64 i64 i64|0x86.bmi.pdep.64 2pext.64
= 14-23 nounwind
void|0x86.avx.vzeroall 2vzeroupper 1clui 1mmx.emms 1saveprevssp 1serialize 1setssbsy 1sse.sfence 1sse2.lfence 2mfence 2pause 1stui 1tilerelease 1wbinvd 1wbnoinvd 1xend 1xresldtrk 1xsusldtrk
i32,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 i32 v2i64|0x86.encodekey128
i32,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 i32 v2i64 v2i64|0x86.encodekey256
i32|0x86.flags.read.u32 1rdfsbase.32 1rdgsbase.32 1rdpid 1rdpkru 1xbegin 1xtest
i64|0x86.flags.read.u64 1rdfsbase.64 1rdgsbase.64 1rdtsc
void i32|0x86.flags.write.u32 1incsspd 1ptwrite32 1wrfsbase.32 1wrgsbase.32 1wrpkru
void i64|0x86.flags.write.u64 1incsspq 1ptwrite64 1senduipi 1wrfsbase.64 1wrgsbase.64
void i8!|0x86.int 1tilezero 1xabort
void v2i64 v2i64 v2i64 i32|0x86.loadiwkey
i8 i32 i32 i32!|0x86.lwpins32
i8 i64 i32 i32!|0x86.lwpins64
void i32 i32 i32!|0x86.lwpval32
void i64 i32 i32!|0x86.lwpval64
void i32 i32 i32|0x86.mwaitx 1xsetbv
i64 i32|0x86.rdpmc 1xgetbv
i16,i32|0x86.rdrand.16 1rdseed.16
i32,i32|0x86.rdrand.32 1rdseed.32
i64,i32|0x86.rdrand.64 1rdseed.64 1rdtscp
i32 i32|0x86.rdsspd
i64 i64|0x86.rdsspq
void i32 i32|0x86.sse3.mwait
void i8! i8! i8!|0x86.tdpbf16ps 1tdpbssd 1tdpbsud 1tdpbusd 1tdpbuud
x86_amx i16 i16 i16 x86_amx x86_amx x86_amx|0x86.tdpbf16ps.internal 1tdpbssd.internal 1tdpbsud.internal 1tdpbusd.internal 1tdpbuud.internal
i8|0x86.testui
x86_amx i16 i16|0x86.tilezero.internal
i8 i32 i32 i32|0x86.tpause 1umwait
= 14-23 readonly nounwind willreturn
i8,i32 i8 i32 i32|0x86.addcarry.32 1subborrow.32
i8,i64 i8 i64 i64|0x86.addcarry.64 1subborrow.64
v2i64 v2i64 v2i64|0x86.aesni.aesdec 2aesdeclast 2aesenc 2aesenclast 1avx2.psllv.q 2psrlv.q 1avx512.psra.q.128 2psrav.q.128 1sse2.psll.q 2psrl.q 1sse4a.insertq 1xop.vpshaq 2vpshlq
v4i64 v4i64 v4i64|0x86.aesni.aesdec.256 2aesdeclast.256 2aesenc.256 2aesenclast.256 1avx2.psllv.q.256 2psrlv.q.256 1avx512.permvar.di.256 2psrav.q.256
v8i64 v8i64 v8i64|0x86.aesni.aesdec.512 2aesdeclast.512 2aesenc.512 2aesenclast.512 1avx512.permvar.di.512 2psllv.q.512 2psrav.q.512 2psrlv.q.512
v2i64 v2i64|0x86.aesni.aesimc 1avx512.conflict.q.128
v2i64 v2i64 i8!|0x86.aesni.aeskeygenassist
v4f64 v4f64 v4f64|0x86.avx.addsub.pd.256 2hadd.pd.256 2hsub.pd.256 2max.pd.256 2min.pd.256
v8f32 v8f32 v8f32|0x86.avx.addsub.ps.256 2hadd.ps.256 2hsub.ps.256 2max.ps.256 2min.ps.256
v4f64 v4f64 v4f64 v4f64|0x86.avx.blendv.pd.256 1fma.vfmaddsub.pd.256
v8f32 v8f32 v8f32 v8f32|0x86.avx.blendv.ps.256 1fma.vfmaddsub.ps.256
v4f64 v4f64 v4f64 i8!|0x86.avx.cmp.pd.256
v8f32 v8f32 v8f32 i8!|0x86.avx.cmp.ps.256 2dp.ps.256
v4f32 v4f64|0x86.avx.cvt.pd2.ps.256
v4i32 v4f64|0x86.avx.cvt.pd2dq.256 2cvtt.pd2dq.256
v8i32 v8f32|0x86.avx.cvt.ps2dq.256 2cvtt.ps2dq.256
i32 v4f64|0x86.avx.movmsk.pd.256
i32 v8f32|0x86.avx.movmsk.ps.256
i32 v4i64 v4i64|0x86.avx.ptestc.256 2ptestnzc.256 2ptestz.256
v8f32 v8f32|0x86.avx.rcp.ps.256 2rsqrt.ps.256 1xop.vfrcz.ps.256
v4f64 v4f64 i32!|0x86.avx.round.pd.256
v8f32 v8f32 i32!|0x86.avx.round.ps.256
v2f64 v2f64 v2i64|0x86.avx.vpermilvar.pd
v4f64 v4f64 v4i64|0x86.avx.vpermilvar.pd.256 1avx512.permvar.df.256
v4f32 v4f32 v4i32|0x86.avx.vpermilvar.ps
v8f32 v8f32 v8i32|0x86.avx.vpermilvar.ps.256 1avx2.permps
i32 v2f64 v2f64|0x86.avx.vtestc.pd 2vtestnzc.pd 2vtestz.pd 1sse2.comieq.sd 2comige.sd 2comigt.sd 2comile.sd 2comilt.sd 2comineq.sd 2ucomieq.sd 2ucomige.sd 2ucomigt.sd 2ucomile.sd 2ucomilt.sd 2ucomineq.sd
i32 v4f64 v4f64|0x86.avx.vtestc.pd.256 2vtestnzc.pd.256 2vtestz.pd.256
i32 v4f32 v4f32|0x86.avx.vtestc.ps 2vtestnzc.ps 2vtestz.ps 1sse.comieq.ss 2comige.ss 2comigt.ss 2comile.ss 2comilt.ss 2comineq.ss 2ucomieq.ss 2ucomige.ss 2ucomigt.ss 2ucomile.ss 2ucomilt.ss 2ucomineq.ss
i32 v8f32 v8f32|0x86.avx.vtestc.ps.256 2vtestnzc.ps.256 2vtestz.ps.256
v16i16 v32i8 v32i8 i8!|0x86.avx2.mpsadbw
v16i16 v8i32 v8i32|0x86.avx2.packssdw 2packusdw
v32i8 v16i16 v16i16|0x86.avx2.packsswb 2packuswb
v32i8 v32i8 v32i8|0x86.avx2.pavg.b 2pshuf.b 2psign.b 1avx512.permvar.qi.256 2pmultishift.qb.256 1vgf2p8mulb.256
v16i16 v16i16 v16i16|0x86.avx2.pavg.w 2phadd.sw 3w 2phsub.sw 3w 2pmul.hr.sw 2pmulh.w 2pmulhu.w 2psign.w 1avx512.permvar.hi.256 2psllv.w.256 2psrav.w.256 2psrlv.w.256
v32i8 v32i8 v32i8 v32i8|0x86.avx2.pblendvb 1avx512.vpermi2var.qi.256
v8i32 v8i32 v8i32|0x86.avx2.permd 2phadd.d 2phsub.d 2psign.d 2psllv.d.256 2psrav.d.256 2psrlv.d.256
v16i16 v32i8 v32i8|0x86.avx2.pmadd.ub.sw
v8i32 v16i16 v16i16|0x86.avx2.pmadd.wd
i32 v32i8|0x86.avx2.pmovmskb
v4i64 v32i8 v32i8|0x86.avx2.psad.bw
v8i32 v8i32 v4i32|0x86.avx2.psll.d 2psra.d 2psrl.d
v4i64 v4i64 v2i64|0x86.avx2.psll.q 2psrl.q 1avx512.psra.q.256
v16i16 v16i16 v8i16|0x86.avx2.psll.w 2psra.w 2psrl.w
v8i32 v8i32 i32|0x86.avx2.pslli.d 2psrai.d 2psrli.d
v4i64 v4i64 i32|0x86.avx2.pslli.q 2psrli.q 1avx512.psrai.q.256
v16i16 v16i16 i32|0x86.avx2.pslli.w 2psrai.w 2psrli.w
v4i32 v4i32 v4i32|0x86.avx2.psllv.d 2psrav.d 2psrlv.d 1sha1msg1 1sha1msg2 1sha1nexte 1sha256msg1 1sha256msg2 1sse2.psll.d 2psra.d 2psrl.d 1ssse3.phadd.d.128 2phsub.d.128 2psign.d.128 1xop.vpshad 2vpshld
v8f64 v8f64 v8f64 i32!|0x86.avx512.add.pd.512 2div.pd.512 2max.pd.512 2min.pd.512 2mul.pd.512 2sub.pd.512
v16f32 v16f32 v16f32 i32!|0x86.avx512.add.ps.512 2div.ps.512 2max.ps.512 2min.ps.512 2mul.ps.512 2sub.ps.512
v2i64 i8|0x86.avx512.broadcastmb.128
v4i64 i8|0x86.avx512.broadcastmb.256
v8i64 i8|0x86.avx512.broadcastmb.512
v4i32 i16|0x86.avx512.broadcastmw.128
v8i32 i16|0x86.avx512.broadcastmw.256
v16i32 i16|0x86.avx512.broadcastmw.512
v4i32 v4i32|0x86.avx512.conflict.d.128
v8i32 v8i32|0x86.avx512.conflict.d.256
v16i32 v16i32|0x86.avx512.conflict.d.512
v4i64 v4i64|0x86.avx512.conflict.q.256
v8i64 v8i64|0x86.avx512.conflict.q.512
v2f64 v2f64 i64 i32!|0x86.avx512.cvtsi2sd64 2cvtusi642sd
v4f32 v4f32 i32 i32!|0x86.avx512.cvtsi2ss32 2cvtusi2ss
v4f32 v4f32 i64 i32!|0x86.avx512.cvtsi2ss64 2cvtusi642ss
i32 v2f64 i32!|0x86.avx512.cvttsd2si 2cvttsd2usi 2vcvtsd2si32 2vcvtsd2usi32
i64 v2f64 i32!|0x86.avx512.cvttsd2si64 2cvttsd2usi64 2vcvtsd2si64 2vcvtsd2usi64
i32 v4f32 i32!|0x86.avx512.cvttss2si 2cvttss2usi 2vcvtss2si32 2vcvtss2usi32
i64 v4f32 i32!|0x86.avx512.cvttss2si64 2cvttss2usi64 2vcvtss2si64 2vcvtss2usi64
v8i16 v16i8 v16i8 i32!|0x86.avx512.dbpsadbw.128
v16i16 v32i8 v32i8 i32!|0x86.avx512.dbpsadbw.256
v32i16 v64i8 v64i8 i32!|0x86.avx512.dbpsadbw.512
v2i1 v2f64 i32!|0x86.avx512.fpclass.pd.128
v4i1 v4f64 i32!|0x86.avx512.fpclass.pd.256
v8i1 v8f64 i32!|0x86.avx512.fpclass.pd.512
v4i1 v4f32 i32!|0x86.avx512.fpclass.ps.128
v8i1 v8f32 i32!|0x86.avx512.fpclass.ps.256
v16i1 v16f32 i32!|0x86.avx512.fpclass.ps.512
v8i1 v8i1 v8i1|0x86.avx512.kadd.b
v32i1 v32i1 v32i1|0x86.avx512.kadd.d
v64i1 v64i1 v64i1|0x86.avx512.kadd.q
v16i1 v16i1 v16i1|0x86.avx512.kadd.w
i32 v8i1 v8i1|0x86.avx512.ktestc.b 2ktestz.b
i32 v32i1 v32i1|0x86.avx512.ktestc.d 2ktestz.d
i32 v64i1 v64i1|0x86.avx512.ktestc.q 2ktestz.q
i32 v16i1 v16i1|0x86.avx512.ktestc.w 2ktestz.w
v2f64 v2f64 v2f64 v2f64 i8 i32!|0x86.avx512.mask.add.sd.round 3div.sd.round 3getexp.sd 3max.sd.round 3min.sd.round 3mul.sd.round 3scalef.sd 3sqrt.sd 3sub.sd.round
v4f32 v4f32 v4f32 v4f32 i8 i32!|0x86.avx512.mask.add.ss.round 3div.ss.round 3getexp.ss 3max.ss.round 3min.ss.round 3mul.ss.round 3scalef.ss 3sqrt.ss 3sub.ss.round 1avx512fp16.mask.vfcmadd.csh 3vfcmul.csh 3vfmadd.csh 3vfmul.csh 2maskz.vfcmadd.csh 3vfmadd.csh
v2i1 v2f64 v2f64 i32! v2i1|0x86.avx512.mask.cmp.pd.128
v4i1 v4f64 v4f64 i32! v4i1|0x86.avx512.mask.cmp.pd.256
v8i1 v8f64 v8f64 i32! v8i1 i32!|0x86.avx512.mask.cmp.pd.512
v4i1 v4f32 v4f32 i32! v4i1|0x86.avx512.mask.cmp.ps.128
v8i1 v8f32 v8f32 i32! v8i1|0x86.avx512.mask.cmp.ps.256
v16i1 v16f32 v16f32 i32! v16i1 i32!|0x86.avx512.mask.cmp.ps.512
i8 v2f64 v2f64 i32! i8 i32!|0x86.avx512.mask.cmp.sd
i8 v4f32 v4f32 i32! i8 i32!|0x86.avx512.mask.cmp.ss
vector same:0 same:0 lanes:0:i1|0x86.avx512.mask.compress 3expand
v4i32 v2f64 v4i32 i8|0x86.avx512.mask.cvtpd2dq.128 3cvtpd2udq.128 3cvttpd2dq.128 3cvttpd2udq.128
v8i32 v8f64 v8i32 i8 i32!|0x86.avx512.mask.cvtpd2dq.512 3cvtpd2udq.512 3cvttpd2dq.512 3cvttpd2udq.512
v4f32 v2f64 v4f32 i8|0x86.avx512.mask.cvtpd2ps
v8f32 v8f64 v8f32 i8 i32!|0x86.avx512.mask.cvtpd2ps.512
v2i64 v2f64 v2i64 i8|0x86.avx512.mask.cvtpd2qq.128 3cvtpd2uqq.128 3cvttpd2qq.128 3cvttpd2uqq.128
v4i64 v4f64 v4i64 i8|0x86.avx512.mask.cvtpd2qq.256 3cvtpd2uqq.256 3cvttpd2qq.256 3cvttpd2uqq.256
v8i64 v8f64 v8i64 i8 i32!|0x86.avx512.mask.cvtpd2qq.512 3cvtpd2uqq.512 3cvttpd2qq.512 3cvttpd2uqq.512
v4i32 v4f64 v4i32 i8|0x86.avx512.mask.cvtpd2udq.256 3cvttpd2udq.256
v4i32 v4f32 v4i32 i8|0x86.avx512.mask.cvtps2dq.128 3cvtps2udq.128 3cvttps2udq.128
v8i32 v8f32 v8i32 i8|0x86.avx512.mask.cvtps2dq.256 3cvtps2udq.256 3cvttps2udq.256
v16i32 v16f32 v16i32 i16 i32!|0x86.avx512.mask.cvtps2dq.512 3cvtps2udq.512 3cvttps2dq.512 3cvttps2udq.512
v8f64 v8f32 v8f64 i8 i32!|0x86.avx512.mask.cvtps2pd.512
v2i64 v4f32 v2i64 i8|0x86.avx512.mask.cvtps2qq.128 3cvtps2uqq.128 3cvttps2qq.128 3cvttps2uqq.128
v4i64 v4f32 v4i64 i8|0x86.avx512.mask.cvtps2qq.256 3cvtps2uqq.256 3cvttps2qq.256 3cvttps2uqq.256
v8i64 v8f32 v8i64 i8 i32!|0x86.avx512.mask.cvtps2qq.512 3cvtps2uqq.512 3cvttps2qq.512 3cvttps2uqq.512
v4f32 v2i64 v4f32 i8|0x86.avx512.mask.cvtqq2ps.128 3cvtuqq2ps.128
v4f32 v4f32 v2f64 v4f32 i8 i32!|0x86.avx512.mask.cvtsd2ss.round
v2f64 v2f64 v4f32 v2f64 i8 i32!|0x86.avx512.mask.cvtss2sd.round
v2f64 v2f64 v2f64 v2i64 i32! i8|0x86.avx512.mask.fixupimm.pd.128 2maskz.fixupimm.pd.128
v4f64 v4f64 v4f64 v4i64 i32! i8|0x86.avx512.mask.fixupimm.pd.256 2maskz.fixupimm.pd.256
v8f64 v8f64 v8f64 v8i64 i32! i8 i32!|0x86.avx512.mask.fixupimm.pd.512 2maskz.fixupimm.pd.512
v4f32 v4f32 v4f32 v4i32 i32! i8|0x86.avx512.mask.fixupimm.ps.128 2maskz.fixupimm.ps.128
v8f32 v8f32 v8f32 v8i32 i32! i8|0x86.avx512.mask.fixupimm.ps.256 2maskz.fixupimm.ps.256
v16f32 v16f32 v16f32 v16i32 i32! i16 i32!|0x86.avx512.mask.fixupimm.ps.512 2maskz.fixupimm.ps.512
v2f64 v2f64 v2f64 v2i64 i32! i8 i32!|0x86.avx512.mask.fixupimm.sd 2maskz.fixupimm.sd
v4f32 v4f32 v4f32 v4i32 i32! i8 i32!|0x86.avx512.mask.fixupimm.ss 2maskz.fixupimm.ss
i8 v2f64 i32! i8|0x86.avx512.mask.fpclass.sd
i8 v4f32 i32! i8|0x86.avx512.mask.fpclass.ss
v2f64 v2f64 v2f64 i8|0x86.avx512.mask.getexp.pd.128 2rcp14.pd.128 2rsqrt14.pd.128
v4f64 v4f64 v4f64 i8|0x86.avx512.mask.getexp.pd.256 2rcp14.pd.256 2rsqrt14.pd.256
v8f64 v8f64 v8f64 i8 i32!|0x86.avx512.mask.getexp.pd.512
v4f32 v4f32 v4f32 i8|0x86.avx512.mask.getexp.ps.128 2rcp14.ps.128 2rsqrt14.ps.128
v8f32 v8f32 v8f32 i8|0x86.avx512.mask.getexp.ps.256 2rcp14.ps.256 2rsqrt14.ps.256
v16f32 v16f32 v16f32 i16 i32!|0x86.avx512.mask.getexp.ps.512
v2f64 v2f64 i32! v2f64 i8|0x86.avx512.mask.getmant.pd.128 3reduce.pd.128 3rndscale.pd.128
v4f64 v4f64 i32! v4f64 i8|0x86.avx512.mask.getmant.pd.256 3reduce.pd.256 3rndscale.pd.256
v8f64 v8f64 i32! v8f64 i8 i32!|0x86.avx512.mask.getmant.pd.512 3reduce.pd.512 3rndscale.pd.512
v4f32 v4f32 i32! v4f32 i8|0x86.avx512.mask.getmant.ps.128 3reduce.ps.128 3rndscale.ps.128
v8f32 v8f32 i32! v8f32 i8|0x86.avx512.mask.getmant.ps.256 3reduce.ps.256 3rndscale.ps.256
v16f32 v16f32 i32! v16f32 i16 i32!|0x86.avx512.mask.getmant.ps.512 3reduce.ps.512 3rndscale.ps.512
v2f64 v2f64 v2f64 i32! v2f64 i8 i32!|0x86.avx512.mask.getmant.sd
v4f32 v4f32 v4f32 i32! v4f32 i8 i32!|0x86.avx512.mask.getmant.ss
v16i8 v4i32 v16i8 i8|0x86.avx512.mask.pmov.db.128 3pmovs.db.128 3pmovus.db.128
v16i8 v8i32 v16i8 i8|0x86.avx512.mask.pmov.db.256 3pmovs.db.256 3pmovus.db.256
v16i8 v16i32 v16i8 i16|0x86.avx512.mask.pmov.db.512 3pmovs.db.512 3pmovus.db.512
v8i16 v4i32 v8i16 i8|0x86.avx512.mask.pmov.dw.128 3pmovs.dw.128 3pmovus.dw.128
v8i16 v8i32 v8i16 i8|0x86.avx512.mask.pmov.dw.256 3pmovs.dw.256 3pmovus.dw.256
v16i16 v16i32 v16i16 i16|0x86.avx512.mask.pmov.dw.512 3pmovs.dw.512 3pmovus.dw.512
v16i8 v2i64 v16i8 i8|0x86.avx512.mask.pmov.qb.128 3pmovs.qb.128 3pmovus.qb.128
v16i8 v4i64 v16i8 i8|0x86.avx512.mask.pmov.qb.256 3pmovs.qb.256 3pmovus.qb.256
v16i8 v8i64 v16i8 i8|0x86.avx512.mask.pmov.qb.512 3pmovs.qb.512 3pmovus.qb.512
v4i32 v2i64 v4i32 i8|0x86.avx512.mask.pmov.qd.128 3pmovs.qd.128 3pmovus.qd.128
v8i16 v2i64 v8i16 i8|0x86.avx512.mask.pmov.qw.128 3pmovs.qw.128 3pmovus.qw.128
v8i16 v4i64 v8i16 i8|0x86.avx512.mask.pmov.qw.256 3pmovs.qw.256 3pmovus.qw.256
v8i16 v8i64 v8i16 i8|0x86.avx512.mask.pmov.qw.512 3pmovs.qw.512 3pmovus.qw.512
v16i8 v8i16 v16i8 i8|0x86.avx512.mask.pmov.wb.128 3pmovs.wb.128 3pmovus.wb.128
v4i32 v4i64 v4i32 i8|0x86.avx512.mask.pmovs.qd.256 3pmovus.qd.256
v8i32 v8i64 v8i32 i8|0x86.avx512.mask.pmovs.qd.512 3pmovus.qd.512
v16i8 v16i16 v16i8 i16|0x86.avx512.mask.pmovs.wb.256 3pmovus.wb.256
v32i8 v32i16 v32i8 i32|0x86.avx512.mask.pmovs.wb.512 3pmovus.wb.512
v2f64 v2f64 v2f64 i32! v2f64 i8|0x86.avx512.mask.range.pd.128
v4f64 v4f64 v4f64 i32! v4f64 i8|0x86.avx512.mask.range.pd.256
v8f64 v8f64 v8f64 i32! v8f64 i8 i32!|0x86.avx512.mask.range.pd.512
v4f32 v4f32 v4f32 i32! v4f32 i8|0x86.avx512.mask.range.ps.128
v8f32 v8f32 v8f32 i32! v8f32 i8|0x86.avx512.mask.range.ps.256
v16f32 v16f32 v16f32 i32! v16f32 i16 i32!|0x86.avx512.mask.range.ps.512
v2f64 v2f64 v2f64 v2f64 i8 i32! i32!|0x86.avx512.mask.range.sd 3reduce.sd 3rndscale.sd
v4f32 v4f32 v4f32 v4f32 i8 i32! i32!|0x86.avx512.mask.range.ss 3reduce.ss 3rndscale.ss
v2f64 v2f64 v2f64 v2f64 i8|0x86.avx512.mask.scalef.pd.128 2rcp14.sd 2rsqrt14.sd
v4f64 v4f64 v4f64 v4f64 i8|0x86.avx512.mask.scalef.pd.256
v8f64 v8f64 v8f64 v8f64 i8 i32!|0x86.avx512.mask.scalef.pd.512
v4f32 v4f32 v4f32 v4f32 i8|0x86.avx512.mask.scalef.ps.128 2rcp14.ss 2rsqrt14.ss 1avx512fp16.mask.vfcmadd.cph.128 3vfcmul.cph.128 3vfmadd.cph.128 3vfmul.cph.128 2maskz.vfcmadd.cph.128 3vfmadd.cph.128
v8f32 v8f32 v8f32 v8f32 i8|0x86.avx512.mask.scalef.ps.256 1avx512fp16.mask.vfcmadd.cph.256 3vfcmul.cph.256 3vfmadd.cph.256 3vfmul.cph.256 2maskz.vfcmadd.cph.256 3vfmadd.cph.256
v16f32 v16f32 v16f32 v16f32 i16 i32!|0x86.avx512.mask.scalef.ps.512 1avx512fp16.mask.vfcmadd.cph.512 3vfcmul.cph.512 3vfmadd.cph.512 3vfmul.cph.512 2maskz.vfcmadd.cph.512 3vfmadd.cph.512
v16f32 v16i16 v16f32 i16 i32!|0x86.avx512.mask.vcvtph2ps.512
v8i16 v4f32 i32! v8i16 i8|0x86.avx512.mask.vcvtps2ph.128
v8i16 v8f32 i32! v8i16 i8|0x86.avx512.mask.vcvtps2ph.256
v16i16 v16f32 i32! v16i16 i16|0x86.avx512.mask.vcvtps2ph.512
v32i16 v16i32 v16i32|0x86.avx512.packssdw.512 2packusdw.512
v64i8 v32i16 v32i16|0x86.avx512.packsswb.512 2packuswb.512
v64i8 v64i8 v64i8|0x86.avx512.pavg.b.512 2permvar.qi.512 2pmultishift.qb.512 2pshuf.b.512 1vgf2p8mulb.512
v32i16 v32i16 v32i16|0x86.avx512.pavg.w.512 2permvar.hi.512 2pmul.hr.sw.512 2pmulh.w.512 2pmulhu.w.512 2psllv.w.512 2psrav.w.512 2psrlv.w.512
v8f64 v8f64 v8i64|0x86.avx512.permvar.df.512 2vpermilvar.pd.512
v8i16 v8i16 v8i16|0x86.avx512.permvar.hi.128 2psllv.w.128 2psrav.w.128 2psrlv.w.128 1sse2.pavg.w 2pmulh.w 2pmulhu.w 2psll.w 2psra.w 2psrl.w 1ssse3.phadd.sw.128 3w.128 2phsub.sw.128 3w.128 2pmul.hr.sw.128 2psign.w.128 1xop.vpshaw 2vpshlw
v16i8 v16i8 v16i8|0x86.avx512.permvar.qi.128 2pmultishift.qb.128 1sse2.pavg.b 1ssse3.pshuf.b.128 2psign.b.128 1vgf2p8mulb.128 1xop.vpshab 2vpshlb
v16f32 v16f32 v16i32|0x86.avx512.permvar.sf.512 2vpermilvar.ps.512
v16i32 v16i32 v16i32|0x86.avx512.permvar.si.512 2psllv.d.512 2psrav.d.512 2psrlv.d.512
v32i16 v64i8 v64i8|0x86.avx512.pmaddubs.w.512
v16i32 v32i16 v32i16|0x86.avx512.pmaddw.d.512
v8i64 v64i8 v64i8|0x86.avx512.psad.bw.512
v16i32 v16i32 v4i32|0x86.avx512.psll.d.512 2psra.d.512 2psrl.d.512
v8i64 v8i64 v2i64|0x86.avx512.psll.q.512 2psra.q.512 2psrl.q.512
v32i16 v32i16 v8i16|0x86.avx512.psll.w.512 2psra.w.512 2psrl.w.512
v16i32 v16i32 i32|0x86.avx512.pslli.d.512 2psrai.d.512 2psrli.d.512
v8i64 v8i64 i32|0x86.avx512.pslli.q.512 2psrai.q.512 2psrli.q.512
v32i16 v32i16 i32|0x86.avx512.pslli.w.512 2psrai.w.512 2psrli.w.512
v2i64 v2i64 i32|0x86.avx512.psrai.q.128 1sse2.pslli.q 2psrli.q
v4i32 v4i32 v4i32 v4i32 i32!|0x86.avx512.pternlog.d.128
v8i32 v8i32 v8i32 v8i32 i32!|0x86.avx512.pternlog.d.256
v16i32 v16i32 v16i32 v16i32 i32!|0x86.avx512.pternlog.d.512
v2i64 v2i64 v2i64 v2i64 i32!|0x86.avx512.pternlog.q.128
v4i64 v4i64 v4i64 v4i64 i32!|0x86.avx512.pternlog.q.256
v8i64 v8i64 v8i64 v8i64 i32!|0x86.avx512.pternlog.q.512
v8f64 v8f64 v8f64 i8|0x86.avx512.rcp14.pd.512 2rsqrt14.pd.512
v16f32 v16f32 v16f32 i16|0x86.avx512.rcp14.ps.512 2rsqrt14.ps.512
float integer i32!|0x86.avx512.sitofp.round 2uitofp.round
v8f64 v8f64 i32!|0x86.avx512.sqrt.pd.512
v16f32 v16f32 i32!|0x86.avx512.sqrt.ps.512
i32 v2f64 v2f64 i32! i32!|0x86.avx512.vcomi.sd
i32 v4f32 v4f32 i32! i32!|0x86.avx512.vcomi.ss
f32 f32 f32 f32 i32!|0x86.avx512.vfmadd.f32
f64 f64 f64 f64 i32!|0x86.avx512.vfmadd.f64
v8f64 v8f64 v8f64 v8f64 i32!|0x86.avx512.vfmadd.pd.512 2vfmaddsub.pd.512
v16f32 v16f32 v16f32 v16f32 i32!|0x86.avx512.vfmadd.ps.512 2vfmaddsub.ps.512
v4i1,v4i1 v4i32 v4i32|0x86.avx512.vp2intersect.d.128
v8i1,v8i1 v8i32 v8i32|0x86.avx512.vp2intersect.d.256
v16i1,v16i1 v16i32 v16i32|0x86.avx512.vp2intersect.d.512
v2i1,v2i1 v2i64 v2i64|0x86.avx512.vp2intersect.q.128
v4i1,v4i1 v4i64 v4i64|0x86.avx512.vp2intersect.q.256
v8i1,v8i1 v8i64 v8i64|0x86.avx512.vp2intersect.q.512
v4i32 v4i32 v4i32 v4i32|0x86.avx512.vpermi2var.d.128 1sha256rnds2 1xop.vpmacsdd 2vpmacssdd
v8i32 v8i32 v8i32 v8i32|0x86.avx512.vpermi2var.d.256
v16i32 v16i32 v16i32 v16i32|0x86.avx512.vpermi2var.d.512
v8i16 v8i16 v8i16 v8i16|0x86.avx512.vpermi2var.hi.128 1xop.vpmacssww 2vpmacsww
v16i16 v16i16 v16i16 v16i16|0x86.avx512.vpermi2var.hi.256
v32i16 v32i16 v32i16 v32i16|0x86.avx512.vpermi2var.hi.512
v2f64 v2f64 v2i64 v2f64|0x86.avx512.vpermi2var.pd.128
v4f64 v4f64 v4i64 v4f64|0x86.avx512.vpermi2var.pd.256
v8f64 v8f64 v8i64 v8f64|0x86.avx512.vpermi2var.pd.512
v4f32 v4f32 v4i32 v4f32|0x86.avx512.vpermi2var.ps.128
v8f32 v8f32 v8i32 v8f32|0x86.avx512.vpermi2var.ps.256
v16f32 v16f32 v16i32 v16f32|0x86.avx512.vpermi2var.ps.512
v2i64 v2i64 v2i64 v2i64|0x86.avx512.vpermi2var.q.128 2vpmadd52h.uq.128 2vpmadd52l.uq.128
v4i64 v4i64 v4i64 v4i64|0x86.avx512.vpermi2var.q.256 2vpmadd52h.uq.256 2vpmadd52l.uq.256
v8i64 v8i64 v8i64 v8i64|0x86.avx512.vpermi2var.q.512 2vpmadd52h.uq.512 2vpmadd52l.uq.512
v16i8 v16i8 v16i8 v16i8|0x86.avx512.vpermi2var.qi.128 1sse41.pblendvb 1xop.vpperm
v64i8 v64i8 v64i8 v64i8|0x86.avx512.vpermi2var.qi.512
v16i1 v16i8 v16i8|0x86.avx512.vpshufbitqmb.128
v32i1 v32i8 v32i8|0x86.avx512.vpshufbitqmb.256
v64i1 v64i8 v64i8|0x86.avx512.vpshufbitqmb.512
v32f16 v32f16 v32f16 i32!|0x86.avx512fp16.add.ph.512 2div.ph.512 2max.ph.512 2min.ph.512 2mul.ph.512 2sub.ph.512
v8i1 v8f16 i32!|0x86.avx512fp16.fpclass.ph.128
v16i1 v16f16 i32!|0x86.avx512fp16.fpclass.ph.256
v32i1 v32f16 i32!|0x86.avx512fp16.fpclass.ph.512
v8f16 v8f16 v8f16 v8f16 i8 i32!|0x86.avx512fp16.mask.add.sh.round 3div.sh.round 3getexp.sh 3max.sh.round 3min.sh.round 3mul.sh.round 3scalef.sh 3sqrt.sh 3sub.sh.round
v8i1 v8f16 v8f16 i32! v8i1|0x86.avx512fp16.mask.cmp.ph.128
v16i1 v16f16 v16f16 i32! v16i1|0x86.avx512fp16.mask.cmp.ph.256
v32i1 v32f16 v32f16 i32! v32i1 i32!|0x86.avx512fp16.mask.cmp.ph.512
i8 v8f16 v8f16 i32! i8 i32!|0x86.avx512fp16.mask.cmp.sh
i8 v8f16 i32! i8|0x86.avx512fp16.mask.fpclass.sh
v8f16 v8f16 v8f16 i8|0x86.avx512fp16.mask.getexp.ph.128 3rcp.ph.128 3rsqrt.ph.128
v16f16 v16f16 v16f16 i16|0x86.avx512fp16.mask.getexp.ph.256 3rcp.ph.256 3rsqrt.ph.256
v32f16 v32f16 v32f16 i32 i32!|0x86.avx512fp16.mask.getexp.ph.512
v8f16 v8f16 i32! v8f16 i8|0x86.avx512fp16.mask.getmant.ph.128 3reduce.ph.128 3rndscale.ph.128
v16f16 v16f16 i32! v16f16 i16|0x86.avx512fp16.mask.getmant.ph.256 3reduce.ph.256 3rndscale.ph.256
v32f16 v32f16 i32! v32f16 i32 i32!|0x86.avx512fp16.mask.getmant.ph.512 3reduce.ph.512 3rndscale.ph.512
v8f16 v8f16 v8f16 i32! v8f16 i8 i32!|0x86.avx512fp16.mask.getmant.sh
v32f16 v32f16 v32f16 i32|0x86.avx512fp16.mask.rcp.ph.512 3rsqrt.ph.512
v8f16 v8f16 v8f16 v8f16 i8|0x86.avx512fp16.mask.rcp.sh 3rsqrt.sh 3scalef.ph.128
v8f16 v8f16 v8f16 v8f16 i8 i32! i32!|0x86.avx512fp16.mask.reduce.sh 3rndscale.sh
v16f16 v16f16 v16f16 v16f16 i16|0x86.avx512fp16.mask.scalef.ph.256
v32f16 v32f16 v32f16 v32f16 i32 i32!|0x86.avx512fp16.mask.scalef.ph.512
v8f16 v4i32 v8f16 i8|0x86.avx512fp16.mask.vcvtdq2ph.128 3vcvtudq2ph.128
v8f16 v2f64 v8f16 i8|0x86.avx512fp16.mask.vcvtpd2ph.128
v8f16 v4f64 v8f16 i8|0x86.avx512fp16.mask.vcvtpd2ph.256
v8f16 v8f64 v8f16 i8 i32!|0x86.avx512fp16.mask.vcvtpd2ph.512
v4i32 v8f16 v4i32 i8|0x86.avx512fp16.mask.vcvtph2dq.128 3vcvtph2udq.128 3vcvttph2dq.128 3vcvttph2udq.128
v8i32 v8f16 v8i32 i8|0x86.avx512fp16.mask.vcvtph2dq.256 3vcvtph2udq.256 3vcvttph2dq.256 3vcvttph2udq.256
v16i32 v16f16 v16i32 i16 i32!|0x86.avx512fp16.mask.vcvtph2dq.512 3vcvtph2udq.512 3vcvttph2dq.512 3vcvttph2udq.512
v2f64 v8f16 v2f64 i8|0x86.avx512fp16.mask.vcvtph2pd.128
v4f64 v8f16 v4f64 i8|0x86.avx512fp16.mask.vcvtph2pd.256
v8f64 v8f16 v8f64 i8 i32!|0x86.avx512fp16.mask.vcvtph2pd.512
v4f32 v8f16 v4f32 i8|0x86.avx512fp16.mask.vcvtph2psx.128
v8f32 v8f16 v8f32 i8|0x86.avx512fp16.mask.vcvtph2psx.256
v16f32 v16f16 v16f32 i16 i32!|0x86.avx512fp16.mask.vcvtph2psx.512
v2i64 v8f16 v2i64 i8|0x86.avx512fp16.mask.vcvtph2qq.128 3vcvtph2uqq.128 3vcvttph2qq.128 3vcvttph2uqq.128
v4i64 v8f16 v4i64 i8|0x86.avx512fp16.mask.vcvtph2qq.256 3vcvtph2uqq.256 3vcvttph2qq.256 3vcvttph2uqq.256
v8i64 v8f16 v8i64 i8 i32!|0x86.avx512fp16.mask.vcvtph2qq.512 3vcvtph2uqq.512 3vcvttph2qq.512 3vcvttph2uqq.512
v8i16 v8f16 v8i16 i8|0x86.avx512fp16.mask.vcvtph2uw.128 3vcvtph2w.128 3vcvttph2uw.128 3vcvttph2w.128
v16i16 v16f16 v16i16 i16|0x86.avx512fp16.mask.vcvtph2uw.256 3vcvtph2w.256 3vcvttph2uw.256 3vcvttph2w.256
v32i16 v32f16 v32i16 i32 i32!|0x86.avx512fp16.mask.vcvtph2uw.512 3vcvtph2w.512 3vcvttph2uw.512 3vcvttph2w.512
v8f16 v4f32 v8f16 i8|0x86.avx512fp16.mask.vcvtps2phx.128
v8f16 v8f32 v8f16 i8|0x86.avx512fp16.mask.vcvtps2phx.256
v16f16 v16f32 v16f16 i16 i32!|0x86.avx512fp16.mask.vcvtps2phx.512
v8f16 v2i64 v8f16 i8|0x86.avx512fp16.mask.vcvtqq2ph.128 3vcvtuqq2ph.128
v8f16 v4i64 v8f16 i8|0x86.avx512fp16.mask.vcvtqq2ph.256 3vcvtuqq2ph.256
v8f16 v8f16 v2f64 v8f16 i8 i32!|0x86.avx512fp16.mask.vcvtsd2sh.round
v2f64 v2f64 v8f16 v2f64 i8 i32!|0x86.avx512fp16.mask.vcvtsh2sd.round
v4f32 v4f32 v8f16 v4f32 i8 i32!|0x86.avx512fp16.mask.vcvtsh2ss.round
v8f16 v8f16 v4f32 v8f16 i8 i32!|0x86.avx512fp16.mask.vcvtss2sh.round
v8f16 v8f16 v8f16|0x86.avx512fp16.max.ph.128 2min.ph.128
v16f16 v16f16 v16f16|0x86.avx512fp16.max.ph.256 2min.ph.256
v32f16 v32f16 i32!|0x86.avx512fp16.sqrt.ph.512
i32 v8f16 v8f16 i32! i32!|0x86.avx512fp16.vcomi.sh
i32 v8f16 i32!|0x86.avx512fp16.vcvtsh2si32 2vcvtsh2usi32 2vcvttsh2si32 2vcvttsh2usi32
i64 v8f16 i32!|0x86.avx512fp16.vcvtsh2si64 2vcvtsh2usi64 2vcvttsh2si64 2vcvttsh2usi64
v8f16 v8f16 i32 i32!|0x86.avx512fp16.vcvtsi2sh 2vcvtusi2sh
v8f16 v8f16 i64 i32!|0x86.avx512fp16.vcvtsi642sh 2vcvtusi642sh
f16 f16 f16 f16 i32!|0x86.avx512fp16.vfmadd.f16
v32f16 v32f16 v32f16 v32f16 i32!|0x86.avx512fp16.vfmadd.ph.512 2vfmaddsub.ph.512
v8f16 v8f16 v8f16 v8f16|0x86.avx512fp16.vfmaddsub.ph.128
v16f16 v16f16 v16f16 v16f16|0x86.avx512fp16.vfmaddsub.ph.256
i32 i32 i32|0x86.bmi.bextr.32 2bzhi.32 1sse42.crc32.32.32
i64 i64 i64|0x86.bmi.bextr.64 2bzhi.64 1sse42.crc32.64.64
vector x86_amx|0x86.cast.tile.to.vector
x86_amx vector|0x86.cast.vector.to.tile
v2f64 v2f64 v2f64 v2f64|0x86.fma.vfmaddsub.pd 1sse41.blendvpd
v4f32 v4f32 v4f32 v4f32|0x86.fma.vfmaddsub.ps 1sse41.blendvps
v1i64 v1i64 v1i64|0x86.mmx.packssdw 2packsswb 2packuswb 2padd.b 3d 3q 3w 2padds.b 3w 2paddus.b 3w 2pand 2pandn 2pavg.b 3w 2pcmpeq.b 3d 3w 2pcmpgt.b 3d 3w 2pmadd.wd 2pmaxs.w 2pmaxu.b 2pmins.w 2pminu.b 2pmulh.w 2pmulhu.w 2pmull.w 2pmulu.dq 2por 2psad.bw 2psll.d 3q 3w 2psra.d 3w 2psrl.d 3q 3w 2psub.b 3d 3q 3w 2psubs.b 3w 2psubus.b 3w 2punpckhbw 2punpckhdq 2punpckhwd 2punpcklbw 2punpckldq 2punpcklwd 2pxor 1ssse3.phadd.d 3sw 3w 2phsub.d 3sw 3w 2pmadd.ub.sw 2pmul.hr.sw 2pshuf.b 2psign.b 3d 3w
v1i64 v1i64 v1i64 i8!|0x86.mmx.palignr.b
i32 v1i64 i32!|0x86.mmx.pextr.w
v1i64 v1i64 i32 i32!|0x86.mmx.pinsr.w
i32 v1i64|0x86.mmx.pmovmskb
v1i64 v1i64 i32|0x86.mmx.pslli.d 3q 3w 2psrai.d 3w 2psrli.d 3q 3w
v2i64 v2i64 v2i64 i8!|0x86.pclmulqdq
v4i64 v4i64 v4i64 i8!|0x86.pclmulqdq.256
v8i64 v8i64 v8i64 i8!|0x86.pclmulqdq.512
v4i32 v4i32 v4i32 i8!|0x86.sha1rnds4
v4f32 v4f32 v4f32 i8!|0x86.sse.cmp.ps 3ss 1sse41.dpps 2insertps
v1i64 v2f64|0x86.sse.cvtpd2pi 2cvttpd2pi
v2f64 v1i64|0x86.sse.cvtpi2pd
v4f32 v4f32 v1i64|0x86.sse.cvtpi2ps
v1i64 v4f32|0x86.sse.cvtps2pi 2cvttps2pi
i32 v4f32|0x86.sse.cvtss2si 2cvttss2si 2movmsk.ps
i64 v4f32|0x86.sse.cvtss2si64 2cvttss2si64
v4f32 v4f32 v4f32|0x86.sse.max.ps 3ss 2min.ps 3ss 1sse3.addsub.ps 2hadd.ps 2hsub.ps
v1i64 v1i64 i8!|0x86.sse.pshuf.w
v4f32 v4f32|0x86.sse.rcp.ps 3ss 2rsqrt.ps 3ss 1xop.vfrcz.ps 3ss
v2f64 v2f64 v2f64 i8!|0x86.sse2.cmp.pd 3sd 1sse41.dppd
v4i32 v2f64|0x86.sse2.cvtpd2dq 2cvttpd2dq
v4f32 v2f64|0x86.sse2.cvtpd2ps
v4i32 v4f32|0x86.sse2.cvtps2dq 2cvttps2dq
i32 v2f64|0x86.sse2.cvtsd2si 2cvttsd2si 2movmsk.pd
i64 v2f64|0x86.sse2.cvtsd2si64 2cvttsd2si64
v4f32 v4f32 v2f64|0x86.sse2.cvtsd2ss
v2f64 v2f64 v2f64|0x86.sse2.max.pd 3sd 2min.pd 3sd 1sse3.addsub.pd 2hadd.pd 2hsub.pd
v8i16 v4i32 v4i32|0x86.sse2.packssdw.128 1sse41.packusdw
v16i8 v8i16 v8i16|0x86.sse2.packsswb.128 2packuswb.128
v4i32 v8i16 v8i16|0x86.sse2.pmadd.wd
i32 v16i8|0x86.sse2.pmovmskb.128
v2i64 v16i8 v16i8|0x86.sse2.psad.bw
v4i32 v4i32 i32|0x86.sse2.pslli.d 2psrai.d 2psrli.d
v8i16 v8i16 i32|0x86.sse2.pslli.w 2psrai.w 2psrli.w
v8i16 v16i8 v16i8 i8!|0x86.sse41.mpsadbw
v8i16 v8i16|0x86.sse41.phminposuw
i32 v2i64 v2i64|0x86.sse41.ptestc 2ptestnzc 2ptestz
v2f64 v2f64 i32!|0x86.sse41.round.pd
v4f32 v4f32 i32!|0x86.sse41.round.ps
v2f64 v2f64 v2f64 i32!|0x86.sse41.round.sd
v4f32 v4f32 v4f32 i32!|0x86.sse41.round.ss
i32 i32 i16|0x86.sse42.crc32.32.16
i32 i32 i8|0x86.sse42.crc32.32.8
i32 v16i8 i32 v16i8 i32 i8!|0x86.sse42.pcmpestri128 2pcmpestria128 2pcmpestric128 2pcmpestrio128 2pcmpestris128 2pcmpestriz128
v16i8 v16i8 i32 v16i8 i32 i8!|0x86.sse42.pcmpestrm128
i32 v16i8 v16i8 i8!|0x86.sse42.pcmpistri128 2pcmpistria128 2pcmpistric128 2pcmpistrio128 2pcmpistris128 2pcmpistriz128
v16i8 v16i8 v16i8 i8!|0x86.sse42.pcmpistrm128 1vgf2p8affineinvqb.128 1vgf2p8affineqb.128
v2i64 v2i64 v16i8|0x86.sse4a.extrq
v2i64 v2i64 i8! i8!|0x86.sse4a.extrqi
v2i64 v2i64 v2i64 i8! i8!|0x86.sse4a.insertqi
v1i64 v1i64|0x86.ssse3.pabs.b 3d 3w
v8i16 v16i8 v16i8|0x86.ssse3.pmadd.ub.sw.128
i32 i32 i32!|0x86.tbm.bextri.u32
i64 i64 i64!|0x86.tbm.bextri.u64
v8i16 v4f32 i32!|0x86.vcvtps2ph.128
v8i16 v8f32 i32!|0x86.vcvtps2ph.256
v32i8 v32i8 v32i8 i8!|0x86.vgf2p8affineinvqb.256 1vgf2p8affineqb.256
v64i8 v64i8 v64i8 i8!|0x86.vgf2p8affineinvqb.512 1vgf2p8affineqb.512
v2f64 v2f64|0x86.xop.vfrcz.pd 3sd
v4f64 v4f64|0x86.xop.vfrcz.pd.256
v2f64 v2f64 v2f64 v2i64 i8!|0x86.xop.vpermil2pd
v4f64 v4f64 v4f64 v4i64 i8!|0x86.xop.vpermil2pd.256
v4f32 v4f32 v4f32 v4i32 i8!|0x86.xop.vpermil2ps
v8f32 v8f32 v8f32 v8i32 i8!|0x86.xop.vpermil2ps.256
v4i32 v16i8|0x86.xop.vphaddbd 2vphaddubd
v2i64 v16i8|0x86.xop.vphaddbq 2vphaddubq
v8i16 v16i8|0x86.xop.vphaddbw 2vphaddubw 2vphsubbw
v2i64 v4i32|0x86.xop.vphadddq 2vphaddudq 2vphsubdq
v4i32 v8i16|0x86.xop.vphadduwd 2vphaddwd 2vphsubwd
v2i64 v8i16|0x86.xop.vphadduwq 2vphaddwq
v2i64 v4i32 v4i32 v2i64|0x86.xop.vpmacsdqh 2vpmacsdql 2vpmacssdqh 2vpmacssdql
v4i32 v8i16 v8i16 v4i32|0x86.xop.vpmacsswd 2vpmacswd 2vpmadcsswd 2vpmadcswd
= 15-15
integer p0 i8!|0x86.atomic.btc 2btr 2bts
= 15-23 nounwind
i64 i32|0x86.rdpru
= 16-16
i8,v2i64 v2i64 p0 i8|0x86.aesdec128kl 1aesdec256kl 1aesenc128kl 1aesenc256kl
i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|0x86.aesdecwide128kl 1aesdecwide256kl 1aesencwide128kl 1aesencwide256kl
v32i8 p0 i8|0x86.avx.ldu.dq.256
v2f64 p0 i8 v2i64|0x86.avx.maskload.pd
v4f64 p0 i8 v4i64|0x86.avx.maskload.pd.256
v4f32 p0 i8 v4i32|0x86.avx.maskload.ps
v8f32 p0 i8 v8i32|0x86.avx.maskload.ps.256
void p0 i8 v2i64 v2f64|0x86.avx.maskstore.pd
void p0 i8 v4i64 v4f64|0x86.avx.maskstore.pd.256
void p0 i8 v4i32 v4f32|0x86.avx.maskstore.ps
void p0 i8 v8i32 v8f32|0x86.avx.maskstore.ps.256
v4i32 v4i32 p0 i8 v4i32 v4i32! i8|0x86.avx2.gather.d.d
v8i32 v8i32 p0 i8 v8i32 v8i32! i8|0x86.avx2.gather.d.d.256
v2f64 v2f64 p0 i8 v4i32 v2f64! i8|0x86.avx2.gather.d.pd
v4f64 v4f64 p0 i8 v4i32 v4f64! i8|0x86.avx2.gather.d.pd.256
v4f32 v4f32 p0 i8 v4i32 v4f32! i8|0x86.avx2.gather.d.ps
v8f32 v8f32 p0 i8 v8i32 v8f32! i8|0x86.avx2.gather.d.ps.256
v2i64 v2i64 p0 i8 v4i32 v2i64! i8|0x86.avx2.gather.d.q
v4i64 v4i64 p0 i8 v4i32 v4i64! i8|0x86.avx2.gather.d.q.256
v4i32 v4i32 p0 i8 v2i64 v4i32! i8|0x86.avx2.gather.q.d
v4i32 v4i32 p0 i8 v4i64 v4i32! i8|0x86.avx2.gather.q.d.256
v2f64 v2f64 p0 i8 v2i64 v2f64! i8|0x86.avx2.gather.q.pd
v4f64 v4f64 p0 i8 v4i64 v4f64! i8|0x86.avx2.gather.q.pd.256
v4f32 v4f32 p0 i8 v2i64 v4f32! i8|0x86.avx2.gather.q.ps
v4f32 v4f32 p0 i8 v4i64 v4f32! i8|0x86.avx2.gather.q.ps.256
v2i64 v2i64 p0 i8 v2i64 v2i64! i8|0x86.avx2.gather.q.q
v4i64 v4i64 p0 i8 v4i64 v4i64! i8|0x86.avx2.gather.q.q.256
v4i32 p0 i8 v4i32|0x86.avx2.maskload.d
v8i32 p0 i8 v8i32|0x86.avx2.maskload.d.256
v2i64 p0 i8 v2i64|0x86.avx2.maskload.q
v4i64 p0 i8 v4i64|0x86.avx2.maskload.q.256
void p0 i8 v4i32 v4i32|0x86.avx2.maskstore.d
void p0 i8 v8i32 v8i32|0x86.avx2.maskstore.d.256
void p0 i8 v2i64 v2i64|0x86.avx2.maskstore.q
void p0 i8 v4i64 v4i64|0x86.avx2.maskstore.q.256
v8f64 v8f64 p0 i8 v8i32 i8! i32|0x86.avx512.gather.dpd.512
v16i32 v16i32 p0 i8 v16i32 i16! i32|0x86.avx512.gather.dpi.512
v8i64 v8i64 p0 i8 v8i32 i8! i32|0x86.avx512.gather.dpq.512
v16f32 v16f32 p0 i8 v16i32 i16! i32|0x86.avx512.gather.dps.512
v8f64 v8f64 p0 i8 v8i64 i8! i32|0x86.avx512.gather.qpd.512
v8i32 v8i32 p0 i8 v8i64 i8! i32|0x86.avx512.gather.qpi.512
v8i64 v8i64 p0 i8 v8i64 i8! i32|0x86.avx512.gather.qpq.512
v8f32 v8f32 p0 i8 v8i64 i8! i32|0x86.avx512.gather.qps.512
v2f64 v2f64 p0 i8 v2i64 i8! i32|0x86.avx512.gather3div2.df
v2i64 v2i64 p0 i8 v2i64 i8! i32|0x86.avx512.gather3div2.di
v4f64 v4f64 p0 i8 v4i64 i8! i32|0x86.avx512.gather3div4.df
v4i64 v4i64 p0 i8 v4i64 i8! i32|0x86.avx512.gather3div4.di
v4f32 v4f32 p0 i8 v2i64 i8! i32|0x86.avx512.gather3div4.sf
v4i32 v4i32 p0 i8 v2i64 i8! i32|0x86.avx512.gather3div4.si
v4f32 v4f32 p0 i8 v4i64 i8! i32|0x86.avx512.gather3div8.sf
v4i32 v4i32 p0 i8 v4i64 i8! i32|0x86.avx512.gather3div8.si
v2f64 v2f64 p0 i8 v4i32 i8! i32|0x86.avx512.gather3siv2.df
v2i64 v2i64 p0 i8 v4i32 i8! i32|0x86.avx512.gather3siv2.di
v4f64 v4f64 p0 i8 v4i32 i8! i32|0x86.avx512.gather3siv4.df
v4i64 v4i64 p0 i8 v4i32 i8! i32|0x86.avx512.gather3siv4.di
v4f32 v4f32 p0 i8 v4i32 i8! i32|0x86.avx512.gather3siv4.sf
v4i32 v4i32 p0 i8 v4i32 i8! i32|0x86.avx512.gather3siv4.si
v8f32 v8f32 p0 i8 v8i32 i8! i32|0x86.avx512.gather3siv8.sf
v8i32 v8i32 p0 i8 v8i32 i8! i32|0x86.avx512.gather3siv8.si
void i8 v8i32 p0 i8! i32! i32|0x86.avx512.gatherpf.dpd.512 2scatterpf.dpd.512
void i16 v16i32 p0 i8! i32! i32|0x86.avx512.gatherpf.dps.512 2scatterpf.dps.512
void i8 v8i64 p0 i8! i32! i32|0x86.avx512.gatherpf.qpd.512 3qps.512 2scatterpf.qpd.512 3qps.512
v8f64 v8f64 p0 i8 v8i32 v8i1! i32|0x86.avx512.mask.gather.dpd.512
v16i32 v16i32 p0 i8 v16i32 v16i1! i32|0x86.avx512.mask.gather.dpi.512
v8i64 v8i64 p0 i8 v8i32 v8i1! i32|0x86.avx512.mask.gather.dpq.512
v16f32 v16f32 p0 i8 v16i32 v16i1! i32|0x86.avx512.mask.gather.dps.512
v8f64 v8f64 p0 i8 v8i64 v8i1! i32|0x86.avx512.mask.gather.qpd.512
v8i32 v8i32 p0 i8 v8i64 v8i1! i32|0x86.avx512.mask.gather.qpi.512
v8i64 v8i64 p0 i8 v8i64 v8i1! i32|0x86.avx512.mask.gather.qpq.512
v8f32 v8f32 p0 i8 v8i64 v8i1! i32|0x86.avx512.mask.gather.qps.512
v2f64 v2f64 p0 i8 v2i64 v2i1! i32|0x86.avx512.mask.gather3div2.df
v2i64 v2i64 p0 i8 v2i64 v2i1! i32|0x86.avx512.mask.gather3div2.di
v4f64 v4f64 p0 i8 v4i64 v4i1! i32|0x86.avx512.mask.gather3div4.df
v4i64 v4i64 p0 i8 v4i64 v4i1! i32|0x86.avx512.mask.gather3div4.di
v4f32 v4f32 p0 i8 v2i64 v2i1! i32|0x86.avx512.mask.gather3div4.sf
v4i32 v4i32 p0 i8 v2i64 v2i1! i32|0x86.avx512.mask.gather3div4.si
v4f32 v4f32 p0 i8 v4i64 v4i1! i32|0x86.avx512.mask.gather3div8.sf
v4i32 v4i32 p0 i8 v4i64 v4i1! i32|0x86.avx512.mask.gather3div8.si
v2f64 v2f64 p0 i8 v4i32 v2i1! i32|0x86.avx512.mask.gather3siv2.df
v2i64 v2i64 p0 i8 v4i32 v2i1! i32|0x86.avx512.mask.gather3siv2.di
v4f64 v4f64 p0 i8 v4i32 v4i1! i32|0x86.avx512.mask.gather3siv4.df
v4i64 v4i64 p0 i8 v4i32 v4i1! i32|0x86.avx512.mask.gather3siv4.di
v4f32 v4f32 p0 i8 v4i32 v4i1! i32|0x86.avx512.mask.gather3siv4.sf
v4i32 v4i32 p0 i8 v4i32 v4i1! i32|0x86.avx512.mask.gather3siv4.si
v8f32 v8f32 p0 i8 v8i32 v8i1! i32|0x86.avx512.mask.gather3siv8.sf
v8i32 v8i32 p0 i8 v8i32 v8i1! i32|0x86.avx512.mask.gather3siv8.si
void p0 i8 v4i32 i8|0x86.avx512.mask.pmov.db.mem.128 4dw.mem.128 3pmovs.db.mem.128 4dw.mem.128 3pmovus.db.mem.128 4dw.mem.128
void p0 i8 v8i32 i8|0x86.avx512.mask.pmov.db.mem.256 4dw.mem.256 3pmovs.db.mem.256 4dw.mem.256 3pmovus.db.mem.256 4dw.mem.256
void p0 i8 v16i32 i16|0x86.avx512.mask.pmov.db.mem.512 4dw.mem.512 3pmovs.db.mem.512 4dw.mem.512 3pmovus.db.mem.512 4dw.mem.512
void p0 i8 v2i64 i8|0x86.avx512.mask.pmov.qb.mem.128 4qd.mem.128 4qw.mem.128 3pmovs.qb.mem.128 4qd.mem.128 4qw.mem.128 3pmovus.qb.mem.128 4qd.mem.128 4qw.mem.128
void p0 i8 v4i64 i8|0x86.avx512.mask.pmov.qb.mem.256 4qd.mem.256 4qw.mem.256 3pmovs.qb.mem.256 4qd.mem.256 4qw.mem.256 3pmovus.qb.mem.256 4qd.mem.256 4qw.mem.256
void p0 i8 v8i64 i8|0x86.avx512.mask.pmov.qb.mem.512 4qd.mem.512 4qw.mem.512 3pmovs.qb.mem.512 4qd.mem.512 4qw.mem.512 3pmovus.qb.mem.512 4qd.mem.512 4qw.mem.512
void p0 i8 v8i16 i8|0x86.avx512.mask.pmov.wb.mem.128 3pmovs.wb.mem.128 3pmovus.wb.mem.128
void p0 i8 v16i16 i16|0x86.avx512.mask.pmov.wb.mem.256 3pmovs.wb.mem.256 3pmovus.wb.mem.256
void p0 i8 v32i16 i32|0x86.avx512.mask.pmov.wb.mem.512 3pmovs.wb.mem.512 3pmovus.wb.mem.512
void p0 i8 v8i1 v8i32 v8f64! i32|0x86.avx512.mask.scatter.dpd.512
void p0 i8 v16i1 v16i32 v16i32! i32|0x86.avx512.mask.scatter.dpi.512
void p0 i8 v8i1 v8i32 v8i64! i32|0x86.avx512.mask.scatter.dpq.512
void p0 i8 v16i1 v16i32 v16f32! i32|0x86.avx512.mask.scatter.dps.512
void p0 i8 v8i1 v8i64 v8f64! i32|0x86.avx512.mask.scatter.qpd.512
void p0 i8 v8i1 v8i64 v8i32! i32|0x86.avx512.mask.scatter.qpi.512
void p0 i8 v8i1 v8i64 v8i64! i32|0x86.avx512.mask.scatter.qpq.512
void p0 i8 v8i1 v8i64 v8f32! i32|0x86.avx512.mask.scatter.qps.512
void p0 i8 v2i1 v2i64 v2f64! i32|0x86.avx512.mask.scatterdiv2.df
void p0 i8 v2i1 v2i64 v2i64! i32|0x86.avx512.mask.scatterdiv2.di
void p0 i8 v4i1 v4i64 v4f64! i32|0x86.avx512.mask.scatterdiv4.df
void p0 i8 v4i1 v4i64 v4i64! i32|0x86.avx512.mask.scatterdiv4.di
void p0 i8 v2i1 v2i64 v4f32! i32|0x86.avx512.mask.scatterdiv4.sf
void p0 i8 v2i1 v2i64 v4i32! i32|0x86.avx512.mask.scatterdiv4.si
void p0 i8 v4i1 v4i64 v4f32! i32|0x86.avx512.mask.scatterdiv8.sf
void p0 i8 v4i1 v4i64 v4i32! i32|0x86.avx512.mask.scatterdiv8.si
void p0 i8 v2i1 v4i32 v2f64! i32|0x86.avx512.mask.scattersiv2.df
void p0 i8 v2i1 v4i32 v2i64! i32|0x86.avx512.mask.scattersiv2.di
void p0 i8 v4i1 v4i32 v4f64! i32|0x86.avx512.mask.scattersiv4.df
void p0 i8 v4i1 v4i32 v4i64! i32|0x86.avx512.mask.scattersiv4.di
void p0 i8 v4i1 v4i32 v4f32! i32|0x86.avx512.mask.scattersiv4.sf
void p0 i8 v4i1 v4i32 v4i32! i32|0x86.avx512.mask.scattersiv4.si
void p0 i8 v8i1 v8i32 v8f32! i32|0x86.avx512.mask.scattersiv8.sf
void p0 i8 v8i1 v8i32 v8i32! i32|0x86.avx512.mask.scattersiv8.si
void p0 i8 i8 v8i32 v8f64! i32|0x86.avx512.scatter.dpd.512
void p0 i8 i16 v16i32 v16i32! i32|0x86.avx512.scatter.dpi.512
void p0 i8 i8 v8i32 v8i64! i32|0x86.avx512.scatter.dpq.512
void p0 i8 i16 v16i32 v16f32! i32|0x86.avx512.scatter.dps.512
void p0 i8 i8 v8i64 v8f64! i32|0x86.avx512.scatter.qpd.512
void p0 i8 i8 v8i64 v8i32! i32|0x86.avx512.scatter.qpi.512
void p0 i8 i8 v8i64 v8i64! i32|0x86.avx512.scatter.qpq.512
void p0 i8 i8 v8i64 v8f32! i32|0x86.avx512.scatter.qps.512
void p0 i8 i8 v2i64 v2f64! i32|0x86.avx512.scatterdiv2.df
void p0 i8 i8 v2i64 v2i64! i32|0x86.avx512.scatterdiv2.di
void p0 i8 i8 v4i64 v4f64! i32|0x86.avx512.scatterdiv4.df
void p0 i8 i8 v4i64 v4i64! i32|0x86.avx512.scatterdiv4.di
void p0 i8 i8 v2i64 v4f32! i32|0x86.avx512.scatterdiv4.sf
void p0 i8 i8 v2i64 v4i32! i32|0x86.avx512.scatterdiv4.si
void p0 i8 i8 v4i64 v4f32! i32|0x86.avx512.scatterdiv8.sf
void p0 i8 i8 v4i64 v4i32! i32|0x86.avx512.scatterdiv8.si
void p0 i8 i8 v4i32 v2f64! i32|0x86.avx512.scattersiv2.df
void p0 i8 i8 v4i32 v2i64! i32|0x86.avx512.scattersiv2.di
void p0 i8 i8 v4i32 v4f64! i32|0x86.avx512.scattersiv4.df
void p0 i8 i8 v4i32 v4i64! i32|0x86.avx512.scattersiv4.di
void p0 i8 i8 v4i32 v4f32! i32|0x86.avx512.scattersiv4.sf
void p0 i8 i8 v4i32 v4i32! i32|0x86.avx512.scattersiv4.si
void p0 i8 i8 v8i32 v8f32! i32|0x86.avx512.scattersiv8.sf
void p0 i8 i8 v8i32 v8i32! i32|0x86.avx512.scattersiv8.si
void p0 i8|0x86.cldemote 1clflushopt 1clrssbsy 1clwb 1clzero 1fxrstor 1fxrstor64 1fxsave 1fxsave64 1ldtilecfg 2internal 1llwpcb 1rstorssp 1seh.ehguard 2ehregnode 1sse.ldmxcsr 2stmxcsr 1sse2.clflush 1sttilecfg 1umonitor
void p0 i8 i32|0x86.aadd32 1aand32 1aor32 1axor32 1directstore32
void p0 i8 i64|0x86.aadd64 1aand64 1aor64 1axor64 1directstore64
i8 p0 i8 p0 i8|0x86.enqcmd 1enqcmds
void i32 p0 i8|0x86.invpcid 1wrssd 1wrussd
void v1i64 v1i64 p0 i8|0x86.mmx.maskmovq
void p0 v1i64 v1i64|0x86.mmx.movnt.dq
void p0 i8 i32 i32|0x86.monitorx 1sse3.monitor 1xrstor 1xrstor64 1xrstors 1xrstors64 1xsave 1xsave64 1xsavec 1xsavec64 1xsaveopt 1xsaveopt64 1xsaves 1xsaves64
void p0 i8 p0 i8|0x86.movdir64b
p0 i8 p0 i8|0x86.seh.lsda
p0 i8|0x86.slwpcb
void v16i8 v16i8 p0 i8|0x86.sse2.maskmov.dqu
v16i8 p0 i8|0x86.sse3.ldu.dq
void i8! p0 i8 i64|0x86.tileloadd64 1tileloaddt164 1tilestored64
x86_amx i16 i16 p0 i8 i64|0x86.tileloadd64.internal 1tileloaddt164.internal
void i16 i16 p0 i8 i64 x86_amx|0x86.tilestored64.internal
void i64 p0 i8|0x86.wrssq 1wrussq
integer p0 i8! i8|0x86.atomic.btc 2btr 2bts
i8 p0 i8 integer! i32|0x86.atomic.add.cc 2and.cc 2or.cc 2sub.cc 2xor.cc
i8 p0 i8 integer|0x86.atomic.btc.rm 2btr.rm 2bts.rm
i32 p0 i8 i32 i32! i32|0x86.cmpccxadd32
i64 p0 i8 i64 i64! i32|0x86.cmpccxadd64
v4f32 p0 i8|0x86.vbcstnebf162ps128 1vbcstnesh2ps128 1vcvtneebf162ps128 1vcvtneeph2ps128 1vcvtneobf162ps128 1vcvtneoph2ps128
v8f32 p0 i8|0x86.vbcstnebf162ps256 1vbcstnesh2ps256 1vcvtneebf162ps256 1vcvtneeph2ps256 1vcvtneobf162ps256 1vcvtneoph2ps256
= 16-21
v4i32 v4i32 v4i32 v4i32|0x86.avx2.vpdpbssd.128 2vpdpbssds.128 2vpdpbsud.128 2vpdpbsuds.128 2vpdpbuud.128 2vpdpbuuds.128
v8i32 v8i32 v8i32 v8i32|0x86.avx2.vpdpbssd.256 2vpdpbssds.256 2vpdpbsud.256 2vpdpbsuds.256 2vpdpbuud.256 2vpdpbuuds.256
= 16-23 nounwind
void i8! i8! i8!|0x86.tdpfp16ps
x86_amx i16 i16 i16 x86_amx x86_amx x86_amx|0x86.tdpfp16ps.internal
= 16-23 readonly nounwind willreturn
v8bf16 v4f32 v4f32|0x86.avx512bf16.cvtne2ps2bf16.128
v16bf16 v8f32 v8f32|0x86.avx512bf16.cvtne2ps2bf16.256
v32bf16 v16f32 v16f32|0x86.avx512bf16.cvtne2ps2bf16.512
v8bf16 v8f32|0x86.avx512bf16.cvtneps2bf16.256 1vcvtneps2bf16256
v16bf16 v16f32|0x86.avx512bf16.cvtneps2bf16.512
v4f32 v4f32 v8bf16 v8bf16|0x86.avx512bf16.dpbf16ps.128
v8f32 v8f32 v16bf16 v16bf16|0x86.avx512bf16.dpbf16ps.256
v16f32 v16f32 v32bf16 v32bf16|0x86.avx512bf16.dpbf16ps.512
v8bf16 v4f32 v8bf16 v4i1|0x86.avx512bf16.mask.cvtneps2bf16.128
v8bf16 v4f32|0x86.vcvtneps2bf16128
= 17-18
void i8 v8i32 p0 i32! i32!|0x86.avx512.gatherpf.dpd.512 2scatterpf.dpd.512
void i16 v16i32 p0 i32! i32!|0x86.avx512.gatherpf.dps.512 2scatterpf.dps.512
void i8 v8i64 p0 i32! i32!|0x86.avx512.gatherpf.qpd.512 3qps.512 2scatterpf.qpd.512 3qps.512
= 17-21
v4i32 v4i32 v4i32 v4i32|0x86.avx2.vpdpwsud.128 2vpdpwsuds.128 2vpdpwusd.128 2vpdpwusds.128 2vpdpwuud.128 2vpdpwuuds.128
v8i32 v8i32 v8i32 v8i32|0x86.avx2.vpdpwsud.256 2vpdpwsuds.256 2vpdpwusd.256 2vpdpwusds.256 2vpdpwuud.256 2vpdpwuuds.256
= 17-23 nounwind
i8,v2i64 v2i64 p0|0x86.aesdec128kl 1aesdec256kl 1aesenc128kl 1aesenc256kl
i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64|0x86.aesdecwide128kl 1aesdecwide256kl 1aesencwide128kl 1aesencwide256kl
void p0 v2i64 v2f64|0x86.avx.maskstore.pd
void p0 v4i64 v4f64|0x86.avx.maskstore.pd.256
void p0 v4i32 v4f32|0x86.avx.maskstore.ps
void p0 v8i32 v8f32|0x86.avx.maskstore.ps.256
void p0 v4i32 v4i32|0x86.avx2.maskstore.d
void p0 v8i32 v8i32|0x86.avx2.maskstore.d.256
void p0 v2i64 v2i64|0x86.avx2.maskstore.q
void p0 v4i64 v4i64|0x86.avx2.maskstore.q.256
void p0 v8i1 v8i32 v8f64 i32!|0x86.avx512.mask.scatter.dpd.512
void p0 v16i1 v16i32 v16i32 i32!|0x86.avx512.mask.scatter.dpi.512
void p0 v8i1 v8i32 v8i64 i32!|0x86.avx512.mask.scatter.dpq.512
void p0 v16i1 v16i32 v16f32 i32!|0x86.avx512.mask.scatter.dps.512
void p0 v8i1 v8i64 v8f64 i32!|0x86.avx512.mask.scatter.qpd.512
void p0 v8i1 v8i64 v8i32 i32!|0x86.avx512.mask.scatter.qpi.512
void p0 v8i1 v8i64 v8i64 i32!|0x86.avx512.mask.scatter.qpq.512
void p0 v8i1 v8i64 v8f32 i32!|0x86.avx512.mask.scatter.qps.512
void p0 v2i1 v2i64 v2f64 i32!|0x86.avx512.mask.scatterdiv2.df
void p0 v2i1 v2i64 v2i64 i32!|0x86.avx512.mask.scatterdiv2.di
void p0 v4i1 v4i64 v4f64 i32!|0x86.avx512.mask.scatterdiv4.df
void p0 v4i1 v4i64 v4i64 i32!|0x86.avx512.mask.scatterdiv4.di
void p0 v2i1 v2i64 v4f32 i32!|0x86.avx512.mask.scatterdiv4.sf
void p0 v2i1 v2i64 v4i32 i32!|0x86.avx512.mask.scatterdiv4.si
void p0 v4i1 v4i64 v4f32 i32!|0x86.avx512.mask.scatterdiv8.sf
void p0 v4i1 v4i64 v4i32 i32!|0x86.avx512.mask.scatterdiv8.si
void p0 v2i1 v4i32 v2f64 i32!|0x86.avx512.mask.scattersiv2.df
void p0 v2i1 v4i32 v2i64 i32!|0x86.avx512.mask.scattersiv2.di
void p0 v4i1 v4i32 v4f64 i32!|0x86.avx512.mask.scattersiv4.df
void p0 v4i1 v4i32 v4i64 i32!|0x86.avx512.mask.scattersiv4.di
void p0 v4i1 v4i32 v4f32 i32!|0x86.avx512.mask.scattersiv4.sf
void p0 v4i1 v4i32 v4i32 i32!|0x86.avx512.mask.scattersiv4.si
void p0 v8i1 v8i32 v8f32 i32!|0x86.avx512.mask.scattersiv8.sf
void p0 v8i1 v8i32 v8i32 i32!|0x86.avx512.mask.scattersiv8.si
void p0 i8 v8i32 v8f64 i32!|0x86.avx512.scatter.dpd.512
void p0 i16 v16i32 v16i32 i32!|0x86.avx512.scatter.dpi.512
void p0 i8 v8i32 v8i64 i32!|0x86.avx512.scatter.dpq.512
void p0 i16 v16i32 v16f32 i32!|0x86.avx512.scatter.dps.512
void p0 i8 v8i64 v8f64 i32!|0x86.avx512.scatter.qpd.512
void p0 i8 v8i64 v8i32 i32!|0x86.avx512.scatter.qpi.512
void p0 i8 v8i64 v8i64 i32!|0x86.avx512.scatter.qpq.512
void p0 i8 v8i64 v8f32 i32!|0x86.avx512.scatter.qps.512
void p0 i8 v2i64 v2f64 i32!|0x86.avx512.scatterdiv2.df
void p0 i8 v2i64 v2i64 i32!|0x86.avx512.scatterdiv2.di
void p0 i8 v4i64 v4f64 i32!|0x86.avx512.scatterdiv4.df
void p0 i8 v4i64 v4i64 i32!|0x86.avx512.scatterdiv4.di
void p0 i8 v2i64 v4f32 i32!|0x86.avx512.scatterdiv4.sf
void p0 i8 v2i64 v4i32 i32!|0x86.avx512.scatterdiv4.si
void p0 i8 v4i64 v4f32 i32!|0x86.avx512.scatterdiv8.sf
void p0 i8 v4i64 v4i32 i32!|0x86.avx512.scatterdiv8.si
void p0 i8 v4i32 v2f64 i32!|0x86.avx512.scattersiv2.df
void p0 i8 v4i32 v2i64 i32!|0x86.avx512.scattersiv2.di
void p0 i8 v4i32 v4f64 i32!|0x86.avx512.scattersiv4.df
void p0 i8 v4i32 v4i64 i32!|0x86.avx512.scattersiv4.di
void p0 i8 v4i32 v4f32 i32!|0x86.avx512.scattersiv4.sf
void p0 i8 v4i32 v4i32 i32!|0x86.avx512.scattersiv4.si
void p0 i8 v8i32 v8f32 i32!|0x86.avx512.scattersiv8.sf
void p0 i8 v8i32 v8i32 i32!|0x86.avx512.scattersiv8.si
void p0|0x86.cldemote 1clflushopt 1clrssbsy 1clwb 1clzero 1fxrstor 1fxrstor64 1fxsave 1fxsave64 1ldtilecfg 2internal 1llwpcb 1rstorssp 1seh.ehguard 2ehregnode 1sse.ldmxcsr 2stmxcsr 1sse2.clflush 1sttilecfg 1umonitor
void p0 i32|0x86.aadd32 1aand32 1aor32 1axor32 1directstore32
void p0 i64|0x86.aadd64 1aand64 1aor64 1axor64 1directstore64
i8 p0 p0|0x86.enqcmd 1enqcmds
void i32 p0|0x86.invpcid 1wrssd 1wrussd
void v1i64 v1i64 p0|0x86.mmx.maskmovq
void p0 v1i64|0x86.mmx.movnt.dq
void p0 i32 i32|0x86.monitorx 1sse3.monitor 1xrstor 1xrstor64 1xrstors 1xrstors64 1xsave 1xsave64 1xsavec 1xsavec64 1xsaveopt 1xsaveopt64 1xsaves 1xsaves64
void p0 p0|0x86.movdir64b
p0|0x86.slwpcb
void v16i8 v16i8 p0|0x86.sse2.maskmov.dqu
void i8! p0 i64|0x86.tileloadd64 1tileloaddt164 1tilestored64
x86_amx i16 i16 p0 i64|0x86.tileloadd64.internal 1tileloaddt164.internal
void i16 i16 p0 i64 x86_amx|0x86.tilestored64.internal
void i64 p0|0x86.wrssq 1wrussq
integer p0 i8!|0x86.atomic.btc 2btr 2bts
i8 p0 integer i32!|0x86.atomic.add.cc 2and.cc 2or.cc 2sub.cc 2xor.cc
i8 p0 integer|0x86.atomic.btc.rm 2btr.rm 2bts.rm
i32 p0 i32 i32 i32!|0x86.cmpccxadd32
i64 p0 i64 i64 i32!|0x86.cmpccxadd64
void i8! i8! i8!|0x86.tcmmimfp16ps 1tcmmrlfp16ps
x86_amx i16 i16 i16 x86_amx x86_amx x86_amx|0x86.tcmmimfp16ps.internal 1tcmmrlfp16ps.internal
= 17-23 nounwind willreturn
void p0 v4i32 i8|0x86.avx512.mask.pmov.db.mem.128 4dw.mem.128 3pmovs.db.mem.128 4dw.mem.128 3pmovus.db.mem.128 4dw.mem.128
void p0 v8i32 i8|0x86.avx512.mask.pmov.db.mem.256 4dw.mem.256 3pmovs.db.mem.256 4dw.mem.256 3pmovus.db.mem.256 4dw.mem.256
void p0 v16i32 i16|0x86.avx512.mask.pmov.db.mem.512 4dw.mem.512 3pmovs.db.mem.512 4dw.mem.512 3pmovus.db.mem.512 4dw.mem.512
void p0 v2i64 i8|0x86.avx512.mask.pmov.qb.mem.128 4qd.mem.128 4qw.mem.128 3pmovs.qb.mem.128 4qd.mem.128 4qw.mem.128 3pmovus.qb.mem.128 4qd.mem.128 4qw.mem.128
void p0 v4i64 i8|0x86.avx512.mask.pmov.qb.mem.256 4qd.mem.256 4qw.mem.256 3pmovs.qb.mem.256 4qd.mem.256 4qw.mem.256 3pmovus.qb.mem.256 4qd.mem.256 4qw.mem.256
void p0 v8i64 i8|0x86.avx512.mask.pmov.qb.mem.512 4qd.mem.512 4qw.mem.512 3pmovs.qb.mem.512 4qd.mem.512 4qw.mem.512 3pmovus.qb.mem.512 4qd.mem.512 4qw.mem.512
void p0 v8i16 i8|0x86.avx512.mask.pmov.wb.mem.128 3pmovs.wb.mem.128 3pmovus.wb.mem.128
void p0 v16i16 i16|0x86.avx512.mask.pmov.wb.mem.256 3pmovs.wb.mem.256 3pmovus.wb.mem.256
void p0 v32i16 i32|0x86.avx512.mask.pmov.wb.mem.512 3pmovs.wb.mem.512 3pmovus.wb.mem.512
= 17-23 readonly nounwind
p0 p0|0x86.seh.lsda
= 17-23 readonly nounwind willreturn
v32i8 p0|0x86.avx.ldu.dq.256
v2f64 p0 v2i64|0x86.avx.maskload.pd
v4f64 p0 v4i64|0x86.avx.maskload.pd.256
v4f32 p0 v4i32|0x86.avx.maskload.ps
v8f32 p0 v8i32|0x86.avx.maskload.ps.256
v4i32 v4i32 p0 v4i32 v4i32 i8!|0x86.avx2.gather.d.d
v8i32 v8i32 p0 v8i32 v8i32 i8!|0x86.avx2.gather.d.d.256
v2f64 v2f64 p0 v4i32 v2f64 i8!|0x86.avx2.gather.d.pd
v4f64 v4f64 p0 v4i32 v4f64 i8!|0x86.avx2.gather.d.pd.256
v4f32 v4f32 p0 v4i32 v4f32 i8!|0x86.avx2.gather.d.ps
v8f32 v8f32 p0 v8i32 v8f32 i8!|0x86.avx2.gather.d.ps.256
v2i64 v2i64 p0 v4i32 v2i64 i8!|0x86.avx2.gather.d.q
v4i64 v4i64 p0 v4i32 v4i64 i8!|0x86.avx2.gather.d.q.256
v4i32 v4i32 p0 v2i64 v4i32 i8!|0x86.avx2.gather.q.d
v4i32 v4i32 p0 v4i64 v4i32 i8!|0x86.avx2.gather.q.d.256
v2f64 v2f64 p0 v2i64 v2f64 i8!|0x86.avx2.gather.q.pd
v4f64 v4f64 p0 v4i64 v4f64 i8!|0x86.avx2.gather.q.pd.256
v4f32 v4f32 p0 v2i64 v4f32 i8!|0x86.avx2.gather.q.ps
v4f32 v4f32 p0 v4i64 v4f32 i8!|0x86.avx2.gather.q.ps.256
v2i64 v2i64 p0 v2i64 v2i64 i8!|0x86.avx2.gather.q.q
v4i64 v4i64 p0 v4i64 v4i64 i8!|0x86.avx2.gather.q.q.256
v4i32 p0 v4i32|0x86.avx2.maskload.d
v8i32 p0 v8i32|0x86.avx2.maskload.d.256
v2i64 p0 v2i64|0x86.avx2.maskload.q
v4i64 p0 v4i64|0x86.avx2.maskload.q.256
v8f64 v8f64 p0 v8i32 i8 i32!|0x86.avx512.gather.dpd.512
v16i32 v16i32 p0 v16i32 i16 i32!|0x86.avx512.gather.dpi.512
v8i64 v8i64 p0 v8i32 i8 i32!|0x86.avx512.gather.dpq.512
v16f32 v16f32 p0 v16i32 i16 i32!|0x86.avx512.gather.dps.512
v8f64 v8f64 p0 v8i64 i8 i32!|0x86.avx512.gather.qpd.512
v8i32 v8i32 p0 v8i64 i8 i32!|0x86.avx512.gather.qpi.512
v8i64 v8i64 p0 v8i64 i8 i32!|0x86.avx512.gather.qpq.512
v8f32 v8f32 p0 v8i64 i8 i32!|0x86.avx512.gather.qps.512
v2f64 v2f64 p0 v2i64 i8 i32!|0x86.avx512.gather3div2.df
v2i64 v2i64 p0 v2i64 i8 i32!|0x86.avx512.gather3div2.di
v4f64 v4f64 p0 v4i64 i8 i32!|0x86.avx512.gather3div4.df
v4i64 v4i64 p0 v4i64 i8 i32!|0x86.avx512.gather3div4.di
v4f32 v4f32 p0 v2i64 i8 i32!|0x86.avx512.gather3div4.sf
v4i32 v4i32 p0 v2i64 i8 i32!|0x86.avx512.gather3div4.si
v4f32 v4f32 p0 v4i64 i8 i32!|0x86.avx512.gather3div8.sf
v4i32 v4i32 p0 v4i64 i8 i32!|0x86.avx512.gather3div8.si
v2f64 v2f64 p0 v4i32 i8 i32!|0x86.avx512.gather3siv2.df
v2i64 v2i64 p0 v4i32 i8 i32!|0x86.avx512.gather3siv2.di
v4f64 v4f64 p0 v4i32 i8 i32!|0x86.avx512.gather3siv4.df
v4i64 v4i64 p0 v4i32 i8 i32!|0x86.avx512.gather3siv4.di
v4f32 v4f32 p0 v4i32 i8 i32!|0x86.avx512.gather3siv4.sf
v4i32 v4i32 p0 v4i32 i8 i32!|0x86.avx512.gather3siv4.si
v8f32 v8f32 p0 v8i32 i8 i32!|0x86.avx512.gather3siv8.sf
v8i32 v8i32 p0 v8i32 i8 i32!|0x86.avx512.gather3siv8.si
v8f64 v8f64 p0 v8i32 v8i1 i32!|0x86.avx512.mask.gather.dpd.512
v16i32 v16i32 p0 v16i32 v16i1 i32!|0x86.avx512.mask.gather.dpi.512
v8i64 v8i64 p0 v8i32 v8i1 i32!|0x86.avx512.mask.gather.dpq.512
v16f32 v16f32 p0 v16i32 v16i1 i32!|0x86.avx512.mask.gather.dps.512
v8f64 v8f64 p0 v8i64 v8i1 i32!|0x86.avx512.mask.gather.qpd.512
v8i32 v8i32 p0 v8i64 v8i1 i32!|0x86.avx512.mask.gather.qpi.512
v8i64 v8i64 p0 v8i64 v8i1 i32!|0x86.avx512.mask.gather.qpq.512
v8f32 v8f32 p0 v8i64 v8i1 i32!|0x86.avx512.mask.gather.qps.512
v2f64 v2f64 p0 v2i64 v2i1 i32!|0x86.avx512.mask.gather3div2.df
v2i64 v2i64 p0 v2i64 v2i1 i32!|0x86.avx512.mask.gather3div2.di
v4f64 v4f64 p0 v4i64 v4i1 i32!|0x86.avx512.mask.gather3div4.df
v4i64 v4i64 p0 v4i64 v4i1 i32!|0x86.avx512.mask.gather3div4.di
v4f32 v4f32 p0 v2i64 v2i1 i32!|0x86.avx512.mask.gather3div4.sf
v4i32 v4i32 p0 v2i64 v2i1 i32!|0x86.avx512.mask.gather3div4.si
v4f32 v4f32 p0 v4i64 v4i1 i32!|0x86.avx512.mask.gather3div8.sf
v4i32 v4i32 p0 v4i64 v4i1 i32!|0x86.avx512.mask.gather3div8.si
v2f64 v2f64 p0 v4i32 v2i1 i32!|0x86.avx512.mask.gather3siv2.df
v2i64 v2i64 p0 v4i32 v2i1 i32!|0x86.avx512.mask.gather3siv2.di
v4f64 v4f64 p0 v4i32 v4i1 i32!|0x86.avx512.mask.gather3siv4.df
v4i64 v4i64 p0 v4i32 v4i1 i32!|0x86.avx512.mask.gather3siv4.di
v4f32 v4f32 p0 v4i32 v4i1 i32!|0x86.avx512.mask.gather3siv4.sf
v4i32 v4i32 p0 v4i32 v4i1 i32!|0x86.avx512.mask.gather3siv4.si
v8f32 v8f32 p0 v8i32 v8i1 i32!|0x86.avx512.mask.gather3siv8.sf
v8i32 v8i32 p0 v8i32 v8i1 i32!|0x86.avx512.mask.gather3siv8.si
v16i8 p0|0x86.sse3.ldu.dq
v4f32 p0|0x86.vbcstnebf162ps128 1vbcstnesh2ps128 1vcvtneebf162ps128 1vcvtneeph2ps128 1vcvtneobf162ps128 1vcvtneoph2ps128
v8f32 p0|0x86.vbcstnebf162ps256 1vbcstnesh2ps256 1vcvtneebf162ps256 1vcvtneeph2ps256 1vcvtneobf162ps256 1vcvtneoph2ps256
v4i64 v4i64 v2i64|0x86.vsha512msg1
v4i64 v4i64 v4i64|0x86.vsha512msg2
v4i64 v4i64 v4i64 v2i64|0x86.vsha512rnds2
v4i32 v4i32 v4i32 v4i32|0x86.vsm3msg1 1vsm3msg2
v4i32 v4i32 v4i32 v4i32 i32!|0x86.vsm3rnds2
v4i32 v4i32 v4i32|0x86.vsm4key4128 1vsm4rnds4128
v8i32 v8i32 v8i32|0x86.vsm4key4256 1vsm4rnds4256
= 18-23 nounwind
i64 i64|0x86.urdmsr
void i64 i64|0x86.uwrmsr
= 20-20
v4i1 v4f64 v4f64 i32! v4i1 i32!|0x86.avx10.mask.vcmppd256
v16i1 v16f16 v16f16 i32! v16i1 i32!|0x86.avx10.mask.vcmpph256
v8i1 v8f32 v8f32 i32! v8i1 i32!|0x86.avx10.mask.vcmpps256
v16f16 v8f32 v8f32 v16f16 i16 i32!|0x86.avx10.mask.vcvt2ps2phx.256
v4i32 v4f64 v4i32 i8 i32!|0x86.avx10.mask.vcvtpd2dq256 3vcvtpd2udq256 3vcvttpd2dq256 3vcvttpd2dqs.round.256 3vcvttpd2udq256 3vcvttpd2udqs.round.256
v8f16 v4f64 v8f16 i8 i32!|0x86.avx10.mask.vcvtpd2ph256
v4f32 v4f64 v4f32 i8 i32!|0x86.avx10.mask.vcvtpd2ps256
v4i64 v4f64 v4i64 i8 i32!|0x86.avx10.mask.vcvtpd2qq256 3vcvtpd2uqq256 3vcvttpd2qq256 3vcvttpd2qqs.round.256 3vcvttpd2uqq256 3vcvttpd2uqqs.round.256
v8i32 v8f16 v8i32 i8 i32!|0x86.avx10.mask.vcvtph2dq256 3vcvtph2udq256 3vcvttph2dq256 3vcvttph2udq256
v16i16 v16f16 v16i16 i16 i32!|0x86.avx10.mask.vcvtph2ibs256 3vcvtph2iubs256 3vcvtph2uw256 3vcvtph2w256 3vcvttph2ibs256 3vcvttph2iubs256 3vcvttph2uw256 3vcvttph2w256
v4f64 v8f16 v4f64 i8 i32!|0x86.avx10.mask.vcvtph2pd256
v8f32 v8f16 v8f32 i8 i32!|0x86.avx10.mask.vcvtph2psx256
v4i64 v8f16 v4i64 i8 i32!|0x86.avx10.mask.vcvtph2qq256 3vcvtph2uqq256 3vcvttph2qq256 3vcvttph2uqq256
v8i32 v8f32 v8i32 i8 i32!|0x86.avx10.mask.vcvtps2dq256 3vcvtps2ibs256 3vcvtps2iubs256 3vcvtps2udq256 3vcvttps2dq256 3vcvttps2dqs.round.256 3vcvttps2ibs256 3vcvttps2iubs256 3vcvttps2udq256 3vcvttps2udqs.round.256
v4f64 v4f32 v4f64 i8 i32!|0x86.avx10.mask.vcvtps2pd256
v8i16 v8f32 i32! v8i16 i8|0x86.avx10.mask.vcvtps2ph256
v8f16 v8f32 v8f16 i8 i32!|0x86.avx10.mask.vcvtps2phx256
v4i64 v4f32 v4i64 i8 i32!|0x86.avx10.mask.vcvtps2qq256 3vcvtps2uqq256 3vcvttps2qq256 3vcvttps2qqs.round.256 3vcvttps2uqq256 3vcvttps2uqqs.round.256
v8f32 v8f32 v8f32 v8f32 i8 i32!|0x86.avx10.mask.vfcmaddcph256 3vfcmulcph256 3vfmaddcph256 3vfmulcph256 3vscalefps256 2maskz.vfcmaddcph256 3vfmaddcph256
v4f64 v4f64 v4f64 v4i64 i32! i8 i32!|0x86.avx10.mask.vfixupimmpd256 2maskz.vfixupimmpd256
v8f32 v8f32 v8f32 v8i32 i32! i8 i32!|0x86.avx10.mask.vfixupimmps256 2maskz.vfixupimmps256
v4f64 v4f64 v4f64 i8 i32!|0x86.avx10.mask.vgetexppd256
v16f16 v16f16 v16f16 i16 i32!|0x86.avx10.mask.vgetexpph256
v8f32 v8f32 v8f32 i8 i32!|0x86.avx10.mask.vgetexpps256
v4f64 v4f64 i32! v4f64 i8 i32!|0x86.avx10.mask.vgetmantpd256 3vreducepd256 3vrndscalepd256
v16f16 v16f16 i32! v16f16 i16 i32!|0x86.avx10.mask.vgetmantph256 3vreduceph256 3vrndscaleph256
v8f32 v8f32 i32! v8f32 i8 i32!|0x86.avx10.mask.vgetmantps256 3vreduceps256 3vrndscaleps256
v4f64 v4f64 v4f64 i32! v4f64 i8 i32!|0x86.avx10.mask.vminmaxpd256.round 3vrangepd256
v16f16 v16f16 v16f16 i32! v16f16 i16 i32|0x86.avx10.mask.vminmaxph256.round
v8f32 v8f32 v8f32 i32! v8f32 i8 i32!|0x86.avx10.mask.vminmaxps256.round 3vrangeps256
v4f64 v4f64 v4f64 v4f64 i8 i32!|0x86.avx10.mask.vscalefpd256
v16f16 v16f16 v16f16 v16f16 i16 i32!|0x86.avx10.mask.vscalefph256
v4f64 v4f64 v4f64 i32!|0x86.avx10.vdivpd256 2vmaxpd256 2vminpd256 2vmulpd256 2vsubpd256
v16f16 v16f16 v16f16 i32!|0x86.avx10.vdivph256 2vmaxph256 2vminph256 2vmulph256 2vsubph256
v8f32 v8f32 v8f32 i32!|0x86.avx10.vdivps256 2vmaxps256 2vminps256 2vmulps256 2vsubps256
v4f64 v4f64 v4f64 v4f64 i32!|0x86.avx10.vfmaddpd256 2vfmaddsubpd256
v16f16 v16f16 v16f16 v16f16 i32!|0x86.avx10.vfmaddph256 2vfmaddsubph256
v8f32 v8f32 v8f32 v8f32 i32!|0x86.avx10.vfmaddps256 2vfmaddsubps256
v4f64 v4f64 i32!|0x86.avx10.vsqrtpd256
v16f16 v16f16 i32!|0x86.avx10.vsqrtph256
v8f32 v8f32 i32!|0x86.avx10.vsqrtps256
= 20-21
v16i32 v16i32 v16i32 v16i32|0x86.avx10.vpdpbssd.512 2vpdpbssds.512 2vpdpbsud.512 2vpdpbsuds.512 2vpdpbuud.512 2vpdpbuuds.512 2vpdpwsud.512 2vpdpwsuds.512 2vpdpwusd.512 2vpdpwusds.512 2vpdpwuud.512 2vpdpwuuds.512
void i8! p0 i64|0x86.t2rpntlvwz0 1t2rpntlvwz0rs 1t2rpntlvwz0rst1 1t2rpntlvwz0t1 1t2rpntlvwz1 1t2rpntlvwz1rs 1t2rpntlvwz1rst1 1t2rpntlvwz1t1
x86_amx,x86_amx i16 i16 i16 p0 i64|0x86.t2rpntlvwz0.internal 1t2rpntlvwz0rs.internal 1t2rpntlvwz0rst1.internal 1t2rpntlvwz0t1.internal 1t2rpntlvwz1.internal 1t2rpntlvwz1rs.internal 1t2rpntlvwz1rst1.internal 1t2rpntlvwz1t1.internal
void i8! i8! i8!|0x86.tconjtcmmimfp16ps 1ttcmmimfp16ps 1ttcmmrlfp16ps 1ttdpbf16ps 1ttdpfp16ps 1ttmmultf32ps
x86_amx i16 i16 i16 x86_amx x86_amx x86_amx|0x86.tconjtcmmimfp16ps.internal 1ttcmmimfp16ps.internal 1ttcmmrlfp16ps.internal 1ttdpbf16ps.internal 1ttdpfp16ps.internal 1ttmmultf32ps.internal
void i8! i8!|0x86.tconjtfp16 1ttransposed
x86_amx i16 i16 x86_amx|0x86.tconjtfp16.internal 1ttransposed.internal
= 20-22 nounwind
void i8! i8! i8!|0x86.tmmultf32ps
x86_amx i16 i16 i16 x86_amx x86_amx x86_amx|0x86.tmmultf32ps.internal
= 20-23 nounwind
void p0|0x86.prefetchrs
v16f32 i8! i32|0x86.tcvtrowd2ps
v16f32 i16 i16 x86_amx i32|0x86.tcvtrowd2ps.internal
v32bf16 i8! i32|0x86.tcvtrowps2bf16h 1tcvtrowps2bf16l
v32bf16 i16 i16 x86_amx i32|0x86.tcvtrowps2bf16h.internal 1tcvtrowps2bf16l.internal
v32f16 i8! i32|0x86.tcvtrowps2phh 1tcvtrowps2phl
v32f16 i16 i16 x86_amx i32|0x86.tcvtrowps2phh.internal 1tcvtrowps2phl.internal
void i8! i8! i8!|0x86.tdpbf8ps 1tdpbhf8ps 1tdphbf8ps 1tdphf8ps
x86_amx i16 i16 i16 x86_amx x86_amx x86_amx|0x86.tdpbf8ps.internal 1tdpbhf8ps.internal 1tdphbf8ps.internal 1tdphf8ps.internal
void i8! p0 i64|0x86.tileloaddrs64 1tileloaddrst164
x86_amx i16 i16 p0 i64|0x86.tileloaddrs64.internal 1tileloaddrst164.internal
v16i32 i8! i32|0x86.tilemovrow
v16i32 i16 i16 x86_amx i32|0x86.tilemovrow.internal
= 20-23 readonly nounwind
i64 p0|0x86.movrsdi
i16 p0|0x86.movrshi
i8 p0|0x86.movrsqi
i32 p0|0x86.movrssi
= 20-23 readonly nounwind willreturn
v8i1 v8bf16 i32!|0x86.avx10.fpclass.bf16.128
v16i1 v16bf16 i32!|0x86.avx10.fpclass.bf16.256
v32i1 v32bf16 i32!|0x86.avx10.fpclass.bf16.512
v8bf16 v8bf16 v8bf16 i8|0x86.avx10.mask.getexp.bf16.128 3rcp.bf16.128 3rsqrt.bf16.128
v16bf16 v16bf16 v16bf16 i16|0x86.avx10.mask.getexp.bf16.256 3rcp.bf16.256 3rsqrt.bf16.256
v32bf16 v32bf16 v32bf16 i32|0x86.avx10.mask.getexp.bf16.512 3rcp.bf16.512 3rsqrt.bf16.512
v8bf16 v8bf16 i32! v8bf16 i8|0x86.avx10.mask.getmant.bf16.128 3reduce.bf16.128 3rndscale.bf16.128
v16bf16 v16bf16 i32! v16bf16 i16|0x86.avx10.mask.getmant.bf16.256 3reduce.bf16.256 3rndscale.bf16.256
v32bf16 v32bf16 i32! v32bf16 i32|0x86.avx10.mask.getmant.bf16.512 3reduce.bf16.512 3rndscale.bf16.512
v8bf16 v8bf16 v8bf16 v8bf16 i8|0x86.avx10.mask.scalef.bf16.128
v16bf16 v16bf16 v16bf16 v16bf16 i16|0x86.avx10.mask.scalef.bf16.256
v32bf16 v32bf16 v32bf16 v32bf16 i32|0x86.avx10.mask.scalef.bf16.512
v8f16 v4f32 v4f32 v8f16 i8|0x86.avx10.mask.vcvt2ps2phx.128
v32f16 v16f32 v16f32 v32f16 i32 i32!|0x86.avx10.mask.vcvt2ps2phx.512
v16i8 v16i8 v8f16 v16i8 i8|0x86.avx10.mask.vcvtbiasph2bf8128 3vcvtbiasph2bf8s128 3vcvtbiasph2hf8128 3vcvtbiasph2hf8s128
v16i8 v32i8 v16f16 v16i8 i16|0x86.avx10.mask.vcvtbiasph2bf8256 3vcvtbiasph2bf8s256 3vcvtbiasph2hf8256 3vcvtbiasph2hf8s256
v32i8 v64i8 v32f16 v32i8 i32|0x86.avx10.mask.vcvtbiasph2bf8512 3vcvtbiasph2bf8s512 3vcvtbiasph2hf8512 3vcvtbiasph2hf8s512
v8f16 v16i8 v8f16 i8|0x86.avx10.mask.vcvthf82ph128
v16f16 v16i8 v16f16 i16|0x86.avx10.mask.vcvthf82ph256
v32f16 v32i8 v32f16 i32|0x86.avx10.mask.vcvthf82ph512
v16i8 v8f16 v16i8 i8|0x86.avx10.mask.vcvtph2bf8128 3vcvtph2bf8s128 3vcvtph2hf8128 3vcvtph2hf8s128
v16i8 v16f16 v16i8 i16|0x86.avx10.mask.vcvtph2bf8256 3vcvtph2bf8s256 3vcvtph2hf8256 3vcvtph2hf8s256
v32i8 v32f16 v32i8 i32|0x86.avx10.mask.vcvtph2bf8512 3vcvtph2bf8s512 3vcvtph2hf8512 3vcvtph2hf8s512
v8i16 v8f16 v8i16 i8|0x86.avx10.mask.vcvtph2ibs128 3vcvtph2iubs128 3vcvttph2ibs128 3vcvttph2iubs128
v32i16 v32f16 v32i16 i32 i32!|0x86.avx10.mask.vcvtph2ibs512 3vcvtph2iubs512 3vcvttph2ibs512 3vcvttph2iubs512
v4i32 v4f32 v4i32 i8|0x86.avx10.mask.vcvtps2ibs128 3vcvtps2iubs128 3vcvttps2dqs.128 3vcvttps2ibs128 3vcvttps2iubs128 3vcvttps2udqs.128
v16i32 v16f32 v16i32 i16 i32!|0x86.avx10.mask.vcvtps2ibs512 3vcvtps2iubs512 3vcvttps2dqs.round.512 3vcvttps2ibs512 3vcvttps2iubs512 3vcvttps2udqs.round.512
v4i32 v2f64 v4i32 i8|0x86.avx10.mask.vcvttpd2dqs.128 3vcvttpd2udqs.128
v8i32 v8f64 v8i32 i8 i32!|0x86.avx10.mask.vcvttpd2dqs.round.512 3vcvttpd2udqs.round.512
v2i64 v2f64 v2i64 i8|0x86.avx10.mask.vcvttpd2qqs.128 3vcvttpd2uqqs.128
v8i64 v8f64 v8i64 i8 i32!|0x86.avx10.mask.vcvttpd2qqs.round.512 3vcvttpd2uqqs.round.512
v2i64 v4f32 v2i64 i8|0x86.avx10.mask.vcvttps2qqs.128 3vcvttps2uqqs.128
v8i64 v8f32 v8i64 i8 i32!|0x86.avx10.mask.vcvttps2qqs.round.512 3vcvttps2uqqs.round.512
v8f64 v8f64 v8f64 i32! v8f64 i8 i32!|0x86.avx10.mask.vminmaxpd.round
v2f64 v2f64 v2f64 i32! v2f64 i8|0x86.avx10.mask.vminmaxpd128
v32f16 v32f16 v32f16 i32! v32f16 i32 i32!|0x86.avx10.mask.vminmaxph.round
v8f16 v8f16 v8f16 i32! v8f16 i8|0x86.avx10.mask.vminmaxph128
v16f32 v16f32 v16f32 i32! v16f32 i16 i32!|0x86.avx10.mask.vminmaxps.round
v4f32 v4f32 v4f32 i32! v4f32 i8|0x86.avx10.mask.vminmaxps128
v2f64 v2f64 v2f64 i32! v2f64 i8 i32!|0x86.avx10.mask.vminmaxsd.round
v8f16 v8f16 v8f16 i32! v8f16 i8 i32!|0x86.avx10.mask.vminmaxsh.round
v4f32 v4f32 v4f32 i32! v4f32 i8 i32!|0x86.avx10.mask.vminmaxss.round
v8bf16 v8bf16 v8bf16|0x86.avx10.vaddbf16128 2vdivbf16128 2vmaxbf16128 2vminbf16128 2vmulbf16128 2vsubbf16128
v16bf16 v16bf16 v16bf16|0x86.avx10.vaddbf16256 2vdivbf16256 2vmaxbf16256 2vminbf16256 2vmulbf16256 2vsubbf16256
v32bf16 v32bf16 v32bf16|0x86.avx10.vaddbf16512 2vdivbf16512 2vmaxbf16512 2vminbf16512 2vmulbf16512 2vsubbf16512
v4f64 v4f64 v4f64 i32!|0x86.avx10.vaddpd256 2vminmaxpd256
v16f16 v16f16 v16f16 i32!|0x86.avx10.vaddph256 2vminmaxph256
v8f32 v8f32 v8f32 i32!|0x86.avx10.vaddps256 2vminmaxps256
i32 v8bf16 v8bf16|0x86.avx10.vcomisbf16eq 2vcomisbf16ge 2vcomisbf16gt 2vcomisbf16le 2vcomisbf16lt 2vcomisbf16neq
v16i8 v8f16 v8f16|0x86.avx10.vcvt2ph2bf8128 2vcvt2ph2bf8s128 2vcvt2ph2hf8128 2vcvt2ph2hf8s128
v32i8 v16f16 v16f16|0x86.avx10.vcvt2ph2bf8256 2vcvt2ph2bf8s256 2vcvt2ph2hf8256 2vcvt2ph2hf8s256
v64i8 v32f16 v32f16|0x86.avx10.vcvt2ph2bf8512 2vcvt2ph2bf8s512 2vcvt2ph2hf8512 2vcvt2ph2hf8s512
v8i16 v8bf16|0x86.avx10.vcvtbf162ibs128 2vcvtbf162iubs128 2vcvttbf162ibs128 2vcvttbf162iubs128
v16i16 v16bf16|0x86.avx10.vcvtbf162ibs256 2vcvtbf162iubs256 2vcvttbf162ibs256 2vcvttbf162iubs256
v32i16 v32bf16|0x86.avx10.vcvtbf162ibs512 2vcvtbf162iubs512 2vcvttbf162ibs512 2vcvttbf162iubs512
i32 v2f64 i32!|0x86.avx10.vcvttsd2sis 2vcvttsd2usis
i64 v2f64 i32!|0x86.avx10.vcvttsd2sis64 2vcvttsd2usis64
i32 v4f32 i32!|0x86.avx10.vcvttss2sis 2vcvttss2usis
i64 v4f32 i32!|0x86.avx10.vcvttss2sis64 2vcvttss2usis64
v4f32 v4f32 v8f16 v8f16|0x86.avx10.vdpphps.128
v8f32 v8f32 v16f16 v16f16|0x86.avx10.vdpphps.256
v16f32 v16f32 v32f16 v32f16|0x86.avx10.vdpphps.512
v8bf16 v8bf16 v8bf16 v8bf16|0x86.avx10.vfmadd132bf16128 2vfmadd213bf16128 2vfmadd231bf16128 2vfmsub132bf16128 2vfmsub213bf16128 2vfmsub231bf16128 2vfnmadd132bf16128 2vfnmadd213bf16128 2vfnmadd231bf16128 2vfnmsub132bf16128 2vfnmsub213bf16128 2vfnmsub231bf16128
v16bf16 v16bf16 v16bf16 v16bf16|0x86.avx10.vfmadd132bf16256 2vfmadd213bf16256 2vfmadd231bf16256 2vfmsub132bf16256 2vfmsub213bf16256 2vfmsub231bf16256 2vfnmadd132bf16256 2vfnmadd213bf16256 2vfnmadd231bf16256 2vfnmsub132bf16256 2vfnmsub213bf16256 2vfnmsub231bf16256
v32bf16 v32bf16 v32bf16 v32bf16|0x86.avx10.vfmadd132bf16512 2vfmadd231bf16512 2vfmsub132bf16512 2vfmsub213bf16512 2vfmsub231bf16512 2vfnmadd132bf16512 2vfnmadd213bf16512 2vfnmadd231bf16512 2vfnmsub132bf16512 2vfnmsub213bf16512 2vfnmsub231bf16512
v8bf16 v8bf16 v8bf16 i32!|0x86.avx10.vminmaxbf16128
v16bf16 v16bf16 v16bf16 i32!|0x86.avx10.vminmaxbf16256
v32bf16 v32bf16 v32bf16 i32!|0x86.avx10.vminmaxbf16512
v2f64 v2f64 v2f64 i32!|0x86.avx10.vminmaxpd128
v8f16 v8f16 v8f16 i32!|0x86.avx10.vminmaxph128
v4f32 v4f32 v4f32 i32!|0x86.avx10.vminmaxps128
v16i8 p0|0x86.avx10.vmovrsb128
v32i8 p0|0x86.avx10.vmovrsb256
v64i8 p0|0x86.avx10.vmovrsb512
v4i32 p0|0x86.avx10.vmovrsd128
v8i32 p0|0x86.avx10.vmovrsd256
v16i32 p0|0x86.avx10.vmovrsd512
v2i64 p0|0x86.avx10.vmovrsq128
v4i64 p0|0x86.avx10.vmovrsq256
v8i64 p0|0x86.avx10.vmovrsq512
v8i16 p0|0x86.avx10.vmovrsw128
v16i16 p0|0x86.avx10.vmovrsw256
v32i16 p0|0x86.avx10.vmovrsw512
v32i16 v64i8 v64i8 i8!|0x86.avx10.vmpsadbw.512
v16i32 v16i32 v16i32|0x86.vsm4key4512 1vsm4rnds4512
= 21-23 readonly nounwind willreturn
v16f16 v8f32 v8f32 v16f16 i16|0x86.avx10.mask.vcvt2ps2phx.256
v16i16 v16f16 v16i16 i16|0x86.avx10.mask.vcvtph2ibs256 3vcvtph2iubs256 3vcvttph2ibs256 3vcvttph2iubs256
v8i32 v8f32 v8i32 i8|0x86.avx10.mask.vcvtps2ibs256 3vcvtps2iubs256 3vcvttps2dqs.256 3vcvttps2ibs256 3vcvttps2iubs256 3vcvttps2udqs.256
v4i32 v4f64 v4i32 i8|0x86.avx10.mask.vcvttpd2dqs.256 3vcvttpd2udqs.256
v4i64 v4f64 v4i64 i8|0x86.avx10.mask.vcvttpd2qqs.256 3vcvttpd2uqqs.256
v4i64 v4f32 v4i64 i8|0x86.avx10.mask.vcvttps2qqs.256 3vcvttps2uqqs.256
v4f64 v4f64 v4f64 i32! v4f64 i8|0x86.avx10.mask.vminmaxpd256
v16f16 v16f16 v16f16 i32! v16f16 i16|0x86.avx10.mask.vminmaxph256
v8f32 v8f32 v8f32 i32! v8f32 i8|0x86.avx10.mask.vminmaxps256
= 22-23 nounwind
v16f32 i8! i32!|0x86.tcvtrowd2psi
v32bf16 i8! i32!|0x86.tcvtrowps2bf16hi 1tcvtrowps2bf16li
v32f16 i8! i32!|0x86.tcvtrowps2phhi 1tcvtrowps2phli
v16i32 i8! i32!|0x86.tilemovrowi
= 22-23 readonly nounwind willreturn
v4i32 v4i32 v16i8 v16i8|0x86.avx2.vpdpbssd.128 2vpdpbssds.128 2vpdpbsud.128 2vpdpbsuds.128 2vpdpbuud.128 2vpdpbuuds.128 1avx512.vpdpbusd.128 2vpdpbusds.128
v8i32 v8i32 v32i8 v32i8|0x86.avx2.vpdpbssd.256 2vpdpbssds.256 2vpdpbsud.256 2vpdpbsuds.256 2vpdpbuud.256 2vpdpbuuds.256 1avx512.vpdpbusd.256 2vpdpbusds.256
v16i32 v16i32 v64i8 v64i8|0x86.avx10.vpdpbssd.512 2vpdpbssds.512 2vpdpbsud.512 2vpdpbsuds.512 2vpdpbuud.512 2vpdpbuuds.512 1avx512.vpdpbusd.512 2vpdpbusds.512
v4i32 v4i32 v8i16 v8i16|0x86.avx2.vpdpwsud.128 2vpdpwsuds.128 2vpdpwusd.128 2vpdpwusds.128 2vpdpwuud.128 2vpdpwuuds.128 1avx512.vpdpwssd.128 2vpdpwssds.128
v8i32 v8i32 v16i16 v16i16|0x86.avx2.vpdpwsud.256 2vpdpwsuds.256 2vpdpwusd.256 2vpdpwusds.256 2vpdpwuud.256 2vpdpwuuds.256 1avx512.vpdpwssd.256 2vpdpwssds.256
v16i32 v16i32 v32i16 v32i16|0x86.avx10.vpdpwsud.512 2vpdpwsuds.512 2vpdpwusd.512 2vpdpwusds.512 2vpdpwuud.512 2vpdpwuuds.512 1avx512.vpdpwssd.512 2vpdpwssds.512
= 23-23
v16i16 v16i16 v16i16 v16i16|0x86.avx512.vbmacor.v16hi 2vbmacxor.v16hi
v32i16 v32i16 v32i16 v32i16|0x86.avx512.vbmacor.v32hi 2vbmacxor.v32hi`,
  xcore: () => `= 14-15
p0 p0|0xcore.checkevent
void pointer p0|0xcore.initcp 1initdp 1initlr 1initpc 1initsp 1setev 1setv
p0|0xcore.waitevent
= 14-23 nounwind
void pointer i32|0xcore.chkct 1out 1outct 1outt 1setc 1setd 1setpsc 1setpt 1settw
void|0xcore.clre 1ssync
void pointer|0xcore.clrpt 1edu 1eeu 1freer 1mjoin 1msync 1syncr
void i32|0xcore.clrsr 1setsr
i32 pointer|0xcore.endin 1getts 1in 1inct 1int 1peek 1testct 1testwct
i32|0xcore.geted 1getet
i32 i32|0xcore.getps
pointer i32|0xcore.getr
pointer pointer|0xcore.getst
i32 pointer i32|0xcore.inshr 1outshr
void pointer pointer|0xcore.setclk 1setrdy
void i32 i32|0xcore.setps
= 14-23 readonly nounwind
i32 i32|0xcore.bitrev
i32 i32 i32 i32|0xcore.crc32
i32,i32 i32 i32 i32|0xcore.crc8
i32|0xcore.getid
i32 i32 i32|0xcore.sext 1zext
= 16-16
p0 i8 p0 i8|0xcore.checkevent
void pointer p0 i8|0xcore.initcp 1initdp 1initlr 1initpc 1initsp 1setev 1setv
p0 i8|0xcore.waitevent
= 17-23 nounwind
p0 p0|0xcore.checkevent
void pointer p0|0xcore.initcp 1initdp 1initlr 1initpc 1initsp 1setev 1setv
= 17-23 readonly nounwind
p0|0xcore.waitevent`,
};
