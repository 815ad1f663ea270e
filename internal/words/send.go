package words

import "time"

// The send command, and how a send went.
var (
	NoScreenWasNamed = phrase(
		"these presses are for the arcade puzzle, which no TV shows; name the screen with -d, or add %{direct}",
		"이 조작은 조이스틱 문제의 것이라 TV 화면과 맞지 않습니다. -d 옵션으로 화면을 고르거나 %{direct} 옵션을 붙이세요")
	SendShort = phrase("Press the buttons on a real device",
		"실제 기기에서 버튼을 누릅니다")

	SendLong = phrase(`Send plans with the buttons that the target has, and presses them:

  --to kodi://HOST[:PORT]        which is watched without --observe
  --to webos://HOST[:PORT]       an LG TV; accept its prompt the first time
  --to samsung://HOST[:PORT]     a Samsung TV; likewise
  --to roku://HOST[:PORT]
  --to adb://[SERIAL]            an Android TV or Fire TV, once adb is connected
  --to retroarch://HOST[:PORT]   RetroArch's network pad, and the games in it
  --to http[s]://HOST:PORT       Home Assistant, with --entity, --integration,
                                 and a token in HASS_TOKEN or --token-file
  --exec 'PROGRAM {key}'         any program, run for each press, with no shell

With --direct, the first five take the text itself, with no arrows or device.
Try that first. An app that draws its own keyboard may ignore it, with no error.

With --screenshot or --observe, send looks at the screen after each press, and
mends what was lost. Without, it retries nothing: on trouble it stops, and tells
you how to resume. Pictures show the moves and each OK, but never the text.

With no TEXT it reads a password from standard input, without echo, and keeps
the text and its presses out of every message.

The retroarch device is the RGUI menu in English, and reopens where it was left,
so give it --start any.`,
		`대상에 있는 버튼만으로 조작 순서를 구한 뒤 실제로 누릅니다.

  --to kodi://HOST[:PORT]        --observe 없이도 화면을 지켜봅니다
  --to webos://HOST[:PORT]       LG TV. 처음 한 번 TV에서 연결을 허용하세요
  --to samsung://HOST[:PORT]     삼성 TV. 마찬가지입니다
  --to roku://HOST[:PORT]
  --to adb://[SERIAL]            adb에 연결된 Android TV나 Fire TV
  --to retroarch://HOST[:PORT]   RetroArch의 네트워크 패드와 그 안에서 도는 게임
  --to http[s]://HOST:PORT       Home Assistant. --entity, --integration과
                                 토큰(HASS_TOKEN 또는 --token-file)이 필요합니다
  --exec 'PROGRAM {key}'         조작마다 한 번씩, 셸 없이 실행할 프로그램

--direct를 주면 위의 다섯 대상에는 방향 키와 기기 없이 텍스트를 그대로 보냅니다.
먼저 이것을 써 보세요. 키보드를 직접 그리는 앱은 오류 없이 무시하기도 합니다.

--screenshot이나 --observe를 주면 누를 때마다 화면을 보고, 빠진 조작을
바로잡습니다. 주지 않으면 다시 누르는 일이 없습니다. 문제가 생기면 멈추고 이어서
보내는 방법을 알려 줍니다. 그림으로는 이동과 OK만 보고 텍스트는 읽지 못합니다.

TEXT가 없으면 표준 입력에서 비밀번호를 화면에 보이지 않게 읽고, 그 텍스트와
조작을 어떤 메시지에도 드러내지 않습니다.

retroarch 기기는 영어로 된 RGUI 메뉴이고 마지막 커서 위치에서 다시 열리므로
--start any를 주세요.`)

	ToFlag = phrase("the `target` to send to",
		"조작을 보낼 `대상`")
	ExecFlag = phrase("a `command` to run for each press, with {key} and perhaps {hold}",
		"조작마다 실행할 `명령`. {key}를 넣고, 필요하면 {hold}도 넣습니다")
	ObserveFlag = phrase("a `command` that prints what the screen shows, as JSON",
		"화면의 상태를 JSON으로 출력하는 `명령`")
	SendTimeoutFlag = phrase("the `time` that one press or look may take",
		"한 번 누르거나 화면을 보는 데 허용할 `시간`")
	DryRunFlag = phrase("list the presses and their timing, and send nothing",
		"보내지 않고 조작과 시간만 나열합니다")
	ResumeFlag = phrase("skip this `number` of presses, which were delivered already",
		"이미 전달되어 건너뛸 조작의 `횟수`")
	MapFlag = phrase("the target's name for a button, as `BUTTON=NAME` (repeatable)",
		"대상에서 쓰는 버튼 이름. `BUTTON=NAME` 형식 (여러 번 가능)")
	PressDelayFlag = phrase("the `time` between presses (default: safe for the target)",
		"조작 사이의 `시간` (기본값: 대상에 안전한 값)")
	HoldFlag = phrase("the `time` to keep each key down, where the target can",
		"키를 누르고 있을 `시간` (대상이 지원할 때)")
	LongHoldFlag = phrase("the same `time` for a long press (default 1s)",
		"길게 누를 때 누르고 있을 `시간` (기본값: 1s)")
	LeadInFlag = phrase("the `time` to wait before the first press",
		"첫 조작 전에 기다릴 `시간`")
	WaitAfterFlag = phrase("a longer wait after a button or key, as `NAME=TIME` (repeatable)",
		"특정 버튼이나 키 뒤에 더 기다릴 시간. `NAME=TIME` 형식 (여러 번 가능)")
	EntityFlag = phrase("the entity's `id`, such as remote.living_room",
		"remote.living_room 같은 엔티티 `ID`")
	BroadlinkDeviceFlag = phrase("the `device` that a Broadlink, or another hub, sends to",
		"Broadlink 같은 허브가 조작할 `기기`")
	TokenFileFlag = phrase("a `file` that holds the access token",
		"액세스 토큰이 든 `파일`")
	EvenIfOffFlag = phrase("send although Home Assistant says that the entity is off",
		"Home Assistant에서 엔티티가 꺼져 있다고 해도 보냅니다")
	GiveToOrExec = problem("no_target", "say where to send: give either --to or --exec",
		"어디로 보낼지 --to, --exec 중 하나로 알려 주세요")
	GiveATimeout = problem("out_of_range", "give a time such as 10s",
		"10s 같은 시간을 주세요")
	WriteAsButtonAndName = problem1[string]("not_a_pair", "write %q as BUTTON=NAME, such as ok=Select",
		"%q 값을 ok=Select처럼 BUTTON=NAME 형식으로 쓰세요")
	WriteAsNameAndTime = problem1[string]("not_a_pair", "write %q as NAME=TIME, such as ok=500ms",
		"%q 값을 ok=500ms처럼 NAME=TIME 형식으로 쓰세요")
	FlagIsOnlyFor = problem2[string, Message]("stray_flag", "--%s is only for %v; leave it out",
		"--%s 옵션은 %v 전용이니 빼세요")
	FormatsThatAreScripts = phrase("the formats that are scripts",
		"스크립트 형식")
	SecretPrompt = phrase("Text (hidden): ",
		"텍스트 (보이지 않음): ")
	NoTextToSend = problem("no_text", "there is no text to send; give it as an argument, or on standard input",
		"보낼 텍스트가 없습니다. 인자나 표준 입력으로 주세요")
	OnStandardInput = phrase1[error]("standard input: %v",
		"표준 입력: %v")
	GiveOnlyOneLine = problem("not_one_line", "there is more than one line; give only one",
		"여러 줄이 들어왔습니다. 한 줄만 주세요")
	TokenFileUnreadable = problem1[error]("no_token", "--token-file: %v; give a file that holds only the token",
		"--token-file: %v. 토큰만 들어 있는 파일을 주세요")
	GiveAToken = problem("no_token",
		"put a long-lived access token for Home Assistant, and nothing else, in HASS_TOKEN or a --token-file; "+
			"make one under your profile's Security tab",
		"HASS_TOKEN 또는 --token-file에 Home Assistant의 장기 액세스 토큰만 넣으세요. 토큰은 프로필의 보안 탭에서 "+
			"만듭니다")
	SecretNotOnDevice = problem1[int]("not_on_device",
		"character %d is not on the device; check that it is the right one",
		"%d번째 글자가 이 기기에 없습니다. 맞는 기기인지 확인하세요")
	SecretUnreachable = problem("unreachable",
		"the text cannot be entered with this device and these buttons; the reason would reveal part of it, so to "+
			"see why, try a harmless text of the same kind",
		"이 기기와 버튼으로는 이 텍스트를 입력할 수 없습니다. 이유를 밝히면 내용이 드러나니, 이유를 보려면 비슷한 "+
			"다른 텍스트로 시도해 보세요")
	SecretChangesCase = phrase1[string](
		"%s has only one case, width or plain form of some characters, so what is typed differs from what you gave",
		"%s에는 일부 글자의 대소문자, 폭, 모양이 한 가지뿐이라 주신 것과 다르게 입력됩니다")
	ForScreen    = phrase2[Message, Message]("%v, for: %v", "%v, 대상 화면: %v")
	WouldSend    = phrase1[Message]("would send %v", "보낼 내용: %v")
	Sending      = phrase1[Message]("sending %v", "보내는 중: %v")
	SendProgress = phrase3[int, int, time.Duration]("%d of %d presses, %v left",
		"조작 %d/%d번, %v 남음")
	QuotedText        = phrase1[string]("%.200q", "%.200q")
	ShowsSubmitted    = phrase1[Message]("%v, submitted", "%v, 제출됨")
	ShowsCursorHoming = phrase1[Message]("%v, with the cursor still finding its place",
		"%v, 커서는 아직 자리를 찾는 중")
	ShowsCursorOn = phrase2[Message, Message]("%v with the cursor on %v",
		"%v, 커서 위치는 %v")
	UnlessItShows = phrase2[Message, int]("Or, if it shows %v,\n  run the same command with %{resume} %d",
		"또는 화면이 이렇다면: %v\n  같은 명령에 이 옵션을 붙이세요: %{resume} %d")
	ShowsCursorOnSlot = phrase2[Message, int]("%v with the cursor on slot %d",
		"%v, 커서 위치는 %d번째 칸")
)

