package words

// The commands plan and replay.
var (
	PlanShort = phrase("Print the fewest presses that enter a text",
		"텍스트를 입력하는 가장 짧은 조작 순서를 보여 줍니다")
	PlanLong = phrase(
		"Plan prints the presses: for a person (text), for a program (json, keys), or as\n"+
			"a script that makes them (home-assistant, adb, xdotool). A script uses only the\n"+
			"buttons that its target has. The flags for keys and timing are for scripts.",
		"plan은 조작 순서를 사람이 읽을 형식(text), 프로그램이 읽을 형식(json, keys),\n"+
			"또는 버튼을 대신 눌러 주는 스크립트(home-assistant, adb, xdotool)로 출력합니다.\n"+
			"스크립트는 대상에 있는 버튼만 씁니다. 키와 타이밍 옵션은 스크립트용입니다.")
	TrimmedText = phrase1[string]("left out the space or quotes round the text, which %s does not have",
		"텍스트 앞뒤의 공백이나 따옴표는 %s에 없어서 뺐습니다")
	LooseFlag = phrase("drop the accents and punctuation that the device lacks",
		"기기에 없는 악센트와 문장 부호를 뺍니다")
	LoosenedText  = phrase1[string]("the text is typed as %q", "입력할 텍스트: %q")
	LoosenedTexts = phrase3[int64, int64, string](
		"loosened %d of %d, the first to %.200q; --format tsv shows each as it is typed",
		"%[2]d개 중 %[1]d개의 철자를 바꿨고, 첫 번째는 %.200[3]q입니다. --format tsv로 모두 볼 수 있습니다")
	PasswordIsNotLoosened = phrase(
		"a text on standard input is taken for a password, and is never loosened; give a title as an argument",
		"표준 입력의 텍스트는 비밀번호로 보므로 철자를 바꾸지 않습니다. 제목은 인자로 주세요")
	ReplayShort = phrase("Print the text that some presses enter",
		"주어진 조작으로 입력되는 텍스트를 보여 줍니다")

	ReplayLong = phrase(`Replay presses buttons in a simulator and prints the text on the screen. A press
is a button's name or arrow, with a count if wanted: up, up*9, ↑×9.

With no PRESSES it reads standard input, in the keys or json format of plan. A
JSON plan brings its own device and options, which flags override.`,
		`replay는 시뮬레이터에서 버튼을 누른 뒤 화면의 텍스트를 출력합니다. 조작은 버튼
이름이나 화살표로 쓰고, 횟수를 붙일 수 있습니다: up, up*9, ↑×9.

PRESSES가 없으면 표준 입력에서 plan의 keys 또는 json 형식을 읽습니다. JSON에는
기기와 옵션이 들어 있으며, 명령줄에 준 옵션이 그보다 우선합니다.`)

	AnimateFlag = phrase("play the presses on the drawn screen, in a terminal",
		"터미널에 화면을 그려 조작을 차례로 재생합니다")
	AnimateDelayFlag = phrase("the `time` between presses, with --animate",
		"--animate에서 조작 사이의 `시간`")
	AnimateNeedsTerminal = phrase("--animate needs a terminal, so here is only the result",
		"--animate에는 터미널이 필요해서 결과만 출력합니다")
	GivePresses = problem("usage", "give presses, or pipe a plan in: joyspell plan --format json JAN | joyspell replay",
		"조작을 인자로 주거나 파이프로 넘기세요: joyspell plan --format json JAN | joyspell replay")
	GivePressesOrPlan = phrase("give presses or a JSON plan",
		"조작 목록이나 JSON 조작 순서를 주세요")
)
