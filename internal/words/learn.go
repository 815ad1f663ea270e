package words

import "strings"

// What learning a screen asks, and what it says of the result.
var (
	LearnOpenKeyboard = phrase("Open the keyboard afresh, and leave the cursor where it is.",
		"키보드를 새로 열고, 커서는 움직이지 말고 그대로 두세요.")
	LearnQuestion = phrase("Which key is highlighted now?",
		"지금 어느 키가 선택되어 있나요?")
	LearnComingBack = phrase("The cursor is off the keyboard. This should bring it back.",
		"커서가 키보드를 벗어났습니다. 다시 돌아와 보겠습니다.")
	LearnSteerBack = phrase("Bring the cursor back to any key, with your own remote.",
		"리모컨으로 커서를 아무 키 위에나 옮겨 주세요.")
	LearnSteerTo = phrase1[string](
		"No known move leads back from here. Bring the cursor to %q, or open the keyboard again.",
		"여기서 돌아가는 방법을 찾지 못했습니다. 커서를 %q 키로 옮기거나 키보드를 다시 열어 주세요.")
	LearnWhyType = phrase("A shift may last for only one key, and only typing can show that.",
		"시프트가 한 글자 뒤에 풀리는지는 입력해 봐야 알 수 있습니다.")
	LearnMayType = phrase("May a character be typed on each layer?",
		"레이어마다 한 글자씩 입력해 봐도 될까요?")
	LearnOnlyKeyboards = problem1[string]("not_a_keyboard",
		"%s is a wheel, and only a keyboard can be learnt; give a draft with its rows of keys",
		"%s: 휠은 학습할 수 없습니다. 키 배열을 적은 키보드 초안을 주세요")
	LearnTooLarge = problem3[string, int, int]("too_large",
		"%s has %d cells, and the limit for learning is %d; leave out some layers",
		"%s: 칸이 %d개인데 학습 한도는 %d개입니다. 레이어를 줄여 주세요")
	LearnNeedsArrow = problem1[string]("needs_arrow",
		"learning needs all four arrows, and there is no key for %s; name one with %{map}",
		"학습에는 방향 키 네 개가 모두 필요한데 %s 버튼이 없습니다. %{map} 옵션으로 지정하세요")
	LearnNoSuchQuestion = problem("wrong_question", "that is no answer to the present question",
		"지금 질문에 맞는 답이 아닙니다")
	LearnNoSuchKey = problem1[string]("no_such_key", "the draft has no key %.40q",
		"초안에 %.40q 키가 없습니다")
	LearnNoSuchLayer = problem2[string, Message]("no_such_layer", "the draft has no layer %.40q; %v",
		"초안에 %.40q 레이어가 없습니다. %v")
	LearnNothingYet = problem("nothing_learnt", "no key was ever seen highlighted, so nothing was learnt",
		"선택된 키를 한 번도 확인하지 못해 학습한 내용이 없습니다")
	LearnNeverMoved = problem("never_moved", "the cursor never moved; check that the presses reach the screen",
		"커서가 한 번도 움직이지 않았습니다. 버튼 입력이 화면에 전달되는지 확인하세요")
	LearnLosesPresses = problem("inconsistent",
		"too many presses are lost or doubled to learn the screen; check the connection, or try a longer %{delay}",
		"빠지거나 두 번 눌리는 입력이 너무 많아 학습할 수 없습니다. 연결을 확인하거나 %{delay} 값을 늘려 보세요")
	LearnGaveUp = problem("inconsistent",
		"the same presses do not always lead to the same key; check that the draft has every key in its place",
		"같은 버튼을 눌러도 도착하는 키가 일정하지 않습니다. 초안에 모든 키가 제자리에 있는지 확인하세요")
	LearnDoubtfulStart = problem1[Message]("inconsistent",
		"the first move from %v was unlike later ones; check that the keyboard opens there, and correct start if not",
		"%v에서의 첫 이동이 그 뒤의 이동과 달랐습니다. 키보드가 그 키에서 열리는지 확인하고, 아니면 start를 고치세요")
	LearnUnfinished = phrase("learning stopped before its last check; learn from this file to go on",
		"마지막 확인 전에 학습을 멈췄습니다. 이 파일로 다시 학습하면 이어집니다")
	LearnShiftsInDoubt = phrase("a shift may last for only one key, which was not tried; learn from this file, and allow typing",
		"시프트가 한 글자 뒤에 풀리는지 확인하지 않았습니다. 이 파일로 다시 학습하면서 입력을 허용하세요")
	LearnTypingMoves = problem1[Message]("inconsistent",
		"Typing %v moved the cursor in a way that the file does not describe.",
		"%v 키를 입력하자 커서가 파일의 설명과 다르게 움직였습니다.")
)

// FileInDoubt repeats what a file says of itself, wherever it is used.
var FileInDoubt = phrase2[string, string]("%s may type a wrong text: %s",
	"%s 파일로는 틀린 텍스트가 입력될 수 있습니다: %s")