func IntegrationFlag(names []string) Message {
	return phrase("its integration's `name`: %v", "통합 구성요소의 `이름`: %v", Or(names))
}

func ResumeOutOfRange(presses int) Message {
	return problem("out_of_range",
		"the plan has %v, so give a number from 0 to that, with the same text and flags as before",
		"조작이 모두 %v이니 0부터 그 사이의 수를 주세요. 텍스트와 옵션은 전과 같아야 합니다", Presses(presses))
}

func PressesAndTime(presses int, about time.Duration) Message {
	return phrase("%v, about %v", "조작 %v, 약 %v", Presses(presses), about)
}

func PressesWithPictures(presses int) Message {
	return phrase("%v, at 5 to 10s a character", "조작 %v, 한 글자에 5~10초", Presses(presses))
}

func Sent(presses int, caveat Message) Message {
	return phrase("sent %v; %v", "%v 눌렀습니다. %v", Presses(presses), caveat)
}

func DeliveredForSure(delivered, total int, shows Message) Message {
	return phrase(
		"Delivered %d of %v; none is in doubt.\n"+
			"The screen should show %v.\n"+
			"To carry on, run the same command with %{resume} %[1]d",
		"조작 %[2]v 중 %[1]d번을 전달했고, 불확실한 것은 없습니다.\n"+
			"화면은 이래야 합니다: %[3]v\n"+
			"이어서 보내려면 같은 명령에 이 옵션을 붙이세요: %{resume} %[1]d",
		delivered, Presses(total), shows)
}

