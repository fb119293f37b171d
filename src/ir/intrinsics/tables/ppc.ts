// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const ppc = [`;addex 0;addf128.round.to.odd 1;addg6s 2;addg6sd 3;aes.decrypt.paired 4;aes.encrypt.paired 4;aes.genlastkey.paired 5;altivec.crypto.vcipher 6;altivec.crypto.vcipherlast 6;altivec.crypto.vncipher 6;altivec.crypto.vncipherlast 6;altivec.crypto.vpermxor 7;altivec.crypto.vpermxor.be 7;altivec.crypto.vpmsumb 8;altivec.crypto.vpmsumd 6;altivec.crypto.vpmsumh 9;altivec.crypto.vpmsumw 10;altivec.crypto.vsbox 11;altivec.crypto.vshasigmad 12;altivec.crypto.vshasigmaw 13;altivec.dss 14;altivec.dssall 15;altivec.dst 16 17 18;altivec.dstst 16 17 18;altivec.dststt 16 17 18;altivec.dstt 16 17 18;altivec.lvebx 19 20 21;altivec.lvehx 22 23 24;altivec.lvewx 25 26 27;altivec.lvsl 19 20 21;altivec.lvsr 19 20 21;altivec.lvx 25 26 27;altivec.lvxl 25 26 27;altivec.mfvscr 28;altivec.mtvscr 29;altivec.mtvsrbm 30;altivec.mtvsrdm 31;altivec.mtvsrhm 32;altivec.mtvsrqm 33;altivec.mtvsrwm 34;altivec.stvebx 35 36 37;altivec.stvehx 38 39 40;altivec.stvewx 41 42 43;altivec.stvx 41 42 43;altivec.stvxl 41 42 43;altivec.vabsdub 8;altivec.vabsduh 9;altivec.vabsduw 10;altivec.vaddcuq 44;altivec.vaddcuw 10;altivec.vaddecuq 45;altivec.vaddeuqm 45;altivec.vaddsbs 8;altivec.vaddshs 9;altivec.vaddsws 10;altivec.vaddubs 8;altivec.vadduhs 9;altivec.vadduws 10;altivec.vavgsb 8;altivec.vavgsh 9;altivec.vavgsw 10;altivec.vavgub 8;altivec.vavguh 9;altivec.vavguw 10;altivec.vbpermd 46;altivec.vbpermq 47;altivec.vcfsx 48;altivec.vcfuged 6;altivec.vcfux 48;altivec.vclrlb 49;altivec.vclrrb 49;altivec.vclzdm 6;altivec.vclzlsbb 50;altivec.vcmpbfp 51;altivec.vcmpbfp.p 52;altivec.vcmpeqfp 51;altivec.vcmpeqfp.p 52;altivec.vcmpequb 8;altivec.vcmpequb.p 53;altivec.vcmpequd 6;altivec.vcmpequd.p 54;altivec.vcmpequh 9;altivec.vcmpequh.p 55;altivec.vcmpequq 44;altivec.vcmpequq.p 56;altivec.vcmpequw 10;altivec.vcmpequw.p 57;altivec.vcmpgefp 51;altivec.vcmpgefp.p 52;altivec.vcmpgtfp 51;altivec.vcmpgtfp.p 52;altivec.vcmpgtsb 8;altivec.vcmpgtsb.p 53;altivec.vcmpgtsd 6;altivec.vcmpgtsd.p 54;altivec.vcmpgtsh 9;altivec.vcmpgtsh.p 55;altivec.vcmpgtsq 44;altivec.vcmpgtsq.p 56;altivec.vcmpgtsw 10;altivec.vcmpgtsw.p 57;altivec.vcmpgtub 8;altivec.vcmpgtub.p 53;altivec.vcmpgtud 6;altivec.vcmpgtud.p 54;altivec.vcmpgtuh 9;altivec.vcmpgtuh.p 55;altivec.vcmpgtuq 44;altivec.vcmpgtuq.p 56;altivec.vcmpgtuw 10;altivec.vcmpgtuw.p 57;altivec.vcmpneb 8;altivec.vcmpneb.p 53;altivec.vcmpneh 9;altivec.vcmpneh.p 55;altivec.vcmpnew 10;altivec.vcmpnew.p 57;altivec.vcmpnezb 8;altivec.vcmpnezb.p 53;altivec.vcmpnezh 9;altivec.vcmpnezh.p 55;altivec.vcmpnezw 10;altivec.vcmpnezw.p 57;altivec.vcntmbb 58;altivec.vcntmbd 59;altivec.vcntmbh 60;altivec.vcntmbw 61;altivec.vctsxs 62;altivec.vctuxs 62;altivec.vctzdm 6;altivec.vctzlsbb 50;altivec.vdivesd 6;altivec.vdivesq 44;altivec.vdivesw 10;altivec.vdiveud 6;altivec.vdiveuq 44;altivec.vdiveuw 10;altivec.vexpandbm 63;altivec.vexpanddm 11;altivec.vexpandhm 64;altivec.vexpandqm 65;altivec.vexpandwm 66;altivec.vexptefp 67;altivec.vextddvlx 68;altivec.vextddvrx 68;altivec.vextdubvlx 69;altivec.vextdubvrx 69;altivec.vextduhvlx 70;altivec.vextduhvrx 70;altivec.vextduwvlx 71;altivec.vextduwvrx 71;altivec.vextractbm 50;altivec.vextractdm 72;altivec.vextracthm 73;altivec.vextractqm 74;altivec.vextractwm 75;altivec.vextsb2d 76;altivec.vextsb2w 77;altivec.vextsd2q 78;altivec.vextsh2d 79;altivec.vextsh2w 80;altivec.vextsw2d 81;altivec.vgbbd 63;altivec.vgnb 82;altivec.vinsblx 83;altivec.vinsbrx 83;altivec.vinsbvlx 84;altivec.vinsbvrx 84;altivec.vinsd 85;altivec.vinsdlx 86;altivec.vinsdrx 86;altivec.vinshlx 87;altivec.vinshrx 87;altivec.vinshvlx 88;altivec.vinshvrx 88;altivec.vinsw 89;altivec.vinswlx 90;altivec.vinswrx 90;altivec.vinswvlx 91;altivec.vinswvrx 91;altivec.vlogefp 67;altivec.vmaddfp 92;altivec.vmaxfp 93;altivec.vmaxsb 8;altivec.vmaxsd 6;altivec.vmaxsh 9;altivec.vmaxsw 10;altivec.vmaxub 8;altivec.vmaxud 6;altivec.vmaxuh 9;altivec.vmaxuw 10;altivec.vmhaddshs 94;altivec.vmhraddshs 94;altivec.vminfp 93;altivec.vminsb 8;altivec.vminsd 6;altivec.vminsh 9;altivec.vminsw 10;altivec.vminub 8;altivec.vminud 6;altivec.vminuh 9;altivec.vminuw 10;altivec.vmladduhm 95;altivec.vmsumcud 96;altivec.vmsummbm 97;altivec.vmsumshm 98;altivec.vmsumshs 99;altivec.vmsumubm 97;altivec.vmsumudm 96;altivec.vmsumuhm 98;altivec.vmsumuhs 99;altivec.vmulesb 100;altivec.vmulesd 101;altivec.vmulesh 102;altivec.vmulesw 103;altivec.vmuleub 100;altivec.vmuleud 101;altivec.vmuleuh 102;altivec.vmuleuw 103;altivec.vmulhsd 6;altivec.vmulhsh 104;altivec.vmulhsw 10;altivec.vmulhud 6;altivec.vmulhuh 104;altivec.vmulhuw 10;altivec.vmulosb 100;altivec.vmulosd 101;altivec.vmulosh 102;altivec.vmulosw 103;altivec.vmuloub 100;altivec.vmuloud 101;altivec.vmulouh 102;altivec.vmulouw 103;altivec.vnmsubfp 92;altivec.vpdepd 6;altivec.vperm 105;altivec.vpextd 6;altivec.vpkpx 106;altivec.vpksdss 107;altivec.vpksdus 107;altivec.vpkshss 108;altivec.vpkshus 108;altivec.vpkswss 109;altivec.vpkswus 109;altivec.vpkudus 107;altivec.vpkuhus 108;altivec.vpkuwus 109;altivec.vprtybd 11;altivec.vprtybq 65;altivec.vprtybw 66;altivec.vrefp 67;altivec.vrfim 67;altivec.vrfin 67;altivec.vrfip 67;altivec.vrfiz 67;altivec.vrlb 8;altivec.vrld 6;altivec.vrldmi 110;altivec.vrldnm 6;altivec.vrlh 9;altivec.vrlqmi 45;altivec.vrlqnm 44;altivec.vrlw 10;altivec.vrlwmi 111;altivec.vrlwnm 10;altivec.vrsqrtefp 67;altivec.vsel 111;altivec.vsl 10;altivec.vslb 8;altivec.vsldbi 112;altivec.vslh 9;altivec.vslo 10;altivec.vslv 8;altivec.vslw 10;altivec.vsr 10;altivec.vsrab 8;altivec.vsrah 9;altivec.vsraw 10;altivec.vsrb 8;altivec.vsrdbi 112;altivec.vsrh 9;altivec.vsro 10;altivec.vsrv 8;altivec.vsrw 10;altivec.vstribl 63;altivec.vstribl.p 113;altivec.vstribr 63;altivec.vstribr.p 113;altivec.vstrihl 64;altivec.vstrihl.p 114;altivec.vstrihr 64;altivec.vstrihr.p 114;altivec.vsubcuq 44;altivec.vsubcuw 10;altivec.vsubecuq 45;altivec.vsubeuqm 45;altivec.vsubsbs 8;altivec.vsubshs 9;altivec.vsubsws 10;altivec.vsububs 8;altivec.vsubuhs 9;altivec.vsubuws 10;altivec.vsum2sws 115;altivec.vsum4sbs 116;altivec.vsum4shs 117;altivec.vsum4ubs 116;altivec.vsumsws 115;altivec.vucmprhb 118;altivec.vucmprhh 118;altivec.vucmprhn 118;altivec.vucmprlb 118;altivec.vucmprlh 118;altivec.vucmprln 118;altivec.vupkhpx 80;altivec.vupkhsb 119;altivec.vupkhsh 80;altivec.vupkhsntob 120;altivec.vupkhsw 81;altivec.vupkint4tobf16 121;altivec.vupkint4tofp32 121;altivec.vupkint8tobf16 121;altivec.vupkint8tofp32 121;altivec.vupklpx 80;altivec.vupklsb 119;altivec.vupklsh 80;altivec.vupklsntob 120;altivec.vupklsw 81;amo.ldat 122;amo.ldat.cond 123;amo.ldat.csne 124;amo.lwat 125;amo.lwat.cond 126;amo.lwat.csne 127;amo.stdat 128;amo.stwat 129;atomic.load.i128 130 131 132;atomic.store.i128 133 134 135;atomicrmw.add.i128 136 137 138;atomicrmw.and.i128 136 137 138;atomicrmw.nand.i128 136 137 138;atomicrmw.or.i128 136 137 138;atomicrmw.sub.i128 136 137 138;atomicrmw.xchg.i128 136 137 138;atomicrmw.xor.i128 136 137 138;bcdadd 112;bcdadd.p 139;bcdcopysign 140;bcdsetsign 141;bcdshift 142;bcdshiftround 142;bcdsub 112;bcdsub.p 139;bcdtruncate 142;bcdunsignedshift 143;bcdunsignedtruncate 143;bpermd 144;build.dmr 145;cbcdtd 146;cbcdtdd 147;cdtbcd 146;cdtbcdd 147;cfence 148 149;cfuged 144;cmpb 150;cmpeqb 144;cmprb 151;cmpxchg.i128 152 153 154;cntlzdm 144;cnttzdm 144;compare.exp.eq 155;compare.exp.gt 155;compare.exp.lt 155;compare.exp.uo 155;convert.f128.to.ppcf128 156;convert.ppcf128.to.f128 157;darn 158;darn32 159;darnraw 158;dcba 160 161 162;dcbf 160 161 162;dcbfl 160 161 162;dcbflp 160 161 162;dcbfps 160 161 162;dcbi 160 161 162;dcbst 160 161 162;dcbstps 160 161 162;dcbt 160 161 162;dcbt.with.hint 163 164 165;dcbtst 160 161 162;dcbtst.with.hint 163 164 165;dcbtstt 160 161 162;dcbtt 160 161 162;dcbz 160 161 162;dcbzl 160 161 162;disassemble.dmr 166;divde 144;divdeu 144;divf128.round.to.odd 1;divwe 167;divweu 167;dmmr 168;dmsetdmrz 169;dmsha2hash 170;dmsha3hash 171;dmxor 172;dmxxshapad 173;eieio 15;extract.exp 174;extract.sig 175;fcfid 176;fcfud 176;fctid 176;fctidz 176;fctiw 176;fctiwz 176;fctudz 176;fctuwz 176;fence 177;fixed.addr.ld 178;fmaf128.round.to.odd 179;fmsub 180;fmsubs 181;fnabs 182;fnabss 183;fnmadd 180;fnmadds 181;fnmsub 184 185;fnmsubs 186;fre 176;fres 187;frsqrte 176;frsqrtes 187;fsel 180;fsels 181;galois.field.mult 188;get.texasr 189;get.texasru 189;get.tfhar 189;get.tfiar 189;icbt 160 161 162;insert.exp 190;iospace.eieio 15;iospace.lwsync 15;iospace.sync 15;isync 15;lbarx 191;ldarx 192;lharx 191;load2r 193 194 195;load4r 193 194 195;load8r 196 197 198;lwarx 191;lwsync 15;maddhd 199;maddhdu 199;maddld 199;maxfe 200;maxfl 201;maxfs 202;mffsl 203;mfmsr 204;mfspr 205;mftbu 204;minfe 200;minfl 201;minfs 202;mma.assemble.acc 206;mma.build.dmr 207;mma.disassemble.acc 208;mma.disassemble.dmr 209;mma.dmmr 210;mma.dmsetdmrz 211;mma.dmsha2hash 212;mma.dmsha3hash 213;mma.dmxor 214;mma.dmxvbf16gerx2 215;mma.dmxvbf16gerx2nn 216;mma.dmxvbf16gerx2np 216;mma.dmxvbf16gerx2pn 216;mma.dmxvbf16gerx2pp 216;mma.dmxvf16gerx2 215;mma.dmxvf16gerx2nn 216;mma.dmxvf16gerx2np 216;mma.dmxvf16gerx2pn 216;mma.dmxvf16gerx2pp 216;mma.dmxvi8gerx4 215;mma.dmxvi8gerx4pp 216;mma.dmxvi8gerx4spp 216;mma.dmxxextfdmr256 217;mma.dmxxextfdmr512 218;mma.dmxxinstdmr256 219;mma.dmxxinstdmr512 220;mma.dmxxshapad 221;mma.pmdmxvbf16gerx2 222;mma.pmdmxvbf16gerx2nn 223;mma.pmdmxvbf16gerx2np 223;mma.pmdmxvbf16gerx2pn 223;mma.pmdmxvbf16gerx2pp 223;mma.pmdmxvf16gerx2 222;mma.pmdmxvf16gerx2nn 223;mma.pmdmxvf16gerx2np 223;mma.pmdmxvf16gerx2pn 223;mma.pmdmxvf16gerx2pp 223;mma.pmdmxvi8gerx4 222;mma.pmdmxvi8gerx4pp 223;mma.pmdmxvi8gerx4spp 223;mma.pmxvbf16ger2 224;mma.pmxvbf16ger2nn 225;mma.pmxvbf16ger2np 225;mma.pmxvbf16ger2pn 225;mma.pmxvbf16ger2pp 225;mma.pmxvf16ger2 224;mma.pmxvf16ger2nn 225;mma.pmxvf16ger2np 225;mma.pmxvf16ger2pn 225;mma.pmxvf16ger2pp 225;mma.pmxvf32ger 226;mma.pmxvf32gernn 227;mma.pmxvf32gernp 227;mma.pmxvf32gerpn 227;mma.pmxvf32gerpp 227;mma.pmxvf64ger 228;mma.pmxvf64gernn 229;mma.pmxvf64gernp 229;mma.pmxvf64gerpn 229;mma.pmxvf64gerpp 229;mma.pmxvi16ger2 224;mma.pmxvi16ger2pp 225;mma.pmxvi16ger2s 224;mma.pmxvi16ger2spp 225;mma.pmxvi4ger8 224;mma.pmxvi4ger8pp 225;mma.pmxvi8ger4 224;mma.pmxvi8ger4pp 225;mma.pmxvi8ger4spp 225;mma.xvbf16ger2 230;mma.xvbf16ger2nn 231;mma.xvbf16ger2np 231;mma.xvbf16ger2pn 231;mma.xvbf16ger2pp 231;mma.xvf16ger2 230;mma.xvf16ger2nn 231;mma.xvf16ger2np 231;mma.xvf16ger2pn 231;mma.xvf16ger2pp 231;mma.xvf32ger 230;mma.xvf32gernn 231;mma.xvf32gernp 231;mma.xvf32gerpn 231;mma.xvf32gerpp 231;mma.xvf64ger 232;mma.xvf64gernn 233;mma.xvf64gernp 233;mma.xvf64gerpn 233;mma.xvf64gerpp 233;mma.xvi16ger2 230;mma.xvi16ger2pp 231;mma.xvi16ger2s 230;mma.xvi16ger2spp 231;mma.xvi4ger8 230;mma.xvi4ger8pp 231;mma.xvi8ger4 230;mma.xvi8ger4pp 231;mma.xvi8ger4spp 231;mma.xxmfacc 234;mma.xxmtacc 234;mma.xxsetaccz 235;mtfsb0 236;mtfsb1 236;mtfsf 237;mtfsfi 238;mtmsr 14;mtspr 239;mulf128.round.to.odd 1;mulhd 144;mulhdu 144;mulhw 167;mulhwu 167;national2packed 240;pack.longdouble 241;packed2national 242;packed2zoned 240;pdepd 144;pextd 144;popcntb 243;readflm 244;rldimi 245;rlwimi 246;rlwnm 247;scalar.extract.expq 248;scalar.insert.exp.qp 249;set.texasr 250;set.texasru 250;set.tfhar 250;set.tfiar 250;setb 144;setflm 251;setrnd 252;sqrtf128.round.to.odd 253;stbcx 254 255 256;stdcx 257 258 259;stfiw 260 261 262;sthcx 254 255 256;store2r 263 264 265;store4r 263 264 265;store8r 266 267 268;stwcx 254 255 256;subf128.round.to.odd 1;sync 15;tabort 269;tabortdc 270;tabortdci 270;tabortwc 270;tabortwci 270;tbegin 271;tcheck 272;tdw 273;tend 271;tendall 272;test.data.class 274;test.data.class.d 275;test.data.class.f 276;trap 14;trapd 250;trechkpt 272;treclaim 269;tresume 272;truncf128.round.to.odd 277;tsr 269;tsuspend 272;ttest 189;tw 278;unpack.longdouble 279;vsx.assemble.pair 280;vsx.disassemble.pair 281;vsx.lxvd2x 282 283 284;vsx.lxvd2x.be 282 283 284;vsx.lxvl 285 286 287;vsx.lxvll 285 286 287;vsx.lxvp 288 289 290;vsx.lxvprl 291;vsx.lxvprll 291;vsx.lxvrl 292;vsx.lxvrll 292;vsx.lxvw4x 25 26 27;vsx.lxvw4x.be 25 26 27;vsx.stxvd2x 293 294 295;vsx.stxvd2x.be 293 294 295;vsx.stxvl 296 297 298;vsx.stxvll 296 297 298;vsx.stxvp 299 300 301;vsx.stxvprl 302;vsx.stxvprll 302;vsx.stxvrl 303;vsx.stxvrll 303;vsx.stxvw4x 41 42 304;vsx.stxvw4x.be 41 42 304;vsx.xsmaxdp 305;vsx.xsmindp 305;vsx.xvcmpeqdp 306;vsx.xvcmpeqdp.p 307;vsx.xvcmpeqsp 51;vsx.xvcmpeqsp.p 52;vsx.xvcmpgedp 306;vsx.xvcmpgedp.p 307;vsx.xvcmpgesp 51;vsx.xvcmpgesp.p 52;vsx.xvcmpgtdp 306;vsx.xvcmpgtdp.p 307;vsx.xvcmpgtsp 51;vsx.xvcmpgtsp.p 52;vsx.xvcvbf16spn 63;vsx.xvcvdpsp 308;vsx.xvcvdpsxws 309;vsx.xvcvdpuxws 309;vsx.xvcvhpsp 310;vsx.xvcvspbf16 63;vsx.xvcvspdp 311;vsx.xvcvsphp 67;vsx.xvcvspsxds 312;vsx.xvcvspuxds 312;vsx.xvcvsxdsp 313;vsx.xvcvsxwdp 314;vsx.xvcvuxdsp 313;vsx.xvcvuxwdp 314;vsx.xvdivdp 315;vsx.xvdivsp 93;vsx.xviexpdp 316;vsx.xviexpsp 317;vsx.xvmaxdp 315;vsx.xvmaxsp 93;vsx.xvmindp 315;vsx.xvminsp 93;vsx.xvrdpip 318;vsx.xvredp 318;vsx.xvresp 67;vsx.xvrlw 319;vsx.xvrspip 67;vsx.xvrsqrtedp 318;vsx.xvrsqrtesp 67;vsx.xvtdivdp 320;vsx.xvtdivsp 321;vsx.xvtlsbb 322;vsx.xvtsqrtdp 323;vsx.xvtsqrtsp 324;vsx.xvtstdcdp 325;vsx.xvtstdcsp 62;vsx.xvxexpdp 326;vsx.xvxexpsp 327;vsx.xvxsigdp 326;vsx.xvxsigsp 327;vsx.xxblendvb 7;vsx.xxblendvd 110;vsx.xxblendvh 95;vsx.xxblendvw 111;vsx.xxeval 328;vsx.xxextractuw 329;vsx.xxgenpcvbm 49;vsx.xxgenpcvdm 329;vsx.xxgenpcvhm 330;vsx.xxgenpcvwm 331;vsx.xxinsertw 332;vsx.xxleqv 10;vsx.xxpermx 333;xsaddaddsuqm 118;xsaddadduqm 118;xsaddsubsuqm 118;xsaddsubuqm 118;xsmerge2t1uqm 118;xsmerge2t2uqm 118;xsmerge2t3uqm 118;xsmerge3t1uqm 118;xsrebase2t1uqm 118;xsrebase2t2uqm 118;xsrebase2t3uqm 118;xsrebase2t4uqm 118;xsrebase3t1uqm 118;xsrebase3t2uqm 118;xsrebase3t3uqm 118;xxmulmul 188;xxmulmulhiadd 334;xxmulmulloadd 335;xxssumudm 188;xxssumudmc 188;xxssumudmcext 336;zoned2packed 240;`, `14-23 nounwind willreturn|i64 i64 i64 i32!
14-23 readonly nounwind willreturn|f128 f128 f128
20-23 readonly nounwind willreturn|i32 i32 i32
20-23 readonly nounwind willreturn|i64 i64 i64
23-23|v256i1 v256i1 v256i1 i32!
23-23|v256i1 v256i1 i32!
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v2i64
14-23 readonly nounwind willreturn|v2i64 v2i64 i32! i32!
14-23 readonly nounwind willreturn|v4i32 v4i32 i32! i32!
14-23 nounwind|void i32
14-23 nounwind|void
14-15|void p0 i32 i32
16-16|void p0 i8 i32 i32
17-23 nounwind|void p0 i32 i32
14-15|v16i8 p0
16-16|v16i8 p0 i8
17-23 readonly nounwind willreturn|v16i8 p0
14-15|v8i16 p0
16-16|v8i16 p0 i8
17-23 readonly nounwind willreturn|v8i16 p0
14-15|v4i32 p0
16-16|v4i32 p0 i8
17-23 readonly nounwind willreturn|v4i32 p0
14-23 nounwind|v8i16
14-23 nounwind|void v4i32
14-23 readonly nounwind willreturn|v16i8 i64
14-23 readonly nounwind willreturn|v2i64 i64
14-23 readonly nounwind willreturn|v8i16 i64
14-23 readonly nounwind willreturn|v1i128 i64
14-23 readonly nounwind willreturn|v4i32 i64
14-15|void v16i8 p0
16-16|void v16i8 p0 i8
17-23 nounwind willreturn|void v16i8 p0
14-15|void v8i16 p0
16-16|void v8i16 p0 i8
17-23 nounwind willreturn|void v8i16 p0
14-15|void v4i32 p0
16-16|void v4i32 p0 i8
17-23 nounwind willreturn|void v4i32 p0
14-23 readonly nounwind willreturn|v1i128 v1i128 v1i128
14-23 readonly nounwind willreturn|v1i128 v1i128 v1i128 v1i128
14-23 readonly nounwind willreturn|v2i64 v2i64 v16i8
14-23 readonly nounwind willreturn|v2i64 v16i8 v16i8
14-23 readonly nounwind willreturn|v4f32 v4i32 i32!
14-23 readonly nounwind willreturn|v16i8 v16i8 i32
14-23 readonly nounwind willreturn|i32 v16i8
14-23 readonly nounwind willreturn|v4i32 v4f32 v4f32
14-23 readonly nounwind willreturn|i32 i32 v4f32 v4f32
14-23 readonly nounwind willreturn|i32 i32 v16i8 v16i8
14-23 readonly nounwind willreturn|i32 i32 v2i64 v2i64
14-23 readonly nounwind willreturn|i32 i32 v8i16 v8i16
14-23 readonly nounwind willreturn|i32 i32 v1i128 v1i128
14-23 readonly nounwind willreturn|i32 i32 v4i32 v4i32
14-23 readonly nounwind willreturn|i64 v16i8 i32!
14-23 readonly nounwind willreturn|i64 v2i64 i32!
14-23 readonly nounwind willreturn|i64 v8i16 i32!
14-23 readonly nounwind willreturn|i64 v4i32 i32!
14-23 readonly nounwind willreturn|v4i32 v4f32 i32!
14-23 readonly nounwind willreturn|v16i8 v16i8
14-23 readonly nounwind willreturn|v8i16 v8i16
14-23 readonly nounwind willreturn|v1i128 v1i128
14-23 readonly nounwind willreturn|v4i32 v4i32
14-23 readonly nounwind willreturn|v4f32 v4f32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 i32
14-23 readonly nounwind willreturn|v2i64 v16i8 v16i8 i32
14-23 readonly nounwind willreturn|v2i64 v8i16 v8i16 i32
14-23 readonly nounwind willreturn|v2i64 v4i32 v4i32 i32
14-23 readonly nounwind willreturn|i32 v2i64
14-23 readonly nounwind willreturn|i32 v8i16
14-23 readonly nounwind willreturn|i32 v1i128
14-23 readonly nounwind willreturn|i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v16i8
14-23 readonly nounwind willreturn|v4i32 v16i8
14-23 readonly nounwind willreturn|v1i128 v2i64
14-23 readonly nounwind willreturn|v2i64 v8i16
14-23 readonly nounwind willreturn|v4i32 v8i16
14-23 readonly nounwind willreturn|v2i64 v4i32
14-23 readonly nounwind willreturn|i64 v1i128 i32!
14-23 readonly nounwind willreturn|v16i8 v16i8 i32 i32
14-23 readonly nounwind willreturn|v16i8 v16i8 i32 v16i8
14-23 readonly nounwind willreturn|v2i64 v2i64 i64 i32!
14-23 readonly nounwind willreturn|v2i64 v2i64 i64 i64
14-23 readonly nounwind willreturn|v8i16 v8i16 i32 i32
14-23 readonly nounwind willreturn|v8i16 v8i16 i32 v8i16
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 i32!
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 i32 v4i32
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32 v4f32
14-23 readonly nounwind willreturn|v4f32 v4f32 v4f32
14-23 nounwind willreturn|v8i16 v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v8i16 v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v1i128 v2i64 v2i64 v1i128
14-23 readonly nounwind willreturn|v4i32 v16i8 v16i8 v4i32
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16 v4i32
14-23 nounwind willreturn|v4i32 v8i16 v8i16 v4i32
14-23 readonly nounwind willreturn|v8i16 v16i8 v16i8
14-23 readonly nounwind willreturn|v1i128 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i32 v8i16 v8i16
14-23 readonly nounwind willreturn|v2i64 v4i32 v4i32
23-23|v8i16 v8i16 v8i16
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v16i8
14-23 readonly nounwind willreturn|v8i16 v4i32 v4i32
14-23 nounwind willreturn|v4i32 v2i64 v2i64
14-23 nounwind willreturn|v16i8 v8i16 v8i16
14-23 nounwind willreturn|v8i16 v4i32 v4i32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4i32 v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind willreturn|i32 i32 v16i8
14-23 readonly nounwind willreturn|i32 i32 v8i16
14-23 nounwind willreturn|v4i32 v4i32 v4i32
14-23 nounwind willreturn|v4i32 v16i8 v4i32
14-23 nounwind willreturn|v4i32 v8i16 v4i32
23-23|v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v8i16 v16i8
23-23|v16i8 v16i8
23-23|v16i8 v16i8 i32!
22-23 nounwind willreturn|i64 p0 i64 i32!
23-23|i64 p0 i32!
23-23|i64 p0 i64 i64
22-23 nounwind willreturn|i32 p0 i32 i32!
23-23|i32 p0 i32!
23-23|i32 p0 i32 i32
23-23|void p0 i64 i32!
23-23|void p0 i32 i32!
14-15|i64,i64 p0
16-16|i64,i64 p0 i8
17-23 readonly nounwind|i64,i64 p0
14-15|void i64 i64 p0
16-16|void i64 i64 p0 i8
17-23 nounwind|void i64 i64 p0
14-15|i64,i64 p0 i64 i64
16-16|i64,i64 p0 i8 i64 i64
17-23 nounwind|i64,i64 p0 i64 i64
14-23 readonly nounwind willreturn|i32 i32! v16i8 v16i8
22-23 readonly nounwind willreturn|v16i8 v16i8 v16i8
22-23 readonly nounwind willreturn|v16i8 v16i8 i32!
23-23|v16i8 v16i8 i32 i32!
23-23|v16i8 v16i8 i32
14-23 readonly nounwind willreturn|i64 i64 i64
23-23|v1024i1 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8
20-23 readonly nounwind willreturn|i32 i32
20-23 readonly nounwind willreturn|i64 i64
14-14|void integer
15-23 nounwind|void any
14-23 readonly nounwind willreturn|integer integer integer
14-23 readonly nounwind willreturn|i32 i32! i32 i32
14-15|i64,i64 p0 i64 i64 i64 i64
16-16|i64,i64 p0 i8 i64 i64 i64 i64
17-23 nounwind|i64,i64 p0 i64 i64 i64 i64
14-23 readonly nounwind willreturn|i32 f64 f64
14-23 readonly nounwind willreturn|ppcf128 f128
14-23 readonly nounwind willreturn|f128 ppcf128
14-23 nounwind willreturn|i64
14-23 nounwind willreturn|i32
14-15|void p0
16-16|void p0 i8
17-23 nounwind|void p0
14-15|void p0 i32!
16-16|void p0 i8! i32
17-23 nounwind|void p0 i32!
23-23|void p0 v1024i1
14-23 readonly nounwind willreturn|i32 i32 i32
23-23|v1024i1 v1024i1
23-23|v1024i1
23-23|v1024i1 v1024i1 v1024i1 i32!
23-23|v2048i1 v2048i1 i32!
23-23|v1024i1 v1024i1 v1024i1
23-23|v1024i1 v1024i1 v16i8 i32! i32! i32!
14-23 readonly nounwind willreturn|i32 f64
14-23 readonly nounwind willreturn|i64 f64
14-23 readonly nounwind willreturn|f64 f64
18-23 nounwind willreturn|void
19-23 nounwind willreturn|i32 i32!
14-23 readonly nounwind willreturn|f128 f128 f128 f128
14-23 readonly nounwind willreturn|f64 f64 f64 f64
14-23 readonly nounwind willreturn|f32 f32 f32 f32
15-23 readonly nounwind willreturn|f64 f64
15-23 readonly nounwind willreturn|f32 f32
14-14|f64 f64 f64 f64
15-23 readonly nounwind willreturn|float same:0 same:0 same:0
14-14|f32 f32 f32 f32
14-23 readonly nounwind willreturn|f32 f32
23-23|v16i8 v16i8 v16i8 i32!
14-23 nounwind|i64
14-23 readonly nounwind willreturn|f64 f64 i64
21-23 readonly nounwind|i32 p0
21-23 readonly nounwind|i64 p0
14-15|i32 p0
16-16|i32 p0 i8
17-23 readonly nounwind willreturn|i32 p0
14-15|i64 p0
16-16|i64 p0 i8
17-23 readonly nounwind willreturn|i64 p0
14-23 readonly nounwind willreturn|i64 i64 i64 i64
15-23 readonly nounwind willreturn|ppcf128 ppcf128 ppcf128 ppcf128 ...
15-23 readonly nounwind willreturn|f64 f64 f64 f64 ...
15-23 readonly nounwind willreturn|f32 f32 f32 f32 ...
18-23 nounwind willreturn|f64
14-23 readonly nounwind willreturn|i32
14-23 nounwind willreturn|integer i32!
14-23 readonly nounwind willreturn|v512i1 v16i8 v16i8 v16i8 v16i8
22-22 readonly nounwind willreturn|v1024i1 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8,v16i8,v16i8,v16i8 v512i1
22-22 nounwind willreturn|void p0 v1024i1
21-22 readonly nounwind willreturn|v1024i1 v1024i1
21-22 readonly nounwind willreturn|v1024i1
21-22 readonly nounwind willreturn|v1024i1 v1024i1 v1024i1 i32!
21-22 readonly nounwind willreturn|v2048i1 v2048i1 i32!
21-22 readonly nounwind willreturn|v1024i1 v1024i1 v1024i1
21-23 readonly nounwind willreturn|v1024i1 v256i1 v16i8
21-23 readonly nounwind willreturn|v1024i1 v1024i1 v256i1 v16i8
21-23 readonly nounwind willreturn|v256i1 v1024i1 i32
21-23 readonly nounwind willreturn|v256i1,v256i1 v1024i1 i32
21-23 readonly nounwind willreturn|v1024i1 v1024i1 v256i1 i32
21-23 readonly nounwind willreturn|v1024i1 v1024i1 v256i1 v256i1 i32
21-22 readonly nounwind willreturn|v1024i1 v1024i1 v16i8 i32! i32! i32!
21-23 readonly nounwind willreturn|v1024i1 v256i1 v16i8 i32 i32 i32
21-23 readonly nounwind willreturn|v1024i1 v1024i1 v256i1 v16i8 i32 i32 i32
14-23 readonly nounwind willreturn|v512i1 v16i8 v16i8 i32 i32 i32
14-23 readonly nounwind willreturn|v512i1 v512i1 v16i8 v16i8 i32 i32 i32
14-23 readonly nounwind willreturn|v512i1 v16i8 v16i8 i32 i32
14-23 readonly nounwind willreturn|v512i1 v512i1 v16i8 v16i8 i32 i32
14-23 readonly nounwind willreturn|v512i1 v256i1 v16i8 i32 i32
14-23 readonly nounwind willreturn|v512i1 v512i1 v256i1 v16i8 i32 i32
14-23 readonly nounwind willreturn|v512i1 v16i8 v16i8
14-23 readonly nounwind willreturn|v512i1 v512i1 v16i8 v16i8
14-23 readonly nounwind willreturn|v512i1 v256i1 v16i8
14-23 readonly nounwind willreturn|v512i1 v512i1 v256i1 v16i8
14-23 readonly nounwind willreturn|v512i1 v512i1
14-23 readonly nounwind willreturn|v512i1
14-23 nounwind willreturn|void i32!
14-23 nounwind willreturn|void i32! f64
14-23 nounwind willreturn|void i32! i32!
14-23 nounwind willreturn|void i32! integer
21-23 readonly nounwind willreturn|v16i8 v16i8 i32!
14-23 readonly nounwind willreturn|ppcf128 f64 f64
21-23 readonly nounwind willreturn|v16i8 v16i8
14-23 readonly nounwind willreturn|integer integer
14-23 nounwind willreturn|f64
19-23 readonly nounwind willreturn|i64 i64 i64 i32! i64!
19-23 readonly nounwind willreturn|i32 i32 i32 i32! i32!
19-23 readonly nounwind willreturn|i32 i32 i32 i32!
14-23 readonly nounwind willreturn|i64 f128
14-23 readonly nounwind willreturn|f128 f128 i64
14-23 nounwind|void i64
14-23 nounwind willreturn|f64 f64
14-23 nounwind willreturn|f64 i32
14-23 readonly nounwind willreturn|f128 f128
14-15|i32 p0 i32
16-16|i32 p0 i8 i32
17-23 nounwind|i32 p0 i32
14-15|i32 p0 i64
16-16|i32 p0 i8 i64
17-23 nounwind|i32 p0 i64
14-15|void p0 f64
16-16|void p0 i8 f64
17-23 nounwind willreturn|void p0 f64
14-15|void i32 p0
16-16|void i32 p0 i8
17-23 nounwind|void i32 p0
14-15|void i64 p0
16-16|void i64 p0 i8
17-23 nounwind|void i64 p0
14-23 nounwind|i32 i32
14-23 nounwind|i32 i32 i32 i32
14-23 nounwind|i32 i32!
14-23 nounwind|i32
14-23 nounwind|void i64 i64 i32!
16-23 readonly nounwind willreturn|i32 float i32!
14-15|i32 f64 i32!
14-15|i32 f32 i32!
14-23 readonly nounwind willreturn|f64 f128
14-23 nounwind|void i32 i32 i32!
14-23 readonly nounwind willreturn|f64 ppcf128 i32
14-23 readonly nounwind willreturn|v256i1 v16i8 v16i8
14-23 readonly nounwind willreturn|v16i8,v16i8 v256i1
14-15|v2f64 p0
16-16|v2f64 p0 i8
17-23 readonly nounwind willreturn|v2f64 p0
14-15|v4i32 p0 i64
16-16|v4i32 p0 i8 i64
17-23 readonly nounwind willreturn|v4i32 p0 i64
14-15|v256i1 p0
16-16|v256i1 p0 i8
17-23 readonly nounwind willreturn|v256i1 p0
22-23 readonly nounwind willreturn|v256i1 p0 i64
22-23 readonly nounwind willreturn|v4i32 p0 i64
14-15|void v2f64 p0
16-16|void v2f64 p0 i8
17-23 nounwind|void v2f64 p0
14-15|void v4i32 p0 i64
16-16|void v4i32 p0 i8 i64
17-23 nounwind|void v4i32 p0 i64
14-15|void v256i1 p0
16-16|void v256i1 p0 i8
17-23 nounwind|void v256i1 p0
22-23 nounwind|void v256i1 p0 i64
22-23 nounwind|void v4i32 p0 i64
17-23 nounwind|void v4i32 p0
14-23 readonly nounwind willreturn|f64 f64 f64
14-23 readonly nounwind willreturn|v2i64 v2f64 v2f64
14-23 readonly nounwind willreturn|i32 i32 v2f64 v2f64
14-23 readonly nounwind willreturn|v4f32 v2f64
14-23 readonly nounwind willreturn|v4i32 v2f64
14-23 readonly nounwind willreturn|v4f32 v8i16
14-23 readonly nounwind willreturn|v2f64 v4f32
14-23 readonly nounwind willreturn|v2i64 v4f32
14-23 readonly nounwind willreturn|v4f32 v2i64
14-23 readonly nounwind willreturn|v2f64 v4i32
14-23 readonly nounwind willreturn|v2f64 v2f64 v2f64
14-23 readonly nounwind willreturn|v2f64 v2i64 v2i64
14-23 readonly nounwind willreturn|v4f32 v4i32 v4i32
14-23 readonly nounwind willreturn|v2f64 v2f64
22-23 readonly nounwind willreturn|v4i32 v4i32 v4i32
14-23 readonly nounwind willreturn|i32 v2f64 v2f64
14-23 readonly nounwind willreturn|i32 v4f32 v4f32
14-23 readonly nounwind willreturn|i32 v16i8 i32
14-23 readonly nounwind willreturn|i32 v2f64
14-23 readonly nounwind willreturn|i32 v4f32
14-23 readonly nounwind willreturn|v2i64 v2f64 i32!
14-23 readonly nounwind willreturn|v2i64 v2f64
14-23 readonly nounwind willreturn|v4i32 v4f32
14-23 readonly nounwind willreturn|v2i64 v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind willreturn|v2i64 v2i64 i32
14-23 readonly nounwind willreturn|v8i16 v8i16 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 i32
14-23 readonly nounwind willreturn|v4i32 v4i32 v2i64 i32
14-23 readonly nounwind willreturn|v16i8 v16i8 v16i8 v16i8 i32!
23-23|v16i8 v16i8 v16i8 i32! i32! i32!
23-23|v16i8 v16i8 v16i8 i32! i32!
23-23|v16i8 v16i8 v16i8 v16i8 i32!`];