// The comments of a learnt file.
var (
	LearnSighted = phrase3[int, int, int]("Tried on the screen: %d of %d moves, in %d sightings.",
		"화면에서 확인: 이동 %[2]d가지 중 %[1]d가지, 관찰 %[3]d번.")
	LearnLeaving = phrase1[int]("Unknown, because they seem to leave the keyboard: %d.",
		"키보드를 벗어나는 것으로 보여 unknown으로 둠: %d가지.")
	LearnSkipped = phrase1[int]("Unknown, because plans hardly need them: %d.",
		"조작 순서에 거의 필요하지 않아 unknown으로 둠: %d가지.")
	LearnErratic = phrase1[int]("Unknown, because they did not always end on one key: %d.",
		"결과가 일정하지 않아 unknown으로 둠: %d가지.")
	LearnRemembers = phrase("Unknown, because the way back depends on the way in: some moves to or from a key.",
		"들어온 방향에 따라 나가는 곳이 달라지는 키가 있어, 그 키를 드나드는 일부 이동은 unknown으로 둠.")
	LearnUntried = phrase1[int]("Unknown, because they are not tried yet: %d. Learn from this file to go on.",
		"아직 확인하지 않아 unknown으로 둠: %d가지. 이 파일로 다시 학습하면 이어서 확인합니다.")
	LearnUnchecked = phrase1[int]("Not checked, and left as they were: %d.",
		"확인하지 않고 그대로 둠: %d가지.")
	LearnOtherStart = phrase2[Message, Message](
		"The file starts on %v, but the cursor was on %v.\nIf the keyboard opens there, change start.",
		"파일의 시작 위치는 %v인데, 커서는 %v에 있었습니다.\n키보드가 그 위치에서 열린다면 start를 고치세요.")
	LearnDisplacedComments = phrase("These comments were in fields that have been rewritten:",
		"다시 쓴 항목 안에 있던 주석:")
	LearnNoteLeaves = phrase("leaves the keyboard",
		"키보드를 벗어남")
	LearnNoteErratic = phrase("does not always end on one key",
		"결과가 일정하지 않음")
	LearnNoteVaries  = phrase("depends on the way in", "들어온 방향에 따라 다름")
	LearnNoteUntried = phrase("not tried", "확인하지 않음")
	LearnNoteInDoubt = phrase("is in doubt", "의심스러움")
)

// How a screen differs from its file.
var (
	LearnMoveDiffers = phrase4[string, Message, Message, Message]("%s from %v: the file says %v, but it leads to %v",
		"%[2]v에서 %[1]s: 파일에는 %[3]v, 실제로는 %[4]v")
	LearnMoveLost = phrase4[string, Message, Message, Message]("%s from %v: the file says %v, but it %v",
		"%[2]v에서 %[1]s: 파일에는 %[3]v, 실제로는 %[4]v")
	LearnShiftDiffers = phrase3[string, string, string](
		"typing on layer %q: the file says that layer %q follows, but %q does",
		"%q 레이어에서 입력한 뒤의 레이어: 파일에는 %q, 실제로는 %q")
)

func LearnCannotWrite(cause error) Message {
	if cause == nil {
		cause = phrase("it would claim a move that was not seen", "확인하지 않은 이동이 파일에 들어갑니다")
	}
	return problem("bug", "the file cannot be written, which is a bug in joyspell: %v",
		"파일을 만들 수 없습니다. joyspell의 버그입니다: %v", cause)
}

func LearnTried(tried, moves, questions int) Message {
	return phrase(plural(questions,
		"Tried on the screen: %d of %d moves, in %d question.", "Tried on the screen: %d of %d moves, in %d questions."),
		"화면에서 확인: 이동 %[2]d가지 중 %[1]d가지, 질문 %[3]d번.", tried, moves, questions)
}

func LearnShiftsUntried(layers []string) Message {
	return phrase("Not tried: whether typing changes the layer, on %v.\nA shift that lasts for one key needs after-typing.",
		"확인하지 않음: %v 레이어에서 글자를 입력하면 레이어가 바뀌는지.\n한 글자 뒤에 풀리는 시프트에는 after-typing을 적어야 합니다.", And(layers))
}

func LearnButtonsUntried(buttons []string) Message {
	return phrase("Not tried: where the cursor goes on pressing %v.", "확인하지 않음: %v 버튼을 누르면 커서가 어디로 가는지.", And(buttons))
}

func LearnUnreachable(labels []string) Message {
	const most = 10
	listed := Verbatim(strings.Join(labels, " "))
	if len(labels) > most {
		listed = AndMore.With(strings.Join(labels[:most], " "), len(labels)-most)
	}
	return phrase("No known move leads to these keys: %v.", "알려진 이동으로는 갈 수 없는 키: %v.", listed)
}

func LearnTyped(characters int) Message {
	return phrase("Learning typed %v. Clear the text on the screen before you send another.",
		"학습하면서 %v를 입력했습니다. 텍스트를 보내기 전에 화면에서 지워 주세요.", Characters(characters))
}
