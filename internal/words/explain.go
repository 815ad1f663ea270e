package words

// The explain command, and the routes of the arcade wheel.
var (
	ExplainShort = phrase("Show why a name takes no fewer presses on the arcade wheel",
		"조이스틱 문제에서 그 조작 횟수가 왜 최소인지 보여 줍니다")
	ExplainLong = phrase(
		"Explain shows each letter's turn, compares the five routes that the cursor can\n"+
			"take, and draws the best. Where going to the nearest unfinished letter is worse,\n"+
			"or the puzzle's other rule gives another answer, it shows that too.",
		"글자마다 알파벳 변경 횟수를 보여 주고, 커서가 갈 수 있는 다섯 가지 경로를 비교해\n"+
			"가장 짧은 것을 그립니다. 가장 가까운 글자부터 가는 방법이 손해이거나, 예전\n"+
			"규칙과 지금 규칙의 답이 다르면 그것도 보여 줍니다.")
	ExplainDeviceFlag = phrase("the `rule`: arcade, or arcade-left-wrap for the old one",
		"`규칙`: arcade, 예전 규칙은 arcade-left-wrap")
	ExplainIsForThePuzzle = problem2[string, string]("usage",
		"explain is for arcade and arcade-left-wrap; for the presses on %s, run: %s",
		"explain은 arcade와 arcade-left-wrap에만 쓸 수 있습니다. %s에서의 조작을 보려면: %s")
	ExplainNeedsALetter = problem("usage", "give a name of at least one letter",
		"한 글자 이상의 이름을 주세요")
	NameTakes = phrase4[string, string, int, int]("%s takes %s: %d to turn, %d to travel.",
		"%s의 최소 조작 횟수는 %s입니다: 알파벳 변경 %d번, 커서 이동 %d번.")
	TurningTitle     = phrase("Turning.", "알파벳 변경.")
	TurningExplained = phrase("Each letter goes the shorter way round from A.",
		"글자마다 A에서 위와 아래 중 가까운 쪽으로 돌립니다.")
	// TurningColumns is spaced to stand over the rows.
	TurningColumns = phrase("    slot  letter   up  down  shorter",
		"      칸  글자     위  아래  짧은 쪽")
	NothingToTurn   = phrase("nothing to do", "바꿀 필요 없음")
	TurnIsATie      = phrase("(a tie)", "(아래로 가도 같음)")
	TurningInAll    = phrase1[int]("%d in all", "모두 %d번")
	TravelTitle     = phrase("Travel.", "커서 이동.")
	TravelExplained = phrase(
		"The cursor must visit every slot that is not A. Turning back more than once never helps, so one of five "+
			"routes is best.",
		"커서는 A가 아닌 칸을 모두 들러야 합니다. 방향을 두 번 이상 바꾸면 손해이므로, 다섯 가지 경로 중 하나가 "+
			"가장 짧습니다.")
	TravelExplainedLeftWrap = phrase(
		"The cursor must visit every slot that is not A. Turning back more than once never helps, and under this "+
			"rule the cursor cannot wrap from the last slot to the first, so one of four routes is best.",
		"커서는 A가 아닌 칸을 모두 들러야 합니다. 방향을 두 번 이상 바꾸면 손해이고, 이 규칙에서는 마지막 칸에서 "+
			"첫 칸으로 넘어갈 수 없으므로, 네 가지 경로 중 하나가 가장 짧습니다.")
	WayStay          = phrase("stay", "제자리")
	WayRightOnly     = phrase("right only", "오른쪽으로만")
	WayLeftOnly      = phrase("left only", "왼쪽으로만")
	WayRightThenLeft = phrase("right then left", "오른쪽 뒤 왼쪽")
	WayLeftThenRight = phrase("left then right", "왼쪽 뒤 오른쪽")
	RouteIsBest      = phrase("best", "최소")
	RouteIsAsGood    = phrase("as good", "똑같이 최소")
	RouteForbidden   = phrase("not allowed: right does not wrap under this rule",
		"불가능: 마지막 칸에서 첫 칸으로 넘어갈 수 없음")
	RouteHasNowhereToGo = phrase("does not apply: there is nowhere to go",
		"해당 없음: 들를 칸이 없음")
	RouteMustMove = phrase("does not apply: a later slot is not A",
		"해당 없음: 뒤에 A가 아닌 칸이 있음")
	RouteHasOneStop = phrase("does not apply: there is only one slot to visit",
		"해당 없음: 들를 칸이 하나뿐임")
	TrapTitle      = phrase("A trap.", "함정.")
	NearestIsWorse = phrase2[int, int](
		"Always going to the nearest unfinished letter is worse here: %d presses against %d.",
		"항상 가장 가까운 글자부터 가면 여기서는 손해입니다. 최소는 %[2]d번인데 %[1]d번이 듭니다.")
	NearestIsWorseToTheRight = phrase2[int, int](
		"Always going to the nearest unfinished letter, and right on a tie, is worse here: %d presses against %d.",
		"항상 가장 가까운 글자부터 가되 거리가 같을 때 오른쪽을 고르면 여기서는 손해입니다. 최소는 %[2]d번인데 "+
			"%[1]d번이 듭니다.")
	NearestIsWorseToTheLeft = phrase2[int, int](
		"Always going to the nearest unfinished letter, and left on a tie, is worse here: %d presses against %d.",
		"항상 가장 가까운 글자부터 가되 거리가 같을 때 왼쪽을 고르면 여기서는 손해입니다. 최소는 %[2]d번인데 "+
			"%[1]d번이 듭니다.")
	TwoRulesTitle = phrase("Two rules.", "두 가지 규칙.")
	OldRuleGives  = phrase2[int, int](
		"Some posts answer %d, not %d. Until January 2022 the puzzle did not say that the cursor wraps from the "+
			"last slot to the first, and they take it at its word. Their best route is this:",
		"답이 %[2]d번이 아니라 %[1]d번이라는 글도 있습니다. 2022년 1월까지는 마지막 칸에서 첫 칸으로 넘어갈 수 "+
			"있다는 말이 문제에 없었기 때문입니다. 그 규칙에서 가장 짧은 경로는 이렇습니다.")
	TodaysRuleGives = phrase2[int, int](
		"Today's puzzle answers %d, not %d. Since January 2022 it says that the cursor also wraps from the last "+
			"slot to the first, which allows a shorter route. To see it, run:",
		"지금 문제의 답은 %[2]d번이 아니라 %[1]d번입니다. 2022년 1월부터 마지막 칸에서 첫 칸으로도 넘어갈 수 "+
			"있다고 적혀 있어서 더 짧은 경로가 생깁니다. 그 경로는 다음 명령으로 볼 수 있습니다.")
)

func MoreLetters(n int) Message {
	return phrase(plural(n, "%d more letter", "%d more letters"), "%d글자 생략", n)
}

func MoreTurnsBack(n int) Message {
	return phrase(plural(n, "and %d more turn back", "and %d more turns back"), "이후 방향을 %d번 더 바꿉니다", n)
}
