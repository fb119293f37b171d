// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const aarch64 = [`;addg 0 1 2;break 3;chkfeat 4;clrex 5;cls 6;cls64 7;crc32b 8;crc32cb 8;crc32ch 8;crc32cw 8;crc32cx 9;crc32h 8;crc32w 8;crc32x 9;crypto.aesd 10;crypto.aese 10;crypto.aesimc 11;crypto.aesmc 11;crypto.bcaxs 12;crypto.bcaxu 12;crypto.eor3s 12;crypto.eor3u 12;crypto.rax1 13;crypto.sha1c 14;crypto.sha1h 6;crypto.sha1m 14;crypto.sha1p 14;crypto.sha1su0 15;crypto.sha1su1 16;crypto.sha256h 15;crypto.sha256h2 15;crypto.sha256su0 16;crypto.sha256su1 15;crypto.sha512h 17;crypto.sha512h2 17;crypto.sha512su0 13;crypto.sha512su1 17;crypto.sm3partw1 18;crypto.sm3partw2 18;crypto.sm3ss1 18;crypto.sm3tt1a 19;crypto.sm3tt1b 19;crypto.sm3tt2a 19;crypto.sm3tt2b 19;crypto.sm4e 20;crypto.sm4ekey 20;crypto.xar 21;dmb 22;dsb 22;fjcvtzs 23;frint32x 24;frint32z 24;frint64x 24;frint64z 24;gcspopm 25;gcsss 26;get.fpcr 27;get.fpsr 28;gmi 29 30 31;hint 22;hlt 32;irg 0 1 33;irg.sp 34 35 36;isb 22;ld64b 37 38 39;ldaxp 40 41 42;ldaxr 43;ldg 44 45 46;ldxp 40 41 42;ldxr 43;mops.memset.tag 47 48 49;neon.abs 50;neon.addhn 51;neon.addp 52;neon.bfcvt 53;neon.bfcvtn 54;neon.bfcvtn2 55;neon.bfdot 56;neon.bfmlalb 57;neon.bfmlalt 57;neon.bfmmla 57;neon.cls 58;neon.fabd 52;neon.facge 59;neon.facgt 59;neon.faddp 52;neon.faddv 60;neon.famax 61;neon.famin 61;neon.fcvtas 62;neon.fcvtau 62;neon.fcvtms 62;neon.fcvtmu 62;neon.fcvtns 62;neon.fcvtnu 62;neon.fcvtps 62;neon.fcvtpu 62;neon.fcvtxn 63;neon.fcvtzs 62;neon.fcvtzu 62;neon.fdot 64;neon.fmax 65;neon.fmaxnm 65;neon.fmaxnmp 52;neon.fmaxnmv 60;neon.fmaxp 52;neon.fmaxv 60;neon.fmin 65;neon.fminnm 65;neon.fminnmp 52;neon.fminnmv 60;neon.fminp 52;neon.fminv 60;neon.fmlal 56;neon.fmlal2 56;neon.fmlsl 56;neon.fmlsl2 56;neon.fmmla 66;neon.fmulx 65;neon.fp8.cvtl1 67;neon.fp8.cvtl2 67;neon.fp8.fcvtn 68;neon.fp8.fcvtn2 69;neon.fp8.fdot2 69;neon.fp8.fdot2.lane 70;neon.fp8.fdot4 69;neon.fp8.fdot4.lane 70;neon.fp8.fmlalb 71;neon.fp8.fmlalb.lane 72;neon.fp8.fmlallbb 71;neon.fp8.fmlallbb.lane 72;neon.fp8.fmlallbt 71;neon.fp8.fmlallbt.lane 72;neon.fp8.fmlalltb 71;neon.fp8.fmlalltb.lane 72;neon.fp8.fmlalltt 71;neon.fp8.fmlalltt.lane 72;neon.fp8.fmlalt 71;neon.fp8.fmlalt.lane 72;neon.fp8.fscale 73;neon.frecpe 24;neon.frecps 65;neon.frecpx 24;neon.frint32x 24;neon.frint32z 24;neon.frint64x 24;neon.frint64z 24;neon.frsqrte 24;neon.frsqrts 65;neon.ld1x2 74;neon.ld1x3 75;neon.ld1x4 76;neon.ld2 74;neon.ld2lane 77;neon.ld2r 74;neon.ld3 75;neon.ld3lane 78;neon.ld3r 75;neon.ld4 76;neon.ld4lane 79;neon.ld4r 76;neon.pmul 52;neon.pmull 80;neon.pmull64 81;neon.raddhn 51;neon.rshrn 82 83;neon.rsubhn 51;neon.sabd 52;neon.saddlp 63;neon.saddlv 84;neon.saddv 84;neon.scalar.sqxtn 85 86;neon.scalar.sqxtun 85 86;neon.scalar.uqxtn 85 86;neon.sdot 56;neon.shadd 52;neon.shll 87;neon.shsub 52;neon.smax 52;neon.smaxp 52;neon.smaxv 84;neon.smin 52;neon.sminp 52;neon.sminv 84;neon.smmla 56;neon.smull 80;neon.sqabs 88;neon.sqadd 89;neon.sqdmulh 89;neon.sqdmulh.lane 90;neon.sqdmulh.laneq 90;neon.sqdmull 80;neon.sqdmulls.scalar 91;neon.sqneg 88;neon.sqrdmlah 92;neon.sqrdmlsh 92;neon.sqrdmulh 89;neon.sqrdmulh.lane 90;neon.sqrdmulh.laneq 90;neon.sqrshl 89;neon.sqrshrn 82 83;neon.sqrshrun 82 83;neon.sqshl 89;neon.sqshlu 89;neon.sqshrn 82 83;neon.sqshrun 82 83;neon.sqsub 89;neon.sqxtn 93;neon.sqxtun 93;neon.srhadd 52;neon.srshl 89;neon.sshl 89;neon.sshll 94;neon.st1x2 95;neon.st1x3 96;neon.st1x4 97;neon.st2 95;neon.st2lane 98;neon.st3 96;neon.st3lane 99;neon.st4 97;neon.st4lane 100;neon.subhn 51;neon.suqadd 89;neon.tbl1 101;neon.tbl2 102;neon.tbl3 103;neon.tbl4 104;neon.tbx1 105;neon.tbx2 106;neon.tbx3 107;neon.tbx4 108;neon.uabd 52;neon.uaddlp 63;neon.uaddlv 84;neon.uaddv 84;neon.udot 56;neon.uhadd 52;neon.uhsub 52;neon.umax 52;neon.umaxp 52;neon.umaxv 84;neon.umin 52;neon.uminp 52;neon.uminv 84;neon.ummla 56;neon.umull 80;neon.uqadd 89;neon.uqrshl 89;neon.uqrshrn 82 83;neon.uqshl 89;neon.uqshrn 82 83;neon.uqsub 89;neon.uqxtn 93;neon.urecpe 58;neon.urhadd 52;neon.urshl 89;neon.ursqrte 58;neon.usdot 56;neon.ushl 89;neon.ushll 94;neon.usmmla 56;neon.usqadd 89;neon.vcadd.rot270 52;neon.vcadd.rot90 52;neon.vcmla.rot0 12;neon.vcmla.rot180 12;neon.vcmla.rot270 12;neon.vcmla.rot90 12;neon.vcopy.lane 109;neon.vcvtfp2fxs 110 111;neon.vcvtfp2fxu 110 111;neon.vcvtfp2hf 112;neon.vcvtfxs2fp 113 114;neon.vcvtfxu2fp 113 114;neon.vcvthf2fp 115;neon.vluti2.lane 116;neon.vluti2.laneq 117;neon.vluti4q.lane 118;neon.vluti4q.lane.x2 119;neon.vluti4q.laneq 120;neon.vluti4q.laneq.x2 121;neon.vsli 122 123;neon.vsri 122 123;prefetch 124 125;prefetch.ir 126;range.prefetch 127;rndr 128;rndrrs 128;sdiv 89;set.fpcr 129;set.fpmr 130;set.fpsr 131;settag 132 133 134;settag.zero 132 133 134;sisd.fabd 65;sisd.fcvtxn 135;sme.add.write.single.za.vg1x2 136;sme.add.write.single.za.vg1x4 137;sme.add.write.za.vg1x2 138;sme.add.write.za.vg1x4 139;sme.add.za16.vg1x2 140;sme.add.za16.vg1x4 141;sme.add.za32.vg1x2 142;sme.add.za32.vg1x4 143;sme.add.za64.vg1x2 142;sme.add.za64.vg1x4 143;sme.addha 144 145;sme.addva 144 145;sme.bmopa.za32 146;sme.bmops.za32 146;sme.cntsb 147;sme.cntsd 148;sme.cntsh 147;sme.cntsw 147;sme.famax.x2 149;sme.famax.x4 150;sme.famin.x2 149;sme.famin.x4 150;sme.fdot.lane.za32.vg1x2 151;sme.fdot.lane.za32.vg1x4 152;sme.fdot.single.za32.vg1x2 153;sme.fdot.single.za32.vg1x4 154;sme.fdot.za32.vg1x2 143;sme.fdot.za32.vg1x4 155;sme.fmla.lane.vg1x2 156;sme.fmla.lane.vg1x4 157;sme.fmla.single.vg1x2 136;sme.fmla.single.vg1x4 137;sme.fmla.vg1x2 138;sme.fmla.vg1x4 139;sme.fmlal.lane.vg2x1 158;sme.fmlal.lane.vg2x2 156;sme.fmlal.lane.vg2x4 157;sme.fmlal.single.vg2x1 159;sme.fmlal.single.vg2x2 136;sme.fmlal.single.vg2x4 137;sme.fmlal.vg2x2 138;sme.fmlal.vg2x4 139;sme.fmls.lane.vg1x2 156;sme.fmls.lane.vg1x4 157;sme.fmls.single.vg1x2 136;sme.fmls.single.vg1x4 137;sme.fmls.vg1x2 138;sme.fmls.vg1x4 139;sme.fmlsl.lane.vg2x1 158;sme.fmlsl.lane.vg2x2 156;sme.fmlsl.lane.vg2x4 157;sme.fmlsl.single.vg2x1 159;sme.fmlsl.single.vg2x2 136;sme.fmlsl.single.vg2x4 137;sme.fmlsl.vg2x2 138;sme.fmlsl.vg2x4 139;sme.fp8.fdot.lane.za16.vg1x2 160;sme.fp8.fdot.lane.za16.vg1x4 161;sme.fp8.fdot.lane.za32.vg1x2 160;sme.fp8.fdot.lane.za32.vg1x4 161;sme.fp8.fdot.multi.za16.vg1x2 162;sme.fp8.fdot.multi.za16.vg1x4 163;sme.fp8.fdot.multi.za32.vg1x2 162;sme.fp8.fdot.multi.za32.vg1x4 163;sme.fp8.fdot.single.za16.vg1x2 164;sme.fp8.fdot.single.za16.vg1x4 165;sme.fp8.fdot.single.za32.vg1x2 164;sme.fp8.fdot.single.za32.vg1x4 165;sme.fp8.fmlal.lane.za16.vg2x1 166;sme.fp8.fmlal.lane.za16.vg2x2 160;sme.fp8.fmlal.lane.za16.vg2x4 161;sme.fp8.fmlal.multi.za16.vg2x2 162;sme.fp8.fmlal.multi.za16.vg2x4 163;sme.fp8.fmlal.single.za16.vg2x1 167;sme.fp8.fmlal.single.za16.vg2x2 164;sme.fp8.fmlal.single.za16.vg2x4 165;sme.fp8.fmlal.za16.vg2x1 168;sme.fp8.fmlall.lane.za32.vg4x1 166;sme.fp8.fmlall.lane.za32.vg4x2 160;sme.fp8.fmlall.lane.za32.vg4x4 161;sme.fp8.fmlall.multi.za32.vg4x2 162;sme.fp8.fmlall.multi.za32.vg4x4 163;sme.fp8.fmlall.single.za32.vg4x1 167;sme.fp8.fmlall.single.za32.vg4x2 164;sme.fp8.fmlall.single.za32.vg4x4 165;sme.fp8.fmlall.za32.vg4x1 168;sme.fp8.fmop4a.za16.1x1 169;sme.fp8.fmop4a.za16.1x2 170;sme.fp8.fmop4a.za16.2x1 170;sme.fp8.fmop4a.za16.2x2 171;sme.fp8.fmop4a.za32.1x1 169;sme.fp8.fmop4a.za32.1x2 170;sme.fp8.fmop4a.za32.2x1 170;sme.fp8.fmop4a.za32.2x2 171;sme.fp8.fmopa.za16 172;sme.fp8.fmopa.za32 172;sme.fp8.ftmopa.za16 173;sme.fp8.ftmopa.za32 173;sme.fp8.fvdot.lane.za16.vg1x2 160;sme.fp8.fvdotb.lane.za32.vg1x4 160;sme.fp8.fvdott.lane.za32.vg1x4 160;sme.fp8.scale.single.x2 174;sme.fp8.scale.single.x4 175;sme.fp8.scale.x2 176;sme.fp8.scale.x4 177;sme.ftmopa.za16 178;sme.ftmopa.za32 178;sme.fvdot.lane.za32.vg1x2 156;sme.get.pstatesm 179;sme.get.tpidr2 180;sme.in.streaming.mode 181;sme.ld1b.horiz 182 183 184 185;sme.ld1b.vert 182 183 184 185;sme.ld1d.horiz 186 187 188 189;sme.ld1d.vert 186 187 188 189;sme.ld1h.horiz 190 191 192 193;sme.ld1h.vert 190 191 192 193;sme.ld1q.horiz 194 195 196 197;sme.ld1q.vert 194 195 196 197;sme.ld1w.horiz 198 199 200 201;sme.ld1w.vert 198 199 200 201;sme.ldr 202 203 204 205 206;sme.ldr.zt 207 208;sme.luti2.lane.zt 209;sme.luti2.lane.zt.x2 210;sme.luti2.lane.zt.x4 211;sme.luti4.lane.zt 209;sme.luti4.lane.zt.x2 210;sme.luti4.lane.zt.x4 211;sme.luti4.zt.x4 212;sme.luti6.lane.x4.x2 213;sme.luti6.lane.x4.x3 214;sme.luti6.zt 215;sme.luti6.zt.x4 216;sme.mop4a.1x1 169;sme.mop4a.1x2 170;sme.mop4a.2x1 170;sme.mop4a.2x2 171;sme.mop4a.wide.1x1 169;sme.mop4a.wide.1x2 170;sme.mop4a.wide.2x1 170;sme.mop4a.wide.2x2 171;sme.mop4s.1x1 169;sme.mop4s.1x2 170;sme.mop4s.2x1 170;sme.mop4s.2x2 171;sme.mop4s.wide.1x1 169;sme.mop4s.wide.1x2 170;sme.mop4s.wide.2x1 170;sme.mop4s.wide.2x2 171;sme.mopa 217 218;sme.mopa.nonwide 219;sme.mopa.wide 217 218;sme.mops 217 218;sme.mops.nonwide 219;sme.mops.wide 217 218;sme.read.hor.vg2 220;sme.read.hor.vg4 221;sme.read.horiz 222 223;sme.read.ver.vg2 220;sme.read.ver.vg4 221;sme.read.vert 222 223;sme.read.vg1x2 224;sme.read.vg1x4 225;sme.readq.horiz 222 223;sme.readq.vert 222 223;sme.readz.horiz 226;sme.readz.horiz.x2 227;sme.readz.horiz.x4 228;sme.readz.q.horiz 226;sme.readz.q.vert 226;sme.readz.vert 226;sme.readz.vert.x2 227;sme.readz.vert.x4 228;sme.readz.x2 229;sme.readz.x4 230;sme.sdot.lane.za32.vg1x2 151;sme.sdot.lane.za32.vg1x4 152;sme.sdot.lane.za64.vg1x2 151;sme.sdot.lane.za64.vg1x4 152;sme.sdot.single.za32.vg1x2 153;sme.sdot.single.za32.vg1x4 154;sme.sdot.single.za64.vg1x2 153;sme.sdot.single.za64.vg1x4 154;sme.sdot.za32.vg1x2 143;sme.sdot.za32.vg1x4 155;sme.sdot.za64.vg1x2 143;sme.sdot.za64.vg1x4 155;sme.set.tpidr2 231;sme.smla.za32.lane.vg4x1 232;sme.smla.za32.lane.vg4x2 151;sme.smla.za32.lane.vg4x4 152;sme.smla.za32.single.vg4x1 142;sme.smla.za32.single.vg4x2 153;sme.smla.za32.single.vg4x4 154;sme.smla.za32.vg4x2 143;sme.smla.za32.vg4x4 155;sme.smla.za64.lane.vg4x1 232;sme.smla.za64.lane.vg4x2 151;sme.smla.za64.lane.vg4x4 152;sme.smla.za64.single.vg4x1 142;sme.smla.za64.single.vg4x2 153;sme.smla.za64.single.vg4x4 154;sme.smla.za64.vg4x2 143;sme.smla.za64.vg4x4 155;sme.smlal.lane.vg2x1 158;sme.smlal.lane.vg2x2 156;sme.smlal.lane.vg2x4 157;sme.smlal.single.vg2x1 159;sme.smlal.single.vg2x2 136;sme.smlal.single.vg2x4 137;sme.smlal.vg2x2 138;sme.smlal.vg2x4 139;sme.smls.za32.lane.vg4x1 232;sme.smls.za32.lane.vg4x2 151;sme.smls.za32.lane.vg4x4 152;sme.smls.za32.single.vg4x1 142;sme.smls.za32.single.vg4x2 153;sme.smls.za32.single.vg4x4 154;sme.smls.za32.vg4x2 143;sme.smls.za32.vg4x4 155;sme.smls.za64.lane.vg4x1 232;sme.smls.za64.lane.vg4x2 151;sme.smls.za64.lane.vg4x4 152;sme.smls.za64.single.vg4x1 142;sme.smls.za64.single.vg4x2 153;sme.smls.za64.single.vg4x4 154;sme.smls.za64.vg4x2 143;sme.smls.za64.vg4x4 155;sme.smlsl.lane.vg2x1 158;sme.smlsl.lane.vg2x2 156;sme.smlsl.lane.vg2x4 157;sme.smlsl.single.vg2x1 159;sme.smlsl.single.vg2x2 136;sme.smlsl.single.vg2x4 137;sme.smlsl.vg2x2 138;sme.smlsl.vg2x4 139;sme.smop4a.wide.1x1 169;sme.smop4a.wide.1x2 170;sme.smop4a.wide.2x1 170;sme.smop4a.wide.2x2 171;sme.smop4a.za64.wide.1x1 169;sme.smop4a.za64.wide.1x2 170;sme.smop4a.za64.wide.2x1 170;sme.smop4a.za64.wide.2x2 171;sme.smop4s.wide.1x1 169;sme.smop4s.wide.1x2 170;sme.smop4s.wide.2x1 170;sme.smop4s.wide.2x2 171;sme.smop4s.za64.wide.1x1 169;sme.smop4s.za64.wide.1x2 170;sme.smop4s.za64.wide.2x1 170;sme.smop4s.za64.wide.2x2 171;sme.smopa.wide 217 218;sme.smopa.za32 146;sme.smops.wide 217 218;sme.smops.za32 146;sme.st1b.horiz 182 183 184 185;sme.st1b.vert 182 183 184 185;sme.st1d.horiz 186 187 188 189;sme.st1d.vert 186 187 188 189;sme.st1h.horiz 190 191 192 193;sme.st1h.vert 190 191 192 193;sme.st1q.horiz 194 195 196 197;sme.st1q.vert 194 195 196 197;sme.st1w.horiz 198 199 200 201;sme.st1w.vert 198 199 200 201;sme.stmopa.za32 178;sme.str 202 203 204 205 206;sme.str.zt 207 208;sme.sub.write.single.za.vg1x2 136;sme.sub.write.single.za.vg1x4 137;sme.sub.write.za.vg1x2 138;sme.sub.write.za.vg1x4 139;sme.sub.za16.vg1x2 140;sme.sub.za16.vg1x4 141;sme.sub.za32.vg1x2 142;sme.sub.za32.vg1x4 143;sme.sub.za64.vg1x2 142;sme.sub.za64.vg1x4 143;sme.sudot.lane.za32.vg1x2 151;sme.sudot.lane.za32.vg1x4 152;sme.sudot.single.za32.vg1x2 153;sme.sudot.single.za32.vg1x4 154;sme.sumla.za32.lane.vg4x1 232;sme.sumla.za32.lane.vg4x2 151;sme.sumla.za32.lane.vg4x4 152;sme.sumla.za32.single.vg4x2 153;sme.sumla.za32.single.vg4x4 154;sme.sumop4a.wide.1x1 169;sme.sumop4a.wide.1x2 170;sme.sumop4a.wide.2x1 170;sme.sumop4a.wide.2x2 171;sme.sumop4a.za64.wide.1x1 169;sme.sumop4a.za64.wide.1x2 170;sme.sumop4a.za64.wide.2x1 170;sme.sumop4a.za64.wide.2x2 171;sme.sumop4s.wide.1x1 169;sme.sumop4s.wide.1x2 170;sme.sumop4s.wide.2x1 170;sme.sumop4s.wide.2x2 171;sme.sumop4s.za64.wide.1x1 169;sme.sumop4s.za64.wide.1x2 170;sme.sumop4s.za64.wide.2x1 170;sme.sumop4s.za64.wide.2x2 171;sme.sumopa.wide 217 218;sme.sumops.wide 217 218;sme.sutmopa.za32 178;sme.suvdot.lane.za32.vg1x4 157;sme.svdot.lane.za32.vg1x2 156;sme.svdot.lane.za32.vg1x4 157;sme.svdot.lane.za64.vg1x4 157;sme.udot.lane.za32.vg1x2 151;sme.udot.lane.za32.vg1x4 152;sme.udot.lane.za64.vg1x2 151;sme.udot.lane.za64.vg1x4 152;sme.udot.single.za32.vg1x2 153;sme.udot.single.za32.vg1x4 154;sme.udot.single.za64.vg1x2 153;sme.udot.single.za64.vg1x4 154;sme.udot.za32.vg1x2 143;sme.udot.za32.vg1x4 155;sme.udot.za64.vg1x2 143;sme.udot.za64.vg1x4 155;sme.umla.za32.lane.vg4x1 232;sme.umla.za32.lane.vg4x2 151;sme.umla.za32.lane.vg4x4 152;sme.umla.za32.single.vg4x1 142;sme.umla.za32.single.vg4x2 153;sme.umla.za32.single.vg4x4 154;sme.umla.za32.vg4x2 143;sme.umla.za32.vg4x4 155;sme.umla.za64.lane.vg4x1 232;sme.umla.za64.lane.vg4x2 151;sme.umla.za64.lane.vg4x4 152;sme.umla.za64.single.vg4x1 142;sme.umla.za64.single.vg4x2 153;sme.umla.za64.single.vg4x4 154;sme.umla.za64.vg4x2 143;sme.umla.za64.vg4x4 155;sme.umlal.lane.vg2x1 158;sme.umlal.lane.vg2x2 156;sme.umlal.lane.vg2x4 157;sme.umlal.single.vg2x1 159;sme.umlal.single.vg2x2 136;sme.umlal.single.vg2x4 137;sme.umlal.vg2x2 138;sme.umlal.vg2x4 139;sme.umls.za32.lane.vg4x1 232;sme.umls.za32.lane.vg4x2 151;sme.umls.za32.lane.vg4x4 152;sme.umls.za32.single.vg4x1 142;sme.umls.za32.single.vg4x2 153;sme.umls.za32.single.vg4x4 154;sme.umls.za32.vg4x2 143;sme.umls.za32.vg4x4 155;sme.umls.za64.lane.vg4x1 232;sme.umls.za64.lane.vg4x2 151;sme.umls.za64.lane.vg4x4 152;sme.umls.za64.single.vg4x1 142;sme.umls.za64.single.vg4x2 153;sme.umls.za64.single.vg4x4 154;sme.umls.za64.vg4x2 143;sme.umls.za64.vg4x4 155;sme.umlsl.lane.vg2x1 158;sme.umlsl.lane.vg2x2 156;sme.umlsl.lane.vg2x4 157;sme.umlsl.single.vg2x1 159;sme.umlsl.single.vg2x2 136;sme.umlsl.single.vg2x4 137;sme.umlsl.vg2x2 138;sme.umlsl.vg2x4 139;sme.umop4a.wide.1x1 169;sme.umop4a.wide.1x2 170;sme.umop4a.wide.2x1 170;sme.umop4a.wide.2x2 171;sme.umop4a.za64.wide.1x1 169;sme.umop4a.za64.wide.1x2 170;sme.umop4a.za64.wide.2x1 170;sme.umop4a.za64.wide.2x2 171;sme.umop4s.wide.1x1 169;sme.umop4s.wide.1x2 170;sme.umop4s.wide.2x1 170;sme.umop4s.wide.2x2 171;sme.umop4s.za64.wide.1x1 169;sme.umop4s.za64.wide.1x2 170;sme.umop4s.za64.wide.2x1 170;sme.umop4s.za64.wide.2x2 171;sme.umopa.wide 217 218;sme.umopa.za32 146;sme.umops.wide 217 218;sme.umops.za32 146;sme.usdot.lane.za32.vg1x2 151;sme.usdot.lane.za32.vg1x4 152;sme.usdot.single.za32.vg1x2 153;sme.usdot.single.za32.vg1x4 154;sme.usdot.za32.vg1x2 143;sme.usdot.za32.vg1x4 155;sme.usmla.za32.lane.vg4x1 232;sme.usmla.za32.lane.vg4x2 151;sme.usmla.za32.lane.vg4x4 152;sme.usmla.za32.single.vg4x1 142;sme.usmla.za32.single.vg4x2 153;sme.usmla.za32.single.vg4x4 154;sme.usmla.za32.vg4x2 143;sme.usmla.za32.vg4x4 155;sme.usmop4a.wide.1x1 169;sme.usmop4a.wide.1x2 170;sme.usmop4a.wide.2x1 170;sme.usmop4a.wide.2x2 171;sme.usmop4a.za64.wide.1x1 169;sme.usmop4a.za64.wide.1x2 170;sme.usmop4a.za64.wide.2x1 170;sme.usmop4a.za64.wide.2x2 171;sme.usmop4s.wide.1x1 169;sme.usmop4s.wide.1x2 170;sme.usmop4s.wide.2x1 170;sme.usmop4s.wide.2x2 171;sme.usmop4s.za64.wide.1x1 169;sme.usmop4s.za64.wide.1x2 170;sme.usmop4s.za64.wide.2x1 170;sme.usmop4s.za64.wide.2x2 171;sme.usmopa.wide 217 218;sme.usmops.wide 217 218;sme.ustmopa.za32 178;sme.usvdot.lane.za32.vg1x4 157;sme.utmopa.za32 178;sme.uvdot.lane.za32.vg1x2 156;sme.uvdot.lane.za32.vg1x4 157;sme.uvdot.lane.za64.vg1x4 157;sme.write.hor.vg2 233;sme.write.hor.vg4 234;sme.write.horiz 235 236;sme.write.lane.zt 237;sme.write.ver.vg2 233;sme.write.ver.vg4 234;sme.write.vert 235 236;sme.write.vg1x2 142;sme.write.vg1x4 143;sme.write.zt 238;sme.writeq.horiz 235 236;sme.writeq.vert 235 236;sme.za.disable 239;sme.za.enable 239;sme.zero 240 241;sme.zero.za64.vg1x2 242;sme.zero.za64.vg1x4 242;sme.zero.za64.vg2x1 242;sme.zero.za64.vg2x2 242;sme.zero.za64.vg2x4 242;sme.zero.za64.vg4x1 242;sme.zero.za64.vg4x2 242;sme.zero.za64.vg4x4 242;sme.zero.zt 243;space 244;st64b 245 246 247;st64bv 248 249 250;st64bv0 248 249 250;stg 251 252 253;stgp 254 255 256;stlxp 257 258 259;stlxr 260;stxp 257 258 259;stxr 260;subp 261 262 263;sve.abs 264;sve.adclb 12;sve.adclt 12;sve.add 265;sve.add.single.x2 266;sve.add.single.x4 267;sve.add.u 268;sve.addhnb 269;sve.addhnt 270;sve.addp 265;sve.addqp 271;sve.addqv 272;sve.addsubp 271;sve.adrb 52;sve.adrd 52;sve.adrh 52;sve.adrw 52;sve.aesd 273;sve.aesd.lane.x2 274;sve.aesd.lane.x4 275;sve.aesdimc.lane.x2 274;sve.aesdimc.lane.x4 275;sve.aese 273;sve.aese.lane.x2 274;sve.aese.lane.x4 275;sve.aesemc.lane.x2 274;sve.aesemc.lane.x4 275;sve.aesimc 276;sve.aesmc 276;sve.and 265;sve.and.u 277;sve.and.z 265;sve.andqv 272;sve.andv 278;sve.asr 265;sve.asr.u 268;sve.asr.wide 279;sve.asrd 280;sve.bcax 12;sve.bdep.x 52;sve.bext.x 52;sve.bfclamp.single.x2 281;sve.bfclamp.single.x4 282;sve.bfcvt.x2 283;sve.bfcvtn.x2 283;sve.bfdot 284;sve.bfdot.lane 285;sve.bfdot.lane.v2 286;sve.bfmlalb 284;sve.bfmlalb.lane 285;sve.bfmlalb.lane.v2 286;sve.bfmlalt 284;sve.bfmlalt.lane 285;sve.bfmlalt.lane.v2 286;sve.bfmlslb 287;sve.bfmlslb.lane 288;sve.bfmlslt 287;sve.bfmlslt.lane 288;sve.bfmmla 289;sve.bgrp.x 52;sve.bic 265;sve.bic.u 277;sve.bic.z 265;sve.brka 264;sve.brka.z 290;sve.brkb 264;sve.brkb.z 290;sve.brkn.z 265;sve.brkpa.z 265;sve.brkpb.z 265;sve.bsl 12;sve.bsl1n 12;sve.bsl2n 12;sve.cadd.x 291;sve.cdot 292;sve.cdot.lane 293;sve.clasta 265;sve.clasta.n 294;sve.clastb 265;sve.clastb.n 294;sve.cls 264;sve.clz 264;sve.cmla.lane.x 295;sve.cmla.x 296;sve.cmpeq 297;sve.cmpeq.wide 298;sve.cmpge 297;sve.cmpge.wide 298;sve.cmpgt 297;sve.cmpgt.wide 298;sve.cmphi 297;sve.cmphi.wide 298;sve.cmphs 297;sve.cmphs.wide 298;sve.cmple.wide 298;sve.cmplo.wide 298;sve.cmpls.wide 298;sve.cmplt.wide 298;sve.cmpne 297;sve.cmpne.wide 298;sve.cnot 264;sve.cnt 299;sve.cntb 300;sve.cntd 300;sve.cnth 300;sve.cntp 301;sve.cntp.c16 302;sve.cntp.c32 302;sve.cntp.c64 302;sve.cntp.c8 302;sve.cntw 300;sve.compact 290;sve.convert.from.svbool 303 304;sve.convert.to.svbool 305 306;sve.dup 307;sve.dup.laneq 308;sve.dup.x 309;sve.dupq.lane 310;sve.eor 265;sve.eor.u 277;sve.eor.z 265;sve.eor3 12;sve.eorbt 12;sve.eorqv 272;sve.eortb 12;sve.eorv 278;sve.expand 311;sve.ext 291;sve.extq 312;sve.fabd 265;sve.fabd.u 277;sve.fabs 264;sve.facge 297;sve.facgt 297;sve.fadd 265;sve.fadd.u 277;sve.fadda 294;sve.faddp 265;sve.faddqv 313;sve.faddv 278;sve.famax 314;sve.famax.u 314;sve.famin 314;sve.famin.u 314;sve.fcadd 315;sve.fclamp 316;sve.fclamp.single.x2 317;sve.fclamp.single.x4 318;sve.fcmla 319;sve.fcmla.lane 295;sve.fcmpeq 297;sve.fcmpge 297;sve.fcmpgt 297;sve.fcmpne 297;sve.fcmpuo 297;sve.fcvt 320;sve.fcvt.bf16f32 321;sve.fcvt.bf16f32.v2 322;sve.fcvt.f16f32 323;sve.fcvt.f16f64 324;sve.fcvt.f32f16 325;sve.fcvt.f32f64 326;sve.fcvt.f64f16 327;sve.fcvt.f64f32 328;sve.fcvt.widen.x2 329;sve.fcvt.x2 330;sve.fcvtl.widen.x2 329;sve.fcvtlt.f32f16 325;sve.fcvtlt.f64f32 328;sve.fcvtn.x2 330;sve.fcvtnt.bf16f32 321;sve.fcvtnt.bf16f32.v2 322;sve.fcvtnt.f16f32 323;sve.fcvtnt.f32f64 326;sve.fcvtnt.z.bf16f32 331;sve.fcvtnt.z.f16f32 332;sve.fcvtnt.z.f32f64 333;sve.fcvts.x2 334;sve.fcvts.x4 335;sve.fcvtu.x2 334;sve.fcvtu.x4 335;sve.fcvtx.f32f64 326;sve.fcvtxnt.f32f64 326;sve.fcvtxnt.z.f32f64 333;sve.fcvtzs 336;sve.fcvtzs.i32f16 337;sve.fcvtzs.i32f64 338;sve.fcvtzs.i64f16 339;sve.fcvtzs.i64f32 340;sve.fcvtzs.x2 341;sve.fcvtzs.x4 342;sve.fcvtzsn.x2 343;sve.fcvtzu 336;sve.fcvtzu.i32f16 337;sve.fcvtzu.i32f64 338;sve.fcvtzu.i64f16 339;sve.fcvtzu.i64f32 340;sve.fcvtzu.x2 341;sve.fcvtzu.x4 342;sve.fcvtzun.x2 343;sve.fdiv 265;sve.fdiv.u 277;sve.fdivr 265;sve.fdot.lane.x2 344;sve.fdot.x2 345;sve.fexpa.x 346;sve.firstp 347;sve.flogb 299;sve.fmad 348;sve.fmax 265;sve.fmax.single.x2 266;sve.fmax.single.x4 267;sve.fmax.u 277;sve.fmax.x2 317;sve.fmax.x4 349;sve.fmaxnm 265;sve.fmaxnm.single.x2 266;sve.fmaxnm.single.x4 267;sve.fmaxnm.u 277;sve.fmaxnm.x2 317;sve.fmaxnm.x4 349;sve.fmaxnmp 265;sve.fmaxnmqv 272;sve.fmaxnmv 278;sve.fmaxp 265;sve.fmaxqv 272;sve.fmaxv 278;sve.fmin 265;sve.fmin.single.x2 266;sve.fmin.single.x4 267;sve.fmin.u 277;sve.fmin.x2 317;sve.fmin.x4 349;sve.fminnm 265;sve.fminnm.single.x2 266;sve.fminnm.single.x4 267;sve.fminnm.u 277;sve.fminnm.x2 317;sve.fminnm.x4 349;sve.fminnmp 265;sve.fminnmqv 272;sve.fminnmv 278;sve.fminp 265;sve.fminqv 272;sve.fminv 278;sve.fmla 348;sve.fmla.lane 296;sve.fmla.u 350;sve.fmlalb 351;sve.fmlalb.lane 352;sve.fmlalt 351;sve.fmlalt.lane 352;sve.fmls 348;sve.fmls.lane 296;sve.fmls.u 350;sve.fmlslb 351;sve.fmlslb.lane 352;sve.fmlslt 351;sve.fmlslt.lane 352;sve.fmmla 353 66;sve.fmsb 348;sve.fmul 265;sve.fmul.lane 291;sve.fmul.single.x2 354;sve.fmul.single.x4 355;sve.fmul.u 277;sve.fmul.x2 356;sve.fmul.x4 357;sve.fmulx 265;sve.fmulx.u 277;sve.fneg 264;sve.fnmad 348;sve.fnmla 348;sve.fnmla.u 350;sve.fnmls 348;sve.fnmls.u 350;sve.fnmsb 348;sve.fp8.cvt.x2 358;sve.fp8.cvt.x4 359;sve.fp8.cvt1 360;sve.fp8.cvt1.x2 361;sve.fp8.cvt2 360;sve.fp8.cvt2.x2 361;sve.fp8.cvtl1.x2 361;sve.fp8.cvtl2.x2 361;sve.fp8.cvtlt1 360;sve.fp8.cvtlt2 360;sve.fp8.cvtn 358;sve.fp8.cvtn.x4 359;sve.fp8.cvtnb 358;sve.fp8.cvtnt 362;sve.fp8.fdot 363;sve.fp8.fdot.lane 364;sve.fp8.fmlalb 363;sve.fp8.fmlalb.lane 364;sve.fp8.fmlallbb 363;sve.fp8.fmlallbb.lane 364;sve.fp8.fmlallbt 363;sve.fp8.fmlallbt.lane 364;sve.fp8.fmlalltb 363;sve.fp8.fmlalltb.lane 364;sve.fp8.fmlalltt 363;sve.fp8.fmlalltt.lane 364;sve.fp8.fmlalt 363;sve.fp8.fmlalt.lane 364;sve.fp8.fmmla 365;sve.frecpe.x 58;sve.frecps.x 52;sve.frecpx 264;sve.frint32x 366;sve.frint32z 366;sve.frint64x 366;sve.frint64z 366;sve.frinta 264;sve.frinta.x2 367;sve.frinta.x4 368;sve.frinti 264;sve.frintm 264;sve.frintm.x2 367;sve.frintm.x4 368;sve.frintn 264;sve.frintn.x2 367;sve.frintn.x4 368;sve.frintp 264;sve.frintp.x2 367;sve.frintp.x4 368;sve.frintx 264;sve.frintz 264;sve.frsqrte.x 58;sve.frsqrts.x 52;sve.fscale 369;sve.fscale.single.x2 370;sve.fscale.single.x4 371;sve.fscale.x2 372;sve.fscale.x4 373;sve.fsqrt 264;sve.fsub 265;sve.fsub.u 277;sve.fsubr 265;sve.ftmad.x 291;sve.ftsmul.x 374;sve.ftssel.x 374;sve.histcnt 265;sve.histseg 52;sve.index 375;sve.insr 376;sve.lasta 278;sve.lastb 278;sve.lastp 347;sve.ld1 377 378 379;sve.ld1.gather 380 381 382;sve.ld1.gather.index 380 381 382;sve.ld1.gather.scalar.offset 383;sve.ld1.gather.sxtw 384 385 386;sve.ld1.gather.sxtw.index 384 385 386;sve.ld1.gather.uxtw 384 385 386;sve.ld1.gather.uxtw.index 384 385 386;sve.ld1.pn.x2 387 388;sve.ld1.pn.x4 389 390;sve.ld1q.gather.index 391 392;sve.ld1q.gather.scalar.offset 393;sve.ld1q.gather.vector.offset 391 392;sve.ld1ro 377 378 379;sve.ld1rq 377 378 379;sve.ld1udq 394 395;sve.ld1uwq 394 395;sve.ld2 396;sve.ld2.sret 397 398 399;sve.ld2q.sret 400 399;sve.ld3 396;sve.ld3.sret 401 402 403;sve.ld3q.sret 404 403;sve.ld4 396;sve.ld4.sret 405 406 407;sve.ld4q.sret 408 407;sve.ldff1 377 409 379;sve.ldff1.gather 380 410 382;sve.ldff1.gather.index 380 410 382;sve.ldff1.gather.scalar.offset 411;sve.ldff1.gather.sxtw 384 412 386;sve.ldff1.gather.sxtw.index 384 412 386;sve.ldff1.gather.uxtw 384 412 386;sve.ldff1.gather.uxtw.index 384 412 386;sve.ldnf1 377 409 379;sve.ldnt1 377 378 379;sve.ldnt1.gather 380 381 382;sve.ldnt1.gather.index 380 381 382;sve.ldnt1.gather.scalar.offset 383;sve.ldnt1.gather.uxtw 384 385 386;sve.ldnt1.pn.x2 387 388;sve.ldnt1.pn.x4 389 390;sve.lsl 265;sve.lsl.u 268;sve.lsl.wide 279;sve.lsr 265;sve.lsr.u 268;sve.lsr.wide 279;sve.luti2.lane 413;sve.luti4.lane 413;sve.luti4.lane.x2 414;sve.luti6 415;sve.luti6.lane.x2 416;sve.mad 348;sve.match 297;sve.mla 348;sve.mla.lane 296;sve.mla.u 350;sve.mls 348;sve.mls.lane 296;sve.mls.u 350;sve.msb 348;sve.mul 265;sve.mul.lane 291;sve.mul.u 268;sve.nand.z 265;sve.nbsl 12;sve.neg 264;sve.nmatch 297;sve.nor.z 265;sve.not 264;sve.orn.z 265;sve.orqv 272;sve.orr 265;sve.orr.u 277;sve.orr.z 265;sve.orv 278;sve.pext 417;sve.pext.x2 418;sve.pfirst 290;sve.pmlal.pair.x2 419;sve.pmov.to.pred.lane 420;sve.pmov.to.pred.lane.zero 421;sve.pmov.to.vector.lane.merging 422;sve.pmov.to.vector.lane.zeroing 423;sve.pmul 52;sve.pmull.pair.x2 424;sve.pmullb.pair 52;sve.pmullt.pair 52;sve.pnext 290;sve.prf 425 426 427 428;sve.prfb.gather.index 429 430 431 432;sve.prfb.gather.scalar.offset 433;sve.prfb.gather.sxtw.index 429 430 431 432;sve.prfb.gather.uxtw.index 429 430 431 432;sve.prfd.gather.index 429 430 431 432;sve.prfd.gather.scalar.offset 433;sve.prfd.gather.sxtw.index 429 430 431 432;sve.prfd.gather.uxtw.index 429 430 431 432;sve.prfh.gather.index 429 430 431 432;sve.prfh.gather.scalar.offset 433;sve.prfh.gather.sxtw.index 429 430 431 432;sve.prfh.gather.uxtw.index 429 430 431 432;sve.prfw.gather.index 429 430 431 432;sve.prfw.gather.scalar.offset 433;sve.prfw.gather.sxtw.index 429 430 431 432;sve.prfw.gather.uxtw.index 429 430 431 432;sve.psel 434 435;sve.ptest.any 436;sve.ptest.first 436;sve.ptest.last 436;sve.ptrue 437;sve.ptrue.c16 438;sve.ptrue.c32 438;sve.ptrue.c64 438;sve.ptrue.c8 438;sve.punpkhi 439;sve.punpklo 439;sve.raddhnb 269;sve.raddhnt 270;sve.rax1 440;sve.rbit 264;sve.rdffr 441;sve.rdffr.z 442;sve.rev 443;sve.rev.b16 444;sve.rev.b32 444;sve.rev.b64 444;sve.revb 264;sve.revd 445;sve.revh 264;sve.revw 264;sve.rshrnb 446;sve.rshrnt 447;sve.rsubhnb 269;sve.rsubhnt 270;sve.saba 12;sve.sabal 448;sve.sabalb 351;sve.sabalt 351;sve.sabd 265;sve.sabd.u 268;sve.sabdlb 449;sve.sabdlt 449;sve.sadalp 450;sve.saddlb 449;sve.saddlbt 449;sve.saddlt 449;sve.saddv 451;sve.saddwb 452;sve.saddwt 452;sve.sbclb 12;sve.sbclt 12;sve.sclamp 453;sve.sclamp.single.x2 317;sve.sclamp.single.x4 318;sve.scvtf 320;sve.scvtf.f16i32 454;sve.scvtf.f16i64 455;sve.scvtf.f32i64 456;sve.scvtf.f64i32 457;sve.scvtf.x2 458 341;sve.scvtf.x4 459 342;sve.scvtfb 460;sve.scvtft 460;sve.sdiv 265;sve.sdiv.u 268;sve.sdivr 265;sve.sdot 461;sve.sdot.lane 292;sve.sdot.lane.x2 344;sve.sdot.x2 345;sve.sel 265;sve.sel.x2 462;sve.sel.x4 463;sve.setffr 464;sve.shadd 265;sve.shrnb 446;sve.shrnt 447;sve.shsub 265;sve.shsub.u 465;sve.shsubr 265;sve.sli 291;sve.sm4e 466;sve.sm4ekey 466;sve.smax 265;sve.smax.single.x2 266;sve.smax.single.x4 267;sve.smax.u 268;sve.smax.x2 317;sve.smax.x4 349;sve.smaxp 265;sve.smaxqv 272;sve.smaxv 278;sve.smin 265;sve.smin.single.x2 266;sve.smin.single.x4 267;sve.smin.u 268;sve.smin.x2 317;sve.smin.x4 349;sve.sminp 265;sve.sminqv 272;sve.sminv 278;sve.smlalb 351;sve.smlalb.lane 352;sve.smlalt 351;sve.smlalt.lane 352;sve.smlslb 351;sve.smlslb.lane 352;sve.smlslt 351;sve.smlslt.lane 352;sve.smmla 461;sve.smulh 265;sve.smulh.u 268;sve.smullb 449;sve.smullb.lane 467;sve.smullt 449;sve.smullt.lane 467;sve.splice 265;sve.sqabs 264;sve.sqadd 265;sve.sqadd.x 52;sve.sqcadd.x 291;sve.sqcvt.x2 330;sve.sqcvt.x4 468;sve.sqcvtn.x2 330;sve.sqcvtn.x4 468;sve.sqcvtu.x2 330;sve.sqcvtu.x4 468;sve.sqcvtun.x2 330;sve.sqcvtun.x4 468;sve.sqdecb.n32 469;sve.sqdecb.n64 470;sve.sqdecd 471;sve.sqdecd.n32 469;sve.sqdecd.n64 470;sve.sqdech 471;sve.sqdech.n32 469;sve.sqdech.n64 470;sve.sqdecp 472;sve.sqdecp.n32 473;sve.sqdecp.n64 474;sve.sqdecw 471;sve.sqdecw.n32 469;sve.sqdecw.n64 470;sve.sqdmlalb 351;sve.sqdmlalb.lane 352;sve.sqdmlalbt 351;sve.sqdmlalt 351;sve.sqdmlalt.lane 352;sve.sqdmlslb 351;sve.sqdmlslb.lane 352;sve.sqdmlslbt 351;sve.sqdmlslt 351;sve.sqdmlslt.lane 352;sve.sqdmulh 52;sve.sqdmulh.lane 291;sve.sqdmulh.single.vgx2 266;sve.sqdmulh.single.vgx4 267;sve.sqdmulh.vgx2 317;sve.sqdmulh.vgx4 349;sve.sqdmullb 449;sve.sqdmullb.lane 467;sve.sqdmullt 449;sve.sqdmullt.lane 467;sve.sqincb.n32 469;sve.sqincb.n64 470;sve.sqincd 471;sve.sqincd.n32 469;sve.sqincd.n64 470;sve.sqinch 471;sve.sqinch.n32 469;sve.sqinch.n64 470;sve.sqincp 472;sve.sqincp.n32 473;sve.sqincp.n64 474;sve.sqincw 471;sve.sqincw.n32 469;sve.sqincw.n64 470;sve.sqneg 264;sve.sqrdcmlah.lane.x 295;sve.sqrdcmlah.x 296;sve.sqrdmlah 12;sve.sqrdmlah.lane 296;sve.sqrdmlsh 12;sve.sqrdmlsh.lane 296;sve.sqrdmulh 52;sve.sqrdmulh.lane 291;sve.sqrshl 265;sve.sqrshl.u 465;sve.sqrshr.x2 475;sve.sqrshr.x4 476;sve.sqrshrn.x2 475;sve.sqrshrn.x4 476;sve.sqrshrnb 446;sve.sqrshrnt 447;sve.sqrshru.x2 475;sve.sqrshru.x4 476;sve.sqrshrun.x2 475;sve.sqrshrun.x4 476;sve.sqrshrunb 446;sve.sqrshrunt 447;sve.sqshl 265;sve.sqshl.u 465;sve.sqshlu 280;sve.sqshrn.x2 477;sve.sqshrnb 446;sve.sqshrnt 447;sve.sqshrun.x2 477;sve.sqshrunb 446;sve.sqshrunt 447;sve.sqsub 265;sve.sqsub.u 277;sve.sqsub.x 52;sve.sqsubr 265;sve.sqxtnb 478;sve.sqxtnt 479;sve.sqxtunb 478;sve.sqxtunt 479;sve.srhadd 265;sve.sri 291;sve.srshl 265;sve.srshl.single.x2 266;sve.srshl.single.x4 267;sve.srshl.u 465;sve.srshl.x2 317;sve.srshl.x4 349;sve.srshr 280;sve.srsra 291;sve.sshllb 480;sve.sshllt 480;sve.ssra 291;sve.ssublb 449;sve.ssublbt 449;sve.ssublt 449;sve.ssubltb 449;sve.ssubwb 452;sve.ssubwt 452;sve.st1 481 482 483;sve.st1.pn.x2 484 485;sve.st1.pn.x4 486 487;sve.st1.scatter 488 489 490;sve.st1.scatter.index 488 489 490;sve.st1.scatter.scalar.offset 491;sve.st1.scatter.sxtw 492 493 494;sve.st1.scatter.sxtw.index 492 493 494;sve.st1.scatter.uxtw 492 493 494;sve.st1.scatter.uxtw.index 492 493 494;sve.st1dq 495 496;sve.st1q.scatter.index 497 498;sve.st1q.scatter.scalar.offset 499;sve.st1q.scatter.vector.offset 497 498;sve.st1wq 495 496;sve.st2 500 501 502;sve.st2q 503 502;sve.st3 504 505 506;sve.st3q 507 506;sve.st4 508 509 510;sve.st4q 511 510;sve.stnt1 481 482 483;sve.stnt1.pn.x2 484 485;sve.stnt1.pn.x4 486 487;sve.stnt1.scatter 488 489 490;sve.stnt1.scatter.index 488 489 490;sve.stnt1.scatter.scalar.offset 491;sve.stnt1.scatter.uxtw 492 493 494;sve.sub 265;sve.sub.u 268;sve.subhnb 269;sve.subhnt 270;sve.subp 512;sve.subr 265;sve.sudot.lane 292;sve.sunpk.x2 513;sve.sunpk.x4 514;sve.sunpkhi 515;sve.sunpklo 515;sve.suqadd 265;sve.sxtb 264;sve.sxth 264;sve.sxtw 264;sve.tbl 374;sve.tbl2 516;sve.tblq 517;sve.tbx 516;sve.tbxq 518;sve.trn1 52;sve.trn1.b16 519;sve.trn1.b32 519;sve.trn1.b64 519;sve.trn1q 52;sve.trn2 52;sve.trn2.b16 519;sve.trn2.b32 519;sve.trn2.b64 519;sve.trn2q 52;sve.tuple.create2 520;sve.tuple.create3 521;sve.tuple.create4 522;sve.tuple.get 523;sve.tuple.set 524;sve.uaba 12;sve.uabal 448;sve.uabalb 351;sve.uabalt 351;sve.uabd 265;sve.uabd.u 268;sve.uabdlb 449;sve.uabdlt 449;sve.uadalp 450;sve.uaddlb 449;sve.uaddlt 449;sve.uaddv 451;sve.uaddwb 452;sve.uaddwt 452;sve.uclamp 453;sve.uclamp.single.x2 317;sve.uclamp.single.x4 318;sve.ucvtf 320;sve.ucvtf.f16i32 454;sve.ucvtf.f16i64 455;sve.ucvtf.f32i64 456;sve.ucvtf.f64i32 457;sve.ucvtf.x2 458 341;sve.ucvtf.x4 459 342;sve.ucvtfb 460;sve.ucvtft 460;sve.udiv 265;sve.udiv.u 268;sve.udivr 265;sve.udot 461;sve.udot.lane 292;sve.udot.lane.x2 344;sve.udot.x2 345;sve.uhadd 265;sve.uhsub 265;sve.uhsub.u 465;sve.uhsubr 265;sve.umax 265;sve.umax.single.x2 266;sve.umax.single.x4 267;sve.umax.u 268;sve.umax.x2 317;sve.umax.x4 349;sve.umaxp 265;sve.umaxqv 272;sve.umaxv 278;sve.umin 265;sve.umin.single.x2 266;sve.umin.single.x4 267;sve.umin.u 268;sve.umin.x2 317;sve.umin.x4 349;sve.uminp 265;sve.uminqv 272;sve.uminv 278;sve.umlalb 351;sve.umlalb.lane 352;sve.umlalt 351;sve.umlalt.lane 352;sve.umlslb 351;sve.umlslb.lane 352;sve.umlslt 351;sve.umlslt.lane 352;sve.ummla 461;sve.umulh 265;sve.umulh.u 268;sve.umullb 449;sve.umullb.lane 467;sve.umullt 449;sve.umullt.lane 467;sve.uqadd 265;sve.uqadd.x 52;sve.uqcvt.x2 330;sve.uqcvt.x4 468;sve.uqcvtn.x2 330;sve.uqcvtn.x4 468;sve.uqdecb.n32 469;sve.uqdecb.n64 470;sve.uqdecd 471;sve.uqdecd.n32 469;sve.uqdecd.n64 470;sve.uqdech 471;sve.uqdech.n32 469;sve.uqdech.n64 470;sve.uqdecp 472;sve.uqdecp.n32 473;sve.uqdecp.n64 474;sve.uqdecw 471;sve.uqdecw.n32 469;sve.uqdecw.n64 470;sve.uqincb.n32 469;sve.uqincb.n64 470;sve.uqincd 471;sve.uqincd.n32 469;sve.uqincd.n64 470;sve.uqinch 471;sve.uqinch.n32 469;sve.uqinch.n64 470;sve.uqincp 472;sve.uqincp.n32 473;sve.uqincp.n64 474;sve.uqincw 471;sve.uqincw.n32 469;sve.uqincw.n64 470;sve.uqrshl 265;sve.uqrshl.u 465;sve.uqrshr.x2 475;sve.uqrshr.x4 476;sve.uqrshrn.x2 475;sve.uqrshrn.x4 476;sve.uqrshrnb 446;sve.uqrshrnt 447;sve.uqshl 265;sve.uqshl.u 465;sve.uqshrn.x2 477;sve.uqshrnb 446;sve.uqshrnt 447;sve.uqsub 265;sve.uqsub.u 277;sve.uqsub.x 52;sve.uqsubr 265;sve.uqxtnb 478;sve.uqxtnt 479;sve.urecpe 264;sve.urhadd 265;sve.urshl 265;sve.urshl.single.x2 266;sve.urshl.single.x4 267;sve.urshl.u 465;sve.urshl.x2 317;sve.urshl.x4 349;sve.urshr 280;sve.ursqrte 264;sve.ursra 291;sve.usdot 461;sve.usdot.lane 292;sve.ushllb 480;sve.ushllt 480;sve.usmmla 461;sve.usqadd 265;sve.usra 291;sve.usublb 449;sve.usublt 449;sve.usubwb 452;sve.usubwt 452;sve.uunpk.x2 513;sve.uunpk.x4 514;sve.uunpkhi 515;sve.uunpklo 515;sve.uxtb 264;sve.uxth 264;sve.uxtw 264;sve.uzp.x2 367;sve.uzp.x4 368;sve.uzp1 52;sve.uzp1.b16 519;sve.uzp1.b32 519;sve.uzp1.b64 519;sve.uzp1q 52;sve.uzp2 52;sve.uzp2.b16 519;sve.uzp2.b32 519;sve.uzp2.b64 519;sve.uzp2q 52;sve.uzpq.x2 367;sve.uzpq.x4 368;sve.uzpq1 525;sve.uzpq2 525;sve.whilege 526;sve.whilege.c16 527;sve.whilege.c32 527;sve.whilege.c64 527;sve.whilege.c8 527;sve.whilege.x2 528;sve.whilegt 526;sve.whilegt.c16 527;sve.whilegt.c32 527;sve.whilegt.c64 527;sve.whilegt.c8 527;sve.whilegt.x2 528;sve.whilehi 526;sve.whilehi.c16 527;sve.whilehi.c32 527;sve.whilehi.c64 527;sve.whilehi.c8 527;sve.whilehi.x2 528;sve.whilehs 526;sve.whilehs.c16 527;sve.whilehs.c32 527;sve.whilehs.c64 527;sve.whilehs.c8 527;sve.whilehs.x2 528;sve.whilele 526;sve.whilele.c16 527;sve.whilele.c32 527;sve.whilele.c64 527;sve.whilele.c8 527;sve.whilele.x2 528;sve.whilelo 526;sve.whilelo.c16 527;sve.whilelo.c32 527;sve.whilelo.c64 527;sve.whilelo.c8 527;sve.whilelo.x2 528;sve.whilels 526;sve.whilels.c16 527;sve.whilels.c32 527;sve.whilels.c64 527;sve.whilels.c8 527;sve.whilels.x2 528;sve.whilelt 526;sve.whilelt.c16 527;sve.whilelt.c32 527;sve.whilelt.c64 527;sve.whilelt.c8 527;sve.whilelt.x2 528;sve.whilerw.b 529;sve.whilerw.d 529;sve.whilerw.h 529;sve.whilerw.s 529;sve.whilewr.b 529;sve.whilewr.d 529;sve.whilewr.h 529;sve.whilewr.s 529;sve.wrffr 530;sve.xar 291;sve.zip.x2 367;sve.zip.x4 368;sve.zip1 52;sve.zip1.b16 519;sve.zip1.b32 519;sve.zip1.b64 519;sve.zip1q 52;sve.zip2 52;sve.zip2.b16 519;sve.zip2.b32 519;sve.zip2.b64 519;sve.zip2q 52;sve.zipq.x2 367;sve.zipq.x4 368;sve.zipq1 525;sve.zipq2 525;sys 531;tagp 532 533 534;tcancel 535;tcommit 536;tstart 537;ttest 537;udiv 89;`, `14-15|p0 p0 i64
16-16|p0 i8 p0 i8 i64
17-23 readonly nounwind willreturn|p0 p0 i64
15-23 nounwind noreturn|void i32!
19-23 readonly nounwind willreturn|i64 i64
14-23 nounwind|void
14-23 readonly nounwind willreturn|i32 i32
14-23 readonly nounwind willreturn|i32 i64
14-23 readonly nounwind willreturn|i32 i32 i32
14-23 readonly nounwind willreturn|i32 i32 i64
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8 v16i8
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 v4i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32 i64!
14-23 readonly nounwind|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 i64!
14-23 nounwind willreturn|void i32
14-23 readonly nounwind willreturn|i32 f64
14-23 readonly nounwind willreturn|float same:0
19-23 nounwind willreturn|i64 i64
19-23 nounwind willreturn|p0 p0
14-23 nounwind willreturn|i64
19-23 nounwind willreturn|i64
14-15|i64 p0 i64
16-16|i64 p0 i8 i64
17-23 readonly nounwind willreturn|i64 p0 i64
19-23 nounwind noreturn|void i32!
17-23 nounwind willreturn|p0 p0 i64
14-15|p0 i64
16-16|p0 i8 i64
17-23 nounwind willreturn|p0 i64
14-15|i64,i64,i64,i64,i64,i64,i64,i64 p0
16-16|i64,i64,i64,i64,i64,i64,i64,i64 p0 i8
17-23 nounwind|i64,i64,i64,i64,i64,i64,i64,i64 p0
14-15|i64,i64 p0
16-16|i64,i64 p0 i8
17-23 nounwind willreturn|i64,i64 p0
14-23 nounwind willreturn|i64 pointer
14-15|p0 p0 p0
16-16|p0 i8 p0 i8 p0 i8
17-23 readonly nounwind willreturn|p0 p0 p0
14-15|p0 p0 i8 i64
16-16|p0 i8 p0 i8 i8 i64
17-23 nounwind willreturn|p0 p0 i8 i64
14-23 readonly nounwind willreturn|any same:0
14-23 readonly nounwind willreturn|vector wide:0 wide:0
14-23 readonly nounwind willreturn|vector same:0 same:0
14-19|bf16 f32
14-19|v8bf16 v4f32
14-19|v8bf16 v8bf16 v4f32
14-23 readonly nounwind willreturn|vector same:0 vector same:1
14-23 readonly nounwind willreturn|v4f32 v4f32 v8bf16 v8bf16
14-23 readonly nounwind willreturn|vector same:0
14-23 readonly nounwind willreturn|integer float same:1
14-23 readonly nounwind willreturn|float vector
20-23 readonly nounwind willreturn|vector same:0 same:0
14-23 readonly nounwind willreturn|integer float
14-23 readonly nounwind willreturn|vector vector
23-23|vector same:0 vector same:1
14-23 readonly nounwind willreturn|float same:0 same:0
22-23 readonly nounwind willreturn|vector same:0 vector same:1
20-23 readonly nounwind willreturn|vector vector
20-23 readonly nounwind willreturn|vector vector same:1
20-23 readonly nounwind willreturn|vector same:0 vector same:1
20-23 readonly nounwind willreturn|vector same:0 vector v16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8
20-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 bits:0
14-23 readonly nounwind willreturn|same:0,vector pointer
14-23 readonly nounwind willreturn|same:0,same:0,vector pointer
14-23 readonly nounwind willreturn|same:0,same:0,same:0,vector pointer
14-23 readonly nounwind willreturn|same:0,same:0 same:0 vector i64 pointer
14-23 readonly nounwind willreturn|same:0,same:0,same:0 same:0 same:0 vector i64 pointer
14-23 readonly nounwind willreturn|same:0,same:0,same:0,same:0 same:0 same:0 same:0 vector i64 pointer
14-23 readonly nounwind willreturn|vector narrow:0 narrow:0
14-23 readonly nounwind willreturn|v16i8 i64 i64
14-21|integer wide:0 i32
22-23 readonly nounwind willreturn|integer wide:0 i32!
14-23 readonly nounwind willreturn|integer vector
14-15|integer integer
16-23 readonly nounwind willreturn|any any
14-23 readonly nounwind willreturn|vector narrow:0
14-23 readonly nounwind willreturn|integer same:0
14-23 readonly nounwind willreturn|integer same:0 same:0
14-23 readonly nounwind willreturn|integer same:0 integer i32
14-23 readonly nounwind willreturn|i64 i32 i32
14-23 readonly nounwind willreturn|integer same:0 same:0 same:0
14-23 readonly nounwind willreturn|integer wide:0
14-23 readonly nounwind willreturn|vector narrow:0 i32
14-23 nounwind willreturn|void vector same:0 pointer
14-23 nounwind willreturn|void vector same:0 same:0 pointer
14-23 nounwind willreturn|void vector same:0 same:0 same:0 pointer
14-23 nounwind willreturn|void vector same:0 i64 pointer
14-23 nounwind willreturn|void vector same:0 same:0 i64 pointer
14-23 nounwind willreturn|void vector same:0 same:0 same:0 i64 pointer
14-23 readonly nounwind willreturn|vector v16i8 same:0
14-23 readonly nounwind willreturn|vector v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector v16i8 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector v16i8 v16i8 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector same:0 v16i8 same:0
14-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector same:0 v16i8 v16i8 v16i8 v16i8 same:0
14-23 readonly nounwind willreturn|vector vector i64 same:0 i64
14-21|integer float i32
22-23 readonly nounwind willreturn|integer float i32!
14-22 readonly nounwind willreturn|v4i16 v4f32
14-21|float integer i32
22-23 readonly nounwind willreturn|float integer i32!
14-22 readonly nounwind willreturn|v4f32 v4i16
20-23 readonly nounwind willreturn|vector vector v8i8 i32!
20-23 readonly nounwind willreturn|vector vector v16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 v8i8 i32!
20-23 readonly nounwind willreturn|vector same:0 same:0 v8i8 i32!
20-23 readonly nounwind willreturn|vector same:0 v16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 same:0 v16i8 i32!
14-21|vector same:0 same:0 i32
22-23 readonly nounwind willreturn|vector same:0 same:0 i32!
16-16|void p0 i8! i32! i32! i32! i32
17-23 nounwind willreturn|void p0 i32! i32! i32! i32!
23-23|void p0
22-23 nounwind willreturn|void p0 i32! i32! i64
14-23 nounwind willreturn|i64,i1
14-23 nounwind willreturn|void i64
20-23 nounwind willreturn|void i64
19-23 nounwind willreturn|void i64
14-15|void p0 i64
16-16|void p0 i8 i64
17-23 nounwind willreturn|void p0 i64
14-23 readonly nounwind willreturn|f32 f64
16-23 nounwind willreturn|void i32 vector same:0 same:0
16-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0
16-23 nounwind willreturn|void i32 vector same:0 same:0 same:0
16-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0 same:0 same:0 same:0
19-23 nounwind willreturn|void i32 vector same:0
19-23 nounwind willreturn|void i32 vector same:0 same:0 same:0
17-23 nounwind willreturn|void i32 vector same:0
17-23 nounwind willreturn|void i32 vector same:0 same:0 same:0
15-15|void i64 lanes:0:i1 lanes:0:i1 vector
16-23 nounwind willreturn|void i32! lanes:0:i1 lanes:0:i1 vector
17-23 nounwind willreturn|void i32! lanes:0:i1 lanes:0:i1 same:0 vector
15-21|i64
15-23 readonly nounwind willreturn|i64
20-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0 same:0
20-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0
17-23 nounwind willreturn|void i32 vector same:0 same:0 i32!
17-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0 i32!
17-23 nounwind willreturn|void i32 vector same:0 same:0
17-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0
17-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0 same:0 same:0 same:0
16-23 nounwind willreturn|void i32 vector same:0 same:0 i32!
16-23 nounwind willreturn|void i32 vector same:0 same:0 same:0 same:0 i32!
16-23 nounwind willreturn|void i32 vector same:0 i32!
16-23 nounwind willreturn|void i32 vector same:0
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 i32!
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8
20-23 nounwind willreturn|void i32 nxv16i8 nxv16i8 i32!
20-21|void i32 nxv16i8 nxv16i8
22-23 nounwind willreturn|void i32 nxv16i8 nxv16i8
21-23 nounwind willreturn|void i32! vector same:0
21-23 nounwind willreturn|void i32! vector same:0 same:0
21-23 nounwind willreturn|void i32! vector same:0 same:0 same:0
20-23 nounwind willreturn|void i32! nxv16i1 nxv16i1 nxv16i8 nxv16i8
23-23|void i32! nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!
20-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 bits:0
20-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0
20-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 bits:0 bits:0
20-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0 bits:0 bits:0 bits:0
21-23 nounwind willreturn|void i32! vector same:0 same:0 nxv16i8 i32!
15-15|i64
15-23 nounwind willreturn|i64
20-23 readonly nounwind willreturn|i1
15-15|void nxv16i1 p0 i64 i32
16-16|void nxv16i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv16i1 p0 i32! i32
23-23|void nxv16i1 pointer i32! i32
15-15|void nxv2i1 p0 i64 i32
16-16|void nxv2i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv2i1 p0 i32! i32
23-23|void nxv2i1 pointer i32! i32
15-15|void nxv8i1 p0 i64 i32
16-16|void nxv8i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv8i1 p0 i32! i32
23-23|void nxv8i1 pointer i32! i32
15-15|void nxv1i1 p0 i64 i32
16-16|void nxv1i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv1i1 p0 i32! i32
23-23|void nxv1i1 pointer i32! i32
15-15|void nxv4i1 p0 i64 i32
16-16|void nxv4i1 p0 i8! i32 i32
17-22 nounwind willreturn|void nxv4i1 p0 i32! i32
23-23|void nxv4i1 pointer i32! i32
15-15|void i32 p0
16-16|void i32 p0 i8
17-17|void i32 p0
18-22 nounwind willreturn|void i32 p0 i32
23-23|void i32 pointer i32
18-22 nounwind willreturn|void i32 p0
23-23|void i32 pointer
18-23 readonly nounwind willreturn|vector i32! nxv16i8 i32!
18-23 readonly nounwind willreturn|vector,same:0 i32! nxv16i8 i32!
18-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 i32! nxv16i8 i32!
20-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 i32! nxv16i8 nxv16i8
23-23|vector,same:0,same:0,same:0 same:0 same:0 nxv16i8 nxv16i8 i32!
23-23|vector,same:0,same:0,same:0 same:0 same:0 nxv16i8 nxv16i8 nxv16i8 i32!
23-23|nxv16i8 i32! nxv16i8
23-23|nxv16i8,nxv16i8,nxv16i8,nxv16i8 i32! nxv16i8 nxv16i8 nxv16i8
15-15|void i64 lanes:0:i1 lanes:0:i1 same:0 vector
16-23 nounwind willreturn|void i32! lanes:0:i1 lanes:0:i1 same:0 vector
19-23 nounwind willreturn|void i32! lanes:0:i1 lanes:0:i1 same:0 vector
17-23 readonly nounwind willreturn|vector,same:0 i32 i32
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 i32 i32
15-15|vector same:0 lanes:0:i1 i64 i32
16-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 i32! i32
17-23 readonly nounwind willreturn|vector,same:0 i32
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 i32
19-23 nounwind willreturn|vector i32! i32
19-23 nounwind willreturn|vector,same:0 i32! i32
19-23 nounwind willreturn|vector,same:0,same:0,same:0 i32! i32
19-23 nounwind willreturn|vector,same:0 i32
19-23 nounwind willreturn|vector,same:0,same:0,same:0 i32
15-23 nounwind willreturn|void i64
17-23 nounwind willreturn|void i32 vector same:0 i32!
17-23 nounwind willreturn|void i32! i32 vector same:0
17-23 nounwind willreturn|void i32! i32 vector same:0 same:0 same:0
15-15|void i64 i32 lanes:0:i1 vector
16-23 nounwind willreturn|void i32! i32 lanes:0:i1 vector
20-23 nounwind willreturn|void i32! vector i32!
20-23 nounwind willreturn|void i32! vector
16-23 nounwind willreturn|void
15-15|void i64
16-23 nounwind willreturn|void i32!
19-23 nounwind willreturn|void i32
18-23 nounwind willreturn|void i32!
14-23 nounwind willreturn|i64 i32 i64
14-15|void p0 i64 i64 i64 i64 i64 i64 i64 i64
16-16|void p0 i8 i64 i64 i64 i64 i64 i64 i64 i64
17-23 nounwind|void p0 i64 i64 i64 i64 i64 i64 i64 i64
14-15|i64 p0 i64 i64 i64 i64 i64 i64 i64 i64
16-16|i64 p0 i8 i64 i64 i64 i64 i64 i64 i64 i64
17-23 nounwind|i64 p0 i64 i64 i64 i64 i64 i64 i64 i64
14-15|void p0 p0
16-16|void p0 i8 p0 i8
17-23 nounwind willreturn|void p0 p0
14-15|void p0 i64 i64
16-16|void p0 i8 i64 i64
17-23 nounwind willreturn|void p0 i64 i64
14-15|i32 i64 i64 p0
16-16|i32 i64 i64 p0 i8
17-23 nounwind willreturn|i32 i64 i64 p0
14-23 nounwind willreturn|i32 i64 pointer
14-15|i64 p0 p0
16-16|i64 p0 i8 p0 i8
17-23 readonly nounwind willreturn|i64 p0 p0
14-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0
16-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
14-23 readonly nounwind willreturn|halves:0 vector same:0
14-23 readonly nounwind willreturn|halves:0 halves:0 vector same:0
23-23|vector same:0 same:0
18-23 readonly nounwind willreturn|vector lanes:1:i1 vector
14-23 readonly nounwind willreturn|nxv16i8 nxv16i8 nxv16i8
22-23 readonly nounwind willreturn|nxv16i8,nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!
22-23 readonly nounwind willreturn|nxv16i8,nxv16i8,nxv16i8,nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 nxv16i8 i32!
14-23 readonly nounwind willreturn|nxv16i8 nxv16i8
17-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
14-23 readonly nounwind willreturn|element:0 lanes:0:i1 vector
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 nxv2i64
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 i32!
19-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0 same:0
19-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0
16-23 readonly nounwind willreturn|nxv8bf16 nxv4f32 nxv4f32
14-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16
14-15|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i64!
16-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i32!
18-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16
18-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16 i32!
14-22 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv8bf16 nxv8bf16
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0
14-23 readonly nounwind willreturn|vector same:0 same:0 i32!
14-23 readonly nounwind willreturn|vector same:0 quarters:0 quarters:0 i32!
14-23 readonly nounwind willreturn|vector same:0 quarters:0 quarters:0 i32! i32!
14-23 readonly nounwind willreturn|element:0 lanes:0:i1 element:0 vector
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0 i32! i32!
14-23 readonly nounwind willreturn|vector same:0 same:0 same:0 i32!
14-23 readonly nounwind willreturn|lanes:0:i1 lanes:0:i1 vector same:0
14-23 readonly nounwind willreturn|lanes:0:i1 lanes:0:i1 vector nxv2i64
14-23 readonly nounwind willreturn|bits:0 bits:0 lanes:0:i1 vector
14-23 readonly nounwind willreturn|i64 i32!
14-23 readonly nounwind willreturn|i64 vector same:0
17-23 readonly nounwind willreturn|i64 target("aarch64.svcount") i32!
14-16|vector nxv16i1
17-23 readonly nounwind willreturn|any nxv16i1
14-16|nxv16i1 vector
17-23 readonly nounwind willreturn|nxv16i1 any
14-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 element:0
19-23 readonly nounwind willreturn|vector same:0 i32!
14-23 readonly nounwind willreturn|vector element:0
14-23 readonly nounwind willreturn|vector same:0 i64
22-23 readonly nounwind willreturn|vector lanes:0:i1 same:0
18-23 readonly nounwind willreturn|vector same:0 same:0 i32!
19-23 readonly nounwind willreturn|vector lanes:1:i1 vector
20-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 i32!
16-23 readonly nounwind willreturn|vector same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 same:0 i32!
14-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 vector
14-19|nxv8bf16 nxv8bf16 nxv8i1 nxv4f32
20-23 readonly nounwind willreturn|nxv8bf16 nxv8bf16 nxv4i1 nxv4f32
14-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv4i1 nxv4f32
14-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv2i1 nxv2f64
14-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv4i1 nxv8f16
14-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv2i1 nxv2f64
14-23 readonly nounwind willreturn|nxv2f64 nxv2f64 nxv2i1 nxv8f16
14-23 readonly nounwind willreturn|nxv2f64 nxv2f64 nxv2i1 nxv4f32
19-23 readonly nounwind willreturn|vector,same:0 halves:0
16-23 readonly nounwind willreturn|halves:0 vector same:0
22-23 readonly nounwind willreturn|nxv8bf16 nxv8bf16 nxv4i1 nxv4f32
22-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv4i1 nxv4f32
22-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv2i1 nxv2f64
16-17|vector,same:0 bits:0 bits:0
16-17|vector,same:0,same:0,same:0 bits:0 bits:0 bits:0 bits:0
14-23 readonly nounwind willreturn|vector bits:0 lanes:0:i1 vector
14-23 readonly nounwind willreturn|nxv4i32 nxv4i32 nxv4i1 nxv8f16
14-23 readonly nounwind willreturn|nxv4i32 nxv4i32 nxv2i1 nxv2f64
14-23 readonly nounwind willreturn|nxv2i64 nxv2i64 nxv2i1 nxv8f16
14-23 readonly nounwind willreturn|nxv2i64 nxv2i64 nxv2i1 nxv4f32
18-23 readonly nounwind willreturn|vector,same:0 vector same:1
18-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 vector same:1 same:1 same:1
23-23|integer float same:1
17-23 readonly nounwind willreturn|vector same:0 halves:0 halves:0 i32!
17-23 readonly nounwind willreturn|vector same:0 halves:0 halves:0
14-23 readonly nounwind willreturn|vector bits:0
22-23 readonly nounwind willreturn|i64 vector same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0 same:0
14-23 readonly nounwind willreturn|vector same:0 halves:0 halves:0
14-23 readonly nounwind willreturn|vector same:0 halves:0 halves:0 i32!
14-21|vector same:0 same:0 same:0
22-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0
22-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 same:0 same:0
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0
20-23 readonly nounwind willreturn|nxv16i8 vector same:0
20-23 readonly nounwind willreturn|nxv16i8 nxv4f32 nxv4f32 nxv4f32 nxv4f32
20-23 readonly nounwind willreturn|vector nxv16i8
20-23 readonly nounwind willreturn|vector,same:0 nxv16i8
20-23 readonly nounwind willreturn|nxv16i8 nxv16i8 vector same:0
20-23 readonly nounwind willreturn|vector same:0 nxv16i8 nxv16i8
20-23 readonly nounwind willreturn|vector same:0 nxv16i8 nxv16i8 i32!
22-23 readonly nounwind willreturn|vector same:0 nxv16i8 nxv16i8
22-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 same:0
17-23 readonly nounwind willreturn|vector,same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 bits:0
22-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 bits:0
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0
22-23 readonly nounwind willreturn|vector,same:0 same:0 same:0 bits:0 bits:0
22-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 same:0 same:0 same:0 same:0 bits:0 bits:0 bits:0 bits:0
14-23 readonly nounwind willreturn|vector same:0 bits:0
14-23 readonly nounwind willreturn|vector element:0 element:0
14-23 readonly nounwind willreturn|vector same:0 element:0
14-16|vector lanes:0:i1 _
17-22 readonly nounwind willreturn|vector lanes:0:i1 p0
23-23|vector lanes:0:i1 pointer
14-16|vector lanes:0:i1 _ lanes:0:i64
17-22 readonly nounwind willreturn|vector lanes:0:i1 p0 lanes:0:i64
23-23|vector lanes:0:i1 pointer lanes:0:i64
14-23 readonly nounwind willreturn|vector lanes:0:i1 vector i64
14-16|vector lanes:0:i1 _ lanes:0:i32
17-22 readonly nounwind willreturn|vector lanes:0:i1 p0 lanes:0:i32
23-23|vector lanes:0:i1 pointer lanes:0:i32
17-22 readonly nounwind willreturn|vector,same:0 target("aarch64.svcount") p0
23-23|vector,same:0 target("aarch64.svcount") pointer
17-22 readonly nounwind willreturn|vector,same:0,same:0,same:0 target("aarch64.svcount") p0
23-23|vector,same:0,same:0,same:0 target("aarch64.svcount") pointer
18-22 readonly nounwind willreturn|vector nxv1i1 p0 nxv2i64
23-23|vector nxv1i1 pointer nxv2i64
18-23 readonly nounwind willreturn|vector nxv1i1 vector i64
18-22 readonly nounwind willreturn|vector nxv1i1 p0
23-23|vector nxv1i1 pointer
14-15|vector vector _
14-16|vector,same:0 lanes:0:i1 _
17-22 readonly nounwind willreturn|vector,same:0 lanes:0:i1 p0
23-23|vector,same:0 lanes:0:i1 pointer
18-22 readonly nounwind willreturn|vector,same:0 lanes:0:i1 p0
14-16|vector,same:0,same:0 lanes:0:i1 _
17-22 readonly nounwind willreturn|vector,same:0,same:0 lanes:0:i1 p0
23-23|vector,same:0,same:0 lanes:0:i1 pointer
18-22 readonly nounwind willreturn|vector,same:0,same:0 lanes:0:i1 p0
14-16|vector,same:0,same:0,same:0 lanes:0:i1 _
17-22 readonly nounwind willreturn|vector,same:0,same:0,same:0 lanes:0:i1 p0
23-23|vector,same:0,same:0,same:0 lanes:0:i1 pointer
18-22 readonly nounwind willreturn|vector,same:0,same:0,same:0 lanes:0:i1 p0
17-22 nounwind willreturn|vector lanes:0:i1 p0
17-22 nounwind willreturn|vector lanes:0:i1 p0 lanes:0:i64
14-23 nounwind willreturn|vector lanes:0:i1 vector i64
17-22 nounwind willreturn|vector lanes:0:i1 p0 lanes:0:i32
20-23 readonly nounwind willreturn|vector same:0 nxv16i8 i32!
20-23 readonly nounwind willreturn|vector same:0 same:0 nxv16i8 i32!
23-23|nxv16i8 nxv16i8 nxv16i8 nxv16i8
23-23|vector same:0 same:0 nxv16i8 i32!
17-23 readonly nounwind willreturn|vector target("aarch64.svcount") i32!
17-23 readonly nounwind willreturn|vector,same:0 target("aarch64.svcount") i32!
22-23 readonly nounwind willreturn|nxv2i64,nxv2i64 nxv2i64 nxv2i64 nxv2i64 nxv2i64
18-23 readonly nounwind willreturn|lanes:0:i1 vector i32!
18-23 readonly nounwind willreturn|lanes:0:i1 vector
18-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 i32!
18-23 readonly nounwind willreturn|vector lanes:0:i1
22-23 readonly nounwind willreturn|nxv2i64,nxv2i64 nxv2i64 nxv2i64
14-15|void vector p0 i32!
16-16|void vector p0 i8! i32
17-22 nounwind willreturn|void vector p0 i32!
23-23|void vector pointer i32!
14-15|void lanes:0:i1 p0 vector i32!
16-16|void lanes:0:i1 p0 i8 vector! i32
17-22 nounwind willreturn|void lanes:0:i1 p0 vector i32!
23-23|void lanes:1:i1 pointer vector i32!
14-23 nounwind willreturn|void lanes:0:i1 vector i64 i32!
15-16|vector lanes:0:i1 same:0 i32
17-23 readonly nounwind willreturn|nxv16i1 nxv16i1 vector i32
14-23 readonly nounwind willreturn|i1 vector same:0
14-23 readonly nounwind willreturn|vector i32!
17-23 readonly nounwind willreturn|target("aarch64.svcount")
14-23 readonly nounwind willreturn|part:0:2 vector
14-23 readonly nounwind willreturn|nxv2i64 nxv2i64 nxv2i64
14-23 readonly nounwind willreturn|nxv16i1
14-23 readonly nounwind willreturn|nxv16i1 nxv16i1
14-21|vector same:0
16-23 readonly nounwind willreturn|nxv16i1 nxv16i1
15-23 readonly nounwind willreturn|vector same:0 lanes:0:i1 same:0
14-23 readonly nounwind willreturn|halves:0 vector i32!
14-23 readonly nounwind willreturn|halves:0 halves:0 vector i32!
23-23|vector same:0 halves:0 halves:0
14-23 readonly nounwind willreturn|vector halves:0 halves:0
14-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 halves:0
14-23 readonly nounwind willreturn|i64 lanes:0:i1 vector
14-23 readonly nounwind willreturn|vector same:0 halves:0
15-23 readonly nounwind willreturn|vector same:0 same:0 same:0
14-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv4i1 nxv4i32
14-23 readonly nounwind willreturn|nxv8f16 nxv8f16 nxv2i1 nxv2i64
14-23 readonly nounwind willreturn|nxv4f32 nxv4f32 nxv2i1 nxv2i64
14-23 readonly nounwind willreturn|nxv2f64 nxv2f64 nxv2i1 nxv4i32
16-17|bits:0,bits:0 vector same:0
16-17|bits:0,bits:0,bits:0,bits:0 vector same:0 same:0 same:0
23-23|float integer
14-23 readonly nounwind willreturn|vector same:0 quarters:0 quarters:0
17-23 readonly nounwind willreturn|vector,same:0 target("aarch64.svcount") same:0 same:0 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 target("aarch64.svcount") same:0 same:0 same:0 same:0 same:0 same:0 same:0 same:0
14-23 nounwind willreturn|void
22-23 readonly nounwind willreturn|vector lanes:0:i1 same:0 same:0
14-23 readonly nounwind willreturn|nxv4i32 nxv4i32 nxv4i32
14-23 readonly nounwind willreturn|vector halves:0 halves:0 i32!
16-23 readonly nounwind willreturn|quarters:0 vector same:0 same:0 same:0
14-23 readonly nounwind willreturn|i32 i32 i32! i32!
14-23 readonly nounwind willreturn|i64 i64 i32! i32!
14-23 readonly nounwind willreturn|vector same:0 i32! i32!
14-23 readonly nounwind willreturn|vector same:0 lanes:0:i1
14-23 readonly nounwind willreturn|i32 i32 vector
14-23 readonly nounwind willreturn|i64 i64 vector
17-23 readonly nounwind willreturn|halves:0 vector same:0 i32!
17-23 readonly nounwind willreturn|quarters:0 vector same:0 same:0 same:0 i32!
23-23|halves:0 vector same:0 i32!
14-23 readonly nounwind willreturn|halves:0 vector
14-23 readonly nounwind willreturn|halves:0 halves:0 vector
14-23 readonly nounwind willreturn|vector halves:0 i32!
14-16|void vector lanes:0:i1 _
17-22 nounwind willreturn|void vector lanes:0:i1 p0
23-23|void vector lanes:0:i1 pointer
17-22 nounwind willreturn|void vector same:0 target("aarch64.svcount") p0
23-23|void vector same:0 target("aarch64.svcount") pointer
17-22 nounwind willreturn|void vector same:0 same:0 same:0 target("aarch64.svcount") p0
23-23|void vector same:0 same:0 same:0 target("aarch64.svcount") pointer
14-16|void vector lanes:0:i1 _ lanes:0:i64
17-22 nounwind willreturn|void vector lanes:0:i1 p0 lanes:0:i64
23-23|void vector lanes:0:i1 pointer lanes:0:i64
14-23 nounwind willreturn|void vector lanes:0:i1 vector i64
14-16|void vector lanes:0:i1 _ lanes:0:i32
17-22 nounwind willreturn|void vector lanes:0:i1 p0 lanes:0:i32
23-23|void vector lanes:0:i1 pointer lanes:0:i32
18-22 nounwind willreturn|void vector nxv1i1 p0
23-23|void vector nxv1i1 pointer
18-22 nounwind willreturn|void vector nxv1i1 p0 nxv2i64
23-23|void vector nxv1i1 pointer nxv2i64
18-23 nounwind willreturn|void vector nxv1i1 vector i64
14-16|void vector same:0 lanes:0:i1 _
17-22 nounwind willreturn|void vector same:0 lanes:0:i1 p0
23-23|void vector same:0 lanes:0:i1 pointer
18-22 nounwind willreturn|void vector same:0 lanes:0:i1 p0
14-16|void vector same:0 same:0 lanes:0:i1 _
17-22 nounwind willreturn|void vector same:0 same:0 lanes:0:i1 p0
23-23|void vector same:0 same:0 lanes:0:i1 pointer
18-22 nounwind willreturn|void vector same:0 same:0 lanes:0:i1 p0
14-16|void vector same:0 same:0 same:0 lanes:0:i1 _
17-22 nounwind willreturn|void vector same:0 same:0 same:0 lanes:0:i1 p0
23-23|void vector same:0 same:0 same:0 lanes:0:i1 pointer
18-22 nounwind willreturn|void vector same:0 same:0 same:0 lanes:0:i1 p0
23-23|vector lanes:0:i1 same:0 same:0
17-23 readonly nounwind willreturn|vector,same:0 halves:0
17-23 readonly nounwind willreturn|vector,same:0,same:0,same:0 halves:0 halves:0
14-23 readonly nounwind willreturn|vector halves:0
14-23 readonly nounwind willreturn|vector same:0 same:0 bits:0
18-23 readonly nounwind willreturn|vector same:0 bits:0
18-23 readonly nounwind willreturn|vector same:0 same:0 bits:0
16-23 readonly nounwind willreturn|nxv16i1 nxv16i1 nxv16i1
14-15|vector vector same:1
14-15|vector vector same:1 same:1
14-15|vector vector same:1 same:1 same:1
14-15|vector vector i32!
14-15|vector same:0 i32! vector
18-23 readonly nounwind willreturn|vector same:0 same:0
14-23 readonly nounwind willreturn|vector integer same:1
17-23 readonly nounwind willreturn|target("aarch64.svcount") i64 i64 i32!
16-23 readonly nounwind willreturn|vector,same:0 i64 i64
14-23 readonly nounwind willreturn|vector pointer same:1
14-23 nounwind willreturn|void nxv16i1
23-23|void i32! i32! i32! i32! i64
14-15|pointer same:0 p0 i64!
16-16|pointer same:0 p0 i8! i64
17-23 readonly nounwind willreturn|pointer same:0 p0 i64!
14-21|void i64!
14-21|void
14-21|i64`];
