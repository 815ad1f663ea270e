//go:build !purego

#include "textflag.h"

// A letter that is u presses up from A takes min(u, 26-u) presses, which is
// 13 - |u-13|. One VPSADBW adds up |u-13| for 32 letters. So these kernels sum
// each letter's distance from N, and take that from 13 for each lane at the end.

// countdown<> is the bytes 32 down to 1, and then 32 zeros.
// A load from 32-n has n-j in lane j, and zeros from lane n on.
DATA countdown<>+0(SB)/8, $0x191a1b1c1d1e1f20
DATA countdown<>+8(SB)/8, $0x1112131415161718
DATA countdown<>+16(SB)/8, $0x090a0b0c0d0e0f10
DATA countdown<>+24(SB)/8, $0x0102030405060708
GLOBL countdown<>(SB), RODATA|NOPTR, $64

// previous<> has j-1 in lane j, but 0 in lane 0.
DATA previous<>+0(SB)/8, $0x0605040302010000
DATA previous<>+8(SB)/8, $0x0e0d0c0b0a090807
DATA previous<>+16(SB)/8, $0x161514131211100f
DATA previous<>+24(SB)/8, $0x1e1d1c1b1a191817
GLOBL previous<>(SB), RODATA|NOPTR, $32

// Each of these is four equal bytes, which VPBROADCASTD copies to every lane.
DATA caseBit<>(SB)/4, $0x20202020
GLOBL caseBit<>(SB), RODATA|NOPTR, $4
DATA minusA<>(SB)/4, $0x9f9f9f9f
GLOBL minusA<>(SB), RODATA|NOPTR, $4
DATA thirteen<>(SB)/4, $0x0d0d0d0d
GLOBL thirteen<>(SB), RODATA|NOPTR, $4
DATA pastZ<>(SB)/4, $0x66666666
GLOBL pastZ<>(SB), RODATA|NOPTR, $4
DATA newline<>(SB)/4, $0x0a0a0a0a
GLOBL newline<>(SB), RODATA|NOPTR, $4

#define text     SI
#define length   CX
#define zeros    R8  // where the zeros of countdown<> begin
#define PastZ    Y7  // 128-26
#define MinusA   Y8  // -'a', since letters are made small first
#define Thirteen Y9
#define Highest  Y11 // the most presses up seen in each lane
#define Sums     Y12 // four 64-bit sums of distances from N
#define CaseBit  Y15

#define CONSTANTS \
	LEAQ         countdown<>+32(SB), zeros \
	VPBROADCASTD caseBit<>(SB), CaseBit    \
	VPBROADCASTD minusA<>(SB), MinusA      \
	VPBROADCASTD thirteen<>(SB), Thirteen  \
	VPBROADCASTD pastZ<>(SB), PastZ

// UP loads 32 bytes as each letter's presses up. A byte that is not a letter gets 26 or more.
#define UP(bytes, up) \
	VPOR   bytes, CaseBit, up \
	VPADDB MinusA, up, up

// ADD adds 32 lanes of presses up to Highest and to Sums.
#define ADD(up) \
	VPMAXUB up, Highest, Highest \
	VPSADBW Thirteen, up, up     \
	VPADDQ  up, Sums, Sums

// SUBTRACT_SUMS takes the total of Sums from BX.
#define SUBTRACT_SUMS \
	VEXTRACTI128 $1, Sums, X0 \
	VPADDQ       X12, X0, X0  \
	VPSRLDQ      $8, X0, X1   \
	VPADDQ       X1, X0, X0   \
	VMOVQ        X0, AX       \
	SUBQ         AX, BX

// TEST_LETTERS sets the zero flag if every lane of Highest is below 26.
#define TEST_LETTERS \
	VPADDUSB  PastZ, Highest, Y0 \
	VPMOVMSKB Y0, AX             \
	TESTL     AX, AX

// func turningAVX2(name string) (sum int, ok bool)
// Requires len(name) >= 32. Reads nothing outside name.
TEXT ·turningAVX2(SB), NOSPLIT, $0-25
	MOVQ  name_base+0(FP), text
	MOVQ  name_len+8(FP), length
	CONSTANTS
	VPXOR Highest, Highest, Highest
	VPXOR Sums, Sums, Sums

	// 13 for every lane that will be added. The last load always adds 32.
	MOVQ   length, BX
	ORQ    $31, BX
	INCQ   BX
	IMUL3Q $13, BX, BX
	JMP    more128

	PCALIGN $64

by128:
	UP(0(text), Y0)
	UP(32(text), Y1)
	UP(64(text), Y2)
	UP(96(text), Y3)

	// The next round waits for Highest and Sums, so each is written only once.
	VPMAXUB Y0, Y1, Y4
	VPMAXUB Y2, Y3, Y5
	VPMAXUB Y4, Y5, Y4
	VPMAXUB Y4, Highest, Highest

	VPSADBW Thirteen, Y0, Y0
	VPSADBW Thirteen, Y1, Y1
	VPSADBW Thirteen, Y2, Y2
	VPSADBW Thirteen, Y3, Y3
	VPADDQ  Y1, Y0, Y0
	VPADDQ  Y3, Y2, Y2
	VPADDQ  Y2, Y0, Y0
	VPADDQ  Y0, Sums, Sums
	ADDQ    $128, text
	SUBQ    $128, length

more128:
	CMPQ length, $128
	JAE  by128
	JMP  more32

by32:
	UP((text), Y0)
	ADD(Y0)
	ADDQ $32, text
	SUBQ $32, length

