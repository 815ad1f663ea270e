package words

// Why a solution is wrong: what the experiments showed, and the mistakes that have a name.
var (
	TravelTooHigh = phrase("Your letter counts are right; your cursor makes too many moves.",
		"알파벳 변경 횟수는 맞고, 커서 이동을 너무 많이 셉니다.")
	TravelTooLow = phrase("Your letter counts are right; you count too few cursor moves.",
		"알파벳 변경 횟수는 맞고, 커서 이동을 너무 적게 셉니다.")
	TravelHighAndLow = phrase(
		"Your letter counts are right; you count too many cursor moves on some names, and too few on others.",
		"알파벳 변경 횟수는 맞고, 커서 이동을 이름에 따라 많게도 적게도 셉니다.")
	TurningTooHigh = phrase("Your cursor moves are right; your letter counts are too high.",
		"커서 이동 횟수는 맞고, 알파벳 변경을 너무 많이 셉니다.")
	TurningTooLow = phrase("Your cursor moves are right; your letter counts are too low.",
		"커서 이동 횟수는 맞고, 알파벳 변경을 너무 적게 셉니다.")
	TurningHighAndLow = phrase(
		"Your cursor moves are right; your letter counts are too high on some names, and too low on others.",
		"커서 이동 횟수는 맞고, 알파벳 변경을 이름에 따라 많게도 적게도 셉니다.")
	BothPartsWrong = phrase1[Message]("Both your letter counts and your cursor moves are wrong. %v",
		"알파벳 변경 횟수와 커서 이동 횟수가 모두 틀립니다. %v")
	AnswersTooHigh = phrase("Your wrong answers are all too high.",
		"틀린 답은 모두 정답보다 큽니다.")
	AnswersTooLow = phrase("Your wrong answers are all too low.",
		"틀린 답은 모두 정답보다 작습니다.")
	AnswersHighAndLow = phrase("Some of your answers are too high, and some too low.",
		"정답보다 큰 답도 있고 작은 답도 있습니다.")
	FailsOnShare = phrase2[int, int]("It fails on %d%% of %d sample names.",
		"표본 이름 %[2]d개 중 %[1]d%%에서 실패합니다.")
	FailsOnFew = phrase2[int, int]("It fails on %d of %d sample names.",
		"표본 이름 %[2]d개 중 %[1]d개에서 실패합니다.")
	FailsOnlyOnAllAs = phrase("Those have no letter but A.",
		"실패한 이름은 모두 A로만 되어 있습니다.")
	FailsOnlyWithoutTravel = phrase("In all of those, the cursor need not move at all.",
		"실패한 이름은 모두 커서를 움직일 필요가 없는 이름입니다.")
	FailsOnlyWhenTurningBack = phrase("In all of those, the best route turns back.",
		"실패한 이름은 모두 가다가 되돌아오는 경로가 가장 짧은 이름입니다.")
	FailsOnlyWhenEndingInA = phrase("All of those end in A.",
		"실패한 이름은 모두 A로 끝납니다.")
	FailsOnlyWhenStartingWithA = phrase("All of those start with A.",
		"실패한 이름은 모두 A로 시작합니다.")
	LikelyMistake  = phrase("Likely mistake:", "짐작되는 실수:")
	ReturnsNothing = phrase(
		"Your function returns nothing here. Every path must return the answer; printing it does not count.",
		"함수가 값을 반환하지 않습니다. 답은 출력하는 것이 아니라 어느 경우에나 return으로 반환해야 합니다.")
)

