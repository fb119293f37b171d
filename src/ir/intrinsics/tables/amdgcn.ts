// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const amdgcn = [`;add.max.i32 0;add.max.u32 0;add.min.i32 0;add.min.u32 0;addrspacecast.nonnull 1;alignbyte 2;ashr.pk.i8.i32 3;ashr.pk.u8.i32 3;asyncmark 4;atomic.cond.sub.u32 5;atomic.dec 6;atomic.inc 6;av.load.b128 7;av.store.b128 8;ballot 9;bitop3 10;buffer.atomic.add 11;buffer.atomic.and 11;buffer.atomic.cmpswap 12;buffer.atomic.csub 11;buffer.atomic.fadd 13;buffer.atomic.or 11;buffer.atomic.smax 11;buffer.atomic.smin 11;buffer.atomic.sub 11;buffer.atomic.swap 11;buffer.atomic.umax 11;buffer.atomic.umin 11;buffer.atomic.xor 11;buffer.load 14;buffer.load.format 15;buffer.store 16;buffer.store.format 17;buffer.wbinvl1 18;buffer.wbinvl1.sc 18;buffer.wbinvl1.vol 18;call.whole.wave 19;class 20;cluster.id.x 21;cluster.id.y 21;cluster.id.z 21;cluster.load.async.to.lds.b128 22;cluster.load.async.to.lds.b32 22;cluster.load.async.to.lds.b64 22;cluster.load.async.to.lds.b8 22;cluster.load.b128 23;cluster.load.b32 23;cluster.load.b64 23;cluster.workgroup.flat.id 24;cluster.workgroup.id.x 21;cluster.workgroup.id.y 21;cluster.workgroup.id.z 21;cluster.workgroup.max.flat.id 24;cluster.workgroup.max.id.x 21;cluster.workgroup.max.id.y 21;cluster.workgroup.max.id.z 21;cooperative.atomic.load.16x8B 25;cooperative.atomic.load.32x4B 26;cooperative.atomic.load.8x16B 27;cooperative.atomic.store.16x8B 28;cooperative.atomic.store.32x4B 29;cooperative.atomic.store.8x16B 30;cos 31;cs.chain 32;cubeid 33;cubema 33;cubesc 33;cubetc 33;cvt.f16.bf8 34;cvt.f16.fp8 34;cvt.f32.bf8 35;cvt.f32.fp8 35;cvt.f32.fp8.e5m3 36;cvt.off.f32.i4 37;cvt.pk.bf8.f16 38;cvt.pk.bf8.f32 39;cvt.pk.f16.bf8 40;cvt.pk.f16.fp8 40;cvt.pk.f32.bf8 41;cvt.pk.f32.fp8 41;cvt.pk.fp8.f16 38;cvt.pk.fp8.f32 39;cvt.pk.fp8.f32.e5m3 42;cvt.pk.i16 43;cvt.pk.u16 43;cvt.pk.u8.f32 44;cvt.pknorm.i16 45;cvt.pknorm.u16 45;cvt.pkrtz 46;cvt.scale.pk16.bf16.bf6 47;cvt.scale.pk16.bf16.fp6 47;cvt.scale.pk16.f16.bf6 48;cvt.scale.pk16.f16.fp6 48;cvt.scale.pk16.f32.bf6 49;cvt.scale.pk16.f32.fp6 49;cvt.scale.pk8.bf16.bf8 50;cvt.scale.pk8.bf16.fp4 51;cvt.scale.pk8.bf16.fp8 50;cvt.scale.pk8.f16.bf8 52;cvt.scale.pk8.f16.fp4 53;cvt.scale.pk8.f16.fp8 52;cvt.scale.pk8.f32.bf8 54;cvt.scale.pk8.f32.fp4 55;cvt.scale.pk8.f32.fp8 54;cvt.scalef32.2xpk16.bf6.f32 56;cvt.scalef32.2xpk16.fp6.f32 56;cvt.scalef32.f16.bf8 57 58;cvt.scalef32.f16.fp8 57 58;cvt.scalef32.f32.bf8 59 60;cvt.scalef32.f32.fp8 59 60;cvt.scalef32.pk.bf16.bf8 61;cvt.scalef32.pk.bf16.fp4 62 63;cvt.scalef32.pk.bf16.fp8 61;cvt.scalef32.pk.bf8.bf16 64;cvt.scalef32.pk.bf8.f16 65;cvt.scalef32.pk.bf8.f32 66;cvt.scalef32.pk.f16.bf8 67;cvt.scalef32.pk.f16.fp4 68 69;cvt.scalef32.pk.f16.fp8 67;cvt.scalef32.pk.f32.bf8 70;cvt.scalef32.pk.f32.fp4 71 72;cvt.scalef32.pk.f32.fp8 70;cvt.scalef32.pk.fp4.bf16 73 74;cvt.scalef32.pk.fp4.f16 75 76;cvt.scalef32.pk.fp4.f32 77 78;cvt.scalef32.pk.fp8.bf16 64;cvt.scalef32.pk.fp8.f16 65;cvt.scalef32.pk.fp8.f32 66;cvt.scalef32.pk16.bf6.bf16 79;cvt.scalef32.pk16.bf6.f16 80;cvt.scalef32.pk16.bf6.f32 81;cvt.scalef32.pk16.fp6.bf16 79;cvt.scalef32.pk16.fp6.f16 80;cvt.scalef32.pk16.fp6.f32 81;cvt.scalef32.pk32.bf16.bf6 82;cvt.scalef32.pk32.bf16.fp6 82;cvt.scalef32.pk32.bf6.bf16 83;cvt.scalef32.pk32.bf6.f16 84;cvt.scalef32.pk32.f16.bf6 85;cvt.scalef32.pk32.f16.fp6 85;cvt.scalef32.pk32.f32.bf6 86;cvt.scalef32.pk32.f32.fp6 86;cvt.scalef32.pk32.fp6.bf16 83;cvt.scalef32.pk32.fp6.f16 84;cvt.scalef32.pk8.bf8.bf16 87;cvt.scalef32.pk8.bf8.f16 88;cvt.scalef32.pk8.bf8.f32 89;cvt.scalef32.pk8.fp4.bf16 90;cvt.scalef32.pk8.fp4.f16 91;cvt.scalef32.pk8.fp4.f32 92;cvt.scalef32.pk8.fp8.bf16 87;cvt.scalef32.pk8.fp8.f16 88;cvt.scalef32.pk8.fp8.f32 89;cvt.scalef32.sr.bf8.bf16 93 94;cvt.scalef32.sr.bf8.f16 95 96;cvt.scalef32.sr.bf8.f32 97 98;cvt.scalef32.sr.fp8.bf16 93 94;cvt.scalef32.sr.fp8.f16 95 96;cvt.scalef32.sr.fp8.f32 97 98;cvt.scalef32.sr.pk.fp4.bf16 99 100;cvt.scalef32.sr.pk.fp4.f16 101 102;cvt.scalef32.sr.pk.fp4.f32 103 104;cvt.scalef32.sr.pk16.bf6.bf16 105;cvt.scalef32.sr.pk16.bf6.f16 106;cvt.scalef32.sr.pk16.bf6.f32 107;cvt.scalef32.sr.pk16.fp6.bf16 105;cvt.scalef32.sr.pk16.fp6.f16 106;cvt.scalef32.sr.pk16.fp6.f32 107;cvt.scalef32.sr.pk32.bf6.bf16 108;cvt.scalef32.sr.pk32.bf6.f16 109;cvt.scalef32.sr.pk32.bf6.f32 110;cvt.scalef32.sr.pk32.fp6.bf16 108;cvt.scalef32.sr.pk32.fp6.f16 109;cvt.scalef32.sr.pk32.fp6.f32 110;cvt.scalef32.sr.pk8.bf8.bf16 111;cvt.scalef32.sr.pk8.bf8.f16 112;cvt.scalef32.sr.pk8.bf8.f32 113;cvt.scalef32.sr.pk8.fp4.bf16 114;cvt.scalef32.sr.pk8.fp4.f16 115;cvt.scalef32.sr.pk8.fp4.f32 116;cvt.scalef32.sr.pk8.fp8.bf16 111;cvt.scalef32.sr.pk8.fp8.f16 112;cvt.scalef32.sr.pk8.fp8.f32 113;cvt.sr.bf16.f32 117;cvt.sr.bf8.f16 118;cvt.sr.bf8.f32 119;cvt.sr.f16.f32 120;cvt.sr.fp8.f16 118;cvt.sr.fp8.f32 119;cvt.sr.fp8.f32.e5m3 121;cvt.sr.pk.bf16.f32 122;cvt.sr.pk.f16.f32 123;dead 124;dispatch.id 125;dispatch.ptr 126 127 128;div.fixup 129;div.fmas 130;div.scale 131;dot4.f32.bf8.bf8 132;dot4.f32.bf8.fp8 132;dot4.f32.fp8.bf8 132;dot4.f32.fp8.fp8 132;ds.add.gs.reg.rtn 133;ds.append 134;ds.atomic.async.barrier.arrive.b64 135;ds.atomic.barrier.arrive.rtn.b64 136;ds.bpermute 137;ds.bpermute.fi.b32 138;ds.bvh.stack.push4.pop1.rtn 139;ds.bvh.stack.push8.pop1.rtn 140;ds.bvh.stack.push8.pop2.rtn 141;ds.bvh.stack.rtn 142;ds.consume 134;ds.fadd 143 144 145;ds.fadd.v2bf16 146 147 148;ds.fmax 143 144 145;ds.fmin 143 144 145;ds.gws.barrier 149;ds.gws.init 149;ds.gws.sema.br 149;ds.gws.sema.p 150;ds.gws.sema.release.all 150;ds.gws.sema.v 150;ds.load.tr16.b128 151;ds.load.tr4.b64 151;ds.load.tr6.b96 151;ds.load.tr8.b64 151;ds.ordered.add 152 153 154;ds.ordered.swap 152 153 154;ds.permute 137;ds.read.tr16.b64 155;ds.read.tr4.b64 155;ds.read.tr6.b96 155;ds.read.tr8.b64 155;ds.sub.gs.reg.rtn 133;ds.swizzle 156;else 157;end.cf 158;endpgm 159;exp 160;exp.compr 161;exp.row 162;exp2 163;fcmp 164;fdiv.fast 165;fdot2 166;fdot2.bf16.bf16 167 168;fdot2.f16.f16 169;fdot2.f32.bf16 170 171;fdot2c.f32.bf16 172;flat.atomic.fadd 173;flat.atomic.fadd.v2bf16 174;flat.atomic.fmax 173;flat.atomic.fmax.num 175;flat.atomic.fmin 173;flat.atomic.fmin.num 175;flat.load.monitor.b128 176 177;flat.load.monitor.b32 176 177;flat.load.monitor.b64 176 177;flat.prefetch 178;fma.legacy 33;fmad.ftz 129;fmed3 129;fmul.legacy 165;fract 31;frexp.exp 179;frexp.mant 31;global.atomic.csub 180;global.atomic.fadd 173;global.atomic.fadd.v2bf16 174;global.atomic.fmax 173;global.atomic.fmax.num 175;global.atomic.fmin 173;global.atomic.fmin.num 175;global.atomic.ordered.add.b64 181;global.load.async.lds 182;global.load.async.to.lds.b128 183;global.load.async.to.lds.b32 183;global.load.async.to.lds.b64 183;global.load.async.to.lds.b8 183;global.load.lds 184 185 186;global.load.monitor.b128 187 188;global.load.monitor.b32 187 188;global.load.monitor.b64 187 188;global.load.tr 189;global.load.tr.b128 190;global.load.tr.b64 190;global.load.tr4.b64 191;global.load.tr6.b96 191;global.prefetch 192;global.store.async.from.lds.b128 183;global.store.async.from.lds.b32 183;global.store.async.from.lds.b64 183;global.store.async.from.lds.b8 183;groupstaticsize 193;icmp 194;if 195;if.break 196;iglp.opt 197;image.atomic.add.1d 198 199;image.atomic.add.1darray 200 201;image.atomic.add.2d 200 201;image.atomic.add.2darray 202 203;image.atomic.add.2darraymsaa 204 205;image.atomic.add.2dmsaa 202 203;image.atomic.add.3d 202 203;image.atomic.add.cube 202 203;image.atomic.add.flt.1d 206 207;image.atomic.add.flt.1darray 208 209;image.atomic.add.flt.2d 208 209;image.atomic.add.flt.2darray 210 211;image.atomic.add.flt.2darraymsaa 212 213;image.atomic.add.flt.2dmsaa 210 211;image.atomic.add.flt.3d 210 211;image.atomic.add.flt.cube 210 211;image.atomic.and.1d 198 199;image.atomic.and.1darray 200 201;image.atomic.and.2d 200 201;image.atomic.and.2darray 202 203;image.atomic.and.2darraymsaa 204 205;image.atomic.and.2dmsaa 202 203;image.atomic.and.3d 202 203;image.atomic.and.cube 202 203;image.atomic.cmpswap.1d 214 215;image.atomic.cmpswap.1darray 216 217;image.atomic.cmpswap.2d 216 217;image.atomic.cmpswap.2darray 218 219;image.atomic.cmpswap.2darraymsaa 220 221;image.atomic.cmpswap.2dmsaa 218 219;image.atomic.cmpswap.3d 218 219;image.atomic.cmpswap.cube 218 219;image.atomic.dec.1d 198 199;image.atomic.dec.1darray 200 201;image.atomic.dec.2d 200 201;image.atomic.dec.2darray 202 203;image.atomic.dec.2darraymsaa 204 205;image.atomic.dec.2dmsaa 202 203;image.atomic.dec.3d 202 203;image.atomic.dec.cube 202 203;image.atomic.fmax.1d 222 207;image.atomic.fmax.1darray 223 209;image.atomic.fmax.2d 223 209;image.atomic.fmax.2darray 224 211;image.atomic.fmax.2darraymsaa 225 213;image.atomic.fmax.2dmsaa 224 211;image.atomic.fmax.3d 224 211;image.atomic.fmax.cube 224 211;image.atomic.fmin.1d 222 207;image.atomic.fmin.1darray 223 209;image.atomic.fmin.2d 223 209;image.atomic.fmin.2darray 224 211;image.atomic.fmin.2darraymsaa 225 213;image.atomic.fmin.2dmsaa 224 211;image.atomic.fmin.3d 224 211;image.atomic.fmin.cube 224 211;image.atomic.inc.1d 198 199;image.atomic.inc.1darray 200 201;image.atomic.inc.2d 200 201;image.atomic.inc.2darray 202 203;image.atomic.inc.2darraymsaa 204 205;image.atomic.inc.2dmsaa 202 203;image.atomic.inc.3d 202 203;image.atomic.inc.cube 202 203;image.atomic.max.flt.1d 206 207;image.atomic.max.flt.1darray 208 209;image.atomic.max.flt.2d 208 209;image.atomic.max.flt.2darray 210 211;image.atomic.max.flt.2darraymsaa 212 213;image.atomic.max.flt.2dmsaa 210 211;image.atomic.max.flt.3d 210 211;image.atomic.max.flt.cube 210 211;image.atomic.min.flt.1d 206 207;image.atomic.min.flt.1darray 208 209;image.atomic.min.flt.2d 208 209;image.atomic.min.flt.2darray 210 211;image.atomic.min.flt.2darraymsaa 212 213;image.atomic.min.flt.2dmsaa 210 211;image.atomic.min.flt.3d 210 211;image.atomic.min.flt.cube 210 211;image.atomic.or.1d 198 199;image.atomic.or.1darray 200 201;image.atomic.or.2d 200 201;image.atomic.or.2darray 202 203;image.atomic.or.2darraymsaa 204 205;image.atomic.or.2dmsaa 202 203;image.atomic.or.3d 202 203;image.atomic.or.cube 202 203;image.atomic.pk.add.bf16.1d 206 207;image.atomic.pk.add.bf16.1darray 208 209;image.atomic.pk.add.bf16.2d 208 209;image.atomic.pk.add.bf16.2darray 210 211;image.atomic.pk.add.bf16.2darraymsaa 212 213;image.atomic.pk.add.bf16.2dmsaa 210 211;image.atomic.pk.add.bf16.3d 210 211;image.atomic.pk.add.bf16.cube 210 211;image.atomic.pk.add.f16.1d 206 207;image.atomic.pk.add.f16.1darray 208 209;image.atomic.pk.add.f16.2d 208 209;image.atomic.pk.add.f16.2darray 210 211;image.atomic.pk.add.f16.2darraymsaa 212 213;image.atomic.pk.add.f16.2dmsaa 210 211;image.atomic.pk.add.f16.3d 210 211;image.atomic.pk.add.f16.cube 210 211;image.atomic.smax.1d 198 199;image.atomic.smax.1darray 200 201;image.atomic.smax.2d 200 201;image.atomic.smax.2darray 202 203;image.atomic.smax.2darraymsaa 204 205;image.atomic.smax.2dmsaa 202 203;image.atomic.smax.3d 202 203;image.atomic.smax.cube 202 203;image.atomic.smin.1d 198 199;image.atomic.smin.1darray 200 201;image.atomic.smin.2d 200 201;image.atomic.smin.2darray 202 203;image.atomic.smin.2darraymsaa 204 205;image.atomic.smin.2dmsaa 202 203;image.atomic.smin.3d 202 203;image.atomic.smin.cube 202 203;image.atomic.sub.1d 198 199;image.atomic.sub.1darray 200 201;image.atomic.sub.2d 200 201;image.atomic.sub.2darray 202 203;image.atomic.sub.2darraymsaa 204 205;image.atomic.sub.2dmsaa 202 203;image.atomic.sub.3d 202 203;image.atomic.sub.cube 202 203;image.atomic.swap.1d 198 226;image.atomic.swap.1darray 200 227;image.atomic.swap.2d 200 227;image.atomic.swap.2darray 202 228;image.atomic.swap.2darraymsaa 204 229;image.atomic.swap.2dmsaa 202 228;image.atomic.swap.3d 202 228;image.atomic.swap.cube 202 228;image.atomic.umax.1d 198 199;image.atomic.umax.1darray 200 201;image.atomic.umax.2d 200 201;image.atomic.umax.2darray 202 203;image.atomic.umax.2darraymsaa 204 205;image.atomic.umax.2dmsaa 202 203;image.atomic.umax.3d 202 203;image.atomic.umax.cube 202 203;image.atomic.umin.1d 198 199;image.atomic.umin.1darray 200 201;image.atomic.umin.2d 200 201;image.atomic.umin.2darray 202 203;image.atomic.umin.2darraymsaa 204 205;image.atomic.umin.2dmsaa 202 203;image.atomic.umin.3d 202 203;image.atomic.umin.cube 202 203;image.atomic.xor.1d 198 199;image.atomic.xor.1darray 200 201;image.atomic.xor.2d 200 201;image.atomic.xor.2darray 202 203;image.atomic.xor.2darraymsaa 204 205;image.atomic.xor.2dmsaa 202 203;image.atomic.xor.3d 202 203;image.atomic.xor.cube 202 203;image.bvh.dual.intersect.ray 230;image.bvh.intersect.ray 231;image.bvh8.intersect.ray 232;image.gather4.2d 233 234;image.gather4.2darray 235 236;image.gather4.b.2d 237 238;image.gather4.b.2darray 239 240;image.gather4.b.cl.2d 239 240;image.gather4.b.cl.2darray 241 242;image.gather4.b.cl.cube 241 242;image.gather4.b.cl.o.2d 243 244;image.gather4.b.cl.o.2darray 245 246;image.gather4.b.cl.o.cube 245 246;image.gather4.b.cube 239 240;image.gather4.b.o.2d 247 248;image.gather4.b.o.2darray 243 244;image.gather4.b.o.cube 243 244;image.gather4.c.2d 249 250;image.gather4.c.2darray 251 252;image.gather4.c.b.2d 253 254;image.gather4.c.b.2darray 255 256;image.gather4.c.b.cl.2d 255 256;image.gather4.c.b.cl.2darray 257 258;image.gather4.c.b.cl.cube 257 258;image.gather4.c.b.cl.o.2d 259 260;image.gather4.c.b.cl.o.2darray 261 262;image.gather4.c.b.cl.o.cube 261 262;image.gather4.c.b.cube 255 256;image.gather4.c.b.o.2d 263 264;image.gather4.c.b.o.2darray 259 260;image.gather4.c.b.o.cube 259 260;image.gather4.c.cl.2d 251 252;image.gather4.c.cl.2darray 265 266;image.gather4.c.cl.cube 265 266;image.gather4.c.cl.o.2d 267 268;image.gather4.c.cl.o.2darray 269 270;image.gather4.c.cl.o.cube 269 270;image.gather4.c.cube 251 252;image.gather4.c.l.2d 251 252;image.gather4.c.l.2darray 265 266;image.gather4.c.l.cube 265 266;image.gather4.c.l.o.2d 267 268;image.gather4.c.l.o.2darray 269 270;image.gather4.c.l.o.cube 269 270;image.gather4.c.lz.2d 249 250;image.gather4.c.lz.2darray 251 252;image.gather4.c.lz.cube 251 252;image.gather4.c.lz.o.2d 271 272;image.gather4.c.lz.o.2darray 267 268;image.gather4.c.lz.o.cube 267 268;image.gather4.c.o.2d 271 272;image.gather4.c.o.2darray 267 268;image.gather4.c.o.cube 267 268;image.gather4.cl.2d 235 236;image.gather4.cl.2darray 273 274;image.gather4.cl.cube 273 274;image.gather4.cl.o.2d 275 276;image.gather4.cl.o.2darray 277 278;image.gather4.cl.o.cube 277 278;image.gather4.cube 235 236;image.gather4.l.2d 235 236;image.gather4.l.2darray 273 274;image.gather4.l.cube 273 274;image.gather4.l.o.2d 275 276;image.gather4.l.o.2darray 277 278;image.gather4.l.o.cube 277 278;image.gather4.lz.2d 233 234;image.gather4.lz.2darray 235 236;image.gather4.lz.cube 235 236;image.gather4.lz.o.2d 279 280;image.gather4.lz.o.2darray 275 276;image.gather4.lz.o.cube 275 276;image.gather4.o.2d 279 280;image.gather4.o.2darray 275 276;image.gather4.o.cube 275 276;image.getlod.1d 281 282;image.getlod.1darray 233 234;image.getlod.2d 233 234;image.getlod.2darray 235 236;image.getlod.3d 235 236;image.getlod.cube 235 236;image.getresinfo.1d 283 284;image.getresinfo.1darray 283 284;image.getresinfo.2d 283 284;image.getresinfo.2darray 283 284;image.getresinfo.2darraymsaa 283 284;image.getresinfo.2dmsaa 283 284;image.getresinfo.3d 283 284;image.getresinfo.cube 283 284;image.load.1d 285 286;image.load.1darray 287 288;image.load.2d 287 288;image.load.2darray 289 290;image.load.2darraymsaa 291 292;image.load.2dmsaa 289 290;image.load.3d 289 290;image.load.cube 289 290;image.load.mip.1d 287 288;image.load.mip.1darray 289 290;image.load.mip.2d 289 290;image.load.mip.2darray 291 292;image.load.mip.3d 291 292;image.load.mip.cube 291 292;image.msaa.load.2darraymsaa 293 292;image.msaa.load.2dmsaa 294 290;image.msaa.load.x.2darraymsaa 291 292;image.msaa.load.x.2dmsaa 289 290;image.sample.1d 281 282;image.sample.1d.nortn 295 296;image.sample.1darray 233 234;image.sample.1darray.nortn 297 298;image.sample.2d 233 234;image.sample.2d.nortn 297 298;image.sample.2darray 235 236;image.sample.2darray.nortn 299 300;image.sample.3d 235 236;image.sample.3d.nortn 299 300;image.sample.b.1d 301 302;image.sample.b.1d.nortn 303 304;image.sample.b.1darray 237 238;image.sample.b.1darray.nortn 305 306;image.sample.b.2d 237 238;image.sample.b.2d.nortn 305 306;image.sample.b.2darray 239 240;image.sample.b.2darray.nortn 307 308;image.sample.b.3d 239 240;image.sample.b.3d.nortn 307 308;image.sample.b.cl.1d 237 238;image.sample.b.cl.1d.nortn 305 306;image.sample.b.cl.1darray 239 240;image.sample.b.cl.1darray.nortn 307 308;image.sample.b.cl.2d 239 240;image.sample.b.cl.2d.nortn 307 308;image.sample.b.cl.2darray 241 242;image.sample.b.cl.2darray.nortn 309 310;image.sample.b.cl.3d 241 242;image.sample.b.cl.3d.nortn 309 310;image.sample.b.cl.cube 241 242;image.sample.b.cl.cube.nortn 309 310;image.sample.b.cl.o.1d 247 248;image.sample.b.cl.o.1d.nortn 311 312;image.sample.b.cl.o.1darray 243 244;image.sample.b.cl.o.1darray.nortn 313 314;image.sample.b.cl.o.2d 243 244;image.sample.b.cl.o.2d.nortn 313 314;image.sample.b.cl.o.2darray 245 246;image.sample.b.cl.o.2darray.nortn 315 316;image.sample.b.cl.o.3d 245 246;image.sample.b.cl.o.3d.nortn 315 316;image.sample.b.cl.o.cube 245 246;image.sample.b.cl.o.cube.nortn 315 316;image.sample.b.cube 239 240;image.sample.b.cube.nortn 307 308;image.sample.b.o.1d 317 318;image.sample.b.o.1d.nortn 319 320;image.sample.b.o.1darray 247 248;image.sample.b.o.1darray.nortn 311 312;image.sample.b.o.2d 247 248;image.sample.b.o.2d.nortn 311 312;image.sample.b.o.2darray 243 244;image.sample.b.o.2darray.nortn 313 314;image.sample.b.o.3d 243 244;image.sample.b.o.3d.nortn 313 314;image.sample.b.o.cube 243 244;image.sample.b.o.cube.nortn 313 314;image.sample.c.1d 321 322;image.sample.c.1d.nortn 323 324;image.sample.c.1darray 249 250;image.sample.c.1darray.nortn 325 326;image.sample.c.2d 249 250;image.sample.c.2d.nortn 325 326;image.sample.c.2darray 251 252;image.sample.c.2darray.nortn 327 328;image.sample.c.3d 251 252;image.sample.c.3d.nortn 327 328;image.sample.c.b.1d 329 330;image.sample.c.b.1d.nortn 331 332;image.sample.c.b.1darray 253 254;image.sample.c.b.1darray.nortn 333 334;image.sample.c.b.2d 253 254;image.sample.c.b.2d.nortn 333 334;image.sample.c.b.2darray 255 256;image.sample.c.b.2darray.nortn 335 336;image.sample.c.b.3d 255 256;image.sample.c.b.3d.nortn 335 336;image.sample.c.b.cl.1d 253 254;image.sample.c.b.cl.1d.nortn 333 334;image.sample.c.b.cl.1darray 255 256;image.sample.c.b.cl.1darray.nortn 335 336;image.sample.c.b.cl.2d 255 256;image.sample.c.b.cl.2d.nortn 335 336;image.sample.c.b.cl.2darray 257 258;image.sample.c.b.cl.2darray.nortn 337 338;image.sample.c.b.cl.3d 257 258;image.sample.c.b.cl.3d.nortn 337 338;image.sample.c.b.cl.cube 257 258;image.sample.c.b.cl.cube.nortn 337 338;image.sample.c.b.cl.o.1d 263 264;image.sample.c.b.cl.o.1d.nortn 339 340;image.sample.c.b.cl.o.1darray 259 260;image.sample.c.b.cl.o.1darray.nortn 341 342;image.sample.c.b.cl.o.2d 259 260;image.sample.c.b.cl.o.2d.nortn 341 342;image.sample.c.b.cl.o.2darray 261 262;image.sample.c.b.cl.o.2darray.nortn 343 344;image.sample.c.b.cl.o.3d 261 262;image.sample.c.b.cl.o.3d.nortn 343 344;image.sample.c.b.cl.o.cube 261 262;image.sample.c.b.cl.o.cube.nortn 343 344;image.sample.c.b.cube 255 256;image.sample.c.b.cube.nortn 335 336;image.sample.c.b.o.1d 345 346;image.sample.c.b.o.1d.nortn 347 348;image.sample.c.b.o.1darray 263 264;image.sample.c.b.o.1darray.nortn 339 340;image.sample.c.b.o.2d 263 264;image.sample.c.b.o.2d.nortn 339 340;image.sample.c.b.o.2darray 259 260;image.sample.c.b.o.2darray.nortn 341 342;image.sample.c.b.o.3d 259 260;image.sample.c.b.o.3d.nortn 341 342;image.sample.c.b.o.cube 259 260;image.sample.c.b.o.cube.nortn 341 342;image.sample.c.cd.1d 349 350;image.sample.c.cd.1d.nortn 351 352;image.sample.c.cd.1darray 353 354;image.sample.c.cd.1darray.nortn 355 356;image.sample.c.cd.2d 357 358;image.sample.c.cd.2d.nortn 359 360;image.sample.c.cd.2darray 361 362;image.sample.c.cd.2darray.nortn 363 364;image.sample.c.cd.3d 365 366;image.sample.c.cd.3d.nortn 367 368;image.sample.c.cd.cl.1d 353 354;image.sample.c.cd.cl.1d.nortn 355 356;image.sample.c.cd.cl.1darray 369 370;image.sample.c.cd.cl.1darray.nortn 371 372;image.sample.c.cd.cl.2d 361 362;image.sample.c.cd.cl.2d.nortn 363 364;image.sample.c.cd.cl.2darray 373 374;image.sample.c.cd.cl.2darray.nortn 375 376;image.sample.c.cd.cl.3d 377 378;image.sample.c.cd.cl.3d.nortn 379 380;image.sample.c.cd.cl.cube 373 374;image.sample.c.cd.cl.cube.nortn 375 376;image.sample.c.cd.cl.o.1d 381 382;image.sample.c.cd.cl.o.1d.nortn 383 384;image.sample.c.cd.cl.o.1darray 385 386;image.sample.c.cd.cl.o.1darray.nortn 387 388;image.sample.c.cd.cl.o.2d 389 390;image.sample.c.cd.cl.o.2d.nortn 391 392;image.sample.c.cd.cl.o.2darray 393 394;image.sample.c.cd.cl.o.2darray.nortn 395 396;image.sample.c.cd.cl.o.3d 397 398;image.sample.c.cd.cl.o.3d.nortn 399 400;image.sample.c.cd.cl.o.cube 393 394;image.sample.c.cd.cl.o.cube.nortn 395 396;image.sample.c.cd.cube 361 362;image.sample.c.cd.cube.nortn 363 364;image.sample.c.cd.o.1d 401 402;image.sample.c.cd.o.1d.nortn 403 404;image.sample.c.cd.o.1darray 381 382;image.sample.c.cd.o.1darray.nortn 383 384;image.sample.c.cd.o.2d 405 406;image.sample.c.cd.o.2d.nortn 407 408;image.sample.c.cd.o.2darray 389 390;image.sample.c.cd.o.2darray.nortn 391 392;image.sample.c.cd.o.3d 409 410;image.sample.c.cd.o.3d.nortn 411 412;image.sample.c.cd.o.cube 389 390;image.sample.c.cd.o.cube.nortn 391 392;image.sample.c.cl.1d 249 250;image.sample.c.cl.1d.nortn 325 326;image.sample.c.cl.1darray 251 252;image.sample.c.cl.1darray.nortn 327 328;image.sample.c.cl.2d 251 252;image.sample.c.cl.2d.nortn 327 328;image.sample.c.cl.2darray 265 266;image.sample.c.cl.2darray.nortn 413 414;image.sample.c.cl.3d 265 266;image.sample.c.cl.3d.nortn 413 414;image.sample.c.cl.cube 265 266;image.sample.c.cl.cube.nortn 413 414;image.sample.c.cl.o.1d 271 272;image.sample.c.cl.o.1d.nortn 415 416;image.sample.c.cl.o.1darray 267 268;image.sample.c.cl.o.1darray.nortn 417 418;image.sample.c.cl.o.2d 267 268;image.sample.c.cl.o.2d.nortn 417 418;image.sample.c.cl.o.2darray 269 270;image.sample.c.cl.o.2darray.nortn 419 420;image.sample.c.cl.o.3d 269 270;image.sample.c.cl.o.3d.nortn 419 420;image.sample.c.cl.o.cube 269 270;image.sample.c.cl.o.cube.nortn 419 420;image.sample.c.cube 251 252;image.sample.c.cube.nortn 327 328;image.sample.c.d.1d 349 350;image.sample.c.d.1d.nortn 351 352;image.sample.c.d.1darray 353 354;image.sample.c.d.1darray.nortn 355 356;image.sample.c.d.2d 357 358;image.sample.c.d.2d.nortn 359 360;image.sample.c.d.2darray 361 362;image.sample.c.d.2darray.nortn 363 364;image.sample.c.d.3d 365 366;image.sample.c.d.3d.nortn 367 368;image.sample.c.d.cl.1d 353 354;image.sample.c.d.cl.1d.nortn 355 356;image.sample.c.d.cl.1darray 369 370;image.sample.c.d.cl.1darray.nortn 371 372;image.sample.c.d.cl.2d 361 362;image.sample.c.d.cl.2d.nortn 363 364;image.sample.c.d.cl.2darray 373 374;image.sample.c.d.cl.2darray.nortn 375 376;image.sample.c.d.cl.3d 377 378;image.sample.c.d.cl.3d.nortn 379 380;image.sample.c.d.cl.cube 373 374;image.sample.c.d.cl.cube.nortn 375 376;image.sample.c.d.cl.o.1d 381 382;image.sample.c.d.cl.o.1d.nortn 383 384;image.sample.c.d.cl.o.1darray 385 386;image.sample.c.d.cl.o.1darray.nortn 387 388;image.sample.c.d.cl.o.2d 389 390;image.sample.c.d.cl.o.2d.nortn 391 392;image.sample.c.d.cl.o.2darray 393 394;image.sample.c.d.cl.o.2darray.nortn 395 396;image.sample.c.d.cl.o.3d 397 398;image.sample.c.d.cl.o.3d.nortn 399 400;image.sample.c.d.cl.o.cube 393 394;image.sample.c.d.cl.o.cube.nortn 395 396;image.sample.c.d.cube 361 362;image.sample.c.d.cube.nortn 363 364;image.sample.c.d.o.1d 401 402;image.sample.c.d.o.1d.nortn 403 404;image.sample.c.d.o.1darray 381 382;image.sample.c.d.o.1darray.nortn 383 384;image.sample.c.d.o.2d 405 406;image.sample.c.d.o.2d.nortn 407 408;image.sample.c.d.o.2darray 389 390;image.sample.c.d.o.2darray.nortn 391 392;image.sample.c.d.o.3d 409 410;image.sample.c.d.o.3d.nortn 411 412;image.sample.c.d.o.cube 389 390;image.sample.c.d.o.cube.nortn 391 392;image.sample.c.l.1d 249 250;image.sample.c.l.1d.nortn 325 326;image.sample.c.l.1darray 251 252;image.sample.c.l.1darray.nortn 327 328;image.sample.c.l.2d 251 252;image.sample.c.l.2d.nortn 327 328;image.sample.c.l.2darray 265 266;image.sample.c.l.2darray.nortn 413 414;image.sample.c.l.3d 265 266;image.sample.c.l.3d.nortn 413 414;image.sample.c.l.cube 265 266;image.sample.c.l.cube.nortn 413 414;image.sample.c.l.o.1d 271 272;image.sample.c.l.o.1d.nortn 415 416;image.sample.c.l.o.1darray 267 268;image.sample.c.l.o.1darray.nortn 417 418;image.sample.c.l.o.2d 267 268;image.sample.c.l.o.2d.nortn 417 418;image.sample.c.l.o.2darray 269 270;image.sample.c.l.o.2darray.nortn 419 420;image.sample.c.l.o.3d 269 270;image.sample.c.l.o.3d.nortn 419 420;image.sample.c.l.o.cube 269 270;image.sample.c.l.o.cube.nortn 419 420;image.sample.c.lz.1d 321 322;image.sample.c.lz.1d.nortn 323 324;image.sample.c.lz.1darray 249 250;image.sample.c.lz.1darray.nortn 325 326;image.sample.c.lz.2d 249 250;image.sample.c.lz.2d.nortn 325 326;image.sample.c.lz.2darray 251 252;image.sample.c.lz.2darray.nortn 327 328;image.sample.c.lz.3d 251 252;image.sample.c.lz.3d.nortn 327 328;image.sample.c.lz.cube 251 252;image.sample.c.lz.cube.nortn 327 328;image.sample.c.lz.o.1d 421 422;image.sample.c.lz.o.1d.nortn 423 424;image.sample.c.lz.o.1darray 271 272;image.sample.c.lz.o.1darray.nortn 415 416;image.sample.c.lz.o.2d 271 272;image.sample.c.lz.o.2d.nortn 415 416;image.sample.c.lz.o.2darray 267 268;image.sample.c.lz.o.2darray.nortn 417 418;image.sample.c.lz.o.3d 267 268;image.sample.c.lz.o.3d.nortn 417 418;image.sample.c.lz.o.cube 267 268;image.sample.c.lz.o.cube.nortn 417 418;image.sample.c.o.1d 421 422;image.sample.c.o.1d.nortn 423 424;image.sample.c.o.1darray 271 272;image.sample.c.o.1darray.nortn 415 416;image.sample.c.o.2d 271 272;image.sample.c.o.2d.nortn 415 416;image.sample.c.o.2darray 267 268;image.sample.c.o.2darray.nortn 417 418;image.sample.c.o.3d 267 268;image.sample.c.o.3d.nortn 417 418;image.sample.c.o.cube 267 268;image.sample.c.o.cube.nortn 417 418;image.sample.cd.1d 425 426;image.sample.cd.1d.nortn 427 428;image.sample.cd.1darray 429 430;image.sample.cd.1darray.nortn 431 432;image.sample.cd.2d 433 434;image.sample.cd.2d.nortn 435 436;image.sample.cd.2darray 437 438;image.sample.cd.2darray.nortn 439 440;image.sample.cd.3d 441 442;image.sample.cd.3d.nortn 443 444;image.sample.cd.cl.1d 429 430;image.sample.cd.cl.1d.nortn 431 432;image.sample.cd.cl.1darray 445 446;image.sample.cd.cl.1darray.nortn 447 448;image.sample.cd.cl.2d 437 438;image.sample.cd.cl.2d.nortn 439 440;image.sample.cd.cl.2darray 449 450;image.sample.cd.cl.2darray.nortn 451 452;image.sample.cd.cl.3d 453 454;image.sample.cd.cl.3d.nortn 455 456;image.sample.cd.cl.cube 449 450;image.sample.cd.cl.cube.nortn 451 452;image.sample.cd.cl.o.1d 457 458;image.sample.cd.cl.o.1d.nortn 459 460;image.sample.cd.cl.o.1darray 461 462;image.sample.cd.cl.o.1darray.nortn 463 464;image.sample.cd.cl.o.2d 465 466;image.sample.cd.cl.o.2d.nortn 467 468;image.sample.cd.cl.o.2darray 469 470;image.sample.cd.cl.o.2darray.nortn 471 472;image.sample.cd.cl.o.3d 473 474;image.sample.cd.cl.o.3d.nortn 475 476;image.sample.cd.cl.o.cube 469 470;image.sample.cd.cl.o.cube.nortn 471 472;image.sample.cd.cube 437 438;image.sample.cd.cube.nortn 439 440;image.sample.cd.o.1d 477 478;image.sample.cd.o.1d.nortn 479 480;image.sample.cd.o.1darray 457 458;image.sample.cd.o.1darray.nortn 459 460;image.sample.cd.o.2d 481 482;image.sample.cd.o.2d.nortn 483 484;image.sample.cd.o.2darray 465 466;image.sample.cd.o.2darray.nortn 467 468;image.sample.cd.o.3d 485 486;image.sample.cd.o.3d.nortn 487 488;image.sample.cd.o.cube 465 466;image.sample.cd.o.cube.nortn 467 468;image.sample.cl.1d 233 234;image.sample.cl.1d.nortn 297 298;image.sample.cl.1darray 235 236;image.sample.cl.1darray.nortn 299 300;image.sample.cl.2d 235 236;image.sample.cl.2d.nortn 299 300;image.sample.cl.2darray 273 274;image.sample.cl.2darray.nortn 489 490;image.sample.cl.3d 273 274;image.sample.cl.3d.nortn 489 490;image.sample.cl.cube 273 274;image.sample.cl.cube.nortn 489 490;image.sample.cl.o.1d 279 280;image.sample.cl.o.1d.nortn 491 492;image.sample.cl.o.1darray 275 276;image.sample.cl.o.1darray.nortn 493 494;image.sample.cl.o.2d 275 276;image.sample.cl.o.2d.nortn 493 494;image.sample.cl.o.2darray 277 278;image.sample.cl.o.2darray.nortn 495 496;image.sample.cl.o.3d 277 278;image.sample.cl.o.3d.nortn 495 496;image.sample.cl.o.cube 277 278;image.sample.cl.o.cube.nortn 495 496;image.sample.cube 235 236;image.sample.cube.nortn 299 300;image.sample.d.1d 425 426;image.sample.d.1d.nortn 427 428;image.sample.d.1darray 429 430;image.sample.d.1darray.nortn 431 432;image.sample.d.2d 433 434;image.sample.d.2d.nortn 435 436;image.sample.d.2darray 437 438;image.sample.d.2darray.nortn 439 440;image.sample.d.3d 441 442;image.sample.d.3d.nortn 443 444;image.sample.d.cl.1d 429 430;image.sample.d.cl.1d.nortn 431 432;image.sample.d.cl.1darray 445 446;image.sample.d.cl.1darray.nortn 447 448;image.sample.d.cl.2d 437 438;image.sample.d.cl.2d.nortn 439 440;image.sample.d.cl.2darray 449 450;image.sample.d.cl.2darray.nortn 451 452;image.sample.d.cl.3d 453 454;image.sample.d.cl.3d.nortn 455 456;image.sample.d.cl.cube 449 450;image.sample.d.cl.cube.nortn 451 452;image.sample.d.cl.o.1d 457 458;image.sample.d.cl.o.1d.nortn 459 460;image.sample.d.cl.o.1darray 461 462;image.sample.d.cl.o.1darray.nortn 463 464;image.sample.d.cl.o.2d 465 466;image.sample.d.cl.o.2d.nortn 467 468;image.sample.d.cl.o.2darray 469 470;image.sample.d.cl.o.2darray.nortn 471 472;image.sample.d.cl.o.3d 473 474;image.sample.d.cl.o.3d.nortn 475 476;image.sample.d.cl.o.cube 469 470;image.sample.d.cl.o.cube.nortn 471 472;image.sample.d.cube 437 438;image.sample.d.cube.nortn 439 440;image.sample.d.o.1d 477 478;image.sample.d.o.1d.nortn 479 480;image.sample.d.o.1darray 457 458;image.sample.d.o.1darray.nortn 459 460;image.sample.d.o.2d 481 482;image.sample.d.o.2d.nortn 483 484;image.sample.d.o.2darray 465 466;image.sample.d.o.2darray.nortn 467 468;image.sample.d.o.3d 485 486;image.sample.d.o.3d.nortn 487 488;image.sample.d.o.cube 465 466;image.sample.d.o.cube.nortn 467 468;image.sample.l.1d 233 234;image.sample.l.1d.nortn 297 298;image.sample.l.1darray 235 236;image.sample.l.1darray.nortn 299 300;image.sample.l.2d 235 236;image.sample.l.2d.nortn 299 300;image.sample.l.2darray 273 274;image.sample.l.2darray.nortn 489 490;image.sample.l.3d 273 274;image.sample.l.3d.nortn 489 490;image.sample.l.cube 273 274;image.sample.l.cube.nortn 489 490;image.sample.l.o.1d 279 280;image.sample.l.o.1d.nortn 491 492;image.sample.l.o.1darray 275 276;image.sample.l.o.1darray.nortn 493 494;image.sample.l.o.2d 275 276;image.sample.l.o.2d.nortn 493 494;image.sample.l.o.2darray 277 278;image.sample.l.o.2darray.nortn 495 496;image.sample.l.o.3d 277 278;image.sample.l.o.3d.nortn 495 496;image.sample.l.o.cube 277 278;image.sample.l.o.cube.nortn 495 496;image.sample.lz.1d 281 282;image.sample.lz.1d.nortn 295 296;image.sample.lz.1darray 233 234;image.sample.lz.1darray.nortn 297 298;image.sample.lz.2d 233 234;image.sample.lz.2d.nortn 297 298;image.sample.lz.2darray 235 236;image.sample.lz.2darray.nortn 299 300;image.sample.lz.3d 235 236;image.sample.lz.3d.nortn 299 300;image.sample.lz.cube 235 236;image.sample.lz.cube.nortn 299 300;image.sample.lz.o.1d 497 498;image.sample.lz.o.1d.nortn 499 500;image.sample.lz.o.1darray 279 280;image.sample.lz.o.1darray.nortn 491 492;image.sample.lz.o.2d 279 280;image.sample.lz.o.2d.nortn 491 492;image.sample.lz.o.2darray 275 276;image.sample.lz.o.2darray.nortn 493 494;image.sample.lz.o.3d 275 276;image.sample.lz.o.3d.nortn 493 494;image.sample.lz.o.cube 275 276;image.sample.lz.o.cube.nortn 493 494;image.sample.o.1d 497 498;image.sample.o.1d.nortn 499 500;image.sample.o.1darray 279 280;image.sample.o.1darray.nortn 491 492;image.sample.o.2d 279 280;image.sample.o.2d.nortn 491 492;image.sample.o.2darray 275 276;image.sample.o.2darray.nortn 493 494;image.sample.o.3d 275 276;image.sample.o.3d.nortn 493 494;image.sample.o.cube 275 276;image.sample.o.cube.nortn 493 494;image.store.1d 501 502;image.store.1darray 503 504;image.store.2d 503 504;image.store.2darray 505 506;image.store.2darraymsaa 507 508;image.store.2dmsaa 505 506;image.store.3d 505 506;image.store.cube 505 506;image.store.mip.1d 503 504;image.store.mip.1darray 505 506;image.store.mip.2d 505 506;image.store.mip.2darray 507 508;image.store.mip.3d 507 508;image.store.mip.cube 507 508;implicit.buffer.ptr 126 127 128;implicitarg.ptr 126 127 128;init.exec 509;init.exec.from.input 510;init.whole.wave 511;interp.inreg.p10 512;interp.inreg.p10.f16 513;interp.inreg.p2 512;interp.inreg.p2.f16 514;interp.mov 515;interp.p1 516;interp.p1.f16 517;interp.p10.rtz.f16 518;interp.p2 519;interp.p2.f16 520;interp.p2.rtz.f16 521;inverse.ballot 522;is.private 523 524 525;is.shared 523 524 525;kernarg.segment.ptr 126 127 128;kill 526;ldexp 527;lds.direct.load 528;lds.kernel.id 529;lds.param.load 530;lerp 2;live.mask 531;load.async.to.lds 532;load.to.lds 533;log 163;log.clamp 31;loop 534;make.buffer.rsrc 535 536 537;mbcnt.hi 137;mbcnt.lo 137;mfma.f32.16x16x16bf16.1k 538;mfma.f32.16x16x16f16 539;mfma.f32.16x16x1f32 540;mfma.f32.16x16x2bf16 541;mfma.f32.16x16x32.bf16 542;mfma.f32.16x16x32.bf8.bf8 543;mfma.f32.16x16x32.bf8.fp8 543;mfma.f32.16x16x32.f16 544;mfma.f32.16x16x32.fp8.bf8 543;mfma.f32.16x16x32.fp8.fp8 543;mfma.f32.16x16x4bf16.1k 545;mfma.f32.16x16x4f16 546;mfma.f32.16x16x4f32 547;mfma.f32.16x16x8.xf32 548;mfma.f32.16x16x8bf16 549;mfma.f32.32x32x16.bf16 550;mfma.f32.32x32x16.bf8.bf8 551;mfma.f32.32x32x16.bf8.fp8 551;mfma.f32.32x32x16.f16 552;mfma.f32.32x32x16.fp8.bf8 551;mfma.f32.32x32x16.fp8.fp8 551;mfma.f32.32x32x1f32 553;mfma.f32.32x32x2bf16 554;mfma.f32.32x32x2f32 540;mfma.f32.32x32x4.xf32 555;mfma.f32.32x32x4bf16 541;mfma.f32.32x32x4bf16.1k 556;mfma.f32.32x32x4f16 557;mfma.f32.32x32x8bf16.1k 545;mfma.f32.32x32x8f16 546;mfma.f32.4x4x1f32 547;mfma.f32.4x4x2bf16 549;mfma.f32.4x4x4bf16.1k 538;mfma.f32.4x4x4f16 539;mfma.f64.16x16x4f64 558;mfma.f64.4x4x4f64 559;mfma.i32.16x16x16i8 560;mfma.i32.16x16x32.i8 561;mfma.i32.16x16x4i8 562;mfma.i32.16x16x64.i8 563;mfma.i32.32x32x16.i8 564;mfma.i32.32x32x32.i8 565;mfma.i32.32x32x4i8 566;mfma.i32.32x32x8i8 562;mfma.i32.4x4x4i8 560;mfma.scale.f32.16x16x128.f8f6f4 567;mfma.scale.f32.32x32x64.f8f6f4 568;mov.dpp 569;mov.dpp8 570 571;mqsad.pk.u16.u8 572;mqsad.u32.u8 573;msad.u8 2;mul.i24 574 575;mul.u24 574 575;mulhi.i24 137;mulhi.u24 137;perm 2;perm.pk16.b4.u4 576;perm.pk16.b6.u4 577;perm.pk16.b8.u4 578;permlane.bcast 579 580;permlane.down 579 580;permlane.idx.gen 581;permlane.up 579 580;permlane.xor 579 580;permlane16 582 583;permlane16.swap 584;permlane16.var 585;permlane32.swap 584;permlane64 586 587;permlanex16 582 583;permlanex16.var 585;pk.add.max.i16 588;pk.add.max.u16 588;pk.add.min.i16 588;pk.add.min.u16 588;pops.exiting.wave.id 589;prng.b32 590;ps.live 531;qsad.pk.u16.u8 572;queue.ptr 126 127 128;raw.atomic.buffer.load 591;raw.buffer.atomic.add 592;raw.buffer.atomic.and 592;raw.buffer.atomic.cmpswap 593;raw.buffer.atomic.cond.sub.u32 594;raw.buffer.atomic.dec 592;raw.buffer.atomic.fadd 595;raw.buffer.atomic.fadd.v2bf16 596;raw.buffer.atomic.fmax 595;raw.buffer.atomic.fmin 595;raw.buffer.atomic.inc 592;raw.buffer.atomic.or 592;raw.buffer.atomic.smax 592;raw.buffer.atomic.smin 592;raw.buffer.atomic.sub 592;raw.buffer.atomic.sub.clamp.u32 597;raw.buffer.atomic.swap 592;raw.buffer.atomic.umax 592;raw.buffer.atomic.umin 592;raw.buffer.atomic.xor 592;raw.buffer.load 598;raw.buffer.load.async.lds 599;raw.buffer.load.format 600 601;raw.buffer.load.lds 602 603 604;raw.buffer.store 605;raw.buffer.store.format 606;raw.ptr.atomic.buffer.load 607;raw.ptr.buffer.atomic.add 608;raw.ptr.buffer.atomic.and 608;raw.ptr.buffer.atomic.cmpswap 609;raw.ptr.buffer.atomic.cond.sub.u32 610;raw.ptr.buffer.atomic.dec 608;raw.ptr.buffer.atomic.fadd 611;raw.ptr.buffer.atomic.fadd.v2bf16 612;raw.ptr.buffer.atomic.fmax 611;raw.ptr.buffer.atomic.fmin 611;raw.ptr.buffer.atomic.inc 608;raw.ptr.buffer.atomic.or 608;raw.ptr.buffer.atomic.smax 608;raw.ptr.buffer.atomic.smin 608;raw.ptr.buffer.atomic.sub 608;raw.ptr.buffer.atomic.sub.clamp.u32 613;raw.ptr.buffer.atomic.swap 608;raw.ptr.buffer.atomic.umax 608;raw.ptr.buffer.atomic.umin 608;raw.ptr.buffer.atomic.xor 608;raw.ptr.buffer.load 614;raw.ptr.buffer.load.async.lds 615;raw.ptr.buffer.load.format 616;raw.ptr.buffer.load.lds 617;raw.ptr.buffer.store 618;raw.ptr.buffer.store.format 619;raw.ptr.tbuffer.load 620;raw.ptr.tbuffer.store 621;raw.tbuffer.load 622;raw.tbuffer.store 623;rcp 31;rcp.legacy 624;readfirstlane 625 587;readlane 626 627;reloc.constant 628;rsq 31;rsq.clamp 31;rsq.legacy 624;s.alloc.vgpr 629;s.barrier 18;s.barrier.init 630 631 632;s.barrier.join 633 634 635;s.barrier.leave 636 637 638;s.barrier.signal 639;s.barrier.signal.isfirst 640;s.barrier.signal.isfirst.var 641;s.barrier.signal.var 633 642;s.barrier.wait 643;s.bitreplicate 644;s.buffer.load 645;s.buffer.prefetch.data 646;s.cluster.barrier 647;s.dcache.inv 18;s.dcache.inv.vol 18;s.dcache.wb 18;s.dcache.wb.vol 18;s.decperflevel 648;s.get.barrier.state 649;s.get.named.barrier.state 650;s.get.waveid.in.workgroup 651;s.getpc 125;s.getreg 652;s.incperflevel 648;s.memrealtime 653;s.memtime 653;s.monitor.sleep 654;s.nop 643;s.prefetch.data 655;s.prefetch.inst 656;s.quadmask 657;s.sendmsg 658;s.sendmsg.rtn 659;s.sendmsghalt 660;s.sethalt 648;s.setprio 661;s.setprio.inc.wg 654;s.setreg 658;s.sleep 648;s.sleep.var 662;s.ttracedata 662;s.ttracedata.imm 643;s.wait.asynccnt 654;s.wait.bvhcnt 643;s.wait.dscnt 643;s.wait.event 663;s.wait.event.export.ready 664;s.wait.expcnt 643;s.wait.kmcnt 643;s.wait.loadcnt 643;s.wait.samplecnt 643;s.wait.storecnt 643;s.wait.tensorcnt 654;s.waitcnt 648;s.wakeup.barrier 633 635;s.wqm 657;sad.hi.u8 2;sad.u16 2;sad.u8 2;sat.pk4.i4.i8 665;sat.pk4.u4.u8 665;sbfe 666;sched.barrier 667;sched.group.barrier 668;sdot2 669;sdot4 670;sdot8 670;set.inactive 671 672;set.inactive.chain.arg 673;sffbh 674;sin 31;smfmac.f32.16x16x128.bf8.bf8 675;smfmac.f32.16x16x128.bf8.fp8 675;smfmac.f32.16x16x128.fp8.bf8 675;smfmac.f32.16x16x128.fp8.fp8 675;smfmac.f32.16x16x32.bf16 676;smfmac.f32.16x16x32.f16 677;smfmac.f32.16x16x64.bf16 678;smfmac.f32.16x16x64.bf8.bf8 679;smfmac.f32.16x16x64.bf8.fp8 679;smfmac.f32.16x16x64.f16 680;smfmac.f32.16x16x64.fp8.bf8 679;smfmac.f32.16x16x64.fp8.fp8 679;smfmac.f32.32x32x16.bf16 681;smfmac.f32.32x32x16.f16 682;smfmac.f32.32x32x32.bf16 683;smfmac.f32.32x32x32.bf8.bf8 684;smfmac.f32.32x32x32.bf8.fp8 684;smfmac.f32.32x32x32.f16 685;smfmac.f32.32x32x32.fp8.bf8 684;smfmac.f32.32x32x32.fp8.fp8 684;smfmac.f32.32x32x64.bf8.bf8 686;smfmac.f32.32x32x64.bf8.fp8 686;smfmac.f32.32x32x64.fp8.bf8 686;smfmac.f32.32x32x64.fp8.fp8 686;smfmac.i32.16x16x128.i8 687;smfmac.i32.16x16x64.i8 688;smfmac.i32.32x32x32.i8 689;smfmac.i32.32x32x64.i8 690;softwqm 691;sqrt 31;strict.wqm 691;strict.wwm 691;struct.atomic.buffer.load 692;struct.buffer.atomic.add 693;struct.buffer.atomic.and 693;struct.buffer.atomic.cmpswap 694;struct.buffer.atomic.cond.sub.u32 695;struct.buffer.atomic.dec 693;struct.buffer.atomic.fadd 696;struct.buffer.atomic.fadd.v2bf16 697;struct.buffer.atomic.fmax 696;struct.buffer.atomic.fmin 696;struct.buffer.atomic.inc 693;struct.buffer.atomic.or 693;struct.buffer.atomic.smax 693;struct.buffer.atomic.smin 693;struct.buffer.atomic.sub 693;struct.buffer.atomic.sub.clamp.u32 698;struct.buffer.atomic.swap 693;struct.buffer.atomic.umax 693;struct.buffer.atomic.umin 693;struct.buffer.atomic.xor 693;struct.buffer.load 699;struct.buffer.load.async.lds 700;struct.buffer.load.format 699;struct.buffer.load.lds 701 702 703;struct.buffer.store 704;struct.buffer.store.format 704;struct.ptr.atomic.buffer.load 705;struct.ptr.buffer.atomic.add 706;struct.ptr.buffer.atomic.and 706;struct.ptr.buffer.atomic.cmpswap 707;struct.ptr.buffer.atomic.cond.sub.u32 708;struct.ptr.buffer.atomic.dec 706;struct.ptr.buffer.atomic.fadd 709;struct.ptr.buffer.atomic.fadd.v2bf16 710;struct.ptr.buffer.atomic.fmax 709;struct.ptr.buffer.atomic.fmin 709;struct.ptr.buffer.atomic.inc 706;struct.ptr.buffer.atomic.or 706;struct.ptr.buffer.atomic.smax 706;struct.ptr.buffer.atomic.smin 706;struct.ptr.buffer.atomic.sub 706;struct.ptr.buffer.atomic.sub.clamp.u32 711;struct.ptr.buffer.atomic.swap 706;struct.ptr.buffer.atomic.umax 706;struct.ptr.buffer.atomic.umin 706;struct.ptr.buffer.atomic.xor 706;struct.ptr.buffer.load 712;struct.ptr.buffer.load.async.lds 713;struct.ptr.buffer.load.format 712;struct.ptr.buffer.load.lds 714;struct.ptr.buffer.store 715;struct.ptr.buffer.store.format 715;struct.ptr.tbuffer.load 716;struct.ptr.tbuffer.store 717;struct.tbuffer.load 718;struct.tbuffer.store 719;sudot4 720;sudot8 720;swmmac.bf16.16x16x32.bf16 721;swmmac.bf16.16x16x64.bf16 722;swmmac.bf16f32.16x16x64.bf16 722;swmmac.f16.16x16x128.bf8.bf8 723;swmmac.f16.16x16x128.bf8.fp8 723;swmmac.f16.16x16x128.fp8.bf8 723;swmmac.f16.16x16x128.fp8.fp8 723;swmmac.f16.16x16x32.f16 724;swmmac.f16.16x16x64.f16 722;swmmac.f32.16x16x128.bf8.bf8 723;swmmac.f32.16x16x128.bf8.fp8 723;swmmac.f32.16x16x128.fp8.bf8 723;swmmac.f32.16x16x128.fp8.fp8 723;swmmac.f32.16x16x32.bf16 725;swmmac.f32.16x16x32.bf8.bf8 725;swmmac.f32.16x16x32.bf8.fp8 725;swmmac.f32.16x16x32.f16 724;swmmac.f32.16x16x32.fp8.bf8 725;swmmac.f32.16x16x32.fp8.fp8 725;swmmac.f32.16x16x64.bf16 722;swmmac.f32.16x16x64.f16 722;swmmac.i32.16x16x128.iu8 726;swmmac.i32.16x16x32.iu4 727;swmmac.i32.16x16x32.iu8 727;swmmac.i32.16x16x64.iu4 727;tanh 728;tbuffer.load 729;tbuffer.store 730;tensor.load.to.lds 731 732;tensor.load.to.lds.d2 733;tensor.store.from.lds 731 732;tensor.store.from.lds.d2 733;trig.preop 734;ubfe 666;udot2 669;udot4 670;udot8 670;unreachable 735;update.dpp 736 737;wait.asyncmark 663;wave.barrier 18;wave.id 738;wave.reduce.add 739 740;wave.reduce.and 739 740;wave.reduce.fadd 740;wave.reduce.fmax 740;wave.reduce.fmin 740;wave.reduce.fsub 740;wave.reduce.max 739 740;wave.reduce.min 739 740;wave.reduce.or 739 740;wave.reduce.sub 739 740;wave.reduce.umax 741 740;wave.reduce.umin 741 740;wave.reduce.xor 739 740;wave.shuffle 742;wavefrontsize 193;wmma.bf16.16x16x16.bf16 743 744;wmma.bf16.16x16x16.bf16.tied 744;wmma.bf16.16x16x32.bf16 745 746;wmma.bf16f32.16x16x32.bf16 747 748;wmma.f16.16x16x128.bf8.bf8 749;wmma.f16.16x16x128.bf8.fp8 749;wmma.f16.16x16x128.fp8.bf8 749;wmma.f16.16x16x128.fp8.fp8 749;wmma.f16.16x16x16.f16 750 751;wmma.f16.16x16x16.f16.tied 751;wmma.f16.16x16x32.f16 745 746;wmma.f16.16x16x64.bf8.bf8 749;wmma.f16.16x16x64.bf8.fp8 749;wmma.f16.16x16x64.fp8.bf8 749;wmma.f16.16x16x64.fp8.fp8 749;wmma.f32.16x16x128.bf8.bf8 749;wmma.f32.16x16x128.bf8.fp8 749;wmma.f32.16x16x128.f8f6f4 752;wmma.f32.16x16x128.fp8.bf8 749;wmma.f32.16x16x128.fp8.fp8 749;wmma.f32.16x16x16.bf16 753 754;wmma.f32.16x16x16.bf8.bf8 754;wmma.f32.16x16x16.bf8.fp8 754;wmma.f32.16x16x16.f16 755 756;wmma.f32.16x16x16.fp8.bf8 754;wmma.f32.16x16x16.fp8.fp8 754;wmma.f32.16x16x32.bf16 745 746;wmma.f32.16x16x32.f16 745 746;wmma.f32.16x16x4.f32 745 746;wmma.f32.16x16x64.bf8.bf8 749;wmma.f32.16x16x64.bf8.fp8 749;wmma.f32.16x16x64.fp8.bf8 749;wmma.f32.16x16x64.fp8.fp8 749;wmma.f32.32x16x128.f4 757;wmma.f64.16x16x4.f64 758;wmma.i32.16x16x16.iu4 759 760;wmma.i32.16x16x16.iu8 761 760;wmma.i32.16x16x32.iu4 760;wmma.i32.16x16x64.iu8 762;wmma.scale.f32.16x16x128.f8f6f4 763;wmma.scale.f32.32x16x128.f4 764;wmma.scale16.f32.16x16x128.f8f6f4 765;wmma.scale16.f32.32x16x128.f4 766;workgroup.id.x 193;workgroup.id.y 193;workgroup.id.z 193;workitem.id.x 193;workitem.id.y 193;workitem.id.z 193;wqm 691;wqm.demote 526;wqm.vote 767;writelane 768 769;wwm 691;`, `22-23 readonly nounwind willreturn|i32 i32 i32 i32 i1!
19-23 readonly nounwind willreturn|pointer pointer
14-23 readonly nounwind willreturn|i32 i32 i32 i32
20-23 readonly nounwind willreturn|i16 i32 i32 i32
23-23|void
18-21|i32 pointer i32
14-16|integer pointer same:0 i32! i32! i1!
23-23|v4i32 pointer metadata
23-23|void pointer v4i32 metadata
14-23 readonly nounwind willreturn|integer i1
20-23 readonly nounwind willreturn|integer same:0 same:0 same:0 i32!
14-18|integer same:0 v4i32 i32 i32 i1!
14-18|i32 i32 i32 v4i32 i32 i32 i1!
14-18|float same:0 v4i32 i32 i32 i1!
14-18|any v4i32 i32 i32 i1! i1!
14-18|float v4i32 i32 i32 i1! i1!
14-18|void any v4i32 i32 i32 i1! i1!
14-18|void float v4i32 i32 i32 i1! i1!
14-23 nounwind willreturn|void
22-23 nounwind|any pointer ...
14-23 readonly nounwind willreturn|i1 float i32
22-23 readonly nounwind willreturn|i32
22-23 nounwind willreturn|void p1 p3 i32! i32! i32
22-23 readonly nounwind willreturn|any p1 i32! i32
22-23 readonly nounwind|i32
22-23 readonly nounwind|v2i32 pointer i32! metadata
22-23 readonly nounwind|i32 pointer i32! metadata
22-23 readonly nounwind|v4i32 pointer i32! metadata
22-23 nounwind|void pointer v2i32 i32! metadata
22-23 nounwind|void pointer i32 i32! metadata
22-23 nounwind|void pointer v4i32 i32! metadata
14-23 readonly nounwind willreturn|float same:0
17-23 nounwind noreturn|void pointer integer any any i32! ...
14-23 readonly nounwind willreturn|f32 f32 f32 f32
21-23 readonly nounwind willreturn|f16 i32 i32!
15-23 readonly nounwind willreturn|f32 i32 i32!
21-23 readonly nounwind willreturn|f32 i32 i32!
21-23 readonly nounwind willreturn|f32 i32
22-23 readonly nounwind willreturn|i16 v2f16
15-23 readonly nounwind willreturn|i32 f32 f32 i32 i1!
21-23 readonly nounwind willreturn|v2f16 i16
15-23 readonly nounwind willreturn|v2f32 i32 i1!
22-23 readonly nounwind willreturn|i32 f32 f32 i32 i1!
14-23 readonly nounwind willreturn|v2i16 i32 i32
14-23 readonly nounwind willreturn|i32 f32 i32 i32
14-23 readonly nounwind willreturn|v2i16 f32 f32
14-23 readonly nounwind willreturn|v2f16 f32 f32
22-23 readonly nounwind willreturn|v16bf16 v3i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v16f16 v3i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v16f32 v3i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8bf16 v2i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8bf16 i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8f16 v2i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8f16 i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8f32 v2i32 i32 i32!0:16
22-23 readonly nounwind willreturn|v8f32 i32 i32 i32!0:16
20-23 readonly nounwind willreturn|v6i32 v16f32 v16f32 f32
20-21|v2f16 v2f16 i32 f32 i32! i1!
22-23 readonly nounwind willreturn|v2f16 v2f16 i32 f32 i32!0:4 i1!
20-21|f32 i32 f32 i32!
22-23 readonly nounwind willreturn|f32 i32 f32 i32!0:4
20-23 readonly nounwind willreturn|v2bf16 i32 f32 i1!
20-21|v2bf16 i32 f32 i32!
22-23 readonly nounwind willreturn|v2bf16 i32 f32 i32!0:4
20-23 readonly nounwind willreturn|v2i16 v2i16 v2bf16 f32 i1!
20-23 readonly nounwind willreturn|v2i16 v2i16 v2f16 f32 i1!
20-23 readonly nounwind willreturn|v2i16 v2i16 f32 f32 f32 i1!
20-23 readonly nounwind willreturn|v2f16 i32 f32 i1!
20-21|v2f16 i32 f32 i32!
22-23 readonly nounwind willreturn|v2f16 i32 f32 i32!0:4
20-23 readonly nounwind willreturn|v2f32 i32 f32 i1!
20-21|v2f32 i32 f32 i32!
22-23 readonly nounwind willreturn|v2f32 i32 f32 i32!0:4
20-21|i32 i32 v2bf16 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2bf16 f32 i32!0:4
20-21|i32 i32 v2f16 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2f16 f32 i32!0:4
20-21|i32 i32 f32 f32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 f32 f32 f32 i32!0:4
22-23 readonly nounwind willreturn|v3i32 v16bf16 f32
22-23 readonly nounwind willreturn|v3i32 v16f16 f32
22-23 readonly nounwind willreturn|v3i32 v16f32 f32
20-23 readonly nounwind willreturn|v32bf16 v6i32 f32
20-23 readonly nounwind willreturn|v6i32 v32bf16 f32
20-23 readonly nounwind willreturn|v6i32 v32f16 f32
20-23 readonly nounwind willreturn|v32f16 v6i32 f32
20-23 readonly nounwind willreturn|v32f32 v6i32 f32
22-23 readonly nounwind willreturn|v2i32 v8bf16 f32
22-23 readonly nounwind willreturn|v2i32 v8f16 f32
22-23 readonly nounwind willreturn|v2i32 v8f32 f32
22-23 readonly nounwind willreturn|i32 v8bf16 f32
22-23 readonly nounwind willreturn|i32 v8f16 f32
22-23 readonly nounwind willreturn|i32 v8f32 f32
20-21|i32 i32 bf16 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 bf16 i32 f32 i32!0:4
20-21|i32 i32 f16 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 f16 i32 f32 i32!0:4
20-21|i32 i32 f32 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 f32 i32 f32 i32!0:4
20-21|i32 i32 v2bf16 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2bf16 i32 f32 i32!0:4
20-21|i32 i32 v2f16 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2f16 i32 f32 i32!0:4
20-21|i32 i32 v2f32 i32 f32 i32!
22-23 readonly nounwind willreturn|i32 i32 v2f32 i32 f32 i32!0:4
22-23 readonly nounwind willreturn|v3i32 v16bf16 i32 f32
22-23 readonly nounwind willreturn|v3i32 v16f16 i32 f32
22-23 readonly nounwind willreturn|v3i32 v16f32 i32 f32
20-23 readonly nounwind willreturn|v6i32 v32bf16 i32 f32
20-23 readonly nounwind willreturn|v6i32 v32f16 i32 f32
20-23 readonly nounwind willreturn|v6i32 v32f32 i32 f32
22-23 readonly nounwind willreturn|v2i32 v8bf16 i32 f32
22-23 readonly nounwind willreturn|v2i32 v8f16 i32 f32
22-23 readonly nounwind willreturn|v2i32 v8f32 i32 f32
22-23 readonly nounwind willreturn|i32 v8bf16 i32 f32
22-23 readonly nounwind willreturn|i32 v8f16 i32 f32
22-23 readonly nounwind willreturn|i32 v8f32 i32 f32
20-23 readonly nounwind willreturn|v2bf16 v2bf16 f32 i32 i1!
22-23 readonly nounwind willreturn|i32 f16 i32 i32 i32!0:4
15-23 readonly nounwind willreturn|i32 f32 i32 i32 i32!
20-23 readonly nounwind willreturn|v2f16 v2f16 f32 i32 i1!
22-23 readonly nounwind willreturn|i32 f32 i32 i32 i32!
22-23 readonly nounwind willreturn|v2bf16 f32 f32 i32
22-23 readonly nounwind willreturn|v2f16 f32 f32 i32
21-23 readonly nounwind willreturn|any
14-23 readonly nounwind willreturn|i64
14-15|p4
16-16|p4 i8
17-23 readonly nounwind willreturn|p4
14-23 readonly nounwind willreturn|float same:0 same:0 same:0
14-23 readonly nounwind willreturn|float same:0 same:0 same:0 i1
14-23 readonly nounwind willreturn|float,i1 same:0 same:0 i1!
18-23 readonly nounwind willreturn|f32 i32 i32 f32
15-23 nounwind willreturn|integer i32 i32!
14-23 nounwind willreturn|i32 pointer i1!
21-23 nounwind willreturn|void p3
21-23 nounwind willreturn|i64 p3 i64
14-23 readonly nounwind willreturn|i32 i32 i32
21-23 readonly nounwind willreturn|i32 i32 i32
21-23 nounwind willreturn|i32,i32 i32 i32 v4i32 i32!
21-23 nounwind willreturn|i32,i32 i32 i32 v8i32 i32!
21-23 nounwind willreturn|i64,i32 i32 i32 v8i32 i32!
16-23 nounwind willreturn|i32,i32 i32 i32 v4i32 i32!
14-15|any p3 same:0 i32! i32! i1!
16-16|any p3 same:0 same:0! i32! i32! i1
17-18|any p3 same:0 i32! i32! i1!
15-15|v2i16 p3 v2i16
16-16|v2i16 p3 v2i16 v2i16
17-18|v2i16 p3 v2i16
14-23 nounwind willreturn|void i32 i32
14-23 nounwind willreturn|void i32
21-23 readonly nounwind willreturn|any p3
14-15|i32 p2 i32 i32! i32! i1! i32! i1! i1!
16-16|i32 p2 i32 i32! i32! i32! i1! i32! i1! i1
17-23 nounwind willreturn|i32 p2 i32 i32! i32! i1! i32! i1! i1!
20-23 readonly nounwind willreturn|any p3
14-23 readonly nounwind willreturn|i32 i32 i32!
14-23 nounwind willreturn|i1,integer integer
14-23 nounwind willreturn|void integer
14-23 nounwind noreturn|void
14-23 nounwind willreturn|void i32! i32! any same:0 same:0 same:0 i1! i1!
14-23 nounwind willreturn|void i32! i32! vector same:0 i1! i1!
15-23 nounwind willreturn|void i32! i32! any same:0 same:0 same:0 i1! i32
17-23 readonly nounwind willreturn|float same:0
14-23 readonly nounwind willreturn|integer float same:1 i32!
14-23 readonly nounwind willreturn|f32 f32 f32
14-23 readonly nounwind willreturn|f32 v2f16 v2f16 f32 i1!
15-18|i16 v2i16 v2i16 i16
19-23 readonly nounwind willreturn|bf16 v2bf16 v2bf16 bf16
15-23 readonly nounwind willreturn|f16 v2f16 v2f16 f16
15-18|f32 v2i16 v2i16 f32 i1!
19-23 readonly nounwind willreturn|f32 v2bf16 v2bf16 f32 i1!
20-23 readonly nounwind willreturn|f32 v2bf16 v2bf16 f32 i1!
14-19|float pointer float
15-19|v2i16 pointer v2i16
18-23 nounwind willreturn|float pointer float
22-22 readonly nounwind willreturn|any p0 i32!
23-23|any p0 i32! metadata
22-23 nounwind willreturn|void p0 i32!
14-23 readonly nounwind willreturn|integer float
14-21|i32 pointer i32
18-23 nounwind willreturn|i64 p1 i64
23-23|void p1 p3 i32! i32! i32!
22-23 nounwind willreturn|void p1 p3 i32! i32!
15-15|void p1 p3 i32! i32! i32!
16-16|void p1 i8 p3! i8! i32! i32 i32
17-23 nounwind willreturn|void p1 p3 i32! i32! i32!
22-22 readonly nounwind willreturn|any p1 i32!
23-23|any p1 i32! metadata
18-18|any p1
19-23 readonly nounwind willreturn|any p1
21-23 readonly nounwind willreturn|any p1
22-23 nounwind willreturn|void p1 i32!
14-23 readonly nounwind willreturn|i32
14-23 readonly nounwind willreturn|integer integer same:1 i32!
14-23 nounwind willreturn|i1,integer i1
14-23 readonly nounwind willreturn|integer i1 same:0
16-23 nounwind willreturn|void i32!
14-19|integer same:0 integer v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 integer any i32! i32!
14-19|integer same:0 integer same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 integer same:1 any i32! i32!
14-19|integer same:0 integer same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 integer same:1 same:1 any i32! i32!
14-19|integer same:0 integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 integer same:1 same:1 same:1 any i32! i32!
18-19|float same:0 integer v8i32 i32! i32!
20-23 nounwind willreturn|float same:0 integer any i32! i32!
18-19|float same:0 integer same:1 v8i32 i32! i32!
20-23 nounwind willreturn|float same:0 integer same:1 any i32! i32!
18-19|float same:0 integer same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|float same:0 integer same:1 same:1 any i32! i32!
18-19|float same:0 integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|float same:0 integer same:1 same:1 same:1 any i32! i32!
14-19|integer same:0 same:0 integer v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 same:0 integer any i32! i32!
14-19|integer same:0 same:0 integer same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 same:0 integer same:1 any i32! i32!
14-19|integer same:0 same:0 integer same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 same:0 integer same:1 same:1 any i32! i32!
14-19|integer same:0 same:0 integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|integer same:0 same:0 integer same:1 same:1 same:1 any i32! i32!
14-19|float same:0 integer v8i32 i32! i32!
14-19|float same:0 integer same:1 v8i32 i32! i32!
14-19|float same:0 integer same:1 same:1 v8i32 i32! i32!
14-19|float same:0 integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|any same:0 integer any i32! i32!
20-23 nounwind willreturn|any same:0 integer same:1 any i32! i32!
20-23 nounwind willreturn|any same:0 integer same:1 same:1 any i32! i32!
20-23 nounwind willreturn|any same:0 integer same:1 same:1 same:1 any i32! i32!
21-23 readonly nounwind willreturn|v10i32,v3f32,v3f32 i64 f32 i8 v3f32 v3f32 v2i32 v4i32
14-23 readonly nounwind willreturn|v4i32 integer f32 v3f32 vector same:1 v4i32
21-23 readonly nounwind willreturn|v10i32,v3f32,v3f32 i64 f32 i8 v3f32 v3f32 i32 v4i32
14-19|any i32! float same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float float same:2 any any i1! i32! i32!
14-19|any i32! float float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float float same:2 same:2 any any i1! i32! i32!
14-19|any i32! float float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float float same:2 same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float float same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float float same:2 same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float float same:2 any any i1! i32! i32!
14-19|any i32! f32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float f32 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float f32 float same:2 any any i1! i32! i32!
14-19|any i32! float f32 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float f32 float same:2 same:2 any any i1! i32! i32!
14-19|any i32! float f32 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float f32 float same:2 same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float f32 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float f32 float same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float f32 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float f32 float same:2 same:2 same:2 any any i1! i32! i32!
14-19|any i32! i32 float f32 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float f32 float same:2 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 any any i1! i32! i32!
14-19|any i32! float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float any any i1! i32! i32!
14-19|float i32! integer v8i32 i32! i32!
20-23 readonly nounwind willreturn|float i32! integer any i32! i32!
14-19|any i32! integer v8i32 i32! i32!
20-23 readonly nounwind willreturn|any i32! integer any i32! i32!
14-19|any i32! integer same:1 v8i32 i32! i32!
20-23 readonly nounwind willreturn|any i32! integer same:1 any i32! i32!
14-19|any i32! integer same:1 same:1 v8i32 i32! i32!
20-23 readonly nounwind willreturn|any i32! integer same:1 same:1 any i32! i32!
14-19|any i32! integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 readonly nounwind willreturn|any i32! integer same:1 same:1 same:1 any i32! i32!
15-19|any i32! integer same:1 same:1 same:1 v8i32 i32! i32!
15-19|any i32! integer same:1 same:1 v8i32 i32! i32!
19-19|void i32! float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float any any i1! i32! i32!
19-19|void i32! float same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 any any i1! i32! i32!
14-19|any i32! float float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float float any any i1! i32! i32!
19-19|void i32! float float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float float any any i1! i32! i32!
19-19|void i32! float float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float float same:1 any any i1! i32! i32!
19-19|void i32! float float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float float same:1 same:1 any any i1! i32! i32!
19-19|void i32! float float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float float same:1 same:1 same:1 any any i1! i32! i32!
19-19|void i32! i32 float float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float float same:1 any any i1! i32! i32!
19-19|void i32! i32 float float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float float same:1 same:1 any any i1! i32! i32!
19-19|void i32! i32 float float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float float any any i1! i32! i32!
19-19|void i32! i32 float float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float float any any i1! i32! i32!
14-19|any i32! f32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float any any i1! i32! i32!
19-19|void i32! f32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float any any i1! i32! i32!
19-19|void i32! f32 float same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 any any i1! i32! i32!
14-19|any i32! float f32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float f32 float any any i1! i32! i32!
19-19|void i32! float f32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float f32 float any any i1! i32! i32!
19-19|void i32! float f32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float f32 float same:1 any any i1! i32! i32!
19-19|void i32! float f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float f32 float same:1 same:1 any any i1! i32! i32!
19-19|void i32! float f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float f32 float same:1 same:1 same:1 any any i1! i32! i32!
19-19|void i32! i32 float f32 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float f32 float same:1 any any i1! i32! i32!
19-19|void i32! i32 float f32 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float f32 float same:1 same:1 any any i1! i32! i32!
19-19|void i32! i32 float f32 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float f32 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float f32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float f32 float any any i1! i32! i32!
19-19|void i32! i32 float f32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float f32 float any any i1! i32! i32!
14-19|any i32! f32 float same:1 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 float any any i1! i32! i32!
19-19|void i32! f32 float same:0 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 float any any i1! i32! i32!
14-19|any i32! f32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 float same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 float same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 float same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 float same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 float any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 float any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!
14-19|any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
19-19|void i32! f32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! f32 float same:0 same:0 same:0 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 any any i1! i32! i32!
19-19|void i32! i32 f32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float same:0 same:0 same:0 any any i1! i32! i32!
14-19|any i32! i32 f32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 f32 float any any i1! i32! i32!
19-19|void i32! i32 f32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 f32 float any any i1! i32! i32!
14-19|any i32! float same:1 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 float any any i1! i32! i32!
19-19|void i32! float same:0 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 float any any i1! i32! i32!
14-19|any i32! float same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 float same:2 any any i1! i32! i32!
19-19|void i32! float same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 float same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 float same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 float same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 float same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 float same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 float any any i1! i32! i32!
19-19|void i32! i32 float same:0 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 float any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 float same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 float same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 float same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 float same:1 any any i1! i32! i32!
14-19|any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float same:1 same:1 same:1 same:1 same:1 float same:2 same:2 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 same:0 same:0 float same:1 same:1 any any i1! i32! i32!
19-19|void i32! float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! float same:0 same:0 same:0 any any i1! i32! i32!
19-19|void i32! i32 float same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 any any i1! i32! i32!
19-19|void i32! i32 float same:0 same:0 same:0 v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float same:0 same:0 same:0 any any i1! i32! i32!
14-19|any i32! i32 float v8i32 v4i32 i1! i32! i32!
20-23 readonly nounwind willreturn|any i32! i32 float any any i1! i32! i32!
19-19|void i32! i32 float v8i32 v4i32 i1! i32! i32!
20-23 nounwind willreturn|void i32! i32 float any any i1! i32! i32!
14-19|void float i32! integer v8i32 i32! i32!
20-23 nounwind willreturn|void float i32! integer any i32! i32!
14-19|void float i32! integer same:1 v8i32 i32! i32!
20-23 nounwind willreturn|void float i32! integer same:1 any i32! i32!
14-19|void float i32! integer same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|void float i32! integer same:1 same:1 any i32! i32!
14-19|void float i32! integer same:1 same:1 same:1 v8i32 i32! i32!
20-23 nounwind willreturn|void float i32! integer same:1 same:1 same:1 any i32! i32!
14-23 nounwind willreturn|void i64!
14-23 nounwind willreturn|void i32 i32!
20-23 nounwind|i1
15-23 readonly nounwind willreturn|f32 f32 f32 f32
15-23 readonly nounwind willreturn|f32 f32 f32 f32 i1!
15-23 readonly nounwind willreturn|f16 f32 f32 f32 i1!
14-23 readonly nounwind willreturn|f32 i32! i32! i32! i32
14-23 readonly nounwind willreturn|f32 f32 i32! i32! i32
14-23 readonly nounwind willreturn|f32 f32 i32! i32! i1! i32
19-23 readonly nounwind willreturn|f32 f32 f32 f32 i1!
14-23 readonly nounwind willreturn|f32 f32 f32 i32! i32! i32
14-23 readonly nounwind willreturn|f16 f32 f32 i32! i32! i1! i32
19-23 readonly nounwind willreturn|f16 f32 f32 f32 i1!
17-23 readonly nounwind willreturn|i1 integer
14-15|i1 p0
16-16|i1 p0 i8
17-23 readonly nounwind willreturn|i1 p0
14-23 nounwind|void i1
14-17|float same:0 i32
15-23 readonly nounwind willreturn|any i32
15-23 readonly nounwind willreturn|i32
15-23 readonly nounwind willreturn|f32 i32! i32! i32
14-23 readonly nounwind willreturn|i1
23-23|void pointer p3 i32! i32! i32!
21-23 nounwind willreturn|void pointer p3 i32! i32! i32!
14-23 nounwind willreturn|i1 integer
17-20|p8 pointer i16 i32 i32
21-21|pointer pointer i16 i32 i32
22-23 readonly nounwind willreturn|pointer pointer i16 i64 i32
14-23 readonly nounwind willreturn|v4f32 v4i16 v4i16 v4f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v4f32 v4f16 v4f16 v4f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16f32 f32 f32 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16f32 v2i16 v2i16 v16f32 i32! i32! i32!
20-23 readonly nounwind willreturn|v4f32 v8bf16 v8bf16 v4f32 i32! i32! i32!
15-23 readonly nounwind willreturn|v4f32 i64 i64 v4f32 i32! i32! i32!
20-23 readonly nounwind willreturn|v4f32 v8f16 v8f16 v4f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16f32 v4i16 v4i16 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16f32 v4f16 v4f16 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v4f32 f32 f32 v4f32 i32! i32! i32!
15-23 readonly nounwind willreturn|v4f32 v2f32 v2f32 v4f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v4f32 v2i16 v2i16 v4f32 i32! i32! i32!
20-23 readonly nounwind willreturn|v16f32 v8bf16 v8bf16 v16f32 i32! i32! i32!
15-23 readonly nounwind willreturn|v16f32 i64 i64 v16f32 i32! i32! i32!
20-23 readonly nounwind willreturn|v16f32 v8f16 v8f16 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32f32 f32 f32 v32f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32f32 v2i16 v2i16 v32f32 i32! i32! i32!
15-23 readonly nounwind willreturn|v16f32 v2f32 v2f32 v16f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32f32 v4i16 v4i16 v32f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32f32 v4f16 v4f16 v32f32 i32! i32! i32!
14-23 readonly nounwind willreturn|v4f64 f64 f64 v4f64 i32! i32! i32!
14-23 readonly nounwind willreturn|f64 f64 f64 f64 i32! i32! i32!
14-23 readonly nounwind willreturn|v4i32 i32 i32 v4i32 i32! i32! i32!
15-23 readonly nounwind willreturn|v4i32 i64 i64 v4i32 i32! i32! i32!
14-23 readonly nounwind willreturn|v16i32 i32 i32 v16i32 i32! i32! i32!
20-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32 i32! i32! i32!
15-23 readonly nounwind willreturn|v16i32 i64 i64 v16i32 i32! i32! i32!
20-23 readonly nounwind willreturn|v16i32 v4i32 v4i32 v16i32 i32! i32! i32!
14-23 readonly nounwind willreturn|v32i32 i32 i32 v32i32 i32! i32! i32!
20-23 readonly nounwind willreturn|v4f32 vector vector v4f32 i32! i32! i32! i32 i32! i32
20-23 readonly nounwind willreturn|v16f32 vector vector v16f32 i32! i32! i32! i32 i32! i32
14-23 readonly nounwind willreturn|integer same:0 i32! i32! i32! i1!
14-19|integer same:0 i32!
20-23 readonly nounwind willreturn|any same:0 i32!
14-23 readonly nounwind willreturn|i64 i64 i32 i64
14-23 readonly nounwind willreturn|v4i32 i64 i32 v4i32
14-17|i32 i32 i32
18-23 readonly nounwind willreturn|integer i32 i32
22-23 readonly nounwind willreturn|v2i32 i32 i32 v2i32
22-23 readonly nounwind willreturn|v3i32 i32 i64 v2i32
22-23 readonly nounwind willreturn|v4i32 i64 i64 v2i32
22-22 readonly nounwind willreturn|i32 i32 i32 i32
23-23|any same:0 i32 i32
22-23 readonly nounwind willreturn|i32 i32 i32
14-18|i32 i32 i32 i32 i32 i1! i1!
19-23 readonly nounwind willreturn|any same:0 same:0 i32 i32 i1! i1!
20-23 readonly nounwind willreturn|i32,i32 i32 i32 i1! i1!
18-23 readonly nounwind willreturn|i32 i32 i32 i32 i1! i1!
15-18|i32 i32
19-23 readonly nounwind willreturn|any same:0
22-23 readonly nounwind willreturn|v2i16 v2i16 v2i16 v2i16 i1!
19-23 nounwind willreturn|i32
20-23 readonly nounwind willreturn|i32 i32
19-23 nounwind willreturn|any v4i32 i32 i32 i32!
14-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32!
14-23 nounwind willreturn|integer same:0 same:0 v4i32 i32 i32 i32!
18-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32!
14-23 nounwind willreturn|float same:0 v4i32 i32 i32 i32!
18-18|v2bf16 v2bf16 v4i32 i32 i32 i32!
22-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32!
14-23 readonly nounwind willreturn|any v4i32 i32 i32 i32!
23-23|void v4i32 p3 i32! i32 i32 i32! i32!
14-19|float v4i32 i32 i32 i32!
20-23 readonly nounwind willreturn|any v4i32 i32 i32 i32!
15-15|void v4i32 p3 i32! i32 i32 i32! i32!
16-16|void v4i32 p3 i8! i32 i32 i32! i32! i32
17-23 nounwind willreturn|void v4i32 p3 i32! i32 i32 i32! i32!
14-23 nounwind willreturn|void any v4i32 i32 i32 i32!
14-23 nounwind willreturn|void float v4i32 i32 i32 i32!
19-23 nounwind willreturn|any p8 i32 i32 i32!
17-23 nounwind willreturn|any same:0 p8 i32 i32 i32!
17-23 nounwind willreturn|integer same:0 same:0 p8 i32 i32 i32!
18-23 nounwind willreturn|any same:0 p8 i32 i32 i32!
17-23 nounwind willreturn|float same:0 p8 i32 i32 i32!
18-18|v2bf16 v2bf16 p8 i32 i32 i32!
22-23 nounwind willreturn|any same:0 p8 i32 i32 i32!
17-23 readonly nounwind willreturn|any p8 i32 i32 i32!
23-23|void p8 p3 i32! i32 i32 i32! i32!
17-23 readonly nounwind willreturn|float p8 i32 i32 i32!
17-23 nounwind willreturn|void p8 p3 i32! i32 i32 i32! i32!
17-23 nounwind willreturn|void any p8 i32 i32 i32!
17-23 nounwind willreturn|void float p8 i32 i32 i32!
17-23 readonly nounwind willreturn|any p8 i32 i32 i32! i32!
17-23 nounwind willreturn|void any p8 i32 i32 i32! i32!
14-23 readonly nounwind willreturn|any v4i32 i32 i32 i32! i32!
14-23 nounwind willreturn|void any v4i32 i32 i32 i32! i32!
14-23 readonly nounwind willreturn|f32 f32
14-18|i32 i32
14-18|i32 i32 i32
19-23 readonly nounwind willreturn|any same:0 i32
14-23 readonly nounwind willreturn|i32 metadata
23-23|i1 i32
18-19|void i32 i32
20-20|void p3 i32
22-23 nounwind willreturn|void p3 i32
18-19|void i32
20-20|void p3
22-23 nounwind willreturn|void p3
18-19|i1
20-20|void i16!
22-23 nounwind willreturn|void i16!
18-23 nounwind willreturn|void i32!
18-23 nounwind willreturn|i1 i32!
18-19|i1 i32
20-23 nounwind willreturn|void p3 i32
18-23 nounwind willreturn|void i16!
18-23 readonly nounwind willreturn|i64 i32
14-23 readonly nounwind willreturn|any v4i32 i32 i32!
20-23 nounwind willreturn|void p8 i32! i32
22-23 nounwind willreturn|void
14-23 nounwind willreturn|void i32!
18-23 nounwind willreturn|i32 i32
20-23 nounwind willreturn|i32 p3
14-23 nounwind willreturn|i32
14-23 nounwind willreturn|i32 i32!
14-23 nounwind willreturn|i64
21-23 nounwind willreturn|void i16!
20-23 nounwind willreturn|void pointer i32
23-23|void pointer i32
18-23 readonly nounwind willreturn|integer integer
14-23 nounwind willreturn|void i32! i32
15-23 nounwind willreturn|integer i32!
14-23 nounwind|void i32! i32
15-23 nounwind willreturn|void i16!
18-23 nounwind willreturn|void i32
23-23|void i16!
16-23 nounwind willreturn|void
22-23 readonly nounwind willreturn|i16 i32
14-23 readonly nounwind willreturn|integer same:0 i32 i32
15-23 nounwind willreturn|void i32!
16-23 nounwind willreturn|void i32! i32! i32!
14-23 readonly nounwind willreturn|i32 v2i16 v2i16 i32 i1!
14-23 readonly nounwind willreturn|i32 i32 i32 i32 i1!
14-18|integer same:0 same:0
19-23 readonly nounwind willreturn|any same:0 same:0
18-23 readonly nounwind willreturn|integer same:0 same:0
14-23 readonly nounwind willreturn|integer same:0
20-23 readonly nounwind willreturn|v4f32 v4i32 v8i32 v4f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v4f32 v4i16 v8i16 v4f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v4f32 v4f16 v8f16 v4f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v4f32 v8bf16 v16bf16 v4f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v4f32 v2i32 v4i32 v4f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v4f32 v8f16 v16f16 v4f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v16f32 v4i16 v8i16 v16f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v16f32 v4f16 v8f16 v16f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v16f32 v8bf16 v16bf16 v16f32 i32 i32! i32!
15-23 readonly nounwind willreturn|v16f32 v2i32 v4i32 v16f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v16f32 v8f16 v16f16 v16f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v16f32 v4i32 v8i32 v16f32 i32 i32! i32!
20-23 readonly nounwind willreturn|v4i32 v4i32 v8i32 v4i32 i32 i32! i32!
15-23 readonly nounwind willreturn|v4i32 v2i32 v4i32 v4i32 i32 i32! i32!
15-23 readonly nounwind willreturn|v16i32 v2i32 v4i32 v16i32 i32 i32! i32!
20-23 readonly nounwind willreturn|v16i32 v4i32 v8i32 v16i32 i32 i32! i32!
14-23 readonly nounwind willreturn|any same:0
20-23 nounwind willreturn|any v4i32 i32 i32 i32 i32!
14-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32 i32!
14-23 nounwind willreturn|integer same:0 same:0 v4i32 i32 i32 i32 i32!
18-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32 i32!
14-23 nounwind willreturn|float same:0 v4i32 i32 i32 i32 i32!
18-18|v2bf16 v2bf16 v4i32 i32 i32 i32 i32!
22-23 nounwind willreturn|any same:0 v4i32 i32 i32 i32 i32!
14-23 readonly nounwind willreturn|any v4i32 i32 i32 i32 i32!
23-23|void v4i32 p3 i32! i32 i32 i32 i32! i32!
15-15|void v4i32 p3 i32! i32 i32 i32 i32! i32!
16-16|void v4i32 p3 i8! i32 i32 i32 i32! i32! i32
17-23 nounwind willreturn|void v4i32 p3 i32! i32 i32 i32 i32! i32!
14-23 nounwind willreturn|void any v4i32 i32 i32 i32 i32!
20-23 nounwind willreturn|any p8 i32 i32 i32 i32!
17-23 nounwind willreturn|any same:0 p8 i32 i32 i32 i32!
17-23 nounwind willreturn|integer same:0 same:0 p8 i32 i32 i32 i32!
18-23 nounwind willreturn|any same:0 p8 i32 i32 i32 i32!
17-23 nounwind willreturn|float same:0 p8 i32 i32 i32 i32!
18-18|v2bf16 v2bf16 p8 i32 i32 i32 i32!
22-23 nounwind willreturn|any same:0 p8 i32 i32 i32 i32!
17-23 readonly nounwind willreturn|any p8 i32 i32 i32 i32!
23-23|void p8 p3 i32! i32 i32 i32 i32! i32!
17-23 nounwind willreturn|void p8 p3 i32! i32 i32 i32 i32! i32!
17-23 nounwind willreturn|void any p8 i32 i32 i32 i32!
17-23 readonly nounwind willreturn|any p8 i32 i32 i32 i32! i32!
17-23 nounwind willreturn|void any p8 i32 i32 i32 i32! i32!
14-23 readonly nounwind willreturn|any v4i32 i32 i32 i32 i32! i32!
14-23 nounwind willreturn|void any v4i32 i32 i32 i32 i32! i32!
15-23 readonly nounwind willreturn|i32 i1! i32 i1! i32 i32 i1!
18-23 readonly nounwind willreturn|integer integer integer same:0 integer
22-23 readonly nounwind willreturn|float i1! float i1! float same:0 integer i1! i1!
22-23 readonly nounwind willreturn|float integer integer same:0 integer i1! i1!
18-23 readonly nounwind willreturn|float float float same:0 integer
18-23 readonly nounwind willreturn|float integer integer same:0 integer
22-23 readonly nounwind willreturn|integer i1! integer i1! integer same:0 integer i1! i1! i1!
18-23 readonly nounwind willreturn|integer i1! integer i1! integer same:0 integer i1!
21-23 readonly nounwind willreturn|float same:0
14-18|any v4i32 i32 i32 i32 i32! i32! i32! i1! i1!
14-18|void any v4i32 i32 i32 i32 i32! i32! i32! i1! i1!
21-22 nounwind willreturn|void v4i32 v8i32 v4i32 v4i32 i32!
23-23|void v4i32 v8i32 v4i32 v4i32 v8i32 i32!
21-22 nounwind willreturn|void v4i32 v8i32 i32!
14-23 readonly nounwind willreturn|float same:0 i32
14-23 nounwind|void
14-17|integer same:0 same:0 i32! i32! i32! i1!
18-23 readonly nounwind willreturn|any same:0 same:0 i32! i32! i32! i1!
18-23 readonly nounwind willreturn|i32
21-21|integer same:0 i32!
22-23 readonly nounwind willreturn|any same:0 i32!
17-21|integer same:0 i32!
22-23 readonly nounwind willreturn|any same:0 i32
15-17|integer v16i16 v16i16 same:0 i1!
18-23 readonly nounwind willreturn|integer integer same:1 same:0 i1!
22-22 readonly nounwind willreturn|float i1! float i1! same:1 i16! same:0 i1! i1!
23-23|float float same:1 i16! same:0 i1! i1!
22-22 readonly nounwind willreturn|float i1! float i1! same:1 i16! float i1! i1!
23-23|float float same:1 i16! float i1! i1!
22-23 readonly nounwind willreturn|float integer same:1 i16! same:0 i1! i1!
15-17|float v16f16 v16f16 same:0 i1!
18-23 readonly nounwind willreturn|float float same:1 same:0 i1!
22-23 readonly nounwind willreturn|float i32! integer i32! integer i16! same:0
15-17|float v16i16 v16i16 same:0
18-23 readonly nounwind willreturn|float integer same:1 same:0
15-17|float v16f16 v16f16 same:0
18-23 readonly nounwind willreturn|float float same:1 same:0
22-23 readonly nounwind willreturn|float integer integer i16! same:0
23-23|float i1! float i1! same:1 i16! same:0 i1! i1!
15-17|integer i1! v2i32 i1! v2i32 same:0 i1!
18-23 readonly nounwind willreturn|integer i1! integer i1! same:1 same:0 i1!
15-17|integer i1! v4i32 i1! v4i32 same:0 i1!
22-23 readonly nounwind willreturn|integer i1! integer i1! same:1 same:0 i1! i1! i1!
22-23 readonly nounwind willreturn|float i32! integer i32! integer i16! same:0 i32! i32! i32 i32! i32! i32 i1! i1!
22-23 readonly nounwind willreturn|float integer integer i16! same:0 i32! i32! i32 i32! i32! i32 i1! i1!
22-23 readonly nounwind willreturn|float i32! integer i32! integer i16! same:0 i32! i32! i64 i32! i32! i64 i1! i1!
22-23 readonly nounwind willreturn|float integer integer i16! same:0 i32! i32! i64 i32! i32! i64 i1! i1!
14-23 readonly nounwind willreturn|i1 i1
14-18|i32 i32 i32 i32
19-23 readonly nounwind willreturn|any same:0 i32 same:0`];
