package words

// Typing out of order, on a keyboard with a caret.
var (
	InOrderFlag = phrase("leave the caret alone, and type from left to right",
		"캐럿을 움직이지 않고 왼쪽부터 차례로 입력합니다")
	CaretIsStuck = phrase("the caret is inside the text, and no way was found to go on from there",
		"캐럿이 텍스트 중간에 있고, 거기서 이어 입력할 방법을 찾지 못했습니다")
	PlanNotProved = phrase("This is the best plan found. It is not proved to be the shortest.",
		"찾은 것 중 가장 좋은 방법이며, 최소라는 것은 증명되지 않았습니다.")
)

func AnswersNotProved(unproved, texts int64) Message {
	if texts == 1 {
		return phrase("this answer is the best found, and is not proved to be the least",
			"이 답은 찾은 것 중 가장 작은 값이며, 최소라는 것은 증명되지 않았습니다")
	}
	return phrase(plural(unproved,
		"%d answer of %d is the best found, and is not proved to be the least",
		"%d answers of %d are the best found, and are not proved to be the least"),
		"답 %[2]d개 중 %[1]d개는 찾은 것 중 가장 작은 값이며, 최소라는 것은 증명되지 않았습니다", unproved, texts)
}
