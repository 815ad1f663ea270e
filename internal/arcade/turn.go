package arcade

// Letters is the length of the alphabet.
const Letters = 26

// Turn returns the presses that turn A into letter going up, and going down.
func Turn(letter byte) (up, down int) {
	up = int(letter - 'A')
	return up, (Letters - up) % Letters
}

// Turning returns the presses that turn every slot of a name of A-Z.
func Turning(name string) int {
	presses := 0
	for i := range len(name) {
		up, down := Turn(name[i])
		presses += min(up, down)
	}
	return presses
}

// caseBit is set in a small letter, and clear in its capital.
const caseBit = 'a' - 'A'

// pressesUp returns how far a letter of either case is from A. For any other
// byte it returns Letters or more.
func pressesUp(letter byte) int { return int((letter | caseBit) - 'a') }

// A uint64 is used as eight lanes of a byte each.
const (
	ones  = 0x0101010101010101 // times b: the byte b in every lane
	highs = 0x80 * ones
)

// turningByWords sums the shorter turn of every letter, eight at a time, and
// reports whether all were letters. It is the portable version of the vector kernels.
func turningByWords(name string) (sum int, ok bool) {
	for len(name) >= 8 {
		size := min(len(name)&^7, 16*8)
		turns, ok := turnLanes(name[:size])
		if !ok {
			return 0, false
		}
		sum += addLanes(turns)
		name = name[size:]
	}
	for i := range len(name) {
		up := pressesUp(name[i])
		if up >= Letters {
			return 0, false
		}
		sum += min(up, Letters-up)
	}
	return sum, true
}

// inEveryLane has the bytes that turnLanes needs. They are variables, because
// the compiler would load a constant again for every word.
var inEveryLane = struct{ small, a, pastM, pastZ uint64 }{
	small: caseBit * ones,
	a:     'a' * ones,
	pastM: (128 - Letters/2) * ones,
	pastZ: (128 - Letters) * ones,
}

// turnLanes sums the turns of up to 16 words, lane by lane: that many turns of
// at most 13 fit in a byte.
//
// For a byte b below 128, b+(128-k) has its high bit set exactly when b >= k,
// and carries nothing into the next lane. Every comparison here works that way.
// A byte that is not a letter may corrupt later lanes, but its own lane sets bad.
func turnLanes(words string) (turns uint64, ok bool) {
	small, a, pastM, pastZ := inEveryLane.small, inEveryLane.a, inEveryLane.pastM, inEveryLane.pastZ
	var bad, flipped, downs uint64
	for i := 0; i < len(words)-7; i += 8 {
		up := (word(words[i:i+8]) | small) - a
		bad |= up | (up + pastZ)
		down := (up + pastM) & highs // 128 where down is shorter
		flipped += up ^ (down - down>>7)
		downs += down >> 7
	}
	// Going down takes 26-up presses, which is (up XOR 127) - 101. Taking off the
	// 101s also undoes what flipped has carried from lane to lane.
	return flipped - (127-Letters)*downs, bad&highs == 0
}

// addLanes returns the sum of a word's eight bytes.
func addLanes(w uint64) int {
	const pairs = 0x0001000100010001 // as ones, for four lanes of two bytes
	w = w&(0xff*pairs) + w>>8&(0xff*pairs)
	return int(w * pairs >> 48)
}

// word returns the first eight bytes of s. The compiler makes it one load.
func word(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}
