package words

// Why a wheel cannot show a text.
var (
	NoBlankForSlots = phrase2[int, int](
		"it has %d characters, and the wheel has %d slots and no blank, so give one for each",
		"%d글자인데 휠은 %d칸이고 빈칸 글자가 없으니, 칸마다 한 글자씩 주세요")
	BlanksAreTrimmed = phrase("the device trims blanks from the end, so leave them out",
		"이 기기는 끝의 빈칸을 잘라 내니 빼고 입력하세요")
	AtLeastOneSlot = phrase("this wheel has at least one slot, so give at least one character",
		"이 휠은 적어도 한 칸이 있으니 한 글자 이상 주세요")
	CannotTurn = phrase("no usable button turns the slot that far",
		"쓸 수 있는 버튼으로는 그 글자까지 돌릴 수 없습니다")
	CannotFinish = phrase("no usable buttons finish it as the device demands; try %{no_submit}, or allow more buttons",
		"쓸 수 있는 버튼으로는 기기가 요구하는 대로 끝낼 수 없습니다. %{no_submit} 옵션을 쓰거나 버튼을 더 허용하세요")
	CannotReachSlot = phrase("no usable button takes the cursor to its slot",
		"쓸 수 있는 버튼으로는 커서를 그 칸으로 옮길 수 없습니다")
	CannotAddSlot = phrase("no usable button adds a slot",
		"칸을 늘리는 버튼을 쓸 수 없습니다")
	CannotTurnWhatIsThere = phrase("the usable buttons cannot turn what is already there into it",
		"쓸 수 있는 버튼으로는 이미 있는 글자를 그렇게 바꿀 수 없습니다")
	BlankEndsText = phrase("on this device it ends the text, so leave it out",
		"이 기기에서는 텍스트의 끝을 뜻하니 빼고 입력하세요")
	CannotChangeCase = phrase("no usable button changes the case",
		"대소문자를 바꾸는 버튼을 쓸 수 없습니다")
	NoPressesEnterIt = phrase("no presses of the usable buttons enter it; allow more buttons",
		"쓸 수 있는 버튼으로는 입력할 방법이 없습니다. 버튼을 더 허용하세요")
	LineSearchLimit = phrase(
		"finding a plan on this wheel passes the limit on work; enter it in parts, or with fewer blanks in a row",
		"이 휠에서 조작 순서를 찾으려면 계산량 한도를 넘습니다. 나누어 입력하거나 연속된 빈칸을 줄이세요")
	PressesMakeSlots = phrase1[string]("%s adds slots as the cursor moves; give %{max_length} to limit them",
		"%s 기기는 커서가 움직일 때 칸이 늘어납니다. 길이를 제한하려면 %{max_length} 옵션을 쓰세요")
	PastTheEnd = problem1[string]("unknown_move", "what this does past the end of a full text is not known; press %s",
		"가득 찬 텍스트의 끝을 지난 자리에서 이 버튼이 어떻게 동작하는지 알 수 없습니다. %s 버튼을 누르세요")
)