more32:
	CMPQ length, $32
	JAE  by32

	// The last 32 bytes of the name. Those that were added above become As.
	UP(-32(text)(length*1), Y0)
	VPXOR    Y1, Y1, Y1
	VPCMPEQB -32(zeros)(length*1), Y1, Y1
	VPAND    Y1, Y0, Y0
	ADD(Y0)

	SUBTRACT_SUMS
	MOVQ  BX, sum+16(FP)
	TEST_LETTERS
	SETEQ ok+24(FP)
	VZEROUPPER
	RET

// The rest is for names of 1 to 32 bytes. The letters n, p and q are those of plain.go.

#define Left Y3
#define P    Y4

#define SHORT_CONSTANTS \
	CONSTANTS                 \
	VMOVDQU previous<>(SB), P

// SHORT_TURNS fills Highest and Sums, and puts n-j in lane j of Left.
// VPSIGNB clears a lane where its first operand is zero. Here it makes the
// lanes past the end of the name As.
#define SHORT_TURNS \
	MOVQ    zeros, AX              \
	SUBQ    length, AX             \
	VMOVDQU (AX), Left             \
	UP((text), Highest)            \
	VPSIGNB Left, Highest, Highest \
	VPSADBW Thirteen, Highest, Sums

// SPREAD lets each lane of Left see the lanes a distance after it.
#define SPREAD(distance) \
	VPSRLDQ distance, Left, Y0 \
	VPMAXUB Y0, Left, Left

// SHORT_LEFT makes lane j of Left n-q, where q is the first slot from j on that
// is not A. That is the largest n-j of such slots. The shifts do not cross the
// middle, so the upper half's answer is brought down last.
#define SHORT_LEFT \
	VPSIGNB      Highest, Left, Left \
	SPREAD($1)                       \
	SPREAD($2)                       \
	SPREAD($4)                       \
	SPREAD($8)                       \
	VEXTRACTI128 $1, Left, X0        \
	VPBROADCASTB X0, X0              \
	VPMAXUB      Y0, Left, Left

// SHORT_TRAVEL works out p + (n-q) + min(p, n-q) in every lane, and leaves the
// least of them and of n-1 in BX.
#define SHORT_TRAVEL \
	VPMINUB      P, Left, Y0    \
	VPADDB       P, Y0, Y0      \
	VPADDB       Left, Y0, Y0   \
	VEXTRACTI128 $1, Y0, X1     \
	VPMINUB      X1, X0, X0     \
	VPSRLW       $8, X0, X1     \
	VPMINUB      X1, X0, X0     \
	VPHMINPOSUW  X0, X0         \
	VPEXTRW      $0, X0, BX     \
	LEAQ         -1(length), AX \
	CMPQ         AX, BX         \
	CMOVQLT      AX, BX

// SHORT leaves the answer in BX, and sets the zero flag if the name is all letters.
// No branch depends on the name, so none is mispredicted.
#define SHORT \
	SHORT_TURNS       \
	SHORT_LEFT        \
	SHORT_TRAVEL      \
	ADDQ $(13*32), BX \
	SUBTRACT_SUMS     \
	TEST_LETTERS

// func countShortAVX2(name string) (presses int, ok bool)
// Requires 1 <= len(name) <= 32, and 32 readable bytes at name.
TEXT ·countShortAVX2(SB), NOSPLIT, $0-25
	MOVQ  name_base+0(FP), text
	MOVQ  name_len+8(FP), length
	SHORT_CONSTANTS
	SHORT
	MOVQ  BX, presses+16(FP)
	SETEQ ok+24(FP)
	VZEROUPPER
	RET

#define last    R9  // the last window that has 32 more bytes after it
#define answers DI
#define room    R10
#define done    R11
#define next    R12 // the line after this one
#define window  R13 // 64 bytes that are searched for LF at once
#define ends    R14 // a bit for each LF in the window that is still ahead
#define Newline Y14

// func shortLinesAVX2(lines string, presses []int) (names, bytes int)
// Reads nothing outside lines.
//
// It finds the line ends of a whole window first. If it searched from the start
// of each line, every line would wait for the search of the one before.
TEXT ·shortLinesAVX2(SB), NOSPLIT, $0-56
	MOVQ         lines_base+0(FP), text
	MOVQ         lines_len+8(FP), last
	LEAQ         -96(text)(last*1), last
	MOVQ         presses_base+16(FP), answers
	MOVQ         presses_len+24(FP), room
	XORL         done, done
	VPBROADCASTD newline<>(SB), Newline
	SHORT_CONSTANTS
	LEAQ         -64(text), window

nextWindow:
	ADDQ      $64, window
	CMPQ      window, last
	JGT       stop
	VPCMPEQB  (window), Newline, Y0
	VPCMPEQB  32(window), Newline, Y1
	VPMOVMSKB Y0, ends
	VPMOVMSKB Y1, AX
	SHLQ      $32, AX
	ORQ       AX, ends

line:
	CMPQ   done, room
	JEQ    stop
	TZCNTQ ends, length // 64 if the window has no LF, and then the name is too long
	ADDQ   window, length
	LEAQ   1(length), next
	SUBQ   text, length
	JEQ    stop         // at an empty line

	// A CR before the LF is not part of the name.
	XORL  AX, AX
	CMPB  -2(next), $'\r'
	SETEQ AX
	SUBQ  AX, length
	LEAQ  -1(length), BX
	CMPQ  BX, $32
	JAE   stop // unless the name has 1 to 32 bytes

	SHORT
	JNE   stop
	MOVQ  BX, (answers)(done*8)
	INCQ  done
	MOVQ  next, text
	BLSRQ ends, ends
	JNE   line
	JMP   nextWindow

stop:
	VZEROUPPER
	SUBQ lines_base+0(FP), text
	MOVQ done, names+40(FP)
	MOVQ text, bytes+48(FP)
	RET
