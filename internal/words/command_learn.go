package words

import "strings"

// What the learn command says.
var (
	LearnShort = phrase("Learn how a real keyboard moves, and write its device file",
		"실제 키보드의 커서 이동을 학습해 기기 파일을 만듭니다")

	LearnLong = phrase(`Learn starts from a draft that has only the keys as you see them:

  format = 1
  kind = "keyboard"
  [[layer]]
  rows = ["a b c d e f", "g h i j k l", "{space} {space} {delete} {submit}"]

It tells you which buttons to press, and asks which key is then highlighted.
With --to or --exec it presses them itself. With --screenshot, --observe or
kodi:// it also looks for itself. It types nothing unless you agree, and never
submits.

Stop when you like: the file keeps what was learnt, and learning from that file
goes on. If FILE exists, its old content is kept as FILE.bak.

Given a finished file or a built-in device, it checks it, and lists where the
screen differs. Then -o may be left out.`,
		`화면에 보이는 키만 적은 초안에서 시작합니다.

  format = 1
  kind = "keyboard"
  [[layer]]
  rows = ["a b c d e f", "g h i j k l", "{space} {space} {delete} {submit}"]

누를 버튼을 알려 주고, 어느 키가 선택되었는지 묻습니다. --to나 --exec를 주면
버튼을 직접 누르고, --screenshot, --observe나 kodi://를 주면 화면도 직접
확인합니다. 동의 없이는 아무것도 입력하지 않으며, 제출은 하지 않습니다.

언제든 멈출 수 있습니다. 그때까지 학습한 내용은 파일에 남고, 그 파일로 다시
학습하면 이어집니다. FILE이 이미 있으면 이전 내용을 FILE.bak에 보관합니다.

완성된 파일이나 내장 기기를 주면 실제 화면과 다른 점을 찾아 알려 줍니다.
이때는 -o를 생략할 수 있습니다.`)

	LearnOutputFlag = phrase("the device `file` to write",
		"만들 기기 `파일`")
	LearnMayTypeFlag = phrase("type one character on each layer, to find a shift that lasts for one key",
		"한 글자 뒤에 풀리는 시프트를 찾기 위해 레이어마다 한 글자씩 입력합니다")
	LearnGiveADraft = problem("usage", "give one draft, as in: joyspell learn keys.toml -o tv.toml",
		"초안 파일을 하나 주세요. 예: joyspell learn keys.toml -o tv.toml")
	LearnGiveOutput = problem("usage", "say where to write the file, as in: -o tv.toml",
		"파일을 어디에 쓸지 지정하세요. 예: -o tv.toml")
	LearnGiveAnotherOutput = phrase("give -o a file that can be written",
		"-o 옵션에 쓸 수 있는 파일을 주세요")
	LearnWithATarget = phrase("use with --to or --exec",
		"--to 또는 --exec")
	LearnHowToAnswer = phrase(
		"Answer with the key as the draft has it (q, Q, space), or its place (row 2 column 3).\n"+
			"Or say: out (the cursor left the keyboard), undo (the last answer was wrong), stop.",
		"초안에 적힌 대로 키 이름(q, Q, space)이나 위치(row 2 column 3)로 답하세요.\n"+
			"그 밖에: out 또는 밖(커서가 키보드를 벗어남), undo 또는 취소(방금 답이 틀림), stop 또는 그만.")
	LearnYesOrNo  = phrase1[Message]("%v [y/N]", "%v [y/N]")
	LearnProgress = phrase3[int, int, int]("Question %d (%d of %d moves settled)",
		"질문 %[1]d (이동 %[3]d가지 중 %[2]d가지 완료)")
	LearnLooking = phrase2[int, int]("%d of %d moves settled", "이동 %[2]d가지 중 %[1]d가지 완료")
	LearnPress   = phrase1[string]("Press: %s", "누르세요: %s")
	LearnUndone  = phrase("That answer is forgotten. Press nothing more.",
		"그 답은 지웠습니다. 버튼은 더 누르지 마세요.")
	LearnPressEnter = phrase("Then press Enter.",
		"그런 다음 Enter를 누르세요.")
	LearnStrangeKey = phrase1[error]("%v, so it counts as off the keyboard",
		"%v. 키보드를 벗어난 것으로 봅니다")
	LearnUseMayType = phrase("to find a shift that lasts for one key, allow typing with --may-type",
		"한 글자 뒤에 풀리는 시프트를 찾으려면 --may-type 옵션으로 입력을 허용하세요")
	LearnCursorLost = problem("cursor_lost",
		"no arrow brings the cursor back to the keys; open the keyboard again, and go on",
		"커서가 키보드를 벗어나 돌아오지 못했습니다. 키보드를 다시 열고 이어서 학습하세요")
	LearnNoMoreAnswers = problem("interrupted", "the answers ended before the questions did",
		"질문이 남았는데 입력이 끝났습니다")
	LearnIncomplete = problem("incomplete",
		"the cursor could not be brought to every move; open the keyboard again, and go on",
		"커서를 옮길 수 없어 확인하지 못한 이동이 있습니다. 키보드를 다시 열고 이어서 학습하세요")
	LearnSaveDifferences = problem("differs", "the screen differs from the file; with -o, learn writes a corrected one",
		"화면이 파일과 다릅니다. -o 옵션을 주면 고친 파일을 만듭니다")
	LearnWrote = phrase2[string, string]("wrote %s; try it with: joyspell plan -d %s TEXT",
		"%s 파일을 만들었습니다. 써 보려면: joyspell plan -d %s 텍스트")
	LearnWroteInDoubt = phrase1[string]("wrote %s, and marked it as not to be trusted",
		"%s 파일을 만들고, 믿을 수 없다고 표시했습니다")
	LearnKeptOld = phrase2[string, string]("what %s held before is now in %s",
		"%s 파일의 이전 내용은 %s 파일에 보관했습니다")
	LearnPrintedInstead = phrase("the file is on standard output instead",
		"대신 표준 출력에 내용을 출력했습니다")
)

// ReadLearnWord returns the English for a word of LearnHowToAnswer, in any case, with or without a slash before it.
func ReadLearnWord(line string) string {
	switch word := strings.ToLower(strings.TrimPrefix(line, "/")); word {
	case "밖":
		return "out"
	case "취소":
		return "undo"
	case "그만":
		return "stop"
	default:
		return word
	}
}

// ReadYes understands the answer to LearnYesOrNo. An empty one is no.
func ReadYes(line string) (yes, isAnswer bool) {
	switch strings.ToLower(line) {
	case "y", "yes", "예", "네", "응", "ㅛ":
		return true, true
	case "", "n", "no", "아니요", "아니오", "아니", "ㅜ":
		return false, true
	}
	return false, false
}

func LearnButton(name string) Message {
	switch name {
	case "up":
		return phrase("up", "위")
	case "down":
		return phrase("down", "아래")
	case "left":
		return phrase("left", "왼쪽")
	case "right":
		return phrase("right", "오른쪽")
	case "ok":
		return phrase("ok", "확인")
	}
	return Verbatim(name)
}

func LearnDifferences(n int) Message {
	if n == 0 {
		return phrase("No differences.", "다른 점이 없습니다.")
	}
	return phrase(plural(n, "%d difference.", "%d differences."), "다른 점 %d가지.", n)
}
