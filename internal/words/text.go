package words

// Why a text cannot be entered, and what to do about it.
var (
	AtCharacter = phrase2[int, error]("character %d: %v",
		"%d번째 글자: %v")
	TextTooLong = problem1[Message]("too_long", "the text is too long; %v",
		"텍스트가 너무 깁니다. %v")
	TextTooLongFrom = problem2[string, Message]("too_long", "the text is too long from %.16q on; %v",
		"%.16q부터는 자리가 없습니다. %v")
	TextUnreachable = problem1[Message]("unreachable", "the text cannot be entered; %v",
		"이 텍스트는 입력할 수 없습니다. %v")
	DeviceHas    = phrase1[Message]("it has %v", "쓸 수 있는 글자: %v")
	NoCharacters = phrase("no characters", "없음")
	AndMore      = phrase2[string, int]("%s and %d more", "%s 외 %d개")
	TextNotUTF8  = phrase("the text is not UTF-8; save or convert it as UTF-8",
		"텍스트가 UTF-8이 아닙니다. UTF-8로 저장하거나 변환하세요")
	TextMisread = phrase("the text was cut short or read in the wrong encoding; save it again as UTF-8",
		"텍스트가 잘렸거나 인코딩이 깨졌습니다. UTF-8로 다시 저장하세요")
	ShortenTo = phrase2[int, int]("it has %d characters and there is room for %d, so shorten it",
		"%d글자인데 %d글자까지만 들어가니 줄여 주세요")
	RoomFor = phrase1[int]("there is room for %d characters, so shorten it",
		"%d글자까지만 들어가니 줄여 주세요")
	LineLimit = phrase("the limit is 64 MiB",
		"한도는 64 MiB입니다")
	TextLimit = phrase1[int]("the limit is %d characters, so split it",
		"한도가 %d글자이니 나누어 입력하세요")
	StepLimit = phrase1[int]("its plan passes the limit of %d steps, so split it",
		"조작 순서가 한도인 %d단계를 넘으니 나누어 입력하세요")
	JunkLimit = phrase2[int, int](
		"proving a plan least here means trying more than %d characters to delete, the limit for a keyboard of %d "+
			"cells; use a smaller %{max_length} or a shorter %{from}",
		"최소임을 증명하려면 지울 글자를 %d개 넘게 시도해야 하는데, %d칸짜리 키보드의 한도를 넘습니다. "+
			"%{max_length} 또는 %{from} 값을 줄이세요")
	KeysTypeTooMuch = phrase("the keys type more than is wanted, and no usable button deletes it",
		"키가 필요한 것보다 많은 글자를 입력하는데, 그것을 지울 버튼이 없습니다")
	NothingSubmits = phrase("no usable buttons submit exactly this text; try %{no_submit}",
		"쓸 수 있는 버튼으로는 이 텍스트 그대로 제출할 수 없습니다. %{no_submit} 옵션을 써 보세요")
	NotAtThisPoint = phrase("no known presses type it at this point of the text",
		"텍스트의 이 위치에서 그 글자를 입력하는 방법이 없습니다")
	NoWayToKey = phrase("no known moves and usable buttons lead to a key for it",
		"알려진 이동과 쓸 수 있는 버튼으로는 그 키에 갈 수 없습니다")
	NoPlanForText = problem1[Message]("unreachable", "no plan was found for the text; %v",
		"이 텍스트의 조작 순서를 찾지 못했습니다. %v")
	NoPlanForChars = problem2[Message, Message]("unreachable", "no plan was found for %v; %v",
		"%v 글자의 조작 순서를 찾지 못했습니다. %v")
	SearchWasIncomplete = phrase(
		"the search is not complete on this keyboard, so there may be a way to enter it by hand",
		"이 키보드에서는 모든 경우를 따지지 못하므로, 직접 입력하는 방법은 있을 수도 있습니다")
	MoveIsNotKnown = phrase2[string, Message]("it needs a move that we do not know: %s from %v.",
		"%[2]v에서 %[1]s 버튼을 누르면 어디로 가는지 알려져 있지 않습니다.")
	NoWayOutIsKnown = phrase2[Message, string]("it needs a way out of %v, such as %s, and we know none.",
		"%v에서 %s 버튼 등으로 빠져나와야 하는데, 그 이동은 하나도 알려져 있지 않습니다.")
	ClearItByHand = phrase("To delete nothing, clear the field by hand, and leave out %{from}.",
		"지우지 않고 입력하려면 입력란을 직접 비우고 %{from} 옵션을 빼세요.")
	SubmitItByHand = phrase("With %{no_submit}, you can submit the text by hand.",
		"%{no_submit} 옵션을 주고 직접 제출해도 됩니다.")
	WorkLimit = phrase1[int](
		"proving a plan least here means trying more than the limit of %d ways to type and delete; split the "+
			"text, or use a smaller %{max_length} or a shorter %{from}",
		"최소임을 증명하려면 입력했다 지우는 경우를 한도인 %d가지보다 많이 따져야 합니다. 텍스트를 나누거나 "+
			"%{max_length} 또는 %{from} 값을 줄이세요")
	SpellingLimit = phrase("the ways to spell it pass the limit of what can be compared, so split it",
		"입력하는 방법이 비교할 수 있는 한도보다 많으니 나누어 입력하세요")
)

func NotOnDevice(quoted []string, hint Message) Message {
	return problem("not_on_device",
		plural(len(quoted), "%v is not on the device; %v", "%v are not on the device; %v"),
		"%v 글자는 이 기기에 없습니다. %v", And(quoted), hint)
}

func CharsUnreachable(quoted []string, hint Message) Message {
	return problem("unreachable",
		plural(len(quoted), "%v is unreachable; %v", "%v are unreachable; %v"),
		"%v 글자는 입력할 수 없습니다. %v", And(quoted), hint)
}

func FindOutTheMove() Message {
	return commandOrPage(
		phrase("To find out the move, run joyspell learn with this device and -o FILE, and use that file.",
			"그 이동을 알아내려면 joyspell learn에 이 기기와 -o FILE을 주어 실행하고, 그 파일을 쓰세요."),
		phrase("If you try the move on the real screen, you can add it to the device.",
			"실제 화면에서 그 이동을 해 보면 기기에 추가할 수 있습니다."))
}

// TryLoose leaves the page to make the offer with a button.
func TryLoose(refusal error, loose string) Message {
	return commandOrPage(
		phrase("%v; add %{loose} to type %.200q", "%v. %{loose} 옵션을 붙이면 %.200q처럼 입력합니다", refusal, loose),
		phrase("%v", "%v", refusal))
}
