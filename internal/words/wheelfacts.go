package words

// What the devices command says of a wheel.
var (
	AlphabetHeading = phrase("alphabet", "알파벳")
	TurningHeading  = phrase("turning", "변경")
	CursorHeading   = phrase("cursor", "커서")
	ConfirmHeading  = phrase("confirm", "제출")
	WrapsRound      = phrase("wraps round",
		"끝에서 반대쪽 끝으로 넘어감")
	WrapsAtBothEnds = phrase("wraps at both ends",
		"양쪽 끝에서 반대쪽으로 넘어감")
	StopsAtBothEnds = phrase("stops at both ends",
		"양쪽 끝에서 멈춤")
	OnlyGoesForward = phrase("only goes forward", "앞으로만 이동")
	WrapsLeftOnly   = phrase("wraps to the left, and stops at the right",
		"왼쪽 끝에서는 반대쪽으로 넘어가고, 오른쪽 끝에서는 멈춤")
	GrowsAndShrinks = phrase("right adds a slot, and left deletes one",
		"오른쪽은 칸을 늘리고, 왼쪽은 칸을 지움")
	MustFinishOnFirst = phrase1[Message]("%v; must finish on the first slot",
		"%v. 첫 칸에서 끝내야 함")
	MustFinishOnLast = phrase1[Message]("%v; must finish on the last slot",
		"%v. 마지막 칸에서 끝내야 함")
	ThenPress       = phrase2[Message, string]("%v, then %s", "%v, 그다음 %s")
	BlankHeading    = phrase("blank", "빈칸")
	SubmitHeading   = phrase("submit", "제출")
	CaseHeading     = phrase("case", "대소문자")
	DeleteHeading   = phrase("delete", "삭제")
	ExtendsAtTheEnd = phrase("stops at the left, and adds a blank at the right",
		"왼쪽 끝에서 멈추고, 오른쪽 끝에서는 빈칸이 늘어납니다")
	CutsOffTheRest = phrase1[string]("%s ends the text, and the cursor cannot pass it",
		"%s 글자에서 텍스트가 끝나고, 커서도 더 가지 못합니다")
	BlanksAtMost = phrase1[int]("at most %d in a row can be added at the end",
		"끝에는 연달아 %d개까지만 늘어납니다")
	SubmitsOnBlank = phrase1[string]("%s, on a blank", "빈칸에서 %s")
	SwitchesCase   = phrase1[string]("%s switches it, and it lasts until the cursor meets a letter",
		"%s 버튼으로 바꾸며, 커서가 다른 글자를 만날 때까지 유지됩니다")
	ClosesTheGap = phrase1[string]("%s removes the slot, and closes the gap",
		"%s 버튼이 그 칸을 지우고 뒤의 글자를 당깁니다")
)
