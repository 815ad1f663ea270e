package words

// understandPhrases are those of the tab Understand.
var understandPhrases = []pagePhrase{
	{"understand", "Understand", "이해하기"},
	{"sum", "{turning} to turn + {travel} to travel = {presses}",
		"알파벳 변경 {turning} + 커서 이동 {travel} = {presses}"},
	{"travel", "Travel", "커서 이동"},
	{"travelWhy",
		"The cursor must visit every slot that is not A. Turning back twice never helps, so one of five routes " +
			"is best.",
		"커서는 A가 아닌 칸을 모두 지나야 합니다. 방향을 두 번 바꾸면 손해이므로 다섯 경로 중 하나가 최선입니다."},
	{"routeColumn", "Route", "경로"},
	{"movesColumn", "Moves", "이동 횟수"},
	{"turning", "Turning", "알파벳 변경"},
	{"turningWhy", "Each letter goes the shorter way round from A.", "글자마다 A에서 더 가까운 쪽으로 돌립니다."},
	{"moreLetters", "and {more} more", "외 {more}글자"},

	{"way stay", "Stay", "제자리"},
	{"way right only", "Right only", "오른쪽으로만"},
	{"way left only", "Left only", "왼쪽으로만"},
	{"way right then left", "Right, then left", "오른쪽 뒤 왼쪽"},
	{"way left then right", "Left, then right", "왼쪽 뒤 오른쪽"},
	{"way nearest first", "The trap: nearest first", "함정: 가까운 칸부터"},
	{"best", "{way} ★ best", "{way} ★ 최소"},
	{"forbidden", "→ does not wrap", "이 규칙에서는 불가"},
	{"notApplicable", "does not apply", "해당 없음"},

	{"start", "START", "시작"},
	{"moves", "moves", "번 이동"},
	{"ring", "The slots of {name} in a ring. {way}: {moves} moves.",
		"{name}의 칸을 둥글게 놓은 그림. {way}: {moves}번 이동."},
	{"isBest", "No route is shorter.", "이보다 짧은 경로는 없습니다."},
	{"asGood", "It is as short as the best.", "최선의 경로와 횟수가 같습니다."},
	{"loses",
		"It loses by {by}. Slots skipped: {skipped}; moves retraced: {retraced}. The best route skips " +
			"{bestSkipped} and retraces {bestRetraced}.",
		"{by}번 손해입니다. 건너뛰는 칸이 {skipped}개, 되돌아가는 이동이 {retraced}번인데, 최선의 경로는 " +
			"{bestSkipped}칸을 건너뛰고 {bestRetraced}번 되돌아갑니다."},
	{"nearestWhy", "It always goes to the nearest letter (right on a tie), whatever that leaves for later.",
		"나중에 얼마나 멀리 가야 하는지 따지지 않고 늘 가장 가까운 칸으로 갑니다(같으면 오른쪽)."},

	{"rule arcade",
		"The two rules differ on this name. On arcade, where → also wraps from the last slot to the first, it " +
			"takes {other}, not {presses}. That is why posts give different answers.",
		"이 이름은 규칙에 따라 답이 다릅니다. 마지막 칸에서 → 버튼을 누르면 첫 칸으로 가는 arcade에서는 " +
			"{presses}번이 아니라 {other}번입니다. 풀이 글마다 답이 다른 것은 이 때문입니다."},
	{"rule arcade-left-wrap",
		"The two rules differ on this name. On arcade-left-wrap, where → stops at the last slot, it takes " +
			"{other}, not {presses}. That is why posts give different answers.",
		"이 이름은 규칙에 따라 답이 다릅니다. 마지막 칸에서 오른쪽으로 갈 수 없는 arcade-left-wrap에서는 " +
			"{presses}번이 아니라 {other}번입니다. 풀이 글마다 답이 다른 것은 이 때문입니다."},
}
