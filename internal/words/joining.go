package words

// Keys that join into one character.
var (
	TooManyLabels = problem1[int]("past_limit", "the list is longer than the limit of %d labels",
		"목록이 한도인 %d개보다 깁니다")
	NoKeyTypes = problem1[string]("no_such_key", "no key is labelled %q; write a label as it stands in the rows",
		"%q 키가 없습니다. rows에 적은 그대로 쓰세요")
	NotAMark = problem1[string]("not_a_mark",
		"%q is not a mark that joins a letter; list only keys such as ゛, ゜, ´ and ¨",
		"%q 키는 글자에 붙는 부호가 아닙니다. ゛, ゜, ´, ¨ 같은 키만 쓰세요")
	HangulStandsAlone = problem("hangul_rules",
		"a keyboard that composes Hangul cannot also have marks, one-slot, a [full] rule or a caret; remove "+
			"those, and write {unknown} for a caret key",
		"한글을 조합하는 키보드에는 marks, one-slot, [full] 규칙, 캐럿을 함께 쓸 수 없습니다. 이것들을 빼고, 캐럿 "+
			"키는 {unknown}으로 쓰세요")
	NotATwoSetKey = problem1[string]("hangul_rules",
		"a two-set keyboard makes %q from other keys; write {unknown} for that key",
		"두벌식에서 %q 글자는 다른 키들을 조합해 만듭니다. 그 키는 {unknown}으로 쓰세요")
	AddCompose = phrase(
		`it has the letters; if the screen joins them into syllables, add compose = "hangul" to its file`,
		`자모는 있습니다. 화면이 자모를 음절로 조합한다면 기기 파일에 compose = "hangul"을 추가하세요`)
	AddMarks = phrase1[string](
		"if the key %[1]s changes the character before it, add marks = [%[1]q] to the device's file",
		"%[1]s 키가 앞 글자를 바꾸는 키라면 기기 파일에 marks = [%[1]q] 줄을 추가하세요")
	NothingToCommit = problem("hangul_rules",
		`this keyboard composes nothing; add compose = "hangul", or remove layers-commit`,
		`이 키보드는 글자를 조합하지 않습니다. compose = "hangul"을 추가하거나 layers-commit을 빼세요`)
)
