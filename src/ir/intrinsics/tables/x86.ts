// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const x86 = [`;3dnow.pavgusb 0;3dnow.pf2id 1;3dnow.pfacc 0;3dnow.pfadd 0;3dnow.pfcmpeq 0;3dnow.pfcmpge 0;3dnow.pfcmpgt 0;3dnow.pfmax 0;3dnow.pfmin 0;3dnow.pfmul 0;3dnow.pfrcp 1;3dnow.pfrcpit1 0;3dnow.pfrcpit2 0;3dnow.pfrsqit1 0;3dnow.pfrsqrt 1;3dnow.pfsub 0;3dnow.pfsubr 0;3dnow.pi2fd 1;3dnow.pmulhrw 0;3dnowa.pf2iw 1;3dnowa.pfnacc 0;3dnowa.pfpnacc 0;3dnowa.pi2fw 1;3dnowa.pswapd 1;aadd32 2 3;aadd64 4 5;aand32 2 3;aand64 4 5;addcarry.32 6;addcarry.64 7;aesdec128kl 8 9 10;aesdec256kl 8 9 10;aesdecwide128kl 11 12 13;aesdecwide256kl 11 12 13;aesenc128kl 8 9 10;aesenc256kl 8 9 10;aesencwide128kl 11 12 13;aesencwide256kl 11 12 13;aesni.aesdec 14;aesni.aesdec.256 15;aesni.aesdec.512 16;aesni.aesdeclast 14;aesni.aesdeclast.256 15;aesni.aesdeclast.512 16;aesni.aesenc 14;aesni.aesenc.256 15;aesni.aesenc.512 16;aesni.aesenclast 14;aesni.aesenclast.256 15;aesni.aesenclast.512 16;aesni.aesimc 17;aesni.aeskeygenassist 18;aor32 2 3;aor64 4 5;atomic.add.cc 19 20;atomic.and.cc 19 20;atomic.btc 21 22 23;atomic.btc.rm 24 25;atomic.btr 21 22 23;atomic.btr.rm 24 25;atomic.bts 21 22 23;atomic.bts.rm 24 25;atomic.or.cc 19 20;atomic.sub.cc 19 20;atomic.xor.cc 19 20;avx.addsub.pd.256 26;avx.addsub.ps.256 27;avx.blendv.pd.256 28;avx.blendv.ps.256 29;avx.cmp.pd.256 30;avx.cmp.ps.256 31;avx.cvt.pd2.ps.256 32;avx.cvt.pd2dq.256 33;avx.cvt.ps2dq.256 34;avx.cvtt.pd2dq.256 33;avx.cvtt.ps2dq.256 34;avx.dp.ps.256 31;avx.hadd.pd.256 26;avx.hadd.ps.256 27;avx.hsub.pd.256 26;avx.hsub.ps.256 27;avx.ldu.dq.256 35 36 37;avx.maskload.pd 38 39 40;avx.maskload.pd.256 41 42 43;avx.maskload.ps 44 45 46;avx.maskload.ps.256 47 48 49;avx.maskstore.pd 50 51 52;avx.maskstore.pd.256 53 54 55;avx.maskstore.ps 56 57 58;avx.maskstore.ps.256 59 60 61;avx.max.pd.256 26;avx.max.ps.256 27;avx.min.pd.256 26;avx.min.ps.256 27;avx.movmsk.pd.256 62;avx.movmsk.ps.256 63;avx.ptestc.256 64;avx.ptestnzc.256 64;avx.ptestz.256 64;avx.rcp.ps.256 65;avx.round.pd.256 66;avx.round.ps.256 67;avx.rsqrt.ps.256 65;avx.vpermilvar.pd 68;avx.vpermilvar.pd.256 69;avx.vpermilvar.ps 70;avx.vpermilvar.ps.256 71;avx.vtestc.pd 72;avx.vtestc.pd.256 73;avx.vtestc.ps 74;avx.vtestc.ps.256 75;avx.vtestnzc.pd 72;avx.vtestnzc.pd.256 73;avx.vtestnzc.ps 74;avx.vtestnzc.ps.256 75;avx.vtestz.pd 72;avx.vtestz.pd.256 73;avx.vtestz.ps 74;avx.vtestz.ps.256 75;avx.vzeroall 76;avx.vzeroupper 76;avx10.fpclass.bf16.128 77;avx10.fpclass.bf16.256 78;avx10.fpclass.bf16.512 79;avx10.mask.getexp.bf16.128 80;avx10.mask.getexp.bf16.256 81;avx10.mask.getexp.bf16.512 82;avx10.mask.getmant.bf16.128 83;avx10.mask.getmant.bf16.256 84;avx10.mask.getmant.bf16.512 85;avx10.mask.rcp.bf16.128 80;avx10.mask.rcp.bf16.256 81;avx10.mask.rcp.bf16.512 82;avx10.mask.reduce.bf16.128 83;avx10.mask.reduce.bf16.256 84;avx10.mask.reduce.bf16.512 85;avx10.mask.rndscale.bf16.128 83;avx10.mask.rndscale.bf16.256 84;avx10.mask.rndscale.bf16.512 85;avx10.mask.rsqrt.bf16.128 80;avx10.mask.rsqrt.bf16.256 81;avx10.mask.rsqrt.bf16.512 82;avx10.mask.scalef.bf16.128 86;avx10.mask.scalef.bf16.256 87;avx10.mask.scalef.bf16.512 88;avx10.mask.vcmppd256 89;avx10.mask.vcmpph256 90;avx10.mask.vcmpps256 91;avx10.mask.vcvt2ps2phx.128 92;avx10.mask.vcvt2ps2phx.256 93 94;avx10.mask.vcvt2ps2phx.512 95;avx10.mask.vcvtbiasph2bf8128 96;avx10.mask.vcvtbiasph2bf8256 97;avx10.mask.vcvtbiasph2bf8512 98;avx10.mask.vcvtbiasph2bf8s128 96;avx10.mask.vcvtbiasph2bf8s256 97;avx10.mask.vcvtbiasph2bf8s512 98;avx10.mask.vcvtbiasph2hf8128 96;avx10.mask.vcvtbiasph2hf8256 97;avx10.mask.vcvtbiasph2hf8512 98;avx10.mask.vcvtbiasph2hf8s128 96;avx10.mask.vcvtbiasph2hf8s256 97;avx10.mask.vcvtbiasph2hf8s512 98;avx10.mask.vcvthf82ph128 99;avx10.mask.vcvthf82ph256 100;avx10.mask.vcvthf82ph512 101;avx10.mask.vcvtpd2dq256 102;avx10.mask.vcvtpd2ph256 103;avx10.mask.vcvtpd2ps256 104;avx10.mask.vcvtpd2qq256 105;avx10.mask.vcvtpd2udq256 102;avx10.mask.vcvtpd2uqq256 105;avx10.mask.vcvtph2bf8128 106;avx10.mask.vcvtph2bf8256 107;avx10.mask.vcvtph2bf8512 108;avx10.mask.vcvtph2bf8s128 106;avx10.mask.vcvtph2bf8s256 107;avx10.mask.vcvtph2bf8s512 108;avx10.mask.vcvtph2dq256 109;avx10.mask.vcvtph2hf8128 106;avx10.mask.vcvtph2hf8256 107;avx10.mask.vcvtph2hf8512 108;avx10.mask.vcvtph2hf8s128 106;avx10.mask.vcvtph2hf8s256 107;avx10.mask.vcvtph2hf8s512 108;avx10.mask.vcvtph2ibs128 110;avx10.mask.vcvtph2ibs256 111 112;avx10.mask.vcvtph2ibs512 113;avx10.mask.vcvtph2iubs128 110;avx10.mask.vcvtph2iubs256 111 112;avx10.mask.vcvtph2iubs512 113;avx10.mask.vcvtph2pd256 114;avx10.mask.vcvtph2psx256 115;avx10.mask.vcvtph2qq256 116;avx10.mask.vcvtph2udq256 109;avx10.mask.vcvtph2uqq256 116;avx10.mask.vcvtph2uw256 111;avx10.mask.vcvtph2w256 111;avx10.mask.vcvtps2dq256 117;avx10.mask.vcvtps2ibs128 118;avx10.mask.vcvtps2ibs256 117 119;avx10.mask.vcvtps2ibs512 120;avx10.mask.vcvtps2iubs128 118;avx10.mask.vcvtps2iubs256 117 119;avx10.mask.vcvtps2iubs512 120;avx10.mask.vcvtps2pd256 121;avx10.mask.vcvtps2ph256 122;avx10.mask.vcvtps2phx256 123;avx10.mask.vcvtps2qq256 124;avx10.mask.vcvtps2udq256 117;avx10.mask.vcvtps2uqq256 124;avx10.mask.vcvttpd2dq256 102;avx10.mask.vcvttpd2dqs.128 125;avx10.mask.vcvttpd2dqs.256 126;avx10.mask.vcvttpd2dqs.round.256 102;avx10.mask.vcvttpd2dqs.round.512 127;avx10.mask.vcvttpd2qq256 105;avx10.mask.vcvttpd2qqs.128 128;avx10.mask.vcvttpd2qqs.256 129;avx10.mask.vcvttpd2qqs.round.256 105;avx10.mask.vcvttpd2qqs.round.512 130;avx10.mask.vcvttpd2udq256 102;avx10.mask.vcvttpd2udqs.128 125;avx10.mask.vcvttpd2udqs.256 126;avx10.mask.vcvttpd2udqs.round.256 102;avx10.mask.vcvttpd2udqs.round.512 127;avx10.mask.vcvttpd2uqq256 105;avx10.mask.vcvttpd2uqqs.128 128;avx10.mask.vcvttpd2uqqs.256 129;avx10.mask.vcvttpd2uqqs.round.256 105;avx10.mask.vcvttpd2uqqs.round.512 130;avx10.mask.vcvttph2dq256 109;avx10.mask.vcvttph2ibs128 110;avx10.mask.vcvttph2ibs256 111 112;avx10.mask.vcvttph2ibs512 113;avx10.mask.vcvttph2iubs128 110;avx10.mask.vcvttph2iubs256 111 112;avx10.mask.vcvttph2iubs512 113;avx10.mask.vcvttph2qq256 116;avx10.mask.vcvttph2udq256 109;avx10.mask.vcvttph2uqq256 116;avx10.mask.vcvttph2uw256 111;avx10.mask.vcvttph2w256 111;avx10.mask.vcvttps2dq256 117;avx10.mask.vcvttps2dqs.128 118;avx10.mask.vcvttps2dqs.256 119;avx10.mask.vcvttps2dqs.round.256 117;avx10.mask.vcvttps2dqs.round.512 120;avx10.mask.vcvttps2ibs128 118;avx10.mask.vcvttps2ibs256 117 119;avx10.mask.vcvttps2ibs512 120;avx10.mask.vcvttps2iubs128 118;avx10.mask.vcvttps2iubs256 117 119;avx10.mask.vcvttps2iubs512 120;avx10.mask.vcvttps2qq256 124;avx10.mask.vcvttps2qqs.128 131;avx10.mask.vcvttps2qqs.256 132;avx10.mask.vcvttps2qqs.round.256 124;avx10.mask.vcvttps2qqs.round.512 133;avx10.mask.vcvttps2udq256 117;avx10.mask.vcvttps2udqs.128 118;avx10.mask.vcvttps2udqs.256 119;avx10.mask.vcvttps2udqs.round.256 117;avx10.mask.vcvttps2udqs.round.512 120;avx10.mask.vcvttps2uqq256 124;avx10.mask.vcvttps2uqqs.128 131;avx10.mask.vcvttps2uqqs.256 132;avx10.mask.vcvttps2uqqs.round.256 124;avx10.mask.vcvttps2uqqs.round.512 133;avx10.mask.vfcmaddcph256 134;avx10.mask.vfcmulcph256 134;avx10.mask.vfixupimmpd256 135;avx10.mask.vfixupimmps256 136;avx10.mask.vfmaddcph256 134;avx10.mask.vfmulcph256 134;avx10.mask.vgetexppd256 137;avx10.mask.vgetexpph256 138;avx10.mask.vgetexpps256 139;avx10.mask.vgetmantpd256 140;avx10.mask.vgetmantph256 141;avx10.mask.vgetmantps256 142;avx10.mask.vminmaxpd.round 143;avx10.mask.vminmaxpd128 144;avx10.mask.vminmaxpd256 145;avx10.mask.vminmaxpd256.round 146;avx10.mask.vminmaxph.round 147;avx10.mask.vminmaxph128 148;avx10.mask.vminmaxph256 149;avx10.mask.vminmaxph256.round 150;avx10.mask.vminmaxps.round 151;avx10.mask.vminmaxps128 152;avx10.mask.vminmaxps256 153;avx10.mask.vminmaxps256.round 154;avx10.mask.vminmaxsd.round 155;avx10.mask.vminmaxsh.round 156;avx10.mask.vminmaxss.round 157;avx10.mask.vrangepd256 146;avx10.mask.vrangeps256 154;avx10.mask.vreducepd256 140;avx10.mask.vreduceph256 141;avx10.mask.vreduceps256 142;avx10.mask.vrndscalepd256 140;avx10.mask.vrndscaleph256 141;avx10.mask.vrndscaleps256 142;avx10.mask.vscalefpd256 158;avx10.mask.vscalefph256 159;avx10.mask.vscalefps256 134;avx10.maskz.vfcmaddcph256 134;avx10.maskz.vfixupimmpd256 135;avx10.maskz.vfixupimmps256 136;avx10.maskz.vfmaddcph256 134;avx10.vaddbf16128 160;avx10.vaddbf16256 161;avx10.vaddbf16512 162;avx10.vaddpd256 163;avx10.vaddph256 164;avx10.vaddps256 165;avx10.vcomisbf16eq 166;avx10.vcomisbf16ge 166;avx10.vcomisbf16gt 166;avx10.vcomisbf16le 166;avx10.vcomisbf16lt 166;avx10.vcomisbf16neq 166;avx10.vcvt2ph2bf8128 167;avx10.vcvt2ph2bf8256 168;avx10.vcvt2ph2bf8512 169;avx10.vcvt2ph2bf8s128 167;avx10.vcvt2ph2bf8s256 168;avx10.vcvt2ph2bf8s512 169;avx10.vcvt2ph2hf8128 167;avx10.vcvt2ph2hf8256 168;avx10.vcvt2ph2hf8512 169;avx10.vcvt2ph2hf8s128 167;avx10.vcvt2ph2hf8s256 168;avx10.vcvt2ph2hf8s512 169;avx10.vcvtbf162ibs128 170;avx10.vcvtbf162ibs256 171;avx10.vcvtbf162ibs512 172;avx10.vcvtbf162iubs128 170;avx10.vcvtbf162iubs256 171;avx10.vcvtbf162iubs512 172;avx10.vcvttbf162ibs128 170;avx10.vcvttbf162ibs256 171;avx10.vcvttbf162ibs512 172;avx10.vcvttbf162iubs128 170;avx10.vcvttbf162iubs256 171;avx10.vcvttbf162iubs512 172;avx10.vcvttsd2sis 173;avx10.vcvttsd2sis64 174;avx10.vcvttsd2usis 173;avx10.vcvttsd2usis64 174;avx10.vcvttss2sis 175;avx10.vcvttss2sis64 176;avx10.vcvttss2usis 175;avx10.vcvttss2usis64 176;avx10.vdivbf16128 160;avx10.vdivbf16256 161;avx10.vdivbf16512 162;avx10.vdivpd256 177;avx10.vdivph256 178;avx10.vdivps256 179;avx10.vdpphps.128 180;avx10.vdpphps.256 181;avx10.vdpphps.512 182;avx10.vfmadd132bf16128 183;avx10.vfmadd132bf16256 184;avx10.vfmadd132bf16512 185;avx10.vfmadd213bf16128 183;avx10.vfmadd213bf16256 184;avx10.vfmadd231bf16128 183;avx10.vfmadd231bf16256 184;avx10.vfmadd231bf16512 185;avx10.vfmaddpd256 186;avx10.vfmaddph256 187;avx10.vfmaddps256 188;avx10.vfmaddsubpd256 186;avx10.vfmaddsubph256 187;avx10.vfmaddsubps256 188;avx10.vfmsub132bf16128 183;avx10.vfmsub132bf16256 184;avx10.vfmsub132bf16512 185;avx10.vfmsub213bf16128 183;avx10.vfmsub213bf16256 184;avx10.vfmsub213bf16512 185;avx10.vfmsub231bf16128 183;avx10.vfmsub231bf16256 184;avx10.vfmsub231bf16512 185;avx10.vfnmadd132bf16128 183;avx10.vfnmadd132bf16256 184;avx10.vfnmadd132bf16512 185;avx10.vfnmadd213bf16128 183;avx10.vfnmadd213bf16256 184;avx10.vfnmadd213bf16512 185;avx10.vfnmadd231bf16128 183;avx10.vfnmadd231bf16256 184;avx10.vfnmadd231bf16512 185;avx10.vfnmsub132bf16128 183;avx10.vfnmsub132bf16256 184;avx10.vfnmsub132bf16512 185;avx10.vfnmsub213bf16128 183;avx10.vfnmsub213bf16256 184;avx10.vfnmsub213bf16512 185;avx10.vfnmsub231bf16128 183;avx10.vfnmsub231bf16256 184;avx10.vfnmsub231bf16512 185;avx10.vmaxbf16128 160;avx10.vmaxbf16256 161;avx10.vmaxbf16512 162;avx10.vmaxpd256 177;avx10.vmaxph256 178;avx10.vmaxps256 179;avx10.vminbf16128 160;avx10.vminbf16256 161;avx10.vminbf16512 162;avx10.vminmaxbf16128 189;avx10.vminmaxbf16256 190;avx10.vminmaxbf16512 191;avx10.vminmaxpd128 192;avx10.vminmaxpd256 163;avx10.vminmaxph128 193;avx10.vminmaxph256 164;avx10.vminmaxps128 194;avx10.vminmaxps256 165;avx10.vminpd256 177;avx10.vminph256 178;avx10.vminps256 179;avx10.vmovrsb128 195;avx10.vmovrsb256 196;avx10.vmovrsb512 197;avx10.vmovrsd128 198;avx10.vmovrsd256 199;avx10.vmovrsd512 200;avx10.vmovrsq128 201;avx10.vmovrsq256 202;avx10.vmovrsq512 203;avx10.vmovrsw128 204;avx10.vmovrsw256 205;avx10.vmovrsw512 206;avx10.vmpsadbw.512 207;avx10.vmulbf16128 160;avx10.vmulbf16256 161;avx10.vmulbf16512 162;avx10.vmulpd256 177;avx10.vmulph256 178;avx10.vmulps256 179;avx10.vpdpbssd.512 208 209;avx10.vpdpbssds.512 208 209;avx10.vpdpbsud.512 208 209;avx10.vpdpbsuds.512 208 209;avx10.vpdpbuud.512 208 209;avx10.vpdpbuuds.512 208 209;avx10.vpdpwsud.512 208 210;avx10.vpdpwsuds.512 208 210;avx10.vpdpwusd.512 208 210;avx10.vpdpwusds.512 208 210;avx10.vpdpwuud.512 208 210;avx10.vpdpwuuds.512 208 210;avx10.vsqrtpd256 211;avx10.vsqrtph256 212;avx10.vsqrtps256 213;avx10.vsubbf16128 160;avx10.vsubbf16256 161;avx10.vsubbf16512 162;avx10.vsubpd256 177;avx10.vsubph256 178;avx10.vsubps256 179;avx2.gather.d.d 214 215 216;avx2.gather.d.d.256 217 218 219;avx2.gather.d.pd 220 221 222;avx2.gather.d.pd.256 223 224 225;avx2.gather.d.ps 226 227 228;avx2.gather.d.ps.256 229 230 231;avx2.gather.d.q 232 233 234;avx2.gather.d.q.256 235 236 237;avx2.gather.q.d 238 239 240;avx2.gather.q.d.256 241 242 243;avx2.gather.q.pd 244 245 246;avx2.gather.q.pd.256 247 248 249;avx2.gather.q.ps 250 251 252;avx2.gather.q.ps.256 253 254 255;avx2.gather.q.q 256 257 258;avx2.gather.q.q.256 259 260 261;avx2.maskload.d 262 263 264;avx2.maskload.d.256 265 266 267;avx2.maskload.q 268 269 270;avx2.maskload.q.256 271 272 273;avx2.maskstore.d 274 275 276;avx2.maskstore.d.256 277 278 279;avx2.maskstore.q 280 281 282;avx2.maskstore.q.256 283 284 285;avx2.mpsadbw 286;avx2.packssdw 287;avx2.packsswb 288;avx2.packusdw 287;avx2.packuswb 288;avx2.pavg.b 289;avx2.pavg.w 290;avx2.pblendvb 291;avx2.permd 292;avx2.permps 71;avx2.phadd.d 292;avx2.phadd.sw 290;avx2.phadd.w 290;avx2.phsub.d 292;avx2.phsub.sw 290;avx2.phsub.w 290;avx2.pmadd.ub.sw 293;avx2.pmadd.wd 294;avx2.pmovmskb 295;avx2.pmul.hr.sw 290;avx2.pmulh.w 290;avx2.pmulhu.w 290;avx2.psad.bw 296;avx2.pshuf.b 289;avx2.psign.b 289;avx2.psign.d 292;avx2.psign.w 290;avx2.psll.d 297;avx2.psll.q 298;avx2.psll.w 299;avx2.pslli.d 300;avx2.pslli.q 301;avx2.pslli.w 302;avx2.psllv.d 303;avx2.psllv.d.256 292;avx2.psllv.q 14;avx2.psllv.q.256 15;avx2.psra.d 297;avx2.psra.w 299;avx2.psrai.d 300;avx2.psrai.w 302;avx2.psrav.d 303;avx2.psrav.d.256 292;avx2.psrl.d 297;avx2.psrl.q 298;avx2.psrl.w 299;avx2.psrli.d 300;avx2.psrli.q 301;avx2.psrli.w 302;avx2.psrlv.d 303;avx2.psrlv.d.256 292;avx2.psrlv.q 14;avx2.psrlv.q.256 15;avx2.vpdpbssd.128 304 305;avx2.vpdpbssd.256 306 307;avx2.vpdpbssds.128 304 305;avx2.vpdpbssds.256 306 307;avx2.vpdpbsud.128 304 305;avx2.vpdpbsud.256 306 307;avx2.vpdpbsuds.128 304 305;avx2.vpdpbsuds.256 306 307;avx2.vpdpbuud.128 304 305;avx2.vpdpbuud.256 306 307;avx2.vpdpbuuds.128 304 305;avx2.vpdpbuuds.256 306 307;avx2.vpdpwsud.128 308 309;avx2.vpdpwsud.256 310 311;avx2.vpdpwsuds.128 308 309;avx2.vpdpwsuds.256 310 311;avx2.vpdpwusd.128 308 309;avx2.vpdpwusd.256 310 311;avx2.vpdpwusds.128 308 309;avx2.vpdpwusds.256 310 311;avx2.vpdpwuud.128 308 309;avx2.vpdpwuud.256 310 311;avx2.vpdpwuuds.128 308 309;avx2.vpdpwuuds.256 310 311;avx512.add.pd.512 312;avx512.add.ps.512 313;avx512.broadcastmb.128 314;avx512.broadcastmb.256 315;avx512.broadcastmb.512 316;avx512.broadcastmw.128 317;avx512.broadcastmw.256 318;avx512.broadcastmw.512 319;avx512.conflict.d.128 320;avx512.conflict.d.256 321;avx512.conflict.d.512 322;avx512.conflict.q.128 17;avx512.conflict.q.256 323;avx512.conflict.q.512 324;avx512.cvtsi2sd64 325;avx512.cvtsi2ss32 326;avx512.cvtsi2ss64 327;avx512.cvttsd2si 328;avx512.cvttsd2si64 329;avx512.cvttsd2usi 328;avx512.cvttsd2usi64 329;avx512.cvttss2si 330;avx512.cvttss2si64 331;avx512.cvttss2usi 330;avx512.cvttss2usi64 331;avx512.cvtusi2ss 326;avx512.cvtusi642sd 325;avx512.cvtusi642ss 327;avx512.dbpsadbw.128 332;avx512.dbpsadbw.256 333;avx512.dbpsadbw.512 334;avx512.div.pd.512 312;avx512.div.ps.512 313;avx512.exp2.pd 335;avx512.exp2.ps 336;avx512.fpclass.pd.128 337;avx512.fpclass.pd.256 338;avx512.fpclass.pd.512 339;avx512.fpclass.ps.128 340;avx512.fpclass.ps.256 341;avx512.fpclass.ps.512 342;avx512.gather.dpd.512 343 344 345;avx512.gather.dpi.512 346 347 348;avx512.gather.dpq.512 349 350 351;avx512.gather.dps.512 352 353 354;avx512.gather.qpd.512 355 356 357;avx512.gather.qpi.512 358 359 360;avx512.gather.qpq.512 361 362 363;avx512.gather.qps.512 364 365 366;avx512.gather3div2.df 367 368 369;avx512.gather3div2.di 370 371 372;avx512.gather3div4.df 373 374 375;avx512.gather3div4.di 376 377 378;avx512.gather3div4.sf 379 380 381;avx512.gather3div4.si 382 383 384;avx512.gather3div8.sf 385 386 387;avx512.gather3div8.si 388 389 390;avx512.gather3siv2.df 391 392 393;avx512.gather3siv2.di 394 395 396;avx512.gather3siv4.df 397 398 399;avx512.gather3siv4.di 400 401 402;avx512.gather3siv4.sf 403 404 405;avx512.gather3siv4.si 406 407 408;avx512.gather3siv8.sf 409 410 411;avx512.gather3siv8.si 412 413 414;avx512.gatherpf.dpd.512 415 416 417;avx512.gatherpf.dps.512 418 419 420;avx512.gatherpf.qpd.512 421 422 423;avx512.gatherpf.qps.512 421 422 423;avx512.kadd.b 424;avx512.kadd.d 425;avx512.kadd.q 426;avx512.kadd.w 427;avx512.ktestc.b 428;avx512.ktestc.d 429;avx512.ktestc.q 430;avx512.ktestc.w 431;avx512.ktestz.b 428;avx512.ktestz.d 429;avx512.ktestz.q 430;avx512.ktestz.w 431;avx512.mask.add.sd.round 432;avx512.mask.add.ss.round 433;avx512.mask.cmp.pd.128 434;avx512.mask.cmp.pd.256 435;avx512.mask.cmp.pd.512 436;avx512.mask.cmp.ps.128 437;avx512.mask.cmp.ps.256 438;avx512.mask.cmp.ps.512 439;avx512.mask.cmp.sd 440;avx512.mask.cmp.ss 441;avx512.mask.compress 442;avx512.mask.cvtpd2dq.128 443;avx512.mask.cvtpd2dq.512 444;avx512.mask.cvtpd2ps 445;avx512.mask.cvtpd2ps.512 446;avx512.mask.cvtpd2qq.128 447;avx512.mask.cvtpd2qq.256 448;avx512.mask.cvtpd2qq.512 449;avx512.mask.cvtpd2udq.128 443;avx512.mask.cvtpd2udq.256 450;avx512.mask.cvtpd2udq.512 444;avx512.mask.cvtpd2uqq.128 447;avx512.mask.cvtpd2uqq.256 448;avx512.mask.cvtpd2uqq.512 449;avx512.mask.cvtps2dq.128 451;avx512.mask.cvtps2dq.256 452;avx512.mask.cvtps2dq.512 453;avx512.mask.cvtps2pd.512 454;avx512.mask.cvtps2qq.128 455;avx512.mask.cvtps2qq.256 456;avx512.mask.cvtps2qq.512 457;avx512.mask.cvtps2udq.128 451;avx512.mask.cvtps2udq.256 452;avx512.mask.cvtps2udq.512 453;avx512.mask.cvtps2uqq.128 455;avx512.mask.cvtps2uqq.256 456;avx512.mask.cvtps2uqq.512 457;avx512.mask.cvtqq2ps.128 458;avx512.mask.cvtsd2ss.round 459;avx512.mask.cvtss2sd.round 460;avx512.mask.cvttpd2dq.128 443;avx512.mask.cvttpd2dq.512 444;avx512.mask.cvttpd2qq.128 447;avx512.mask.cvttpd2qq.256 448;avx512.mask.cvttpd2qq.512 449;avx512.mask.cvttpd2udq.128 443;avx512.mask.cvttpd2udq.256 450;avx512.mask.cvttpd2udq.512 444;avx512.mask.cvttpd2uqq.128 447;avx512.mask.cvttpd2uqq.256 448;avx512.mask.cvttpd2uqq.512 449;avx512.mask.cvttps2dq.512 453;avx512.mask.cvttps2qq.128 455;avx512.mask.cvttps2qq.256 456;avx512.mask.cvttps2qq.512 457;avx512.mask.cvttps2udq.128 451;avx512.mask.cvttps2udq.256 452;avx512.mask.cvttps2udq.512 453;avx512.mask.cvttps2uqq.128 455;avx512.mask.cvttps2uqq.256 456;avx512.mask.cvttps2uqq.512 457;avx512.mask.cvtuqq2ps.128 458;avx512.mask.div.sd.round 432;avx512.mask.div.ss.round 433;avx512.mask.expand 442;avx512.mask.fixupimm.pd.128 461;avx512.mask.fixupimm.pd.256 462;avx512.mask.fixupimm.pd.512 463;avx512.mask.fixupimm.ps.128 464;avx512.mask.fixupimm.ps.256 465;avx512.mask.fixupimm.ps.512 466;avx512.mask.fixupimm.sd 467;avx512.mask.fixupimm.ss 468;avx512.mask.fpclass.sd 469;avx512.mask.fpclass.ss 470;avx512.mask.gather.dpd.512 471 472 473;avx512.mask.gather.dpi.512 474 475 476;avx512.mask.gather.dpq.512 477 478 479;avx512.mask.gather.dps.512 480 481 482;avx512.mask.gather.qpd.512 483 484 485;avx512.mask.gather.qpi.512 486 487 488;avx512.mask.gather.qpq.512 489 490 491;avx512.mask.gather.qps.512 492 493 494;avx512.mask.gather3div2.df 495 496 497;avx512.mask.gather3div2.di 498 499 500;avx512.mask.gather3div4.df 501 502 503;avx512.mask.gather3div4.di 504 505 506;avx512.mask.gather3div4.sf 507 508 509;avx512.mask.gather3div4.si 510 511 512;avx512.mask.gather3div8.sf 513 514 515;avx512.mask.gather3div8.si 516 517 518;avx512.mask.gather3siv2.df 519 520 521;avx512.mask.gather3siv2.di 522 523 524;avx512.mask.gather3siv4.df 525 526 527;avx512.mask.gather3siv4.di 528 529 530;avx512.mask.gather3siv4.sf 531 532 533;avx512.mask.gather3siv4.si 534 535 536;avx512.mask.gather3siv8.sf 537 538 539;avx512.mask.gather3siv8.si 540 541 542;avx512.mask.getexp.pd.128 543;avx512.mask.getexp.pd.256 544;avx512.mask.getexp.pd.512 545;avx512.mask.getexp.ps.128 546;avx512.mask.getexp.ps.256 547;avx512.mask.getexp.ps.512 548;avx512.mask.getexp.sd 432;avx512.mask.getexp.ss 433;avx512.mask.getmant.pd.128 549;avx512.mask.getmant.pd.256 550;avx512.mask.getmant.pd.512 551;avx512.mask.getmant.ps.128 552;avx512.mask.getmant.ps.256 553;avx512.mask.getmant.ps.512 554;avx512.mask.getmant.sd 555;avx512.mask.getmant.ss 556;avx512.mask.max.sd.round 432;avx512.mask.max.ss.round 433;avx512.mask.min.sd.round 432;avx512.mask.min.ss.round 433;avx512.mask.mul.sd.round 432;avx512.mask.mul.ss.round 433;avx512.mask.pmov.db.128 557;avx512.mask.pmov.db.256 558;avx512.mask.pmov.db.512 559;avx512.mask.pmov.db.mem.128 560 561 562;avx512.mask.pmov.db.mem.256 563 564 565;avx512.mask.pmov.db.mem.512 566 567 568;avx512.mask.pmov.dw.128 569;avx512.mask.pmov.dw.256 570;avx512.mask.pmov.dw.512 571;avx512.mask.pmov.dw.mem.128 560 561 562;avx512.mask.pmov.dw.mem.256 563 564 565;avx512.mask.pmov.dw.mem.512 566 567 568;avx512.mask.pmov.qb.128 572;avx512.mask.pmov.qb.256 573;avx512.mask.pmov.qb.512 574;avx512.mask.pmov.qb.mem.128 575 576 577;avx512.mask.pmov.qb.mem.256 578 579 580;avx512.mask.pmov.qb.mem.512 581 582 583;avx512.mask.pmov.qd.128 584;avx512.mask.pmov.qd.mem.128 575 576 577;avx512.mask.pmov.qd.mem.256 578 579 580;avx512.mask.pmov.qd.mem.512 581 582 583;avx512.mask.pmov.qw.128 585;avx512.mask.pmov.qw.256 586;avx512.mask.pmov.qw.512 587;avx512.mask.pmov.qw.mem.128 575 576 577;avx512.mask.pmov.qw.mem.256 578 579 580;avx512.mask.pmov.qw.mem.512 581 582 583;avx512.mask.pmov.wb.128 588;avx512.mask.pmov.wb.mem.128 589 590 591;avx512.mask.pmov.wb.mem.256 592 593 594;avx512.mask.pmov.wb.mem.512 595 596 597;avx512.mask.pmovs.db.128 557;avx512.mask.pmovs.db.256 558;avx512.mask.pmovs.db.512 559;avx512.mask.pmovs.db.mem.128 560 561 562;avx512.mask.pmovs.db.mem.256 563 564 565;avx512.mask.pmovs.db.mem.512 566 567 568;avx512.mask.pmovs.dw.128 569;avx512.mask.pmovs.dw.256 570;avx512.mask.pmovs.dw.512 571;avx512.mask.pmovs.dw.mem.128 560 561 562;avx512.mask.pmovs.dw.mem.256 563 564 565;avx512.mask.pmovs.dw.mem.512 566 567 568;avx512.mask.pmovs.qb.128 572;avx512.mask.pmovs.qb.256 573;avx512.mask.pmovs.qb.512 574;avx512.mask.pmovs.qb.mem.128 575 576 577;avx512.mask.pmovs.qb.mem.256 578 579 580;avx512.mask.pmovs.qb.mem.512 581 582 583;avx512.mask.pmovs.qd.128 584;avx512.mask.pmovs.qd.256 598;avx512.mask.pmovs.qd.512 599;avx512.mask.pmovs.qd.mem.128 575 576 577;avx512.mask.pmovs.qd.mem.256 578 579 580;avx512.mask.pmovs.qd.mem.512 581 582 583;avx512.mask.pmovs.qw.128 585;avx512.mask.pmovs.qw.256 586;avx512.mask.pmovs.qw.512 587;avx512.mask.pmovs.qw.mem.128 575 576 577;avx512.mask.pmovs.qw.mem.256 578 579 580;avx512.mask.pmovs.qw.mem.512 581 582 583;avx512.mask.pmovs.wb.128 588;avx512.mask.pmovs.wb.256 600;avx512.mask.pmovs.wb.512 601;avx512.mask.pmovs.wb.mem.128 589 590 591;avx512.mask.pmovs.wb.mem.256 592 593 594;avx512.mask.pmovs.wb.mem.512 595 596 597;avx512.mask.pmovus.db.128 557;avx512.mask.pmovus.db.256 558;avx512.mask.pmovus.db.512 559;avx512.mask.pmovus.db.mem.128 560 561 562;avx512.mask.pmovus.db.mem.256 563 564 565;avx512.mask.pmovus.db.mem.512 566 567 568;avx512.mask.pmovus.dw.128 569;avx512.mask.pmovus.dw.256 570;avx512.mask.pmovus.dw.512 571;avx512.mask.pmovus.dw.mem.128 560 561 562;avx512.mask.pmovus.dw.mem.256 563 564 565;avx512.mask.pmovus.dw.mem.512 566 567 568;avx512.mask.pmovus.qb.128 572;avx512.mask.pmovus.qb.256 573;avx512.mask.pmovus.qb.512 574;avx512.mask.pmovus.qb.mem.128 575 576 577;avx512.mask.pmovus.qb.mem.256 578 579 580;avx512.mask.pmovus.qb.mem.512 581 582 583;avx512.mask.pmovus.qd.128 584;avx512.mask.pmovus.qd.256 598;avx512.mask.pmovus.qd.512 599;avx512.mask.pmovus.qd.mem.128 575 576 577;avx512.mask.pmovus.qd.mem.256 578 579 580;avx512.mask.pmovus.qd.mem.512 581 582 583;avx512.mask.pmovus.qw.128 585;avx512.mask.pmovus.qw.256 586;avx512.mask.pmovus.qw.512 587;avx512.mask.pmovus.qw.mem.128 575 576 577;avx512.mask.pmovus.qw.mem.256 578 579 580;avx512.mask.pmovus.qw.mem.512 581 582 583;avx512.mask.pmovus.wb.128 588;avx512.mask.pmovus.wb.256 600;avx512.mask.pmovus.wb.512 601;avx512.mask.pmovus.wb.mem.128 589 590 591;avx512.mask.pmovus.wb.mem.256 592 593 594;avx512.mask.pmovus.wb.mem.512 595 596 597;avx512.mask.range.pd.128 602;avx512.mask.range.pd.256 603;avx512.mask.range.pd.512 604;avx512.mask.range.ps.128 605;avx512.mask.range.ps.256 606;avx512.mask.range.ps.512 607;avx512.mask.range.sd 608;avx512.mask.range.ss 609;avx512.mask.reduce.pd.128 549;avx512.mask.reduce.pd.256 550;avx512.mask.reduce.pd.512 551;avx512.mask.reduce.ps.128 552;avx512.mask.reduce.ps.256 553;avx512.mask.reduce.ps.512 554;avx512.mask.reduce.sd 608;avx512.mask.reduce.ss 609;avx512.mask.rndscale.pd.128 549;avx512.mask.rndscale.pd.256 550;avx512.mask.rndscale.pd.512 551;avx512.mask.rndscale.ps.128 552;avx512.mask.rndscale.ps.256 553;avx512.mask.rndscale.ps.512 554;avx512.mask.rndscale.sd 608;avx512.mask.rndscale.ss 609;avx512.mask.scalef.pd.128 610;avx512.mask.scalef.pd.256 611;avx512.mask.scalef.pd.512 612;avx512.mask.scalef.ps.128 613;avx512.mask.scalef.ps.256 614;avx512.mask.scalef.ps.512 615;avx512.mask.scalef.sd 432;avx512.mask.scalef.ss 433;avx512.mask.scatter.dpd.512 616 617 618;avx512.mask.scatter.dpi.512 619 620 621;avx512.mask.scatter.dpq.512 622 623 624;avx512.mask.scatter.dps.512 625 626 627;avx512.mask.scatter.qpd.512 628 629 630;avx512.mask.scatter.qpi.512 631 632 633;avx512.mask.scatter.qpq.512 634 635 636;avx512.mask.scatter.qps.512 637 638 639;avx512.mask.scatterdiv2.df 640 641 642;avx512.mask.scatterdiv2.di 643 644 645;avx512.mask.scatterdiv4.df 646 647 648;avx512.mask.scatterdiv4.di 649 650 651;avx512.mask.scatterdiv4.sf 652 653 654;avx512.mask.scatterdiv4.si 655 656 657;avx512.mask.scatterdiv8.sf 658 659 660;avx512.mask.scatterdiv8.si 661 662 663;avx512.mask.scattersiv2.df 664 665 666;avx512.mask.scattersiv2.di 667 668 669;avx512.mask.scattersiv4.df 670 671 672;avx512.mask.scattersiv4.di 673 674 675;avx512.mask.scattersiv4.sf 676 677 678;avx512.mask.scattersiv4.si 679 680 681;avx512.mask.scattersiv8.sf 682 683 684;avx512.mask.scattersiv8.si 685 686 687;avx512.mask.sqrt.sd 432;avx512.mask.sqrt.ss 433;avx512.mask.sub.sd.round 432;avx512.mask.sub.ss.round 433;avx512.mask.vcvtph2ps.512 688;avx512.mask.vcvtps2ph.128 689;avx512.mask.vcvtps2ph.256 690;avx512.mask.vcvtps2ph.512 691;avx512.maskz.fixupimm.pd.128 461;avx512.maskz.fixupimm.pd.256 462;avx512.maskz.fixupimm.pd.512 463;avx512.maskz.fixupimm.ps.128 464;avx512.maskz.fixupimm.ps.256 465;avx512.maskz.fixupimm.ps.512 466;avx512.maskz.fixupimm.sd 467;avx512.maskz.fixupimm.ss 468;avx512.max.pd.512 312;avx512.max.ps.512 313;avx512.min.pd.512 312;avx512.min.ps.512 313;avx512.mul.pd.512 312;avx512.mul.ps.512 313;avx512.packssdw.512 692;avx512.packsswb.512 693;avx512.packusdw.512 692;avx512.packuswb.512 693;avx512.pavg.b.512 694;avx512.pavg.w.512 695;avx512.permvar.df.256 69;avx512.permvar.df.512 696;avx512.permvar.di.256 15;avx512.permvar.di.512 16;avx512.permvar.hi.128 697;avx512.permvar.hi.256 290;avx512.permvar.hi.512 695;avx512.permvar.qi.128 698;avx512.permvar.qi.256 289;avx512.permvar.qi.512 694;avx512.permvar.sf.512 699;avx512.permvar.si.512 700;avx512.pmaddubs.w.512 701;avx512.pmaddw.d.512 702;avx512.pmul.hr.sw.512 695;avx512.pmulh.w.512 695;avx512.pmulhu.w.512 695;avx512.pmultishift.qb.128 698;avx512.pmultishift.qb.256 289;avx512.pmultishift.qb.512 694;avx512.psad.bw.512 703;avx512.pshuf.b.512 694;avx512.psll.d.512 704;avx512.psll.q.512 705;avx512.psll.w.512 706;avx512.pslli.d.512 707;avx512.pslli.q.512 708;avx512.pslli.w.512 709;avx512.psllv.d.512 700;avx512.psllv.q.512 16;avx512.psllv.w.128 697;avx512.psllv.w.256 290;avx512.psllv.w.512 695;avx512.psra.d.512 704;avx512.psra.q.128 14;avx512.psra.q.256 298;avx512.psra.q.512 705;avx512.psra.w.512 706;avx512.psrai.d.512 707;avx512.psrai.q.128 710;avx512.psrai.q.256 301;avx512.psrai.q.512 708;avx512.psrai.w.512 709;avx512.psrav.d.512 700;avx512.psrav.q.128 14;avx512.psrav.q.256 15;avx512.psrav.q.512 16;avx512.psrav.w.128 697;avx512.psrav.w.256 290;avx512.psrav.w.512 695;avx512.psrl.d.512 704;avx512.psrl.q.512 705;avx512.psrl.w.512 706;avx512.psrli.d.512 707;avx512.psrli.q.512 708;avx512.psrli.w.512 709;avx512.psrlv.d.512 700;avx512.psrlv.q.512 16;avx512.psrlv.w.128 697;avx512.psrlv.w.256 290;avx512.psrlv.w.512 695;avx512.pternlog.d.128 711;avx512.pternlog.d.256 712;avx512.pternlog.d.512 713;avx512.pternlog.q.128 714;avx512.pternlog.q.256 715;avx512.pternlog.q.512 716;avx512.rcp14.pd.128 543;avx512.rcp14.pd.256 544;avx512.rcp14.pd.512 717;avx512.rcp14.ps.128 546;avx512.rcp14.ps.256 547;avx512.rcp14.ps.512 718;avx512.rcp14.sd 610;avx512.rcp14.ss 613;avx512.rcp28.pd 335;avx512.rcp28.ps 336;avx512.rcp28.sd 719;avx512.rcp28.ss 720;avx512.rsqrt14.pd.128 543;avx512.rsqrt14.pd.256 544;avx512.rsqrt14.pd.512 717;avx512.rsqrt14.ps.128 546;avx512.rsqrt14.ps.256 547;avx512.rsqrt14.ps.512 718;avx512.rsqrt14.sd 610;avx512.rsqrt14.ss 613;avx512.rsqrt28.pd 335;avx512.rsqrt28.ps 336;avx512.rsqrt28.sd 719;avx512.rsqrt28.ss 720;avx512.scatter.dpd.512 721 722 723;avx512.scatter.dpi.512 724 725 726;avx512.scatter.dpq.512 727 728 729;avx512.scatter.dps.512 730 731 732;avx512.scatter.qpd.512 733 734 735;avx512.scatter.qpi.512 736 737 738;avx512.scatter.qpq.512 739 740 741;avx512.scatter.qps.512 742 743 744;avx512.scatterdiv2.df 745 746 747;avx512.scatterdiv2.di 748 749 750;avx512.scatterdiv4.df 751 752 753;avx512.scatterdiv4.di 754 755 756;avx512.scatterdiv4.sf 757 758 759;avx512.scatterdiv4.si 760 761 762;avx512.scatterdiv8.sf 763 764 765;avx512.scatterdiv8.si 766 767 768;avx512.scatterpf.dpd.512 415 416 417;avx512.scatterpf.dps.512 418 419 420;avx512.scatterpf.qpd.512 421 422 423;avx512.scatterpf.qps.512 421 422 423;avx512.scattersiv2.df 769 770 771;avx512.scattersiv2.di 772 773 774;avx512.scattersiv4.df 775 776 777;avx512.scattersiv4.di 778 779 780;avx512.scattersiv4.sf 781 782 783;avx512.scattersiv4.si 784 785 786;avx512.scattersiv8.sf 787 788 789;avx512.scattersiv8.si 790 791 792;avx512.sitofp.round 793;avx512.sqrt.pd.512 794;avx512.sqrt.ps.512 795;avx512.sub.pd.512 312;avx512.sub.ps.512 313;avx512.uitofp.round 793;avx512.vbmacor.v16hi 796;avx512.vbmacor.v32hi 797;avx512.vbmacxor.v16hi 796;avx512.vbmacxor.v32hi 797;avx512.vcomi.sd 798;avx512.vcomi.ss 799;avx512.vcvtsd2si32 328;avx512.vcvtsd2si64 329;avx512.vcvtsd2usi32 328;avx512.vcvtsd2usi64 329;avx512.vcvtss2si32 330;avx512.vcvtss2si64 331;avx512.vcvtss2usi32 330;avx512.vcvtss2usi64 331;avx512.vfmadd.f32 800;avx512.vfmadd.f64 801;avx512.vfmadd.pd.512 802;avx512.vfmadd.ps.512 803;avx512.vfmaddsub.pd.512 802;avx512.vfmaddsub.ps.512 803;avx512.vp2intersect.d.128 804;avx512.vp2intersect.d.256 805;avx512.vp2intersect.d.512 806;avx512.vp2intersect.q.128 807;avx512.vp2intersect.q.256 808;avx512.vp2intersect.q.512 809;avx512.vpdpbusd.128 810 305;avx512.vpdpbusd.256 811 307;avx512.vpdpbusd.512 812 209;avx512.vpdpbusds.128 810 305;avx512.vpdpbusds.256 811 307;avx512.vpdpbusds.512 812 209;avx512.vpdpwssd.128 810 309;avx512.vpdpwssd.256 811 311;avx512.vpdpwssd.512 812 210;avx512.vpdpwssds.128 810 309;avx512.vpdpwssds.256 811 311;avx512.vpdpwssds.512 812 210;avx512.vpermi2var.d.128 813;avx512.vpermi2var.d.256 814;avx512.vpermi2var.d.512 815;avx512.vpermi2var.hi.128 816;avx512.vpermi2var.hi.256 817;avx512.vpermi2var.hi.512 818;avx512.vpermi2var.pd.128 819;avx512.vpermi2var.pd.256 820;avx512.vpermi2var.pd.512 821;avx512.vpermi2var.ps.128 822;avx512.vpermi2var.ps.256 823;avx512.vpermi2var.ps.512 824;avx512.vpermi2var.q.128 825;avx512.vpermi2var.q.256 826;avx512.vpermi2var.q.512 827;avx512.vpermi2var.qi.128 828;avx512.vpermi2var.qi.256 291;avx512.vpermi2var.qi.512 829;avx512.vpermilvar.pd.512 696;avx512.vpermilvar.ps.512 699;avx512.vpmadd52h.uq.128 825;avx512.vpmadd52h.uq.256 826;avx512.vpmadd52h.uq.512 827;avx512.vpmadd52l.uq.128 825;avx512.vpmadd52l.uq.256 826;avx512.vpmadd52l.uq.512 827;avx512.vpshufbitqmb.128 830;avx512.vpshufbitqmb.256 831;avx512.vpshufbitqmb.512 832;avx512bf16.cvtne2ps2bf16.128 833 834;avx512bf16.cvtne2ps2bf16.256 835 836;avx512bf16.cvtne2ps2bf16.512 837 838;avx512bf16.cvtneps2bf16.256 839 840;avx512bf16.cvtneps2bf16.512 841 842;avx512bf16.dpbf16ps.128 843 844;avx512bf16.dpbf16ps.256 845 846;avx512bf16.dpbf16ps.512 847 848;avx512bf16.mask.cvtneps2bf16.128 849 850;avx512fp16.add.ph.512 851;avx512fp16.div.ph.512 851;avx512fp16.fpclass.ph.128 852;avx512fp16.fpclass.ph.256 853;avx512fp16.fpclass.ph.512 854;avx512fp16.mask.add.sh.round 855;avx512fp16.mask.cmp.ph.128 856;avx512fp16.mask.cmp.ph.256 857;avx512fp16.mask.cmp.ph.512 858;avx512fp16.mask.cmp.sh 859;avx512fp16.mask.div.sh.round 855;avx512fp16.mask.fpclass.sh 860;avx512fp16.mask.getexp.ph.128 861;avx512fp16.mask.getexp.ph.256 862;avx512fp16.mask.getexp.ph.512 863;avx512fp16.mask.getexp.sh 855;avx512fp16.mask.getmant.ph.128 864;avx512fp16.mask.getmant.ph.256 865;avx512fp16.mask.getmant.ph.512 866;avx512fp16.mask.getmant.sh 867;avx512fp16.mask.max.sh.round 855;avx512fp16.mask.min.sh.round 855;avx512fp16.mask.mul.sh.round 855;avx512fp16.mask.rcp.ph.128 861;avx512fp16.mask.rcp.ph.256 862;avx512fp16.mask.rcp.ph.512 868;avx512fp16.mask.rcp.sh 869;avx512fp16.mask.reduce.ph.128 864;avx512fp16.mask.reduce.ph.256 865;avx512fp16.mask.reduce.ph.512 866;avx512fp16.mask.reduce.sh 870;avx512fp16.mask.rndscale.ph.128 864;avx512fp16.mask.rndscale.ph.256 865;avx512fp16.mask.rndscale.ph.512 866;avx512fp16.mask.rndscale.sh 870;avx512fp16.mask.rsqrt.ph.128 861;avx512fp16.mask.rsqrt.ph.256 862;avx512fp16.mask.rsqrt.ph.512 868;avx512fp16.mask.rsqrt.sh 869;avx512fp16.mask.scalef.ph.128 869;avx512fp16.mask.scalef.ph.256 871;avx512fp16.mask.scalef.ph.512 872;avx512fp16.mask.scalef.sh 855;avx512fp16.mask.sqrt.sh 855;avx512fp16.mask.sub.sh.round 855;avx512fp16.mask.vcvtdq2ph.128 873;avx512fp16.mask.vcvtpd2ph.128 874;avx512fp16.mask.vcvtpd2ph.256 875;avx512fp16.mask.vcvtpd2ph.512 876;avx512fp16.mask.vcvtph2dq.128 877;avx512fp16.mask.vcvtph2dq.256 878;avx512fp16.mask.vcvtph2dq.512 879;avx512fp16.mask.vcvtph2pd.128 880;avx512fp16.mask.vcvtph2pd.256 881;avx512fp16.mask.vcvtph2pd.512 882;avx512fp16.mask.vcvtph2psx.128 883;avx512fp16.mask.vcvtph2psx.256 884;avx512fp16.mask.vcvtph2psx.512 885;avx512fp16.mask.vcvtph2qq.128 886;avx512fp16.mask.vcvtph2qq.256 887;avx512fp16.mask.vcvtph2qq.512 888;avx512fp16.mask.vcvtph2udq.128 877;avx512fp16.mask.vcvtph2udq.256 878;avx512fp16.mask.vcvtph2udq.512 879;avx512fp16.mask.vcvtph2uqq.128 886;avx512fp16.mask.vcvtph2uqq.256 887;avx512fp16.mask.vcvtph2uqq.512 888;avx512fp16.mask.vcvtph2uw.128 889;avx512fp16.mask.vcvtph2uw.256 890;avx512fp16.mask.vcvtph2uw.512 891;avx512fp16.mask.vcvtph2w.128 889;avx512fp16.mask.vcvtph2w.256 890;avx512fp16.mask.vcvtph2w.512 891;avx512fp16.mask.vcvtps2phx.128 892;avx512fp16.mask.vcvtps2phx.256 893;avx512fp16.mask.vcvtps2phx.512 894;avx512fp16.mask.vcvtqq2ph.128 895;avx512fp16.mask.vcvtqq2ph.256 896;avx512fp16.mask.vcvtsd2sh.round 897;avx512fp16.mask.vcvtsh2sd.round 898;avx512fp16.mask.vcvtsh2ss.round 899;avx512fp16.mask.vcvtss2sh.round 900;avx512fp16.mask.vcvttph2dq.128 877;avx512fp16.mask.vcvttph2dq.256 878;avx512fp16.mask.vcvttph2dq.512 879;avx512fp16.mask.vcvttph2qq.128 886;avx512fp16.mask.vcvttph2qq.256 887;avx512fp16.mask.vcvttph2qq.512 888;avx512fp16.mask.vcvttph2udq.128 877;avx512fp16.mask.vcvttph2udq.256 878;avx512fp16.mask.vcvttph2udq.512 879;avx512fp16.mask.vcvttph2uqq.128 886;avx512fp16.mask.vcvttph2uqq.256 887;avx512fp16.mask.vcvttph2uqq.512 888;avx512fp16.mask.vcvttph2uw.128 889;avx512fp16.mask.vcvttph2uw.256 890;avx512fp16.mask.vcvttph2uw.512 891;avx512fp16.mask.vcvttph2w.128 889;avx512fp16.mask.vcvttph2w.256 890;avx512fp16.mask.vcvttph2w.512 891;avx512fp16.mask.vcvtudq2ph.128 873;avx512fp16.mask.vcvtuqq2ph.128 895;avx512fp16.mask.vcvtuqq2ph.256 896;avx512fp16.mask.vfcmadd.cph.128 613;avx512fp16.mask.vfcmadd.cph.256 614;avx512fp16.mask.vfcmadd.cph.512 615;avx512fp16.mask.vfcmadd.csh 433;avx512fp16.mask.vfcmul.cph.128 613;avx512fp16.mask.vfcmul.cph.256 614;avx512fp16.mask.vfcmul.cph.512 615;avx512fp16.mask.vfcmul.csh 433;avx512fp16.mask.vfmadd.cph.128 613;avx512fp16.mask.vfmadd.cph.256 614;avx512fp16.mask.vfmadd.cph.512 615;avx512fp16.mask.vfmadd.csh 433;avx512fp16.mask.vfmul.cph.128 613;avx512fp16.mask.vfmul.cph.256 614;avx512fp16.mask.vfmul.cph.512 615;avx512fp16.mask.vfmul.csh 433;avx512fp16.maskz.vfcmadd.cph.128 613;avx512fp16.maskz.vfcmadd.cph.256 614;avx512fp16.maskz.vfcmadd.cph.512 615;avx512fp16.maskz.vfcmadd.csh 433;avx512fp16.maskz.vfmadd.cph.128 613;avx512fp16.maskz.vfmadd.cph.256 614;avx512fp16.maskz.vfmadd.cph.512 615;avx512fp16.maskz.vfmadd.csh 433;avx512fp16.max.ph.128 901;avx512fp16.max.ph.256 902;avx512fp16.max.ph.512 851;avx512fp16.min.ph.128 901;avx512fp16.min.ph.256 902;avx512fp16.min.ph.512 851;avx512fp16.mul.ph.512 851;avx512fp16.sqrt.ph.512 903;avx512fp16.sub.ph.512 851;avx512fp16.vcomi.sh 904;avx512fp16.vcvtsh2si32 905;avx512fp16.vcvtsh2si64 906;avx512fp16.vcvtsh2usi32 905;avx512fp16.vcvtsh2usi64 906;avx512fp16.vcvtsi2sh 907;avx512fp16.vcvtsi642sh 908;avx512fp16.vcvttsh2si32 905;avx512fp16.vcvttsh2si64 906;avx512fp16.vcvttsh2usi32 905;avx512fp16.vcvttsh2usi64 906;avx512fp16.vcvtusi2sh 907;avx512fp16.vcvtusi642sh 908;avx512fp16.vfmadd.f16 909;avx512fp16.vfmadd.ph.512 910;avx512fp16.vfmaddsub.ph.128 911;avx512fp16.vfmaddsub.ph.256 912;avx512fp16.vfmaddsub.ph.512 910;axor32 2 3;axor64 4 5;bmi.bextr.32 913;bmi.bextr.64 914;bmi.bzhi.32 913;bmi.bzhi.64 914;bmi.pdep.32 915;bmi.pdep.64 916;bmi.pext.32 915;bmi.pext.64 916;cast.tile.to.vector 917;cast.vector.to.tile 918;cldemote 919 920 921;clflushopt 919 920 921;clrssbsy 919 920 921;clui 76;clwb 919 920 921;clzero 919 920 921;cmpccxadd32 922 923;cmpccxadd64 924 925;directstore32 926 2 3;directstore64 927 4 5;encodekey128 928;encodekey256 929;enqcmd 930 931 932;enqcmds 930 931 932;flags.read.u32 933;flags.read.u64 934;flags.write.u32 935;flags.write.u64 936;fma.vfmaddsub.pd 937;fma.vfmaddsub.pd.256 28;fma.vfmaddsub.ps 938;fma.vfmaddsub.ps.256 29;fxrstor 919 920 921;fxrstor64 919 920 921;fxsave 919 920 921;fxsave64 919 920 921;incsspd 935;incsspq 936;int 939;invpcid 940 941 942;ldtilecfg 919 920 921;ldtilecfg.internal 919 920 921;llwpcb 919 920 921;loadiwkey 943;lwpins32 944;lwpins64 945;lwpval32 946;lwpval64 947;mmx.emms 76;mmx.femms 948;mmx.maskmovq 949 950 951;mmx.movnt.dq 952 953 954;mmx.packssdw 955;mmx.packsswb 955;mmx.packuswb 955;mmx.padd.b 955;mmx.padd.d 955;mmx.padd.q 955;mmx.padd.w 955;mmx.padds.b 955;mmx.padds.w 955;mmx.paddus.b 955;mmx.paddus.w 955;mmx.palignr.b 956;mmx.pand 955;mmx.pandn 955;mmx.pavg.b 955;mmx.pavg.w 955;mmx.pcmpeq.b 955;mmx.pcmpeq.d 955;mmx.pcmpeq.w 955;mmx.pcmpgt.b 955;mmx.pcmpgt.d 955;mmx.pcmpgt.w 955;mmx.pextr.w 957;mmx.pinsr.w 958;mmx.pmadd.wd 955;mmx.pmaxs.w 955;mmx.pmaxu.b 955;mmx.pmins.w 955;mmx.pminu.b 955;mmx.pmovmskb 959;mmx.pmulh.w 955;mmx.pmulhu.w 955;mmx.pmull.w 955;mmx.pmulu.dq 955;mmx.por 955;mmx.psad.bw 955;mmx.psll.d 955;mmx.psll.q 955;mmx.psll.w 955;mmx.pslli.d 960;mmx.pslli.q 960;mmx.pslli.w 960;mmx.psra.d 955;mmx.psra.w 955;mmx.psrai.d 960;mmx.psrai.w 960;mmx.psrl.d 955;mmx.psrl.q 955;mmx.psrl.w 955;mmx.psrli.d 960;mmx.psrli.q 960;mmx.psrli.w 960;mmx.psub.b 955;mmx.psub.d 955;mmx.psub.q 955;mmx.psub.w 955;mmx.psubs.b 955;mmx.psubs.w 955;mmx.psubus.b 955;mmx.psubus.w 955;mmx.punpckhbw 955;mmx.punpckhdq 955;mmx.punpckhwd 955;mmx.punpcklbw 955;mmx.punpckldq 955;mmx.punpcklwd 955;mmx.pxor 955;monitorx 961 962 963;movdir64b 964 965 966;movrsdi 967;movrshi 968;movrsqi 969;movrssi 970;mwaitx 971;pclmulqdq 972;pclmulqdq.256 973;pclmulqdq.512 974;prefetchrs 975;ptwrite32 935;ptwrite64 936;rdfsbase.32 933;rdfsbase.64 934;rdgsbase.32 933;rdgsbase.64 934;rdpid 933;rdpkru 933;rdpmc 976;rdpru 977;rdrand.16 978;rdrand.32 979;rdrand.64 980;rdseed.16 978;rdseed.32 979;rdseed.64 980;rdsspd 981;rdsspq 982;rdtsc 934;rdtscp 980;rstorssp 919 920 921;saveprevssp 76;seh.ehguard 919 920 921;seh.ehregnode 919 920 921;seh.lsda 983 984 985;senduipi 936;serialize 76;setssbsy 76;sha1msg1 303;sha1msg2 303;sha1nexte 303;sha1rnds4 986;sha256msg1 303;sha256msg2 303;sha256rnds2 813;slwpcb 987 988 989;sse.cmp.ps 990;sse.cmp.ss 990;sse.comieq.ss 74;sse.comige.ss 74;sse.comigt.ss 74;sse.comile.ss 74;sse.comilt.ss 74;sse.comineq.ss 74;sse.cvtpd2pi 991;sse.cvtpi2pd 992;sse.cvtpi2ps 993;sse.cvtps2pi 994;sse.cvtss2si 995;sse.cvtss2si64 996;sse.cvttpd2pi 991;sse.cvttps2pi 994;sse.cvttss2si 995;sse.cvttss2si64 996;sse.ldmxcsr 919 920 921;sse.max.ps 997;sse.max.ss 997;sse.min.ps 997;sse.min.ss 997;sse.movmsk.ps 995;sse.pshuf.w 998;sse.rcp.ps 999;sse.rcp.ss 999;sse.rsqrt.ps 999;sse.rsqrt.ss 999;sse.sfence 76;sse.stmxcsr 919 920 921;sse.ucomieq.ss 74;sse.ucomige.ss 74;sse.ucomigt.ss 74;sse.ucomile.ss 74;sse.ucomilt.ss 74;sse.ucomineq.ss 74;sse2.clflush 919 920 921;sse2.cmp.pd 1000;sse2.cmp.sd 1000;sse2.comieq.sd 72;sse2.comige.sd 72;sse2.comigt.sd 72;sse2.comile.sd 72;sse2.comilt.sd 72;sse2.comineq.sd 72;sse2.cvtpd2dq 1001;sse2.cvtpd2ps 1002;sse2.cvtps2dq 1003;sse2.cvtsd2si 1004;sse2.cvtsd2si64 1005;sse2.cvtsd2ss 1006;sse2.cvttpd2dq 1001;sse2.cvttps2dq 1003;sse2.cvttsd2si 1004;sse2.cvttsd2si64 1005;sse2.lfence 76;sse2.maskmov.dqu 1007 1008 1009;sse2.max.pd 1010;sse2.max.sd 1010;sse2.mfence 76;sse2.min.pd 1010;sse2.min.sd 1010;sse2.movmsk.pd 1004;sse2.packssdw.128 1011;sse2.packsswb.128 1012;sse2.packuswb.128 1012;sse2.pause 76;sse2.pavg.b 698;sse2.pavg.w 697;sse2.pmadd.wd 1013;sse2.pmovmskb.128 1014;sse2.pmulh.w 697;sse2.pmulhu.w 697;sse2.psad.bw 1015;sse2.psll.d 303;sse2.psll.q 14;sse2.psll.w 697;sse2.pslli.d 1016;sse2.pslli.q 710;sse2.pslli.w 1017;sse2.psra.d 303;sse2.psra.w 697;sse2.psrai.d 1016;sse2.psrai.w 1017;sse2.psrl.d 303;sse2.psrl.q 14;sse2.psrl.w 697;sse2.psrli.d 1016;sse2.psrli.q 710;sse2.psrli.w 1017;sse2.ucomieq.sd 72;sse2.ucomige.sd 72;sse2.ucomigt.sd 72;sse2.ucomile.sd 72;sse2.ucomilt.sd 72;sse2.ucomineq.sd 72;sse3.addsub.pd 1010;sse3.addsub.ps 997;sse3.hadd.pd 1010;sse3.hadd.ps 997;sse3.hsub.pd 1010;sse3.hsub.ps 997;sse3.ldu.dq 1018 1019 1020;sse3.monitor 961 962 963;sse3.mwait 1021;sse41.blendvpd 937;sse41.blendvps 938;sse41.dppd 1000;sse41.dpps 990;sse41.insertps 990;sse41.mpsadbw 1022;sse41.packusdw 1011;sse41.pblendvb 828;sse41.phminposuw 1023;sse41.ptestc 1024;sse41.ptestnzc 1024;sse41.ptestz 1024;sse41.round.pd 1025;sse41.round.ps 1026;sse41.round.sd 1027;sse41.round.ss 1028;sse42.crc32.32.16 1029;sse42.crc32.32.32 913;sse42.crc32.32.8 1030;sse42.crc32.64.64 914;sse42.pcmpestri128 1031;sse42.pcmpestria128 1031;sse42.pcmpestric128 1031;sse42.pcmpestrio128 1031;sse42.pcmpestris128 1031;sse42.pcmpestriz128 1031;sse42.pcmpestrm128 1032;sse42.pcmpistri128 1033;sse42.pcmpistria128 1033;sse42.pcmpistric128 1033;sse42.pcmpistrio128 1033;sse42.pcmpistris128 1033;sse42.pcmpistriz128 1033;sse42.pcmpistrm128 1034;sse4a.extrq 1035;sse4a.extrqi 1036;sse4a.insertq 14;sse4a.insertqi 1037;ssse3.pabs.b 1038;ssse3.pabs.d 1038;ssse3.pabs.w 1038;ssse3.phadd.d 955;ssse3.phadd.d.128 303;ssse3.phadd.sw 955;ssse3.phadd.sw.128 697;ssse3.phadd.w 955;ssse3.phadd.w.128 697;ssse3.phsub.d 955;ssse3.phsub.d.128 303;ssse3.phsub.sw 955;ssse3.phsub.sw.128 697;ssse3.phsub.w 955;ssse3.phsub.w.128 697;ssse3.pmadd.ub.sw 955;ssse3.pmadd.ub.sw.128 1039;ssse3.pmul.hr.sw 955;ssse3.pmul.hr.sw.128 697;ssse3.pshuf.b 955;ssse3.pshuf.b.128 698;ssse3.psign.b 955;ssse3.psign.b.128 698;ssse3.psign.d 955;ssse3.psign.d.128 303;ssse3.psign.w 955;ssse3.psign.w.128 697;sttilecfg 919 920 921;stui 76;subborrow.32 6;subborrow.64 7;t2rpntlvwz0 1040;t2rpntlvwz0.internal 1041;t2rpntlvwz0rs 1040;t2rpntlvwz0rs.internal 1041;t2rpntlvwz0rst1 1040;t2rpntlvwz0rst1.internal 1041;t2rpntlvwz0t1 1040;t2rpntlvwz0t1.internal 1041;t2rpntlvwz1 1040;t2rpntlvwz1.internal 1041;t2rpntlvwz1rs 1040;t2rpntlvwz1rs.internal 1041;t2rpntlvwz1rst1 1040;t2rpntlvwz1rst1.internal 1041;t2rpntlvwz1t1 1040;t2rpntlvwz1t1.internal 1041;tbm.bextri.u32 1042;tbm.bextri.u64 1043;tcmmimfp16ps 1044;tcmmimfp16ps.internal 1045;tcmmrlfp16ps 1044;tcmmrlfp16ps.internal 1045;tconjtcmmimfp16ps 1046;tconjtcmmimfp16ps.internal 1047;tconjtfp16 1048;tconjtfp16.internal 1049;tcvtrowd2ps 1050;tcvtrowd2ps.internal 1051;tcvtrowd2psi 1052;tcvtrowps2bf16h 1053;tcvtrowps2bf16h.internal 1054;tcvtrowps2bf16hi 1055;tcvtrowps2bf16l 1053;tcvtrowps2bf16l.internal 1054;tcvtrowps2bf16li 1055;tcvtrowps2phh 1056;tcvtrowps2phh.internal 1057;tcvtrowps2phhi 1058;tcvtrowps2phl 1056;tcvtrowps2phl.internal 1057;tcvtrowps2phli 1058;tdpbf16ps 1059;tdpbf16ps.internal 1060;tdpbf8ps 1061;tdpbf8ps.internal 1062;tdpbhf8ps 1061;tdpbhf8ps.internal 1062;tdpbssd 1059;tdpbssd.internal 1060;tdpbsud 1059;tdpbsud.internal 1060;tdpbusd 1059;tdpbusd.internal 1060;tdpbuud 1059;tdpbuud.internal 1060;tdpfp16ps 1063;tdpfp16ps.internal 1064;tdphbf8ps 1061;tdphbf8ps.internal 1062;tdphf8ps 1061;tdphf8ps.internal 1062;testui 1065;tileloadd64 1066 1067 1068;tileloadd64.internal 1069 1070 1071;tileloaddrs64 1072;tileloaddrs64.internal 1073;tileloaddrst164 1072;tileloaddrst164.internal 1073;tileloaddt164 1066 1067 1068;tileloaddt164.internal 1069 1070 1071;tilemovrow 1074;tilemovrow.internal 1075;tilemovrowi 1076;tilerelease 76;tilestored64 1066 1067 1068;tilestored64.internal 1077 1078 1079;tilezero 939;tilezero.internal 1080;tmmultf32ps 1081;tmmultf32ps.internal 1082;tpause 1083;ttcmmimfp16ps 1046;ttcmmimfp16ps.internal 1047;ttcmmrlfp16ps 1046;ttcmmrlfp16ps.internal 1047;ttdpbf16ps 1046;ttdpbf16ps.internal 1047;ttdpfp16ps 1046;ttdpfp16ps.internal 1047;ttmmultf32ps 1046;ttmmultf32ps.internal 1047;ttransposed 1048;ttransposed.internal 1049;umonitor 919 920 921;umwait 1083;urdmsr 1084;uwrmsr 1085;vbcstnebf162ps128 1086 1087;vbcstnebf162ps256 1088 1089;vbcstnesh2ps128 1086 1087;vbcstnesh2ps256 1088 1089;vcvtneebf162ps128 1086 1087;vcvtneebf162ps256 1088 1089;vcvtneeph2ps128 1086 1087;vcvtneeph2ps256 1088 1089;vcvtneobf162ps128 1086 1087;vcvtneobf162ps256 1088 1089;vcvtneoph2ps128 1086 1087;vcvtneoph2ps256 1088 1089;vcvtneps2bf16128 1090;vcvtneps2bf16256 840;vcvtps2ph.128 1091;vcvtps2ph.256 1092;vgf2p8affineinvqb.128 1034;vgf2p8affineinvqb.256 1093;vgf2p8affineinvqb.512 1094;vgf2p8affineqb.128 1034;vgf2p8affineqb.256 1093;vgf2p8affineqb.512 1094;vgf2p8mulb.128 698;vgf2p8mulb.256 289;vgf2p8mulb.512 694;vsha512msg1 1095;vsha512msg2 1096;vsha512rnds2 1097;vsm3msg1 1098;vsm3msg2 1098;vsm3rnds2 1099;vsm4key4128 1100;vsm4key4256 1101;vsm4key4512 1102;vsm4rnds4128 1100;vsm4rnds4256 1101;vsm4rnds4512 1102;wbinvd 76;wbnoinvd 76;wrfsbase.32 935;wrfsbase.64 936;wrgsbase.32 935;wrgsbase.64 936;wrpkru 935;wrssd 940 941 942;wrssq 1103 1104 1105;wrussd 940 941 942;wrussq 1103 1104 1105;xabort 939;xbegin 933;xend 76;xgetbv 976;xop.vfrcz.pd 1106;xop.vfrcz.pd.256 1107;xop.vfrcz.ps 999;xop.vfrcz.ps.256 65;xop.vfrcz.sd 1106;xop.vfrcz.ss 999;xop.vpermil2pd 1108;xop.vpermil2pd.256 1109;xop.vpermil2ps 1110;xop.vpermil2ps.256 1111;xop.vphaddbd 1112;xop.vphaddbq 1113;xop.vphaddbw 1114;xop.vphadddq 1115;xop.vphaddubd 1112;xop.vphaddubq 1113;xop.vphaddubw 1114;xop.vphaddudq 1115;xop.vphadduwd 1116;xop.vphadduwq 1117;xop.vphaddwd 1116;xop.vphaddwq 1117;xop.vphsubbw 1114;xop.vphsubdq 1115;xop.vphsubwd 1116;xop.vpmacsdd 813;xop.vpmacsdqh 1118;xop.vpmacsdql 1118;xop.vpmacssdd 813;xop.vpmacssdqh 1118;xop.vpmacssdql 1118;xop.vpmacsswd 1119;xop.vpmacssww 816;xop.vpmacswd 1119;xop.vpmacsww 816;xop.vpmadcsswd 1119;xop.vpmadcswd 1119;xop.vpperm 828;xop.vpshab 698;xop.vpshad 303;xop.vpshaq 14;xop.vpshaw 697;xop.vpshlb 698;xop.vpshld 303;xop.vpshlq 14;xop.vpshlw 697;xresldtrk 76;xrstor 961 962 963;xrstor64 961 962 963;xrstors 961 962 963;xrstors64 961 962 963;xsave 961 962 963;xsave64 961 962 963;xsavec 961 962 963;xsavec64 961 962 963;xsaveopt 961 962 963;xsaveopt64 961 962 963;xsaves 961 962 963;xsaves64 961 962 963;xsetbv 971;xsusldtrk 76;xtest 933;`, `14-18|v1i64 v1i64 v1i64
14-18|v1i64 v1i64
16-16|void p0 i8 i32
17-23 nounwind|void p0 i32
16-16|void p0 i8 i64
17-23 nounwind|void p0 i64
14-23 readonly nounwind willreturn|i8,i32 i8 i32 i32
14-23 readonly nounwind willreturn|i8,i64 i8 i64 i64
14-15|i8,v2i64 v2i64 p0
16-16|i8,v2i64 v2i64 p0 i8
17-23 nounwind|i8,v2i64 v2i64 p0
14-15|i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64
16-16|i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 i8 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64
17-23 nounwind|i8,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 p0 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i64 v4i64 v4i64
14-23 readonly nounwind willreturn|v8i64 v8i64 v8i64
14-23 readonly nounwind willreturn|v2i64 v2i64
14-23 readonly nounwind willreturn|v2i64 v2i64 i8!
16-16|i8 p0 i8 integer! i32
17-23 nounwind|i8 p0 integer i32!
15-15|integer p0 i8!
16-16|integer p0 i8! i8
17-23 nounwind|integer p0 i8!
16-16|i8 p0 i8 integer
17-23 nounwind|i8 p0 integer
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 v4f64
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 v8f32
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i8!
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i8!
14-23 readonly nounwind willreturn|v4f32 v4f64
14-23 readonly nounwind willreturn|v4i32 v4f64
14-23 readonly nounwind willreturn|v8i32 v8f32
14-15|v32i8 p0
16-16|v32i8 p0 i8
17-23 readonly nounwind willreturn|v32i8 p0
14-15|v2f64 p0 v2i64
16-16|v2f64 p0 i8 v2i64
17-23 readonly nounwind willreturn|v2f64 p0 v2i64
14-15|v4f64 p0 v4i64
16-16|v4f64 p0 i8 v4i64
17-23 readonly nounwind willreturn|v4f64 p0 v4i64
14-15|v4f32 p0 v4i32
16-16|v4f32 p0 i8 v4i32
17-23 readonly nounwind willreturn|v4f32 p0 v4i32
14-15|v8f32 p0 v8i32
16-16|v8f32 p0 i8 v8i32
17-23 readonly nounwind willreturn|v8f32 p0 v8i32
14-15|void p0 v2i64 v2f64
16-16|void p0 i8 v2i64 v2f64
17-23 nounwind|void p0 v2i64 v2f64
14-15|void p0 v4i64 v4f64
16-16|void p0 i8 v4i64 v4f64
17-23 nounwind|void p0 v4i64 v4f64
14-15|void p0 v4i32 v4f32
16-16|void p0 i8 v4i32 v4f32
17-23 nounwind|void p0 v4i32 v4f32
14-15|void p0 v8i32 v8f32
16-16|void p0 i8 v8i32 v8f32
17-23 nounwind|void p0 v8i32 v8f32
14-23 readonly nounwind willreturn|i32 v4f64
14-23 readonly nounwind willreturn|i32 v8f32
14-23 readonly nounwind willreturn|i32 v4i64 v4i64
14-23 readonly nounwind willreturn|v8f32 v8f32
14-23 readonly nounwind willreturn|v4f64 v4f64 i32!
14-23 readonly nounwind willreturn|v8f32 v8f32 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2i64
14-23 readonly nounwind willreturn|v4f64 v4f64 v4i64
14-23 readonly nounwind willreturn|v4f32 v4f32 v4i32
14-23 readonly nounwind willreturn|v8f32 v8f32 v8i32
14-23 readonly nounwind willreturn|i32 v2f64 v2f64
14-23 readonly nounwind willreturn|i32 v4f64 v4f64
14-23 readonly nounwind willreturn|i32 v4f32 v4f32
14-23 readonly nounwind willreturn|i32 v8f32 v8f32
14-23 nounwind|void
20-23 readonly nounwind willreturn|v8i1 v8bf16 i32!
20-23 readonly nounwind willreturn|v16i1 v16bf16 i32!
20-23 readonly nounwind willreturn|v32i1 v32bf16 i32!
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16 i8
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16 i16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16 i32
20-23 readonly nounwind willreturn|v8bf16 v8bf16 i32! v8bf16 i8
20-23 readonly nounwind willreturn|v16bf16 v16bf16 i32! v16bf16 i16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 i32! v32bf16 i32
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16 v8bf16 i8
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16 v16bf16 i16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16 v32bf16 i32
20-20|v4i1 v4f64 v4f64 i32! v4i1 i32!
20-20|v16i1 v16f16 v16f16 i32! v16i1 i32!
20-20|v8i1 v8f32 v8f32 i32! v8i1 i32!
20-23 readonly nounwind willreturn|v8f16 v4f32 v4f32 v8f16 i8
20-20|v16f16 v8f32 v8f32 v16f16 i16 i32!
21-23 readonly nounwind willreturn|v16f16 v8f32 v8f32 v16f16 i16
20-23 readonly nounwind willreturn|v32f16 v16f32 v16f32 v32f16 i32 i32!
20-23 readonly nounwind willreturn|v16i8 v16i8 v8f16 v16i8 i8
20-23 readonly nounwind willreturn|v16i8 v32i8 v16f16 v16i8 i16
20-23 readonly nounwind willreturn|v32i8 v64i8 v32f16 v32i8 i32
20-23 readonly nounwind willreturn|v8f16 v16i8 v8f16 i8
20-23 readonly nounwind willreturn|v16f16 v16i8 v16f16 i16
20-23 readonly nounwind willreturn|v32f16 v32i8 v32f16 i32
20-20|v4i32 v4f64 v4i32 i8 i32!
20-20|v8f16 v4f64 v8f16 i8 i32!
20-20|v4f32 v4f64 v4f32 i8 i32!
20-20|v4i64 v4f64 v4i64 i8 i32!
20-23 readonly nounwind willreturn|v16i8 v8f16 v16i8 i8
20-23 readonly nounwind willreturn|v16i8 v16f16 v16i8 i16
20-23 readonly nounwind willreturn|v32i8 v32f16 v32i8 i32
20-20|v8i32 v8f16 v8i32 i8 i32!
20-23 readonly nounwind willreturn|v8i16 v8f16 v8i16 i8
20-20|v16i16 v16f16 v16i16 i16 i32!
21-23 readonly nounwind willreturn|v16i16 v16f16 v16i16 i16
20-23 readonly nounwind willreturn|v32i16 v32f16 v32i16 i32 i32!
20-20|v4f64 v8f16 v4f64 i8 i32!
20-20|v8f32 v8f16 v8f32 i8 i32!
20-20|v4i64 v8f16 v4i64 i8 i32!
20-20|v8i32 v8f32 v8i32 i8 i32!
20-23 readonly nounwind willreturn|v4i32 v4f32 v4i32 i8
21-23 readonly nounwind willreturn|v8i32 v8f32 v8i32 i8
20-23 readonly nounwind willreturn|v16i32 v16f32 v16i32 i16 i32!
20-20|v4f64 v4f32 v4f64 i8 i32!
20-20|v8i16 v8f32 i32! v8i16 i8
20-20|v8f16 v8f32 v8f16 i8 i32!
20-20|v4i64 v4f32 v4i64 i8 i32!
20-23 readonly nounwind willreturn|v4i32 v2f64 v4i32 i8
21-23 readonly nounwind willreturn|v4i32 v4f64 v4i32 i8
20-23 readonly nounwind willreturn|v8i32 v8f64 v8i32 i8 i32!
20-23 readonly nounwind willreturn|v2i64 v2f64 v2i64 i8
21-23 readonly nounwind willreturn|v4i64 v4f64 v4i64 i8
20-23 readonly nounwind willreturn|v8i64 v8f64 v8i64 i8 i32!
20-23 readonly nounwind willreturn|v2i64 v4f32 v2i64 i8
21-23 readonly nounwind willreturn|v4i64 v4f32 v4i64 i8
20-23 readonly nounwind willreturn|v8i64 v8f32 v8i64 i8 i32!
20-20|v8f32 v8f32 v8f32 v8f32 i8 i32!
20-20|v4f64 v4f64 v4f64 v4i64 i32! i8 i32!
20-20|v8f32 v8f32 v8f32 v8i32 i32! i8 i32!
20-20|v4f64 v4f64 v4f64 i8 i32!
20-20|v16f16 v16f16 v16f16 i16 i32!
20-20|v8f32 v8f32 v8f32 i8 i32!
20-20|v4f64 v4f64 i32! v4f64 i8 i32!
20-20|v16f16 v16f16 i32! v16f16 i16 i32!
20-20|v8f32 v8f32 i32! v8f32 i8 i32!
20-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i32! v8f64 i8 i32!
20-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32! v2f64 i8
21-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i32! v4f64 i8
20-20|v4f64 v4f64 v4f64 i32! v4f64 i8 i32!
20-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 i32! v32f16 i32 i32!
20-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i32! v8f16 i8
21-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 i32! v16f16 i16
20-20|v16f16 v16f16 v16f16 i32! v16f16 i16 i32
20-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i32! v16f32 i16 i32!
20-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32! v4f32 i8
21-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i32! v8f32 i8
20-20|v8f32 v8f32 v8f32 i32! v8f32 i8 i32!
20-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32! v2f64 i8 i32!
20-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i32! v8f16 i8 i32!
20-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32! v4f32 i8 i32!
20-20|v4f64 v4f64 v4f64 v4f64 i8 i32!
20-20|v16f16 v16f16 v16f16 v16f16 i16 i32!
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16
20-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i32!
20-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 i32!
20-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i32!
20-23 readonly nounwind willreturn|i32 v8bf16 v8bf16
20-23 readonly nounwind willreturn|v16i8 v8f16 v8f16
20-23 readonly nounwind willreturn|v32i8 v16f16 v16f16
20-23 readonly nounwind willreturn|v64i8 v32f16 v32f16
20-23 readonly nounwind willreturn|v8i16 v8bf16
20-23 readonly nounwind willreturn|v16i16 v16bf16
20-23 readonly nounwind willreturn|v32i16 v32bf16
20-23 readonly nounwind willreturn|i32 v2f64 i32!
20-23 readonly nounwind willreturn|i64 v2f64 i32!
20-23 readonly nounwind willreturn|i32 v4f32 i32!
20-23 readonly nounwind willreturn|i64 v4f32 i32!
20-20|v4f64 v4f64 v4f64 i32!
20-20|v16f16 v16f16 v16f16 i32!
20-20|v8f32 v8f32 v8f32 i32!
20-23 readonly nounwind willreturn|v4f32 v4f32 v8f16 v8f16
20-23 readonly nounwind willreturn|v8f32 v8f32 v16f16 v16f16
20-23 readonly nounwind willreturn|v16f32 v16f32 v32f16 v32f16
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16 v8bf16
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16 v16bf16
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16 v32bf16
20-20|v4f64 v4f64 v4f64 v4f64 i32!
20-20|v16f16 v16f16 v16f16 v16f16 i32!
20-20|v8f32 v8f32 v8f32 v8f32 i32!
20-23 readonly nounwind willreturn|v8bf16 v8bf16 v8bf16 i32!
20-23 readonly nounwind willreturn|v16bf16 v16bf16 v16bf16 i32!
20-23 readonly nounwind willreturn|v32bf16 v32bf16 v32bf16 i32!
20-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32!
20-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i32!
20-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32!
20-23 readonly nounwind willreturn|v16i8 p0
20-23 readonly nounwind willreturn|v32i8 p0
20-23 readonly nounwind willreturn|v64i8 p0
20-23 readonly nounwind willreturn|v4i32 p0
20-23 readonly nounwind willreturn|v8i32 p0
20-23 readonly nounwind willreturn|v16i32 p0
20-23 readonly nounwind willreturn|v2i64 p0
20-23 readonly nounwind willreturn|v4i64 p0
20-23 readonly nounwind willreturn|v8i64 p0
20-23 readonly nounwind willreturn|v8i16 p0
20-23 readonly nounwind willreturn|v16i16 p0
20-23 readonly nounwind willreturn|v32i16 p0
20-23 readonly nounwind willreturn|v32i16 v64i8 v64i8 i8!
20-21|v16i32 v16i32 v16i32 v16i32
22-23 readonly nounwind willreturn|v16i32 v16i32 v64i8 v64i8
22-23 readonly nounwind willreturn|v16i32 v16i32 v32i16 v32i16
20-20|v4f64 v4f64 i32!
20-20|v16f16 v16f16 i32!
20-20|v8f32 v8f32 i32!
14-15|v4i32 v4i32 p0 v4i32 v4i32 i8!
16-16|v4i32 v4i32 p0 i8 v4i32 v4i32! i8
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i32 v4i32 i8!
14-15|v8i32 v8i32 p0 v8i32 v8i32 i8!
16-16|v8i32 v8i32 p0 i8 v8i32 v8i32! i8
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i32 v8i32 i8!
14-15|v2f64 v2f64 p0 v4i32 v2f64 i8!
16-16|v2f64 v2f64 p0 i8 v4i32 v2f64! i8
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v4i32 v2f64 i8!
14-15|v4f64 v4f64 p0 v4i32 v4f64 i8!
16-16|v4f64 v4f64 p0 i8 v4i32 v4f64! i8
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i32 v4f64 i8!
14-15|v4f32 v4f32 p0 v4i32 v4f32 i8!
16-16|v4f32 v4f32 p0 i8 v4i32 v4f32! i8
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i32 v4f32 i8!
14-15|v8f32 v8f32 p0 v8i32 v8f32 i8!
16-16|v8f32 v8f32 p0 i8 v8i32 v8f32! i8
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i32 v8f32 i8!
14-15|v2i64 v2i64 p0 v4i32 v2i64 i8!
16-16|v2i64 v2i64 p0 i8 v4i32 v2i64! i8
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v4i32 v2i64 i8!
14-15|v4i64 v4i64 p0 v4i32 v4i64 i8!
16-16|v4i64 v4i64 p0 i8 v4i32 v4i64! i8
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i32 v4i64 i8!
14-15|v4i32 v4i32 p0 v2i64 v4i32 i8!
16-16|v4i32 v4i32 p0 i8 v2i64 v4i32! i8
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v2i64 v4i32 i8!
14-15|v4i32 v4i32 p0 v4i64 v4i32 i8!
16-16|v4i32 v4i32 p0 i8 v4i64 v4i32! i8
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i64 v4i32 i8!
14-15|v2f64 v2f64 p0 v2i64 v2f64 i8!
16-16|v2f64 v2f64 p0 i8 v2i64 v2f64! i8
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v2i64 v2f64 i8!
14-15|v4f64 v4f64 p0 v4i64 v4f64 i8!
16-16|v4f64 v4f64 p0 i8 v4i64 v4f64! i8
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i64 v4f64 i8!
14-15|v4f32 v4f32 p0 v2i64 v4f32 i8!
16-16|v4f32 v4f32 p0 i8 v2i64 v4f32! i8
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v2i64 v4f32 i8!
14-15|v4f32 v4f32 p0 v4i64 v4f32 i8!
16-16|v4f32 v4f32 p0 i8 v4i64 v4f32! i8
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i64 v4f32 i8!
14-15|v2i64 v2i64 p0 v2i64 v2i64 i8!
16-16|v2i64 v2i64 p0 i8 v2i64 v2i64! i8
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v2i64 v2i64 i8!
14-15|v4i64 v4i64 p0 v4i64 v4i64 i8!
16-16|v4i64 v4i64 p0 i8 v4i64 v4i64! i8
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i64 v4i64 i8!
14-15|v4i32 p0 v4i32
16-16|v4i32 p0 i8 v4i32
17-23 readonly nounwind willreturn|v4i32 p0 v4i32
14-15|v8i32 p0 v8i32
16-16|v8i32 p0 i8 v8i32
17-23 readonly nounwind willreturn|v8i32 p0 v8i32
14-15|v2i64 p0 v2i64
16-16|v2i64 p0 i8 v2i64
17-23 readonly nounwind willreturn|v2i64 p0 v2i64
14-15|v4i64 p0 v4i64
16-16|v4i64 p0 i8 v4i64
17-23 readonly nounwind willreturn|v4i64 p0 v4i64
14-15|void p0 v4i32 v4i32
16-16|void p0 i8 v4i32 v4i32
17-23 nounwind|void p0 v4i32 v4i32
14-15|void p0 v8i32 v8i32
16-16|void p0 i8 v8i32 v8i32
17-23 nounwind|void p0 v8i32 v8i32
14-15|void p0 v2i64 v2i64
16-16|void p0 i8 v2i64 v2i64
17-23 nounwind|void p0 v2i64 v2i64
14-15|void p0 v4i64 v4i64
16-16|void p0 i8 v4i64 v4i64
17-23 nounwind|void p0 v4i64 v4i64
14-23 readonly nounwind willreturn|v16i16 v32i8 v32i8 i8!
14-23 readonly nounwind willreturn|v16i16 v8i32 v8i32
14-23 readonly nounwind willreturn|v32i8 v16i16 v16i16
14-23 readonly nounwind willreturn|v32i8 v32i8 v32i8
14-23 readonly nounwind willreturn|v16i16 v16i16 v16i16
14-23 readonly nounwind willreturn|v32i8 v32i8 v32i8 v32i8
14-23 readonly nounwind willreturn|v8i32 v8i32 v8i32
14-23 readonly nounwind willreturn|v16i16 v32i8 v32i8
14-23 readonly nounwind willreturn|v8i32 v16i16 v16i16
14-23 readonly nounwind willreturn|i32 v32i8
14-23 readonly nounwind willreturn|v4i64 v32i8 v32i8
14-23 readonly nounwind willreturn|v8i32 v8i32 v4i32
14-23 readonly nounwind willreturn|v4i64 v4i64 v2i64
14-23 readonly nounwind willreturn|v16i16 v16i16 v8i16
14-23 readonly nounwind willreturn|v8i32 v8i32 i32
14-23 readonly nounwind willreturn|v4i64 v4i64 i32
14-23 readonly nounwind willreturn|v16i16 v16i16 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
16-21|v4i32 v4i32 v4i32 v4i32
22-23 readonly nounwind willreturn|v4i32 v4i32 v16i8 v16i8
16-21|v8i32 v8i32 v8i32 v8i32
22-23 readonly nounwind willreturn|v8i32 v8i32 v32i8 v32i8
17-21|v4i32 v4i32 v4i32 v4i32
22-23 readonly nounwind willreturn|v4i32 v4i32 v8i16 v8i16
17-21|v8i32 v8i32 v8i32 v8i32
22-23 readonly nounwind willreturn|v8i32 v8i32 v16i16 v16i16
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i32!
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i32!
14-23 readonly nounwind willreturn|v2i64 i8
14-23 readonly nounwind willreturn|v4i64 i8
14-23 readonly nounwind willreturn|v8i64 i8
14-23 readonly nounwind willreturn|v4i32 i16
14-23 readonly nounwind willreturn|v8i32 i16
14-23 readonly nounwind willreturn|v16i32 i16
14-23 readonly nounwind willreturn|v4i32 v4i32
14-23 readonly nounwind willreturn|v8i32 v8i32
14-23 readonly nounwind willreturn|v16i32 v16i32
14-23 readonly nounwind willreturn|v4i64 v4i64
14-23 readonly nounwind willreturn|v8i64 v8i64
14-23 readonly nounwind willreturn|v2f64 v2f64 i64 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 i32 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 i64 i32!
14-23 readonly nounwind willreturn|i32 v2f64 i32!
14-23 readonly nounwind willreturn|i64 v2f64 i32!
14-23 readonly nounwind willreturn|i32 v4f32 i32!
14-23 readonly nounwind willreturn|i64 v4f32 i32!
14-23 readonly nounwind willreturn|v8i16 v16i8 v16i8 i32!
14-23 readonly nounwind willreturn|v16i16 v32i8 v32i8 i32!
14-23 readonly nounwind willreturn|v32i16 v64i8 v64i8 i32!
14-18|v8f64 v8f64 v8f64 i8 i32!
14-18|v16f32 v16f32 v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2i1 v2f64 i32!
14-23 readonly nounwind willreturn|v4i1 v4f64 i32!
14-23 readonly nounwind willreturn|v8i1 v8f64 i32!
14-23 readonly nounwind willreturn|v4i1 v4f32 i32!
14-23 readonly nounwind willreturn|v8i1 v8f32 i32!
14-23 readonly nounwind willreturn|v16i1 v16f32 i32!
14-15|v8f64 v8f64 p0 v8i32 i8 i32!
16-16|v8f64 v8f64 p0 i8 v8i32 i8! i32
17-23 readonly nounwind willreturn|v8f64 v8f64 p0 v8i32 i8 i32!
14-15|v16i32 v16i32 p0 v16i32 i16 i32!
16-16|v16i32 v16i32 p0 i8 v16i32 i16! i32
17-23 readonly nounwind willreturn|v16i32 v16i32 p0 v16i32 i16 i32!
14-15|v8i64 v8i64 p0 v8i32 i8 i32!
16-16|v8i64 v8i64 p0 i8 v8i32 i8! i32
17-23 readonly nounwind willreturn|v8i64 v8i64 p0 v8i32 i8 i32!
14-15|v16f32 v16f32 p0 v16i32 i16 i32!
16-16|v16f32 v16f32 p0 i8 v16i32 i16! i32
17-23 readonly nounwind willreturn|v16f32 v16f32 p0 v16i32 i16 i32!
14-15|v8f64 v8f64 p0 v8i64 i8 i32!
16-16|v8f64 v8f64 p0 i8 v8i64 i8! i32
17-23 readonly nounwind willreturn|v8f64 v8f64 p0 v8i64 i8 i32!
14-15|v8i32 v8i32 p0 v8i64 i8 i32!
16-16|v8i32 v8i32 p0 i8 v8i64 i8! i32
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i64 i8 i32!
14-15|v8i64 v8i64 p0 v8i64 i8 i32!
16-16|v8i64 v8i64 p0 i8 v8i64 i8! i32
17-23 readonly nounwind willreturn|v8i64 v8i64 p0 v8i64 i8 i32!
14-15|v8f32 v8f32 p0 v8i64 i8 i32!
16-16|v8f32 v8f32 p0 i8 v8i64 i8! i32
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i64 i8 i32!
14-15|v2f64 v2f64 p0 v2i64 i8 i32!
16-16|v2f64 v2f64 p0 i8 v2i64 i8! i32
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v2i64 i8 i32!
14-15|v2i64 v2i64 p0 v2i64 i8 i32!
16-16|v2i64 v2i64 p0 i8 v2i64 i8! i32
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v2i64 i8 i32!
14-15|v4f64 v4f64 p0 v4i64 i8 i32!
16-16|v4f64 v4f64 p0 i8 v4i64 i8! i32
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i64 i8 i32!
14-15|v4i64 v4i64 p0 v4i64 i8 i32!
16-16|v4i64 v4i64 p0 i8 v4i64 i8! i32
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i64 i8 i32!
14-15|v4f32 v4f32 p0 v2i64 i8 i32!
16-16|v4f32 v4f32 p0 i8 v2i64 i8! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v2i64 i8 i32!
14-15|v4i32 v4i32 p0 v2i64 i8 i32!
16-16|v4i32 v4i32 p0 i8 v2i64 i8! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v2i64 i8 i32!
14-15|v4f32 v4f32 p0 v4i64 i8 i32!
16-16|v4f32 v4f32 p0 i8 v4i64 i8! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i64 i8 i32!
14-15|v4i32 v4i32 p0 v4i64 i8 i32!
16-16|v4i32 v4i32 p0 i8 v4i64 i8! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i64 i8 i32!
14-15|v2f64 v2f64 p0 v4i32 i8 i32!
16-16|v2f64 v2f64 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v4i32 i8 i32!
14-15|v2i64 v2i64 p0 v4i32 i8 i32!
16-16|v2i64 v2i64 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v4i32 i8 i32!
14-15|v4f64 v4f64 p0 v4i32 i8 i32!
16-16|v4f64 v4f64 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i32 i8 i32!
14-15|v4i64 v4i64 p0 v4i32 i8 i32!
16-16|v4i64 v4i64 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i32 i8 i32!
14-15|v4f32 v4f32 p0 v4i32 i8 i32!
16-16|v4f32 v4f32 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i32 i8 i32!
14-15|v4i32 v4i32 p0 v4i32 i8 i32!
16-16|v4i32 v4i32 p0 i8 v4i32 i8! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i32 i8 i32!
14-15|v8f32 v8f32 p0 v8i32 i8 i32!
16-16|v8f32 v8f32 p0 i8 v8i32 i8! i32
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i32 i8 i32!
14-15|v8i32 v8i32 p0 v8i32 i8 i32!
16-16|v8i32 v8i32 p0 i8 v8i32 i8! i32
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i32 i8 i32!
14-15|void i8 v8i32 p0 i32! i32!
16-16|void i8 v8i32 p0 i8! i32! i32
17-18|void i8 v8i32 p0 i32! i32!
14-15|void i16 v16i32 p0 i32! i32!
16-16|void i16 v16i32 p0 i8! i32! i32
17-18|void i16 v16i32 p0 i32! i32!
14-15|void i8 v8i64 p0 i32! i32!
16-16|void i8 v8i64 p0 i8! i32! i32
17-18|void i8 v8i64 p0 i32! i32!
14-23 readonly nounwind willreturn|v8i1 v8i1 v8i1
14-23 readonly nounwind willreturn|v32i1 v32i1 v32i1
14-23 readonly nounwind willreturn|v64i1 v64i1 v64i1
14-23 readonly nounwind willreturn|v16i1 v16i1 v16i1
14-23 readonly nounwind willreturn|i32 v8i1 v8i1
14-23 readonly nounwind willreturn|i32 v32i1 v32i1
14-23 readonly nounwind willreturn|i32 v64i1 v64i1
14-23 readonly nounwind willreturn|i32 v16i1 v16i1
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32 i8 i32!
14-23 readonly nounwind willreturn|v2i1 v2f64 v2f64 i32! v2i1
14-23 readonly nounwind willreturn|v4i1 v4f64 v4f64 i32! v4i1
14-23 readonly nounwind willreturn|v8i1 v8f64 v8f64 i32! v8i1 i32!
14-23 readonly nounwind willreturn|v4i1 v4f32 v4f32 i32! v4i1
14-23 readonly nounwind willreturn|v8i1 v8f32 v8f32 i32! v8i1
14-23 readonly nounwind willreturn|v16i1 v16f32 v16f32 i32! v16i1 i32!
14-23 readonly nounwind willreturn|i8 v2f64 v2f64 i32! i8 i32!
14-23 readonly nounwind willreturn|i8 v4f32 v4f32 i32! i8 i32!
14-23 readonly nounwind willreturn|vector same:0 same:0 lanes:0:i1
14-23 readonly nounwind willreturn|v4i32 v2f64 v4i32 i8
14-23 readonly nounwind willreturn|v8i32 v8f64 v8i32 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v2f64 v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f64 v8f32 i8 i32!
14-23 readonly nounwind willreturn|v2i64 v2f64 v2i64 i8
14-23 readonly nounwind willreturn|v4i64 v4f64 v4i64 i8
14-23 readonly nounwind willreturn|v8i64 v8f64 v8i64 i8 i32!
14-23 readonly nounwind willreturn|v4i32 v4f64 v4i32 i8
14-23 readonly nounwind willreturn|v4i32 v4f32 v4i32 i8
14-23 readonly nounwind willreturn|v8i32 v8f32 v8i32 i8
14-23 readonly nounwind willreturn|v16i32 v16f32 v16i32 i16 i32!
14-23 readonly nounwind willreturn|v8f64 v8f32 v8f64 i8 i32!
14-23 readonly nounwind willreturn|v2i64 v4f32 v2i64 i8
14-23 readonly nounwind willreturn|v4i64 v4f32 v4i64 i8
14-23 readonly nounwind willreturn|v8i64 v8f32 v8i64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v2i64 v4f32 i8
14-23 readonly nounwind willreturn|v4f32 v4f32 v2f64 v4f32 i8 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v4f32 v2f64 i8 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2i64 i32! i8
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 v4i64 i32! i8
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 v8i64 i32! i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4i32 i32! i8
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 v8i32 i32! i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 v16i32 i32! i16 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2i64 i32! i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4i32 i32! i8 i32!
14-23 readonly nounwind willreturn|i8 v2f64 i32! i8
14-23 readonly nounwind willreturn|i8 v4f32 i32! i8
14-15|v8f64 v8f64 p0 v8i32 v8i1 i32!
16-16|v8f64 v8f64 p0 i8 v8i32 v8i1! i32
17-23 readonly nounwind willreturn|v8f64 v8f64 p0 v8i32 v8i1 i32!
14-15|v16i32 v16i32 p0 v16i32 v16i1 i32!
16-16|v16i32 v16i32 p0 i8 v16i32 v16i1! i32
17-23 readonly nounwind willreturn|v16i32 v16i32 p0 v16i32 v16i1 i32!
14-15|v8i64 v8i64 p0 v8i32 v8i1 i32!
16-16|v8i64 v8i64 p0 i8 v8i32 v8i1! i32
17-23 readonly nounwind willreturn|v8i64 v8i64 p0 v8i32 v8i1 i32!
14-15|v16f32 v16f32 p0 v16i32 v16i1 i32!
16-16|v16f32 v16f32 p0 i8 v16i32 v16i1! i32
17-23 readonly nounwind willreturn|v16f32 v16f32 p0 v16i32 v16i1 i32!
14-15|v8f64 v8f64 p0 v8i64 v8i1 i32!
16-16|v8f64 v8f64 p0 i8 v8i64 v8i1! i32
17-23 readonly nounwind willreturn|v8f64 v8f64 p0 v8i64 v8i1 i32!
14-15|v8i32 v8i32 p0 v8i64 v8i1 i32!
16-16|v8i32 v8i32 p0 i8 v8i64 v8i1! i32
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i64 v8i1 i32!
14-15|v8i64 v8i64 p0 v8i64 v8i1 i32!
16-16|v8i64 v8i64 p0 i8 v8i64 v8i1! i32
17-23 readonly nounwind willreturn|v8i64 v8i64 p0 v8i64 v8i1 i32!
14-15|v8f32 v8f32 p0 v8i64 v8i1 i32!
16-16|v8f32 v8f32 p0 i8 v8i64 v8i1! i32
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i64 v8i1 i32!
14-15|v2f64 v2f64 p0 v2i64 v2i1 i32!
16-16|v2f64 v2f64 p0 i8 v2i64 v2i1! i32
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v2i64 v2i1 i32!
14-15|v2i64 v2i64 p0 v2i64 v2i1 i32!
16-16|v2i64 v2i64 p0 i8 v2i64 v2i1! i32
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v2i64 v2i1 i32!
14-15|v4f64 v4f64 p0 v4i64 v4i1 i32!
16-16|v4f64 v4f64 p0 i8 v4i64 v4i1! i32
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i64 v4i1 i32!
14-15|v4i64 v4i64 p0 v4i64 v4i1 i32!
16-16|v4i64 v4i64 p0 i8 v4i64 v4i1! i32
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i64 v4i1 i32!
14-15|v4f32 v4f32 p0 v2i64 v2i1 i32!
16-16|v4f32 v4f32 p0 i8 v2i64 v2i1! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v2i64 v2i1 i32!
14-15|v4i32 v4i32 p0 v2i64 v2i1 i32!
16-16|v4i32 v4i32 p0 i8 v2i64 v2i1! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v2i64 v2i1 i32!
14-15|v4f32 v4f32 p0 v4i64 v4i1 i32!
16-16|v4f32 v4f32 p0 i8 v4i64 v4i1! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i64 v4i1 i32!
14-15|v4i32 v4i32 p0 v4i64 v4i1 i32!
16-16|v4i32 v4i32 p0 i8 v4i64 v4i1! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i64 v4i1 i32!
14-15|v2f64 v2f64 p0 v4i32 v2i1 i32!
16-16|v2f64 v2f64 p0 i8 v4i32 v2i1! i32
17-23 readonly nounwind willreturn|v2f64 v2f64 p0 v4i32 v2i1 i32!
14-15|v2i64 v2i64 p0 v4i32 v2i1 i32!
16-16|v2i64 v2i64 p0 i8 v4i32 v2i1! i32
17-23 readonly nounwind willreturn|v2i64 v2i64 p0 v4i32 v2i1 i32!
14-15|v4f64 v4f64 p0 v4i32 v4i1 i32!
16-16|v4f64 v4f64 p0 i8 v4i32 v4i1! i32
17-23 readonly nounwind willreturn|v4f64 v4f64 p0 v4i32 v4i1 i32!
14-15|v4i64 v4i64 p0 v4i32 v4i1 i32!
16-16|v4i64 v4i64 p0 i8 v4i32 v4i1! i32
17-23 readonly nounwind willreturn|v4i64 v4i64 p0 v4i32 v4i1 i32!
14-15|v4f32 v4f32 p0 v4i32 v4i1 i32!
16-16|v4f32 v4f32 p0 i8 v4i32 v4i1! i32
17-23 readonly nounwind willreturn|v4f32 v4f32 p0 v4i32 v4i1 i32!
14-15|v4i32 v4i32 p0 v4i32 v4i1 i32!
16-16|v4i32 v4i32 p0 i8 v4i32 v4i1! i32
17-23 readonly nounwind willreturn|v4i32 v4i32 p0 v4i32 v4i1 i32!
14-15|v8f32 v8f32 p0 v8i32 v8i1 i32!
16-16|v8f32 v8f32 p0 i8 v8i32 v8i1! i32
17-23 readonly nounwind willreturn|v8f32 v8f32 p0 v8i32 v8i1 i32!
14-15|v8i32 v8i32 p0 v8i32 v8i1 i32!
16-16|v8i32 v8i32 p0 i8 v8i32 v8i1! i32
17-23 readonly nounwind willreturn|v8i32 v8i32 p0 v8i32 v8i1 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 i32! v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v4f64 i32! v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f64 i32! v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 i32! v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f32 i32! v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 i32! v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32! v2f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32! v4f32 i8 i32!
14-23 readonly nounwind willreturn|v16i8 v4i32 v16i8 i8
14-23 readonly nounwind willreturn|v16i8 v8i32 v16i8 i8
14-23 readonly nounwind willreturn|v16i8 v16i32 v16i8 i16
14-15|void p0 v4i32 i8
16-16|void p0 i8 v4i32 i8
17-23 nounwind willreturn|void p0 v4i32 i8
14-15|void p0 v8i32 i8
16-16|void p0 i8 v8i32 i8
17-23 nounwind willreturn|void p0 v8i32 i8
14-15|void p0 v16i32 i16
16-16|void p0 i8 v16i32 i16
17-23 nounwind willreturn|void p0 v16i32 i16
14-23 readonly nounwind willreturn|v8i16 v4i32 v8i16 i8
14-23 readonly nounwind willreturn|v8i16 v8i32 v8i16 i8
14-23 readonly nounwind willreturn|v16i16 v16i32 v16i16 i16
14-23 readonly nounwind willreturn|v16i8 v2i64 v16i8 i8
14-23 readonly nounwind willreturn|v16i8 v4i64 v16i8 i8
14-23 readonly nounwind willreturn|v16i8 v8i64 v16i8 i8
14-15|void p0 v2i64 i8
16-16|void p0 i8 v2i64 i8
17-23 nounwind willreturn|void p0 v2i64 i8
14-15|void p0 v4i64 i8
16-16|void p0 i8 v4i64 i8
17-23 nounwind willreturn|void p0 v4i64 i8
14-15|void p0 v8i64 i8
16-16|void p0 i8 v8i64 i8
17-23 nounwind willreturn|void p0 v8i64 i8
14-23 readonly nounwind willreturn|v4i32 v2i64 v4i32 i8
14-23 readonly nounwind willreturn|v8i16 v2i64 v8i16 i8
14-23 readonly nounwind willreturn|v8i16 v4i64 v8i16 i8
14-23 readonly nounwind willreturn|v8i16 v8i64 v8i16 i8
14-23 readonly nounwind willreturn|v16i8 v8i16 v16i8 i8
14-15|void p0 v8i16 i8
16-16|void p0 i8 v8i16 i8
17-23 nounwind willreturn|void p0 v8i16 i8
14-15|void p0 v16i16 i16
16-16|void p0 i8 v16i16 i16
17-23 nounwind willreturn|void p0 v16i16 i16
14-15|void p0 v32i16 i32
16-16|void p0 i8 v32i16 i32
17-23 nounwind willreturn|void p0 v32i16 i32
14-23 readonly nounwind willreturn|v4i32 v4i64 v4i32 i8
14-23 readonly nounwind willreturn|v8i32 v8i64 v8i32 i8
14-23 readonly nounwind willreturn|v16i8 v16i16 v16i8 i16
14-23 readonly nounwind willreturn|v32i8 v32i16 v32i8 i32
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32! v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 i32! v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i32! v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32! v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 i32! v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i32! v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2f64 i8 i32! i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32 i8 i32! i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 v16f32 i16 i32!
14-15|void p0 v8i1 v8i32 v8f64 i32!
16-16|void p0 i8 v8i1 v8i32 v8f64! i32
17-23 nounwind|void p0 v8i1 v8i32 v8f64 i32!
14-15|void p0 v16i1 v16i32 v16i32 i32!
16-16|void p0 i8 v16i1 v16i32 v16i32! i32
17-23 nounwind|void p0 v16i1 v16i32 v16i32 i32!
14-15|void p0 v8i1 v8i32 v8i64 i32!
16-16|void p0 i8 v8i1 v8i32 v8i64! i32
17-23 nounwind|void p0 v8i1 v8i32 v8i64 i32!
14-15|void p0 v16i1 v16i32 v16f32 i32!
16-16|void p0 i8 v16i1 v16i32 v16f32! i32
17-23 nounwind|void p0 v16i1 v16i32 v16f32 i32!
14-15|void p0 v8i1 v8i64 v8f64 i32!
16-16|void p0 i8 v8i1 v8i64 v8f64! i32
17-23 nounwind|void p0 v8i1 v8i64 v8f64 i32!
14-15|void p0 v8i1 v8i64 v8i32 i32!
16-16|void p0 i8 v8i1 v8i64 v8i32! i32
17-23 nounwind|void p0 v8i1 v8i64 v8i32 i32!
14-15|void p0 v8i1 v8i64 v8i64 i32!
16-16|void p0 i8 v8i1 v8i64 v8i64! i32
17-23 nounwind|void p0 v8i1 v8i64 v8i64 i32!
14-15|void p0 v8i1 v8i64 v8f32 i32!
16-16|void p0 i8 v8i1 v8i64 v8f32! i32
17-23 nounwind|void p0 v8i1 v8i64 v8f32 i32!
14-15|void p0 v2i1 v2i64 v2f64 i32!
16-16|void p0 i8 v2i1 v2i64 v2f64! i32
17-23 nounwind|void p0 v2i1 v2i64 v2f64 i32!
14-15|void p0 v2i1 v2i64 v2i64 i32!
16-16|void p0 i8 v2i1 v2i64 v2i64! i32
17-23 nounwind|void p0 v2i1 v2i64 v2i64 i32!
14-15|void p0 v4i1 v4i64 v4f64 i32!
16-16|void p0 i8 v4i1 v4i64 v4f64! i32
17-23 nounwind|void p0 v4i1 v4i64 v4f64 i32!
14-15|void p0 v4i1 v4i64 v4i64 i32!
16-16|void p0 i8 v4i1 v4i64 v4i64! i32
17-23 nounwind|void p0 v4i1 v4i64 v4i64 i32!
14-15|void p0 v2i1 v2i64 v4f32 i32!
16-16|void p0 i8 v2i1 v2i64 v4f32! i32
17-23 nounwind|void p0 v2i1 v2i64 v4f32 i32!
14-15|void p0 v2i1 v2i64 v4i32 i32!
16-16|void p0 i8 v2i1 v2i64 v4i32! i32
17-23 nounwind|void p0 v2i1 v2i64 v4i32 i32!
14-15|void p0 v4i1 v4i64 v4f32 i32!
16-16|void p0 i8 v4i1 v4i64 v4f32! i32
17-23 nounwind|void p0 v4i1 v4i64 v4f32 i32!
14-15|void p0 v4i1 v4i64 v4i32 i32!
16-16|void p0 i8 v4i1 v4i64 v4i32! i32
17-23 nounwind|void p0 v4i1 v4i64 v4i32 i32!
14-15|void p0 v2i1 v4i32 v2f64 i32!
16-16|void p0 i8 v2i1 v4i32 v2f64! i32
17-23 nounwind|void p0 v2i1 v4i32 v2f64 i32!
14-15|void p0 v2i1 v4i32 v2i64 i32!
16-16|void p0 i8 v2i1 v4i32 v2i64! i32
17-23 nounwind|void p0 v2i1 v4i32 v2i64 i32!
14-15|void p0 v4i1 v4i32 v4f64 i32!
16-16|void p0 i8 v4i1 v4i32 v4f64! i32
17-23 nounwind|void p0 v4i1 v4i32 v4f64 i32!
14-15|void p0 v4i1 v4i32 v4i64 i32!
16-16|void p0 i8 v4i1 v4i32 v4i64! i32
17-23 nounwind|void p0 v4i1 v4i32 v4i64 i32!
14-15|void p0 v4i1 v4i32 v4f32 i32!
16-16|void p0 i8 v4i1 v4i32 v4f32! i32
17-23 nounwind|void p0 v4i1 v4i32 v4f32 i32!
14-15|void p0 v4i1 v4i32 v4i32 i32!
16-16|void p0 i8 v4i1 v4i32 v4i32! i32
17-23 nounwind|void p0 v4i1 v4i32 v4i32 i32!
14-15|void p0 v8i1 v8i32 v8f32 i32!
16-16|void p0 i8 v8i1 v8i32 v8f32! i32
17-23 nounwind|void p0 v8i1 v8i32 v8f32 i32!
14-15|void p0 v8i1 v8i32 v8i32 i32!
16-16|void p0 i8 v8i1 v8i32 v8i32! i32
17-23 nounwind|void p0 v8i1 v8i32 v8i32 i32!
14-23 readonly nounwind willreturn|v16f32 v16i16 v16f32 i16 i32!
14-23 readonly nounwind willreturn|v8i16 v4f32 i32! v8i16 i8
14-23 readonly nounwind willreturn|v8i16 v8f32 i32! v8i16 i8
14-23 readonly nounwind willreturn|v16i16 v16f32 i32! v16i16 i16
14-23 readonly nounwind willreturn|v32i16 v16i32 v16i32
14-23 readonly nounwind willreturn|v64i8 v32i16 v32i16
14-23 readonly nounwind willreturn|v64i8 v64i8 v64i8
14-23 readonly nounwind willreturn|v32i16 v32i16 v32i16
14-23 readonly nounwind willreturn|v8f64 v8f64 v8i64
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v32i16 v64i8 v64i8
14-23 readonly nounwind willreturn|v16i32 v32i16 v32i16
14-23 readonly nounwind willreturn|v8i64 v64i8 v64i8
14-23 readonly nounwind willreturn|v16i32 v16i32 v4i32
14-23 readonly nounwind willreturn|v8i64 v8i64 v2i64
14-23 readonly nounwind willreturn|v32i16 v32i16 v8i16
14-23 readonly nounwind willreturn|v16i32 v16i32 i32
14-23 readonly nounwind willreturn|v8i64 v8i64 i32
14-23 readonly nounwind willreturn|v32i16 v32i16 i32
14-23 readonly nounwind willreturn|v2i64 v2i64 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind willreturn|v8i32 v8i32 v8i32 v8i32 i32!
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 v16i32 i32!
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind willreturn|v4i64 v4i64 v4i64 v4i64 i32!
14-23 readonly nounwind willreturn|v8i64 v8i64 v8i64 v8i64 i32!
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 i8
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 i16
14-18|v2f64 v2f64 v2f64 v2f64 i8 i32!
14-18|v4f32 v4f32 v4f32 v4f32 i8 i32!
14-15|void p0 i8 v8i32 v8f64 i32!
16-16|void p0 i8 i8 v8i32 v8f64! i32
17-23 nounwind|void p0 i8 v8i32 v8f64 i32!
14-15|void p0 i16 v16i32 v16i32 i32!
16-16|void p0 i8 i16 v16i32 v16i32! i32
17-23 nounwind|void p0 i16 v16i32 v16i32 i32!
14-15|void p0 i8 v8i32 v8i64 i32!
16-16|void p0 i8 i8 v8i32 v8i64! i32
17-23 nounwind|void p0 i8 v8i32 v8i64 i32!
14-15|void p0 i16 v16i32 v16f32 i32!
16-16|void p0 i8 i16 v16i32 v16f32! i32
17-23 nounwind|void p0 i16 v16i32 v16f32 i32!
14-15|void p0 i8 v8i64 v8f64 i32!
16-16|void p0 i8 i8 v8i64 v8f64! i32
17-23 nounwind|void p0 i8 v8i64 v8f64 i32!
14-15|void p0 i8 v8i64 v8i32 i32!
16-16|void p0 i8 i8 v8i64 v8i32! i32
17-23 nounwind|void p0 i8 v8i64 v8i32 i32!
14-15|void p0 i8 v8i64 v8i64 i32!
16-16|void p0 i8 i8 v8i64 v8i64! i32
17-23 nounwind|void p0 i8 v8i64 v8i64 i32!
14-15|void p0 i8 v8i64 v8f32 i32!
16-16|void p0 i8 i8 v8i64 v8f32! i32
17-23 nounwind|void p0 i8 v8i64 v8f32 i32!
14-15|void p0 i8 v2i64 v2f64 i32!
16-16|void p0 i8 i8 v2i64 v2f64! i32
17-23 nounwind|void p0 i8 v2i64 v2f64 i32!
14-15|void p0 i8 v2i64 v2i64 i32!
16-16|void p0 i8 i8 v2i64 v2i64! i32
17-23 nounwind|void p0 i8 v2i64 v2i64 i32!
14-15|void p0 i8 v4i64 v4f64 i32!
16-16|void p0 i8 i8 v4i64 v4f64! i32
17-23 nounwind|void p0 i8 v4i64 v4f64 i32!
14-15|void p0 i8 v4i64 v4i64 i32!
16-16|void p0 i8 i8 v4i64 v4i64! i32
17-23 nounwind|void p0 i8 v4i64 v4i64 i32!
14-15|void p0 i8 v2i64 v4f32 i32!
16-16|void p0 i8 i8 v2i64 v4f32! i32
17-23 nounwind|void p0 i8 v2i64 v4f32 i32!
14-15|void p0 i8 v2i64 v4i32 i32!
16-16|void p0 i8 i8 v2i64 v4i32! i32
17-23 nounwind|void p0 i8 v2i64 v4i32 i32!
14-15|void p0 i8 v4i64 v4f32 i32!
16-16|void p0 i8 i8 v4i64 v4f32! i32
17-23 nounwind|void p0 i8 v4i64 v4f32 i32!
14-15|void p0 i8 v4i64 v4i32 i32!
16-16|void p0 i8 i8 v4i64 v4i32! i32
17-23 nounwind|void p0 i8 v4i64 v4i32 i32!
14-15|void p0 i8 v4i32 v2f64 i32!
16-16|void p0 i8 i8 v4i32 v2f64! i32
17-23 nounwind|void p0 i8 v4i32 v2f64 i32!
14-15|void p0 i8 v4i32 v2i64 i32!
16-16|void p0 i8 i8 v4i32 v2i64! i32
17-23 nounwind|void p0 i8 v4i32 v2i64 i32!
14-15|void p0 i8 v4i32 v4f64 i32!
16-16|void p0 i8 i8 v4i32 v4f64! i32
17-23 nounwind|void p0 i8 v4i32 v4f64 i32!
14-15|void p0 i8 v4i32 v4i64 i32!
16-16|void p0 i8 i8 v4i32 v4i64! i32
17-23 nounwind|void p0 i8 v4i32 v4i64 i32!
14-15|void p0 i8 v4i32 v4f32 i32!
16-16|void p0 i8 i8 v4i32 v4f32! i32
17-23 nounwind|void p0 i8 v4i32 v4f32 i32!
14-15|void p0 i8 v4i32 v4i32 i32!
16-16|void p0 i8 i8 v4i32 v4i32! i32
17-23 nounwind|void p0 i8 v4i32 v4i32 i32!
14-15|void p0 i8 v8i32 v8f32 i32!
16-16|void p0 i8 i8 v8i32 v8f32! i32
17-23 nounwind|void p0 i8 v8i32 v8f32 i32!
14-15|void p0 i8 v8i32 v8i32 i32!
16-16|void p0 i8 i8 v8i32 v8i32! i32
17-23 nounwind|void p0 i8 v8i32 v8i32 i32!
14-23 readonly nounwind willreturn|float integer i32!
14-23 readonly nounwind willreturn|v8f64 v8f64 i32!
14-23 readonly nounwind willreturn|v16f32 v16f32 i32!
23-23|v16i16 v16i16 v16i16 v16i16
23-23|v32i16 v32i16 v32i16 v32i16
14-23 readonly nounwind willreturn|i32 v2f64 v2f64 i32! i32!
14-23 readonly nounwind willreturn|i32 v4f32 v4f32 i32! i32!
14-23 readonly nounwind willreturn|f32 f32 f32 f32 i32!
14-23 readonly nounwind willreturn|f64 f64 f64 f64 i32!
14-23 readonly nounwind willreturn|v8f64 v8f64 v8f64 v8f64 i32!
14-23 readonly nounwind willreturn|v16f32 v16f32 v16f32 v16f32 i32!
14-23 readonly nounwind willreturn|v4i1,v4i1 v4i32 v4i32
14-23 readonly nounwind willreturn|v8i1,v8i1 v8i32 v8i32
14-23 readonly nounwind willreturn|v16i1,v16i1 v16i32 v16i32
14-23 readonly nounwind willreturn|v2i1,v2i1 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i1,v4i1 v4i64 v4i64
14-23 readonly nounwind willreturn|v8i1,v8i1 v8i64 v8i64
14-21|v4i32 v4i32 v4i32 v4i32
14-21|v8i32 v8i32 v8i32 v8i32
14-21|v16i32 v16i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v8i32 v8i32 v8i32 v8i32
14-23 readonly nounwind willreturn|v16i32 v16i32 v16i32 v16i32
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v16i16 v16i16 v16i16 v16i16
14-23 readonly nounwind willreturn|v32i16 v32i16 v32i16 v32i16
14-23 readonly nounwind willreturn|v2f64 v2f64 v2i64 v2f64
14-23 readonly nounwind willreturn|v4f64 v4f64 v4i64 v4f64
14-23 readonly nounwind willreturn|v8f64 v8f64 v8i64 v8f64
14-23 readonly nounwind willreturn|v4f32 v4f32 v4i32 v4f32
14-23 readonly nounwind willreturn|v8f32 v8f32 v8i32 v8f32
14-23 readonly nounwind willreturn|v16f32 v16f32 v16i32 v16f32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i64 v4i64 v4i64 v4i64
14-23 readonly nounwind willreturn|v8i64 v8i64 v8i64 v8i64
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v64i8 v64i8 v64i8 v64i8
14-23 readonly nounwind willreturn|v16i1 v16i8 v16i8
14-23 readonly nounwind willreturn|v32i1 v32i8 v32i8
14-23 readonly nounwind willreturn|v64i1 v64i8 v64i8
14-15|v8i16 v4f32 v4f32
16-23 readonly nounwind willreturn|v8bf16 v4f32 v4f32
14-15|v16i16 v8f32 v8f32
16-23 readonly nounwind willreturn|v16bf16 v8f32 v8f32
14-15|v32i16 v16f32 v16f32
16-23 readonly nounwind willreturn|v32bf16 v16f32 v16f32
14-15|v8i16 v8f32
16-23 readonly nounwind willreturn|v8bf16 v8f32
14-15|v16i16 v16f32
16-23 readonly nounwind willreturn|v16bf16 v16f32
14-15|v4f32 v4f32 v4i32 v4i32
16-23 readonly nounwind willreturn|v4f32 v4f32 v8bf16 v8bf16
14-15|v8f32 v8f32 v8i32 v8i32
16-23 readonly nounwind willreturn|v8f32 v8f32 v16bf16 v16bf16
14-15|v16f32 v16f32 v16i32 v16i32
16-23 readonly nounwind willreturn|v16f32 v16f32 v32bf16 v32bf16
14-15|v8i16 v4f32 v8i16 v4i1
16-23 readonly nounwind willreturn|v8bf16 v4f32 v8bf16 v4i1
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 i32!
14-23 readonly nounwind willreturn|v8i1 v8f16 i32!
14-23 readonly nounwind willreturn|v16i1 v16f16 i32!
14-23 readonly nounwind willreturn|v32i1 v32f16 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 v8f16 i8 i32!
14-23 readonly nounwind willreturn|v8i1 v8f16 v8f16 i32! v8i1
14-23 readonly nounwind willreturn|v16i1 v16f16 v16f16 i32! v16i1
14-23 readonly nounwind willreturn|v32i1 v32f16 v32f16 i32! v32i1 i32!
14-23 readonly nounwind willreturn|i8 v8f16 v8f16 i32! i8 i32!
14-23 readonly nounwind willreturn|i8 v8f16 i32! i8
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i8
14-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 i16
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 i32! v8f16 i8
14-23 readonly nounwind willreturn|v16f16 v16f16 i32! v16f16 i16
14-23 readonly nounwind willreturn|v32f16 v32f16 i32! v32f16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 i32! v8f16 i8 i32!
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 i32
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 v8f16 i8 i32! i32!
14-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 v16f16 i16
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 v32f16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v4i32 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v2f64 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v4f64 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v8f64 v8f16 i8 i32!
14-23 readonly nounwind willreturn|v4i32 v8f16 v4i32 i8
14-23 readonly nounwind willreturn|v8i32 v8f16 v8i32 i8
14-23 readonly nounwind willreturn|v16i32 v16f16 v16i32 i16 i32!
14-23 readonly nounwind willreturn|v2f64 v8f16 v2f64 i8
14-23 readonly nounwind willreturn|v4f64 v8f16 v4f64 i8
14-23 readonly nounwind willreturn|v8f64 v8f16 v8f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v8f16 v4f32 i8
14-23 readonly nounwind willreturn|v8f32 v8f16 v8f32 i8
14-23 readonly nounwind willreturn|v16f32 v16f16 v16f32 i16 i32!
14-23 readonly nounwind willreturn|v2i64 v8f16 v2i64 i8
14-23 readonly nounwind willreturn|v4i64 v8f16 v4i64 i8
14-23 readonly nounwind willreturn|v8i64 v8f16 v8i64 i8 i32!
14-23 readonly nounwind willreturn|v8i16 v8f16 v8i16 i8
14-23 readonly nounwind willreturn|v16i16 v16f16 v16i16 i16
14-23 readonly nounwind willreturn|v32i16 v32f16 v32i16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v4f32 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v8f32 v8f16 i8
14-23 readonly nounwind willreturn|v16f16 v16f32 v16f16 i16 i32!
14-23 readonly nounwind willreturn|v8f16 v2i64 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v4i64 v8f16 i8
14-23 readonly nounwind willreturn|v8f16 v8f16 v2f64 v8f16 i8 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v8f16 v2f64 i8 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v8f16 v4f32 i8 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v4f32 v8f16 i8 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16
14-23 readonly nounwind willreturn|v16f16 v16f16 v16f16
14-23 readonly nounwind willreturn|v32f16 v32f16 i32!
14-23 readonly nounwind willreturn|i32 v8f16 v8f16 i32! i32!
14-23 readonly nounwind willreturn|i32 v8f16 i32!
14-23 readonly nounwind willreturn|i64 v8f16 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 i32 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 i64 i32!
14-23 readonly nounwind willreturn|f16 f16 f16 f16 i32!
14-23 readonly nounwind willreturn|v32f16 v32f16 v32f16 v32f16 i32!
14-23 readonly nounwind willreturn|v8f16 v8f16 v8f16 v8f16
14-23 readonly nounwind willreturn|v16f16 v16f16 v16f16 v16f16
14-23 readonly nounwind willreturn|i32 i32 i32
14-23 readonly nounwind willreturn|i64 i64 i64
14-22 readonly nounwind willreturn|i32 i32 i32
14-22 readonly nounwind willreturn|i64 i64 i64
14-23 readonly nounwind willreturn|vector x86_amx
14-23 readonly nounwind willreturn|x86_amx vector
14-15|void p0
16-16|void p0 i8
17-23 nounwind|void p0
16-16|i32 p0 i8 i32 i32! i32
17-23 nounwind|i32 p0 i32 i32 i32!
16-16|i64 p0 i8 i64 i64! i32
17-23 nounwind|i64 p0 i64 i64 i32!
14-15|void p0 i32
14-15|void p0 i64
14-23 nounwind|i32,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 i32 v2i64
14-23 nounwind|i32,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64,v2i64 i32 v2i64 v2i64
14-15|i8 p0 p0
16-16|i8 p0 i8 p0 i8
17-23 nounwind|i8 p0 p0
14-23 nounwind|i32
14-23 nounwind|i64
14-23 nounwind|void i32
14-23 nounwind|void i64
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2f64
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32
14-23 nounwind|void i8!
14-15|void i32 p0
16-16|void i32 p0 i8
17-23 nounwind|void i32 p0
14-23 nounwind|void v2i64 v2i64 v2i64 i32
14-23 nounwind|i8 i32 i32 i32!
14-23 nounwind|i8 i64 i32 i32!
14-23 nounwind|void i32 i32 i32!
14-23 nounwind|void i64 i32 i32!
14-18|void
14-15|void v1i64 v1i64 p0
16-16|void v1i64 v1i64 p0 i8
17-23 nounwind|void v1i64 v1i64 p0
14-15|void p0 v1i64
16-16|void p0 v1i64 v1i64
17-23 nounwind|void p0 v1i64
14-23 readonly nounwind willreturn|v1i64 v1i64 v1i64
14-23 readonly nounwind willreturn|v1i64 v1i64 v1i64 i8!
14-23 readonly nounwind willreturn|i32 v1i64 i32!
14-23 readonly nounwind willreturn|v1i64 v1i64 i32 i32!
14-23 readonly nounwind willreturn|i32 v1i64
14-23 readonly nounwind willreturn|v1i64 v1i64 i32
14-15|void p0 i32 i32
16-16|void p0 i8 i32 i32
17-23 nounwind|void p0 i32 i32
14-15|void p0 p0
16-16|void p0 i8 p0 i8
17-23 nounwind|void p0 p0
20-23 readonly nounwind|i64 p0
20-23 readonly nounwind|i16 p0
20-23 readonly nounwind|i8 p0
20-23 readonly nounwind|i32 p0
14-23 nounwind|void i32 i32 i32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 i8!
14-23 readonly nounwind willreturn|v4i64 v4i64 v4i64 i8!
14-23 readonly nounwind willreturn|v8i64 v8i64 v8i64 i8!
20-23 nounwind|void p0
14-23 nounwind|i64 i32
15-23 nounwind|i64 i32
14-23 nounwind|i16,i32
14-23 nounwind|i32,i32
14-23 nounwind|i64,i32
14-23 nounwind|i32 i32
14-23 nounwind|i64 i64
14-15|p0 p0
16-16|p0 i8 p0 i8
17-23 readonly nounwind|p0 p0
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 i8!
14-15|p0
16-16|p0 i8
17-23 nounwind|p0
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i8!
14-23 readonly nounwind willreturn|v1i64 v2f64
14-23 readonly nounwind willreturn|v2f64 v1i64
14-23 readonly nounwind willreturn|v4f32 v4f32 v1i64
14-23 readonly nounwind willreturn|v1i64 v4f32
14-23 readonly nounwind willreturn|i32 v4f32
14-23 readonly nounwind willreturn|i64 v4f32
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32
14-23 readonly nounwind willreturn|v1i64 v1i64 i8!
14-23 readonly nounwind willreturn|v4f32 v4f32
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i8!
14-23 readonly nounwind willreturn|v4i32 v2f64
14-23 readonly nounwind willreturn|v4f32 v2f64
14-23 readonly nounwind willreturn|v4i32 v4f32
14-23 readonly nounwind willreturn|i32 v2f64
14-23 readonly nounwind willreturn|i64 v2f64
14-23 readonly nounwind willreturn|v4f32 v4f32 v2f64
14-15|void v16i8 v16i8 p0
16-16|void v16i8 v16i8 p0 i8
17-23 nounwind|void v16i8 v16i8 p0
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64
14-23 readonly nounwind willreturn|v8i16 v4i32 v4i32
14-23 readonly nounwind willreturn|v16i8 v8i16 v8i16
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16
14-23 readonly nounwind willreturn|i32 v16i8
14-23 readonly nounwind willreturn|v2i64 v16i8 v16i8
14-23 readonly nounwind willreturn|v4i32 v4i32 i32
14-23 readonly nounwind willreturn|v8i16 v8i16 i32
14-15|v16i8 p0
16-16|v16i8 p0 i8
17-23 readonly nounwind willreturn|v16i8 p0
14-23 nounwind|void i32 i32
14-23 readonly nounwind willreturn|v8i16 v16i8 v16i8 i8!
14-23 readonly nounwind willreturn|v8i16 v8i16
14-23 readonly nounwind willreturn|i32 v2i64 v2i64
14-23 readonly nounwind willreturn|v2f64 v2f64 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 i32!
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 i32!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 i32!
14-23 readonly nounwind willreturn|i32 i32 i16
14-23 readonly nounwind willreturn|i32 i32 i8
14-23 readonly nounwind willreturn|i32 v16i8 i32 v16i8 i32 i8!
14-23 readonly nounwind willreturn|v16i8 v16i8 i32 v16i8 i32 i8!
14-23 readonly nounwind willreturn|i32 v16i8 v16i8 i8!
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 i8!
14-23 readonly nounwind willreturn|v2i64 v2i64 v16i8
14-23 readonly nounwind willreturn|v2i64 v2i64 i8! i8!
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 i8! i8!
14-23 readonly nounwind willreturn|v1i64 v1i64
14-23 readonly nounwind willreturn|v8i16 v16i8 v16i8
20-21|void i8! p0 i64
20-21|x86_amx,x86_amx i16 i16 i16 p0 i64
14-23 readonly nounwind willreturn|i32 i32 i32!
14-23 readonly nounwind willreturn|i64 i64 i64!
17-23 nounwind|void i8! i8! i8!
17-23 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
20-21|void i8! i8! i8!
20-21|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
20-21|void i8! i8!
20-21|x86_amx i16 i16 x86_amx
20-23 nounwind|v16f32 i8! i32
20-23 nounwind|v16f32 i16 i16 x86_amx i32
22-23 nounwind|v16f32 i8! i32!
20-23 nounwind|v32bf16 i8! i32
20-23 nounwind|v32bf16 i16 i16 x86_amx i32
22-23 nounwind|v32bf16 i8! i32!
20-23 nounwind|v32f16 i8! i32
20-23 nounwind|v32f16 i16 i16 x86_amx i32
22-23 nounwind|v32f16 i8! i32!
14-23 nounwind|void i8! i8! i8!
14-23 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
20-23 nounwind|void i8! i8! i8!
20-23 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
16-23 nounwind|void i8! i8! i8!
16-23 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
14-23 nounwind|i8
14-15|void i8! p0 i64
16-16|void i8! p0 i8 i64
17-23 nounwind|void i8! p0 i64
14-15|x86_amx i16 i16 p0 i64
16-16|x86_amx i16 i16 p0 i8 i64
17-23 nounwind|x86_amx i16 i16 p0 i64
20-23 nounwind|void i8! p0 i64
20-23 nounwind|x86_amx i16 i16 p0 i64
20-23 nounwind|v16i32 i8! i32
20-23 nounwind|v16i32 i16 i16 x86_amx i32
22-23 nounwind|v16i32 i8! i32!
14-15|void i16 i16 p0 i64 x86_amx
16-16|void i16 i16 p0 i8 i64 x86_amx
17-23 nounwind|void i16 i16 p0 i64 x86_amx
14-23 nounwind|x86_amx i16 i16
20-22 nounwind|void i8! i8! i8!
20-22 nounwind|x86_amx i16 i16 i16 x86_amx x86_amx x86_amx
14-23 nounwind|i8 i32 i32 i32
18-23 nounwind|i64 i64
18-23 nounwind|void i64 i64
16-16|v4f32 p0 i8
17-23 readonly nounwind willreturn|v4f32 p0
16-16|v8f32 p0 i8
17-23 readonly nounwind willreturn|v8f32 p0
16-23 readonly nounwind willreturn|v8bf16 v4f32
14-23 readonly nounwind willreturn|v8i16 v4f32 i32!
14-23 readonly nounwind willreturn|v8i16 v8f32 i32!
14-23 readonly nounwind willreturn|v32i8 v32i8 v32i8 i8!
14-23 readonly nounwind willreturn|v64i8 v64i8 v64i8 i8!
17-23 readonly nounwind willreturn|v4i64 v4i64 v2i64
17-23 readonly nounwind willreturn|v4i64 v4i64 v4i64
17-23 readonly nounwind willreturn|v4i64 v4i64 v4i64 v2i64
17-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
17-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32 i32!
17-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
17-23 readonly nounwind willreturn|v8i32 v8i32 v8i32
20-23 readonly nounwind willreturn|v16i32 v16i32 v16i32
14-15|void i64 p0
16-16|void i64 p0 i8
17-23 nounwind|void i64 p0
14-23 readonly nounwind willreturn|v2f64 v2f64
14-23 readonly nounwind willreturn|v4f64 v4f64
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64 v2i64 i8!
14-23 readonly nounwind willreturn|v4f64 v4f64 v4f64 v4i64 i8!
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4i32 i8!
14-23 readonly nounwind willreturn|v8f32 v8f32 v8f32 v8i32 i8!
14-23 readonly nounwind willreturn|v4i32 v16i8
14-23 readonly nounwind willreturn|v2i64 v16i8
14-23 readonly nounwind willreturn|v8i16 v16i8
14-23 readonly nounwind willreturn|v2i64 v4i32
14-23 readonly nounwind willreturn|v4i32 v8i16
14-23 readonly nounwind willreturn|v2i64 v8i16
14-23 readonly nounwind willreturn|v2i64 v4i32 v4i32 v2i64
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16 v4i32`];
