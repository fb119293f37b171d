// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const s390 = [`;bdepg 0;bextg 0;efpc 1;etnd 2;lcbb 3 4 5;ntstg 6 7 8;ppa.txassist 9;sfpc 9;tabort 10;tbegin 11 12 13;tbegin.nofloat 11 12 13;tbeginc 14 15 16;tdc 17;tend 1;vaccb 18;vacccq 19 20;vaccf 21;vaccg 22;vacch 23;vaccq 24 25;vacq 19 20;vaq 24 25;vavgb 18;vavgf 21;vavgg 22;vavgh 23;vavglb 18;vavglf 21;vavglg 22;vavglh 23;vavglq 26;vavgq 26;vbperm 27;vceqbs 28;vceqfs 29;vceqgs 30;vceqhs 31;vceqqs 32;vcfn 33;vchbs 28;vchfs 29;vchgs 30;vchhs 31;vchlbs 28;vchlfs 29;vchlgs 30;vchlhs 31;vchlqs 32;vchqs 32;vcksm 21;vclfnhs 34;vclfnls 34;vcnf 33;vcrnfs 35;verimb 36;verimf 37;verimg 38;verimh 39;verllb 40;verllf 41;verllg 42;verllh 43;verllvb 24;verllvf 44;verllvg 45;verllvh 46;veval 47;vfaeb 48;vfaebs 49;vfaef 50;vfaefs 51;vfaeh 52;vfaehs 53;vfaezb 48;vfaezbs 49;vfaezf 50;vfaezfs 51;vfaezh 52;vfaezhs 53;vfcedbs 54;vfcesbs 55;vfchdbs 54;vfchedbs 54;vfchesbs 55;vfchsbs 55;vfeeb 18;vfeebs 28;vfeef 21;vfeefs 29;vfeeh 23;vfeehs 31;vfeezb 18;vfeezbs 28;vfeezf 21;vfeezfs 29;vfeezh 23;vfeezhs 31;vfeneb 18;vfenebs 28;vfenef 21;vfenefs 29;vfeneh 23;vfenehs 31;vfenezb 18;vfenezbs 28;vfenezf 21;vfenezfs 29;vfenezh 23;vfenezhs 31;vfidb 56;vfisb 57;vfmaxdb 58;vfmaxsb 59;vfmindb 58;vfminsb 59;vftcidb 60;vftcisb 61;vgemb 62;vgemf 63;vgemg 64;vgemh 65;vgemq 66;vgfmab 67;vgfmaf 68;vgfmag 69 70;vgfmah 71;vgfmb 72;vgfmf 73;vgfmg 74 75;vgfmh 76;vistrb 77;vistrbs 78;vistrf 79;vistrfs 80;vistrh 81;vistrhs 82;vlbb 83 84 85;vll 86 87 88;vlrl 86 87 88;vmaeb 67;vmaef 68;vmaeg 89;vmaeh 71;vmahb 90;vmahf 91;vmahg 92;vmahh 93;vmahq 94;vmaleb 67;vmalef 68;vmaleg 89;vmaleh 71;vmalhb 90;vmalhf 91;vmalhg 92;vmalhh 93;vmalhq 94;vmalob 67;vmalof 68;vmalog 89;vmaloh 71;vmaob 67;vmaof 68;vmaog 89;vmaoh 71;vmeb 72;vmef 73;vmeg 95;vmeh 76;vmhb 18;vmhf 21;vmhg 96;vmhh 23;vmhq 26;vmleb 72;vmlef 73;vmleg 95;vmleh 76;vmlhb 18;vmlhf 21;vmlhg 96;vmlhh 23;vmlhq 26;vmlob 72;vmlof 73;vmlog 95;vmloh 76;vmob 72;vmof 73;vmog 95;vmoh 76;vmslg 97 98;vpdi 99;vperm 90;vpklsf 100;vpklsfs 101;vpklsg 102;vpklsgs 103;vpklsh 104;vpklshs 105;vpksf 100;vpksfs 101;vpksg 102;vpksgs 103;vpksh 104;vpkshs 105;vsbcbiq 19 20;vsbiq 19 20;vscbib 18;vscbif 21;vscbig 22;vscbih 23;vscbiq 24 25;vsl 18;vslb 18;vsld 48;vsldb 48;vsq 24 25;vsra 18;vsrab 18;vsrd 48;vsrl 18;vsrlb 18;vstl 106 107 108;vstrcb 36;vstrcbs 109;vstrcf 37;vstrcfs 110;vstrch 39;vstrchs 111;vstrczb 36;vstrczbs 109;vstrczf 37;vstrczfs 110;vstrczh 39;vstrczhs 111;vstrl 106 107 108;vstrsb 112;vstrsf 113;vstrsh 114;vstrszb 112;vstrszf 113;vstrszh 114;vsumb 115;vsumgf 73;vsumgh 116;vsumh 76;vsumqf 117 118;vsumqg 74 75;vtm 119;vuphb 120;vuphf 121;vuphg 122;vuphh 123;vuplb 120;vuplf 121;vuplg 122;vuplhb 120;vuplhf 121;vuplhg 122;vuplhh 123;vuplhw 123;vupllb 120;vupllf 121;vupllg 122;vupllh 123;`, `20-23 readonly nounwind|i64 i64 i64
14-23 nounwind|i32
14-23 readonly nounwind|i32
14-15|i32 p0 i32!
16-16|i32 p0 i8! i32
17-23 readonly nounwind|i32 p0 i32!
14-15|void i64 p0
16-16|void i64 p0 i64
17-23 nounwind|void i64 p0
14-23 nounwind|void i32
14-23 noreturn|void i64
14-15|i32 p0 i32
16-16|i32 p0 i8 i32
17-23 nounwind|i32 p0 i32
14-15|void p0 i32
16-16|void p0 i8 i32
17-23 nounwind|void p0 i32
14-23 readonly nounwind|i32 float i64
14-23 readonly nounwind|v16i8 v16i8 v16i8
14-17|v16i8 v16i8 v16i8 v16i8
18-23 readonly nounwind|i128 i128 i128 i128
14-23 readonly nounwind|v4i32 v4i32 v4i32
14-23 readonly nounwind|v2i64 v2i64 v2i64
14-23 readonly nounwind|v8i16 v8i16 v8i16
14-17|v16i8 v16i8 v16i8
18-23 readonly nounwind|i128 i128 i128
20-23 readonly nounwind|i128 i128 i128
14-23 readonly nounwind|v2i64 v16i8 v16i8
14-23 readonly nounwind|v16i8,i32 v16i8 v16i8
14-23 readonly nounwind|v4i32,i32 v4i32 v4i32
14-23 readonly nounwind|v2i64,i32 v2i64 v2i64
14-23 readonly nounwind|v8i16,i32 v8i16 v8i16
20-23 readonly nounwind|i128,i32 i128 i128
14-23 readonly nounwind|v8i16 v8i16 i32!
14-23 readonly nounwind|v4f32 v8i16 i32!
14-23 readonly nounwind|v8i16 v4f32 v4f32 i32!
14-23 readonly nounwind|v16i8 v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind|v2i64 v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind|v8i16 v8i16 v8i16 v8i16 i32!
14-17|v16i8 v16i8 i32
14-17|v4i32 v4i32 i32
14-17|v2i64 v2i64 i32
14-17|v8i16 v8i16 i32
14-17|v4i32 v4i32 v4i32
14-17|v2i64 v2i64 v2i64
14-17|v8i16 v8i16 v8i16
20-23 readonly nounwind|v16i8 v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v16i8,i32 v16i8 v16i8 i32!
14-23 readonly nounwind|v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind|v4i32,i32 v4i32 v4i32 i32!
14-23 readonly nounwind|v8i16 v8i16 v8i16 i32!
14-23 readonly nounwind|v8i16,i32 v8i16 v8i16 i32!
14-23 readonly nounwind|v2i64,i32 v2f64 v2f64
14-23 readonly nounwind|v4i32,i32 v4f32 v4f32
14-23 readonly nounwind|v2f64 v2f64 i32! i32!
14-23 readonly nounwind|v4f32 v4f32 i32! i32!
14-23 readonly nounwind|v2f64 v2f64 v2f64 i32!
14-23 readonly nounwind|v4f32 v4f32 v4f32 i32!
14-23 readonly nounwind|v2i64,i32 v2f64 i32!
14-23 readonly nounwind|v4i32,i32 v4f32 i32!
20-23 readonly nounwind|v16i8 v8i16
20-23 readonly nounwind|v4i32 v16i8
20-23 readonly nounwind|v2i64 v16i8
20-23 readonly nounwind|v8i16 v16i8
20-23 readonly nounwind|i128 v16i8
14-23 readonly nounwind|v8i16 v16i8 v16i8 v8i16
14-23 readonly nounwind|v2i64 v4i32 v4i32 v2i64
14-17|v16i8 v2i64 v2i64 v16i8
18-23 readonly nounwind|i128 v2i64 v2i64 i128
14-23 readonly nounwind|v4i32 v8i16 v8i16 v4i32
14-23 readonly nounwind|v8i16 v16i8 v16i8
14-23 readonly nounwind|v2i64 v4i32 v4i32
14-17|v16i8 v2i64 v2i64
18-23 readonly nounwind|i128 v2i64 v2i64
14-23 readonly nounwind|v4i32 v8i16 v8i16
14-23 readonly nounwind|v16i8 v16i8
14-23 readonly nounwind|v16i8,i32 v16i8
14-23 readonly nounwind|v4i32 v4i32
14-23 readonly nounwind|v4i32,i32 v4i32
14-23 readonly nounwind|v8i16 v8i16
14-23 readonly nounwind|v8i16,i32 v8i16
14-15|v16i8 p0 i32!
16-16|v16i8 p0 i8! i32
17-23 readonly nounwind willreturn|v16i8 p0 i32!
14-15|v16i8 i32 p0
16-16|v16i8 i32 p0 i8
17-23 readonly nounwind willreturn|v16i8 i32 p0
20-23 readonly nounwind|i128 v2i64 v2i64 i128
14-23 readonly nounwind|v16i8 v16i8 v16i8 v16i8
14-23 readonly nounwind|v4i32 v4i32 v4i32 v4i32
20-23 readonly nounwind|v2i64 v2i64 v2i64 v2i64
14-23 readonly nounwind|v8i16 v8i16 v8i16 v8i16
20-23 readonly nounwind|i128 i128 i128 i128
20-23 readonly nounwind|i128 v2i64 v2i64
20-23 readonly nounwind|v2i64 v2i64 v2i64
14-17|v16i8 v2i64 v2i64 v16i8 i32!
18-23 readonly nounwind|i128 v2i64 v2i64 i128 i32!
14-23 readonly nounwind|v2i64 v2i64 v2i64 i32!
14-23 readonly nounwind|v8i16 v4i32 v4i32
14-23 readonly nounwind|v8i16,i32 v4i32 v4i32
14-23 readonly nounwind|v4i32 v2i64 v2i64
14-23 readonly nounwind|v4i32,i32 v2i64 v2i64
14-23 readonly nounwind|v16i8 v8i16 v8i16
14-23 readonly nounwind|v16i8,i32 v8i16 v8i16
14-15|void v16i8 i32 p0
16-16|void v16i8 i32 p0 i8
17-23 nounwind|void v16i8 i32 p0
14-23 readonly nounwind|v16i8,i32 v16i8 v16i8 v16i8 i32!
14-23 readonly nounwind|v4i32,i32 v4i32 v4i32 v4i32 i32!
14-23 readonly nounwind|v8i16,i32 v8i16 v8i16 v8i16 i32!
14-23 readonly nounwind|v16i8,i32 v16i8 v16i8 v16i8
14-23 readonly nounwind|v16i8,i32 v4i32 v4i32 v16i8
14-23 readonly nounwind|v16i8,i32 v8i16 v8i16 v16i8
14-23 readonly nounwind|v4i32 v16i8 v16i8
14-23 readonly nounwind|v2i64 v8i16 v8i16
14-17|v16i8 v4i32 v4i32
18-23 readonly nounwind|i128 v4i32 v4i32
14-23 readonly nounwind|i32 v16i8 v16i8
14-23 readonly nounwind|v8i16 v16i8
14-23 readonly nounwind|v2i64 v4i32
20-23 readonly nounwind|i128 v2i64
14-23 readonly nounwind|v4i32 v8i16`];