func DeliveredInDoubt(delivered, total int, without, with Message) Message {
	return phrase(
		`Delivered %d of %v; press %d is in doubt, so look at the screen.
If it shows %v,
  run the same command with %{resume} %[1]d
If it shows %[5]v,
  run the same command with %{resume} %[3]d`,
		`조작 %[2]v 중 %[1]d번을 전달했습니다. %[3]d번째는 불확실하니 화면을 보세요.
화면이 이렇다면: %v
  같은 명령에 이 옵션을 붙이세요: %{resume} %[1]d
화면이 이렇다면: %[5]v
  같은 명령에 이 옵션을 붙이세요: %{resume} %[3]d`,
		delivered, Presses(total), delivered+1, without, with)
}

func DeliveredLooksAlike(delivered, total int, shows Message) Message {
	return phrase(
		`Delivered %d of %v; press %d is in doubt, so look at the screen.
It should show %v.
If you saw that press arrive, run the same command with %{resume} %[3]d;
if not, with %{resume} %[1]d. If you cannot tell, clear the screen and start again.`,
		`조작 %[2]v 중 %[1]d번을 전달했습니다. %[3]d번째는 불확실하니 화면을 보세요.
화면은 이래야 합니다: %v
그 조작이 들어가는 것을 보았다면 같은 명령에 %{resume} %[3]d 옵션을,
아니라면 %{resume} %[1]d 옵션을 붙이세요. 알 수 없으면 화면을 비우고 처음부터 하세요.`,
		delivered, Presses(total), delivered+1, shows)
}

func DeliveredButACall(delivered, total, inDoubt int) Message {
	return phrase(
		"Delivered %d of %v; the next %d are in doubt.\nClear the screen, open its keyboard afresh, and start again.",
		"조작 %[2]v 중 %[1]d번을 전달했고, 그다음 %[3]d번은 불확실합니다.\n화면을 비우고 키보드를 새로 연 뒤 처음부터 하세요.",
		delivered, Presses(total), inDoubt)
}
