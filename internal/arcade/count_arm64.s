//go:build !purego

#include "textflag.h"

// The 16 bytes from tail<>+k are set in their last k lanes.
DATA tail<>+0(SB)/8, $0
DATA tail<>+8(SB)/8, $0
DATA tail<>+16(SB)/8, $-1
DATA tail<>+24(SB)/8, $-1
GLOBL tail<>(SB), RODATA|NOPTR, $32

#define text    R0
#define length  R1
#define CaseBit V16.B16
#define SmallA  V17.B16
#define Letters V18.B16
#define Highest V19.B16 // the most presses up seen in each lane
#define Sum     V20     // of turns, in its low 64 bits

// UP replaces each letter with its presses up. A byte that is not a letter gets 26 or more.
#define UP(bytes) \
	VORR CaseBit, bytes, bytes \
	VSUB SmallA, bytes, bytes

// SHORTER replaces each lane's presses up with the shorter of up and down.
#define SHORTER(up, down) \
	VSUB  up, Letters, down \
	VUMIN down, up, up

// ADDUP adds the 16 bytes of turns in V0 to Sum.
#define ADDUP \
	VUADDLV V0.B16, V0 \
	VADD    V0, Sum

// func turningNEON(name string) (sum int, ok bool)
// Requires len(name) >= 16. Reads nothing outside name.
TEXT ·turningNEON(SB), NOSPLIT, $0-25
	MOVD  name_base+0(FP), text
	MOVD  name_len+8(FP), length
	VMOVI $0x20, CaseBit
	VMOVI $'a', SmallA
	VMOVI $26, Letters
	VMOVI $0, Highest
	VMOVI $0, V20.B16            // Sum
	B     more64

by64:
	VLD1.P 64(text), [V0.B16, V1.B16, V2.B16, V3.B16]
	UP(V0.B16)
	UP(V1.B16)
	UP(V2.B16)
	UP(V3.B16)

	// The next round waits for Highest, so it is written only once.
	VUMAX V0.B16, V1.B16, V4.B16
	VUMAX V2.B16, V3.B16, V5.B16
	VUMAX V4.B16, V5.B16, V4.B16
	VUMAX V4.B16, Highest, Highest

	// Four turns of at most 13 fit in a byte, so one ADDUP serves them all.
	SHORTER(V0.B16, V4.B16)
	SHORTER(V1.B16, V5.B16)
	SHORTER(V2.B16, V6.B16)
	SHORTER(V3.B16, V7.B16)
	VADD V1.B16, V0.B16, V0.B16
	VADD V3.B16, V2.B16, V2.B16
	VADD V2.B16, V0.B16, V0.B16
	ADDUP
	SUB  $64, length

more64:
	CMP $64, length
	BHS by64
	B   more16

by16:
	VLD1.P 16(text), [V0.B16]
	UP(V0.B16)
	VUMAX  V0.B16, Highest, Highest
	SHORTER(V0.B16, V1.B16)
	ADDUP
	SUB    $16, length

more16:
	CMP $16, length
	BHS by16

	// The last 16 bytes of the name, without the lanes that were counted above.
	ADD   length, text
	SUB   $16, text
	VLD1  (text), [V0.B16]
	MOVD  $tail<>(SB), R2
	ADD   length, R2
	VLD1  (R2), [V1.B16]
	UP(V0.B16)
	VAND  V1.B16, V0.B16, V0.B16
	VUMAX V0.B16, Highest, Highest
	SHORTER(V0.B16, V1.B16)
	ADDUP

	VMOV V20.D[0], R2     // Sum
	MOVD R2, sum+16(FP)

	// All were letters if no lane of Highest reached 26.
	VUMIN Letters, Highest, Highest
	VCMEQ Letters, Highest, V0.B16
	VMOV  V0.D[0], R2
	VMOV  V0.D[1], R3
	ORR   R3, R2
	CMP   $0, R2
	CSET  EQ, R2
	MOVB  R2, ok+24(FP)
	RET
