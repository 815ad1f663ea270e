package words

// The devices command, and the drawing of devices and plans.
var (
	DevicesShort = phrase("List the built-in devices, or draw and check one",
		"내장 기기를 나열하거나, 기기 하나를 그리고 점검합니다")

	DevicesLong = phrase(`Devices lists the built-in devices. Given a name or a device file's path, it
draws that device, and warns of typos and of keys that cannot be reached or
left.

A device's standing says how well it is known:`,
		`내장 기기를 나열합니다. 기기 이름이나 기기 파일의 경로를 주면 그 기기를 그리고,
실수로 보이는 곳과 갈 수 없거나 빠져나올 수 없는 키를 알려 줍니다.

근거는 그 기기를 얼마나 확실히 아는지 나타냅니다:`)

	StandingPuzzle = phrase("defined by a problem statement",
		"문제 설명이 정의함")
	StandingRun = phrase("driven for real",
		"실제로 조작해 확인함")
	StandingSource = phrase("read from the program's source",
		"프로그램의 소스에서 읽음")
	StandingReported = phrase("other people's models of a closed product",
		"소스가 없는 제품을 다른 사람이 본뜬 모형")
	TOMLFlag = phrase("print the device's file, to start your own from",
		"기기 파일을 출력 (내 기기 파일의 바탕으로 쓰기 좋음)")
	TOMLNeedsDevice = problem("usage", "--toml needs a device, as in: joyspell devices youtube-tv --toml",
		"--toml에는 기기가 필요합니다. 예: joyspell devices youtube-tv --toml")
	GiveOneDevice = problem("usage", "give one device at a time",
		"기기는 한 번에 하나만 주세요")
	DeviceHeading   = phrase("device", "기기")
	StandingHeading = phrase("standing", "근거")
	ScreenHeading   = phrase("screen", "화면")
	SourceHeading   = phrase("source", "출처")
	ButtonsHeading  = phrase("buttons", "버튼")
	LengthHeading   = phrase("length", "길이")
	LayersHeading   = phrase("layers", "레이어")
	JoiningHeading  = phrase("joining", "조합")
	IsAKeyboard     = phrase1[string]("%s, a keyboard", "%s, 키보드")
	IsAWheel        = phrase1[string]("%s, a wheel", "%s, 휠")
	LayerTitle      = phrase1[string]("layer %s", "%s 레이어")
	ForOneKey       = phrase2[Message, string]("%v, for one key and then %s",
		"%v, 한 글자 뒤에는 %s")
	WithLongPress = phrase1[Message]("%v, with a long press",
		"%v, 길게 누를 때")
	SameKeysAs = phrase2[Message, string]("%v: the keys of layer %s",
		"%v: 키는 %s 레이어와 같음")
	ButtonCosts    = phrase2[string, int64]("%s (costs %d)", "%s(비용 %d)")
	AtMost         = phrase1[Message]("at most %v", "최대 %v")
	RemembersLayer = phrase("it opens in the layer that it was left in; give that as %{layer}",
		"마지막에 쓰던 레이어로 열립니다. 그 레이어를 %{layer} 옵션으로 주세요")
	ComposesHangul = phrase("keys compose into Hangul syllables",
		"자모가 한글 음절로 조합됩니다")
	KeyUnreached = phrase1[Message]("%v cannot be reached by any known move",
		"%v 키에는 알려진 이동으로 갈 수 없습니다")
	KeyIsTrap = phrase1[Message]("%v cannot be left by any known move",
		"%v 키에서는 알려진 이동으로 빠져나올 수 없습니다")
	PlanTakes = phrase3[string, string, string]("%s takes %s on %s",
		"%[1]s: %[3]s에서 조작 %[2]s")
	Costing = phrase2[Message, int64]("%v, costing %d,", "%v(비용 %d)")
	PressOf = phrase2[int, int64]("press %d of %d", "조작 %d/%d")
)

// What a line of a plan achieves, when that is not a character.
var (
	TypedSpace    = phrase("(space)", "(공백)")
	DeletedOne    = phrase("(delete)", "(삭제)")
	ClearedAll    = phrase("(clear)", "(비우기)")
	SubmittedText = phrase("(submit)", "(제출)")
	CursorJumps   = phrase("(cursor jumps)", "(커서가 건너뜀)")
	ReplacesLast  = phrase1[string]("%s (replaces)", "%s (덮어씀)")
)

// InBoth is a text that comes from outside the catalogue, in both languages.
func InBoth(english, korean string) Message {
	return Message{english: "%[1]s", korean: "%[2]s", args: []any{english, korean}}
}

func MoreKeysUnreached(keys int) Message {
	return phrase(plural(keys, "%d more key cannot be reached by any known move",
		"%d more keys cannot be reached by any known move"), "갈 수 없는 키가 %d개 더 있습니다", keys)
}

func MoreKeysAreTraps(keys int) Message {
	return phrase(plural(keys, "%d more key cannot be left by any known move",
		"%d more keys cannot be left by any known move"), "빠져나올 수 없는 키가 %d개 더 있습니다", keys)
}
