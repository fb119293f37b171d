// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const riscv = [`;aes32dsi 0 1;aes32dsmi 0 1;aes32esi 0 1;aes32esmi 0 1;aes64ds 2;aes64dsm 2;aes64es 2;aes64esm 2;aes64im 3;aes64ks1i 4;aes64ks2 2;bcompress 5;bdecompress 5;bfp 5;brev8 6 7;clmul 8 9;clmulh 8 10;clmulr 8 10;crc32.b 11;crc32.d 11;crc32.h 11;crc32.w 11;crc32c.b 11;crc32c.d 11;crc32c.h 11;crc32c.w 11;cv.alu.addN 12;cv.alu.addRN 12;cv.alu.addn 13;cv.alu.addrn 13;cv.alu.adduN 12;cv.alu.adduRN 12;cv.alu.addun 13;cv.alu.addurn 13;cv.alu.clip 14;cv.alu.clipu 14;cv.alu.subN 12;cv.alu.subRN 12;cv.alu.subn 13;cv.alu.subrn 13;cv.alu.subuN 12;cv.alu.subuRN 12;cv.alu.subun 13;cv.alu.suburn 13;cv.bitmanip.bclr 15;cv.bitmanip.bitrev 16;cv.bitmanip.bset 15;cv.bitmanip.clb 17;cv.bitmanip.extract 15;cv.bitmanip.extractu 15;cv.bitmanip.insert 18;cv.elw.elw 19;cv.mac.mac 20;cv.mac.machhsN 21;cv.mac.machhsRN 21;cv.mac.machhuN 21;cv.mac.machhuRN 21;cv.mac.macsN 21;cv.mac.macsRN 21;cv.mac.macuN 21;cv.mac.macuRN 21;cv.mac.msu 20;cv.mac.mulhhsN 22;cv.mac.mulhhsRN 22;cv.mac.mulhhuN 22;cv.mac.mulhhuRN 22;cv.mac.mulsN 22;cv.mac.mulsRN 22;cv.mac.muluN 22;cv.mac.muluRN 22;fsl 23;fsr 23;gorc 5;grev 5;masked.atomicrmw.add 24;masked.atomicrmw.add.i32 25;masked.atomicrmw.add.i64 26;masked.atomicrmw.max 27;masked.atomicrmw.max.i32 28;masked.atomicrmw.max.i64 29;masked.atomicrmw.min 27;masked.atomicrmw.min.i32 28;masked.atomicrmw.min.i64 29;masked.atomicrmw.nand 24;masked.atomicrmw.nand.i32 25;masked.atomicrmw.nand.i64 26;masked.atomicrmw.sub 24;masked.atomicrmw.sub.i32 25;masked.atomicrmw.sub.i64 26;masked.atomicrmw.umax 24;masked.atomicrmw.umax.i32 25;masked.atomicrmw.umax.i64 26;masked.atomicrmw.umin 24;masked.atomicrmw.umin.i32 25;masked.atomicrmw.umin.i64 26;masked.atomicrmw.xchg 24;masked.atomicrmw.xchg.i32 25;masked.atomicrmw.xchg.i64 26;masked.cmpxchg 27;masked.cmpxchg.i32 28;masked.cmpxchg.i64 29;masked.strided.load 30;masked.strided.store 31;mips.ehb 32;mips.ihb 32;mips.pause 32;mopr 33 34;moprr 35 36;nds.ffb 37;nds.ffmism 37;nds.ffzmism 37;nds.flmism 37;nds.vd4dots 38;nds.vd4dots.mask 39;nds.vd4dotsu 38;nds.vd4dotsu.mask 39;nds.vd4dotu 38;nds.vd4dotu.mask 39;nds.vfncvt.bf16.s 40;nds.vfpmadb 41;nds.vfpmadb.mask 42;nds.vfpmadt 41;nds.vfpmadt.mask 42;nds.vfwcvt.s.bf16 43;nds.vln 44;nds.vln.mask 45;nds.vlnu 44;nds.vlnu.mask 45;orc.b 6 7;paadd 46;paaddu 46;paas 46;pabd 46;pabdsumau 47;pabdsumu 48;pabdu 46;pas 46;pasa 46;pasub 46;pasubu 46;pause 49;pmerge 50;predsum 51;predsumu 51;psa 46;psabs 52;psas 46;pssa 46;seg2.load 53;seg2.load.mask 54;seg2.store 55;seg2.store.mask 56;seg3.load 57;seg3.load.mask 58;seg3.store 59;seg3.store.mask 60;seg4.load 61;seg4.load.mask 62;seg4.store 63;seg4.store.mask 64;seg5.load 65;seg5.load.mask 66;seg5.store 67;seg5.store.mask 68;seg6.load 69;seg6.load.mask 70;seg6.store 71;seg6.store.mask 72;seg7.load 73;seg7.load.mask 74;seg7.store 75;seg7.store.mask 76;seg8.load 77;seg8.load.mask 78;seg8.store 79;seg8.store.mask 80;sf.mm.e4m3.e4m3 81;sf.mm.e4m3.e5m2 81;sf.mm.e5m2.e4m3 81;sf.mm.e5m2.e5m2 81;sf.mm.f.f 81;sf.mm.s.s 82;sf.mm.s.u 82;sf.mm.u.s 82;sf.mm.u.u 82;sf.vc.fv.se 83;sf.vc.fvv.se 84 85;sf.vc.fvw.se 86;sf.vc.i.se 87;sf.vc.i.se.e16m1 88;sf.vc.i.se.e16m2 88;sf.vc.i.se.e16m4 88;sf.vc.i.se.e16m8 88;sf.vc.i.se.e16mf2 88;sf.vc.i.se.e16mf4 88;sf.vc.i.se.e32m1 88;sf.vc.i.se.e32m2 88;sf.vc.i.se.e32m4 88;sf.vc.i.se.e32m8 88;sf.vc.i.se.e32mf2 88;sf.vc.i.se.e64m1 88;sf.vc.i.se.e64m2 88;sf.vc.i.se.e64m4 88;sf.vc.i.se.e64m8 88;sf.vc.i.se.e8m1 88;sf.vc.i.se.e8m2 88;sf.vc.i.se.e8m4 88;sf.vc.i.se.e8m8 88;sf.vc.i.se.e8mf2 88;sf.vc.i.se.e8mf4 88;sf.vc.i.se.e8mf8 88;sf.vc.iv.se 89;sf.vc.ivv.se 90 91;sf.vc.ivw.se 92;sf.vc.v.fv 93 94;sf.vc.v.fv.se 93 95;sf.vc.v.fvv 96 97;sf.vc.v.fvv.se 96 98;sf.vc.v.fvw 99 97;sf.vc.v.fvw.se 99 98;sf.vc.v.i 100;sf.vc.v.i.se 101;sf.vc.v.iv 102 103;sf.vc.v.iv.se 102 104;sf.vc.v.ivv 105 106;sf.vc.v.ivv.se 105 107;sf.vc.v.ivw 108 106;sf.vc.v.ivw.se 108 107;sf.vc.v.vv 93 94;sf.vc.v.vv.se 93 95;sf.vc.v.vvv 96 97;sf.vc.v.vvv.se 96 98;sf.vc.v.vvw 99 97;sf.vc.v.vvw.se 99 98;sf.vc.v.x 109;sf.vc.v.x.se 110;sf.vc.v.xv 93 94;sf.vc.v.xv.se 93 95;sf.vc.v.xvv 96 97;sf.vc.v.xvv.se 96 98;sf.vc.v.xvw 99 97;sf.vc.v.xvw.se 99 98;sf.vc.vv.se 83;sf.vc.vvv.se 84 85;sf.vc.vvw.se 86;sf.vc.x.se 111;sf.vc.x.se.e16m1 112;sf.vc.x.se.e16m2 112;sf.vc.x.se.e16m4 112;sf.vc.x.se.e16m8 112;sf.vc.x.se.e16mf2 112;sf.vc.x.se.e16mf4 112;sf.vc.x.se.e32m1 112;sf.vc.x.se.e32m2 112;sf.vc.x.se.e32m4 112;sf.vc.x.se.e32m8 112;sf.vc.x.se.e32mf2 112;sf.vc.x.se.e64m1 112;sf.vc.x.se.e64m2 112;sf.vc.x.se.e64m4 112;sf.vc.x.se.e64m8 112;sf.vc.x.se.e8m1 112;sf.vc.x.se.e8m2 112;sf.vc.x.se.e8m4 112;sf.vc.x.se.e8m8 112;sf.vc.x.se.e8mf2 112;sf.vc.x.se.e8mf4 112;sf.vc.x.se.e8mf8 112;sf.vc.xv.se 83;sf.vc.xvv.se 84 85;sf.vc.xvw.se 86;sf.vfexp 113;sf.vfexp.mask 114;sf.vfexpa 113;sf.vfexpa.mask 114;sf.vfnrclip.x.f.qf 115;sf.vfnrclip.x.f.qf.mask 116;sf.vfnrclip.xu.f.qf 115;sf.vfnrclip.xu.f.qf.mask 116;sf.vfwmacc.4x4x4 117;sf.vlte16 118;sf.vlte32 118;sf.vlte64 118;sf.vlte8 118;sf.vqmacc.2x8x2 117;sf.vqmacc.4x8x4 117;sf.vqmaccsu.2x8x2 117;sf.vqmaccsu.4x8x4 117;sf.vqmaccu.2x8x2 117;sf.vqmaccu.4x8x4 117;sf.vqmaccus.2x8x2 117;sf.vqmaccus.4x8x4 117;sf.vsettk 119;sf.vsettm 119;sf.vsettnt 119;sf.vste16 118;sf.vste32 118;sf.vste64 118;sf.vste8 118;sf.vtdiscard 120;sf.vtmv.t.v 121;sf.vtmv.v.t 122;sf.vtzero.t 123;sha256sig0 124 125;sha256sig1 124 125;sha256sum0 124 125;sha256sum1 124 125;sha512sig0 3;sha512sig0h 126;sha512sig0l 126;sha512sig1 3;sha512sig1h 126;sha512sig1l 126;sha512sum0 3;sha512sum0r 126;sha512sum1 3;sha512sum1r 126;shfl 5;sm3p0 124 125;sm3p1 124 125;sm4ed 127 1;sm4ks 127 1;sseg2.load.mask 128;sseg2.store.mask 129;sseg3.load.mask 130;sseg3.store.mask 131;sseg4.load.mask 132;sseg4.store.mask 133;sseg5.load.mask 134;sseg5.store.mask 135;sseg6.load.mask 136;sseg6.store.mask 137;sseg7.load.mask 138;sseg7.store.mask 139;sseg8.load.mask 140;sseg8.store.mask 141;th.vmaqa 142;th.vmaqa.mask 143;th.vmaqasu 142;th.vmaqasu.mask 143;th.vmaqau 142;th.vmaqau.mask 143;th.vmaqaus 142;th.vmaqaus.mask 143;tuple.extract 144;tuple.insert 145;unshfl 5;unzip 6 7;vaadd 146 147 148;vaadd.mask 149 150;vaaddu 146 147 148;vaaddu.mask 149 150;vabd 151;vabd.mask 152;vabdu 151;vabdu.mask 152;vabs 153;vabs.mask 154;vadc 155 156;vadd 146 157;vadd.mask 158;vaesdf.vs 159;vaesdf.vv 160;vaesdm.vs 159;vaesdm.vv 160;vaesef.vs 159;vaesef.vv 160;vaesem.vs 159;vaesem.vv 160;vaeskf1 161;vaeskf2 162;vaesz.vs 159;vand 146 157;vand.mask 158;vandn 163;vandn.mask 164;vasub 146 147 148;vasub.mask 149 150;vasubu 146 147 148;vasubu.mask 149 150;vbrev 165;vbrev.mask 166;vbrev8 165;vbrev8.mask 166;vclmul 163;vclmul.mask 164;vclmulh 163;vclmulh.mask 164;vclz 165;vclz.mask 166;vcompress 167;vcpop 168;vcpop.mask 169;vcpopv 165;vcpopv.mask 166;vctz 165;vctz.mask 166;vdiv 146 157;vdiv.mask 158;vdivu 146 157;vdivu.mask 158;vdot4a 170;vdot4a.mask 171;vdot4asu 170;vdot4asu.mask 171;vdot4au 170;vdot4au.mask 171;vdot4aus 172;vdot4aus.mask 173;vfadd 146 147 148;vfadd.mask 149 150;vfclass 174 175;vfclass.mask 176 177;vfcvt.f.x.v 178 179 180;vfcvt.f.x.v.mask 181 182;vfcvt.f.xu.v 178 179 180;vfcvt.f.xu.v.mask 181 182;vfcvt.rtz.x.f.v 178 183;vfcvt.rtz.x.f.v.mask 184;vfcvt.rtz.xu.f.v 178 183;vfcvt.rtz.xu.f.v.mask 184;vfcvt.x.f.v 178 179 180;vfcvt.x.f.v.mask 181 182;vfcvt.xu.f.v 178 179 180;vfcvt.xu.f.v.mask 181 182;vfdiv 146 147 148;vfdiv.mask 149 150;vfirst 168;vfirst.mask 169;vfmacc 185 186 187;vfmacc.mask 188 189 190;vfmadd 185 186 187;vfmadd.mask 188 189 190;vfmax 146 157;vfmax.mask 158;vfmerge 155 156;vfmin 146 157;vfmin.mask 158;vfmsac 185 186 187;vfmsac.mask 188 189 190;vfmsub 185 186 187;vfmsub.mask 188 189 190;vfmul 146 147 148;vfmul.mask 149 150;vfmv.f.s 191;vfmv.s.f 192;vfmv.v.f 193 194;vfncvt.f.f.q 195;vfncvt.f.f.q.alt 195;vfncvt.f.f.q.alt.mask 196;vfncvt.f.f.q.mask 196;vfncvt.f.f.w 178 179 180;vfncvt.f.f.w.alt 195;vfncvt.f.f.w.alt.mask 196;vfncvt.f.f.w.mask 181 182;vfncvt.f.x.w 178 179 180;vfncvt.f.x.w.mask 181 182;vfncvt.f.xu.w 178 179 180;vfncvt.f.xu.w.mask 181 182;vfncvt.rod.f.f.w 178 183;vfncvt.rod.f.f.w.mask 184;vfncvt.rtz.x.f.w 178 183;vfncvt.rtz.x.f.w.mask 184;vfncvt.rtz.xu.f.w 178 183;vfncvt.rtz.xu.f.w.mask 184;vfncvt.sat.f.f.q 195;vfncvt.sat.f.f.q.alt 195;vfncvt.sat.f.f.q.alt.mask 196;vfncvt.sat.f.f.q.mask 196;vfncvt.sat.f.f.w 195;vfncvt.sat.f.f.w.alt 195;vfncvt.sat.f.f.w.alt.mask 196;vfncvt.sat.f.f.w.mask 196;vfncvt.x.f.w 178 179 180;vfncvt.x.f.w.mask 181 182;vfncvt.xu.f.w 178 179 180;vfncvt.xu.f.w.mask 181 182;vfncvtbf16.f.f.w 197;vfncvtbf16.f.f.w.mask 198;vfnmacc 185 186 187;vfnmacc.mask 188 189 190;vfnmadd 185 186 187;vfnmadd.mask 188 189 190;vfnmsac 185 186 187;vfnmsac.mask 188 189 190;vfnmsub 185 186 187;vfnmsub.mask 188 189 190;vfrdiv 146 147 148;vfrdiv.mask 149 150;vfrec7 199 200 201;vfrec7.mask 202 203;vfredmax 204;vfredmax.mask 205;vfredmin 204;vfredmin.mask 205;vfredosum 206 207;vfredosum.mask 208 209;vfredusum 206 207;vfredusum.mask 208 209;vfrsqrt7 199 210;vfrsqrt7.mask 211;vfrsub 146 147 148;vfrsub.mask 149 150;vfsgnj 146 157;vfsgnj.mask 158;vfsgnjn 146 157;vfsgnjn.mask 158;vfsgnjx 146 157;vfsgnjx.mask 158;vfslide1down 146 157;vfslide1down.mask 158;vfslide1up 146 157;vfslide1up.mask 158;vfsqrt 199 200 201;vfsqrt.mask 202 203;vfsub 146 147 148;vfsub.mask 149 150;vfwadd 212 213 214;vfwadd.mask 215 216;vfwadd.w 146 147 148;vfwadd.w.mask 149 150;vfwcvt.f.f.v 178 183;vfwcvt.f.f.v.alt 217;vfwcvt.f.f.v.alt.mask 218;vfwcvt.f.f.v.mask 184;vfwcvt.f.x.v 178 183;vfwcvt.f.x.v.mask 184;vfwcvt.f.xu.v 178 183;vfwcvt.f.xu.v.mask 184;vfwcvt.rtz.x.f.v 178 183;vfwcvt.rtz.x.f.v.mask 184;vfwcvt.rtz.xu.f.v 178 183;vfwcvt.rtz.xu.f.v.mask 184;vfwcvt.x.f.v 178 179 180;vfwcvt.x.f.v.mask 181 182;vfwcvt.xu.f.v 178 179 180;vfwcvt.xu.f.v.mask 181 182;vfwcvtbf16.f.f.v 219;vfwcvtbf16.f.f.v.mask 220;vfwmacc 221 222 223;vfwmacc.mask 224 225 226;vfwmaccbf16 227;vfwmaccbf16.mask 228;vfwmsac 221 222 223;vfwmsac.mask 224 225 226;vfwmul 212 213 214;vfwmul.mask 215 216;vfwnmacc 221 222 223;vfwnmacc.mask 224 225 226;vfwnmsac 221 222 223;vfwnmsac.mask 224 225 226;vfwredosum 206 207;vfwredosum.mask 208 209;vfwredusum 206 207;vfwredusum.mask 208 209;vfwsub 212 213 214;vfwsub.mask 215 216;vfwsub.w 146 147 148;vfwsub.w.mask 149 150;vghsh 229;vgmul.vv 160;vid 230 231;vid.mask 232 233;viota 234 235;viota.mask 236 237;vle 238 239 240 44;vle.mask 241 242 243 45;vleff 244 245 246 247;vleff.mask 248 249 250 251;vlm 252 253 254 255;vloxei 256 257 258 259;vloxei.mask 260 261 262 263;vloxseg2 264 265 266 267 268;vloxseg2.mask 269 270 271 272;vloxseg3 273 274 275 267 268;vloxseg3.mask 276 277 271 272;vloxseg4 278 279 280 267 268;vloxseg4.mask 281 282 271 272;vloxseg5 283 284 285 267 268;vloxseg5.mask 286 287 271 272;vloxseg6 288 289 290 267 268;vloxseg6.mask 291 292 271 272;vloxseg7 293 294 295 267 268;vloxseg7.mask 296 297 271 272;vloxseg8 298 299 300 267 268;vloxseg8.mask 301 302 271 272;vlse 303 304 305 306;vlse.mask 307 308 309 310;vlseg2 311 312 313 314 315;vlseg2.mask 316 317 318 319;vlseg2ff 320 321 322 323 324;vlseg2ff.mask 325 326 327 328;vlseg3 329 330 331 314 315;vlseg3.mask 332 333 318 319;vlseg3ff 334 335 336 323 324;vlseg3ff.mask 337 338 327 328;vlseg4 339 340 341 314 315;vlseg4.mask 342 343 318 319;vlseg4ff 344 345 346 323 324;vlseg4ff.mask 347 348 327 328;vlseg5 349 350 351 314 315;vlseg5.mask 352 353 318 319;vlseg5ff 354 355 356 323 324;vlseg5ff.mask 357 358 327 328;vlseg6 359 360 361 314 315;vlseg6.mask 362 363 318 319;vlseg6ff 364 365 366 323 324;vlseg6ff.mask 367 368 327 328;vlseg7 369 370 371 314 315;vlseg7.mask 372 373 318 319;vlseg7ff 374 375 376 323 324;vlseg7ff.mask 377 378 327 328;vlseg8 379 380 381 314 315;vlseg8.mask 382 383 318 319;vlseg8ff 384 385 386 323 324;vlseg8ff.mask 387 388 327 328;vlsseg2 389 390 391 392 393;vlsseg2.mask 394 395 396 397;vlsseg3 398 399 400 392 393;vlsseg3.mask 401 402 396 397;vlsseg4 403 404 405 392 393;vlsseg4.mask 406 407 396 397;vlsseg5 408 409 410 392 393;vlsseg5.mask 411 412 396 397;vlsseg6 413 414 415 392 393;vlsseg6.mask 416 417 396 397;vlsseg7 418 419 420 392 393;vlsseg7.mask 421 422 396 397;vlsseg8 423 424 425 392 393;vlsseg8.mask 426 427 396 397;vluxei 256 257 258 259;vluxei.mask 260 261 262 263;vluxseg2 264 265 266 267 268;vluxseg2.mask 269 270 271 272;vluxseg3 273 274 275 267 268;vluxseg3.mask 276 277 271 272;vluxseg4 278 279 280 267 268;vluxseg4.mask 281 282 271 272;vluxseg5 283 284 285 267 268;vluxseg5.mask 286 287 271 272;vluxseg6 288 289 290 267 268;vluxseg6.mask 291 292 271 272;vluxseg7 293 294 295 267 268;vluxseg7.mask 296 297 271 272;vluxseg8 298 299 300 267 268;vluxseg8.mask 301 302 271 272;vmacc 185 428;vmacc.mask 188 429;vmadc 430;vmadc.carry.in 431;vmadd 185 428;vmadd.mask 188 429;vmand 432;vmandn 432;vmax 146 157;vmax.mask 158;vmaxu 146 157;vmaxu.mask 158;vmclr 433;vmerge 155 156;vmfeq 430;vmfeq.mask 434;vmfge 430;vmfge.mask 434;vmfgt 430;vmfgt.mask 434;vmfle 430;vmfle.mask 434;vmflt 430;vmflt.mask 434;vmfne 430;vmfne.mask 434;vmin 146 157;vmin.mask 158;vminu 146 157;vminu.mask 158;vmnand 432;vmnor 432;vmor 432;vmorn 432;vmsbc 430;vmsbc.borrow.in 431;vmsbf 435;vmsbf.mask 436;vmseq 430;vmseq.mask 434;vmset 433;vmsge 430;vmsge.mask 434;vmsgeu 430;vmsgeu.mask 434;vmsgt 430;vmsgt.mask 434;vmsgtu 430;vmsgtu.mask 434;vmsif 435;vmsif.mask 436;vmsle 430;vmsle.mask 434;vmsleu 430;vmsleu.mask 434;vmslt 430;vmslt.mask 434;vmsltu 430;vmsltu.mask 434;vmsne 430;vmsne.mask 434;vmsof 435;vmsof.mask 436;vmul 146 157;vmul.mask 158;vmulh 146 157;vmulh.mask 158;vmulhsu 146 157;vmulhsu.mask 158;vmulhu 146 157;vmulhu.mask 158;vmv.s.x 437;vmv.v.v 199 210;vmv.v.x 438 439;vmv.x.s 440;vmxnor 432;vmxor 432;vnclip 212 213 214;vnclip.mask 215 216;vnclipu 212 213 214;vnclipu.mask 215 216;vnmsac 185 428;vnmsac.mask 188 429;vnmsub 185 428;vnmsub.mask 188 429;vnsra 212 441;vnsra.mask 442;vnsrl 212 441;vnsrl.mask 442;vor 146 157;vor.mask 158;vpaire 151;vpaire.mask 152;vpairo 151;vpairo.mask 152;vqdot 443;vqdot.mask 444;vqdotsu 443;vqdotsu.mask 444;vqdotu 443;vqdotu.mask 444;vqdotus 445;vqdotus.mask 446;vredand 204;vredand.mask 205;vredmax 204;vredmax.mask 205;vredmaxu 204;vredmaxu.mask 205;vredmin 204;vredmin.mask 205;vredminu 204;vredminu.mask 205;vredor 204;vredor.mask 205;vredsum 204;vredsum.mask 205;vredxor 204;vredxor.mask 205;vrem 146 157;vrem.mask 158;vremu 146 157;vremu.mask 158;vrev8 165;vrev8.mask 166;vrgather.vv 447 448;vrgather.vv.mask 449;vrgather.vx 450 451;vrgather.vx.mask 452;vrgatherei16.vv 453 454;vrgatherei16.vv.mask 455;vrol 163;vrol.mask 164;vror 163;vror.mask 164;vrsub 146 157;vrsub.mask 158;vsadd 146 157;vsadd.mask 158;vsaddu 146 157;vsaddu.mask 158;vsbc 155 156;vse 456 457 458 459;vse.mask 460 461 462 463;vsetvli 464;vsetvli.opt 465;vsetvlimax 466;vsetvlimax.opt 467;vsext 178 183;vsext.mask 468;vsha2ch 229;vsha2cl 229;vsha2ms 229;vslide1down 146 157;vslide1down.mask 158;vslide1up 146 157;vslide1up.mask 158;vslidedown 469 470;vslidedown.mask 471 472;vslideup 469 470;vslideup.mask 471 472;vsll 146 157;vsll.mask 158;vsm 456 457 458 459;vsm3c 162;vsm3me 163;vsm4k 161;vsm4r.vs 159;vsm4r.vv 160;vsmul 146 147 148;vsmul.mask 149 150;vsoxei 473 474 475 476;vsoxei.mask 477 478 479 480;vsoxseg2 481 482 483 484;vsoxseg2.mask 485 486 487 488;vsoxseg3 489 490 483 484;vsoxseg3.mask 491 492 487 488;vsoxseg4 493 494 483 484;vsoxseg4.mask 495 496 487 488;vsoxseg5 497 498 483 484;vsoxseg5.mask 499 500 487 488;vsoxseg6 501 502 483 484;vsoxseg6.mask 503 504 487 488;vsoxseg7 505 506 483 484;vsoxseg7.mask 507 508 487 488;vsoxseg8 509 510 483 484;vsoxseg8.mask 511 512 487 488;vsra 146 157;vsra.mask 158;vsrl 146 157;vsrl.mask 158;vsse 513 514 515 516;vsse.mask 517 518 519 520;vsseg2 521 522 523 524;vsseg2.mask 525 526 483 484;vsseg3 527 528 523 524;vsseg3.mask 529 530 483 484;vsseg4 531 532 523 524;vsseg4.mask 533 534 483 484;vsseg5 535 536 523 524;vsseg5.mask 537 538 483 484;vsseg6 539 540 523 524;vsseg6.mask 541 542 483 484;vsseg7 543 544 523 524;vsseg7.mask 545 546 483 484;vsseg8 547 548 523 524;vsseg8.mask 549 550 483 484;vssra 146 147 148;vssra.mask 149 150;vssrl 146 147 148;vssrl.mask 149 150;vssseg2 551 552 553 554;vssseg2.mask 555 556 557 558;vssseg3 559 560 553 554;vssseg3.mask 561 562 557 558;vssseg4 563 564 553 554;vssseg4.mask 565 566 557 558;vssseg5 567 568 553 554;vssseg5.mask 569 570 557 558;vssseg6 571 572 553 554;vssseg6.mask 573 574 557 558;vssseg7 575 576 553 554;vssseg7.mask 577 578 557 558;vssseg8 579 580 553 554;vssseg8.mask 581 582 557 558;vssub 146 157;vssub.mask 158;vssubu 146 157;vssubu.mask 158;vsub 146 157;vsub.mask 158;vsuxei 473 474 475 476;vsuxei.mask 477 478 479 480;vsuxseg2 481 482 483 484;vsuxseg2.mask 485 486 487 488;vsuxseg3 489 490 483 484;vsuxseg3.mask 491 492 487 488;vsuxseg4 493 494 483 484;vsuxseg4.mask 495 496 487 488;vsuxseg5 497 498 483 484;vsuxseg5.mask 499 500 487 488;vsuxseg6 501 502 483 484;vsuxseg6.mask 503 504 487 488;vsuxseg7 505 506 483 484;vsuxseg7.mask 507 508 487 488;vsuxseg8 509 510 483 484;vsuxseg8.mask 511 512 487 488;vunzipe 583;vunzipe.mask 584;vunzipo 583;vunzipo.mask 584;vwabda 585;vwabda.mask 586;vwabdau 585;vwabdau.mask 586;vwadd 212 441;vwadd.mask 442;vwadd.w 146 157;vwadd.w.mask 158;vwaddu 212 441;vwaddu.mask 442;vwaddu.w 146 157;vwaddu.w.mask 158;vwmacc 221 587;vwmacc.mask 224 588;vwmaccsu 221 587;vwmaccsu.mask 224 588;vwmaccu 221 587;vwmaccu.mask 224 588;vwmaccus 221 587;vwmaccus.mask 224 588;vwmul 212 441;vwmul.mask 442;vwmulsu 212 441;vwmulsu.mask 442;vwmulu 212 441;vwmulu.mask 442;vwredsum 204;vwredsum.mask 205;vwredsumu 204;vwredsumu.mask 205;vwsll 589;vwsll.mask 590;vwsub 212 441;vwsub.mask 442;vwsub.w 146 157;vwsub.w.mask 158;vwsubu 212 441;vwsubu.mask 442;vwsubu.w 146 157;vwsubu.w.mask 158;vxor 146 157;vxor.mask 158;vzext 178 183;vzext.mask 468;vzip 591;vzip.mask 592;xperm.b 5;xperm.h 5;xperm.n 5;xperm.w 5;xperm4 8 10;xperm8 8 10;zip 6 7;`, `14-16|i32 i32 i32 i8!
17-23 readonly nounwind willreturn|i32 i32 i32 i32!
14-23 readonly nounwind willreturn|i64 i64 i64
14-23 readonly nounwind willreturn|i64 i64
14-23 readonly nounwind willreturn|i64 i64 i32!
14-15|any same:0 same:0
14-21|any same:0
22-23 readonly nounwind willreturn|integer same:0
14-21|any same:0 same:0
22-22 readonly nounwind willreturn|integer same:0 same:0
22-23 readonly nounwind willreturn|integer same:0 same:0
14-15|any same:0
20-23 readonly nounwind willreturn|i32 i32 i32 i32
19-19|i32 i32 i32 i32
19-23 readonly nounwind willreturn|i32 i32 i32
18-23 readonly nounwind willreturn|i32 i32 i32
18-23 readonly nounwind willreturn|i32 i32 i32! i32!
18-23 readonly nounwind willreturn|i32 i32
18-23 readonly nounwind willreturn|i32 i32 i32 i32
22-23 readonly nounwind|i32 p0
19-23 readonly nounwind willreturn|i32 i32 i32 i32
19-23 readonly nounwind willreturn|i32 i32 i32 i32 i32!
19-23 readonly nounwind willreturn|i32 i32 i32 i32!
14-15|any same:0 same:0 same:0
22-23 nounwind|integer pointer same:0 same:0 same:0!
14-21|i32 pointer i32 i32 i32!
14-21|i64 pointer i64 i64 i64!
22-23 nounwind|integer pointer same:0 same:0 same:0 same:0!
14-21|i32 pointer i32 i32 i32 i32!
14-21|i64 pointer i64 i64 i64 i64!
14-19|vector same:0 pointer integer lanes:0:i1
14-19|void vector pointer integer lanes:0:i1
22-23 nounwind|void
19-21|any same:0 same:0!
22-23 readonly nounwind willreturn|integer same:0 same:0!
19-21|any same:0 same:0 same:0!
22-23 readonly nounwind willreturn|integer same:0 same:0 same:0!
22-23 readonly nounwind|integer same:0 same:0
21-23 readonly nounwind willreturn|vector same:0 any vector integer same:3!
21-23 readonly nounwind willreturn|vector same:0 any vector lanes:0:i1 integer same:3!
21-23 readonly nounwind willreturn|vector same:0 vector integer! same:2
21-23 readonly nounwind willreturn|vector same:0 same:0 any integer! same:2
21-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer! same:2 same:2!
21-23 readonly nounwind willreturn|vector same:0 vector integer
21-23 readonly nounwind willreturn|vector same:0 pointer integer
21-23 readonly nounwind willreturn|vector same:0 pointer lanes:0:i1 integer same:2!
23-23|vector same:0 same:0
23-23|integer same:0 vector same:1
23-23|integer vector same:1
21-23 nounwind willreturn|void
23-23|vector same:0 same:0 same:0
23-23|integer vector same:0
23-23|vector same:0
15-20|vector,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer
15-20|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer
21-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer lanes:0:i1 integer
17-20|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer integer
21-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer lanes:0:i1 integer
22-23 nounwind willreturn|void integer! vector same:1 same:0 same:0 same:0 same:0!
22-23 nounwind willreturn|void integer! vector vector same:0 same:0 same:0 same:0!
17-23 nounwind|void integer! same:0! vector any integer
17-17|void integer! vector same:1 any integer
18-23 nounwind|void integer! vector vector any integer
17-23 nounwind|void integer! vector vector any integer
19-23 nounwind|void integer! same:0! same:0! any! same:0! same:0! integer
17-18|void integer! same:0! same:0! any! integer
17-23 nounwind|void integer! same:0! vector any! integer
17-17|void integer! vector same:1 any! integer
18-23 nounwind|void integer! vector vector any! integer
17-23 nounwind|void integer! vector vector any! integer
17-17|vector integer! same:0 any integer
18-23 readonly nounwind|vector integer! vector any integer
18-23 nounwind|vector integer! vector any integer
17-17|vector integer! same:0 same:0 any integer
18-23 readonly nounwind|vector integer! vector vector any integer
18-23 nounwind|vector integer! vector vector any integer
17-17|vector integer! same:0 vector any integer
17-23 readonly nounwind|vector integer! same:1! any! integer
17-23 nounwind|vector integer! same:1! any! integer
17-17|vector integer! same:0 any! integer
18-23 readonly nounwind|vector integer! vector any! integer
18-23 nounwind|vector integer! vector any! integer
17-17|vector integer! same:0 same:0 any! integer
18-23 readonly nounwind|vector integer! vector vector any! integer
18-23 nounwind|vector integer! vector vector any! integer
17-17|vector integer! same:0 vector any! integer
17-23 readonly nounwind|vector integer! same:1! any integer
17-23 nounwind|vector integer! same:1! any integer
19-23 nounwind|void integer! same:0! same:0! any same:0! same:0! integer
17-18|void integer! same:0! same:0! any integer
22-23 readonly nounwind willreturn|vector same:0 same:0 integer
22-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer same:1!
18-23 readonly nounwind willreturn|vector same:0 float.vector element:1 integer! same:2
18-23 readonly nounwind willreturn|vector same:0 float.vector element:1 lanes:0:i1 integer! same:2 same:2!
18-23 readonly nounwind willreturn|vector same:0 vector vector integer same:3!
22-23 nounwind willreturn|void integer p0 same:0
22-23 readonly nounwind willreturn|integer same:0 same:0! same:0!
22-23 nounwind willreturn|void
22-23 nounwind willreturn|void same:1 vector integer
22-23 nounwind willreturn|vector integer same:1
22-23 nounwind willreturn|void integer! same:0 same:0 same:0! same:0!
14-16|integer same:0
17-23 readonly nounwind willreturn|i32 i32
14-23 readonly nounwind willreturn|i32 i32 i32
14-16|integer same:0 same:0 i8!
22-23 readonly nounwind willreturn|vector,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 pointer integer lanes:0:i1 integer
22-23 nounwind willreturn|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 pointer integer lanes:0:i1 integer
16-23 readonly nounwind willreturn|vector same:0 any vector integer same:3!
16-23 readonly nounwind willreturn|vector same:0 any vector lanes:2:i1 integer same:3!
20-23 readonly nounwind willreturn|vector any i32!
20-23 readonly nounwind willreturn|any same:0 vector i32!
14-14|vector same:0 any integer
15-16|vector same:0 same:0 any integer
17-23 readonly nounwind willreturn|vector same:0 same:0 any integer! same:2
14-16|vector same:0 same:0 any lanes:0:i1 integer same:2!
17-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer! same:2 same:2!
23-23|vector same:0 same:0 same:0 integer
23-23|vector same:0 same:0 same:0 lanes:0:i1 integer same:1!
23-23|vector same:0 same:0 integer
23-23|vector same:0 same:0 lanes:0:i1 integer same:1!
14-14|vector same:0 any lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 same:0 any integer
14-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer same:2!
18-23 readonly nounwind willreturn|vector same:0 vector integer same:2!
18-23 readonly nounwind willreturn|vector same:0 same:0 integer same:1!
18-23 readonly nounwind willreturn|vector same:0 same:0 any! integer
18-23 readonly nounwind willreturn|vector same:0 same:0 any! integer same:2!
18-23 readonly nounwind willreturn|vector same:0 same:0 any integer
18-23 readonly nounwind willreturn|vector same:0 same:0 any lanes:0:i1 integer same:2!
18-23 readonly nounwind willreturn|vector same:0 same:0 integer
18-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer same:1!
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer
14-23 readonly nounwind willreturn|same:1 vector integer
14-23 readonly nounwind willreturn|same:1 vector same:0 integer
23-23|vector same:0 same:0 any integer same:2!
23-23|vector same:0 same:0 any lanes:0:i1 integer same:2!
23-23|vector same:0 same:0 integer integer same:2!
23-23|vector same:0 same:0 integer lanes:0:i1 integer same:2!
14-14|bits:0 vector integer
15-23 readonly nounwind willreturn|bits:0 bits:0 vector integer
14-14|bits:0 bits:0 vector lanes:0:i1 integer
15-23 readonly nounwind willreturn|bits:0 bits:0 vector lanes:0:i1 integer same:1!
14-14|vector vector integer
15-16|vector same:0 vector integer
17-23 readonly nounwind willreturn|vector same:0 vector integer! same:2
14-16|vector same:0 vector lanes:0:i1 integer same:2!
17-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer! same:2 same:2!
15-23 readonly nounwind willreturn|vector same:0 vector integer
14-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer same:2!
14-14|vector same:0 any same:0 integer
15-16|vector same:0 any same:0 integer same:2!
17-23 readonly nounwind willreturn|vector same:0 any same:0 integer! same:2 same:2!
14-14|vector same:0 any same:0 lanes:0:i1 integer
15-16|vector same:0 any same:0 lanes:0:i1 integer same:2!
17-23 readonly nounwind willreturn|vector same:0 any same:0 lanes:0:i1 integer! same:2 same:2!
14-23 readonly nounwind willreturn|element:0 float.vector
14-23 readonly nounwind willreturn|float.vector same:0 element:0 integer
14-14|float.vector element:0 integer
15-23 readonly nounwind willreturn|float.vector same:0 element:0 integer
22-23 readonly nounwind willreturn|vector same:0 vector integer! same:2
22-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer! same:2 same:2!
18-23 readonly nounwind willreturn|vector same:0 vector integer! same:2
18-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer! same:2 same:2!
14-14|vector same:0 integer
15-16|vector same:0 same:0 integer
17-23 readonly nounwind willreturn|vector same:0 same:0 integer! same:1
14-16|vector same:0 same:0 lanes:0:i1 integer same:1!
17-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer! same:1 same:1!
14-23 readonly nounwind willreturn|vector same:0 vector same:0 integer
14-23 readonly nounwind willreturn|vector same:0 vector same:0 lanes:1:i1 integer
14-16|vector same:0 vector same:0 integer
17-23 readonly nounwind willreturn|vector same:0 vector same:0 integer! same:2
14-16|vector same:0 vector same:0 lanes:1:i1 integer
17-23 readonly nounwind willreturn|vector same:0 vector same:0 lanes:1:i1 integer! same:2
15-23 readonly nounwind willreturn|vector same:0 same:0 integer
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1 integer same:1!
14-14|vector vector any integer
15-16|vector same:0 vector any integer
17-23 readonly nounwind willreturn|vector same:0 vector any integer! same:3
14-16|vector same:0 vector any lanes:0:i1 integer same:3!
17-23 readonly nounwind willreturn|vector same:0 vector any lanes:0:i1 integer! same:3 same:3!
22-23 readonly nounwind willreturn|vector same:0 vector integer
22-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer same:2!
18-23 readonly nounwind willreturn|vector same:0 vector integer
18-23 readonly nounwind willreturn|vector same:0 vector lanes:0:i1 integer same:2!
14-14|vector same:0 any vector integer
15-16|vector same:0 any vector integer same:3!
17-23 readonly nounwind willreturn|vector same:0 any vector integer! same:3 same:3!
14-14|vector same:0 any vector lanes:0:i1 integer
15-16|vector same:0 any vector lanes:0:i1 integer same:3!
17-23 readonly nounwind willreturn|vector same:0 any vector lanes:0:i1 integer! same:3 same:3!
18-23 readonly nounwind willreturn|vector same:0 any vector integer! same:3 same:3!
18-23 readonly nounwind willreturn|vector same:0 any vector lanes:0:i1 integer! same:3 same:3!
18-23 readonly nounwind willreturn|vector same:0 same:0 any integer same:2!
14-14|vector integer
15-23 readonly nounwind willreturn|vector same:0 integer
14-14|vector same:0 lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 integer same:1!
14-14|vector lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 integer
14-14|vector same:0 lanes:0:i1 lanes:0:i1 integer
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 lanes:0:i1 integer same:1!
14-15|vector same:0 p0 integer
16-16|vector same:0 p0 same:0 integer
17-20|vector same:0 p0 integer
14-15|vector same:0 p0 lanes:0:i1 integer same:1!
16-16|vector same:0 p0 same:0 lanes:0:i1 integer! same:1
17-20|vector same:0 p0 lanes:0:i1 integer same:1!
14-15|vector,integer same:0 p0 same:1
16-16|vector,integer same:0 p0 same:0 same:1
17-20|vector,integer same:0 p0 same:1
21-23 nounwind willreturn|vector,integer same:0 pointer same:1
14-15|vector,integer same:0 p0 lanes:0:i1 same:1 same:1!
16-16|vector,integer same:0 p0 same:0 lanes:0:i1 same:1! same:1
17-20|vector,integer same:0 p0 lanes:0:i1 same:1 same:1!
21-23 nounwind willreturn|vector,integer same:0 pointer lanes:0:i1 same:1 same:1!
14-15|vector p0 integer
16-16|vector p0 same:0 integer
17-20|vector p0 integer
21-23 readonly nounwind willreturn|vector pointer integer
14-15|vector same:0 p0 vector integer
16-16|vector same:0 p0 same:0 vector integer
17-20|vector same:0 p0 vector integer
21-23 readonly nounwind willreturn|vector same:0 pointer vector integer
14-15|vector same:0 p0 vector lanes:0:i1 integer same:2!
16-16|vector same:0 p0 same:0 vector lanes:0:i1 integer! same:2
17-20|vector same:0 p0 vector lanes:0:i1 integer same:2!
21-23 readonly nounwind willreturn|vector same:0 pointer vector lanes:0:i1 integer same:3!
14-14|vector,same:0 _ vector integer
15-16|vector,same:0 same:0 same:0 _ vector integer
17-19|vector,same:0 same:0 same:0 p0 vector integer
20-20|any same:0 p0 vector integer same:2!
21-23 readonly nounwind willreturn|any same:0 pointer vector integer same:3!
14-16|vector,same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
20-20|any same:0 p0 vector vector integer same:3! same:3!
21-23 readonly nounwind willreturn|any same:0 pointer vector vector integer same:4! same:4!
14-14|vector,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ vector integer
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer same:2!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer same:2!
14-15|vector same:0 p0 integer same:1
16-16|vector same:0 p0 same:0 integer same:1
17-20|vector same:0 p0 integer same:1
21-23 readonly nounwind willreturn|vector same:0 pointer integer same:2
14-15|vector same:0 p0 integer lanes:0:i1 same:1 same:1!
16-16|vector same:0 p0 same:0 integer lanes:0:i1 same:1! same:1
17-20|vector same:0 p0 integer lanes:0:i1 same:1 same:1!
21-23 readonly nounwind willreturn|vector same:0 pointer integer lanes:0:i1 same:2 same:2!
14-14|vector,same:0 _ integer
15-16|vector,same:0 same:0 same:0 _ integer
17-19|vector,same:0 same:0 same:0 p0 integer
20-20|any same:0 p0 integer same:1!
21-23 readonly nounwind willreturn|any same:0 pointer integer same:2!
14-16|vector,same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
20-20|any same:0 p0 vector integer same:2! same:2!
21-23 readonly nounwind willreturn|any same:0 pointer vector integer same:3! same:3!
14-14|vector,same:0,integer _ same:1
15-16|vector,same:0,integer same:0 same:0 _ same:1
17-19|vector,same:0,integer same:0 same:0 p0 same:1
20-20|any,integer same:0 p0 same:1 same:1!
21-23 nounwind willreturn|any,integer same:0 pointer same:1 same:1!
14-16|vector,same:0,integer same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,integer same:0 same:0 p0 lanes:0:i1 same:1 same:1!
20-20|any,integer same:0 p0 vector same:1 same:1! same:1!
21-23 nounwind willreturn|any,integer same:0 pointer vector same:1 same:1! same:1!
14-14|vector,same:0,same:0 _ integer
15-16|vector,same:0,same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,integer same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,integer same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,integer same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,integer same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ integer
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer _ same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0,integer same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 same:1 same:1!
14-14|vector,same:0 _ integer same:1
15-16|vector,same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0 same:0 same:0 p0 integer same:1
20-20|any same:0 p0 integer same:1 same:1!
21-23 readonly nounwind willreturn|any same:0 pointer integer same:2 same:2!
14-16|vector,same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
20-20|any same:0 p0 integer vector same:1 same:1! same:1!
21-23 readonly nounwind willreturn|any same:0 pointer integer vector same:2 same:2! same:2!
14-14|vector,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
14-14|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 _ integer same:1
15-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1 same:1!
17-19|vector,same:0,same:0,same:0,same:0,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1 same:1!
15-23 readonly nounwind willreturn|vector same:0 any same:0 integer same:2!
15-23 readonly nounwind willreturn|vector same:0 any same:0 lanes:0:i1 integer same:2!
14-23 readonly nounwind willreturn|lanes:0:i1 vector any integer
14-23 readonly nounwind willreturn|lanes:0:i1 vector any lanes:0:i1 integer
14-23 readonly nounwind willreturn|vector same:0 same:0 integer
14-23 readonly nounwind willreturn|vector integer
14-23 readonly nounwind willreturn|lanes:0:i1 lanes:0:i1 vector any lanes:0:i1 integer
14-23 readonly nounwind willreturn|vector same:0 integer
14-23 readonly nounwind willreturn|integer same:0 same:0 same:0 integer
14-23 readonly nounwind willreturn|integer.vector same:0 element:0 integer
14-14|integer.vector element:0 integer
15-23 readonly nounwind willreturn|integer.vector same:0 element:0 integer
14-23 readonly nounwind willreturn|element:0 integer.vector
15-23 readonly nounwind willreturn|vector same:0 vector any integer
14-23 readonly nounwind willreturn|vector same:0 vector any lanes:0:i1 integer same:3!
22-22 readonly nounwind willreturn|vector same:0 vector any integer same:3!
22-22 readonly nounwind willreturn|vector same:0 vector any lanes:0:i1 integer same:3!
22-22 readonly nounwind willreturn|vector same:0 vector integer integer same:3!
22-22 readonly nounwind willreturn|vector same:0 vector integer lanes:0:i1 integer same:3!
14-14|vector same:0 bits:0 integer
15-23 readonly nounwind willreturn|vector same:0 same:0 bits:0 integer
14-23 readonly nounwind willreturn|vector same:0 same:0 bits:0 lanes:0:i1 integer same:1!
14-14|vector same:0 integer same:1
15-23 readonly nounwind willreturn|vector same:0 same:0 integer same:1
14-23 readonly nounwind willreturn|vector same:0 same:0 integer lanes:0:i1 same:1 same:1!
14-14|vector same:0 lanes:0:i16 integer
15-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i16 integer
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i16 lanes:0:i1 integer same:1!
14-15|void vector p0 integer
16-16|void vector p0 same:0 integer
17-20|void vector p0 integer
21-23 nounwind willreturn|void vector pointer integer
14-15|void vector p0 lanes:0:i1 integer
16-16|void vector p0 same:0 lanes:0:i1 integer
17-20|void vector p0 lanes:0:i1 integer
21-23 nounwind willreturn|void vector pointer lanes:0:i1 integer
14-23 readonly nounwind willreturn|integer same:0 same:0! same:0!
14-16|integer same:0 same:0! same:0!
14-23 readonly nounwind willreturn|integer same:0! same:0!
14-16|integer same:0! same:0!
14-23 readonly nounwind willreturn|vector same:0 vector lanes:1:i1 integer same:2!
14-14|vector same:0 same:0 integer same:1
15-23 readonly nounwind willreturn|vector same:0 same:0 integer same:1 same:1!
14-14|vector same:0 same:0 integer lanes:0:i1 same:1
15-23 readonly nounwind willreturn|vector same:0 same:0 integer lanes:0:i1 same:1 same:1!
14-15|void vector p0 integer integer
16-16|void vector p0 same:0 integer integer
17-20|void vector p0 integer integer
21-23 nounwind willreturn|void vector pointer integer integer
14-15|void vector p0 vector lanes:0:i1 integer
16-16|void vector p0 same:0 vector lanes:0:i1 integer
17-20|void vector p0 vector lanes:0:i1 integer
21-23 nounwind willreturn|void vector pointer vector lanes:0:i1 integer
14-16|void vector same:0 _ vector integer
17-19|void vector same:0 p0 vector integer
20-20|void any p0 vector integer same:2!
21-23 nounwind willreturn|void any pointer vector integer same:3!
14-16|void vector same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 p0 vector lanes:0:i1 integer
20-20|void any p0 vector vector integer same:3!
21-23 nounwind willreturn|void any pointer vector vector integer same:4!
14-16|void vector same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ vector lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 vector lanes:0:i1 integer
14-15|void vector p0 integer same:1
16-16|void vector p0 same:0 integer same:1
17-20|void vector p0 integer same:1
21-23 nounwind willreturn|void vector pointer integer same:2
14-15|void vector p0 integer lanes:0:i1 same:1
16-16|void vector p0 same:0 integer lanes:0:i1 same:1
17-20|void vector p0 integer lanes:0:i1 same:1
21-23 nounwind willreturn|void vector pointer integer lanes:0:i1 same:2
14-16|void vector same:0 _ integer
17-19|void vector same:0 p0 integer
20-20|void any p0 integer same:1!
21-23 nounwind willreturn|void any pointer integer same:2!
14-16|void vector same:0 _ lanes:0:i1 integer
17-19|void vector same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 _ integer
17-19|void vector same:0 same:0 p0 integer
14-16|void vector same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ lanes:0:i1 integer
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 lanes:0:i1 integer
14-16|void vector same:0 _ integer same:1
17-19|void vector same:0 p0 integer same:1
20-20|void any p0 integer same:1 same:1!
21-23 nounwind willreturn|void any pointer integer same:2 same:2!
14-16|void vector same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 p0 integer lanes:0:i1 same:1
20-20|void any p0 integer vector same:1 same:1!
21-23 nounwind willreturn|void any pointer integer vector same:2 same:2!
14-16|void vector same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer same:1
14-16|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 _ integer lanes:0:i1 same:1
17-19|void vector same:0 same:0 same:0 same:0 same:0 same:0 same:0 p0 integer lanes:0:i1 same:1
23-23|vector same:0 vector integer
23-23|vector same:0 vector lanes:0:i1 integer same:2!
23-23|vector same:0 any vector integer same:3!
23-23|vector same:0 any vector lanes:0:i1 integer same:3!
15-23 readonly nounwind willreturn|vector same:0 any vector integer same:3!
15-23 readonly nounwind willreturn|vector same:0 any vector lanes:0:i1 integer same:3!
18-23 readonly nounwind willreturn|vector same:0 vector any integer
18-23 readonly nounwind willreturn|vector same:0 vector any lanes:0:i1 integer same:3!
23-23|vector same:0 vector same:1 integer
23-23|vector same:0 vector same:1 lanes:1:i1 integer same:2!`];
