// Made by scripts/intrinsics.mts from LLVM 14 to 23. Do not edit. ../catalog.ts gives the format.

export const xcore = [`;bitrev 0;checkevent 1 2 3;chkct 4;clre 5;clrpt 6;clrsr 7;crc32 8;crc8 9;edu 6;eeu 6;endin 10;freer 6;geted 11;getet 11;getid 12;getps 13;getr 14;getst 15;getts 10;in 10;inct 10;initcp 16 17 18;initdp 16 17 18;initlr 16 17 18;initpc 16 17 18;initsp 16 17 18;inshr 19;int 10;mjoin 6;msync 6;out 4;outct 4;outshr 19;outt 4;peek 10;setc 4;setclk 20;setd 4;setev 16 17 18;setps 21;setpsc 4;setpt 4;setrdy 20;setsr 7;settw 4;setv 16 17 18;sext 22;ssync 5;syncr 6;testct 10;testwct 10;waitevent 23 24 25;zext 22;`, `14-23 readonly nounwind|i32 i32
14-15|p0 p0
16-16|p0 i8 p0 i8
17-23 nounwind|p0 p0
14-23 nounwind|void pointer i32
14-23 nounwind|void
14-23 nounwind|void pointer
14-23 nounwind|void i32
14-23 readonly nounwind|i32 i32 i32 i32
14-23 readonly nounwind|i32,i32 i32 i32 i32
14-23 nounwind|i32 pointer
14-23 nounwind|i32
14-23 readonly nounwind|i32
14-23 nounwind|i32 i32
14-23 nounwind|pointer i32
14-23 nounwind|pointer pointer
14-15|void pointer p0
16-16|void pointer p0 i8
17-23 nounwind|void pointer p0
14-23 nounwind|i32 pointer i32
14-23 nounwind|void pointer pointer
14-23 nounwind|void i32 i32
14-23 readonly nounwind|i32 i32 i32
14-15|p0
16-16|p0 i8
17-23 readonly nounwind|p0`];
