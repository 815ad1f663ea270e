package words

// Why a press cannot be simulated.
var (
	AtPress = phrase3[int64, string, error]("press %d (%s): %v",
		"%d번째 조작(%s): %v")
	AlreadySubmitted = problem("already_submitted",
		"the text has already been submitted; remove the presses from here on",
		"텍스트가 이미 제출되었습니다. 여기부터의 조작은 빼세요")
	ButtonLacking = problem("button_lacking",
		"the remote was said to lack this button; leave out the press, or %{without}",
		"리모컨에 없다고 한 버튼입니다. 이 조작을 빼거나 %{without} 옵션을 빼세요")
	UnknownMove = problem1[Message]("unknown_move",
		"nobody has confirmed what this does on %v; go another way, or add the move to the device file",
		"%v에서 이 버튼이 어떻게 동작하는지 확인되지 않았습니다. 다른 길로 가거나 기기 파일에 이 이동을 추가하세요")
	HalfConfirmed = problem1[string]("unknown_move",
		"what this does half-way through confirming is not known; press %s",
		"확인 도중에 이 버튼이 어떻게 동작하는지 알 수 없습니다. %s 버튼을 누르세요")
	GrownPastLimit = problem1[int]("too_long", "the text has grown past the limit of %d characters",
		"텍스트가 한도인 %d글자를 넘었습니다")
	SlotsUnknown = problem("slots_unknown",
		"presses on a wheel do not show how long the text is; give %{slots} or %{from}",
		"휠에서는 조작만으로 텍스트의 길이를 알 수 없습니다. %{slots} 또는 %{from} 값을 주세요")
)