// A mistake is a clause with no subject, which goes into FirstMistake or FurtherMistake.
var (
	FirstMistake   = phrase1[Message]("It %v", "%v")
	FurtherMistake = phrase1[Message]("It also %v", "또한 %v")

	MistakeNearestFirst = phrase(
		"always goes to the nearest unfinished letter, but the shortest step now can cost more later.",
		"항상 남은 글자 중 가장 가까운 곳으로 갑니다. 지금 가장 짧은 이동이 나중에는 더 손해일 수 있습니다.")
	MistakeInIndexOrder = phrase(
		"visits the letters in order from left to right, but they may be done in any order.",
		"글자를 왼쪽부터 인덱스 순서대로 방문합니다. 글자는 어떤 순서로 바꿔도 됩니다.")
	MistakeDistanceWrapsLeftOnly = phrase(
		"lets a distance wrap only to the left, but the cursor can wrap from the last slot to the first too.",
		"거리를 잴 때 왼쪽으로 넘어가는 경우만 따집니다. 커서는 마지막 칸에서 첫 칸으로도 넘어갈 수 있습니다.")
	MistakeWrapsRight = phrase("lets the cursor wrap from the last slot to the first, which this rule does not.",
		"커서가 마지막 칸에서 첫 칸으로 넘어가게 합니다. 이 규칙에서는 그럴 수 없습니다.")
	MistakeOldRule = phrase(
		"follows the old rule that the cursor cannot wrap from the last slot to the first; now it can, so left "+
			"then right can be best.",
		"마지막 칸에서 첫 칸으로 넘어갈 수 없던 예전 규칙을 따릅니다. 지금은 넘어갈 수 있어서, 왼쪽으로 갔다가 "+
			"오른쪽으로 돌아오는 경로가 가장 짧을 수 있습니다.")
	MistakeTurnsOnlyAtLetters = phrase(
		"tries turning back only at slots that are not A, so when the first slot is A it never tries going "+
			"left at once.",
		"A가 아닌 칸에서만 방향 전환을 따집니다. 그래서 첫 칸이 A이면 처음부터 왼쪽으로 가는 경로를 놓칩니다.")
	MistakeOnlyLongestRun = phrase(
		"tries skipping only the longest run of As, but skipping another can be better: try them all.",
		"가장 긴 연속된 A 구간만 건너뛰어 봅니다. 다른 구간을 건너뛰는 편이 나을 수 있으니 모든 구간을 따져 보세요.")
	MistakeOnlyFirstRun = phrase(
		"tries skipping only the first run of As, but skipping another can be better: try them all.",
		"처음 나오는 연속된 A 구간만 건너뛰어 봅니다. 다른 구간을 건너뛰는 편이 나을 수 있으니 모든 구간을 따져 "+
			"보세요.")
	MistakeMissesLeftThenRight = phrase(
		"turns back in one direction only: it never tries left then right, which can be best.",
		"한쪽으로만 되돌아옵니다. 왼쪽으로 갔다가 오른쪽으로 돌아오는 경로가 가장 짧을 수 있는데 따지지 않습니다.")
	MistakeMissesRightThenLeft = phrase(
		"turns back in one direction only: it never tries right then left, which can be best.",
		"한쪽으로만 되돌아옵니다. 오른쪽으로 갔다가 왼쪽으로 돌아오는 경로가 가장 짧을 수 있는데 따지지 않습니다.")
	MistakeForgetsWayBack = phrase(
		"does not count the way back: the side that the cursor visits first is walked twice.",
		"되돌아오는 이동을 세지 않습니다. 먼저 다녀오는 쪽은 두 번 지나갑니다.")
	MistakeOffByOne = phrase(
		"is off by one at a run of As: count the moves to the last letter before the run and to the first after it.",
		"연속된 A 구간의 경계에서 한 칸 어긋납니다. 구간 바로 앞 글자와 바로 뒤 글자까지의 이동 횟수를 세어야 합니다.")
	MistakeWalksPastLastLetter = phrase(
		"never tries simply going right and stopping at the last letter that is not A.",
		"오른쪽으로만 가다가 A가 아닌 마지막 글자에서 멈추는 경로를 따지지 않습니다.")
	MistakeNeverBack = phrase("never turns back, but it can pay to go one way first and then return past the start.",
		"방향을 바꾸지 않습니다. 한쪽으로 갔다가 첫 칸을 지나 반대쪽으로 돌아오는 편이 더 짧을 수 있습니다.")
	MistakeNeverBackToTheEnd = phrase(
		"never turns back, and always walks to the last slot; but a slot that stays A needs no visit.",
		"방향을 바꾸지 않고 항상 마지막 칸까지 갑니다. A로 남는 칸은 들를 필요가 없습니다.")
	MistakeSkipsOneA = phrase(
		"saves at most one move, for an A beside the first slot; but a whole run of As can be skipped, "+
			"wherever it is.",
		"첫 칸 옆이 A일 때 한 번만 아낍니다. 연속된 A 구간은 어디에 있든 통째로 건너뛸 수 있습니다.")
	MistakeSkipsAsForFree = phrase(
		"counts no move for passing an A, but every slot that the cursor crosses takes a press.",
		"A인 칸을 지나는 이동을 세지 않습니다. 커서가 한 칸 지날 때마다 조작이 한 번 필요합니다.")
	MistakeNoTravel = phrase("leaves out the cursor's moves.",
		"커서 이동을 세지 않습니다.")
	MistakeWrongWayRound = phrase(
		"goes the wrong way round the alphabet for some letters: up is shorter as far as N, and down from O on.",
		"일부 글자에서 알파벳을 먼 쪽으로 돌립니다. N까지는 위로, O부터는 아래로 가는 편이 짧습니다.")
	MistakeCountsLineBreak = phrase(
		"takes the line break after the name for a letter: strip it first, as rstrip() does in Python.",
		"이름 뒤의 개행 문자까지 글자로 셉니다. Python의 rstrip() 같은 함수로 먼저 지우세요.")
	MistakeDownOneShort = phrase("counts going down one press short: the step from A to Z is a press too.",
		"아래로 돌리는 횟수를 하나 적게 셉니다. A에서 Z로 가는 것도 조작 한 번입니다.")
	MistakeSkipsFirstSlot = phrase("leaves out the first slot's letter, which must be turned too.",
		"첫 칸의 알파벳 변경을 빠뜨립니다.")
	MistakeTurnsAs = phrase("counts a press for each A, which needs none.",
		"A인 칸마다 조작을 한 번씩 셉니다. A는 바꿀 필요가 없습니다.")
	MistakeAllAs = phrase("mishandles a name that is all As, which takes no presses.",
		"A로만 된 이름을 잘못 처리합니다. 이때 조작 횟수는 0입니다.")
	MistakeShortNames = phrase("mishandles names of one or two letters.",
		"한두 글자짜리 이름을 잘못 처리합니다.")
	MistakeOneTooMany = phrase(
		"counts one move too many: n slots are only n-1 moves apart, and the first needs none.",
		"이동을 한 번 더 셉니다. n칸을 지나는 데는 n-1번이면 되고, 첫 칸에는 이동 없이 있습니다.")
	MistakeOneTooFew = phrase("counts one press too few on every name.",
		"모든 이름에서 조작을 한 번 적게 셉니다.")
	MistakeSmallMinimum = phrase(
		"starts its minimum at a number that real answers exceed; start it at the first route's cost instead.",
		"최솟값의 초깃값이 실제 답보다 작을 수 있습니다. 첫 경로의 조작 횟수로 초기화하세요.")
)
