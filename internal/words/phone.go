package words

// The command remote, and the routes that it adds to the page.
var (
	RemoteShort = phrase("Type on a real screen from your phone",
		"휴대폰에서 실제 화면에 텍스트를 입력합니다")

	RemoteLong = phrase(`Remote serves the page with two more tabs, Send and Learn, and prints its link
as a QR code. The target is any that send takes, and only this command line can
choose it. Home Assistant or a phone's shortcut can call POST /api/send.

The link carries a token: JOYSPELL_TOKEN, or else a new one each time. Only this
computer can connect, unless --addr says otherwise.`,
		`remote는 보내기와 학습 탭이 더해진 페이지를 열고, 그 링크를 QR 코드로
출력합니다. 대상은 send와 같으며, 이 명령줄에서만 정할 수 있습니다. Home
Assistant나 휴대폰의 단축어는 POST /api/send를 호출하면 됩니다.

링크에는 토큰이 들어 있습니다. JOYSPELL_TOKEN이 있으면 그 값을, 없으면 매번 새
값을 씁니다. --addr을 주지 않으면 이 컴퓨터에서만 접속할 수 있습니다.`)

	RemoteDeviceFlag = phrase("the `device` to begin with; the page can choose another",
		"처음에 쓸 `기기`. 페이지에서 바꿀 수 있습니다")
	OptionsNeedADevice = problem("usage", "the flags for how a screen starts are for one device; give it with --device",
		"화면의 시작 상태 옵션은 특정 기기에만 적용됩니다. --device로 기기를 주세요")
	BadRemoteToken = problem("bad_token",
		"JOYSPELL_TOKEN may have only visible ASCII characters, and no spaces; change it, or unset it",
		"JOYSPELL_TOKEN에는 공백이 아닌 ASCII 문자만 쓸 수 있습니다. 값을 바꾸거나 지우세요")
	RemoteIsNotEncrypted = phrase(
		"the traffic is not encrypted, so others on this network may be able to read the token and every text, "+
			"passwords too",
		"통신이 암호화되지 않으므로, 이 네트워크의 다른 사람이 토큰과 모든 텍스트(비밀번호 포함)를 엿볼 수 있습니다")
	RemoteIsLocal = phrase("only this computer can open that link; for a phone, add --addr :8642. Ctrl-C stops",
		"이 링크는 이 컴퓨터에서만 열립니다. 휴대폰에서 열려면 --addr :8642를 붙이세요. Ctrl-C로 끝냅니다")
	ScanTheCode = phrase("scan the code with a phone on the same network; Ctrl-C stops",
		"같은 네트워크에 있는 휴대폰으로 코드를 찍으세요. Ctrl-C로 끝냅니다")
	TokenNeeded = problem("unauthorized",
		"the token is missing or out of date; open the link that joyspell remote printed, or send Authorization: "+
			"Bearer TOKEN",
		"토큰이 없거나 만료되었습니다. joyspell remote가 출력한 링크를 열거나 Authorization: Bearer TOKEN 헤더를 "+
			"보내세요")
	RemoteIsBusy = problem("sending", "buttons are being pressed already; wait for that to end, or stop it",
		"이미 버튼을 누르는 중입니다. 끝날 때까지 기다리거나 멈추세요")
	ChooseAScreen = problem("no_device",
		"say which screen it is, in the request or on the command line of joyspell remote",
		"어떤 화면인지 요청이나 joyspell remote의 명령줄에서 알려 주세요")
	GiveATextToSend = problem("no_text", "there is no text to send",
		"보낼 텍스트가 없습니다")
	NothingToResume = problem("cannot_resume",
		"no send of this text to this screen is stopped there; give the same text, or open the keyboard afresh "+
			"and start again",
		"이 화면에 이 텍스트를 보내다가 그 위치에서 멈춘 적이 없습니다. 같은 텍스트를 주거나, 키보드를 새로 열고 "+
			"처음부터 보내세요")
	SecretWouldChange = problem1[string]("not_on_device",
		"%s would show some of the password's characters in another case or form; choose another screen",
		"%s 기기에서는 비밀번호의 일부 글자가 대소문자나 모양이 바뀌어 입력됩니다. 다른 화면을 고르세요")
	PageWasBehind = problem("stale", "this page was out of date; look at it and at the TV before you tap again",
		"페이지가 최신 상태가 아니었습니다. 페이지와 TV를 확인한 뒤에 다시 누르세요")
	ClearTheFieldFirst = problem("not_cleared", "the TV’s field may hold part of a text; clear it first",
		"TV의 입력란에 텍스트 일부가 남아 있을 수 있습니다. 먼저 지우세요")
	LessonIsOpen = problem("learning", "a lesson is in progress; finish or cancel it first",
		"학습이 진행 중입니다. 먼저 끝내거나 취소하세요")
	NotOnOffer = problem("not_on_offer", "that cannot be done now",
		"지금은 할 수 없습니다")
	PadLacks = problem2[string, Message]("no_such_button", "the pad has no button %.40q; %v",
		"패드에는 %.40q 버튼이 없습니다. %v")
)

// A layer, as a person can tell it from the others: by a few of its keys.
var (
	LayerOfCapitals     = phrase1[string]("Capitals: %s", "대문자: %s")
	LayerOfSmallLetters = phrase1[string]("Small letters: %s", "소문자: %s")
	LayerOfOtherKeys    = phrase1[string]("Other keys: %s", "그 밖의 키: %s")
	AskAboutCapitals    = phrase("Look at the TV’s keys. Do they show capitals now?",
		"TV의 키보드를 보세요. 지금 대문자가 보이나요?")
	AskAboutLayer = phrase("Look at the TV’s keys. Which of these do they show now?",
		"TV의 키보드를 보세요. 지금 어떤 키가 보이나요?")
)
