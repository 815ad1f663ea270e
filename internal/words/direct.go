package words

// Sending a text as text, with no arrows.
var (
	DirectFlag = phrase("send the text itself, with no arrows and no device",
		"방향 키와 기기 없이 텍스트를 그대로 보냅니다")
	RemoteDirectFlag = phrase("send a shortcut's text itself, unless its request says otherwise",
		"요청에서 달리 정하지 않으면 단축어의 텍스트를 방향 키 없이 그대로 보냅니다")
	TakesNoText = problem("takes_no_text",
		"only roku://, webos://, samsung://, kodi:// and adb:// take a text; leave this out, to type with arrows",
		"텍스트를 그대로 받는 대상은 roku://, webos://, samsung://, kodi://, adb://뿐입니다. 이 옵션을 빼고 방향 "+
			"키로 입력하세요")
	OnlyWithArrows = problem("stray_flag", "it is only for a send with arrows; leave it out",
		"방향 키로 보낼 때만 쓰는 값이니 빼세요")

	CannotBeCarried = problem3[int, string, Message]("not_on_device", "character %d: %.16q cannot be sent as text; %v",
		"%d번째 글자: %.16q 글자는 텍스트로 보낼 수 없습니다. %v")
	SecretCannotBeCarried = problem2[int, Message]("not_on_device", "character %d cannot be sent as text; %v",
		"%d번째 글자는 텍스트로 보낼 수 없습니다. %v")
	ControlsAreNotText = phrase("give one line, with no tabs or other control characters",
		"탭 같은 제어 문자가 없는 한 줄을 주세요")
	CarriesOnlyASCII = phrase1[string]("%s carries only ASCII, so any other character must be typed with arrows",
		"%s에서는 ASCII만 보낼 수 있으니 다른 글자는 방향 키로 입력해야 합니다")

	SentDirectly = phrase1[Message](
		"sent %v.\nLook at the screen: an app that draws its own keyboard may ignore a text, and report no error.",
		"보냈습니다: %v.\n화면을 확인하세요. 키보드를 직접 그리는 앱은 오류 없이 텍스트를 무시하기도 합니다.")
	IfNothingAppeared = phrase1[string]("If nothing appeared, type it with arrows:\n  %s",
		"아무것도 나타나지 않았다면 방향 키로 입력하세요:\n  %s")
	ChooseTheScreen = phrase("For SCREEN, choose from joyspell devices.", "SCREEN은 joyspell devices에서 고르세요.")
	NoTextWasSent   = phrase("None of the text was sent.", "텍스트는 보내지 않았습니다.")
	SomeTextWasSent = phrase("Some or all of the text may have arrived. Clear the field before you send it again.",
		"텍스트의 일부나 전부가 전달되었을 수 있습니다. 다시 보내기 전에 입력란을 비우세요.")
)

func DirectSummary(characters int, replaces, submits bool) Message {
	where := phrase("added to what the field holds", "입력란에 있던 내용에 덧붙임")
	if replaces {
		where = phrase("replacing what the field holds", "입력란에 있던 내용을 대체함")
	}
	ending := phrase("without submitting", "제출하지 않음")
	if submits {
		ending = phrase("with a request to submit", "제출도 요청함")
	}
	return phrase("%v as text, %v, %v", "텍스트 %v, %v, %v", Characters(characters), where, ending)
}
