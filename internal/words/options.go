package words

// Options that do not suit a device.
var (
	AboutField      = phrase2[Field, error]("%v: %v", "%v: %v")
	GiveANumberUpTo = problem1[int]("out_of_range", "give a number from 1 to %d",
		"1부터 %d까지의 수를 주세요")
	NoSuchButton = problem3[string, string, Message]("no_such_button", "%s has no button %.40q; %v",
		"%s에는 %.40q 버튼이 없습니다. %v")
	NoRoomForFrom = problem2[int, int]("too_long", "it has %d characters, and there is room for %d",
		"%d글자인데 %d글자까지만 들어갑니다")
	OneForEachSlot = problem2[int, int]("too_short", "it has %d characters; give one for each of the %d slots",
		"%d글자뿐입니다. %d칸 모두에 한 글자씩 주세요")
	KeyboardHasNoSlots = problem1[string]("no_slots", "%s is a keyboard, which has no slots; use %{max_length}",
		"%s 기기는 키보드라서 칸이 없습니다. %{max_length} 옵션을 쓰세요")
	GiveASlot = problem("no_such_place", `give the number of a slot, counted from 1, or "any"`,
		`1부터 센 칸 번호나 "any"를 주세요`)
	CursorAlwaysLast = problem1[string]("no_such_place",
		"the cursor of %s is always on the last slot; leave the option out",
		"%s의 커서는 항상 마지막 칸에 있으니 이 옵션을 빼세요")
	NoHome = problem("no_home",
		"found no presses that bring this device's cursor to one place from everywhere; say where it is",
		"어디에 있든 커서를 한곳으로 모으는 조작을 찾지 못했습니다. 커서의 위치를 직접 알려 주세요")
	NotAPlace = problem1[string]("not_a_place",
		`%q is not a place; write one key's label, or "row 2", "column 3" or "row 2 column 3"`,
		`%q 값은 위치가 아닙니다. 키 이름 하나를 쓰거나 "row 2", "column 3", "row 2 column 3"처럼 쓰세요`)
	NoSuchPlace = problem3[string, string, Message]("no_such_place", "layer %q has no %q; %v",
		"%q 레이어에는 %q 위치가 없습니다. %v")
	KeyAt = phrase4[string, string, int, int]("%q (layer %q, row %d, column %d)",
		"%q(%q 레이어, %d행 %d열)")
)
