package words

import "time"

// A send that watches the screen.
var (
	OnlyKeyboardsAreWatched = problem1[string]("cannot_watch",
		"%s is a wheel, and only a keyboard can be watched; give the screen's keyboard, such as kodi",
		"%s 기기는 휠인데, 지켜볼 수 있는 것은 키보드뿐입니다. kodi처럼 그 화면의 키보드를 주세요")
	LookTimedOut = problem("observer_timeout", "a look at the screen took too long",
		"화면을 보는 데 너무 오래 걸립니다")
	CheckTheObserver = phrase("Check the observer, or raise %{timeout}.",
		"관찰 명령을 확인하거나 %{timeout} 값을 늘리세요.")

	NotAnObservation = problem("not_an_observation",
		`the observer must print one JSON object of up to 8 KiB, such as {"key":"q","layer":"lower","text":"ab"}; `+
			`it needs "key", which may be null, or "row" and "column" from 1, or "text", or "unsure":true`,
		`관찰 명령은 {"key":"q","layer":"lower","text":"ab"} 같은 JSON 객체 하나를 8 KiB 이내로 출력해야 합니다. `+
			`"key"(null이어도 됩니다), 1부터 세는 "row"와 "column", "text", "unsure":true 중 하나는 있어야 합니다`)
	LooksStayUnsure = problem1[time.Duration]("observer_unsure",
		"for %v, no look could tell which key is lit; check that the whole keyboard is in clear view",
		"%v 동안 어느 키가 선택되었는지 알아보지 못했습니다. 키보드 전체가 또렷이 보이는지 확인하세요")
	LearnNeedsTheKey = problem("not_an_observation",
		`a lesson needs "key" from the observer, or "row" and "column"; with several layers, those need "layer" too`,
		`학습하려면 관찰 명령이 "key"나, "row"와 "column"을 주어야 합니다. 레이어가 여럿이면 위치와 함께 "layer"도 필요합니다`)

	ObserverPrinted = phrase1[string]("It printed %.200q.",
		"실제 출력: %.200q")
	KeyboardIsNotOpen = problem("keyboard_left",
		"the cursor is not on the keyboard; open the keyboard, and move to one of its keys",
		"커서가 키보드 위에 없습니다. 키보드를 열고 아무 키로나 커서를 옮기세요")
	KeyboardWasLeft = problem("keyboard_left",
		"the cursor has left the keyboard; check that no stray press submitted a text, and move back to one of the keys",
		"커서가 키보드를 벗어났습니다. 잘못 눌려 제출된 텍스트가 없는지 확인하고, 아무 키로나 커서를 다시 옮기세요")
	ScreenDoesNotReact = problem1[int]("no_reaction",
		"the screen did not react to the same press %d times; check that presses arrive, that the observer sees "+
			"this screen, and that the field is not full",
		"같은 조작을 %d번 했는데 화면이 반응하지 않습니다. 조작이 전달되는지, 관찰 명령이 이 화면을 보는지, "+
			"입력란이 가득 차지 않았는지 확인하세요")
	SubmitDidNotShow = problem("no_reaction", "the screen did not react to the press that submits",
		"제출하는 조작에 화면이 반응하지 않습니다")
	SubmitByHand = phrase("If this keyboard stays open after it submits, give %{no_submit} and submit by hand.",
		"제출한 뒤에도 키보드가 열려 있는 화면이라면 %{no_submit} 옵션을 주고 직접 제출하세요.")
	SubmitDidSomethingElse = problem("contradiction",
		"the press that should submit left the keyboard open, and changed it; look at the screen, and check the "+
			"device file",
		"제출해야 할 조작을 했는데 키보드가 열린 채 화면만 바뀌었습니다. 화면을 보고 기기 파일을 확인하세요")
	EmptiedOrSubmitted = problem("contradiction",
		"the field is empty, and the text alone cannot show whether it was submitted or erased; look at the screen",
		"입력란이 비었는데, 텍스트만으로는 제출된 것인지 지워진 것인지 알 수 없습니다. 화면을 확인하세요")
	SubmittedAnotherText = problem1[Message]("contradiction",
		"the keyboard has closed, but the screen now shows %v, which is not the text; look at it",
		"키보드는 닫혔는데 화면의 텍스트가 보낸 것과 다릅니다(%v). 화면을 확인하세요")
	ScreenContradictsFile = problem("contradiction",
		"the screen keeps doing other than its device file says; check that it is the right file",
		"화면이 계속 기기 파일과 다르게 움직입니다. 맞는 파일인지 확인하세요")
	ScreenChangesByItself = problem("contradiction",
		"the screen keeps changing by itself; check that nobody else is pressing, and that the observer reads it "+
			"steadily",
		"화면이 저절로 계속 바뀝니다. 다른 사람이 누르고 있지 않은지, 관찰 명령이 화면을 일정하게 읽는지 확인하세요")
	SeenKeyIsNotInFile = problem1[string]("contradiction",
		"%s has no such key or layer as the screen shows; check that it is the right device, and that the "+
			"observer names them as its file does",
		"화면에 보이는 키나 레이어가 %s 기기에 없습니다. 맞는 기기인지, 관찰 명령이 파일과 같은 이름을 쓰는지 "+
			"확인하세요")
	SeenTextTooLong = problem2[int, int]("contradiction",
		"the screen shows %d characters, and should have room for only %d",
		"화면에 %d글자가 보이는데 %d글자까지만 들어가야 합니다")
	RaiseMaxLength = phrase("If the field has more room, raise %{max_length}.",
		"입력란이 그보다 길다면 %{max_length} 값을 늘리세요.")
	MayHaveTypedAnotherKey = problem("contradiction",
		"the cursor moved while a key was being pressed, so the text may be wrong",
		"키를 누르는 동안 커서가 움직여서 텍스트가 틀렸을 수 있습니다")
	CursorIsAmbiguous = problem("ambiguous_cursor",
		"several keys look like the one under the cursor, and no safe move tells them apart; move it to another key",
		"커서가 놓인 키와 똑같아 보이는 키가 여럿인데, 안전하게 구별할 이동이 없습니다. 커서를 다른 키로 옮기세요")
	// CannotMend wraps the reason, for its code, but prints none of it.
	CannotMend = phrase1[error]("no presses were found from what the screen shows to the text%.0v",
		"지금 화면에서 이 텍스트를 완성할 조작을 찾지 못했습니다%.0v")
	SeenKey        = phrase1[string]("%.40q", "%.40q")
	SeenPlace      = phrase2[int, int]("row %d column %d", "%d행 %d열")
	SeenKeyInLayer = phrase2[Message, string]("%v (layer %.40q)",
		"%v(%.40q 레이어)")
	SeenCursorOn = phrase1[Message]("the cursor on %v", "커서 위치는 %v")
	SeenSomeKey  = phrase("the cursor on a key",
		"키 위에 놓인 커서")
	NothingWasPressed = phrase("Nothing was pressed.",
		"아무것도 누르지 않았습니다.")
	RunAgainToMend = phrase("The same command will carry on from whatever the screen shows.",
		"같은 명령을 다시 실행하면 그때의 화면에서부터 이어 갑니다.")
	ResumeIfItShows = phrase2[Message, int](
		"If the text is %v, run the same command with %{resume} %d; if not, clear it and start again.",
		"텍스트가 %v 그대로라면 같은 명령에 %{resume} %d 옵션을 붙이고, 아니라면 비우고 처음부터 하세요.")
	ClearAndStartAgain = phrase("The text cannot be seen, so clear it and start again.",
		"텍스트를 볼 수 없으니 비우고 처음부터 하세요.")
	TextWasSeen = phrase("the screen showed the right text",
		"화면에서 텍스트가 맞는 것을 확인했습니다")
	OnlyLengthWasSeen = phrase("the field looks masked, so only the text's length was confirmed",
		"입력란이 가려진 것으로 보여 텍스트의 길이만 확인했습니다")
	SubmitWasNotSeen = phrase1[Message]("%v, but no look could show whether it was submitted",
		"%v. 다만 제출되었는지는 볼 수 없었습니다")
	TextWasNotSeen = phrase("the moves were watched, but the text itself was not confirmed",
		"커서 이동은 지켜보았지만 텍스트 자체는 확인하지 못했습니다")
)

func LastSeen(sent int, seen, advice Message) Message {
	return phrase("Sent %v. The keyboard last showed %v.\n%v", "%v 눌렀습니다. 마지막으로 본 키보드: %v\n%v",
		Presses(sent), seen, advice)
}

func SentAndMended(presses, mends int, caveat Message) Message {
	return phrase(plural(mends, "sent %v, and mended %d fault; %v", "sent %v, and mended %d faults; %v"),
		"%v 누르고 %d번 바로잡았습니다. %v", Presses(presses), mends, caveat)
}
