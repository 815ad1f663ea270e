package words

// What is wrong with a wheel's device file.
var (
	AlphabetMissing = problem("missing_field",
		`a wheel needs an alphabet, such as alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"`,
		`휠에는 alphabet이 필요합니다. 예: alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"`)
	AlphabetTakes = problem("bad_value",
		`alphabet takes text in quotes, or a list with some text for each stop, such as ["A", "B"]`,
		`alphabet에는 따옴표로 묶은 텍스트나 ["A", "B"] 같은 글자 목록을 쓰세요`)
	InAlphabetTwice = problem1[string]("bad_value", "%q is in the alphabet twice; remove one",
		"%q 글자가 alphabet에 두 번 있습니다. 하나를 빼세요")
	AlphabetTooLong = problem1[int]("bad_value", "%d characters are more than the limit of 65,536",
		"%d글자는 한도인 65,536글자를 넘습니다")
	StopsMerge = problem2[string, int]("bad_value",
		"%.16q joins into one stop of the wheel; if its %d parts are stops of their own, give the alphabet as a list",
		"%.16q 글자는 하나로 합쳐집니다. %d개의 글자를 따로 쓰려면 alphabet을 목록으로 적으세요")
	NotInAlphabet = problem1[string]("bad_value", "%q is not in the alphabet; add it there",
		"%q 글자가 alphabet에 없습니다. 추가하세요")
	BlankNotInAlphabet = problem1[string]("bad_value", "the blank %q is not in the alphabet; add it there",
		"빈칸으로 정한 %q 글자가 alphabet에 없습니다. 추가하세요")
	NeedsCaselessBlank = problem("bad_value", `this needs a blank that is not a letter; add blank = " "`,
		`대소문자가 없는 빈칸 글자가 필요합니다. blank = " " 줄을 추가하세요`)
	GrowsWithoutSlots = problem("bad_value", "a wheel that grows has no fixed slots or blank; use max-length",
		`cursor = "grow"인 휠에는 slots와 blank를 쓸 수 없습니다. max-length를 쓰세요`)
	ExtendsWithoutSlots = problem("bad_value", "a wheel that extends has no fixed slots; use max-length",
		`cursor = "extend"인 휠에는 slots를 쓸 수 없습니다. max-length를 쓰세요`)
	ExtendsEndsAnywhere = problem("bad_value", "on a wheel that extends, the cursor may end anywhere; remove this",
		`cursor = "extend"인 휠은 커서가 어디서 끝나도 됩니다. 이 줄을 빼세요`)
	OnlyIfExtends = problem1[string]("bad_value", `%s needs cursor = "extend"; set that, or remove this`,
		`%s 규칙은 cursor = "extend"인 휠에서만 쓸 수 있습니다. cursor를 바꾸거나 이 줄을 빼세요`)
	OneBlankAlready = problem("bad_value", "right never leaves a blank that ends the text; remove max-blanks",
		"텍스트를 끝내는 빈칸에서는 오른쪽으로 갈 수 없습니다. max-blanks를 빼세요")
	MaxLengthPastSlots = problem1[int]("bad_value", "max-length is more than the %d slots; remove it",
		"max-length가 칸 수(%d)보다 큽니다. 이 줄을 빼세요")
	NoSuchWheelJob = problem2[string, Message]("bad_value", "a wheel's button cannot do %q; %v",
		"휠의 버튼에는 %q 동작이 없습니다. %v")
	NoLastSlotForNext = problem("bad_value", `a wheel that grows has no last slot for "next" to submit on; use "right"`,
		`칸이 늘어나는 휠에는 "next"가 제출할 마지막 칸이 없습니다. "right"를 쓰세요`)
	CaseModeDecidesAlone = problem("bad_value",
		"case-mode needs an alphabet with each letter in one case, and no flip-case button",
		"case-mode를 쓰려면 alphabet에 대문자나 소문자 한쪽만 있어야 하고, flip-case 버튼이 없어야 합니다")
	ConfirmHasJob = problem2[string, string]("bad_value", "%s already does %q; confirm with a button of its own",
		"%s 버튼에는 이미 %q 동작이 있습니다. 확인에는 다른 버튼을 쓰세요")
	OtherJobOnBlank = problem1[string]("bad_value",
		"%s has another job on a blank; use a button of its own, or one that flips the case, or with cursor = "+
			`"extend" one that goes right`,
		`%s 버튼은 빈칸에서 다른 동작을 합니다. 전용 버튼이나 flip-case 버튼, cursor = "extend"라면 right 버튼을 `+
			"쓰세요")
)
