package words

import "regexp"

// What a phone is told in place of a message that is written for the command line.
var (
	phoneNeedsLink = phrase("This link is old or cut off. Scan the code that joyspell now shows on the computer.",
		"이 링크는 오래되었거나 잘렸습니다. 컴퓨터에서 joyspell이 보여 주는 코드를 다시 찍으세요.")
	phoneNoDevice = phrase("there is no such device; choose one from the list",
		"그런 기기는 없습니다. 목록에서 고르세요")
	phoneOtherText = phrase("that is not the text that was stopped; enter the same text, or start again",
		"멈춘 텍스트와 다릅니다. 같은 텍스트를 입력하거나 처음부터 보내세요")
	phoneCannot = phrase("that cannot be done with this device",
		"이 기기로는 할 수 없습니다")

	tvSilent = phrase("the TV does not answer; check that it is on, and that its settings allow control by apps",
		"TV가 응답하지 않습니다. 켜져 있는지, 설정에서 앱 제어를 허용했는지 확인하세요")
	tvOff = phrase("the TV is off; turn it on, and open its keyboard",
		"TV가 꺼져 있습니다. 켜고 나서 키보드를 여세요")
	tvRefused = phrase("the TV refused; the computer that runs joyspell shows why",
		"TV가 조작을 거부했습니다. 이유는 joyspell을 실행한 컴퓨터에 나옵니다")
	tvNotPaired = phrase(
		"the TV has not allowed joyspell; try again, and accept the prompt on the TV. If none appears, the "+
			"computer that runs joyspell shows why",
		"TV가 joyspell을 허용하지 않았습니다. 다시 시도하고 TV에 뜬 요청을 허용하세요. 요청이 뜨지 않는 이유는 "+
			"joyspell을 실행한 컴퓨터에 나옵니다")
	tvUnseen = phrase("the TV’s screen cannot be seen; the computer that runs joyspell shows why",
		"TV 화면을 볼 수 없습니다. 이유는 joyspell을 실행한 컴퓨터에 나옵니다")
	tvFailed = phrase("the TV could not be controlled; the computer that runs joyspell shows why",
		"TV를 조작하지 못했습니다. 이유는 joyspell을 실행한 컴퓨터에 나옵니다")
)

// OnAPhone says a message to someone who has no command line.
// A message gives its cause first, so it is cut before the first advice that needs one.
func OnAPhone(message error, language Language) string {
	voice := Voice{Language: language, Flags: true}
	text := voice.Say(phoneVersionOf(message))
	text = regexp.MustCompile(`^--[a-z-]+: `).ReplaceAllString(text, "") // a phone has its own label for the option
	advice := regexp.MustCompile(commandLineAdvice).FindStringIndex(text)
	if advice == nil {
		return text
	}
	clauseEnds := regexp.MustCompile(`[;.] |\.?\n`).FindAllStringIndex(text[:advice[0]], -1)
	if clauseEnds == nil {
		return voice.Say(phoneCannot)
	}
	return text[:clauseEnds[len(clauseEnds)-1][0]]
}

const commandLineAdvice = `\B--[a-z]|joyspell (devices|learn|plan|replay|send)\b|command line|명령줄`

func phoneVersionOf(message error) error {
	switch Code(message) {
	case "unauthorized":
		return phoneNeedsLink
	case "no_such_device":
		return phoneNoDevice
	case "cannot_resume":
		return phoneOtherText
	}
	return message
}

// PlainCause returns why a press or a look failed, for a phone. Such errors quote
// addresses and other programs, so only a code that is listed here keeps its own words.
func PlainCause(err error) error {
	switch Code(err) {
	case "key_still_held", "keyboard_left", "ambiguous_cursor", "no_reaction", "contradiction", "unreachable", "cannot_see":
		return err
	case "cannot_connect", "target_timeout", "target_broke_off":
		return tvSilent
	case "target_is_off":
		return tvOff
	case "target_refused":
		return tvRefused
	case "pairing_refused", "pairing_revoked", "pairing_timeout":
		return tvNotPaired
	case "observer_timeout", "observer_unsure", "not_an_observation", "not_a_picture":
		return tvUnseen
	}
	return tvFailed
}
